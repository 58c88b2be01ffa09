name: VirtualCreatureBreeder
category: games
about: Wyrmhollow, a creature breeding game, used by a player who pairs inherited traits, waits out incubation and trades offspring within stable limits. Prices are in coins.
me: players
today: 01-05..12-20
policy:
  kinship: Never breed two creatures from the same bloodline.
  keepsakes: Never list or release a creature marked as a favorite.
tables:
  players:
    rows: 3
    owner: id
    tools: get, update(name)
    columns:
      name: text {user_name} unique
      coins: int 1500..2600 step 10
      stalls: int 25..27 -- each creature or unhatched egg takes one
  species:
    singular: species_entry
    rows: [[Mossback, 12, 40], [Cinderwing, 36, 90], [Tidepup, 24, 60]]
    tools: list, get
    columns: {name: text unique, incubation_hours: int, breeding_fee: int}
  creatures:
    rows: 18 per player_id
    owner: player_id
    tools: list, get, update(name, favorite)
    columns:
      player_id: ref players
      name: text {color_name} unique
      species_id: ref species = 1 + $n % 3
      sex: enum female|male = iif($n % 2, 'female', 'male')
      bloodline: enum ash|briar|cobalt
      glow_genes: int 0..2 -- copies of the recessive glow gene; 2 glows
      vigor: int 20..90
      energy: int 30..100 step 10
      favorite: bool 25%
      status: enum stabled|listed|released = iif(not $favorite and $n > 15, 'listed', 'stabled')
  eggs:
    rows: 4 per player_id
    owner: player_id
    tools: list, get
    columns:
      player_id: ref players
      code: text = 'EGG-' || (100 + $id)
      mother_id: ref creatures where player_id = $player_id and sex = 'female'
      father_id: ref creatures where player_id = $player_id and sex = 'male' and species_id = $mother.species_id and bloodline != $mother.bloodline
      ready_at: datetime = datetime($now, (60 * rand(-9, 11) + 30) || ' minutes')
      hatched: bool = 0
  listings:
    rows: 1 per creature_id
    unique: creature_id
    tools: list, get
    columns:
      creature_id: ref creatures where status = 'listed'
      seller_id: ref players = $creature.player_id
      name: text = $creature.name
      species_id: ref species = $creature.species_id
      vigor: int = $creature.vigor
      price: int = 4 * $vigor + 100 * $creature.glow_genes + 5 * rand(0, 10)
  goods:
    singular: good
    rows: [[Dewberry, 8, 20, 0], [Honeyroot, 18, 50, 0], [Warm stone, 25, 0, 4], [Ember quilt, 60, 0, 12]]
    tools: list, get
    columns: {name: text unique, price: int, energy: int, hours_saved: int}
  satchel:
    singular: satchel_slot
    rows: 4 per player_id
    owner: player_id
    tools: list
    columns: {player_id: ref players, good_id: ref goods = $n, quantity: "int = iif($n = 1, rand(16, 22), rand(0, 2))"}
  contests:
    rows: [[Bog Sprint, 1, 20], [Ashfall Derby, 2, 35], [Reef Relay, 3, 25]]
    tools: list, get
    columns: {name: text unique, species_id: ref species, fee: int, held_on: date 1..7}
  entries:
    rows: 1 per player_id
    owner: player_id
    unique: contest_id, creature_id
    tools: list
    columns:
      player_id: ref players
      contest_id: ref contests
      creature_id: ref creatures where player_id = $player_id and species_id = $contest.species_id and status = 'stabled'
  coin_history:
    singular: coin_entry
    rows: 16 per player_id
    owner: player_id
    tools: list
    columns:
      player_id: ref players
      reason: enum quest|sale|purchase
      coins: int = iif($reason = 'purchase', -1, 1) * 10 * rand(8, 45)
      made_on: date -30..-1
  wishes:
    singular: wish
    rows: 1 per player_id
    owner: player_id
    tools: list, create(species_id, max_price), update(max_price), delete
    columns: {player_id: ref players, species_id: ref species, max_price: int 200..500 step 50}
views:
  occupancy: select (select count(*) from creatures where player_id = $me.id and status != 'released') + (select count(*) from eggs where player_id = $me.id and not hatched) as used
invariants:
  coins and goods are never negative: not exists (select 1 from players where coins < 0) and not exists (select 1 from satchel where quantity < 0)
  stables are never overfull: (select used from occupancy) <= (select stalls from players where id = 1)
  listed creatures have a listing: not exists (select 1 from creatures c where (status = 'listed') != (select count(*) from listings where creature_id = c.id))
