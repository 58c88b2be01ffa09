name: CropHailAdjusting
category: insurance
about: A Nebraska crop-hail insurer's field app, used by one of its adjusters.
me: adjusters
today: 06-22..07-18
policy:
  enough_samples: Never settle a claim on fewer than 3 samples, or on fewer than 4 when the field is over 80 acres.
  authority: Never settle a claim for more than your settlement authority.
  let_it_recover: Never take a sample fewer than 7 days after the storm.
tables:
  adjusters:
    rows: 4
    tools: list, get
    columns:
      name: text {name} unique
      authority: money = case $n when 1 then 20000 else 25000 * $n end
  growers:
    rows: 10
    tools: list, get, update(phone)
    columns:
      name: text {last_name} Farms*2|{last_name} Land and Cattle|{last_name} Brothers unique
      county: text Buffalo|Kearney|Phelps|Dawson
      phone: text 308-555-01##
  policies:
    rows: 1 per grower_id
    singular: policy
    tools: list, get
    columns:
      grower_id: ref growers
      number: text = 'CH-' || (44100 + $id * 7)
      deductible_pct: int 0..10 step 5 -- points taken off the loss percentage
  fields:
    rows: 3 per policy_id
    unique: policy_id, name
    tools: list, get, update(name)
    columns:
      policy_id: ref policies
      name: text Home place|North pivot|Creek bottom|School section|West eighty|Highway piece|Grandpa's
      crop: enum corn*3|soybeans*2
      acres: int = case $name when 'West eighty' then 80 when 'North pivot' then 130 else 5 * rand(8, 30) end
      cover_per_acre: money = case $crop when 'corn' then 50 * rand(14, 22) else 50 * rand(10, 15) end
  storms:
    rows: [[Odessa storm, -19], [Funk storm, -12], [Elm Creek storm, -4]]
    tools: list, get
    columns: {name: text unique, struck_on: date, hail_inches: real = 0.75 + 0.25 * $n}
  chart_rows:
    rows: [[corn, V7, 0.10], [corn, V10, 0.16], [corn, V13, 0.34], [corn, V16, 0.61], [soybeans, V5, 0.10], [soybeans, R1, 0.16], [soybeans, R2, 0.23]]
    about: The company's defoliation chart, as yield points lost per point of leaf loss.
    tools: list
    columns: {crop: enum corn|soybeans, stage: text, leaf_factor: real}
  claims:
    rows: 1 per field_id
    unique: field_id, storm_id
    tools: list, get
    columns:
      field_id: ref fields where id % 5 <> 0
      number: text = 'HL-' || (7200 + $id)
      storm_id: ref storms = case when $id % 6 = 0 then 3 else rand(1, 2) end
      adjuster_id: ref adjusters = case when $id % 8 = 5 then rand(2, 4) else 1 end
      stage: text = case when $id % 3 = 0 then null when $field.crop = 'corn' then (case rand(1, 3) when 1 then 'V7' when 2 then 'V10' else 'V13' end) else (case rand(1, 2) when 1 then 'V5' else 'R1' end) end -- growth stage on the day of the storm
      status: enum open|deferred|settled|withdrawn = case when $id % 12 = 7 then 'deferred' else 'open' end
      revisit_on: date = case when $status = 'deferred' then add_days($today, rand(20, 50)) end
  samples:
    rows: 2..5 per claim_id
    tools: list, delete
    delete:
      require: {The claim is closed or not yours: "$sample.claim.status in ('open', 'deferred') and $sample.claim.adjuster_id = $me.id"}
    columns:
      claim_id: ref claims where stage is not null
      taken_on: date = add_days($claim.storm.struck_on, 8 + $claim_id % 3)
      dead_plants: int = ($claim_id * 7) % 24 + rand(0, 8) -- out of 100
      leaf_loss: int = 20 + 5 * (($claim_id * 5) % 9) + 5 * rand(0, 4) -- percent
  settlements:
    rows: 0
    tools: list, get
    columns: {claim_id: ref claims, loss_pct: real, amount: money, settled_on: date}
  appointments:
    rows: 1 per claim_id
    unique: claim_id
    tools: list, create(claim_id, meet_on), update(meet_on), delete
    columns:
      claim_id: ref claims where id % 2 = 0 and adjuster_id = 1
      meet_on: date = add_days($today, 3 + rand(0, 3))
  mileage_entries:
    rows: 8
    owner: adjuster_id
    tools: list
    columns:
      adjuster_id: ref adjusters = 1
      driven_on: date -11..-1
      miles: int 25..160
      amount: money = $miles * 0.7
views:
  sheets: select c.id as claim_id, count(s.id) as samples, round(avg(s.dead_plants + (100 - s.dead_plants) * s.leaf_loss * r.leaf_factor / 100.0), 1) as loss_pct from claims c join fields f on f.id = c.field_id left join chart_rows r on r.crop = f.crop and r.stage = c.stage left join samples s on s.claim_id = c.id group by c.id
  values_due: select h.claim_id, h.samples, h.loss_pct, round(max(0, h.loss_pct - p.deductible_pct) * f.acres * f.cover_per_acre / 100.0, 2) as payable from sheets h join claims c on c.id = h.claim_id join fields f on f.id = c.field_id join policies p on p.id = f.policy_id
