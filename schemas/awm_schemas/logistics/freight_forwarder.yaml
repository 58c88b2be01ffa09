name: FreightForwarder
category: logistics
about: The US import desk of an ocean freight forwarder, used by a licensed customs broker who clears clients' shipments.
me: brokers
today: 03-01..11-15
policy:
  power_of_attorney: Never file an entry for an importer whose power of attorney expired before today.
  no_undervaluing: Never declare a line more than 10% below its invoiced value unless a verified corrected invoice is on file for the shipment.
  insured_truckers: Never book a trucker whose cargo insurance ends before the pickup day.

tables:
  brokers:
    rows: 3
    owner: id
    tools: get
    columns:
      name: text {name}
      license: text CB-##### unique
  importers:
    rows: 6
    tools: list, get, update(email)
    columns:
      name: text {last_name} Imports|{last_name} Trading|{last_name} Supply unique
      trade: enum apparel|homeware|cycles|food
      email: text = 'imports@' || lower(replace($name, ' ', '')) || '.example'
      poa_expires_on: date = add_days($today, iif($n % 3 = 0, -rand(3, 20), rand(20, 500))) -- power of attorney
      bond_limit: int 100000..150000 step 50000
      deposit_balance: money 30000..70000
  countries:
    rows: [[China, 25, 0], [Vietnam, 0, 0], [South Korea, 0, 1], [India, 0, 0], [Peru, 0, 1]]
    tools: list
    columns: {name: text unique, surcharge_pct: real -- of declared value, free_trade: bool}
  tariffs:
    rows:
      - ['6109.10.00', Cotton T-shirts, apparel, 16.5]
      - ['6403.99.60', Leather shoes, apparel, 8.5]
      - ['6404.11.90', Textile sneakers, apparel, 20]
      - ['9403.60.80', Wooden furniture, homeware, 0]
      - ['9403.20.00', Metal furniture, homeware, 0]
      - ['6912.00.44', Stoneware mugs, homeware, 10]
      - ['7323.93.00', Steel cookware, homeware, 2]
      - ['8712.00.15', Youth bicycles, cycles, 11]
      - ['8714.91.30', Bicycle frames, cycles, 3.9]
      - ['4011.50.00', Bicycle tires, cycles, 0]
      - ['2008.70.20', Canned peaches, food, 17]
      - ['2007.99.10', Strawberry jam, food, 2.2]
      - ['2009.71.00', Apple juice, food, 0]
    tools: list, get
    columns:
      code: text unique
      description: text unique
      trade: enum apparel|homeware|cycles|food
      duty_pct: real
      needs_fda_notice: bool = $trade = 'food'
  voyages:
    rows: [[Jade Petrel, 1, -410], [Amber Strait, 1, -345], [Cobalt Heron, 2, -9], [Linden Bay, 1, -6], [Monsoon Lark, 4, -4], [Silver Estuary, 1, -2], [Harbor Plover, 3, -1], [Andes Tern, 5, 4], [Coral Meridian, 2, 11]]
    tools: list
    columns:
      vessel: text unique
      country_id: ref countries -- where she loaded
      scheduled_on: date -- arrival as first advertised
  shipments:
    rows: 24
    tools: list, get, update(eta)
    update:
      require:
        The shipment has landed: $shipment.stage = 'at_sea'
        The ETA cannot be in the past: $eta >= $today
    columns:
      bill_of_lading: text QVLS26#######|ZRNL40#######|XKTM81####### unique
      voyage_id: ref voyages
      importer_id: ref importers where poa_expires_on >= $voyage.scheduled_on or days($voyage.scheduled_on, $today) <= 2
      country_id: ref countries = $voyage.country_id -- declared origin
      eta: date = $voyage.scheduled_on
      stage: enum at_sea|arrived|entered|released = case when $eta > $today then 'at_sea' when days($eta, $today) <= 2 then 'arrived' when days($eta, $today) > 30 or rand(1, 5) <= 2 then 'released' else 'entered' end
  lines:
    rows: 1..3 per shipment_id
    unique: shipment_id, tariff_id
    tools: list
    columns:
      shipment_id: ref shipments
      tariff_id: ref tariffs where trade = $shipment.importer.trade
      invoiced_value: money 8000..36000 step 100
      value: money = $invoiced_value -- as declared
      preference_claimed: bool 0%
  documents:
    rows: 1..2 per shipment_id
    unique: shipment_id, kind
    tools: list, create(shipment_id, kind, verified), update(verified), delete
    update:
      require:
        A verified document stays verified: $verified or not $document.verified
    delete:
      require:
        A verified document stays on file: not $document.verified
    columns:
      shipment_id: ref shipments
      kind: enum invoice|packing_list|corrected_invoice|fda_notice|origin_certificate = case when $n = 1 then 'invoice' when $shipment.stage in ('at_sea', 'arrived') and rand(1, 2) = 1 then 'corrected_invoice' else 'packing_list' end
      verified: bool = ($kind != 'corrected_invoice' and $shipment.stage != 'at_sea') or rand(1, 3) > 1
  entries:
    rows: 1 per shipment_id
    unique: shipment_id
    tools: list, get
    columns:
      shipment_id: ref shipments where stage in ('entered', 'released')
      importer_id: ref importers = $shipment.importer_id
      broker_id: ref brokers
      filed_on: date = $shipment.eta
      duty: money = (select sum(duty) from line_duties where shipment_id = $shipment_id)
      status: enum filed|paid = iif($shipment.stage = 'released' or rand(1, 6) = 1, 'paid', 'filed')
      liquidated_on: date = add_days($filed_on, 314) if days($filed_on, $today) > 314
  exams:
    rows: 0..1 per shipment_id
    tools: list
    columns:
      shipment_id: ref shipments where stage = 'entered'
      kind: enum xray*3|tailgate*2|intensive
      fee: money = case $kind when 'xray' then 300 when 'tailgate' then 450 else 1800 end
      status: enum passed*4|pending|settled*0
  containers:
    rows: 1..2 per shipment_id
    tools: list, get
    columns:
      shipment_id: ref shipments
      number: text = substr($shipment.bill_of_lading, 1, 3) || 'U' || rand(1000000, 9999999) unique
      tons: int 8..24 -- metric
      last_free_day: date = add_days($shipment.eta, 4) if $shipment.stage != 'at_sea'
      demurrage_per_day: money = 160 + 20 * ($shipment.voyage_id % 5)
      dispatched: bool = days($shipment.eta, $today) > 30
  truckers:
    rows: 5
    fixed: true
    tools: list, update(rate)
    columns:
      name: text {last_name} Drayage|{last_name} Trucking unique
      max_tons: int = 15 + 2 * $n
      rate: money = 380 + 45 * $n + 5 * rand(0, 16) -- per container
      insured_until: date = add_days($today, iif($n < 5 and rand(1, 4) = 1, rand(-10, 2), rand(30, 330)))
  deliveries:
    rows: 1 per container_id
    unique: container_id
    tools: list
    columns:
      container_id: ref containers where dispatched
      trucker_id: ref truckers where max_tons >= $container.tons
      pickup_on: date = add_days($container.last_free_day, -rand(0, 2))
      cost: money = $trucker.rate
  protests:
    rows: 0
    tools: list
    columns: {entry_id: ref entries, ground: enum classification|valuation|origin, refund_sought: money, remarks: note optional}

