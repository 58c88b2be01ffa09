name: SpaceTradingCompany
category: games
about: Ember Reach, a persistent space strategy game, played by the director of a small mining and haulage company.
me: players
today: 01-10..12-10
policy:
  fuel_reserve: Never send a ship on a jump that leaves it with less than 20 units of fuel.
  pirate_space: Never send a ship with no shield module into a system whose threat is 4 or more.
  ally_embargo: Never accept a contract from a faction that is under embargo.
tables:
  players:
    rows: 3
    owner: id
    tools: get, update(company)
    columns:
      name: text {name} unique
      company: text Cinderwake Haulage|Null Meridian Ore|Tessellate Freight|Long Dark Minerals unique
      credits: int 60000..95000 step 50
  systems:
    rows: [[Vesper, 0, 1, 4], [Korrin, 4, 2, 6], [Thule Gap, 9, 4, 9], [Amaranth, 13, 1, 5], [Oxbow, 17, 2, 7], [Shrike, 22, 5, 11]]
    tools: list, get
    columns: {name: text unique, parsec: int -- position along the trade lane, threat: int, fuel_price: int -- credits a unit}
  ores:
    rows: [[Ferrite, 12], [Water ice, 8], [Cobalt, 30], [Iridium, 75], [Helium-3, 52]]
    tools: list
    columns: {name: text unique, base_price: int}
  prices:
    rows: 5 per system_id
    unique: system_id, ore_id
    tools: list
    about: What each system's market pays for a tonne.
    columns:
      system_id: ref systems
      ore_id: ref ores = $n
      bid: int = round($ore.base_price * rand(75, 135) / 100.0)
  factions:
    rows: [[Lantern Compact, 0], [Drift Syndicate, 1], [Halcyon Yards, 0], [Ashen Throne, 1], [Free Tillers, 0]]
    tools: list, get
    columns: {name: text unique, embargoed: bool}
  hulls:
    rows: [[Mule, 200, 160, 3, 9000], [Pelican, 400, 220, 5, 17000], [Leviathan, 800, 320, 8, 34000]]
    tools: list, get
    columns: {name: text unique, hold_tonnes: int, tank: int, fuel_per_parsec: int, price: int}
  modules:
    rows: [[Deflector screen, shield, 2400], [Bastion field, shield, 5200], [Prospecting lidar, scanner, 1800], [Salvage claw, utility, 1300]]
    tools: list
    columns: {name: text unique, kind: enum shield|scanner|utility, price: int}
  colonies:
    rows: 6..8 per player_id
    owner: player_id
    unique: player_id, name
    tools: list, get, update(name)
    columns:
      player_id: ref players
      name: text Deepwell|Scoria|Hardscrabble|Glint|Farside|Tailings|New Potosi|Rimfrost|Kettle|Lodestar|Slagtown|Pale Hope
      system_id: ref systems
      ore_id: ref ores
      mine_level: int 1..4
      stock_tonnes: int 80..600 step 10
      days_unharvested: int 1..6
  ships:
    rows: 7..9 per player_id
    owner: player_id
    unique: player_id, name
    tools: list, get, update(name)
    columns:
      player_id: ref players
      name: text Patient Margin|Tin Psalm|Overdraft|Slow Comet|Dividend|Grey Gannet|Second Wind|Brass Moth|Errant|Quiet Ledger|Long Haul|Marrow|Sundog
      hull_id: ref hulls
      system_id: ref systems where id in (select system_id from colonies where player_id = $player_id)
      fuel: int = $hull.tank * rand(15, 85) / 100
      ore_id: ref ores if rand(1, 2) = 1
      cargo_tonnes: int = case when $ore_id is null then 0 else 10 * rand(8, 20) end
  fittings:
    rows: 0..1 per ship_id
    owner: ship_id
    unique: ship_id, module_id
    tools: list, delete
    columns: {ship_id: ref ships, module_id: ref modules}
  contracts:
    rows: 16
    tools: list, get
    about: The contract board. Each player may take each contract once.
    columns:
      code: text = 'DC-' || (700 + $n)
      faction_id: ref factions
      ore_id: ref ores
      tonnes: int 40..160 step 20
      system_id: ref systems where threat < 4
      reward: int = $tonnes * $ore.base_price * rand(14, 19) / 10
      deadline: date 2..15
  commitments:
    rows: 3..4 per player_id
    owner: player_id
    unique: player_id, contract_id
    tools: list
    columns:
      player_id: ref players
      contract_id: ref contracts where faction_id in (1, 3, 5)
      status: enum active|delivered*0|abandoned*0
  sales:
    rows: 6..9 per player_id
    owner: player_id
    tools: list
    columns:
      player_id: ref players
      system_id: ref systems
      ore_id: ref ores
      tonnes: int 40..200 step 10
      proceeds: int = $tonnes * round($ore.base_price * rand(80, 130) / 100.0)
      sold_on: date -20..-1
  price_alerts:
    rows: 1..2 per player_id
    owner: player_id
    tools: list, create(ore_id, bid_above), delete
    columns: {player_id: ref players, ore_id: ref ores, bid_above: "int = $ore.base_price + rand(5, 20)"}
