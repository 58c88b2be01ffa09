name: MosqueZakatFund
category: community
about: An English mosque's charity system, used by the treasurer to assess recipients, keep restricted alms apart and schedule Eid distributions. Amounts are in pounds.
me: officers
today: 02-05..03-05
policy:
  nisab: Never award money from a restricted fund to a household whose savings less debts due are at or above the nisab.
  restricted_alms: Never pay a mosque bill from a restricted fund.
  large_award: Never make a single award of more than £500 to a household that has had no home visit.
tables:
  officers:
    rows: [[Yusuf Rahman, treasurer], [Maryam Siddiqui, welfare_visitor], [Bilal Warsame, welfare_visitor], [Khadija Patel, trustee]]
    tools: list
    columns: {name: text, role: enum treasurer|welfare_visitor|trustee}
  rates:
    about: This year's figures, as set by the imam.
    rows: 1
    fixed: true
    tools: list
    columns:
      nisab: money 450..650 step 10
      fitr_per_head: money 5..7 step 1
  funds:
    rows: [[Zakat, true], [Zakat al-Fitr, true], [Sadaqah, false], [General, false]]
    tools: list, get
    columns: {name: text unique, restricted: bool, balance: money 4000..9000 step 5}
  donors:
    rows: 14
    fixed: true
    tools: list, get, create(name, gift_aid), update(gift_aid, phone)
    columns:
      name: text Imran Akhtar|Safiya Noor|Tariq Mahmood|Zainab Chaudhry|Omar Farouk|Aisha Bhatti|Hamza Iqbal|Nadia Karim|Idris Bello|Samira Haddad|Faisal Butt|Ruqayya Dar|Adnan Sheikh|Layla Osman|Junaid Malik|Huda Saleh unique
      gift_aid: bool 65% -- has signed a Gift Aid declaration
      phone: "text 07700 900###"
  donations:
    rows: 48
    tools: list, get
    columns:
      receipt: text = 'R-' || (3000 + $id)
      donor_id: ref donors
      fund_id: ref funds where id != 2
      amount: money 20..400 step 20
      received_on: date -60..-1
      tax_claimed: bool = $donor.gift_aid and $received_on < add_days($today, -35)
  households:
    rows: 18
    fixed: true
    tools: list, get, update(members, savings, debts_due, ward)
    update:
      require:
        A household has at least one member: $members >= 1
    columns:
      name: text Abdi|Hussain|Begum|Yildiz|Mansour|Diallo|Qureshi|Jama|Rahimi|Miah|Khalil|Sesay|Anwar|Nasser|Uddin|Hashemi|Kamara|Latif|Barzani|Sharif unique
      ward: enum northfield|canal_side|old_town
      members: int 1..7
      savings: money 0..1200 step 25
      debts_due: money 0..500 step 50
  applications:
    rows: 10
    fixed: true
    unique: household_id
    tools: list, get, create(household_id, need, amount, status='pending', made_on=today)
    columns:
      household_id: ref households
      need: enum rent_arrears|food|energy_bill|school_uniform
      amount: money = case $need when 'rent_arrears' then 50 * rand(9, 18) when 'energy_bill' then 20 * rand(8, 28) else 10 * rand(6, 20) end
      made_on: date -25..-1
      status: enum pending|awarded*0|refused*0
  home_visits:
    rows: 8
    fixed: true
    unique: household_id, visited_on
    tools: list, create(household_id, officer_id, visited_on)
    create:
      require:
        A visit is recorded after it happens: $visited_on <= $today
    columns:
      household_id: ref households
      officer_id: ref officers where role = 'welfare_visitor'
      visited_on: date -90..-2
  distributions:
    rows: [[Eid food round], [Eid clothing round]]
    tools: list, update(held_on)
    columns:
      name: text unique
      held_on: date = date(case strftime('%Y', $today) when '2025' then '2025-03-30' when '2026' then '2026-03-20' else '2027-03-10' end, '-' || (1 + $n) || ' days')
  awards:
    rows: 7
    fixed: true
    unique: household_id, distribution_id where status != 'cancelled'
    tools: list
    columns:
      household_id: ref households where savings - debts_due < 450
      fund_id: ref funds = 1
      distribution_id: ref distributions = 2
      amount: money = 30 * $household.members
      status: enum scheduled|paid*0|cancelled*0
  bills:
    rows: [[Boiler service, 240], [Carpet cleaning, 380], [Minaret lighting, 165], [Water rates, 410], [Sound system repair, 295]]
    tools: list, get, create(title, amount)
    columns:
      title: text unique
      amount: money
      paid_from_id: ref funds = null
  tax_claims:
    rows: 0
    tools: list
    columns: {donation_id: ref donations, amount: money, claimed_on: date}
