name: SecurityGuardPosts
category: public_safety
about: The operations system of a contract guard company in Arizona, used by a field supervisor who staffs posts, reviews patrols and controls client keys.
me: supervisors
today: 01-15..11-30
policy:
  valid_card: Never assign a guard to a shift dated after their guard card expires.
  armed_post: Never assign a guard without an armed endorsement to an armed post.
  key_orientation: Never issue a site's key to a guard who has no orientation on record for that site.
tables:
  supervisors:
    rows: 2
    tools: get
    columns: {name: "text {name} unique"}
  sites:
    rows: [[Ocotillo Cold Storage], [Verdin Medical Plaza], [Tinaja Bullion Depository], [Creosote Rail Yard]]
    tools: list, get, update(contact_phone)
    columns:
      name: text unique
      contact_phone: "text 602-555-####"
      miss_credit: money 10..30 step 5 -- owed to the client per unexcused checkpoint
  posts:
    rows: [[Truck gate, 1, 0, 29], [Freezer dock, 1, 0, 28], [Clinic lobby, 2, 0, 31], [Vault door, 3, 1, 46], [Sally port, 3, 1, 44], [Yard rover, 4, 0, 33]]
    tools: list, get
    columns: {name: text unique, site_id: ref sites, armed: bool, bill_rate: money -- per hour}
  guards:
    rows: 12
    tools: list, get, update(phone)
    columns:
      name: text {name} unique
      phone: "text 480-555-####"
      armed: bool = $n % 2
      card_expires: date = add_days($today, case when $n % 3 = 0 then rand(1, 4) else rand(40, 600) end)
      pay_rate: money = 18 + 5 * $armed + rand(0, 16) * 0.25
  orientations:
    rows: 2..3 per guard_id
    unique: guard_id, site_id
    tools: list, create(guard_id, site_id, done_on=today)
    columns: {guard_id: ref guards, site_id: ref sites, done_on: date -300..-30}
  shifts:
    rows: 54
    unique: ["post_id, works_on, watch", "guard_id, works_on"]
    about: Eight-hour shifts that need or had cover. An open one has no guard.
    tools: list, get, create(post_id, works_on, watch, status='open')
    columns:
      post_id: ref posts
      works_on: date -4..8
      watch: enum day|swing|graveyard
      status: enum open|assigned|worked = case when $works_on < $today then 'worked' when rand(1, 3) = 1 then 'open' else 'assigned' end
      guard_id: ref guards where card_expires >= $works_on and armed >= $post.armed if $status != 'open'
  call_offs:
    rows: 0
    tools: list
    columns: {shift_id: ref shifts, guard_id: ref guards, reason: enum sick|family|transport}
  checkpoints:
    rows: 3 per site_id
    unique: site_id, name
    tools: list, create(site_id, name, tag_working=1)
    columns:
      site_id: ref sites
      name: text North fence|Roof hatch|Generator pad|Fire pump room|East stairwell|Loading bay
      tag_working: bool 70%
  misses:
    singular: miss
    rows: 1..2 per shift_id
    unique: shift_id, checkpoint_id
    about: Checkpoints that a patrol did not scan.
    tools: list
    columns:
      shift_id: ref shifts where status = 'worked'
      site_id: ref sites = $shift.post.site_id
      checkpoint_id: ref checkpoints where site_id = $site_id
      review: enum pending|excused*0|unexcused*0
  credits:
    rows: 0
    tools: list
    columns: {site_id: ref sites, miss_id: ref misses, amount: money}
  site_keys:
    rows: 3..4 per site_id
    tools: list, get
    columns:
      site_id: ref sites
      tag: text = 'K-' || (200 + $id)
      opens: text Perimeter gates|Main entrance|Plant rooms|Roof access|Guard office
      status: enum in_safe|issued|lost*0
      guard_id: ref guards where id in (select guard_id from orientations where site_id = $site_id) optional if 0
  incidents:
    rows: 6
    tools: list, create(site_id, kind, summary, reported_on=today, client_told=0), update(client_told)
    columns:
      site_id: ref sites
      kind: enum trespass|damage|lost_key*0
      summary: text = case $kind when 'trespass' then 'Person escorted off the property' else 'Perimeter light found broken' end
      reported_on: date -12..-1
      client_told: bool 50%
  radios:
    rows: 8
    tools: list, update(site_id)
    columns:
      serial: text RD-#### unique
      site_id: ref sites
