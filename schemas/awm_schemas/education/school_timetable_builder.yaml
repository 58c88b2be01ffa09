name: SchoolTimetableBuilder
category: education
about: An English secondary school's timetabling tool, used by the deputy head to build next year's Year 10 option blocks, room them and fit part-time staff.
me: timetablers
today: 05-05..07-10
policy:
  day_off: Never give a teacher a lesson on one of their non-working days.
  specialist_room: Never put a class in a room that is not of the kind its subject needs.
  practical_cap: Never take a class in a practical subject above 20 pupils, counting those pre-allocated.
tables:
  timetablers:
    rows: [[Judith Okonedo], [Peter Lisle]]
    tools: list
    columns: {name: text}
  subjects:
    rows: [[History, classroom, 0], [Geography, classroom, 0], [French, classroom, 0], [Art, studio, 1], [Food, kitchen, 1], [Computing, it_suite, 0]]
    tools: list, get
    columns: {name: text unique, room_kind: enum classroom|studio|kitchen|it_suite, practical: bool}
  rooms:
    rows: [[H1, classroom, 32], [H2, classroom, 30], [L4, classroom, 31], [A1, studio, 24], [F1, kitchen, 22], [C1, it_suite, 30], [H3, classroom, 33], [A2, studio, 26], [F2, kitchen, 24], [C2, it_suite, 32]]
    tools: list, get
    columns: {code: text unique, kind: enum classroom|studio|kitchen|it_suite, seats: int}
  teachers:
    rows: 12
    fixed: true
    tools: list, get, update(max_periods)
    columns:
      name: text Ms {last_name}|Mr {last_name}|Mrs {last_name} unique
      subject_id: ref subjects = 1 + ($n - 1) % 6
      max_periods: int 12..20
  days_off:
    rows: 2 per teacher_id
    singular: day_off
    unique: teacher_id, day
    tools: list, create(teacher_id, day), delete
    about: Part-time teachers' non-working days.
    create:
      require:
        The teacher has a lesson that day: not exists (select 1 from lessons l join classes c on c.id = l.class_id join periods p on p.id = l.period_id where c.teacher_id = $teacher_id and p.day = $day)
    columns:
      teacher_id: ref teachers where id > 6 and id != 9
      day: enum mon|tue|wed|thu|fri
  blocks:
    rows: [[A], [B], [C]]
    tools: list
    columns: {letter: text unique}
  periods:
    rows: 15
    fixed: true
    tools: list, get
    about: The week's option periods, each belonging to a block or still spare.
    columns:
      day: enum mon|tue|wed|thu|fri = substr('montuewedthufri', 1 + 3 * (($n - 1) / 3), 3)
      number: int = 1 + 2 * (($n - 1) % 3)
      code: text = upper(substr($day, 1, 1)) || substr($day, 2) || $number
      block_id: ref blocks = case when $n in (1, 8, 15) then 1 when $n in (2, 6, 10) then 2 when $n in (4, 12, 14) then 3 end
  classes:
    rows: 6 per block_id
    singular: class
    tools: list, get
    columns:
      block_id: ref blocks
      subject_id: ref subjects = $n
      code: text = '10' || $block.letter || '/' || substr($subject.name, 1, 2)
      teacher_id: ref teachers = $n
      preallocated: int = case when $subject.practical then rand(15, 17) else rand(16, 22) end -- pupils placed by the first options run and not listed here
  lessons:
    rows: 3 per class_id
    unique: ["class_id, period_id", "room_id, period_id"]
    tools: list, get, delete
    columns:
      class_id: ref classes where id % 5 != 0
      period_id: ref periods where block_id = $class.block_id and id not in (select period_id from lessons where class_id = $class.id)
      room_id: ref rooms = $class.subject_id
  pupils:
    rows: 24
    fixed: true
    tools: list, get, update(tutor_group)
    about: Pupils whose options are being placed by hand.
    columns:
      name: text {first_name} {last_name} unique
      tutor_group: text 9K|9M|9R
  placements:
    rows: 2 per pupil_id
    tools: list, delete
    columns:
      pupil_id: ref pupils
      class_id: ref classes where block_id = 1 + ($pupil.id + $n) % 3 and subject_id not in (select c.subject_id from placements p join classes c on c.id = p.class_id where pupil_id = $pupil.id) and preallocated + (select count(*) from placements where class_id = classes.id) < case when subject_id in (4, 5) then 20 else 28 end
  duties:
    rows: 6
    singular: duty
    tools: list, create(teacher_id, day, post), update(teacher_id), delete
    columns:
      teacher_id: ref teachers where id <= 6
      day: enum mon|tue|wed|thu|fri
      post: enum gate|canteen|yard
  drafts:
    rows: 0
    tools: list
    columns: {block_id: ref blocks, audience: enum staff|parents, published_on: date}
