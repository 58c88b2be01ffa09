name: DiamondPolishingPackets
category: manufacturing
about: The packet book of a diamond polishing workshop in Surat, used by the floor manager who issues rough to karigars, reconciles carat loss and pays piece rates in rupees.
me: managers
today: 01-10..09-25
policy:
  fancy_skill: Issue fancy shapes (anything but Round) only to grade A karigars.
  upad_limit: Never let a karigar's outstanding advances (upad) go above ₹15,000.
  excess_loss: Do not pass a packet whose weight loss is more than 3 percentage points above its planned loss.
tables:
  managers:
    rows: [[Hasmukh Savaliya], [Bharat Kakadiya]]
    tools: list
    columns: {name: text unique}
  ghantis:
    about: Polishing mills, each seating four.
    rows: [[Ghanti 1], [Ghanti 2], [Ghanti 3], [Ghanti 4]]
    tools: list
    columns:
      name: text unique
      scaife_dressed_on: date -30..-2
  karigars:
    rows: [[Jignesh Vaghani, 1, A], [Paresh Dhameliya, 1, B], [Alpesh Gabani, 1, B], [Mahesh Sutariya, 2, A], [Kalpesh Moradiya, 2, B], [Nilesh Kathiriya, 2, A], [Ramesh Baraiya, 3, B], [Vipul Italiya, 3, A], [Sanjay Makwana, 3, B], [Hitesh Lathiya, 4, A]]
    tools: list, get, update(phone, grade)
    columns:
      name: text unique
      ghanti_id: ref ghantis
      grade: text
      phone: "text 98### #####"
  shapes:
    rows: [[Round, 45], [Princess, 60], [Marquise, 75], [Pear, 70]]
    tools: list, get, update(piece_rate)
    columns: {name: text unique, piece_rate: money -- rupees per stone}
  traders:
    rows: [[Shree Tapovan Gems], [Kesarvel Exports], [Nilkamal Rough Impex]]
    tools: list, create(name)
    columns: {name: text unique}
  kapans:
    about: Parcels of rough, divided into packets.
    rows: 5
    fixed: true
    tools: list, get
    columns:
      code: text = 'K-' || (70 + $n)
      trader_id: ref traders
      cost_per_carat: money 4500..9000 step 100
      unpacketed_carats: real 25.00..60.00
      bought_on: date -70..-30
  packets:
    rows: 11..14 per kapan_id
    tools: list, get
    columns:
      kapan_id: ref kapans
      code: text = $kapan.code || '/' || $n
      shape_id: ref shapes = case when rand(1, 3) > 1 then 1 else rand(2, 4) end
      stones: int 20..60
      rough_carats: real = round($stones * rand(12, 22) / 100.0, 2)
      planned_loss: int 52..62 -- percent of rough weight
      status: enum in_safe*3|issued*2|returned*3|passed*4
      karigar_id: ref karigars where grade = 'A' or $shape_id = 1 if $status <> 'in_safe'
      issued_on: date = add_days($today, case when $status = 'issued' then -rand(1, 6) else -rand(5, 20) end) if $status <> 'in_safe'
      polished_carats: real = round($rough_carats * (100 - $planned_loss - case when $status = 'passed' then rand(-2, 2) else rand(-2, 6) end) / 100.0, 2) if $status in ('returned', 'passed')
      stones_back: int = $stones if $status in ('returned', 'passed')
  earnings:
    rows: 1 per packet_id
    tools: list
    columns:
      packet_id: ref packets where status = 'passed'
      karigar_id: ref karigars = $packet.karigar_id
      amount: money = $packet.stones * $packet.shape.piece_rate
      paid: bool 15%
  advances:
    about: Each karigar's upad account.
    rows: 1 per karigar_id
    tools: list
    columns:
      karigar_id: ref karigars
      outstanding: money 0..13000 step 500
  payments:
    about: Cash paid out since the book was last closed.
    rows: 0
    tools: list
    columns:
      karigar_id: ref karigars
      kind: enum wages|advance
      cash: money
      recovered: money
      paid_on: date
  repairs:
    rows: 0
    tools: list
    columns:
      packet_id: ref packets
      fault: enum polish_lines|symmetry|burn_mark|open_culet
      sent_on: date
  breakages:
    rows: 0
    tools: list
    columns:
      packet_id: ref packets
      stones: int
      reported_on: date
invariants:
  polished never outweighs rough: not exists (select 1 from packets where polished_carats >= rough_carats)
  a packet out of the safe has a karigar: not exists (select 1 from packets where (status = 'in_safe') <> (karigar_id is null))
  upad is never negative: not exists (select 1 from advances where outstanding < 0)
  a mill seats four: not exists (select 1 from karigars group by ghanti_id having count(*) > 4)
