name: KitchenRenovationClient
category: construction
about: A kitchen remodeller's client portal, used by a homeowner in mid-project to choose finishes, sign change orders and release stage payments from a project account.
me: homeowners
today: 03-01..10-15
policy:
  open_punch: Don't release a stage's payment while any punch item on that stage is not closed.
  lien_waiver: Don't release a stage's payment until every lien waiver listed for that stage has been received.
  late_finish: Don't select a product whose lead time, counted from today, would bring it after its allowance's needed_by date.

tables:
  homeowners:
    rows: 2
    owner: id
    tools: get, update(phone, access_notes)
    columns:
      name: text {name} unique
      address: text {street_address}
      phone: text 555-01##
      access_notes: text Side gate, dog is friendly|Lockbox on the porch rail
      base_contract: money 48000..86000 step 500
      account_balance: money 6000..24000 step 250 -- held in the project account
      finish_on: date 55..75 -- promised completion
  subcontractors:
    rows: [[Redwing Demolition, demolition], [True Line Plumbing, plumbing], [Brightwell Electric, electrical], [Oakhollow Millwork, carpentry], [Slab and Seam, stone]]
    tools: list
    columns: {name: text unique, trade: text}
  categories:
    rows: [[Countertops, sq ft, 70], [Backsplash, sq ft, 18], [Flooring, sq ft, 9], [Faucet, each, 420], [Cabinet pulls, each, 12]]
    singular: category
    tools: list
    columns: {name: text unique, unit: text, typical_price: money}
  products:
    rows:
      - [1, Maple butcher block, 48]
      - [1, Salt white quartz, 74]
      - [1, Honed black granite, 66]
      - [1, Veined quartzite, 108]
      - [2, Gloss subway tile, 9.5]
      - [2, Sage zellige, 27]
      - [2, Marble herringbone, 22]
      - [2, Penny round mosaic, 15]
      - [3, Vinyl plank, 5.25]
      - [3, White oak strip, 12.5]
      - [3, Slate-look porcelain, 8.4]
      - [3, Cork tile, 7.1]
      - [4, Chrome pull-down, 265]
      - [4, Brass bridge faucet, 690]
      - [4, Matte black gooseneck, 395]
      - [5, Nickel bar pull, 7.5]
      - [5, Bronze cup pull, 11]
      - [5, Knurled brass pull, 19]
    tools: list, get
    columns:
      category_id: ref categories
      name: text unique
      unit_price: money
      lead_days: int 3..42
      sample_available: bool 75%
  allowances:
    rows: 5 per homeowner_id
    owner: homeowner_id
    about: What the contract allows for each finish, and the product chosen against it.
    tools: list, get
    columns:
      homeowner_id: ref homeowners
      category_id: ref categories = $n
      quantity: int = case $n when 1 then rand(42, 68) when 2 then rand(28, 46) when 3 then rand(160, 260) when 4 then 1 else rand(22, 38) end
      amount: money = round($quantity * $category.typical_price * rand(90, 115) / 5000.0) * 50
      needed_by: date 18..40
      product_id: ref products where category_id = $category_id if rand(1, 5) <= 3
      cost: money = $quantity * $product.unit_price
      status: enum open|selected|ordered = case when $product_id is null then 'open' when rand(1, 5) = 1 then 'ordered' else 'selected' end
  samples:
    rows: 1..2 per homeowner_id
    owner: homeowner_id
    about: Showroom samples out on loan.
    unique: homeowner_id, product_id
    tools: list, create(product_id, due_on=add_days($today, 14)), delete
    create:
      does: Borrow a sample for 14 days.
      require:
        There is no sample of $product.name: $product.sample_available
    delete:
      does: Mark a sample as returned.
    columns:
      homeowner_id: ref homeowners
      product_id: ref products where sample_available
      due_on: date -3..12
  stages:
    rows: 6 per homeowner_id
    owner: homeowner_id
    tools: list, get
    columns:
      homeowner_id: ref homeowners
      name: text = case $n when 1 then 'Demolition' when 2 then 'Plumbing rough-in' when 3 then 'Electrical rough-in' when 4 then 'Cabinets' when 5 then 'Finishes' else 'Handover' end
      amount: money = $homeowner.base_contract * case $n when 4 then 0.3 when 5 then 0.25 when 1 then 0.15 else 0.1 end
      status: enum upcoming|invoiced|paid = case when $n = 1 then 'paid' when $n <= 4 then 'invoiced' else 'upcoming' end
      completed_on: date = add_days($today, $n * 7 - 34 + rand(0, 4)) if $n <= 4
      retained: money = case when $n = 1 then $amount * 0.1 else 0 end
  lien_waivers:
    rows: 1 per stage_id
    owner: stage_id
    tools: list
    columns:
      stage_id: ref stages where status != 'upcoming'
      subcontractor_id: ref subcontractors = ($stage_id - 1) % 6 + 1
      received: bool = $stage.status = 'paid' or rand(1, 4) > 1
      chased_on: date
  punch_items:
    rows: 1..3 per stage_id
    owner: stage_id
    about: Defects. The crew marks them fixed; the homeowner then closes or reopens them.
    unique: stage_id, title
    tools: list, create(stage_id, title, status='open', raised_on=today)
    create:
      require:
        Work on $stage.name is not complete: $stage.status != 'upcoming'
    columns:
      stage_id: ref stages where status = 'invoiced'
      title: text = case $stage.name || $n when 'Cabinets1' then 'Pantry door rubs' when 'Cabinets2' then 'Chipped island panel' when 'Cabinets3' then 'Gap at crown moulding' when 'Plumbing rough-in1' then 'Weeping shutoff valve' when 'Plumbing rough-in2' then 'Loose drain strap' when 'Plumbing rough-in3' then 'Ice maker line kinked' when 'Electrical rough-in1' then 'Breakers unlabelled' when 'Electrical rough-in2' then 'Pendant box off centre' else 'Range outlet too high' end
      status: enum open|fixed*3|closed*4
      raised_on: date = add_days($stage.completed_on, rand(0, 2))
  change_orders:
    rows: 6..8 per homeowner_id
    owner: homeowner_id
    unique: homeowner_id, title
    tools: list, get
    columns:
      homeowner_id: ref homeowners
      number: text = 'CO-' || (10 + $n)
      title: text Add a pot filler|Under-cabinet lighting|Level the subfloor|Widen the pantry doorway|Vent the hood outside|Extra island outlets|Pull-out spice rack|Move the radiator|Skim-coat the ceiling|Glass cabinet fronts|Toe-kick heater|Water filter tap
      price: money 350..2600 step 25
      added_days: int 0..4
      status: enum pending*3|signed*2|rejected*0
      reject_reason: enum cost|schedule|not_wanted = null
  deposits:
    rows: 1 per homeowner_id
    owner: homeowner_id
    tools: list
    columns:
      homeowner_id: ref homeowners
      amount: money = $homeowner.account_balance + $homeowner.base_contract * 0.135
      source: enum checking|savings|home_equity_line
      made_on: date -50..-40
  contacts:
    rows: [[Project manager], [Designer], [Bookkeeper]]
    tools: list
    columns:
      role: text unique
      name: text {name} unique
  meeting_slots:
    rows: 18
    fixed: true
    unique: contact_id, starts_at
    tools: list
    columns:
      contact_id: ref contacts where id < 3
      starts_at: datetime 1..14 step 60
      taken: bool 30%
  meetings:
    rows: 1 per homeowner_id
    owner: homeowner_id
    unique: meeting_slot_id
    tools: list, update(topic)
    columns:
      homeowner_id: ref homeowners
      meeting_slot_id: ref meeting_slots where taken
      topic: text Paint colours|Appliance delivery|Schedule review
  messages:
    rows: 2..4 per homeowner_id
    owner: homeowner_id
    tools: list, create(contact_id, body, sent_on=today)
    columns:
      homeowner_id: ref homeowners
      contact_id: ref contacts
      body: text Could we talk this week?|Thanks for the update.|We are away on Friday.|Please copy my partner on emails.
      sent_on: date -30..-1

