name: PetCoverClaims
category: insurance
about: A British pet insurer's app, where a dog owner claims vet bills, watches each condition's yearly limit and disputes exclusions.
me: owners
today: 02-01..11-30
policy:
  late_claim: Never claim for treatment given more than 90 days ago.
  symptom_free: Never challenge an exclusion if the dog's clinical notes show signs of that ailment within the last 730 days.
  direct_pay: Never have a claim paid to a practice that does not accept direct claims.
tables:
  owners:
    rows: 3
    owner: id
    tools: get, update(phone)
    columns:
      name: text Imogen Thackeray|Callum Reeve|Priya Sandhu|Gareth Pugh|Niamh Costello unique
      phone: "text 07700 900###"
  plans:
    rows: [[Bronze, 1000, 150, 24], [Silver, 2500, 120, 36], [Gold, 4000, 99, 49], [Platinum, 7000, 75, 66]]
    tools: list, get
    columns: {name: text unique, condition_limit: money -- pounds per condition per policy year, excess: money -- once per condition per policy year, monthly_premium: money}
  practices:
    rows: [[Ashlar Vets, 1], [Withy Brook Surgery, 0], [Corbel Referrals, 1], [Nightjar Emergency Vets, 0], [Tansy Lane Clinic, 1]]
    tools: list, get
    columns: {name: text unique, accepts_direct_claims: bool}
  ailments:
    rows: [[atopic dermatitis], [cruciate disease], [otitis], [pancreatitis], [arthritis], [epilepsy], [gastroenteritis], [corneal ulcer]]
    tools: list, get
    columns: {name: text unique}
  dogs:
    rows: 2..3 per owner_id
    owner: owner_id
    tools: list, get, update(practice_id)
    columns:
      owner_id: ref owners
      name: text Biscuit|Mabel|Rufus|Juno|Otto|Pickle|Bramble|Monty|Nell|Ziggy|Hector|Willow unique
      breed: text Cocker spaniel|Labrador|Border terrier|Whippet|Beagle
      born_on: date -3900..-1800
      plan_id: ref plans
      practice_id: ref practices where id in (1, 2, 5) -- registered practice
      renews_on: date 20..200
      renewal_plan_id: ref plans = $plan_id
  exclusions:
    rows: 2 per dog_id
    owner: dog_id
    unique: dog_id, ailment_id
    tools: list, get
    columns:
      dog_id: ref dogs
      ailment_id: ref ailments
      status: enum in_force*5|under_review|lifted*0
  clinical_notes:
    rows: 2 per exclusion_id
    owner: exclusion_id
    about: Entries from the vet's history that bear on an excluded ailment.
    tools: list
    columns:
      exclusion_id: ref exclusions
      code: "text CN-##### unique"
      seen_on: date = add_days($today, case when $n = 1 then -rand(1200, 1600) else -rand(200, 1100) end)
      signs_present: bool = $n = 1 or rand(1, 3) > 1
  challenges:
    rows: 1 per exclusion_id
    owner: exclusion_id
    tools: list
    columns:
      exclusion_id: ref exclusions where status = 'under_review'
      grounds: enum symptom_free|misdiagnosed
      opened_on: date -20..-2
      status: enum open|withdrawn*0
  conditions:
    rows: 2..3 per dog_id
    owner: dog_id
    unique: dog_id, ailment_id
    about: Covered conditions, each with its own limit and excess.
    tools: list, get
    columns:
      dog_id: ref dogs
      ailment_id: ref ailments where id not in (select ailment_id from exclusions where dog_id = $dog_id)
      first_signs_on: date -300..-150
  invoices:
    rows: 3..5 per condition_id
    owner: condition_id
    tools: list, get, create(condition_id, number, practice_id, treated_on, amount, routine_amount, status='unclaimed'), delete
    create:
      require:
        Treatment must fall between the first signs and today: $treated_on between $condition.first_signs_on and $today
        Routine items must be less than the total: $routine_amount < $amount
    columns:
      condition_id: ref conditions
      number: "text INV-##### unique"
      practice_id: ref practices
      treated_on: date -125..-2
      amount: money 90..420
      routine_amount: money 0..30 step 6 -- food and wormers and other items never covered
      status: enum unclaimed*3|claimed*2
  claims:
    rows: 1 per invoice_id
    owner: invoice_id
    tools: list, get
    columns:
      invoice_id: ref invoices where status = 'claimed'
      condition_id: ref conditions = $invoice.condition_id
      payee: enum owner|practice*0
      excess: money = min($invoice.amount - $invoice.routine_amount, $condition.dog.plan.excess - (select coalesce(sum(excess), 0) from claims where condition_id = $condition_id))
      payable: money = min($invoice.amount - $invoice.routine_amount - $excess, $condition.dog.plan.condition_limit - (select coalesce(sum(payable), 0) from claims where condition_id = $condition_id))
      status: enum assessing|needs_history|settled|withdrawn*0 = case when days($invoice.treated_on, $today) > 60 then 'settled' when rand(1, 4) > 1 then 'needs_history' else 'assessing' end
  history_requests:
    rows: 0
    owner: claim_id
    tools: list
    columns: {claim_id: ref claims, practice_id: ref practices, sent_on: date}
  preauthorisations:
    rows: 0
    owner: condition_id
    tools: list
    columns: {condition_id: ref conditions, practice_id: ref practices, estimate: money, planned_on: date}
  premiums:
    rows: 3 per dog_id
    owner: dog_id
    tools: list
    columns:
      dog_id: ref dogs
      due_on: date = date($today, 'start of month', '-' || ($n - 1) || ' months')
      amount: money = $dog.plan.monthly_premium
      status: enum paid|missed = case when $n = 1 and rand(1, 3) = 1 then 'missed' else 'paid' end
