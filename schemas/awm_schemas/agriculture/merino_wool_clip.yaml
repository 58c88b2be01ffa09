name: MerinoWoolClip
category: agriculture
about: The shearing records of Burrawindi Downs, a Merino station in New South Wales, used by its wool classer.
me: classers
today: 08-10..10-25
policy:
  harvest_interval: Never put a mob down for a shearing date earlier than the clear date of any of its chemical treatments.
  micron_spread: Never class a mob into a line whose target is more than 1.0 micron from the mob's tested micron.
  mulesing: Never class a mulesed mob into a line that is declared non-mulesed.
tables:
  classers:
    rows: 1
    owner: id
    tools: get
    columns:
      name: text Bronwyn Tierney|Lachlan Pryor|Kerrie Mulholland
      stencil: text P1-######
  paddocks:
    rows: [[Woolshed, 900], [Top Dam, 1400], [Kurrajong, 1200], [Ram Flat, 700], [Bore Run, 1800], [Stony Rise, 1500], [Myall, 1600], [Creek Front, 1100]]
    tools: list
    columns: {name: text unique, carrying_head: int}
  mobs:
    rows: [[Red tag ewes, 19.4, 1, 1], [Blue tag ewes, 18.8, 0, 2], [Green tag hoggets, 17.2, 0, 3], [Purple tag hoggets, 17.6, 0, 4], [Yellow tag wethers, 20.3, 1, 5], [White tag wethers, 19.8, 1, 6], [Orange tag ewes, 18.3, 0, 7], [Black tag ewes, 20.6, 1, 8], [Stud ewes, 17.9, 0, 5]]
    tools: list, get
    columns:
      name: text unique
      micron: real
      mulesed: bool
      paddock_id: ref paddocks
      head: int 480..690
      shear_on: date = case when $n <= 4 then date($today, '-13 days', 'weekday 1') else date($today, '+35 days', 'weekday 1', '+' || ($n - 5) || ' days') end
  treatments:
    rows: 1..2 per mob_id
    tools: list, create(mob_id, kind, applied_on, interval_days)
    columns:
      mob_id: ref mobs
      kind: enum lice_backliner|fly_jetting
      applied_on: date = add_days($today, case when $mob_id <= 4 then -rand(150, 300) else -rand(32, 58) end)
      interval_days: int 60..60 -- wool harvest interval
      clear_on: date = add_days($applied_on, $interval_days)
  shearers:
    rows: 6
    fixed: true
    tools: list, get, update(phone, stand)
    columns:
      name: text Mick Dwyer|Tama Rewiti|Shane Corcoran|Jodie Kearns|Col Baxter|Wiremu Paki|Darren Hoad|Tegan Foley unique
      phone: "text 04## ### ###"
      stand: int = $n
      rate_per_100: money 380..420 step 10
    unique: stand
  pay_slips:
    rows: 0
    tools: list
    columns:
      shearer_id: ref shearers
      sheep: int
      gross: money
      deducted: money
      paid_on: date
  tallies:
    rows: 8 per shearer_id
    unique: shearer_id, shorn_on, run
    tools: list, update(sheep), delete
    update:
      require:
        That tally is paid: not $tally.paid
    delete:
      require:
        That tally is paid: not $tally.paid
    columns:
      shearer_id: ref shearers
      mob_id: ref mobs = 1 + ($n - 1) / 2
      shorn_on: date = add_days($mob.shear_on, ($n - 1) / 4)
      run: int = 1 + ($n - 1) % 4 -- two-hour run, 1 to 4
      sheep: int 31..48
      paid: bool = 0
  advances:
    rows: 1..2 per shearer_id
    tools: list, create(shearer_id, kind, amount, recovered=0)
    columns:
      shearer_id: ref shearers
      kind: enum cash|combs_and_cutters|mess
      amount: money 30..180 step 5
      recovered: bool = 0
  lines:
    rows: [[Superfine fleece, SUP AAAM, 17.4, 1, 15.8], [Fine fleece, AAAM, 18.5, 1, 13.6], [Main fleece, AAAM, 19.3, 0, 12.1], [Strong fleece, AAM, 20.3, 0, 10.4], [Fine pieces, MPCS, 17.9, 1, 10.9], [Main pieces, MPCS, 19.6, 0, 8.7], [Bellies, MBLS, 19.0, 0, 6.9]]
    tools: list, get, update(greasy_price)
    columns:
      name: text unique
      description: text -- branded on the bale
      target_micron: real
      non_mulesed: bool
      greasy_price: money -- dollars a kg
      bin_kg: int 150..560 -- loose wool awaiting the press
  line_mobs:
    rows: [[1, 3], [1, 4], [2, 2], [3, 1], [4, 5], [5, 3], [6, 1], [7, 1]]
    unique: line_id, mob_id
    singular: line_mob
    about: Which mobs are classed into which lines.
    tools: list, delete
    columns: {line_id: ref lines, mob_id: ref mobs}
  brokers:
    rows: [[Tallowood Wool Brokers, Dubbo, 18], [Ganmurra Fibre, Goulburn, 24], [Pellister and Rudd, Yennora, 31]]
    tools: list
    columns: {name: text unique, store: text, freight_per_bale: money}
  consignments:
    rows: 2
    fixed: true
    tools: list, get
    columns:
      code: text = 'CN-' || (40 + $id)
      broker_id: ref brokers
      status: enum loading|sent = 'loading'
      freight: money = 0
  bales:
    rows: 36
    tools: list, get
    columns:
      number: int = $id
      line_id: ref lines where id != 4
      gross_kg: int 160..202
      brand: text = case when rand(1, 5) <= 3 then 'BURRAWINDI ' || $line.description end
      consignment_id: ref consignments if $brand is not null and rand(1, 3) = 1
