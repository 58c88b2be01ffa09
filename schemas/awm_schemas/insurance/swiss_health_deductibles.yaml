name: SwissHealthDeductibles
category: insurance
about: The app of Arvenna, a Swiss basic health insurer, used in the autumn switching season by a member who manages her family's deductibles, care models and doctors' bills.
me: members
today: 10-05..11-25
policy:
  accident_cover: Never suspend accident cover for someone employed fewer than 8 hours a week.
  direct_billing: Never submit a bill marked tiers payant; the provider bills the insurer itself.
tables:
  members:
    rows: [[Regula Amstutz], [Corinne Baumann], [Franziska Odermatt]]
    owner: id
    tools: get, update(mobile, refund_iban)
    columns:
      name: text
      mobile: text 079 555 0###
      refund_iban: text CH##00000############
  care_models:
    rows: [[Standard, 0, 0], [Family doctor, 12, 1], [Telmed, 15, 0], [HMO, 18, 1]]
    tools: list, get
    columns: {name: text unique, discount_percent: int, needs_practice: bool}
  deductibles:
    rows: [[adult, 300, 520], [adult, 500, 508], [adult, 1000, 479], [adult, 1500, 450], [adult, 2000, 421], [adult, 2500, 392], [child, 0, 130], [child, 200, 118], [child, 400, 107], [child, 600, 95]]
    tools: list, get
    about: Annual deductibles (Franchise) with next year's Standard monthly premium, in CHF.
    columns: {age_group: enum adult|child, amount: int, monthly_premium: money}
  providers:
    rows: [[Praxis Lindenhof, practice, 1], [Praxis am Aareufer, practice, 0], [Gruppenpraxis Felsenau, practice, 1], [Hautzentrum Marzili, specialist, 0], [Labor Wyler, laboratory, 0], [Apotheke Zytglogge, pharmacy, 0]]
    tools: list, get
    columns: {name: text unique, kind: enum practice|specialist|laboratory|pharmacy, takes_new_patients: bool}
  insured_persons:
    rows: 4 per member_id
    owner: member_id
    unique: member_id, first_name
    tools: list, get, update(weekly_work_hours)
    columns:
      member_id: ref members
      first_name: text = case $n when 1 then substr($member.name, 1, instr($member.name, ' ') - 1) when 2 then 'Urs' when 3 then 'Livia' else 'Nando' end
      age_group: enum adult|child = case when $n <= 2 then 'adult' else 'child' end
      weekly_work_hours: int = case when $n > 2 then 0 when rand(0, 1) = 1 then rand(20, 42) else rand(3, 7) end
      accident_cover: bool = 1
      deductible_id: ref deductibles where age_group = $age_group
      care_model_id: ref care_models where not needs_practice
      deductible_used: money = min($deductible.amount, rand(0, 30) * 10)
      copay_used: money = 0
  elections:
    rows: 1 per insured_person_id
    owner: insured_person_id
    tools: list
    about: Each person's cover from 1 January.
    columns:
      insured_person_id: ref insured_persons
      deductible_id: ref deductibles = $insured_person.deductible_id
      care_model_id: ref care_models = $insured_person.care_model_id
      provider_id: ref providers = null
  bills:
    rows: 4..5 per insured_person_id
    owner: insured_person_id
    tools: list, get, create(insured_person_id, provider_id, number, treated_on, amount, billing, status='saved'), delete
    delete:
      require:
        A settled bill stays on file: $bill.status = 'saved'
    columns:
      insured_person_id: ref insured_persons
      provider_id: ref providers
      number: text RG-##### unique
      treated_on: date -250..-8
      amount: money 60..480 step 0.5
      billing: enum tiers_garant*2|tiers_payant
      status: enum saved|settled*0
  statements:
    rows: 0
    owner: bill_id
    tools: list
    about: Benefit statements.
    columns: {bill_id: ref bills, issued_on: date}
  premium_invoices:
    rows: 5 per member_id
    owner: member_id
    tools: list, get
    columns:
      member_id: ref members
      due_on: date = date($today, 'start of month', ($n - 4) || ' months')
      amount: money = (select round(sum(d.monthly_premium * (100 - c.discount_percent) / 100.0) * 0.95) from insured_persons p join deductibles d on d.id = p.deductible_id join care_models c on c.id = p.care_model_id where p.member_id = $member_id)
      status: enum open|paid = case when $n >= 4 or ($n = 3 and rand(0, 1) = 1) then 'open' else 'paid' end
      paid_by: enum ebill|card if $status = 'paid'
  referrals:
    rows: 2 per member_id
    owner: member_id
    tools: list, create(insured_person_id, provider_id, valid_until), delete
    columns:
      member_id: ref members
      insured_person_id: ref insured_persons where member_id = $member_id
      provider_id: ref providers where kind = 'specialist'
      valid_until: date -40..60
  document_orders:
    rows: 1 per member_id
    owner: member_id
    tools: list, create(insured_person_id, document, ordered_on=today)
    columns:
      member_id: ref members
      insured_person_id: ref insured_persons where member_id = $member_id
      document: enum insurance_card|tax_certificate|policy_copy
      ordered_on: date -250..-100
  refunds:
    rows: 0
    owner: insured_person_id
    tools: list
    about: The amount being paid out for each person in the next payment run.
    columns: {insured_person_id: ref insured_persons, amount: money}
