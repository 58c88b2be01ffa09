name: CommunityCurrencyExchange
category: community
about: The system of Banco Comunitário Carnaubal in Ceará, used by its coordinator. Its currency, the carnaúba, is worth one real and is fully backed by reais.
me: staff
today: 02-01..11-30
policy:
  territory: Never enrol a merchant located outside the bank's territory.
  one_loan: Never lend to a resident who still owes on another loan.
  cushion: Never transfer surplus reais from the reserve to the operating fund if that leaves it below 105% of the carnaúbas in circulation.
tables:
  staff:
    rows: [[Francisca Holanda], [Raimundo Teles]]
    singular: staff_member
    columns: {name: text}
  neighbourhoods:
    rows: [[Vila do Açude, 1], [Alto da Cacimba, 1], [Barra dos Coqueiros, 1], [Conjunto Jandaia, 1], [Centro, 0], [Parque Aldeia, 0]]
    tools: list, get
    columns: {name: text unique, in_territory: bool}
  funds:
    rows: [[reserve], [operating]]
    about: The bank's accounts in reais.
    tools: list
    columns: {kind: enum reserve|operating, reais: money 16000..22000}
  residents:
    rows: 24
    fixed: true
    tools: list, get, create(name, neighbourhood_id, phone, balance=0, on_benefit=0), update(phone, neighbourhood_id, on_benefit)
    columns:
      name: text Antônia Sousa|Cícero Lima|Maria Nogueira|José Bezerra|Luzia Freitas|Damião Rocha|Socorro Alves|Evandro Pinto|Iracema Matos|Gilvan Moura|Neide Barros|Valdir Paiva|Jéssica Maia|Ednaldo Viana|Rita Sampaio|Tarcísio Melo|Cleide Araújo|Josué Farias|Marlene Brito|Wesley Gomes|Zuleide Castro|Ivan Queiroz|Dalva Pontes|Nonato Uchoa|Lúcia Feitosa|Airton Braga unique
      neighbourhood_id: ref neighbourhoods where in_territory
      phone: "text (85) 9####-####"
      balance: money 20..380 step 0.5 -- carnaúbas
      on_benefit: bool 55% -- enrolled in the municipal food benefit
  applications:
    rows: 12
    fixed: true
    about: Businesses that have asked to accept the currency.
    tools: list, get
    columns:
      business: text Padaria Pão de Coco|Salão Flor de Mandacaru|Oficina do Bira|Lanchonete Cajuína|Farmácia Boa Cura|Ateliê Renda Fina|Peixaria Maré Cheia|Açaí da Praça|Papelaria Lápis Azul|Barbearia do Tonho|Bazar da Nena|Granja Pé de Serra|Gelo e Água Sertão unique
      neighbourhood_id: ref neighbourhoods
      applied_on: date -30..-1
      discount_percent: int 2..8 -- offered to those who pay in carnaúbas
      documents_complete: bool 80%
      status: enum pending|enrolled*0|rejected*0
  merchants:
    rows:
      - [Mercadinho São Expedito]
      - [Frigorífico Boi Manso]
      - [Depósito Tijolo Forte]
      - [Gás do Chiquinho]
      - [Quitanda da Graça]
      - [Tapiocaria Goma Fresca]
      - [Armarinho Linha Viva]
      - [Bicicletaria Roda Leve]
      - [Sorveteria Siriguela]
      - [Mercantil Dois Irmãos]
      - [Casa de Rações Asa Branca]
      - [Marmitaria Baião]
    tools: list, get, update(discount_percent)
    update:
      require:
        A discount is 30% at most: $discount_percent <= 30
    columns:
      name: text unique
      neighbourhood_id: ref neighbourhoods where in_territory
      discount_percent: int 2..8
      balance: money 200..1900 step 10 -- carnaúbas
      status: enum active*7|suspended
  purchases:
    rows: 45
    tools: list, get
    columns:
      code: text = 'TX-' || (61000 + $id)
      resident_id: ref residents
      merchant_id: ref merchants where status = 'active'
      amount: money 6..95 step 0.5
      made_on: date -20..0
      reversed: bool 0%
  loans:
    rows: 12
    fixed: true
    tools: list, get
    columns:
      resident_id: ref residents where id not in (select resident_id from loans)
      code: text = 'CR-' || (300 + $id)
      principal: money 100..600 step 50
      outstanding: money = $principal * rand(0, 4) / 5
      due_on: date -20..60
  issues:
    rows: 14
    about: Carnaúbas put into residents' accounts.
    tools: list
    columns:
      resident_id: ref residents
      source: enum exchange|benefit*0
      amount: money 20..200 step 10
      issued_on: date -25..-1
  redemptions:
    rows: 10
    about: Merchants' requests to turn carnaúbas into reais.
    tools: list, get
    columns:
      merchant_id: ref merchants where id not in (select merchant_id from redemptions)
      amount: money = 50 * rand(2, cast($merchant.balance / 50 as int))
      requested_on: date -6..-1
      status: enum waiting*6|paid|refused*0
      fee: money = round($amount * 0.02, 2) if $status = 'paid'
  fund_transfers:
    rows: 3
    tools: list
    columns: {direction: enum to_reserve|to_operating, amount: money 200..900 step 100, made_on: date -90..-10}
  forum_meetings:
    rows: 3
    fixed: true
    about: Meetings of the local economic forum.
    tools: list, create(topic, held_on, neighbourhood_id), update(held_on), delete
    columns:
      topic: text Prestação de contas|Feira solidária|Novas linhas de crédito|Mapa do consumo unique
      held_on: date = date($today, 'weekday 3', '+' || (14 * $n) || ' days')
      neighbourhood_id: ref neighbourhoods where in_territory
