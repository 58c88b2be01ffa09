name: LandfillWeighbridge
category: utilities
about: The weighbridge system of Wirrabeen Landfill in regional New South Wales, used by an attendant. Weights are in tonnes and prices in dollars including GST.
me: attendants
today: 08-01..11-30
policy:
  stop_credit: Never weigh in a truck whose account owes more than its credit limit.
  soil_report: Never weigh in or reclassify a load as contaminated soil unless its account holds a soil approval that has not expired.
  late_void: Never void a ticket dated more than 7 days ago.
tables:
  attendants:
    rows: [[Narelle Cobb], [Dinesh Perera]]
    columns: {name: text}
  waste_classes:
    singular: waste_class
    rows: [[Mixed commercial, general, 165, 97.90], [Household putrescible, general, 150, 97.90], [Demolition rubble, inert, 85, 97.90], [Contaminated soil, special, 210, 97.90], [Wrapped asbestos, special, 260, 97.90], [Garden organics, organics, 70, 0]]
    tools: list, get
    columns: {name: text unique, stream: enum general|inert|special|organics, gate_rate: money -- per tonne, levy_rate: money -- per tonne}
  cells:
    rows: [[Cell 4A, general], [Cell 4B, general], [Cell 5, general], [Inert Bay 1, inert], [Inert Bay 2, inert], [Monocell East, special], [Monocell West, special], [Mulch Pad, organics]]
    tools: list, get
    columns: {name: text unique, stream: enum general|inert|special|organics, room_t: real 400.0..6000.0, open: bool 100%}
  accounts:
    rows: [[Gumleaf Skips], [Tallowa Shire Council], [Dunnart Demolition], [Boree Civil], [Quandong Landscapes], [Currawong Waste], [Marlee Builders], [Ironbark Remediation]]
    tools: list, get, update(email)
    columns:
      name: text unique
      email: text = 'accounts@' || lower(replace($name, ' ', '')) || '.example'
      credit_limit: money 10000..17000 step 1000
      owing: money = 0
  trucks:
    rows: 5 per account_id
    tools: list, get, create(account_id, rego, stored_tare), update(stored_tare)
    columns:
      account_id: ref accounts
      rego: text X^##^^ unique
      stored_tare: real 6.00..12.00
  approvals:
    about: Soil approvals.
    rows: 1 per account_id
    tools: list, get, create(account_id, reference, expires_on)
    columns:
      account_id: ref accounts where id in (3, 4, 7, 8)
      reference: text SA-#### unique
      expires_on: date -25..90
  tickets:
    rows: 1..2 per truck_id
    tools: list, get
    unique: truck_id where status = 'on_site'
    columns:
      truck_id: ref trucks
      number: text = 'WB' || (60400 + $id)
      account_id: ref accounts = $truck.account_id
      status: enum on_site|closed|rejected|void = iif($n = 1 and $truck_id % 4 = 1, 'on_site', 'closed')
      day: date = iif($status = 'on_site', $today, add_days($today, -rand(1, 12)))
      waste_class_id: ref waste_classes = case $account_id when 2 then 2 when 3 then 3 when 4 then 3 when 5 then 6 when 8 then 5 else 1 end
      cell_id: ref cells where stream = $waste_class.stream
      gross: real = round($truck.stored_tare + rand(200, 1100) / 100.0, 2)
      net: real = round($gross - $truck.stored_tare, 2) if $status = 'closed'
      levy: money = $net * $waste_class.levy_rate
      total: money = round($net * $waste_class.gate_rate, 2) + $levy
  items:
    about: Items charged by the piece.
    rows: [[mattress, 42], [car tyre, 14], [truck tyre, 38], [gas bottle, 12], [fridge, 25]]
    tools: list, get
    columns: {name: text unique, price: money}
  extras:
    rows: 0
    unique: ticket_id, item_id
    tools: list
    columns: {ticket_id: ref tickets, item_id: ref items, quantity: int, amount: money}
  payments:
    rows: 0
    tools: list, get
    columns: {account_id: ref accounts, amount: money, paid_on: date}
  rejections:
    rows: 0
    tools: list
    columns: {ticket_id: ref tickets, reason: enum liquid_waste|hot_load|unwrapped_asbestos}
  inspections:
    rows: 12
    tools: list, create(ticket_id, result)
    columns: {ticket_id: ref tickets where status = 'closed' unique, result: enum conforming*5|contaminated}
setup:
  - update accounts set owing = (select total(total) from tickets where account_id = accounts.id)
invariants:
  no cell is overfilled: not exists (select 1 from cells where room_t < 0)
  closed tickets have a weight: not exists (select 1 from tickets where status = 'closed' and coalesce(net, 0) <= 0)
  loads go to their own stream: not exists (select 1 from tickets t join cells c on c.id = t.cell_id join waste_classes w on w.id = t.waste_class_id where c.stream != w.stream)
