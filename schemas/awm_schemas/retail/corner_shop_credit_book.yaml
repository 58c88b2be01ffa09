name: CornerShopCreditBook
category: retail
about: The ledger app of a sari-sari store in Batangas, used by its owner for neighbours' utang, tingi stock and prepaid load. Money is in pesos.
me: owners
today: 01-08..12-10
policy:
  limit: Never sell goods or load on utang if that would take the neighbour's balance above their limit.
  cash_for_vices: Never sell cigarettes or liquor on utang.
tables:
  owners:
    rows: [[Nena Dimaculangan]]
    tools: get
    columns: {name: text, cash_box: money 6000..9000 step 50}
  neighbours:
    rows: 16
    fixed: true
    tools: list, get, create(name, purok, credit_limit, balance=0), update(credit_limit, mobile)
    columns:
      name: text Aling Rosa|Mang Tonyo|Ate Luz|Kuya Jun|Aling Bebang|Mang Kanor|Ate Marites|Kuya Dodong|Lola Iska|Tita Baby|Mang Isko|Ate Jocelyn|Kuya Rey|Aling Cora|Lolo Ambo|Tita Vangie|Mang Erning unique
      purok: int = 1 + $n % 2
      mobile: "text 09## ### ####"
      credit_limit: money = 0
      balance: money = 0
  goods:
    singular: good
    about: Goods are bought by the pack and sold by the piece.
    rows: [[Shampoo sachet, 12, 66, 7, 0], [3-in-1 coffee, 10, 78, 10, 0], [Detergent sachet, 6, 39, 8, 0], [Instant noodles, 6, 72, 15, 0], [Sardines, 10, 210, 26, 0], [Egg, 30, 225, 9, 0], [Soy sauce pouch, 12, 96, 10, 0], [Crackers, 10, 58, 8, 0], [Cigarette stick, 20, 150, 10, 1], [Gin bilog, 12, 720, 70, 1]]
    tools: list, get, update(price, reorder_at)
    columns:
      name: text unique
      per_pack: int
      pack_cost: money
      price: money -- per piece
      vice: bool -- cigarettes or liquor
      loose: int 0..9 -- pieces on display
      packs: int 1..4 -- unopened
      reorder_at: int 3..5 -- packs
  networks:
    rows: [[Sinag], [Tala Mobile], [Alon]]
    tools: list, get
    columns: {name: text unique, wallet: money 150..900 step 10}
  sales:
    about: Goods sold. A sale with no neighbour was for cash.
    rows: 2..4 per neighbour_id
    tools: list, get
    columns:
      neighbour_id: ref neighbours
      good_id: ref goods where not vice
      pieces: int 3..10
      total: money = $pieces * $good.price
      sold_on: date -28..-3
      void: bool 0%
  loads:
    rows: 9
    tools: list
    columns:
      neighbour_id: ref neighbours
      network_id: ref networks
      amount: money 20..100 step 10
      on_utang: bool 0%
      sent_on: date -10..-1
  repayments:
    rows: 1 per neighbour_id
    tools: list
    columns:
      neighbour_id: ref neighbours where id % 3 = 0
      amount: money 10..40 step 10
      paid_on: date -2..-1
  pack_purchases:
    rows: 6
    tools: list
    columns:
      good_id: ref goods
      packs: int 1..3
      cost: money = $packs * $good.pack_cost
      bought_on: date -14..-2
  reminders:
    rows: 3
    tools: list, create(neighbour_id, remind_on), update(remind_on), delete
    columns: {neighbour_id: ref neighbours, remind_on: date 12..20}
setup:
  - update neighbours set balance = (select total(total) from sales where neighbour_id = neighbours.id) - (select total(amount) from repayments where neighbour_id = neighbours.id)
  - update neighbours set credit_limit = 100 * (cast(balance / 100 as integer) + 1 + id % 2)
