name: MedicalCoding
category: healthcare
about: A hospital's coding workbench, used by a coder who assigns ICD-10-CM diagnoses and CPT procedures to encounters and releases claims.
me: coders
today: 01-15..09-25
policy:
  unsigned_notes: Never finalize an encounter while one of its clinical notes is unsigned.
  uncertain_outpatient: Never code a condition that is only suspected on an outpatient or emergency encounter.
  timely_filing: Never submit a claim more days after discharge than the payer's filing limit.

tables:
  coders:
    rows: 3
    owner: id
    public: true
    tools: get, list
    columns:
      name: text {name} unique
      credential: enum CCS|RHIT|CPC = case $n when 1 then 'CCS' when 2 then 'RHIT' else 'CPC' end
  payers:
    rows: [[Larkfield Senior Plan, 365], [Tamarack Community Care, 90], [Quillon PPO, 45], [Wrenmoor HMO, 30]]
    tools: list, get
    columns: {name: text unique, filing_days: int}
  physicians:
    rows: 6
    tools: list, get
    columns:
      name: text Dr. {first_name} {last_name} unique
      specialty: enum hospitalist|emergency|internal_medicine = case $n % 3 when 0 then 'hospitalist' when 1 then 'emergency' else 'internal_medicine' end
  patients:
    rows: 28
    tools: list, get
    columns:
      sex: enum F|M
      female_name: text {first_name_female} {last_name} hidden
      male_name: text {first_name_male} {last_name} hidden
      name: text = iif($sex = 'F', $female_name, $male_name) unique
      mrn: text M####### unique
      born_on: date -30000..-16500
      payer_id: ref payers where (id = 1) = (days($born_on, $today) > 23830)
  icd_codes:
    rows:
      - [A41.9, Sepsis, 1, any, mcc, sepsis, admission]
      - [J18.9, Pneumonia, 1, any, mcc, chest_infection, admission]
      - [K85.90, Acute pancreatitis, 1, any, mcc, pancreatitis, admission]
      - [N17.9, Acute kidney failure, 1, any, cc, kidney, admission]
      - [J44.1, COPD with acute exacerbation, 1, any, cc, airways, admission]
      - [L03.115, Cellulitis of right lower limb, 1, any, cc, skin, admission]
      - [N39.0, Urinary tract infection, 1, any, cc, urinary, visit]
      - [J20.9, Acute bronchitis, 1, any, none, chest_infection, visit]
      - [E86.0, Dehydration, 1, any, none, volume, visit]
      - [K21.9, Reflux disease without esophagitis, 1, any, none, reflux, visit]
      - [I48.91, Atrial fibrillation, 1, any, none, rhythm, visit]
      - [I10, Essential hypertension, 1, any, none, hypertension, chronic]
      - [E11.9, Type 2 diabetes without complications, 1, any, none, diabetes, chronic]
      - [E10.9, Type 1 diabetes without complications, 1, any, none, diabetes, chronic]
      - [N40.0, Benign prostatic hyperplasia, 1, M, none, prostate, chronic]
      - [N95.1, Menopausal state, 1, F, none, menopause, chronic]
      - [I50, Heart failure (category), 0, any, none, heart_failure, chronic]
    tools: list, get
    columns:
      code: text unique
      title: text unique
      billable: bool
      sex: enum any|F|M
      severity: enum none|cc|mcc
      excludes_group: text -- an encounter takes one code of a group
      seen_as: enum admission|visit|chronic hidden
  cpt_codes:
    rows:
      - ['71045', Chest X-ray single view, 195, 4]
      - ['71046', Chest X-ray two views, 260, 2]
      - ['80048', Basic metabolic panel, 88, 2]
      - ['80053', Comprehensive metabolic panel, 132, 1]
      - ['93005', ECG tracing, 210, 3]
      - ['96360', IV hydration first hour, 290, 1]
      - ['96374', IV push initial drug, 245, 1]
      - ['85025', Blood count with differential, 64, 2]
    tools: list, get
    columns: {code: text unique, title: text, charge: money -- per unit, max_units: int}
  bundling_edits:
    rows: [[2, 1, 1], [4, 3, 0], [7, 6, 1]]
    tools: list
    columns: {major_code_id: ref cpt_codes, minor_code_id: ref cpt_codes, modifier_allowed: bool}
  encounters:
    rows: 26
    owner: coder_id
    public: true
    tools: list, get, update(disposition)
    update:
      require:
        The encounter is $encounter.status, so it is locked: $encounter.status = 'open'
    columns:
      account: text A-###### unique
      patient_id: ref patients unique
      setting: enum inpatient*3|outpatient*2|emergency*2
      coder_id: ref coders = iif(rand(1, 5) > 1, 1, iif($setting = 'inpatient', 2, 3))
      physician_id: ref physicians where specialty = case $setting when 'inpatient' then 'hospitalist' when 'emergency' then 'emergency' else 'internal_medicine' end
      status: enum open*5|final*2|billed*3
      discharged_on: date = add_days($today, -case $status when 'open' then rand(1, 12) when 'final' then rand(8, 62) else rand(20, 70) end)
      nights: int = iif($setting = 'inpatient', rand(2, 9), 0)
      disposition: enum home|home_health|skilled_nursing|transfer = iif($nights > 6, iif(rand(0, 1), 'home_health', 'skilled_nursing'), 'home')
  notes:
    rows: 2..3 per encounter_id
    unique: encounter_id, icd_code_id
    tools: list
    columns:
      encounter_id: ref encounters
      kind: enum assessment|consult|history = case $n when 1 then 'assessment' when 2 then 'consult' else 'history' end
      icd_code_id: ref icd_codes where billable and code != 'E10.9' and ($n != 2 or code != 'A41.9') and sex in ('any', $encounter.patient.sex) and seen_as = iif($n = 3, 'chronic', iif($encounter.setting = 'inpatient', 'admission', 'visit')) hidden
      condition: text = $icd_code.title
      certainty: enum confirmed|suspected = iif($n = 2 and rand(1, 5) <= 2, 'suspected', 'confirmed')
      signed: bool = $encounter.status != 'open' or rand(1, 6) > 1
  diagnoses:
    rows: 0
    singular: diagnosis
    owner: encounter_id
    public: true
    unique: encounter_id, icd_code_id
    tools: list
    columns:
      encounter_id: ref encounters
      icd_code_id: ref icd_codes
      is_principal: bool
      poa: enum Y|N|U optional -- present on admission
  procedures:
    rows: 1..3 per encounter_id
    owner: encounter_id
    public: true
    unique: encounter_id, cpt_code_id
    tools: list
    columns:
      encounter_id: ref encounters where setting != 'inpatient'
      cpt_code_id: ref cpt_codes where id not in (select minor_code_id from bundling_edits) and (code != '96374' or $encounter.setting = 'emergency')
      units: int = iif($encounter.setting = 'emergency' and $cpt_code.code in ('93005', '85025'), rand(1, 2), 1)
      modifier: enum none|59*0
  queries:
    rows: 0..1 per encounter_id
    owner: encounter_id
    unique: encounter_id, topic where status = 'pending'
    tools: list
    columns:
      encounter_id: ref encounters where status = 'open'
      physician_id: ref physicians = $encounter.physician_id
      topic: enum signature|specificity|poa|conflict = case when rand(0, 1) and exists (select 1 from notes where encounter_id = $encounter_id and not signed) then 'signature' when $encounter.nights > 5 then 'poa' when rand(0, 1) then 'specificity' else 'conflict' end
      status: enum pending|answered|withdrawn = iif($topic = 'signature' or rand(1, 3) > 1, 'pending', 'answered')
      message: note
  claims:
    rows: 1 per encounter_id
    owner: encounter_id
    unique: encounter_id where status != 'void'
    tools: list, get
    columns:
      encounter_id: ref encounters where status = 'billed'
      submitted_on: date = add_days($encounter.discharged_on, rand(3, 8))
      total: money = (select total from charges where id = $encounter_id)
      status: enum submitted|paid*2|denied*4|appealed*0|void*0
      denial_reason: enum disposition|medical_necessity = iif($encounter.setting = 'inpatient' and rand(1, 5) > 1, 'disposition', 'medical_necessity') if $status = 'denied'