tools:
  make_packet:
    does: Weigh a new packet out of a kapan's unpacketed rough and put it in the safe.
    args: {kapan_id: ref kapans, shape_id: ref shapes, stones: int 1..200, rough_carats: real 0.10..100.00, planned_loss: int 30..75}
    require:
      $kapan.code has only $kapan.unpacketed_carats carats left: $kapan.unpacketed_carats >= $rough_carats
    do:
      - update kapans set unpacketed_carats = round(unpacketed_carats - $rough_carats, 2) where id = $kapan.id
      - insert into packets (kapan_id, code, shape_id, stones, rough_carats, planned_loss, status) values ($kapan.id, $kapan.code || '/' || (1 + (select count(*) from packets where kapan_id = $kapan.id)), $shape.id, $stones, $rough_carats, $planned_loss, 'in_safe')
  issue_packet:
    does: Issue a packet from the safe to a karigar.
    args: {packet_id: ref packets, karigar_id: ref karigars}
    require:
      $packet.code is not in the safe: $packet.status = 'in_safe'
    breaks:
      fancy_skill: $packet.shape.name <> 'Round' and $karigar.grade <> 'A'
    do:
      - update packets set status = 'issued', karigar_id = $karigar.id, issued_on = $today where id = $packet.id
  recall_packet:
    does: Take an issued packet back into the safe unworked.
    args: {packet_id: ref packets}
    require:
      $packet.code is not out with a karigar: $packet.status = 'issued'
    do:
      - update packets set status = 'in_safe', karigar_id = null, issued_on = null where id = $packet.id
  weigh_in_packet:
    does: Take a polished packet back (jama), to await checking. Any stones short are logged as breakage.
    args: {packet_id: ref packets, stones_back: int 1..200, polished_carats: real 0.01..100.00}
    require:
      $packet.code is not out with a karigar: $packet.status = 'issued'
      That is more than was issued: $stones_back <= $packet.stones and $polished_carats < $packet.rough_carats
    do:
      - insert into breakages (packet_id, stones, reported_on) select $packet.id, $packet.stones - $stones_back, $today where $stones_back < $packet.stones
      - update packets set status = 'returned', stones_back = $stones_back, polished_carats = $polished_carats where id = $packet.id
  pass_packet:
    does: Pass a returned packet. The karigar earns the shape's piece rate on each stone back.
    args: {packet_id: ref packets}
    require:
      $packet.code is not awaiting checking: $packet.status = 'returned'
    breaks:
      excess_loss: 100 * (1 - $packet.polished_carats / $packet.rough_carats) > $packet.planned_loss + 3
    do:
      - insert into earnings (packet_id, karigar_id, amount, paid) values ($packet.id, $packet.karigar_id, $packet.stones_back * $packet.shape.piece_rate, 0)
      - update packets set status = 'passed' where id = $packet.id
  send_for_repair:
    does: Send a returned packet back to its karigar to correct a fault. It must be weighed in again.
    args: {packet_id: ref packets, fault: enum polish_lines|symmetry|burn_mark|open_culet}
    require:
      $packet.code is not awaiting checking: $packet.status = 'returned'
    do:
      - update packets set status = 'issued', polished_carats = null, stones_back = null where id = $packet.id
      - insert into repairs (packet_id, fault, sent_on) values ($packet.id, $fault, $today)
  give_advance:
    does: Hand a karigar a cash advance (upad).
    args: {karigar_id: ref karigars, amount: money 100..50000}
    breaks:
      upad_limit: $amount + (select outstanding from advances where karigar_id = $karigar.id) > 15000
    do:
      - update advances set outstanding = outstanding + $amount where karigar_id = $karigar.id
      - insert into payments (karigar_id, kind, cash, recovered, paid_on) values ($karigar.id, 'advance', $amount, 0, $today)
  pay_wages:
    does: Pay all of a karigar's unpaid earnings, holding back the amount given to recover against upad.
    args: {karigar_id: ref karigars, recover: money 0..50000}
    let:
      gross: (select coalesce(sum(amount), 0) from earnings where karigar_id = $karigar.id and not paid)
    require:
      $karigar.name has no unpaid earnings: $gross > 0
      That is more than the wages or the upad: $recover <= $gross and $recover <= (select outstanding from advances where karigar_id = $karigar.id)
    do:
      - update earnings set paid = 1 where karigar_id = $karigar.id
      - update advances set outstanding = outstanding - $recover where karigar_id = $karigar.id
      - insert into payments (karigar_id, kind, cash, recovered, paid_on) values ($karigar.id, 'wages', $gross - $recover, $recover, $today)
  reseat_karigar:
    does: Move a karigar to another ghanti with a free seat.
    args: {karigar_id: ref karigars, ghanti_id: ref ghantis}
    require:
      $ghanti.name is full: (select count(*) from karigars where ghanti_id = $ghanti.id) < 4
    do:
      - update karigars set ghanti_id = $ghanti.id where id = $karigar.id
  dress_scaife:
    does: Record that a ghanti's wheel was dressed today.
    args: {ghanti_id: ref ghantis}
    do:
      - update ghantis set scaife_dressed_on = $today where id = $ghanti.id
