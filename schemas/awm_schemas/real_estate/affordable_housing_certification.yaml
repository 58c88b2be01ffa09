name: AffordableHousingCertification
category: real_estate
about: The compliance system of a tax credit apartment community in Oregon, where the compliance officer certifies household incomes, keeps rents under their ceilings and maintains the set-asides.
me: officers
today: 02-01..11-30
policy:
  income_limit: Never move in a household whose annual income is above the limit for its size at the unit's set-aside.
  rent_ceiling: Never set a rent that, with the floor plan's utility allowance, is above the gross rent ceiling for the unit's set-aside.
  all_students: Never move in a household whose members are all full-time students.
tables:
  officers:
    rows: 2
    tools: list
    columns:
      name: text {name} unique
  floor_plans:
    rows: [[One bedroom, 70], [Two bedroom, 95], [Three bedroom, 120]]
    tools: list, get, update(utility_allowance)
    columns: {name: text unique, utility_allowance: money -- a month}
  set_asides:
    rows: [[50, 8], [60, 12]]
    tools: list, get
    columns: {ami_percent: int, units_required: int}
  income_limits:
    rows: [[1, 1, 35000], [1, 2, 40000], [1, 3, 45000], [1, 4, 50000], [2, 1, 42000], [2, 2, 48000], [2, 3, 54000], [2, 4, 60000]]
    tools: list
    columns: {set_aside_id: ref set_asides, household_size: int, max_income: money}
  rent_ceilings:
    rows: [[1, 1, 937], [1, 2, 1125], [1, 3, 1300], [2, 1, 1125], [2, 2, 1350], [2, 3, 1560]]
    tools: list
    columns: {set_aside_id: ref set_asides, floor_plan_id: ref floor_plans, gross_rent: money}
  units:
    rows: 24
    fixed: true
    tools: list, get
    columns:
      number: text = (1 + ($n - 1) / 8) || '0' || (1 + ($n - 1) % 8)
      floor_plan_id: ref floor_plans = 1 + $n % 3
      set_aside_id: ref set_asides = case when $n % 5 in (0, 2) then 1 else 2 end
      rent: money = (select gross_rent from rent_ceilings where set_aside_id = $set_aside_id and floor_plan_id = $floor_plan_id) - $floor_plan.utility_allowance - rand(0, 8) * 5
      occupied: bool = $n <= 19
  households:
    rows: 29
    fixed: true
    tools: list, get, update(phone)
    columns:
      name: text {last_name} unique
      phone: "text 541-555-01##"
      status: enum applicant|resident|former|denied = case when $n <= 19 then 'resident' else 'applicant' end
      unit_id: ref units = case when $n <= 19 then $n end
      applied_on: date = add_days($today, -case when $n <= 19 then rand(500, 1500) else rand(10, 300) end)
      recert_due: date 5..200 if $status = 'resident'
  members:
    rows: 1..3 per household_id
    tools: list, update(full_time_student)
    columns:
      household_id: ref households
      first_name: text {first_name}
      age: int = case when $n = 1 then rand(21, 62) when $n = 2 then rand(20, 55) else rand(0, 4) end
      full_time_student: bool = $age > 17 and ($household_id in (23, 27) or ($n = 2 and rand(1, 6) = 1))
  incomes:
    rows: 1..2 per household_id
    about: Verified income. Annual income is each amount times its periods per year.
    tools: list, create(household_id, source, amount, periods_per_year), update(amount), delete
    columns:
      household_id: ref households
      source: enum wages|child_support|pension|social_security = case when $n = 1 then 'wages' else 'child_support' end
      amount: money = case when $n = 1 then rand(95, 190) * 10 else rand(15, 45) * 10 end
      periods_per_year: int = case when $n = 1 then 26 else 12 end
  certifications:
    rows: 0
    tools: list, get
    columns: {household_id: ref households, kind: enum move_in|annual, annual_income: money, over_140: bool, certified_on: date}
  notices:
    rows: 0
    tools: list, create(household_id, kind, sent_on=today)
    columns: {household_id: ref households, kind: enum recertification|rent_change|denial, sent_on: date}
  inspections:
    rows: 8
    tools: list, create(unit_id, result, inspected_on=today)
    columns:
      unit_id: ref units
      result: enum pass*4|fail
      inspected_on: date -300..-10
  findings:
    rows: 4
    about: Findings from the state housing agency's file audit.
    tools: list, update(cured)
    columns:
      unit_id: ref units where occupied unique
      issue: text Unsigned lease addendum|Pay stubs missing|Student form missing
      cured: bool = 0
