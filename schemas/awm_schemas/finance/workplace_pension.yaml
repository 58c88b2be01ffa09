name: WorkplacePension
category: finance
about: The member site of Thornleigh Master Trust, a UK workplace pension, where an employee sets matched contributions, brings old pots in, chooses funds and nominates beneficiaries.
me: members
today: 05-01..12-15
policy:
  safeguarded: Never transfer in an old pot that has guaranteed benefits.
  exit_fee: Never transfer in an old pot whose exit fee is more than 1% of its value.
  near_retirement: Never switch money into a fund of risk 6 or higher when the member is 10 years or less from their retirement age.
tables:
  members:
    rows: 2
    owner: id
    tools: get, update(email, retirement_age)
    update:
      require:
        Retirement age must be 57 to 75: $retirement_age between 57 and 75
    columns:
      name: text Janet Ollerton|Dipesh Mistry|Caroline Udoh|Stuart Kinnear unique
      email: text {user_name}@homepost.example
      age: int 48..56
      retirement_age: int 60..66
      salary: int 36000..66000 step 1200
      contribution_percent: int 3..5
  match_tiers:
    rows: [[3, 5], [4, 6], [5, 7], [6, 9], [7, 10], [8, 10]]
    about: What the employer pays for each member rate. Higher rates get the last tier's match.
    tools: list
    columns: {member_percent: int, employer_percent: int}
  funds:
    rows: [[Cash Reserve, 1, 0.15], [Gilt Index, 3, 0.18], [Steady Growth, 4, 0.30], [Ethical Balanced, 4, 0.48], [UK Property, 5, 0.75], [Global Equity, 6, 0.22], [Emerging Markets, 7, 0.62], [Smaller Companies, 7, 0.85], [Corporate Bond, 3, 0.33]]
    tools: list, get
    columns: {name: text unique, risk: int, charge_percent: real}
  holdings:
    rows: 9 per member_id
    owner: member_id
    tools: list
    columns:
      member_id: ref members
      fund_id: ref funds = $n
      value: money = case when $n = 3 then rand(200, 400) * 100 else rand(8, 90) * 100 end
      future_percent: int = case $n when 3 then 70 when 2 then 20 when 4 then 10 else 0 end -- share of new contributions
  switches:
    rows: 0
    owner: member_id
    singular: switch
    tools: list
    columns: {member_id: ref members, source_id: ref funds, target_id: ref funds, amount: money}
  contributions:
    rows: 12 per member_id
    owner: member_id
    tools: list
    columns:
      member_id: ref members
      paid_on: date = date($today, 'start of month', '-' || $n || ' months', '+19 days')
      kind: enum payroll|one_off = 'payroll'
      member_amount: money = $member.salary * $member.contribution_percent / 1200.0
      employer_amount: money = $member.salary * ($member.contribution_percent + 2) / 1200.0
      tax_relief: money = 0
  providers:
    rows: [[Albionvale Life], [Carrick Provident], [Dunmarrow Pensions], [Eastholme Mutual], [Fenwright Assurance], [Greyfriar Trust], [Halcombe Retirement], [Isleworth Friendly], [Juniper Row Savings], [Kelderby Life], [Lowenna Pensions]]
    tools: list, get
    columns: {name: text unique}
  old_pots:
    rows: 9 per member_id
    owner: member_id
    unique: member_id, provider_id
    tools: list, get, create(provider_id, policy_number, value, exit_fee, charge_percent, guaranteed, status='held'), update(value)
    columns:
      member_id: ref members
      provider_id: ref providers where id not in (select provider_id from old_pots where member_id = $member_id)
      policy_number: "text ^^###### unique"
      value: money 1500..19000 step 100
      exit_fee: money = case when $n = 4 then $value * rand(15, 40) / 1000.0 when $n = 6 then $value * 0.005 else 0 end
      charge_percent: real 0.40..1.40
      guaranteed: bool = $n = 2
      status: enum held|transferring = 'held'
  transfers:
    rows: 0
    owner: old_pot_id
    unique: old_pot_id
    tools: list
    columns: {old_pot_id: ref old_pots, fund_id: ref funds, net_amount: money, requested_on: date}
  beneficiaries:
    rows: [[1, Alex, partner, 50], [1, Imogen, child, 20], [1, Freddie, child, 20], [1, Riverside Hospice, charity, 10], [2, Sam, partner, 100]]
    singular: beneficiary
    owner: member_id
    unique: member_id, name
    about: The expression of wish. Shares may total less than 100 while it is being edited.
    tools: list, create(name, relationship, share=0), delete
    delete:
      require:
        Move their share away first: $beneficiary.share = 0
    columns:
      member_id: ref members
      name: text
      relationship: enum partner|child|grandchild|sibling|charity
      share: int -- percent
  bonus_awards:
    rows: 1 per member_id
    owner: member_id
    tools: list
    columns:
      member_id: ref members
      amount: money 2000..6000 step 250
      payable_on: date = date($today, 'start of month', '+2 months', '+19 days')
      sacrificed: money = 0
      employer_top_up: money = 0
  statements:
    rows: 4 per member_id
    owner: member_id
    tools: list
    columns:
      member_id: ref members
      year: int = cast(strftime('%Y', $today) as integer) - $n
      closing_value: money = round((select sum(value) from holdings where member_id = $member_id) * (1 - 0.13 * $n)) + rand(-900, 900)
  guidance_calls:
    rows: 0
    owner: member_id
    tools: list, create(day, topic), delete
    create:
      require:
        Choose a future day: $day > $today
    columns: {member_id: ref members, day: date, topic: enum transfers|investments|retirement}
