name: BarbershopChairRentals
category: wellness
about: An American barbershop's app for chair rent, the walk-in line and product commissions, used by the owner.
me: owners
today: 01-15..11-30
policy:
  licensed: Never rent a chair to a barber whose license has expired.
  take_turns: "Seat each walk-in with the barber they asked for or, if they asked for nobody, with the clocked-in barber who has the lowest turn number."
  rent_rise: Never raise a chair's weekly rent by more than 10% at once.
tables:
  owners:
    rows: 1
    tools: get, update(phone)
    columns: {name: "text {name}", phone: "text 555-####"}
  barbers:
    rows: 11
    fixed: true
    tools: list, get, update(phone, license_expires_on)
    columns:
      name: "text {name} unique"
      phone: "text 555-####"
      license_expires_on: date = add_days($today, case when $n > 7 and rand(1, 5) <= 2 then -rand(3, 50) else rand(20, 600) end)
      commission_pct: int 10..25 step 5
      clocked_in: bool = $n <= 5
      turn: int = ($n * 3) % 7 + 1 + 7 * ($n > 7) * $n -- place in the walk-in rotation, lowest next
  chairs:
    rows: 9
    fixed: true
    tools: list, get
    columns:
      label: text = 'Chair ' || $n
      weekly_rent: money 180..280 step 10
      by_window: bool = $n <= 2
  rentals:
    rows: 7
    fixed: true
    unique: ["chair_id where status = 'active'", "barber_id where status = 'active'"]
    tools: list, get
    columns:
      barber_id: ref barbers = $n
      chair_id: ref chairs where id not in (select chair_id from rentals)
      started_on: date -500..-60
      deposit: money = 2 * $chair.weekly_rent
      status: enum active|ended = 'active'
  rent_bills:
    rows: 5 per rental_id
    unique: rental_id, week_of
    tools: list
    columns:
      rental_id: ref rentals
      week_of: date = date($today, '-6 days', 'weekday 1', (7 * ($n - 5)) || ' days')
      amount: money = $rental.chair.weekly_rent
      late_fee: money = 0
      status: enum due|paid = case when $n = 5 and rand(1, 3) > 1 or $n = 4 and rand(1, 3) = 1 then 'due' else 'paid' end
      method: enum cash|card|transfer if $status = 'paid'
  services:
    rows: [[Haircut, 30], [Skin fade, 45], [Beard trim, 15], [Hot towel shave, 40], [Kids cut, 25]]
    tools: list, update(minutes)
    columns: {name: text unique, minutes: int}
  walk_ins:
    about: Today's sign-in sheet.
    rows: 10
    fixed: true
    tools: list, delete
    delete:
      require:
        They have been seated: $walk_in.status = 'waiting'
    columns:
      position: int = $n
      customer: "text {first_name_male} unique"
      service_id: ref services
      requested_id: ref barbers where clocked_in if rand(1, 4) = 1
      status: enum waiting|seated = case when $n <= 3 then 'seated' else 'waiting' end
      barber_id: ref barbers = case when $status = 'seated' then coalesce($requested_id, $n) end
  products:
    rows: [[Matte clay, 22], [Beard oil, 18], [Water pomade, 20], [Aftershave tonic, 16], [Wave brush, 14], [Texture powder, 19], [Tea tree shampoo, 17], [Durag, 10]]
    tools: list, get, update(price, par)
    columns: {name: text unique, price: money, stock: int 3..14, par: int 12..18 step 3 -- target stock}
  sales:
    rows: 60
    tools: list
    columns:
      barber_id: ref barbers where id <= 7
      product_id: ref products
      quantity: int 1..2
      total: money = $quantity * $product.price
      commission: money = $total * $barber.commission_pct / 100.0
      sold_on: date -20..-1
      paid_out: bool = days($sold_on, $today) > 14
  payouts:
    rows: 0
    tools: list
    columns: {barber_id: ref barbers, amount: money, paid_on: date}
  stock_orders:
    rows: 3
    fixed: true
    tools: list, create(product_id, quantity), delete
    columns: {product_id: ref products where id not in (select product_id from stock_orders), quantity: int 3..6}
  repairs:
    rows: 5
    tools: list, create(chair_id, problem, fixed=0), update(fixed)
    columns: {chair_id: ref chairs, problem: text Pump sinks|Torn armrest|Headrest sticks|Dead outlet, fixed: bool 50%}
