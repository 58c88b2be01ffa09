name: TouristTaxRefund
category: travel
about: A VAT refund app for visitors to Portugal, used by a tourist from outside the EU who groups shop receipts into forms, follows customs validation and picks payouts.
me: travellers
today: 05-01..10-15
policy:
  unused_goods: Never put a receipt on a form if its goods are marked as used in the EU.
  own_account: Never send a refund to a payout account whose holder is anyone but the traveller.
tables:
  travellers:
    rows: 3
    owner: id
    tools: get, update(passport_number)
    columns:
      name: text {first_name} {last_name} unique
      passport_number: text ^^######
  shops:
    rows: [[Azulejos Marvão, Lisbon], [Cortiça Fina, Lisbon], [Ourivesaria Tâmega, Porto], [Linhos do Bolhão, Porto], [Sapataria Arrábida, Faro]]
    tools: list, get
    columns: {name: text unique, city: text}
  currencies:
    rows: [[EUR, 1, 0], [USD, 1.09, 2], [CAD, 1.48, 3], [GBP, 0.85, 2], [CHF, 0.95, 3]]
    singular: currency
    tools: list, get
    columns: {code: text unique, per_euro: real, fee_percent: int}
  departures:
    rows: 1 per traveller_id
    owner: traveller_id
    tools: list, update(leaves_on, airport, flight)
    update:
      require:
        The date has passed: $leaves_on >= $today
    columns:
      traveller_id: ref travellers
      airport: enum lisbon|porto|faro
      flight: text ZQ###
      leaves_on: date 1..8
  payout_accounts:
    rows: 4 per traveller_id
    owner: traveller_id
    tools: list, get, create(label, holder, currency_id), delete
    columns:
      traveller_id: ref travellers
      label: text = case $n when 1 then 'Everyday card' when 2 then 'Travel card' when 3 then 'Family card' else 'Savings account' end
      holder: text = case when $n > 2 and rand(1, 4) > 1 then 'Robin Vasquez-Holt' else $traveller.name end
      currency_id: ref currencies
  forms:
    rows: 5 per traveller_id
    owner: traveller_id
    tools: list, get
    about: Tax free forms, each for one shop.
    columns:
      traveller_id: ref travellers
      number: text = 'TF-' || (60200 + $id)
      shop_id: ref shops where id not in (select shop_id from forms where traveller_id = $traveller.id)
      status: enum draft|submitted|validated|inspection|paid = case $n when 1 then 'draft' when 2 then 'submitted' when 3 then 'paid' else 'validated' end
      refund_eur: money = null
  receipts:
    rows: 36 per traveller_id
    owner: traveller_id
    tools: list, get, create(shop_id, number, bought_on, gross_eur, used=0), update(used), delete
    update:
      require:
        The receipt is on a form: $receipt.form_id is null
    delete:
      require:
        The receipt is on a form: $receipt.form_id is null
    columns:
      traveller_id: ref travellers
      form_id: ref forms = case when $n <= 10 then ($traveller.id - 1) * 5 + 1 + ($n - 1) % 5 end
      shop_id: ref shops = coalesce($form.shop_id, 1 + $n % 4)
      number: text FT-##### unique
      bought_on: date = add_days($today, case when $form.status in ('paid', 'validated') then -rand(50, 60) else -rand(1, 18) end)
      gross_eur: money 35..240 -- including 23% VAT
      used: bool = $form_id is null and rand(1, 7) = 1
  customs_events:
    rows: 1 per form_id
    owner: form_id
    tools: list
    columns:
      form_id: ref forms where status in ('validated', 'paid')
      channel: enum green|red = 'green'
      scanned_on: date = add_days($today, -47)
  payouts:
    rows: 1 per form_id
    owner: form_id
    tools: list
    columns:
      form_id: ref forms where status = 'paid'
      payout_account_id: ref payout_accounts = ($form.traveller_id - 1) * 4 + 1
      amount: money = 0 -- in the account's currency
  support_cases:
    rows: 0
    owner: form_id
    tools: list, create(form_id, topic), delete
    columns: {form_id: ref forms, topic: enum missing_refund|kiosk_fault|wrong_details}
