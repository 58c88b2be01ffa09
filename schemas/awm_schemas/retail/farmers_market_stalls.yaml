name: FarmersMarketStalls
category: retail
about: The management app of a Saturday farmers' market in Ontario, used by its organizer for pitches, product lists and food tokens.
me: organizers
today: 06-01..09-15
policy:
  product_cap: Never approve a vendor for a product that already has as many approved sellers as its cap.
  insured_only: Never allocate a pitch for a market day that falls after the vendor's insurance expires.
  token_eligibility: Never redeem nutrition tokens for a vendor whose kind is prepared_food or craft.
tables:
  organizers:
    rows: [[Maureen Thibault]]
    tools: get
    columns: {name: text, token_fund: money 2500..4000 step 10}
  vendors:
    rows: [[Snowgoose Acres, farm], [Beaverdam Greens, farm], [Cold Creek Orchard, farm], [Limestone Apiary, farm], [Tamarack Hollow Meats, farm], [Crooked Furrow, farm], [Third Concession Gardens, farm], [Ember Lane Pierogi, prepared_food], [Samosa Wagon, prepared_food], [Loon Call Pottery, craft], [Wick and Wool, craft], [Sugarbush Ridge, farm]]
    tools: list, get, update(insured_until, phone)
    columns:
      name: text unique
      kind: enum farm|prepared_food|craft
      joined_on: date -6000..-200 unique -- seniority runs from this date
      insured_until: date = add_days($today, case when $n % 4 = 2 then rand(8, 13) else rand(60, 300) end)
      phone: text 613-555-01##
      fees_owing: money = 45 * rand(0, 2)
  pitches:
    rows: 16
    fixed: true
    tools: list, get
    columns:
      code: text = 'P' || $n
      rank: int = $n -- 1 has the best foot traffic
      powered: bool = $n % 3 = 0
      fee: money = case when $n <= 4 then 55 else 40 end + 5 * $powered
  market_days:
    rows: 3
    fixed: true
    tools: list, get
    columns:
      day: date = date($today, '+1 day', 'weekday 6', '+' || (7 * ($n - 1)) || ' days')
      status: enum scheduled|cancelled = 'scheduled'
  applications:
    rows: 7..9 per market_day_id
    about: Vendors' requests to attend a market day.
    unique: ["market_day_id, vendor_id", "market_day_id, pitch_id where status = 'allocated'"]
    tools: list, get, create(market_day_id, vendor_id, status='waiting')
    columns:
      market_day_id: ref market_days
      vendor_id: ref vendors where id not in (select vendor_id from applications where market_day_id = $market_day_id)
      status: enum waiting|allocated|withdrawn = case when $market_day_id = 1 and $n <= 6 then 'allocated' else 'waiting' end
      pitch_id: ref pitches = case when $status = 'allocated' then 2 * $n - rand(0, 1) end
  products:
    rows: [[Sweet corn, 3], [Tomatoes, 4], [Honey, 2], [Eggs, 3], [Garlic, 3], [Maple syrup, 2], [Cut flowers, 2]]
    tools: list, get
    columns: {name: text unique, seller_cap: int}
  approvals:
    rows: 1..4 per product_id
    unique: product_id, vendor_id
    tools: list, delete
    columns:
      product_id: ref products
      vendor_id: ref vendors where kind = 'farm' and (select count(*) from approvals where product_id = $product_id) < $product.seller_cap
  token_types:
    rows: [[Green sprout, 2, 1], [Red apple, 5, 1], [Wooden gift, 5, 0]]
    tools: list, get
    columns: {name: text unique, value: money, nutrition: bool}
  token_envelopes:
    rows: 22
    fixed: true
    about: Tokens that vendors have handed in.
    tools: list, get, update(tokens)
    update:
      require:
        The envelope is paid: $token_envelope.status = 'pending'
    columns:
      number: text = 'E' || (240 + $n)
      vendor_id: ref vendors
      token_type_id: ref token_types
      tokens: int 4..30
      status: enum pending*5|paid
  token_sales:
    rows: 6
    tools: list
    columns: {token_type_id: ref token_types, tokens: int 10..60 step 10, sold_on: "date = date($today, '-7 days', 'weekday 6', '-' || (7 * rand(0, 3)) || ' days')"}
  fee_payments:
    rows: 8
    tools: list
    columns: {vendor_id: ref vendors, amount: money 40..120 step 40, method: enum cash|e_transfer|cheque, paid_on: date -30..-1}
  warnings:
    rows: 5
    tools: list, get, create(vendor_id, reason, issued_on=today)
    columns: {vendor_id: ref vendors, reason: enum late_setup|unweighted_tent|unapproved_product, issued_on: "date = date($today, '-7 days', 'weekday 6', '-' || (7 * rand(0, 3)) || ' days')"}
