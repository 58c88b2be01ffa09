name: CarWashMembership
category: automotive
about: An express car wash chain's membership app, used by a subscriber with several household vehicles.
me: members
today: 03-08..03-24
policy:
  no_commercial: Never put a vehicle used for rideshare or delivery on an unlimited plan.
  tunnel_height: Never book a wash for a vehicle that is taller than the site's tunnel clearance.
  promo_term: Never cancel a plan bought on a promotion less than 90 days after it started.

tables:
  members:
    rows: 3
    owner: id
    tools: get, update(phone, rain_alerts)
    columns:
      name: text {name} unique
      phone: "text 555-01##"
      points: int 300..1100 step 10
      rain_alerts: bool 50%
  tiers:
    rows: [[Rinse, 1, 20, 9], [Shine, 2, 28, 13], [Gloss, 3, 36, 17], [Ceramic, 4, 45, 22]]
    tools: list, get
    columns:
      name: text unique
      level: int
      monthly_price: money
      single_price: money
  sites:
    rows: [[Mill Road, 84], [Airport Loop, 90], [Old Town, 76], [Lakeshore, 78], [Fairgrounds, 86]]
    tools: list, get
    columns:
      name: text unique
      clearance_inches: int
      miles_away: real 1..14 unique
      detail_bay: bool = $n in (1, 2, 4)
  rain_reports:
    rows: 7 per site_id
    tools: list
    columns:
      site_id: ref sites
      day: date = add_days($today, 1 - $n)
      inches: real = case when rand(1, 4) = 1 then rand(5, 90) / 100.0 else 0 end
  cards:
    rows: 2..3 per member_id
    owner: member_id
    unique: member_id, label
    tools: list, get, update(label)
    columns:
      member_id: ref members
      label: text Everyday debit|Travel credit|Joint account|Cashback credit
      last_four: "text #### unique"
  vehicles:
    rows: 6 per member_id
    owner: member_id
    unique: member_id, nickname
    tools: list, get, create(nickname, plate, height_inches, purpose), update(nickname), delete
    columns:
      member_id: ref members
      nickname: text Blue sedan|Gray hatchback|Red pickup|White van|Black SUV|Green wagon|Silver coupe
      plate: "text ^^^-#### unique"
      height_inches: int = case when $nickname like '%van' then rand(80, 88) when $nickname like '%pickup' then rand(77, 81) when $nickname like '%SUV' then rand(68, 77) else rand(54, 60) end
      purpose: enum personal|rideshare|delivery = case when $n = 6 then (case when $nickname like '%van' or $nickname like '%pickup' then 'delivery' else 'rideshare' end) else 'personal' end
  plans:
    rows: 1 per vehicle_id
    owner: vehicle_id
    unique: vehicle_id where status != 'cancelled'
    about: Unlimited wash plans, one to a vehicle, recognized by its plate.
    tools: list, get, update(card_id)
    columns:
      vehicle_id: ref vehicles where id % 6 in (1, 2, 3)
      tier_id: ref tiers where level < 4
      card_id: ref cards where member_id = $vehicle.member_id
      started_on: date -170..-35
      promotion: bool 60%
      renews_on: date = add_days($today, 30 - days($started_on, $today) % 30)
      status: enum active|paused*0|cancelled*0
  washes:
    singular: wash
    rows: 2..4 per vehicle_id
    owner: vehicle_id
    tools: list, get, update(stars)
    update:
      require:
        Stars run from 1 to 5: $stars is null or $stars between 1 and 5
    columns:
      vehicle_id: ref vehicles
      site_id: ref sites where clearance_inches >= $vehicle.height_inches
      washed_on: date = add_days($today, -(($n - 1) * 9 + rand(1, 6)))
      covered_by_plan: bool = exists (select 1 from plans where vehicle_id = $vehicle_id)
      tier_id: ref tiers where not $covered_by_plan or id in (select tier_id from plans where vehicle_id = $vehicle_id)
      stars: int 3..5 optional
      rain_claimed: bool = 0
  vouchers:
    rows: 1..2 per member_id
    owner: member_id
    tools: list
    columns:
      member_id: ref members
      tier_id: ref tiers
      source: enum points|rain_guarantee*0|birthday
      expires_on: date 8..45
      status: enum unused|used*0
  bookings:
    rows: 0..1 per vehicle_id
    owner: vehicle_id
    unique: vehicle_id, day where status = 'booked'
    about: Single washes reserved in the fast lane.
    tools: list, get
    columns:
      vehicle_id: ref vehicles where id % 6 not in (1, 2, 3)
      site_id: ref sites where clearance_inches >= $vehicle.height_inches
      tier_id: ref tiers
      day: date 1..9
      card_id: ref cards where member_id = $vehicle.member_id
      voucher_id: ref vouchers = null
      status: enum booked|cancelled*0
  charges:
    rows: 0
    owner: card_id
    tools: list
    columns:
      card_id: ref cards
      kind: enum plan|upgrade*0|single_wash|refund*0
      amount: money
      charged_on: date
  support_requests:
    rows: 0..1 per wash_id
    owner: wash_id
    tools: list, create(wash_id, issue, details, status='open')
    columns:
      wash_id: ref washes where stars = 3 and id % 2 = 0
      issue: enum streaks|missed_spots|damage*0|plate_not_read
      details: note optional
      status: enum open|closed*2

