name: RegattaRaceOffice
category: sports
about: The race office of Skerrow Sailing Week, an English dinghy regatta scored on Portsmouth Yardstick, used by the principal race officer.
me: officials
today: 07-10..08-25
policy:
  interested_judge: Never appoint a hearing chair who belongs to the same club as the helm of either boat in the protest.
  wind_limit: Do not schedule a race on a day whose forecast gust is more than the fleet's gust limit.
  open_protest: Do not make a race final while a protest from it is lodged or listed.
tables:
  clubs:
    rows: [[Skerrow SC], [Maldwick YC], [Tollesfleet SC], [Orfleet Corinthian], [Brindle Water SC]]
    tools: list
    columns: {name: text unique}
  officials:
    rows: 7
    fixed: true
    tools: list
    columns:
      name: text {name} unique
      role: enum race_officer|judge = case when $n <= 2 then 'race_officer' else 'judge' end
      club_id: ref clubs = 1 + $n % 5
  fleets:
    rows: [[Fast, 28, 85], [Medium, 25, 70], [Slow, 20, 45]]
    tools: list
    columns: {name: text unique, gust_limit_knots: int, entry_fee: money}
  designs:
    rows: [[Petrel 14, 1, 948], [Skua Skiff, 1, 902], [Fulmar, 1, 985], [Dunlin, 2, 1102], [Sanderling, 2, 1064], [Whimbrel, 2, 1140], [Dabchick, 3, 1364], [Teal Junior, 3, 1290]]
    tools: list, get
    columns: {name: text unique, fleet_id: ref fleets, yardstick: int}
  helms:
    rows: 26
    fixed: true
    tools: list, get, create(name, club_id, mobile), update(mobile)
    columns:
      name: text {name} unique
      club_id: ref clubs
      mobile: "text 07700 900###"
  boats:
    rows: 6 per fleet_id
    tools: list, get, update(name)
    columns:
      fleet_id: ref fleets
      name: text Spindrift|Blue Funk|Mudlark|Second Wind|Flapjack|Wet Wednesday|Jackdaw|Hullabaloo|Gin Fizz|Tickety Boo|Slipstream|Mischief|Red Herring|Kerfuffle|Ginger Nut|Bandit|Tomfoolery|Pipsqueak|Salt Lick|Overdraft|Zephyr|Humbug|Firecrest|Scallywag|Toffee|Moonraker unique
      sail_number: int 1100..9800 unique
      design_id: ref designs where fleet_id = $fleet_id
      helm_id: ref helms where id not in (select helm_id from boats)
      yardstick: int = $design.yardstick
      fee_due: money = case when rand(1, 2) = 1 then $fleet.entry_fee else 0 end
  courses:
    rows: [[Triangle, 3.2], [Trapezoid, 4.1], [Windward-leeward, 3.6], [Round the cans, 5.5]]
    tools: list
    columns: {name: text unique, nautical_miles: real}
  forecasts:
    rows: 5
    fixed: true
    tools: list
    columns:
      day: date = add_days($today, $n)
      gust_knots: int 14..34
      direction: enum SW*3|W|NE|S
  races:
    rows: 5 per fleet_id
    unique: fleet_id, number
    tools: list, get
    columns:
      fleet_id: ref fleets
      number: int = $n
      day: date = add_days($today, $n - 5)
      course_id: ref courses
      status: enum scheduled|racing|provisional|final|abandoned = case when $n = 5 then 'racing' when $n >= 3 then 'provisional' else 'final' end
  results:
    rows: 6 per race_id
    unique: race_id, boat_id
    tools: list
    columns:
      race_id: ref races where status <> 'racing'
      boat_id: ref boats where fleet_id = $race.fleet_id and id not in (select boat_id from results where race_id = $race_id)
      code: enum FIN*14|RET|OCS|DNC*0|DSQ*0 -- FIN is a valid finish
      elapsed_seconds: int 2700..3600 if $code = 'FIN'
      corrected_seconds: int = cast(round($elapsed_seconds * 1000.0 / $boat.yardstick) as integer)
  protests:
    rows: 7
    fixed: true
    tools: list, get
    columns:
      number: text = 'P' || $id
      race_id: ref races where status = 'provisional' and number = 4
      protestor_id: ref boats where fleet_id = $race.fleet_id
      protestee_id: ref boats where id <> $protestor_id and id in (select boat_id from results where race_id = $race_id and code = 'FIN')
      rule: int 10..18
      status: enum lodged|listed|upheld|dismissed = case when $n % 2 = 0 then 'listed' else 'lodged' end
      chair_id: ref officials where role = 'judge' and club_id not in ($protestor.helm.club_id, $protestee.helm.club_id) if $status = 'listed'
  payments:
    rows: 1 per boat_id
    tools: list
    columns:
      boat_id: ref boats where fee_due = 0
      amount: money = $boat.fleet.entry_fee
      method: enum card*3|cash
      paid_on: date -12..-5
  notices:
    rows: [[Briefing at 0930 on the balcony, -4], [Tally bands must be returned within 30 minutes of landing, -3], [Keep clear of the dredger off the bar buoy, -1]]
    tools: list, create(wording, posted_on=today), delete
    columns: {wording: text, posted_on: date}
