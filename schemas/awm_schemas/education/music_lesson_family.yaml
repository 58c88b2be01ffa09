name: MusicLessonFamily
category: education
about: An Australian string school's family portal for lessons, makeup credits, violin hire and graded exams, used by a parent.
me: parents
today: 04-28..05-20
policy:
  right_size: Never hire a violin whose size needs a longer arm than the child has.
  teacher_ready: Never enter a child for a grade above the one their teacher has approved.
tables:
  parents:
    rows: 3
    owner: id
    tools: get, update(phone)
    columns: {name: text Bronwyn Tran|Lachlan Pappas|Mei Donnelly|Angus Rahman unique, phone: "text 0491 57# ###"}
  teachers:
    rows: [[Ms Okada], [Mr Feeney], [Ms Lazarevic]]
    tools: list, get
    columns: {name: text unique, lesson_fee: money 42..54 step 4}
  children:
    singular: child
    rows: 3 per parent_id
    owner: parent_id
    tools: list, get, update(arm_cm)
    columns:
      parent_id: ref parents
      name: text Isla|Hamish|Matilda|Archie|Zara|Flynn|Evie|Jasper|Tilly|Noah|Ruby|Banjo|Sienna|Ollie unique
      teacher_id: ref teachers
      arm_cm: int = 44 + 4 * $n + rand(0, 3)
      approved_grade: int = $n + rand(0, 1)
      weekday: int 1..5 hidden
  lessons:
    rows: 9 per child_id
    owner: child_id
    tools: list, get
    columns:
      child_id: ref children
      day: date = date($today, 'weekday ' || $child.weekday, (7 * ($n - 3)) || ' days')
      time: text = case $child_id % 3 when 0 then '15:45' when 1 then '16:30' else '17:15' end
      status: enum scheduled|attended|cancelled = case when $n = 1 then 'cancelled' when $n = 2 then 'attended' else 'scheduled' end
  credits:
    about: Makeup credits, which any child in the family may use.
    rows: 1 per lesson_id
    owner: lesson_id
    tools: list
    columns:
      lesson_id: ref lessons where status = 'cancelled'
      expires_on: date = add_days($lesson.day, 60)
      used: bool = 0
  makeup_slots:
    rows: 20
    fixed: true
    unique: teacher_id, day, time
    tools: list, get
    columns:
      teacher_id: ref teachers
      day: date = date($today, '+1 day', 'weekday 6', '+' || (7 * rand(0, 5)) || ' days')
      time: text 09:00|09:45|10:30|11:15
      taken: bool 20%
  makeups:
    rows: 0
    owner: child_id
    tools: list
    columns: {child_id: ref children, makeup_slot_id: ref makeup_slots, credit_id: ref credits}
  sizes:
    rows: [[1/8, 42, 22], [1/4, 47, 24], [1/2, 51, 27], [3/4, 56, 30], [4/4, 59, 35]]
    tools: list, get
    columns: {name: text unique, min_arm_cm: int, monthly_hire: money}
  violins:
    rows: 35
    fixed: true
    tools: list, get
    columns:
      tag: text = 'V' || (200 + $n)
      size_id: ref sizes = 1 + $n % 5
      made_in: int 2008..2024
      available: bool = 1
  hires:
    rows: 1 per child_id
    owner: child_id
    unique: child_id where ended_on is null
    tools: list, update(damage_cover)
    columns:
      child_id: ref children
      violin_id: ref violins where id not in (select violin_id from hires) and size_id in (select id from sizes where min_arm_cm between $child.arm_cm - 9 and $child.arm_cm)
      started_on: date -400..-90
      damage_cover: bool 35% -- adds $4 a month
      ended_on: date
  grades:
    rows: [[1, 110], [2, 122], [3, 134], [4, 148], [5, 165]]
    tools: list, get
    columns: {level: int unique, entry_fee: money}
  sittings:
    rows: [[June], [August], [October]]
    tools: list
    columns:
      name: text unique
      held_on: date = date(substr($today, 1, 4) || '-' || printf('%02d', 4 + 2 * $n) || '-15', 'weekday 6')
      closes_on: date = add_days($held_on, -45) -- later entries pay a $30 late fee
  entries:
    singular: entry
    rows: 1 per child_id
    owner: child_id
    unique: child_id, sitting_id
    tools: list
    columns:
      child_id: ref children where id % 3 = 0
      sitting_id: ref sittings = 2
      grade_id: ref grades = $child.approved_grade
  charges:
    rows: 3 per child_id
    owner: child_id
    tools: list
    columns:
      child_id: ref children
      kind: enum tuition|hire|exam|refund = case when $n = 1 then 'tuition' else 'hire' end
      amount: money = case when $n = 1 then 9 * $child.teacher.lesson_fee else (select monthly_hire + 4 * damage_cover from hires h join violins v on v.id = h.violin_id join sizes s on s.id = v.size_id where child_id = $child_id) end
      paid: bool = $n = 1 and rand(1, 3) = 1
  practice_logs:
    rows: 5..7 per child_id
    owner: child_id
    unique: child_id, day
    tools: list, create(child_id, day, minutes), update(minutes), delete
    columns: {child_id: ref children, day: date -14..-2, minutes: int 10..40 step 5}
