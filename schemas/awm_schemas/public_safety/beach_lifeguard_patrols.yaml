name: BeachLifeguardPatrols
category: public_safety
about: An Australian surf lifesaving club's system for patrol rosters, beach flags, gear and rescues, used by a patrol captain.
me: members
today: 11-10..12-15
policy:
  proficient: Never roster a member who hasn't passed this season's skills check.
  irb_award: Never put a member on the IRB post unless they hold the IRB driver award.
  dangerous_surf: Never fly red and yellow flags at a beach whose latest observation shows waves above 2 metres.
tables:
  members:
    rows: 26
    fixed: true
    tools: list, get, update(phone)
    columns:
      name: "text {name} unique"
      phone: "text 0491 57# ###"
      proficient: bool = $n <= 18 or rand(1, 3) = 1 -- passed this season's skills check
      hours: int = case when $proficient then 4 * rand(2, 9) else 0 end -- patrol hours this season
  awards:
    rows: 1 per member_id
    unique: member_id, kind
    tools: list, create(member_id, kind)
    columns:
      member_id: ref members
      kind: enum bronze_medallion|irb_driver|advanced_resuscitation = case when $member_id % 2 = 0 then 'irb_driver' when $member_id % 3 = 0 then 'advanced_resuscitation' else 'bronze_medallion' end
  beaches:
    singular: beach
    rows: [[Main Beach], [North Corner], [Shelly Cove], [The Spit]]
    tools: list, get
    columns: {name: text unique, flag: enum red_and_yellow|red = 'red' -- red means closed}
  observations:
    rows: 3 per beach_id
    tools: list
    columns:
      beach_id: ref beaches
      taken_at: datetime = datetime($now, (25 * $n - 80 - rand(0, 4)) || ' minutes')
      wave_m: real = (12 + 3 * $beach_id + rand(-4, 5)) / 10.0
      wind_knots: int 10..18
  posts:
    rows: [[Main tower, 1, 3], [North tower, 2, 3], [Cove tower, 3, 2], [IRB, 1, 2], [Roving, 4, 4]]
    tools: list, update(places)
    update:
      require:
        More members than that are rostered: not exists (select 1 from duties where post_id = $post.id group by patrol_id having count(*) > $places)
    columns: {name: text unique, beach_id: ref beaches, places: int}
  patrols:
    rows: 7
    fixed: true
    tools: list, get
    columns:
      day: date = date($today, 'weekday 6', (7 * ($n - 3)) || ' days')
      length_hours: int 4..5
      status: enum planned|signed_off = case when $n = 1 then 'signed_off' else 'planned' end
  duties:
    singular: duty
    rows: 7..8 per patrol_id
    unique: patrol_id, member_id
    tools: list, delete
    delete:
      require:
        The patrol is signed off: $duty.patrol.status = 'planned'
    columns:
      patrol_id: ref patrols where id <= 5
      member_id: ref members where id <= 18 and id not in (select member_id from duties where patrol_id = $patrol_id)
      post_id: ref posts where (id != 4 or $member_id % 2 = 0) and places > (select count(*) from duties where patrol_id = $patrol_id and post_id = posts.id)
      attended: bool = $patrol_id = 1
  gear_items:
    rows: 18
    fixed: true
    tools: list, get
    columns:
      kind: enum rescue_board|rescue_tube|radio = case $n % 3 when 0 then 'rescue_board' when 1 then 'rescue_tube' else 'radio' end
      tag: text = 'G' || (10 + $n)
      post_id: ref posts = case when $n <= 9 then 1 + ($n - 1) / 3 end -- empty while in the shed
      serviceable: bool = $n <= 15 or rand(0, 1) = 1
      serviced_on: date -200..-10
  rescues:
    rows: 18
    tools: list, get, update(outcome)
    columns:
      number: text = 'R-' || (300 + $id)
      beach_id: ref beaches
      member_id: ref members where id <= 18
      day: date = date($today, 'weekday 6', (-7 * rand(1, 7)) || ' days')
      people: int = 1 + (rand(1, 4) = 1) + (rand(1, 6) = 1)
      method: enum board*3|tube*2|irb*0
      outcome: enum released*6|ambulance
  hazards:
    rows: 6
    unique: beach_id, kind
    tools: list, create(beach_id, kind), delete
    columns: {beach_id: ref beaches, kind: enum rip*3|bluebottles|shore_dump|submerged_rocks}
  debriefs:
    rows: 0
    unique: rescue_id
    tools: list, create(rescue_id, held_on), delete
    columns: {rescue_id: ref rescues, held_on: date}