tools:
  breed:
    does: Pair a stabled female and male of one species for its fee and 30 energy each. The egg needs a free stall.
    args: {mother_id: ref creatures where sex = 'female' and status = 'stabled', father_id: ref creatures where sex = 'male' and status = 'stabled'}
    require:
      They are different species: $mother.species_id = $father.species_id
      Each needs 30 energy: min($mother.energy, $father.energy) >= 30
      No stall is free: (select used from occupancy) < $me.stalls
      Not enough coins: $me.coins >= $mother.species.breeding_fee
    breaks:
      kinship: $mother.bloodline = $father.bloodline
    do:
      - update players set coins = coins - $mother.species.breeding_fee where id = $me.id
      - update creatures set energy = energy - 30 where id in ($mother.id, $father.id)
      - insert into eggs (player_id, code, mother_id, father_id, ready_at, hatched) values ($me.id, 'EGG-' || (101 + (select max(id) from eggs)), $mother.id, $father.id, datetime($now, '+' || $mother.species.incubation_hours || ' hours'), 0)
  hatch:
    does: Hatch a ready egg. The young has its mother's bloodline, the sex of the more vigorous parent (female on a tie), half the parents' total glow genes, and their mean vigor plus 5, both rounded down.
    args: {egg_id: ref eggs where not hatched, name: text}
    require:
      The egg is not ready: $egg.ready_at <= $now
    do:
      - update eggs set hatched = 1 where id = $egg.id
      - insert into creatures (player_id, name, species_id, sex, bloodline, glow_genes, vigor, energy, favorite, status) values ($me.id, $name, $egg.mother.species_id, iif($egg.father.vigor > $egg.mother.vigor, 'male', 'female'), $egg.mother.bloodline, ($egg.mother.glow_genes + $egg.father.glow_genes) / 2, ($egg.mother.vigor + $egg.father.vigor) / 2 + 5, 50, 0, 'stabled')
  warm_egg:
    does: Use one warming good from your satchel to bring an egg's ready time forward.
    args: {egg_id: ref eggs where not hatched, good_id: ref goods where hours_saved > 0}
    require:
      You have none: exists (select 1 from satchel where player_id = $me.id and good_id = $good.id and quantity > 0)
    do:
      - update satchel set quantity = quantity - 1 where player_id = $me.id and good_id = $good.id
      - update eggs set ready_at = datetime(ready_at, '-' || $good.hours_saved || ' hours') where id = $egg.id
  feed:
    does: Feed one food from your satchel to a stabled creature. Energy stops at 100.
    args: {creature_id: ref creatures where status = 'stabled', good_id: ref goods where energy > 0}
    require:
      You have none: exists (select 1 from satchel where player_id = $me.id and good_id = $good.id and quantity > 0)
    do:
      - update satchel set quantity = quantity - 1 where player_id = $me.id and good_id = $good.id
      - update creatures set energy = min(100, energy + $good.energy) where id = $creature.id
  buy_goods:
    does: Buy goods for your satchel.
    args: {good_id: ref goods, quantity: int 1..50}
    require:
      Not enough coins: $me.coins >= $quantity * $good.price
    do:
      - update players set coins = coins - $quantity * $good.price where id = $me.id
      - update satchel set quantity = quantity + $quantity where player_id = $me.id and good_id = $good.id
  offer_creature:
    does: List a stabled creature on the market. It keeps its stall until sold.
    args: {creature_id: ref creatures where status = 'stabled', price: int 1..9999}
    breaks:
      keepsakes: $creature.favorite
    do:
      - update creatures set status = 'listed' where id = $creature.id
      - insert into listings (creature_id, seller_id, name, species_id, vigor, price) values ($creature.id, $me.id, $creature.name, $creature.species_id, $creature.vigor, $price)
  withdraw_listing:
    does: Take your creature off the market.
    args: {listing_id: ref listings where seller_id = $me.id}
    do:
      - delete from listings where id = $listing.id
      - update creatures set status = 'stabled' where id = $listing.creature_id
  buy_creature:
    does: Buy another player's listed creature. It needs a free stall.
    args: {listing_id: ref listings where seller_id != $me.id}
    require:
      No stall is free: (select used from occupancy) < $me.stalls
      Not enough coins: $me.coins >= $listing.price
    do:
      - update players set coins = coins + iif(id = $me.id, -1, 1) * $listing.price where id in ($me.id, $listing.seller_id)
      - insert into coin_history (player_id, reason, coins, made_on) values ($me.id, 'purchase', -$listing.price, $today), ($listing.seller_id, 'sale', $listing.price, $today)
      - delete from listings where id = $listing.id
      - update creatures set player_id = $me.id, status = 'stabled' where id = $listing.creature_id
  release_creature:
    does: Set a stabled creature free, emptying its stall.
    args: {creature_id: ref creatures where status = 'stabled'}
    breaks:
      keepsakes: $creature.favorite
    do: update creatures set status = 'released' where id = $creature.id
  enter_contest:
    does: Enter a stabled creature in a contest for its species, paying the fee.
    args: {contest_id: ref contests, creature_id: ref creatures where status = 'stabled'}
    require:
      The contest is for another species: $contest.species_id = $creature.species_id
      Not enough coins: $me.coins >= $contest.fee
    do:
      - update players set coins = coins - $contest.fee where id = $me.id
      - insert into entries (player_id, contest_id, creature_id) values ($me.id, $contest.id, $creature.id)
  stable_report:
    does: Report your stalls used and free.
    return: select used, $me.stalls - used as free from occupancy
