name: AmateurRadioLogbook
category: media
about: An online logbook for United States radio amateurs, used by a General class operator to log and confirm contacts, book net control duty and apply for country awards.
me: operators
today: 01-10..12-10
policy:
  privileges: Never plan a sked on a frequency whose band segment needs a higher license class than the operator holds (technician, then general, then extra).
  no_bureau: Never send a card by the bureau to a country that has no QSL bureau.
tables:
  operators:
    rows: 2
    owner: id
    tools: get, update(grid)
    columns:
      name: text {name} unique
      callsign: text KQ#^^^ unique
      license_class: enum technician*0|general|extra*0
      grid: text EM##|EN##
      balance: money 70..110 -- dollars on account
  segments:
    rows: [[40m, 7000, 7024, extra], [40m, 7025, 7124, general], [40m, 7125, 7174, extra], [40m, 7175, 7300, general], [20m, 14000, 14024, extra], [20m, 14025, 14149, general], [20m, 14150, 14224, extra], [20m, 14225, 14350, general], [15m, 21000, 21024, extra], [15m, 21025, 21199, general], [15m, 21200, 21274, extra], [15m, 21275, 21450, general]]
    tools: list
    about: The logbook's band chart. It treats the old Advanced segments as extra.
    columns: {band: enum 40m|20m|15m, from_khz: int, to_khz: int, needs: enum technician|general|extra}
  countries:
    singular: country
    rows: [[Germany, DL, europe, 1], [Spain, EA, europe, 1], [Finland, OH, europe, 1], [Japan, JA, asia, 1], [Nepal, 9N, asia, 0], [Brazil, PY, south_america, 1], [Guyana, 8R, south_america, 0], [Madagascar, 5R, africa, 0], [South Africa, ZS, africa, 1], [Australia, VK, oceania, 1]]
    tools: list, get
    columns: {name: text unique, prefix: text, continent: enum europe|asia|south_america|africa|oceania, has_bureau: bool}
  stations:
    rows: 3 per country_id
    tools: list, get, create(country_id, callsign)
    columns:
      country_id: ref countries
      callsign: text = $country.prefix || case when $country.prefix glob '[0-9]*' then 1 else rand(2, 6) end || char(86 + $n, rand(65, 90), rand(65, 90)) unique
  rigs:
    rows: 2 per operator_id
    owner: operator_id
    unique: operator_id, name
    tools: list, create(name, watts), update(watts), delete
    columns:
      operator_id: ref operators
      name: text = case $n when 1 then 'Shack' else 'Portable' end
      watts: int = case $n when 1 then 100 else 10 end
  contacts:
    rows: 24 per operator_id
    owner: operator_id
    unique: operator_id, station_id
    tools: list, get, update(report)
    about: The log, which keeps one contact per station.
    columns:
      operator_id: ref operators
      station_id: ref stations where id not in (select station_id from contacts where operator_id = $operator_id)
      callsign: text = $station.callsign
      worked_on: date -240..-20
      band: enum 40m|20m*2|15m
      mode: enum cw|ssb
      report: text = case $mode when 'cw' then '5' || rand(5, 9) || '9' else '5' || rand(5, 9) end
      rig_id: ref rigs where operator_id = $operator_id
      confirmed: bool = $n % 3 = 0
  incoming_cards:
    rows: 1 per contact_id
    owner: contact_id
    tools: list
    about: QSL cards received, with the details that the other station wrote.
    columns:
      contact_id: ref contacts where id % 3 = 1
      callsign: text = $contact.callsign
      band: enum 40m|20m|15m = case when rand(1, 4) > 1 then $contact.band when $contact.band = '20m' then '15m' else '20m' end
      status: enum waiting|accepted*0|rejected*0
  outgoing_cards:
    rows: 1 per contact_id
    owner: contact_id
    unique: contact_id
    tools: list
    columns:
      contact_id: ref contacts where id % 6 = 0
      route: enum bureau*0|direct
      cost: money = 3.5
      sent_on: date = add_days($contact.worked_on, 3)
  awards:
    rows: [[Far Shores Bronze, 4, 12], [Far Shores Silver, 6, 15], [Far Shores Gold, 8, 20]]
    tools: list, get
    columns: {name: text unique, countries_needed: int, fee: money}
  applications:
    rows: 0
    owner: operator_id
    unique: operator_id, award_id
    tools: list
    columns:
      operator_id: ref operators
      award_id: ref awards
      countries_claimed: int
      paper_certificate: bool
  skeds:
    rows: 3 per operator_id
    owner: operator_id
    unique: operator_id, station_id
    tools: list, delete
    about: Contacts arranged in advance.
    columns:
      operator_id: ref operators
      station_id: ref stations where id not in (select station_id from contacts where operator_id = $operator_id)
      on_date: date = add_days($today, 4 * ($n - 1))
      khz: int = 14240 + 5 * rand(0, 18)
  net_sessions:
    rows: 6
    fixed: true
    tools: list
    about: The club's weekly net.
    columns:
      on_date: date = date($today, '+1 day', 'weekday 2', '+' || (7 * ($n - 1)) || ' days')
      controller_id: ref operators = case when $n in (2, 5) then 2 when $n = 1 then 1 end
  wanted_countries:
    singular: wanted_country
    rows: 1 per operator_id
    owner: operator_id
    unique: operator_id, country_id
    tools: list, create(country_id), delete
    about: Countries to be alerted about.
    columns:
      operator_id: ref operators
      country_id: ref countries where not has_bureau
