format: 1
name: GlassblowingHotShop
category: arts
about: A shared glass studio's app, used by a glassblower to rent bench time, reserve annealer space and pay for glass by weight.
me: members
today: 09-15..11-30
policy:
  sign_off: Never book a bench unless the member holds an unexpired sign-off for that bench's skill.
  anneal_thickness: Never put a piece in an annealer run whose programme is rated for less than the piece's wall thickness.

tables:
  members:
    rows: 3
    owner: id
    tools: get, update(phone)
    columns:
      name: text {name} unique
      phone: "text 555-####"
      balance: money 150..320 step 10 -- studio credit, in dollars
  skills:
    rows: [[Furnace work], [Large glory hole], [Flameworking], [Cold working]]
    tools: list
    columns:
      name: text unique
  sign_offs:
    rows: 4 per member_id
    owner: member_id
    tools: list
    columns:
      member_id: ref members
      skill_id: ref skills = $n
      expires_on: date = add_days($today, case when $n > 1 and rand(1, 2) = 1 then -rand(5, 90) else rand(60, 300) end)
  benches:
    singular: bench
    rows: [[Front Bench, 1, 90], [Corner Bench, 1, 80], [Big Bench, 2, 130], [Torch Station, 3, 35], [Lathe Station, 4, 45], [Garden Bench, 1, 70]]
    tools: list, get
    columns:
      name: text unique
      skill_id: ref skills
      shift_fee: money
  glasses:
    singular: glass
    rows: [[Clear soda-lime, 7], [Studio crystal, 12], [Recycled cullet, 4]]
    tools: list
    columns:
      name: text unique
      price_per_kg: money
  bookings:
    about: Bench sessions, of all members.
    rows: 12 per member_id
    owner: member_id
    public: true
    unique: ["bench_id, session_on, shift where status != 'cancelled'", "member_id, session_on, shift where status != 'cancelled'"]
    tools: list, get
    columns:
      member_id: ref members
      bench_id: ref benches where skill_id = 1
      session_on: date = add_days($today, case when $n <= 6 then -(64 - 9 * $n + rand(0, 7)) when $n = 7 then -1 else 3 * ($n - 8) + rand(1, 3) end)
      shift: enum morning|afternoon|evening
      status: enum booked|closed|cancelled = case when $n <= 6 then 'closed' else 'booked' end
      glass_id: ref glasses if $status = 'closed'
      glass_kg: real 1.5..9.0 if $status = 'closed'
  bills:
    rows: 1 per booking_id
    owner: member_id
    tools: list, get
    columns:
      booking_id: ref bookings where status = 'closed'
      member_id: ref members = $booking.member_id
      billed_on: date = $booking.session_on
      bench_fee: money = $booking.bench.shift_fee
      glass_charge: money = $booking.glass_kg * $booking.glass.price_per_kg
      total: money = $bench_fee + $glass_charge
      status: enum unpaid|paid = case when days($billed_on, $today) < 40 and rand(1, 4) > 1 then 'unpaid' else 'paid' end
  programmes:
    rows: [[Thin ware, 6, 8, 4], [Standard, 12, 14, 6], [Heavy, 25, 30, 11], [Sculpture, 50, 70, 20]]
    tools: list, get
    columns:
      name: text unique
      max_wall_mm: int
      hours: int
      fee_per_space: money
  runs:
    about: Annealer runs.
    rows: 14
    fixed: true
    tools: list, get
    columns:
      code: text = 'AN-' || (300 + $n)
      programme_id: ref programmes = 1 + ($n - 1) % 4
      run_on: date = add_days($today, case when $n <= 4 then $n - 9 else $n - 4 end)
      status: enum open|finished = case when $n <= 4 then 'finished' else 'open' end
      capacity: int 5..9 -- shelf spaces
      free_spaces: int = $capacity
  pieces:
    about: Pieces, from planning to collection.
    rows: 10 per member_id
    owner: member_id
    unique: member_id, title
    tools: list, get, create(title, wall_mm, spaces, status='planned'), delete
    create:
      require:
        Wall thickness and spaces must be at least 1: $wall_mm >= 1 and $spaces >= 1
    delete:
      require:
        Only a planned piece can be deleted: $piece.status = 'planned'
    columns:
      member_id: ref members
      title: text Amber vase|Cobalt bowl|Ruby goblet|Spiral tumbler|Smoke decanter|Reef paperweight|Opal pendant shade|Moss platter|Ribbed jug|Frost ornament|Ember sculpture|Cane dish|Teardrop bottle|Harvest pumpkin|Wave carafe|Lattice cup
      wall_mm: int = case rand(1, 4) when 1 then rand(3, 6) when 2 then rand(7, 12) when 3 then rand(13, 24) else rand(4, 36) end
      spaces: int 1..3 -- shelf spaces needed
      run_id: ref runs where status = case when $n <= 3 then 'finished' else 'open' end and (select max_wall_mm from programmes g where g.id = runs.programme_id) >= $wall_mm and capacity >= $spaces + (select coalesce(sum(p.spaces), 0) from pieces p where p.run_id = runs.id) if $n <= 5
      status: enum planned|reserved|ready|collected = case when $run_id is null then 'planned' when $run.status = 'finished' then 'ready' else 'reserved' end
  colours:
    rows: [[Cobalt blue, 6], [Gold ruby, 14], [Opal white, 7], [Iris yellow, 9], [Forest green, 5]]
    tools: list
    columns:
      name: text unique
      price_per_100g: money
      shop_grams: int 2000..5000 step 100
  colour_stocks:
    about: The colour bar in your locker.
    rows: 5 per member_id
    owner: member_id
    unique: member_id, colour_id
    tools: list
    columns:
      member_id: ref members
      colour_id: ref colours = $n
      grams: int 0..400 step 50
  top_ups:
    rows: 3 per member_id
    owner: member_id
    tools: list
    columns:
      member_id: ref members
      amount: money 100..300 step 50
      method: enum card|bank_transfer
      paid_on: date -80..-3

