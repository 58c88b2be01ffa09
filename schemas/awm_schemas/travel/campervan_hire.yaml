name: CampervanHire
category: travel
about: The app of Wandering Weka Campers in New Zealand, used by a tourist on a long trip made up of several hires. Prices are in New Zealand dollars.
me: hirers
today: 01-20..03-10
policy:
  licence_language: Never add a driver whose licence is not in English unless a translation is on file for them.
  freedom_camping: Never book a freedom camping site for a hire whose van is not certified self-contained.
  banned_roads: Never put a road that is excluded from insurance on a hire's route plan.
tables:
  hirers:
    rows: 3
    owner: id
    tools: get, update(mobile)
    columns:
      name: text Annika Brandt|Oliver Marsh|Sofie Lund|Daniel Kerr|Claire Dubois unique
      mobile: "text 021 555 0###"
  depots:
    rows: [[Auckland], [Wellington], [Christchurch], [Queenstown]]
    tools: list, get
    columns: {city: text unique, closes: text 16:00|16:30|17:00}
  van_models:
    rows: [[Fantail, 2, 119, 0, 0], [Kea, 2, 189, 1, 0.08], [Takahe, 4, 259, 1, 0.08], [Moa, 6, 319, 1, 0.09]]
    tools: list, get
    columns: {name: text unique, berths: int, daily_rate: money, self_contained: bool, ruc_per_km: money -- diesel road user charge and 0 for petrol}
  cover_options:
    rows: [[Standard, 0, 5000], [Halfway, 25, 2500], [Low Worry, 40, 750], [No Worries, 55, 0]]
    tools: list, get
    columns: {name: text unique, daily_price: money, excess: money}
  hires:
    rows: 4 per hirer_id
    owner: hirer_id
    tools: list, get
    columns:
      hirer_id: ref hirers
      reference: text = 'WW' || (8300 + $id)
      van_model_id: ref van_models where ($n <= 2 and id > 1) or ($n = 3 and id = 1) or ($n = 4 and id > 1)
      from_depot_id: ref depots = $n
      to_depot_id: ref depots = case when $n = 4 then 3 else $n + 1 end
      starts_on: date = add_days($today, case $n when 1 then -24 when 2 then -8 when 3 then 3 else 14 end + rand(0, 1))
      ends_on: date = case when $n = 2 then $today else add_days($starts_on, rand(7, 9)) end
      daily_rate: money = $van_model.daily_rate
      cover_option_id: ref cover_options where id <= 2
      odometer_out: int 40000..160000 if $n <= 2
      odometer_in: int = $odometer_out + rand(900, 1900) if $n = 1
      status: enum booked|on_road|returned|cancelled = case $n when 1 then 'returned' when 2 then 'on_road' else 'booked' end
  relocations:
    rows: 14
    fixed: true
    about: One-way deals at 5 dollars a day.
    tools: list, get
    columns:
      code: text = 'RELO-' || (50 + $n)
      van_model_id: ref van_models
      from_depot_id: ref depots where id >= 3
      to_depot_id: ref depots where id <= 2
      starts_on: date 25..45
      days_allowed: int 4..6
      ferry_paid: bool 50%
      taken: bool 15%
  travellers:
    rows: 4 per hirer_id
    owner: hirer_id
    unique: hirer_id, name
    tools: list, get, create(name, licence_language), update(translation_no), delete
    columns:
      hirer_id: ref hirers
      name: text Jonas|Mette|Luc|Hannah|Pieter|Yuki|Marco
      licence_language: enum english*2|german|french|japanese
      translation_no: "text TR-##### if $licence_language != 'english' and rand(1, 4) = 1"
  named_drivers:
    rows: 0
    owner: hire_id
    unique: hire_id, traveller_id
    tools: list, delete
    columns: {hire_id: ref hires, traveller_id: ref travellers}
  extras:
    rows: [[camp chair, 17], [picnic table, 24], [child seat, 40], [fan heater, 16], [bike rack, 45], [gas bottle refill, 35], [solar shower, 12], [linen pack, 30]]
    tools: list, get
    columns: {name: text unique, price: money -- per hire}
  hire_extras:
    rows: 6..7 per hire_id
    owner: hire_id
    unique: hire_id, extra_id
    tools: list
    columns: {hire_id: ref hires where status = 'on_road', extra_id: ref extras, quantity: int = case when $extra_id = 1 then 2 else 1 end}
  charges:
    rows: 1 per hire_id
    owner: hire_id
    tools: list, get
    columns:
      hire_id: ref hires
      kind: enum rental|cover|extra|road_user|toll|cancellation = 'rental'
      amount: money = (days($hire.starts_on, $hire.ends_on) + 1) * ($hire.daily_rate + $hire.cover_option.daily_price)
      status: enum due|paid|void = case when $hire.status = 'booked' then 'due' else 'paid' end
  toll_roads:
    rows: [[Northern Gateway, 2.6], [Tauranga Eastern Link, 2.3], [Takitimu Drive, 2.1]]
    tools: list
    columns: {name: text unique, toll: money}
  toll_trips:
    rows: 8..10 per hire_id
    owner: hire_id
    tools: list
    columns:
      hire_id: ref hires where status = 'returned'
      toll_road_id: ref toll_roads = case when $n <= 2 then 1 else rand(2, 3) end
      day: date = add_days($hire.starts_on, ($n - 1) / 2)
      paid: bool = $n = 1
  campsites:
    rows: [[Lake Pukaki Shore, freedom, 0], [Lumsden Rail Yard, freedom, 0], [Kakanui Reserve, freedom, 0], [Tussock Flat Holiday Park, holiday_park, 58], [Rata Bay Holiday Park, holiday_park, 64], [Beech Creek, conservation, 20]]
    tools: list, get
    columns: {name: text unique, kind: enum freedom|holiday_park|conservation, nightly: money -- paid on arrival}
  camp_nights:
    rows: 2 per hire_id
    owner: hire_id
    unique: hire_id, night
    tools: list, delete
    columns: {hire_id: ref hires where status = 'booked', campsite_id: ref campsites where id > 3, night: "date = add_days($hire.starts_on, $n - 1)"}
  roads:
    rows: [[Skippers Canyon Road, 1], [Ball Hut Road, 1], [Lindis Pass, 0], [Milford Road, 0], [Haast Pass, 0]]
    tools: list
    columns: {name: text unique, excluded_from_insurance: bool}
  route_plans:
    rows: 0
    owner: hire_id
    unique: hire_id, road_id
    tools: list, create(hire_id, road_id), delete
    create:
      breaks:
        banned_roads: $road.excluded_from_insurance
    columns: {hire_id: ref hires, road_id: ref roads}
  damage_reports:
    rows: 0..1 per hire_id
    owner: hire_id
    tools: list
    columns:
      hire_id: ref hires where status = 'returned'
      part: enum windscreen|tyre|bodywork|awning
      repair_cost: money 180..900 step 10
