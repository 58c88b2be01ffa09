name: ReusableTakeawayBowls
category: dining
about: Roundabowl, a reusable takeaway container scheme in Dublin, used by a customer who often fetches lunch for her office. Amounts are in euros.
me: customers
today: 02-01..11-25
policy:
  overdue_first: Do not borrow while the customer has a container out that was due before today.
  cracked_to_staff: Never return a container reported as cracked at an unstaffed drop box.
tables:
  customers:
    rows: [[Aoife Brannigan], [Cathal Devlin], [Marta Nowak]]
    owner: id
    tools: get, update(reminder_days)
    columns:
      name: text
      wallet: money 45..80 step 0.5
      reminder_days: int 1..3
  container_types:
    rows: [[large bowl, 1250, 5], [small bowl, 600, 4], [two-part tray, 1000, 6], [cup, 400, 2], [soup pot, 750, 4.5]]
    tools: list, get
    columns: {name: text unique, millilitres: int, deposit: money}
  areas:
    rows: [[Stoneybatter], [Rathmines], [Docklands]]
    tools: list
    columns: {name: text unique}
  outlets:
    rows: [[Dal and Dillisk, 1, 1], [Manor Street box, 1, 0], [Pho Liffey, 2, 1], [Swan Lane box, 2, 0], [The Barley Ladle, 3, 1], [Quayside box, 3, 0], [Falafel Fáilte, 3, 1]]
    tools: list, get
    about: Staffed outlets lend and take returns. Drop boxes only take returns.
    columns:
      name: text unique
      area_id: ref areas
      staffed: bool
      return_space: int 9..30
  shelves:
    singular: shelf
    rows: 4 per outlet_id
    unique: outlet_id, container_type_id
    tools: list
    columns:
      outlet_id: ref outlets where staffed
      container_type_id: ref container_types
      clean: int 7..25
  loans:
    rows: 11..13 per customer_id
    owner: customer_id
    tools: list, get
    columns:
      customer_id: ref customers
      tag: text = 'RB' || (3300 + $id)
      container_type_id: ref container_types
      outlet_id: ref outlets where staffed
      borrowed_on: date = add_days($today, -(case when $n <= 4 then rand(25, 70) when $n = 5 then rand(10, 19) else rand(1, 13) end))
      due_on: date = add_days($borrowed_on, 14)
      extensions: int = 0
      cracked: bool = $n > 4 and rand(1, 6) = 1
      status: enum out|returned|forfeited|kept = case when $n <= 2 then 'returned' when $n <= 4 then 'forfeited' else 'out' end
  returns:
    rows: 1 per loan_id
    owner: loan_id
    tools: list, get
    columns:
      loan_id: ref loans where status = 'returned'
      outlet_id: ref outlets
      returned_on: date = add_days($loan.borrowed_on, rand(1, 13))
      refund: money = $loan.container_type.deposit
  charities:
    rows: [[Canal Clean-up Crew], [Northside Community Fridge], [Dune Keepers]]
    tools: list
    columns: {name: text unique}
  donations:
    rows: 1 per customer_id
    owner: customer_id
    tools: list
    columns: {customer_id: ref customers, charity_id: ref charities, amount: money 2..10}
  bank_accounts:
    rows: 2 per customer_id
    owner: customer_id
    unique: customer_id, label
    tools: list, create(label, last_four), delete
    columns:
      customer_id: ref customers
      label: text current|joint|credit union
      last_four: "text ####"
  payouts:
    rows: 0..1 per bank_account_id
    owner: bank_account_id
    tools: list
    columns: {bank_account_id: ref bank_accounts, amount: money 5..20, sent_on: date -90..-10}
  saved_outlets:
    rows: 2 per customer_id
    owner: customer_id
    unique: customer_id, outlet_id
    tools: list, create(outlet_id), delete
    columns: {customer_id: ref customers, outlet_id: ref outlets}