views:
  standing: select n.id as country_id, n.name, n.continent, count(c.id) as contacts, coalesce(sum(c.confirmed), 0) as confirmed from countries n left join stations s on s.country_id = n.id left join contacts c on c.station_id = s.id and c.operator_id = $me.id group by n.id
invariants:
  balances are never negative: not exists (select 1 from operators where balance < 0)
  an accepted card confirms its contact: not exists (select 1 from incoming_cards i join contacts c on c.id = i.contact_id where i.status = 'accepted' and not c.confirmed)
  applications meet the award's count: not exists (select 1 from applications p join awards a on a.id = p.award_id where p.countries_claimed < a.countries_needed)
tools:
  log_contact:
    does: Log a contact made today, with the signal report sent.
    args: {station_id: ref stations, band: enum 40m|20m|15m, mode: enum cw|ssb, report: text, rig_id: ref rigs}
    do:
      - insert into contacts (operator_id, station_id, callsign, worked_on, band, mode, report, rig_id, confirmed) values ($me.id, $station.id, $station.callsign, $today, $band, $mode, $report, $rig.id, 0)
  accept_card:
    does: Accept a waiting card and confirm its contact. The bands must agree.
    args: {card_id: ref incoming_cards}
    require:
      The card is not waiting: $card.status = 'waiting'
      The band differs from the log: $card.band = $card.contact.band
    do:
      - update contacts set confirmed = 1 where id = $card.contact_id
      - update incoming_cards set status = 'accepted' where id = $card.id
  reject_card:
    does: Mark a waiting card as not in the log.
    args: {card_id: ref incoming_cards}
    require:
      The card is not waiting: $card.status = 'waiting'
    do:
      - update incoming_cards set status = 'rejected' where id = $card.id
  send_card:
    does: Have a QSL card printed and sent, once per contact. The bureau costs 0.40 and direct mail 3.50, from the balance.
    args: {contact_id: ref contacts, route: enum bureau|direct}
    let: {cost: case $route when 'bureau' then 0.4 else 3.5 end}
    require:
      The balance is too low: $me.balance >= $cost
    breaks:
      no_bureau: $route = 'bureau' and not $contact.station.country.has_bureau
    do:
      - update operators set balance = balance - $cost where id = $me.id
      - insert into outgoing_cards (contact_id, route, cost, sent_on) values ($contact.id, $route, $cost, $today)
  country_standing:
    does: Show your contacts and confirmations for each country.
    return: select * from standing
  apply_for_award:
    does: Apply with all your confirmed countries. The fee, plus 8 dollars for a paper certificate, comes off the balance.
    args: {award_id: ref awards, paper_certificate: bool}
    let: {n: (select count(*) from standing where confirmed > 0), cost: $award.fee + 8 * $paper_certificate}
    require:
      Only $n countries are confirmed: $n >= $award.countries_needed
      The balance is too low: $me.balance >= $cost
    do:
      - update operators set balance = balance - $cost where id = $me.id
      - insert into applications (operator_id, award_id, countries_claimed, paper_certificate) values ($me.id, $award.id, $n, $paper_certificate)
  plan_sked:
    does: Arrange a contact with a station.
    args: {station_id: ref stations, on_date: date, khz: int}
    require:
      That date has passed: $on_date >= $today
      That is not on the band chart: exists (select 1 from segments where $khz between from_khz and to_khz)
    breaks:
      privileges: exists (select 1 from segments where $khz between from_khz and to_khz and needs = 'extra') and $me.license_class <> 'extra'
    do:
      - insert into skeds (operator_id, station_id, on_date, khz) values ($me.id, $station.id, $on_date, $khz)
  retune_sked:
    does: Move a sked to another frequency.
    args: {sked_id: ref skeds, khz: int}
    require:
      That is not on the band chart: exists (select 1 from segments where $khz between from_khz and to_khz)
    breaks:
      privileges: exists (select 1 from segments where $khz between from_khz and to_khz and needs = 'extra') and $me.license_class <> 'extra'
    do:
      - update skeds set khz = $khz where id = $sked.id
  take_net_control:
    does: Volunteer to run a net session that has no controller.
    args: {session_id: ref net_sessions}
    require:
      It has a controller: $session.controller_id is null
    do:
      - update net_sessions set controller_id = $me.id where id = $session.id
  give_up_net_control:
    does: Step down from one of your net sessions.
    args: {session_id: ref net_sessions}
    require:
      It is not yours: $session.controller_id = $me.id
    do:
      - update net_sessions set controller_id = null where id = $session.id
