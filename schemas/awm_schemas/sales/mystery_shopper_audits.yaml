name: MysteryShopperAudits
category: sales
about: An Australian mystery shopping agency's system, used by a scheduler to rotate evaluators, validate visit receipts and handle branches' score appeals.
me: schedulers
today: 02-10..11-20
policy:
  rotation: Never assign an evaluator to a branch that they visited 90 days ago or less.
  conflict: Never assign an evaluator to a client that they have declared a connection with.
  receipt_date: Never validate a shop whose receipt is dated differently from the visit.
tables:
  schedulers:
    rows: 2
    columns: {name: "text {name} unique"}
  clients:
    rows: [[Wattlebird Coffee, 18, 15], [Quokka Hardware, 28, 25], [Saltbush Chemists, 24, 20]]
    tools: list, get, update(shop_fee)
    columns: {name: text unique, shop_fee: money, purchase_cap: money}
  cities:
    singular: city
    rows: [[Geelong], [Ballarat], [Bendigo]]
    tools: list, create(name)
    columns: {name: text unique}
  branches:
    singular: branch
    rows: 6 per client_id
    tools: list, get, update(manager)
    columns:
      client_id: ref clients
      city_id: ref cities = 1 + $n % 3
      name: text = $client.name || ' ' || $city.name || case when $n <= 3 then ' Central' else ' North' end
      manager: text {name}
  evaluators:
    rows: 12
    tools: list, get, create(name, city_id, rating=5), update(city_id, mobile)
    columns:
      name: text {name} unique
      city_id: ref cities = 1 + $n % 3
      mobile: "text 04## ### ###"
      rating: real 5.0..9.9
  connections:
    rows: 6
    unique: evaluator_id, client_id
    tools: list, create(evaluator_id, client_id, kind), update(kind)
    columns: {evaluator_id: ref evaluators, client_id: ref clients, kind: enum former_employee|relative}
  shops:
    rows: 2 per branch_id
    tools: list, get
    columns:
      branch_id: ref branches
      code: text = 'MS-' || (2000 + $id)
      status: enum open|assigned|submitted|validated|rejected|paid = case when $n = 2 then 'open' when $branch_id % 2 = 0 then 'submitted' else 'validated' end
      evaluator_id: ref evaluators where city_id = $branch.city_id and id not in (select evaluator_id from connections where client_id = $branch.client_id) if $status != 'open'
      visit_on: date = case $status when 'submitted' then add_days($today, -rand(1, 6)) when 'validated' then add_days($today, -rand(10, 35)) end
      score: int = null
      payable: money = 0
  receipts:
    rows: 1 per shop_id
    tools: list
    columns:
      shop_id: ref shops where status != 'open'
      dated: date = add_days($shop.visit_on, -($shop.status = 'submitted' and rand(1, 3) = 1))
      total: money 6..32
  questions:
    rows: [[Greeting, 20], [Product advice, 35], [Add-on offer, 15], [Cleanliness, 30]]
    tools: list
    columns: {topic: text unique, points: int}
  marks:
    rows: 4 per shop_id
    tools: list
    columns:
      shop_id: ref shops where status = 'validated'
      question_id: ref questions = $n
      met: bool 62%
  appeals:
    rows: 6
    fixed: true
    unique: mark_id
    tools: list, get
    columns:
      reference: text = 'AP-' || (40 + $id)
      mark_id: ref marks where not met and id not in (select mark_id from appeals)
      evidence: enum cctv|till_log|staff_statement
      status: enum open|upheld|dismissed = 'open'
  payouts:
    rows: 0
    tools: list
    columns: {evaluator_id: ref evaluators, amount: money, paid_on: date}
  days_off:
    singular: day_off
    rows: 5
    unique: evaluator_id, day
    tools: list, create(evaluator_id, day), delete
    columns: {evaluator_id: ref evaluators, day: date 12..30}
setup:
  - update shops set score = coalesce((select sum(q.points * k.met) from marks k join questions q on q.id = k.question_id where k.shop_id = shops.id), 50 + 5 * (id % 8)) where status != 'open'
  - update shops set payable = (select c.shop_fee + min(c.purchase_cap, r.total) from branches b join clients c on c.id = b.client_id join receipts r on r.shop_id = shops.id where b.id = shops.branch_id) where status = 'validated'
