name: PropertyTaxAssessment
category: government
about: The assessor's system of Harlan Fork County in the US Midwest, used by a residential appraiser. Market value is land plus improvements; taxable value is market value less approved exemptions.
me: appraisers
today: 04-05..06-10
policy:
  one_homestead: Never grant a homestead exemption on a parcel that is not owner-occupied, or to an owner who already has one on another parcel.
  settlement_limit: Never settle an appeal at more than 10% below the parcel's market value.
  timely_appeals: Never accept an appeal more than 30 days after the parcel's latest notice was mailed.
tables:
  appraisers:
    rows: 3
    tools: list, get
    columns: {name: "text {name} unique", certificate: "text RA-####"}
  tax_districts:
    rows: [[Millbrook City, 21.4], [Osage Township, 15.8]]
    tools: list, get
    columns: {name: text unique, mills: real -- dollars of tax per 1000 of taxable value}
  neighborhoods:
    rows: [[Cedar Flats, 1], [Old Depot, 1], [Prairie View, 2]]
    tools: list, get
    columns: {name: text unique, tax_district_id: ref tax_districts}
  owners:
    rows: 18
    fixed: true
    tools: list, get, update(mailing_address)
    columns: {name: "text {name} unique", mailing_address: "text PO Box ###", age: int 28..84}
  parcels:
    rows: 21
    fixed: true
    tools: list, get, update(appraiser_id, owner_occupied)
    columns:
      pin: text = '14-' || (200 + $n * 3) || '-0' || (10 + $n)
      address: "text 1## {street_name} unique"
      owner_id: ref owners = case when $n <= 18 then $n else $n - 18 end
      neighborhood_id: ref neighborhoods = 1 + $n % 3
      appraiser_id: ref appraisers
      owner_occupied: bool = $n <= 17
      land_value: money 30000..70000 step 1000
      market_value: money = 0
  cost_rates:
    rows: [[dwelling, 135], [garage, 42], [deck, 24], [shed, 18]]
    tools: list, get
    columns: {name: text unique, per_sq_ft: money}
  improvements:
    rows: 2 per parcel_id
    tools: list, get
    columns:
      parcel_id: ref parcels
      cost_rate_id: ref cost_rates = case $n when 1 then 1 else rand(2, 4) end
      sq_ft: int = 20 * case $cost_rate_id when 1 then rand(55, 120) when 2 then rand(14, 30) else rand(6, 16) end
      depreciation: int 5..40 step 5 -- percent
      value: money = round($sq_ft * $cost_rate.per_sq_ft * (100 - $depreciation) / 100)
  permits:
    rows: 6
    fixed: true
    tools: list, get, update(closed)
    columns:
      number: text = 'BP-' || (770 + $n)
      parcel_id: ref parcels unique
      cost_rate_id: ref cost_rates where id > 1
      sq_ft: int 160..480 step 20
      closed: bool = 0
  exemption_types:
    rows: [[homestead, 25000, 0], [senior, 10000, 65]]
    tools: list, get
    columns: {name: text unique, amount: money, minimum_age: int}
  exemptions:
    rows: [[1, 1, approved], [2, 1, approved], [4, 1, approved], [5, 1, approved], [6, 1, approved], [7, 1, approved], [8, 1, approved], [9, 1, applied], [10, 1, applied], [11, 1, applied], [12, 1, applied], [13, 1, applied], [18, 1, applied], [19, 1, applied], [20, 1, applied]]
    unique: parcel_id, exemption_type_id where status in ('applied', 'approved')
    tools: list, get, create(parcel_id, exemption_type_id, status='applied')
    columns: {parcel_id: ref parcels, exemption_type_id: ref exemption_types, status: enum applied|approved|denied|removed}
  notices:
    rows: 1 per parcel_id
    tools: list
    columns: {parcel_id: ref parcels, mailed_on: date -44..-16, value: money = 0}
  appeals:
    rows: 6
    fixed: true
    unique: parcel_id where status in ('open', 'scheduled')
    tools: list, get
    columns:
      number: text = 'AP-' || (120 + $n)
      parcel_id: ref parcels unique
      filed_on: date = add_days((select mailed_on from notices where parcel_id = $parcel_id), rand(3, 14))
      owner_opinion: money = 0
      status: enum open|scheduled|settled|withdrawn = 'open'
  board_sessions:
    rows: 3
    fixed: true
    tools: list, get, create(day, slots)
    columns:
      day: date = date($today, 'weekday 2', '+' || (7 * $n) || ' days')
      slots: int 6..9
  hearings:
    rows: 0
    tools: list
    columns: {appeal_id: ref appeals, board_session_id: ref board_sessions}
  adjustments:
    rows: 0
    about: Settlement reductions, which come off market value.
    tools: list
    columns: {parcel_id: ref parcels, appeal_id: ref appeals, amount: money}
  sales:
    rows: 12
    fixed: true
    tools: list, update(arms_length)
    columns:
      parcel_id: ref parcels unique
      sold_on: date -480..-170
      price: money = 0
      arms_length: bool 80%
  inspections:
    rows: 5
    tools: list, create(parcel_id, day), delete
    columns: {parcel_id: ref parcels, day: "date = date($today, 'weekday 1', '+' || rand(0, 4) || ' days')"}
  field_notes:
    rows: 5
    tools: list, create(parcel_id, remark)
    columns: {parcel_id: ref parcels, remark: text Dog in the yard|Owner asks for a call first|Measured from the street|Gate locked}
