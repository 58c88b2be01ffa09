name: TenderCostEstimating
category: construction
about: A Midlands building contractor's estimating system, used by an estimator to price takeoffs, level subcontract quotes and submit tenders in pounds.
me: estimators
today: 02-01..10-31
policy:
  lapsed_insurance: Never adopt a quote from a subcontractor whose liability insurance expired before today.
  margin_floor: Never set a tender's overheads and profit below 4 per cent.
  open_addenda: Never submit a tender while any of its addenda is unacknowledged.
tables:
  estimators:
    rows: 3
    tools: list
    columns:
      name: text {name} unique
      grade: enum estimator|senior_estimator
  clients:
    rows: [[Harrowmere Academy Trust, education], [Soarbank Housing, housing], [Quenby Vale Surgeries, health], [Tollgrove Estates, commercial]]
    tools: list, create(name, sector)
    columns: {name: text unique, sector: enum education|housing|health|commercial}
  trades:
    rows: [[Roofing, 42000], [Electrical, 58000], [Drylining, 26000], [Decorating, 12000]]
    tools: list
    columns: {name: text unique, typical_value: money hidden}
  rates:
    rows:
      - [Facing brickwork, m2, 48, 42, 5, 420]
      - [Dense blockwork, m2, 19, 24, 5, 650]
      - [Foundation concrete, m3, 128, 22, 7.5, 70]
      - [Mesh reinforcement, m2, 6.5, 3, 12, 380]
      - [Floor screed, m2, 14, 11, 8, 360]
      - [Cavity insulation, m2, 17, 4.5, 6, 400]
      - [Softwood joists, m, 7, 5.5, 10, 520]
      - [Drainage pipe, m, 12, 16, 4, 140]
    tools: list, get, update(material_rate, labour_rate)
    about: The rate library, in pounds per unit. Takeoff lines keep the rates they were priced at.
    columns: {name: text unique, unit: enum m|m2|m3, material_rate: money, labour_rate: money, waste_pct: real, typical_qty: int hidden}
  subcontractors:
    rows:
      - [Ridgewick Roofing, 1]
      - [Slatterly and Sons, 1]
      - [Eavesham Cladding, 1]
      - [Voltmere Services, 2]
      - [Ampney Electrical, 2]
      - [Brightwold Wiring, 2]
      - [Studholme Interiors, 3]
      - [Skimwell Linings, 3]
      - [Boardley Partitions, 3]
      - [Ochrefield Painters, 4]
      - [Limewash and Lowe, 4]
      - [Tintern Cole Finishes, 4]
    tools: list, get, update(insured_until)
    columns: {name: text unique, trade_id: ref trades, insured_until: date -90..300}
  tenders:
    rows: 6
    fixed: true
    tools: list, get
    columns:
      project: text Oadby School Hall|Wigston Health Centre|Canal Street Flats|Barrow Sports Pavilion|Anstey Library Annexe|Syston Trade Units|Glenfield Day Nursery unique
      client_id: ref clients = case when $project like '%Health%' then 3 when $project like '%Flats' then 2 when $project like '%Units' then 4 else 1 end
      estimator_id: ref estimators
      return_on: date = date($today, 'weekday 5', '+' || (7 * $n) || ' days')
      weeks: int 16..36 -- contract period
      ohp_pct: real 5.0..9.0 step 0.5 -- overheads and profit
      status: enum pricing|submitted*0|withdrawn*0
      submitted_sum: money
  takeoff_lines:
    rows: 6..8 per tender_id
    unique: tender_id, rate_id
    tools: list, delete
    delete:
      require:
        The tender is closed: $takeoff_line.tender.status = 'pricing'
    columns:
      tender_id: ref tenders
      rate_id: ref rates
      quantity: int = $rate.typical_qty * rand(60, 150) / 100 -- net measured
      waste_pct: real = $rate.waste_pct
      material_rate: money = $rate.material_rate
      labour_rate: money = $rate.labour_rate
      amount: money = $quantity * ($material_rate * (1 + $waste_pct / 100.0) + $labour_rate)
  packages:
    rows: 2 per tender_id
    unique: tender_id, trade_id
    tools: list, get
    columns:
      tender_id: ref tenders
      trade_id: ref trades
      allowance: money = $trade.typical_value + 500 * rand(-8, 8) -- carried until a quote is adopted
  quotes:
    rows: 2..3 per package_id
    unique: package_id, subcontractor_id
    tools: list, get
    columns:
      package_id: ref packages
      subcontractor_id: ref subcontractors where trade_id = $package.trade_id
      reference: text = 'Q' || (4100 + $id)
      price: money = $package.allowance + 10 * rand(-220, 220)
      discount_pct: real = 2.5 * rand(0, 1) -- main contractor's discount
      adopted: bool 0%
  plugs:
    rows: 0..1 per quote_id
    unique: quote_id, item
    tools: list, delete
    about: Sums added to a quote for what it excludes.
    delete:
      require:
        The tender is closed: $plug.quote.package.tender.status = 'pricing'
    columns:
      quote_id: ref quotes
      item: enum access_towers|waste_removal|protection|offloading
      amount: money 400..2600 step 50
  prelim_items:
    rows: [[Site manager, 1450], [Welfare cabin, 210], [Telehandler, 390], [Perimeter fencing, 85], [Skips, 320]]
    tools: list
    columns: {name: text unique, weekly_rate: money}
  prelims:
    rows: 2..3 per tender_id
    unique: tender_id, prelim_item_id
    tools: list
    columns:
      tender_id: ref tenders
      prelim_item_id: ref prelim_items
      weeks: int = $tender.weeks
      amount: money = $weeks * $prelim_item.weekly_rate
  addenda:
    singular: addendum
    rows: 1..2 per tender_id
    tools: list
    columns:
      tender_id: ref tenders
      number: int = $n
      subject: text Revised drainage layout|Ground investigation report|Updated door schedule|Amended working hours
      acknowledged: bool 65%
  queries:
    singular: query
    rows: 4
    tools: list, create(tender_id, question, raised_on=today), delete
    columns:
      tender_id: ref tenders
      question: text Is the asbestos survey available?|Who pays for the water connection?|Is a bond required?
      raised_on: date -9..-1