views:
  scores: select r.race_id, r.boat_id, b.fleet_id, case when r.code = 'FIN' then 1 + (select count(*) from results o where o.race_id = r.race_id and o.corrected_seconds < r.corrected_seconds) + ((select count(*) from results o where o.race_id = r.race_id and o.corrected_seconds = r.corrected_seconds) - 1) / 2.0 else 1 + (select count(*) from boats where fleet_id = b.fleet_id) end as points from results r join boats b on b.id = r.boat_id join races x on x.id = r.race_id where x.status in ('provisional', 'final')
invariants:
  only valid finishes carry a corrected time: not exists (select 1 from results where (code = 'FIN') <> (corrected_seconds is not null))
  boats race in their own fleet: not exists (select 1 from results r join boats b on b.id = r.boat_id join races x on x.id = r.race_id where x.fleet_id <> b.fleet_id)
  no boat protests herself: not exists (select 1 from protests where protestor_id = protestee_id)
tools:
  record_finish:
    does: Record a boat's finish in a race that is racing. Corrected seconds are elapsed x 1000 / her yardstick, to the nearest second.
    args: {race_id: ref races, boat_id: ref boats, elapsed_seconds: int 600..14400}
    require:
      That race is not under way: $race.status = 'racing'
      $boat.name is in another fleet: $boat.fleet_id = $race.fleet_id
    do:
      - insert into results (race_id, boat_id, code, elapsed_seconds, corrected_seconds) values ($race.id, $boat.id, 'FIN', $elapsed_seconds, cast(round($elapsed_seconds * 1000.0 / $boat.yardstick) as integer))
  score_code:
    does: Score a boat RET (retired), OCS (over the line at the start) or DNC (did not come to the start), replacing any finish.
    args: {race_id: ref races, boat_id: ref boats, code: enum RET|OCS|DNC}
    require:
      The race must be racing or provisional: $race.status in ('racing', 'provisional')
      $boat.name is in another fleet: $boat.fleet_id = $race.fleet_id
      A disqualification stands: not exists (select 1 from results where race_id = $race.id and boat_id = $boat.id and code = 'DSQ')
    do:
      - update results set code = $code, corrected_seconds = null where race_id = $race.id and boat_id = $boat.id
      - insert into results (race_id, boat_id, code) select $race.id, $boat.id, $code where not exists (select 1 from results where race_id = $race.id and boat_id = $boat.id)
  post_provisional:
    does: Post a racing race's provisional results. Every boat in the fleet needs a finish or a code first.
    args: {race_id: ref races}
    require:
      That race is not under way: $race.status = 'racing'
      Some boats are unaccounted for: (select count(*) from results where race_id = $race.id) = (select count(*) from boats where fleet_id = $race.fleet_id)
    do:
      - update races set status = 'provisional' where id = $race.id
  finalise_race:
    does: Make a provisional race final.
    args: {race_id: ref races}
    require:
      The race is not provisional: $race.status = 'provisional'
    breaks:
      open_protest: exists (select 1 from protests where race_id = $race.id and status in ('lodged', 'listed'))
    do:
      - update races set status = 'final' where id = $race.id
  abandon_race:
    does: Abandon a scheduled or racing race, which then scores nothing.
    args: {race_id: ref races}
    require:
      The race is over already: $race.status in ('scheduled', 'racing')
    do:
      - update races set status = 'abandoned' where id = $race.id
  schedule_race:
    does: Add a fleet's next numbered race on a day that has a forecast.
    args: {fleet_id: ref fleets, day: date, course_id: ref courses}
    require:
      There is no forecast for that day: exists (select 1 from forecasts where day = $day)
    breaks:
      wind_limit: (select gust_knots from forecasts where day = $day) > $fleet.gust_limit_knots
    do:
      - insert into races (fleet_id, number, day, course_id, status) values ($fleet.id, (select max(number) + 1 from races where fleet_id = $fleet.id), $day, $course.id, 'scheduled')
  set_yardstick:
    does: Change one boat's yardstick and recalculate her finishes in races that are not final.
    args: {boat_id: ref boats, yardstick: int 700..1700}
    do:
      - update results set corrected_seconds = cast(round(elapsed_seconds * 1000.0 / $yardstick) as integer) where boat_id = $boat.id and code = 'FIN' and race_id in (select id from races where status <> 'final')
      - update boats set yardstick = $yardstick where id = $boat.id
  lodge_protest:
    does: Record one boat's protest against another under a numbered racing rule.
    args: {race_id: ref races, protestor_id: ref boats, protestee_id: ref boats, rule: int 1..69}
    require:
      Protests are taken on provisional races only: $race.status = 'provisional'
      Two different boats of the race's fleet are needed: $protestor.id <> $protestee.id and $protestor.fleet_id = $race.fleet_id and $protestee.fleet_id = $race.fleet_id
    do:
      - insert into protests (number, race_id, protestor_id, protestee_id, rule, status) values ('P' || (select max(id) + 1 from protests), $race.id, $protestor.id, $protestee.id, $rule, 'lodged')
  list_hearing:
    does: List a lodged protest for hearing under a judge as chair.
    args: {protest_id: ref protests, chair_id: ref officials where role = 'judge'}
    require:
      $protest.number is not waiting for a chair: $protest.status = 'lodged'
    breaks:
      interested_judge: $chair.club_id in ($protest.protestor.helm.club_id, $protest.protestee.helm.club_id)
    do:
      - update protests set status = 'listed', chair_id = $chair.id where id = $protest.id
  record_decision:
    does: Record a listed protest's decision. Upholding it disqualifies the protestee from that race.
    args: {protest_id: ref protests, decision: enum upheld|dismissed}
    require:
      $protest.number is not listed for hearing: $protest.status = 'listed'
    do:
      - update results set code = 'DSQ', corrected_seconds = null where $decision = 'upheld' and race_id = $protest.race_id and boat_id = $protest.protestee_id
      - update protests set status = $decision where id = $protest.id
  take_entry_fee:
    does: Take the whole entry fee that a boat owes.
    args: {boat_id: ref boats, method: enum card|cash}
    require:
      $boat.name owes nothing: $boat.fee_due > 0
    do:
      - insert into payments (boat_id, amount, method, paid_on) values ($boat.id, $boat.fee_due, $method, $today)
      - update boats set fee_due = 0 where id = $boat.id
  series_standings:
    does: Low-point standings of a fleet over provisional and final races. A coded boat scores entries plus one. Net drops the worst score once four races count.
    args: {fleet_id: ref fleets}
    return: select b.id as boat_id, b.name, sum(points) as gross, max(points) as worst, sum(points) - case when count(*) >= 4 then max(points) else 0 end as net from scores s join boats b on b.id = s.boat_id where s.fleet_id = $fleet.id group by b.id order by net, b.id
