name: IndustrialQuoteBuilder
category: sales
about: The quoting tool of Vorhallen Pump Works in Ohio, where a sales engineer configures pump, motor and seal assemblies, prices them with volume breaks and gets thin margins approved.
me: engineers
today: 01-15..11-30
policy:
  margin_floor: Never issue a quote whose margin is below 25% unless it has an approved margin request.
  seal_service: Never put a seal on a line if it is not rated for the opportunity's fluid.
  credit_hold: Never convert a quote to an order for a customer on credit hold.
tables:
  engineers:
    rows: 3
    tools: list, get
    columns:
      name: text {name} unique
  approvers:
    rows: [[Dolores Kuhn, regional manager, 20], [Warren Achebe, sales director, 12], [Ingrid Stoltz, general manager, 0]]
    tools: list
    columns: {name: text unique, title: text, lowest_margin: int -- the thinnest margin in percent that they may approve}
  payment_terms:
    rows: [[Net 30], [Net 60], [Half with order]]
    tools: list
    columns: {name: text unique}
  customers:
    rows: [[Maumee Fiber Mills], [Tuscora Water District], [Brightkettle Foods], [Halvern Chemical], [Scioto Aggregate], [Pendry Plating]]
    tools: list, get, update(payment_term_id)
    columns:
      name: text unique
      payment_term_id: ref payment_terms
      credit_hold: bool 33%
  contacts:
    rows: 2 per customer_id
    tools: list, get, create(customer_id, name, role), update(name, role)
    columns:
      customer_id: ref customers
      name: text {name} unique
      role: enum buyer|plant_engineer = case $n when 1 then 'buyer' else 'plant_engineer' end
  fluids:
    rows: [[water], [slurry], [dilute acid], [hot oil]]
    tools: list, get
    columns: {name: text unique}
  pumps:
    rows: [[VX-100, 120, 90, 5, 2900], [VX-150, 250, 120, 15, 4300], [VX-200, 450, 140, 25, 6200], [VX-300, 800, 160, 50, 9400], [VH-120, 150, 320, 25, 7100], [VH-220, 400, 380, 60, 12600]]
    tools: list, get
    columns:
      model: text unique
      max_gpm: int
      max_head_ft: int
      required_hp: int
      list_price: money
      cost: money = $list_price * rand(54, 62) / 100.0
  motors:
    rows: [[TEFC-10, 10, 980], [TEFC-15, 15, 1400], [TEFC-30, 30, 2500], [TEFC-50, 50, 3900], [TEFC-75, 75, 5600]]
    tools: list, get
    columns:
      model: text unique
      hp: int
      list_price: money
      cost: money = $list_price * 0.7
  seals:
    rows: [[gland packing, 120], [single mechanical seal, 460], [hard-face cartridge seal, 980], [double barrier seal, 1900]]
    tools: list, get
    columns:
      name: text unique
      list_price: money
      cost: money = $list_price * 0.5
  seal_ratings:
    rows: [[1, 1], [1, 2], [2, 1], [2, 4], [3, 1], [3, 2], [3, 3], [4, 1], [4, 2], [4, 3], [4, 4]]
    tools: list
    columns: {seal_id: ref seals, fluid_id: ref fluids}
  volume_breaks:
    rows: [[1, 0], [3, 4], [6, 8], [12, 12]]
    tools: list
    columns: {from_quantity: int, percent_off: int}
  opportunities:
    rows: 20
    fixed: true
    tools: list, get, update(close_on)
    columns:
      customer_id: ref customers
      project: text = $customer.name || ' RFQ ' || (140 + 7 * $n)
      fluid_id: ref fluids
      close_on: date 10..120
  quotes:
    rows: 20
    fixed: true
    tools: list, get, update(engineer_id)
    columns:
      number: text = 'Q-' || (5200 + $n)
      opportunity_id: ref opportunities = $n
      customer_id: ref customers = $opportunity.customer_id
      engineer_id: ref engineers = case when $n % 5 = 0 then rand(2, 3) else 1 end
      status: enum draft|issued|won|lost = case when $n <= 11 then 'issued' else 'draft' end
      discount: int = case when $status = 'issued' then rand(0, 5) else 3 * rand(1, 8) end -- percent off after volume breaks
      valid_until: date 1..20 if $status = 'issued'
      contact_id: ref contacts where customer_id = $customer_id if $status = 'issued'
      lost_reason: enum price|lead_time|project_canceled = null
  quote_lines:
    rows: 1..2 per quote_id
    unique: quote_id, pump_id
    tools: list, get, delete
    delete:
      require:
        Only a draft with no margin request can change: $quote_line.quote.status = 'draft' and not exists (select 1 from margin_requests where quote_id = $quote_line.quote_id)
    columns:
      quote_id: ref quotes
      pump_id: ref pumps
      motor_id: ref motors = (select min(id) from motors where hp >= $pump.required_hp)
      seal_id: ref seals where id in (select seal_id from seal_ratings where fluid_id = $quote.opportunity.fluid_id)
      quantity: int 1..7
  margin_requests:
    rows: 1 per quote_id
    unique: quote_id
    tools: list, delete
    columns:
      quote_id: ref quotes where status = 'draft' and discount >= 18 and id % 3 = 0
      approver_id: ref approvers = 3
      reason: enum competitor_price|strategic_account|repeat_order
      status: enum approved*2|pending
  orders:
    rows: 0
    tools: list, get
    columns:
      quote_id: ref quotes
      purchase_order: text
      booked_on: date
  follow_ups:
    rows: 3
    owner: engineer_id
    tools: list, create(quote_id, due_on), update(due_on), delete
    columns:
      engineer_id: ref engineers
      quote_id: ref quotes where status = 'issued' and engineer_id = $engineer_id
      due_on: date 1..10
  competitor_bids:
    rows: 5
    tools: list, create(opportunity_id, competitor, lead_weeks)
    columns:
      opportunity_id: ref opportunities
      competitor: text Drummond Hydraulic|Aquilon Flow|Keel & Rotor
      lead_weeks: int 6..20
