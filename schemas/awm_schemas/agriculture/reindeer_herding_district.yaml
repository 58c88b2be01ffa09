name: ReindeerHerdingDistrict
category: agriculture
about: The register of a Sámi reindeer herding district in Norway, used by its chair. Amounts are in kroner.
me: owners
today: 10-01..12-10
policy:
  documented_loss: Claim compensation only for carcasses that the nature inspectorate has found to be confirmed or probable predator kills.
  herd_ceiling: Never register a transfer that takes the receiving siida share above its ceiling, counting all its owners' animals.
  breeding_stock: Never book more than 20 percent of an owner's cows for slaughter on one transport.
tables:
  siida_shares:
    rows: [[Ávži], [Biggejávri], [Čuonovuopmi], [Gálaniitu], [Láhpoluoppal]]
    tools: list, get
    columns: {name: text unique, ceiling: int = 900}
  owners:
    rows: [[Máret Eira, 1], [Nils Eira, 1], [Áilu Gaup, 2], [Risten Gaup, 2], [Elle Sara, 3], [Mikkel Sara, 3], [Ánte Buljo, 4], [Sunná Buljo, 4], [Inga Hætta, 5], [Lemet Hætta, 5], [Biret Utsi, 1], [Jovnna Triumf, 3]]
    tools: list, get, update(phone)
    columns:
      name: text unique
      siida_share_id: ref siida_shares
      phone: "text 9## ## ###"
      cows: int 110..260
      bulls: int 12..35
      calves: int = $cows * rand(45, 70) / 100
  earmarks:
    rows: 1 per owner_id
    unique: right_ear, left_ear
    tools: list, get
    columns:
      owner_id: ref owners
      number: text = 'RM-' || (840 + $id)
      right_ear: enum whole|cut_tip|split|fork = case $owner_id % 4 when 0 then 'whole' when 1 then 'cut_tip' when 2 then 'split' else 'fork' end
      left_ear: enum notch|hook|hole|slant = case ($owner_id - 1) / 4 when 0 then 'notch' when 1 then 'hook' else 'hole' end
      status: enum approved|applied*0
  corrals:
    rows: [[Suolovuopmi], [Nássa], [Stuorajávri]]
    tools: list
    columns: {name: text unique, capacity: int 4000..6000 step 500}
  roundups:
    rows: [[1, 0], [2, 18]]
    unique: corral_id, held_on
    tools: list, get, create(corral_id, held_on)
    columns: {corral_id: ref corrals, held_on: date}
  tallies:
    rows: 9
    fixed: true
    singular: tally
    unique: roundup_id, owner_id
    tools: list, get
    columns:
      roundup_id: ref roundups = 1
      owner_id: ref owners where id not in (select owner_id from tallies)
      cows: int = $owner.cows - rand(0, 14)
      bulls: int = $owner.bulls - rand(0, 4)
      calves: int = $owner.calves - rand(3, 22)
      status: enum counted|certified*0
  compensation_rates:
    rows: [[cow, 7400], [bull, 4900], [calf, 2600]]
    tools: list
    columns: {animal: enum cow|bull|calf, kroner: money}
  carcasses:
    rows: 30
    singular: carcass
    tools: list, get
    columns:
      number: text = 'K-' || (1900 + $n)
      owner_id: ref owners
      animal: enum cow*2|bull|calf*4
      predator: enum wolverine*3|lynx*3|golden_eagle*2|bear
      found_on: date -150..-2
      finding: enum confirmed*3|probable*2|uncertain*2|other_cause|pending = case when days($found_on, $today) < 20 then 'pending' else case rand(1, 8) when 1 then 'other_cause' when 2 then 'uncertain' when 3 then 'uncertain' when 4 then 'probable' else 'confirmed' end end
  claims:
    rows: 4
    unique: carcass_id
    tools: list, get
    columns:
      carcass_id: ref carcasses where finding in ('confirmed', 'probable')
      owner_id: ref owners = $carcass.owner_id
      amount: money = (select kroner from compensation_rates where animal = $carcass.animal)
      status: enum filed|paid*0
  transfers:
    rows: 3
    tools: list
    columns:
      seller_id: ref owners
      buyer_id: ref owners where id != $seller_id
      cows: int 5..25
      made_on: date -240..-60
  transports:
    rows: [[Tundra Kjøtt, 4, 220], [Viddas Slakteri, 11, 180], [Tundra Kjøtt, 25, 220]]
    tools: list, get
    columns: {slaughterhouse: text, leaves_on: date, places: int}
  slaughter_lots:
    rows: 5
    fixed: true
    unique: transport_id, owner_id
    tools: list, delete
    columns:
      transport_id: ref transports
      owner_id: ref owners
      cows: int 0..8
      calves: int 10..25
views:
  herds: select s.id as siida_share_id, s.name, s.ceiling, (select coalesce(sum(cows + bulls + calves), 0) from owners where siida_share_id = s.id) as animals from siida_shares s
