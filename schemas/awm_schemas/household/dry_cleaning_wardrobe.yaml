name: DryCleaningWardrobe
category: household
about: The app of Pellam & Crease, a London dry cleaner with van collections and a cold vault, used by a customer. Prices are in pounds.
me: customers
today: 03-20..05-10
policy:
  store_clean: Never send a garment to the vault unless it was cleaned within the last 30 days, since moths feed on soiled cloth.
  costly_risk: Don't approve a high-risk stain treatment on a garment with a declared value above 400 pounds. The owner must sign for that at the counter.
tables:
  customers:
    rows: 3
    owner: id
    tools: get, update(phone, starch)
    columns:
      name: text Imogen Hartley|Rupert Okafor|Priya Nair|Callum Reeve|Harriet Voss unique
      phone: "text 07700 900###"
      starch: enum none|light|heavy
      balance: money 0..60 -- owed on account
  addresses:
    rows: 2 per customer_id
    owner: customer_id
    singular: address
    tools: list, create(label, street), update(street, driver_note)
    columns:
      customer_id: ref customers
      label: text = case $n when 1 then 'Home' else 'Office' end
      street: "text 1# Albion Terrace|2# Canonbury Grove|4# Leather Lane|3# Thornhill Road"
      driver_note: note Leave with the porter|Side gate optional
  garment_types:
    rows: [[overcoat, 24, 38, 1], [jumper, 9.5, 14, 1], [ski jacket, 22, 30, 1], [suit, 21, 32, 0], [dress, 18, 26, 0], [blazer, 13, 22, 0]]
    tools: list
    columns: {name: text unique, clean_price: money, storage_price: money -- per season, winter: bool}
  garments:
    rows: 21..24 per customer_id
    owner: customer_id
    unique: customer_id, name
    tools: list, get
    columns:
      customer_id: ref customers
      garment_type_id: ref garment_types = case when $n <= 9 then rand(1, 3) else rand(1, 6) end
      shade: text navy|charcoal|camel|black|bottle green|burgundy|cream|grey|plum|rust|teal|oatmeal|olive|chocolate hidden
      name: text = $shade || ' ' || $garment_type.name
      declared_value: money 120..700 step 20
      place: enum home|booked|plant|vault = case when $n <= 13 then 'home' when $n <= 19 then 'plant' else 'vault' end
      cleaned_on: date = add_days($today, case when $n <= 8 then -rand(3, 25) else -rand(45, 200) end)
  slots:
    rows: 12
    fixed: true
    tools: list, get
    columns:
      day: date = date($today, '+1 day', 'weekday 1', '+' || (($n - 1) / 2) || ' days')
      period: enum morning|evening = case $n % 2 when 1 then 'morning' else 'evening' end
      fee: money 0..4 step 0.5
      stops_left: int 1..6
  collections:
    rows: 1 per customer_id
    owner: customer_id
    unique: customer_id, slot_id where status = 'booked'
    tools: list, get
    columns:
      customer_id: ref customers
      address_id: ref addresses where customer_id = $customer_id
      slot_id: ref slots
      status: enum booked|cancelled*0
  tickets:
    rows: 1 per garment_id
    owner: garment_id
    tools: list, get
    columns:
      garment_id: ref garments where place = 'plant'
      collection_id: ref collections = null
      price: money = $garment.garment_type.clean_price
      status: enum awaiting_van*0|at_plant|cancelled*0
      ready_on: date 3..6
  treatments:
    rows: [[Enzyme soak, low, 6], [Solvent spotting, medium, 9], [Oxidising bleach, high, 14], [Dye stripper, high, 18]]
    tools: list
    columns: {name: text unique, risk: enum low|medium|high, price: money}
  stains:
    rows: 1 per ticket_id
    owner: ticket_id
    tools: list, get
    columns:
      ticket_id: ref tickets
      treatment_id: ref treatments
      kind: text = case $treatment_id when 1 then 'gravy' when 2 then 'bicycle oil' when 3 then 'red wine' else 'dye transfer' end
      decision: enum pending|approved*0|refused*0
  vault_stays:
    rows: 1 per garment_id
    owner: garment_id
    tools: list
    columns:
      garment_id: ref garments where place = 'vault'
      until: date 20..90
      delivery_slot_id: ref slots = null
      status: enum stored|recalled*0
  repair_services:
    rows: [[New buttons, 12], [Seam repair, 15], [Invisible mending, 45], [Moth proofing, 8]]
    tools: list
    columns: {name: text unique, price: money}
  repairs:
    rows: 0..1 per ticket_id
    owner: ticket_id
    unique: ticket_id, repair_service_id
    tools: list
    columns: {ticket_id: ref tickets, repair_service_id: ref repair_services}
  payments:
    rows: 3..5 per customer_id
    owner: customer_id
    tools: list
    columns: {customer_id: ref customers, paid_on: date -150..-5, amount: money 18..95 step 0.5}
