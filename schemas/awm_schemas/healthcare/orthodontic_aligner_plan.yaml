name: OrthodonticAlignerPlan
category: healthcare
about: The patient app of a British orthodontic practice, used by an adult wearing clear aligners. Prices are in pounds.
me: patients
today: 01-15..11-25
policy:
  earn_the_change: Move on to the next tray only once the current one has at least 10 logged days of 20 hours' wear or more.
  short_notice: Never cancel or move an appointment that is fewer than 2 days away; the patient must phone.
tables:
  patients:
    rows: 3
    owner: id
    tools: get, update(mobile, reminder_time)
    columns:
      name: text Amelia Croft|Rohan Desai|Bethan Lloyd|Jack Sowerby|Nadia Hamid unique
      mobile: "text 07700 900###"
      reminder_time: text 21:00|21:30|22:00
  clinicians:
    rows: [[Dr Farah Siddiqui, orthodontist], [Dr Peter Lomax, orthodontist], [Gemma Routh, therapist]]
    tools: list, get
    columns: {name: text unique, role: enum orthodontist|therapist}
  plans:
    rows: 1 per patient_id
    owner: patient_id
    tools: list
    columns:
      patient_id: ref patients
      clinician_id: ref clinicians where role = 'orthodontist'
      current_number: int 6..9 hidden
      tray_days: int 13..17 hidden
      started_on: date = add_days($today, -$tray_days - 14 * ($current_number - 1))
      fee: money 2400..3600 step 120
      free_replacements: int 0..2 -- arches still covered; after that 45 pounds an arch
  trays:
    rows: 16 per plan_id
    owner: plan_id
    unique: plan_id, number
    tools: list, get
    columns:
      plan_id: ref plans
      number: int = $n
      status: enum finished|current|waiting = case when $n < $plan.current_number then 'finished' when $n = $plan.current_number then 'current' else 'waiting' end
      started_on: date = case when $status <> 'waiting' then add_days($plan.started_on, 14 * ($n - 1)) end
  wear_logs:
    rows: 12 per tray_id
    owner: tray_id
    unique: tray_id, worn_on
    tools: list, update(hours), delete
    update:
      require: {A day has 24 hours: $hours <= 24}
    columns:
      tray_id: ref trays where status = 'current'
      worn_on: date = add_days($tray.started_on, $n - 1)
      hours: real = case when rand(1, 5) = 1 then rand(30, 39) else rand(40, 45) end / 2.0
  replacements:
    rows: 0..1 per tray_id
    owner: tray_id
    tools: list
    columns:
      tray_id: ref trays where status = 'finished' and number = 3
      arch: enum upper|lower|both*0
      reason: enum lost|cracked
      ordered_on: date = add_days($tray.started_on, rand(2, 7))
      charge: money = 0
  cards:
    rows: 2 per patient_id
    owner: patient_id
    tools: list, update(label)
    columns:
      patient_id: ref patients
      label: text = case $n when 1 then 'Debit card' else 'Credit card' end
      last_four: "text #### unique"
  instalments:
    rows: 12 per plan_id
    owner: plan_id
    tools: list
    columns:
      plan_id: ref plans
      number: int = $n
      due_on: date = date($plan.started_on, 'start of month', '+' || ($n - 1) || ' months', '+27 days')
      amount: money = $plan.fee / 12
      status: enum due|paid = case when days($due_on, $today) > 40 then 'paid' else 'due' end
  payments:
    rows: 1 per instalment_id
    owner: card_id
    tools: list
    columns:
      instalment_id: ref instalments where status = 'paid' optional
      card_id: ref cards where patient_id = $instalment.plan.patient_id
      purpose: enum instalment|replacement*0|shop*0
      amount: money = $instalment.amount
      paid_on: date = $instalment.due_on
  slots:
    rows: 30
    fixed: true
    unique: clinician_id, starts_at
    tools: list, get
    columns:
      clinician_id: ref clinicians
      starts_at: datetime = datetime(case when $n <= 3 then date($today, '+1 day') else date($today, '+3 days', 'weekday 1', '+' || (7 * rand(0, 5) + rand(0, 4)) || ' days') end, '+' || (540 + 20 * rand(0, 22)) || ' minutes')
      free: bool = 1
  appointments:
    rows: 3 per patient_id
    owner: patient_id
    unique: slot_id where status = 'booked'
    tools: list
    columns:
      patient_id: ref patients
      slot_id: ref slots where (case when $n = 1 then id = $patient_id and strftime('%w', starts_at) <> '0' else id > 3 end) and id not in (select slot_id from appointments)
      purpose: enum attachment_repair|progress_check|enamel_reduction|scan = case $n when 1 then 'attachment_repair' when 2 then 'progress_check' else 'enamel_reduction' end
      status: enum booked|cancelled*0
  products:
    rows: [[Chewies, 3.5], [Cleaning crystals, 12], [Aligner case, 5], [Removal hook, 2.5], [Relief wax, 3]]
    tools: list
    columns: {name: text unique, price: money}
  shop_orders:
    rows: 2..3 per patient_id
    owner: patient_id
    tools: list
    columns:
      patient_id: ref patients
      product_id: ref products
      quantity: int 1..3
      ordered_on: date -70..-3
  concerns:
    rows: 1 per tray_id
    owner: tray_id
    tools: list, create(tray_id, kind, reported_on=today)
    columns:
      tray_id: ref trays where number = 2
      kind: enum sharp_edge|poor_fit|attachment_off|pain
      reported_on: date = add_days($tray.started_on, 2)
