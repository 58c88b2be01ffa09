name: LiquefiedGasTerminal
category: energy
about: The commercial scheduling system of an LNG import terminal on the Baltic coast of Poland, used by its scheduler. Gas is in GWh and charges in euros.
me: schedulers
today: 01-10..03-20
policy:
  vetted_ships: Never assign a slot to a cargo whose vessel's vetting expires before the slot's day.
  gas_quality: Never discharge a cargo whose Wobbe index is above 15.5 kWh per cubic metre.
  lending_floor: Never arrange a loan that leaves the lender with less than 100 GWh in the tanks.
tables:
  schedulers:
    rows: [[Agnieszka Wrona], [Marek Sobczak]]
    tools: get
    columns: {name: text}
  shippers:
    rows: [[Bursztyn Energia], [Vistula Gas Trading], [Nordkap Commodities], [Odra Chemicals], [Karpaty Heat], [Sundby Power], [Lumen Baltica]]
    tools: list, get
    columns: {name: text unique, inventory: int 150..420 step 10 -- GWh in the tanks, max_sendout: int 40..70 step 5 -- GWh a day}
  contacts:
    rows: 1 per shipper_id
    tools: list, update(name, phone)
    columns: {shipper_id: ref shippers, name: text Piotr Zając|Ewa Kubiak|Lars Holm|Marta Wilk|Jan Sikora|Ingrid Dahl|Tomasz Bąk|Zofia Mazur unique, phone: "text +48 91 ### ## ##"}
  tanks:
    rows: [[TK-1, 1400], [TK-2, 1400], [TK-3, 1400]]
    about: Shippers' gas is commingled across the tanks.
    tools: list, get
    columns: {code: text unique, capacity: int, pressure_mbar: int 120..210}
  berths:
    rows: [[North Jetty, 180000], [South Jetty, 150000]]
    tools: list, get
    columns: {name: text unique, max_m3: int -- largest vessel}
  slots:
    rows: 16
    fixed: true
    tools: list, get
    columns:
      code: text = 'US-' || (100 + $n)
      berth_id: ref berths = 1 + $n % 2
      day: date = add_days($today, case when $n <= 2 then 0 else 4 * ($n - 2) end)
      status: enum free|assigned|used = case when $n <= 5 then 'assigned' else 'free' end
  vessels:
    rows: [[Boreal Tern, 138000], [Amber Meridian, 174000], [Gulf Sandpiper, 145000], [Polar Larkspur, 160000], [Coral Ansa, 140000], [Sable Horizon, 170000]]
    tools: list, get, update(vetted_until)
    columns: {name: text unique, size_m3: int, vetted_until: "date = add_days($today, case when $n > 4 then rand(14, 19) else rand(120, 330) end)"}
  origins:
    rows: [[US Gulf], [Qatar], [Norway], [Trinidad]]
    tools: list, get
    columns: {name: text unique}
  cargoes:
    rows: 12
    fixed: true
    tools: list, get, update(wobbe)
    columns:
      code: text = 'LNG-' || (500 + $n)
      shipper_id: ref shippers
      vessel_id: ref vessels = case when $n <= 5 then 1 + $n % 4 else rand(3, 6) end
      origin_id: ref origins
      gwh: int = $vessel.size_m3 / 20000 * 100 + 100 * rand(0, 1)
      wobbe: real 15.10..15.80
      slot_id: ref slots = case when $n <= 5 then case when $n = 1 then 2 when $n = 2 then 1 when $n = 3 then 4 when $n = 4 then 3 end end
      eta: date = coalesce($slot.day, add_days($today, rand(18, 42)))
      status: enum nominated|scheduled|discharged = case when $slot_id is null then 'nominated' else 'scheduled' end
  loans:
    rows: 11
    fixed: true
    tools: list, get
    columns:
      reference: text = 'IL-' || (80 + $id)
      lender_id: ref shippers
      borrower_id: ref shippers where id != $lender_id
      gwh: int 10..50 step 5
      due_on: date -3..9
      status: enum open|repaid*0
  nominations:
    rows: 2 per shipper_id
    about: Send-out requested for each gas day.
    unique: shipper_id, gas_day
    tools: list
    columns: {shipper_id: ref shippers, gas_day: "date = add_days($today, $n - 1)", gwh: int 16..40 step 4, status: enum confirmed|delivered*0}
  boil_off_charges:
    rows: 1 per shipper_id
    unique: shipper_id, gas_day
    tools: list
    columns: {shipper_id: ref shippers, gas_day: "date = add_days($today, -2)", mwh: int = $shipper.inventory / 2}
  tariffs:
    rows: [[Unloading, 45000, per cargo], [Late slot release, 120000, per slot], [Truck loading, 350, per truck]]
    tools: list
    columns: {service: text unique, price: money, unit: text}
  charges:
    rows: 8
    tools: list, get, update(paid)
    columns: {shipper_id: ref shippers, tariff_id: ref tariffs where id != 2, amount: money = $tariff.price, raised_on: date -30..-2, paid: bool 50%}
  hauliers:
    rows: [[Kriotrans], [Mroźny Szlak]]
    tools: list, get
    columns: {name: text unique}
  truck_bookings:
    rows: 6
    tools: list, get
    columns: {shipper_id: ref shippers, haulier_id: ref hauliers, day: date 1..6, trucks: int 1..3}
  vaporisers:
    rows: [[SCV-A], [SCV-B], [SCV-C], [SCV-D]]
    tools: list, get
    columns: {code: text unique, gwh_per_day: int 70..90 step 10}
  outages:
    rows: 4
    fixed: true
    unique: vaporiser_id, day
    tools: list, create(vaporiser_id, day), delete
    columns: {vaporiser_id: ref vaporisers, day: date 3..14}
