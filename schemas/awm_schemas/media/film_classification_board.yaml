name: FilmClassificationBoard
category: media
about: The examining system of a film classification board in the British Isles, used by an examiner. Positions and lengths are in seconds, and fees in pounds.
me: examiners
today: 01-20..11-25
policy:
  guideline_floor: Never certify a film at a rating below the minimum that the guidelines give for any of its observations, other than those with an accepted cut.
  fresh_eyes: Never put a film's own examiner on the panel for its appeal.
  appeal_window: Never lodge an appeal more than 42 days after the certificate was issued.
tables:
  examiners:
    rows: 6
    fixed: true
    tools: list, get
    columns: {name: "text {name} unique", senior: bool = $n % 2 = 0}
  ratings:
    rows: [[U, 1], [PG, 2], [12A, 3], ["15", 4], ["18", 5]]
    tools: list
    columns: {label: text unique, strictness: int}
  guidelines:
    rows: [[violence, mild, 2], [violence, moderate, 3], [violence, strong, 4], [language, mild, 2], [language, moderate, 3], [language, strong, 4], [threat, mild, 1], [threat, moderate, 3], [threat, strong, 4], [drugs, mild, 3], [drugs, moderate, 4], [drugs, strong, 5]]
    about: The minimum rating for each kind of content.
    tools: list
    columns: {issue: enum violence|language|threat|drugs, strength: enum mild|moderate|strong, rating_id: ref ratings}
  distributors:
    rows: [[Magpie Lantern Films], [Saltmarsh Releasing], [Ninth Reel], [Corvid Pictures]]
    tools: list, get, create(name, contact), update(contact)
    columns: {name: text unique, contact: "text {name}"}
  films:
    rows: [[The Tin Orchard], [Low Tide at Marrow], [Nine Winters], [A Borrowed Coat], [Kestrel Down], [The Salt Clerk], [Paper Wolves], [Night Bus to Ansel], [Hollow Harvest], [Second Cousin], [The Quiet Furnace], [Dogstar Motel], [Under Gannet Rock], [Glass Acre], [Mrs Pell Regrets], [The Long Ebb]]
    tools: list, get, update(examiner_id, requested_rating_id, release_on)
    update:
      require:
        The film is already certified: $film.status = 'examining'
    columns:
      title: text unique
      distributor_id: ref distributors
      examiner_id: ref examiners = case when $n <= 7 then 1 else rand(2, 6) end
      runtime: int 5100..7800
      requested_rating_id: ref ratings = rand(3, 4)
      release_on: date = date($today, '+' || rand(14, 90) || ' days', 'weekday 5')
      status: enum examining|certified = case when $n <= 8 then 'examining' else 'certified' end
  observations:
    rows: 4..7 per film_id
    tools: list, get, delete
    delete:
      require:
        The film is already certified: $observation.film.status = 'examining'
    columns:
      film_id: ref films
      starts_at: int = 650 * $n + rand(0, 400)
      seconds: int 3..55
      guideline_id: ref guidelines where id != 12 or $film_id % 4 = 0
      rating_id: ref ratings = $guideline.rating_id -- the minimum it calls for
  cuts:
    rows: 1..2 per film_id
    unique: observation_id
    tools: list
    columns:
      film_id: ref films where id in (7, 8)
      observation_id: ref observations where film_id = $film_id and rating_id >= 4
      status: enum proposed|accepted*0|refused*0
  certificates:
    rows: 1 per film_id
    tools: list, get, update(advice)
    columns:
      film_id: ref films where status = 'certified'
      number: text = 'CF' || (71000 + $film_id)
      rating_id: ref ratings = (select max(rating_id) from observations where film_id = $film_id)
      passed_runtime: int = $film.runtime
      issued_on: date -62..-18
      advice: text = (select g.strength || ' ' || g.issue from observations o join guidelines g on g.id = o.guideline_id where o.film_id = $film_id order by o.rating_id desc, o.id limit 1)
  appeals:
    rows: 3
    fixed: true
    tools: list, get
    columns:
      film_id: ref films where status = 'certified' unique
      lodged_on: date -15..-2
      status: enum open|upheld*0|dismissed*0
  panel_seats:
    rows: 0
    unique: appeal_id, examiner_id
    tools: list, delete
    columns: {appeal_id: ref appeals, examiner_id: ref examiners}
  theatres:
    rows: [[Theatre A], [Theatre B]]
    tools: list
    columns: {name: text unique}
  viewings:
    rows: 1 per film_id
    unique: theatre_id, day
    tools: list, create(film_id, theatre_id, day), delete
    columns:
      film_id: ref films where status = 'examining'
      theatre_id: ref theatres
      day: date = date($today, '-21 days', 'weekday 1', '+' || rand(0, 4) || ' days')
  fees:
    rows: 1 per film_id
    tools: list
    columns:
      film_id: ref films
      kind: enum examination|appeal = 'examination'
      amount: money = 120 + 8 * (($film.runtime + 59) / 60)
      refunded: bool = 0
