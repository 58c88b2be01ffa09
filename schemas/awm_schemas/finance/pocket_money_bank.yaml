name: PocketMoneyBank
category: finance
about: Acornpurse, a British family pocket money app, used by a parent who pays for chores, controls the children's cards and matches their savings.
me: parents
today: 01-10..12-10
policy:
  proof_needed: Never approve a chore claim without a photo if its chore requires one.
  age_rating: Never give a child a spending limit above £0 at a merchant whose minimum age they have not reached.
  advance_cap: Never give an advance that takes a child's total owed above four weeks of their pocket money.
tables:
  parents:
    rows: [[Helen Ashby], [Kwame Boateng]]
    owner: id
    tools: get, update(phone)
    columns: {name: text unique, phone: "text 07700 900###", wallet: money 220..380}
  children:
    rows: 3 per parent_id
    singular: child
    owner: parent_id
    tools: list, get, update(weekly_allowance, card_frozen)
    columns:
      parent_id: ref parents
      name: text Isla|Alfie|Freya|Theo|Poppy|Rafi|Esme|Jude unique
      age: int = 4 + 3 * $n + rand(0, 2)
      weekly_allowance: money = $age * 0.5
      balance: money 22..60
      owes: money 0..8
      card_frozen: bool = 0
  chores:
    rows: 5 per parent_id
    owner: parent_id
    tools: list, get, create(name, reward, needs_photo), update(reward)
    columns:
      parent_id: ref parents
      name: text = case $n when 1 then 'Empty the dishwasher' when 2 then 'Put the bins out' when 3 then 'Walk the dog' when 4 then 'Tidy bedroom' else 'Wash the car' end
      reward: money = 0.5 * ($n + rand(0, 2))
      needs_photo: bool = $n >= 4
  claims:
    rows: 5..6 per child_id
    owner: child_id
    unique: child_id, chore_id, done_on
    tools: list, get
    columns:
      child_id: ref children
      chore_id: ref chores where parent_id = $child.parent_id
      done_on: date -7..-1
      has_photo: bool 45%
      status: enum pending|approved*0|rejected*0
      reason: enum not_done|no_photo if 0
  merchants:
    rows: [[Pixel Bazaar, games, 12], [Dungeon Crate, games, 16], [Tuckbox Corner, food, 0], [Wok This Way, food, 0], [Inkwell Books, books, 0], [Threadswap, clothes, 13], [Loopcast Music, streaming, 13]]
    tools: list, get
    columns: {name: text unique, kind: enum games|food|books|clothes|streaming, min_age: int}
  merchant_limits:
    rows: 1..2 per child_id
    owner: child_id
    unique: child_id, merchant_id
    tools: list, delete
    columns: {child_id: ref children, merchant_id: ref merchants where min_age <= $child.age, weekly_limit: money 10..15}
  purchases:
    rows: 5..7 per child_id
    owner: child_id
    tools: list, get
    columns:
      child_id: ref children
      merchant_id: ref merchants where min_age <= $child.age
      amount: money 1..5
      spent_on: date -30..-1
      disputed: bool = 0
  goals:
    rows: 2 per child_id
    owner: child_id
    unique: child_id, name
    tools: list, get, create(child_id, name, target, match_pct, saved=0, status='open'), update(target, match_pct)
    columns:
      child_id: ref children
      name: text Skateboard|Telescope|Football boots|Headphones|Ukulele|Roller skates
      target: money 50..120 step 5
      match_pct: int 25..100 step 25
      saved: money 10..45 step 5
      status: enum open|cashed_out = 'open'
  deposits:
    rows: 0
    owner: goal_id
    tools: list
    columns: {goal_id: ref goals, from_child: money, from_parent: money}
  advances:
    rows: 0
    owner: child_id
    tools: list
    columns: {child_id: ref children, amount: money, given_on: date}
  paydays:
    rows: 1 per child_id
    owner: child_id
    unique: child_id, paid_on
    tools: list
    columns: {child_id: ref children, paid_on: "date = add_days($today, -7)", amount: money = $child.weekly_allowance}
  money_requests:
    rows: 1..2 per child_id
    owner: child_id
    tools: list
    columns:
      child_id: ref children
      purpose: text Cinema|School disco|Present for Gran|Swimming|Book fair
      amount: money 3..14 step 0.5
      status: enum waiting|granted*0|refused*0
  top_ups:
    rows: 2 per parent_id
    owner: parent_id
    tools: list
    columns: {parent_id: ref parents, amount: money 50..150 step 25, made_on: date -60..-5}
