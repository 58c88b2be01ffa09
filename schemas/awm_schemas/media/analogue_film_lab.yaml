name: AnalogueFilmLab
category: media
about: The customer site of Halide & Heron, a film laboratory in Glasgow, where a photographer books rolls in for developing, orders pushes, scans and prints, and gets stored negatives back.
me: customers
today: 03-01..11-30
policy:
  push_limit: Never push a roll by more stops than its film stock's maximum.
  unscanned_shred: Never have negatives shredded if the roll has never been scanned.
tables:
  customers:
    rows: [[Isla Buchanan], [Ewan Rafferty], [Mhairi Okafor]]
    owner: id
    tools: get, update(address)
    columns:
      name: text unique
      address: "text 1# Otago Street, Glasgow|2# Ferry Road, Edinburgh|3# Perth Road, Dundee"
      balance: money = 0 -- charged on this month's account
  processes:
    rows: [[C-41, 6.5, 2.0, 3], [Black and white, 8.0, 1.5, 5], [E-6, 11.0, 3.0, 8]]
    singular: process
    tools: list, get
    columns: {name: text unique, price: money, per_stop: money, turnaround_days: int}
  stocks:
    rows: [[Solara 200, 1, 200, 1], [Ritratto 400, 1, 400, 2], [Nocturne 800, 1, 800, 2], [Argent 400, 2, 400, 3], [Finegrain 100, 2, 100, 1], [Vivachrome 100, 3, 100, 1]]
    tools: list, get
    columns: {name: text unique, process_id: ref processes, iso: int, max_push: int -- stops}
  scan_sizes:
    rows: [[small, 1800, 4.0], [medium, 3000, 7.0], [large, 5400, 11.0], [archival, 7200, 18.0]]
    tools: list, get
    columns: {name: text unique, long_edge_px: int, price: money}
  print_sizes:
    rows: [[6x4, 0.45], [7x5, 0.9], [12x8, 5.5], [18x12, 13.0]]
    tools: list
    columns: {name: text unique, price: money}
  rolls:
    rows: 18 per customer_id
    owner: customer_id
    unique: customer_id, label
    tools: list, get, update(label)
    columns:
      customer_id: ref customers
      twin_check: text = printf('%04d', 3100 + $id)
      label: text Arran ferry|Barras market|Kirsty's wedding|Glen Coe|Subway nights|Lisbon|Allotment|Clyde cranes|Hogmanay|Skye|Gran's 90th|Botanics|Necropolis|Five-a-side|Oban|Ceilidh|Tenements|Loch Katrine|Fringe|Berlin|Snow day|Crail harbour|Studio test|Bothy trip|Mull|Gig night
      stock_id: ref stocks
      format: enum 35mm*3|medium_format
      status: enum queued|stored|posted|shredded|cancelled = case when $n <= 4 then 'queued' when $n <= 16 then 'stored' else 'posted' end
      received_on: date = add_days($today, -case when $n <= 4 then rand(0, 2) else rand(12, 170) end)
      push: int = case when $n > 4 and rand(1, 5) = 1 then 1 else 0 end
      charge: money = $stock.process.price + $push * $stock.process.per_stop
      keep_until: date = case when $status = 'stored' then add_days($received_on, 180) end
  scans:
    rows: 1 per roll_id
    owner: roll_id
    unique: roll_id, scan_size_id
    tools: list, get
    columns:
      roll_id: ref rolls where id % 3 != 0 and status != 'queued'
      scan_size_id: ref scan_sizes where id < 4
      file_type: enum jpeg*3|tiff
      charge: money = $scan_size.price + 3 * ($file_type = 'tiff')
  prints:
    rows: 0..1 per roll_id
    owner: roll_id
    tools: list
    columns:
      roll_id: ref rolls where status = 'posted'
      frame: int 1..12
      print_size_id: ref print_sizes
      copies: int 1..4
      finish: enum gloss|lustre
      charge: money = $copies * $print_size.price
  contact_sheets:
    rows: 0..1 per roll_id
    owner: roll_id
    tools: list
    columns:
      roll_id: ref rolls where status = 'posted'
      finish: enum gloss|lustre
      ordered_on: date = $roll.received_on
  shares:
    rows: 0..1 per scan_id
    owner: scan_id
    unique: scan_id, email
    tools: list, create(scan_id, email), delete
    columns:
      scan_id: ref scans where id % 3 = 0
      email: text kirsty@postie.example|callum@postie.example
  mailers:
    rows: 1..2 per customer_id
    owner: customer_id
    about: Freepost envelopes sent out for posting film in.
    tools: list, create(quantity, requested_on=today)
    columns:
      customer_id: ref customers
      quantity: int 1..3
      requested_on: date -150..-20
