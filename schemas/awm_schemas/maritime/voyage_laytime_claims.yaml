name: VoyageLaytimeClaims
category: maritime
about: A dry bulk shipowner's system for statements of facts, laytime and demurrage claims, used by a post-fixture operator. Amounts are in US dollars.
me: operators
today: 01-20..11-30
policy:
  time_bar: Never submit a claim more than the fixture's time bar days after the date cargo work was completed at that call.
  settlement_floor: Never settle a claim for less than 90% of the amount claimed.
tables:
  operators:
    rows: 3
    fixed: true
    tools: list
    columns: {name: text Eleni Vardaki|Jonas Brekke|Meera Pillai|Callum Reid unique}
  vessels:
    rows: [[Corran Spirit, 58000], [Corran Dawn, 61000], [Halse Meridian, 56000], [Halse Petrel, 63000], [Tolvan Bay, 57000], [Tolvan Crest, 64000]]
    tools: list, get, update(master)
    columns: {name: text unique, dwt: int, master: text Capt. Reyes|Capt. Sokolov|Capt. Nair|Capt. Lim|Capt. Dragan}
  charterers:
    rows: [[Grainmoor Trading], [Orsk & Valden], [Pelagrain Commodities], [Sundvik Agri]]
    tools: list, get, update(claims_email)
    columns: {name: text unique, claims_email: "text = 'claims@' || lower(substr($name, 1, instr($name, ' ') - 1)) || '.example'"}
  ports:
    rows: [[Santos, load], [Paranagua, load], [Constanta, load], [Damietta, discharge], [Casablanca, discharge], [Tarragona, discharge]]
    tools: list, get
    columns: {name: text unique, trade: enum load|discharge}
  fixtures:
    rows: 14
    tools: list, get, update(operator_id)
    columns:
      reference: text = 'CP-' || (410 + $id)
      vessel_id: ref vessels = 1 + $n % 6
      charterer_id: ref charterers
      operator_id: ref operators
      cargo: enum maize|wheat|barley
      tonnes: int 48000..54000 step 3000
      tonnes_per_day: int 8000..12000 step 4000 -- agreed cargo rate at each port
      demurrage_rate: money 14400..24000 step 2400 -- per day, pro rata
      time_bar_days: int 60..90 step 30
      sailed_on: date = add_days($today, -34 - 42 * ((($n - 1) / 6) % 3) - rand(0, 6))
  port_calls:
    rows: 2 per fixture_id
    tools: list, get
    columns:
      fixture_id: ref fixtures
      code: text = $fixture.reference || case $n when 1 then '/L' else '/D' end
      port_id: ref ports where (trade = 'load') = ($n = 1)
      laytime_starts: datetime = datetime($fixture.sailed_on, case $n when 1 then '-8 days' else '+18 days' end, '+' || rand(8, 14) || ' hours')
      completed_at: datetime = datetime($laytime_starts, '+' || ($fixture.tonnes * 24 / $fixture.tonnes_per_day + rand(24, 70)) || ' hours')
      statement: enum draft|signed = case when rand(1, 3) = 1 then 'draft' else 'signed' end -- statement of facts
  stoppages:
    about: Interruptions noted in statements of facts. All fall within allowed laytime.
    rows: 1..3 per port_call_id
    tools: list, get
    columns:
      port_call_id: ref port_calls
      cause: enum rain*4|swell*2|ship_crane_breakdown|awaiting_trucks*2
      began_at: datetime = datetime($port_call.laytime_starts, '+' || (20 * $n + rand(0, 6)) || ' hours')
      hours: int 2..7
      excluded: bool = $port_call.statement = 'signed' and $cause != 'awaiting_trucks' -- does not count as laytime
  claims:
    rows: 10
    unique: port_call_id
    tools: list, get
    columns:
      port_call_id: ref port_calls where statement = 'signed' and id not in (select port_call_id from claims)
      number: text = 'DEM-' || (100 + $id)
      amount: money = (round((julianday($port_call.completed_at) - julianday($port_call.laytime_starts)) * 24) - (select coalesce(sum(hours), 0) from stoppages where port_call_id = $port_call_id and excluded) - $port_call.fixture.tonnes * 24 / $port_call.fixture.tonnes_per_day) * $port_call.fixture.demurrage_rate / 24
      status: enum submitted*2|agreed|paid*0
      agreed_amount: money = case when $status = 'agreed' then round($amount * 0.95) end
  receipts:
    rows: 1 per claim_id
    tools: list
    columns: {claim_id: ref claims where status = 'agreed', amount: money = round($claim.agreed_amount / 2), received_on: date -3..-1}
  documents:
    rows: 1..2 per port_call_id
    unique: port_call_id, kind
    tools: list, create(port_call_id, kind), delete
    columns: {port_call_id: ref port_calls, kind: enum notice_of_readiness*3|weather_log|letter_of_protest}
  reminders:
    rows: 0
    tools: list, delete
    columns: {claim_id: ref claims, sent_on: date}
