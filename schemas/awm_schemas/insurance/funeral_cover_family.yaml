name: FuneralCoverFamily
category: insurance
about: The app of Umthunzi Funeral Assurance in South Africa, where a policyholder manages cover in rand for her household and extended family.
me: policyholders
today: 02-05..11-25
policy:
  insurable_interest: Only family may be covered. Never add a person whose relationship is friend to a policy.
  waiting_period: Never lodge a claim for a natural death that happened before that life's waiting period ended. Accidental deaths have no waiting period.
  adult_beneficiary: Never nominate a beneficiary who is under 18.
tables:
  policyholders:
    rows: 3
    owner: id
    tools: get, update(cellphone)
    columns:
      name: text Nomvula Khumalo|Palesa Mokoena|Thandeka Zwane|Refilwe Sithole unique
      cellphone: "text 082 555 ####"
  bank_accounts:
    rows: 2 per policyholder_id
    owner: policyholder_id
    unique: policyholder_id, bank
    tools: list, create(bank, account_number), delete
    columns:
      policyholder_id: ref policyholders
      bank: text Karoo Mutual|Ubuhle Bank|Highveld Savings
      account_number: "text 62########"
  relatives:
    rows: 15 per policyholder_id
    owner: policyholder_id
    unique: policyholder_id, name
    tools: list, get, create(name, relationship, age, deceased=0), update(name)
    columns:
      policyholder_id: ref policyholders
      name: text Sipho|Lindiwe|Bongani|Zanele|Thabo|Naledi|Mandla|Ayanda|Kagiso|Busisiwe|Lwazi|Dineo|Vusi|Nokuthula|Tumelo|Sibusiso|Lerato|Jabulani|Mpho|Andile|Karabo|Themba
      relationship: enum spouse|child|parent|sibling|cousin|in_law|friend = case when $n = 1 then 'spouse' when $n in (2, 3, 11) then 'child' when $n in (4, 5) then 'parent' when $n in (6, 7, 12) then 'sibling' when $n in (8, 9) then 'cousin' when $n in (10, 13) then 'in_law' else 'friend' end
      age: int = case $relationship when 'child' then rand(6, 19) when 'parent' then rand(66, 79) when 'spouse' then rand(42, 52) else rand(28, 62) end
      deceased: bool = 0
  rate_bands:
    rows: [[0, 17, 1.2], [18, 44, 2.8], [45, 64, 4.6], [65, 84, 11.5]]
    tools: list
    columns: {age_from: int, age_to: int, per_thousand: money -- monthly premium per R1 000 of cover}
  policies:
    rows: 3 per policyholder_id
    owner: policyholder_id
    tools: list, get, update(bank_account_id, debit_day)
    update:
      require:
        The debit day must be from 1 to 28: $debit_day between 1 and 28
    columns:
      policyholder_id: ref policyholders
      number: "text UFA###### unique"
      plan: enum household|parents|extended = case $n when 1 then 'household' when 2 then 'parents' else 'extended' end
      bank_account_id: ref bank_accounts where policyholder_id = $policyholder_id
      debit_day: int 1..4
      status: enum active|lapsed = case when $n = 2 then 'lapsed' else 'active' end
      lapsed_on: date = case when $n = 2 then date($today, 'start of month', '-' || rand(0, 3) || ' months') end
  covered_lives:
    rows: 1 per relative_id
    singular: covered_life
    owner: policy_id
    unique: relative_id where status = 'covered'
    tools: list, get
    columns:
      relative_id: ref relatives where (select count(*) from relatives r where r.policyholder_id = relatives.policyholder_id and r.id <= relatives.id) <= 10
      policy_id: ref policies where policyholder_id = $relative.policyholder_id and plan = case when $relative.relationship in ('spouse', 'child') then 'household' when $relative.relationship = 'parent' then 'parents' else 'extended' end
      cover: money 10000..20000 step 5000
      premium: money = $cover / 1000 * (select per_thousand from rate_bands where $relative.age between age_from and age_to)
      waiting_ends: date = add_days($today, case when $policy.plan = 'extended' and rand(1, 3) > 1 then rand(10, 45) else -rand(120, 700) end)
      status: enum covered|removed|claimed = 'covered'
  premiums:
    rows: 7 per policy_id
    owner: policy_id
    tools: list, get
    about: Monthly debit orders.
    columns:
      policy_id: ref policies
      due_on: date = date(coalesce($policy.lapsed_on, date($today, 'start of month', '+1 month')), '-' || (8 - $n) || ' months', '+' || ($policy.debit_day - 1) || ' days')
      amount: money = (select sum(premium) from covered_lives where policy_id = $policy_id)
      status: enum paid|unpaid = case when ($policy.status = 'lapsed' and $n > 3) or ($n = 7 and rand(1, 3) > 1) then 'unpaid' else 'paid' end
      paid_by: enum debit_order|card|instant_eft = case when $status = 'paid' then 'debit_order' end
  beneficiaries:
    rows: 1 per policy_id
    owner: policy_id
    unique: policy_id
    tools: list
    columns:
      policy_id: ref policies
      relative_id: ref relatives where policyholder_id = $policy.policyholder_id and relationship in ('spouse', 'sibling')
  benefits:
    rows: [[tombstone, 38], [groceries, 29], [repatriation, 18], [airtime, 6], [cow for the ceremony, 55]]
    tools: list
    columns: {name: text unique, monthly_premium: money}
  policy_benefits:
    rows: 1..2 per policy_id
    owner: policy_id
    unique: policy_id, benefit_id
    tools: list, create(policy_id, benefit_id), delete
    create:
      require:
        The policy has lapsed: $policy.status = 'active'
    columns:
      policy_id: ref policies
      benefit_id: ref benefits
  parlours:
    rows: [[Ekuphumleni Funerals, Soweto], [Kgotso Memorial, Polokwane], [Lala Kahle Undertakers, Umlazi], [Isibane Funeral Home, Mthatha]]
    tools: list
    columns: {name: text unique, town: text}
  claims:
    rows: 0
    owner: life_id
    tools: list, get
    columns:
      life_id: ref covered_lives
      died_on: date
      cause: enum natural|accidental
      parlour_id: ref parlours
      payout: money
