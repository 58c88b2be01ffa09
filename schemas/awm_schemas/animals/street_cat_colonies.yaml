name: StreetCatColonies
category: animals
about: A street cat app for Istanbul's Kadıköy district, used by a neighbour to share feeding rounds, borrow traps and reserve municipal sterilisation slots.
me: neighbours
today: 03-15..10-31
policy:
  too_young: Never book sterilisation for a cat younger than 5 months.
  nursing: Never book sterilisation for a cat that is nursing kittens.
  overdue_trap: Never borrow a trap while you hold one that was due back before today.
tables:
  neighbours:
    rows: 3
    owner: id
    public: true
    tools: list, update(phone)
    columns:
      name: text Elif Karaca|Mert Aydoğan|Zeynep Tunalı|Cem Erbil|Defne Soylu unique
      phone: "text 0555 ### ## ##"
  colonies:
    singular: colony
    rows: [[Moda Pier, Caferağa], [Fig Tree Steps, Rasimpaşa], [Old Bakery Yard, Osmanağa]]
    tools: list, get
    columns:
      name: text unique
      neighbourhood: text
      food_kg: real 2.0..9.0 -- dry food in the bin
  cats:
    rows: 24
    fixed: true
    tools: list, get, create(name, colony_id, sex, age_months, ear_tipped=0, nursing=0), update(colony_id, nursing)
    about: An ear tip marks a sterilised cat.
    columns:
      name: text Pamuk|Tekir|Duman|Boncuk|Zeytin|Fıstık|Tarçın|Limon|Paşa|Karamel|Minnoş|Bulut|Şeker|Badem|Susam|Lokum|Simit|Kömür|Leblebi|Pekmez|Maviş|Sarman|Fındık|Kestane|Ceviz|Biber|Portakal|Yumak|Benek|Gofret|Helva|Nane unique
      colony_id: ref colonies = 1 + $n % 3
      sex: enum female|male = case when $n % 2 = 0 then 'female' else 'male' end
      age_months: int = case when $n in (5, 9, 13, 15) then rand(2, 4) else rand(7, 70) end
      ear_tipped: bool = $n > 15
      nursing: bool = $n in (4, 6, 8, 10)
  rounds:
    rows: 14 per colony_id
    tools: list, get
    about: This week's feeding rota.
    columns:
      colony_id: ref colonies
      on_date: date = add_days($today, ($n - 1) / 2)
      time_of_day: enum morning|evening = case $n % 2 when 1 then 'morning' else 'evening' end
      feeder_id: ref neighbours = case when $n <= 2 and $colony_id = 1 then 1 when rand(1, 5) <= 2 then rand(1, 3) end
      fed_kg: real
  food_drops:
    rows: 6
    tools: list
    columns:
      colony_id: ref colonies
      neighbour_id: ref neighbours
      kg: real = 5 * rand(1, 3)
      cost: money = $kg * 10 * rand(9, 13) -- lira
  depots:
    rows: [[Pati Corner Shop], [Muhtar's Office]]
    tools: list
    columns: {name: text unique}
  traps:
    rows: 8
    fixed: true
    tools: list, get
    columns:
      label: text = 'K-' || (10 + $n)
      kind: enum box|drop = case when $n % 3 = 0 then 'drop' else 'box' end
      depot_id: ref depots
      weight_kg: real 2.5..6.0 unique
      on_loan: bool = $n <= 3
  loans:
    rows: 1 per trap_id
    owner: neighbour_id
    tools: list
    columns:
      trap_id: ref traps where on_loan
      neighbour_id: ref neighbours = case when $trap_id = 3 then 2 else 1 end
      due_on: date -2..6
      returned: bool 0%
      renewed: bool 0%
  clinics:
    rows: [[Municipal Animal Clinic], [Mobile Surgery Bus]]
    tools: list, get
    columns: {name: text unique}
  slots:
    rows: 5 per clinic_id
    tools: list, get
    columns:
      clinic_id: ref clinics
      on_date: date = date($today, '+1 day', 'weekday 1', '+' || (7 * ($n - 1) + 2 * $clinic_id - 1) || ' days')
      places_left: int = case when $n = 1 then rand(0, 1) else rand(1, 5) end
  reservations:
    rows: [[1, 1, 2], [1, 2, 2], [2, 3, 7]]
    owner: neighbour_id
    public: true
    unique: cat_id
    tools: list
    columns: {neighbour_id: ref neighbours, cat_id: ref cats, slot_id: ref slots}
  health_reports:
    rows: 4
    owner: neighbour_id
    public: true
    tools: list, create(cat_id, symptom, resolved=0), update(resolved), delete
    columns:
      neighbour_id: ref neighbours
      cat_id: ref cats
      symptom: enum limping|runny_eyes|wound|not_eating
      resolved: bool 25%
  shelters:
    rows: 1..2 per colony_id
    tools: list, create(colony_id, material, condition), update(condition)
    columns:
      colony_id: ref colonies
      material: enum wood|foam_box
      condition: enum sound*2|leaking
invariants:
  food bins are never negative: not exists (select 1 from colonies where food_kg < 0)
  slots are never overbooked: not exists (select 1 from slots where places_left < 0)
  a trap is on loan exactly when a loan is open: not exists (select 1 from traps t where on_loan <> (select count(*) from loans where trap_id = t.id and not returned))
tools:
  take_round:
    does: Sign up for a round that has no feeder.
    args: {round_id: ref rounds}
    require:
      Someone has that round: $round.feeder_id is null
    do:
      - update rounds set feeder_id = $me.id where id = $round.id
  pass_round:
    does: Hand one of your unfed rounds to a neighbour, or leave it open if none is named.
    args: {round_id: ref rounds, neighbour_id: ref neighbours optional}
    require:
      That is not an unfed round of yours: $round.feeder_id = $me.id and $round.fed_kg is null
    do:
      - update rounds set feeder_id = $neighbour_id where id = $round.id
  log_feeding:
    does: Record one of your rounds today, taking the food from the colony's bin.
    args: {round_id: ref rounds, kg: real 0.05..5}
    require:
      That is not an unfed round of yours today: $round.feeder_id = $me.id and $round.fed_kg is null and $round.on_date = $today
      The bin holds less: $kg <= $round.colony.food_kg
    do:
      - update colonies set food_kg = round(food_kg - $kg, 2) where id = $round.colony_id
      - update rounds set fed_kg = $kg where id = $round.id
  add_food:
    does: Record food that you bought for a colony's bin.
    args: {colony_id: ref colonies, kg: real 0.5..50, cost: money 0..20000}
    do:
      - update colonies set food_kg = round(food_kg + $kg, 2) where id = $colony.id
      - insert into food_drops (colony_id, neighbour_id, kg, cost) values ($colony.id, $me.id, $kg, $cost)
  borrow_trap:
    does: Borrow a trap for 7 days.
    args: {trap_id: ref traps}
    require:
      It is on loan: not $trap.on_loan
    breaks:
      overdue_trap: exists (select 1 from loans where neighbour_id = $me.id and not returned and due_on < $today)
    do:
      - update traps set on_loan = 1 where id = $trap.id
      - insert into loans (trap_id, neighbour_id, due_on, returned, renewed) values ($trap.id, $me.id, add_days($today, 7), 0, 0)
  return_trap:
    does: Return a trap to either depot.
    args: {loan_id: ref loans, depot_id: ref depots}
    require:
      Already returned: not $loan.returned
    do:
      - update traps set on_loan = 0, depot_id = $depot.id where id = $loan.trap_id
      - update loans set returned = 1 where id = $loan.id
  renew_loan:
    does: Add 7 days to a loan that is not overdue, once.
    args: {loan_id: ref loans}
    require:
      This loan cannot be renewed: not $loan.returned and not $loan.renewed and $loan.due_on >= $today
    do:
      - update loans set renewed = 1, due_on = add_days(due_on, 7) where id = $loan.id
  reserve_slot:
    does: Reserve a free sterilisation place for a cat with no ear tip.
    args: {cat_id: ref cats, slot_id: ref slots}
    require:
      $cat.name is sterilised already: not $cat.ear_tipped
      That day is full: $slot.places_left > 0
    breaks:
      too_young: $cat.age_months < 5
      nursing: $cat.nursing
    do:
      - update slots set places_left = places_left - 1 where id = $slot.id
      - insert into reservations (neighbour_id, cat_id, slot_id) values ($me.id, $cat.id, $slot.id)
  cancel_reservation:
    does: Cancel one of your reservations and free its place.
    args: {reservation_id: ref reservations}
    require:
      It is not yours: $reservation.neighbour_id = $me.id
    do:
      - update slots set places_left = places_left + 1 where id = $reservation.slot_id
      - delete from reservations where id = $reservation.id
tasks:
  fill_rota:
    ask:
      - I'm home all week. Put me down for every round at $c.name after today that has no feeder.
      - From tomorrow on, I'll take all the uncovered feeds at $c.name.
    pick: {c: ref colonies}
    solve: |
      for r in some([x for x in list_rounds(colony_id=c.id) if not x.feeder_id and x.on_date > today]): take_round(round_id=r.id)
  every_morning:
    ask: I'll do all the $t rounds that nobody has taken, at every colony, from $d onwards.
    pick: {t: enum morning|evening, d: date 1..3}
    solve: |
      for r in some([x for x in list_rounds(time_of_day=t) if not x.feeder_id and x.on_date >= d]): take_round(round_id=r.id)
  going_away:
    ask: I'm off to my mother's in Bursa. $n.name will do all my rounds from $d on.
    pick: {n: ref neighbours where id > 1, d: date 1..4}
    solve: |
      for r in some([x for x in list_rounds(feeder_id=me.id) if x.on_date >= d]): pass_round(round_id=r.id, neighbour_id=n.id)
  book_one:
    ask:
      - Book $k.name for sterilisation on the earliest day with a place, at either clinic.
      - I think I can catch $k.name. Get the first sterilisation place going, wherever it is.
    pick: {k: ref cats where not ear_tipped and id not in (select cat_id from reservations)}
    solve: |
      if k.age_months < 5: decline('too_young')
      if k.nursing: decline('nursing')
      reserve_slot(cat_id=k.id, slot_id=bottom([s for s in list_slots() if s.places_left > 0], 'on_date').id)
  colony_campaign:
    ask: Book all the unsterilised $c.name cats that are allowed the operation and aren't booked yet, on the earliest day that can take them all together.
    pick: {c: ref colonies}
    solve: |
      booked = [r.cat_id for r in list_reservations()]
      ks = some([k for k in list_cats(colony_id=c.id, ear_tipped=False, nursing=False) if k.age_months >= 5 and k.id not in booked])
      s = bottom([x for x in list_slots() if x.places_left >= len(ks)], 'on_date')
      for k in ks: reserve_slot(cat_id=k.id, slot_id=s.id)
  borrow_light:
    ask: I need another trap as well as the ones I'm keeping. Borrow the lightest $kind trap that's free.
    pick: {kind: enum box|drop}
    solve: |
      if any(l.due_on < today for l in list_loans(returned=False)): decline('overdue_trap')
      borrow_trap(trap_id=bottom(list_traps(kind=kind, on_loan=False), 'weight_kg').id)
  sort_loans:
    ask: I've dropped any overdue traps of mine at the $d.name. Mark those returned and renew the ones I still have.
    pick: {d: ref depots}
    solve: |
      for l in some(list_loans(returned=False)):
        if l.due_on < today: return_trap(loan_id=l.id, depot_id=d.id)
        else: renew_loan(loan_id=l.id)
  feed_and_fill:
    ask: I did my morning round at Moda Pier today, $g grams for each cat listed there, and put a $kg kg sack in the bin that cost me $cost lira. Log both.
    pick: {g: int 50..75 step 25, kg: int 5..15 step 5, cost: int = $kg * 110}
    solve: |
      c = one(list_colonies(name='Moda Pier'))
      log_feeding(round_id=one(list_rounds(colony_id=c.id, on_date=today, time_of_day='morning')).id, kg=g * len(list_cats(colony_id=c.id)) / 1000)
      add_food(colony_id=c.id, kg=kg, cost=cost)
  rebook:
    ask: I can't make $k.name's sterilisation day. Move it to the same clinic's next later day that has room.
    pick: {k: ref cats where id in (select cat_id from reservations where neighbour_id = $me.id)}
    solve: |
      r = one(list_reservations(cat_id=k.id))
      old = r.slot
      s = bottom([x for x in list_slots(clinic_id=old.clinic_id) if x.on_date > old.on_date and x.places_left > 0], 'on_date')
      cancel_reservation(reservation_id=r.id)
      reserve_slot(cat_id=k.id, slot_id=s.id)
  food_days:
    ask: At $g grams per cat per day, how many full days will the bin at $c.name last?
    pick: {g: int 60..90 step 10, c: ref colonies}
    answer: int
    solve: answer(floor(round(c.food_kg * 1000) / (g * len(list_cats(colony_id=c.id)))))
  spend:
    ask: How many lira has $n.name spent on food so far?
    pick: {n: ref neighbours where id > 1 and id in (select neighbour_id from food_drops)}
    answer: money
    solve: answer(sum(f.cost for f in list_food_drops(neighbour_id=n.id)))