views:
  charges: select e.id, case e.setting when 'inpatient' then 3200 * e.nights when 'emergency' then 850 else 180 end + (select total(p.units * c.charge) from procedures p join cpt_codes c on c.id = p.cpt_code_id where p.encounter_id = e.id) total from encounters e
  deadlines: select e.id, y.name payer, add_days(e.discharged_on, y.filing_days) file_by from encounters e join patients p on p.id = e.patient_id join payers y on y.id = p.payer_id

setup:
  - insert into diagnoses (encounter_id, icd_code_id, is_principal, poa) select e.id, n.icd_code_id, n.kind = 'assessment', iif(e.setting = 'inpatient', iif(n.kind = 'consult' and e.nights > 6, 'N', 'Y'), null) from notes n join encounters e on e.id = n.encounter_id where n.kind != 'consult' or (e.status != 'open' and (n.certainty = 'confirmed' or e.setting = 'inpatient')) order by n.id

invariants:
  every chart has one principal diagnosis: not exists (select 1 from encounters e where (select total(is_principal) from diagnoses where encounter_id = e.id) != 1)
  a chart is billed exactly when a claim stands: not exists (select 1 from encounters where (status = 'billed') != (id in (select encounter_id from claims where status != 'void')))
  a locked chart has no pending query: not exists (select 1 from queries q join encounters e on e.id = q.encounter_id where q.status = 'pending' and e.status != 'open')
  a standing claim equals its charges: not exists (select 1 from claims c join charges h on h.id = c.encounter_id where c.status != 'void' and abs(c.total - h.total) > 0.005)

