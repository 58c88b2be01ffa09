name: ScooterBatterySwap
category: transport
about: A Taipei battery-swapping network's app, used by a rider who holds the subscriptions for her household's electric scooters. Prices are in New Taiwan dollars.
me: riders
today: 05-12..05-27
policy:
  one_hold: Never hold more than one pack at a time for the same scooter.
  hot_pack: Never reserve or take a pack that is hotter than 45 degrees Celsius.
  pause_arrears: Do not book a pause for a scooter that has an unpaid bill whose due date is before today.
tables:
  riders:
    rows: [[Lin Yu-ting], [Chen Po-han], [Huang Shu-fen]]
    owner: id
    tools: get, update(mobile, invoice_carrier)
    columns:
      name: text
      mobile: text 09##-###-###
      invoice_carrier: text /^^##^#^ -- mobile barcode for e-invoices
      wallet: money 5000..9000 step 50
  plans:
    rows: [[Errand, 319, 100, 2.5], [Commuter, 519, 200, 2.3], [Long Ride, 819, 350, 2.1], [Courier, 1219, 600, 1.9]]
    tools: list, get
    columns: {name: text unique, monthly_fee: money, included_ah: int, extra_per_ah: money}
  districts:
    rows: [[Daan], [Xinyi], [Songshan], [Neihu]]
    tools: list, get
    columns: {name: text unique}
  stations:
    rows: [[Heping East Road, 1], [Shida Market, 1], [Wuxing Street, 2], [Yongchun Exit 4, 2], [Raohe Car Park, 3], [Minsheng Circle, 3], [Ruiguang Road, 4], [Dahu Park, 4]]
    tools: list, get
    columns:
      name: text unique
      district_id: ref districts
      open_all_night: bool 65%
  packs:
    rows: 4..6 per station_id
    tools: list, get
    about: Packs in station cabinets.
    columns:
      station_id: ref stations
      serial: text PK-##### unique
      charge_pct: int 55..100
      celsius: int 30..50
      cycles: int 40..900
      status: enum ready*9|held*0|charging*0|locked
  scooters:
    rows: 3..4 per rider_id
    owner: rider_id
    unique: rider_id, nickname
    tools: list, get, update(nickname)
    columns:
      rider_id: ref riders
      plate: text E^^-#### unique
      nickname: text Mochi|Little Blue|Taro|Market runner|Boba|Old faithful|Pineapple|Egret|Guava
      plan_id: ref plans where id < 4
      next_plan_id: ref plans = null
  swaps:
    rows: 6..9 per scooter_id
    owner: scooter_id
    tools: list, get
    columns:
      scooter_id: ref scooters
      station_id: ref stations
      swapped_on: date = date($today, 'start of month', '+' || rand(0, cast(strftime('%d', $today) as int) - 2) || ' days')
      used_ah: int 14..36
  holds:
    rows: 0..1 per scooter_id
    owner: scooter_id
    unique: pack_id where status = 'active'
    tools: list, get
    columns:
      scooter_id: ref scooters
      pack_id: ref packs where status = 'ready' and celsius <= 45 and charge_pct >= 70
      status: enum active*4|collected*0|released
      held_until: datetime = $today || case when $pack.station.open_all_night then ' 23:59:00' else ' 22:00:00' end
  bundles:
    rows: [[Pocket, 20, 38], [Weekend, 50, 90], [Round the Island, 150, 255]]
    tools: list, get
    columns: {name: text unique, ah: int, price: money}
  top_ups:
    rows: 0..1 per scooter_id
    owner: scooter_id
    tools: list, get
    columns:
      scooter_id: ref scooters
      bundle_id: ref bundles where id < 3
      bought_on: date -8..-1
  bills:
    rows: 3 per scooter_id
    owner: scooter_id
    tools: list, get
    columns:
      scooter_id: ref scooters
      month: text = strftime('%Y-%m', $today, 'start of month', '-' || $n || ' months')
      extra_ah: int = max(0, rand(-50, 70))
      amount: money = round($scooter.plan.monthly_fee + $extra_ah * $scooter.plan.extra_per_ah)
      due_on: date = date($month || '-28', '+1 month')
      status: enum unpaid|paid = case when $n = 1 or ($n = 2 and rand(1, 5) <= 2) then 'unpaid' else 'paid' end
  pauses:
    rows: 0..1 per scooter_id
    owner: scooter_id
    tools: list, get
    columns:
      scooter_id: ref scooters
      starts_on: date 70..110
      length_days: int 30..60 step 15
      reason: enum abroad|repairs|medical
      status: enum booked|cancelled*0
  favourites:
    rows: 3..4 per rider_id
    owner: rider_id
    unique: rider_id, station_id
    tools: list, create(station_id), delete
    columns:
      rider_id: ref riders
      station_id: ref stations
      low_stock_alert: bool = 0
  fault_reports:
    rows: 1 per rider_id
    owner: rider_id
    tools: list, get
    columns:
      rider_id: ref riders
      pack_id: ref packs where status = 'locked'
      fault: enum cracked_case|broken_handle|stuck_in_slot
      reported_on: date -3..-1
