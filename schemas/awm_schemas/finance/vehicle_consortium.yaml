name: VehicleConsortium
category: finance
about: The app of Consórcio Rota Serena in Brazil, used by a quota holder who pays indexed instalments, bids at monthly assemblies and redeems credit letters. Amounts are in reais.
me: holders
policy:
  arrears_bid: Never bid for a quota that has an unpaid instalment due before today.
  vehicle_age: Never redeem a credit letter for a vehicle whose model year is more than 8 years before the current year.
  embedded_cap: Never place a bid whose embedded part is more than 25 percent of the quota's credit value.
tables:
  holders:
    rows: 3
    owner: id
    tools: get, update(mobile)
    columns:
      name: text Luciana Prado|Rogério Matos|Camila Teixeira|Edson Valadares unique
      mobile: text (31) 9####-####
      balance: money 60000..90000 step 100
  plans:
    rows: [[Moto 160, 21000, 60, 20], [Hatch 1.0, 78000, 80, 16], [Sedan 1.6, 108000, 80, 15], [Picape leve, 126000, 100, 14]]
    tools: list, get
    columns: {name: text unique, credit_value: money, months: int, admin_percent: int}
  pools:
    rows: 6
    fixed: true
    tools: list, get
    about: Consortium groups.
    columns:
      code: text = 'G' || (410 + 7 * $n)
      plan_id: ref plans
      index_percent: real 3.5..7.5 -- the last annual price adjustment
      credit_value: money = round($plan.credit_value * (1 + $index_percent / 100), -2)
  assemblies:
    rows: 4 per pool_id
    singular: assembly
    tools: list, get
    columns:
      pool_id: ref pools
      number: int = 10 + $n
      held_on: date = date($today, 'start of month', '+' || $n || ' months', '-3 months', '+19 days', 'weekday 3')
      winning_percent: int 28..48 if $held_on < $today -- the lowest successful bid, as a percent of credit value
  quotas:
    rows: 5 per holder_id
    owner: holder_id
    tools: list, get, update(auto_debit)
    columns:
      holder_id: ref holders
      pool_id: ref pools where id not in (select pool_id from quotas where holder_id = $holder.id)
      number: text = $pool.code || '-' || (100 + 13 * $id)
      status: enum active|contemplated|redeemed|withdrawn = case when $n > 3 then 'contemplated' else 'active' end
      auto_debit: bool 20%
      behind: int 0..2 hidden
  instalments:
    rows: 8 per quota_id
    owner: quota_id
    tools: list, get
    columns:
      quota_id: ref quotas
      number: int = 10 + $n
      due_on: date = date($today, 'start of month', '+' || $n || ' months', '-3 months', '+9 days')
      amount: money = $quota.pool.credit_value * (100 + $quota.pool.plan.admin_percent) / 100 / $quota.pool.plan.months
      paid: bool = $due_on < $today and not ($quota.behind = 2 and $n >= 2)
  payments:
    rows: 1 per instalment_id
    owner: instalment_id
    tools: list
    columns:
      instalment_id: ref instalments where paid
      amount: money = $instalment.amount
      paid_on: date = add_days($instalment.due_on, -rand(0, 4))
  bids:
    rows: 0..1 per quota_id
    owner: quota_id
    unique: quota_id, assembly_id
    tools: list, get
    columns:
      quota_id: ref quotas where status = 'active' and behind < 2
      assembly_id: ref assemblies = (select min(id) from assemblies where pool_id = $quota.pool_id and held_on > $today)
      own_funds: money = round($quota.pool.credit_value * rand(15, 30) / 100, -2)
      embedded: money = 0
  credit_letters:
    rows: 1 per quota_id
    owner: quota_id
    tools: list, get
    columns:
      quota_id: ref quotas where status = 'contemplated'
      code: text = 'CC-' || (9000 + $id)
      amount: money = $quota.pool.credit_value
      status: enum available|redeemed = 'available'
  dealers:
    rows: [[Serra Azul Veículos, Belo Horizonte], [Pampulha Seminovos, Belo Horizonte], [Trilha Motos e Autos, Contagem]]
    tools: list
    columns: {name: text unique, city: text}
  listings:
    rows: 14
    tools: list, get
    columns:
      plate: text ^^^#^## unique
      dealer_id: ref dealers
      body: enum hatch|sedan|pickup
      model_year: int = cast(strftime('%Y', $today) as int) - rand(1, 12)
      price: money = 112000 - 6000 * (cast(strftime('%Y', $today) as int) - $model_year) + 500 * rand(-12, 12)
      sold: bool = 0
  purchases:
    rows: 0
    owner: credit_letter_id
    tools: list
    columns: {credit_letter_id: ref credit_letters, listing_id: ref listings, top_up: money, left_over: money}
  guarantors:
    rows: 0..1 per quota_id
    owner: quota_id
    tools: list, create(quota_id, name, monthly_income), delete
    columns:
      quota_id: ref quotas where status = 'contemplated'
      name: text Sônia Arruda|Wagner Peixoto|Marta Queiroz
      monthly_income: money 5000..12000 step 250
  statement_requests:
    rows: 0
    owner: quota_id
    tools: list, create(quota_id, kind)
    columns: {quota_id: ref quotas, kind: enum income_tax|payment_history}
