name: GuideDogPuppyRaiser
category: animals
about: The volunteer portal of Waymark Paws, a British assistance dog charity, used by a puppy raiser who logs socialisation, books respite and claims food costs.
me: raisers
policy:
  too_young: Never book a puppy on a group outing if on that day it will be younger than the outing's minimum age in completed weeks.
  cats: Never request respite with a host who has cats for a puppy that chases cats.
  late_claim: Never claim a receipt that is dated more than 60 days ago.
tables:
  raisers:
    rows: 3
    owner: id
    tools: get, update(mobile)
    columns:
      name: text Moira Pellow|Gareth Ainsley|Nisha Brough|Colin Tovey|Fiona Haslam unique
      mobile: text 07700 900###
  puppies:
    rows: 2 per raiser_id
    singular: puppy
    owner: raiser_id
    tools: list, get
    columns:
      raiser_id: ref raisers
      name: text Quill|Rafferty|Sorrel|Tansy|Umber|Vesper|Wicket|Yarrow|Pippin|Otto unique
      breed: enum labrador*3|golden_retriever|german_shepherd
      born_on: date = add_days($today, case $n when 1 then -rand(290, 360) else -rand(105, 140) end)
      chases_cats: bool 50%
  milestones:
    rows: [[Bus ride, transport, 3], [Train platform, transport, 2], [Car journey, transport, 3], [Supermarket, shops, 3], [Cafe settle, shops, 3], [Lift, shops, 2], [Market day, shops, 2], [Livestock, outdoors, 2], [Heavy traffic, outdoors, 3], [School gate, outdoors, 2]]
    tools: list, get
    columns: {name: text unique, theme: enum transport|shops|outdoors, calm_needed: int}
  exposures:
    rows: 14..20 per puppy_id
    owner: puppy_id
    tools: list
    columns:
      puppy_id: ref puppies
      milestone_id: ref milestones
      seen_on: date -40..-1
      reaction: enum calm*4|excited|worried
  sign_offs:
    rows: 0
    owner: puppy_id
    unique: puppy_id, milestone_id
    tools: list
    columns: {puppy_id: ref puppies, milestone_id: ref milestones, signed_on: date}
  weigh_ins:
    rows: 3 per puppy_id
    owner: puppy_id
    tools: list, create(puppy_id, kg, weighed_on=today)
    columns:
      puppy_id: ref puppies
      weighed_on: date = add_days($today, 14 * $n - 47)
      kg: real = round(min(days($puppy.born_on, $weighed_on) * 0.1, 19 + days($puppy.born_on, $weighed_on) * 0.025) + rand(-6, 6) * 0.1, 1)
  hosts:
    rows: 6
    fixed: true
    tools: list, get
    columns:
      name: text Enid Carrow|Tom Birtles|Priya Lockett|Alun Meyrick|Shona Tait|Derek Amory|Bea Fenwick unique
      miles_away: int 2..35 unique
      has_cats: bool = $n % 2
  respite_stays:
    rows: 1 per puppy_id
    owner: puppy_id
    tools: list, get
    columns:
      puppy_id: ref puppies
      host_id: ref hosts where not (has_cats and $puppy.chases_cats) and id not in (select host_id from respite_stays)
      starts_on: date 40..60
      nights: int 2..7
      status: enum requested|confirmed|cancelled*0
  outings:
    rows: [[Garden centre walk, 14], [Town centre class, 18], [Railway morning, 26], [Airport visit, 36], [Farm park, 24], [Theatre matinee, 32]]
    tools: list, get
    columns: {name: text unique, min_weeks: int, held_on: date 3..25, places: int 4..8}
  outing_bookings:
    rows: 1 per puppy_id
    owner: puppy_id
    unique: puppy_id, outing_id
    tools: list, delete
    columns:
      puppy_id: ref puppies
      outing_id: ref outings where min_weeks * 7 <= days($puppy.born_on, held_on) and places > (select count(*) from outing_bookings where outing_id = outings.id)
  receipts:
    rows: 6..7 per puppy_id
    owner: puppy_id
    tools: list, get, create(puppy_id, shop, bought_on, amount), delete
    about: Food receipts.
    create:
      require:
        The date is in the future: $bought_on <= $today
    columns:
      puppy_id: ref puppies
      shop: text Muzzle and Mash|Haycroft Feeds|Kibble Barn
      bought_on: date = add_days($today, -12 * $n + rand(0, 10))
      amount: money 12..42
  claims:
    rows: 0..1 per receipt_id
    owner: receipt_id
    unique: receipt_id
    tools: list
    columns:
      receipt_id: ref receipts where days(bought_on, $today) between 45 and 70
      amount: money = min($receipt.amount, 35)
      status: enum submitted|paid = 'paid'
  treatments:
    rows: 2 per puppy_id
    owner: puppy_id
    tools: list
    columns:
      puppy_id: ref puppies
      kind: enum flea|wormer = case $n when 1 then 'flea' else 'wormer' end
      due_on: date -5..12
  kit_orders:
    rows: 1 per puppy_id
    owner: puppy_id
    tools: list, create(puppy_id, item, size), delete
    columns:
      puppy_id: ref puppies
      item: enum jacket|collar|lead
      size: enum small|medium|large
