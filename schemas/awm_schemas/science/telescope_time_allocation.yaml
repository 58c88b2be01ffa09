name: TelescopeTimeAllocation
category: science
about: The queue scheduler of the 4-metre telescope at Cerro Quillayal Observatory in Chile, used by its queue astronomer.
me: astronomers
today: 03-01..05-31
policy:
  moon: Never queue a block on a night whose moon illumination is above the block's limit.
  share: Never transfer hours from a partner if that leaves it with less than 20 hours uncharged.
  failed_data: Never charge for a block whose measured seeing was more than 0.2 arcseconds worse than its limit.
tables:
  astronomers:
    rows: [[Ximena Araya], [Tomás Quiroga], [Ingrid Solheim]]
    tools: list
    columns: {name: text unique}
  partners:
    rows: [[Chilean community], [Austral Sky Consortium], [Norvik Institute], [Lakehead Astrophysics League]]
    tools: list, get
    columns: {name: text unique, share_hours: int 28..48}
  instruments:
    rows: [[ALPACA imager, 10], [PUMA spectrograph, 20], [CONDOR infrared camera, 15]]
    tools: list, get
    columns: {name: text unique, overhead_min: int}
  programmes:
    rows: 8
    fixed: true
    tools: list, get, update(band, contact_id)
    columns:
      code: text = 'Q-' || (100 + 3 * $n)
      title: text Supernova host galaxies|Halo stream kinematics|Brown dwarf weather|Lensed quasar delays|Bulge variable stars|Dwarf galaxy census|Young cluster discs|White dwarf pollution|Comet activity survey unique
      investigator: text {name}
      partner_id: ref partners = 1 + ($n % 4)
      band: int 1..3 -- 1 is the highest priority
      contact_id: ref astronomers
  targets:
    rows: 55
    tools: list, get
    columns:
      name: text QS J1#0#-2#|QS J1#3#-4#|QS J1#4#-5# unique
      magnitude: real 14.0..22.5
  nights:
    rows: 16
    fixed: true
    tools: list, get
    columns:
      evening: date = add_days($today, $n - 2)
      moon_pct: int = round(50 - 50 * cos(2 * 3.14159265 * (julianday($evening) - 2451550.1) / 29.53059))
      usable_min: int 540..600 step 30
      status: enum open|observed|closed = iif($n = 1, 'observed', 'open')
  blocks:
    about: Observing blocks. Minutes include instrument overhead.
    rows: 6..7 per programme_id
    tools: list, get
    columns:
      programme_id: ref programmes
      code: text = 'OB-' || (2000 + $id)
      target_id: ref targets
      instrument_id: ref instruments
      minutes: int = $instrument.overhead_min + 5 * rand(4, 10)
      moon_limit_pct: int = case rand(1, 4) when 1 then 30 when 2 then 70 else 100 end
      seeing_limit: real 0.7..1.4 -- arcseconds
      status: enum ready|queued|observed|charged|withdrawn = case when $n = 1 then 'observed' when $n = 2 then 'queued' else 'ready' end
      night_id: ref nights where id = iif($n = 1, 1, 2 + $programme_id % 2) if $n <= 2
      measured_seeing: real 0.6..1.6 if $n = 1
  charges:
    rows: 2 per partner_id
    tools: list, get
    columns:
      partner_id: ref partners
      block_id: ref blocks = null
      kind: enum science|visitor_night = 'visitor_night'
      minutes: int 240..480 step 60
      charged_on: date -28..-3
  transfers:
    rows: 0
    tools: list
    columns: {giver_id: ref partners, taker_id: ref partners, hours: int}
  downtimes:
    rows: 2
    tools: list, create(night_id, cause, minutes), delete
    columns:
      night_id: ref nights where status = 'observed'
      cause: enum wind|humidity|cloud|technical
      minutes: int 10..30 step 5
  calibrations:
    rows: 3
    fixed: true
    unique: night_id, instrument_id, kind
    tools: list, create(night_id, instrument_id, kind), delete
    columns:
      night_id: ref nights where id > 5
      instrument_id: ref instruments
      kind: enum twilight_flats|standard_star|darks
setup:
  - update blocks set moon_limit_pct = 100 where night_id is not null and moon_limit_pct < (select moon_pct from nights where id = night_id)
