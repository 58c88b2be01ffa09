name: CorporateActionsDesk
category: finance
about: The asset servicing system of a Luxembourg custodian, used by a corporate actions processor. All amounts are in euros.
me: processors
today: 04-10..06-20
policy:
  late_election: Never take an election after the event's election deadline; the deadline day itself is fine.
  residence_proof: Never file a tax reclaim unless the account has a residence certificate valid on or after today.
  four_eyes: Never approve event terms that you captured yourself.
tables:
  processors:
    rows: 3
    fixed: true
    tools: list
    columns: {name: text Anouk Weiler|Tiago Ferrand|Marthe Kieffer|Luc Hansen unique}
  markets:
    rows: [[Germany, 26.375], [Belgium, 30], [Finland, 35]]
    tools: list
    columns: {name: text unique, statutory_rate: real -- withholding per cent}
  residences:
    rows: [[Netherlands, 15], [Ireland, 15], [Japan, 10]]
    tools: list, get
    columns: {name: text unique, treaty_rate: real -- per cent}
  subcustodians:
    rows: [[Mainufer Depotbank, 1], [Banque Escaut, 2], [Kallavesi Securities, 3]]
    tools: list, update(contact)
    columns: {name: text unique, market_id: ref markets, contact: "text {name}"}
  securities:
    singular: security
    rows: [[Rhedawerk AG, 1, 48], [Isarlicht SE, 1, 25], [Brasserie Valdrenne SA, 2, 60], [Scheldekaai NV, 2, 32], [Pohjankuitu Oyj, 3, 16], [Saimaan Voima Oyj, 3, 20]]
    tools: list, get
    columns: {name: text unique, market_id: ref markets, price: money}
  accounts:
    rows: 8
    fixed: true
    tools: list, get
    columns:
      name: text Alder Pension Trust|Brevik Income Fund|Corrib Life|Dunlin Endowment|Eskdale Equity Fund|Fenwold Mutual|Garnet Foundation|Hinoki Partners unique
      residence_id: ref residences
      cash: money 20000..400000 step 500
  certificates:
    rows: 1 per account_id
    tools: list, create(account_id, valid_until)
    columns:
      account_id: ref accounts
      valid_until: date = date($today, 'start of year', case when $account_id % 3 = 0 then '+0 years' else '+1 year' end, '-1 day')
  contacts:
    rows: 1 per account_id
    tools: list, create(account_id, name, email), update(email), delete
    columns: {account_id: ref accounts, name: "text {name}", email: "text ops###@clientmail.example"}
  holdings:
    rows: 7 per security_id
    unique: security_id, account_id
    about: Settled positions today.
    tools: list
    columns: {security_id: ref securities, account_id: ref accounts, shares: int 4000..40000 step 1000}
  trades:
    rows: 12
    about: Settled trades, already included in holdings. Sales are negative.
    tools: list
    columns:
      holding_id: ref holdings unique
      shares: int = 500 * rand(1, 4) * case rand(1, 2) when 1 then 1 else -1 end
      settled_on: date -4..0
  events:
    rows: [[1, cash_dividend, paid, -40], [3, cash_dividend, paid, -32], [2, optional_dividend, fixed, -12], [4, optional_dividend, fixed, -18], [5, optional_dividend, fixed, -10], [6, cash_dividend, approved, -3], [1, cash_dividend, approved, -2], [3, cash_dividend, captured, 20], [5, cash_dividend, captured, 45], [4, cash_dividend, captured, 50]]
    tools: list, get
    columns:
      security_id: ref securities
      kind: enum cash_dividend|optional_dividend
      status: enum captured|approved|fixed|paid
      record_on: date
      code: text = 'CA-' || (6200 + $id)
      rate: money 0.4..1.6 step 0.2 -- gross per share
      deadline: date = case when $kind = 'optional_dividend' then add_days($record_on, 15) end
      captured_by_id: ref processors = 1 + ($n % 3)
  entitlements:
    rows: 7 per event_id
    unique: event_id, account_id
    tools: list, get
    columns:
      event_id: ref events where status in ('fixed', 'paid')
      account_id: ref accounts where id in (select account_id from holdings where security_id = $event.security_id) and id not in (select account_id from entitlements where event_id = $event_id)
      shares: int = (select h.shares - coalesce((select sum(t.shares) from trades t where t.holding_id = h.id), 0) from holdings h where h.security_id = $event.security_id and h.account_id = $account_id)
      gross: money = $shares * $event.rate
      withheld: money = $gross * $event.security.market.statutory_rate / 100
      election: enum cash|stock = case when $event.kind = 'optional_dividend' and $n = 1 and $event_id != 3 then 'stock' end
  notices:
    rows: 0
    unique: entitlement_id
    tools: list
    columns: {entitlement_id: ref entitlements, sent_on: date}
  standing_instructions:
    rows: 4
    fixed: true
    unique: account_id
    tools: list, create(account_id, choice), update(choice), delete
    columns: {account_id: ref accounts, choice: enum cash|stock}
  cash_entries:
    singular: cash_entry
    rows: 1 per entitlement_id
    tools: list
    columns:
      entitlement_id: ref entitlements where event_id <= 2
      kind: enum dividend|tax_refund = 'dividend'
      amount: money = $entitlement.gross - $entitlement.withheld
  reclaims:
    rows: 1 per entitlement_id
    unique: entitlement_id
    tools: list, get
    columns:
      entitlement_id: ref entitlements where event_id <= 2 and id % 4 = 0 and account_id % 3 != 0
      reference: text = 'WR-' || (900 + $entitlement_id)
      amount: money = $entitlement.withheld - $entitlement.gross * $entitlement.account.residence.treaty_rate / 100
      status: enum filed|refunded*0
  queries:
    singular: query
    rows: 5
    tools: list, create(event_id, subcustodian_id, subject, open=1), update(open)
    columns:
      event_id: ref events
      subcustodian_id: ref subcustodians where market_id = $event.security.market_id
      subject: text Confirm gross rate|Confirm pay date|Position statement missing
      open: bool 70%
  meetings:
    rows: 4
    fixed: true
    tools: list, create(security_id, held_on), delete
    about: Shareholder meetings announced to clients.
    columns: {security_id: ref securities unique, held_on: date 10..50}
