name: ShoppingCentreLeases
category: real_estate
about: The leasing system of Wexcombe Arcade, an English shopping centre, used by the manager to bill turnover rent, honour exclusivity clauses and reconcile last year's service charge. Amounts exclude VAT.
me: managers
today: 02-10..04-30
policy:
  exclusivity: Never grant a lease for a trade over which a current lease holds exclusivity.
  audited_sales: Never bill turnover rent on a sales certificate that is not audited.
  capital_works: Never put a capital improvement into the recoverable service charge.
tables:
  managers:
    rows: [[Rosalind Achebe], [Graham Tull]]
    tools: list
    columns: {name: text}
  trades:
    rows: [[Coffee], [Opticians], [Footwear], [Books], [Jewellery], [Phones], [Toys], [Pharmacy]]
    tools: list, get
    columns: {name: text unique}
  units:
    rows: 18
    fixed: true
    tools: list, get, update(asking_rent)
    columns:
      level: enum ground|upper = case when $n % 2 then 'ground' else 'upper' end
      code: text = upper(substr($level, 1, 1)) || (($n + 1) / 2)
      sq_ft: int 800..3200 step 50
      asking_rent: money = $sq_ft * case $level when 'ground' then 42 else 30 end
      vacant: bool = $n > 14
  tenants:
    rows: 18
    fixed: true
    tools: list, get, update(accounts_email)
    columns:
      trade_id: ref trades = case when $n <= 14 then 1 + $n % 8 else rand(1, 8) end
      name: text {last_name} & Daughters|{last_name} and Co|House of {last_name} unique
      accounts_email: text accounts##@retailmail.example
  leases:
    rows: 1 per unit_id
    tools: list, get
    columns:
      unit_id: ref units where not vacant
      tenant_id: ref tenants = $unit.id
      base_rent: money = round($unit.asking_rent * rand(85, 100) / 100, -2) -- a year
      turnover_percent: int 7..10
      expires_on: date 100..1800
      service_cap: money = $unit.sq_ft * 7 if $id % 3 = 0
      status: enum current|surrendered = 'current'
  exclusivities:
    rows: 3
    fixed: true
    singular: exclusivity
    unique: trade_id
    tools: list
    about: Clauses barring new lettings in a trade.
    columns: {lease_id: ref leases, trade_id: ref trades = $lease.tenant.trade_id}
  sales_certificates:
    rows: 1 per lease_id
    tools: list, get
    about: Each tenant's gross sales for last year.
    columns:
      lease_id: ref leases
      gross_sales: money = round($lease.base_rent * rand(90, 160) / $lease.turnover_percent, -2)
      audited: bool 70%
      assessed: bool = 0
  cost_heads:
    rows: [[Cleaning], [Security], [Utilities], [Repairs], [Marketing]]
    tools: list
    columns: {name: text unique}
  expenses:
    rows: [[1, Mall cleaning contract, 58000, 0, 1], [2, Guarding contract, 74000, 0, 1], [3, Common parts electricity, 46500, 0, 1], [5, Christmas campaign, 17500, 0, 1], [4, Lift servicing, 9400, 0, 0], [4, New glazed entrance, 86000, 1, 0], [1, Gutter clearance, 3100, 0, 0], [4, Rooftop solar array, 64000, 1, 0], [2, Alarm maintenance, 4200, 0, 0]]
    tools: list, get
    about: Last year's common area spending.
    columns: {cost_head_id: ref cost_heads, description: text unique, amount: money, capital: bool, recoverable: bool}
  service_accounts:
    rows: 1 per lease_id
    tools: list, get
    columns:
      lease_id: ref leases
      paid_on_account: money = $lease.unit.sq_ft * rand(50, 68) / 10.0
      reconciled: bool = 0
  invoices:
    rows: 1 per lease_id
    tools: list, get
    about: A negative amount is a credit.
    columns:
      lease_id: ref leases
      kind: enum base_rent|turnover_rent|service_balance|interest = 'base_rent'
      amount: money = $lease.base_rent / 4
      due_on: date = date($today, 'start of year')
      outstanding: money = case when rand(1, 3) = 1 then $amount else 0 end
  receipts:
    rows: 1 per invoice_id
    tools: list
    columns:
      invoice_id: ref invoices where outstanding = 0
      amount: money = $invoice.amount
      received_on: date = add_days($invoice.due_on, rand(1, 9))
  viewings:
    rows: 4
    tools: list, create(unit_id, tenant_id, held_on), update(held_on), delete
    columns:
      unit_id: ref units where vacant
      tenant_id: ref tenants where id > 14
      held_on: date 1..14
  notices:
    rows: 0
    tools: list, create(lease_id, kind, served_on=today)
    columns: {lease_id: ref leases, kind: enum arrears|audit_request|renewal_offer, served_on: date}