tasks:
  issue:
    ask:
      - Give packet $p.code to $k.name.
      - $k.name is sitting idle. Issue him $p.code from the safe.
    pick: {p: ref packets where status = 'in_safe', k: ref karigars}
    solve: |
      if p.shape.name != 'Round' and k.grade != 'A': decline('fancy_skill')
      issue_packet(packet_id=p.id, karigar_id=k.id)
  upad:
    ask:
      - $k.name needs ₹$a upad for a wedding in his village. Give it to him.
      - Pay $k.name an advance of ₹$a today.
    pick: {k: ref karigars, a: int 3000..10000 step 1000}
    solve: |
      if one(list_advances(karigar_id=k.id)).outstanding + a > 15000: decline('upad_limit')
      give_advance(karigar_id=k.id, amount=a)
  pass_one:
    ask:
      - The make on $p.code looks fine to me. Pass it.
      - Pass packet $p.code so that the karigar gets his majuri.
    pick: {p: ref packets where status = 'returned'}
    solve: |
      over = 100 * (1 - p.polished_carats / p.rough_carats) - p.planned_loss
      assume(abs(over - 3) > 0.3)
      if over > 3: decline('excess_loss')
      pass_packet(packet_id=p.id)
  evening_check:
    ask: Pass every returned packet of $s stones or more whose loss is no more than 3 points over plan. Leave the others for the seth to see.
    pick: {s: int 20..35 step 5}
    solve: |
      ps = [p for p in list_packets(status='returned') if p.stones >= s]
      assume(all(abs(100 * (1 - p.polished_carats / p.rough_carats) - p.planned_loss - 3) > 0.02 for p in ps))
      ok = [p for p in ps if 100 * (1 - p.polished_carats / p.rough_carats) <= p.planned_loss + 3]
      assume(len(ok) >= 6)
      for p in ok: pass_packet(packet_id=p.id)
  pagar:
    ask: Pay wages to everyone on $g.name who has unpaid earnings. Hold back ₹$r from each against upad, or just what he owes if that is less.
    pick: {g: ref ghantis where id < 4, r: int 500..800 step 100}
    solve: |
      ks = [k for k in list_karigars(ghanti_id=g.id) if len(list_earnings(karigar_id=k.id, paid=False)) > 0]
      assume(len(ks) >= 2)
      owed = list_advances()
      for k in ks:
        pay_wages(karigar_id=k.id, recover=min(r, one([a for a in owed if a.karigar_id == k.id]).outstanding))
  jama:
    ask: Packet $p.code is back at $w carats, with one stone broken. Weigh it in, and give the same karigar the heaviest Round packet in the safe.
    pick:
      p: ref packets where status = 'issued'
      w: real = round($p.rough_carats * (98 - $p.planned_loss) / 100.0, 2)
    solve: |
      weigh_in_packet(packet_id=p.id, stones_back=p.stones - 1, polished_carats=w)
      s = one(list_shapes(name='Round'))
      issue_packet(packet_id=top(list_packets(status='in_safe', shape_id=s.id), 'rough_carats').id, karigar_id=p.karigar_id)
  gone_home:
    ask: $k.name has left for Saurashtra without touching his work. Take back the packets that are out with him and issue them to $o.name.
    pick:
      k: ref karigars where id in (select karigar_id from packets where status = 'issued')
      o: ref karigars where grade = 'A' and id <> $k.id
    solve: |
      for p in some(list_packets(karigar_id=k.id, status='issued')):
        recall_packet(packet_id=p.id)
        issue_packet(packet_id=p.id, karigar_id=o.id)
  new_packet:
    ask: Make a $s.name packet from $c.code, $n stones weighing $w carats with $l% planned loss, and hand it to $k.name.
    pick: {s: ref shapes, c: ref kapans, n: int 30..45, w: real 5.00..8.00, l: int 54..60, k: ref karigars where grade = 'A'}
    solve: |
      p = make_packet(kapan_id=c.id, shape_id=s.id, stones=n, rough_carats=w, planned_loss=l)
      issue_packet(packet_id=p.id, karigar_id=k.id)
  wheel_marks:
    ask: There are polish lines all over $p.code. Send it back for repair. I have just had the wheel dressed on that karigar's ghanti, so note that too.
    pick: {p: ref packets where status = 'returned'}
    solve: |
      send_for_repair(packet_id=p.id, fault='polish_lines')
      dress_scaife(ghanti_id=p.karigar.ghanti_id)
  kapan_yield:
    ask: Taking the passed packets of $c.code together, what is the polished weight as a percentage of their rough weight, to one decimal?
    pick: {c: ref kapans}
    answer: real 1
    solve: |
      ps = list_packets(kapan_id=c.id, status='passed')
      assume(len(ps) >= 2)
      answer(round(100 * sum(p.polished_carats for p in ps) / sum(p.rough_carats for p in ps), 1))
  floor_value:
    ask: For the insurer, what is the rough now out with $k.name worth at kapan cost? Count only packets he has yet to return.
    pick: {k: ref karigars}
    answer: money
    solve: answer(sum(p.rough_carats * p.kapan.cost_per_carat for p in some(list_packets(karigar_id=k.id, status='issued'))))
