name: PayAsYouGoSolar
category: energy
about: A Ugandan pay-as-you-go solar company's app, where a customer buys unlock days in shillings, adds financed appliances and pays her kits off.
me: customers
today: 01-10..11-30
policy:
  overload: Never add an appliance that would take a kit's total appliance load above its panel's watts.
  affordability: Never add an appliance that would take a kit's daily rate above 3,000 shillings.
  tampering: Never open a warranty repair on a kit whose seal is broken.
tables:
  customers:
    rows: 2
    owner: id
    tools: get, update(village)
    columns:
      name: text Nakato Ssemwanga|Okello Ojok|Akello Auma|Mugisha Tumwine unique
      village: text Kasanje|Bweyale|Namayumba|Kyotera
      bonus_days: int 4..12
  wallets:
    rows: 2 per customer_id
    owner: customer_id
    about: Mobile money wallets.
    tools: list, get
    columns:
      customer_id: ref customers
      network: text = case $n when 1 then 'CraneCash' else 'KobPay' end
      balance: money 180000..420000 step 1000
  models:
    rows: [[Musana 40, 40, 1300], [Musana 60, 60, 1700], [Musana 80, 80, 2200]]
    tools: list, get
    columns: {name: text unique, panel_watts: int, base_rate: money -- shillings a day}
  kits:
    rows: 3 per customer_id
    owner: customer_id
    tools: list, get, update(place)
    columns:
      customer_id: ref customers
      place: text = case $n when 1 then 'home' when 2 then 'shop' else 'poultry house' end
      serial: "text MS-###### unique"
      model_id: ref models
      daily_rate: money = $model.base_rate
      days_to_own: int = case when rand(1, 3) = 1 then rand(35, 90) else rand(150, 500) end -- paid days still needed
      unlocked_until: date -4..12
      seal_intact: bool 65%
  appliances:
    rows: [[radio, 5, 150], [security lamp, 8, 200], [hair clipper, 12, 300], [fan, 18, 450], [television, 30, 900], [phone charging bank, 25, 500]]
    tools: list, get
    columns: {name: text unique, watts: int, daily_rate: money}
  add_ons:
    rows: 1..2 per kit_id
    owner: kit_id
    unique: kit_id, appliance_id
    tools: list, get
    columns:
      kit_id: ref kits
      appliance_id: ref appliances where id <= 4
      added_on: date -150..-1
  purchases:
    rows: 5..7 per kit_id
    owner: kit_id
    tools: list, get
    columns:
      kit_id: ref kits
      wallet_id: ref wallets where customer_id = $kit.customer_id
      day_count: int 7..14
      amount: money = $day_count * ($kit.daily_rate + (select sum(a.daily_rate) from add_ons o join appliances a on a.id = o.appliance_id where o.kit_id = $kit_id))
      paid_on: date = add_days($today, -14 * $n)
  agents:
    rows: [[Wasswa Kato, Kasanje], [Apio Grace, Bweyale], [Nambi Ruth, Namayumba], [Byaruhanga Denis, Kyotera]]
    tools: list, get
    columns: {name: text unique, village: text}
  repairs:
    rows: 0
    owner: kit_id
    tools: list, delete
    columns: {kit_id: ref kits, agent_id: ref agents, fault: enum battery|panel|keypad, visit_on: date}
  referrals:
    rows: 8..9 per customer_id
    owner: customer_id
    tools: list, get, create(name, phone, status='invited')
    columns:
      customer_id: ref customers
      name: text {first_name} Namubiru|{first_name} Odongo|{first_name} Kiggundu|{first_name} Asiimwe unique
      phone: "text 077# ######"
      status: enum invited|installed*6|rewarded
  reminders:
    rows: 0
    owner: kit_id
    unique: kit_id
    tools: list, create(kit_id, days_before, language), update(days_before, language), delete
    columns: {kit_id: ref kits, days_before: int 1..7, language: enum English|Luganda|Acholi}
  certificates:
    rows: 0
    owner: kit_id
    unique: kit_id
    about: Certificates of ownership.
    tools: list
    columns: {kit_id: ref kits, wallet_id: ref wallets, settled_for: money, issued_on: date}
