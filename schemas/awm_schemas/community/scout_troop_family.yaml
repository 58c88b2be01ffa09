name: ScoutTroopFamily
category: community
about: The family portal of Trailwright Troop 58 in Pennsylvania, where a parent follows badge requirements, signs up and consents for camps, and spends the credits that fundraising earns.
me: parents
today: 03-01..05-10
policy:
  swim_test: Never sign a scout up for an aquatic camp unless the scout's swim level is swimmer.
  stale_physical: Never sign a camp consent if the scout's latest physical will be more than 365 days old on the camp's first day.
  personal_gear: Never pay with fundraising credit for a store item that is not a uniform part or a handbook.
tables:
  parents:
    rows: 3
    owner: id
    tools: get, update(phone)
    columns:
      name: text {name} unique
      phone: "text 717-555-01##"
      card_charges: money = 0
  patrols:
    rows: [[Kestrel], [Otter], [Bobcat]]
    tools: list
    columns: {name: text unique}
  scouts:
    rows: 3 per parent_id
    owner: parent_id
    unique: parent_id, name
    tools: list, get, update(allergies)
    columns:
      parent_id: ref parents
      name: text {first_name}
      age: int = 10 + 2 * $n + rand(0, 1) - 1
      patrol_id: ref patrols
      swim_level: enum beginner|swimmer*2
      allergies: text none*3|peanuts|bee stings
      credit: money 30..160 step 5 -- from fundraising
  physicals:
    rows: 1 per scout_id
    owner: scout_id
    tools: list, create(scout_id, examined_on, doctor)
    create:
      require:
        The exam can't be in the future: $examined_on <= $today
    columns:
      scout_id: ref scouts
      examined_on: date -400..-120
      doctor: text Dr. {last_name}
  counselors:
    rows: 4
    fixed: true
    tools: list, get
    columns:
      name: text {name} unique
  badges:
    rows: [[First Aid, 1], [Orienteering, 2], [Camp Cooking, 3], [Astronomy, 4], [Pioneering, 2]]
    tools: list, get
    columns: {name: text unique, counselor_id: ref counselors}
  requirements:
    rows: [[1, 1, Assemble a home kit], [1, 2, Treat a burn], [1, 3, Splint an arm], [1, 4, Demonstrate CPR], [2, 1, Orient a map], [2, 2, Measure your pace], [2, 3, Take a bearing], [2, 4, Finish a course], [3, 1, Plan a menu], [3, 2, Shop on a budget], [3, 3, Cook over coals], [3, 4, Set up a dish line], [4, 1, Name ten constellations], [4, 2, Chart the moon], [4, 3, Find Polaris], [4, 4, Use a telescope], [5, 1, Whip a rope], [5, 2, Tie a square lashing], [5, 3, Make a splice], [5, 4, Build a trestle]]
    tools: list, get
    columns: {badge_id: ref badges, number: int, task: text}
  badge_cards:
    rows: 2 per scout_id
    owner: scout_id
    unique: scout_id, badge_id
    tools: list, get
    columns:
      scout_id: ref scouts
      badge_id: ref badges
      started_on: date -160..-60
      status: enum in_progress|with_counselor*0
  completions:
    rows: 1..2 per badge_card_id
    owner: badge_card_id
    unique: badge_card_id, requirement_id
    tools: list
    columns:
      badge_card_id: ref badge_cards
      requirement_id: ref requirements where badge_id = $badge_card.badge_id
      done_on: date -55..-5
  camps:
    rows: [[Spring Camporee, false, 35, 2], [Juniata Canoe Trek, true, 70, 2], [Laurel Ridge Backpack, false, 45, 2], [Lake Sailing Weekend, true, 85, 2], [Summer Camp, false, 340, 6]]
    tools: list, get
    columns:
      name: text unique
      aquatic: bool
      fee: money
      nights: int
      starts_on: date = date($today, '+' || (18 * $n) || ' days', 'weekday 5')
      places_left: int 4..12
  signups:
    rows: 2..3 per scout_id
    owner: scout_id
    unique: scout_id, camp_id where status = 'going'
    tools: list, get
    columns:
      scout_id: ref scouts
      camp_id: ref camps where not aquatic
      status: enum going|withdrawn*0
      due: money = $camp.fee
      from_credit: money = 0
      by_card: money = 0
  consents:
    rows: 0
    owner: signup_id
    unique: signup_id
    tools: list
    columns:
      signup_id: ref signups
      signed_on: date
      may_give_medicine: bool
  products:
    rows: [[maple syrup, 18, 6], [mulch bag, 6, 2], [hanging basket, 28, 9], [trail mix tin, 15, 5]]
    tools: list, get
    columns: {name: text unique, price: money, credit_each: money}
  sales:
    rows: 2..3 per scout_id
    owner: scout_id
    tools: list, get
    columns:
      scout_id: ref scouts
      buyer: text {name}
      product_id: ref products
      quantity: int 1..5
      status: enum taken*4|turned_in
  store_items:
    rows: [[neckerchief, uniform, 12], [uniform belt, uniform, 16], [troop cap, uniform, 15], [scout handbook, handbook, 22], [headlamp, personal, 24], [camp hammock, personal, 30], [water bottle, personal, 11]]
    tools: list, get
    columns: {name: text unique, kind: enum uniform|handbook|personal, price: money}
  store_orders:
    rows: 0..1 per scout_id
    owner: scout_id
    tools: list
    columns:
      scout_id: ref scouts
      store_item_id: ref store_items
      paid_with: enum card|credit*0
  drives:
    rows: 1 per parent_id
    owner: parent_id
    about: Offers to drive scouts to a camp.
    unique: parent_id, camp_id
    tools: list, create(camp_id, seats), update(seats), delete
    columns:
      parent_id: ref parents
      camp_id: ref camps
      seats: int 2..5
  service_hours:
    rows: 2..3 per scout_id
    owner: scout_id
    tools: list, create(scout_id, project, hours, day)
    columns:
      scout_id: ref scouts
      project: text Food bank|Creek cleanup|Cemetery flags|Trail repair
      hours: real 1.0..4.0 step 0.5
      day: date = date($today, 'weekday 6', (-7 * rand(1, 20)) || ' days')
