name: ShelterPetAdopter
category: animals
about: An animal shelter's adoption portal, used by someone looking to adopt.
me: adopters
today: 03-01..10-31
policy:
  young_children: Never apply for an animal whose minimum child age is above the age of someone in the adopter's household.
  landlord_first: Never start a trial stay unless the landlord has approved that application.
  settle_in: Never finalize an adoption less than 7 days after its trial stay began.

tables:
  adopters:
    rows: 3
    owner: id
    tools: get, update(phone, hours_alone)
    columns:
      name: text {name} unique
      phone: "text 555-01##"
      address: text {street_address}
      hours_alone: int 3..7 -- longest that a pet would be left each day
  household_members:
    rows: 2 per adopter_id
    owner: adopter_id
    unique: adopter_id, first_name
    tools: list, create(first_name, age), update(age), delete
    columns:
      adopter_id: ref adopters
      first_name: text {first_name}
      age: int = case when $n = 1 then rand(28, 52) else rand(6, 11) end
  leases:
    rows: 1 per adopter_id
    owner: adopter_id
    tools: list, update(landlord_email)
    columns:
      adopter_id: ref adopters
      landlord: text {last_name} Properties
      landlord_email: text = lower(replace($landlord, ' ', '.')) || '@example.com'
      max_pet_pounds: int 45..60 step 5
      deposit_per_pet: money 150..400 step 50
  counselors:
    rows: 4
    fixed: true
    tools: list
    columns:
      name: text {name} unique
      extension: "text 1## unique"
  animals:
    rows: 26
    fixed: true
    tools: list, get
    columns:
      name: text Biscuit|Juno|Pepper|Moose|Clover|Ziggy|Hazel|Otis|Maple|Tank|Olive|Rufus|Pickle|Nova|Waffles|Sadie|Bandit|Mochi|Gus|Willow|Scout|Noodle|Fern|Duke|Poppy|Archie|Tilly|Bruno|Cricket|Marbles unique
      species: enum dog*3|cat*2
      age_years: int 1..12
      pounds: int = case $species when 'dog' then rand(14, 75) else rand(7, 15) end
      min_child_age: int = case rand(1, 5) when 1 then 12 when 2 then 16 when 3 then 5 else 0 end
      max_hours_alone: int 4..9
      fee: money = (case $species when 'dog' then 200 else 110 end) - (case when $age_years >= 8 then 60 else 0 end)
      arrived_on: date -240..-40 unique
      status: enum available|on_trial|adopted*0 = 'available'
  health_notes:
    rows: 0..1 per animal_id
    tools: list
    columns:
      animal_id: ref animals
      condition: enum skin_allergy|dental_disease|arthritis|sensitive_stomach
      monthly_cost: money 15..70 step 5
  favorites:
    rows: 4..5 per adopter_id
    owner: adopter_id
    unique: adopter_id, animal_id
    tools: list, create(animal_id), delete
    columns:
      adopter_id: ref adopters
      animal_id: ref animals where id > 15
  applications:
    rows: 5 per adopter_id
    owner: adopter_id
    unique: adopter_id, animal_id where status != 'withdrawn'
    tools: list, get
    columns:
      adopter_id: ref adopters
      animal_id: ref animals = ($adopter_id - 1) * 5 + $n
      status: enum submitted|met|on_trial|adopted|withdrawn = case when $n <= 2 then 'submitted' when $n <= 4 then 'met' else 'on_trial' end
      applied_on: date -35..-18
  landlord_requests:
    rows: 1 per application_id
    owner: application_id
    unique: application_id
    tools: list
    columns:
      application_id: ref applications where status != 'submitted'
      sent_on: date = add_days($application.applied_on, rand(1, 3))
      status: enum pending|approved|refused = case when $application.status = 'on_trial' or rand(1, 2) = 1 then 'approved' when rand(1, 4) = 1 then 'refused' else 'pending' end
      reminders: int = 0
  slots:
    rows: 18
    fixed: true
    about: Introduction appointments. Dogs are met in the play yard and cats in the cat room.
    tools: list, get
    columns:
      starts_at: datetime = datetime($today, '+' || (1 + ($n - 1) / 3) || ' days', '+' || (10 + 2 * (($n - 1) % 3) + rand(0, 1)) || ' hours')
      place: enum play_yard*3|cat_room*2
      counselor_id: ref counselors
      taken: bool = 0
  introductions:
    rows: 1 per application_id
    owner: application_id
    unique: slot_id where status = 'booked'
    tools: list, update(party_size)
    columns:
      application_id: ref applications where id % 5 = 1
      slot_id: ref slots where (place = 'play_yard') = ($application.animal.species = 'dog') and id not in (select slot_id from introductions)
      party_size: int 1..3
      status: enum booked|cancelled*0
  trial_stays:
    rows: 1 per application_id
    owner: application_id
    tools: list, get
    columns:
      application_id: ref applications where status = 'on_trial'
      starts_on: date -11..-3
      ends_on: date = add_days($starts_on, 14)
      deposit: money = 50
      status: enum running|adopted*0|returned*0
      return_reason: enum allergies|behavior|other_pets|time = null
  diary_entries:
    rows: 2..3 per trial_stay_id
    owner: trial_stay_id
    unique: trial_stay_id, day
    tools: list, create(trial_stay_id, day, appetite, accidents, comment), delete
    columns:
      trial_stay_id: ref trial_stays
      day: date = add_days($trial_stay.starts_on, $n - 1)
      appetite: enum good*2|picky|not_eating*0
      accidents: int 0..2
      comment: note optional
  supplies:
    singular: supply
    rows: [[Wire crate, dog, 65], [Harness and leash, dog, 28], [Kibble starter bag, dog, 22], [Litter tray kit, cat, 24], [Cat carrier, cat, 32], [Scratching post, cat, 19]]
    tools: list
    columns: {name: text unique, species: enum dog|cat, price: money}
  loans:
    rows: 1..2 per trial_stay_id
    owner: trial_stay_id
    unique: trial_stay_id, supply_id
    about: Supplies borrowed for a trial stay.
    tools: list
    columns:
      trial_stay_id: ref trial_stays
      supply_id: ref supplies where species = $trial_stay.application.animal.species
      status: enum out|bought*0|returned*0
  payments:
    rows: 1 per trial_stay_id
    owner: trial_stay_id
    tools: list
    columns:
      trial_stay_id: ref trial_stays
      kind: enum deposit|adoption_balance*0|refund*0
      amount: money = 50
      donation: money = 0

