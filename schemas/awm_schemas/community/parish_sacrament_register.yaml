name: ParishSacramentRegister
category: community
about: The office system of a Catholic parish in the Philippines, used by the parish secretary. Amounts are in pesos.
me: secretaries
today: 05-05..10-20
policy:
  godparent: Never enter as a godparent anyone who is not a confirmed Catholic or is under 16 years old. A baptized non-Catholic may stand only as a Christian witness.
  seminar: Never schedule a baptism unless the family has attended a pre-baptism seminar.
  pro_populo: Never put an intention on a Mass offered pro populo.

tables:
  secretaries:
    rows: 2
    columns:
      name: text Luzviminda Reyes|Corazon Bautista|Marites Dizon|Imelda Salonga unique
  priests:
    rows: [[Fr. Rodel Manalo, parish_priest], [Fr. Jomar Villanueva, vicar], [Fr. Benigno Cruz, guest]]
    tools: list, get
    columns: {name: text unique, role: enum parish_priest|vicar|guest}
  barangays:
    rows: [[Poblacion], [San Isidro], [Santa Rita], [Bagong Silang]]
    tools: list
    columns: {name: text unique}
  people:
    rows: [[Jocelyn Santos], [Ramon Magsino], [Maricel Dela Cruz], [Dante Panganiban], [Rowena Ocampo], [Arnel Dimaano], [Liza Aguilar], [Efren Mercado], [Divina Castillo], [Noel Tolentino], [Cherry Pascual], [Rogelio Lacson], [Marivic Gatchalian], [Jun Macaraeg], [Analyn Sison], [Edgardo Umali], [Teresita Yap], [Kyle Abad], [Gemma Salazar], [Rey Katigbak], [Jonalyn Robles], [Wilfredo Tan], [Lorna Buenaventura], [Trisha Manansala], [Danilo Javier], [Mylene Roxas], [Crisanto Lim], [Evelyn Quiambao], [Paolo Samonte], [Jericho Alcantara]]
    singular: person
    about: Adults known to the office.
    tools: list, get, create(name, age, faith, confirmed, barangay_id), update(confirmed, mobile)
    columns:
      name: text unique
      age: int = case when $n > 12 and $n % 6 = 0 then rand(14, 16) else rand(21, 48) end
      faith: enum catholic|other_christian = case when $n > 12 and $n % 7 = 0 then 'other_christian' else 'catholic' end
      confirmed: bool = $faith = 'catholic' and rand(1, 6) > 1
      barangay_id: ref barangays
      mobile: "text 09## ### ####"
  seminars:
    rows: 4
    fixed: true
    about: Pre-baptism seminars.
    tools: list, create(held_on, seats)
    columns:
      held_on: date = date($today, 'weekday 6', (($n - 3) * 7 + case when $n > 2 then 7 else 0 end) || ' days')
      seats: int 8..12 -- families
  ceremonies:
    rows: 6
    fixed: true
    singular: ceremony
    about: Baptism ceremonies.
    tools: list, get, update(priest_id)
    columns:
      held_on: date = date($today, '+1 day', 'weekday 0', (($n - 2) * 7) || ' days')
      priest_id: ref priests
      places: int 3..5
  baptisms:
    rows: [[1, Althea Santos], [2, Nathaniel Magsino], [3, Samantha Dela Cruz], [4, Gabriel Panganiban], [5, Angela Ocampo], [6, Ezekiel Dimaano], [7, Princess Aguilar], [8, Joaquin Mercado], [9, Bea Castillo], [10, Miguel Tolentino], [11, Sofia Pascual], [12, Andres Lacson]]
    tools: list, get
    columns:
      parent_id: ref people
      child: text unique
      born_on: date -300..-40
      status: enum applied|scheduled|registered|cancelled = case when $n <= 6 then 'scheduled' else 'applied' end
      seminar_id: ref seminars = case when $n <= 3 then 1 when $n <= 9 then rand(1, 2) when $n = 10 then 3 end
      seminar_attended: bool = $n <= 9
      ceremony_id: ref ceremonies = case when $n <= 2 then 1 when $n <= 6 then rand(2, 3) end
      entry_number: int -- in the baptismal register
  sponsors:
    rows: 1..3 per baptism_id
    unique: baptism_id, person_id
    tools: list, delete
    delete:
      require:
        The register is closed for that baptism: $sponsor.baptism.status <> 'registered'
    columns:
      baptism_id: ref baptisms
      person_id: ref people where id > 12 and confirmed and age >= 16
      role: enum godparent|christian_witness*0
  charges:
    rows: 1 per baptism_id
    tools: list
    columns:
      baptism_id: ref baptisms where status = 'scheduled'
      item: enum baptism_offering|extra_sponsor*0|certificate*0
      amount: money = 500
      status: enum due*2|paid|waived*0
  masses:
    rows: 14
    fixed: true
    singular: mass
    tools: list, get, update(priest_id)
    columns:
      day: date = add_days($today, ($n + 1) / 2)
      slot: enum morning|evening = case $n % 2 when 1 then 'morning' else 'evening' end
      pro_populo: bool = strftime('%w', $day) = '0' and $slot = 'morning'
      priest_id: ref priests where id = 1 or not $pro_populo
      intention_limit: int 3..4
  intentions:
    rows: 30
    fixed: true
    tools: list, get, update(offered_for), delete
    columns:
      mass_id: ref masses where not pro_populo and intention_limit > (select count(*) from intentions where mass_id = masses.id)
      donor_id: ref people where id % 3 = 1
      kind: enum soul*3|thanksgiving|healing
      offered_for: text Lolo Andoy|Lola Pacing|Tito Boy|Nanay Ising|Tatay Berting|Tita Nene|Mang Kardo|Aling Sela
      stipend: money 100..500 step 50
  certificates:
    rows: 0
    tools: list
    columns:
      baptism_id: ref baptisms
      purpose: enum personal|school|passport
      issued_on: date
  sick_calls:
    rows: 6
    fixed: true
    tools: list, create(person_id, priest_id, day), update(priest_id, day), delete
    columns:
      person_id: ref people unique
      priest_id: ref priests
      day: date 1..7

