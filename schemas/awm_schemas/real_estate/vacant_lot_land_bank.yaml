name: VacantLotLandBank
category: real_estate
about: A Michigan city's land bank inventory, used by a disposition officer who quiets tax titles, sells side lots and enforces rehabilitation agreements.
me: officers
today: 05-10..09-20
policy:
  delinquent_buyer: Never sell a property to anyone who owes delinquent property tax.
  one_extension: A rehabilitation agreement may be extended only once.
  cure_period: Do not take a house back until more than 30 days have passed since the notice of default.
tables:
  officers:
    rows: 3
    fixed: true
    tools: list
    columns: {name: "text {name} unique"}
  neighborhoods:
    rows: [[Foundry Flats, 100], [Old Tannery, 150], [Millrace Park, 250], [Cooper Hill, 200]]
    tools: list, get, update(side_lot_price)
    columns: {name: text unique, side_lot_price: money}
  residents:
    rows: 22
    tools: list, get, update(phone)
    columns:
      name: text {name} unique
      phone: "text 555-01##"
      delinquent_tax: money = case when rand(1, 4) = 1 then rand(300, 2800) else 0 end
  parcels:
    rows: 48
    fixed: true
    tools: list, get, update(officer_id)
    columns:
      address: "text 1## Alder Street|2## Gratz Avenue|3## Piquet Street|4## Lathrop Court|5## Verne Avenue unique"
      neighborhood_id: ref neighborhoods
      kind: enum lot|house = case when $n % 4 = 0 then 'house' else 'lot' end
      status: enum inventory|sold = case when $kind = 'house' and $n <= 32 then 'sold' else 'inventory' end
      title: enum clouded|in_suit|clear = case when $status = 'sold' or rand(1, 3) = 1 then 'clear' when rand(1, 3) = 1 then 'in_suit' else 'clouded' end
      foreclosed_year: int 2014..2022
      square_feet: int 3000..6600 step 300
      asking_price: money 3000..14000 step 500 if $kind = 'house'
      officer_id: ref officers
  liens:
    rows: 1..2 per parcel_id
    unique: parcel_id, kind
    tools: list
    columns:
      parcel_id: ref parcels where title <> 'clear' and id % 3 <> 0
      kind: enum water|weed_abatement|special_assessment|old_mortgage
      amount: money = case when $kind = 'old_mortgage' then 100 * rand(120, 450) else rand(90, 1800) end
      status: enum open|released*0|extinguished*0
  title_suits:
    rows: 1 per parcel_id
    tools: list
    columns:
      parcel_id: ref parcels where title = 'in_suit'
      docket: text = 'CH-' || (8800 + $parcel_id)
      filed_on: date -140..-20
      judgment_on: date
  applications:
    about: Side lot applications.
    rows: 1..3 per parcel_id
    unique: parcel_id, resident_id
    tools: list, get, create(parcel_id, resident_id, adjoining, received_on=today, status='pending')
    create:
      require:
        That is not a lot in inventory: $parcel.kind = 'lot' and $parcel.status = 'inventory'
    columns:
      parcel_id: ref parcels where kind = 'lot' and title = 'clear'
      resident_id: ref residents
      adjoining: bool 75% -- the applicant owns the house next door
      received_on: date -80..-2
      status: enum pending|approved*0|denied*0
  deeds:
    rows: 1 per parcel_id
    tools: list
    columns:
      parcel_id: ref parcels where status = 'sold'
      resident_id: ref residents where delinquent_tax = 0
      price: money = $parcel.asking_price
      closed_on: date -440..-280
  agreements:
    about: Rehabilitation agreements on houses sold.
    rows: 1 per deed_id
    tools: list, get
    columns:
      deed_id: ref deeds
      parcel_id: ref parcels = $deed.parcel_id
      extensions: int = case when rand(1, 3) = 1 then 1 else 0 end
      deadline: date = add_days($deed.closed_on, 270 + 60 * $extensions)
      notice_on: date = min($today, add_days($deadline, rand(3, 40))) if $deadline < $today and rand(1, 3) > 1
      status: enum active|in_default|completed|reverted = case when $notice_on is null then 'active' else 'in_default' end
  inspections:
    rows: 1..2 per agreement_id
    tools: list
    columns:
      agreement_id: ref agreements
      inspected_on: date = add_days($agreement.deed.closed_on, 110 * $n)
      percent_complete: int = 30 * $n + 5 * rand(-3, 3)
  contractors:
    rows: [[Tolliver Lawn Crew, 35], [Second Shift Grounds, 28], [Burdock Brothers, 42]]
    tools: list, update(mowing_rate)
    columns: {name: text unique, mowing_rate: money -- per parcel}
  work_orders:
    about: Mowing orders.
    rows: 14
    unique: parcel_id where status = 'open'
    tools: list
    columns:
      parcel_id: ref parcels where status = 'inventory'
      contractor_id: ref contractors
      cost: money = $contractor.mowing_rate
      ordered_on: date -25..-2
      status: enum open|done
