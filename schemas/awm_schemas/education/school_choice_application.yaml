name: SchoolChoiceApplication
category: education
about: Postula Escolar, a Chilean school admissions site, used by a parent (apoderada) in Santiago applying for several children. Fees are in pesos a month.
me: guardians
today: 10-15..11-10
policy:
  true_sibling: Never claim sibling priority at a school where none of the guardian's other children is currently enrolled.
  fee_ceiling: Never add a school whose monthly copayment is above the guardian's declared maximum.
  minimum_list: Never remove a school if that leaves the child's list with fewer than 2.
tables:
  communes:
    rows: [[Ñuñoa], [Macul], [La Florida], [Peñalolén]]
    tools: list
    columns: {name: text unique}
  guardians:
    rows: [[Carolina Muñoz Araya], [Héctor Painemal Soto]]
    owner: id
    tools: get, update(phone)
    columns: {name: text, phone: "text +56 9 #### ####", commune_id: ref communes, max_copayment: int 30000..50000 step 10000}
  schools:
    rows: [[Escuela Los Queltehues, 1, 0], [Colegio Alto Maitén, 1, 68000], [Liceo Cordón del Plomo, 2, 0], [Colegio Santa Eduvigis del Valle, 2, 42000], [Escuela Río Clarillo Sur, 3, 0], [Colegio Nuevo Peumo, 3, 25000], [Colegio Quebrada Azul, 4, 85000], [Escuela Las Tencas, 4, 0], [Liceo Puelche, 1, 0], [Colegio Arrayán Florido, 3, 56000], [Escuela El Chagual, 2, 0], [Colegio Lomas de Boldo, 4, 18000]]
    tools: list, get
    columns: {name: text unique, commune_id: ref communes, copayment: int, km_from_home: real 0.4..9.0 unique, integration_programme: bool 60% -- has PIE special needs support}
  children:
    rows: [[1, Martina, kinder, null], [1, Benjamín, basico_3, 1], [1, Isidora, basico_5, 3], [1, Agustín, basico_7, 6], [2, Rayén, kinder, null]]
    singular: child
    owner: guardian_id
    tools: list, get
    columns: {guardian_id: ref guardians, name: text, level: enum kinder|basico_3|basico_5|basico_7 -- level applied for, current_school_id: ref schools optional}
  vacancies:
    rows: 4 per school_id
    singular: vacancy
    tools: list
    columns: {school_id: ref schools, level: enum kinder|basico_3|basico_5|basico_7 = case $n when 1 then 'kinder' when 2 then 'basico_3' when 3 then 'basico_5' else 'basico_7' end, seats: int 2..30, applicants: int 10..120}
  applications:
    rows: 1 per child_id
    owner: child_id
    about: Each child's list for the complementary round. Any change to a list returns it to draft.
    tools: list
    columns: {child_id: ref children, status: enum draft|submitted|placed = 'draft', closes_on: "date = add_days($today, 9)"}
  preferences:
    rows: 5 per child_id
    owner: child_id
    unique: child_id, school_id
    tools: list, get
    columns:
      child_id: ref children
      rank: int = $n
      school_id: ref schools where copayment <= $child.guardian.max_copayment and id is not $child.current_school_id and id not in (select school_id from preferences where child_id = $child_id) and ($n <= 2 or $child_id != 4)
      sibling_priority: bool = 0
  waitlist_offers:
    rows: 2 per child_id
    owner: child_id
    about: Seats offered from the main round's waiting lists.
    unique: child_id, school_id
    tools: list, get
    columns:
      child_id: ref children where id in (2, 3, 5)
      school_id: ref schools where copayment <= $child.guardian.max_copayment and id is not $child.current_school_id and id not in (select school_id from preferences where child_id = $child_id and rank < 4)
      reply_by: date 1..5
      status: enum open|accepted|rejected = 'open'
  open_days:
    rows: 1 per school_id
    tools: list
    columns: {school_id: ref schools, held_on: date 1..8, places: int 3..25}
  visits:
    rows: 0
    owner: guardian_id
    tools: list
    columns: {guardian_id: ref guardians, open_day_id: ref open_days, people: int}
  documents:
    rows: 1 per child_id
    owner: child_id
    unique: child_id, kind
    tools: list, create(child_id, kind, folio), delete
    columns: {child_id: ref children, kind: enum birth_certificate|school_report*0|proof_of_address*0, folio: "text 500#######"}
  enrolment_appointments:
    rows: 0
    owner: offer_id
    tools: list, delete
    columns: {offer_id: ref waitlist_offers, attends_on: date}
  school_notes:
    rows: 2 per guardian_id
    owner: guardian_id
    tools: list, create(school_id, body), update(body), delete
    columns: {guardian_id: ref guardians, school_id: ref schools, body: text Direct bus from home|Has an orchestra|Ask about after-school care}
