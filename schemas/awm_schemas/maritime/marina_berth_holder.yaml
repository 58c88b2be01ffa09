name: MarinaBerthHolder
category: maritime
about: The berth holders' app of Marina Vela Draga on the Dalmatian coast of Croatia, where a boat owner renews annual berths, books haul-outs and yard work, and earns credit while away cruising. Prices are in euros.
me: owners
today: 04-20..06-10
policy:
  insured_lift: Never book a haul-out for a day after the boat's insurance expires.
  licensed_handover: Never give a key pass that allows sailing to anyone without a skipper's licence.
  arrears: Never renew a berth contract while any invoice is more than 30 days past its due date.
tables:
  owners:
    rows: 2
    owner: id
    tools: get, update(phone)
    columns:
      name: text Davor Perišić|Ivana Baričević|Mladen Kuzmanić|Tea Lovrić unique
      phone: "text +385 91 555 ####"
      credit: money 60..240 step 6
  boats:
    rows: [[1, Bonaca, 11.9, 3.9, 2.0, 8.2], [1, Mala Vila, 7.4, 2.6, 0.8, 2.4], [2, Levant, 13.6, 4.2, 2.1, 10.5]]
    owner: owner_id
    tools: list, get
    columns:
      owner_id: ref owners
      name: text unique
      length_m: real
      beam_m: real
      draught_m: real
      tonnes: real
      insured_until: date 8..20
  piers:
    rows: [[A, 520], [B, 560], [C, 610]]
    tools: list, get
    columns:
      letter: text unique
      annual_rate: money -- per metre of boat length
  berths:
    rows: 6 per pier_id
    tools: list, get
    columns:
      pier_id: ref piers
      code: text = $pier.letter || '-' || (10 + $n)
      max_length_m: real = 6.0 + 2 * $n
      depth_m: real = round(1.2 + 0.3 * $n + rand(0, 5) / 10.0, 1)
      vacant: bool 65%
  contracts:
    rows: 1 per boat_id
    owner: boat_id
    unique: berth_id
    tools: list, get
    columns:
      boat_id: ref boats
      berth_id: ref berths where max_length_m >= $boat.length_m and max_length_m < $boat.length_m + 4 and depth_m >= $boat.draught_m + 0.3 and id not in (select berth_id from contracts)
      ends_on: date 50..85
      annual_fee: money = $boat.length_m * $berth.pier.annual_rate
  absences:
    rows: 4 per boat_id
    owner: boat_id
    about: Cruises during which the marina may let the berth to visitors.
    tools: list, get
    columns:
      boat_id: ref boats
      leaves_on: date = add_days($today, case when $n <= 3 then -14 * $n - rand(0, 2) else rand(30, 36) end)
      returns_on: date = add_days($leaves_on, rand(4, 10))
      cruising_to: text Vis|Kornati|Lastovo|Mljet|Dugi otok
      nights_let: int = case when $n <= 3 then rand(1, 4) else 0 end
      status: enum planned|completed|credited|withdrawn = case when $n <= 3 then 'completed' else 'planned' end
  lift_slots:
    rows: 18
    fixed: true
    tools: list, get
    columns:
      day: date = date($today, '+1 day', 'weekday 1', '+' || (($n - 1) / 6 * 7 + ($n - 1) % 6) || ' days')
      max_tonnes: int = case when $n % 3 = 0 then 5 else 30 end
      free: bool 70%
  haul_outs:
    rows: 1 per boat_id
    owner: boat_id
    unique: boat_id where status = 'booked'
    tools: list, get
    columns:
      boat_id: ref boats where id = 2
      lift_slot_id: ref lift_slots where day <= $boat.insured_until
      days_ashore: int 3..8
      price: money = 28 * $boat.length_m + 15 * $days_ashore
      status: enum booked|cancelled*0
  yard_services:
    rows: [[pressure wash, hull, 7], [hull sanding, hull, 18], [antifouling, hull, 42], [topside polish, hull, 24], [anode change, mechanical, 5], [propeller polish, mechanical, 6], [seacock service, mechanical, 9], [shaft seal check, mechanical, 4]]
    tools: list
    columns: {name: text unique, trade: enum hull|mechanical, per_metre: money}
  work_orders:
    rows: 1 per haul_out_id
    owner: haul_out_id
    unique: haul_out_id, yard_service_id
    tools: list, delete
    columns:
      haul_out_id: ref haul_outs
      yard_service_id: ref yard_services
      price: money = $yard_service.per_metre * $haul_out.boat.length_m
  invoices:
    rows: 3 per owner_id
    owner: owner_id
    tools: list, get
    columns:
      owner_id: ref owners
      number: text = (400 + $id) || '/VD/1'
      subject: text = case $n when 1 then 'Diver inspection' when 2 then 'Mooring line replacement' else 'Battery charging' end
      due_on: date = add_days($today, -46 + 14 * $n + rand(-7, 10))
      total: money 70..190 step 5
      balance: money = $total
  payments:
    rows: 0
    owner: invoice_id
    tools: list
    columns: {invoice_id: ref invoices, from_credit: money, by_card: money, paid_on: date}
  crew_members:
    rows: [[1, Luka Marasović, 1], [1, Petra Šimunić, 0], [1, Ante Vukić, 1], [1, Nika Radman, 0], [1, Frane Bilić, 1], [1, Lucija Katić, 0], [2, Josip Grgin, 1]]
    owner: owner_id
    tools: list, create(name, skipper_licence), delete
    columns: {owner_id: ref owners, name: text, skipper_licence: bool}
  key_passes:
    rows: 1 per boat_id
    owner: boat_id
    singular: key_pass
    unique: boat_id, crew_member_id
    tools: list, delete
    columns:
      boat_id: ref boats
      crew_member_id: ref crew_members where owner_id = $boat.owner_id
      may_sail: bool = $crew_member.skipper_licence
      valid_until: date 3..30
  shore_cards:
    rows: 1 per boat_id
    owner: boat_id
    about: Prepaid electricity cards for the pedestal.
    tools: list
    columns: {boat_id: ref boats, kwh_left: int 5..60}
  vehicles:
    rows: 2 per owner_id
    owner: owner_id
    tools: list, create(plate), delete
    about: Cars admitted at the barrier.
    columns:
      owner_id: ref owners
      plate: "text ST ####-^^|ZG ####-^^ unique"
  line_checks:
    rows: 4 per boat_id
    owner: boat_id
    about: The marineros' pontoon rounds.
    tools: list
    columns:
      boat_id: ref boats
      checked_on: date = add_days($today, -$n)
      remark: enum all_well*5|chafed_line|fender_adrift
  sister_marinas:
    rows: [[Luka Smokvica, Hvar], [Porat Galeb, Korčula], [Uvala Tamaris, Murter]]
    tools: list
    columns: {name: text unique, island: text}
  guest_nights:
    rows: 1 per boat_id
    owner: boat_id
    about: Free stays at sister marinas.
    tools: list, delete
    columns:
      boat_id: ref boats
      sister_marina_id: ref sister_marinas
      arrives_on: date = (select add_days(max(leaves_on), 1) from absences where boat_id = $boat_id)
      nights: int 1..3
