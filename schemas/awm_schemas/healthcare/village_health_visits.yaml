name: VillageHealthVisits
category: healthcare
about: The community health app of a rural health post in Oromia, Ethiopia, used by a health extension worker who registers households, screens children's mid-upper arm circumference (MUAC) and follows up referrals. Dates are Gregorian.
me: workers
today: 02-01..11-15
policy:
  complications: Never enrol a child in outpatient therapeutic feeding (OTP) if their latest screening showed a danger sign.
  discharge: Don't discharge a child from OTP as cured unless their latest MUAC is 125 mm or more.
  deworming_age: Never give albendazole to a child under 24 months old.
tables:
  workers:
    rows: 2
    owner: id
    public: true
    tools: list
    columns: {name: text Chaltu Gemechu|Meseret Tolera|Ayantu Bekele unique}
  gotts:
    rows: [[Burka], [Gara Dima], [Laga Hare], [Oda Bulti]]
    about: Hamlets of the kebele.
    tools: list, get, update(worker_id)
    columns: {name: text unique, worker_id: ref workers, walk_minutes: int 10..70 step 5}
  households:
    rows: 26
    fixed: true
    tools: list, get, update(members, latrine)
    columns:
      folder: text = 'FF-' || (100 + $id)
      head: text Tadesse Gurmu|Abdi Feyisa|Kedir Hussen|Lemma Dadi|Girma Wakjira|Jemal Aliyi|Tolosa Bedada|Almaz Negash|Dereje Kumsa|Fatuma Ahmed|Bulcha Regassa|Hailu Merga
      gott_id: ref gotts
      members: int 4..9
      latrine: bool 60%
      nets: int 0..2
  children:
    rows: 34
    fixed: true
    singular: child
    tools: list, get, create(name, household_id, age_months), update(household_id)
    columns:
      name: text Lensa|Bontu|Hawi|Sifan|Naol|Firaol|Milki|Ebisa|Kena|Obsa|Meti|Jitu|Gadise|Robera|Sena|Yadeta|Biftu|Dawit|Hana|Yonas|Samira|Nuredin|Iftu|Keti|Moti|Bilise|Tola|Sora|Lalise|Abel|Marta|Hamza|Rahma|Galana|Urji|Bona|Dibora|Eyob|Kuma|Nardos|Ayub|Sara unique
      household_id: ref households
      age_months: int 7..50
  screenings:
    rows: 1 per child_id
    tools: list
    columns:
      child_id: ref children
      screened_on: date -6..-1
      muac_mm: int = case when $child_id <= 7 then rand(117, 131) when $child_id <= 11 then rand(106, 114) else rand(119, 152) end
      danger_sign: bool = $child_id between 8 and 11 and rand(1, 5) < 3
      band: enum red|yellow|green = case when $muac_mm < 115 then 'red' when $muac_mm < 125 then 'yellow' else 'green' end
      weight_kg: real = round((6.5 + $child.age_months * 0.19) * $muac_mm / 145, 1)
  supplies:
    rows: [[RUTF sachet, 900], [Albendazole tablet, 120], [Vitamin A capsule, 200], [Bed net, 45]]
    tools: list, get
    columns: {name: text unique, in_stock: int}
  enrolments:
    rows: 1 per child_id
    unique: child_id where status = 'active'
    tools: list, get
    columns:
      child_id: ref children where id <= 7
      enrolled_on: date -56..-28
      status: enum active|cured*0|defaulted*0
  rations:
    rows: 0
    tools: list
    columns: {enrolment_id: ref enrolments, sachets: int, given_on: date}
  doses:
    rows: 10
    fixed: true
    tools: list
    columns: {child_id: ref children where age_months > 31, drug: enum albendazole|vitamin_a, given_on: date -215..-185}
  facilities:
    rows: [[Dambi Health Centre, health_centre, 9], [Kersa Gudo Health Centre, health_centre, 14], [Bekoji Road Hospital, hospital, 38]]
    tools: list, get
    columns: {name: text unique, level: enum health_centre|hospital, km: int}
  referrals:
    rows: 9
    fixed: true
    tools: list, get
    columns:
      child_id: ref children where id > 11 unique
      facility_id: ref facilities
      reason: enum malnutrition*0|pneumonia|fever|diarrhoea
      referred_on: date -12..-7
      status: enum pending*5|attended|not_attended*0
  visits:
    rows: 6
    tools: list, create(household_id, due_on, purpose), update(due_on), delete
    about: Planned home visits.
    columns: {household_id: ref households, due_on: date 1..12, purpose: enum referral_follow_up*0|nutrition|sanitation|postnatal*0}
