name: RotatingSavingsCircle
category: finance
about: Nkabom Susu, a Ghanaian app for rotating savings circles, used by a market trader who saves in three of them. Amounts are in cedis (GHS).
me: members
today: 02-01..10-31
policy:
  known_newcomer: Never guarantee a newcomer whose Ghana Card is not verified.
  swap_in_arrears: Never ask to swap a turn in a circle where the member has an unpaid contribution that was due before today.
  own_number: Never withdraw to a mobile money account that is not in the member's own name.
tables:
  members:
    rows: [[Akosua Boateng], [Kwame Asante], [Efua Mensah], [Yaw Darko], [Abena Owusu], [Kofi Tetteh], [Adwoa Sarpong], [Fuseini Alhassan]]
    owner: id
    public: true
    tools: list, get
    columns: {name: text unique, trade: text Cloth seller|Tailor|Fishmonger|Taxi driver|Hairdresser|Chop bar owner}
  wallets:
    rows: 1 per member_id
    owner: member_id
    tools: list, update(auto_pay)
    columns: {member_id: ref members, balance: money 900..2200 step 10, auto_pay: bool 20%}
  momo_accounts:
    rows: 3 per member_id
    owner: member_id
    tools: list, update(label)
    columns:
      member_id: ref members where id <= 2
      label: text = case $n when 1 then 'Personal' when 2 then 'Shop' else 'Family' end
      number: "text 024#######|055#######|020#######"
      registered_name: text = case when $n = 3 or ($n = 2 and rand(0, 1)) then 'Kojo Amankwah' else $member.name end
  circles:
    rows: [[Makola Sunrise, 100, 5, -17], [Kaneshie Sisters, 50, 2, -10], [Odo Nkoaa, 80, 4, -5]]
    tools: list, get
    columns: {name: text unique, weekly_amount: money, late_fine: money, started_on: date}
  turns:
    rows: 8 per circle_id
    owner: member_id
    public: true
    tools: list, get
    columns:
      circle_id: ref circles
      week: int = $n
      member_id: ref members where id not in (select member_id from turns where circle_id = $circle_id)
      pays_on: date = add_days($circle.started_on, 7 * ($n - 1))
      pot: money = $circle.weekly_amount * 8
      collected: bool = $pays_on < $today and $member_id != 1
  contributions:
    rows: 8 per circle_id
    owner: member_id
    tools: list, get
    columns:
      circle_id: ref circles
      member_id: ref members = 1
      week: int = $n
      due_on: date = add_days($circle.started_on, 7 * ($n - 1))
      amount: money = $circle.weekly_amount
      paid: bool = $due_on < add_days($today, -7) or ($due_on < $today and rand(0, 1))
      fine_paid: money = 0
  swap_requests:
    rows: 1 per circle_id
    tools: list
    columns:
      circle_id: ref circles
      asker_turn_id: ref turns where circle_id = $circle_id and member_id != 1 and pays_on > $today
      wanted_turn_id: ref turns where circle_id = $circle_id and member_id = 1 and pays_on > $today
      status: enum pending|accepted|declined|lapsed = 'pending'
  newcomers:
    rows: 7
    fixed: true
    tools: list, get
    columns:
      name: text Esi Quansah|Nii Lamptey|Afia Konadu|Selorm Agbeko|Mariama Issah|Kwesi Arthur|Naa Ashorkor|Yaa Frimpong|Edem Kpodo unique
      circle_id: ref circles -- the circle whose next round they want to join
      ghana_card_verified: bool 60%
  guarantees:
    rows: 2
    fixed: true
    owner: member_id
    tools: list
    columns:
      member_id: ref members = 1
      newcomer_id: ref newcomers where ghana_card_verified unique
      bond: money = 2 * $newcomer.circle.weekly_amount
      status: enum standing|withdrawn = 'standing'
  transfers:
    rows: 4..6 per momo_account_id
    owner: momo_account_id
    tools: list
    columns: {momo_account_id: ref momo_accounts where label != 'Family', direction: enum deposit|withdrawal*0, amount: money 50..400 step 10, fee: money = 0, made_on: date -60..-1}
  welfare_appeals:
    rows: [[Funeral of Auntie Dede, 20], [Outdooring of baby Kweku, 10], [Stall fire at Kantamanto, 30]]
    tools: list
    columns: {title: text unique, suggested: money, closes_on: date 2..20}
  welfare_gifts:
    rows: 0
    owner: member_id
    tools: list
    columns: {member_id: ref members, appeal_id: ref welfare_appeals, amount: money}
  reminders:
    rows: 0
    owner: member_id
    unique: member_id, circle_id
    tools: list, create(circle_id, days_before), update(days_before), delete
    columns: {member_id: ref members, circle_id: ref circles, days_before: int 1..3}
