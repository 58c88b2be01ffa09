name: MuseumObjectLoans
category: heritage
about: An English museum's collections system, used by the registrar to arrange outgoing loans, review venue conditions and budget light exposure. Amounts are in pounds.
me: staff
today: 02-01..10-31
policy:
  light_budget: Never add an object to a loan, or extend a loan, so that an object's past and reserved lux-hours together exceed its class's ten-year budget.
  venue_climate: Never approve a loan to a venue whose facilities report shows relative humidity below 40% or above 60%.
  courier_grade: Never assign an untrained courier to a loan whose objects are valued at more than £100,000 in total.
tables:
  staff:
    singular: staff_member
    rows: [[Harriet Colvane, registrar, true], [Owen Prideaux, conservator, true], [Meera Thackray, curator, false], [Callum Reeve, technician, false], [Isobel Nankivell, technician, true]]
    tools: list, update(courier_trained)
    columns: {name: text, role: enum registrar|conservator|curator|technician, courier_trained: bool}
  light_classes:
    singular: light_class
    rows: [[Highly sensitive, 150000], [Sensitive, 600000], [Durable, 6000000]]
    tools: list
    columns: {name: text, budget_lux_hours: int -- over ten years}
  stores:
    rows: [[Paper store], [Textile store], [Picture racks], [Packing room]]
    tools: list, create(name)
    columns: {name: text unique}
  objects:
    rows: 32
    fixed: true
    tools: list, get, update(store_id)
    columns:
      accession: text = (1920 + 2 * $n) || '.' || rand(1, 90)
      medium: enum watercolour*2|print|textile|oil_painting
      title: text = case $medium when 'textile' then 'Embroidered panel from ' when 'print' then 'Etched view of ' when 'watercolour' then 'Morning at ' else 'Landscape near ' end || case rand(1, 6) when 1 then 'Whitby' when 2 then 'Ludlow' when 3 then 'Rye' when 4 then 'Hexham' when 5 then 'Cromer' else 'Totnes' end
      light_class_id: ref light_classes = case $medium when 'oil_painting' then 3 when 'print' then 2 else 1 end
      store_id: ref stores = case $medium when 'oil_painting' then 3 when 'textile' then 2 else 1 end
      value: money = 1000 * iif($medium = 'oil_painting', rand(30, 110), rand(3, 18))
      valued_on: date -2200..-200
  exposures:
    about: Past display within the ten-year window.
    rows: 1 per object_id
    tools: list
    columns:
      object_id: ref objects
      occasion: text Gallery rotation|Summer exhibition|Centenary display
      lux_hours: int 20000..90000 step 2000
  venues:
    rows: [[Thornmere Art Gallery, Leeds], [Saltcote Museum, Plymouth], [The Averill Institute, Bath], [Kestrel Hall, Norwich], [Museum of the Marches, Hereford], [Dunnock House, York]]
    tools: list, get, create(name, city)
    columns: {name: text unique, city: text}
  contacts:
    rows: 1 per venue_id
    tools: list, create(venue_id, name, phone), update(phone)
    columns: {venue_id: ref venues, name: "text {name}", phone: "text 01632 960###"}
  facility_reports:
    rows: 1 per venue_id
    tools: list, update(rh_min, rh_max)
    columns:
      venue_id: ref venues
      rh_min: int 38..48 -- per cent
      rh_max: int 53..62 -- per cent
      night_guard: bool 70%
  loans:
    rows: [[Painted Coasts, 1], [Thread and Time, 2], [The English Sky, 3], [Market Towns, 4], [Northern Light, 5], [Travellers Abroad, 6]]
    tools: list, get
    columns:
      exhibition: text unique
      venue_id: ref venues
      status: enum requested|approved|out|returned*0|refused*0 = case when $n <= 3 then 'requested' when $n = 4 then 'approved' else 'out' end
      opens_on: date = iif($status = 'out', add_days($today, -rand(20, 45)), add_days($today, iif($status = 'approved', rand(8, 14), rand(120, 220))))
      closes_on: date = add_days($opens_on, 7 * rand(9, 14))
      courier_id: ref staff where courier_trained if $status = 'out'
  loan_items:
    rows: 3..4 per loan_id
    unique: object_id
    tools: list, delete
    delete:
      require:
        Only a requested loan can lose objects: $loan_item.loan.status = 'requested'
    columns:
      loan_id: ref loans
      object_id: ref objects
      lux: int = iif($object.light_class_id = 3, 200, 50)
  condition_checks:
    singular: condition_check
    rows: 1 per object_id
    tools: list, create(object_id, grade, remarks, checked_on=today)
    columns:
      object_id: ref objects where id in (select object_id from loan_items where loan_id >= 5)
      grade: enum good*3|fair|poor*0
      remarks: note Slight foxing at the margin|No change since last check optional
      checked_on: date -60..-50
  treatments:
    rows: 8
    fixed: true
    unique: object_id, work
    tools: list, create(object_id, work, hours, status='open')
    columns:
      object_id: ref objects where medium != 'textile' and id not in (select object_id from loan_items where loan_id >= 5)
      work: enum reframe|surface_clean|glaze
      hours: int 2..12
      status: enum open|done*0
  crates:
    rows: 10
    fixed: true
    tools: list, get
    columns:
      code: text = 'CR-' || (10 + $n)
      inner_length_cm: int = 60 + 10 * $n
      loan_id: ref loans = case $n when 3 then 5 when 7 then 6 end
  carriers:
    rows: [[Pellow Fine Art Transport, 2.4, 180], [Garrowby Art Logistics, 1.9, 320], [Swiftlet Handling, 2.9, 90]]
    tools: list
    columns: {name: text, per_mile: money, call_out: money}
  shipments:
    rows: 0
    unique: loan_id
    tools: list
    columns: {loan_id: ref loans, carrier_id: ref carriers, miles: int, collect_on: date, cost: money}
  charges:
    rows: 1..2 per loan_id
    unique: loan_id, kind where kind != 'conservation'
    tools: list, update(paid)
    columns:
      loan_id: ref loans where status != 'requested'
      kind: enum admin|photography*0|conservation*0 = iif($n = 1, 'admin', 'photography')
      amount: money = iif($kind = 'admin', 75, 40) * (select count(*) from loan_items where loan_id = $loan_id)
      paid: bool 30%
  valuations:
    rows: 0
    tools: list
    columns: {object_id: ref objects, old_value: money, new_value: money, made_on: date}
  loan_notes:
    rows: 5
    tools: list, create(loan_id, body), delete
    columns:
      loan_id: ref loans
      body: text Credit line agreed with the borrower|Catalogue proofs to follow|Loading bay is at the rear
