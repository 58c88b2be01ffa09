name: RationCardHousehold
category: government
about: A state public distribution portal in India, used by the head of a household that holds a ration card. Amounts are in rupees.
me: cardholders
today: 02-08..02-24
policy:
  surrender_first: Never add a member who joins by marriage unless a surrender certificate from their old card is on file in their name.
  one_shop_change: Never change the home shop within 180 days of the last change.
  suspended_shop: Never move the card to, or book a collection at, a shop whose licence is under inquiry.
tables:
  cardholders:
    rows: 3
    owner: id
    tools: get, update(mobile, address)
    columns:
      name: text Savitri Gowda|Rukmini Naik|Fathima Bi|Lakshmamma Reddy unique
      card_number: text RC########## unique
      scheme: enum priority*2|antyodaya
      mobile: text 98########
      address: text 14 Kumbara Beedi|62 Tank Bund Road|7 Mill Quarters
      shop_id: ref shops = null
  wards:
    rows: [[Gandhi Nagar], [Kote], [Vidya Nagar], [Santhe Maidan]]
    tools: list
    columns: {name: text unique}
  shops:
    rows: 3 per ward_id
    about: Fair price shops.
    tools: list, get
    columns:
      ward_id: ref wards
      code: text = 'FPS-' || (200 + $id)
      dealer: text Basavaraj Patil|Shakuntala Hegde|Imran Sait|Nagaraj Shetty|Mahila Sangha|Manjula Rao|Farmers Society
      distance_km: real 0.3..6.0 -- from the bus stand
      weekly_off: enum Sunday|Monday|Tuesday
      licence: enum valid|under_inquiry = case when $id > 3 and rand(1, 3) = 1 then 'under_inquiry' else 'valid' end
  shop_changes:
    rows: 1 per cardholder_id
    owner: cardholder_id
    tools: list
    columns:
      cardholder_id: ref cardholders
      shop_id: ref shops where id <= 3
      changed_on: date -420..-70
  commodities:
    rows: [[Rice, 3, 21, 0], [Ragi, 2, 14, 0], [Tur dal, 0, 0, 38], [Sugar, 0, 0, 13.5]]
    singular: commodity
    about: Grain is free, by member on a priority card and by card on an antyodaya card. Dal and sugar are 1 kg a card.
    tools: list, get
    columns: {name: text unique, priority_kg_per_member: int, antyodaya_kg: int, price_per_kg: money}
  stocks:
    rows: 4 per shop_id
    tools: list
    columns:
      shop_id: ref shops
      commodity_id: ref commodities = $n
      kg: int = case when $n <= 2 then rand(60, 2400) else rand(5, 160) end
  members:
    rows: 8..9 per cardholder_id
    owner: cardholder_id
    unique: cardholder_id, name
    tools: list, get
    columns:
      cardholder_id: ref cardholders
      man: text Ravi|Suresh|Manju|Kiran|Prakash|Anand|Ganesh|Naveen|Harish|Mohan hidden
      woman: text Asha|Kavya|Geetha|Deepa|Shobha|Pooja|Roopa|Meena|Divya|Suma hidden
      name: text = case when $n = 1 then $cardholder.name when $n % 2 = 0 then $man else $woman end
      relation: enum self|husband|son|daughter|daughter_in_law|grandchild = case $n when 1 then 'self' when 2 then 'husband' when 3 then 'daughter' when 4 then 'son' when 5 then 'daughter_in_law' when 6 then 'son' else 'grandchild' end
      born_on: date = add_days($today, -case when $n <= 2 then rand(20500, 23000) when $n <= 6 then rand(10500, 13000) else rand(1900, 3500) end)
      ekyc: enum done|pending*5
      status: enum active|removed*0
      removal_reason: enum death|marriage|migration = null
  documents:
    rows: 4..5 per cardholder_id
    owner: cardholder_id
    unique: cardholder_id, person
    tools: list, get, create(kind, person, number), delete
    columns:
      cardholder_id: ref cardholders
      kind: enum surrender_certificate|marriage_certificate|birth_certificate*0|death_certificate*0
      person: text Bhavya|Nandini|Rekha|Sowmya|Chaitra|Ramya
      number: text RD#########
  liftings:
    rows: 12 per cardholder_id
    owner: cardholder_id
    about: Rations drawn, as recorded by the shop's point-of-sale machine.
    tools: list, get
    columns:
      cardholder_id: ref cardholders
      commodity_id: ref commodities = ($n - 1) % 4 + 1
      shop_id: ref shops = (select shop_id from shop_changes where cardholder_id = $cardholder_id)
      lifted_on: date = case when $n > 8 then date($today, 'start of month', '-2 months', '+24 days') when $n > 4 then date($today, 'start of month', '-1 month', '+11 days') else date($today, 'start of month', '+4 days') end
      due_kg: int = case when $commodity_id > 2 then 1 when $cardholder.scheme = 'antyodaya' then $commodity.antyodaya_kg else $commodity.priority_kg_per_member * (select count(*) from members where cardholder_id = $cardholder_id) end -- that month's entitlement
      kg: int = case when $commodity_id > 2 then 1 when $n <= 4 then rand(4, 10) else $due_kg - rand(0, 1) * rand(1, 4) end
      paid: money = $kg * $commodity.price_per_kg
  tokens:
    rows: 1 per cardholder_id
    owner: cardholder_id
    about: Booked collections.
    tools: list, get
    columns:
      cardholder_id: ref cardholders
      shop_id: ref shops = (select shop_id from shop_changes where cardholder_id = $cardholder_id)
      commodity_id: ref commodities = 2
      kg: int 2..4
      status: enum booked|cancelled*0
  camps:
    rows: 2 per ward_id
    about: Fingerprint and iris e-KYC camps.
    tools: list, get
    columns:
      ward_id: ref wards
      held_on: date = add_days($today, 7 * $n - rand(0, 5))
      places: int 4..24
  kyc_slots:
    rows: 1 per cardholder_id
    owner: member_id
    unique: member_id
    tools: list
    columns:
      cardholder_id: ref cardholders
      member_id: ref members where cardholder_id = $cardholder_id and ekyc = 'pending'
      camp_id: ref camps
  grievances:
    rows: 1 per cardholder_id
    owner: cardholder_id
    unique: lifting_id, kind
    tools: list, get
    columns:
      cardholder_id: ref cardholders
      lifting_id: ref liftings where cardholder_id = $cardholder_id and commodity_id = 3 and lifted_on < add_days($today, -25)
      kind: enum short_supply*0|poor_quality|overcharging
      status: enum open|escalated*0|withdrawn*0
      filed_on: date = add_days($lifting.lifted_on, rand(1, 6))