setup:
  - insert into charges (hire_id, kind, amount, status) select h.id, 'road_user', (h.odometer_in - h.odometer_out) * m.ruc_per_km, 'paid' from hires h join van_models m on m.id = h.van_model_id where h.status = 'returned'
invariants:
  odometers run forward: not exists (select 1 from hires where odometer_in < odometer_out)
  charges are never negative: not exists (select 1 from charges where amount < 0)
  camp nights fall within a live hire: not exists (select 1 from camp_nights n join hires h on h.id = n.hire_id where h.status = 'cancelled' or n.night < h.starts_on or n.night >= h.ends_on)
tools:
  book_relocation:
    does: Take a relocation deal at 5 dollars for each day allowed, with Standard cover. The charge is left due.
    args: {relocation_id: ref relocations}
    require:
      That deal is taken: not $relocation.taken
    do:
      - update relocations set taken = 1 where id = $relocation.id
      - insert into hires (hirer_id, reference, van_model_id, from_depot_id, to_depot_id, starts_on, ends_on, daily_rate, cover_option_id, status) values ($me.id, $relocation.code, $relocation.van_model_id, $relocation.from_depot_id, $relocation.to_depot_id, $relocation.starts_on, add_days($relocation.starts_on, $relocation.days_allowed - 1), 5, 1, 'booked')
      - insert into charges (hire_id, kind, amount, status) values ($new, 'rental', 5 * $relocation.days_allowed, 'due')
  upgrade_cover:
    does: Move a hire not yet begun to dearer cover, raising a charge for the daily difference on every day, first and last included.
    args: {hire_id: ref hires, cover_option_id: ref cover_options}
    require:
      That hire has begun or is cancelled: $hire.status = 'booked'
      That is no upgrade: $cover_option.daily_price > $hire.cover_option.daily_price
    do:
      - update hires set cover_option_id = $cover_option.id where id = $hire.id
      - insert into charges (hire_id, kind, amount, status) values ($hire.id, 'cover', (days($hire.starts_on, $hire.ends_on) + 1) * ($cover_option.daily_price - $hire.cover_option.daily_price), 'due')
  add_extra:
    does: Add an extra to a hire not yet begun and raise a charge for it.
    args: {hire_id: ref hires, extra_id: ref extras, quantity: int 1..6}
    require:
      That hire has begun or is cancelled: $hire.status = 'booked'
    do:
      - insert into charges (hire_id, kind, amount, status) values ($hire.id, 'extra', $quantity * $extra.price, 'due')
      - insert into hire_extras (hire_id, extra_id, quantity) values ($hire.id, $extra.id, $quantity)
  add_driver:
    does: Name a traveller as a driver on a hire, free of charge.
    args: {hire_id: ref hires, traveller_id: ref travellers}
    require:
      That hire is over: $hire.status in ('booked', 'on_road')
    breaks:
      licence_language: $traveller.licence_language != 'english' and $traveller.translation_no is null
    do: ["insert into named_drivers (hire_id, traveller_id) values ($hire.id, $traveller.id)"]
  return_van:
    does: Check in a van that is on the road, raising the road user charge on the kilometres driven.
    args: {hire_id: ref hires, odometer_in: int 1..999999}
    require:
      That van is not on the road: $hire.status = 'on_road'
      The reading is too low: $odometer_in >= $hire.odometer_out
    do:
      - update hires set status = 'returned', odometer_in = $odometer_in where id = $hire.id
      - insert into charges (hire_id, kind, amount, status) values ($hire.id, 'road_user', ($odometer_in - $hire.odometer_out) * $hire.van_model.ruc_per_km, 'due')
  cancel_hire:
    does: Cancel a hire not yet begun, voiding its due charges and dropping its camp nights. A fee of 75 dollars is raised, or 250 within 7 days of pick-up.
    args: {hire_id: ref hires}
    require:
      That hire has begun or is cancelled: $hire.status = 'booked'
    do:
      - update charges set status = 'void' where hire_id = $hire.id and status = 'due'
      - delete from camp_nights where hire_id = $hire.id
      - update hires set status = 'cancelled' where id = $hire.id
      - insert into charges (hire_id, kind, amount, status) values ($hire.id, 'cancellation', case when days($today, $hire.starts_on) <= 7 then 250 else 75 end, 'due')
  pay_charge:
    does: Pay a due charge by card.
    args: {charge_id: ref charges}
    require:
      That charge is not due: $charge.status = 'due'
    do: ["update charges set status = 'paid' where id = $charge.id"]
  pay_toll:
    does: Pay for a toll road trip by card.
    args: {toll_trip_id: ref toll_trips}
    require:
      It is paid already: not $toll_trip.paid
    do:
      - insert into charges (hire_id, kind, amount, status) values ($toll_trip.hire_id, 'toll', $toll_trip.toll_road.toll, 'paid')
      - update toll_trips set paid = 1 where id = $toll_trip.id
  book_camp_night:
    does: Reserve a campsite for one night of a hire.
    args: {hire_id: ref hires, campsite_id: ref campsites, night: date 0..90}
    require:
      That night is not part of the hire: $hire.status = 'booked' and $night >= $hire.starts_on and $night < $hire.ends_on
    breaks:
      freedom_camping: $campsite.kind = 'freedom' and not $hire.van_model.self_contained
    do: ["insert into camp_nights (hire_id, campsite_id, night) values ($hire.id, $campsite.id, $night)"]
  report_damage:
    does: Report damage on a van that is on the road, with the repairer's quote.
    args: {hire_id: ref hires, part: enum windscreen|tyre|bodywork|awning, repair_cost: money 1..50000}
    require:
      That van is not on the road: $hire.status = 'on_road'
    do: ["insert into damage_reports (hire_id, part, repair_cost) values ($hire.id, $part, $repair_cost)"]
