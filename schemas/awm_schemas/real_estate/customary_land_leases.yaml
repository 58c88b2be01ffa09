name: CustomaryLandLeases
category: real_estate
about: A Fijian land trust's system for leases of iTaukei land owned by mataqali (clans), used by an estate officer. Amounts are in Fiji dollars.
me: officers
today: 02-01..11-15
policy:
  majority_consent: Never grant a lease unless more than half of the mataqali's living members aged 18 or over have consented to it.
  five_year_review: Never reassess a rent before the lease's review date.
  arrears_transfer: Never transfer a lease that has rent still owing on any invoice.
tables:
  officers:
    rows: [[Mereoni Vakacegu], [Josefa Naivalu]]
    columns: {name: text}
  mataqali:
    singular: clan
    rows: [[Navatulevu, Nadroga], [Nakorosago, Ba], [Naivikalou, Ra], [Vunitavola, Tailevu]]
    tools: list, get
    columns: {name: text unique, province: text, balance: money 900..6000 -- held for distribution}
  members:
    about: The register of clan members.
    rows: 7..9 per clan_id
    tools: list, get, update(bank_account)
    columns:
      clan_id: ref mataqali
      given: text Apisai|Litia|Semisi|Asenaca|Viliame|Salote|Timoci|Unaisi|Epeli|Losalini|Jone|Makereta|Waisea|Kelera hidden
      family: text Tuisawau|Ravula|Nacagi|Koroi|Delana|Waqa|Bulivou|Senikau|Tabua|Rokotuni hidden
      name: text = $given || ' ' || $family unique
      age: int = case when $n % 4 = 0 then rand(3, 16) else rand(19, 78) end
      living: bool = $n != 7
      bank_account: "text 80######"
  land_uses:
    rows: [[agricultural, 30, 4], [residential, 99, 3], [commercial, 99, 6], [tourism, 99, 5]]
    tools: list
    columns: {name: text unique, term_years: int, rent_pct: int -- of unimproved capital value a year}
  parcels:
    rows: 20
    tools: list, get
    columns:
      code: text = 'Lot ' || (100 + $n)
      clan_id: ref mataqali
      land_use_id: ref land_uses
      hectares: real = case $land_use_id when 1 then rand(30, 120) / 10.0 when 4 then rand(10, 40) / 10.0 else rand(1, 4) / 10.0 end
      ucv: money = case $land_use_id when 4 then rand(150, 400) when 3 then rand(50, 120) else rand(12, 40) end * 1000 -- unimproved capital value
  tenants:
    rows: [[Rajesh Narayan], [Sunita Prasad], [Vuda Reef Bures Ltd], [Mohammed Ismail], [Laisa Cakau], [Drala Hardware Ltd], [Arvind Chand], [Peter Yee], [Shalini Naidu], [Tavua Growers Ltd]]
    tools: list, get, create(name, phone), update(phone)
    columns: {name: text unique, phone: "text 9## ####"}
  leases:
    rows: 1 per parcel_id
    unique: parcel_id where status in ('applied', 'current')
    tools: list, get
    columns:
      parcel_id: ref parcels where id % 10 != 0
      number: text = 'TL-' || (4500 + $id)
      clan_id: ref mataqali = $parcel.clan_id
      tenant_id: ref tenants
      status: enum applied|current|surrendered = case when $parcel_id % 3 = 0 then 'applied' else 'current' end
      rent: money = case when $status = 'current' then round($parcel.ucv * $parcel.land_use.rent_pct * rand(70, 95) / 100000.0) * 10 end -- a year
      review_on: date = case when $status = 'current' then date($today, 'start of year', rand(-1, 2) || ' years') end
      expires_on: date = date($review_on, '+' || (5 * rand(1, 4)) || ' years')
  consents:
    rows: 2..5 per lease_id
    unique: lease_id, member_id
    tools: list, delete
    delete:
      require:
        The application is already decided: $consent.lease.status = 'applied'
    columns:
      lease_id: ref leases where status = 'applied'
      member_id: ref members where clan_id = $lease.clan_id and living and age >= 18
      signed_on: date -40..-2
  invoices:
    rows: 2 per lease_id
    tools: list, get
    columns:
      lease_id: ref leases where status = 'current'
      due_on: date = date($today, 'start of month', '-' || ((strftime('%m', $today) - 1) % 6 + 6 * (2 - $n)) || ' months')
      amount: money = $lease.rent / 2
      owing: money = case when $lease_id % 4 = 0 or ($n = 2 and $lease_id % 2 = 0) then $amount else 0 end
  reassessments:
    rows: 0
    tools: list
    columns: {lease_id: ref leases, old_rent: money, new_rent: money, served_on: date}
  payouts:
    rows: 1 per member_id
    tools: list
    columns:
      member_id: ref members where living
      clan_id: ref mataqali = $member.clan_id
      amount: money = 140 + 37.5 * $clan_id
      held_in_trust: bool = $member.age < 18
      paid_on: date = date($today, 'start of month', '-1 month', 'weekday 5')
  inspections:
    rows: 5
    tools: list, create(lease_id, finding, inspected_on=today)
    columns:
      lease_id: ref leases where status = 'current'
      finding: enum in_order*3|uncultivated*0|unapproved_building|subletting
      inspected_on: date -200..-5