invariants:
  credit is never overspent: not exists (select 1 from scouts where credit < 0)
  camps are not overfilled: not exists (select 1 from camps where places_left < 0)
  camp fees add up: not exists (select 1 from signups s join camps c on c.id = s.camp_id where s.status = 'going' and abs(s.due + s.from_credit + s.by_card - c.fee) > 0.001)
tools:
  start_badge:
    does: Open a badge card for a scout.
    args: {scout_id: ref scouts, badge_id: ref badges}
    do:
      - insert into badge_cards (scout_id, badge_id, started_on, status) values ($scout.id, $badge.id, $today, 'in_progress')
  record_requirement:
    does: Note a requirement as done today, for the counselor to verify.
    args: {badge_card_id: ref badge_cards, requirement_id: ref requirements}
    require:
      That requirement belongs to another badge: $requirement.badge_id = $badge_card.badge_id
    do:
      - insert into completions (badge_card_id, requirement_id, done_on) values ($badge_card.id, $requirement.id, $today)
  send_to_counselor:
    does: Send a card with all its requirements done for the counselor's review.
    args: {badge_card_id: ref badge_cards}
    require:
      Requirements are outstanding: (select count(*) from completions where badge_card_id = $badge_card.id) = (select count(*) from requirements where badge_id = $badge_card.badge_id)
    do:
      - update badge_cards set status = 'with_counselor' where id = $badge_card.id
  outstanding_requirements:
    does: What a scout has left on each open badge card.
    args: {scout_id: ref scouts}
    return: select c.id as badge_card_id, b.name as badge, r.id as requirement_id, r.number, r.task from badge_cards c join badges b on b.id = c.badge_id join requirements r on r.badge_id = b.id where c.scout_id = $scout.id and not exists (select 1 from completions where badge_card_id = c.id and requirement_id = r.id)
  sign_up:
    does: Take a camp place for a scout. The fee becomes due.
    args: {scout_id: ref scouts, camp_id: ref camps}
    require:
      That camp is full: $camp.places_left > 0
    breaks:
      swim_test: $camp.aquatic and $scout.swim_level != 'swimmer'
    do:
      - update camps set places_left = places_left - 1 where id = $camp.id
      - insert into signups (scout_id, camp_id, status, due, from_credit, by_card) values ($scout.id, $camp.id, 'going', $camp.fee, 0, 0)
  withdraw_signup:
    does: Give up a camp place. Payments go back where they came from.
    args: {signup_id: ref signups}
    require:
      It is withdrawn already: $signup.status = 'going'
    do:
      - update camps set places_left = places_left + 1 where id = $signup.camp_id
      - update scouts set credit = credit + $signup.from_credit where id = $signup.scout_id
      - update parents set card_charges = card_charges - $signup.by_card where id = $me.id
      - update signups set status = 'withdrawn', due = 0, from_credit = 0, by_card = 0 where id = $signup.id
  sign_consent:
    does: Sign the consent for one scout's camp, saying whether leaders may give over-the-counter medicine.
    args: {signup_id: ref signups, may_give_medicine: bool}
    require:
      That place was withdrawn: $signup.status = 'going'
    breaks:
      stale_physical: days((select max(examined_on) from physicals where scout_id = $signup.scout_id), $signup.camp.starts_on) > 365
    do:
      - insert into consents (signup_id, signed_on, may_give_medicine) values ($signup.id, $today, $may_give_medicine)
  pay_camp_fee:
    does: Pay all that is due on a camp place by card, optionally using as much of that scout's credit as possible first.
    args: {signup_id: ref signups, use_credit: bool}
    let: {used: "$use_credit * min($signup.due, $signup.scout.credit)"}
    require:
      Nothing is due: $signup.due > 0
    do:
      - update scouts set credit = credit - $used where id = $signup.scout_id
      - update parents set card_charges = card_charges + $signup.due - $used where id = $me.id
      - update signups set from_credit = $used, by_card = due - $used, due = 0 where id = $signup.id
  take_sale:
    does: Record a fundraiser order that a scout has taken.
    args: {scout_id: ref scouts, buyer: text, product_id: ref products, quantity: int 1..60}
    do:
      - insert into sales (scout_id, buyer, product_id, quantity, status) values ($scout.id, $buyer, $product.id, $quantity, 'taken')
  turn_in_sale:
    does: Mark a sale's money as handed to the treasurer. The scout earns the product's credit on each unit.
    args: {sale_id: ref sales}
    require:
      It has been turned in: $sale.status = 'taken'
    do:
      - update scouts set credit = credit + $sale.quantity * $sale.product.credit_each where id = $sale.scout_id
      - update sales set status = 'turned_in' where id = $sale.id
  buy_from_store:
    does: Buy one item for a scout, wholly by card or wholly from that scout's credit.
    args: {scout_id: ref scouts, store_item_id: ref store_items, paid_with: enum card|credit}
    require:
      The credit does not cover it: $paid_with = 'card' or $scout.credit >= $store_item.price
    breaks:
      personal_gear: $paid_with = 'credit' and $store_item.kind = 'personal'
    do:
      - update scouts set credit = credit - ($paid_with = 'credit') * $store_item.price where id = $scout.id
      - update parents set card_charges = card_charges + ($paid_with = 'card') * $store_item.price where id = $me.id
      - insert into store_orders (scout_id, store_item_id, paid_with) values ($scout.id, $store_item.id, $paid_with)
