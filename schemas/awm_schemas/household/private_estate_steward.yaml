name: PrivateEstateSteward
category: household
about: The household book of a British family with four residences, used by the house steward who opens and closes houses, moves staff and keeps the silver and linen inventories.
me: stewards
today: 04-05..06-25
policy:
  silver_cover: Never move silver to a residence if the silver kept there would then be worth more than its insurance cover.
  spending_limit: Do not approve a tradesman's quote of more than £2,500 unless the family has signed it.
  leave_is_leave: Never post a member of staff to another residence on a day that falls within their booked leave.
tables:
  stewards:
    rows: [[Alistair Penrose]]
    tools: get
    columns: {name: text}
  residences:
    rows: [[Wilbraham Square, open, 90000], [Thornacre Hall, open, 90000], [Glen Orrisay Lodge, closed, 24000], [Gull Point, closed, 20000]]
    tools: list, get, update(silver_cover)
    columns:
      name: text unique
      status: enum open|closed
      silver_cover: money
  staff:
    singular: employee
    rows: [[Edwin Marsh, butler], [Tomasz Wilk, butler], [Agnes Coyle, housekeeper], [Ines Barroso, housekeeper], [Remy Collard, chef], [Hattie Loomis, chef], [Jonah Pike, footman], [Arthur Bellamy, footman], [Maisie Trent, housemaid], [Lidia Popa, housemaid], [Grace Odell, housemaid], [Stanley Roake, chauffeur]]
    tools: list, get, update(phone)
    columns:
      name: text unique
      role: enum butler|housekeeper|chef|footman|housemaid|chauffeur
      residence_id: ref residences = $n % 2 + 1 -- home base
      phone: "text 07700 900###"
      away_allowance: money 20..45 step 5 -- per night
  leaves:
    singular: leave
    rows: 8
    fixed: true
    tools: list, create(employee_id, first_day, last_day), delete
    create:
      require:
        Leave cannot end before it starts: $last_day >= $first_day
    columns:
      employee_id: ref staff unique
      first_day: date 8..30
      last_day: date = add_days($first_day, rand(4, 13))
  visits:
    about: The family's coming stays.
    rows: [[Fishing week, 3, 14], [Regatta, 4, 26], [Stalking party, 3, 120]]
    tools: list, get
    columns:
      occasion: text unique
      residence_id: ref residences
      arrives_on: date
      nights: int 5..9
      guests: int 6..12
  postings:
    rows: 3
    fixed: true
    unique: visit_id, employee_id
    tools: list, delete
    columns:
      visit_id: ref visits
      employee_id: ref staff where id not in (select employee_id from leaves)
      allowance: money = $visit.nights * $employee.away_allowance
  opening_jobs:
    rows: 6 per residence_id
    tools: list
    columns:
      residence_id: ref residences
      job: text = case $n when 1 then 'Turn on the water' when 2 then 'Fire the boiler' when 3 then 'Lift the dust sheets' when 4 then 'Air the beds' when 5 then 'Test the alarms' else 'Stock the larder' end
      done_by_id: ref staff if $residence.status = 'open' or ($n = 1 and rand(1, 2) = 1)
  silver:
    singular: piece
    rows: 22
    fixed: true
    tools: list, get, update(value)
    columns:
      number: text = 'SV' || (100 + $n)
      description: text George III salver|Pair of candlesticks|Victorian tea service|Soup tureen|Pair of sauce boats|Claret jug|Entrée dish|Wine cooler
      residence_id: ref residences = case when $n <= 3 then 3 when $n <= 6 then 4 else $n % 2 + 1 end
      value: money = case when $n <= 6 then 100 * rand(40, 62) else 100 * rand(15, 95) end
      condition: enum good*3|tarnished*3|dented|missing*0
      last_seen_on: date -300..-60
  linen_kinds:
    rows: [[Double sheets, 140, 2], [Pillowcases, 28, 4], [Bath towels, 45, 2], [Damask napkins, 18, 3]]
    tools: list, get, update(price)
    columns: {name: text unique, price: money, per_guest: int}
  linen_stocks:
    rows: 4 per residence_id
    unique: residence_id, linen_kind_id
    tools: list
    columns:
      residence_id: ref residences
      linen_kind_id: ref linen_kinds = $n
      quantity: int = $linen_kind.per_guest * case when $residence_id <= 2 then rand(18, 28) else rand(3, 8) end
  linen_losses:
    rows: 0
    tools: list
    columns:
      linen_stock_id: ref linen_stocks
      quantity: int
      cause: enum moth|stain|wear
  tradesmen:
    singular: tradesman
    rows: [[Aldous and Daughter, silversmith], [Pargeter Roofing, roofer], [McIlwraith Heating, plumber], [Sash and Cord, joiner]]
    tools: list, get, update(phone)
    columns:
      name: text unique
      trade: text
      phone: "text 01632 960###"
  quotes:
    rows: 9
    fixed: true
    tools: list, get
    columns:
      number: text = 'Q' || (50 + $n)
      residence_id: ref residences
      tradesman_id: ref tradesmen where id > 1
      work: text = case $tradesman_id when 2 then 'Slates and leadwork' when 3 then 'Boiler and pipework' else 'Window repairs' end
      amount: money 900..5200 step 50
      family_signed: bool 25%
      status: enum received|approved*0|declined*0
