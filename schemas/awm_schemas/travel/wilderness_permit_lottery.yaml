name: WildernessPermitLottery
category: travel
about: The backcountry permit site of Sawback Granite National Park, used by a backpacker who leads trips. Prices are in US dollars.
me: hikers
today: 04-10..05-20
policy:
  minors: Never name anyone under 18 as an alternate leader.
  off_trail: Never put a party of more than 8 on a cross-country trailhead, whether on a lottery choice or on a permit.
  double_booking: Never book a permit whose dates, from entry to exit inclusive, overlap those of another of the user's reserved permits.
tables:
  hikers:
    rows: 3
    owner: id
    tools: get, update(phone, vehicle_plate)
    columns:
      name: text {name} unique
      phone: "text 559-555-01##"
      vehicle_plate: "text #^^^###"
  stations:
    rows: [[Cinder Flat, "07:00"], [Tamarack Junction, "08:00"], [East Portal, "07:30"]]
    tools: list
    columns: {name: text unique, opens_at: text}
  trailheads:
    rows:
      - [Marmot Pass, 1, 30, 9400, 0]
      - [Foxtail Lakes, 1, 24, 8600, 0]
      - [Pika Basin, 1, 12, 10100, 1]
      - [Ouzel Creek, 2, 40, 6200, 0]
      - [Lodgepole Notch, 2, 20, 7800, 0]
      - [Shattered Col, 2, 12, 9900, 1]
      - [Sky Pilot Ridge, 3, 18, 9200, 0]
      - [Talus Cirque, 3, 12, 10400, 1]
    tools: list, get
    columns:
      name: text unique
      station_id: ref stations
      daily_quota: int -- people entering per day
      elevation_ft: int
      cross_country: bool
  lotteries:
    rows: 5
    fixed: true
    about: Each weekly lottery covers seven entry dates.
    tools: list, get
    columns:
      code: text = 'WK-' || (20 + $n)
      first_entry: date = date($today, 'weekday 0', '+' || (105 + 7 * $n) || ' days')
      last_entry: date = add_days($first_entry, 6)
      closes_on: date = add_days($first_entry, -106)
  companions:
    rows: 6..8 per hiker_id
    owner: hiker_id
    tools: list, create(name, age, emergency_phone), update(emergency_phone)
    columns:
      hiker_id: ref hikers
      name: text {name} unique
      age: int = case when $n % 3 = 0 then rand(12, 17) else rand(19, 62) end
      emergency_phone: "text 209-555-01##"
  applications:
    rows: 2..3 per hiker_id
    owner: hiker_id
    unique: hiker_id, lottery_id where status = 'entered'
    tools: list, get
    columns:
      hiker_id: ref hikers
      lottery_id: ref lotteries
      code: text = 'LA-' || (4100 + $id)
      party_size: int 2..11
      status: enum entered|withdrawn*0
  choices:
    rows: 2..3 per application_id
    owner: application_id
    unique: application_id, trailhead_id, entry_on
    tools: list, delete
    columns:
      application_id: ref applications
      preference: int = $n
      trailhead_id: ref trailheads where cross_country = 0 or $application.party_size <= 8
      entry_on: date = add_days($application.lottery.first_entry, rand(0, 6))
  permits:
    rows: 6..7 per hiker_id
    owner: hiker_id
    tools: list, get
    columns:
      hiker_id: ref hikers
      code: text = 'WP-' || (7300 + $id)
      trailhead_id: ref trailheads
      entry_on: date = add_days($today, 32 + 11 * $n + rand(0, 3))
      nights: int 2..5
      exit_on: date = add_days($entry_on, $nights)
      party_size: int 2..7
      status: enum awarded*2|reserved*5|cancelled*0
      accept_by: date = add_days($today, rand(1, 6)) if $status = 'awarded'
      alternate_id: ref companions where hiker_id = $hiker_id and age >= 18 if $status = 'reserved' and rand(1, 4) = 1
  openings:
    rows: 30
    about: Places left over after the lotteries, first come, first served.
    unique: trailhead_id, entry_on
    tools: list
    columns:
      trailhead_id: ref trailheads
      entry_on: date 35..110
      places: int 2..12
  saved_trailheads:
    rows: 1..3 per hiker_id
    owner: hiker_id
    unique: hiker_id, trailhead_id
    about: Trailheads for which the hiker is emailed when places open up.
    tools: list, create(trailhead_id), delete
    columns: {hiker_id: ref hikers, trailhead_id: ref trailheads}
  canister_models:
    rows: [[Stubby, 7, 4, 5], [Keg, 10, 6, 7], [Longhaul, 15, 9, 12]]
    tools: list
    columns: {name: text unique, liters: int, person_days: int -- days of food for one person, weekly_fee: money}
  rentals:
    rows: 0..1 per permit_id
    owner: permit_id
    unique: permit_id
    tools: list, delete
    delete: {does: Drop a canister rental. Nothing is paid until pickup.}
    columns:
      permit_id: ref permits where status = 'reserved'
      canister_model_id: ref canister_models
      quantity: int = ceil(1.0 * $permit.party_size * $permit.nights / $canister_model.person_days)
      station_id: ref stations = $permit.trailhead.station_id
      due_at_pickup: money = $quantity * $canister_model.weekly_fee
  charges:
    rows: 1 per permit_id
    owner: hiker_id
    tools: list
    columns:
      permit_id: ref permits where status = 'reserved'
      hiker_id: ref hikers = $permit.hiker_id
      kind: enum lottery|permit|refund = 'permit'
      amount: money = 5 * $permit.party_size -- refunds are positive too