setup:
  - update slots set free = 0 where id in (select slot_id from appointments) or strftime('%w', starts_at) = '0'
  - insert into payments (card_id, purpose, amount, paid_on) select 2 * o.patient_id - 1, 'shop', o.quantity * p.price, o.ordered_on from shop_orders o join products p on p.id = o.product_id
invariants:
  one tray at a time: not exists (select 1 from trays where status = 'current' group by plan_id having count(*) > 1)
  booked slots are not free: not exists (select 1 from appointments a join slots s on s.id = a.slot_id where a.status = 'booked' and s.free)
  cover is never negative: not exists (select 1 from plans where free_replacements < 0)
tools:
  log_wear:
    does: Log a day's hours against your current tray, once a day.
    args: {worn_on: date, hours: real 0..24}
    let:
      cur: (select t.id from trays t join plans p on p.id = t.plan_id where p.patient_id = $me.id and t.status = 'current')
    require:
      The day must fall between the tray's start and today: $worn_on between (select started_on from trays where id = $cur) and $today
    do:
      - insert into wear_logs (tray_id, worn_on, hours) values ($cur, $worn_on, $hours)
  next_tray:
    does: Finish the current tray and start the next one today.
    let:
      cur: (select t.id from trays t join plans p on p.id = t.plan_id where p.patient_id = $me.id and t.status = 'current')
    require:
      That was the last tray: (select number from trays where id = $cur) < 16
    breaks:
      earn_the_change: (select count(*) from wear_logs where tray_id = $cur and hours >= 20) < 10
    do:
      - update trays set status = 'finished' where id = $cur
      - update trays set status = 'current', started_on = $today where id = $cur + 1
  order_replacement:
    does: Order a remake of a tray. Covered arches are used first; each further arch costs 45 pounds on the card.
    args: {tray_id: ref trays, arch: enum upper|lower|both, reason: enum lost|cracked, card_id: ref cards}
    let:
      arches: 1 + ($arch = 'both')
      charge: 45 * max(0, $arches - $tray.plan.free_replacements)
    require:
      That tray is finished: $tray.status <> 'finished'
    do:
      - update plans set free_replacements = max(0, free_replacements - $arches) where id = $tray.plan_id
      - insert into payments (card_id, purpose, amount, paid_on) values ($card.id, 'replacement', $charge, $today)
      - insert into replacements (tray_id, arch, reason, ordered_on, charge) values ($tray.id, $arch, $reason, $today, $charge)
  pay_instalment:
    does: Pay one instalment in full.
    args: {instalment_id: ref instalments, card_id: ref cards}
    require:
      It is paid already: $instalment.status = 'due'
    do:
      - insert into payments (instalment_id, card_id, purpose, amount, paid_on) values ($instalment.id, $card.id, 'instalment', $instalment.amount, $today)
      - update instalments set status = 'paid' where id = $instalment.id
  defer_instalment:
    does: Put back an unpaid instalment that is not yet overdue by up to 14 days.
    args: {instalment_id: ref instalments, extra_days: int 1..14}
    require:
      It is paid or overdue: $instalment.status = 'due' and $instalment.due_on >= $today
    do:
      - update instalments set due_on = add_days(due_on, $extra_days) where id = $instalment.id
  book_appointment:
    does: Book a free slot.
    args: {slot_id: ref slots, purpose: enum attachment_repair|progress_check|enamel_reduction|scan}
    require:
      The slot is taken: $slot.free
    do:
      - update slots set free = 0 where id = $slot.id
      - insert into appointments (patient_id, slot_id, purpose, status) values ($me.id, $slot.id, $purpose, 'booked')
  move_appointment:
    does: Move a booked appointment to a free slot. Use this rather than cancelling and rebooking.
    args: {appointment_id: ref appointments, slot_id: ref slots}
    require:
      The appointment is cancelled: $appointment.status = 'booked'
      The slot is taken: $slot.free
    breaks:
      short_notice: days($today, date($appointment.slot.starts_at)) < 2
    do:
      - update slots set free = (id <> $slot.id) where id in ($slot.id, $appointment.slot_id)
      - update appointments set slot_id = $slot.id where id = $appointment.id
  cancel_appointment:
    does: Cancel a booked appointment.
    args: {appointment_id: ref appointments}
    require:
      It is cancelled already: $appointment.status = 'booked'
    breaks:
      short_notice: days($today, date($appointment.slot.starts_at)) < 2
    do:
      - update slots set free = 1 where id = $appointment.slot_id
      - update appointments set status = 'cancelled' where id = $appointment.id
  buy_product:
    does: Buy from the practice shop by card.
    args: {product_id: ref products, quantity: int 1..10, card_id: ref cards}
    do:
      - insert into payments (card_id, purpose, amount, paid_on) values ($card.id, 'shop', $quantity * $product.price, $today)
      - insert into shop_orders (patient_id, product_id, quantity, ordered_on) values ($me.id, $product.id, $quantity, $today)
  current_wear:
    does: The wear logged on your current tray.
    return: select t.number as tray_number, t.started_on, w.id as wear_log_id, w.worn_on, w.hours from trays t join plans p on p.id = t.plan_id left join wear_logs w on w.tray_id = t.id where p.patient_id = $me.id and t.status = 'current' order by w.worn_on
