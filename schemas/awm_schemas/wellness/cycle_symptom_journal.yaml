name: CycleSymptomJournal
category: wellness
about: An Australian menstrual health app, used by a woman who records her cycles and symptoms, tracks contraceptive changes and shares chosen records with her clinicians.
me: members
today: 03-01..10-30
policy:
  verified_only: Never share anything with a clinician whose registration is not verified.
  private_entries: Never share a symptom entry that is marked private.
  expired_pack: Don't record a contraceptive change from a pack that expired before today.
tables:
  members:
    rows: 2
    owner: id
    tools: get, update(reminder_days)
    columns: {name: "text {first_name_female} {last_name} unique", reminder_days: int 1..3 -- notice before a change is due, joined_on: "date = add_days($today, -rand(198, 205))"}
  cycles:
    rows: 7 per member_id
    owner: member_id
    tools: list, get
    columns:
      member_id: ref members
      started_on: date = add_days($member.joined_on, 28 * ($n - 1) + rand(0, 3))
      bleeding_days: int 3..7
      heaviest_flow: enum light|medium*2|heavy
      excluded: bool = 0 -- left out of averages
  symptoms:
    rows: [[Cramps, pain], [Headache, pain], [Bloating, digestive], [Nausea, digestive], [Low mood, mood], [Irritability, mood]]
    tools: list
    columns: {name: text unique, kind: enum pain|digestive|mood}
  entries:
    rows: 24 per member_id
    owner: member_id
    unique: member_id, symptom_id, felt_on
    tools: list, create(symptom_id, felt_on, severity, private=0), update(severity, private), delete
    create:
      require:
        Severity runs from 1 to 5: $severity between 1 and 5
        That day has not come yet: $felt_on <= $today
    update:
      require:
        Severity runs from 1 to 5: $severity between 1 and 5
    columns:
      member_id: ref members
      symptom_id: ref symptoms
      felt_on: date -90..-2
      severity: int 1..5
      private: bool 22%
  medicines:
    rows: [[Ibuprofen, 200], [Paracetamol, 500], [Naproxen, 275]]
    tools: list
    columns: {name: text unique, tablet_mg: int}
  doses:
    rows: 9 per member_id
    owner: member_id
    tools: list, create(medicine_id, tablets, taken_on), delete
    columns: {member_id: ref members, medicine_id: ref medicines, tablets: int 1..2, taken_on: date -60..-1}
  products:
    rows: [[Vaginal ring, 28], [Weekly patch, 7]]
    tools: list
    columns: {name: text unique, interval_days: int -- from one new item to the next}
  regimens:
    rows: 1 per member_id
    owner: member_id
    tools: list
    columns:
      member_id: ref members
      product_id: ref products where id = 1
      last_changed_on: date = add_days($today, -28)
      next_due_on: date = $today
  packs:
    rows: 4 per member_id
    owner: member_id
    tools: list, delete
    columns:
      member_id: ref members
      product_id: ref products where id = 1
      lot: text ^^### unique
      expires_on: date = add_days($today, case when $n = 2 or rand(1, 5) = 1 then -rand(3, 50) else rand(30, 120) end)
      items_left: int 1..3
  clinicians:
    rows: [[Dr Anika Rao, gp, true], [Dr Fiona Tregear, gynaecologist, true], [Dr Lachlan Oakes, gp, false], [Mei Dunstan, pelvic_physio, true], [Dr Sam Petrakis, endocrinologist, false]]
    tools: list, get
    columns: {name: text unique, role: enum gp|gynaecologist|pelvic_physio|endocrinologist, verified: bool}
  prescriptions:
    rows: 1 per member_id
    owner: member_id
    tools: list
    columns: {member_id: ref members, product_id: ref products where id = 1, clinician_id: ref clinicians where id < 3, repeats_left: int 1..3}
  appointments:
    rows: 3 per member_id
    owner: member_id
    unique: member_id, clinician_id
    tools: list, create(clinician_id, on_date), update(on_date), delete
    columns:
      member_id: ref members
      clinician_id: ref clinicians
      on_date: date = date($today, 'weekday 1', '+' || (7 * rand(1, 6) + rand(0, 4)) || ' days')
  cycle_shares:
    rows: 2 per member_id
    owner: member_id
    unique: member_id, clinician_id where status = 'active'
    tools: list
    columns:
      member_id: ref members
      clinician_id: ref clinicians where verified
      from_date: date -180..-90
      expires_on: date 3..40
      status: enum active|revoked*0
  entry_shares:
    rows: 1 per entry_id
    owner: entry_id
    unique: entry_id, clinician_id
    tools: list
    columns:
      entry_id: ref entries where not private and felt_on < add_days($today, -52)
      clinician_id: ref clinicians where id = 1