views:
  priced: select l.quote_id, l.quantity * (p.list_price + m.list_price + s.list_price) * (100 - (select max(percent_off) from volume_breaks where from_quantity <= l.quantity)) / 100.0 as net, l.quantity * (p.cost + m.cost + s.cost) as cost from quote_lines l join pumps p on p.id = l.pump_id join motors m on m.id = l.motor_id join seals s on s.id = l.seal_id
  totals: select q.id as quote_id, q.number, q.status, q.discount, round(sum(net) * (100 - q.discount) / 100.0, 2) as total, round(sum(cost), 2) as cost, round(100 - 10000.0 * sum(cost) / (sum(net) * (100 - q.discount)), 2) as margin from quotes q join priced on priced.quote_id = q.id group by q.id
invariants:
  every motor can drive its pump: not exists (select 1 from quote_lines l join pumps p on p.id = l.pump_id join motors m on m.id = l.motor_id where m.hp < p.required_hp)
  issued quotes have lines and an expiry: not exists (select 1 from quotes where status = 'issued' and (valid_until is null or id not in (select quote_id from quote_lines)))
  won quotes have one order: not exists (select 1 from quotes q where (status = 'won') != (select count(*) from orders where quote_id = q.id))
tools:
  price_quotes:
    does: Each quote's total, cost and margin percent. A line is the list prices of pump, motor and seal times quantity, less its volume break; the quote's discount then comes off.
    return: select * from totals
  start_quote:
    does: Open an empty draft of your own on an opportunity.
    args: {opportunity_id: ref opportunities}
    do:
      - insert into quotes (number, opportunity_id, customer_id, engineer_id, status, discount) values ('Q-' || (5201 + (select max(id) from quotes)), $opportunity.id, $opportunity.customer_id, $me.id, 'draft', 0)
  add_assembly:
    does: Add a pump, motor and seal to a draft, one line for each pump model. The motor needs at least the pump's required horsepower.
    args: {quote_id: ref quotes, pump_id: ref pumps, motor_id: ref motors, seal_id: ref seals, quantity: int 1..100}
    require:
      Only a draft with no margin request can change: $quote.status = 'draft' and not exists (select 1 from margin_requests where quote_id = $quote.id)
      That motor is too small: $motor.hp >= $pump.required_hp
    breaks:
      seal_service: not exists (select 1 from seal_ratings where seal_id = $seal.id and fluid_id = $quote.opportunity.fluid_id)
    do:
      - insert into quote_lines (quote_id, pump_id, motor_id, seal_id, quantity) values ($quote.id, $pump.id, $motor.id, $seal.id, $quantity)
  change_seal:
    does: Swap the seal on a draft's line.
    args: {quote_line_id: ref quote_lines, seal_id: ref seals}
    require:
      Only a draft with no margin request can change: $quote_line.quote.status = 'draft' and not exists (select 1 from margin_requests where quote_id = $quote_line.quote_id)
    breaks:
      seal_service: not exists (select 1 from seal_ratings where seal_id = $seal.id and fluid_id = $quote_line.quote.opportunity.fluid_id)
    do:
      - update quote_lines set seal_id = $seal.id where id = $quote_line.id
  change_quantity:
    does: Change the quantity on a draft's line.
    args: {quote_line_id: ref quote_lines, quantity: int 1..100}
    require:
      Only a draft with no margin request can change: $quote_line.quote.status = 'draft' and not exists (select 1 from margin_requests where quote_id = $quote_line.quote_id)
    do:
      - update quote_lines set quantity = $quantity where id = $quote_line.id
  set_discount:
    does: Set a draft's discount percent.
    args: {quote_id: ref quotes, discount: int 0..35}
    require:
      Only a draft with no margin request can change: $quote.status = 'draft' and not exists (select 1 from margin_requests where quote_id = $quote.id)
    do:
      - update quotes set discount = $discount where id = $quote.id
  request_margin_approval:
    does: Send a draft to an approver whose limit covers its margin. The draft is frozen while the request exists.
    args: {quote_id: ref quotes, approver_id: ref approvers, reason: enum competitor_price|strategic_account|repeat_order}
    require:
      That is not a draft: $quote.status = 'draft'
      The margin is beyond that approver's limit: (select margin from totals where quote_id = $quote.id) >= $approver.lowest_margin
    do:
      - insert into margin_requests (quote_id, approver_id, reason, status) values ($quote.id, $approver.id, $reason, 'pending')
  issue_quote:
    does: Send a draft to one of its customer's contacts, valid for 30 days.
    args: {quote_id: ref quotes, contact_id: ref contacts}
    require:
      Only a draft with lines can be issued: $quote.status = 'draft' and exists (select 1 from quote_lines where quote_id = $quote.id)
      That contact works elsewhere: $contact.customer_id = $quote.customer_id
    breaks:
      margin_floor: (select margin from totals where quote_id = $quote.id) < 25 and not exists (select 1 from margin_requests where quote_id = $quote.id and status = 'approved')
    do:
      - update quotes set status = 'issued', contact_id = $contact.id, valid_until = add_days($today, 30) where id = $quote.id
  extend_validity:
    does: Hold an issued quote's prices for more days.
    args: {quote_id: ref quotes, extra_days: int 1..60}
    require:
      $quote.number is not issued: $quote.status = 'issued'
    do:
      - update quotes set valid_until = add_days(valid_until, $extra_days) where id = $quote.id
  convert_to_order:
    does: Book an issued quote against the customer's purchase order.
    args: {quote_id: ref quotes, purchase_order: text}
    require:
      $quote.number is not issued: $quote.status = 'issued'
    breaks:
      credit_hold: $quote.customer.credit_hold
    do:
      - update quotes set status = 'won' where id = $quote.id
      - insert into orders (quote_id, purchase_order, booked_on) values ($quote.id, $purchase_order, $today)
  mark_lost:
    does: Close a draft or issued quote as lost.
    args: {quote_id: ref quotes, reason: enum price|lead_time|project_canceled}
    require:
      $quote.number is closed: $quote.status in ('draft', 'issued')
    do:
      - update quotes set status = 'lost', lost_reason = $reason where id = $quote.id