setup:
  - insert into charges (hiker_id, kind, amount) select hiker_id, 'lottery', 10 from applications
invariants:
  leftover places are never negative: not exists (select 1 from openings where places < 0)
  only reserved permits have canisters: not exists (select 1 from rentals r join permits p on p.id = r.permit_id where p.status != 'reserved')
  an application has five choices at most: not exists (select 1 from choices group by application_id having count(*) > 5)
tools:
  enter_lottery:
    does: Apply to a weekly lottery for a non-refundable $10. Choices are added afterwards.
    args: {lottery_id: ref lotteries, party_size: int 1..12}
    require:
      You are in $lottery.code already: not exists (select 1 from applications where hiker_id = $me.id and lottery_id = $lottery.id and status = 'entered')
    do:
      - insert into charges (hiker_id, kind, amount) values ($me.id, 'lottery', 10)
      - insert into applications (hiker_id, lottery_id, code, party_size, status) values ($me.id, $lottery.id, 'LA-' || (4101 + (select max(id) from applications)), $party_size, 'entered')
  add_choice:
    does: Add a trailhead and entry date as an application's lowest preference, up to five.
    args: {application_id: ref applications, trailhead_id: ref trailheads, entry_on: date}
    require:
      $application.code is withdrawn: $application.status = 'entered'
      That date is outside the lottery's week: $entry_on between $application.lottery.first_entry and $application.lottery.last_entry
      Five choices is the limit: (select count(*) from choices where application_id = $application.id) < 5
    breaks:
      off_trail: $trailhead.cross_country and $application.party_size > 8
    do:
      - insert into choices (application_id, preference, trailhead_id, entry_on) values ($application.id, 1 + (select coalesce(max(preference), 0) from choices where application_id = $application.id), $trailhead.id, $entry_on)
  withdraw_application:
    does: Withdraw from a lottery, with no refund.
    args: {application_id: ref applications}
    require:
      It is withdrawn already: $application.status = 'entered'
    do: ["update applications set status = 'withdrawn' where id = $application.id"]
  accept_award:
    does: Turn a lottery win (an awarded permit) into a reserved permit, at $5 a person.
    args: {permit_id: ref permits}
    require:
      $permit.code is not awaiting acceptance: $permit.status = 'awarded'
    breaks:
      double_booking: exists (select 1 from permits where hiker_id = $me.id and status = 'reserved' and entry_on <= $permit.exit_on and exit_on >= $permit.entry_on)
    do:
      - insert into charges (permit_id, hiker_id, kind, amount) values ($permit.id, $me.id, 'permit', 5 * $permit.party_size)
      - update permits set status = 'reserved', accept_by = null where id = $permit.id
  book_opening:
    does: Reserve a permit from leftover places, at $5 a person.
    args: {opening_id: ref openings, party_size: int 1..12, nights: int 1..14}
    require:
      Only $opening.places places are left: $opening.places >= $party_size
    breaks:
      off_trail: $opening.trailhead.cross_country and $party_size > 8
      double_booking: exists (select 1 from permits where hiker_id = $me.id and status = 'reserved' and entry_on <= add_days($opening.entry_on, $nights) and exit_on >= $opening.entry_on)
    do:
      - update openings set places = places - $party_size where id = $opening.id
      - insert into permits (hiker_id, code, trailhead_id, entry_on, nights, exit_on, party_size, status) values ($me.id, 'WP-' || (7301 + (select max(id) from permits)), $opening.trailhead_id, $opening.entry_on, $nights, add_days($opening.entry_on, $nights), $party_size, 'reserved')
      - insert into charges (permit_id, hiker_id, kind, amount) values ((select max(id) from permits), $me.id, 'permit', 5 * $party_size)
    return: select * from permits where hiker_id = $me.id order by id desc limit 1
  shrink_party:
    does: Lower a reserved permit's party size, refunding $5 for each person dropped. Canister rentals stay as they are.
    args: {permit_id: ref permits, party_size: int 1..12}
    require:
      $permit.code is not reserved: $permit.status = 'reserved'
      The new size must be smaller: $party_size < $permit.party_size
    do:
      - insert into charges (permit_id, hiker_id, kind, amount) values ($permit.id, $me.id, 'refund', 5 * ($permit.party_size - $party_size))
      - update permits set party_size = $party_size where id = $permit.id
  cancel_permit:
    does: Cancel a reserved permit, refunding $5 a person and dropping its canisters, or turn down a lottery win.
    args: {permit_id: ref permits}
    require:
      It is cancelled already: $permit.status != 'cancelled'
    do:
      - delete from rentals where permit_id = $permit.id
      - insert into charges (permit_id, hiker_id, kind, amount) select $permit.id, $me.id, 'refund', 5 * $permit.party_size where $permit.status = 'reserved'
      - update permits set status = 'cancelled', accept_by = null where id = $permit.id
  name_alternate:
    does: Name or replace the alternate leader of a reserved permit.
    args: {permit_id: ref permits, companion_id: ref companions}
    require:
      $permit.code is not reserved: $permit.status = 'reserved'
    breaks:
      minors: $companion.age < 18
    do: ["update permits set alternate_id = $companion.id where id = $permit.id"]
  rent_canisters:
    does: Rent bear canisters for a reserved permit, one rental per permit, collected at the trailhead's station and charged per started week. A party needs party size times nights in person-days.
    args: {permit_id: ref permits, canister_model_id: ref canister_models, quantity: int 1..20}
    require:
      $permit.code is not reserved: $permit.status = 'reserved'
    do:
      - insert into rentals (permit_id, canister_model_id, quantity, station_id, due_at_pickup) values ($permit.id, $canister_model.id, $quantity, $permit.trailhead.station_id, $quantity * $canister_model.weekly_fee * ceil($permit.nights / 7.0))
  season_summary:
    does: Reserved permits, nights and people by trailhead.
    return: select t.name as trailhead, count(*) as permits, sum(p.nights) as nights, sum(p.party_size) as people from permits p join trailheads t on t.id = p.trailhead_id where p.hiker_id = $me.id and p.status = 'reserved' group by t.id
