name: ManufacturerRebateClaims
category: sales
about: The rebate portal of Halvorn, a US appliance maker, used by a purchaser who fits out a few rental homes.
me: purchasers
today: 05-01..11-15
policy:
  authorized_dealer: Never claim on an appliance bought from a dealer that is not authorized.
  kept_goods: Never claim on an appliance that was returned to the dealer.
tables:
  purchasers:
    rows: 3
    owner: id
    tools: get, update(phone, mailing_address)
    columns:
      name: text {name} unique
      phone: "text 503-555-01##"
      mailing_address: text {street_address}
  dealers:
    rows: [[Brindle Appliance, true], [Hearthway Home, true], [Dent Barn Liquidators, false], [Kessock Kitchen and Bath, true]]
    tools: list, get
    columns: {name: text unique, authorized: bool}
  models:
    rows: [[HR-360, refrigerator, kitchen, 2299, 150], [HG-300, range, kitchen, 1499, 100], [HD-240, dishwasher, kitchen, 849, 75], [HM-110, microwave, kitchen, 429, 25], [HW-500, washer, laundry, 999, 60], [HY-500, dryer, laundry, 949, 50]]
    tools: list, get
    columns: {code: text unique, kind: text, line: enum kitchen|laundry, list_price: money, rebate: money}
  bundle_tiers:
    about: The bonus on a claim with at least this many appliances. Only the highest tier reached is paid.
    rows: [[2, 50], [3, 150], [4, 300], [6, 500]]
    tools: list
    columns: {pieces: int, bonus: money}
  homes:
    rows: 4 per purchaser_id
    owner: purchaser_id
    tools: list, get, create(street), update(street)
    columns:
      purchaser_id: ref purchasers
      street: "text 1### {last_name} Street|2## {last_name} Avenue unique"
  receipts:
    rows: 1..2 per home_id
    owner: home_id
    tools: list, get
    columns:
      home_id: ref homes
      number: text INV-##### unique
      dealer_id: ref dealers where authorized = ($n = 1)
      bought_on: date = add_days($today, -rand(case when $home_id % 4 = 2 then 55 else 20 end, 75))
      claim_by: date = add_days($bought_on, 90)
      scan: enum clear|blurred = case when $n = 1 and $home_id % 4 = 1 then 'blurred' else 'clear' end
  appliances:
    rows: 4..6 per receipt_id
    owner: receipt_id
    unique: receipt_id, model_id
    tools: list, get
    columns:
      receipt_id: ref receipts
      home_id: ref homes = $receipt.home_id
      model_id: ref models
      paid: money = $model.list_price - 10 * rand(0, 12)
      serial: text HV###^^#### unique if $n > 1 or $home_id % 4 in (1, 2) or $receipt_id % 2 = 0
      returned: bool = $n = 4 and $home_id % 2 = 1 and $home_id % 4 != 1
  claims:
    rows: 1 per home_id
    owner: home_id
    tools: list, get, update(payout)
    update:
      require:
        The claim is closed: $claim.status not in ('paid', 'withdrawn')
    columns:
      home_id: ref homes where id % 4 != 0
      number: text = 'RC-' || (88100 + $id)
      status: enum draft|submitted|rejected|paid|withdrawn = case $home_id % 4 when 1 then 'rejected' when 2 then 'paid' else 'draft' end
      reason: enum unreadable_receipt|serial_mismatch = case when $status = 'rejected' then 'unreadable_receipt' end
      payout: enum prepaid_card|check
      amount: money = 0
  claim_items:
    rows: 2..3 per claim_id
    owner: claim_id
    unique: appliance_id
    tools: list
    columns:
      claim_id: ref claims
      appliance_id: ref appliances where home_id = $claim.home_id and serial is not null and not returned and receipt_id in (select id from receipts where dealer_id != 3)
  payments:
    rows: 1 per claim_id
    owner: claim_id
    tools: list, get
    columns:
      claim_id: ref claims where status = 'paid'
      method: enum prepaid_card|check = $claim.payout
      amount: money = 0
      sent_on: date -35..-21
      status: enum sent|stopped*0
  service_plans:
    rows: 0..1 per appliance_id
    owner: appliance_id
    unique: appliance_id
    tools: list, delete
    columns:
      appliance_id: ref appliances where serial is not null and not returned and model_id <= 2
      years: int 1..3
      price: money = round($appliance.paid * 0.04 * $years, 2)
  messages:
    about: Questions sent to the rebate center.
    rows: 0..1 per claim_id
    owner: claim_id
    tools: list, create(claim_id, text, sent_on=today)
    columns:
      claim_id: ref claims
      text: text How long does processing take?|Can I use a post office box?
      sent_on: date = add_days($today, case when $claim.status = 'paid' then -rand(38, 45) else -rand(11, 14) end)
views:
  worth: select c.id as claim_id, (select coalesce(sum(m.rebate), 0) from claim_items i join appliances a on a.id = i.appliance_id join models m on m.id = a.model_id where i.claim_id = c.id) as rebates, (select coalesce(max(bonus), 0) from bundle_tiers where pieces <= (select count(*) from claim_items where claim_id = c.id)) as bonus from claims c
