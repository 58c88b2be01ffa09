name: BallroomCompetitionEntry
category: arts
about: The entry portal of the Lakeland Amateur Dancesport League in the US, where an amateur registers partnerships, enters events at her level and tracks proficiency points.
me: dancers
today: 01-15..10-15
policy:
  pointed_out: Never enter an event when the dancer already has 7 or more points at that level in that style.
  partner_membership: Never enter an event with a partner whose membership expires before the competition's date.
tables:
  studios:
    rows: [[Gilded Heel Studio], [Northshore Ballroom], [Campus Dancesport Club]]
    tools: list
    columns: {name: text unique}
  dancers:
    rows: 9
    fixed: true
    owner: id
    public: true
    tools: list, get, update(studio_id)
    columns:
      name: text = case when $n = 1 then 'Marisol Vance' when $n = 2 then 'Theo Brandvold' when $n = 3 then 'Anton Reyes' when $n = 4 then 'Julian Marsh' when $n = 5 then 'Desmond Oyelaran' when $n = 6 then 'Felix Nakamura' when $n = 7 then 'Grant Hollis' when $n = 8 then 'Ravi Menon' else 'Casper Lund' end
      studio_id: ref studios
      member_until: date = add_days($today, case when $n = 3 then rand(10, 50) else rand(120, 300) end)
  styles:
    rows: [[Standard], [Latin], [Smooth]]
    tools: list, get
    columns: {name: text unique}
  levels:
    rows: [[Bronze, 1], [Silver, 2], [Gold, 3]]
    tools: list, get
    columns: {name: text unique, rung: int}
  syllabus_events:
    rows: [[Bronze Waltz, 1, 1], [Bronze Quickstep, 1, 1], [Silver Waltz, 1, 2], [Silver Quickstep, 1, 2], [Silver Slow Foxtrot, 1, 2], [Gold Waltz, 1, 3], [Gold Quickstep, 1, 3], [Gold Slow Foxtrot, 1, 3], [Bronze Cha-Cha, 2, 1], [Bronze Rumba, 2, 1], [Silver Cha-Cha, 2, 2], [Silver Rumba, 2, 2], [Silver Jive, 2, 2], [Gold Cha-Cha, 2, 3], [Gold Rumba, 2, 3], [Gold Jive, 2, 3], [Bronze American Tango, 3, 1], [Silver American Tango, 3, 2], [Silver Viennese Waltz, 3, 2], [Gold American Tango, 3, 3], [Gold Viennese Waltz, 3, 3]]
    about: The events danced at every league competition.
    tools: list, get
    columns: {name: text unique, style_id: ref styles, level_id: ref levels}
  competitions:
    rows: [[Copper Harbor Classic], [Tamarack Ball], [Three Rivers Open], [Starlight Invitational], [Ironwood Challenge], [Lakeland Championships]]
    tools: list, get
    columns:
      name: text unique
      held_on: date = date($today, 'weekday 6', (case when $n <= 3 then -35 * (4 - $n) else 21 * ($n - 3) end) || ' days')
      early_until: date = add_days($held_on, -30)
      event_fee: money 15..30 step 5
      ticket_price: money 10..25 step 5
  partnerships:
    rows: [[1, 2, follow, active], [1, 3, follow, active], [1, 4, follow, dissolved]]
    owner: dancer_id
    tools: list, get
    columns:
      dancer_id: ref dancers
      partner_id: ref dancers
      role: enum lead|follow -- the dancer's own
      status: enum active|dissolved
  results:
    rows: 18
    fixed: true
    owner: dancer_id
    unique: competition_id, syllabus_event_id
    about: Finals danced. First place earns 3 proficiency points, second 2 and third 1.
    tools: list
    columns:
      dancer_id: ref dancers = 1
      competition_id: ref competitions where id <= 3
      syllabus_event_id: ref syllabus_events where level_id = 1 or level_id = 2 and $n > 12
      place: int 1..4
      points: int = max(0, 4 - $place)
  entries:
    rows: 7
    fixed: true
    owner: partnership_id
    unique: competition_id, syllabus_event_id where status = 'entered'
    tools: list, get
    columns:
      partnership_id: ref partnerships = 1
      competition_id: ref competitions = 4
      syllabus_event_id: ref syllabus_events where level_id > 1 and id not in (select syllabus_event_id from entries) and (level_id = 3 or style_id not in (select s.style_id from results r join syllabus_events s on s.id = r.syllabus_event_id where s.level_id = 2 group by s.style_id having sum(r.points) >= 7))
      fee: money = $competition.event_fee
      refund: money = 0
      status: enum entered|scratched*0
  tickets:
    rows: 0
    owner: dancer_id
    tools: list
    columns:
      dancer_id: ref dancers
      competition_id: ref competitions
      quantity: int
      total: money
  renewals:
    rows: 0
    owner: dancer_id
    tools: list
    columns:
      dancer_id: ref dancers
      member_id: ref dancers
      fee: money
  video_orders:
    rows: 0
    owner: entry_id
    unique: entry_id
    tools: list, create(entry_id), delete
    create:
      does: Have the official videographer film an entry.
      require:
        That entry is scratched: $entry.status = 'entered'
    columns:
      entry_id: ref entries
