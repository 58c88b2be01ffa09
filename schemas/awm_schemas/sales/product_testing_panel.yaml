name: ProductTestingPanel
category: sales
about: An American product sampling site, used by a consumer who applies for trials, posts disclosed reviews and sends back loaned products.
me: testers
today: 01-15..11-30
policy:
  allergens: Never apply for a campaign whose product contains an allergen on the tester's list.
  fair_trial: Do not review a product until at least its campaign's minimum trial days have passed since delivery.
  one_extension: Do not extend a loan that has already been extended.
tables:
  testers:
    rows: 2
    owner: id
    tools: get, update(phone)
    columns:
      name: text {name} unique
      phone: text 555-01##
      points: int 100..600 step 10
  addresses:
    rows: 2 per tester_id
    owner: tester_id
    singular: address
    tools: list, create(label, street, zip), update(street, zip), delete
    columns:
      tester_id: ref testers
      label: text = case $n when 1 then 'home' else 'office' end
      street: text {street_address}
      zip: text {postcode}
  allergens:
    rows: [[peanuts], [fragrance], [soy], [latex]]
    tools: list
    columns: {name: text unique}
  sensitivities:
    rows: 2 per tester_id
    owner: tester_id
    unique: tester_id, allergen_id
    about: The tester's allergen list.
    tools: list, create(allergen_id), delete
    columns: {tester_id: ref testers, allergen_id: ref allergens}
  brands:
    rows: [[Hearthwick], [Nimbrel], [Oatfellow], [Petalwise]]
    tools: list, get
    columns: {name: text unique}
  campaigns:
    rows:
      - [stick vacuum, 1, loan, null]
      - [air fryer, 1, loan, null]
      - [espresso maker, 1, loan, null]
      - [blender, 1, loan, null]
      - [soundbar, 2, loan, null]
      - [projector, 2, loan, null]
      - [e-reader, 2, loan, null]
      - [dash cam, 2, loan, null]
      - [oat creamer, 3, keep, null]
      - [mineral sunscreen, 4, keep, null]
      - [rice crackers, 3, keep, null]
      - [lip balm, 4, keep, null]
      - [trail mix, 3, keep, 1]
      - [night cream, 4, keep, 2]
      - [protein shake, 3, keep, 3]
      - [dish gloves, 1, keep, 4]
      - [robot mop, 1, loan, null]
      - [dry shampoo, 4, keep, 2]
      - [sleep headphones, 2, loan, null]
      - [cold brew concentrate, 3, keep, null]
    tools: list, get
    columns:
      product: text unique
      brand_id: ref brands
      terms: enum keep|loan
      allergen_id: ref allergens
      min_trial_days: int 7..14 step 7
      reward_points: int 40..200 step 10
      closes_on: date = add_days($today, case when $n <= 12 then -rand(40, 60) else rand(2, 25) end)
  trials:
    rows: 12 per tester_id
    owner: tester_id
    unique: tester_id, campaign_id
    tools: list, get
    columns:
      tester_id: ref testers
      campaign_id: ref campaigns = $n
      address_id: ref addresses where tester_id = $tester_id
      status: enum applied|shipped|testing|reviewed|withdrawn = case when $n = 12 then 'shipped' when $n in (1, 2, 3, 5) then 'reviewed' else 'testing' end
      delivered_on: date = add_days($today, case when $status = 'reviewed' then -rand(20, 28) else -rand(2, 20) end) if $status != 'shipped'
  loans:
    rows: 1 per trial_id
    owner: trial_id
    tools: list, get
    columns:
      trial_id: ref trials where campaign_id <= 8
      serial: text SN-###### unique
      due_on: date = add_days($trial.delivered_on, 30)
      extensions: int 0..1
      returned_on: date = null
  carriers:
    rows: [[Parcelhawk, 1], [Bluecrate, 0], [Dropline, 1]]
    tools: list, get
    columns: {name: text unique, home_pickup: bool}
  return_shipments:
    rows: 1 per loan_id
    owner: loan_id
    tools: list
    columns:
      loan_id: ref loans where id % 8 = 1
      carrier_id: ref carriers
      condition: enum good|damaged*0|parts_missing*0
  reviews:
    rows: 1 per trial_id
    owner: trial_id
    tools: list, get, update(stars, headline)
    update:
      require:
        Stars run from 1 to 5: $stars between 1 and 5
    columns:
      trial_id: ref trials where status = 'reviewed'
      stars: int 2..5
      headline: text Does the job|Louder than expected|Easy to set up
      disclosure: enum free_product|loaned_product = 'loaned_product'
  photos:
    rows: 0..2 per review_id
    owner: review_id
    tools: list, create(review_id, filename), delete
    columns: {review_id: ref reviews, filename: text photo_####.jpg}
  gift_cards:
    rows: 1 per tester_id
    owner: tester_id
    tools: list
    columns:
      tester_id: ref testers
      dollars: int 5..25 step 5
      issued_on: date -120..-20
setup:
  - update loans set due_on = add_days(due_on, 7 * extensions), returned_on = case when id in (select loan_id from return_shipments) then add_days($today, -1) end
invariants:
  points are never negative: not exists (select 1 from testers where points < 0)
  reviewed trials have one review: not exists (select 1 from trials t where (status = 'reviewed') != (select count(*) from reviews where trial_id = t.id))
  returned loans have a shipment: not exists (select 1 from loans where returned_on is not null and id not in (select loan_id from return_shipments))
tools:
  apply_for_trial:
    does: Apply to a campaign that has not closed.
    args: {campaign_id: ref campaigns, address_id: ref addresses}
    require:
      That campaign has closed: $campaign.closes_on >= $today
    breaks:
      allergens: exists (select 1 from sensitivities where tester_id = $me.id and allergen_id = $campaign.allergen_id)
    do:
      - insert into trials (tester_id, campaign_id, address_id, status) values ($me.id, $campaign.id, $address.id, 'applied')
  withdraw_trial:
    does: Drop out of an application, or of a product to keep that is being tested. Dropping a test costs 25 points.
    args: {trial_id: ref trials}
    require:
      That trial cannot be dropped: $trial.status = 'applied' or ($trial.status = 'testing' and $trial.campaign.terms = 'keep')
    do:
      - update testers set points = max(0, points - 25) where id = $me.id and $trial.status = 'testing'
      - update trials set status = 'withdrawn' where id = $trial.id
  confirm_delivery:
    does: Confirm the day a shipped product arrived, which starts its trial.
    args: {trial_id: ref trials, delivered_on: date}
    require:
      That product is not in transit: $trial.status = 'shipped'
      That date is in the future: $delivered_on <= $today
    do:
      - update trials set status = 'testing', delivered_on = $delivered_on where id = $trial.id
  submit_review:
    does: Publish a review and earn the campaign's points. The disclosure must match the terms, free_product for keep and loaned_product for loan.
    args: {trial_id: ref trials, stars: int 1..5, headline: text, disclosure: enum free_product|loaned_product}
    require:
      That trial is $trial.status: $trial.status = 'testing'
      The disclosure does not match the terms: ($disclosure = 'loaned_product') = ($trial.campaign.terms = 'loan')
    breaks:
      fair_trial: days($trial.delivered_on, $today) < $trial.campaign.min_trial_days
    do:
      - update testers set points = points + $trial.campaign.reward_points where id = $me.id
      - update trials set status = 'reviewed' where id = $trial.id
      - insert into reviews (trial_id, stars, headline, disclosure) values ($trial.id, $stars, $headline, $disclosure)
  extend_loan:
    does: Push an outstanding loan's due date back 7 days.
    args: {loan_id: ref loans}
    require:
      Already returned: $loan.returned_on is null
    breaks:
      one_extension: $loan.extensions > 0
    do:
      - update loans set due_on = add_days(due_on, 7), extensions = extensions + 1 where id = $loan.id
  return_loan:
    does: Send a loaned product back today. It can still be reviewed afterward.
    args: {loan_id: ref loans, carrier_id: ref carriers, condition: enum good|damaged|parts_missing}
    require:
      Already returned: $loan.returned_on is null
    do:
      - update loans set returned_on = $today where id = $loan.id
      - insert into return_shipments (loan_id, carrier_id, condition) values ($loan.id, $carrier.id, $condition)
  cash_out:
    does: Turn points into a gift card, in 5 dollar steps at 20 points a dollar.
    args: {dollars: int 5..100 step 5}
    require:
      Not enough points: $me.points >= 20 * $dollars
    do:
      - update testers set points = points - 20 * $dollars where id = $me.id
      - insert into gift_cards (tester_id, dollars, issued_on) values ($me.id, $dollars, $today)
  loans_outstanding:
    does: List the loaned products still at home.
    return: select l.id as loan_id, c.product, l.due_on, l.extensions, t.status from loans l join trials t on t.id = l.trial_id join campaigns c on c.id = t.campaign_id where t.tester_id = $me.id and l.returned_on is null
tasks:
  moving_house:
    ask:
      - We're moving, so send back every loaner I still have with $k.name. They're all in good shape except the $c.product, which is damaged.
      - Return all my outstanding loans by $k.name. The $c.product is damaged; the rest are good.
    pick: {k: ref carriers, c: ref campaigns where id between 2 and 8}
    solve: |
      for l in loans_outstanding(): return_loan(loan_id=l.loan_id, carrier_id=k.id, condition='damaged' if l.product == c.product else 'good')
  apply_everything:
    ask: Apply for every campaign that's still open, shipping to my $a.label address, but skip anything with one of my allergens.
    pick: {a: ref addresses}
    solve: |
      bad = [s.allergen_id for s in list_sensitivities()]
      for c in list_campaigns():
        if c.closes_on >= today and c.allergen_id not in bad: apply_for_trial(campaign_id=c.id, address_id=a.id)
  apply_one:
    ask: [I'd love to try the $c.product. Apply with my $a.label address., Put me in for the $c.product trial and have it go to my $a.label.]
    pick: {c: ref campaigns where id > 12, a: ref addresses}
    solve: |
      if c.allergen_id in [s.allergen_id for s in list_sensitivities()]: decline('allergens')
      apply_for_trial(campaign_id=c.id, address_id=a.id)
  review:
    ask: Post my review of the $c.product, $s stars, with the headline "$h".
    pick: {c: "ref campaigns where id in (4, 6, 7, 8, 9, 10, 11)", s: int 3..5, h: text Better than I expected|Would use again|Solid for the price}
    solve: |
      t = one(list_trials(campaign_id=c.id))
      if days(t.delivered_on, today) < c.min_trial_days: decline('fair_trial')
      submit_review(trial_id=t.id, stars=s, headline=h, disclosure='loaned_product' if c.terms == 'loan' else 'free_product')
  wrap_up:
    ask: I'm done with the $c.product. Review it at $s stars, headline "$h", add photo_$n.jpg, and ship it back in good condition with $k.name.
    pick:
      t: ref trials where status = 'testing' and campaign_id <= 8 and days(delivered_on, $today) >= 14
      c: ref campaigns = $t.campaign_id
      s: int 3..4
      h: text Good but bulky|Great once set up
      n: int 1000..9999
      k: ref carriers
    solve: |
      x = one(list_trials(campaign_id=c.id))
      r = submit_review(trial_id=x.id, stars=s, headline=h, disclosure='loaned_product')
      create_photo(review_id=r.id, filename='photo_' + str(n) + '.jpg')
      return_loan(loan_id=one(list_loans(trial_id=x.id)).id, carrier_id=k.id, condition='good')
  more_time:
    ask: [I need another week with the $c.product., Extend my loan of the $c.product by seven days.]
    pick: {c: ref campaigns where id between 2 and 8}
    solve: |
      l = one([l for l in loans_outstanding() if l.product == c.product])
      if l.extensions > 0: decline('one_extension')
      extend_loan(loan_id=l.loan_id)
  arrived:
    ask: The sample that was in transit showed up on $d. Mark it delivered.
    pick: {d: date -4..-1}
    solve: confirm_delivery(trial_id=one(list_trials(status='shipped')).id, delivered_on=d)
  second_thoughts:
    ask: Thinking it over, I was too generous about the $c.product. Take one star off my review.
    pick: {c: "ref campaigns where id in (1, 2, 3, 5)"}
    solve: |
      r = one(list_reviews(trial_id=one(list_trials(campaign_id=c.id)).id))
      update_review(review_id=r.id, stars=r.stars - 1)
  cash:
    ask: Get me the biggest gift card my points will buy.
    solve: cash_out(dollars=5 * floor(me.points / 100))
  review_from:
    ask: What's the first date I'm allowed to review the $c.product?
    pick: {c: "ref campaigns where id in (4, 6, 7, 8, 9, 10, 11)"}
    answer: date
    solve: answer(add_days(one(list_trials(campaign_id=c.id)).delivered_on, c.min_trial_days))
  points_waiting:
    ask: How many points will I earn by reviewing all the $b.name products I'm currently testing?
    pick: {b: ref brands}
    answer: int
    solve: |
      mine = [t.campaign_id for t in list_trials(status='testing')]
      answer(sum(c.reward_points for c in list_campaigns(brand_id=b.id) if c.id in mine))