invariants:
  stock is never negative: not exists (select 1 from supplies where in_stock < 0)
  bands follow the tape: not exists (select 1 from screenings where (band = 'red') != (muac_mm < 115))
  a child has one active enrolment: not exists (select 1 from enrolments where status = 'active' group by child_id having count(*) > 1)
tools:
  register_household:
    does: Open a family folder for a new household.
    args: {head: text, gott_id: ref gotts, members: int 1..20, latrine: bool}
    do:
      - insert into households (folder, head, gott_id, members, latrine, nets) values ('FF-' || (101 + (select max(id) from households)), $head, $gott.id, $members, $latrine, 0)
  screen_child:
    does: Record today's screening. MUAC under 115 mm is red, under 125 yellow, otherwise green.
    args: {child_id: ref children, muac_mm: int 70..220, weight_kg: real 2..30, danger_sign: bool}
    do:
      - insert into screenings (child_id, screened_on, muac_mm, danger_sign, band, weight_kg) values ($child.id, $today, $muac_mm, $danger_sign, case when $muac_mm < 115 then 'red' when $muac_mm < 125 then 'yellow' else 'green' end, $weight_kg)
  enrol_otp:
    does: Enrol a child whose latest screening is red in outpatient therapeutic feeding.
    args: {child_id: ref children}
    require:
      The latest screening is not red: (select band from screenings where child_id = $child.id order by id desc limit 1) = 'red'
    breaks:
      complications: (select danger_sign from screenings where child_id = $child.id order by id desc limit 1)
    do:
      - insert into enrolments (child_id, enrolled_on, status) values ($child.id, $today, 'active')
  give_ration:
    does: Issue a week's RUTF to an enrolled child by latest weight, 14 sachets under 7 kg, 21 under 10 kg, otherwise 28.
    args: {enrolment_id: ref enrolments}
    let:
      sachets: (select case when weight_kg < 7 then 14 when weight_kg < 10 then 21 else 28 end from screenings where child_id = $enrolment.child_id order by id desc limit 1)
    require:
      The enrolment has ended: $enrolment.status = 'active'
      Not enough RUTF: (select in_stock from supplies where id = 1) >= $sachets
    do:
      - update supplies set in_stock = in_stock - $sachets where id = 1
      - insert into rations (enrolment_id, sachets, given_on) values ($enrolment.id, $sachets, $today)
  end_enrolment:
    does: Discharge a child from OTP as cured or defaulted.
    args: {enrolment_id: ref enrolments, outcome: enum cured|defaulted}
    require:
      The enrolment has ended: $enrolment.status = 'active'
    breaks:
      discharge: $outcome = 'cured' and (select muac_mm from screenings where child_id = $enrolment.child_id order by id desc limit 1) < 125
    do:
      - update enrolments set status = $outcome where id = $enrolment.id
  give_dose:
    does: Give a child a routine dose of albendazole or vitamin A from stock.
    args: {child_id: ref children, drug: enum albendazole|vitamin_a}
    let:
      item: case $drug when 'albendazole' then 2 else 3 end
    require:
      Out of stock: (select in_stock from supplies where id = $item) > 0
    breaks:
      deworming_age: $drug = 'albendazole' and $child.age_months < 24
    do:
      - update supplies set in_stock = in_stock - 1 where id = $item
      - insert into doses (child_id, drug, given_on) values ($child.id, $drug, $today)
  refer_child:
    does: Write a referral slip today.
    args: {child_id: ref children, facility_id: ref facilities, reason: enum malnutrition|pneumonia|fever|diarrhoea}
    do:
      - insert into referrals (child_id, facility_id, reason, referred_on, status) values ($child.id, $facility.id, $reason, $today, 'pending')
  close_referral:
    does: Record whether the family attended a pending referral.
    args: {referral_id: ref referrals, outcome: enum attended|not_attended}
    require:
      Already closed: $referral.status = 'pending'
    do:
      - update referrals set status = $outcome where id = $referral.id
  issue_nets:
    does: Hand bed nets to a household from stock.
    args: {household_id: ref households, nets: int 1..6}
    require:
      Not enough nets: (select in_stock from supplies where id = 4) >= $nets
    do:
      - update supplies set in_stock = in_stock - $nets where id = 4
      - update households set nets = nets + $nets where id = $household.id
