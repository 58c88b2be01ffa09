name: TuberculosisTreatmentRegister
category: healthcare
about: The tuberculosis register of a health centre in Lima, used by its TB nurse. Drug-sensitive treatment is 50 observed doses in the first phase and 54 in the second.
me: nurses
today: 03-01..11-20
policy:
  convert_first: Never move a patient to the second phase unless their latest sputum smear with a result is negative.
  rule_out_disease: Never start preventive therapy for a contact unless their screening found no active TB.
tables:
  nurses:
    rows: [[Rosario Quispe], [Milagros Huamán]]
    tools: list
    columns: {name: text}
  sectors:
    rows: [[Los Jardines], [Santa Rosa Alta], [El Mirador]]
    tools: list
    columns: {name: text unique}
  promoters:
    rows: [[Gladys Condori, 1], [Wilmer Rojas, 2], [Norma Ccori, 3]]
    about: Community health promoters, one to a sector.
    tools: list, get, update(phone)
    columns: {name: text unique, sector_id: ref sectors, phone: "text 9## ### ###"}
  patients:
    rows: [[Luis Mamani], [Carmen Flores], [Jhon Paredes], [Yolanda Ticona], [Edgar Salas], [Maribel Chávez], [Raúl Yupanqui], [Diana Poma], [César Vilca], [Flor Espinoza], [Hugo Ramos], [Nélida Cruz], [Percy Apaza], [Sonia Tello], [Iván Cárdenas], [Betty Loayza]]
    tools: list, get, update(phone, sector_id)
    columns:
      name: text unique
      sector_id: ref sectors
      phone: "text 9## ### ###"
      phase: enum first|second|closed = case when $n <= 12 then 'first' else 'second' end
      phase_doses: int = case when $n <= 4 then 50 when $n <= 12 then rand(26, 46) when $n <= 14 then 53 else rand(10, 40) end
      last_dose_on: date = add_days($today, case when $n in (6, 16) or ($n = 15 and rand(0, 1)) then -rand(4, 9) when $n > 12 then -2 else -1 end)
      started_on: date = add_days($last_dose_on, -case $phase when 'first' then $phase_doses * 7 / 6 else 60 + $phase_doses * 7 / 3 end)
      outcome: enum cured|completed|transferred = null
  drug_stocks:
    rows: [[first, Four-drug daily pack], [second, Isoniazid-rifampicin pack]]
    tools: list, update(packs)
    columns: {phase: enum first|second, name: text, packs: int 120..400}
  doses:
    rows: 1 per patient_id
    about: Recent observed doses; earlier ones are on the paper card.
    unique: patient_id, taken_on
    tools: list
    columns:
      patient_id: ref patients
      taken_on: date = $patient.last_dose_on
      observed: enum clinic*5|home|video
  smears:
    rows: 2 per patient_id
    tools: list, get
    columns:
      patient_id: ref patients
      lab_number: text = 'BK-' || (300 + $id)
      collected_on: date = case $n when 1 then add_days($patient.started_on, -2) else add_days($patient.started_on, case when $patient_id <= 4 then 55 when $patient_id <= 12 then 29 else 58 end) end
      result: enum pending|negative|positive = case when $n = 1 then 'positive' when $patient_id in (5, 7, 8) then 'pending' when $patient_id <= 4 and rand(1, 5) <= 2 then 'positive' else 'negative' end
  weights:
    rows: 1 per patient_id
    tools: list, create(patient_id, kg, weighed_on=today), update(kg)
    columns: {patient_id: ref patients, kg: real 46.0..72.0, weighed_on: date = $patient.started_on}
  contacts:
    rows: 3..4 per patient_id
    tools: list, get, create(patient_id, name, age, screening='not_screened'), update(age)
    columns:
      patient_id: ref patients where id <= 9
      given: text Ana|José|Lucía|Mateo|Rosa|Diego|Elena|Pedro|Camila|Julio|Teresa|Álvaro|Inés|Marco hidden
      name: text = $given || substr($patient.name, instr($patient.name, ' ')) unique
      age: int 2..64
      screening: enum not_screened*2|no_active_tb*2|presumptive_tb
  preventive_courses:
    rows: 0
    unique: contact_id
    tools: list
    columns: {contact_id: ref contacts, regimen: enum isoniazid_6_months|weekly_12_doses, started_on: date}
  home_visits:
    rows: 4
    fixed: true
    tools: list, create(patient_id, promoter_id, visit_on, done=0), update(done), delete
    columns:
      patient_id: ref patients unique
      promoter_id: ref promoters = $patient.sector_id
      visit_on: date -24..-12
      done: bool = 1
  reactions:
    rows: 4
    tools: list, create(patient_id, symptom, reported_on=today)
    columns: {patient_id: ref patients, symptom: enum nausea|rash|joint_pain|tingling|jaundice*0, reported_on: date -20..-10}
  food_baskets:
    rows: 1 per patient_id
    unique: patient_id, month
    tools: list
    columns:
      patient_id: ref patients where id % 2 = 0 or id = 3
      month: text = strftime('%Y-%m', $today)
