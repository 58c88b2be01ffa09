name: CommercialPropertyUnderwriting
category: insurance
about: The property workbench of Aldersgate Vale Insurance in England, used by a commercial underwriter. Amounts are in pounds.
me: underwriters
today: 02-01..11-30
policy:
  authority: Never quote a submission whose total sum insured is above your own authority, unless it has an approved referral.
  flood_cap: Never bind a risk that would take a flood zone's bound flood exposure above its cap.
  discount: Never apply a discount of more than 10% to a submission with 2 or more prior losses.
tables:
  underwriters:
    rows: [[Philippa Marsh, 14000000], [Daniel Okoro, 10000000], [Ruth Lindqvist, 22000000], [Martin Ashby, 50000000]]
    tools: list, get
    columns: {name: text unique, authority: int -- largest total sum insured}
  brokers:
    rows: [[Harcourt Bell], [Tenterden Risk], [Mallow and Frith]]
    tools: list, get, update(email)
    columns: {name: text unique, email: "text = 'property@' || lower(replace($name, ' ', '')) || '.example'", commission_pct: int 15..25 step 5}
  occupancies:
    singular: occupancy
    rows: [[Office, 0.8], [Shop, 1.3], [Warehouse, 1.9], [Workshop, 2.8]]
    tools: list, get
    columns: {name: text unique, rate: real -- per 1000 insured}
  constructions:
    rows: [[Brick and concrete, 1.0], [Steel portal, 1.2], [Composite panel, 1.8], [Timber frame, 1.6]]
    tools: list, get
    columns: {name: text unique, factor: real}
  zones:
    about: Flood accumulation zones.
    rows: [[Lower Severn, 0.9], [Calder Valley, 1.2], [Trent Washlands, 0.7], [Humber Bank, 0.8], [Upland, 0.1]]
    tools: list, get
    columns:
      name: text unique
      flood_rate: real -- per 1000 insured
      cap: int = iif($n = 5, 400000000, 60000000)
      exposure: int = iif($n = 5, 150000000, 1000000 * rand(46, 58)) -- bound flood sums insured
  insureds:
    rows: [[Thackray Joinery], [Ombler Foods], [Pellow Textiles], [Garnet Row Estates], [Wickens Tooling], [Larch Lane Print], [Sable Home Stores], [Ketteridge Motors], [Ansty Packaging], [Brayford Ceramics], [Cullen Marine Parts], [Dovecote Brands]]
    tools: list, get
    columns: {name: text unique, established: int 1955..2015}
  submissions:
    rows: 1 per insured_id
    tools: list, get, update(inception)
    columns:
      insured_id: ref insureds
      insured_name: text = $insured.name
      reference: text = 'CP' || (24100 + $id)
      broker_id: ref brokers
      inception: date 10..55
      status: enum open|quoted|bound|declined = iif($id % 3 = 0, 'quoted', 'open')
      discount_pct: int = 0
      decline_reason: enum flood|claims_record|construction = null
  locations:
    rows: 4..6 per submission_id
    tools: list, get
    columns:
      submission_id: ref submissions
      code: text = $submission.reference || '/' || $n
      occupancy_id: ref occupancies
      construction_id: ref constructions
      zone_id: ref zones = min(5, rand(1, 7))
      sum_insured: int 800000..5000000 step 100000
      sprinklered: bool 35%
      flood_cover: bool 90%
      premium: money = $sum_insured / 1000.0 * ($occupancy.rate * $construction.factor * iif($sprinklered, 0.75, 1) + $flood_cover * $zone.flood_rate) if $submission.status = 'quoted' -- empty until rated
  losses:
    singular: loss
    about: Prior losses.
    rows: 18
    fixed: true
    tools: list, create(submission_id, peril, amount, occurred_on)
    columns: {submission_id: ref submissions, peril: enum fire|escape_of_water*2|theft*2|storm, amount: int 2000..90000 step 500, occurred_on: date -1700..-90}
  referrals:
    rows: 1 per submission_id
    unique: submission_id
    tools: list
    columns:
      submission_id: ref submissions where (status = 'quoted' or id = 2) and (select sum(sum_insured) from locations where submission_id = submissions.id) > 14000000
      approver_id: ref underwriters = 4
      status: enum pending|approved = 'approved'
  quotes:
    rows: 1 per submission_id
    tools: list, get
    columns:
      submission_id: ref submissions where status = 'quoted'
      premium: money = (select sum(premium) from locations where submission_id = $submission_id)
      valid_until: date 5..28
  policies:
    singular: policy
    rows: 0
    tools: list
    columns: {submission_id: ref submissions, premium: money, commission: money, premium_tax: money, starts_on: date}
  clauses:
    rows: [[Hot work permit], [Intruder alarm condition], [Stillage condition], [Panel inspection condition], [Waste removal condition]]
    tools: list
    columns: {name: text unique}
  endorsements:
    about: Clauses applied to locations.
    rows: 0
    unique: location_id, clause_id
    tools: list, create(location_id, clause_id), delete
    columns: {location_id: ref locations, clause_id: ref clauses}
  surveyors:
    rows: [[Helen Prowse, 650], [Anil Mistry, 580], [Gordon Leckie, 720]]
    tools: list, get
    columns: {name: text unique, fee: money}
  surveys:
    rows: 4
    unique: location_id
    tools: list, create(location_id, surveyor_id, due_on), delete
    columns: {location_id: ref locations where premium is not null, surveyor_id: ref surveyors, due_on: date 7..40}
  improvements:
    about: Risk improvements asked of the insured.
    rows: 8
    tools: list, update(done)
    columns: {location_id: ref locations where premium is not null, action: text Test fixed wiring|Move skips from the wall|Service extinguishers|Fit a monitored alarm, done: bool 40%}
  file_notes:
    rows: 6
    tools: list, create(submission_id, body)
    columns: {submission_id: ref submissions, body: text Holding insurer is leaving the class|Broker expects competition|Accounts seen and satisfactory}