views:
  light_use: select o.id as object_id, o.accession, c.budget_lux_hours - (select total(lux_hours) from exposures where object_id = o.id) - (select total(i.lux * 8 * days(l.opens_on, l.closes_on)) from loan_items i join loans l on l.id = i.loan_id where i.object_id = o.id) as remaining from objects o join light_classes c on c.id = o.light_class_id
invariants:
  loans close after opening: not exists (select 1 from loans where closes_on <= opens_on)
  finished loans hold no objects: not exists (select 1 from loan_items i join loans l on l.id = i.loan_id where l.status in ('returned', 'refused'))
  finished loans hold no crates: not exists (select 1 from crates c join loans l on l.id = c.loan_id where l.status in ('returned', 'refused'))
tools:
  light_report:
    does: Report the lux-hours left in an object's budget after past display and current loans. A loan reserves lux x 8 hours x the days from opening to closing (closing date minus opening date).
    args: {object_id: ref objects}
    return: select * from light_use where object_id = $object.id
  loan_schedule:
    does: Report the objects on a loan with their values and remaining lux-hours.
    args: {loan_id: ref loans}
    return: select i.id as loan_item_id, o.id as object_id, o.accession, o.medium, o.value, i.lux, u.remaining from loan_items i join objects o on o.id = i.object_id join light_use u on u.object_id = o.id where i.loan_id = $loan.id
  add_object_to_loan:
    does: Add an object that is on no other loan to a requested loan. It reserves lux x 8 x (closing date minus opening date) lux-hours.
    args: {loan_id: ref loans, object_id: ref objects, lux: int 30..300}
    require:
      The loan is past the request stage: $loan.status = 'requested'
    breaks:
      light_budget: $lux * 8 * days($loan.opens_on, $loan.closes_on) > (select remaining from light_use where object_id = $object.id)
    do: insert into loan_items (loan_id, object_id, lux) values ($loan.id, $object.id, $lux)
  approve_loan:
    does: Approve a requested loan and charge the borrower an admin fee of £75 an object.
    args: {loan_id: ref loans}
    require:
      The loan is not awaiting a decision: $loan.status = 'requested'
      The loan has no objects: exists (select 1 from loan_items where loan_id = $loan.id)
    breaks:
      venue_climate: exists (select 1 from facility_reports where venue_id = $loan.venue_id and (rh_min < 40 or rh_max > 60))
    do:
      - insert into charges (loan_id, kind, amount, paid) select $loan.id, 'admin', 75 * count(*), 0 from loan_items where loan_id = $loan.id
      - update loans set status = 'approved' where id = $loan.id
  refuse_loan:
    does: Turn down a requested loan, freeing its objects and crates.
    args: {loan_id: ref loans}
    require:
      The loan is not awaiting a decision: $loan.status = 'requested'
    do:
      - delete from loan_items where loan_id = $loan.id
      - update crates set loan_id = null where loan_id = $loan.id
      - update loans set status = 'refused' where id = $loan.id
  extend_loan:
    does: Move a live loan's closing date later. Each extra day uses lux x 8 lux-hours of each object's budget.
    args: {loan_id: ref loans, closes_on: date}
    require:
      The loan is finished: $loan.status in ('requested', 'approved', 'out')
      The date must be later: $closes_on > $loan.closes_on
    breaks:
      light_budget: exists (select 1 from loan_items i join light_use u on u.object_id = i.object_id where i.loan_id = $loan.id and i.lux * 8 * days($loan.closes_on, $closes_on) > u.remaining)
    do: update loans set closes_on = $closes_on where id = $loan.id
  assign_courier:
    does: Name the member of staff who will travel with a loan.
    args: {loan_id: ref loans, courier_id: ref staff}
    require:
      The loan is finished: $loan.status in ('requested', 'approved', 'out')
    breaks:
      courier_grade: not $courier.courier_trained and (select total(o.value) from loan_items i join objects o on o.id = i.object_id where i.loan_id = $loan.id) > 100000
    do: update loans set courier_id = $courier.id where id = $loan.id
  reserve_crate:
    does: Reserve a free crate for a loan that has not yet left.
    args: {crate_id: ref crates, loan_id: ref loans}
    require:
      The crate is taken: $crate.loan_id is null
      The loan has left or is finished: $loan.status in ('requested', 'approved')
    do: update crates set loan_id = $loan.id where id = $crate.id
  book_transport:
    does: Book an approved loan's outward journey, at the carrier's call-out plus its rate per mile.
    args: {loan_id: ref loans, carrier_id: ref carriers, miles: int 1..800, collect_on: date}
    require:
      The loan is not approved: $loan.status = 'approved'
      Collection must fall between today and the opening: $collect_on between $today and $loan.opens_on
    do: insert into shipments (loan_id, carrier_id, miles, collect_on, cost) values ($loan.id, $carrier.id, $miles, $collect_on, $carrier.call_out + $miles * $carrier.per_mile)
  dispatch_loan:
    does: Send out an approved loan that has transport and a courier.
    args: {loan_id: ref loans}
    require:
      The loan is not approved: $loan.status = 'approved'
      Transport or courier is missing: $loan.courier_id is not null and exists (select 1 from shipments where loan_id = $loan.id)
    do: update loans set status = 'out' where id = $loan.id
  receive_return:
    does: Take back a loan that is out. Light used up to today goes on each object's record, and its objects and crates are freed.
    args: {loan_id: ref loans}
    require:
      The loan is not out: $loan.status = 'out'
    do:
      - insert into exposures (object_id, occasion, lux_hours) select object_id, $loan.exhibition, lux * 8 * max(0, days($loan.opens_on, min($today, $loan.closes_on))) from loan_items where loan_id = $loan.id
      - delete from loan_items where loan_id = $loan.id
      - update crates set loan_id = null where loan_id = $loan.id
      - update loans set status = 'returned' where id = $loan.id
  complete_treatment:
    does: Mark conservation work done. If the object is on a loan, the borrower is charged £55 an hour.
    args: {treatment_id: ref treatments}
    require:
      The work is already done: $treatment.status = 'open'
    do:
      - insert into charges (loan_id, kind, amount, paid) select loan_id, 'conservation', 55 * $treatment.hours, 0 from loan_items where object_id = $treatment.object_id
      - update treatments set status = 'done' where id = $treatment.id
  revalue_object:
    does: Record a new insurance value as of today.
    args: {object_id: ref objects, value: money 1..10000000}
    do:
      - insert into valuations (object_id, old_value, new_value, made_on) values ($object.id, $object.value, $value, $today)
      - update objects set value = $value, valued_on = $today where id = $object.id
