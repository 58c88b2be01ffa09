name: BabysittingCircle
category: community
about: The app of the Alder Hill babysitting circle in England, used by a parent who swaps evenings of sitting for tokens.
me: families
today: 09-10..11-30
policy:
  vouch_visit: Only vouch for an applicant whom you have visited at home yourself.
  infant_aid: Never take a sit for a family with a child under 2 unless you hold a first aid certificate that is valid on the day of the sit.
tables:
  families:
    rows: 10
    singular: family
    owner: id
    public: true
    tools: list, get, update(phone)
    columns:
      name: text {name} unique
      phone: "text 07700 900###"
      tokens: int 30..70
      first_aid_until: date -60..30
      has_dog: bool 30%
  children:
    rows: 1..2 per family_id
    singular: child
    owner: family_id
    public: true
    unique: family_id, name
    tools: list, update(bedtime)
    columns:
      family_id: ref families
      name: text Alfie|Isla|Poppy|Arlo|Freya|Rohan|Maisie|Theo|Zara|Wilf|Esme|Idris
      age: int 1..7
      bedtime: text = case when $age < 4 then '19:00' else '19:45' end
  sits:
    rows: 5..6 per family_id
    owner: family_id
    public: true
    unique: family_id, day where status != 'cancelled'
    tools: list, get
    columns:
      family_id: ref families
      status: enum open*4|taken*3|settled*2|cancelled*0
      day: date = case when $status = 'open' then add_days($today, rand(1, 24)) when $status = 'taken' then add_days($today, rand(-5, 8)) else add_days($today, -rand(6, 50)) end
      from_hour: int 18..20
      hours: int 3..6
      sitter_id: ref families where id != $family_id and (id = 1 or rand(1, 3) = 1) if $status != 'open'
      tokens: int = 2 * $hours + 2 * max(0, $from_hour + $hours - 23)
  gifts:
    rows: 4
    owner: giver_id
    public: true
    tools: list
    columns:
      giver_id: ref families
      receiver_id: ref families where id != $giver_id
      tokens: int 2..6
  applicants:
    rows: 6
    tools: list, get
    columns:
      name: text {name} unique
      street: text Alder Rise|Mill Lane|Orchard Close|Tanners Row
      applied_on: date -60..-15
      status: enum waiting|approved = 'waiting'
  visits:
    about: Home visits to applicants.
    rows: 8
    owner: family_id
    public: true
    unique: family_id, applicant_id
    tools: list, create(applicant_id, day)
    create:
      require:
        Log a visit once it has happened: $day <= $today
    columns:
      family_id: ref families where ($n <= 3 and id = 1) or ($n > 3 and id > 1)
      applicant_id: ref applicants
      day: date -14..-1
  vouches:
    rows: 1 per visit_id
    singular: vouch
    tools: list
    unique: family_id, applicant_id
    columns:
      visit_id: ref visits where family_id != 1 and id = (select min(v.id) from visits v where v.applicant_id = visits.applicant_id and v.family_id != 1) hidden
      family_id: ref families = $visit.family_id
      applicant_id: ref applicants = $visit.applicant_id
  away_days:
    about: Evenings when you cannot sit.
    rows: 1..2 per family_id
    owner: family_id
    unique: family_id, day
    tools: list, create(day), delete
    columns: {family_id: ref families, day: date 9..30}
  socials:
    rows: [[Coffee morning, 4], [Playground picnic, 11], [Circle meeting, 19]]
    tools: list
    columns: {title: text unique, day: date}
  rsvps:
    rows: 7
    owner: family_id
    public: true
    unique: family_id, social_id
    tools: list, create(social_id, heads), delete
    columns: {family_id: ref families, social_id: ref socials, heads: int 1..4}
invariants:
  nobody sits for themselves: not exists (select 1 from sits where sitter_id = family_id)
  token balances are never negative: not exists (select 1 from families where tokens < 0)
  an open sit has no sitter: not exists (select 1 from sits where status = 'open' and sitter_id is not null)
