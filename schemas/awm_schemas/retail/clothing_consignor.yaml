format: 1
name: ClothingConsignor
category: retail
about: The consignor portal of Second Hem, a US consignment boutique, used by a private seller.
me: consignors
today: 09-05..11-20
policy:
  held_items: Never reclaim or donate a garment that a shopper has on hold.
  in_season: Submit only fall, winter or all-season garments at this time of year.
  authentication: Never submit a garment from a luxury label without proof of purchase.
tables:
  consignors:
    rows: 3
    owner: id
    tools: get, update(phone, at_expiry)
    columns:
      name: text {name} unique
      phone: "text (503) 555-01##"
      at_expiry: enum return_to_me|donate
      store_credit: money 20..90
  labels:
    rows: [[Maison Orvelle, luxury, 60], [Castellane Roux, luxury, 60], [Juniper & Vale, contemporary, 50], [Tove Lindqvist, contemporary, 50], [Harbor Thread, everyday, 40], [Pennywhistle, everyday, 40]]
    tools: list, get
    columns:
      name: text unique
      tier: enum luxury|contemporary|everyday
      seller_percent: int
  markdown_steps:
    rows: [[0, 0], [30, 20], [60, 50]]
    tools: list
    about: Automatic markdowns by days on the floor. A consignment term is 90 days.
    columns: {from_day: int, percent_off: int}
  charities:
    rows: [[Wardrobe Forward], [Alder Street Shelter], [Warm Hands Coat Bank]]
    tools: list
    columns: {name: text unique}
  garments:
    rows: 26..28 per consignor_id
    owner: consignor_id
    tools: list, get
    unique: consignor_id, description
    columns:
      consignor_id: ref consignors
      tag: text = 'T' || (5100 + $id)
      description: text Camel wool coat|Navy wool coat|Ivory silk blouse|Black silk blouse|Green wrap dress|Floral wrap dress|Plaid blazer|Gray blazer|Oatmeal cardigan|Rust cardigan|Pleated midi skirt|Suede skirt|Denim jacket|Leather jacket|Quilted vest|Black jumpsuit|Striped sweater|Cable sweater|Sequin top|Satin slip dress|Wool pants|Cropped jeans|Down parka|Rain shell|Knit dress|Mohair pullover|Flannel shirt|Tuxedo pants|Lace top|Shearling coat
      label_id: ref labels
      list_price: money = case $label.tier when 'luxury' then rand(16, 42) * 10 when 'contemporary' then rand(6, 14) * 10 else rand(2, 5) * 10 end
      floored_on: date -88..-22
      ends_on: date = add_days($floored_on, 90)
      status: enum on_floor*6|sold*4|reclaimed*0|donated*0
      on_hold: bool = $status = 'on_floor' and rand(1, 5) = 1
      extended: bool 0%
      charity_id: ref charities if 0
  sales:
    rows: 1 per garment_id
    owner: garment_id
    tools: list, get
    columns:
      garment_id: ref garments where status = 'sold'
      sold_on: date = add_days($garment.floored_on, rand(1, days($garment.floored_on, $today) - 1))
      price: money = $garment.list_price * (100 - (select max(percent_off) from markdown_steps where from_day <= days($garment.floored_on, $sold_on))) / 100.0
      earnings: money = $price * $garment.label.seller_percent / 100.0
      paid_as: enum unpaid|check|store_credit = iif(days($sold_on, $today) > 70, 'check', 'unpaid')
  offers:
    rows: 1 per garment_id
    owner: garment_id
    tools: list, get
    about: Shoppers' offers below the current price.
    columns:
      garment_id: ref garments where status = 'on_floor' and not on_hold and id % 3 != 0
      amount: money = round($garment.list_price * (100 - (select max(percent_off) from markdown_steps where from_day <= days($garment.floored_on, $today))) * rand(60, 92) / 10000.0)
      status: enum open|accepted*0|declined*0
  slots:
    rows: 12
    fixed: true
    unique: starts_at
    tools: list
    columns:
      starts_at: datetime = datetime($today, '+1 day', 'weekday 2', '+' || (7 * rand(0, 1) + rand(0, 4)) || ' days', '+' || rand(10, 17) || ' hours')
      places: int 0..2
  visits:
    rows: 1 per consignor_id
    owner: consignor_id
    unique: consignor_id, slot_id
    tools: list, get
    columns:
      consignor_id: ref consignors
      slot_id: ref slots
      purpose: enum drop_off|pickup*0
  submissions:
    rows: 2..3 per visit_id
    owner: visit_id
    tools: list, update(has_receipt), delete
    unique: visit_id, description
    columns:
      visit_id: ref visits
      description: text Camel trench|Cashmere turtleneck|Corduroy pants|Tweed jacket|Velvet dress
      label_id: ref labels where tier != 'luxury'
      season: enum fall|winter|all_season|spring*0|summer*0
      has_receipt: bool 40%
  gift_cards:
    rows: 1 per consignor_id
    owner: consignor_id
    tools: list
    columns:
      consignor_id: ref consignors
      recipient: text {name}
      amount: money 20..50 step 5
  wishes:
    rows: 2 per consignor_id
    owner: consignor_id
    unique: consignor_id, label_id
    singular: wish
    tools: list, create(label_id, size), update(size), delete
    about: New-arrival alerts.
    columns:
      consignor_id: ref consignors
      label_id: ref labels
      size: enum xs|s|m|l|xl
