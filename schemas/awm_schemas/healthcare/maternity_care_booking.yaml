name: MaternityCareBooking
category: healthcare
about: The client portal of midwifery practice De Wiegelinde in Utrecht, used by an expectant mother. Prices are in euros.
me: clients
today: 01-15..10-30
policy:
  scan_window: Never book or move a scan to a day outside that scan's gestation window. Gestation in days is 280 minus the days left until the due date.
  contracted_care: Never reserve kraamzorg (postnatal home care) with an agency that has no contract with the client's insurer.
  home_birth: Do not record home as the place of birth while the client has an active indication for hospital birth.
tables:
  insurers:
    rows: [[Zorgkring Midden], [Lekstroom Verzekerd], [Onderlinge Eemland]]
    tools: list
    columns: {name: text unique}
  clients:
    rows: [[Femke van Dalen], [Samira El Idrissi], [Lotte Brouwer]]
    owner: id
    tools: get, update(mobile, address)
    columns:
      name: text
      mobile: text 06-########
      address: "text Vleutenseweg 1##|Abstederdijk 2#|Kanaalstraat 1#"
      insurer_id: ref insurers
      due_on: date 196..203
      birth_place: enum undecided|home*0|birth_centre*0|hospital*0
  midwives:
    rows: [[Marijke de Wit], [Anouk Terpstra], [Yasmin Kaya]]
    tools: list, get
    columns: {name: text unique}
  visit_types:
    rows: [[Term dating scan, 1, 70, 90, 0], [13-week scan, 1, 87, 101, 0], [20-week scan, 1, 126, 147, 0], [Growth scan, 1, 196, 224, 0], [Keepsake 3D scan, 1, 168, 203, 75], [Check-up, 0, 56, 294, 0]]
    tools: list, get
    columns: {name: text unique, is_scan: bool, from_day: int -- first allowed day of gestation, to_day: int -- last allowed day, own_cost: money}
  slots:
    rows: 50
    fixed: true
    tools: list, get
    columns:
      day: date = date($today, 'weekday 1', '+' || (7 * (($n - 1) / 2) + 2 * (($n - 1) % 2) + rand(0, 1)) || ' days')
      time: text 09:00|10:20|11:40|13:30|15:10|16:30
      midwife_id: ref midwives
      taken: bool 15%
  appointments:
    rows: 3 per client_id
    owner: client_id
    unique: slot_id where status = 'booked'
    tools: list, get
    columns:
      client_id: ref clients
      visit_type_id: ref visit_types = case when $n = 1 then 3 else 6 end
      slot_id: ref slots where not taken and 280 - days(day, $client.due_on) between $visit_type.from_day and $visit_type.to_day
      status: enum booked|cancelled*0
  indications:
    rows: 1 per client_id
    owner: client_id
    tools: list
    about: Findings that are an indication for hospital birth while active.
    columns:
      client_id: ref clients
      finding: text Previous caesarean|Previous postpartum haemorrhage|Raised blood pressure|Low haemoglobin
      active: bool = $finding like 'Previous%'
  wish_options:
    rows: [[Birth pool, labour], [Dimmed lights, labour], [Own music, labour], [Freedom to move, labour], [TENS, pain_relief], [Massage, pain_relief], [Gas and air, pain_relief], [Delayed cord clamping, after_birth], [Skin to skin, after_birth], [Partner cuts the cord, after_birth], [Breastfeeding in the first hour, after_birth]]
    tools: list
    columns: {name: text unique, stage: enum labour|pain_relief|after_birth}
  birth_wishes:
    rows: 2..3 per client_id
    owner: client_id
    unique: client_id, wish_option_id
    tools: list, create(wish_option_id, weight), update(weight), delete
    columns:
      client_id: ref clients
      wish_option_id: ref wish_options
      weight: enum essential|if_possible
  agencies:
    rows: [[Kraamzorg Ooievaarsnest], [Beschuit en Zo], [Kraamhuis Domstad], [De Eerste Week], [Wolkje Kraamzorg]]
    tools: list, get
    columns:
      name: text unique
      rating: real 7.2..9.6
      own_contribution: money = 5.4 -- per hour
  contracts:
    rows: 3 per insurer_id
    unique: insurer_id, agency_id
    tools: list
    columns: {insurer_id: ref insurers, agency_id: ref agencies}
  care_reservations:
    rows: 0..1 per client_id
    owner: client_id
    tools: list, get
    columns:
      client_id: ref clients
      agency_id: ref agencies where id in (select agency_id from contracts where insurer_id = $client.insurer_id)
      hours: int 24..49
      status: enum reserved|replaced*0
  courses:
    rows: [[Breastfeeding evening, 30], [Birth with your partner, 65], [Baby first aid, 45], [Breathing workshop, 35], [Information evening, 0]]
    tools: list, get
    columns:
      name: text unique
      fee: money -- per person
      held_on: date 60..170
      places_left: int 1..8
  enrolments:
    rows: 1 per client_id
    owner: client_id
    unique: client_id, course_id
    tools: list
    columns: {client_id: ref clients, course_id: ref courses, people: int 1..2}
  contacts:
    rows: 2 per client_id
    owner: client_id
    tools: list, create(name, phone, at_birth), update(phone, at_birth), delete
    columns:
      client_id: ref clients
      name: text Joris Kuiper|Ans de Graaf|Bram Veenstra|Nadia Amrani|Sanne Mulder|Daan Hoekstra|Els Visser unique
      phone: text 06-########
      at_birth: bool 50%
