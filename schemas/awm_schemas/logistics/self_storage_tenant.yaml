name: SelfStorageTenant
category: logistics
about: The tenant app of Stowhollow Self Storage in Texas, used by a tenant who rents several units for a household and a small business.
me: tenants
today: 05-12..05-26
policy:
  overlock: Never share gate access to a unit that has a bill unpaid more than 10 days after its due date.
  climate: Never store electronics or artwork in a unit without climate control, whether by adding them or by transferring.
  hazardous: Never add flammables to a unit.
tables:
  tenants:
    rows: 2
    owner: id
    tools: get, update(phone, notice_address)
    columns:
      name: text {name} unique
      phone: text 512-555-01##
      notice_address: text {street_address}
  sizes:
    rows: [[5x5, 25, 45], [5x10, 50, 70], [10x10, 100, 115], [10x15, 150, 150], [10x20, 200, 185]]
    tools: list
    columns: {name: text unique, square_feet: int, base_rent: money}
  units:
    rows: 24
    fixed: true
    tools: list, get
    columns:
      number: text = char(65 + $n % 3) || (100 + $n)
      size_id: ref sizes
      climate_controlled: bool = $n % 2 = 1
      rent: money = $size.base_rent + 25 * $climate_controlled + rand(0, 12)
      vacant: bool = $n > 8
  protection_plans:
    rows: [[Basic, 2000, 11], [Plus, 5000, 19], [Premier, 10000, 32], [Business, 20000, 55]]
    tools: list
    columns: {name: text unique, covers: money, monthly_fee: money}
  leases:
    rows: 4 per tenant_id
    owner: tenant_id
    unique: unit_id where status = 'active'
    tools: list, get, update(autopay)
    columns:
      tenant_id: ref tenants
      unit_id: ref units = $id
      plan_id: ref protection_plans where id <= 2
      autopay: bool = 0
      lien_sale_on: date = case when $n <= 2 then add_days($today, rand(9, 30)) end
      move_out_on: date
      status: enum active|ended*0
  bills:
    rows: 4 per lease_id
    owner: lease_id
    tools: list, get
    columns:
      lease_id: ref leases
      due_on: date = date($today, 'start of month', ($n - 4) || ' months')
      paid: bool = $lease.lien_sale_on is null or $n = 1
      rent: money = $lease.unit.rent + $lease.plan.monthly_fee -- includes protection
      late_fee: money = case when $paid then 0 else 20 end
  cards:
    rows: 2 per tenant_id
    owner: tenant_id
    tools: list, update(label)
    columns:
      tenant_id: ref tenants
      label: text = case $n when 1 then 'Personal' else 'Business' end
      last_four: text 4### unique
  payments:
    rows: 1 per bill_id
    owner: bill_id
    unique: bill_id
    tools: list
    columns:
      bill_id: ref bills where paid
      card_id: ref cards where tenant_id = $bill.lease.tenant_id
      amount: money = $bill.rent
      paid_on: date = add_days($bill.due_on, rand(0, 3))
  contacts:
    rows: 7 per tenant_id
    owner: tenant_id
    tools: list, create(name, relation, phone), update(phone)
    columns:
      tenant_id: ref tenants
      name: text {name} unique
      relation: enum family|crew = case when $n <= 2 then 'family' else 'crew' end
      phone: text 737-555-01##
  gate_passes:
    singular: gate_pass
    rows: 1..2 per lease_id
    owner: lease_id
    unique: lease_id, contact_id where status = 'active'
    tools: list
    columns:
      lease_id: ref leases where lien_sale_on is null
      contact_id: ref contacts where tenant_id = $lease.tenant_id
      until: date 3..60
      status: enum active|revoked*0
  gate_entries:
    singular: gate_entry
    rows: 2..4 per pass_id
    owner: pass_id
    tools: list
    columns: {pass_id: ref gate_passes, entered_at: datetime -30..-1 step 5}
  belongings:
    rows: 3..5 per lease_id
    owner: lease_id
    tools: list, create(lease_id, label, kind, value), update(value), delete
    create:
      require:
        That lease has ended: $lease.status = 'active'
      breaks:
        climate: $kind in ('electronics', 'artwork') and not $lease.unit.climate_controlled
        hazardous: $kind = 'flammables'
    columns:
      lease_id: ref leases
      kind: enum furniture|tools|electronics|artwork|flammables = case when $lease.unit.climate_controlled and $n = 1 then 'electronics' when $n % 2 = 0 then 'tools' else 'furniture' end
      label: text = case when $kind = 'electronics' then 'Stereo system' when $n = 1 then 'Oak dresser' when $n = 2 then 'Table saw' when $n = 3 then 'Sofa' when $n = 4 then 'Air compressor' else 'Dining set' end
      value: money 250..1900 step 50
  service_requests:
    rows: 0..1 per lease_id
    owner: lease_id
    tools: list, create(lease_id, problem, status='open'), delete
    columns:
      lease_id: ref leases
      problem: enum door_jammed|leak|light_out|pests
      status: enum open|fixed*2
  transfers:
    rows: 0
    owner: lease_id
    tools: list
    columns: {lease_id: ref leases, from_id: ref units, to_id: ref units, fee: money, moved_on: date}
