format: 1
name: SewerCameraSurveys
category: utilities
about: A drainage authority's sewer condition system, used by an engineer who codes CCTV surveys, orders relining and schedules root cutting. Prices are in pounds.
me: engineers
today: 04-15..10-15
policy:
  pitch_fibre: Never schedule root cutting in a pitch fibre pipe.
  no_lining_collapse: Never order relining of a pipe whose latest signed-off survey has a collapse (XP) coded.
  road_notice: Root cutting in a traffic-sensitive street must be scheduled 10 days or more after today.

tables:
  engineers:
    rows: 3
    fixed: true
    tools: list
    columns:
      name: text {name} unique
      extension: "text 4###"
  catchments:
    rows: [[Millbrook], [Eastgate], [Tannery Fields], [Holloway Vale]]
    tools: list, get
    columns:
      name: text unique
      lining_budget_left: money 60000..140000 step 500
  streets:
    rows: [[High Street, 1, 1], [Alder Close, 1, 0], [Station Road, 2, 1], [Chapel Lane, 2, 0], [Bark Row, 3, 0], [Weir Walk, 3, 0], [London Road, 4, 1], [Poplar Avenue, 4, 0]]
    tools: list, get, update(traffic_sensitive)
    columns:
      name: text unique
      catchment_id: ref catchments
      traffic_sensitive: bool
  crews:
    rows: [[Jetter 1, 300, 2.8], [Jetter 2, 450, 3.4], [Recycler 3, 600, 4.6]]
    tools: list, get, update(rate_per_m)
    columns:
      name: text unique
      max_diameter_mm: int
      rate_per_m: money
  defect_codes:
    rows: [[CL, Longitudinal crack, structural, 10], [FC, Circumferential fracture, structural, 40], [B, Broken pipe, structural, 80], [H, Hole, structural, 120], [XP, Collapse, structural, 165], [JDM, Medium displaced joint, structural, 2], [RF, Fine roots, service, 2], [RM, Root mass, service, 10], [DEG, Attached grease, service, 4], [IR, Running infiltration, service, 5]]
    tools: list, get
    columns:
      code: text unique
      meaning: text
      kind: enum structural|service
      score: int
  liner_rates:
    rows: [[150, 85], [225, 115], [300, 150], [375, 195], [450, 245]]
    tools: list
    columns:
      diameter_mm: int
      price_per_m: money
  pipes:
    rows: 26
    about: Sewer lengths between two manholes.
    tools: list, get, update(material, critical)
    columns:
      code: text = 'SL-' || (2100 + $n * 3)
      street_id: ref streets
      material: enum clay*5|concrete*3|pitch_fibre*3|cast_iron
      diameter_mm: int 150..450 step 75
      length_m: int 24..90
      laterals: int 0..7 -- house connections
      critical: bool 30%
  surveys:
    rows: 1 per pipe_id
    tools: list, get
    columns:
      pipe_id: ref pipes
      code: text = 'CCTV-' || (500 + $id)
      status: enum coding*2|signed_off*5
      filmed_on: date = add_days($today, -case when $status = 'coding' then rand(1, 14) else rand(30, 400) end)
      structural_grade: int = null
      engineer_id: ref engineers if $status = 'signed_off'
  observations:
    rows: 2..4 per survey_id
    unique: survey_id, chainage_m, defect_code_id
    tools: list, create(survey_id, defect_code_id, chainage_m, remark), update(defect_code_id, chainage_m), delete
    create:
      does: Code a defect on a survey that is still being coded.
      require:
        The survey is signed off: $survey.status = 'coding'
        The chainage is beyond the end of the pipe: $chainage_m between 0 and $survey.pipe.length_m
    update:
      require:
        The survey is signed off: $observation.survey.status = 'coding'
        The chainage is beyond the end of the pipe: $chainage_m between 0 and $observation.survey.pipe.length_m
    delete:
      require:
        The survey is signed off: $observation.survey.status = 'coding'
    columns:
      survey_id: ref surveys
      defect_code_id: ref defect_codes
      chainage_m: real 0.5..23.5 -- metres from the upstream manhole
      remark: note Soffit|At joint|Near lateral|Below water line optional
  blockages:
    rows: 22
    tools: list, create(pipe_id, reported_on, cause, homes_flooded)
    columns:
      pipe_id: ref pipes
      reported_on: date -500..-2
      cause: enum roots*3|wipes*2|grease*2|debris
      homes_flooded: int 0..3
  lining_orders:
    rows: 5
    unique: pipe_id where status = 'ordered'
    tools: list, get
    columns:
      pipe_id: ref pipes where id in (select s.pipe_id from surveys s join observations o on o.survey_id = s.id where s.status = 'signed_off' group by s.id having max(o.defect_code_id in (2, 3, 4)) and not max(o.defect_code_id = 5))
      cost: money = $pipe.length_m * (select price_per_m from liner_rates where diameter_mm = $pipe.diameter_mm) + 180 * $pipe.laterals
      ordered_on: date -28..-8
      status: enum ordered|installed*0|cancelled*0
      installed_on: date = null
  root_cuts:
    rows: 14
    unique: pipe_id where status = 'scheduled'
    tools: list, get
    columns:
      pipe_id: ref pipes where material <> 'pitch_fibre'
      crew_id: ref crews where max_diameter_mm >= $pipe.diameter_mm
      status: enum scheduled*3|done*2|cancelled*0
      work_on: date = add_days($today, case when $status = 'done' then -rand(20, 300) else rand(1, 30) end)
      cost: money = 120 + $pipe.length_m * $crew.rate_per_m
  camera_requests:
    rows: 4
    unique: pipe_id where status = 'open'
    tools: list, create(pipe_id, reason, due_on, status='open'), update(due_on), delete
    columns:
      pipe_id: ref pipes where id in (select pipe_id from surveys where status = 'signed_off')
      reason: enum routine|repeat_blockage|post_lining*0
      due_on: date 5..45
      status: enum open|filmed*0