invariants:
  bales weigh 120 to 204 kg: not exists (select 1 from bales where gross_kg not between 120 and 204)
  only branded bales are consigned: not exists (select 1 from bales where consignment_id is not null and brand is null)
  bins never go negative: not exists (select 1 from lines where bin_kg < 0)
tools:
  record_tally:
    does: Enter a shearer's count-out for one of today's runs.
    args: {shearer_id: ref shearers, mob_id: ref mobs, run: int 1..4, sheep: int 1..90}
    require:
      $mob.name is not due in until $mob.shear_on: $mob.shear_on <= $today
    do:
      - insert into tallies (shearer_id, mob_id, shorn_on, run, sheep, paid) values ($shearer.id, $mob.id, $today, $run, $sheep, 0)
  pay_shearer:
    does: Pay all a shearer's unpaid tallies at their rate per 100, deducting their unrecovered advances.
    args: {shearer_id: ref shearers}
    let:
      sheep: (select sum(sheep) from tallies where shearer_id = $shearer.id and not paid)
    require:
      Nothing is owed to $shearer.name: $sheep > 0
    do:
      - update tallies set paid = 1 where shearer_id = $shearer.id
      - insert into pay_slips (shearer_id, sheep, gross, deducted, paid_on) values ($shearer.id, $sheep, $sheep * $shearer.rate_per_100 / 100.0, (select coalesce(sum(amount), 0) from advances where shearer_id = $shearer.id and not recovered), $today)
      - update advances set recovered = 1 where shearer_id = $shearer.id
    return: select * from pay_slips where id = $new
  schedule_mob:
    does: Change the shearing date of a mob that has not yet come in.
    args: {mob_id: ref mobs, shear_on: date}
    require:
      $mob.name has come in already: $mob.shear_on > $today
      The date is past: $shear_on >= $today
    breaks:
      harvest_interval: exists (select 1 from treatments where mob_id = $mob.id and clear_on > $shear_on)
    do:
      - update mobs set shear_on = $shear_on where id = $mob.id
  class_mob:
    does: Class a mob's wool into a line.
    args: {mob_id: ref mobs, line_id: ref lines}
    breaks:
      micron_spread: round(abs($mob.micron - $line.target_micron), 1) > 1.0
      mulesing: $mob.mulesed and $line.non_mulesed
    do:
      - insert into line_mobs (line_id, mob_id) values ($line.id, $mob.id)
  press_bale:
    does: Press the next numbered bale, unbranded, from a line's bin. The bin loses the gross weight less 2 kg for the pack.
    args: {line_id: ref lines, gross_kg: int 120..204}
    require:
      The bin holds only $line.bin_kg kg: $line.bin_kg >= $gross_kg - 2
    do:
      - update lines set bin_kg = bin_kg - $gross_kg + 2 where id = $line.id
      - insert into bales (number, line_id, gross_kg) values ((select max(number) + 1 from bales), $line.id, $gross_kg)
  brand_bale:
    does: Stencil a bale with the station brand and its line's description.
    args: {bale_id: ref bales}
    require:
      Bale $bale.number is branded already: $bale.brand is null
    do:
      - update bales set brand = 'BURRAWINDI ' || $bale.line.description where id = $bale.id
  open_consignment:
    does: Start a new consignment to a broker.
    args: {broker_id: ref brokers}
    do:
      - insert into consignments (code, broker_id, status, freight) values ('CN-' || (select 41 + max(id) from consignments), $broker.id, 'loading', 0)
  load_bales:
    does: Put branded, unconsigned bales on a consignment that is still loading.
    args: {consignment_id: ref consignments, bale_ids: list ref bales}
    require:
      $consignment.code has gone: $consignment.status = 'loading'
      A bale is unbranded or consigned already: not exists (select 1 from bales where id in $bale_ids and (brand is null or consignment_id is not null))
    do:
      - update bales set consignment_id = $consignment.id where id in $bale_ids
  send_consignment:
    does: Send a consignment, charging the broker's freight for each bale.
    args: {consignment_id: ref consignments}
    let:
      loaded: (select count(*) from bales where consignment_id = $consignment.id)
    require:
      $consignment.code has gone: $consignment.status = 'loading'
      $consignment.code is empty: $loaded > 0
    do:
      - update consignments set status = 'sent', freight = $loaded * $consignment.broker.freight_per_bale where id = $consignment.id
  shift_mob:
    does: Move a mob to a paddock, within the head that the paddock carries.
    args: {mob_id: ref mobs, paddock_id: ref paddocks}
    require:
      $paddock.name would be overstocked: $mob.head + (select coalesce(sum(head), 0) from mobs where paddock_id = $paddock.id and id != $mob.id) <= $paddock.carrying_head
    do:
      - update mobs set paddock_id = $paddock.id where id = $mob.id
  tally_board:
    does: Sheep shorn by each shearer over the whole shearing.
    return: select s.id as shearer_id, s.name, sum(t.sheep) as sheep from shearers s join tallies t on t.shearer_id = s.id group by s.id