invariants:
  the balance is never negative: not exists (select 1 from holders where balance < 0)
  a paid instalment has one payment: not exists (select 1 from instalments i where paid != (select count(*) from payments where instalment_id = i.id))
  a vehicle is bought once: not exists (select 1 from purchases group by listing_id having count(*) > 1)
tools:
  pay_instalment:
    does: Pay an instalment from the balance. If overdue, it carries a 2% fine plus 1% per 30 days late, pro rata.
    args: {instalment_id: ref instalments}
    let:
      total: round($instalment.amount * case when $instalment.due_on < $today then 1.02 + days($instalment.due_on, $today) / 3000.0 else 1 end, 2)
    require:
      Already paid: not $instalment.paid
      The balance is too low: $me.balance >= $total
    do:
      - update holders set balance = balance - $total where id = $me.id
      - update instalments set paid = 1 where id = $instalment.id
      - insert into payments (instalment_id, amount, paid_on) values ($instalment.id, $total, $today)
  place_bid:
    does: Bid at the group's next assembly after today, replacing any bid there. The embedded part would come out of the credit letter. Nothing is debited unless it wins.
    args: {quota_id: ref quotas, own_funds: money 0..200000, embedded: money 0..200000}
    let:
      sitting: (select min(id) from assemblies where pool_id = $quota.pool_id and held_on > $today)
    require:
      Only an active quota bids: $quota.status = 'active'
      That same bid already stands: not exists (select 1 from bids where quota_id = $quota.id and assembly_id = $sitting and own_funds = $own_funds and embedded = $embedded)
      The bid must be above zero and within the credit value: $own_funds + $embedded between 1 and $quota.pool.credit_value
    breaks:
      arrears_bid: exists (select 1 from instalments where quota_id = $quota.id and not paid and due_on < $today)
      embedded_cap: $embedded > 0.25 * $quota.pool.credit_value
    do:
      - delete from bids where quota_id = $quota.id and assembly_id = $sitting
      - insert into bids (quota_id, assembly_id, own_funds, embedded) values ($quota.id, $sitting, $own_funds, $embedded)
  withdraw_bid:
    does: Withdraw a bid.
    args: {bid_id: ref bids}
    do:
      - delete from bids where id = $bid.id
  redeem_letter:
    does: Buy a listed vehicle with a credit letter. Any shortfall comes from the balance; any surplus is held against the quota's debt.
    args: {credit_letter_id: ref credit_letters, listing_id: ref listings}
    let: {gap: "max(0, $listing.price - $credit_letter.amount)"}
    require:
      The letter has been used: $credit_letter.status = 'available'
      The vehicle is sold: not $listing.sold
      The balance does not cover the shortfall: $me.balance >= $gap
    breaks:
      vehicle_age: cast(strftime('%Y', $today) as int) - $listing.model_year > 8
    do:
      - update holders set balance = balance - $gap where id = $me.id
      - update listings set sold = 1 where id = $listing.id
      - update credit_letters set status = 'redeemed' where id = $credit_letter.id
      - update quotas set status = 'redeemed' where id = $credit_letter.quota_id
      - insert into purchases (credit_letter_id, listing_id, top_up, left_over) values ($credit_letter.id, $listing.id, $gap, max(0, $credit_letter.amount - $listing.price))
  leave_group:
    does: Withdraw an active quota. Its bids and unpaid instalments are removed.
    args: {quota_id: ref quotas}
    require:
      Only an active quota can withdraw: $quota.status = 'active'
    do:
      - delete from bids where quota_id = $quota.id
      - delete from instalments where quota_id = $quota.id and not paid
      - update quotas set status = 'withdrawn', auto_debit = 0 where id = $quota.id
  add_funds:
    does: Top up the balance by Pix.
    args: {amount: money 1..100000}
    do:
      - update holders set balance = balance + $amount where id = $me.id
  change_due_day:
    does: Move a quota's unpaid instalments from next month on to another day of their month.
    args: {quota_id: ref quotas, day: int 1..15}
    do:
      - update instalments set due_on = date(due_on, 'start of month', '+' || ($day - 1) || ' days') where quota_id = $quota.id and not paid and due_on >= date($today, 'start of month', '+1 month')
    return: select number, due_on from instalments where quota_id = $quota.id and not paid
  arrears_report:
    does: Overdue instalments on each of your quotas, before fines.
    return: select q.number, count(*) as overdue, round(sum(i.amount), 2) as amount from instalments i join quotas q on q.id = i.quota_id where q.holder_id = $me.id and not i.paid and i.due_on < $today group by q.id