views:
  survey_grades: select s.id as survey_id, (select case when max(d.score) >= 165 then 5 when max(d.score) >= 80 then 4 when max(d.score) >= 40 then 3 when max(d.score) >= 10 then 2 else 1 end from observations o join defect_codes d on d.id = o.defect_code_id where o.survey_id = s.id and d.kind = 'structural') as grade from surveys s
  pipe_grades: select p.id as pipe_id, (select structural_grade from surveys where pipe_id = p.id and status = 'signed_off' order by filmed_on desc, id desc limit 1) as grade from pipes p

setup:
  - update surveys set structural_grade = (select grade from survey_grades where survey_id = surveys.id) where status = 'signed_off'

invariants:
  no budget is overspent: not exists (select 1 from catchments where lining_budget_left < 0)
  a signed-off survey's grade follows its defects: not exists (select 1 from surveys s join survey_grades g on g.survey_id = s.id where s.status = 'signed_off' and s.structural_grade is not g.grade)
  defects lie within their pipe: not exists (select 1 from observations o join surveys s on s.id = o.survey_id join pipes p on p.id = s.pipe_id where o.chainage_m > p.length_m)

tools:
  sign_off_survey:
    does: Lock a survey's coding and grade it by its highest single structural score. Under 10 is grade 1, 10 or more is 2, 40 or more is 3, 80 or more is 4 and 165 or more is 5.
    args: {survey_id: ref surveys}
    require:
      $survey.code is signed off already: $survey.status = 'coding'
    do:
      - update surveys set status = 'signed_off', engineer_id = $me.id, structural_grade = (select grade from survey_grades where survey_id = $survey.id) where id = $survey.id
  reopen_survey:
    does: Unlock a signed-off survey for recoding, which clears its grade.
    args: {survey_id: ref surveys}
    require:
      $survey.code is not signed off: $survey.status = 'signed_off'
    do:
      - update surveys set status = 'coding', engineer_id = null, structural_grade = null where id = $survey.id
  receive_footage:
    does: Close an open camera request and start a survey for coding.
    args: {camera_request_id: ref camera_requests, filmed_on: date}
    require:
      The request is not open: $camera_request.status = 'open'
      Footage cannot be dated in the future: $filmed_on <= $today
    do:
      - update camera_requests set status = 'filmed' where id = $camera_request.id
      - insert into surveys (pipe_id, code, status, filmed_on) values ($camera_request.pipe_id, 'CCTV-' || (501 + (select max(id) from surveys)), 'coding', $filmed_on)
  order_lining:
    does: Order relining of a pipe graded 3 or worse. It costs the length times the liner rate for its diameter, plus 180 a lateral, taken from the catchment's budget.
    args: {pipe_id: ref pipes}
    let:
      cost: $pipe.length_m * (select price_per_m from liner_rates where diameter_mm = $pipe.diameter_mm) + 180 * $pipe.laterals
    require:
      $pipe.code has no signed-off grade of 3 or worse: (select grade from pipe_grades where pipe_id = $pipe.id) >= 3
      $pipe.code is lined or on order already: not exists (select 1 from lining_orders where pipe_id = $pipe.id and status <> 'cancelled')
      The catchment's budget does not cover $cost: $pipe.street.catchment.lining_budget_left >= $cost
    breaks:
      no_lining_collapse: (select grade from pipe_grades where pipe_id = $pipe.id) = 5
    do:
      - update catchments set lining_budget_left = lining_budget_left - $cost where id = $pipe.street.catchment_id
      - insert into lining_orders (pipe_id, cost, ordered_on, status) values ($pipe.id, $cost, $today, 'ordered')
  cancel_lining:
    does: Cancel a lining order. 90% of its cost returns to the catchment's budget.
    args: {lining_order_id: ref lining_orders}
    require:
      The order is not open: $lining_order.status = 'ordered'
    do:
      - update catchments set lining_budget_left = lining_budget_left + 0.9 * $lining_order.cost where id = $lining_order.pipe.street.catchment_id
      - update lining_orders set status = 'cancelled' where id = $lining_order.id
  record_liner_installed:
    does: Record that an ordered liner has gone in. It books no camera check and cancels no root cut.
    args: {lining_order_id: ref lining_orders, installed_on: date}
    require:
      The order is not open: $lining_order.status = 'ordered'
      The date must lie between the order and today: $installed_on between $lining_order.ordered_on and $today
    do:
      - update lining_orders set status = 'installed', installed_on = $installed_on where id = $lining_order.id
  schedule_root_cut:
    does: Book a crew to cut roots in a pipe, at 120 plus the crew's rate a metre. The pipe must be within the crew's maximum diameter.
    args: {pipe_id: ref pipes, crew_id: ref crews, work_on: date}
    require:
      The date must be after today: $work_on > $today
      $crew.name cannot cut a pipe this wide: $crew.max_diameter_mm >= $pipe.diameter_mm
      $pipe.code has a cut scheduled already: not exists (select 1 from root_cuts where pipe_id = $pipe.id and status = 'scheduled')
    breaks:
      pitch_fibre: $pipe.material = 'pitch_fibre'
      road_notice: $pipe.street.traffic_sensitive and days($today, $work_on) < 10
    do:
      - insert into root_cuts (pipe_id, crew_id, status, work_on, cost) values ($pipe.id, $crew.id, 'scheduled', $work_on, 120 + $pipe.length_m * $crew.rate_per_m)
  close_root_cut:
    does: Cancel a scheduled cut, or mark it done on or after its date.
    args: {root_cut_id: ref root_cuts, outcome: enum done|cancelled}
    require:
      The cut is not scheduled: $root_cut.status = 'scheduled'
      The cut is not due yet: $outcome = 'cancelled' or $root_cut.work_on <= $today
    do:
      - update root_cuts set status = $outcome where id = $root_cut.id
  hand_over_root_cut:
    does: Give a scheduled cut to another crew on the same date, repriced at that crew's rate.
    args: {root_cut_id: ref root_cuts, crew_id: ref crews}
    require:
      The cut is not scheduled: $root_cut.status = 'scheduled'
      $crew.name cannot cut a pipe this wide: $crew.max_diameter_mm >= $root_cut.pipe.diameter_mm
    do:
      - update root_cuts set crew_id = $crew.id, cost = 120 + $root_cut.pipe.length_m * $crew.rate_per_m where id = $root_cut.id
  relining_priorities:
    does: A catchment's pipes graded 3 or 4 that are neither lined nor on order. The risk score is 10 a grade, 15 if critical and 4 for each home ever flooded.
    args: {catchment_id: ref catchments}
    return: select p.id as pipe_id, p.code, g.grade, p.length_m, 10 * g.grade + 15 * p.critical + 4 * (select coalesce(sum(homes_flooded), 0) from blockages where pipe_id = p.id) as risk from pipes p join streets s on s.id = p.street_id join pipe_grades g on g.pipe_id = p.id where s.catchment_id = $catchment.id and g.grade in (3, 4) and not exists (select 1 from lining_orders where pipe_id = p.id and status <> 'cancelled') order by p.code

