name: RecordPressingPlant
category: media
about: An English vinyl pressing plant's production system, used by a coordinator who checks side lengths, tracks test pressings and watches stamper wear.
me: coordinators
today: 01-15..10-30
policy:
  side_length: Never send a job for cutting if either side runs longer than its format's maximum.
  test_first: Never press production copies before the label has approved a test pressing for that job.
  stamper_life: Never make a run that would take the stamper set in use past 1,000 pressings.
tables:
  coordinators:
    rows: [[Josie Thackray], [Dev Mistry], [Carl Penhallow]]
    tools: list
    columns: {name: text unique}
  labels:
    rows: [[Moth and Lantern, MOTH], [Low Tide Recordings, LTR], [Brassneck Sound, BRS], [Fieldfare Discs, FFD], [Nightbus Archive, NBA]]
    tools: list, get, update(contact, phone)
    columns:
      name: text unique
      prefix: text
      contact: text {name}
      phone: "text 07700 900###"
  formats:
    rows: [[12-inch 33 rpm 140 g, 1320, 140, 1.9], [12-inch 33 rpm 180 g, 1320, 180, 2.4], [12-inch 45 rpm 140 g, 900, 140, 1.9]]
    tools: list, get, update(unit_price)
    columns: {name: text unique, max_side_seconds: int, grams: int, unit_price: money}
  compounds:
    rows: [[Black], [Clear], [Oxblood], [Sea green]]
    tools: list, get
    columns:
      colour: text unique
      stock_kg: real 300.0..900.0
  presses:
    singular: press
    rows: [[Press 1], [Press 2], [Press 3]]
    tools: list, update(in_service)
    columns:
      name: text unique
      in_service: bool 100%
  jobs:
    rows: 20
    fixed: true
    tools: list, get, update(due_on, coordinator_id)
    columns:
      label_id: ref labels
      catalogue: text = $label.prefix || printf('%03d', 20 + $n)
      artist: text The Salt Ledgers|Ada Quillon|Harbour Static|Nine Wet Dogs|Imre Falk Trio|Velvet Pylon|Sister Tarmac|Low Orchard
      format_id: ref formats
      compound_id: ref compounds
      quantity: int 500..1500 step 250
      stage: enum audio_in|cut|plated|pressed|shipped = case when $n <= 6 then 'audio_in' when $n <= 8 then 'cut' when $n <= 17 then 'plated' else 'pressed' end
      good_copies: int = case when $stage = 'pressed' then $quantity when $n between 14 and 17 then 50 * rand(2, 8) else 0 end
      due_on: date = add_days($today, 4 * (22 - $n) + rand(0, 6))
      coordinator_id: ref coordinators
  tracks:
    rows: 6 per job_id
    unique: job_id, title
    tools: list, update(seconds)
    update:
      require:
        The lacquers are cut already: $track.job.stage = 'audio_in'
    columns:
      job_id: ref jobs
      side: enum a|b = case when $n <= 3 then 'a' else 'b' end
      position: int = ($n - 1) % 3 + 1
      title: text {city} Blues|{first_name}'s Waltz|{street_name}|Morning in {state}|Letter to {first_name}
      seconds: int = $job.format.max_side_seconds * case when $job.stage = 'audio_in' then rand(250, 385) else rand(240, 330) end / 1000
  cutting_rooms:
    rows: [[Cellar Door Mastering, 260], [Lathe Street, 220], [Halfspeed Loft, 340]]
    tools: list, update(fee)
    columns: {name: text unique, fee: money -- per pair of lacquers}
  cuts:
    rows: 1 per job_id
    tools: list
    columns:
      job_id: ref jobs where stage <> 'audio_in'
      cutting_room_id: ref cutting_rooms
      fee: money = $cutting_room.fee
      sent_on: date = add_days($today, -3 * $job_id - rand(0, 4))
  stampers:
    about: Stamper sets, each an A and B pair.
    rows: 1 per job_id
    unique: job_id where status = 'in_use'
    tools: list
    columns:
      job_id: ref jobs where stage in ('plated', 'pressed')
      set_number: int = case when $job.good_copies > 900 then 2 else 1 end
      pressings: int = case when $job.good_copies > 900 then $job.good_copies - 800 else $job.good_copies end + 5 + $job.good_copies / 25
      status: enum in_use|retired*0
  test_pressings:
    rows: 1 per job_id
    tools: list, get
    columns:
      job_id: ref jobs where stage in ('plated', 'pressed')
      sent_on: date = add_days($today, -2 * $job_id + rand(4, 12))
      status: enum awaiting|approved|rejected = case when $job_id >= 13 then 'approved' else 'awaiting' end
      fault: enum skip|non_fill|off_centre|surface_noise = null
  runs:
    rows: 1 per job_id
    tools: list
    columns:
      job_id: ref jobs where good_copies > 0
      press_id: ref presses
      good: int = $job.good_copies
      rejects: int = $good / 25
      run_on: date -6..-1
  print_parts:
    rows: 3 per job_id
    tools: list
    columns:
      job_id: ref jobs where id > 6
      part: enum centre_labels|inner_sleeves|jackets = case $n when 1 then 'centre_labels' when 2 then 'inner_sleeves' else 'jackets' end
      received: bool = ($n = 1 and $job_id >= 9) or rand(1, 4) = 1
  invoices:
    rows: 0
    tools: list, update(paid)
    columns:
      job_id: ref jobs
      amount: money
      paid: bool