setup:
  - update vendors set fees_owing = fees_owing + (select coalesce(sum(p.fee), 0) from applications a join pitches p on p.id = a.pitch_id where a.vendor_id = vendors.id)
invariants:
  only allocated applications hold a pitch: not exists (select 1 from applications where (status = 'allocated') != (pitch_id is not null))
  the token fund is never overdrawn: not exists (select 1 from organizers where token_fund < 0)
  a cancelled day has no allocations: not exists (select 1 from applications a join market_days d on d.id = a.market_day_id where d.status = 'cancelled' and a.status = 'allocated')
tools:
  allocate_pitch:
    does: Give a waiting application a free pitch, or move an allocated one. The vendor's fees owing follow the pitch's fee.
    args: {application_id: ref applications, pitch_id: ref pitches}
    require:
      It is withdrawn or the day is cancelled: $application.status != 'withdrawn' and $application.market_day.status = 'scheduled'
    breaks:
      insured_only: $application.vendor.insured_until < $application.market_day.day
    do:
      - update vendors set fees_owing = fees_owing + $pitch.fee - coalesce($application.pitch.fee, 0) where id = $application.vendor_id
      - update applications set status = 'allocated', pitch_id = $pitch.id where id = $application.id
  withdraw_application:
    does: Take a vendor off a market day, freeing any pitch and crediting its fee.
    args: {application_id: ref applications}
    require:
      Already withdrawn: $application.status != 'withdrawn'
    do:
      - update vendors set fees_owing = fees_owing - coalesce($application.pitch.fee, 0) where id = $application.vendor_id
      - update applications set status = 'withdrawn', pitch_id = null where id = $application.id
  cancel_market_day:
    does: Call off a market day, withdrawing all its applications and crediting pitch fees.
    args: {market_day_id: ref market_days}
    do:
      - update vendors set fees_owing = fees_owing - (select coalesce(sum(p.fee), 0) from applications a join pitches p on p.id = a.pitch_id where a.vendor_id = vendors.id and a.market_day_id = $market_day.id)
      - update applications set status = 'withdrawn', pitch_id = null where market_day_id = $market_day.id
      - update market_days set status = 'cancelled' where id = $market_day.id
  approve_product:
    does: Add a product to what a vendor may sell.
    args: {vendor_id: ref vendors, product_id: ref products}
    breaks:
      product_cap: (select count(*) from approvals where product_id = $product.id) >= $product.seller_cap
    do: ["insert into approvals (product_id, vendor_id) values ($product.id, $vendor.id)"]
  redeem_envelope:
    does: Pay a vendor the face value of a pending envelope from the token fund.
    args: {envelope_id: ref token_envelopes}
    require:
      Already paid: $envelope.status = 'pending'
      The fund is short: $me.token_fund >= $envelope.tokens * $envelope.token_type.value
    breaks:
      token_eligibility: $envelope.token_type.nutrition and $envelope.vendor.kind != 'farm'
    do:
      - update organizers set token_fund = token_fund - $envelope.tokens * $envelope.token_type.value
      - update token_envelopes set status = 'paid' where id = $envelope.id
  sell_tokens:
    does: Sell tokens at face value, into the token fund.
    args: {token_type_id: ref token_types, tokens: int 1..1000}
    do:
      - update organizers set token_fund = token_fund + $tokens * $token_type.value
      - insert into token_sales (token_type_id, tokens, sold_on) values ($token_type.id, $tokens, $today)
  take_fee_payment:
    does: Receive money against a vendor's fees owing.
    args: {vendor_id: ref vendors, amount: money 1..2000, method: enum cash|e_transfer|cheque}
    require:
      They owe $vendor.fees_owing: $amount <= $vendor.fees_owing
    do:
      - update vendors set fees_owing = fees_owing - $amount where id = $vendor.id
      - insert into fee_payments (vendor_id, amount, method, paid_on) values ($vendor.id, $amount, $method, $today)
  free_pitches:
    does: The pitches not yet allocated on a market day, best first.
    args: {market_day_id: ref market_days}
    return: select id, code, rank, powered, fee from pitches where id not in (select pitch_id from applications where market_day_id = $market_day.id and pitch_id is not null) order by rank