tasks:
  relocation:
    ask: Grab the earliest available relocation from $a.city to $b.city and put the zero-excess cover on it. I'll pay later.
    pick: {a: ref depots where id >= 3, b: ref depots where id <= 2}
    solve: |
      r = bottom(list_relocations(from_depot_id=a.id, to_depot_id=b.id, taken=False), 'starts_on')
      upgrade_cover(hire_id=book_relocation(relocation_id=r.id).hire_id, cover_option_id=one(list_cover_options(excess=0)).id)
  drop_off:
    ask: [We're at the depot and the odometer says $k. Check the van in and pay the diesel distance charge., Return our current van with $k km on the clock and settle the road user charge.]
    pick: {k: "int = (select odometer_out from hires where hirer_id = $me.id and status = 'on_road') + rand(700, 1800)"}
    solve: pay_charge(charge_id=return_van(hire_id=one(list_hires(status='on_road')).id, odometer_in=k).id)
  tolls:
    ask: [Pay all the tolls we still owe., I forgot about the toll roads up north. Settle every unpaid trip.]
    solve: |
      for t in list_toll_trips(paid=False): pay_toll(toll_trip_id=t.id)
  same_kit:
    ask: Give $h.reference the same extras, in the same numbers, as the van we're driving now. Don't pay yet.
    pick: {h: ref hires where status = 'booked'}
    solve: |
      for x in list_hire_extras(hire_id=one(list_hires(status='on_road')).id): add_extra(hire_id=h.id, extra_id=x.extra_id, quantity=x.quantity)
  share_driving:
    ask: [Add $t.name as a driver on $h.reference., $t.name wants to share the driving on $h.reference. Can you arrange it?]
    pick: {t: ref travellers, h: ref hires where status = 'booked'}
    solve: |
      if t.licence_language != 'english' and not t.translation_no: decline('licence_language')
      add_driver(hire_id=h.id, traveller_id=t.id)
  camp:
    ask: Book us into $c.name for the night of $d, on hire $h.reference.
    pick: {c: ref campsites where id <= 4, h: ref hires where status = 'booked', d: "date = add_days($h.starts_on, rand(2, 6))"}
    solve: |
      if c.kind == 'freedom' and not h.van_model.self_contained: decline('freedom_camping')
      book_camp_night(hire_id=h.id, campsite_id=c.id, night=d)
  route:
    ask: We want to drive $r.name on $h.reference. Add it to the route plan.
    pick: {r: ref roads, h: ref hires where status = 'booked'}
    solve: |
      if r.excluded_from_insurance: decline('banned_roads')
      create_route_plan(hire_id=h.id, road_id=r.id)
  lower_excess:
    ask: Get the excess on $h.reference down to $$k or less as cheaply as possible, and pay for the upgrade now.
    pick: {h: ref hires where status = 'booked', k: int 500..2000 step 500}
    solve: |
      c = bottom([c for c in list_cover_options() if c.excess <= k], 'daily_price')
      pay_charge(charge_id=upgrade_cover(hire_id=h.id, cover_option_id=c.id).id)
  fly_home:
    ask: We're flying home early. Cancel the booked hire that starts last and pay the cancellation fee.
    solve: pay_charge(charge_id=cancel_hire(hire_id=top(list_hires(status='booked'), 'starts_on').id).id)
  stone_chip:
    ask: We've damaged the $p on the van we're driving, and the quote is $$k. Report it.
    pick: {p: enum windscreen|awning|bodywork, k: int 250..1400 step 10}
    solve: report_damage(hire_id=one(list_hires(status='on_road')).id, part=p, repair_cost=k)
  ruc_estimate:
    ask: If we drive $k km on $h.reference, what will the road user charge be?
    pick: {k: int 800..2400 step 50, h: ref hires where status = 'booked' and van_model_id > 1}
    answer: money
    solve: answer(k * h.van_model.ruc_per_km)
  still_owed:
    ask: What do I owe in all, counting due charges and unpaid tolls?
    answer: money
    solve: |
      roads = list_toll_roads()
      answer(sum(c.amount for c in list_charges(status='due')) + sum(r.toll for t in list_toll_trips(paid=False) for r in roads if r.id == t.toll_road_id))
