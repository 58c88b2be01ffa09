name: TapeArchiveRotation
category: it_operations
about: Reelward, the tape backup manager of a US insurer's data center, used by a backup operator.
me: operators
today: 02-01..11-30
policy:
  chain_protection: Never scratch a tape while it holds a backup on which an unexpired backup directly depends.
  legal_hold: Never scratch a tape that holds a backup of a server under an active legal hold.
  encrypted_offsite: Only encrypted tapes may be packed for offsite storage.
tables:
  operators:
    rows: 3
    fixed: true
    tools: list
    columns: {name: "text {name} unique"}
  vaults:
    rows: [[Granite Hollow, 1, 45], [Prairie Deep, 3, 20]]
    tools: list, get
    columns: {name: text unique, recall_days: int, recall_fee: money}
  drives:
    rows: [[DRV-1], [DRV-2], [DRV-3], [DRV-4]]
    tools: list, update(online)
    columns: {name: text unique, hours_since_cleaning: int 10..140, online: bool 85%}
  servers:
    rows: [[claims-db], [policy-app], [mail-01], [fileshare], [billing-db], [imaging]]
    tools: list, get, update(retention_days)
    columns: {name: text unique, retention_days: int = 35}
  holds:
    rows: 2
    fixed: true
    tools: list, create(server_id, matter, active=1), update(active)
    columns: {server_id: ref servers, matter: "text LIT-2###", active: bool = $n = 1}
  cases:
    rows: [[TC-11, 1, offsite], [TC-12, 2, offsite], [TC-13, null, onsite], [TC-14, null, onsite]]
    about: Lockable transport cases, each holding up to 10 tapes.
    tools: list, get
    columns: {label: text unique, vault_id: ref vaults optional, status: enum onsite|offsite|recalled, due_back: date}
  tapes:
    rows: 42
    fixed: true
    tools: list, get
    columns:
      barcode: text = 'BK' || (2200 + $id) || 'L8'
      state: enum in_use|scratch|retired = case when $n <= 36 then 'in_use' else 'scratch' end
      encrypted: bool = $n % 6 in (4, 5) or rand(1, 3) > 1
      case_id: ref cases = case when $n <= 36 and $n % 6 = 4 then 1 + ($n / 6) % 2 when $n <= 36 and $n % 6 = 5 then rand(1, 2) end -- null while in the library
      mounts: int 20..260
      write_errors: int = max(0, rand(-6, 9))
  backups:
    rows: 6 per server_id
    about: An incremental depends on its parent, and so on back to a full.
    tools: list, get
    columns:
      server_id: ref servers
      job: text = 'J' || (9000 + $id)
      level: enum full|incremental = case when $n in (1, 4) then 'full' else 'incremental' end
      parent_id: ref backups = case when $level = 'incremental' then $id - 1 end
      tape_id: ref tapes = $id
      taken_on: date = add_days($today, case when $n <= 3 then -42 + 3 * $n - $server_id % 3 * 2 else -12 + 3 * ($n - 3) - $server_id % 3 end)
      expires_on: date = add_days($taken_on, 35)
      size_gb: int = case when $level = 'full' then rand(300, 900) * 10 else rand(90, 700) end
  restore_tests:
    rows: 8
    tools: list
    columns:
      backup_id: ref backups where taken_on < add_days($today, -20)
      drive_id: ref drives
      outcome: enum passed*5|failed
      minutes: int = 12 + $backup.size_gb / 18
      tested_on: date = add_days($backup.taken_on, rand(1, 12))
  shipments:
    rows: 2
    fixed: true
    tools: list
    columns:
      case_id: ref cases = $n
      vault_id: ref vaults = $n
      seal: "text S######"
      sent_on: date = add_days($today, -3)
  recalls:
    rows: 0
    tools: list
    columns: {case_id: ref cases, fee: money, requested_on: date}
  tickets:
    rows: 5
    tools: list, create(server_id, summary, resolved=0), update(resolved)
    columns: {server_id: ref servers, summary: text Backup window overran|Agent needs upgrading|Snapshot timed out, resolved: bool 40%}
invariants:
  no case is overfilled: not exists (select 1 from tapes where case_id is not null group by case_id having count(*) > 10)
  scratch tapes hold nothing: not exists (select 1 from backups b join tapes t on t.id = b.tape_id where t.state <> 'in_use')
  only incrementals have parents: not exists (select 1 from backups where (level = 'incremental') <> (parent_id is not null))
