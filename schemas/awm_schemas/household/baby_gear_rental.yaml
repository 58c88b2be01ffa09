name: BabyGearRental
category: household
about: An Irish baby equipment subscription, used by a parent who rents gear by the month, swaps outgrown items and responds to safety recalls.
me: parents
today: 01-10..12-05
policy:
  weight_limit: Never rent or swap to a product whose maximum weight is below the child's latest recorded weight.
  recalled_gear: Never extend a rental whose product and batch are under recall.
tables:
  parents:
    rows: [[Siobhán Devaney], [Cathal Brophy]]
    owner: id
    tools: get, update(phone)
    columns:
      name: text unique
      phone: "text 087 555 0###"
      credit: money 0..20 step 5
  addresses:
    singular: address
    rows: [[1, Home, "14 Fuchsia Grove, Galway"], [1, Granny's, "3 Quay Lane, Westport"], [2, Home, "8 Alder Park, Naas"]]
    owner: parent_id
    tools: list, create(label, line), update(line)
    columns: {parent_id: ref parents, label: text, line: text}
  children:
    singular: child
    rows: [[1, Fiadh, -150], [1, Oisín, -800], [2, Tadhg, -170]]
    owner: parent_id
    tools: list, get
    columns: {parent_id: ref parents, name: text, born_on: date}
  weigh_ins:
    rows: 3 per child_id
    owner: child_id
    tools: list, create(child_id, kg, day=today)
    columns:
      child_id: ref children
      day: date = add_days($today, 40 * $n - 125)
      kg: real = round(case when $child_id = 2 then 12.2 + 0.3 * $n else 3.4 + 1.3 * $n end + rand(0, 3) / 10.0, 1)
  categories:
    singular: category
    rows: [[Sleep], [Car seat], [Buggy], [Sling], [Seating]]
    tools: list
    columns: {name: text unique}
  products:
    rows: [[Wren Moses basket, 1, 7, 12], [Wren bedside crib, 1, 9, 19], [Heron travel cot, 1, 15, 14], [Heron cot bed, 1, 25, 24], [Puffin infant carrier, 2, 13, 18], [Puffin rear-facing seat, 2, 18, 23], [Puffin Plus seat, 2, 25, 28], [Rambler carrycot pram, 3, 9, 29], [Rambler stroller, 3, 22, 21], [Rambler jogger, 3, 24, 32], [Snug newborn wrap, 4, 7, 6], [Snug buckle sling, 4, 15, 9], [Snug hiking pack, 4, 20, 15], [Dandle bouncer, 5, 9, 8], [Dandle high chair, 5, 15, 11], [Dandle booster chair, 5, 20, 7]]
    tools: list, get
    columns:
      name: text unique
      category_id: ref categories
      max_kg: real
      monthly: money -- euro
      in_stock: int 3..9
  rentals:
    rows: [[1, 1, 1], [1, 1, 5], [1, 1, 8], [1, 1, 11], [1, 1, 14], [1, 2, 4], [1, 2, 6], [1, 2, 9], [1, 2, 15], [2, 3, 2], [2, 3, 5]]
    owner: parent_id
    tools: list, get
    columns:
      parent_id: ref parents
      child_id: ref children
      product_id: ref products
      batch: text B1|B2
      monthly: money = $product.monthly
      ends_on: date 5..70
      covered: bool 20%
      status: enum active*1|returning*0
  recalls:
    rows: [[5, Handle latch can release], [8, Brake pin may shear], [14, Frame hinge can pinch], [9, Fold lock may slip], [15, Harness buckle can crack], [6, Tether stitching may fray]]
    tools: list, get
    columns:
      product_id: ref products
      hazard: text
      batch: text B1|B2
      issued_on: date -10..-1
  visits:
    about: Van visits. Swaps, replacements and returns each ride on one.
    rows: 2 per parent_id
    owner: parent_id
    tools: list, get
    columns:
      parent_id: ref parents
      address_id: ref addresses where parent_id = $parent_id
      day: date = date($today, '+' || (7 * $n - 6) || ' days', 'weekday ' || rand(1, 5))
  movements:
    rows: 0
    owner: rental_id
    tools: list
    columns: {rental_id: ref rentals, visit_id: ref visits, kind: enum deliver|collect|replace}
  charges:
    rows: 1 per rental_id
    owner: rental_id
    tools: list
    columns:
      rental_id: ref rentals
      kind: enum rent*1|cover*0
      amount: money = 3 * $rental.monthly
  wishlist_items:
    rows: 3 per parent_id
    owner: parent_id
    unique: parent_id, product_id
    tools: list, create(product_id), delete
    columns:
      parent_id: ref parents
      product_id: ref products where id not in (select product_id from rentals)
  reviews:
    rows: 0
    owner: rental_id
    tools: list, create(rental_id, stars)
    create:
      require:
        Give 1 to 5 stars: $stars between 1 and 5
    columns: {rental_id: ref rentals, stars: int}
invariants:
  stock is never negative: not exists (select 1 from products where in_stock < 0)
  a returning rental has a collection: not exists (select 1 from rentals r where status = 'returning' and not exists (select 1 from movements where rental_id = r.id and kind = 'collect'))
  rentals are for the parent's own child: not exists (select 1 from rentals r join children c on c.id = r.child_id where c.parent_id != r.parent_id)
tools:
  book_visit:
    does: Book a free van visit on a weekday after today.
    args: {address_id: ref addresses, day: date}
    require:
      The van runs on weekdays after today: $day > $today and strftime('%w', $day) not in ('0', '6')
    do:
      - insert into visits (parent_id, address_id, day) values ($me.id, $address.id, $day)
  rent_product:
    does: Rent a product for 30-day months from the day of the visit that brings it, charged up front.
    args: {product_id: ref products, child_id: ref children, months: int 1..12, visit_id: ref visits}
    require:
      It is out of stock: $product.in_stock > 0
    breaks:
      weight_limit: $product.max_kg < (select kg from weigh_ins where child_id = $child.id order by id desc limit 1)
    do:
      - update products set in_stock = in_stock - 1 where id = $product.id
      - insert into rentals (parent_id, child_id, product_id, batch, monthly, ends_on, covered, status) values ($me.id, $child.id, $product.id, 'B3', $product.monthly, add_days($visit.day, 30 * $months), 0, 'active')
      - insert into movements (rental_id, visit_id, kind) select max(id), $visit.id, 'deliver' from rentals
      - insert into charges (rental_id, kind, amount) select max(id), 'rent', $months * $product.monthly from rentals
    return: select * from rentals where id = (select max(id) from rentals)
  swap_rental:
    does: Swap a rental for another product of its category at a visit. The end date stays, and the new price applies to extensions.
    args: {rental_id: ref rentals, product_id: ref products, visit_id: ref visits}
    require:
      The rental is going back: $rental.status = 'active'
      Choose a different product of the same category: $product.category_id = $rental.product.category_id and $product.id != $rental.product_id
      It is out of stock: $product.in_stock > 0
    breaks:
      weight_limit: $product.max_kg < (select kg from weigh_ins where child_id = $rental.child_id order by id desc limit 1)
    do:
      - update products set in_stock = in_stock - 1 where id = $product.id
      - insert into movements (rental_id, visit_id, kind) values ($rental.id, $visit.id, 'replace')
      - update rentals set product_id = $product.id, monthly = $product.monthly, batch = 'B3' where id = $rental.id
  replace_recalled:
    does: Have a recalled item replaced like for like at a visit, with 10 euro of credit.
    args: {rental_id: ref rentals, visit_id: ref visits}
    require:
      The rental is going back: $rental.status = 'active'
      That batch is not recalled: exists (select 1 from recalls where product_id = $rental.product_id and batch = $rental.batch)
    do:
      - update parents set credit = credit + 10 where id = $me.id
      - insert into movements (rental_id, visit_id, kind) values ($rental.id, $visit.id, 'replace')
      - update rentals set batch = 'B3' where id = $rental.id
  return_rental:
    does: Hand a rental back at a visit.
    args: {rental_id: ref rentals, visit_id: ref visits}
    require:
      The rental is going back: $rental.status = 'active'
    do:
      - insert into movements (rental_id, visit_id, kind) values ($rental.id, $visit.id, 'collect')
      - update rentals set status = 'returning' where id = $rental.id
  extend_rental:
    does: Add 30-day months to a rental at its monthly price.
    args: {rental_id: ref rentals, months: int 1..12}
    require:
      The rental is going back: $rental.status = 'active'
    breaks:
      recalled_gear: exists (select 1 from recalls where product_id = $rental.product_id and batch = $rental.batch)
    do:
      - insert into charges (rental_id, kind, amount) values ($rental.id, 'rent', $months * $rental.monthly)
      - update rentals set ends_on = add_days(ends_on, 30 * $months) where id = $rental.id
  add_cover:
    does: Add accidental damage cover for a one-off half of the monthly price.
    args: {rental_id: ref rentals}
    require:
      It is covered or going back: $rental.status = 'active' and not $rental.covered
    do:
      - insert into charges (rental_id, kind, amount) values ($rental.id, 'cover', $rental.monthly / 2.0)
      - update rentals set covered = 1 where id = $rental.id
  move_visit:
    does: Move a van visit to another weekday after today.
    args: {visit_id: ref visits, day: date}
    require:
      The van runs on weekdays after today: $day > $today and strftime('%w', $day) not in ('0', '6')
    do:
      - update visits set day = $day where id = $visit.id
  fit_check:
    does: A child's active rentals, with each weight limit beside the latest weight.
    args: {child_id: ref children}
    return: select r.id as rental_id, p.name, p.category_id, p.max_kg, (select kg from weigh_ins where child_id = $child.id order by id desc limit 1) as child_kg from rentals r join products p on p.id = r.product_id where r.child_id = $child.id and r.status = 'active'
tasks:
  rent:
    ask:
      - Could we get the $p.name for $c.name for $m months? Bring it on the next van visit.
      - Rent the $p.name for $c.name, $m months, to come with our soonest booked visit.
    pick: {c: ref children, p: ref products where id not in (select product_id from rentals where child_id = $c.id) and (id < 4 or id = 8 or id > 10) and not ($c.id = 1 and id > 12), m: int 2..6}
    solve: |
      if p.max_kg < top(list_weigh_ins(child_id=c.id), 'day').kg: decline('weight_limit')
      rent_product(product_id=p.id, child_id=c.id, months=m, visit_id=bottom(list_visits(), 'day').id)
  extend:
    ask:
      - We'll hang on to the $r.product.name for another $m months.
      - Extend the $r.product.name by $m months, please.
    pick: {r: ref rentals where status = 'active' and product_id != 1 and product_id != 11, m: int 2..4}
    solve: |
      if len(list_recalls(product_id=r.product_id, batch=r.batch)) > 0: decline('recalled_gear')
      extend_rental(rental_id=r.id, months=m)
  outgrown:
    ask:
      - Fiadh was $kg kg at the clinic today. Save that, and on the $v.day visit swap anything of hers she's now too heavy for to the cheapest product in the same category that takes her weight.
      - Log $kg kg for Fiadh. Whichever of her things are rated below that should be swapped at the visit on $v.day, each for the cheapest one of its category that she fits.
    pick: {kg: real 7.7..9.4, v: ref visits}
    solve: |
      c = one(list_children(name='Fiadh'))
      create_weigh_in(child_id=c.id, kg=kg)
      ps = list_products()
      for r in some([r for r in fit_check(child_id=c.id) if r.max_kg < kg]):
        swap_rental(rental_id=r.rental_id, product_id=bottom([p for p in ps if p.category_id == r.category_id and p.max_kg >= kg], 'monthly').id, visit_id=v.id)
  recall_sweep:
    ask:
      - I saw the recall notices. Book the van to our Home address for $d and have everything of ours that's affected replaced then.
      - Get all our recalled gear replaced on a new visit to Home on $d.
    pick:
      d: date = date($today, '+1 day', 'weekday ' || rand(1, 5))
    solve: |
      assume(len(list_visits(day=d)) == 0)
      v = book_visit(address_id=one(list_addresses(label='Home')).id, day=d)
      rc = list_recalls()
      for r in some([r for r in list_rentals(status='active') if any(x.product_id == r.product_id and x.batch == r.batch for x in rc)]):
        replace_recalled(rental_id=r.id, visit_id=v.id)
  cover_all:
    ask: The dog is chewing everything. Add damage cover to each active rental that lacks it and costs €$x a month or more.
    pick: {x: int 6..9}
    solve: |
      for r in some([r for r in list_rentals(status='active') if not r.covered and r.monthly >= x]): add_cover(rental_id=r.id)
  emigrating:
    ask:
      - We're moving abroad. Send back everything we're renting on the $v.day visit.
      - Have the van collect all our active rentals when it comes on $v.day.
    pick: {v: ref visits}
    solve: |
      for r in some(list_rentals(status='active')): return_rental(rental_id=r.id, visit_id=v.id)
  return_review:
    ask: We're finished with the $r.product.name. Hand it back at the next visit and give it $s stars.
    pick: {r: ref rentals where status = 'active', s: int 2..5}
    solve: |
      return_rental(rental_id=r.id, visit_id=bottom(list_visits(), 'day').id)
      create_review(rental_id=r.id, stars=s)
  postpone:
    ask: We're away for the $v.day van visit. Make it $w weeks later.
    pick: {v: ref visits, w: int 2..3}
    solve: move_visit(visit_id=v.id, day=add_days(v.day, 7 * w))
  room_to_grow:
    ask: How many kilos can $r.child.name put on before reaching the limit of the $r.product.name?
    pick: {r: ref rentals where product_id != 1 and product_id != 11}
    answer: real 1
    solve: |
      x = one([f for f in fit_check(child_id=r.child.id) if f.name == r.product.name])
      answer(round(x.max_kg - x.child_kg, 1))
  ending_soon:
    ask: What do the monthly prices add up to for our active rentals that end on or before $d?
    pick: {d: date 20..55}
    answer: money
    solve: answer(sum(r.monthly for r in some([r for r in list_rentals(status='active') if r.ends_on <= d])))
