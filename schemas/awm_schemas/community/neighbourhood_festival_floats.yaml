name: NeighbourhoodFestivalFloats
category: community
about: The autumn festival book of the Yanagi-cho neighbourhood association in Japan, used by a festival steward who assigns mikoshi bearers and float crews, lends hanten coats and ranks sponsors' lanterns. Money is in yen.
me: stewards
today: 09-01..09-20
policy:
  insured_only: Never put anyone on a procession leg unless their festival insurance is paid.
  coat_owed: Do not lend a coat to anyone who still has one out from last year.
  lantern_tier: Never hang a sponsor's lantern on a tier whose minimum is more than their donations add up to.
tables:
  stewards:
    rows: [[Kenji Arakawa], [Fumiko Sase]]
    tools: list
    columns: {name: text unique}
  blocks:
    rows: [[1-chome, Ishida Tofu Shop], [2-chome, Community hall], [3-chome, Matsunoyu bathhouse]]
    tools: list, update(rest_stop)
    columns: {name: text unique, rest_stop: text}
  participants:
    rows: [[Haruto Mizuno], [Yui Kanda], [Sota Fujii], [Ren Okabe], [Aoi Shimizu], [Daiki Noguchi], [Takumi Hirano], [Misaki Ueda], [Kaito Sugawara], [Shun Iwasaki], [Nanami Kubo], [Yuto Matsuda], [Riku Ando], [Emi Takeda], [Goro Nishi], [Naoki Hara], [Chihiro Ono], [Makoto Imai], [Tsubasa Kono], [Saki Murata], [Jun Hattori], [Ryo Sakurai], [Mio Tamura], [Hiroshi Doi]]
    tools: list, get, update(phone, height_cm, block_id)
    columns:
      name: text unique
      block_id: ref blocks = $n % 3 + 1
      height_cm: int 156..183
      coat_size: enum small|medium|large = case when $height_cm < 164 then 'small' when $height_cm < 175 then 'medium' else 'large' end
      insured: bool 70%
      phone: "text 090-5550-####"
  floats:
    rows: [[Great mikoshi, 16], [Small mikoshi, 10], [Drum float, 8]]
    tools: list, get
    columns: {name: text unique, places: int}
  legs:
    rows: [[Shrine departure, 1, "07:00"], [Market street, 2, "10:30"], [River bank, 3, "13:00"], [Shrine return, 1, "18:00"]]
    tools: list, get, update(starts_at)
    columns:
      name: text unique
      float_id: ref floats
      starts_at: text
  bearers:
    rows: 4..6 per leg_id
    unique: leg_id, participant_id
    tools: list, update(position), delete
    columns:
      leg_id: ref legs
      participant_id: ref participants where insured
      position: enum front|side|rear
  coats:
    rows: 36
    fixed: true
    tools: list, get
    columns:
      number: int = $n
      size: enum small|medium|large = case $n % 3 when 0 then 'small' when 1 then 'medium' else 'large' end
      status: enum in_store|lent|at_cleaner = case when $n <= 8 then 'lent' when rand(1, 7) = 1 then 'at_cleaner' else 'in_store' end
  loans:
    rows: 1 per coat_id
    unique: participant_id, lent_on where returned_on is null
    tools: list
    columns:
      coat_id: ref coats where status = 'lent'
      participant_id: ref participants where id not in (select participant_id from loans) and (coat_size = $coat.size or not exists (select 1 from participants p where p.coat_size = $coat.size and p.id not in (select participant_id from loans)))
      lent_on: date = add_days($today, case when $coat_id <= 4 then -rand(350, 360) else -rand(1, 9) end)
      deposit: int = 3000
      returned_on: date
      refund: int
  sponsors:
    rows: [[Ishida Tofu Shop], [Matsunoyu Bathhouse], [Kurosu Sake Store], [Hanamura Clinic], [Tokiwa Soba], [Yagi Plumbing], [Komori Rice Merchant], [Asahina Barber], [Nagase Printing], [Fukube Izakaya], [Oribe Florist], [Senda Cycles]]
    tools: list, get, update(inscription)
    columns:
      name: text unique
      block_id: ref blocks = $n % 3 + 1
      inscription: text = $name
  donations:
    rows: 1..2 per sponsor_id
    tools: list
    columns:
      sponsor_id: ref sponsors
      yen: int 5000..35000 step 5000
      received_on: date -30..-1
      towel_sent: bool 40%
  tiers:
    rows: [[Top, 50000, 6], [Middle, 25000, 10], [Bottom, 5000, 14]]
    tools: list, get
    columns: {name: text unique, minimum_yen: int, hooks: int}
  lanterns:
    rows: 1 per sponsor_id
    tools: list
    columns:
      sponsor_id: ref sponsors
      tier_id: ref tiers = case when $sponsor_id > 3 then null else (select min(id) from tiers where minimum_yen <= (select sum(yen) from donations where sponsor_id = $sponsor_id)) end
  expenses:
    rows: 8
    fixed: true
    tools: list, create(block_id, purpose, yen, repaid=0), update(repaid)
    columns:
      block_id: ref blocks
      purpose: enum drinks|rice_balls|rope|sweets
      yen: int 2400..18000 step 100
      repaid: bool 25%