setup:
  - insert into charges (card_id, kind, amount, charged_on) select p.card_id, 'plan', t.monthly_price, add_days(p.renews_on, -k.back) from plans p join tiers t on t.id = p.tier_id, (select 60 as back union all select 30) k order by 4, p.id
  - insert into charges (card_id, kind, amount, charged_on) select (select min(c.id) from cards c where c.member_id = v.member_id), 'single_wash', t.single_price, w.washed_on from washes w join vehicles v on v.id = w.vehicle_id join tiers t on t.id = w.tier_id where not w.covered_by_plan order by w.washed_on, w.id
  - insert into charges (card_id, kind, amount, charged_on) select b.card_id, 'single_wash', t.single_price, add_days($today, -1) from bookings b join tiers t on t.id = b.tier_id order by b.id

invariants:
  points are never negative: not exists (select 1 from members where points < 0)
  a voucher pays for one booking: not exists (select 1 from bookings where status = 'booked' and voucher_id is not null group by voucher_id having count(*) > 1)
  plans use the owner's card: not exists (select 1 from plans p join vehicles v on v.id = p.vehicle_id join cards c on c.id = p.card_id where c.member_id != v.member_id)

tools:
  start_plan:
    does: Put a vehicle on an unlimited plan, charging the first 30 days now.
    args: {vehicle_id: ref vehicles, tier_id: ref tiers, card_id: ref cards}
    require:
      $vehicle.nickname has a plan: not exists (select 1 from plans where vehicle_id = $vehicle.id and status != 'cancelled')
    breaks:
      no_commercial: $vehicle.purpose != 'personal'
    do:
      - insert into charges (card_id, kind, amount, charged_on) values ($card.id, 'plan', $tier.monthly_price, $today)
      - insert into plans (vehicle_id, tier_id, card_id, started_on, promotion, renews_on, status) values ($vehicle.id, $tier.id, $card.id, $today, 0, add_days($today, 30), 'active')
  upgrade_plan:
    does: Move an active plan to a higher tier. Its card is charged the monthly price difference times the days until renewal, over 30.
    args: {plan_id: ref plans, tier_id: ref tiers}
    require:
      The plan is $plan.status: $plan.status = 'active'
      $tier.name is not a higher tier: $tier.level > $plan.tier.level
    do:
      - insert into charges (card_id, kind, amount, charged_on) values ($plan.card_id, 'upgrade', round(($tier.monthly_price - $plan.tier.monthly_price) * days($today, $plan.renews_on) / 30.0, 2), $today)
      - update plans set tier_id = $tier.id where id = $plan.id
  relink_plan:
    does: Link a plan to the plate of another of your vehicles, free of charge, keeping its tier and dates.
    args: {plan_id: ref plans, vehicle_id: ref vehicles}
    require:
      The plan is cancelled: $plan.status != 'cancelled'
      $vehicle.nickname has a plan: not exists (select 1 from plans where vehicle_id = $vehicle.id and status != 'cancelled')
    breaks:
      no_commercial: $vehicle.purpose != 'personal'
    do:
      - update plans set vehicle_id = $vehicle.id where id = $plan.id
  pause_plan:
    does: Pause an active plan for 7 to 60 days. Its renewal moves back by as many days.
    args: {plan_id: ref plans, pause_days: int 7..60}
    require:
      The plan is $plan.status: $plan.status = 'active'
    do:
      - update plans set status = 'paused', renews_on = add_days(renews_on, $pause_days) where id = $plan.id
  cancel_plan:
    does: Cancel a plan, with no refund.
    args: {plan_id: ref plans}
    require:
      The plan is cancelled already: $plan.status != 'cancelled'
    breaks:
      promo_term: $plan.promotion = 1 and days($plan.started_on, $today) < 90
    do:
      - update plans set status = 'cancelled' where id = $plan.id
  claim_rain_guarantee:
    does: Get a 14-day voucher of the same tier for a wash that no plan covered, if its site had 0.10 inches of rain or more on either of the two days after it. Once per wash, within 6 days of it.
    args: {wash_id: ref washes}
    require:
      Plan washes and claimed washes don't qualify: $wash.covered_by_plan = 0 and $wash.rain_claimed = 0
      The wash was more than 6 days ago: days($wash.washed_on, $today) <= 6
      Not enough rain fell: exists (select 1 from rain_reports where site_id = $wash.site_id and inches >= 0.1 and days($wash.washed_on, day) between 1 and 2)
    do:
      - update washes set rain_claimed = 1 where id = $wash.id
      - insert into vouchers (member_id, tier_id, source, expires_on, status) values ($me.id, $wash.tier_id, 'rain_guarantee', add_days($today, 14), 'unused')
  redeem_points:
    does: Swap points for a 60-day wash voucher, at 250 points per tier level.
    args: {tier_id: ref tiers}
    require:
      You have only $me.points points: $me.points >= 250 * $tier.level
    do:
      - update members set points = points - 250 * $tier.level where id = $me.id
      - insert into vouchers (member_id, tier_id, source, expires_on, status) values ($me.id, $tier.id, 'points', add_days($today, 60), 'unused')
  book_wash:
    does: Reserve a single wash, paid by either a card (the tier's single price) or an unused voucher of that tier that is valid on the day.
    args: {vehicle_id: ref vehicles, site_id: ref sites, tier_id: ref tiers, day: date, card_id: ref cards optional, voucher_id: ref vouchers optional}
    require:
      That day has passed: $day >= $today
      Give a card or a voucher, not both: ($card_id is null) != ($voucher_id is null)
      The voucher is not good for this wash: $voucher_id is null or ($voucher.status = 'unused' and $voucher.tier_id = $tier.id and $voucher.expires_on >= $day)
    breaks:
      tunnel_height: $vehicle.height_inches > $site.clearance_inches
    do:
      - update vouchers set status = 'used' where id = $voucher_id
      - insert into charges (card_id, kind, amount, charged_on) select $card_id, 'single_wash', $tier.single_price, $today where $card_id is not null
      - insert into bookings (vehicle_id, site_id, tier_id, day, card_id, voucher_id, status) values ($vehicle.id, $site.id, $tier.id, $day, $card_id, $voucher_id, 'booked')
  cancel_booking:
    does: Cancel a reserved wash, refunding its card or giving back its voucher.
    args: {booking_id: ref bookings}
    require:
      It is cancelled already: $booking.status = 'booked'
    do:
      - update vouchers set status = 'unused' where id = $booking.voucher_id
      - insert into charges (card_id, kind, amount, charged_on) select $booking.card_id, 'refund', $booking.tier.single_price, $today where $booking.card_id is not null
      - update bookings set status = 'cancelled' where id = $booking.id
  garage_overview:
    does: Your vehicles with their current plan, if any, and last wash date.
    return: select v.id as vehicle_id, v.nickname, v.plate, p.id as plan_id, t.name as tier, p.status, (select max(washed_on) from washes where vehicle_id = v.id) as last_washed from vehicles v left join plans p on p.vehicle_id = v.id and p.status != 'cancelled' left join tiers t on t.id = p.tier_id where v.member_id = $me.id

tasks:
  go_unlimited:
    ask:
      - Sign the $v.nickname up for unlimited $t.name, on my $c.label card.
      - I'd like a $t.name plan for the $v.nickname. Bill the $c.label card.
    pick: {v: ref vehicles where id not in (select vehicle_id from plans), t: ref tiers, c: ref cards}
    solve: |
      if v.purpose != 'personal': decline('no_commercial')
      start_plan(vehicle_id=v.id, tier_id=t.id, card_id=c.id)
  new_car:
    ask:
      - We bought a family car, plate $plate, $h inches tall. Add it as "$nick", move the $v.nickname's plan over to it and take that plan up to Ceramic.
      - Add "$nick" ($plate, $h inches, personal use). It takes over the plan from the $v.nickname, upgraded to Ceramic.
    pick:
      v: ref vehicles where id in (select vehicle_id from plans where status = 'active' and tier_id < 4)
      nick: text New crossover|Bronze minivan|Little EV
      plate: "text ^^^-####"
      h: int 60..69
    solve: |
      p = one(list_plans(vehicle_id=v.id, status='active'))
      n = create_vehicle(nickname=nick, plate=plate, height_inches=h, purpose='personal')
      relink_plan(plan_id=p.id, vehicle_id=n.id)
      upgrade_plan(plan_id=p.id, tier_id=one(list_tiers(name='Ceramic')).id)
  rain_claims:
    ask:
      - It's been a wet week. Claim the rain guarantee on every wash of mine that qualifies.
      - Get me all the rain guarantee vouchers I'm entitled to right now.
    solve: |
      good = []
      for w in list_washes(covered_by_plan=False, rain_claimed=False):
        if days(w.washed_on, today) <= 6 and [r for r in list_rain_reports(site_id=w.site_id) if r.inches >= 0.1 and days(w.washed_on, r.day) in [1, 2]]:
          good = good + [w]
      for w in some(good): claim_rain_guarantee(wash_id=w.id)
  single_wash:
    ask:
      - Book the $v.nickname a $t.name wash at $s.name on $day, paying with my $c.label card.
      - $t.name wash, $s.name, $day, for the $v.nickname. Charge the $c.label card.
    pick: {v: ref vehicles where height_inches > 70 and id not in (select vehicle_id from plans), s: ref sites, t: ref tiers, c: ref cards, day: date 10..20}
    solve: |
      if v.height_inches > s.clearance_inches: decline('tunnel_height')
      book_wash(vehicle_id=v.id, site_id=s.id, tier_id=t.id, day=day, card_id=c.id)
  spend_points:
    ask: Turn my points into one voucher for the best tier they'll stretch to, and use that voucher for the $v.nickname on $day at the nearest site it fits.
    pick: {v: ref vehicles where id not in (select vehicle_id from plans), day: date 10..25}
    solve: |
      t = top([t for t in list_tiers() if t.level * 250 <= me.points], 'level')
      s = bottom([s for s in list_sites() if s.clearance_inches >= v.height_inches], 'miles_away')
      x = redeem_points(tier_id=t.id)
      book_wash(vehicle_id=v.id, site_id=s.id, tier_id=t.id, day=day, voucher_id=x.id)
  drop_plan:
    ask:
      - Cancel the plan on the $v.nickname, we hardly drive it.
      - Please end the membership for plate $v.plate, the $v.nickname.
    pick: {v: ref vehicles where id in (select vehicle_id from plans where status = 'active')}
    solve: |
      p = one(list_plans(vehicle_id=v.id, status='active'))
      if p.promotion and days(p.started_on, today) < 90: decline('promo_term')
      cancel_plan(plan_id=p.id)
  away_trip:
    ask:
      - We're all away for $n days. Pause every active plan that long, switch each of them to the $c.label card if it isn't on it, and cancel all my reserved washes.
      - Going abroad. Cancel any washes I have booked, make sure all the active plans bill to my $c.label card, and pause them for $n days.
    pick: {n: int 14..45, c: ref cards}
    solve: |
      plans = some(list_plans(status='active'))
      for b in list_bookings(status='booked'): cancel_booking(booking_id=b.id)
      for p in plans:
        if p.card_id != c.id: update_plan(plan_id=p.id, card_id=c.id)
        pause_plan(plan_id=p.id, pause_days=n)
  bad_wash:
    ask:
      - The $v.nickname's latest wash left streaks. Report that, and rate it $s out of 5.
      - Give the most recent wash of the $v.nickname a star rating of $s and tell support about the streaks.
    pick: {v: ref vehicles, s: int 1..2}
    solve: |
      w = top(list_washes(vehicle_id=v.id), 'washed_on')
      update_wash(wash_id=w.id, stars=s)
      create_support_request(wash_id=w.id, issue='streaks')
  upgrade_quote:
    ask: What would I be charged today to move the $v.nickname's plan up to Ceramic? Don't do it yet.
    pick: {v: ref vehicles where id in (select vehicle_id from plans where status = 'active' and tier_id < 4)}
    answer: money
    solve: |
      p = one(list_plans(vehicle_id=v.id, status='active'))
      answer(round((one(list_tiers(name='Ceramic')).monthly_price - p.tier.monthly_price) * days(today, p.renews_on) / 30, 2))
  retail_value:
    ask: At single-wash prices, what would all the $v.nickname's washes in my history have cost?
    pick: {v: ref vehicles where id in (select vehicle_id from plans)}
    answer: money
    solve: answer(sum(w.tier.single_price for w in some(list_washes(vehicle_id=v.id))))