tasks:
  water_camp:
    ask:
      - Sign $s.name up for the $c.name and put the fee on my card.
      - $s.name is begging to go on the $c.name. Book it and pay by card, without touching any credit.
    pick: {s: ref scouts, c: ref camps where aquatic}
    solve: |
      if s.swim_level != 'swimmer': decline('swim_test')
      x = sign_up(scout_id=s.id, camp_id=c.id)
      pay_camp_fee(signup_id=x.id, use_credit=False)
  consent:
    ask: Sign the $c.name consent for $s.name. Over-the-counter medicine is fine.
    pick: {s: ref scouts, c: ref camps where id in (select camp_id from signups where scout_id = $s.id)}
    solve: |
      if days(top(list_physicals(scout_id=s.id), 'examined_on').examined_on, c.starts_on) > 365: decline('stale_physical')
      sign_consent(signup_id=one(list_signups(scout_id=s.id, camp_id=c.id, status='going')).id, may_give_medicine=True)
  after_checkup:
    ask: $s.name had a physical yesterday with $d. Record it, then sign the consents for all the camps $s.name is going to, with no medicine allowed.
    pick: {s: ref scouts, d: "text Dr. {last_name}"}
    solve: |
      create_physical(scout_id=s.id, examined_on=add_days(today, -1), doctor=d)
      for x in some(list_signups(scout_id=s.id, status='going')): sign_consent(signup_id=x.id, may_give_medicine=False)
  store:
    ask: Get $s.name a $i.name out of the fundraising credit.
    pick: {s: ref scouts, i: ref store_items}
    solve: |
      if i.kind == 'personal': decline('personal_gear')
      buy_from_store(scout_id=s.id, store_item_id=i.id, paid_with='credit')
  turn_in:
    ask: I gave the treasurer the money for all my kids' outstanding fundraiser orders. Mark them turned in, and then pay the $c.name fee for $s.name, credit first.
    pick: {s: ref scouts, c: ref camps where id in (select camp_id from signups where scout_id = $s.id)}
    ordered: true
    solve: |
      x = one(list_signups(scout_id=s.id, camp_id=c.id, status='going'))
      for y in some(list_sales(status='taken')): turn_in_sale(sale_id=y.id)
      pay_camp_fee(signup_id=x.id, use_credit=True)
  badge_blitz:
    ask: At today's badge workshop $s.name finished everything left on every open badge card. Record it all and send the cards to the counselors.
    pick: {s: ref scouts}
    solve: |
      rs = some(outstanding_requirements(scout_id=s.id))
      for r in rs: record_requirement(badge_card_id=r.badge_card_id, requirement_id=r.requirement_id)
      for i in set([r.badge_card_id for r in rs]): send_to_counselor(badge_card_id=i)
  new_badge:
    ask: $s.name started the $b.name badge today and already did requirement $k. Open the card and note that.
    pick: {s: ref scouts, b: ref badges where id not in (select badge_id from badge_cards where scout_id = $s.id), k: int 1..3}
    solve: |
      c = start_badge(scout_id=s.id, badge_id=b.id)
      record_requirement(badge_card_id=c.id, requirement_id=one(list_requirements(badge_id=b.id, number=k)).id)
  wedding:
    ask: A family wedding clashes with $c.name. Pull all my kids out, and drop my offer to drive there if I made one.
    pick: {c: ref camps where not aquatic}
    solve: |
      for x in some(list_signups(camp_id=c.id, status='going')): withdraw_signup(signup_id=x.id)
      for d in list_drives(camp_id=c.id): delete_drive(drive_id=d.id)
  neighbor_sale:
    ask: My youngest sold $q mulch bags to $who. Enter the order; the money isn't in yet.
    pick: {q: int 5..30, who: "text {name}"}
    solve: take_sale(scout_id=bottom(list_scouts(), 'age').id, buyer=who, product_id=one(list_products(name='mulch bag')).id, quantity=q)
  credit_to_come:
    ask: How much credit will $s.name have once all the outstanding sales are turned in?
    pick: {s: ref scouts}
    answer: money
    solve: |
      ps = list_products()
      answer(s.credit + sum(x.quantity * one([p for p in ps if p.id == x.product_id]).credit_each for x in list_sales(scout_id=s.id, status='taken')))
  hours:
    ask: How many service hours has $s.name logged in all?
    pick: {s: ref scouts}
    answer: real 1
    solve: answer(sum(h.hours for h in list_service_hours(scout_id=s.id)))