invariants:
  only clear titles are sold: not exists (select 1 from parcels where status = 'sold' and title <> 'clear')
  clear titles carry no open lien: not exists (select 1 from liens l join parcels p on p.id = l.parcel_id where p.title = 'clear' and l.status = 'open')
  a default has a notice: not exists (select 1 from agreements where status = 'in_default' and notice_on is null)
tools:
  release_lien:
    does: Record the city's release of one of its own liens. A mortgage goes only by judgment.
    args: {lien_id: ref liens}
    require:
      That lien is not open: $lien.status = 'open'
      The city cannot release a mortgage: $lien.kind <> 'old_mortgage'
    do:
      - update liens set status = 'released' where id = $lien.id
  file_quiet_title:
    does: File a quiet title suit today on a parcel with clouded title.
    args: {parcel_id: ref parcels}
    require:
      The title to $parcel.address is not clouded: $parcel.title = 'clouded'
    do:
      - update parcels set title = 'in_suit' where id = $parcel.id
      - insert into title_suits (parcel_id, docket, filed_on) values ($parcel.id, 'CH-' || (8800 + $parcel.id), $today)
  enter_judgment:
    does: Enter today's quiet title judgment. Open liens are extinguished and the title is clear.
    args: {title_suit_id: ref title_suits}
    require:
      Judgment is entered already: $title_suit.judgment_on is null
    do:
      - update liens set status = 'extinguished' where parcel_id = $title_suit.parcel_id and status = 'open'
      - update parcels set title = 'clear' where id = $title_suit.parcel_id
      - update title_suits set judgment_on = $today where id = $title_suit.id
  sell_side_lot:
    does: Approve an adjoining owner's application and deed the lot at the neighborhood's side lot price. Other pending applications for it are denied.
    args: {application_id: ref applications}
    require:
      That application is not pending: $application.status = 'pending'
      Side lots go only to adjoining owners: $application.adjoining
      The title is not clear: $application.parcel.title = 'clear'
    breaks:
      delinquent_buyer: $application.resident.delinquent_tax > 0
    do:
      - update applications set status = case when id = $application.id then 'approved' else 'denied' end where parcel_id = $application.parcel_id and status = 'pending'
      - update parcels set status = 'sold' where id = $application.parcel_id
      - insert into deeds (parcel_id, resident_id, price, closed_on) values ($application.parcel_id, $application.resident_id, $application.parcel.neighborhood.side_lot_price, $today)
  deny_application:
    does: Deny a pending side lot application.
    args: {application_id: ref applications}
    require:
      That application is not pending: $application.status = 'pending'
    do:
      - update applications set status = 'denied' where id = $application.id
  sell_house:
    does: Deed a house with clear title at its asking price, under a 270-day rehabilitation agreement.
    args: {parcel_id: ref parcels, resident_id: ref residents}
    require:
      That is not a house in inventory with clear title: $parcel.kind = 'house' and $parcel.status = 'inventory' and $parcel.title = 'clear'
    breaks:
      delinquent_buyer: $resident.delinquent_tax > 0
    do:
      - update parcels set status = 'sold' where id = $parcel.id
      - insert into deeds (parcel_id, resident_id, price, closed_on) values ($parcel.id, $resident.id, $parcel.asking_price, $today)
      - insert into agreements (deed_id, parcel_id, extensions, deadline, status) values ($new, $parcel.id, 0, add_days($today, 270), 'active')
  record_inspection:
    does: Record today's rehabilitation inspection. At 100 percent the agreement is completed.
    args: {agreement_id: ref agreements, percent_complete: int 0..100}
    require:
      That agreement has ended: $agreement.status in ('active', 'in_default')
    do:
      - update agreements set status = 'completed' where id = $agreement.id and $percent_complete = 100
      - insert into inspections (agreement_id, inspected_on, percent_complete) values ($agreement.id, $today, $percent_complete)
  extend_agreement:
    does: Add 60 days to an active agreement's deadline.
    args: {agreement_id: ref agreements}
    require:
      That agreement is not active: $agreement.status = 'active'
    breaks:
      one_extension: $agreement.extensions >= 1
    do:
      - update agreements set deadline = add_days(deadline, 60), extensions = extensions + 1 where id = $agreement.id
  serve_default_notice:
    does: Serve notice of default today on an active agreement whose deadline has passed.
    args: {agreement_id: ref agreements}
    require:
      That agreement is not active and overdue: $agreement.status = 'active' and $agreement.deadline < $today
    do:
      - update agreements set status = 'in_default', notice_on = $today where id = $agreement.id
  exercise_reverter:
    does: Take a house in default back into inventory.
    args: {agreement_id: ref agreements}
    require:
      That agreement is not in default: $agreement.status = 'in_default'
    breaks:
      cure_period: days($agreement.notice_on, $today) <= 30
    do:
      - update parcels set status = 'inventory' where id = $agreement.parcel_id
      - update agreements set status = 'reverted' where id = $agreement.id
  order_mowing:
    does: Order a parcel in inventory mowed at the contractor's rate. A parcel has one open order at a time.
    args: {parcel_id: ref parcels, contractor_id: ref contractors}
    require:
      The land bank no longer owns $parcel.address: $parcel.status = 'inventory'
    do:
      - insert into work_orders (parcel_id, contractor_id, cost, ordered_on, status) values ($parcel.id, $contractor.id, $contractor.mowing_rate, $today, 'open')
  close_work_order:
    does: Mark a mowing order done.
    args: {work_order_id: ref work_orders}
    require:
      That order is done already: $work_order.status = 'open'
    do:
      - update work_orders set status = 'done' where id = $work_order.id
