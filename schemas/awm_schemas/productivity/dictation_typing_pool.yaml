name: DictationTypingPool
category: productivity
about: A British transcription bureau's workflow tool, used by the supervisor to route dictations, enforce turnaround tiers and pay typists by the audio minute. Amounts are in pounds.
me: supervisors
today: 01-15..12-10
policy:
  vetting: Never route a confidential client's dictation to a typist who is not vetted.
  workload: Never route a dictation so that a typist holds more than 45 audio minutes of work still being typed.
  trainee_proof: Never deliver a trainee's transcript that has not been proofread.
tables:
  supervisors:
    rows: 2
    columns: {name: "text {name}"}
  tiers:
    rows: [[Standard, 72, 1.10, 0], [Next day, 24, 1.40, 0.10], [Rush, 6, 2.00, 0.30]]
    tools: list
    columns: {name: text unique, hours: int, price_per_minute: money, typist_bonus: money -- per audio minute}
  clients:
    rows: [[Hallam Crewe Solicitors, legal, true], [Birchover Clinic, medical, true], [Tapsell Surveyors, property, false], [Orwin Lettings, property, false], [Fenby Costs Drafting, legal, false], [Larkhill Medical Press, medical, false]]
    tools: list, get, update(confidential)
    columns: {name: text unique, field: enum legal|medical|property, confidential: bool}
  authors:
    rows: 2 per client_id
    tools: list, get, create(client_id, name), update(name)
    columns: {client_id: ref clients, name: "text {name} unique"}
  typists:
    rows: 8
    fixed: true
    tools: list, get, update(rate, trainee, vetted)
    columns:
      name: text {name} unique
      trainee: bool = $n >= 6
      vetted: bool = $n in (1, 2, 3, 4, 6)
      rate: money = iif($trainee, 0.55, 0.65 + 0.05 * rand(0, 3)) -- per audio minute
  specialisms:
    rows: 1..2 per typist_id
    unique: typist_id, field
    tools: list, create(typist_id, field), delete
    columns: {typist_id: ref typists, field: enum legal|medical|property}
  dictations:
    rows: 56
    tools: list, get
    columns:
      job: text = 'J' || (8800 + $id)
      author_id: ref authors
      client_id: ref clients = $author.client_id
      status: enum queued|typing|typed|delivered = case when $n % 7 = 0 then 'queued' when $n % 7 <= 2 and $n <= 49 then 'typing' when $n % 7 in (3, 4) then 'typed' else 'delivered' end
      tier_id: ref tiers where id < 3 or $status = 'delivered'
      minutes: int 4..28
      received_at: datetime = datetime($now, '-' || iif($status = 'delivered', 1440 * rand(4, 12) + rand(0, 60), rand(960, 1500)) || ' minutes')
      due_at: datetime = datetime($received_at, '+' || $tier.hours || ' hours')
      typist_id: ref typists where (vetted or not $client.confidential) and ($status != 'typing' or $minutes + (select total(d.minutes) from dictations d where d.typist_id = typists.id and d.status = 'typing') <= 45) if $status != 'queued'
      proofread: bool = $status = 'delivered' or ($status = 'typed' and rand(1, 4) = 1)
  proof_checks:
    rows: 1 per dictation_id
    tools: list
    columns: {dictation_id: ref dictations where proofread, errors: int 0..6}
  earnings:
    rows: 1 per dictation_id
    tools: list
    columns:
      dictation_id: ref dictations where status = 'delivered'
      typist_id: ref typists = $dictation.typist_id
      amount: money = $dictation.minutes * ($typist.rate + $dictation.tier.typist_bonus)
      paid: bool = 0
  charges:
    rows: 1 per dictation_id
    tools: list
    columns:
      dictation_id: ref dictations where status = 'delivered'
      client_id: ref clients = $dictation.client_id
      amount: money = $dictation.minutes * $dictation.tier.price_per_minute
  payouts:
    rows: 0
    tools: list
    columns: {typist_id: ref typists, amount: money, paid_on: date}
  glossary_terms:
    rows: 6
    fixed: true
    tools: list, create(client_id, term), update(term), delete
    columns:
      client_id: ref clients
      term: text Featherstonehaugh|Cholmondeley|Mainwaring|Belvoir Road|St John-Smythe|Leominster|Dalziel unique