tasks:
  cash_bid:
    ask: [Bid R$$x of my own money on $q.number at the next assembly. Nothing embedded., "For quota $q.number, offer a cash-only lance of R$$x."]
    pick: {q: ref quotas where status = 'active', x: int 8000..20000 step 500}
    solve: |
      if any(i.due_on < today for i in list_instalments(quota_id=q.id, paid=False)): decline('arrears_bid')
      place_bid(quota_id=q.id, own_funds=x, embedded=0)
  mixed_bid:
    ask: On $q.number, bid R$$x in cash plus R$$e embedded.
    pick: {q: ref quotas where status = 'active' and behind < 2, x: int 2000..9000 step 500, e: "int = cast(round($q.pool.credit_value * rand(12, 36) / 100, -2) as int)"}
    solve: |
      if e > 0.25 * q.pool.credit_value: decline('embedded_cap')
      place_bid(quota_id=q.id, own_funds=x, embedded=e)
  beat_last:
    ask: Place an all-cash bid for $q.number at $k percentage points above what won its group's most recent assembly before today.
    pick: {q: ref quotas where status = 'active' and behind < 2, k: int 1..4}
    solve: |
      a = top([a for a in list_assemblies(pool_id=q.pool_id) if a.held_on < today], 'held_on')
      place_bid(quota_id=q.id, own_funds=round(q.pool.credit_value * (a.winning_percent + k) / 100, 2), embedded=0)
  buy:
    ask: Use the credit letter from quota $q.number to buy the vehicle with plate $v.plate.
    pick: {q: ref quotas where status = 'contemplated' and pool_id in (select id from pools where plan_id > 1), v: ref listings where not sold}
    solve: |
      if int(today[:4]) - v.model_year > 8: decline('vehicle_age')
      redeem_letter(credit_letter_id=one(list_credit_letters(quota_id=q.id)).id, listing_id=v.id)
  pay_through:
    ask:
      - I'll be travelling. Pay every unpaid instalment due up to $d on all my quotas, overdue ones included.
      - Settle whatever is unpaid and due on or before $d, across all my quotas.
    pick: {d: date 40..60}
    solve: |
      for i in [i for i in list_instalments(paid=False) if i.due_on <= d]: pay_instalment(instalment_id=i.id)
  bonus:
    ask: My bonus came in. Add R$$x by Pix and pay all the unpaid instalments showing on $q.number.
    pick: {q: ref quotas, x: int 5000..12000 step 500}
    solve: |
      due = list_instalments(quota_id=q.id, paid=False)
      add_funds(amount=x)
      for i in due: pay_instalment(instalment_id=i.id)
  payday:
    ask: My payday changed. From next month, make $q.number fall due on day $d, and turn on its automatic debit.
    pick: {q: ref quotas where not auto_debit, d: int 2..8}
    solve: |
      change_due_day(quota_id=q.id, day=d)
      update_quota(quota_id=q.id, auto_debit=True)
  quit:
    ask: Of my quotas not yet contemplated, pull out of the one with the highest credit value and order its payment history.
    solve: |
      q = top(list_quotas(status='active'), lambda q: q.pool.credit_value)
      leave_group(quota_id=q.id)
      create_statement_request(quota_id=q.id, kind='payment_history')
  guarantor:
    ask: Add "$who", who earns R$$x a month, as a guarantor on the quota behind letter $c.code.
    pick: {c: ref credit_letters, who: text Otávio Brandão|Regina Sampaio, x: int 6000..14000 step 500}
    solve: create_guarantor(quota_id=c.quota_id, name=who, monthly_income=x)
  late_cost:
    ask: What would it cost to pay the oldest overdue instalment of $q.number today, with the fine and interest?
    pick: {q: ref quotas where behind = 2}
    answer: money
    solve: |
      i = bottom(list_instalments(quota_id=q.id, paid=False), 'due_on')
      answer(round(i.amount * (1.02 + days(i.due_on, today) / 3000), 2))
  adjustment:
    ask: By how many reais is the indexed credit on $q.number above its plan's original value?
    pick: {q: ref quotas}
    answer: money
    solve: answer(q.pool.credit_value - q.pool.plan.credit_value)