views:
  usage: select c.id, c.dog_id, a.name as ailment, p.condition_limit - coalesce(sum(k.payable), 0) as limit_left, p.excess - coalesce(sum(k.excess), 0) as excess_left from conditions c join dogs d on d.id = c.dog_id join plans p on p.id = d.plan_id join ailments a on a.id = c.ailment_id left join claims k on k.condition_id = c.id and k.status != 'withdrawn' group by c.id
invariants:
  no condition passes its limit: not exists (select 1 from usage where limit_left < -0.005)
  an invoice has one live claim at most: not exists (select 1 from claims where status != 'withdrawn' group by invoice_id having count(*) > 1)
  an excluded ailment is not a covered condition: not exists (select 1 from conditions c join exclusions e on e.dog_id = c.dog_id and e.ailment_id = c.ailment_id)
tools:
  open_condition:
    does: Report a new condition for a dog, so that invoices can be filed under it.
    args: {dog_id: ref dogs, ailment_id: ref ailments, first_signs_on: date}
    require:
      That ailment is excluded for $dog.name: not exists (select 1 from exclusions where dog_id = $dog.id and ailment_id = $ailment.id)
      First signs cannot be in the future: $first_signs_on <= $today
    do:
      - insert into conditions (dog_id, ailment_id, first_signs_on) values ($dog.id, $ailment.id, $first_signs_on)
  submit_claim:
    does: Claim an invoice. Routine items and any excess still owed on the condition come off, and the rest is payable up to the limit left.
    args: {invoice_id: ref invoices, payee: enum owner|practice}
    let:
      excess: min($invoice.amount - $invoice.routine_amount, (select excess_left from usage where id = $invoice.condition_id))
    require:
      $invoice.number has been claimed already: $invoice.status = 'unclaimed'
    breaks:
      late_claim: days($invoice.treated_on, $today) > 90
      direct_pay: $payee = 'practice' and not $invoice.practice.accepts_direct_claims
    do:
      - update invoices set status = 'claimed' where id = $invoice.id
      - insert into claims (invoice_id, condition_id, payee, excess, payable, status) select $invoice.id, id, $payee, $excess, min(limit_left, $invoice.amount - $invoice.routine_amount - $excess), 'assessing' from usage where id = $invoice.condition_id
  withdraw_claim:
    does: Withdraw an unsettled claim. Its invoice becomes unclaimed.
    args: {claim_id: ref claims}
    require:
      The claim is closed: $claim.status in ('assessing', 'needs_history')
    do:
      - update invoices set status = 'unclaimed' where id = $claim.invoice_id
      - update claims set status = 'withdrawn' where id = $claim.id
  change_payee:
    does: Change who receives an unsettled claim, the owner or the invoicing practice.
    args: {claim_id: ref claims, payee: enum owner|practice}
    require:
      The claim is closed: $claim.status in ('assessing', 'needs_history')
    breaks:
      direct_pay: $payee = 'practice' and not $claim.invoice.practice.accepts_direct_claims
    do:
      - update claims set payee = $payee where id = $claim.id
  request_history:
    does: Ask a practice for the history that a claim is waiting on. The claim goes back to assessing.
    args: {claim_id: ref claims, practice_id: ref practices}
    require:
      The claim needs no history: $claim.status = 'needs_history'
    do:
      - update claims set status = 'assessing' where id = $claim.id
      - insert into history_requests (claim_id, practice_id, sent_on) values ($claim.id, $practice.id, $today)
  challenge_exclusion:
    does: Ask the underwriters to review a pre-existing exclusion.
    args: {exclusion_id: ref exclusions, grounds: enum symptom_free|misdiagnosed}
    require:
      The exclusion is already under review or lifted: $exclusion.status = 'in_force'
    breaks:
      symptom_free: exists (select 1 from clinical_notes where exclusion_id = $exclusion.id and signs_present and days(seen_on, $today) <= 730)
    do:
      - update exclusions set status = 'under_review' where id = $exclusion.id
      - insert into challenges (exclusion_id, grounds, opened_on, status) values ($exclusion.id, $grounds, $today, 'open')
  preauthorise:
    does: Ask for advance approval of planned treatment. The estimate must fit in the condition's remaining limit.
    args: {condition_id: ref conditions, practice_id: ref practices, estimate: money 100..9000, planned_on: date}
    require:
      The date must be in the future: $planned_on > $today
      The estimate exceeds the limit left: $estimate <= (select limit_left from usage where id = $condition.id)
    do:
      - insert into preauthorisations (condition_id, practice_id, estimate, planned_on) values ($condition.id, $practice.id, $estimate, $planned_on)
  choose_renewal_plan:
    does: Set the plan that a dog moves to at renewal. Missed premiums must be paid first.
    args: {dog_id: ref dogs, plan_id: ref plans}
    require:
      $dog.name has a missed premium: not exists (select 1 from premiums where dog_id = $dog.id and status = 'missed')
    do:
      - update dogs set renewal_plan_id = $plan.id where id = $dog.id
  pay_premium:
    does: Pay a missed premium with the card on file.
    args: {premium_id: ref premiums}
    require:
      That premium is paid: $premium.status = 'missed'
    do:
      - update premiums set status = 'paid' where id = $premium.id
  limits_report:
    does: Show the limit and excess left on each of a dog's conditions, counting all claims that are not withdrawn.
    args: {dog_id: ref dogs}
    return: select id as condition_id, ailment, round(limit_left, 2) as limit_left, round(excess_left, 2) as excess_left from usage where dog_id = $dog.id