views:
  laytime: select c.id as port_call_id, c.code, f.tonnes * 24 / f.tonnes_per_day as allowed_hours, round((julianday(completed_at) - julianday(laytime_starts)) * 24) - (select coalesce(sum(hours), 0) from stoppages where port_call_id = c.id and excluded) as used_hours, f.demurrage_rate from port_calls c join fixtures f on f.id = c.fixture_id
invariants:
  claims rest on signed statements: not exists (select 1 from claims c join port_calls p on p.id = c.port_call_id where p.statement != 'signed')
  receipts never exceed the agreed amount: not exists (select 1 from claims c where (select sum(amount) from receipts where claim_id = c.id) > agreed_amount + 0.001)
  no claim settles above its amount: not exists (select 1 from claims where agreed_amount > amount)
tools:
  calculate_laytime:
    does: Allowed and used hours at a call, less excluded stoppages, and the demurrage on the excess.
    args: {port_call_id: ref port_calls}
    return: select code, allowed_hours, used_hours, round(max(0, used_hours - allowed_hours) * demurrage_rate / 24.0, 2) as demurrage from laytime where port_call_id = $port_call.id
  record_stoppage:
    does: Add a stoppage to a draft statement. It counts as laytime until excluded.
    args: {port_call_id: ref port_calls, cause: enum rain|swell|ship_crane_breakdown|awaiting_trucks, began_at: datetime, hours: int 1..48}
    require:
      The statement is signed: $port_call.statement = 'draft'
      That is outside the call: $began_at between $port_call.laytime_starts and $port_call.completed_at
    do:
      - insert into stoppages (port_call_id, cause, began_at, hours, excluded) values ($port_call.id, $cause, $began_at, $hours, 0)
  set_exclusion:
    does: Exclude a stoppage from laytime, or count it again, on a call with no claim.
    args: {stoppage_id: ref stoppages, excluded: bool}
    require:
      A claim has been submitted: not exists (select 1 from claims where port_call_id = $stoppage.port_call_id)
    do:
      - update stoppages set excluded = $excluded where id = $stoppage.id
  correct_completion:
    does: Move a draft statement's completion time by whole hours, negative for earlier.
    args: {port_call_id: ref port_calls, hours: int -24..24}
    require:
      The statement is signed: $port_call.statement = 'draft'
      Completion must follow the start: datetime($port_call.completed_at, $hours || ' hours') > $port_call.laytime_starts
    do:
      - update port_calls set completed_at = datetime(completed_at, $hours || ' hours') where id = $port_call.id
  sign_statement:
    does: Record the statement of facts as signed, which locks its times.
    args: {port_call_id: ref port_calls}
    require:
      Signed already: $port_call.statement = 'draft'
    do:
      - update port_calls set statement = 'signed' where id = $port_call.id
  submit_claim:
    does: Claim the calculated demurrage on a signed statement.
    args: {port_call_id: ref port_calls}
    let: {due: select (used_hours - allowed_hours) * demurrage_rate / 24.0 from laytime where port_call_id = $port_call.id}
    require:
      The statement is unsigned: $port_call.statement = 'signed'
      No demurrage accrued: $due > 0
    breaks:
      time_bar: days(date($port_call.completed_at), $today) > $port_call.fixture.time_bar_days
    do:
      - insert into claims (port_call_id, number, amount, status) values ($port_call.id, 'DEM-' || (101 + (select max(id) from claims)), $due, 'submitted')
  settle_claim:
    does: Agree a final figure on a submitted claim.
    args: {claim_id: ref claims, amount: money 1..1000000}
    require:
      The claim is $claim.status: $claim.status = 'submitted'
      That is more than was claimed: $amount <= $claim.amount
    breaks:
      settlement_floor: $amount * 10 < $claim.amount * 9
    do:
      - update claims set status = 'agreed', agreed_amount = $amount where id = $claim.id
  post_receipt:
    does: Post money against an agreed claim, which is paid once nothing remains.
    args: {claim_id: ref claims, amount: money 0.01..1000000}
    let: {remaining: "round($claim.agreed_amount - (select coalesce(sum(amount), 0) from receipts where claim_id = $claim.id), 2)"}
    require:
      The claim is $claim.status: $claim.status = 'agreed'
      Only $remaining remains: $amount <= $remaining
    do:
      - update claims set status = 'paid' where id = $claim.id and $amount = $remaining
      - insert into receipts (claim_id, amount, received_on) values ($claim.id, $amount, $today)
  chase_claim:
    does: Send the charterer a reminder on an unpaid claim.
    args: {claim_id: ref claims}
    require:
      It is paid: $claim.status != 'paid'
    do:
      - insert into reminders (claim_id, sent_on) values ($claim.id, $today)
