name: FlexibleBenefitsWallet
category: workforce
about: A UK employer's flexible benefits app, used by an employee to allocate annual credits, claim care costs and sacrifice salary for a bicycle. One credit is one pound.
me: employees
today: 05-01..10-31
policy:
  registered_care: Claim care costs only for a provider that is registered.
  claim_deadline: Do not claim a care invoice more than 60 days after its date.
  wage_floor: Never order a bicycle if its yearly sacrifice (monthly deduction times 12) would take salary below 24,500 pounds.
tables:
  employees:
    rows: 3
    owner: id
    tools: get, update(personal_email)
    columns:
      name: text Gemma Rowntree|Tariq Bashir|Owen Pritchard|Chloe Adeyemi|Iain Muir unique
      personal_email: text {user_name}@homemail.example
      salary: money 25200..26200 step 100
      credits: int 200..500 step 10 -- unallocated
  dependants:
    rows: 3 per employee_id
    owner: employee_id
    tools: list, get, create(name, born_on), update(name)
    columns:
      employee_id: ref employees
      name: text Isla|Noah|Freya|Zain|Poppy|Theo|Amara|Rhys|Esme|Kit|Layla unique
      born_on: date -3400..-1900
  pots:
    rows: [[care, 3000], [wellbeing, 600], [learning, 800], [commuting, 900]]
    tools: list, get
    columns: {name: text unique, annual_cap: int}
  allocations:
    rows: 4 per employee_id
    owner: employee_id
    tools: list, get
    columns:
      employee_id: ref employees
      pot_id: ref pots = $n
      allocated: int = case $n when 1 then 10 * rand(150, 190) else 10 * rand(15, 45) end
      spent: money = 0
  providers:
    rows: [[Little Acorns Breakfast Club, 1], [Puddleduck After School, 1], [Marlow Street Childminding, 1], [Kickabout Holiday Camp, 0], [Sitters Next Door, 0]]
    tools: list, get
    columns: {name: text unique, registered: bool}
  invoices:
    rows: 8 per dependant_id
    owner: dependant_id
    about: Care invoices, which become claims.
    tools: list, get
    columns:
      dependant_id: ref dependants
      number: text = 'INV-' || (2040 + $id)
      provider_id: ref providers where registered = ($n not in (3, 5))
      dated: date = add_days($today, -11 * $n + rand(0, 9))
      amount: money 35..120 step 2.5
      status: enum unclaimed|submitted|reimbursed = case when $n = 8 then 'reimbursed' when $n = 6 then 'submitted' else 'unclaimed' end
  expenses:
    rows: 2 per allocation_id
    owner: allocation_id
    tools: list
    columns:
      allocation_id: ref allocations where pot_id > 1
      amount: money 10..60 step 0.5
      spent_on: date -28..-1
  covers:
    rows: [[dental, 120, 60], [health cash plan, 90, 30], [travel insurance, 70, 20], [private medical, 320, 140]]
    tools: list, get
    columns: {name: text unique, credits: int, credits_per_dependant: int}
  elections:
    rows: 1 per employee_id
    owner: employee_id
    unique: employee_id, cover_id
    tools: list, get
    columns: {employee_id: ref employees, cover_id: ref covers}
  covered_dependants:
    rows: 0..1 per election_id
    owner: election_id
    unique: election_id, dependant_id
    tools: list
    columns:
      election_id: ref elections
      dependant_id: ref dependants where employee_id = $election.employee_id
  bikes:
    rows: [[Fenwick Town 3, hybrid, 480], [Fenwick Metro, hybrid, 720], [Tuckaway 16, folding, 900], [Tuckaway Lite, folding, 1260], [Corvid Strada, road, 1080], [Voltling Step, electric, 1620], [Voltling Cargo, electric, 2340]]
    tools: list, get
    columns: {model: text unique, style: enum hybrid|folding|road|electric, price: money}
  hire_agreements:
    rows: 0..1 per employee_id
    owner: employee_id
    tools: list, get
    columns:
      employee_id: ref employees
      bike_id: ref bikes where id <= 2
      months: int = 12
      monthly: money = $bike.price / 12.0
      started_on: date -1500..-800
      status: enum ended|active*0
  nominees:
    rows: 1 per employee_id
    owner: employee_id
    about: Expression of wish for life assurance.
    tools: list, create(name, relationship), update(name, relationship), delete
    columns:
      employee_id: ref employees
      name: text Alex Hartley|Robin Shah|Jo Kendrick
      relationship: enum partner|sibling|parent
