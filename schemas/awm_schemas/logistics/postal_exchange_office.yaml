name: PostalExchangeOffice
category: logistics
about: The dispatch and accounting system of an Irish international mail exchange office, used by a mail officer. Dues are in SDR.
me: officers
today: 01-15..12-10
policy:
  screening: Never close a dispatch that holds a bag which has not been security screened.
  suspension: Never open a dispatch to an office whose service is suspended.
  tolerance: Raise a weight verification note only when the scale and the label differ by more than 0.2 kg.
tables:
  officers:
    rows: 4
    fixed: true
    tools: list
    columns: {name: "text {name} unique", shift: enum early|late}
  offices:
    rows: [[Tokyo, Japan, 0], [Toronto, Canada, 0], [Sydney, Australia, 0], [Nairobi, Kenya, 0], [Lima, Peru, 0], [Manila, Philippines, 1], [Accra, Ghana, 1]]
    tools: list, get
    columns: {city: text unique, country: text, suspended: bool}
  dues_rates:
    rows: 1 per office_id
    tools: list
    columns: {office_id: ref offices, per_item: money 0.22..0.48, per_kg: money 1.7..3.6}
  flights:
    rows: 3 per office_id
    tools: list, get
    columns:
      office_id: ref offices where not suspended
      number: text = 'QV' || (200 + $id * 7)
      leaves_on: date = add_days($today, $n * 2 - rand(0, 1))
      space_kg: int 60..260 step 20 -- still free for mail
      rate_per_kg: money 1.2..3.4
  dispatches:
    rows: 9
    fixed: true
    singular: dispatch
    about: Outbound dispatches.
    tools: list, get
    columns:
      number: text = 'D' || printf('%04d', 410 + $n)
      office_id: ref offices = 1 + $n % 5
      mail_class: enum letters|parcels = case when $n <= 5 then 'letters' else 'parcels' end
      status: enum open|closed|consigned = case when $n in (2, 7, 8) then 'closed' else 'open' end
      billed_kg: real
  bags:
    rows: 3..7 per dispatch_id
    tools: list, get
    columns:
      dispatch_id: ref dispatches
      label: text = 'OB' || (73000 + $id)
      kg: real 6.0..27.0
      items: int = case $dispatch.mail_class when 'letters' then cast($kg * rand(12, 20) as int) else max(1, cast($kg / 3 as int)) end
      screened: bool = $dispatch.status != 'open' or $dispatch_id % 2 = 0 or rand(1, 3) = 1
  delivery_bills:
    rows: 0
    about: CN 38 delivery bills.
    tools: list, get
    columns: {dispatch_id: ref dispatches, flight_id: ref flights, conveyance: money}
  arrivals:
    rows: 7
    fixed: true
    about: Inbound letter dispatches.
    tools: list, get
    columns:
      number: text = 'IN-' || (880 + $n)
      office_id: ref offices where not suspended
      arrived_on: date -6..0
      status: enum checking|accepted*0
  inbound_bags:
    rows: 5..7 per arrival_id
    tools: list, get
    columns:
      arrival_id: ref arrivals
      label: text = 'IB' || (51000 + $id)
      label_kg: real 7.0..26.0
      items: int = cast($label_kg * rand(12, 20) as int)
      scale_kg: real = round($label_kg + (case rand(1, 4) when 1 then 0 when 2 then 0.1 when 3 then rand(4, 15) / 10.0 else -rand(4, 12) / 10.0 end), 1) if $arrival_id < 6 or $n > 1
      seal: enum intact*9|broken
  verification_notes:
    rows: 5
    fixed: true
    unique: inbound_bag_id, kind
    about: CN 43 notes to the sending office.
    tools: list, get
    columns:
      inbound_bag_id: ref inbound_bags where abs(scale_kg - label_kg) > 0.3 and arrival_id <= 2
      kind: enum weight|broken_seal*0
      status: enum sent|agreed*0|contested*0
  dues_entries:
    rows: 0
    singular: dues_entry
    tools: list
    columns: {arrival_id: ref arrivals, office_id: ref offices, kg: real, items: int, amount: money}
  empty_bag_stocks:
    rows: 1 per office_id
    about: Foreign posts' empty bags waiting to go home.
    tools: list
    columns: {office_id: ref offices, held: int 15..140, returned: int 100..600}
  customs_holds:
    rows: 8
    tools: list, create(inbound_bag_id, item_code, reason, released=0), update(released)
    columns:
      inbound_bag_id: ref inbound_bags
      item_code: text U^#########^^ unique
      reason: enum no_declaration|duty_unpaid|restricted_goods
      released: bool 25%
setup:
  - update dispatches set billed_kg = (select round(total(kg), 1) from bags where dispatch_id = dispatches.id) where status = 'closed'
invariants:
  a closed dispatch's bill matches its bags: not exists (select 1 from dispatches d where status != 'open' and abs(billed_kg - (select total(kg) from bags where dispatch_id = d.id)) > 0.06)
  flights are not overloaded: not exists (select 1 from flights where space_kg < 0)
  accepted arrivals are accounted once: not exists (select 1 from arrivals a where (status = 'accepted') != (select count(*) from dues_entries where arrival_id = a.id))
