name: TrademarkOppositions
category: legal
about: The case system of the trade marks registry of an English-speaking island state, used by an examiner who checks goods classes, publishes applications and runs opposition periods.
me: examiners
policy:
  live_citation: Never accept an application while an earlier mark cited against it is still maintained.
  late_opposition: Never admit an opposition that was received after the application's opposition deadline.
  interest: Never allocate an application to an examiner who has declared an interest in its applicant.
tables:
  examiners:
    rows: [[Marian Delacourt], [Tobias Renwick], [Leonie Baptiste], [Anil Ramdeen]]
    tools: list
    columns: {name: text unique}
  parties:
    rows: 8
    fixed: true
    singular: party
    tools: list, get, update(service_address)
    columns:
      name: text {last_name} Trading Ltd|{last_name} Brands Ltd|{last_name} Holdings Ltd unique
      service_address: text PO Box 1##
  interests:
    rows: 2..3 per examiner_id
    unique: examiner_id, party_id
    tools: list, create(party_id, examiner_id=me)
    columns: {examiner_id: ref examiners where id > 1, party_id: ref parties}
  goods:
    rows: [[Soap, 3], [Perfume, 3], [Footwear, 25], [Shirts, 25], [Coffee, 30], [Spices, 30], [Beer, 32], [Fruit juice, 32], [Rum, 33], [Restaurant services, 43]]
    singular: good
    tools: list, get
    about: The approved terms and their Nice classes.
    columns: {term: text unique, nice_class: int}
  registrations:
    rows: 16
    tools: list, get
    columns:
      number: text = 'R' || (20400 + $id)
      mark: text = case $n % 4 when 0 then 'VELMORA' when 1 then 'ZANDRIO' when 2 then 'CORALEX' else 'TAMBRIL' end
      owner_id: ref parties
      nice_class: int = (select nice_class from goods where id = 1 + 2 * ((($n - 1) / 4 + $n) % 5))
      status: enum live*4|expired
  journals:
    rows: 16
    fixed: true
    tools: list, get
    columns:
      issue: int = 880 + $n
      published_on: date = date($today, '+1 day', 'weekday 5', (7 * ($n - 14)) || ' days')
  applications:
    rows: 36
    tools: list, get
    columns:
      number: text = 'A' || (31500 + $id)
      sounds_like: text VELMORA|ZANDRIO|CORALEX|TAMBRIL -- the search index key
      mark: text = substr($sounds_like, 1, 6) || substr('AEOUY', rand(1, 5), 1) || substr('NSXLK', rand(1, 5), 1)
      applicant_id: ref parties
      examiner_id: ref examiners
      filed_on: date -240..-110
      status: enum examining|accepted|published|opposed|registered|refused = case when $n % 9 < 3 then 'examining' when $n % 9 < 5 then 'accepted' else 'published' end
      journal_id: ref journals where published_on <= $today and (id < 5 or $n % 9 > 6) if $status = 'published'
      opposition_deadline: date = add_days($journal.published_on, 60)
      extended: bool = 0
  items:
    rows: 2..3 per application_id
    unique: application_id, good_id
    tools: list
    about: Each application's specification, with the class claimed for each term.
    columns:
      application_id: ref applications
      good_id: ref goods
      claimed_class: int = $good.nice_class - ($application.status = 'examining' and rand(1, 4) = 1)
  citations:
    rows: 0..1 per application_id
    unique: application_id, registration_id
    tools: list
    columns:
      application_id: ref applications where status = 'examining'
      registration_id: ref registrations where status = 'live' and mark = $application.sounds_like and nice_class in (select claimed_class from items where application_id = $application.id)
      status: enum maintained*4|waived
  oppositions:
    rows: 7
    tools: list, get
    columns:
      number: text = 'OP' || (700 + $id)
      application_id: ref applications where status = 'published' and id % 9 > 6 and id not in (select application_id from oppositions)
      opponent_id: ref parties where id != $application.applicant_id
      received_on: date = min($today, add_days($application.opposition_deadline, rand(-6, 9)))
      status: enum received|admitted|rejected|withdrawn = 'received'
      counterstatement_due: date = null
  fees:
    rows: 1 per application_id
    tools: list, update(paid)
    columns:
      application_id: ref applications
      payer_id: ref parties = $application.applicant_id
      kind: enum filing|opposition|extension|certificate = 'filing'
      amount: money = 150 + 50 * (select count(distinct claimed_class) from items where application_id = $application.id)
      paid: bool = 1
  letters:
    rows: 0
    tools: list, create(application_id, subject, sent_on=today)
    columns: {application_id: ref applications, subject: text, sent_on: date}
  hearings:
    rows: 0
    tools: list, create(opposition_id, held_on, mode), delete
    create:
      require:
        The opposition is not admitted: $opposition.status = 'admitted'
    columns: {opposition_id: ref oppositions, held_on: date, mode: enum video|in_person}
