name: SoftwareRenewalDesk
category: sales
about: The renewal desk of Quillstack Software, a subscription vendor, used by an account manager who quotes renewals, co-terms contracts and bills seat overages.
me: managers
today: 01-15..11-15
policy:
  uplift_cap: Never quote an uplift above the cap in the account's master agreement.
  discount_authority: Never send a quote with a discount of more than 10% unless deal desk has approved that quote.
  credit_hold: Never book a renewal for an account that has an open invoice more than 45 days past due.
  credit_limit: Never issue a credit memo for more than 20% of the invoice's amount.
tables:
  managers:
    rows: 2
    owner: id
    tools: get, update(phone)
    columns: {name: "text {name} unique", phone: "text 415-555-01##"}
  products:
    rows: [[Docs, 144], [Boards, 108], [Insights, 300], [Vault, 216], [Sign, 180], [Forms, 72], [Helpdesk, 420], [Wiki, 96]]
    tools: list, get
    columns: {name: text unique, list_price: money -- per seat per year}
  resellers:
    rows: [[Northmere Channel, 12], [Cobaltine IT Supply, 15], [Parrow Licensing, 10]]
    tools: list, get
    columns: {name: text unique, margin_pct: int}
  accounts:
    rows: 6
    fixed: true
    owner: manager_id
    tools: list, get, update(po_number, reseller_id)
    columns:
      manager_id: ref managers = case when $n = 6 then 2 else 1 end
      name: text {last_name} Tidewater Freight|{last_name} Orchard Health|{last_name} Gantry Systems|{last_name} Foxglove Media unique
      reseller_id: ref resellers if rand(1, 4) = 1
      po_number: text PO-#####
  master_agreements:
    rows: 1 per account_id
    owner: account_id
    tools: list
    columns: {account_id: ref accounts, uplift_cap_pct: int 3..8, notice_days: int 30..90 step 30, net_days: int 30..60 step 15}
  contacts:
    rows: 3 per account_id
    owner: account_id
    tools: list, get, create(account_id, name, role, email), update(email, role)
    columns:
      account_id: ref accounts
      name: text {name} unique
      role: enum procurement|billing|admin = case $n when 1 then 'procurement' when 2 then 'billing' else 'admin' end
      email: text = lower(replace($name, ' ', '.')) || '@' || lower(replace($account.name, ' ', '')) || '.example'
  subscriptions:
    rows: 7..8 per account_id
    owner: account_id
    unique: account_id, product_id
    tools: list, get, update(auto_renew)
    columns:
      account_id: ref accounts
      code: text = 'SUB-' || (4100 + $id)
      product_id: ref products
      seats: int 30..250 step 10
      active_users: int = $seats + rand(-18, 14)
      seat_price: money = $product.list_price * rand(82, 100) / 100.0 -- per year
      ends_on: date 20..240
      auto_renew: bool 90%
      status: enum active|not_renewing = 'active'
  quotes:
    rows: 12
    fixed: true
    owner: subscription_id
    unique: subscription_id where status in ('draft', 'sent')
    tools: list, get
    columns:
      subscription_id: ref subscriptions where ends_on < add_days($today, 130)
      code: text = 'Q-' || (900 + $id)
      seats: int = $subscription.seats
      uplift_pct: int 2..3
      status: enum draft*3|sent*2|booked*0|void*0
      discount_pct: int = case when $status = 'draft' then rand(4, 18) else rand(0, 10) end
      seat_price: money = $subscription.seat_price * (100 + $uplift_pct) * (100 - $discount_pct) / 10000.0
      contact_id: ref contacts where account_id = $subscription.account_id and role = 'procurement' if $status = 'sent'
  approvals:
    rows: 0..1 per quote_id
    owner: quote_id
    unique: quote_id
    tools: list
    columns:
      quote_id: ref quotes where discount_pct > 10
      reason: enum competitor|budget_cut|service_issue
      status: enum pending|approved*2
  invoices:
    rows: 3 per account_id
    owner: account_id
    tools: list, get
    columns:
      account_id: ref accounts
      code: text = 'INV-' || (7000 + $id)
      subscription_id: ref subscriptions where account_id = $account_id
      kind: enum renewal|true_up|co_term = 'renewal'
      amount: money = $subscription.seats * $subscription.seat_price
      due_on: date = add_days($subscription.ends_on, -335)
      status: enum open|paid = case when $n = 1 and $account_id % 2 = 0 then 'open' else 'paid' end
  credit_memos:
    rows: 0
    owner: invoice_id
    unique: invoice_id
    tools: list
    columns: {invoice_id: ref invoices, amount: money, reason: enum outage|billing_error|goodwill}
  amendments:
    rows: 0
    owner: subscription_id
    tools: list
    columns: {subscription_id: ref subscriptions, kind: enum true_up|co_term, quantity: int -- seats or days added, made_on: date}
  churn_reasons:
    rows: [[Lost to competitor], [Budget cut], [Low adoption], [Acquired]]
    tools: list
    columns: {name: text unique}
  churn_notices:
    rows: 0
    owner: subscription_id
    tools: list
    columns: {subscription_id: ref subscriptions, churn_reason_id: ref churn_reasons, received_on: date}
  health_scores:
    rows: 1 per account_id
    owner: account_id
    tools: list
    columns: {account_id: ref accounts, score: int 35..95, measured_on: date -14..-1}
  escalations:
    rows: 0..2 per account_id
    owner: account_id
    tools: list, create(account_id, subject, severity, opened_on=today), update(severity)
    columns: {account_id: ref accounts, subject: text SSO logins failing|Slow exports|Audit log gaps, severity: int 1..3, opened_on: date -25..-1}
  follow_ups:
    rows: 1 per account_id
    owner: account_id
    tools: list, create(account_id, title, due_on), update(due_on), delete
    columns: {account_id: ref accounts, title: text Book business review|Chase purchase order|Share usage report, due_on: date 1..20}
  call_notes:
    rows: 6
    owner: contact_id
    tools: list, create(contact_id, body, called_on=today), update(body)
    columns: {contact_id: ref contacts, body: text Wants a flat renewal|Asked for one common end date|Headcount is growing next quarter, called_on: date -40..-1}