setup:
  - update claims set amount = (select rebates + bonus from worth where claim_id = claims.id) where status != 'draft'
  - update payments set amount = (select amount from claims where id = payments.claim_id)
invariants:
  claimed appliances are registered: not exists (select 1 from claim_items i join appliances a on a.id = i.appliance_id where a.serial is null)
  a claim covers one home: not exists (select 1 from claim_items i join appliances a on a.id = i.appliance_id join claims c on c.id = i.claim_id where a.home_id != c.home_id)
  a claim has at most one live payment: not exists (select 1 from payments where status = 'sent' group by claim_id having count(*) > 1)
tools:
  register_serial:
    does: Enter or correct an appliance's serial number.
    args: {appliance_id: ref appliances, serial: text}
    require:
      A serial is HV and nine more characters: $serial like 'HV_________'
      The appliance is on a submitted or paid claim: not exists (select 1 from claim_items i join claims c on c.id = i.claim_id where i.appliance_id = $appliance.id and c.status in ('submitted', 'paid'))
    do:
      - update appliances set serial = $serial where id = $appliance.id
  start_claim:
    does: Start a draft claim for a home.
    args: {home_id: ref homes, payout: enum prepaid_card|check}
    do:
      - insert into claims (home_id, number, status, payout, amount) values ($home.id, 'RC-' || (88101 + (select max(id) from claims)), 'draft', $payout, 0)
  add_to_claim:
    does: Put a registered appliance on a draft or rejected claim for its home. An appliance can be on one claim only.
    args: {claim_id: ref claims, appliance_id: ref appliances}
    require:
      The claim is $claim.status: $claim.status in ('draft', 'rejected')
      Register the serial number first: $appliance.serial is not null
      The appliance is at another home: $appliance.home_id = $claim.home_id
      The deadline has passed: $appliance.receipt.claim_by >= $today
    breaks:
      authorized_dealer: not $appliance.receipt.dealer.authorized
      kept_goods: $appliance.returned
    do:
      - insert into claim_items (claim_id, appliance_id) values ($claim.id, $appliance.id)
  remove_from_claim:
    does: Take an item off a draft or rejected claim.
    args: {claim_item_id: ref claim_items}
    require:
      The claim can no longer be edited: $claim_item.claim.status in ('draft', 'rejected')
    do:
      - delete from claim_items where id = $claim_item.id
  submit_claim:
    does: Submit a draft or resubmit a rejected claim, for its models' rebates plus the bundle bonus. Every receipt on it needs a clear scan.
    args: {claim_id: ref claims}
    require:
      The claim is $claim.status: $claim.status in ('draft', 'rejected')
      The claim is empty: exists (select 1 from claim_items where claim_id = $claim.id)
      A receipt on the claim is blurred: not exists (select 1 from claim_items i join appliances a on a.id = i.appliance_id join receipts r on r.id = a.receipt_id where i.claim_id = $claim.id and r.scan = 'blurred')
    breaks:
      kept_goods: exists (select 1 from claim_items i join appliances a on a.id = i.appliance_id where i.claim_id = $claim.id and a.returned)
    do:
      - update claims set status = 'submitted', reason = null, amount = (select rebates + bonus from worth where claim_id = $claim.id) where id = $claim.id
  withdraw_claim:
    does: Withdraw an unpaid claim, freeing its appliances.
    args: {claim_id: ref claims}
    require:
      The claim is $claim.status: $claim.status not in ('paid', 'withdrawn')
    do:
      - delete from claim_items where claim_id = $claim.id
      - update claims set status = 'withdrawn', amount = 0 where id = $claim.id
  request_dealer_copy:
    does: Replace a blurred receipt scan at once with the dealer's electronic copy.
    args: {receipt_id: ref receipts where scan = 'blurred'}
    do:
      - update receipts set scan = 'clear' where id = $receipt.id
  report_return:
    does: Mark an appliance as returned to the dealer.
    args: {appliance_id: ref appliances where not returned}
    do:
      - update appliances set returned = 1 where id = $appliance.id
  reissue_payment:
    does: Stop a lost payment and send it again today to the mailing address, less a $10 fee.
    args: {payment_id: ref payments where status = 'sent', method: enum prepaid_card|check}
    require:
      The payment does not cover the fee: $payment.amount > 10
    do:
      - update payments set status = 'stopped' where id = $payment.id
      - insert into payments (claim_id, method, amount, sent_on, status) values ($payment.claim_id, $method, $payment.amount - 10, $today, 'sent')
  buy_service_plan:
    does: Buy extended cover on a registered appliance, at 4% of the price paid per year.
    args: {appliance_id: ref appliances where serial is not null and not returned, years: int 1..5}
    do:
      - insert into service_plans (appliance_id, years, price) values ($appliance.id, $years, $appliance.paid * 0.04 * $years)
  estimate_claim:
    does: What a claim is worth as it stands.
    args: {claim_id: ref claims}
    return: select rebates, bonus, rebates + bonus as total from worth where claim_id = $claim.id