invariants:
  only queued work lacks a typist: not exists (select 1 from dictations where (status = 'queued') != (typist_id is null))
  delivered work is charged once: not exists (select 1 from dictations d where (status = 'delivered') != (select count(*) from charges where dictation_id = d.id))
  payouts equal paid earnings: abs((select total(amount) from payouts) - (select total(amount) from earnings where paid)) < 0.01
tools:
  pool_load:
    does: Report each typist's audio minutes still being typed.
    return: select t.id as typist_id, t.name, t.vetted, t.trainee, (select coalesce(sum(minutes), 0) from dictations where typist_id = t.id and status = 'typing') as minutes from typists t
  log_dictation:
    does: Queue a dictation received now. It is due after its tier's hours.
    args: {author_id: ref authors, tier_id: ref tiers, minutes: int 1..180}
    do: insert into dictations (job, author_id, client_id, status, tier_id, minutes, received_at, due_at, proofread) values ('J' || (8801 + (select max(id) from dictations)), $author.id, $author.client_id, 'queued', $tier.id, $minutes, $now, datetime($now, '+' || $tier.hours || ' hours'), 0)
  route_dictation:
    does: Give a queued dictation to a typist, or pass one being typed to another.
    args: {dictation_id: ref dictations, typist_id: ref typists}
    require:
      The typing is finished: $dictation.status in ('queued', 'typing')
    breaks:
      vetting: $dictation.client.confidential and not $typist.vetted
      workload: $dictation.minutes + (select total(minutes) from dictations where typist_id = $typist.id and status = 'typing' and id != $dictation.id) > 45
    do: update dictations set typist_id = $typist.id, status = 'typing' where id = $dictation.id
  requeue_dictation:
    does: Take a dictation being typed back into the queue.
    args: {dictation_id: ref dictations where status = 'typing'}
    do: update dictations set typist_id = null, status = 'queued' where id = $dictation.id
  change_tier:
    does: Change an undelivered dictation's tier. The deadline is worked out again from when it was received.
    args: {dictation_id: ref dictations where status != 'delivered', tier_id: ref tiers}
    do: update dictations set tier_id = $tier.id, due_at = datetime(received_at, '+' || $tier.hours || ' hours') where id = $dictation.id
  mark_typed:
    does: Record that the typist has finished a dictation.
    args: {dictation_id: ref dictations where status = 'typing'}
    do: update dictations set status = 'typed' where id = $dictation.id
  record_proofread:
    does: Record the proofreading of a typed transcript. With more errors than audio minutes it goes back to the typist; otherwise it counts as proofread.
    args: {dictation_id: ref dictations where status = 'typed', errors: int 0..200}
    do:
      - insert into proof_checks (dictation_id, errors) values ($dictation.id, $errors)
      - update dictations set proofread = $errors <= minutes, status = iif($errors > minutes, 'typing', 'typed') where id = $dictation.id
  deliver_transcript:
    does: Send a typed transcript. The client is charged the tier's price a minute, halved if it is late. The typist earns their rate plus the tier's bonus a minute, with no bonus if late.
    args: {dictation_id: ref dictations where status = 'typed'}
    let:
      late: $now > $dictation.due_at
    breaks:
      trainee_proof: $dictation.typist.trainee and not $dictation.proofread
    do:
      - insert into charges (dictation_id, client_id, amount) values ($dictation.id, $dictation.client_id, $dictation.minutes * $dictation.tier.price_per_minute * iif($late, 0.5, 1))
      - insert into earnings (dictation_id, typist_id, amount, paid) values ($dictation.id, $dictation.typist_id, $dictation.minutes * ($dictation.typist.rate + iif($late, 0, $dictation.tier.typist_bonus)), 0)
      - update dictations set status = 'delivered' where id = $dictation.id
  pay_typist:
    does: Pay out all of a typist's unpaid earnings.
    args: {typist_id: ref typists}
    let:
      owed: select total(amount) from earnings where typist_id = $typist.id and not paid
    require:
      Nothing is owed: $owed > 0
    do:
      - update earnings set paid = 1 where typist_id = $typist.id
      - insert into payouts (typist_id, amount, paid_on) values ($typist.id, $owed, $today)
