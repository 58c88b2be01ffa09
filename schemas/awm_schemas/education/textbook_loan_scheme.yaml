name: TextbookLoanScheme
category: education
about: The textbook register of a junior school in Machakos County, Kenya, used by its storekeeper. Amounts are in shillings (KSh).
me: storekeepers
today: 05-08..07-15
policy:
  approved_list: Never order a title that is not on the ministry's approved list.
  unpaid_loss: Never issue a book to a pupil who has an unpaid loss charge.
  condemn_poor_only: Never condemn a copy whose recorded condition is good or fair.
tables:
  storekeepers:
    rows: [[Josephat Mutiso]]
    tools: get
    columns: {name: text}
  classes:
    rows: [[Grade 7, Mrs Ndunge], [Grade 8, Mr Otieno], [Grade 9, Ms Wambui]]
    tools: list, get, update(teacher)
    columns: {name: text unique, teacher: text}
  pupils:
    rows: 12..14 per class_id
    tools: list, get
    columns:
      class_id: ref classes
      admission_no: int = 3100 + $id
      name: text Faith ^. Mwende|Brian ^. Kioko|Mercy ^. Achieng|Kevin ^. Musyoka|Esther ^. Njeri|Dennis ^. Kiprop|Sharon ^. Mumbua|Victor ^. Wafula|Amina ^. Noor|Collins ^. Muli unique
      status: enum enrolled|transferred*0
  publishers:
    rows: [[Mwangaza Educational], [Acacia Ridge Press], [Tana Scholar Books]]
    tools: list, get
    columns: {name: text unique}
  titles:
    rows: [[Stepping Up Mathematics 7, 1], [Lulu za Kiswahili 7, 1], [Exploring Science 8, 2], [English in Action 8, 2], [Our Land and People 9, 3], [Stepping Up Mathematics 9, 3], [Quick Exam Tips 9, 3], [Top Marks Revision 8, 2]]
    tools: list, get, update(price)
    columns: {name: text unique, class_id: ref classes, publisher_id: ref publishers, price: money 420..780 step 10, approved: bool = $n <= 6}
  copies:
    rows: 9..11 per title_id
    tools: list, get
    columns:
      title_id: ref titles where approved
      number: text = 'KJS/' || (1000 + $id)
      status: enum in_store|issued|lost|condemned = case when $title_id % 2 = 1 and $n <= 7 then 'issued' when $title_id % 2 = 0 and $n = 1 or $n = 8 and $title_id % 2 = 1 then 'lost' else 'in_store' end
      condition: enum good*4|fair*2|poor*2
  loans:
    rows: 1 per copy_id
    unique: pupil_id, title_id where status = 'out'
    tools: list, get
    columns:
      copy_id: ref copies where status in ('issued', 'lost')
      title_id: ref titles = $copy.title_id
      pupil_id: ref pupils where class_id = $title.class_id and id not in (select pupil_id from loans where title_id = $title_id)
      issued_on: date = date($today, 'start of year', 'weekday 1', '+' || (7 + rand(0, 4)) || ' days')
      status: enum out|returned|lost = case when $copy.status = 'lost' then 'lost' else 'out' end
  charges:
    rows: 1 per loan_id
    about: Loss charges.
    tools: list, get
    columns: {loan_id: ref loans where status = 'lost', pupil_id: ref pupils = $loan.pupil_id, amount: money = $loan.title.price * case $loan.copy.condition when 'good' then 1 when 'fair' then 0.6 else 0.3 end, paid: bool 15%}
  voteheads:
    rows: [[Textbooks], [Book repairs]]
    about: Capitation grant balances.
    tools: list, get
    columns: {name: text unique, balance: "money = case when $n = 1 then rand(180, 300) * 100 else rand(25, 50) * 100 end"}
  grant_receipts:
    rows: 1 per votehead_id
    tools: list
    columns: {votehead_id: ref voteheads, amount: money = $votehead.balance + 2000, received_on: date -100..-70}
  booksellers:
    rows: [[Ukambani Book Centre, 10, 600], [Elimu Corner, 5, 0], [Athi Stationers, 15, 1100]]
    tools: list, get
    columns: {name: text unique, discount_pct: int, delivery_fee: money}
  orders:
    rows: 4
    fixed: true
    tools: list, get
    columns:
      lpo: text = 'LPO-' || (70 + $id)
      title_id: ref titles where approved unique
      bookseller_id: ref booksellers
      quantity: int 3..6
      cost: money = $quantity * $title.price * (100 - $bookseller.discount_pct) / 100.0 + $bookseller.delivery_fee
      status: enum ordered|received*0
  repairs:
    rows: 0
    tools: list
    columns: {copy_id: ref copies, day: date}