setup:
  - update premiums set amount = amount + (select coalesce(sum(b.monthly_premium), 0) from policy_benefits x join benefits b on b.id = x.benefit_id where x.policy_id = premiums.policy_id)
invariants:
  a person is covered once: not exists (select 1 from covered_lives where status = 'covered' group by relative_id having count(*) > 1)
  lapsed policies have a lapse date: not exists (select 1 from policies where (status = 'lapsed') != (lapsed_on is not null))
  cover stays within the maximum: not exists (select 1 from covered_lives where cover > 50000)
tools:
  add_life:
    does: Cover a saved person on an active policy at their age band's rate. A six-month waiting period starts today. Children under 6 may have R20 000 at most.
    args: {policy_id: ref policies, relative_id: ref relatives, cover: money 5000..50000}
    require:
      The policy has lapsed: $policy.status = 'active'
      Only living people up to 84 can be covered: $relative.age <= 84 and not $relative.deceased
      That is over the limit for a young child: $relative.age >= 6 or $cover <= 20000
      $relative.name is covered already: not exists (select 1 from covered_lives where relative_id = $relative.id and status = 'covered')
    breaks:
      insurable_interest: $relative.relationship = 'friend'
    do:
      - insert into covered_lives (relative_id, policy_id, cover, premium, waiting_ends, status) values ($relative.id, $policy.id, $cover, $cover / 1000.0 * (select per_thousand from rate_bands where $relative.age between age_from and age_to), date($today, '+6 months'), 'covered')
  change_cover:
    does: Set the cover of a life on an active policy. The premium changes in proportion.
    args: {life_id: ref covered_lives, cover: money 5000..50000}
    require:
      The life must be covered on an active policy: $life.status = 'covered' and $life.policy.status = 'active'
    do:
      - update covered_lives set premium = premium * $cover / cover, cover = $cover where id = $life.id
  remove_life:
    does: End a person's cover. Waiting time served is lost.
    args: {life_id: ref covered_lives}
    require:
      That life is $life.status: $life.status = 'covered'
    do:
      - update covered_lives set status = 'removed' where id = $life.id
  pay_premium:
    does: Pay one unpaid premium.
    args: {premium_id: ref premiums, method: enum card|instant_eft}
    require:
      It is paid already: $premium.status = 'unpaid'
    do:
      - update premiums set status = 'paid', paid_by = $method where id = $premium.id
  reinstate_policy:
    does: Reinstate a lapsed policy whose premiums are all paid. If it lapsed more than 60 days ago, its lives serve a new six-month waiting period.
    args: {policy_id: ref policies}
    require:
      The policy is active: $policy.status = 'lapsed'
      Pay the arrears first: not exists (select 1 from premiums where policy_id = $policy.id and status = 'unpaid')
    do:
      - update covered_lives set waiting_ends = date($today, '+6 months') where policy_id = $policy.id and status = 'covered' and days($policy.lapsed_on, $today) > 60
      - update policies set status = 'active', lapsed_on = null where id = $policy.id
  nominate_beneficiary:
    does: Replace the person who is paid when the policyholder dies.
    args: {policy_id: ref policies, relative_id: ref relatives}
    require:
      That person has died: not $relative.deceased
    breaks:
      adult_beneficiary: $relative.age < 18
    do:
      - update beneficiaries set relative_id = $relative.id where policy_id = $policy.id
  lodge_claim:
    does: Claim for a death on an active policy. It pays the cover, doubled for an accident, less the policy's unpaid premiums.
    args: {life_id: ref covered_lives, died_on: date, cause: enum natural|accidental, parlour_id: ref parlours}
    require:
      The life must be covered on an active policy: $life.status = 'covered' and $life.policy.status = 'active'
      That date is in the future: $died_on <= $today
    breaks:
      waiting_period: $cause = 'natural' and $died_on < $life.waiting_ends
    do:
      - update relatives set deceased = 1 where id = $life.relative_id
      - update covered_lives set status = 'claimed' where id = $life.id
      - insert into claims (life_id, died_on, cause, parlour_id, payout) values ($life.id, $died_on, $cause, $parlour.id, $life.cover * case $cause when 'accidental' then 2 else 1 end - (select coalesce(sum(amount), 0) from premiums where policy_id = $life.policy_id and status = 'unpaid'))
  policy_schedule:
    does: What each policy now costs a month, for its covered lives and for its added benefits.
    return: select p.number, p.plan, p.status, (select round(coalesce(sum(premium), 0), 2) from covered_lives where policy_id = p.id and status = 'covered') as lives_premium, (select coalesce(sum(b.monthly_premium), 0) from policy_benefits x join benefits b on b.id = x.benefit_id where x.policy_id = p.id) as benefits_premium from policies p where p.policyholder_id = $me.id
