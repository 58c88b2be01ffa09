name: TripCoverClaims
category: insurance
about: The customer portal of Puffin & Tarn Travel Insurance in the UK, used by a holidaymaker who holds single-trip policies for the family.
me: customers
today: 05-01..09-30
policy:
  late_claim: Never make a claim more than 31 days after the trip ended.
  sport_age: Never add a sport for a traveller who is older than that sport's age limit.
  known_strike: Never claim for a delay whose cause was announced before the policy was bought.
tables:
  customers:
    rows: 2
    owner: id
    tools: get, update(mobile, payout_method)
    columns:
      name: text Gillian Marwood|Stuart Bhandari|Nicola Treharne|Owen Castellan unique
      mobile: text 07700 900###
      payout_method: enum bank_transfer|card_refund
  travellers:
    rows: 6 per customer_id
    owner: customer_id
    unique: customer_id, name
    tools: list, get, create(name, age)
    columns:
      customer_id: ref customers
      name: text Freya|Arthur|Imogen|Rhys|Tamsin|Niall|Hazel|Dominic|Carys|Leon|Maya|Robin
      age: int = case when $n <= 2 then rand(38, 49) when $n <= 4 then rand(14, 19) else rand(66, 74) end
  tiers:
    rows: [[Essential, 1.4, 20, 100, 150], [Classic, 2.1, 30, 180, 100], [Summit, 3.2, 50, 300, 50]]
    tools: list, get
    columns:
      name: text unique
      daily_rate: money -- per traveller
      delay_benefit: money -- per traveller for each full 12 hours
      delay_cap: money -- per traveller
      excess: money
  policies:
    singular: policy
    rows: 6 per customer_id
    owner: customer_id
    unique: customer_id, destination
    tools: list, get
    columns:
      customer_id: ref customers
      number: text PT-###### unique
      destination: text Crete|Madeira|Slovenia|Majorca|Norway|Sicily|Croatia|Tenerife|Austria|Malta|Iceland|Corsica
      tier_id: ref tiers
      starts_on: date = add_days($today, case $n when 1 then -65 when 2 then -36 when 3 then -19 when 4 then 20 when 5 then 50 else 80 end + rand(0, 5))
      nights: int 5..10
      ends_on: date = add_days($starts_on, $nights)
      bought_on: date = min(add_days($starts_on, -rand(20, 40)), add_days($today, -rand(3, 25)))
      base_premium: money = 0
      status: enum in_force|cancelled*0
      refund: money = 0
  insured_people:
    singular: insured_person
    rows: 6 per policy_id
    owner: policy_id
    unique: policy_id, traveller_id
    tools: list
    columns:
      policy_id: ref policies
      traveller_id: ref travellers where id = ($policy.customer_id - 1) * 6 + $n and ($n <= 2 + $policy_id % 3 or $policy_id % 6 in (4, 5))
  conditions:
    rows: [[Asthma, 9], [High blood pressure, 12], [Type 2 diabetes, 24], [Epilepsy, 31], [Coeliac disease, 4]]
    tools: list
    columns: {name: text unique, loading: money -- added per policy}
  declarations:
    rows: 0..1 per insured_id
    owner: insured_id
    unique: insured_id, condition_id
    tools: list
    columns:
      insured_id: ref insured_people where traveller_id % 6 = 5
      condition_id: ref conditions where id in (2, 3)
      medicines: int 1..2
      premium: money = $condition.loading + 3 * $medicines
  sports:
    rows: [[Scuba diving, 64, 22], [Paragliding, 59, 38], [Via ferrata, 64, 18], [Sea kayaking, 79, 8], [White-water rafting, 75, 14], [Horse trekking, 79, 11]]
    tools: list
    columns: {name: text unique, age_limit: int, premium: money}
  sport_covers:
    rows: 0..1 per insured_id
    owner: insured_id
    unique: insured_id, sport_id
    tools: list
    columns:
      insured_id: ref insured_people where traveller_id % 6 = 3
      sport_id: ref sports
      premium: money = $sport.premium
  flight_delays:
    about: Delays reported by airlines for insured trips.
    rows: 1 per policy_id
    owner: policy_id
    tools: list, get
    columns:
      policy_id: ref policies where ends_on < $today
      flight: text ZQ###
      hours: int 13..40
      cause: enum weather|technical_fault|strike
      announced_on: date = case when $cause = 'strike' then add_days($policy.bought_on, rand(-12, 4)) else $policy.starts_on end
  expenses:
    rows: 2..3 per policy_id
    owner: policy_id
    unique: policy_id, description
    tools: list, create(policy_id, description, amount, claimed=0), delete
    delete:
      require:
        It is part of a claim: not $expense.claimed
    columns:
      policy_id: ref policies where ends_on < $today
      description: text Clinic visit|Prescription|Taxi to hospital|X-ray
      amount: money 45..140
      claimed: bool = $policy_id % 6 = 1
  claims:
    rows: 1 per policy_id
    owner: policy_id
    unique: policy_id, kind
    tools: list, get
    columns:
      policy_id: ref policies where id % 6 = 1
      kind: enum medical|delay*0
      amount: money = max(0, (select sum(amount) from expenses where policy_id = $policy_id) - $policy.tier.excess)
      made_on: date = add_days($policy.ends_on, rand(2, 9))
      status: enum submitted
  claim_documents:
    rows: 1 per claim_id
    owner: claim_id
    unique: claim_id, kind
    tools: list, create(claim_id, kind, file_name), delete
    columns:
      claim_id: ref claims
      kind: enum receipts|airline_letter*0|medical_report*0
      file_name: text scan-###.pdf
  gadgets:
    rows: 1..3 per customer_id
    owner: customer_id
    unique: customer_id, name
    tools: list, create(name, value), update(value), delete
    columns: {customer_id: ref customers, name: text Camera|Tablet|Laptop|Drone, value: money 200..900 step 50}
