name: SkiPassFamily
category: sports
about: The app of the Gamsleitjoch ski area in Tyrol, where a parent runs the family's lift passes, ski school places, hire gear and closure credits. Prices are in euros.
me: parents
today: 01-18..02-20
policy:
  ability: Never put a skier into a course graded above their assessed level.
  sick_note: Refund a pass for injury only when that skier has a doctor's certificate on file dated within the pass's validity.
tables:
  parents:
    rows: 3
    owner: id
    tools: get, update(phone)
    columns:
      name: text Katharina Egger|Florian Pichler|Sabine Moser|Markus Leitner|Verena Aigner unique
      phone: "text +43 664 #######"
      credit: money 0..60 step 5 -- resort credit
  levels:
    rows: [[Bambini, 1], [Blue piste, 2], [Red piste, 3], [Black piste, 4]]
    tools: list
    columns: {name: text unique, grade: int}
  tariffs:
    rows: [[child, 0, 15, 34], [youth, 16, 18, 52], [adult, 19, 99, 68]]
    tools: list
    columns: {band: text unique, min_age: int, max_age: int, day_price: money}
  skiers:
    rows: 5..6 per parent_id
    owner: parent_id
    unique: parent_id, name
    tools: list, get, update(height_cm, weight_kg)
    columns:
      parent_id: ref parents
      name: text Lena|Jakob|Valentin|Theresa|Moritz|Johanna|Xaver|Magdalena|Lorenz|Paulina|Simon|Franziska
      age: int = case when $n <= 2 then rand(38, 49) else rand(7, 17) end
      tariff_id: ref tariffs where $age between min_age and max_age
      level_id: ref levels where grade between 2 and 3 or (grade = 1 and $age < 10)
      height_cm: int = min(172, 84 + 5 * $age) + rand(0, 8)
      weight_kg: int = min(68, 3 * $age + 3) + rand(0, 6)
  keycards:
    rows: 1 per skier_id
    owner: skier_id
    tools: list
    columns:
      skier_id: ref skiers
      number: text = 'KC-' || (5200 + $id)
      status: enum active|blocked*0
  passes:
    rows: 1 per skier_id
    owner: skier_id
    tools: list, get
    columns:
      skier_id: ref skiers
      first_day: date -7..-6
      last_day: date 1..4
      price: money = (days($first_day, $last_day) + 1) * $skier.tariff.day_price
      status: enum valid|refunded*0
      refund: money = 0
  lifts:
    rows: [[Gamsleitbahn, gondola, 2140], [Zirbenexpress, chairlift, 1980], [Jochsessel, chairlift, 2460], [Almlift, t_bar, 1620], [Murmeltierlift, t_bar, 1310]]
    tools: list
    columns: {name: text unique, kind: enum gondola|chairlift|t_bar, top_m: int}
  closures:
    rows: 5
    fixed: true
    about: Days on which lifts stood still.
    tools: list, get
    columns:
      day: date = add_days($today, -$n)
      cause: enum storm*3|avalanche_risk*2|icing
      percent_closed: int = case when $n in (2, 3) then 20 * rand(3, 5) else 20 * rand(1, 4) end
  closure_claims:
    rows: 0
    owner: pass_id
    unique: pass_id, closure_id
    tools: list
    columns: {pass_id: ref passes, closure_id: ref closures, amount: money}
  lift_rides:
    rows: 3..5 per pass_id
    owner: pass_id
    tools: list
    columns:
      pass_id: ref passes
      lift_id: ref lifts
      at: datetime = datetime($pass.first_day, '+' || (540 + 70 * $n + rand(0, 40)) || ' minutes')
  courses:
    rows: 12
    fixed: true
    tools: list, get
    columns:
      code: text = 'SK-' || (300 + $n)
      level_id: ref levels = 1 + $n % 4
      day: date = add_days($today, 1 + ($n - 1) / 4)
      instructor: text Sepp Haas|Vroni Kofler|Toni Brandl|Resi Unterberger
      places: int 7..10
      fee: money 65..95 step 5
  lessons:
    rows: 0..1 per skier_id
    owner: skier_id
    unique: skier_id, course_id where status = 'booked'
    tools: list
    columns:
      skier_id: ref skiers
      course_id: ref courses where level_id = $skier.level_id
      status: enum booked|cancelled*0
  gear:
    rows: [[Carving skis, 24], [Ski boots, 11], [Helmet, 5], [Back protector, 6], [Toboggan, 9]]
    singular: gear_item
    tools: list
    columns: {name: text unique, day_price: money}
  hires:
    rows: 2 per skier_id
    owner: skier_id
    unique: skier_id, gear_id where status = 'out'
    tools: list
    columns:
      skier_id: ref skiers
      gear_id: ref gear
      due_on: date 0..1
      status: enum out|returned*0
  certificates:
    rows: 0..1 per skier_id
    owner: skier_id
    about: Doctors' certificates of unfitness to ski.
    tools: list
    columns:
      skier_id: ref skiers
      doctor: text Dr. Hofer|Dr. Wieser|Dr. Rainer
      issued_on: date = add_days($today, case when rand(1, 5) = 1 then -rand(340, 370) else -rand(0, 2) end)
  charges:
    rows: 0
    owner: parent_id
    about: Card payments.
    tools: list
    columns: {parent_id: ref parents, day: date, kind: enum pass|lesson|hire|keycard, amount: money}