setup:
  - update runs set free_spaces = capacity - (select coalesce(sum(spaces), 0) from pieces where run_id = runs.id)

invariants:
  credit is never negative: not exists (select 1 from members where balance < 0)
  free spaces match the pieces in a run: not exists (select 1 from runs r where free_spaces < 0 or free_spaces != capacity - (select coalesce(sum(spaces), 0) from pieces where run_id = r.id))
  colour stock is never negative: not exists (select 1 from colours where shop_grams < 0) and not exists (select 1 from colour_stocks where grams < 0)
  every closed session has a bill: not exists (select 1 from bookings where status = 'closed' and id not in (select booking_id from bills))

tools:
  free_benches:
    does: The benches that nobody has booked for a shift.
    args: {session_on: date, shift: enum morning|afternoon|evening}
    return: select id as bench_id, name, skill_id, shift_fee from benches where id not in (select bench_id from bookings where session_on = $session_on and shift = $shift and status != 'cancelled') order by id
  book_bench:
    does: Book a bench for a shift, today or later. Its fee is billed when the session is closed.
    args: {bench_id: ref benches, session_on: date, shift: enum morning|afternoon|evening}
    require:
      The date is in the past: $session_on >= $today
      $bench.name is taken for that shift: not exists (select 1 from bookings where bench_id = $bench.id and session_on = $session_on and shift = $shift and status != 'cancelled')
      You already have a bench for that shift: not exists (select 1 from bookings where member_id = $me.id and session_on = $session_on and shift = $shift and status != 'cancelled')
    breaks:
      sign_off: not exists (select 1 from sign_offs where member_id = $me.id and skill_id = $bench.skill_id and expires_on >= $today)
    do:
      - insert into bookings (member_id, bench_id, session_on, shift, status) values ($me.id, $bench.id, $session_on, $shift, 'booked')
  cancel_booking:
    does: Cancel one of your bookings for a day after today, free of charge.
    args: {booking_id: ref bookings}
    require:
      The booking is not yours: $booking.member_id = $me.id
      Only a future booked session can be cancelled: $booking.status = 'booked' and $booking.session_on > $today
    do:
      - update bookings set status = 'cancelled' where id = $booking.id
  close_session:
    does: Close one of your sessions with the glass used. Raises an unpaid bill for the bench fee plus the weight times the price per kg.
    args: {booking_id: ref bookings, glass_id: ref glasses, glass_kg: real 0.1..50}
    let:
      charge: round($glass_kg * $glass.price_per_kg, 2)
    require:
      The booking is not yours: $booking.member_id = $me.id
      The session is not booked: $booking.status = 'booked'
      The session has not happened yet: $booking.session_on <= $today
    do:
      - update bookings set status = 'closed', glass_id = $glass.id, glass_kg = $glass_kg where id = $booking.id
      - insert into bills (booking_id, member_id, billed_on, bench_fee, glass_charge, total, status) values ($booking.id, $me.id, $today, $booking.bench.shift_fee, $charge, $booking.bench.shift_fee + $charge, 'unpaid')
  pay_bill:
    does: Pay an unpaid bill from your studio credit.
    args: {bill_id: ref bills}
    require:
      The bill is paid already: $bill.status = 'unpaid'
      Your credit of $me.balance does not cover $bill.total: $me.balance >= $bill.total
    do:
      - update members set balance = balance - $bill.total where id = $me.id
      - update bills set status = 'paid' where id = $bill.id
  top_up_credit:
    does: Add money to your studio credit.
    args: {amount: money 0.01..5000, method: enum card|bank_transfer}
    do:
      - insert into top_ups (member_id, amount, method, paid_on) values ($me.id, $amount, $method, $today)
      - update members set balance = balance + $amount where id = $me.id
  reserve_annealer:
    does: Reserve room for a planned piece in an open run. Its spaces times the programme's fee per space come off your credit.
    args: {piece_id: ref pieces, run_id: ref runs}
    let:
      fee: $piece.spaces * $run.programme.fee_per_space
    require:
      $piece.title is $piece.status already: $piece.status = 'planned'
      $run.code is not open: $run.status = 'open'
      $run.code has only $run.free_spaces spaces free: $run.free_spaces >= $piece.spaces
      Your credit of $me.balance does not cover $fee: $me.balance >= $fee
    breaks:
      anneal_thickness: $piece.wall_mm > $run.programme.max_wall_mm
    do:
      - update members set balance = balance - $fee where id = $me.id
      - update runs set free_spaces = free_spaces - $piece.spaces where id = $run.id
      - update pieces set run_id = $run.id, status = 'reserved' where id = $piece.id
  release_annealer:
    does: Give up a reserved piece's place in its run, with a full refund to your credit.
    args: {piece_id: ref pieces}
    require:
      $piece.title is not reserved: $piece.status = 'reserved'
    do:
      - update members set balance = balance + $piece.spaces * $piece.run.programme.fee_per_space where id = $me.id
      - update runs set free_spaces = free_spaces + $piece.spaces where id = $piece.run_id
      - update pieces set run_id = null, status = 'planned' where id = $piece.id
  collect_piece:
    does: Sign out a piece that is ready after a finished run.
    args: {piece_id: ref pieces}
    require:
      $piece.title is not ready: $piece.status = 'ready'
    do:
      - update pieces set status = 'collected' where id = $piece.id
  buy_colour:
    does: Buy colour bar for your locker, paid from your credit pro rata at the price per 100 g.
    args: {colour_id: ref colours, grams: int 50..2000 step 50}
    let:
      cost: round($grams * $colour.price_per_100g / 100.0, 2)
    require:
      The shop has only $colour.shop_grams g: $colour.shop_grams >= $grams
      Your credit of $me.balance does not cover $cost: $me.balance >= $cost
    do:
      - update members set balance = balance - $cost where id = $me.id
      - update colours set shop_grams = shop_grams - $grams where id = $colour.id
      - update colour_stocks set grams = grams + $grams where member_id = $me.id and colour_id = $colour.id
  use_colour:
    does: Record colour bar used up from your locker.
    args: {colour_stock_id: ref colour_stocks, grams: int 1..2000}
    require:
      You have only $colour_stock.grams g: $colour_stock.grams >= $grams
    do:
      - update colour_stocks set grams = grams - $grams where id = $colour_stock.id