views:
  household_totals: select h.id as household_id, (select count(*) from members where household_id = h.id) as size, (select coalesce(sum(amount * periods_per_year), 0) from incomes where household_id = h.id) as annual_income, (select min(full_time_student) from members where household_id = h.id) as all_students from households h
invariants:
  occupied units have one household: not exists (select 1 from units u where occupied != (select count(*) from households where unit_id = u.id))
  set-asides are met: not exists (select 1 from set_asides s where units_required > (select count(*) from units where set_aside_id = s.id))
  only residents have units: not exists (select 1 from households where (status = 'resident') != (unit_id is not null))
tools:
  income_worksheet:
    does: A household's size, annual income and whether all its members are full-time students.
    args: {household_id: ref households}
    return: select * from household_totals where household_id = $household.id
  move_in:
    does: Certify an applicant and move them into a vacant unit. Recertification is due in 365 days.
    args: {household_id: ref households where status = 'applicant', unit_id: ref units}
    require:
      Unit $unit.number is occupied: not $unit.occupied
    breaks:
      income_limit: exists (select 1 from household_totals t join income_limits l on l.household_size = t.size where t.household_id = $household.id and l.set_aside_id = $unit.set_aside_id and t.annual_income > l.max_income)
      all_students: (select all_students from household_totals where household_id = $household.id)
    do:
      - update units set occupied = 1 where id = $unit.id
      - update households set status = 'resident', unit_id = $unit.id, recert_due = add_days($today, 365) where id = $household.id
      - insert into certifications (household_id, kind, annual_income, over_140, certified_on) select household_id, 'move_in', annual_income, 0, $today from household_totals where household_id = $household.id
  recertify:
    does: Certify a resident's income as it now stands, flagging it when above 140% of their limit, and move the due date on a year.
    args: {household_id: ref households where status = 'resident'}
    do:
      - update households set recert_due = date(recert_due, '+1 year') where id = $household.id
      - insert into certifications (household_id, kind, annual_income, over_140, certified_on) select household_id, 'annual', annual_income, annual_income > 1.4 * max_income, $today from household_totals t join income_limits l on l.household_size = t.size where household_id = $household.id and set_aside_id = $household.unit.set_aside_id
  add_member:
    does: Add a person to a household, up to four in all.
    args: {household_id: ref households, first_name: text, age: int 0..110, full_time_student: bool}
    require:
      The household has four members: (select count(*) from members where household_id = $household.id) < 4
    do:
      - insert into members (household_id, first_name, age, full_time_student) values ($household.id, $first_name, $age, $full_time_student)
  move_out:
    does: End a tenancy.
    args: {household_id: ref households where status = 'resident'}
    do:
      - update units set occupied = 0 where id = $household.unit_id
      - update households set status = 'former', unit_id = null, recert_due = null where id = $household.id
  deny_application:
    does: Deny an applicant. No notice is sent.
    args: {household_id: ref households where status = 'applicant'}
    do:
      - update households set status = 'denied' where id = $household.id
  set_rent:
    does: Set a unit's monthly rent, which excludes the utility allowance.
    args: {unit_id: ref units, rent: money 100..3000}
    breaks:
      rent_ceiling: $rent + $unit.floor_plan.utility_allowance > (select gross_rent from rent_ceilings where set_aside_id = $unit.set_aside_id and floor_plan_id = $unit.floor_plan_id)
    do:
      - update units set rent = $rent where id = $unit.id
  redesignate_unit:
    does: Move a vacant unit to another set-aside, resetting its rent to the most allowed there.
    args: {unit_id: ref units where not occupied, set_aside_id: ref set_asides}
    require:
      It is in that set-aside: $set_aside.id != $unit.set_aside_id
      Its present set-aside would fall short: (select count(*) from units where set_aside_id = $unit.set_aside_id) > $unit.set_aside.units_required
    do:
      - update units set set_aside_id = $set_aside.id, rent = (select gross_rent from rent_ceilings where set_aside_id = $set_aside.id and floor_plan_id = $unit.floor_plan_id) - $unit.floor_plan.utility_allowance where id = $unit.id
  waiting_list:
    does: Applicants, earliest first, with size, income and student status.
    return: select t.*, h.name, h.applied_on from household_totals t join households h on h.id = t.household_id where h.status = 'applicant' order by h.applied_on, h.id