tools:
  request_sit:
    does: Ask the circle for a sit. It costs 2 tokens an hour, and 4 for each hour after 23:00, paid on settling.
    args: {day: date, from_hour: int 8..22, hours: int 1..8}
    require:
      That day has passed: $day >= $today
    do:
      - insert into sits (family_id, status, day, from_hour, hours, tokens) values ($me.id, 'open', $day, $from_hour, $hours, 2 * $hours + 2 * max(0, $from_hour + $hours - 23))
  cancel_sit:
    does: Cancel one of your own open or taken sits, today or later.
    args: {sit_id: ref sits}
    require:
      It is not your request: $sit.family_id = $me.id
      It can no longer be cancelled: $sit.status in ('open', 'taken') and $sit.day >= $today
    do:
      - update sits set status = 'cancelled' where id = $sit.id
  take_sit:
    does: Volunteer for another family's open sit.
    args: {sit_id: ref sits}
    require:
      It is not another family's open sit: $sit.status = 'open' and $sit.family_id != $me.id
      You are away or already sitting that evening: not exists (select 1 from away_days where family_id = $me.id and day = $sit.day) and not exists (select 1 from sits where sitter_id = $me.id and day = $sit.day and status = 'taken')
    breaks:
      infant_aid: $me.first_aid_until < $sit.day and exists (select 1 from children where family_id = $sit.family_id and age < 2)
    do:
      - update sits set status = 'taken', sitter_id = $me.id where id = $sit.id
  hand_back_sit:
    does: Withdraw from a sit you took, today or later, so that it is open again.
    args: {sit_id: ref sits}
    require:
      You are not down for that sit: $sit.sitter_id = $me.id and $sit.status = 'taken' and $sit.day >= $today
    do:
      - update sits set status = 'open', sitter_id = null where id = $sit.id
  settle_sit:
    does: As the parent or the sitter, settle a past taken sit for the hours it really ran. The parent pays the sitter 2 tokens an hour, and 4 for each hour after 23:00.
    args: {sit_id: ref sits, hours: int 1..10}
    let:
      due: 2 * $hours + 2 * max(0, $sit.from_hour + $hours - 23)
    require:
      You had no part in that sit: $me.id in ($sit.family_id, $sit.sitter_id)
      Only a past taken sit can be settled: $sit.status = 'taken' and $sit.day < $today
      The parent has too few tokens: $sit.family.tokens >= $due
    do:
      - update families set tokens = tokens - $due where id = $sit.family_id
      - update families set tokens = tokens + $due where id = $sit.sitter_id
      - update sits set status = 'settled', hours = $hours, tokens = $due where id = $sit.id
  give_tokens:
    does: Give tokens to another family.
    args: {family_id: ref families, tokens: int 1..40}
    require:
      Choose another family: $family.id != $me.id
      You have too few tokens: $me.tokens >= $tokens
    do:
      - update families set tokens = tokens - $tokens where id = $me.id
      - update families set tokens = tokens + $tokens where id = $family.id
      - insert into gifts (giver_id, receiver_id, tokens) values ($me.id, $family.id, $tokens)
  vouch_for:
    does: Vouch for a waiting applicant. A second vouch approves them.
    args: {applicant_id: ref applicants}
    require:
      They are approved already: $applicant.status = 'waiting'
    breaks:
      vouch_visit: not exists (select 1 from visits where family_id = $me.id and applicant_id = $applicant.id)
    do:
      - update applicants set status = 'approved' where id = $applicant.id and exists (select 1 from vouches where applicant_id = $applicant.id)
      - insert into vouches (family_id, applicant_id) values ($me.id, $applicant.id)
  token_outlook:
    does: Your balance, what taken but unsettled sits will earn you, and what your own taken sits will cost.
    return: select $me.tokens as balance, (select coalesce(sum(tokens), 0) from sits where sitter_id = $me.id and status = 'taken') as to_earn, (select coalesce(sum(tokens), 0) from sits where family_id = $me.id and status = 'taken') as to_pay