tasks:
  new_family:
    ask: A new family has settled in $g.name, headed by "$h", $n people, with no latrine. Register them and their child "$c", aged $m months.
    pick: {g: ref gotts, h: text Diriba Chala|Mulu Tesema|Nasir Umer, n: int 3..7, c: text Derartu|Fenet|Kumera, m: int 8..48}
    solve: |
      x = register_household(head=h, gott_id=g.id, members=n, latrine=False)
      create_child(name=c, household_id=x.id, age_months=m)
  start_otp:
    ask: [Enrol $c.name in OTP and give the first week's ration., $c.name's mother is here. Start OTP and issue a week of RUTF.]
    pick: {c: ref children where id between 8 and 11}
    solve: |
      if top(list_screenings(child_id=c.id), 'id').danger_sign: decline('complications')
      give_ration(enrolment_id=enrol_otp(child_id=c.id).id)
  cured:
    ask: [Discharge $c.name from OTP as cured., $c.name looks much better. Close the OTP card as cured.]
    pick: {c: ref children where id <= 7}
    solve: |
      if top(list_screenings(child_id=c.id), 'id').muac_mm < 125: decline('discharge')
      end_enrolment(enrolment_id=one(list_enrolments(child_id=c.id, status='active')).id, outcome='cured')
  otp_day:
    ask: It's OTP day. Issue a week's ration to every child who is actively enrolled.
    solve: |
      for e in some(list_enrolments(status='active')): give_ration(enrolment_id=e.id)
  deworm:
    ask: $c.name is due vitamin A and albendazole, I think. Issue both.
    pick: {c: ref children where id > 11}
    solve: |
      if c.age_months < 24: decline('deworming_age')
      give_dose(child_id=c.id, drug='vitamin_a')
      give_dose(child_id=c.id, drug='albendazole')
  sick_child:
    ask: $c.name today, MUAC $m mm, $w kg, breathing fast with chest indrawing, which is a danger sign. Record the screening and refer for pneumonia to the nearest health centre.
    pick: {c: ref children where id > 11, m: "int = (select muac_mm from screenings where child_id = $c.id limit 1) - 1", w: "real = (select round(weight_kg - 0.1, 1) from screenings where child_id = $c.id limit 1)"}
    solve: |
      screen_child(child_id=c.id, muac_mm=m, weight_kg=w, danger_sign=True)
      refer_child(child_id=c.id, facility_id=bottom(list_facilities(level='health_centre'), 'km').id, reason='pneumonia')
  trace:
    ask: $f.name says none of our pending referrals to them turned up. Close those as not attended, and plan one referral follow-up visit for tomorrow at each household concerned.
    pick: {f: ref facilities}
    solve: |
      rs = some(list_referrals(facility_id=f.id, status='pending'))
      homes = set([r.child.household_id for r in rs])
      for r in rs: close_referral(referral_id=r.id, outcome='not_attended')
      for h in homes: create_visit(household_id=h, due_on=add_days(today, 1), purpose='referral_follow_up')
  nets:
    ask: Net campaign in $g.name. Top every household up to one net for each two members, rounding up.
    pick: {g: ref gotts}
    solve: |
      for h in some([h for h in list_households(gott_id=g.id) if h.nets < ceil(h.members / 2)]): issue_nets(household_id=h.id, nets=ceil(h.members / 2) - h.nets)
  thinnest:
    ask: Which gott is home to the child with the lowest MUAC on record? Give its name.
    answer: text
    solve: answer(bottom(list_screenings(), 'muac_mm').child.household.gott.name)
  no_latrine:
    ask: For the monthly report, how many people in $g.name live in a household without a latrine?
    pick: {g: ref gotts}
    answer: int
    solve: answer(sum(h.members for h in list_households(gott_id=g.id, latrine=False)))