setup:
  - insert into charges (parent_id, day, kind, amount) select s.parent_id, p.first_day, 'pass', p.price from passes p join skiers s on s.id = p.skier_id
invariants:
  credit is never negative: not exists (select 1 from parents where credit < 0)
  each skier has one active keycard: not exists (select 1 from skiers s where (select count(*) from keycards where skier_id = s.id and status = 'active') != 1)
  no refund exceeds the price: not exists (select 1 from passes where refund > price)
tools:
  buy_pass:
    does: Buy a pass on the card, at the skier's tariff per day. Passes of 6 days or more get 10% off.
    args: {skier_id: ref skiers, first_day: date, length_days: int 1..14}
    let:
      last: add_days($first_day, $length_days - 1)
      price: $length_days * $skier.tariff.day_price * (case when $length_days >= 6 then 0.9 else 1 end)
    require:
      A pass cannot start in the past: $first_day >= $today
      $skier.name has a pass for some of those days: not exists (select 1 from passes where skier_id = $skier.id and status = 'valid' and first_day <= $last and last_day >= $first_day)
    do:
      - insert into charges (parent_id, day, kind, amount) values ($me.id, $today, 'pass', $price)
      - insert into passes (skier_id, first_day, last_day, price, status, refund) values ($skier.id, $first_day, $last, $price, 'valid', 0)
  claim_closure_credit:
    does: Claim resort credit for a day of a valid pass when 60% or more of the lifts were closed. It pays that percentage of the skier's day tariff, once per pass and day.
    args: {pass_id: ref passes, closure_id: ref closures}
    let: {amount: $pass.skier.tariff.day_price * $closure.percent_closed / 100.0}
    require:
      Fewer than 60% of lifts were closed: $closure.percent_closed >= 60
      The pass does not cover that day: $pass.status = 'valid' and $closure.day between $pass.first_day and $pass.last_day
    do:
      - update parents set credit = credit + $amount where id = $me.id
      - insert into closure_claims (pass_id, closure_id, amount) values ($pass.id, $closure.id, $amount)
  refund_for_injury:
    does: End a pass for injury. Its days after today go to resort credit, pro rata.
    args: {pass_id: ref passes}
    let:
      amount: round($pass.price * min(1.0, days($today, $pass.last_day) * 1.0 / (days($pass.first_day, $pass.last_day) + 1)), 2)
    require:
      Nothing is left on this pass: $pass.status = 'valid' and $pass.last_day > $today
    breaks:
      sick_note: not exists (select 1 from certificates where skier_id = $pass.skier_id and issued_on between $pass.first_day and $pass.last_day)
    do:
      - update parents set credit = credit + $amount where id = $me.id
      - update passes set status = 'refunded', refund = $amount where id = $pass.id
  book_lesson:
    does: Book a skier into a one-day course and charge its fee to the card. One course per skier per day.
    args: {skier_id: ref skiers, course_id: ref courses}
    require:
      $course.code is full: (select count(*) from lessons where course_id = $course.id and status = 'booked') < $course.places
      $skier.name has a course that day: not exists (select 1 from lessons l join courses c on c.id = l.course_id where l.skier_id = $skier.id and l.status = 'booked' and c.day = $course.day)
    breaks:
      ability: $course.level.grade > $skier.level.grade
    do:
      - insert into charges (parent_id, day, kind, amount) values ($me.id, $today, 'lesson', $course.fee)
      - insert into lessons (skier_id, course_id, status) values ($skier.id, $course.id, 'booked')
  cancel_lesson:
    does: Cancel a lesson. The fee goes to resort credit, or half of it when the course is tomorrow.
    args: {lesson_id: ref lessons}
    require:
      That lesson is cancelled already: $lesson.status = 'booked'
    do:
      - update parents set credit = credit + $lesson.course.fee * (case when days($today, $lesson.course.day) <= 1 then 0.5 else 1 end) where id = $me.id
      - update lessons set status = 'cancelled' where id = $lesson.id
  replace_keycard:
    does: Block a lost keycard and issue a new one for 5 euros.
    args: {keycard_id: ref keycards}
    require:
      That card is blocked already: $keycard.status = 'active'
    do:
      - update keycards set status = 'blocked' where id = $keycard.id
      - insert into charges (parent_id, day, kind, amount) values ($me.id, $today, 'keycard', 5)
      - insert into keycards (skier_id, number, status) values ($keycard.skier_id, 'KC-' || (5201 + (select max(id) from keycards)), 'active')
  hire_gear:
    does: Hire an item from today to due_on, charged for each day including both ends.
    args: {skier_id: ref skiers, gear_id: ref gear, due_on: date 0..14}
    do:
      - insert into charges (parent_id, day, kind, amount) values ($me.id, $today, 'hire', (days($today, $due_on) + 1) * $gear.day_price)
      - insert into hires (skier_id, gear_id, due_on, status) values ($skier.id, $gear.id, $due_on, 'out')
  extend_hire:
    does: Keep a hired item until a later day, paying its day price for each added day.
    args: {hire_id: ref hires, due_on: date 0..21}
    require:
      The item must be out and the new day later: $hire.status = 'out' and $due_on > $hire.due_on
    do:
      - insert into charges (parent_id, day, kind, amount) values ($me.id, $today, 'hire', days($hire.due_on, $due_on) * $hire.gear.day_price)
      - update hires set due_on = $due_on where id = $hire.id
  return_hire:
    does: Record a hired item as dropped at the valley depot.
    args: {hire_id: ref hires}
    require:
      It is back already: $hire.status = 'out'
    do: ["update hires set status = 'returned' where id = $hire.id"]