tasks:
  enter_week:
    ask:
      - Put me in lottery $l.code for a party of $size. I want $a.name on each of the week's first three entry dates, earliest first, and after those $b.name on its first and then its second date.
      - We are $size people and want a shot at lottery $l.code. Top three choices are $a.name on days one, two and three of that week, in that order; fourth and fifth are $b.name on days one and two.
    pick:
      l: ref lotteries where id not in (select lottery_id from applications where hiker_id = $me.id and status = 'entered')
      size: int 2..8
      a: ref trailheads
      b: ref trailheads where id != $a.id
    ordered: true
    solve: |
      app = enter_lottery(lottery_id=l.id, party_size=size)
      for i in range(3):
        add_choice(application_id=app.id, trailhead_id=a.id, entry_on=add_days(l.first_entry, i))
      for i in range(2):
        add_choice(application_id=app.id, trailhead_id=b.id, entry_on=add_days(l.first_entry, i))
  alternate_all_season:
    ask:
      - Accept all my lottery wins, and make $c.name the alternate leader on every reserved permit that has none, the new ones included.
      - I'm taking every permit I won. Afterwards any reserved permit of mine without an alternate leader should have $c.name.
    pick: {c: ref companions where age >= 18}
    solve: |
      for p in some(list_permits(status='awarded')):
        accept_award(permit_id=p.id)
      for p in list_permits(status='reserved'):
        if not p.alternate_id: name_alternate(permit_id=p.id, companion_id=c.id)
  one_alternate:
    ask:
      - In case I can't make it, list $c.name as alternate leader on $p.code.
      - $c.name should be able to pick up $p.code without me. Make them the alternate.
    pick: {p: ref permits where status = 'reserved' and alternate_id is null, c: ref companions}
    solve: |
      if c.age < 18: decline('minors')
      name_alternate(permit_id=p.id, companion_id=c.id)
  backup_choice:
    ask: Add $t.name as a last-resort choice on $a.code, going in on the final day of that lottery's week.
    pick: {a: ref applications where status = 'entered', t: ref trailheads where cross_country = 1 or id = 4}
    solve: |
      if t.cross_country and a.party_size > 8: decline('off_trail')
      add_choice(application_id=a.id, trailhead_id=t.id, entry_on=a.lottery.last_entry)
  grab_leftover:
    ask:
      - Grab the leftover spots at $t.name on $day for $size of us, $nights nights.
      - Could you book $t.name for $size people, entering $day and staying $nights nights?
    pick:
      o: ref openings where places >= 2
      t: ref trailheads = $o.trailhead_id
      day: date = $o.entry_on
      size: int = rand(2, min(6, $o.places))
      nights: int 2..4
    solve: |
      slot = one(list_openings(trailhead_id=t.id, entry_on=day))
      if any([p.entry_on <= add_days(day, nights) and p.exit_on >= day for p in list_permits(status='reserved')]): decline('double_booking')
      book_opening(opening_id=slot.id, party_size=size, nights=nights)
  cheapest_canisters:
    ask: Rent just enough bear canisters for $p.code, all one model, whichever model comes out cheapest in total.
    pick: {p: ref permits where status = 'reserved' and id not in (select permit_id from rentals)}
    solve: |
      need = p.party_size * p.nights
      m = bottom(list_canister_models(), lambda m: ceil(need / m.person_days) * m.weekly_fee)
      rent_canisters(permit_id=p.id, canister_model_id=m.id, quantity=ceil(need / m.person_days))
  dropouts:
    ask: $k people bailed on $p.code. Reduce the party, and redo the canister rental with the same model so we have just enough.
    pick: {p: ref permits where status = 'reserved' and party_size >= 4 and id in (select permit_id from rentals), k: int 2..3}
    solve: |
      r = one(list_rentals(permit_id=p.id))
      size = p.party_size - k
      q = ceil(size * p.nights / one([m for m in list_canister_models() if m.id == r.canister_model_id]).person_days)
      assume(q < r.quantity)
      shrink_party(permit_id=p.id, party_size=size)
      delete_rental(rental_id=r.id)
      rent_canisters(permit_id=p.id, canister_model_id=r.canister_model_id, quantity=q)
  knee_trouble:
    ask: My knee won't be ready until $day. Cancel every reserved permit that enters before then. Leave unaccepted wins alone.
    pick: {day: date 55..90}
    solve: |
      for p in some([p for p in list_permits(status='reserved') if p.entry_on < day]):
        cancel_permit(permit_id=p.id)
  pickup_bill:
    ask: How much will I owe for canisters at the $s.name station over the whole season?
    pick: {s: ref stations}
    answer: money
    solve: answer(sum(r.due_at_pickup for r in some(list_rentals(station_id=s.id))))
  highest_choice:
    ask: Of my choices on $a.code, which trailhead starts highest up? Give its name.
    pick: {a: ref applications}
    answer: text
    solve: |
      ids = [c.trailhead_id for c in list_choices(application_id=a.id)]
      answer(top([t for t in list_trailheads() if t.id in ids], 'elevation_ft').name)
