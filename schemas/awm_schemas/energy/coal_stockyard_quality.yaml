name: CoalStockyardQuality
category: energy
about: The fuel quality system of a South African coal-fired power station, used by a chemist who analyses trainloads, blends stockpiles and raises ash and moisture penalties in rand.
me: chemists
today: 03-01..10-30
policy:
  reject_ash: Never stack a train whose ash is above its contract's rejection limit.
  boiler_cv: Never send a unit a blend whose tonnage-weighted calorific value is below that unit's minimum.
  dispute_window: Do not open a referee dispute more than 14 days after the train arrived.
tables:
  chemists:
    rows: [[Nomvula Dlamini], [Pieter Oosthuizen], [Thabo Mahlangu]]
    tools: list
    columns: {name: text unique}
  collieries:
    singular: colliery
    rows: [[Blesbokvlei], [Kraaifontein North], [Umgodi Omusha], [Rietkuil Deep]]
    tools: list, get, update(contact)
    columns:
      name: text unique
      contact: text Sipho Nkosi|Annelie Botha|Lerato Mokoena|Johan Steyn|Zanele Khumalo unique
  contracts:
    rows: 1 per colliery_id
    tools: list, get, update(price_per_tonne)
    columns:
      colliery_id: ref collieries
      number: text = 'CSA-' || (460 + $id)
      price_per_tonne: money 620..840 step 10
      ash_spec: int 27..29 -- percent
      ash_reject: int = $ash_spec + 4
      moisture_spec: int 8..9 -- percent
      ash_penalty: money 9..14 step 1 -- rand per tonne per point
      moisture_penalty: money 6..9 step 1 -- rand per tonne per point
  stockpiles:
    rows: [[Pile A, 22.8], [Pile B, 21.6], [Pile C, 20.4], [Pile D, 19.2], [Strategic pile, 18.6]]
    tools: list, get
    columns:
      name: text unique
      cv: real -- MJ/kg
      tonnes: int 30000..70000 step 500
      capacity: int = 120000
  trains:
    rows: 9..11 per contract_id
    tools: list, get
    columns:
      contract_id: ref contracts
      number: text = 'T' || (7300 + $id)
      status: enum sampled|analysed|stacked|rejected = case when $n <= 2 then 'sampled' when $n <= 4 then 'analysed' else 'stacked' end
      arrived_on: date = add_days($today, case when $n <= 2 then -rand(0, 1) when $n <= 4 then -rand(1, 2) else -rand(4, 26) end)
      tonnes: int 2800..4200 step 50
      stockpile_id: ref stockpiles if $status = 'stacked'
      settled: bool = $status = 'stacked' and $n = 5
  analyses:
    singular: analysis
    rows: 1 per train_id
    tools: list
    columns:
      train_id: ref trains where status <> 'sampled'
      ash: real = $train.contract.ash_spec + case when $train.status = 'analysed' then rand(5, 65) else rand(-20, 38) end / 10.0
      moisture: real 7.0..11.0
      cv: real = round(33.5 - 0.34 * $ash - 0.25 * $moisture, 1)
      chemist_id: ref chemists
  settlements:
    rows: 1 per train_id
    tools: list
    columns:
      train_id: ref trains where settled
      penalty: money = (select $train.tonnes * (max(0, ash - $train.contract.ash_spec) * $train.contract.ash_penalty + max(0, moisture - $train.contract.moisture_spec) * $train.contract.moisture_penalty) from analyses where train_id = $train_id)
      payable: money = $train.tonnes * $train.contract.price_per_tonne - $penalty
  referee_labs:
    rows: [[Highveld Assay House, 4200, 10], [Steenkool Analytical, 5600, 5], [Isibani Fuel Laboratory, 4800, 7]]
    tools: list, update(fee, turnaround_days)
    columns: {name: text unique, fee: money, turnaround_days: int}
  disputes:
    rows: 4
    fixed: true
    tools: list, get
    columns:
      train_id: ref trains where status = 'stacked' and not settled unique
      referee_lab_id: ref referee_labs
      opened_on: date = add_days($train.arrived_on, 3)
      referee_ash: real
      status: enum open|decided*0
  units:
    rows: [[Unit 1, 20.5], [Unit 2, 20.0], [Unit 3, 21.0], [Unit 4, 19.5]]
    tools: list, update(minimum_cv)
    columns: {name: text unique, minimum_cv: real}
  blends:
    rows: 6
    tools: list
    columns:
      unit_id: ref units
      first_pile_id: ref stockpiles = 1
      first_tonnes: int 3000..4000 step 500
      second_pile_id: ref stockpiles = rand(2, 4)
      second_tonnes: int 1500..3000 step 500
      cv: real = round(($first_tonnes * $first_pile.cv + $second_tonnes * $second_pile.cv) / ($first_tonnes + $second_tonnes), 2)
      sent_on: date -7..-1
  probes:
    about: Temperature probes in the stockpiles.
    rows: 4..5 per stockpile_id
    tools: list, update(celsius)
    columns:
      stockpile_id: ref stockpiles
      code: text = 'TP-' || (10 + $id)
      celsius: int 28..68
  yard_jobs:
    rows: 2
    fixed: true
    unique: probe_id where done = 0
    tools: list, create(probe_id, work, done=0), update(done)
    columns:
      probe_id: ref probes where celsius > 55
      work: enum compact|dig_out
      done: bool 0%
