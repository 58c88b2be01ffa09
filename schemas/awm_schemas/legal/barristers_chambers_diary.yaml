name: BarristersChambersDiary
category: legal
about: The diary and fees system of a common-law set in Manchester, used by a clerk who allocates briefs and chases fees. Fees are in pounds, before VAT.
me: clerks
today: 01-20..06-20
policy:
  conflicts: Never give a brief to a barrister who has acted for the opponent in it.
  credit_stop: Never allocate an unallocated brief from a firm that has a fee note unpaid more than 180 days after it was issued.
  write_offs: Never write off more than £500 of a fee note in total.
tables:
  clerks:
    rows: [[Danny Whitworth], [Jo Pemberton]]
    tools: list
    columns: {name: text}
  barristers:
    rows: [[Alistair Crewe, commercial, 2001], [Nadia Rahim, commercial, 2012], [Tom Ellery, commercial, 2019], [Philippa Garside, employment, 2004], [Kwame Boateng, employment, 2014], [Rhian Morgan, employment, 2020], [Hugh Standish, injury, 1999], [Leah Feldman, injury, 2010], [Sunil Varma, injury, 2018]]
    tools: list, get, update(hourly_rate)
    columns:
      name: text unique
      area: enum commercial|employment|injury
      called: int -- year of call; earlier is more senior
      hourly_rate: money = 150 + 10 * (2022 - $called)
  firms:
    rows: [[Hallam Royce], [Pickering Dunne], [Ashworth Kaye], [Brindle and Moss], [Oakes Tetlow]]
    tools: list, get, update(phone)
    columns: {name: text unique, phone: "text 0161 496 0###"}
  parties:
    rows: [[Irwell Freight], [Calderbank Foods], [Medlock Homes], [Tameside Castings], [Pennant Care], [Ancoats Print]]
    singular: party
    tools: list, get, create(name)
    columns: {name: text unique}
  past_clients:
    rows: 1..2 per barrister_id
    unique: barrister_id, party_id
    about: Parties for whom each barrister has acted.
    tools: list, create(barrister_id, party_id)
    columns: {barrister_id: ref barristers, party_id: ref parties}
  courts:
    rows: [[Manchester County Court], [Liverpool County Court], [Manchester Employment Tribunal]]
    tools: list
    columns: {name: text unique}
  briefs:
    rows: 16
    fixed: true
    tools: list, get, update(fee)
    update:
      require:
        It has been billed: $brief.status != 'billed'
    columns:
      reference: text = 'B' || (5200 + $n)
      firm_id: ref firms
      area: enum commercial|employment|injury = case when $n <= 9 then (select area from barristers where id = $n) when $n % 3 = 0 then 'commercial' when $n % 3 = 1 then 'employment' else 'injury' end
      barrister_id: ref barristers = case when $n <= 9 then $n end
      opponent_id: ref parties where id not in (select party_id from past_clients where barrister_id = $barrister_id)
      client: text {first_name} Entwistle|{first_name} Holroyd|{first_name} Akhtar|{first_name} Duckworth
      court_id: ref courts = case when $area = 'employment' then 3 else rand(1, 2) end
      starts_on: date = date($today, 'weekday 1', (case when $n in (1, 5, 9) then -14 else 7 * rand(1, 4) end + rand(0, 2)) || ' days')
      ends_on: date = add_days($starts_on, rand(0, 2))
      fee: money 1500..7500 step 250 -- covers the first day
      refresher: money 600..1400 step 100 -- for each later day
      status: enum unallocated|allocated|billed|returned = case when $n <= 9 then 'allocated' else 'unallocated' end
  absences:
    rows: 3
    fixed: true
    tools: list, create(barrister_id, day), delete
    create:
      require:
        They are in court that day: not exists (select 1 from briefs where barrister_id = $barrister_id and $day between starts_on and ends_on)
    columns:
      barrister_id: ref barristers unique
      day: date = date($today, 'weekday 1', '+' || (7 * rand(1, 4)) || ' days', '-3 days')
  paperwork:
    rows: 7
    fixed: true
    singular: paper
    tools: list, get, update(hours, due_on)
    columns:
      barrister_id: ref barristers
      firm_id: ref firms
      kind: enum advice|pleading|conference
      due_on: date -10..-1
      hours: int 2..9
      billed: bool = 0
  fee_notes:
    rows: 18
    fixed: true
    tools: list, get
    columns:
      number: text = 'FN-' || (880 + $n)
      barrister_id: ref barristers
      firm_id: ref firms = 1 + $n % 5
      amount: money 900..6000 step 50
      issued_on: date = add_days($today, -case when $n = 4 then rand(190, 280) else rand(20, 170) end)
      written_off: money = 0
      outstanding: money = case when $n % 6 = 0 then 0 when $n % 3 = 2 then 50 * rand(4, 16) else $amount end
  chasers:
    rows: 1 per fee_note_id
    unique: fee_note_id, sent_on
    tools: list
    columns:
      fee_note_id: ref fee_notes where outstanding > 0 and days(issued_on, $today) > 130
      sent_on: date -40..-3
  receipts:
    rows: 1 per fee_note_id
    tools: list
    columns:
      fee_note_id: ref fee_notes where outstanding < amount
      amount: money = $fee_note.amount - $fee_note.outstanding
      received_on: date = add_days($fee_note.issued_on, rand(7, 18))
  returns:
    rows: 0
    singular: returned_brief
    tools: list
    columns: {brief_id: ref briefs, from_barrister_id: ref barristers, returned_on: date}
