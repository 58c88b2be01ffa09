name: CommunityPotteryStudio
category: arts
about: The members' app of a community pottery studio in Oregon, used by one of its members.
me: members
today: 01-15..10-30
policy:
  clay_limit: Never submit a piece to a glaze firing at a higher cone than its clay is rated for.
  food_safe: Never put a glaze that is not food safe on dinnerware.
  fair_share: A member may hold no more than 2 wheel sessions on one day.
tables:
  members:
    rows: 3
    owner: id
    tools: get, update(phone, potters_mark)
    columns:
      name: text {name} unique
      phone: text 503-555-01##
      potters_mark: text ^^
      balance: money 70..150 -- prepaid studio credit in dollars
  clays:
    rows: [[Terra Red, 6, 24], [Speckled Buff, 6, 27], [Cascade Stoneware, 10, 29], [Frost Porcelain, 10, 44], [Basalt Black, 6, 34]]
    tools: list, get
    columns: {name: text unique, max_cone: int, bag_price: money -- for 25 lb, bags_in_stock: int 6..30}
  glazes:
    rows: [[Floating Blue, 6, 1], [Oatmeal, 6, 1], [Copper Matte, 6, 0], [Lichen Crawl, 6, 0], [Tenmoku, 10, 1], [Celadon, 10, 1], [Barium Blue, 10, 0]]
    tools: list, get
    columns: {name: text unique, cone: int -- the only cone at which it matures, food_safe: bool}
  firing_types:
    rows: [[Bisque, null, 0.02], [Cone 6 oxidation, 6, 0.03], [Cone 10 reduction, 10, 0.05]]
    tools: list
    columns: {name: text unique, cone: int optional, rate: money -- per cubic inch}
  firings:
    rows: 9
    fixed: true
    tools: list, get
    columns:
      code: text = 'K-' || (410 + $n)
      firing_type_id: ref firing_types = 1 + ($n - 1) % 3
      loads_on: date = add_days($today, 2 * $n - rand(0, 1))
      capacity: int = case $firing_type_id when 3 then 24000 else 12000 end -- cubic inches
      space_left: int = case when rand(1, 4) = 1 then rand(10, 90) else rand(2500, 7000) end
  pieces:
    rows: 20..22 per member_id
    owner: member_id
    unique: member_id, title
    tools: list, get, create(title, clay_id, dinnerware, length, width, height, stage='greenware'), update(title), delete
    create:
      require: {Give real measurements: $length > 0 and $width > 0 and $height > 0}
    columns:
      member_id: ref members
      form: text Mug*2|Bowl*2|Tumbler|Vase|Planter hidden
      title: text = (case $n % 8 when 0 then 'Faceted' when 1 then 'Carved' when 2 then 'Squat' when 3 then 'Footed' when 4 then 'Fluted' when 5 then 'Stamped' when 6 then 'Dimpled' else 'Ribbed' end) || ' ' || lower($form) || ' ' || (1 + ($n - 1) / 8)
      clay_id: ref clays
      dinnerware: bool = $form in ('Mug', 'Bowl', 'Tumbler')
      length: int = case $form when 'Bowl' then rand(5, 7) when 'Planter' then rand(5, 6) else rand(3, 5) end -- inches
      width: int = case $form when 'Mug' then max(3, $length - 1) else $length end
      height: int = case $form when 'Vase' then rand(6, 9) when 'Bowl' then 3 else rand(4, 5) end
      stage: enum greenware*8|bisqued*4|glazed*5|fired*3|collected
      glaze_id: ref glazes where cone <= $clay.max_cone and (food_safe or not $dinnerware) if $stage in ('glazed', 'fired', 'collected')
  submissions:
    rows: 0..1 per piece_id
    owner: piece_id
    unique: piece_id
    about: Pieces waiting for a coming firing.
    tools: list
    columns:
      piece_id: ref pieces where stage in ('greenware', 'glazed') and id % 2 = 0
      firing_id: ref firings where firing_type_id = case when $piece.stage = 'greenware' then 1 when $piece.glaze.cone = 6 then 2 else 3 end
      volume: int = $piece.length * $piece.width * $piece.height
      fee: money = $volume * $firing.firing_type.rate
  wheels:
    rows: [[Wheel 1, electric], [Wheel 2, electric], [Wheel 3, electric], [Wheel 4, kick]]
    tools: list
    columns: {name: text unique, drive: enum electric|kick}
  wheel_sessions:
    rows: 9..11 per member_id
    owner: member_id
    public: true
    unique: ["wheel_id, day, slot where status = 'booked'", "member_id, day, slot where status = 'booked'"]
    tools: list
    columns:
      member_id: ref members
      wheel_id: ref wheels
      day: date = add_days($today, 1 + 2 * (($n - 1) / 2))
      slot: enum morning|afternoon|evening
      status: enum booked*8|cancelled
  classes:
    rows: [[Pulling handles, 35], [Lidded jars, 45], [Sgraffito, 30], [Glaze chemistry, 55], [Throwing tall, 50]]
    tools: list
    columns: {title: text unique, price: money, held_on: date 5..40, seats_left: int 0..5}
  enrollments:
    rows: 1 per member_id
    owner: member_id
    unique: member_id, class_id
    singular: enrollment
    tools: list
    columns: {member_id: ref members, class_id: ref classes}
  clay_purchases:
    rows: 3..5 per member_id
    owner: member_id
    tools: list
    columns:
      member_id: ref members
      clay_id: ref clays
      bought_on: date -120..-2
      bags: int 1..3
      total: money = $bags * $clay.bag_price
  top_ups:
    rows: 2 per member_id
    owner: member_id
    tools: list
    columns: {member_id: ref members, paid_on: date -130..-3, amount: money 150..250 step 25}