invariants:
  clan funds are never overdrawn: not exists (select 1 from mataqali where balance < 0)
  invoices are never overpaid: not exists (select 1 from invoices where owing < 0 or owing > amount)
  consent comes from the owning clan: not exists (select 1 from consents c join leases l on l.id = c.lease_id join members m on m.id = c.member_id where m.clan_id != l.clan_id)
tools:
  lodge_application:
    does: Lodge a tenant's application for a parcel with no current lease or application.
    args: {parcel_id: ref parcels, tenant_id: ref tenants}
    do:
      - insert into leases (parcel_id, number, clan_id, tenant_id, status) values ($parcel.id, 'TL-' || (4501 + (select max(id) from leases)), $parcel.clan_id, $tenant.id, 'applied')
  record_consent:
    does: Record a living adult member's signature, today, on an application over their clan's land.
    args: {lease_id: ref leases where status = 'applied', member_id: ref members}
    require:
      Only living adults of the owning mataqali may sign: $member.clan_id = $lease.clan_id and $member.living and $member.age >= 18
    do:
      - insert into consents (lease_id, member_id, signed_on) values ($lease.id, $member.id, $today)
  consent_tally:
    does: Living adults in the owning mataqali, and how many of them have signed.
    args: {lease_id: ref leases}
    return: select count(*) as adults, coalesce(sum(id in (select member_id from consents where lease_id = $lease.id)), 0) as signed from members where clan_id = $lease.clan_id and living and age >= 18
  grant_lease:
    does: Grant an application from today for the land use's term, at its percentage of the parcel's value, with a review in five years.
    args: {lease_id: ref leases where status = 'applied'}
    breaks:
      majority_consent: (select 2 * sum(id in (select member_id from consents where lease_id = $lease.id)) <= count(*) from members where clan_id = $lease.clan_id and living and age >= 18)
    do:
      - update leases set status = 'current', rent = $lease.parcel.ucv * $lease.parcel.land_use.rent_pct / 100, review_on = date($today, '+5 years'), expires_on = date($today, '+' || $lease.parcel.land_use.term_years || ' years') where id = $lease.id
  revalue_parcel:
    does: Enter the valuer's new unimproved capital value.
    args: {parcel_id: ref parcels, ucv: money 1000..5000000}
    do:
      - update parcels set ucv = $ucv where id = $parcel.id
  reassess_rent:
    does: Reset a current lease's rent to the land use's percentage of the parcel's value, and move the review date on five years.
    args: {lease_id: ref leases where status = 'current'}
    let:
      rent: $lease.parcel.ucv * $lease.parcel.land_use.rent_pct / 100
    breaks:
      five_year_review: $lease.review_on > $today
    do:
      - insert into reassessments (lease_id, old_rent, new_rent, served_on) values ($lease.id, $lease.rent, $rent, $today)
      - update leases set rent = $rent, review_on = date(review_on, '+5 years') where id = $lease.id
  receive_rent:
    does: Take a payment on an invoice. The trust keeps 10% poundage and the rest goes to the mataqali's balance.
    args: {invoice_id: ref invoices, amount: money 1..100000}
    require:
      Only $invoice.owing is owing: $amount <= $invoice.owing
    do:
      - update mataqali set balance = balance + $amount * 0.9 where id = $invoice.lease.clan_id
      - update invoices set owing = owing - $amount where id = $invoice.id
  distribute_income:
    does: Share a mataqali's balance equally among all living members, each share rounded down to the dollar. Shares of under-18s are held in trust.
    args: {clan_id: ref mataqali}
    let:
      heads: (select count(*) from members where clan_id = $clan.id and living)
      share: floor($clan.balance / $heads)
    require:
      There is too little to share: $share >= 1
    do:
      - insert into payouts (member_id, clan_id, amount, held_in_trust, paid_on) select id, clan_id, $share, age < 18, $today from members where clan_id = $clan.id and living
      - update mataqali set balance = balance - $share * $heads where id = $clan.id
  record_death:
    does: Mark a member as deceased.
    args: {member_id: ref members where living}
    do:
      - update members set living = 0 where id = $member.id
  register_child:
    does: Enter a newborn in a mataqali's register.
    args: {clan_id: ref mataqali, name: text}
    do:
      - insert into members (clan_id, name, age, living) values ($clan.id, $name, 0, 1)
  transfer_lease:
    does: Transfer a current lease to another tenant.
    args: {lease_id: ref leases where status = 'current', tenant_id: ref tenants}
    require:
      That tenant holds it already: $tenant.id != $lease.tenant_id
    breaks:
      arrears_transfer: exists (select 1 from invoices where lease_id = $lease.id and owing > 0)
    do:
      - update leases set tenant_id = $tenant.id where id = $lease.id