invariants:
  ranks run from one without gaps: not exists (select 1 from preferences group by child_id having max(rank) != count(*) or count(distinct rank) != count(*))
  a child accepts one seat at most: not exists (select 1 from waitlist_offers where status = 'accepted' group by child_id having count(*) > 1)
  open days are not overbooked: not exists (select 1 from open_days where places < 0)
tools:
  add_preference:
    does: Add a school at the bottom of a child's list.
    args: {child_id: ref children, school_id: ref schools}
    require:
      The child is placed: exists (select 1 from applications where child_id = $child.id and status != 'placed')
      It is listed already, or is the child's present school: $school.id is not $child.current_school_id and not exists (select 1 from preferences where child_id = $child.id and school_id = $school.id)
    breaks: {fee_ceiling: $school.copayment > $me.max_copayment}
    do:
      - update applications set status = 'draft' where child_id = $child.id
      - insert into preferences (child_id, rank, school_id, sibling_priority) select $child.id, count(*) + 1, $school.id, 0 from preferences where child_id = $child.id
  move_preference:
    does: Give a listed school a new rank, shifting the others.
    args: {preference_id: ref preferences, rank: int 1..20}
    require:
      The list is not that long: $rank <= (select count(*) from preferences where child_id = $preference.child_id)
    do:
      - update applications set status = 'draft' where child_id = $preference.child_id and status = 'submitted'
      - update preferences set rank = rank + case when $rank < $preference.rank then 1 else -1 end where child_id = $preference.child_id and id != $preference.id and rank between min($rank, $preference.rank) and max($rank, $preference.rank)
      - update preferences set rank = $rank where id = $preference.id
  remove_preference:
    does: Take a school off a list. Those below move up.
    args: {preference_id: ref preferences}
    breaks: {minimum_list: (select count(*) from preferences where child_id = $preference.child_id) <= 2}
    do:
      - delete from preferences where id = $preference.id
      - update preferences set rank = rank - 1 where child_id = $preference.child_id and rank > $preference.rank
      - update applications set status = 'draft' where child_id = $preference.child_id and status = 'submitted'
  claim_sibling_priority:
    does: Declare that a brother or sister attends a listed school.
    args: {preference_id: ref preferences}
    require:
      It is claimed already: not $preference.sibling_priority
    breaks:
      true_sibling: not exists (select 1 from children where guardian_id = $me.id and id != $preference.child_id and current_school_id = $preference.school_id)
    do:
      - update applications set status = 'draft' where child_id = $preference.child_id and status = 'submitted'
      - update preferences set sibling_priority = 1 where id = $preference.id
  submit_application:
    does: Send a child's draft list.
    args: {child_id: ref children}
    require:
      It is not a draft: exists (select 1 from applications where child_id = $child.id and status = 'draft')
      The list is empty: exists (select 1 from preferences where child_id = $child.id)
    do:
      - update applications set status = 'submitted' where child_id = $child.id
  accept_offer:
    does: Take a waitlist seat. The child's other open offers are rejected and the application becomes placed.
    args: {offer_id: ref waitlist_offers}
    require:
      The offer is not open: $offer.status = 'open'
    do:
      - update waitlist_offers set status = 'rejected' where child_id = $offer.child_id and status = 'open'
      - update applications set status = 'placed' where child_id = $offer.child_id
      - update waitlist_offers set status = 'accepted' where id = $offer.id
  reject_offer:
    does: Turn down a waitlist seat.
    args: {offer_id: ref waitlist_offers}
    require:
      The offer is not open: $offer.status = 'open'
    do:
      - update waitlist_offers set status = 'rejected' where id = $offer.id
  book_enrolment:
    does: Choose the day to sign the enrolment (matrícula) for an accepted seat.
    args: {offer_id: ref waitlist_offers, attends_on: date}
    require:
      The seat must be accepted and have no appointment: $offer.status = 'accepted' and not exists (select 1 from enrolment_appointments where offer_id = $offer.id)
      Choose a later day: $attends_on > $today
    do:
      - insert into enrolment_appointments (offer_id, attends_on) values ($offer.id, $attends_on)
  book_visit:
    does: Reserve places at a school's open day.
    args: {open_day_id: ref open_days, people: int 1..3}
    require:
      You are booked already: not exists (select 1 from visits where guardian_id = $me.id and open_day_id = $open_day.id)
      Too few places: $open_day.places >= $people
    do:
      - update open_days set places = places - $people where id = $open_day.id
      - insert into visits (guardian_id, open_day_id, people) values ($me.id, $open_day.id, $people)
