name: IrrigationWaterTurns
category: agriculture
about: The register of a water users' association in Morocco's High Atlas foothills, used by the steward (aiguadier) who allocates seguia turns, records traded hours and applies drought cuts. Money is in dirhams.
me: stewards
today: 06-10..08-25
policy:
  arrears: Don't give a turn to a member who owes more than 500 dirhams in dues.
  same_seguia: Hours may be traded only between plots on the same seguia.
  orchards: Never cut an orchard plot (olives or almonds) by more than 30%.
tables:
  stewards:
    rows: 2
    owner: id
    tools: get, update(phone)
    columns: {name: text Lahcen Ait Brahim|Mbarek Oubella|Hmad Amzil unique, phone: text 06########}
  douars:
    rows: [[Ait Ouzrou], [Tagadirt n'Ifri], [Imi n'Targa]]
    tools: list
    columns: {name: text unique}
  seguias:
    rows: [[Targa Oufella], [Targa Izdar], [Seguia Jdida]]
    tools: list, get
    columns: {name: text unique, flow_l_s: int 15..40, hourly_fee: money 8..14}
  members:
    rows: [[Brahim Outaleb], [Fadma Id Ali], [Hassan Boulmane], [Aicha Tazarine], [Omar Ait Lhaj], [Said Akhmouch], [Zahra Benhaddou], [Youssef Amghar], [Driss Ouchen], [Khadija Bouzid], [Ali Idbella], [Rkia Asli], [Mustapha Naciri], [Jamaa Azeroual]]
    tools: list, get, update(phone), create(name, douar_id, phone, owes=0)
    columns: {name: text unique, douar_id: ref douars, phone: text 06########, owes: money 0..800 step 20}
  crops:
    rows: [[Olives, true], [Almonds, true], [Alfalfa, false], [Maize, false], [Vegetables, false]]
    tools: list, get
    columns: {name: text unique, orchard: bool}
  plots:
    rows: 36
    tools: list, get, update(member_id)
    columns:
      code: text = 'P' || (100 + $n)
      member_id: ref members
      seguia_id: ref seguias = 1 + $n % 3
      crop_id: ref crops
      hectares: real 0.4..2.0
      right_hours: int = 2 * round($hectares * 3) -- customary right per rotation
      cut_pct: int = 0
      traded_hours: real = 0 -- bought less sold this rotation
  turns:
    rows: 12
    fixed: true
    tools: list, get
    columns:
      plot_id: ref plots where seguia_id = 1 + $n % 3 unique
      starts_at: datetime = datetime($today, '+' || ((($n - 1) / 3 - 1) * 24 + 5) || ' hours')
      hours: real = $plot.right_hours / 2
      ends_at: datetime = datetime($starts_at, '+' || $hours || ' hours')
      status: enum scheduled|delivered*0|cancelled*0
  trades:
    rows: 0
    tools: list
    columns: {seller_plot_id: ref plots, buyer_plot_id: ref plots, hours: real, price: money -- total paid between the members, traded_on: date}
  receipts:
    rows: 9
    tools: list
    columns: {member_id: ref members, amount: money 60..400 step 20, paid_on: date -60..-1}
  offences:
    rows: [[Taking water out of turn, 300], [Leaving a gate open, 100], [Missing the canal cleaning, 80]]
    tools: list, get, update(fine)
    update:
      require:
        A fine must be positive: $fine > 0
    columns: {name: text unique, fine: money}
  fines:
    rows: 7
    tools: list
    columns: {member_id: ref members, offence_id: ref offences, amount: money = $offence.fine, fined_on: date -90..-5}
  work_days:
    rows: 3
    fixed: true
    about: Collective canal cleaning days (twiza).
    tools: list, create(seguia_id, on_date), update(on_date), delete
    columns: {seguia_id: ref seguias unique, on_date: "date = date($today, '+' || rand(7, 30) || ' days', 'weekday 0')"}
  gaugings:
    rows: 1 per seguia_id
    tools: list
    columns: {seguia_id: ref seguias, flow_l_s: int = $seguia.flow_l_s, read_on: date -9..-3}
views:
  balances: select p.id as plot_id, p.code, p.seguia_id, round(p.right_hours * (100 - p.cut_pct) / 100.0 + p.traded_hours - (select coalesce(sum(hours), 0) from turns where plot_id = p.id and status != 'cancelled'), 2) as hours_left from plots p
invariants:
  traded hours net to nothing: abs((select sum(traded_hours) from plots)) < 0.001
  dues are never negative: not exists (select 1 from members where owes < 0)
  turns on a seguia never overlap: not exists (select 1 from turns a join turns b on a.id < b.id join plots p on p.id = a.plot_id join plots q on q.id = b.plot_id where p.seguia_id = q.seguia_id and a.status != 'cancelled' and b.status != 'cancelled' and a.starts_at < b.ends_at and b.starts_at < a.ends_at)
tools:
  schedule_turn:
    does: Give a plot its seguia's whole flow for some of its remaining hours. Turns run day and night and cannot overlap.
    args: {plot_id: ref plots, starts_at: datetime, hours: real 0.25..24}
    let:
      ends: datetime($starts_at, '+' || round($hours * 60) || ' minutes')
    require:
      The plot has too few hours left: $hours <= (select hours_left from balances where plot_id = $plot.id)
      The seguia is taken then: not exists (select 1 from turns t join plots p on p.id = t.plot_id where p.seguia_id = $plot.seguia_id and t.status != 'cancelled' and t.starts_at < $ends and t.ends_at > $starts_at)
    breaks:
      arrears: $plot.member.owes > 500
    do:
      - insert into turns (plot_id, starts_at, hours, ends_at, status) values ($plot.id, $starts_at, $hours, $ends, 'scheduled')
  cancel_turn:
    does: Cancel a scheduled turn, returning its hours.
    args: {turn_id: ref turns}
    require:
      The turn is $turn.status: $turn.status = 'scheduled'
    do:
      - update turns set status = 'cancelled' where id = $turn.id
  confirm_turn:
    does: Mark a finished turn delivered, adding its hours times the seguia's hourly fee to the member's dues.
    args: {turn_id: ref turns}
    require:
      The turn is $turn.status: $turn.status = 'scheduled'
      It has not finished: $turn.ends_at <= $now
    do:
      - update members set owes = owes + $turn.hours * $turn.plot.seguia.hourly_fee where id = $turn.plot.member_id
      - update turns set status = 'delivered' where id = $turn.id
  record_trade:
    does: Record hours sold from one plot to another for this rotation, at a total price.
    args: {seller_plot_id: ref plots, buyer_plot_id: ref plots, hours: real 0.25..24, price: money 0..5000}
    require:
      Choose two different plots: $seller_plot.id != $buyer_plot.id
      The seller has too few hours left: $hours <= (select hours_left from balances where plot_id = $seller_plot.id)
    breaks:
      same_seguia: $seller_plot.seguia_id != $buyer_plot.seguia_id
    do:
      - update plots set traded_hours = traded_hours - $hours where id = $seller_plot.id
      - update plots set traded_hours = traded_hours + $hours where id = $buyer_plot.id
      - insert into trades (seller_plot_id, buyer_plot_id, hours, price, traded_on) values ($seller_plot.id, $buyer_plot.id, $hours, $price, $today)
  set_drought_cut:
    does: Set the percentage cut from a plot's customary right. 0 lifts it.
    args: {plot_id: ref plots, percent: int 0..100}
    breaks:
      orchards: $plot.crop.orchard and $percent > 30
    do:
      - update plots set cut_pct = $percent where id = $plot.id
  collect_dues:
    does: Take a member's payment and write a receipt.
    args: {member_id: ref members, amount: money 1..5000}
    require:
      $member.name owes only $member.owes: $amount <= $member.owes
    do:
      - update members set owes = owes - $amount where id = $member.id
      - insert into receipts (member_id, amount, paid_on) values ($member.id, $amount, $today)
  fine_member:
    does: Add the customary fine to a member's dues. It doubles if they were fined for the same offence before.
    args: {member_id: ref members, offence_id: ref offences}
    let:
      amount: $offence.fine * (1 + exists (select 1 from fines where member_id = $member.id and offence_id = $offence.id))
    do:
      - update members set owes = owes + $amount where id = $member.id
      - insert into fines (member_id, offence_id, amount, fined_on) values ($member.id, $offence.id, $amount, $today)
  gauge_seguia:
    does: Record today's flow at a seguia's intake, in litres per second.
    args: {seguia_id: ref seguias, flow_l_s: int 0..200}
    do:
      - update seguias set flow_l_s = $flow_l_s where id = $seguia.id
      - insert into gaugings (seguia_id, flow_l_s, read_on) values ($seguia.id, $flow_l_s, $today)
  hours_sheet:
    does: Hours each plot on a seguia has left this rotation, after cuts, trades and turns.
    args: {seguia_id: ref seguias}
    return: select plot_id, code, hours_left from balances where seguia_id = $seguia.id
tasks:
  next_turn:
    ask: [Give plot $p.code all its remaining hours in one turn starting when the last turn booked on its seguia ends., Plot $p.code follows straight on from the last booked turn on its seguia. Schedule every hour it has left.]
    pick: {p: ref plots}
    solve: |
      if p.member.owes > 500: decline('arrears')
      sheet = hours_sheet(seguia_id=p.seguia_id)
      ids = [r.plot_id for r in sheet]
      last = top([t for t in list_turns() if t.plot_id in ids and t.status != 'cancelled'], 'ends_at')
      schedule_turn(plot_id=p.id, starts_at=last.ends_at, hours=one([r for r in sheet if r.plot_id == p.id]).hours_left)
  trade:
    ask: They shook hands at the souk. Plot $a.code sells $h hours to plot $b.code at $x dirhams an hour. Write it in.
    pick: {a: ref plots, b: ref plots where member_id != $a.member_id and (seguia_id = $a.seguia_id or id % 3 = 0), h: int 2..4, x: int 30..60 step 5}
    solve: |
      if a.seguia_id != b.seguia_id: decline('same_seguia')
      record_trade(seller_plot_id=a.id, buyer_plot_id=b.id, hours=h, price=h * x)
  cut_one:
    ask: [Put a $n% drought cut on plot $p.code., Reduce plot $p.code by $n% for the drought.]
    pick: {p: ref plots, n: int 20..50 step 5}
    solve: |
      if p.crop.orchard and n > 30: decline('orchards')
      set_drought_cut(plot_id=p.id, percent=n)
  assembly_cut:
    ask: The assembly has voted drought cuts on $s.name, $a% for orchards and $b% for everything else. Apply them.
    pick: {s: ref seguias, a: int 15..30 step 5, b: int 35..50 step 5}
    solve: |
      trees = [c.id for c in list_crops(orchard=True)]
      for p in list_plots(seguia_id=s.id): set_drought_cut(plot_id=p.id, percent=a if p.crop_id in trees else b)
  low_flow:
    ask: $s.name gauged $f litres a second this morning. Record it, and cut each of its non-orchard plots by $n%.
    pick: {s: ref seguias, f: int 6..12, n: int 40..60 step 10}
    solve: |
      gauge_seguia(seguia_id=s.id, flow_l_s=f)
      annual = [c.id for c in list_crops(orchard=False)]
      for p in some([p for p in list_plots(seguia_id=s.id) if p.crop_id in annual]): set_drought_cut(plot_id=p.id, percent=n)
  yesterdays_water:
    ask: All the turns that started yesterday ran in full. Mark them delivered.
    solve: |
      for t in some([t for t in list_turns(status='scheduled') if t.starts_at[:10] == add_days(today, -1)]): confirm_turn(turn_id=t.id)
  breach:
    ask: The bank of $s.name has collapsed. Cancel its turns from tomorrow on and call a cleaning day for tomorrow.
    pick: {s: ref seguias}
    solve: |
      ids = [p.id for p in list_plots(seguia_id=s.id)]
      for t in list_turns(status='scheduled'):
        if t.plot_id in ids and t.starts_at[:10] > today: cancel_turn(turn_id=t.id)
      create_work_day(seguia_id=s.id, on_date=add_days(today, 1))
  fine_and_pay:
    ask: Fine the holder of plot $p.code for "$o.name". They then paid everything they owe on the spot, fine included, so receipt that too.
    pick: {p: ref plots, o: ref offences}
    solve: |
      fine_member(member_id=p.member_id, offence_id=o.id)
      collect_dues(member_id=p.member_id, amount=get_member(member_id=p.member_id).owes)
  volume:
    ask: At its seguia's current flow, how many cubic metres does plot $p.code's full customary right come to? One decimal.
    pick: {p: ref plots}
    answer: real 1
    solve: answer(p.right_hours * p.seguia.flow_l_s * 3.6)
  douar_dues:
    ask: How much do the members from $d.name owe between them?
    pick: {d: ref douars}
    answer: money
    solve: answer(sum(m.owes for m in some(list_members(douar_id=d.id))))