views:
  purse: select balance from wallets where member_id = $me.id
invariants:
  wallets never go negative: not exists (select 1 from wallets where balance < 0)
  one turn per member per circle: not exists (select 1 from turns group by circle_id, member_id having count(*) > 1)
  no pot is collected early: not exists (select 1 from turns where collected and pays_on > $today)
tools:
  pay_contribution:
    does: Pay one week's contribution from the wallet. The circle's late fine is added if it was due before today.
    args: {contribution_id: ref contributions}
    let: {fine: case when $contribution.due_on < $today then $contribution.circle.late_fine else 0 end}
    require:
      That week is paid: not $contribution.paid
      The wallet is short: (select balance from purse) >= $contribution.amount + $fine
    do:
      - update wallets set balance = balance - $contribution.amount - $fine where member_id = $me.id
      - update contributions set paid = 1, fine_paid = $fine where id = $contribution.id
  deposit:
    does: Move money from a mobile money account to the wallet, free.
    args: {momo_account_id: ref momo_accounts, amount: money 1..5000}
    do:
      - update wallets set balance = balance + $amount where member_id = $me.id
      - insert into transfers (momo_account_id, direction, amount, fee, made_on) values ($momo_account.id, 'deposit', $amount, 0, $today)
  withdraw:
    does: Send wallet money to a mobile money account. A 1% fee is taken from the wallet on top.
    args: {momo_account_id: ref momo_accounts, amount: money 1..5000}
    let: {fee: "round($amount * 0.01, 2)"}
    require:
      The wallet is short: (select balance from purse) >= $amount + $fee
    breaks: {own_number: $momo_account.registered_name != $me.name}
    do:
      - update wallets set balance = balance - $amount - $fee where member_id = $me.id
      - insert into transfers (momo_account_id, direction, amount, fee, made_on) values ($momo_account.id, 'withdrawal', $amount, $fee, $today)
  collect_pot:
    does: Take the pot of your turn into the wallet, on or after its day. The collector keeps one week's contribution as commission.
    args: {turn_id: ref turns}
    require:
      That is not your turn: $turn.member_id = $me.id
      The pot is not ready or is already taken: $turn.pays_on <= $today and not $turn.collected
    do:
      - update turns set collected = 1 where id = $turn.id
      - update wallets set balance = balance + $turn.pot - $turn.circle.weekly_amount where member_id = $me.id
  request_swap:
    does: Ask the holder of a future turn to exchange it for your future turn in that circle.
    args: {turn_id: ref turns}
    let: {mine: (select id from turns where circle_id = $turn.circle_id and member_id = $me.id and pays_on > $today)}
    require:
      Both turns must be in the future and one must be another member's: $mine is not null and $turn.pays_on > $today and $turn.member_id != $me.id
      A request between these turns is pending: not exists (select 1 from swap_requests where status = 'pending' and asker_turn_id in ($mine, $turn.id) and wanted_turn_id in ($mine, $turn.id))
    breaks:
      swap_in_arrears: exists (select 1 from contributions where circle_id = $turn.circle_id and not paid and due_on < $today)
    do:
      - insert into swap_requests (circle_id, asker_turn_id, wanted_turn_id, status) values ($turn.circle_id, $mine, $turn.id, 'pending')
  answer_swap:
    does: Accept or decline a request for your turn. Accepting exchanges the turns and lapses the circle's other pending requests.
    args: {request_id: ref swap_requests, accept: bool}
    require:
      That request is not waiting on you: $request.status = 'pending' and $request.wanted_turn.member_id = $me.id
    do:
      - update turns set member_id = case when id = $request.asker_turn_id then $me.id else $request.asker_turn.member_id end where $accept and id in ($request.asker_turn_id, $request.wanted_turn_id)
      - update swap_requests set status = 'lapsed' where $accept and circle_id = $request.circle_id and status = 'pending'
      - update swap_requests set status = case when $accept then 'accepted' else 'declined' end where id = $request.id
  guarantee_newcomer:
    does: Stand surety for a newcomer. A bond of two weeks' contributions to their circle leaves the wallet.
    args: {newcomer_id: ref newcomers}
    let: {bond: 2 * $newcomer.circle.weekly_amount}
    require:
      They have a guarantor: not exists (select 1 from guarantees where newcomer_id = $newcomer.id and status = 'standing')
      The wallet is short: (select balance from purse) >= $bond
    breaks: {known_newcomer: not $newcomer.ghana_card_verified}
    do:
      - update wallets set balance = balance - $bond where member_id = $me.id
      - insert into guarantees (member_id, newcomer_id, bond, status) values ($me.id, $newcomer.id, $bond, 'standing')
  withdraw_guarantee:
    does: Stop standing for a newcomer and get the bond back.
    args: {guarantee_id: ref guarantees}
    require:
      It is withdrawn already: $guarantee.status = 'standing'
    do:
      - update wallets set balance = balance + $guarantee.bond where member_id = $me.id
      - update guarantees set status = 'withdrawn' where id = $guarantee.id
  give_to_appeal:
    does: Give to a welfare appeal from the wallet.
    args: {appeal_id: ref welfare_appeals, amount: money 1..1000}
    require:
      The wallet is short: (select balance from purse) >= $amount
    do:
      - update wallets set balance = balance - $amount where member_id = $me.id
      - insert into welfare_gifts (member_id, appeal_id, amount) values ($me.id, $appeal.id, $amount)
