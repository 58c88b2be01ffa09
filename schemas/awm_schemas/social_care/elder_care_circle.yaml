name: ElderCareCircle
category: social_care
about: A family caregiving app in Wisconsin, used by a daughter who coordinates her elderly parents' care with relatives.
me: helpers
today: 02-01..11-15
policy:
  drivers_only: Never give a visit that involves driving to a helper who doesn't drive.
  time_away: Never give a visit to a helper on a day when they are away.
  memory_care: Never book respite for a parent with dementia at a home that has no memory care.
tables:
  helpers:
    rows: 5
    tools: list, get, update(phone, drives)
    columns:
      her: text {first_name_female} hidden
      any_name: text {first_name} hidden
      name: text = case $n when 1 then $her else $any_name end unique
      relation: text = case when $n = 1 then 'me' when $n <= 4 then 'sibling' else 'cousin' end
      phone: "text 608-555-01##"
      drives: bool = $n in (1, 2, 4)
  parents:
    rows: [[Mom, true], [Dad, false]]
    tools: list, get
    columns:
      name: text unique
      dementia: bool
      respite_days: int 6..12 -- left on this year's county grant
  absences:
    about: Days when a helper is away, inclusive.
    rows: 1 per helper_id
    tools: list, create(helper_id, starts_on, ends_on), delete
    create:
      require:
        The dates are backwards: $starts_on <= $ends_on
    columns:
      helper_id: ref helpers where id > 1
      starts_on: date 1..12
      ends_on: date = add_days($starts_on, rand(3, 6))
  visits:
    rows: 56
    fixed: true
    unique: day, part
    tools: list, get
    columns:
      day: date = add_days($today, ($n - 1) / 2 - 4)
      part: enum morning|evening = case $n % 2 when 1 then 'morning' else 'evening' end
      purpose: text = case when $part = 'evening' then 'supper and pills' when $n % 6 = 1 then 'drive to errands' when $n % 6 = 3 then 'drive to senior center' else 'breakfast and laundry' end
      driving: bool = $purpose like 'drive%'
      helper_id: ref helpers where (drives or not $driving) and id not in (select helper_id from absences where $day between starts_on and ends_on) if $day <= $today or rand(1, 4) > 1
      status: enum planned|done|cancelled = case when $day < $today then 'done' else 'planned' end
      minutes: int 60..180 step 15 if $status = 'done'
  pharmacies:
    rows: [[Halberg Drug], [Badger Trail Mail Pharmacy]]
    tools: list
    columns: {name: text unique, phone: "text 608-555-01##"}
  medications:
    rows: [[1, donepezil 10 mg, 1], [1, memantine 10 mg, 2], [1, levothyroxine 50 mcg, 1], [1, amlodipine 5 mg, 1], [1, sertraline 50 mg, 1], [1, famotidine 20 mg, 2], [2, metformin 500 mg, 2], [2, lisinopril 10 mg, 1], [2, atorvastatin 20 mg, 1], [2, tamsulosin 0.4 mg, 1], [2, apixaban 5 mg, 2], [2, metoprolol 25 mg, 2]]
    tools: list, get, update(pharmacy_id)
    columns:
      parent_id: ref parents
      name: text unique
      per_day: int -- pills
      in_bottle: int = $per_day * rand(8, 40)
      filled_until: date = date($today, 'weekday 6') -- last day loaded in the pill organizer
      refills_left: int 0..4
      copay: money 4..25 step 1
      pharmacy_id: ref pharmacies
  refills:
    rows: 3
    fixed: true
    unique: medication_id where status = 'ordered'
    tools: list
    columns:
      medication_id: ref medications
      pills: int = 30 * $medication.per_day
      status: enum ordered|picked_up*0
  renewal_requests:
    about: Requests to the prescriber for a new prescription.
    rows: 0
    unique: medication_id
    tools: list, create(medication_id, asked_on=today)
    columns: {medication_id: ref medications, asked_on: date}
  respite_homes:
    rows: [[Linden Terrace, true, 310], [Yahara Commons, false, 215], [Maple Fen House, true, 285], [St. Odile Residence, false, 240]]
    tools: list, get
    columns: {name: text unique, memory_care: bool, nightly_rate: money, min_nights: int 2..5}
  respite_stays:
    rows: 1 per parent_id
    tools: list
    columns:
      parent_id: ref parents
      respite_home_id: ref respite_homes where memory_care or not $parent.dementia
      starts_on: date 40..60
      nights: int 5..7
      grant_nights: int = $nights
      family_cost: money = $nights * ($respite_home.nightly_rate - 150)
      status: enum booked|cancelled*0
  expenses:
    rows: 20
    tools: list, create(helper_id, item, amount, spent_on=today, repaid=0)
    columns:
      helper_id: ref helpers
      item: text groceries*3|gas|pharmacy|household supplies
      amount: money 12..95
      spent_on: date -30..-1
      repaid: bool 35%
  funds:
    rows: [[Household account]]
    tools: list
    columns: {name: text, balance: money 1400..2600}
  journal_entries:
    singular: journal_entry
    rows: 30
    tools: list, create(parent_id, text, helper_id=me, written_on=today)
    columns:
      parent_id: ref parents
      helper_id: ref helpers
      text: text Ate well|Slept badly|Enjoyed a short walk|A little unsteady today|In good spirits
      written_on: date -30..-1
