name: SambaSchoolParade
category: arts
about: The app of the Rio samba school Unidos do Morro da Garoa, used by a member who manages the family's places in the parade wings (alas), their costumes and rehearsals.
me: members
today: 12-01..12-18
policy:
  wing_age: Never put a parader in a wing whose age range, limits included, does not cover their age.
  absence_cap: Do not excuse a parader from a technical rehearsal if they have already missed or been excused from 2 or more technical rehearsals.
  paid_before_fitting: Do not book a costume fitting while any instalment of that costume is unpaid and past its due date.
tables:
  members:
    rows: 2
    owner: id
    tools: get, update(phone)
    columns:
      name: text Luciana Peçanha|Wagner Brandão|Rosângela Teles|Edmilson Prado unique
      phone: text (21) 95550-####
      neighbourhood: text Madureira|Ramos|Estácio|Oswaldo Cruz
  paraders:
    rows: 5 per member_id
    owner: member_id
    tools: list, get, create(name, age, shoe_size), update(shoe_size)
    columns:
      member_id: ref members
      name: text Thaís|Caio|Iara|Renan|Jurema|Davi|Marlene|Otávio|Bruna|Heitor|Sueli|Nilo unique
      age: int = case $n when 4 then rand(18, 70) when 5 then rand(9, 14) else rand(20, 58) end
      shoe_size: int = case when $age < 15 then rand(32, 36) else rand(36, 43) end
  directors:
    rows: [[Tia Zulmira], [Seu Adalberto], [Neide Sampaio], [Jorginho Maré], [Cida Valença]]
    tools: list, get
    columns: {name: text unique, phone: text (21) 95551-####}
  wings:
    rows: [[Guardiões do Mangue, 2, 18, 65, 960], [Pescadores da Lua, 4, 18, 65, 1080], [Ouro das Marés, 3, 18, 60, 1320], [Baianas, 1, 45, 85, 360], [Crianças, 1, 8, 15, 240], [Ventos do Norte, 5, 16, 60, 840]]
    tools: list, get
    columns: {name: text unique, director_id: ref directors, min_age: int, max_age: int, costume_price: money -- reais, places_left: int 2..14}
  places:
    rows: 1 per parader_id
    owner: parader_id
    unique: parader_id
    about: Each parader's place in a wing, with its costume.
    tools: list, get, update(size)
    columns:
      parader_id: ref paraders where id % 5 in (1, 2, 3)
      wing_id: ref wings where id in (1, 2, 3, 6)
      size: enum p|m|g|gg
  instalments:
    rows: 4 per place_id
    owner: place_id
    tools: list, get
    columns:
      place_id: ref places
      number: int = $n
      amount: money = $place.wing.costume_price / 4.0
      due_on: date = add_days($today, 21 * $n - 48)
      paid_by: enum pix|card|boleto = case when $n = 1 or ($n = 2 and rand(1, 2) = 1) then 'pix' end -- null while unpaid
  venues:
    rows: [[Quadra da Garoa], [Estrada do Portão], [Sambódromo]]
    tools: list
    columns: {name: text unique}
  rehearsals:
    rows: 10
    fixed: true
    tools: list, get
    columns:
      day: date = date($today, 'weekday 0', (7 * ($n - 5)) || ' days')
      kind: enum technical|singing = case when $n in (2, 6, 8) then 'singing' else 'technical' end
      venue_id: ref venues = case when $kind = 'singing' then 1 when $n = 10 then 3 else 2 end
  attendances:
    rows: 4 per place_id
    owner: place_id
    unique: place_id, rehearsal_id
    tools: list
    columns:
      place_id: ref places
      rehearsal_id: ref rehearsals = $n
      status: enum present*6|missed*3|excused|confirmed*0
      reason: enum work|illness|travel if $status = 'excused'
  fitting_slots:
    rows: 8
    fixed: true
    about: Fitting times at the barracão workshop.
    tools: list, get
    columns:
      day: date = date($today, 'weekday 1', '+' || ($n + ($n > 4) * 3) || ' days')
      hour: int 14..19
      seats_left: int 0..3
  fittings:
    rows: 1 per place_id
    owner: place_id
    unique: place_id
    tools: list
    columns:
      place_id: ref places where id % 3 = 0
      fitting_slot_id: ref fitting_slots
  shop_items:
    rows: [[theme T-shirt, 60], [straw hat, 35], [school flag, 45], [songbook, 15]]
    tools: list, get
    columns: {name: text unique, price: money}
  shop_orders:
    rows: 1..2 per member_id
    owner: member_id
    tools: list, create(shop_item_id, quantity), delete
    columns:
      member_id: ref members
      shop_item_id: ref shop_items
      quantity: int 1..4
      total: money = $quantity * $shop_item.price
invariants:
  wings are never oversubscribed: not exists (select 1 from wings where places_left < 0)
  fittings are never overbooked: not exists (select 1 from fitting_slots where seats_left < 0)
  instalments add up to the costume: not exists (select 1 from places p join wings w on w.id = p.wing_id where abs(w.costume_price - (select sum(amount) from instalments where place_id = p.id)) > 0.05)
tools:
  join_wing:
    does: Give a parader a place in a wing. The costume price is split into equal instalments 21 days apart, the first due today.
    args: {parader_id: ref paraders, wing_id: ref wings, size: enum p|m|g|gg, parts: int 1..3}
    require:
      $parader.name already has a place: not exists (select 1 from places where parader_id = $parader.id)
      $wing.name is full: $wing.places_left > 0
    breaks:
      wing_age: $parader.age not between $wing.min_age and $wing.max_age
    do:
      - update wings set places_left = places_left - 1 where id = $wing.id
      - insert into places (parader_id, wing_id, size) values ($parader.id, $wing.id, $size)
      - insert into instalments (place_id, number, amount, due_on) select (select id from places where parader_id = $parader.id), k, $wing.costume_price * 1.0 / $parts, add_days($today, 21 * (k - 1)) from (select 1 as k union select 2 union select 3) where k <= $parts
    return: select * from places where parader_id = $parader.id
  transfer_wing:
    does: Move a place to a wing with a dearer costume. The difference becomes an extra instalment due in 7 days.
    args: {place_id: ref places, wing_id: ref wings}
    require:
      Transfers go only to a dearer costume: $wing.costume_price > $place.wing.costume_price
      $wing.name is full: $wing.places_left > 0
    breaks:
      wing_age: $place.parader.age not between $wing.min_age and $wing.max_age
    do:
      - update wings set places_left = places_left + case when id = $wing.id then -1 else 1 end where id in ($wing.id, $place.wing_id)
      - update places set wing_id = $wing.id where id = $place.id
      - insert into instalments (place_id, number, amount, due_on) values ($place.id, 1 + (select max(number) from instalments where place_id = $place.id), $wing.costume_price - $place.wing.costume_price, add_days($today, 7))
  pay_instalment:
    does: Pay one costume instalment.
    args: {instalment_id: ref instalments, method: enum pix|card|boleto}
    require:
      That instalment is paid: $instalment.paid_by is null
    do:
      - update instalments set paid_by = $method where id = $instalment.id
  confirm_rehearsal:
    does: Confirm that a parader will attend a rehearsal of today or later.
    args: {place_id: ref places, rehearsal_id: ref rehearsals}
    require:
      That rehearsal is over: $rehearsal.day >= $today
      An answer is already on file: not exists (select 1 from attendances where place_id = $place.id and rehearsal_id = $rehearsal.id)
    do:
      - insert into attendances (place_id, rehearsal_id, status) values ($place.id, $rehearsal.id, 'confirmed')
  excuse_absence:
    does: Excuse a parader from a rehearsal of today or later, replacing any confirmation.
    args: {place_id: ref places, rehearsal_id: ref rehearsals, reason: enum work|illness|travel}
    require:
      That rehearsal is over: $rehearsal.day >= $today
    breaks:
      absence_cap: $rehearsal.kind = 'technical' and (select count(*) from attendances a join rehearsals r on r.id = a.rehearsal_id where a.place_id = $place.id and r.kind = 'technical' and a.status in ('missed', 'excused')) >= 2
    do:
      - delete from attendances where place_id = $place.id and rehearsal_id = $rehearsal.id
      - insert into attendances (place_id, rehearsal_id, status, reason) values ($place.id, $rehearsal.id, 'excused', $reason)
  book_fitting:
    does: Book a costume fitting, one per place.
    args: {place_id: ref places, fitting_slot_id: ref fitting_slots}
    require:
      That slot is full: $fitting_slot.seats_left > 0
      A fitting is already booked: not exists (select 1 from fittings where place_id = $place.id)
    breaks:
      paid_before_fitting: exists (select 1 from instalments where place_id = $place.id and paid_by is null and due_on < $today)
    do:
      - update fitting_slots set seats_left = seats_left - 1 where id = $fitting_slot.id
      - insert into fittings (place_id, fitting_slot_id) values ($place.id, $fitting_slot.id)
  cancel_fitting:
    does: Cancel a fitting and free its seat.
    args: {fitting_id: ref fittings}
    do:
      - update fitting_slots set seats_left = seats_left + 1 where id = $fitting.fitting_slot_id
      - delete from fittings where id = $fitting.id
  family_standing:
    does: For each of the member's places, show the wing, the costume balance and technical rehearsals missed or excused.
    return: select p.id as place_id, x.name, w.name as wing, (select coalesce(sum(amount), 0) from instalments where place_id = p.id and paid_by is null) as owed, (select count(*) from attendances a join rehearsals r on r.id = a.rehearsal_id where a.place_id = p.id and r.kind = 'technical' and a.status in ('missed', 'excused')) as technical_absences from places p join paraders x on x.id = p.parader_id join wings w on w.id = p.wing_id where x.member_id = $me.id
tasks:
  thirteenth_salary:
    ask:
      - My thirteenth salary came in! Pay off everything left on the family's costumes by $m.
      - Settle every unpaid costume instalment for all of us, due yet or not, by $m.
    pick: {m: enum pix|card}
    solve: |
      for i in list_instalments():
        if not i.paid_by: pay_instalment(instalment_id=i.id, method=m)
  confirm_season:
    ask: Confirm $a.name and $b.name for every technical rehearsal from $d onwards.
    pick:
      a: ref paraders where id in (select parader_id from places)
      b: ref paraders where id in (select parader_id from places) and id != $a.id
      d: date 7..7
    solve: |
      ps = [p for p in list_places() if p.parader_id in [a.id, b.id]]
      for r in list_rehearsals(kind='technical'):
        if r.day >= d:
          for p in ps: confirm_rehearsal(place_id=p.id, rehearsal_id=r.id)
  join:
    ask:
      - $p.name wants to parade with the $w.name wing. Costume size $size, in $k instalments.
      - Sign $p.name up for $w.name, size $size, and split the costume into $k payments.
    pick: {p: ref paraders where id not in (select parader_id from places), w: ref wings where id != 4, size: enum p|m|g, k: int 2..3}
    solve: |
      if p.age < w.min_age or p.age > w.max_age: decline('wing_age')
      join_wing(parader_id=p.id, wing_id=w.id, size=size, parts=k)
  child_joins:
    ask: Put $p.name in the Crianças wing, size P, and pay for the costume in a single instalment by $m now.
    pick: {p: ref paraders where age < 15, m: enum pix|card}
    solve: |
      x = join_wing(parader_id=p.id, wing_id=one(list_wings(name='Crianças')).id, size='p', parts=1)[0]
      pay_instalment(instalment_id=one(list_instalments(place_id=x.id)).id, method=m)
  excuse:
    ask: $p.name can't make the rehearsal on $r.day because of $why. Send in the excuse.
    pick: {p: ref paraders where id in (select parader_id from places), r: ref rehearsals where day > $today, why: enum work|travel}
    solve: |
      s = one([s for s in family_standing() if s.name == p.name])
      if r.kind == 'technical' and s.technical_absences >= 2: decline('absence_cap')
      excuse_absence(place_id=s.place_id, rehearsal_id=r.id, reason=why)
  fitting:
    ask: Book $p.name the earliest costume fitting with a free seat. I'm not paying anything today.
    pick: {p: ref paraders where id in (select parader_id from places where id not in (select place_id from fittings))}
    solve: |
      x = one(list_places(parader_id=p.id))
      if any([not i.paid_by and i.due_on < today for i in list_instalments(place_id=x.id)]): decline('paid_before_fitting')
      book_fitting(place_id=x.id, fitting_slot_id=bottom([s for s in list_fitting_slots() if s.seats_left > 0], 'day').id)
  together:
    ask: $a.name wants to parade beside $b.name. Move $a.name into that wing and pay the price difference straight away by card.
    pick:
      a: ref paraders where id in (select parader_id from places)
      b: ref paraders where id in (select parader_id from places) and id != $a.id
    solve: |
      ps = list_places()
      i = transfer_wing(place_id=one([p for p in ps if p.parader_id == a.id]).id, wing_id=one([p for p in ps if p.parader_id == b.id]).wing_id)
      pay_instalment(instalment_id=i.id, method='card')
  shirts:
    ask: Order a $g.name for everyone in my family who has a place in a wing, all on one order.
    pick: {g: ref shop_items}
    solve: create_shop_order(shop_item_id=g.id, quantity=len(list_places()))
  owed:
    ask: How much is still to pay on the costume for $p.name?
    pick: {p: ref paraders where id in (select parader_id from places)}
    answer: money
    solve: answer(one([s for s in family_standing() if s.name == p.name]).owed)
  who_directs:
    ask: What's the name of the director of the wing $p.name is in?
    pick: {p: ref paraders where id in (select parader_id from places)}
    answer: text
    solve: answer(one(list_places(parader_id=p.id)).wing.director.name)
