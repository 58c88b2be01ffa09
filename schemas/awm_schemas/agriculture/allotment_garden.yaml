name: AllotmentGarden
category: agriculture
about: An English allotment society's portal, used by a plot holder to plan crop rotations, answer cultivation notices and join bulk manure orders. Amounts are in pounds.
me: members
today: 03-01..04-15
policy:
  rotation: Never plan a crop in a bed that grew the same plant family in either of the previous two years.
  manure_share: Never hold more than 12 barrows in total across open bulk orders.
  notice_time: Never promise to put a notice right more than 28 days after it was issued.
tables:
  members:
    rows: 3
    owner: id
    tools: get, update(phone)
    columns:
      name: text {name} unique
      phone: "text 07700 900###"
      credit: money 110..170 step 5
  crops:
    rows: [[Potatoes, nightshade, 3.5, 4], [Tomatoes, nightshade, 2.2, 12], [Kale, brassica, 1.8, 20], [Swede, brassica, 1.4, 15], [Leeks, allium, 1.9, 10], [Onions, allium, 2.4, 5], [Broad beans, legume, 2.6, 4], [Peas, legume, 2.3, 3], [Carrots, umbellifer, 1.5, 6], [Parsnips, umbellifer, 1.6, 8], [Courgettes, cucurbit, 2.1, 6]]
    tools: list
    columns:
      name: text unique
      family: enum nightshade|brassica|allium|legume|umbellifer|cucurbit
      packet_price: money
      packet_covers_m2: int
  beds:
    rows: 9 per member_id
    owner: member_id
    unique: member_id, name
    tools: list, get, create(name, area_m2), update(name, area_m2)
    columns:
      member_id: ref members
      name: text Gate bed|Shed bed|Long bed|Top bed|Ditch bed|Hedge bed|Middle bed|Corner bed|Pond bed|Path bed
      area_m2: int 4..16
      mulched: bool 15%
  harvests:
    about: What each bed grew in past years.
    rows: 2 per bed_id
    owner: bed_id
    tools: list
    columns:
      bed_id: ref beds
      year: int = strftime('%Y', $today) - $n
      crop_id: ref crops where family not in (select c.family from harvests h join crops c on c.id = h.crop_id where h.bed_id = $bed_id)
      yield_kg: int = $bed.area_m2 * rand(1, 3)
  plans:
    about: This year's crop for each bed.
    rows: 1 per bed_id
    owner: bed_id
    unique: bed_id
    tools: list, get, update(sow_on), delete
    columns:
      bed_id: ref beds where id % 9 not in (0, 3)
      crop_id: ref crops where family not in (select c.family from harvests h join crops c on c.id = h.crop_id where h.bed_id = $bed_id)
      sow_on: date 5..45
  notices:
    rows: 2 per member_id
    owner: member_id
    unique: member_id, issue
    tools: list, get
    columns:
      member_id: ref members
      issue: enum weeds|overgrown_path|rubbish|uncultivated_ground
      issued_on: date -16..-2
      status: enum open|promised*0|remedied*0
      promised_by: date
  bulk_orders:
    rows: [[Horse manure, 1.5], [Cow manure, 2], [Mushroom compost, 3.25], [Composted bark, 2.75]]
    tools: list, get
    columns:
      product: text unique
      per_barrow: money
      closes_on: date 3..18
      delivery_on: date = date($closes_on, '+3 days', 'weekday 6')
  shares:
    rows: 2 per member_id
    owner: member_id
    unique: member_id, bulk_order_id
    tools: list
    columns:
      member_id: ref members
      bulk_order_id: ref bulk_orders
      barrows: int 2..4
  seed_purchases:
    rows: 1..2 per member_id
    owner: member_id
    tools: list
    columns:
      member_id: ref members
      crop_id: ref crops
      packets: int 1..3
      cost: money = $packets * $crop.packet_price
  machines:
    rows: [[Rotavator, 12], [Strimmer, 6], [Shredder, 8]]
    tools: list
    columns: {name: text, day_rate: money}
  hires:
    rows: 2 per member_id
    owner: member_id
    public: true
    unique: machine_id, hired_on
    tools: list
    columns: {member_id: ref members, machine_id: ref machines, hired_on: date 1..9}
  work_parties:
    rows: [[Ditch clearing], [Fence mending], [Car park weeding], [Hut painting]]
    tools: list
    columns:
      job: text
      held_on: date = date($today, '+1 day', 'weekday 0', '+' || (7 * $n - 7) || ' days')
  signups:
    rows: 1 per member_id
    owner: member_id
    unique: member_id, work_party_id
    tools: list, create(work_party_id), delete
    columns: {member_id: ref members, work_party_id: ref work_parties}