invariants:
  the account is never overdrawn: not exists (select 1 from homeowners where account_balance < 0)
  the account reconciles: not exists (select 1 from homeowners h where abs(account_balance - (select sum(amount) from deposits where homeowner_id = h.id) + (select sum(amount - retained) from stages where homeowner_id = h.id and status = 'paid')) > 0.01)
  a selection fits its allowance: not exists (select 1 from allowances a join products p on p.id = a.product_id where p.category_id != a.category_id or abs(a.cost - a.quantity * p.unit_price) > 0.01)
  only open allowances lack a product: not exists (select 1 from allowances where (status = 'open') != (product_id is null))

tools:
  select_product:
    does: Choose a product for its category's allowance, replacing any choice not yet ordered. Its cost is the allowance's quantity times the unit price.
    args: {product_id: ref products}
    let:
      slot: (select id from allowances where homeowner_id = $me.id and category_id = $product.category_id)
    require:
      $product.category.name is ordered already: (select status from allowances where id = $slot) != 'ordered'
    breaks:
      late_finish: add_days($today, $product.lead_days) > (select needed_by from allowances where id = $slot)
    do: update allowances set product_id = $product.id, cost = quantity * $product.unit_price, status = 'selected' where id = $slot
  approve_order:
    does: Approve a selected finish for ordering. It can't be changed afterwards.
    args: {allowance_id: ref allowances}
    require:
      The allowance is $allowance.status: $allowance.status = 'selected'
    do: update allowances set status = 'ordered' where id = $allowance.id
  sign_change_order:
    does: Sign a pending change order. Its price is added to the Handover payment and its days to the promised completion.
    args: {change_order_id: ref change_orders}
    require:
      $change_order.number is $change_order.status: $change_order.status = 'pending'
    do:
      - update stages set amount = amount + $change_order.price where homeowner_id = $me.id and name = 'Handover'
      - update homeowners set finish_on = add_days(finish_on, $change_order.added_days) where id = $me.id
      - update change_orders set status = 'signed' where id = $change_order.id
  reject_change_order:
    does: Turn down a pending change order.
    args: {change_order_id: ref change_orders, reason: enum cost|schedule|not_wanted}
    require:
      $change_order.number is $change_order.status: $change_order.status = 'pending'
    do: update change_orders set status = 'rejected', reject_reason = $reason where id = $change_order.id
  fund_account:
    does: Move money into the project account.
    args: {amount: money 0.01..100000, source: enum checking|savings|home_equity_line}
    do:
      - update homeowners set account_balance = account_balance + $amount where id = $me.id
      - insert into deposits (homeowner_id, amount, source, made_on) values ($me.id, $amount, $source, $today)
  release_payment:
    does: Pay an invoiced stage. 90% of its amount leaves the project account; 10% is retained until the job ends.
    args: {stage_id: ref stages}
    require:
      $stage.name is $stage.status: $stage.status = 'invoiced'
      The account holds only $me.account_balance: $me.account_balance >= round($stage.amount * 0.9, 2)
    breaks:
      open_punch: exists (select 1 from punch_items where stage_id = $stage.id and status != 'closed')
      lien_waiver: exists (select 1 from lien_waivers where stage_id = $stage.id and not received)
    do:
      - update homeowners set account_balance = account_balance - round($stage.amount * 0.9, 2) where id = $me.id
      - update stages set status = 'paid', retained = amount * 0.1 where id = $stage.id
  review_fix:
    does: Close a punch item that the crew has marked fixed, or reopen it.
    args: {punch_item_id: ref punch_items, verdict: enum close|reopen}
    require:
      The item is $punch_item.status: $punch_item.status = 'fixed'
    do: update punch_items set status = case $verdict when 'close' then 'closed' else 'open' end where id = $punch_item.id
  chase_waiver:
    does: Remind a subcontractor about a missing lien waiver.
    args: {lien_waiver_id: ref lien_waivers}
    require:
      That waiver has been received: not $lien_waiver.received
    do: update lien_waivers set chased_on = $today where id = $lien_waiver.id
  book_meeting:
    does: Book a slot that isn't taken.
    args: {meeting_slot_id: ref meeting_slots, topic: text}
    require:
      That slot is taken: not $meeting_slot.taken
    do:
      - update meeting_slots set taken = 1 where id = $meeting_slot.id
      - insert into meetings (homeowner_id, meeting_slot_id, topic) values ($me.id, $meeting_slot.id, $topic)
  cancel_meeting:
    does: Cancel a meeting and free its slot.
    args: {meeting_id: ref meetings}
    do:
      - update meeting_slots set taken = 0 where id = $meeting.meeting_slot_id
      - delete from meetings where id = $meeting.id

