name: JudoGradingRecord
category: sports
about: A British judo federation's member portal, used by a judoka who collects promotion points, books dan gradings and enters competitions.
me: judoka
today: 02-01..09-30
policy:
  time_in_grade: Never book a grading dated before the judoka has held their present grade for the days that the next grade requires.
  safe_cut: Never enter a weight category whose upper limit is more than 5% below the judoka's latest recorded weight.
  covered: Never enter a competition dated after the judoka's licence expires.
tables:
  grades:
    rows: [[1st kyu, 1, 0, 0], [1st dan, 2, 180, 100], [2nd dan, 3, 365, 100], [3rd dan, 4, 730, 100]]
    tools: list, get
    columns:
      name: text
      rank: int
      days_required: int -- days in the grade below
      points_required: int
  clubs:
    rows: [[Ashgill Judokwai], [Kita Kaze Durham], [Severn Budo], [Tora Vale], [Penrhos Dojo]]
    tools: list
    columns: {name: text unique}
  judoka:
    singular: judoka
    rows: [[Rhys Calloway], [Idris Bankole], [Euan Matheson]]
    owner: id
    tools: get, update(club_id)
    columns:
      name: text
      club_id: ref clubs
      grade_id: ref grades = 2
      graded_on: date -335..-300
      licence_expires: date 35..60
  weigh_ins:
    rows: 4 per judoka_id
    owner: judoka_id
    unique: judoka_id, day
    tools: list, create(day, kg), delete
    create:
      require:
        The day is in the future: $day <= $today
    columns:
      judoka_id: ref judoka
      day: date = add_days($today, -7 * $n)
      kg: real 75.0..78.9
  categories:
    singular: category
    rows: [[under 66 kg, 66], [under 73 kg, 73], [under 81 kg, 81], [under 90 kg, 90], [under 100 kg, 100]]
    tools: list
    columns: {name: text, limit_kg: int}
  competitions:
    rows: [[Pennine Open], [Fenland Classic], [Mercia Cup], [Solent Open], [Border Shiai], [Wessex Trophy], [Tyne Open], [Cambrian Cup], [Chiltern Open], [Humber Shiai], [Kernow Open], [Lakeland Cup]]
    tools: list, get
    columns:
      name: text unique
      day: date = date($today, 'weekday 6', (case when $n <= 4 then -35 * $n else 14 * ($n - 4) end) || ' days')
      closes_on: date = add_days($day, -7)
      fee: money 25..45 step 5
  entries:
    rows: 2 per judoka_id
    owner: judoka_id
    unique: judoka_id, competition_id where status = 'entered'
    tools: list
    columns:
      judoka_id: ref judoka
      competition_id: ref competitions = 4 + $n
      category_id: ref categories = 3
      paid: money = $competition.fee
      status: enum entered|withdrawn*0
  contests:
    rows: 16 per judoka_id
    owner: judoka_id
    tools: list, get
    columns:
      judoka_id: ref judoka
      competition_id: ref competitions = 1 + ($n - 1) / 4
      opponent: text {first_name_male} {last_name} unique
      opponent_grade_id: ref grades where id > 1 or $n % 5 = 0
      result: enum won_by_ippon*5|won_by_waza_ari*2|lost*2
  point_claims:
    rows: 1 per contest_id
    owner: contest_id
    unique: contest_id
    tools: list
    columns:
      contest_id: ref contests where competition_id = 4 and result != 'lost' and opponent_grade_id > 1
      points: int = case $contest.result when 'won_by_ippon' then 10 else 7 end
  gradings:
    rows: [[Kendal], [Walsall], [Cardiff], [Dartford], [Stirling], [Exeter]]
    tools: list, get
    columns:
      town: text unique
      day: date = date($today, 'weekday 0', '+' || (14 * $n + 7 * rand(0, 1)) || ' days')
      fee: money 20..38 step 1
      places: int 1..12
  bookings:
    rows: 0
    owner: judoka_id
    unique: judoka_id, grading_id
    tools: list
    columns: {judoka_id: ref judoka, grading_id: ref gradings, paid: money}
  modules:
    about: Parts of the dan theory examination.
    rows: [[Throwing techniques, 10], [Groundwork, 10], [Combinations and counters, 12], [Nage-no-kata, 18], [Contest rules, 8], [Terminology, 6], [Personal choice, 12], [Katame-no-kata, 18]]
    tools: list
    columns: {name: text unique, fee: money}
  assessments:
    rows: 1..2 per judoka_id
    owner: judoka_id
    unique: judoka_id, module_id
    tools: list
    columns:
      judoka_id: ref judoka
      module_id: ref modules
      status: enum passed|booked*0
      grading_id: ref gradings = null
  renewals:
    rows: 0
    owner: judoka_id
    tools: list
    columns: {judoka_id: ref judoka, years: int, paid: money}
  training_sessions:
    rows: 6 per judoka_id
    owner: judoka_id
    tools: list, create(day, kind, minutes), update(minutes), delete
    columns:
      judoka_id: ref judoka
      day: date = add_days($today, -4 * $n)
      kind: enum randori*2|kata|technical
      minutes: int 60..120 step 15
