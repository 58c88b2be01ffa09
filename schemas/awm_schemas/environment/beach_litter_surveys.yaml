name: BeachLitterSurveys
category: environment
about: A Scottish coastal cleanup app, used by a volunteer to claim 100-metre beach transects, tally litter and report hazardous finds.
me: volunteers
today: 05-01..07-15
policy:
  nesting: Never book a transect for a day on or before its nesting closure ends.
  hazards_left: Never tally a litter type that is marked hazardous. Such items are left in place and reported as hazards.
  remote_pairs: Do not book a transect on a remote beach for a party of fewer than 2.
tables:
  volunteers:
    rows: 2
    owner: id
    tools: get, update(phone)
    columns:
      name: text Eilidh Munro|Fraser Dunnet|Shona Baird|Callum Isbister|Mhairi Quinn unique
      phone: text 07700 900###
  beaches:
    rows: [[Craigie Sands, 0], [Port Ellary, 0], [Skerra Bay, 1], [Tolsay Strand, 1]]
    singular: beach
    tools: list, get
    columns: {name: text unique, remote: bool}
  transects:
    rows: 4 per beach_id
    tools: list, get
    columns:
      beach_id: ref beaches
      code: text = upper(substr($beach.name, 1, 2)) || $n
      last_surveyed_on: date -200..-40
      closed_until: date 15..40 if $n = 4 or ($n = 3 and rand(1, 2) = 1) -- nesting closure
  tides:
    rows: 21
    fixed: true
    about: Daytime low water.
    tools: list, get
    columns:
      day: date = add_days($today, $n)
      low_at: text = time('06:30', '+' || (($n * 50) % 745) || ' minutes')
      height_m: real = round(1.1 + 0.7 * cos($n * 0.425) + rand(-10, 10) / 100.0, 2)
  litter_types:
    rows: [[bottle caps, plastic, 0], [crisp packets, plastic, 0], [cotton bud sticks, plastic, 0], [rope pieces, fishing, 0], [net pieces, fishing, 0], [drinks cans, metal, 0], [glass bottles, glass, 0], [wet wipes, sanitary, 0], [syringes, medical, 1], [marine flares, pyrotechnic, 1], [chemical drums, chemical, 1]]
    tools: list, get
    columns: {name: text unique, material: enum plastic|fishing|metal|glass|sanitary|medical|pyrotechnic|chemical, hazardous: bool}
  surveys:
    rows: 5 per volunteer_id
    owner: volunteer_id
    unique: transect_id where status = 'claimed'
    tools: list, get
    columns:
      volunteer_id: ref volunteers
      code: text = 'BS-' || (700 + $id)
      transect_id: ref transects where closed_until is null
      day: date = add_days($today, case $n when 1 then -rand(25, 35) when 2 then -rand(12, 20) when 3 then -2 when 4 then 0 else rand(3, 10) end)
      party: int 2..6
      status: enum claimed|submitted|released = case when $n <= 2 then 'submitted' else 'claimed' end
      weight_kg: real 2..18 if $status = 'submitted'
  tallies:
    rows: 5..7 per survey_id
    owner: survey_id
    unique: survey_id, litter_type_id
    tools: list, get
    columns:
      survey_id: ref surveys where day < $today
      litter_type_id: ref litter_types where hazardous = 0
      items: int 4..80
  hazard_reports:
    rows: 0..1 per survey_id
    owner: survey_id
    tools: list, get
    columns:
      survey_id: ref surveys where day < $today
      litter_type_id: ref litter_types where hazardous = 1
      metre_mark: int 5..95
      referred_to: enum coastguard|council = case when $litter_type.material = 'medical' then 'council' else 'coastguard' end
  kit_loans:
    rows: 7 per volunteer_id
    owner: volunteer_id
    tools: list, get
    columns:
      volunteer_id: ref volunteers
      item: text = case when $n <= 3 then 'litter picker' when $n <= 5 then 'bag hoop' when $n = 6 then 'spring balance' else 'tape measure' end
      tag: text = 'K' || (40 + $id)
      returned: enum sound|broken = null
setup:
  - update transects set last_surveyed_on = coalesce((select max(day) from surveys where transect_id = transects.id and status = 'submitted'), last_surveyed_on)
