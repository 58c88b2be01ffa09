name: SubscriptionNoticeTracker
category: productivity
about: A German app that tracks household contracts, minimum terms, cancellation notices and price increases, used by a consumer. Amounts are in euros.
me: users
today: 01-15..11-15
policy:
  keep_essentials: Never schedule a notice on, or use a special termination against, a contract marked essential.
  in_time: Never schedule a notice to be sent later than 3 days before the contract's notice deadline, which is term_ends_on less notice_days.
tables:
  users:
    rows: 3
    owner: id
    tools: get, update(address)
    columns:
      name: text Annika Brandt|Jonas Yilmaz|Katrin Vogel|Matthias Nowak|Leonie Sauer unique
      address: "text Lindenstraße ##, Leipzig|Am Mühlbach ##, Kassel|Gartenweg ##, Bremen"
      postage_credit: money 40..60 step 5
  providers:
    rows: [[Funkwelle Mobil, telecoms, 25], [Glasader Netz, telecoms, 40], [Elbfunke Strom, energy, 85], [Nordflamme Gas, energy, 105], [Kraftkammer Fitness, leisure, 30], [Flimmerkiste, media, 12], [Ohrwerk Audio, media, 10], [Tagesbote Digital, media, 20], [Hanseschild Haftpflicht, insurance, 6], [Burgfried Hausrat, insurance, 11], [Wolkenfach Speicher, telecoms, 5], [Kletterhof Süd, leisure, 45], [Pannenfreund Club, leisure, 8], [Rätselpost, media, 7], [Zahnfein Zusatz, insurance, 18], [Beckenrand Bäder, leisure, 28]]
    tools: list, get
    columns: {name: text unique, sector: enum telecoms|energy|leisure|media|insurance, typical_monthly: money}
  payment_methods:
    rows: 3 per user_id
    owner: user_id
    tools: list, create(label), update(label), delete
    columns:
      user_id: ref users
      label: text = case $n when 1 then 'Girokonto' when 2 then 'Kreditkarte' else 'Haushaltskonto' end
  contracts:
    rows: 14 per user_id
    owner: user_id
    tools: list, get, update(payment_method_id, essential)
    columns:
      user_id: ref users
      provider_id: ref providers = $n
      customer_number: "text K-####### unique"
      monthly: money = $provider.typical_monthly + rand(0, 3) - 0.01
      term_ends_on: date = date($today, 'start of month', '+' || rand(3, 12) || ' months', '-1 day')
      notice_days: int = 30
      essential: bool = $n in (3, 9, 10)
      payment_method_id: ref payment_methods = 3 * ($user_id - 1) + case when $n % 2 = 0 then 1 else rand(1, 3) end
      status: enum active|ending = case when $n >= 13 then 'ending' else 'active' end
  notices:
    rows: 1 per contract_id
    owner: contract_id
    unique: contract_id
    tools: list, get
    columns:
      contract_id: ref contracts where provider_id >= 12
      channel: enum email|registered_post
      status: enum scheduled|sent|confirmed = case when $contract.status = 'ending' then 'sent' else 'scheduled' end
      send_on: date = add_days($today, case when $status = 'sent' then -rand(3, 25) else rand(3, 20) end)
      ends_on: date = $contract.term_ends_on
  price_increases:
    singular: price_increase
    rows: 1 per contract_id
    owner: contract_id
    tools: list, get
    columns:
      contract_id: ref contracts where provider_id <= 9
      new_monthly: money = $contract.monthly + max(0.5, round($contract.monthly * rand(3, 20) / 50.0) / 2)
      effective_on: date = date($today, 'start of month', '+2 months')
      status: enum open|accepted|terminated = 'open'
  reminders:
    rows: 10
    owner: contract_id
    unique: contract_id
    tools: list, create(contract_id, remind_on), update(remind_on), delete
    columns:
      contract_id: ref contracts where status = 'active'
      remind_on: date = add_days($contract.term_ends_on, -44)
  debits:
    rows: 2 per contract_id
    owner: contract_id
    tools: list
    columns:
      contract_id: ref contracts
      debited_on: date = date($today, 'start of month', (1 - $n) || ' months')
      amount: money = $contract.monthly + case when rand(1, 6) = 1 then rand(2, 9) else 0 end
      expected: money = $contract.monthly
  refund_requests:
    rows: 0
    owner: debit_id
    unique: debit_id
    tools: list, delete
    columns: {debit_id: ref debits, amount: money}
  offers:
    rows: 2 per provider_id
    tools: list, get
    columns:
      provider_id: ref providers where sector in ('telecoms', 'energy', 'leisure')
      term_months: int = 12 * $n
      monthly: money = round($provider.typical_monthly * (100 - 8 * $n) / 100.0, 1)
      bonus: money = 5 * round($provider.typical_monthly * rand(0, 10) / 50.0) -- one-off credit