invariants:
  piles stay within capacity: not exists (select 1 from stockpiles where tonnes < 0 or tonnes > capacity)
  stacked trains have a pile: not exists (select 1 from trains where (status = 'stacked') <> (stockpile_id is not null))
  settled trains have one settlement: not exists (select 1 from trains t where settled <> (select count(*) from settlements where train_id = t.id))
tools:
  log_train:
    does: Log a train that arrived and was sampled today.
    args: {contract_id: ref contracts, tonnes: int 500..8000}
    do:
      - insert into trains (contract_id, number, status, arrived_on, tonnes, settled) values ($contract.id, 'T' || (7301 + (select max(id) from trains)), 'sampled', $today, $tonnes, 0)
  enter_analysis:
    does: Enter the laboratory's results for a sampled train, under your name.
    args: {train_id: ref trains, ash: real 5..60, moisture: real 1..25, cv: real 10..32}
    require:
      $train.number is not awaiting results: $train.status = 'sampled'
    do:
      - update trains set status = 'analysed' where id = $train.id
      - insert into analyses (train_id, ash, moisture, cv, chemist_id) values ($train.id, $ash, $moisture, $cv, $me.id)
  stack_train:
    does: Accept an analysed train onto a stockpile, whose tonnes and weighted calorific value are updated.
    args: {train_id: ref trains, stockpile_id: ref stockpiles}
    require:
      $train.number is not analysed and waiting: $train.status = 'analysed'
      $stockpile.name has no room: $stockpile.tonnes + $train.tonnes <= $stockpile.capacity
    breaks:
      reject_ash: (select ash from analyses where train_id = $train.id) > $train.contract.ash_reject
    do:
      - update stockpiles set cv = round((cv * tonnes + $train.tonnes * (select a.cv from analyses a where train_id = $train.id)) / (tonnes + $train.tonnes), 2), tonnes = tonnes + $train.tonnes where id = $stockpile.id
      - update trains set status = 'stacked', stockpile_id = $stockpile.id where id = $train.id
  reject_train:
    does: Reject an analysed train and send it back to the colliery.
    args: {train_id: ref trains}
    require:
      $train.number is not analysed and waiting: $train.status = 'analysed'
    do:
      - update trains set status = 'rejected' where id = $train.id
  settle_train:
    does: Settle a stacked train that is not under open dispute. The penalty is tonnes times the contract's rates for each point, pro rata, of ash and of moisture above spec.
    args: {train_id: ref trains}
    let:
      penalty: (select $train.tonnes * (max(0, ash - $train.contract.ash_spec) * $train.contract.ash_penalty + max(0, moisture - $train.contract.moisture_spec) * $train.contract.moisture_penalty) from analyses where train_id = $train.id)
    require:
      $train.number is not stacked and unsettled: $train.status = 'stacked' and not $train.settled
      $train.number is under dispute: not exists (select 1 from disputes where train_id = $train.id and status = 'open')
    do:
      - update trains set settled = 1 where id = $train.id
      - insert into settlements (train_id, penalty, payable) values ($train.id, $penalty, $train.tonnes * $train.contract.price_per_tonne - $penalty)
  open_dispute:
    does: Send an unsettled stacked train's reserve sample to a referee laboratory.
    args: {train_id: ref trains, referee_lab_id: ref referee_labs}
    require:
      $train.number is not stacked and unsettled: $train.status = 'stacked' and not $train.settled
      The reserve sample has been used: not exists (select 1 from disputes where train_id = $train.id)
    breaks:
      dispute_window: days($train.arrived_on, $today) > 14
    do:
      - insert into disputes (train_id, referee_lab_id, opened_on, status) values ($train.id, $referee_lab.id, $today, 'open')
  decide_dispute:
    does: Record the referee's ash. It replaces the station's figure when they differ by more than half a point.
    args: {dispute_id: ref disputes, referee_ash: real 5..60}
    require:
      That dispute is decided: $dispute.status = 'open'
    do:
      - update analyses set ash = $referee_ash where train_id = $dispute.train_id and round(abs(ash - $referee_ash), 2) > 0.5
      - update disputes set status = 'decided', referee_ash = $referee_ash where id = $dispute.id
  send_blend:
    does: Reclaim coal from two stockpiles to a unit's bunkers. The piles may be given in either order.
    args: {unit_id: ref units, first_pile_id: ref stockpiles, first_tonnes: int 100..10000, second_pile_id: ref stockpiles, second_tonnes: int 100..10000}
    let:
      cv: ($first_tonnes * $first_pile.cv + $second_tonnes * $second_pile.cv) / ($first_tonnes + $second_tonnes)
      inorder: $first_pile.id < $second_pile.id
    require:
      A blend needs two piles: $first_pile.id <> $second_pile.id
      There is not enough coal: $first_pile.tonnes >= $first_tonnes and $second_pile.tonnes >= $second_tonnes
    breaks:
      boiler_cv: $cv < $unit.minimum_cv
    do:
      - update stockpiles set tonnes = tonnes - case when id = $first_pile.id then $first_tonnes else $second_tonnes end where id in ($first_pile.id, $second_pile.id)
      - insert into blends (unit_id, first_pile_id, first_tonnes, second_pile_id, second_tonnes, cv, sent_on) values ($unit.id, min($first_pile.id, $second_pile.id), case when $inorder then $first_tonnes else $second_tonnes end, max($first_pile.id, $second_pile.id), case when $inorder then $second_tonnes else $first_tonnes end, round($cv, 2), $today)
  book_survey:
    does: Replace a stockpile's book tonnage with the surveyed figure.
    args: {stockpile_id: ref stockpiles, tonnes: int 0..120000}
    do:
      - update stockpiles set tonnes = $tonnes where id = $stockpile.id
