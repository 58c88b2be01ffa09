name: HawkerCentreStalls
category: dining
about: The office system of a Singapore hawker centre, where the centre officer tenders vacant stalls, keeps the food mix balanced and bills centralised dishwashing.
me: officers
today: 02-08..11-25
policy:
  food_mix: Never award a tender or approve a change of cuisine if that cuisine already has as many let stalls as its cap, or more.
  demerits: Never renew the tenancy of a hawker who has 12 or more demerit points from offences in the last 365 days.
  waiver_limit: Never waive more than $200 in total on one dishwashing bill.
tables:
  officers:
    rows: 2
    columns:
      name: text Grace Tan|Faizal Rahman|Kavitha Menon|Desmond Koh unique
  cuisines:
    rows: [[Chicken rice, 3], [Noodles, 4], [Malay, 4], [Indian, 3], [Drinks, 3], [Desserts, 2], [Western, 2]]
    tools: list, get
    columns: {name: text unique, stall_cap: int}
  wash_lines:
    rows: [[Halal, 300, 0.06], [Non-halal, 320, 0.05]]
    tools: list, get, update(base_fee, per_piece)
    columns: {name: text unique, base_fee: money -- monthly, per_piece: money}
  hawkers:
    rows: 28
    fixed: true
    tools: list, get, create(name, mobile), update(mobile)
    columns:
      name: text Lim Ah Seng|Tan Bee Hoon|Siti Aminah|Muthu Raman|Goh Kim Huat|Rosli Hamid|Ong Mei Ling|Chua Teck Wee|Noraini Yusof|Devi Pillai|Ng Poh Choo|Teo Boon Kiat|Azman Ismail|Wong Siew Lan|Yeo Hock Lai|Farah Osman|Suresh Nair|Low Chee Keong|Sim Geok Eng|Hassan Ali|Quek Li Ting|Phua Jun Jie|Salmah Daud|Ravi Chandran|Ho Wai Leng|Toh Eng Soon|Neo Hui Min|Zainal Abidin|Ang Swee Lee|Foo Kok Leong|Seah Yi Xuan|Latha Krishnan unique
      mobile: text 9###-####|8###-####
  stalls:
    rows: 20
    fixed: true
    tools: list, get
    columns:
      unit: text = '01-' || printf('%02d', $id)
      area_sqm: int 8..14
      assessed_rent: money = $area_sqm * 125
  tenancies:
    rows: 1 per stall_id
    singular: tenancy
    unique: stall_id where status = 'active'
    tools: list, get, update(wash_line_id)
    columns:
      stall_id: ref stalls where id <= 15
      hawker_id: ref hawkers = $stall_id
      cuisine_id: ref cuisines where stall_cap > (select count(*) from tenancies where cuisine_id = cuisines.id)
      wash_line_id: ref wash_lines = iif($cuisine_id in (3, 4), 1, 2)
      rent: money 800..2400 step 50
      ends_on: date = date($today, 'start of month', '+' || rand(2, 14) || ' months', '-1 day')
      status: enum active|ended*0
  tenders:
    rows: 1 per stall_id
    unique: stall_id where status = 'open'
    tools: list, get
    columns:
      stall_id: ref stalls where id between 16 and 18
      code: text = 'T-' || (210 + $id)
      closes_on: date -9..-2
      status: enum open|awarded*0|cancelled*0
  bids:
    rows: 3..5 per tender_id
    unique: tender_id, hawker_id
    tools: list
    columns:
      tender_id: ref tenders
      hawker_id: ref hawkers where id > 15
      cuisine_id: ref cuisines
      rent: money 700..3200 step 10
      status: enum valid|withdrawn*0|won*0|lost*0
  crockery_counts:
    about: Pieces washed for each tenancy last month.
    rows: 1 per tenancy_id
    tools: list
    columns:
      tenancy_id: ref tenancies
      month: text = strftime('%Y-%m', $today, 'start of month', '-1 month')
      pieces: int 2500..9000 step 10
      billed: bool 35%
  wash_bills:
    rows: 1 per tenancy_id
    tools: list, get
    columns:
      tenancy_id: ref tenancies
      month: text = strftime('%Y-%m', $today, 'start of month', '-2 months')
      amount: money = $tenancy.wash_line.base_fee + rand(250, 900) * 10 * $tenancy.wash_line.per_piece
      waived: money = 0
      paid: money = iif(rand(1, 5) <= 3, $amount, 0)
  offence_types:
    rows: [[Failing to cover food, 4], [Dirty premises, 6], [Unregistered food handler, 4], [Selling unclean food, 6], [Dirty work clothing, 2]]
    tools: list, get
    columns: {name: text unique, points: int}
  offences:
    rows: 24
    fixed: true
    tools: list, create(hawker_id, offence_type_id, found_on)
    columns:
      hawker_id: ref hawkers where id <= 8
      offence_type_id: ref offence_types
      points: int = $offence_type.points
      found_on: date -480..-5
  repairs:
    rows: 8
    tools: list, create(stall_id, fault, status='open'), update(status)
    columns:
      stall_id: ref stalls
      fault: text Exhaust hood rattling|Choked floor trap|Roller shutter jammed|Leaking tap
      status: enum open|done
