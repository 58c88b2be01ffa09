name: BondedWarehouse
category: logistics
about: The stock system of a Scottish excise warehouse for spirits, used by the warehousekeeper who accounts for duty suspension, the movement guarantee and evaporation. LPA means litres of pure alcohol.
me: keepers
today: 03-01..11-20
policy:
  guarantee: Don't dispatch a cask under duty suspension if that would take the duty on all movements in transit above the movement guarantee's limit.
  approved_consignee: Never dispatch under duty suspension to a consignee whose excise approval is revoked.
  deferment: Don't release a cask to home use if its duty would take the owner's deferred duty above their deferment limit.
tables:
  keepers:
    rows: 2
    owner: id
    tools: get
    columns: {name: text Morag Cruickshank|Euan Geddes|Isla Rennie unique}
  guarantees:
    rows: [[Movement guarantee, 28000, 32]]
    about: The warehouse's movement guarantee and the duty rate it is reckoned at.
    tools: list
    columns: {name: text, limit_amount: money, duty_per_lpa: money}
  owners:
    rows: [[Strathellen Blenders], [Corrie & Lamb], [Northlatch Bottlers], [Tullivar Cask Club]]
    tools: list, get, update(deferment_limit)
    columns: {name: text unique, deferment_limit: money 20000..30000 step 5000, deferred: "money = $deferment_limit - rand(1500, 9000)"}
  distilleries:
    rows: [[Glen Orrach], [Balvorrie], [Kilmaroy]]
    tools: list, create(name)
    columns: {name: text unique}
  cask_types:
    rows: [[Barrel, 200, 0.35], [Hogshead, 250, 0.42], [Butt, 500, 0.75]]
    tools: list, get, update(weekly_rent)
    columns: {name: text unique, litres: int, weekly_rent: money}
  bays:
    rows: [[Dunnage 1], [Dunnage 2], [Rack A], [Rack B], [Rack C]]
    tools: list, get, create(name, capacity)
    columns: {name: text unique, capacity: int 120..200 step 20 -- casks}
  casks:
    rows: 46
    fixed: true
    tools: list, get
    columns:
      number: text = 'C' || (5200 + $n)
      owner_id: ref owners
      distillery_id: ref distilleries
      cask_type_id: ref cask_types where id < 3 or rand(1, 3) = 1
      filled_on: date -5000..-1200
      original_lpa: real = round($cask_type.litres * 0.625, 1)
      lpa: real = round($original_lpa * (1 - days($filled_on, $today) / 365.0 * rand(13, 19) / 1000), 1) -- at the last gauge
      status: enum in_bond|in_transit|transferred|duty_paid = case when $n <= 6 then 'in_transit' else 'in_bond' end
      bay_id: ref bays if $status = 'in_bond'
  consignees:
    rows: [[Leven Quay Bond, approved], [Carse Bottling Hall, approved], [Pentlow Storage, revoked], [Ardgowan Vaults, approved]]
    tools: list, get, update(approval), create(name, approval, excise_id)
    columns: {name: text unique, approval: enum approved|revoked, excise_id: text GB0000####### unique}
  hauliers:
    rows: [[McAra Transport], [Speyline Haulage], [Dornie Freight]]
    tools: list, create(name), update(name)
    columns: {name: text unique}
  movements:
    rows: 1 per cask_id
    tools: list, get
    columns:
      cask_id: ref casks where status = 'in_transit'
      consignee_id: ref consignees where approval = 'approved'
      haulier_id: ref hauliers
      duty: money = $cask.lpa * 32
      dispatched_on: date -6..-1
      status: enum in_transit|discharged*0
  regauges:
    rows: 0
    tools: list, get
    columns: {cask_id: ref casks, gauged_on: date, bulk_litres: int, abv: real, lpa: real, excess_loss: bool}
  removals:
    rows: 0
    tools: list
    columns: {cask_id: ref casks, removed_on: date, duty: money}
  delivery_orders:
    rows: 5
    about: Changes of ownership in bond.
    tools: list
    columns: {cask_id: ref casks unique, buyer_id: ref owners = $cask.owner_id, seller_id: ref owners where id != $buyer_id, signed_on: date -300..-10}
setup:
  - update guarantees set limit_amount = round(((select sum(duty) from movements) + 4400) / 500) * 500
invariants:
  only casks in bond have a bay: not exists (select 1 from casks where (status = 'in_bond') != (bay_id is not null))
  a cask never gains alcohol: not exists (select 1 from casks where lpa > original_lpa)
  casks in transit have an open movement: (select count(*) from casks where status = 'in_transit') = (select count(*) from movements where status = 'in_transit')
tools:
  regauge_cask:
    does: Regauge a cask in bond. LPA is bulk litres x ABV / 100, to one decimal. Loss of more than 2% of the original LPA per year since filling is flagged as excess.
    args: {cask_id: ref casks, bulk_litres: int 0..600, abv: real 30..80}
    let:
      lpa: round($bulk_litres * $abv / 100.0, 1)
    require:
      $cask.number is not in bond: $cask.status = 'in_bond'
      That is more alcohol than at the last gauge: $lpa <= $cask.lpa
    do:
      - update casks set lpa = $lpa where id = $cask.id
      - insert into regauges (cask_id, gauged_on, bulk_litres, abv, lpa, excess_loss) values ($cask.id, $today, $bulk_litres, $abv, $lpa, $cask.original_lpa - $lpa > $cask.original_lpa * 0.02 * days($cask.filled_on, $today) / 365.0)
  dispatch_in_bond:
    does: Send a cask to another excise warehouse under duty suspension. Its LPA times the duty rate counts against the guarantee until discharged.
    args: {cask_id: ref casks, consignee_id: ref consignees, haulier_id: ref hauliers}
    let:
      duty: $cask.lpa * (select duty_per_lpa from guarantees)
    require:
      $cask.number is not in bond: $cask.status = 'in_bond'
    breaks:
      guarantee: $duty + (select coalesce(sum(duty), 0) from movements where status = 'in_transit') > (select limit_amount from guarantees)
      approved_consignee: $consignee.approval = 'revoked'
    do:
      - update casks set status = 'in_transit', bay_id = null where id = $cask.id
      - insert into movements (cask_id, consignee_id, haulier_id, duty, dispatched_on, status) values ($cask.id, $consignee.id, $haulier.id, $duty, $today, 'in_transit')
  discharge_movement:
    does: Enter the consignee's report of receipt, which frees the guarantee.
    args: {movement_id: ref movements}
    require:
      Already discharged: $movement.status = 'in_transit'
    do:
      - update casks set status = 'transferred' where id = $movement.cask_id
      - update movements set status = 'discharged' where id = $movement.id
  release_home_use:
    does: Remove a cask to home use. Its LPA times the duty rate is added to the owner's deferred duty.
    args: {cask_id: ref casks}
    let:
      duty: $cask.lpa * (select duty_per_lpa from guarantees)
    require:
      $cask.number is not in bond: $cask.status = 'in_bond'
    breaks:
      deferment: $cask.owner.deferred + $duty > $cask.owner.deferment_limit
    do:
      - update owners set deferred = deferred + $duty where id = $cask.owner_id
      - update casks set status = 'duty_paid', bay_id = null where id = $cask.id
      - insert into removals (cask_id, removed_on, duty) values ($cask.id, $today, $duty)
  settle_deferment:
    does: Record a payment against an owner's deferred duty.
    args: {owner_id: ref owners, amount: money 1..100000}
    require:
      That is more than is deferred: $amount <= $owner.deferred
    do:
      - update owners set deferred = deferred - $amount where id = $owner.id
  move_cask:
    does: Move a cask to another bay.
    args: {cask_id: ref casks, bay_id: ref bays}
    require:
      $cask.number is not in bond: $cask.status = 'in_bond'
      $bay.name is full: (select count(*) from casks where bay_id = $bay.id) < $bay.capacity
    do:
      - update casks set bay_id = $bay.id where id = $cask.id
  transfer_ownership:
    does: Enter a delivery order passing a cask in bond to a new owner.
    args: {cask_id: ref casks, owner_id: ref owners}
    require:
      $cask.number is not in bond: $cask.status = 'in_bond'
      They own it already: $cask.owner_id != $owner.id
    do:
      - update casks set owner_id = $owner.id where id = $cask.id
      - insert into delivery_orders (cask_id, buyer_id, seller_id, signed_on) values ($cask.id, $owner.id, $cask.owner_id, $today)
  guarantee_position:
    does: The guarantee's limit, the duty now in transit and the duty rate.
    return: select limit_amount, duty_per_lpa, (select round(coalesce(sum(duty), 0), 2) from movements where status = 'in_transit') as in_transit from guarantees
tasks:
  send_under_bond:
    ask: [Dispatch cask $c.number under bond to $k.name with $h.name., $h.name are at the door for $c.number. Send it duty suspended to $k.name.]
    pick: {c: ref casks where status = 'in_bond', k: ref consignees, h: ref hauliers}
    solve: |
      if k.approval == 'revoked': decline('approved_consignee')
      g = one(guarantee_position())
      if g.in_transit + c.lpa * g.duty_per_lpa > g.limit_amount: decline('guarantee')
      dispatch_in_bond(cask_id=c.id, consignee_id=k.id, haulier_id=h.id)
  home_use:
    ask: [The owner wants $c.number out duty paid. Release it on their deferment account., Remove cask $c.number to home use today.]
    pick: {c: ref casks where status = 'in_bond'}
    solve: |
      if c.owner.deferred + c.lpa * one(list_guarantees()).duty_per_lpa > c.owner.deferment_limit: decline('deferment')
      release_home_use(cask_id=c.id)
  receipts_in:
    ask: Reports of receipt are in for everything still in transit that left on or before $d. Discharge those movements.
    pick: {d: date -3..-2}
    solve: |
      for m in some(list_movements(status='in_transit', max={'dispatched_on': d})): discharge_movement(movement_id=m.id)
  roof:
    ask: [The roofers start on $a.name on Monday. Shift every cask in it to $b.name., Empty $a.name into $b.name please.]
    pick: {a: ref bays, b: ref bays where id != $a.id}
    solve: |
      for c in some(list_casks(bay_id=a.id)): move_cask(cask_id=c.id, bay_id=b.id)
  parcel_sale:
    ask: $a.name have sold all the casks they have in bond with us, except their $d.name, to $b.name. Enter the delivery orders.
    pick: {a: ref owners, b: ref owners where id != $a.id, d: ref distilleries}
    solve: |
      for c in some([c for c in list_casks(owner_id=a.id, status='in_bond') if c.distillery_id != d.id]): transfer_ownership(cask_id=c.id, owner_id=b.id)
  dip:
    ask: I dipped $c.number at $l bulk litres and $abv% ABV. Record the regauge, and if the loss is flagged as excess move the cask to Dunnage 1 for the cooper.
    pick: {c: ref casks where status = 'in_bond' and bay_id != 1, abv: real 55.0..60.0, l: "int = cast($c.lpa * rand(92, 99) / $abv as int)"}
    solve: |
      if regauge_cask(cask_id=c.id, bulk_litres=l, abv=abv).excess_loss: move_cask(cask_id=c.id, bay_id=one(list_bays(name='Dunnage 1')).id)
  pay_then_release:
    ask: $o.name have cleared their deferred duty in full. Record that, then release their oldest cask in bond, by filling date, to home use.
    pick: {o: ref owners}
    ordered: true
    solve: |
      settle_deferment(owner_id=o.id, amount=o.deferred)
      release_home_use(cask_id=bottom(list_casks(owner_id=o.id, status='in_bond'), 'filled_on').id)
  suspended_duty:
    ask: How much duty is suspended on the casks $o.name have in bond here, at their last gauge?
    pick: {o: ref owners}
    answer: money
    solve: answer(sum(c.lpa for c in list_casks(owner_id=o.id, status='in_bond')) * one(list_guarantees()).duty_per_lpa)
  angels_share:
    ask: What percentage of its original alcohol had cask $c.number lost at its last gauge? One decimal.
    pick: {c: ref casks}
    answer: real 1
    solve: answer(100 * (c.original_lpa - c.lpa) / c.original_lpa)
  rent:
    ask: What does $n weeks' rent come to on everything $o.name have in bond?
    pick: {o: ref owners, n: int 13..52 step 13}
    answer: money
    solve: |
      ts = list_cask_types()
      answer(n * sum(one([t for t in ts if t.id == c.cask_type_id]).weekly_rent for c in list_casks(owner_id=o.id, status='in_bond')))
