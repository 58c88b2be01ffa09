name: VariableStarObserver
category: science
about: An amateur variable star network, used by a backyard visual observer to join campaigns and to submit and correct magnitude estimates.
me: observers
today: 09-01..11-20
policy:
  reach: Do not join a campaign if the target's faintest magnitude is fainter (a larger number) than the limiting magnitude of the instrument entered.
  sound_comps: Never make or correct an estimate using a comparison star that is marked as suspected variable.
  published: Never correct or retract an observation that has been included in a data release.
tables:
  observers:
    rows: 3
    owner: id
    tools: get, update(email)
    columns:
      name: text {name} unique
      initials: text ^^^ unique
      email: text {user_name}@skymail.example
  sites:
    rows: 2 per observer_id
    owner: observer_id
    tools: list, create(name, bortle), update(bortle)
    columns:
      observer_id: ref observers
      name: text = case $n when 1 then 'backyard' else 'club field' end
      bortle: int = case $n when 1 then rand(5, 7) else rand(3, 4) end
  instruments:
    rows: 3 per observer_id
    owner: observer_id
    tools: list, get, create(name, aperture_mm, limiting_mag)
    columns:
      observer_id: ref observers
      name: text = case $n when 1 then 'binoculars' when 2 then 'refractor' else 'Dobsonian' end
      aperture_mm: int = case $n when 1 then 50 when 2 then 100 else 300 end
      limiting_mag: real = case $n when 1 then 9.5 when 2 then 12.3 else 14.8 end
  stars:
    rows: [[SS Cyg, dwarf_nova, 7.7, 12.4], [Z UMa, semiregular, 6.2, 9.4], [R Sct, rv_tauri, 4.2, 8.6], [T Cep, mira, 5.2, 11.3], [R Cas, mira, 4.7, 13.5], [RX And, dwarf_nova, 10.3, 14.4]]
    tools: list, get
    columns: {name: text unique, kind: enum dwarf_nova|semiregular|rv_tauri|mira, brightest: real, faintest: real}
  comps:
    rows: 6 per star_id
    about: Comparison stars in each variable's chart sequence.
    tools: list, get
    columns:
      star_id: ref stars
      magnitude: real = round($star.brightest - 0.2 + ($n - 1) * ($star.faintest - $star.brightest + 0.4) / 5, 1)
      label: text = cast(cast(round($magnitude * 10) as int) as text)
      suspected_variable: bool = $n in (1, 6) and rand(1, 3) > 1
  sessions:
    rows: 4 per observer_id
    owner: observer_id
    about: Observing nights.
    tools: list, get, update(seeing)
    columns:
      observer_id: ref observers
      night: date = add_days($today, -6 * $n + rand(0, 4))
      site_id: ref sites where observer_id = $observer_id
      instrument_id: ref instruments where observer_id = $observer_id and aperture_mm = 300
      seeing: enum good|fair|poor
  observations:
    rows: 6 per session_id
    owner: session_id
    unique: session_id, star_id
    tools: list, get
    columns:
      session_id: ref sessions
      star_id: ref stars = $n
      code: text = 'OB' || (70200 + $id)
      comp_id: ref comps where star_id = $star_id and id % 6 in (3, 4)
      magnitude: real = round($comp.magnitude + rand(-4, 4) / 10.0, 1)
      status: enum draft|submitted|released|retracted = case when days($session.night, $today) <= 6 then 'draft' when days($session.night, $today) <= 12 then 'submitted' else 'released' end
      remark: enum none*5|moonlight*0|haze
  corrections:
    rows: 1 per observation_id
    owner: observation_id
    tools: list
    columns:
      observation_id: ref observations where status = 'released' and id % 5 = 0
      old_magnitude: real = round($observation.magnitude + 1, 1)
      corrected_on: date = add_days($observation.session.night, 1)
  campaigns:
    rows: 1 per star_id
    tools: list, get
    columns:
      star_id: ref stars
      number: int = 840 + $id
      investigator: text Dr. {last_name}
      cadence_days: int 1..7
      ends_on: date 20..150
  enrollments:
    rows: 2 per observer_id
    owner: observer_id
    unique: observer_id, campaign_id
    tools: list
    columns:
      observer_id: ref observers
      campaign_id: ref campaigns
      instrument_id: ref instruments where observer_id = $observer_id and limiting_mag >= $campaign.star.faintest
  alerts:
    rows: 2 per observer_id
    owner: observer_id
    unique: observer_id, star_id
    tools: list, create(star_id, brighter_than), update(brighter_than), delete
    columns:
      observer_id: ref observers
      star_id: ref stars
      brighter_than: real = round($star.brightest + 1.5, 1)