invariants:
  fee notes balance: not exists (select 1 from fee_notes f where abs(amount - written_off - outstanding - coalesce((select sum(amount) from receipts where fee_note_id = f.id), 0)) > 0.01)
  nothing is overpaid: not exists (select 1 from fee_notes where outstanding < 0)
  nobody is in two trials at once: not exists (select 1 from briefs a join briefs b on a.id < b.id and a.barrister_id = b.barrister_id and a.starts_on <= b.ends_on and b.starts_on <= a.ends_on)
tools:
  allocate_brief:
    does: Give a brief to a barrister in its area who has no other trial or absence on its days. If someone else holds it, a return is logged.
    args: {brief_id: ref briefs, barrister_id: ref barristers}
    require:
      The brief is closed: $brief.status in ('unallocated', 'allocated')
      That is not their area: $barrister.area = $brief.area
      $barrister.name is not free: not exists (select 1 from briefs where barrister_id = $barrister.id and starts_on <= $brief.ends_on and ends_on >= $brief.starts_on) and not exists (select 1 from absences where barrister_id = $barrister.id and day between $brief.starts_on and $brief.ends_on)
    breaks:
      conflicts: exists (select 1 from past_clients where barrister_id = $barrister.id and party_id = $brief.opponent_id)
      credit_stop: $brief.status = 'unallocated' and exists (select 1 from fee_notes where firm_id = $brief.firm_id and outstanding > 0 and days(issued_on, $today) > 180)
    do:
      - insert into returns (brief_id, from_barrister_id, returned_on) select $brief.id, $brief.barrister_id, $today where $brief.barrister_id is not null
      - update briefs set barrister_id = $barrister.id, status = 'allocated' where id = $brief.id
  relist:
    does: Move a trial's dates. Refused if its barrister would have a clash.
    args: {brief_id: ref briefs, starts_on: date, ends_on: date}
    require:
      The brief must be live and the dates in order: $brief.status in ('unallocated', 'allocated') and $ends_on >= $starts_on
      That clashes with another trial: not exists (select 1 from briefs where id != $brief.id and barrister_id = $brief.barrister_id and starts_on <= $ends_on and ends_on >= $starts_on)
    do:
      - update briefs set starts_on = $starts_on, ends_on = $ends_on where id = $brief.id
  who_is_free:
    does: List the barristers in a brief's area with no trial or absence on its days. Conflicts are not checked.
    args: {brief_id: ref briefs}
    return: select id, name, called from barristers b where area = $brief.area and not exists (select 1 from briefs where barrister_id = b.id and starts_on <= $brief.ends_on and ends_on >= $brief.starts_on) and not exists (select 1 from absences where barrister_id = b.id and day between $brief.starts_on and $brief.ends_on)
  bill_brief:
    does: Issue a fee note for a finished trial, for the brief fee plus a refresher for each day after the first.
    args: {brief_id: ref briefs}
    let:
      amount: $brief.fee + $brief.refresher * days($brief.starts_on, $brief.ends_on)
    require:
      It must be finished and unbilled: $brief.status = 'allocated' and $brief.ends_on < $today
    do:
      - update briefs set status = 'billed' where id = $brief.id
      - insert into fee_notes (number, barrister_id, firm_id, amount, issued_on, written_off, outstanding) values ('FN-' || (881 + (select count(*) from fee_notes)), $brief.barrister_id, $brief.firm_id, $amount, $today, 0, $amount)
  bill_paper:
    does: Issue a fee note for paperwork at the barrister's hourly rate.
    args: {paper_id: ref paperwork}
    require:
      It has been billed: not $paper.billed
    do:
      - update paperwork set billed = 1 where id = $paper.id
      - insert into fee_notes (number, barrister_id, firm_id, amount, issued_on, written_off, outstanding) values ('FN-' || (881 + (select count(*) from fee_notes)), $paper.barrister_id, $paper.firm_id, $paper.hours * $paper.barrister.hourly_rate, $today, 0, $paper.hours * $paper.barrister.hourly_rate)
  chase:
    does: Send a reminder for an unpaid fee note.
    args: {fee_note_id: ref fee_notes}
    require:
      Nothing is outstanding: $fee_note.outstanding > 0
    do:
      - insert into chasers (fee_note_id, sent_on) values ($fee_note.id, $today)
  post_receipt:
    does: Post money received against a fee note.
    args: {fee_note_id: ref fee_notes, amount: money 0.01..100000}
    require:
      Only $fee_note.outstanding is outstanding: $amount <= $fee_note.outstanding
    do:
      - insert into receipts (fee_note_id, amount, received_on) values ($fee_note.id, $amount, $today)
      - update fee_notes set outstanding = outstanding - $amount where id = $fee_note.id
  write_off_balance:
    does: Write off everything outstanding on a fee note.
    args: {fee_note_id: ref fee_notes}
    require:
      Nothing is outstanding: $fee_note.outstanding > 0
    breaks:
      write_offs: $fee_note.outstanding > 500
    do:
      - update fee_notes set written_off = outstanding, outstanding = 0 where id = $fee_note.id
