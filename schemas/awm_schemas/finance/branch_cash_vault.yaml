name: BranchCashVault
category: finance
about: A bank branch's vault and teller cash system, used by the head teller.
me: employees
today: 01-10..12-10
policy:
  dual_custody: The witness to any movement of vault cash must hold the other half of the combination from the head teller's.
  drawer_limit: Never issue cash that takes a drawer's balance above its limit.
  write_off_limit: Never write off a difference of more than $25, over or short. Larger ones go to branch audit.

tables:
  employees:
    rows: [[Denise Okafor, head_teller, a, true], [Martin Velez, manager, b, true], [Priya Nair, teller, a, true], [Colin Brandt, teller, b], [Shawna Pike, teller, none, true], [Luis Ferrer, teller, none, true], [Hannah Cho, teller, b], [Gail Thorne, teller, a]]
    owner: id
    public: true
    tools: list, get
    columns:
      name: text unique
      role: enum head_teller|manager|teller
      combination_half: enum a|b|none
      on_duty: bool 60%
  denominations:
    rows: [[ones, 100, 30], [fives, 500, 16], [tens, 1000, 12], [twenties, 2000, 40], [fifties, 5000, 8], [hundreds, 10000, 10]]
    about: The vault's stock of notes, in straps of 100.
    tools: list, get, update(par_straps)
    columns:
      name: text unique
      strap_value: money
      par_straps: int -- the stock to aim for
      straps: int = $par_straps + rand(-5, 4)
  drawers:
    rows: 6
    fixed: true
    tools: list, get
    columns:
      teller_id: ref employees = $n + 2
      label: text = 'Window ' || $n unique
      cash_limit: money 10000..15000 step 2500
      balance: money = rand(350000, 950000) / 100.0
  atms:
    rows: [[Lobby ATM, 30], [Drive-up ATM, 40]]
    about: Cash machines, which hold only twenties.
    tools: list
    columns:
      name: text unique
      capacity_straps: int
      straps: int = $capacity_straps - rand(6, 20)
  movements:
    rows: 30
    about: The vault log.
    tools: list
    columns:
      moved_on: date -14..-1
      kind: enum issue*3|buy_back*2|atm_load*0|delivery*0|ship_out*0
      drawer_id: ref drawers
      denomination_id: ref denominations where strap_value <= 2000
      straps: int 1..3
      witness_id: ref employees where combination_half = 'b'
  carrier_runs:
    rows: 4
    fixed: true
    about: Armored carrier visits.
    tools: list, get
    columns:
      code: text = 'AC-' || (880 + $n) unique
      arrives_on: date = add_days($today, ($n - 2) * 7)
      order_by: date = add_days($arrives_on, -2)
      status: enum expected|received = case when $n = 1 then 'received' else 'expected' end
  order_lines:
    rows: 2..4 per carrier_run_id
    unique: carrier_run_id, denomination_id
    tools: list, create(carrier_run_id, denomination_id, straps), update(straps), delete
    create:
      require:
        Ordering for that run has closed: $carrier_run.order_by >= $today
    update:
      require:
        Ordering for that run has closed: $order_line.carrier_run.order_by >= $today
    delete:
      require:
        Ordering for that run has closed: $order_line.carrier_run.order_by >= $today
    columns:
      carrier_run_id: ref carrier_runs where id < 4
      denomination_id: ref denominations
      straps: int 2..10
  differences:
    rows: 16
    tools: list, get
    columns:
      drawer_id: ref drawers
      code: text = 'OS-' || (500 + $id) unique
      found_on: date -40..-1
      amount: money = (case when rand(1, 3) = 1 then 1 else -1 end) * (case when rand(1, 3) = 1 then rand(3, 18) * 10 else rand(100, 2400) / 100.0 end) -- counted minus book; negative is short
      status: enum open*5|written_off*0|traced*0|with_audit
  slips:
    rows: 3 per difference_id
    about: Teller transactions pulled for review with a difference.
    tools: list
    columns:
      difference_id: ref differences
      number: text = 'T' || (90400 + $id * 7) unique
      kind: enum deposit|withdrawal
      paper_amount: money 200..1800 step 10
      keyed_amount: money = $paper_amount + case when $n = 1 + $difference_id % 3 and $difference_id % 2 = 0 then $difference.amount * (case $kind when 'deposit' then -1 else 1 end) else 0 end
  surprise_counts:
    rows: 2 per drawer_id
    tools: list, create(drawer_id, due_on, counter_id, done=0), delete
    create:
      require:
        Tellers cannot count their own drawer: $counter_id <> $drawer.teller_id
    columns:
      drawer_id: ref drawers
      due_on: date = add_days($today, case $n when 1 then -rand(100, 170) else -rand(10, 95) end)
      counter_id: ref employees where id <= 2
      done: bool = 1
  businesses:
    rows: 7
    singular: business
    tools: list, get
    columns:
      name: text {last_name} Diner|{last_name} Hardware|{last_name} Laundromat|{last_name} Market unique
      account_balance: money 6000..30000
      strap_fee: money 0.5..1.5 step 0.25
  change_orders:
    rows: 9
    tools: list, create(business_id, denomination_id, straps, pickup_on, status='waiting'), delete
    delete:
      require:
        The order has been filled: $change_order.status = 'waiting'
    columns:
      business_id: ref businesses
      denomination_id: ref denominations where strap_value <= 1000
      straps: int 1..3
      pickup_on: date 0..3
      status: enum waiting|filled*0
      witness_id: ref employees = null
  suspect_notes:
    rows: 4
    tools: list, create(drawer_id, denomination_id, serial, found_on=today)
    columns:
      drawer_id: ref drawers
      denomination_id: ref denominations where strap_value >= 2000
      serial: "text ^^########^ unique"
      found_on: date -60..-1