setup:
  - update kits set daily_rate = daily_rate + (select sum(a.daily_rate) from add_ons o join appliances a on a.id = o.appliance_id where o.kit_id = kits.id)
  - update add_ons set added_on = add_days(added_on, -100)
invariants:
  wallets are never overdrawn: not exists (select 1 from wallets where balance < 0)
  bonus days are never negative: not exists (select 1 from customers where bonus_days < 0)
  no kit is overpaid: not exists (select 1 from kits where days_to_own < 0)
tools:
  buy_days:
    does: Buy days at the kit's daily rate. They run on from the unlock date, or from today if that has passed, and count towards ownership. The last day is paid by settling.
    args: {kit_id: ref kits, wallet_id: ref wallets, day_count: int 1..180}
    require:
      Settle the kit instead: $day_count < $kit.days_to_own
      The wallet is short: $wallet.balance >= $day_count * $kit.daily_rate
    do:
      - update wallets set balance = balance - $day_count * $kit.daily_rate where id = $wallet.id
      - insert into purchases (kit_id, wallet_id, day_count, amount, paid_on) values ($kit.id, $wallet.id, $day_count, $day_count * $kit.daily_rate, $today)
      - update kits set days_to_own = days_to_own - $day_count, unlocked_until = add_days(max(unlocked_until, $today), $day_count) where id = $kit.id
  use_bonus:
    does: Spend bonus days to keep a kit unlocked. They do not count towards ownership.
    args: {kit_id: ref kits, day_count: int 1..200}
    require:
      Too few bonus days: $me.bonus_days >= $day_count
      That kit is owned outright: $kit.days_to_own > 0
    do:
      - update customers set bonus_days = bonus_days - $day_count where id = $me.id
      - update kits set unlocked_until = add_days(max(unlocked_until, $today), $day_count) where id = $kit.id
  claim_reward:
    does: Take 5 bonus days for a referral whose kit is installed.
    args: {referral_id: ref referrals}
    require:
      No reward is waiting: $referral.status = 'installed'
    do:
      - update referrals set status = 'rewarded' where id = $referral.id
      - update customers set bonus_days = bonus_days + 5 where id = $me.id
  add_appliance:
    does: Finance an appliance. Its daily rate joins the kit's, and the days to own rise to 180 if lower.
    args: {kit_id: ref kits, appliance_id: ref appliances}
    require:
      That kit is owned outright: $kit.days_to_own > 0
    breaks:
      overload: $appliance.watts + (select coalesce(sum(watts), 0) from add_ons o join appliances a on a.id = o.appliance_id where kit_id = $kit.id) > $kit.model.panel_watts
      affordability: $kit.daily_rate + $appliance.daily_rate > 3000
    do:
      - update kits set daily_rate = daily_rate + $appliance.daily_rate, days_to_own = max(days_to_own, 180) where id = $kit.id
      - insert into add_ons (kit_id, appliance_id, added_on) values ($kit.id, $appliance.id, $today)
  return_appliance:
    does: Hand an appliance back. The kit's daily rate falls by its rate.
    args: {add_on_id: ref add_ons}
    require:
      That kit is owned outright: $add_on.kit.days_to_own > 0
    do:
      - update kits set daily_rate = daily_rate - $add_on.appliance.daily_rate where id = $add_on.kit_id
      - delete from add_ons where id = $add_on.id
  settle_kit:
    does: Pay all the remaining days at 10% off and own the kit, unlocked for good.
    args: {kit_id: ref kits, wallet_id: ref wallets}
    let: {due: round($kit.days_to_own * $kit.daily_rate * 0.9)}
    require:
      That kit is owned outright: $kit.days_to_own > 0
      The wallet does not cover $due: $wallet.balance >= $due
    do:
      - update wallets set balance = balance - $due where id = $wallet.id
      - update kits set days_to_own = 0, unlocked_until = null where id = $kit.id
      - insert into certificates (kit_id, wallet_id, settled_for, issued_on) values ($kit.id, $wallet.id, $due, $today)
  open_repair:
    does: Book a free warranty visit from an agent.
    args: {kit_id: ref kits, agent_id: ref agents, fault: enum battery|panel|keypad, visit_on: date}
    require:
      Choose a future day: $visit_on > $today
    breaks:
      tampering: not $kit.seal_intact
    do:
      - insert into repairs (kit_id, agent_id, fault, visit_on) values ($kit.id, $agent.id, $fault, $visit_on)
  load_report:
    does: Show each kit's panel watts and appliance load.
    return: select k.id as kit_id, place, panel_watts, (select coalesce(sum(watts), 0) from add_ons o join appliances a on a.id = o.appliance_id where kit_id = k.id) as load_watts from kits k join models m on m.id = k.model_id where customer_id = $me.id
