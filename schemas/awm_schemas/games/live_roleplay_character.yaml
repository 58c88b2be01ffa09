format: 1
name: LiveRoleplayCharacter
category: games
about: The player portal of Embermarch, a British live roleplay society, used by a player between events. Fees are in pounds and in-game prices in crowns.
me: players
today: 04-01..07-15
policy:
  failed_props: Never put a prop on an event's kit list if its latest inspection failed.
  restricted_brews: Brew a restricted recipe only for a character who holds a referee's sanction.
  late_build: Buy no skill for a character who has a live booking for an event that starts in 7 days or fewer.
tables:
  players:
    rows: 3
    owner: id
    tools: get, update(emergency_phone)
    columns:
      name: text {first_name} Ashworth|{first_name} Pemberton|{first_name} Okafor|{first_name} Tredwell unique
      emergency_phone: "text 07700 900###"
      credit: money 220..380 step 5 -- pounds
  skills:
    rows: [[Herb Lore, 1, null], [Apothecary, 2, 1], [Master Brewer, 4, 2], [Weapon Drill, 1, null], [Shield Wall, 2, 4], [Cleave, 3, 5], [Literacy, 1, null], [Runecraft, 2, 7], [Warding, 3, 8], [Field Surgery, 2, 1], [Tracking, 1, null], [Marksman, 3, 11]]
    tools: list, get
    columns:
      name: text unique
      xp_cost: int
      prerequisite_id: ref skills optional
  characters:
    rows: 2 per player_id
    owner: player_id
    unique: player_id, name
    tools: list, get, update(faction)
    columns:
      player_id: ref players
      name: text Maelis Thorn|Corvin Ashgrove|Bryda Fenwick|Osric Vane|Ysolde Marrow|Tam Harrowgate|Edda Crake
      faction: enum fenfolk|lantern_guild|iron_court|free_companies
      unspent_xp: int 5..11
      crowns: int 150..260
      downtime_days: int 12..20
      sanctioned: bool 50% -- holds a referee's sanction
  learned_skills:
    rows: 0
    owner: character_id
    unique: character_id, skill_id
    tools: list
    columns:
      character_id: ref characters
      skill_id: ref skills
      learned_on: date
  ingredients:
    rows: [[Bogmyrtle, 2], [Cinder root, 4], [Moon moss, 5], [Grave salt, 7], [Wasp honey, 3], [Blackcap, 8]]
    tools: list, get
    columns: {name: text unique, price: int -- crowns a measure}
  pouches:
    rows: 6 per character_id
    owner: character_id
    unique: character_id, ingredient_id
    tools: list
    columns:
      character_id: ref characters
      ingredient_id: ref ingredients = $n
      measures: int 0..5
  recipes:
    rows: [[Mending Salve, 1, 1, 90, 0], [Ironhide Tonic, 2, 2, 60, 0], [Clearsight Drops, 2, 1, 120, 0], [Widow Venom, 2, 2, 45, 1], [Sleepwort Draught, 1, 1, 60, 1], [Phoenix Cordial, 3, 3, 180, 0]]
    tools: list, get
    columns:
      name: text unique
      skill_id: ref skills
      days_per_dose: int
      shelf_days: int
      restricted: bool
  recipe_lines:
    rows: [[1, 1, 2], [1, 5, 1], [2, 2, 2], [2, 4, 1], [2, 1, 1], [3, 3, 1], [3, 5, 2], [3, 1, 1], [4, 6, 1], [4, 4, 1], [5, 3, 1], [5, 6, 1], [6, 2, 3], [6, 3, 2], [6, 5, 2]]
    tools: list
    columns:
      recipe_id: ref recipes
      ingredient_id: ref ingredients
      measures: int -- for one dose
  potions:
    rows: 5..7 per character_id
    owner: character_id
    tools: list, get, delete
    delete:
      does: Pour away a whole batch of potion.
    columns:
      character_id: ref characters
      recipe_id: ref recipes where id <= 3
      batch: text = 'PB-' || (400 + $id)
      doses: int 1..4
      brewed_on: date -170..-5
      expires_on: date = add_days($brewed_on, $recipe.shelf_days)
  events:
    rows: [[The Thaw Moot], [Siege of Gallow Ford], [The Lantern Fair], [Harrowing of Crake Wood], [The Ember Throne]]
    tools: list, get
    columns:
      name: text unique
      starts_on: date = date($today, '+1 day', 'weekday 5', '+' || (28 * ($n - 1)) || ' days')
      site: text Coldharbour Woods|Stannard Farm|Ravensley Scout Camp
      fee: money 55..85 step 5
  bookings:
    rows: 2 per player_id
    owner: player_id
    unique: player_id, event_id where status = 'booked'
    tools: list, update(sleeping)
    columns:
      player_id: ref players
      character_id: ref characters where player_id = $player_id
      event_id: ref events where ($n = 1 and id = 1) or ($n = 2 and id between 2 and 4)
      sleeping: enum own_tent|bunkhouse|off_site
      paid: money = $event.fee
      status: enum booked|cancelled*0
  props:
    rows: 8..10 per player_id
    owner: player_id
    unique: player_id, name
    tools: list, get, create(name, kind, length_inches), update(name)
    create:
      require:
        A prop must be 8 to 84 inches long: $length_inches between 8 and 84
    columns:
      player_id: ref players
      name: text Oak-hilt sword|Notched sword|Elven sword|Bearded axe|Raider axe|Bone dagger|Boot dagger|Kite shield|Round shield|Boar spear|Ash spear|Rune sword
      kind: enum sword|axe|dagger|shield|spear = case when $name like '%axe' then 'axe' when $name like '%dagger' then 'dagger' when $name like '%shield' then 'shield' when $name like '%spear' then 'spear' else 'sword' end
      length_inches: int = case $kind when 'dagger' then rand(12, 18) when 'spear' then rand(60, 78) else rand(28, 42) end
  inspections:
    rows: 1 per prop_id
    owner: prop_id
    tools: list
    columns:
      prop_id: ref props
      inspected_on: date = date($today, '-' || rand(20, 260) || ' days', 'weekday 6')
      result: enum pass*3|fail
      fault: text Core felt through the tip|Foam split along the edge|Latex peeling at the guard if $result = 'fail' and $prop.kind != 'shield'
  check_requests:
    rows: 0
    owner: prop_id
    unique: prop_id, event_id
    tools: list, delete
    columns:
      prop_id: ref props
      event_id: ref events
  kit_items:
    rows: 1 per booking_id
    owner: booking_id
    unique: booking_id, prop_id
    tools: list, delete
    columns:
      booking_id: ref bookings
      prop_id: ref props where player_id = $booking.player_id and id in (select prop_id from inspections where result = 'pass')