setup:
  - update cardholders set shop_id = (select shop_id from shop_changes where cardholder_id = cardholders.id)
views:
  quota: select c.id as commodity_id, c.name, case when c.id > 2 then 1 when $me.scheme = 'antyodaya' then c.antyodaya_kg else c.priority_kg_per_member * (select count(*) from members where cardholder_id = $me.id and status = 'active') end as entitled_kg, coalesce((select sum(kg) from liftings where cardholder_id = $me.id and commodity_id = c.id and lifted_on >= date($today, 'start of month')), 0) as lifted_kg, coalesce((select sum(kg) from tokens where cardholder_id = $me.id and commodity_id = c.id and status = 'booked'), 0) as booked_kg from commodities c
invariants:
  the head of household stays on the card: not exists (select 1 from members where relation = 'self' and status != 'active')
  stock is never negative: not exists (select 1 from stocks where kg < 0)
  no camp is overbooked: not exists (select 1 from camps where places < 0)
tools:
  add_member:
    does: Add a member to the card, with e-KYC pending. A daughter-in-law joins by marriage.
    args: {name: text, relation: enum son|daughter|daughter_in_law|grandchild, born_on: date}
    require:
      The date of birth is in the future: $born_on <= $today
    breaks:
      surrender_first: $relation = 'daughter_in_law' and not exists (select 1 from documents where cardholder_id = $me.id and kind = 'surrender_certificate' and person = $name)
    do: insert into members (cardholder_id, name, relation, born_on, ekyc, status) values ($me.id, $name, $relation, $born_on, 'pending', 'active')
  remove_member:
    does: Strike a member off the card. Any e-KYC slot of theirs is freed.
    args: {member_id: ref members, reason: enum death|marriage|migration}
    require:
      The head of household cannot be removed here: $member.relation != 'self'
      The member is removed already: $member.status = 'active'
    do:
      - update camps set places = places + 1 where id in (select camp_id from kyc_slots where member_id = $member.id)
      - delete from kyc_slots where member_id = $member.id
      - update members set status = 'removed', removal_reason = $reason where id = $member.id
  change_shop:
    does: Tag the card to another home shop. Tokens already booked stand.
    args: {shop_id: ref shops}
    require:
      That is the home shop already: $shop.id != $me.shop_id
    breaks:
      one_shop_change: exists (select 1 from shop_changes where cardholder_id = $me.id and days(changed_on, $today) <= 180)
      suspended_shop: $shop.licence = 'under_inquiry'
    do:
      - insert into shop_changes (cardholder_id, shop_id, changed_on) values ($me.id, $shop.id, $today)
      - update cardholders set shop_id = $shop.id where id = $me.id
  entitlement:
    does: This month's entitlement of each commodity, and the balance after what is lifted and booked.
    return: select *, max(0, entitled_kg - lifted_kg - booked_kg) as balance_kg from quota
  book_token:
    does: Set aside part of this month's balance for collection at any shop, under portability.
    args: {shop_id: ref shops, commodity_id: ref commodities, kg: int 1..60}
    require:
      That is more than this month's balance: $kg <= (select entitled_kg - lifted_kg - booked_kg from quota where commodity_id = $commodity.id)
      The shop has too little stock: $kg <= (select kg from stocks where shop_id = $shop.id and commodity_id = $commodity.id)
    breaks:
      suspended_shop: $shop.licence = 'under_inquiry'
    do:
      - update stocks set kg = kg - $kg where shop_id = $shop.id and commodity_id = $commodity.id
      - insert into tokens (cardholder_id, shop_id, commodity_id, kg, status) values ($me.id, $shop.id, $commodity.id, $kg, 'booked')
  cancel_token:
    does: Cancel a booked collection, restoring the balance.
    args: {token_id: ref tokens}
    require:
      It is cancelled already: $token.status = 'booked'
    do:
      - update stocks set kg = kg + $token.kg where shop_id = $token.shop_id and commodity_id = $token.commodity_id
      - update tokens set status = 'cancelled' where id = $token.id
  book_ekyc:
    does: Book a member whose e-KYC is pending into a camp, moving any slot they hold.
    args: {member_id: ref members, camp_id: ref camps}
    require:
      The member needs no e-KYC: $member.ekyc = 'pending' and $member.status = 'active'
      The camp is full: $camp.places > 0
    do:
      - update camps set places = places + 1 where id in (select camp_id from kyc_slots where member_id = $member.id)
      - update camps set places = places - 1 where id = $camp.id
      - insert into kyc_slots (cardholder_id, member_id, camp_id) select $me.id, $member.id, $camp.id where not exists (select 1 from kyc_slots where member_id = $member.id)
      - update kyc_slots set camp_id = $camp.id where member_id = $member.id
  file_grievance:
    does: Complain to the food inspector about one lifting.
    args: {lifting_id: ref liftings, kind: enum short_supply|poor_quality|overcharging}
    do: insert into grievances (cardholder_id, lifting_id, kind, status, filed_on) values ($me.id, $lifting.id, $kind, 'open', $today)
  escalate_grievance:
    does: Send a grievance open for more than 30 days to the district grievance officer.
    args: {grievance_id: ref grievances}
    require:
      It has not been open for more than 30 days: $grievance.status = 'open' and days($grievance.filed_on, $today) > 30
    do: update grievances set status = 'escalated' where id = $grievance.id
  withdraw_grievance:
    does: Withdraw a grievance.
    args: {grievance_id: ref grievances}
    require:
      It is withdrawn already: $grievance.status != 'withdrawn'
    do: update grievances set status = 'withdrawn' where id = $grievance.id