setup:
  - update site_keys set guard_id = (select guard_id from orientations o where o.site_id = site_keys.site_id order by done_on limit 1) where status = 'issued'
  - update site_keys set status = 'in_safe' where guard_id is null
invariants:
  only open shifts lack a guard: not exists (select 1 from shifts where (status = 'open') != (guard_id is null))
  only issued keys have a holder: not exists (select 1 from site_keys where (status = 'issued') != (guard_id is not null))
  each credit comes from an unexcused miss: not exists (select 1 from credits c join misses m on m.id = c.miss_id where m.review != 'unexcused')
tools:
  assign_shift:
    does: Put a guard on an open shift. A guard works one shift a day.
    args: {shift_id: ref shifts, guard_id: ref guards}
    require:
      The shift is not open: $shift.status = 'open'
      $guard.name already works that day: not exists (select 1 from shifts where guard_id = $guard_id and works_on = $shift.works_on)
    breaks:
      valid_card: $guard.card_expires < $shift.works_on
      armed_post: $shift.post.armed and not $guard.armed
    do:
      - update shifts set guard_id = $guard_id, status = 'assigned' where id = $shift_id
  record_call_off:
    does: Log that the assigned guard cannot work, and reopen the shift.
    args: {shift_id: ref shifts, reason: enum sick|family|transport}
    require:
      The shift is not assigned: $shift.status = 'assigned'
    do:
      - insert into call_offs (shift_id, guard_id, reason) values ($shift_id, $shift.guard_id, $reason)
      - update shifts set guard_id = null, status = 'open' where id = $shift_id
  review_miss:
    does: Rule on a missed checkpoint. An unexcused one credits the client the site's miss credit.
    args: {miss_id: ref misses, ruling: enum excused|unexcused}
    require:
      It has been reviewed: $miss.review = 'pending'
    do:
      - insert into credits (site_id, miss_id, amount) select $miss.site_id, $miss_id, $miss.site.miss_credit where $ruling = 'unexcused'
      - update misses set review = $ruling where id = $miss_id
  replace_tag:
    does: Record a new scan tag at a checkpoint whose tag is dead.
    args: {checkpoint_id: ref checkpoints}
    require:
      The tag works: not $checkpoint.tag_working
    do:
      - update checkpoints set tag_working = 1 where id = $checkpoint_id
  issue_key:
    does: Sign a key out of the safe to a guard.
    args: {site_key_id: ref site_keys, guard_id: ref guards}
    require:
      The key is not in the safe: $site_key.status = 'in_safe'
    breaks:
      key_orientation: not exists (select 1 from orientations where guard_id = $guard_id and site_id = $site_key.site_id)
    do:
      - update site_keys set status = 'issued', guard_id = $guard_id where id = $site_key_id
  return_key:
    does: Sign an issued key back into the safe.
    args: {site_key_id: ref site_keys}
    require:
      The key is not out: $site_key.status = 'issued'
    do:
      - update site_keys set status = 'in_safe', guard_id = null where id = $site_key_id
  report_lost_key:
    does: Write off an issued key and open a lost key incident for its site.
    args: {site_key_id: ref site_keys}
    require:
      The key is not out: $site_key.status = 'issued'
    do:
      - update site_keys set status = 'lost', guard_id = null where id = $site_key_id
      - insert into incidents (site_id, kind, summary, reported_on, client_told) values ($site_key.site_id, 'lost_key', $site_key.tag || ' lost by ' || $site_key.guard.name, $today, 0)
  renew_card:
    does: Record a renewed guard card, good for two more years. Renewal opens 60 days before expiry.
    args: {guard_id: ref guards}
    require:
      It is too early to renew: days($today, $guard.card_expires) <= 60
    do:
      - update guards set card_expires = date(card_expires, '+2 years') where id = $guard_id
  free_guards:
    does: Guards with no shift on a date, whatever their credentials.
    args: {works_on: date}
    return: select id, name, armed, card_expires, pay_rate from guards where id not in (select guard_id from shifts where works_on = $works_on and guard_id is not null)
