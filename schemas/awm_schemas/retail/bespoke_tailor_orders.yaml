name: BespokeTailorOrders
category: retail
about: The customer portal of Wing Lok Shears, a bespoke tailor in Tsim Sha Tsui, Hong Kong, where a customer keeps measurements, orders garments cut from the bolt and books fittings. Prices are in HKD.
me: customers
today: 09-15..12-05
policy:
  stale_measurements: Never order a garment on a measurement profile taken more than 365 days ago.
  skip_baste: Never release a suit, jacket or overcoat for finishing unless a basted fitting for it has been attended.
tables:
  customers:
    rows: [[Adrian Kwok], [Rohan Melwani], [Winston Szeto]]
    owner: id
    tools: get, update(phone)
    columns:
      name: text unique
      phone: "text 9### ####"
  cutters:
    rows: [[Master Yau, Shanghainese], [Master Tsang, English drape], [Master Fung, Soft Neapolitan]]
    tools: list
    columns: {name: text unique, house_style: text}
  mills:
    rows: [[Holmroyd & Sykes, England], [Lanificio Valdorba, Italy], [Ballinree Weavers, Ireland], [Tessitura Orsenna, Italy]]
    tools: list
    columns: {name: text unique, country: text}
  cloths:
    rows: [[navy hopsack, 1, suiting, 310, 880], [charcoal flannel, 1, suiting, 370, 1040], [grey sharkskin, 2, suiting, 260, 1180], [midnight mohair, 2, suiting, 240, 1360], [tobacco linen, 3, suiting, 340, 620], [olive high-twist, 1, suiting, 280, 940], [brown herringbone, 3, suiting, 420, 760], [white poplin, 4, shirting, 110, 220], [sky oxford, 4, shirting, 150, 190], [pink end-on-end, 4, shirting, 105, 260], [ecru linen, 3, shirting, 135, 240]]
    tools: list, get
    columns:
      name: text unique
      mill_id: ref mills
      kind: enum suiting|shirting
      grams: int -- weight per metre
      price_per_metre: money
      metres_left: real 6.0..24.0
  styles:
    rows: [[two-piece suit, suiting, 3.5, 7800, true], [jacket, suiting, 2.0, 5400, true], [pair of trousers, suiting, 1.5, 1900, false], [waistcoat, suiting, 1.0, 1600, false], [overcoat, suiting, 3.0, 8200, true], [shirt, shirting, 2.0, 650, false]]
    tools: list, get
    columns: {name: text unique, cloth_kind: enum suiting|shirting, metres: real, making_charge: money, canvassed: bool}
  profiles:
    rows: 3 per customer_id
    owner: customer_id
    unique: customer_id, label
    tools: list, get, update(label)
    columns:
      customer_id: ref customers
      label: text Office|Weekend|Slim|Travel|Formal
      chest_cm: int 98..104
      waist_cm: int = $chest_cm - rand(11, 16)
      sleeve_cm: int 61..63
      taken_on: date = add_days($today, -(case when $n = 1 then rand(400, 800) else rand(70, 300) end))
  garments:
    rows: 10..12 per customer_id
    owner: customer_id
    tools: list, get
    columns:
      customer_id: ref customers
      ticket: text = 'T' || (7300 + $id)
      style_id: ref styles
      cloth_id: ref cloths where kind = $style.cloth_kind
      profile_id: ref profiles where customer_id = $customer_id and taken_on > add_days($today, -365)
      metres: real = $style.metres
      price: money = $style.making_charge + $metres * $cloth.price_per_metre
      paid: money = $price / 2.0
      stage: enum ordered*2|basted*3|finishing|ready*3|shipped*0|cancelled*0
      ordered_on: date = add_days($today, -(case $stage when 'ordered' then rand(1, 5) when 'basted' then rand(14, 24) else rand(35, 60) end))
      monogram: text
  slots:
    rows: 24
    fixed: true
    unique: cutter_id, starts_at
    tools: list, get
    columns:
      cutter_id: ref cutters
      starts_at: datetime = date($today, 'weekday 1', '+' || (7 * rand(0, 2) + rand(1, 5)) || ' days') || ' ' || rand(10, 18) || ':30:00'
      taken: bool 20%
  fittings:
    rows: 0..1 per garment_id
    owner: garment_id
    tools: list
    columns:
      garment_id: ref garments where stage != 'ordered'
      cutter_id: ref cutters
      starts_at: datetime = date($garment.ordered_on, '+7 days', 'weekday ' || rand(1, 6)) || ' ' || rand(10, 18) || ':30:00'
      kind: enum basted|forward = 'basted'
      status: enum attended|booked*0|cancelled*0
  alterations:
    rows: 0..1 per garment_id
    owner: garment_id
    tools: list, create(garment_id, area, change_mm), delete
    create:
      require:
        Alterations are chalked only on a basted garment: $garment.stage = 'basted'
    delete:
      require:
        That alteration has been sewn: $alteration.garment.stage = 'basted'
    columns:
      garment_id: ref garments where stage != 'ordered'
      area: enum waist|length
      change_mm: int -20..-5 step 5 -- negative takes in or shortens
  payments:
    rows: 1 per garment_id
    owner: garment_id
    tools: list
    columns:
      garment_id: ref garments
      kind: enum deposit|balance*0|refund*0
      amount: money = $garment.paid
      paid_on: date = $garment.ordered_on
  addresses:
    rows: 2 per customer_id
    owner: customer_id
    singular: address
    unique: customer_id, label
    tools: list, create(label, line), update(line)
    columns:
      customer_id: ref customers
      label: text = case $n when 1 then 'home' else 'office' end
      line: "text 1#/F, 2# Robinson Road, Mid-Levels|2#/F, 1# Hoi Bun Road, Kwun Tong|1#/F, 3# Gloucester Road, Wan Chai"
  shipments:
    rows: 0
    owner: garment_id
    tools: list
    columns:
      garment_id: ref garments
      address_id: ref addresses
      sent_on: date
  swatch_requests:
    rows: 1..2 per customer_id
    owner: customer_id
    unique: customer_id, cloth_id
    tools: list, create(cloth_id, address_id), delete
    columns:
      customer_id: ref customers
      cloth_id: ref cloths
      address_id: ref addresses where customer_id = $customer_id