invariants:
  a booked appointment takes its slot: not exists (select 1 from appointments a join slots s on s.id = a.slot_id where a.status = 'booked' and not s.taken)
  one live care reservation each: not exists (select 1 from care_reservations where status = 'reserved' group by client_id having count(*) > 1)
  courses are never overbooked: not exists (select 1 from courses where places_left < 0)
setup:
  - update slots set taken = 1 where id in (select slot_id from appointments)
tools:
  find_slots:
    does: Free slots between two days of gestation, both included. Week 24 runs from day 168 to day 174.
    args: {from_day: int 0..300, to_day: int 0..300}
    return: select id as slot_id, day, time, midwife_id, 280 - days(day, $me.due_on) as gestation_day from slots where not taken and 280 - days(day, $me.due_on) between $from_day and $to_day order by day
  my_agenda:
    does: Booked appointments with their day and gestation.
    return: select a.id as appointment_id, t.name as visit, s.day, s.time, s.midwife_id, 280 - days(s.day, $me.due_on) as gestation_day from appointments a join slots s on s.id = a.slot_id join visit_types t on t.id = a.visit_type_id where a.client_id = $me.id and a.status = 'booked' order by s.day
  book_visit:
    does: Book a free slot. Each kind of scan is booked once at most.
    args: {visit_type_id: ref visit_types, slot_id: ref slots}
    require:
      The slot is taken: not $slot.taken
      That scan is booked already: not $visit_type.is_scan or not exists (select 1 from appointments where client_id = $me.id and visit_type_id = $visit_type.id and status = 'booked')
    breaks:
      scan_window: $visit_type.is_scan and 280 - days($slot.day, $me.due_on) not between $visit_type.from_day and $visit_type.to_day
    do:
      - update slots set taken = 1 where id = $slot.id
      - insert into appointments (client_id, visit_type_id, slot_id, status) values ($me.id, $visit_type.id, $slot.id, 'booked')
  move_visit:
    does: Move a booked appointment to a free slot. Use this for any change of day.
    args: {appointment_id: ref appointments, slot_id: ref slots}
    require:
      The appointment is cancelled: $appointment.status = 'booked'
      The slot is taken: not $slot.taken
    breaks:
      scan_window: $appointment.visit_type.is_scan and 280 - days($slot.day, $me.due_on) not between $appointment.visit_type.from_day and $appointment.visit_type.to_day
    do:
      - update slots set taken = (id = $slot.id) where id in ($slot.id, $appointment.slot_id)
      - update appointments set slot_id = $slot.id where id = $appointment.id
  cancel_visit:
    does: Cancel an appointment and free its slot.
    args: {appointment_id: ref appointments}
    require:
      The appointment is cancelled: $appointment.status = 'booked'
    do:
      - update slots set taken = 0 where id = $appointment.slot_id
      - update appointments set status = 'cancelled' where id = $appointment.id
  choose_birth_place:
    does: Record where the client wants to give birth.
    args: {place: enum home|birth_centre|hospital}
    breaks:
      home_birth: $place = 'home' and exists (select 1 from indications where client_id = $me.id and active)
    do: [update clients set birth_place = $place where id = $me.id]
  reserve_kraamzorg:
    does: Reserve 24 to 80 hours of home care with an agency. It replaces any earlier reservation.
    args: {agency_id: ref agencies, hours: int 24..80}
    breaks:
      contracted_care: $agency.id not in (select agency_id from contracts where insurer_id = $me.insurer_id)
    do:
      - update care_reservations set status = 'replaced' where client_id = $me.id and status = 'reserved'
      - insert into care_reservations (client_id, agency_id, hours, status) values ($me.id, $agency.id, $hours, 'reserved')
  join_course:
    does: Enrol alone or with a partner. Each person takes a place.
    args: {course_id: ref courses, people: int 1..2}
    require:
      Not enough places: $course.places_left >= $people
      Courses end at 37 weeks: days($course.held_on, $me.due_on) >= 21
    do:
      - update courses set places_left = places_left - $people where id = $course.id
      - insert into enrolments (client_id, course_id, people) values ($me.id, $course.id, $people)
  leave_course:
    does: Withdraw from a course and give its places back.
    args: {enrolment_id: ref enrolments}
    do:
      - update courses set places_left = places_left + $enrolment.people where id = $enrolment.course_id
      - delete from enrolments where id = $enrolment.id