setup:
  - insert into payouts (barber_id, amount, paid_on) select barber_id, sum(commission), add_days($today, -14) from sales where paid_out group by barber_id
invariants:
  stock is never negative: not exists (select 1 from products where stock < 0)
  only renters are clocked in: not exists (select 1 from barbers where clocked_in and id not in (select barber_id from rentals where status = 'active'))
  payouts match commissions paid: abs((select coalesce(sum(amount), 0) from payouts) - (select coalesce(sum(commission), 0) from sales where paid_out)) < 0.01
tools:
  rent_chair:
    does: Start a rental today on a free chair, taking two weeks' rent as deposit.
    args: {barber_id: ref barbers, chair_id: ref chairs}
    breaks:
      licensed: $barber.license_expires_on < $today
    do:
      - insert into rentals (barber_id, chair_id, started_on, deposit, status) values ($barber.id, $chair.id, $today, 2 * $chair.weekly_rent, 'active')
  end_rental:
    does: End a rental with no rent due and clock its barber out.
    args: {rental_id: ref rentals}
    require:
      Ended already: $rental.status = 'active'
      Rent is still due: not exists (select 1 from rent_bills where rental_id = $rental.id and status = 'due')
    do:
      - update barbers set clocked_in = 0 where id = $rental.barber_id
      - update rentals set status = 'ended' where id = $rental.id
  set_rent:
    does: Change a chair's weekly rent for future bills.
    args: {chair_id: ref chairs, weekly_rent: money 50..900}
    breaks:
      rent_rise: $weekly_rent * 10 > $chair.weekly_rent * 11
    do:
      - update chairs set weekly_rent = $weekly_rent where id = $chair.id
  bill_next_week:
    does: Bill an active rental for the week starting the first Monday after today, at its chair's rent.
    args: {rental_id: ref rentals}
    require:
      The rental has ended: $rental.status = 'active'
    do:
      - insert into rent_bills (rental_id, week_of, amount, late_fee, status) values ($rental.id, date($today, '+1 day', 'weekday 1'), $rental.chair.weekly_rent, 0, 'due')
  collect_rent:
    does: Mark a bill paid in full, late fee included.
    args: {rent_bill_id: ref rent_bills, method: enum cash|card|transfer}
    require:
      Paid already: $rent_bill.status = 'due'
    do:
      - update rent_bills set status = 'paid', method = $method where id = $rent_bill.id
  add_late_fee:
    does: Add the one-time $25 fee to a due bill whose week began 7 or more days ago.
    args: {rent_bill_id: ref rent_bills}
    require:
      No fee applies: $rent_bill.status = 'due' and $rent_bill.late_fee = 0 and days($rent_bill.week_of, $today) >= 7
    do:
      - update rent_bills set late_fee = 25 where id = $rent_bill.id
  clock_barber:
    does: Clock a renter in or out, keeping their turn number.
    args: {barber_id: ref barbers, clocked_in: bool}
    require:
      They rent no chair: exists (select 1 from rentals where barber_id = $barber.id and status = 'active')
    do:
      - update barbers set clocked_in = $clocked_in where id = $barber.id
  seat_walk_in:
    does: Give a waiting customer to a clocked-in barber, who goes to the back of the rotation unless the customer had asked for someone.
    args: {walk_in_id: ref walk_ins, barber_id: ref barbers}
    require:
      Seated already: $walk_in.status = 'waiting'
      The barber is clocked out: $barber.clocked_in
    breaks:
      take_turns: $barber.id != coalesce($walk_in.requested_id, (select id from barbers where clocked_in order by turn limit 1))
    do:
      - update barbers set turn = 1 + (select max(turn) from barbers) where id = $barber.id and $walk_in.requested_id is null
      - update walk_ins set status = 'seated', barber_id = $barber.id where id = $walk_in.id
  sell_product:
    does: Ring up a retail sale. The barber earns their commission percentage of the total.
    args: {barber_id: ref barbers, product_id: ref products, quantity: int 1..20}
    require:
      Not enough in stock: $quantity <= $product.stock
    do:
      - update products set stock = stock - $quantity where id = $product.id
      - insert into sales (barber_id, product_id, quantity, total, commission, sold_on, paid_out) values ($barber.id, $product.id, $quantity, $quantity * $product.price, $quantity * $product.price * $barber.commission_pct / 100.0, $today, 0)
  pay_commission:
    does: Pay a barber all commission not yet paid out.
    args: {barber_id: ref barbers}
    let: {owed: select sum(commission) from sales where barber_id = $barber.id and not paid_out}
    require:
      Nothing is owed: $owed > 0
    do:
      - update sales set paid_out = 1 where barber_id = $barber.id and not paid_out
      - insert into payouts (barber_id, amount, paid_on) values ($barber.id, $owed, $today)
  commission_owed:
    does: Unpaid commission by barber.
    return: select barber_id, round(sum(commission), 2) as owed from sales where not paid_out group by barber_id
