name: SmallFlockFibreMill
category: manufacturing
about: A small wool mill's customer site, used by a handspinner who sends in fleeces from her own flock and has them carded or spun. Processing is charged by washed weight.
me: spinners
today: 05-10..10-30
policy:
  moth: Never put a fleece with signs of moth into a batch unless it has been through the freezer.
  short_staple: Never put a fleece with a staple under 75 mm into a batch of combed top.
  slippery_blend: Never let added fibres make up more than 30% of a batch's total weight (washed wool plus all added fibres).

tables:
  spinners:
    rows: 2
    owner: id
    tools: get, update(address)
    columns:
      name: text {first_name_female} {last_name} unique
      address: text {street_address}
      credit: money 0..45 step 2.5
  breeds:
    rows: [[Shetland, 85, 70], [Bluefaced Leicester, 115, 75], [Jacob, 100, 68], [Ryeland, 68, 60], [Southdown, 55, 55], [Gotland, 130, 72]]
    tools: list, get
    columns:
      name: text unique
      typical_staple_mm: int
      typical_yield: int -- percent of greasy weight left after washing
  sheep:
    rows: 12..15 per spinner_id
    singular: animal
    owner: spinner_id
    unique: spinner_id, name
    tools: list, get, create(name, breed_id, colour), update(name)
    columns:
      spinner_id: ref spinners
      name: text Bramble|Clover|Dorcas|Fennel|Hazel|Juniper|Mabel|Nettle|Olive|Pippin|Quince|Rowan|Sorrel|Tansy|Wren|Yarrow|Bracken|Thistle|Maud|Teasel
      breed_id: ref breeds
      colour: enum white*3|grey*2|moorit|black
  services:
    rows: [[Batts, 22, 500, 21], [Roving, 28, 750, 35], [Combed top, 42, 1000, 56], [Two-ply yarn, 68, 1000, 84]]
    tools: list, get
    columns:
      name: text unique
      per_kg: money
      minimum_g: int -- least washed wool in a batch
      turnaround_days: int
  fibres:
    rows: [[Tussah silk, 11.5], [Baby alpaca, 7.2], [Kid mohair, 8.4], [Flax, 4.1], [Nylon, 2.6]]
    about: Fibres that the mill sells for blending.
    tools: list, get
    columns:
      name: text unique
      per_100g: money
      stock_g: int 900..4000 step 50
  batches:
    rows: 5 per spinner_id
    singular: batch
    owner: spinner_id
    unique: spinner_id, name
    tools: list, get, create(name, service_id, status='draft', wool_g=0, added_g=0), update(name), delete
    create:
      does: Start an empty draft batch.
    columns:
      spinner_id: ref spinners
      name: text Winter cardigan|Guild sale|Sock stash|Lace shawl|Hearth rug|Fair Isle vest|Market stall|Baby blanket|Walking hats|Class kits
      service_id: ref services = case when $n = 1 then 3 else rand(1, 4) end
      status: enum draft|queued|finished|shipped = case when $n <= 2 then 'draft' when $n = 3 then 'queued' else 'finished' end
      wool_g: int = 0
      added_g: int = 0
      ready_on: date = add_days($today, case when $n = 3 then rand(5, 20) else rand(-25, -2) end) if $n > 2
  fleeces:
    rows: 1 per sheep_id
    owner: sheep_id
    about: Each animal's fleece from this year's clip.
    unique: sheep_id
    tools: list, get
    columns:
      sheep_id: ref sheep where id % 9 != 0
      tag: text = 'FL-' || (300 + $id)
      greasy_g: int 1800..3600 step 50
      staple_mm: int = $sheep.breed.typical_staple_mm + rand(-12, 12)
      batch_id: ref batches where spinner_id = $sheep.spinner_id and id not in (select batch_id from fleeces where batch_id is not null) and (service_id != 3 or $staple_mm >= 75) if exists (select 1 from batches where spinner_id = $sheep.spinner_id and id not in (select batch_id from fleeces where batch_id is not null) and (service_id != 3 or $staple_mm >= 75))
      washed_g: int = round($greasy_g * ($sheep.breed.typical_yield + rand(-7, 6)) / 1000.0) * 10
      moth: bool = $batch_id is null and rand(1, 3) = 1
      frozen: bool = $moth and rand(1, 4) = 1
      status: enum expected|washed = 'washed'
  blend_lines:
    rows: 1 per batch_id
    owner: batch_id
    unique: batch_id, fibre_id
    tools: list
    columns:
      batch_id: ref batches where id % 2 = 1 and id in (select batch_id from fleeces where batch_id is not null)
      fibre_id: ref fibres
      grams: int 100..300 step 50
  invoices:
    rows: 1 per batch_id
    owner: batch_id
    unique: batch_id
    tools: list, get
    columns:
      batch_id: ref batches where status != 'draft'
      amount: money = 0
      paid: bool 30%
      from_credit: money = 0
      by_card: money = 0
  carriers:
    rows: [[Parcel post, 4.5, 2.4, 5], [Dale Couriers, 9, 0.8, 2], [Overnight van, 15, 0.5, 1]]
    tools: list
    columns: {name: text unique, base: money, per_kg: money, transit_days: int}
  shipments:
    rows: 0
    owner: batch_id
    tools: list
    columns:
      batch_id: ref batches
      carrier_id: ref carriers
      postage: money
      arrives_on: date

