name: ComicPullList
category: retail
about: The subscription site of Gutter & Gable, a comic shop in Oregon, used by a collector with a pull box.
me: customers
today: 02-01..10-31
policy:
  ratio_limit: Never hold more than one copy of the same ratio incentive cover.
  stale_box: Don't start a new subscription while a book has been waiting in the box for more than 21 days.
  graded_paid: Never send a book for grading at a tier whose value limit is below the book's guide value.
tables:
  customers:
    rows: 2
    owner: id
    tools: get, update(phone)
    columns: {name: "text {name} unique", phone: "text 503-555-01##", credit: money 120..260 step 5 -- store credit}
  publishers:
    rows: [[Ninefold Comics], [Bristlecone Press], [Oddwater]]
    tools: list
    columns: {name: text unique}
  series:
    singular: title
    rows: [[Saltglass, 1, 3.99], [The Ninth Warden, 1, 4.99], [Kid Perihelion, 1, 3.99], [Copper Wake, 1, 4.99], [Hollow Parish, 2, 3.99], [Moth Detective, 2, 3.99], [Tundra Queen, 2, 4.99], [Last Ferry Out, 2, 5.99], [Gristle and Bloom, 3, 4.99], [Radio Ossuary, 3, 3.99], [Velvet Meridian, 3, 4.99], [Dust Cadets, 3, 3.99]]
    tools: list, get
    columns:
      name: text unique
      publisher_id: ref publishers
      cover_price: money
      writer: text {name}
      latest_issue: int 3..40
  issues:
    rows: 3 per title_id
    tools: list, get
    columns:
      title_id: ref series
      label: "text = $title.name || ' #' || ($title.latest_issue + $n - 1)"
      on_sale: date = date($today, 'weekday 3', (28 * ($n - 1) - 7 * iif($title_id = 5, 4, 1 + $title_id % 3)) || ' days')
      cutoff: date = add_days($on_sale, -23) -- final order cutoff, the last day to order or cancel
  covers:
    rows: 2..3 per issue_id
    tools: list, get
    columns:
      issue_id: ref issues
      letter: text = char(64 + $n)
      kind: enum regular|variant|ratio = case $n when 1 then 'regular' when 2 then 'variant' else 'ratio' end
      artist: text {name}
      price: money = case $n when 1 then $issue.title.cover_price when 2 then $issue.title.cover_price + 1 else 5 * rand(3, 6) end
  subscriptions:
    rows: 8..9 per customer_id
    owner: customer_id
    unique: customer_id, title_id
    tools: list, update(bagged)
    columns:
      customer_id: ref customers
      title_id: ref series where id not in (select title_id from subscriptions where customer_id = $customer_id)
      bagged: bool 30% -- bag and board each book
  pulls:
    rows: 0
    owner: customer_id
    unique: customer_id, cover_id
    tools: list, get
    columns:
      customer_id: ref customers
      cover_id: ref covers
      book: text
      quantity: int 1..2
      price: money 3..30 -- each, before discount
      cutoff: date
      arrived_on: date
      status: enum ordered|in_box|paid
  back_issues:
    rows: 14
    tools: list, get
    columns:
      title_id: ref series
      sku: text = 'BI-' || (700 + $id)
      number: int 1..2
      condition: enum near_mint|very_fine|fine
      price: money = case $condition when 'near_mint' then rand(24, 60) when 'very_fine' then rand(14, 23) else rand(6, 13) end
      sold: bool 0%
  keepers:
    about: Books from the customer's own collection, logged with the shop.
    rows: 5..6 per customer_id
    owner: customer_id
    unique: customer_id, book
    tools: list, create(book, guide_value), delete
    columns:
      customer_id: ref customers
      book: "text Captain Tallow \\#1|Night Heron \\#12|Iron Almanac \\#4|The Sump \\#1|Starlark Annual \\#2|Wyrmwood \\#50|Doctor Anvil \\#7|Ghost Tram \\#3|Red Lantern Road \\#9"
      guide_value: money 60..700 step 20
  grading_tiers:
    rows: [[Modern, 28, 250], [Economy, 42, 500], [Standard, 75, 1500]]
    tools: list
    columns: {name: text unique, fee: money, value_limit: money}
  submissions:
    rows: 0
    owner: customer_id
    unique: keeper_id
    tools: list
    columns: {customer_id: ref customers, keeper_id: ref keepers, tier_id: ref grading_tiers, fee: money}
  signings:
    rows: 4
    fixed: true
    tools: list, get
    columns:
      title_id: ref series unique
      guest: text = $title.writer
      held_on: date = date($today, 'weekday 6', '+' || (7 * $n) || ' days')
  rsvps:
    rows: 1 per customer_id
    owner: customer_id
    unique: customer_id, signing_id
    tools: list, create(signing_id), delete
    columns: {customer_id: ref customers, signing_id: ref signings}