invariants:
  a unit is vacant or has one lease: not exists (select 1 from units u where vacant + (select count(*) from leases where unit_id = u.id and status = 'current') != 1)
  no invoice is overpaid: not exists (select 1 from invoices where amount > 0 and outstanding < 0)
  turnover rent is billed once: not exists (select 1 from invoices where kind = 'turnover_rent' group by lease_id having count(*) > 1)
tools:
  grant_lease:
    does: Let a vacant unit from today, for the tenant's own trade.
    args: {unit_id: ref units, tenant_id: ref tenants, base_rent: money 1000..500000, turnover_percent: int 0..20, years: int 1..15}
    require:
      The unit is let: $unit.vacant
    breaks:
      exclusivity: exists (select 1 from exclusivities where trade_id = $tenant.trade_id)
    do:
      - update units set vacant = 0 where id = $unit.id
      - insert into leases (unit_id, tenant_id, base_rent, turnover_percent, expires_on, status) values ($unit.id, $tenant.id, $base_rent, $turnover_percent, date($today, '+' || $years || ' years', '-1 day'), 'current')
  renew_lease:
    does: Add years to a current lease at a new base rent, once last year's turnover is assessed.
    args: {lease_id: ref leases, years: int 1..15, base_rent: money 1000..500000}
    require:
      The lease has ended: $lease.status = 'current'
      Assess last year's turnover first: not exists (select 1 from sales_certificates where lease_id = $lease.id and not assessed)
    do:
      - update leases set base_rent = $base_rent, expires_on = date(expires_on, '+' || $years || ' years') where id = $lease.id
  accept_surrender:
    does: End a lease with no arrears today. Its exclusivity falls away and the unit is vacant.
    args: {lease_id: ref leases}
    require:
      The lease has ended: $lease.status = 'current'
      There are arrears: not exists (select 1 from invoices where lease_id = $lease.id and outstanding > 0 and due_on < $today)
    do:
      - delete from exclusivities where lease_id = $lease.id
      - update units set vacant = 1 where id = $lease.unit_id
      - update leases set status = 'surrendered', expires_on = $today where id = $lease.id
  record_audit:
    does: Record the audited sales figure on a certificate.
    args: {sales_certificate_id: ref sales_certificates, gross_sales: money 0..50000000}
    require:
      It is audited or assessed already: not $sales_certificate.audited and not $sales_certificate.assessed
    do:
      - update sales_certificates set audited = 1, gross_sales = $gross_sales where id = $sales_certificate.id
  assess_turnover:
    does: Assess a certificate. Any excess of the turnover percent of sales over base rent is invoiced, due in 28 days.
    args: {sales_certificate_id: ref sales_certificates}
    let: {extra: "round($sales_certificate.gross_sales * $sales_certificate.lease.turnover_percent / 100.0 - $sales_certificate.lease.base_rent, 2)"}
    require:
      Already assessed: not $sales_certificate.assessed
    breaks:
      audited_sales: not $sales_certificate.audited
    do:
      - update sales_certificates set assessed = 1 where id = $sales_certificate.id
      - insert into invoices (lease_id, kind, amount, due_on, outstanding) select $sales_certificate.lease_id, 'turnover_rent', $extra, add_days($today, 28), $extra where $extra > 0
  recover_expense:
    does: Add an expense to last year's recoverable pool, before any account is reconciled.
    args: {expense_id: ref expenses}
    require:
      It is in the pool: not $expense.recoverable
      Reconciliation has begun: not exists (select 1 from service_accounts where reconciled)
    breaks:
      capital_works: $expense.capital
    do:
      - update expenses set recoverable = 1 where id = $expense.id
  reconcile_service_charge:
    does: Invoice or credit a lease's floor-area share of the pool (over all units, vacant too, and up to any cap) less what it paid on account, due in 28 days.
    args: {lease_id: ref leases}
    let:
      share: round((select sum(amount) from expenses where recoverable) * 1.0 * $lease.unit.sq_ft / (select sum(sq_ft) from units), 2)
      due: min($share, coalesce($lease.service_cap, $share)) - (select paid_on_account from service_accounts where lease_id = $lease.id)
    require:
      There is nothing to reconcile: exists (select 1 from service_accounts where lease_id = $lease.id and not reconciled)
    do:
      - update service_accounts set reconciled = 1 where lease_id = $lease.id
      - insert into invoices (lease_id, kind, amount, due_on, outstanding) values ($lease.id, 'service_balance', $due, add_days($today, 28), $due)
  record_receipt:
    does: Record money received today against an invoice.
    args: {invoice_id: ref invoices, amount: money 0.01..1000000}
    require:
      That is more than is outstanding: $amount <= $invoice.outstanding
    do:
      - update invoices set outstanding = outstanding - $amount where id = $invoice.id
      - insert into receipts (invoice_id, amount, received_on) values ($invoice.id, $amount, $today)
  rent_roll:
    does: Current leases with tenant, unit and overdue arrears.
    return: select l.id as lease_id, t.name as tenant, u.code as unit, u.level, u.sq_ft, l.base_rent, (select coalesce(sum(outstanding), 0) from invoices where lease_id = l.id and due_on < $today) as arrears from leases l join tenants t on t.id = l.tenant_id join units u on u.id = l.unit_id where l.status = 'current'
