name: FamilyDeviceBackups
category: it_operations
about: Cairnkeep, a US home backup service, used by the householder who runs the family's backups.
me: householders
today: 01-15..12-10
policy:
  tax_records: Never set a version history shorter than 365 days on an archive that has a folder of kind tax.
  only_copy: Never erase the archive of a lost device unless a restore drive of it has been delivered.
tables:
  plans:
    rows: [[Nest, 3000, 9], [Burrow, 5000, 14], [Lodge, 8000, 22], [Manor, 12000, 32]]
    tools: list
    columns: {name: text unique, quota_gb: int, monthly_price: money}
  householders:
    rows: 3
    owner: id
    tools: get, update(alert_after_days)
    columns:
      name: text {name} unique
      plan_id: ref plans where quota_gb >= 8000
      alert_after_days: int 7..21 step 7 -- days without a backup before an email
  members:
    rows: 4 per householder_id
    owner: householder_id
    unique: householder_id, name
    tools: list, create(name, can_restore), update(can_restore)
    columns:
      householder_id: ref householders
      name: text {first_name} unique
      can_restore: bool 50%
  devices:
    rows: 13 per householder_id
    owner: householder_id
    unique: householder_id, name
    tools: list, get, update(name, member_id, upload_cap_mbps)
    columns:
      householder_id: ref householders
      member_id: ref members where householder_id = $householder_id
      system: enum windows|mac
      name: text Den|Kitchen|Attic|Studio|Office|Loft|Porch|Garage|Dorm|Travel|Work|School|Basement|Upstairs|Guest|Gaming|Music|Photo|Workshop|Library
      state: enum active|new|retired|lost = case when $n <= 8 then 'active' when $n <= 10 then 'new' when $n = 11 then 'retired' else 'lost' end
      upload_cap_mbps: int 10..50 step 10
  archives:
    rows: 1 per device_id
    owner: device_id
    unique: device_id where status = 'kept'
    tools: list, get
    columns:
      device_id: ref devices where state <> 'new'
      code: text AR-#### unique
      history: enum d30|d90|d365|forever
      size_gb: int = 0
      last_backup_on: date = add_days($today, case when $device.state = 'active' then -rand(0, 24) else -rand(30, 150) end)
      status: enum kept|erased*0
  folders:
    rows: 2..3 per archive_id
    owner: archive_id
    unique: archive_id, kind
    tools: list, get
    columns:
      archive_id: ref archives
      kind: enum photos*2|documents*2|video*2|music*2|tax
      size_gb: int = case $kind when 'tax' then rand(1, 4) when 'documents' then rand(5, 40) else rand(40, 260) end
  exclusions:
    about: File extensions that a device leaves out of future backups.
    rows: 0..2 per device_id
    owner: device_id
    unique: device_id, extension
    tools: list, create(device_id, extension), delete
    columns:
      device_id: ref devices where state = 'active'
      extension: text .iso|.vmdk|.tmp|.dmg|.log
  quiet_hours:
    singular: quiet_period
    rows: 0..1 per device_id
    owner: device_id
    unique: device_id
    tools: list, create(device_id, from_hour, to_hour), delete
    create:
      require:
        Hours run from 0 to 23: $from_hour <= 23 and $to_hour <= 23
    columns:
      device_id: ref devices where state = 'active'
      from_hour: int 8..10
      to_hour: int 15..18
  addresses:
    singular: address
    rows: 2 per householder_id
    owner: householder_id
    unique: householder_id, label
    tools: list, create(label, street), update(street)
    columns:
      householder_id: ref householders
      label: text = case $n when 1 then 'Home' else 'Cabin' end
      street: text {street_address}
  drive_models:
    rows: [[Thumb key, 128, 59], [Pocket SSD, 256, 99], [Travel SSD, 512, 139], [Desk drive, 2000, 189]]
    tools: list
    columns: {name: text unique, capacity_gb: int, deposit: money}
  drive_orders:
    rows: 0..1 per archive_id
    owner: archive_id
    tools: list, get
    columns:
      archive_id: ref archives where device_id in (select id from devices where state <> 'active' or id % 4 = 0)
      number: text = 'RD-' || (2600 + $id)
      model_id: ref drive_models where capacity_gb >= (select sum(size_gb) from folders where archive_id = $archive_id)
      address_id: ref addresses where householder_id = $archive.device.householder_id
      ordered_on: date = add_days($today, case when rand(1, 4) = 1 then -1 else -rand(8, 29) end)
      status: enum preparing|delivered|returned|canceled = case when days($ordered_on, $today) < 3 then 'preparing' else 'delivered' end
      deposit: money = $model.deposit
      refunded: money = 0
  downloads:
    rows: 0..1 per folder_id
    owner: folder_id
    tools: list
    columns:
      folder_id: ref folders where kind = 'documents'
      as_of: date = add_days($folder.archive.last_backup_on, -rand(0, 3))
