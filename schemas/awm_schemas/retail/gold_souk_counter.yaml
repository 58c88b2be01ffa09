name: GoldSoukCounter
category: retail
about: The counter system of a jeweller in Dubai's gold souk, used by a salesperson. Weights are grams and prices dirhams.
me: staff
today: 10-01..12-15
policy:
  making_floor: Never sell a piece at a making charge below its category's floor per gram.
  cash_identity: Never take cash for an invoice with AED 55,000 or more due unless the customer's ID is on file.
  assay_first: Never accept old gold that has not been assayed.
tables:
  staff:
    rows: [[Faisal Kutty], [Reshma Pillai]]
    singular: staff_member
    tools: list
    columns: {name: text}
  gold_rates:
    rows: [[24, 480], [22, 444], [21, 426], [18, 365]]
    about: Today's board rate per gram.
    tools: list, update(rate)
    columns: {karat: int, rate: money}
  categories:
    rows: [[chain, 18], [bangle, 22], [ring, 30], [necklace, 35]]
    singular: category
    tools: list, get
    columns: {name: text unique, floor: money -- lowest making charge per gram}
  trays:
    rows: [[Window], [Front counter], [Back counter], [Safe]]
    tools: list, get, create(name)
    columns: {name: text unique}
  customers:
    rows: [[Mariam Al Harbi], [Anil Varghese], [Sana Mirza], [Olga Petrenko], [Yusuf Danjuma], [Lakshmi Menon], [Hessa Al Nuaimi], [Grace Abalos], [Tariq Mahmood], [Wei Lin]]
    tools: list, get, create(name, phone, credit=0), update(phone, id_number)
    columns:
      name: text unique
      phone: "text 05# ### ####"
      id_number: "text P####### if $n % 2 = 0"
      credit: money = 0 -- from old gold
  pieces:
    rows: 40
    fixed: true
    tools: list, get, update(tray_id, making)
    columns:
      tag: text = 'G' || (3100 + $n)
      category_id: ref categories = case when $n <= 6 and $n % 3 > 0 then 4 else 1 + $n % 4 end
      gold_rate_id: ref gold_rates where karat < 24
      grams: real = case when $n <= 6 and $n % 3 > 0 then rand(1250, 1700) when $category_id = 3 then rand(30, 90) when $category_id = 4 then rand(300, 800) else rand(100, 400) end / 10.0
      making: money = $category.floor + rand(8, 20) -- asking charge per gram
      tray_id: ref trays
      status: enum in_stock|sold = case when $n <= 6 then 'sold' else 'in_stock' end
  invoices:
    rows: 6
    fixed: true
    tools: list, get
    columns:
      number: text = 'TI-' || (9200 + $n)
      customer_id: ref customers = $n
      piece_id: ref pieces = $n
      making: money = $piece.making - rand(0, 6)
      total: money = round($piece.grams * ($piece.gold_rate.rate + $making) * 1.05, 2)
      due: money = $total
      status: enum open|paid|void = 'open'
  payments:
    rows: 0
    tools: list
    columns: {invoice_id: ref invoices, method: enum cash|card|old_gold, amount: money}
  trade_ins:
    rows: 6
    fixed: true
    tools: list, get, create(customer_id, description, gross_grams, stone_grams, status='held')
    create:
      require:
        The stones must weigh less than the piece: $stone_grams < $gross_grams
    columns:
      customer_id: ref customers unique
      description: text Broken chain|Pair of old bangles|Single earring and ring|Dented bracelet
      gross_grams: real 8.0..30.0
      stone_grams: real 0.0..1.2
      fineness: int 740..916 if $n <= 3 -- parts per thousand, once assayed
      status: enum held|accepted|returned = 'held'
      value: money = null
  goldsmiths:
    rows: [[Bashir Workshop], [Nandan Karigar]]
    tools: list, get
    columns: {name: text unique}
  repairs:
    rows: 10
    fixed: true
    tools: list, get, create(customer_id, goldsmith_id, job, charge, status='at_workshop'), update(status)
    columns:
      customer_id: ref customers
      goldsmith_id: ref goldsmiths
      job: enum resize|solder|polish|new_clasp
      charge: money 40..180 step 10
      status: enum at_workshop*3|ready|collected
  tray_counts:
    rows: 1 per tray_id
    tools: list
    columns:
      tray_id: ref trays
      counted_on: date = add_days($today, -1)
      difference: real = 0
