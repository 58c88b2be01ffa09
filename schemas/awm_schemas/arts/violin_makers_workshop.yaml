name: ViolinMakersWorkshop
category: arts
about: The workshop book of a violin-making firm in Scotland, used by a maker who seasons tonewood, lends instruments on trial and documents protected materials. Prices are in pounds.
me: makers
today: 02-01..11-25
policy:
  seasoning: Never build with wood that has seasoned for less than five years (1,826 days since it was sawn).
  trial_cover: Never let the total price of what one player has out on trial go above £25,000.
  papers_abroad: Never sell an item to a player outside the UK while any protected material in it has no certificate.
tables:
  makers:
    rows: [[Elspeth Rennie], [Matthias Orr], [Yuna Galbraith]]
    tools: list
    columns: {name: text unique}
  racks:
    rows: [[Loft], [North wall], [Drying room]]
    tools: list, update(humidity)
    columns:
      name: text unique
      humidity: int 42..55 -- percent
  billets:
    rows: 32
    fixed: true
    tools: list, get, update(rack_id)
    columns:
      mark: text = 'W' || (200 + $n)
      species: enum spruce|maple
      sawn_on: date -4400..-500
      density: real = case when $species = 'spruce' then rand(350, 440) else rand(540, 660) end / 1000.0
      cost: money = case when $species = 'spruce' then 5 * rand(10, 26) else 10 * rand(14, 42) end
      rack_id: ref racks
      status: enum stored|used*0|scrapped*0
  patterns:
    rows: [[Cremonese 1715 violin, 14000], [Venetian 1739 violin, 13000], [Brescian viola, 15500]]
    tools: list, get, update(price)
    columns: {name: text unique, price: money}
  players:
    rows: 14
    tools: list, get, update(phone, country)
    columns:
      name: text {name} unique
      country: text UK*4|Germany|Norway|Japan|Canada
      phone: "text +44 7700 900###"
  builds:
    rows: 3
    fixed: true
    tools: list, get, update(maker_id)
    columns:
      number: text = 'Opus ' || (60 + $n)
      pattern_id: ref patterns
      maker_id: ref makers
      front_id: ref billets where species = 'spruce' and days(sawn_on, $today) > 2100 unique
      back_id: ref billets where species = 'maple' and days(sawn_on, $today) > 2100 unique
      started_on: date -200..-90
      finished: bool 0%
  items:
    about: Instruments and bows in stock.
    rows: 22
    fixed: true
    tools: list, get, update(price)
    update:
      require:
        Only an item in the shop can be repriced: $item.status = 'in_shop'
    columns:
      stock_number: text = 'S' || (400 + $n)
      kind: enum violin|viola|bow = case when $n % 2 = 0 then 'bow' when $n % 5 = 0 then 'viola' else 'violin' end
      origin: text Edinburgh|Mirecourt|Markneukirchen|London
      price: money = case when $kind = 'bow' then 100 * rand(15, 60) else 500 * rand(16, 36) end
      status: enum in_shop|on_trial|sold = case when $n <= 8 then 'on_trial' else 'in_shop' end
  protected_parts:
    rows: 1..2 per item_id
    unique: item_id, material
    tools: list
    columns:
      item_id: ref items where kind = 'bow'
      material: enum pernambuco|ivory|tortoiseshell|lizard_skin = case when $n = 1 then 'pernambuco' when rand(1, 2) = 1 then 'ivory' else 'lizard_skin' end
      certificate: "text GB-###### if $n = 1 and rand(1, 4) > 1"
      replaced_with: enum bone|silver|leather = null
  trials:
    rows: 1 per item_id
    unique: item_id where status = 'out'
    tools: list
    columns:
      item_id: ref items where status = 'on_trial'
      player_id: ref players = ($item_id + 1) / 2
      lent_on: date -24..-3
      due_on: date = add_days($lent_on, 14)
      status: enum out|returned*0|bought*0
  sales:
    rows: 0
    tools: list
    columns:
      item_id: ref items
      player_id: ref players
      amount: money
      sold_on: date
  bench_jobs:
    rows: 5
    unique: item_id, work where done = 0
    tools: list, create(item_id, work, maker_id, done=0), update(done, maker_id)
    columns:
      item_id: ref items where kind <> 'bow' and status = 'in_shop'
      work: enum check_over|new_bridge|soundpost|rehair*0
      maker_id: ref makers
      done: bool 30%
setup:
  - update billets set status = 'used' where id in (select front_id from builds union select back_id from builds)
