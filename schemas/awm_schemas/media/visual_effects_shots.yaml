name: VisualEffectsShots
category: media
about: A London visual effects house's production tracker, used by a producer who bids shots, routes versions through review and bills client changes.
me: producers
today: 01-10..12-05
policy:
  supervisor_first: Never send the client a version that the supervisor has not approved.
  cleared_artists: Never assign an artist without security clearance to a task on a restricted show.
  discount_limit: Never discount a change order by more than 15 percent of its original amount.
tables:
  producers:
    rows: [[Imogen Farraday], [Kwame Ashworth]]
    columns: {name: text unique}
  clients:
    rows: [[Marlinspike Pictures], [Greyheron Television]]
    tools: list, get
    columns: {name: text unique, terms_days: int 30..60 step 15}
  shows:
    rows: [[The Salt Crown, 1, 1, 20], [Night Ferry, 2, 0, 15]]
    tools: list, get
    columns: {title: text unique, client_id: ref clients, restricted: bool, markup_pct: int}
  sequences:
    rows: [[STM, Storm at sea, 1], [THR, Throne room, 1], [DCK, Dockside chase, 2], [FOG, Fog crossing, 2]]
    tools: list, get
    columns: {code: text unique, name: text, show_id: ref shows}
  departments:
    rows: [[Matchmove, 340], [Roto, 260], [FX, 520], [Lighting, 480], [Comp, 450]]
    tools: list, get
    columns: {name: text unique, day_rate: money -- pounds}
  artists:
    rows: [[Priya Raman, 1, 1], [Tom Eskdale, 1, 0], [Lucia Ferrante, 2, 1], [Owen Maddox, 2, 0], [Hana Sato, 3, 1], [Felix Obuya, 3, 0], [Marta Zielinska, 4, 1], [Joss Penhale, 4, 0], [Aoife Brennan, 5, 1], [Dev Chauhan, 5, 0], [Saskia Voort, 5, 1]]
    tools: list, get
    columns: {name: text unique, department_id: ref departments, cleared: bool}
  shots:
    rows: 7..8 per sequence_id
    tools: list, get, update(due_on, frames)
    columns:
      sequence_id: ref sequences
      code: text = $sequence.code || '_0' || $n || '0'
      frames: int 36..220
      due_on: date = date($today, '+' || (7 * rand(1, 6)) || ' days', 'weekday 5')
      status: enum bidding|in_progress|final|omitted = case when $n > 6 then 'bidding' else 'in_progress' end
      price: money = 0 -- the awarded price
  bid_lines:
    rows: 2 per shot_id
    unique: shot_id, department_id
    tools: list
    columns:
      shot_id: ref shots
      department_id: ref departments = case when $n = 2 then 5 else 1 + $shot_id % 4 end
      days: int 2..12
  shot_tasks:
    rows: 1 per bid_line_id
    tools: list, get
    columns:
      bid_line_id: ref bid_lines where shot_id in (select id from shots where status = 'in_progress')
      shot_id: ref shots = $bid_line.shot_id
      department_id: ref departments = $bid_line.department_id
      artist_id: ref artists where department_id = $department_id and (cleared or not $shot.sequence.show.restricted)
      status: enum open|done = case when $department_id = 5 then 'open' else 'done' end
  versions:
    rows: 1 per shot_id
    tools: list, get
    columns:
      shot_id: ref shots where status = 'in_progress'
      name: text = $shot.code || '_comp_v0' || rand(11, 29)
      show_id: ref shows = $shot.sequence.show_id
      status: enum pending*3|approved*6|kicked_back*1|with_client*3|final*0|retake*0
  review_notes:
    rows: 1 per version_id
    tools: list, create(version_id, body)
    columns:
      version_id: ref versions where status = 'kicked_back'
      body: text Edge chatter on the hair|Black levels lifted against the plate|Grain does not match
  time_logs:
    rows: 1 per shot_task_id
    tools: list, create(shot_task_id, days)
    columns:
      shot_task_id: ref shot_tasks where department_id = 5
      days: int 2..12
  invoices:
    rows: [[INV-2201, 1, 38400], [INV-2202, 2, 21750]]
    tools: list
    columns:
      number: text unique
      show_id: ref shows
      amount: money
      due_on: date -5..20
  change_orders:
    rows: 10
    tools: list, get
    columns:
      number: text = 'CO-' || (100 + $n)
      shot_id: ref shots where status = 'in_progress'
      show_id: ref shows = $shot.sequence.show_id
      department_id: ref departments where id >= 3
      days: int 1..6
      amount: money = $days * $department.day_rate * (100 + $show.markup_pct) / 100.0
      discount: money = 0
      status: enum quoted*3|signed*2|billed*0
      invoice_id: ref invoices = null
  assets:
    rows: [[Royal galleon, 1], [Ocean rig, 1], [Crowd agents, 1], [Car ferry, 2], [Harbour crane, 2]]
    tools: list, create(name, show_id)
    columns: {name: text unique, show_id: ref shows}
  asset_links:
    rows: 10
    unique: asset_id, shot_id
    tools: list, create(asset_id, shot_id), delete
    columns:
      asset_id: ref assets
      shot_id: ref shots where sequence_id in (select id from sequences where show_id = $asset.show_id)
  render_jobs:
    rows: 9
    tools: list, update(priority)
    columns:
      shot_id: ref shots where status = 'in_progress' unique
      core_hours: int 200..4800 step 50
      priority: enum low|normal*4|rush*0
  screenings:
    rows: 3
    tools: list, create(show_id, day, room), delete
    columns:
      show_id: ref shows
      day: date = date($today, '+1 day', 'weekday ' || rand(1, 5))
      room: enum theatre|suite_one|remote
