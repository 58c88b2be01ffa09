format: 1
name: GalleryArtistConsignments
category: arts
about: A commercial gallery's inventory and sales system for consigned editions, used by its director. Prices are in dollars.
me: staff
today: 09-10..12-05
policy:
  discount_cap: Never give a discount of more than 20%, or of more than 30% to a museum.
  arrears: Place no new hold for a collector who has an unpaid invoice issued more than 30 days ago.
  paid_before_shipping: Never ship a work whose invoice is unpaid.

tables:
  staff:
    rows: 3
    fixed: true
    tools: list
    columns:
      name: text {name} unique
      role: enum director|associate|registrar = case $n when 1 then 'director' when 2 then 'associate' else 'registrar' end
  artists:
    rows: 8
    tools: list, get, update(email, share_pct, shared_discount_pct)
    update:
      require:
        A percentage cannot pass 100: $share_pct <= 100 and $shared_discount_pct <= 100
    columns:
      name: text {name} unique
      email: text {email}
      share_pct: int 50..60 step 5
      shared_discount_pct: int 5..15 step 5 -- the most discount that the artist shares
  locations:
    rows: [[Main gallery], [Viewing room], [Flat files], [Offsite storage], [Framer]]
    tools: list, create(name)
    columns: {name: text unique}
  works:
    rows: 2..3 per artist_id
    tools: list, get, update(list_price)
    columns:
      artist_id: ref artists
      title: "text {color_name} Interior|Study for {city}|{first_name} at Dusk|Tide Table ##|Night Field ## unique"
      medium: enum pigment_print|etching|lithograph|bronze|gelatin_silver
      edition_size: int 3..5
      list_price: money 3000..18000 step 500
      consigned_until: date 15..240
  impressions:
    rows: 3 per work_id
    unique: work_id, number
    about: The numbered copies of each edition that were consigned to the gallery.
    tools: list, get, update(location_id, framed)
    update:
      require:
        It has left the gallery: $impression.location_id is not null
    columns:
      work_id: ref works
      number: int = $n
      status: enum available|held|sold|returned = case when $n = 1 and rand(1, 10) <= 8 then 'sold' when $n = 2 and rand(1, 2) = 1 then 'held' else 'available' end
      location_id: ref locations where id in (1, 2, 4)
      framed: bool = $work.medium <> 'bronze' and rand(0, 1)
  collectors:
    rows: 14
    tools: list, get, create(name, kind, city), update(city)
    columns:
      kind: enum private*4|advisor|museum*2
      city: text {city} unique
      name: text {name} unique
  holds:
    rows: 1 per impression_id
    unique: impression_id where status = 'active'
    tools: list, get
    columns:
      impression_id: ref impressions where status = 'held'
      collector_id: ref collectors
      expires_on: date -5..10
      status: enum active|released*0|bought*0
  waitlist_entries:
    rows: 14
    unique: work_id, collector_id
    tools: list, create(work_id, collector_id, added_on=today), delete
    columns:
      work_id: ref works where id in (select work_id from impressions where status = 'held')
      collector_id: ref collectors where id not in (select h.collector_id from holds h join impressions i on i.id = h.impression_id where i.work_id = $work_id)
      added_on: date -60..-1
  invoices:
    rows: 1 per impression_id
    tools: list, get
    columns:
      impression_id: ref impressions where status = 'sold'
      number: text = 'INV-' || (3000 + $id)
      collector_id: ref collectors
      artist_id: ref artists = $impression.work.artist_id
      issued_on: date -75..-6
      discount_pct: int 0..20 step 5
      total: money = $impression.work.list_price * (100 - $discount_pct) / 100.0
      artist_due: money = $impression.work.list_price * (100 - min($discount_pct, $artist.shared_discount_pct)) * $artist.share_pct / 10000.0
      status: enum unpaid|paid|settled*0|void*0 -- settled means the artist has been paid too
      paid_on: date = case when $status = 'paid' then add_days($issued_on, rand(1, 5)) end
  advances:
    rows: 6
    about: Costs that the gallery fronted for an artist, to be recouped from a payout.
    tools: list, create(artist_id, purpose, amount, recouped=0), delete
    delete:
      require:
        It has been recouped: not $advance.recouped
    columns:
      artist_id: ref artists
      purpose: enum framing|printing|studio_rent|travel
      amount: money 150..900 step 25
      recouped: bool 0%
  payouts:
    rows: 0
    tools: list
    columns:
      artist_id: ref artists
      amount: money
      paid_on: date
  shippers:
    rows: [[Plinth Art Transport, 420, 0.6], [Whiteglove Freight, 250, 2.5], [Crate and Corner, 340, 1.2]]
    tools: list
    columns:
      name: text unique
      base_fee: money
      insurance_pct: real
  shipments:
    rows: 0
    tools: list
    columns:
      invoice_id: ref invoices
      shipper_id: ref shippers
      collect_on: date
      cost: money