invariants:
  deferred claims have a revisit: not exists (select 1 from claims where status = 'deferred' and revisit_on is null)
  settled claims have a settlement: not exists (select 1 from claims where status = 'settled' and id not in (select claim_id from settlements))
  samples need a stage: not exists (select 1 from samples s join claims c on c.id = s.claim_id where c.stage is null)
tools:
  worksheets:
    does: Your open and deferred claims with sample count, loss and amount payable. A sample's loss is its dead plants plus the charted leaf loss on the survivors; the field's is their average. Payable is loss less deductible, times acres and cover.
    return: select c.id as claim_id, c.number, c.status, c.storm_id, g.name as grower, f.name as field, f.crop, f.acres, v.samples, v.loss_pct, v.payable from claims c join values_due v on v.claim_id = c.id join fields f on f.id = c.field_id join policies p on p.id = f.policy_id join growers g on g.id = p.grower_id where c.adjuster_id = $me.id and c.status in ('open', 'deferred')
  open_claim:
    does: Open a claim, assigned to you, for a field and storm.
    args: {field_id: ref fields, storm_id: ref storms}
    do:
      - insert into claims (field_id, number, storm_id, adjuster_id, status) values ($field.id, 'HL-' || (7201 + (select max(id) from claims)), $storm.id, $me.id, 'open')
  set_stage:
    does: Record the crop's growth stage on the day of the storm, as on the chart.
    args: {claim_id: ref claims, stage: text}
    require:
      The claim is closed or not yours: $claim.status in ('open', 'deferred') and $claim.adjuster_id = $me.id
      That stage is not charted for $claim.field.crop: exists (select 1 from chart_rows where crop = $claim.field.crop and stage = $stage)
    do:
      - update claims set stage = upper($stage) where id = $claim.id
  record_sample:
    does: Record a 100-plant sample taken today. The stage must be set first.
    args: {claim_id: ref claims, dead_plants: int 0..100, leaf_loss: int 0..100}
    require:
      The claim is closed or not yours: $claim.status in ('open', 'deferred') and $claim.adjuster_id = $me.id
      Set the growth stage first: $claim.stage is not null
    breaks:
      let_it_recover: days($claim.storm.struck_on, $today) < 7
    do:
      - insert into samples (claim_id, taken_on, dead_plants, leaf_loss) values ($claim.id, $today, $dead_plants, $leaf_loss)
  defer_claim:
    does: Defer assessment to a later date, or change that date.
    args: {claim_id: ref claims, revisit_on: date}
    require:
      The claim is closed or not yours: $claim.status in ('open', 'deferred') and $claim.adjuster_id = $me.id
      The revisit must be ahead: $revisit_on > $today
    do:
      - update claims set status = 'deferred', revisit_on = $revisit_on where id = $claim.id
  settle_claim:
    does: Settle an open claim at its worksheet figures.
    args: {claim_id: ref claims}
    let:
      n: (select samples from values_due where claim_id = $claim.id)
      due: (select payable from values_due where claim_id = $claim.id)
    require:
      The claim is not open or not yours: $claim.status = 'open' and $claim.adjuster_id = $me.id
      There are no samples: $n > 0
    breaks:
      enough_samples: $n < 3 + ($claim.field.acres > 80)
      authority: $due > $me.authority
    do:
      - update claims set status = 'settled' where id = $claim.id
      - insert into settlements (claim_id, loss_pct, amount, settled_on) select claim_id, loss_pct, payable, $today from values_due where claim_id = $claim.id
  withdraw_claim:
    does: Close a claim without payment at the grower's request, deleting any appointment for it.
    args: {claim_id: ref claims}
    require:
      The claim is closed or not yours: $claim.status in ('open', 'deferred') and $claim.adjuster_id = $me.id
    do:
      - delete from appointments where claim_id = $claim.id
      - update claims set status = 'withdrawn', revisit_on = null where id = $claim.id
  refer_claim:
    does: Hand one of your claims to another adjuster.
    args: {claim_id: ref claims, adjuster_id: ref adjusters}
    require:
      The claim is closed or not yours: $claim.status in ('open', 'deferred') and $claim.adjuster_id = $me.id
    do:
      - update claims set adjuster_id = $adjuster.id where id = $claim.id
  claim_mileage:
    does: Claim a day's driving at 70 cents a mile.
    args: {driven_on: date, miles: int 1..700}
    require:
      That day has not come: $driven_on <= $today
    do:
      - insert into mileage_entries (adjuster_id, driven_on, miles, amount) values ($me.id, $driven_on, $miles, $miles * 0.7)