tasks:
  harvest_rewards:
    ask: ["Collect all my waiting referral rewards, then put every bonus day I have on the $k.place kit.", "Claim the reward for each friend who has been installed, and spend all my bonus days on the kit at the $k.place."]
    pick: {k: ref kits where place != 'home'}
    solve: |
      for r in some(list_referrals(status='installed')): claim_reward(referral_id=r.id)
      use_bonus(kit_id=k.id, day_count=get_customer().bonus_days)
  travelling:
    ask: I'm travelling. From $w.network, buy just enough days that each kit is unlocked until $day, and set a reminder in $lang on each for 2 days before.
    pick: {w: ref wallets, day: date 15..26, lang: enum Luganda|Acholi}
    solve: |
      for k in list_kits():
        buy_days(kit_id=k.id, wallet_id=w.id, day_count=days(max(k.unlocked_until, today), day))
        create_reminder(kit_id=k.id, days_before=2, language=lang)
  new_appliance:
    ask: ["Add a $a.name to my $k.place kit.", "I want a $a.name on credit for the $k.place kit."]
    pick: {k: ref kits, a: ref appliances where id >= 3 and id not in (select appliance_id from add_ons where kit_id = $k.id)}
    solve: |
      r = one([r for r in load_report() if r.kit_id == k.id])
      if r.load_watts + a.watts > r.panel_watts: decline('overload')
      if k.daily_rate + a.daily_rate > 3000: decline('affordability')
      add_appliance(kit_id=k.id, appliance_id=a.id)
  repair:
    ask: The $f on my $k.place kit has failed. Book a warranty visit on $day with the agent in my village.
    pick: {k: ref kits, f: enum battery|panel|keypad, day: date 1..8}
    solve: |
      if not k.seal_intact: decline('tampering')
      open_repair(kit_id=k.id, agent_id=one(list_agents(village=me.village)).id, fault=f, visit_on=day)
  small_money:
    ask: I can spare $x shillings from $w.network. Buy as many whole days as that gets for the $k.place kit.
    pick: {x: int 10000..45000 step 5000, w: ref wallets, k: ref kits}
    solve: buy_days(kit_id=k.id, wallet_id=w.id, day_count=floor(x / k.daily_rate))
  own_one:
    ask: The coffee money came in. Pay off whichever kit is cheapest to settle, from my fuller wallet.
    solve: |
      settle_kit(kit_id=bottom([k for k in list_kits() if k.days_to_own > 0], lambda k: k.days_to_own * k.daily_rate).id, wallet_id=top(list_wallets(), 'balance').id)
  cut_back:
    ask: Money is tight. Hand back the appliance on the $k.place kit that costs the most per day.
    pick: {k: ref kits where (select count(*) from add_ons where kit_id = kits.id) > 1}
    solve: |
      return_appliance(add_on_id=top(list_add_ons(kit_id=k.id), lambda o: o.appliance.daily_rate).id)
  refer:
    ask: My neighbour $who wants a kit. Refer her, the number is $tel.
    pick: {who: text Sarah Nalwanga|Betty Adong|Joyce Kemigisha, tel: "text 070#######"}
    solve: create_referral(name=who, phone=tel)
  saving:
    ask: How many shillings would I save by settling the $k.place kit today rather than paying day by day?
    pick: {k: ref kits}
    answer: money
    solve: answer(k.days_to_own * k.daily_rate * 0.1)
  spent:
    ask: How much have I paid for days from $w.network since $day, that day included?
    pick: {w: ref wallets, day: date -75..-30}
    answer: money
    solve: answer(sum([p.amount for p in some([p for p in list_purchases(wallet_id=w.id) if p.paid_on >= day])]))