invariants:
  a coat is lent exactly when a loan is open: not exists (select 1 from coats c where (status = 'lent') <> exists (select 1 from loans where coat_id = c.id and returned_on is null))
  tiers have hooks enough: not exists (select 1 from tiers t where hooks < (select count(*) from lanterns where tier_id = t.id))
  legs are not overmanned: not exists (select 1 from legs l join floats f on f.id = l.float_id where places < (select count(*) from bearers where leg_id = l.id))
tools:
  assign_bearer:
    does: Put a participant on a leg of the procession.
    args: {leg_id: ref legs, participant_id: ref participants, position: enum front|side|rear}
    require:
      $leg.name is full: (select count(*) from bearers where leg_id = $leg.id) < $leg.float.places
    breaks:
      insured_only: not $participant.insured
    do:
      - insert into bearers (leg_id, participant_id, position) values ($leg.id, $participant.id, $position)
  collect_insurance:
    does: Record a participant's ¥500 festival insurance as paid.
    args: {participant_id: ref participants}
    require:
      $participant.name has paid: not $participant.insured
    do:
      - update participants set insured = 1 where id = $participant.id
  lend_coat:
    does: Lend a coat from the store against a ¥3,000 deposit.
    args: {coat_id: ref coats, participant_id: ref participants}
    require:
      Coat $coat.number is not in the store: $coat.status = 'in_store'
      $participant.name has a coat for this year: not exists (select 1 from loans where participant_id = $participant.id and returned_on is null and strftime('%Y', lent_on) = strftime('%Y', $today))
    breaks:
      coat_owed: exists (select 1 from loans where participant_id = $participant.id and returned_on is null and strftime('%Y', lent_on) < strftime('%Y', $today))
    do:
      - update coats set status = 'lent' where id = $coat.id
      - insert into loans (coat_id, participant_id, lent_on, deposit) values ($coat.id, $participant.id, $today, 3000)
  return_coat:
    does: Take a coat back and refund the deposit. An unwashed one goes to the cleaner, and ¥1,200 is kept.
    args: {loan_id: ref loans, washed: bool}
    require:
      That coat is back: $loan.returned_on is null
    do:
      - update coats set status = case when $washed then 'in_store' else 'at_cleaner' end where id = $loan.coat_id
      - update loans set returned_on = $today, refund = deposit - case when $washed then 0 else 1200 end where id = $loan.id
  shelve_coat:
    does: Put a coat back in the store from the cleaner.
    args: {coat_id: ref coats}
    require:
      That coat is not at the cleaner: $coat.status = 'at_cleaner'
    do:
      - update coats set status = 'in_store' where id = $coat.id
  record_donation:
    does: Record a sponsor's donation (hono) received today.
    args: {sponsor_id: ref sponsors, yen: int 1000..1000000}
    do:
      - insert into donations (sponsor_id, yen, received_on, towel_sent) values ($sponsor.id, $yen, $today, 0)
  send_towel:
    does: Note that the thank-you tenugui for a donation has been delivered.
    args: {donation_id: ref donations}
    require:
      It was delivered already: not $donation.towel_sent
    do:
      - update donations set towel_sent = 1 where id = $donation.id
  hang_lantern:
    does: Hang or move a sponsor's lantern on a tier with a free hook.
    args: {sponsor_id: ref sponsors, tier_id: ref tiers}
    require:
      That tier is full: (select count(*) from lanterns where tier_id = $tier.id and sponsor_id <> $sponsor.id) < $tier.hooks
    breaks:
      lantern_tier: (select sum(yen) from donations where sponsor_id = $sponsor.id) < $tier.minimum_yen
    do:
      - update lanterns set tier_id = $tier.id where sponsor_id = $sponsor.id
  sponsor_ranking:
    does: Sponsors by total donated, with the tier their lantern hangs on, if any.
    return: select s.id, s.name, (select sum(yen) from donations where sponsor_id = s.id) as total_yen, l.tier_id from sponsors s join lanterns l on l.sponsor_id = s.id order by total_yen desc, s.id