invariants:
  vault stock is never negative: not exists (select 1 from denominations where straps < 0)
  no drawer is negative: not exists (select 1 from drawers where balance < 0)
  no ATM is overfilled: not exists (select 1 from atms where straps > capacity_straps)
  the head teller is never her own witness: not exists (select 1 from movements where witness_id = 1)

tools:
  move_drawer_cash:
    does: Issue straps from the vault to a drawer, or buy them back into the vault, before another staff member who is on duty.
    args: {kind: enum issue|buy_back, drawer_id: ref drawers, denomination_id: ref denominations, straps: int 1..50, witness_id: ref employees}
    let:
      outward: case $kind when 'issue' then $straps else -$straps end
    require:
      The witness must be someone else on duty: $witness.on_duty and $witness.id <> $me.id
      The vault has only $denomination.straps straps: $denomination.straps >= $outward
      The drawer does not hold that much: $drawer.balance + $outward * $denomination.strap_value >= 0
    breaks:
      dual_custody: $witness.combination_half <> 'b'
      drawer_limit: $kind = 'issue' and $drawer.balance + $straps * $denomination.strap_value > $drawer.cash_limit
    do:
      - update denominations set straps = straps - $outward where id = $denomination.id
      - update drawers set balance = balance + $outward * $denomination.strap_value where id = $drawer.id
      - insert into movements (moved_on, kind, drawer_id, denomination_id, straps, witness_id) values ($today, $kind, $drawer.id, $denomination.id, $straps, $witness.id)
  load_atm:
    does: Load straps of twenties from the vault into an ATM, before a witness on duty.
    args: {atm_id: ref atms, straps: int 1..50, witness_id: ref employees}
    require:
      The witness must be someone else on duty: $witness.on_duty and $witness.id <> $me.id
      $atm.name has no room for that: $atm.straps + $straps <= $atm.capacity_straps
      The vault has too few twenties: (select straps from denominations where id = 4) >= $straps
    breaks:
      dual_custody: $witness.combination_half <> 'b'
    do:
      - update denominations set straps = straps - $straps where id = 4
      - insert into movements (moved_on, kind, denomination_id, straps, witness_id) values ($today, 'atm_load', 4, $straps, $witness.id)
      - update atms set straps = straps + $straps where id = $atm.id
  receive_delivery:
    does: Take all of a due carrier run's order lines into the vault, before a witness on duty.
    args: {carrier_run_id: ref carrier_runs, witness_id: ref employees}
    require:
      The run is not due or has been received: $carrier_run.status = 'expected' and $carrier_run.arrives_on <= $today
      The witness must be someone else on duty: $witness.on_duty and $witness.id <> $me.id
    breaks:
      dual_custody: $witness.combination_half <> 'b'
    do:
      - update denominations set straps = straps + coalesce((select sum(l.straps) from order_lines l where l.carrier_run_id = $carrier_run.id and l.denomination_id = denominations.id), 0)
      - insert into movements (moved_on, kind, denomination_id, straps, witness_id) select $today, 'delivery', denomination_id, straps, $witness.id from order_lines where carrier_run_id = $carrier_run.id
      - update carrier_runs set status = 'received' where id = $carrier_run.id
  ship_out:
    does: Send surplus straps from the vault to the cash center, before a witness on duty.
    args: {denomination_id: ref denominations, straps: int 1..100, witness_id: ref employees}
    require:
      The witness must be someone else on duty: $witness.on_duty and $witness.id <> $me.id
      The vault has only $denomination.straps straps: $denomination.straps >= $straps
    breaks:
      dual_custody: $witness.combination_half <> 'b'
    do:
      - update denominations set straps = straps - $straps where id = $denomination.id
      - insert into movements (moved_on, kind, denomination_id, straps, witness_id) values ($today, 'ship_out', $denomination.id, $straps, $witness.id)
  fill_change_order:
    does: Fill a waiting change order from the vault, before a witness on duty. The business is debited the face value plus its fee per strap.
    args: {change_order_id: ref change_orders, witness_id: ref employees}
    let:
      debit: $change_order.straps * ($change_order.denomination.strap_value + $change_order.business.strap_fee)
    require:
      The order has been filled: $change_order.status = 'waiting'
      The witness must be someone else on duty: $witness.on_duty and $witness.id <> $me.id
      The vault has too few straps: $change_order.denomination.straps >= $change_order.straps
      The account does not cover it: $change_order.business.account_balance >= $debit
    breaks:
      dual_custody: $witness.combination_half <> 'b'
    do:
      - update denominations set straps = straps - $change_order.straps where id = $change_order.denomination_id
      - update businesses set account_balance = account_balance - $debit where id = $change_order.business_id
      - update change_orders set status = 'filled', witness_id = $witness.id where id = $change_order.id
  balance_drawer:
    does: Record a drawer's count. Its balance becomes the count, and any gap from the book balance opens a difference.
    args: {drawer_id: ref drawers, counted: money 0..50000}
    require:
      The drawer is in balance, so there is nothing to record: $counted <> $drawer.balance
    do:
      - update drawers set balance = $counted where id = $drawer.id
      - insert into differences (drawer_id, code, found_on, amount, status) values ($drawer.id, 'OS-' || (501 + (select max(id) from differences)), $today, $counted - $drawer.balance, 'open')
  correct_slip:
    does: Rekey a miskeyed slip at its paper amount, which closes its open difference as traced.
    args: {slip_id: ref slips}
    require:
      $slip.number was keyed correctly: $slip.keyed_amount <> $slip.paper_amount
      The difference is not open: $slip.difference.status = 'open'
    do:
      - update slips set keyed_amount = paper_amount where id = $slip.id
      - update differences set status = 'traced' where id = $slip.difference_id
  close_difference:
    does: Write off an open difference, or refer it to branch audit.
    args: {difference_id: ref differences, outcome: enum written_off|with_audit}
    require:
      $difference.code is not open: $difference.status = 'open'
    breaks:
      write_off_limit: $outcome = 'written_off' and abs($difference.amount) > 25
    do:
      - update differences set status = $outcome where id = $difference.id
  cash_position:
    does: Show the branch's cash in the vault, the drawers and the ATMs.
    return: select (select sum(straps * strap_value) from denominations) as vault, (select round(sum(balance), 2) from drawers) as drawers, (select sum(straps) * 2000 from atms) as atms