invariants:
  no bolt is overcut: not exists (select 1 from cloths where metres_left < 0)
  nothing is overpaid: not exists (select 1 from garments where paid > price)
  shipped garments are paid for: not exists (select 1 from garments where stage = 'shipped' and paid < price)
tools:
  order_garment:
    does: Order a garment. The style's metres, plus any extra, come off the bolt. The price is the making charge plus the cloth, and half is charged now as a deposit.
    args: {style_id: ref styles, cloth_id: ref cloths, profile_id: ref profiles, extra_metres: real 0..2 optional -- spare cloth for later repairs}
    let:
      length: $style.metres + coalesce($extra_metres, 0)
      total: round($style.making_charge + $length * $cloth.price_per_metre, 2)
    require:
      That style is made in $style.cloth_kind cloth: $cloth.kind = $style.cloth_kind
      Too little is left on the bolt: $cloth.metres_left >= $length
    breaks:
      stale_measurements: days($profile.taken_on, $today) > 365
    do:
      - update cloths set metres_left = round(metres_left - $length, 2) where id = $cloth.id
      - insert into garments (customer_id, ticket, style_id, cloth_id, profile_id, metres, price, paid, stage, ordered_on) values ($me.id, 'T' || (7301 + (select max(id) from garments)), $style.id, $cloth.id, $profile.id, $length, $total, $total / 2.0, 'ordered', $today)
      - insert into payments (garment_id, kind, amount, paid_on) values ($new, 'deposit', $total / 2.0, $today)
    return: select * from garments where id = (select max(id) from garments)
  cancel_garment:
    does: Cancel a garment still at the ordered stage. Its cloth returns to the bolt and what was paid is refunded.
    args: {garment_id: ref garments}
    require:
      $garment.ticket is past cancelling: $garment.stage = 'ordered'
    do:
      - update cloths set metres_left = round(metres_left + $garment.metres, 2) where id = $garment.cloth_id
      - insert into payments (garment_id, kind, amount, paid_on) values ($garment.id, 'refund', $garment.paid, $today)
      - update garments set stage = 'cancelled', paid = 0 where id = $garment.id
  record_measurements:
    does: Replace a profile's measurements and date it today.
    args: {profile_id: ref profiles, chest_cm: int 70..160, waist_cm: int 55..160, sleeve_cm: int 50..80}
    do:
      - update profiles set chest_cm = $chest_cm, waist_cm = $waist_cm, sleeve_cm = $sleeve_cm, taken_on = $today where id = $profile.id
  book_fitting:
    does: Take a free slot to try on one garment that is at the basted stage (a basted fitting) or in finishing (a forward fitting).
    args: {garment_id: ref garments, slot_id: ref slots}
    require:
      $garment.ticket is not at a fitting stage: $garment.stage in ('basted', 'finishing')
      That slot is taken: not $slot.taken
      It has a fitting booked already: not exists (select 1 from fittings where garment_id = $garment.id and status = 'booked')
    do:
      - update slots set taken = 1 where id = $slot.id
      - insert into fittings (garment_id, cutter_id, starts_at, kind, status) values ($garment.id, $slot.cutter_id, $slot.starts_at, case $garment.stage when 'basted' then 'basted' else 'forward' end, 'booked')
  cancel_fitting:
    does: Cancel a booked fitting and free its slot.
    args: {fitting_id: ref fittings}
    require:
      That fitting is not booked: $fitting.status = 'booked'
    do:
      - update slots set taken = 0 where cutter_id = $fitting.cutter_id and starts_at = $fitting.starts_at
      - update fittings set status = 'cancelled' where id = $fitting.id
  release_for_finishing:
    does: Tell the workroom to make up a basted garment with the alterations chalked so far.
    args: {garment_id: ref garments}
    require:
      $garment.ticket is not basted: $garment.stage = 'basted'
    breaks:
      skip_baste: $garment.style.canvassed and not exists (select 1 from fittings where garment_id = $garment.id and kind = 'basted' and status = 'attended')
    do:
      - update garments set stage = 'finishing' where id = $garment.id
  add_monogram:
    does: Have initials embroidered, free, on a garment that is ordered, basted or in finishing.
    args: {garment_id: ref garments, initials: text}
    require:
      It is too late for a monogram: $garment.stage in ('ordered', 'basted', 'finishing')
    do:
      - update garments set monogram = $initials where id = $garment.id
  pay_balance:
    does: Charge the rest of a garment's price to the card on file.
    args: {garment_id: ref garments}
    require:
      Nothing is owed on $garment.ticket: $garment.stage != 'cancelled' and $garment.paid < $garment.price
    do:
      - insert into payments (garment_id, kind, amount, paid_on) values ($garment.id, 'balance', $garment.price - $garment.paid, $today)
      - update garments set paid = price where id = $garment.id
  send_garment:
    does: Courier a ready, fully paid garment to an address.
    args: {garment_id: ref garments, address_id: ref addresses}
    require:
      $garment.ticket is not ready: $garment.stage = 'ready'
      The balance is unpaid: $garment.paid = $garment.price
    do:
      - update garments set stage = 'shipped' where id = $garment.id
      - insert into shipments (garment_id, address_id, sent_on) values ($garment.id, $address.id, $today)