invariants:
  bottles never go negative: not exists (select 1 from medications where in_bottle < 0 or refills_left < 0)
  the grant is never overdrawn: not exists (select 1 from parents where respite_days < 0)
  the household account is never overdrawn: not exists (select 1 from funds where balance < 0)
tools:
  assign_visit:
    does: Give a planned visit to a helper, replacing anyone who had it.
    args: {visit_id: ref visits where status = 'planned', helper_id: ref helpers}
    breaks:
      drivers_only: $visit.driving and not $helper.drives
      time_away: exists (select 1 from absences where helper_id = $helper.id and $visit.day between starts_on and ends_on)
    do:
      - update visits set helper_id = $helper.id where id = $visit.id
  finish_visit:
    does: Mark an assigned visit, today or earlier, as done.
    args: {visit_id: ref visits where status = 'planned', minutes: int 5..720}
    require:
      The visit is in the future or has no helper: $visit.day <= $today and $visit.helper_id is not null
    do:
      - update visits set status = 'done', minutes = $minutes where id = $visit.id
  cancel_visit:
    does: Call off a planned visit.
    args: {visit_id: ref visits where status = 'planned'}
    do:
      - update visits set status = 'cancelled' where id = $visit.id
  fill_organizer:
    does: Load more days of one medication from its bottle into the pill organizer.
    args: {medication_id: ref medications, days: int 1..28}
    require:
      The bottle has only $medication.in_bottle pills: $medication.in_bottle >= $days * $medication.per_day
    do:
      - update medications set in_bottle = in_bottle - $days * per_day, filled_until = add_days(filled_until, $days) where id = $medication.id
  order_refill:
    does: Order a 30-day refill, using one of those left. Only one can be on order at a time.
    args: {medication_id: ref medications}
    require:
      No refills are left: $medication.refills_left > 0
    do:
      - update medications set refills_left = refills_left - 1 where id = $medication.id
      - insert into refills (medication_id, pills, status) values ($medication.id, 30 * $medication.per_day, 'ordered')
  pick_up_refill:
    does: Add an ordered refill to the bottle, and log the copay as the helper's expense.
    args: {refill_id: ref refills where status = 'ordered', helper_id: ref helpers}
    do:
      - update refills set status = 'picked_up' where id = $refill.id
      - insert into expenses (helper_id, item, amount, spent_on, repaid) values ($helper.id, 'pharmacy', $refill.medication.copay, $today, 0)
      - update medications set in_bottle = in_bottle + $refill.pills where id = $refill.medication_id
  book_respite:
    does: Book a stay. The grant pays $150 a night for as many nights as the parent has respite days left, and the family pays the rest.
    args: {parent_id: ref parents, respite_home_id: ref respite_homes, starts_on: date, nights: int 1..21}
    let:
      covered: min($nights, $parent.respite_days)
    require:
      The home's minimum is $respite_home.min_nights nights: $nights >= $respite_home.min_nights
      The stay must start after today: $starts_on > $today
      It overlaps another stay: not exists (select 1 from respite_stays where parent_id = $parent.id and status = 'booked' and starts_on < add_days($starts_on, $nights) and add_days(starts_on, nights) > $starts_on)
    breaks:
      memory_care: $parent.dementia and not $respite_home.memory_care
    do:
      - update parents set respite_days = respite_days - $covered where id = $parent.id
      - insert into respite_stays (parent_id, respite_home_id, starts_on, nights, grant_nights, family_cost, status) values ($parent.id, $respite_home.id, $starts_on, $nights, $covered, $nights * $respite_home.nightly_rate - 150 * $covered, 'booked')
  cancel_respite:
    does: Cancel a stay and get its grant days back.
    args: {respite_stay_id: ref respite_stays where status = 'booked'}
    do:
      - update parents set respite_days = respite_days + $respite_stay.grant_nights where id = $respite_stay.parent_id
      - update respite_stays set status = 'cancelled' where id = $respite_stay.id
  repay_expense:
    does: Repay an expense from the household account.
    args: {expense_id: ref expenses where not repaid}
    require:
      The account is too low: (select balance from funds) >= $expense.amount
    do:
      - update funds set balance = balance - $expense.amount
      - update expenses set repaid = 1 where id = $expense.id