setup:
  - update berths set vacant = 0 where id in (select berth_id from contracts)
  - update lift_slots set free = 0 where id in (select lift_slot_id from haul_outs)
invariants:
  credit is never negative: not exists (select 1 from owners where credit < 0)
  every boat fits her berth: not exists (select 1 from contracts c join boats b on b.id = c.boat_id join berths x on x.id = c.berth_id where b.length_m > x.max_length_m or x.vacant)
  a booked lift is not on offer: not exists (select 1 from haul_outs h join lift_slots s on s.id = h.lift_slot_id where h.status = 'booked' and s.free)
  free nights stay within the allowance: not exists (select 1 from guest_nights group by boat_id having sum(nights) > 7)
tools:
  renew_contract:
    does: Extend a contract that ends within 90 days by a year, and raise an invoice for its annual fee, due on the old end date.
    args: {contract_id: ref contracts}
    require:
      It is too early to renew: days($today, $contract.ends_on) <= 90
    breaks:
      arrears: exists (select 1 from invoices where owner_id = $me.id and balance > 0 and days(due_on, $today) > 30)
    do:
      - update contracts set ends_on = date(ends_on, '+1 year') where id = $contract.id
      - insert into invoices (owner_id, number, subject, due_on, total, balance) values ($me.id, (401 + (select max(id) from invoices)) || '/VD/1', 'Annual berth, ' || $contract.boat.name, $contract.ends_on, $contract.annual_fee, $contract.annual_fee)
  change_berth:
    does: Move to a vacant berth that is long enough and at least 0.3 m deeper than the draught. The annual fee becomes length x the pier's rate, from the next renewal.
    args: {contract_id: ref contracts, berth_id: ref berths}
    require:
      That berth is taken: $berth.vacant
      The boat does not fit: $berth.max_length_m >= $contract.boat.length_m and round($berth.depth_m - $contract.boat.draught_m, 1) >= 0.3
    do:
      - update berths set vacant = (id != $berth.id) where id in ($berth.id, $contract.berth_id)
      - update contracts set berth_id = $berth.id, annual_fee = $contract.boat.length_m * $berth.pier.annual_rate where id = $contract.id
  declare_absence:
    does: Tell the marina a boat will be away cruising, so that her berth can be let.
    args: {boat_id: ref boats, leaves_on: date, returns_on: date, cruising_to: text}
    require:
      The dates must be ahead and in order: $leaves_on > $today and $returns_on > $leaves_on
      That overlaps another absence: not exists (select 1 from absences where boat_id = $boat.id and status = 'planned' and leaves_on < $returns_on and returns_on > $leaves_on)
    do:
      - insert into absences (boat_id, leaves_on, returns_on, cruising_to, nights_let, status) values ($boat.id, $leaves_on, $returns_on, $cruising_to, 0, 'planned')
  withdraw_absence:
    does: Call off a planned absence.
    args: {absence_id: ref absences}
    require:
      That absence is not planned: $absence.status = 'planned'
    do:
      - update absences set status = 'withdrawn' where id = $absence.id
  claim_absence_credit:
    does: Claim credit for a completed absence, at €2 per metre of boat length for each night the berth was let.
    args: {absence_id: ref absences}
    require:
      There is nothing to claim: $absence.status = 'completed'
    do:
      - update owners set credit = credit + 2 * $absence.boat.length_m * $absence.nights_let where id = $me.id
      - update absences set status = 'credited' where id = $absence.id
  record_insurance:
    does: Record the expiry of a boat's renewed insurance.
    args: {boat_id: ref boats, insured_until: date}
    require:
      That is no later than the cover on file: $insured_until > $boat.insured_until
    do:
      - update boats set insured_until = $insured_until where id = $boat.id
  book_haul_out:
    does: Book a lift and relaunch, at €28 a metre plus €15 a day ashore, billed afterwards. One booking per boat.
    args: {boat_id: ref boats, lift_slot_id: ref lift_slots, days_ashore: int 1..60}
    require:
      That slot is taken: $lift_slot.free
      The boat is too heavy for that crane: $boat.tonnes <= $lift_slot.max_tonnes
    breaks:
      insured_lift: $lift_slot.day > $boat.insured_until
    do:
      - update lift_slots set free = 0 where id = $lift_slot.id
      - insert into haul_outs (boat_id, lift_slot_id, days_ashore, price, status) values ($boat.id, $lift_slot.id, $days_ashore, 28 * $boat.length_m + 15 * $days_ashore, 'booked')
  cancel_haul_out:
    does: Cancel a haul-out and its yard work.
    args: {haul_out_id: ref haul_outs}
    require:
      It is cancelled already: $haul_out.status = 'booked'
    do:
      - delete from work_orders where haul_out_id = $haul_out.id
      - update lift_slots set free = 1 where id = $haul_out.lift_slot_id
      - update haul_outs set status = 'cancelled' where id = $haul_out.id
  order_yard_work:
    does: Add a yard service to a haul-out, priced per metre of boat length.
    args: {haul_out_id: ref haul_outs, yard_service_id: ref yard_services}
    require:
      That haul-out is cancelled: $haul_out.status = 'booked'
    do:
      - insert into work_orders (haul_out_id, yard_service_id, price) values ($haul_out.id, $yard_service.id, $yard_service.per_metre * $haul_out.boat.length_m)
  pay_invoice:
    does: Pay an invoice in full, first from credit if asked and then by card.
    args: {invoice_id: ref invoices, use_credit: bool}
    let: {c: "case when $use_credit then min($me.credit, $invoice.balance) else 0 end"}
    require:
      That invoice is paid: $invoice.balance > 0
    do:
      - update owners set credit = credit - $c where id = $me.id
      - update invoices set balance = 0 where id = $invoice.id
      - insert into payments (invoice_id, from_credit, by_card, paid_on) values ($invoice.id, $c, $invoice.balance - $c, $today)
  issue_key_pass:
    does: Let a crew member collect a boat's keys from reception, to sail her or only to go aboard.
    args: {boat_id: ref boats, crew_member_id: ref crew_members, may_sail: bool, valid_until: date}
    require:
      That date has passed: $valid_until >= $today
    breaks:
      licensed_handover: $may_sail and not $crew_member.skipper_licence
    do:
      - insert into key_passes (boat_id, crew_member_id, may_sail, valid_until) values ($boat.id, $crew_member.id, $may_sail, $valid_until)
  load_shore_card:
    does: Load electricity at €0.40 a kWh, paid from credit.
    args: {shore_card_id: ref shore_cards, kwh: int 1..500}
    require:
      Not enough credit: $me.credit >= 0.4 * $kwh
    do:
      - update owners set credit = credit - 0.4 * $kwh where id = $me.id
      - update shore_cards set kwh_left = kwh_left + $kwh where id = $shore_card.id
  book_sister_stay:
    does: Book free nights at a sister marina. Each boat has 7 in all.
    args: {boat_id: ref boats, sister_marina_id: ref sister_marinas, arrives_on: date, nights: int 1..7}
    require:
      That date has passed: $arrives_on >= $today
      That is over the allowance: $nights + (select coalesce(sum(nights), 0) from guest_nights where boat_id = $boat.id) <= 7
    do:
      - insert into guest_nights (boat_id, sister_marina_id, arrives_on, nights) values ($boat.id, $sister_marina.id, $arrives_on, $nights)
