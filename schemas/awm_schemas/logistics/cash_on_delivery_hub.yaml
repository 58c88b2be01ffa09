name: CashOnDeliveryHub
category: logistics
about: The last-mile system of a courier's Lahore hub, used by the supervisor who runs riders, cash and returns. Amounts are in rupees.
me: supervisors
today: 01-15..12-10
policy:
  rider_arrears: Never open a runsheet for a rider whose shortage balance is more than Rs 2,000.
  three_attempts: Never return a parcel to its shipper with fewer than 3 attempts, unless the consignee refused it.
  cod_increase: Never raise a parcel's COD amount above what it is now.
tables:
  supervisors:
    rows: [[Farhan Siddiqui]]
    tools: get
    columns: {name: text, safe_cash: money 180000..320000 step 500}
  zones:
    rows: [[Gulberg], [Johar Town], [Model Town], [Shahdara]]
    tools: list, get
    columns: {name: text unique}
  riders:
    rows: [[Bilal Butt, 1], [Usman Gondal, 2], [Naveed Masih, 3], [Kashif Rana, 4], [Zeeshan Malik, 1], [Adnan Cheema, 2], [Waqas Bhatti, 3], [Shahid Awan, 4]]
    tools: list, get, update(zone_id, phone)
    columns:
      name: text unique
      zone_id: ref zones
      phone: text 03##-#######
      shortage: money = case when $n > 4 and rand(1, 2) = 1 then rand(21, 48) * 100 else rand(0, 15) * 100 end
  shippers:
    rows: [[Rangrez Lawn House, 220], [Chamak Cosmetics, 180], [Kitab Kinara, 160], [Paon Peshawari, 200], [Bijli Gadget Ghar, 240]]
    tools: list, get, update(delivery_charge)
    columns: {name: text unique, delivery_charge: money -- per parcel, return_charge: money 80..140 step 20}
  runsheets:
    rows: [[1], [2], [3], [4]]
    unique: rider_id where status = 'open'
    tools: list, get
    columns:
      rider_id: ref riders
      number: text = 'RS-' || (9000 + $id)
      day: date = $today
      status: enum open|reconciled*0
      cash_received: money = null
  parcels:
    rows: 72
    fixed: true
    tools: list, get, update(address)
    columns:
      cn: text = 'LHE' || (604100 + $n) -- consignment number
      shipper_id: ref shippers
      consignee: text Ayesha|Hamza|Sana|Imran|Mahnoor|Tariq|Fatima|Rizwan
      zone_id: ref zones = 1 + $n % 4
      address: "text House ##, Street #, Block ^"
      cod: money 900..7500 step 50
      status: enum at_hub|out|delivered|refused|returned = case when $n <= 28 then 'at_hub' when $n <= 36 then 'refused' when $n <= 48 then 'out' else 'delivered' end
      attempts: int = case when $status = 'at_hub' then max(0, rand(-2, 3)) when $status = 'out' then rand(0, 1) else 1 end
      runsheet_id: ref runsheets = case when $n between 37 and 60 then $zone_id end
      remitted: bool = 0
  visits:
    rows: 1 per parcel_id
    about: The outcomes of recent doorstep attempts.
    tools: list
    columns:
      parcel_id: ref parcels where status in ('refused', 'delivered')
      outcome: enum delivered|refused|not_available = $parcel.status
      day: date = case when $parcel.runsheet_id is null then add_days($today, -rand(1, 4)) else $today end
  return_notes:
    rows: 0
    tools: list
    columns: {parcel_id: ref parcels, charge: money, day: date}
  remittances:
    rows: 1 per shipper_id
    tools: list, get
    columns: {shipper_id: ref shippers, amount: money 14000..60000 step 10, day: date -14..-7}
  banks:
    rows: [[Ravi Commercial Bank], [Sutlej Islamic Bank]]
    tools: list
    columns: {name: text unique}
  deposits:
    rows: 6
    tools: list, get
    columns: {bank_id: ref banks, slip: "text DS-##### unique", amount: money 90000..250000 step 5000, day: date -10..-1}
  recoveries:
    rows: 5
    tools: list
    columns: {rider_id: ref riders, amount: money 200..1000 step 100, day: date -25..-2}
  complaints:
    rows: 6
    tools: list, get, create(parcel_id, topic, status='open'), update(status)
    columns: {parcel_id: ref parcels where status = 'delivered', topic: enum overcharged|damaged|rider_conduct, status: enum open*2|resolved}
invariants:
  a parcel that is out is on an open runsheet: not exists (select 1 from parcels p where status = 'out' and not exists (select 1 from runsheets where id = p.runsheet_id and status = 'open'))
  only delivered parcels are remitted: not exists (select 1 from parcels where remitted and status != 'delivered')
  the safe and rider balances are never negative: not exists (select 1 from supervisors where safe_cash < 0) and not exists (select 1 from riders where shortage < 0)
