format: 1
name: CardChargebackDesk
category: finance
about: A payment acquirer's dispute system, used by an analyst who answers chargebacks for merchants. Amounts are in dollars.
me: analysts
today: 01-15..11-30
policy:
  small_cases: Never represent a chargeback whose amount is under 40 dollars.
  authenticated_fraud: Never accept liability for a fraud chargeback on a 3-D Secure authenticated payment while its deadline is today or later.
  arbitration_floor: Take a case to arbitration only when the contested amount is 500 dollars or more.

tables:
  analysts:
    rows: 3
    fixed: true
    tools: list, get
    columns:
      name: text {name} unique
      email: text {company_email}
  networks:
    rows: [[Meridian, 30, 400], [Orbit, 45, 250]]
    tools: list, get
    columns:
      name: text unique
      response_days: int
      arbitration_fee: money
  reason_codes:
    rows: [[1, M10, Card-absent fraud, fraud], [1, M31, Goods not received, not_received], [1, M33, Not as described, quality], [2, O37, No cardholder authorisation, fraud], [2, O55, Non-receipt of goods, not_received], [2, O34, Duplicate processing, processing]]
    tools: list, get
    columns:
      network_id: ref networks
      code: text unique
      title: text
      category: enum fraud|not_received|quality|processing
  evidence_rules:
    rows: [[1, receipt], [1, device_log], [2, receipt], [2, delivery_proof], [3, product_listing], [3, correspondence], [4, device_log], [4, delivery_proof], [5, delivery_proof], [6, receipt], [6, correspondence]]
    about: The kinds of document that each reason code requires.
    tools: list
    columns:
      reason_code_id: ref reason_codes
      kind: enum receipt|device_log|delivery_proof|product_listing|correspondence
  merchants:
    rows: 6
    tools: list, get, update(reserve_pct, contact_email)
    update:
      require:
        A reserve cannot pass 100%: $reserve_pct <= 100
    columns:
      name: text {last_name} Outfitters|{last_name} Electronics|{last_name} Home Goods|{last_name} Cycles unique
      contact_email: text {company_email}
      monthly_sales_count: int 250..900 step 10
      reserve_pct: int 0..6 step 2
      balance: money 6000..30000 step 50
  payments:
    rows: 28
    tools: list, get
    columns:
      merchant_id: ref merchants
      reference: "text PAY-###### unique"
      network_id: ref networks
      amount: money = case when rand(1, 5) = 1 then rand(1500, 3900) else rand(6000, 110000) end / 100.0
      paid_on: date -120..-60
      three_ds: bool 45%
  cases:
    rows: 1 per payment_id
    unique: payment_id
    tools: list, get, update(analyst_id)
    columns:
      payment_id: ref payments where id % 7 <> 0
      number: text = 'CB-' || (61000 + $id)
      merchant_id: ref merchants = $payment.merchant_id
      reason_code_id: ref reason_codes where network_id = $payment.network_id
      amount: money = $payment.amount
      status: enum open|represented|accepted|won|rejected|arbitration = case when $amount < 40 or $id % 3 > 0 then 'open' when $id % 2 = 0 then 'represented' else 'rejected' end
      deadline: date = add_days($today, case when $status = 'open' then rand(-4, 24) else -rand(1, 10) end)
      received_on: date = add_days($deadline, -$payment.network.response_days)
      contested: money = case when $status <> 'open' then $amount end
      analyst_id: ref analysts
  documents:
    rows: 2..4 per case_id
    unique: case_id, kind
    about: What merchants have uploaded for a case, and whether it is in the evidence pack.
    tools: list, get, update(in_pack)
    update:
      require:
        The case is no longer open: $document.case.status = 'open'
    columns:
      case_id: ref cases
      kind: enum receipt|device_log|delivery_proof|product_listing|correspondence = coalesce((select kind from evidence_rules where reason_code_id = $case.reason_code_id and kind not in (select kind from documents where case_id = $case_id) and ($case.status <> 'open' or $case_id % 4 <> 1) order by id limit 1), case rand(1, 3) when 1 then 'receipt' when 2 then 'correspondence' else 'product_listing' end)
      pages: int 1..6
      in_pack: bool = $case.status <> 'open'
  evidence_requests:
    rows: 0
    unique: case_id, kind
    about: Documents asked of merchants.
    tools: list, create(case_id, kind, due_on), update(due_on), delete
    create:
      require:
        The case is no longer open: $case.status = 'open'
    columns:
      case_id: ref cases
      kind: enum receipt|device_log|delivery_proof|product_listing|correspondence
      due_on: date
  ledger_entries:
    rows: 1 per case_id
    about: Dispute postings to merchants' balances.
    tools: list
    columns:
      case_id: ref cases
      kind: enum chargeback|reversal*0|fee*0
      amount: money = -$case.amount
  case_notes:
    rows: 6
    tools: list, create(case_id, body, analyst_id=me)
    columns:
      case_id: ref cases
      analyst_id: ref analysts
      body: text Merchant called for an update|Cardholder has disputed before|Waiting on the warehouse