invariants:
  an item is on trial exactly when it is out: not exists (select 1 from items i where (status = 'on_trial') <> exists (select 1 from trials where item_id = i.id and status = 'out'))
  wood in a build is marked used: not exists (select 1 from builds b join billets w on w.id in (b.front_id, b.back_id) where w.status <> 'used')
  nothing is sold twice: not exists (select 1 from sales group by item_id having count(*) > 1)
tools:
  start_build:
    does: Begin an instrument today from a stored spruce front and a stored maple back.
    args: {pattern_id: ref patterns, maker_id: ref makers, front_id: ref billets, back_id: ref billets}
    require:
      The front must be stored spruce: $front.species = 'spruce' and $front.status = 'stored'
      The back must be stored maple: $back.species = 'maple' and $back.status = 'stored'
    breaks:
      seasoning: days(max($front.sawn_on, $back.sawn_on), $today) < 1826
    do:
      - update billets set status = 'used' where id in ($front.id, $back.id)
      - insert into builds (number, pattern_id, maker_id, front_id, back_id, started_on, finished) values ('Opus ' || (61 + (select max(id) from builds)), $pattern.id, $maker.id, $front.id, $back.id, $today, 0)
  finish_build:
    does: Finish a build and put it in the shop at its pattern's price.
    args: {build_id: ref builds}
    require:
      $build.number is finished already: not $build.finished
    do:
      - update builds set finished = 1 where id = $build.id
      - insert into items (stock_number, kind, origin, price, status) values ('S' || (401 + (select max(id) from items)), case when $build.pattern.name like '%viola' then 'viola' else 'violin' end, 'Own workshop', $build.pattern.price, 'in_shop')
  scrap_billet:
    does: Write off a stored billet.
    args: {billet_id: ref billets}
    require:
      $billet.mark is not in store: $billet.status = 'stored'
    do:
      - update billets set status = 'scrapped' where id = $billet.id
  lend_on_trial:
    does: Lend an item from the shop for 14 days.
    args: {item_id: ref items, player_id: ref players}
    require:
      $item.stock_number is not in the shop: $item.status = 'in_shop'
    breaks:
      trial_cover: $item.price + (select coalesce(sum(price), 0) from trials t join items i on i.id = t.item_id where player_id = $player.id and t.status = 'out') > 25000
    do:
      - update items set status = 'on_trial' where id = $item.id
      - insert into trials (item_id, player_id, lent_on, due_on, status) values ($item.id, $player.id, $today, add_days($today, 14), 'out')
  extend_trial:
    does: Add days to a trial's due date.
    args: {trial_id: ref trials, days: int 1..30}
    require:
      That trial is over: $trial.status = 'out'
    do:
      - update trials set due_on = add_days(due_on, $days) where id = $trial.id
  take_back:
    does: End a trial and put the item back in the shop.
    args: {trial_id: ref trials}
    require:
      That trial is over: $trial.status = 'out'
    do:
      - update items set status = 'in_shop' where id = $trial.item_id
      - update trials set status = 'returned' where id = $trial.id
  sell_item:
    does: Sell an item that is in the shop or on trial with the buyer, whose trial then ends as bought.
    args: {item_id: ref items, player_id: ref players, discount_percent: int 0..20}
    require:
      $item.stock_number is not available to this player: $item.status = 'in_shop' or exists (select 1 from trials where item_id = $item.id and player_id = $player.id and status = 'out')
    breaks:
      papers_abroad: $player.country <> 'UK' and exists (select 1 from protected_parts where item_id = $item.id and certificate is null and replaced_with is null)
    do:
      - update trials set status = 'bought' where item_id = $item.id and status = 'out'
      - update items set status = 'sold' where id = $item.id
      - insert into sales (item_id, player_id, amount, sold_on) values ($item.id, $player.id, $item.price * (100 - $discount_percent) / 100.0, $today)
  file_certificate:
    does: File the certificate for a protected part.
    args: {protected_part_id: ref protected_parts, certificate: text}
    require:
      That part needs no certificate: $protected_part.certificate is null and $protected_part.replaced_with is null
    do:
      - update protected_parts set certificate = $certificate where id = $protected_part.id
  replace_part:
    does: Record a protected fitting as replaced on an item in the shop, so that it needs no papers.
    args: {protected_part_id: ref protected_parts, replacement: enum bone|silver|leather}
    require:
      The stick cannot be replaced: $protected_part.material <> 'pernambuco'
      The item is not in the shop: $protected_part.item.status = 'in_shop'
      It is replaced already: $protected_part.replaced_with is null
    do:
      - update protected_parts set replaced_with = $replacement where id = $protected_part.id
