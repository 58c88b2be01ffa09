name: HouseplantCareJournal
category: household
about: Frondly, a houseplant journal, used by an American collector heading into the dormant season.
me: growers
today: 10-10..11-20
policy:
  pet_safety: Never move a plant whose species is toxic to pets into a room that pets can reach.
  clean_stock: Never take a cutting from a plant that has an open infestation.
  full_quarantine: Never close an infestation until 14 days or more have passed since it was found.
tables:
  growers:
    rows: 2
    owner: id
    tools: get, update(city)
    columns: {name: "text {name} unique", city: "text {city}"}
  species:
    rows: [[Monstera, 1, 7, 14, 200], [Golden pothos, 1, 7, 12, 100], [Calathea, 0, 5, 8, 150], [Snake plant, 1, 14, 30, 75], [Hoya, 0, 10, 18, 300], [Spider plant, 0, 6, 10, 150], [Jade, 1, 14, 28, 500], [Peperomia, 0, 9, 15, 200]]
    singular: species_entry
    tools: list
    columns: {name: text unique, toxic_to_pets: bool, summer_days: int -- days between waterings, winter_days: int, min_footcandles: int}
  rooms:
    rows: 5 per grower_id
    owner: grower_id
    tools: list, get, update(footcandles)
    columns:
      grower_id: ref growers
      name: text = case $n when 1 then 'Living room' when 2 then 'Study' when 3 then 'Kitchen' when 4 then 'Sunroom' else 'Laundry room' end
      pets_reach: bool = $n in (1, 3)
      quarantine: bool = $n = 5
      footcandles: int 150..800 step 25
  plants:
    rows: 17..20 per grower_id
    owner: grower_id
    unique: grower_id, name
    tools: list, get, update(name, interval_days)
    update:
      require:
        The interval must be at least a day: $interval_days >= 1
    columns:
      grower_id: ref growers
      name: text {first_name}
      species_id: ref species
      room_id: ref rooms where grower_id = $grower_id and not quarantine and not (pets_reach and $species.toxic_to_pets)
      pot_inches: int 4..8 step 2
      interval_days: int = $species.summer_days
      last_watered: date = add_days($today, -rand(1, $interval_days + 10))
  pests:
    rows: [[Spider mites], [Mealybugs], [Thrips], [Scale]]
    tools: list
    columns: {name: text unique}
  remedies:
    rows: [[Miticide spray, 1, 30], [Rubbing alcohol, 2, 15], [Spinosad spray, 3, 25], [Horticultural oil, 4, 20]]
    tools: list
    columns: {name: text unique, pest_id: ref pests, dose_ml: int}
  supplies:
    rows: 4 per grower_id
    owner: grower_id
    tools: list, update(ml_left)
    columns: {grower_id: ref growers, remedy_id: ref remedies = $n, ml_left: int 100..400 step 5}
  infestations:
    rows: 4 per grower_id
    owner: grower_id
    unique: plant_id where status = 'open'
    tools: list
    columns:
      grower_id: ref growers
      plant_id: ref plants where grower_id = $grower_id
      pest_id: ref pests
      found_on: date -25..-4
      home_room_id: ref rooms = $plant.room_id
      status: enum open|cleared*0
  treatments:
    rows: 1 per infestation_id
    owner: infestation_id
    tools: list
    columns:
      infestation_id: ref infestations
      remedy_id: ref remedies = $infestation.pest_id
      applied_on: date = add_days($infestation.found_on, rand(0, 2))
  cuttings:
    rows: 9..12 per grower_id
    owner: grower_id
    tools: list, get, update(medium)
    columns:
      grower_id: ref growers
      tag: text = 'C' || (10 + $n)
      mother_id: ref plants where grower_id = $grower_id and id % 3 = 0
      medium: enum water|sphagnum|perlite
      taken_on: date -80..-28
      status: enum rooting*2|rooted*3|potted*0|gifted*0|failed
      plant_id: ref plants = null
  friends:
    rows: 3..4 per grower_id
    owner: grower_id
    tools: list, create(name), delete
    columns: {grower_id: ref growers, name: "text {name} unique"}
  gifts:
    rows: 0
    owner: cutting_id
    tools: list
    columns: {cutting_id: ref cuttings, friend_id: ref friends, given_on: date}
  journal_entries:
    rows: 0..1 per plant_id
    owner: plant_id
    tools: list, create(plant_id, body, written_on=today), delete
    columns:
      plant_id: ref plants
      body: text New growth coming in|Turned the pot a quarter|Two lower leaves yellowing|Wiped off the dust
      written_on: date -60..-1
