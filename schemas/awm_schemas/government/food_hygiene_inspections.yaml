name: FoodHygieneInspections
category: government
about: An English city council's food safety case system, used by one of its environmental health officers.
me: officers
today: 02-01..11-20
policy:
  notice_period: An improvement notice must allow at least 14 days from service for compliance.
  competence: Never assign a visit to premises in risk category A or B to a trainee.
  appeal_window: Never publish a rating below 5 until more than 21 days after its inspection.
tables:
  officers:
    rows: 6
    fixed: true
    tools: list, get, update(phone)
    columns:
      name: text Helen Marsden|Yusuf Patel|Gareth Bloom|Chloe Adeyemi|Martin Kowal|Rosie Tapp|Ian Fairhurst unique
      grade: enum officer|trainee = case when $n <= 4 then 'officer' else 'trainee' end
      phone: "text 01632 960###"
  wards:
    rows: [[Abbey], [Canalside], [Millgate], [St Chad's]]
    tools: list
    columns: {name: text unique}
  risk_categories:
    rows: [[A, 92, 6], [B, 72, 12], [C, 52, 18], [D, 31, 24], [E, 0, 36]]
    singular: risk_category
    tools: list
    columns: {letter: text unique, from_score: int, interval_months: int}
  operators:
    rows: 12
    fixed: true
    tools: list, create(name), update(email)
    columns:
      name: text Ashgrove Catering Ltd|Bilal Hussain|Mei Lin Chow|Tuckwell Inns Ltd|Donna Prescott|Marek Zielinski|Oakhanger Care Ltd|Paolo Ferrante|Sandra Whitlow|Kemal Aydin|Brindley Fare Ltd|Joy Osei|Neil Cartwright unique
      email: text = 'info@' || lower(replace($name, ' ', '')) || '.example'
  premises:
    rows: 22
    fixed: true
    singular: premises
    tools: list, get, update(operator_id)
    columns:
      name: text Golden Ladle|The Tipsy Heron|Saffron Yard|Crumb and Kettle|Lockside Fryer|Jade Lantern|Mamma Oria|The Bread Shed|Anatolia Grill|Tiffin Stop|The Drovers Rest|Pepper Pot|Bao Corner|Nether Deli|Sizzle Hut|Weir View Cafe|Dosa Junction|The Pie Loft|Wok Harbour|Olive Crate|Jerk Cabin|Pierogi Place|Toast Office|Falafel Arch unique
      ward_id: ref wards
      operator_id: ref operators
      base_score: int = case when rand(1, 4) = 1 then 62 else 5 * rand(5, 9) end -- risk points for food type, method and consumers
      category: enum A|B|C|D|E = 'C'
      published_rating: int = null
      next_due: date = null
      status: enum trading|prohibited*0|ceased*0
  inspections:
    rows: 1 per premises_id
    tools: list, get
    columns:
      premises_id: ref premises
      officer_id: ref officers where grade = 'officer'
      inspected_on: date = date($today, '-' || (case when $id % 2 = 0 then rand(10, 45) else rand(60, 170) end) || ' days', 'weekday ' || rand(1, 5))
      hygiene: int = case when $id % 3 = 0 then 5 * rand(3, 4) else 5 * rand(0, 2) end
      structure: int = min(20, max(0, $hygiene + 5 * rand(-1, 1)))
      management: int = case when $hygiene >= 15 then 10 * rand(1, 2) else 5 * rand(0, 2) end
      rating: int = min(case when $hygiene + $structure + $management <= 15 then 5 when $hygiene + $structure + $management <= 20 then 4 when $hygiene + $structure + $management <= 30 then 3 when $hygiene + $structure + $management <= 40 then 2 when $hygiene + $structure + $management <= 50 then 1 else 0 end, case max($hygiene, $structure, $management) when 0 then 5 when 5 then 5 when 10 then 4 when 15 then 2 when 20 then 1 else 0 end)
      published: bool = $id % 2 = 1
  requirements:
    rows: [[Wash basin with hot water, structure], [Pest proofing, structure], [Cleanable floors and walls, structure], [Chilled storage at 8C or below, hygiene], [Separation of raw and ready-to-eat food, hygiene], [Documented food safety procedures, management], [Staff hygiene training, management]]
    tools: list, get
    columns: {name: text unique, heading: enum hygiene|structure|management}
  contraventions:
    rows: 3..4 per inspection_id
    unique: inspection_id, requirement_id
    tools: list, create(inspection_id, requirement_id, severity, status='open')
    columns:
      inspection_id: ref inspections where rating <= 2
      premises_id: ref premises = $inspection.premises_id
      requirement_id: ref requirements
      severity: enum minor|major*2
      status: enum open|remedied*0
  notices:
    rows: 1 per contravention_id
    unique: contravention_id
    tools: list, get
    columns:
      contravention_id: ref contraventions where severity = 'major' and premises_id % 2 = 1
      premises_id: ref premises = $contravention.premises_id
      reference: text = 'HIN-' || (500 + $id)
      served_on: date = max(add_days($contravention.inspection.inspected_on, 2), date($today, '-35 days', 'weekday 2'))
      comply_by: date = add_days($served_on, 7 * rand(3, 7))
      status: enum in_force|complied*0|breached*0
  legal_referrals:
    rows: 0
    tools: list
    columns: {notice_id: ref notices, referred_on: date}
  visits:
    rows: 16
    unique: premises_id, purpose where status = 'planned'
    tools: list, get
    columns:
      premises_id: ref premises
      officer_id: ref officers where id in (1, 2, 3)
      purpose: enum revisit*2|complaint|sampling|rerating*0
      visit_on: date = date($today, '+1 day', 'weekday 1', '+' || (7 * rand(0, 1) + rand(0, 4)) || ' days')
      status: enum planned|cancelled*0
  complaints:
    rows: 12
    tools: list, get, update(status)
    columns:
      reference: text = 'FC-' || (3100 + $id)
      premises_id: ref premises
      received_on: date -14..-1
      nature: enum illness|foreign_body|pests|cleanliness
      status: enum new*3|investigating|closed
  samples:
    rows: 10
    tools: list, create(premises_id, food, taken_on=today, result='pending'), update(result)
    columns:
      premises_id: ref premises
      food: text Cooked rice|Sliced ham|Ice|Mayonnaise|Mixed salad|Cooked chicken
      taken_on: date = date($today, '-' || rand(7, 40) || ' days', 'weekday 2')
      result: enum pending|satisfactory|borderline|unsatisfactory = case when days($taken_on, $today) < 8 then 'pending' when rand(1, 4) = 1 then 'unsatisfactory' else 'satisfactory' end
  prohibitions:
    rows: 0
    tools: list
    columns: {premises_id: ref premises, served_on: date, ground: enum pests|no_hot_water|drainage, lifted_on: date}
  fees:
    rows: [[Re-rating visit, 210], [Export certificate, 95], [Advice visit, 140]]
    tools: list
    columns: {service: text unique, amount: money}
  invoices:
    rows: 5
    tools: list, update(paid)
    columns:
      operator_id: ref operators
      fee_id: ref fees where id > 1
      amount: money = $fee.amount
      raised_on: date -50..-3
      paid: bool 50%
  training_certificates:
    rows: 14
    tools: list, create(premises_id, holder, level, awarded_on)
    columns:
      premises_id: ref premises
      holder: text Amir Shah|Becky Noon|Luis Prado|Wen Zhao|Kath Dolan|Tariq Aziz|Ewa Nowak|Dean Moss
      level: int 2..3
      awarded_on: date -1000..-30
  case_notes:
    rows: 6
    tools: list, create(premises_id, body, written_on=today)
    columns:
      premises_id: ref premises
      written_on: date -60..-1
      body: text Opens evenings only|Interpreter helpful|Use the rear entrance|Kitchen refit planned
setup:
  - update premises set category = (select letter from risk_categories r, inspections i where i.premises_id = premises.id and r.from_score <= premises.base_score + i.hygiene + i.structure + i.management order by r.from_score desc limit 1), published_rating = (select case when published then rating else 3 + id % 3 end from inspections where premises_id = premises.id)
  - update premises set next_due = (select date(i.inspected_on, '+' || r.interval_months || ' months') from inspections i, risk_categories r where i.premises_id = premises.id and r.letter = premises.category)
invariants:
  ratings run from 0 to 5: not exists (select 1 from inspections where rating not between 0 and 5)
  notices end after service: not exists (select 1 from notices where comply_by <= served_on)
  prohibited premises have a prohibition: not exists (select 1 from premises p where status = 'prohibited' and not exists (select 1 from prohibitions where premises_id = p.id and lifted_on is null))
tools:
  record_inspection:
    does: Record your inspection today; lower scores are better. It works out the unpublished 0 to 5 rating, and resets the premises' risk category (base score plus the three scores) and next due date.
    args: {premises_id: ref premises, hygiene: int 0..25 step 5, structure: int 0..25 step 5, management: int 0..30 step 5}
    let:
      total: $hygiene + $structure + $management
      band: (select id from risk_categories where from_score <= $premises.base_score + $total order by from_score desc limit 1)
    require:
      The business has ceased: $premises.status <> 'ceased'
      Management is scored 0, 5, 10, 20 or 30: $management not in (15, 25)
    do:
      - update premises set category = (select letter from risk_categories where id = $band), next_due = date($today, '+' || (select interval_months from risk_categories where id = $band) || ' months') where id = $premises.id
      - insert into inspections (premises_id, officer_id, inspected_on, hygiene, structure, management, rating, published) values ($premises.id, $me.id, $today, $hygiene, $structure, $management, min(case when $total <= 15 then 5 when $total <= 20 then 4 when $total <= 30 then 3 when $total <= 40 then 2 when $total <= 50 then 1 else 0 end, case max($hygiene, $structure, $management) when 0 then 5 when 5 then 5 when 10 then 4 when 15 then 2 when 20 then 1 else 0 end), 0)
  publish_rating:
    does: Make an inspection's rating the premises' public rating.
    args: {inspection_id: ref inspections}
    require:
      It is published already: not $inspection.published
    breaks:
      appeal_window: $inspection.rating < 5 and days($inspection.inspected_on, $today) <= 21
    do:
      - update premises set published_rating = $inspection.rating where id = $inspection.premises_id
      - update inspections set published = 1 where id = $inspection.id
  serve_notice:
    does: Serve a hygiene improvement notice today for one open contravention, once.
    args: {contravention_id: ref contraventions, comply_by: date}
    require:
      It has been remedied: $contravention.status = 'open'
      The deadline must be ahead: $comply_by > $today
    breaks:
      notice_period: days($today, $comply_by) < 14
    do:
      - insert into notices (contravention_id, premises_id, reference, served_on, comply_by, status) values ($contravention.id, $contravention.premises_id, 'HIN-' || (501 + (select coalesce(max(id), 0) from notices)), $today, $comply_by, 'in_force')
  extend_notice:
    does: Give a notice that has not expired a later deadline.
    args: {notice_id: ref notices, comply_by: date}
    require:
      Only an unexpired notice in force can be extended: $notice.status = 'in_force' and $notice.comply_by >= $today
      The new deadline must be later: $comply_by > $notice.comply_by
    do:
      - update notices set comply_by = $comply_by where id = $notice.id
  close_notice:
    does: Close a notice as complied, which remedies its contravention, or after its deadline as breached, which refers it to legal.
    args: {notice_id: ref notices, outcome: enum complied|breached}
    require:
      The notice is $notice.status: $notice.status = 'in_force'
      The deadline has not passed: $outcome = 'complied' or $notice.comply_by < $today
    do:
      - update contraventions set status = 'remedied' where id = $notice.contravention_id and $outcome = 'complied'
      - insert into legal_referrals (notice_id, referred_on) select $notice.id, $today where $outcome = 'breached'
      - update notices set status = $outcome where id = $notice.id
  schedule_visit:
    does: Plan a visit. Premises have one planned visit for each purpose. A rerating visit invoices the operator its fee.
    args: {premises_id: ref premises, officer_id: ref officers, purpose: enum revisit|complaint|sampling|rerating, visit_on: date}
    require:
      That day has passed: $visit_on >= $today
      The business has ceased: $premises.status <> 'ceased'
    breaks:
      competence: $officer.grade = 'trainee' and $premises.category in ('A', 'B')
    do:
      - insert into invoices (operator_id, fee_id, amount, raised_on, paid) select $premises.operator_id, id, amount, $today, 0 from fees where id = 1 and $purpose = 'rerating'
      - insert into visits (premises_id, officer_id, purpose, visit_on, status) values ($premises.id, $officer.id, $purpose, $visit_on, 'planned')
  reassign_visit:
    does: Give a planned visit to another officer.
    args: {visit_id: ref visits, officer_id: ref officers}
    require:
      The visit is cancelled: $visit.status = 'planned'
    breaks:
      competence: $officer.grade = 'trainee' and $visit.premises.category in ('A', 'B')
    do:
      - update visits set officer_id = $officer.id where id = $visit.id
  prohibit_premises:
    does: Serve an emergency prohibition today, closing the premises.
    args: {premises_id: ref premises, ground: enum pests|no_hot_water|drainage}
    require:
      The premises are not trading: $premises.status = 'trading'
    do:
      - update premises set status = 'prohibited' where id = $premises.id
      - insert into prohibitions (premises_id, served_on, ground) values ($premises.id, $today, $ground)
  lift_prohibition:
    does: Certify that the health risk is gone, so the premises may trade.
    args: {premises_id: ref premises}
    require:
      No prohibition is in force: $premises.status = 'prohibited'
    do:
      - update prohibitions set lifted_on = $today where premises_id = $premises.id and lifted_on is null
      - update premises set status = 'trading' where id = $premises.id
  mark_ceased:
    does: Record that a business has ceased trading, cancelling its planned visits.
    args: {premises_id: ref premises}
    do:
      - update visits set status = 'cancelled' where premises_id = $premises.id
      - update premises set status = 'ceased', next_due = null where id = $premises.id
  ward_summary:
    does: A ward's trading premises with their latest inspection scores.
    args: {ward_id: ref wards}
    return: select p.id as premises_id, p.name, p.category, p.next_due, i.inspected_on, i.hygiene, i.structure, i.management, i.rating from premises p join inspections i on i.id = (select max(id) from inspections where premises_id = p.id) where p.ward_id = $ward.id and p.status = 'trading'
tasks:
  bad_inspection:
    ignore: notices.reference
    ask: Just inspected $p.name and scored hygiene $h, structure $s, management $m. Record major contraventions for "$a.name" and "$b.name", serve a notice for each giving $n days, and book me a revisit for the day after they expire.
    pick:
      p: ref premises where status = 'trading' and id not in (select premises_id from visits where purpose = 'revisit')
      h: int 15..20 step 5
      s: int 10..20 step 5
      m: int 10..20 step 10
      a: ref requirements where heading = 'structure'
      b: ref requirements where heading <> 'structure'
      n: int = days($today, date($today, '+' || (7 * rand(2, 4)) || ' days', 'weekday 2'))
    solve: |
      pid = p.id
      rs = [a.id, b.id]
      i = record_inspection(premises_id=pid, hygiene=h, structure=s, management=m)
      for r in rs:
          c = create_contravention(inspection_id=i.id, requirement_id=r, severity='major')
          serve_notice(contravention_id=c.id, comply_by=add_days(today, n))
      schedule_visit(premises_id=pid, officer_id=me.id, purpose='revisit', visit_on=add_days(today, n + 1))
  serve_majors:
    ignore: notices.reference
    ask:
      - Serve notices on $p.name for each open major contravention, to be complied with by $day.
      - $p.name has had long enough. I want improvement notices for all their open major contraventions, deadline $day.
    pick: {p: ref premises where id not in (select premises_id from notices) and id in (select premises_id from contraventions where severity = 'major'), day: date 7..26}
    solve: |
      if days(today, day) < 14: decline('notice_period')
      for c in list_contraventions(premises_id=p.id, severity='major', status='open'): serve_notice(contravention_id=c.id, comply_by=day)
  publish_backlog:
    ask:
      - Publish every unpublished rating that we're allowed to by now, and leave the others.
      - Clear the backlog of ratings waiting to go public, skipping any that can't be published yet.
    solve: |
      for i in some([i for i in list_inspections(published=False) if i.rating == 5 or days(i.inspected_on, today) > 21]): publish_rating(inspection_id=i.id)
  publish_one:
    ask: A reporter is asking about $p.name. Get the rating from their latest inspection published.
    pick: {p: ref premises where id in (select premises_id from inspections where not published)}
    solve: |
      i = top(list_inspections(premises_id=p.id), 'inspected_on')
      if i.rating < 5 and days(i.inspected_on, today) <= 21: decline('appeal_window')
      publish_rating(inspection_id=i.id)
  follow_complaint:
    ask: Send $o.name out on $day for a complaint visit about $c.reference, and mark the complaint as under investigation.
    pick:
      c: ref complaints where status = 'new'
      o: ref officers where id > 2
      day: date = date($today, '+1 day', 'weekday ' || rand(1, 5))
    solve: |
      if o.grade == 'trainee' and c.premises.category in ['A', 'B']: decline('competence')
      cid = c.id
      schedule_visit(premises_id=c.premises_id, officer_id=o.id, purpose='complaint', visit_on=day)
      update_complaint(complaint_id=cid, status='investigating')
  sick_cover:
    ask: $a.name is off sick. Give their planned visits at category A or B premises to me, and the rest to $t.name.
    pick: {a: "ref officers where id in (2, 3)", t: ref officers where grade = 'trainee'}
    solve: |
      high = [p.id for p in list_premises() if p.category in ['A', 'B']]
      tid = t.id
      for v in some(list_visits(officer_id=a.id, status='planned')):
          reassign_visit(visit_id=v.id, officer_id=me.id if v.premises_id in high else tid)
  nothing_done:
    ask: None of the works at $p.name are finished. Close the notices whose deadline has passed as breached, and give the others in force $n more days each.
    pick: {p: ref premises where id in (select premises_id from notices where status = 'in_force'), n: int 7..21 step 7}
    solve: |
      for x in list_notices(premises_id=p.id, status='in_force'):
          if x.comply_by < today: close_notice(notice_id=x.id, outcome='breached')
          else: extend_notice(notice_id=x.id, comply_by=add_days(x.comply_by, n))
  mice:
    ask:
      - Live mice in the kitchen at $p.name. Shut them down, and log the sample of "$food" that I took.
      - Emergency prohibition on $p.name for a rat infestation, please. I also sampled "$food" there.
    pick: {p: ref premises where status = 'trading', food: text Cooked rice|Grated cheese|Coleslaw}
    solve: |
      pid = p.id
      prohibit_premises(premises_id=pid, ground='pests')
      create_sample(premises_id=pid, food=food)
  rerating:
    ask: The trading premises with the worst total score at its latest inspection in $w.name ward has asked to be re-rated. Book me in for $day.
    pick:
      w: ref wards
      day: date = date($today, '+14 days', 'weekday ' || rand(1, 5))
    solve: |
      r = top(ward_summary(ward_id=w.id), lambda r: r.hygiene + r.structure + r.management)
      assume(r.rating < 4)
      schedule_visit(premises_id=r.premises_id, officer_id=me.id, purpose='rerating', visit_on=day)
  broadly_compliant:
    ask: How many trading premises in $w.name ward are broadly compliant, meaning none of their three latest scores is above 10?
    pick: {w: ref wards}
    answer: int
    solve: answer(len([r for r in ward_summary(ward_id=w.id) if max(r.hygiene, r.structure, r.management) <= 10]))
  what_if:
    ask: If $p.name scored $t in total across the three headings, how many months would it be until their next routine inspection?
    pick: {p: ref premises, t: int 5..55 step 5}
    answer: int
    solve: answer(top([r for r in list_risk_categories() if r.from_score <= p.base_score + t], 'from_score').interval_months)