invariants:
  postage credit is never negative: not exists (select 1 from users where postage_credit < 0)
  an ending contract has a notice out: not exists (select 1 from contracts c where (status = 'ending') != exists (select 1 from notices where contract_id = c.id and status != 'scheduled'))
  contracts have a price: not exists (select 1 from contracts where monthly <= 0)
tools:
  add_contract:
    does: Start tracking a contract.
    args: {provider_id: ref providers, customer_number: text, monthly: money 0.5..900, term_ends_on: date, notice_days: int 0..92, payment_method_id: ref payment_methods}
    do:
      - insert into contracts (user_id, provider_id, customer_number, monthly, term_ends_on, notice_days, essential, payment_method_id, status) values ($me.id, $provider.id, $customer_number, $monthly, $term_ends_on, $notice_days, 0, $payment_method.id, 'active')
  schedule_notice:
    does: Schedule a cancellation for the end of the term. Registered post takes €4.50 of postage credit.
    args: {contract_id: ref contracts, send_on: date, channel: enum email|registered_post}
    let: {cost: "4.5 * ($channel = 'registered_post')"}
    require:
      That date has passed: $send_on >= $today
      Top up postage first: $me.postage_credit >= $cost
    breaks:
      keep_essentials: $contract.essential
      in_time: days($send_on, $contract.term_ends_on) < $contract.notice_days + 3
    do:
      - update users set postage_credit = postage_credit - $cost where id = $me.id
      - insert into notices (contract_id, channel, status, send_on, ends_on) values ($contract.id, $channel, 'scheduled', $send_on, $contract.term_ends_on)
  withdraw_notice:
    does: Drop a notice not yet sent, returning any postage.
    args: {notice_id: ref notices}
    require:
      It has gone out: $notice.status = 'scheduled'
    do:
      - update users set postage_credit = postage_credit + 4.5 * ($notice.channel = 'registered_post') where id = $me.id
      - delete from notices where id = $notice.id
  confirm_notice:
    does: Record the provider's confirmation of a sent notice.
    args: {notice_id: ref notices}
    require:
      It is $notice.status: $notice.status = 'sent'
    do:
      - update notices set status = 'confirmed' where id = $notice.id
  accept_increase:
    does: Accept a price increase, which becomes the contract's monthly price.
    args: {price_increase_id: ref price_increases}
    require:
      It is $price_increase.status: $price_increase.status = 'open'
    do:
      - update contracts set monthly = $price_increase.new_monthly where id = $price_increase.contract_id
      - update price_increases set status = 'accepted' where id = $price_increase.id
  special_termination:
    does: Answer an increase with a Sonderkündigung by email today, ending the contract the day before the new price starts.
    args: {price_increase_id: ref price_increases}
    require:
      It is $price_increase.status: $price_increase.status = 'open'
      The contract has a notice already: not exists (select 1 from notices where contract_id = $price_increase.contract_id)
    breaks:
      keep_essentials: $price_increase.contract.essential
    do:
      - update price_increases set status = 'terminated' where id = $price_increase.id
      - update contracts set status = 'ending' where id = $price_increase.contract_id
      - insert into notices (contract_id, channel, status, send_on, ends_on) values ($price_increase.contract_id, 'email', 'sent', $today, add_days($price_increase.effective_on, -1))
  request_refund:
    does: Ask for the amount by which a debit exceeded what was expected.
    args: {debit_id: ref debits}
    require:
      It was not overcharged: $debit.amount > $debit.expected
    do:
      - insert into refund_requests (debit_id, amount) values ($debit.id, $debit.amount - $debit.expected)
  top_up_postage:
    does: Buy postage credit.
    args: {amount: money 5..100}
    do:
      - update users set postage_credit = postage_credit + $amount where id = $me.id
  deadline_overview:
    does: Active contracts with their provider, sector and notice deadline.
    return: select c.id as contract_id, p.name as provider, p.sector, c.monthly, c.essential, add_days(term_ends_on, -notice_days) as deadline from contracts c join providers p on p.id = c.provider_id where user_id = $me.id and status = 'active' order by deadline