tools:
  weigh_in:
    does: Open a ticket and direct the truck to an open cell of the waste's stream.
    args: {truck_id: ref trucks, waste_class_id: ref waste_classes, cell_id: ref cells, gross: real 1.00..45.00}
    require:
      The cell is shut or takes another stream: $cell.open and $cell.stream = $waste_class.stream
    breaks:
      stop_credit: $truck.account.owing > $truck.account.credit_limit
      soil_report: $waste_class.id = 4 and not exists (select 1 from approvals where account_id = $truck.account_id and expires_on >= $today)
    do: ["insert into tickets (truck_id, number, account_id, status, day, waste_class_id, cell_id, gross) values ($truck.id, 'WB' || (60401 + (select max(id) from tickets)), $truck.account_id, 'on_site', $today, $waste_class.id, $cell.id, $gross)"]
  weigh_out:
    does: Close an on-site ticket. Net tonnes are charged at the gate rate plus the levy rate, extras are added, the account is debited and the cell's room falls.
    args: {ticket_id: ref tickets, tare: real 1.00..25.00}
    let:
      net: round($ticket.gross - $tare, 2)
      levy: round($net * $ticket.waste_class.levy_rate, 2)
      bill: round($net * $ticket.waste_class.gate_rate, 2) + $levy + (select total(amount) from extras where ticket_id = $ticket.id)
    require:
      The truck is not on site: $ticket.status = 'on_site'
      The net weight must be above zero and fit the cell: $net > 0 and $net <= $ticket.cell.room_t
    do:
      - update cells set room_t = round(room_t - $net, 2) where id = $ticket.cell_id
      - update accounts set owing = owing + $bill where id = $ticket.account_id
      - update tickets set status = 'closed', net = $net, levy = $levy, total = $bill where id = $ticket.id
  redirect_load:
    does: Set the class and cell of an on-site load.
    args: {ticket_id: ref tickets, waste_class_id: ref waste_classes, cell_id: ref cells}
    require:
      The truck is not on site: $ticket.status = 'on_site'
      The cell is shut or takes another stream: $cell.open and $cell.stream = $waste_class.stream
    breaks:
      soil_report: $waste_class.id = 4 and not exists (select 1 from approvals where account_id = $ticket.account_id and expires_on >= $today)
    do: ["update tickets set waste_class_id = $waste_class.id, cell_id = $cell.id where id = $ticket.id"]
  add_extra:
    does: Add items charged by the piece to an on-site ticket.
    args: {ticket_id: ref tickets, item_id: ref items, quantity: int 1..40}
    require:
      The truck is not on site: $ticket.status = 'on_site'
    do: ["insert into extras (ticket_id, item_id, quantity, amount) values ($ticket.id, $item.id, $quantity, $quantity * $item.price)"]
  reject_load:
    does: Turn an on-site load away without charge.
    args: {ticket_id: ref tickets, reason: enum liquid_waste|hot_load|unwrapped_asbestos}
    require:
      The truck is not on site: $ticket.status = 'on_site'
    do:
      - insert into rejections (ticket_id, reason) values ($ticket.id, $reason)
      - update tickets set status = 'rejected' where id = $ticket.id
  void_ticket:
    does: Void a closed ticket, crediting the account and giving the cell its room back.
    args: {ticket_id: ref tickets}
    require:
      The ticket is not closed: $ticket.status = 'closed'
    breaks:
      late_void: days($ticket.day, $today) > 7
    do:
      - update cells set room_t = round(room_t + $ticket.net, 2) where id = $ticket.cell_id
      - update accounts set owing = owing - $ticket.total where id = $ticket.account_id
      - update tickets set status = 'void' where id = $ticket.id
  take_payment:
    does: Take a payment off what an account owes.
    args: {account_id: ref accounts, amount: money 1..50000}
    require:
      That is more than is owed: $amount <= $account.owing
    do:
      - update accounts set owing = owing - $amount where id = $account.id
      - insert into payments (account_id, amount, paid_on) values ($account.id, $amount, $today)
  set_cell_open:
    does: Open or shut a cell. It can't be shut while on-site loads are directed to it.
    args: {cell_id: ref cells, open: bool}
    require:
      Loads are still directed there: $open or not exists (select 1 from tickets where cell_id = $cell.id and status = 'on_site')
    do: [update cells set open = $open where id = $cell.id]
  levy_return:
    does: Total the tonnes and levy on closed tickets by waste class, both dates included.
    args: {first_day: date, last_day: date}
    return: select w.name, round(sum(net), 2) as tonnes, round(sum(levy), 2) as levy from tickets t join waste_classes w on w.id = t.waste_class_id where status = 'closed' and day between $first_day and $last_day group by w.id