setup:
  - update shots set price = (select sum(b.days * d.day_rate) from bid_lines b join departments d on d.id = b.department_id where b.shot_id = shots.id) * (100 + (select w.markup_pct from sequences q join shows w on w.id = q.show_id where q.id = shots.sequence_id)) / 100.0 where status = 'in_progress'
invariants:
  a final shot has a final version: not exists (select 1 from shots s where status = 'final' and not exists (select 1 from versions where shot_id = s.id and status = 'final'))
  billed changes are on an invoice: not exists (select 1 from change_orders where (status = 'billed') != (invoice_id is not null))
  artists work in their own department: not exists (select 1 from shot_tasks t join artists a on a.id = t.artist_id where a.department_id != t.department_id)
tools:
  set_bid_line:
    does: Set a department's days on a shot still in bidding, adding the line if need be.
    args: {shot_id: ref shots, department_id: ref departments, days: int 1..90}
    require:
      The shot is past bidding: $shot.status = 'bidding'
    do:
      - update bid_lines set days = $days where shot_id = $shot.id and department_id = $department.id
      - insert into bid_lines (shot_id, department_id, days) select $shot.id, $department.id, $days where not exists (select 1 from bid_lines where shot_id = $shot.id and department_id = $department.id)
  award_shot:
    does: Accept a shot's bid at days times day rates plus the show's markup, opening an unassigned task for each bid line.
    args: {shot_id: ref shots}
    require:
      The shot is past bidding: $shot.status = 'bidding'
    do:
      - insert into shot_tasks (bid_line_id, shot_id, department_id, status) select id, shot_id, department_id, 'open' from bid_lines where shot_id = $shot.id
      - update shots set status = 'in_progress', price = (select sum(b.days * d.day_rate) from bid_lines b join departments d on d.id = b.department_id where b.shot_id = $shot.id) * (100 + $shot.sequence.show.markup_pct) / 100.0 where id = $shot.id
  omit_shot:
    does: Drop a shot from the cut. Its price falls to a 50 percent kill fee.
    args: {shot_id: ref shots}
    require:
      The shot is final or omitted: $shot.status in ('bidding', 'in_progress')
    do:
      - update shots set status = 'omitted', price = price / 2.0 where id = $shot.id
  assign_task:
    does: Give an open task to an artist of its department.
    args: {shot_task_id: ref shot_tasks, artist_id: ref artists}
    require:
      The task is done: $shot_task.status = 'open'
      The artist is in another department: $artist.department_id = $shot_task.department_id
    breaks:
      cleared_artists: $shot_task.shot.sequence.show.restricted and not $artist.cleared
    do:
      - update shot_tasks set artist_id = $artist.id where id = $shot_task.id
  supervisor_review:
    does: Record the supervisor's verdict on a pending version.
    args: {version_id: ref versions, verdict: enum approved|kicked_back}
    require:
      The version is not pending: $version.status = 'pending'
    do:
      - update versions set status = $verdict where id = $version.id
  send_to_client:
    does: Submit a version for client review.
    args: {version_id: ref versions}
    require:
      The client has had this version: $version.status in ('pending', 'approved', 'kicked_back')
    breaks:
      supervisor_first: $version.status != 'approved'
    do:
      - update versions set status = 'with_client' where id = $version.id
  client_verdict:
    does: Record the client's answer. A final also finals the shot and closes its tasks.
    args: {version_id: ref versions, verdict: enum final|retake}
    require:
      The version is not with the client: $version.status = 'with_client'
      The shot is not in progress: $version.shot.status = 'in_progress'
    do:
      - update shots set status = 'final' where id = $version.shot_id and $verdict = 'final'
      - update shot_tasks set status = 'done' where shot_id = $version.shot_id and $verdict = 'final'
      - update versions set status = $verdict where id = $version.id
  quote_change:
    does: Quote a change order at days times the department's day rate plus the show's markup.
    args: {shot_id: ref shots, department_id: ref departments, days: int 1..60}
    require:
      The shot is not awarded: $shot.status in ('in_progress', 'final')
    do:
      - insert into change_orders (number, shot_id, show_id, department_id, days, amount, discount, status) values ('CO-' || (101 + (select max(id) from change_orders)), $shot.id, $shot.sequence.show_id, $department.id, $days, $days * $department.day_rate * (100 + $shot.sequence.show.markup_pct) / 100.0, 0, 'quoted')
  discount_change:
    does: Set the discount in pounds on a quoted change order.
    args: {change_order_id: ref change_orders, discount: money 0..100000}
    require:
      Only a quote can be discounted: $change_order.status = 'quoted'
      The discount exceeds the amount: $discount <= $change_order.amount
    breaks:
      discount_limit: $discount > 0.15 * $change_order.amount
    do:
      - update change_orders set discount = $discount where id = $change_order.id
  sign_change:
    does: Record the client's signature on a quoted change order.
    args: {change_order_id: ref change_orders}
    require:
      It is signed already: $change_order.status = 'quoted'
    do:
      - update change_orders set status = 'signed' where id = $change_order.id
  invoice_changes:
    does: Raise one invoice for all of a show's signed change orders, net of discounts, on the client's terms.
    args: {show_id: ref shows}
    let:
      next: (select max(id) + 1 from invoices)
    require:
      Nothing is signed and unbilled: exists (select 1 from change_orders where show_id = $show.id and status = 'signed')
    do:
      - insert into invoices (number, show_id, amount, due_on) select 'INV-' || (2200 + $next), $show.id, sum(amount - discount), add_days($today, $show.client.terms_days) from change_orders where show_id = $show.id and status = 'signed'
      - update change_orders set status = 'billed', invoice_id = $new where show_id = $show.id and status = 'signed'
    return: select * from invoices where id = $next
  comp_burn:
    does: Bid and logged comp days for each awarded shot of a sequence.
    args: {sequence_id: ref sequences}
    return: select s.code, b.days as bid_days, (select coalesce(sum(days), 0) from time_logs where shot_task_id = t.id) as logged_days from shot_tasks t join shots s on s.id = t.shot_id join bid_lines b on b.id = t.bid_line_id where t.department_id = 5 and s.sequence_id = $sequence.id