invariants:
  credit is never negative: not exists (select 1 from members where balance < 0)
  kilns are never overfilled: not exists (select 1 from firings where space_left < 0)
  glazed pieces have a glaze: not exists (select 1 from pieces where stage = 'glazed' and glaze_id is null)
tools:
  add_credit:
    does: Add studio credit from the card on file.
    args: {amount: money 1..500}
    do:
      - update members set balance = balance + $amount where id = $me.id
      - insert into top_ups (member_id, paid_on, amount) values ($me.id, $today, $amount)
  glaze_piece:
    does: Record the glaze on a bisqued piece, which becomes glazed.
    args: {piece_id: ref pieces, glaze_id: ref glazes}
    require:
      $piece.title is $piece.stage, not bisqued: $piece.stage = 'bisqued'
    breaks:
      food_safe: $piece.dinnerware and not $glaze.food_safe
    do:
      - update pieces set glaze_id = $glaze.id, stage = 'glazed' where id = $piece.id
  submit_piece:
    does: Submit greenware to a bisque firing, or a glazed piece to a firing at its glaze's cone. Length x width x height comes out of the kiln's space and is charged to your credit at the firing type's rate.
    args: {piece_id: ref pieces, firing_id: ref firings}
    let:
      volume: $piece.length * $piece.width * $piece.height
      fee: round($volume * $firing.firing_type.rate, 2)
    require:
      $piece.title is waiting for a firing already: not exists (select 1 from submissions where piece_id = $piece.id)
      That firing does not suit the piece: ($piece.stage = 'greenware' and $firing.firing_type_id = 1) or ($piece.stage = 'glazed' and $piece.glaze.cone = $firing.firing_type.cone)
      Only $firing.space_left cubic inches are left: $volume <= $firing.space_left
      Your credit does not cover $fee: $me.balance >= $fee
    breaks:
      clay_limit: coalesce($firing.firing_type.cone, 0) > $piece.clay.max_cone
    do:
      - update members set balance = balance - $fee where id = $me.id
      - update firings set space_left = space_left - $volume where id = $firing.id
      - insert into submissions (piece_id, firing_id, volume, fee) values ($piece.id, $firing.id, $volume, $fee)
  withdraw_submission:
    does: Take a piece out of a coming firing, with its fee back.
    args: {submission_id: ref submissions}
    do:
      - update members set balance = balance + $submission.fee where id = $me.id
      - update firings set space_left = space_left + $submission.volume where id = $submission.firing_id
      - delete from submissions where id = $submission.id
  collect_piece:
    does: Sign a fired piece off the pickup shelf.
    args: {piece_id: ref pieces}
    require:
      $piece.title is not on the pickup shelf: $piece.stage = 'fired'
    do:
      - update pieces set stage = 'collected' where id = $piece.id
  book_wheel:
    does: Book a free wheel for a session. Wheels are included in membership.
    args: {wheel_id: ref wheels, day: date, slot: enum morning|afternoon|evening}
    require:
      Book from tomorrow on: $day > $today
      The wheel is taken, or you hold another one then: not exists (select 1 from wheel_sessions where day = $day and slot = $slot and status = 'booked' and (wheel_id = $wheel.id or member_id = $me.id))
    breaks:
      fair_share: (select count(*) from wheel_sessions where member_id = $me.id and day = $day and status = 'booked') >= 2
    do:
      - insert into wheel_sessions (member_id, wheel_id, day, slot, status) values ($me.id, $wheel.id, $day, $slot, 'booked')
  cancel_wheel:
    does: Cancel one of your wheel sessions.
    args: {wheel_session_id: ref wheel_sessions}
    require:
      That is not a session you hold: $wheel_session.member_id = $me.id and $wheel_session.status = 'booked'
    do:
      - update wheel_sessions set status = 'cancelled' where id = $wheel_session.id
  buy_clay:
    does: Buy 25 lb bags of clay with studio credit.
    args: {clay_id: ref clays, bags: int 1..10}
    require:
      Only $clay.bags_in_stock bags are in stock: $bags <= $clay.bags_in_stock
      Your credit does not cover it: $me.balance >= $bags * $clay.bag_price
    do:
      - update members set balance = balance - $bags * $clay.bag_price where id = $me.id
      - update clays set bags_in_stock = bags_in_stock - $bags where id = $clay.id
      - insert into clay_purchases (member_id, clay_id, bought_on, bags, total) values ($me.id, $clay.id, $today, $bags, $bags * $clay.bag_price)
  enroll:
    does: Take a seat in a class, paid from studio credit.
    args: {class_id: ref classes}
    require:
      The class is full: $class.seats_left > 0
      Your credit does not cover it: $me.balance >= $class.price
    do:
      - update members set balance = balance - $class.price where id = $me.id
      - update classes set seats_left = seats_left - 1 where id = $class.id
      - insert into enrollments (member_id, class_id) values ($me.id, $class.id)
  my_shelf:
    does: Your greenware and glazed pieces that are not yet submitted to a firing, with volumes in cubic inches.
    return: select p.id as piece_id, p.title, p.stage, p.length * p.width * p.height as volume, g.cone as glaze_cone from pieces p left join glazes g on g.id = p.glaze_id where p.member_id = $me.id and p.stage in ('greenware', 'glazed') and p.id not in (select piece_id from submissions)