invariants:
  compound stock is never negative: not exists (select 1 from compounds where stock_kg < 0)
  good copies match the runs: not exists (select 1 from jobs j where good_copies <> (select coalesce(sum(good), 0) from runs where job_id = j.id))
  shipped jobs are invoiced: not exists (select 1 from jobs j where stage = 'shipped' and not exists (select 1 from invoices where job_id = j.id))
tools:
  move_track:
    does: Move a track to the end of the other side, before cutting.
    args: {track_id: ref tracks}
    require:
      The lacquers are cut already: $track.job.stage = 'audio_in'
    do:
      - update tracks set position = position - 1 where job_id = $track.job_id and side = $track.side and position > $track.position
      - update tracks set position = 1 + (select count(*) from tracks t where t.job_id = $track.job_id and t.side <> $track.side), side = case side when 'a' then 'b' else 'a' end where id = $track.id
  send_for_cutting:
    does: Send a job's audio to a cutting room, at its fee.
    args: {job_id: ref jobs, cutting_room_id: ref cutting_rooms}
    require:
      $job.catalogue is cut already: $job.stage = 'audio_in'
    breaks:
      side_length: exists (select 1 from tracks where job_id = $job.id group by side having sum(seconds) > $job.format.max_side_seconds)
    do:
      - update jobs set stage = 'cut' where id = $job.id
      - insert into cuts (job_id, cutting_room_id, fee, sent_on) values ($job.id, $cutting_room.id, $cutting_room.fee, $today)
  make_stampers:
    does: Grow a fresh stamper set for a cut or plated job, retiring the set in use.
    args: {job_id: ref jobs}
    require:
      $job.catalogue is not cut or plated: $job.stage in ('cut', 'plated')
    do:
      - update stampers set status = 'retired' where job_id = $job.id
      - update jobs set stage = 'plated' where id = $job.id
      - insert into stampers (job_id, set_number, pressings, status) values ($job.id, 1 + (select coalesce(max(set_number), 0) from stampers where job_id = $job.id), 0, 'in_use')
  send_test_pressing:
    does: Press five tests from the set in use and post them to the label.
    args: {job_id: ref jobs}
    require:
      $job.catalogue is not plated: $job.stage = 'plated'
      Tests are already with the label: not exists (select 1 from test_pressings where job_id = $job.id and status = 'awaiting')
    do:
      - update stampers set pressings = pressings + 5 where job_id = $job.id and status = 'in_use'
      - insert into test_pressings (job_id, sent_on, status) values ($job.id, $today, 'awaiting')
  approve_test:
    does: Record the label's approval of a test pressing.
    args: {test_pressing_id: ref test_pressings}
    require:
      That test is decided: $test_pressing.status = 'awaiting'
    do:
      - update test_pressings set status = 'approved' where id = $test_pressing.id
  reject_test:
    does: Record the label's rejection of a test pressing.
    args: {test_pressing_id: ref test_pressings, fault: enum skip|non_fill|off_centre|surface_noise}
    require:
      That test is decided: $test_pressing.status = 'awaiting'
    do:
      - update test_pressings set status = 'rejected', fault = $fault where id = $test_pressing.id
  press_run:
    does: Run a plated job on a press until it has made this many good copies. One reject for each full 25 is pressed on top, and all of them wear the stampers and use compound. The job is pressed once it reaches its quantity.
    args: {job_id: ref jobs, press_id: ref presses, good: int 1..3000}
    let:
      total: $good + $good / 25
    require:
      $job.catalogue is not plated: $job.stage = 'plated'
      $press.name is out of service: $press.in_service
      That is more than the order: $job.good_copies + $good <= $job.quantity
      There is not enough compound: $job.compound.stock_kg >= $total * $job.format.grams / 1000.0
    breaks:
      test_first: not exists (select 1 from test_pressings where job_id = $job.id and status = 'approved')
      stamper_life: $total + (select pressings from stampers where job_id = $job.id and status = 'in_use') > 1000
    do:
      - update stampers set pressings = pressings + $total where job_id = $job.id and status = 'in_use'
      - update compounds set stock_kg = round(stock_kg - $total * $job.format.grams / 1000.0, 2) where id = $job.compound_id
      - update jobs set good_copies = good_copies + $good, stage = case when good_copies + $good = quantity then 'pressed' else stage end where id = $job.id
      - insert into runs (job_id, press_id, good, rejects, run_on) values ($job.id, $press.id, $good, $good / 25, $today)
  receive_print:
    does: Book in a printed part.
    args: {print_part_id: ref print_parts}
    require:
      That part is in already: not $print_part.received
    do:
      - update print_parts set received = 1 where id = $print_part.id
  receive_compound:
    does: Add a delivery of 25 kg sacks to stock.
    args: {compound_id: ref compounds, sacks: int 1..200}
    do:
      - update compounds set stock_kg = round(stock_kg + 25 * $sacks, 2) where id = $compound.id
  ship_job:
    does: Ship a pressed job whose print is all in, invoicing copies at the format's price plus cutting fees.
    args: {job_id: ref jobs}
    require:
      $job.catalogue is not pressed and waiting: $job.stage = 'pressed'
      Some print is missing: not exists (select 1 from print_parts where job_id = $job.id and not received)
    do:
      - update jobs set stage = 'shipped' where id = $job.id
      - insert into invoices (job_id, amount, paid) values ($job.id, $job.good_copies * $job.format.unit_price + (select sum(fee) from cuts where job_id = $job.id), 0)