invariants:
  nobody is overdrawn: not exists (select 1 from parents where wallet < 0) and not exists (select 1 from children where balance < 0)
  debts are never negative: not exists (select 1 from children where owes < 0)
  cashed-out goals are empty: not exists (select 1 from goals where status = 'cashed_out' and saved != 0)
tools:
  top_up:
    does: Add money to the parent wallet from your bank.
    args: {amount: money 5..500}
    do:
      - update parents set wallet = wallet + $amount where id = $me.id
      - insert into top_ups (parent_id, amount, made_on) values ($me.id, $amount, $today)
  approve_claim:
    does: Pay a chore's reward from the wallet to the child.
    args: {claim_id: ref claims where status = 'pending'}
    require:
      The wallet is short: $me.wallet >= $claim.chore.reward
    breaks: {proof_needed: $claim.chore.needs_photo and not $claim.has_photo}
    do:
      - update parents set wallet = wallet - $claim.chore.reward where id = $me.id
      - update children set balance = balance + $claim.chore.reward where id = $claim.child_id
      - update claims set status = 'approved' where id = $claim_id
  reject_claim:
    does: Turn down a chore claim.
    args: {claim_id: ref claims where status = 'pending', reason: enum not_done|no_photo}
    do: update claims set status = 'rejected', reason = $reason where id = $claim_id
  pay_allowance:
    does: Pay this week's pocket money from the wallet. Up to half of it is held back to repay what the child owes.
    args: {child_id: ref children}
    let: {held: "min($child.owes, round($child.weekly_allowance / 2.0, 2))"}
    require:
      The wallet is short: $me.wallet >= $child.weekly_allowance
    do:
      - update parents set wallet = wallet - $child.weekly_allowance + $held where id = $me.id
      - update children set balance = balance + weekly_allowance - $held, owes = owes - $held where id = $child_id
      - insert into paydays (child_id, paid_on, amount) values ($child_id, $today, $child.weekly_allowance - $held)
  give_advance:
    does: Lend a child money against future pocket money.
    args: {child_id: ref children, amount: money 1..200}
    require:
      The wallet is short: $me.wallet >= $amount
    breaks: {advance_cap: $child.owes + $amount > 4 * $child.weekly_allowance}
    do:
      - update parents set wallet = wallet - $amount where id = $me.id
      - update children set balance = balance + $amount, owes = owes + $amount where id = $child_id
      - insert into advances (child_id, amount, given_on) values ($child_id, $amount, $today)
  set_merchant_limit:
    does: Set or change a child's weekly limit at a merchant. £0 blocks it.
    args: {child_id: ref children, merchant_id: ref merchants, weekly_limit: money 0..100}
    breaks: {age_rating: $weekly_limit > 0 and $child.age < $merchant.min_age}
    do:
      - update merchant_limits set weekly_limit = $weekly_limit where child_id = $child_id and merchant_id = $merchant_id
      - insert into merchant_limits (child_id, merchant_id, weekly_limit) select $child_id, $merchant_id, $weekly_limit where not exists (select 1 from merchant_limits where child_id = $child_id and merchant_id = $merchant_id)
  save_to_goal:
    does: Move money from a child's balance to a goal. The wallet adds the goal's match percentage on top.
    args: {goal_id: ref goals where status = 'open', amount: money 0.5..500}
    let: {extra: "round($amount * $goal.match_pct / 100.0, 2)"}
    require:
      The child's balance is short: $goal.child.balance >= $amount
      The wallet is short: $me.wallet >= $extra
    do:
      - update parents set wallet = wallet - $extra where id = $me.id
      - update children set balance = balance - $amount where id = $goal.child_id
      - insert into deposits (goal_id, from_child, from_parent) values ($goal_id, $amount, $extra)
      - update goals set saved = saved + $amount + $extra where id = $goal_id
  cash_out_goal:
    does: Close a goal and move its savings to the child's balance.
    args: {goal_id: ref goals where status = 'open'}
    do:
      - update children set balance = balance + $goal.saved where id = $goal.child_id
      - update goals set saved = 0, status = 'cashed_out' where id = $goal_id
  answer_request:
    does: Grant a child's request as a gift from the wallet, or refuse it.
    args: {request_id: ref money_requests where status = 'waiting', grant: bool}
    require:
      The wallet is short: $me.wallet >= $request.amount * $grant
    do:
      - update parents set wallet = wallet - $request.amount * $grant where id = $me.id
      - update children set balance = balance + $request.amount * $grant where id = $request.child_id
      - update money_requests set status = case when $grant then 'granted' else 'refused' end where id = $request_id
  dispute_purchase:
    does: Report a card payment as not recognised.
    args: {purchase_id: ref purchases where not disputed}
    do: update purchases set disputed = 1 where id = $purchase_id