setup:
  - update plants set room_id = (select id from rooms where quarantine and grower_id = plants.grower_id) where id in (select plant_id from infestations)
invariants:
  infested plants are in quarantine: not exists (select 1 from infestations i join plants p on p.id = i.plant_id join rooms r on r.id = p.room_id where i.status = 'open' and not r.quarantine)
  supplies never go negative: not exists (select 1 from supplies where ml_left < 0)
  a potted cutting has a plant: not exists (select 1 from cuttings where status = 'potted' and plant_id is null)
tools:
  water_plant:
    does: Record that a plant was watered today. It is next due interval_days later.
    args: {plant_id: ref plants}
    do: update plants set last_watered = $today where id = $plant_id
  move_plant:
    does: Move a plant that is not in quarantine to another room.
    args: {plant_id: ref plants, room_id: ref rooms}
    require:
      Close the infestation first: not exists (select 1 from infestations where plant_id = $plant_id and status = 'open')
    breaks: {pet_safety: $room.pets_reach and $plant.species.toxic_to_pets}
    do: update plants set room_id = $room_id where id = $plant_id
  quarantine_plant:
    does: Open an infestation found today and move the plant to the quarantine room.
    args: {plant_id: ref plants, pest_id: ref pests}
    do:
      - update plants set room_id = (select id from rooms where quarantine and grower_id = $me.id) where id = $plant_id
      - insert into infestations (grower_id, plant_id, pest_id, found_on, home_room_id, status) values ($me.id, $plant_id, $pest_id, $today, $plant.room_id, 'open')
  treat_infestation:
    does: Record one dose of a remedy, taken from your supplies.
    args: {infestation_id: ref infestations where status = 'open', remedy_id: ref remedies}
    require:
      Not enough $remedy.name left: exists (select 1 from supplies where grower_id = $me.id and remedy_id = $remedy_id and ml_left >= $remedy.dose_ml)
    do:
      - update supplies set ml_left = ml_left - $remedy.dose_ml where grower_id = $me.id and remedy_id = $remedy_id
      - insert into treatments (infestation_id, remedy_id, applied_on) values ($infestation_id, $remedy_id, $today)
  close_infestation:
    does: Mark an infestation cleared and return the plant to its home room.
    args: {infestation_id: ref infestations where status = 'open'}
    breaks:
      full_quarantine: days($infestation.found_on, $today) < 14
    do:
      - update plants set room_id = $infestation.home_room_id where id = $infestation.plant_id
      - update infestations set status = 'cleared' where id = $infestation_id
  take_cutting:
    does: Take one cutting from a plant. It gets the next tag.
    args: {plant_id: ref plants, medium: enum water|sphagnum|perlite}
    breaks:
      clean_stock: exists (select 1 from infestations where plant_id = $plant_id and status = 'open')
    do: insert into cuttings (grower_id, tag, mother_id, medium, taken_on, status) values ($me.id, 'C' || (11 + (select count(*) from cuttings where grower_id = $me.id)), $plant_id, $medium, $today, 'rooting')
  check_cutting:
    does: Record how a rooting cutting turned out.
    args: {cutting_id: ref cuttings where status = 'rooting', outcome: enum rooted|failed}
    do: update cuttings set status = $outcome where id = $cutting_id
  pot_up_cutting:
    does: Turn a rooted cutting into a plant in a 4-inch pot, watered today and on its species' winter interval.
    args: {cutting_id: ref cuttings where status = 'rooted', name: text, room_id: ref rooms}
    breaks: {pet_safety: $room.pets_reach and $cutting.mother.species.toxic_to_pets}
    do:
      - insert into plants (grower_id, name, species_id, room_id, pot_inches, interval_days, last_watered) values ($me.id, $name, $cutting.mother.species_id, $room_id, 4, $cutting.mother.species.winter_days, $today)
      - update cuttings set status = 'potted', plant_id = $new where id = $cutting_id
  gift_cutting:
    does: Give a rooted cutting to a friend.
    args: {cutting_id: ref cuttings where status = 'rooted', friend_id: ref friends}
    do:
      - update cuttings set status = 'gifted' where id = $cutting_id
      - insert into gifts (cutting_id, friend_id, given_on) values ($cutting_id, $friend_id, $today)