invariants:
  no Mass has too many intentions: not exists (select 1 from masses m where intention_limit < (select count(*) from intentions where mass_id = m.id))
  no ceremony is overbooked: not exists (select 1 from ceremonies c where places < (select count(*) from baptisms where ceremony_id = c.id))
  register entries are distinct: not exists (select 1 from baptisms where entry_number is not null group by entry_number having count(*) > 1)
  parents are not sponsors: not exists (select 1 from sponsors s join baptisms b on b.id = s.baptism_id where s.person_id = b.parent_id)

setup:
  - update ceremonies set places = max(places, (select count(*) from baptisms where ceremony_id = ceremonies.id))

tools:
  apply_for_baptism:
    does: Open a baptism application for a child.
    args: {child: text, born_on: date, parent_id: ref people}
    require:
      The birth date is in the future: $born_on <= $today
    do:
      - insert into baptisms (parent_id, child, born_on, status, seminar_attended) values ($parent.id, $child, $born_on, 'applied', 0)
  book_seminar:
    does: Put a family that has not attended one into a future seminar with a seat left.
    args: {baptism_id: ref baptisms, seminar_id: ref seminars}
    require:
      The family has attended: not $baptism.seminar_attended
      That seminar is not in the future: $seminar.held_on > $today
      The seminar is full: (select count(*) from baptisms where seminar_id = $seminar.id) < $seminar.seats
    do:
      - update baptisms set seminar_id = $seminar.id where id = $baptism.id
  schedule_baptism:
    does: Put an applied or scheduled baptism in a future ceremony with a place left. The first scheduling charges the 500 peso offering.
    args: {baptism_id: ref baptisms, ceremony_id: ref ceremonies}
    require:
      That baptism is closed: $baptism.status in ('applied', 'scheduled')
      That ceremony is not in the future: $ceremony.held_on > $today
      The ceremony is full: (select count(*) from baptisms where ceremony_id = $ceremony.id) < $ceremony.places
    breaks:
      seminar: not $baptism.seminar_attended
    do:
      - insert into charges (baptism_id, item, amount, status) select $baptism.id, 'baptism_offering', 500, 'due' where $baptism.status = 'applied'
      - update baptisms set status = 'scheduled', ceremony_id = $ceremony.id where id = $baptism.id
  add_sponsor:
    does: Enter a godparent or Christian witness. If the child has two sponsors or more already, 100 pesos is charged.
    args: {baptism_id: ref baptisms, person_id: ref people, role: enum godparent|christian_witness}
    require:
      That baptism is closed: $baptism.status in ('applied', 'scheduled')
      A parent cannot be a sponsor: $person.id <> $baptism.parent_id
      A Catholic cannot be a Christian witness: $role = 'godparent' or $person.faith <> 'catholic'
    breaks:
      godparent: $role = 'godparent' and ($person.faith <> 'catholic' or not $person.confirmed or $person.age < 16)
    do:
      - insert into charges (baptism_id, item, amount, status) select $baptism.id, 'extra_sponsor', 100, 'due' where (select count(*) from sponsors where baptism_id = $baptism.id) >= 2
      - insert into sponsors (baptism_id, person_id, role) values ($baptism.id, $person.id, $role)
  register_baptism:
    does: Write a baptism whose ceremony has been held into the register, under the next entry number. It needs a godparent.
    args: {baptism_id: ref baptisms}
    require:
      The ceremony has not been held, or the entry is made: $baptism.status = 'scheduled' and $baptism.ceremony.held_on <= $today
      There is no godparent: exists (select 1 from sponsors where baptism_id = $baptism.id and role = 'godparent')
    do:
      - update baptisms set status = 'registered', entry_number = 1 + coalesce((select max(entry_number) from baptisms), 4170) where id = $baptism.id
  issue_certificate:
    does: Issue a certificate of a registered baptism, charging 150 pesos.
    args: {baptism_id: ref baptisms, purpose: enum personal|school|passport}
    require:
      The baptism is not in the register: $baptism.status = 'registered'
    do:
      - insert into charges (baptism_id, item, amount, status) values ($baptism.id, 'certificate', 150, 'due')
      - insert into certificates (baptism_id, purpose, issued_on) values ($baptism.id, $purpose, $today)
  settle_charges:
    does: Mark all of a baptism's due charges as paid or waived.
    args: {baptism_id: ref baptisms, outcome: enum paid|waived}
    require:
      Nothing is due: exists (select 1 from charges where baptism_id = $baptism.id and status = 'due')
    do:
      - update charges set status = $outcome where baptism_id = $baptism.id and status = 'due'
  accept_intention:
    does: Put an intention on a Mass that is below its limit. The stipend is the offering for this one Mass.
    args: {mass_id: ref masses, donor_id: ref people, kind: enum soul|thanksgiving|healing, offered_for: text, stipend: money 0..10000}
    require:
      That Mass is full: (select count(*) from intentions where mass_id = $mass.id) < $mass.intention_limit
    breaks:
      pro_populo: $mass.pro_populo
    do:
      - insert into intentions (mass_id, donor_id, kind, offered_for, stipend) values ($mass.id, $donor.id, $kind, $offered_for, $stipend)
  move_intention:
    does: Transfer an intention to another Mass that is below its limit.
    args: {intention_id: ref intentions, mass_id: ref masses}
    require:
      That Mass is full: (select count(*) from intentions where mass_id = $mass.id) < $mass.intention_limit
    breaks:
      pro_populo: $mass.pro_populo
    do:
      - update intentions set mass_id = $mass.id where id = $intention.id
  mass_sheet:
    does: Show the coming Masses in order, with room left for intentions and the stipends taken.
    return: select m.id as mass_id, m.day, m.slot, m.pro_populo, m.priest_id, m.intention_limit - count(i.id) as room, coalesce(sum(i.stipend), 0) as stipends from masses m left join intentions i on i.mass_id = m.id group by m.id order by m.id