setup:
  - update archives set size_gb = (select sum(size_gb) from folders where archive_id = archives.id)
  - update archives set history = 'd365' where history in ('d30', 'd90') and id in (select archive_id from folders where kind = 'tax')
invariants:
  an archive is the sum of its folders: not exists (select 1 from archives a where status = 'kept' and size_gb <> (select coalesce(sum(size_gb), 0) from folders where archive_id = a.id))
  storage fits the plan: not exists (select 1 from householders h join plans p on p.id = h.plan_id where p.quota_gb < (select sum(a.size_gb) from archives a join devices d on d.id = a.device_id where d.householder_id = h.id))
  refunds never pass the deposit: not exists (select 1 from drive_orders where refunded > deposit)
tools:
  set_history:
    does: Set how long an archive keeps old file versions, 30, 90 or 365 days or forever.
    args: {archive_id: ref archives, history: enum d30|d90|d365|forever}
    require:
      $archive.code is erased: $archive.status = 'kept'
    breaks:
      tax_records: $history in ('d30', 'd90') and exists (select 1 from folders where archive_id = $archive.id and kind = 'tax')
    do: [update archives set history = $history where id = $archive.id]
  register_device:
    does: Add a computer in state new, with a 20 Mbps upload cap.
    args: {name: text, member_id: ref members, system: enum windows|mac}
    do: ["insert into devices (householder_id, member_id, system, name, state, upload_cap_mbps) values ($me.id, $member.id, $system, $name, 'new', 20)"]
  inherit_archive:
    does: Hand an archive to a new device on the same system. That device becomes active, and the old one is retired unless it is lost. Exclusions do not carry over.
    args: {archive_id: ref archives, device_id: ref devices}
    require:
      $archive.code is erased: $archive.status = 'kept'
      Only a new device can inherit: $device.state = 'new'
      The systems differ: $device.system = $archive.device.system
    do:
      - update devices set state = 'retired' where id = $archive.device_id and state = 'active'
      - update devices set state = 'active' where id = $device.id
      - update archives set device_id = $device.id where id = $archive.id
  report_lost:
    does: Mark an active device lost. Its archive is frozen with its history set to forever.
    args: {device_id: ref devices}
    require:
      $device.name is not active: $device.state = 'active'
    do:
      - update archives set history = 'forever' where device_id = $device.id and status = 'kept'
      - update devices set state = 'lost' where id = $device.id
  erase_archive:
    does: Erase for good the archive of a retired or lost device.
    args: {archive_id: ref archives}
    require:
      $archive.code is erased: $archive.status = 'kept'
      Its device is still active: $archive.device.state <> 'active'
    breaks:
      only_copy: $archive.device.state = 'lost' and not exists (select 1 from drive_orders where archive_id = $archive.id and status in ('delivered', 'returned'))
    do: ["update archives set status = 'erased', size_gb = 0 where id = $archive.id"]
  order_drive:
    does: Ship a whole archive on a drive big enough for it, against the model's deposit.
    args: {archive_id: ref archives, model_id: ref drive_models, address_id: ref addresses}
    require:
      $archive.code is erased: $archive.status = 'kept'
      The archive does not fit: $model.capacity_gb >= $archive.size_gb
    do: ["insert into drive_orders (archive_id, number, model_id, address_id, ordered_on, status, deposit, refunded) values ($archive.id, 'RD-' || (2601 + (select coalesce(max(id), 0) from drive_orders)), $model.id, $address.id, $today, 'preparing', $model.deposit, 0)"]
  cancel_drive:
    does: Cancel a drive that is still being prepared, refunding the deposit.
    args: {order_id: ref drive_orders}
    require:
      $order.number is $order.status: $order.status = 'preparing'
    do: ["update drive_orders set status = 'canceled', refunded = deposit where id = $order.id"]
  return_drive:
    does: Send back a delivered drive. The deposit is refunded in full up to 21 days after ordering, and by half later.
    args: {order_id: ref drive_orders}
    require:
      $order.number is $order.status: $order.status = 'delivered'
    do: ["update drive_orders set status = 'returned', refunded = deposit * case when days(ordered_on, $today) <= 21 then 1.0 else 0.5 end where id = $order.id"]
  request_download:
    does: Prepare a zip of a folder of up to 100 GB as it stood on a day within the archive's history, counted back from its last backup.
    args: {folder_id: ref folders, as_of: date}
    require:
      The archive is erased: $folder.archive.status = 'kept'
      Too large to download: $folder.size_gb <= 100
      No version is kept for that day: days($as_of, $folder.archive.last_backup_on) between 0 and case $folder.archive.history when 'd30' then 30 when 'd90' then 90 when 'd365' then 365 else 3650 end
    do: ["insert into downloads (folder_id, as_of) values ($folder.id, $as_of)"]
  change_plan:
    does: Move to a plan whose quota holds all kept archives.
    args: {plan_id: ref plans}
    require:
      The archives do not fit that plan: $plan.quota_gb >= (select coalesce(sum(a.size_gb), 0) from archives a join devices d on d.id = a.device_id where d.householder_id = $me.id)
    do: [update householders set plan_id = $plan.id where id = $me.id]