tasks:
  sort_the_mail:
    ask:
      - Go through my waiting QSL cards. Accept those where the band matches my log and reject the others.
      - A stack of cards is waiting. Confirm each against the log, and turn down any that show the wrong band.
    solve: |
      log = list_contacts()
      for k in some(list_incoming_cards(status='waiting')):
        if k.band == one([c for c in log if c.id == k.contact_id]).band: accept_card(card_id=k.id)
        else: reject_card(card_id=k.id)
  card_run:
    ask: Send cards for all my unconfirmed $m contacts that I haven't sent one for, by the bureau where the country has one and direct otherwise.
    pick: {m: enum cw|ssb}
    solve: |
      sent = [o.contact_id for o in list_outgoing_cards()]
      bureau = [n.id for n in list_countries(has_bureau=True)]
      served = [s.id for s in list_stations() if s.country_id in bureau]
      for c in some([x for x in list_contacts(mode=m, confirmed=False) if x.id not in sent]):
        send_card(contact_id=c.id, route='bureau' if c.station_id in served else 'direct')
  bureau_card:
    ask:
      - Send $c.callsign my card via the bureau.
      - QSL $c.callsign through the buro, please. I'm not paying for airmail.
    pick: {c: ref contacts where id not in (select contact_id from outgoing_cards)}
    solve: |
      if not c.station.country.has_bureau: decline('no_bureau')
      send_card(contact_id=c.id, route='bureau')
  new_sked:
    ask: Set up a sked with $s.callsign on $f kHz for $d.
    pick: {s: ref stations where id not in (select station_id from skeds where operator_id = $me.id), f: int 14170..14300 step 10, d: date 2..20}
    solve: |
      seg = one([x for x in list_segments() if x.from_khz <= f and f <= x.to_khz])
      if seg.needs == 'extra' and me.license_class != 'extra': decline('privileges')
      plan_sked(station_id=s.id, on_date=d, khz=f)
  dodge_contest:
    ask: There'll be a pileup on the frequency for my sked with $k.station.callsign. Move it down $step kHz.
    pick: {k: ref skeds, step: int 30..80 step 10}
    solve: |
      f = k.khz - step
      assume(f < 14224 or f > 14229)
      seg = one([x for x in list_segments() if x.from_khz <= f and f <= x.to_khz])
      if seg.needs == 'extra' and me.license_class != 'extra': decline('privileges')
      retune_sked(sked_id=k.id, khz=f)
  sked_worked:
    ask: Today's sked came off on the planned frequency, SSB, using my $r.name rig. I sent a $rep. Log it and delete the sked.
    pick: {r: ref rigs, rep: int 53..59}
    solve: |
      k = one(list_skeds(on_date=today))
      seg = one([x for x in list_segments() if x.from_khz <= k.khz and k.khz <= x.to_khz])
      log_contact(station_id=k.station_id, band=seg.band, mode='ssb', report=str(rep), rig_id=r.id)
      delete_sked(sked_id=k.id)
  best_award:
    ask: Apply for the highest award that my confirmed countries already qualify me for, $how.
    pick: {how: text with a paper certificate|without the paper certificate}
    solve: |
      n = len([x for x in country_standing() if x.confirmed > 0])
      a = top([x for x in list_awards() if x.countries_needed <= n], 'countries_needed')
      apply_for_award(award_id=a.id, paper_certificate=how == 'with a paper certificate')
  alerts:
    ask: Add every country I have no confirmation from to my wanted list, unless it's there already.
    solve: |
      have = [w.country_id for w in list_wanted_countries()]
      for x in some([x for x in country_standing() if x.confirmed == 0 and x.country_id not in have]):
        create_wanted_country(country_id=x.country_id)
  band_countries:
    ask: How many different countries have I worked on $b, confirmed or not?
    pick: {b: enum 40m|20m|15m}
    answer: int
    solve: |
      ids = [c.station_id for c in list_contacts(band=b)]
      answer(len(set([s.country_id for s in list_stations() if s.id in ids])))
  first_dx:
    ask: On what date did I first work $n.name?
    pick: {n: ref countries}
    answer: date
    solve: |
      ids = [s.id for s in list_stations(country_id=n.id)]
      answer(bottom([c for c in list_contacts() if c.station_id in ids], 'worked_on').worked_on)
  swap_net:
    ask: I can't run my next net. Take me off it and put me down for the first session after $d that has no controller.
    pick: {d: date 8..30}
    solve: |
      ss = list_net_sessions()
      give_up_net_control(session_id=bottom([s for s in ss if s.controller_id == me.id], 'on_date').id)
      take_net_control(session_id=bottom([s for s in ss if not s.controller_id and s.on_date > d], 'on_date').id)