tools:
  open_dispatch:
    does: Open an outbound dispatch. An office has one open dispatch per class.
    args: {office_id: ref offices, mail_class: enum letters|parcels}
    require:
      One is open already: not exists (select 1 from dispatches where office_id = $office.id and mail_class = $mail_class and status = 'open')
    breaks: {suspension: $office.suspended}
    do: insert into dispatches (number, office_id, mail_class, status) values ('D' || printf('%04d', 411 + (select count(*) from dispatches)), $office.id, $mail_class, 'open')
  add_bag:
    does: Label an unscreened bag of up to 30 kg into an open dispatch.
    args: {dispatch_id: ref dispatches, kg: real 0.5..30.0, items: int 1..900}
    require:
      The dispatch is closed: $dispatch.status = 'open'
    do: insert into bags (dispatch_id, label, kg, items, screened) values ($dispatch.id, 'OB' || (73001 + (select max(id) from bags)), $kg, $items, 0)
  record_screening:
    does: Record that a bag has passed X-ray.
    args: {bag_id: ref bags}
    require:
      It is screened: not $bag.screened
    do: update bags set screened = 1 where id = $bag.id
  close_dispatch:
    does: Close a dispatch, fixing its billed weight as the sum of its bags.
    args: {dispatch_id: ref dispatches}
    require:
      The dispatch is closed: $dispatch.status = 'open'
      It is empty: exists (select 1 from bags where dispatch_id = $dispatch.id)
    breaks:
      screening: exists (select 1 from bags where dispatch_id = $dispatch.id and not screened)
    do: update dispatches set status = 'closed', billed_kg = (select round(total(kg), 1) from bags where dispatch_id = $dispatch.id) where id = $dispatch.id
  consign_dispatch:
    does: Put a closed dispatch on a flight to its office. Space and conveyance go by the billed weight rounded up to a whole kg.
    args: {dispatch_id: ref dispatches, flight_id: ref flights}
    require:
      It is not closed and waiting: $dispatch.status = 'closed'
      The flight goes elsewhere: $flight.office_id = $dispatch.office_id
      The flight lacks space: $flight.space_kg >= ceil($dispatch.billed_kg)
    do:
      - update flights set space_kg = space_kg - ceil($dispatch.billed_kg) where id = $flight.id
      - update dispatches set status = 'consigned' where id = $dispatch.id
      - insert into delivery_bills (dispatch_id, flight_id, conveyance) values ($dispatch.id, $flight.id, ceil($dispatch.billed_kg) * $flight.rate_per_kg)
  weigh_inbound_bag:
    does: Record an inbound bag's scale weight.
    args: {inbound_bag_id: ref inbound_bags, kg: real 0.5..35.0}
    require:
      It is weighed: $inbound_bag.scale_kg is null
    do: update inbound_bags set scale_kg = $kg where id = $inbound_bag.id
  raise_note:
    does: Raise a verification note on a weighed bag, once for each kind.
    args: {inbound_bag_id: ref inbound_bags, kind: enum weight|broken_seal}
    require:
      The bag is not weighed: $inbound_bag.scale_kg is not null
      The seal is intact: $kind = 'weight' or $inbound_bag.seal = 'broken'
    breaks:
      tolerance: $kind = 'weight' and round(abs($inbound_bag.scale_kg - $inbound_bag.label_kg), 2) <= 0.2
    do: insert into verification_notes (inbound_bag_id, kind, status) values ($inbound_bag.id, $kind, 'sent')
  record_reply:
    does: Record the sending office's reply to a note.
    args: {verification_note_id: ref verification_notes, reply: enum agreed|contested}
    require:
      It has been answered: $verification_note.status = 'sent'
    do: update verification_notes set status = $reply where id = $verification_note.id
  accept_arrival:
    does: Accept a fully weighed arrival and book terminal dues, which are items times the office's item rate plus scale kg times its kg rate. Its bags join the empties.
    args: {arrival_id: ref arrivals}
    require:
      It is accepted: $arrival.status = 'checking'
      A bag is not weighed: not exists (select 1 from inbound_bags where arrival_id = $arrival.id and scale_kg is null)
    do:
      - update arrivals set status = 'accepted' where id = $arrival.id
      - update empty_bag_stocks set held = held + (select count(*) from inbound_bags where arrival_id = $arrival.id) where office_id = $arrival.office_id
      - insert into dues_entries (arrival_id, office_id, kg, items, amount) select $arrival.id, $arrival.office_id, round(sum(b.scale_kg), 1), sum(b.items), sum(b.items) * max(r.per_item) + round(sum(b.scale_kg), 1) * max(r.per_kg) from inbound_bags b join dues_rates r on r.office_id = $arrival.office_id where b.arrival_id = $arrival.id
  return_empties:
    does: Send empty bags home in bundles of 25.
    args: {empty_bag_stock_id: ref empty_bag_stocks, bundles: int 1..20}
    require:
      Too few are held: $empty_bag_stock.held >= 25 * $bundles
    do: update empty_bag_stocks set held = held - 25 * $bundles, returned = returned + 25 * $bundles where id = $empty_bag_stock.id