tasks:
  bisque_all:
    ask:
      - Everything's bone dry. Put all my unsubmitted greenware into the earliest bisque firing that has room for the whole lot.
      - Submit the greenware I haven't submitted yet, all together, to the first bisque load that can take it all.
    solve: |
      ps = some([p for p in my_shelf() if p.stage == 'greenware'])
      t = one(list_firing_types(name='Bisque'))
      f = bottom([f for f in list_firings(firing_type_id=t.id) if f.space_left >= sum(p.volume for p in ps)], 'loads_on')
      for p in ps: submit_piece(piece_id=p.piece_id, firing_id=f.id)
  glaze_and_fire:
    ask:
      - I'm dipping my $p.title in $g.name. Record that and send it to the next firing at that glaze's cone that has room.
      - Glaze the $p.title with $g.name and get it into the earliest matching firing it fits in.
    pick: {p: ref pieces where stage = 'bisqued', g: ref glazes}
    solve: |
      if p.dinnerware and not g.food_safe: decline('food_safe')
      if g.cone > p.clay.max_cone: decline('clay_limit')
      t = one(list_firing_types(cone=g.cone))
      f = bottom([f for f in list_firings(firing_type_id=t.id) if f.space_left >= p.length * p.width * p.height], 'loads_on')
      glaze_piece(piece_id=p.id, glaze_id=g.id)
      submit_piece(piece_id=p.id, firing_id=f.id)
  extra_session:
    ask:
      - Add the $slot of $day to my wheel time, on the lowest-numbered electric wheel that's free.
      - I'd like to throw in the $slot on $day as well. Lowest-numbered free electric wheel, please.
    pick: {s: ref wheel_sessions where member_id = $me.id, day: date = $s.day, slot: enum morning|afternoon|evening}
    solve: |
      held = list_wheel_sessions(day=day, status='booked')
      mine = [x for x in held if x.member_id == me.id]
      assume(slot not in [x.slot for x in mine])
      if len(mine) >= 2: decline('fair_share')
      w = bottom([w for w in list_wheels(drive='electric') if w.id not in [x.wheel_id for x in held if x.slot == slot]], 'name')
      book_wheel(wheel_id=w.id, day=day, slot=slot)
  sore_wrist:
    ask:
      - Sprained my wrist. Cancel my wheel sessions through $day, that day included.
      - I'm out of town until the end of $day, so free up all my wheel bookings till then.
    pick: {day: date 7..11}
    solve: |
      for s in some([s for s in list_wheel_sessions(member_id=me.id, status='booked') if s.day <= day]):
          cancel_wheel(wheel_session_id=s.id)
  weekly_habit:
    ask: Book me $w.name in the $slot once a week for $n weeks, the first on $day.
    pick: {w: ref wheels, slot: enum morning|afternoon|evening, n: int 6..10, day: date 13..20}
    solve: |
      for k in range(n): book_wheel(wheel_id=w.id, day=add_days(day, 7 * k), slot=slot)
  restock:
    ask: I need $bags bags of the clay I bought most recently. If my credit is short, add exactly the difference first.
    pick: {bags: int 3..5}
    solve: |
      c = top(list_clay_purchases(), 'bought_on').clay
      short = round(bags * c.bag_price - me.balance, 2)
      if short > 0: add_credit(amount=short)
      buy_clay(clay_id=c.id, bags=bags)
  cracked:
    ask:
      - My $p.title cracked on the shelf. Get back any firing fee I've paid for it and delete it.
      - Dropped the $p.title, sadly. Remove it from my pieces, and from its firing if it's in one.
    pick: {p: "ref pieces where stage in ('greenware', 'glazed')"}
    solve: |
      pid = p.id
      for s in list_submissions(piece_id=pid): withdraw_submission(submission_id=s.id)
      delete_piece(piece_id=pid)
  pickup:
    ask: I've taken all my fired work home, so sign it out. And put me in the $c.title class.
    pick: {c: ref classes where seats_left > 0}
    solve: |
      for p in some(list_pieces(stage='fired')): collect_piece(piece_id=p.id)
      enroll(class_id=c.id)
  cost_to_finish:
    ask: What would $n pots, each $w by $w by $h inches, cost me to bisque and then fire at cone $cone? Ignore shrinkage.
    pick: {n: int 4..12, w: int 3..6, h: int 3..8, cone: int 6..10 step 4}
    answer: money
    solve: answer(n * w * w * h * sum(t.rate for t in list_firing_types() if t.name == 'Bisque' or t.cone == cone))
  load_day:
    ask:
      - What day does my $s.piece.title get loaded into the kiln?
      - When is the firing that my $s.piece.title is waiting for being loaded?
    pick: {s: ref submissions}
    answer: date
    solve: answer(s.firing.loads_on)