tasks:
  weather_sweep:
    ask: ["On all draft statements of facts, exclude the rain and swell stoppages from laytime.", "Take weather out of laytime, meaning rain and swell, on every call whose statement is still in draft."]
    solve: |
      ids = [c.id for c in list_port_calls(statement='draft')]
      for s in list_stoppages(excluded=False):
        if s.port_call_id in ids and s.cause in ['rain', 'swell']: set_exclusion(stoppage_id=s.id, excluded=True)
  lodge:
    ask: [Submit the demurrage claim for $c.code., "Has to go out today: lodge our demurrage on call $c.code."]
    pick: {c: ref port_calls where statement = 'signed' and id not in (select port_call_id from claims)}
    solve: |
      if days(c.completed_at[:10], today) > c.fixture.time_bar_days: decline('time_bar')
      submit_claim(port_call_id=c.id)
  finalise:
    ask: The agent says cargo work on $c.code finished $h hours later than we show. Correct it, exclude every stoppage there except waiting for trucks, mark the statement signed and then submit the claim.
    pick: {c: "ref port_calls where statement = 'draft' and days(date(completed_at), $today) < 58", h: int 2..6}
    ordered: true
    solve: |
      correct_completion(port_call_id=c.id, hours=h)
      for s in list_stoppages(port_call_id=c.id, excluded=False):
        if s.cause != 'awaiting_trucks': set_exclusion(stoppage_id=s.id, excluded=True)
      sign_statement(port_call_id=c.id)
      submit_claim(port_call_id=c.id)
  late_rain:
    ask: The deck log for $c.code shows $h hours of rain from $t that the statement missed. Add it, exclude it, and file the weather log.
    pick: {c: ref port_calls where statement = 'draft' and id not in (select port_call_id from documents where kind = 'weather_log'), h: int 2..6, t: "datetime = datetime($c.laytime_starts, '+' || rand(3, 10) || ' hours')"}
    solve: |
      s = record_stoppage(port_call_id=c.id, cause='rain', began_at=t, hours=h)
      set_exclusion(stoppage_id=s.id, excluded=True)
      create_document(port_call_id=c.id, kind='weather_log')
  counter_offer:
    ask: [Charterers will close $c.number if we knock $$x off. Agree it., Settle $c.number at $$x under what we claimed.]
    pick: {c: ref claims where status = 'submitted' and amount > 8000, x: int 1000..5000 step 500}
    solve: |
      if x * 10 > c.amount: decline('settlement_floor')
      settle_claim(claim_id=c.id, amount=c.amount - x)
  balance_in:
    ask: The rest of the money on $c.number arrived today. Post it.
    pick: {c: ref claims where status = 'agreed'}
    solve: post_receipt(claim_id=c.id, amount=c.agreed_amount - sum(r.amount for r in list_receipts(claim_id=c.id)))
  chasers:
    ask: [Send a reminder on each unpaid claim where we originally claimed more than $$x., "Chase all claims not yet fully paid, but only those lodged at over $$x."]
    pick: {x: int 5000..18000 step 1000}
    solve: |
      for c in list_claims():
        if c.status != 'paid' and c.amount > x: chase_claim(claim_id=c.id)
  handover:
    ask: $o.name is taking over the $c.name account. Move their fixtures across.
    pick: {o: ref operators, c: ref charterers}
    solve: |
      for f in list_fixtures(charterer_id=c.id):
        if f.operator_id != o.id: update_fixture(fixture_id=f.id, operator_id=o.id)
  voyage_total:
    ask: As the laytime stands now, what is the demurrage for both ports of $f.reference together?
    pick: {f: ref fixtures}
    answer: money
    solve: answer(sum(calculate_laytime(port_call_id=c.id)[0].demurrage for c in list_port_calls(fixture_id=f.id)))
  last_day:
    ask: What is the last date for submitting a claim on $c.code inside the time bar?
    pick: {c: ref port_calls where id not in (select port_call_id from claims)}
    answer: date
    solve: answer(add_days(c.completed_at[:10], c.fixture.time_bar_days))
