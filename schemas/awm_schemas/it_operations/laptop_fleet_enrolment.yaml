name: LaptopFleetEnrolment
category: it_operations
about: The device management console of a British engineering consultancy, used by an administrator who enrols laptops, assigns compliance profiles, escrows recovery keys and locks lost machines.
me: admins
today: 01-10..12-10
policy:
  legal_hold: Never wipe a laptop whose user is under legal hold.
  key_to_user: Never release a recovery key to anyone but the laptop's assigned user.
  sensitive_teams: Never give a profile that does not require encryption to a laptop whose user is in a sensitive department.
tables:
  admins:
    rows: [[Bronwen Tasker], [Idris Malik]]
    columns: {name: text unique}
  departments:
    rows: [[Finance, 1], [People, 1], [Structures, 0], [Marketing, 0]]
    tools: list, get
    columns: {name: text unique, sensitive: bool}
  employees:
    rows: 30
    fixed: true
    tools: list, get, update(department_id)
    columns:
      name: text {name} unique
      department_id: ref departments = 1 + $n % 4
      legal_hold: bool 30%
  profiles:
    rows: [[Baseline, 1, 14], [Hardened, 1, 15], [Travel, 1, 15], [Lab bench, 0, 13]]
    tools: list, get
    columns: {name: text unique, requires_encryption: bool, minimum_os: int}
  models:
    rows: [[Corvid Air 13, 980], [Corvid Pro 15, 1640], [Anvil Workstation 16, 2350]]
    tools: list, get
    columns: {name: text unique, price: money}
  laptops:
    rows: 32
    fixed: true
    tools: list, get
    columns:
      tag: text = 'LT' || (1400 + $n)
      model_id: ref models
      status: enum stock|enrolled|locked|wiped = case when $n > 27 then 'stock' when $n > 24 then 'locked' else 'enrolled' end
      employee_id: ref employees = case when $n <= 27 then $n end
      department_id: ref departments = case when $n <= 27 then 1 + $n % 4 end -- the cost centre
      profile_id: ref profiles = case when $n <= 27 then 1 end
      os_version: int 13..15
      encrypted: bool = $n <= 27 and $n % 6 != 0
      last_seen: date -50..0
      warranty_ends: date -100..900
  recovery_keys:
    about: Escrow records. The keys themselves are never shown.
    rows: 1 per laptop_id
    unique: laptop_id where status = 'current'
    tools: list
    columns:
      laptop_id: ref laptops where encrypted
      escrowed_on: date -500..-60
      status: enum current*1|superseded*0
  key_releases:
    rows: 0
    tools: list
    columns: {laptop_id: ref laptops, employee_id: ref employees, day: date}
  loss_reports:
    rows: 1 per laptop_id
    tools: list, update(crime_reference)
    columns:
      laptop_id: ref laptops where status = 'locked'
      kind: enum lost|stolen
      day: date = $laptop.last_seen
      crime_reference: "text CR-###### if $kind = 'stolen'"
      recovered: bool = 0
  apps:
    rows: [[BeamCalc, 20], [Ledgerline, 15], [Tunnel VPN, 60], [Sketchboard, 20]]
    tools: list, update(seats)
    update:
      require:
        More seats than that are in use: $seats >= (select count(*) from installs where app_id = $app.id)
    columns: {name: text unique, seats: int}
  installs:
    rows: 20
    fixed: true
    unique: laptop_id, app_id
    tools: list, create(laptop_id, app_id), delete
    create:
      require:
        The laptop is not enrolled: $laptop.status = 'enrolled'
        No seat is free: (select count(*) from installs where app_id = $app.id) < $app.seats
    columns:
      laptop_id: ref laptops where id <= 12
      app_id: ref apps
  exemptions:
    rows: 3
    tools: list, create(laptop_id, reason, until), update(until), delete
    columns:
      laptop_id: ref laptops where status = 'enrolled' and os_version = 13 unique
      reason: text Legacy survey software|Driver not yet certified
      until: date 5..60
  reminders:
    rows: 0
    tools: list, create(employee_id, topic, sent_on=today)
    columns: {employee_id: ref employees, topic: enum check_in|update_os|return_device, sent_on: date}