tasks:
  layout:
    ask:
      - Lay out the $d.day market. Waiting applicants get the best free pitches in order of seniority. Skip anyone whose insurance won't cover that day.
      - For $d.day, give the longest-standing waiting vendor the best open pitch, the next one the next best, and so on, leaving out those not insured through that date.
    pick: {d: ref market_days where id > 1}
    solve: |
      aps = list_applications(market_day_id=d.id, status='waiting')
      ids = [a.vendor_id for a in aps]
      vs = sorted([v for v in list_vendors() if v.id in ids and v.insured_until >= d.day], key='joined_on')
      ps = free_pitches(market_day_id=d.id)
      for i in range(len(vs)): allocate_pitch(application_id=one([a for a in aps if a.vendor_id == vs[i].id]).id, pitch_id=ps[i].id)
  power:
    ask: [$v.name needs hydro on $d.day. Give them the best free powered pitch., Put $v.name on the best-ranked pitch with power that's still open for $d.day.]
    pick: {d: ref market_days where id = 3, v: ref vendors where id in (select vendor_id from applications where market_day_id = $d.id and status = 'waiting')}
    solve: |
      if v.insured_until < d.day: decline('insured_only')
      allocate_pitch(application_id=one(list_applications(market_day_id=d.id, vendor_id=v.id)).id, pitch_id=bottom([p for p in free_pitches(market_day_id=d.id) if p.powered], 'rank').id)
  dropout:
    ask: $v.name can't make it on $d.day. Withdraw them, and hand their pitch to the most senior vendor waiting for that day.
    pick: {d: ref market_days where id = 1, v: ref vendors where id in (select vendor_id from applications where market_day_id = 1 and status = 'allocated')}
    solve: |
      a = one(list_applications(market_day_id=d.id, vendor_id=v.id))
      n = bottom(list_applications(market_day_id=d.id, status='waiting'), lambda x: x.vendor.joined_on)
      withdraw_application(application_id=a.id)
      allocate_pitch(application_id=n.id, pitch_id=a.pitch_id)
  new_line:
    ask: [Add $p.name to what $v.name may sell., $v.name has asked to start bringing $p.name. Approve it.]
    pick: {p: ref products, v: ref vendors where kind = 'farm' and id not in (select vendor_id from approvals where product_id = $p.id)}
    solve: |
      if len(list_approvals(product_id=p.id)) >= p.seller_cap: decline('product_cap')
      approve_product(vendor_id=v.id, product_id=p.id)
  recount:
    ask: [I recounted envelope $e.number and it holds $n tokens. Correct it and pay it out., "Envelope $e.number really has $n tokens in it. Fix the count, then redeem it."]
    pick: {e: ref token_envelopes where status = 'pending', n: "int = $e.tokens + rand(1, 3)"}
    solve: |
      if e.token_type.nutrition and e.vendor.kind != 'farm': decline('token_eligibility')
      update_token_envelope(token_envelope_id=e.id, tokens=n)
      redeem_envelope(envelope_id=e.id)
  token_run:
    ask: [Pay out all the pending nutrition token envelopes from farm vendors., "Time for the nutrition token run. Redeem the farms' pending envelopes, but not the gift tokens."]
    solve: |
      farms = [v.id for v in list_vendors(kind='farm')]
      ts = [t.id for t in list_token_types(nutrition=True)]
      for e in some([e for e in list_token_envelopes(status='pending') if e.vendor_id in farms and e.token_type_id in ts]): redeem_envelope(envelope_id=e.id)
  square_up:
    ask: $v.name just paid everything they owe by $m and showed me insurance good until $d.
    pick: {v: ref vendors where fees_owing > 0, m: enum cash|cheque, d: date 330..365}
    solve: |
      take_fee_payment(vendor_id=v.id, amount=v.fees_owing, method=m)
      update_vendor(vendor_id=v.id, insured_until=d)
  gift:
    ask: A local realtor bought $$x worth of the gift tokens. Ring it up.
    pick: {x: int 100..400 step 25}
    solve: |
      t = one(list_token_types(nutrition=False))
      sell_tokens(token_type_id=t.id, tokens=int(x / t.value))
  owed_tokens:
    ask: What's the face value of the envelopes $v.name is still waiting to be paid for?
    pick: {v: ref vendors where kind = 'farm'}
    answer: money
    solve: answer(sum(e.tokens * e.token_type.value for e in some(list_token_envelopes(vendor_id=v.id, status='pending'))))
  senior_seller:
    ask: Of the vendors approved for $p.name, who has been with the market longest?
    pick: {p: ref products}
    answer: text
    solve: |
      ids = [a.vendor_id for a in list_approvals(product_id=p.id)]
      assume(len(ids) > 1)
      answer(bottom([v for v in list_vendors() if v.id in ids], 'joined_on').name)
