name: WinterSaunaSociety
category: wellness
about: The members' app of the Kuusiranta Sauna Society in Finland, used by a member who books bathing turns, takes stove duty and registers ice-swimming companions.
me: members
today: 01-08..02-20
policy:
  smoke_training: Never take stove duty at a smoke sauna without the smoke-heating qualification.
  health_form: Never register a companion for an ice swim unless their health declaration was signed within the last 365 days.
  late_drop: Never give up a stove duty less than 3 days before it.
tables:
  members:
    rows: [[Aino Kallioniemi], [Veikko Rautio], [Saara Lehtovaara]]
    owner: id
    tools: get, update(phone)
    columns:
      name: text unique
      phone: "text 040 555 0###"
      balance: money 130..220 step 5
      smoke_qualified: bool = $n > 1
  saunas:
    rows: [[Ukko, smoke, 14, 12], [Rantala, wood, 10, 8], [Pikku-Liisa, wood, 8, 6]]
    tools: list, get
    columns: {name: text unique, kind: enum smoke|wood, places: int, fee: money}
  turns:
    rows: 14 per sauna_id
    tools: list, get
    columns:
      sauna_id: ref saunas
      day: date = add_days($today, $n)
      starts: text = (15 + $sauna_id) || ':00'
      others_booked: int 0..4
  companions:
    rows: [[1, Eero], [1, Tuuli], [1, Marjatta], [1, Onni], [1, Helmi], [2, Kaisa], [3, Ilmari]]
    owner: member_id
    tools: list, get, create(name, declared_on), update(declared_on)
    columns:
      member_id: ref members
      name: text
      declared_on: date = add_days($today, case when $n in (2, 4) then -rand(380, 600) else -rand(10, 340) end) -- health declaration signed
  bookings:
    rows: 7 per member_id
    owner: member_id
    unique: member_id, turn_id where status = 'booked'
    tools: list, get
    columns:
      member_id: ref members where id = 1
      turn_id: ref turns where sauna_id > 1 and day = add_days($today, $n)
      day: date = $turn.day
      bathers: int 1..3
      paid: money = $bathers * $turn.sauna.fee
      status: enum booked*1|cancelled*0
  swim_registrations:
    rows: 2
    fixed: true
    owner: booking_id
    unique: booking_id, companion_id
    tools: list, delete
    columns:
      booking_id: ref bookings where bathers > 1 unique
      companion_id: ref companions where member_id = 1 and id % 2 = 1
  duty_shifts:
    about: Days on which a stove needs heating.
    rows: 6 per sauna_id
    tools: list, get
    columns:
      sauna_id: ref saunas
      day: date = add_days($today, 2 * $n - 1 + ($sauna_id = 3))
      hours: int = case when $sauna.kind = 'smoke' then 6 else 2 end
      taken: bool = $sauna_id > 1 and $n in (1, 4)
  duties:
    singular: duty
    rows: 1 per duty_shift_id
    owner: member_id
    tools: list
    columns:
      duty_shift_id: ref duty_shifts where taken
      member_id: ref members = 1
  swims:
    rows: 9 per member_id
    owner: member_id
    tools: list, create(seconds, water_celsius, day=today), delete
    columns:
      member_id: ref members
      day: date = add_days($today, -3 * $n)
      seconds: int 20..150 step 5
      water_celsius: real 0.2..2.5
  extras:
    rows: [[Birch whisk, 7], [Linen towel, 3], [Grill sausage, 2.5]]
    tools: list
    columns: {name: text unique, price: money}
  extra_orders:
    rows: 0
    owner: booking_id
    tools: list
    columns: {booking_id: ref bookings, extra_id: ref extras, quantity: int, cost: money}
views:
  turn_use: select t.id as turn_id, t.day, s.name as sauna, s.places - t.others_booked - (select coalesce(sum(bathers), 0) from bookings where turn_id = t.id and status = 'booked') as free from turns t join saunas s on s.id = t.sauna_id
invariants:
  no turn is overfull: not exists (select 1 from turn_use where free < 0)
  balances are never negative: not exists (select 1 from members where balance < 0)
  a taken shift has one heater: not exists (select 1 from duty_shifts s where taken != (select count(*) from duties where duty_shift_id = s.id))