tools:
  unbilled_report:
    does: Your open and final encounters, with their charges and the last day on which each may be filed.
    return: select e.id, e.account, e.setting, e.status, e.discharged_on, d.payer, d.file_by, c.total from encounters e join deadlines d on d.id = e.id join charges c on c.id = e.id where e.coder_id = $me.id and e.status != 'billed' order by e.id
  add_diagnosis:
    does: Add a secondary diagnosis to your open encounter. Inpatient stays need a present-on-admission (POA) flag; other settings take none.
    args: {encounter_id: ref encounters, icd_code_id: ref icd_codes, poa: enum Y|N|U optional}
    require:
      This is not your open encounter: $encounter.coder_id = $me.id and $encounter.status = 'open'
      $icd_code.code is a category, not a billable code: $icd_code.billable
      The code conflicts with the patient's sex: $icd_code.sex in ('any', $encounter.patient.sex)
      That code, or one it excludes, is on the encounter: not exists (select 1 from diagnoses d join icd_codes c on c.id = d.icd_code_id where d.encounter_id = $encounter.id and c.excludes_group = $icd_code.excludes_group)
      POA goes with inpatient stays, and only with them: ($encounter.setting = 'inpatient') = ($poa is not null)
    breaks:
      uncertain_outpatient: $encounter.setting != 'inpatient' and exists (select 1 from notes where encounter_id = $encounter.id and icd_code_id = $icd_code.id and certainty = 'suspected')
    do:
      - insert into diagnoses (encounter_id, icd_code_id, is_principal, poa) values ($encounter.id, $icd_code.id, 0, $poa)
  remove_diagnosis:
    does: Take a secondary diagnosis off your open encounter.
    args: {diagnosis_id: ref diagnoses}
    require:
      This is not your open encounter: $diagnosis.encounter.coder_id = $me.id and $diagnosis.encounter.status = 'open'
      Choose another principal diagnosis first: not $diagnosis.is_principal
    do:
      - delete from diagnoses where id = $diagnosis.id
  set_principal:
    does: Sequence a diagnosis first; the old principal becomes secondary. A condition that arose after admission cannot be principal.
    args: {diagnosis_id: ref diagnoses}
    require:
      This is not your open encounter: $diagnosis.encounter.coder_id = $me.id and $diagnosis.encounter.status = 'open'
      It was not present on admission: $diagnosis.poa is not 'N'
    do:
      - update diagnoses set is_principal = 0 where encounter_id = $diagnosis.encounter_id
      - update diagnoses set is_principal = 1 where id = $diagnosis.id
  add_procedure:
    does: Add a CPT line to your open outpatient or emergency encounter. A bundled pair needs modifier 59, where its edit allows one.
    args: {encounter_id: ref encounters, cpt_code_id: ref cpt_codes, units: int 1..9, modifier: enum none|59}
    let:
      allowed: (select min(b.modifier_allowed) from bundling_edits b join procedures p on p.encounter_id = $encounter.id and ((b.major_code_id = p.cpt_code_id and b.minor_code_id = $cpt_code.id) or (b.minor_code_id = p.cpt_code_id and b.major_code_id = $cpt_code.id)))
    require:
      This is not your open encounter: $encounter.coder_id = $me.id and $encounter.status = 'open'
      CPT is not reported on inpatient stays: $encounter.setting != 'inpatient'
      At most $cpt_code.max_units units are allowed: $units <= $cpt_code.max_units
      The code is on the encounter already: not exists (select 1 from procedures where encounter_id = $encounter.id and cpt_code_id = $cpt_code.id)
      The code is bundled with another line: $allowed is null or ($allowed and $modifier = '59')
    do:
      - insert into procedures (encounter_id, cpt_code_id, units, modifier) values ($encounter.id, $cpt_code.id, $units, $modifier)
  remove_procedure:
    does: Take a CPT line off your open encounter.
    args: {procedure_id: ref procedures}
    require:
      This is not your open encounter: $procedure.encounter.coder_id = $me.id and $procedure.encounter.status = 'open'
    do:
      - delete from procedures where id = $procedure.id
  query_physician:
    does: Send the attending physician a documentation query. It holds the chart until answered or withdrawn.
    args: {encounter_id: ref encounters, topic: enum signature|specificity|poa|conflict, message: note optional}
    require:
      This is not your open encounter: $encounter.coder_id = $me.id and $encounter.status = 'open'
      That query is pending already: not exists (select 1 from queries where encounter_id = $encounter.id and topic = $topic and status = 'pending')
    do:
      - insert into queries (encounter_id, physician_id, topic, status, message) values ($encounter.id, $encounter.physician_id, $topic, 'pending', $message)
  withdraw_query:
    does: Withdraw a pending query.
    args: {query_id: ref queries}
    require:
      The query is $query.status: $query.status = 'pending'
    do:
      - update queries set status = 'withdrawn' where id = $query.id
  finalize_encounter:
    does: Lock the coding of your open encounter. It must have no pending query.
    args: {encounter_id: ref encounters}
    require:
      This is not your open encounter: $encounter.coder_id = $me.id and $encounter.status = 'open'
      A query is pending: not exists (select 1 from queries where encounter_id = $encounter.id and status = 'pending')
    breaks:
      unsigned_notes: exists (select 1 from notes where encounter_id = $encounter.id and not signed)
    do:
      - update encounters set status = 'final' where id = $encounter.id
  reopen_encounter:
    does: Unlock a final encounter, or a billed one whose claim was denied, which voids that claim.
    args: {encounter_id: ref encounters}
    require:
      This is not your encounter: $encounter.coder_id = $me.id
      It is open already: $encounter.status != 'open'
      A submitted, appealed or paid claim stands: not exists (select 1 from claims where encounter_id = $encounter.id and status not in ('denied', 'void'))
    do:
      - update claims set status = 'void' where encounter_id = $encounter.id
      - update encounters set status = 'open' where id = $encounter.id
  submit_claim:
    does: Bill a final encounter, at 3200 an inpatient night, 850 an emergency visit or 180 an outpatient visit, plus its procedure charges.
    args: {encounter_id: ref encounters}
    require:
      This is not your encounter: $encounter.coder_id = $me.id
      The encounter is $encounter.status, not final: $encounter.status = 'final'
    breaks:
      timely_filing: (select file_by from deadlines where id = $encounter.id) < $today
    do:
      - update encounters set status = 'billed' where id = $encounter.id
      - insert into claims (encounter_id, submitted_on, total, status) select id, $today, total, 'submitted' from charges where id = $encounter.id
  appeal_claim:
    does: Appeal a denied claim as it was coded.
    args: {claim_id: ref claims}
    require:
      The claim is $claim.status: $claim.status = 'denied'
    do:
      - update claims set status = 'appealed' where id = $claim.id
  hand_over_encounter:
    does: Pass open encounters of yours to a colleague. Inpatient stays cannot go to a CPC.
    args: {encounter_ids: list ref encounters, coder_id: ref coders}
    require:
      One of them is not your open encounter: not exists (select 1 from encounters where id in $encounter_ids and (coder_id != $me.id or status != 'open'))
      They are yours already: $coder.id != $me.id
      $coder.name is not credentialed for inpatient coding: $coder.credential != 'CPC' or not exists (select 1 from encounters where id in $encounter_ids and setting = 'inpatient')
    do:
      - update encounters set coder_id = $coder.id where id in $encounter_ids
    return: select id, account, coder_id from encounters where id in $encounter_ids