views:
  line_duties: select l.id line_id, l.shipment_id, t.description, t.needs_fda_notice, l.value, round(l.value * (1 - l.preference_claimed) * (t.duty_pct + c.surcharge_pct) / 100.0, 2) duty from lines l join tariffs t on t.id = l.tariff_id join shipments s on s.id = l.shipment_id join countries c on c.id = s.country_id

setup:
  - insert into documents (shipment_id, kind, verified) select distinct shipment_id, 'fda_notice', 1 from line_duties where needs_fda_notice

invariants:
  no deposit is overdrawn: not exists (select 1 from importers where deposit_balance < 0)
  only released cargo leaves the port: not exists (select 1 from containers c join shipments s on s.id = c.shipment_id where c.dispatched and s.stage != 'released')
  an entry's duty is that of its lines: not exists (select 1 from entries e where abs(duty - (select total(duty) from line_duties where shipment_id = e.shipment_id)) > 0.005)
  a dispatched container has a delivery: not exists (select 1 from containers where dispatched != (id in (select container_id from deliveries)))

tools:
  estimate_duty:
    does: Duty on each line of a shipment, being its declared value at the tariff rate plus the origin's surcharge, or nothing where a preference is claimed.
    args: {shipment_id: ref shipments}
    return: select line_id, description, value, duty from line_duties where shipment_id = $shipment.id
  amend_line:
    does: Change the tariff heading or declared value of a line before the entry is filed.
    args: {line_id: ref lines, tariff_id: ref tariffs optional, value: money 1..500000 optional}
    require:
      The entry is filed already: $line.shipment.stage in ('at_sea', 'arrived')
      Give a heading or a value: $tariff_id is not null or $value is not null
    breaks:
      no_undervaluing: $value < round(0.9 * $line.invoiced_value, 2) and not exists (select 1 from documents where shipment_id = $line.shipment_id and kind = 'corrected_invoice' and verified)
    do:
      - update lines set tariff_id = coalesce($tariff_id, tariff_id), value = coalesce($value, value) where id = $line.id
  claim_preference:
    does: Claim free-trade treatment for lines before filing. Needs a free-trade origin and a verified origin certificate.
    args: {line_ids: list ref lines}
    require:
      The entry is filed already: not exists (select 1 from lines l join entries e using (shipment_id) where l.id in $line_ids)
      The origin has no free-trade agreement: not exists (select 1 from lines l join shipments s on s.id = l.shipment_id join countries c on c.id = s.country_id where l.id in $line_ids and not c.free_trade)
      No verified origin certificate is on file: not exists (select 1 from lines where id in $line_ids and shipment_id not in (select shipment_id from documents where kind = 'origin_certificate' and verified))
    do:
      - update lines set preference_claimed = 1 where id in $line_ids
    return: select * from lines where id in $line_ids
  file_entry:
    does: File the customs entry of an arrived shipment. Needs a verified invoice, a verified FDA notice for food, and unpaid duties within the importer's bond.
    args: {shipment_id: ref shipments}
    let: {duty: "(select round(total(duty), 2) from line_duties where shipment_id = $shipment.id)"}
    require:
      The shipment is $shipment.stage: $shipment.stage = 'arrived'
      No verified invoice is on file: exists (select 1 from documents where shipment_id = $shipment.id and kind = 'invoice' and verified)
      No verified FDA notice is on file: not exists (select 1 from line_duties where shipment_id = $shipment.id and needs_fda_notice) or exists (select 1 from documents where shipment_id = $shipment.id and kind = 'fda_notice' and verified)
      The bond does not cover $duty more: $duty + (select total(duty) from entries where importer_id = $shipment.importer_id and status = 'filed') <= $shipment.importer.bond_limit
    breaks:
      power_of_attorney: $shipment.importer.poa_expires_on < $today
    do:
      - update shipments set stage = 'entered' where id = $shipment.id
      - insert into entries (shipment_id, importer_id, broker_id, filed_on, duty, status) values ($shipment.id, $shipment.importer_id, $me.id, $today, $duty, 'filed')
  record_deposit:
    does: Add funds received from an importer to their deposit.
    args: {importer_id: ref importers, amount: money 1..500000}
    do:
      - update importers set deposit_balance = deposit_balance + $amount where id = $importer.id
  pay_duty:
    does: Pay an entry's duty from the importer's deposit.
    args: {entry_id: ref entries}
    require:
      The duty is paid already: $entry.status = 'filed'
      The deposit does not cover $entry.duty: $entry.importer.deposit_balance >= $entry.duty
    do:
      - update importers set deposit_balance = deposit_balance - $entry.duty where id = $entry.importer_id
      - update entries set status = 'paid' where id = $entry.id
  settle_exam:
    does: Pay the fee of a passed customs exam from the importer's deposit, lifting its hold.
    args: {exam_id: ref exams}
    require:
      The exam is $exam.status: $exam.status = 'passed'
      The deposit does not cover the fee: $exam.shipment.importer.deposit_balance >= $exam.fee
    do:
      - update importers set deposit_balance = deposit_balance - $exam.fee where id = $exam.shipment.importer_id
      - update exams set status = 'settled' where id = $exam.id
  release_shipment:
    does: Release an entered shipment for pickup once its exams are settled and its duty is paid. Customs releases under bond, but the firm holds its delivery order until the duty is paid.
    args: {shipment_id: ref shipments}
    require:
      The shipment is $shipment.stage: $shipment.stage = 'entered'
      The duty is unpaid: exists (select 1 from entries where shipment_id = $shipment.id and status = 'paid')
      An exam hold is open: not exists (select 1 from exams where shipment_id = $shipment.id and status != 'settled')
    do:
      - update shipments set stage = 'released' where id = $shipment.id
  dispatch_container:
    does: Book a trucker for a released container. The cost is the trucker's rate plus demurrage for each day after the last free day, the pickup day included.
    args: {container_id: ref containers, trucker_id: ref truckers, pickup_on: date 0..14}
    require:
      The shipment is not released: $container.shipment.stage = 'released'
      It is dispatched already: not $container.dispatched
      $trucker.name cannot haul $container.tons metric tons: $trucker.max_tons >= $container.tons
    breaks:
      insured_truckers: $trucker.insured_until < $pickup_on
    do:
      - update containers set dispatched = 1 where id = $container.id
      - insert into deliveries (container_id, trucker_id, pickup_on, cost) values ($container.id, $trucker.id, $pickup_on, $trucker.rate + max(days($container.last_free_day, $pickup_on), 0) * $container.demurrage_per_day)
  cancel_delivery:
    does: Call off a pickup booked for today or later, so that the container can be dispatched again.
    args: {delivery_id: ref deliveries}
    require:
      The container was picked up on $delivery.pickup_on: $delivery.pickup_on >= $today
    do:
      - delete from deliveries where id = $delivery.id
      - update containers set dispatched = 0 where id = $delivery.container_id
  file_protest:
    does: Contest an entry within 180 days of its liquidation, once, for no more than the duty paid.
    args: {entry_id: ref entries, ground: enum classification|valuation|origin, refund_sought: money 1..500000, remarks: note optional}
    require:
      The entry was not liquidated in the last 180 days: days($entry.liquidated_on, $today) <= 180
      Only $entry.duty was paid: $refund_sought <= $entry.duty
      The entry is under protest already: not exists (select 1 from protests where entry_id = $entry.id)
    do:
      - insert into protests (entry_id, ground, refund_sought, remarks) values ($entry.id, $ground, $refund_sought, $remarks)