setup:
  - update packs set status = 'held' where id in (select pack_id from holds where status = 'active')
invariants:
  wallets are never negative: not exists (select 1 from riders where wallet < 0)
  an active hold is on a held pack: not exists (select 1 from holds h join packs p on p.id = h.pack_id where h.status = 'active' and p.status != 'held')
  a pause lasts 30 to 90 days: not exists (select 1 from pauses where length_days not between 30 and 90)
tools:
  reserve_pack:
    does: Hold a ready pack for a scooter until closing time today. NT$10 comes off the wallet and is not refunded.
    args: {scooter_id: ref scooters, pack_id: ref packs}
    require:
      $pack.serial is $pack.status: $pack.status = 'ready'
      A cabinet lets three packs be held at most: (select count(*) from packs where station_id = $pack.station_id and status = 'held') < 3
      The wallet is short: $me.wallet >= 10
    breaks:
      one_hold: exists (select 1 from holds where scooter_id = $scooter.id and status = 'active')
      hot_pack: $pack.celsius > 45
    do:
      - update riders set wallet = wallet - 10 where id = $me.id
      - update packs set status = 'held' where id = $pack.id
      - insert into holds (scooter_id, pack_id, status, held_until) select $scooter.id, $pack.id, 'active', $today || case when open_all_night then ' 23:59:00' else ' 22:00:00' end from stations where id = $pack.station_id
  release_hold:
    does: Give up an active hold. The pack is ready for anyone again.
    args: {hold_id: ref holds}
    require:
      The hold is not active: $hold.status = 'active'
    do:
      - update packs set status = case when charge_pct < 55 then 'charging' else 'ready' end where id = $hold.pack_id
      - update holds set status = 'released' where id = $hold.id
  collect_pack:
    does: Swap for a held pack, whose slot goes back to charging. Logs the amp-hours drawn from the 40 Ah pack handed in.
    args: {hold_id: ref holds, used_ah: int 1..40}
    require:
      The hold is not active: $hold.status = 'active'
    breaks:
      hot_pack: $hold.pack.celsius > 45
    do:
      - update packs set status = 'charging', cycles = cycles + 1, charge_pct = max(0, 100 - $used_ah * 100 / 40) where id = $hold.pack_id
      - update holds set status = 'collected' where id = $hold.id
      - insert into swaps (scooter_id, station_id, swapped_on, used_ah) values ($hold.scooter_id, $hold.pack.station_id, $today, $used_ah)
  allowance_report:
    does: This month's amp-hours for each of the rider's scooters. Left is the plan's allowance plus top-ups minus use, and is negative when over.
    return: select s.id as scooter_id, s.nickname, p.included_ah, u.ah as used_ah, p.included_ah + coalesce((select sum(b.ah) from top_ups t join bundles b on b.id = t.bundle_id where t.scooter_id = s.id), 0) - u.ah as left_ah from scooters s join plans p on p.id = s.plan_id join (select scooter_id, sum(used_ah) as ah from swaps group by 1) u on u.scooter_id = s.id where s.rider_id = $me.id
  station_stock:
    does: Ready packs and their average charge at each station of a district.
    args: {district_id: ref districts}
    return: select t.name, count(p.id) as ready_packs, round(avg(p.charge_pct)) as mean_charge from stations t left join packs p on p.station_id = t.id and p.status = 'ready' where t.district_id = $district.id group by t.id
  buy_top_up:
    does: Add a bundle of amp-hours to a scooter's allowance for this month, paid from the wallet.
    args: {scooter_id: ref scooters, bundle_id: ref bundles}
    require:
      The wallet is short: $me.wallet >= $bundle.price
      Top-ups are capped at 400 Ah a month: $bundle.ah + (select coalesce(sum(b.ah), 0) from top_ups t join bundles b on b.id = t.bundle_id where t.scooter_id = $scooter.id) <= 400
    do:
      - update riders set wallet = wallet - $bundle.price where id = $me.id
      - insert into top_ups (scooter_id, bundle_id, bought_on) values ($scooter.id, $bundle.id, $today)
  change_plan:
    does: Move a scooter to another plan from the first of next month.
    args: {scooter_id: ref scooters, plan_id: ref plans}
    require:
      The scooter is on that plan already: $scooter.plan_id != $plan.id
      Plans are frozen while a pause covers the first of next month: not exists (select 1 from pauses where scooter_id = $scooter.id and status = 'booked' and date($today, 'start of month', '+1 month') between starts_on and add_days(starts_on, length_days - 1))
    do: [update scooters set next_plan_id = $plan.id where id = $scooter.id]
  pay_bill:
    does: Pay one bill in full from the wallet.
    args: {bill_id: ref bills}
    require:
      The bill is paid: $bill.status = 'unpaid'
      The wallet is short: $me.wallet >= $bill.amount
    do:
      - update riders set wallet = wallet - $bill.amount where id = $me.id
      - update bills set status = 'paid' where id = $bill.id
  pause_subscription:
    does: Book a pause of 30 to 90 days from a future date, for a handling fee of NT$150 from the wallet. A scooter has one booked pause at most.
    args: {scooter_id: ref scooters, starts_on: date, length_days: int 30..90, reason: enum abroad|repairs|medical}
    require:
      The pause must start after today: $starts_on > $today
      A pause is booked already: not exists (select 1 from pauses where scooter_id = $scooter.id and status = 'booked')
      The wallet is short: $me.wallet >= 150
    breaks:
      pause_arrears: exists (select 1 from bills where scooter_id = $scooter.id and status = 'unpaid' and due_on < $today)
    do:
      - update riders set wallet = wallet - 150 where id = $me.id
      - insert into pauses (scooter_id, starts_on, length_days, reason, status) values ($scooter.id, $starts_on, $length_days, $reason, 'booked')
  cancel_pause:
    does: Call off a booked pause. The handling fee is not returned.
    args: {pause_id: ref pauses}
    require:
      The pause is cancelled already: $pause.status = 'booked'
    do: [update pauses set status = 'cancelled' where id = $pause.id]
  report_pack:
    does: Report a fault on a ready pack, which locks it in its slot. If the day's first report is a cracked case it earns NT$20.
    args: {pack_id: ref packs, fault: enum cracked_case|broken_handle|stuck_in_slot}
    require:
      Only a ready pack can be reported: $pack.status = 'ready'
    do:
      - update packs set status = 'locked' where id = $pack.id
      - update riders set wallet = wallet + 20 where id = $me.id and $fault = 'cracked_case' and not exists (select 1 from fault_reports where rider_id = $me.id and reported_on = $today)
      - insert into fault_reports (rider_id, pack_id, fault, reported_on) values ($me.id, $pack.id, $fault, $today)
  set_stock_alert:
    does: Turn the low-stock alert of a favourite station on or off.
    args: {favourite_id: ref favourites, enabled: bool}
    do: [update favourites set low_stock_alert = $enabled where id = $favourite.id]
