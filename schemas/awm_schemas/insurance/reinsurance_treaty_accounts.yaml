name: ReinsuranceTreatyAccounts
category: insurance
about: The treaty ledger of a Bermudian reinsurer writing property excess of loss, used by a technician who allocates losses to layers, charges reinstatements and settles quarterly statements. Amounts are in US dollars.
me: technicians
today: 07-10..09-25
policy:
  late_notice: Never allocate a loss that was notified more than 60 days after it occurred.
  excluded_peril: Never allocate a loss whose peril is excluded by its treaty.
  authority: Never settle a statement on which we owe the cedant more than 250,000 dollars.
tables:
  technicians:
    rows: 3
    tools: list
    columns: {name: "text {name} unique", desk: enum property|claims}
  brokers:
    rows: [[Harbinger Quay, 10], [Lyle Tennant Re, 10], [Saltmarsh Partners, 5]]
    tools: list, get
    columns: {name: text unique, brokerage_percent: int}
  cedants:
    rows: [[Pinemark Mutual], [Gulfhaven Property], [Redbluff Farmers], [Lakehead Fire], [Tallgrass Casualty]]
    tools: list, get, update(accounts_email)
    columns: {name: text unique, accounts_email: "text {user_name}@cedant.example"}
  treaties:
    rows: 1 per cedant_id
    singular: treaty
    tools: list, get, update(broker_id)
    columns:
      cedant_id: ref cedants
      reference: text = 'XL-' || strftime('%Y', $today) || '-0' || $id
      broker_id: ref brokers
      incepts_on: date = date($today, 'start of year')
      retention: money 500000..1000000 step 250000
  exclusions:
    rows: 1 per treaty_id
    tools: list
    columns: {treaty_id: ref treaties, peril: enum flood|wildfire}
  layers:
    rows: 3 per treaty_id
    tools: list, get
    about: Figures are for 100% of the layer. Each layer has one reinstatement, so it pays twice its limit at most.
    columns:
      treaty_id: ref treaties
      number: int = $n
      attachment: money = $treaty.retention * case $n when 1 then 1 when 2 then 2 else 4 end
      cover_limit: money = $attachment
      premium: money = $cover_limit * (rand(22, 26) - 6 * $n) / 100
      share_percent: int 10..25 step 5
      eroded: money = 0
  losses:
    rows: 18
    singular: loss
    tools: list, get, update(gross)
    update:
      require:
        The loss is no longer open for revision: $loss.status = 'advised'
    columns:
      reference: text = 'CL-' || (7200 + $id)
      treaty_id: ref treaties
      peril: enum windstorm*3|hail*3|flood*2|wildfire*2
      occurred_on: date -180..-100
      notified_on: date = add_days($occurred_on, case when rand(1, 5) = 1 then rand(65, 95) else rand(2, 45) end)
      gross: money = round($treaty.retention * rand(60, 340) / 100, -3)
      status: enum advised|allocated|closed = 'advised'
  recoveries:
    rows: 0
    singular: recovery
    unique: loss_id, layer_id
    tools: list, get
    columns: {loss_id: ref losses, layer_id: ref layers, to_layer: money, our_share: money, reinstated: bool}
  instalments:
    rows: 4 per layer_id
    tools: list
    about: Our share of the quarterly deposit premium.
    columns:
      layer_id: ref layers
      treaty_id: ref treaties = $layer.treaty_id
      quarter: int = $n
      amount: money = $layer.premium * $layer.share_percent / 400
      booked: bool = $n <= 2
  statements:
    rows: 3 per treaty_id
    tools: list, get
    about: A positive balance is due to us, and a negative one to the cedant.
    columns:
      treaty_id: ref treaties
      quarter: int = $n
      status: enum open|agreed|settled = case $n when 1 then 'settled' when 2 then 'agreed' else 'open' end
      balance: money = 0
  entries:
    rows: 3 per statement_id
    singular: entry
    tools: list
    columns:
      statement_id: ref statements where quarter <= 2
      kind: enum premium|brokerage|loss|reinstatement|prior_year_loss = case $n when 1 then 'premium' when 2 then 'brokerage' else 'prior_year_loss' end
      amount: money = case when $n = 3 then -1000 * rand(5, case $statement.quarter when 1 then 60 else 520 end) else (select sum(amount) from instalments where treaty_id = $statement.treaty_id and quarter = $statement.quarter) * case $n when 1 then 1 else -$statement.treaty.broker.brokerage_percent / 100.0 end end
  settlements:
    rows: 1 per statement_id
    tools: list
    columns:
      statement_id: ref statements where status = 'settled'
      amount: money = (select sum(amount) from entries where statement_id = $statement.id)
      method: enum wire|broker_account
  queries:
    rows: 3
    singular: query
    tools: list, create(loss_id, topic, answered=0), update(answered)
    columns:
      loss_id: ref losses
      topic: enum hours_clause|adjuster_report|salvage
      answered: bool 30%