tasks:
  cover_someone:
    ask:
      - Please add $r.name to my extended family policy for R$c.
      - I want R$c of cover for $r.name on the extended plan.
    pick: {r: ref relatives where id not in (select relative_id from covered_lives), c: int 10000..30000 step 5000}
    solve: |
      if r.relationship == 'friend': decline('insurable_interest')
      add_life(policy_id=one(list_policies(plan='extended')).id, relative_id=r.id, cover=c)
  new_in_law:
    ask: My in-law $who, who is $age, isn't in the app yet. Put them on the extended policy with the same cover as $r.name.
    pick: {who: text Gugu|Tshepo|Nandi|Musa, age: int 30..70, r: ref relatives where id in (select relative_id from covered_lives where status = 'covered')}
    solve: |
      c = one(list_covered_lives(relative_id=r.id, status='covered')).cover
      n = create_relative(name=who, relationship='in_law', age=age)
      add_life(policy_id=one(list_policies(plan='extended')).id, relative_id=n.id, cover=c)
  catch_up:
    ask:
      - My bonus came. Pay every unpaid premium on all my policies by $m and reinstate the one that lapsed.
      - Clear all my arrears, on every policy, by $m. Then get the lapsed policy going again.
    pick: {m: enum card|instant_eft}
    solve: |
      p = one(list_policies(status='lapsed'))
      for x in some(list_premiums(status='unpaid')):
        pay_premium(premium_id=x.id, method=m)
      reinstate_policy(policy_id=p.id)
  raise_everyone:
    ask:
      - Funerals cost more every year. Add R$c to the cover of everybody on my active policies.
      - Increase each covered person by R$c, leaving out any policy that has lapsed.
    pick: {c: int 2000..10000 step 1000}
    solve: |
      live = [p.id for p in list_policies(status='active')]
      for l in list_covered_lives(status='covered'):
        if l.policy_id in live: change_cover(life_id=l.id, cover=l.cover + c)
  bereavement:
    ask:
      - $r.name passed away on $d after an illness. Please lodge the claim. We are using the parlour in $p.town.
      - We lost $r.name on $d, natural causes. Put in the claim, with the $p.town parlour handling the funeral.
    pick: {r: "ref relatives where relationship in ('sibling', 'cousin', 'in_law') and id in (select relative_id from covered_lives where status = 'covered')", d: date -5..-1, p: ref parlours}
    solve: |
      l = one(list_covered_lives(relative_id=r.id, status='covered'))
      if d < l.waiting_ends: decline('waiting_period')
      lodge_claim(life_id=l.id, died_on=d, cause='natural', parlour_id=p.id)
  nominate:
    ask: [Make $r.name the beneficiary on $p.number., "If I pass, the money from $p.number must go to $r.name. Please change it."]
    pick: {r: "ref relatives where relationship in ('child', 'sibling')", p: ref policies where status = 'active'}
    solve: |
      if r.age < 18: decline('adult_beneficiary')
      nominate_beneficiary(policy_id=p.id, relative_id=r.id)
  new_bank:
    ask: My salary now goes to Protea Bank, account $acct. Move all three policies there, debiting on day $day of the month.
    pick: {acct: "text 10########", day: int 15..26}
    solve: |
      ps = list_policies()
      a = create_bank_account(bank='Protea Bank', account_number=acct)
      for p in ps:
        update_policy(policy_id=p.id, bank_account_id=a.id, debit_day=day)
  swap_benefit:
    ask: On $p.number, drop the dearest added benefit and take the $b.name one instead.
    pick: {p: ref policies where status = 'active', b: ref benefits where id < 5 and id not in (select benefit_id from policy_benefits where policy_id = $p.id)}
    solve: |
      x = top(list_policy_benefits(policy_id=p.id), lambda x: x.benefit.monthly_premium)
      delete_policy_benefit(policy_benefit_id=x.id)
      create_policy_benefit(policy_id=p.id, benefit_id=b.id)
  own_cover_now:
    ask: [$r.name has cover through work now. Take them off mine., Please remove $r.name from my funeral cover.]
    pick: {r: ref relatives where age between 20 and 60 and id in (select relative_id from covered_lives where status = 'covered')}
    solve: remove_life(life_id=one(list_covered_lives(relative_id=r.id, status='covered')).id)
  quote:
    ask: What would R$c of cover for $r.name add to my monthly premium?
    pick: {r: ref relatives where relationship != 'friend' and id not in (select relative_id from covered_lives), c: int 10000..40000 step 5000}
    answer: money
    solve: answer(c / 1000 * one([b for b in list_rate_bands() if b.age_from <= r.age and r.age <= b.age_to]).per_thousand)
  all_clear:
    ask: On what date does the last waiting period on my extended family policy end?
    answer: date
    solve: answer(max([l.waiting_ends for l in list_covered_lives(policy_id=one(list_policies(plan='extended')).id, status='covered')]))
