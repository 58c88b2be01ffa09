name: BronzeFoundryEditions
category: arts
about: The studio system of a Gloucestershire art foundry, used by the manager who looks after moulds, editions, pours and patinas.
me: managers
today: 02-01..11-20
policy:
  closed_edition: Never open a numbered cast beyond a work's edition size, or an artist's proof beyond its allowance of proofs. Scrapped casts do not count.
  artist_sign_off: Do not release a cast until the artist has approved a patina sample for it.
  tired_mould: Do not pull a wax from a mould that has already reached its rated number of pulls.
tables:
  managers:
    rows: 2
    owner: id
    tools: get
    columns: {name: "text {name} unique"}
  artists:
    rows: 5
    fixed: true
    tools: list, get, update(phone)
    columns:
      name: text {name} unique
      phone: text 07700 900###
  alloys:
    rows: [[Silicon bronze, 11], [Leaded gunmetal, 9]]
    tools: list, get, update(price_per_kg)
    columns: {name: text unique, price_per_kg: money, stock_kg: int 900..1500 step 10}
  works:
    rows: [[Boxing Hares], [Tide Woman], [Small Minotaur], [Curlew Rising], [Folded Form II], [The Ferryman], [Sleeping Lurcher], [Seed Head], [Winter Ram]]
    tools: list, get
    columns:
      title: text unique
      artist_id: ref artists
      alloy_id: ref alloys
      edition_size: int = case when $id % 3 = 0 then 4 else rand(7, 9) end
      proofs_allowed: int 1..2
      metal_kg: int 6..24
      casting_price: money = 600 + $metal_kg * 95
  moulds:
    rows: 1 per work_id
    tools: list, get, update(rack)
    columns:
      work_id: ref works
      rack: text Rack A#|Rack B#|Rack C#
      pulls: int 4..8
      rated_pulls: int = $pulls + case when $work_id in (1, 5) then 0 else rand(3, 9) end
      destroyed: bool = 0
  pours:
    rows: 3
    fixed: true
    tools: list, get
    columns:
      code: text = 'P' || (310 + $id)
      alloy_id: ref alloys = case when $n = 2 then 2 else 1 end
      pour_on: date = case when $n <= 2 then $today else date($today, '+3 days', 'weekday 4') end
      crucible_kg: int = 250
      status: enum planned|poured*0
  casts:
    rows: 4 per work_id
    unique: work_id, kind, number where stage <> 'scrapped'
    tools: list, get
    columns:
      work_id: ref works
      job: text = 'J' || (5400 + $id)
      kind: enum numbered|artists_proof = 'numbered'
      number: int = $n
      stage: enum ordered|wax|shell|metal|patinated|released|scrapped = case $n when 1 then 'released' when 2 then case when $work_id % 3 = 1 then 'metal' else 'patinated' end when 3 then 'shell' else case when $work_id in (3, 6, 7) then 'wax' else 'ordered' end end
      pour_id: ref pours = null
  patinas:
    rows: [[Liver brown, 120], [Verdigris, 220], [Ferric gold, 180], [Bismuth white, 260]]
    tools: list, get
    columns: {name: text unique, price: money}
  samples:
    rows: 1 per cast_id
    tools: list
    about: The patina on each cast and the artist's verdict.
    columns:
      cast_id: ref casts where stage in ('patinated', 'released')
      patina_id: ref patinas
      verdict: enum awaiting|approved|rejected = case when $cast.stage = 'released' or $cast.work_id % 2 = 0 then 'approved' else 'awaiting' end
  invoices:
    rows: 1 per cast_id
    tools: list, update(paid)
    columns:
      cast_id: ref casts where stage = 'released'
      artist_id: ref artists = $cast.work.artist_id
      amount: money = $cast.work.casting_price + (select p.price from samples s join patinas p on p.id = s.patina_id where s.cast_id = $cast_id)
      paid: bool 50%
  visits:
    rows: 3
    tools: list, create(artist_id, visit_on, purpose), delete
    columns:
      artist_id: ref artists
      visit_on: date = date($today, '+2 days', 'weekday ' || rand(1, 5))
      purpose: enum wax_check|patina_viewing|collection
invariants:
  metal stock is never negative: not exists (select 1 from alloys where stock_kg < 0)
  crucibles are not overloaded: not exists (select 1 from pours p where crucible_kg < (select sum(w.metal_kg) from casts c join works w on w.id = c.work_id where c.pour_id = p.id))
  released casts are invoiced: not exists (select 1 from casts where stage = 'released' and id not in (select cast_id from invoices))