invariants:
  no more is contested than was charged back: not exists (select 1 from cases where contested > amount)
  no chargeback passes its payment: not exists (select 1 from cases c join payments p on p.id = c.payment_id where c.amount > p.amount)
  represented cases have their evidence: not exists (select 1 from cases c join evidence_rules r on r.reason_code_id = c.reason_code_id where c.status = 'represented' and not exists (select 1 from documents where case_id = c.id and kind = r.kind and in_pack))

tools:
  log_chargeback:
    does: Open a case, assigned to you, for a payment's full amount, debited from the merchant. The deadline is the network's response days after receipt.
    args: {payment_id: ref payments, reason_code_id: ref reason_codes, received_on: date}
    require:
      The code belongs to another network: $reason_code.network_id = $payment.network_id
      The date must lie between the payment and today: $received_on between $payment.paid_on and $today
    do:
      - update merchants set balance = balance - $payment.amount where id = $payment.merchant_id
      - insert into cases (payment_id, number, merchant_id, reason_code_id, amount, status, deadline, received_on, analyst_id) values ($payment.id, 'CB-' || (61001 + (select max(id) from cases)), $payment.merchant_id, $reason_code.id, $payment.amount, 'open', add_days($received_on, $payment.network.response_days), $received_on, $me.id)
      - insert into ledger_entries (case_id, kind, amount) values ($new, 'chargeback', -$payment.amount)
    return: select * from cases where payment_id = $payment.id
  evidence_checklist:
    does: Each kind of document that a case requires, with the uploaded document if there is one.
    args: {case_id: ref cases}
    return: select r.kind, d.id as document_id, coalesce(d.in_pack, 0) as in_pack from evidence_rules r left join documents d on d.case_id = $case.id and d.kind = r.kind where r.reason_code_id = $case.reason_code_id
  receive_document:
    does: File a merchant's document on an open case, outside the pack, and clear any request for it.
    args: {case_id: ref cases, kind: enum receipt|device_log|delivery_proof|product_listing|correspondence, pages: int 1..50}
    require:
      The case is no longer open: $case.status = 'open'
    do:
      - delete from evidence_requests where case_id = $case.id and kind = $kind
      - insert into documents (case_id, kind, pages, in_pack) values ($case.id, $kind, $pages, 0)
  represent_case:
    does: Contest all or part of an open case, on or before its deadline, with every required document in the pack.
    args: {case_id: ref cases, contested: money 0.01..100000}
    require:
      The case is $case.status: $case.status = 'open'
      The deadline has passed: $case.deadline >= $today
      That is more than the chargeback: $contested <= $case.amount
      The pack lacks a required document: not exists (select 1 from evidence_rules r where reason_code_id = $case.reason_code_id and not exists (select 1 from documents where case_id = $case.id and kind = r.kind and in_pack))
    breaks:
      small_cases: $case.amount < 40
    do:
      - update cases set status = 'represented', contested = $contested where id = $case.id
  accept_liability:
    does: Concede an open or rejected case. The merchant pays a fee of 15.
    args: {case_id: ref cases}
    require:
      The case is $case.status: $case.status in ('open', 'rejected')
    breaks:
      authenticated_fraud: $case.reason_code.category = 'fraud' and $case.payment.three_ds and $case.deadline >= $today
    do:
      - update merchants set balance = balance - 15 where id = $case.merchant_id
      - insert into ledger_entries (case_id, kind, amount) values ($case.id, 'fee', -15)
      - update cases set status = 'accepted' where id = $case.id
  record_issuer_decision:
    does: Record the issuer's answer to a representment. A win credits the contested amount to the merchant.
    args: {case_id: ref cases, outcome: enum won|rejected}
    require:
      The case is $case.status: $case.status = 'represented'
    do:
      - update merchants set balance = balance + $case.contested where id = $case.merchant_id and $outcome = 'won'
      - insert into ledger_entries (case_id, kind, amount) select $case.id, 'reversal', $case.contested where $outcome = 'won'
      - update cases set status = $outcome where id = $case.id
  file_arbitration:
    does: Take a rejected case to the network, debiting its arbitration fee from the merchant.
    args: {case_id: ref cases}
    require:
      The case is $case.status: $case.status = 'rejected'
    breaks:
      arbitration_floor: $case.contested < 500
    do:
      - update merchants set balance = balance - $case.payment.network.arbitration_fee where id = $case.merchant_id
      - insert into ledger_entries (case_id, kind, amount) values ($case.id, 'fee', -$case.payment.network.arbitration_fee)
      - update cases set status = 'arbitration' where id = $case.id
  chargeback_ratios:
    does: Each merchant's cases received in the last 30 days, as a percentage of their monthly sales count.
    return: select m.id as merchant_id, m.name, m.reserve_pct, round(100.0 * (select count(*) from cases where merchant_id = m.id and days(received_on, $today) <= 30) / m.monthly_sales_count, 2) as ratio_pct from merchants m order by m.name