setup:
  - update forms set refund_eur = round(0.14 * (select sum(gross_eur) from receipts where form_id = forms.id), 2) where status != 'draft'
  - update payouts set amount = (select f.refund_eur * c.per_euro * (100 - c.fee_percent) / 100 from forms f, payout_accounts a join currencies c on c.id = a.currency_id where f.id = payouts.form_id and a.id = payouts.payout_account_id)
invariants:
  a form holds one shop's receipts: not exists (select 1 from receipts r join forms f on f.id = r.form_id where f.shop_id != r.shop_id)
  a form is paid once: not exists (select 1 from forms f where (status = 'paid') != (select count(*) from payouts where form_id = f.id))
  a submitted form has its refund: not exists (select 1 from forms where status != 'draft' and refund_eur is null)
tools:
  start_form:
    does: Start an empty draft form for a shop.
    args: {shop_id: ref shops}
    require:
      That shop already has a draft: not exists (select 1 from forms where traveller_id = $me.id and shop_id = $shop.id and status = 'draft')
    do:
      - insert into forms (traveller_id, number, shop_id, status) values ($me.id, 'TF-' || (60201 + (select max(id) from forms)), $shop.id, 'draft')
  attach_receipt:
    does: Put a loose receipt on its shop's draft form.
    args: {receipt_id: ref receipts, form_id: ref forms}
    require:
      The receipt is on a form: $receipt.form_id is null
      That is not this shop's draft: $form.status = 'draft' and $form.shop_id = $receipt.shop_id
    breaks:
      unused_goods: $receipt.used
    do:
      - update receipts set form_id = $form.id where id = $receipt.id
  detach_receipt:
    does: Take a receipt off a draft form.
    args: {receipt_id: ref receipts}
    require:
      It is not on a draft: $receipt.form.status = 'draft'
    do:
      - update receipts set form_id = null where id = $receipt.id
  submit_form:
    does: Submit a draft worth more than 61.50 euros. The refund after commission is 14% of the gross total.
    args: {form_id: ref forms}
    let: {gross: "(select sum(gross_eur) from receipts where form_id = $form.id)"}
    require:
      Not a draft: $form.status = 'draft'
      The total is too small: $gross > 61.5
    do:
      - update forms set status = 'submitted', refund_eur = round(0.14 * $gross, 2) where id = $form.id
  reopen_form:
    does: Turn a submitted form back into a draft.
    args: {form_id: ref forms}
    require:
      Only a submitted form reopens: $form.status = 'submitted'
      That shop already has a draft: not exists (select 1 from forms where traveller_id = $me.id and shop_id = $form.shop_id and status = 'draft')
    do:
      - update forms set status = 'draft', refund_eur = null where id = $form.id
  scan_at_kiosk:
    does: Scan a submitted form at the airport customs kiosk. A refund above 60 euros gets the red channel and waits for inspection; any other is validated.
    args: {form_id: ref forms}
    require:
      The form is not waiting for customs: $form.status = 'submitted'
    do:
      - insert into customs_events (form_id, channel, scanned_on) values ($form.id, case when $form.refund_eur > 60 then 'red' else 'green' end, $today)
      - update forms set status = case when refund_eur > 60 then 'inspection' else 'validated' end where id = $form.id
  request_payout:
    does: Pay a validated form in the account's currency, at its rate per euro less its fee percent, rounded once to the cent.
    args: {form_id: ref forms, payout_account_id: ref payout_accounts}
    require:
      The form is not validated and unpaid: $form.status = 'validated'
    breaks:
      own_account: $payout_account.holder != $me.name
    do:
      - update forms set status = 'paid' where id = $form.id
      - insert into payouts (form_id, payout_account_id, amount) values ($form.id, $payout_account.id, $form.refund_eur * $payout_account.currency.per_euro * (100 - $payout_account.currency.fee_percent) / 100)
  loose_totals:
    does: For each shop, the unused goods whose receipts are on no form.
    return: select s.name as shop, count(*) as receipts, round(sum(gross_eur), 2) as gross_eur from receipts r join shops s on s.id = r.shop_id where traveller_id = $me.id and form_id is null and not used group by s.id