invariants:
  wallets stay in credit: not exists (select 1 from customers where wallet < 0)
  shelves and bins never go below zero: not exists (select 1 from shelves where clean < 0) and not exists (select 1 from outlets where return_space < 0)
  a returned loan has one return: not exists (select 1 from loans l where (status = 'returned') != (select count(*) from returns where loan_id = l.id))
tools:
  borrow_container:
    does: Borrow one container for 14 days. Its deposit comes off the wallet.
    args: {outlet_id: ref outlets, container_type_id: ref container_types}
    require:
      None is on the shelf there: exists (select 1 from shelves where outlet_id = $outlet.id and container_type_id = $container_type.id and clean > 0)
      The wallet does not cover the deposit: $me.wallet >= $container_type.deposit
    breaks:
      overdue_first: exists (select 1 from loans where customer_id = $me.id and status = 'out' and due_on < $today)
    do:
      - update shelves set clean = clean - 1 where outlet_id = $outlet.id and container_type_id = $container_type.id
      - update customers set wallet = wallet - $container_type.deposit where id = $me.id
      - insert into loans (customer_id, tag, container_type_id, outlet_id, borrowed_on, due_on, extensions, cracked, status) values ($me.id, 'RB' || (3301 + (select count(*) from loans)), $container_type.id, $outlet.id, $today, add_days($today, 14), 0, 0, 'out')
  return_container:
    does: Hand back a container that is out or forfeited. The deposit is refunded less 25 cent for each day late, but never less than half of it.
    args: {loan_id: ref loans, outlet_id: ref outlets}
    let:
      refund: max($loan.container_type.deposit / 2.0, $loan.container_type.deposit - 0.25 * max(0, days($loan.due_on, $today)))
    require:
      The container is $loan.status: $loan.status in ('out', 'forfeited')
      The return bin is full: $outlet.return_space > 0
    breaks:
      cracked_to_staff: $loan.cracked and not $outlet.staffed
    do:
      - update outlets set return_space = return_space - 1 where id = $outlet.id
      - update customers set wallet = wallet + $refund where id = $me.id
      - update loans set status = 'returned' where id = $loan.id
      - insert into returns (loan_id, outlet_id, returned_on, refund) values ($loan.id, $outlet.id, $today, $refund)
  extend_loan:
    does: Add 7 days to a loan that is not overdue, for 50 cent. Twice at most.
    args: {loan_id: ref loans}
    require:
      The loan is closed or overdue: $loan.status = 'out' and $loan.due_on >= $today
      It has been extended twice: $loan.extensions < 2
      The wallet is short: $me.wallet >= 0.5
    do:
      - update customers set wallet = wallet - 0.5 where id = $me.id
      - update loans set due_on = add_days(due_on, 7), extensions = extensions + 1 where id = $loan.id
  report_crack:
    does: Flag a container as cracked, so that it is recycled on return. The refund is unaffected.
    args: {loan_id: ref loans}
    require:
      It is not out, or is flagged already: $loan.status = 'out' and not $loan.cracked
    do: [update loans set cracked = 1 where id = $loan.id]
  keep_container:
    does: Keep a container for good, giving up its deposit.
    args: {loan_id: ref loans}
    require:
      The container is $loan.status: $loan.status = 'out'
    do: ["update loans set status = 'kept', due_on = $today where id = $loan.id"]
  cash_out:
    does: Send wallet money, €5 or more, to a bank account.
    args: {bank_account_id: ref bank_accounts, amount: money 5..500}
    require:
      The wallet is short: $amount <= $me.wallet
    do:
      - update customers set wallet = wallet - $amount where id = $me.id
      - insert into payouts (bank_account_id, amount, sent_on) values ($bank_account.id, $amount, $today)
  donate:
    does: Give wallet money to a charity.
    args: {charity_id: ref charities, amount: money 0.5..500}
    require:
      The wallet is short: $amount <= $me.wallet
    do:
      - update customers set wallet = wallet - $amount where id = $me.id
      - insert into donations (customer_id, charity_id, amount) values ($me.id, $charity.id, $amount)
  find_stock:
    does: Outlets that have a kind of container clean on the shelf.
    args: {container_type_id: ref container_types}
    return: select o.id as outlet_id, o.name, a.name as area, s.clean from shelves s join outlets o on o.id = s.outlet_id join areas a on a.id = o.area_id where s.container_type_id = $container_type.id and s.clean > 0