setup:
  - insert into pulls (customer_id, cover_id, book, quantity, price, cutoff, arrived_on, status) select s.customer_id, c.id, i.label || ' cover A', 1, c.price, i.cutoff, iif(i.on_sale <= $today, i.on_sale, null), iif(i.on_sale <= $today, 'in_box', 'ordered') from subscriptions s join issues i on i.title_id = s.title_id join covers c on c.issue_id = i.id and c.letter = 'A'
invariants:
  credit is never negative: not exists (select 1 from customers where credit < 0)
  only arrived books are boxed or paid: not exists (select 1 from pulls where status != 'ordered' and arrived_on is null)
  pulls have copies: not exists (select 1 from pulls where quantity < 1)
tools:
  subscribe:
    does: Add a standing title. Cover A of each issue whose cutoff has not passed is ordered.
    args: {title_id: ref series, bagged: bool}
    require:
      Already subscribed: not exists (select 1 from subscriptions where customer_id = $me.id and title_id = $title.id)
    breaks:
      stale_box: exists (select 1 from pulls where customer_id = $me.id and status = 'in_box' and days(arrived_on, $today) > 21)
    do:
      - insert into pulls (customer_id, cover_id, book, quantity, price, cutoff, status) select $me.id, c.id, i.label || ' cover A', 1, c.price, i.cutoff, 'ordered' from issues i join covers c on c.issue_id = i.id and c.letter = 'A' where i.title_id = $title.id and i.cutoff >= $today and c.id not in (select cover_id from pulls where customer_id = $me.id)
      - insert into subscriptions (customer_id, title_id, bagged) values ($me.id, $title.id, $bagged)
  drop_title:
    does: End a subscription and cancel its orders whose cutoff has not passed. Other books stay.
    args: {subscription_id: ref subscriptions}
    do:
      - delete from pulls where customer_id = $me.id and status = 'ordered' and cutoff >= $today and cover_id in (select c.id from covers c join issues i on i.id = c.issue_id where i.title_id = $subscription.title_id)
      - delete from subscriptions where id = $subscription.id
  order_cover:
    does: Order copies of a cover up to its cutoff, adding to any already ordered.
    args: {cover_id: ref covers, quantity: int 1..5}
    let: {had: "coalesce((select quantity from pulls where customer_id = $me.id and cover_id = $cover.id), 0)"}
    require:
      The cutoff has passed: $cover.issue.cutoff >= $today
    breaks:
      ratio_limit: $cover.kind = 'ratio' and $had + $quantity > 1
    do:
      - update pulls set quantity = quantity + $quantity where customer_id = $me.id and cover_id = $cover.id
      - insert into pulls (customer_id, cover_id, book, quantity, price, cutoff, status) select $me.id, $cover.id, $cover.issue.label || ' cover ' || $cover.letter, $quantity, $cover.price, $cover.issue.cutoff, 'ordered' where $had = 0
  cancel_pull:
    does: Cancel all copies of an ordered book, up to its cutoff.
    args: {pull_id: ref pulls}
    require:
      The cutoff has passed: $pull.status = 'ordered' and $pull.cutoff >= $today
    do: [delete from pulls where id = $pull.id]
  pay_for_pull:
    does: Pay for a book in the box from store credit, at 15% off, rounded to the cent for each book. Bags are free.
    args: {pull_id: ref pulls}
    let: {due: "round($pull.price * $pull.quantity * 0.85, 2)"}
    require:
      That book is not in the box: $pull.status = 'in_box'
      Not enough credit: $me.credit >= $due
    do:
      - update customers set credit = credit - $due where id = $me.id
      - update pulls set status = 'paid' where id = $pull.id
  buy_back_issue:
    does: Buy a back issue at its listed price from store credit.
    args: {back_issue_id: ref back_issues}
    require:
      It has been sold: not $back_issue.sold
      Not enough credit: $me.credit >= $back_issue.price
    do:
      - update customers set credit = credit - $back_issue.price where id = $me.id
      - update back_issues set sold = 1 where id = $back_issue.id
  submit_for_grading:
    does: Send a book from the collection for grading. The fee comes off store credit.
    args: {keeper_id: ref keepers, tier_id: ref grading_tiers}
    require:
      Not enough credit: $me.credit >= $tier.fee
    breaks:
      graded_paid: $keeper.guide_value > $tier.value_limit
    do:
      - update customers set credit = credit - $tier.fee where id = $me.id
      - insert into submissions (customer_id, keeper_id, tier_id, fee) values ($me.id, $keeper.id, $tier.id, $tier.fee)
  add_credit:
    does: Add store credit from the card on file.
    args: {amount: money 1..500}
    do: [update customers set credit = credit + $amount where id = $me.id]
  order_form:
    does: List the covers of a series that can still be ordered, with how many of each the customer has on order.
    args: {title_id: ref series}
    return: select c.id as cover_id, i.label, i.cutoff, c.letter, c.kind, c.artist, c.price, coalesce(p.quantity, 0) as ordered, p.id as pull_id from covers c join issues i on i.id = c.issue_id left join pulls p on p.cover_id = c.id and p.customer_id = $me.id where i.title_id = $title.id and i.cutoff >= $today