setup:
  - update allocations set spent = case when pot_id = 1 then (select coalesce(sum(i.amount), 0) from invoices i join dependants d on d.id = i.dependant_id where d.employee_id = allocations.employee_id and i.status != 'unclaimed') else (select sum(amount) from expenses where allocation_id = allocations.id) end
invariants:
  credits are never negative: not exists (select 1 from employees where credits < 0)
  pots are never overspent: not exists (select 1 from allocations where spent > allocated)
  pots keep to their caps: not exists (select 1 from allocations a join pots p on p.id = a.pot_id where allocated > annual_cap)
tools:
  allocate_credits:
    does: Put unallocated credits into a pot, up to its annual cap. A negative number takes unspent credits back out.
    args: {pot_id: ref pots, credits: int -3000..3000}
    require:
      Not enough unallocated credits: $me.credits >= $credits
      The pot must stay between its spend and its cap: (select allocated + $credits between spent and $pot.annual_cap from allocations where employee_id = $me.id and pot_id = $pot.id)
    do:
      - update employees set credits = credits - $credits where id = $me.id
      - update allocations set allocated = allocated + $credits where employee_id = $me.id and pot_id = $pot.id
  claim_invoice:
    does: Claim a care invoice in full from the care pot.
    args: {invoice_id: ref invoices}
    require:
      $invoice.number is already $invoice.status: $invoice.status = 'unclaimed'
      The care pot is too low: (select allocated - spent from allocations where employee_id = $me.id and pot_id = 1) >= $invoice.amount
    breaks:
      registered_care: not $invoice.provider.registered
      claim_deadline: days($invoice.dated, $today) > 60
    do:
      - update allocations set spent = spent + $invoice.amount where employee_id = $me.id and pot_id = 1
      - update invoices set status = 'submitted' where id = $invoice.id
  withdraw_claim:
    does: Withdraw a submitted care claim, returning the money to the pot.
    args: {invoice_id: ref invoices}
    require:
      $invoice.number is $invoice.status: $invoice.status = 'submitted'
    do:
      - update allocations set spent = spent - $invoice.amount where employee_id = $me.id and pot_id = 1
      - update invoices set status = 'unclaimed' where id = $invoice.id
  claim_expense:
    does: Claim an expense against any pot except care.
    args: {allocation_id: ref allocations, amount: money 1..900, spent_on: date}
    require:
      Care is claimed by invoice: $allocation.pot_id != 1
      That date is in the future: $spent_on <= $today
      The pot is too low: $allocation.spent + $amount <= $allocation.allocated
    do:
      - update allocations set spent = spent + $amount where id = $allocation.id
      - insert into expenses (allocation_id, amount, spent_on) values ($allocation.id, $amount, $spent_on)
  elect_cover:
    does: Take an insurance cover for the employee, paid in unallocated credits.
    args: {cover_id: ref covers}
    require:
      Not enough unallocated credits: $me.credits >= $cover.credits
    do:
      - update employees set credits = credits - $cover.credits where id = $me.id
      - insert into elections (employee_id, cover_id) values ($me.id, $cover.id)
  cover_dependant:
    does: Add a dependant to an elected cover, paid in unallocated credits.
    args: {election_id: ref elections, dependant_id: ref dependants}
    require:
      Not enough unallocated credits: $me.credits >= $election.cover.credits_per_dependant
    do:
      - update employees set credits = credits - $election.cover.credits_per_dependant where id = $me.id
      - insert into covered_dependants (election_id, dependant_id) values ($election.id, $dependant.id)
  order_bike:
    does: Start a cycle hire agreement over 12 or 18 months. The monthly salary deduction is price divided by months.
    args: {bike_id: ref bikes, months: int 12..18 step 6}
    require:
      An agreement is already active: not exists (select 1 from hire_agreements where employee_id = $me.id and status = 'active')
    breaks:
      wage_floor: $me.salary - $bike.price * 12.0 / $months < 24500
    do:
      - insert into hire_agreements (employee_id, bike_id, months, monthly, started_on, status) values ($me.id, $bike.id, $months, $bike.price * 1.0 / $months, $today, 'active')
  wallet_summary:
    does: Show what is left in each pot.
    return: select a.id as allocation_id, a.pot_id, p.name, a.allocated, round(a.allocated - a.spent, 2) as remaining from allocations a join pots p on p.id = a.pot_id where a.employee_id = $me.id
