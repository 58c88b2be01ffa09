name: TheatreCostumeStore
category: arts
about: The wardrobe system of a repertory theatre in York, used by its wardrobe supervisor to fit stock costumes to the cast, plot quick changes and hire out stock. Measurements are in centimetres.
me: supervisors
today: 09-10..11-20
policy:
  originals: Never hire out an original period garment.
  too_small: Never pull a costume for an actor whose chest is bigger than the costume's chest plus its seam allowance.
  rigged: Never plot a quick change of under 45 seconds into a costume that is not quick-rigged.
tables:
  supervisors:
    rows: [[Rosalind Akehurst]]
    tools: get
    columns: {name: text}
  actors:
    rows: [[Tamsin Orde, Lady Verrall], [Jolyon Peake, The Colonel], [Amara Nwosu, Hester], [Fergus Bell, The Curate], [Lowri Hughes, Mrs Gant], [Kit Sandoval, Edmund]]
    tools: list, get, update(chest)
    columns: {name: text unique, part: text, chest: int 88..102 step 2}
  costumes:
    rows: 57
    fixed: true
    tools: list, get, update(weekly_rate)
    columns:
      tag: text = 'W' || (300 + $n)
      garment: enum coat|waistcoat|cloak|jacket
      period: enum regency|victorian|edwardian = case when $n <= 12 or $n % 3 = 0 then 'victorian' when $n % 3 = 1 then 'regency' else 'edwardian' end
      chest: int = case when $n <= 12 then (select chest from actors where id = 1 + ($n - 1) % 6) + 2 * rand(0, 1) else 2 * rand(44, 54) end
      allowance: int 0..4 step 2 -- can be let out by this much
      original: bool = $n > 26 and $n % 4 = 0
      quick_rigged: bool = $n <= 12 and rand(1, 3) = 1
      weekly_rate: money 12..35 step 1
      status: enum in_stock|pulled|on_hire|laundry = case when $n <= 12 then 'pulled' when $n <= 26 then 'on_hire' else 'in_stock' end
  pulls:
    about: Costumes in use in the current production.
    rows: 1 per costume_id
    unique: costume_id
    tools: list, get
    columns:
      costume_id: ref costumes where status = 'pulled'
      actor_id: ref actors = 1 + ($costume_id - 1) % 6
      scene: int = case when $costume_id <= 6 then 1 else rand(2, 6) end -- first worn
  dressers:
    rows: [[Bea], [Noor], [Callum]]
    tools: list, create(name)
    columns: {name: text unique}
  quick_changes:
    rows: 1 per pull_id
    unique: [pull_id, "dresser_id, scene"]
    tools: list, update(dresser_id, wing), delete
    columns:
      pull_id: ref pulls where id between 7 and 8
      scene: int = $pull.scene
      dresser_id: ref dressers = $pull_id - 6
      seconds: int 50..90 step 5
      wing: enum prompt_side|opposite_prompt
  hirers:
    rows: [[Foss Bank Players, 20], [Skeldergate Youth Theatre, 30], [Lanternfish Films, 0], [Ousegate Operatic, 10]]
    tools: list, get, create(name, discount), update(discount)
    columns: {name: text unique, discount: int -- percent}
  hires:
    singular: hire
    rows: 1 per costume_id
    unique: costume_id where status = 'out'
    tools: list, get
    columns:
      costume_id: ref costumes where status = 'on_hire'
      hirer_id: ref hirers = 1 + $costume_id % 2
      due_on: date = add_days($today, case $hirer_id when 1 then -3 else 5 end)
      charge: money = 2 * $costume.weekly_rate * (100 - $hirer.discount) / 100
      status: enum out|returned*0
  fittings:
    rows: 3
    unique: actor_id, fitting_on
    tools: list, create(actor_id, fitting_on), delete
    columns: {actor_id: ref actors, fitting_on: date 10..16}