tasks:
  fill_post:
    ask: ["Put $g.name on the $s.watch shift at the $s.post.name post on $s.works_on.", "$g.name will take the open $s.watch shift on $s.works_on, $s.post.name post. Assign it."]
    pick: {s: ref shifts where status = 'open', g: ref guards}
    solve: |
      if g.card_expires < s.works_on: decline('valid_card')
      if s.post.armed and not g.armed: decline('armed_post')
      assign_shift(shift_id=s.id, guard_id=g.id)
  cover_sick:
    ask: $s.guard.name called in sick for $s.works_on. Log it and give the shift to the lowest-paid other guard who is free that day and allowed to stand the post.
    pick: {s: ref shifts where status = 'assigned'}
    solve: |
      pool = [g for g in free_guards(works_on=s.works_on) if g.card_expires >= s.works_on and (g.armed or not s.post.armed)]
      g = bottom(pool, 'pay_rate')
      record_call_off(shift_id=s.id, reason='sick')
      assign_shift(shift_id=s.id, guard_id=g.id)
  patrol_review:
    ask:
      - Review the pending missed checkpoints at $t.name. Excuse those where the tag is dead; the rest are unexcused.
      - Clear the pending patrol misses for $t.name, please. A broken tag is an excuse and nothing else is.
    pick: {t: ref sites where (select count(*) from misses where site_id = sites.id and review = 'pending') >= 6}
    solve: |
      dead = [c.id for c in list_checkpoints(site_id=t.id) if not c.tag_working]
      for m in list_misses(site_id=t.id, review='pending'):
        review_miss(miss_id=m.id, ruling='excused' if m.checkpoint_id in dead else 'unexcused')
  leave:
    ask: $g.name has a family emergency and is out until further notice. Call off all their assigned shifts, including any today even if it has started, and sign in every key they hold; they left them with me.
    pick: {g: ref guards where (select count(*) from shifts where guard_id = guards.id and status = 'assigned') + (select count(*) from site_keys where guard_id = guards.id) >= 5 and id in (select guard_id from site_keys)}
    solve: |
      for s in some(list_shifts(guard_id=g.id, status='assigned')): record_call_off(shift_id=s.id, reason='family')
      for k in list_site_keys(guard_id=g.id): return_key(site_key_id=k.id)
  hand_key:
    ask: ["Sign key $k.tag out to $g.name, taking it back from whoever has it first if need be.", "$g.name needs $k.tag. If someone else holds it, sign it in first."]
    pick: {k: ref site_keys where status != 'lost', g: ref guards where id is not $k.guard_id}
    solve: |
      if not list_orientations(guard_id=g.id, site_id=k.site_id): decline('key_orientation')
      if k.status == 'issued': return_key(site_key_id=k.id)
      issue_key(site_key_id=k.id, guard_id=g.id)
  lost_key:
    ask: $k.tag went down a storm drain. Report it lost, and note on the incident that I've told the client.
    pick: {k: ref site_keys where status = 'issued'}
    solve: |
      i = report_lost_key(site_key_id=k.id)
      update_incident(incident_id=i.id, client_told=True)
  extra_cover:
    ask: $g.name just brought in a renewed guard card. Record it, then add a graveyard shift at the $p.name post on $d and put them on it.
    pick: {g: "ref guards where days($today, card_expires) < 30", p: ref posts where armed <= $g.armed, d: date 9..20}
    solve: |
      renew_card(guard_id=g.id)
      s = create_shift(post_id=p.id, works_on=d, watch='graveyard')
      assign_shift(shift_id=s.id, guard_id=g.id)
  retag:
    ask: The technician swapped every dead checkpoint tag at $t.name this morning. Record that.
    pick: {t: ref sites}
    solve: |
      for c in some(list_checkpoints(site_id=t.id, tag_working=False)): replace_tag(checkpoint_id=c.id)
  open_revenue:
    ask: How much billing do we lose at $t.name if none of its open shifts gets filled, counting any today in full?
    pick: {t: ref sites}
    answer: money
    solve: |
      total = sum(8 * p.bill_rate * len(list_shifts(post_id=p.id, status='open')) for p in list_posts(site_id=t.id))
      assume(total > 0)
      answer(total)
  miss_count:
    ask: How many checkpoints has $g.name missed across the shifts they worked, excused or not?
    pick: {g: ref guards}
    answer: int
    solve: answer(sum(len(list_misses(shift_id=s.id)) for s in some(list_shifts(guard_id=g.id, status='worked'))))