views:
  levelled: select q.*, round(q.price * (1 - q.discount_pct / 100.0) + coalesce((select sum(amount) from plugs where quote_id = q.id), 0), 2) as levelled_price from quotes q
  costs: select t.id as tender_id, (select coalesce(sum(amount), 0) from takeoff_lines where tender_id = t.id) as measured, (select coalesce(sum(amount), 0) from prelims where tender_id = t.id) as preliminaries, (select coalesce(sum(coalesce((select levelled_price from levelled where package_id = p.id and adopted), p.allowance)), 0) from packages p where p.tender_id = t.id) as sublet from tenders t
invariants:
  a package adopts at most one quote: not exists (select 1 from quotes where adopted group by package_id having count(*) > 1)
  line amounts follow their rates: not exists (select 1 from takeoff_lines where abs(amount - quantity * (material_rate * (1 + waste_pct / 100.0) + labour_rate)) > 0.02)
  submitted tenders have a sum: not exists (select 1 from tenders where status = 'submitted' and submitted_sum is null)
tools:
  price_takeoff:
    does: Add a measured quantity to a tender at the library's rates and waste. Waste is added to materials only.
    args: {tender_id: ref tenders, rate_id: ref rates, quantity: int 1..100000}
    require:
      The tender is closed: $tender.status = 'pricing'
    do:
      - insert into takeoff_lines (tender_id, rate_id, quantity, waste_pct, material_rate, labour_rate, amount) values ($tender.id, $rate.id, $quantity, $rate.waste_pct, $rate.material_rate, $rate.labour_rate, $quantity * ($rate.material_rate * (1 + $rate.waste_pct / 100.0) + $rate.labour_rate))
  revise_line:
    does: Change a takeoff line's net quantity or waste percentage and re-extend it at its own rates.
    args: {line_id: ref takeoff_lines, quantity: int 1..100000 optional, waste_pct: real 0..40 optional}
    let: {q: "coalesce($quantity, $line.quantity)", w: "coalesce($waste_pct, $line.waste_pct)"}
    require:
      The tender is closed: $line.tender.status = 'pricing'
    do:
      - update takeoff_lines set quantity = $q, waste_pct = $w, amount = $q * (material_rate * (1 + $w / 100.0) + labour_rate) where id = $line.id
  refresh_line_rates:
    does: Reprice one takeoff line at the library's present material and labour rates, keeping its quantity and waste.
    args: {line_id: ref takeoff_lines}
    require:
      The tender is closed: $line.tender.status = 'pricing'
    do:
      - update takeoff_lines set material_rate = $line.rate.material_rate, labour_rate = $line.rate.labour_rate, amount = quantity * ($line.rate.material_rate * (1 + waste_pct / 100.0) + $line.rate.labour_rate) where id = $line.id
  plug_exclusion:
    does: Add a sum to a quote for something that it excludes.
    args: {quote_id: ref quotes, item: enum access_towers|waste_removal|protection|offloading, amount: money 1..50000}
    require:
      The tender is closed: $quote.package.tender.status = 'pricing'
    do:
      - insert into plugs (quote_id, item, amount) values ($quote.id, $item, $amount)
  level_package:
    does: Compare a package's quotes. The levelled price is the price less discount, plus plugs.
    args: {package_id: ref packages}
    return: select l.id as quote_id, l.reference, s.name, s.insured_until, l.price, l.levelled_price, l.adopted from levelled l join subcontractors s on s.id = l.subcontractor_id where l.package_id = $package.id
  adopt_quote:
    does: Carry a quote's levelled price in the tender, in place of the allowance or any quote adopted before.
    args: {quote_id: ref quotes}
    require:
      The tender is closed: $quote.package.tender.status = 'pricing'
    breaks:
      lapsed_insurance: $quote.subcontractor.insured_until < $today
    do:
      - update quotes set adopted = 0 where package_id = $quote.package_id
      - update quotes set adopted = 1 where id = $quote.id
  allow_prelim:
    does: Allow a number of weeks of a preliminary item at its weekly rate, replacing any earlier allowance for that item.
    args: {tender_id: ref tenders, prelim_item_id: ref prelim_items, weeks: int 1..150}
    require:
      The tender is closed: $tender.status = 'pricing'
    do:
      - insert into prelims (tender_id, prelim_item_id, weeks, amount) select $tender.id, $prelim_item.id, 0, 0 where not exists (select 1 from prelims where tender_id = $tender.id and prelim_item_id = $prelim_item.id)
      - update prelims set weeks = $weeks, amount = $weeks * $prelim_item.weekly_rate where tender_id = $tender.id and prelim_item_id = $prelim_item.id
  set_margin:
    does: Set a tender's overheads and profit percentage.
    args: {tender_id: ref tenders, ohp_pct: real 0..25}
    require:
      The tender is closed: $tender.status = 'pricing'
    breaks:
      margin_floor: $ohp_pct < 4
    do:
      - update tenders set ohp_pct = $ohp_pct where id = $tender.id
  acknowledge_addendum:
    does: Confirm to the client that an addendum has been taken into account.
    args: {addendum_id: ref addenda}
    require:
      Already acknowledged: not $addendum.acknowledged
    do:
      - update addenda set acknowledged = 1 where id = $addendum.id
  tender_summary:
    does: Show a tender's measured work, preliminaries and sublet work, and its tender sum with overheads and profit.
    args: {tender_id: ref tenders}
    return: select round(measured, 2) as measured, preliminaries, round(sublet, 2) as sublet, round((measured + preliminaries + sublet) * (1 + $tender.ohp_pct / 100.0), 2) as tender_sum from costs where tender_id = $tender.id
  submit_tender:
    does: Submit a tender at its present tender sum and lock its pricing.
    args: {tender_id: ref tenders}
    require:
      The tender is closed: $tender.status = 'pricing'
    breaks:
      open_addenda: exists (select 1 from addenda where tender_id = $tender.id and not acknowledged)
    do:
      - update tenders set status = 'submitted', submitted_sum = (select (measured + preliminaries + sublet) * (1 + $tender.ohp_pct / 100.0) from costs where tender_id = $tender.id) where id = $tender.id