invariants:
  store credit is never negative: not exists (select 1 from consignors where store_credit < 0)
  a sold garment has one sale: not exists (select 1 from garments g where (status = 'sold') != (select count(*) from sales where garment_id = g.id))
  slots are never overbooked: not exists (select 1 from slots where places < 0)
  open offers are on the floor: not exists (select 1 from offers o join garments g on g.id = o.garment_id where o.status = 'open' and g.status != 'on_floor')
tools:
  floor_prices:
    does: Report the seller's garments on the floor with their marked-down prices on a date.
    args: {on_date: date}
    return: select g.id as garment_id, g.tag, g.on_hold, g.list_price, round(g.list_price * (100 - (select max(percent_off) from markdown_steps where from_day <= max(0, days(g.floored_on, $on_date)))) / 100.0, 2) as price from garments g where g.consignor_id = $me.id and g.status = 'on_floor'
  reclaim_garment:
    does: Pull a garment from the floor for the seller to collect. Its open offers are declined.
    args: {garment_id: ref garments}
    require:
      It is not on the floor: $garment.status = 'on_floor'
    breaks:
      held_items: $garment.on_hold
    do:
      - update offers set status = 'declined' where garment_id = $garment.id and status = 'open'
      - update garments set status = 'reclaimed', on_hold = 0 where id = $garment.id
  donate_garment:
    does: Give a garment on the floor to a charity. Its open offers are declined.
    args: {garment_id: ref garments, charity_id: ref charities}
    require:
      It is not on the floor: $garment.status = 'on_floor'
    breaks:
      held_items: $garment.on_hold
    do:
      - update offers set status = 'declined' where garment_id = $garment.id and status = 'open'
      - update garments set status = 'donated', on_hold = 0, charity_id = $charity.id where id = $garment.id
  extend_term:
    does: Add 30 days to a garment's term, once, for 5 dollars of store credit.
    args: {garment_id: ref garments}
    require:
      It is not on the floor, or was extended before: $garment.status = 'on_floor' and not $garment.extended
      Not enough store credit: $me.store_credit >= 5
    do:
      - update consignors set store_credit = store_credit - 5 where id = $me.id
      - update garments set ends_on = add_days(ends_on, 30), extended = 1 where id = $garment.id
  answer_offer:
    does: Accept or decline an open offer. Accepting sells the garment today, and the seller earns the label's percent.
    args: {offer_id: ref offers, accept: bool}
    require:
      The offer is closed: $offer.status = 'open'
    do:
      - insert into sales (garment_id, sold_on, price, earnings, paid_as) select $offer.garment_id, $today, $offer.amount, $offer.amount * $offer.garment.label.seller_percent / 100.0, 'unpaid' where $accept
      - update garments set status = 'sold' where id = $offer.garment_id and $accept
      - update offers set status = iif($accept, 'accepted', 'declined') where id = $offer.id
  take_earnings:
    does: Take one sale's earnings, 7 days or more after the sale, by check or as store credit with a 20% bonus.
    args: {sale_id: ref sales, method: enum check|store_credit}
    require:
      It has been paid: $sale.paid_as = 'unpaid'
      The 7-day return window is still open: days($sale.sold_on, $today) >= 7
    do:
      - update consignors set store_credit = store_credit + round($sale.earnings * 1.2, 2) where id = $me.id and $method = 'store_credit'
      - update sales set paid_as = $method where id = $sale.id
  buy_gift_card:
    does: Turn store credit into a gift card.
    args: {recipient: text, amount: money 10..500}
    require:
      Not enough store credit: $me.store_credit >= $amount
    do:
      - update consignors set store_credit = store_credit - $amount where id = $me.id
      - insert into gift_cards (consignor_id, recipient, amount) values ($me.id, $recipient, $amount)
  book_visit:
    does: Book a visit in a slot with a place left.
    args: {slot_id: ref slots, purpose: enum drop_off|pickup}
    require:
      The slot is full: $slot.places > 0
    do:
      - update slots set places = places - 1 where id = $slot.id
      - insert into visits (consignor_id, slot_id, purpose) values ($me.id, $slot.id, $purpose)
  move_visit:
    does: Move a visit to another slot.
    args: {visit_id: ref visits, slot_id: ref slots}
    require:
      The slot is full, or is the same one: $slot.places > 0 and $slot.id != $visit.slot_id
    do:
      - update slots set places = places + 1 where id = $visit.slot_id
      - update slots set places = places - 1 where id = $slot.id
      - update visits set slot_id = $slot.id where id = $visit.id
  submit_garment:
    does: List a garment to bring to a drop-off visit.
    args: {visit_id: ref visits, description: text, label_id: ref labels, season: enum fall|winter|all_season|spring|summer, has_receipt: bool}
    require:
      That visit is not a drop-off: $visit.purpose = 'drop_off'
    breaks:
      in_season: $season in ('spring', 'summer')
      authentication: $label.tier = 'luxury' and not $has_receipt
    do:
      - insert into submissions (visit_id, description, label_id, season, has_receipt) values ($visit.id, $description, $label.id, $season, $has_receipt)
