name: PubCellarManager
category: dining
about: The cellar book of a Shropshire free house, used by its landlord to look after casks, beer lines and ullage claims.
me: cellar_staff
today: 03-01..10-31
policy:
  let_it_drop: Never put a cask on sale until its beer's conditioning days have passed since it was vented.
  claim_window: Do not claim ullage on a cask delivered longer ago than its brewery's claim window, in days.
tables:
  cellar_staff:
    rows: 3
    fixed: true
    singular: cellar_hand
    tools: list
    columns:
      name: text {name} unique
      mobile: text 07700 900###
  breweries:
    rows: [[Clunbrook Ales, 21, 4], [Wrekin Hollow, 14, 2], [Old Stiperstone, 18, 5]]
    singular: brewery
    tools: list, get
    columns:
      name: text unique
      claim_window: int -- days from delivery
      dray_weekday: int -- 1 is Monday
  beers:
    rows: [[Drover's Bitter, 1, 3.8, 2, 82.8, 4.2], [Clun Gold, 1, 4.2, 2, 90, 4.5], [Furnace Mild, 2, 3.4, 1, 75.6, 3.9], [Ironmaster Porter, 2, 5.0, 3, 104.4, 4.9], [Devil's Chair IPA, 3, 5.4, 3, 111.6, 5.1], [Whinberry Pale, 3, 4.0, 2, 86.4, 4.4]]
    tools: list, get, update(pint_price)
    columns:
      name: text unique
      brewery_id: ref breweries
      abv: real
      conditioning_days: int
      firkin_cost: money -- pounds for 72 pints
      pint_price: money
  lines:
    rows: [[Bar 1], [Bar 2], [Bar 3], [Bar 4], [Bar 5], [Snug 1], [Snug 2], [Snug 3], [Garden 1], [Garden 2]]
    tools: list, get
    columns:
      name: text unique
      holds_pints: int 1..3
      last_cleaned: date -8..-1
  casks:
    rows: 37
    fixed: true
    tools: list, get
    about: Firkins of 72 pints. Twelve fit on the stillage, counting those conditioning and those on sale.
    unique: line_id where status = 'on_sale'
    columns:
      number: text C#### unique
      beer_id: ref beers
      status: enum stored|conditioning|on_sale|empty|condemned|collected = case when $n <= 4 then 'on_sale' when $n <= 9 then 'conditioning' when $n <= 19 then 'stored' when $n <= 31 then 'empty' else 'condemned' end
      delivered_on: date = date($today, '-' || (case when $status in ('empty', 'condemned') then rand(14, 28) else rand(12, 18) end) || ' days', 'weekday ' || $beer.brewery.dray_weekday)
      best_before: date = add_days($delivered_on, rand(28, 42))
      vented_on: date = case $status when 'stored' then null when 'conditioning' then add_days($today, -rand(0, 3)) when 'on_sale' then add_days($today, -rand(4, 5)) else add_days($delivered_on, 2) end
      line_id: ref lines = case when $status = 'on_sale' then $n * 2 - 1 end
      pints_left: int = case $status when 'empty' then 0 when 'on_sale' then rand(6, 55) when 'condemned' then rand(30, 70) else 72 end
      fault: enum sour|hazy|flat|leaking if $status = 'condemned'
  cleans:
    rows: 1 per line_id
    tools: list
    unique: line_id, due_on
    columns:
      line_id: ref lines
      due_on: date = $line.last_cleaned
      cellar_hand_id: ref cellar_staff
      status: enum booked*0|done
  ullage_claims:
    rows: 1 per cask_id
    unique: cask_id
    tools: list, get
    columns:
      cask_id: ref casks where status = 'condemned' and id >= 36
      pints: int = $cask.pints_left
      claimed: money = $cask.pints_left * $cask.beer.firkin_cost / 72
      credited: money
      status: enum submitted|credited*0
  orders:
    rows: 4
    tools: list, create(beer_id, firkins, wanted_on), update(firkins), delete
    columns:
      beer_id: ref beers
      firkins: int 1..3
      wanted_on: date = date($today, '+1 day', 'weekday ' || $beer.brewery.dray_weekday)
  temperatures:
    rows: 10
    tools: list, create(celsius, taken_on=today)
    columns:
      taken_on: date = add_days($today, -$n)
      celsius: real 10.8..13.6
