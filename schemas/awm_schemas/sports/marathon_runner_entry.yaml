name: MarathonRunnerEntry
category: sports
about: The entrant portal of an American marathon series, where a runner proves qualifying times, changes start waves, buys race-day extras and defers through injury.
me: runners
today: 07-01..08-20
policy:
  certified: Never submit as proof a result from an uncertified course or from more than 540 days ago.
  fresh_note: Never defer an entry on a medical note dated more than 60 days ago.
tables:
  runners:
    rows: 2
    owner: id
    tools: get, update(shirt)
    columns:
      name: text {name} unique
      shirt: enum S|M|L|XL
      credit: money = 0
  races:
    rows: [[Granite Harbor Marathon, 185], [Cedar Locks Marathon, 150], [Mesa Lantern Marathon, 165]]
    tools: list, get
    columns:
      name: text unique
      fee: money
      held_on: date = date($today, 'weekday 0', (14 + 42 * $n) || ' days')
  waves:
    rows: 4 per race_id
    tools: list, get
    columns:
      race_id: ref races
      color: text = case $n when 1 then 'Red' when 2 then 'Blue' when 3 then 'Green' else 'Orange' end
      standard_minutes: int = 180 + 25 * $n if $n < 4 -- slowest proven time admitted; none for the open wave
      places: int = case when $n = 4 then 400 else 15 * rand(0, 6) end
  results:
    rows: 7 per runner_id
    owner: runner_id
    unique: runner_id, event
    about: Past marathon finishes.
    tools: list, get, create(event, run_on, minutes, certified)
    columns:
      runner_id: ref runners
      event: text Otter Creek|Two Bridges|Prairie Wind|Iron Range|Sawgrass|Copper Canyon Road|Lakeshore Fall|Old Mill|Juniper Flats
      run_on: date = date($today, (-105 * $n) || ' days', 'weekday 0')
      minutes: int 196..252
      certified: bool 75%
  entries:
    rows: 3 per runner_id
    owner: runner_id
    tools: list, get
    columns:
      runner_id: ref runners
      race_id: ref races = $n
      bib: int 12000..19999 unique
      wave_id: ref waves = 4 * $n
      proven_minutes: int
      status: enum entered|deferred*0|withdrawn*0
  proofs:
    rows: 0
    owner: entry_id
    tools: list
    columns: {entry_id: ref entries, result_id: ref results}
  medical_notes:
    rows: 2 per runner_id
    owner: runner_id
    unique: runner_id, injury
    tools: list, get, create(injury, dated_on), delete
    columns:
      runner_id: ref runners
      injury: text stress fracture|Achilles tendinitis|hamstring tear|plantar fasciitis
      dated_on: date -110..-3
  deferrals:
    rows: 0
    owner: entry_id
    tools: list
    columns: {entry_id: ref entries, medical_note_id: ref medical_notes}
  extras:
    rows: [[shuttle seat, 18], [pasta dinner, 32], [medal engraving, 15], [photo package, 40], [bib mailing, 22]]
    tools: list, get
    columns: {name: text unique, price: money}
  purchases:
    rows: 2..3 per entry_id
    owner: entry_id
    unique: entry_id, extra_id where status = 'paid'
    tools: list
    columns:
      entry_id: ref entries
      extra_id: ref extras
      price: money = $extra.price
      status: enum paid|refunded*0
  pace_groups:
    rows: 5 per race_id
    tools: list, get
    columns:
      race_id: ref races
      target_minutes: int = 180 + 15 * $n
      pacer: text {name}
  pace_signups:
    rows: 0
    owner: entry_id
    unique: entry_id
    tools: list, delete
    columns: {entry_id: ref entries, pace_group_id: ref pace_groups}
  supporters:
    rows: 3 per runner_id
    owner: runner_id
    about: People who get texts on race day.
    tools: list, create(name, phone, texts), update(phone, texts), delete
    columns:
      runner_id: ref runners
      name: text {name} unique
      phone: "text 555-01##"
      texts: enum finish_only|every_split