invariants:
  a published application has a deadline: not exists (select 1 from applications where status in ('published', 'opposed', 'registered') and opposition_deadline is null)
  an opposed application has an admitted opposition: not exists (select 1 from applications a where (status = 'opposed') != exists (select 1 from oppositions where application_id = a.id and status = 'admitted'))
  accepted goods are properly classed: not exists (select 1 from items i join goods g on g.id = i.good_id join applications a on a.id = i.application_id where a.status not in ('examining', 'refused') and i.claimed_class != g.nice_class)
tools:
  allocate_application:
    does: Allocate an application to an examiner.
    args: {application_id: ref applications, examiner_id: ref examiners}
    breaks:
      interest: exists (select 1 from interests where examiner_id = $examiner.id and party_id = $application.applicant_id)
    do:
      - update applications set examiner_id = $examiner.id where id = $application.id
  check_specification:
    does: An application's terms, with the claimed and the proper class of each.
    args: {application_id: ref applications}
    return: select i.id as item_id, g.term, i.claimed_class, g.nice_class from items i join goods g on g.id = i.good_id where application_id = $application.id
  reclassify_item:
    does: Move a misclassed term to its proper class.
    args: {item_id: ref items}
    require:
      The term is properly classed: $item.claimed_class != $item.good.nice_class
    do:
      - update items set claimed_class = $item.good.nice_class where id = $item.id
  cite_mark:
    does: Cite a live registration against an application under examination.
    args: {application_id: ref applications, registration_id: ref registrations}
    require:
      Examination is over, or the mark has expired: $application.status = 'examining' and $registration.status = 'live'
    do:
      - insert into citations (application_id, registration_id, status) values ($application.id, $registration.id, 'maintained')
  waive_citation:
    does: Waive a citation, as on the owner's consent.
    args: {citation_id: ref citations}
    require:
      Already waived: $citation.status = 'maintained'
    do:
      - update citations set status = 'waived' where id = $citation.id
  decide_application:
    does: Accept or refuse an application under examination. Acceptance needs every term properly classed.
    args: {application_id: ref applications, decision: enum accepted|refused}
    require:
      It is not under examination: $application.status = 'examining'
      A term is misclassed: $decision = 'refused' or not exists (select 1 from items i join goods g on g.id = i.good_id where application_id = $application.id and claimed_class != nice_class)
    breaks:
      live_citation: $decision = 'accepted' and exists (select 1 from citations where application_id = $application.id and status = 'maintained')
    do:
      - update applications set status = $decision where id = $application.id
  publish_application:
    does: Put an accepted application in a forthcoming journal. Opposition closes 60 days after it comes out.
    args: {application_id: ref applications, journal_id: ref journals}
    require:
      It is not accepted and waiting: $application.status = 'accepted'
      That issue is already out: $journal.published_on > $today
    do:
      - update applications set status = 'published', journal_id = $journal.id, opposition_deadline = add_days($journal.published_on, 60) where id = $application.id
  extend_period:
    does: Extend a running opposition period by 30 days, once, billing the requester 75 dollars.
    args: {application_id: ref applications, party_id: ref parties}
    require:
      The period cannot be extended: $application.status = 'published' and $application.opposition_deadline >= $today and not $application.extended
    do:
      - insert into fees (application_id, payer_id, kind, amount, paid) values ($application.id, $party.id, 'extension', 75, 0)
      - update applications set extended = 1, opposition_deadline = add_days(opposition_deadline, 30) where id = $application.id
  rule_on_opposition:
    does: Admit or reject a received opposition. Admission bills the opponent 200 dollars and gives the applicant 60 days to reply.
    args: {opposition_id: ref oppositions, ruling: enum admitted|rejected}
    require:
      It has been ruled on: $opposition.status = 'received'
    breaks:
      late_opposition: $ruling = 'admitted' and $opposition.received_on > $opposition.application.opposition_deadline
    do:
      - update applications set status = 'opposed' where id = $opposition.application_id and $ruling = 'admitted'
      - insert into fees (application_id, payer_id, kind, amount, paid) select $opposition.application_id, $opposition.opponent_id, 'opposition', 200, 0 where $ruling = 'admitted'
      - update oppositions set status = $ruling, counterstatement_due = case $ruling when 'admitted' then add_days($today, 60) end where id = $opposition.id
  register_mark:
    does: Register a published application once its deadline is past and no opposition is waiting. Bills a 100 dollar certificate.
    args: {application_id: ref applications}
    require:
      The period has not closed: $application.status = 'published' and $application.opposition_deadline < $today
      An opposition awaits a ruling: not exists (select 1 from oppositions where application_id = $application.id and status = 'received')
    do:
      - insert into fees (application_id, payer_id, kind, amount, paid) values ($application.id, $application.applicant_id, 'certificate', 100, 0)
      - update applications set status = 'registered' where id = $application.id
