name: BackpackerHostelBeds
category: hospitality
about: The reception system of a backpackers' hostel in Colombia's coffee region, used by a receptionist who assigns dorm beds, keeps the women's dorm for women and credits volunteers' nights. Prices are in pesos.
me: receptionists
today: 06-15..08-25
policy:
  women_only: Never give a bed in a women-only dorm to a guest who is not a woman.
  adults_only: Never book a bed for a guest under 18.
  stay_permit: Don't book or extend a stay so that check-out falls after the guest's permit to stay in Colombia ends.
tables:
  receptionists:
    rows: 2
    owner: id
    tools: get
    columns: {name: text Valentina Ospina|Camilo Restrepo|Yuliana Giraldo unique}
  dorms:
    rows: [[Colibrí, true, 55000], [Guadua, false, 48000], [Yarumo, false, 42000], [Barranquero, false, 45000], [Cafeto, false, 40000]]
    tools: list, get, update(rate)
    columns: {name: text unique, women_only: bool, rate: int -- per night}
  beds:
    rows: 8 per dorm_id
    tools: list, get
    columns:
      dorm_id: ref dorms
      label: text = substr($dorm.name, 1, 3) || '-' || $n
      bunk: enum lower|upper = case when $n % 2 = 1 then 'lower' else 'upper' end
  channels:
    rows: [[Walk-in, 0], [Mochilink, 15], [Own website, 3]]
    tools: list, update(commission_pct)
    columns: {name: text unique, commission_pct: int}
  guests:
    rows: 40
    fixed: true
    tools: list, get, create(name, gender, age, country, permit_ends), update(permit_ends)
    columns:
      name: text {first_name_male} {last_name} unique
      gender: enum woman|man|non_binary*0
      her_name: text {first_name_female} {last_name} unique hidden
      age: int = case when $n > 26 and rand(1, 5) = 1 then 17 else rand(19, 38) end
      country: text Canada|Australia|United States|Ireland|United Kingdom
      permit_ends: date = add_days($today, case when rand(1, 3) = 1 then rand(5, 6) else rand(20, 85) end)
  stays:
    rows: 1 per guest_id
    tools: list, get
    columns:
      guest_id: ref guests where id <= 24
      bed_id: ref beds where dorm_id < 5 and (dorm_id != 1 or $guest.gender = 'woman') unique
      channel_id: ref channels
      check_in: date = add_days($today, case when $guest_id > 20 then 0 else -rand(2, 6) end)
      check_out: date = add_days($today, case when $guest_id between 5 and 10 then 0 else rand(2, 4) end)
      rate: int = $bed.dorm.rate
      free_nights: int = 0
      status: enum booked|in_house|departed|cancelled = case when $guest_id > 20 then 'booked' else 'in_house' end
  extras:
    rows: [[Breakfast, 14000], [Laundry bag, 20000], [Towel hire, 5000], [Coffee farm tour, 60000]]
    tools: list, create(name, price), update(price)
    columns: {name: text unique, price: int}
  charges:
    rows: 16
    tools: list, delete
    columns: {stay_id: ref stays where status = 'in_house', extra_id: ref extras, quantity: int 1..2, amount: int = $quantity * $extra.price}
  payments:
    rows: 1 per stay_id
    tools: list
    columns: {stay_id: ref stays where status = 'in_house' and id > 4, amount: "int = $stay.rate * (days($stay.check_in, $stay.check_out) - rand(0, 1))", method: enum cash|card}
  volunteers:
    rows: 1 per guest_id
    tools: list, get
    columns: {guest_id: ref guests where id <= 4, role: enum bar|housekeeping|garden, hours_banked: int 5..14}
  shifts:
    rows: 2 per volunteer_id
    tools: list, create(volunteer_id, worked_on, hours, approved=0)
    create:
      require:
        A shift is 1 to 8 hours: $hours between 1 and 8
    columns: {volunteer_id: ref volunteers, worked_on: "date = add_days($today, -$n)", hours: int 3..5, approved: bool = 0}
  lost_items:
    rows: 5
    tools: list, create(description, dorm_id, found_on=today), delete
    columns: {description: text Phone charger|Rain jacket|Padlock|Paperback|Water bottle, dorm_id: ref dorms, found_on: date -30..-1}
setup:
  - update guests set name = her_name where gender = 'woman'
views:
  folios: select s.id as stay_id, s.guest_id, s.check_out, s.status, s.rate * (days(s.check_in, s.check_out) - s.free_nights) + (select coalesce(sum(amount), 0) from charges where stay_id = s.id) - (select coalesce(sum(amount), 0) from payments where stay_id = s.id) as due from stays s