tools:
  open_cast:
    does: Open a job for a cast. It takes the lowest free number of its kind.
    args: {work_id: ref works, kind: enum numbered|artists_proof}
    let:
      k: (select min(n) from (select 1 as n union select number + 1 from casts where work_id = $work.id and kind = $kind) where n not in (select number from casts where work_id = $work.id and kind = $kind and stage <> 'scrapped'))
    require:
      The mould has been destroyed: exists (select 1 from moulds where work_id = $work.id and not destroyed)
    breaks:
      closed_edition: $k > case $kind when 'numbered' then $work.edition_size else $work.proofs_allowed end
    do:
      - insert into casts (work_id, job, kind, number, stage) values ($work.id, 'J' || (5401 + (select max(id) from casts)), $kind, $k, 'ordered')
  pull_wax:
    does: Pull the wax for an ordered cast, using one pull of the mould.
    args: {cast_id: ref casts}
    require:
      $cast.job is at $cast.stage: $cast.stage = 'ordered'
    breaks:
      tired_mould: exists (select 1 from moulds where work_id = $cast.work_id and pulls >= rated_pulls)
    do:
      - update moulds set pulls = pulls + 1 where work_id = $cast.work_id
      - update casts set stage = 'wax' where id = $cast.id
  finish_shell:
    does: Record that a wax has been invested in ceramic shell and burnt out.
    args: {cast_id: ref casts}
    require:
      $cast.job is at $cast.stage: $cast.stage = 'wax'
    do:
      - update casts set stage = 'shell' where id = $cast.id
  add_to_pour:
    does: Put a shell into a planned pour of its work's alloy, within the crucible's capacity.
    args: {cast_id: ref casts, pour_id: ref pours}
    require:
      $cast.job is not a shell awaiting a pour: $cast.stage = 'shell' and $cast.pour_id is null
      That is not a planned pour of the right alloy: $pour.status = 'planned' and $pour.alloy_id = $cast.work.alloy_id
      The crucible is full: $cast.work.metal_kg + (select coalesce(sum(w.metal_kg), 0) from casts c join works w on w.id = c.work_id where c.pour_id = $pour.id) <= $pour.crucible_kg
    do:
      - update casts set pour_id = $pour.id where id = $cast.id
  complete_pour:
    does: Record a pour as done. Its shells become metal and the alloy comes off stock.
    args: {pour_id: ref pours}
    let:
      kg: (select sum(w.metal_kg) from casts c join works w on w.id = c.work_id where c.pour_id = $pour.id)
    require:
      The pour is done, empty or not yet due: $pour.status = 'planned' and $kg > 0 and $pour.pour_on <= $today
      There is too little ingot: $kg <= $pour.alloy.stock_kg
    do:
      - update alloys set stock_kg = stock_kg - $kg where id = $pour.alloy_id
      - update casts set stage = 'metal' where pour_id = $pour.id
      - update pours set status = 'poured' where id = $pour.id
  apply_patina:
    does: Patinate a cast in metal and log a sample awaiting the artist's verdict.
    args: {cast_id: ref casts, patina_id: ref patinas}
    require:
      $cast.job is at $cast.stage: $cast.stage = 'metal'
    do:
      - update casts set stage = 'patinated' where id = $cast.id
      - insert into samples (cast_id, patina_id, verdict) values ($cast.id, $patina.id, 'awaiting')
  record_verdict:
    does: Record the artist's verdict on a cast's awaiting sample. A rejected cast is blasted back to metal.
    args: {cast_id: ref casts, verdict: enum approved|rejected}
    require:
      No sample is awaiting a verdict: $cast.stage = 'patinated' and exists (select 1 from samples where cast_id = $cast.id and verdict = 'awaiting')
    do:
      - update casts set stage = 'metal' where id = $cast.id and $verdict = 'rejected'
      - update samples set verdict = $verdict where cast_id = $cast.id and verdict = 'awaiting'
  release_cast:
    does: Release a patinated cast and invoice the artist the casting price plus the price of its final patina.
    args: {cast_id: ref casts}
    require:
      $cast.job is at $cast.stage: $cast.stage = 'patinated'
    breaks:
      artist_sign_off: not exists (select 1 from samples where cast_id = $cast.id and verdict = 'approved')
    do:
      - update casts set stage = 'released' where id = $cast.id
      - insert into invoices (cast_id, artist_id, amount, paid) select $cast.id, $cast.work.artist_id, $cast.work.casting_price + p.price, 0 from samples s join patinas p on p.id = s.patina_id where s.cast_id = $cast.id order by s.id desc limit 1
  scrap_cast:
    does: Scrap an unreleased cast, which frees its number.
    args: {cast_id: ref casts}
    require:
      $cast.job is $cast.stage: $cast.stage not in ('released', 'scrapped')
    do:
      - update casts set stage = 'scrapped', pour_id = null where id = $cast.id
  destroy_mould:
    does: Record a mould's destruction, once no ordered cast needs it.
    args: {mould_id: ref moulds}
    require:
      It is gone or still needed: not $mould.destroyed and not exists (select 1 from casts where work_id = $mould.work_id and stage = 'ordered')
    do:
      - update moulds set destroyed = 1 where id = $mould.id