tasks:
  commission:
    ask:
      - I'd like a $s.name in the $c.name, cut to my $p.label measurements.
      - Using my $p.label profile, start a $s.name for me in the $c.name, please.
    pick: {s: ref styles where id != 5, c: ref cloths where kind = $s.cloth_kind, p: ref profiles}
    solve: |
      if days(p.taken_on, today) > 365: decline('stale_measurements')
      order_garment(style_id=s.id, cloth_id=c.id, profile_id=p.id)
  finish:
    ask:
      - Take the waist in by another $mm mm on $g.ticket and then have the workroom finish it.
      - For ticket $g.ticket, chalk a new alteration, waist in $mm mm, and release it for finishing.
    pick: {g: ref garments where stage = 'basted', mm: int 5..20 step 5}
    solve: |
      if g.style.canvassed and not list_fittings(garment_id=g.id, kind='basted', status='attended'): decline('skip_baste')
      create_alteration(garment_id=g.id, area='waist', change_mm=-mm)
      release_for_finishing(garment_id=g.id)
  deliver_ready:
    ask:
      - Settle up on everything of mine that's ready and courier it all to my $a.label address.
      - I can't get over to the shop. Pay what's owing on each ready garment and send them to my $a.label address.
    pick: {a: ref addresses}
    solve: |
      gs = list_garments(stage='ready')
      assume(len(gs) >= 3)
      for g in gs:
        if g.paid < g.price: pay_balance(garment_id=g.id)
        send_garment(garment_id=g.id, address_id=a.id)
  monograms:
    ask: Put the initials "$m" on all my garments that can still take a monogram.
    pick: {m: text ^.^.^.}
    solve: |
      gs = [g for g in list_garments() if g.stage in ['ordered', 'basted', 'finishing']]
      assume(len(gs) >= 6)
      for g in gs: add_monogram(garment_id=g.id, initials=m)
  earliest_fitting:
    ask:
      - Book the basted fitting for $g.ticket in the first free slot $c.name has.
      - I want $c.name to see me in $g.ticket as soon as he is free. Book it.
    pick: {g: ref garments where stage = 'basted', c: ref cutters}
    solve: book_fitting(garment_id=g.id, slot_id=bottom(list_slots(cutter_id=c.id, taken=False), 'starts_at').id)
  switch_cloth:
    ask: I've changed my mind about $g.ticket. Cancel it and order the same style on the same profile in the $c.name, with no extra cloth.
    pick: {g: ref garments where stage = 'ordered', c: ref cloths where kind = $g.style.cloth_kind and id != $g.cloth_id}
    solve: |
      cancel_garment(garment_id=g.id)
      order_garment(style_id=g.style_id, cloth_id=c.id, profile_id=g.profile_id)
  remeasure:
    ask: Measured myself today, and my waist is $w cm, with chest and sleeve as before. Update my $p.label profile, then order trousers on it in the lightest suiting from $m.name.
    pick: {p: ref profiles, w: "int = $p.waist_cm + rand(2, 5)", m: ref mills where id < 4}
    ordered: true
    solve: |
      record_measurements(profile_id=p.id, chest_cm=p.chest_cm, waist_cm=w, sleeve_cm=p.sleeve_cm)
      c = bottom(list_cloths(mill_id=m.id, kind='suiting'), 'grams')
      order_garment(style_id=one(list_styles(search='trousers')).id, cloth_id=c.id, profile_id=p.id)
  swatches:
    ask: Post swatches of every suiting lighter than $g grams to my $a.label address, apart from those I've asked for before.
    pick: {g: int 300..400 step 50, a: ref addresses}
    solve: |
      had = [r.cloth_id for r in list_swatch_requests()]
      for c in some([c for c in list_cloths(kind='suiting') if c.grams < g and c.id not in had]):
        create_swatch_request(cloth_id=c.id, address_id=a.id)
  quote:
    ask: What would the deposit be on a $s.name in the $c.name, with one extra metre kept for repairs?
    pick: {s: ref styles where id < 5, c: ref cloths where kind = 'suiting'}
    answer: money
    solve: answer((s.making_charge + (s.metres + 1) * c.price_per_metre) / 2)
  owing:
    ask: How much is left to pay on my garments cut to the $p.label profile? Leave out anything cancelled.
    pick: {p: ref profiles}
    answer: money
    solve: answer(sum(g.price - g.paid for g in some(list_garments(profile_id=p.id)) if g.stage != 'cancelled'))
