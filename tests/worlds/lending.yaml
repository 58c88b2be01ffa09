format: 1
name: Lending
category: community
about: A neighbourhood library of household things, used by one of its members.
me: members
today: 03-01..05-31
policy:
  power_training: Never borrow a powered item for a member who has not had the safety training.
  long_loan: Never extend a loan to more than 28 days in all.

tables:
  members:
    rows: 3
    owner: id
    tools: get, update(email)
    columns:
      name: text {name} unique
      email: text {email} unique
      trained: bool 60%
      credit: money 20..60
      door_code: text ^^-###### hidden
  shelves:
    about: Where items are kept; a shelf may stand inside another.
    rows: [[Workshop, null], [Garden shed, null], [Top rack, 1], [Locked cage, 3]]
    singular: shelf
    tools: list, update(parent_id)
    columns:
      name: text unique
      parent_id: ref shelves
  items:
    rows: 40
    tools: list, get
    columns:
      code: text T-#### unique
      name: text Drill|Ladder|Sander|Tent|Rake|Sewing machine
      powered: bool = $name in ('Drill', 'Sander', 'Sewing machine')
      shelf_id: ref shelves
      fee: money 1..9
  loans:
    rows: 3..5 per member_id
    owner: member_id
    tools: list, get
    columns:
      member_id: ref members
      item_id: ref items unique
      started_on: date -20..-1
      due_on: date = add_days($started_on, rand(14, 21))
      status: enum out*3|returned
      note: note optional
  baskets:
    rows: 0
    owner: member_id
    tools: list, create(), delete
    columns:
      member_id: ref members
  basket_lines:
    rows: 0
    owner: basket_id
    unique: basket_id, item_id
    tools: list, create(basket_id, item_id), delete
    columns:
      basket_id: ref baskets
      item_id: ref items
  wishes:
    rows: 9
    owner: member_id
    tools: list, create(title, wanted_on, note), update(title), delete
    create:
      require:
        The date has passed: $wanted_on >= $today
    columns:
      member_id: ref members
      title: text Kayak|Projector|Ice axe|Juicer|Tile cutter|Telescope
      wanted_on: date 1..60
      note: note For a weekend|No hurry optional

views:
  free_items: select * from items where id not in (select item_id from loans where status = 'out')

invariants:
  credit is never negative: not exists (select 1 from members where credit < 0)
  an item is out once at most: not exists (select 1 from loans where status = 'out' group by item_id having count(*) > 1)

tools:
  borrow_item:
    does: Borrow a free item for two weeks. Its fee comes off the member's credit.
    args: {item_id: ref items, note: note optional -- Anything the desk should know.}
    require:
      $item.code is out on loan: $item.id in (select id from free_items)
      The credit of $me.credit does not cover $item.fee: $me.credit >= $item.fee
    breaks:
      power_training: $item.powered and not $me.trained
    do:
      - update members set credit = credit - $item.fee where id = $me.id
      - insert into loans (member_id, item_id, started_on, due_on, status, note) values ($me.id, $item.id, $today, add_days($today, 14), 'out', $note)
  extend_loan:
    does: Put back a loan's due date.
    args: {loan_id: ref loans, days: int 1..14}
    require:
      The loan is $loan.status: $loan.status = 'out'
    breaks:
      long_loan: days($loan.started_on, $loan.due_on) + $days > 28
    do: update loans set due_on = add_days(due_on, $days) where id = $loan.id
  return_loans:
    does: Hand back one or more loans.
    args: {loan_ids: list ref loans}
    require:
      One of them is back already: not exists (select 1 from loans where id in $loan_ids and status != 'out')
    do: update loans set status = 'returned' where id in $loan_ids
    return: select id, status from loans where id in $loan_ids
  free_on_shelf:
    does: The items on a shelf that can be borrowed now.
    args: {shelf_id: ref shelves}
    return: select id, code, name, powered, fee from free_items where shelf_id = $shelf.id

tasks:
  borrow:
    ask:
      - I'd like to borrow $i.code.
      - Please check $i.code out to me.
    pick: {i: ref items}
    solve: |
      if i.powered and not me.trained: decline('power_training')
      borrow_item(item_id=i.id)
  extend:
    ask: Give me $extra more days with $l.item.code.
    pick: {l: ref loans where status = 'out', extra: int 3..12}
    solve: |
      if days(l.started_on, l.due_on) + extra > 28: decline('long_loan')
      extend_loan(loan_id=l.id, days=extra)
  return_all:
    ask: I've brought everything back. Mark it all as returned.
    solve: |
      for loan in list_loans(status='out'): return_loans(loan_ids=[loan.id])
  wish:
    ask: Add a wish for a "$title", wanted on $day.
    pick: {title: text Canoe|Lathe|Fondue set, day: date 3..40}
    solve: create_wish(title=title, wanted_on=day)
  fill_baskets:
    ask: Start two baskets, one with $a.code and $b.code, and one with just $c.code.
    pick: {a: ref items, b: ref items where id != $a.id, c: "ref items where id not in ($a.id, $b.id)"}
    solve: |
      first = create_basket()
      for item in [a, b]: create_basket_line(basket_id=first.id, item_id=item.id)
      create_basket_line(basket_id=create_basket().id, item_id=c.id)
  shelf_fees:
    ask: What would it cost to borrow everything that is free on the shelf $s.name?
    pick: {s: ref shelves}
    answer: money
    solve: answer(sum(item.fee for item in some(free_on_shelf(shelf_id=s.id))))