setup:
  - update policies set base_premium = (nights + 1) * (select daily_rate from tiers where id = tier_id) * (select count(*) from insured_people where policy_id = policies.id)
invariants:
  the base premium follows the cover: not exists (select 1 from policies p join tiers t on t.id = p.tier_id where abs(base_premium - (nights + 1) * t.daily_rate * (select count(*) from insured_people where policy_id = p.id)) > 0.02)
  trips end after their nights: not exists (select 1 from policies where ends_on <> add_days(starts_on, nights))
  cancelled policies have no claims: not exists (select 1 from claims c join policies p on p.id = c.policy_id where p.status = 'cancelled')
tools:
  add_traveller_to_policy:
    does: Insure a traveller on a trip not yet begun, at the tier's daily rate for nights plus one days.
    args: {policy_id: ref policies, traveller_id: ref travellers}
    require:
      That policy cannot be changed now: $policy.status = 'in_force' and $policy.starts_on > $today
    do:
      - update policies set base_premium = base_premium + (nights + 1) * $policy.tier.daily_rate where id = $policy.id
      - insert into insured_people (policy_id, traveller_id) values ($policy.id, $traveller.id)
  amend_policy:
    does: Change the tier, the nights or both before the trip. The base premium is worked out again.
    args: {policy_id: ref policies, tier_id: ref tiers optional, nights: int 1..45 optional}
    let: {t: "coalesce($tier_id, $policy.tier_id)", k: "coalesce($nights, $policy.nights)"}
    require:
      That policy cannot be changed now: $policy.status = 'in_force' and $policy.starts_on > $today
    do: ["update policies set tier_id = $t, nights = $k, ends_on = add_days(starts_on, $k), base_premium = ($k + 1) * (select daily_rate from tiers where id = $t) * (select count(*) from insured_people where policy_id = $policy.id) where id = $policy.id"]
  declare_condition:
    does: Declare a condition for an insured person before the trip. It costs the loading plus £3 a medicine.
    args: {insured_id: ref insured_people, condition_id: ref conditions, medicines: int 0..9}
    require:
      That policy cannot be changed now: $insured.policy.status = 'in_force' and $insured.policy.starts_on > $today
    do: ["insert into declarations (insured_id, condition_id, medicines, premium) values ($insured.id, $condition.id, $medicines, $condition.loading + 3 * $medicines)"]
  add_sport:
    does: Cover an insured person for a sport before the trip, at its premium.
    args: {insured_id: ref insured_people, sport_id: ref sports}
    require:
      That policy cannot be changed now: $insured.policy.status = 'in_force' and $insured.policy.starts_on > $today
    breaks:
      sport_age: $insured.traveller.age > $sport.age_limit
    do: ["insert into sport_covers (insured_id, sport_id, premium) values ($insured.id, $sport.id, $sport.premium)"]
  remove_sport:
    does: Drop a sport before the trip.
    args: {cover_id: ref sport_covers}
    require:
      That policy cannot be changed now: $cover.insured.policy.status = 'in_force' and $cover.insured.policy.starts_on > $today
    do: [delete from sport_covers where id = $cover.id]
  claim_delay:
    does: Claim the tier's benefit for each full 12 hours of a delay, up to the cap, for everyone insured. No excess applies.
    args: {delay_id: ref flight_delays}
    breaks:
      late_claim: days($delay.policy.ends_on, $today) > 31
      known_strike: $delay.announced_on < $delay.policy.bought_on
    do: ["insert into claims (policy_id, kind, amount, made_on, status) values ($delay.policy_id, 'delay', min($delay.policy.tier.delay_cap, $delay.hours / 12 * $delay.policy.tier.delay_benefit) * (select count(*) from insured_people where policy_id = $delay.policy_id), $today, 'submitted')"]
  claim_medical:
    does: Claim all of a policy's unclaimed expenses, less one excess. One medical claim per policy.
    args: {policy_id: ref policies}
    let: {total: select sum(amount) from expenses where policy_id = $policy.id and not claimed}
    require:
      The trip has not begun: $policy.starts_on <= $today
      The expenses do not pass the excess: $total > $policy.tier.excess
    breaks:
      late_claim: days($policy.ends_on, $today) > 31
    do:
      - update expenses set claimed = 1 where policy_id = $policy.id
      - insert into claims (policy_id, kind, amount, made_on, status) values ($policy.id, 'medical', $total - $policy.tier.excess, $today, 'submitted')
  cancel_policy:
    does: Cancel before the trip. The base premium is refunded in full within 14 days of purchase, and by half after that.
    args: {policy_id: ref policies}
    require:
      That policy cannot be changed now: $policy.status = 'in_force' and $policy.starts_on > $today
    do: ["update policies set status = 'cancelled', refund = base_premium * case when days(bought_on, $today) <= 14 then 1.0 else 0.5 end where id = $policy.id"]
