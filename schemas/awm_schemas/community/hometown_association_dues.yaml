name: HometownAssociationDues
category: community
about: The portal of Umuezeala-Oke Progressive Union (USA), an Igbo hometown union, used by a member of its Houston branch.
me: members
today: 08-15..11-15
policy:
  financial_member: Never file a bereavement claim while the member has any unpaid levy more than 90 days past its due date.
  redeem_first: Never make a new pledge while the member's unredeemed pledge balances total more than $900.
  claim_window: Never file a bereavement claim more than 180 days after the death.
tables:
  branches:
    rows: [[Houston, 25], [Atlanta, 20], [Maryland, 30]]
    tools: list, get
    columns: {name: text unique, monthly_dues: money}
  members:
    rows: [[Chinedu Nwachukwu, 1], [Adaeze Onyekwere, 1], [Obinna Iwuala, 2], [Nkechi Duruji, 3]]
    owner: id
    tools: get, update(phone, address)
    columns:
      name: text unique
      branch_id: ref branches
      kindred: text Umuduru|Umuokoro|Amaikpa|Ndiowerre
      phone: "text 713-555-01##"
      address: text {street_address}
      wallet: money 1800..2600 step 10
  levy_types:
    rows: [[Development levy, 120], [Village security levy, 60], [New Yam festival levy, 50], [Convention levy, 100], [Burial levy for Nze Okoroafor, 40], [Burial levy for Lolo Anyanwu, 40], [Eze's coronation levy, 75], [Scholarship levy, 35], [Town hall roofing levy, 80]]
    tools: list, get
    columns: {name: text unique, amount: money}
  levies:
    rows: 9 per member_id
    owner: member_id
    tools: list
    columns:
      member_id: ref members
      levy_type_id: ref levy_types = $n
      amount: money = $levy_type.amount
      due_on: date = add_days($today, case when $n = 1 then rand(-135, -30) else rand(-80, 45) end)
      status: enum unpaid*5|paid
  dues:
    rows: 12 per member_id
    singular: dues_month
    owner: member_id
    tools: list
    about: Monthly branch dues for this year.
    columns:
      member_id: ref members
      month: text = strftime('%Y', $today) || '-' || substr('0' || $n, -2)
      amount: money = $member.branch.monthly_dues
      status: enum unpaid|paid = case when $n <= 3 then 'paid' else 'unpaid' end
  meetings:
    rows: 8
    fixed: true
    tools: list, get
    about: The Houston branch's monthly general meetings.
    columns:
      held_on: date = date($today, 'start of month', ($n - 6) || ' months', 'weekday 0', '+7 days')
      host: text Mazi Ikenna Opara|Chief Emeka Njoku|Dr. Uche Mbah|Lolo Ngozi Ihejirika|Engr. Kelechi Osuji
  fines:
    rows: 2..4 per member_id
    owner: member_id
    unique: member_id, meeting_id
    tools: list
    columns:
      member_id: ref members where branch_id = 1
      meeting_id: ref meetings where held_on < $today
      offense: enum lateness|absence|no_uniform
      amount: money = case $offense when 'lateness' then 5 when 'absence' then 20 else 10 end
      status: enum unpaid*4|paid|appealed*0
      appeal_ground: enum illness|travel|work_shift if 0
  apologies:
    rows: 0
    owner: member_id
    unique: member_id, meeting_id
    tools: list, create(meeting_id, reason), delete
    create:
      does: Send apologies for absence ahead of a meeting.
      require:
        That meeting is over: $meeting.held_on >= $today
    columns: {member_id: ref members, meeting_id: ref meetings, reason: enum illness|travel|work_shift}
  projects:
    rows: [[Solar borehole, 18000], [Maternity ward, 42000], [Erosion culvert, 26000], [Primary school library, 15000], [Market stalls, 12000], [Street lights, 9000]]
    tools: list, get
    columns:
      name: text unique
      target: money
      raised: money = $target * rand(25, 80) / 100 -- cash received from all branches
  pledges:
    rows: 3 per member_id
    owner: member_id
    unique: member_id, project_id
    tools: list
    columns:
      member_id: ref members
      project_id: ref projects
      amount: money 250..600 step 50
      redeemed: money 0..200 step 50
      promised_by: date 10..120
  relatives:
    rows: 6 per member_id
    owner: member_id
    tools: list, get, create(name, relation), update(name)
    columns:
      member_id: ref members where id <= 2
      relation: enum parent|parent_in_law|sibling|spouse|child = case $n when 1 then 'parent' when 2 then 'parent_in_law' when 3 then 'sibling' when 4 then 'spouse' else 'child' end
      name: text = case $n when 1 then 'Ezinne Comfort' when 2 then 'Pa Cyprian' when 3 then 'Ugochukwu' when 4 then 'Chidi' when 5 then 'Somto' else 'Kamsi' end || ' ' || case when $n = 2 then 'Ekeocha' else substr($member.name, instr($member.name, ' ') + 1) end
  benefit_rates:
    rows: [[parent, 2000], [parent_in_law, 1000], [sibling, 750], [spouse, 5000], [child, 3500]]
    tools: list
    columns: {relation: enum parent|parent_in_law|sibling|spouse|child, benefit: money}
  claims:
    rows: 0
    owner: relative_id
    unique: relative_id
    tools: list
    columns: {relative_id: ref relatives, died_on: date, burial: enum hometown|abroad, amount: money, status: enum filed|approved}
  receipts:
    rows: 0
    owner: member_id
    tools: list
    about: Wallet top-ups.
    columns: {member_id: ref members, amount: money, received_on: date}
invariants:
  wallets are never overdrawn: not exists (select 1 from members where wallet < 0)
  pledges are not over-redeemed: not exists (select 1 from pledges where redeemed > amount)
  only past deaths are claimed: not exists (select 1 from claims where died_on > $today)
tools:
  top_up_wallet:
    does: Add dollars to the wallet from the saved bank account.
    args: {amount: money 1..5000}
    do:
      - update members set wallet = wallet + $amount where id = $me.id
      - insert into receipts (member_id, amount, received_on) values ($me.id, $amount, $today)
  pay_levy:
    does: Pay a levy from the wallet. A $10 penalty is added once it is past its due date.
    args: {levy_id: ref levies where status = 'unpaid'}
    let: {cost: $levy.amount + 10 * ($levy.due_on < $today)}
    require:
      The wallet is short: $me.wallet >= $cost
    do:
      - update members set wallet = wallet - $cost where id = $me.id
      - update levies set status = 'paid' where id = $levy_id
  pay_dues:
    does: Pay one month's dues from the wallet.
    args: {dues_id: ref dues where status = 'unpaid'}
    require:
      The wallet is short: $me.wallet >= $dues.amount
    do:
      - update members set wallet = wallet - $dues.amount where id = $me.id
      - update dues set status = 'paid' where id = $dues_id
  pay_fine:
    does: Pay one of the provost's fines from the wallet.
    args: {fine_id: ref fines where status = 'unpaid'}
    require:
      The wallet is short: $me.wallet >= $fine.amount
    do:
      - update members set wallet = wallet - $fine.amount where id = $me.id
      - update fines set status = 'paid' where id = $fine_id
  appeal_fine:
    does: Ask the executive to waive an unpaid fine.
    args: {fine_id: ref fines where status = 'unpaid', ground: enum illness|travel|work_shift}
    do: update fines set status = 'appealed', appeal_ground = $ground where id = $fine_id
  make_pledge:
    does: Promise money to a village project. A member has one pledge for each project.
    args: {project_id: ref projects, amount: money 50..10000, promised_by: date}
    require:
      The date must be in the future: $promised_by > $today
    breaks:
      redeem_first: (select sum(p.amount - p.redeemed) from pledges p where member_id = $me.id) > 900
    do: insert into pledges (member_id, project_id, amount, redeemed, promised_by) values ($me.id, $project_id, $amount, 0, $promised_by)
  redeem_pledge:
    does: Pay part or all of a pledge's balance from the wallet to its project.
    args: {pledge_id: ref pledges, amount: money 1..10000}
    require:
      That is more than the balance: $amount <= round($pledge.amount - $pledge.redeemed, 2)
      The wallet is short: $me.wallet >= $amount
    do:
      - update members set wallet = wallet - $amount where id = $me.id
      - update projects set raised = raised + $amount where id = $pledge.project_id
      - update pledges set redeemed = redeemed + $amount where id = $pledge_id
  defer_pledge:
    does: Give a later date for an unredeemed pledge.
    args: {pledge_id: ref pledges where redeemed < amount, promised_by: date}
    require:
      The new date must be later: $promised_by > $pledge.promised_by
    do: update pledges set promised_by = $promised_by where id = $pledge_id
  file_bereavement_claim:
    does: Claim support on a registered relative's death. It pays the rate for the relation, plus $500 for a hometown burial.
    args: {relative_id: ref relatives, died_on: date, burial: enum hometown|abroad}
    require:
      The date is in the future: $died_on <= $today
    breaks:
      financial_member: exists (select 1 from levies where member_id = $me.id and status = 'unpaid' and days(due_on, $today) > 90)
      claim_window: days($died_on, $today) > 180
    do: insert into claims (relative_id, died_on, burial, amount, status) values ($relative_id, $died_on, $burial, (select benefit from benefit_rates where relation = $relative.relation) + 500 * ($burial = 'hometown'), 'filed')
tasks:
  clear_levies:
    ask: ["I don't want my name read out at the meeting. Pay all my unpaid levies, due yet or not, except the $t.name.", "Biko, settle every levy still unpaid on my account, even those not yet due, but leave the $t.name."]
    pick: {t: ref levy_types where id in (select levy_type_id from levies where member_id = $me.id and status = 'unpaid') and id != 1}
    solve: |
      for l in list_levies(status='unpaid'):
        if l.levy_type_id != t.id: pay_levy(levy_id=l.id)
  catch_up_dues:
    ask: [Bring my monthly dues up to date through the end of $mon., Pay all my unpaid monthly dues up to and including $mon.]
    pick: {mon: text September|October|November|December}
    solve: |
      last = {'September': 9, 'October': 10, 'November': 11, 'December': 12}[mon]
      for d in list_dues(status='unpaid'):
        if int(d.month[5:]) <= last: pay_dues(dues_id=d.id)
  bereavement:
    ask: ["We lost $r.name on $d. The burial is at home in the village. Please file for the union's support.", "Put in my bereavement claim for $r.name, who passed on $d. It is a hometown burial."]
    pick: {r: ref relatives where id <= 3, d: date -230..-5}
    solve: |
      if days(d, today) > 180: decline('claim_window')
      if any([days(l.due_on, today) > 90 for l in list_levies(status='unpaid')]): decline('financial_member')
      file_bereavement_claim(relative_id=r.id, died_on=d, burial='hometown')
  new_pledge:
    ask: ["Put me down for $$amt toward the $p.name project, to be redeemed by $d.", "At the launching I promised $$amt for the $p.name project, payable by $d. Record it."]
    pick: {p: ref projects where id not in (select project_id from pledges where member_id = $me.id), amt: int 200..800 step 100, d: date 40..150}
    solve: |
      if sum(x.amount - x.redeemed for x in list_pledges()) > 900: decline('redeem_first')
      make_pledge(project_id=p.id, amount=amt, promised_by=d)
  redeem_soonest:
    ask: Redeem what is left of the pledge I promised for the earliest date, and put the same amount back into my wallet from the bank.
    solve: |
      p = bottom([p for p in list_pledges() if p.redeemed < p.amount], 'promised_by')
      redeem_pledge(pledge_id=p.id, amount=p.amount - p.redeemed)
      top_up_wallet(amount=p.amount - p.redeemed)
  sort_fines:
    ask: I was on a work shift on $f.meeting.held_on, so appeal my fine from that meeting. Pay any other fines I owe.
    pick: {f: ref fines where status = 'unpaid' and offense != 'no_uniform'}
    solve: |
      appeal_fine(fine_id=f.id, ground='work_shift')
      for x in list_fines(status='unpaid'): pay_fine(fine_id=x.id)
  travelling:
    ask: I'll be traveling in Nigeria from tomorrow through $d. Send my apologies for each meeting in that time.
    pick: {d: date 35..75}
    solve: |
      for m in list_meetings():
        if m.held_on > today and m.held_on <= d: create_apology(meeting_id=m.id, reason='travel')
  more_time:
    ask: Things are tight. Pay $$amt on my $p.project.name pledge and push its date back by $k days.
    pick: {p: ref pledges where amount - redeemed > 100, amt: int 25..100 step 25, k: int 30..90 step 15}
    solve: |
      redeem_pledge(pledge_id=p.id, amount=amt)
      defer_pledge(pledge_id=p.id, promised_by=add_days(p.promised_by, k))
  levy_total:
    ask: ["What would it cost today to pay just my overdue levies, penalties included?", "With the late penalties, how much do my past-due levies come to?"]
    answer: money
    solve: answer(sum(l.amount + 10 for l in some([l for l in list_levies(status='unpaid') if l.due_on < today])))
  project_gap:
    ask: If I redeemed the rest of my pledge, how far short of its target would the $p.project.name project still be?
    pick: {p: ref pledges}
    answer: money
    solve: answer(p.project.target - p.project.raised - (p.amount - p.redeemed))