tools:
  pack_tape:
    does: Eject an in-use tape from the library into an onsite case.
    args: {tape_id: ref tapes where state = 'in_use', case_id: ref cases where status = 'onsite'}
    require:
      The tape is not in the library: $tape.case_id is null
      The case is full: (select count(*) from tapes where case_id = $case.id) < 10
    breaks:
      encrypted_offsite: not $tape.encrypted
    do:
      - update tapes set case_id = $case.id where id = $tape.id
  ship_case:
    does: Seal a packed case and send it to a vault.
    args: {case_id: ref cases where status = 'onsite', vault_id: ref vaults, seal: text}
    require:
      The case is empty: exists (select 1 from tapes where case_id = $case.id)
    do:
      - update cases set status = 'offsite', vault_id = $vault.id where id = $case.id
      - insert into shipments (case_id, vault_id, seal, sent_on) values ($case.id, $vault.id, $seal, $today)
  recall_case:
    does: Ask the vault to return a case, at its fee and lead time.
    args: {case_id: ref cases where status = 'offsite'}
    do:
      - insert into recalls (case_id, fee, requested_on) values ($case.id, $case.vault.recall_fee, $today)
      - update cases set status = 'recalled', due_back = add_days($today, $case.vault.recall_days) where id = $case.id
  receive_case:
    does: Check in a recalled case and load all its tapes into the library.
    args: {case_id: ref cases where status = 'recalled'}
    do:
      - update tapes set case_id = null where case_id = $case.id
      - update cases set status = 'onsite', vault_id = null, due_back = null where id = $case.id
  scratch_tape:
    does: Erase a library tape for reuse once its backups expired before today. Those backups stay in the catalog with no tape.
    args: {tape_id: ref tapes where state = 'in_use' and case_id is null}
    require:
      It holds an unexpired backup: not exists (select 1 from backups where tape_id = $tape.id and expires_on >= $today)
    breaks:
      chain_protection: exists (select 1 from backups b join backups c on c.parent_id = b.id where b.tape_id = $tape.id and c.expires_on >= $today)
      legal_hold: exists (select 1 from backups b join holds h on h.server_id = b.server_id where b.tape_id = $tape.id and h.active)
    do:
      - update backups set tape_id = null where tape_id = $tape.id
      - update tapes set state = 'scratch' where id = $tape.id
  migrate_tape:
    does: Copy a library tape's backups to a scratch tape, and retire the old one.
    args: {source_id: ref tapes where state = 'in_use' and case_id is null, target_id: ref tapes where state = 'scratch'}
    do:
      - update backups set tape_id = $target.id where tape_id = $source.id
      - update tapes set state = 'retired' where id = $source.id
      - update tapes set state = 'in_use', mounts = mounts + 1 where id = $target.id
  run_full_backup:
    does: Catalog a full backup written today to a scratch tape, kept for the server's retention period.
    args: {server_id: ref servers, tape_id: ref tapes where state = 'scratch', size_gb: int 1..12000}
    do:
      - update tapes set state = 'in_use', mounts = mounts + 1 where id = $tape.id
      - insert into backups (server_id, job, level, tape_id, taken_on, expires_on, size_gb) values ($server.id, 'J' || (select 9001 + max(id) from backups), 'full', $tape.id, $today, add_days($today, $server.retention_days), $size_gb)
  extend_retention:
    does: Give one backup that is still on tape a later expiry.
    args: {backup_id: ref backups where tape_id is not null, expires_on: date}
    require:
      The date must be later: $expires_on > $backup.expires_on
    do:
      - update backups set expires_on = $expires_on where id = $backup.id
  record_restore_test:
    does: Record a restore test of a backup whose tape is in the library.
    args: {backup_id: ref backups, drive_id: ref drives, outcome: enum passed|failed, minutes: int 1..2000}
    require:
      Its tape is not in the library: $backup.tape_id is not null and $backup.tape.case_id is null
    do:
      - update tapes set mounts = mounts + 1 where id = $backup.tape_id
      - insert into restore_tests (backup_id, drive_id, outcome, minutes, tested_on) values ($backup.id, $drive.id, $outcome, $minutes, $today)
  clean_drive:
    does: Run the cleaning cartridge through a drive.
    args: {drive_id: ref drives}
    do:
      - update drives set hours_since_cleaning = 0 where id = $drive.id