tasks:
  add_bride:
    ask:
      - My son has got married. Kindly add my daughter-in-law $d.person, born $b, to our card.
      - Please put $d.person on the ration card as daughter-in-law. Her date of birth is $b.
    pick: {d: ref documents, b: date -10500..-8200}
    solve: |
      if not list_documents(person=d.person, kind='surrender_certificate'): decline('surrender_first')
      add_member(name=d.person, relation='daughter_in_law', born_on=b)
  newborn:
    ask: My grandchild $c was born on $b. File the birth certificate, number $k, add the child to the card, and tell me how many kg of rice we are then entitled to in a month.
    pick: {c: text Aarav|Tanvi|Ishaan|Charvi, b: date -120..-30, k: text BC#######}
    answer: int
    solve: |
      create_document(kind='birth_certificate', person=c, number=k)
      add_member(name=c, relation='grandchild', born_on=b)
      answer(one([e for e in entitlement() if e.name == 'Rice']).entitled_kg)
  shift_shop:
    ask:
      - We are shifting to $w.name. Make our home shop the one there nearest the bus stand, among those with a valid licence.
      - Change our ration shop to the validly licensed one in $w.name that is closest to the bus stand.
    pick: {w: ref wards where id > 1}
    solve: |
      s = bottom(list_shops(ward_id=w.id, licence='valid'), 'distance_km')
      if any(days(c.changed_on, today) <= 180 for c in list_shop_changes()): decline('one_shop_change')
      change_shop(shop_id=s.id)
  portability:
    ask: I am working near $s.code these days. Book our whole remaining rice balance for collection there.
    pick: {s: ref shops where id > 3}
    solve: |
      if s.licence == 'under_inquiry': decline('suspended_shop')
      e = one([e for e in entitlement() if e.name == 'Rice'])
      book_token(shop_id=s.id, commodity_id=e.commodity_id, kg=e.balance_kg)
  family_ekyc:
    ask:
      - Book everyone on the card whose e-KYC is pending and who has no slot yet into the $c.ward.name camp on $c.held_on.
      - There is an e-KYC camp at $c.ward.name on $c.held_on. Give a slot there to each of our members still pending, except those already booked somewhere.
    pick: {c: ref camps where places >= 9}
    solve: |
      had = [k.member_id for k in list_kyc_slots()]
      for m in some([m for m in list_members(ekyc='pending', status='active') if m.id not in had]):
        book_ekyc(member_id=m.id, camp_id=c.id)
  together_ekyc:
    ask: We want to go for e-KYC together. Book all pending members who have no slot into the same camp as $k.member.name.
    pick: {k: ref kyc_slots}
    solve: |
      had = [x.member_id for x in list_kyc_slots()]
      for m in some([m for m in list_members(ekyc='pending', status='active') if m.id not in had]):
        book_ekyc(member_id=m.id, camp_id=k.camp_id)
  migrated:
    ask: $m.name has migrated to $t for work and is getting a card there. Remove the name from ours.
    pick:
      m: ref members where relation in ('son', 'daughter')
      t: text Pune|Surat|Chennai
    solve: remove_member(member_id=m.id, reason='migration')
  short_supply:
    ask: For every lifting before this month where we got less than the entitlement, file a short supply complaint.
    solve: |
      for l in some([l for l in list_liftings() if l.lifted_on[:7] < today[:7] and l.kg < l.due_kg]):
        file_grievance(lifting_id=l.id, kind='short_supply')
  chase_complaint:
    ask: About my tur dal complaint. If it has been open more than $n days, escalate it; if not, just withdraw it.
    pick: {n: int 35..45 step 5}
    solve: |
      g = one([g for g in list_grievances(status='open') if g.lifting.commodity.name == 'Tur dal'])
      if days(g.filed_on, today) > n: escalate_grievance(grievance_id=g.id)
      else: withdraw_grievance(grievance_id=g.id)
  total_lifted:
    ask: How many kg of $c.name have we drawn in all, over the liftings on record?
    pick: {c: ref commodities where id <= 2}
    answer: int
    solve: answer(sum(l.kg for l in list_liftings(commodity_id=c.id)))
  best_stock:
    ask: Which shop in $w.name has the most $c.name in stock? Give its code.
    pick: {w: ref wards, c: ref commodities}
    answer: text
    solve: |
      ss = {s.id: s.code for s in list_shops(ward_id=w.id)}
      answer(ss[top([k for k in list_stocks(commodity_id=c.id) if k.shop_id in ss], 'kg').shop_id])