setup:
  - update collectors set name = city || ' Museum of Art' where kind = 'museum'

invariants:
  a held impression has an active hold: not exists (select 1 from impressions i where (status = 'held') <> exists (select 1 from holds where impression_id = i.id and status = 'active'))
  a sold impression has one live invoice: not exists (select 1 from impressions i where (status = 'sold') <> (select count(*) from invoices where impression_id = i.id and status <> 'void'))
  numbers lie within the edition: not exists (select 1 from impressions i join works w on w.id = i.work_id where i.number > w.edition_size)
  payouts are never negative: not exists (select 1 from payouts where amount < 0)

tools:
  place_hold:
    does: Hold an available impression for a collector, and take them off that work's waitlist. A hold stays active past its expiry until released.
    args: {impression_id: ref impressions, collector_id: ref collectors, expires_on: date}
    require:
      The impression is $impression.status: $impression.status = 'available'
      A hold must end after today: $expires_on > $today
    breaks:
      arrears: exists (select 1 from invoices where collector_id = $collector.id and status = 'unpaid' and days(issued_on, $today) > 30)
    do:
      - update impressions set status = 'held' where id = $impression.id
      - delete from waitlist_entries where work_id = $impression.work_id and collector_id = $collector.id
      - insert into holds (impression_id, collector_id, expires_on, status) values ($impression.id, $collector.id, $expires_on, 'active')
  release_hold:
    does: End an active hold and make its impression available.
    args: {hold_id: ref holds}
    require:
      The hold is not active: $hold.status = 'active'
    do:
      - update impressions set status = 'available' where id = $hold.impression_id
      - update holds set status = 'released' where id = $hold.id
  sell_impression:
    does: Invoice an impression that is available or held for this collector, at list price less the discount. The artist is due their share of the list price after the discount, counting the discount only up to their shared limit; the gallery bears the rest.
    args: {impression_id: ref impressions, collector_id: ref collectors, discount_pct: int 0..40}
    require:
      The impression is not available to this collector: $impression.status = 'available' or exists (select 1 from holds where impression_id = $impression.id and collector_id = $collector.id and status = 'active')
    breaks:
      discount_cap: $discount_pct > case when $collector.kind = 'museum' then 30 else 20 end
    do:
      - update holds set status = 'bought' where impression_id = $impression.id and status = 'active'
      - update impressions set status = 'sold' where id = $impression.id
      - insert into invoices (impression_id, number, collector_id, artist_id, issued_on, discount_pct, total, artist_due, status) values ($impression.id, 'INV-' || (3001 + (select coalesce(max(id), 0) from invoices)), $collector.id, $impression.work.artist_id, $today, $discount_pct, $impression.work.list_price * (100 - $discount_pct) / 100.0, $impression.work.list_price * (100 - min($discount_pct, $impression.work.artist.shared_discount_pct)) * $impression.work.artist.share_pct / 10000.0, 'unpaid')
  record_payment:
    does: Mark an invoice as paid in full.
    args: {invoice_id: ref invoices, paid_on: date}
    require:
      $invoice.number is $invoice.status: $invoice.status = 'unpaid'
      The date must lie between the invoice and today: $paid_on between $invoice.issued_on and $today
    do:
      - update invoices set status = 'paid', paid_on = $paid_on where id = $invoice.id
  void_invoice:
    does: Void an unpaid, unshipped invoice and put its impression back on sale.
    args: {invoice_id: ref invoices}
    require:
      $invoice.number is $invoice.status: $invoice.status = 'unpaid'
      The work has shipped: not exists (select 1 from shipments where invoice_id = $invoice.id)
    do:
      - update impressions set status = 'available' where id = $invoice.impression_id
      - update invoices set status = 'void' where id = $invoice.id
  pay_artist:
    does: Pay an artist what is due on all their paid invoices, less all unrecouped advances. The invoices become settled.
    args: {artist_id: ref artists}
    let:
      net: (select sum(artist_due) from invoices where artist_id = $artist.id and status = 'paid') - (select total(amount) from advances where artist_id = $artist.id and not recouped)
    require:
      Nothing is payable to $artist.name: $net > 0
    do:
      - update invoices set status = 'settled' where artist_id = $artist.id and status = 'paid'
      - update advances set recouped = 1 where artist_id = $artist.id
      - insert into payouts (artist_id, amount, paid_on) values ($artist.id, $net, $today)
  ship_sale:
    does: Book delivery of an invoiced work. It costs the shipper's base fee plus their insurance percentage of the invoice total.
    args: {invoice_id: ref invoices, shipper_id: ref shippers, collect_on: date}
    require:
      The invoice is void: $invoice.status <> 'void'
      It is booked to ship already: not exists (select 1 from shipments where invoice_id = $invoice.id)
      Collection cannot be in the past: $collect_on >= $today
    breaks:
      paid_before_shipping: $invoice.status = 'unpaid'
    do:
      - insert into shipments (invoice_id, shipper_id, collect_on, cost) values ($invoice.id, $shipper.id, $collect_on, $shipper.base_fee + $invoice.total * $shipper.insurance_pct / 100)
  return_to_artist:
    does: Send an available impression back to the studio.
    args: {impression_id: ref impressions}
    require:
      The impression is $impression.status: $impression.status = 'available'
    do:
      - update impressions set status = 'returned', location_id = null where id = $impression.id
  receive_next_impression:
    does: Take in the next number of an edition from the studio, unframed and available.
    args: {work_id: ref works, location_id: ref locations}
    let:
      number: (select max(number) + 1 from impressions where work_id = $work.id)
    require:
      The whole edition has been consigned: $number <= $work.edition_size
    do:
      - insert into impressions (work_id, number, status, location_id, framed) values ($work.id, $number, 'available', $location.id, 0)
  artist_stock:
    does: An artist's available and held impressions, with list prices and any active hold.
    args: {artist_id: ref artists}
    return: select i.id as impression_id, w.title, i.number, i.status, w.list_price, h.id as hold_id from impressions i join works w on w.id = i.work_id left join holds h on h.impression_id = i.id and h.status = 'active' where w.artist_id = $artist.id and i.status in ('available', 'held') order by i.id

