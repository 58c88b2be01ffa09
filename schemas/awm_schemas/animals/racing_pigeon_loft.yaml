name: RacingPigeonLoft
category: animals
about: The members' app of De Zilveren Wiek, a Flemish pigeon racing club, used by a fancier to keep the loft list, basket birds and follow results.
me: fanciers
today: 06-05..07-20
policy:
  paramyxo: Never basket a bird unless it had a paramyxovirus vaccination from 21 to 365 days before the race day.
  yearling_distance: Never basket a yearling for a race of more than 600 km, by the race's listed distance.
  close_pairing: Never pair two birds that have the same sire.
tables:
  fanciers:
    rows: 3
    owner: id
    tools: get, update(mobile)
    columns:
      name: text Jef Verhulst|Marleen Claes|Staf Wouters|Rik Daems|Godelieve Maes unique
      mobile: "text 0475 ## ## ##"
      loft_offset_m: int -4000..4000 -- added to a race's listed distance for this loft
      balance: money 60..140 -- euros on account at the club
  sections:
    rows: 3 per fancier_id
    owner: fancier_id
    unique: fancier_id, name
    tools: list, create(name, perches), update(name)
    columns:
      fancier_id: ref fanciers
      name: text = case $n when 1 then 'Garden loft' when 2 then 'Roof loft' else 'Aviary' end
      perches: int 16..24 step 4
  birds:
    rows: 14 per fancier_id
    owner: fancier_id
    tools: list, get, update(name)
    columns:
      fancier_id: ref fanciers
      age_class: enum old|yearling|youngster = case when $n <= 8 then 'old' else 'yearling' end
      ring: text = 'BE' || substr(strftime('%Y', $today) - case when $n <= 2 then 5 when $n <= 8 then rand(2, 3) else 1 end, 3) || '-' || (6120400 + $id * 13)
      name: text Bliksem|Kleine Dirk|Witpen|Schalie|Goudhaan|Fenna|Turbo|Rappe|Blauwke|Kanon|Sproet|Mirage|Zorro|Parel|Donder|Vosje|Komeet|Pijl|Merel|Storm
      sex: enum cock|hen = case when $n <= 2 or $n % 2 = 1 then 'cock' else 'hen' end
      sire_id: ref birds where fancier_id = $fancier_id and id <= ($fancier_id - 1) * 14 + 2 if $n > 2
      section_id: ref sections where fancier_id = $fancier_id and name <> 'Aviary'
      status: enum in_loft|lost*0
    unique: fancier_id, name
  spare_rings:
    about: This year's rings bought from the club.
    rows: 4..6 per fancier_id
    owner: fancier_id
    tools: list
    columns:
      fancier_id: ref fanciers
      ring: text = 'BE' || substr($today, 3, 2) || '-' || (6230100 + $id)
      used: bool = 0
  vaccinations:
    rows: 1 per bird_id
    owner: bird_id
    unique: bird_id, disease, given_on
    tools: list
    columns:
      bird_id: ref birds
      disease: enum paramyxovirus|pox*0|paratyphoid*0
      given_on: date = add_days($today, case when $bird_id % 5 = 0 then -380 else -130 end)
  races:
    rows:
      - [Noyon, 215, 0.6, -3]
      - [Melun, 335, 0.9, -2]
      - [Quievrain, 105, 0.4, 0]
      - [Bourges, 480, 1.8, 1]
      - [Limoges, 655, 2.5, 2]
      - [Argenton, 560, 2.0, 3]
      - [Cahors, 790, 3.0, 4]
    tools: list, get
    columns:
      release_point: text unique
      distance_km: int
      fee: money -- per bird
      week: int hidden
      race_on: date = date($today, '+2 days', 'weekday 6', ($week * 7) || ' days')
      released_at: datetime = case when $week < 0 then $race_on || ' 07:30:00' end
  entries:
    singular: entry
    rows: 1..3 per bird_id
    owner: bird_id
    unique: bird_id, race_id
    tools: list, get
    columns:
      bird_id: ref birds where sire_id is not null and id % 5 <> 0
      race_id: ref races where week < 0 or (week = 1 and $bird_id % 2 = 0)
      flight_minutes: int = case when $race.week < 0 then $race.distance_km * 1000 / rand(1050, 1480) end
      velocity: real = round(($race.distance_km * 1000.0 + $bird.fancier.loft_offset_m) / $flight_minutes, 1) -- metres a minute
      pool_stake: money = 0
  pairings:
    rows: 1 per fancier_id
    owner: fancier_id
    tools: list, delete
    columns:
      fancier_id: ref fanciers
      cock_id: ref birds where fancier_id = $fancier_id and sire_id is null
      hen_id: ref birds where fancier_id = $fancier_id and sex = 'hen' and sire_id <> $cock_id
      paired_on: date -40..-26
  training_tosses:
    singular: training_toss
    rows: 2..4 per section_id
    owner: section_id
    tools: list, create(section_id, tossed_on, km), update(km), delete
    columns:
      section_id: ref sections where name <> 'Aviary'
      tossed_on: date -30..-1
      km: int 10..60 step 5
  feeds:
    rows: [[Sport mix 20 kg, 24], [Depurative mix 20 kg, 19.5], [Breeding mix 20 kg, 22], [Grit 5 kg, 6.5]]
    tools: list
    columns: {name: text unique, price: money}
  feed_orders:
    rows: 1..2 per fancier_id
    owner: fancier_id
    tools: list
    columns:
      fancier_id: ref fanciers
      feed_id: ref feeds
      bags: int 1..3
      total: money = $bags * $feed.price
      ordered_on: date -50..-2