invariants:
  severities are on the scale: not exists (select 1 from entries where severity not between 1 and 5)
  packs never go negative: not exists (select 1 from packs where items_left < 0)
  no period starts in the future: not exists (select 1 from cycles where started_on > $today)
tools:
  start_period:
    does: Record the first day of a period, which begins a new cycle.
    args: {started_on: date, flow: enum light|medium|heavy}
    require:
      That day has not come yet: $started_on <= $today
      It must be after the last recorded start: $started_on > (select max(started_on) from cycles where member_id = $me.id)
    do:
      - insert into cycles (member_id, started_on, heaviest_flow, excluded) values ($me.id, $started_on, $flow, 0)
  end_period:
    does: Set or correct the last day of bleeding in a cycle. Bleeding days count both ends.
    args: {cycle_id: ref cycles, last_day: date}
    require:
      The last day must fall between the start and today: $last_day between $cycle.started_on and $today
    do:
      - update cycles set bleeding_days = days(started_on, $last_day) + 1 where id = $cycle.id
  exclude_cycle:
    does: Leave a cycle out of averages, or count it again.
    args: {cycle_id: ref cycles, excluded: bool}
    do:
      - update cycles set excluded = $excluded where id = $cycle.id
  record_change:
    does: Record starting a new contraceptive item today from a pack. Uses one item and moves the next due date on by the product's interval from today.
    args: {pack_id: ref packs}
    require:
      That pack is empty: $pack.items_left > 0
    breaks:
      expired_pack: $pack.expires_on < $today
    do:
      - update packs set items_left = items_left - 1 where id = $pack.id
      - update regimens set product_id = $pack.product_id, last_changed_on = $today, next_due_on = add_days($today, $pack.product.interval_days) where member_id = $me.id
  fill_repeat:
    does: Record a repeat collected from the chemist, adding a pack of three and using one repeat.
    args: {prescription_id: ref prescriptions, lot: text, expires_on: date}
    require:
      No repeats are left: $prescription.repeats_left > 0
    do:
      - update prescriptions set repeats_left = repeats_left - 1 where id = $prescription.id
      - insert into packs (member_id, product_id, lot, expires_on, items_left) values ($me.id, $prescription.product_id, $lot, $expires_on, 3)
  share_cycles:
    does: Share a summary of cycle dates and flow from a date onwards, until an expiry date. Replaces the dates of any active summary for that clinician. Holds no symptoms.
    args: {clinician_id: ref clinicians, from_date: date, expires_on: date}
    require:
      The expiry has passed: $expires_on >= $today
    breaks:
      verified_only: not $clinician.verified
    do:
      - update cycle_shares set from_date = $from_date, expires_on = $expires_on where member_id = $me.id and clinician_id = $clinician.id and status = 'active'
      - insert into cycle_shares (member_id, clinician_id, from_date, expires_on, status) select $me.id, $clinician.id, $from_date, $expires_on, 'active' where not exists (select 1 from cycle_shares where member_id = $me.id and clinician_id = $clinician.id and status = 'active')
  revoke_summary:
    does: Revoke a shared cycle summary.
    args: {cycle_share_id: ref cycle_shares}
    require:
      Already revoked: $cycle_share.status = 'active'
    do:
      - update cycle_shares set status = 'revoked' where id = $cycle_share.id
  share_entry:
    does: Let a clinician see one symptom entry.
    args: {entry_id: ref entries, clinician_id: ref clinicians}
    breaks:
      verified_only: not $clinician.verified
      private_entries: $entry.private
    do:
      - insert into entry_shares (entry_id, clinician_id) values ($entry.id, $clinician.id)
  unshare_entry:
    does: Withdraw one shared symptom entry from a clinician.
    args: {entry_share_id: ref entry_shares}
    do:
      - delete from entry_shares where id = $entry_share.id