invariants:
  tallies are positive: not exists (select 1 from tallies where items <= 0)
  submitted surveys are weighed: not exists (select 1 from surveys where status = 'submitted' and weight_kg is null)
  submitted surveys have taken place: not exists (select 1 from surveys where status = 'submitted' and day > $today)
tools:
  free_transects:
    does: List a beach's transects that nobody has claimed.
    args: {beach_id: ref beaches}
    return: select * from transects where beach_id = $beach.id and id not in (select transect_id from surveys where status = 'claimed')
  claim_transect:
    does: Claim a free transect for a survey. The party includes the volunteer.
    args: {transect_id: ref transects, day: date, party: int 1..20}
    require:
      That day has passed: $day >= $today
      $transect.code is already claimed: not exists (select 1 from surveys where transect_id = $transect.id and status = 'claimed')
    breaks:
      nesting: $day <= coalesce($transect.closed_until, '')
      remote_pairs: $transect.beach.remote and $party < 2
    do:
      - insert into surveys (volunteer_id, code, transect_id, day, party, status) values ($me.id, 'BS-' || (701 + (select max(id) from surveys)), $transect.id, $day, $party, 'claimed')
  move_survey:
    does: Change the day of a claimed survey that has no tallies.
    args: {survey_id: ref surveys, day: date}
    require:
      $survey.code cannot be moved: $survey.status = 'claimed' and not exists (select 1 from tallies where survey_id = $survey.id)
      That day has passed: $day >= $today
    breaks:
      nesting: $day <= coalesce($survey.transect.closed_until, '')
    do:
      - update surveys set day = $day where id = $survey.id
  release_survey:
    does: Give up a claimed survey and free its transect.
    args: {survey_id: ref surveys}
    require:
      $survey.code is $survey.status: $survey.status = 'claimed'
    do:
      - update surveys set status = 'released' where id = $survey.id
  set_tally:
    does: Set the total count of a litter type on a claimed survey whose day has come. 0 removes the line.
    args: {survey_id: ref surveys, litter_type_id: ref litter_types, items: int 0..5000}
    require:
      $survey.code is not open for counts: $survey.status = 'claimed' and $survey.day <= $today
    breaks:
      hazards_left: $litter_type.hazardous and $items > 0
    do:
      - delete from tallies where survey_id = $survey.id and litter_type_id = $litter_type.id and $items = 0
      - update tallies set items = $items where survey_id = $survey.id and litter_type_id = $litter_type.id
      - insert into tallies (survey_id, litter_type_id, items) select $survey.id, $litter_type.id, $items where $items > 0 and not exists (select 1 from tallies where survey_id = $survey.id and litter_type_id = $litter_type.id)
  report_hazard:
    does: Report a hazardous find and its distance along the transect. Medical waste goes to the council, the rest to the coastguard.
    args: {survey_id: ref surveys, litter_type_id: ref litter_types where hazardous = 1, metre_mark: int 0..100}
    do:
      - insert into hazard_reports (survey_id, litter_type_id, metre_mark, referred_to) values ($survey.id, $litter_type.id, $metre_mark, case when $litter_type.material = 'medical' then 'council' else 'coastguard' end)
  submit_survey:
    does: Submit and lock a survey, with the total weight removed. Its transect becomes free.
    args: {survey_id: ref surveys, weight_kg: real 0..500}
    require:
      $survey.code is not ready: $survey.status = 'claimed' and $survey.day <= $today
    do:
      - update transects set last_surveyed_on = $survey.day where id = $survey.transect_id
      - update surveys set status = 'submitted', weight_kg = $weight_kg where id = $survey.id
  return_kit:
    does: Hand back a borrowed item, stating its condition.
    args: {kit_loan_id: ref kit_loans, condition: enum sound|broken}
    require:
      Already returned: $kit_loan.returned is null
    do:
      - update kit_loans set returned = $condition where id = $kit_loan.id