invariants:
  no holding is negative: not exists (select 1 from holdings where value < 0)
  new money is fully allocated: not exists (select 1 from holdings group by member_id having sum(future_percent) != 100 or min(future_percent) < 0)
  beneficiary shares never pass 100: not exists (select 1 from beneficiaries group by member_id having sum(share) > 100 or min(share) < 0)
tools:
  set_contribution:
    does: Set the member's percentage of salary from the next payroll.
    args: {percent: int 3..40}
    do:
      - update members set contribution_percent = $percent where id = $me.id
  pay_one_off:
    does: Pay a lump sum into a fund by card. Tax relief of 25% of the payment is added.
    args: {amount: money 50..20000, fund_id: ref funds}
    do:
      - update holdings set value = value + 1.25 * $amount where member_id = $me.id and fund_id = $fund.id
      - insert into contributions (member_id, paid_on, kind, member_amount, employer_amount, tax_relief) values ($me.id, $today, 'one_off', $amount, 0, 0.25 * $amount)
  switch_funds:
    does: Move existing money from one fund to another.
    args: {source_id: ref funds, target_id: ref funds, amount: money 1..500000}
    require:
      Choose two different funds: $source.id != $target.id
      You don't hold that much: $amount <= (select value from holdings where member_id = $me.id and fund_id = $source.id)
    breaks:
      near_retirement: $target.risk >= 6 and $me.retirement_age - $me.age <= 10
    do:
      - update holdings set value = value + case fund_id when $source.id then -$amount else $amount end where member_id = $me.id and fund_id in ($source.id, $target.id)
      - insert into switches (member_id, source_id, target_id, amount) values ($me.id, $source.id, $target.id, $amount)
  redirect_future:
    does: Move percentage points of future contributions between funds. Existing money stays.
    args: {source_id: ref funds, target_id: ref funds, points: int 1..100}
    require:
      Choose two different funds: $source.id != $target.id
      That fund doesn't get that much: $points <= (select future_percent from holdings where member_id = $me.id and fund_id = $source.id)
    do:
      - update holdings set future_percent = future_percent + case fund_id when $source.id then -$points else $points end where member_id = $me.id and fund_id in ($source.id, $target.id)
  transfer_in:
    does: Request a whole old pot, less its exit fee, to be invested in one fund when it arrives.
    args: {old_pot_id: ref old_pots, fund_id: ref funds}
    require:
      That pot is on its way: $old_pot.status = 'held'
    breaks:
      safeguarded: $old_pot.guaranteed
      exit_fee: $old_pot.exit_fee > 0.01 * $old_pot.value
    do:
      - update old_pots set status = 'transferring' where id = $old_pot.id
      - insert into transfers (old_pot_id, fund_id, net_amount, requested_on) values ($old_pot.id, $fund.id, $old_pot.value - $old_pot.exit_fee, $today)
  cancel_transfer:
    does: Cancel a requested transfer.
    args: {transfer_id: ref transfers}
    do:
      - delete from transfers where id = $transfer.id
      - update old_pots set status = 'held' where id = $transfer.old_pot_id
  set_share:
    does: Set a beneficiary's share. The total may never pass 100, so lower others first.
    args: {beneficiary_id: ref beneficiaries, share: int 0..100}
    require:
      Shares would pass 100: $share + (select coalesce(sum(share), 0) from beneficiaries where member_id = $me.id and id != $beneficiary.id) <= 100
    do:
      - update beneficiaries set share = $share where id = $beneficiary.id
  sacrifice_bonus:
    does: Set how much of a coming bonus goes into the pension. The employer adds 10% of it.
    args: {bonus_award_id: ref bonus_awards, amount: money 0..50000}
    require:
      That is more than the bonus: $amount <= $bonus_award.amount
    do:
      - update bonus_awards set sacrificed = $amount, employer_top_up = 0.1 * $amount where id = $bonus_award.id
  portfolio:
    does: The member's holdings with each fund's risk and yearly charge.
    return: select f.id as fund_id, f.name, f.risk, f.charge_percent, h.value, h.future_percent from holdings h join funds f on f.id = h.fund_id where h.member_id = $me.id
