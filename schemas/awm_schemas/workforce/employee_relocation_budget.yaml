name: EmployeeRelocationBudget
category: workforce
about: A US employer's relocation portal, used by a transferring employee who spends capped allowances, extends temporary housing and reviews repayment obligations.
me: employees
today: 03-01..10-31
policy:
  receipts: Never submit an expense of more than $75 that has no receipt.
  housing_nights: Never extend temporary housing so that all your stays together exceed your package's housing nights.
  stale: Never submit an expense more than 60 days after it was incurred.
tables:
  packages:
    rows: [[Professional, 45, 12], [Manager, 52, 18], [Director, 60, 24]]
    tools: list, get
    columns: {name: text, housing_nights: int, repayment_months: int}
  employees:
    rows: 4
    owner: id
    tools: get, update(phone, new_address)
    columns:
      name: text {name} unique
      phone: "text 555-01##"
      new_address: text {street_address}
      package_id: ref packages
      started_on: date -25..-15
  categories:
    rows: [[Travel, 3500], [Household goods, 9000], [Temporary housing, 10000], [Home finding, 3000], [Settling in, 2500]]
    tools: list
    columns: {name: text unique, standard_cap: money}
  allowances:
    rows: 5 per employee_id
    owner: employee_id
    tools: list, get
    columns:
      employee_id: ref employees
      category_id: ref categories = $n
      name: text = $category.name
      cap: money = $category.standard_cap
      spent: money = 0
  expense_types:
    rows: [[Fuel, 1, 45], [Motel night, 1, 120], [Road meals, 1, 38], [Packing boxes, 2, 60], [Trailer rental, 2, 210], [Rental application fee, 4, 50], [House-hunting flight, 4, 290], [Utility hookup, 5, 85], [Vehicle registration, 5, 130]]
    tools: list
    columns: {name: text unique, category_id: ref categories, typical: money hidden}
  expenses:
    rows: 20 per employee_id
    owner: employee_id
    tools: list, get, update(has_receipt), delete
    update:
      require:
        Only a draft can be changed: $expense.status = 'draft'
    delete:
      require:
        Only a draft can be deleted: $expense.status = 'draft'
    columns:
      employee_id: ref employees
      code: text = 'EX-' || (1000 + $id)
      expense_type_id: ref expense_types
      allowance_id: ref allowances = 5 * ($employee_id - 1) + $expense_type.category_id
      amount: money = $expense_type.typical * rand(75, 135) / 100.0
      incurred_on: date -68..-16
      status: enum draft|submitted = iif($n <= 7, 'submitted', 'draft')
      has_receipt: bool = $status = 'submitted' or rand(1, 10) <= 6
  apartments:
    rows: [[Larkspur Suites, 1, 118], [Cottonwood Commons, 2, 139], [The Halyard, 2, 162], [Mesa Verde Flats, 1, 104]]
    tools: list, get
    columns: {name: text unique, bedrooms: int, nightly_rate: money}
  stays:
    rows: 2 per employee_id
    owner: employee_id
    tools: list
    columns:
      employee_id: ref employees
      apartment_id: ref apartments where id not in (select apartment_id from stays where employee_id = $employee_id)
      check_in: date = add_days($employee.started_on, iif($n = 1, -2, 8))
      check_out: date = add_days($check_in, iif($n = 1, 10, rand(26, 32)))
  quotes:
    rows: 4 per employee_id
    owner: employee_id
    unique: employee_id, mover
    tools: list
    columns:
      employee_id: ref employees
      mover: text Tallgrass Van Lines|Bluestem Movers|Ironwood Transfer|Pronghorn Moving|Old Post Haulers
      price: money 4800..7400 step 25
      transit_days: int 4..14
      status: enum offered|accepted*0|declined*0
  cap_transfers:
    rows: 0
    owner: from_id
    tools: list
    columns: {from_id: ref allowances, to_id: ref allowances, amount: money}
  todos:
    rows: 6 per employee_id
    owner: employee_id
    unique: employee_id, title
    tools: list, create(title, due_on, done=0), update(due_on, done), delete
    columns:
      employee_id: ref employees
      title: text Forward the mail|Change driver's license|Register to vote|Update payroll state|Find a dentist|Transfer prescriptions|Insure the car
      due_on: date 2..40
      done: bool 20%
  dependents:
    rows: 1..2 per employee_id
    owner: employee_id
    tools: list, create(name, moving_on), update(moving_on)
    columns: {employee_id: ref employees, name: "text {first_name}", moving_on: date 10..40}