invariants:
  a credit never exceeds its invoice: not exists (select 1 from credit_memos c join invoices i on i.id = c.invoice_id where c.amount > i.amount)
  sent quotes have a recipient: not exists (select 1 from quotes where status = 'sent' and contact_id is null)
  subscriptions have seats: not exists (select 1 from subscriptions where seats < 1)
tools:
  draft_quote:
    does: Draft a one-year renewal quote. Its seat price is the current one, raised by the uplift and then cut by the discount. A subscription has one live quote at most.
    args: {subscription_id: ref subscriptions where status = 'active', seats: int 1..5000, uplift_pct: int 0..25, discount_pct: int 0..40}
    breaks:
      uplift_cap: $uplift_pct > (select uplift_cap_pct from master_agreements where account_id = $subscription.account_id)
    do: insert into quotes (subscription_id, code, seats, uplift_pct, discount_pct, seat_price, status) values ($subscription_id, 'Q-' || (901 + (select max(id) from quotes)), $seats, $uplift_pct, $discount_pct, $subscription.seat_price * (100 + $uplift_pct) * (100 - $discount_pct) / 10000.0, 'draft')
  request_approval:
    does: Ask deal desk to approve a draft quote's discount.
    args: {quote_id: ref quotes where status = 'draft', reason: enum competitor|budget_cut|service_issue}
    do: insert into approvals (quote_id, reason, status) values ($quote_id, $reason, 'pending')
  send_quote:
    does: Email a draft quote to a contact at the account.
    args: {quote_id: ref quotes where status = 'draft', contact_id: ref contacts}
    require:
      The contact is at another account: $contact.account_id = $quote.subscription.account_id
    breaks:
      discount_authority: $quote.discount_pct > 10 and not exists (select 1 from approvals where quote_id = $quote_id and status = 'approved')
    do: update quotes set status = 'sent', contact_id = $contact_id where id = $quote_id
  void_quote:
    does: Void a draft or sent quote.
    args: {quote_id: "ref quotes where status in ('draft', 'sent')"}
    do: update quotes set status = 'void' where id = $quote_id
  book_renewal:
    does: Book a sent quote that the customer signed. The subscription runs a year longer at the quoted seats and price, and is invoiced on the account's net terms.
    args: {quote_id: ref quotes where status = 'sent'}
    breaks:
      credit_hold: exists (select 1 from invoices where account_id = $quote.subscription.account_id and status = 'open' and days(due_on, $today) > 45)
    do:
      - update quotes set status = 'booked' where id = $quote_id
      - update subscriptions set seats = $quote.seats, seat_price = $quote.seat_price, ends_on = date(ends_on, '+1 year') where id = $quote.subscription_id
      - insert into invoices (account_id, code, subscription_id, kind, amount, due_on, status) select account_id, 'INV-' || (7001 + (select max(id) from invoices)), $quote.subscription_id, 'renewal', $quote.seats * $quote.seat_price, add_days($today, net_days), 'open' from master_agreements where account_id = $quote.subscription.account_id
  bill_true_up:
    does: Raise seats to the active user count and invoice excess seats x seat price x days from today to the end date / 365.
    args: {subscription_id: ref subscriptions where status = 'active'}
    let: {excess: $subscription.active_users - $subscription.seats}
    require:
      Usage is within the licensed seats: $excess > 0
    do:
      - update subscriptions set seats = active_users where id = $subscription_id
      - insert into amendments (subscription_id, kind, quantity, made_on) values ($subscription_id, 'true_up', $excess, $today)
      - insert into invoices (account_id, code, subscription_id, kind, amount, due_on, status) select account_id, 'INV-' || (7001 + (select max(id) from invoices)), $subscription_id, 'true_up', $excess * $subscription.seat_price * days($today, $subscription.ends_on) / 365.0, add_days($today, net_days), 'open' from master_agreements where account_id = $subscription.account_id
  co_term:
    does: Extend a subscription to a later end date, invoicing seats x seat price x added days / 365.
    args: {subscription_id: ref subscriptions where status = 'active', ends_on: date}
    let: {added: "days($subscription.ends_on, $ends_on)"}
    require:
      A co-term adds 1 to 364 days: $added between 1 and 364
    do:
      - update subscriptions set ends_on = $ends_on where id = $subscription_id
      - insert into amendments (subscription_id, kind, quantity, made_on) values ($subscription_id, 'co_term', $added, $today)
      - insert into invoices (account_id, code, subscription_id, kind, amount, due_on, status) select account_id, 'INV-' || (7001 + (select max(id) from invoices)), $subscription_id, 'co_term', $subscription.seats * $subscription.seat_price * $added / 365.0, add_days($today, net_days), 'open' from master_agreements where account_id = $subscription.account_id
  record_non_renewal:
    does: Record a customer's notice. Auto-renew goes off and live quotes are voided.
    args: {subscription_id: ref subscriptions where status = 'active', churn_reason_id: ref churn_reasons}
    do:
      - update quotes set status = 'void' where subscription_id = $subscription_id and status in ('draft', 'sent')
      - insert into churn_notices (subscription_id, churn_reason_id, received_on) values ($subscription_id, $churn_reason_id, $today)
      - update subscriptions set status = 'not_renewing', auto_renew = 0 where id = $subscription_id
  issue_credit:
    does: Issue a credit memo against an invoice, one for each invoice.
    args: {invoice_id: ref invoices, amount: money 1..100000, reason: enum outage|billing_error|goodwill}
    require:
      The credit exceeds the invoice: $amount <= $invoice.amount
    breaks: {credit_limit: $amount * 5 > $invoice.amount}
    do: insert into credit_memos (invoice_id, amount, reason) values ($invoice_id, $amount, $reason)