tasks:
  closure_for_all:
    ask:
      - Claim every lift closure credit we qualify for on the passes of those of us aged 18 or under.
      - The weather has been dreadful. Get all the closure credits due on the child and youth passes, please.
    solve: |
      kids = [s.id for s in list_skiers() if s.age <= 18]
      shut = [c for c in list_closures() if c.percent_closed >= 60]
      for p in list_passes(status='valid'):
        for c in shut:
          if p.skier_id in kids and p.first_day <= c.day and p.last_day >= c.day: claim_closure_credit(pass_id=p.id, closure_id=c.id)
  keep_gear:
    ask:
      - We're staying on. Keep all the gear we have out until $d.
      - Please extend every item we have on hire to $d.
    pick: {d: date 2..4}
    solve: |
      for h in list_hires(status='out'): extend_hire(hire_id=h.id, due_on=d)
  named_course:
    ask: [Put $s.name into course $c.code., $s.name would like a place on $c.code. Can you book it?]
    pick: {s: ref skiers, c: ref courses}
    solve: |
      if c.level.grade > s.level.grade: decline('ability')
      book_lesson(skier_id=s.id, course_id=c.id)
  right_level:
    ask: Book $s.name into the course on $d that matches their assessed level.
    pick: {s: ref skiers, d: date 1..3}
    solve: book_lesson(skier_id=s.id, course_id=one(list_courses(day=d, level_id=s.level_id)).id)
  injured:
    ask: [$s.name is hurt and can't ski any more this trip. Refund the rest of the current pass., Please get the injury refund on the pass $s.name is using now.]
    pick: {s: ref skiers}
    solve: |
      p = one([p for p in list_passes(skier_id=s.id, status='valid') if p.first_day <= today])
      if not [c for c in list_certificates(skier_id=s.id) if c.issued_on >= p.first_day and c.issued_on <= p.last_day]: decline('sick_note')
      refund_for_injury(pass_id=p.id)
  follow_on_pass:
    ask: Buy $s.name another $k days on the lifts, starting the day after the current pass runs out.
    pick: {s: ref skiers, k: int 2..7}
    solve: |
      p = one(list_passes(skier_id=s.id, status='valid'))
      buy_pass(skier_id=s.id, first_day=add_days(p.last_day, 1), length_days=k)
  lost_card:
    ask: [$s.name dropped the keycard off the chairlift. Sort out a new one., Block $s.name's keycard and issue a replacement.]
    pick: {s: ref skiers}
    solve: replace_keycard(keycard_id=one(list_keycards(skier_id=s.id, status='active')).id)
  going_home:
    ask: $s.name is going home early. Cancel any booked lessons and mark their hire gear as dropped off. Leave the pass alone.
    pick: {s: ref skiers}
    solve: |
      for l in list_lessons(skier_id=s.id, status='booked'): cancel_lesson(lesson_id=l.id)
      for h in list_hires(skier_id=s.id, status='out'): return_hire(hire_id=h.id)
  credit_due:
    ask: Taking all the qualifying closure days together, how much credit is $s.name's current pass worth, claimed or not?
    pick: {s: ref skiers}
    answer: money
    solve: |
      p = one([p for p in list_passes(skier_id=s.id, status='valid') if p.first_day <= today])
      answer(sum(s.tariff.day_price * c.percent_closed / 100 for c in list_closures() if c.percent_closed >= 60 and c.day >= p.first_day))
  highest_point:
    ask: How high is the top station of the highest lift $s.name has ridden, in metres?
    pick: {s: ref skiers}
    answer: int
    solve: |
      ids = [r.lift_id for p in list_passes(skier_id=s.id) for r in list_lift_rides(pass_id=p.id)]
      answer(max(l.top_m for l in list_lifts() if l.id in ids))
  hire_until_end:
    ask: Add the $g.name to $s.name's hire gear until the last day of the pass they're on now.
    pick: {s: ref skiers, g: ref gear where id >= 3}
    solve: |
      p = one([p for p in list_passes(skier_id=s.id, status='valid') if p.first_day <= today])
      hire_gear(skier_id=s.id, gear_id=g.id, due_on=p.last_day)