setup:
  - update customers set balance = (select sum(charge) from rolls where customer_id = customers.id and status = 'queued')
invariants:
  only stored negatives have a keep date: not exists (select 1 from rolls where (status = 'stored') != (keep_until is not null))
  pushes stay within the machines' range: not exists (select 1 from rolls where push not between 0 and 3)
  accounts are never in credit: not exists (select 1 from customers where balance < 0)
tools:
  book_roll:
    does: Book a roll in for developing. Each doubling of the ISO it was shot at over box speed is one stop of push. It costs the process price plus its charge per stop.
    args: {label: text, stock_id: ref stocks, format: enum 35mm|medium_format, push: int 0..3}
    let: {cost: $stock.process.price + $push * $stock.process.per_stop}
    breaks:
      push_limit: $push > $stock.max_push
    do:
      - update customers set balance = balance + $cost where id = $me.id
      - insert into rolls (customer_id, twin_check, label, stock_id, format, status, received_on, push, charge) values ($me.id, printf('%04d', 3101 + (select max(id) from rolls)), $label, $stock.id, $format, 'queued', $today, $push, $cost)
  set_push:
    does: Change the push on a queued roll and reprice it. Each doubling of ISO over box speed is one stop.
    args: {roll_id: ref rolls, push: int 0..3}
    let: {extra: ($push - $roll.push) * $roll.stock.process.per_stop}
    require:
      That roll is no longer queued: $roll.status = 'queued'
    breaks:
      push_limit: $push > $roll.stock.max_push
    do:
      - update customers set balance = balance + $extra where id = $me.id
      - update rolls set push = $push, charge = charge + $extra where id = $roll.id
  order_scan:
    does: Scan a queued or stored roll. TIFF adds 3 pounds.
    args: {roll_id: ref rolls, scan_size_id: ref scan_sizes, file_type: enum jpeg|tiff}
    let: {cost: $scan_size.price + 3 * ($file_type = 'tiff')}
    require:
      The lab does not hold that roll: $roll.status in ('queued', 'stored')
      It has a scan at that size: not exists (select 1 from scans where roll_id = $roll.id and scan_size_id = $scan_size.id)
    do:
      - update customers set balance = balance + $cost where id = $me.id
      - insert into scans (roll_id, scan_size_id, file_type, charge) values ($roll.id, $scan_size.id, $file_type, $cost)
  order_print:
    does: Print one frame from stored negatives.
    args: {roll_id: ref rolls, frame: int 1..36, print_size_id: ref print_sizes, copies: int 1..50, finish: enum gloss|lustre}
    require:
      Those negatives are not in store: $roll.status = 'stored'
    do:
      - update customers set balance = balance + $copies * $print_size.price where id = $me.id
      - insert into prints (roll_id, frame, print_size_id, copies, finish, charge) values ($roll.id, $frame, $print_size.id, $copies, $finish, $copies * $print_size.price)
  cancel_roll:
    does: Take a queued roll out of the queue to go back undeveloped. Its developing and scans are credited.
    args: {roll_id: ref rolls}
    require:
      That roll is no longer queued: $roll.status = 'queued'
    do:
      - update customers set balance = max(0, balance - $roll.charge - (select coalesce(sum(charge), 0) from scans where roll_id = $roll.id)) where id = $me.id
      - delete from shares where scan_id in (select id from scans where roll_id = $roll.id)
      - delete from scans where roll_id = $roll.id
      - update rolls set status = 'cancelled', charge = 0 where id = $roll.id
  order_contact_sheet:
    does: Print a contact sheet of a queued or stored roll, for 6 pounds.
    args: {roll_id: ref rolls, finish: enum gloss|lustre}
    require:
      The lab does not hold that roll: $roll.status in ('queued', 'stored')
    do:
      - update customers set balance = balance + 6 where id = $me.id
      - insert into contact_sheets (roll_id, finish, ordered_on) values ($roll.id, $finish, $today)
  extend_storage:
    does: Keep a stored roll's negatives 180 days longer, for 2 pounds.
    args: {roll_id: ref rolls}
    require:
      Those negatives are not in store: $roll.status = 'stored'
    do:
      - update customers set balance = balance + 2 where id = $me.id
      - update rolls set keep_until = add_days(keep_until, 180) where id = $roll.id
  post_negatives:
    does: Sleeve a stored roll's negatives and post them to the account's address, for 1.20 pounds a roll.
    args: {roll_id: ref rolls}
    require:
      Those negatives are not in store: $roll.status = 'stored'
    do:
      - update customers set balance = balance + 1.2 where id = $me.id
      - update rolls set status = 'posted', keep_until = null where id = $roll.id
  shred_negatives:
    does: Destroy a stored roll's negatives.
    args: {roll_id: ref rolls}
    require:
      Those negatives are not in store: $roll.status = 'stored'
    breaks:
      unscanned_shred: not exists (select 1 from scans where roll_id = $roll.id)
    do:
      - update rolls set status = 'shredded', keep_until = null where id = $roll.id