setup:
  - update allowances set spent = (select total(amount) from expenses where allowance_id = allowances.id and status = 'submitted') + iif(category_id = 3, (select total(days(s.check_in, s.check_out) * a.nightly_rate) from stays s join apartments a on a.id = s.apartment_id where s.employee_id = allowances.employee_id), 0)
invariants:
  allowances keep within their caps: not exists (select 1 from allowances where spent > cap or spent < 0)
  caps always total the package: not exists (select 1 from allowances group by employee_id having abs(sum(cap) - 28000) > 0.01)
  stays end after they begin: not exists (select 1 from stays where check_out <= check_in)
tools:
  draft_expense:
    does: Save a draft expense, filed under its type's allowance.
    args: {expense_type_id: ref expense_types, amount: money 1..10000, incurred_on: date, has_receipt: bool}
    require:
      The date is in the future: $incurred_on <= $today
    do: insert into expenses (employee_id, code, expense_type_id, allowance_id, amount, incurred_on, status, has_receipt) select $me.id, 'EX-' || (1001 + (select max(id) from expenses)), $expense_type.id, id, $amount, $incurred_on, 'draft', $has_receipt from allowances where employee_id = $me.id and category_id = $expense_type.category_id
  submit_expense:
    does: Submit a draft for reimbursement. It counts against its allowance.
    args: {expense_id: ref expenses where status = 'draft'}
    require:
      The allowance cannot cover it: round($expense.allowance.spent + $expense.amount, 2) <= $expense.allowance.cap
    breaks:
      receipts: $expense.amount > 75 and not $expense.has_receipt
      stale: days($expense.incurred_on, $today) > 60
    do:
      - update allowances set spent = spent + $expense.amount where id = $expense.allowance_id
      - update expenses set status = 'submitted' where id = $expense.id
  recall_expense:
    does: Take a submitted expense back to draft, restoring its allowance.
    args: {expense_id: ref expenses where status = 'submitted'}
    do:
      - update allowances set spent = spent - $expense.amount where id = $expense.allowance_id
      - update expenses set status = 'draft' where id = $expense.id
  shift_allowance:
    does: Move unspent cap from one allowance to another.
    args: {from_id: ref allowances, to_id: ref allowances, amount: money 1..10000}
    require:
      Choose two different allowances: $from.id != $to.id
      That much is not unspent: round($from.cap - $from.spent, 2) >= $amount
    do:
      - update allowances set cap = cap + iif(id = $to.id, $amount, -$amount) where id in ($from.id, $to.id)
      - insert into cap_transfers (from_id, to_id, amount) values ($from.id, $to.id, $amount)
  change_checkout:
    does: Move the checkout of your current stay. Nights added or dropped are charged to or returned to the Temporary housing allowance.
    args: {stay_id: ref stays where check_out > $today, check_out: date}
    let: {nights: "days($stay.check_out, $check_out)"}
    require:
      Checkout must be after today: $check_out > $today
      The allowance cannot cover it: (select cap - spent from allowances where employee_id = $me.id and category_id = 3) >= $nights * $stay.apartment.nightly_rate
    breaks:
      housing_nights: $nights > 0 and $nights + (select total(days(check_in, check_out)) from stays where employee_id = $me.id) > $me.package.housing_nights
    do:
      - update allowances set spent = spent + $nights * $stay.apartment.nightly_rate where employee_id = $me.id and category_id = 3
      - update stays set check_out = $check_out where id = $stay.id
  accept_quote:
    does: Accept a mover's quote against the Household goods allowance. The other quotes are declined.
    args: {quote_id: ref quotes where status = 'offered'}
    require:
      The allowance cannot cover it: (select cap - spent from allowances where employee_id = $me.id and category_id = 2) >= $quote.price
    do:
      - update allowances set spent = spent + $quote.price where employee_id = $me.id and category_id = 2
      - update quotes set status = 'declined' where employee_id = $me.id
      - update quotes set status = 'accepted' where id = $quote.id
  decline_quote:
    does: Turn down one mover's quote.
    args: {quote_id: ref quotes where status = 'offered'}
    do: update quotes set status = 'declined' where id = $quote.id
  cancel_mover:
    does: Cancel the accepted mover. The price less a $250 fee returns to the Household goods allowance.
    args: {quote_id: ref quotes where status = 'accepted'}
    do:
      - update allowances set spent = spent - $quote.price + 250 where employee_id = $me.id and category_id = 2
      - update quotes set status = 'declined' where id = $quote.id
  repayment_estimate:
    does: Report what you would owe on resigning after some full months in the new job. It is all allowance spending so far, reduced evenly to zero over the package's repayment months.
    args: {months_served: int 0..36}
    return: select round(total(spent), 2) as spent, round(total(spent) * max(0, $me.package.repayment_months - $months_served) / $me.package.repayment_months, 2) as owed from allowances where employee_id = $me.id
