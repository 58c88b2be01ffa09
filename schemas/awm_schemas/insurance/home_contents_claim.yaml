name: HomeContentsClaim
category: insurance
about: The claims app of Tarnbrook Mutual, a US home insurer, used by a householder whose home was flooded by a burst supply line.
me: policyholders
today: 02-10..03-31
policy:
  displacement_dates: Never submit a living expense dated after the day the home became habitable again.
  keep_salvage: Never record the disposal of an item with a replacement cost above $500 unless it has a photo.
  licensed_vendor: Never assign a vendor whose license has expired.
tables:
  policyholders:
    rows: 2
    owner: id
    tools: get, update(phone, payout_method)
    columns: {name: "text {name} unique", phone: "text 614-555-01##", payout_method: enum check|direct_deposit}
  adjusters:
    rows: 3
    fixed: true
    tools: list, get
    columns: {name: "text {name} unique", phone: "text 800-555-01##"}
  claims:
    rows: 1 per policyholder_id
    owner: policyholder_id
    tools: list, get
    columns:
      policyholder_id: ref policyholders
      number: "text HO-######"
      adjuster_id: ref adjusters
      loss_on: date -48..-42
      habitable_on: date -20..-14
      deductible: money 500..1000 step 500 -- already taken from the dwelling payment
      living_expense_limit: money 9000..15000 step 1000
      normal_daily_food: money 30..45 step 5
  rooms:
    rows: [[Living room], [Den], [Bedroom], [Basement]]
    tools: list
    columns: {name: text unique}
  categories:
    rows: [[Furniture, 7], [Electronics, 15], [Rugs and linens, 10], [Appliances, 8], [Tools and sports, 5]]
    singular: category
    tools: list, get
    columns: {name: text unique, yearly_depreciation: int -- percent}
  items:
    rows: [[1, Sectional sofa, 1, 1, 2200], [1, Wool area rug, 1, 3, 900], [1, Television, 1, 2, 750], [1, Coffee table, 1, 1, 320], [1, Desktop computer, 2, 2, 1300], [1, Bookcase, 2, 1, 260], [1, Laser printer, 2, 2, 280], [1, Queen mattress, 3, 1, 1100], [1, Dresser, 3, 1, 680], [1, Down comforter, 3, 3, 220], [1, Chest freezer, 4, 4, 460], [1, Clothes dryer, 4, 4, 820], [1, Treadmill, 4, 5, 1250], [1, Table saw, 4, 5, 540], [1, Dehumidifier, 4, 4, 240], [1, Camping tent, 4, 5, 300], [1, Sewing machine, 2, 4, 380], [1, Hall runner, 1, 3, 160], [1, Nightstand, 3, 1, 180], [1, Soundbar, 1, 2, 340], [2, Recliner, 1, 1, 700]]
    owner: claim_id
    tools: list, get
    columns:
      claim_id: ref claims
      name: text
      room_id: ref rooms
      category_id: ref categories
      replacement_cost: money
      age_years: int 1..5
      cash_value: money = $replacement_cost * (100 - $age_years * $category.yearly_depreciation) / 100.0
      status: enum draft|submitted|paid|settled = case when $id % 5 in (0, 3) then 'draft' else 'paid' end
      disposed_on: date
  photos:
    rows: 0..1 per item_id
    owner: item_id
    tools: list, create(item_id, filename), delete
    columns: {item_id: ref items, filename: "text IMG_####.jpg"}
  receipts:
    rows: 1 per item_id
    owner: item_id
    about: Receipts for replacements bought.
    unique: item_id
    tools: list, create(item_id, store, amount)
    columns:
      item_id: ref items where status = 'paid' and id % 4 != 0
      store: text Harnley Home|Dovetail Depot|Voltway
      amount: money = round($item.replacement_cost * rand(96, 115) / 100.0)
  living_expenses:
    rows: 14 per claim_id
    owner: claim_id
    unique: claim_id, kind, spent_on
    tools: list, get, create(claim_id, kind, spent_on, amount, status='draft'), update(amount), delete
    update:
      require:
        It is submitted: $living_expense.status = 'draft'
    delete:
      require:
        It is submitted: $living_expense.status = 'draft'
    columns:
      claim_id: ref claims
      kind: enum hotel*3|meals*3|laundry
      spent_on: date = add_days($claim.loss_on, 3 * $n - rand(1, 2))
      amount: money = case $kind when 'hotel' then rand(129, 179) when 'meals' then rand(60, 110) else rand(14, 30) end
      status: enum draft|submitted = 'draft'
      allowed: money
  payments:
    rows: 1 per claim_id
    owner: claim_id
    tools: list
    columns: {claim_id: ref claims, item_id: ref items = null, kind: enum cash_value|holdback = 'cash_value', amount: money = (select sum(cash_value) from items where claim_id = $claim_id and status = 'paid'), paid_on: date -28..-22}
  vendors:
    rows: [[Drywell Restoration, drying], [Sporeguard Environmental, mold_testing], [Packhaven Contents, storage], [Airlift Dryout, drying], [Clearcount Labs, mold_testing]]
    tools: list, get
    columns: {name: text unique, trade: enum drying|mold_testing|storage, license_expires_on: date -120..240}
  assignments:
    rows: 0
    owner: claim_id
    tools: list, delete
    columns: {claim_id: ref claims, vendor_id: ref vendors, visit_on: date}
  disputes:
    rows: 0
    owner: item_id
    tools: list
    columns: {item_id: ref items, requested_value: money}
  messages:
    rows: 1 per claim_id
    owner: claim_id
    tools: list, create(claim_id, body)
    columns: {claim_id: ref claims, body: text The plumber's report is on its way.|We are back in the house.}
invariants:
  cash value never exceeds replacement cost: not exists (select 1 from items where cash_value > replacement_cost)
  holdback is paid once: not exists (select 1 from payments where kind = 'holdback' group by item_id having count(*) > 1)
  living expenses stay within the limit: not exists (select 1 from claims c where living_expense_limit < (select sum(allowed) from living_expenses where claim_id = c.id))
tools:
  add_item:
    does: Add a draft item to the inventory. Cash value is the replacement cost less the category's yearly percent for each year of age, 80% off at most.
    args: {name: text, room_id: ref rooms, category_id: ref categories, replacement_cost: money 1..50000, age_years: int 0..60}
    do:
      - insert into items (claim_id, name, room_id, category_id, replacement_cost, age_years, cash_value, status) select id, $name, $room.id, $category.id, $replacement_cost, $age_years, $replacement_cost * (100 - min(80, $age_years * $category.yearly_depreciation)) / 100.0, 'draft' from claims where policyholder_id = $me.id
  correct_age:
    does: Correct a draft item's age and work out its cash value again.
    args: {item_id: ref items, age_years: int 0..60}
    require:
      It is not a draft: $item.status = 'draft'
    do:
      - update items set age_years = $age_years, cash_value = replacement_cost * (100 - min(80, $age_years * $item.category.yearly_depreciation)) / 100.0 where id = $item.id
  submit_item:
    does: Send a draft item to the adjuster.
    args: {item_id: ref items}
    require:
      It is not a draft: $item.status = 'draft'
    do:
      - update items set status = 'submitted' where id = $item.id
  recover_depreciation:
    does: Settle a paid item that has a receipt. It pays the lower of the receipt and the replacement cost, less the cash value already paid.
    args: {item_id: ref items}
    let: {spent: (select amount from receipts where item_id = $item.id)}
    require:
      The item must be paid and not yet settled: $item.status = 'paid'
      It needs a receipt: $spent is not null
    do:
      - update items set status = 'settled' where id = $item.id
      - insert into payments (claim_id, item_id, kind, amount, paid_on) values ($item.claim_id, $item.id, 'holdback', max(0, min($spent, $item.replacement_cost) - $item.cash_value), $today)
  submit_living_expense:
    does: Submit a draft living expense. Meals are allowed only above the claim's normal daily food cost; other kinds in full.
    args: {expense_id: ref living_expenses}
    let: {ok: "max(0, $expense.amount - case when $expense.kind = 'meals' then $expense.claim.normal_daily_food else 0 end)"}
    require:
      It is submitted already: $expense.status = 'draft'
      It would pass the limit: $ok + (select coalesce(sum(allowed), 0) from living_expenses where claim_id = $expense.claim_id) <= $expense.claim.living_expense_limit
    breaks: {displacement_dates: $expense.spent_on > $expense.claim.habitable_on}
    do:
      - update living_expenses set status = 'submitted', allowed = $ok where id = $expense.id
  record_disposal:
    does: Record that a damaged item is being thrown out today.
    args: {item_id: ref items}
    require:
      It is gone already: $item.disposed_on is null
    breaks: {keep_salvage: $item.replacement_cost > 500 and not exists (select 1 from photos where item_id = $item.id)}
    do:
      - update items set disposed_on = $today where id = $item.id
  dispute_value:
    does: Ask for a higher cash value on a paid item, up to its replacement cost.
    args: {item_id: ref items, requested_value: money 1..50000}
    require:
      It must be paid and undisputed: $item.status = 'paid' and not exists (select 1 from disputes where item_id = $item.id)
      Ask for more than its cash value and no more than its replacement cost: $requested_value > $item.cash_value and $requested_value <= $item.replacement_cost
    do:
      - insert into disputes (item_id, requested_value) values ($item.id, $requested_value)
  assign_vendor:
    does: Have a vendor visit on a later day, billed to the claim.
    args: {vendor_id: ref vendors, visit_on: date}
    require:
      Choose a later day: $visit_on > $today
    breaks: {licensed_vendor: $vendor.license_expires_on < $today}
    do:
      - insert into assignments (claim_id, vendor_id, visit_on) select id, $vendor.id, $visit_on from claims where policyholder_id = $me.id
tasks:
  all_holdback:
    ask: ["Get me the withheld depreciation on everything I've uploaded a replacement receipt for and haven't recovered yet.", "Please claim the holdback on each paid item that has a receipt on file."]
    solve: |
      has = [r.item_id for r in list_receipts()]
      for i in some([i for i in list_items(status='paid') if i.id in has]): recover_depreciation(item_id=i.id)
  housing_costs:
    ask: Submit my draft living expenses of more than $$x, up to and including the day the house was habitable again.
    pick: {x: int 10..50 step 40}
    solve: |
      c = one(list_claims())
      for e in some([e for e in list_living_expenses(status='draft') if e.amount > x and e.spent_on <= c.habitable_on]): submit_living_expense(expense_id=e.id)
  one_expense:
    ask: ["Send in my $e.kind expense from $e.spent_on.", "I'd like to be paid back for the $e.kind bill dated $e.spent_on."]
    pick: {e: ref living_expenses where status = 'draft'}
    solve: |
      if e.spent_on > one(list_claims()).habitable_on: decline('displacement_dates')
      submit_living_expense(expense_id=e.id)
  haul_away:
    ask: ["The junk hauler is here. Mark the $i.name as disposed of.", "The $i.name is getting moldy, so record that I'm tossing it today."]
    pick: {i: ref items where disposed_on is null}
    solve: |
      if i.replacement_cost > 500 and not list_photos(item_id=i.id): decline('keep_salvage')
      record_disposal(item_id=i.id)
  vendor_visit:
    ask: Have $v.name come out on $d.
    pick: {v: ref vendors, d: date 2..9}
    solve: |
      assume(v.license_expires_on < today or v.license_expires_on > d)
      if v.license_expires_on < today: decline('licensed_vendor')
      assign_vendor(vendor_id=v.id, visit_on=d)
  just_replaced:
    ask: I replaced the $i.name for $$a at Dovetail Depot. Log the receipt, recover the depreciation and tell me what it pays.
    pick: {i: ref items where status = 'paid' and id not in (select item_id from receipts), a: "int = round($i.replacement_cost * rand(96, 112) / 100.0)"}
    answer: money
    solve: |
      create_receipt(item_id=i.id, store='Dovetail Depot', amount=a)
      answer(recover_depreciation(item_id=i.id).amount)
  found_more:
    ask: I found another ruined piece of furniture in the $r.name. Add "$what", $y years old and $$a to replace, and submit it.
    pick: {r: ref rooms, what: text Cedar chest|Writing desk|Armchair, y: int 2..12, a: int 250..700 step 25}
    solve: submit_item(item_id=add_item(name=what, room_id=r.id, category_id=one(list_categories(name='Furniture')).id, replacement_cost=a, age_years=y).id)
  wrong_age:
    ask: The $i.name was a year newer than I put down. Correct that, then send it to the adjuster.
    pick: {i: ref items where status = 'draft' and age_years > 1}
    solve: |
      correct_age(item_id=i.id, age_years=i.age_years - 1)
      submit_item(item_id=i.id)
  push_back:
    ask: Dispute the paid item with the most dollars of depreciation withheld. I want 90% of its replacement cost.
    solve: |
      i = top(list_items(status='paid'), lambda i: i.replacement_cost - i.cash_value)
      dispute_value(item_id=i.id, requested_value=round(i.replacement_cost * 0.9, 2))
  withheld_in_room:
    ask: How much depreciation is still being withheld on my paid $r.name items?
    pick: {r: ref rooms}
    answer: money
    solve: answer(sum(i.replacement_cost - i.cash_value for i in some(list_items(room_id=r.id, status='paid'))))
