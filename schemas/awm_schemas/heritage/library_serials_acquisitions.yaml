name: LibrarySerialsAcquisitions
category: heritage
about: The serials and acquisitions system of Wendlesham University Library in England, used by a librarian to claim issues, commit funds and manage print holdings.
me: librarians
today: 09-01..11-30
policy:
  last_copies: Never withdraw a back run unless at least two partner libraries have committed to retain that title.
  overcommit: Never encumber more than a fund's available balance.
  claim_window: Never claim an issue when more days have passed since its expected date than the vendor's claim window.
tables:
  librarians:
    rows: 3
    tools: list
    columns: {name: "text {name} unique"}
  vendors:
    rows: [[Aldergate Subscriptions, 90], [Harrowby Agency, 60], [Corvus Periodicals, 120]]
    tools: list, get, update(claim_window_days)
    columns: {name: text unique, claim_window_days: int}
  funds:
    rows: [[Humanities], [Sciences], [Social Sciences]]
    tools: list, get, update(librarian_id)
    columns:
      name: text unique
      librarian_id: ref librarians
      available: money 900..2600 step 10
      encumbered: money = 0
      spent: money 18000..42000 step 10
  titles:
    rows: [[Fenland History Review, 1], [Studies in Palaeography, 1], [Northern Philology, 1], [Baroque Music Quarterly, 1], [Journal of Peatland Ecology, 2], [Applied Tribology Letters, 2], [Annals of Lichenology, 2], [Estuarine Chemistry, 2], [Rural Housing Studies, 3], [Comparative Pensions Review, 3], [Urban Ethnography, 3], [Port Economics, 3]]
    tools: list, get
    columns:
      name: text unique
      fund_id: ref funds
      issn: "text 1###-#### unique"
  subscriptions:
    rows: 1 per title_id
    tools: list, get, update(vendor_id)
    columns:
      title_id: ref titles
      vendor_id: ref vendors
      price: money = 10 * case $title.fund_id when 2 then rand(70, 260) else rand(18, 95) end -- next year's
      downloads: int 20..900 -- last year
      status: enum undecided|renewed|cancelled = case when $id % 4 = 0 then 'renewed' else 'undecided' end
  issues:
    rows: 4 per subscription_id
    tools: list, get, update(expected_on)
    columns:
      subscription_id: ref subscriptions
      number: int = $n
      expected_on: date = add_days($today, -300 + 91 * $n - ($subscription_id * 17) % 70)
      status: enum expected|claimed|received|bound = case when $expected_on > $today or ($n >= 3 and rand(1, 5) <= 3) then 'expected' else 'received' end
  claims:
    rows: 0
    tools: list
    columns: {issue_id: ref issues, sent_on: date}
  orders:
    about: Renewal orders.
    rows: 1 per subscription_id
    tools: list, get
    columns:
      subscription_id: ref subscriptions where status = 'renewed'
      fund_id: ref funds = $subscription.title.fund_id
      amount: money = $subscription.price
      status: enum open|paid|cancelled = 'open'
  invoices:
    rows: 0
    tools: list
    columns: {order_id: ref orders, number: text unique, amount: money}
  transfers:
    rows: 0
    tools: list
    columns: {source_id: ref funds, target_id: ref funds, amount: money}
  locations:
    rows: [[Main stacks], [Basement rolling stack], [Off-site store]]
    tools: list, create(name)
    columns: {name: text unique}
  back_runs:
    rows: 1 per title_id
    tools: list, get, update(location_id)
    columns:
      title_id: ref titles
      first_year: int 1948..1995
      shelf_metres: real 1.0..9.0
      loans_in_5_years: int 0..30
      location_id: ref locations where id < 3
      status: enum held|withdrawn = 'held'
  partners:
    rows: [[Kelderby University], [St Osyth College], [Marchland Institute], [Tyneholm University]]
    tools: list, update(contact)
    columns: {name: text unique, contact: "text {name}"}
  retentions:
    about: Partner libraries' copies of our titles.
    rows: 2..3 per title_id
    unique: title_id, partner_id
    tools: list, create(title_id, partner_id, committed), update(committed)
    columns: {title_id: ref titles, partner_id: ref partners, committed: bool 65%}
  bindery_jobs:
    rows: 0
    tools: list
    columns: {subscription_id: ref subscriptions, issues: int, cloth: enum green|maroon|navy}
  academics:
    rows: 6
    tools: list, create(name, department), update(department)
    columns: {name: "text {name} unique", department: text History|Biology|Economics|Music}
  routings:
    about: Academics to whom new issues are circulated.
    rows: 2..4 per academic_id
    unique: academic_id, title_id
    tools: list, create(academic_id, title_id), delete
    columns: {academic_id: ref academics, title_id: ref titles}
  suggestions:
    rows: 3
    fixed: true
    tools: list, create(academic_id, title, status='new'), update(status)
    columns:
      academic_id: ref academics
      title: text Textile History Notes|Soil Acoustics|Island Governance|Medieval Ports unique
      status: enum new|trial|declined