tasks:
  submit_one:
    ask: ["Submit expense $e.code.", "Could you send in $e.code for reimbursement?"]
    pick: {e: ref expenses where status = 'draft'}
    solve: |
      if e.amount > 75 and not e.has_receipt: decline('receipts')
      if days(e.incurred_on, today) > 60: decline('stale')
      submit_expense(expense_id=e.id)
  submit_all:
    ask: ["Submit all the drafts that the rules allow, and leave the others alone.", "Send in every draft expense I'm allowed to as it stands; skip any that would break a rule."]
    solve: |
      for e in some([e for e in list_expenses(status='draft') if (e.has_receipt or e.amount <= 75) and days(e.incurred_on, today) <= 60]):
        submit_expense(expense_id=e.id)
  shoebox:
    ask: I found the shoebox! Mark every draft that lacked a receipt as having one, but don't submit yet. Also add a to-do, "Scan receipts", due $d.
    pick: {d: date 2..7}
    solve: |
      for e in some(list_expenses(status='draft', has_receipt=False)):
        update_expense(expense_id=e.id, has_receipt=True)
      create_todo(title='Scan receipts', due_on=d)
  longer:
    ask: ["Our closing has slipped. Keep my current apartment $k more nights.", "Extend the temporary housing I'm in by $k nights."]
    pick: {k: int 5..21}
    solve: |
      ss = list_stays()
      if k + sum(days(s.check_in, s.check_out) for s in ss) > me.package.housing_nights: decline('housing_nights')
      s = top(ss, 'check_out')
      change_checkout(stay_id=s.id, check_out=add_days(s.check_out, k))
  mover:
    ask: Go with the cheapest mover that delivers in $d days or fewer, then shift whatever is left of Household goods to Settling in.
    pick: {d: int 7..12}
    solve: |
      accept_quote(quote_id=bottom([q for q in list_quotes(status='offered') if q.transit_days <= d], 'price').id)
      al = list_allowances()
      a = one([a for a in al if a.name == 'Household goods'])
      shift_allowance(from_id=a.id, to_id=one([x for x in al if x.name == 'Settling in']).id, amount=round(a.cap - a.spent, 2))
  new_claim:
    ask: I paid $$a yesterday for a utility hookup and have the receipt. Enter it and submit it.
    pick: {a: money 60..140}
    solve: |
      e = draft_expense(expense_type_id=one(list_expense_types(name='Utility hookup')).id, amount=a, incurred_on=add_days(today, -1), has_receipt=True)
      submit_expense(expense_id=e.id)
  duplicate:
    ask: $e.code went on the corporate card, so I shouldn't have claimed it. Pull it back and delete it.
    pick: {e: ref expenses where status = 'submitted'}
    solve: delete_expense(expense_id=recall_expense(expense_id=e.id).id)
  swamped:
    ask: Work is swamping me. Give every unfinished to-do another $k days.
    pick: {k: int 7..21 step 7}
    solve: |
      for t in some(list_todos(done=False)):
        update_todo(todo_id=t.id, due_on=add_days(t.due_on, k))
  clawback:
    ask: On what I've spent so far, what would I have to pay back if I quit after $m full months?
    pick: {m: int 3..11}
    answer: money
    solve: answer(one(repayment_estimate(months_served=m)).owed)
  after_drafts:
    ask: How much of my $a.name allowance would be left if every draft filed under it were reimbursed?
    pick: {a: ref allowances where category_id != 3}
    answer: money
    solve: answer(a.cap - a.spent - sum(e.amount for e in list_expenses(allowance_id=a.id, status='draft')))
