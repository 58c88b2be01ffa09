name: BridalHennaParty
category: wellness
about: Rangrez Bridal, a mehndi and makeup booking app in Jaipur, used by a bride. Prices are in rupees.
me: brides
today: 10-01..11-10
policy:
  ppd_allergy: Never put a relative with a dye allergy in a sitting whose artist does not use natural henna only.
  trial_lead: A makeup trial must be 14 or more days before the ceremony it is for.
tables:
  brides:
    rows: 2
    owner: id
    tools: get, update(mobile)
    columns:
      name: text Ananya Rathore|Ishita Mathur|Kavya Shekhawat|Meher Sethi unique
      mobile: "text 98290 #####"
      wedding_on: date 30..42
      wallet: money 20000..40000 step 1000
  ceremonies:
    rows: 4 per bride_id
    singular: ceremony
    owner: bride_id
    tools: list, get, update(venue)
    columns:
      bride_id: ref brides
      name: text = case $n when 1 then 'Mehndi' when 2 then 'Sangeet' when 3 then 'Pheras' else 'Reception' end
      day: date = add_days($bride.wedding_on, $n - 3)
      venue: text Gulmohar Haveli|Chandni Bagh|Home, Bani Park|Neelkanth Lawns
  henna_artists:
    rows: [[Rukhsana Bano, 1], [Pooja Saini, 1], [Farida Qureshi, 0], [Lata Kumawat, 1], [Nikhil Soni, 0], [Shabnam Ali, 1]]
    tools: list, get
    columns: {name: text unique, natural_only: bool, callout_fee: money 1500..4000 step 250 unique, rating: real 4.0..5.0 unique}
  makeup_artists:
    rows: [[Tanvi Bhargava], [Simran Kohli], [Zoya Mirza], [Dev Pareek]]
    tools: list, get
    columns: {name: text unique, trial_fee: money 2000..4500 step 500, day_fee: money 12000..26000 step 1000}
  designs:
    rows: [[Arabic trail, 400, 15], [Mandala palms, 600, 20], [Jaali gloves, 1100, 35], [Marwari full hands, 1800, 50]]
    tools: list, get
    columns: {name: text unique, price: money, minutes: int}
  busy_days:
    rows: 4 per henna_artist_id
    about: Days when a henna artist is taken elsewhere.
    unique: henna_artist_id, day
    tools: list
    columns: {henna_artist_id: ref henna_artists where id > 3, day: date 27..42}
  relatives:
    rows: 16 per bride_id
    owner: bride_id
    unique: bride_id, name
    tools: list, get, create(name, side, dye_allergy), update(side), delete
    columns:
      bride_id: ref brides
      name: text Sunita|Rekha|Nidhi|Payal|Komal|Usha|Geeta|Tara|Mansi|Ritu|Divya|Saroj|Anjali|Bhavna|Charu|Hema|Jyoti|Kiran|Madhu|Neha|Pallavi|Radha|Shalini|Vandana
      side: enum bride|groom = case when $n % 2 = 0 then 'groom' else 'bride' end
      dye_allergy: bool = $n in (9, 12, 15)
  sittings:
    rows: 2 per bride_id
    owner: bride_id
    unique: ceremony_id, henna_artist_id where status = 'reserved'
    about: A henna artist reserved for a ceremony.
    tools: list, get
    columns:
      bride_id: ref brides
      ceremony_id: ref ceremonies = 4 * ($bride_id - 1) + $n
      henna_artist_id: ref henna_artists = case when $n = 1 then rand(1, 2) else 3 end
      minutes: int = 360
      fee: money = $henna_artist.callout_fee
      status: enum reserved|cancelled = 'reserved'
  seats:
    rows: 6 per sitting_id
    owner: sitting_id
    unique: sitting_id, relative_id
    about: Relatives' places in a sitting. Designs are paid to the artist on the day.
    tools: list, delete
    columns:
      sitting_id: ref sittings where ceremony_id % 4 = 1
      relative_id: ref relatives where bride_id = $sitting.bride_id and not dye_allergy and id not in (select relative_id from seats)
      design_id: ref designs where id < 4
  trials:
    rows: 2 per bride_id
    owner: bride_id
    tools: list, get
    columns:
      bride_id: ref brides
      ceremony_id: ref ceremonies = 4 * ($bride_id - 1) + 2 + $n
      makeup_artist_id: ref makeup_artists where id not in (select makeup_artist_id from trials where bride_id = $bride_id)
      day: date 2..12
      fee: money = $makeup_artist.trial_fee
  makeup_bookings:
    rows: 0
    owner: ceremony_id
    unique: ceremony_id
    tools: list
    columns: {ceremony_id: ref ceremonies, makeup_artist_id: ref makeup_artists, advance: money, balance: money}
views:
  sitting_load: select s.id as sitting_id, (select coalesce(sum(d.minutes), 0) from seats x join designs d on d.id = x.design_id where x.sitting_id = s.id) as used from sittings s