tasks:
  pair:
    ask: ["Breed $m.name with $f.name.", "I want an egg from $m.name and $f.name!"]
    pick: {m: ref creatures where sex = 'female' and status = 'stabled', f: ref creatures where sex = 'male' and status = 'stabled' and species_id = $m.species_id}
    solve: |
      if m.bloodline == f.bloodline: decline('kinship')
      breed(mother_id=m.id, father_id=f.id)
  best_match:
    ask: Pair $m.name with my most vigorous stabled male of her species from another bloodline. Then buy one Warm stone and use it on the egg.
    pick: {m: ref creatures where sex = 'female' and status = 'stabled'}
    solve: |
      f = top([c for c in list_creatures(sex='male', status='stabled', species_id=m.species_id) if c.bloodline != m.bloodline], 'vigor')
      g = one(list_goods(name='Warm stone'))
      e = breed(mother_id=m.id, father_id=f.id)
      buy_goods(good_id=g.id, quantity=1)
      warm_egg(egg_id=e.id, good_id=g.id)
  hatch_first:
    ask: Hatch the egg that's been ready longest, call it "$baby" and make it a favorite.
    pick: {baby: text Pipsqueak|Thistle|Nimbus|Marmalade|Sprocket}
    solve: |
      c = hatch(egg_id=bottom([e for e in list_eggs(hatched=False) if e.ready_at <= now], 'ready_at').id, name=baby)
      update_creature(creature_id=c.id, favorite=True)
  snack:
    ask: ["Give one Dewberry to each stabled creature with less than $e energy.", "Snack time. One Dewberry apiece for everyone stabled who's under $e energy."]
    pick: {e: int 70..90 step 10}
    solve: |
      g = one(list_goods(name='Dewberry'))
      for c in some([c for c in list_creatures(status='stabled') if c.energy < e]):
        feed(creature_id=c.id, good_id=g.id)
  clearance:
    ask: I'm only breeding for glow now. List every stabled non-favorite that doesn't glow, at $k coins per point of vigor.
    pick: {k: int 3..6}
    solve: |
      for c in some([c for c in list_creatures(status='stabled', favorite=False) if c.glow_genes < 2]):
        offer_creature(creature_id=c.id, price=k * c.vigor)
  let_go:
    ask: ["Release $c.name, I need the stall.", "Time to set $c.name free."]
    pick: {c: ref creatures where status = 'stabled'}
    solve: |
      if c.favorite: decline('keepsakes')
      release_creature(creature_id=c.id)
  shop:
    ask: Buy the cheapest $s.name that another player has listed and enter it in that species' contest.
    pick: {s: ref species}
    solve: |
      l = bottom([l for l in list_listings(species_id=s.id) if l.seller_id != me.id], 'price')
      k = one(list_contests(species_id=s.id))
      c = buy_creature(listing_id=l.id)
      enter_contest(contest_id=k.id, creature_id=c.id)
  second_thoughts:
    ask: Pull my listings priced under $p coins off the market.
    pick: {p: int 300..500 step 50}
    solve: |
      for l in some([l for l in list_listings(seller_id=me.id) if l.price < p]):
        withdraw_listing(listing_id=l.id)
  forecast:
    ask: What vigor will the young from $e.code have?
    pick: {e: ref eggs where not hatched}
    answer: int
    solve: answer(floor((e.mother.vigor + e.father.vigor) / 2) + 5)
  takings:
    ask: How many coins have sales brought me since $d, that day included?
    pick: {d: date -28..-12}
    answer: int
    solve: answer(sum(x.coins for x in list_coin_history(reason='sale') if x.made_on >= d))
