name: ClassSettlementClaim
category: legal
about: The claims site for the In re Vantrelle Kitchen Appliances settlement, where a class member lists purchases, proves them, cures deficiency notices and elects a compensation tier.
me: claimants
today: 04-01..10-30
policy:
  class_period: Never add a purchase made before 2019-01-01 or after 2023-06-30, the class period.
  late_objection: Never object to a filing whose objection deadline is before today.
  refunded_unit: Never move a purchase to a documented or repair tier if the retailer has refunded it.
tables:
  claimants:
    rows: 3
    owner: id
    tools: get, update(address, email)
    columns:
      name: text {name} unique
      claim_number: "text VKA-####### unique"
      address: text {street_address}
      email: text = lower(replace($name, ' ', '.')) || '@postbox.example'
      payout: enum check|direct_deposit|prepaid_card = 'check'
  models:
    rows: [[PC-6 pressure cooker, 89], [PC-8 pressure cooker, 119], [AF-4 air fryer, 79], [AF-7 air fryer, 139], [KT-2 kettle, 45], [BL-9 blender, 159], [TO-5 toaster oven, 129]]
    tools: list, get
    columns: {name: text unique, list_price: money}
  retailers:
    rows: [[Hobnail Home], [Larkspur Mercantile], [Cartwheel Depot], [Pellam's]]
    tools: list, get
    columns: {name: text unique}
  tiers:
    rows: [[Basic, 12, 0, false], [Documented, 0, 40, true], [Repair, 25, 40, true]]
    about: An award is the flat amount plus the percent of the price paid. The Repair tier also pays back repair bills.
    tools: list, get
    columns: {name: text unique, flat: money, percent: int, needs_proof: bool}
  purchases:
    rows: 9..10 per claimant_id
    owner: claimant_id
    tools: list, get
    columns:
      claimant_id: ref claimants
      line: int = $n
      model_id: ref models
      retailer_id: ref retailers
      bought_on: date = add_days('2019-01-01', rand(0, 1640))
      price: money = $model.list_price - 5 * rand(0, 4)
      serial: "text V^######"
      refunded: bool = ($n = 4 or $n = 5 and rand(1, 2) = 1)
      tier_id: ref tiers = case when $n <= 3 then 2 else 1 end
      status: enum claimed|deficient|withdrawn = case when $n <= 3 then 'deficient' else 'claimed' end
  documents:
    rows: 1 per purchase_id
    owner: purchase_id
    about: Files uploaded for each purchase. One counts as proof only once it is submitted.
    tools: list, get, update(filename)
    columns:
      purchase_id: ref purchases
      filename: text = 'scan_' || (2040 + $id) || '.pdf'
      kind: enum receipt*2|card_statement|order_confirmation
      submitted: bool = 0
  repair_bills:
    rows: 0..1 per purchase_id
    owner: purchase_id
    tools: list, create(purchase_id, shop, amount), delete
    columns:
      purchase_id: ref purchases where not refunded
      shop: text Dunmore Appliance Service|Fixwright Small Electrics
      amount: money 20..60
  deficiencies:
    rows: 1 per purchase_id
    owner: purchase_id
    tools: list, get
    columns:
      purchase_id: ref purchases where status = 'deficient'
      notice: text = 'DN-' || (880 + $id)
      reason: enum missing_proof|invalid_serial = case when $purchase.line = 2 then 'invalid_serial' else 'missing_proof' end
      cure_by: date 2..30
      extended: bool 20%
      status: enum open|cured*0|moot*0
  filings:
    rows: [[Motion for Attorneys' Fees], [Motion for Service Awards], [Amended Plan of Allocation], [Motion for Final Approval], [Cy Pres Designation]]
    tools: list, get
    columns:
      title: text unique
      docket_number: int = 140 + 6 * $n
      objection_deadline: date -18..35
  objections:
    rows: 0
    owner: claimant_id
    unique: claimant_id, filing_id
    tools: list, create(filing_id, grounds, will_appear, filed_on=today), delete
    create:
      breaks:
        late_objection: $filing.objection_deadline < $today
    columns:
      claimant_id: ref claimants
      filing_id: ref filings
      grounds: text
      will_appear: bool -- at the fairness hearing
      filed_on: date
  attestations:
    rows: 0
    owner: claimant_id
    tools: list
    columns:
      claimant_id: ref claimants
      signed_on: date
      lines: int
  inquiries:
    rows: 1..2 per claimant_id
    owner: claimant_id
    tools: list, create(body, sent_on=today)
    columns:
      claimant_id: ref claimants
      body: text When will payments go out?|Do gifts count as purchases?|Did my upload arrive?
      sent_on: date -40..-3
views:
  awards: select p.id, p.claimant_id, p.line, t.name as tier, round(t.flat + t.percent * p.price / 100.0 + case when t.name = 'Repair' then (select coalesce(sum(amount), 0) from repair_bills where purchase_id = p.id) else 0 end, 2) as award, p.status from purchases p join tiers t on t.id = p.tier_id where p.status != 'withdrawn'
invariants:
  deficient lines have an open notice: not exists (select 1 from purchases where status = 'deficient' and id not in (select purchase_id from deficiencies where status = 'open'))
  open notices are on deficient lines: not exists (select 1 from deficiencies d join purchases p on p.id = d.purchase_id where d.status = 'open' and p.status != 'deficient')
  line numbers are distinct: not exists (select 1 from purchases group by claimant_id, line having count(*) > 1)
tools:
  add_purchase:
    does: Add a line to the claim, in the Basic tier.
    args: {model_id: ref models, retailer_id: ref retailers, bought_on: date, price: money 1..500}
    breaks:
      class_period: $bought_on < '2019-01-01' or $bought_on > '2023-06-30'
    do:
      - insert into purchases (claimant_id, line, model_id, retailer_id, bought_on, price, refunded, tier_id, status) values ($me.id, 1 + (select max(line) from purchases where claimant_id = $me.id), $model.id, $retailer.id, $bought_on, $price, 0, 1, 'claimed')
  withdraw_purchase:
    does: Take a line off the claim. Any open notice on it becomes moot.
    args: {purchase_id: ref purchases}
    require:
      That line is withdrawn: $purchase.status != 'withdrawn'
    do:
      - update deficiencies set status = 'moot' where purchase_id = $purchase.id and status = 'open'
      - update purchases set status = 'withdrawn' where id = $purchase.id
  submit_proof:
    does: Submit an uploaded document as proof of its purchase. This cures an open missing-proof notice on that line.
    args: {document_id: ref documents}
    require:
      It has been submitted: not $document.submitted
      That line is withdrawn: $document.purchase.status != 'withdrawn'
    do:
      - update deficiencies set status = 'cured' where purchase_id = $document.purchase_id and reason = 'missing_proof' and status = 'open'
      - update purchases set status = 'claimed' where id = $document.purchase_id and id not in (select purchase_id from deficiencies where status = 'open')
      - update documents set submitted = 1 where id = $document.id
  cure_serial:
    does: Answer an invalid-serial notice, putting the right serial on its line.
    args: {deficiency_id: ref deficiencies, serial: text}
    require:
      That is not an open serial notice: $deficiency.reason = 'invalid_serial' and $deficiency.status = 'open'
    do:
      - update purchases set serial = $serial, status = 'claimed' where id = $deficiency.purchase_id
      - update deficiencies set status = 'cured' where id = $deficiency.id
  extend_cure_date:
    does: Take the single 14-day extension on an open notice.
    args: {deficiency_id: ref deficiencies}
    require:
      That notice is closed or already extended: $deficiency.status = 'open' and not $deficiency.extended
    do:
      - update deficiencies set cure_by = add_days(cure_by, 14), extended = 1 where id = $deficiency.id
  elect_tier:
    does: Change a line's tier. Documented and Repair need submitted proof first, and Repair a repair bill. Dropping to Basic makes an open notice moot.
    args: {purchase_id: ref purchases, tier_id: ref tiers}
    require:
      That line is withdrawn: $purchase.status != 'withdrawn'
      Submit proof first: not $tier.needs_proof or exists (select 1 from documents where purchase_id = $purchase.id and submitted)
      No repair bill is on file: $tier.name != 'Repair' or exists (select 1 from repair_bills where purchase_id = $purchase.id)
    breaks:
      refunded_unit: $tier.needs_proof and $purchase.refunded
    do:
      - update deficiencies set status = 'moot' where purchase_id = $purchase.id and status = 'open' and not $tier.needs_proof
      - update purchases set tier_id = $tier.id, status = case when $tier.needs_proof then status else 'claimed' end where id = $purchase.id
  choose_payout:
    does: Choose how the award is paid.
    args: {method: enum check|direct_deposit|prepaid_card}
    do:
      - update claimants set payout = $method where id = $me.id
  sign_attestation:
    does: Sign the claim under penalty of perjury. No notice may be open.
    require:
      A deficiency notice is still open: not exists (select 1 from purchases where claimant_id = $me.id and status = 'deficient')
    do:
      - insert into attestations (claimant_id, signed_on, lines) values ($me.id, $today, (select count(*) from purchases where claimant_id = $me.id and status = 'claimed'))
  estimate_award:
    does: The award on each line not withdrawn, at its present tier, before any pro rata reduction.
    return: select id as purchase_id, line, tier, award, status from awards where claimant_id = $me.id
tasks:
  add_line:
    ask:
      - Found another one in the rental cabin, a $m.name bought at $r.name on $d for $$price. Add it to my claim.
      - Please add the $m.name I paid $$price for at $r.name on $d.
    pick: {m: ref models, r: ref retailers, d: "date = add_days('2021-06-01', rand(0, 1150))", price: "int = $m.list_price - rand(0, 15)"}
    solve: |
      if d > '2023-06-30' or d < '2019-01-01': decline('class_period')
      add_purchase(model_id=m.id, retailer_id=r.id, bought_on=d, price=price)
  upgrade_one:
    ask:
      - Submit the file I uploaded for line $p.line and move that line to the Documented tier.
      - I want line $p.line paid as Documented. The proof is uploaded, just not submitted.
    pick: {p: ref purchases where line between 4 and 7}
    solve: |
      if p.refunded: decline('refunded_unit')
      submit_proof(document_id=one(list_documents(purchase_id=p.id)).id)
      elect_tier(purchase_id=p.id, tier_id=one(list_tiers(name='Documented')).id)
  upgrade_all:
    ask: For every Basic line where I paid more than $$x and never got a refund, submit its proof and switch it to Documented.
    pick: {x: int 50..70 step 10}
    solve: |
      ts = list_tiers()
      basic = one([t for t in ts if t.name == 'Basic'])
      doc = one([t for t in ts if t.name == 'Documented'])
      ds = list_documents()
      for p in some([p for p in list_purchases(tier_id=basic.id) if p.price > x and not p.refunded and p.status != 'withdrawn']):
        d = one([d for d in ds if d.purchase_id == p.id])
        if not d.submitted: submit_proof(document_id=d.id)
        elect_tier(purchase_id=p.id, tier_id=doc.id)
  cure_and_sign:
    ask:
      - Clear all my deficiency notices. The proofs are uploaded, and the serial they queried is really "$s". Then sign my claim and have it paid by $how.
      - The right serial for the notice about it is "$s". Answer that, submit my uploads for the missing-proof notices, sign the claim and set payment to $how.
    pick: {s: "text V^######", how: enum direct_deposit|prepaid_card}
    solve: |
      for n in some(list_deficiencies(status='open')):
        if n.reason == 'invalid_serial':
          cure_serial(deficiency_id=n.id, serial=s)
        else:
          submit_proof(document_id=one(list_documents(purchase_id=n.purchase_id)).id)
      sign_attestation()
      choose_payout(method=how)
  more_time:
    ask: Get me the extension on every open notice due within the next $k days that hasn't had one.
    pick: {k: int 14..28 step 7}
    solve: |
      ns = list_deficiencies(status='open', extended=False)
      assume(all([days(today, n.cure_by) != k for n in ns]))
      for n in some([n for n in ns if days(today, n.cure_by) < k]): extend_cure_date(deficiency_id=n.id)
  give_up:
    ask: I can't be bothered fighting notice $n.notice. Drop that line down to Basic.
    pick: {n: ref deficiencies where status = 'open'}
    solve: elect_tier(purchase_id=n.purchase_id, tier_id=one(list_tiers(name='Basic')).id)
  repair:
    ask: I paid Corliss Electric $$a to fix the unit on line $p.line. Add that bill, submit the line's proof and claim the Repair tier for it.
    pick: {p: ref purchases where line > 5, a: int 25..70}
    solve: |
      create_repair_bill(purchase_id=p.id, shop='Corliss Electric', amount=a)
      submit_proof(document_id=one(list_documents(purchase_id=p.id)).id)
      elect_tier(purchase_id=p.id, tier_id=one(list_tiers(name='Repair')).id)
  object:
    ask: File my objection to the $f.title, on the grounds "$g". I won't be at the hearing.
    pick: {f: ref filings, g: text Too little reaches the class|The notice did not explain this adequately}
    solve: |
      if f.objection_deadline < today: decline('late_objection')
      create_objection(filing_id=f.id, grounds=g, will_appear=False)
  remove_retailer:
    ask: Turns out everything from $r.name was bought by my sister, who has her own claim. Withdraw those lines.
    pick: {r: ref retailers}
    solve: |
      for p in some([p for p in list_purchases(retailer_id=r.id) if p.status != 'withdrawn']): withdraw_purchase(purchase_id=p.id)
  at_risk:
    ask: How much of my estimated award is on lines that are currently deficient?
    answer: money
    solve: answer(sum(x.award for x in some([x for x in estimate_award() if x.status == 'deficient'])))
  gain:
    ask: How much more would line $p.line pay as Documented than as Basic?
    pick: {p: ref purchases where tier_id = 1 and not refunded and price > 35}
    answer: money
    solve: |
      ts = list_tiers()
      answer(p.price * one([t for t in ts if t.name == 'Documented']).percent / 100 - one([t for t in ts if t.name == 'Basic']).flat)