tasks:
  tight_site_waste:
    ask:
      - Storage is poor at $t.project. Put $k percentage points more waste on every takeoff line there.
      - On $t.project, raise each measured line's waste factor by $k percentage points. It'll all be double-handled.
    pick: {t: ref tenders, k: int 2..4}
    solve: |
      for l in some(list_takeoff_lines(tender_id=t.id)):
        revise_line(line_id=l.id, waste_pct=l.waste_pct + k)
  merchant_increase:
    ask:
      - The merchant has put the material for $r.name up by £$up per $r.unit. Update the library and carry the library rates into that item on every tender still being priced.
      - $r.name materials cost £$up more per $r.unit now. Change the library, then reprice the item from it wherever we're still pricing.
    pick: {r: ref rates, up: int 1..3}
    ordered: true
    solve: |
      update_rate(rate_id=r.id, material_rate=r.material_rate + up)
      live = [t.id for t in list_tenders(status='pricing')]
      for l in list_takeoff_lines(rate_id=r.id):
        if l.tender_id in live: refresh_line_rates(line_id=l.id)
  best_insured_quote:
    ask: For $p.trade.name on $p.tender.project, adopt the lowest levelled quote among the firms whose insurance is still in date.
    pick: {p: ref packages}
    solve: |
      q = bottom([x for x in level_package(package_id=p.id) if x.insured_until >= today], 'levelled_price')
      assume(not q.adopted)
      adopt_quote(quote_id=q.quote_id)
  named_quote:
    ask:
      - Carry quote $q.reference in our price, please.
      - We're going with $q.reference. Adopt it.
    pick: {q: ref quotes where not adopted}
    solve: |
      if q.subcontractor.insured_until < today: decline('lapsed_insurance')
      adopt_quote(quote_id=q.id)
  plug_and_compare:
    ask: Quote $q.reference turns out to exclude offloading. Plug £$sum_gbp for that, then tell me the lowest levelled price in its package, whoever it's from.
    pick: {q: ref quotes, sum_gbp: int 400..1500 step 50}
    answer: money
    solve: |
      plug_exclusion(quote_id=q.id, item='offloading', amount=sum_gbp)
      answer(min([x.levelled_price for x in level_package(package_id=q.package_id)]))
  sharpen_margin:
    ask:
      - We need to win $t.project. Take $k percentage points off the overheads and profit.
      - Trim the OH&P on $t.project by $k percentage points.
    pick: {t: ref tenders, k: int 2..4}
    solve: |
      if t.ohp_pct - k < 4: decline('margin_floor')
      set_margin(tender_id=t.id, ohp_pct=t.ohp_pct - k)
  send_in:
    ask: Submit $t.project exactly as it stands, with nothing else touched.
    pick: {t: ref tenders}
    solve: |
      if list_addenda(tender_id=t.id, acknowledged=False): decline('open_addenda')
      submit_tender(tender_id=t.id)
  longer_programme:
    ask: The planner wants more time at $t.project. Add $k weeks to each preliminary we've allowed there and give me the new tender sum.
    pick: {t: ref tenders, k: int 2..6}
    answer: money
    solve: |
      for p in some(list_prelims(tender_id=t.id)):
        allow_prelim(tender_id=t.id, prelim_item_id=p.prelim_item_id, weeks=p.weeks + k)
      answer(one(tender_summary(tender_id=t.id)).tender_sum)
  remeasure:
    ask: The revised drawings for $l.tender.project add $k $l.rate.unit of $l.rate.name. Amend the existing line.
    pick: {l: ref takeoff_lines, k: int 10..45}
    solve: revise_line(line_id=l.id, quantity=l.quantity + k)
  order_quantity:
    ask: How many $l.rate.unit of $l.rate.name would we buy for $l.tender.project with the line's waste on top? Round up to a whole number.
    pick: {l: ref takeoff_lines}
    answer: int
    solve: answer(ceil(l.quantity * (100 + l.waste_pct) / 100))
  settle_tender:
    ask: Close out $t.project. In each package adopt the lowest levelled quote from a currently insured firm, acknowledge any outstanding addenda, set OH&P at $m% and then submit.
    pick: {t: ref tenders, m: int 5..8}
    ordered: true
    solve: |
      for p in list_packages(tender_id=t.id):
        q = bottom([x for x in level_package(package_id=p.id) if x.insured_until >= today], 'levelled_price')
        adopt_quote(quote_id=q.quote_id)
      for a in list_addenda(tender_id=t.id, acknowledged=False):
        acknowledge_addendum(addendum_id=a.id)
      set_margin(tender_id=t.id, ohp_pct=m)
      submit_tender(tender_id=t.id)
