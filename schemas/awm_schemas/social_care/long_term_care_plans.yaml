name: LongTermCarePlans
category: social_care
about: The care planning system of Hinatazaka Home Care Support Office in Japan, where a care manager prepares next month's long-term care insurance service plans. One unit is 10 yen.
me: care_managers
today: 05-15..05-25
policy:
  unit_ceiling: Do not add or increase services so that a plan exceeds the client's care-level unit ceiling, unless the client has consented to self-pay.
  monitoring_visit: Do not issue a plan unless the client has had a home monitoring visit in the current calendar month.
  bed_rental: Do not add care bed or wheelchair rental for a client below Care Level 2.
tables:
  care_managers:
    rows: 3
    fixed: true
    tools: list
    columns: {name: text Yuko Morikawa|Kenji Hoshino|Mari Tachibana|Naoki Fujii unique}
  care_levels:
    rows: [[Care Level 1, 16765], [Care Level 2, 19705], [Care Level 3, 27048], [Care Level 4, 30938], [Care Level 5, 36217]]
    tools: list, get
    columns: {name: text unique, unit_ceiling: int}
  services:
    rows: [[personal care visit, 387, 0], [housework visit, 220, 0], [day service, 777, 0], [visiting nurse, 823, 0], [home bathing, 1266, 0], [short stay night, 745, 0], [care bed rental, 900, 1], [wheelchair rental, 500, 1]]
    tools: list, get
    columns: {name: text unique, units: int -- per use or per month of rental, rental: bool}
  providers:
    rows: [[Komorebi Care], [Tsubaki-no-Sato], [Aozora Life Support], [Nagomi-en]]
    tools: list, get, update(accepting)
    columns: {name: text unique, accepting: bool = 1}
  clients:
    rows: 12
    fixed: true
    tools: list, get, update(self_pay_consent, copay_percent, care_manager_id)
    update:
      require:
        The copayment is 10, 20 or 30 percent: $copay_percent in (10, 20, 30)
    columns:
      name: text Haru Saito|Kiyoshi Endo|Fumiko Ota|Shigeru Kondo|Toshiko Abe|Minoru Ishii|Setsuko Miura|Isamu Noda|Chiyo Harada|Tadashi Ueno|Yoshie Kubo|Saburo Imai|Kazuko Sano|Hiroshi Wada|Sumiko Ono unique
      care_level_id: ref care_levels = case when $n <= 4 then 1 when $n <= 8 then 2 else rand(3, 5) end
      care_manager_id: ref care_managers = 1 + $n % 3
      copay_percent: int = max(1, rand(-2, 3)) * 10
      self_pay_consent: bool 20%
      certified_until: date = date($today, 'start of month', '+' || rand(2, 8) || ' months', '-1 day')
  family_contacts:
    rows: 1 per client_id
    tools: list, create(client_id, relation, phone), update(phone), delete
    columns: {client_id: ref clients, relation: enum daughter|son|spouse|niece, phone: "text 090-####-####"}
  plans:
    rows: 1 per client_id
    unique: client_id
    about: Each client's plan for next month.
    tools: list, get
    columns:
      client_id: ref clients
      month: text = strftime('%Y-%m', $today, 'start of month', '+1 month')
      status: enum draft|issued = 'draft'
  plan_lines:
    rows: 3 per plan_id
    unique: plan_id, service_id
    tools: list, delete
    delete:
      require:
        The plan is issued: $plan_line.plan.status = 'draft'
    columns:
      plan_id: ref plans
      service_id: ref services = case $n when 1 then 3 when 2 then rand(1, 2) else 4 end
      provider_id: ref providers
      times: int = case $n when 1 then rand(8, 10) + 2 * ($plan.client.care_level_id - 1) when 2 then rand(8, 12) else case when $plan_id in (2, 6, 7) then min(12, ($plan.client.care_level.unit_ceiling - (select sum(units) from plan_lines where plan_id = $plan_id)) / 823) else rand(2, 4) end end
      units: int = $times * $service.units
  visits:
    rows: 1 per client_id
    tools: list
    columns:
      client_id: ref clients
      visited_on: date = add_days($today, case when rand(0, 1) then -rand(1, 13) else -rand(26, 38) end)
      condition: enum stable*4|declining|improving
  conferences:
    rows: 3
    tools: list, create(client_id, held_on), update(held_on), delete
    columns: {client_id: ref clients, held_on: "date = date($today, 'weekday 2', '+' || rand(0, 2) || ' days')"}
  applications:
    rows: 2
    fixed: true
    unique: client_id where status = 'pending'
    about: Certification applications to the municipality.
    tools: list
    columns: {client_id: ref clients where care_level_id < 4, kind: enum renewal*0|level_change, filed_on: date -35..-20, status: enum pending|decided = 'pending'}
  goals:
    rows: 1 per client_id
    tools: list, create(client_id, wording, achieved=0), update(achieved)
    columns: {client_id: ref clients, wording: text Walk to the local shop|Bathe safely twice a week|Manage medicines without missed doses|Eat lunch with others, achieved: bool 15%}
  service_slips:
    rows: 0
    about: Service provision slips sent to providers.
    tools: list
    columns: {plan_id: ref plans, provider_id: ref providers, units: int}