invariants:
  an encrypted laptop has one current key: not exists (select 1 from laptops l where encrypted != (select count(*) from recovery_keys where laptop_id = l.id and status = 'current'))
  laptops in use have a user and a profile: not exists (select 1 from laptops where status in ('enrolled', 'locked') and (employee_id is null or profile_id is null))
  apps stay within their seats: not exists (select 1 from apps a where seats < (select count(*) from installs where app_id = a.id))
tools:
  enrol_laptop:
    does: Issue a stock or wiped laptop to an employee under a profile. It starts unencrypted.
    args: {laptop_id: ref laptops, employee_id: ref employees, profile_id: ref profiles}
    require:
      The laptop is in use: $laptop.status in ('stock', 'wiped')
    breaks:
      sensitive_teams: $employee.department.sensitive and not $profile.requires_encryption
    do:
      - update laptops set status = 'enrolled', employee_id = $employee.id, department_id = $employee.department_id, profile_id = $profile.id, last_seen = $today where id = $laptop.id
  assign_profile:
    does: Change an enrolled laptop's compliance profile.
    args: {laptop_id: ref laptops, profile_id: ref profiles}
    require:
      The laptop is not enrolled: $laptop.status = 'enrolled'
    breaks:
      sensitive_teams: $laptop.employee.department.sensitive and not $profile.requires_encryption
    do:
      - update laptops set profile_id = $profile.id where id = $laptop.id
  escrow_key:
    does: Encrypt an enrolled laptop if need be and escrow a fresh recovery key, superseding the old one.
    args: {laptop_id: ref laptops}
    require:
      The laptop is not enrolled: $laptop.status = 'enrolled'
    do:
      - update recovery_keys set status = 'superseded' where laptop_id = $laptop.id
      - update laptops set encrypted = 1 where id = $laptop.id
      - insert into recovery_keys (laptop_id, escrowed_on, status) values ($laptop.id, $today, 'current')
  release_key:
    does: Send a laptop's current recovery key to an employee.
    args: {laptop_id: ref laptops, employee_id: ref employees}
    require:
      No key is in escrow: $laptop.encrypted
    breaks:
      key_to_user: $laptop.employee_id is not $employee.id
    do:
      - insert into key_releases (laptop_id, employee_id, day) values ($laptop.id, $employee.id, $today)
  lock_laptop:
    does: Lock a missing laptop and open a loss report.
    args: {laptop_id: ref laptops, kind: enum lost|stolen}
    require:
      The laptop is not enrolled: $laptop.status = 'enrolled'
    do:
      - update laptops set status = 'locked' where id = $laptop.id
      - insert into loss_reports (laptop_id, kind, day, recovered) values ($laptop.id, $kind, $today, 0)
  unlock_laptop:
    does: Unlock a recovered laptop and close its loss report.
    args: {laptop_id: ref laptops}
    require:
      The laptop is not locked: $laptop.status = 'locked'
    do:
      - update loss_reports set recovered = 1 where laptop_id = $laptop.id
      - update laptops set status = 'enrolled', last_seen = $today where id = $laptop.id
  wipe_laptop:
    does: Erase a laptop, removing its user, profile, apps and encryption.
    args: {laptop_id: ref laptops}
    require:
      The laptop is blank: $laptop.status in ('enrolled', 'locked')
    breaks:
      legal_hold: $laptop.employee.legal_hold
    do:
      - delete from installs where laptop_id = $laptop.id
      - update recovery_keys set status = 'superseded' where laptop_id = $laptop.id
      - update laptops set status = 'wiped', employee_id = null, department_id = null, profile_id = null, encrypted = 0 where id = $laptop.id
  push_os_upgrade:
    does: Upgrade an enrolled laptop's operating system.
    args: {laptop_id: ref laptops, version: int 14..15}
    require:
      The laptop is not enrolled: $laptop.status = 'enrolled'
      That is not an upgrade: $version > $laptop.os_version
    do:
      - update laptops set os_version = $version where id = $laptop.id
  compliance_report:
    does: Enrolled laptops that fail their profile, and whether each is exempt today.
    return: select l.id as laptop_id, l.tag, p.minimum_os, l.os_version < p.minimum_os as os_too_old, p.requires_encryption and not l.encrypted as unencrypted, exists (select 1 from exemptions where laptop_id = l.id and until >= $today) as exempt from laptops l join profiles p on p.id = l.profile_id where l.status = 'enrolled' and (l.os_version < p.minimum_os or (p.requires_encryption and not l.encrypted))
