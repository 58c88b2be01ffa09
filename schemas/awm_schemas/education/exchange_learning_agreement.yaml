name: ExchangeLearningAgreement
category: education
about: An Irish university's exchange portal, used by an economics student who is spending the year at a partner university in Austria.
me: students
today: 03-02..03-24
policy:
  full_load: Never drop a course if that leaves fewer than 24 ECTS of enrolled courses in the summer semester.
  subject_match: Only map a host course to a home module of the same subject, or to a module whose subject is open.
  language_level: Never enrol in a course that needs a higher level of German than the student has (A1, A2, B1, B2, C1 from low to high).

tables:
  students:
    rows: 3
    owner: id
    tools: get, update(phone, term_address)
    columns:
      name: text Aoife Brannigan|Cian Mulqueen|Niamh Tuohy|Oisin Garvey|Sadhbh Kinsella|Darragh Lenihan unique
      student_number: text 22###### unique
      phone: "text +353 87 ### ####"
      term_address: text Lindengasse 1#|Uferweg 2#|Schanzgraben 3#
      german: enum A1*0|A2|B1*2|B2|C1*0
      monthly_grant: money 470..540 step 10
  home_modules:
    rows:
      - [EC301, Advanced Economic Theory, economics]
      - [EC315, Applied Economics, economics]
      - [FI320, Financial Markets, finance]
      - [FI332, Corporate Decisions, finance]
      - [ST305, Quantitative Methods, statistics]
      - [LW310, European Legal Studies, law]
      - [XE300, Elective Abroad, open]
    tools: list, get
    columns: {code: text unique, title: text, subject: enum economics|finance|statistics|law|open}
  courses:
    about: The host university's catalogue.
    rows:
      - [Game Theory, winter, economics, 6, A1]
      - [Labour Economics, winter, economics, 4, A1]
      - [Banking Regulation, winter, finance, 4, A1]
      - [Portfolio Theory, winter, finance, 6, A1]
      - [Econometrics, winter, statistics, 6, A1]
      - [Survey Sampling, winter, statistics, 3, A1]
      - [Internal Market Law, winter, law, 5, A1]
      - [Public Choice, winter, economics, 3, A2]
      - [Monetary Policy, summer, economics, 6, A1]
      - [Trade Theory, summer, economics, 4, A1]
      - [Climate Economics, summer, economics, 5, A2]
      - [Derivatives, summer, finance, 6, A1]
      - [Company Valuation, summer, finance, 3, A2]
      - [Time Series, summer, statistics, 6, A1]
      - [Causal Inference, summer, statistics, 4, A1]
      - [Competition Law, summer, law, 5, A2]
      - [Data Protection Law, summer, law, 3, A1]
      - [Insurance Markets, summer, finance, 4, A1]
      - [Finanzwissenschaft, summer, economics, 6, B2]
      - [Steuerrecht, summer, law, 4, C1]
      - [Bilanzanalyse, summer, finance, 5, B2]
    tools: list, get
    columns:
      title: text unique
      semester: enum winter|summer
      subject: enum economics|finance|statistics|law
      ects: int
      german_needed: enum A1|A2|B1|B2|C1
      class_size: int 20..90 step 5
  grade_conversions:
    rows: [[1, Sehr gut, 78], [2, Gut, 66], [3, Befriedigend, 56], [4, Genügend, 45], [5, Nicht genügend, 30]]
    tools: list
    columns: {host_grade: int, label: text, home_mark: int -- per cent}
  enrolments:
    about: The summer semester's lines of the learning agreement.
    rows: 6..7 per student_id
    owner: student_id
    unique: student_id, course_id where status = 'enrolled'
    tools: list, get
    columns:
      student_id: ref students
      course_id: ref courses where semester = 'summer' and german_needed <= $student.german
      ects: int = $course.ects
      home_module_id: ref home_modules where subject = $course.subject if rand(1, 3) > 1
      status: enum enrolled|dropped*0
  results:
    about: The winter semester's transcript. Grades 1 to 4 pass and 5 fails.
    rows: 7..8 per student_id
    owner: student_id
    unique: student_id, course_id
    tools: list, get
    columns:
      student_id: ref students
      course_id: ref courses where semester = 'winter'
      ects: int = $course.ects
      host_grade: int = case when $n = 3 then 5 else rand(1, 4) end
      status: enum received|recognised|resit_booked = 'received'
      home_mark: int
  resit_sittings:
    rows: 2 per course_id
    tools: list
    columns:
      course_id: ref courses where semester = 'winter'
      held_on: date = date($today, 'weekday 1', '+' || (21 * $n + rand(0, 4)) || ' days')
      room: text Hörsaal 1#|Seminarraum 2#
  resits:
    rows: 0
    owner: result_id
    tools: list
    columns:
      result_id: ref results
      resit_sitting_id: ref resit_sittings
  amendments:
    rows: 0
    owner: student_id
    tools: list
    columns:
      student_id: ref students
      course_id: ref courses
      change: enum added|deleted
      reason: enum timetable_conflict|language|substitution|workload
      status: enum draft|submitted
  bank_accounts:
    rows: 2 per student_id
    owner: student_id
    tools: list, create(label, iban), update(label)
    columns:
      student_id: ref students
      label: text = case $n when 1 then 'Irish current account' else 'Austrian student account' end
      iban: text = case $n when 1 then 'IE' || rand(10, 99) || 'CLDR9300' || rand(1000000000, 9999999999) else 'AT' || rand(10, 99) || '190400' || rand(1000000000, 9999999999) end
  instalments:
    rows: 9 per student_id
    owner: student_id
    tools: list, get
    columns:
      student_id: ref students
      available_on: date = date($today, 'start of month', ($n - 6) || ' months')
      amount: money = $student.monthly_grant
      status: enum open|drawn = case when $n <= 3 then 'drawn' else 'open' end
      bank_account_id: ref bank_accounts where student_id = $student_id if $status = 'drawn'
  journeys:
    rows: 2..3 per student_id
    owner: student_id
    unique: student_id, route
    tools: list, create(route, mode, km, travelled_on), delete
    delete:
      require:
        A claimed journey stays on file: $journey.support_paid is null
    columns:
      student_id: ref students
      route: text Cherbourg to Linz|Linz to Cherbourg|Linz to Dunkirk|Roscoff to Linz
      mode: enum train*2|coach|car_alone*2|plane*0
      km: int 1050..1450 step 10
      travelled_on: date -150..-20
      support_paid: money
  documents:
    rows: 4..5 per student_id
    owner: student_id
    unique: student_id, kind
    tools: list, create(kind, file_name, status='uploaded')
    create:
      does: Upload a document, one of each kind.
    columns:
      student_id: ref students
      kind: enum arrival_certificate|health_card|grant_agreement|language_test|residence_registration|interim_report
      file_name: text = $kind || '.pdf'
      status: enum uploaded|accepted*3|returned*2
  messages:
    rows: 1..2 per student_id
    owner: student_id
    tools: list, create(recipient, body)
    columns:
      student_id: ref students
      recipient: enum home_coordinator|host_coordinator|grants_office
      body: text I have arrived and registered.|Could we meet during office hours next week?

