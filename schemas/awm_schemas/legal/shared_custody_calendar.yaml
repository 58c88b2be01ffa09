name: SharedCustodyCalendar
category: legal
about: Twohearth, a court-approved US co-parenting app, used by a separated parent who follows a parenting order with the other parent.
me: parents
today: 09-05..10-10
policy:
  swap_notice: Never propose a swap when the earlier of its two periods starts sooner than the order's swap notice days from today.
  travel_notice: Never file an out-of-state trip that leaves sooner than the order's travel notice days from today.
  approved_adult: Never send to a handover an adult whom the other parent has not approved.
tables:
  parents:
    rows: 2
    owner: id
    tools: get, update(phone)
    columns:
      name: text {name} unique
      phone: text 303-555-01##
  parenting_orders:
    rows: 1 per parent_id
    owner: parent_id
    tools: list
    columns:
      parent_id: ref parents
      case_number: text DR-##### unique
      other_parent: text {name}
      swap_notice_days: int 14..21 step 7
      travel_notice_days: int 21..28 step 7
      my_expense_percent: int 40..60 step 5
      grace_minutes: int 10..20 step 5
  children:
    singular: child
    rows: 2 per parent_id
    owner: parent_id
    tools: list, get, update(shoe_size)
    columns:
      parent_id: ref parents
      name: text {first_name} unique
      age: int = 5 + $n * 3
      shoe_size: int = $n * 3 - 1
  weekend_periods:
    singular: weekend_period
    about: Alternating weekends, Friday to Sunday.
    rows: 20 per parent_id
    owner: parent_id
    tools: list, get
    columns:
      parent_id: ref parents
      starts_on: date = date($today, '+1 day', 'weekday 5', (7 * ($n - 5)) || ' days')
      ends_on: date = add_days($starts_on, 2)
      holiday: text = case when substr($starts_on, 6) between '11-23' and '11-29' then 'Thanksgiving' when substr($starts_on, 6) between '10-25' and '10-31' then 'Halloween' when substr($starts_on, 6) between '12-19' and '12-25' then 'Christmas' when substr($starts_on, 6) >= '12-29' or substr($starts_on, 6) <= '01-02' then 'New Year' end
      held_by: enum me|other_parent = case $n % 2 when 1 then 'me' else 'other_parent' end
  locations:
    rows: [[School front office], [Library parking lot], [Police station lobby], [Rec center]]
    tools: list
    columns: {name: text unique}
  adults:
    rows: 4 per parent_id
    owner: parent_id
    tools: list, get, create(name, relation, approved=0), delete
    columns:
      parent_id: ref parents
      name: text {name} unique
      relation: enum grandparent|sibling|partner|sitter = case $n when 1 then 'grandparent' when 2 then 'sibling' when 3 then 'partner' else 'sitter' end
      approved: bool = $n <= 2
  handovers:
    rows: 1 per period_id
    owner: period_id
    tools: list, get
    columns:
      period_id: ref weekend_periods where starts_on < add_days($today, 63)
      day: date = $period.starts_on
      time: text 17:00|17:30|18:00
      location_id: ref locations where id in (2, 4)
      stand_in_id: ref adults = null
      minutes_late: int = case when $day < add_days($today, -6) then 5 * rand(0, 8) end -- the other parent's lateness, once recorded
      flagged: bool = coalesce($minutes_late > (select grace_minutes from parenting_orders where parent_id = $period.parent_id), 0)
  swaps:
    rows: 2 per parent_id
    owner: parent_id
    tools: list, get
    columns:
      parent_id: ref parents
      proposed_by: enum me|other_parent = 'other_parent'
      give_id: ref weekend_periods = ($parent_id - 1) * 20 + 11 + 4 * $n -- the weekend the user gives up
      take_id: ref weekend_periods = $give_id + 2 * rand(0, 1) - 1
      status: enum pending|accepted*0|declined*0|withdrawn*0
  trips:
    rows: 0..1 per parent_id
    owner: parent_id
    tools: list
    columns:
      parent_id: ref parents
      period_id: ref weekend_periods where parent_id = $parent_id and held_by = 'me' and starts_on < $today
      destination: text Estes Park|Glenwood Springs
      out_of_state: bool = 0
  expenses:
    rows: 14 per parent_id
    owner: parent_id
    tools: list, get
    columns:
      parent_id: ref parents
      child_id: ref children where parent_id = $parent_id
      kind: enum medical|school|activity
      total: money 20..240 step 2
      spent_on: date = add_days($today, -$n * 3 - rand(0, 2))
      paid_by: enum me|other_parent = case when $n % 3 = 0 then 'me' else 'other_parent' end
      has_receipt: bool 75%
      share_owed: money = $total * (select case when $paid_by = 'me' then 100 - my_expense_percent else my_expense_percent end from parenting_orders where parent_id = $parent_id) / 100.0 -- by the parent who did not pay
      status: enum open|settled|disputed = case when $n > 12 then 'settled' else 'open' end
      objection: text
  messages:
    about: Messages to the other parent, kept for the court and never editable.
    rows: 2..4 per parent_id
    owner: parent_id
    tools: list, create(body, sent_on=today)
    columns:
      parent_id: ref parents
      body: text The inhaler is in the blue bag|Picture day is next week|Homework folder is signed
      sent_on: date -30..-1
  packing_items:
    rows: 2..3 per child_id
    owner: child_id
    unique: child_id, item
    tools: list, create(child_id, item), delete
    columns: {child_id: ref children, item: text Inhaler|Soccer cleats|Library book|Retainer|Tablet charger}