invariants:
  only casks on sale are on a line: not exists (select 1 from casks where (status = 'on_sale') <> (line_id is not null))
  the stillage holds twelve: (select count(*) from casks where status in ('conditioning', 'on_sale')) <= 12
  no credit exceeds its claim: not exists (select 1 from ullage_claims where credited > claimed)
tools:
  vent_cask:
    does: Rack a stored cask on the stillage and vent it with a soft spile, starting its conditioning today.
    args: {cask_id: ref casks}
    require:
      $cask.number is $cask.status: $cask.status = 'stored'
      The stillage is full: (select count(*) from casks where status in ('conditioning', 'on_sale')) < 12
    do:
      - update casks set status = 'conditioning', vented_on = $today where id = $cask.id
  put_on_sale:
    does: Connect a conditioning cask to a free line.
    args: {cask_id: ref casks, line_id: ref lines}
    require:
      $cask.number is $cask.status: $cask.status = 'conditioning'
      $line.name is in use: not exists (select 1 from casks where line_id = $line.id)
    breaks:
      let_it_drop: days($cask.vented_on, $today) < $cask.beer.conditioning_days
    do:
      - update casks set status = 'on_sale', line_id = $line.id where id = $cask.id
  record_dip:
    does: Record the pints left in a cask on sale. A dip of 0 marks it empty and frees its line.
    args: {cask_id: ref casks, pints: int 0..72}
    require:
      $cask.number is not on sale: $cask.status = 'on_sale'
      The last dip was only $cask.pints_left pints: $pints <= $cask.pints_left
    do:
      - update casks set pints_left = $pints, status = case when $pints = 0 then 'empty' else status end, line_id = case when $pints > 0 then line_id end where id = $cask.id
  condemn_cask:
    does: Take a spoiled cask out of use with its remaining pints, freeing any line.
    args: {cask_id: ref casks, fault: enum sour|hazy|flat|leaking}
    require:
      $cask.number is $cask.status: $cask.status in ('stored', 'conditioning', 'on_sale')
    do:
      - update casks set status = 'condemned', fault = $fault, line_id = null where id = $cask.id
  claim_ullage:
    does: Claim for a condemned cask, at the firkin cost times pints left over 72.
    args: {cask_id: ref casks}
    require:
      $cask.number is not condemned: $cask.status = 'condemned'
      It has been claimed already: not exists (select 1 from ullage_claims where cask_id = $cask.id)
    breaks:
      claim_window: days($cask.delivered_on, $today) > $cask.beer.brewery.claim_window
    do:
      - insert into ullage_claims (cask_id, pints, claimed, status) values ($cask.id, $cask.pints_left, $cask.pints_left * $cask.beer.firkin_cost / 72, 'submitted')
  record_credit_note:
    does: Settle an ullage claim with the amount the brewery allowed.
    args: {claim_id: ref ullage_claims, amount: money 0..200}
    require:
      The claim is settled: $claim.status = 'submitted'
      Only $claim.claimed was claimed: $amount <= $claim.claimed
    do:
      - update ullage_claims set credited = $amount, status = 'credited' where id = $claim.id
  book_clean:
    does: Book someone to clean a line, today or later.
    args: {line_id: ref lines, due_on: date, cellar_hand_id: ref cellar_staff}
    require:
      That day has gone: $due_on >= $today
    do:
      - insert into cleans (line_id, due_on, cellar_hand_id, status) values ($line.id, $due_on, $cellar_hand.id, 'booked')
  log_clean:
    does: Log that you cleaned a line today, replacing any booking for today. What the line holds is lost from a cask on it.
    args: {line_id: ref lines}
    require:
      $line.name has been cleaned today: $line.last_cleaned < $today
    do:
      - update casks set pints_left = max(0, pints_left - $line.holds_pints) where line_id = $line.id
      - delete from cleans where line_id = $line.id and due_on = $today
      - insert into cleans (line_id, due_on, cellar_hand_id, status) values ($line.id, $today, $me.id, 'done')
      - update lines set last_cleaned = $today where id = $line.id
  hand_back_cask:
    does: Record that an empty or condemned cask went back on the dray.
    args: {cask_id: ref casks}
    require:
      $cask.number is $cask.status: $cask.status in ('empty', 'condemned')
    do:
      - update casks set status = 'collected' where id = $cask.id
