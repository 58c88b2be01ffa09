name: HomeMaintenanceLog
category: household
about: A home upkeep app, used by a homeowner in Minnesota.
me: homeowners
today: 09-10..10-25
policy:
  licensed_work: Never book a chore that needs a pro with a contractor whose license expires before the visit.
  warranty_first: Never book a paid repair on equipment that is under warranty on the day it is reported.
  airflow: Never order a filter for a piece of equipment with a MERV rating above that equipment's maximum.
tables:
  homeowners:
    rows: 3
    owner: id
    tools: get, update(yearly_budget)
    columns:
      name: text {name} unique
      yearly_budget: money 2500..4500 step 100
  equipment_types:
    rows: [[furnace, hvac, 10, 4800], [air purifier, appliance, 3, 320], [whole-house ventilator, hvac, 5, 1900], [water heater, plumbing, 6, 1500], [dishwasher, appliance, 2, 780], [dryer, appliance, 2, 850], [sump pump, plumbing, 3, 340], [air conditioner, hvac, 10, 5200]]
    tools: list, get
    columns: {name: text unique, trade: enum hvac|plumbing|appliance, warranty_years: int, typical_price: money}
  equipment:
    singular: unit
    rows: 8 per homeowner_id
    owner: homeowner_id
    tools: list, get, update(location)
    columns:
      homeowner_id: ref homeowners
      equipment_type_id: ref equipment_types = $n
      name: text = $equipment_type.name
      trade: enum hvac|plumbing|appliance = $equipment_type.trade
      location: text = case $n when 2 then 'bedroom' when 5 then 'kitchen' when 8 then 'side yard' else 'basement' end
      price: money = $equipment_type.typical_price + 10 * rand(-5, 9)
      installed_on: date = add_days($today, -rand(400, 560 * $equipment_type.warranty_years))
      warranty_until: date = date($installed_on, $equipment_type.warranty_years || ' years')
      filter_size: text = case $n when 1 then (case rand(0, 1) when 0 then '16x25x1' else '20x25x1' end) when 2 then '12x12x1' when 3 then '10x20x1' end
      max_merv: int = case when $n <= 3 then 8 + 3 * rand(0, 1) end
      spare_filters: int = case when $n <= 3 then rand(0, 2) end
  chore_guides:
    rows: [[Furnace tune-up, 1, 12, true], [Replace furnace filter, 1, 3, false], [Replace purifier filter, 2, 6, false], [Replace ventilator filter, 3, 6, false], [Flush water heater, 4, 12, false], [Inspect gas venting, 4, 12, true], [Clean dishwasher trap, 5, 1, false], [Clear dryer duct, 6, 12, false], [Test sump pump, 7, 3, false], [Rinse condenser coil, 8, 12, false], [Balance ventilator, 3, 24, true], [Clean dryer lint housing, 6, 3, false], [Test relief valve, 4, 6, false]]
    tools: list
    columns: {name: text unique, equipment_type_id: ref equipment_types, months: int, needs_pro: bool}
  chores:
    rows: 13 per homeowner_id
    owner: homeowner_id
    tools: list, get, update(due_on, months)
    columns:
      homeowner_id: ref homeowners
      chore_guide_id: ref chore_guides = $n
      name: text = $chore_guide.name
      unit_id: ref equipment where homeowner_id = $homeowner_id and equipment_type_id = $chore_guide.equipment_type_id
      months: int = $chore_guide.months -- between repeats
      needs_pro: bool = $chore_guide.needs_pro
      uses_filter: bool = $n in (2, 3, 4)
      due_on: date -20..24
  contractors:
    rows: [[Loon Lake Heating, hvac, 139], [Norvald Air, hvac, 109], [Birchmark Mechanical, hvac, 124], [Pike and Pipe, plumbing, 119], [Skarsten Plumbing, plumbing, 99], [Tamarack Appliance Care, appliance, 95], [Fixwright Brothers, appliance, 85]]
    tools: list, get
    columns:
      name: text unique
      trade: enum hvac|plumbing|appliance
      visit_fee: money
      rating: real 3.8..5.0 unique
      license_until: date = add_days($today, case when $n in (2, 5) then rand(-20, 12) else rand(90, 500) end)
  filters:
    rows: [[AF-1608, 16x25x1, 8, 7.5], [AF-1611, 16x25x1, 11, 12], [AF-1613, 16x25x1, 13, 18], [AF-2008, 20x25x1, 8, 8], [AF-2011, 20x25x1, 11, 13.5], [AF-2013, 20x25x1, 13, 19], [AF-1208, 12x12x1, 8, 6], [AF-1211, 12x12x1, 11, 9.5], [AF-1213, 12x12x1, 13, 14], [AF-1008, 10x20x1, 8, 6.5], [AF-1011, 10x20x1, 11, 10]]
    tools: list, get
    columns: {sku: text unique, size: text, merv: int, price: money}
  filter_orders:
    rows: 1 per unit_id
    owner: unit_id
    tools: list
    columns:
      unit_id: ref equipment where filter_size is not null
      filter_id: ref filters where size = $unit.filter_size and merv <= $unit.max_merv
      quantity: int 2..4
      total: money = $quantity * $filter.price
      ordered_on: date -220..-100
  log_entries:
    singular: log_entry
    rows: 1 per chore_id
    owner: chore_id
    tools: list
    columns:
      chore_id: ref chores
      done_on: date = date($chore.due_on, -$chore.months || ' months')
      cost: money = $chore.needs_pro * rand(99, 139)
  visits:
    rows: 1 per homeowner_id
    owner: homeowner_id
    unique: chore_id where status = 'booked'
    tools: list
    columns:
      homeowner_id: ref homeowners
      chore_id: ref chores where homeowner_id = $homeowner_id and chore_guide_id = 11
      unit_id: ref equipment = $chore.unit_id
      contractor_id: ref contractors where id in (1, 3)
      day: date = date($today, '+3 days', 'weekday 2')
      fee: money = $contractor.visit_fee
      problem: text
      status: enum booked|cancelled*0
  warranty_claims:
    rows: 0
    owner: unit_id
    tools: list
    columns: {unit_id: ref equipment, problem: text, filed_on: date}
  protection_plans:
    rows: 0
    owner: unit_id
    tools: list
    columns: {unit_id: ref equipment, years: int, cost: money}
  reminders:
    rows: 2 per homeowner_id
    owner: homeowner_id
    tools: list, create(text, remind_on), update(remind_on), delete
    columns:
      homeowner_id: ref homeowners
      text: text Shut off the outside faucets|Clean the gutters|Put up storm windows|Start the snowblower
      remind_on: date 3..35