tasks:
  title_batch:
    ask:
      - Counsel is ready for the next batch. File quiet title on every clouded parcel that was foreclosed in $y or earlier.
      - Start quiet title suits on all our clouded parcels from the $y foreclosures and before.
    pick: {y: int 2015..2018}
    solve: |
      ps = [p for p in list_parcels(title='clouded') if p.foreclosed_year <= y]
      assume(len(ps) >= 6)
      for p in ps: file_quiet_title(parcel_id=p.id)
  mow_neighborhood:
    ask: Neighbors in $n.name are complaining about tall grass. Have $c.name mow each vacant lot we hold there, skipping houses and any lot with an order still open.
    pick: {n: ref neighborhoods, c: ref contractors}
    solve: |
      busy = [w.parcel_id for w in list_work_orders(status='open')]
      for p in some(list_parcels(neighborhood_id=n.id, kind='lot', status='inventory')):
        if p.id not in busy: order_mowing(parcel_id=p.id, contractor_id=c.id)
  side_lot:
    ask:
      - Sell the lot at $p.address to the adjoining owner who applied first, and to nobody else.
      - Close the side lot sale of $p.address. It has to go to the earliest applicant who owns next door.
    pick: {p: ref parcels where kind = 'lot' and title = 'clear' and status = 'inventory'}
    solve: |
      a = bottom(list_applications(parcel_id=p.id, status='pending', adjoining=True), 'received_on')
      if a.resident.delinquent_tax > 0: decline('delinquent_buyer')
      sell_side_lot(application_id=a.id)
  more_time:
    ask:
      - The buyer of $p.address is waiting on a furnace. Give them another 60 days.
      - Extend the rehab deadline on $p.address, please.
    pick:
      p: ref parcels where id in (select parcel_id from agreements where status = 'active')
    solve: |
      a = one(list_agreements(parcel_id=p.id))
      if a.extensions >= 1: decline('one_extension')
      extend_agreement(agreement_id=a.id)
  take_back:
    ask: Nothing is happening at $p.address. Take the house back and have our cheapest contractor mow it.
    pick:
      p: ref parcels where id in (select parcel_id from agreements where status = 'in_default')
    solve: |
      a = one(list_agreements(parcel_id=p.id))
      if days(a.notice_on, today) <= 30: decline('cure_period')
      exercise_reverter(agreement_id=a.id)
      order_mowing(parcel_id=p.id, contractor_id=bottom(list_contractors(), 'mowing_rate').id)
  judgment_then_sale:
    ask: The judge signed the order in $s.docket today. Enter it, then take $r.name's application for that lot as the owner next door and complete the sale.
    pick:
      s: ref title_suits where parcel_id in (select id from parcels where kind = 'lot')
      r: ref residents where delinquent_tax = 0
    solve: |
      enter_judgment(title_suit_id=s.id)
      a = create_application(parcel_id=s.parcel_id, resident_id=r.id, adjoining=True)
      sell_side_lot(application_id=a.id)
  site_visit:
    ask: I inspected $p.address today and the rehab is $pct percent done. Log that, and serve a default notice if the deadline has passed.
    pick:
      p: ref parcels where id in (select parcel_id from agreements where status = 'active')
      pct: int 75..90 step 5
    solve: |
      a = one(list_agreements(parcel_id=p.id))
      record_inspection(agreement_id=a.id, percent_complete=pct)
      if a.deadline < today: serve_default_notice(agreement_id=a.id)
  water_amnesty:
    ask: City council has released the $k liens on our parcels in $n.name. Record it for all those still open.
    pick: {n: ref neighborhoods, k: enum water|weed_abatement|special_assessment}
    solve: |
      ids = [p.id for p in list_parcels(neighborhood_id=n.id)]
      for l in some([l for l in list_liens(kind=k, status='open') if l.parcel_id in ids]): release_lien(lien_id=l.id)
  lien_total:
    ask: How much is outstanding in open liens on the parcels in $n.name, leaving out old mortgages?
    pick: {n: ref neighborhoods}
    answer: money
    solve: |
      ids = [p.id for p in list_parcels(neighborhood_id=n.id)]
      answer(sum(l.amount for l in some([l for l in list_liens(status='open') if l.parcel_id in ids and l.kind != 'old_mortgage'])))
  progress:
    ask: What percent complete was $p.address at its latest inspection?
    pick: {p: ref parcels where status = 'sold' and kind = 'house'}
    answer: int
    solve: answer(top(list_inspections(agreement_id=one(list_agreements(parcel_id=p.id)).id), 'inspected_on').percent_complete)