invariants:
  the wallet is never overdrawn: not exists (select 1 from brides where wallet < 0)
  no sitting overruns: not exists (select 1 from sittings s join sitting_load l on l.sitting_id = s.id where l.used > s.minutes)
  cancelled sittings are empty: not exists (select 1 from seats x join sittings s on s.id = x.sitting_id where s.status = 'cancelled')
tools:
  reserve_artist:
    does: Reserve a free henna artist for a 360-minute sitting at a ceremony. The callout fee comes from the wallet.
    args: {ceremony_id: ref ceremonies, henna_artist_id: ref henna_artists}
    require:
      The artist is busy that day: not exists (select 1 from busy_days where henna_artist_id = $henna_artist.id and day = $ceremony.day)
      The wallet is too low: $me.wallet >= $henna_artist.callout_fee
    do:
      - update brides set wallet = wallet - $henna_artist.callout_fee where id = $me.id
      - insert into sittings (bride_id, ceremony_id, henna_artist_id, minutes, fee, status) values ($me.id, $ceremony.id, $henna_artist.id, 360, $henna_artist.callout_fee, 'reserved')
  cancel_sitting:
    does: Cancel a sitting and its seats. 80 percent of the fee returns to the wallet.
    args: {sitting_id: ref sittings where status = 'reserved'}
    do:
      - delete from seats where sitting_id = $sitting.id
      - update brides set wallet = wallet + $sitting.fee * 0.8 where id = $me.id
      - update sittings set status = 'cancelled' where id = $sitting.id
  add_seat:
    does: Add a relative to a sitting that has time left for her design.
    args: {sitting_id: ref sittings where status = 'reserved', relative_id: ref relatives, design_id: ref designs}
    require:
      The sitting has no time left for that: (select used from sitting_load where sitting_id = $sitting.id) + $design.minutes <= $sitting.minutes
    breaks:
      ppd_allergy: $relative.dye_allergy and not $sitting.henna_artist.natural_only
    do:
      - insert into seats (sitting_id, relative_id, design_id) values ($sitting.id, $relative.id, $design.id)
  change_design:
    does: Change the design on a seat, if the sitting has time.
    args: {seat_id: ref seats, design_id: ref designs}
    require:
      The sitting has no time left for that: (select used from sitting_load where sitting_id = $seat.sitting_id) + $design.minutes - $seat.design.minutes <= $seat.sitting.minutes
    do:
      - update seats set design_id = $design.id where id = $seat.id
  book_trial:
    does: Book a makeup trial for a ceremony's look, paying the trial fee from the wallet.
    args: {ceremony_id: ref ceremonies, makeup_artist_id: ref makeup_artists, day: date}
    require:
      Choose a day between tomorrow and the ceremony: $day > $today and $day < $ceremony.day
      The wallet is too low: $me.wallet >= $makeup_artist.trial_fee
    breaks:
      trial_lead: days($day, $ceremony.day) < 14
    do:
      - update brides set wallet = wallet - $makeup_artist.trial_fee where id = $me.id
      - insert into trials (bride_id, ceremony_id, makeup_artist_id, day, fee) values ($me.id, $ceremony.id, $makeup_artist.id, $day, $makeup_artist.trial_fee)
  move_trial:
    does: Move a makeup trial, free of charge.
    args: {trial_id: ref trials, day: date}
    require:
      Choose a day between tomorrow and the ceremony: $day > $today and $day < $trial.ceremony.day
    breaks:
      trial_lead: days($day, $trial.ceremony.day) < 14
    do:
      - update trials set day = $day where id = $trial.id
  book_makeup:
    does: Book a ceremony's makeup artist. A quarter of the day fee comes from the wallet as an advance.
    args: {ceremony_id: ref ceremonies, makeup_artist_id: ref makeup_artists}
    require:
      The wallet is too low: $me.wallet >= $makeup_artist.day_fee / 4
    do:
      - update brides set wallet = wallet - $makeup_artist.day_fee / 4 where id = $me.id
      - insert into makeup_bookings (ceremony_id, makeup_artist_id, advance, balance) values ($ceremony.id, $makeup_artist.id, $makeup_artist.day_fee / 4, $makeup_artist.day_fee * 0.75)
  top_up_wallet:
    does: Add money to the wallet from the linked bank account.
    args: {amount: money 100..100000}
    do:
      - update brides set wallet = wallet + $amount where id = $me.id