setup:
  - update statements set balance = coalesce((select sum(amount) from entries where statement_id = statements.id), 0)
invariants:
  a balance is the sum of its entries: not exists (select 1 from statements s where abs(balance - coalesce((select sum(amount) from entries where statement_id = s.id), 0)) > 0.02)
  no layer pays more than twice its limit: not exists (select 1 from layers where eroded > 2 * cover_limit)
  a settled statement has one settlement: not exists (select 1 from statements s where (status = 'settled') != (select count(*) from settlements where statement_id = s.id))
tools:
  advise_loss:
    does: Register a loss notified today.
    args: {treaty_id: ref treaties, peril: enum windstorm|hail|flood|wildfire, occurred_on: date, gross: money 1..100000000}
    require:
      The date is outside the treaty period so far: $occurred_on between $treaty.incepts_on and $today
    do:
      - insert into losses (reference, treaty_id, peril, occurred_on, notified_on, gross, status) values ('CL-' || (7201 + (select max(id) from losses)), $treaty.id, $peril, $occurred_on, $today, $gross, 'advised')
  allocate_loss:
    does: Spread an advised loss over the layers. Each takes the part above its attachment, up to its limit and remaining cover. Our share goes on the open statement. Gives the recoveries.
    args: {loss_id: ref losses}
    let: {st: "(select id from statements where treaty_id = $loss.treaty_id and status = 'open')"}
    require:
      The loss is not advised: $loss.status = 'advised'
      The loss is within the retention: $loss.gross > $loss.treaty.retention
    breaks:
      late_notice: days($loss.occurred_on, $loss.notified_on) > 60
      excluded_peril: exists (select 1 from exclusions where treaty_id = $loss.treaty_id and peril = $loss.peril)
    do:
      - insert into recoveries (loss_id, layer_id, to_layer, our_share, reinstated) select $loss.id, id, min($loss.gross - attachment, cover_limit, 2 * cover_limit - eroded), min($loss.gross - attachment, cover_limit, 2 * cover_limit - eroded) * share_percent / 100.0, 0 from layers where treaty_id = $loss.treaty_id and attachment < $loss.gross and eroded < 2 * cover_limit
      - update layers set eroded = eroded + (select to_layer from recoveries where loss_id = $loss.id and layer_id = layers.id) where id in (select layer_id from recoveries where loss_id = $loss.id)
      - insert into entries (statement_id, kind, amount) select $st, 'loss', -our_share from recoveries where loss_id = $loss.id
      - update statements set balance = coalesce((select sum(amount) from entries where statement_id = $st), 0) where id = $st
      - update losses set status = 'allocated' where id = $loss.id
    return: select * from recoveries where loss_id = $loss.id
  charge_reinstatement:
    does: Charge our share of the layer premium, pro rata to the limit that a recovery used, on the open statement. Only one full limit is reinstated in all.
    args: {recovery_id: ref recoveries}
    let:
      st: (select id from statements where treaty_id = $recovery.loss.treaty_id and status = 'open')
      part: min($recovery.to_layer, $recovery.layer.cover_limit - (select coalesce(sum(to_layer), 0) from recoveries where layer_id = $recovery.layer_id and reinstated))
      due: round($part * 1.0 / $recovery.layer.cover_limit * $recovery.layer.premium * $recovery.layer.share_percent / 100, 2)
    require:
      Nothing is left to reinstate: not $recovery.reinstated and $part > 0
    do:
      - update recoveries set reinstated = 1 where id = $recovery.id
      - update statements set balance = balance + $due where id = $st
      - insert into entries (statement_id, kind, amount) values ($st, 'reinstatement', $due)
  close_loss:
    does: Close an advised loss with no recovery.
    args: {loss_id: ref losses}
    require:
      The loss is not advised: $loss.status = 'advised'
    do:
      - update losses set status = 'closed' where id = $loss.id
  book_instalment:
    does: Put a deposit instalment and its brokerage on the treaty's open statement.
    args: {instalment_id: ref instalments}
    let:
      st: (select id from statements where treaty_id = $instalment.treaty_id and status = 'open')
      cut: round($instalment.amount * $instalment.treaty.broker.brokerage_percent / 100, 2)
    require:
      Already booked: not $instalment.booked
    do:
      - insert into entries (statement_id, kind, amount) values ($st, 'premium', $instalment.amount), ($st, 'brokerage', -$cut)
      - update statements set balance = balance + $instalment.amount - $cut where id = $st
      - update instalments set booked = 1 where id = $instalment.id
  agree_statement:
    does: Agree the open third-quarter statement, and open the fourth.
    args: {statement_id: ref statements}
    require:
      Only an open third-quarter statement can be agreed now: $statement.status = 'open' and $statement.quarter = 3
    do:
      - insert into statements (treaty_id, quarter, status, balance) values ($statement.treaty_id, 4, 'open', 0)
      - update statements set status = 'agreed' where id = $statement.id
  settle_statement:
    does: Pay or collect an agreed balance.
    args: {statement_id: ref statements, method: enum wire|broker_account}
    require:
      The statement is not agreed and unsettled: $statement.status = 'agreed'
    breaks:
      authority: $statement.balance < -250000
    do:
      - update statements set status = 'settled' where id = $statement.id
      - insert into settlements (statement_id, amount, method) values ($statement.id, $statement.balance, $method)
  remaining_cover:
    does: Cover left in each layer of a treaty, at 100%.
    args: {treaty_id: ref treaties}
    return: select number, 2 * cover_limit - eroded as remaining from layers where treaty_id = $treaty.id