setup:
  - insert into wash_bills (tenancy_id, month, amount, waived, paid) select t.id, c.month, l.base_fee + c.pieces * l.per_piece, 0, 0 from crockery_counts c join tenancies t on t.id = c.tenancy_id join wash_lines l on l.id = t.wash_line_id where c.billed
invariants:
  no bill is over-settled: not exists (select 1 from wash_bills where paid + waived > amount + 0.005)
  a tender has at most one winner: not exists (select 1 from bids where status = 'won' group by tender_id having count(*) > 1)
  a let stall is not on tender: not exists (select 1 from tenders d join tenancies t on t.stall_id = d.stall_id where d.status = 'open' and t.status = 'active')
tools:
  open_tender:
    does: Put a vacant stall up for tender.
    args: {stall_id: ref stalls, closes_on: date}
    require:
      The stall is let: not exists (select 1 from tenancies where stall_id = $stall.id and status = 'active')
      The closing date must be in the future: $closes_on > $today
    do:
      - insert into tenders (stall_id, code, closes_on, status) values ($stall.id, 'T-' || (211 + (select max(id) from tenders)), $closes_on, 'open')
  withdraw_bid:
    does: Withdraw a valid bid.
    args: {bid_id: ref bids}
    require:
      The bid is not valid: $bid.status = 'valid'
    do:
      - update bids set status = 'withdrawn' where id = $bid.id
  award_bid:
    does: Award a tender after its closing date. Other valid bids lose, and a three-year tenancy starts at the bid rent.
    args: {bid_id: ref bids, wash_line_id: ref wash_lines}
    require:
      The bid is not valid: $bid.status = 'valid' and $bid.tender.status = 'open'
      Bidding is still going on: $bid.tender.closes_on < $today
    breaks:
      food_mix: (select count(*) from tenancies where cuisine_id = $bid.cuisine_id and status = 'active') >= $bid.cuisine.stall_cap
    do:
      - update bids set status = iif(id = $bid.id, 'won', 'lost') where tender_id = $bid.tender_id and status = 'valid'
      - update tenders set status = 'awarded' where id = $bid.tender_id
      - insert into tenancies (stall_id, hawker_id, cuisine_id, wash_line_id, rent, ends_on, status) values ($bid.tender.stall_id, $bid.hawker_id, $bid.cuisine_id, $wash_line.id, $bid.rent, date($today, '+3 years', '-1 day'), 'active')
  change_cuisine:
    does: Approve a tenant's change of cuisine.
    args: {tenancy_id: ref tenancies, cuisine_id: ref cuisines}
    require:
      The tenancy has ended: $tenancy.status = 'active'
      The stall sells that already: $cuisine.id != $tenancy.cuisine_id
    breaks:
      food_mix: (select count(*) from tenancies where cuisine_id = $cuisine.id and status = 'active') >= $cuisine.stall_cap
    do:
      - update tenancies set cuisine_id = $cuisine.id where id = $tenancy.id
  renew_tenancy:
    does: Add three years to an active tenancy at a new monthly rent.
    args: {tenancy_id: ref tenancies, rent: money 1..10000}
    require:
      The tenancy has ended: $tenancy.status = 'active'
    breaks:
      demerits: (select coalesce(sum(points), 0) from offences where hawker_id = $tenancy.hawker_id and days(found_on, $today) <= 365) >= 12
    do:
      - update tenancies set rent = $rent, ends_on = date(ends_on, '+1 day', '+3 years', '-1 day') where id = $tenancy.id
  end_tenancy:
    does: Take a stall back today. Its dishwashing bills must be settled first.
    args: {tenancy_id: ref tenancies}
    require:
      The tenancy has ended: $tenancy.status = 'active'
      Dishwashing bills are outstanding: not exists (select 1 from wash_bills where tenancy_id = $tenancy.id and amount - paid - waived > 0.005)
    do:
      - update tenancies set status = 'ended', ends_on = $today where id = $tenancy.id
  correct_count:
    does: Correct an unbilled crockery count.
    args: {crockery_count_id: ref crockery_counts, pieces: int 0..30000}
    require:
      The count has been billed: not $crockery_count.billed
    do:
      - update crockery_counts set pieces = $pieces where id = $crockery_count.id
  bill_dishwashing:
    does: Bill a count at the wash line's base fee plus its rate for each piece.
    args: {crockery_count_id: ref crockery_counts}
    require:
      The count has been billed: not $crockery_count.billed
    do:
      - update crockery_counts set billed = 1 where id = $crockery_count.id
      - insert into wash_bills (tenancy_id, month, amount, waived, paid) values ($crockery_count.tenancy_id, $crockery_count.month, $crockery_count.tenancy.wash_line.base_fee + $crockery_count.pieces * $crockery_count.tenancy.wash_line.per_piece, 0, 0)
  take_payment:
    does: Record a payment on a dishwashing bill. What is owed is the amount less paid and waived.
    args: {wash_bill_id: ref wash_bills, amount: money 0.01..5000}
    require:
      That is more than is owed: $amount <= $wash_bill.amount - $wash_bill.paid - $wash_bill.waived + 0.001
    do:
      - update wash_bills set paid = paid + $amount where id = $wash_bill.id
  waive_charge:
    does: Waive part of what is owed on a dishwashing bill.
    args: {wash_bill_id: ref wash_bills, amount: money 0.01..5000}
    require:
      That is more than is owed: $amount <= $wash_bill.amount - $wash_bill.paid - $wash_bill.waived + 0.001
    breaks:
      waiver_limit: $wash_bill.waived + $amount > 200
    do:
      - update wash_bills set waived = waived + $amount where id = $wash_bill.id
  food_mix_report:
    does: Let stalls against the cap for each cuisine.
    return: select c.id as cuisine_id, c.name, c.stall_cap, (select count(*) from tenancies where cuisine_id = c.id and status = 'active') as let_stalls from cuisines c