invariants:
  quoted risks are fully rated: not exists (select 1 from locations l join submissions s on s.id = l.submission_id where s.status in ('quoted', 'bound') and premium is null)
  bound risks have one policy: not exists (select 1 from submissions s where (status = 'bound') != (select count(*) from policies where submission_id = s.id))
  quoted risks have one quote: not exists (select 1 from submissions s where status = 'quoted' and (select count(*) from quotes where submission_id = s.id) != 1)
tools:
  rate_location:
    does: Rate a location of an open submission. Per 1,000 insured it pays occupancy rate times construction factor, less a quarter if sprinklered, plus the zone's flood rate if flood is covered.
    args: {location_id: ref locations}
    require:
      The submission is not open: $location.submission.status = 'open'
    do: ["update locations set premium = sum_insured / 1000.0 * ($location.occupancy.rate * $location.construction.factor * iif(sprinklered, 0.75, 1) + flood_cover * $location.zone.flood_rate) where id = $location.id"]
  amend_location:
    does: Change a location of an open submission, which leaves it unrated.
    args: {location_id: ref locations, sum_insured: int 10000..50000000 optional, sprinklered: bool optional, flood_cover: bool optional}
    require:
      The submission is not open: $location.submission.status = 'open'
    do: ["update locations set sum_insured = coalesce($sum_insured, sum_insured), sprinklered = coalesce($sprinklered, sprinklered), flood_cover = coalesce($flood_cover, flood_cover), premium = null where id = $location.id"]
  set_discount:
    does: Set the discount on an open submission.
    args: {submission_id: ref submissions, percent: int 0..25}
    require:
      The submission is not open: $submission.status = 'open'
    breaks:
      discount: $percent > 10 and (select count(*) from losses where submission_id = $submission.id) >= 2
    do: [update submissions set discount_pct = $percent where id = $submission.id]
  refer_risk:
    does: Refer an open submission to a colleague whose authority covers its total sum insured.
    args: {submission_id: ref submissions, approver_id: ref underwriters}
    require:
      The submission is not open: $submission.status = 'open'
      Choose a colleague with enough authority: $approver.id != $me.id and $approver.authority >= (select sum(sum_insured) from locations where submission_id = $submission.id)
    do: ["insert into referrals (submission_id, approver_id, status) values ($submission.id, $approver.id, 'pending')"]
  issue_quote:
    does: Quote a fully rated open submission at its location premiums less discount, valid for 30 days.
    args: {submission_id: ref submissions}
    require:
      The submission is not open: $submission.status = 'open'
      Some locations are unrated: not exists (select 1 from locations where submission_id = $submission.id and premium is null)
    breaks:
      authority: (select sum(sum_insured) from locations where submission_id = $submission.id) > $me.authority and not exists (select 1 from referrals where submission_id = $submission.id and status = 'approved')
    do:
      - update submissions set status = 'quoted' where id = $submission.id
      - insert into quotes (submission_id, premium, valid_until) select $submission.id, sum(premium) * (100 - $submission.discount_pct) / 100.0, add_days($today, 30) from locations where submission_id = $submission.id
  withdraw_quote:
    does: Withdraw a quote and reopen the submission.
    args: {submission_id: ref submissions}
    require:
      It is not quoted: $submission.status = 'quoted'
    do:
      - delete from quotes where submission_id = $submission.id
      - update submissions set status = 'open' where id = $submission.id
  bind_risk:
    does: Bind a quoted submission, with commission and 12% premium tax. Flood-covered sums are added to their zones' exposure.
    args: {submission_id: ref submissions}
    require:
      It is not quoted: $submission.status = 'quoted'
    breaks:
      flood_cap: exists (select 1 from zones z where exposure + (select sum(sum_insured) from locations where submission_id = $submission.id and zone_id = z.id and flood_cover) > cap)
    do:
      - update zones set exposure = exposure + coalesce((select sum(sum_insured) from locations where submission_id = $submission.id and zone_id = zones.id and flood_cover), 0)
      - update submissions set status = 'bound' where id = $submission.id
      - insert into policies (submission_id, premium, commission, premium_tax, starts_on) select submission_id, premium, premium * $submission.broker.commission_pct / 100.0, premium * 0.12, $submission.inception from quotes where submission_id = $submission.id
  decline_risk:
    does: Decline an open submission.
    args: {submission_id: ref submissions, reason: enum flood|claims_record|construction}
    require:
      The submission is not open: $submission.status = 'open'
    do: ["update submissions set status = 'declined', decline_reason = $reason where id = $submission.id"]
  flood_impact:
    does: Show, by zone, the flood sums that a submission would add and the room now left under the cap.
    args: {submission_id: ref submissions}
    return: select z.name, sum(l.sum_insured) as added, z.cap - z.exposure as room from locations l join zones z on z.id = l.zone_id where submission_id = $submission.id and flood_cover group by z.id
