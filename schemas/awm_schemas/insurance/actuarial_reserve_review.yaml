name: ActuarialReserveReview
category: insurance
about: A British general insurer's reserving tool at the fourth-quarter close, used by a reserving actuary. Amounts are in pounds.
me: actuaries
today: 01-14..02-20
policy:
  factor_corridor: Never select a development factor that is more than 0.10 above or below that age's volume-weighted average.
  large_only: Exclude a claim from development only if its incurred amount is at least its segment's large loss threshold.
  reconcile_first: Never lock a segment's quarter while any of its reconciliations differs from the ledger by more than 5,000 pounds either way.
tables:
  actuaries:
    rows: 4
    fixed: true
    singular: actuary
    tools: list
    columns:
      name: text {name} unique
      grade: enum fellow*3|associate
  segments:
    rows: [[Private motor, 250000, 0.74], [Employers liability, 300000, 0.68], [Public liability, 200000, 0.62], [Commercial motor, 350000, 0.78]]
    tools: list, get, update(prior_loss_ratio)
    update:
      require:
        The segment is locked: $segment.status = 'open'
        A prior loss ratio lies between 0.3 and 1.5: $prior_loss_ratio between 0.3 and 1.5
    columns:
      name: text unique
      large_loss_threshold: money
      prior_loss_ratio: real -- a fraction of earned premium
      status: enum open|locked*0
  cohorts:
    rows: 6 per segment_id
    about: One accident year of one segment, at the current valuation.
    tools: list, get
    columns:
      segment_id: ref segments
      accident_year: int = cast(strftime('%Y', $today) as integer) - $n
      age_months: int = 12 * $n
      earned_premium: money 9000000..14000000 step 10000
      incurred: money = round($earned_premium * (0.76 - 0.3 / $n + rand(-4, 4) / 100.0))
      paid: money = round($incurred * (0.2 + 0.11 * $n))
      method: enum chain_ladder|bornhuetter_ferguson = case when $n = 1 then 'bornhuetter_ferguson' else 'chain_ladder' end
      booked_ultimate: money -- null until booked this quarter
  factors:
    rows: 6 per segment_id
    about: Incurred age-to-age factors. The factor from 72 months is the tail.
    tools: list
    columns:
      segment_id: ref segments
      from_months: int = 12 * $n
      volume_weighted: real = round(1 + 0.42 / ($n * $n) + rand(0, 15) / 1000.0, 3)
      latest_three: real = round($volume_weighted + rand(1, 12) / 1000.0, 3)
      selected: real = round($volume_weighted - rand(1, 9) / 1000.0, 3)
  benchmarks:
    rows: 3 per segment_id
    about: Market age-to-age factors.
    tools: list
    columns:
      segment_id: ref segments
      from_months: int = 12 * $n
      market_factor: real = round(1 + 0.42 / ($n * $n) + rand(-4, 17) / 100.0, 3)
  claims:
    rows: 1..2 per cohort_id
    about: The large claims watch list.
    tools: list, get
    columns:
      cohort_id: ref cohorts
      segment_id: ref segments = $cohort.segment_id
      number: text CL-###### unique
      injury: text Spinal injury|Brain injury|Amputation|Multiple fractures|Fatality|Chronic pain
      incurred: money 120000..620000 step 500
      excluded: bool = $incurred >= $segment.large_loss_threshold and rand(1, 4) = 1
  reinsurers:
    rows: [[Halvard Re, AA], [Ostmere Re, A], [Brackwater Re, A]]
    tools: list
    columns: {name: text unique, rating: text}
  treaties:
    rows: 1 per segment_id
    singular: treaty
    tools: list
    columns:
      segment_id: ref segments
      reinsurer_id: ref reinsurers
      retention: money 250000..400000 step 50000
      placed_percent: int 80..100 step 5
  recoveries:
    rows: 0
    singular: recovery
    tools: list, delete
    columns:
      claim_id: ref claims
      amount: money
  reconciliations:
    rows: 2 per segment_id
    tools: list, get
    columns:
      segment_id: ref segments
      measure: enum paid|incurred = case $n when 1 then 'paid' else 'incurred' end
      triangle_total: money = (select sum(case $n when 1 then paid else incurred end) from cohorts where segment_id = $segment_id)
      ledger_total: money = $triangle_total + rand(-7000, 7000)
  loadings:
    rows: 1..2 per segment_id
    unique: segment_id, reason
    tools: list, create(segment_id, reason, amount), update(amount), delete
    create:
      require:
        The segment is locked: $segment.status = 'open'
    update:
      require:
        The segment is locked: $loading.segment.status = 'open'
    delete:
      require:
        The segment is locked: $loading.segment.status = 'open'
    columns:
      segment_id: ref segments
      reason: enum excess_inflation|discount_rate|events_not_in_data|court_backlog
      amount: money 50000..400000 step 10000
  review_points:
    rows: 12
    fixed: true
    tools: list, create(segment_id, assignee_id, topic, status='open'), update(assignee_id, status)
    columns:
      segment_id: ref segments
      assignee_id: ref actuaries
      topic: text Justify the tail|Explain adverse development|Check case reserving change|Refresh rate index|Test inflation sensitivity
      status: enum open*3|cleared
  estimates:
    rows: 3 per segment_id
    about: Locked quarterly reserves.
    tools: list
    columns:
      segment_id: ref segments
      quarter: text = (cast(strftime('%Y', $today) as integer) - 1) || ' Q' || $n
      reserve: money = rand(220, 270) * 100000
      reviewer_id: ref actuaries where id != 1