invariants:
  a sold piece has one live invoice: not exists (select 1 from pieces p where (status = 'sold') != (select count(*) from invoices where piece_id = p.id and status != 'void'))
  balances are never negative: not exists (select 1 from customers where credit < 0) and not exists (select 1 from invoices where due < 0)
  a paid invoice has nothing due: not exists (select 1 from invoices where status = 'paid' and due > 0)
tools:
  sell_piece:
    does: Invoice a piece at grams x (its karat's rate + the agreed making charge per gram), plus 5% VAT.
    args: {piece_id: ref pieces, customer_id: ref customers, making: money 0..300}
    let:
      total: round($piece.grams * ($piece.gold_rate.rate + $making) * 1.05, 2)
    require:
      $piece.tag is sold: $piece.status = 'in_stock'
    breaks:
      making_floor: $making < $piece.category.floor
    do:
      - update pieces set status = 'sold' where id = $piece.id
      - insert into invoices (number, customer_id, piece_id, making, total, due, status) values ('TI-' || (9201 + (select count(*) from invoices)), $customer.id, $piece.id, $making, $total, $total, 'open')
  take_payment:
    does: Collect everything due on an invoice.
    args: {invoice_id: ref invoices, method: enum cash|card}
    require:
      $invoice.number is not open: $invoice.status = 'open'
    breaks:
      cash_identity: $method = 'cash' and $invoice.due >= 55000 and $invoice.customer.id_number is null
    do:
      - insert into payments (invoice_id, method, amount) values ($invoice.id, $method, $invoice.due)
      - update invoices set due = 0, status = 'paid' where id = $invoice.id
  apply_credit:
    does: Put the customer's old gold credit towards an open invoice, up to the amount due.
    args: {invoice_id: ref invoices}
    let:
      amount: min($invoice.due, $invoice.customer.credit)
    require:
      There is no credit or nothing due: $invoice.status = 'open' and $amount > 0
    do:
      - update customers set credit = credit - $amount where id = $invoice.customer_id
      - insert into payments (invoice_id, method, amount) values ($invoice.id, 'old_gold', $amount)
      - update invoices set due = due - $amount, status = iif(due = $amount, 'paid', 'open') where id = $invoice.id
  void_invoice:
    does: Void an invoice with no payments and put the piece back in stock.
    args: {invoice_id: ref invoices}
    require:
      Only an untouched invoice can be voided: $invoice.status = 'open' and $invoice.due = $invoice.total
    do:
      - update pieces set status = 'in_stock' where id = $invoice.piece_id
      - update invoices set status = 'void', due = 0 where id = $invoice.id
  record_assay:
    does: Record the XRF fineness of held old gold.
    args: {trade_in_id: ref trade_ins, fineness: int 300..999}
    require:
      It is no longer held: $trade_in.status = 'held'
    do:
      - update trade_ins set fineness = $fineness where id = $trade_in.id
  accept_trade_in:
    does: Credit the customer with (gross less stones) x fineness/1000 x the 24-karat rate, less 2% melting loss. Unassayed gold counts as 750.
    args: {trade_in_id: ref trade_ins}
    let:
      value: round(($trade_in.gross_grams - $trade_in.stone_grams) * coalesce($trade_in.fineness, 750) / 1000.0 * (select rate from gold_rates where karat = 24) * 0.98, 2)
    require:
      It is no longer held: $trade_in.status = 'held'
    breaks:
      assay_first: $trade_in.fineness is null
    do:
      - update customers set credit = credit + $value where id = $trade_in.customer_id
      - update trade_ins set status = 'accepted', value = $value where id = $trade_in.id
  return_trade_in:
    does: Hand held old gold back to the customer.
    args: {trade_in_id: ref trade_ins}
    require:
      It is no longer held: $trade_in.status = 'held'
    do:
      - update trade_ins set status = 'returned' where id = $trade_in.id
  weigh_tray:
    does: Log a tray's weighed grams as a difference from its in-stock pieces.
    args: {tray_id: ref trays, grams: real 0.0..9000.0}
    do:
      - insert into tray_counts (tray_id, counted_on, difference) values ($tray.id, $today, round($grams - (select coalesce(sum(grams), 0) from pieces where tray_id = $tray.id and status = 'in_stock'), 1))
tasks:
  haggle:
    ask: [$c.name will take $p.tag if we knock AED $x a gram off the making charge. Write the invoice., "Invoice $p.tag to $c.name at AED $x per gram under the asking making charge; payment comes later."]
    pick: {c: ref customers, p: ref pieces where status = 'in_stock', x: int 6..20}
    solve: |
      if p.making - x < p.category.floor: decline('making_floor')
      sell_piece(piece_id=p.id, customer_id=c.id, making=p.making - x)
  cash:
    ask: [$c.name is paying the open invoice in cash. Take it., Settle the open invoice for $c.name with cash.]
    pick: {c: ref customers where id <= 6}
    solve: |
      i = one(list_invoices(customer_id=c.id, status='open'))
      if i.due >= 55000 and not c.id_number: decline('cash_identity')
      take_payment(invoice_id=i.id, method='cash')
  old_gold:
    ask: [Accept the old gold we're holding for $c.name and credit the account., $c.name has decided to let us have the old gold. Take it in for credit.]
    pick: {c: ref customers where id in (select customer_id from trade_ins)}
    solve: |
      t = one(list_trade_ins(customer_id=c.id, status='held'))
      if not t.fineness: decline('assay_first')
      accept_trade_in(trade_in_id=t.id)
  exchange:
    ask: $c.name is exchanging a "$d" of $g g, no stones, which tests at $f fine, for $p.tag at the asking making charge. Put the old gold towards it and take the balance by card.
    pick: {c: ref customers where id > 6, d: text Worn ring|Broken anklet|Bent pendant, g: real 4.0..8.0, f: int 745..915 step 5, p: ref pieces where status = 'in_stock' and grams > 14}
    solve: |
      t = create_trade_in(customer_id=c.id, description=d, gross_grams=g, stone_grams=0)
      record_assay(trade_in_id=t.id, fineness=f)
      accept_trade_in(trade_in_id=t.id)
      i = sell_piece(piece_id=p.id, customer_id=c.id, making=p.making)
      apply_credit(invoice_id=i.id)
      take_payment(invoice_id=i.id, method='card')
  festival:
    ask: [For the festival take AED $x a gram off the asking making charge of every $k.name in stock., Lower the ticket making charge on each unsold $k.name by AED $x per gram.]
    pick: {k: ref categories, x: int 2..7}
    solve: |
      for p in some(list_pieces(category_id=k.id, status='in_stock')):
          update_piece(piece_id=p.id, making=p.making - x)
  board:
    ask: The market moved. Put every karat's board rate up by AED $x a gram.
    pick: {x: money 0.5..4 step 0.25}
    solve: |
      for r in list_gold_rates():
          update_gold_rate(gold_rate_id=r.id, rate=r.rate + x)
  lock_up:
    ask: Move the unsold pieces over $g g from the $t.name tray into the safe.
    pick: {g: int 15..30 step 5, t: ref trays where id < 4}
    solve: |
      s = one(list_trays(name='Safe'))
      for p in some([p for p in list_pieces(tray_id=t.id, status='in_stock') if p.grams > g]):
          update_piece(piece_id=p.id, tray_id=s.id)
  changed_mind:
    ask: The customer on $i.number wants $p.tag instead. Void that invoice and write a new one at the asking making charge.
    pick: {i: ref invoices where status = 'open', p: ref pieces where status = 'in_stock'}
    solve: |
      void_invoice(invoice_id=i.id)
      sell_piece(piece_id=p.id, customer_id=i.customer_id, making=p.making)
  workshop_back:
    ask: $g.name has brought back all the repairs they had. Mark them ready.
    pick: {g: ref goldsmiths}
    solve: |
      for r in some(list_repairs(goldsmith_id=g.id, status='at_workshop')):
          update_repair(repair_id=r.id, status='ready')
  last_price:
    ask: ["What's the lowest I'm allowed to sell $p.tag for today, VAT included?", "Customer wants my last price on $p.tag. What is it at floor making, with VAT?"]
    pick: {p: ref pieces where status = 'in_stock'}
    answer: money
    solve: answer(round(p.grams * (p.gold_rate.rate + p.category.floor) * 1.05, 2))
  tray_weight:
    ask: How many grams of unsold stock should be on the $t.name tray?
    pick: {t: ref trays where id < 4}
    answer: real 1
    solve: answer(sum([p.grams for p in list_pieces(tray_id=t.id, status='in_stock')]))