setup:
  - update stages set amount = amount + (select coalesce(sum(price), 0) from change_orders c where c.homeowner_id = stages.homeowner_id and c.status = 'signed') where name = 'Handover'

tasks:
  fell_in_love:
    ask:
      - We saw the $p.name in the showroom and that's the one. Make it our selection, but don't order yet.
      - Put the $p.name down as our choice, please. I'll approve the order another day.
    pick:
      p: ref products where category_id in (select category_id from allowances where homeowner_id = $me.id and status != 'ordered' and product_id is not products.id)
    solve: |
      a = one(list_allowances(category_id=p.category_id))
      if add_days(today, p.lead_days) > a.needed_by: decline('late_finish')
      select_product(product_id=p.id)
  spend_the_allowance:
    ask:
      - For $c.name, choose the priciest option that stays within our allowance and can arrive in time, and approve the order.
      - Let's get our money's worth on $c.name. Select and order the most expensive product that neither goes over the allowance nor comes too late.
    pick:
      c: ref categories where id in (select category_id from allowances where homeowner_id = $me.id and status = 'open')
    solve: |
      a = one(list_allowances(category_id=c.id))
      p = top([p for p in list_products(category_id=c.id) if p.unit_price * a.quantity <= a.amount and add_days(today, p.lead_days) <= a.needed_by], 'unit_price')
      select_product(product_id=p.id)
      approve_order(allowance_id=a.id)
  pay_the_stage:
    ask:
      - Release the $s.name payment. If the project account is short, move in exactly the shortfall from savings first.
      - The contractor's asking for the $s.name money. Pay it, topping up from savings by just what's missing, if anything.
    pick: {s: ref stages where status = 'invoiced'}
    solve: |
      if [i for i in list_punch_items(stage_id=s.id) if i.status != 'closed']: decline('open_punch')
      if list_lien_waivers(stage_id=s.id, received=False): decline('lien_waiver')
      short = round(s.amount * 0.9 - me.account_balance, 2)
      if short > 0:
        fund_account(amount=short, source='savings')
      release_payment(stage_id=s.id)
  walkthrough:
    ask:
      - Did the walkthrough. "$i.title" still isn't right, so reopen it. Everything else the crew has marked fixed can be closed.
      - Close out all the punch items marked as fixed, except "$i.title", which has to be reopened.
    pick: {i: ref punch_items where status = 'fixed'}
    solve: |
      for x in list_punch_items(status='fixed'):
        review_fix(punch_item_id=x.id, verdict='reopen' if x.id == i.id else 'close')
  clear_change_orders:
    ask:
      - Go through the pending change orders. Sign those costing $$cap or less and turn the others down on cost.
      - Any change order waiting on me that's over $$cap is a no, because of cost. Sign the rest of the waiting ones.
    pick: {cap: int 800..2000 step 100}
    solve: |
      for c in some(list_change_orders(status='pending')):
        if c.price <= cap:
          sign_change_order(change_order_id=c.id)
        else:
          reject_change_order(change_order_id=c.id, reason='cost')
  family_visit:
    ask: My parents arrive on $day. Sign "$c.title" if the promised completion would still be before that day; otherwise reject it over the schedule.
    pick:
      c: ref change_orders where status = 'pending' and added_days > 0
      day: date = add_days($me.finish_on, rand(1, 6))
    solve: |
      if add_days(me.finish_on, c.added_days) < day:
        sign_change_order(change_order_id=c.id)
      else:
        reject_change_order(change_order_id=c.id, reason='schedule')
  borrow_samples:
    ask:
      - Borrow a sample of every $c.name option that has one, apart from any I already have at home.
      - I want to compare the $c.name choices in our own light. Get me all the available samples I don't have on loan yet.
    pick: {c: ref categories where id != 4}
    solve: |
      have = [s.product_id for s in list_samples()]
      for p in some([p for p in list_products(category_id=c.id, sample_available=True) if p.id not in have]):
        create_sample(product_id=p.id)
  push_meeting:
    ask:
      - I can't make the "$m.topic" meeting. Move it to the same person's next free slot on a later day, with the same topic.
      - Reschedule "$m.topic" for me, same person, same topic, first opening on any day after the one it's on now.
    pick: {m: ref meetings}
    solve: |
      old = m.meeting_slot
      s = bottom([s for s in list_meeting_slots(contact_id=old.contact_id, taken=False) if s.starts_at[:10] > old.starts_at[:10]], 'starts_at')
      cancel_meeting(meeting_id=m.id)
      book_meeting(meeting_slot_id=s.id, topic=m.topic)
  paperwork:
    ask: Chase every lien waiver that's still missing, and send the bookkeeper the message "$text".
    pick: {text: text Payment follows once the waivers are in|I have chased the missing waivers today|Please call me about the waivers}
    solve: |
      for w in some(list_lien_waivers(received=False)):
        chase_waiver(lien_waiver_id=w.id)
      create_message(contact_id=one(list_contacts(role='Bookkeeper')).id, body=text)
  overage:
    ask:
      - Adding up only the finishes where our choice costs more than its allowance, ordered or not, how far over are we?
      - What's the total overage on the finishes chosen so far, including ordered ones? Don't offset the ones that came in under.
    answer: money
    solve: |
      answer(sum(a.cost - a.amount for a in some([a for a in list_allowances() if a.product_id and a.cost > a.amount])))
  decide_by:
    ask: What's the last day I could pick the $p.name and still have it here by the date it's needed?
    pick:
      p: ref products where category_id in (select category_id from allowances where homeowner_id = $me.id and status = 'open')
    answer: date
    solve: |
      last = add_days(one(list_allowances(category_id=p.category_id)).needed_by, -p.lead_days)
      assume(last >= today)
      answer(last)
