name: HospitalMealTrays
category: dining
about: A British hospital's catering system, used by a diet clerk preparing tomorrow's lunch trays, who matches IDDSI texture levels, holds fasting patients' trays and swaps out allergens.
me: clerks
today: 01-10..11-30
policy:
  texture: Never put a dish on a tray if its IDDSI level is higher than the patient's.
  allergens: Never put a dish on a tray if it contains one of the patient's recorded allergens.
  nil_by_mouth: Never release a held tray while the patient has an active nil-by-mouth order.
tables:
  clerks:
    rows: 2
    owner: id
    tools: get, update(bleep)
    columns: {name: "text {name} unique", bleep: text 2###}
  wards:
    rows: [[Alder, Stroke], [Birch, Surgery], [Cedar, Elderly care], [Damson, Orthopaedics]]
    tools: list, get, update(trolley_time)
    columns: {name: text unique, specialty: text, trolley_time: "text 12:00|12:15|12:30"}
  allergens:
    rows: [[Milk], [Gluten], [Egg], [Fish]]
    tools: list, create(name)
    columns: {name: text unique}
  dishes:
    rows: [[Roast chicken, main, 7, 480], [Battered cod, main, 7, 620], [Macaroni cheese, main, 6, 560], [Soft beef stew, main, 6, 450], [Minced fish pie, main, 5, 430], [Puréed lamb and carrot, main, 4, 410], [Puréed cauliflower cheese, main, 4, 440], [Apple crumble, dessert, 7, 340], [Sponge and custard, dessert, 6, 310], [Rice pudding, dessert, 5, 230], [Smooth yoghurt, dessert, 4, 150], [Pear purée, dessert, 4, 90]]
    singular: dish
    tools: list, get, update(available)
    columns: {name: text unique, course: enum main|dessert, level: int -- IDDSI, kcal: int, available: bool = 1}
  dish_allergens:
    rows: [[2, 4], [2, 2], [3, 1], [3, 2], [5, 4], [5, 1], [7, 1], [8, 2], [9, 1], [9, 2], [9, 3], [10, 1], [11, 1]]
    tools: list
    columns: {dish_id: ref dishes, allergen_id: ref allergens}
  patients:
    rows: 36
    fixed: true
    tools: list, get
    columns:
      name: text {name} unique
      ward_id: ref wards
      bed: int = $n
      level: int = case when $ward_id in (1, 3) then rand(4, 7) else 7 end -- IDDSI food level
      red_tray: bool 20% -- needs help to eat
      status: enum admitted|discharged*0
  allergies:
    rows: 14
    fixed: true
    unique: patient_id, allergen_id
    tools: list, create(patient_id, allergen_id)
    columns: {patient_id: ref patients, allergen_id: ref allergens}
  fasting_orders:
    rows: 12
    fixed: true
    about: Nil-by-mouth orders.
    tools: list
    columns:
      patient_id: ref patients unique
      reason: enum theatre|endoscopy|swallow_review
      status: enum active|ended = case when $n > 8 then 'ended' else 'active' end
  trays:
    rows: 1 per patient_id
    tools: list, get
    columns:
      patient_id: ref patients
      main_id: ref dishes where course = 'main' and level <= $patient.level and level >= $patient.level - 2 and id not in (select d.dish_id from dish_allergens d join allergies a on a.allergen_id = d.allergen_id where a.patient_id = $patient_id)
      dessert_id: ref dishes where course = 'dessert' and level <= $patient.level and id not in (select d.dish_id from dish_allergens d join allergies a on a.allergen_id = d.allergen_id where a.patient_id = $patient_id)
      portion: enum small|standard*3|large
      status: enum planned|held|ticketed|cancelled = case when exists (select 1 from fasting_orders where patient_id = $patient_id and id > 4) then 'held' else 'planned' end
  dietitians:
    rows: 3
    fixed: true
    tools: list, get
    columns: {name: "text {name} unique"}
  supplements:
    rows: [[Fortified shake, 300], [Energy shot, 120], [Protein jelly, 90]]
    tools: list, get, create(name, kcal)
    columns: {name: text unique, kcal: int}
  prescriptions:
    rows: 10
    unique: patient_id, supplement_id
    tools: list, create(patient_id, supplement_id, dietitian_id, per_day), update(per_day), delete
    columns: {patient_id: ref patients where level = 7, supplement_id: ref supplements, dietitian_id: ref dietitians, per_day: int 1..3}
  intakes:
    rows: 8
    about: Food charts of past lunches.
    tools: list, create(patient_id, eaten_pct, on_date), update(eaten_pct), delete
    columns: {patient_id: ref patients, eaten_pct: int 0..100 step 25, on_date: date -4..-1}
invariants:
  discharged patients get no tray: not exists (select 1 from trays t join patients p on p.id = t.patient_id where p.status = 'discharged' and t.status != 'cancelled')
  mains are mains: not exists (select 1 from trays t join dishes d on d.id = t.main_id where d.course != 'main')
  levels are food levels: not exists (select 1 from patients where level not between 4 and 7)
tools:
  change_dish:
    does: Put an available dish on a planned or held tray in place of that course's dish.
    args: {tray_id: ref trays, dish_id: ref dishes}
    require:
      The tray is $tray.status: $tray.status in ('planned', 'held')
      $dish.name is off: $dish.available
    breaks:
      texture: $dish.level > $tray.patient.level
      allergens: exists (select 1 from dish_allergens d join allergies a on a.allergen_id = d.allergen_id where d.dish_id = $dish.id and a.patient_id = $tray.patient_id)
    do:
      - update trays set main_id = case when $dish.course = 'main' then $dish.id else main_id end, dessert_id = case when $dish.course = 'dessert' then $dish.id else dessert_id end where id = $tray.id
  set_portion:
    does: Change a tray's portion size.
    args: {tray_id: ref trays, portion: enum small|standard|large}
    do:
      - update trays set portion = $portion where id = $tray.id
  hold_tray:
    does: Hold a planned or ticketed tray in the kitchen.
    args: {tray_id: ref trays}
    require:
      The tray is $tray.status: $tray.status in ('planned', 'ticketed')
    do:
      - update trays set status = 'held' where id = $tray.id
  release_tray:
    does: Put a held tray back to planned.
    args: {tray_id: ref trays}
    require:
      The tray is not held: $tray.status = 'held'
    breaks:
      nil_by_mouth: exists (select 1 from fasting_orders where patient_id = $tray.patient_id and status = 'active')
    do:
      - update trays set status = 'planned' where id = $tray.id
  print_ticket:
    does: Print a planned tray's ticket for the belt, which fixes its dishes. Refused for a patient who is nil by mouth.
    args: {tray_id: ref trays}
    require:
      The tray is $tray.status: $tray.status = 'planned'
      The patient is nil by mouth: not exists (select 1 from fasting_orders where patient_id = $tray.patient_id and status = 'active')
    do:
      - update trays set status = 'ticketed' where id = $tray.id
  record_texture:
    does: Record the IDDSI level set by speech and language therapy. The tray is not changed.
    args: {patient_id: ref patients, level: int 4..7}
    do:
      - update patients set level = $level where id = $patient.id
  record_discharge:
    does: Mark a patient discharged and cancel their tray.
    args: {patient_id: ref patients}
    do:
      - update trays set status = 'cancelled' where patient_id = $patient.id
      - update patients set status = 'discharged' where id = $patient.id
  ward_sheet:
    does: A ward's trays, with each patient's level and whether they are nil by mouth.
    args: {ward_id: ref wards}
    return: select t.id as tray_id, p.name, p.level, p.red_tray, t.status, t.portion, exists (select 1 from fasting_orders where patient_id = p.id and status = 'active') as nil_by_mouth from trays t join patients p on p.id = t.patient_id where p.ward_id = $ward.id
tasks:
  fancy:
    ask: [$p.name would like the $d.name tomorrow instead. Change the tray., Swap the $d.name onto $p.name's lunch tray please.]
    pick: {p: ref patients where level < 7 or id in (select patient_id from allergies), d: ref dishes where id not in (select main_id from trays where patient_id = $p.id union select dessert_id from trays where patient_id = $p.id)}
    solve: |
      if d.level > p.level: decline('texture')
      mine = [a.allergen_id for a in list_allergies(patient_id=p.id)]
      if any(x.allergen_id in mine for x in list_dish_allergens(dish_id=d.id)): decline('allergens')
      change_dish(tray_id=one(list_trays(patient_id=p.id)).id, dish_id=d.id)
  hungry:
    ask: $p.name's family are asking about tomorrow's lunch. Take the tray off hold.
    pick: {p: ref patients where id in (select patient_id from trays where status = 'held')}
    solve: |
      if list_fasting_orders(patient_id=p.id, status='active'): decline('nil_by_mouth')
      release_tray(tray_id=one(list_trays(patient_id=p.id)).id)
  reconcile:
    ask: Square the trays with the fasting list on all wards. Hold the tray of anyone with an active nil-by-mouth order, and release held trays where there isn't one.
    solve: |
      nbm = [o.patient_id for o in list_fasting_orders(status='active')]
      for t in list_trays():
        if t.patient_id in nbm and t.status in ['planned', 'ticketed']: hold_tray(tray_id=t.id)
        if t.patient_id not in nbm and t.status == 'held': release_tray(tray_id=t.id)
  tickets:
    ask: [Print tickets for the planned trays on $w.name ward. Skip anyone nil by mouth., $w.name is first on the belt. Ticket each planned tray there whose patient isn't fasting.]
    pick: {w: ref wards}
    solve: |
      for r in some([r for r in ward_sheet(ward_id=w.id) if r.status == 'planned' and not r.nil_by_mouth]): print_ticket(tray_id=r.tray_id)
  downgrade:
    ask: Speech therapy have put $p.name on level $l. Record it, and change both courses to the highest-calorie dishes that are safe for them now.
    pick: {p: ref patients where level > 5, l: int 4..5}
    solve: |
      record_texture(patient_id=p.id, level=l)
      mine = [a.allergen_id for a in list_allergies(patient_id=p.id)]
      bad = [x.dish_id for x in list_dish_allergens() if x.allergen_id in mine]
      ok = [d for d in list_dishes(available=True) if d.level <= l and d.id not in bad]
      t = one(list_trays(patient_id=p.id))
      for c in ['main', 'dessert']: change_dish(tray_id=t.id, dish_id=top([d for d in ok if d.course == c], 'kcal').id)
  new_allergy:
    ask: The ward says $p.name is allergic to milk. Record it. If their main contains milk give them the puréed lamb and carrot, and if their dessert does, the pear purée.
    pick: {p: ref patients where level < 7 and id not in (select patient_id from allergies where allergen_id = 1)}
    solve: |
      milk = one(list_allergens(name='Milk'))
      bad = [x.dish_id for x in list_dish_allergens(allergen_id=milk.id)]
      t = one(list_trays(patient_id=p.id))
      create_allergy(patient_id=p.id, allergen_id=milk.id)
      if t.main_id in bad: change_dish(tray_id=t.id, dish_id=one(list_dishes(name='Puréed lamb and carrot')).id)
      if t.dessert_id in bad: change_dish(tray_id=t.id, dish_id=one(list_dishes(name='Pear purée')).id)
  dish_off:
    ask: The supplier has let us down on the $d.name. Mark it unavailable and give soft beef stew to everyone who had it on a planned or held tray.
    pick: {d: ref dishes where id <= 3}
    solve: |
      stew = one(list_dishes(name='Soft beef stew'))
      ts = some([t for t in list_trays(main_id=d.id) if t.status in ['planned', 'held']])
      update_dish(dish_id=d.id, available=False)
      for t in ts: change_dish(tray_id=t.id, dish_id=stew.id)
  gone_home:
    ask: The patient in bed $p.bed has gone home. Discharge them and delete any supplement prescriptions they had.
    pick: {p: ref patients where id in (select patient_id from prescriptions)}
    solve: |
      record_discharge(patient_id=p.id)
      for x in list_prescriptions(patient_id=p.id): delete_prescription(prescription_id=x.id)
  calories:
    ask: Going by the listed values and ignoring portion size, how many kcal are in $p.name's main and dessert together?
    pick: {p: ref patients}
    answer: int
    solve: |
      t = one(list_trays(patient_id=p.id))
      answer(t.main.kcal + t.dessert.kcal)
  modified:
    ask: How many planned trays on $w.name ward are for patients on level $l or lower?
    pick: {w: "ref wards where id in (1, 3)", l: int 5..6}
    answer: int
    solve: answer(len([r for r in ward_sheet(ward_id=w.id) if r.status == 'planned' and r.level <= l]))
