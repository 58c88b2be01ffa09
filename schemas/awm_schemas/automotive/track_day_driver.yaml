name: TrackDayDriver
category: automotive
about: A British racing circuit's portal for track days, noise tests and pit garages, used by an amateur driver. Amounts are in pounds.
me: drivers
today: 04-01..08-15
policy:
  noise: Never put a car on a track day when its latest noise test is above that day's limit.
  experience: "Never book a group beyond the driver's experience: intermediate needs 4 completed days and advanced needs 8. Count prior days and attended bookings."
tables:
  drivers:
    rows: 3
    owner: id
    tools: get, update(phone, emergency_contact)
    columns:
      name: text Gareth Lomax|Sophie Rennick|Imran Qureshi|Ellie Cathcart|Neil Braddock unique
      phone: "text 07700 900###"
      emergency_contact: "text 07700 900###"
      prior_days: int 0..4 -- completed at other circuits
      credit: money 1100..1600 step 10
  layouts:
    rows: [[Club, 1.3], [National, 1.9], [Grand Prix, 2.7]]
    tools: list, get
    columns: {name: text unique, miles: real}
  cars:
    rows: 3 per driver_id
    owner: driver_id
    unique: driver_id, nickname
    tools: list, get, create(nickname, bhp), update(nickname, bhp)
    columns:
      driver_id: ref drivers
      nickname: text = case $n when 1 then 'hatchback' when 2 then 'roadster' else 'kit car' end
      bhp: int 130..260 step 5
  noise_tests:
    rows: 2 per car_id
    owner: car_id
    tools: list
    columns:
      car_id: ref cars
      tested_on: date = add_days($today, 100 * $n - 200 - rand(30, 70))
      decibels: int = case $car.nickname when 'hatchback' then rand(91, 96) when 'roadster' then rand(96, 103) else rand(100, 105) end
  track_days:
    rows: 20
    fixed: true
    tools: list, get
    columns:
      day: date = date($today, '+1 day', 'weekday 5', (7 * ($n - 5)) || ' days')
      layout_id: ref layouts
      noise_limit: int = case rand(1, 3) when 1 then 98 when 2 then 102 else 105 end -- static dB
      price: money = 109 + 40 * $layout_id
  run_groups:
    rows: 3 per track_day_id
    tools: list, get
    columns:
      track_day_id: ref track_days
      level: enum novice|intermediate|advanced = case $n when 1 then 'novice' when 2 then 'intermediate' else 'advanced' end
      places_left: int 1..12
  bookings:
    rows: 11 per driver_id
    owner: driver_id
    unique: driver_id, track_day_id where status != 'cancelled'
    tools: list, get
    columns:
      driver_id: ref drivers
      track_day_id: ref track_days where (day < $today) = ($n <= 3) and day != $today and id not in (select track_day_id from bookings where driver_id = $driver_id)
      run_group_id: ref run_groups where track_day_id = $track_day_id and level = 'novice'
      car_id: ref cars where driver_id = $driver_id and (select max(decibels) from noise_tests where car_id = cars.id) <= $track_day.noise_limit
      status: enum booked|attended|cancelled = case when $n <= 3 then 'attended' else 'booked' end
  garages:
    rows: 8
    fixed: true
    tools: list, get
    columns: {number: int = $n, day_rate: money 30..70 step 5 unique, has_power: bool = $n % 3 > 0}
  garage_hires:
    rows: 9
    fixed: true
    owner: booking_id
    public: true
    unique: ["track_day_id, garage_id", booking_id]
    tools: list
    columns:
      booking_id: ref bookings where status = 'booked' and id not in (select booking_id from garage_hires)
      track_day_id: ref track_days = $booking.track_day_id
      garage_id: ref garages
  extras:
    rows: [[Helmet hire, 15], [Passenger pass, 20], [Tuition session, 35], [Photo pack, 25]]
    tools: list
    columns: {name: text unique, price: money}
  booking_extras:
    rows: 8
    owner: booking_id
    unique: booking_id, extra_id
    tools: list
    columns: {booking_id: ref bookings, extra_id: ref extras}
  stints:
    rows: 3..5 per booking_id
    owner: booking_id
    tools: list, create(booking_id, laps), update(laps), delete
    create:
      require:
        You haven't driven that day: $booking.status = 'attended'
    columns: {booking_id: ref bookings where status = 'attended', laps: int 6..13}
invariants:
  credit is never negative: not exists (select 1 from drivers where credit < 0)
  groups are never overbooked: not exists (select 1 from run_groups where places_left < 0)
  cancelled bookings keep no garage: not exists (select 1 from garage_hires h join bookings b on b.id = h.booking_id where b.status = 'cancelled')