tasks:
  hold_fullest:
    ask:
      - Hold the fullest ready pack at $st.name for $s.nickname. Only the fullest will do, I'm riding to Keelung.
      - I'm taking $s.nickname to $st.name. Reserve whichever ready pack there has the most charge, and no other.
    pick: {s: ref scooters, st: ref stations}
    solve: |
      p = top(list_packs(station_id=st.id, status='ready'), 'charge_pct')
      if list_holds(scooter_id=s.id, status='active'): decline('one_hold')
      if p.celsius > 45: decline('hot_pack')
      reserve_pack(scooter_id=s.id, pack_id=p.id)
  move_hold:
    ask: Change of route. Let go of the pack held for $s.nickname and hold the best-charged ready one in $d.name district that's 45 degrees or cooler.
    pick:
      s: ref scooters where id in (select scooter_id from holds where status = 'active')
      d: ref districts where id not in (select t.district_id from holds h join packs p on p.id = h.pack_id join stations t on t.id = p.station_id where h.scooter_id = $s.id)
    solve: |
      h = one(list_holds(scooter_id=s.id, status='active'))
      ps = [p for t in list_stations(district_id=d.id) for p in list_packs(station_id=t.id, status='ready') if p.celsius <= 45]
      release_hold(hold_id=h.id)
      reserve_pack(scooter_id=s.id, pack_id=top(ps, 'charge_pct').id)
  settle_up:
    ask:
      - Payday! Pay every unpaid bill on all my scooters, then switch on low-stock alerts for all my favourite stations.
      - Please clear all my outstanding bills from the wallet, and make sure each of my favourite stations has its low-stock alert on.
    solve: |
      for b in some(list_bills(status='unpaid')): pay_bill(bill_id=b.id)
      for f in list_favourites():
        if not f.low_stock_alert: set_stock_alert(favourite_id=f.id, enabled=True)
  pause_trip:
    ask:
      - I'll be abroad from $d. Pause the subscription for $s.nickname for $n days from then.
      - Going overseas, so please suspend $s.nickname for $n days starting $d.
    pick: {s: ref scooters, d: date 5..30, n: int 30..90 step 15}
    solve: |
      if [b for b in list_bills(scooter_id=s.id, status='unpaid') if b.due_on < today]: decline('pause_arrears')
      pause_subscription(scooter_id=s.id, starts_on=d, length_days=n, reason='abroad')
  cover_overage:
    ask: For each of my scooters that's over its amp-hours this month, buy the smallest single bundle that covers the whole shortfall.
    solve: |
      bs = list_bundles()
      for r in some([r for r in allowance_report() if r.left_ah < 0]):
        buy_top_up(scooter_id=r.scooter_id, bundle_id=bottom([b for b in bs if b.ah >= -r.left_ah], 'ah').id)
  best_plan:
    ask: I expect $s.nickname to use $ah Ah a month from now on. Move it to the plan that works out cheapest for that, counting extra amp-hour charges.
    pick: {s: ref scooters, ah: int 120..620 step 20}
    solve: |
      p = bottom(list_plans(), lambda p: p.monthly_fee + max(0, ah - p.included_ah) * p.extra_per_ah)
      change_plan(scooter_id=s.id, plan_id=p.id)
  collect:
    ask:
      - I'm at the cabinet with $s.nickname. Collect my held pack; the one I'm handing in shows $ah Ah used.
      - Complete the reserved swap for $s.nickname, $ah Ah drawn from the old pack.
    pick: {s: ref scooters, ah: int 15..36}
    solve: collect_pack(hold_id=one(list_holds(scooter_id=s.id, status='active')).id, used_ah=ah)
  trip_off:
    ask: Our plans have changed. Call off every pause I've booked, and add all the stations in $d.name and $e.name to my favourites if they aren't there yet.
    pick: {d: ref districts, e: ref districts where id != $d.id}
    solve: |
      for p in some(list_pauses(status='booked')): cancel_pause(pause_id=p.id)
      have = [f.station_id for f in list_favourites()]
      for t in list_stations():
        if t.district_id in [d.id, e.id] and t.id not in have: create_favourite(station_id=t.id)
  cracked:
    ask: Pack $p.serial has a cracked case. Please report it.
    pick: {p: ref packs where status = 'ready'}
    solve: report_pack(pack_id=p.id, fault='cracked_case')
  overage_cost:
    ask: If $s.nickname isn't ridden again this month and I buy no more top-ups, what will its extra amp-hours cost me? Don't round.
    pick: {s: ref scooters}
    answer: money
    solve: |
      r = one([r for r in allowance_report() if r.scooter_id == s.id])
      assume(r.left_ah < 0)
      answer(-r.left_ah * s.plan.extra_per_ah)
  district_use:
    ask: How many amp-hours has $s.nickname logged at stations in $d.name district this month?
    pick: {s: ref scooters, d: ref districts}
    answer: int
    solve: |
      ids = [t.id for t in list_stations(district_id=d.id)]
      answer(sum(w.used_ah for w in some([w for w in list_swaps(scooter_id=s.id) if w.station_id in ids])))