setup:
  - update films set requested_rating_id = (select max(1, rating_id - 1) from certificates where film_id = films.id) where status = 'certified'
  - insert into fees (film_id, kind, amount, refunded) select film_id, 'appeal', 450, 0 from appeals
views:
  floors: select f.id, coalesce((select max(rating_id) from observations o where o.film_id = f.id and o.id not in (select observation_id from cuts where status = 'accepted')), 1) as rating_id from films f
invariants:
  certified films have one certificate: not exists (select 1 from films f where (status = 'certified') != (select count(*) from certificates where film_id = f.id))
  observations lie within the film: not exists (select 1 from observations o join films f on f.id = o.film_id where o.starts_at + o.seconds > f.runtime)
  a panel has at most three seats: not exists (select 1 from panel_seats group by appeal_id having count(*) > 3)
tools:
  log_observation:
    does: Log timed content against a guideline.
    args: {film_id: ref films, starts_at: int 0..20000, seconds: int 1..900, guideline_id: ref guidelines}
    require:
      The film is already certified: $film.status = 'examining'
      That runs past the end: $starts_at + $seconds <= $film.runtime
    do:
      - insert into observations (film_id, starts_at, seconds, guideline_id, rating_id) values ($film.id, $starts_at, $seconds, $guideline.id, $guideline.rating_id)
  propose_cut:
    does: Propose removing an observed passage whole.
    args: {observation_id: ref observations}
    require:
      The film is already certified: $observation.film.status = 'examining'
    do:
      - insert into cuts (film_id, observation_id, status) values ($observation.film_id, $observation.id, 'proposed')
  record_cut_response:
    does: Record the distributor's answer to a proposed cut.
    args: {cut_id: ref cuts, response: enum accepted|refused}
    require:
      The cut is not awaiting an answer: $cut.status = 'proposed' and $cut.film.status = 'examining'
    do:
      - update cuts set status = $response where id = $cut.id
  certify_film:
    does: Issue the certificate, at the running time less accepted cuts.
    args: {film_id: ref films, rating_id: ref ratings}
    require:
      The film is already certified: $film.status = 'examining'
    breaks:
      guideline_floor: $rating.id < (select rating_id from floors where id = $film.id)
    do:
      - update films set status = 'certified' where id = $film.id
      - insert into certificates (film_id, number, rating_id, passed_runtime, issued_on) values ($film.id, 'CF' || (71000 + $film.id), $rating.id, $film.runtime - (select coalesce(sum(o.seconds), 0) from cuts c join observations o on o.id = c.observation_id where c.film_id = $film.id and c.status = 'accepted'), $today)
  lodge_appeal:
    does: Lodge the distributor's one appeal against a certificate, for a fee of 450 pounds.
    args: {film_id: ref films}
    require:
      The film has no certificate: $film.status = 'certified'
      It has already been appealed: not exists (select 1 from appeals where film_id = $film.id)
    breaks:
      appeal_window: (select days(issued_on, $today) from certificates where film_id = $film.id) > 42
    do:
      - insert into fees (film_id, kind, amount, refunded) values ($film.id, 'appeal', 450, 0)
      - insert into appeals (film_id, lodged_on, status) values ($film.id, $today, 'open')
  seat_panellist:
    does: Seat an examiner on an open appeal's panel of up to three.
    args: {appeal_id: ref appeals, examiner_id: ref examiners}
    require:
      The appeal is decided: $appeal.status = 'open'
      The panel is full: (select count(*) from panel_seats where appeal_id = $appeal.id) < 3
    breaks:
      fresh_eyes: $examiner.id = $appeal.film.examiner_id
    do:
      - insert into panel_seats (appeal_id, examiner_id) values ($appeal.id, $examiner.id)
  decide_appeal:
    does: Record the panel's ruling, which stands outside the guideline floor. If upheld, the certificate takes the requested rating and the appeal fee is refunded.
    args: {appeal_id: ref appeals, ruling: enum upheld|dismissed}
    require:
      The appeal is decided: $appeal.status = 'open'
      The panel needs at least two members: (select count(*) from panel_seats where appeal_id = $appeal.id) >= 2
    do:
      - update certificates set rating_id = $appeal.film.requested_rating_id where film_id = $appeal.film_id and $ruling = 'upheld'
      - update fees set refunded = 1 where film_id = $appeal.film_id and kind = 'appeal' and $ruling = 'upheld'
      - update appeals set status = $ruling where id = $appeal.id
  rating_forecast:
    does: The lowest permissible rating of each film under examination, allowing for accepted cuts.
    return: select f.id as film_id, f.title, f.examiner_id, f.requested_rating_id, l.rating_id as lowest_rating_id, r.label as lowest from films f join floors l on l.id = f.id join ratings r on r.id = l.rating_id where f.status = 'examining'