invariants:
  an issued copy has exactly one loan out: not exists (select 1 from copies c where (status = 'issued') != (select count(*) from loans where copy_id = c.id and status = 'out'))
  no votehead is overspent: not exists (select 1 from voteheads where balance < 0)
  transferred pupils hold no books: not exists (select 1 from loans l join pupils p on p.id = l.pupil_id where l.status = 'out' and p.status = 'transferred')
tools:
  issue_copy:
    does: Lend a copy in store to an enrolled pupil, who may hold one copy of a title.
    args: {copy_id: ref copies, pupil_id: ref pupils}
    require:
      $copy.number is $copy.status: $copy.status = 'in_store'
      The pupil has left: $pupil.status = 'enrolled'
    breaks:
      unpaid_loss: exists (select 1 from charges where pupil_id = $pupil.id and not paid)
    do:
      - update copies set status = 'issued' where id = $copy.id
      - insert into loans (copy_id, title_id, pupil_id, issued_on, status) values ($copy.id, $copy.title_id, $pupil.id, $today, 'out')
  return_copy:
    does: Take an issued copy back into store, noting its condition.
    args: {copy_id: ref copies, condition: enum good|fair|poor}
    require:
      $copy.number is not issued: $copy.status = 'issued'
    do:
      - update loans set status = 'returned' where copy_id = $copy.id and status = 'out'
      - update copies set status = 'in_store', condition = $condition where id = $copy.id
  report_lost:
    does: Write a loan off as lost, charging the pupil the title's price for a good copy, 60% for fair and 30% for poor.
    args: {loan_id: ref loans}
    require:
      The loan is not out: $loan.status = 'out'
    do:
      - update loans set status = 'lost' where id = $loan.id
      - update copies set status = 'lost' where id = $loan.copy_id
      - insert into charges (loan_id, pupil_id, amount, paid) values ($loan.id, $loan.pupil_id, $loan.title.price * case $loan.copy.condition when 'good' then 1 when 'fair' then 0.6 else 0.3 end, 0)
  collect_charge:
    does: Receive a loss charge in full, into the Textbooks votehead.
    args: {charge_id: ref charges}
    require:
      Already paid: not $charge.paid
    do:
      - update voteheads set balance = balance + $charge.amount where id = 1
      - update charges set paid = 1 where id = $charge.id
  place_order:
    does: Raise an LPO from the Textbooks votehead, at the price less the bookseller's discount, plus their delivery fee.
    args: {title_id: ref titles, bookseller_id: ref booksellers, quantity: int 1..60}
    let: {cost: $quantity * $title.price * (100 - $bookseller.discount_pct) / 100.0 + $bookseller.delivery_fee}
    require:
      The votehead cannot cover $cost: (select balance from voteheads where id = 1) >= $cost
    breaks:
      approved_list: not $title.approved
    do:
      - update voteheads set balance = balance - $cost where id = 1
      - insert into orders (lpo, title_id, bookseller_id, quantity, cost, status) values ('LPO-' || (71 + (select max(id) from orders)), $title.id, $bookseller.id, $quantity, $cost, 'ordered')
  receive_order:
    does: Receive an order, numbering its copies into store.
    args: {order_id: ref orders}
    let: {last: (select max(id) from copies)}
    require:
      Already received: $order.status = 'ordered'
    do:
      - insert into copies (title_id, number, status, condition) select $order.title_id, 'KJS/' || (1000 + $last + k), 'in_store', 'good' from (select row_number() over (order by a.id, b.id) as k from titles a, titles b) where k <= $order.quantity order by k
      - update orders set status = 'received' where id = $order.id
  rebind_copy:
    does: Rebind a poor copy in store to fair, for KSh 120 from Book repairs.
    args: {copy_id: ref copies}
    require:
      It must be poor and in store: $copy.status = 'in_store' and $copy.condition = 'poor'
      The votehead is spent: (select balance from voteheads where id = 2) >= 120
    do:
      - update voteheads set balance = balance - 120 where id = 2
      - insert into repairs (copy_id, day) values ($copy.id, $today)
      - update copies set condition = 'fair' where id = $copy.id
  condemn_copy:
    does: Strike a copy in store off the register.
    args: {copy_id: ref copies}
    require:
      It is not in store: $copy.status = 'in_store'
    breaks:
      condemn_poor_only: $copy.condition != 'poor'
    do: ["update copies set status = 'condemned' where id = $copy.id"]
  clear_pupil:
    does: Sign a pupil's transfer clearance, once they hold no books and owe nothing.
    args: {pupil_id: ref pupils}
    require:
      Books or charges are outstanding: not exists (select 1 from loans where pupil_id = $pupil.id and status = 'out') and not exists (select 1 from charges where pupil_id = $pupil.id and not paid)
    do: ["update pupils set status = 'transferred' where id = $pupil.id"]
  ratio_report:
    does: For each approved title, its class's enrolled pupils, the copies held (in store or issued) and those on order.
    return: select t.id as title_id, t.name, (select count(*) from pupils where class_id = t.class_id and status = 'enrolled') as pupils, (select count(*) from copies where title_id = t.id and status in ('in_store', 'issued')) as held, (select coalesce(sum(quantity), 0) from orders where title_id = t.id and status = 'ordered') as on_order from titles t where approved