tasks:
  claim_backlog:
    ask:
      - I've let the vet bills pile up. Claim every unclaimed one for treatment in the last $d days, all dogs, earliest treatment first, paid to me.
      - Please put in claims, payable to me, for all my dogs' unclaimed invoices with treatment in the past $d days. Work forward from the earliest treatment.
    pick: {d: int 70..90 step 10}
    ordered: true
    solve: |
      rows = [i for i in list_invoices(status='unclaimed') if days(i.treated_on, today) <= d]
      assume(len(rows) >= 7 and all([days(i.treated_on, today) != d for i in rows]))
      assume(len(set([str(i.condition_id) + i.treated_on for i in rows])) == len(rows))
      for i in sorted(rows, key='treated_on'): submit_claim(invoice_id=i.id, payee='owner')
  claim_direct:
    ask: ["Claim $i.number and have the money go straight to the vet.", "I haven't paid $i.number yet, so put in a claim payable to the practice."]
    pick: {i: ref invoices where status = 'unclaimed'}
    solve: |
      if days(i.treated_on, today) > 90: decline('late_claim')
      if not i.practice.accepts_direct_claims: decline('direct_pay')
      submit_claim(invoice_id=i.id, payee='practice')
  dispute:
    ask: ["Challenge the $e.ailment.name exclusion on $e.dog.name's policy as a misdiagnosis.", "I'm sure $e.dog.name's $e.ailment.name was misdiagnosed. Get that exclusion reviewed."]
    pick: {e: ref exclusions where status = 'in_force'}
    solve: |
      if any([n.signs_present and days(n.seen_on, today) <= 730 for n in list_clinical_notes(exclusion_id=e.id)]): decline('symptom_free')
      challenge_exclusion(exclusion_id=e.id, grounds='misdiagnosed')
  chase_histories:
    ask: For every claim that is waiting on a history, ask that dog's registered practice to send it.
    solve: |
      rows = list_claims(status='needs_history')
      assume(len(rows) >= 3)
      for c in rows:
        request_history(claim_id=c.id, practice_id=c.condition.dog.practice_id)
  new_illness:
    ask: $d.name came down with $a.name on $on and was seen that day at our registered practice. Invoice $num is £$amt, with £12 of that for wormer. Set it all up and claim it back to me.
    pick:
      d: ref dogs
      a: ref ailments where id in (3, 4, 7) and id not in (select ailment_id from conditions where dog_id = $d.id union select ailment_id from exclusions where dog_id = $d.id)
      'on': date -12..-1
      num: "text INV-######"
      amt: int 180..600
    solve: |
      c = open_condition(dog_id=d.id, ailment_id=a.id, first_signs_on=on)
      i = create_invoice(condition_id=c.id, number=num, practice_id=d.practice_id, treated_on=on, amount=amt, routine_amount=12)
      submit_claim(invoice_id=i.id, payee='owner')
  referral:
    ask: Corbel Referrals quote £$q to treat $c.dog.name's $c.ailment.name on $day. Get it pre-authorised, or just for whatever is left of the limit if that's less.
    pick: {c: ref conditions, q: int 900..3600 step 50, day: date 5..19}
    solve: |
      left = one([r for r in limits_report(dog_id=c.dog_id) if r.condition_id == c.id]).limit_left
      preauthorise(condition_id=c.id, practice_id=one(list_practices(name='Corbel Referrals')).id, estimate=min(q, left), planned_on=day)
  step_up:
    ask: At renewal move $d.name to the cheapest plan with a higher limit than the present one. Pay any missed premium on that policy too.
    pick: {d: ref dogs where plan_id < 4}
    solve: |
      for p in list_premiums(dog_id=d.id, status='missed'): pay_premium(premium_id=p.id)
      best = bottom([p for p in list_plans() if p.condition_limit > d.plan.condition_limit], 'monthly_premium')
      choose_renewal_plan(dog_id=d.id, plan_id=best.id)
  pull_claim:
    ask: ["The vet is reissuing $i.number, so withdraw my claim for it.", "Drop the claim on $i.number, please."]
    pick: {i: ref invoices where id in (select invoice_id from claims where status != 'settled')}
    solve: withdraw_claim(claim_id=one([c for c in list_claims(invoice_id=i.id) if c.status != 'withdrawn']).id)
  least_left:
    ask: How much cover is left on whichever of $d.name's conditions is nearest its limit?
    pick: {d: ref dogs}
    answer: money
    solve: answer(min([r.limit_left for r in limits_report(dog_id=d.id)]))
  awaiting:
    ask: What's the total payable on my claims that are neither settled nor withdrawn?
    answer: money
    solve: answer(sum([c.payable for c in some([c for c in list_claims() if c.status in ['assessing', 'needs_history']])]))