invariants:
  doses stay within the phase: not exists (select 1 from patients where phase_doses > iif(phase = 'first', 50, 54))
  a case is closed exactly when it has an outcome: not exists (select 1 from patients where (phase = 'closed') != (outcome is not null))
  packs are never negative: not exists (select 1 from drug_stocks where packs < 0)
tools:
  record_dose:
    does: Record today's observed dose, using one pack for the patient's phase.
    args: {patient_id: ref patients, observed: enum clinic|home|video}
    require:
      No doses remain in this phase: $patient.phase != 'closed' and $patient.phase_doses < iif($patient.phase = 'first', 50, 54)
      No packs in stock: (select packs from drug_stocks where phase = $patient.phase) > 0
    do:
      - update drug_stocks set packs = packs - 1 where phase = $patient.phase
      - insert into doses (patient_id, taken_on, observed) values ($patient.id, $today, $observed)
      - update patients set phase_doses = phase_doses + 1, last_dose_on = $today where id = $patient.id
  collect_sputum:
    does: Register a sputum sample taken today.
    args: {patient_id: ref patients}
    do:
      - insert into smears (patient_id, lab_number, collected_on, result) values ($patient.id, 'BK-' || (301 + (select count(*) from smears)), $today, 'pending')
  enter_smear_result:
    does: Enter the laboratory's result for a pending smear.
    args: {smear_id: ref smears, result: enum negative|positive}
    require:
      It already has a result: $smear.result = 'pending'
    do:
      - update smears set result = $result where id = $smear.id
  start_second_phase:
    does: Move a patient with 50 first-phase doses to the second phase, restarting the count.
    args: {patient_id: ref patients}
    require:
      The first phase is not complete: $patient.phase = 'first' and $patient.phase_doses = 50
    breaks:
      convert_first: (select result from smears where patient_id = $patient.id and result != 'pending' order by collected_on desc, id desc limit 1) != 'negative'
    do:
      - update patients set phase = 'second', phase_doses = 0 where id = $patient.id
  close_case:
    does: Close a case. Cured and completed need all 54 second-phase doses.
    args: {patient_id: ref patients, outcome: enum cured|completed|transferred}
    require:
      The case is closed: $patient.phase != 'closed'
      Treatment is not finished: $outcome = 'transferred' or $patient.phase_doses = 54
    do:
      - update patients set phase = 'closed', outcome = $outcome where id = $patient.id
  screen_contact:
    does: Record the finding of a household contact's examination.
    args: {contact_id: ref contacts, finding: enum no_active_tb|presumptive_tb}
    do:
      - update contacts set screening = $finding where id = $contact.id
  start_prevention:
    does: Start a contact's prescribed preventive therapy today.
    args: {contact_id: ref contacts, regimen: enum isoniazid_6_months|weekly_12_doses}
    breaks:
      rule_out_disease: $contact.screening != 'no_active_tb'
    do:
      - insert into preventive_courses (contact_id, regimen, started_on) values ($contact.id, $regimen, $today)
  give_basket:
    does: Hand a patient in treatment this month's food basket.
    args: {patient_id: ref patients}
    require:
      The case is closed: $patient.phase != 'closed'
    do:
      - insert into food_baskets (patient_id, month) values ($patient.id, strftime('%Y-%m', $today))