tasks:
  reuse_tape:
    ask:
      - We're short of media. Scratch $t.barcode.
      - Put $t.barcode back in the scratch pool.
    pick: {t: ref tapes where case_id is null and id in (select tape_id from backups where expires_on < $today)}
    solve: |
      b = one(list_backups(tape_id=t.id))
      if [c for c in list_backups(parent_id=b.id) if c.expires_on >= today]: decline('chain_protection')
      if list_holds(server_id=b.server_id, active=True): decline('legal_hold')
      scratch_tape(tape_id=t.id)
  pack_one:
    ask: Pack the tape with job $b.job on it into $c.label for the next pickup.
    pick: {b: ref backups where expires_on > $today and tape_id in (select id from tapes where case_id is null), c: ref cases where status = 'onsite'}
    solve: |
      if not b.tape.encrypted: decline('encrypted_offsite')
      pack_tape(tape_id=b.tape_id, case_id=c.id)
  courier_run:
    ask: Courier's at the dock. Pack every encrypted library tape holding a backup taken in the last 14 days into $c.label and ship it to $v.name under seal "$s".
    pick: {c: ref cases where status = 'onsite', v: ref vaults, s: "text S######"}
    ordered: true
    solve: |
      ids = [b.tape_id for b in list_backups() if days(b.taken_on, today) <= 14]
      for t in some([t for t in list_tapes(encrypted=True, state='in_use') if t.id in ids and not t.case_id]): pack_tape(tape_id=t.id, case_id=c.id)
      ship_case(case_id=c.id, vault_id=v.id, seal=s)
  litigation:
    ask:
      - Legal has opened matter "$m" on $s.name. Place the hold, and extend every backup of that server that's still on tape to $d.
      - New hold from counsel, "$m", covering $s.name. Record it and keep all that server's backups that we still have on tape until $d.
    pick: {s: ref servers, m: "text LIT-3###", d: date 180..400}
    solve: |
      create_hold(server_id=s.id, matter=m)
      for b in list_backups(server_id=s.id):
        if b.tape_id: extend_retention(backup_id=b.id, expires_on=d)
  bring_back:
    ask: We need to restore $s.name from its most recent backup. Recall whichever cases hold tapes in that chain, and tell me the date we'll have them all.
    pick: {s: ref servers}
    answer: date
    solve: |
      bs = list_backups(server_id=s.id)
      start = top([b for b in bs if b.level == 'full'], 'taken_on').taken_on
      ids = set([b.tape.case_id for b in bs if b.taken_on >= start and b.tape.case_id])
      answer(max([recall_case(case_id=i).due_back for i in some(ids)]))
  worn_tape:
    ask: $t.barcode is throwing errors. Migrate it to the encrypted scratch tape with the fewest mounts.
    pick: {t: ref tapes where state = 'in_use' and case_id is null and write_errors > 3}
    solve: migrate_tape(source_id=t.id, target_id=bottom(list_tapes(state='scratch', encrypted=True), 'mounts').id)
  failed_test:
    ask: The restore test of the newest $s.name backup failed on $d.name after $m minutes. Record it and raise a ticket on the server, "$t".
    pick: {s: ref servers, d: ref drives where online, m: int 8..45, t: text Restore test failed|Checksum mismatch on restore}
    solve: |
      record_restore_test(backup_id=top(list_backups(server_id=s.id), 'taken_on').id, drive_id=d.id, outcome='failed', minutes=m)
      create_ticket(server_id=s.id, summary=t)
  pre_upgrade:
    ask: I ran a one-off full of $s.name to $t.barcode ahead of the upgrade, $g GB. Catalog it and keep it $k days longer than it would normally be kept.
    pick: {s: ref servers, t: ref tapes where state = 'scratch', g: int 3000..9000 step 50, k: int 30..90 step 30}
    solve: |
      b = run_full_backup(server_id=s.id, tape_id=t.id, size_gb=g)
      extend_retention(backup_id=b.id, expires_on=add_days(b.expires_on, k))
  cleaning:
    ask: Clean the online drives that have gone more than $h hours without it.
    pick: {h: int 50..100 step 10}
    solve: |
      for d in some([d for d in list_drives(online=True) if d.hours_since_cleaning > h]): clean_drive(drive_id=d.id)
  chain_size:
    ask: How many GB would we have to read to restore job $b.job, counting its whole chain back to the full?
    pick: {b: ref backups where level = 'incremental' and expires_on >= $today}
    answer: int
    solve: |
      total = b.size_gb
      x = b
      for i in range(4):
        if x.parent_id:
          x = x.parent
          total = total + x.size_gb
      answer(total)
  case_expiry:
    ask: On what date does the last backup in case $c.label expire?
    pick: {c: ref cases where status = 'offsite'}
    answer: date
    solve: |
      ids = [t.id for t in list_tapes(case_id=c.id)]
      answer(max([b.expires_on for b in list_backups() if b.tape_id in ids]))
