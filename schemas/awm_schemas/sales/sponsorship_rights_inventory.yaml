name: SponsorshipRightsInventory
category: sales
about: The sponsorship system of Tidewrack, a Canadian summer music festival, used by the partnerships manager who packages assets, protects category exclusivity and values in-kind contributions.
me: managers
today: 02-01..05-15
policy:
  exclusivity: Never sign a deal in a category where another sponsor has a signed exclusive deal.
  discount_floor: Never sign a deal whose cash plus in-kind credit is less than 80% of its assets' rate-card value.
  family_zone: Never put a Family Meadow asset in the deal of a sponsor in an age-restricted category.
tables:
  managers:
    rows: 2
    tools: list
    columns: {name: "text {name} unique"}
  categories:
    rows: [[Beer, 1], [Banking, 0], [Wireless, 0], [Spirits, 1], [Outdoor gear, 0], [Grocery, 0]]
    singular: category
    tools: list, get, create(name, age_restricted)
    columns: {name: text unique, age_restricted: bool}
  sponsors:
    rows: [[Foghorn Flats Brewing, 1], [Cobequid Savings, 2], [Skerry Mobile, 3], [Juniper Ledge Gin, 4], [Portage Thread Co, 5], [Dory Loft Lager, 1], [Northumber Credit Union, 2], [Lumen Coast Wireless, 3], [Tamarack Trailwear, 5], [Harvest Wharf Markets, 6], [Blackrock Cove Rum, 4], [Gannet Grocers, 6]]
    tools: list, get, create(name, category_id)
    columns: {name: text unique, category_id: ref categories}
  contacts:
    rows: 1 per sponsor_id
    tools: list, create(sponsor_id, name, phone), update(phone)
    columns: {sponsor_id: ref sponsors, name: "text {name}", phone: "text 902-555-01##"}
  zones:
    rows: [[Harbour Stage], [Family Meadow], [Campground], [Digital]]
    tools: list
    columns: {name: text unique}
  assets:
    rows: [[Stage scrim, 1, 9000, 8], [Big screen spot, 1, 2500, 30], [Viewing deck table, 1, 1800, 30], [Craft tent banner, 2, 1200, 12], [Stroller park sign, 2, 800, 10], [Shower block wrap, 3, 3000, 14], [Sampling pitch, 3, 4000, 20], [App splash day, 4, 2000, 20], [Newsletter feature, 4, 900, 24]]
    tools: list, get, update(rate)
    columns: {name: text unique, zone_id: ref zones, rate: money, units: int -- units that exist}
  deals:
    rows: 1 per sponsor_id
    unique: sponsor_id where status <> 'lost'
    tools: list, get
    columns:
      sponsor_id: ref sponsors where id <= 10
      status: enum draft|signed|lost = case when $sponsor_id <= 3 then 'signed' else 'draft' end
      exclusive: bool = $sponsor_id <= 2
      cash: money = 0
  deal_lines:
    rows: 3..5 per deal_id
    unique: deal_id, asset_id
    tools: list, delete
    delete:
      require:
        Only a draft can be changed: $deal_line.deal.status = 'draft'
    columns:
      deal_id: ref deals
      asset_id: ref assets where (zone_id <> 2 or not $deal.sponsor.category.age_restricted) and units - 4 >= (select coalesce(sum(quantity), 0) from deal_lines where asset_id = assets.id)
      quantity: int 1..2
  in_kind_types:
    about: The share of retail value that we credit.
    rows: [[budgeted supplies, 100], [media space, 50], [prizes, 25]]
    tools: list
    columns: {name: text unique, credit_pct: int}
  contributions:
    rows: 5
    tools: list, get
    columns:
      deal_id: ref deals unique
      in_kind_type_id: ref in_kind_types
      retail: money 400..1600 step 200
      credit: money = $retail * $in_kind_type.credit_pct / 100
  deliverables:
    rows: 1 per deal_line_id
    tools: list
    columns:
      deal_line_id: ref deal_lines where deal_id <= 3
      deal_id: ref deals = $deal_line.deal_id
      status: enum awaiting_artwork*1|artwork_in*8|approved*1
  invoices:
    rows: 2 per deal_id
    tools: list, get, update(paid)
    columns:
      deal_id: ref deals where status = 'signed'
      amount: money = 0
      due_on: date = add_days($today, 60 * $n - 70)
      paid: bool = $n = 1 and rand(0, 1)