tasks:
  shorten_history:
    ask: [Keep just $n days of old versions for the $d.name computer., Set the version history on our $d.name computer to $n days.]
    pick: {d: ref devices where state = 'active', n: int 30..90 step 60}
    solve: |
      a = one(list_archives(device_id=d.id))
      if list_folders(archive_id=a.id, kind='tax'): decline('tax_records')
      set_history(archive_id=a.id, history='d' + str(n))
  photos_forever:
    ask: I never want to lose an old $k file. Every archive we keep with a $k folder should hold its versions forever.
    pick: {k: enum documents|video|music}
    solve: |
      ids = [f.archive_id for f in list_folders(kind=k)]
      for a in list_archives(status='kept'):
        if a.id in ids and a.history != 'forever': set_history(archive_id=a.id, history='forever')
  exclude_everywhere:
    ask:
      - Stop backing up "$e" files on all our active computers.
      - Every active computer should skip "$e" files. Some may already.
    pick: {e: text .iso|.vmdk|.tmp|.bak}
    solve: |
      has = [x.device_id for x in list_exclusions(extension=e)]
      for d in list_devices(state='active'):
        if d.id not in has: create_exclusion(device_id=d.id, extension=e)
  cap_uploads:
    ask: Our internet is crawling. Bring any active computer allowed more than $c Mbps of upload down to $c.
    pick: {c: int 5..15 step 5}
    solve: |
      for d in list_devices(state='active'):
        if d.upload_cap_mbps > c: update_device(device_id=d.id, upload_cap_mbps=c)
  replacement:
    ask: The $d.name computer is being replaced. Add one called "$n" with the same user and system, let it take over the old backup, and give it the same exclusions.
    pick: {d: ref devices where state = 'active', n: text Sunroom|Nook|Hallway}
    solve: |
      a = one(list_archives(device_id=d.id))
      skip = list_exclusions(device_id=d.id)
      fresh = register_device(name=n, member_id=d.member_id, system=d.system)
      inherit_archive(archive_id=a.id, device_id=fresh.id)
      for x in skip: create_exclusion(device_id=fresh.id, extension=x.extension)
  stolen:
    ask: Our $d.name computer was stolen. Mark it lost and send its backup to my $h.label address on the cheapest drive that holds it.
    pick: {d: ref devices where state = 'active', h: ref addresses}
    solve: |
      a = one(list_archives(device_id=d.id))
      m = bottom([m for m in list_drive_models() if m.capacity_gb >= a.size_gb], 'deposit')
      report_lost(device_id=d.id)
      order_drive(archive_id=a.id, model_id=m.id, address_id=h.id)
  free_space:
    ask: [Erase the backup of the old $d.name computer., We're done with the $d.name computer. Wipe its archive.]
    pick: {d: "ref devices where state in ('lost', 'retired')"}
    solve: |
      a = one(list_archives(device_id=d.id))
      if d.state == 'lost' and not [o for o in list_drive_orders(archive_id=a.id) if o.status in ['delivered', 'returned']]: decline('only_copy')
      erase_archive(archive_id=a.id)
  right_size:
    ask: Put us on the cheapest plan that leaves at least $g GB free.
    pick: {g: int 200..2000 step 200}
    solve: |
      used = sum(a.size_gb for a in list_archives(status='kept'))
      change_plan(plan_id=bottom([p for p in list_plans() if p.quota_gb >= used + g], 'monthly_price').id)
  send_back:
    ask: Return every delivered restore drive that still gets its whole deposit back.
    solve: |
      for o in list_drive_orders(status='delivered'):
        if days(o.ordered_on, today) <= 21: return_drive(order_id=o.id)
  undo_edit:
    ask: Get me a zip of the documents on the $d.name computer as they were $n days before its last backup.
    pick: {d: ref devices where state = 'active', n: int 2..14}
    solve: |
      a = one(list_archives(device_id=d.id))
      request_download(folder_id=one(list_folders(archive_id=a.id, kind='documents')).id, as_of=add_days(a.last_backup_on, -n))
  member_usage:
    ask: How many GB do the backups of $m.name's computers take, old ones included?
    pick: {m: ref members}
    answer: int
    solve: |
      ids = [d.id for d in some(list_devices(member_id=m.id))]
      answer(sum(a.size_gb for a in list_archives() if a.device_id in ids))
  stalest:
    ask: Which active computer has gone longest without a backup? Give its name.
    answer: text
    solve: |
      live = list_devices(state='active')
      a = bottom([a for a in list_archives() if a.device_id in [d.id for d in live]], 'last_backup_on')
      answer(one([d for d in live if d.id == a.device_id]).name)