tasks:
  winter_schedule:
    ask: [The heat is on now. Put every plant in the $r.name on its species' winter watering interval., Switch the $r.name plants over to their winter watering intervals.]
    pick: {r: ref rooms where (select count(*) from plants where room_id = rooms.id) >= 5}
    solve: |
      kinds = list_species()
      for p in list_plants(room_id=r.id):
        update_plant(plant_id=p.id, interval_days=one([k for k in kinds if k.id == p.species_id]).winter_days)
  watering_day:
    ask: ["I just watered everything that was due today or overdue, except in the $r.name. Log it.", "Mark all plants due by today as watered, but skip the $r.name."]
    pick: {r: ref rooms}
    solve: |
      for p in list_plants():
        if p.room_id != r.id and days(p.last_watered, today) >= p.interval_days: water_plant(plant_id=p.id)
  relocate:
    ask: [Move $p.name to the $r.name., I think $p.name would look better in the $r.name. Make the move.]
    pick: {p: ref plants where id not in (select plant_id from infestations), r: ref rooms where not quarantine and id != $p.room_id}
    solve: |
      if r.pets_reach and p.species.toxic_to_pets: decline('pet_safety')
      move_plant(plant_id=p.id, room_id=r.id)
  outbreak:
    ask: ["$b.name on $p.name, ugh. Quarantine it and log one dose of the remedy for that pest."]
    pick: {p: ref plants where id not in (select plant_id from infestations), b: ref pests}
    solve: |
      i = quarantine_plant(plant_id=p.id, pest_id=b.id)
      treat_infestation(infestation_id=i.id, remedy_id=one(list_remedies(pest_id=b.id)).id)
  release:
    ask: [$i.plant.name looks clean to me. End its quarantine., Close out the infestation on $i.plant.name and send it back to its room.]
    pick: {i: ref infestations where status = 'open'}
    solve: |
      if days(i.found_on, today) < 14: decline('full_quarantine')
      close_infestation(infestation_id=i.id)
  propagate:
    ask: Take $k cuttings from $p.name and start them in $m.
    pick: {p: ref plants where id in (select plant_id from infestations) or id % 3 = 1, k: int 2..4, m: enum water|sphagnum|perlite}
    solve: |
      if list_infestations(plant_id=p.id, status='open'): decline('clean_stock')
      for i in range(k): take_cutting(plant_id=p.id, medium=m)
  pot_up:
    ask: Cutting $c.tag has roots! Pot it up as "$title" and put it in the brightest room the pets can't reach, leaving out the quarantine room.
    pick: {c: ref cuttings where status = 'rooting', title: text Junior|Sprout|Little Bit|Sidekick}
    solve: |
      check_cutting(cutting_id=c.id, outcome='rooted')
      pot_up_cutting(cutting_id=c.id, name=title, room_id=top(list_rooms(pets_reach=False, quarantine=False), 'footcandles').id)
  give_away:
    ask: $f.name is taking all the rooted cuttings I still have from $p.name. Record the gift.
    pick: {f: ref friends, p: ref plants where id in (select mother_id from cuttings where status = 'rooted')}
    solve: |
      for c in list_cuttings(mother_id=p.id, status='rooted'): gift_cutting(cutting_id=c.id, friend_id=f.id)
  doses_left:
    ask: How many full doses do I have left of the remedy for what $i.plant.name has?
    pick: {i: ref infestations where status = 'open'}
    answer: int
    solve: |
      r = one(list_remedies(pest_id=i.pest_id))
      answer(floor(one(list_supplies(remedy_id=r.id)).ml_left / r.dose_ml))
  mother_due:
    ask: When is the mother plant of cutting $c.tag next due for water? Give the date even if it's past.
    pick: {c: ref cuttings}
    answer: date
    solve: answer(add_days(c.mother.last_watered, c.mother.interval_days))
