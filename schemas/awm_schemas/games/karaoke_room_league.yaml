name: KaraokeRoomLeague
category: games
about: A Seoul noraebang chain's app, used by a regular who books singing rooms, enters scored song challenges and turns points into bonus minutes. Prices are in won.
me: singers
today: 01-10..12-10
policy:
  room_size: Never book or resize a party larger than the room's seats.
  original_key: Never enter a performance sung in a shifted key into an original-key challenge.
tables:
  singers:
    rows: [[Han Seo-yeon], [Oh Min-jun], [Baek Ji-woo]]
    owner: id
    tools: get, update(stage_name)
    columns:
      name: text unique
      stage_name: text HighNote##|BalladKing##|MicDrop##
      wallet: int 150000..260000 step 1000
      points: int 300..900 step 10
  rooms:
    rows: [[Sinchon Moon, 2, 10000], [Sinchon Star, 4, 16000], [Sinchon Galaxy, 10, 30000], [Hongdae Neon, 3, 14000], [Hongdae Disco, 6, 22000], [Konkuk Retro, 5, 18000]]
    tools: list, get
    columns: {name: text unique, seats: int, hourly_won: int}
  songs:
    rows: [[Last Train to Chuncheon, ballad], [Rain on Mapo Bridge, ballad], [Letter in December, ballad], [Your Empty Chair, ballad], [First Snow Again, ballad], [Paper Umbrella, ballad], [Two Stops Early, ballad], [Neon Heartbeat, dance], [Soda Pop Summer, dance], [Zero Gravity Love, dance], [Midnight Scooter, dance], [Blink Twice Baby, dance], [Confetti Weather, dance], [Rooftop Fever, dance], [Mokpo Harbor Lady, trot], [One More Makgeolli, trot], [Persimmon Road, trot], [Market Day Romance, trot]]
    tools: list, get
    columns:
      title: text unique
      genre: enum ballad|dance|trot
      book_number: text 4#### unique
  bookings:
    rows: 5 per singer_id
    owner: singer_id
    tools: list, get
    columns:
      singer_id: ref singers
      room_id: ref rooms
      day: date = add_days($today, case $n when 1 then -9 when 2 then -2 else 3 * $n - 11 + $singer_id + 1 end)
      start_hour: int 17..20
      hours: int 1..2
      party: int = rand(2, $room.seats)
      paid: int = $hours * $room.hourly_won
      bonus_minutes: int = 0
      status: enum booked|used|cancelled = case when $day < $today then 'used' else 'booked' end
  queued_songs:
    rows: 6..7 per booking_id
    owner: booking_id
    unique: booking_id, song_id
    tools: list, create(booking_id, song_id), delete
    create:
      require:
        The booking is over or cancelled: $booking.status = 'booked'
    columns:
      booking_id: ref bookings where id % 5 = 3
      song_id: ref songs
  favorites:
    rows: 7..8 per singer_id
    owner: singer_id
    unique: singer_id, song_id
    tools: list, create(song_id), delete
    columns:
      singer_id: ref singers
      song_id: ref songs
  performances:
    rows: 7 per booking_id
    owner: booking_id
    unique: booking_id, song_id
    tools: list, get
    columns:
      booking_id: ref bookings where status = 'used'
      song_id: ref songs
      score: int 74..100
      key_shift: int = case rand(1, 5) when 1 then -2 when 2 then -1 else 0 end -- semitones
  challenges:
    rows: [[Tearjerker Cup, ballad, 1, 85, 120], [Floor Filler Open, dance, 0, 88, 80], [Trot Masters, trot, 1, 82, 150], [Slow Song Social, ballad, 0, 90, 60]]
    tools: list, get
    columns: {name: text unique, genre: enum ballad|dance|trot, original_key: bool, target: int, reward_points: int, closes_on: date 2..20}
  entries:
    singular: entry
    rows: 0
    owner: singer_id
    unique: singer_id, challenge_id
    tools: list
    columns: {singer_id: ref singers, challenge_id: ref challenges, performance_id: ref performances, points: int}
  snacks:
    rows: [[Shrimp crackers, 2500], [Dried squid, 7000], [Sikhye, 2000], [Fruit platter, 18000]]
    tools: list
    columns: {name: text unique, won: int}
  snack_orders:
    rows: 0
    owner: booking_id
    tools: list
    columns: {booking_id: ref bookings, snack_id: ref snacks, quantity: int, won: int}