tasks:
  configure:
    ask: Start a new quote on $o.project for $q pumps doing $gpm gpm at $head ft. Use the cheapest pump that meets the duty, the smallest motor that drives it and the cheapest seal rated for the fluid.
    pick: {o: ref opportunities, q: int 2..12, gpm: int 110..390 step 40, head: int 75..315 step 40}
    solve: |
      p = bottom([p for p in list_pumps() if p.max_gpm >= gpm and p.max_head_ft >= head], 'list_price')
      m = bottom([m for m in list_motors() if m.hp >= p.required_hp], 'hp')
      ok = [r.seal_id for r in list_seal_ratings(fluid_id=o.fluid_id)]
      s = bottom([s for s in list_seals() if s.id in ok], 'list_price')
      x = start_quote(opportunity_id=o.id)
      add_assembly(quote_id=x.id, pump_id=p.id, motor_id=m.id, seal_id=s.id, quantity=q)
  issue:
    ask:
      - Send $q.number to the customer's buyer.
      - $q.number is ready to go. Issue it to their buyer.
    pick: {q: ref quotes where status = 'draft'}
    solve: |
      if one([t for t in price_quotes() if t.number == q.number]).margin < 25 and not list_margin_requests(quote_id=q.id, status='approved'): decline('margin_floor')
      issue_quote(quote_id=q.id, contact_id=one(list_contacts(customer_id=q.customer_id, role='buyer')).id)
  sharpen:
    ask: We have a competitor's price to beat on $q.number, so set the discount to $d%. If the margin is still 25% or better, issue it to their buyer. If not, ask the most junior approver who can sign it off.
    pick: {q: ref quotes where status = 'draft' and id not in (select quote_id from margin_requests), d: int = $q.discount + 4}
    solve: |
      set_discount(quote_id=q.id, discount=d)
      t = one([t for t in price_quotes() if t.number == q.number])
      if t.margin >= 25:
        issue_quote(quote_id=t.quote_id, contact_id=one(list_contacts(customer_id=q.customer_id, role='buyer')).id)
      else:
        request_margin_approval(quote_id=t.quote_id, approver_id=top([a for a in list_approvers() if a.lowest_margin <= t.margin], 'lowest_margin').id, reason='competitor_price')
  reseal:
    ask: The customer wants the $s.name on every line of $q.number. Change it over.
    pick: {q: ref quotes where status = 'draft' and id not in (select quote_id from margin_requests), s: ref seals where id < 4}
    solve: |
      if not list_seal_ratings(seal_id=s.id, fluid_id=q.opportunity.fluid_id): decline('seal_service')
      for l in some([l for l in list_quote_lines(quote_id=q.id) if l.seal_id != s.id]): change_seal(quote_line_id=l.id, seal_id=s.id)
  book:
    ask: Purchase order "$po" just came in for $q.number. Book it.
    pick: {q: ref quotes where status = 'issued', po: "text 4500######"}
    solve: |
      if q.customer.credit_hold: decline('credit_hold')
      convert_to_order(quote_id=q.id, purchase_order=po)
  hold_prices:
    ask:
      - The price increase is delayed. Give all my own issued quotes another $k days of validity.
      - Extend each issued quote that belongs to me by $k days.
    pick: {k: int 10..30 step 5}
    solve: |
      for q in some(list_quotes(engineer_id=me.id, status='issued')): extend_validity(quote_id=q.id, extra_days=k)
  hand_over:
    ask: I'm out for surgery next month. Hand all my draft quotes to $e.name.
    pick: {e: ref engineers where id != $me.id}
    solve: |
      for q in some(list_quotes(engineer_id=me.id, status='draft')): update_quote(quote_id=q.id, engineer_id=e.id)
  next_break:
    ask: On $q.number, raise the $p.model quantity just enough to reach the next volume break.
    pick: {q: ref quotes where status = 'draft' and id not in (select quote_id from margin_requests), p: ref pumps where id in (select pump_id from quote_lines where quote_id = $q.id)}
    solve: |
      l = one(list_quote_lines(quote_id=q.id, pump_id=p.id))
      change_quantity(quote_line_id=l.id, quantity=min([b.from_quantity for b in list_volume_breaks() if b.from_quantity > l.quantity]))
  frozen_budget:
    ask: $c.name has canceled all its capital projects. Close out every draft or issued quote to them as lost, whoever owns it.
    pick: {c: ref customers}
    solve: |
      for q in some([q for q in list_quotes(customer_id=c.id) if q.status in ['draft', 'issued']]): mark_lost(quote_id=q.id, reason='project_canceled')
  exposure:
    ask: What's the total of all our issued quotes to $c.name?
    pick: {c: ref customers}
    answer: money
    solve: |
      ids = [q.id for q in some(list_quotes(customer_id=c.id, status='issued'))]
      answer(sum(t.total for t in price_quotes() if t.quote_id in ids))
  thinnest:
    ask: Which draft, anyone's, has the thinnest margin? Give the quote number.
    answer: text
    solve: answer(bottom([t for t in price_quotes() if t.status == 'draft'], 'margin').number)