invariants:
  the summer load is at most 42 ECTS: not exists (select 1 from enrolments where status = 'enrolled' group by student_id having sum(ects) > 42)
  only passes are recognised: not exists (select 1 from results where status = 'recognised' and host_grade = 5)
  drawn instalments name an account: not exists (select 1 from instalments where status = 'drawn' and bank_account_id is null)

tools:
  add_course:
    does: Enrol in a summer course, unmapped, and log a draft amendment. The semester may hold 42 ECTS at most.
    args: {course_id: ref courses, reason: enum timetable_conflict|language|substitution|workload}
    require:
      That course does not run in the summer semester: $course.semester = 'summer'
      Already enrolled: not exists (select 1 from enrolments where student_id = $me.id and course_id = $course.id and status = 'enrolled')
      That would pass 42 ECTS: $course.ects + (select total(ects) from enrolments where student_id = $me.id and status = 'enrolled') <= 42
    breaks:
      language_level: $course.german_needed > $me.german
    do:
      - insert into amendments (student_id, course_id, change, reason, status) values ($me.id, $course.id, 'added', $reason, 'draft')
      - insert into enrolments (student_id, course_id, ects, status) values ($me.id, $course.id, $course.ects, 'enrolled')
  drop_course:
    does: Drop an enrolled course and log a draft amendment.
    args: {enrolment_id: ref enrolments, reason: enum timetable_conflict|language|substitution|workload}
    require:
      Already dropped: $enrolment.status = 'enrolled'
    breaks:
      full_load: (select total(ects) from enrolments where student_id = $me.id and status = 'enrolled') - $enrolment.ects < 24
    do:
      - insert into amendments (student_id, course_id, change, reason, status) values ($me.id, $enrolment.course_id, 'deleted', $reason, 'draft')
      - update enrolments set status = 'dropped' where id = $enrolment.id
  map_credits:
    does: Count an enrolled course towards a home module, replacing any earlier mapping. No amendment is needed.
    args: {enrolment_id: ref enrolments, home_module_id: ref home_modules}
    require:
      That course was dropped: $enrolment.status = 'enrolled'
    breaks:
      subject_match: $home_module.subject not in ('open', $enrolment.course.subject)
    do:
      - update enrolments set home_module_id = $home_module.id where id = $enrolment.id
  submit_amendments:
    does: Send every draft amendment to the coordinators for signature.
    require:
      There are no draft amendments: exists (select 1 from amendments where student_id = $me.id and status = 'draft')
    do:
      - update amendments set status = 'submitted' where student_id = $me.id and status = 'draft'
  recognise_result:
    does: Transfer a passed winter result to the home record, at the mark in the conversion table.
    args: {result_id: ref results}
    require:
      Only a pass that is not yet recognised can be transferred: $result.status = 'received' and $result.host_grade < 5
    do:
      - update results set status = 'recognised', home_mark = (select home_mark from grade_conversions where host_grade = $result.host_grade) where id = $result.id
  book_resit:
    does: Register for a resit of a failed winter course.
    args: {result_id: ref results, resit_sitting_id: ref resit_sittings}
    require:
      Only a fail with no resit booked can be resat: $result.host_grade = 5 and $result.status = 'received'
      That sitting is for another course: $resit_sitting.course_id = $result.course_id
    do:
      - update results set status = 'resit_booked' where id = $result.id
      - insert into resits (result_id, resit_sitting_id) values ($result.id, $resit_sitting.id)
  draw_instalment:
    does: Have a monthly grant instalment paid to a bank account, from the day it becomes available.
    args: {instalment_id: ref instalments, bank_account_id: ref bank_accounts}
    require:
      Already drawn: $instalment.status = 'open'
      Not available until $instalment.available_on: $instalment.available_on <= $today
    do:
      - update instalments set status = 'drawn', bank_account_id = $bank_account.id where id = $instalment.id
  claim_travel_support:
    does: Claim the university's travel support for a journey. Train and coach earn 0.12 euro a km, other modes 0.07.
    args: {journey_id: ref journeys}
    require:
      Already claimed: $journey.support_paid is null
    do:
      - update journeys set support_paid = km * case when mode in ('train', 'coach') then 0.12 else 0.07 end where id = $journey.id
  replace_document:
    does: Upload a new file for a document that the office returned.
    args: {document_id: ref documents, file_name: text}
    require:
      Only a returned document can be replaced: $document.status = 'returned'
    do:
      - update documents set file_name = $file_name, status = 'uploaded' where id = $document.id
  load_by_subject:
    does: Enrolled summer ECTS for each subject.
    return: select c.subject, sum(e.ects) as ects from enrolments e join courses c on c.id = e.course_id where e.student_id = $me.id and e.status = 'enrolled' group by c.subject

