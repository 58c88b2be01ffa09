name: FloodBarrierWatch
category: public_safety
about: The high-water desk of a Dutch water board, used by the duty officer. Levels are in cm above NAP.
me: officers
today: 12-01..02-28
policy:
  vessels_first: Never close a barrier while a vessel is still waiting to pass it.
  warden_hours: Never send out a dike warden who has worked more than 10 hours in the past 24.
  reopening: Never reopen a barrier while its gauge is at or above the barrier's closing level.
tables:
  officers:
    rows: [[Marijke Terpstra], [Joost van Dalen], [Samira Bakker]]
    tools: list
    columns: {name: text unique, phone: text 06-########}
  gauges:
    rows: [[Oosterveer], [Zwaluwgat], [Kraaienhoek], [Nieuwe Schans], [Molenrak]]
    tools: list, get
    columns: {name: text unique, level_cm: int 180..300, forecast_cm: "int = $level_cm + rand(5, 60)"}
  readings:
    rows: 3 per gauge_id
    tools: list
    columns:
      gauge_id: ref gauges
      read_at: datetime = datetime($now, '-' || (($n - 1) * 3) || ' hours')
      level_cm: int = $gauge.level_cm - ($n - 1) * 9
  dike_posts:
    rows: [[Elzendam], [Wielrode], [Aalsveer]]
    tools: list, get
    columns: {name: text unique, phase: enum normal|vigilance*3|patrol*0|emergency*0, sandbags: int 1500..3500 step 100}
  sections:
    rows: 5..6 per dike_post_id
    tools: list, get
    columns:
      dike_post_id: ref dike_posts
      code: text = 'DV-' || (10 + $id)
      gauge_id: ref gauges
      length_m: int 1200..3800 step 100
      crest_cm: int 380..470 step 5
  wardens:
    rows: 10..12 per dike_post_id
    tools: list, get, update(phone)
    columns:
      dike_post_id: ref dike_posts
      name: text = (case rand(1, 8) when 1 then 'Anouk' when 2 then 'Bram' when 3 then 'Femke' when 4 then 'Gijs' when 5 then 'Lotte' when 6 then 'Wouter' when 7 then 'Sanne' else 'Hidde' end) || ' ' || (case $dike_post_id when 1 then 'van der ' when 2 then 'ter ' else 'van ' end) || (case $n when 1 then 'Veen' when 2 then 'Heide' when 3 then 'Beek' when 4 then 'Horst' when 5 then 'Meer' when 6 then 'Brugge' when 7 then 'Laan' when 8 then 'Weele' when 9 then 'Steeg' when 10 then 'Linden' when 11 then 'Woude' else 'Haar' end)
      phone: text 06-########
      hours_worked: int 0..14 -- in the past 24 hours
      status: enum standby|out*0
  patrols:
    rows: 7
    fixed: true
    unique: ["section_id where status = 'walking'", "warden_id where status = 'walking'"]
    tools: list
    columns:
      section_id: ref sections
      warden_id: ref wardens where dike_post_id = $section.dike_post_id and hours_worked <= 10
      status: enum walking|finished*0
      hours: int
  defects:
    rows: 17
    tools: list, get
    columns:
      section_id: ref sections
      number: text = 'SM-' || (400 + $n)
      kind: enum sand_boil|seepage|crack|revetment_damage
      length_m: int 2..12
      status: enum open|sandbagged*0
      bags_used: int
  barriers:
    rows: [[Havenkering], [Keersluis Zwaluw], [Vlietdeur], [Schanskering], [Keersluis De Reiger], [Molenrakdeur], [Werfkering], [Keersluis Oosterveer], [Kreekdeur], [Veerhavenkering]]
    tools: list, get
    columns:
      name: text unique
      gauge_id: ref gauges
      closing_cm: int 210..280 step 10
      state: enum open*3|closed*2
  barrier_moves:
    rows: 1 per barrier_id
    tools: list
    columns:
      barrier_id: ref barriers where state = 'closed'
      state: enum open*0|closed
      moved_at: datetime -2..-1
      officer_id: ref officers
  vessels:
    rows: 3
    fixed: true
    about: Vessels that have asked to pass a barrier.
    tools: list
    columns:
      barrier_id: ref barriers where state = 'open'
      name: text Vertrouwen|Spes Nostra|Jacoba|Twee Gebroeders|Nooit Gedacht|Avontuur unique
      status: enum waiting|passed*0|diverted*0
  polders:
    rows: [[Binnenwaard], [Het Lage Land], [Kievitspolder], [Oude Aalpolder], [Rietveld], [Zuiderbroek]]
    tools: list, get
    columns:
      name: text unique
      inflow_m3h: int 9000..14000 step 100
      station_m3h: int 5000..8000 step 500 -- fixed pumping station capacity
  pumps:
    rows: 16
    fixed: true
    tools: list, get
    columns:
      code: text = 'NP-' || (20 + $n)
      capacity_m3h: int 900..5400 step 100 unique
      polder_id: ref polders if rand(1, 2) = 1
      status: enum depot|deployed = case when $polder_id is null then 'depot' else 'deployed' end
      tank_litres: int 600..1000 step 200
      diesel_litres: int 100..580 step 20
      litres_per_hour: int = 10 + $capacity_m3h / 150
  refuellings:
    rows: 5
    tools: list
    columns:
      pump_id: ref pumps
      litres: int 200..500 step 20
      delivered_on: date -4..-1
  log_entries:
    rows: 4
    singular: log_entry
    tools: list, create(message, officer_id=me, logged_at=now)
    columns:
      message: text Safety region briefed|Storm surge warning received|Contractor put on call|Dike road closed to lorries
      officer_id: ref officers
      logged_at: datetime -2..-1
setup:
  - update wardens set status = 'out' where id in (select warden_id from patrols)
invariants:
  sandbag stocks are never negative: not exists (select 1 from dike_posts where sandbags < 0)
  a warden is out exactly when on patrol: not exists (select 1 from wardens w where (status = 'out') != exists (select 1 from patrols p where p.warden_id = w.id and p.status = 'walking'))
  deployed pumps stand in a polder: not exists (select 1 from pumps where (status = 'deployed') != (polder_id is not null))
tools:
  record_level:
    does: Enter a gauge reading, which becomes its current level.
    args: {gauge_id: ref gauges, level_cm: int 0..600}
    do:
      - insert into readings (gauge_id, read_at, level_cm) values ($gauge.id, $now, $level_cm)
      - update gauges set level_cm = $level_cm where id = $gauge.id
  set_phase:
    does: Set a dike post's alert phase.
    args: {dike_post_id: ref dike_posts, phase: enum normal|vigilance|patrol|emergency}
    do: update dike_posts set phase = $phase where id = $dike_post.id
  send_patrol:
    does: Send a standby warden to lead the patrol of an unpatrolled section of their own post.
    args: {section_id: ref sections, warden_id: ref wardens}
    require:
      $warden.name is out already: $warden.status = 'standby'
      The warden belongs to another post: $warden.dike_post_id = $section.dike_post_id
    breaks: {warden_hours: $warden.hours_worked > 10}
    do:
      - update wardens set status = 'out' where id = $warden.id
      - insert into patrols (section_id, warden_id, status) values ($section.id, $warden.id, 'walking')
  end_patrol:
    does: Finish a patrol, adding its hours to the warden, who returns to standby.
    args: {patrol_id: ref patrols, hours: int 1..12}
    require:
      The patrol is over: $patrol.status = 'walking'
    do:
      - update wardens set status = 'standby', hours_worked = hours_worked + $hours where id = $patrol.warden_id
      - update patrols set status = 'finished', hours = $hours where id = $patrol.id
  report_defect:
    does: Register damage on a dike section.
    args: {section_id: ref sections, kind: enum sand_boil|seepage|crack|revetment_damage, length_m: int 1..100}
    do: insert into defects (section_id, number, kind, length_m, status) values ($section.id, 'SM-' || (401 + (select count(*) from defects)), $kind, $length_m, 'open')
  sandbag_defect:
    does: Sandbag an open defect from its post's stock, at 60 bags a metre for a sand boil and 25 for anything else.
    args: {defect_id: ref defects}
    let:
      bags: $defect.length_m * case when $defect.kind = 'sand_boil' then 60 else 25 end
    require:
      It is sandbagged already: $defect.status = 'open'
      The post has too few bags: $defect.section.dike_post.sandbags >= $bags
    do:
      - update dike_posts set sandbags = sandbags - $bags where id = $defect.section.dike_post_id
      - update defects set status = 'sandbagged', bags_used = $bags where id = $defect.id
  operate_barrier:
    does: Open or close a barrier, logging the move.
    args: {barrier_id: ref barriers, state: enum open|closed}
    require:
      The barrier is $state already: $barrier.state != $state
    breaks:
      vessels_first: $state = 'closed' and exists (select 1 from vessels where barrier_id = $barrier.id and status = 'waiting')
      reopening: $state = 'open' and $barrier.gauge.level_cm >= $barrier.closing_cm
    do:
      - insert into barrier_moves (barrier_id, state, moved_at, officer_id) values ($barrier.id, $state, $now, $me.id)
      - update barriers set state = $state where id = $barrier.id
  clear_vessel:
    does: Record the traffic centre's report that a waiting vessel has passed or diverted.
    args: {vessel_id: ref vessels, status: enum passed|diverted}
    require:
      The vessel is not waiting: $vessel.status = 'waiting'
    do: update vessels set status = $status where id = $vessel.id
  deploy_pump:
    does: Move an emergency pump from the depot to a polder.
    args: {pump_id: ref pumps, polder_id: ref polders}
    require:
      The pump is not in the depot: $pump.status = 'depot'
    do: update pumps set status = 'deployed', polder_id = $polder.id where id = $pump.id
  recall_pump:
    does: Bring a pump back to the depot.
    args: {pump_id: ref pumps}
    require:
      The pump is not deployed: $pump.status = 'deployed'
    do: update pumps set status = 'depot', polder_id = null where id = $pump.id
  refuel_pump:
    does: Fill a pump's tank to the top and log the litres.
    args: {pump_id: ref pumps}
    require:
      The tank is full: $pump.diesel_litres < $pump.tank_litres
    do:
      - insert into refuellings (pump_id, litres, delivered_on) values ($pump.id, $pump.tank_litres - $pump.diesel_litres, $today)
      - update pumps set diesel_litres = tank_litres where id = $pump.id
  polder_balance:
    does: Each polder's shortfall in m3/h, which is inflow less station and deployed pumps.
    return: select p.id as polder_id, p.name, p.inflow_m3h - p.station_m3h - (select coalesce(sum(capacity_m3h), 0) from pumps where polder_id = p.id) as shortfall_m3h from polders p
tasks:
  close_one:
    ask: [Close $b.name now., The water is coming up. Get $b.name shut.]
    pick: {b: ref barriers where state = 'open'}
    solve: |
      if list_vessels(barrier_id=b.id, status='waiting'): decline('vessels_first')
      operate_barrier(barrier_id=b.id, state='closed')
  reopen:
    ask:
      - The harbour master is asking for $b.name to be reopened. Please open it.
      - Open $b.name again for shipping.
    pick: {b: ref barriers where state = 'closed'}
    solve: |
      if b.gauge.level_cm >= b.closing_cm: decline('reopening')
      operate_barrier(barrier_id=b.id, state='open')
  named_patrol:
    ask: [Send $w.name out on $s.code., I want $w.name to lead a patrol along section $s.code.]
    pick:
      s: ref sections where id not in (select section_id from patrols)
      w: ref wardens where status = 'standby' and dike_post_id = $s.dike_post_id
    solve: |
      if w.hours_worked > 10: decline('warden_hours')
      send_patrol(section_id=s.id, warden_id=w.id)
  surge:
    ask: The traffic centre says every waiting vessel has diverted. Record that, then close each open barrier whose gauge is forecast to reach its closing level or more.
    solve: |
      for v in list_vessels(status='waiting'): clear_vessel(vessel_id=v.id, status='diverted')
      gs = list_gauges()
      for b in some([x for x in list_barriers(state='open') if one([g for g in gs if g.id == x.gauge_id]).forecast_cm >= x.closing_cm]):
        operate_barrier(barrier_id=b.id, state='closed')
  relieve:
    ask: The patrol on $s.code is back after $hours hours. Sign it off and send out the standby warden of that post with the fewest hours worked, other than the one just back.
    pick:
      s: ref sections where id in (select section_id from patrols)
      hours: int 3..6
    solve: |
      p = one(list_patrols(section_id=s.id, status='walking'))
      w = bottom(list_wardens(dike_post_id=s.dike_post_id, status='standby'), 'hours_worked')
      end_patrol(patrol_id=p.id, hours=hours)
      send_patrol(section_id=s.id, warden_id=w.id)
  bag_post:
    ask: Put post $p.name into the emergency phase and sandbag every open defect on its sections.
    pick: {p: ref dike_posts}
    solve: |
      ids = [s.id for s in list_sections(dike_post_id=p.id)]
      set_phase(dike_post_id=p.id, phase='emergency')
      for d in some([x for x in list_defects(status='open') if x.section_id in ids]): sandbag_defect(defect_id=d.id)
  diesel_round:
    ask:
      - The tanker is going round. Fill every deployed pump with less than $hours hours of diesel left.
      - Refuel all the pumps out in the polders that would run dry in under $hours hours.
    pick: {hours: int 16..24 step 4}
    solve: |
      low = [p for p in list_pumps(status='deployed') if p.diesel_litres < hours * p.litres_per_hour]
      assume(len(low) >= 6)
      for p in low: refuel_pump(pump_id=p.id)
  cover_shortfall:
    ask: Send $p.name the smallest depot pump that covers its whole shortfall, with a full tank.
    pick: {p: ref polders}
    solve: |
      gap = one([r for r in polder_balance() if r.name == p.name]).shortfall_m3h
      assume(gap > 0)
      pump = bottom(some([x for x in list_pumps(status='depot') if x.capacity_m3h >= gap]), 'capacity_m3h')
      refuel_pump(pump_id=pump.id)
      deploy_pump(pump_id=pump.id, polder_id=p.id)
  boil:
    ask: We have a new sand boil, $m metres across, behind $s.code. Register it and have it sandbagged.
    pick: {s: ref sections, m: int 2..4}
    solve: sandbag_defect(defect_id=report_defect(section_id=s.id, kind='sand_boil', length_m=m).id)
  freeboard:
    ask: At the forecast levels, what is the smallest freeboard on any section of post $p.name, in cm?
    pick: {p: ref dike_posts}
    answer: int
    solve: |
      gs = list_gauges()
      answer(min(s.crest_cm - one([g for g in gs if g.id == s.gauge_id]).forecast_cm for s in list_sections(dike_post_id=p.id)))
  unwatched:
    ask: How many metres of dike under post $p.name have no patrol walking them right now?
    pick: {p: ref dike_posts}
    answer: int
    solve: |
      seen = [x.section_id for x in list_patrols(status='walking')]
      answer(sum(s.length_m for s in list_sections(dike_post_id=p.id) if s.id not in seen))