invariants:
  only fixed or paid events have entitlements: not exists (select 1 from entitlements n join events e on e.id = n.event_id where e.status in ('captured', 'approved'))
  a reclaim never exceeds the tax withheld: not exists (select 1 from reclaims r join entitlements n on n.id = r.entitlement_id where r.amount > n.withheld)
  only optional dividends carry elections: not exists (select 1 from entitlements n join events e on e.id = n.event_id where e.kind = 'cash_dividend' and n.election is not null)
tools:
  capture_event:
    does: Capture an announced dividend. An optional one takes elections until 15 days after the record date.
    args: {security_id: ref securities, kind: enum cash_dividend|optional_dividend, record_on: date, rate: money 0.01..20}
    do:
      - insert into events (security_id, kind, status, record_on, code, rate, deadline, captured_by_id) values ($security_id, $kind, 'captured', $record_on, 'CA-' || (6201 + (select max(id) from events)), $rate, case when $kind = 'optional_dividend' then add_days($record_on, 15) end, $me.id)
  amend_rate:
    does: Correct the rate before entitlements are fixed. The event goes back to captured, by you.
    args: {event_id: ref events, rate: money 0.01..20}
    require:
      Entitlements are fixed: $event.status in ('captured', 'approved')
    do:
      - update events set rate = $rate, status = 'captured', captured_by_id = $me.id where id = $event_id
  approve_event:
    does: Approve captured terms.
    args: {event_id: ref events}
    require:
      It is not awaiting approval: $event.status = 'captured'
    breaks:
      four_eyes: $event.captured_by_id = $me.id
    do:
      - update events set status = 'approved' where id = $event_id
  fix_entitlements:
    does: Fix an approved event once its record date has come. Each holder's shares are today's holding less trades settled after the record date; tax is withheld at the market's statutory rate.
    args: {event_id: ref events}
    require:
      It must be approved and at its record date: $event.status = 'approved' and $event.record_on <= $today
    do:
      - insert into entitlements (event_id, account_id, shares, gross, withheld) select $event_id, account_id, q, q * $event.rate, q * $event.rate * $event.security.market.statutory_rate / 100 from (select h.account_id, h.shares - coalesce((select sum(t.shares) from trades t where t.holding_id = h.id and t.settled_on > $event.record_on), 0) as q from holdings h where h.security_id = $event.security_id)
      - update events set status = 'fixed' where id = $event_id
  take_election:
    does: Record or change a holder's choice on a fixed optional dividend.
    args: {entitlement_id: ref entitlements, choice: enum cash|stock}
    require:
      The event takes no elections: $entitlement.event.kind = 'optional_dividend' and $entitlement.event.status = 'fixed'
    breaks:
      late_election: $today > $entitlement.event.deadline
    do:
      - update entitlements set election = $choice where id = $entitlement_id
  send_notice:
    does: Send the holder an advice of one entitlement.
    args: {entitlement_id: ref entitlements}
    do:
      - insert into notices (entitlement_id, sent_on) values ($entitlement_id, $today)
  pay_event:
    does: Pay a fixed event, after its deadline if it has one. Holders get the net amount in cash; those who chose stock get the whole shares it buys at the security's price, and fractions lapse.
    args: {event_id: ref events}
    require:
      It is not ready to pay: $event.status = 'fixed' and ($event.deadline is null or $event.deadline < $today)
    do:
      - insert into cash_entries (entitlement_id, kind, amount) select id, 'dividend', gross - withheld from entitlements where event_id = $event_id and election is not 'stock'
      - update accounts set cash = cash + (select gross - withheld from entitlements where event_id = $event_id and account_id = accounts.id) where id in (select account_id from entitlements where event_id = $event_id and election is not 'stock')
      - update holdings set shares = shares + (select cast((gross - withheld) / $event.security.price as int) from entitlements where event_id = $event_id and account_id = holdings.account_id) where security_id = $event.security_id and account_id in (select account_id from entitlements where event_id = $event_id and election = 'stock')
      - update events set status = 'paid' where id = $event_id
  file_reclaim:
    does: Reclaim, on a paid entitlement, the tax withheld above the treaty rate of the account's residence.
    args: {entitlement_id: ref entitlements}
    require:
      The event is not paid: $entitlement.event.status = 'paid'
    breaks:
      residence_proof: not exists (select 1 from certificates where account_id = $entitlement.account_id and valid_until >= $today)
    do:
      - insert into reclaims (entitlement_id, reference, amount, status) values ($entitlement_id, 'WR-' || (900 + $entitlement_id), $entitlement.withheld - $entitlement.gross * $entitlement.account.residence.treaty_rate / 100, 'filed')
  credit_refund:
    does: Credit a reclaim that the tax office has repaid, less our 50 euro fee.
    args: {reclaim_id: ref reclaims}
    require:
      It is refunded: $reclaim.status = 'filed'
    do:
      - update accounts set cash = cash + max(0, $reclaim.amount - 50) where id = $reclaim.entitlement.account_id
      - insert into cash_entries (entitlement_id, kind, amount) values ($reclaim.entitlement_id, 'tax_refund', max(0, $reclaim.amount - 50))
      - update reclaims set status = 'refunded' where id = $reclaim_id