tasks:
  recognise_passes:
    ask:
      - My winter transcript is in. Please transfer every pass to my home record, apart from $c.title, which I'm querying with the lecturer.
      - Get all my winter passes recognised at home except $c.title. I'm appealing that grade.
    pick: {c: ref courses where id in (select course_id from results where student_id = $me.id and host_grade between 2 and 4 and status = 'received')}
    solve: |
      for r in some([r for r in list_results(status='received') if r.host_grade < 5 and r.course_id != c.id]):
        recognise_result(result_id=r.id)
  swap_course:
    ask:
      - $old.title clashes with my German class. Replace it with $fresh.title, counted as my Elective Abroad, and send the changes for signature. The reason for both is the timetable conflict.
      - Swap $old.title for $fresh.title in my agreement, giving timetable conflict as the reason for each change. Map the new course to Elective Abroad and submit the amendments.
    pick:
      old: ref courses where id in (select course_id from enrolments where student_id = $me.id and status = 'enrolled')
      fresh: ref courses where semester = 'summer' and german_needed <= $me.german and id not in (select course_id from enrolments where student_id = $me.id)
    ordered: true
    solve: |
      e = one(list_enrolments(course_id=old.id, status='enrolled'))
      n = add_course(course_id=fresh.id, reason='timetable_conflict')
      drop_course(enrolment_id=e.id, reason='timetable_conflict')
      map_credits(enrolment_id=n.id, home_module_id=one(list_home_modules(title='Elective Abroad')).id)
      submit_amendments()
  lighten_load:
    ask:
      - I'm swamped. Drop $c.title on workload grounds, and leave the amendment as a draft.
      - Take $c.title off my agreement because of workload. Don't submit anything yet.
    pick: {c: ref courses where id in (select course_id from enrolments where student_id = $me.id and status = 'enrolled')}
    solve: |
      mine = list_enrolments(status='enrolled')
      e = one([e for e in mine if e.course_id == c.id])
      if sum(x.ects for x in mine) - e.ects < 24: decline('full_load')
      drop_course(enrolment_id=e.id, reason='workload')
  map_one:
    ask:
      - Make $c.title count towards $m.code at home.
      - Could you map my $c.title credits to $m.code?
    pick:
      c: ref courses where id in (select course_id from enrolments where student_id = $me.id and status = 'enrolled')
      m: ref home_modules where subject in ('open', $c.subject) or rand(1, 3) = 1
    solve: |
      e = one(list_enrolments(course_id=c.id, status='enrolled'))
      if m.subject not in ['open', c.subject]: decline('subject_match')
      map_credits(enrolment_id=e.id, home_module_id=m.id)
  extra_course:
    ask: Add $c.title to my summer courses as a substitution. Keep it unmapped and in draft for now.
    pick: {c: ref courses where semester = 'summer' and id not in (select course_id from enrolments where student_id = $me.id)}
    solve: |
      if c.german_needed > me.german: decline('language_level')
      add_course(course_id=c.id, reason='substitution')
  catch_up_money:
    ask:
      - Rent is due. Add my new account $iban, labelled "$label", draw every grant instalment that's available into it, and claim support for all my unclaimed journeys.
      - Please claim all my outstanding travel support, and pay each instalment I can already draw into a new account, "$label", IBAN $iban.
    pick: {iban: text AT##190400##########, label: text Rent account|Linz savings|Flatshare}
    solve: |
      a = create_bank_account(label=label, iban=iban)
      for i in some([i for i in list_instalments(status='open') if i.available_on <= today]):
        draw_instalment(instalment_id=i.id, bank_account_id=a.id)
      for j in list_journeys():
        if j.support_paid is None: claim_travel_support(journey_id=j.id)
  resit_failed:
    ask:
      - Book me into the $which resit of the winter exam I failed.
      - I have a fail on my winter transcript. Register me for its $which resit date.
    pick: {which: enum earliest|latest}
    solve: |
      r = one(list_results(host_grade=5))
      s = list_resit_sittings(course_id=r.course_id)
      chosen = bottom(s, 'held_on') if which == 'earliest' else top(s, 'held_on')
      book_resit(result_id=r.id, resit_sitting_id=chosen.id)
  resend_document:
    ask: The office sent back my $d.kind. Use the new scan, "$file", and tell my home coordinator "New scan uploaded today."
    pick: {d: ref documents where status = 'returned', file: text scan_####.pdf}
    solve: |
      replace_document(document_id=d.id, file_name=file)
      create_message(recipient='home_coordinator', body='New scan uploaded today.')
  weighted_mark:
    ask: Converted to home marks and weighted by ECTS, what do my winter passes average? One decimal, please.
    answer: real 1
    solve: |
      table = list_grade_conversions()
      rs = [r for r in list_results() if r.host_grade < 5]
      answer(round(sum(r.ects * one([g for g in table if g.host_grade == r.host_grade]).home_mark for r in rs) / sum(r.ects for r in rs), 1))
  unmapped_credits:
    ask:
      - How many ECTS of my enrolled summer courses aren't mapped to a home module yet?
      - Of the courses I'm taking this summer, how many ECTS still have no home module?
    answer: int
    solve: answer(sum(e.ects for e in some([e for e in list_enrolments(status='enrolled') if not e.home_module_id])))