setup:
  - update animals set min_child_age = min(min_child_age, 5), pounds = case when pounds > 45 then pounds - 30 else pounds end where id <= 15
  - update animals set status = 'on_trial' where id in (select animal_id from applications where status = 'on_trial')
  - update slots set taken = 1 where id in (select slot_id from introductions)

invariants:
  an animal is on one trial at a time: not exists (select 1 from applications where status in ('on_trial', 'adopted') group by animal_id having count(*) > 1)
  booked slots are taken: not exists (select 1 from introductions i join slots s on s.id = i.slot_id where i.status = 'booked' and s.taken = 0)
  trials last at most 28 days: not exists (select 1 from trial_stays where days(starts_on, ends_on) > 28)

tools:
  apply_to_adopt:
    does: Apply for an available animal.
    args: {animal_id: ref animals}
    require:
      $animal.name is not available: $animal.status = 'available'
    breaks:
      young_children: exists (select 1 from household_members where adopter_id = $me.id and age < $animal.min_child_age)
    do:
      - insert into applications (adopter_id, animal_id, status, applied_on) values ($me.id, $animal.id, 'submitted', $today)
  withdraw_application:
    does: Withdraw an application before its trial. Cancels its booked introduction.
    args: {application_id: ref applications}
    require:
      The application is $application.status: $application.status in ('submitted', 'met')
    do:
      - update slots set taken = 0 where id in (select slot_id from introductions where application_id = $application.id and status = 'booked')
      - update introductions set status = 'cancelled' where application_id = $application.id
      - update applications set status = 'withdrawn' where id = $application.id
  book_introduction:
    does: Book a free slot to meet the animal of a submitted application, in the play yard for a dog or the cat room for a cat.
    args: {application_id: ref applications, slot_id: ref slots, party_size: int 1..6 -- people coming}
    require:
      The application is $application.status: $application.status = 'submitted'
      The slot is taken: $slot.taken = 0
      That is the wrong place for this animal: ($slot.place = 'play_yard') = ($application.animal.species = 'dog')
      An introduction is booked already: not exists (select 1 from introductions where application_id = $application.id and status = 'booked')
    do:
      - update slots set taken = 1 where id = $slot.id
      - insert into introductions (application_id, slot_id, party_size, status) values ($application.id, $slot.id, $party_size, 'booked')
  cancel_introduction:
    does: Cancel an introduction and free its slot. This is the first step in moving one.
    args: {introduction_id: ref introductions}
    require:
      It is cancelled already: $introduction.status = 'booked'
    do:
      - update slots set taken = 0 where id = $introduction.slot_id
      - update introductions set status = 'cancelled' where id = $introduction.id
  ask_landlord:
    does: Email the landlord a consent form for an application. The animal must be within the lease's weight limit.
    args: {application_id: ref applications}
    require:
      The application is $application.status: $application.status in ('submitted', 'met')
      The animal is over the lease's limit: $application.animal.pounds <= (select max_pet_pounds from leases where adopter_id = $me.id)
    do:
      - insert into landlord_requests (application_id, sent_on, status, reminders) values ($application.id, $today, 'pending', 0)
  remind_landlord:
    does: Send a reminder about a pending consent form.
    args: {request_id: ref landlord_requests}
    require:
      The landlord has answered: $request.status = 'pending'
    do:
      - update landlord_requests set reminders = reminders + 1 where id = $request.id
  start_trial:
    does: Take home an animal that you have met for a 14-day trial from today, paying a $50 deposit.
    args: {application_id: ref applications}
    require:
      The application is $application.status: $application.status = 'met'
      The animal is not available: $application.animal.status = 'available'
    breaks:
      landlord_first: not exists (select 1 from landlord_requests where application_id = $application.id and status = 'approved')
    do:
      - update animals set status = 'on_trial' where id = $application.animal_id
      - update applications set status = 'on_trial' where id = $application.id
      - insert into trial_stays (application_id, starts_on, ends_on, deposit, status) values ($application.id, $today, add_days($today, 14), 50, 'running')
      - insert into payments (trial_stay_id, kind, amount, donation) values ($new, 'deposit', 50, 0)
    return: select * from trial_stays where application_id = $application.id
  borrow_supply:
    does: Borrow a supply for a running trial, free. It must suit the species.
    args: {trial_stay_id: ref trial_stays, supply_id: ref supplies}
    require:
      The trial is over: $trial_stay.status = 'running'
      $supply.name is for another species: $supply.species = $trial_stay.application.animal.species
    do:
      - insert into loans (trial_stay_id, supply_id, status) values ($trial_stay.id, $supply.id, 'out')
  extend_trial:
    does: Add days to a running trial, up to 28 days from start to end.
    args: {trial_stay_id: ref trial_stays, extra_days: int 1..14}
    require:
      The trial is over: $trial_stay.status = 'running'
      That would pass 28 days: days($trial_stay.starts_on, $trial_stay.ends_on) + $extra_days <= 28
    do:
      - update trial_stays set ends_on = add_days(ends_on, $extra_days) where id = $trial_stay.id
  finalize_adoption:
    does: Adopt the animal on trial. Charges its fee less the deposit, plus the price of borrowed supplies if you keep them, and any donation.
    args: {trial_stay_id: ref trial_stays, keep_supplies: bool, donation: money 0..1000 optional}
    require:
      The trial is over: $trial_stay.status = 'running'
    breaks:
      settle_in: days($trial_stay.starts_on, $today) < 7
    do:
      - update loans set status = case when $keep_supplies then 'bought' else 'returned' end where trial_stay_id = $trial_stay.id
      - update animals set status = 'adopted' where id = $trial_stay.application.animal_id
      - update applications set status = 'adopted' where id = $trial_stay.application_id
      - update trial_stays set status = 'adopted' where id = $trial_stay.id
      - insert into payments (trial_stay_id, kind, amount, donation) values ($trial_stay.id, 'adoption_balance', $trial_stay.application.animal.fee - $trial_stay.deposit + (select coalesce(sum(s.price), 0) from loans l join supplies s on s.id = l.supply_id where l.trial_stay_id = $trial_stay.id and l.status = 'bought'), coalesce($donation, 0))
  return_animal:
    does: End a trial by bringing the animal and supplies back. The deposit is refunded and the application withdrawn.
    args: {trial_stay_id: ref trial_stays, reason: enum allergies|behavior|other_pets|time}
    require:
      The trial is over: $trial_stay.status = 'running'
    do:
      - update loans set status = 'returned' where trial_stay_id = $trial_stay.id
      - update animals set status = 'available' where id = $trial_stay.application.animal_id
      - update applications set status = 'withdrawn' where id = $trial_stay.application_id
      - insert into payments (trial_stay_id, kind, amount, donation) values ($trial_stay.id, 'refund', $trial_stay.deposit, 0)
      - update trial_stays set status = 'returned', return_reason = $reason where id = $trial_stay.id
  my_progress:
    does: Your applications with the animal, the landlord's answer and any running trial.
    return: select p.id as application_id, a.id as animal_id, a.name as animal, a.species, p.status, r.status as landlord, t.id as trial_stay_id from applications p join animals a on a.id = p.animal_id left join landlord_requests r on r.application_id = p.id left join trial_stays t on t.application_id = p.id and t.status = 'running' where p.adopter_id = $me.id