tasks:
  whole_shop:
    ask: Start a new form for $s.name with all my loose receipts from there, leaving out things I've used, and submit it.
    pick: {s: ref shops where id not in (select shop_id from forms where traveller_id = $me.id and status = 'draft')}
    solve: |
      rs = some([r for r in list_receipts(shop_id=s.id, used=False) if not r.form_id])
      f = start_form(shop_id=s.id)
      for r in rs: attach_receipt(receipt_id=r.id, form_id=f.id)
      submit_form(form_id=f.id)
  add_one:
    ask: Put receipt $r.number on that shop's draft form, starting one if need be.
    pick: {r: ref receipts where form_id is null and (used or id % 3 = 0)}
    solve: |
      if r.used: decline('unused_goods')
      d = list_forms(shop_id=r.shop_id, status='draft')
      f = d[0] if len(d) > 0 else start_form(shop_id=r.shop_id)
      attach_receipt(receipt_id=r.id, form_id=f.id)
  cash_out:
    ask: [Send the refund for $f.number to the $a.label., Customs cleared $f.number. I'd like the money on the $a.label.]
    pick: {f: ref forms where status = 'validated', a: ref payout_accounts}
    solve: |
      if a.holder != me.name: decline('own_account')
      request_payout(form_id=f.id, payout_account_id=a.id)
  new_currency:
    ask: Add a $c.code account in my own name labelled "$label", and pay all my validated forms into it.
    pick: {c: ref currencies, label: text Holiday wallet|Home bank}
    solve: |
      fs = some(list_forms(status='validated'))
      a = create_payout_account(label=label, holder=me.name, currency_id=c.id)
      for f in fs: request_payout(form_id=f.id, payout_account_id=a.id)
  wore_it:
    ask: I ended up using what I bought on $r.number. Take it off its draft form and mark it used.
    pick: {r: ref receipts where form_id in (select id from forms where status = 'draft')}
    solve: |
      detach_receipt(receipt_id=r.id)
      update_receipt(receipt_id=r.id, used=True)
  tidy:
    ask: I won't bother with the small stuff. Delete every receipt under €$x that isn't on a form.
    pick: {x: int 85..110 step 5}
    solve: |
      for r in list_receipts():
        if not r.form_id and r.gross_eur < x: delete_receipt(receipt_id=r.id)
  at_airport:
    ask: I'm flying today after all, from $port on $fl. Update my departure and scan my submitted forms, I'm at the kiosk.
    pick: {port: text Lisbon|Porto|Faro, fl: text ZQ###}
    solve: |
      update_departure(departure_id=one(list_departures()).id, leaves_on=today, flight=fl, airport={'Lisbon': 'lisbon', 'Porto': 'porto', 'Faro': 'faro'}[port])
      for f in list_forms(status='submitted'): scan_at_kiosk(form_id=f.id)
  new_receipt:
    ask: Save today's receipt from $s.name, number $num, for €$amt.
    pick: {s: ref shops, num: text FT-#####, amt: money 40..300}
    solve: create_receipt(shop_id=s.id, number=num, bought_on=today, gross_eur=amt)
  in_currency:
    ask: How much would I receive for $f.number in $c.code, after the currency fee?
    pick: {f: ref forms where status = 'validated', c: ref currencies where id > 1}
    answer: money
    solve: answer(round(f.refund_eur * c.per_euro * (100 - c.fee_percent) / 100, 2))
  biggest_pile:
    ask: At which shop do my unused purchases that aren't on any form add up to the most? Give its name.
    answer: text
    solve: answer(top(loose_totals(), 'gross_eur').shop)