tasks:
  before_half_price:
    ask:
      - Pull everything of mine that will be at half price on $d, except anything on hold, and book the first open slot to pick it all up.
      - I won't sell at 50% off. Reclaim each garment that'll be marked down that far by $d (skip the held ones) and get me the earliest available pickup.
    pick: {d: date 3..14}
    solve: |
      for g in some([g for g in floor_prices(on_date=d) if g.price * 2 <= g.list_price and not g.on_hold]): reclaim_garment(garment_id=g.garment_id)
      book_visit(slot_id=bottom([s for s in list_slots() if s.places > 0], 'starts_at').id, purpose='pickup')
  offer_sweep:
    ask:
      - Go through my open offers. Take any that are at least $n% of today's price and turn down the rest.
      - Accept each open offer worth $n% or more of the garment's current marked-down price; decline all the others.
    pick: {n: int 70..85 step 5}
    solve: |
      prices = floor_prices(on_date=today)
      for o in some(list_offers(status='open')):
        answer_offer(offer_id=o.id, accept=o.amount * 100 >= n * one([p for p in prices if p.garment_id == o.garment_id]).price)
  split_payout:
    ask:
      - Pay out every sale that's ready. A check where my earnings are $$n or more, store credit for the smaller ones.
      - For all my unpaid sales that are past the return window, I'd like store credit if I earned under $$n and a check otherwise.
    pick: {n: int 25..75 step 5}
    solve: |
      for s in some([s for s in list_sales(paid_as='unpaid') if days(s.sold_on, today) >= 7]): take_earnings(sale_id=s.id, method='check' if s.earnings >= n else 'store_credit')
  take_back:
    ask: ["I miss my $g.description. Take it off the floor, I'll sort out pickup later.", Please reclaim tag $g.tag for me; no appointment yet.]
    pick: {g: ref garments where status = 'on_floor' and (on_hold or id % 2 = 0)}
    solve: |
      if g.on_hold: decline('held_items')
      reclaim_garment(garment_id=g.id)
  add_to_dropoff:
    ask: Add "$d" by $l.name to my drop-off. It's a $s piece and I don't have the receipt.
    pick: {d: text Pleated skirt|Belted jacket|Shirt dress|Wide-leg pants, l: ref labels, s: enum fall*2|winter*2|summer}
    solve: |
      if s == 'summer': decline('in_season')
      if l.tier == 'luxury': decline('authentication')
      submit_garment(visit_id=one(list_visits(purpose='drop_off')).id, description=d, label_id=l.id, season=s, has_receipt=False)
  ending_soon:
    ask: For garments on the floor whose term ends by $d, extend those listed at 100 dollars or more and give the rest to $c.name. Leave anything on hold as it is.
    pick: {d: date 14..30, c: ref charities}
    solve: |
      for g in some([g for g in list_garments(status='on_floor', on_hold=False) if g.ends_on <= d]):
        if g.list_price >= 100: extend_term(garment_id=g.id)
        else: donate_garment(garment_id=g.id, charity_id=c.id)
  birthday_card:
    ask: Take my earnings on the $s.garment.description as store credit, then put my whole credit balance on a gift card for $who.
    pick: {s: "ref sales where paid_as = 'unpaid' and days(sold_on, $today) >= 7", who: "text {name}"}
    solve: |
      take_earnings(sale_id=s.id, method='store_credit')
      buy_gift_card(recipient=who, amount=get_consignor().store_credit)
  later_dropoff:
    ask: [Push my drop-off to the next open slot after the one I have., I can't make my drop-off. Move it to the first later time with room.]
    solve: |
      v = one(list_visits(purpose='drop_off'))
      slots = list_slots()
      at = one([s for s in slots if s.id == v.slot_id]).starts_at
      move_visit(visit_id=v.id, slot_id=bottom([s for s in slots if s.places > 0 and s.starts_at > at], 'starts_at').id)
  my_cut:
    ask: If tag $g.tag sells on $d at that day's price, what do I earn, before any credit bonus?
    pick: {g: "ref garments where status = 'on_floor' and days($today, ends_on) > 25", d: date 2..25}
    answer: money
    solve: answer(one([p for p in floor_prices(on_date=d) if p.tag == g.tag]).price * g.label.seller_percent / 100)
  owed:
    ask: ["How much have I earned that hasn't been paid yet, counting the newest sales too?", "What's the total of my unpaid earnings, whether or not they're ready to take?"]
    answer: money
    solve: answer(sum(s.earnings for s in some(list_sales(paid_as='unpaid'))))