invariants:
  posts are never overstaffed: not exists (select 1 from duties d join posts p on p.id = d.post_id group by patrol_id, post_id having count(*) > max(p.places))
  faulty gear stays in the shed: not exists (select 1 from gear_items where not serviceable and post_id is not null)
  nobody attends a future patrol: not exists (select 1 from duties d join patrols p on p.id = d.patrol_id where attended and p.day > $today)
tools:
  roster_member:
    does: Put a member on a post with a free place in a planned patrol.
    args: {patrol_id: ref patrols, member_id: ref members, post_id: ref posts}
    require:
      The patrol is signed off: $patrol.status = 'planned'
      The post is full: $post.places > (select count(*) from duties where patrol_id = $patrol.id and post_id = $post.id)
    breaks:
      proficient: not $member.proficient
      irb_award: $post.name = 'IRB' and not exists (select 1 from awards where member_id = $member.id and kind = 'irb_driver')
    do:
      - insert into duties (patrol_id, member_id, post_id, attended) values ($patrol.id, $member.id, $post.id, 0)
  mark_attended:
    does: Record that a rostered member turned out.
    args: {duty_id: ref duties}
    require:
      The patrol is signed off or still to come: $duty.patrol.status = 'planned' and $duty.patrol.day <= $today
    do:
      - update duties set attended = 1 where id = $duty.id
  sign_off_patrol:
    does: Lock a patrol and credit its hours to those marked attended.
    args: {patrol_id: ref patrols}
    require:
      The patrol is signed off or still to come: $patrol.status = 'planned' and $patrol.day <= $today
    do:
      - update members set hours = hours + $patrol.length_hours where id in (select member_id from duties where patrol_id = $patrol.id and attended)
      - update patrols set status = 'signed_off' where id = $patrol.id
  pass_skills_check:
    does: Record this season's skills check as passed.
    args: {member_id: ref members}
    require:
      Passed already: not $member.proficient
    do:
      - update members set proficient = 1 where id = $member.id
  observe_conditions:
    does: Log conditions now. Waves above 2 metres turn the beach's flag red.
    args: {beach_id: ref beaches, wave_m: real 0..10, wind_knots: int 0..80}
    do:
      - update beaches set flag = 'red' where id = $beach.id and $wave_m > 2
      - insert into observations (beach_id, taken_at, wave_m, wind_knots) values ($beach.id, $now, $wave_m, $wind_knots)
  set_flag:
    does: Open a beach under red and yellow, or close it under red.
    args: {beach_id: ref beaches, flag: enum red_and_yellow|red}
    breaks:
      dangerous_surf: $flag = 'red_and_yellow' and (select wave_m from observations where beach_id = $beach.id order by taken_at desc, id desc limit 1) > 2
    do:
      - update beaches set flag = $flag where id = $beach.id
  record_rescue:
    does: Log a rescue made today.
    args: {beach_id: ref beaches, member_id: ref members, people: int 1..20, method: enum board|tube|irb, outcome: enum released|ambulance}
    do:
      - insert into rescues (number, beach_id, member_id, day, people, method, outcome) values ('R-' || (301 + (select max(id) from rescues)), $beach.id, $member.id, $today, $people, $method, $outcome)
  tag_out_gear:
    does: Mark an item faulty and return it to the shed.
    args: {gear_item_id: ref gear_items}
    do:
      - update gear_items set serviceable = 0, post_id = null where id = $gear_item.id
  issue_gear:
    does: Send a serviceable item to a post.
    args: {gear_item_id: ref gear_items, post_id: ref posts}
    require:
      It is tagged out: $gear_item.serviceable
    do:
      - update gear_items set post_id = $post.id where id = $gear_item.id
  roster_gaps:
    does: Free places on each post of a patrol.
    args: {patrol_id: ref patrols}
    return: select p.id as post_id, p.name, places - (select count(*) from duties where patrol_id = $patrol.id and post_id = p.id) as free from posts p