setup:
  - insert into learned_skills (character_id, skill_id, learned_on) select c.id, s.id, add_days($today, -400 + 9 * s.id) from characters c, skills s where s.id in (1, 2) or (s.id = 4 and c.crowns % 2 = 0) or (s.id = 7 and c.crowns % 3 = 0) or (s.id = 11 and c.crowns % 5 < 2)
invariants:
  characters never overspend: not exists (select 1 from characters where unspent_xp < 0 or crowns < 0 or downtime_days < 0)
  pouches are never negative: not exists (select 1 from pouches where measures < 0)
  credit is never negative: not exists (select 1 from players where credit < 0)
  every skill has its prerequisite: not exists (select 1 from learned_skills l join skills s on s.id = l.skill_id where s.prerequisite_id is not null and not exists (select 1 from learned_skills p where p.character_id = l.character_id and p.skill_id = s.prerequisite_id))
tools:
  buy_skill:
    does: Spend a character's XP on a skill. Its prerequisite must be known first.
    args: {character_id: ref characters, skill_id: ref skills}
    require:
      $character.name knows $skill.name already: not exists (select 1 from learned_skills where character_id = $character.id and skill_id = $skill.id)
      $skill.name needs its prerequisite first: $skill.prerequisite_id is null or exists (select 1 from learned_skills where character_id = $character.id and skill_id = $skill.prerequisite_id)
      Not enough XP: $character.unspent_xp >= $skill.xp_cost
    breaks:
      late_build: exists (select 1 from bookings b join events e on e.id = b.event_id where b.character_id = $character.id and b.status = 'booked' and days($today, e.starts_on) <= 7)
    do:
      - update characters set unspent_xp = unspent_xp - $skill.xp_cost where id = $character.id
      - insert into learned_skills (character_id, skill_id, learned_on) values ($character.id, $skill.id, $today)
  buy_ingredient:
    does: Buy measures of an ingredient at the market price, with the character's crowns.
    args: {character_id: ref characters, ingredient_id: ref ingredients, measures: int 1..50}
    require:
      Not enough crowns: $character.crowns >= $measures * $ingredient.price
    do:
      - update characters set crowns = crowns - $measures * $ingredient.price where id = $character.id
      - update pouches set measures = measures + $measures where character_id = $character.id and ingredient_id = $ingredient.id
  forage:
    does: Spend downtime days gathering an ingredient priced at 5 crowns or less. Each day yields 2 measures.
    args: {character_id: ref characters, ingredient_id: ref ingredients, days: int 1..20}
    require:
      $ingredient.name cannot be foraged: $ingredient.price <= 5
      Not enough downtime: $character.downtime_days >= $days
    do:
      - update characters set downtime_days = downtime_days - $days where id = $character.id
      - update pouches set measures = measures + 2 * $days where character_id = $character.id and ingredient_id = $ingredient.id
  brew:
    does: Brew one batch. Each dose uses the recipe's measures from the character's pouches and its downtime days. The recipe's skill is needed.
    args: {character_id: ref characters, recipe_id: ref recipes, doses: int 1..10}
    require:
      $character.name lacks $recipe.skill.name: exists (select 1 from learned_skills where character_id = $character.id and skill_id = $recipe.skill_id)
      Not enough downtime: $character.downtime_days >= $doses * $recipe.days_per_dose
      Not enough ingredients: not exists (select 1 from recipe_lines l join pouches p on p.ingredient_id = l.ingredient_id and p.character_id = $character.id where l.recipe_id = $recipe.id and p.measures < l.measures * $doses)
    breaks:
      restricted_brews: $recipe.restricted and not $character.sanctioned
    do:
      - update pouches set measures = measures - $doses * coalesce((select l.measures from recipe_lines l where l.recipe_id = $recipe.id and l.ingredient_id = pouches.ingredient_id), 0) where character_id = $character.id
      - update characters set downtime_days = downtime_days - $doses * $recipe.days_per_dose where id = $character.id
      - insert into potions (character_id, recipe_id, doses, brewed_on, expires_on) values ($character.id, $recipe.id, $doses, $today, add_days($today, $recipe.shelf_days))
      - update potions set batch = 'PB-' || (400 + id) where id = $new
  book_event:
    does: Book a place, playing one character. The fee comes off the player's credit.
    args: {event_id: ref events, character_id: ref characters, sleeping: enum own_tent|bunkhouse|off_site}
    require:
      You are booked already: not exists (select 1 from bookings where player_id = $me.id and event_id = $event.id and status = 'booked')
      Not enough credit: $me.credit >= $event.fee
    do:
      - update players set credit = credit - $event.fee where id = $me.id
      - insert into bookings (player_id, character_id, event_id, sleeping, paid, status) values ($me.id, $character.id, $event.id, $sleeping, $event.fee, 'booked')
  cancel_booking:
    does: Cancel a booking and clear its kit list. All that was paid returns as credit 28 days or more before the event, and half after that.
    args: {booking_id: ref bookings}
    require:
      It is cancelled already: $booking.status = 'booked'
    do:
      - update players set credit = credit + $booking.paid * iif(days($today, $booking.event.starts_on) >= 28, 1, 0.5) where id = $me.id
      - delete from kit_items where booking_id = $booking.id
      - update bookings set status = 'cancelled' where id = $booking.id
  add_to_kit:
    does: Put a prop on a booking's kit list.
    args: {booking_id: ref bookings, prop_id: ref props}
    require:
      The booking is cancelled: $booking.status = 'booked'
      It is on the list already: not exists (select 1 from kit_items where booking_id = $booking.id and prop_id = $prop.id)
    breaks:
      failed_props: (select result from inspections where prop_id = $prop.id order by inspected_on desc limit 1) = 'fail'
    do:
      - insert into kit_items (booking_id, prop_id) values ($booking.id, $prop.id)
  request_weapons_check:
    does: Queue a prop for the weapons checker at an event that the player is booked for.
    args: {prop_id: ref props, event_id: ref events}
    require:
      You are not booked for $event.name: exists (select 1 from bookings where player_id = $me.id and event_id = $event.id and status = 'booked')
    do:
      - insert into check_requests (prop_id, event_id) values ($prop.id, $event.id)
  potion_shelf:
    does: Report a character's doses by recipe that have not expired before today.
    args: {character_id: ref characters}
    return: select r.name as recipe, sum(p.doses) as doses from potions p join recipes r on r.id = p.recipe_id where p.character_id = $character.id and p.expires_on >= $today group by r.name