tasks:
  consolidate:
    ask:
      - Bring all my old pots that have no exit fee and no guarantees into $f.name.
      - Time to tidy up. Every old pension with neither guarantees nor any exit fee should come over, invested in $f.name.
    pick: {f: ref funds where risk <= 4}
    solve: |
      for p in some([p for p in list_old_pots(status='held', guaranteed=False) if p.exit_fee == 0]):
        transfer_in(old_pot_id=p.id, fund_id=f.id)
  one_pot:
    ask: [Transfer my $v.name pension in and put it in $f.name., "I'd like the pot I left with $v.name moved here, into $f.name."]
    pick: {v: ref providers where id in (select provider_id from old_pots where member_id = $me.id and status = 'held' and id <= 7), f: ref funds where risk <= 4}
    solve: |
      p = one(list_old_pots(provider_id=v.id))
      if p.guaranteed: decline('safeguarded')
      if p.exit_fee > 0.01 * p.value: decline('exit_fee')
      transfer_in(old_pot_id=p.id, fund_id=f.id)
  switch_half:
    ask: [Switch half of what I hold in $a.name to $b.name., Move 50% of my existing $a.name money across to $b.name.]
    pick: {a: ref funds where risk <= 4, b: ref funds where risk >= 5}
    solve: |
      if b.risk >= 6 and me.retirement_age - me.age <= 10: decline('near_retirement')
      switch_funds(source_id=a.id, target_id=b.id, amount=one(list_holdings(fund_id=a.id)).value / 2)
  simplify:
    ask: I've too many small holdings. Empty every other fund where I have under £$k into $f.name. Leave future contributions as they are.
    pick: {k: int 8000..10000 step 1000, f: "ref funds where id in (2, 3)"}
    solve: |
      for h in some([h for h in portfolio() if h.fund_id != f.id and h.value > 0 and h.value < k]):
        switch_funds(source_id=h.fund_id, target_id=f.id, amount=h.value)
  full_match:
    ask: [Set my contribution to the lowest rate that gets me at least $k% from my employer., I want the company paying in $k% or more. Put me on the smallest rate that does it.]
    pick: {k: int 7..10}
    solve: set_contribution(percent=min([t.member_percent for t in list_match_tiers() if t.employer_percent >= k]))
  grandchild:
    ask: Add my new grandchild $n as a beneficiary with $k%, taken equally from my two children's shares.
    pick: {n: text Poppy|Arlo|Esme|Jude, k: int 4..16 step 2}
    solve: |
      for c in list_beneficiaries(relationship='child'):
        set_share(beneficiary_id=c.id, share=int(c.share - k / 2))
      b = create_beneficiary(name=n, relationship='grandchild')
      set_share(beneficiary_id=b.id, share=k)
  remove_nominee:
    ask: Take $b.name off my beneficiaries altogether and split that share equally between my children.
    pick: {b: ref beneficiaries where relationship != 'child'}
    solve: |
      s = b.share
      cs = list_beneficiaries(relationship='child')
      set_share(beneficiary_id=b.id, share=0)
      for c in cs:
        set_share(beneficiary_id=c.id, share=int(c.share + s / len(cs)))
      delete_beneficiary(beneficiary_id=b.id)
  gross_up:
    ask: I want £$g to land in $f.name including tax relief. Take the right one-off payment from my card.
    pick: {g: int 500..5000 step 250, f: ref funds where risk <= 5}
    solve: pay_one_off(amount=g / 1.25, fund_id=f.id)
  bonus:
    ask: Sacrifice all but £$k of my bonus, and from now on send the contributions that go to $a.name to $b.name instead.
    pick: {k: int 500..1500 step 250, a: "ref funds where id in (2, 4)", b: "ref funds where id in (1, 3, 9)"}
    solve: |
      x = one(list_bonus_awards())
      sacrifice_bonus(bonus_award_id=x.id, amount=x.amount - k)
      redirect_future(source_id=a.id, target_id=b.id, points=one(list_holdings(fund_id=a.id)).future_percent)
  monthly_total:
    ask: If I paid in $k% of salary, how much would go in each month, mine and the employer's together?
    pick: {k: int 6..8}
    answer: money
    solve: answer(me.salary * (k + one(list_match_tiers(member_percent=k)).employer_percent) / 1200)
  dearest_pot:
    ask: Which provider takes the most pounds a year in charges from my old pots?
    answer: text
    solve: |
      answer(top(list_old_pots(), lambda p: p.value * p.charge_percent).provider.name)