tasks:
  issue_cash:
    ask:
      - Issue $k straps of $d.name to $t.name's drawer. $w.name is witnessing.
      - $t.name is running low. Sell that drawer $k straps of $d.name from the vault, with $w.name as witness.
    pick:
      t: ref employees where role = 'teller' and on_duty
      d: ref denominations where strap_value between 500 and 2000
      k: int 2..4
      w: ref employees where on_duty and id not in (1, $t.id) and (combination_half = 'b' or id = 3)
    solve: |
      drawer = one(list_drawers(teller_id=t.id))
      if w.combination_half != 'b': decline('dual_custody')
      if drawer.balance + k * d.strap_value > drawer.cash_limit: decline('drawer_limit')
      move_drawer_cash(kind='issue', drawer_id=drawer.id, denomination_id=d.id, straps=k, witness_id=w.id)
  write_off:
    ask:
      - We've looked everywhere for $x.code. Write it off.
      - Please write off difference $x.code.
    pick: {x: ref differences where status = 'open' and id % 2 = 1}
    solve: |
      if abs(x.amount) > 25: decline('write_off_limit')
      close_difference(difference_id=x.id, outcome='written_off')
  investigate:
    ask:
      - Work through the open differences on $d.label. Fix any that a miskeyed slip explains; write off the rest where we may, and send the others to audit.
      - "Clear $d.label's open overs and shorts: correct the slip if one was keyed wrong, otherwise write it off if it's small enough, otherwise refer it to audit."
    pick:
      d: ref drawers where (select count(*) from differences where drawer_id = drawers.id and status = 'open') >= 2
    solve: |
      for x in some(list_differences(drawer_id=d.id, status='open')):
        bad = [s for s in list_slips(difference_id=x.id) if s.keyed_amount != s.paper_amount]
        if bad: correct_slip(slip_id=one(bad).id)
        else: close_difference(difference_id=x.id, outcome='written_off' if abs(x.amount) <= 25 else 'with_audit')
  order_to_par:
    ask:
      - On run $r.code, order each denomination that's below par in the vault right now, just the straps it is short. Ignore other runs' orders.
      - Build the order for $r.code from the vault's present stock alone, with a line for every denomination under par, for the gap.
    pick:
      r: ref carrier_runs where not exists (select 1 from order_lines where carrier_run_id = carrier_runs.id)
    solve: |
      for d in some([d for d in list_denominations() if d.straps < d.par_straps]):
        create_order_line(carrier_run_id=r.id, denomination_id=d.id, straps=d.par_straps - d.straps)
  carrier_visit:
    ask:
      - The armored truck is here. With $w.name as witness, take in today's delivery, then ship out whatever that leaves above par in fifties and in hundreds.
      - Receive the run due today, and afterwards send back any straps of fifties or hundreds over par. $w.name is my witness throughout.
    pick: {w: ref employees where on_duty and combination_half = 'b'}
    ordered: true
    solve: |
      receive_delivery(carrier_run_id=one(list_carrier_runs(arrives_on=today)).id, witness_id=w.id)
      for d in list_denominations():
        if d.name in ['fifties', 'hundreds'] and d.straps > d.par_straps:
          ship_out(denomination_id=d.id, straps=d.straps - d.par_straps, witness_id=w.id)
  fill_atm:
    ask:
      - Fill the $a.name to capacity. $w.name will come with me.
      - Top the $a.name right up, witness $w.name.
    pick: {a: ref atms where straps < capacity_straps, w: ref employees where on_duty and id <> 1}
    solve: |
      if w.combination_half != 'b': decline('dual_custody')
      load_atm(atm_id=a.id, straps=a.capacity_straps - a.straps, witness_id=w.id)
  change_pickups:
    ask:
      - Fill all waiting change orders with a pickup on or before $day. The manager is witnessing.
      - The branch manager is with me at the vault as witness, so let's make up every waiting change order due for pickup by $day, that day included.
    pick: {day: date 0..2}
    solve: |
      w = one(list_employees(role='manager'))
      for o in some([o for o in list_change_orders(status='waiting') if o.pickup_on <= day]):
        fill_change_order(change_order_id=o.id, witness_id=w.id)
  end_of_day:
    ask:
      - $t.name's drawer counted $$c. Record it, and write off the difference if that's allowed, or else refer it to audit.
      - Balance $t.name at a count of $$c. The difference gets written off if it's within our limit and goes to audit if not.
    pick:
      t: ref employees where role = 'teller' and on_duty
      c: money = (select balance from drawers where teller_id = $t.id) + rand(-9, 5) * 5 + 1
    solve: |
      x = balance_drawer(drawer_id=one(list_drawers(teller_id=t.id)).id, counted=c)
      close_difference(difference_id=x.id, outcome='written_off' if abs(x.amount) <= 25 else 'with_audit')
  overdue_count:
    ask: Schedule a surprise count for $day, with me counting, on the drawer whose last one was longest ago.
    pick: {day: date 1..10}
    solve: |
      counts = list_surprise_counts()
      d = bottom(list_drawers(), lambda d: max(c.due_on for c in counts if c.drawer_id == d.id))
      create_surprise_count(drawer_id=d.id, due_on=day, counter_id=me.id)
  teller_shorts:
    ask:
      - For $t.name's review, what do that drawer's shortages add up to, whatever their status? Leave out overages and give a positive figure.
      - Total every shortage ever logged on $t.name's drawer, as a positive amount, without netting off overs.
    pick: {t: ref employees where role = 'teller'}
    answer: money
    solve: |
      d = one(list_drawers(teller_id=t.id))
      answer(-sum(x.amount for x in some([x for x in list_differences(drawer_id=d.id) if x.amount < 0])))
  order_value:
    ask: What's the face value of the cash ordered on run $r.code?
    pick: {r: ref carrier_runs where id < 4}
    answer: money
    solve: |
      ds = list_denominations()
      answer(sum(l.straps * one([d for d in ds if d.id == l.denomination_id]).strap_value for l in list_order_lines(carrier_run_id=r.id)))