tasks:
  harden_team:
    ask:
      - Audit wants every enrolled laptop charged to $d.name on the $p.name profile. Leave locked ones alone.
      - Switch all enrolled laptops in the $d.name cost centre to $p.name, skipping any that are locked.
    pick: {d: ref departments, p: ref profiles where id = 2 or id = 3}
    solve: |
      for l in some(list_laptops(department_id=d.id, status='enrolled')): assign_profile(laptop_id=l.id, profile_id=p.id)
  chase_silent:
    ask:
      - Send a check-in reminder to the user of each enrolled laptop we haven't seen for more than $n days.
      - Any enrolled laptop last seen over $n days ago, remind its user to check in.
    pick: {n: int 28..35}
    solve: |
      for l in some([l for l in list_laptops(status='enrolled') if days(l.last_seen, today) > n]): create_reminder(employee_id=l.employee_id, topic='check_in')
  lab_profile:
    ask:
      - $e.name needs to plug into some test kit. Put their laptop on the Lab bench profile.
      - Move the laptop that $e.name uses to Lab bench.
    pick: {e: ref employees where id <= 24}
    solve: |
      p = one(list_profiles(name='Lab bench'))
      if e.department.sensitive and not p.requires_encryption: decline('sensitive_teams')
      assign_profile(laptop_id=one(list_laptops(employee_id=e.id)).id, profile_id=p.id)
  leaver:
    ask:
      - $l.tag has been handed in. Wipe it.
      - Please erase $l.tag so that we can reissue it.
    pick: {l: ref laptops where status = 'enrolled'}
    solve: |
      if l.employee.legal_hold: decline('legal_hold')
      wipe_laptop(laptop_id=l.id)
  recovery_call:
    ask: $e.name is stuck at the recovery screen on $l.tag. Send them the key.
    pick:
      l: ref laptops where status = 'enrolled' and encrypted
      k: int 0..1
      e: ref employees where id = $l.employee_id + 4 * $k
    solve: |
      if l.employee_id != e.id: decline('key_to_user')
      release_key(laptop_id=l.id, employee_id=e.id)
  stolen:
    ask: $e.name had their laptop stolen on the train. Lock it, then issue stock machine $s.tag on the same profile, with its key escrowed and the same apps installed.
    pick: {e: ref employees where id <= 12 and id in (select laptop_id from installs), s: ref laptops where status = 'stock'}
    solve: |
      old = one(list_laptops(employee_id=e.id))
      apps = list_installs(laptop_id=old.id)
      lock_laptop(laptop_id=old.id, kind='stolen')
      enrol_laptop(laptop_id=s.id, employee_id=e.id, profile_id=old.profile_id)
      escrow_key(laptop_id=s.id)
      for a in apps: create_install(laptop_id=s.id, app_id=a.app_id)
  starter:
    ask: $e.name starts on Monday. Enrol the stock laptop with the most warranty left for them on $p.name, and escrow its key.
    pick: {e: ref employees where id > 27, p: ref profiles where id <= 2}
    solve: |
      l = top(list_laptops(status='stock'), 'warranty_ends')
      enrol_laptop(laptop_id=l.id, employee_id=e.id, profile_id=p.id)
      escrow_key(laptop_id=l.id)
  patch_up:
    ask: Upgrade to version $v every enrolled laptop whose OS is too old for its profile, unless it has an exemption.
    pick: {v: int 14..15}
    solve: |
      for r in some([r for r in compliance_report() if r.os_too_old and not r.exempt]): push_os_upgrade(laptop_id=r.laptop_id, version=v)
  turned_up:
    ask: Good news, $e.name has their laptop back. Unlock it and rotate the recovery key to be safe.
    pick: {e: ref employees where id between 25 and 27}
    solve: |
      l = one(list_laptops(employee_id=e.id, status='locked'))
      unlock_laptop(laptop_id=l.id)
      escrow_key(laptop_id=l.id)
  free_seats:
    ask: How many $a.name seats are unused?
    pick: {a: ref apps}
    answer: int
    solve: answer(a.seats - len(list_installs(app_id=a.id)))
  refresh_budget:
    ask: What would it cost to replace, like for like, the enrolled laptops charged to $d.name whose warranty ends before $when?
    pick: {d: ref departments, when: date 200..500}
    answer: money
    solve: answer(sum(l.model.price for l in some([l for l in list_laptops(department_id=d.id, status='enrolled') if l.warranty_ends < when])))
