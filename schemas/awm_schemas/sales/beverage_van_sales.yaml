name: BeverageVanSales
category: sales
about: The route app of Distribuidora Qorimayu, a drinks distributor in Arequipa, used by a van seller. Money is in soles, IGV included.
me: sellers
today: 01-10..11-30
policy:
  licence: Never sell beer to a shop that has no liquor licence.
  arrears: Never sell on credit to a shop with an unpaid invoice that is more than 14 days old.
  cooler_loan: Never lend a cooler to a shop that averages fewer than 20 crates a month.
tables:
  sellers:
    rows: 2
    owner: id
    tools: get
    columns:
      name: text Wilber Quispe|Yesenia Mamani|Edgar Huamán|Rocío Condori unique
      van_plate: "text V#^-###"
      cash: money 300..900 step 0.5 -- cash in the van's safe
  products:
    rows:
      - [Kola Misti 625 ml, soft_drink, 26]
      - [Naranja Chachani 625 ml, soft_drink, 24]
      - [Piña Colca 1 L, soft_drink, 33]
      - [Agua Yuramayo 500 ml, water, 16]
      - [Malta Sillar 330 ml, soft_drink, 29]
      - [Rubia Ampato 620 ml, beer, 62]
      - [Negra Ampato 620 ml, beer, 68]
    tools: list, get
    columns: {name: text unique, kind: enum soft_drink|water|beer, price: money -- per returnable crate of 12}
  van_stocks:
    rows: 7 per seller_id
    owner: seller_id
    tools: list
    columns:
      seller_id: ref sellers
      product_id: ref products = $n
      crates: int 14..38
      par_crates: int 40..55 step 5 -- the standard morning load
  shops:
    rows: 12..13 per seller_id
    owner: seller_id
    tools: list, get, update(phone, visit_day)
    columns:
      seller_id: ref sellers
      name: text Bodega Doña Chela|Bodega San Lázaro|Bodega El Sillar|Bodega Los Andenes|Bodega Mi Rosita|Bodega Santa Marta|Bodega Don Lucho|Bodega La Esquina|Minimarket Tambillo|Minimarket Los Arces|Minimarket El Puente|Picantería La Batanera|Picantería El Rocoto|Pollería Brasa Real|Pollería El Leñito|Cevichería Mollendo|Chifa Dragón Sur|Kiosco Las Torres|Snack El Mirador|Abarrotes Apaza|Abarrotes Ccori|Market Dos Hermanas|Tienda Señor de Huanca|Tienda La Chapi|Comedor Doña Fela|Bodega Tres Cruces|Bodega El Molino|Sanguchería Pepe unique
      district: text Cayma|Yanahuara|Cerro Colorado
      phone: "text 9## ### ###"
      visit_day: enum monday|tuesday|wednesday|thursday|friday|saturday
      liquor_licence: bool 55%
      monthly_crates: int 10..50
      empties_owed: int 0..12 -- empty crates that the shop has yet to return
  invoices:
    rows: 1..2 per shop_id
    owner: shop_id
    tools: list, get
    columns:
      shop_id: ref shops
      code: text = 'F012-' || (8400 + $id)
      issued_on: date = date($today, '-7 days', 'weekday 1', '-' || (7 * rand(1, 3) - rand(0, 5)) || ' days')
      terms: enum cash|credit*2
      total: money = 0
      unpaid: money = 0
  invoice_lines:
    rows: 1..2 per invoice_id
    owner: invoice_id
    unique: invoice_id, product_id
    tools: list
    columns:
      invoice_id: ref invoices
      product_id: ref products where kind != 'beer' or $invoice.shop.liquor_licence
      crates: int 1..5
      amount: money = $crates * $product.price
  basket_items:
    rows: 2 per shop_id
    owner: shop_id
    unique: shop_id, product_id
    about: What a shop has ordered and has not yet been invoiced for.
    tools: list, create(shop_id, product_id, crates), update(crates), delete
    create:
      does: Add a product to a shop's pending order.
      require:
        Order at least one crate: $crates > 0
      breaks:
        licence: $product.kind = 'beer' and not $shop.liquor_licence
    update:
      require:
        Order at least one crate: $crates > 0
    columns:
      shop_id: ref shops where id % 4 = 0
      product_id: ref products where kind != 'beer'
      crates: int 1..6
  receipts:
    rows: 0
    owner: invoice_id
    tools: list
    columns: {invoice_id: ref invoices, amount: money 1..100, method: enum cash|mobile_wallet, paid_on: date 0..0}
  coolers:
    rows: 9
    fixed: true
    tools: list, get
    columns:
      tag: text = 'EQ-' || (2300 + 3 * $n)
      doors: int 1..2
      shop_id: ref shops where seller_id = 1 and monthly_crates >= 20 and id not in (select shop_id from coolers where shop_id is not null) if $n <= 5 -- null when at the depot
      status: enum working*6|faulty*0
  cooler_audits:
    rows: 1 per cooler_id
    tools: list
    columns:
      cooler_id: ref coolers where shop_id is not null
      audited_on: date -40..-8
      own_facings: int 14..36
      rival_facings: int 0..12
      celsius: int 2..6
      passed: bool = $own_facings >= 4 * $rival_facings
  load_requests:
    rows: 0
    owner: seller_id
    unique: seller_id, product_id
    about: Crates requested from the warehouse for the next load.
    tools: list, create(product_id, crates), delete
    columns: {seller_id: ref sellers, product_id: ref products, crates: int 1..40}
  bank_deposits:
    rows: 2 per seller_id
    owner: seller_id
    tools: list
    columns: {seller_id: ref sellers, voucher: "text OP-######", amount: money 600..1800 step 50, made_on: date -9..-1}