tasks:
  issue:
    ask: [Issue $c.number to $p.name., "Admission number $p.admission_no is at the store window, give them copy $c.number."]
    pick:
      owing: bool 40%
      p: ref pupils where (id in (select pupil_id from charges where not paid)) = $owing
      c: ref copies where status = 'in_store' and title_id in (select id from titles where class_id = $p.class_id) and title_id not in (select title_id from loans where pupil_id = $p.id and status = 'out')
    solve: |
      if list_charges(pupil_id=p.id, paid=False): decline('unpaid_loss')
      issue_copy(copy_id=c.id, pupil_id=p.id)
  recall:
    ask: All the issued copies of $t.name have come back for stocktaking. $c.number is now poor, and the rest are as they went out.
    pick: {c: ref copies where status = 'issued' and condition != 'poor', t: ref titles where id = $c.title_id}
    solve: |
      for x in list_copies(title_id=t.id, status='issued'): return_copy(copy_id=x.id, condition='poor' if x.number == c.number else x.condition)
  binder:
    ask: [The binder is here today. Rebind every poor copy in the store., "Have all the poor-condition books in store rebound, whatever the title."]
    solve: |
      for c in some(list_copies(status='in_store', condition='poor')): rebind_copy(copy_id=c.id)
  one_to_one:
    ask: Order enough of $t.name for one book per pupil, counting copies held and on order. Use the bookseller that comes out cheapest with delivery.
    pick: {t: ref titles where approved}
    solve: |
      r = one([r for r in ratio_report() if r.title_id == t.id])
      q = r.pupils - r.held - r.on_order
      assume(q > 0)
      b = bottom(list_booksellers(), lambda b: q * t.price * (100 - b.discount_pct) / 100 + b.delivery_fee)
      place_order(title_id=t.id, bookseller_id=b.id, quantity=q)
  teacher_wants:
    ask: [The class teacher wants $q copies of $t.name. Order them from $b.name., Raise an LPO to $b.name for $q copies of $t.name.]
    pick: {t: ref titles where id > 3, b: ref booksellers, q: int 4..12}
    solve: |
      if not t.approved: decline('approved_list')
      place_order(title_id=t.id, bookseller_id=b.id, quantity=q)
  lost_book:
    ask: Copy $c.number has been lost, and the parent has paid for it on the spot. Record both.
    pick: {c: ref copies where status = 'issued'}
    solve: collect_charge(charge_id=report_lost(loan_id=one(list_loans(copy_id=c.id, status='out')).id).id)
  transfer:
    ask: $p.name is moving schools. Their books are back in unchanged condition and any loss charges have just been paid. Enter that and sign the clearance.
    pick: {p: ref pupils where id in (select pupil_id from loans where status = 'out')}
    solve: |
      for l in list_loans(pupil_id=p.id, status='out'): return_copy(copy_id=l.copy_id, condition=l.copy.condition)
      for c in list_charges(pupil_id=p.id, paid=False): collect_charge(charge_id=c.id)
      clear_pupil(pupil_id=p.id)
  strike_off:
    ask: [Condemn $c.number., Strike copy $c.number off the register as condemned.]
    pick: {c: ref copies where status = 'in_store' and condition != 'good'}
    solve: |
      if c.condition != 'poor': decline('condemn_poor_only')
      condemn_copy(copy_id=c.id)
  delivery:
    ask: The books on $o.lpo have arrived. Receive them and tell me how many copies of that title are now in store.
    pick: {o: ref orders where status = 'ordered'}
    answer: int
    solve: |
      receive_order(order_id=o.id)
      answer(len(list_copies(title_id=o.title_id, status='in_store')))
  worst_ratio:
    ask: Which approved title has the most pupils to each copy held, leaving orders aside?
    answer: text
    solve: |
      answer(top(ratio_report(), lambda r: r.pupils / r.held).name)
  class_debt:
    ask: How much do $k.teacher's pupils still owe for lost books?
    pick: {k: ref classes}
    answer: money
    solve: |
      ids = [p.id for p in list_pupils(class_id=k.id)]
      answer(sum(c.amount for c in some([c for c in list_charges(paid=False) if c.pupil_id in ids])))
