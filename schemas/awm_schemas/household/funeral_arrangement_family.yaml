name: FuneralArrangementFamily
category: household
about: The family portal of Harrowgate & Linden Funeral Home in Ohio, used by a next of kin to arrange a funeral, sign authorizations and settle the statement.
me: clients
today: 02-01..11-15
policy:
  kin_consent: Never authorize cremation while any relative with an equal right of disposition has not consented.
  implants: Never authorize cremation while a battery-powered implant is neither removed nor ordered removed.
  budget: Never add goods or services that take the statement's total above the family's agreed budget.
tables:
  clients:
    rows: 3
    owner: id
    tools: get, update(phone)
    columns:
      name: text {name} unique
      phone: "text 614-555-####"
  arrangements:
    rows: 1 per client_id
    owner: client_id
    tools: list
    columns:
      client_id: ref clients
      deceased: text {name}
      died_on: date -4..-2
      budget: money 5200..7000 step 100
      cremation_authorized: bool 0%
      ashes_to: enum family_pickup|columbarium|scattering_garden = null
  offerings:
    about: The general price list.
    rows: [[Basic services of staff, required, 2150], [Transfer into our care, required, 395], [Crematory fee, required, 425], [Pewter urn, urn, 340], [Walnut urn, urn, 465], [Ceramic urn, urn, 220], [Biodegradable urn, urn, 145], [Standing spray, extra, 275], [Memorial video, extra, 180], [Organist, extra, 200], [Guest book, extra, 55], [Limousine, extra, 390], [Catered reception, extra, 1150], [Bagpiper, extra, 325], [Rental casket, extra, 995]]
    tools: list, get
    columns: {name: text unique, kind: enum required|urn|extra, price: money}
  selections:
    about: Goods and services on the statement.
    rows: 7 per arrangement_id
    owner: arrangement_id
    unique: arrangement_id, offering_id
    tools: list
    columns:
      arrangement_id: ref arrangements
      offering_id: ref offerings where ($n <= 3 and id = $n) or ($n = 4 and kind = 'urn') or ($n > 4 and kind = 'extra' and price < 400)
      price: money = $offering.price
  relatives:
    rows: 8..10 per arrangement_id
    owner: arrangement_id
    tools: list, get, update(phone)
    columns:
      arrangement_id: ref arrangements
      name: text {name} unique
      relation: enum child|sibling|grandchild|cousin = case when $n <= 2 then 'child' when $n = 3 then 'sibling' when $n <= 7 then 'grandchild' else 'cousin' end
      equal_right: bool = $relation = 'child'
      consented: bool 70% if $equal_right
      phone: "text 740-555-####"
  implants:
    rows: 1 per arrangement_id
    owner: arrangement_id
    tools: list
    columns:
      arrangement_id: ref arrangements
      device: enum pacemaker*2|defibrillator|hip_replacement
      battery: bool = $device != 'hip_replacement'
      status: enum in_place|removal_ordered|removed
  rooms:
    rows: [[Garden Room, 30, 250], [Linden Parlor, 60, 400], [Harrowgate Hall, 100, 550], [Main Chapel, 180, 700]]
    tools: list
    columns: {name: text unique, seats: int, fee: money}
  gatherings:
    rows: 1 per arrangement_id
    owner: arrangement_id
    unique: ["room_id, day", "arrangement_id, kind"]
    tools: list
    columns:
      arrangement_id: ref arrangements
      kind: enum memorial|visitation*0|vigil*0
      room_id: ref rooms
      day: date = add_days($today, 5 + $id)
      fee: money = $room.fee
  invitations:
    rows: 1..2 per gathering_id
    owner: gathering_id
    unique: gathering_id, relative_id
    tools: list, create(gathering_id, relative_id), delete
    columns:
      gathering_id: ref gatherings
      relative_id: ref relatives where arrangement_id = $gathering.arrangement_id
  prepaid_plans:
    rows: 2 per arrangement_id
    owner: arrangement_id
    tools: list
    columns:
      arrangement_id: ref arrangements
      contract: "text PN-##### unique"
      funding: enum trust|insurance = case $n when 1 then 'trust' else 'insurance' end
      available: money 800..2600 step 25
  payments:
    rows: 1 per arrangement_id
    owner: arrangement_id
    tools: list
    columns:
      arrangement_id: ref arrangements
      method: enum card|check|prepaid_plan*0
      amount: money 200..600 step 50
  institutions:
    about: Bodies to be told of the death.
    rows: 10..11 per arrangement_id
    owner: arrangement_id
    unique: arrangement_id, name
    tools: list, create(arrangement_id, name, needs_certified_copy, notified=0), update(notified)
    columns:
      arrangement_id: ref arrangements
      name: text Bank|Credit union|Life insurer|Pension office|Probate court|Title office|Brokerage|Mortgage lender|Electric company|Phone carrier|Card issuer|Auto insurer
      needs_certified_copy: bool = $name not in ('Electric company', 'Phone carrier', 'Card issuer', 'Auto insurer')
      notified: bool 15%
  certificate_orders:
    rows: 0
    owner: arrangement_id
    tools: list
    columns: {arrangement_id: ref arrangements, copies: int, cost: money}
  newspapers:
    rows: [[Scioto Lantern, 40, 0.9], [Olentangy Courier, 75, 0.6], [Buckhorn Weekly, 25, 1.1]]
    tools: list
    columns: {name: text unique, base_fee: money, per_word: money}
  notices:
    rows: 0
    owner: arrangement_id
    unique: arrangement_id, newspaper_id
    tools: list, delete
    columns: {arrangement_id: ref arrangements, newspaper_id: ref newspapers, words: int, cost: money}