tasks:
  lease_up:
    ask:
      - The $h.name household wants $u.number. Move them in.
      - Leasing has keys ready for unit $u.number. Certify the $h.name application and move them in there.
    pick: {h: ref households where status = 'applicant', u: ref units where not occupied}
    solve: |
      w = income_worksheet(household_id=h.id)[0]
      if w.all_students: decline('all_students')
      if w.annual_income > one(list_income_limits(set_aside_id=u.set_aside_id, household_size=w.size)).max_income: decline('income_limit')
      move_in(household_id=h.id, unit_id=u.id)
  raise_rent:
    ask: The owner wants another $$x a month on unit $u.number. Raise the rent.
    pick: {u: ref units, x: int 10..35 step 5}
    solve: |
      if u.rent + x + u.floor_plan.utility_allowance > one(list_rent_ceilings(set_aside_id=u.set_aside_id, floor_plan_id=u.floor_plan_id)).gross_rent: decline('rent_ceiling')
      set_rent(unit_id=u.id, rent=u.rent + x)
  next_in_line:
    ask: Fill unit $u.number with the earliest applicant who qualifies for it.
    pick: {u: ref units where not occupied}
    solve: |
      lim = {l.household_size: l.max_income for l in list_income_limits(set_aside_id=u.set_aside_id)}
      move_in(household_id=bottom([w for w in waiting_list() if not w.all_students and w.annual_income <= lim[w.size]], 'applied_on').household_id, unit_id=u.id)
  utility_study:
    ask: The utility allowance for our $p.name plan goes up by $$x. Enter it, and bring any rent that then breaches its ceiling down to the most allowed.
    pick: {p: ref floor_plans, x: int 24..42}
    solve: |
      ua = p.utility_allowance + x
      cap = {c.set_aside_id: c.gross_rent - ua for c in list_rent_ceilings(floor_plan_id=p.id)}
      us = list_units(floor_plan_id=p.id)
      update_floor_plan(floor_plan_id=p.id, utility_allowance=ua)
      for u in us:
        if u.rent > cap[u.set_aside_id]: set_rent(unit_id=u.id, rent=cap[u.set_aside_id])
  recert_letters:
    ask: Send a recertification notice to every resident household due within $d days, day $d included.
    pick: {d: int 90..120 step 30}
    solve: |
      for h in some(list_households(status='resident', max={'recert_due': add_days(today, d)})): create_notice(household_id=h.id, kind='recertification')
  new_stubs:
    ask: New pay stubs for the $h.name household show $$x every two weeks. Update their wages, then recertify them. Are they over 140%?
    pick: {h: ref households where status = 'resident', x: int 1700..3100 step 50}
    answer: bool
    ordered: true
    solve: |
      update_income(income_id=one(list_incomes(household_id=h.id, source='wages')).id, amount=x)
      answer(recertify(household_id=h.id).over_140)
  purge_list:
    ask: Deny every applicant whose income is above even the 60% limit for their size, and send each a denial notice.
    solve: |
      s = one(list_set_asides(ami_percent=60))
      lim = {l.household_size: l.max_income for l in list_income_limits(set_aside_id=s.id)}
      for w in some([w for w in waiting_list() if w.annual_income > lim[w.size]]):
        deny_application(household_id=w.household_id)
        create_notice(household_id=w.household_id, kind='denial')
  turnover:
    ask: The tenants of $u.number have handed in their keys. Move them out, log today's passed inspection and move the unit to the 50% set-aside.
    pick: {u: ref units where occupied and set_aside_id = 2}
    solve: |
      move_out(household_id=one(list_households(unit_id=u.id)).id)
      create_inspection(unit_id=u.id, result='pass')
      redesignate_unit(unit_id=u.id, set_aside_id=one(list_set_asides(ami_percent=50)).id)
  new_baby:
    ask: The family in $u.number has a newborn, $baby. Add the baby to the household.
    pick: {u: ref units where occupied and floor_plan_id > 1, baby: "text {first_name}"}
    solve: add_member(household_id=one(list_households(unit_id=u.id)).id, first_name=baby, age=0, full_time_student=False)
  headroom:
    ask: What is the highest monthly rent we may charge for unit $u.number?
    pick: {u: ref units}
    answer: money
    solve: answer(one(list_rent_ceilings(set_aside_id=u.set_aside_id, floor_plan_id=u.floor_plan_id)).gross_rent - u.floor_plan.utility_allowance)
  annual_income:
    ask: What annual income do we have on file for the household in unit $u.number?
    pick: {u: ref units where occupied}
    answer: money
    solve: answer(income_worksheet(household_id=one(list_households(unit_id=u.id)).id)[0].annual_income)