setup:
  - update invoices set total = (select sum(amount) from invoice_lines where invoice_id = invoices.id)
  - update invoices set unpaid = total where terms = 'credit' and id % 4 != 0
  - insert into receipts (invoice_id, amount, method, paid_on) select id, total, 'cash', case terms when 'cash' then issued_on else min($today, add_days(issued_on, 7)) end from invoices where unpaid = 0
invariants:
  van stock is never negative: not exists (select 1 from van_stocks where crates < 0)
  cash is never negative: not exists (select 1 from sellers where cash < 0)
  an invoice is never overpaid: not exists (select 1 from invoices where unpaid < 0 or unpaid > total)
  empties owed are never negative: not exists (select 1 from shops where empties_owed < 0)
tools:
  issue_invoice:
    does: Deliver and invoice a shop's whole pending order at list prices. Van stock falls and the shop owes one empty per crate. A cash sale is paid on the spot.
    args: {shop_id: ref shops, terms: enum cash|credit}
    let:
      sum: (select sum(b.crates * p.price) from basket_items b join products p on p.id = b.product_id where b.shop_id = $shop.id)
      inv: (select max(id) + 1 from invoices)
    require:
      $shop.name has no pending order: $sum is not null
      The van is short of stock: not exists (select 1 from basket_items b join van_stocks v on v.product_id = b.product_id and v.seller_id = $me.id where b.shop_id = $shop.id and b.crates > v.crates)
    breaks:
      arrears: $terms = 'credit' and exists (select 1 from invoices where shop_id = $shop.id and unpaid > 0 and days(issued_on, $today) > 14)
    do:
      - insert into invoices (shop_id, code, issued_on, terms, total, unpaid) values ($shop.id, 'F012-' || (8400 + $inv), $today, $terms, $sum, case $terms when 'cash' then 0 else $sum end)
      - insert into invoice_lines (invoice_id, product_id, crates, amount) select $inv, b.product_id, b.crates, b.crates * p.price from basket_items b join products p on p.id = b.product_id where b.shop_id = $shop.id order by b.product_id
      - insert into receipts (invoice_id, amount, method, paid_on) select $inv, $sum, 'cash', $today where $terms = 'cash'
      - update sellers set cash = cash + $sum where id = $me.id and $terms = 'cash'
      - update van_stocks set crates = crates - coalesce((select crates from basket_items where shop_id = $shop.id and product_id = van_stocks.product_id), 0) where seller_id = $me.id
      - update shops set empties_owed = empties_owed + (select sum(crates) from basket_items where shop_id = $shop.id) where id = $shop.id
      - delete from basket_items where shop_id = $shop.id
    return: select * from invoices where id = $inv
  collect_payment:
    does: Take a payment against one invoice. Cash goes into the van's safe.
    args: {invoice_id: ref invoices, amount: money 0.1..20000, method: enum cash|mobile_wallet}
    require:
      Only $invoice.unpaid is owed: $amount <= $invoice.unpaid
    do:
      - update invoices set unpaid = unpaid - $amount where id = $invoice.id
      - update sellers set cash = cash + $amount where id = $me.id and $method = 'cash'
      - insert into receipts (invoice_id, amount, method, paid_on) values ($invoice.id, $amount, $method, $today)
  collect_empties:
    does: Take back empty crates from a shop.
    args: {shop_id: ref shops, crates: int 1..200}
    require:
      $shop.name owes only $shop.empties_owed: $crates <= $shop.empties_owed
    do: ["update shops set empties_owed = empties_owed - $crates where id = $shop.id"]
  charge_lost_crates:
    does: Write off empties that a shop has lost or broken, collecting 18 soles each in cash.
    args: {shop_id: ref shops, crates: int 1..200}
    require:
      $shop.name owes only $shop.empties_owed: $crates <= $shop.empties_owed
    do:
      - update sellers set cash = cash + 18 * $crates where id = $me.id
      - update shops set empties_owed = empties_owed - $crates where id = $shop.id
  audit_cooler:
    does: Audit a loaned cooler. It passes with at least 80% own facings and 7 °C or less.
    args: {cooler_id: ref coolers, own_facings: int 0..80, rival_facings: int 0..80, celsius: int 0..30}
    require:
      $cooler.tag is at the depot: $cooler.shop_id is not null
    do: ["insert into cooler_audits (cooler_id, audited_on, own_facings, rival_facings, celsius, passed) values ($cooler.id, $today, $own_facings, $rival_facings, $celsius, $own_facings >= 4 * $rival_facings and $celsius <= 7)"]
  report_cooler_fault:
    does: Mark a cooler faulty, which calls out the technician.
    args: {cooler_id: ref coolers}
    require:
      It is reported already: $cooler.status = 'working'
    do: ["update coolers set status = 'faulty' where id = $cooler.id"]
  lend_cooler:
    does: Lend a working depot cooler to a shop.
    args: {cooler_id: ref coolers, shop_id: ref shops}
    require:
      $cooler.tag is not available: $cooler.shop_id is null and $cooler.status = 'working'
    breaks:
      cooler_loan: $shop.monthly_crates < 20
    do: ["update coolers set shop_id = $shop.id where id = $cooler.id"]
  recall_cooler:
    does: Take a cooler back to the depot.
    args: {cooler_id: ref coolers}
    require:
      $cooler.tag is at the depot: $cooler.shop_id is not null
    do: ["update coolers set shop_id = null where id = $cooler.id"]
  deposit_cash:
    does: Record a bank deposit from the van's safe.
    args: {amount: money 1..50000, voucher: text}
    require:
      The safe holds only $me.cash: $amount <= $me.cash
    do:
      - update sellers set cash = cash - $amount where id = $me.id
      - insert into bank_deposits (seller_id, voucher, amount, made_on) values ($me.id, $voucher, $amount, $today)
  debtors_report:
    does: What each shop owes, with the date of its oldest unpaid invoice.
    return: select s.name, s.district, sum(i.unpaid) as owed, min(i.issued_on) as oldest from shops s join invoices i on i.shop_id = s.id where s.seller_id = $me.id and i.unpaid > 0 group by s.id
