name: LotteryRetailerPacks
category: retail
about: The scratchcard terminal in a British newsagent's, used by the shopkeeper. Amounts are in pounds.
me: staff
today: 01-10..12-20
policy:
  prize_limit: Never pay a prize of more than £100 in the shop.
  closing_games: Never activate a pack of a game whose last sale date is fewer than 14 days away.
tables:
  staff:
    rows: 3
    fixed: true
    singular: staff_member
    tools: list, create(name)
    columns: {name: "text {name} unique"}
  games:
    rows: [[Lucky Magpie, 1, 120], [Golden Teapot, 2, 80], [Cash Canal, 2, 80], [Triple Thistle, 3, 60], [Ruby Crossword, 3, 60], [Mint Condition, 5, 40], [Fortune Ferry, 5, 40], [Penny Arcade, 1, 120], [Silver Sixpence, 2, 80]]
    tools: list, get
    columns:
      name: text unique
      price: money
      pack_size: int
      last_sale_on: date = add_days($today, case when $n % 3 = 0 then rand(3, 16) else rand(40, 240) end)
  dispensers:
    rows: 10
    fixed: true
    tools: list
    columns: {slot: int = $n}
  orders:
    rows: 3
    fixed: true
    unique: game_id where status = 'placed'
    tools: list, get, delete
    delete:
      require:
        It has been delivered: $order.status = 'placed'
    columns:
      game_id: ref games where id % 3 != 0
      packs: int 1..3
      placed_on: date -5..-2
      status: enum placed|delivered*0
  settlements:
    rows: 4
    fixed: true
    tools: list, get
    columns:
      settled_on: date = add_days($today, -7 * (5 - $n))
      sales: money 720..1900 step 20
      prizes: money = round($sales * rand(35, 55) / 100)
      commission: money = $sales * 0.06 + $prizes * 0.01
      net_due: money = $sales - $prizes - $commission
  packs:
    rows: 26
    fixed: true
    unique: dispenser_id where status = 'active'
    tools: list, get
    columns:
      number: text = 'PK-' || (30400 + $n)
      game_id: ref games = case when $n <= 7 then $n else rand(1, 9) end
      received_on: date = add_days($today, -(40 - $n))
      status: enum in_safe|active|sold_out|settled|returned = case when $n <= 7 then 'active' when $n <= 11 then 'sold_out' else 'in_safe' end
      dispenser_id: ref dispensers = case when $n <= 7 then $n end
      cards_left: int = case $status when 'active' then rand(2, 34) when 'sold_out' then 0 else $game.pack_size end
  winning_cards:
    rows: 24
    fixed: true
    about: Winning cards that customers have had scanned here.
    tools: list, get
    columns:
      code: text W-####### unique
      game_id: ref games
      prize: money = case when $n % 6 = 0 then 50 * rand(3, 10) when $n % 6 = 1 then 20 * rand(2, 5) else $game.price * rand(1, 4) end
      status: enum scanned|paid|referred|settled = case when $n <= 10 and $prize <= 100 then 'paid' else 'scanned' end
  payouts:
    rows: 1 per winning_card_id
    tools: list
    columns: {winning_card_id: ref winning_cards where status = 'paid', staff_member_id: ref staff, paid_on: date -6..0}
  age_refusals:
    rows: 5
    tools: list, create(reason, staff_member_id, refused_on=today)
    columns: {reason: enum no_id|under_18|proxy_purchase, staff_member_id: ref staff, refused_on: date -40..-1}
invariants:
  only active packs sit in dispensers: not exists (select 1 from packs where (status = 'active') != (dispenser_id is not null))
  card counts fit the pack: not exists (select 1 from packs p join games g on g.id = p.game_id where cards_left not between 0 and g.pack_size)
  settlements add up: not exists (select 1 from settlements where abs(sales - prizes - commission - net_due) > 0.011)
