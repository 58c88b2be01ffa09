format: 1
name: CivilLawNotary
category: legal
about: The protocol system of a Mexican notaría, used by the notary to number escrituras, verify powers of attorney and withhold taxes. Amounts are in pesos.
me: staff
today: 02-01..11-25
policy:
  dominio: When a seller acts through an attorney, sign the deed only if the power is for actos de dominio and its registry status is in force.
  cash_limit: Never accept a deposit that takes the cash received on one matter above 50,000 pesos.
  liens: Never sign a deed on a property that has an uncancelled lien.

tables:
  staff:
    rows: 3
    fixed: true
    tools: list
    columns:
      name: text Mariana Ochoa Rivas|Ernesto Villaseñor Paz|Lucía Barragán Soto|Rodrigo Anaya Leal|Teresa Quiroz Mena unique
      role: enum notario|abogado = case when $n = 1 then 'notario' else 'abogado' end
  municipalities:
    rows: [[Guadalajara, 2.5], [Zapopan, 3.0], [Tlaquepaque, 2.0], [Tonalá, 2.2]]
    tools: list, get
    columns:
      name: text unique
      isai_pct: real -- acquisition tax
  clients:
    rows: [[Adriana Robles Cano], [Bernardo Luna Esparza], [Carmen Ibarra Ruelas], [Diego Salcedo Mora], [Elena Preciado Gil], [Fernando Arreola Díaz], [Gabriela Orozco Peña], [Héctor Zepeda Lara], [Irma Covarrubias Ríos], [Javier Topete Nava], [Karla Plascencia Vera], [Leonel Gaytán Cruz], [Mónica Arámbula Rey], [Néstor Cárdenas Islas], [Olga Sandoval Trejo], [Pablo Rentería Solís], [Raquel Mercado Ávila], [Saúl Valdivia Parra], [Tania Becerra Olmos], [Ulises Navarro Ponce], [Verónica Landeros Mata], [Ximena Aguirre Toledo]]
    tools: list, get, create(name, rfc), update(phone)
    columns:
      name: text unique
      rfc: "text ^^^^##0#1#^^# unique"
      phone: "text 33 #### ####"
  properties:
    rows: 28
    fixed: true
    tools: list, get, update(cadastral_value)
    columns:
      address: "text Calle Morelos 1##|Av. Hidalgo 2##|Calle Fresno 3##|Av. Patria 14##|Calle Juárez 5## unique"
      municipality_id: ref municipalities
      owner_id: ref clients
      cadastral_value: money 1200000..3800000 step 10000
      adjusted_cost: money = round($cadastral_value * rand(55, 80) / 100.0) -- the owner's cost, updated for inflation
  liens:
    rows: 6
    unique: property_id
    tools: list, create(property_id, kind, cancelled=0), update(cancelled)
    columns:
      property_id: ref properties where id > 6 and id <= 24
      kind: enum hipoteca*3|embargo
      cancelled: bool 30%
  powers:
    rows: 1 per grantor_id
    tools: list, get
    columns:
      grantor_id: ref clients where id in (select owner_id from properties where id % 2 = 0)
      instrument: text = 'P-' || (8800 + $id * 7)
      attorney_id: ref clients where id <> $grantor_id
      scope: enum actos_de_dominio*5|administracion|pleitos_y_cobranzas
      registry_status: enum in_force*3|unverified*2|revoked*0
      checked_on: date -20..-1 if $registry_status <> 'unverified'
  books:
    rows: [[211, 0, closed], [212, 96, open]]
    about: Books of the protocol, of 200 folios each.
    tools: list
    columns:
      number: int unique
      folios_left: int
      status: enum open|closed
  matters:
    rows: 1 per property_id
    about: Sales being prepared or completed. The seller is the property's owner until the deed is authorised.
    tools: list, get, update(price, home_exemption, power_id, lawyer_id)
    update:
      require:
        The deed is signed already: $matter.status = 'draft'
        The power was not granted by the seller: $power_id is null or $power.grantor_id = $matter.property.owner_id
    columns:
      property_id: ref properties where id <= 24
      code: text = 'EXP-' || (340 + $id)
      buyer_id: ref clients where id <> $property.owner_id
      lawyer_id: ref staff where id > 1
      price: money = round($property.cadastral_value * rand(92, 130) / 1000000.0) * 10000
      home_exemption: bool 35% -- the seller's own home, free of ISR
      status: enum draft|signed|authorised|no_paso = case when $property_id <= 6 then 'signed' else 'draft' end
      power_id: ref powers = (select id from powers where grantor_id = $property.owner_id and $status = 'draft')
      funds: money = 0 -- held for taxes
  deeds:
    rows: 1 per matter_id
    tools: list, get
    columns:
      matter_id: ref matters where status = 'signed'
      number: int = 18450 + $id
      book_id: ref books = 2
      folios: int 6..12
      signed_on: date = add_days($today, -15 + 2 * $id)
  withholdings:
    rows: 2 per deed_id
    tools: list, get
    columns:
      deed_id: ref deeds
      tax: enum isai|isr = case $n when 1 then 'isai' else 'isr' end
      amount: money = case when $n = 1 then max($deed.matter.price, $deed.matter.property.cadastral_value) * $deed.matter.property.municipality.isai_pct / 100 when $deed.matter.home_exemption then 0 else 0.2 * max(0, $deed.matter.price - $deed.matter.property.adjusted_cost) end
      due_on: date = add_days($deed.signed_on, case $n when 1 then 30 else 15 end)
      remitted: bool = $amount = 0
  deposits:
    rows: 1 per matter_id
    tools: list
    columns:
      matter_id: ref matters
      method: enum cash|transfer|cheque = case when $matter.status = 'signed' then 'transfer' else 'cash' end
      amount: money = case when $method = 'cash' then rand(2, 8) * 5000 else (select sum(w.amount) from withholdings w join deeds d on d.id = w.deed_id where d.matter_id = $matter_id) - ($matter_id % 3 = 0) * rand(4, 20) * 1000 end
      received_on: date -30..-15
  testimonios:
    rows: 0
    unique: deed_id
    about: First certified copies, issued to buyers.
    tools: list
    columns:
      deed_id: ref deeds
      delivery: enum collection|courier
      fee: money
  appointments:
    rows: 9
    unique: matter_id
    tools: list, create(matter_id, starts_at), update(starts_at), delete
    columns:
      matter_id: ref matters where status = 'draft'
      starts_at: datetime 1..10 step 30