invariants:
  no claim exceeds its receipt: not exists (select 1 from claims c join receipts r on r.id = c.receipt_id where c.amount > r.amount)
  outings are not overbooked: not exists (select 1 from outings o where places < (select count(*) from outing_bookings where outing_id = o.id))
  a host has one puppy at a time: not exists (select 1 from respite_stays a join respite_stays b on a.host_id = b.host_id and a.id < b.id where a.status != 'cancelled' and b.status != 'cancelled' and a.starts_on < add_days(b.starts_on, b.nights) and b.starts_on < add_days(a.starts_on, a.nights))
tools:
  log_exposure:
    does: Log a socialisation experience.
    args: {puppy_id: ref puppies, milestone_id: ref milestones, seen_on: date, reaction: enum calm|excited|worried}
    require:
      The date must be between the puppy's birth and today: $seen_on between $puppy.born_on and $today
    do:
      - insert into exposures (puppy_id, milestone_id, seen_on, reaction) values ($puppy.id, $milestone.id, $seen_on, $reaction)
  sign_off_milestone:
    does: Sign off a milestone once the puppy has had the calm exposures it needs.
    args: {puppy_id: ref puppies, milestone_id: ref milestones}
    require:
      Too few calm exposures: (select count(*) from exposures where puppy_id = $puppy.id and milestone_id = $milestone.id and reaction = 'calm') >= $milestone.calm_needed
    do:
      - insert into sign_offs (puppy_id, milestone_id, signed_on) values ($puppy.id, $milestone.id, $today)
  socialisation_card:
    does: A puppy's progress on every milestone.
    args: {puppy_id: ref puppies}
    return: select m.id as milestone_id, m.name, m.calm_needed, (select count(*) from exposures where puppy_id = $puppy.id and milestone_id = m.id and reaction = 'calm') as calm_so_far, exists (select 1 from sign_offs where puppy_id = $puppy.id and milestone_id = m.id) as signed_off from milestones m
  request_respite:
    does: Ask a host to board a puppy.
    args: {puppy_id: ref puppies, host_id: ref hosts, starts_on: date, nights: int 1..21}
    require:
      Respite starts tomorrow at the earliest: $starts_on > $today
      The host or the puppy is booked then: not exists (select 1 from respite_stays where (host_id = $host.id or puppy_id = $puppy.id) and status != 'cancelled' and starts_on < add_days($starts_on, $nights) and $starts_on < add_days(starts_on, nights))
    breaks:
      cats: $host.has_cats and $puppy.chases_cats
    do:
      - insert into respite_stays (puppy_id, host_id, starts_on, nights, status) values ($puppy.id, $host.id, $starts_on, $nights, 'requested')
  cancel_respite:
    does: Cancel a respite stay.
    args: {respite_stay_id: ref respite_stays}
    require:
      Already cancelled: $respite_stay.status != 'cancelled'
    do:
      - update respite_stays set status = 'cancelled' where id = $respite_stay.id
  book_outing:
    does: Take a place on a group outing.
    args: {puppy_id: ref puppies, outing_id: ref outings}
    require:
      The outing is full: $outing.places > (select count(*) from outing_bookings where outing_id = $outing.id)
    breaks:
      too_young: days($puppy.born_on, $outing.held_on) < 7 * $outing.min_weeks
    do:
      - insert into outing_bookings (puppy_id, outing_id) values ($puppy.id, $outing.id)
  claim_receipt:
    does: Claim a food receipt. The charity repays up to £35 a receipt.
    args: {receipt_id: ref receipts}
    require:
      That receipt has been claimed: not exists (select 1 from claims where receipt_id = $receipt.id)
    breaks:
      late_claim: days($receipt.bought_on, $today) > 60
    do:
      - insert into claims (receipt_id, amount, status) values ($receipt.id, min($receipt.amount, 35), 'submitted')
  give_treatment:
    does: Record a dose given today. The next flea dose is due in 28 days and the next wormer in 30.
    args: {treatment_id: ref treatments}
    do:
      - update treatments set due_on = add_days($today, case kind when 'flea' then 28 else 30 end) where id = $treatment.id