tasks:
  lunch_run:
    ask:
      - I'm at $o.name with the office order. Check out the $t.name for me, $n of them.
      - Lunch for the team from $o.name. Borrow $n of the $t.name size for me there.
    pick:
      o: ref outlets where staffed
      t: ref container_types where id in (select container_type_id from shelves where outlet_id = $o.id)
      n: int 2..4
    solve: |
      if [l for l in list_loans(status='out') if l.due_on < today]: decline('overdue_first')
      for i in range(n): borrow_container(outlet_id=o.id, container_type_id=t.id)
  clear_out:
    ask:
      - I've brought back everything I have out, and the forfeited ones too. Return the lot at $o.name.
      - Cleared the office kitchen! Check in all my containers at $o.name, forfeited ones included.
    pick: {o: ref outlets where staffed}
    solve: |
      for l in list_loans():
        if l.status in ['out', 'forfeited']: return_container(loan_id=l.id, outlet_id=o.id)
  holiday:
    ask: I'm away until $d. Extend whatever I have out as few times as it takes for none to be due before that day. Leave anything that's overdue already.
    pick: {d: date 9..14}
    solve: |
      for l in list_loans(status='out'):
        if l.due_on >= today and l.due_on < d:
          for i in range(ceil(days(l.due_on, d) / 7)): extend_loan(loan_id=l.id)
  drop:
    ask: [Dropping $l.tag into the $o.name now. Mark it returned., Return $l.tag at the $o.name please.]
    pick: {l: ref loans where status = 'out' and (cracked or id % 3 = 0), o: ref outlets where not staffed}
    solve: |
      if l.cracked: decline('cracked_to_staff')
      return_container(loan_id=l.id, outlet_id=o.id)
  cracked_return:
    ask: I dropped $l.tag and it split. Report it, and return it where I got it.
    pick: {l: ref loans where status = 'out' and not cracked}
    solve: |
      o = l.outlet_id
      report_crack(loan_id=l.id)
      return_container(loan_id=l.id, outlet_id=o)
  found_money:
    ask: Found my forfeited containers under the sink. Return them all at $o.name and give exactly what I get back to $c.name, in one donation.
    pick: {o: ref outlets where staffed, c: ref charities}
    solve: |
      total = 0
      for l in some(list_loans(status='forfeited')): total = total + return_container(loan_id=l.id, outlet_id=o.id).refund
      donate(charity_id=c.id, amount=total)
  sweep:
    ask: Leave €$k in my wallet and send the rest to my $b.label account.
    pick: {k: int 10..30 step 5, b: ref bank_accounts}
    solve: cash_out(bank_account_id=b.id, amount=me.wallet - k)
  keep:
    ask: I've grown fond of the $t.name. Of those I have out, I'll keep the one that's due first.
    pick: {t: ref container_types}
    solve: |
      ls = list_loans(container_type_id=t.id, status='out')
      assume(len(ls) > 1)
      keep_container(loan_id=bottom(ls, 'due_on').id)
  save_best:
    ask: Add the place with the biggest clean stock of the $t.name to my saved outlets.
    pick: {t: ref container_types}
    solve: create_saved_outlet(outlet_id=top(find_stock(container_type_id=t.id), 'clean').outlet_id)
  refund_today:
    ask: How much would I get back if I returned everything that's out today? Don't count forfeited containers.
    answer: money
    solve: |
      ts = list_container_types()
      answer(sum(max(t.deposit / 2, t.deposit - 0.25 * max(0, days(l.due_on, today))) for l in list_loans(status='out') for t in ts if t.id == l.container_type_id))
  next_due:
    ask: Of the containers I still have out from $o.name, what's the earliest due date?
    pick: {o: ref outlets where staffed}
    answer: date
    solve: answer(min(l.due_on for l in some(list_loans(outlet_id=o.id, status='out'))))