tasks:
  apply_named:
    ask:
      - We've fallen for $a.name. Put in an application.
      - Apply for $a.name for me, please.
    pick: {a: ref animals where id > 15 and status = 'available'}
    solve: |
      if any([m.age < a.min_child_age for m in list_household_members()]): decline('young_children')
      apply_to_adopt(animal_id=a.id)
  longest_wait:
    ask: Of the available ${sp}s I haven't applied for, find the one that has been at the shelter longest and suits my household's ages, my hours alone and my lease's weight limit. Apply, ask the landlord, and book the earliest introduction for $n of us.
    pick: {sp: enum dog|cat, n: int 2..3}
    solve: |
      youngest = min([m.age for m in list_household_members()])
      limit = one(list_leases()).max_pet_pounds
      mine = [p.animal_id for p in list_applications()]
      a = bottom([a for a in list_animals(species=sp, status='available') if a.id not in mine and a.min_child_age <= youngest and a.pounds <= limit and a.max_hours_alone >= me.hours_alone], 'arrived_on')
      s = bottom(list_slots(taken=False, place='play_yard' if sp == 'dog' else 'cat_room'), 'starts_at')
      p = apply_to_adopt(animal_id=a.id)
      ask_landlord(application_id=p.id)
      book_introduction(application_id=p.id, slot_id=s.id, party_size=n)
  move_introduction:
    ask:
      - I can't make the introduction with $a.name. Move it to the first free slot on a later day, same number of people.
      - Rebook our meeting with $a.name for the earliest opening after the day it's on now. Same party.
    pick: {a: ref animals where id in (select p.animal_id from applications p join introductions i on i.application_id = p.id where p.adopter_id = $me.id and i.status = 'booked')}
    solve: |
      p = one([p for p in my_progress() if p.animal == a.name])
      i = one(list_introductions(application_id=p.application_id, status='booked'))
      old = i.slot
      s = bottom([s for s in list_slots(taken=False, place=old.place) if s.starts_at[:10] > old.starts_at[:10]], 'starts_at')
      cancel_introduction(introduction_id=i.id)
      book_introduction(application_id=p.application_id, slot_id=s.id, party_size=i.party_size)
  take_home:
    ask:
      - Start $a.name's trial stay today, and borrow every supply you lend for that species.
      - We're ready to have $a.name home on trial. We'll need to borrow all the supplies that suit.
    pick: {a: ref animals where id in (select animal_id from applications where adopter_id = $me.id and status = 'met')}
    solve: |
      p = one([p for p in my_progress() if p.animal == a.name])
      if p.landlord != 'approved': decline('landlord_first')
      t = one(start_trial(application_id=p.application_id))
      for s in list_supplies(species=p.species): borrow_supply(trial_stay_id=t.id, supply_id=s.id)
  make_it_official:
    ask:
      - $a.name is staying! Finalize the adoption. We'll buy the borrowed supplies and add a $$gift donation.
      - Complete $a.name's adoption, keeping the loaned gear, with $$gift on top as a gift to the shelter.
    pick:
      a: ref animals where id in (select animal_id from applications where adopter_id = $me.id and status = 'on_trial')
      gift: money 10..80 step 5
    solve: |
      t = get_trial_stay(trial_stay_id=one([p for p in my_progress() if p.animal == a.name]).trial_stay_id)
      if days(t.starts_on, today) < 7: decline('settle_in')
      finalize_adoption(trial_stay_id=t.id, keep_supplies=True, donation=gift)
  chase_landlord:
    ask:
      - Sort out the landlord side of my applications that haven't reached a trial. Send the form where none has gone, a reminder where it's pending, and withdraw any that were refused.
      - For each live application not yet on trial, withdraw it if the landlord said no, nudge them if they haven't answered, and ask them if I never did.
    solve: |
      for p in my_progress():
        if p.status in ['submitted', 'met']:
          if not p.landlord: ask_landlord(application_id=p.application_id)
          elif p.landlord == 'refused': withdraw_application(application_id=p.application_id)
          elif p.landlord == 'pending': remind_landlord(request_id=one(list_landlord_requests(application_id=p.application_id)).id)
  more_time:
    ask: Today's diary for $a.name - picky with food, accident count $n. We need longer, so stretch the trial to $total days in all.
    pick:
      a: ref animals where id in (select animal_id from applications where adopter_id = $me.id and status = 'on_trial')
      n: int 0..3
      total: int 18..28
    solve: |
      t = get_trial_stay(trial_stay_id=one([p for p in my_progress() if p.animal == a.name]).trial_stay_id)
      create_diary_entry(trial_stay_id=t.id, day=today, appetite='picky', accidents=n)
      extend_trial(trial_stay_id=t.id, extra_days=total - days(t.starts_on, t.ends_on))
  new_job:
    ask:
      - With my new job a pet would be alone $h hours a day. Update my profile and drop any favorites that can't be left that long.
      - Change my hours alone to $h, then clear out the favorites whose limit is lower than that.
    pick: {h: int 7..8}
    solve: |
      assume(h != me.hours_alone)
      drop = some([f for f in list_favorites() if f.animal.max_hours_alone < h])
      update_adopter(hours_alone=h)
      for f in drop: delete_favorite(favorite_id=f.id)
  first_year_cost:
    ask: What would $a.name cost me in the first year, counting the adoption fee, my landlord's pet deposit and 12 months of any listed health costs?
    pick: {a: ref animals where status = 'available'}
    answer: money
    solve: answer(a.fee + one(list_leases()).deposit_per_pet + 12 * sum(h.monthly_cost for h in list_health_notes(animal_id=a.id)))
  who_meets_us:
    ask: Which counselor is running our introduction with $a.name? Give their full name.
    pick: {a: ref animals where id in (select p.animal_id from applications p join introductions i on i.application_id = p.id where p.adopter_id = $me.id and i.status = 'booked')}
    answer: text
    solve: |
      p = one([p for p in my_progress() if p.animal == a.name])
      answer(one(list_introductions(application_id=p.application_id, status='booked')).slot.counselor.name)