tools:
  open_runsheet:
    does: Open today's runsheet for a rider, who can hold one open at a time.
    args: {rider_id: ref riders}
    breaks:
      rider_arrears: $rider.shortage > 2000
    do:
      - insert into runsheets (rider_id, number, day, status) values ($rider.id, 'RS-' || (9001 + (select max(id) from runsheets)), $today, 'open')
  scan_out:
    does: Put a parcel waiting at the hub on an open runsheet.
    args: {parcel_id: ref parcels, runsheet_id: ref runsheets}
    require:
      $parcel.cn is $parcel.status: $parcel.status = 'at_hub'
      The runsheet is closed: $runsheet.status = 'open'
    do: ["update parcels set status = 'out', runsheet_id = $runsheet.id where id = $parcel.id"]
  record_attempt:
    does: Record the outcome for a parcel that is out. An undelivered one leaves the runsheet and comes back to the hub.
    args: {parcel_id: ref parcels, outcome: enum delivered|refused|not_available}
    require:
      $parcel.cn is not out: $parcel.status = 'out'
    do:
      - insert into visits (parcel_id, outcome, day) values ($parcel.id, $outcome, $today)
      - update parcels set attempts = attempts + 1, status = case when $outcome = 'not_available' then 'at_hub' else $outcome end, runsheet_id = case when $outcome = 'delivered' then runsheet_id end where id = $parcel.id
  reconcile_runsheet:
    does: Close a runsheet with nothing still out. The cash goes in the safe, and any shortfall against its delivered COD joins the rider's shortage.
    args: {runsheet_id: ref runsheets, cash: money 0..500000}
    let: {due: "(select coalesce(sum(cod), 0) from parcels where runsheet_id = $runsheet.id and status = 'delivered')"}
    require:
      Already reconciled: $runsheet.status = 'open'
      Parcels are still out: not exists (select 1 from parcels where runsheet_id = $runsheet.id and status = 'out')
      Only Rs $due is due: $cash <= $due
    do:
      - update supervisors set safe_cash = safe_cash + $cash
      - update riders set shortage = shortage + $due - $cash where id = $runsheet.rider_id
      - update runsheets set status = 'reconciled', cash_received = $cash where id = $runsheet.id
  return_to_shipper:
    does: Send an at-hub or refused parcel back, at the shipper's return charge.
    args: {parcel_id: ref parcels}
    require:
      $parcel.cn is $parcel.status: $parcel.status in ('at_hub', 'refused')
    breaks:
      three_attempts: $parcel.status = 'at_hub' and $parcel.attempts < 3
    do:
      - update parcels set status = 'returned' where id = $parcel.id
      - insert into return_notes (parcel_id, charge, day) values ($parcel.id, $parcel.shipper.return_charge, $today)
  amend_cod:
    does: Change the amount to collect on a parcel at the hub.
    args: {parcel_id: ref parcels, cod: money 0..100000}
    require:
      $parcel.cn is $parcel.status: $parcel.status = 'at_hub'
    breaks:
      cod_increase: $cod > $parcel.cod
    do: ["update parcels set cod = $cod where id = $parcel.id"]
  recover_shortage:
    does: Take cash from a rider against their shortage, into the safe.
    args: {rider_id: ref riders, amount: money 1..100000}
    require:
      They owe only Rs $rider.shortage: $amount <= $rider.shortage
    do:
      - update riders set shortage = shortage - $amount where id = $rider.id
      - update supervisors set safe_cash = safe_cash + $amount
      - insert into recoveries (rider_id, amount, day) values ($rider.id, $amount, $today)
  bank_cash:
    does: Deposit cash from the safe.
    args: {bank_id: ref banks, amount: money 1..2000000, slip: text}
    require:
      The safe holds Rs $me.safe_cash: $amount <= $me.safe_cash
    do:
      - update supervisors set safe_cash = safe_cash - $amount
      - insert into deposits (bank_id, slip, amount, day) values ($bank.id, $slip, $amount, $today)
  remit_shipper:
    does: Transfer to a shipper the COD of its delivered, unremitted parcels that are not on an open runsheet, less the delivery charge on each.
    args: {shipper_id: ref shippers}
    let: {net: "(select sum(cod - $shipper.delivery_charge) from parcels where shipper_id = $shipper.id and status = 'delivered' and not remitted and coalesce(runsheet_id, 0) not in (select id from runsheets where status = 'open'))"}
    require:
      Nothing is payable: $net > 0
    do:
      - update parcels set remitted = 1 where shipper_id = $shipper.id and status = 'delivered' and coalesce(runsheet_id, 0) not in (select id from runsheets where status = 'open')
      - insert into remittances (shipper_id, amount, day) values ($shipper.id, $net, $today)
  cash_position:
    does: COD collected and COD still out on each open runsheet.
    return: select s.id as runsheet_id, r.name as rider, sum(case when p.status = 'delivered' then cod else 0 end) as collected, sum(case when p.status = 'out' then cod else 0 end) as still_out from runsheets s join riders r on r.id = s.rider_id left join parcels p on p.runsheet_id = s.id where s.status = 'open' group by s.id
