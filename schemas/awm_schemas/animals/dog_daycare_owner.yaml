name: DogDaycareOwner
category: animals
about: A dog daycare's customer app, used by an owner with several dogs.
me: owners
today: 04-01..06-15
policy:
  kennel_cough: Never book a daycare visit for a day on or before the clear date of one of that dog's illness reports.
  adult_pickup: Never name someone under 18 to collect a dog.

tables:
  owners:
    rows: 3
    owner: id
    tools: get, update(phone, vet_clinic)
    columns:
      name: text {name} unique
      phone: "text 555-01##"
      vet_clinic: text {last_name} Animal Hospital|{city} Veterinary Clinic
  playgroups:
    rows: [[Little Paws, 0, 25, 4], [Middle Yard, 26, 55, 5], [Big Field, 56, 200, 5]]
    tools: list, get
    columns: {name: text unique, min_lb: int, max_lb: int, daily_places: int}
  vaccines:
    rows: [[Rabies, 1095, 1], [DHPP, 365, 1], [Bordetella, 180, 1], [Canine influenza, 365, 0]]
    tools: list, get
    columns: {name: text unique, valid_days: int, mandatory: bool}
  dogs:
    rows: 4 per owner_id
    owner: owner_id
    tools: list, get, update(feeding_notes)
    columns:
      owner_id: ref owners
      name: text Biscuit|Juno|Moose|Pepper|Waffles|Scout|Olive|Banjo|Hazel|Tank|Ziggy|Clover|Otis|Maple|Fergus|Luna|Rocco|Nell|Pickle|Bruno unique
      breed: text Beagle|Labrador|Miniature schnauzer|Border collie|Boxer|Dachshund
      weight_lb: int = case $breed when 'Beagle' then 24 when 'Labrador' then 66 when 'Border collie' then 38 when 'Boxer' then 60 else 14 end + rand(0, 6)
      playgroup_id: ref playgroups where $weight_lb between min_lb and max_lb if $n < 4 -- null until a temperament assessment is passed
      feeding_notes: text One cup at noon|No treats|Lunch in the blue tub
  vaccinations:
    rows: 3 per dog_id
    owner: dog_id
    unique: dog_id, vaccine_id, given_on
    tools: list
    columns:
      dog_id: ref dogs
      vaccine_id: ref vaccines = $n
      given_on: date = add_days($today, rand(18, 150) - $vaccine.valid_days)
      expires_on: date = add_days($given_on, $vaccine.valid_days)
      certificate: text = lower($dog.name || '-' || $vaccine.name) || '.pdf'
  illness_reports:
    rows: 1 per owner_id
    owner: owner_id
    tools: list
    columns:
      owner_id: ref owners
      dog_id: ref dogs where owner_id = $owner_id and playgroup_id is not null
      symptom: enum cough|diarrhea*0|eye_discharge*0
      began_on: date -3..0
      clear_on: date = add_days($began_on, 14)
  packs:
    rows: [[Single day, 1, 46, 30], [Five pack, 5, 210, 45], [Ten pack, 10, 390, 90], [Twenty pack, 20, 720, 180]]
    tools: list, get
    columns: {name: text unique, days: int, price: money, valid_days: int}
  passes:
    singular: pass
    rows: 3 per owner_id
    owner: owner_id
    about: Passes are shared by all of an owner's dogs.
    tools: list, get
    columns:
      owner_id: ref owners
      code: text = 'PS-' || (700 + $id)
      pack_id: ref packs where days >= 10
      expires_on: date = add_days($today, 5 + 20 * $n + rand(0, 12))
      days_left: int = rand(1, 2) + $n - 1
      refunded: money = 0
  collectors:
    rows: 4 per owner_id
    owner: owner_id
    about: Family and friends on the account.
    tools: list, get, create(name, age, phone), update(phone), delete
    columns:
      owner_id: ref owners
      name: text {name} unique
      age: int = case when $n % 2 = 0 then rand(15, 19) else rand(24, 70) end
      phone: "text 555-01##"
  visits:
    rows: 4..6 per dog_id
    owner: dog_id
    unique: dog_id, day where status != 'cancelled'
    tools: list, get
    columns:
      dog_id: ref dogs where playgroup_id is not null
      day: date = add_days($today, case when $n <= 2 or $dog_id in (select dog_id from illness_reports) then -rand(4, 24) else rand(1, 12) end)
      pass_id: ref passes where owner_id = $dog.owner_id and (select count(*) from visits v where v.pass_id = passes.id) + days_left < (select days from packs where packs.id = passes.pack_id)
      status: enum booked|attended|cancelled = case when $day < $today then 'attended' else 'booked' end
      collector_id: ref collectors = null -- null when the owner collects
      minutes_late: int = case when rand(1, 3) = 1 then rand(5, 40) else 0 end if $status = 'attended'
  treatments:
    rows: [[Bath and dry, 28, 12], [Nail trim, 15, 0], [Brush-out, 18, 8], [Puzzle session, 12, 0]]
    tools: list, get
    columns: {name: text unique, price: money, large_dog_extra: money -- added over 55 lb}
  extras:
    rows: 0..1 per visit_id
    owner: visit_id
    unique: visit_id, treatment_id
    tools: list, delete
    delete:
      require:
        That visit is over: $extra.visit.status = 'booked'
    columns:
      visit_id: ref visits
      treatment_id: ref treatments
      price: money = $treatment.price + ($visit.dog.weight_lb > 55) * $treatment.large_dog_extra
  assessment_slots:
    rows: 14
    fixed: true
    tools: list, get
    columns:
      starts_at: datetime = add_days($today, 1 + $n) || case rand(1, 3) when 1 then ' 09:00:00' when 2 then ' 11:00:00' else ' 14:30:00' end
      trainer: text Marisol|Devon|Priya
      taken: bool 35%
  assessments:
    rows: 1 per dog_id
    owner: dog_id
    unique: dog_id where status = 'booked'
    tools: list
    columns:
      dog_id: ref dogs where playgroup_id is not null
      starts_at: datetime = add_days($today, -rand(60, 300)) || ' 09:00:00'
      status: enum booked*0|passed|cancelled*0