views:
  tallies: select r.dancer_id, s.style_id, s.level_id, sum(r.points) as points from results r join syllabus_events s on s.id = r.syllabus_event_id group by 1, 2, 3
invariants:
  live entries belong to active partnerships: not exists (select 1 from entries e join partnerships p on p.id = e.partnership_id where e.status = 'entered' and p.status != 'active')
  nobody partners herself: not exists (select 1 from partnerships where dancer_id = partner_id)
  refunds never pass fees: not exists (select 1 from entries where refund > fee)
tools:
  proficiency_points:
    does: The dancer's points in each style and level.
    return: select s.name as style, l.name as level, s.id as style_id, l.id as level_id, coalesce(t.points, 0) as points from styles s cross join levels l left join tallies t on t.style_id = s.id and t.level_id = l.id and t.dancer_id = $me.id
  register_partnership:
    does: Register with a partner, giving your own role.
    args: {partner_id: ref dancers, role: enum lead|follow}
    require:
      Choose someone you aren't already partnered with: $partner.id != $me.id and not exists (select 1 from partnerships where dancer_id = $me.id and partner_id = $partner.id and status = 'active')
    do:
      - insert into partnerships (dancer_id, partner_id, role, status) values ($me.id, $partner.id, $role, 'active')
  dissolve_partnership:
    does: End a partnership that has no live entries.
    args: {partnership_id: ref partnerships}
    require:
      Scratch or transfer its entries first: not exists (select 1 from entries where partnership_id = $partnership.id and status = 'entered')
    do:
      - update partnerships set status = 'dissolved' where id = $partnership.id
  enter_event:
    does: Enter one event at a coming competition. It costs the event fee, plus 10 dollars after the early deadline.
    args: {partnership_id: ref partnerships, competition_id: ref competitions, syllabus_event_id: ref syllabus_events}
    require:
      That partnership is dissolved: $partnership.status = 'active'
      That competition is over: $competition.held_on > $today
    breaks:
      pointed_out: exists (select 1 from tallies where dancer_id = $me.id and style_id = $syllabus_event.style_id and level_id = $syllabus_event.level_id and points >= 7)
      partner_membership: $partnership.partner.member_until < $competition.held_on
    do:
      - insert into entries (partnership_id, competition_id, syllabus_event_id, fee, refund, status) values ($partnership.id, $competition.id, $syllabus_event.id, $competition.event_fee + 10 * ($today > $competition.early_until), 0, 'entered')
  scratch_entry:
    does: Withdraw an entry and drop its video order. The fee is refunded in full through the early deadline, and by half after it.
    args: {entry_id: ref entries}
    require:
      It is scratched already: $entry.status = 'entered'
    do:
      - delete from video_orders where entry_id = $entry.id
      - update entries set status = 'scratched', refund = fee * case when $today > $entry.competition.early_until then 0.5 else 1 end where id = $entry.id
  transfer_entry:
    does: Move an entry to another of your partnerships, free.
    args: {entry_id: ref entries, partnership_id: ref partnerships}
    require:
      The entry must be live and the partnership active: $entry.status = 'entered' and $partnership.status = 'active'
    breaks:
      partner_membership: $partnership.partner.member_until < $entry.competition.held_on
    do:
      - update entries set partnership_id = $partnership.id where id = $entry.id
  renew_membership:
    does: Pay 45 dollars to add a year to your own or another dancer's membership.
    args: {dancer_id: ref dancers}
    do:
      - insert into renewals (dancer_id, member_id, fee) values ($me.id, $dancer.id, 45)
      - update dancers set member_until = date(member_until, '+1 year') where id = $dancer.id
  buy_tickets:
    does: Buy spectator tickets for a coming competition.
    args: {competition_id: ref competitions, quantity: int 1..10}
    require:
      That competition is over: $competition.held_on > $today
    do:
      - insert into tickets (dancer_id, competition_id, quantity, total) values ($me.id, $competition.id, $quantity, $quantity * $competition.ticket_price)