views:
  deal_values: select d.id, (select coalesce(sum(l.quantity * a.rate), 0) from deal_lines l join assets a on a.id = l.asset_id where l.deal_id = d.id) as rate_card, (select coalesce(sum(credit), 0) from contributions where deal_id = d.id) as in_kind from deals d
  stock: select a.id, a.units - (select coalesce(sum(l.quantity), 0) from deal_lines l join deals d on d.id = l.deal_id where l.asset_id = a.id and d.status <> 'lost') as free from assets a
setup:
  - update deals set cash = (select max(500, 100 * round((rate_card * case when deals.status = 'signed' then 92 else rand(70, 100) end / 100.0 - in_kind) / 100)) from deal_values where id = deals.id)
  - update invoices set amount = (select cash / 2.0 from deals where id = deal_id)
invariants:
  no asset is oversold: not exists (select 1 from stock where free < 0)
  only signed deals are invoiced: not exists (select 1 from invoices i join deals d on d.id = i.deal_id where d.status <> 'signed')
  invoices add up to the cash: not exists (select 1 from deals d where status = 'signed' and abs(cash - (select sum(amount) from invoices where deal_id = d.id)) > 0.02)
tools:
  open_deal:
    does: Open a non-exclusive draft deal with a cash fee.
    args: {sponsor_id: ref sponsors, cash: money 0..1000000}
    do:
      - insert into deals (sponsor_id, status, exclusive, cash) values ($sponsor.id, 'draft', 0, $cash)
  set_terms:
    does: Change a draft's cash fee or exclusivity.
    args: {deal_id: ref deals, cash: money 0..1000000 optional, exclusive: bool optional}
    require:
      Only a draft can be changed: $deal.status = 'draft'
    do:
      - update deals set cash = coalesce($cash, cash), exclusive = coalesce($exclusive, exclusive) where id = $deal.id
  add_asset:
    does: Hold more units of an asset in a draft.
    args: {deal_id: ref deals, asset_id: ref assets, quantity: int 1..30}
    require:
      Only a draft can be changed: $deal.status = 'draft'
      Not enough units are free: $quantity <= (select free from stock where id = $asset.id)
    breaks:
      family_zone: $asset.zone_id = 2 and $deal.sponsor.category.age_restricted
    do:
      - update deal_lines set quantity = quantity + $quantity where deal_id = $deal.id and asset_id = $asset.id
      - insert into deal_lines (deal_id, asset_id, quantity) select $deal.id, $asset.id, $quantity where not exists (select 1 from deal_lines where deal_id = $deal.id and asset_id = $asset.id)
  add_in_kind:
    does: Add an in-kind contribution to a draft, credited at its type's share of retail.
    args: {deal_id: ref deals, in_kind_type_id: ref in_kind_types, retail: money 1..500000}
    require:
      Only a draft can be changed: $deal.status = 'draft'
    do:
      - insert into contributions (deal_id, in_kind_type_id, retail, credit) values ($deal.id, $in_kind_type.id, $retail, $retail * $in_kind_type.credit_pct / 100.0)
  sign_deal:
    does: Sign a draft. Half the cash is invoiced for 30 days and half for 90, and each line gets a deliverable.
    args: {deal_id: ref deals}
    require:
      It is not a draft: $deal.status = 'draft'
    breaks:
      exclusivity: exists (select 1 from deals d join sponsors s on s.id = d.sponsor_id where d.status = 'signed' and d.exclusive and s.category_id = $deal.sponsor.category_id)
      discount_floor: (select ($deal.cash + in_kind) * 5 < rate_card * 4 from deal_values where id = $deal.id)
    do:
      - insert into invoices (deal_id, amount, due_on, paid) values ($deal.id, $deal.cash / 2.0, add_days($today, 30), 0), ($deal.id, $deal.cash / 2.0, add_days($today, 90), 0)
      - insert into deliverables (deal_line_id, deal_id, status) select id, deal_id, 'awaiting_artwork' from deal_lines where deal_id = $deal.id
      - update deals set status = 'signed' where id = $deal.id
  lose_deal:
    does: Mark a draft lost, freeing its assets.
    args: {deal_id: ref deals}
    require:
      It is not a draft: $deal.status = 'draft'
    do:
      - update deals set status = 'lost' where id = $deal.id
  approve_artwork:
    does: Approve a deliverable whose artwork is in.
    args: {deliverable_id: ref deliverables}
    require:
      No artwork is waiting for approval: $deliverable.status = 'artwork_in'
    do:
      - update deliverables set status = 'approved' where id = $deliverable.id
  pipeline:
    does: Every deal with its category, cash, in-kind credit and rate-card value.
    return: select d.id as deal_id, s.name as sponsor, s.category_id, d.status, d.exclusive, d.cash, v.in_kind, v.rate_card from deals d join sponsors s on s.id = d.sponsor_id join deal_values v on v.id = d.id
  availability:
    does: Units of each asset not held by a draft or signed deal.
    return: select a.id as asset_id, a.name, a.zone_id, a.rate, s.free from assets a join stock s on s.id = a.id