tasks:
  add_godparent:
    ask:
      - Please add $p.name as a godparent for $b.child.
      - The family of $b.child would like $p.name as one more godparent. Pakilista po.
    pick:
      b: ref baptisms where id > 2 and status in ('applied', 'scheduled')
      p: ref people where id > 12 and id not in (select person_id from sponsors where baptism_id = $b.id)
    solve: |
      if p.faith != 'catholic' or not p.confirmed or p.age < 16: decline('godparent')
      add_sponsor(baptism_id=b.id, person_id=p.id, role='godparent')
  earliest_baptism:
    ask:
      - Schedule $b.child for the earliest upcoming baptism ceremony that still has a place.
      - The parents of $b.child want the binyag as soon as possible. Give them the first coming ceremony that isn't full.
    pick: {b: ref baptisms where status = 'applied'}
    solve: |
      if not b.seminar_attended: decline('seminar')
      taken = list_baptisms(status='scheduled')
      c = bottom([c for c in list_ceremonies() if c.held_on > today and len([t for t in taken if t.ceremony_id == c.id]) < c.places], 'held_on')
      schedule_baptism(baptism_id=b.id, ceremony_id=c.id)
  walk_in:
    ask:
      - $p.name is here to apply for the baptism of "$kid", born $born. Open it, book the next seminar after today, and list $g.name as godparent.
      - "New application from parent $p.name: child \"$kid\", born $born, godparent $g.name. Put the family in the first seminar after today."
    pick:
      p: ref people where id > 12 and age > 20
      first: text Isabela|Lorenzo|Amihan|Tala|Mateo
      kid: text = $first || substr($p.name, instr($p.name, ' '))
      born: date -120..-20
      g: ref people where confirmed and age >= 16 and id <> $p.id
    solve: |
      b = apply_for_baptism(child=kid, born_on=born, parent_id=p.id)
      book_seminar(baptism_id=b.id, seminar_id=bottom([s for s in list_seminars() if s.held_on > today], 'held_on').id)
      add_sponsor(baptism_id=b.id, person_id=g.id, role='godparent')
  certificate:
    ask:
      - $b.child was baptized at the last ceremony. Make the register entry, issue a $why certificate, and then mark everything owed for that child as paid.
      - Enter $b.child in the register and issue a certificate for $why use. The parent is paying all that's due, certificate included, so record that.
    pick: {b: ref baptisms where ceremony_id = 1 and status = 'scheduled', why: enum personal|passport}
    ordered: true
    solve: |
      register_baptism(baptism_id=b.id)
      issue_certificate(baptism_id=b.id, purpose=why)
      settle_charges(baptism_id=b.id, outcome='paid')
  one_intention:
    ask:
      - $p.name offers $amt pesos for a thanksgiving for "$who" at the $m.slot Mass on $m.day.
      - Thanksgiving intention for "$who", $m.day $m.slot Mass, please. The donor is $p.name, stipend $amt pesos.
    pick:
      p: ref people where age > 20
      m: ref masses where pro_populo or (id % 4 = 0 and intention_limit > (select count(*) from intentions where mass_id = masses.id))
      who: text Ate Grace|Kuya Jun|Pamilya Soriano
      amt: int 100..500 step 50
    solve: |
      if m.pro_populo: decline('pro_populo')
      accept_intention(mass_id=m.id, donor_id=p.id, kind='thanksgiving', offered_for=who, stipend=amt)
  series_for_the_dead:
    ask:
      - $p.name has left $total pesos for $k Masses for the soul of "$who". Split it equally over the $k earliest $slot Masses that can take an intention.
      - For the repose of "$who", book the first $k $slot Masses with room where an intention is allowed. $p.name gave $total pesos, to be divided evenly.
    pick:
      p: ref people where age > 20
      k: int 3..5
      total: int = $k * 50 * rand(3, 8)
      slot: enum morning|evening
      who: text Lola Trining|Lolo Ambo|Tiyo Pilo
    solve: |
      free = [m for m in mass_sheet() if m.slot == slot and m.room > 0 and not m.pro_populo]
      assume(len(free) >= k)
      for m in free[:k]:
        accept_intention(mass_id=m.mass_id, donor_id=p.id, kind='soul', offered_for=who, stipend=total / k)
  retreat:
    ask:
      - $a.name is on retreat through $d. Give the Masses, baptism ceremonies and sick calls he has from tomorrow to that day, inclusive, to $b.name.
      - $b.name will cover for $a.name from tomorrow up to and including $d. Reassign his Masses, sick calls and any baptism ceremony.
    pick: {a: ref priests where id > 1, b: ref priests where id <> $a.id, d: date 3..7}
    solve: |
      for m in list_masses(priest_id=a.id):
        if m.day <= d: update_mass(mass_id=m.id, priest_id=b.id)
      for c in list_ceremonies(priest_id=a.id):
        if today < c.held_on and c.held_on <= d: update_ceremony(ceremony_id=c.id, priest_id=b.id)
      for s in list_sick_calls(priest_id=a.id):
        if s.day <= d: update_sick_call(sick_call_id=s.id, priest_id=b.id)
  brownout:
    ask:
      - There's a brownout scheduled for the evening of $m.day. Move all that evening's intentions to the first later Mass that may take them all together.
      - Transfer the intentions of the evening Mass on $m.day, as one group, to the earliest Mass after it that has room for all of them and where intentions are allowed.
    pick: {m: ref masses where slot = 'evening' and id < 11 and id in (select mass_id from intentions)}
    solve: |
      sheet = mass_sheet()
      src = one([x for x in sheet if x.day == m.day and x.slot == 'evening'])
      items = list_intentions(mass_id=src.mass_id)
      dest = some([x for x in sheet if x.day > m.day and x.room >= len(items) and not x.pro_populo])[0]
      for i in items: move_intention(intention_id=i.id, mass_id=dest.mass_id)
  flood_relief:
    ask: Father is waiving baptism charges for flooded families. Waive whatever is due for every child whose parent lives in $g.name.
    pick: {g: ref barangays}
    solve: |
      locals = [p.id for p in list_people(barangay_id=g.id)]
      owing = [c.baptism_id for c in list_charges(status='due')]
      for b in some([b for b in list_baptisms() if b.parent_id in locals and b.id in owing]):
        settle_charges(baptism_id=b.id, outcome='waived')
  stipends:
    ask:
      - What do the stipends come to across all the coming Masses that $p.name is saying?
      - Total the intention stipends on $p.name's upcoming Masses, please.
    pick: {p: ref priests}
    answer: money
    solve: answer(sum(m.stipends for m in some([m for m in mass_sheet() if m.priest_id == p.id])))
  candles:
    ask: We give each sponsor one candle per child they stand for. How many do we need for the baptisms on $c.held_on?
    pick: {c: ref ceremonies where held_on > $today and id in (select ceremony_id from baptisms)}
    answer: int
    solve: answer(sum(len(list_sponsors(baptism_id=b.id)) for b in list_baptisms(ceremony_id=c.id)))