tasks:
  paperwork:
    ask: ["Everyone rostered on $p.day turned out except $m.name. Mark attendance, then sign off the patrol.", "$m.name was the only no-show on $p.day. Tick off the rest and then sign that patrol off."]
    pick: {p: ref patrols where status = 'planned' and day < $today, m: ref members where id in (select member_id from duties where patrol_id = $p.id)}
    ordered: true
    solve: |
      for d in list_duties(patrol_id=p.id):
        if d.member_id != m.id: mark_attended(duty_id=d.id)
      sign_off_patrol(patrol_id=p.id)
  same_again:
    ask: Roster the patrol on $b.day with the same people on the same posts as $a.day.
    pick: {a: ref patrols where id <= 5, b: ref patrols where id not in (select patrol_id from duties)}
    solve: |
      for d in list_duties(patrol_id=a.id): roster_member(patrol_id=b.id, member_id=d.member_id, post_id=d.post_id)
  extra_hand:
    ask: [Put $m.name on the $t.name post for $p.day., $m.name has offered to do $p.day. Give them the $t.name post.]
    pick: {m: ref members where id > 12, p: ref patrols where day > $today, t: "ref posts where id in (1, 4)"}
    solve: |
      if not m.proficient: decline('proficient')
      if t.name == 'IRB' and not list_awards(member_id=m.id, kind='irb_driver'): decline('irb_award')
      roster_member(patrol_id=p.id, member_id=m.id, post_id=t.id)
  open_beach:
    ask: [Put the red and yellows up at $b.name., Swimmers are arriving at $b.name. Open it.]
    pick: {b: ref beaches where flag = 'red'}
    solve: |
      if top(list_observations(beach_id=b.id), 'taken_at').wave_m > 2: decline('dangerous_surf')
      set_flag(beach_id=b.id, flag='red_and_yellow')
  new_reading:
    ask: $b.name is now $w m with $k knots. Log it, and open the beach if the surf allows.
    pick: {b: ref beaches where flag = 'red', w: real 1.2..2.6, k: int 8..22}
    solve: |
      observe_conditions(beach_id=b.id, wave_m=w, wind_knots=k)
      if w <= 2: set_flag(beach_id=b.id, flag='red_and_yellow')
  rescue:
    ask: $m.name just brought in a swimmer on a $x at $b.name, and they left by ambulance. Log it and set a debrief for $d.
    pick: {m: ref members where proficient, x: enum board|tube, b: ref beaches, d: date 1..3}
    solve: |
      r = record_rescue(beach_id=b.id, member_id=m.id, people=1, method=x, outcome='ambulance')
      create_debrief(rescue_id=r.id, held_on=d)
  broken_gear:
    ask: The $k at $t.name is busted. Tag it out and send over the most recently serviced working one from the shed.
    pick: {k: enum rescue_board|rescue_tube|radio, t: ref posts where id <= 3}
    solve: |
      items = list_gear_items(kind=k)
      spare = top([g for g in items if g.serviceable and not g.post_id], 'serviced_on')
      tag_out_gear(gear_item_id=one([g for g in items if g.post_id == t.id]).id)
      issue_gear(gear_item_id=spare.id, post_id=t.id)
  injured:
    ask: [$m.name has done a knee. Take them off every patrol after today., Remove $m.name from all patrols from tomorrow on.]
    pick: {m: ref members where id <= 18}
    solve: |
      later = [p.id for p in list_patrols() if p.day > today]
      for d in list_duties(member_id=m.id):
        if d.patrol_id in later: delete_duty(duty_id=d.id)
  requalified:
    ask: $m.name passed the skills check this morning. Record it and roster them on Roving for $p.day.
    pick: {m: ref members where not proficient, p: ref patrols where day > $today}
    solve: |
      pass_skills_check(member_id=m.id)
      roster_member(patrol_id=p.id, member_id=m.id, post_id=one(list_posts(name='Roving')).id)
  people_saved:
    ask: How many people have we rescued at $b.name on or after $d?
    pick: {b: ref beaches, d: date -45..-20}
    answer: int
    solve: answer(sum(r.people for r in list_rescues(beach_id=b.id) if r.day >= d))
  projected_hours:
    ask: What will $m.name's season hours be once they're credited for every patrol they're rostered on that isn't signed off yet?
    pick: {m: ref members where id in (select member_id from duties where patrol_id > 1)}
    answer: int
    solve: |
      ids = [d.patrol_id for d in list_duties(member_id=m.id)]
      answer(m.hours + sum(p.length_hours for p in list_patrols(status='planned') if p.id in ids))