views:
  bases: select c.*, (select exp(sum(ln(f.selected))) from factors f where f.segment_id = c.segment_id and f.from_months >= c.age_months) as cdf, (select coalesce(sum(k.incurred), 0) from claims k where k.cohort_id = c.id and k.excluded) as large, s.prior_loss_ratio from cohorts c join segments s on s.id = c.segment_id
  projections: select id, segment_id, accident_year, method, incurred, round(case method when 'chain_ladder' then (incurred - large) * cdf + large else incurred + earned_premium * prior_loss_ratio * (1 - 1 / cdf) end) as ultimate from bases
invariants:
  a locked segment has every year booked: not exists (select 1 from cohorts c join segments s on s.id = c.segment_id where s.status = 'locked' and c.booked_ultimate is null)
  factors are positive: not exists (select 1 from factors where selected <= 0)
  nobody reviews their own estimate: not exists (select 1 from estimates where reviewer_id = 1)
tools:
  select_factor:
    does: Select an age-to-age factor. Ultimates already booked do not move until booked again.
    args: {factor_id: ref factors, value: real 0.500..3.000}
    require:
      The segment is locked: $factor.segment.status = 'open'
    breaks:
      factor_corridor: round(abs($value - $factor.volume_weighted), 4) > 0.1
    do:
      - update factors set selected = $value where id = $factor.id
  exclude_claim:
    does: Take a large loss out of development, so the chain ladder carries it at its incurred amount.
    args: {claim_id: ref claims}
    require:
      The segment is locked: $claim.segment.status = 'open'
      $claim.number is already excluded: not $claim.excluded
    breaks:
      large_only: $claim.incurred < $claim.segment.large_loss_threshold
    do:
      - update claims set excluded = 1 where id = $claim.id
  reinstate_claim:
    does: Put an excluded claim back into development.
    args: {claim_id: ref claims}
    require:
      The segment is locked: $claim.segment.status = 'open'
      $claim.number is not excluded: $claim.excluded
    do:
      - update claims set excluded = 0 where id = $claim.id
  choose_method:
    does: Change a cohort's projection method, which clears its booked ultimate.
    args: {cohort_id: ref cohorts, method: enum chain_ladder|bornhuetter_ferguson}
    require:
      The segment is locked: $cohort.segment.status = 'open'
    do:
      - update cohorts set method = $method, booked_ultimate = null where id = $cohort.id
  book_ultimate:
    does: Book a cohort's ultimate at its current projection, replacing any earlier booking.
    args: {cohort_id: ref cohorts}
    require:
      The segment is locked: $cohort.segment.status = 'open'
    do:
      - update cohorts set booked_ultimate = (select ultimate from projections where id = $cohort.id) where id = $cohort.id
  accrue_recovery:
    does: Accrue a claim's excess of loss recovery, the placed percentage of incurred above the treaty retention.
    args: {claim_id: ref claims}
    let:
      amount: (select ($claim.incurred - retention) * placed_percent / 100.0 from treaties where segment_id = $claim.segment_id)
    require:
      The claim is within the retention: $amount > 0
      A recovery is already accrued: not exists (select 1 from recoveries where claim_id = $claim.id)
    do:
      - insert into recoveries (claim_id, amount) values ($claim.id, $amount)
  restate_ledger:
    does: Record a corrected ledger total from Finance on a reconciliation.
    args: {reconciliation_id: ref reconciliations, ledger_total: money 1..900000000}
    require:
      The segment is locked: $reconciliation.segment.status = 'open'
    do:
      - update reconciliations set ledger_total = $ledger_total where id = $reconciliation.id
  lock_quarter:
    does: Lock a segment's Q4 estimate at booked ultimates less paid, plus loadings. Every accident year must be booked first.
    args: {segment_id: ref segments, reviewer_id: ref actuaries}
    require:
      The segment is locked: $segment.status = 'open'
      The reviewer must be someone else: $reviewer.id != $me.id
      Some accident years are not booked: not exists (select 1 from cohorts where segment_id = $segment.id and booked_ultimate is null)
    breaks:
      reconcile_first: exists (select 1 from reconciliations where segment_id = $segment.id and abs(triangle_total - ledger_total) > 5000)
    do:
      - update segments set status = 'locked' where id = $segment.id
      - insert into estimates (segment_id, quarter, reserve, reviewer_id) select $segment.id, max(accident_year) || ' Q4', sum(booked_ultimate - paid) + (select coalesce(sum(amount), 0) from loadings where segment_id = $segment.id), $reviewer.id from cohorts where segment_id = $segment.id
  projection_report:
    does: Ultimates and IBNR by accident year for a segment, on the current selections and methods.
    args: {segment_id: ref segments}
    return: select id as cohort_id, accident_year, method, incurred, ultimate, ultimate - incurred as ibnr from projections where segment_id = $segment.id