invariants:
  the club account is never overdrawn: not exists (select 1 from fanciers where balance < 0)
  every bird has its own ring: not exists (select 1 from birds group by ring having count(*) > 1)
  no section is overfull: not exists (select 1 from sections s where perches < (select count(*) from birds where section_id = s.id and status = 'in_loft'))
tools:
  register_youngster:
    does: Put an unused ring on a youngster from a pairing, whose cock becomes its sire. Its sex is left unknown.
    args: {spare_ring_id: ref spare_rings, pairing_id: ref pairings, section_id: ref sections, name: text}
    require:
      That ring is used: not $spare_ring.used
      $section.name is full: $section.perches > (select count(*) from birds where section_id = $section.id and status = 'in_loft')
    do:
      - update spare_rings set used = 1 where id = $spare_ring.id
      - insert into birds (fancier_id, age_class, ring, name, sire_id, section_id, status) values ($me.id, 'youngster', $spare_ring.ring, $name, $pairing.cock_id, $section.id, 'in_loft')
  basket_bird:
    does: Enter a bird in a coming race. The fee comes off the club account.
    args: {bird_id: ref birds, race_id: ref races}
    require:
      $bird.name is not in the loft: $bird.status = 'in_loft'
      Youngsters do not fly this programme: $bird.age_class <> 'youngster'
      That race has been flown: $race.race_on > $today
      The account does not cover the fee: $me.balance >= $race.fee
    breaks:
      paramyxo: not exists (select 1 from vaccinations where bird_id = $bird.id and disease = 'paramyxovirus' and days(given_on, $race.race_on) between 21 and 365)
      yearling_distance: $bird.age_class = 'yearling' and $race.distance_km > 600
    do:
      - update fanciers set balance = balance - $race.fee where id = $me.id
      - insert into entries (bird_id, race_id, pool_stake) values ($bird.id, $race.id, 0)
  withdraw_entry:
    does: Take a bird out of a coming race, refunding fee and pool stake.
    args: {entry_id: ref entries}
    require:
      That race has been flown: $entry.race.race_on > $today
    do:
      - update fanciers set balance = balance + $entry.race.fee + $entry.pool_stake where id = $me.id
      - delete from entries where id = $entry.id
  pool_bird:
    does: Add euros from the club account to the pool stake on an entry in a coming race.
    args: {entry_id: ref entries, amount: money 0.5..25}
    require:
      That race has been flown: $entry.race.race_on > $today
      The account does not cover it: $me.balance >= $amount
    do:
      - update fanciers set balance = balance - $amount where id = $me.id
      - update entries set pool_stake = pool_stake + $amount where id = $entry.id
  record_vaccination:
    does: Enter a vaccination from the vet's certificate.
    args: {bird_id: ref birds, disease: enum paramyxovirus|pox|paratyphoid, given_on: date}
    require:
      That date is still to come: $given_on <= $today
      $bird.name is not in the loft: $bird.status = 'in_loft'
    do: ["insert into vaccinations (bird_id, disease, given_on) values ($bird.id, $disease, $given_on)"]
  pair_birds:
    does: Pair a cock and a hen that are both unpaired.
    args: {cock_id: ref birds, hen_id: ref birds}
    require:
      A pair is a cock and a hen in the loft: $cock.sex = 'cock' and $hen.sex = 'hen' and $cock.status = 'in_loft' and $hen.status = 'in_loft'
      One of them is paired: not exists (select 1 from pairings where cock_id = $cock.id or hen_id = $hen.id)
    breaks:
      close_pairing: $cock.sire_id = $hen.sire_id
    do: ["insert into pairings (fancier_id, cock_id, hen_id, paired_on) values ($me.id, $cock.id, $hen.id, $today)"]
  move_bird:
    does: Move a bird to a section with a free perch.
    args: {bird_id: ref birds, section_id: ref sections}
    require:
      $section.name is full: $section.perches > (select count(*) from birds where section_id = $section.id and status = 'in_loft')
    do: [update birds set section_id = $section.id where id = $bird.id]
  declare_lost:
    does: Strike a bird off the loft list. It must have no entry in a coming race.
    args: {bird_id: ref birds}
    require:
      $bird.name is struck off already: $bird.status = 'in_loft'
      Withdraw its coming entries first: not exists (select 1 from entries e join races r on r.id = e.race_id where e.bird_id = $bird.id and r.race_on > $today)
    do: [update birds set status = 'lost' where id = $bird.id]
  order_feed:
    does: Order feed from the club store, on account.
    args: {feed_id: ref feeds, bags: int 1..10}
    require:
      The account does not cover it: $me.balance >= $bags * $feed.price
    do:
      - update fanciers set balance = balance - $bags * $feed.price where id = $me.id
      - insert into feed_orders (fancier_id, feed_id, bags, total, ordered_on) values ($me.id, $feed.id, $bags, $bags * $feed.price, $today)
  club_result:
    does: The club placing of each of your birds in a flown race.
    args: {race_id: ref races}
    return: select 1 + (select count(*) from entries o where o.race_id = e.race_id and o.velocity > e.velocity) as place, b.ring, b.name, e.velocity from entries e join birds b on b.id = e.bird_id where b.fancier_id = $me.id and e.race_id = $race.id and e.velocity is not null order by 1