tasks:
  add_school:
    ask: ["Add $s.name at the end of $c.name's list.", "$c.name should also apply to $s.name, as the last choice."]
    pick: {c: ref children, s: ref schools where id is not $c.current_school_id and id not in (select school_id from preferences where child_id = $c.id)}
    solve: |
      if s.copayment > me.max_copayment: decline('fee_ceiling')
      add_preference(child_id=c.id, school_id=s.id)
  drop_last:
    ask: ["Take $c.name's last choice off the list.", "Remove the lowest-ranked school for $c.name."]
    pick: {c: ref children}
    solve: |
      ps = list_preferences(child_id=c.id)
      if len(ps) <= 2: decline('minimum_list')
      remove_preference(preference_id=top(ps, 'rank').id)
  one_sibling:
    ask: Claim sibling priority for $p.child.name at $p.school.name.
    pick: {p: ref preferences}
    solve: |
      if not list_children(current_school_id=p.school_id): decline('true_sibling')
      claim_sibling_priority(preference_id=p.id)
  siblings_and_send:
    ask: ["Claim sibling priority wherever we really qualify on the children's lists, then submit all their applications.", "On every child's list, mark the schools a brother or sister attends now for sibling priority. After that, send in all the lists."]
    ordered: true
    solve: |
      cs = list_children()
      at = [c.current_school_id for c in cs]
      for p in list_preferences(sibling_priority=False):
        if p.school_id in at: claim_sibling_priority(preference_id=p.id)
      for c in cs: submit_application(child_id=c.id)
  see_them_all:
    ask: Book $k places at the open day of every school that's on $a.name's or $b.name's list.
    pick: {k: int 2..3, a: ref children, b: ref children where id != $a.id}
    solve: |
      ids = [p.school_id for p in list_preferences() if p.child_id in [a.id, b.id]]
      for d in list_open_days():
        if d.school_id in ids: book_visit(open_day_id=d.id, people=k)
  nearest_first:
    ask: Make the school closest to home on $c.name's list the first choice, then submit that list.
    pick: {c: ref children}
    ordered: true
    solve: |
      ps = list_preferences(child_id=c.id)
      s = bottom([s for s in list_schools() if s.id in [p.school_id for p in ps]], 'km_from_home')
      p = one([p for p in ps if p.school_id == s.id])
      assume(p.rank > 1)
      move_preference(preference_id=p.id, rank=1)
      submit_application(child_id=c.id)
  take_seat:
    ask: Of $c.name's open waitlist offers, accept the one nearest home, and book the enrolment for $d.
    pick: {c: ref children, d: "date = date($today, '+7 days', 'weekday ' || rand(1, 5))"}
    solve: |
      o = bottom(list_waitlist_offers(child_id=c.id, status='open'), lambda o: o.school.km_from_home)
      accept_offer(offer_id=o.id)
      book_enrolment(offer_id=o.id, attends_on=d)
  too_far:
    ask: Turn down every open waitlist offer at a school more than $k km from home.
    pick: {k: int 3..6}
    solve: |
      for o in some([o for o in list_waitlist_offers(status='open') if o.school.km_from_home > k]): reject_offer(offer_id=o.id)
  report_card:
    ask: Add $c.name's school report to the file. The folio is $f.
    pick: {c: ref children where current_school_id is not null, f: "text 77######"}
    solve: create_document(child_id=c.id, kind='school_report', folio=f)
  competition:
    ask: How many applicants per seat are there for $c.name's level at the school we ranked first for that child?
    pick: {c: ref children}
    answer: real 1
    solve: |
      v = one(list_vacancies(school_id=one(list_preferences(child_id=c.id, rank=1)).school_id, level=c.level))
      answer(round(v.applicants / v.seats, 1))
  closest_in:
    ask: Which school in $m.name is nearest to us? Give its name.
    pick: {m: ref communes}
    answer: text
    solve: answer(bottom(list_schools(commune_id=m.id), 'km_from_home').name)