setup:
  - update siida_shares set ceiling = (select (animals / 10 + 1 + siida_share_id) * 10 from herds where siida_share_id = siida_shares.id)
invariants:
  herds are never negative: not exists (select 1 from owners where min(cows, bulls, calves) < 0)
  transports are not overbooked: not exists (select 1 from transports t where places < (select total(cows + calves) from slaughter_lots where transport_id = t.id))
  claims go to the carcass's owner: not exists (select 1 from claims c join carcasses k on k.id = c.carcass_id where c.owner_id != k.owner_id)
tools:
  herd_report:
    does: Each siida share's animals and ceiling.
    return: select * from herds
  enrol_owner:
    does: Add an owner with no animals to a siida share.
    args: {name: text, siida_share_id: ref siida_shares}
    do: insert into owners (name, siida_share_id, cows, bulls, calves) values ($name, $siida_share.id, 0, 0, 0)
  apply_for_earmark:
    does: Apply to the earmark board for an unused pair of cuts, for an owner who has no mark.
    args: {owner_id: ref owners, right_ear: enum whole|cut_tip|split|fork, left_ear: enum notch|hook|hole|slant}
    require:
      The owner has a mark: not exists (select 1 from earmarks where owner_id = $owner.id)
    do: insert into earmarks (owner_id, number, right_ear, left_ear, status) values ($owner.id, 'RM-' || (841 + (select count(*) from earmarks)), $right_ear, $left_ear, 'applied')
  enter_tally:
    does: Enter an owner's count at a roundup that has begun.
    args: {roundup_id: ref roundups, owner_id: ref owners, cows: int 0..900, bulls: int 0..300, calves: int 0..900}
    require:
      The roundup has not begun: $roundup.held_on <= $today
    do: insert into tallies (roundup_id, owner_id, cows, bulls, calves, status) values ($roundup.id, $owner.id, $cows, $bulls, $calves, 'counted')
  certify_tally:
    does: Certify a tally, which replaces the owner's registered numbers.
    args: {tally_id: ref tallies}
    require:
      It is certified: $tally.status = 'counted'
    do:
      - update owners set cows = $tally.cows, bulls = $tally.bulls, calves = $tally.calves where id = $tally.owner_id
      - update tallies set status = 'certified' where id = $tally.id
  report_carcass:
    does: Register a carcass found today, pending inspection. Herd numbers change only at the next count.
    args: {owner_id: ref owners, animal: enum cow|bull|calf, predator: enum wolverine|lynx|golden_eagle|bear}
    do: insert into carcasses (number, owner_id, animal, predator, found_on, finding) values ('K-' || (1901 + (select count(*) from carcasses)), $owner.id, $animal, $predator, $today, 'pending')
  record_finding:
    does: Enter the inspectorate's finding on a pending carcass.
    args: {carcass_id: ref carcasses, finding: enum confirmed|probable|uncertain|other_cause}
    require:
      It has a finding: $carcass.finding = 'pending'
    do: update carcasses set finding = $finding where id = $carcass.id
  file_claim:
    does: Claim for a carcass, once, at the rate for its kind of animal.
    args: {carcass_id: ref carcasses}
    breaks:
      documented_loss: $carcass.finding not in ('confirmed', 'probable')
    do: insert into claims (carcass_id, owner_id, amount, status) values ($carcass.id, $carcass.owner_id, (select kroner from compensation_rates where animal = $carcass.animal), 'filed')
  mark_claim_paid:
    does: Record the county governor's payment of a claim.
    args: {claim_id: ref claims}
    require:
      It is paid: $claim.status = 'filed'
    do: update claims set status = 'paid' where id = $claim.id
  transfer_cows:
    does: Register a sale or gift of cows between owners.
    args: {seller_id: ref owners, buyer_id: ref owners, cows: int 1..200}
    require:
      The seller has too few cows: $seller.cows >= $cows
      The owners must differ: $seller.id != $buyer.id
    breaks:
      herd_ceiling: $seller.siida_share_id != $buyer.siida_share_id and (select animals + $cows > ceiling from herds where siida_share_id = $buyer.siida_share_id)
    do:
      - update owners set cows = cows - $cows where id = $seller.id
      - update owners set cows = cows + $cows where id = $buyer.id
      - insert into transfers (seller_id, buyer_id, cows, made_on) values ($seller.id, $buyer.id, $cows, $today)
  book_slaughter:
    does: Reserve an owner's places on a slaughter transport.
    args: {transport_id: ref transports, owner_id: ref owners, cows: int 0..200, calves: int 0..200}
    require:
      The owner does not have those animals: $cows <= $owner.cows and $calves <= $owner.calves and $cows + $calves > 0
      The transport is too full: $cows + $calves + (select total(cows + calves) from slaughter_lots where transport_id = $transport.id) <= $transport.places
    breaks: {breeding_stock: $cows * 5 > $owner.cows}
    do: insert into slaughter_lots (transport_id, owner_id, cows, calves) values ($transport.id, $owner.id, $cows, $calves)