setup:
  - update slots set status = 'free' where id not in (select slot_id from cargoes where slot_id is not null)
invariants:
  no shipper is overdrawn: not exists (select 1 from shippers where inventory < 0)
  the tanks never overflow: (select sum(inventory) from shippers) <= (select sum(capacity) from tanks)
  a slot is free exactly when no cargo holds it: not exists (select 1 from slots s where (status != 'free') != (select count(*) from cargoes where slot_id = s.id))
tools:
  assign_slot:
    does: Give a nominated cargo a free slot on or after its ETA, at a berth that takes its vessel.
    args: {cargo_id: ref cargoes, slot_id: ref slots}
    require:
      It needs a nominated cargo and a free slot: $cargo.status = 'nominated' and $slot.status = 'free'
      The ship arrives later: $slot.day >= $cargo.eta
      The vessel is too large: $cargo.vessel.size_m3 <= $slot.berth.max_m3
    breaks:
      vetted_ships: $cargo.vessel.vetted_until < $slot.day
    do:
      - update slots set status = 'assigned' where id = $slot.id
      - update cargoes set slot_id = $slot.id, status = 'scheduled' where id = $cargo.id
  release_slot:
    does: Give up a cargo's slot and set its new ETA. Less than 7 days before the slot, the late release tariff is charged.
    args: {cargo_id: ref cargoes, new_eta: date}
    require:
      It holds no slot: $cargo.status = 'scheduled'
    do:
      - insert into charges (shipper_id, tariff_id, amount, raised_on, paid) select $cargo.shipper_id, id, price, $today, 0 from tariffs where id = 2 and days($today, $cargo.slot.day) < 7
      - update slots set status = 'free' where id = $cargo.slot_id
      - update cargoes set slot_id = null, status = 'nominated', eta = $new_eta where id = $cargo.id
  discharge_cargo:
    does: Unload a cargo on its slot day. The terminal keeps 1% as fuel gas, credits the rest and charges the unloading tariff.
    args: {cargo_id: ref cargoes}
    require:
      Its slot is not today: $cargo.status = 'scheduled' and $cargo.slot.day = $today
      Not enough tank space: (select sum(inventory) from shippers) + $cargo.gwh * 99 / 100 <= (select sum(capacity) from tanks)
    breaks:
      gas_quality: $cargo.wobbe > 15.5
    do:
      - update shippers set inventory = inventory + $cargo.gwh * 99 / 100 where id = $cargo.shipper_id
      - insert into charges (shipper_id, tariff_id, amount, raised_on, paid) select $cargo.shipper_id, id, price, $today, 0 from tariffs where id = 1
      - update slots set status = 'used' where id = $cargo.slot_id
      - update cargoes set status = 'discharged' where id = $cargo.id
  lend_inventory:
    does: Lend gas in tank from one shipper to another.
    args: {lender_id: ref shippers, borrower_id: ref shippers, gwh: int 1..1000, due_on: date}
    require:
      It needs two shippers and a future date: $lender.id != $borrower.id and $due_on > $today
      The lender is short: $lender.inventory >= $gwh
    breaks:
      lending_floor: $lender.inventory - $gwh < 100
    do:
      - update shippers set inventory = inventory + case when id = $lender.id then -$gwh else $gwh end where id in ($lender.id, $borrower.id)
      - insert into loans (reference, lender_id, borrower_id, gwh, due_on, status) values ('IL-' || (81 + (select max(id) from loans)), $lender.id, $borrower.id, $gwh, $due_on, 'open')
  repay_loan:
    does: Return a loan in full from the borrower's inventory.
    args: {loan_id: ref loans}
    require:
      Already repaid: $loan.status = 'open'
      The borrower is short: $loan.borrower.inventory >= $loan.gwh
    do:
      - update shippers set inventory = inventory + case when id = $loan.lender_id then $loan.gwh else -$loan.gwh end where id in ($loan.lender_id, $loan.borrower_id)
      - update loans set status = 'repaid' where id = $loan.id
  renominate:
    does: Change a confirmed send-out, up to the shipper's daily maximum.
    args: {nomination_id: ref nominations, gwh: int 0..200}
    require:
      Already delivered: $nomination.status = 'confirmed'
      Above their maximum: $gwh <= $nomination.shipper.max_sendout
    do: ["update nominations set gwh = $gwh where id = $nomination.id"]
  deliver_nomination:
    does: Book today's confirmed send-out against the shipper's inventory.
    args: {nomination_id: ref nominations}
    require:
      It is not open for today: $nomination.status = 'confirmed' and $nomination.gas_day <= $today
      The shipper is short: $nomination.shipper.inventory >= $nomination.gwh
    do:
      - update shippers set inventory = inventory - $nomination.gwh where id = $nomination.shipper_id
      - update nominations set status = 'delivered' where id = $nomination.id
  apportion_boil_off:
    does: Share a past gas day's boil-off among all shippers by present inventory, to the nearest MWh. It is settled at month end, so inventories do not move.
    args: {gas_day: date, total_mwh: int 1..20000}
    require:
      That gas day has not ended: $gas_day < $today
      The tanks are empty: (select sum(inventory) from shippers) > 0
    do:
      - insert into boil_off_charges (shipper_id, gas_day, mwh) select id, $gas_day, round(1.0 * $total_mwh * inventory / (select sum(inventory) from shippers)) from shippers
    return: select s.name as shipper, b.mwh from boil_off_charges b join shippers s on s.id = b.shipper_id where gas_day = $gas_day
  book_trucks:
    does: Book road tanker loadings at the truck tariff. The bay takes 12 a day.
    args: {shipper_id: ref shippers, haulier_id: ref hauliers, day: date, trucks: int 1..12}
    require:
      The day is past or full: $day >= $today and $trucks + (select coalesce(sum(trucks), 0) from truck_bookings where day = $day) <= 12
    do:
      - insert into charges (shipper_id, tariff_id, amount, raised_on, paid) select $shipper.id, id, price * $trucks, $today, 0 from tariffs where id = 3
      - insert into truck_bookings (shipper_id, haulier_id, day, trucks) values ($shipper.id, $haulier.id, $day, $trucks)
  ullage_report:
    does: Total stock and free tank space, in GWh.
    return: select sum(inventory) as stock, (select sum(capacity) from tanks) - sum(inventory) as free_space from shippers