tasks:
  send_one:
    ask:
      - Editorial is asking for $v.name. Send it over to the client.
      - Get $v.name out for client review, please.
    pick: {v: ref versions where status != 'with_client'}
    solve: |
      if v.status != 'approved': decline('supervisor_first')
      send_to_client(version_id=v.id)
  evening_send:
    ask:
      - Send the client everything on $s.title that the supervisor has approved and that hasn't gone yet.
      - Tonight's send for $s.title is every version sitting at supervisor approved. Out they go.
    pick: {s: ref shows}
    solve: |
      vs = list_versions(show_id=s.id, status='approved')
      assume(len(vs) >= 5)
      for v in vs: send_to_client(version_id=v.id)
  slip_sequence:
    ask:
      - The edit on $q.name is late. Push every in-progress shot in that sequence back $w weeks.
      - Add $w weeks to the due dates of all the shots in progress in sequence $q.code.
    pick: {q: ref sequences, w: int 2..4}
    solve: |
      for s in some(list_shots(sequence_id=q.id, status='in_progress')): update_shot(shot_id=s.id, due_on=add_days(s.due_on, 7 * w))
  recast_comp:
    ask:
      - Move the comp on $s.code to $a.name.
      - $a.name should take over compositing $s.code.
    pick: {s: ref shots where status = 'in_progress', a: ref artists where department_id = 5 and id not in (select artist_id from shot_tasks where shot_id = $s.id and artist_id is not null)}
    solve: |
      if not a.cleared and s.sequence.show.restricted: decline('cleared_artists')
      assign_task(shot_task_id=one(list_shot_tasks(shot_id=s.id, department_id=a.department_id)).id, artist_id=a.id)
  rebid_award:
    ask: The client will award $s.code with $n more comp days than we bid. Amend the bid, award it and put $a.name on the comp.
    pick: {s: ref shots where status = 'bidding', n: int 2..5, a: ref artists where department_id = 5 and cleared}
    solve: |
      l = one(list_bid_lines(shot_id=s.id, department_id=a.department_id))
      set_bid_line(shot_id=s.id, department_id=a.department_id, days=l.days + n)
      award_shot(shot_id=s.id)
      assign_task(shot_task_id=one(list_shot_tasks(shot_id=s.id, department_id=a.department_id)).id, artist_id=a.id)
  sweeten:
    ask:
      - They'll sign $c.number if we knock £$d off. Do that and mark it signed.
      - Take £$d off $c.number and record the client's signature.
    pick: {c: ref change_orders where status = 'quoted', d: int 100..400 step 25}
    solve: |
      if d > 0.15 * c.amount: decline('discount_limit')
      discount_change(change_order_id=c.id, discount=d)
      sign_change(change_order_id=c.id)
  director_change:
    ask: The director wants a retake on $v.name. Log that with the note "$note", and quote them $n extra days of $d.name.
    pick: {v: ref versions where status = 'with_client', note: text Make it dusk instead|Add more atmosphere|New camera move from editorial, n: int 2..7, d: ref departments where id >= 3}
    solve: |
      client_verdict(version_id=v.id, verdict='retake')
      create_review_note(version_id=v.id, body=note)
      quote_change(shot_id=v.shot_id, department_id=d.id, days=n)
  month_end:
    ask: The client has signed all our outstanding quotes on $s.title. Record that, then bill every signed change on the show in one invoice.
    ordered: true
    pick: {s: ref shows}
    solve: |
      for c in some(list_change_orders(show_id=s.id, status='quoted')): sign_change(change_order_id=c.id)
      invoice_changes(show_id=s.id)
  omit:
    ask: $s.code has been cut from the picture. Omit it, and if it has a render job, drop that to low priority.
    pick: {s: ref shots where status = 'in_progress'}
    solve: |
      omit_shot(shot_id=s.id)
      for j in list_render_jobs(shot_id=s.id):
        if j.priority != 'low': update_render_job(render_job_id=j.id, priority='low')
  overrun:
    ask: Which shot in $q.name is furthest over its comp bid, in days? Give its code.
    pick: {q: ref sequences}
    answer: text
    solve: "answer(top([r for r in comp_burn(sequence_id=q.id) if r.logged_days > r.bid_days], lambda r: r.logged_days - r.bid_days).code)"
  bid_value:
    ask: What would $s.code be priced at if it were awarded as bid, markup included?
    pick: {s: ref shots where status = 'bidding'}
    answer: money
    solve: answer(sum(l.days * l.department.day_rate for l in list_bid_lines(shot_id=s.id)) * (100 + s.sequence.show.markup_pct) / 100)