tasks:
  another_cast:
    ask: [The gallery has a new buyer for $w.title. Open the next numbered cast., Start a job for one more numbered cast of $w.title.]
    pick: {w: ref works}
    solve: |
      if len([c for c in list_casts(work_id=w.id, kind='numbered') if c.stage != 'scrapped']) >= w.edition_size: decline('closed_edition')
      open_cast(work_id=w.id, kind='numbered')
  wax_room:
    ask: Pull the wax for job $c.job.
    pick: {c: ref casts where stage = 'ordered'}
    solve: |
      m = one(list_moulds(work_id=c.work_id))
      if m.pulls >= m.rated_pulls: decline('tired_mould')
      pull_wax(cast_id=c.id)
  van_waiting:
    ask: [The carrier is here for number $k of $w.title. Release it., Release cast $k of $w.title and invoice it.]
    pick: {c: ref casts where stage = 'patinated', w: ref works = $c.work_id, k: int = $c.number}
    solve: |
      x = one(list_casts(work_id=w.id, number=k))
      if not list_samples(cast_id=x.id, verdict='approved'): decline('artist_sign_off')
      release_cast(cast_id=x.id)
  pour_day:
    ask: Every shell that was waiting for $a.name went into today's pour of that alloy. Add them to it and record the pour as done.
    pick: {a: ref alloys}
    solve: |
      p = one(list_pours(alloy_id=a.id, pour_on=today))
      ws = [w.id for w in list_works(alloy_id=a.id)]
      for c in some([c for c in list_casts(stage='shell') if c.work_id in ws and not c.pour_id]): add_to_pour(cast_id=c.id, pour_id=p.id)
      complete_pour(pour_id=p.id)
  rack_clearance:
    ask: The mould store roof is leaking. Move every surviving mould that has pulls left to "$r", and leave the worn-out ones where they are.
    pick: {r: text Rack D1|Rack D2|Rack E1|Mezzanine}
    solve: |
      for m in some([m for m in list_moulds() if not m.destroyed and m.pulls < m.rated_pulls]): update_mould(mould_id=m.id, rack=r)
  wrong_colour:
    ask: The artist has turned down the patina on $c.job and wants $p.name instead. Record that, redo it, and book their patina viewing for $d.
    pick: {c: ref casts where id in (select cast_id from samples where verdict = 'awaiting'), p: ref patinas where id not in (select patina_id from samples where cast_id = $c.id), d: "date = date($today, '+4 days', 'weekday ' || rand(1, 5))"}
    solve: |
      record_verdict(cast_id=c.id, verdict='rejected')
      apply_patina(cast_id=c.id, patina_id=p.id)
      create_visit(artist_id=c.work.artist_id, visit_on=d, purpose='patina_viewing')
  match_first:
    ask: Patinate job $c.job to match the approved finish on number 1 of the same edition.
    pick: {c: ref casts where stage = 'metal'}
    solve: |
      first = one(list_casts(work_id=c.work_id, number=1, kind='numbered'))
      apply_patina(cast_id=c.id, patina_id=one(list_samples(cast_id=first.id, verdict='approved')).patina_id)
  cracked_shell:
    ordered: true
    ask: The shell for $c.job cracked in the kiln. Scrap it, then open a replacement under the same number, and pull its wax too if the mould has any pulls left.
    pick: {c: ref casts where stage = 'shell'}
    solve: |
      scrap_cast(cast_id=c.id)
      x = open_cast(work_id=c.work_id, kind=c.kind)
      m = one(list_moulds(work_id=c.work_id))
      if m.pulls < m.rated_pulls: pull_wax(cast_id=x.id)
  edition_value:
    ask: At the casting price, without patinas, what are the numbered casts of $w.title that haven't been opened yet worth to us?
    pick: {w: ref works where edition_size > 4}
    answer: money
    solve: answer((w.edition_size - len([c for c in list_casts(work_id=w.id, kind='numbered') if c.stage != 'scrapped'])) * w.casting_price)
  artist_owes:
    ask: How much does $a.name owe on unpaid invoices?
    pick: {a: ref artists}
    answer: money
    solve: answer(sum(i.amount for i in some([i for i in list_invoices(artist_id=a.id) if not i.paid])))