tasks:
  finish_sheet:
    ask:
      - "Committee boat's in with $r.fleet.name fleet race $r.number: $a.name $ma minutes $sa seconds, $b.name $mb minutes dead. Everyone else in the fleet retired. Enter it and post the provisional results."
      - Only two finishers in race $r.number of the $r.fleet.name fleet, $a.name in $ma min $sa s and $b.name in exactly $mb min. The rest all retired. Score it and get the provisionals up.
    pick: {r: ref races where status = 'racing', a: ref boats where fleet_id = $r.fleet_id, b: ref boats where fleet_id = $r.fleet_id and id <> $a.id, ma: int 44..52, sa: int 5..55, mb: int 53..61}
    solve: |
      for x in list_boats(fleet_id=r.fleet_id):
        if x.name == a.name: record_finish(race_id=r.id, boat_id=x.id, elapsed_seconds=ma * 60 + sa)
        elif x.name == b.name: record_finish(race_id=r.id, boat_id=x.id, elapsed_seconds=mb * 60)
        else: score_code(race_id=r.id, boat_id=x.id, code='RET')
      post_provisional(race_id=r.id)
  collect_fees:
    ask: The treasurer has been round the boat park. Every boat that still owed its entry fee has now paid by $m, apart from $b.name. Please book those in.
    pick: {b: ref boats where fee_due > 0, m: enum card|cash}
    solve: |
      for x in some([x for x in list_boats() if x.fee_due > 0 and x.name != b.name]):
        take_entry_fee(boat_id=x.id, method=m)
  appoint_chair:
    ask:
      - List protest $p.number for hearing with $j.name in the chair.
      - $j.name is free this evening, so put them down to chair $p.number.
    pick: {p: ref protests where status = 'lodged', j: ref officials where role = 'judge'}
    solve: |
      if j.club_id in [p.protestor.helm.club_id, p.protestee.helm.club_id]: decline('interested_judge')
      list_hearing(protest_id=p.id, chair_id=j.id)
  extra_race:
    ask:
      - Give the $f.name fleet another race on $d.day, same course as their race $k.
      - The $f.name fleet want to sail their race $k course again on $d.day. Add that race, please.
    pick: {f: ref fleets, d: ref forecasts, k: int 1..4}
    solve: |
      if d.gust_knots > f.gust_limit_knots: decline('wind_limit')
      schedule_race(fleet_id=f.id, day=d.day, course_id=one(list_races(fleet_id=f.id, number=k)).course_id)
  sign_off:
    ask: Make race $r.number of the $r.fleet.name fleet final.
    pick: {r: ref races where status = 'provisional'}
    solve: |
      if [p for p in list_protests(race_id=r.id) if p.status in ['lodged', 'listed']]: decline('open_protest')
      finalise_race(race_id=r.id)
  class_review:
    ask: The handicap committee has added $k to the yardstick of every $d.name entered. Apply that to the boats.
    pick: {d: ref designs, k: int 6..24}
    solve: |
      for b in some(list_boats(design_id=d.id)):
        set_yardstick(boat_id=b.id, yardstick=b.yardstick + k)
  protest_winner:
    ask: $b.name is protesting the boat currently placed first on corrected time in her fleet's race $k, under rule $rule. Lodge it.
    pick: {b: ref boats, k: int 3..4, rule: int 10..13}
    solve: |
      r = one(list_races(fleet_id=b.fleet_id, number=k))
      w = bottom(list_results(race_id=r.id, code='FIN'), 'corrected_seconds')
      lodge_protest(race_id=r.id, protestor_id=b.id, protestee_id=w.boat_id, rule=rule)
  verdict:
    ask: Protest $p.number was $v. Record that, then tell me the protested boat's net series points.
    pick: {p: ref protests where status = 'listed', v: enum upheld|dismissed}
    answer: real 1
    solve: |
      boat = p.protestee
      record_decision(protest_id=p.id, decision=v)
      answer(one([s for s in series_standings(fleet_id=boat.fleet_id) if s.boat_id == boat.id]).net)
  leading_helm:
    ask: Who is helming the boat that leads the $f.name fleet after the discard? Full name, please.
    pick: {f: ref fleets}
    answer: text
    solve: answer(get_boat(boat_id=bottom(series_standings(fleet_id=f.id), 'net').boat_id).helm.name)
  margin:
    ask: How many corrected seconds separated first and second in $r.fleet.name fleet race $r.number?
    pick: {r: ref races where status = 'final'}
    answer: int
    solve: |
      t = sorted([x.corrected_seconds for x in list_results(race_id=r.id, code='FIN')])
      assume(len(t) > 1)
      answer(t[1] - t[0])
  helm_mobile:
    ask: The helm of sail number $b.sail_number has a new mobile, $m.
    pick: {b: ref boats, m: "text 07700 900###"}
    solve: update_helm(helm_id=b.helm_id, mobile=m)