tasks:
  weekly_billing:
    ask: ["Bill next week's rent to everyone renting a chair, except $b.name, who gets a free week.", "$b.name gets next week on the house. Send next week's rent bill to all the other current renters."]
    pick: {b: ref barbers where id <= 7}
    solve: |
      for r in list_rentals(status='active'):
        if r.barber_id != b.id: bill_next_week(rental_id=r.id)
  moving_on:
    ask: $b.name is leaving and just paid all rent due by $m. Record that, pay out any commission owed and end the rental.
    pick: {b: ref barbers where id <= 7, m: enum cash|card|transfer}
    solve: |
      r = one(list_rentals(barber_id=b.id, status='active'))
      for x in some(list_rent_bills(rental_id=r.id, status='due')): collect_rent(rent_bill_id=x.id, method=m)
      if list_sales(barber_id=b.id, paid_out=False): pay_commission(barber_id=b.id)
      end_rental(rental_id=r.id)
  new_renter:
    ask: [Rent the cheapest empty chair to $b.name., $b.name starts today. Set them up in whichever free chair has the lowest rent.]
    pick: {b: ref barbers where id > 7}
    solve: |
      if b.license_expires_on < today: decline('licensed')
      taken = [r.chair_id for r in list_rentals(status='active')]
      rent_chair(barber_id=b.id, chair_id=bottom([c for c in list_chairs() if c.id not in taken], 'weekly_rent').id)
  raise_rent:
    ask: [Put the rent on $c.label up by $$x a week., $c.label is underpriced. Add $$x to its weekly rent.]
    pick: {c: ref chairs, x: int 10..35 step 5}
    solve: |
      if x * 10 > c.weekly_rent: decline('rent_rise')
      set_rent(chair_id=c.id, weekly_rent=c.weekly_rent + x)
  work_the_line:
    ask: ["Seat the first $k people still waiting, in sign-in order.", "Get the next $k waiting walk-ins into chairs, going down the sheet."]
    pick: {k: int 2..4}
    ordered: true
    solve: |
      for w in sorted(list_walk_ins(status='waiting'), key='position')[:k]:
        seat_walk_in(walk_in_id=w.id, barber_id=w.requested_id if w.requested_id else bottom(list_barbers(clocked_in=True), 'turn').id)
  ring_up:
    ask: The barber who took $w.customer today sold him some $p.name, quantity $q. Ring it up.
    pick: {w: ref walk_ins where status = 'seated', p: ref products, q: int 1..3}
    solve: sell_product(barber_id=w.barber_id, product_id=p.id, quantity=q)
  pay_day:
    ask: Pay out commission to every barber who is owed more than $$x.
    pick: {x: int 5..15}
    solve: |
      for r in commission_owed():
        if r.owed > x: pay_commission(barber_id=r.barber_id)
  refill_shelf:
    ask: For each product with fewer than $k on the shelf and no stock order already, order enough to reach par.
    pick: {k: int 8..12}
    solve: |
      coming = [o.product_id for o in list_stock_orders()]
      for p in list_products():
        if p.stock < k and p.id not in coming: create_stock_order(product_id=p.id, quantity=p.par - p.stock)
  late_fees:
    ask: Hit every unpaid rent bill that qualifies with the late fee.
    solve: |
      for b in list_rent_bills(status='due'):
        if b.late_fee == 0 and days(b.week_of, today) >= 7: add_late_fee(rent_bill_id=b.id)
  house_share:
    ask: Of all the product $b.name has sold, how much does the shop keep after commission?
    pick: {b: ref barbers where id <= 7}
    answer: money
    solve: answer(sum(s.total - s.commission for s in some(list_sales(barber_id=b.id))))
  minutes_ahead:
    ask: How many minutes of services are still waiting ahead of $w.customer on the sheet?
    pick: {w: ref walk_ins where position > 5}
    answer: int
    solve: |
      s = list_services()
      answer(sum(x.minutes for v in list_walk_ins(status='waiting') for x in s if x.id == v.service_id and v.position < w.position))