tasks:
  first_slot:
    ask: [Give $c.code the earliest free slot that its ship can reach and fit., Schedule cargo $c.code into the first open slot that works for its ETA and vessel size.]
    pick: {c: ref cargoes where status = 'nominated'}
    solve: |
      ok = [b.id for b in list_berths() if b.max_m3 >= c.vessel.size_m3]
      s = bottom([s for s in list_slots(status='free') if s.day >= c.eta and s.berth_id in ok], 'day')
      if c.vessel.vetted_until < s.day: decline('vetted_ships')
      assign_slot(cargo_id=c.id, slot_id=s.id)
  unload:
    ask: [The ship on $b.name is all fast for today's slot. Discharge her cargo., Book the discharge of today's cargo at $b.name.]
    pick: {b: ref berths}
    solve: |
      c = one(list_cargoes(slot_id=one(list_slots(berth_id=b.id, day=today)).id))
      if c.wobbe > 15.5: decline('gas_quality')
      discharge_cargo(cargo_id=c.id)
  delay:
    ask: Cargo $c.code is running $n days behind its ETA. Release its slot and rebook it in the earliest free one it can then make at the same berth.
    pick: {c: ref cargoes where status = 'scheduled' and eta > $today, n: int 5..15}
    solve: |
      berth = c.slot.berth_id
      eta = add_days(c.eta, n)
      release_slot(cargo_id=c.id, new_eta=eta)
      assign_slot(cargo_id=c.id, slot_id=bottom([s for s in list_slots(berth_id=berth, status='free') if s.day >= eta], 'day').id)
  lend:
    ask: [$a.name has agreed to lend $b.name $g GWh until $d. Book it., "Set up a loan of $g GWh from $a.name to $b.name, due back on $d."]
    pick: {a: ref shippers, b: ref shippers where id != $a.id, g: int 100..220 step 20, d: date 7..25}
    solve: |
      if a.inventory - g < 100: decline('lending_floor')
      lend_inventory(lender_id=a.id, borrower_id=b.id, gwh=g, due_on=d)
  unwind:
    ask: [Repay all open inventory loans due on or before $d., The shippers have agreed to unwind every open loan falling due by the end of $d. Do it now.]
    pick: {d: date 3..7}
    solve: |
      for l in some([l for l in list_loans(status='open') if l.due_on <= d]): repay_loan(loan_id=l.id)
  curtail:
    ask: [The grid operator has curtailed us. Cut each of tomorrow's nominations by $p%., Reduce every shipper's send-out for tomorrow by $p%.]
    pick: {p: int 25..50 step 25}
    solve: |
      for n in list_nominations(gas_day=add_days(today, 1)):
        assume(n.gwh * p % 100 == 0)
        renominate(nomination_id=n.id, gwh=int(n.gwh * (100 - p) / 100))
  actuals:
    ask: $s.name took $g GWh today instead of what it nominated. Correct the nomination and book it as delivered.
    pick: {s: ref shippers, g: int 17..39 step 2}
    solve: |
      n = one(list_nominations(shipper_id=s.id, gas_day=today))
      renominate(nomination_id=n.id, gwh=g)
      deliver_nomination(nomination_id=n.id)
  boil_off:
    ask: Yesterday's boil-off was $m MWh. Apportion it and tell me how many MWh fell to $s.name.
    pick: {m: int 800..1500 step 10, s: ref shippers}
    answer: int
    solve: answer(one([r for r in apportion_boil_off(gas_day=add_days(today, -1), total_mwh=m) if r.shipper == s.name]).mwh)
  bay:
    ask: $s.name wants all the remaining truck loadings on $d, hauled by $h.name.
    pick: {s: ref shippers, h: ref hauliers, d: date 1..6}
    solve: book_trucks(shipper_id=s.id, haulier_id=h.id, day=d, trucks=12 - sum(b.trucks for b in list_truck_bookings(day=d)))
  own_gas:
    ask: How many GWh would $s.name hold if all its open loans, in both directions, were repaid now?
    pick: {s: ref shippers}
    answer: int
    solve: answer(s.inventory + sum(l.gwh for l in list_loans(lender_id=s.id, status='open')) - sum(l.gwh for l in list_loans(borrower_id=s.id, status='open')))
  derate:
    ask: How many GWh of vaporiser capacity will we have on $o.day, after planned outages?
    pick: {o: ref outages}
    answer: int
    solve: |
      down = [x.vaporiser_id for x in list_outages(day=o.day)]
      answer(sum(v.gwh_per_day for v in list_vaporisers() if v.id not in down))