views:
  totals: select a.id, (select coalesce(sum(price), 0) from selections where arrangement_id = a.id) + (select coalesce(sum(fee), 0) from gatherings where arrangement_id = a.id) + (select coalesce(sum(cost), 0) from certificate_orders where arrangement_id = a.id) + (select coalesce(sum(cost), 0) from notices where arrangement_id = a.id) as total, (select coalesce(sum(amount), 0) from payments where arrangement_id = a.id) as paid from arrangements a
  mine: select t.*, a.budget from totals t join arrangements a on a.id = t.id where a.client_id = $me.id
setup:
  - update arrangements set budget = 100 * cast((select total from totals where totals.id = arrangements.id) / 100 as int) + 500 + (cast(budget as int) % 400)
  - update implants set status = 'in_place' where not battery
invariants:
  plan funds are never overdrawn: not exists (select 1 from prepaid_plans where available < 0)
  at most one urn is selected: not exists (select 1 from selections s join offerings o on o.id = s.offering_id where o.kind = 'urn' group by s.arrangement_id having count(*) > 1)
  an authorization says where the ashes go: not exists (select 1 from arrangements where cremation_authorized and ashes_to is null)
tools:
  view_statement:
    does: The statement's total (selections, rooms, certificates and notices), payments, balance and budget.
    return: select total, paid, round(total - paid, 2) as balance, budget from mine
  select_offering:
    does: Add an item at list price. A new urn replaces the one selected before.
    args: {offering_id: ref offerings}
    let:
      old: (select coalesce(sum(s.price), 0) from selections s join offerings o on o.id = s.offering_id where o.kind = 'urn' and $offering.kind = 'urn' and s.arrangement_id = (select id from mine))
    require:
      It is selected already: not exists (select 1 from selections where offering_id = $offering.id and arrangement_id = (select id from mine))
    breaks:
      budget: (select total + $offering.price - $old > budget from mine)
    do:
      - delete from selections where $offering.kind = 'urn' and arrangement_id = (select id from mine) and offering_id in (select id from offerings where kind = 'urn')
      - insert into selections (arrangement_id, offering_id, price) select id, $offering.id, $offering.price from mine
  drop_selection:
    does: Take an item off the statement, unless it is required.
    args: {selection_id: ref selections}
    require:
      That item is required: $selection.offering.kind != 'required'
    do:
      - delete from selections where id = $selection.id
  book_gathering:
    does: Book a room for a gathering at the room's fee. A room holds one gathering a day.
    args: {kind: enum memorial|visitation|vigil, room_id: ref rooms, day: date}
    require:
      The day must be after today: $day > $today
    breaks:
      budget: (select total + $room.fee > budget from mine)
    do:
      - insert into gatherings (arrangement_id, kind, room_id, day, fee) select id, $kind, $room.id, $day, $room.fee from mine
  move_gathering:
    does: Change a gathering's room or day. The new room's fee replaces the old.
    args: {gathering_id: ref gatherings, room_id: ref rooms, day: date}
    require:
      The day must be after today: $day > $today
    breaks:
      budget: $room.fee > $gathering.fee and (select total + $room.fee - $gathering.fee > budget from mine)
    do:
      - update gatherings set room_id = $room.id, day = $day, fee = $room.fee where id = $gathering.id
  request_implant_removal:
    does: Instruct the funeral home to remove an implant, at no charge.
    args: {implant_id: ref implants}
    require:
      It is not in place: $implant.status = 'in_place'
    do:
      - update implants set status = 'removal_ordered' where id = $implant.id
  authorize_cremation:
    does: Sign the cremation authorization and say where the ashes go. It cannot be undone.
    args: {arrangement_id: ref arrangements, ashes_to: enum family_pickup|columbarium|scattering_garden}
    require:
      It is signed already: not $arrangement.cremation_authorized
    breaks:
      kin_consent: exists (select 1 from relatives where arrangement_id = $arrangement.id and equal_right and not consented)
      implants: exists (select 1 from implants where arrangement_id = $arrangement.id and battery and status = 'in_place')
    do:
      - update arrangements set cremation_authorized = 1, ashes_to = $ashes_to where id = $arrangement.id
  apply_plan_funds:
    does: Pay part of the balance out of a prepaid plan.
    args: {prepaid_plan_id: ref prepaid_plans, amount: money 0.01..20000}
    require:
      The plan holds only $prepaid_plan.available: $amount <= $prepaid_plan.available
      That is more than the balance: $amount <= (select round(total - paid, 2) from mine)
    do:
      - update prepaid_plans set available = available - $amount where id = $prepaid_plan.id
      - insert into payments (arrangement_id, method, amount) values ($prepaid_plan.arrangement_id, 'prepaid_plan', $amount)
  pay_by_card:
    does: Pay toward the balance with the card on file.
    args: {amount: money 0.01..20000}
    require:
      That is more than the balance: $amount <= (select round(total - paid, 2) from mine)
    do:
      - insert into payments (arrangement_id, method, amount) select id, 'card', $amount from mine
  order_certificates:
    does: Order certified death certificates at 25 dollars a copy.
    args: {copies: int 1..30}
    breaks:
      budget: (select total + 25 * $copies > budget from mine)
    do:
      - insert into certificate_orders (arrangement_id, copies, cost) select id, $copies, 25 * $copies from mine
  place_notice:
    does: Place the obituary in a newspaper, for its base fee plus its rate for each word.
    args: {newspaper_id: ref newspapers, words: int 20..600}
    breaks:
      budget: (select total + $newspaper.base_fee + $words * $newspaper.per_word > budget from mine)
    do:
      - insert into notices (arrangement_id, newspaper_id, words, cost) select id, $newspaper.id, $words, $newspaper.base_fee + $words * $newspaper.per_word from mine