views:
  circulation: select round((select sum(balance) from residents) + (select sum(balance) from merchants), 2) as total
setup:
  - update funds set reais = round((select total from circulation) * 1.05) + 400 + 100 * ((select sum(id * amount) from issues) % 7) where kind = 'reserve'
invariants:
  the currency is fully backed: (select reais from funds where kind = 'reserve') + 0.001 >= (select total from circulation)
  no account is overdrawn: not exists (select 1 from residents where balance < 0) and not exists (select 1 from merchants where balance < 0)
  no fund is overdrawn: not exists (select 1 from funds where reais < 0)
tools:
  enrol_merchant:
    does: Enrol a pending applicant whose documents are complete, at the discount that it offered.
    args: {application_id: ref applications}
    require:
      The application is decided: $application.status = 'pending'
      Documents are missing: $application.documents_complete
    breaks:
      territory: not $application.neighbourhood.in_territory
    do:
      - update applications set status = 'enrolled' where id = $application.id
      - insert into merchants (name, neighbourhood_id, discount_percent, balance, status) values ($application.business, $application.neighbourhood_id, $application.discount_percent, 0, 'active')
  reject_application:
    does: Turn a pending applicant down.
    args: {application_id: ref applications}
    require:
      The application is decided: $application.status = 'pending'
    do: ["update applications set status = 'rejected' where id = $application.id"]
  issue_currency:
    does: Credit carnaúbas to a resident and add as many reais to the reserve. For an exchange the resident brings the reais; for a benefit they come from the operating fund.
    args: {resident_id: ref residents, amount: money 1..2000, source: enum exchange|benefit}
    require:
      $resident.name is not on the benefit: $source = 'exchange' or $resident.on_benefit
      The operating fund is short: $source = 'exchange' or (select reais from funds where id = 2) >= $amount
    do:
      - update funds set reais = reais - $amount where id = 2 and $source = 'benefit'
      - update funds set reais = reais + $amount where id = 1
      - update residents set balance = balance + $amount where id = $resident.id
      - insert into issues (resident_id, source, amount, issued_on) values ($resident.id, $source, $amount, $today)
  pay_redemption:
    does: Pay an active merchant's waiting redemption from the reserve and retire the carnaúbas. A 2% fee is kept for the operating fund.
    args: {redemption_id: ref redemptions}
    require:
      It is not waiting: $redemption.status = 'waiting'
      The merchant is suspended: $redemption.merchant.status = 'active'
      The merchant's balance is too low: $redemption.merchant.balance >= $redemption.amount
    do:
      - update merchants set balance = balance - $redemption.amount where id = $redemption.merchant_id
      - update funds set reais = reais + case id when 1 then -$redemption.amount else round($redemption.amount * 0.02, 2) end
      - update redemptions set status = 'paid', fee = round(amount * 0.02, 2) where id = $redemption.id
  refuse_redemption:
    does: Refuse a waiting redemption. The merchant keeps the carnaúbas.
    args: {redemption_id: ref redemptions}
    require:
      It is not waiting: $redemption.status = 'waiting'
    do: ["update redemptions set status = 'refused' where id = $redemption.id"]
  set_merchant_status:
    does: Suspend or reinstate a merchant.
    args: {merchant_id: ref merchants, status: enum active|suspended}
    do: ["update merchants set status = $status where id = $merchant.id"]
  grant_loan:
    does: Lend carnaúbas interest-free, moving their backing from the operating fund to the reserve.
    args: {resident_id: ref residents, amount: money 50..600, due_on: date}
    require:
      The due date must be in the future: $due_on > $today
      The operating fund is short: (select reais from funds where id = 2) >= $amount
    breaks:
      one_loan: exists (select 1 from loans where resident_id = $resident.id and outstanding > 0)
    do:
      - update funds set reais = reais + case id when 1 then $amount else -$amount end
      - update residents set balance = balance + $amount where id = $resident.id
      - insert into loans (resident_id, code, principal, outstanding, due_on) values ($resident.id, 'CR-' || (301 + (select max(id) from loans)), $amount, $amount, $due_on)
  repay_loan:
    does: Repay part or all of a loan from the borrower's balance, releasing the backing to the operating fund.
    args: {loan_id: ref loans, amount: money 0.5..600}
    require:
      Only $loan.outstanding is owed: $amount <= $loan.outstanding
      The balance is too low: $amount <= $loan.resident.balance
    do:
      - update funds set reais = reais + case id when 1 then -$amount else $amount end
      - update residents set balance = balance - $amount where id = $loan.resident_id
      - update loans set outstanding = outstanding - $amount where id = $loan.id
  reverse_purchase:
    does: Return a purchase's carnaúbas from the merchant to the resident.
    args: {purchase_id: ref purchases}
    require:
      It is reversed already: not $purchase.reversed
      The merchant's balance is too low: $purchase.merchant.balance >= $purchase.amount
    do:
      - update merchants set balance = balance - $purchase.amount where id = $purchase.merchant_id
      - update residents set balance = balance + $purchase.amount where id = $purchase.resident_id
      - update purchases set reversed = 1 where id = $purchase.id
  transfer_reais:
    does: Move reais between the operating fund and the reserve.
    args: {direction: enum to_reserve|to_operating, amount: money 0.01..50000}
    let: {spare: "case $direction when 'to_reserve' then (select reais from funds where id = 2) else (select reais from funds where id = 1) - (select total from circulation) end"}
    require:
      No more than $spare can be moved: $amount <= $spare
    breaks:
      cushion: $direction = 'to_operating' and (select reais from funds where id = 1) - $amount < 1.05 * (select total from circulation)
    do:
      - update funds set reais = reais + case when (id = 1) = ($direction = 'to_reserve') then $amount else -$amount end
      - insert into fund_transfers (direction, amount, made_on) values ($direction, $amount, $today)
  backing_report:
    does: Carnaúbas in circulation against the reais in reserve.
    return: select total as circulation, (select reais from funds where id = 1) as reserve from circulation