tasks:
  full_stop:
    ask:
      - I'm at $s.name. They hand back all the empties they owed and buy $a crates of $p.name and $b of $q.name, cash. Invoice it.
      - Cash sale at $s.name, $a crates of $p.name plus $b of $q.name. They've also returned every empty they owed before today. Close it out.
    pick:
      s: ref shops where empties_owed > 0 and id not in (select shop_id from basket_items)
      p: ref products where kind != 'beer'
      q: ref products where id != $p.id and id > 3
      a: int 2..6
      b: int 2..4
    ordered: true
    solve: |
      if q.kind == 'beer' and not s.liquor_licence: decline('licence')
      collect_empties(shop_id=s.id, crates=s.empties_owed)
      create_basket_item(shop_id=s.id, product_id=p.id, crates=a)
      create_basket_item(shop_id=s.id, product_id=q.id, crates=b)
      issue_invoice(shop_id=s.id, terms='cash')
  on_credit:
    ask: [Deliver the pending order at $s.name on credit., "$s.name has no cash today, so invoice their pending order on credit."]
    pick: {s: ref shops where id in (select shop_id from basket_items)}
    solve: |
      if any([i.unpaid > 0 and days(i.issued_on, today) > 14 for i in list_invoices(shop_id=s.id)]): decline('arrears')
      issue_invoice(shop_id=s.id, terms='credit')
  reload_van:
    ask:
      - Ask the warehouse for what brings each product on my van back up to its standard load, going by what's aboard right now, plus $extra spare crates of each that is short.
      - For every product where the van is under its standard load right now, request the shortfall and $extra crates more.
    pick: {extra: int 2..5}
    solve: |
      for v in list_van_stocks():
        if v.crates < v.par_crates: create_load_request(product_id=v.product_id, crates=v.par_crates - v.crates + extra)
  district_collection:
    ask: Every shop of mine in $district paid off all its unpaid invoices in cash today and returned all the empties it owed. Record that, then bank everything in the safe except 100 soles of change, voucher "$voucher".
    pick: {district: text Cayma|Yanahuara|Cerro Colorado, voucher: "text OP-######"}
    solve: |
      ids = [s.id for s in list_shops(district=district)]
      due = [i for i in list_invoices(terms='credit') if i.shop_id in ids and i.unpaid > 0]
      assume(len(due) >= 3)
      for i in due:
        collect_payment(invoice_id=i.id, amount=i.unpaid, method='cash')
      for s in list_shops(district=district):
        if s.empties_owed > 0: collect_empties(shop_id=s.id, crates=s.empties_owed)
      deposit_cash(amount=get_seller().cash - 100, voucher=voucher)
  part_payment:
    ask: $s.name sent $amount soles by mobile wallet. Put it against their unpaid invoices, earliest issued first.
    pick:
      s: ref shops where id in (select shop_id from invoices where unpaid > 40)
      amount: int = (select cast(sum(unpaid) * 0.08 as int) * 10 from invoices where shop_id = $s.id)
    solve: |
      due = [i for i in list_invoices(shop_id=s.id) if i.unpaid > 0]
      assume(len(set([i.issued_on for i in due])) == len(due))
      left = amount
      for i in sorted(due, key='issued_on'):
        if left > 0:
          collect_payment(invoice_id=i.id, amount=min(left, i.unpaid), method='mobile_wallet')
          left = left - min(left, i.unpaid)
  cooler_check:
    ask: The cooler at $s.name has $own facings of ours and $rival of rivals, and reads $t °C. Log the audit, and if it's too warm to pass, report it faulty.
    pick: {s: ref shops where id in (select shop_id from coolers), own: int 16..36, rival: int 2..9, t: int 3..12}
    solve: |
      c = one(list_coolers(shop_id=s.id))
      audit_cooler(cooler_id=c.id, own_facings=own, rival_facings=rival, celsius=t)
      if t > 7: report_cooler_fault(cooler_id=c.id)
  new_cooler:
    ask: $s.name keeps asking for a cooler. Lend them $c.tag.
    pick: {s: ref shops where not exists (select 1 from coolers where shop_id = shops.id), c: ref coolers where shop_id is null}
    solve: |
      if s.monthly_crates < 20: decline('cooler_loan')
      lend_cooler(cooler_id=c.id, shop_id=s.id)
  settle_empties:
    ask: $s.name is squaring up their empties. They gave me $k crates and paid for the rest as lost.
    pick: {s: ref shops where empties_owed >= 5, k: int 2..4}
    solve: |
      rest = s.empties_owed - k
      collect_empties(shop_id=s.id, crates=k)
      charge_lost_crates(shop_id=s.id, crates=rest)
  owed_in_district:
    ask: How many soles do my shops in $district owe on their invoices altogether?
    pick: {district: text Cayma|Yanahuara|Cerro Colorado}
    answer: money
    solve: answer(sum(r.owed for r in some([r for r in debtors_report() if r.district == district])))
  crates_sold:
    ask: How many crates of $p.name have I invoiced to shops in $district?
    pick: {p: ref products, district: text Cayma|Yanahuara|Cerro Colorado}
    answer: int
    solve: |
      ids = [s.id for s in list_shops(district=district)]
      inv = [i.id for i in list_invoices() if i.shop_id in ids]
      answer(sum(l.crates for l in some([l for l in list_invoice_lines(product_id=p.id) if l.invoice_id in inv])))