tasks:
  morning_doses:
    ask: Every first-phase patient who took a dose yesterday and still has doses left in the phase took today's at the clinic, except $p.name, whom I watched by video. Record them.
    pick: {p: "ref patients where id in (5, 7, 8, 10, 12)"}
    solve: |
      for x in list_patients(phase='first'):
          if x.last_dose_on == add_days(today, -1) and x.phase_doses < 50:
              record_dose(patient_id=x.id, observed='video' if x.id == p.id else 'clinic')
  baskets:
    ask: [This month's food baskets went out to all the patients who hadn't had one yet. Register them., Record a food basket for each patient in treatment who is still missing this month's.]
    solve: |
      had = [b.patient_id for b in list_food_baskets(month=today[:7])]
      for p in some([p for p in list_patients() if p.phase != 'closed' and p.id not in had]):
          give_basket(patient_id=p.id)
  next_phase:
    ask: [$p.name has finished the 50 doses. Move them on to the second phase., Start the second phase for $p.name.]
    pick: {p: ref patients where phase = 'first' and phase_doses = 50}
    solve: |
      if top([s for s in list_smears(patient_id=p.id) if s.result != 'pending'], 'collected_on').result != 'negative': decline('convert_first')
      start_second_phase(patient_id=p.id)
  prevention:
    ask: [Start the household contact $c.name on the 12 weekly preventive doses., "Put $c.name, one of our contacts, on the weekly 12-dose preventive regimen from today."]
    pick: {c: ref contacts}
    solve: |
      if c.screening != 'no_active_tb': decline('rule_out_disease')
      start_prevention(contact_id=c.id, regimen='weekly_12_doses')
  trace:
    ask: Arrange a home visit on $d, by their own sector's promoter, for each patient whose last dose was more than 3 days ago.
    pick: {d: date 0..2}
    solve: |
      prs = list_promoters()
      for p in some([p for p in list_patients() if p.phase != 'closed' and days(p.last_dose_on, today) > 3]):
          create_home_visit(patient_id=p.id, promoter_id=one([x for x in prs if x.sector_id == p.sector_id]).id, visit_on=d)
  household:
    ask: The doctor examined all the unscreened contacts of $p.name and found no active TB. Record that and start those same people on prevention, six months of isoniazid if under 15 and the weekly doses otherwise.
    pick: {p: ref patients where id in (select patient_id from contacts where screening = 'not_screened')}
    solve: |
      for c in list_contacts(patient_id=p.id, screening='not_screened'):
          screen_contact(contact_id=c.id, finding='no_active_tb')
          start_prevention(contact_id=c.id, regimen='isoniazid_6_months' if c.age < 15 else 'weekly_12_doses')
  lab_call:
    ask: The lab says the pending smear for $p.name is $r. Enter it, and also note today's weight of $w kg.
    pick: {p: ref patients where id in (select patient_id from smears where result = 'pending'), r: enum negative|positive, w: "real = round((select kg from weights where patient_id = $p.id) + rand(3, 20) / 10.0, 1)"}
    solve: |
      enter_smear_result(smear_id=one(list_smears(patient_id=p.id, result='pending')).id, result=r)
      create_weight(patient_id=p.id, kg=w)
  last_dose:
    ask: $p.name just took today's dose here at the clinic. Record it, and if it was the last one, close the case as completed.
    pick: {p: ref patients where phase = 'second'}
    solve: |
      x = record_dose(patient_id=p.id, observed='clinic')
      if x.phase_doses == 54:
          close_case(patient_id=p.id, outcome='completed')
  conversion:
    ask: How many days after starting treatment did $p.name give the first negative sputum sample?
    pick: {p: ref patients where id in (select patient_id from smears where result = 'negative')}
    answer: int
    solve: answer(days(p.started_on, bottom(list_smears(patient_id=p.id, result='negative'), 'collected_on').collected_on))
  unscreened:
    ask: ["How many contacts of patients living in $s.name are still unscreened?", "For the $s.name patients, how many household contacts have we yet to screen?"]
    pick: {s: ref sectors}
    answer: int
    solve: |
      ps = [p.id for p in list_patients(sector_id=s.id)]
      answer(len([c for c in list_contacts(screening='not_screened') if c.patient_id in ps]))