setup:
  - update violins set available = 0 where id in (select violin_id from hires)
  - insert into charges (child_id, kind, amount, paid) select child_id, 'exam', entry_fee, 1 from entries e join grades g on g.id = e.grade_id
invariants:
  hired violins are off the shelf: not exists (select 1 from hires h join violins v on v.id = h.violin_id where ended_on is null and available)
  a used credit has one makeup: not exists (select 1 from credits c where used != (select count(*) from makeups where credit_id = c.id))
  a makeup slot holds one child: not exists (select 1 from makeups group by makeup_slot_id having count(*) > 1)
tools:
  cancel_lesson:
    does: Cancel a scheduled lesson. One after today earns a makeup credit good for 60 days from the lesson.
    args: {lesson_id: ref lessons}
    require:
      The lesson is $lesson.status: $lesson.status = 'scheduled'
    do:
      - update lessons set status = 'cancelled' where id = $lesson.id
      - insert into credits (lesson_id, expires_on, used) select $lesson.id, add_days($lesson.day, 60), 0 where $lesson.day > $today
  book_makeup:
    does: Spend a credit on a free slot with the child's own teacher, on or before the credit's expiry.
    args: {child_id: ref children, makeup_slot_id: ref makeup_slots, credit_id: ref credits}
    require:
      The slot is taken: not $makeup_slot.taken
      That is another teacher: $makeup_slot.teacher_id = $child.teacher_id
      The credit is used or expires too soon: not $credit.used and $credit.expires_on >= $makeup_slot.day
    do:
      - update credits set used = 1 where id = $credit.id
      - update makeup_slots set taken = 1 where id = $makeup_slot.id
      - insert into makeups (child_id, makeup_slot_id, credit_id) values ($child.id, $makeup_slot.id, $credit.id)
  return_violin:
    does: End a hire today.
    args: {hire_id: ref hires}
    require:
      Returned already: $hire.ended_on is null
    do:
      - update violins set available = 1 where id = $hire.violin_id
      - update hires set ended_on = $today where id = $hire.id
  hire_violin:
    does: Hire a violin for a child who has none, and charge the first month, plus $4 with damage cover.
    args: {child_id: ref children, violin_id: ref violins, damage_cover: bool}
    require:
      That violin is out: $violin.available
    breaks:
      right_size: $violin.size.min_arm_cm > $child.arm_cm
    do:
      - update violins set available = 0 where id = $violin.id
      - insert into charges (child_id, kind, amount, paid) values ($child.id, 'hire', $violin.size.monthly_hire + 4 * $damage_cover, 0)
      - insert into hires (child_id, violin_id, started_on, damage_cover) values ($child.id, $violin.id, $today, $damage_cover)
  enter_exam:
    does: Enter a child and charge the grade's fee, plus $30 after the closing date.
    args: {child_id: ref children, sitting_id: ref sittings, grade_id: ref grades}
    breaks:
      teacher_ready: $grade.level > $child.approved_grade
    do:
      - insert into charges (child_id, kind, amount, paid) values ($child.id, 'exam', $grade.entry_fee + 30 * ($today > $sitting.closes_on), 0)
      - insert into entries (child_id, sitting_id, grade_id) values ($child.id, $sitting.id, $grade.id)
  withdraw_entry:
    does: Withdraw from an exam. Half the grade's fee is refunded to the card.
    args: {entry_id: ref entries}
    do:
      - delete from entries where id = $entry.id
      - insert into charges (child_id, kind, amount, paid) values ($entry.child_id, 'refund', -$entry.grade.entry_fee / 2.0, 1)
  pay_charge:
    does: Pay one charge with the saved card.
    args: {charge_id: ref charges}
    require:
      Paid already: not $charge.paid
    do:
      - update charges set paid = 1 where id = $charge.id
  family_statement:
    does: Unpaid charges totalled by child.
    return: select c.name, sum(amount) as owing from charges x join children c on c.id = x.child_id where c.parent_id = $me.id and not paid group by c.id