invariants:
  spares are never negative: not exists (select 1 from equipment where spare_filters < 0)
  ordered filters fit: not exists (select 1 from filter_orders o join filters f on f.id = o.filter_id join equipment e on e.id = o.unit_id where f.size != e.filter_size)
  contractors keep to their trade: not exists (select 1 from visits v join contractors c on c.id = v.contractor_id join equipment e on e.id = v.unit_id where c.trade != e.trade)
tools:
  complete_chore:
    does: Log a do-it-yourself chore as done today, next due after its months. A filter change uses one spare.
    args: {chore_id: ref chores}
    require:
      This chore needs a pro: not $chore.needs_pro
      There is no spare filter: not $chore.uses_filter or $chore.unit.spare_filters > 0
    do:
      - update equipment set spare_filters = spare_filters - 1 where id = $chore.unit_id and $chore.uses_filter
      - insert into log_entries (chore_id, done_on, cost) values ($chore.id, $today, 0)
      - update chores set due_on = date($today, months || ' months') where id = $chore.id
  book_service:
    does: Book a contractor of the equipment's trade for a chore, at their visit fee.
    args: {chore_id: ref chores, contractor_id: ref contractors, day: date}
    require:
      The contractor is in another trade: $contractor.trade = $chore.unit.trade
      Choose a day after today: $day > $today
    breaks:
      licensed_work: $chore.needs_pro and $contractor.license_until < $day
    do:
      - insert into visits (homeowner_id, chore_id, unit_id, contractor_id, day, fee, status) values ($me.id, $chore.id, $chore.unit_id, $contractor.id, $day, $contractor.visit_fee, 'booked')
  book_repair:
    does: Book a paid repair call with a contractor of the equipment's trade, at their visit fee.
    args: {unit_id: ref equipment, contractor_id: ref contractors, day: date, problem: text}
    require:
      The contractor is in another trade: $contractor.trade = $unit.trade
      Choose a day after today: $day > $today
    breaks:
      warranty_first: $unit.warranty_until >= $today
    do:
      - insert into visits (homeowner_id, unit_id, contractor_id, day, fee, problem, status) values ($me.id, $unit.id, $contractor.id, $day, $contractor.visit_fee, $problem, 'booked')
  cancel_visit:
    does: Cancel a booked visit.
    args: {visit_id: ref visits where status = 'booked'}
    do:
      - update visits set status = 'cancelled' where id = $visit.id
  file_warranty_claim:
    does: Report a problem to the maker of equipment still under warranty.
    args: {unit_id: ref equipment, problem: text}
    require:
      The warranty ended on $unit.warranty_until: $unit.warranty_until >= $today
    do:
      - insert into warranty_claims (unit_id, problem, filed_on) values ($unit.id, $problem, $today)
  extend_warranty:
    does: Add years to a warranty that is still running, at 3% of the equipment's price a year.
    args: {unit_id: ref equipment, years: int 1..5}
    require:
      The warranty has ended: $unit.warranty_until >= $today
    do:
      - insert into protection_plans (unit_id, years, cost) values ($unit.id, $years, 0.03 * $years * $unit.price)
      - update equipment set warranty_until = date(warranty_until, $years || ' years') where id = $unit.id
  order_filters:
    does: Buy filters of a unit's size. They count as its spares at once.
    args: {unit_id: ref equipment, filter_id: ref filters, quantity: int 1..24}
    require:
      That filter does not fit: $filter.size = $unit.filter_size
    breaks:
      airflow: $filter.merv > $unit.max_merv
    do:
      - update equipment set spare_filters = spare_filters + $quantity where id = $unit.id
      - insert into filter_orders (unit_id, filter_id, quantity, total, ordered_on) values ($unit.id, $filter.id, $quantity, $quantity * $filter.price, $today)
  replace_unit:
    does: Record a like-for-like replacement installed today. The warranty starts afresh, and each of its chores falls due after its months.
    args: {unit_id: ref equipment, price: money 20..20000}
    do:
      - update chores set due_on = date($today, months || ' months') where unit_id = $unit.id
      - update equipment set price = $price, installed_on = $today, warranty_until = date($today, $unit.equipment_type.warranty_years || ' years') where id = $unit.id
  agenda:
    does: My chores due by a date, with their equipment.
    args: {until: date}
    return: select c.id as chore_id, c.name, c.due_on, c.needs_pro, c.uses_filter, e.name as equipment, e.location from chores c join equipment e on e.id = c.unit_id where c.homeowner_id = $me.id and c.due_on <= $until order by c.due_on