tasks:
  let_unit:
    ask: [Let $u.code to $t.name for $y years at the asking rent with $p% of turnover., "Terms are agreed with $t.name on $u.code, at asking rent, $p% turnover, $y years. Grant the lease."]
    pick: {u: ref units where vacant, t: ref tenants where id > 14, y: int 3..10, p: int 7..10}
    solve: |
      if len(list_exclusivities(trade_id=t.trade_id)) > 0: decline('exclusivity')
      grant_lease(unit_id=u.id, tenant_id=t.id, base_rent=u.asking_rent, turnover_percent=p, years=y)
  bill_one:
    ask: Assess and bill last year's turnover rent for $t.name.
    pick: {t: ref tenants where id <= 14}
    solve: |
      c = one(list_sales_certificates(lease_id=one(list_leases(tenant_id=t.id)).id))
      if not c.audited: decline('audited_sales')
      assess_turnover(sales_certificate_id=c.id)
  bill_all:
    ask: Assess turnover rent on every audited certificate showing sales above £$x.
    pick: {x: int 300000..600000 step 50000}
    solve: |
      for c in list_sales_certificates(audited=True, assessed=False):
        if c.gross_sales > x: assess_turnover(sales_certificate_id=c.id)
  audit_and_renew:
    ask: The auditors found that sales at $t.name were £$x higher than certified. Record that, assess the turnover rent, then renew for $y years with base rent up £$r.
    pick: {t: ref tenants where id in (select lease_id from sales_certificates where not audited), x: int 5000..40000 step 500, y: int 3..5, r: int 1000..5000 step 500}
    solve: |
      l = one(list_leases(tenant_id=t.id))
      c = one(list_sales_certificates(lease_id=l.id))
      record_audit(sales_certificate_id=c.id, gross_sales=c.gross_sales + x)
      assess_turnover(sales_certificate_id=c.id)
      renew_lease(lease_id=l.id, years=y, base_rent=l.base_rent + r)
  pool:
    ask: Add the "$e.description" bill to what we recover from tenants for last year.
    pick: {e: ref expenses where not recoverable}
    solve: |
      if e.capital: decline('capital_works')
      recover_expense(expense_id=e.id)
  reconcile_level:
    ask: Reconcile last year's service charge for every current lease on the $level level.
    pick: {level: enum ground|upper}
    solve: |
      for r in rent_roll():
        if r.level == level: reconcile_service_charge(lease_id=r.lease_id)
  chase:
    ask: Serve an arrears notice on each tenant more than £$x overdue.
    pick: {x: int 5000..15000 step 1000}
    solve: |
      for r in rent_roll():
        if r.arrears > x: create_notice(lease_id=r.lease_id, kind='arrears')
  surrender:
    ask: $t.name has paid off the overdue rent in full today and handed back the keys. Record the money and accept the surrender.
    pick: {t: ref tenants where id in (select lease_id from invoices where outstanding > 0)}
    solve: |
      l = one(list_leases(tenant_id=t.id))
      i = one(list_invoices(lease_id=l.id, kind='base_rent'))
      record_receipt(invoice_id=i.id, amount=i.outstanding)
      accept_surrender(lease_id=l.id)
  top_up:
    ask: On the sales certified, how much turnover rent would $t.name owe on top of base rent?
    pick: {t: ref tenants where id <= 14}
    answer: money
    solve: |
      l = one(list_leases(tenant_id=t.id))
      extra = one(list_sales_certificates(lease_id=l.id)).gross_sales * l.turnover_percent / 100 - l.base_rent
      assume(extra > 0)
      answer(extra)
  void_rate:
    ask: What percentage of the $level level's floor area is vacant, to one decimal?
    pick: {level: enum ground|upper}
    answer: real 1
    solve: |
      us = list_units(level=level)
      answer(round(100 * sum(u.sq_ft for u in us if u.vacant) / sum(u.sq_ft for u in us), 1))