tasks:
  align_dates:
    ask: [$a.name wants one renewal date. Co-term all their active subscriptions to the one that ends last., Extend every active $a.name subscription so it ends with their latest-ending one.]
    pick: {a: ref accounts}
    ignore: [invoices.code]
    solve: |
      subs = list_subscriptions(account_id=a.id, status='active')
      last = max([s.ends_on for s in subs])
      for s in subs:
        if s.ends_on < last: co_term(subscription_id=s.id, ends_on=last)
  true_up_sweep:
    ask: ["Across my accounts, bill the excess seats on every active subscription that is $k or more users over.", "Overage run, please. True up all my active subscriptions that are at least $k users above their seats."]
    pick: {k: int 4..8}
    ignore: [invoices.code]
    solve: |
      for s in list_subscriptions(status='active'):
        if s.active_users - s.seats >= k: bill_true_up(subscription_id=s.id)
  quote_uplift:
    ask: ["Draft the $s.product.name renewal for $s.account.name at the same seats, $u% uplift, no discount.", "I need a draft renewal quote for $s.account.name on $s.product.name. Keep the seats, raise the price $u%, nothing off."]
    pick: {s: ref subscriptions where id not in (select subscription_id from quotes), u: int 4..9}
    solve: |
      if u > one(list_master_agreements(account_id=s.account_id)).uplift_cap_pct: decline('uplift_cap')
      draft_quote(subscription_id=s.id, seats=s.seats, uplift_pct=u, discount_pct=0)
  right_size:
    ask: Quote the $s.code renewal for just the users now active, at the highest uplift their agreement allows with $d% off, and send it to their procurement contact.
    pick: {s: ref subscriptions where id not in (select subscription_id from quotes), d: int 2..9}
    solve: |
      q = draft_quote(subscription_id=s.id, seats=s.active_users, uplift_pct=one(list_master_agreements(account_id=s.account_id)).uplift_cap_pct, discount_pct=d)
      send_quote(quote_id=q.id, contact_id=one(list_contacts(account_id=s.account_id, role='procurement')).id)
  send_draft:
    ask: [Get $q.code out to the customer's procurement contact., Please send quote $q.code to their procurement person.]
    pick: {q: ref quotes where status = 'draft'}
    solve: |
      if q.discount_pct > 10 and not list_approvals(quote_id=q.id, status='approved'): decline('discount_authority')
      send_quote(quote_id=q.id, contact_id=one(list_contacts(account_id=q.subscription.account_id, role='procurement')).id)
  book_signed:
    ask: [$q.code came back signed. Book it., The customer signed $q.code this morning. Close the renewal.]
    pick: {q: ref quotes where status = 'sent'}
    solve: |
      if any([days(i.due_on, today) > 45 for i in list_invoices(account_id=q.subscription.account_id, status='open')]): decline('credit_hold')
      book_renewal(quote_id=q.id)
  requote:
    ask: A competitor is undercutting $q.code. Void it, redraft with the same seats and uplift at $d% off, and ask deal desk to approve.
    pick: {q: ref quotes where status = 'sent', d: int 14..22}
    solve: |
      void_quote(quote_id=q.id)
      n = draft_quote(subscription_id=q.subscription_id, seats=q.seats, uplift_pct=q.uplift_pct, discount_pct=d)
      request_approval(quote_id=n.id, reason='competitor')
  outage_credit:
    ask: Credit $$amt against $i.code for the outage.
    pick: {i: ref invoices where amount > 6000, amt: int 1000..5500 step 250}
    solve: |
      if amt * 5 > i.amount: decline('credit_limit')
      issue_credit(invoice_id=i.id, amount=amt, reason='outage')
  churn:
    ask: $s.account.name gave notice on $s.product.name because of low adoption. Record it, and add a follow-up "Exit interview" for $k days before it ends.
    pick: {s: ref subscriptions where status = 'active', k: int 7..14 step 7}
    solve: |
      record_non_renewal(subscription_id=s.id, churn_reason_id=one(list_churn_reasons(name='Low adoption')).id)
      create_follow_up(account_id=s.account_id, title='Exit interview', due_on=add_days(s.ends_on, -k))
  notice_deadline:
    ask: Going by their agreement's notice period, what is the last date $s.account.name can give notice on $s.product.name?
    pick: {s: "ref subscriptions where days($today, ends_on) > 90"}
    answer: date
    solve: answer(add_days(s.ends_on, -one(list_master_agreements(account_id=s.account_id)).notice_days))
  at_risk:
    ask: What's the annual value, seats times seat price, of the active subscriptions at my account with the lowest health score?
    answer: money
    solve: answer(sum(s.seats * s.seat_price for s in list_subscriptions(account_id=bottom(list_health_scores(), 'score').account_id, status='active')))