invariants:
  waves are not overfilled: not exists (select 1 from waves where places < 0)
  entries start in their own race: not exists (select 1 from entries e join waves w on w.id = e.wave_id where w.race_id != e.race_id)
  graded waves need proof: not exists (select 1 from entries e join waves w on w.id = e.wave_id where w.standard_minutes < coalesce(e.proven_minutes, 999))
tools:
  submit_proof:
    does: Put a result forward as an entry's proven time. It must beat any time already proven.
    args: {entry_id: ref entries, result_id: ref results}
    require:
      That entry is not active: $entry.status = 'entered'
      A time as fast is already proven: $result.minutes < coalesce($entry.proven_minutes, 999)
    breaks:
      certified: not $result.certified or days($result.run_on, $today) > 540
    do:
      - insert into proofs (entry_id, result_id) values ($entry.id, $result.id)
      - update entries set proven_minutes = $result.minutes where id = $entry.id
  change_wave:
    does: Move to a wave of the same race that has places and whose standard the proven time meets.
    args: {entry_id: ref entries, wave_id: ref waves}
    require:
      That entry is not active: $entry.status = 'entered'
      Choose another wave of this race: $wave.race_id = $entry.race_id and $wave.id != $entry.wave_id
      That wave is full: $wave.places > 0
      The proven time does not meet the standard: $wave.standard_minutes is null or $entry.proven_minutes <= $wave.standard_minutes
    do:
      - update waves set places = places + case when id = $wave.id then -1 else 1 end where id in ($wave.id, $entry.wave_id)
      - update entries set wave_id = $wave.id where id = $entry.id
  defer_entry:
    does: Carry an entry to next year on a medical note. Extras are not refunded automatically.
    args: {entry_id: ref entries, medical_note_id: ref medical_notes}
    require:
      That entry is not active: $entry.status = 'entered'
    breaks:
      fresh_note: days($medical_note.dated_on, $today) > 60
    do:
      - update waves set places = places + 1 where id = $entry.wave_id
      - insert into deferrals (entry_id, medical_note_id) values ($entry.id, $medical_note.id)
      - update entries set status = 'deferred' where id = $entry.id
  withdraw_entry:
    does: Withdraw for credit of half the fee with 90 days or more to go, otherwise a quarter. Extras are not refunded automatically.
    args: {entry_id: ref entries}
    require:
      That entry is not active: $entry.status = 'entered'
    do:
      - update runners set credit = credit + $entry.race.fee * (case when days($today, $entry.race.held_on) >= 90 then 0.5 else 0.25 end) where id = $me.id
      - update waves set places = places + 1 where id = $entry.wave_id
      - update entries set status = 'withdrawn' where id = $entry.id
  buy_extra:
    does: Buy an extra for an entry with the card on file.
    args: {entry_id: ref entries, extra_id: ref extras}
    require:
      That entry is not active: $entry.status = 'entered'
    do:
      - insert into purchases (entry_id, extra_id, price, status) values ($entry.id, $extra.id, $extra.price, 'paid')
  refund_extra:
    does: Turn a paid extra into credit.
    args: {purchase_id: ref purchases}
    require:
      That was refunded already: $purchase.status = 'paid'
    do:
      - update runners set credit = credit + $purchase.price where id = $me.id
      - update purchases set status = 'refunded' where id = $purchase.id
  join_pace_group:
    does: Run with one of the race's pacers.
    args: {entry_id: ref entries, pace_group_id: ref pace_groups}
    require:
      That entry is not active: $entry.status = 'entered'
      That group is in another race: $pace_group.race_id = $entry.race_id
    do:
      - insert into pace_signups (entry_id, pace_group_id) values ($entry.id, $pace_group.id)
  entry_costs:
    does: Show each entry's fee and paid extras.
    return: select e.id as entry_id, r.name as race, r.fee, (select coalesce(sum(price), 0) from purchases where entry_id = e.id and status = 'paid') as extras from entries e join races r on r.id = e.race_id where runner_id = $me.id