tasks:
  carry:
    ask:
      - Put $p.name at the $pos for the $l.name leg.
      - $p.name wants a $pos place on the $l.name leg. Add them, please.
    pick: {p: ref participants, l: ref legs, pos: enum front|side|rear}
    solve: |
      if not p.insured: decline('insured_only')
      assign_bearer(leg_id=l.id, participant_id=p.id, position=pos)
  lend:
    ask:
      - $p.name is here for a hanten. Lend the lowest-numbered one in the store in their size.
      - Give $p.name a coat in their size, whichever in the store has the lowest number.
    pick:
      p: ref participants where id in (select participant_id from loans where coat_id <= 4) or id % 4 = 0
    solve: |
      if any(not l.returned_on and l.lent_on[0:4] < today[0:4] for l in list_loans(participant_id=p.id)): decline('coat_owed')
      lend_coat(coat_id=bottom(list_coats(size=p.coat_size, status='in_store'), 'number').id, participant_id=p.id)
  hang_one:
    ask: $s.name would like their lantern on the $t.name tier. Hang it there.
    pick: {s: ref sponsors where id > 3, t: ref tiers where id < 3}
    solve: |
      if sum(d.yen for d in list_donations(sponsor_id=s.id)) < t.minimum_yen: decline('lantern_tier')
      hang_lantern(sponsor_id=s.id, tier_id=t.id)
  hang_all:
    ask:
      - The scaffold is up. Hang every lantern that isn't up yet on the highest tier its sponsor's donations reach, apart from $s.name's, which is being repainted.
      - Leave out $s.name for now, but put each of the other unhung lanterns on the best tier that the sponsor qualifies for.
    pick: {s: ref sponsors where id > 3}
    solve: |
      ts = list_tiers()
      for r in sponsor_ranking():
        if not r.tier_id and r.id != s.id:
          hang_lantern(sponsor_id=r.id, tier_id=top([t for t in ts if t.minimum_yen <= r.total_yen], 'minimum_yen').id)
  block_crew:
    ask: Put every insured participant from $b.name on the $l.name leg, unless they're on it already. Those $h cm or taller go at the rear and the others at the front.
    pick: {b: ref blocks, l: ref legs where float_id = 1, h: int 168..172}
    solve: |
      on = [x.participant_id for x in list_bearers(leg_id=l.id)]
      ps = [p for p in list_participants(block_id=b.id, insured=True) if p.id not in on]
      assume(len(ps) >= 4)
      for p in ps: assign_bearer(leg_id=l.id, participant_id=p.id, position='rear' if p.height_cm >= h else 'front')
  stand_in:
    ask: $a.name has hurt a shoulder. $b.name has just paid the insurance and will take over all their legs, in the same positions.
    pick:
      a: ref participants where id in (select participant_id from bearers)
      b: ref participants where not insured
    solve: |
      collect_insurance(participant_id=b.id)
      for x in list_bearers(participant_id=a.id):
        delete_bearer(bearer_id=x.id)
        assign_bearer(leg_id=x.leg_id, participant_id=b.id, position=x.position)
  late_coat:
    ask: $p.name has finally brought back last year's coat, unwashed. Take it in, then lend them the highest-numbered coat in the store in their size.
    pick:
      p: ref participants where id in (select participant_id from loans where coat_id <= 4)
    solve: |
      return_coat(loan_id=one(list_loans(participant_id=p.id)).id, washed=False)
      lend_coat(coat_id=top(list_coats(size=p.coat_size, status='in_store'), 'number').id, participant_id=p.id)
  second_envelope:
    ask: $s.name brought another ¥$y today and I handed over the tenugui for it. Record both, and see that their lantern is on the highest tier they now qualify for.
    pick: {s: ref sponsors, y: int 10000..30000 step 10000}
    solve: |
      send_towel(donation_id=record_donation(sponsor_id=s.id, yen=y).id)
      r = one([r for r in sponsor_ranking() if r.id == s.id])
      t = top([t for t in list_tiers() if t.minimum_yen <= r.total_yen], 'minimum_yen')
      if t.id != r.tier_id: hang_lantern(sponsor_id=s.id, tier_id=t.id)
  block_total:
    ask: How many yen have the sponsors in $b.name given altogether?
    pick: {b: ref blocks}
    answer: int
    solve: |
      ids = [s.id for s in list_sponsors(block_id=b.id)]
      answer(sum(d.yen for d in list_donations() if d.sponsor_id in ids))
  owed_to_block:
    ask: How many yen of expenses do we still have to repay to $b.name?
    pick: {b: ref blocks}
    answer: int
    solve: answer(sum(e.yen for e in some(list_expenses(block_id=b.id, repaid=False))))