tasks:
  basket_one:
    ask: [Basket $b.name for $r.release_point., $b.name is in top form. Enter that bird for $r.release_point.]
    pick: {b: ref birds where sire_id is not null, r: ref races where week >= 2}
    solve: |
      if not [v for v in list_vaccinations(bird_id=b.id, disease='paramyxovirus') if 21 <= days(v.given_on, r.race_on) <= 365]: decline('paramyxo')
      if b.age_class == 'yearling' and r.distance_km > 600: decline('yearling_distance')
      basket_bird(bird_id=b.id, race_id=r.id)
  basket_team:
    ask: Enter all my old birds for $r.release_point, skipping any whose vaccination isn't in order for it.
    pick: {r: "ref races where week in (0, 2, 3)"}
    solve: |
      ok = [v.bird_id for v in list_vaccinations(disease='paramyxovirus') if 21 <= days(v.given_on, r.race_on) <= 365]
      for b in list_birds(age_class='old', status='in_loft'):
        if b.id in ok: basket_bird(bird_id=b.id, race_id=r.id)
  vet_round:
    ask: The vet vaccinated every bird in the $s.name against $x on $d. Put it in the book.
    pick: {s: ref sections where name <> 'Aviary', x: enum pox|paratyphoid, d: date -4..-1}
    solve: |
      for b in list_birds(section_id=s.id, status='in_loft'): record_vaccination(bird_id=b.id, disease=x, given_on=d)
  back_the_fastest:
    ask: Take my fastest bird from $p.release_point, basket it for $r.release_point and pool €$a on it.
    pick: {p: ref races where week < 0, r: "ref races where week in (0, 3)", a: int 2..10}
    solve: |
      e = top(list_entries(race_id=p.id), 'velocity')
      n = basket_bird(bird_id=e.bird_id, race_id=r.id)
      pool_bird(entry_id=n.id, amount=a)
  couple:
    ask: [Pair $c.name with $h.name., I'd like a late round from $c.name and $h.name. Couple them.]
    pick: {c: ref birds where sex = 'cock' and sire_id is not null, h: ref birds where sex = 'hen' and id not in (select hen_id from pairings)}
    solve: |
      if c.sire_id == h.sire_id: decline('close_pairing')
      pair_birds(cock_id=c.id, hen_id=h.id)
  ring_youngster:
    ask: I ringed a youngster out of $h.name with my lowest unused ring. Register it as "$n", in the same section as its mother.
    pick: {h: ref birds where id in (select hen_id from pairings), n: text Benjamin|Pluim|Nestor|Flits}
    solve: register_youngster(spare_ring_id=bottom(list_spare_rings(used=False), 'ring').id, pairing_id=one(list_pairings(hen_id=h.id)).id, section_id=h.section_id, name=n)
  hawk:
    ask: A hawk took $b.name. Pull the bird from any coming race and strike it off.
    pick: {b: ref birds where sire_id is not null and id % 2 = 0}
    solve: |
      coming = [r.id for r in list_races() if r.race_on > today]
      for e in list_entries(bird_id=b.id):
        if e.race_id in coming: withdraw_entry(entry_id=e.id)
      declare_lost(bird_id=b.id)
  rest_slow:
    ask: Birds of mine that flew under $v metres a minute from $p.release_point need a rest. Move them to the Aviary.
    pick: {p: ref races where week < 0, v: int 1200..1300 step 50}
    solve: |
      s = one(list_sections(name='Aviary'))
      for e in list_entries(race_id=p.id):
        if e.velocity < v: move_bird(bird_id=e.bird_id, section_id=s.id)
  stock_up:
    ask: Order as many bags of $f.name as I can while keeping at least €$k on my club account.
    pick: {f: ref feeds where price > 10, k: int 10..30 step 10}
    solve: order_feed(feed_id=f.id, bags=floor((me.balance - k) / f.price))
  best_place:
    ask: What place did my first bird take in the club from $p.release_point?
    pick: {p: ref races where week < 0}
    answer: int
    solve: answer(min(x.place for x in some(club_result(race_id=p.id))))
  loft_average:
    ask: What was my loft's average velocity from $p.release_point, to the nearest metre a minute?
    pick: {p: ref races where week < 0}
    answer: int
    solve: |
      es = some(list_entries(race_id=p.id))
      answer(round(sum(e.velocity for e in es) / len(es)))
