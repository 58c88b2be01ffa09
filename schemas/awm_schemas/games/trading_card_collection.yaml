name: TradingCardCollection
category: games
about: A collection, deck and trading app for the card game Emberwake, used by a collector.
me: collectors
today: 07-01..09-15
policy:
  lopsided_trade: Never accept an offer in which the slab received plus the cash is worth less than 80% of the slab given up.
  keepsakes: Never list or trade away a slab marked as a keepsake.

tables:
  collectors:
    rows: 4
    owner: id
    tools: get
    columns:
      name: text {user_name} unique
      wallet: money 150..400
  formats:
    rows: [[Standard, 3, 1], [Legacy, 4, 0], [Highlander, 1, 0]]
    tools: list, get
    columns: {name: text unique, max_copies: int -- of one card in a deck, rotates: bool -- bars sets that have rotated out}
  card_sets:
    rows: [[First Spark, -420], [Drowned Crowns, -55], [Ashen Frontier, 40], [Glass Meridian, 220], [Thornwild, 405]]
    tools: list, get
    columns: {name: text unique, rotates_on: date -- first day out of Standard}
  cards:
    rows:
      - [Cinder Drake, 1, mythic, 6, 48]
      - [Lantern Thief, 1, rare, 2, 14]
      - [Kindle, 1, common, 1, 0.5]
      - [Hourglass Titan, 1, mythic, 8, 62]
      - [Tide Regent, 2, mythic, 7, 36]
      - [Salt Witch, 2, rare, 3, 11]
      - [Undertow, 2, common, 2, 0.4]
      - [Reef Sentry, 2, common, 3, 0.3]
      - [Dust Marshal, 3, rare, 4, 9]
      - [Powder Keg, 3, common, 2, 0.75]
      - [Mesa Phoenix, 3, mythic, 5, 28]
      - [Claim Jumper, 3, common, 1, 0.6]
      - [Prism Adept, 4, rare, 3, 12.5]
      - [Shatterstep, 4, common, 1, 0.9]
      - [Mirror Empress, 4, mythic, 6, 41]
      - [Lens Grinder, 4, common, 2, 0.35]
      - [Bramble Stag, 5, rare, 4, 8]
      - [Root Snare, 5, common, 2, 0.45]
      - [Elder of Moss, 5, mythic, 7, 33]
      - [Seedling Scout, 5, common, 1, 0.25]
    tools: list, get
    columns:
      name: text unique
      card_set_id: ref card_sets
      rarity: enum common|rare|mythic
      energy: int
      price: money -- one ungraded copy
  bans:
    rows: [[1, 14], [2, 4], [3, 4], [3, 2]]
    tools: list
    columns: {format_id: ref formats, card_id: ref cards, since: date -90..-5}
  holdings:
    rows: 14..16 per collector_id
    owner: collector_id
    unique: collector_id, card_id
    about: Ungraded copies owned. Decks are lists, and may share copies or name cards not yet owned.
    tools: list
    columns:
      collector_id: ref collectors
      card_id: ref cards
      copies: int 1..5
  decks:
    rows: 3 per collector_id
    owner: collector_id
    unique: collector_id, name
    about: Decks under construction.
    tools: list, get, create(name, format_id), update(name), delete
    columns:
      collector_id: ref collectors
      name: text Red Rush|Tidal Lock|Glass Cannon|Moss Ramp|Friday Night Pile|Keg Party|Mirror Match
      format_id: ref formats = case when $n = 2 then 2 else 1 end
  deck_cards:
    rows: 5..7 per deck_id
    owner: deck_id
    unique: deck_id, card_id
    tools: list
    columns:
      deck_id: ref decks
      card_id: ref cards where id not in (select card_id from bans where format_id = $deck.format_id) and ($deck.format_id = 2 or card_set_id > 1)
      copies: int = rand(1, $deck.format.max_copies)
  slabs:
    rows: 6..7 per collector_id
    owner: collector_id
    public: true
    about: Graded copies in sealed cases, of all collectors.
    tools: list, get, update(keepsake)
    columns:
      collector_id: ref collectors
      cert: "text G-###### unique"
      card_id: ref cards where rarity != 'common'
      grade: int 7..10
      value: money = $card.price * case $grade when 10 then 5 when 9 then 2.5 when 8 then 1.5 else 1 end
      keepsake: bool = $n in (2, 5)
      asking: money = round($value * rand(95, 130) / 100.0) if not $keepsake and rand(1, 2) = 1 -- null when not listed
  offers:
    rows: 5 per collector_id
    owner: collector_id
    about: Trade offers received.
    unique: offered_slab_id
    tools: list, get
    columns:
      collector_id: ref collectors
      code: text = 'T-' || (300 + $id)
      wanted_slab_id: ref slabs where collector_id = $collector_id
      offered_slab_id: ref slabs where collector_id != $collector_id and not keepsake
      cash: money = max(0, min(100, round($wanted_slab.value * rand(60, 120) / 100.0 - $offered_slab.value))) -- added by the other collector
      status: enum open|accepted*0|declined*0|void*0
  grading_tiers:
    rows: [[Economy, 12, 60], [Regular, 22, 25], [Express, 45, 10], [Walk-through, 80, 3]]
    tools: list, get
    columns: {name: text unique, fee: money, turnaround_days: int}
  submissions:
    rows: 1..2 per collector_id
    owner: collector_id
    tools: list
    columns:
      collector_id: ref collectors
      card_id: ref cards where rarity = 'mythic'
      grading_tier_id: ref grading_tiers where turnaround_days > 20
      due_on: date 2..20
  price_alerts:
    rows: 2..3 per collector_id
    owner: collector_id
    unique: collector_id, card_id
    tools: list, create(card_id, below), update(below), delete
    columns:
      collector_id: ref collectors
      card_id: ref cards where rarity != 'common'
      below: money = round($card.price * 0.8)