setup:
  - update matters set funds = (select total(amount) from deposits where matter_id = matters.id)

invariants:
  deed numbers run without gaps: (select max(number) - min(number) + 1 = count(*) from deeds)
  funds are never overdrawn: not exists (select 1 from matters where funds < 0)
  exactly one book is open: (select count(*) from books where status = 'open') = 1
  authorised deeds owe no tax: not exists (select 1 from withholdings w join deeds d on d.id = w.deed_id join matters m on m.id = d.matter_id where m.status = 'authorised' and not w.remitted)

tools:
  record_power_check:
    does: Record today's answer from the national registry of powers. A revocation is final.
    args: {power_id: ref powers, result: enum in_force|revoked}
    require:
      The power is revoked: $power.registry_status <> 'revoked'
    do:
      - update powers set registry_status = $result, checked_on = $today where id = $power.id
  receive_deposit:
    does: Add money to a matter's funds.
    args: {matter_id: ref matters, method: enum cash|transfer|cheque, amount: money 0.01..5000000}
    require:
      The matter is closed: $matter.status in ('draft', 'signed')
    breaks:
      cash_limit: $method = 'cash' and $amount + (select total(amount) from deposits where matter_id = $matter.id and method = 'cash') > 50000
    do:
      - insert into deposits (matter_id, method, amount, received_on) values ($matter.id, $method, $amount, $today)
      - update matters set funds = funds + $amount where id = $matter.id
  sign_deed:
    does: Enter a draft sale in the open book under the next deed number and assess its taxes. ISAI is the municipality's percentage of the higher of price and cadastral value, due in 30 days. ISR is 20% of the price above adjusted cost, due in 15 days, and none with the home exemption.
    args: {matter_id: ref matters, folios: int 2..40}
    let:
      book: (select id from books where status = 'open')
      isr: case when $matter.home_exemption then 0 else 0.2 * max(0, $matter.price - $matter.property.adjusted_cost) end
    require:
      $matter.code is not a draft: $matter.status = 'draft'
      The open book has too few folios: (select folios_left from books where id = $book) >= $folios
    breaks:
      dominio: $matter.power_id is not null and ($matter.power.scope <> 'actos_de_dominio' or $matter.power.registry_status <> 'in_force')
      liens: exists (select 1 from liens where property_id = $matter.property_id and not cancelled)
    do:
      - update books set folios_left = folios_left - $folios where id = $book
      - update matters set status = 'signed' where id = $matter.id
      - insert into deeds (matter_id, number, book_id, folios, signed_on) values ($matter.id, (select max(number) + 1 from deeds), $book, $folios, $today)
      - insert into withholdings (deed_id, tax, amount, due_on, remitted) select id, 'isai', max($matter.price, $matter.property.cadastral_value) * $matter.property.municipality.isai_pct / 100, add_days($today, 30), 0 from deeds where matter_id = $matter.id
      - insert into withholdings (deed_id, tax, amount, due_on, remitted) select id, 'isr', $isr, add_days($today, 15), 0 from deeds where matter_id = $matter.id and $isr > 0
    return: select * from deeds where matter_id = $matter.id
  open_next_book:
    does: Close the open book, cancelling its unused folios, and open the next with 200.
    do:
      - update books set status = 'closed', folios_left = 0 where status = 'open'
      - insert into books (number, folios_left, status) values ((select max(number) + 1 from books), 200, 'open')
  remit_tax:
    does: Pay a withholding to the treasury from its matter's funds.
    args: {withholding_id: ref withholdings}
    require:
      It is remitted already: not $withholding.remitted
      The matter's funds fall short: $withholding.deed.matter.funds >= $withholding.amount
    do:
      - update matters set funds = funds - $withholding.amount where id = $withholding.deed.matter_id
      - update withholdings set remitted = 1 where id = $withholding.id
  authorise_deed:
    does: Give a deed definitive authorisation once its taxes are remitted. The property passes to the buyer, at the price as its new cost.
    args: {deed_id: ref deeds}
    require:
      The deed is authorised already: $deed.matter.status = 'signed'
      Taxes are still to be remitted: not exists (select 1 from withholdings where deed_id = $deed.id and not remitted)
    do:
      - update properties set owner_id = $deed.matter.buyer_id, adjusted_cost = $deed.matter.price where id = $deed.matter.property_id
      - update matters set status = 'authorised' where id = $deed.matter_id
  issue_testimonio:
    does: Issue the first testimonio of an authorised deed, at 85 a folio, plus 350 by courier.
    args: {deed_id: ref deeds, delivery: enum collection|courier}
    require:
      The deed is not authorised: $deed.matter.status = 'authorised'
    do:
      - insert into testimonios (deed_id, delivery, fee) values ($deed.id, $delivery, 85 * $deed.folios + 350 * ($delivery = 'courier'))
  abandon_matter:
    does: Mark a draft "no pasó", refund its funds and drop its appointment.
    args: {matter_id: ref matters}
    require:
      $matter.code is not a draft: $matter.status = 'draft'
    do:
      - delete from appointments where matter_id = $matter.id
      - update matters set status = 'no_paso', funds = 0 where id = $matter.id
  taxes_pending:
    does: Unremitted withholdings, with their deed and the matter's funds.
    return: select w.id as withholding_id, d.id as deed_id, d.number as deed_number, m.id as matter_id, w.tax, w.amount, w.due_on, m.funds from withholdings w join deeds d on d.id = w.deed_id join matters m on m.id = d.matter_id where not w.remitted order by w.due_on, w.id

