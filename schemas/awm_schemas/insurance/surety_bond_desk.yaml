name: SuretyBondDesk
category: insurance
about: The contract surety desk of a regional US carrier, where an underwriter issues bid and final bonds, watches contractors' backlog and holds their collateral.
me: underwriters
today: 03-01..10-31
policy:
  single_limit: Never issue a bid bond on a job estimated at more than the contractor's single job limit.
  stale_statement: Never raise a contractor's limits when its latest financial statement has a period end more than 365 days ago.
  open_claim: Never release collateral while any bond of that contractor has an open claim.
tables:
  underwriters:
    rows: 3
    tools: list
    columns:
      name: text {name} unique
      branch: text Columbus|Indianapolis|Louisville
  agencies:
    rows: [[Tolliver Risk Partners, 25], [Brandywick Bonding, 27.5], [Oxbow Surety Agency, 30], [Kestrel and Marsh, 22.5]]
    tools: list, get, update(producer)
    columns:
      name: text unique
      commission_pct: real
      producer: text {name}
  rate_tiers:
    rows: [[Preferred, 9], [Merit, 14], [Standard, 25]]
    tools: list, get
    columns:
      name: text unique
      per_thousand: money -- premium per $1,000 of contract price
  contractors:
    rows: 10
    fixed: true
    tools: list, get, update(agency_id, underwriter_id)
    columns:
      name: text Harnack Paving|Velde Mechanical|Quarrion Builders|Stroud Ridge Excavating|Pellam Electric|Dunmarrow Bridge|Ketterby Roofing|Ashgrove Utility|Lomand Concrete|Tavish Steel Erectors|Norwick Masonry|Brael Site Works unique
      agency_id: ref agencies
      underwriter_id: ref underwriters
      rate_tier_id: ref rate_tiers
      single_limit: money 2000000..4000000 step 500000
      aggregate_limit: money = $single_limit * rand(3, 4)
  statements:
    rows: 2 per contractor_id
    unique: contractor_id, period_end
    tools: list, create(contractor_id, period_end, basis, working_capital, net_worth)
    create:
      require:
        The period has not ended yet: $period_end < $today
    columns:
      contractor_id: ref contractors
      period_end: date = date($today, 'start of month', '-' || (12 * (2 - $n) + case when $contractor_id % 3 = 0 then 14 else 3 + $contractor_id % 6 end) || ' months', '-1 day')
      basis: enum audited|reviewed*2|compiled*0
      working_capital: money 600000..1500000 step 5000
      net_worth: money = $working_capital + rand(60, 300) * 5000
  indemnitors:
    rows: 1..2 per contractor_id
    tools: list, create(contractor_id, name, signed_on)
    columns:
      contractor_id: ref contractors
      name: text {name} unique
      signed_on: date -2000..-800
  obligees:
    rows: [[City of Marlow Falls, 5], [Tenney County Engineer, 10], [Larkfield School District, 5], [Three Forks Water Authority, 10], [Wendham Transit Board, 5], [Port of Calloway, 20]]
    tools: list, get
    columns:
      name: text unique
      bid_security_pct: int
  bid_bonds:
    rows: 30
    tools: list, get
    columns:
      number: text = 'BB-' || (4100 + $id)
      contractor_id: ref contractors
      obligee_id: ref obligees
      project: text {street_name} improvements|{last_name} Park facilities|{last_name} Annex renovation
      bid_date: date = date($today, 'weekday 2', (7 * rand(-9, 2) + rand(0, 2)) || ' days')
      estimate: money 300000..1900000 step 25000
      penal_sum: money = $estimate * $obligee.bid_security_pct / 100.0
      status: enum outstanding|lost|awarded = case when $bid_date < $today and rand(1, 10) <= 6 then 'lost' else 'outstanding' end
  bonds:
    about: Final performance and payment bonds.
    rows: 2..3 per contractor_id
    tools: list, get
    columns:
      contractor_id: ref contractors
      number: text = 'PB-' || (7200 + $id)
      obligee_id: ref obligees
      project: text {street_name} reconstruction|{last_name} Hall addition|{last_name} Road maintenance yard
      issued_on: date -600..-150
      contract_price: money 400000..1900000 step 10000
      status: enum open*4|closed
      cost_to_complete: money = case when $status = 'closed' or rand(1, 3) = 1 then 0 else $contract_price * rand(10, 70) / 100 end
      accepted_on: date -100..-5 if $cost_to_complete = 0 -- the obligee's final acceptance
  riders:
    rows: 0
    tools: list
    columns:
      bond_id: ref bonds
      change: money
      issued_on: date
  premiums:
    rows: 1 per bond_id
    tools: list
    columns:
      bond_id: ref bonds
      kind: enum original|overrun*0|underrun*0
      amount: money = $bond.contract_price / 1000.0 * $bond.contractor.rate_tier.per_thousand
      commission: money = $amount * $bond.contractor.agency.commission_pct / 100.0
      billed_on: date = $bond.issued_on
      paid: bool 80%
  collateral_items:
    rows: 1..2 per contractor_id
    tools: list, get
    columns:
      contractor_id: ref contractors
      reference: text = 'COL-' || (300 + $id)
      kind: enum cash|letter_of_credit*2
      amount: money 25000..250000 step 5000
      expires_on: date 10..200 if $kind = 'letter_of_credit'
      status: enum held|released*0
  claims:
    rows: 6
    fixed: true
    tools: list, update(reserve)
    columns:
      bond_id: ref bonds where status = 'open'
      claimant: text {last_name} Ready Mix|{last_name} Equipment Rental|{last_name} Supply unique
      amount: money 8000..90000 step 250
      status: enum open*3|settled|denied
      reserve: money = case when $status = 'open' then $amount / 2 else 0 end
      paid: money = case when $status = 'settled' then $amount else 0 end