invariants:
  only open shops lack an evaluator: not exists (select 1 from shops where (status = 'open') != (evaluator_id is null))
  scores stay within 100: not exists (select 1 from shops where score > 100)
  only validated work earns: not exists (select 1 from shops where payable > 0 and status not in ('validated', 'paid'))
tools:
  assign_shop:
    does: Assign an open shop to an evaluator of the branch's city, for a day they are not off.
    args: {shop_id: ref shops, evaluator_id: ref evaluators, visit_on: date}
    require:
      The shop is not open: $shop.status = 'open'
      The evaluator is in another city: $evaluator.city_id = $shop.branch.city_id
      That day is past or a day off: $visit_on >= $today and not exists (select 1 from days_off where evaluator_id = $evaluator.id and day = $visit_on)
    breaks:
      rotation: exists (select 1 from shops where branch_id = $shop.branch_id and evaluator_id = $evaluator.id and status != 'assigned' and days(visit_on, $today) <= 90)
      conflict: exists (select 1 from connections where evaluator_id = $evaluator.id and client_id = $shop.branch.client_id)
    do:
      - update shops set status = 'assigned', evaluator_id = $evaluator.id, visit_on = $visit_on where id = $shop.id
  unassign_shop:
    does: Reopen an assigned shop.
    args: {shop_id: ref shops}
    require:
      The shop is not assigned: $shop.status = 'assigned'
    do:
      - update shops set status = 'open', evaluator_id = null, visit_on = null where id = $shop.id
  validate_shop:
    does: Validate a submitted shop. The evaluator earns the client's fee plus the receipt total up to the purchase cap.
    args: {shop_id: ref shops}
    require:
      The shop is not awaiting validation: $shop.status = 'submitted'
    breaks:
      receipt_date: (select dated from receipts where shop_id = $shop.id) != $shop.visit_on
    do:
      - update shops set status = 'validated', payable = $shop.branch.client.shop_fee + min($shop.branch.client.purchase_cap, (select total from receipts where shop_id = $shop.id)) where id = $shop.id
  reject_shop:
    does: Reject a submitted shop unpaid. No replacement is ordered automatically.
    args: {shop_id: ref shops}
    require:
      The shop is not awaiting validation: $shop.status = 'submitted'
    do:
      - update shops set status = 'rejected' where id = $shop.id
  order_shop:
    does: Add an open shop at a branch.
    args: {branch_id: ref branches}
    do:
      - insert into shops (branch_id, code, status, payable) values ($branch.id, 'MS-' || (2001 + (select max(id) from shops)), 'open', 0)
  lodge_appeal:
    does: Lodge a branch's appeal against a failed mark, within 30 days of the visit.
    args: {mark_id: ref marks, evidence: enum cctv|till_log|staff_statement}
    require:
      That mark was met: not $mark.met
      Too late to appeal: days($mark.shop.visit_on, $today) <= 30
    do:
      - insert into appeals (reference, mark_id, evidence, status) values ('AP-' || (41 + (select max(id) from appeals)), $mark.id, $evidence, 'open')
  decide_appeal:
    does: Decide an open appeal. Upholding it awards the question's points to the shop.
    args: {appeal_id: ref appeals, outcome: enum upheld|dismissed}
    require:
      Already decided: $appeal.status = 'open'
    do:
      - update shops set score = score + $appeal.mark.question.points where id = $appeal.mark.shop_id and $outcome = 'upheld'
      - update marks set met = 1 where id = $appeal.mark_id and $outcome = 'upheld'
      - update appeals set status = $outcome where id = $appeal.id
  pay_evaluator:
    does: Pay an evaluator for all their validated shops.
    args: {evaluator_id: ref evaluators}
    let:
      due: (select sum(payable) from shops where evaluator_id = $evaluator.id and status = 'validated')
    require:
      Nothing is due: $due > 0
    do:
      - update shops set status = 'paid' where evaluator_id = $evaluator.id and status = 'validated'
      - insert into payouts (evaluator_id, amount, paid_on) values ($evaluator.id, $due, $today)