setup:
  - update funds set encumbered = (select coalesce(sum(amount), 0) from orders where fund_id = funds.id)
invariants:
  encumbrances equal open orders: not exists (select 1 from funds f where abs(encumbered - (select coalesce(sum(amount), 0) from orders where fund_id = f.id and status = 'open')) > 0.005)
  a claimed issue has a claim: not exists (select 1 from issues i where status = 'claimed' and not exists (select 1 from claims where issue_id = i.id))
  a paid order has an invoice: not exists (select 1 from orders o where status = 'paid' and not exists (select 1 from invoices where order_id = o.id))
tools:
  check_in_issue:
    does: Receive an expected or claimed issue.
    args: {issue_id: ref issues}
    require:
      It has been received: $issue.status in ('expected', 'claimed')
    do:
      - update issues set status = 'received' where id = $issue.id
  claim_issue:
    does: Send the vendor a claim for an expected issue that is late.
    args: {issue_id: ref issues}
    require:
      It is not a late, unclaimed issue: $issue.status = 'expected' and $issue.expected_on < $today
    breaks:
      claim_window: days($issue.expected_on, $today) > $issue.subscription.vendor.claim_window_days
    do:
      - insert into claims (issue_id, sent_on) values ($issue.id, $today)
      - update issues set status = 'claimed' where id = $issue.id
  late_issues:
    does: Unclaimed late issues, with days late and the vendor's claim window.
    return: select i.id as issue_id, t.name as title, i.number, v.name as vendor, days(i.expected_on, $today) as days_late, v.claim_window_days from issues i join subscriptions s on s.id = i.subscription_id join titles t on t.id = s.title_id join vendors v on v.id = s.vendor_id where i.status = 'expected' and i.expected_on < $today
  renew_subscription:
    does: Order next year's volume and encumber its price on the title's fund.
    args: {subscription_id: ref subscriptions}
    require:
      It has been decided: $subscription.status = 'undecided'
    breaks:
      overcommit: $subscription.price > $subscription.title.fund.available
    do:
      - update funds set available = available - $subscription.price, encumbered = encumbered + $subscription.price where id = $subscription.title.fund_id
      - update subscriptions set status = 'renewed' where id = $subscription.id
      - insert into orders (subscription_id, fund_id, amount, status) values ($subscription.id, $subscription.title.fund_id, $subscription.price, 'open')
  cancel_subscription:
    does: Cancel from next year. An open renewal order is cancelled and its money freed.
    args: {subscription_id: ref subscriptions}
    let:
      freed: (select coalesce(sum(amount), 0) from orders where subscription_id = $subscription.id and status = 'open')
    require:
      It is cancelled or paid for already: $subscription.status != 'cancelled' and not exists (select 1 from orders where subscription_id = $subscription.id and status = 'paid')
    do:
      - update funds set available = available + $freed, encumbered = encumbered - $freed where id = $subscription.title.fund_id
      - update orders set status = 'cancelled' where subscription_id = $subscription.id
      - update subscriptions set status = 'cancelled' where id = $subscription.id
  pay_invoice:
    does: Pay an open order. Its encumbrance is released and the invoiced amount is spent.
    args: {order_id: ref orders, number: text, amount: money 1..20000}
    require:
      The order is not open: $order.status = 'open'
    do:
      - update funds set encumbered = encumbered - $order.amount, available = available + $order.amount - $amount, spent = spent + $amount where id = $order.fund_id
      - update orders set status = 'paid' where id = $order.id
      - insert into invoices (order_id, number, amount) values ($order.id, $number, $amount)
  transfer_funds:
    does: Move available money between funds.
    args: {source_id: ref funds, target_id: ref funds, amount: money 1..20000}
    require:
      Choose two funds: $source.id != $target.id
      Only $source.available is available: $amount <= $source.available
    do:
      - update funds set available = available + case id when $source.id then -$amount else $amount end where id in ($source.id, $target.id)
      - insert into transfers (source_id, target_id, amount) values ($source.id, $target.id, $amount)
  withdraw_run:
    does: Withdraw a back run from stock.
    args: {back_run_id: ref back_runs}
    require:
      It is withdrawn already: $back_run.status = 'held'
    breaks:
      last_copies: (select count(*) from retentions where title_id = $back_run.title_id and committed) < 2
    do:
      - update back_runs set status = 'withdrawn' where id = $back_run.id
  send_to_bindery:
    does: Bind all of a subscription's received issues together.
    args: {subscription_id: ref subscriptions, cloth: enum green|maroon|navy}
    let:
      loose: (select count(*) from issues where subscription_id = $subscription.id and status = 'received')
    require:
      There are no loose issues: $loose > 0
    do:
      - update issues set status = 'bound' where subscription_id = $subscription.id and status = 'received'
      - insert into bindery_jobs (subscription_id, issues, cloth) values ($subscription.id, $loose, $cloth)