tasks:
  pull_through:
    ask:
      - Put cask $c.number on $l.name for tonight.
      - $l.name is standing idle. Connect $c.number to it.
    pick: {c: ref casks where status = 'conditioning', l: ref lines where id not in (select line_id from casks where line_id is not null)}
    solve: |
      if days(c.vented_on, today) < c.beer.conditioning_days: decline('let_it_drop')
      put_on_sale(cask_id=c.id, line_id=l.id)
  claim_back:
    ask:
      - Get our money back from the brewery on that bad cask, $c.number.
      - Put in an ullage claim for $c.number, would you?
    pick: {c: ref casks where status = 'condemned' and id not in (select cask_id from ullage_claims)}
    solve: |
      if days(c.delivered_on, today) > c.beer.brewery.claim_window: decline('claim_window')
      claim_ullage(cask_id=c.id)
  rack_next:
    ask: We'll want more $b.name soon. Vent the stored cask with the earliest best-before date.
    pick: {b: ref beers}
    solve: |
      rows = list_casks(beer_id=b.id, status='stored')
      assume(len(rows) > 1)
      vent_cask(cask_id=bottom(rows, 'best_before').id)
  cleaning_rota:
    ask:
      - Put $s.name down to clean each line last done $k or more days ago. Book each for ten days after its last clean.
      - For every line that hasn't been cleaned for at least $k days, book $s.name to do it ten days on from when it was last cleaned.
    pick: {s: ref cellar_staff where id > 1, k: int 3..4}
    solve: |
      for l in some([l for l in list_lines() if days(l.last_cleaned, today) >= k]): book_clean(line_id=l.id, due_on=add_days(l.last_cleaned, 10), cellar_hand_id=s.id)
  empties_gone:
    ask: The container van has taken all our empties except those from $b.name. The condemned casks are still here. Book the empties out.
    pick: {b: ref breweries}
    solve: |
      keep = [x.id for x in list_beers(brewery_id=b.id)]
      for c in some([c for c in list_casks(status='empty') if c.beer_id not in keep]): hand_back_cask(cask_id=c.id)
  gone_sour:
    ask: The beer on $l.name has turned sour. Condemn it, and claim for it if we're still in time. I've just cleaned that line after taking the cask off, so log that too.
    pick: {l: ref lines where id in (select line_id from casks)}
    ordered: true
    solve: |
      c = one(list_casks(line_id=l.id))
      condemn_cask(cask_id=c.id, fault='sour')
      if days(c.delivered_on, today) <= c.beer.brewery.claim_window: claim_ullage(cask_id=c.id)
      log_clean(line_id=l.id)
  credit_arrived:
    ask: The credit note for cask $c.number is here. They've allowed our claim less £$k for sediment.
    pick: {c: ref casks where id in (select cask_id from ullage_claims where status = 'submitted'), k: int 3..8}
    solve: |
      u = one(list_ullage_claims(cask_id=c.id))
      record_credit_note(claim_id=u.id, amount=u.claimed - k)
  dip:
    ask: Just dipped the cask on $l.name and it's $k pints down on the last reading. Note it.
    pick: {l: ref lines where id in (select line_id from casks), k: int 5..20}
    solve: |
      c = one(list_casks(line_id=l.id))
      record_dip(cask_id=c.id, pints=c.pints_left - k)
  festival_order:
    ask: I want $k firkins of $b.name for the darts final, counting those stored or conditioning. Place a new order for the shortfall, wanted on $d.
    pick: {b: ref beers where id not in (select beer_id from orders), k: int 5..7, d: "date = date($today, '+2 days', 'weekday ' || $b.brewery.dray_weekday)"}
    solve: |
      have = len([c for c in list_casks(beer_id=b.id) if c.status in ['stored', 'conditioning']])
      assume(have < k)
      create_order(beer_id=b.id, firkins=k - have, wanted_on=d)
  bar_value:
    ask: Going by the last dips, what would the beer left in the casks on sale fetch over the bar?
    answer: money
    solve: answer(sum(c.pints_left * c.beer.pint_price for c in some(list_casks(status='on_sale'))))
  ready_date:
    ask: What's the first day that cask $c.number is fit to serve, going by when it was vented?
    pick: {c: ref casks where status = 'conditioning'}
    answer: date
    solve: answer(add_days(c.vented_on, c.beer.conditioning_days))