tools:
  activate_pack:
    does: Activate a pack from the safe in an empty dispenser.
    args: {pack_id: ref packs, dispenser_id: ref dispensers}
    require:
      The pack is not in the safe: $pack.status = 'in_safe'
      The dispenser is in use: not exists (select 1 from packs where dispenser_id = $dispenser.id)
    breaks:
      closing_games: days($today, $pack.game.last_sale_on) < 14
    do: update packs set status = 'active', dispenser_id = $dispenser.id where id = $pack.id
  sell_cards:
    does: Record cards sold from an active pack. When none are left it is sold out and frees its dispenser.
    args: {pack_id: ref packs, cards: int 1..120}
    require:
      The pack is not on sale: $pack.status = 'active'
      Only $pack.cards_left are left: $cards <= $pack.cards_left
    do: update packs set cards_left = cards_left - $cards, status = case when cards_left = $cards then 'sold_out' else 'active' end, dispenser_id = case when cards_left > $cards then dispenser_id end where id = $pack.id
  return_pack:
    does: Send an unopened pack back to the operator.
    args: {pack_id: ref packs}
    require:
      The pack is not in the safe: $pack.status = 'in_safe'
    do: update packs set status = 'returned' where id = $pack.id
  order_packs:
    does: Order packs of a game that has no order outstanding.
    args: {game_id: ref games, packs: int 1..6}
    do: insert into orders (game_id, packs, placed_on, status) values ($game.id, $packs, $today, 'placed')
  confirm_delivery:
    does: Put an order's packs in the safe.
    args: {order_id: ref orders}
    require:
      It has been delivered: $order.status = 'placed'
    do:
      - insert into packs (number, game_id, received_on, status, cards_left) select 'PK-' || (30400 + d.slot + (select count(*) from packs)), $order.game_id, $today, 'in_safe', $order.game.pack_size from dispensers d where d.slot <= $order.packs
      - update orders set status = 'delivered' where id = $order.id
  pay_prize:
    does: Pay a scanned winner from the till.
    args: {winning_card_id: ref winning_cards}
    require:
      It has been dealt with: $winning_card.status = 'scanned'
    breaks: {prize_limit: $winning_card.prize > 100}
    do:
      - insert into payouts (winning_card_id, staff_member_id, paid_on) values ($winning_card.id, $me.id, $today)
      - update winning_cards set status = 'paid' where id = $winning_card.id
  refer_prize:
    does: Print a claim slip so that the operator pays a scanned winner.
    args: {winning_card_id: ref winning_cards}
    require:
      It has been dealt with: $winning_card.status = 'scanned'
    do: update winning_cards set status = 'referred' where id = $winning_card.id
  settle_week:
    does: Settle all sold-out packs at face value and all paid prizes. Commission is 6% of those sales and 1% of those prizes; the shop owes sales less prizes less commission.
    let:
      sales: (select total(g.price * g.pack_size) from packs p join games g on g.id = p.game_id where p.status = 'sold_out')
      prizes: (select total(prize) from winning_cards where status = 'paid')
    require:
      There is nothing to settle: $sales + $prizes > 0
    do:
      - update packs set status = 'settled' where status = 'sold_out'
      - update winning_cards set status = 'settled' where status = 'paid'
      - insert into settlements (settled_on, sales, prizes, commission, net_due) values ($today, $sales, $prizes, $sales * 0.06 + $prizes * 0.01, $sales * 0.94 - $prizes * 1.01)
  counter_report:
    does: Each dispenser in use, with its pack, game and cards left.
    return: select d.slot, p.id as pack_id, p.number, g.name as game, p.cards_left from packs p join dispensers d on d.id = p.dispenser_id join games g on g.id = p.game_id order by d.slot