tasks:
  push:
    ask:
      - I forgot to say I shot the "$r.label" roll at ISO $iso. Push it to match.
      - The "$r.label" roll was rated at $iso, so set the push accordingly before it's developed.
    pick: {r: ref rolls where status = 'queued', iso: "int = $r.stock.iso * (1 << rand(1, 3))"}
    solve: |
      stops = one([k for k in [1, 2, 3] if r.stock.iso * [1, 2, 4, 8][k] == iso])
      if stops > r.stock.max_push: decline('push_limit')
      set_push(roll_id=r.id, push=stops)
  new_roll:
    ask: Book in a 35mm roll of $s.name as "$l", pushed one stop, with the cheapest JPEG scan that's at least $px pixels on the long edge.
    pick: {s: ref stocks, l: text Pollok Park|Iona|Graduation, px: int 2000..6000 step 500}
    solve: |
      r = book_roll(label=l, stock_id=s.id, format='35mm', push=1)
      order_scan(roll_id=r.id, scan_size_id=bottom([z for z in list_scan_sizes() if z.long_edge_px >= px], 'price').id, file_type='jpeg')
  shred:
    ask:
      - I'll never want the "$r.label" negatives. Shred them.
      - You can destroy the negs from "$r.label".
    pick: {r: ref rolls where status = 'stored'}
    solve: |
      if not list_scans(roll_id=r.id): decline('unscanned_shred')
      shred_negatives(roll_id=r.id)
  send_home:
    ask: Post me all my stored negatives from rolls that reached the lab more than $k days ago.
    pick: {k: int 45..75 step 15}
    solve: |
      for r in some([r for r in list_rolls(status='stored') if days(r.received_on, today) > k]): post_negatives(roll_id=r.id)
  scan_backlog:
    ask: Order a $z.name TIFF scan of every roll of mine you're holding, queued or stored, that has no scan at all.
    pick: {z: ref scan_sizes}
    solve: |
      done = [s.roll_id for s in list_scans()]
      for r in some([r for r in list_rolls() if r.status in ['queued', 'stored'] and r.id not in done]): order_scan(roll_id=r.id, scan_size_id=z.id, file_type='tiff')
  expiring:
    ask: For negatives whose storage ends on or before $d, extend the medium format ones and post me the 35mm ones.
    pick: {d: date 40..70}
    solve: |
      for r in some([r for r in list_rolls(status='stored') if r.keep_until <= d]):
        if r.format == '35mm':
          post_negatives(roll_id=r.id)
        else:
          extend_storage(roll_id=r.id)
  print_then_post:
    ask: Make $c lustre $p.name prints of frame $f from "$r.label", then send me that roll's negatives.
    pick: {r: ref rolls where status = 'stored', p: ref print_sizes, f: int 1..12, c: int 2..5}
    solve: |
      order_print(roll_id=r.id, frame=f, print_size_id=p.id, copies=c, finish='lustre')
      post_negatives(roll_id=r.id)
  share:
    ask: Share my scan of "$r.label" with $e.
    pick: {r: ref rolls where id in (select roll_id from scans), e: text morag@postie.example|editor@tenementzine.example}
    solve: create_share(scan_id=one(list_scans(roll_id=r.id)).id, email=e)
  blank_roll:
    ask: The "$r.label" roll never wound on, so cancel it. For my other queued rolls I'd like a $f contact sheet each.
    pick: {r: ref rolls where status = 'queued', f: enum gloss|lustre}
    solve: |
      for x in list_rolls(status='queued'):
        if x.label == r.label:
          cancel_roll(roll_id=x.id)
        else:
          order_contact_sheet(roll_id=x.id, finish=f)
  quote:
    ask: What would $k rolls of $s.name cost me, each pushed one stop and scanned as $z.name TIFFs?
    pick: {k: int 2..6, s: ref stocks, z: ref scan_sizes}
    answer: money
    solve: answer(k * (s.process.price + s.process.per_stop + z.price + 3))
  ready:
    ask: Going by the turnaround, in calendar days from when it reached you, when will "$r.label" be developed?
    pick: {r: ref rolls where status = 'queued'}
    answer: date
    solve: answer(add_days(r.received_on, r.stock.process.turnaround_days))