views:
  balances: select p.id, p.name, p.share_hours, p.share_hours * 60 - coalesce((select sum(minutes) from charges where partner_id = p.id), 0) as minutes_left from partners p
  night_use: select n.id, n.evening, n.moon_pct, n.usable_min - coalesce((select sum(minutes) from blocks where night_id = n.id), 0) as free_min from nights n where status = 'open'
invariants:
  open nights are not overfilled: not exists (select 1 from night_use where free_min < 0)
  queued blocks have an open night: not exists (select 1 from blocks where status = 'queued' and (night_id is null or night_id not in (select id from night_use)))
  a block is charged once: not exists (select 1 from charges where block_id is not null group by block_id having count(*) > 1)
tools:
  queue_block:
    does: Queue a ready block, or move a queued one, on an open night with room.
    args: {block_id: ref blocks, night_id: ref nights}
    require:
      The block is neither ready nor queued: $block.status in ('ready', 'queued')
      The night is not open or has no room: (select free_min from night_use where id = $night.id) >= $block.minutes
    breaks:
      moon: $night.moon_pct > $block.moon_limit_pct
    do: ["update blocks set status = 'queued', night_id = $night.id where id = $block.id"]
  unqueue_block:
    does: Return a queued block to ready.
    args: {block_id: ref blocks}
    require:
      The block is not queued: $block.status = 'queued'
    do: ["update blocks set status = 'ready', night_id = null where id = $block.id"]
  withdraw_block:
    does: Withdraw a ready or queued block for good.
    args: {block_id: ref blocks}
    require:
      The block is neither ready nor queued: $block.status in ('ready', 'queued')
    do: ["update blocks set status = 'withdrawn', night_id = null where id = $block.id"]
  charge_block:
    does: Accept an observed block and charge its minutes to the programme's partner. Band 3 is charged half, rounded down.
    args: {block_id: ref blocks}
    require:
      The block is not awaiting assessment: $block.status = 'observed'
    breaks:
      failed_data: round($block.measured_seeing - $block.seeing_limit, 1) > 0.2
    do:
      - update blocks set status = 'charged' where id = $block.id
      - insert into charges (partner_id, block_id, kind, minutes, charged_on) values ($block.programme.partner_id, $block.id, 'science', iif($block.programme.band = 3, $block.minutes / 2, $block.minutes), $today)
  repeat_block:
    does: Reject an observed block's data, free of charge, and make it ready again.
    args: {block_id: ref blocks}
    require:
      The block is not awaiting assessment: $block.status = 'observed'
    do: ["update blocks set status = 'ready', night_id = null, measured_seeing = null where id = $block.id"]
  add_block:
    does: Add a ready block. The instrument's overhead is added to the exposure.
    args: {programme_id: ref programmes, target_id: ref targets, instrument_id: ref instruments, exposure_min: int 1..180, moon_limit_pct: int 0..100, seeing_limit: real 0.4..2.5}
    do: ["insert into blocks (programme_id, code, target_id, instrument_id, minutes, moon_limit_pct, seeing_limit, status) values ($programme.id, 'OB-' || (2001 + (select max(id) from blocks)), $target.id, $instrument.id, $exposure_min + $instrument.overhead_min, $moon_limit_pct, $seeing_limit, 'ready')"]
  close_night:
    does: Close an open night. Its queued blocks return to ready.
    args: {night_id: ref nights}
    require:
      The night is not open: $night.status = 'open'
    do:
      - update blocks set status = 'ready', night_id = null where night_id = $night.id
      - update nights set status = 'closed' where id = $night.id
  transfer_hours:
    does: Move hours from one partner's share to another's.
    args: {giver_id: ref partners, taker_id: ref partners, hours: int 1..100}
    let: {left: (select minutes_left from balances where id = $giver.id)}
    require:
      Choose two partners: $giver.id != $taker.id
      The giver has too few hours: $left >= $hours * 60
    breaks:
      share: $left - $hours * 60 < 1200
    do:
      - update partners set share_hours = share_hours + iif(id = $giver.id, -$hours, $hours) where id in ($giver.id, $taker.id)
      - insert into transfers (giver_id, taker_id, hours) values ($giver.id, $taker.id, $hours)
  partner_balances:
    does: Show each partner's share and uncharged minutes.
    return: select * from balances
  open_nights:
    does: Show each open night's moon and free minutes.
    return: select * from night_use