tasks:
  assign:
    ask: [Send $e.name to $b.name on $day., Give the open shop at $b.name to $e.name for $day.]
    pick: {b: ref branches, e: ref evaluators where city_id = $b.city_id, day: date 2..9}
    solve: |
      shops = list_shops(branch_id=b.id)
      if any([s.evaluator_id == e.id and s.status != 'assigned' and days(s.visit_on, today) <= 90 for s in shops]): decline('rotation')
      if list_connections(evaluator_id=e.id, client_id=b.client_id): decline('conflict')
      assign_shop(shop_id=one([s for s in shops if s.status == 'open']).id, evaluator_id=e.id, visit_on=day)
  best_fresh_face:
    ask: Fill the open shop at $b.name on $day with the best-rated local evaluator who is allowed to do it.
    pick: {b: ref branches, day: date 2..9}
    solve: |
      shops = list_shops(branch_id=b.id)
      out = [s.evaluator_id for s in shops if s.visit_on and s.status != 'assigned' and days(s.visit_on, today) <= 90] + [c.evaluator_id for c in list_connections(client_id=b.client_id)]
      e = top([e for e in list_evaluators(city_id=b.city_id) if e.id not in out], 'rating')
      assign_shop(shop_id=one([s for s in shops if s.status == 'open']).id, evaluator_id=e.id, visit_on=day)
  validate:
    ask: [Validate $s.code., The write-up on $s.code reads well. Pass it for payment.]
    pick: {s: ref shops where status = 'submitted'}
    solve: |
      if one(list_receipts(shop_id=s.id)).dated != s.visit_on: decline('receipt_date')
      validate_shop(shop_id=s.id)
  clear_queue:
    ask: Work through the submitted shops visited on or before $day. Validate those whose receipt is in order and reject the rest.
    pick: {day: date -2..-1}
    solve: |
      slips = list_receipts()
      for s in some([s for s in list_shops(status='submitted') if s.visit_on <= day]):
        if one([r.dated for r in slips if r.shop_id == s.id]) == s.visit_on:
          validate_shop(shop_id=s.id)
        else:
          reject_shop(shop_id=s.id)
  pay_run:
    ask: Run the evaluator payments for everyone with validated shops, but hold back $e.name, whose bank details bounced.
    pick: {e: ref evaluators where id in (select evaluator_id from shops where status = 'validated')}
    solve: |
      ids = set([s.evaluator_id for s in list_shops(status='validated') if s.evaluator_id != e.id])
      assume(len(ids) >= 6)
      for i in ids: pay_evaluator(evaluator_id=i)
  appeals_day:
    ask: Decide the open appeals. Uphold those backed by $ev evidence and dismiss all the others.
    pick: {ev: enum cctv|till_log}
    solve: |
      for a in some(list_appeals(status='open')): decide_appeal(appeal_id=a.id, outcome='upheld' if a.evidence == ev else 'dismissed')
  new_appeal:
    ask: The branch disputes its "$k.question.topic" mark on $k.shop.code and has sent CCTV footage. Lodge the appeal.
    pick: {k: "ref marks where not met and id not in (select mark_id from appeals)"}
    solve: lodge_appeal(mark_id=k.id, evidence='cctv')
  spotted:
    ask: Staff recognised our shopper on $s.code. Reject it and order a fresh shop at that branch.
    pick: {s: ref shops where status = 'submitted'}
    solve: |
      reject_shop(shop_id=s.id)
      order_shop(branch_id=s.branch_id)
  would_earn:
    ask: What will the evaluator get for $s.code if it's validated?
    pick: {s: ref shops where status = 'submitted'}
    answer: money
    solve: |
      c = s.branch.client
      answer(c.shop_fee + min(c.purchase_cap, one(list_receipts(shop_id=s.id)).total))
  client_average:
    ask: What's the average score of $c.name shops that have been validated, paid or not? One decimal.
    pick: {c: ref clients}
    answer: real 1
    solve: |
      ids = [b.id for b in list_branches(client_id=c.id)]
      v = some([s.score for s in list_shops() if s.branch_id in ids and s.status in ['validated', 'paid']])
      answer(round(sum(v) / len(v), 1))