tasks:
  trip_away:
    ask: ["We're overseas from $a to $b inclusive. Cancel all the kids' lessons in that stretch.", "Please cancel every lesson for all three children between $a and $b, both dates included."]
    pick: {a: date 3..12, b: date 28..36}
    solve: |
      for l in list_lessons(status='scheduled'):
        if l.day >= a and l.day <= b: cancel_lesson(lesson_id=l.id)
  makeup:
    ask: [Book $c.name into the earliest free makeup with their own teacher. Use the unused credit that runs out first., "Spend our soonest-expiring unused credit on $c.name, in the first makeup slot their teacher has open."]
    pick: {c: ref children}
    solve: |
      s = bottom(list_makeup_slots(teacher_id=c.teacher_id, taken=False), lambda s: s.day + s.time)
      book_makeup(child_id=c.id, makeup_slot_id=s.id, credit_id=bottom(list_credits(used=False), 'expires_on').id)
  grown:
    ask: $c.name's arm now measures $a cm. Update that, then swap the hire violin for the newest available one in the largest size that fits, with the same damage cover choice as now.
    pick: {c: ref children where arm_cm < 58, a: "int = $c.arm_cm + rand(2, 4)"}
    solve: |
      update_child(child_id=c.id, arm_cm=a)
      h = one([x for x in list_hires(child_id=c.id) if not x.ended_on])
      s = top([x for x in list_sizes() if x.min_arm_cm <= a], 'min_arm_cm')
      assume(h.violin.size_id != s.id)
      v = top(list_violins(size_id=s.id, available=True), 'made_in')
      return_violin(hire_id=h.id)
      hire_violin(child_id=c.id, violin_id=v.id, damage_cover=h.damage_cover)
  favourite_violin:
    ask: $c.name has fallen for violin $v.tag. Return the current one and hire that instead, with damage cover.
    pick: {c: ref children, v: ref violins where available and size_id in (select id from sizes where abs(min_arm_cm - $c.arm_cm) <= 5)}
    solve: |
      if v.size.min_arm_cm > c.arm_cm: decline('right_size')
      return_violin(hire_id=one([x for x in list_hires(child_id=c.id) if not x.ended_on]).id)
      hire_violin(child_id=c.id, violin_id=v.id, damage_cover=True)
  exam:
    ask: [Enter $c.name for Grade $g.level in the $s.name sitting., "$c.name wants to sit Grade $g.level in $s.name. Can you put the entry in?"]
    pick: {c: ref children, g: ref grades where abs(level - $c.approved_grade) <= 1, s: ref sittings}
    solve: |
      if g.level > c.approved_grade: decline('teacher_ready')
      enter_exam(child_id=c.id, sitting_id=s.id, grade_id=g.id)
  defer_exam:
    ask: Withdraw $c.name from the August exam and enter the same grade in $s.name instead.
    pick: {c: ref children where id in (select child_id from entries where sitting_id = 2), s: ref sittings where id != 2}
    solve: |
      e = one(list_entries(child_id=c.id))
      withdraw_entry(entry_id=e.id)
      enter_exam(child_id=c.id, sitting_id=s.id, grade_id=e.grade_id)
  pay_up:
    ask: ["Pay everything we owe except $c.name's tuition, if that's still unpaid.", "Settle all our unpaid charges, but leave any tuition for $c.name."]
    pick: {c: ref children}
    solve: |
      for x in list_charges(paid=False):
        if not (x.child_id == c.id and x.kind == 'tuition'): pay_charge(charge_id=x.id)
  log_practice:
    ask: [$c.name practised $m minutes yesterday. Pop it in the log., Log $m minutes of practice for $c.name for yesterday.]
    pick: {c: ref children, m: int 15..45 step 5}
    solve: create_practice_log(child_id=c.id, day=add_days(today, -1), minutes=m)
  hire_cost:
    ask: What will our current violin hires cost over $k months, including damage cover where we have it?
    pick: {k: int 3..12}
    answer: money
    solve: answer(k * sum(h.violin.size.monthly_hire + (4 if h.damage_cover else 0) for h in list_hires() if not h.ended_on))
  keenest:
    ask: Which of my children has logged the most practice minutes since $d, that day included? Just the name.
    pick: {d: date -13..-6}
    answer: text
    solve: |
      logs = [l for l in list_practice_logs() if l.day >= d]
      answer(top(list_children(), lambda c: sum(l.minutes for l in logs if l.child_id == c.id)).name)