invariants:
  no bed is double booked: not exists (select 1 from stays a join stays b on a.id < b.id and a.bed_id = b.bed_id where a.status in ('booked', 'in_house') and b.status in ('booked', 'in_house') and a.check_in < b.check_out and b.check_in < a.check_out)
  banked hours are never negative: not exists (select 1 from volunteers where hours_banked < 0)
  free nights fit the stay: not exists (select 1 from stays where free_nights > days(check_in, check_out))
tools:
  book_bed:
    does: Book a bed at its dorm's rate.
    args: {guest_id: ref guests, bed_id: ref beds, channel_id: ref channels, check_in: date, nights: int 1..30}
    let:
      out: add_days($check_in, $nights)
    require:
      $bed.label is taken then: not exists (select 1 from stays where bed_id = $bed.id and status in ('booked', 'in_house') and check_in < $out and check_out > $check_in)
    breaks:
      women_only: $bed.dorm.women_only and $guest.gender != 'woman'
      adults_only: $guest.age < 18
      stay_permit: $out > $guest.permit_ends
    do:
      - insert into stays (guest_id, bed_id, channel_id, check_in, check_out, rate, free_nights, status) values ($guest.id, $bed.id, $channel.id, $check_in, $out, $bed.dorm.rate, 0, 'booked')
  arrive:
    does: Check in a booked guest who is due today.
    args: {stay_id: ref stays}
    require:
      That booking is not due today: $stay.status = 'booked' and $stay.check_in = $today
    do:
      - update stays set status = 'in_house' where id = $stay.id
  move_bed:
    does: Move a stay to another bed, keeping its rate.
    args: {stay_id: ref stays, bed_id: ref beds}
    require:
      The stay is over: $stay.status in ('booked', 'in_house')
      $bed.label is taken: not exists (select 1 from stays where bed_id = $bed.id and status in ('booked', 'in_house') and check_in < $stay.check_out and check_out > $stay.check_in)
    breaks:
      women_only: $bed.dorm.women_only and $stay.guest.gender != 'woman'
    do:
      - update stays set bed_id = $bed.id where id = $stay.id
  extend_stay:
    does: Add nights to a stay in the same bed.
    args: {stay_id: ref stays, nights: int 1..30}
    let:
      out: add_days($stay.check_out, $nights)
    require:
      The stay is over: $stay.status in ('booked', 'in_house')
      The bed is taken then: not exists (select 1 from stays where id != $stay.id and bed_id = $stay.bed_id and status in ('booked', 'in_house') and check_in < $out and check_out > $stay.check_in)
    breaks:
      stay_permit: $out > $stay.guest.permit_ends
    do:
      - update stays set check_out = $out where id = $stay.id
  add_extra:
    does: Charge an extra to an in-house guest.
    args: {stay_id: ref stays, extra_id: ref extras, quantity: int 1..10}
    require:
      The guest is not in house: $stay.status = 'in_house'
    do:
      - insert into charges (stay_id, extra_id, quantity, amount) values ($stay.id, $extra.id, $quantity, $quantity * $extra.price)
  take_payment:
    does: Take a payment on a stay.
    args: {stay_id: ref stays, amount: int 1..5000000, method: enum cash|card}
    do:
      - insert into payments (stay_id, amount, method) values ($stay.id, $amount, $method)
  depart:
    does: Check out an in-house guest with nothing due.
    args: {stay_id: ref stays}
    require:
      The guest is not in house: $stay.status = 'in_house'
      There is still money due: (select due from folios where stay_id = $stay.id) <= 0
    do:
      - update stays set status = 'departed' where id = $stay.id
  approve_shift:
    does: Approve a volunteer's shift, banking its hours.
    args: {shift_id: ref shifts}
    require:
      Already approved: not $shift.approved
    do:
      - update volunteers set hours_banked = hours_banked + $shift.hours where id = $shift.volunteer_id
      - update shifts set approved = 1 where id = $shift.id
  credit_nights:
    does: Turn a volunteer's banked hours into free nights on their stay, at 4 hours a night, up to the length of the stay.
    args: {stay_id: ref stays, nights: int 1..30}
    require:
      Not enough hours banked: (select hours_banked from volunteers where guest_id = $stay.guest_id) >= 4 * $nights
      The stay is not that long: $stay.free_nights + $nights <= days($stay.check_in, $stay.check_out)
    do:
      - update volunteers set hours_banked = hours_banked - 4 * $nights where guest_id = $stay.guest_id
      - update stays set free_nights = free_nights + $nights where id = $stay.id
  balances:
    does: What each in-house guest owes for their whole stay, after extras, free nights and payments.
    return: select stay_id, guest_id, check_out, due from folios where status = 'in_house'