tasks:
  cancel_on:
    ask: [Schedule my $p.name cancellation to go by $c on $d., "I'm done with $p.name. Have the notice sent on $d, by $c."]
    pick: {p: ref providers where id <= 11, c: enum email|registered_post, d: date 10..150}
    solve: |
      k = one(list_contracts(provider_id=p.id))
      if k.essential: decline('keep_essentials')
      if days(d, k.term_ends_on) < k.notice_days + 3: decline('in_time')
      schedule_notice(contract_id=k.id, send_on=d, channel=c)
  wont_pay_more:
    ask: [I'm not paying the new price at $p.name. Use my special termination right., $p.name is raising its price. Send a Sonderkündigung.]
    pick: {p: "ref providers where id in (1, 3, 4, 5, 6, 9)"}
    solve: |
      k = one(list_contracts(provider_id=p.id))
      if k.essential: decline('keep_essentials')
      special_termination(price_increase_id=one(list_price_increases(contract_id=k.id)).id)
  review_increases:
    ask: Go through my open price increases. Accept those on essential contracts and any of €$x a month or less, and use special termination on the rest.
    pick: {x: int 2..6}
    solve: |
      ks = list_contracts()
      for i in list_price_increases(status='open'):
        k = one([c for c in ks if c.id == i.contract_id])
        if k.essential or round(i.new_monthly - k.monthly, 2) <= x: accept_increase(price_increase_id=i.id)
        else: special_termination(price_increase_id=i.id)
  new_bank:
    ask: ["I've opened a new account. Add it as \"$l\" and switch all active contracts on the Girokonto over to it.", "Add a payment method called \"$l\", and move every active contract that's paid from my Girokonto there."]
    pick: {l: text Direktkonto|Neues Konto|Fixkostenkonto}
    solve: |
      old = list_contracts(payment_method_id=one(list_payment_methods(label='Girokonto')).id, status='active')
      m = create_payment_method(label=l)
      for k in old: update_contract(contract_id=k.id, payment_method_id=m.id)
  remind_me:
    ask: For each active $s contract with no reminder yet, set one $k days before its notice deadline.
    pick: {s: enum telecoms|media|energy|insurance, k: int 7..21 step 7}
    solve: |
      have = [r.contract_id for r in list_reminders()]
      for c in deadline_overview():
        if c.sector == s and c.contract_id not in have: create_reminder(contract_id=c.contract_id, remind_on=add_days(c.deadline, -k))
  overcharged:
    ask: Request a refund on every debit that was €$x or more above the expected amount.
    pick: {x: int 2..5}
    solve: |
      for d in list_debits():
        if round(d.amount - d.expected, 2) >= x: request_refund(debit_id=d.id)
  signed_up:
    ask: I signed with $p.name, customer number $n, €$x a month from the Kreditkarte. The minimum term ends $d with 30 days' notice. Track it.
    pick: {p: ref providers where id > 14, n: "text K-#######", x: int 17..32, d: "date = date($today, 'start of month', '+' || rand(12, 24) || ' months', '-1 day')"}
    solve: add_contract(provider_id=p.id, customer_number=n, monthly=x, term_ends_on=d, notice_days=30, payment_method_id=one(list_payment_methods(label='Kreditkarte')).id)
  post_today:
    ask: $p.name confirmed my cancellation, so note that. And I'm keeping Kletterhof Süd after all, so drop that notice.
    pick: {p: "ref providers where id in (13, 14)"}
    solve: |
      cs = list_contracts()
      ns = list_notices()
      a = one([c for c in cs if c.provider_id == p.id])
      club = one(list_providers(name='Kletterhof Süd'))
      b = one([c for c in cs if c.provider_id == club.id])
      confirm_notice(notice_id=one([n for n in ns if n.contract_id == a.id]).id)
      withdraw_notice(notice_id=one([n for n in ns if n.contract_id == b.id]).id)
  offer_saving:
    ask: Over its $m months, bonus included, how much would the $m-month offer from $p.name save against the monthly price on my contract now?
    pick: {p: ref providers where id <= 5, m: int 12..24 step 12}
    answer: money
    solve: |
      o = one(list_offers(provider_id=p.id, term_months=m))
      answer(round(m * (one(list_contracts(provider_id=p.id)).monthly - o.monthly) + o.bonus, 2))
  sector_cost:
    ask: At the prices on my contracts now, what do the active $s ones cost per year?
    pick: {s: enum telecoms|media|energy|leisure|insurance}
    answer: money
    solve: answer(round(12 * sum(c.monthly for c in deadline_overview() if c.sector == s), 2))