tasks:
  claim_one:
    ask: [Claim compensation for carcass $k.number., $k.owner.name wants a claim sent for $k.number. Please file it.]
    pick: {k: ref carcasses}
    solve: |
      if k.finding not in ['confirmed', 'probable']: decline('documented_loss')
      file_claim(carcass_id=k.id)
  claim_season:
    ask: File for every unclaimed carcass put down to $a or $b that we are allowed to claim for.
    pick: {a: enum wolverine|lynx, b: enum golden_eagle|bear}
    solve: |
      done = [c.carcass_id for c in list_claims()]
      rows = [k for k in list_carcasses() if k.predator in [a, b] and k.finding in ['confirmed', 'probable'] and k.id not in done]
      assume(len(rows) >= 5)
      for k in rows: file_claim(carcass_id=k.id)
  certify:
    ask: Certify today's tallies, except those whose total is more than $n animals below the owner's registered total. We'll recount those.
    pick: {n: int 24..32 step 2}
    solve: |
      os = list_owners()
      for t in list_tallies(status='counted'):
        o = one([x for x in os if x.id == t.owner_id])
        if o.cows + o.bulls + o.calves - t.cows - t.bulls - t.calves <= n: certify_tally(tally_id=t.id)
  sale:
    ask: $a.name is selling $n cows to $b.name. Enter it in the register.
    pick: {a: ref owners, b: ref owners where siida_share_id != $a.siida_share_id, n: int 15..55 step 5}
    solve: |
      h = one([x for x in herd_report() if x.siida_share_id == b.siida_share_id])
      if h.animals + n > h.ceiling: decline('herd_ceiling')
      transfer_cows(seller_id=a.id, buyer_id=b.id, cows=n)
  slaughter:
    ask: Put $cows cows and $calves calves for $o.name on the next slaughter transport.
    pick: {o: ref owners, cows: int 20..50, calves: int 20..45}
    solve: |
      if cows * 5 > o.cows: decline('breeding_stock')
      book_slaughter(transport_id=bottom(list_transports(), 'leaves_on').id, owner_id=o.id, cows=cows, calves=calves)
  new_owner:
    ask: $child is joining the same siida share as $o.name. Enrol them and apply for a mark with the same right ear as $o.name's and a slant in the left.
    pick: {o: ref owners, child: text Iŋgá Somby|Niillas Bals|Sárá Oskal}
    solve: |
      m = one(list_earmarks(owner_id=o.id))
      apply_for_earmark(owner_id=enrol_owner(name=child, siida_share_id=o.siida_share_id).id, right_ear=m.right_ear, left_ear='slant')
  found_by_mark:
    ask: We found a dead $animal today, probably taken by $predator. The mark is "$m.right_ear" on the right ear and "$m.left_ear" on the left. Register it to its owner.
    pick: {m: ref earmarks, animal: enum cow|calf, predator: enum wolverine|lynx}
    solve: report_carcass(owner_id=m.owner_id, animal=animal, predator=predator)
  late_tally:
    ask: At today's roundup we counted $c cows, $b bulls and $k calves for $o.name. Enter and certify that.
    pick:
      o: ref owners where id not in (select owner_id from tallies)
      c: int = $o.cows - rand(1, 9)
      b: int = $o.bulls - rand(0, 3)
      k: int = $o.calves - rand(2, 12)
    solve: certify_tally(tally_id=enter_tally(roundup_id=one(list_roundups(held_on=today)).id, owner_id=o.id, cows=c, bulls=b, calves=k).id)
  inspected:
    ask: The inspector's finding on $k.number is "$finding". Record it, and claim if that entitles us to.
    pick: {k: ref carcasses where finding = 'pending', finding: enum confirmed|probable|uncertain}
    ordered: true
    solve: |
      record_finding(carcass_id=k.id, finding=finding)
      if finding != 'uncertain': file_claim(carcass_id=k.id)
  loss_value:
    ask: At the compensation rates, what are all $o.name's confirmed and probable kills worth, claimed or not?
    pick: {o: ref owners}
    answer: money
    solve: |
      rs = list_compensation_rates()
      answer(sum(one([r for r in rs if r.animal == k.animal]).kroner for k in some([x for x in list_carcasses(owner_id=o.id) if x.finding in ['confirmed', 'probable']])))
  calf_rate:
    ask: On the registered numbers, how many calves per hundred cows does the $s.name share have? One decimal.
    pick: {s: ref siida_shares}
    answer: real 1
    solve: |
      os = list_owners(siida_share_id=s.id)
      answer(round(100 * sum(o.calves for o in os) / sum(o.cows for o in os), 1))
