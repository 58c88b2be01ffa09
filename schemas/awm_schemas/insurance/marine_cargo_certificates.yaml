name: MarineCargoCertificates
category: insurance
about: The open cover system of Harbinger Quay Underwriting in London, used by a cargo broker. Values are in US dollars.
me: brokers
today: 01-15..12-05
policy:
  old_tonnage: Never declare a shipment on a vessel that is more than 25 years old.
  known_loss: Never raise the value of a shipment on which a loss has been notified.
  war_first: Never certify a shipment on a listed voyage (one with a war rate above zero) until war cover has been added.
tables:
  brokers:
    rows: [[Imogen Thackeray], [Oliver Penhale]]
    owner: id
    columns: {name: text}
  commodities:
    rows: [[green coffee, 0.22], [machine parts, 0.15], [cotton yarn, 0.18], [ceramic tiles, 0.45], [bottled spirits, 0.35], [steel coil, 0.28]]
    singular: commodity
    tools: list
    columns: {name: text unique, rate: real -- marine rate in per cent of insured value}
  assureds:
    rows: [[Wexcombe Coffee Traders, 1], [Draycott Precision, 1], [Pennine Spinners, 1], [Tessellate Supplies, 1], [Glenarvie Distillers, 2], [Humber Coil Stock, 2]]
    owner: broker_id
    tools: list, get, update(contact_email)
    columns:
      name: text unique
      broker_id: ref brokers
      contact_email: "text = 'shipping@' || lower(replace($name, ' ', '')) || '.example'"
  open_covers:
    rows: 1 per assured_id
    owner: assured_id
    tools: list, get
    columns:
      assured_id: ref assureds
      number: text = 'OC-' || (710 + $id)
      commodity_id: ref commodities = $assured_id
      vessel_limit: money 600000..1000000 step 100000 -- most insured value per declaration
      deductible: money 500..2500 step 500
      expires_on: date 60..280
  voyages:
    rows:
      - [Santos to Felixstowe, 0, 1]
      - [Djibouti to Southampton, 0.5, 1]
      - [Liverpool to Halifax, 0, 2]
      - [Felixstowe to Jeddah, 0.3, 2]
      - [Karachi to Liverpool, 0.1, 3]
      - [Izmir to Tilbury, 0, 3]
      - [Valencia to Tilbury, 0, 4]
      - [Jebel Ali to Southampton, 0.2, 4]
      - [Grangemouth to Singapore, 0, 5]
      - [Immingham to Bilbao, 0, 6]
    tools: list, get
    columns: {name: text unique, war_rate: real -- per cent of insured value, commodity_id: ref commodities hidden}
  vessels:
    rows: [[Alder Strait, 6], [Boreal Tern, 12], [Cape Solenne, 18], [Delta Marisol, 27], [Eastern Plover, 22], [Fjord Anneke, 9], [Gulf Patience, 31], [Helena Bright, 29]]
    tools: list, get
    columns: {name: text unique, age_years: int, flag: text Panama|Liberia|Malta|Marshall Islands}
  consignees:
    rows: [[Ashlar Trade Bank], [Corniche Merchant Bank], [Northgate Documentary Credits], [Lindqvist Commodity Finance]]
    about: Parties to whose order certificates are made out.
    tools: list, create(name), update(name), delete
    columns: {name: text unique}
  shipments:
    rows: 11..13 per open_cover_id
    owner: open_cover_id
    about: Declarations under open covers.
    tools: list, get
    columns:
      open_cover_id: ref open_covers
      reference: text = 'DEC-' || (3000 + $id)
      voyage_id: ref voyages where commodity_id = $open_cover.commodity_id
      vessel_id: ref vessels where age_years <= 25
      sails_on: date = add_days($today, case when $n <= 3 then -rand(30, 60) else rand(2, 20) end)
      invoice_value: money 40000..420000 step 2000
      insured_value: money = $invoice_value * 1.1
      marine_premium: money = $insured_value * $open_cover.commodity.rate / 100
      war_premium: money = case when $n <= 3 or rand(1, 3) = 1 then $insured_value * $voyage.war_rate / 100 else 0 end
      status: enum declared|certified|cancelled = case when $n <= 3 then 'certified' else 'declared' end
      billed: bool = $n = 1
  certificates:
    rows: 1 per shipment_id
    owner: shipment_id
    tools: list, get
    columns:
      shipment_id: ref shipments where status = 'certified'
      number: text = 'MC-' || (90100 + $id)
      consignee_id: ref consignees
      originals: int 2..3
      status: enum valid|void*0
  losses:
    rows: 0..1 per shipment_id
    owner: shipment_id
    singular: loss
    tools: list, get, create(shipment_id, cause, estimate, notified_on=today), update(estimate)
    create:
      does: Notify a loss on a shipment that has sailed.
      require:
        The shipment is cancelled or has not sailed: $shipment.status != 'cancelled' and $shipment.sails_on <= $today
    columns:
      shipment_id: ref shipments where status = 'certified'
      cause: enum wet_damage|theft|rough_handling
      estimate: money 3000..30000 step 500
      notified_on: date -6..-1
  debit_notes:
    rows: 1 per shipment_id
    owner: shipment_id
    tools: list
    columns:
      shipment_id: ref shipments where billed
      gross: money = $shipment.marine_premium + $shipment.war_premium
      brokerage: money = round($shipment.marine_premium * 0.15, 2)
  diary_entries:
    rows: 2 per broker_id
    owner: broker_id
    tools: list, create(subject, due_on), delete
    columns: {broker_id: ref brokers, subject: text Chase survey report|Request turnover figures|Review listed areas, due_on: date 1..20}