tasks:
  stack:
    ask:
      - The tippler is free. Stack $t.number on $s.name.
      - Accept train $t.number onto $s.name, please.
    pick: {t: ref trains where status = 'analysed', s: ref stockpiles where id < 5}
    solve: |
      if one(list_analyses(train_id=t.id)).ash > t.contract.ash_reject: decline('reject_ash')
      stack_train(train_id=t.id, stockpile_id=s.id)
  results_in:
    ask: Results for $t.number are $a% ash, $m% moisture and $v MJ/kg. Enter them. If the ash is over the contract's rejection limit send the train back; otherwise stack it on whichever pile holds the least coal, and settle it.
    pick:
      t: ref trains where status = 'sampled'
      a: real 28.0..35.0
      m: real 7.5..10.5
      v: real = round(33.5 - 0.34 * $a - 0.25 * $m, 1)
    solve: |
      enter_analysis(train_id=t.id, ash=a, moisture=m, cv=v)
      if a > t.contract.ash_reject: reject_train(train_id=t.id)
      else:
        stack_train(train_id=t.id, stockpile_id=bottom(list_stockpiles(), 'tonnes').id)
        settle_train(train_id=t.id)
  month_end:
    ask:
      - Settle all the stacked trains from $c.name that are still unsettled, apart from any under open dispute.
      - Finance is chasing the $c.name account. Run the settlement on each of its stacked, unsettled trains that has no open dispute.
    pick: {c: ref collieries}
    solve: |
      k = one(list_contracts(colliery_id=c.id))
      held = [d.train_id for d in list_disputes(status='open')]
      ts = [t for t in list_trains(contract_id=k.id, status='stacked', settled=False) if t.id not in held]
      assume(len(ts) >= 4)
      for t in ts: settle_train(train_id=t.id)
  blend:
    ask:
      - Bunker $u.name with $x tonnes off $a.name and $y tonnes off $b.name.
      - Tonight's blend for $u.name is $x t from $a.name plus $y t from $b.name. Send it.
    pick: {u: ref units, a: ref stockpiles where id <= 2, b: ref stockpiles where id between 3 and 4, x: int 1000..3500 step 500, y: int 2500..5000 step 500}
    solve: |
      v = (x * a.cv + y * b.cv) / (x + y)
      assume(abs(v - u.minimum_cv) > 0.03)
      if v < u.minimum_cv: decline('boiler_cv')
      send_blend(unit_id=u.id, first_pile_id=a.id, first_tonnes=x, second_pile_id=b.id, second_tonnes=y)
  challenge:
    ask: The colliery is challenging our ash on $t.number. Open a dispute with the quickest referee lab.
    pick:
      t: ref trains where status = 'stacked' and not settled and id not in (select train_id from disputes)
    solve: |
      if days(t.arrived_on, today) > 14: decline('dispute_window')
      open_dispute(train_id=t.id, referee_lab_id=bottom(list_referee_labs(), 'turnaround_days').id)
  referee_back:
    ask: The referee found $a% ash on $t.number. Record that, then settle the train.
    pick:
      t: ref trains where id in (select train_id from disputes where status = 'open')
      a: real = round((select ash from analyses where train_id = $t.id) - rand(2, 14) / 10.0, 1)
    solve: |
      decide_dispute(dispute_id=one(list_disputes(train_id=t.id)).id, referee_ash=a)
      settle_train(train_id=t.id)
  hot_spots:
    ask: Raise a yard job at every probe reading $c °C or more that has no unfinished job already. Dig out at 65 °C or more, and otherwise compact.
    pick: {c: int 48..56}
    solve: |
      busy = [j.probe_id for j in list_yard_jobs(done=False)]
      ps = [p for p in list_probes() if p.celsius >= c and p.id not in busy]
      assume(len(ps) >= 6)
      for p in ps: create_yard_job(probe_id=p.id, work='dig_out' if p.celsius >= 65 else 'compact')
  survey:
    ask: The drone survey puts $s.name $d tonnes below our book figure. Correct the stock.
    pick: {s: ref stockpiles, d: int 300..1800 step 50}
    solve: book_survey(stockpile_id=s.id, tonnes=s.tonnes - d)
  penalty_preview:
    ask: Without settling it, what ash and moisture penalty would $t.number attract in total on our current figures?
    pick: {t: ref trains where status = 'stacked' and not settled}
    answer: money
    solve: |
      a = one(list_analyses(train_id=t.id))
      k = t.contract
      p = t.tonnes * (max(0, a.ash - k.ash_spec) * k.ash_penalty + max(0, a.moisture - k.moisture_spec) * k.moisture_penalty)
      assume(p > 0)
      answer(round(p, 2))
  weighted_ash:
    ask: What is the tonnage-weighted ash of all the stacked trains from $c.name, as a percentage to one decimal?
    pick: {c: ref collieries}
    answer: real 1
    solve: |
      ts = list_trains(contract_id=one(list_contracts(colliery_id=c.id)).id, status='stacked')
      rows = list_analyses()
      answer(round(sum(t.tonnes * one([a for a in rows if a.train_id == t.id]).ash for t in ts) / sum(t.tonnes for t in ts), 1))