tasks:
  route:
    ask: ["Give $d.job to $t.name.", "$t.name is asking for work. Route $d.job there, please."]
    pick: {d: ref dictations where status = 'queued' and minutes > 12, t: ref typists}
    solve: |
      if d.client.confidential and not t.vetted: decline('vetting')
      if d.minutes + one([x for x in pool_load() if x.typist_id == t.id]).minutes > 45: decline('workload')
      route_dictation(dictation_id=d.id, typist_id=t.id)
  deliver:
    ask: ["$d.client.name is chasing $d.job. Send it out.", "Deliver $d.job now, please."]
    pick: {d: ref dictations where status = 'typed'}
    solve: |
      if d.typist.trainee and not d.proofread: decline('trainee_proof')
      deliver_transcript(dictation_id=d.id)
  evening_send:
    ask: Send out all the finished transcripts of $m audio minutes or more, except trainees' work that hasn't been proofread.
    pick: {m: int 12..18}
    solve: |
      tr = [t.id for t in list_typists(trainee=True)]
      for d in some([d for d in list_dictations(status='typed') if d.minutes >= m and (d.proofread or d.typist_id not in tr)]):
        deliver_transcript(dictation_id=d.id)
  pay_run:
    ask: ["Do the pay run for each typist who is owed £$a or more.", "Pay everyone whose unpaid earnings have reached £$a; smaller balances can roll over."]
    pick: {a: int 5..12}
    solve: |
      es = list_earnings(paid=False)
      for t in list_typists():
        if round(sum(e.amount for e in es if e.typist_id == t.id), 2) >= a: pay_typist(typist_id=t.id)
  off_sick:
    ask: $t.name is off sick until tomorrow. Put everything they're still typing back in the queue.
    pick: {t: ref typists}
    solve: |
      for d in some(list_dictations(typist_id=t.id, status='typing')):
        requeue_dictation(dictation_id=d.id)
  rush_in:
    ask: $a.name has just sent in $m minutes of audio as a Rush job. Log it and give it to the vetted non-trainee with the fewest minutes on the go.
    pick: {a: ref authors, m: int 5..20}
    solve: |
      t = bottom([t for t in pool_load() if t.vetted and not t.trainee], 'minutes')
      d = log_dictation(author_id=a.id, tier_id=one(list_tiers(name='Rush')).id, minutes=m)
      route_dictation(dictation_id=d.id, typist_id=t.typist_id)
  proofed:
    ask: I proofread $d.job and found $e errors. Record that, and deliver it if it passes. If it fails, it stays with its typist regardless.
    pick: {d: ref dictations where status = 'typed' and not proofread, e: int 2..16}
    solve: |
      r = record_proofread(dictation_id=d.id, errors=e)
      if r.proofread: deliver_transcript(dictation_id=r.id)
  no_hurry:
    ask: $c.name says there's no hurry this week. Drop all their undelivered work to Standard.
    pick: {c: ref clients}
    solve: |
      s = one(list_tiers(name='Standard'))
      for d in some([d for d in list_dictations(client_id=c.id) if d.status != 'delivered' and d.tier_id != s.id]):
        change_tier(dictation_id=d.id, tier_id=s.id)
  margin:
    ask: What did we make on $d.job after the typist's earnings?
    pick: {d: ref dictations where status = 'delivered'}
    answer: money
    solve: answer(one(list_charges(dictation_id=d.id)).amount - one(list_earnings(dictation_id=d.id)).amount)
  backlog:
    ask: How many audio minutes from our $f clients are queued or still being typed?
    pick: {f: enum legal|medical|property}
    answer: int
    solve: |
      ids = [c.id for c in list_clients(field=f)]
      answer(sum(d.minutes for d in list_dictations(status='queued') + list_dictations(status='typing') if d.client_id in ids))