tasks:
  code_and_sign:
    ask:
      - "Two more things on $s.code: '$a.meaning' at $x m and '$b.meaning' at $y m. Code them and sign the survey off."
      - Add '$a.meaning' at $x m and '$b.meaning' at $y m to survey $s.code, then sign it off please.
    pick: {s: ref surveys where status = 'coding', a: ref defect_codes where kind = 'structural', b: ref defect_codes where kind = 'service', x: real 1..11, y: real 12..23}
    ordered: true
    solve: |
      create_observation(survey_id=s.id, defect_code_id=a.id, chainage_m=x)
      create_observation(survey_id=s.id, defect_code_id=b.id, chainage_m=y)
      sign_off_survey(survey_id=s.id)
  audit_recode:
    ask:
      - The audit says the defect furthest downstream on $s.code should be code $d.code. Correct that entry and get the survey signed off again.
      - On $s.code, change the code of the observation with the highest chainage to $d.code, and leave the survey signed off.
    pick: {s: ref surveys where status = 'signed_off' and pipe_id not in (select pipe_id from lining_orders), d: ref defect_codes}
    ordered: true
    solve: |
      o = top(list_observations(survey_id=s.id), 'chainage_m')
      assume(o.defect_code_id != d.id)
      reopen_survey(survey_id=s.id)
      update_observation(observation_id=o.id, defect_code_id=d.id)
      sign_off_survey(survey_id=s.id)
  line_riskiest:
    ask:
      - Order a liner for the pipe with the highest risk score on the $c.name relining priorities.
      - Whichever pipe tops the relining priorities for $c.name on risk, put it on order.
    pick: {c: ref catchments}
    solve: order_lining(pipe_id=top(relining_priorities(catchment_id=c.id), 'risk').pipe_id)
  line_surveyed:
    ask:
      - The councillor is chasing. Order relining for the pipe filmed in $s.code.
      - Please get the length covered by survey $s.code on order for relining.
    pick: {s: ref surveys where structural_grade >= 4 and pipe_id not in (select pipe_id from lining_orders)}
    solve: |
      if s.structural_grade == 5: decline('no_lining_collapse')
      order_lining(pipe_id=s.pipe_id)
  book_cut:
    ask:
      - Book a root cut in $p.code for $d with the cheapest crew that can take its diameter.
      - Roots again in $p.code. Schedule cutting on $d, using the lowest-rate crew able to do that size of pipe.
    pick: {p: ref pipes where id not in (select pipe_id from root_cuts where status = 'scheduled'), d: date 3..16}
    solve: |
      if p.material == 'pitch_fibre': decline('pitch_fibre')
      if p.street.traffic_sensitive and days(today, d) < 10: decline('road_notice')
      c = bottom([c for c in list_crews() if c.max_diameter_mm >= p.diameter_mm], 'rate_per_m')
      schedule_root_cut(pipe_id=p.id, crew_id=c.id, work_on=d)
  crew_off_road:
    ask:
      - $c.name is off the road. Hand its $k earliest scheduled cuts over, each to the cheapest other crew that can manage the diameter.
      - The pump has failed on $c.name. Pass the next $k cuts it has scheduled to other crews, choosing for each the lowest rate that suits the pipe size.
    pick: {c: ref crews where max_diameter_mm < 600, k: int 2..3}
    solve: |
      cuts = list_root_cuts(crew_id=c.id, status='scheduled')
      assume(len(cuts) >= k)
      crews = list_crews()
      for r in bottom(cuts, 'work_on', k):
        w = r.pipe.diameter_mm
        hand_over_root_cut(root_cut_id=r.id, crew_id=bottom([x for x in crews if x.id != c.id and x.max_diameter_mm >= w], 'rate_per_m').id)
  liner_in:
    ask: The liner went into $p.code on $d. Record that, cancel any root cut still scheduled there, and request a post-lining camera check due $k days after installation.
    pick: {p: ref pipes where id in (select pipe_id from lining_orders where status = 'ordered') and id not in (select pipe_id from camera_requests), d: date -5..-1, k: int 14..42 step 7}
    solve: |
      record_liner_installed(lining_order_id=one(list_lining_orders(pipe_id=p.id, status='ordered')).id, installed_on=d)
      for r in list_root_cuts(pipe_id=p.id, status='scheduled'):
        close_root_cut(root_cut_id=r.id, outcome='cancelled')
      create_camera_request(pipe_id=p.id, reason='post_lining', due_on=add_days(d, k))
  clear_backlog:
    ask:
      - Sign off the $k surveys that have waited longest in coding, by filming date, and order relining for any of those pipes that come out grade 3 or 4.
      - I have checked the $k earliest-filmed surveys still in coding. Sign them off, and where the grade is 3 or 4 order a liner.
    pick: {k: int 4..6}
    solve: |
      waiting = list_surveys(status='coding')
      assume(len(waiting) >= k)
      for s in bottom(waiting, 'filmed_on', k):
        done = sign_off_survey(survey_id=s.id)
        if done.structural_grade in [3, 4]: order_lining(pipe_id=s.pipe_id)
  log_blockage:
    ask: Log a $cause blockage reported today on $p.code, no homes flooded. If that makes two or more on record for the pipe, raise a repeat-blockage camera request due $d.
    pick: {p: ref pipes where id not in (select pipe_id from camera_requests), cause: enum wipes|grease|debris, d: date 7..21}
    solve: |
      create_blockage(pipe_id=p.id, reported_on=today, cause=cause, homes_flooded=0)
      if len(list_blockages(pipe_id=p.id)) >= 2: create_camera_request(pipe_id=p.id, reason='repeat_blockage', due_on=d)
  lining_estimate:
    ask: For next year's bid, what would relining every pipe in $s.name cost at today's prices, laterals included, whatever its grade or existing orders?
    pick: {s: ref streets}
    answer: money
    solve: |
      rates = list_liner_rates()
      answer(sum(p.length_m * one([r for r in rates if r.diameter_mm == p.diameter_mm]).price_per_m + 180 * p.laterals for p in some(list_pipes(street_id=s.id))))
  total_score:
    ask:
      - What do the scores of all the defects on $s.code add up to, structural and service together?
      - Give me the total defect score for survey $s.code, counting both kinds of defect.
    pick: {s: ref surveys}
    answer: int
    solve: |
      codes = list_defect_codes()
      answer(sum(one([c for c in codes if c.id == o.defect_code_id]).score for o in list_observations(survey_id=s.id)))