invariants:
  wallets are never overdrawn: not exists (select 1 from collectors where wallet < 0)
  copies are never negative: not exists (select 1 from holdings where copies < 0)
  decks keep to the copy limit: not exists (select 1 from deck_cards x join decks d on d.id = x.deck_id join formats f on f.id = d.format_id where x.copies > f.max_copies)

tools:
  set_deck_card:
    does: Set how many copies of a card a deck lists; 0 removes it. Cards that are banned in the format or have rotated out of it can only be removed.
    args: {deck_id: ref decks, card_id: ref cards, copies: int 0..4}
    require:
      Over the format's copy limit: $copies <= $deck.format.max_copies
      $card.name is banned there: $copies = 0 or not exists (select 1 from bans where format_id = $deck.format_id and card_id = $card.id)
      $card.name has rotated out: $copies = 0 or not $deck.format.rotates or $card.card_set.rotates_on > $today
    do:
      - delete from deck_cards where deck_id = $deck.id and card_id = $card.id and $copies = 0
      - update deck_cards set copies = $copies where deck_id = $deck.id and card_id = $card.id
      - insert into deck_cards (deck_id, card_id, copies) select $deck.id, $card.id, $copies where $copies > 0 and not exists (select 1 from deck_cards where deck_id = $deck.id and card_id = $card.id)
    return: select card_id, copies from deck_cards where deck_id = $deck.id
  deck_report:
    does: A deck's cards, with the copies listed and owned, price and rotation date.
    args: {deck_id: ref decks}
    return: select c.id as card_id, c.name, x.copies, coalesce((select copies from holdings where collector_id = $me.id and card_id = c.id), 0) as owned, c.price, s.rotates_on from deck_cards x join cards c on c.id = x.card_id join card_sets s on s.id = c.card_set_id where x.deck_id = $deck.id
  buy_singles:
    does: Buy ungraded copies at the card's price, from the wallet.
    args: {card_id: ref cards, copies: int 1..20}
    require:
      The wallet is short: $me.wallet >= $card.price * $copies
    do:
      - update collectors set wallet = wallet - $card.price * $copies where id = $me.id
      - insert into holdings (collector_id, card_id, copies) select $me.id, $card.id, 0 where not exists (select 1 from holdings where collector_id = $me.id and card_id = $card.id)
      - update holdings set copies = copies + $copies where collector_id = $me.id and card_id = $card.id
  sell_singles:
    does: Sell ungraded copies to the shop for 60% of their price.
    args: {card_id: ref cards, copies: int 1..20}
    require:
      Not enough copies: (select copies from holdings where collector_id = $me.id and card_id = $card.id) >= $copies
    do:
      - update collectors set wallet = wallet + 0.6 * $card.price * $copies where id = $me.id
      - update holdings set copies = copies - $copies where collector_id = $me.id and card_id = $card.id
  send_for_grading:
    does: Send one ungraded copy away. The fee comes from the wallet, and it is due back after the tier's turnaround.
    args: {card_id: ref cards, grading_tier_id: ref grading_tiers}
    require:
      No ungraded copy is owned: (select copies from holdings where collector_id = $me.id and card_id = $card.id) > 0
      The wallet is short: $me.wallet >= $grading_tier.fee
    do:
      - update collectors set wallet = wallet - $grading_tier.fee where id = $me.id
      - update holdings set copies = copies - 1 where collector_id = $me.id and card_id = $card.id
      - insert into submissions (collector_id, card_id, grading_tier_id, due_on) values ($me.id, $card.id, $grading_tier.id, add_days($today, $grading_tier.turnaround_days))
  post_slab:
    does: List one of the user's slabs for sale or change its price; leave the price out to delist it.
    args: {slab_id: ref slabs, asking: money 1..10000 optional}
    require:
      That is someone else's slab: $slab.collector_id = $me.id
    breaks:
      keepsakes: $slab.keepsake and $asking is not null
    do: update slabs set asking = $asking where id = $slab.id
  buy_slab:
    does: Buy a listed slab at its asking price. Open offers involving it become void.
    args: {slab_id: ref slabs}
    require:
      That slab is not on sale to you: $slab.asking is not null and $slab.collector_id != $me.id
      The wallet is short: $me.wallet >= $slab.asking
    do:
      - update collectors set wallet = wallet + case when id = $me.id then -$slab.asking else $slab.asking end where id in ($me.id, $slab.collector_id)
      - update offers set status = 'void' where status = 'open' and $slab.id in (wanted_slab_id, offered_slab_id)
      - update slabs set collector_id = $me.id, asking = null where id = $slab.id
  accept_offer:
    does: Swap the two slabs, delisting both, and take the cash. Other open offers involving either become void.
    args: {offer_id: ref offers}
    require:
      The offer is not open: $offer.status = 'open'
      The other collector cannot pay: $offer.offered_slab.collector.wallet >= $offer.cash
    breaks:
      lopsided_trade: $offer.offered_slab.value + $offer.cash < 0.8 * $offer.wanted_slab.value
      keepsakes: $offer.wanted_slab.keepsake
    do:
      - update collectors set wallet = wallet + case when id = $me.id then $offer.cash else -$offer.cash end where id in ($me.id, $offer.offered_slab.collector_id)
      - update slabs set asking = null, collector_id = case when id = $offer.wanted_slab_id then $offer.offered_slab.collector_id else $me.id end where id in ($offer.wanted_slab_id, $offer.offered_slab_id)
      - update offers set status = 'void' where status = 'open' and (wanted_slab_id in ($offer.wanted_slab_id, $offer.offered_slab_id) or offered_slab_id in ($offer.wanted_slab_id, $offer.offered_slab_id))
      - update offers set status = 'accepted' where id = $offer.id
  decline_offer:
    does: Turn an open offer down.
    args: {offer_id: ref offers}
    require:
      The offer is not open: $offer.status = 'open'
    do: update offers set status = 'declined' where id = $offer.id