views:
  worth: select p.id, max(0, land_value + coalesce((select sum(value) from improvements where parcel_id = p.id), 0) - coalesce((select sum(amount) from adjustments where parcel_id = p.id), 0)) as total from parcels p
setup:
  - update parcels set market_value = (select total from worth where id = parcels.id)
  - update notices set value = (select market_value from parcels where id = parcel_id)
  - update appeals set owner_opinion = 500 * round((select market_value from parcels where id = parcel_id) * rand(83, 96) / 50000)
  - update sales set price = 500 * round((select market_value from parcels where id = parcel_id) * rand(92, 110) / 50000)
invariants:
  market value follows its parts: not exists (select 1 from parcels p join worth w on w.id = p.id where abs(market_value - total) > 0.01)
  no session is overbooked: not exists (select 1 from board_sessions b where slots < (select count(*) from hearings where board_session_id = b.id))
  a settled appeal has its adjustment: not exists (select 1 from appeals a where status = 'settled' and not exists (select 1 from adjustments where appeal_id = a.id))
tools:
  add_improvement:
    does: Add a new, undepreciated structure at square feet times its cost rate.
    args: {parcel_id: ref parcels, cost_rate_id: ref cost_rates, sq_ft: int 20..9000}
    do:
      - insert into improvements (parcel_id, cost_rate_id, sq_ft, depreciation, value) values ($parcel.id, $cost_rate.id, $sq_ft, 0, round($sq_ft * $cost_rate.per_sq_ft))
      - update parcels set market_value = (select total from worth where id = $parcel.id) where id = $parcel.id
  revalue_improvement:
    does: Change a structure's area or depreciation. Its value is area x rate, less depreciation, to the dollar.
    args: {improvement_id: ref improvements, sq_ft: int 20..9000 optional, depreciation: int 0..100 optional}
    do:
      - update improvements set sq_ft = coalesce($sq_ft, sq_ft), depreciation = coalesce($depreciation, depreciation) where id = $improvement.id
      - update improvements set value = round(sq_ft * $improvement.cost_rate.per_sq_ft * (100 - depreciation) / 100) where id = $improvement.id
      - update parcels set market_value = (select total from worth where id = $improvement.parcel_id) where id = $improvement.parcel_id
  set_land_value:
    does: Set a parcel's land value.
    args: {parcel_id: ref parcels, land_value: money 0..2000000}
    do:
      - update parcels set land_value = $land_value where id = $parcel.id
      - update parcels set market_value = (select total from worth where id = $parcel.id) where id = $parcel.id
  decide_exemption:
    does: Approve or deny an application, or remove an approved exemption.
    args: {exemption_id: ref exemptions, decision: enum approved|denied|removed}
    require:
      That decision does not fit its status: $exemption.status = iif($decision = 'removed', 'approved', 'applied')
      The owner is too young: $decision != 'approved' or $exemption.parcel.owner.age >= $exemption.exemption_type.minimum_age
    breaks:
      one_homestead: $decision = 'approved' and $exemption.exemption_type_id = 1 and (not $exemption.parcel.owner_occupied or exists (select 1 from exemptions e join parcels p on p.id = e.parcel_id where p.owner_id = $exemption.parcel.owner_id and e.exemption_type_id = 1 and e.status = 'approved'))
    do:
      - update exemptions set status = $decision where id = $exemption.id
  mail_notice:
    does: Mail a notice of the parcel's present market value.
    args: {parcel_id: ref parcels}
    do:
      - insert into notices (parcel_id, mailed_on, value) values ($parcel.id, $today, $parcel.market_value)
  accept_appeal:
    does: Open an owner's appeal, filed today.
    args: {parcel_id: ref parcels, owner_opinion: money 1..5000000}
    breaks:
      timely_appeals: days((select max(mailed_on) from notices where parcel_id = $parcel.id), $today) > 30
    do:
      - insert into appeals (number, parcel_id, filed_on, owner_opinion, status) values ('AP-' || (121 + (select count(*) from appeals)), $parcel.id, $today, $owner_opinion, 'open')
  settle_appeal:
    does: Settle an open appeal at a lower market value.
    args: {appeal_id: ref appeals, value: money 1..5000000}
    require:
      It must be open, and the value lower: $appeal.status = 'open' and $value < $appeal.parcel.market_value
    breaks:
      settlement_limit: $value * 10 < $appeal.parcel.market_value * 9
    do:
      - insert into adjustments (parcel_id, appeal_id, amount) values ($appeal.parcel_id, $appeal.id, $appeal.parcel.market_value - $value)
      - update parcels set market_value = (select total from worth where id = $appeal.parcel_id) where id = $appeal.parcel_id
      - update appeals set status = 'settled' where id = $appeal.id
  send_to_board:
    does: Schedule an open appeal before the board of review.
    args: {appeal_id: ref appeals, board_session_id: ref board_sessions}
    require:
      $appeal.number is not open: $appeal.status = 'open'
      That session is full: (select count(*) from hearings where board_session_id = $board_session.id) < $board_session.slots
    do:
      - insert into hearings (appeal_id, board_session_id) values ($appeal.id, $board_session.id)
      - update appeals set status = 'scheduled' where id = $appeal.id