invariants:
  stock is never negative: not exists (select 1 from goods where loose < 0 or packs < 0)
  wallets are never negative: not exists (select 1 from networks where wallet < 0)
  balances match the book: not exists (select 1 from neighbours n where abs(balance - (select total(total) from sales where neighbour_id = n.id and not void) - (select total(amount + 3) from loads where neighbour_id = n.id and on_utang) + (select total(amount) from repayments where neighbour_id = n.id)) > 0.01)
tools:
  sell_on_utang:
    does: Put loose pieces on a neighbour's tab.
    args: {neighbour_id: ref neighbours, good_id: ref goods, pieces: int 1..60}
    require:
      Only $good.loose are loose: $pieces <= $good.loose
    breaks:
      limit: $neighbour.balance + $pieces * $good.price > $neighbour.credit_limit
      cash_for_vices: $good.vice
    do:
      - update goods set loose = loose - $pieces where id = $good.id
      - update neighbours set balance = balance + $pieces * $good.price where id = $neighbour.id
      - insert into sales (neighbour_id, good_id, pieces, total, sold_on, void) values ($neighbour.id, $good.id, $pieces, $pieces * $good.price, $today, 0)
  sell_for_cash:
    does: Sell loose pieces for cash.
    args: {good_id: ref goods, pieces: int 1..60}
    require:
      Only $good.loose are loose: $pieces <= $good.loose
    do:
      - update goods set loose = loose - $pieces where id = $good.id
      - update owners set cash_box = cash_box + $pieces * $good.price
      - insert into sales (good_id, pieces, total, sold_on, void) values ($good.id, $pieces, $pieces * $good.price, $today, 0)
  break_pack:
    does: Open one pack into loose pieces.
    args: {good_id: ref goods}
    require:
      No unopened pack is left: $good.packs > 0
    do:
      - update goods set packs = packs - 1, loose = loose + per_pack where id = $good.id
  buy_packs:
    does: Buy unopened packs out of the cash box.
    args: {good_id: ref goods, packs: int 1..20}
    require:
      The cash box is short: $me.cash_box >= $packs * $good.pack_cost
    do:
      - update owners set cash_box = cash_box - $packs * $good.pack_cost
      - update goods set packs = packs + $packs where id = $good.id
      - insert into pack_purchases (good_id, packs, cost, bought_on) values ($good.id, $packs, $packs * $good.pack_cost, $today)
  send_load:
    does: Send load from a network's wallet. The neighbour pays the amount plus 3 pesos, in cash or on utang.
    args: {neighbour_id: ref neighbours, network_id: ref networks, amount: int 10..500, on_utang: bool}
    require:
      The $network.name wallet is short: $network.wallet >= $amount
    breaks:
      limit: $on_utang and $neighbour.balance + $amount + 3 > $neighbour.credit_limit
    do:
      - update networks set wallet = wallet - $amount where id = $network.id
      - update neighbours set balance = balance + $amount + 3 where id = $neighbour.id and $on_utang
      - update owners set cash_box = cash_box + $amount + 3 where not $on_utang
      - insert into loads (neighbour_id, network_id, amount, on_utang, sent_on) values ($neighbour.id, $network.id, $amount, $on_utang, $today)
  restock_load:
    does: Add credit to a load wallet. The cash box pays 97% of its face value.
    args: {network_id: ref networks, amount: int 10..5000}
    require:
      The cash box is short: $me.cash_box >= $amount * 0.97
    do:
      - update owners set cash_box = cash_box - $amount * 0.97
      - update networks set wallet = wallet + $amount where id = $network.id
  take_repayment:
    does: Take cash off a neighbour's tab.
    args: {neighbour_id: ref neighbours, amount: money 1..5000}
    require:
      The tab is only $neighbour.balance: $amount <= $neighbour.balance
    do:
      - update owners set cash_box = cash_box + $amount
      - update neighbours set balance = balance - $amount where id = $neighbour.id
      - insert into repayments (neighbour_id, amount, paid_on) values ($neighbour.id, $amount, $today)
  void_sale:
    does: Strike a sale off a tab and put its pieces back on display.
    args: {sale_id: ref sales}
    require:
      That is not a live utang sale: $sale.neighbour_id is not null and not $sale.void
    do:
      - update neighbours set balance = balance - $sale.total where id = $sale.neighbour_id
      - update goods set loose = loose + $sale.pieces where id = $sale.good_id
      - update sales set void = 1 where id = $sale.id