tasks:
  sign_authorization:
    ask:
      - I'm ready to sign for the cremation. For the ashes, we have chosen the $d option.
      - Please authorize the cremation as things stand, with $d for the ashes.
    pick: {d: enum family_pickup|columbarium|scattering_garden}
    solve: |
      if any(not r.consented for r in list_relatives(equal_right=True)): decline('kin_consent')
      if list_implants(battery=True, status='in_place'): decline('implants')
      authorize_cremation(arrangement_id=one(list_arrangements()).id, ashes_to=d)
  add_extra:
    ask:
      - We talked it over and would like the $o.name. Please add it.
      - Could you put the $o.name on our arrangement?
    pick: {o: ref offerings where kind = 'extra' and id not in (select offering_id from selections where arrangement_id = (select id from mine))}
    solve: |
      s = one(view_statement())
      if s.total + o.price > s.budget: decline('budget')
      select_offering(offering_id=o.id)
  invite_family:
    ask:
      - Invite everyone on the relatives list to the memorial, if they haven't been invited yet.
      - I can't face the phone calls. Please see that each of our listed relatives has an invitation to the memorial.
    solve: |
      g = one(list_gatherings(kind='memorial'))
      done = [i.relative_id for i in list_invitations(gathering_id=g.id)]
      for r in list_relatives():
        if r.id not in done: create_invitation(gathering_id=g.id, relative_id=r.id)
  letters_sent:
    ask: Today I wrote to every institution on our list that still had to be told, apart from the $i.name. Please mark them as notified.
    pick: {i: ref institutions where not notified}
    solve: |
      for x in list_institutions(notified=False):
        if x.name != i.name: update_institution(institution_id=x.id, notified=True)
  certificates:
    ask: Order a certified death certificate for each institution that needs one and hasn't been notified yet, plus $n spares.
    pick: {n: int 2..4}
    solve: order_certificates(copies=len(list_institutions(needs_certified_copy=True, notified=False)) + n)
  settle:
    ask:
      - Use everything in the prepaid $f plan toward the bill, and put what's left of the balance on my card.
      - I'd like to settle up. Empty the $f plan first, then charge my card for the remainder.
    pick: {f: enum trust|insurance}
    solve: |
      p = one(list_prepaid_plans(funding=f))
      apply_plan_funds(prepaid_plan_id=p.id, amount=p.available)
      pay_by_card(amount=one(view_statement()).balance)
  resize_room:
    ask: We now expect $n people at the memorial. Keep the day, but move it to the least expensive room that seats them all.
    pick: {n: int 25..150 step 10}
    solve: |
      g = one(list_gatherings(kind='memorial'))
      r = bottom([x for x in list_rooms() if x.seats >= n], 'fee')
      assume(r.id != g.room_id)
      move_gathering(gathering_id=g.id, room_id=r.id, day=g.day)
  obituary:
    ask: The obituary runs to $w words. Place it in whichever paper would charge the least for it.
    pick: {w: int 50..260 step 5}
    solve: |
      place_notice(newspaper_id=bottom(list_newspapers(), lambda p: p.base_fee + w * p.per_word).id, words=w)
  economize:
    ask: Money is tighter than I thought. Drop our most expensive extra and change to the $u.name.
    pick: {u: ref offerings where kind = 'urn' and price < (select max(s.price) from selections s where s.arrangement_id = (select id from mine) and s.offering_id between 4 and 7)}
    solve: |
      extras = [o.id for o in list_offerings(kind='extra')]
      drop_selection(selection_id=top([s for s in list_selections() if s.offering_id in extras], 'price').id)
      select_offering(offering_id=u.id)
  out_of_pocket:
    ask: If both prepaid plans were used in full, how much would we still owe?
    answer: money
    solve: |
      left = one(view_statement()).balance - sum(p.available for p in list_prepaid_plans())
      assume(left > 0)
      answer(left)
  awaiting_consent:
    ask: Whose consent to the cremation are we still waiting for? Give me their names.
    answer: list text
    solve: answer([r.name for r in some([x for x in list_relatives(equal_right=True) if not x.consented])])