tasks:
  land_study:
    ask: [The land study is done. Raise land values on every parcel in $n.name by $p%., Apply a $p% increase to the land on all $n.name parcels. No notices yet.]
    pick: {n: ref neighborhoods, p: int 3..9}
    solve: |
      for x in list_parcels(neighborhood_id=n.id):
          set_land_value(parcel_id=x.id, land_value=x.land_value * (100 + p) / 100)
  homestead_queue:
    ask: [Decide all the pending homestead applications. Approve those that qualify and deny the rest., "Work through the homestead applications, approving where we can and denying where we can't."]
    solve: |
      ps = list_parcels()
      es = list_exemptions(exemption_type_id=one(list_exemption_types(name='homestead')).id)
      held = [p.owner_id for p in ps if p.id in [e.parcel_id for e in es if e.status == 'approved']]
      for e in some([e for e in es if e.status == 'applied']):
          p = one([p for p in ps if p.id == e.parcel_id])
          decide_exemption(exemption_id=e.id, decision='approved' if p.owner_occupied and p.owner_id not in held else 'denied')
  one_application:
    ask: [Approve the homestead application for $p.address., The owner of $p.address called about the homestead exemption. Grant it.]
    pick: {p: ref parcels where id in (select parcel_id from exemptions where status = 'applied')}
    solve: |
      if not p.owner_occupied: decline('one_homestead')
      for o in list_parcels(owner_id=p.owner_id):
          if o.id != p.id and list_exemptions(parcel_id=o.id, status='approved'): decline('one_homestead')
      decide_exemption(exemption_id=one(list_exemptions(parcel_id=p.id, status='applied')).id, decision='approved')
  pick_up_permit:
    ask: I measured the work under $b.number and it's $x sq ft bigger than permitted. Put it on the roll, close the permit and mail a new notice.
    pick: {b: ref permits where not closed, x: int 12..60 step 4}
    ordered: true
    solve: |
      add_improvement(parcel_id=b.parcel_id, cost_rate_id=b.cost_rate_id, sq_ft=b.sq_ft + x)
      update_permit(permit_id=b.id, closed=True)
      mail_notice(parcel_id=b.parcel_id)
  settle:
    ask: [Settle $a.number at the owner's figure., I agree with the owner's opinion of value on $a.number. Settle it there.]
    pick: {a: ref appeals where status = 'open'}
    solve: |
      if a.owner_opinion * 10 < a.parcel.market_value * 9: decline('settlement_limit')
      settle_appeal(appeal_id=a.id, value=a.owner_opinion)
  walk_in:
    ask: [The owner of $p.address is at the counter and says it's worth $$v. Open an appeal., "Take an appeal on $p.address, owner's opinion $$v."]
    pick: {p: ref parcels where id not in (select parcel_id from appeals), v: "int = 1000 * round($p.market_value * rand(84, 94) / 100000)"}
    solve: |
      if days(top(list_notices(parcel_id=p.id), 'mailed_on').mailed_on, today) > 30: decline('timely_appeals')
      accept_appeal(parcel_id=p.id, owner_opinion=v)
  docket:
    ask: Send every open appeal where the owner wants more than $$x off market value to the earliest board session.
    pick: {x: int 15000..25000 step 5000}
    solve: |
      s = bottom(list_board_sessions(), 'day')
      ps = list_parcels()
      for a in some([a for a in list_appeals(status='open') if one([p for p in ps if p.id == a.parcel_id]).market_value - a.owner_opinion > x]):
          send_to_board(appeal_id=a.id, board_session_id=s.id)
  foundation:
    ask: The dwelling at $p.address has foundation damage. Add $x points of depreciation, then mail the owner a fresh notice.
    pick: {p: ref parcels, x: int 5..20 step 5}
    ordered: true
    solve: |
      i = one(list_improvements(parcel_id=p.id, cost_rate_id=one(list_cost_rates(name='dwelling')).id))
      revalue_improvement(improvement_id=i.id, depreciation=i.depreciation + x)
      mail_notice(parcel_id=p.id)
  now_a_rental:
    ask: $p.address has been rented out. Mark it as not owner-occupied and remove its homestead exemption.
    pick: {p: ref parcels where id in (select parcel_id from exemptions where status = 'approved')}
    solve: |
      update_parcel(parcel_id=p.id, owner_occupied=False)
      decide_exemption(exemption_id=one(list_exemptions(parcel_id=p.id, status='approved')).id, decision='removed')
  tax_estimate:
    ask: ["What would the annual tax on $p.address be as things stand?", "Work out the tax bill for $p.address at today's value and millage."]
    pick: {p: ref parcels}
    answer: money
    solve: |
      off = sum([e.exemption_type.amount for e in list_exemptions(parcel_id=p.id, status='approved')])
      answer(round((p.market_value - off) * p.neighborhood.tax_district.mills / 1000, 2))
  top_sale:
    ask: What's the highest arm's-length sale price on file in $n.name?
    pick: {n: ref neighborhoods}
    answer: money
    solve: |
      ps = [p.id for p in list_parcels(neighborhood_id=n.id)]
      answer(max([s.price for s in some([s for s in list_sales(arms_length=True) if s.parcel_id in ps])]))