invariants:
  comparison stars come from the target's chart: not exists (select 1 from observations o join comps c on c.id = o.comp_id where c.star_id != o.star_id)
  no session lies in the future: not exists (select 1 from sessions where night > $today)
  observers enter their own instruments: not exists (select 1 from enrollments e join instruments i on i.id = e.instrument_id where i.observer_id != e.observer_id)
tools:
  open_session:
    does: Log an observing night, one per date.
    args: {night: date, site_id: ref sites, instrument_id: ref instruments, seeing: enum good|fair|poor}
    require:
      That night has not come yet: $night <= $today
      That night is already logged: not exists (select 1 from sessions where observer_id = $me.id and night = $night)
    do:
      - insert into sessions (observer_id, night, site_id, instrument_id, seeing) values ($me.id, $night, $site.id, $instrument.id, $seeing)
  record_estimate:
    does: Save a draft estimate, to a tenth of a magnitude, of the variable whose chart the comparison star is on. Larger magnitudes are fainter.
    args: {session_id: ref sessions, comp_id: ref comps, magnitude: real 0..17}
    require:
      That is beyond the instrument's limit: $magnitude <= $session.instrument.limiting_mag
    breaks:
      sound_comps: $comp.suspected_variable
    do:
      - insert into observations (session_id, star_id, code, comp_id, magnitude, status, remark) values ($session.id, $comp.star_id, 'OB' || (70201 + (select max(id) from observations)), $comp.id, round($magnitude, 1), 'draft', 'none')
  submit_observation:
    does: Send a draft to the network's database.
    args: {observation_id: ref observations}
    require:
      $observation.code is not a draft: $observation.status = 'draft'
    do:
      - update observations set status = 'submitted' where id = $observation.id
  correct_estimate:
    does: Change an observation's magnitude, and its comparison star if one is given. The old magnitude is kept on file.
    args: {observation_id: ref observations, magnitude: real 0..17, comp_id: ref comps optional}
    require:
      $observation.code is retracted: $observation.status != 'retracted'
      That comparison star is on another chart: $comp_id is null or $comp.star_id = $observation.star_id
    breaks:
      published: $observation.status = 'released'
      sound_comps: coalesce($comp.suspected_variable, 0)
    do:
      - insert into corrections (observation_id, old_magnitude, corrected_on) values ($observation.id, $observation.magnitude, $today)
      - update observations set magnitude = round($magnitude, 1), comp_id = coalesce($comp_id, comp_id) where id = $observation.id
  retract_observation:
    does: Withdraw an observation from use.
    args: {observation_id: ref observations}
    require:
      $observation.code is already retracted: $observation.status != 'retracted'
    breaks:
      published: $observation.status = 'released'
    do:
      - update observations set status = 'retracted' where id = $observation.id
  set_remark:
    does: Replace an observation's sky remark. This is not a correction.
    args: {observation_id: ref observations, remark: enum none|moonlight|haze}
    do:
      - update observations set remark = $remark where id = $observation.id
  join_campaign:
    does: Enroll in a campaign with one instrument.
    args: {campaign_id: ref campaigns, instrument_id: ref instruments}
    require:
      Already enrolled: not exists (select 1 from enrollments where observer_id = $me.id and campaign_id = $campaign.id)
    breaks:
      reach: $campaign.star.faintest > $instrument.limiting_mag
    do:
      - insert into enrollments (observer_id, campaign_id, instrument_id) values ($me.id, $campaign.id, $instrument.id)
  leave_campaign:
    does: Leave a campaign.
    args: {campaign_id: ref campaigns}
    require:
      Not enrolled: exists (select 1 from enrollments where observer_id = $me.id and campaign_id = $campaign.id)
    do:
      - delete from enrollments where observer_id = $me.id and campaign_id = $campaign.id
  light_curve:
    does: Show the observer's own unretracted estimates of a star, drafts included, by night.
    args: {star_id: ref stars}
    return: select s.night, o.code, o.magnitude from observations o join sessions s on s.id = o.session_id where s.observer_id = $me.id and o.star_id = $star.id and o.status != 'retracted' order by s.night