tasks:
  seed_me:
    ask: ["Use my fastest acceptable result as proof for all three races, and move me in each to the fastest wave I then qualify for that has room.", "For every race I'm in, prove my best eligible time and put me in the quickest wave with places that it allows."]
    solve: |
      best = bottom([r for r in list_results(certified=True) if days(r.run_on, today) <= 540], 'minutes')
      waves = [w for w in list_waves() if w.standard_minutes and w.standard_minutes >= best.minutes and w.places > 0]
      for e in list_entries(status='entered'):
        submit_proof(entry_id=e.id, result_id=best.id)
        change_wave(entry_id=e.id, wave_id=bottom([w for w in waves if w.race_id == e.race_id], 'standard_minutes').id)
  no_frills:
    ask: ["I'm cutting costs. Refund all the extras on all my entries.", "Turn every extra I've paid for into credit, whichever race it's for."]
    solve: |
      for p in list_purchases(status='paid'): refund_extra(purchase_id=p.id)
  prove:
    ask: Submit my $r.event time as proof for the $e.race.name.
    pick: {r: ref results, e: ref entries}
    solve: |
      if not r.certified or days(r.run_on, today) > 540: decline('certified')
      submit_proof(entry_id=e.id, result_id=r.id)
  defer:
    ask: ["Defer my $e.race.name entry using the $m.injury note on file.", "I won't make the $e.race.name. Roll it to next year on my $m.injury note."]
    pick: {e: ref entries, m: ref medical_notes}
    solve: |
      if days(m.dated_on, today) > 60: decline('fresh_note')
      defer_entry(entry_id=e.id, medical_note_id=m.id)
  new_injury:
    ask: My doctor wrote a note on $day for "$what". File it, defer my next race on it and refund that race's extras.
    pick: {day: date -6..-1, what: text torn meniscus|ankle sprain|calf strain}
    solve: |
      note = create_medical_note(injury=what, dated_on=day)
      e = one(list_entries(race_id=bottom(list_races(), 'held_on').id))
      defer_entry(entry_id=e.id, medical_note_id=note.id)
      for p in list_purchases(entry_id=e.id, status='paid'): refund_extra(purchase_id=p.id)
  pacer:
    ask: At the $e.race.name, put me with the pace group closest to my most recent marathon time.
    pick: {e: ref entries}
    solve: |
      last = top(list_results(), 'run_on').minutes
      join_pace_group(entry_id=e.id, pace_group_id=bottom(list_pace_groups(race_id=e.race_id), lambda g: abs(g.target_minutes - last)).id)
  same_everywhere:
    ask: I want the $x.name at every race I'm entered in. Buy it wherever I don't have it.
    pick: {x: ref extras}
    solve: |
      have = [p.entry_id for p in list_purchases(extra_id=x.id, status='paid')]
      for e in list_entries(status='entered'):
        if e.id not in have: buy_extra(entry_id=e.id, extra_id=x.id)
  quiet:
    ask: $s.name only wants a text when I finish.
    pick: {s: ref supporters where texts = 'every_split'}
    solve: update_supporter(supporter_id=s.id, texts='finish_only')
  withdrawal_value:
    ask: If I withdrew from the $e.race.name today and refunded its extras, how much credit would that give me?
    pick: {e: ref entries}
    answer: money
    solve: answer(e.race.fee * (0.5 if days(today, e.race.held_on) >= 90 else 0.25) + sum([p.price for p in list_purchases(entry_id=e.id, status='paid')]))
  margin:
    ask: How many minutes slower than my best certified marathon, of any date, was my $r.event finish?
    pick: {r: ref results where certified}
    answer: int
    solve: answer(r.minutes - min([x.minutes for x in list_results(certified=True)]))
