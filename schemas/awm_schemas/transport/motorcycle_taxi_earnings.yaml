name: MotorcycleTaxiEarnings
category: transport
about: A Kampala boda boda app for fares, lease-to-own payments and stage dues, used by a rider. Amounts are in Uganda shillings.
me: riders
today: 02-10..11-25
policy:
  lease_first: Never cash out to mobile money while a lease instalment due before today is unpaid.
  dispute_window: Never dispute a trip made more than 7 days ago.
  one_advance: Never take a fuel advance while an earlier one is unpaid.
tables:
  stages:
    rows: [[Wandegeya Market, 5000], [Ntinda Junction, 4000], [Kabalagala Corner, 6000], [Bwaise Roundabout, 3000]]
    tools: list, get
    columns: {name: text unique, weekly_dues: int}
  riders:
    rows: 3
    owner: id
    tools: get, update(phone)
    columns:
      name: text Ssemakula Ronald|Okello Denis|Mugisha Brian|Kato Ivan|Wasswa Joseph|Namubiru Grace unique
      phone: "text 077# ######"
      stage_id: ref stages
      wallet: int 260000..480000 step 500
      savings: int 80000..500000 step 5000
  leases:
    rows: 1 per rider_id
    owner: rider_id
    tools: list
    columns:
      rider_id: ref riders
      plate: "text UG^ ###^ unique"
      weekly_amount: int 70000..90000 step 5000
      total_weeks: int 78..104 step 26
      earlier_weeks_paid: int 10..60 -- weeks paid before the instalments listed in the app
      slip: int -1..2 hidden
  instalments:
    rows: 10 per lease_id
    owner: lease_id
    tools: list
    columns:
      lease_id: ref leases
      week: int = $lease.earlier_weeks_paid + $n
      due_on: date = date($today, 'weekday 1', (7 * ($n - 6)) || ' days')
      amount: int = $lease.weekly_amount
      status: enum unpaid|paid = case when $n <= 5 - max(0, $lease.slip) then 'paid' else 'unpaid' end
  trips:
    rows: 24..30 per rider_id
    owner: rider_id
    tools: list, get
    columns:
      rider_id: ref riders
      code: "text BD##### unique"
      made_on: date -10..-1
      destination: text Kololo|Nakawa|Makerere|Old Taxi Park|Bugolobi|Muyenga|Kisaasi|Mengo
      km: real 2.0..12.0
      fare: int = 500 * round((1500 + 900 * $km) / 500)
      commission: int = $fare * 15 / 100
      paid_by: enum cash*3|app*2
      commission_settled: bool = $paid_by = 'app' or rand(1, 3) = 1
  disputes:
    rows: 4
    owner: trip_id
    unique: trip_id
    tools: list, delete
    columns:
      trip_id: ref trips where days(made_on, $today) <= 7
      reason: enum short_distance|waiting_time|unpaid_fare
      claimed: int 1000..3000 step 500
  dues:
    singular: due
    rows: 5 per rider_id
    owner: rider_id
    tools: list
    columns:
      rider_id: ref riders
      stage_id: ref stages = $rider.stage_id
      week_of: date = date($today, '-6 days', 'weekday 1', (7 * ($n - 5)) || ' days')
      amount: int = $stage.weekly_dues
      paid: bool = $n <= 2
  welfare_appeals:
    rows: [[Burial for Mzee Lubega], [Hospital bill for Opio], [Wedding of Tumusiime], [New stage shelter]]
    tools: list
    columns: {title: text unique, suggested: int 5000..20000 step 5000, closes_on: date 2..25}
  contributions:
    rows: 1..2 per rider_id
    owner: rider_id
    tools: list
    columns: {rider_id: ref riders, welfare_appeal_id: ref welfare_appeals, amount: int 2000..4000 step 1000}
  advances:
    rows: 2 per rider_id
    owner: rider_id
    tools: list
    columns:
      rider_id: ref riders
      taken_on: date = add_days($today, 12 * $n - 26 - rand(0, 3))
      amount: int 10000..40000 step 5000
      repaid: bool = $n = 1 or rand(0, 1) = 1
  cashouts:
    rows: 3..4 per rider_id
    owner: rider_id
    tools: list
    columns: {rider_id: ref riders, amount: int 20000..90000 step 5000, sent_on: date -35..-16}
  expenses:
    rows: 8..10 per rider_id
    owner: rider_id
    tools: list, create(kind, amount, spent_on), update(kind, amount), delete
    columns:
      rider_id: ref riders
      kind: enum fuel*5|repair|washing|airtime
      amount: int = case when $kind in ('fuel', 'repair') then 1000 * rand(8, 20) else 1000 * rand(2, 4) end
      spent_on: date -10..-1
  documents:
    rows: 3 per rider_id
    owner: rider_id
    tools: list, get, update(expires_on)
    columns:
      rider_id: ref riders
      kind: enum driving_licence|psv_licence|third_party_insurance = case $n when 1 then 'driving_licence' when 2 then 'psv_licence' else 'third_party_insurance' end
      expires_on: date 10..300