tasks:
  whole_house:
    ask:
      - File one claim for $h.street, paid by check, with every registered appliance there that qualifies.
      - I haven't claimed for $h.street yet. Bundle everything eligible that has a serial on file into one claim and submit it. I'd like a check.
    pick: {h: ref homes where id not in (select home_id from claims)}
    solve: |
      ok = [d.id for d in list_dealers(authorized=True)]
      rs = [r.id for r in list_receipts(home_id=h.id) if r.dealer_id in ok]
      xs = some([a for a in list_appliances(home_id=h.id) if a.serial and not a.returned and a.receipt_id in rs])
      c = start_claim(home_id=h.id, payout='check')
      for a in xs: add_to_claim(claim_id=c.id, appliance_id=a.id)
      submit_claim(claim_id=c.id)
  fix_rejection:
    ask: Claim $c.number bounced over its receipt. Get the dealer's copy, add whatever else on that receipt isn't claimed yet, and send it back in.
    pick: {c: ref claims where status = 'rejected'}
    solve: |
      on = [i.appliance_id for i in list_claim_items(claim_id=c.id)]
      r = one(list_receipts(home_id=c.home_id, scan='blurred'))
      xs = list_appliances(receipt_id=r.id)
      request_dealer_copy(receipt_id=r.id)
      for a in xs:
        if a.id not in on: add_to_claim(claim_id=c.id, appliance_id=a.id)
      submit_claim(claim_id=c.id)
  add_one:
    ask: [Add the appliance with serial $a.serial to $c.number., I left $a.serial off claim $c.number. Put it on please.]
    pick:
      c: ref claims where status in ('draft', 'rejected')
      a: ref appliances where home_id = $c.home_id and serial is not null and id not in (select appliance_id from claim_items)
    solve: |
      if a.returned: decline('kept_goods')
      if not a.receipt.dealer.authorized: decline('authorized_dealer')
      add_to_claim(claim_id=c.id, appliance_id=a.id)
  found_serial:
    ask: Found the sticker on the $m.kind from receipt $r.number. Register it as "$s".
    pick:
      r: ref receipts where id in (select receipt_id from appliances where serial is null)
      m: ref models where id in (select model_id from appliances where receipt_id = $r.id and serial is null)
      s: text HV###^^####
    solve: register_serial(appliance_id=one(list_appliances(receipt_id=r.id, model_id=m.id)).id, serial=s)
  separate_claim:
    ask: Submit a separate new claim just for serial $a.serial, paid on a prepaid card.
    pick:
      a: ref appliances where serial is not null and id not in (select appliance_id from claim_items) and receipt_id in (select id from receipts where scan = 'clear')
    solve: |
      if a.returned: decline('kept_goods')
      if not a.receipt.dealer.authorized: decline('authorized_dealer')
      c = start_claim(home_id=a.home_id, payout='prepaid_card')
      add_to_claim(claim_id=c.id, appliance_id=a.id)
      submit_claim(claim_id=c.id)
  took_back:
    ask: I took $a.serial back to the store. Mark it returned, drop it from my draft claim and submit what's left.
    pick:
      a: ref appliances where id in (select i.appliance_id from claim_items i join claims c on c.id = i.claim_id where c.status = 'draft')
    solve: |
      i = one(list_claim_items(appliance_id=a.id))
      report_return(appliance_id=a.id)
      remove_from_claim(claim_item_id=i.id)
      submit_claim(claim_id=i.claim_id)
  lost_in_mail:
    ask: The payment for $c.number never came because I moved. Change my mailing address to "$s" and reissue it as a check.
    pick: {c: ref claims where status = 'paid', s: "text {street_address}"}
    solve: |
      update_purchaser(mailing_address=s)
      reissue_payment(payment_id=one(list_payments(claim_id=c.id, status='sent')).id, method='check')
  cover_house:
    ask: Buy a $y-year service plan for each registered appliance at $h.street that I paid more than $$p for, unless it has a plan or went back.
    pick: {h: ref homes, y: int 2..4, p: int 500..900 step 100}
    solve: |
      have = [s.appliance_id for s in list_service_plans()]
      for a in some([a for a in list_appliances(home_id=h.id) if a.serial and not a.returned and a.paid > p and a.id not in have]): buy_service_plan(appliance_id=a.id, years=y)
  one_more_piece:
    ask: What would claim $c.number be worth in total if I bought one more $m.kind and added it?
    answer: money
    pick: {c: "ref claims where status in ('draft', 'rejected')", m: ref models}
    solve: |
      n = len(list_claim_items(claim_id=c.id)) + 1
      answer(one(estimate_claim(claim_id=c.id)).rebates + m.rebate + max([t.bonus for t in list_bundle_tiers() if t.pieces <= n]))
  days_left:
    ask: How many days are there from today until the claim deadline for serial $a.serial?
    answer: int
    pick: {a: ref appliances where serial is not null}
    solve: answer(days(today, a.receipt.claim_by))