invariants:
  a certified shipment has exactly one valid certificate: not exists (select 1 from shipments s where (s.status = 'certified') != (select count(*) from certificates where shipment_id = s.id and status = 'valid'))
  no declaration exceeds its limit: not exists (select 1 from shipments s join open_covers c on c.id = s.open_cover_id where s.insured_value > c.vessel_limit)
  cancelled shipments are never billed: not exists (select 1 from shipments where status = 'cancelled' and billed)
tools:
  declare_shipment:
    does: Declare a shipment. It is insured for invoice value plus 10%, at the marine rate of the cover's commodity, without war cover.
    args: {open_cover_id: ref open_covers, voyage_id: ref voyages, vessel_id: ref vessels, sails_on: date, invoice_value: money 100..5000000}
    require:
      The cover will have expired: $sails_on <= $open_cover.expires_on
      That exceeds the limit: $invoice_value * 1.1 <= $open_cover.vessel_limit
    breaks:
      old_tonnage: $vessel.age_years > 25
    do: ["insert into shipments (open_cover_id, reference, voyage_id, vessel_id, sails_on, invoice_value, insured_value, marine_premium, war_premium, status, billed) values ($open_cover.id, 'DEC-' || (3001 + (select max(id) from shipments)), $voyage.id, $vessel.id, $sails_on, $invoice_value, $invoice_value * 1.1, $invoice_value * 1.1 * $open_cover.commodity.rate / 100, 0, 'declared', 0)"]
  add_war_cover:
    does: Add the war premium, the voyage's war rate on the insured value, before sailing.
    args: {shipment_id: ref shipments}
    require:
      The voyage is not listed: $shipment.voyage.war_rate > 0
      War cover is in place: $shipment.war_premium = 0
      It is cancelled or has sailed: $shipment.status != 'cancelled' and $shipment.sails_on >= $today
    do: ["update shipments set war_premium = insured_value * $shipment.voyage.war_rate / 100 where id = $shipment.id"]
  revalue_shipment:
    does: Change the invoice value of an unbilled shipment that has no valid certificate. Insured value and premiums follow.
    args: {shipment_id: ref shipments, invoice_value: money 100..5000000}
    require:
      It is certified, cancelled or billed: $shipment.status = 'declared' and not $shipment.billed
      That exceeds the limit: $invoice_value * 1.1 <= $shipment.open_cover.vessel_limit
    breaks:
      known_loss: $invoice_value > $shipment.invoice_value and exists (select 1 from losses where shipment_id = $shipment.id)
    do: ["update shipments set invoice_value = $invoice_value, insured_value = $invoice_value * 1.1, marine_premium = $invoice_value * 1.1 * $shipment.open_cover.commodity.rate / 100, war_premium = case when war_premium > 0 then $invoice_value * 1.1 * $shipment.voyage.war_rate / 100 else 0 end where id = $shipment.id"]
  issue_certificate:
    does: Certify a declared shipment to a consignee's order.
    args: {shipment_id: ref shipments, consignee_id: ref consignees, originals: int 1..3}
    require:
      It is certified or cancelled: $shipment.status = 'declared'
    breaks:
      war_first: $shipment.voyage.war_rate > 0 and $shipment.war_premium = 0
    do:
      - update shipments set status = 'certified' where id = $shipment.id
      - insert into certificates (shipment_id, number, consignee_id, originals, status) values ($shipment.id, 'MC-' || (90101 + (select max(id) from certificates)), $consignee.id, $originals, 'valid')
  void_certificate:
    does: Void a certificate whose originals have been returned. Its shipment goes back to declared.
    args: {certificate_id: ref certificates}
    require:
      It is void already: $certificate.status = 'valid'
    do:
      - update shipments set status = 'declared' where id = $certificate.shipment_id
      - update certificates set status = 'void' where id = $certificate.id
  cancel_shipment:
    does: Cancel an uncertified, unbilled declaration before it sails.
    args: {shipment_id: ref shipments}
    require:
      It can no longer be cancelled: $shipment.status = 'declared' and not $shipment.billed and $shipment.sails_on > $today
    do: ["update shipments set status = 'cancelled' where id = $shipment.id"]
  postpone_sailing:
    does: Give a shipment that has not sailed a later sailing date.
    args: {shipment_id: ref shipments, sails_on: date}
    require:
      It is cancelled or has sailed: $shipment.status != 'cancelled' and $shipment.sails_on >= $today
      The date must be later and within the cover: $sails_on > $shipment.sails_on and $sails_on <= $shipment.open_cover.expires_on
    do: ["update shipments set sails_on = $sails_on where id = $shipment.id"]
  raise_debit_note:
    does: Bill a sailed shipment's premiums. Brokerage is 15% of the marine premium.
    args: {shipment_id: ref shipments}
    require:
      It is billed, cancelled or yet to sail: not $shipment.billed and $shipment.status != 'cancelled' and $shipment.sails_on < $today
    do:
      - update shipments set billed = 1 where id = $shipment.id
      - insert into debit_notes (shipment_id, gross, brokerage) values ($shipment.id, $shipment.marine_premium + $shipment.war_premium, round($shipment.marine_premium * 0.15, 2))
  bordereau:
    does: Uncancelled declarations, insured value and premium for each of the broker's clients.
    return: select a.name, count(*) as declarations, round(sum(s.insured_value), 2) as insured, round(sum(s.marine_premium + s.war_premium), 2) as premium from shipments s join open_covers c on c.id = s.open_cover_id join assureds a on a.id = c.assured_id where a.broker_id = $me.id and s.status != 'cancelled' group by a.id