tasks:
  close_one:
    ask: [Close $d.number., "That's the last bag for dispatch $d.number, so close it off."]
    pick: {d: ref dispatches where status = 'open'}
    solve: |
      if list_bags(dispatch_id=d.id, screened=False): decline('screening')
      close_dispatch(dispatch_id=d.id)
  start:
    ask: Start a parcels dispatch to $o.city with a first bag of $kg kg holding $n items.
    pick: {o: ref offices, kg: real 12.0..25.0, n: int 3..9}
    solve: |
      if o.suspended: decline('suspension')
      add_bag(dispatch_id=open_dispatch(office_id=o.id, mail_class='parcels').id, kg=kg, items=n)
  one_note:
    ask: Raise a weight note on bag $b.label.
    pick: {b: ref inbound_bags where scale_kg != label_kg}
    solve: |
      if round(abs(b.scale_kg - b.label_kg), 2) <= 0.2: decline('tolerance')
      raise_note(inbound_bag_id=b.id, kind='weight')
  get_away:
    ask: All the bags in $d.number have now passed X-ray. Record that, close it and get it on the earliest flight with enough space.
    pick: {d: ref dispatches where status = 'open' and (select count(*) from bags where dispatch_id = dispatches.id and not screened) >= 3}
    ordered: true
    solve: |
      for b in list_bags(dispatch_id=d.id, screened=False): record_screening(bag_id=b.id)
      kg = close_dispatch(dispatch_id=d.id).billed_kg
      consign_dispatch(dispatch_id=d.id, flight_id=bottom(some([f for f in list_flights(office_id=d.office_id) if f.space_kg >= kg]), 'leaves_on').id)
  check_arrivals:
    ask: Finish off $a.number and $b.number. Raise a note for each weight outside tolerance and each broken seal, then accept both.
    pick: {a: ref arrivals where id between 3 and 4, b: ref arrivals where id > $a.id and id <= 5}
    solve: |
      for x in [a, b]:
        for g in list_inbound_bags(arrival_id=x.id):
          if round(abs(g.scale_kg - g.label_kg), 2) > 0.2: raise_note(inbound_bag_id=g.id, kind='weight')
          if g.seal == 'broken': raise_note(inbound_bag_id=g.id, kind='broken_seal')
        accept_arrival(arrival_id=x.id)
  last_bag:
    ask: The one unweighed bag in $a.number comes to $kg kg. Enter that, with a weight note if it's outside tolerance.
    pick:
      a: ref arrivals where id >= 6
      kg: real = (select round(label_kg + 0.1 + 0.6 * rand(0, 1), 1) from inbound_bags where arrival_id = $a.id and scale_kg is null)
    solve: |
      g = one([x for x in list_inbound_bags(arrival_id=a.id) if not x.scale_kg])
      weigh_inbound_bag(inbound_bag_id=g.id, kg=kg)
      if round(abs(kg - g.label_kg), 2) > 0.2: raise_note(inbound_bag_id=g.id, kind='weight')
  cheapest_lift:
    ask: There's no rush on $d.number. Consign it on the cheapest flight that can take it.
    pick: {d: ref dispatches where status = 'closed'}
    solve: consign_dispatch(dispatch_id=d.id, flight_id=bottom(some([f for f in list_flights(office_id=d.office_id) if f.space_kg >= d.billed_kg]), 'rate_per_kg').id)
  empties:
    ask: Send home as many full bundles of empty bags as we can to every office that isn't suspended.
    solve: |
      live = [o.id for o in list_offices(suspended=False)]
      for s in list_empty_bag_stocks():
        if s.office_id in live and s.held >= 25: return_empties(empty_bag_stock_id=s.id, bundles=floor(s.held / 25))
  replies:
    ask: The sending office has agreed all our unanswered notes on $a.number. Record that.
    pick: {a: ref arrivals where id <= 2}
    solve: |
      ids = [g.id for g in list_inbound_bags(arrival_id=a.id)]
      for n in some([x for x in list_verification_notes(status='sent') if x.inbound_bag_id in ids]): record_reply(verification_note_id=n.id, reply='agreed')
  dues:
    ask: What terminal dues will $a.number earn us when it's accepted? Don't accept it yet.
    pick: {a: ref arrivals where id <= 5}
    answer: money
    solve: |
      r = one(list_dues_rates(office_id=a.office_id))
      gs = list_inbound_bags(arrival_id=a.id)
      answer(round(sum(g.items for g in gs) * r.per_item + round(sum(g.scale_kg for g in gs), 1) * r.per_kg, 2))
  on_floor:
    ask: How many kg of mail for $o.city are in dispatches that haven't been consigned yet?
    pick: {o: ref offices where not suspended}
    answer: real 1
    solve: answer(sum(sum(b.kg for b in list_bags(dispatch_id=d.id)) for d in some([x for x in list_dispatches(office_id=o.id) if x.status != 'consigned'])))