tasks:
  reset_pattern:
    ask:
      - Move every $s.name factor, tail included, onto the latest three-year average.
      - Settlement has changed pace in $s.name. Select the latest-three average at all ages, the tail too.
    pick: {s: ref segments where status = 'open'}
    solve: |
      for f in list_factors(segment_id=s.id):
        select_factor(factor_id=f.id, value=f.latest_three)
  market_factor:
    ask:
      - For $s.name, use the market benchmark as our factor from $age months.
      - Please set the $s.name selection from $age months to whatever the market factor is.
    pick: {s: ref segments, age: int 12..36 step 12}
    solve: |
      f = one(list_factors(segment_id=s.id, from_months=age))
      b = one(list_benchmarks(segment_id=s.id, from_months=age))
      if round(abs(b.market_factor - f.volume_weighted), 4) > 0.1: decline('factor_corridor')
      select_factor(factor_id=f.id, value=b.market_factor)
  strip_claim:
    ask:
      - Claim $c.number is distorting its year. Exclude it, then book that year's ultimate.
      - Take $c.number out of development and book its accident year on the new projection.
    pick: {c: ref claims where not excluded}
    ordered: true
    solve: |
      if c.incurred < c.segment.large_loss_threshold: decline('large_only')
      exclude_claim(claim_id=c.id)
      book_ultimate(cohort_id=c.cohort_id)
  close_segment:
    ask:
      - Book all the $s.name years as projected and lock the quarter. $a.name reviewed it.
      - $a.name has finished the peer review of $s.name, so book each accident year at its current projection and lock Q4.
    pick: {s: ref segments where status = 'open', a: ref actuaries where id != 1}
    solve: |
      if any([abs(r.triangle_total - r.ledger_total) > 5000 for r in list_reconciliations(segment_id=s.id)]): decline('reconcile_first')
      for c in list_cohorts(segment_id=s.id):
        book_ultimate(cohort_id=c.id)
      lock_quarter(segment_id=s.id, reviewer_id=a.id)
  sweep_large:
    ask: Exclude every $s.name claim at or above the large loss threshold that is still in development, then book all of that segment's years.
    pick: {s: ref segments}
    ordered: true
    solve: |
      for c in some([c for c in list_claims(segment_id=s.id) if not c.excluded and c.incurred >= s.large_loss_threshold]):
        exclude_claim(claim_id=c.id)
      for y in list_cohorts(segment_id=s.id):
        book_ultimate(cohort_id=y.id)
  recoveries_due:
    ask:
      - Accrue reinsurance recoveries on all the $s.name claims that exceed our retention.
      - Whichever $s.name claims pierce the treaty, get their recoveries accrued.
    pick: {s: ref segments}
    solve: |
      t = one(list_treaties(segment_id=s.id))
      for c in some([c for c in list_claims(segment_id=s.id) if c.incurred > t.retention]):
        accrue_recovery(claim_id=c.id)
  switch_method:
    ask: I don't trust the chain ladder for $c.segment.name $c.accident_year. Put it on Bornhuetter-Ferguson and book the result.
    pick: {c: ref cohorts where method = 'chain_ladder' and age_months <= 36}
    ordered: true
    solve: |
      choose_method(cohort_id=c.id, method='bornhuetter_ferguson')
      book_ultimate(cohort_id=c.id)
  inflation_loading:
    ask: The committee wants an extra £$extra of excess inflation loading on $s.name, on top of any we already hold.
    pick: {s: ref segments, extra: int 25000..150000 step 25000}
    solve: |
      held = list_loadings(segment_id=s.id, reason='excess_inflation')
      if held:
        update_loading(loading_id=held[0].id, amount=held[0].amount + extra)
      else:
        create_loading(segment_id=s.id, reason='excess_inflation', amount=extra)
  hand_over_points:
    ask: $a.name is off sick. Give their open review points to $b.name.
    pick: {a: ref actuaries where id != 1, b: ref actuaries where id != 1 and id != $a.id}
    solve: |
      for p in some(list_review_points(assignee_id=a.id, status='open')):
        update_review_point(review_point_id=p.id, assignee_id=b.id)
  total_ibnr:
    ask: On current selections, what is the projected IBNR for $s.name across all years, before loadings?
    pick: {s: ref segments}
    answer: money
    solve: answer(sum([r.ibnr for r in projection_report(segment_id=s.id)]))
  worst_year:
    ask: Which $s.name accident year has the highest projected ultimate as a share of earned premium?
    pick: {s: ref segments}
    answer: int
    solve: |
      years = list_cohorts(segment_id=s.id)
      answer(top(projection_report(segment_id=s.id), lambda r: r.ultimate / one([y for y in years if y.id == r.cohort_id]).earned_premium).accident_year)
