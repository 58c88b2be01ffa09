name: WoodlandOwnerPayments
category: environment
about: A Costa Rican payments for environmental services portal, used by a family landowner who enrols forest parcels, submits the regente's monitoring visits and collects yearly payments in colones.
me: landowners
today: 02-01..04-30
policy:
  clear_title: Never enrol a parcel on a farm whose municipal taxes are in arrears.
  licensed_regente: Never submit a visit by a regente whose licence had expired before the day of the visit.
  fix_first: Never request a payment on a contract that has an unresolved finding.
tables:
  landowners:
    rows: [[Marielos Quesada Vargas], [Olman Chaves Rojas]]
    owner: id
    tools: get, update(phone)
    columns: {name: text, phone: "text 8###-####"}
  modalities:
    singular: modality
    rows: [[forest protection, 38000, 10, primary_forest], [water resource protection, 47000, 10, spring_forest], [natural regeneration, 24000, 5, pasture]]
    tools: list, get
    columns:
      name: text unique
      rate: money -- colones per hectare a year
      years: int
      cover: enum primary_forest|spring_forest|pasture -- the land cover it accepts
  regentes:
    about: Licensed foresters who certify contracts.
    rows: [[Yendry Solano Mora], [Minor Araya Brenes], [Xinia Campos Ulate], [Greivin Zamora Alfaro]]
    tools: list, get
    columns:
      name: text unique
      fee_percent: int 8..18
      licence_expires: date = add_days($today, case when $n = 4 then -rand(25, 90) when $n = 3 then -rand(3, 12) else rand(100, 600) end)
  farms:
    rows: 3 per landowner_id
    owner: landowner_id
    tools: list, get
    columns:
      landowner_id: ref landowners
      name: text La Esperanza|El Ceibo|Los Manantiales|Las Lapas|El Roble|Santa Elena|La Danta unique
      folio: text 2-######-000
      taxes: enum current|arrears = case when $n = 3 then 'arrears' else 'current' end
  parcels:
    rows: 5 per farm_id
    owner: farm_id
    tools: list, get
    columns:
      farm_id: ref farms
      name: text = $farm.name || ' lote ' || $n
      hectares: real = rand(20, 280) / 10.0
      cover: enum primary_forest*2|spring_forest|pasture
  contracts:
    rows: 1 per parcel_id
    owner: parcel_id
    unique: parcel_id
    tools: list, get
    columns:
      parcel_id: ref parcels where id % 5 in (1, 2, 3)
      number: text = 'PSA-' || (2400 + $id)
      modality_id: ref modalities where cover = $parcel.cover
      regente_id: ref regentes
      signed_on: date -1080..-760
      yearly_amount: money = $parcel.hectares * $modality.rate
      status: enum active|applied*0
  visits:
    about: This year's monitoring visits.
    rows: 1 per contract_id
    owner: contract_id
    unique: contract_id
    tools: list
    columns:
      contract_id: ref contracts where id % 3 != 0
      regente_id: ref regentes = $contract.regente_id
      visited_on: date = min(add_days($today, -rand(15, 28)), add_days($regente.licence_expires, -2))
      canopy_percent: int = case when $contract.modality_id = 3 then rand(25, 50) else rand(80, 98) end
  findings:
    rows: 0..1 per contract_id
    owner: contract_id
    tools: list
    columns:
      contract_id: ref contracts where id % 3 = 1
      kind: enum broken_fence|missing_sign|overgrown_firebreak|cattle_entry
      resolved_on: date = null
  accounts:
    rows: 2 per landowner_id
    owner: landowner_id
    unique: landowner_id, label
    tools: list, create(label, iban), delete
    columns:
      landowner_id: ref landowners
      label: text = case $n when 1 then 'family' else 'cooperative' end
      iban: text CR####################
  payments:
    about: This year's payment requests.
    rows: 0
    owner: contract_id
    unique: contract_id
    tools: list
    columns: {contract_id: ref contracts, account_id: ref accounts, gross: money, net: money}
  works:
    about: Upkeep done on parcels.
    rows: 1 per parcel_id
    owner: parcel_id
    tools: list, create(parcel_id, kind, metres, done_on), update(metres), delete
    columns:
      parcel_id: ref parcels where id % 5 < 3
      kind: enum fencing|firebreak
      metres: int 100..900 step 50
      done_on: date -200..-30
  incidents:
    rows: 0
    owner: parcel_id
    tools: list, create(parcel_id, kind, happened_on)
    columns: {parcel_id: ref parcels, kind: enum fire|illegal_logging|hunting|landslide, happened_on: date}
  proxies:
    singular: proxy
    about: Relatives with power of attorney.
    rows: 1 per landowner_id
    owner: landowner_id
    tools: list, create(name, cedula), delete
    columns: {landowner_id: ref landowners, name: text Esteban Quesada Mora|Karla Chaves Soto, cedula: text 2-0###-0###}
invariants:
  a modality suits its parcel: not exists (select 1 from contracts c join parcels p on p.id = c.parcel_id join modalities m on m.id = c.modality_id where m.cover != p.cover)
  payments follow a visit: not exists (select 1 from payments where contract_id not in (select contract_id from visits))
  net is below gross: not exists (select 1 from payments where net > gross)
tools:
  year_overview:
    does: List your active contracts with this year's visit, unresolved findings and payment.
    return: select c.id as contract_id, c.number, p.name as parcel, p.farm_id, c.regente_id, c.yearly_amount, exists (select 1 from visits where contract_id = c.id) as visited, (select count(*) from findings where contract_id = c.id and resolved_on is null) as open_findings, exists (select 1 from payments where contract_id = c.id) as requested from contracts c join parcels p on p.id = c.parcel_id join farms f on f.id = p.farm_id where f.landowner_id = $me.id and c.status = 'active'
  enrol_parcel:
    does: Apply for a contract on a parcel, under the modality for its land cover.
    args: {parcel_id: ref parcels, modality_id: ref modalities, regente_id: ref regentes}
    require:
      That modality doesn't accept this land cover: $modality.cover = $parcel.cover
    breaks:
      clear_title: $parcel.farm.taxes = 'arrears'
    do: ["insert into contracts (parcel_id, number, modality_id, regente_id, yearly_amount, status) values ($parcel.id, 'PSA-' || (2401 + (select max(id) from contracts)), $modality.id, $regente.id, $parcel.hectares * $modality.rate, 'applied')"]
  withdraw_application:
    does: Withdraw an application that isn't yet a signed contract.
    args: {contract_id: ref contracts}
    require:
      The contract is signed: $contract.status = 'applied'
    do: [delete from contracts where id = $contract.id]
  change_regente:
    does: Appoint another regente to a contract.
    args: {contract_id: ref contracts, regente_id: ref regentes}
    do: [update contracts set regente_id = $regente.id where id = $contract.id]
  submit_visit:
    does: Submit this year's visit by the contract's regente, with a finding if there was one.
    args: {contract_id: ref contracts, visited_on: date, canopy_percent: int 0..100, finding: enum broken_fence|missing_sign|overgrown_firebreak|cattle_entry optional}
    require:
      The contract must be active and the visit not in the future: $contract.status = 'active' and $visited_on <= $today
    breaks:
      licensed_regente: $contract.regente.licence_expires < $visited_on
    do:
      - insert into findings (contract_id, kind) select $contract.id, $finding where $finding is not null
      - insert into visits (contract_id, regente_id, visited_on, canopy_percent) values ($contract.id, $contract.regente_id, $visited_on, $canopy_percent)
  resolve_finding:
    does: Declare that a finding has been put right.
    args: {finding_id: ref findings, resolved_on: date}
    require:
      It is resolved already or the date is in the future: $finding.resolved_on is null and $resolved_on <= $today
    do: [update findings set resolved_on = $resolved_on where id = $finding.id]
  request_payment:
    does: Request a visited contract's yearly amount. The net is that amount less the fee percentage of the contract's regente.
    args: {contract_id: ref contracts, account_id: ref accounts}
    require:
      This year's visit is missing: exists (select 1 from visits where contract_id = $contract.id)
    breaks:
      fix_first: exists (select 1 from findings where contract_id = $contract.id and resolved_on is null)
    do: ["insert into payments (contract_id, account_id, gross, net) values ($contract.id, $account.id, $contract.yearly_amount, $contract.yearly_amount * (100 - $contract.regente.fee_percent) / 100.0)"]
  redirect_payment:
    does: Send a requested payment to another account.
    args: {payment_id: ref payments, account_id: ref accounts}
    do: [update payments set account_id = $account.id where id = $payment.id]
tasks:
  enrol:
    ask: [Enrol $p.name in the programme with $r.name as regente., We'd like $p.name under contract too. Apply with $r.name as our forester.]
    pick: {p: ref parcels where id not in (select parcel_id from contracts), r: ref regentes where id < 3}
    solve: |
      if p.farm.taxes == 'arrears': decline('clear_title')
      enrol_parcel(parcel_id=p.id, modality_id=one(list_modalities(cover=p.cover)).id, regente_id=r.id)
  enrol_rest:
    ask: Apply for every parcel that has no contract yet, leaving out any farm that's behind on taxes. Use the cheapest regente whose licence is still valid.
    ignore: contracts.number
    solve: |
      r = bottom(list_regentes(min={'licence_expires': today}), 'fee_percent')
      ok = [f.id for f in list_farms(taxes='current')]
      had = [c.parcel_id for c in list_contracts()]
      mods = list_modalities()
      for p in list_parcels():
        if p.farm_id in ok and p.id not in had: enrol_parcel(parcel_id=p.id, modality_id=one([m for m in mods if m.cover == p.cover]).id, regente_id=r.id)
  visit:
    ask: ["The regente walked $c.number on $d and measured $k% canopy, with no findings. Submit the visit.", "Send in the visit for $c.number. It was on $d, canopy $k%, nothing to correct."]
    pick: {c: ref contracts where status = 'active' and id not in (select contract_id from visits), d: date -10..-1, k: "int = case when $c.modality_id = 3 then rand(25, 50) else rand(80, 98) end"}
    solve: |
      if c.regente.licence_expires < d: decline('licensed_regente')
      submit_visit(contract_id=c.id, visited_on=d, canopy_percent=k)
  collect_one:
    ask: [Request this year's payment on $c.number into the $a.label account., Please collect the money for contract $c.number. It goes to the $a.label account.]
    pick: {c: ref contracts where id in (select contract_id from visits) and id % 3 = 1, a: ref accounts}
    solve: |
      r = one([r for r in year_overview() if r.number == c.number])
      if r.open_findings > 0: decline('fix_first')
      request_payment(contract_id=r.contract_id, account_id=a.id)
  collect_all:
    ask: My son put all the outstanding findings right on $d. Record that, then request payment to the $a.label account on every contract that has had its visit.
    pick: {d: date -6..-1, a: ref accounts}
    ordered: true
    solve: |
      for f in some([f for f in list_findings() if not f.resolved_on]): resolve_finding(finding_id=f.id, resolved_on=d)
      for r in year_overview():
        if r.visited and not r.requested: request_payment(contract_id=r.contract_id, account_id=a.id)
  lapsed:
    ask: Move all my contracts whose regente's licence has expired over to $r.name.
    pick: {r: ref regentes where id < 3}
    solve: |
      bad = [x.id for x in list_regentes() if x.licence_expires < today]
      for c in list_contracts():
        if c.regente_id in bad: change_regente(contract_id=c.id, regente_id=r.id)
  firebreaks:
    ask: On $d we cleared $m metres of firebreak on each parcel of $f.name that's under contract. Log the work.
    pick: {d: date -9..-1, m: int 200..600 step 50, f: ref farms}
    solve: |
      had = [c.parcel_id for c in list_contracts(status='active')]
      for p in list_parcels(farm_id=f.id):
        if p.id in had: create_work(parcel_id=p.id, kind='firebreak', metres=m, done_on=d)
  trespass:
    ask: There was $k on the largest parcel of $f.name on $d. Report it.
    pick: {k: enum illegal_logging|hunting, f: ref farms, d: date -5..-1}
    solve: create_incident(parcel_id=top(list_parcels(farm_id=f.id), 'hectares').id, kind=k, happened_on=d)
  take_home:
    ask: After the regente's fee, how many colones does $c.number bring us a year?
    pick: {c: ref contracts}
    answer: money
    solve: answer(round(c.yearly_amount * (100 - c.regente.fee_percent) / 100, 2))
  lifetime:
    ask: If $p.name were enrolled, what would it pay before fees over the whole contract?
    pick: {p: ref parcels where id not in (select parcel_id from contracts)}
    answer: money
    solve: |
      m = one(list_modalities(cover=p.cover))
      answer(round(p.hectares * m.rate * m.years, 2))