invariants:
  wallets and savings are never negative: not exists (select 1 from riders where wallet < 0 or savings < 0)
  commission on app trips is always settled: not exists (select 1 from trips where paid_by = 'app' and not commission_settled)
  instalments are paid in order: not exists (select 1 from instalments a join instalments b on a.lease_id = b.lease_id and a.week < b.week where a.status = 'unpaid' and b.status = 'paid')
tools:
  pay_instalment:
    does: Pay a lease instalment from the wallet, earliest week first. One due before today costs 2,000 extra.
    args: {instalment_id: ref instalments}
    let: {cost: $instalment.amount + 2000 * ($instalment.due_on < $today)}
    require:
      Paid already: $instalment.status = 'unpaid'
      An earlier week is unpaid: not exists (select 1 from instalments where lease_id = $instalment.lease_id and week < $instalment.week and status = 'unpaid')
      The wallet does not cover $cost: $me.wallet >= $cost
    do:
      - update riders set wallet = wallet - $cost where id = $me.id
      - update instalments set status = 'paid' where id = $instalment.id
  settle_commission:
    does: Pay the commission owed on one cash trip from the wallet.
    args: {trip_id: ref trips}
    require:
      Nothing is owed on that trip: not $trip.commission_settled
      The wallet is short: $me.wallet >= $trip.commission
    do:
      - update riders set wallet = wallet - $trip.commission where id = $me.id
      - update trips set commission_settled = 1 where id = $trip.id
  pay_dues:
    does: Pay one week's stage dues from the wallet.
    args: {due_id: ref dues}
    require:
      Paid already: not $due.paid
      The wallet is short: $me.wallet >= $due.amount
    do:
      - update riders set wallet = wallet - $due.amount where id = $me.id
      - update dues set paid = 1 where id = $due.id
  change_stage:
    does: Join another stage. All dues must be paid, and an entry fee of ten weeks of the new stage's dues leaves the wallet.
    args: {stage_id: ref stages}
    require:
      That is your stage: $stage.id != $me.stage_id
      Clear your dues first: not exists (select 1 from dues where rider_id = $me.id and not paid)
      The wallet is short: $me.wallet >= 10 * $stage.weekly_dues
    do:
      - update riders set stage_id = $stage.id, wallet = wallet - 10 * $stage.weekly_dues where id = $me.id
  cash_out:
    does: Send an amount to mobile money. The wallet also pays a fee of 1,000.
    args: {amount: int 1000..2000000}
    require:
      The wallet is short: $me.wallet >= $amount + 1000
    breaks:
      lease_first: exists (select 1 from instalments i join leases l on l.id = i.lease_id where l.rider_id = $me.id and status = 'unpaid' and due_on < $today)
    do:
      - update riders set wallet = wallet - $amount - 1000 where id = $me.id
      - insert into cashouts (rider_id, amount, sent_on) values ($me.id, $amount, $today)
  save_to_sacco:
    does: Move money from the wallet to SACCO savings.
    args: {amount: int 1..2000000}
    require:
      The wallet is short: $me.wallet >= $amount
    do:
      - update riders set wallet = wallet - $amount, savings = savings + $amount where id = $me.id
  take_advance:
    does: Borrow fuel money into the wallet.
    args: {amount: int 5000..50000}
    breaks:
      one_advance: exists (select 1 from advances where rider_id = $me.id and not repaid)
    do:
      - update riders set wallet = wallet + $amount where id = $me.id
      - insert into advances (rider_id, taken_on, amount, repaid) values ($me.id, $today, $amount, 0)
  repay_advance:
    does: Repay a fuel advance plus 5% from the wallet.
    args: {advance_id: ref advances}
    let: {cost: $advance.amount * 105 / 100}
    require:
      Repaid already: not $advance.repaid
      The wallet is short: $me.wallet >= $cost
    do:
      - update riders set wallet = wallet - $cost where id = $me.id
      - update advances set repaid = 1 where id = $advance.id
  contribute:
    does: Give to a welfare appeal from the wallet.
    args: {welfare_appeal_id: ref welfare_appeals, amount: int 500..500000}
    require:
      The wallet is short: $me.wallet >= $amount
    do:
      - update riders set wallet = wallet - $amount where id = $me.id
      - insert into contributions (rider_id, welfare_appeal_id, amount) values ($me.id, $welfare_appeal.id, $amount)
  dispute_trip:
    does: Claim extra fare on a trip, once.
    args: {trip_id: ref trips, reason: enum short_distance|waiting_time|unpaid_fare, claimed: int 500..50000}
    breaks:
      dispute_window: days($trip.made_on, $today) > 7
    do:
      - insert into disputes (trip_id, reason, claimed) values ($trip.id, $reason, $claimed)
  daily_takings:
    does: Fares and commission for each day ridden.
    return: select made_on, count(*) as trips, sum(fare) as fares, sum(commission) as commission from trips where rider_id = $me.id group by made_on order by made_on