invariants:
  a pending swap trades one weekend each way: not exists (select 1 from swaps s join weekend_periods g on g.id = s.give_id join weekend_periods t on t.id = s.take_id where s.status = 'pending' and (g.held_by <> 'me' or t.held_by <> 'other_parent'))
  weekends stay evenly shared: not exists (select 1 from weekend_periods group by parent_id having sum(held_by = 'me') <> 10)
  future handovers are not recorded: not exists (select 1 from handovers where day > $today and minutes_late is not null)
tools:
  propose_swap:
    does: Offer one of your future weekends for one of the other parent's. Neither may be in a pending swap.
    args: {give_id: ref weekend_periods, take_id: ref weekend_periods}
    require:
      Give one of yours and take one of theirs: $give.held_by = 'me' and $take.held_by = 'other_parent'
      Both must be in the future: min($give.starts_on, $take.starts_on) > $today
      One is in a pending swap: not exists (select 1 from swaps where status = 'pending' and (give_id = $give.id or take_id = $take.id))
    breaks:
      swap_notice: days($today, min($give.starts_on, $take.starts_on)) < (select swap_notice_days from parenting_orders where parent_id = $me.id)
    do: ["insert into swaps (parent_id, proposed_by, give_id, take_id, status) values ($me.id, 'me', $give.id, $take.id, 'pending')"]
  answer_swap:
    does: Accept or decline the other parent's proposal. Accepting exchanges the two weekends.
    args: {swap_id: ref swaps, answer: enum accepted|declined}
    require:
      It is not waiting on you: $swap.status = 'pending' and $swap.proposed_by = 'other_parent'
    do:
      - update weekend_periods set held_by = case id when $swap.give_id then 'other_parent' else 'me' end where $answer = 'accepted' and id in ($swap.give_id, $swap.take_id)
      - update swaps set status = $answer where id = $swap.id
  withdraw_swap:
    does: Withdraw your own pending proposal.
    args: {swap_id: ref swaps}
    require:
      It is not yours to withdraw: $swap.status = 'pending' and $swap.proposed_by = 'me'
    do: [update swaps set status = 'withdrawn' where id = $swap.id]
  record_handover:
    does: Record how late the other parent was. More than the order's grace minutes flags it.
    args: {handover_id: ref handovers, minutes_late: int 0..600}
    require:
      It has not happened yet: $handover.day <= $today
      Records cannot be changed: $handover.minutes_late is null
    do: ["update handovers set minutes_late = $minutes_late, flagged = $minutes_late > (select grace_minutes from parenting_orders where parent_id = $me.id) where id = $handover.id"]
  send_stand_in:
    does: Name an adult who attends a future handover for you.
    args: {handover_id: ref handovers, adult_id: ref adults}
    require:
      That handover is past: $handover.day >= $today
    breaks:
      approved_adult: not $adult.approved
    do: [update handovers set stand_in_id = $adult.id where id = $handover.id]
  relocate_handover:
    does: Move a future handover to another of the order's locations.
    args: {handover_id: ref handovers, location_id: ref locations}
    require:
      That handover is past: $handover.day >= $today
    do: [update handovers set location_id = $location.id where id = $handover.id]
  file_trip:
    does: Give notice of a trip that leaves on the first day of one of your weekends.
    args: {period_id: ref weekend_periods, destination: text, out_of_state: bool}
    require:
      It is not a future weekend of yours: $period.held_by = 'me' and $period.starts_on > $today
    breaks:
      travel_notice: $out_of_state and days($today, $period.starts_on) < (select travel_notice_days from parenting_orders where parent_id = $me.id)
    do: ["insert into trips (parent_id, period_id, destination, out_of_state) values ($me.id, $period.id, $destination, $out_of_state)"]
  submit_expense:
    does: Ask for the other parent's ordered share of something you paid for.
    args: {child_id: ref children, kind: enum medical|school|activity, total: money 1..5000, spent_on: date, has_receipt: bool}
    require:
      That date is still to come: $spent_on <= $today
    do: ["insert into expenses (parent_id, child_id, kind, total, spent_on, paid_by, has_receipt, share_owed, status) values ($me.id, $child.id, $kind, $total, $spent_on, 'me', $has_receipt, $total * (select 100 - my_expense_percent from parenting_orders where parent_id = $me.id) / 100.0, 'open')"]
  reimburse_expense:
    does: Pay your share of an open expense that the other parent paid.
    args: {expense_id: ref expenses}
    require:
      It is not waiting on you: $expense.status = 'open' and $expense.paid_by = 'other_parent'
    do: [update expenses set status = 'settled' where id = $expense.id]
  dispute_expense:
    does: Object to an open expense that the other parent paid.
    args: {expense_id: ref expenses, objection: text}
    require:
      It is not waiting on you: $expense.status = 'open' and $expense.paid_by = 'other_parent'
    do: ["update expenses set status = 'disputed', objection = $objection where id = $expense.id"]