views:
  latest_noise: select car_id, decibels from noise_tests t where id = (select max(id) from noise_tests where car_id = t.car_id)
tools:
  book_day:
    does: Book a run group, paying the day's price from credit.
    args: {run_group_id: ref run_groups, car_id: ref cars}
    require:
      Booking has closed: $run_group.track_day.day > $today
      The group is full: $run_group.places_left > 0
      The car needs a noise test: exists (select 1 from noise_tests where car_id = $car.id)
      Not enough credit: $me.credit >= $run_group.track_day.price
    breaks:
      noise: (select decibels from latest_noise where car_id = $car.id) > $run_group.track_day.noise_limit
      experience: $me.prior_days + (select count(*) from bookings where driver_id = $me.id and status = 'attended') < case $run_group.level when 'advanced' then 8 when 'intermediate' then 4 else 0 end
    do:
      - update drivers set credit = credit - $run_group.track_day.price where id = $me.id
      - update run_groups set places_left = places_left - 1 where id = $run_group.id
      - insert into bookings (driver_id, track_day_id, run_group_id, car_id, status) values ($me.id, $run_group.track_day_id, $run_group.id, $car.id, 'booked')
  cancel_booking:
    does: Cancel a booking. The day's price returns as credit if it is 14 days or more away, otherwise half. Garage and extras are forfeited.
    args: {booking_id: ref bookings}
    require:
      The booking is $booking.status: $booking.status = 'booked'
    do:
      - update drivers set credit = credit + $booking.track_day.price * case when days($today, $booking.track_day.day) >= 14 then 1 else 0.5 end where id = $me.id
      - update run_groups set places_left = places_left + 1 where id = $booking.run_group_id
      - delete from garage_hires where booking_id = $booking.id
      - update bookings set status = 'cancelled' where id = $booking.id
  change_car:
    does: Put another noise-tested car on a booking.
    args: {booking_id: ref bookings, car_id: ref cars}
    require:
      The booking is $booking.status: $booking.status = 'booked'
      The car needs a noise test: exists (select 1 from noise_tests where car_id = $car.id)
    breaks:
      noise: (select decibels from latest_noise where car_id = $car.id) > $booking.track_day.noise_limit
    do:
      - update bookings set car_id = $car.id where id = $booking.id
  submit_noise_test:
    does: Record a static test taken today.
    args: {car_id: ref cars, decibels: int 70..130}
    do:
      - insert into noise_tests (car_id, tested_on, decibels) values ($car.id, $today, $decibels)
  hire_garage:
    does: Hire a free pit garage for a booking, paid from credit.
    args: {booking_id: ref bookings, garage_id: ref garages}
    require:
      The booking is $booking.status: $booking.status = 'booked'
      Not enough credit: $me.credit >= $garage.day_rate
    do:
      - update drivers set credit = credit - $garage.day_rate where id = $me.id
      - insert into garage_hires (booking_id, track_day_id, garage_id) values ($booking.id, $booking.track_day_id, $garage.id)
  release_garage:
    does: Give up a booking's garage for a full credit.
    args: {booking_id: ref bookings}
    let: {rate: select day_rate from garages g join garage_hires h on h.garage_id = g.id where h.booking_id = $booking.id}
    require:
      That booking has no garage: $rate is not null
    do:
      - update drivers set credit = credit + $rate where id = $me.id
      - delete from garage_hires where booking_id = $booking.id
  add_extra:
    does: Add an extra to a booking, once, paid from credit.
    args: {booking_id: ref bookings, extra_id: ref extras}
    require:
      The booking is $booking.status: $booking.status = 'booked'
      Not enough credit: $me.credit >= $extra.price
    do:
      - update drivers set credit = credit - $extra.price where id = $me.id
      - insert into booking_extras (booking_id, extra_id) values ($booking.id, $extra.id)
  top_up:
    does: Buy credit with the saved card.
    args: {amount: money 10..2000}
    do:
      - update drivers set credit = credit + $amount where id = $me.id
  my_season:
    does: Your upcoming bookings with date, car, noise limit and garage number.
    return: select b.id as booking_id, t.day, t.noise_limit, c.nickname as car, g.number as garage from bookings b join track_days t on t.id = b.track_day_id join cars c on c.id = b.car_id left join garage_hires h on h.booking_id = b.id left join garages g on g.id = h.garage_id where b.driver_id = $me.id and b.status = 'booked' order by t.day
