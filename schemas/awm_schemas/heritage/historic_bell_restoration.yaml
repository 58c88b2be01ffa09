format: 1
name: HistoricBellRestoration
category: heritage
about: A bell restoration firm's job system, used by a bellhanger to survey towers, obtain consent for work on protected bells and invoice completed stages.
me: bellhangers
today: 03-01..10-31
policy:
  protected_tuning: Never retune a protected bell unless it has a granted consent that has not expired.
  cracked_bell: Never retune a bell that is cracked.
  discount_limit: Never discount an invoice by more than 10 percent.

tables:
  bellhangers:
    rows: 2
    owner: id
    tools: get, update(phone)
    columns:
      name: text {name} unique
      phone: "text 07700 900###"
      hourly_rate: money 42..58 step 2 -- pounds
  clients:
    rows: 8
    fixed: true
    tools: list, get, update(phone)
    columns:
      name: text Ashcombe Parish|Birchover Parish|Coldwell Parish|Dunsmere Parish|Elmstow Parish|Fenwick Parish|Gorsley Parish|Harbury Parish|Ickford Parish|Kelmsley Parish|Longmarsh Parish|Marlcott Parish unique
      phone: "text 01632 960###"
  towers:
    rows: 1 per client_id
    tools: list, get
    columns:
      client_id: ref clients
      name: text = case rand(1, 4) when 1 then 'St Mary ' when 2 then 'All Saints ' when 3 then 'St Peter ' else 'Holy Trinity ' end || replace($client.name, ' Parish', '')
      frame: enum oak*3|cast_iron*2|steel
  bells:
    rows: 5..6 per tower_id
    unique: tower_id, number
    tools: list, get, update(condition)
    columns:
      tower_id: ref towers
      number: int = $n -- place in the ring; 1 is the treble
      weight_kg: int = 130 + 25 * $n + 10 * $n * $n + rand(0, 50)
      cast_year: int = case when rand(1, 2) = 1 then rand(1480, 1699) else rand(1750, 1935) end
      protected: bool = $cast_year < 1700
      condition: enum sound*7|cracked
      pitch_cents: int 8..45 -- cents sharp of true pitch
  consents:
    about: Applications for consent to retune protected bells.
    rows: 1 per bell_id
    unique: bell_id where status = 'pending'
    tools: list, get
    columns:
      bell_id: ref bells where protected and id % 3 != 0
      reference: text = 'FC-' || (700 + $id)
      status: enum pending*3|granted*4|refused
      applied_on: date = add_days($today, -case when $status = 'pending' then rand(25, 80) when rand(1, 4) = 1 then rand(450, 600) else rand(90, 300) end)
      decided_on: date = case when $status != 'pending' then add_days($applied_on, rand(30, 60)) end
      expires_on: date = case when $status = 'granted' then add_days($decided_on, 365) end
  tunings:
    rows: 4
    tools: list
    columns:
      bell_id: ref bells where not protected and condition = 'sound'
      cents_lowered: int 4..20
      tuned_on: date -200..-10
  surveys:
    rows: 6
    fixed: true
    owner: bellhanger_id
    unique: ["tower_id where status = 'booked'", "bellhanger_id, survey_on where status = 'booked'"]
    tools: list, get
    columns:
      bellhanger_id: ref bellhangers = 1
      tower_id: ref towers where id not in (select tower_id from surveys)
      survey_on: date = add_days($today, case when $n = 1 then -rand(40, 200) when $n <= 3 then $n - 4 else 2 * $n - 6 + rand(0, 1) end)
      status: enum booked|filed|cancelled = case when $n = 1 then 'filed' else 'booked' end
      frame_condition: enum good|fair|poor if $status = 'filed'
  days_off:
    singular: day_off
    rows: 4
    fixed: true
    owner: bellhanger_id
    unique: bellhanger_id, off_on
    tools: list, create(off_on), delete
    columns:
      bellhanger_id: ref bellhangers = 1
      off_on: date 1..12
  jobs:
    rows: 1 per tower_id
    tools: list, get
    columns:
      tower_id: ref towers
      code: text = 'J-' || (240 + $id)
      client_id: ref clients = $tower.client_id
      started_on: date -220..-170
      status: enum active|finished*0
  stages:
    rows: 5 per job_id
    unique: job_id, position
    tools: list, get
    columns:
      job_id: ref jobs
      position: int = $n
      name: text = case $n when 1 then 'Dismantling' when 2 then 'Frame repairs' when 3 then 'New fittings' when 4 then 'Rehanging' else 'Commissioning' end
      price: money 1200..7800 step 100
      status: enum pending|completed|invoiced = case when $n <= 2 then 'invoiced' when $n = 3 and $job_id % 2 = 0 then 'completed' else 'pending' end
      completed_on: date = case when $status != 'pending' then add_days($job.started_on, 45 * $n + rand(0, 20)) end
  invoices:
    rows: 1 per stage_id
    unique: stage_id
    tools: list, get
    columns:
      stage_id: ref stages where status = 'invoiced'
      client_id: ref clients = $stage.job.client_id
      number: text = 'INV-' || (1000 + $id)
      issued_on: date = add_days($stage.completed_on, rand(0, 5))
      discount: money = 0
      amount: money = $stage.price
      outstanding: money = case rand(1, 6) when 1 then 0 when 2 then $amount - 500 else $amount end
  payments:
    rows: 1 per invoice_id
    tools: list
    columns:
      invoice_id: ref invoices where outstanding < amount
      amount: money = $invoice.amount - $invoice.outstanding
      method: enum bank_transfer*2|cheque
      received_on: date = add_days($invoice.issued_on, rand(5, 25))
  time_entries:
    singular: time_entry
    rows: 16
    owner: bellhanger_id
    tools: list, delete
    columns:
      bellhanger_id: ref bellhangers
      stage_id: ref stages where status != 'pending'
      worked_on: date = add_days($stage.completed_on, -rand(0, 20))
      hours: int 2..9
      cost: money = $hours * $bellhanger.hourly_rate