tasks:
  volunteer:
    ask:
      - Put me down to sit for $s.family.name on $s.day.
      - $s.family.name needs someone on $s.day. I'll do it.
    pick:
      young: bool 60%
      s: ref sits where status = 'open' and family_id != $me.id and (not $young or family_id in (select family_id from children where age < 2))
    solve: |
      if any(c.age < 2 for c in list_children(family_id=s.family_id)) and me.first_aid_until < s.day: decline('infant_aid')
      take_sit(sit_id=s.id)
  vouch:
    ask:
      - I'm happy to vouch for $a.name.
      - $a.name seems lovely. Add my vouch, please.
    pick: {a: ref applicants where status = 'waiting'}
    solve: |
      if not list_visits(family_id=me.id, applicant_id=a.id): decline('vouch_visit')
      vouch_for(applicant_id=a.id)
  evening_class:
    ask:
      - My pottery class runs for $w weeks, once a week starting $d. Request a sit for each one, from 7pm for $h hours.
      - I need a sitter from 7pm for $h hours on $d and the same night weekly after that, $w sits in all.
    pick: {w: int 7..10, d: date 26..35, h: int 2..3}
    solve: |
      for i in range(w): request_sit(day=add_days(d, 7 * i), from_hour=19, hours=h)
  holiday:
    ask: We're at my mum's for $n evenings in a row, starting $d. Mark me away for each, cancel any sits we'd asked for on those evenings and hand back any I'd taken.
    pick: {n: int 6..8, d: date 1..4}
    solve: |
      span = [add_days(d, i) for i in range(n)]
      have = [x.day for x in list_away_days()]
      ours = [s for s in list_sits(family_id=me.id) if s.day in span and s.status in ['open', 'taken']]
      theirs = [s for s in list_sits(sitter_id=me.id, status='taken') if s.day in span]
      for s in ours: cancel_sit(sit_id=s.id)
      for s in theirs: hand_back_sit(sit_id=s.id)
      for x in span:
        if x not in have: create_away_day(day=x)
  ran_late:
    ask:
      - When I sat for $s.family.name on $s.day they got home an hour later than booked. Settle it.
      - Claim my tokens for the $s.day sit at $s.family.name's, which overran by one hour.
    pick: {s: ref sits where sitter_id = $me.id and status = 'taken' and day < $today}
    solve: settle_sit(sit_id=s.id, hours=s.hours + 1)
  new_baby:
    ask: Give $n tokens to whichever other family has the fewest.
    pick: {n: int 3..8}
    solve: give_tokens(family_id=bottom([f for f in list_families() if f.id != me.id], 'tokens').id, tokens=n)
  best_earner:
    ask: I need tokens. Of the open sits for $f.name, sign me up for the one that pays most.
    pick: {f: ref families where id != $me.id and id not in (select family_id from children where age < 2)}
    solve: take_sit(sit_id=top(list_sits(family_id=f.id, status='open'), 'tokens').id)
  visit_and_vouch:
    ask: I went round to the home of our longest-waiting applicant yesterday. Log the visit and vouch for them.
    solve: |
      a = bottom(list_applicants(status='waiting'), 'applied_on')
      create_visit(applicant_id=a.id, day=add_days(today, -1))
      vouch_for(applicant_id=a.id)
  rsvp:
    ask: Sign us up for the $s.title, me and all my children.
    pick: {s: ref socials where id < 3}
    solve: create_rsvp(social_id=s.id, heads=1 + len(list_children(family_id=me.id)))
  projected:
    ask: How many tokens will I have once every taken sit that I'm part of, as parent or sitter, is settled as booked?
    answer: int
    solve: |
      o = one(token_outlook())
      answer(o.balance + o.to_earn - o.to_pay)
  open_hours:
    ask: How many hours of sitting is $f.name still looking for a sitter for?
    pick: {f: ref families where id != $me.id}
    answer: int
    solve: answer(sum(s.hours for s in some(list_sits(family_id=f.id, status='open'))))