tasks:
  claim_and_pay:
    ask:
      - Claim the credit for all my finished cruises, then pay the unpaid invoice with the earliest due date, using credit first.
      - Collect whatever I've earned from completed absences on both boats, and after that settle my longest overdue bill from credit, card for any shortfall.
    ordered: true
    solve: |
      for a in some(list_absences(status='completed')):
        claim_absence_credit(absence_id=a.id)
      pay_invoice(invoice_id=bottom([i for i in list_invoices() if i.balance > 0], 'due_on').id, use_credit=True)
  crew_passes:
    ask: Give all my crew who have no key pass for $b.name one until $d. Licensed skippers may take her out; the others only go aboard.
    pick: {b: ref boats, d: date 40..110}
    solve: |
      have = [k.crew_member_id for k in list_key_passes(boat_id=b.id)]
      for c in some([c for c in list_crew_members() if c.id not in have]):
        issue_key_pass(boat_id=b.id, crew_member_id=c.id, may_sail=c.skipper_licence, valid_until=d)
  lend_boat:
    ask: [$c.name is taking $b.name out for a few days. Sort out a key pass for that until $d., "Let $c.name have the keys to $b.name and sail her, up to $d."]
    pick: {b: ref boats, c: ref crew_members where id not in (select crew_member_id from key_passes where boat_id = $b.id), d: date 4..14}
    solve: |
      if not c.skipper_licence: decline('licensed_handover')
      issue_key_pass(boat_id=b.id, crew_member_id=c.id, may_sail=True, valid_until=d)
  renew:
    ask: [Renew $b.name's berth for another year., We're staying on. Extend the contract for $b.name.]
    pick: {b: ref boats}
    solve: |
      if any([i.balance > 0 and days(i.due_on, today) > 30 for i in list_invoices()]): decline('arrears')
      renew_contract(contract_id=one(list_contracts(boat_id=b.id)).id)
  lift_on_day:
    ask: Haul $b.name out on $s.day for $k days ashore, with all the $t jobs the yard offers.
    pick: {b: ref boats where id not in (select boat_id from haul_outs where status = 'booked'), s: ref lift_slots where free and max_tonnes >= $b.tonnes, k: int 4..10, t: enum hull|mechanical}
    solve: |
      if s.day > b.insured_until: decline('insured_lift')
      h = book_haul_out(boat_id=b.id, lift_slot_id=s.id, days_ashore=k)
      for y in list_yard_services(trade=t):
        order_yard_work(haul_out_id=h.id, yard_service_id=y.id)
  postpone_lift:
    ask: $b.name's insurance is renewed to $d. Record that, and rebook her haul-out in the latest free slot, with the same days ashore and yard work.
    pick: {b: ref boats where id in (select boat_id from haul_outs where status = 'booked'), d: "date = date($b.insured_until, '+1 year')"}
    solve: |
      h = one(list_haul_outs(boat_id=b.id, status='booked'))
      ws = list_work_orders(haul_out_id=h.id)
      s = top([s for s in list_lift_slots(free=True) if s.max_tonnes >= b.tonnes], 'day')
      assume(s.id > h.lift_slot_id)
      record_insurance(boat_id=b.id, insured_until=d)
      cancel_haul_out(haul_out_id=h.id)
      n = book_haul_out(boat_id=b.id, lift_slot_id=s.id, days_ashore=h.days_ashore)
      for w in ws:
        order_yard_work(haul_out_id=n.id, yard_service_id=w.yard_service_id)
  move_pier:
    ask: Move $b.name to the shortest vacant berth on pier $p.letter that she fits.
    pick: {b: ref boats, p: ref piers where id not in (select x.pier_id from contracts c join berths x on x.id = c.berth_id where c.boat_id = $b.id)}
    solve: |
      x = bottom([x for x in list_berths(pier_id=p.id, vacant=True) if x.max_length_m >= b.length_m and round(x.depth_m - b.draught_m, 1) >= 0.3], 'max_length_m')
      change_berth(contract_id=one(list_contracts(boat_id=b.id)).id, berth_id=x.id)
  summer_cruise:
    ask: $b.name leaves on $d for $k nights, cruising to "$m.island". Tell the marina, and use all her remaining free nights at the sister marina there, arriving the day after we leave.
    pick: {b: ref boats, d: date 48..60, k: int 9..14, m: ref sister_marinas}
    solve: |
      left = 7 - sum(g.nights for g in list_guest_nights(boat_id=b.id))
      declare_absence(boat_id=b.id, leaves_on=d, returns_on=add_days(d, k), cruising_to=m.island)
      book_sister_stay(boat_id=b.id, sister_marina_id=m.id, arrives_on=add_days(d, 1), nights=left)
  power:
    ask: [Bring each boat's electricity card up to $k kWh., I want exactly $k kWh on both shore power cards.]
    pick: {k: int 70..120 step 10}
    solve: |
      for c in list_shore_cards():
        load_shore_card(shore_card_id=c.id, kwh=k - c.kwh_left)
  unclaimed:
    ask: How much cruising credit is waiting to be claimed for $b.name?
    pick: {b: ref boats}
    answer: money
    solve: answer(2 * b.length_m * sum(a.nights_let for a in some(list_absences(boat_id=b.id, status='completed'))))
  yard_quote:
    ask: What would it cost to haul $b.name out for $k days with $y.name and nothing else?
    pick: {b: ref boats, k: int 3..12, y: ref yard_services}
    answer: money
    solve: answer((28 + y.per_metre) * b.length_m + 15 * k)