tasks:
  move_on:
    ask:
      - This tray feels loose now. Start me on the next one today.
      - I'd like to change to my next set of aligners today.
    solve: |
      if len([w for w in current_wear() if w.worn_on and w.hours >= 20]) < 10: decline('earn_the_change')
      next_tray()
  backfill:
    ask:
      - I've been slack with the diary. Put $h hours for each day missing on this tray, up to and including yesterday.
      - Fill the gaps in my current tray's wear log through yesterday; it was $h hours every day.
    pick: {h: real 19.0..22.0 step 0.5}
    solve: |
      ws = current_wear()
      have = [w.worn_on for w in ws]
      for k in range(days(ws[0].started_on, today)):
          d = add_days(ws[0].started_on, k)
          if d not in have: log_wear(worn_on=d, hours=h)
  timer_wrong:
    ask: My timer was running $m minutes over each day. Take that off every day logged on this tray up to and including $day.
    pick: {m: int 30..90 step 30, day: date -8..-4}
    solve: |
      for w in some([w for w in current_wear() if w.worn_on and w.worn_on <= day]): update_wear_log(wear_log_id=w.wear_log_id, hours=w.hours - m / 60)
  dog_ate_it:
    ask:
      - The dog cracked the $arch aligner I'm wearing now. Order another, on my $c.label if there's a charge, and book me the earliest free slot with my own orthodontist for a scan.
      - My current $arch aligner has cracked. I need a remake (use the $c.label) and a scan at my own orthodontist's first free slot.
    pick: {arch: enum upper|lower, c: ref cards}
    solve: |
      t = one(list_trays(status='current'))
      s = bottom(list_slots(clinician_id=one(list_plans()).clinician_id, free=True), 'starts_at')
      order_replacement(tray_id=t.id, arch=arch, reason='cracked', card_id=c.id)
      book_appointment(slot_id=s.id, purpose='scan')
  pay_ahead:
    ask:
      - Bonus came through! Pay my $n earliest unpaid instalments with the card ending $c.last_four.
      - Using the card ending $c.last_four, clear $n unpaid instalments, oldest due date first.
    pick: {n: int 5..8, c: ref cards}
    solve: |
      cid = c.id
      for i in bottom(list_instalments(status='due'), 'due_on', n): pay_instalment(instalment_id=i.id, card_id=cid)
  tight_month:
    ask: Money's tight. Pay whatever instalments are overdue from my $c.label, and put the next one that isn't overdue back by $n days.
    pick: {c: ref cards, n: int 7..14}
    solve: |
      due = list_instalments(status='due')
      cid = c.id
      for i in some([i for i in due if i.due_on < today]): pay_instalment(instalment_id=i.id, card_id=cid)
      defer_instalment(instalment_id=bottom([i for i in due if i.due_on >= today], 'due_on').id, extra_days=n)
  rearrange:
    ask: I can't make my $a.purpose appointment. Move it to the same clinician's first free slot on a later day.
    pick: {a: ref appointments where status = 'booked'}
    solve: |
      day = a.slot.starts_at[:10]
      if days(today, day) < 2: decline('short_notice')
      s = bottom([s for s in list_slots(clinician_id=a.slot.clinician_id, free=True) if s.starts_at[:10] > day], 'starts_at')
      move_appointment(appointment_id=a.id, slot_id=s.id)
  sore:
    ask: Report a sharp edge on the tray I'm wearing, and get me $n packs of relief wax on the $c.label.
    pick: {n: int 2..4, c: ref cards}
    solve: |
      create_concern(tray_id=one(list_trays(status='current')).id, kind='sharp_edge')
      buy_product(product_id=one(list_products(name='Relief wax')).id, quantity=n, card_id=c.id)
  finish_date:
    ask: If I wear my current tray and every one after it for exactly $n days each, counting from when this one started, on what date would I be due to change out of the last?
    pick: {n: int 18..21}
    answer: date
    solve: |
      ts = list_trays()
      answer(add_days(one([t for t in ts if t.status == 'current']).started_on, n * len([t for t in ts if t.status != 'finished'])))
  left_to_pay:
    ask: How much is still unpaid on instalments due on or before $day?
    pick: {day: date 20..200}
    answer: money
    solve: answer(sum(i.amount for i in list_instalments(status='due') if i.due_on <= day))