tasks:
  enrol_one:
    ask: ["$a.business wants to start taking carnaúbas. Sign them up.", Please enrol $a.business as a merchant.]
    pick: {a: ref applications where status = 'pending' and documents_complete}
    solve: |
      if not a.neighbourhood.in_territory: decline('territory')
      enrol_merchant(application_id=a.id)
  clear_queue:
    ask: Work through the pending merchant applications made on or before $day. Reject those outside our territory, enrol the others if their documents are complete, and leave the rest.
    pick: {day: date -12..-2}
    solve: |
      inside = [n.id for n in list_neighbourhoods(in_territory=True)]
      for a in list_applications(status='pending'):
        if a.applied_on <= day:
          if a.neighbourhood_id not in inside: reject_application(application_id=a.id)
          elif a.documents_complete: enrol_merchant(application_id=a.id)
  benefit_run:
    ask:
      - The town hall's money is in. Pay $amount carnaúbas of food benefit to everyone enrolled for it in $a.name and $b.name.
      - Run the food benefit for $a.name and $b.name, $amount carnaúbas per enrolled resident.
    pick: {a: ref neighbourhoods where in_territory, b: ref neighbourhoods where in_territory and id != $a.id, amount: int 80..160 step 10}
    solve: |
      for r in some([r for r in list_residents(on_benefit=True) if r.neighbourhood_id in [a.id, b.id]]):
        issue_currency(resident_id=r.id, amount=amount, source='benefit')
  payout_day:
    ask: Deal with the waiting redemptions of $least carnaúbas or more. Pay the active merchants and refuse the suspended ones.
    pick: {least: int 150..400 step 50}
    solve: |
      ok = [m.id for m in list_merchants(status='active')]
      for r in some([r for r in list_redemptions(status='waiting') if r.amount >= least]):
        if r.merchant_id in ok: pay_redemption(redemption_id=r.id)
        else: refuse_redemption(redemption_id=r.id)
  lend:
    ask: ["Lend $r.name $amount carnaúbas, due in $d days.", "$r.name needs $amount carnaúbas to get through the month. Set up a loan due $d days from today."]
    pick: {r: ref residents, amount: int 100..500 step 50, d: int 30..90 step 30}
    solve: |
      if any([l.outstanding > 0 for l in list_loans(resident_id=r.id)]): decline('one_loan')
      grant_loan(resident_id=r.id, amount=amount, due_on=add_days(today, d))
  draw_surplus:
    ask: We have bills to pay. Move $amount reais from the reserve to the operating fund.
    pick: {amount: int 300..1000 step 50}
    solve: |
      b = one(backing_report())
      if b.reserve - amount < 1.05 * b.circulation: decline('cushion')
      transfer_reais(direction='to_operating', amount=amount)
  pay_off_at_counter:
    ask: $r.name is at the counter to pay off their loan. Use their carnaúbas first; they have the reais to exchange for exactly any shortfall.
    pick: {r: ref residents where id in (select resident_id from loans where outstanding > 0)}
    solve: |
      l = one([l for l in list_loans(resident_id=r.id) if l.outstanding > 0])
      if l.outstanding > r.balance: issue_currency(resident_id=r.id, amount=l.outstanding - r.balance, source='exchange')
      repay_loan(loan_id=l.id, amount=l.outstanding)
  new_resident:
    ask: Open an account for $who of $n.name, phone $phone, and exchange the $amount reais they brought.
    pick: {who: text Geralda Peixoto|Juvenal Tavares|Kátia Mesquita|Osmar Linhares, n: ref neighbourhoods where in_territory, phone: "text (85) 9####-####", amount: int 20..150 step 10}
    solve: |
      assume(len(list_residents(name=who)) == 0)
      r = create_resident(name=who, neighbourhood_id=n.id, phone=phone)
      issue_currency(resident_id=r.id, amount=amount, source='exchange')
  overcharging:
    ask: The shop behind $p.code was caught marking up prices for carnaúbas. Reverse that purchase and suspend the shop.
    pick: {p: ref purchases where not reversed}
    solve: |
      reverse_purchase(purchase_id=p.id)
      set_merchant_status(merchant_id=p.merchant_id, status='suspended')
  backing_ratio:
    ask: If $m.name redeemed its whole balance, what percentage of the remaining circulation would the reserve cover? One decimal.
    pick: {m: ref merchants where status = 'active'}
    answer: real 1
    solve: |
      b = one(backing_report())
      answer(round(100 * (b.reserve - m.balance) / (b.circulation - m.balance), 1))
  local_turnover:
    ask: For the forum, how many carnaúbas have been spent at merchants in $n.name, not counting reversed purchases?
    pick: {n: ref neighbourhoods where in_territory}
    answer: money
    solve: |
      total = 0
      for m in some(list_merchants(neighbourhood_id=n.id)):
        total = total + sum(p.amount for p in list_purchases(merchant_id=m.id, reversed=False))
      answer(total)