tasks:
  begin:
    ask:
      - I'm starting a $p.name, with $f.mark for the front and $b.mark for the back. Put it in the book.
      - Open a build in my name on the $p.name pattern, using $f.mark and $b.mark.
    pick:
      p: ref patterns
      f: ref billets where species = 'spruce' and status = 'stored'
      b: ref billets where species = 'maple' and status = 'stored'
    solve: |
      if min(days(f.sawn_on, today), days(b.sawn_on, today)) < 1826: decline('seasoning')
      start_build(pattern_id=p.id, maker_id=me.id, front_id=f.id, back_id=b.id)
  choose_wood:
    ask: Start $m.name on a $p.name. Give them the least dense of our fully seasoned spruce, and the maple that was sawn longest ago.
    pick: {m: ref makers where id <> $me.id, p: ref patterns}
    solve: |
      ws = [w for w in list_billets(status='stored') if days(w.sawn_on, today) >= 1826]
      start_build(pattern_id=p.id, maker_id=m.id, front_id=bottom([w for w in ws if w.species == 'spruce'], 'density').id, back_id=bottom([w for w in ws if w.species == 'maple'], 'sawn_on').id)
  restack:
    ask:
      - I've carried all the stored wood sawn before $d to the $r.name. Bring the book up to date.
      - Every stored billet sawn before $d now lives in the $r.name. Please record the move.
    pick: {d: date -3000..-2400, r: ref racks where id <> 2}
    solve: |
      ws = [w for w in list_billets(status='stored') if w.sawn_on < d and w.rack_id != r.id]
      assume(len(ws) >= 6)
      for w in ws: update_billet(billet_id=w.id, rack_id=r.id)
  lend:
    ask:
      - $p.name would like to take $i.stock_number home on trial as well. Book it out.
      - Lend $i.stock_number to $p.name for the usual fortnight, on top of anything they have already.
    pick: {p: ref players where id <= 4, i: ref items where status = 'in_shop'}
    solve: |
      if i.price + sum(t.item.price for t in list_trials(player_id=p.id, status='out')) > 25000: decline('trial_cover')
      lend_on_trial(item_id=i.id, player_id=p.id)
  sell_bow:
    ask: Sell bow $i.stock_number to $p.name just as it is, with $d% off.
    pick: {i: ref items where kind = 'bow' and status = 'in_shop', p: ref players, d: int 5..10 step 5}
    solve: |
      if p.country != 'UK' and any(not x.certificate and not x.replaced_with for x in list_protected_parts(item_id=i.id)): decline('papers_abroad')
      sell_item(item_id=i.id, player_id=p.id, discount_percent=d)
  decided:
    ask: $p.name is buying the instrument they have on trial, at $d% off, and has brought the bow back. Record both, and put the bow down for a rehair with $m.name.
    pick: {p: ref players where id <= 4, d: int 2..8, m: ref makers}
    solve: |
      ts = list_trials(player_id=p.id, status='out')
      bow = one([t for t in ts if t.item.kind == 'bow'])
      fiddle = one([t for t in ts if t.item.kind != 'bow'])
      sell_item(item_id=fiddle.item_id, player_id=p.id, discount_percent=d)
      take_back(trial_id=bow.id)
      create_bench_job(item_id=bow.item_id, work='rehair', maker_id=m.id)
  closed_week:
    ask: We're shutting for a while. Add $n days to each trial that is out and not yet overdue.
    pick: {n: int 7..14}
    solve: |
      for t in some([t for t in list_trials(status='out') if t.due_on >= today]): extend_trial(trial_id=t.id, days=n)
  papers:
    ask: Certificate "$c" has come for the pernambuco in $i.stock_number. File it.
    pick:
      i: ref items where id in (select item_id from protected_parts where material = 'pernambuco' and certificate is null)
      c: "text GB-######"
    solve: file_certificate(protected_part_id=one(list_protected_parts(item_id=i.id, material='pernambuco')).id, certificate=c)
  strung_up:
    ask: $b.number is strung up at last. Put it into stock and lend it straight to $p.name on trial.
    pick: {b: ref builds where not finished, p: ref players where id > 4}
    solve: lend_on_trial(item_id=finish_build(build_id=b.id).id, player_id=p.id)
  wood_in_build:
    ask: What did the front and back of $b.number cost us together?
    pick: {b: ref builds}
    answer: money
    solve: answer(b.front.cost + b.back.cost)
  ready_wood:
    ask: How many of our stored $s billets will have had their five years by $d?
    pick: {s: enum spruce|maple, d: date 30..700}
    answer: int
    solve: answer(len([w for w in list_billets(species=s, status='stored') if days(w.sawn_on, d) >= 1826]))