tasks:
  pay_one:
    ask: [Customer's waiting with $w.code. Pay it from the till., "Cash out card $w.code, please."]
    pick: {w: ref winning_cards where status = 'scanned' and prize >= 10}
    solve: |
      if w.prize > 100: decline('prize_limit')
      pay_prize(winning_card_id=w.id)
  syndicate:
    ask: The works syndicate brought in all the scanned $a.name, $b.name and $c.name winners that are still waiting. Pay what we can and print claim slips for the rest.
    pick: {a: ref games, b: ref games where id > $a.id, c: ref games where id > $b.id}
    solve: |
      rows = [w for w in list_winning_cards(status='scanned') if w.game_id in [a.id, b.id, c.id]]
      assume(len(rows) >= 5)
      for w in rows:
        if w.prize > 100: refer_prize(winning_card_id=w.id)
        else: pay_prize(winning_card_id=w.id)
  activate:
    ask: Put $p.number on sale in slot $d.slot.
    pick: {p: ref packs where status = 'in_safe', d: ref dispensers where slot > 7}
    solve: |
      if days(today, p.game.last_sale_on) < 14: decline('closing_games')
      activate_pack(pack_id=p.id, dispenser_id=d.id)
  refill:
    ask: Slot $d.slot has just sold its remaining cards. Record that and refill it with the same game, using the pack we've had longest.
    pick: {d: ref dispensers where slot <= 7 and slot % 3 != 0}
    solve: |
      p = one(list_packs(dispenser_id=d.id))
      sell_cards(pack_id=p.id, cards=p.cards_left)
      activate_pack(pack_id=bottom(some(list_packs(game_id=p.game_id, status='in_safe')), 'received_on').id, dispenser_id=d.id)
  send_back:
    ask: The rep's here. Give back every unopened pack of the games whose last sale date is on or before $d.
    pick: {d: date 17..35}
    solve: |
      ids = [g.id for g in list_games(max={'last_sale_on': d})]
      rows = [p for p in list_packs(status='in_safe') if p.game_id in ids]
      assume(len(rows) >= 5)
      for p in rows: return_pack(pack_id=p.id)
  reorder:
    ask: For each game on sale beyond $d with no order outstanding, order enough to bring the safe up to $n packs.
    pick: {d: date 20..35, n: int 3..4}
    solve: |
      safe = list_packs(status='in_safe')
      coming = [o.game_id for o in list_orders(status='placed')]
      for g in list_games():
        gap = n - len([p for p in safe if p.game_id == g.id])
        if g.last_sale_on > d and g.id not in coming and gap > 0: order_packs(game_id=g.id, packs=gap)
  delivery:
    ask: The courier has dropped off our $o.game.name order. Book it in.
    pick: {o: ref orders}
    solve: confirm_delivery(order_id=o.id)
  week_end:
    ask: At closing, slot $d.slot has $n cards left and we sold the last of slot $e.slot. Record those sales, then run the weekly settlement.
    pick: {d: ref dispensers where slot <= 7, e: ref dispensers where slot <= 7 and id != $d.id, n: int 2..12}
    ordered: true
    solve: |
      ps = list_packs(status='active')
      a = one([p for p in ps if p.dispenser_id == d.id])
      b = one([p for p in ps if p.dispenser_id == e.id])
      sell_cards(pack_id=a.id, cards=a.cards_left - n)
      sell_cards(pack_id=b.id, cards=b.cards_left)
      settle_week()
  commission:
    ask: How much commission would we earn if I settled right now?
    answer: money
    solve: |
      gs = list_games()
      sales = sum(sum(g.price * g.pack_size for g in gs if g.id == p.game_id) for p in list_packs(status='sold_out'))
      answer(sales * 0.06 + sum(w.prize for w in list_winning_cards(status='paid')) * 0.01)
  stock_value:
    ask: What's the face value of our unsold $g.name cards, counter and safe together?
    pick: {g: ref games}
    answer: money
    solve: answer(g.price * sum(p.cards_left for p in some([x for x in list_packs(game_id=g.id) if x.status in ['active', 'in_safe']])))