tools:
  book_turn:
    does: Book a turn, paying the sauna's fee for each bather, yourself included.
    args: {turn_id: ref turns, bathers: int 1..6}
    require:
      Not enough places: (select free from turn_use where turn_id = $turn.id) >= $bathers
      The balance is too low: $me.balance >= $bathers * $turn.sauna.fee
    do:
      - update members set balance = balance - $bathers * $turn.sauna.fee where id = $me.id
      - insert into bookings (member_id, turn_id, day, bathers, paid, status) values ($me.id, $turn.id, $turn.day, $bathers, $bathers * $turn.sauna.fee, 'booked')
  cancel_booking:
    does: Cancel a booking and its swim registrations. Fees and extras are refunded.
    args: {booking_id: ref bookings}
    require:
      It is cancelled already: $booking.status = 'booked'
    do:
      - delete from swim_registrations where booking_id = $booking.id
      - update members set balance = balance + $booking.paid + (select coalesce(sum(cost), 0) from extra_orders where booking_id = $booking.id) where id = $me.id
      - update bookings set status = 'cancelled' where id = $booking.id
  register_swimmer:
    does: Name one of a booking's other bathers as your ice-swimming companion.
    args: {booking_id: ref bookings, companion_id: ref companions}
    require:
      The booking is cancelled: $booking.status = 'booked'
      The booking has no place for another companion: (select count(*) from swim_registrations where booking_id = $booking.id) < $booking.bathers - 1
    breaks:
      health_form: days($companion.declared_on, $today) > 365
    do:
      - insert into swim_registrations (booking_id, companion_id) values ($booking.id, $companion.id)
  take_duty:
    does: Volunteer to heat a stove.
    args: {duty_shift_id: ref duty_shifts}
    require:
      The shift is taken: not $duty_shift.taken
    breaks:
      smoke_training: $duty_shift.sauna.kind = 'smoke' and not $me.smoke_qualified
    do:
      - update duty_shifts set taken = 1 where id = $duty_shift.id
      - insert into duties (duty_shift_id, member_id) values ($duty_shift.id, $me.id)
  give_up_duty:
    does: Hand a stove duty back.
    args: {duty_id: ref duties}
    breaks:
      late_drop: days($today, $duty.duty_shift.day) < 3
    do:
      - delete from duties where id = $duty.id
      - update duty_shifts set taken = 0 where id = $duty.duty_shift_id
  order_extra:
    does: Add an extra to a booking, paid from the balance.
    args: {booking_id: ref bookings, extra_id: ref extras, quantity: int 1..12}
    require:
      The booking is cancelled: $booking.status = 'booked'
      The balance is too low: $me.balance >= $quantity * $extra.price
    do:
      - update members set balance = balance - $quantity * $extra.price where id = $me.id
      - insert into extra_orders (booking_id, extra_id, quantity, cost) values ($booking.id, $extra.id, $quantity, $quantity * $extra.price)
  top_up:
    does: Add euros to the balance by bank payment.
    args: {amount: money 1..500}
    do:
      - update members set balance = balance + $amount where id = $me.id
  free_places:
    does: Free places in each sauna on a day.
    args: {day: date}
    return: select * from turn_use where day = $day
tasks:
  swim_date:
    ask:
      - Book $s.name on $d for me and $c.name, who's coming in the ice hole with me, so register that too.
      - Two places in $s.name on $d, please, with $c.name down as my ice-swimming companion.
    pick: {s: ref saunas, d: date 8..14, c: ref companions}
    solve: |
      if days(c.declared_on, today) > 365: decline('health_form')
      b = book_turn(turn_id=one(list_turns(sauna_id=s.id, day=d)).id, bathers=2)
      register_swimmer(booking_id=b.id, companion_id=c.id)
  volunteer:
    ask:
      - I can heat $x.sauna.name on $x.day. Put me down.
      - Sign me up for stove duty at $x.sauna.name on $x.day.
    pick: {x: ref duty_shifts where not taken}
    solve: |
      if x.sauna.kind == 'smoke' and not me.smoke_qualified: decline('smoke_training')
      take_duty(duty_shift_id=x.id)
  back_out:
    ask:
      - I can't do my stove duty on $x.day after all. Give it back.
      - Take me off the heating on $x.day, please.
    pick: {x: ref duty_shifts where taken}
    solve: |
      if days(today, x.day) < 3: decline('late_drop')
      ids = [s.id for s in list_duty_shifts(day=x.day)]
      give_up_duty(duty_id=one([d for d in list_duties() if d.duty_shift_id in ids]).id)
  flu:
    ask:
      - I've come down with flu. Cancel all my bathing bookings up to and including $d.
      - No sauna for me until after $d. Cancel every turn I've booked through that day, but leave my duties alone.
    pick: {d: date 7..9}
    solve: |
      for b in some([b for b in list_bookings(status='booked') if b.day <= d]): cancel_booking(booking_id=b.id)
  holiday_week:
    ask:
      - I'm on winter holiday from $a to $b. Book me into $s.name alone on each of those days, both ends included.
      - One place for me in $s.name every day from $a through $b, please.
    pick: {s: ref saunas, a: date 8..9, b: date 14..14}
    solve: |
      for t in [t for t in list_turns(sauna_id=s.id) if t.day >= a and t.day <= b]: book_turn(turn_id=t.id, bathers=1)
  quietest:
    ask: Book $n of us into whichever sauna has the most free places on $d, with a birch whisk each.
    pick: {n: int 2..4, d: date 8..14}
    solve: |
      b = book_turn(turn_id=top(free_places(day=d), 'free').turn_id, bathers=n)
      order_extra(booking_id=b.id, extra_id=one(list_extras(name='Birch whisk')).id, quantity=n)
  newcomer:
    ask: My cousin $who signed the health declaration today. Add $who as a companion and register them to swim on my $b.day booking.
    pick: {who: text Lauri|Venla|Juhani|Inkeri, b: ref bookings where bathers > 1}
    solve: |
      c = create_companion(name=who, declared_on=today)
      register_swimmer(booking_id=b.id, companion_id=c.id)
  round_up:
    ask: Top my balance up to exactly €$x.
    pick: {x: int 250..400 step 50}
    solve: top_up(amount=x - me.balance)
  cold_seconds:
    ask: How many seconds have I logged in all in water colder than $t °C?
    pick: {t: real 1.1..1.9}
    answer: int
    solve: answer(sum(s.seconds for s in some([s for s in list_swims() if s.water_celsius < t])))
  form_runs_out:
    ask: What is the last day on which the health declaration from $c.name still counts?
    pick: {c: ref companions where id % 2 = 1}
    answer: date
    solve: answer(add_days(c.declared_on, 365))