tasks:
  climb_skill_tree:
    ask:
      - I want $c.name to have $s.name. Buy it, along with any prerequisites still missing.
      - Could you take $c.name up to $s.name, picking up whatever is needed on the way?
    pick: {c: ref characters, s: "ref skills where id in (3, 6, 9, 12)"}
    solve: |
      known = [k.skill_id for k in list_learned_skills(character_id=c.id)]
      chain = [s.prerequisite, s]
      if s.prerequisite.prerequisite_id: chain = [s.prerequisite.prerequisite] + chain
      if any(days(today, b.event.starts_on) <= 7 for b in list_bookings(character_id=c.id, status='booked')): decline('late_build')
      for k in chain:
        if k.id not in known: buy_skill(character_id=c.id, skill_id=k.id)
  shop_and_brew:
    ask:
      - Have $c.name brew one batch of $n doses of $r.name, buying just the ingredients that are short.
      - $c.name needs $n doses of $r.name, in a single batch. Get only what the pouches lack from the market, then brew.
    pick: {c: ref characters, r: ref recipes where id <= 5, n: int 3..5}
    solve: |
      if r.restricted and not c.sanctioned: decline('restricted_brews')
      pouches = list_pouches(character_id=c.id)
      for l in list_recipe_lines(recipe_id=r.id):
        short = l.measures * n - one([p for p in pouches if p.ingredient_id == l.ingredient_id]).measures
        if short > 0: buy_ingredient(character_id=c.id, ingredient_id=l.ingredient_id, measures=short)
      brew(character_id=c.id, recipe_id=r.id, doses=n)
  clear_shelf:
    ask:
      - Pour away every potion batch, for both my characters, that expires before $e.name starts.
      - Anything on either character's potion shelf with an expiry date earlier than the first day of $e.name can be tipped out.
    pick: {e: ref events where id <= 3}
    solve: |
      for p in some([p for p in list_potions() if p.expires_on < e.starts_on]): delete_potion(potion_id=p.id)
  book_and_pack:
    ask:
      - Book me into $e.name as $c.name, in the bunkhouse, and put every prop that passed its last inspection on the kit list.
      - I'm playing $c.name at $e.name after all. Book it with a bunkhouse bed and list as kit all my props whose latest inspection was a pass.
    pick:
      e: ref events where id not in (select event_id from bookings where player_id = $me.id and status = 'booked')
      c: ref characters
    solve: |
      b = book_event(event_id=e.id, character_id=c.id, sleeping='bunkhouse')
      for i in some(list_inspections(result='pass')): add_to_kit(booking_id=b.id, prop_id=i.prop_id)
  pack_one:
    ask:
      - Add my $p.name to the kit list for $b.event.name.
      - I'm taking the $p.name to $b.event.name, so list it with my kit please.
    pick:
      b: ref bookings where status = 'booked'
      p: ref props where id not in (select prop_id from kit_items where booking_id = $b.id)
    solve: |
      if any(i.result == 'fail' for i in list_inspections(prop_id=p.id)): decline('failed_props')
      add_to_kit(booking_id=b.id, prop_id=p.id)
  new_weapon:
    ask:
      - I've bought a $n inch sword. Register it as "$title" and queue it for a weapons check at the next event I'm booked for.
      - New sword, $n inches, call it "$title". Get it registered and down for checking at my soonest booked event.
    pick: {n: int 30..42, title: text Kingsbane|Winter's Edge|Old Faithful|Crowbiter}
    solve: |
      b = bottom(list_bookings(status='booked'), lambda b: b.event.starts_on)
      p = create_prop(name=title, kind='sword', length_inches=n)
      request_weapons_check(prop_id=p.id, event_id=b.event_id)
  gather:
    ask: Send $c.name foraging for as few days as will bring the $i.name pouch up to at least $n measures.
    pick: {c: ref characters, i: ref ingredients where price <= 5, n: int 7..14}
    solve: |
      p = one(list_pouches(character_id=c.id, ingredient_id=i.id))
      forage(character_id=c.id, ingredient_id=i.id, days=ceil((n - p.measures) / 2))
  drop_out:
    ask:
      - I may be working over $b.event.name. Cancel if I'd get the whole fee back; otherwise keep my place and have me sleeping off site.
      - If cancelling $b.event.name returns everything I paid, do it. If not, just switch me to sleeping off site.
    pick: {b: ref bookings where status = 'booked' and sleeping != 'off_site'}
    solve: |
      if days(today, b.event.starts_on) >= 28: cancel_booking(booking_id=b.id)
      else: update_booking(booking_id=b.id, sleeping='off_site')
  market_cost:
    ask: Ignoring what's in my pouches, how many crowns would the ingredients for $n doses of $r.name cost at market?
    pick: {r: ref recipes, n: int 2..9}
    answer: int
    solve: answer(n * sum(l.measures * l.ingredient.price for l in list_recipe_lines(recipe_id=r.id)))
  doses_left:
    ask:
      - How many doses of potion does $c.name have in all, leaving out any that expired before today?
      - Count $c.name's potion doses for me, all kinds, that are still in date today.
    pick: {c: ref characters}
    answer: int
    solve: answer(sum(x.doses for x in some(potion_shelf(character_id=c.id))))