setup:
  - update batches set wool_g = (select coalesce(sum(washed_g), 0) from fleeces where batch_id = batches.id), added_g = (select coalesce(sum(grams), 0) from blend_lines where batch_id = batches.id)
  - update invoices set amount = (select b.wool_g * s.per_kg / 1000.0 + (select coalesce(sum(l.grams * f.per_100g / 100.0), 0) from blend_lines l join fibres f on f.id = l.fibre_id where l.batch_id = b.id) from batches b join services s on s.id = b.service_id where b.id = invoices.batch_id)
  - update invoices set by_card = amount where paid

invariants:
  batch weights add up: not exists (select 1 from batches b where wool_g != (select coalesce(sum(washed_g), 0) from fleeces where batch_id = b.id) or added_g != (select coalesce(sum(grams), 0) from blend_lines where batch_id = b.id))
  stock and credit are never negative: not exists (select 1 from fibres where stock_g < 0) and not exists (select 1 from spinners where credit < 0)
  drafts alone have no invoice: not exists (select 1 from batches b where (status = 'draft') = exists (select 1 from invoices where batch_id = b.id))
  nothing ships unpaid: not exists (select 1 from batches b join invoices i on i.batch_id = b.id where b.status = 'shipped' and not i.paid)

tools:
  submit_fleece:
    does: Tell the mill that a fleece is coming. It is expected until the mill has washed and weighed it. One per animal.
    args: {sheep_id: ref sheep, greasy_g: int 300..9000, staple_mm: int 20..350}
    require:
      $sheep.name has a fleece here already: not exists (select 1 from fleeces where sheep_id = $sheep.id)
    do: insert into fleeces (sheep_id, tag, greasy_g, staple_mm, moth, frozen, status) values ($sheep.id, 'FL-' || (700 + $sheep.id), $greasy_g, $staple_mm, 0, 0, 'expected')
  freeze_fleece:
    does: Have a fleece with signs of moth put through the freezer, free of charge. It counts as frozen at once.
    args: {fleece_id: ref fleeces}
    require:
      $fleece.tag does not need freezing: $fleece.moth and not $fleece.frozen
    do: update fleeces set frozen = 1 where id = $fleece.id
  add_fleece:
    does: Put a washed fleece that is in no batch into a draft batch.
    args: {fleece_id: ref fleeces, batch_id: ref batches}
    require:
      $fleece.tag has not been washed: $fleece.status = 'washed'
      $fleece.tag is in a batch already: $fleece.batch_id is null
      $batch.name is $batch.status: $batch.status = 'draft'
    breaks:
      moth: $fleece.moth and not $fleece.frozen
      short_staple: $batch.service.name = 'Combed top' and $fleece.staple_mm < 75
    do:
      - update fleeces set batch_id = $batch.id where id = $fleece.id
      - update batches set wool_g = wool_g + $fleece.washed_g where id = $batch.id
  remove_fleece:
    does: Take a fleece out of its draft batch.
    args: {fleece_id: ref fleeces}
    require:
      $fleece.tag is not in a draft batch: $fleece.batch.status = 'draft'
    breaks:
      slippery_blend: $fleece.batch.added_g * 7 > ($fleece.batch.wool_g - $fleece.washed_g) * 3
    do:
      - update batches set wool_g = wool_g - $fleece.washed_g where id = $fleece.batch_id
      - update fleeces set batch_id = null where id = $fleece.id
  set_blend:
    does: Set the total grams of one added fibre in a draft batch; 0 takes it out. The mill's stock moves by the difference.
    args: {batch_id: ref batches, fibre_id: ref fibres, grams: int 0..5000}
    let:
      extra: $grams - (select coalesce(sum(grams), 0) from blend_lines where batch_id = $batch.id and fibre_id = $fibre.id)
    require:
      $batch.name is $batch.status: $batch.status = 'draft'
      Only $fibre.stock_g g is in stock: $fibre.stock_g >= $extra
    breaks:
      slippery_blend: $extra > 0 and ($batch.added_g + $extra) * 7 > $batch.wool_g * 3
    do:
      - update blend_lines set grams = $grams where batch_id = $batch.id and fibre_id = $fibre.id
      - insert into blend_lines (batch_id, fibre_id, grams) select $batch.id, $fibre.id, $grams where $grams > 0 and $extra = $grams
      - delete from blend_lines where grams = 0
      - update fibres set stock_g = stock_g - $extra where id = $fibre.id
      - update batches set added_g = added_g + $extra where id = $batch.id
  confirm_batch:
    does: Queue a draft that meets its service's minimum. It is ready after the turnaround, and is invoiced at per_kg on the washed wool plus the price of the added fibres.
    args: {batch_id: ref batches}
    require:
      $batch.name is $batch.status: $batch.status = 'draft'
      $batch.service.name needs $batch.service.minimum_g g of washed wool: $batch.wool_g >= $batch.service.minimum_g
    do:
      - update batches set status = 'queued', ready_on = add_days($today, $batch.service.turnaround_days) where id = $batch.id
      - insert into invoices (batch_id, amount, paid, from_credit, by_card) values ($batch.id, $batch.wool_g * $batch.service.per_kg / 1000.0 + (select coalesce(sum(l.grams * f.per_100g / 100.0), 0) from blend_lines l join fibres f on f.id = l.fibre_id where l.batch_id = $batch.id), 0, 0, 0)
  recall_batch:
    does: Turn a queued batch back into a draft. Its invoice is removed, and becomes mill credit if it was paid.
    args: {batch_id: ref batches}
    require:
      $batch.name is $batch.status: $batch.status = 'queued'
    do:
      - update spinners set credit = credit + (select from_credit + by_card from invoices where batch_id = $batch.id) where id = $me.id
      - delete from invoices where batch_id = $batch.id
      - update batches set status = 'draft', ready_on = null where id = $batch.id
  pay_invoice:
    does: Pay an invoice by card. With use_credit, mill credit is spent first.
    args: {invoice_id: ref invoices, use_credit: bool}
    let:
      used: case when $use_credit then min($me.credit, $invoice.amount) else 0 end
    require:
      That invoice is paid: not $invoice.paid
    do:
      - update spinners set credit = credit - $used where id = $me.id
      - update invoices set paid = 1, from_credit = $used, by_card = amount - $used where id = $invoice.id
  ship_batch:
    does: Send a finished, paid batch home today. Postage, paid on delivery, is the carrier's base plus per_kg for each started kilo of wool and added fibre.
    args: {batch_id: ref batches, carrier_id: ref carriers}
    require:
      $batch.name is $batch.status: $batch.status = 'finished'
      $batch.name is not paid for: exists (select 1 from invoices where batch_id = $batch.id and paid)
    do:
      - update batches set status = 'shipped' where id = $batch.id
      - insert into shipments (batch_id, carrier_id, postage, arrives_on) values ($batch.id, $carrier.id, $carrier.base + $carrier.per_kg * (($batch.wool_g + $batch.added_g + 999) / 1000), add_days($today, $carrier.transit_days))
  clip_sheet:
    does: The user's fleeces, with each animal's name, breed and colour.
    return: select f.id as fleece_id, f.tag, s.name as sheep, b.name as breed, s.colour, f.greasy_g, f.washed_g, f.staple_mm, f.moth, f.frozen, f.batch_id from fleeces f join sheep s on s.id = f.sheep_id join breeds b on b.id = s.breed_id where s.spinner_id = $me.id order by f.id