invariants:
  credits are never negative: not exists (select 1 from players where credits < 0)
  tanks and holds are within limits: not exists (select 1 from ships s join hulls h on h.id = s.hull_id where s.fuel not between 0 and h.tank or s.cargo_tonnes not between 0 and h.hold_tonnes)
  stockpiles are never negative: not exists (select 1 from colonies where stock_tonnes < 0)
tools:
  harvest_colony:
    does: Bank a colony's output, which is 20 tonnes per mine level for each unharvested day.
    args: {colony_id: ref colonies}
    require:
      Nothing to harvest: $colony.days_unharvested > 0
    do: update colonies set stock_tonnes = stock_tonnes + 20 * mine_level * days_unharvested, days_unharvested = 0 where id = $colony_id
  upgrade_mine:
    does: Raise a mine one level, up to 5, for 2,500 credits times its current level. Pending output is harvested first at the old level.
    args: {colony_id: ref colonies}
    require:
      The mine is at its top level: $colony.mine_level < 5
      Not enough credits: $me.credits >= 2500 * $colony.mine_level
    do:
      - update players set credits = credits - 2500 * $colony.mine_level where id = $me.id
      - update colonies set stock_tonnes = stock_tonnes + 20 * mine_level * days_unharvested, days_unharvested = 0, mine_level = mine_level + 1 where id = $colony_id
  refuel_ship:
    does: Fill a ship's tank at the fuel price of the system it is in.
    args: {ship_id: ref ships}
    let: {cost: ($ship.hull.tank - $ship.fuel) * $ship.system.fuel_price}
    require:
      The tank is full: $cost > 0
      Not enough credits: $me.credits >= $cost
    do:
      - update players set credits = credits - $cost where id = $me.id
      - update ships set fuel = $ship.hull.tank where id = $ship_id
  load_ore:
    does: Load ore from a colony's stockpile onto a ship in the same system. A hold carries one ore at a time.
    args: {ship_id: ref ships, colony_id: ref colonies, tonnes: int 1..800}
    require:
      The ship is in another system: $ship.system_id = $colony.system_id
      The hold has a different ore: $ship.ore_id is null or $ship.ore_id = $colony.ore_id
      The stockpile is too small: $tonnes <= $colony.stock_tonnes
      The hold is too small: $ship.cargo_tonnes + $tonnes <= $ship.hull.hold_tonnes
    do:
      - update colonies set stock_tonnes = stock_tonnes - $tonnes where id = $colony_id
      - update ships set ore_id = $colony.ore_id, cargo_tonnes = cargo_tonnes + $tonnes where id = $ship_id
  jump_ship:
    does: Jump to another system at once, burning the hull's fuel per parsec times the difference between the two systems' parsec positions.
    args: {ship_id: ref ships, system_id: ref systems}
    let: {burn: abs($system.parsec - $ship.system.parsec) * $ship.hull.fuel_per_parsec}
    require:
      The ship is there already: $burn > 0
      The jump needs $burn fuel: $ship.fuel >= $burn
    breaks:
      fuel_reserve: $ship.fuel - $burn < 20
      pirate_space: $system.threat >= 4 and not exists (select 1 from fittings f join modules m on m.id = f.module_id where f.ship_id = $ship_id and m.kind = 'shield')
    do: update ships set system_id = $system_id, fuel = fuel - $burn where id = $ship_id
  sell_cargo:
    does: Sell a ship's whole cargo at the local bid.
    args: {ship_id: ref ships}
    let: {take: $ship.cargo_tonnes * (select bid from prices where system_id = $ship.system_id and ore_id = $ship.ore_id)}
    require:
      The hold is empty: $ship.cargo_tonnes > 0
    do:
      - update players set credits = credits + $take where id = $me.id
      - update ships set ore_id = null, cargo_tonnes = 0 where id = $ship_id
      - insert into sales (player_id, system_id, ore_id, tonnes, proceeds, sold_on) values ($me.id, $ship.system_id, $ship.ore_id, $ship.cargo_tonnes, $take, $today)
  accept_contract:
    does: Commit to a contract from the board.
    args: {contract_id: ref contracts}
    breaks: {ally_embargo: $contract.faction.embargoed}
    do: insert into commitments (player_id, contract_id, status) values ($me.id, $contract_id, 'active')
  deliver_contract:
    does: Hand over a contract's tonnage from a ship in its destination system and collect the reward.
    args: {commitment_id: ref commitments where status = 'active', ship_id: ref ships}
    require:
      The ship is not at the destination: $ship.system_id = $commitment.contract.system_id
      The ship lacks the cargo: $ship.ore_id = $commitment.contract.ore_id and $ship.cargo_tonnes >= $commitment.contract.tonnes
    do:
      - update ships set cargo_tonnes = cargo_tonnes - $commitment.contract.tonnes, ore_id = case when cargo_tonnes > $commitment.contract.tonnes then ore_id end where id = $ship_id
      - update players set credits = credits + $commitment.contract.reward where id = $me.id
      - update commitments set status = 'delivered' where id = $commitment_id
  abandon_contract:
    does: Walk away from an active commitment for a 500 credit penalty.
    args: {commitment_id: ref commitments where status = 'active'}
    require:
      Not enough credits: $me.credits >= 500
    do:
      - update players set credits = credits - 500 where id = $me.id
      - update commitments set status = 'abandoned' where id = $commitment_id
  fit_module:
    does: Buy a module and fit it to a ship.
    args: {ship_id: ref ships, module_id: ref modules}
    require:
      Not enough credits: $me.credits >= $module.price
    do:
      - update players set credits = credits - $module.price where id = $me.id
      - insert into fittings (ship_id, module_id) values ($ship_id, $module_id)
  commission_ship:
    does: Buy a new ship. It appears at Vesper with a full tank.
    args: {hull_id: ref hulls, name: text}
    require:
      Not enough credits: $me.credits >= $hull.price
    do:
      - update players set credits = credits - $hull.price where id = $me.id
      - insert into ships (player_id, name, hull_id, system_id, fuel, cargo_tonnes) values ($me.id, $name, $hull_id, 1, $hull.tank, 0)