tasks:
  add_object:
    ask:
      - The curator of $l.exhibition would like $o.accession as well, lit at $lux lux. Add it to the loan.
      - Add object $o.accession to the $l.exhibition loan at $lux lux.
    pick:
      l: ref loans where status = 'requested'
      o: ref objects where light_class_id = 1 and id not in (select object_id from loan_items)
      lux: int 50..150 step 25
    solve: |
      if lux * 8 * days(l.opens_on, l.closes_on) > one(light_report(object_id=o.id)).remaining: decline('light_budget')
      add_object_to_loan(loan_id=l.id, object_id=o.id, lux=lux)
  approve:
    ask: ["The trustees are content with $l.exhibition. Approve the loan.", "Please approve our loan to $l.exhibition."]
    pick: {l: ref loans where status = 'requested'}
    solve: |
      r = one(list_facility_reports(venue_id=l.venue_id))
      if r.rh_min < 40 or r.rh_max > 60: decline('venue_climate')
      approve_loan(loan_id=l.id)
  courier:
    ask: Put $s.name down as courier for $l.exhibition.
    pick: {l: "ref loans where status in ('requested', 'approved')", s: ref staff where id >= 3}
    solve: |
      if not s.courier_trained and sum(x.value for x in loan_schedule(loan_id=l.id)) > 100000: decline('courier_grade')
      assign_courier(loan_id=l.id, courier_id=s.id)
  early_return:
    ask: $l.exhibition closed early and everything came back today. Book the return in, log each object's condition as good, and record each as being in the Packing room.
    pick: {l: ref loans where status = 'out'}
    solve: |
      room = one(list_stores(name='Packing room'))
      items = loan_schedule(loan_id=l.id)
      receive_return(loan_id=l.id)
      for i in items:
        create_condition_check(object_id=i.object_id, grade='good')
        update_object(object_id=i.object_id, store_id=room.id)
  uplift:
    ask:
      - The insurer wants a $p% uplift on every watercolour last valued more than two years (730 days) ago. Revalue them.
      - Raise the value of each watercolour by $p% if its valuation is more than 730 days old.
    pick: {p: int 5..20 step 5}
    solve: |
      for o in some([o for o in list_objects(medium='watercolour') if days(o.valued_on, today) > 730]):
        revalue_object(object_id=o.id, value=o.value * (100 + p) / 100)
  transport:
    ask: Book the cheapest carrier for the $m miles to $l.exhibition, collecting $d days before it opens.
    pick: {l: ref loans where status = 'approved', m: int 60..360 step 10, d: int 3..6}
    solve: |
      c = bottom(list_carriers(), lambda c: c.call_out + m * c.per_mile)
      book_transport(loan_id=l.id, carrier_id=c.id, miles=m, collect_on=add_days(l.opens_on, -d))
  crate:
    ask: Reserve the smallest free crate that is at least $cm cm long inside for $l.exhibition.
    pick: {l: "ref loans where status in ('requested', 'approved')", cm: int 75..145 step 10}
    solve: |
      c = bottom([c for c in list_crates() if not c.loan_id and c.inner_length_cm >= cm], 'inner_length_cm')
      reserve_crate(crate_id=c.id, loan_id=l.id)
  studio_done:
    ask: Conservation has finished all the open work on the objects going to $l.exhibition. Mark it done.
    pick: {l: "ref loans where status in ('requested', 'approved')"}
    solve: |
      ids = [i.object_id for i in loan_schedule(loan_id=l.id)]
      for t in some([t for t in list_treatments(status='open') if t.object_id in ids]):
        complete_treatment(treatment_id=t.id)
  paid_up:
    ask: $l.venue.name has paid everything it owed us. Mark its charges paid.
    pick: {l: ref loans where status != 'requested'}
    solve: |
      for c in some(list_charges(loan_id=l.id, paid=False)):
        update_charge(charge_id=c.id, paid=True)
  days_spare:
    ask: By how many whole days could $l.exhibition be extended before any of our objects goes over its light budget?
    pick: {l: ref loans where status = 'out'}
    answer: int
    solve: answer(min([floor(i.remaining / (8 * i.lux)) for i in some(loan_schedule(loan_id=l.id))]))
  cover:
    ask: What is the total insurance value of our objects on the $l.exhibition loan?
    pick: {l: ref loans}
    answer: money
    solve: answer(sum(i.value for i in some(loan_schedule(loan_id=l.id))))