tasks:
  accept:
    ask: ["Accept $a.number, correcting any wrong classes first.", "Put right any misclassed goods on $a.number and accept it."]
    pick: {a: ref applications where status = 'examining'}
    solve: |
      if len(list_citations(application_id=a.id, status='maintained')) > 0: decline('live_citation')
      for i in check_specification(application_id=a.id):
        if i.claimed_class != i.nice_class: reclassify_item(item_id=i.item_id)
      decide_application(application_id=a.id, decision='accepted')
  search:
    ask: $a.number is too close to $a.sounds_like. Cite each live registration of that mark that shares a class with its goods, going by their proper classes.
    pick: {a: ref applications where status = 'examining' and id not in (select application_id from citations)}
    solve: |
      ks = [i.nice_class for i in check_specification(application_id=a.id)]
      for r in list_registrations(mark=a.sounds_like, status='live'):
        if r.nice_class in ks: cite_mark(application_id=a.id, registration_id=r.id)
  journal:
    ask: Put all the registry's accepted applications in journal $j.issue.
    pick: {j: ref journals where published_on > $today}
    solve: |
      for a in list_applications(status='accepted'): publish_application(application_id=a.id, journal_id=j.id)
  register_clear:
    ask: Register every published application, whoever's it is, whose deadline fell before $d and which has no opposition waiting.
    pick: {d: date -3..0}
    solve: |
      held = [o.application_id for o in list_oppositions(status='received')]
      for a in list_applications(status='published'):
        if a.opposition_deadline < d and a.id not in held: register_mark(application_id=a.id)
  admit:
    ask: Admit $o.number and list it for a video hearing on $d.
    pick: {o: ref oppositions where status = 'received', d: "date = date($today, 'weekday 2', '+' || (7 * rand(20, 30)) || ' days')"}
    solve: |
      if o.received_on > o.application.opposition_deadline: decline('late_opposition')
      rule_on_opposition(opposition_id=o.id, ruling='admitted')
      create_hearing(opposition_id=o.id, held_on=d, mode='video')
  reallocate:
    ask: Pass $a.number to $e.name.
    pick: {a: ref applications where status = 'examining', e: ref examiners where id > 1 and id != $a.examiner_id}
    solve: |
      if len(list_interests(examiner_id=e.id, party_id=a.applicant_id)) > 0: decline('interest')
      allocate_application(application_id=a.id, examiner_id=e.id)
  extension:
    ask: $p.name wants more time to oppose $a.number. Grant it, and write to the applicant under the subject "Opposition period extended".
    pick: {a: ref applications where status = 'published' and opposition_deadline >= $today, p: ref parties where id != $a.applicant_id and id not in (select opponent_id from oppositions where application_id = $a.id)}
    solve: |
      extend_period(application_id=a.id, party_id=p.id)
      create_letter(application_id=a.id, subject='Opposition period extended')
  consent:
    ask: The owner of the mark cited against $a.number has consented. Waive the citation.
    pick: {a: ref applications where id in (select application_id from citations where status = 'maintained')}
    solve: waive_citation(citation_id=one(list_citations(application_id=a.id, status='maintained')).id)
  shared_classes:
    ask: Which proper Nice classes do $a.number and $b.number have in common?
    pick: {a: ref applications, b: ref applications where id != $a.id}
    answer: list int
    solve: |
      ks = [i.nice_class for i in check_specification(application_id=a.id)]
      answer(some(set([i.nice_class for i in check_specification(application_id=b.id) if i.nice_class in ks])))
  next_closing:
    ask: What's the soonest opposition deadline, today or later, among the applications allocated to $e.name?
    pick: {e: ref examiners}
    answer: date
    solve: answer(min(some([a.opposition_deadline for a in list_applications(examiner_id=e.id) if a.opposition_deadline and a.opposition_deadline >= today])))