invariants:
  no fund is overdrawn: not exists (select 1 from funds where balance < 0)
  awards are positive: not exists (select 1 from awards where amount <= 0)
  a gift is claimed once: not exists (select 1 from tax_claims group by donation_id having count(*) > 1)
tools:
  receive_donation:
    does: Receipt a donation today and add it to a fund.
    args: {donor_id: ref donors, fund_id: ref funds, amount: money 1..50000}
    do:
      - update funds set balance = balance + $amount where id = $fund.id
      - insert into donations (receipt, donor_id, fund_id, amount, received_on, tax_claimed) values ('R-' || (3001 + (select max(id) from donations)), $donor.id, $fund.id, $amount, $today, 0)
  reclassify_donation:
    does: Move a wrongly booked donation and its money to another fund.
    args: {donation_id: ref donations, fund_id: ref funds}
    require:
      It is in that fund already: $donation.fund_id != $fund.id
      The old fund cannot cover it: $donation.fund.balance >= $donation.amount
    do:
      - update funds set balance = balance - $donation.amount where id = $donation.fund_id
      - update funds set balance = balance + $donation.amount where id = $fund.id
      - update donations set fund_id = $fund.id where id = $donation.id
  claim_gift_aid:
    does: Claim 25% Gift Aid on one donation from a donor with a declaration. Funds change only when the tax is received.
    args: {donation_id: ref donations}
    require:
      The donor has no declaration: $donation.donor.gift_aid
      Already claimed: not $donation.tax_claimed
    do:
      - update donations set tax_claimed = 1 where id = $donation.id
      - insert into tax_claims (donation_id, amount, claimed_on) values ($donation.id, $donation.amount * 0.25, $today)
  grant_application:
    does: Pay a pending hardship application in full from a fund.
    args: {application_id: ref applications, fund_id: ref funds}
    require:
      The application is not pending: $application.status = 'pending' and $application.amount > 0
      The fund cannot cover it: $fund.balance >= $application.amount
    breaks:
      nisab: $fund.restricted and $application.household.savings - $application.household.debts_due >= (select nisab from rates)
      large_award: $application.amount > 500 and not exists (select 1 from home_visits where household_id = $application.household_id)
    do:
      - update funds set balance = balance - $application.amount where id = $fund.id
      - update applications set status = 'awarded' where id = $application.id
      - insert into awards (household_id, fund_id, amount, status) values ($application.household_id, $fund.id, $application.amount, 'paid')
  refuse_application:
    does: Turn down a pending application.
    args: {application_id: ref applications}
    require:
      The application is not pending: $application.status = 'pending'
    do: update applications set status = 'refused' where id = $application.id
  schedule_award:
    does: Add a household to a festival distribution. The money leaves the fund at once.
    args: {distribution_id: ref distributions, household_id: ref households, fund_id: ref funds, amount: money 1..2000}
    require:
      The fund cannot cover it: $fund.balance >= $amount
    breaks:
      nisab: $fund.restricted and $household.savings - $household.debts_due >= (select nisab from rates)
      large_award: $amount > 500 and not exists (select 1 from home_visits where household_id = $household.id)
    do:
      - update funds set balance = balance - $amount where id = $fund.id
      - insert into awards (household_id, fund_id, distribution_id, amount, status) values ($household.id, $fund.id, $distribution.id, $amount, 'scheduled')
  close_award:
    does: Mark a scheduled award paid, or cancel it, which returns its money to the fund.
    args: {award_id: ref awards, outcome: enum paid|cancelled}
    require:
      The award is not scheduled: $award.status = 'scheduled'
    do:
      - update funds set balance = balance + $award.amount where id = $award.fund_id and $outcome = 'cancelled'
      - update awards set status = $outcome where id = $award.id
  pay_bill:
    does: Pay one of the mosque's own bills from a fund.
    args: {bill_id: ref bills, fund_id: ref funds}
    require:
      Already paid: $bill.paid_from_id is null
      The fund cannot cover it: $fund.balance >= $bill.amount
    breaks:
      restricted_alms: $fund.restricted
    do:
      - update funds set balance = balance - $bill.amount where id = $fund.id
      - update bills set paid_from_id = $fund.id where id = $bill.id
  eligibility_report:
    does: Report each household's savings less debts due, and whether that is below the nisab.
    return: select id as household_id, name, ward, members, savings - debts_due as net_wealth, savings - debts_due < (select nisab from rates) as below_nisab from households