invariants:
  no pass is overdrawn: not exists (select 1 from passes where days_left < 0)
  only assessed dogs are booked: not exists (select 1 from visits v join dogs d on d.id = v.dog_id where d.playgroup_id is null)
  cancelled visits have no extras: not exists (select 1 from extras e join visits v on v.id = e.visit_id where v.status = 'cancelled')

tools:
  book_visit:
    does: Book a day of daycare from tomorrow on. It takes a day off the soonest-expiring pass that has days left and is valid then. The dog must be assessed and every mandatory vaccine valid that day.
    args: {dog_id: ref dogs, day: date}
    let:
      pid: select id from passes where owner_id = $me.id and days_left > 0 and expires_on >= $day order by expires_on, id limit 1
    require:
      Book from tomorrow on: $day > $today
      $dog.name has not passed an assessment: $dog.playgroup_id is not null
      A mandatory vaccine is not valid that day: not exists (select 1 from vaccines x where mandatory and not exists (select 1 from vaccinations where dog_id = $dog.id and vaccine_id = x.id and expires_on >= $day))
      The playgroup is full: (select count(*) from visits v join dogs d on d.id = v.dog_id where v.day = $day and v.status = 'booked' and d.playgroup_id = $dog.playgroup_id) < $dog.playgroup.daily_places
      No pass covers that day: $pid is not null
    breaks:
      kennel_cough: exists (select 1 from illness_reports where dog_id = $dog.id and clear_on >= $day)
    do:
      - update passes set days_left = days_left - 1 where id = $pid
      - insert into visits (dog_id, day, pass_id, status) values ($dog.id, $day, $pid, 'booked')
  cancel_visit:
    does: Cancel a booked visit and its extras. With 2 days' notice or more, the day goes back on its pass.
    args: {visit_id: ref visits}
    require:
      That visit is not booked: $visit.status = 'booked'
    do:
      - update passes set days_left = days_left + 1 where id = $visit.pass_id and days($today, $visit.day) >= 2
      - delete from extras where visit_id = $visit.id
      - update visits set status = 'cancelled' where id = $visit.id
  buy_pass:
    does: Buy a pack with the card on file. It is valid from today.
    args: {pack_id: ref packs}
    do: insert into passes (owner_id, code, pack_id, expires_on, days_left, refunded) values ($me.id, 'PS-' || (701 + (select max(id) from passes)), $pack.id, add_days($today, $pack.valid_days), $pack.days, 0)
  cash_out_pass:
    does: Give up a pass's remaining days for 80% of their share of the pack's price.
    args: {pass_id: ref passes}
    require:
      No days are left: $pass.days_left > 0
    do: update passes set refunded = refunded + 0.8 * days_left * $pass.pack.price / $pass.pack.days, days_left = 0 where id = $pass.id
  upload_vaccination:
    does: Add a vaccination certificate. It runs from the day given for the vaccine's validity.
    args: {dog_id: ref dogs, vaccine_id: ref vaccines, given_on: date, certificate: text -- file name}
    require:
      That date is in the future: $given_on <= $today
    do: insert into vaccinations (dog_id, vaccine_id, given_on, expires_on, certificate) values ($dog.id, $vaccine.id, $given_on, add_days($given_on, $vaccine.valid_days), $certificate)
  vaccine_status:
    does: For each of the owner's dogs, the last day of cover for each vaccine on file.
    return: select d.id as dog_id, d.name as dog, x.name as vaccine, x.mandatory, max(v.expires_on) as covered_until from vaccinations v join dogs d on d.id = v.dog_id join vaccines x on x.id = v.vaccine_id where d.owner_id = $me.id group by d.id, x.id
  book_assessment:
    does: Take a free slot for the temperament assessment of a dog that has no playgroup yet.
    args: {dog_id: ref dogs, assessment_slot_id: ref assessment_slots}
    require:
      $dog.name has already passed: $dog.playgroup_id is null
      That slot is taken: not $assessment_slot.taken
    do:
      - update assessment_slots set taken = 1 where id = $assessment_slot.id
      - insert into assessments (dog_id, starts_at, status) values ($dog.id, $assessment_slot.starts_at, 'booked')
  cancel_assessment:
    does: Cancel a booked assessment and free its slot.
    args: {assessment_id: ref assessments}
    require:
      That assessment is not booked: $assessment.status = 'booked'
    do:
      - update assessment_slots set taken = 0 where starts_at = $assessment.starts_at
      - update assessments set status = 'cancelled' where id = $assessment.id
  report_illness:
    does: Report symptoms. The clear date is 14 days after a cough began, and 3 days after anything else. Visits are not cancelled automatically.
    args: {dog_id: ref dogs, symptom: enum cough|diarrhea|eye_discharge, began_on: date}
    require:
      That date is in the future: $began_on <= $today
    do: insert into illness_reports (owner_id, dog_id, symptom, began_on, clear_on) values ($me.id, $dog.id, $symptom, $began_on, add_days($began_on, case $symptom when 'cough' then 14 else 3 end))
  add_extra:
    does: Add a treatment to a booked visit, paid at pickup.
    args: {visit_id: ref visits, treatment_id: ref treatments}
    require:
      That visit is not booked: $visit.status = 'booked'
    do: insert into extras (visit_id, treatment_id, price) values ($visit.id, $treatment.id, $treatment.price + ($visit.dog.weight_lb > 55) * $treatment.large_dog_extra)
  name_collector:
    does: Say who collects the dog from a booked visit; leave the collector out for the owner.
    args: {visit_id: ref visits, collector_id: ref collectors optional}
    require:
      That visit is not booked: $visit.status = 'booked'
    breaks:
      adult_pickup: $collector.age < 18
    do: update visits set collector_id = $collector_id where id = $visit.id