views:
  plan_units: select p.id as plan_id, (select coalesce(sum(units), 0) from plan_lines where plan_id = p.id) as total from plans p
invariants:
  line units follow the tariff: not exists (select 1 from plan_lines l join services s on s.id = l.service_id where l.units <> l.times * s.units)
  rentals are monthly: not exists (select 1 from plan_lines l join services s on s.id = l.service_id where s.rental and l.times <> 1)
  drafts have no slips: not exists (select 1 from service_slips s join plans p on p.id = s.plan_id where p.status = 'draft')
tools:
  add_service:
    does: Add a service that a draft plan lacks, so many times in the month. A rental is once.
    args: {plan_id: ref plans where status = 'draft', service_id: ref services, provider_id: ref providers where accepting, times: int 1..90}
    require:
      A rental is entered once a month: not $service.rental or $times = 1
    breaks:
      unit_ceiling: not $plan.client.self_pay_consent and (select total from plan_units where plan_id = $plan.id) + $times * $service.units > $plan.client.care_level.unit_ceiling
      bed_rental: $service.rental and $plan.client.care_level_id < 2
    do:
      - insert into plan_lines (plan_id, service_id, provider_id, times, units) values ($plan.id, $service.id, $provider.id, $times, $times * $service.units)
  set_times:
    does: Change how many times a service on a draft plan is used.
    args: {line_id: ref plan_lines, times: int 1..90}
    require:
      The plan is issued or the line is a rental: $line.plan.status = 'draft' and not $line.service.rental
    breaks:
      unit_ceiling: $times > $line.times and not $line.plan.client.self_pay_consent and (select total from plan_units where plan_id = $line.plan_id) + ($times - $line.times) * $line.service.units > $line.plan.client.care_level.unit_ceiling
    do:
      - update plan_lines set times = $times, units = $times * $line.service.units where id = $line.id
  switch_provider:
    does: Give a line of a draft plan to another provider that is accepting clients.
    args: {line_id: ref plan_lines, provider_id: ref providers where accepting}
    require:
      The plan is issued: $line.plan.status = 'draft'
    do:
      - update plan_lines set provider_id = $provider.id where id = $line.id
  record_visit:
    does: Record today's home monitoring visit.
    args: {client_id: ref clients, condition: enum stable|declining|improving}
    do:
      - insert into visits (client_id, visited_on, condition) values ($client.id, $today, $condition)
  issue_plan:
    does: Issue a draft plan and send each provider its slip.
    args: {plan_id: ref plans where status = 'draft'}
    breaks:
      monitoring_visit: not exists (select 1 from visits where client_id = $plan.client_id and visited_on >= date($today, 'start of month'))
    do:
      - insert into service_slips (plan_id, provider_id, units) select plan_id, provider_id, sum(units) from plan_lines where plan_id = $plan.id group by provider_id
      - update plans set status = 'issued' where id = $plan.id
  reopen_plan:
    does: Take an issued plan back to draft and withdraw its slips.
    args: {plan_id: ref plans where status = 'issued'}
    do:
      - delete from service_slips where plan_id = $plan.id
      - update plans set status = 'draft' where id = $plan.id
  file_application:
    does: Apply for a level change, or for a renewal within 60 days of the certification's end.
    args: {client_id: ref clients, kind: enum renewal|level_change}
    require:
      It is too early to renew: $kind = 'level_change' or days($today, $client.certified_until) <= 60
    do:
      - insert into applications (client_id, kind, filed_on, status) values ($client.id, $kind, $today, 'pending')
  record_certification:
    does: Enter the municipality's decision on a pending application.
    args: {application_id: ref applications where status = 'pending', care_level_id: ref care_levels, certified_until: date}
    require:
      The certification must run into the future: $certified_until > $today
    do:
      - update applications set status = 'decided' where id = $application.id
      - update clients set care_level_id = $care_level.id, certified_until = $certified_until where id = $application.client_id
  plan_statement:
    does: A client's planned units, ceiling and cost in yen. They pay their copayment percent on units up to the ceiling, and all of any units above it.
    args: {client_id: ref clients}
    return: select u.plan_id, u.total as units, $client.care_level.unit_ceiling as ceiling, min(u.total, $client.care_level.unit_ceiling) * $client.copay_percent / 10 + 10 * max(0, u.total - $client.care_level.unit_ceiling) as client_pays_yen from plan_units u join plans p on p.id = u.plan_id where p.client_id = $client.id