invariants:
  gradings are not overbooked: not exists (select 1 from gradings where places < 0)
  losses earn no points: not exists (select 1 from point_claims p join contests c on c.id = p.contest_id where c.result = 'lost')
  booked assessments have a venue: not exists (select 1 from assessments where status = 'booked' and grading_id is null)
tools:
  promotion_status:
    does: Show your next grade, the points claimed and required, and the first date on which you have enough time in grade.
    return: select g.name as next_grade, g.points_required, (select coalesce(sum(points), 0) from point_claims p join contests c on c.id = p.contest_id where c.judoka_id = $me.id) as points, add_days($me.graded_on, g.days_required) as eligible_on from grades g where g.rank = $me.grade.rank + 1
  claim_points:
    does: Claim promotion points for a win over an opponent of your own grade or higher, 10 for ippon and 7 for waza-ari.
    args: {contest_id: ref contests}
    require:
      Only wins count: $contest.result != 'lost'
      The opponent held a lower grade: $contest.opponent_grade.rank >= $me.grade.rank
    do: ["insert into point_claims (contest_id, points) values ($contest.id, case $contest.result when 'won_by_ippon' then 10 else 7 end)"]
  enter_competition:
    does: Enter a competition in one weight category, paying its fee.
    args: {competition_id: ref competitions, category_id: ref categories}
    require:
      Entries have closed: $competition.closes_on >= $today
    breaks:
      safe_cut: $category.limit_kg < 0.95 * (select kg from weigh_ins where judoka_id = $me.id order by day desc limit 1)
      covered: $competition.day > $me.licence_expires
    do: ["insert into entries (judoka_id, competition_id, category_id, paid, status) values ($me.id, $competition.id, $category.id, $competition.fee, 'entered')"]
  change_category:
    does: Move an entry to another weight category, for 5 pounds.
    args: {entry_id: ref entries, category_id: ref categories}
    require:
      The entry is withdrawn or in that category: $entry.status = 'entered' and $entry.category_id != $category.id
    breaks:
      safe_cut: $category.limit_kg < 0.95 * (select kg from weigh_ins where judoka_id = $me.id order by day desc limit 1)
    do: ["update entries set category_id = $category.id, paid = paid + 5 where id = $entry.id"]
  withdraw_entry:
    does: Withdraw from a competition. All but 10 pounds is refunded.
    args: {entry_id: ref entries}
    require:
      It is withdrawn already: $entry.status = 'entered'
    do: ["update entries set status = 'withdrawn', paid = 10 where id = $entry.id"]
  book_grading:
    does: Book a place to fight for your next grade.
    args: {grading_id: ref gradings}
    require:
      The grading is full: $grading.places > 0
    breaks:
      time_in_grade: days($me.graded_on, $grading.day) < (select days_required from grades where rank = $me.grade.rank + 1)
    do:
      - update gradings set places = places - 1 where id = $grading.id
      - insert into bookings (judoka_id, grading_id, paid) values ($me.id, $grading.id, $grading.fee)
  cancel_booking:
    does: Give up a grading place.
    args: {booking_id: ref bookings}
    do:
      - update gradings set places = places + 1 where id = $booking.grading_id
      - delete from bookings where id = $booking.id
  book_assessment:
    does: Book a theory module with the examiners at a grading. It needs no fighting place and no time in grade.
    args: {module_id: ref modules, grading_id: ref gradings}
    do: ["insert into assessments (judoka_id, module_id, status, grading_id) values ($me.id, $module.id, 'booked', $grading.id)"]
  renew_licence:
    does: Extend your licence from its expiry date, at 46 pounds a year.
    args: {years: int 1..3}
    do:
      - insert into renewals (judoka_id, years, paid) values ($me.id, $years, 46 * $years)
      - update judoka set licence_expires = date(licence_expires, '+' || $years || ' years') where id = $me.id