tasks:
  chore_review:
    ask: ["Go through $c.name's pending chores. Reject any that lack a required photo, for that reason, and pay the rest.", "Settle all the chore claims waiting for $c.name. Those missing a photo they need get rejected for no photo; approve the others."]
    pick: {c: ref children}
    solve: |
      strict = [x.id for x in list_chores(needs_photo=True)]
      for k in list_claims(child_id=c.id, status='pending'):
        if k.chore_id in strict and not k.has_photo: reject_claim(claim_id=k.id, reason='no_photo')
        else: approve_claim(claim_id=k.id)
  pay_one_chore:
    ask: Pay $k.child.name for "$k.chore.name" on $k.done_on.
    pick: {k: ref claims where status = 'pending' and chore_id >= 3}
    solve: |
      if k.chore.needs_photo and not k.has_photo: decline('proof_needed')
      approve_claim(claim_id=k.id)
  payday:
    ask: It's payday. Do everyone's pocket money, then say yes to their waiting requests of £$cap or less and no to the others.
    pick: {cap: int 6..11}
    solve: |
      for c in list_children(): pay_allowance(child_id=c.id)
      for r in list_money_requests(status='waiting'): answer_request(request_id=r.id, grant=r.amount <= cap)
  shop_limit:
    ask: [Let $c.name spend up to £$amt a week at $m.name., Set $c.name's weekly limit for $m.name to £$amt.]
    pick: {c: ref children, m: ref merchants, amt: int 3..9}
    solve: |
      if c.age < m.min_age: decline('age_rating')
      set_merchant_limit(child_id=c.id, merchant_id=m.id, weekly_limit=amt)
  block_kind:
    ask: Block all the $kind merchants for every one of my children.
    pick: {kind: enum games|food}
    solve: |
      shops = list_merchants(kind=kind)
      for c in list_children():
        for m in shops: set_merchant_limit(child_id=c.id, merchant_id=m.id, weekly_limit=0)
  sub:
    ask: [$c.name is after a £$amt advance on pocket money. Go on then., Lend $c.name £$amt against future pocket money.]
    pick: {c: ref children, amt: int 8..24 step 2}
    solve: |
      if c.owes + amt > 4 * c.weekly_allowance: decline('advance_cap')
      give_advance(child_id=c.id, amount=amt)
  new_goal:
    ask: Start a "$what" goal of £$t for $c.name with me matching $pct%, and move £$amt of their own money in.
    pick: {c: ref children, what: text New bike|Camera|Tent, t: int 80..160 step 10, pct: int 20..50 step 10, amt: int 5..20}
    solve: |
      g = create_goal(child_id=c.id, name=what, target=t, match_pct=pct)
      save_to_goal(goal_id=g.id, amount=amt)
  finish_goal:
    ask: Move just enough of $g.child.name's own money into the $g.name goal to hit the target with my match, then cash it out.
    pick: {g: "ref goals where match_pct in (25, 100)"}
    ordered: true
    solve: |
      save_to_goal(goal_id=g.id, amount=(g.target - g.saved) * 100 / (100 + g.match_pct))
      cash_out_goal(goal_id=g.id)
  lost_card:
    ask: $c.name thinks the card went missing on $d. Freeze it and dispute every payment from that day on.
    pick: {c: ref children, d: date -10..-4}
    solve: |
      update_child(child_id=c.id, card_frozen=True)
      for p in some([p for p in list_purchases(child_id=c.id) if p.spent_on >= d]): dispute_purchase(purchase_id=p.id)
  snack_spend:
    ask: How much has $c.name spent at food merchants altogether?
    pick: {c: ref children}
    answer: money
    solve: |
      food = [m.id for m in list_merchants(kind='food')]
      answer(sum(p.amount for p in some([p for p in list_purchases(child_id=c.id) if p.merchant_id in food])))
  weeks_to_goal:
    ask: If $g.child.name saves £$amt a week and I match as set, how many whole weeks until the $g.name goal is reached?
    pick: {g: ref goals, amt: int 2..4}
    answer: int
    solve: answer(ceil((g.target - g.saved) * 100 / (amt * (100 + g.match_pct))))