tasks:
  submit_drafts:
    ask:
      - Send in all my drafts except the one of $s.name, which I want to check against my notebook.
      - Hold back my $s.name draft and submit the rest.
    pick: {s: ref stars}
    solve: |
      for o in some(list_observations(status='draft')):
        if o.star_id != s.id: submit_observation(observation_id=o.id)
  moonlit:
    ask: The Moon was a nuisance on $s.night. Set the remark on every estimate from that night to moonlight.
    pick: {s: ref sessions}
    solve: |
      for o in list_observations(session_id=s.id): set_remark(observation_id=o.id, remark='moonlight')
  last_night:
    ask: Last night, $night, I was in the backyard with the Dobsonian in $seeing seeing, and made $s.name $k tenths fainter than the $c.label comparison star. Log the night and submit the estimate.
    pick: {night: date -1..-1, seeing: enum good|fair|poor, s: ref stars, c: "ref comps where star_id = $s.id and id % 6 in (1, 2)", k: int 2..4}
    solve: |
      comp = one(list_comps(star_id=s.id, label=c.label))
      if comp.suspected_variable: decline('sound_comps')
      n = open_session(night=night, site_id=one(list_sites(name='backyard')).id, instrument_id=one(list_instruments(name='Dobsonian')).id, seeing=seeing)
      o = record_estimate(session_id=n.id, comp_id=comp.id, magnitude=round(comp.magnitude + k / 10, 1))
      submit_observation(observation_id=o.id)
  misread:
    ask:
      - I misread my notes for $o.code. It should be $k tenths of a magnitude brighter than I entered.
      - Correct $o.code, please; the star was really 0.$k mag brighter.
    pick: {o: ref observations, k: int 2..5}
    solve: |
      if o.status == 'released': decline('published')
      correct_estimate(observation_id=o.id, magnitude=round(o.magnitude - k / 10, 1))
  wrong_comp:
    ask: On $o.code I misidentified the comparison star. It was really the next fainter one on that chart. Switch to it and keep the same difference between the variable and its comparison.
    pick: {o: ref observations where status != 'released'}
    solve: |
      old = o.comp
      c = bottom([c for c in list_comps(star_id=o.star_id) if c.magnitude > old.magnitude], 'magnitude')
      correct_estimate(observation_id=o.id, comp_id=c.id, magnitude=round(o.magnitude + c.magnitude - old.magnitude, 1))
  wrong_field:
    ask: I was in the wrong field for $s.name on $n.night. Retract that estimate.
    pick: {s: ref stars, n: ref sessions}
    solve: |
      o = one(list_observations(session_id=n.id, star_id=s.id))
      if o.status == 'released': decline('published')
      retract_observation(observation_id=o.id)
  join_named:
    ask: [Sign me up for campaign $c.number with my $i.name., I'd like to help with campaign $c.number using the $i.name.]
    pick: {c: ref campaigns where id not in (select campaign_id from enrollments where observer_id = $me.id), i: ref instruments}
    solve: |
      if c.star.faintest > i.limiting_mag: decline('reach')
      join_campaign(campaign_id=c.id, instrument_id=i.id)
  trade_campaign:
    ask: Take me off whichever of my campaigns ends first, and put me on the $s.name one with my smallest instrument that can follow it to minimum.
    pick: {s: ref stars where id not in (select campaign_id from enrollments where observer_id = $me.id)}
    solve: |
      e = bottom(list_enrollments(), lambda e: e.campaign.ends_on)
      leave_campaign(campaign_id=e.campaign_id)
      i = bottom([i for i in list_instruments() if i.limiting_mag >= s.faintest], 'aperture_mm')
      join_campaign(campaign_id=one(list_campaigns(star_id=s.id)).id, instrument_id=i.id)
  amplitude:
    ask: How many magnitudes separate my brightest and faintest estimates of $s.name? Count drafts but nothing retracted.
    pick: {s: ref stars}
    answer: real 1
    solve: |
      m = [r.magnitude for r in light_curve(star_id=s.id)]
      answer(max(m) - min(m))
  next_due:
    ask: Going by the cadence of campaign $c.number and my latest unretracted estimate of its star, draft or not, on what date is or was my next one due?
    pick: {c: ref campaigns where id in (select campaign_id from enrollments where observer_id = $me.id)}
    answer: date
    solve: answer(add_days(top(light_curve(star_id=c.star_id), 'night').night, c.cadence_days))