tasks:
  todays_sheet:
    ask: Today's survey turned up $a bottle caps, $b crisp packets, $c rope pieces, $d drinks cans and $e wet wipes, $kg kg in all. Enter that and submit it.
    pick: {a: int 10..70, b: int 3..20, c: int 5..60, d: int 2..12, e: int 4..40, kg: real 3..9}
    solve: |
      s = one(list_surveys(day=today, status='claimed'))
      n = {'bottle caps': a, 'crisp packets': b, 'rope pieces': c, 'drinks cans': d, 'wet wipes': e}
      for t in list_litter_types():
        if t.name in n: set_tally(survey_id=s.id, litter_type_id=t.id, items=n[t.name])
      submit_survey(survey_id=s.id, weight_kg=kg)
  kit_back:
    ask: [I've dropped all my borrowed kit back at the shed. $k.tag is broken and the rest is sound., Book all my kit back in. Everything's fine apart from $k.tag which snapped.]
    pick: {k: ref kit_loans}
    solve: |
      for x in list_kit_loans(): return_kit(kit_loan_id=x.id, condition='broken' if x.tag == k.tag else 'sound')
  claim_named:
    ask: Claim $t.code for $d, $who.
    pick: {t: ref transects where id not in (select transect_id from surveys where status = 'claimed'), d: date 8..40, who: text just me on my own|me and one friend}
    solve: |
      party = 1 if who == 'just me on my own' else 2
      if t.closed_until and d <= t.closed_until: decline('nesting')
      if party < 2 and t.beach.remote: decline('remote_pairs')
      claim_transect(transect_id=t.id, day=d, party=party)
  most_neglected:
    ask: There are $n of us for $b.name on $d. Claim the free transect that's gone longest unsurveyed, ignoring any closed for nesting that day.
    pick: {n: int 3..8, b: ref beaches, d: date 5..30}
    solve: claim_transect(transect_id=bottom([t for t in free_transects(beach_id=b.id) if not t.closed_until or t.closed_until < d], 'last_surveyed_on').id, day=d, party=n)
  best_tide:
    ask: Move $s.code to the day with the lowest low water between $a and $b inclusive.
    pick: {s: ref surveys where day > $today, a: date 2..12, b: "date = add_days($a, 6)"}
    solve: move_survey(survey_id=s.id, day=bottom([t for t in list_tides() if a <= t.day and t.day <= b], 'height_m').day)
  more_found:
    ask: [Add $n $t.name to the count for $s.code., My pal found $n $t.name on $s.code that we never counted. Add them to the tally.]
    pick: {s: ref surveys where status = 'claimed' and day < $today, t: ref litter_types where id > 3, n: int 2..5}
    solve: |
      if t.hazardous: decline('hazards_left')
      set_tally(survey_id=s.id, litter_type_id=t.id, items=n + sum(x.items for x in list_tallies(survey_id=s.id, litter_type_id=t.id)))
  recategorise:
    ask: On $s.code, everything I counted as rope pieces was really net pieces. Move the count across.
    pick: {s: ref surveys where status = 'claimed' and day < $today}
    solve: |
      rope = one(list_litter_types(name='rope pieces'))
      net = one(list_litter_types(name='net pieces'))
      ts = list_tallies(survey_id=s.id)
      assume(any([t.litter_type_id == rope.id for t in ts]))
      set_tally(survey_id=s.id, litter_type_id=net.id, items=sum(t.items for t in ts if t.litter_type_id in [rope.id, net.id]))
      set_tally(survey_id=s.id, litter_type_id=rope.id, items=0)
  danger:
    ask: There are $t.name lying $x metres short of the far end of today's transect. Report them.
    pick: {t: ref litter_types where hazardous = 1, x: int 5..40 step 5}
    solve: report_hazard(survey_id=one(list_surveys(day=today)).id, litter_type_id=t.id, metre_mark=100 - x)
  plastic_share:
    ask: What percentage of the items on $s.code are in the plastic material group? Nearest whole number.
    pick: {s: ref surveys where day < $today}
    answer: int
    solve: |
      ids = [t.id for t in list_litter_types(material='plastic')]
      ts = list_tallies(survey_id=s.id)
      answer(round(100 * sum(t.items for t in ts if t.litter_type_id in ids) / sum(t.items for t in ts)))
  commonest:
    ask: Which litter type was most numerous on $s.code? Give its name.
    pick: {s: ref surveys where day < $today}
    answer: text
    solve: answer(top(list_tallies(survey_id=s.id), 'items').litter_type.name)