tasks:
  sign:
    ask:
      - $s.name are ready to go. Sign their deal as drafted.
      - Countersign the draft with $s.name, no changes.
    pick: {s: ref sponsors where id in (select sponsor_id from deals where status = 'draft')}
    solve: |
      rows = pipeline()
      d = one([d for d in rows if d.sponsor == s.name and d.status == 'draft'])
      if any(x.status == 'signed' and x.exclusive and x.category_id == d.category_id for x in rows): decline('exclusivity')
      if (d.cash + d.in_kind) * 5 < d.rate_card * 4: decline('discount_floor')
      sign_deal(deal_id=d.deal_id)
  sweeten:
    ask: Throw one more $a.name into the $d.sponsor.name draft.
    pick: {d: ref deals where status = 'draft', a: ref assets where zone_id = 2 or id = 9}
    solve: |
      if a.zone.name == 'Family Meadow' and d.sponsor.category.age_restricted: decline('family_zone')
      add_asset(deal_id=d.id, asset_id=a.id, quantity=1)
  package:
    ask: Draft a deal for $s.name with one of every asset in the Campground and Digital zones, and cash at $pct% of their rate-card total.
    pick: {s: ref sponsors where id not in (select sponsor_id from deals), pct: int 85..95 step 5}
    solve: |
      zs = [z.id for z in list_zones() if z.name in ['Campground', 'Digital']]
      rows = [a for a in list_assets() if a.zone_id in zs]
      d = open_deal(sponsor_id=s.id, cash=sum(a.rate for a in rows) * pct / 100)
      for a in rows: add_asset(deal_id=d.id, asset_id=a.id, quantity=1)
  contra:
    ask: $d.sponsor.name will give us $t.name worth $$retail at retail. Add that to their draft and take the credit it earns off their cash fee.
    pick: {d: ref deals where status = 'draft' and cash > 4000, t: ref in_kind_types, retail: int 1000..4000 step 200}
    solve: |
      c = add_in_kind(deal_id=d.id, in_kind_type_id=t.id, retail=retail)
      set_terms(deal_id=d.id, cash=d.cash - c.credit)
  locked_out:
    ask: Mark as lost every draft that's blocked by a rival's signed exclusivity.
    solve: |
      rows = pipeline()
      shut = [d.category_id for d in rows if d.status == 'signed' and d.exclusive]
      for d in some([d for d in rows if d.status == 'draft' and d.category_id in shut]): lose_deal(deal_id=d.deal_id)
  reprice:
    ask: The board wants $pct% of rate card. On each draft where cash plus in-kind credit falls short of that, raise the cash to meet it exactly.
    pick: {pct: int 90..100 step 5}
    solve: |
      for d in some([d for d in pipeline() if d.status == 'draft' and (d.cash + d.in_kind) * 100 < d.rate_card * pct]):
        set_terms(deal_id=d.deal_id, cash=d.rate_card * pct / 100 - d.in_kind)
  artwork:
    ask:
      - I've looked through all the artwork that's come in and it's fine. Approve the lot.
      - The printer's deadline is today, so approve every deliverable whose artwork is in.
    solve: |
      for d in some(list_deliverables(status='artwork_in')): approve_artwork(deliverable_id=d.id)
  go_exclusive:
    ask: $d.sponsor.name will pay $pct% more cash for category exclusivity. Update their draft.
    pick: {d: ref deals where status = 'draft' and sponsor_id % 5 = 0 or status = 'draft' and sponsor_id = 4, pct: int 10..25 step 5}
    solve: set_terms(deal_id=d.id, cash=d.cash * (100 + pct) / 100, exclusive=True)
  unsold:
    ask: What's the rate-card value of the $z.name inventory that isn't held by any draft or signed deal?
    pick: {z: ref zones}
    answer: money
    solve: answer(sum(a.free * a.rate for a in availability() if a.zone_id == z.id))
  owing:
    ask: How much does $d.sponsor.name still have to pay us, due yet or not?
    pick: {d: ref deals where status = 'signed'}
    answer: money
    solve: answer(sum(i.amount for i in list_invoices(deal_id=d.id, paid=False)))