tasks:
  walk_in:
    ask: $g.name has walked in wanting $n nights from tonight. Book bed $b.label and check them in.
    pick: {g: ref guests where id > 24, n: int 3..8, b: ref beds where id not in (select bed_id from stays)}
    solve: |
      if g.age < 18: decline('adults_only')
      if b.dorm.women_only and g.gender != 'woman': decline('women_only')
      if add_days(today, n) > g.permit_ends: decline('stay_permit')
      s = book_bed(guest_id=g.id, bed_id=b.id, channel_id=one(list_channels(name='Walk-in')).id, check_in=today, nights=n)
      arrive(stay_id=s.id)
  quieter:
    ask: [$g.name can't sleep for the snoring. Move them to $b.label., Switch $g.name over to bed $b.label please.]
    pick: {g: ref guests where id between 11 and 20, b: ref beds where dorm_id < 3 and id not in (select bed_id from stays)}
    solve: |
      if b.dorm.women_only and g.gender != 'woman': decline('women_only')
      move_bed(stay_id=one(list_stays(guest_id=g.id)).id, bed_id=b.id)
  stay_on:
    ask: [$g.name loves it here and wants $n more nights., Add $n nights to $g.name's stay.]
    pick: {g: ref guests where id between 11 and 20, n: int 3..7}
    solve: |
      s = one(list_stays(guest_id=g.id))
      if add_days(s.check_out, n) > g.permit_ends: decline('stay_permit')
      extend_stay(stay_id=s.id, nights=n)
  departures:
    ask: Everyone due out today has handed in their key, and those who owed anything paid it by $m. Record the payments and check them all out.
    pick: {m: enum cash|card}
    solve: |
      for f in some([f for f in balances() if f.check_out == today]):
        if f.due > 0: take_payment(stay_id=f.stay_id, amount=f.due, method=m)
        depart(stay_id=f.stay_id)
  leak:
    ask: There's a leak in $d.name. Move everyone booked or sleeping there, except those leaving today, to the bed with the same number in Cafeto.
    pick: {d: ref dorms where id between 2 and 4}
    solve: |
      old = list_beds(dorm_id=d.id)
      new = list_beds(dorm_id=one(list_dorms(name='Cafeto')).id)
      for s in list_stays():
        for b in old:
          if s.bed_id == b.id and s.check_out > today and s.status in ['booked', 'in_house']: move_bed(stay_id=s.id, bed_id=one([x for x in new if x.label[-1] == b.label[-1]]).id)
  volunteer_nights:
    ask: Approve $g.name's outstanding volunteer shifts, then credit as many free nights as the banked hours and the stay allow.
    pick: {g: ref guests where id <= 4}
    solve: |
      v = one(list_volunteers(guest_id=g.id))
      s = one(list_stays(guest_id=g.id))
      xs = list_shifts(volunteer_id=v.id, approved=False)
      for x in xs: approve_shift(shift_id=x.id)
      credit_nights(stay_id=s.id, nights=min(floor((v.hours_banked + sum(x.hours for x in xs)) / 4), days(s.check_in, s.check_out) - s.free_nights))
  tab:
    ask: Whoever is in bed $b.label wants "$e.name" on their tab, $n of them.
    pick: {b: ref beds where id in (select bed_id from stays where status = 'in_house'), e: ref extras, n: int 2..3}
    solve: add_extra(stay_id=one(list_stays(bed_id=b.id, status='in_house')).id, extra_id=e.id, quantity=n)
  bus_in:
    ask: The bus from Armenia is in with everyone booked to arrive today. Check them in and charge each one towel hire.
    solve: |
      e = one(list_extras(name='Towel hire'))
      for s in some(list_stays(status='booked', check_in=today)):
        arrive(stay_id=s.id)
        add_extra(stay_id=s.id, extra_id=e.id, quantity=1)
  owes:
    ask: How many pesos does $g.name still owe for the whole stay?
    pick: {g: ref guests where id <= 20}
    answer: int
    solve: answer(one([f for f in balances() if f.guest_id == g.id]).due)
  lower_bunks:
    ask: How many lower bunks are free tonight in $d.name, counting those being vacated today?
    pick: {d: ref dorms where id < 5}
    answer: int
    solve: |
      taken = [s.bed_id for s in list_stays() if s.status in ['booked', 'in_house'] and s.check_in <= today and s.check_out > today]
      answer(len([b for b in list_beds(dorm_id=d.id, bunk='lower') if b.id not in taken]))