invariants:
  nobody is overpaid: not exists (select 1 from customers where balance < 0)
  vans are not overbooked: not exists (select 1 from slots where stops_left < 0)
  stored garments are in the vault: not exists (select 1 from vault_stays v join garments g on g.id = v.garment_id where v.status = 'stored' and g.place != 'vault')
tools:
  book_collection:
    does: Book the van to call at an address. The slot's fee goes on the account and is not refundable.
    args: {slot_id: ref slots, address_id: ref addresses}
    require:
      That slot is full: $slot.stops_left > 0
    do:
      - update slots set stops_left = stops_left - 1 where id = $slot.id
      - update customers set balance = balance + $slot.fee where id = $me.id
      - insert into collections (customer_id, address_id, slot_id, status) values ($me.id, $address.id, $slot.id, 'booked')
  cancel_collection:
    does: Cancel a collection and the cleaning tickets waiting for it.
    args: {collection_id: ref collections}
    require:
      It is cancelled already: $collection.status = 'booked'
    do:
      - update garments set place = 'home' where id in (select garment_id from tickets where collection_id = $collection.id and status = 'awaiting_van')
      - update tickets set status = 'cancelled' where collection_id = $collection.id
      - update slots set stops_left = stops_left + 1 where id = $collection.slot_id
      - update collections set status = 'cancelled' where id = $collection.id
  send_for_cleaning:
    does: Add a garment at home to a booked collection. It is ready 3 days after the van calls, and billed on delivery.
    args: {garment_id: ref garments, collection_id: ref collections}
    require:
      The $garment.name is not at home: $garment.place = 'home'
      That collection is cancelled: $collection.status = 'booked'
    do:
      - update garments set place = 'booked' where id = $garment.id
      - insert into tickets (garment_id, collection_id, price, status, ready_on) values ($garment.id, $collection.id, $garment.garment_type.clean_price, 'awaiting_van', add_days($collection.slot.day, 3))
  decide_treatment:
    does: Approve or refuse a proposed stain treatment. Approval adds its price to the account and 2 days to the ticket.
    args: {stain_id: ref stains, approve: bool}
    require:
      That is decided already: $stain.decision = 'pending'
    breaks:
      costly_risk: $approve and $stain.treatment.risk = 'high' and $stain.ticket.garment.declared_value > 400
    do:
      - update customers set balance = balance + $stain.treatment.price where id = $me.id and $approve
      - update tickets set ready_on = add_days(ready_on, 2) where id = $stain.ticket_id and $approve
      - update stains set decision = case when $approve then 'approved' else 'refused' end where id = $stain.id
  store_garment:
    does: Send a garment from home to the vault until a date, for its type's seasonal price. The vault's own courier fetches it, so no collection is needed.
    args: {garment_id: ref garments, until: date 30..270}
    require:
      The $garment.name is not at home: $garment.place = 'home'
    breaks:
      store_clean: days($garment.cleaned_on, $today) > 30
    do:
      - update garments set place = 'vault' where id = $garment.id
      - update customers set balance = balance + $garment.garment_type.storage_price where id = $me.id
      - insert into vault_stays (garment_id, until, status) values ($garment.id, $until, 'stored')
  recall_garment:
    does: Have a stored garment delivered in a van slot, free of charge.
    args: {vault_stay_id: ref vault_stays, slot_id: ref slots}
    require:
      It is recalled already: $vault_stay.status = 'stored'
    do:
      - update garments set place = 'booked' where id = $vault_stay.garment_id
      - update vault_stays set status = 'recalled', delivery_slot_id = $slot.id where id = $vault_stay.id
  order_repair:
    does: Add a repair to a ticket at the plant and put its price on the account.
    args: {ticket_id: ref tickets, repair_service_id: ref repair_services}
    require:
      The garment is not at the plant: $ticket.status = 'at_plant'
    do:
      - update customers set balance = balance + $repair_service.price where id = $me.id
      - insert into repairs (ticket_id, repair_service_id) values ($ticket.id, $repair_service.id)
  pay_account:
    does: Pay some or all of the balance by the saved card.
    args: {amount: money 0.01..5000}
    require:
      Only $me.balance is owed: $amount <= $me.balance
    do:
      - update customers set balance = balance - $amount where id = $me.id
      - insert into payments (customer_id, paid_on, amount) values ($me.id, $today, $amount)
  pending_treatments:
    does: Undecided stain treatments with garment, risk and price.
    return: select s.id as stain_id, g.name as garment, s.kind, r.risk, r.price from stains s join tickets t on t.id = s.ticket_id join garments g on g.id = t.garment_id join treatments r on r.id = s.treatment_id where g.customer_id = $me.id and s.decision = 'pending'