views:
  sizes: select id, preallocated + (select count(*) from placements where class_id = classes.id) as pupils from classes
  loads: select t.id, (select count(*) from lessons l join classes c on c.id = l.class_id where c.teacher_id = t.id) as taught from teachers t
invariants:
  no teacher is in two places: not exists (select 1 from lessons l join classes c on c.id = l.class_id group by c.teacher_id, l.period_id having count(*) > 1)
  a pupil has one class per block: not exists (select 1 from placements p join classes c on c.id = p.class_id group by pupil_id, block_id having count(*) > 1)
  lessons sit in their block's periods: not exists (select 1 from lessons l join classes c on c.id = l.class_id join periods p on p.id = l.period_id where p.block_id is not c.block_id)
tools:
  place_lesson:
    does: Timetable a class in a free room in one of its block's periods.
    args: {class_id: ref classes, period_id: ref periods, room_id: ref rooms}
    require:
      That period is not in the class's block: $period.block_id = $class.block_id
      The room is too small: $room.seats >= (select pupils from sizes where id = $class.id)
      The teacher's timetable is full: (select taught from loads where id = $class.teacher_id) < $class.teacher.max_periods
    breaks:
      day_off: exists (select 1 from days_off where teacher_id = $class.teacher_id and day = $period.day)
      specialist_room: $room.kind != $class.subject.room_kind
    do:
      - insert into lessons (class_id, period_id, room_id) values ($class.id, $period.id, $room.id)
  reroom_lesson:
    does: Move a lesson to another free room.
    args: {lesson_id: ref lessons, room_id: ref rooms}
    require:
      The room is too small: $room.seats >= (select pupils from sizes where id = $lesson.class_id)
    breaks:
      specialist_room: $room.kind != $lesson.class.subject.room_kind
    do:
      - update lessons set room_id = $room.id where id = $lesson.id
  staff_class:
    does: Hand a class and its lessons to another teacher of that subject.
    args: {class_id: ref classes, teacher_id: ref teachers}
    require:
      Choose another teacher of the subject: $teacher.subject_id = $class.subject_id and $teacher.id != $class.teacher_id
      The teacher's timetable is full: (select taught from loads where id = $teacher.id) + (select count(*) from lessons where class_id = $class.id) <= $teacher.max_periods
    breaks:
      day_off: exists (select 1 from lessons l join periods p on p.id = l.period_id join days_off d on d.day = p.day where l.class_id = $class.id and d.teacher_id = $teacher.id)
    do:
      - update classes set teacher_id = $teacher.id where id = $class.id
  place_pupil:
    does: Put a pupil in a class, replacing their class in that block if they have one. No subject twice, and 30 to a class at most.
    args: {pupil_id: ref pupils, class_id: ref classes}
    require:
      The pupil already takes that subject: not exists (select 1 from placements p join classes c on c.id = p.class_id where pupil_id = $pupil.id and c.subject_id = $class.subject_id)
      The class is full: (select pupils from sizes where id = $class.id) < 30
    breaks:
      practical_cap: $class.subject.practical and (select pupils from sizes where id = $class.id) >= 20
    do:
      - delete from placements where pupil_id = $pupil.id and class_id in (select id from classes where block_id = $class.block_id)
      - insert into placements (pupil_id, class_id) values ($pupil.id, $class.id)
  shift_block_period:
    does: Move a block, with all its lessons, from one of its periods to a spare one.
    args: {from_id: ref periods, to_id: ref periods}
    require:
      Move from a block period to a spare one: $from.block_id is not null and $to.block_id is null
    breaks:
      day_off: exists (select 1 from lessons l join classes c on c.id = l.class_id join days_off d on d.teacher_id = c.teacher_id where l.period_id = $from.id and d.day = $to.day)
    do:
      - update lessons set period_id = $to.id where period_id = $from.id
      - update periods set block_id = null where id = $from.id
      - update periods set block_id = $from.block_id where id = $to.id
  publish_block:
    does: Publish a block's draft once all its classes have three lessons.
    args: {block_id: ref blocks, audience: enum staff|parents}
    require:
      A class is short of lessons: not exists (select 1 from classes c where block_id = $block.id and (select count(*) from lessons where class_id = c.id) < 3)
    do:
      - insert into drafts (block_id, audience, published_on) values ($block.id, $audience, $today)
  block_sheet:
    does: A block's classes with their full size and lessons placed.
    args: {block_id: ref blocks}
    return: select c.id as class_id, c.code, c.subject_id, s.pupils, (select count(*) from lessons where class_id = c.id) as lessons from classes c join sizes s on s.id = c.id where block_id = $block.id
  teacher_loads:
    does: Option periods taught by each teacher, against their maximum.
    return: select t.name, l.taught, t.max_periods from teachers t join loads l on l.id = t.id