tasks:
  market_day:
    ask:
      - Back from the palengke. For everything whose unopened packs were at or below the reorder level, I bought $k packs. Enter them.
      - Record $k packs bought of each item that is down to its reorder level or lower.
    pick: {k: int 2..3}
    solve: |
      for g in list_goods():
        if g.packs <= g.reorder_at: buy_packs(good_id=g.id, packs=k)
  sweldo_reminders:
    ask: Sweldo is coming. Set a reminder for $d for everyone who owes more than ₱$a, even if they have a later one.
    pick: {d: date 2..8, a: int 125..225 step 25}
    solve: |
      for n in list_neighbours():
        if n.balance > a: create_reminder(neighbour_id=n.id, remind_on=d)
  lista:
    ask: ["$n.name took $k of the $g.name and said lista muna. Put it on the tab.", "Utang for $n.name, $g.name x $k."]
    pick: {n: ref neighbours, g: ref goods where loose >= 3, k: "int = rand(2, $g.loose)"}
    solve: |
      if g.vice: decline('cash_for_vices')
      if n.balance + k * g.price > n.credit_limit: decline('limit')
      sell_on_utang(neighbour_id=n.id, good_id=g.id, pieces=k)
  load_on_tab:
    ask: Send $n.name ₱$a of $w.name load, on utang.
    pick: {n: ref neighbours, w: ref networks, a: int 30..150 step 10}
    solve: |
      if n.balance + a + 3 > n.credit_limit: decline('limit')
      send_load(neighbour_id=n.id, network_id=w.id, amount=a, on_utang=True)
  tingi:
    ask: Cash sale, $g.name x $k. Open a pack only if there aren't enough loose.
    pick: {g: ref goods, k: int 3..6}
    solve: |
      if g.loose < k: break_pack(good_id=g.id)
      sell_for_cash(good_id=g.id, pieces=k)
  fill_wallets:
    ask: Bring each of my load wallets up to exactly ₱$a.
    pick: {a: int 1000..1500 step 100}
    solve: |
      for w in list_networks():
        restock_load(network_id=w.id, amount=int(a - w.wallet))
  paid_up:
    ask: $n.name paid the whole tab, salamat! Record it and raise that limit by ₱$a.
    pick: {n: ref neighbours, a: int 50..200 step 50}
    solve: |
      take_repayment(neighbour_id=n.id, amount=n.balance)
      update_neighbour(neighbour_id=n.id, credit_limit=n.credit_limit + a)
  returned_goods:
    ask: $n.name brought back the most recent goods on the tab, untouched. Strike that sale off.
    pick: {n: ref neighbours where id % 3 != 0}
    solve: void_sale(sale_id=top(list_sales(neighbour_id=n.id, void=False), 'sold_on').id)
  reprice:
    ask: Reprice $g.name so I make $pc% on top of the cost per piece, rounded up to a whole peso.
    pick: {g: ref goods, pc: int 35..55 step 10}
    solve: update_good(good_id=g.id, price=ceil(g.pack_cost * (100 + pc) / (100 * g.per_pack)))
  purok_total:
    ask: How much utang is out in Purok $p altogether?
    pick: {p: int 1..2}
    answer: money
    solve: answer(sum(n.balance for n in list_neighbours(purok=p)))
  stock_profit:
    ask: If I sold all my $g.name stock at today's price, loose and unopened, how much would come in?
    pick: {g: ref goods}
    answer: money
    solve: answer((g.loose + g.packs * g.per_pack) * g.price)