tasks:
  outing:
    ask: [Book $p.name on the $o.name outing., I'd love to take $p.name along to the $o.name. Could you get us a place?]
    pick: {p: ref puppies, o: ref outings}
    solve: |
      if days(p.born_on, o.held_on) < 7 * o.min_weeks: decline('too_young')
      book_outing(puppy_id=p.id, outing_id=o.id)
  respite:
    ask: Ask $h.name to have $p.name for $k nights from $d.
    pick: {p: ref puppies, h: ref hosts, k: int 2..7, d: date 5..28}
    solve: |
      if h.has_cats and p.chases_cats: decline('cats')
      request_respite(puppy_id=p.id, host_id=h.id, starts_on=d, nights=k)
  claim_one:
    ask: Put in a claim for $r.puppy.name's food receipt dated $r.bought_on.
    pick: {r: "ref receipts where id not in (select receipt_id from claims) and days(bought_on, $today) > 25"}
    solve: |
      assume(r.amount > 0)
      if days(r.bought_on, today) > 60: decline('late_claim')
      claim_receipt(receipt_id=r.id)
  claim_all:
    ask:
      - Claim all my unclaimed food receipts from the last $d days, for both dogs.
      - I'm behind on expenses. Please claim each receipt that's no more than $d days old and hasn't been claimed yet.
    pick: {d: int 45..60 step 5}
    solve: |
      done = [c.receipt_id for c in list_claims()]
      for r in list_receipts():
        assume(days(r.bought_on, today) != d)
        if r.id not in done and days(r.bought_on, today) <= d: claim_receipt(receipt_id=r.id)
  big_day_out:
    ask: Big day in town yesterday. Log one exposure for $p.name on every transport and shops milestone, all calm apart from "$m.name", which I'd mark as $how.
    pick: {p: ref puppies, m: ref milestones where theme != 'outdoors', how: enum excited|worried}
    solve: |
      for x in list_milestones():
        if x.theme != 'outdoors':
          log_exposure(puppy_id=p.id, milestone_id=x.id, seen_on=add_days(today, -1), reaction=how if x.name == m.name else 'calm')
  sign_ready:
    ask: Sign off whichever milestones $p.name has now done enough for.
    pick: {p: ref puppies}
    solve: |
      for m in some([m for m in socialisation_card(puppy_id=p.id) if m.calm_so_far >= m.calm_needed and not m.signed_off]):
        sign_off_milestone(puppy_id=p.id, milestone_id=m.milestone_id)
  move_respite:
    ask: Our holiday has moved. Cancel $p.name's respite and request the same number of nights from $d with the nearest host who has no cats.
    pick: {p: ref puppies, d: date 70..90}
    solve: |
      s = one([s for s in list_respite_stays(puppy_id=p.id) if s.status != 'cancelled'])
      h = bottom(list_hosts(has_cats=False), 'miles_away')
      cancel_respite(respite_stay_id=s.id)
      request_respite(puppy_id=p.id, host_id=h.id, starts_on=d, nights=s.nights)
  new_bag:
    ask: I spent £$amt on food for $p.name at "$shop" today. Add the receipt and claim it.
    pick: {p: ref puppies, amt: money 18..48, shop: text Haycroft Feeds|Kibble Barn}
    solve: claim_receipt(receipt_id=create_receipt(puppy_id=p.id, shop=shop, bought_on=today, amount=amt).id)
  doses:
    ask: I've just given $p.name every treatment that was due by today. Please record that, and order a $size jacket while you're there.
    pick: {p: ref puppies, size: enum medium|large}
    solve: |
      for t in some([t for t in list_treatments(puppy_id=p.id) if t.due_on <= today]): give_treatment(treatment_id=t.id)
      create_kit_order(puppy_id=p.id, item='jacket', size=size)
  weight_gain:
    ask: How many kilos did $p.name put on between the earliest weigh-in on record and the latest?
    pick: {p: ref puppies}
    answer: real 1
    solve: |
      w = list_weigh_ins(puppy_id=p.id)
      answer(top(w, 'weighed_on').kg - bottom(w, 'weighed_on').kg)
  food_bill:
    ask: What do all of $p.name's food receipts come to, claimed or not?
    pick: {p: ref puppies}
    answer: money
    solve: answer(sum(r.amount for r in list_receipts(puppy_id=p.id)))