invariants:
  pulled costumes are in the plot: not exists (select 1 from costumes where (status = 'pulled') != (id in (select costume_id from pulls)))
  hired costumes have a live hire: not exists (select 1 from costumes where (status = 'on_hire') != (id in (select costume_id from hires where status = 'out')))
  allowances are never negative: not exists (select 1 from costumes where allowance < 0)
tools:
  pull_costume:
    does: Take a costume from stock for an actor, first worn in a scene.
    args: {costume_id: ref costumes, actor_id: ref actors, scene: int 1..12}
    require:
      $costume.tag is $costume.status: $costume.status = 'in_stock'
    breaks:
      too_small: $actor.chest > $costume.chest + $costume.allowance
    do:
      - update costumes set status = 'pulled' where id = $costume.id
      - insert into pulls (costume_id, actor_id, scene) values ($costume.id, $actor.id, $scene)
  cut_from_show:
    does: Remove a pull and its quick change. The costume goes to the laundry.
    args: {pull_id: ref pulls}
    do:
      - delete from quick_changes where pull_id = $pull.id
      - delete from pulls where id = $pull.id
      - update costumes set status = 'laundry' where id = $pull.costume_id
  let_out:
    does: Let a costume's chest out, using up seam allowance.
    args: {costume_id: ref costumes, cm: int 1..6}
    require:
      There is only $costume.allowance cm to let out: $cm <= $costume.allowance
    do:
      - update costumes set chest = chest + $cm, allowance = allowance - $cm where id = $costume.id
  quick_rig:
    does: Fit a reproduction costume with poppers and magnets.
    args: {costume_id: ref costumes}
    require:
      An original cannot be rigged: not $costume.original
    do:
      - update costumes set quick_rigged = 1 where id = $costume.id
  plot_quick_change:
    does: Plot the change into a pulled costume. A dresser does one change a scene.
    args: {pull_id: ref pulls, dresser_id: ref dressers, seconds: int 10..180, wing: enum prompt_side|opposite_prompt}
    breaks:
      rigged: $seconds < 45 and not $pull.costume.quick_rigged
    do:
      - insert into quick_changes (pull_id, scene, dresser_id, seconds, wing) values ($pull.id, $pull.scene, $dresser.id, $seconds, $wing)
  hire_out:
    does: Hire a stock costume out from today at its weekly rate less the hirer's discount.
    args: {costume_id: ref costumes, hirer_id: ref hirers, weeks: int 1..12}
    require:
      $costume.tag is $costume.status: $costume.status = 'in_stock'
    breaks:
      originals: $costume.original
    do:
      - update costumes set status = 'on_hire' where id = $costume.id
      - insert into hires (costume_id, hirer_id, due_on, charge, status) values ($costume.id, $hirer.id, add_days($today, 7 * $weeks), $weeks * $costume.weekly_rate * (100 - $hirer.discount) / 100.0, 'out')
  extend_hire:
    does: Add weeks to a hire at the discounted weekly rate.
    args: {hire_id: ref hires, weeks: int 1..8}
    require:
      It is back already: $hire.status = 'out'
    do:
      - update hires set due_on = add_days(due_on, 7 * $weeks), charge = charge + $weeks * $hire.costume.weekly_rate * (100 - $hire.hirer.discount) / 100.0 where id = $hire.id
  return_hire:
    does: Book a hire back in, adding £2 for each day late. The costume goes to the laundry.
    args: {hire_id: ref hires}
    require:
      It is back already: $hire.status = 'out'
    do:
      - update costumes set status = 'laundry' where id = $hire.costume_id
      - update hires set status = 'returned', charge = charge + 2 * max(0, days(due_on, $today)) where id = $hire.id
  rehang:
    does: Put a laundered costume back in stock.
    args: {costume_id: ref costumes}
    require:
      It is not in the laundry: $costume.status = 'laundry'
    do:
      - update costumes set status = 'in_stock' where id = $costume.id