tasks:
  aged_debt:
    ask: ["Chase every unpaid fee note more than $n days old, unless it's had a reminder in the last 14 days.", "Aged debt run. Anything outstanding that was issued over $n days ago gets a reminder, bar those chased within the past 14 days."]
    pick: {n: int 30..60 step 30}
    solve: |
      cs = list_chasers()
      assume(not [c for c in cs if days(c.sent_on, today) == 14])
      recent = [c.fee_note_id for c in cs if days(c.sent_on, today) < 14]
      for f in some([f for f in list_fee_notes() if f.outstanding > 0 and days(f.issued_on, today) > n and f.id not in recent]):
          chase(fee_note_id=f.id)
  billing:
    ask: [Bill all the finished trials and all the unbilled paperwork., Get fee notes out for everything unbilled - the paperwork and any trial that has ended.]
    ignore: fee_notes.number
    solve: |
      for b in list_briefs(status='allocated'):
          if b.ends_on < today:
              bill_brief(brief_id=b.id)
      for p in list_paperwork(billed=False):
          bill_paper(paper_id=p.id)
  named_counsel:
    ask: [The solicitor wants $c.name for $b.reference. Put it in the diary., Allocate $b.reference to $c.name.]
    pick: {b: ref briefs where status = 'unallocated', c: ref barristers where area = $b.area}
    solve: |
      if list_past_clients(barrister_id=c.id, party_id=b.opponent_id): decline('conflicts')
      if [f for f in list_fee_notes(firm_id=b.firm_id) if f.outstanding > 0 and days(f.issued_on, today) > 180]: decline('credit_stop')
      allocate_brief(brief_id=b.id, barrister_id=c.id)
  return_brief:
    ask: $c.name is part-heard elsewhere and can't do their upcoming trial. Pass it to the most senior colleague who is free and not conflicted.
    pick: {c: ref barristers where id in (select barrister_id from briefs where starts_on > $today)}
    solve: |
      b = one([b for b in list_briefs(barrister_id=c.id) if b.starts_on > today])
      bad = [p.barrister_id for p in list_past_clients(party_id=b.opponent_id)]
      allocate_brief(brief_id=b.id, barrister_id=bottom([x for x in who_is_free(brief_id=b.id) if x.id not in bad], 'called').id)
  adjourned:
    ask: The court has put $b.reference back by $w weeks, same length, and we've agreed another £$x on the brief fee.
    pick: {b: ref briefs where starts_on > $today, w: int 2..6, x: int 250..750 step 250}
    solve: |
      fee = b.fee + x
      relist(brief_id=b.id, starts_on=add_days(b.starts_on, 7 * w), ends_on=add_days(b.ends_on, 7 * w))
      update_brief(brief_id=b.id, fee=fee)
  lump_sum:
    ask: $f.name has paid £$x on account. Apply it to their unpaid fee notes, earliest issued first.
    pick: {f: ref firms, x: int 2000..6000 step 500}
    solve: |
      ns = sorted([n for n in list_fee_notes(firm_id=f.id) if n.outstanding > 0], key='issued_on')
      assume(sum([n.outstanding for n in ns]) >= x and len(set([n.issued_on for n in ns])) == len(ns))
      left = x
      for n in ns:
          if left > 0:
              part = min(left, n.outstanding)
              post_receipt(fee_note_id=n.id, amount=part)
              left = left - part
  let_it_go:
    ask: [Write off what's left on $n.number., We won't see the balance of $n.number. Write it off.]
    pick: {n: ref fee_notes where outstanding > 0 and outstanding < amount}
    solve: |
      if n.outstanding > 500: decline('write_offs')
      write_off_balance(fee_note_id=n.id)
  rate_review:
    ask: Put the hourly rate of everyone on the $a team up by £$x.
    pick: {a: enum commercial|employment|injury, x: int 10..30 step 5}
    solve: |
      for c in list_barristers(area=a):
          update_barrister(barrister_id=c.id, hourly_rate=c.hourly_rate + x)
  owed:
    ask: ["How much is $c.name owed on issued fee notes?", "$c.name wants an aged debt total. What's outstanding on their fee notes?"]
    pick: {c: ref barristers where id in (select barrister_id from fee_notes where outstanding > 0)}
    answer: money
    solve: answer(sum([n.outstanding for n in list_fee_notes(barrister_id=c.id)]))
  trial_worth:
    ask: If $b.reference runs its full listing, what will we bill with refreshers?
    pick: {b: ref briefs where ends_on > starts_on and starts_on > $today}
    answer: money
    solve: answer(b.fee + b.refresher * days(b.starts_on, b.ends_on))