tasks:
  pill_box:
    ask: [I've loaded another week of every one of $p.name's pills into the organizer. Record it., "Just did $p.name's pill box, 7 more days of everything."]
    pick: {p: ref parents}
    solve: |
      for m in list_medications(parent_id=p.id): fill_organizer(medication_id=m.id, days=7)
  running_low:
    ask: Check $p.name's bottles. For any with fewer than $d days of pills in it and no refill on order, order one, or ask for a renewal if there are no refills left.
    pick: {p: ref parents, d: int 18..28}
    solve: |
      coming = [r.medication_id for r in list_refills(status='ordered')]
      for m in list_medications(parent_id=p.id):
        if m.in_bottle < d * m.per_day and m.id not in coming:
          if m.refills_left > 0: order_refill(medication_id=m.id)
          else: create_renewal_request(medication_id=m.id)
  ask_sibling:
    ask: [Put $h.name down for the $v.part visit on $v.day., Give the $v.part visit on $v.day to $h.name please.]
    pick: {v: ref visits where status = 'planned' and day > $today, h: ref helpers where id != 1 and id is not $v.helper_id}
    solve: |
      if v.driving and not h.drives: decline('drivers_only')
      if any(a.starts_on <= v.day and a.ends_on >= v.day for a in list_absences(helper_id=h.id)): decline('time_away')
      assign_visit(visit_id=v.id, helper_id=h.id)
  cover_for:
    ask: $h.name will be away from $a through $b. Note that, and give me their planned visits on those days along with any on those days that nobody has.
    pick:
      h: ref helpers where id != 1
      a: date 1..4
      b: date = add_days($a, rand(6, 9))
    solve: |
      create_absence(helper_id=h.id, starts_on=a, ends_on=b)
      for v in list_visits(status='planned', min={'day': a}, max={'day': b}):
        if not v.helper_id or v.helper_id == h.id: assign_visit(visit_id=v.id, helper_id=me.id)
  respite_here:
    ask: [Book $p.name into $r.name for $n nights from $d., I need a break. Reserve $n nights at $r.name for $p.name starting $d.]
    pick: {p: ref parents, r: ref respite_homes, n: int 5..10, d: date 18..28}
    solve: |
      if p.dementia and not r.memory_care: decline('memory_care')
      book_respite(parent_id=p.id, respite_home_id=r.id, starts_on=d, nights=n)
  both_away:
    ask: Book Mom and Dad together for $n nights from $d, at the cheapest home that suits them both and takes a stay that short. Cancel the visits from that day through the day before they come home.
    pick: {n: int 3..4, d: date 5..12}
    solve: |
      r = bottom(list_respite_homes(memory_care=True, max={'min_nights': n}), 'nightly_rate')
      for p in list_parents(): book_respite(parent_id=p.id, respite_home_id=r.id, starts_on=d, nights=n)
      for v in list_visits(status='planned', min={'day': d}, max={'day': add_days(d, n - 1)}): cancel_visit(visit_id=v.id)
  picked_up:
    ask: $h.name picked up the $m.name refill and paid the copay. Log it.
    pick: {h: ref helpers where id != 1, m: ref medications where id in (select medication_id from refills where status = 'ordered')}
    solve: pick_up_refill(refill_id=one(list_refills(medication_id=m.id, status='ordered')).id, helper_id=h.id)
  square_up:
    ask: Pay $h.name back for everything they're still owed.
    pick: {h: ref helpers where id != 1}
    solve: |
      for e in some(list_expenses(helper_id=h.id, repaid=False)): repay_expense(expense_id=e.id)
  runs_out:
    ask: Counting the organizer and then the bottle, but no refills, what's the last day with a full dose of $m.name?
    answer: date
    pick: {m: ref medications}
    solve: answer(add_days(m.filled_until, floor(m.in_bottle / m.per_day)))
  time_given:
    ask: How many minutes has $h.name put in on completed visits?
    answer: int
    pick: {h: ref helpers where id != 1}
    solve: answer(sum(v.minutes for v in some(list_visits(helper_id=h.id, status='done'))))