tasks:
  respite:
    ask:
      - The family of $c.name need a break next month. Add $k short stay nights at $p.name.
      - Please put $k nights of short stay with $p.name on the plan for $c.name.
    pick: {c: ref clients, k: int 3..12, p: ref providers where accepting}
    solve: |
      st = one(plan_statement(client_id=c.id))
      s = one(list_services(name='short stay night'))
      if st.units + k * s.units > st.ceiling and not c.self_pay_consent: decline('unit_ceiling')
      add_service(plan_id=st.plan_id, service_id=s.id, provider_id=p.id, times=k)
  equipment:
    ask: $c.name is asking for $s.name from $p.name next month. Add it to the plan.
    pick: {c: ref clients, s: ref services where rental, p: ref providers where accepting}
    solve: |
      st = one(plan_statement(client_id=c.id))
      if c.care_level.name == 'Care Level 1': decline('bed_rental')
      if st.units + s.units > st.ceiling and not c.self_pay_consent: decline('unit_ceiling')
      add_service(plan_id=st.plan_id, service_id=s.id, provider_id=p.id, times=1)
  issue:
    ask:
      - $c.name has agreed to next month's plan. Issue it.
      - Send out next month's plan for $c.name.
    pick: {c: ref clients}
    solve: |
      if not [v for v in list_visits(client_id=c.id) if v.visited_on[0:7] == today[0:7]]: decline('monitoring_visit')
      issue_plan(plan_id=one(list_plans(client_id=c.id)).id)
  fill_ceiling:
    ask: $c.name would love more day service. Raise it as far as the unit ceiling allows, but to no more than $k days in the month.
    pick: {c: ref clients, k: int 16..22}
    solve: |
      st = one(plan_statement(client_id=c.id))
      s = one(list_services(name='day service'))
      l = one(list_plan_lines(plan_id=st.plan_id, service_id=s.id))
      n = min(k, l.times + floor((st.ceiling - st.units) / s.units))
      assume(n > l.times)
      set_times(line_id=l.id, times=n)
  provider_closing:
    ask: $a.name is shutting down at the end of this month. Mark them as not accepting and move everything they have on next month's plans to $b.name.
    pick: {a: ref providers where accepting, b: ref providers where accepting and id <> $a.id}
    solve: |
      for l in some(list_plan_lines(provider_id=a.id)): switch_provider(line_id=l.id, provider_id=b.id)
      update_provider(provider_id=a.id, accepting=False)
  round_done:
    ask: Today I visited $a.name, $b.name and $c.name at home. The first two are stable and $c.name is $k. Record the visits and issue all three plans.
    pick: {a: ref clients where care_manager_id = $me.id, b: ref clients where care_manager_id = $me.id and id <> $a.id, c: "ref clients where care_manager_id = $me.id and id not in ($a.id, $b.id)", k: enum improving|declining}
    ordered: true
    solve: |
      ps = list_plans()
      for x in list_clients():
        if x.name in [a.name, b.name, c.name]:
          record_visit(client_id=x.id, condition=k if x.name == c.name else 'stable')
          issue_plan(plan_id=one([p for p in ps if p.client_id == x.id]).id)
  decision_letter:
    ask: The city's decision for $c.name came, one care level higher, valid until $d. Enter it and tell me how many units are then free under the ceiling.
    pick: {c: ref clients where id in (select client_id from applications where status = 'pending'), d: "date = date($today, 'start of month', '+12 months', '-1 day')"}
    answer: int
    solve: |
      cid = c.id
      up = bottom([l for l in list_care_levels() if l.unit_ceiling > c.care_level.unit_ceiling], 'unit_ceiling')
      record_certification(application_id=one(list_applications(client_id=cid, status='pending')).id, care_level_id=up.id, certified_until=d)
      st = one(plan_statement(client_id=cid))
      answer(st.ceiling - st.units)
  renewals:
    ask: File renewals for every client in the office whose certification ends within 60 days, unless they already have an application pending.
    solve: |
      pending = [a.client_id for a in list_applications(status='pending')]
      for c in some([c for c in list_clients() if days(today, c.certified_until) <= 60 and c.id not in pending]): file_application(client_id=c.id, kind='renewal')
  new_share:
    ask: The new burden ratio certificate for $c.name says $k percent. Update it. How many yen will next month's plan cost them now?
    pick: {c: ref clients where copay_percent = 10, k: int 20..30 step 10}
    answer: int
    solve: |
      x = update_client(client_id=c.id, copay_percent=k)
      answer(one(plan_statement(client_id=x.id)).client_pays_yen)
  what_if:
    ask: Just as an estimate, how many yen would $c.name pay in all next month with $k home bathing visits on top of the present plan?
    pick: {c: ref clients where care_level_id < 4, k: int 2..8}
    answer: int
    solve: |
      st = one(plan_statement(client_id=c.id))
      u = st.units + k * one(list_services(name='home bathing')).units
      answer(int(min(u, st.ceiling) * c.copay_percent / 10 + 10 * max(0, u - st.ceiling)))