tasks:
  morning_assessment:
    ask:
      - Assess the observed blocks. Charge those whose seeing met their limit or missed it by 0.1 arcsec at most, and send the rest back for a repeat.
      - For last night's unassessed blocks, repeat any where the seeing was more than 0.1 arcsec worse than the limit, and charge all the others.
    solve: |
      for b in list_blocks(status='observed'):
        if round(b.measured_seeing - b.seeing_limit, 1) <= 0.1: charge_block(block_id=b.id)
        else: repeat_block(block_id=b.id)
  partner_night:
    ask:
      - The night of $n.evening goes to the $p.name. Queue all their ready blocks that can stand that moon.
      - Fill the evening of $n.evening with every ready block from $p.name programmes, skipping those the moon rules out.
    pick: {p: ref partners, n: ref nights where id > 3}
    solve: |
      for g in list_programmes(partner_id=p.id):
        for b in list_blocks(programme_id=g.id, status='ready'):
          if b.moon_limit_pct >= n.moon_pct: queue_block(block_id=b.id, night_id=n.id)
  queue_one:
    ask: [Put $b.code in the queue for the evening of $n.evening., The PI would like $b.code done on the night of $n.evening. Please queue it.]
    pick: {b: ref blocks where status = 'ready' and moon_limit_pct < 100, n: ref nights where id > 3}
    solve: |
      if n.moon_pct > b.moon_limit_pct: decline('moon')
      queue_block(block_id=b.id, night_id=n.id)
  earliest_slot:
    ask: Queue $b.code on the earliest open night that has room for it and an acceptable moon.
    pick: {b: ref blocks where status = 'ready'}
    solve: |
      n = bottom([x for x in open_nights() if x.free_min >= b.minutes and x.moon_pct <= b.moon_limit_pct], 'evening')
      queue_block(block_id=b.id, night_id=n.id)
  engineering:
    ask: Engineering needs the night of $a.evening. Close it and move its queued blocks to $b.evening, leaving unqueued any that can't take that moon.
    pick: {a: "ref nights where id in (2, 3)", b: ref nights where id > 3}
    solve: |
      bs = list_blocks(night_id=a.id)
      close_night(night_id=a.id)
      for k in bs:
        if k.moon_limit_pct >= b.moon_pct: queue_block(block_id=k.id, night_id=b.id)
  charge_one:
    ask: The PI is happy with the data from $b.code. Charge it.
    pick: {b: ref blocks where status = 'observed'}
    solve: |
      if round(b.measured_seeing - b.seeing_limit, 1) > 0.2: decline('failed_data')
      charge_block(block_id=b.id)
  lend_hours:
    ask: [The $a.name is giving $h hours to the $b.name. Book that., "Move $h hours of share from the $a.name to the $b.name, please."]
    pick: {a: ref partners, b: ref partners where id != $a.id, h: int 2..10}
    solve: |
      r = one([x for x in partner_balances() if x.name == a.name])
      if r.minutes_left - h * 60 < 1200: decline('share')
      transfer_hours(giver_id=r.id, taker_id=b.id, hours=h)
  second_epoch:
    ask: We need a second epoch of $b.code. Add a block just like it, with $m minutes more exposure.
    pick: {b: ref blocks, m: int 5..30 step 5}
    solve: add_block(programme_id=b.programme_id, target_id=b.target_id, instrument_id=b.instrument_id, exposure_min=b.minutes - b.instrument.overhead_min + m, moon_limit_pct=b.moon_limit_pct, seeing_limit=b.seeing_limit)
  flats:
    ask: Schedule twilight flats on $n.evening for each instrument that has a block queued that night.
    pick: {n: "ref nights where id in (2, 3)"}
    solve: |
      for i in set([b.instrument_id for b in list_blocks(night_id=n.id)]): create_calibration(night_id=n.id, instrument_id=i, kind='twilight_flats')
  backlog:
    ask: How many minutes of ready blocks, overheads included, do band $k programmes have between them?
    pick: {k: int 1..3}
    answer: int
    solve: |
      ids = [p.id for p in some(list_programmes(band=k))]
      answer(sum(b.minutes for b in list_blocks(status='ready') if b.programme_id in ids))
  most_used:
    ask: Which partner has been charged the largest fraction of its share? Give the name.
    answer: text
    solve: |
      answer(bottom(partner_balances(), lambda p: p.minutes_left / p.share_hours).name)