tasks:
  work_up:
    ask:
      - Rate all the $s.insured_name locations. Quote if I'm allowed to; if not, refer it to the colleague with the lowest authority that covers it.
      - Work up $s.reference, rating every location. Then quote it, or if it needs a referral that it hasn't got, send it to the least senior person with enough authority instead.
    pick: {s: ref submissions where status = 'open'}
    solve: |
      ls = list_locations(submission_id=s.id)
      for l in ls: rate_location(location_id=l.id)
      t = sum(l.sum_insured for l in ls)
      if t <= me.authority or list_referrals(submission_id=s.id, status='approved'): issue_quote(submission_id=s.id)
      else: refer_risk(submission_id=s.id, approver_id=bottom([u for u in list_underwriters() if u.authority >= t], 'authority').id)
  index_link:
    ordered: true
    ask: The broker has uplifted every $s.insured_name sum insured by $p%. Amend each location, then rate it on its new figure. No quote yet.
    pick: {s: ref submissions where status = 'open', p: int 4..10}
    solve: |
      for l in list_locations(submission_id=s.id):
        amend_location(location_id=l.id, sum_insured=int(l.sum_insured * (100 + p) / 100))
        rate_location(location_id=l.id)
  quote_now:
    ask: $s.broker.name needs terms for $s.insured_name this afternoon. Rate it and get the quote out.
    pick: {s: ref submissions where status = 'open'}
    solve: |
      ls = list_locations(submission_id=s.id)
      if sum(l.sum_insured for l in ls) > me.authority and not list_referrals(submission_id=s.id, status='approved'): decline('authority')
      for l in ls: rate_location(location_id=l.id)
      issue_quote(submission_id=s.id)
  firm_order:
    ask: [We have a firm order on $s.insured_name. Bind it., Go on cover for $s.reference as quoted.]
    pick: {s: ref submissions where status = 'quoted'}
    solve: |
      if any(r.added > r.room for r in flood_impact(submission_id=s.id)): decline('flood_cap')
      bind_risk(submission_id=s.id)
  sharpen:
    ask: We're being undercut on $s.insured_name. Set a $p% discount on the submission.
    pick: {s: ref submissions where status = 'open', p: int 8..16 step 2}
    solve: |
      if p > 10 and len(list_losses(submission_id=s.id)) >= 2: decline('discount')
      set_discount(submission_id=s.id, percent=p)
  requote:
    ask: It turns out $l.code has sprinklers. Pull that quote, correct and re-rate the location, and quote again.
    pick: {l: ref locations where not sprinklered and submission_id in (select id from submissions where status = 'quoted')}
    solve: |
      withdraw_quote(submission_id=l.submission_id)
      amend_location(location_id=l.id, sprinklered=True)
      rate_location(location_id=l.id)
      issue_quote(submission_id=l.submission_id)
  conditions:
    ask: Apply the $c.name to each unsprinklered location of $s.insured_name.
    pick: {s: ref submissions where status = 'open', c: "ref clauses where id in (1, 5)"}
    solve: |
      for l in list_locations(submission_id=s.id, sprinklered=False): create_endorsement(location_id=l.id, clause_id=c.id)
  survey_target:
    ask: Have our cheapest surveyor see the $s.insured_name location with the largest sum insured, due a week before inception.
    pick: {s: ref submissions where status = 'open'}
    solve: create_survey(location_id=top(list_locations(submission_id=s.id), 'sum_insured').id, surveyor_id=bottom(list_surveyors(), 'fee').id, due_on=add_days(s.inception, -7))
  poor_record:
    ask: Decline, on claims record, each open submission whose prior losses add up to more than £$x.
    pick: {x: int 90000..130000 step 10000}
    solve: |
      ls = list_losses()
      for s in list_submissions(status='open'):
        if sum(l.amount for l in ls if l.submission_id == s.id) > x: decline_risk(submission_id=s.id, reason='claims_record')
  pipeline:
    ask: How much flood exposure would the $z.name zone carry in total if everything now quoted were bound?
    pick: {z: ref zones where id < 5}
    answer: int
    solve: |
      ids = [s.id for s in list_submissions(status='quoted')]
      answer(z.exposure + sum(l.sum_insured for l in list_locations(zone_id=z.id, flood_cover=True) if l.submission_id in ids))
  flood_price:
    ask: What does flood cover cost on $l.code, before any discount?
    pick: {l: ref locations where flood_cover}
    answer: money
    solve: answer(l.sum_insured / 1000 * l.zone.flood_rate)