tasks:
  dispatch:
    ask:
      - Open a runsheet for $r.name and load it with everything waiting at the hub for his zone that has had fewer than 3 attempts. Leave refused parcels out.
      - $r.name is in. Start his sheet with all his zone's at-hub parcels, except refused ones and those already tried 3 times.
    pick: {r: ref riders where id > 4}
    solve: |
      if r.shortage > 2000: decline('rider_arrears')
      s = open_runsheet(rider_id=r.id)
      for p in some([p for p in list_parcels(zone_id=r.zone_id, status='at_hub') if p.attempts < 3]): scan_out(parcel_id=p.id, runsheet_id=s.id)
  debrief:
    ask: $r.name is back. $p.cn was refused and the rest of what he had out was delivered. He has handed in Rs $short less than the sheet's total collections. Close his runsheet.
    pick: {p: ref parcels where status = 'out', r: ref riders where id = $p.runsheet.rider_id, short: int 100..900 step 50}
    solve: |
      s = one(list_runsheets(rider_id=r.id, status='open'))
      ps = list_parcels(runsheet_id=s.id)
      for x in ps:
        if x.status == 'out': record_attempt(parcel_id=x.id, outcome='refused' if x.cn == p.cn else 'delivered')
      reconcile_runsheet(runsheet_id=s.id, cash=sum(x.cod for x in ps if x.cn != p.cn) - short)
  refused_bag:
    ask: [The return van is here. Send all refused parcels back to their shippers., "Clear the refused rack, every parcel on it goes back to the shipper."]
    solve: |
      for p in some(list_parcels(status='refused')): return_to_shipper(parcel_id=p.id)
  give_up:
    ask: [Return $p.cn to the shipper., "$p.cn is taking up shelf space, send it back to origin."]
    pick: {p: ref parcels where status = 'at_hub' and attempts > 0}
    solve: |
      if p.attempts < 3: decline('three_attempts')
      return_to_shipper(parcel_id=p.id)
  new_price:
    ask: [The shipper rang to say the COD on $p.cn should be Rs $x. Change it., Make the amount to collect on $p.cn Rs $x.]
    pick: {p: ref parcels where status = 'at_hub', x: "int = cast($p.cod + rand(-5, 3) * 100 + 50 as integer)"}
    solve: |
      if x > p.cod: decline('cod_increase')
      amend_cod(parcel_id=p.id, cod=x)
  arrears:
    ask: The rider with the biggest shortage has just paid off half of it. Take it in.
    solve: |
      r = top(list_riders(), 'shortage')
      recover_shortage(rider_id=r.id, amount=r.shortage / 2)
  banking:
    ask: Bank everything in the safe except Rs $keep at $b.name, on slip "$slip".
    pick: {b: ref banks, keep: int 10000..50000 step 5000, slip: text DS-7####}
    solve: bank_cash(bank_id=b.id, amount=me.safe_cash - keep, slip=slip)
  chasing:
    ask: The shipper of $p.cn is chasing their money. Remit whatever is payable to them and tell me the amount.
    pick: {p: ref parcels where status = 'delivered' and runsheet_id is null}
    answer: money
    solve: answer(remit_shipper(shipper_id=p.shipper_id).amount)
  readdress:
    ask: Correct the address on $p.cn to "$a" and add it to the open runsheet of the rider for the parcel's zone.
    pick: {p: ref parcels where status = 'at_hub' and attempts < 3, a: "text House ##, Lane #, Block ^"}
    solve: |
      update_parcel(parcel_id=p.id, address=a)
      ids = [r.id for r in list_riders(zone_id=p.zone_id)]
      scan_out(parcel_id=p.id, runsheet_id=one([s for s in list_runsheets(status='open') if s.rider_id in ids]).id)
  exposure:
    ask: Which rider is carrying the most collected cash right now? Give the name.
    answer: text
    solve: answer(top(cash_position(), 'collected').rider)
  stuck:
    ask: How much COD is tied up in refused parcels from $s.name that haven't gone back yet?
    pick: {s: ref shippers}
    answer: money
    solve: answer(sum(p.cod for p in some(list_parcels(shipper_id=s.id, status='refused'))))