tasks:
  chore_day:
    ask:
      - Today I got through every do-it-yourself chore due by $d, overdue ones too, except the filter changes. Log them.
      - Big chore day! Mark done everything due on or before $d, other than filter swaps and jobs that need a pro.
    pick: {d: date 16..24}
    solve: |
      for c in some(agenda(until=d)):
        if not c.needs_pro and not c.uses_filter: complete_chore(chore_id=c.chore_id)
  restock_and_swap:
    ordered: true
    ask: For each piece of equipment that takes a filter, buy $q of the highest MERV it can handle. I'm changing all those filters today, so log those chores afterwards.
    pick: {q: int 2..6}
    solve: |
      fs = list_filters()
      cs = list_chores(uses_filter=True)
      for u in [u for u in list_equipment() if u.filter_size]:
        order_filters(unit_id=u.id, filter_id=top([f for f in fs if f.size == u.filter_size and f.merv <= u.max_merv], 'merv').id, quantity=q)
      for c in cs: complete_chore(chore_id=c.id)
  allergy_filters:
    ask: [Order $q MERV $m filters for the $u.name., My allergies are bad. Get me $q filters for the $u.name in MERV $m.]
    pick: {u: ref equipment where filter_size is not null, m: int 8..11 step 3, q: int 2..6}
    solve: |
      if m > u.max_merv: decline('airflow')
      order_filters(unit_id=u.id, filter_id=one(list_filters(size=u.filter_size, merv=m)).id, quantity=q)
  book_named:
    ask: Book $k.name for my "$c.name" chore on $d.
    pick:
      c: ref chores where needs_pro and chore_guide_id != 11
      k: ref contractors where trade = $c.unit.trade
      d: date = date($today, '+7 days', 'weekday ' || rand(1, 5))
    solve: |
      if k.license_until < d: decline('licensed_work')
      book_service(chore_id=c.id, contractor_id=k.id, day=d)
  something_broke:
    ask: The $u.name is acting up, describe it as "$p". Claim on the warranty if it's still covered, and otherwise book the best-rated contractor in that trade for $d.
    pick:
      u: ref equipment
      p: text Will not start|Loud rattle|Trips the breaker
      d: date = date($today, '+2 days', 'weekday ' || rand(1, 5))
    solve: |
      if u.warranty_until >= today: file_warranty_claim(unit_id=u.id, problem=p)
      else: book_repair(unit_id=u.id, contractor_id=top(list_contractors(trade=u.trade), 'rating').id, day=d, problem=p)
  paid_repair:
    ask: Get $k.name out on $d to repair the $u.name. The problem is "$p".
    pick:
      u: ref equipment
      k: ref contractors where trade = $u.trade
      p: text Keeps shutting off|Burning smell|Will not start
      d: date = date($today, '+2 days', 'weekday ' || rand(1, 5))
    solve: |
      if u.warranty_until >= today: decline('warranty_first')
      book_repair(unit_id=u.id, contractor_id=k.id, day=d, problem=p)
  cover_next:
    ask: Add $y years to whichever running warranty will end first.
    pick: {y: int 2..4}
    solve: |
      extend_warranty(unit_id=bottom(list_equipment(min={'warranty_until': today}), 'warranty_until').id, years=y)
  rebook:
    ask: I won't be home for the contractor visit I have booked. Cancel it and book the same chore and contractor $w weeks later.
    pick: {w: int 2..4}
    solve: |
      v = one(list_visits(status='booked'))
      cancel_visit(visit_id=v.id)
      book_service(chore_id=v.chore_id, contractor_id=v.contractor_id, day=add_days(v.day, 7 * w))
  new_one:
    ask: We had a new $u.name put in today for $$p. Update the log.
    pick:
      u: ref equipment where warranty_until < $today
      p: int = $u.price + 10 * rand(3, 12)
    solve: replace_unit(unit_id=u.id, price=p)
  filter_year:
    ask: At the current change interval, what does a year of filters for the $u.name cost, using the one I last ordered for it?
    answer: money
    pick: {u: ref equipment where filter_size is not null}
    solve: answer(12 / one(list_chores(unit_id=u.id, uses_filter=True)).months * top(list_filter_orders(unit_id=u.id), 'ordered_on').filter.price)
  uncovered:
    ask: Which of my equipment will be out of warranty on $d? List the names.
    answer: list text
    pick: {d: date 30..400}
    solve: answer(some([u.name for u in list_equipment() if u.warranty_until < d]))