tasks:
  log_moment:
    ask:
      - In $f.title there's $g.strength $g.issue at $m minutes $s seconds, lasting $k seconds. Log it.
      - Note for $f.title, $k seconds of $g.strength $g.issue starting $m min $s sec in.
    pick: {f: ref films where status = 'examining', g: ref guidelines where issue != 'drugs', m: int 2..80, s: int 2..59, k: int 4..40}
    solve: log_observation(film_id=f.id, starts_at=m * 60 + s, seconds=k, guideline_id=g.id)
  pass_as_asked:
    ask: Certify $f.title at the rating the distributor asked for, with no further cuts.
    pick: {f: ref films where status = 'examining'}
    solve: |
      r = one([r for r in rating_forecast() if r.title == f.title])
      if r.lowest_rating_id > r.requested_rating_id: decline('guideline_floor')
      certify_film(film_id=r.film_id, rating_id=r.requested_rating_id)
  cuts_list:
    ask: The distributor of $f.title wants to know how to get a $r.label. Propose a cut for everything that rules that out.
    pick: {f: ref films where id <= 6, r: "ref ratings where id in (2, 3)"}
    solve: |
      for o in some([o for o in list_observations(film_id=f.id) if o.rating_id > r.id]):
        propose_cut(observation_id=o.id)
  clear_my_desk:
    ask:
      - Certify all the films I'm still examining, each at the lowest rating it can have as things stand.
      - I'm on leave from tomorrow. Pass every film under examination in my name at its lowest permissible rating, no new cuts.
    solve: |
      for r in some([r for r in rating_forecast() if r.examiner_id == me.id]):
        certify_film(film_id=r.film_id, rating_id=r.lowest_rating_id)
  precleared_cuts:
    ask: The distributor of $f.title has agreed in advance to lose anything above $r.label. Propose those cuts, record them as accepted and certify it $r.label.
    pick: {f: ref films where id <= 6, r: "ref ratings where id in (2, 3)"}
    solve: |
      for o in some([o for o in list_observations(film_id=f.id) if o.rating_id > r.id]):
        c = propose_cut(observation_id=o.id)
        record_cut_response(cut_id=c.id, response='accepted')
      certify_film(film_id=f.id, rating_id=r.id)
  wont_cut:
    ask: The director of $f.title refuses all the cuts we proposed. Record that and certify it at the lowest rating it can have uncut.
    pick: {f: ref films where id in (select film_id from cuts)}
    solve: |
      low = one([r for r in rating_forecast() if r.title == f.title])
      for c in some(list_cuts(film_id=low.film_id, status='proposed')):
        record_cut_response(cut_id=c.id, response='refused')
      certify_film(film_id=low.film_id, rating_id=low.lowest_rating_id)
  appeal_letter:
    ask: $f.distributor.name wrote today to appeal the rating of $f.title. Lodge it.
    pick: {f: ref films where status = 'certified' and id not in (select film_id from appeals)}
    solve: |
      if days(one(list_certificates(film_id=f.id)).issued_on, today) > 42: decline('appeal_window')
      lodge_appeal(film_id=f.id)
  convene:
    ask: Put $x.name and $y.name on the appeal panel for $f.title.
    pick: {f: ref films where id in (select film_id from appeals), x: ref examiners where id != 1, y: ref examiners where id not in (1) and id != $x.id}
    solve: |
      if f.examiner_id in [x.id, y.id]: decline('fresh_eyes')
      a = one(list_appeals(film_id=f.id))
      seat_panellist(appeal_id=a.id, examiner_id=x.id)
      seat_panellist(appeal_id=a.id, examiner_id=y.id)
  ruling:
    ask: The appeal on $f.title was heard by all the senior examiners except any who examined it, and was $ruling. Record the panel and the result.
    pick: {f: ref films where id in (select film_id from appeals), ruling: enum upheld|dismissed}
    solve: |
      a = one(list_appeals(film_id=f.id))
      for e in list_examiners(senior=True):
        if e.id != f.examiner_id: seat_panellist(appeal_id=a.id, examiner_id=e.id)
      decide_appeal(appeal_id=a.id, ruling=ruling)
  seconds_to_lose:
    ask: How many seconds would have to come out of $f.title for a $r.label, cutting each passage whole?
    pick: {f: ref films where id <= 6, r: "ref ratings where id in (2, 3)"}
    answer: int
    solve: answer(sum([o.seconds for o in some([o for o in list_observations(film_id=f.id) if o.rating_id > r.id])]))
  last_day:
    ask: What's the last day on which $f.title could be appealed?
    pick: {f: ref films where status = 'certified' and id not in (select film_id from appeals)}
    answer: date
    solve: answer(add_days(one(list_certificates(film_id=f.id)).issued_on, 42))