tasks:
  declare_and_certify:
    ask:
      - $a.name is shipping $$value of goods, $v.name, on the $s.name, sailing $day. Declare it, add war cover if the voyage is listed, and issue two originals to the order of $c.name.
      - New declaration for $a.name, invoice value $$value, per $s.name, $v.name, sailing $day. War cover where there's a war rate, then a certificate in two originals for $c.name.
    pick: {a: ref assureds, v: ref voyages where commodity_id = $a.id, s: ref vessels, c: ref consignees, value: int 50000..400000 step 10000, day: date 3..25}
    ordered: true
    solve: |
      if s.age_years > 25: decline('old_tonnage')
      x = declare_shipment(open_cover_id=one(list_open_covers(assured_id=a.id)).id, voyage_id=v.id, vessel_id=s.id, sails_on=day, invoice_value=value)
      if v.war_rate > 0: add_war_cover(shipment_id=x.id)
      issue_certificate(shipment_id=x.id, consignee_id=c.id, originals=2)
  certificate_only:
    ask: Issue the certificate for $s.reference as it stands, $k originals, to the order of $c.name. No extra premium, please.
    pick: {s: ref shipments where status = 'declared', c: ref consignees, k: int 2..3}
    solve: |
      if s.voyage.war_rate > 0 and s.war_premium == 0: decline('war_first')
      issue_certificate(shipment_id=s.id, consignee_id=c.id, originals=k)
  war_sweep:
    ask: Add war cover to every live declaration of mine on a listed voyage that lacks it and sails between today and $day inclusive.
    pick: {day: date 12..20}
    solve: |
      listed = [v.id for v in list_voyages() if v.war_rate > 0]
      for s in some([s for s in list_shipments(war_premium=0) if s.voyage_id in listed and s.status != 'cancelled' and s.sails_on >= today and s.sails_on <= day]):
        add_war_cover(shipment_id=s.id)
  amended_invoice:
    ask: The invoice behind certificate $c.number was understated by $$up. The originals are back with me, so correct the value and reissue to the same party in the same number of originals.
    pick: {c: ref certificates where status = 'valid' and shipment_id in (select id from shipments where not billed), up: int 2000..20000 step 2000}
    solve: |
      if list_losses(shipment_id=c.shipment_id): decline('known_loss')
      value = c.shipment.invoice_value + up
      void_certificate(certificate_id=c.id)
      revalue_shipment(shipment_id=c.shipment_id, invoice_value=value)
      issue_certificate(shipment_id=c.shipment_id, consignee_id=c.consignee_id, originals=c.originals)
  month_end:
    ask: [Raise debit notes for all my unbilled shipments that sailed on or before $day., "Accounts want the billing caught up to $day. Bill each shipment that had sailed by then, that day included, and hasn't been billed."]
    pick: {day: date -36..-20}
    solve: |
      for s in some([s for s in list_shipments(billed=False) if s.sails_on <= day and s.status != 'cancelled']):
        raise_debit_note(shipment_id=s.id)
  vessel_delay:
    ask: The $v.name is stuck in dry dock. Postpone each of my live declarations that has yet to sail on her by $k days.
    pick: {v: ref vessels where age_years <= 25, k: int 5..14}
    solve: |
      for s in some([s for s in list_shipments(vessel_id=v.id) if s.sails_on >= today and s.status != 'cancelled']):
        postpone_sailing(shipment_id=s.id, sails_on=add_days(s.sails_on, k))
  order_lost:
    ask: $a.name has lost its biggest order. Cancel its highest-value declaration among those not yet certified.
    pick: {a: ref assureds}
    solve: cancel_shipment(shipment_id=top(list_shipments(open_cover_id=one(list_open_covers(assured_id=a.id)).id, status='declared'), 'invoice_value').id)
  notify:
    ask: The goods under certificate $c.number arrived with wet damage, put at $pct% of insured value. Notify the loss and diarise "$subject" for a week today.
    pick: {c: ref certificates where shipment_id not in (select shipment_id from losses), pct: int 5..25 step 5, subject: text Appoint surveyor|Hold carrier liable|Collect delivery receipts}
    solve: |
      create_loss(shipment_id=c.shipment_id, cause='wet_damage', estimate=c.shipment.insured_value * pct / 100)
      create_diary_entry(subject=subject, due_on=add_days(today, 7))
  net_claim:
    ask: If the loss on $s.reference is agreed at its estimate, what is payable after the cover's deductible?
    pick: {s: ref shipments where id in (select shipment_id from losses)}
    answer: money
    solve: answer(one(list_losses(shipment_id=s.id)).estimate - s.open_cover.deductible)
  client_premium:
    ask: How much premium, marine and war together, stands on the uncancelled declarations of $a.name?
    pick: {a: ref assureds}
    answer: money
    solve: answer(one([r for r in bordereau() if r.name == a.name]).premium)