invariants:
  the deductible is never exceeded: not exists (select 1 from insured_persons p join deductibles d on d.id = p.deductible_id where p.deductible_used > d.amount + 0.005)
  the co-payment is capped: not exists (select 1 from insured_persons where copay_used > case age_group when 'adult' then 700 else 350 end)
  elections fit the age group: not exists (select 1 from elections e join insured_persons p on p.id = e.insured_person_id join deductibles d on d.id = e.deductible_id where d.age_group != p.age_group)
tools:
  choose_deductible:
    does: Choose a person's deductible from 1 January.
    args: {insured_person_id: ref insured_persons, deductible_id: ref deductibles}
    require:
      That deductible is for another age group: $deductible.age_group = $insured_person.age_group
    do:
      - update elections set deductible_id = $deductible.id where insured_person_id = $insured_person.id
  choose_model:
    does: Choose a person's care model from 1 January. Give a practice that takes new patients exactly when the model needs one.
    args: {insured_person_id: ref insured_persons, care_model_id: ref care_models, provider_id: ref providers optional}
    require:
      Give a practice exactly when the model needs one: $care_model.needs_practice = ($provider_id is not null)
      That provider takes no new patients: $provider_id is null or $provider.takes_new_patients
    do:
      - update elections set care_model_id = $care_model.id, provider_id = $provider_id where insured_person_id = $insured_person.id
  set_accident_cover:
    does: Suspend or restore a person's accident cover.
    args: {insured_person_id: ref insured_persons, covered: bool}
    breaks:
      accident_cover: not $covered and $insured_person.weekly_work_hours < 8
    do:
      - update insured_persons set accident_cover = $covered where id = $insured_person.id
  submit_bill:
    does: Settle a saved bill. The person bears what is left of this year's deductible, then 10% of the rest up to CHF 700 a year (children 350); the remainder is refunded.
    args: {bill_id: ref bills}
    let:
      ded: min($bill.amount, $bill.insured_person.deductible.amount - $bill.insured_person.deductible_used)
      co: min(round(($bill.amount - $ded) * 0.1, 2), case $bill.insured_person.age_group when 'adult' then 700 else 350 end - $bill.insured_person.copay_used)
    require:
      It is settled already: $bill.status = 'saved'
    breaks:
      direct_billing: $bill.billing = 'tiers_payant'
    do:
      - update insured_persons set deductible_used = deductible_used + $ded, copay_used = copay_used + $co where id = $bill.insured_person_id
      - insert into refunds (insured_person_id, amount) select $bill.insured_person_id, 0 where not exists (select 1 from refunds where insured_person_id = $bill.insured_person_id)
      - update refunds set amount = amount + $bill.amount - $ded - $co where insured_person_id = $bill.insured_person_id
      - update bills set status = 'settled' where id = $bill.id
      - insert into statements (bill_id, issued_on) values ($bill.id, $today)
  pay_premium:
    does: Pay an open premium invoice.
    args: {premium_invoice_id: ref premium_invoices, method: enum ebill|card}
    require:
      It is paid already: $premium_invoice.status = 'open'
    do:
      - update premium_invoices set status = 'paid', paid_by = $method where id = $premium_invoice.id
  extend_referral:
    does: Extend a referral that is still valid by a number of days.
    args: {referral_id: ref referrals, days: int 1..180}
    require:
      It has expired: $referral.valid_until >= $today
    do:
      - update referrals set valid_until = add_days(valid_until, $days) where id = $referral.id
  compare_deductibles:
    does: For expected medical costs, next year's total of Standard premiums, deductible and co-payment under each deductible open to a person.
    args: {insured_person_id: ref insured_persons, expected_costs: money 0..100000}
    return: select id as deductible_id, amount, round(12 * monthly_premium + min(amount, $expected_costs) + min(case age_group when 'adult' then 700 else 350 end, 0.1 * max(0, $expected_costs - amount)), 2) as yearly_total from deductibles where age_group = $insured_person.age_group
  next_year_premiums:
    does: Each person's monthly premium from 1 January, after the model's discount and 7% off where accident cover is suspended.
    return: select p.first_name, round(d.monthly_premium * (100 - c.discount_percent) / 100.0 * case when p.accident_cover then 1 else 0.93 end, 2) as monthly from elections e join insured_persons p on p.id = e.insured_person_id join deductibles d on d.id = e.deductible_id join care_models c on c.id = e.care_model_id where p.member_id = $me.id