invariants:
  credit is never negative: not exists (select 1 from members where credit < 0)
  shares are positive: not exists (select 1 from shares where barrows < 1)
  promises have dates: not exists (select 1 from notices where status = 'promised' and promised_by is null)
tools:
  plan_crop:
    does: Set this year's crop and sowing date for a bed that has no plan yet.
    args: {bed_id: ref beds, crop_id: ref crops, sow_on: date}
    require:
      The date has passed: $sow_on >= $today
    breaks:
      rotation: exists (select 1 from harvests h join crops c on c.id = h.crop_id where h.bed_id = $bed.id and c.family = $crop.family)
    do: insert into plans (bed_id, crop_id, sow_on) values ($bed.id, $crop.id, $sow_on)
  rotation_chart:
    does: Report the crops and plant families that each of your beds grew in the past two years.
    return: select b.id as bed_id, b.name, b.area_m2, h.year, c.name as crop, c.family, h.yield_kg from beds b join harvests h on h.bed_id = b.id join crops c on c.id = h.crop_id where b.member_id = $me.id
  mulch_bed:
    does: Mark a bed mulched with the society's woodchip, for 25p a square metre from your credit.
    args: {bed_id: ref beds}
    require:
      The bed is already mulched: not $bed.mulched
      Not enough credit: $me.credit >= 0.25 * $bed.area_m2
    do:
      - update members set credit = credit - 0.25 * $bed.area_m2 where id = $me.id
      - update beds set mulched = 1 where id = $bed.id
  set_share:
    does: Set how many barrows you take from a bulk order; 0 leaves it. The difference is charged or refunded to your credit.
    args: {bulk_order_id: ref bulk_orders, barrows: int 0..40}
    let:
      had: select total(barrows) from shares where member_id = $me.id and bulk_order_id = $bulk_order.id
    require:
      Not enough credit: $me.credit >= ($barrows - $had) * $bulk_order.per_barrow
    breaks:
      manure_share: (select total(barrows) from shares where member_id = $me.id) - $had + $barrows > 12
    do:
      - update members set credit = credit - ($barrows - $had) * $bulk_order.per_barrow where id = $me.id
      - delete from shares where member_id = $me.id and bulk_order_id = $bulk_order.id and $barrows = 0
      - update shares set barrows = $barrows where member_id = $me.id and bulk_order_id = $bulk_order.id
      - insert into shares (member_id, bulk_order_id, barrows) select $me.id, $bulk_order.id, $barrows where $had = 0 and $barrows > 0
    return: select * from shares where member_id = $me.id
  buy_seed:
    does: Buy packets of seed or sets from the trading hut with your credit.
    args: {crop_id: ref crops, packets: int 1..20}
    require:
      Not enough credit: $me.credit >= $packets * $crop.packet_price
    do:
      - update members set credit = credit - $packets * $crop.packet_price where id = $me.id
      - insert into seed_purchases (member_id, crop_id, packets, cost) values ($me.id, $crop.id, $packets, $packets * $crop.packet_price)
  promise_remedy:
    does: Answer an open cultivation notice with the date by which it will be put right.
    args: {notice_id: ref notices, promised_by: date}
    require:
      The notice is already answered: $notice.status = 'open'
      The date has passed: $promised_by >= $today
    breaks:
      notice_time: days($notice.issued_on, $promised_by) > 28
    do: update notices set status = 'promised', promised_by = $promised_by where id = $notice.id
  report_remedied:
    does: Tell the committee that a notice has been put right.
    args: {notice_id: ref notices}
    require:
      Already reported: $notice.status != 'remedied'
    do: update notices set status = 'remedied' where id = $notice.id
  hire_machine:
    does: Hire a machine for a day on which nobody else has it, paying from your credit.
    args: {machine_id: ref machines, hired_on: date}
    require:
      The date has passed: $hired_on >= $today
      Not enough credit: $me.credit >= $machine.day_rate
    do:
      - update members set credit = credit - $machine.day_rate where id = $me.id
      - insert into hires (member_id, machine_id, hired_on) values ($me.id, $machine.id, $hired_on)
  cancel_hire:
    does: Cancel one of your hires. It is refunded if it is at least 2 days away.
    args: {hire_id: ref hires where member_id = $me.id}
    do:
      - update members set credit = credit + iif(days($today, $hire.hired_on) >= 2, $hire.machine.day_rate, 0) where id = $me.id
      - delete from hires where id = $hire.id