tasks:
  sign_sale:
    ask:
      - The parties to $m.code are in the signing room. Enter the deed, $k folios.
      - Please put $m.code into the protocol as signed today. It runs to $k folios.
    pick: {m: ref matters where status = 'draft', k: int 6..14}
    solve: |
      if list_liens(property_id=m.property_id, cancelled=False): decline('liens')
      if m.power_id and (m.power.scope != 'actos_de_dominio' or m.power.registry_status != 'in_force'): decline('dominio')
      sign_deed(matter_id=m.id, folios=k)
  verify_then_sign:
    ask: The registry confirms that the seller's power on $m.code is in force, and any lien on the property has been released. Record whatever of that applies, then sign the deed on $k folios.
    pick: {m: ref matters where status = 'draft' and power_id in (select id from powers where scope = 'actos_de_dominio' and registry_status = 'unverified'), k: int 7..15}
    ordered: true
    solve: |
      record_power_check(power_id=m.power_id, result='in_force')
      for l in list_liens(property_id=m.property_id, cancelled=False):
        update_lien(lien_id=l.id, cancelled=True)
      sign_deed(matter_id=m.id, folios=k)
  cash_at_counter:
    ask:
      - The buyer on $m.code has brought $k pesos in cash towards the taxes. Take it in.
      - Receive a cash deposit of $k on $m.code.
    pick: {m: ref matters where status = 'draft', k: int 10000..40000 step 2500}
    solve: |
      if k + sum(d.amount for d in list_deposits(matter_id=m.id, method='cash')) > 50000: decline('cash_limit')
      receive_deposit(matter_id=m.id, method='cash', amount=k)
  finish_deed:
    ask:
      - Finish escritura $d.number. If its funds fall short of the pending taxes, the exact difference came by transfer today. Remit the taxes, authorise it and issue the testimonio for $how.
      - For deed $d.number, record a transfer for exactly any shortfall on its unpaid taxes, pay them, give definitive authorisation and issue the testimonio, delivery by $how.
    pick: {d: ref deeds, how: enum collection|courier}
    solve: |
      ws = some([w for w in taxes_pending() if w.deed_number == d.number])
      gap = round(sum(w.amount for w in ws) - ws[0].funds, 2)
      if gap > 0: receive_deposit(matter_id=ws[0].matter_id, method='transfer', amount=gap)
      for w in ws:
        remit_tax(withholding_id=w.withholding_id)
      authorise_deed(deed_id=ws[0].deed_id)
      issue_testimonio(deed_id=ws[0].deed_id, delivery=how)
  tax_run:
    ask: For each deed signed on or before $day whose funds cover all its pending taxes, remit them and authorise the deed. Leave the others untouched.
    pick: {day: date -8..-2}
    solve: |
      pending = taxes_pending()
      for d in list_deeds():
        ws = [w for w in pending if w.deed_id == d.id]
        if d.signed_on <= day and ws and round(sum(w.amount for w in ws), 2) <= ws[0].funds:
          for w in ws:
            remit_tax(withholding_id=w.withholding_id)
          authorise_deed(deed_id=d.id)
  revocation:
    ask:
      - The registry says that power $p.instrument was revoked. Record it and mark every draft that relies on it as no pasó.
      - $p.instrument has come back revoked. Note that, and abandon any unsigned matter using it.
    pick: {p: ref powers where id in (select power_id from matters where status = 'draft')}
    solve: |
      record_power_check(power_id=p.id, result='revoked')
      for m in list_matters(power_id=p.id, status='draft'):
        abandon_matter(matter_id=m.id)
  renegotiated:
    ask: The sale of $p.address has been renegotiated down by $k pesos. Update the price, and set the signing for $day at 11:00, moving the existing appointment if there is one.
    pick: {p: ref properties where id in (select property_id from matters where status = 'draft'), k: int 20000..120000 step 10000, day: date 11..20}
    solve: |
      m = one(list_matters(property_id=p.id))
      update_matter(matter_id=m.id, price=m.price - k)
      old = list_appointments(matter_id=m.id)
      if old:
        update_appointment(appointment_id=old[0].id, starts_at=day + ' 11:00:00')
      else:
        create_appointment(matter_id=m.id, starts_at=day + ' 11:00:00')
  reassign_drafts:
    ask: $a.name is on leave. Pass their draft matters priced above $k to $b.name.
    pick: {a: ref staff where id > 1, b: ref staff where id > 1 and id <> $a.id, k: int 1500000..2500000 step 250000}
    solve: |
      for m in some([m for m in list_matters(lawyer_id=a.id, status='draft') if m.price > k]):
        update_matter(matter_id=m.id, lawyer_id=b.id)
  provision_needed:
    ask: If $m.code were signed as it stands, how much more would need depositing to cover both ISAI and ISR?
    pick: {m: ref matters where status = 'draft'}
    answer: money
    solve: |
      p = m.property
      isr = 0 if m.home_exemption else 0.2 * max(0, m.price - p.adjusted_cost)
      gap = max(m.price, p.cadastral_value) * p.municipality.isai_pct / 100 + isr - m.funds
      assume(gap > 0)
      answer(gap)
  falling_due:
    ask: How much unremitted tax, of either kind, falls due on or before $day?
    pick: {day: date 6..24}
    answer: money
    solve: answer(sum(w.amount for w in some([w for w in taxes_pending() if w.due_on <= day])))