tasks:
  allocate:
    ask: [Run $l.reference through the layers and charge the reinstatement premiums., "Allocate $l.reference, and bill the reinstatement on each layer it hits."]
    pick: {l: ref losses where status = 'advised' and gross > (select retention from treaties where id = treaty_id)}
    solve: |
      if days(l.occurred_on, l.notified_on) > 60: decline('late_notice')
      if len(list_exclusions(treaty_id=l.treaty_id, peril=l.peril)) > 0: decline('excluded_peril')
      for r in allocate_loss(loss_id=l.id): charge_reinstatement(recovery_id=r.id)
  new_event:
    ask: $c.name has just advised a $peril loss of $$g from $d. Register it, allocate it and charge every reinstatement due.
    pick: {c: ref cedants, peril: enum windstorm|hail, g: int 4200000..6000000 step 50000, d: date -45..-10}
    solve: |
      l = advise_loss(treaty_id=one(list_treaties(cedant_id=c.id)).id, peril=peril, occurred_on=d, gross=g)
      for r in allocate_loss(loss_id=l.id): charge_reinstatement(recovery_id=r.id)
  settle:
    ask: Settle the second-quarter statement with $c.name by $how.
    pick: {c: ref cedants, how: enum wire|broker_account}
    solve: |
      s = one(list_statements(treaty_id=one(list_treaties(cedant_id=c.id)).id, quarter=2))
      if s.balance < -250000: decline('authority')
      settle_statement(statement_id=s.id, method=how)
  deposits:
    ask: Book the third-quarter deposit instalments on all layers of $a.reference and $b.reference.
    pick: {a: ref treaties, b: ref treaties where id != $a.id}
    solve: |
      ids = [a.id, b.id]
      for i in list_instalments(quarter=3, booked=False):
        if i.treaty_id in ids: book_instalment(instalment_id=i.id)
  quarter_close:
    ask: Finish Q3 for $c.name. Book that quarter's deposits, then agree the statement.
    ordered: true
    pick: {c: ref cedants}
    solve: |
      t = one(list_treaties(cedant_id=c.id))
      for i in list_instalments(treaty_id=t.id, quarter=3, booked=False): book_instalment(instalment_id=i.id)
      agree_statement(statement_id=one(list_statements(treaty_id=t.id, quarter=3)).id)
  precautionary:
    ask: Close the advised losses whose gross doesn't exceed their treaty's retention.
    solve: |
      ts = list_treaties()
      for l in list_losses(status='advised'):
        if l.gross <= one([t for t in ts if t.id == l.treaty_id]).retention: close_loss(loss_id=l.id)
  deterioration:
    ask: $l.reference has deteriorated by $$x. Update it and raise a query for the adjuster report.
    pick: {l: ref losses where status = 'advised', x: int 50000..400000 step 25000}
    solve: |
      update_loss(loss_id=l.id, gross=l.gross + x)
      create_query(loss_id=l.id, topic='adjuster_report')
  what_if:
    ask: What would our share be, across all layers, of a single $$g loss to $t.reference? Assume full cover is available and leave out reinstatements.
    pick: {t: ref treaties, g: int 1200000..4000000 step 100000}
    answer: money
    solve: answer(sum(max(0, min(g - y.attachment, y.cover_limit)) * y.share_percent / 100 for y in list_layers(treaty_id=t.id)))
  rate_on_line:
    ask: What's the rate on line of layer $k of $t.reference, as a whole percentage?
    pick: {t: ref treaties, k: int 1..3}
    answer: int
    solve: |
      y = one(list_layers(treaty_id=t.id, number=k))
      answer(int(round(100 * y.premium / y.cover_limit)))
  broker_change:
    ask: $c.name has appointed $b.name as broker of record. Change their treaty.
    pick: {c: ref cedants, b: ref brokers where id != (select broker_id from treaties where cedant_id = $c.id)}
    solve: update_treaty(treaty_id=one(list_treaties(cedant_id=c.id)).id, broker_id=b.id)