tasks:
  one_day:
    ask:
      - Can $d.name come in on $day? Book it please.
      - I'm in the office on $day, so book $d.name into daycare.
    pick: {d: ref dogs where playgroup_id is not null, day: date 1..12}
    solve: |
      if any([r.clear_on >= day for r in list_illness_reports(dog_id=d.id)]): decline('kennel_cough')
      book_visit(dog_id=d.id, day=day)
  busy_stretch:
    ask: Book $d.name for $k days in a row starting $a, earliest day first. If my passes don't have enough days left between them, buy one $p.name first.
    pick:
      d: ref dogs where playgroup_id is not null and id not in (select dog_id from illness_reports)
      a: date 13..14
      k: int 5..9
      p: ref packs where days >= 5
    ordered: true
    solve: |
      if sum(x.days_left for x in list_passes()) < k: buy_pass(pack_id=p.id)
      for i in range(k):
        book_visit(dog_id=d.id, day=add_days(a, i))
  booster:
    ask:
      - $d.name had a $v.name shot $k days ago. The certificate is "$file"; please put it on file.
      - Upload "$file" for $d.name. It's for $v.name, given $k days ago.
    pick: {d: ref dogs, v: ref vaccines, k: int 2..9, file: "text scan-####.pdf"}
    solve: upload_vaccination(dog_id=d.id, vaccine_id=v.id, given_on=add_days(today, -k), certificate=file)
  assess_newcomer:
    ask:
      - Book my dog who hasn't been assessed yet into the earliest free assessment with $t, on or after $a.
      - One of my dogs still needs the temperament test. Take $t's first open slot from $a onward.
    pick: {t: text Marisol|Devon|Priya, a: date 2..8}
    solve: |
      d = one([d for d in list_dogs() if not d.playgroup_id])
      s = bottom([s for s in list_assessment_slots(trainer=t, taken=False) if s.starts_at[:10] >= a], 'starts_at')
      book_assessment(dog_id=d.id, assessment_slot_id=s.id)
  unwell:
    ask: $d.name has been unwell since yesterday - $s. Report it and cancel that dog's booked visits up to and including the clear date.
    pick:
      d: ref dogs where id in (select dog_id from visits where status = 'booked')
      s: enum cough*2|diarrhea|eye_discharge
    solve: |
      r = report_illness(dog_id=d.id, symptom=s, began_on=add_days(today, -1))
      for v in list_visits(dog_id=d.id, status='booked'):
        if v.day <= r.clear_on: cancel_visit(visit_id=v.id)
  pickup:
    ask:
      - $c.name will collect $v.dog.name on $v.day. Let the desk know.
      - I can't make pickup for $v.dog.name on $v.day, put $c.name down for it.
    pick: {v: ref visits where status = 'booked', c: ref collectors}
    solve: |
      if c.age < 18: decline('adult_pickup')
      name_collector(visit_id=v.id, collector_id=c.id)
  spruce_up:
    ask: Family photos are coming. For each of my dogs with daycare booked, add a $t.name to its last booked visit, unless that visit has one already.
    pick: {t: ref treatments where id < 4}
    solve: |
      booked = list_visits(status='booked')
      have = [e.visit_id for e in list_extras(treatment_id=t.id)]
      for d in set([v.dog_id for v in booked]):
        v = top([v for v in booked if v.dog_id == d], 'day')
        if v.id not in have: add_extra(visit_id=v.id, treatment_id=t.id)
  going_away:
    ask: We're away from $a through $b. Cancel all my dogs' daycare on those days, and afterwards cash out whichever pass expires first.
    pick: {a: date 2..6, b: "date = add_days($a, rand(3, 6))"}
    ordered: true
    solve: |
      for v in some([v for v in list_visits(status='booked') if a <= v.day and v.day <= b]):
        cancel_visit(visit_id=v.id)
      cash_out_pass(pass_id=bottom(list_passes(), 'expires_on').id)
  cover_ends:
    ask: What's the last day on which all of $d.name's mandatory vaccines are still valid?
    pick: {d: ref dogs}
    answer: date
    solve: answer(min([r.covered_until for r in vaccine_status() if r.dog == d.name and r.mandatory]))
  extras_spent:
    ask: How much have I spent on extra treatments for $d.name, counting attended visits only?
    pick: {d: ref dogs where playgroup_id is not null}
    answer: money
    solve: |
      ids = [v.id for v in list_visits(dog_id=d.id, status='attended')]
      answer(sum(e.price for e in some([e for e in list_extras() if e.visit_id in ids])))