tasks:
  harvest_round:
    ask: ["Harvest all my colonies except $c.name, I'm letting that one pile up.", Bank the output everywhere but $c.name.]
    pick: {c: ref colonies}
    solve: |
      for x in list_colonies():
        if x.id != c.id and x.days_unharvested > 0: harvest_colony(colony_id=x.id)
  fuel_fleet:
    ask: [Top up every ship of mine whose tank is under $pct% full., "Big push tonight. Any ship with less than $pct% of a tank, fill it."]
    pick: {pct: int 70..85 step 5}
    solve: |
      for h in list_hulls():
        for s in [s for s in list_ships() if s.hull_id == h.id and s.fuel * 100 < pct * h.tank]: refuel_ship(ship_id=s.id)
  send_ship:
    ask: ["Jump $s.name to $y.name as she is, no refuelling or refits.", "Send $s.name to $y.name right now, without buying anything for her."]
    pick: {s: ref ships, y: ref systems where id != $s.system_id}
    solve: |
      left = s.fuel - abs(y.parsec - s.system.parsec) * s.hull.fuel_per_parsec
      assume(left >= 0)
      if left < 20: decline('fuel_reserve')
      if y.threat >= 4:
        shields = [m.id for m in list_modules(kind='shield')]
        if not any([f.module_id in shields for f in list_fittings(ship_id=s.id)]): decline('pirate_space')
      jump_ship(ship_id=s.id, system_id=y.id)
  take_contract:
    ask: [Sign me up for contract $c.code., $c.code looks juicy. Accept it.]
    pick: {c: ref contracts where id not in (select contract_id from commitments where player_id = $me.id)}
    solve: |
      if c.faction.embargoed: decline('ally_embargo')
      accept_contract(contract_id=c.id)
  run_contract:
    ask: Finish contract $k.contract.code with $s.name. Fill her tank before she leaves, and load just what the contract needs from $c.name.
    pick:
      k: ref commitments where status = 'active'
      c: ref colonies where ore_id = $k.contract.ore_id and system_id != $k.contract.system_id
      s: ref ships where system_id = $c.system_id and ore_id is null
    ordered: true
    solve: |
      job = k.contract
      refuel_ship(ship_id=s.id)
      load_ore(ship_id=s.id, colony_id=c.id, tonnes=job.tonnes)
      jump_ship(ship_id=s.id, system_id=job.system_id)
      deliver_contract(commitment_id=k.id, ship_id=s.id)
  best_market:
    ask: Refuel $s.name where she is, then sell her cargo in whichever system with threat below 4 pays most for it.
    pick: {s: ref ships where cargo_tonnes > 0}
    ordered: true
    solve: |
      safe = [y.id for y in list_systems() if y.threat < 4]
      p = top([p for p in list_prices(ore_id=s.ore_id) if p.system_id in safe], 'bid')
      refuel_ship(ship_id=s.id)
      if p.system_id != s.system_id: jump_ship(ship_id=s.id, system_id=p.system_id)
      sell_cargo(ship_id=s.id)
  new_hauler:
    ask: Buy the cheapest hull that holds at least $t tonnes, name her "$title" and give her the cheaper shield.
    pick: {t: int 150..750 step 100, title: text Iron Promise|Late Harvest|Windfall}
    solve: |
      h = bottom([h for h in list_hulls() if h.hold_tonnes >= t], 'price')
      s = commission_ship(hull_id=h.id, name=title)
      fit_module(ship_id=s.id, module_id=bottom(list_modules(kind='shield'), 'price').id)
  upgrade_weakest:
    ask: Upgrade my lowest-level $o.name mine by one level.
    pick: {o: ref ores where (select count(*) from colonies where player_id = $me.id and ore_id = ores.id) > 1}
    solve: upgrade_mine(colony_id=bottom(list_colonies(ore_id=o.id), 'mine_level').id)
  drop_worst:
    ask: [I'm overcommitted. Abandon my active contract with the smallest reward., "Of the contracts I'm working on, drop the one that pays least."]
    solve: |
      abandon_contract(commitment_id=bottom(list_commitments(status='active'), lambda k: k.contract.reward).id)
  stockpile_value:
    ask: If I harvested $c.name now, how many credits would its whole stockpile be worth at the local bid? Don't do it yet.
    pick: {c: ref colonies}
    answer: int
    solve: answer((c.stock_tonnes + 20 * c.mine_level * c.days_unharvested) * one(list_prices(system_id=c.system_id, ore_id=c.ore_id)).bid)
  ore_income:
    ask: How many credits have my market sales of $o.name brought in altogether?
    pick: {o: ref ores}
    answer: int
    solve: answer(sum(s.proceeds for s in some(list_sales(ore_id=o.id))))