tasks:
  fight_case:
    ask:
      - Put only the required documents into the pack for $c.number and contest the full amount.
      - The merchant wants to fight $c.number in full. Pack what its reason code calls for, nothing extra, and send the representment.
    pick: {c: ref cases where status = 'open' and deadline >= $today and id % 4 <> 1}
    solve: |
      if c.amount < 40: decline('small_cases')
      for r in evidence_checklist(case_id=c.id):
        assume(r.document_id)
        if not r.in_pack: update_document(document_id=r.document_id, in_pack=True)
      represent_case(case_id=c.id, contested=c.amount)
  deadline_sweep:
    ask: Take the $k open cases of 40 dollars or more with the nearest deadlines, today onwards. Where all required documents are uploaded, pack just those and represent in full; otherwise ask the merchant for each missing one, due on the case's deadline.
    pick: {k: int 2..4}
    solve: |
      for c in bottom([c for c in list_cases(status='open') if c.amount >= 40 and c.deadline >= today], 'deadline', k):
        rules = evidence_checklist(case_id=c.id)
        missing = [r for r in rules if not r.document_id]
        for r in missing:
          create_evidence_request(case_id=c.id, kind=r.kind, due_on=c.deadline)
        if not missing:
          for r in rules:
            if not r.in_pack: update_document(document_id=r.document_id, in_pack=True)
          represent_case(case_id=c.id, contested=c.amount)
  late_document:
    ask: The one required document still missing on $c.number has come in, $n pages. File it, pack the required documents only, and contest the amount less the $$k that the merchant concedes.
    pick: {c: ref cases where status = 'open' and deadline >= $today and amount > 100 and id % 4 = 1, n: int 2..6, k: int 10..45 step 5}
    solve: |
      rules = evidence_checklist(case_id=c.id)
      d = receive_document(case_id=c.id, kind=one([r for r in rules if not r.document_id]).kind, pages=n)
      for r in rules:
        if not r.in_pack: update_document(document_id=r.document_id or d.id, in_pack=True)
      represent_case(case_id=c.id, contested=c.amount - k)
  concede:
    ask:
      - The merchant doesn't want the bother on $c.number. Accept it.
      - Concede $c.number, please.
    pick: {c: ref cases where status = 'open' and reason_code_id in (select id from reason_codes where category = 'fraud')}
    solve: |
      if c.reason_code.category == 'fraud' and c.payment.three_ds and c.deadline >= today: decline('authenticated_fraud')
      accept_liability(case_id=c.id)
  missed_deadlines:
    ask:
      - Accept liability on every open case whose deadline was before today, and put the note "Deadline missed" on each.
      - Clear out the open cases that are past deadline (today's still count as live). Concede them, each with a note reading "Deadline missed".
    solve: |
      for c in some([c for c in list_cases(status='open') if c.deadline < today]):
        accept_liability(case_id=c.id)
        create_case_note(case_id=c.id, body='Deadline missed')
  escalate:
    ask: The issuer has rejected our representment on $c.number. Record that and go to arbitration.
    pick: {c: ref cases where status = 'represented'}
    solve: |
      if c.contested < 500: decline('arbitration_floor')
      record_issuer_decision(case_id=c.id, outcome='rejected')
      file_arbitration(case_id=c.id)
  new_chargeback:
    ask: A '$what' chargeback on $p.reference arrived on $d. Log it under its network's code for that, and ask the merchant for each required document, due $k days before the deadline.
    pick: {p: ref payments where id not in (select payment_id from cases), what: enum fraud|not_received, d: date -4..0, k: int 5..10}
    solve: |
      code = one(list_reason_codes(network_id=p.network_id, category=what))
      c = log_chargeback(payment_id=p.id, reason_code_id=code.id, received_on=d)[0]
      for r in evidence_checklist(case_id=c.id):
        create_evidence_request(case_id=c.id, kind=r.kind, due_on=add_days(c.deadline, -k))
  raise_reserve:
    ask: Add $k percentage points to the reserve of the merchant with the worst 30-day chargeback ratio.
    pick: {k: int 2..6}
    solve: |
      m = top(chargeback_ratios(), 'ratio_pct')
      update_merchant(merchant_id=m.merchant_id, reserve_pct=m.reserve_pct + k)
  cover_colleague:
    ask: $a.name is out sick. Assign me their open cases with a deadline from today through $d.
    pick: {a: ref analysts where id > 1, d: date 8..20}
    solve: |
      for c in some([c for c in list_cases(analyst_id=a.id, status='open') if today <= c.deadline and c.deadline <= d]):
        update_case(case_id=c.id, analyst_id=me.id)
  still_winnable:
    ask: What do the open cases of $m.name add up to, counting only those whose deadline is today or later?
    pick: {m: ref merchants}
    answer: money
    solve: answer(sum(c.amount for c in some([c for c in list_cases(merchant_id=m.id, status='open') if c.deadline >= today])))
  next_deadline:
    ask: What is the nearest deadline, today or later, among open cases in the '$what' category, on either network?
    pick: {what: enum fraud|not_received}
    answer: date
    solve: |
      codes = [r.id for r in list_reason_codes(category=what)]
      answer(min(c.deadline for c in some([c for c in list_cases(status='open') if c.reason_code_id in codes and c.deadline >= today])))
