name: MobilityEquipmentLoans
category: social_care
about: A Welsh community equipment service's portal, used by a disabled borrower who requests assessed aids, schedules hoist servicing and extends loans.
me: borrowers
today: 01-15..11-15
policy:
  safe_load: Never request an aid whose safe working load is below your recorded weight.
  inspection_date: Never book or move a service visit to a day after the equipment's inspection is due.
  waiting_list: Never extend a loan of a product that other people are waiting for.
tables:
  borrowers:
    rows: 4
    owner: id
    tools: get, update(phone, weight_kg, access_notes)
    columns:
      name: text Carys Pugh|Gethin Rowlands|Mair Bevan|Dafydd Probert|Nia Llewellyn unique
      phone: "text 07700 900###"
      weight_kg: int 98..132
      access_notes: text Ramp at the side door|Please allow time to answer|Ring the intercom
  therapists:
    rows: [[Sioned Harries, occupational_therapist], [Alun Meredith, physiotherapist], [Farah Iqbal, occupational_therapist]]
    tools: list, get
    columns: {name: text unique, profession: enum occupational_therapist|physiotherapist}
  categories:
    rows: [[Hoists, true], [Slings, true], [Wheelchairs, false], [Bathing, false], [Walking aids, false], [Toileting, false]]
    tools: list, get
    columns: {name: text unique, needs_inspection: bool}
  products:
    rows: [[Mobile hoist, 1, 175], [Standing hoist, 1, 160], [Universal sling, 2, 200], [Self-propelled wheelchair, 3, 135], [Bath board, 4, 150], [Walking frame, 5, 160], [Raised toilet seat, 6, 190], [Perching stool, 4, 160], [Toilet frame, 6, 160], [Travel wheelchair, 3, 100], [Wide wheelchair, 3, 180], [Folding shower stool, 4, 110], [Shower chair, 4, 160], [Three-wheeled walker, 5, 115], [Rollator with seat, 5, 135], [Folding commode, 6, 120], [Wheeled commode, 6, 150]]
    tools: list, get
    columns:
      name: text unique
      category_id: ref categories
      safe_load_kg: int
      in_stock: int = iif($n <= 9 and rand(1, 4) = 1, 0, rand(2, 9))
      people_waiting: int = iif($in_stock = 0, rand(1, 5), 0)
  assessments:
    about: Each lets you request aids in one category until it expires.
    rows: 6 per borrower_id
    owner: borrower_id
    tools: list, get
    columns:
      borrower_id: ref borrowers
      category_id: ref categories = $n
      therapist_id: ref therapists
      expires_on: date = add_days($today, iif($n <= 2, rand(-60, 50), rand(10, 250)))
      review_requested: bool = 0
  loans:
    rows: 9 per borrower_id
    owner: borrower_id
    tools: list, get
    columns:
      borrower_id: ref borrowers
      product_id: ref products = $n
      asset_tag: text CE-##### unique
      review_on: date 5..55 -- when the loan ends unless extended
      inspection_due: date 12..30 if $product.category.needs_inspection
      status: enum on_loan|collection_booked*0
  slots:
    about: Van and engineer appointments.
    rows: 40
    fixed: true
    tools: list, get
    columns:
      day: date = date($today, '+1 day', 'weekday 1', '+' || (7 * (($n - 1) / 10) + ($n - 1) % 10 / 2) || ' days')
      period: enum morning|afternoon = iif($n % 2, 'morning', 'afternoon')
      places: int 0..5
  visits:
    rows: 1 per loan_id
    owner: loan_id
    unique: loan_id, purpose where status = 'booked'
    tools: list, get
    columns:
      loan_id: ref loans where product_id = 2
      slot_id: ref slots where day <= $loan.inspection_due
      purpose: enum service|collection*0
      status: enum booked|cancelled*0
  requests:
    rows: 1 per borrower_id
    owner: borrower_id
    unique: borrower_id, product_id where status = 'booked'
    tools: list, get
    columns:
      borrower_id: ref borrowers
      product_id: ref products where id in (11, 13, 17)
      slot_id: ref slots where id <= 12
      status: enum booked|cancelled*0
  extensions:
    rows: 1 per loan_id
    owner: loan_id
    tools: list
    columns: {loan_id: ref loans where id % 4 = 0, weeks: int 4..12 step 4}
  faults:
    rows: 1 per loan_id
    owner: loan_id
    tools: list
    columns:
      loan_id: ref loans where product_id = 4
      description: text Left tyre loses pressure|Footplate rattles
      unsafe: bool = 0
      respond_by: date 1..5
  carers:
    rows: 2 per borrower_id
    owner: borrower_id
    tools: list, create(name, phone, hoist_trained), update(phone, hoist_trained), delete
    columns: {borrower_id: ref borrowers, name: "text {name} unique", phone: "text 07700 900###", hoist_trained: bool 50%}