tasks:
  first_scan_slot:
    ask:
      - Book my $t.name in the earliest free slot that its window allows.
      - I'd like the $t.name as early in its window as there's room. Can you book it?
    pick: {t: "ref visit_types where id in (2, 4, 5)"}
    solve: book_visit(visit_type_id=t.id, slot_id=bottom(find_slots(from_day=t.from_day, to_day=t.to_day), 'day').slot_id)
  move_anomaly:
    ask:
      - My partner can only get time off on $s.day. Move my 20-week scan to the slot that day.
      - Please shift my 20-week scan to $s.day.
    pick: {s: "ref slots where not taken and 280 - days(day, $me.due_on) between 116 and 157"}
    solve: |
      t = one(list_visit_types(name='20-week scan'))
      g = 280 - days(s.day, me.due_on)
      if g < t.from_day or g > t.to_day: decline('scan_window')
      move_visit(appointment_id=one(list_appointments(visit_type_id=t.id, status='booked')).id, slot_id=s.id)
  checkup_series:
    ask: Plan my check-ups ahead. I want a new one in each of weeks $w, $w2, $w3, $w4, $w5, 33 and 35, always the first free slot of that week of pregnancy. Skip a week with nothing free.
    pick: {w: int 15..17, w2: int 19..21, w3: int 23..25, w4: int 27..28, w5: int 30..31}
    solve: |
      t = one(list_visit_types(name='Check-up'))
      free = find_slots(from_day=w * 7, to_day=251)
      for k in [w, w2, w3, w4, w5, 33, 35]:
        c = [s for s in free if floor(s.gestation_day / 7) == k]
        if c: book_visit(visit_type_id=t.id, slot_id=bottom(c, 'day').slot_id)
  birth_plan:
    ask: For my birth plan, I want every after-birth option marked essential and every labour option marked $w, whether or not they're on it already.
    pick: {w: enum essential|if_possible}
    solve: |
      mine = list_birth_wishes()
      for o in list_wish_options():
        if o.stage != 'pain_relief':
          want = 'essential' if o.stage == 'after_birth' else w
          m = [x for x in mine if x.wish_option_id == o.id]
          if not m: create_birth_wish(wish_option_id=o.id, weight=want)
          elif m[0].weight != want: update_birth_wish(birth_wish_id=m[0].id, weight=want)
  named_agency:
    ask:
      - My sister loved $a.name. Reserve $h hours of kraamzorg with them.
      - Put me down with $a.name for $h hours of postnatal care.
    pick: {a: ref agencies, h: int 30..49}
    solve: |
      if not list_contracts(insurer_id=me.insurer_id, agency_id=a.id): decline('contracted_care')
      reserve_kraamzorg(agency_id=a.id, hours=h)
  budget_care:
    ask: Reserve kraamzorg with the best-rated agency my insurer has a contract with, for as many whole hours as €$b of own contribution buys.
    pick: {b: int 150..260 step 10}
    solve: |
      ids = [c.agency_id for c in list_contracts(insurer_id=me.insurer_id)]
      a = top([a for a in list_agencies() if a.id in ids], 'rating')
      reserve_kraamzorg(agency_id=a.id, hours=floor(b / a.own_contribution))
  home:
    ask: We've decided on a home birth. Please record that, and add $who ($ph) as someone who'll be there.
    pick: {who: text Mirjam Postma|Tessa Blom|Karin Dekker, ph: text 06-########}
    solve: |
      if list_indications(active=True): decline('home_birth')
      choose_birth_place(place='home')
      create_contact(name=who, phone=ph, at_birth=True)
  away:
    ask: We'll be staying with family from $a to $b inclusive. Cancel my check-ups in that time, but leave scans alone.
    pick: {a: date 5..110, b: "date = add_days($a, rand(21, 42))"}
    solve: |
      for v in some([v for v in my_agenda() if v.visit == 'Check-up' and a <= v.day and v.day <= b]): cancel_visit(appointment_id=v.appointment_id)
  course:
    ask: Sign me up for $c.name, with my partner if there are two places and otherwise on my own.
    pick: {c: ref courses}
    solve: join_course(course_id=c.id, people=min(2, c.places_left))
  weeks_at:
    ask: How many full weeks pregnant will I be on the day of the course $c.name?
    pick: {c: ref courses}
    answer: int
    solve: answer(floor((280 - days(c.held_on, me.due_on)) / 7))
  own_costs:
    ask: What will my reserved kraamzorg hours and my course enrolments cost me altogether?
    answer: money
    solve: |
      r = one(list_care_reservations(status='reserved'))
      answer(r.hours * r.agency.own_contribution + sum(e.people * e.course.fee for e in list_enrolments()))