tasks:
  grant:
    ask: [Grant $l.number today please., The applicant keeps ringing about $l.number. Go ahead and grant the lease.]
    pick: {l: ref leases where status = 'applied'}
    solve: |
      t = one(consent_tally(lease_id=l.id))
      if 2 * t.signed <= t.adults: decline('majority_consent')
      grant_lease(lease_id=l.id)
  village_meeting:
    ask: At today's village meeting every living adult of the owning mataqali except $m.name signed for a lease of $p.code to $t.name. Lodge the application, enter the signatures and grant it.
    pick:
      p: ref parcels where id not in (select parcel_id from leases)
      t: ref tenants
      m: ref members where clan_id = $p.clan_id and living and age >= 18
    solve: |
      ms = list_members(clan_id=p.clan_id, living=True, min={'age': 18})
      l = lodge_application(parcel_id=p.id, tenant_id=t.id)
      for x in ms:
        if x.name != m.name: record_consent(lease_id=l.id, member_id=x.id)
      grant_lease(lease_id=l.id)
  new_valuation:
    ordered: true
    ask: The valuer now puts $p.code at $$v. Enter that, then reassess the rent on its lease.
    pick:
      p: ref parcels where id in (select parcel_id from leases where status = 'current')
      v: int = $p.ucv + 1000 * rand(2, 8)
    solve: |
      l = one(list_leases(parcel_id=p.id, status='current'))
      if l.review_on > today: decline('five_year_review')
      revalue_parcel(parcel_id=p.id, ucv=v)
      reassess_rent(lease_id=l.id)
  review_round:
    ask: [Reassess every current lease whose review date has arrived., Please catch up on rent reviews. Any current lease due for review today or earlier needs reassessing.]
    solve: |
      for l in some(list_leases(status='current', max={'review_on': today})): reassess_rent(lease_id=l.id)
  part_payment:
    ask: We've received $$a on $l.number. Apply it to what's owing, earliest due date first.
    pick:
      l: ref leases where id in (select lease_id from invoices where owing > 0)
      a: int = (select floor(sum(owing) * rand(60, 90) / 1000.0) * 10 from invoices where lease_id = $l.id)
    solve: |
      left = a
      for i in sorted(list_invoices(lease_id=l.id), key='due_on'):
        x = min(left, i.owing)
        if x > 0: receive_rent(invoice_id=i.id, amount=x)
        left = left - x
  sale:
    ask: [$t.name is buying out the tenant on $l.number. Transfer the lease., Transfer lease $l.number to $t.name.]
    pick: {l: ref leases where status = 'current', t: ref tenants where id != $l.tenant_id}
    solve: |
      if any(i.owing > 0 for i in list_invoices(lease_id=l.id)): decline('arrears_transfer')
      transfer_lease(lease_id=l.id, tenant_id=t.id)
  update_roll_then_pay:
    ordered: true
    ask: $m.name has passed away, and a baby, "$b", has been born into the same mataqali. Update the register, then distribute that mataqali's income.
    pick: {m: ref members where living and age > 50, b: text Mere Vosailagi|Inoke Draunibaka|Ana Matakibau}
    solve: |
      record_death(member_id=m.id)
      register_child(clan_id=m.clan_id, name=b)
      distribute_income(clan_id=m.clan_id)
  site_visit:
    ask: I inspected $p.code today and found the tenant subletting. Note it on the lease.
    pick: {p: ref parcels where id in (select parcel_id from leases where status = 'current')}
    solve: create_inspection(lease_id=one(list_leases(parcel_id=p.id, status='current')).id, finding='subletting')
  share_estimate:
    ask: If we distributed the income of mataqali $c.name today, what would each member's share be?
    answer: money
    pick: {c: ref mataqali}
    solve: answer(floor(c.balance / len(list_members(clan_id=c.id, living=True))))
  clan_arrears:
    ask: How much rent is owing altogether on the land of mataqali $c.name?
    answer: money
    pick: {c: ref mataqali}
    solve: |
      ids = [l.id for l in list_leases(clan_id=c.id)]
      answer(sum(i.owing for i in some([i for i in list_invoices(min={'owing': 0.01}) if i.lease_id in ids])))
  signatures_short:
    ask: How many more signatures does $l.number need before it may be granted? Say 0 if none.
    answer: int
    pick: {l: ref leases where status = 'applied'}
    solve: |
      t = one(consent_tally(lease_id=l.id))
      answer(max(0, floor(t.adults / 2) + 1 - t.signed))