tasks:
  clear_commission:
    ask: [Settle the commission I still owe on every trip with a fare of $f shillings or more., "For fares of $f shillings and above, pay off any commission outstanding."]
    pick: {f: int 3000..6000 step 500}
    solve: |
      for t in list_trips(commission_settled=False):
        if t.fare >= f: settle_commission(trip_id=t.id)
  move_stage:
    ask: I'm shifting to $s.name stage. Clear all my dues and any unpaid fuel advance, then move me there and put $a shillings in the SACCO.
    pick: {s: ref stages where id != $me.stage_id, a: int 10000..40000 step 5000}
    solve: |
      for d in list_dues(paid=False): pay_dues(due_id=d.id)
      for v in list_advances(repaid=False): repay_advance(advance_id=v.id)
      change_stage(stage_id=s.id)
      save_to_sacco(amount=a)
  lease_catch_up:
    ask: [Pay every unpaid bike instalment that falls due on or before $d., Get my bike lease paid up for everything due up to and including $d.]
    pick: {d: date 3..13}
    solve: |
      for i in sorted(list_instalments(status='unpaid'), key='week'):
        if i.due_on <= d: pay_instalment(instalment_id=i.id)
  send_home:
    ask: [Send $a shillings to my mobile money., "School fees are calling. Cash out $a shillings, please."]
    pick: {a: int 30000..150000 step 5000}
    solve: |
      if any(i.due_on < today for i in list_instalments(status='unpaid')): decline('lease_first')
      cash_out(amount=a)
  fuel_money:
    ask: [Get me a fuel advance of $a shillings., Tank is dry. Borrow $a shillings of fuel money for me.]
    pick: {a: int 10000..50000 step 5000}
    solve: |
      if list_advances(repaid=False): decline('one_advance')
      take_advance(amount=a)
  kept_waiting:
    ask: The passenger on $t.code kept me waiting $m minutes. Dispute it and claim 100 shillings a minute.
    pick: {t: ref trips where id not in (select trip_id from disputes), m: int 10..35 step 5}
    solve: |
      if days(t.made_on, today) > 7: decline('dispute_window')
      dispute_trip(trip_id=t.id, reason='waiting_time', claimed=100 * m)
  welfare_top_up:
    ask: Bring what I've given to "$w.title" up to the suggested amount.
    pick: {w: ref welfare_appeals}
    solve: contribute(welfare_appeal_id=w.id, amount=w.suggested - sum(c.amount for c in list_contributions(welfare_appeal_id=w.id)))
  save_best_day:
    ask: Find my best day by total fares and save $p% of that day's fares in the SACCO.
    pick: {p: int 10..50 step 10}
    solve: save_to_sacco(amount=int(top(daily_takings(), 'fares').fares * p / 100))
  net_since:
    ask: From $d onwards, that day included, how many shillings did I clear in fares after commission and fuel expenses?
    pick: {d: date -9..-4}
    answer: int
    solve: answer(sum(t.fares - t.commission for t in daily_takings() if t.made_on >= d) - sum(e.amount for e in list_expenses(kind='fuel') if e.spent_on >= d))
  left_to_own:
    ask: Leaving out late fees, how many shillings remain over the whole lease before the bike is mine?
    answer: int
    solve: |
      l = one(list_leases())
      answer((l.total_weeks - l.earlier_weeks_paid - len(list_instalments(status='paid'))) * l.weekly_amount)
  renewed_paper:
    ask: I renewed whichever of my documents was going to expire first. It now runs to $d, so update it.
    pick: {d: date 370..400}
    solve: update_document(document_id=bottom(list_documents(), 'expires_on').id, expires_on=d)