tasks:
  hamper_back:
    ask:
      - $h.name have brought everything back except $c.tag. Book the rest in and extend that one by $w weeks.
      - The hamper from $h.name is here, all but $c.tag, which they want for $w more weeks. Sort out their hires.
    pick: {h: ref hirers where id <= 2, c: ref costumes where id in (select costume_id from hires where hirer_id = $h.id), w: int 2..4}
    solve: |
      for x in list_hires(hirer_id=h.id, status='out'):
        if x.costume_id == c.id: extend_hire(hire_id=x.id, weeks=w)
        else: return_hire(hire_id=x.id)
  whole_rail:
    ask: $h.name want our whole "$p" rail for $w weeks. Hire them everything of that period in stock, bar the originals.
    pick: {h: ref hirers where id > 2, p: enum regency|victorian|edwardian, w: int 2..4}
    solve: |
      for c in list_costumes(period=p, status='in_stock', original=False):
        hire_out(costume_id=c.id, hirer_id=h.id, weeks=w)
  single_hire:
    ask: [Hire $c.tag to $h.name for $w weeks., $h.name have fallen in love with $c.tag. Put it out to them for $w weeks.]
    pick: {c: ref costumes where status = 'in_stock' and id % 2 = 0, h: ref hirers, w: int 2..5}
    solve: |
      if c.original: decline('originals')
      hire_out(costume_id=c.id, hirer_id=h.id, weeks=w)
  designer_choice:
    ask: The designer wants $a.name in $c.tag from scene $s. Pull it, and if it's tight let it out to their exact chest size.
    pick: {a: ref actors, c: ref costumes where status = 'in_stock' and not original and chest <= $a.chest + 4, s: int 7..9}
    solve: |
      if a.chest > c.chest + c.allowance: decline('too_small')
      gap = a.chest - c.chest
      pull_costume(costume_id=c.id, actor_id=a.id, scene=s)
      if gap > 0: let_out(costume_id=c.id, cm=gap)
  plot_change:
    ask: There are $k seconds for the change into $c.tag. Plot it with $d.name dressing, on prompt side.
    pick: {c: ref costumes where id between 9 and 12, k: int 25..60 step 5, d: ref dressers}
    solve: |
      if k < 45 and not c.quick_rigged: decline('rigged')
      plot_quick_change(pull_id=one(list_pulls(costume_id=c.id)).id, dresser_id=d.id, seconds=k, wing='prompt_side')
  best_fit:
    ask: Find $a.name a $g for scene $s, any period. Pull the smallest one in stock that fits without letting out, and book a fitting for $d.
    pick: {a: ref actors, g: enum coat|waistcoat|cloak|jacket, s: int 7..9, d: date 1..6}
    solve: |
      c = bottom([c for c in list_costumes(garment=g, status='in_stock') if c.chest >= a.chest], 'chest')
      pull_costume(costume_id=c.id, actor_id=a.id, scene=s)
      create_fitting(actor_id=a.id, fitting_on=d)
  cut_look:
    ask: The director has cut the second costume for the part of $a.part, the one worn later. Take it out of the show.
    pick: {a: ref actors}
    solve: cut_from_show(pull_id=top(list_pulls(actor_id=a.id), 'scene').id)
  dresser_off:
    ask: $d.name is off tonight. Hand that quick change to Callum, and quick-rig its costume to make life easier.
    pick: {d: ref dressers where id <= 2}
    solve: |
      q = one(list_quick_changes(dresser_id=d.id))
      c = q.pull.costume
      assume(not c.quick_rigged)
      update_quick_change(quick_change_id=q.id, dresser_id=one(list_dressers(name='Callum')).id)
      quick_rig(costume_id=c.id)
  bill_today:
    ask: If $h.name returned everything today, what would those hires come to, with any late fees?
    pick: {h: ref hirers where id <= 2}
    answer: money
    solve: answer(sum(x.charge + 2 * max(0, days(x.due_on, today)) for x in list_hires(hirer_id=h.id, status='out')))
  could_fit:
    ask: How many costumes in stock of the "$p" period are big enough for $a.name, if we let them out where need be?
    pick: {a: ref actors, p: enum regency|victorian|edwardian}
    answer: int
    solve: answer(len([c for c in list_costumes(period=p, status='in_stock') if c.chest + c.allowance >= a.chest]))