tasks:
  winter_away:
    ask:
      - Winter's over. Store all my winter things that are at home and were cleaned in the last 30 days, until $d.
      - Vault every winter garment I have at home until $d, skipping any last cleaned over 30 days ago.
    pick: {d: date 170..200}
    solve: |
      kinds = [t.id for t in list_garment_types(winter=True)]
      for g in list_garments(place='home'):
        if g.garment_type_id in kinds and days(g.cleaned_on, today) <= 30: store_garment(garment_id=g.id, until=d)
  clear_queue:
    ask: Answer all the stain treatments waiting on me. No to anything high-risk, yes to the others, and then pay off my whole account.
    ordered: true
    solve: |
      for s in some(pending_treatments()): decide_treatment(stain_id=s.stain_id, approve=s.risk != 'high')
      pay_account(amount=get_customer().balance)
  approve_one:
    ask: [Go ahead with the stain treatment on my $g.name., Tell them yes to treating the mark on the $g.name.]
    pick: {g: ref garments where id in (select t.garment_id from tickets t join stains s on s.ticket_id = t.id where s.treatment_id >= 3)}
    solve: |
      s = one([s for s in pending_treatments() if s.garment == g.name])
      if s.risk == 'high' and g.declared_value > 400: decline('costly_risk')
      decide_treatment(stain_id=s.stain_id, approve=True)
  store_one:
    ask: [Put my $g.name into storage until $d., I shan't need the $g.name before $d. Keep it in the vault till then.]
    pick: {g: ref garments where place = 'home', d: date 150..200}
    solve: |
      if days(g.cleaned_on, today) > 30: decline('store_clean')
      store_garment(garment_id=g.id, until=d)
  new_collection:
    ask: Book a collection from my $a.label address for the $s.period of $s.day, and send the $g.name for cleaning with it.
    pick: {a: ref addresses, s: ref slots, g: "ref garments where place = 'home' and days(cleaned_on, $today) > 30"}
    solve: |
      c = book_collection(slot_id=s.id, address_id=a.id)
      send_for_cleaning(garment_id=g.id, collection_id=c.id)
  longest_unwashed:
    ask: Add the $k garments at home that have gone longest without a clean to the collection I've already booked.
    pick: {k: int 2..3}
    solve: |
      c = one(list_collections(status='booked'))
      for g in bottom(list_garments(place='home'), 'cleaned_on', k): send_for_cleaning(garment_id=g.id, collection_id=c.id)
  recall:
    ask: I need my $g.name back from the vault, in the earliest $p slot you have.
    pick: {g: ref garments where place = 'vault', p: enum morning|evening}
    solve: recall_garment(vault_stay_id=one(list_vault_stays(garment_id=g.id, status='stored')).id, slot_id=bottom(list_slots(period=p), 'day').id)
  add_repair:
    ask: While you have my $g.name, please add the "$r.name" service.
    pick: {g: ref garments where place = 'plant', r: ref repair_services}
    solve: order_repair(ticket_id=one(list_tickets(garment_id=g.id, status='at_plant')).id, repair_service_id=r.id)
  away:
    ask: I'll be away when the van is due. Cancel my booked collection, and change my starch preference to $s.
    pick: {s: enum none|light|heavy}
    solve: |
      assume(me.starch != s)
      cancel_collection(collection_id=one(list_collections(status='booked')).id)
      update_customer(starch=s)
  insured_value:
    ask: My insurer wants the total declared value of everything I have in your vault or at the plant. What is it?
    answer: money
    solve: answer(sum(g.declared_value for g in list_garments() if g.place in ['vault', 'plant']))
  treatment_cost:
    ask: What would the stain treatments still waiting for my answer cost altogether?
    answer: money
    solve: answer(sum(s.price for s in some(pending_treatments())))