tasks:
  record_date:
    ask: ["Fix the entitlements on $e.code and send each holder their advice.", "Record date has passed on $e.code. Lock in the positions and advise every holder."]
    pick: {e: ref events where status = 'approved'}
    solve: |
      fix_entitlements(event_id=e.id)
      for n in list_entitlements(event_id=e.id): send_notice(entitlement_id=n.id)
  elect:
    ask: ["$n.account.name has instructed $c on $n.event.code. Enter the election.", "Take a $c election from $n.account.name for $n.event.code."]
    pick: {n: ref entitlements where event_id in (select id from events where status = 'fixed' and deadline is not null) and election is null, c: enum cash|stock}
    solve: |
      if today > n.event.deadline: decline('late_election')
      take_election(entitlement_id=n.id, choice=c)
  standing:
    ask: For holders on $e.code who haven't elected, apply their standing instruction if they have one, and otherwise send them an advice.
    pick: {e: ref events where status = 'fixed' and deadline >= $today}
    solve: |
      rules = list_standing_instructions()
      for n in list_entitlements(event_id=e.id):
        if not n.election:
          mine = [r for r in rules if r.account_id == n.account_id]
          if mine: take_election(entitlement_id=n.id, choice=mine[0].choice)
          else: send_notice(entitlement_id=n.id)
  reclaim:
    ask: File the withholding tax reclaim for $n.account.name on $n.event.code.
    pick: {n: ref entitlements where event_id <= 2 and id not in (select entitlement_id from reclaims)}
    solve: |
      if not any([c.valid_until >= today for c in list_certificates(account_id=n.account_id)]): decline('residence_proof')
      file_reclaim(entitlement_id=n.id)
  new_certificate:
    ask: $a.name sent a residence certificate valid to $d. Log it and file their reclaims on every paid event.
    pick: {a: ref accounts where id % 3 = 0, d: "date = date($today, 'start of year', '+1 year', '-1 day')"}
    solve: |
      paid = [e.id for e in list_events(status='paid')]
      rows = some([n for n in list_entitlements(account_id=a.id) if n.event_id in paid])
      create_certificate(account_id=a.id, valid_until=d)
      for n in rows: file_reclaim(entitlement_id=n.id)
  approve:
    ask: The terms of $e.code match the issuer's notice. Approve them.
    pick: {e: ref events where status = 'captured'}
    solve: |
      if e.captured_by_id == me.id: decline('four_eyes')
      approve_event(event_id=e.id)
  announcement:
    ask: $s.name has declared a cash dividend of €$r a share, record date $d. Capture it and open a query "Confirm pay date" with our subcustodian in that market.
    pick: {s: ref securities, r: money 0.3..1.9 step 0.05, d: "date = date($today, '+60 days', 'weekday 5')"}
    solve: |
      e = capture_event(security_id=s.id, kind='cash_dividend', record_on=d, rate=r)
      create_query(event_id=e.id, subcustodian_id=one(list_subcustodians(market_id=s.market_id)).id, subject='Confirm pay date')
  refund:
    ask: The tax office has repaid $r.reference. Credit the client.
    pick: {r: ref reclaims where status = 'filed'}
    solve: credit_refund(reclaim_id=r.id)
  proceeds:
    ask: The proceeds of $e.code have arrived. Fix its entitlements if that's not done yet, pay it and close any open queries on it.
    pick: {e: ref events where status = 'approved' or (status = 'fixed' and deadline < $today)}
    solve: |
      if e.status == 'approved': fix_entitlements(event_id=e.id)
      pay_event(event_id=e.id)
      for q in list_queries(event_id=e.id, open=True): update_query(query_id=q.id, open=False)
  record_position:
    ask: How many shares did $a.name hold at the record date of $e.code?
    pick: {e: ref events where status = 'approved', a: ref accounts where id in (select account_id from holdings h join trades t on t.holding_id = h.id where security_id = $e.security_id)}
    answer: int
    solve: |
      h = one(list_holdings(account_id=a.id, security_id=e.security_id))
      answer(h.shares - sum(t.shares for t in list_trades(holding_id=h.id) if t.settled_on > e.record_on))
  tax_total:
    ask: How much tax is withheld across all holders on $e.code?
    pick: {e: "ref events where status in ('fixed', 'paid')"}
    answer: money
    solve: answer(sum(n.withheld for n in list_entitlements(event_id=e.id)))