tasks:
  count_out:
    ask:
      - $s.name shore $count of the $m.name in run $run today. Put it in the tally book.
      - "Count-out for today's run $run: $s.name, $count head, $m.name."
    pick: {s: ref shearers, m: ref mobs where shear_on <= $today, run: int 1..4, count: int 28..50}
    solve: record_tally(shearer_id=s.id, mob_id=m.id, run=run, sheep=count)
  cut_out_pay:
    ask:
      - $s.name is staying on for the crutching. Pay up every other shearer who has unpaid tallies.
      - Settle all the shearers' unpaid tallies please, except for $s.name, who wants to wait.
    pick: {s: ref shearers}
    solve: |
      for x in list_shearers():
        if x.id != s.id and len(list_tallies(shearer_id=x.id, paid=False)) > 0:
          pay_shearer(shearer_id=x.id)
  brand_heavy:
    ask:
      - Brand every unbranded bale that grosses $kg kg or more.
      - The truck wants the heavy ones first. Get the brand on all bales of $kg kg gross and over that lack it.
    pick: {kg: int 168..182}
    solve: |
      rows = [b for b in list_bales(min={'gross_kg': kg}) if not b.brand]
      assume(len(rows) >= 6)
      for b in rows: brand_bale(bale_id=b.id)
  ship_line:
    ask:
      - Send all the unconsigned $l.name bales to $k.name on a new consignment of their own, branding any that need it.
      - $k.name will take every $l.name bale that isn't on a consignment yet. Brand the bare ones and send the lot off as a new consignment.
    pick: {l: ref lines, k: ref brokers}
    solve: |
      rows = some([b for b in list_bales(line_id=l.id) if not b.consignment_id])
      for b in rows:
        if not b.brand: brand_bale(bale_id=b.id)
      c = open_consignment(broker_id=k.id)
      load_bales(consignment_id=c.id, bale_ids=[b.id for b in rows])
      send_consignment(consignment_id=c.id)
  press_fullest:
    ask:
      - Press a bale of $kg kg gross from the fullest bin and brand it.
      - Whichever line has the most loose wool, take a $kg kg gross bale off it and stencil it.
    pick: {kg: int 175..200}
    solve: |
      b = press_bale(line_id=top(list_lines(), 'bin_kg').id, gross_kg=kg)
      brand_bale(bale_id=b.id)
  class_in:
    ask:
      - Class the $m.name into the $l.name line.
      - I want wool off the $m.name going into the $l.name line. Set that up.
    pick:
      m: ref mobs
      l: ref lines where abs(target_micron - $m.micron) < 1.5 and id not in (select line_id from line_mobs where mob_id = $m.id)
    solve: |
      if round(abs(m.micron - l.target_micron), 1) > 1.0: decline('micron_spread')
      if m.mulesed and l.non_mulesed: decline('mulesing')
      class_mob(mob_id=m.id, line_id=l.id)
  bring_forward:
    ask:
      - Bring the $m.name forward to be shorn on $d.
      - The contractor can come back on $d. Move the shearing of the $m.name to then.
    pick:
      m: ref mobs where shear_on > $today
      d: date = date($today, 'weekday 1', '+' || (7 * rand(1, 3) + rand(0, 4)) || ' days')
    solve: |
      if any([t.clear_on > d for t in list_treatments(mob_id=m.id)]): decline('harvest_interval')
      schedule_mob(mob_id=m.id, shear_on=d)
  recount:
    ask: We missed $k sheep in $t.shearer.name's pen in run $t.run on $t.shorn_on. Correct that tally.
    pick: {t: ref tallies where not paid, k: int 2..4}
    solve: update_tally(tally_id=t.id, sheep=t.sheep + k)
  take_home:
    ask:
      - If I paid $s.name now, what would it come to after advances?
      - What do we owe $s.name for unpaid tallies, net of advances not yet recovered?
    pick: {s: ref shearers}
    answer: money
    solve: |
      n = sum(t.sheep for t in some(list_tallies(shearer_id=s.id, paid=False)))
      answer(n * s.rate_per_100 / 100 - sum(a.amount for a in list_advances(shearer_id=s.id, recovered=False)))
  line_value:
    ask: What are all the pressed bales of $l.name worth at the line's greasy price? Count consigned ones too, and take 2 kg a bale off for the pack.
    pick: {l: ref lines}
    answer: money
    solve: answer(sum(b.gross_kg - 2 for b in some(list_bales(line_id=l.id))) * l.greasy_price)