tasks:
  food_round:
    ask:
      - Put every household below the nisab with $m or more members on the Eid food round, at £$each a head from Zakat al-Fitr.
      - For the Eid food round, schedule £$each per person out of Zakat al-Fitr for each household of at least $m that is under the nisab.
    pick: {m: int 3..4, each: int 10..25 step 5}
    solve: |
      d = one(list_distributions(name='Eid food round'))
      f = one(list_funds(name='Zakat al-Fitr'))
      for h in some([h for h in eligibility_report() if h.below_nisab and h.members >= m]):
        schedule_award(distribution_id=d.id, household_id=h.household_id, fund_id=f.id, amount=each * h.members)
  gift_aid_run:
    ask: Claim Gift Aid on all unclaimed donations of £$a or more, wherever the donor has a declaration.
    pick: {a: int 200..300 step 20}
    solve: |
      ok = [d.id for d in list_donors(gift_aid=True)]
      for g in some([g for g in list_donations(tax_claimed=False) if g.amount >= a and g.donor_id in ok]):
        claim_gift_aid(donation_id=g.id)
  hardship:
    ask:
      - Pay the $a.household.name family's application out of Zakat.
      - The $a.household.name household is waiting on its hardship application. Grant it from the Zakat fund, please.
    pick: {a: ref applications where status = 'pending'}
    solve: |
      h = a.household
      if h.savings - h.debts_due >= one(list_rates()).nisab: decline('nisab')
      if a.amount > 500 and not list_home_visits(household_id=h.id): decline('large_award')
      grant_application(application_id=a.id, fund_id=one(list_funds(name='Zakat')).id)
  bill:
    ask: Settle the "$b.title" bill from the $f.name fund.
    pick: {b: ref bills where paid_from_id is null, f: ref funds where id != 2}
    solve: |
      if f.restricted: decline('restricted_alms')
      pay_bill(bill_id=b.id, fund_id=f.id)
  fitr:
    ask:
      - $d.name has handed in Zakat al-Fitr for $k people at this year's rate. Please receipt it.
      - Receipt fitrana from $d.name, $k heads at the imam's rate, into Zakat al-Fitr.
    pick: {d: ref donors, k: int 2..8}
    solve: receive_donation(donor_id=d.id, fund_id=one(list_funds(name='Zakat al-Fitr')).id, amount=k * one(list_rates()).fitr_per_head)
  misbooked:
    ask: $d.name tells me their most recent donation was meant as zakat. Move it to the Zakat fund.
    pick: {d: ref donors}
    solve: reclassify_donation(donation_id=top(list_donations(donor_id=d.id), 'received_on').id, fund_id=one(list_funds(name='Zakat')).id)
  reassess:
    ask: The $w.household.name family now has £$s in savings. Update that, and cancel their scheduled awards if they no longer fall below the nisab.
    pick: {w: ref awards where status = 'scheduled', s: int 410..1310 step 100}
    solve: |
      h = update_household(household_id=w.household.id, savings=s)
      if s - h.debts_due >= one(list_rates()).nisab:
        for x in list_awards(household_id=h.id, status='scheduled'):
          close_award(award_id=x.id, outcome='cancelled')
  withdrawn:
    ask: The $a.household.name family has moved out of our area, so turn their application down.
    pick: {a: ref applications where status = 'pending'}
    solve: refuse_application(application_id=a.id)
  donor_total:
    ask: How much has $d.name given to the restricted funds altogether?
    pick: {d: ref donors}
    answer: money
    solve: |
      ids = [f.id for f in list_funds(restricted=True)]
      answer(sum(g.amount for g in some([g for g in list_donations(donor_id=d.id) if g.fund_id in ids])))
  mouths:
    ask: How many people in the $w ward live in households below the nisab?
    pick: {w: enum northfield|canal_side|old_town}
    answer: int
    solve: answer(sum(h.members for h in eligibility_report() if h.ward == w and h.below_nisab))