tasks:
  add_one:
    ask:
      - $r.name wants $d.name at the $s.ceremony.name sitting. Add her, please.
      - Can you give $r.name a seat at my $s.ceremony.name henna sitting? She's picked $d.name.
    pick: {r: ref relatives where id not in (select relative_id from seats) and id > 8, s: ref sittings where status = 'reserved', d: ref designs}
    solve: |
      x = one(list_sittings(ceremony_id=one(list_ceremonies(name=s.ceremony.name)).id, status='reserved'))
      if r.dye_allergy and not x.henna_artist.natural_only: decline('ppd_allergy')
      add_seat(sitting_id=x.id, relative_id=r.id, design_id=d.id)
  whole_side:
    ask: Everyone on the $side's side who isn't yet in the Mehndi sitting should get a seat in it, with $d.name.
    pick: {side: enum bride|groom, d: ref designs where id < 3}
    solve: |
      s = one(list_sittings(ceremony_id=one(list_ceremonies(name='Mehndi')).id, status='reserved'))
      seated = [x.relative_id for x in list_seats(sitting_id=s.id)]
      for r in some([r for r in list_relatives(side=side) if r.id not in seated]): add_seat(sitting_id=s.id, relative_id=r.id, design_id=d.id)
  matching:
    ask: Mummy wants matching hands in the photos. Switch everyone in the Mehndi sitting to $d.name.
    pick: {d: ref designs where id > 1}
    solve: |
      s = one(list_sittings(ceremony_id=one(list_ceremonies(name='Mehndi')).id, status='reserved'))
      for x in list_seats(sitting_id=s.id):
        if x.design_id != d.id: change_design(seat_id=x.id, design_id=d.id)
  second_artist:
    ask: One artist won't be enough at the $c.name. Reserve the $how natural-only henna artist who's free that day and isn't already booked for it.
    pick: {c: "ref ceremonies where name in ('Mehndi', 'Sangeet')", how: enum cheapest|best_rated}
    solve: |
      out = [b.henna_artist_id for b in list_busy_days(day=c.day)] + [s.henna_artist_id for s in list_sittings(ceremony_id=c.id, status='reserved')]
      free = [a for a in list_henna_artists(natural_only=True) if a.id not in out]
      reserve_artist(ceremony_id=c.id, henna_artist_id=(bottom(free, 'callout_fee') if how == 'cheapest' else top(free, 'rating')).id)
  new_trial:
    ask:
      - I'd like to try my $c.name look with $m.name on $d.
      - Book a makeup trial with $m.name for $d. It's for the $c.name.
    pick: {c: ref ceremonies, m: ref makeup_artists, d: date 12..27}
    solve: |
      if days(d, c.day) < 14: decline('trial_lead')
      book_trial(ceremony_id=c.id, makeup_artist_id=m.id, day=d)
  delay_trial:
    ask: My lehenga fitting clashes. Push my trial with $t.makeup_artist.name back by $k days.
    pick: {t: ref trials, k: int 7..21}
    solve: |
      d = add_days(t.day, k)
      if days(d, t.ceremony.day) < 14: decline('trial_lead')
      move_trial(trial_id=t.id, day=d)
  lock_in:
    ask: I've decided not to wait. Book the artist I'm trialling for the $c.name to do my makeup that day, and top the wallet up by exactly the advance.
    pick: {c: ref ceremonies where id in (select ceremony_id from trials)}
    solve: |
      b = book_makeup(ceremony_id=c.id, makeup_artist_id=one(list_trials(ceremony_id=c.id)).makeup_artist_id)
      top_up_wallet(amount=b.advance)
  late_guest:
    ask: My cousin $n is coming after all, my side, no allergies. Add her and seat her in the Mehndi sitting with the same design as $r.name.
    pick: {n: text Aarohi|Ira|Sanjana|Trisha, r: ref relatives where id in (select relative_id from seats)}
    solve: |
      x = one(list_seats(relative_id=r.id))
      new = create_relative(name=n, side='bride', dye_allergy=False)
      add_seat(sitting_id=x.sitting_id, relative_id=new.id, design_id=x.design_id)
  dropout:
    ask: $r.name can't travel. Free her henna seat and take her off my list.
    pick: {r: ref relatives where id in (select relative_id from seats)}
    solve: |
      rid = r.id
      for x in list_seats(relative_id=rid): delete_seat(seat_id=x.id)
      delete_relative(relative_id=rid)
  cash_on_day:
    ask: How much cash should Papa carry for the designs booked so far for the $side's side?
    pick: {side: enum bride|groom}
    answer: money
    solve: |
      ids = [r.id for r in list_relatives(side=side)]
      ds = list_designs()
      answer(sum(one([d for d in ds if d.id == x.design_id]).price for x in some([x for x in list_seats() if x.relative_id in ids])))
  room_left:
    ask: How many more people could have $d.name in the time left in the Mehndi sitting?
    pick: {d: ref designs}
    answer: int
    solve: |
      s = one(list_sittings(ceremony_id=one(list_ceremonies(name='Mehndi')).id, status='reserved'))
      ds = list_designs()
      answer(floor((s.minutes - sum(one([y for y in ds if y.id == x.design_id]).minutes for x in list_seats(sitting_id=s.id))) / d.minutes))