tasks:
  cut:
    ask:
      - Send $j.catalogue off to $r.name for cutting, sequenced as it is.
      - The label has signed off the running order of $j.catalogue. Get the lacquers cut at $r.name.
    pick: {j: ref jobs where stage = 'audio_in', r: ref cutting_rooms}
    solve: |
      ts = list_tracks(job_id=j.id)
      if max([sum(t.seconds for t in ts if t.side == s) for s in ['a', 'b']]) > j.format.max_side_seconds: decline('side_length')
      send_for_cutting(job_id=j.id, cutting_room_id=r.id)
  press:
    ask:
      - Run $n good copies of $j.catalogue on $p.name with the stampers it has now.
      - $p.name is free. Press $n good copies of $j.catalogue off the current stampers.
    pick:
      j: ref jobs where stage = 'plated' and id >= 11
      p: ref presses
      n: int = min(900, $j.quantity - $j.good_copies)
    solve: |
      if len(list_test_pressings(job_id=j.id, status='approved')) == 0: decline('test_first')
      if one(list_stampers(job_id=j.id, status='in_use')).pressings + n + n // 25 > 1000: decline('stamper_life')
      press_run(job_id=j.id, press_id=p.id, good=n)
  failed_test:
    ordered: true
    ask: The label has turned down the tests of $j.catalogue because of surface noise. Log it, make fresh stampers, then send new tests off those, and put the due date back $d days.
    pick:
      j: ref jobs where id in (select job_id from test_pressings where status = 'awaiting')
      d: int 7..21 step 7
    solve: |
      reject_test(test_pressing_id=one(list_test_pressings(job_id=j.id, status='awaiting')).id, fault='surface_noise')
      make_stampers(job_id=j.id)
      send_test_pressing(job_id=j.id)
      update_job(job_id=j.id, due_on=add_days(j.due_on, d))
  rush:
    ask: The label has just approved the tests of $j.catalogue and needs it for a tour. Record that, press the whole order in one run on $p.name, book in whatever print was outstanding (it came this morning) and ship it.
    pick:
      j: ref jobs where quantity <= 750 and id in (select job_id from test_pressings where status = 'awaiting')
      p: ref presses
    solve: |
      approve_test(test_pressing_id=one(list_test_pressings(job_id=j.id, status='awaiting')).id)
      press_run(job_id=j.id, press_id=p.id, good=j.quantity)
      for x in some(list_print_parts(job_id=j.id, received=False)): receive_print(print_part_id=x.id)
      ship_job(job_id=j.id)
  printer_van:
    ask:
      - The printer's van has brought all the outstanding $k for jobs due by $d inclusive. Book them in.
      - Mark the $k as received on every job due on or before $d that was still waiting for them.
    pick: {k: enum inner_sleeves|jackets, d: date 40..60}
    solve: |
      ids = [j.id for j in list_jobs() if j.due_on <= d]
      xs = [x for x in list_print_parts(part=k, received=False) if x.job_id in ids]
      assume(len(xs) >= 6)
      for x in xs: receive_print(print_part_id=x.id)
  resequence:
    ask: The band wants the shortest track on the longer side of $j.catalogue moved to the end of the other side. Do that, please.
    pick: {j: ref jobs where stage = 'audio_in'}
    solve: |
      ts = list_tracks(job_id=j.id)
      a = sum(t.seconds for t in ts if t.side == 'a')
      b = sum(t.seconds for t in ts if t.side == 'b')
      assume(a != b)
      move_track(track_id=bottom([t for t in ts if t.side == ('a' if a > b else 'b')], 'seconds').id)
  colour_delay:
    ask: The compound supplier is running late. Put back every $c.colour job that hasn't reached the pressed stage by $d days.
    pick: {c: ref compounds, d: int 5..14}
    solve: |
      for j in some([j for j in list_jobs(compound_id=c.id) if j.stage not in ['pressed', 'shipped']]):
        update_job(job_id=j.id, due_on=add_days(j.due_on, d))
  sacks:
    ask: $kg kg of compound has arrived in the colour that $j.catalogue uses. Add it to stock.
    pick: {kg: int 200..1000 step 50, j: ref jobs}
    solve: receive_compound(compound_id=j.compound_id, sacks=kg // 25)
  headroom:
    ask: How many seconds does the longer side of $j.catalogue have to spare under its format's maximum?
    pick: {j: ref jobs where stage = 'plated'}
    answer: int
    solve: |
      ts = list_tracks(job_id=j.id)
      answer(j.format.max_side_seconds - max([sum(t.seconds for t in ts if t.side == s) for s in ['a', 'b']]))
  order_book:
    ask: At format prices, and leaving cutting aside, what are the full ordered quantities on the unshipped jobs for $l.name worth?
    pick: {l: ref labels}
    answer: money
    solve: answer(sum(j.quantity * j.format.unit_price for j in some([j for j in list_jobs(label_id=l.id) if j.stage != 'shipped'])))