invariants:
  linen is never negative: not exists (select 1 from linen_stocks where quantity < 0)
  an open house has its jobs done: not exists (select 1 from opening_jobs j join residences r on r.id = j.residence_id where r.status = 'open' and j.done_by_id is null)
  leave runs forwards: not exists (select 1 from leaves where last_day < first_day)
tools:
  tick_opening_job:
    does: Record who did one of a house's opening jobs.
    args: {opening_job_id: ref opening_jobs, employee_id: ref staff}
    require:
      That job is done: $opening_job.done_by_id is null
    do:
      - update opening_jobs set done_by_id = $employee.id where id = $opening_job.id
  open_residence:
    does: Declare a house open, once all its opening jobs are done.
    args: {residence_id: ref residences}
    require:
      It is open already: $residence.status = 'closed'
      Some opening jobs remain: not exists (select 1 from opening_jobs where residence_id = $residence.id and done_by_id is null)
    do:
      - update residences set status = 'open' where id = $residence.id
  close_residence:
    does: Shut up a house and reset its opening jobs.
    args: {residence_id: ref residences}
    require:
      It is closed already: $residence.status = 'open'
    do:
      - update opening_jobs set done_by_id = null where residence_id = $residence.id
      - update residences set status = 'closed' where id = $residence.id
  post_to_visit:
    does: Post an employee to a stay, from its arrival day to its departure day inclusive, with their away allowance for each night.
    args: {visit_id: ref visits, employee_id: ref staff}
    breaks:
      leave_is_leave: exists (select 1 from leaves where employee_id = $employee.id and first_day <= add_days($visit.arrives_on, $visit.nights) and last_day >= $visit.arrives_on)
    do:
      - insert into postings (visit_id, employee_id, allowance) values ($visit.id, $employee.id, $visit.nights * $employee.away_allowance)
  move_silver:
    does: Send a piece of silver to another residence.
    args: {piece_id: ref silver, residence_id: ref residences}
    require:
      It is there already or missing: $piece.residence_id <> $residence.id and $piece.condition <> 'missing'
    breaks:
      silver_cover: $piece.value + (select coalesce(sum(value), 0) from silver where residence_id = $residence.id and condition <> 'missing') > $residence.silver_cover
    do:
      - update silver set residence_id = $residence.id where id = $piece.id
  check_silver:
    does: Record a piece's condition at today's inventory. Unless missing, it counts as seen today.
    args: {piece_id: ref silver, condition: enum good|tarnished|dented|missing}
    do:
      - update silver set condition = $condition, last_seen_on = case when $condition = 'missing' then last_seen_on else $today end where id = $piece.id
  send_linen:
    does: Send linen from one residence to another.
    args: {linen_kind_id: ref linen_kinds, from_id: ref residences, to_id: ref residences, quantity: int 1..200}
    require:
      Two residences are needed: $from_id <> $to_id
      There is not that much: (select quantity from linen_stocks where residence_id = $from_id and linen_kind_id = $linen_kind.id) >= $quantity
    do:
      - update linen_stocks set quantity = quantity + case when residence_id = $to_id then $quantity else -$quantity end where linen_kind_id = $linen_kind.id and residence_id in ($from_id, $to_id)
  condemn_linen:
    does: Write off spoiled linen.
    args: {linen_stock_id: ref linen_stocks, quantity: int 1..200, cause: enum moth|stain|wear}
    require:
      There is not that much: $linen_stock.quantity >= $quantity
    do:
      - update linen_stocks set quantity = quantity - $quantity where id = $linen_stock.id
      - insert into linen_losses (linen_stock_id, quantity, cause) values ($linen_stock.id, $quantity, $cause)
  answer_quote:
    does: Approve or decline a tradesman's quote.
    args: {quote_id: ref quotes, status: enum approved|declined}
    require:
      $quote.number is answered already: $quote.status = 'received'
    breaks:
      spending_limit: $status = 'approved' and $quote.amount > 2500 and not $quote.family_signed
    do:
      - update quotes set status = $status where id = $quote.id