invariants:
  a unit is vacant unless leased: not exists (select 1 from units where vacant = (id in (select unit_id from leases where status = 'active')))
  a paid bill has a payment: not exists (select 1 from bills where paid <> (id in (select bill_id from payments)))
  a lien needs arrears: not exists (select 1 from leases l where lien_sale_on is not null and not exists (select 1 from bills where lease_id = l.id and not paid))
tools:
  pay_bill:
    does: Pay a bill's rent and late fee by card. Paying a lease's last unpaid bill calls off its lien sale.
    args: {bill_id: ref bills, card_id: ref cards}
    require:
      That bill is paid: not $bill.paid
    do:
      - update bills set paid = 1 where id = $bill.id
      - update leases set lien_sale_on = null where id = $bill.lease_id and not exists (select 1 from bills where lease_id = $bill.lease_id and not paid)
      - insert into payments (bill_id, card_id, amount, paid_on) values ($bill.id, $card.id, $bill.rent + $bill.late_fee, $today)
  rent_unit:
    does: Lease a vacant unit from today, without autopay. Raises a first bill for a month's rent and protection.
    args: {unit_id: ref units, plan_id: ref protection_plans}
    require:
      $unit.number is taken: $unit.vacant
    do:
      - update units set vacant = 0 where id = $unit.id
      - insert into leases (tenant_id, unit_id, plan_id, autopay, status) values ($me.id, $unit.id, $plan.id, 0, 'active')
      - insert into bills (lease_id, due_on, paid, rent, late_fee) values ($new, $today, 0, $unit.rent + $plan.monthly_fee, 0)
  transfer_unit:
    does: Move a paid-up lease, with its belongings and passes, to a vacant unit. Moving to a smaller one costs 25 dollars; otherwise it is free.
    args: {lease_id: ref leases, unit_id: ref units}
    require:
      That lease has ended: $lease.status = 'active'
      $unit.number is taken: $unit.vacant
      Pay the lease's bills first: not exists (select 1 from bills where lease_id = $lease.id and not paid)
    breaks:
      climate: not $unit.climate_controlled and exists (select 1 from belongings where lease_id = $lease.id and kind in ('electronics', 'artwork'))
    do:
      - update units set vacant = (id = $lease.unit_id) where id in ($lease.unit_id, $unit.id)
      - insert into transfers (lease_id, from_id, to_id, fee, moved_on) values ($lease.id, $lease.unit_id, $unit.id, 25 * ($unit.size.square_feet < $lease.unit.size.square_feet), $today)
      - update leases set unit_id = $unit.id where id = $lease.id
  share_access:
    does: Give a contact a gate pass to a leased unit through a date.
    args: {lease_id: ref leases, contact_id: ref contacts, until: date}
    require:
      That lease has ended: $lease.status = 'active'
      That date has passed: $until >= $today
    breaks:
      overlock: exists (select 1 from bills where lease_id = $lease.id and not paid and days(due_on, $today) > 10)
    do: ["insert into gate_passes (lease_id, contact_id, until, status) values ($lease.id, $contact.id, $until, 'active')"]
  revoke_pass:
    does: Switch off a gate pass.
    args: {pass_id: ref gate_passes}
    require:
      It is revoked already: $pass.status = 'active'
    do: [update gate_passes set status = 'revoked' where id = $pass.id]
  change_protection:
    does: Change a lease's protection plan from the next bill.
    args: {lease_id: ref leases, plan_id: ref protection_plans}
    require:
      That lease has ended: $lease.status = 'active'
    do: [update leases set plan_id = $plan.id where id = $lease.id]
  give_notice:
    does: Set a move-out day at least 10 days ahead on a paid-up lease. Autopay stops.
    args: {lease_id: ref leases, move_out_on: date}
    require:
      Ten days' notice is needed: days($today, $move_out_on) >= 10
      Pay the lease's bills first: not exists (select 1 from bills where lease_id = $lease.id and not paid)
    do: ["update leases set move_out_on = $move_out_on, autopay = 0 where id = $lease.id"]
  account_summary:
    does: Each of your active leases with its unit and arrears.
    return: select l.id as lease_id, u.number as unit, l.lien_sale_on, (select coalesce(sum(rent + late_fee), 0) from bills where lease_id = l.id and not paid) as owed from leases l join units u on u.id = l.unit_id where l.tenant_id = $me.id and l.status = 'active'