invariants:
  slots are never overbooked: not exists (select 1 from slots where places < 0)
  stock is never negative: not exists (select 1 from products where in_stock < 0)
  collections match their loans: not exists (select 1 from loans l where (status = 'collection_booked') != (select count(*) from visits where loan_id = l.id and purpose = 'collection' and status = 'booked'))
tools:
  request_aid:
    does: Order an aid that is in stock and covered by an unexpired assessment, taking a place in a delivery slot.
    args: {product_id: ref products, slot_id: ref slots where places > 0}
    require:
      None is in stock: $product.in_stock > 0
      You need a current assessment: exists (select 1 from assessments where borrower_id = $me.id and category_id = $product.category_id and expires_on >= $today)
    breaks:
      safe_load: $product.safe_load_kg < $me.weight_kg
    do:
      - update products set in_stock = in_stock - 1 where id = $product.id
      - update slots set places = places - 1 where id = $slot.id
      - insert into requests (borrower_id, product_id, slot_id, status) values ($me.id, $product.id, $slot.id, 'booked')
  cancel_request:
    does: Cancel an aid that has not been delivered.
    args: {request_id: ref requests where status = 'booked'}
    do:
      - update products set in_stock = in_stock + 1 where id = $request.product_id
      - update slots set places = places + 1 where id = $request.slot_id
      - update requests set status = 'cancelled' where id = $request.id
  book_service:
    does: Book the six-monthly inspection of a hoist or sling. Each item takes a place in the slot.
    args: {loan_id: ref loans where inspection_due is not null, slot_id: ref slots where places > 0}
    breaks:
      inspection_date: $slot.day > $loan.inspection_due
    do:
      - update slots set places = places - 1 where id = $slot.id
      - insert into visits (loan_id, slot_id, purpose, status) values ($loan.id, $slot.id, 'service', 'booked')
  book_collection:
    does: Have an aid taken back. Each item takes a place in the slot.
    args: {loan_id: ref loans where status = 'on_loan', slot_id: ref slots where places > 0}
    do:
      - update slots set places = places - 1 where id = $slot.id
      - update loans set status = 'collection_booked' where id = $loan.id
      - insert into visits (loan_id, slot_id, purpose, status) values ($loan.id, $slot.id, 'collection', 'booked')
  move_visit:
    does: Move a booked service or collection to another slot.
    args: {visit_id: ref visits where status = 'booked', slot_id: ref slots where places > 0}
    require:
      It is in that slot already: $slot.id != $visit.slot_id
    breaks:
      inspection_date: $visit.purpose = 'service' and $slot.day > $visit.loan.inspection_due
    do:
      - update slots set places = places + iif(id = $slot.id, -1, 1) where id in ($slot.id, $visit.slot_id)
      - update visits set slot_id = $slot.id where id = $visit.id
  cancel_visit:
    does: Cancel a service or collection. An uncollected aid stays on loan.
    args: {visit_id: ref visits where status = 'booked'}
    do:
      - update slots set places = places + 1 where id = $visit.slot_id
      - update loans set status = 'on_loan' where id = $visit.loan_id and $visit.purpose = 'collection'
      - update visits set status = 'cancelled' where id = $visit.id
  extend_loan:
    does: Put a loan's review date back by whole weeks.
    args: {loan_id: ref loans where status = 'on_loan', weeks: int 1..26}
    breaks:
      waiting_list: $loan.product.people_waiting > 0
    do:
      - insert into extensions (loan_id, weeks) values ($loan.id, $weeks)
      - update loans set review_on = add_days(review_on, 7 * $weeks) where id = $loan.id
  report_fault:
    does: Report a fault. The service responds by tomorrow if the aid is unsafe to use, and otherwise within 5 days.
    args: {loan_id: ref loans, description: text, unsafe: bool}
    do: insert into faults (loan_id, description, unsafe, respond_by) values ($loan.id, $description, $unsafe, add_days($today, iif($unsafe, 1, 5)))
  request_review:
    does: Ask the therapist to renew an assessment.
    args: {assessment_id: ref assessments where not review_requested}
    do: update assessments set review_requested = 1 where id = $assessment.id