tasks:
  open_house:
    ask:
      - $e.name has telephoned from $r.name, having done every opening job that was left. Tick them off and declare the house open.
      - Please mark $r.name open. The remaining jobs on its list were all done by $e.name.
    pick:
      r: ref residences where status = 'closed'
      e: ref staff where role = 'housekeeper' or role = 'butler'
    solve: |
      for j in list_opening_jobs(residence_id=r.id):
        if not j.done_by_id: tick_opening_job(opening_job_id=j.id, employee_id=e.id)
      open_residence(residence_id=r.id)
  post:
    ask:
      - Put $e.name down for the $v.occasion stay.
      - Her ladyship would like $e.name with the family for the $v.occasion stay. Arrange the posting.
    pick:
      v: ref visits where id < 3
      e: ref staff where id in (select employee_id from leaves)
    solve: |
      if any(l.first_day <= add_days(v.arrives_on, v.nights) and l.last_day >= v.arrives_on for l in list_leaves(employee_id=e.id)): decline('leave_is_leave')
      post_to_visit(visit_id=v.id, employee_id=e.id)
  send_piece:
    ask: Have $p.number from the silver inventory sent to $r.name.
    pick: {p: ref silver where residence_id <= 2, r: ref residences where id > 2}
    solve: |
      if p.value + sum(x.value for x in list_silver(residence_id=r.id) if x.condition != 'missing') > r.silver_cover: decline('silver_cover')
      move_silver(piece_id=p.id, residence_id=r.id)
  approve:
    ask:
      - Approve quote $q.number, would you?
      - The tradesman can start next week if we say yes to $q.number. Approve it.
    pick: {q: ref quotes where status = 'received'}
    solve: |
      if q.amount > 2500 and not q.family_signed: decline('spending_limit')
      answer_quote(quote_id=q.id, status='approved')
  plate_check:
    ask: I went through all the silver at $r.name today. $p.number is missing. Everything else was there; the tarnished pieces are now polished and good, and the rest are as they were. Record the check for each piece.
    pick: {r: ref residences where id <= 2, p: ref silver where residence_id = $r.id}
    solve: |
      for x in list_silver(residence_id=r.id):
        check_silver(piece_id=x.id, condition='missing' if x.id == p.id else ('good' if x.condition == 'tarnished' else x.condition))
  linen_for_party:
    ask: Top up the linen at the house for the $v.occasion stay from $f.name, so that each kind just meets our per-guest allowance for that party. Leave alone any kind there's enough of.
    pick: {v: ref visits, f: ref residences where id <= 2}
    solve: |
      kinds = list_linen_kinds()
      for s in list_linen_stocks(residence_id=v.residence_id):
        short = one([k for k in kinds if k.id == s.linen_kind_id]).per_guest * v.guests - s.quantity
        if short > 0: send_linen(linen_kind_id=s.linen_kind_id, from_id=f.id, to_id=v.residence_id, quantity=short)
  damp_cupboard:
    ask: Mildew has stained $n of the $k.name at $r.name. Write them off and send the same number from whichever other house has the most.
    pick: {n: int 2..6, k: ref linen_kinds, r: ref residences where id > 2}
    solve: |
      ss = list_linen_stocks(linen_kind_id=k.id)
      condemn_linen(linen_stock_id=one([s for s in ss if s.residence_id == r.id]).id, quantity=n, cause='stain')
      send_linen(linen_kind_id=k.id, from_id=top([s for s in ss if s.residence_id != r.id], 'quantity').residence_id, to_id=r.id, quantity=n)
  shut_up:
    ask: The family won't use $r.name again this season. Shut it up and decline its unanswered quotes, except any they have signed.
    pick: {r: ref residences where status = 'open'}
    solve: |
      close_residence(residence_id=r.id)
      for q in some(list_quotes(residence_id=r.id, status='received', family_signed=False)): answer_quote(quote_id=q.id, status='declined')
  linen_value:
    ask: For the insurers, what would it cost to replace all the linen at $r.name at our listed prices?
    pick: {r: ref residences}
    answer: money
    solve: |
      kinds = list_linen_kinds()
      answer(sum(s.quantity * one([k for k in kinds if k.id == s.linen_kind_id]).price for s in list_linen_stocks(residence_id=r.id)))
  allowance_estimate:
    ask: If everyone based at $r.name went for the whole $v.occasion stay, leave notwithstanding, what would their away allowances total?
    pick: {r: ref residences where id <= 2, v: ref visits}
    answer: money
    solve: answer(v.nights * sum(e.away_allowance for e in list_staff(residence_id=r.id)))