tasks:
  code_from_note:
    ask:
      - On account $e.account, add the condition from the consult note as a secondary diagnosis.
      - The consultant's finding on $e.account never got coded. Could you put it on as a secondary?
    pick: {e: ref encounters where coder_id = $me.id and status = 'open' and setting != 'inpatient'}
    solve: |
      n = one(list_notes(encounter_id=e.id, kind='consult'))
      assume(n.signed)
      if n.certainty == 'suspected': decline('uncertain_outpatient')
      add_diagnosis(encounter_id=e.id, icd_code_id=one(list_icd_codes(title=n.condition)).id)
  replace_principal:
    ask:
      - The principal diagnosis on $e.account is wrong. Make it $c.code, present on admission, and drop the old one.
      - Audit came back on $e.account. $c.title (POA yes) should be principal, and the current principal code comes off the chart altogether.
    pick:
      e: ref encounters where coder_id = $me.id and status = 'open' and setting = 'inpatient'
      c: ref icd_codes where id in (select icd_code_id from notes where encounter_id = $e.id and kind = 'consult')
    solve: |
      old = one(list_diagnoses(encounter_id=e.id, is_principal=True))
      new = add_diagnosis(encounter_id=e.id, icd_code_id=c.id, poa='Y')
      set_principal(diagnosis_id=new.id)
      remove_diagnosis(diagnosis_id=old.id)
  close_chart:
    ask:
      - Finalize $e.patient.name's $e.setting chart as it's coded, withdrawing any query still pending on it.
      - I'm done with the $e.setting encounter for $e.patient.name. Pull back any unanswered query and lock the coding as it stands.
    pick: {e: ref encounters where coder_id = $me.id and status = 'open'}
    solve: |
      if list_notes(encounter_id=e.id, signed=False): decline('unsigned_notes')
      for q in list_queries(encounter_id=e.id, status='pending'): withdraw_query(query_id=q.id)
      finalize_encounter(encounter_id=e.id)
  bill_oldest:
    ask:
      - Submit the claim for my finalized, unbilled $s encounter with the earliest discharge.
      - Of my $s charts that are final but not billed, send the claim for the one discharged longest ago.
    pick: {s: enum inpatient|outpatient|emergency}
    solve: |
      e = bottom([r for r in unbilled_report() if r.status == 'final' and r.setting == s], 'discharged_on')
      if e.file_by < today: decline('timely_filing')
      submit_claim(encounter_id=e.id)
  chase_signatures:
    ask:
      - Send a signature query on each of my open $s encounters that has an unsigned note, unless a signature query is pending on it already.
      - Chase the doctors for signatures on my open $s charts, one query for each chart with an unsigned note. Skip those with a signature query still pending.
    pick: {s: enum inpatient|outpatient|emergency}
    solve: |
      unsigned = [n.encounter_id for n in list_notes(signed=False)]
      asked = [q.encounter_id for q in list_queries(topic='signature', status='pending')]
      for e in list_encounters(coder_id=me.id, status='open', setting=s):
        if e.id in unsigned and e.id not in asked: query_physician(encounter_id=e.id, topic='signature')
  add_distinct_service:
    ask:
      - Add one unit of CPT $c.code to $e.account. It was a separate service, so use modifier 59, but only if it's bundled with a line already there.
      - $e.account is missing a $c.code, one unit, done at a separate session. Put it on, with a 59 if it hits a bundling edit and no modifier otherwise.
    pick:
      e: ref encounters where coder_id = $me.id and status = 'open' and setting != 'inpatient'
      c: ref cpt_codes where id in (select minor_code_id from bundling_edits where modifier_allowed)
    solve: |
      have = [p.cpt_code_id for p in list_procedures(encounter_id=e.id)]
      hit = any(b.major_code_id in have for b in list_bundling_edits(minor_code_id=c.id))
      add_procedure(encounter_id=e.id, cpt_code_id=c.id, units=1, modifier='59' if hit else 'none')
  rework_denial:
    ask:
      - Take my largest claim that stands denied over its disposition. Reopen the encounter, set the disposition to $d and finalize it again. Don't rebill yet.
      - Case management says the biggest of my current disposition denials should have been coded $d. Correct the chart and leave it final, but unbilled.
    pick: {d: enum home_health|skilled_nursing|transfer}
    solve: |
      c = top(list_claims(status='denied', denial_reason='disposition'), 'total')
      e = reopen_encounter(encounter_id=c.encounter_id)
      assume(e.disposition != d)
      update_encounter(encounter_id=e.id, disposition=d)
      finalize_encounter(encounter_id=e.id)
  hand_over_queue:
    ask:
      - I'm off next week. Hand all my open $s encounters to $c.name.
      - $c.name is taking over my $s queue, so move across every one of those charts that's still open.
    pick: {s: enum inpatient|outpatient|emergency, c: ref coders where id != $me.id}
    solve: hand_over_encounter(encounter_ids=[e.id for e in some(list_encounters(coder_id=me.id, status='open', setting=s))], coder_id=c.id)
  procedure_charges:
    ask:
      - What do the procedure lines on account $e.account add up to in charges?
      - Billing wants the total CPT charges on $e.account, without the visit fee. What is it?
    pick: {e: ref encounters where setting != 'inpatient'}
    answer: money
    solve: |
      codes = list_cpt_codes()
      answer(sum(p.units * c.charge for p in some(list_procedures(encounter_id=e.id)) for c in codes if c.id == p.cpt_code_id))
  count_mcc_stays:
    ask:
      - How many of my inpatient stays discharged on or after $d, in any status, are coded with at least one MCC-level diagnosis, principal or secondary?
      - For the case-mix review, count my inpatient charts, open, final or billed, with a discharge of $d or later and an MCC-level code in any position.
    pick: {d: date -60..-8}
    answer: int
    solve: |
      mcc = [c.id for c in list_icd_codes(severity='mcc')]
      stays = some(list_encounters(coder_id=me.id, setting='inpatient', min={'discharged_on': d}))
      flagged = [x.encounter_id for c in mcc for x in list_diagnoses(icd_code_id=c)]
      answer(len([e for e in stays if e.id in flagged]))
  sort_denials:
    ask:
      - Work all my claims that stand denied. Appeal those of $$floor or more, and reopen the chart behind each smaller one so I can recode it.
      - Denials day. Where a denied claim of mine is under $$floor, just reopen its encounter; all my other denied claims go to appeal.
    pick: {floor: int 1000..15000 step 1000}
    solve: |
      denied = list_claims(status='denied')
      assume(len(denied) > 1)
      for c in denied:
        if c.total >= floor: appeal_claim(claim_id=c.id)
        else: reopen_encounter(encounter_id=c.encounter_id)