tasks:
  enter_and_pay:
    ask:
      - File the entry for the shipment in container $c.number and pay the duty.
      - Box $c.number is on the dock. Please get its shipment entered with customs and the duty paid out of the client's deposit.
    pick: {c: ref containers where shipment_id in (select id from shipments where stage = 'arrived')}
    solve: |
      if c.shipment.importer.poa_expires_on < today: decline('power_of_attorney')
      pay_duty(entry_id=file_entry(shipment_id=c.shipment_id).id)
  get_released:
    ask:
      - Pay whatever duty and exam fees are outstanding on $s.bill_of_lading and get it released.
      - The client is chasing B/L $s.bill_of_lading. Clear any unpaid duty or exam charge from their deposit and release the cargo.
    pick: {s: ref shipments where stage = 'entered'}
    solve: |
      for e in list_entries(shipment_id=s.id, status='filed'): pay_duty(entry_id=e.id)
      for x in list_exams(shipment_id=s.id, status='passed'): settle_exam(exam_id=x.id)
      release_shipment(shipment_id=s.id)
  treaty_claim:
    ask:
      - The origin certificate for $s.bill_of_lading came in and I've checked it. Log it as verified and claim the preference on just the lines that would otherwise pay duty.
      - Put a verified certificate of origin on file for $s.bill_of_lading, then claim free trade on its dutiable lines. Leave any that are duty-free anyway.
    pick: {s: "ref shipments where stage in ('at_sea', 'arrived') and country_id in (select id from countries where free_trade)"}
    solve: |
      create_document(shipment_id=s.id, kind='origin_certificate', verified=True)
      claim_preference(line_ids=some([l.line_id for l in estimate_duty(shipment_id=s.id) if l.duty > 0]))
  lower_value:
    ask:
      - The client says the highest-value line on $s.bill_of_lading is overstated. Take $pct% off its declared value.
      - B/L $s.bill_of_lading, the line worth the most. The supplier gave a $pct% discount, so bring the declared value down by that much.
    pick: {s: "ref shipments where stage in ('at_sea', 'arrived')", pct: int 3..21 step 3}
    solve: |
      l = top(list_lines(shipment_id=s.id), 'value')
      assume(l.value == l.invoiced_value)
      if pct > 10 and not list_documents(shipment_id=s.id, kind='corrected_invoice', verified=True): decline('no_undervaluing')
      amend_line(line_id=l.id, value=l.value * (100 - pct) / 100)
  vessel_delay:
    ask:
      - The $v.vessel is running $n days late. Push back the ETA of everything on her by that much.
      - Carrier notice says weather has cost the $v.vessel $n days. Add them to the ETA of each shipment we have aboard.
    pick: {v: ref voyages where scheduled_on > $today, n: int 2..6}
    solve: |
      for s in some(list_shipments(voyage_id=v.id)): update_shipment(shipment_id=s.id, eta=add_days(s.eta, n))
  truck_it_out:
    ask:
      - Book pickup on $d for every released container of $i.name that has no trucker yet, each with the cheapest firm that can take its weight and is insured that day.
      - $i.name want their released, undispatched boxes collected on $d. For each, use the lowest rate among the truckers who can haul it and have cover on the day.
    pick: {d: date 1..4, i: ref importers where id in (select s.importer_id from shipments s join containers c on c.shipment_id = s.id where s.stage = 'released' and not c.dispatched)}
    solve: |
      firms = list_truckers(min={'insured_until': d})
      for s in list_shipments(importer_id=i.id, stage='released'):
        for c in list_containers(shipment_id=s.id, dispatched=False):
          dispatch_container(container_id=c.id, trucker_id=bottom([t for t in firms if t.max_tons >= c.tons], 'rate').id, pickup_on=d)
  reclassify:
    ask:
      - On $l.shipment.bill_of_lading, the goods keyed as $l.tariff.description are really $t.description. Fix that and tell me the shipment's new total duty.
      - Reclassify the $l.tariff.description line of B/L $l.shipment.bill_of_lading as $t.description. What does duty on the whole shipment come to then?
    pick:
      l: ref lines where shipment_id in (select id from shipments where stage in ('at_sea', 'arrived'))
      t: ref tariffs where trade = $l.tariff.trade and id not in (select tariff_id from lines where shipment_id = $l.shipment_id)
    answer: money
    solve: |
      amend_line(line_id=l.id, tariff_id=t.id)
      duty = sum(x.duty for x in estimate_duty(shipment_id=l.shipment_id))
      assume(duty > 0)
      answer(round(duty, 2))
  protest_surcharge:
    ask:
      - Factory records show that the goods on $s.bill_of_lading were made in Vietnam, not China. Protest the entry on origin and ask for the whole surcharge back.
      - File an origin protest for B/L $s.bill_of_lading. It was Vietnamese cargo entered as Chinese, so we want the China surcharge refunded, though not the ordinary duty.
    pick: {s: ref shipments where id in (select shipment_id from entries where liquidated_on is not null)}
    solve: |
      pct = one(list_countries(name='China')).surcharge_pct
      value = sum(l.value for l in list_lines(shipment_id=s.id))
      file_protest(entry_id=one(list_entries(shipment_id=s.id)).id, ground='origin', refund_sought=round(value * pct / 100, 2))
  pay_if_funded:
    ask:
      - If the deposit of $i.name would stay above $$floor after paying the duty on all their unpaid entries, pay them all. Otherwise pay only the one with the least duty.
      - Pay the duty on every unpaid entry of $i.name, unless that leaves $$floor or less on deposit, in which case pay just the smallest.
    pick: {i: ref importers where (select count(*) from entries e where e.importer_id = importers.id and e.status = 'filed' and e.duty > 0) > 1, floor: int 25000..50000 step 1000}
    solve: |
      due = list_entries(importer_id=i.id, status='filed')
      assume(all(e.duty > 0 for e in due))
      if i.deposit_balance - sum(e.duty for e in due) <= floor: due = [bottom(due, 'duty')]
      for e in due: pay_duty(entry_id=e.id)
  demurrage_so_far:
    ask:
      - If all the containers on $s.bill_of_lading are picked up on $d, how much demurrage will be owed?
      - The warehouse can't take B/L $s.bill_of_lading until $d. What's the total demurrage, without trucking, if we pull everything that day?
    pick: {s: "ref shipments where stage in ('arrived', 'entered')", d: date 4..9}
    answer: money
    solve: answer(sum(max(days(c.last_free_day, d), 0) * c.demurrage_per_day for c in list_containers(shipment_id=s.id)))
  wire_received:
    ask:
      - A wire for $$amt came in from the importer on B/L $s.bill_of_lading. Credit their deposit.
      - Add $$amt to the deposit of whoever is importing $s.bill_of_lading; the bank just confirmed it.
    pick: {s: ref shipments where stage != 'released', amt: int 5000..30000 step 500}
    solve: record_deposit(importer_id=s.importer_id, amount=amt)