tasks:
  restaff:
    ask: [Give $c.code to $t.name., $t.name would like a Year 10 group. Hand over $c.code.]
    pick: {c: ref classes where id % 5 != 0, t: ref teachers where subject_id = $c.subject_id and id != $c.teacher_id}
    solve: |
      off = [d.day for d in list_days_off(teacher_id=t.id)]
      ids = [l.period_id for l in list_lessons(class_id=c.id)]
      if any(p.day in off for p in list_periods(block_id=c.block_id) if p.id in ids): decline('day_off')
      staff_class(class_id=c.id, teacher_id=t.id)
  one_room:
    ask: Move the $p.code lesson of $c.code into $r.code.
    pick: {c: ref classes where id % 5 != 0, p: ref periods where block_id = $c.block_id, r: ref rooms where id > 6 and (id = 7 or kind = $c.subject.room_kind)}
    solve: |
      if r.kind != c.subject.room_kind: decline('specialist_room')
      reroom_lesson(lesson_id=one(list_lessons(class_id=c.id, period_id=p.id)).id, room_id=r.id)
  building_work:
    ask: $a.code is being refurbished next year. Move all its lessons to $b.code.
    pick: {a: ref rooms where id <= 6, b: ref rooms where id > 6 and kind = $a.kind}
    solve: |
      for l in list_lessons(room_id=a.id): reroom_lesson(lesson_id=l.id, room_id=b.id)
  finish_block:
    ask: One class in block $b.letter has no lessons yet. Timetable it in all the block's periods, in the biggest room of the kind it needs, then publish the block to $who.
    pick: {b: ref blocks, who: enum staff|parents}
    solve: |
      c = one([c for c in block_sheet(block_id=b.id) if c.lessons == 0])
      r = top(list_rooms(kind=get_subject(subject_id=c.subject_id).room_kind), 'seats')
      for p in list_periods(block_id=b.id): place_lesson(class_id=c.class_id, period_id=p.id, room_id=r.id)
      publish_block(block_id=b.id, audience=who)
  option_change:
    ask: $p.name's parents have asked for a place in $c.code. Make the change.
    pick: {p: ref pupils, c: "ref classes where subject_id in (4, 5)"}
    solve: |
      if c.subject.practical and c.preallocated + len(list_placements(class_id=c.id)) >= 20: decline('practical_cap')
      place_pupil(pupil_id=p.id, class_id=c.id)
  fill_gap:
    ask: $p.name has nothing in one block. Put them in its $s.name class.
    pick: {p: ref pupils, s: ref subjects where not practical}
    solve: |
      cs = list_classes()
      mine = [x.class_id for x in list_placements(pupil_id=p.id)]
      used = [c.block_id for c in cs if c.id in mine]
      place_pupil(pupil_id=p.id, class_id=one([c for c in cs if c.subject_id == s.id and c.block_id not in used]).id)
  shift:
    ask: Whichever block is on $a.code, shift that period to $b.code.
    pick: {a: ref periods where block_id is not null, b: ref periods where block_id is null}
    solve: shift_block_period(from_id=a.id, to_id=b.id)
  leaver:
    ask: $p.name is leaving this summer. Take them out of their option classes.
    pick: {p: ref pupils}
    solve: |
      for x in list_placements(pupil_id=p.id): delete_placement(placement_id=x.id)
  duties:
    ask: Pass all of $a.name's duties to $b.name.
    pick: {a: ref teachers where id in (select teacher_id from duties), b: ref teachers where id <= 6 and id != $a.id}
    solve: |
      for d in list_duties(teacher_id=a.id): update_duty(duty_id=d.id, teacher_id=b.id)
  uptake:
    ask: How many pupils are down for $s.name across all three blocks, pre-allocated ones included?
    pick: {s: ref subjects}
    answer: int
    solve: answer(sum(c.preallocated + len(list_placements(class_id=c.id)) for c in list_classes(subject_id=s.id)))
  slack:
    ask: How many more periods could $t.name take before reaching their maximum?
    pick: {t: ref teachers where id <= 6}
    answer: int
    solve: |
      l = one([l for l in teacher_loads() if l.name == t.name])
      answer(l.max_periods - l.taught)