invariants:
  balances are never negative: not exists (select 1 from singers where wallet < 0 or points < 0)
  bonus time is at most an hour: not exists (select 1 from bookings where bonus_minutes > 60)
  parties are never empty: not exists (select 1 from bookings where party < 1)
tools:
  book_room:
    does: Book a room, paying its hourly price from the wallet.
    args: {room_id: ref rooms, day: date, start_hour: int 12..23, hours: int 1..4, party: int 1..20}
    require:
      Book from tomorrow on: $day > $today
      The wallet is short: $me.wallet >= $hours * $room.hourly_won
      The room is taken: not exists (select 1 from bookings where room_id = $room.id and day = $day and status = 'booked' and start_hour < $start_hour + $hours and $start_hour < start_hour + hours + bonus_minutes / 60.0)
    breaks:
      room_size: $party > $room.seats
    do:
      - update singers set wallet = wallet - $hours * $room.hourly_won where id = $me.id
      - insert into bookings (singer_id, room_id, day, start_hour, hours, party, paid, bonus_minutes, status) values ($me.id, $room.id, $day, $start_hour, $hours, $party, $hours * $room.hourly_won, 0, 'booked')
  resize_party:
    does: Change how many people are coming.
    args: {booking_id: ref bookings, party: int 1..20}
    require:
      The booking is over or cancelled: $booking.status = 'booked'
    breaks:
      room_size: $party > $booking.room.seats
    do:
      - update bookings set party = $party where id = $booking.id
  cancel_booking:
    does: Cancel a booking. The room and snacks are refunded; bonus minutes are lost.
    args: {booking_id: ref bookings}
    require:
      The booking is over or cancelled: $booking.status = 'booked'
    do:
      - update singers set wallet = wallet + $booking.paid + (select coalesce(sum(won), 0) from snack_orders where booking_id = $booking.id) where id = $me.id
      - update bookings set status = 'cancelled' where id = $booking.id
  redeem_minutes:
    does: Add bonus minutes to a booking at 150 points for every 10 minutes, up to 60 minutes a booking.
    args: {booking_id: ref bookings, minutes: int 10..60 step 10}
    require:
      The booking is over or cancelled: $booking.status = 'booked'
      Not enough points: $me.points >= 15 * $minutes
      That passes 60 bonus minutes: $booking.bonus_minutes + $minutes <= 60
    do:
      - update singers set points = points - 15 * $minutes where id = $me.id
      - update bookings set bonus_minutes = bonus_minutes + $minutes where id = $booking.id
  enter_challenge:
    does: Enter one performance of the right genre in a challenge. A score at or above the target earns the reward at once; any other earns 10 points.
    args: {challenge_id: ref challenges, performance_id: ref performances}
    let:
      earned: case when $performance.score >= $challenge.target then $challenge.reward_points else 10 end
    require:
      The song is of another genre: $performance.song.genre = $challenge.genre
    breaks:
      original_key: $challenge.original_key and $performance.key_shift != 0
    do:
      - update singers set points = points + $earned where id = $me.id
      - insert into entries (singer_id, challenge_id, performance_id, points) values ($me.id, $challenge.id, $performance.id, $earned)
  order_snack:
    does: Have a snack waiting in the room, paid from the wallet.
    args: {booking_id: ref bookings, snack_id: ref snacks, quantity: int 1..20}
    require:
      The booking is over or cancelled: $booking.status = 'booked'
      The wallet is short: $me.wallet >= $quantity * $snack.won
    do:
      - update singers set wallet = wallet - $quantity * $snack.won where id = $me.id
      - insert into snack_orders (booking_id, snack_id, quantity, won) values ($booking.id, $snack.id, $quantity, $quantity * $snack.won)
  top_up:
    does: Charge the saved card and add to the wallet.
    args: {won: int 1000..300000 step 1000}
    do:
      - update singers set wallet = wallet + $won where id = $me.id
  genre_form:
    does: Your songs sung, best score and average score in each genre.
    return: select s.genre, count(*) as sung, max(p.score) as best, round(avg(p.score), 1) as average from performances p join bookings b on b.id = p.booking_id join songs s on s.id = p.song_id where b.singer_id = $me.id group by s.genre