tasks:
  field_counts:
    ask:
      - Walked $c.number today. It was at $stage when hit. My four samples had $a, $b, $d and $e dead plants, with $l1% leaf loss in the first two and $l2% in the last two. Put it all in.
      - For $c.number, stage at the storm was $stage. Today's samples are $a dead and $b dead at $l1% defoliation, then $d dead and $e dead at $l2%.
    pick:
      c: ref claims where stage is null and adjuster_id = 1 and status = 'open'
      stage: text = case $c.field.crop when 'corn' then 'V10' else 'R1' end
      a: int 3..20
      b: int 3..20
      d: int 8..28
      e: int 8..28
      l1: int 25..45 step 5
      l2: int 50..70 step 5
    solve: |
      cid = c.id
      if days(c.storm.struck_on, today) < 7: decline('let_it_recover')
      set_stage(claim_id=cid, stage=stage)
      for s in [[a, l1], [b, l1], [d, l2], [e, l2]]: record_sample(claim_id=cid, dead_plants=s[0], leaf_loss=s[1])
  settle_one:
    ask:
      - The grower has signed on $c.number. Settle it.
      - Go ahead and settle $c.number on the counts we have.
    pick: {c: ref claims where stage is not null and adjuster_id = 1 and status = 'open'}
    solve: |
      w = one([w for w in worksheets() if w.number == c.number])
      if w.samples < (4 if w.acres > 80 else 3): decline('enough_samples')
      if w.payable > me.authority: decline('authority')
      settle_claim(claim_id=w.claim_id)
  close_out:
    ask: Clear my desk. Of my open claims that have enough samples, settle the ones within my authority and refer the rest to $a.name.
    pick: {a: ref adjusters where id > 1}
    solve: |
      limit = me.authority
      aid = a.id
      for w in some([w for w in worksheets() if w.status == 'open' and w.samples >= (4 if w.acres > 80 else 3)]):
          if w.payable <= limit: settle_claim(claim_id=w.claim_id)
          else: refer_claim(claim_id=w.claim_id, adjuster_id=aid)
  defer_storm:
    ask:
      - It's too soon to call the $crop from the $s.name. Defer all my open claims on it until $n days after that storm.
      - My open $crop claims from the $s.name should be deferred, with the revisit $n days from the storm date.
    pick: {s: ref storms where id < 3, crop: enum corn*2|soybeans, n: int 45..75 step 15}
    solve: |
      day = add_days(s.struck_on, n)
      for w in some([w for w in worksheets() if w.status == 'open' and w.storm_id == s.id and w.crop == crop]): defer_claim(claim_id=w.claim_id, revisit_on=day)
  new_notice:
    ask: $g.name phoned in hail on all their fields from the $s.name. Open a claim for each field that has none for that storm, and set an appointment on $day for each new claim.
    pick: {g: ref growers, s: ref storms where id = 3, day: date 4..9}
    ignore: claims.number
    solve: |
      have = [c.field_id for c in list_claims(storm_id=s.id)]
      sid = s.id
      for f in some([f for f in list_fields(policy_id=one(list_policies(grower_id=g.id)).id) if f.id not in have]):
          c = open_claim(field_id=f.id, storm_id=sid)
          create_appointment(claim_id=c.id, meet_on=day)
  redo_sample:
    ask: On $c.number, the sample with the most dead plants was in a drowned-out spot. Delete it and use today's recount, $dead dead and $leaf% leaf loss.
    pick: {c: ref claims where stage is not null and adjuster_id = 1 and status = 'open', dead: int 2..15, leaf: int 25..60 step 5}
    solve: |
      cid = c.id
      delete_sample(sample_id=top(list_samples(claim_id=cid), 'dead_plants').id)
      record_sample(claim_id=cid, dead_plants=dead, leaf_loss=leaf)
  rained_out:
    ask:
      - The roads will be mud on $day. Push that day's appointments back $n days.
      - Move every appointment on $day to $n days later.
    pick: {day: date 3..6, n: int 2..5}
    solve: |
      for x in some(list_appointments(meet_on=day)): update_appointment(appointment_id=x.id, meet_on=add_days(day, n))
  grower_drops:
    ask: $c.field.policy.grower.name wants to drop the claim on their "$c.field.name" field. Close it, and put in my $miles miles for today.
    pick: {c: ref claims where adjuster_id = 1 and status = 'open', miles: int 30..140}
    solve: |
      w = one([w for w in worksheets() if w.grower == c.field.policy.grower.name and w.field == c.field.name])
      withdraw_claim(claim_id=w.claim_id)
      claim_mileage(driven_on=today, miles=miles)
  reserve:
    ask: The office wants a reserve for the $s.name. What's payable in total on my open and deferred claims from it, on the samples so far?
    pick: {s: ref storms where id < 3}
    answer: money
    solve: answer(sum(w.payable for w in worksheets() if w.storm_id == s.id and w.samples))
  total_loss:
    ask: What would $c.number pay if the loss came out at $pct%, after the deductible?
    pick: {c: ref claims, pct: int 20..80 step 5}
    answer: money
    solve: answer((pct - c.field.policy.deductible_pct) * c.field.acres * c.field.cover_per_acre / 100)