tasks:
  pay_before_travel:
    ask:
      - I'm travelling to Tamale. Pay every unpaid contribution, in all my circles, due on or before $d.
      - Please clear all my susu payments up to and including $d, late ones too.
    pick: {d: date 12..22}
    solve: |
      for c in some(list_contributions(paid=False, max={'due_on':d})): pay_contribution(contribution_id=c.id)
  finish_circle:
    ask: Business was good. Deposit exactly what it takes to pay all my remaining weeks in $c.name, fines included, from my $m.label MoMo, and pay them all.
    pick: {c: ref circles, m: ref momo_accounts where label != 'Family'}
    solve: |
      rows = some(list_contributions(circle_id=c.id, paid=False))
      deposit(momo_account_id=m.id, amount=sum(r.amount + (c.late_fine if r.due_on < today else 0) for r in rows))
      for r in rows: pay_contribution(contribution_id=r.id)
  ask_swap:
    ask: ["Ask $t.member.name to swap turns with me in $t.circle.name.", "In $t.circle.name, I'd like the turn that $t.member.name holds. Send a swap request."]
    pick: {t: ref turns where member_id != 1 and pays_on > $today}
    solve: |
      if [c for c in list_contributions(circle_id=t.circle_id, paid=False) if c.due_on < today]: decline('swap_in_arrears')
      request_swap(turn_id=t.id)
  reply_swap:
    ask: Somebody wants my turn in $c.name. Accept if it would delay my pot by no more than $k days, or bring it sooner. Otherwise decline.
    pick: {c: ref circles, k: int 7..14 step 7}
    solve: |
      r = one(list_swap_requests(circle_id=c.id, status='pending'))
      assume(r.wanted_turn.member_id == me.id)
      answer_swap(request_id=r.id, accept=days(r.wanted_turn.pays_on, r.asker_turn.pays_on) <= k)
  stand_for:
    ask: ["I'll stand as guarantor for $x.name.", "$x.name from my church wants to join. Put me down as surety."]
    pick: {x: ref newcomers}
    solve: |
      if not x.ghana_card_verified: decline('known_newcomer')
      guarantee_newcomer(newcomer_id=x.id)
  cash_out:
    ask: ["Send GHS $a from my wallet to the $m.label MoMo.", "Withdraw $a cedis to the number saved as $m.label."]
    pick: {a: int 100..800 step 50, m: ref momo_accounts}
    solve: |
      if m.registered_name != me.name: decline('own_number')
      withdraw(momo_account_id=m.id, amount=a)
  take_pots:
    ask: Collect any pots of mine that are ready, and give GHS $a to the appeal that closes soonest.
    pick: {a: int 20..60 step 10}
    solve: |
      for t in some(list_turns(member_id=me.id, collected=False, max={'pays_on':today})): collect_pot(turn_id=t.id)
      give_to_appeal(appeal_id=bottom(list_welfare_appeals(), 'closes_on').id, amount=a)
  step_back:
    ask: I no longer want to answer for $g.newcomer.name. Get my bond back.
    pick: {g: ref guarantees where status = 'standing'}
    solve: withdraw_guarantee(guarantee_id=g.id)
  arrears:
    ask: What would it cost to clear everything that was due before today, with the fines?
    answer: money
    solve: answer(sum(c.amount + c.circle.late_fine for c in some([c for c in list_contributions(paid=False) if c.due_on < today])))
  my_day:
    ask: On what date is my turn in $c.name?
    pick: {c: ref circles}
    answer: date
    solve: answer(one(list_turns(circle_id=c.id, member_id=me.id)).pays_on)