tasks:
  book:
    ask:
      - Get us $r.name on $d from $h:00 for two hours. There'll be $n of us.
      - Two hours in $r.name for $n people, please, starting $h:00 on $d.
    pick: {r: ref rooms, d: date 10..20, h: int 17..21, n: int 2..7}
    solve: |
      if n > r.seats: decline('room_size')
      book_room(room_id=r.id, day=d, start_hour=h, hours=2, party=n)
  enter:
    ask:
      - Enter my $p.song.title from $p.booking.day in the $c.name.
      - I want the $p.song.title I sang on $p.booking.day to be my $c.name entry.
    pick: {p: ref performances, c: ref challenges where genre = $p.song.genre}
    solve: |
      if c.original_key and p.key_shift != 0: decline('original_key')
      enter_challenge(challenge_id=c.id, performance_id=p.id)
  queue_favorites:
    ask:
      - Line up all my favorites for the booking on $b.day.
      - Put every song in my favorites in the queue for $b.day.
    pick: {b: ref bookings where id = 4 or id = 5}
    solve: |
      for f in some(list_favorites()): create_queued_song(booking_id=b.id, song_id=f.song_id)
  shift_queue:
    ask:
      - I can't make my next booking. Copy its song queue to the one on $b.day and cancel it.
      - Cancel my soonest upcoming booking, and queue the same songs for $b.day. No need to empty the old queue.
    pick: {b: ref bookings where id = 4 or id = 5}
    solve: |
      old = bottom(list_bookings(status='booked'), 'day')
      assume(old.id != b.id)
      for q in some(list_queued_songs(booking_id=old.id)): create_queued_song(booking_id=b.id, song_id=q.song_id)
      cancel_booking(booking_id=old.id)
  spend_points:
    ask:
      - Turn as many of my points as you can into extra time on $b.day.
      - Add the most bonus minutes my points will buy to the $b.day booking.
    pick: {b: ref bookings where status = 'booked'}
    solve: redeem_minutes(booking_id=b.id, minutes=min(60 - b.bonus_minutes, floor(me.points / 150) * 10))
  more_friends:
    ask: One more friend is joining on $b.day. Update the booking and order one $s.name for each of us, the newcomer included.
    pick: {b: ref bookings where status = 'booked', s: ref snacks where won < 3000}
    solve: |
      n = b.party + 1
      if n > b.room.seats: decline('room_size')
      resize_party(booking_id=b.id, party=n)
      order_snack(booking_id=b.id, snack_id=s.id, quantity=n)
  cheapest_fit:
    ask: Top up $w won, then book the cheapest room that seats $n, for a party of that size, for an hour at $h:00 on $d.
    pick: {w: int 20000..50000 step 10000, n: int 3..8, h: int 15..22, d: date 10..20}
    solve: |
      top_up(won=w)
      book_room(room_id=bottom([r for r in list_rooms() if r.seats >= n], 'hourly_won').id, day=d, start_hour=h, hours=1, party=n)
  save_hits:
    ask: Add every song I've ever scored $s or more on to my favorites, unless it's there already.
    pick: {s: int 90..96}
    solve: |
      have = [f.song_id for f in list_favorites()]
      for x in some(set([p.song_id for p in list_performances() if p.score >= s and p.song_id not in have])): create_favorite(song_id=x)
  night_average:
    ask: What was my average score on $b.day? One decimal.
    pick: {b: ref bookings where status = 'used'}
    answer: real 1
    solve: |
      ps = list_performances(booking_id=b.id)
      answer(round(sum(p.score for p in ps) / len(ps), 1))
  best_number:
    ask: What's the songbook number of the song I scored highest on when I went on $b.day?
    pick: {b: ref bookings where status = 'used'}
    answer: text
    solve: answer(top(list_performances(booking_id=b.id), 'score').song.book_number)