tasks:
  enter_one:
    ask:
      - Enter $d.name and me in the $e.name at the $c.name.
      - I want to dance $e.name with $d.name at the $c.name. Sign us up.
    pick: {d: "ref dancers where id in (2, 3)", e: ref syllabus_events where level_id < 3, c: ref competitions where id > 3}
    solve: |
      if one([t for t in proficiency_points() if t.style_id == e.style_id and t.level_id == e.level_id]).points >= 7: decline('pointed_out')
      if d.member_until < c.held_on: decline('partner_membership')
      enter_event(partnership_id=one(list_partnerships(partner_id=d.id, status='active')).id, competition_id=c.id, syllabus_event_id=e.id)
  my_level:
    ask: At the $c.name, enter Theo Brandvold and me in all the $s.name events of the lowest level where I have fewer than 7 points.
    pick: {c: ref competitions where id > 4, s: ref styles}
    solve: |
      t = bottom([t for t in proficiency_points() if t.style == s.name and t.points < 7], 'level_id')
      p = one(list_partnerships(partner_id=one(list_dancers(name='Theo Brandvold')).id, status='active'))
      for e in list_syllabus_events(style_id=t.style_id, level_id=t.level_id): enter_event(partnership_id=p.id, competition_id=c.id, syllabus_event_id=e.id)
  injured:
    ask:
      - I've sprained my ankle. Scratch everything I'm entered in at the Starlight Invitational.
      - Can't make the Starlight Invitational. Pull all my entries there.
    solve: |
      c = one(list_competitions(name='Starlight Invitational'))
      for e in some(list_entries(competition_id=c.id, status='entered')): scratch_entry(entry_id=e.id)
  new_partner:
    ask: Theo Brandvold is moving away. Register me as the $r with $d.name, transfer all my live entries with Theo to the new partnership, and dissolve the one with Theo.
    pick: {d: ref dancers where id > 4, r: enum follow}
    solve: |
      old = one(list_partnerships(partner_id=one(list_dancers(name='Theo Brandvold')).id, status='active'))
      p = register_partnership(partner_id=d.id, role=r)
      for e in list_entries(partnership_id=old.id, status='entered'): transfer_entry(entry_id=e.id, partnership_id=p.id)
      dissolve_partnership(partnership_id=old.id)
  film:
    ask: Order video of each of my live $s.name entries.
    pick: {s: ref styles}
    solve: |
      ids = [e.id for e in list_syllabus_events(style_id=s.id)]
      for e in some([e for e in list_entries(status='entered') if e.syllabus_event_id in ids]): create_video_order(entry_id=e.id)
  renew_and_enter:
    ask: Enter Anton Reyes and me in the $e.name at the $c.name. If his membership runs out before that day, renew it for him first.
    pick: {e: ref syllabus_events where level_id = 3, c: ref competitions where id > 3}
    solve: |
      d = one(list_dancers(name='Anton Reyes'))
      if d.member_until < c.held_on: renew_membership(dancer_id=d.id)
      enter_event(partnership_id=one(list_partnerships(partner_id=d.id, status='active')).id, competition_id=c.id, syllabus_event_id=e.id)
  family:
    ask: My family wants to watch. Buy $k tickets for the last competition on the calendar.
    pick: {k: int 2..6}
    solve: buy_tickets(competition_id=top(list_competitions(), 'held_on').id, quantity=k)
  stand_in:
    ask: For the $e.name at the Starlight Invitational, Anton Reyes is standing in for Theo. Transfer that entry.
    pick: {e: ref syllabus_events where id in (select syllabus_event_id from entries)}
    solve: |
      d = one(list_dancers(name='Anton Reyes'))
      c = one(list_competitions(name='Starlight Invitational'))
      if d.member_until < c.held_on: decline('partner_membership')
      transfer_entry(entry_id=one(list_entries(competition_id=c.id, syllabus_event_id=e.id, status='entered')).id, partnership_id=one(list_partnerships(partner_id=d.id, status='active')).id)
  to_go:
    ask: How many more points will take me to 7 in $l.name $s.name?
    pick: {l: ref levels where id < 3, s: ref styles}
    answer: int
    solve: |
      t = one([t for t in proficiency_points() if t.style == s.name and t.level == l.name])
      assume(t.points < 7 and t.points > 0)
      answer(7 - t.points)
  haul:
    ask: How many points did I earn at the $c.name?
    pick: {c: ref competitions where id < 4}
    answer: int
    solve: answer(sum(r.points for r in some(list_results(competition_id=c.id))))