tasks:
  trade:
    ask: [Offer my weekend of $g.starts_on in exchange for the weekend after it., I have to work the weekend starting $g.starts_on. Propose trading it for the following one.]
    pick: {g: "ref weekend_periods where held_by = 'me' and days($today, starts_on) between 1 and 50"}
    solve: |
      if days(today, g.starts_on) < one(list_parenting_orders()).swap_notice_days: decline('swap_notice')
      propose_swap(give_id=g.id, take_id=one(list_weekend_periods(starts_on=add_days(g.starts_on, 7))).id)
  holiday_swap:
    ask: I'd like the kids for the $t.holiday weekend. Offer my last weekend before it in return.
    pick: {t: "ref weekend_periods where holiday is not null and held_by = 'other_parent' and days($today, starts_on) > 30"}
    solve: propose_swap(give_id=top([p for p in list_weekend_periods(held_by='me') if p.starts_on < t.starts_on], 'starts_on').id, take_id=t.id)
  answer_proposals:
    ask: Answer the swaps waiting on me. Decline any that would cost me a weekend the calendar marks as a holiday, and accept the others.
    solve: |
      ps = list_weekend_periods()
      for s in list_swaps(status='pending', proposed_by='other_parent'):
        answer_swap(swap_id=s.id, answer='declined' if one([p for p in ps if p.id == s.give_id]).holiday else 'accepted')
  square_up:
    ask: Deal with the open expenses my ex paid. Reimburse those with a receipt and dispute the rest with "$o".
    pick: {o: text Please attach the receipt|No proof of payment}
    solve: |
      for e in list_expenses(status='open', paid_by='other_parent'):
        if e.has_receipt: reimburse_expense(expense_id=e.id)
        else: dispute_expense(expense_id=e.id, objection=o)
  new_meeting_place:
    ask: We've agreed that all handovers after today will be at the $l.name. Update them.
    pick: {l: "ref locations where id in (1, 3)"}
    solve: |
      for h in list_handovers():
        if h.day > today and h.location_id != l.id: relocate_handover(handover_id=h.id, location_id=l.id)
  cover_for_me:
    ask: [$a.name will do the $h.day handover for me., I'm stuck at work on $h.day. Put $a.name down for that handover.]
    pick: {a: ref adults, h: ref handovers where day > $today}
    solve: |
      if not a.approved: decline('approved_adult')
      send_stand_in(handover_id=h.id, adult_id=a.id)
  weekend_away:
    ask: File notice that I'm taking the kids out of state, to "$d", on the weekend of $p.starts_on.
    pick: {p: "ref weekend_periods where held_by = 'me' and days($today, starts_on) between 1 and 60", d: text Santa Fe|Moab|Cheyenne}
    solve: |
      if days(today, p.starts_on) < one(list_parenting_orders()).travel_notice_days: decline('travel_notice')
      file_trip(period_id=p.id, destination=d, out_of_state=True)
  late_again:
    ask: My ex was $m minutes late to the handover I haven't recorded yet. Record it, and if that's past the grace period, send "Please keep to the ordered time".
    pick: {m: int 4..38}
    solve: |
      h = one([h for h in list_handovers() if h.day <= today and h.minutes_late == None])
      if record_handover(handover_id=h.id, minutes_late=m).flagged: create_message(body='Please keep to the ordered time')
  my_outlay:
    ask: I paid a $$a $k bill for $c.name yesterday and have the receipt. Ask for the other share.
    pick: {a: int 40..200 step 4, k: enum medical|school, c: ref children}
    solve: submit_expense(child_id=c.id, kind=k, total=a, spent_on=add_days(today, -1), has_receipt=True)
  net_owed:
    ask: Netting the open expenses both ways, how much do I owe my ex?
    answer: money
    solve: |
      net = sum(e.share_owed if e.paid_by == 'other_parent' else -e.share_owed for e in list_expenses(status='open'))
      assume(net > 0)
      answer(net)
  lateness:
    ask: My lawyer wants the total minutes late across the flagged handovers. What is it?
    answer: int
    solve: answer(sum(h.minutes_late for h in some(list_handovers(flagged=True))))