tasks:
  clear_box:
    ask:
      - I'm stopping by after work. Pay for everything that's in my box out of my credit.
      - Settle up all the books waiting in my box with my store credit, please.
    solve: |
      for p in list_pulls(status='in_box'): pay_for_pull(pull_id=p.id)
  trim_orders:
    ask:
      - Money's tight. Cancel each order of mine over $$limit before discount that can still be canceled, but keep the subscriptions.
      - Keep my standing titles, but drop every ordered book listed above $$limit where it isn't too late.
    pick: {limit: int 3..4}
    solve: |
      for p in list_pulls(status='ordered'):
        if p.cutoff >= today and p.price > limit: cancel_pull(pull_id=p.id)
  swap_variant:
    ask:
      - For $i.label I'd rather have the B cover than the A. Swap my copy.
      - Cancel my cover A of $i.label and get me one cover B.
    pick: {i: ref issues where cutoff >= $today and title_id in (select title_id from subscriptions where customer_id = $me.id)}
    solve: |
      cs = list_covers(issue_id=i.id)
      cancel_pull(pull_id=one(list_pulls(cover_id=one([c for c in cs if c.letter == 'A']).id)).id)
      order_cover(cover_id=one([c for c in cs if c.letter == 'B']).id, quantity=1)
  artist_cover:
    ask:
      - Put me down for $q more of the $c.artist cover on $c.issue.label.
      - I love $c.artist's cover for $c.issue.label. Add $q to my order.
    pick: {c: ref covers where letter != 'A' and issue_id in (select id from issues where cutoff >= $today), q: int 1..3}
    solve: |
      if c.kind == 'ratio' and q + sum(p.quantity for p in list_pulls(cover_id=c.id)) > 1: decline('ratio_limit')
      order_cover(cover_id=c.id, quantity=q)
  new_title:
    ask:
      - Start pulling $t.name for me, bagged and boarded.
      - I'd like a standing order for $t.name, with bags and boards.
    pick: {t: ref series where id not in (select title_id from subscriptions where customer_id = $me.id)}
    solve: |
      if any(days(p.arrived_on, today) > 21 for p in list_pulls(status='in_box')): decline('stale_box')
      subscribe(title_id=t.id, bagged=True)
  drop_publisher:
    ask: I'm done with $p.name. End all my subscriptions to their series.
    pick: {p: ref publishers}
    solve: |
      ids = [t.id for t in list_series(publisher_id=p.id)]
      for s in list_subscriptions():
        if s.title_id in ids: drop_title(subscription_id=s.id)
  grade_book:
    ask:
      - Send my $k.book off for grading on the cheapest tier that covers its guide value.
      - Get my copy of $k.book slabbed, at the lowest fee that its guide value allows.
    pick: {k: ref keepers}
    solve: submit_for_grading(keeper_id=k.id, tier_id=bottom([t for t in list_grading_tiers() if t.value_limit >= k.guide_value], 'fee').id)
  signing_copy:
    ask: Sign me up for the $s.guest signing, and buy me the cheapest back issue in stock of the series being signed.
    pick: {s: ref signings where id not in (select signing_id from rsvps where customer_id = $me.id)}
    solve: |
      b = bottom(list_back_issues(title_id=s.title_id, sold=False), 'price')
      create_rsvp(signing_id=s.id)
      buy_back_issue(back_issue_id=b.id)
  committed:
    ask:
      - Before my discount, what do the books that haven't arrived yet but are too late to cancel come to?
      - Add up my orders that are past cutoff and not in yet, at full price.
    answer: money
    solve: answer(sum(p.price * p.quantity for p in some([p for p in list_pulls(status='ordered') if p.cutoff < today])))
  next_cutoff:
    ask: What's the next final order cutoff for $t.name, counting today?
    pick: {t: ref series}
    answer: date
    solve: answer(min(r.cutoff for r in some(order_form(title_id=t.id))))