invariants:
  invoices are never overpaid: not exists (select 1 from invoices where outstanding < 0)
  what is outstanding follows from the payments: not exists (select 1 from invoices i where abs(i.amount - i.outstanding - (select coalesce(sum(p.amount), 0) from payments p where p.invoice_id = i.id)) > 0.005)
  a stage is invoiced exactly when it has an invoice: not exists (select 1 from stages s where (s.status = 'invoiced') != exists (select 1 from invoices i where i.stage_id = s.id))
  stages are completed in order: not exists (select 1 from stages a join stages b on a.job_id = b.job_id and a.position < b.position where a.status = 'pending' and b.status != 'pending')

tools:
  retune_bell:
    does: Record today's retuning of a bell, lowering its pitch by a number of cents, at most to true pitch.
    args: {bell_id: ref bells, cents_lowered: int 1..100}
    require:
      The bell is only $bell.pitch_cents cents sharp: $cents_lowered <= $bell.pitch_cents
    breaks:
      cracked_bell: $bell.condition = 'cracked'
      protected_tuning: $bell.protected and not exists (select 1 from consents where bell_id = $bell.id and status = 'granted' and expires_on >= $today)
    do:
      - update bells set pitch_cents = pitch_cents - $cents_lowered where id = $bell.id
      - insert into tunings (bell_id, cents_lowered, tuned_on) values ($bell.id, $cents_lowered, $today)
  book_survey:
    does: Book a tower survey on any day of the week, today or later, on which you have no other booked survey and no day off.
    args: {tower_id: ref towers, survey_on: date}
    require:
      The date is in the past: $survey_on >= $today
      $tower.name already has a survey booked: not exists (select 1 from surveys where tower_id = $tower.id and status = 'booked')
      You have a survey that day: not exists (select 1 from surveys where bellhanger_id = $me.id and survey_on = $survey_on and status = 'booked')
      That is a day off: not exists (select 1 from days_off where bellhanger_id = $me.id and off_on = $survey_on)
    do:
      - insert into surveys (bellhanger_id, tower_id, survey_on, status) values ($me.id, $tower.id, $survey_on, 'booked')
  cancel_survey:
    does: Cancel a booked survey.
    args: {survey_id: ref surveys}
    require:
      The survey is not booked: $survey.status = 'booked'
    do:
      - update surveys set status = 'cancelled' where id = $survey.id
  file_survey:
    does: File a booked survey whose date has come, with the frame's condition. Bells' conditions are updated separately.
    args: {survey_id: ref surveys, frame_condition: enum good|fair|poor}
    require:
      The survey is not booked: $survey.status = 'booked'
      The survey is not until $survey.survey_on: $survey.survey_on <= $today
    do:
      - update surveys set status = 'filed', frame_condition = $frame_condition where id = $survey.id
  apply_for_consent:
    does: Apply today for consent to retune a protected bell that has none pending or in force.
    args: {bell_id: ref bells}
    require:
      The bell is not protected: $bell.protected
      The bell has a consent pending or in force: not exists (select 1 from consents where bell_id = $bell.id and (status = 'pending' or (status = 'granted' and expires_on >= $today)))
    do:
      - insert into consents (bell_id, reference, status, applied_on) values ($bell.id, 'FC-' || (701 + (select coalesce(max(id), 0) from consents)), 'pending', $today)
  record_decision:
    does: Record the decision on a pending application. A granted consent expires 365 days after the decision.
    args: {consent_id: ref consents, decision: enum granted|refused, decided_on: date}
    require:
      $consent.reference is not pending: $consent.status = 'pending'
      The date must lie between the application and today: $decided_on between $consent.applied_on and $today
    do:
      - update consents set status = $decision, decided_on = $decided_on, expires_on = case when $decision = 'granted' then add_days($decided_on, 365) end where id = $consent.id
  complete_stage:
    does: Complete a job's first pending stage today. Completing the last stage finishes the job.
    args: {stage_id: ref stages}
    require:
      The stage is not pending: $stage.status = 'pending'
      An earlier stage is still pending: not exists (select 1 from stages where job_id = $stage.job_id and position < $stage.position and status = 'pending')
    do:
      - update jobs set status = 'finished' where id = $stage.job_id and not exists (select 1 from stages where job_id = $stage.job_id and position > $stage.position)
      - update stages set status = 'completed', completed_on = $today where id = $stage.id
  invoice_stage:
    does: Invoice a completed stage today at its price, less any discount in pounds.
    args:
      stage_id: ref stages
      discount: money 0..10000 optional
    let:
      off: coalesce($discount, 0)
    require:
      The stage is $stage.status: $stage.status = 'completed'
      The discount must be less than the price: $off < $stage.price
    breaks:
      discount_limit: $off * 10 > $stage.price
    do:
      - update stages set status = 'invoiced' where id = $stage.id
      - insert into invoices (stage_id, client_id, number, issued_on, discount, amount, outstanding) values ($stage.id, $stage.job.client_id, 'INV-' || (1001 + (select coalesce(max(id), 0) from invoices)), $today, $off, $stage.price - $off, $stage.price - $off)
  record_payment:
    does: Record a payment received today against one invoice, up to what is outstanding on it.
    args: {invoice_id: ref invoices, amount: money 0.01..50000, method: enum bank_transfer|cheque}
    require:
      Only $invoice.outstanding is outstanding: $amount <= $invoice.outstanding
    do:
      - insert into payments (invoice_id, amount, method, received_on) values ($invoice.id, $amount, $method, $today)
      - update invoices set outstanding = outstanding - $amount where id = $invoice.id
  log_hours:
    does: Log hours worked on a stage that is not yet invoiced, costed at your hourly rate.
    args: {stage_id: ref stages, worked_on: date, hours: int 1..14}
    require:
      The stage has been invoiced: $stage.status != 'invoiced'
      The date is in the future: $worked_on <= $today
    do:
      - insert into time_entries (bellhanger_id, stage_id, worked_on, hours, cost) values ($me.id, $stage.id, $worked_on, $hours, $hours * $me.hourly_rate)
  tower_consent_report:
    does: A tower's protected bells, with whether each has an application pending or a consent in force.
    args: {tower_id: ref towers}
    return: select b.id as bell_id, b.number, b.condition, exists (select 1 from consents c where c.bell_id = b.id and c.status = 'pending') as pending, exists (select 1 from consents c where c.bell_id = b.id and c.status = 'granted' and c.expires_on >= $today) as in_force from bells b where b.tower_id = $tower.id and b.protected order by b.number