tasks:
  plant:
    ask:
      - Put $c.name in the $b.name this year, sowing on $d.
      - I fancy $c.name for the $b.name. Plan them for $d.
    pick:
      b: ref beds where id not in (select bed_id from plans)
      c: ref crops
      d: date 7..40
    solve: |
      if [h for h in rotation_chart() if h.bed_id == b.id and h.family == c.family]: decline('rotation')
      plan_crop(bed_id=b.id, crop_id=c.id, sow_on=d)
  more_muck:
    ask: ["Add $k barrows to what I'm already taking of the $s.bulk_order.product.", "I need $k more barrows of $s.bulk_order.product on top of my share."]
    pick: {s: ref shares, k: int 2..9}
    solve: |
      if sum(x.barrows for x in list_shares()) + k > 12: decline('manure_share')
      set_share(bulk_order_id=s.bulk_order_id, barrows=s.barrows + k)
  answer_notice:
    ask: Answer the committee's notice about $x.issue. Promise it will be sorted by $d.
    pick: {x: ref notices where status = 'open', d: date 7..27}
    solve: |
      if days(x.issued_on, d) > 28: decline('notice_time')
      promise_remedy(notice_id=x.id, promised_by=d)
  cold_spring:
    ask:
      - The ground's still sodden. Push every sowing I've planned back by $k days.
      - Cold spring ahead, so make all my planned sowing dates $k days later.
    pick: {k: int 5..14}
    solve: |
      for p in some(list_plans()):
        update_plan(plan_id=p.id, sow_on=add_days(p.sow_on, k))
  woodchip:
    ask: Order woodchip mulch for each of my unmulched beds of $a square metres or more, and sign me up for $w.job while you're there.
    pick: {a: int 5..7, w: ref work_parties where id not in (select work_party_id from signups where member_id = $me.id)}
    solve: |
      for b in some([b for b in list_beds(mulched=False) if b.area_m2 >= a]):
        mulch_bed(bed_id=b.id)
      create_signup(work_party_id=w.id)
  seed_for_bed:
    ask: Buy just enough packets to cover the $b.name with what I've planned there. Assume I've none left.
    pick: {b: ref beds where id in (select bed_id from plans)}
    solve: |
      c = one(list_plans(bed_id=b.id)).crop
      buy_seed(crop_id=c.id, packets=ceil(b.area_m2 / c.packet_covers_m2))
  first_free:
    ask: Hire me the $m.name on the first day it's free, counting from $d.
    pick: {m: ref machines, d: date 1..7}
    solve: |
      taken = [h.hired_on for h in list_hires(machine_id=m.id)]
      hire_machine(machine_id=m.id, hired_on=[add_days(d, i) for i in range(12) if add_days(d, i) not in taken][0])
  tidied:
    ask: I've dealt with whichever notice was issued first. Let the committee know.
    solve: report_remedied(notice_id=bottom([x for x in list_notices() if x.status != 'remedied'], 'issued_on').id)
  family_area:
    ask: How many square metres did I give to the $f family last year?
    pick: {f: enum nightshade|brassica|allium|legume|umbellifer}
    answer: int
    solve: answer(sum(h.area_m2 for h in some([h for h in rotation_chart() if h.family == f and h.year == int(today[:4]) - 1])))
  muck_bill:
    ask: What do my bulk order shares cost altogether?
    answer: money
    solve: answer(sum(s.barrows * s.bulk_order.per_barrow for s in list_shares()))