tasks:
  rotation_prune:
    ask:
      - I'm taking $d.name to a Standard event on $day. Remove every card that will have rotated out by then.
      - Strip $d.name of anything whose set is out of Standard on $day.
    pick: {d: ref decks where format_id = 1, day: date 10..75}
    solve: |
      for r in some([r for r in deck_report(deck_id=d.id) if r.rotates_on <= day]):
        set_deck_card(deck_id=d.id, card_id=r.card_id, copies=0)
  highlander_copy:
    ask: Make a new Highlander deck called "$title" with one of each card from $d.name, leaving out any that Highlander bans.
    pick: {d: ref decks, title: text Lone Wolves|One of Each|Solo Act|No Repeats}
    solve: |
      f = one(list_formats(name='Highlander'))
      banned = [b.card_id for b in list_bans(format_id=f.id)]
      rows = some(list_deck_cards(deck_id=d.id))
      n = create_deck(name=title, format_id=f.id)
      for r in rows:
        if r.card_id not in banned: set_deck_card(deck_id=n.id, card_id=r.card_id, copies=1)
  fill_gaps:
    ask:
      - Buy whatever ungraded copies I'm short of to sleeve up $d.name as listed. Ignore my other decks.
      - Looking at $d.name alone, get me exactly the singles I lack. Slabs don't count as copies.
    pick: {d: ref decks}
    solve: |
      for r in some([r for r in deck_report(deck_id=d.id) if r.copies > r.owned]):
        buy_singles(card_id=r.card_id, copies=r.copies - r.owned)
  take_offer:
    ask:
      - Accept trade $o.code.
      - I've slept on it, let's do trade $o.code.
    pick: {o: ref offers where status = 'open'}
    solve: |
      mine = o.wanted_slab
      if mine.keepsake: decline('keepsakes')
      if o.offered_slab.value + o.cash < 0.8 * mine.value: decline('lopsided_trade')
      accept_offer(offer_id=o.id)
  sell_slab:
    ask:
      - List my slab $s.cert at $p% over its value, rounded up to a whole dollar.
      - Put $s.cert up for sale. Ask its value plus $p%, rounded up to the dollar.
    pick: {s: ref slabs where collector_id = $me.id and asking is null, p: int 10..30 step 5}
    solve: |
      if s.keepsake: decline('keepsakes')
      post_slab(slab_id=s.id, asking=ceil(round(s.value * (100 + p) / 100, 4)))
  grade_in_time:
    ask: Send one of my loose copies of $c.name for grading, on the cheapest tier that has it back by $day for the card show.
    pick:
      c: ref cards where rarity != 'common' and id in (select card_id from holdings where collector_id = $me.id and copies > 0)
      day: date 4..70
    solve: |
      t = bottom([t for t in list_grading_tiers() if t.turnaround_days <= days(today, day)], 'fee')
      send_for_grading(card_id=c.id, grading_tier_id=t.id)
  thin_binder:
    ask:
      - Sell my spare ungraded $s.name cards to the shop, keeping $k of each.
      - For every card from $s.name where I hold more than $k loose copies, sell the surplus.
    pick: {s: ref card_sets, k: int 2..3}
    solve: |
      ids = [c.id for c in list_cards(card_set_id=s.id)]
      for h in some([h for h in list_holdings() if h.card_id in ids and h.copies > k]):
        sell_singles(card_id=h.card_id, copies=h.copies - k)
  gift_slab:
    ask: Treating myself - buy the cheapest slab someone else has listed in grade $g or better, and mark it as a keepsake.
    pick: {g: int 8..10}
    solve: |
      s = bottom([s for s in list_slabs() if s.asking and s.grade >= g and s.collector_id != me.id], 'asking')
      buy_slab(slab_id=s.id)
      update_slab(slab_id=s.id, keepsake=True)
  hands_off:
    ask: Turn down every open offer that asks for one of my keepsakes.
    solve: |
      kept = [s.id for s in list_slabs(collector_id=me.id, keepsake=True)]
      for o in some([o for o in list_offers(status='open') if o.wanted_slab_id in kept]):
        decline_offer(offer_id=o.id)
  set_worth:
    ask: What are all my ungraded $s.name cards worth at today's prices? Leave out any away for grading.
    pick: {s: ref card_sets}
    answer: money
    solve: |
      cards = list_cards(card_set_id=s.id)
      answer(sum(h.copies * c.price for h in list_holdings() for c in cards if c.id == h.card_id))
  curve:
    ask: What's the average energy cost of $d.name, counting every copy? Two decimals.
    pick: {d: ref decks}
    answer: real 2
    solve: |
      rows = some(list_deck_cards(deck_id=d.id))
      cards = list_cards()
      answer(round(sum(r.copies * c.energy for r in rows for c in cards if c.id == r.card_id) / sum(r.copies for r in rows), 2))