tasks:
  claim_backlog:
    ask:
      - Claim all my unclaimed care invoices dated $d or later, leaving out any from unregistered providers.
      - I'm behind on childcare claims. Put in everything unclaimed from registered providers, dated from $d onwards.
    pick: {d: date -50..-42}
    solve: |
      ok = [p.id for p in list_providers(registered=True)]
      for i in list_invoices(status='unclaimed'):
        if i.dated >= d and i.provider_id in ok: claim_invoice(invoice_id=i.id)
  claim_one:
    ask: [Claim $i.number from my care pot., Just found invoice $i.number in the school bag. Put a claim in for it.]
    pick: {i: ref invoices where status = 'unclaimed'}
    solve: |
      if not i.provider.registered: decline('registered_care')
      if days(i.dated, today) > 60: decline('claim_deadline')
      claim_invoice(invoice_id=i.id)
  bike:
    ask: [Order me the $b.model on the cycle scheme over $n months., I'd like the $b.model through salary sacrifice for a term of $n months.]
    pick: {b: ref bikes, n: int 12..18 step 6}
    solve: |
      if me.salary - b.price * 12 / n < 24500: decline('wage_floor')
      order_bike(bike_id=b.id, months=n)
  family_cover:
    ask: Get $c.name cover for me and all my dependants. Fund it entirely by taking exactly its cost out of the care pot.
    pick: {c: ref covers where id not in (select cover_id from elections where employee_id = $me.id)}
    solve: |
      ds = list_dependants()
      allocate_credits(pot_id=one(list_pots(name='care')).id, credits=-(c.credits + len(ds) * c.credits_per_dependant))
      e = elect_cover(cover_id=c.id)
      for d in ds: cover_dependant(election_id=e.id, dependant_id=d.id)
  rebalance:
    ask: I won't use the rest of my $a.name pot. Shift what's left in it, in whole credits, to $b.name.
    pick: {a: ref pots where id > 1, b: ref pots where id != $a.id}
    solve: |
      n = floor(one([w for w in wallet_summary() if w.pot_id == a.id]).remaining)
      allocate_credits(pot_id=a.id, credits=-n)
      allocate_credits(pot_id=b.id, credits=n)
  course:
    ask: I paid £$x for a course on $d. Claim it from learning, first adding just enough whole credits if the pot is short.
    pick: {x: int 150..400 step 5, d: date -14..-1}
    solve: |
      w = one([w for w in wallet_summary() if w.name == 'learning'])
      if w.remaining < x: allocate_credits(pot_id=w.pot_id, credits=ceil(x - w.remaining))
      claim_expense(allocation_id=w.allocation_id, amount=x, spent_on=d)
  refunded:
    ask: The provider refunded us, so withdraw the care claim for $d.name that's still waiting to be reimbursed.
    pick: {d: ref dependants}
    solve: withdraw_claim(invoice_id=one(list_invoices(dependant_id=d.id, status='submitted')).id)
  spread:
    ask: Put £$x of my unallocated credits into each of the wellbeing, learning and commuting pots, then whatever is left into care.
    pick: {x: int 20..60 step 10}
    solve: |
      left = me.credits - 3 * x
      for p in list_pots(): allocate_credits(pot_id=p.id, credits=left if p.name == 'care' else x)
  care_total:
    ask: What do all the care invoices for $d.name add up to, claimed or not?
    pick: {d: ref dependants}
    answer: money
    solve: answer(sum(i.amount for i in list_invoices(dependant_id=d.id)))
  headroom:
    ask: How many more credits could the $p.name pot take before it hits its annual cap?
    pick: {p: ref pots}
    answer: int
    solve: answer(p.annual_cap - one(list_allocations(pot_id=p.id)).allocated)