tasks:
  claim_all:
    ask: [Claim the points for every win of mine that qualifies and hasn't been claimed., My points card is months out of date. Claim everything I'm still entitled to.]
    solve: |
      had = [p.contest_id for p in list_point_claims()]
      mine = me.grade.rank
      ok = [g.id for g in list_grades() if g.rank >= mine]
      for c in list_contests():
        if c.result != 'lost' and c.opponent_grade_id in ok and c.id not in had: claim_points(contest_id=c.id)
  theory_day:
    ask: [Book all the theory modules I haven't passed or booked yet for the $g.town grading., I want to get my remaining theory done in one go at $g.town. Book each outstanding module.]
    pick: {g: ref gradings}
    solve: |
      had = [a.module_id for a in list_assessments()]
      for m in list_modules():
        if m.id not in had: book_assessment(module_id=m.id, grading_id=g.id)
  named_grading:
    ask: [Get me a fighting place at the $g.town grading., I'm going for my next dan at $g.town. Book me in to fight.]
    pick: {g: ref gradings}
    solve: |
      if g.day < promotion_status()[0].eligible_on: decline('time_in_grade')
      book_grading(grading_id=g.id)
  cheapest_grading:
    ask: Of the gradings where I'll have enough time in grade, book me to fight at the cheapest.
    solve: |
      d = promotion_status()[0].eligible_on
      book_grading(grading_id=bottom(list_gradings(min={'day': d}), 'fee').id)
  enter:
    ask: [Enter me in the $c.name at $k.name., "Sign me up for the $c.name, $k.name."]
    pick: {c: ref competitions where id between 7 and 9, k: "ref categories where id in (2, 3)"}
    solve: |
      if c.day > me.licence_expires: decline('covered')
      if k.limit_kg < 0.95 * top(list_weigh_ins(), 'day').kg: decline('safe_cut')
      enter_competition(competition_id=c.id, category_id=k.id)
  renew_and_enter:
    ask: Enter me for the $c.name in the lightest category I already make at my latest weight. If my licence won't last until then, renew it for a year first.
    pick: {c: ref competitions where id > 6}
    ordered: true
    solve: |
      k = bottom(list_categories(min={'limit_kg': ceil(top(list_weigh_ins(), 'day').kg)}), 'limit_kg')
      if c.day > me.licence_expires: renew_licence(years=1)
      enter_competition(competition_id=c.id, category_id=k.id)
  heavier:
    ask: I was $w kg this morning. Log it, and move any entry I'm now too heavy for up to the next category.
    pick: {w: real 79.5..83.5}
    solve: |
      create_weigh_in(day=today, kg=w)
      cats = list_categories()
      for e in list_entries(status='entered'):
        lim = one([k for k in cats if k.id == e.category_id]).limit_kg
        if w > lim: change_category(entry_id=e.id, category_id=bottom([k for k in cats if k.limit_kg > lim], 'limit_kg').id)
  injured:
    ask: I've hurt my shoulder and can't fight for the next $k days. Pull me out of any competition in that time.
    pick: {k: int 21..42 step 7}
    solve: |
      for e in list_entries(status='entered'):
        n = days(today, e.competition.day)
        assume(n != k)
        if n < k: withdraw_entry(entry_id=e.id)
  points_short:
    ask: Claim my win over $c.opponent, then tell me how many points I still need.
    pick: {c: ref contests where result != 'lost' and opponent_grade_id > 1 and competition_id < 4}
    answer: int
    solve: |
      claim_points(contest_id=c.id)
      s = promotion_status()[0]
      answer(s.points_required - s.points)
  theory_cost:
    ask: What will the theory modules I haven't passed yet cost altogether?
    answer: money
    solve: |
      had = [a.module_id for a in list_assessments(status='passed')]
      answer(sum(m.fee for m in list_modules() if m.id not in had))