tasks:
  order:
    ask: ["I'd like the $p.name, please, in the first $per slot with a place.", "Order the $p.name for me. Earliest $per delivery you can get."]
    pick: {p: ref products where id >= 10 and id not in (select product_id from requests where borrower_id = $me.id), per: enum morning|afternoon}
    solve: |
      if p.safe_load_kg < me.weight_kg: decline('safe_load')
      request_aid(product_id=p.id, slot_id=bottom([s for s in list_slots(period=per) if s.places > 0], 'day').id)
  service:
    ask: Book the inspection of my $l.product.name for the $s.period of $s.day.
    pick: {l: "ref loans where product_id in (1, 3)", s: ref slots where places > 0}
    solve: |
      if s.day > l.inspection_due: decline('inspection_date')
      book_service(loan_id=l.id, slot_id=s.id)
  keep:
    ask: ["I still need the $l.product.name. Extend it by $w weeks.", "Could I hang on to my $l.product.name for $w weeks longer?"]
    pick: {l: ref loans where status = 'on_loan', w: int 4..12 step 2}
    solve: |
      if l.product.people_waiting > 0: decline('waiting_list')
      extend_loan(loan_id=l.id, weeks=w)
  extend_all:
    ask: My operation has been put back. Extend all my loans by $w weeks, except things that other people are waiting for or that are being collected.
    pick: {w: int 6..16 step 2}
    solve: |
      ok = [p.id for p in list_products(people_waiting=0)]
      for l in some([l for l in list_loans(status='on_loan') if l.product_id in ok]):
        extend_loan(loan_id=l.id, weeks=w)
  wet_room:
    ask: My adapted bathroom is finished. Have all my Bathing and Toileting aids on loan collected together, in the earliest $per slot with places for them all.
    pick: {per: enum morning|afternoon}
    solve: |
      cats = [c.id for c in list_categories() if c.name in ['Bathing', 'Toileting']]
      ps = [p.id for p in list_products() if p.category_id in cats]
      ls = some([l for l in list_loans(status='on_loan') if l.product_id in ps])
      s = bottom([s for s in list_slots(period=per) if s.places >= len(ls)], 'day')
      for l in ls:
        book_collection(loan_id=l.id, slot_id=s.id)
  renewals:
    ask: Ask for a review of each assessment that has expired or will by $d, that day included.
    pick: {d: date 30..120}
    solve: |
      for a in some([a for a in list_assessments(review_requested=False) if a.expires_on <= d]):
        request_review(assessment_id=a.id)
  broken:
    ask: My Mobile hoist isn't safe to use. Report it as "$what".
    pick: {what: text Boom drops under load|Emergency stop is stuck|Castor has come loose}
    solve: report_fault(loan_id=one(list_loans(product_id=one(list_products(name='Mobile hoist')).id)).id, description=what, unsafe=True)
  not_needed:
    ask: I've been given one by a neighbour, so cancel the $r.product.name I ordered.
    pick: {r: ref requests where status = 'booked'}
    solve: cancel_request(request_id=r.id)
  trained:
    ask: $c.name passed the hoist training today. Please update their record.
    pick: {c: ref carers where not hoist_trained}
    solve: update_carer(carer_id=c.id, hoist_trained=True)
  next_due:
    ask: What's the earliest inspection due date among my equipment that has no service visit booked?
    answer: date
    solve: |
      booked = [v.loan_id for v in list_visits(purpose='service', status='booked')]
      answer(min([l.inspection_due for l in list_loans() if l.inspection_due and l.id not in booked]))
  ending:
    ask: How many of my loans come up for review on or before $d?
    pick: {d: date 15..45}
    answer: int
    solve: answer(len([l for l in list_loans() if l.review_on <= d]))