invariants:
  a single limit fits inside the aggregate: not exists (select 1 from contractors where single_limit > aggregate_limit)
  a closed bond has no work left: not exists (select 1 from bonds where status = 'closed' and cost_to_complete > 0)
  no claim is overpaid: not exists (select 1 from claims where paid > amount)
tools:
  issue_bid_bond:
    does: Issue a bid bond. Its penal sum is the obligee's bid security percentage of the estimate.
    args: {contractor_id: ref contractors, obligee_id: ref obligees, project: text, bid_date: date, estimate: money 1000..50000000}
    require:
      The bid date has passed: $bid_date >= $today
    breaks:
      single_limit: $estimate > $contractor.single_limit
    do:
      - insert into bid_bonds (number, contractor_id, obligee_id, project, bid_date, estimate, penal_sum, status) values ('BB-' || (4101 + (select max(id) from bid_bonds)), $contractor.id, $obligee.id, $project, $bid_date, $estimate, $estimate * $obligee.bid_security_pct / 100.0, 'outstanding')
  record_lost_bid:
    does: Record that an outstanding bid was not won.
    args: {bid_bond_id: ref bid_bonds}
    require:
      The bid bond is not outstanding: $bid_bond.status = 'outstanding'
      Bids have not been opened: $bid_bond.bid_date <= $today
    do:
      - update bid_bonds set status = 'lost' where id = $bid_bond.id
  issue_final_bond:
    does: Turn a won bid into a final bond and bill premium at the contractor's tier. Cost to complete starts at the contract price.
    args: {bid_bond_id: ref bid_bonds, contract_price: money 1000..50000000}
    let:
      premium: round($contract_price / 1000.0 * $bid_bond.contractor.rate_tier.per_thousand, 2)
      next: 7201 + (select max(id) from bonds)
    require:
      The bid bond is not outstanding: $bid_bond.status = 'outstanding'
      Bids have not been opened: $bid_bond.bid_date <= $today
    do:
      - update bid_bonds set status = 'awarded' where id = $bid_bond.id
      - insert into bonds (contractor_id, number, obligee_id, project, issued_on, contract_price, status, cost_to_complete) values ($bid_bond.contractor_id, 'PB-' || $next, $bid_bond.obligee_id, $bid_bond.project, $today, $contract_price, 'open', $contract_price)
      - insert into premiums (bond_id, kind, amount, commission, billed_on, paid) values ((select max(id) from bonds), 'original', $premium, $premium * $bid_bond.contractor.agency.commission_pct / 100.0, $today, 0)
    return: select * from bonds order by id desc limit 1
  issue_rider:
    does: Restate an open bond's contract price and bill overrun or underrun premium on the difference. Cost to complete is untouched.
    args: {bond_id: ref bonds, new_price: money 1000..50000000}
    let:
      premium: round(($new_price - $bond.contract_price) / 1000.0 * $bond.contractor.rate_tier.per_thousand, 2)
    require:
      The bond is closed: $bond.status = 'open'
      The price is unchanged: $new_price != $bond.contract_price
    do:
      - insert into riders (bond_id, change, issued_on) values ($bond.id, $new_price - $bond.contract_price, $today)
      - insert into premiums (bond_id, kind, amount, commission, billed_on, paid) values ($bond.id, iif($premium > 0, 'overrun', 'underrun'), $premium, $premium * $bond.contractor.agency.commission_pct / 100.0, $today, 0)
      - update bonds set contract_price = $new_price where id = $bond.id
  report_progress:
    does: Enter the cost to complete from a work-in-progress schedule.
    args: {bond_id: ref bonds, cost_to_complete: money 0..50000000}
    require:
      The obligee has accepted this job: $bond.accepted_on is null
    do:
      - update bonds set cost_to_complete = $cost_to_complete where id = $bond.id
  record_acceptance:
    does: Record the obligee's final acceptance, which sets cost to complete to zero.
    args: {bond_id: ref bonds, accepted_on: date}
    require:
      The job is accepted already: $bond.accepted_on is null
      The date must lie between issue and today: $accepted_on between $bond.issued_on and $today
    do:
      - update bonds set accepted_on = $accepted_on, cost_to_complete = 0 where id = $bond.id
  close_bond:
    does: Close an accepted bond that has no open claim.
    args: {bond_id: ref bonds}
    require:
      The bond is not open and accepted: $bond.status = 'open' and $bond.accepted_on is not null
      The bond has an open claim: not exists (select 1 from claims where bond_id = $bond.id and status = 'open')
    do:
      - update bonds set status = 'closed' where id = $bond.id
  set_limits:
    does: Set a contractor's line of credit.
    args: {contractor_id: ref contractors, single_limit: money 0..50000000, aggregate_limit: money 0..200000000}
    require:
      The single limit exceeds the aggregate: $single_limit <= $aggregate_limit
    breaks:
      stale_statement: ($single_limit > $contractor.single_limit or $aggregate_limit > $contractor.aggregate_limit) and (select days(max(period_end), $today) from statements where contractor_id = $contractor.id) > 365
    do:
      - update contractors set single_limit = $single_limit, aggregate_limit = $aggregate_limit where id = $contractor.id
  release_collateral:
    does: Return an item of collateral to the contractor.
    args: {collateral_item_id: ref collateral_items}
    require:
      It has been released already: $collateral_item.status = 'held'
    breaks:
      open_claim: exists (select 1 from claims c join bonds b on b.id = c.bond_id where b.contractor_id = $collateral_item.contractor_id and c.status = 'open')
    do:
      - update collateral_items set status = 'released' where id = $collateral_item.id
  extend_letter_of_credit:
    does: Record a bank's amendment that extends a held letter of credit.
    args: {collateral_item_id: ref collateral_items, expires_on: date}
    require:
      This is not a held letter of credit: $collateral_item.kind = 'letter_of_credit' and $collateral_item.status = 'held'
      The new expiry must be later: $expires_on > $collateral_item.expires_on
    do:
      - update collateral_items set expires_on = $expires_on where id = $collateral_item.id
  resolve_claim:
    does: Settle an open claim for a payment, or deny it with a payment of 0. Its reserve is taken down.
    args: {claim_id: ref claims, payment: money 0..5000000}
    require:
      The claim is not open: $claim.status = 'open'
      That is more than was claimed: $payment <= $claim.amount
    do:
      - update claims set status = iif($payment > 0, 'settled', 'denied'), paid = $payment, reserve = 0 where id = $claim.id
  backlog_report:
    does: Each contractor's backlog (cost to complete on open bonds) and the room left under its aggregate limit.
    return: select c.id as contractor_id, c.name, sum(b.cost_to_complete) as backlog, c.aggregate_limit - sum(b.cost_to_complete) as room from contractors c join bonds b on b.contractor_id = c.id group by c.id