tasks:
  book_bench:
    ask:
      - Book me the $b.name for the $shift shift on $day.
      - I'd like the $b.name on $day, $shift shift, please.
    pick:
      b: ref benches
      day: date 1..20
      shift: enum morning|afternoon|evening
    solve: |
      if not [s for s in list_sign_offs(skill_id=b.skill_id) if s.expires_on >= today]: decline('sign_off')
      book_bench(bench_id=b.id, session_on=day, shift=shift)
  cheapest_bench:
    ask:
      - For the $shift shift on $day, book the cheapest free bench or station that I have a current sign-off for.
      - Get me a spot on $day, $shift shift. Of all the free benches and stations I'm currently signed off to use, take the lowest priced.
    pick:
      day: date 1..15
      shift: enum morning|afternoon|evening
    solve: |
      skills = [s.skill_id for s in list_sign_offs() if s.expires_on >= today]
      b = bottom([b for b in free_benches(session_on=day, shift=shift) if b.skill_id in skills], 'shift_fee')
      book_bench(bench_id=b.bench_id, session_on=day, shift=shift)
  reserve_annealer:
    ask:
      - Reserve room for my $p.title in annealer run $r.code.
      - Put the $p.title down for $r.code, would you?
    pick:
      p: ref pieces where status = 'planned'
      r: ref runs where status = 'open' and free_spaces >= $p.spaces
    solve: |
      if p.wall_mm > r.programme.max_wall_mm: decline('anneal_thickness')
      reserve_annealer(piece_id=p.id, run_id=r.id)
  earliest_safe_run:
    ask:
      - Put my $p.title in the earliest open annealer run that is rated for its thickness and has room.
      - I want the $p.title annealed as soon as possible. Reserve the first open run with enough space and a programme that can take its walls.
    pick:
      p: ref pieces where status = 'planned'
    solve: |
      fit = [g.id for g in list_programmes() if g.max_wall_mm >= p.wall_mm]
      r = bottom([r for r in list_runs(status='open') if r.programme_id in fit and r.free_spaces >= p.spaces], 'run_on')
      reserve_annealer(piece_id=p.id, run_id=r.id)
  cancel_while_away:
    ask:
      - I'm away from $first to $last inclusive. Cancel all my bench bookings on those days.
      - Drop every bench session I have booked from $first through $last, both days included.
    pick:
      first: date 1..4
      last: date 9..16
    solve: |
      for b in some([b for b in list_bookings(member_id=me.id, status='booked') if b.session_on >= first and b.session_on <= last]):
          cancel_booking(booking_id=b.id)
  weigh_out:
    ask:
      - I used $kg kg of $g.name in yesterday's session. Close it and pay that bill from my credit.
      - Weigh out my session from yesterday at $kg kg of $g.name, then settle its bill with my studio credit.
    pick:
      g: ref glasses
      kg: real 1.5..8.0
    solve: |
      b = one(list_bookings(member_id=me.id, session_on=add_days(today, -1), status='booked'))
      bill = close_session(booking_id=b.id, glass_id=g.id, glass_kg=kg)
      pay_bill(bill_id=bill.id)
  settle_bills:
    ask:
      - Pay all my unpaid bills. If my credit is short, first make one $method top-up of exactly the shortfall.
      - Clear every unpaid bill of mine, adding only what's missing in a single $method top-up if my credit won't stretch.
    pick: {method: enum card|bank_transfer}
    solve: |
      bills = some(list_bills(status='unpaid'))
      short = round(sum(b.total for b in bills) - me.balance, 2)
      if short > 0:
          top_up_credit(amount=short, method=method)
      for b in bills:
          pay_bill(bill_id=b.id)
  collect_pieces:
    ask:
      - Sign out all my pieces that are ready from finished annealer runs.
      - I'm taking home everything of mine that's out of the annealer and ready. Mark it all collected.
    solve: |
      for p in some(list_pieces(status='ready')):
          collect_piece(piece_id=p.id)
  restock_colour:
    ask:
      - Buy enough $c.name bar to bring my locker up to exactly $target g.
      - I need $target g of $c.name in all. Buy whatever I'm short of that.
    pick:
      c: ref colours
      target: int 450..900 step 50
    solve: |
      s = one(list_colour_stocks(colour_id=c.id))
      assume(target > s.grams)
      buy_colour(colour_id=c.id, grams=target - s.grams)
  glass_spend:
    ask:
      - How much was I billed for glass alone, without bench fees, on bills dated $since or later, paid or not?
      - Add up just the glass charges on all my session bills from $since onwards, that day included.
    pick: {since: date -60..-20}
    answer: money
    solve: |
      answer(sum(b.glass_charge for b in some([b for b in list_bills() if b.billed_on >= since])))
  heaviest_session:
    ask:
      - On what date was the closed session in which I used the most glass by weight?
      - Of my closed sessions, which took the most kilos of glass? Give me its date.
    answer: date
    solve: |
      answer(top(list_bookings(member_id=me.id, status='closed'), 'glass_kg').session_on)