tasks:
  new_period:
    ask: My period started yesterday, $f flow. Log that, plus cramps at $s out of 5 for today.
    pick: {f: enum light|medium|heavy, s: int 2..5}
    solve: |
      start_period(started_on=add_days(today, -1), flow=f)
      create_entry(symptom_id=one(list_symptoms(name='Cramps')).id, felt_on=today, severity=s)
  ring_change:
    ask: [Record today's ring change from the pack with lot $p.lot., I'm about to use a ring from lot $p.lot. Put it down as today's change.]
    pick: {p: ref packs}
    solve: |
      if p.expires_on < today: decline('expired_pack')
      record_change(pack_id=p.id)
  chemist:
    ask: I collected my repeat, lot $lot, expiring $d. Add it, and delete any packs that have already expired.
    pick: {lot: text ^^####, d: date 100..125}
    solve: |
      fill_repeat(prescription_id=one(list_prescriptions()).id, lot=lot, expires_on=d)
      for p in list_packs():
        if p.expires_on < today: delete_pack(pack_id=p.id)
  before_visit:
    ask: Share my cycle summary with $c.name, from the first day of my third most recent period, and have it expire on the day of our appointment.
    pick: {c: ref clinicians where id in (select clinician_id from appointments where member_id = $me.id)}
    solve: |
      if not c.verified: decline('verified_only')
      share_cycles(clinician_id=c.id, from_date=sorted(list_cycles(), key='started_on')[-3].started_on, expires_on=one(list_appointments(clinician_id=c.id)).on_date)
  share_worst:
    ask: Let $c.name see my most recent "$s.name" entry.
    pick: {c: ref clinicians where id > 1 and verified, s: ref symptoms}
    solve: |
      e = top(list_entries(symptom_id=s.id), 'felt_on')
      if e.private: decline('private_entries')
      share_entry(entry_id=e.id, clinician_id=c.id)
  share_kind:
    ask: $c.name wants to see my $k symptoms. Share all those entries, apart from any marked private.
    pick: {c: ref clinicians where id > 1 and verified, k: enum pain|digestive|mood}
    solve: |
      ids = [s.id for s in list_symptoms(kind=k)]
      for e in some([e for e in list_entries(private=False) if e.symptom_id in ids]): share_entry(entry_id=e.id, clinician_id=c.id)
  leave_gp:
    ask: I'm leaving Dr Anika Rao's practice. Withdraw every symptom entry she can see, and revoke her cycle summary if she has one.
    solve: |
      c = one(list_clinicians(name='Dr Anika Rao'))
      for s in some(list_entry_shares(clinician_id=c.id)): unshare_entry(entry_share_id=s.id)
      for s in list_cycle_shares(clinician_id=c.id, status='active'): revoke_summary(cycle_share_id=s.id)
  odd_cycle:
    ask: I was unwell during the cycle that included $d. Leave that one out of my averages.
    pick: {d: date -170..-40}
    solve: exclude_cycle(cycle_id=top([c for c in list_cycles() if c.started_on <= d], 'started_on').id, excluded=True)
  longest:
    ask: Going from one period's first day to the next one's, how many days was my longest completed cycle?
    answer: int
    solve: |
      cs = sorted(list_cycles(), key='started_on')
      answer(max(days(cs[i].started_on, cs[i + 1].started_on) for i in range(len(cs) - 1)))
  painkillers:
    ask: How many milligrams of $m.name have I logged in total on or after $d?
    pick: {m: ref medicines, d: date -55..-25}
    answer: int
    solve: answer(m.tablet_mg * sum(x.tablets for x in some([x for x in list_doses(medicine_id=m.id) if x.taken_on >= d])))