tasks:
  bid_request:
    ask:
      - $c.name is bidding "$job" for $o.name on $d, estimate $$est. Please issue the bid bond.
      - Bid bond for $c.name, please. Obligee $o.name, job "$job", about $$est, bids due $d.
    pick:
      c: ref contractors
      o: ref obligees
      job: text Fleet garage|Operations center addition|Elm Street storm sewer|Administration building
      d: date = date($today, 'weekday 2', '+' || (7 * rand(1, 3)) || ' days')
      est: int 1100000..4300000 step 200000
    solve: |
      if est > c.single_limit: decline('single_limit')
      issue_bid_bond(contractor_id=c.id, obligee_id=o.id, project=job, bid_date=d, estimate=est)
  award:
    ask:
      - The job on $b.number was awarded at $$under below the estimate. Write the final bond and tell me the premium.
      - Our contractor won $b.number, $$under under the estimate. Issue the final bond. What premium does that bill?
    pick:
      b: ref bid_bonds where status = 'outstanding' and bid_date < $today
      under: int 4000..40000 step 2000
    answer: money
    solve: |
      f = one(issue_final_bond(bid_bond_id=b.id, contract_price=b.estimate - under))
      answer(one(list_premiums(bond_id=f.id)).amount)
  clear_old_bids:
    ask:
      - Nothing came of the bids dated before $d that still show as outstanding, on anyone's accounts. Mark them all lost.
      - Branch-wide cleanup - every outstanding bid bond with a bid date before $d was lost. Record that.
    pick: {d: date -14..-2}
    solve: |
      rows = list_bid_bonds(status='outstanding', max={'bid_date': add_days(d, -1)})
      assume(len(rows) >= 6)
      for b in rows: record_lost_bid(bid_bond_id=b.id)
  extend_letters:
    ask: The banks' amendments are in for every letter of credit we hold that expires on or before $d. Push each expiry out by $k days.
    pick: {d: date 110..190, k: int 180..360 step 90}
    solve: |
      rows = list_collateral_items(kind='letter_of_credit', status='held', max={'expires_on': d})
      assume(len(rows) >= 7)
      for r in rows: extend_letter_of_credit(collateral_item_id=r.id, expires_on=add_days(r.expires_on, k))
  raise_line:
    ask:
      - Add $$up to the single job limit for $c.name and twice that to the aggregate.
      - $c.name needs a bigger line. Single goes up by $$up, aggregate by double that amount.
    pick: {c: ref contractors, up: int 250000..1000000 step 250000}
    solve: |
      s = top(list_statements(contractor_id=c.id), 'period_end')
      if days(s.period_end, today) > 365: decline('stale_statement')
      set_limits(contractor_id=c.id, single_limit=c.single_limit + up, aggregate_limit=c.aggregate_limit + 2 * up)
  give_back:
    ask:
      - Release all the collateral we hold from $c.name.
      - $c.name has asked for all its collateral back. Go ahead and return it.
    pick: {c: ref contractors}
    solve: |
      ids = [b.id for b in list_bonds(contractor_id=c.id)]
      if any([k.bond_id in ids for k in list_claims(status='open')]): decline('open_claim')
      for r in some(list_collateral_items(contractor_id=c.id, status='held')): release_collateral(collateral_item_id=r.id)
  close_out:
    ask: The obligee accepted the job on $b.number on $d, with the final price $$extra over what we have. Issue the rider, record acceptance and close the bond.
    pick:
      b: ref bonds where status = 'open' and accepted_on is null
      d: date -9..-1
      extra: int 5000..60000 step 1000
    solve: |
      issue_rider(bond_id=b.id, new_price=b.contract_price + extra)
      record_acceptance(bond_id=b.id, accepted_on=d)
      close_bond(bond_id=b.id)
  settle:
    ask: $k.claimant will take $pct% of what it claimed. Settle on that basis.
    pick: {k: ref claims where status = 'open', pct: int 60..90 step 10}
    solve: resolve_claim(claim_id=k.id, payment=k.amount * pct / 100)
  burn_off:
    ask: $c.name burned off $$x of cost on the bonded job where it has the most left to complete. Update that, and tell me the room now left under its aggregate.
    pick: {c: ref contractors, x: int 20000..90000 step 5000}
    answer: money
    solve: |
      b = top(list_bonds(contractor_id=c.id, status='open'), 'cost_to_complete')
      report_progress(bond_id=b.id, cost_to_complete=b.cost_to_complete - x)
      answer(one([r for r in backlog_report() if r.contractor_id == c.id]).room)
  agency_owes:
    ask: How much does $a.name owe us in unpaid premium on its contractors' bonds, net of its commission?
    pick: {a: ref agencies}
    answer: money
    solve: |
      cs = [c.id for c in list_contractors(agency_id=a.id)]
      bs = [b.id for b in list_bonds() if b.contractor_id in cs]
      answer(sum(p.amount - p.commission for p in some([p for p in list_premiums(paid=False) if p.bond_id in bs])))