tasks:
  clear_everything:
    ask: [Pay everything I owe on all my units with the $c.label card., I got the lien letter. Put every unpaid bill on my $c.label card.]
    pick: {c: ref cards}
    solve: |
      for b in list_bills(paid=False): pay_bill(bill_id=b.id, card_id=c.id)
  stop_first_sale:
    ask: I can only rescue one unit today. Clear the arrears on the one going to lien sale first, $c.label card, and turn its autopay on.
    pick: {c: ref cards}
    solve: |
      l = bottom([l for l in list_leases() if l.lien_sale_on], 'lien_sale_on')
      for b in list_bills(lease_id=l.id, paid=False): pay_bill(bill_id=b.id, card_id=c.id)
      update_lease(lease_id=l.id, autopay=True)
  let_in:
    ask: [Let $c.name into $u.number through $d., $c.name needs gate access to unit $u.number until $d.]
    pick: {c: ref contacts, u: ref units where id in (select unit_id from leases where tenant_id = $me.id), d: date 2..20}
    solve: |
      l = one(list_leases(unit_id=u.id))
      if [b for b in list_bills(lease_id=l.id, paid=False) if days(b.due_on, today) > 10]: decline('overlock')
      share_access(lease_id=l.id, contact_id=c.id, until=d)
  crew_access:
    ask: Everyone on my crew who has no active pass for $u.number should get one, through $d.
    pick: {u: ref units where id in (select unit_id from leases where tenant_id = $me.id and lien_sale_on is null), d: date 10..40}
    solve: |
      l = one(list_leases(unit_id=u.id))
      has = [p.contact_id for p in list_gate_passes(lease_id=l.id, status='active')]
      for c in list_contacts(relation='crew'):
        if c.id not in has: share_access(lease_id=l.id, contact_id=c.id, until=d)
  named_transfer:
    ask: Transfer me from $u.number to $v.number.
    pick: {u: ref units where id in (select unit_id from leases where tenant_id = $me.id and lien_sale_on is null), v: ref units where vacant and size_id > 1}
    solve: |
      l = one(list_leases(unit_id=u.id))
      if not v.climate_controlled and [b for b in list_belongings(lease_id=l.id) if b.kind in ['electronics', 'artwork']]: decline('climate')
      transfer_unit(lease_id=l.id, unit_id=v.id)
  upsize:
    ask: $u.number is bursting. Move me to the cheapest vacant climate-controlled unit that's bigger.
    pick: {u: ref units where id in (select unit_id from leases where tenant_id = $me.id and lien_sale_on is null)}
    solve: |
      sizes = list_sizes()
      big = [s.id for s in sizes if s.square_feet > one([x for x in sizes if x.id == u.size_id]).square_feet]
      v = bottom([v for v in list_units(vacant=True, climate_controlled=True) if v.size_id in big], 'rent')
      transfer_unit(lease_id=one(list_leases(unit_id=u.id)).id, unit_id=v.id)
  add_item:
    ask: Add "$label" to my inventory for $u.number, under $k, worth $$v.
    pick:
      u: ref units where id in (select unit_id from leases where tenant_id = $me.id and lien_sale_on is null)
      k: enum furniture|electronics|artwork|flammables
      label: text = case $k when 'furniture' then 'Bookcase' when 'electronics' then 'Projector' when 'artwork' then 'Oil portrait' else 'Propane tanks' end
      v: int 100..400 step 50
    solve: |
      if k == 'flammables': decline('hazardous')
      if k in ['electronics', 'artwork'] and not u.climate_controlled: decline('climate')
      create_belonging(lease_id=one(list_leases(unit_id=u.id)).id, label=label, kind=k, value=v)
  right_cover:
    ask: Put $u.number on the cheapest protection plan that covers the full value of what I've listed in it.
    pick: {u: ref units where id in (select unit_id from leases where tenant_id = $me.id)}
    solve: |
      l = one(list_leases(unit_id=u.id))
      worth = sum(b.value for b in list_belongings(lease_id=l.id))
      change_protection(lease_id=l.id, plan_id=bottom([p for p in list_protection_plans() if p.covers >= worth], 'monthly_fee').id)
  leave:
    ask: I'm moving out of $u.number on $d. Give notice, and switch off all its gate passes now.
    pick: {u: ref units where id in (select unit_id from leases where tenant_id = $me.id and lien_sale_on is null), d: date 12..40}
    solve: |
      l = one(list_leases(unit_id=u.id))
      for p in list_gate_passes(lease_id=l.id, status='active'): revoke_pass(pass_id=p.id)
      give_notice(lease_id=l.id, move_out_on=d)
  owed:
    ask: What will it take to get $u.number out of lien, late fees included?
    pick: {u: ref units where id in (select unit_id from leases where tenant_id = $me.id and lien_sale_on is not null)}
    answer: money
    solve: answer(one([x for x in account_summary() if x.unit == u.number]).owed)
  last_in:
    ask: Who was the last of my contacts through the gate? Give their name.
    answer: text
    solve: |
      e = top(list_gate_entries(), 'entered_at')
      answer(one([p for p in list_gate_passes() if p.id == e.pass_id]).contact.name)