tasks:
  claim_one:
    ask: [A reader wants number $i.number of $i.subscription.title.name and it never came. Claim it., "Chase the vendor for $i.subscription.title.name, issue $i.number."]
    pick: {i: ref issues where status = 'expected' and expected_on < $today}
    solve: |
      r = one([x for x in late_issues() if x.title == i.subscription.title.name and x.number == i.number])
      if r.days_late > r.claim_window_days: decline('claim_window')
      claim_issue(issue_id=r.issue_id)
  claim_run:
    ask: Do the claims run for all unclaimed issues more than $n days late, skipping any that are past the vendor's window.
    pick: {n: int 7..14 step 7}
    solve: |
      rows = [x for x in late_issues() if x.days_late > n and x.days_late <= x.claim_window_days]
      assume(len(rows) >= 7)
      for r in rows: claim_issue(issue_id=r.issue_id)
  renew:
    ask: [Renew $s.title.name for next year., The department wants to keep $s.title.name. Place the renewal.]
    pick: {s: ref subscriptions where status = 'undecided'}
    solve: |
      if s.price > s.title.fund.available: decline('overcommit')
      renew_subscription(subscription_id=s.id)
  cover_shortfall:
    ask: Renew $s.title.name, first moving exactly what its fund is short from whichever other fund has most available.
    pick: {s: ref subscriptions where status = 'undecided' and price > (select f.available from funds f join titles t on t.fund_id = f.id where t.id = title_id)}
    ordered: true
    solve: |
      f = s.title.fund
      transfer_funds(source_id=top([x for x in list_funds() if x.id != f.id], 'available').id, target_id=f.id, amount=s.price - f.available)
      renew_subscription(subscription_id=s.id)
  weed:
    ask: [We need the shelves. Withdraw the back run of $b.title.name., Deaccession our print run of $b.title.name.]
    pick: {b: ref back_runs where status = 'held'}
    solve: |
      if len(list_retentions(title_id=b.title_id, committed=True)) < 2: decline('last_copies')
      withdraw_run(back_run_id=b.id)
  relegate:
    ask: Every back run we hold with fewer than $n loans in five years should go. Withdraw those that two or more partners have committed to keep, and send the others to the off-site store.
    pick: {n: int 16..22}
    solve: |
      store = one(list_locations(name='Off-site store'))
      kept = list_retentions(committed=True)
      for b in list_back_runs(status='held'):
        if b.loans_in_5_years < n:
          if len([r for r in kept if r.title_id == b.title_id]) >= 2: withdraw_run(back_run_id=b.id)
          else: update_back_run(back_run_id=b.id, location_id=store.id)
  worst_value:
    ask: Cancel the undecided $f.name subscription with the highest price per download, and clear its routing list.
    pick: {f: ref funds}
    solve: |
      ids = [t.id for t in list_titles(fund_id=f.id)]
      s = top([x for x in list_subscriptions(status='undecided') if x.title_id in ids], lambda x: x.price / x.downloads)
      cancel_subscription(subscription_id=s.id)
      for r in list_routings(title_id=s.title_id): delete_routing(routing_id=r.id)
  invoice:
    ask: Invoice $n for the $o.subscription.title.name renewal came in $p% above the order. Pay it.
    pick: {o: ref orders where status = 'open', n: "text INV-#####", p: int 2..7}
    solve: pay_invoice(order_id=o.id, number=n, amount=round(o.amount * (100 + p) / 100, 2))
  complete_volume:
    ask: The outstanding issues of $s.title.name have all turned up. Check them in, then send the volume for binding in $c.
    pick: {s: ref subscriptions where id in (select subscription_id from issues where status = 'expected') and id not in (select subscription_id from issues where expected_on > $today), c: enum green|maroon|navy}
    ordered: true
    solve: |
      for i in list_issues(subscription_id=s.id):
        if i.status in ['expected', 'claimed']: check_in_issue(issue_id=i.id)
      send_to_bindery(subscription_id=s.id, cloth=c)
  still_to_commit:
    ask: What would it cost to renew all the undecided subscriptions with $v.name?
    pick: {v: ref vendors}
    answer: money
    solve: answer(sum(s.price for s in some(list_subscriptions(vendor_id=v.id, status='undecided'))))
  keepers:
    ask: Which partner libraries have committed to retain $t.name? Give their names.
    pick: {t: ref titles}
    answer: list text
    solve: answer([r.partner.name for r in some(list_retentions(title_id=t.id, committed=True))])