tasks:
  best_deductible:
    ask: ["I expect about CHF $x in medical costs for $p.first_name next year. Choose the deductible that works out cheapest overall.", "Assuming CHF $x of treatment next year, put $p.first_name on whichever deductible costs least in total."]
    pick: {p: ref insured_persons where id > 1, x: int 200..3600 step 200}
    solve: choose_deductible(insured_person_id=p.id, deductible_id=bottom(compare_deductibles(insured_person_id=p.id, expected_costs=x), 'yearly_total').deductible_id)
  whole_family:
    ask: From January I want all four of us on the $m.name model with $v.name, and both adults on the CHF $d.amount deductible.
    pick: {m: ref care_models where needs_practice, v: ref providers where takes_new_patients, d: ref deductibles where age_group = 'adult'}
    solve: |
      for p in list_insured_persons():
        choose_model(insured_person_id=p.id, care_model_id=m.id, provider_id=v.id)
        if p.age_group == 'adult': choose_deductible(insured_person_id=p.id, deductible_id=d.id)
  drop_accident:
    ask: [Suspend the accident cover for $p.first_name., Take accident cover off $p.first_name's policy to save on the premium.]
    pick: {p: ref insured_persons where id = 2}
    solve: |
      if p.weekly_work_hours < 8: decline('accident_cover')
      set_accident_cover(insured_person_id=p.id, covered=False)
  one_bill:
    ask: [Submit bill $b.number for reimbursement., "Please send in $b.number, it's saved in the app."]
    pick: {b: ref bills}
    solve: |
      if b.billing == 'tiers_payant': decline('direct_billing')
      submit_bill(bill_id=b.id)
  shoebox:
    ask: [Submit all the saved tiers garant bills for both children., "Send in every tiers garant bill I've saved for the two kids."]
    solve: |
      ids = [p.id for p in list_insured_persons(age_group='child')]
      for b in some([b for b in list_bills(status='saved', billing='tiers_garant') if b.insured_person_id in ids]): submit_bill(bill_id=b.id)
  fresh_bill:
    ask: $v.name sent a tiers garant bill, number $no, for CHF $x, for treating $p.first_name on $d. Enter it and submit it.
    pick: {v: ref providers where id <= 4, no: text RG-9#####, x: int 90..600, p: ref insured_persons where id > 1, d: date -40..-10}
    solve: |
      b = create_bill(insured_person_id=p.id, provider_id=v.id, number=no, treated_on=d, amount=x, billing='tiers_garant')
      submit_bill(bill_id=b.id)
  clear_copies:
    ask: The saved tiers payant bills are only copies for my information. Delete them all.
    solve: |
      for b in some(list_bills(status='saved', billing='tiers_payant')): delete_bill(bill_id=b.id)
  premiums_due:
    ask: Pay by card the open premium invoices that are already past their due date.
    solve: |
      xs = list_premium_invoices(status='open')
      assume(all(i.due_on != today for i in xs))
      for i in some([i for i in xs if i.due_on < today]): pay_premium(premium_invoice_id=i.id, method='card')
  lost_card:
    ask: $p.first_name has lost the insurance card. Order a new one.
    pick: {p: ref insured_persons where id > 1}
    solve: create_document_order(insured_person_id=p.id, document='insurance_card')
  deductible_left:
    ask: How much of this year's deductible does $p.first_name still have to bear?
    pick: {p: ref insured_persons where id > 1}
    answer: money
    solve: answer(p.deductible.amount - p.deductible_used)
  family_premium:
    ask: With our present choices, what will the family pay a month from January?
    answer: money
    solve: answer(sum(x.monthly for x in next_year_premiums()))