tasks:
  book:
    ask: [Book me into the $l group on $t.day in the $c.nickname., "I fancy $t.day. $l group please, and I'll bring the $c.nickname."]
    pick: {t: ref track_days where day > $today and id not in (select track_day_id from bookings where driver_id = $me.id), l: enum novice*2|intermediate*3|advanced, c: ref cars}
    solve: |
      if top(list_noise_tests(car_id=c.id), 'tested_on').decibels > t.noise_limit: decline('noise')
      if me.prior_days + len(list_bookings(status='attended')) < {'novice': 0, 'intermediate': 4, 'advanced': 8}[l]: decline('experience')
      book_day(run_group_id=one(list_run_groups(track_day_id=t.id, level=l)).id, car_id=c.id)
  swap_car:
    ask: [I'll take the $c.nickname on $t.day instead. Change my booking., Switch my $t.day booking to the $c.nickname.]
    pick: {c: ref cars where nickname != 'hatchback', t: ref track_days where id in (select track_day_id from bookings where driver_id = $me.id and status = 'booked' and car_id != $c.id)}
    solve: |
      if top(list_noise_tests(car_id=c.id), 'tested_on').decibels > t.noise_limit: decline('noise')
      change_car(booking_id=one(list_bookings(track_day_id=t.id, status='booked')).id, car_id=c.id)
  new_silencer:
    ask: The $c.nickname tested at $d dB today with the new silencer. Record that, then put it on every upcoming booking of mine where it's now within the limit.
    pick: {c: ref cars where nickname = 'kit car', d: int 95..99}
    solve: |
      submit_noise_test(car_id=c.id, decibels=d)
      for b in my_season():
        if b.noise_limit >= d and b.car != c.nickname: change_car(booking_id=b.booking_id, car_id=c.id)
  extra_all_season:
    ask: [Add the "$e.name" extra to each upcoming booking that doesn't have it., I want "$e.name" on all my upcoming days. Add it wherever it's missing.]
    pick: {e: ref extras}
    solve: |
      have = [x.booking_id for x in list_booking_extras(extra_id=e.id)]
      for b in list_bookings(status='booked'):
        if b.id not in have: add_extra(booking_id=b.id, extra_id=e.id)
  shelter:
    ask: [Get me the cheapest free garage with power for $t.day., "I want a roof and a socket on $t.day. Hire the cheapest powered garage still going."]
    pick: {t: ref track_days where id in (select track_day_id from bookings where driver_id = $me.id and status = 'booked' and id not in (select booking_id from garage_hires))}
    solve: |
      taken = [h.garage_id for h in list_garage_hires(track_day_id=t.id)]
      g = bottom([x for x in list_garages(has_power=True) if x.id not in taken], 'day_rate')
      hire_garage(booking_id=one(list_bookings(track_day_id=t.id, status='booked')).id, garage_id=g.id)
  season_over:
    ask: I'm stopping for the year. Cancel all my bookings after $d, giving up any garage on them first so I get that money back.
    pick: {d: date 14..28}
    ordered: true
    solve: |
      for b in my_season():
        if b.day > d:
          if b.garage: release_garage(booking_id=b.booking_id)
          cancel_booking(booking_id=b.booking_id)
  round_up:
    ask: Top my credit up to exactly £$x.
    pick: {x: int 1700..2200 step 100}
    solve: top_up(amount=x - me.credit)
  missed_stint:
    ask: I forgot to log a stint of $k laps at the last track day I attended. Add it.
    pick: {k: int 6..14}
    solve: |
      been = list_bookings(status='attended')
      t = top([x for x in list_track_days() if x.id in [b.track_day_id for b in been]], 'day')
      create_stint(booking_id=one([b for b in been if b.track_day_id == t.id]).id, laps=k)
  miles_driven:
    ask: Going by my logged laps, how many miles did I do on $t.day?
    pick: {t: ref track_days where id in (select track_day_id from bookings where driver_id = $me.id and status = 'attended')}
    answer: real 1
    solve: answer(round(t.layout.miles * sum(s.laps for s in list_stints(booking_id=one(list_bookings(track_day_id=t.id)).id)), 1))
  quiet_enough:
    ask: On its latest noise test, how many of the circuit's track days after $d is the $c.nickname quiet enough for?
    pick: {c: ref cars where nickname != 'hatchback', d: date 1..40}
    answer: int
    solve: |
      db = top(list_noise_tests(car_id=c.id), 'tested_on').decibels
      answer(len([t for t in list_track_days() if t.day > d and t.noise_limit >= db]))