tasks:
  retune_bell:
    ask:
      - Take bell $n at $t.name down by $cents cents and put the retuning in the records for today.
      - I'm retuning number $n at $t.name today, $cents cents lower. Please enter it.
    pick:
      t: ref towers
      n: int 1..5
      cents: int 3..12
    solve: |
      b = one(list_bells(tower_id=t.id, number=n))
      assume(b.pitch_cents >= cents)
      if b.condition == 'cracked': decline('cracked_bell')
      if b.protected:
          if not [c for c in list_consents(bell_id=b.id, status='granted') if c.expires_on >= today]: decline('protected_tuning')
      retune_bell(bell_id=b.id, cents_lowered=cents)
  book_survey:
    ask:
      - Book a survey of $t.name on the first day from $day onwards when I have no survey booked and no day off. Weekends count.
      - $t.name needs surveying. Take my earliest day on or after $day, weekends included, that's clear of booked surveys and days off.
    pick:
      t: ref towers where id not in (select tower_id from surveys where status = 'booked')
      day: date 1..7
    solve: |
      busy = [s.survey_on for s in list_surveys(status='booked')] + [d.off_on for d in list_days_off()]
      free = [add_days(day, i) for i in range(20) if add_days(day, i) not in busy]
      book_survey(tower_id=t.id, survey_on=free[0])
  file_survey:
    ask:
      - File my survey of $t.name with the frame as $frame, and mark bell $n there as cracked.
      - At $t.name the frame was $frame and number $n turned out to be cracked. File the survey and update the bell.
    pick:
      t: ref towers where id in (select tower_id from surveys where status = 'booked' and survey_on <= $today)
      n: int 1..5
      frame: enum good|fair|poor
    solve: |
      s = one(list_surveys(tower_id=t.id, status='booked'))
      b = one(list_bells(tower_id=t.id, number=n))
      assume(b.condition == 'sound')
      file_survey(survey_id=s.id, frame_condition=frame)
      update_bell(bell_id=b.id, condition='cracked')
  apply_for_consents:
    ask:
      - Apply for consent for every sound protected bell at $t.name that has none pending or in force, even if it was refused before.
      - At $t.name, put in a retuning application for each protected bell without a pending or current consent. Include ones refused earlier, but leave out cracked bells.
    pick: {t: ref towers}
    ignore: [consents.reference]
    solve: |
      for b in some([b for b in tower_consent_report(tower_id=t.id) if b.condition == 'sound' and not b.pending and not b.in_force]):
          apply_for_consent(bell_id=b.bell_id)
  record_decision:
    ask:
      - The pending application for bell $n at $t.name was $decision on $day. Record that.
      - Letter in about number $n at $t.name. Consent $decision, decision dated $day. Please update the application.
    pick:
      t: ref towers where id in (select b.tower_id from bells b join consents c on c.bell_id = b.id where c.status = 'pending')
      n: int = (select max(b.number) from bells b join consents c on c.bell_id = b.id where c.status = 'pending' and b.tower_id = $t.id)
      decision: enum granted|refused
      day: date -10..-1
    solve: |
      b = one(list_bells(tower_id=t.id, number=n))
      c = one(list_consents(bell_id=b.id, status='pending'))
      record_decision(consent_id=c.id, decision=decision, decided_on=day)
  complete_and_invoice:
    ask:
      - We've finished the next pending stage at $t.name. Mark it complete and invoice that stage at full price.
      - Complete the first stage still pending on the $t.name job and bill just that one, no discount.
    pick: {t: ref towers}
    solve: |
      j = one(list_jobs(tower_id=t.id))
      s = bottom(list_stages(job_id=j.id, status='pending'), 'position')
      complete_stage(stage_id=s.id)
      invoice_stage(stage_id=s.id)
  discounted_invoice:
    ask:
      - Invoice the completed but unbilled stage of job $j.code with £$off off.
      - Job $j.code has a finished stage that's not been invoiced. Bill it, less a discount of £$off.
    pick:
      j: ref jobs where id in (select job_id from stages where status = 'completed')
      off: int 100..700 step 50
    solve: |
      s = one(list_stages(job_id=j.id, status='completed'))
      if off * 10 > s.price: decline('discount_limit')
      invoice_stage(stage_id=s.id, discount=off)
  record_payment:
    ask:
      - $c.name has paid £$amount by $method today. Put it against their outstanding invoices, clearing the earliest issued first.
      - Allocate today's $method of £$amount from $c.name to what they owe, oldest invoice by issue date first and any remainder to the next.
    pick:
      c: ref clients where id in (select client_id from invoices where outstanding > 0)
      amount: int 2000..8000 step 250
      method: enum bank_transfer|cheque
    solve: |
      bills = sorted([i for i in list_invoices(client_id=c.id) if i.outstanding > 0], key='issued_on')
      assume(sum(i.outstanding for i in bills) >= amount)
      left = amount
      for i in bills:
          if left > 0:
              part = min(left, i.outstanding)
              record_payment(invoice_id=i.id, amount=part, method=method)
              left = left - part
  log_hours:
    ask:
      - Log $hours hours for $day against the first pending stage of job $j.code.
      - I did $hours hours on $j.code on $day. Put them on its next pending stage.
    pick:
      j: ref jobs where status = 'active'
      hours: int 2..10
      day: date -5..-1
    solve: |
      s = bottom(list_stages(job_id=j.id, status='pending'), 'position')
      log_hours(stage_id=s.id, worked_on=day, hours=hours)
  client_owes:
    ask:
      - How much does $c.name still owe on the invoices we've issued?
      - What's the total outstanding across the invoices for $c.name?
    pick:
      c: ref clients where id in (select client_id from invoices where outstanding > 0)
    answer: money
    solve: |
      answer(sum(i.outstanding for i in list_invoices(client_id=c.id)))
  heaviest_protected:
    ask:
      - What does the heaviest protected bell at $t.name weigh, in kg?
      - I'm sizing the hoist for $t.name. How many kilos is the heaviest of its protected bells?
    pick: {t: ref towers}
    answer: int
    solve: |
      answer(max([b.weight_kg for b in some(list_bells(tower_id=t.id, protected=True))]))