tasks:
  one_more_fleece:
    ask:
      - Pop $s.name's fleece into the $b.name batch, just as it is.
      - I'd like the fleece from $s.name added to $b.name with no further treatment.
    pick:
      s: ref sheep where id in (select sheep_id from fleeces where batch_id is null and status = 'washed')
      b: ref batches where status = 'draft'
    solve: |
      f = one(list_fleeces(sheep_id=s.id))
      if f.moth and not f.frozen: decline('moth')
      if b.service.name == 'Combed top' and f.staple_mm < 75: decline('short_staple')
      add_fleece(fleece_id=f.id, batch_id=b.id)
  add_luxury:
    ask:
      - Blend $g g of $x.name into $b.name, on top of what's there.
      - $b.name could do with a bit of something. Add $g grams of $x.name and keep the rest of the blend.
    pick:
      b: ref batches where status = 'draft' and wool_g > 0
      x: ref fibres where id not in (select fibre_id from blend_lines where batch_id = $b.id)
      g: int 200..900 step 50
    solve: |
      assume(x.stock_g >= g)
      if (b.added_g + g) * 7 > b.wool_g * 3: decline('slippery_blend')
      set_blend(batch_id=b.id, fibre_id=x.id, grams=g)
  colour_lot:
    ask:
      - Start a batch of $v.name called "$title" from all my washed $colour fleeces that aren't in a batch yet, freezing any that need it first, and confirm it.
      - New order please, "$title", as $v.name. Use every washed, unallocated $colour fleece (have mothy ones frozen beforehand) and put it in the mill's queue.
    pick:
      v: ref services where id != 3
      colour: enum white|grey|moorit|black
      title: text Autumn lot|Spinning retreat|Christmas fair|Big jumper
    solve: |
      lot = some([f for f in clip_sheet() if f.colour == colour and f.washed_g and not f.batch_id])
      b = create_batch(name=title, service_id=v.id)
      for f in lot:
        if f.moth and not f.frozen:
          freeze_fleece(fleece_id=f.fleece_id)
        add_fleece(fleece_id=f.fleece_id, batch_id=b.id)
      confirm_batch(batch_id=b.id)
  blend_to_ratio:
    ask:
      - I want $b.name to be $pct% $x.name by total weight, to the nearest gram. Set that up and confirm the batch.
      - Add enough $x.name to $b.name that it's $pct% of wool and fibre together (nearest gram), then send the batch to the queue.
    pick:
      b: ref batches where status = 'draft' and added_g = 0 and wool_g > 0
      x: ref fibres
      pct: int 10..25 step 5
    solve: |
      set_blend(batch_id=b.id, fibre_id=x.id, grams=round(b.wool_g * pct / (100 - pct)))
      confirm_batch(batch_id=b.id)
  home_for_guild:
    ask:
      - I need $b.name home within $n days. Ship it the cheapest way that manages that. If it's unpaid, settle it first using my credit before the card.
      - Guild night's coming. Send $b.name by the lowest-postage carrier taking $n days or fewer, and pay anything owing on it, mill credit first.
    pick:
      b: ref batches where status = 'finished'
      n: int 2..7
    solve: |
      i = one(list_invoices(batch_id=b.id))
      if not i.paid:
        pay_invoice(invoice_id=i.id, use_credit=True)
      kilos = ceil((b.wool_g + b.added_g) / 1000)
      c = bottom([c for c in list_carriers() if c.transit_days <= n], lambda c: c.base + c.per_kg * kilos)
      ship_batch(batch_id=b.id, carrier_id=c.id)
  swap_in_queue:
    ask:
      - Second thoughts on $b.name. Pull it from the queue, replace its added fibre with the same weight of $x.name, and confirm it again. I'll pay later.
      - Can you swap the fibre blended into $b.name for $x.name, gram for gram? It should end up back in the queue, with the new invoice left unpaid.
    pick:
      b: ref batches where status = 'queued' and added_g > 0
      x: ref fibres where id not in (select fibre_id from blend_lines where batch_id = $b.id)
    solve: |
      old = one(list_blend_lines(batch_id=b.id))
      recall_batch(batch_id=b.id)
      set_blend(batch_id=b.id, fibre_id=old.fibre_id, grams=0)
      set_blend(batch_id=b.id, fibre_id=x.id, grams=old.grams)
      confirm_batch(batch_id=b.id)
  new_ewe:
    ask:
      - I've bought a ewe, $title, same breed and colour as $s.name. Add her to the flock and tell the mill her fleece is coming, $kg kg in the grease with a $cm cm staple.
      - Register $title, who matches $s.name in breed and colour, and submit her fleece. It weighs $kg kg greasy and the staple is $cm cm.
    pick:
      s: ref sheep
      title: text Marigold|Damson|Heather|Primrose|Sloe
      kg: real 1.6..3.4
      cm: int = $s.breed.typical_staple_mm / 10 + rand(0, 1)
    solve: |
      a = create_animal(name=title, breed_id=s.breed_id, colour=s.colour)
      submit_fleece(sheep_id=a.id, greasy_g=round(kg * 1000), staple_mm=cm * 10)
  settle_by_card:
    ask:
      - Pay what I owe on the finished batches, all by card. I'm saving my credit.
      - Settle every unpaid invoice whose batch is finished, without touching my mill credit.
    solve: |
      done = [b.id for b in list_batches(status='finished')]
      for i in some([i for i in list_invoices(paid=False) if i.batch_id in done]):
        pay_invoice(invoice_id=i.id, use_credit=False)
  best_yield:
    ask:
      - Whose fleece kept the biggest share of its greasy weight through washing? Give the sheep's name.
      - I'm choosing ewes to breed from. Name the sheep with the best percentage yield after washing.
    answer: text
    solve: |
      answer(top([f for f in clip_sheet() if f.washed_g], lambda f: f.washed_g / f.greasy_g).sheep)
  quote_draft:
    ask: What would the invoice be if I confirmed $b.name as it stands? Don't confirm it.
    pick: {b: ref batches where status = 'draft'}
    answer: money
    solve: |
      assume(b.wool_g >= b.service.minimum_g)
      answer(b.wool_g * b.service.per_kg / 1000 + sum(l.grams * l.fibre.per_100g / 100 for l in list_blend_lines(batch_id=b.id)))