tasks:
  out_deck_down:
    ask:
      - The outbound deck has died. Close every on-site ticket on the truck's stored tare.
      - Can't weigh anyone out today, so finish all the loads that are still on site using stored tares.
    solve: |
      ks = list_trucks()
      for t in list_tickets(status='on_site'): weigh_out(ticket_id=t.id, tare=one([k for k in ks if k.id == t.truck_id]).stored_tare)
  full_visit:
    ask: Handwritten docket from this morning to key in. $k.rego brought mixed commercial to $c.name, $g t in and $t t out, with mattresses ($a) and car tyres ($b) on top.
    pick: {k: ref trucks where id % 4 != 1 and account_id in (select id from accounts where owing <= credit_limit), c: ref cells where stream = 'general', g: real 14.00..21.00, t: "real = round($k.stored_tare + 0.06, 2)", a: int 1..5, b: int 2..8}
    solve: |
      x = weigh_in(truck_id=k.id, waste_class_id=one(list_waste_classes(name='Mixed commercial')).id, cell_id=c.id, gross=g)
      its = list_items()
      add_extra(ticket_id=x.id, item_id=one([i for i in its if i.name == 'mattress']).id, quantity=a)
      add_extra(ticket_id=x.id, item_id=one([i for i in its if i.name == 'car tyre']).id, quantity=b)
      weigh_out(ticket_id=x.id, tare=t)
  at_the_gate:
    ask:
      - $k.rego is on the bridge at $g t, declared as "$w.name". Weigh it in to whichever suitable open cell has most room.
      - Book in $k.rego, gross $g t, class "$w.name", and send it to the open cell for that stream with the most room left.
    pick: {k: ref trucks where id % 4 != 1, w: "ref waste_classes where id in (1, 3)", g: real 14.00..22.00}
    solve: |
      if k.account.owing > k.account.credit_limit: decline('stop_credit')
      weigh_in(truck_id=k.id, waste_class_id=w.id, cell_id=top(list_cells(stream=w.stream, open=True), 'room_t').id, gross=g)
  really_soil:
    ask: The spotter says $t.truck.rego is really carrying contaminated soil. Reclassify the load and send it to $c.name.
    pick: {t: "ref tickets where status = 'on_site' and account_id in (1, 3, 4, 7, 8)", c: ref cells where stream = 'special'}
    solve: |
      k = one(list_trucks(rego=t.truck.rego))
      x = one(list_tickets(truck_id=k.id, status='on_site'))
      if not [a for a in list_approvals(account_id=k.account_id) if a.expires_on >= today]: decline('soil_report')
      redirect_load(ticket_id=x.id, waste_class_id=one(list_waste_classes(name='Contaminated soil')).id, cell_id=c.id)
  keyed_twice:
    ask: [Ticket $t.number was raised in error. Void it., "Void $t.number, please, that load never tipped."]
    pick: {t: ref tickets where status = 'closed'}
    solve: |
      if days(t.day, today) > 7: decline('late_void')
      void_ticket(ticket_id=t.id)
  boggy_cell:
    ask: $a.name is too boggy to use. Send its on-site loads to $b.name and shut it.
    pick: {a: ref cells where id in (select cell_id from tickets where status = 'on_site'), b: ref cells where stream = $a.stream and id != $a.id}
    solve: |
      for t in list_tickets(cell_id=a.id, status='on_site'): redirect_load(ticket_id=t.id, waste_class_id=t.waste_class_id, cell_id=b.id)
      set_cell_open(cell_id=a.id, open=False)
  pay_down:
    ask: $a.name just paid exactly enough to leave them $$x under their credit limit. Record the payment.
    pick: {a: ref accounts where owing > credit_limit, x: int 1000..3000 step 500}
    solve: take_payment(account_id=a.id, amount=round(a.owing - a.credit_limit + x, 2))
  smoking:
    ask: The $a.name truck that's on site has smoke coming off its load. Turn it away as a hot load.
    pick: {a: ref accounts}
    solve: reject_load(ticket_id=one(list_tickets(account_id=a.id, status='on_site')).id, reason='hot_load')
  new_tare:
    ask: $t.truck.rego is leaving at $w t. Close its ticket and save that as its stored tare.
    pick: {t: ref tickets where status = 'on_site', w: "real = round($t.truck.stored_tare + rand(5, 30) / 100.0, 2)"}
    solve: |
      k = one(list_trucks(rego=t.truck.rego))
      weigh_out(ticket_id=one(list_tickets(truck_id=k.id, status='on_site')).id, tare=w)
      update_truck(truck_id=k.id, stored_tare=w)
  levy_due:
    ask: How much levy is on closed tickets from $a to $b inclusive?
    pick: {a: date -12..-6, b: date -4..-1}
    answer: money
    solve: answer(sum(r.levy for r in levy_return(first_day=a, last_day=b)))
  heaviest:
    ask: Which rego brought the heaviest net load on a closed ticket for $a.name?
    pick: {a: ref accounts}
    answer: text
    solve: answer(top(list_tickets(account_id=a.id, status='closed'), 'net').truck.rego)