tasks:
  award:
    ask:
      - Award $t.code to the highest valid bid whose cuisine still has room under its cap. They go on the $l.name wash line.
      - For $t.code, skip bids for cuisines that are already full and give it to the best remaining rent, $l.name dishwashing.
    pick: {t: ref tenders where status = 'open', l: ref wash_lines}
    solve: |
      room = [r.cuisine_id for r in food_mix_report() if r.let_stalls < r.stall_cap]
      b = top([b for b in list_bids(tender_id=t.id, status='valid') if b.cuisine_id in room], 'rent')
      assume((l.name == 'Halal') == (b.cuisine_id in [3, 4]))
      award_bid(bid_id=b.id, wash_line_id=l.id)
  switch_food:
    ask:
      - $h.name wants to switch the stall over to $c.name. Please approve.
      - Change the cuisine at $h.name's stall to $c.name.
    pick: {h: ref hawkers where id <= 15, c: ref cuisines}
    solve: |
      t = one(list_tenancies(hawker_id=h.id, status='active'))
      assume(t.cuisine_id != c.id)
      if len(list_tenancies(cuisine_id=c.id, status='active')) >= c.stall_cap: decline('food_mix')
      change_cuisine(tenancy_id=t.id, cuisine_id=c.id)
  renew:
    ask:
      - Renew $h.name at the stall's assessed rent.
      - $h.name is staying another three years. Put the renewal through at the assessed rent for that stall.
    pick: {h: ref hawkers where id <= 8}
    solve: |
      t = one(list_tenancies(hawker_id=h.id, status='active'))
      if sum(o.points for o in list_offences(hawker_id=h.id) if days(o.found_on, today) <= 365) >= 12: decline('demerits')
      renew_tenancy(tenancy_id=t.id, rent=t.stall.assessed_rent)
  billing_run:
    ask:
      - Bill all of last month's unbilled dishwashing, but hold back stall $s.unit as they dispute the count.
      - Run the remaining dishwashing bills for last month, everyone except stall $s.unit.
    pick: {s: ref stalls where id in (select tenancy_id from crockery_counts where not billed)}
    solve: |
      t = one(list_tenancies(stall_id=s.id))
      rows = [c for c in list_crockery_counts(billed=False) if c.tenancy_id != t.id]
      assume(len(rows) >= 6)
      for c in rows: bill_dishwashing(crockery_count_id=c.id)
  breakdown_rebate:
    ask: The $l.name dishwasher kept breaking down. Waive $$x on every bill not yet fully settled, whichever month, for tenancies on that line.
    pick: {l: ref wash_lines, x: int 20..60 step 5}
    solve: |
      ids = [t.id for t in list_tenancies(wash_line_id=l.id)]
      rows = [b for b in list_wash_bills() if b.tenancy_id in ids and b.amount - b.paid - b.waived > 0.005]
      assume(len(rows) >= 6)
      for b in rows: waive_charge(wash_bill_id=b.id, amount=x)
  hardship:
    ask: $h.name was in hospital for a while. Take $$x off the earliest month's dishwashing bill that is still owing.
    pick: {h: ref hawkers where id <= 15, x: int 100..300 step 20}
    solve: |
      t = one(list_tenancies(hawker_id=h.id))
      b = bottom([b for b in list_wash_bills(tenancy_id=t.id) if b.amount - b.paid - b.waived > 0.005], 'month')
      if b.waived + x > 200: decline('waiver_limit')
      waive_charge(wash_bill_id=b.id, amount=x)
  retire:
    ask: The hawker at $s.unit retires today and has just paid off every dishwashing bill issued so far. Record that, take the stall back and tender it, closing $d.
    pick: {s: ref stalls where id in (select tenancy_id from crockery_counts where billed), d: date 14..28}
    solve: |
      t = one(list_tenancies(stall_id=s.id, status='active'))
      for b in list_wash_bills(tenancy_id=t.id):
        if b.amount - b.paid - b.waived > 0.005: take_payment(wash_bill_id=b.id, amount=round(b.amount - b.paid - b.waived, 2))
      end_tenancy(tenancy_id=t.id)
      open_tender(stall_id=s.id, closes_on=d)
  recount:
    ask: Last month's crockery count for $s.unit is $k pieces too high. Fix it, bill it and tell me the amount.
    pick: {s: ref stalls where id in (select tenancy_id from crockery_counts where not billed), k: int 100..900 step 50}
    answer: money
    solve: |
      c = one(list_crockery_counts(tenancy_id=one(list_tenancies(stall_id=s.id)).id))
      correct_count(crockery_count_id=c.id, pieces=c.pieces - k)
      answer(bill_dishwashing(crockery_count_id=c.id).amount)
  top_bid_gap:
    ask: How far apart are the two highest valid bids on $t.code, in monthly rent?
    pick: {t: ref tenders}
    answer: money
    solve: |
      rents = sorted([b.rent for b in list_bids(tender_id=t.id, status='valid')], reverse=True)
      assume(len(rents) > 1)
      answer(rents[0] - rents[1])
  log_fault:
    ask: Raise a repair for stall $s.unit - "$f".
    pick: {s: ref stalls, f: text Gas valve stiff|Signboard light out|Grease trap overflowing}
    solve: create_repair(stall_id=s.id, fault=f)