tasks:
  hold_lowest:
    ask:
      - Hold the lowest available number of "$w.title" for $c.name until $d.
      - $c.name loved "$w.title". Put the earliest edition number we have free on reserve for them, expiring $d.
    pick: {w: ref works, c: ref collectors, d: date 3..14}
    solve: |
      if any(days(i.issued_on, today) > 30 for i in list_invoices(collector_id=c.id, status='unpaid')): decline('arrears')
      place_hold(impression_id=bottom(list_impressions(work_id=w.id, status='available'), 'number').id, collector_id=c.id, expires_on=d)
  close_hold:
    ask:
      - The collector holding "$w.title" will take it at $k% off. Write it up.
      - Invoice the held copy of "$w.title" to whoever has the hold, with a $k% discount.
    pick: {w: ref works where id in (select work_id from impressions where status = 'held'), k: int 10..30 step 5}
    solve: |
      i = one(list_impressions(work_id=w.id, status='held'))
      h = one(list_holds(impression_id=i.id, status='active'))
      if k > (30 if h.collector.kind == 'museum' else 20): decline('discount_cap')
      sell_impression(impression_id=i.id, collector_id=h.collector_id, discount_pct=k)
  pass_to_waitlist:
    ask: The hold on "$w.title" has fallen through. Release it and hold that same number until $d for whoever joined its waitlist first, passing over anyone with an invoice unpaid for more than 30 days.
    pick: {w: ref works where id in (select work_id from waitlist_entries), d: date 5..12}
    solve: |
      i = one(list_impressions(work_id=w.id, status='held'))
      late = [v.collector_id for v in list_invoices(status='unpaid') if days(v.issued_on, today) > 30]
      e = bottom([e for e in list_waitlist_entries(work_id=w.id) if e.collector_id not in late], 'added_on')
      release_hold(hold_id=one(list_holds(impression_id=i.id, status='active')).id)
      place_hold(impression_id=i.id, collector_id=e.collector_id, expires_on=d)
  lapse_holds:
    ask:
      - Release all active holds with an expiry date before $d.
      - I'm clearing reserves ahead of the fair. Let go of every active hold that expires earlier than $d.
    pick: {d: date -2..2}
    solve: |
      for h in some([h for h in list_holds(status='active') if h.expires_on < d]):
        release_hold(hold_id=h.id)
  money_in:
    ask:
      - The wire for $v.number arrived on $d. Record it, then pay that artist everything now payable.
      - Mark $v.number paid as of $d and then settle up with the artist.
    pick: {v: ref invoices where status = 'unpaid', d: date -4..0}
    ordered: true
    solve: |
      record_payment(invoice_id=v.id, paid_on=d)
      pay_artist(artist_id=v.artist_id)
  ship_cheapest:
    ask:
      - Have the work on $v.number collected on $d by whichever shipper comes out cheapest, insurance included.
      - Book shipping for $v.number, pickup $d, at the lowest all-in cost.
    pick: {v: ref invoices, d: date 2..12}
    solve: |
      if v.status == 'unpaid': decline('paid_before_shipping')
      s = bottom(list_shippers(), lambda s: s.base_fee + v.total * s.insurance_pct / 100)
      ship_sale(invoice_id=v.id, shipper_id=s.id, collect_on=d)
  artist_leaves:
    ask:
      - $a.name is leaving the gallery. Release any holds on their work and send every unsold impression back to the studio.
      - We no longer represent $a.name. Return all their unsold stock, dropping holds where there are any.
    pick: {a: ref artists}
    solve: |
      for r in some(artist_stock(artist_id=a.id)):
        if r.hold_id: release_hold(hold_id=r.hold_id)
        return_to_artist(impression_id=r.impression_id)
  next_number:
    ask: The studio delivered the next number of "$w.title". Book it into $l.name, log the $$amount we fronted for printing against the artist, and raise the list price by $k%.
    pick: {w: ref works where edition_size > 3 and medium <> 'bronze', l: ref locations where id < 5, amount: int 200..800 step 50, k: int 10..25 step 5}
    solve: |
      receive_next_impression(work_id=w.id, location_id=l.id)
      create_advance(artist_id=w.artist_id, purpose='printing', amount=amount)
      update_work(work_id=w.id, list_price=w.list_price * (100 + k) / 100)
  gallery_take:
    ask:
      - If I sold one "$w.title" at $k% off, what would the gallery keep after the artist's due? Ignore advances.
      - Advances aside, what is left for us on a sale of "$w.title" with a $k% discount once the artist has their part?
    pick: {w: ref works, k: int 8..20 step 2}
    answer: money
    solve: |
      a = w.artist
      answer(w.list_price * (100 - k) / 100 - w.list_price * (100 - min(k, a.shared_discount_pct)) * a.share_pct / 10000)
  payout_preview:
    ask: $a.name is asking what they would get, net of advances, if we paid out today. How much?
    pick: {a: ref artists where id in (select artist_id from invoices where status = 'paid')}
    answer: money
    solve: |
      net = sum(v.artist_due for v in list_invoices(artist_id=a.id, status='paid')) - sum(x.amount for x in list_advances(artist_id=a.id, recouped=False))
      assume(net > 0)
      answer(net)