tasks:
  delay_claim:
    ask: Our flight to $p.destination was badly delayed. Claim the delay benefit and attach "$f" as the airline letter.
    pick: {p: ref policies where ends_on < $today, f: text airline-letter.pdf|delay-confirmation.pdf}
    solve: |
      d = one(list_flight_delays(policy_id=p.id))
      if days(p.ends_on, today) > 31: decline('late_claim')
      if d.announced_on < p.bought_on: decline('known_strike')
      c = claim_delay(delay_id=d.id)
      create_claim_document(claim_id=c.id, kind='airline_letter', file_name=f)
  one_sport:
    ask: [$t.name has booked $s.name in $p.destination. Add the cover., Add $s.name for $t.name on the $p.destination policy.]
    pick:
      p: "ref policies where id % 6 in (4, 5)"
      t: ref travellers where age > 30
      s: ref sports where id <= 4
    solve: |
      if t.age > s.age_limit: decline('sport_age')
      add_sport(insured_id=one(list_insured_people(policy_id=p.id, traveller_id=t.id)).id, sport_id=s.id)
  family_sport:
    ask: We all fancy $s.name in $p.destination. Cover everyone on that policy who's within its age limit and doesn't have it yet.
    pick: {p: "ref policies where id % 6 in (4, 5)", s: ref sports}
    solve: |
      ok = [t.id for t in list_travellers() if t.age <= s.age_limit]
      has = [c.insured_id for c in list_sport_covers(sport_id=s.id)]
      for i in list_insured_people(policy_id=p.id):
        if i.traveller_id in ok and i.id not in has: add_sport(insured_id=i.id, sport_id=s.id)
  diagnosis:
    ask: $t.name has just been diagnosed with $c.name and takes two medicines for it. Declare it on every upcoming trip they're insured for.
    pick: {t: ref travellers where age between 30 and 60, c: ref conditions where id <= 4}
    solve: |
      ahead = [p.id for p in list_policies(status='in_force') if p.starts_on > today]
      for i in list_insured_people(traveller_id=t.id):
        if i.policy_id in ahead: declare_condition(insured_id=i.id, condition_id=c.id, medicines=2)
  new_partner:
    ask: $n, aged $a, is joining us on all our upcoming trips. Add them to each policy, with $s.name cover every time.
    pick: {n: text Jasper|Elodie|Kwame|Sian, a: int 18..40, s: ref sports}
    solve: |
      trips = [p for p in list_policies(status='in_force') if p.starts_on > today]
      t = create_traveller(name=n, age=a)
      for p in trips:
        i = add_traveller_to_policy(policy_id=p.id, traveller_id=t.id)
        add_sport(insured_id=i.id, sport_id=s.id)
  medical_claim:
    ask: I found one more bill from $p.destination, "$d" for £$a. Add it, then claim all that trip's expenses.
    pick: {p: "ref policies where id % 6 in (2, 3)", d: text Crutches|Dressing change, a: int 25..70}
    ordered: true
    solve: |
      create_expense(policy_id=p.id, description=d, amount=a)
      claim_medical(policy_id=p.id)
  stay_longer:
    ask: We're now coming home from $p.destination $n days later. Extend the policy.
    pick: {p: ref policies where starts_on > $today, n: int 2..5}
    solve: amend_policy(policy_id=p.id, nights=p.nights + n)
  cancel_or_trim:
    ask: $p.destination is looking doubtful. Cancel the policy if I'd get the whole base premium back; if not, drop it to the cheapest tier.
    pick: {p: ref policies where starts_on > $today and tier_id > 1}
    solve: |
      if days(p.bought_on, today) <= 14: cancel_policy(policy_id=p.id)
      else: amend_policy(policy_id=p.id, tier_id=bottom(list_tiers(), 'daily_rate').id)
  full_price:
    ask: What's the whole premium for $p.destination, with medical and sports extras?
    pick: {p: ref policies}
    answer: money
    solve: |
      ids = [i.id for i in list_insured_people(policy_id=p.id)]
      answer(p.base_premium + sum(x.premium for x in list_declarations() + list_sport_covers() if x.insured_id in ids))
  after_excess:
    ask: What do the expenses from $p.destination come to once the excess is taken off?
    pick: {p: ref policies where ends_on < $today}
    answer: money
    solve: |
      net = sum(e.amount for e in list_expenses(policy_id=p.id)) - p.tier.excess
      assume(net > 0)
      answer(net)
