name: PublicSpeakingClub
category: community
about: The site of Lamplighters Speakers, a Wednesday evening speaking club in New Zealand, used by a member.
me: members
today: 02-10..09-30
policy:
  evaluator_experience: Never take a role that calls for more completed speeches than the member has given.
  late_dropout: Never give up a role fewer than 4 days before its meeting.
  judge_or_compete: Never both compete in and help at the same contest.
tables:
  members:
    rows: 12
    fixed: true
    owner: id
    public: true
    tools: list, get, update(phone)
    columns:
      name: text {first_name} {last_name} unique
      phone: "text 021 555 0###"
      joined_on: date -1500..-400
  meetings:
    rows: 8
    fixed: true
    tools: list, get
    columns:
      held_on: date = date($today, '+1 day', 'weekday 3', '+' || (7 * ($n - 1)) || ' days')
      theme: text Fresh starts|Lost and found|Kai and company|Near misses|Road trips|Unsung heroes|Weather|Second chances|Small victories|Home truths unique
      speech_slots: int 2..3
  roles:
    rows: [[Chair, 6], [Timer, 0], [Grammarian, 0], [Evaluator, 5], [Impromptu host, 3], [General evaluator, 8]]
    tools: list, get
    columns: {name: text unique, speeches_needed: int}
  duties:
    rows: 4 per meeting_id
    singular: duty
    owner: member_id
    public: true
    unique: ["meeting_id, role_id", "meeting_id, member_id"]
    about: Roles that are taken. Any other role at a meeting is vacant.
    tools: list, get
    columns:
      meeting_id: ref meetings
      member_id: ref members where (id = 1) = ($n = 1 and $meeting_id in (1, 3, 6))
      role_id: ref roles where $member_id != 1 or speeches_needed <= 3
  pathways:
    rows: [[Storyteller], [Persuader]]
    tools: list
    columns: {name: text unique}
  projects:
    rows: [[1, 1, Introduce yourself, 4, 6], [1, 2, Shape a story, 5, 7], [1, 3, Voice and pause, 5, 7], [1, 4, Gesture, 5, 7], [1, 5, Find the humour, 5, 7], [1, 6, A folk tale, 7, 9], [1, 7, Move an audience, 6, 8], [1, 8, Keynote story, 12, 15], [2, 1, State a case, 4, 6], [2, 2, Use evidence, 5, 7], [2, 3, Handle objections, 6, 8], [2, 4, Call to action, 8, 10]]
    tools: list, get
    columns: {pathway_id: ref pathways, step: int, name: text unique, min_minutes: int, max_minutes: int}
  enrolments:
    rows: 1 per member_id
    owner: member_id
    unique: member_id, pathway_id
    tools: list
    columns:
      member_id: ref members where id <= 3
      pathway_id: ref pathways = 1
      steps_done: int 4..6
  speeches:
    rows: 6 per member_id
    singular: speech
    owner: member_id
    public: true
    tools: list, get, update(title)
    columns:
      member_id: ref members where id <= 3
      project_id: ref projects where pathway_id = 1 and step = $n and step <= (select steps_done from enrolments where member_id = $member_id)
      title: text = case $project.step when 1 then 'Who I am before coffee' when 2 then 'The wrong ferry' when 3 then 'My nana''s whistle' when 4 then 'How to fold a tent' when 5 then 'Sheep have opinions' else 'The stone canoe' end
      given_on: date = date($today, 'weekday 3', (-35 * (7 - $project.step) - 7 * $member_id) || ' days')
      meeting_id: ref meetings = null -- while booked
      seconds: int = rand(60 * $project.min_minutes - 30, 60 * $project.max_minutes + 70)
      status: enum given|booked*0
  feedback_slips:
    rows: 2..3 per speech_id
    owner: speech_id
    tools: list, get
    columns:
      speech_id: ref speeches where member_id = 1
      author_id: ref members where id > 1
      score: int 2..5
      focus: enum pace|eye_contact|structure|gestures
      thanked: bool 30%
  contests:
    rows: [[Humorous contest, 3], [Tall tales contest, 2], [Evaluation contest, 5], [Prepared speech contest, 4]]
    tools: list, get
    columns:
      name: text unique
      speeches_needed: int
      held_on: date = date($today, 'weekday 6', '+' || (7 + 14 * $id) || ' days')
      fee: money 5..15 step 5
  contest_entries:
    rows: 5
    fixed: true
    singular: contest_entry
    owner: member_id
    public: true
    unique: contest_id, member_id
    tools: list, delete
    columns:
      member_id: ref members where (id = 1) = ($n = 1)
      contest_id: ref contests where id != 3
  helpers:
    rows: 4
    fixed: true
    owner: member_id
    public: true
    unique: contest_id, member_id
    tools: list, delete
    columns:
      member_id: ref members where (id = 1) = ($n = 1)
      contest_id: ref contests where id not in (select contest_id from contest_entries where member_id = $member_id)
      job: enum timekeeper|tally_counter|usher
  apologies:
    rows: 3
    fixed: true
    singular: apology
    owner: member_id
    unique: member_id, meeting_id
    tools: list, delete
    columns:
      member_id: ref members where id > 1
      meeting_id: ref meetings where id not in (select meeting_id from duties where member_id = $member_id)
  invoices:
    rows: 3 per member_id
    owner: member_id
    tools: list, get
    columns:
      member_id: ref members where id <= 3
      item: text = case $n when 1 then 'Half-year subs' when 2 then 'Club dinner' else 'Name badge' end
      amount: money = case $n when 1 then 85 when 2 then 5 * rand(7, 11) else 12 end
      paid: bool 30%
views:
  given: select count(*) as n from speeches where member_id = $me.id and status = 'given'
invariants:
  no meeting has too many speeches: not exists (select 1 from meetings m where speech_slots < (select count(*) from speeches where meeting_id = m.id))
  nobody with an apology holds a role: not exists (select 1 from apologies a join duties d on d.member_id = a.member_id and d.meeting_id = a.meeting_id)
  a booked speech has a meeting: not exists (select 1 from speeches where status = 'booked' and meeting_id is null)
tools:
  claim_role:
    does: Take a vacant role at a meeting. A member holds one role a meeting.
    args: {meeting_id: ref meetings, role_id: ref roles}
    require:
      You have sent an apology for that meeting: not exists (select 1 from apologies where member_id = $me.id and meeting_id = $meeting.id)
    breaks:
      evaluator_experience: $role.speeches_needed > (select n from given)
    do: insert into duties (meeting_id, member_id, role_id) values ($meeting.id, $me.id, $role.id)
  give_up_role:
    does: Hand back one of the member's roles.
    args: {duty_id: ref duties}
    require:
      That is someone else's role: $duty.member_id = $me.id
    breaks:
      late_dropout: days($today, $duty.meeting.held_on) < 4
    do: delete from duties where id = $duty.id
  send_apology:
    does: Say that the member will miss a meeting at which they hold no role or speech.
    args: {meeting_id: ref meetings}
    require:
      Give up your role or speech first: not exists (select 1 from duties where member_id = $me.id and meeting_id = $meeting.id) and not exists (select 1 from speeches where member_id = $me.id and meeting_id = $meeting.id)
    do: insert into apologies (member_id, meeting_id) values ($me.id, $meeting.id)
  join_pathway:
    does: Start a further pathway. A 25 dollar invoice is raised for its workbook.
    args: {pathway_id: ref pathways}
    do:
      - insert into invoices (member_id, item, amount, paid) values ($me.id, $pathway.name || ' workbook', 25, 0)
      - insert into enrolments (member_id, pathway_id, steps_done) values ($me.id, $pathway.id, 0)
  book_speech:
    does: Book a speaking slot for the next step of a pathway that the member is on.
    args: {meeting_id: ref meetings, project_id: ref projects, title: text}
    require:
      That is not your next step: exists (select 1 from enrolments where member_id = $me.id and pathway_id = $project.pathway_id and steps_done + 1 = $project.step)
      That project is booked already: not exists (select 1 from speeches where member_id = $me.id and project_id = $project.id)
      The speaking slots are full: (select count(*) from speeches where meeting_id = $meeting.id) < $meeting.speech_slots
      You have sent an apology for that meeting: not exists (select 1 from apologies where member_id = $me.id and meeting_id = $meeting.id)
    do: insert into speeches (member_id, project_id, title, meeting_id, status) values ($me.id, $project.id, $title, $meeting.id, 'booked')
  cancel_speech:
    does: Give back a booked speaking slot.
    args: {speech_id: ref speeches}
    require:
      That is not a booking of yours: $speech.member_id = $me.id and $speech.status = 'booked'
    do: delete from speeches where id = $speech.id
  enter_contest:
    does: Compete in a contest, given enough completed speeches. Its fee is invoiced.
    args: {contest_id: ref contests}
    require:
      It needs $contest.speeches_needed completed speeches: (select n from given) >= $contest.speeches_needed
    breaks:
      judge_or_compete: exists (select 1 from helpers where member_id = $me.id and contest_id = $contest.id)
    do:
      - insert into invoices (member_id, item, amount, paid) values ($me.id, $contest.name, $contest.fee, 0)
      - insert into contest_entries (member_id, contest_id) values ($me.id, $contest.id)
  offer_help:
    does: Volunteer for a job at a contest.
    args: {contest_id: ref contests, job: enum timekeeper|tally_counter|usher}
    breaks:
      judge_or_compete: exists (select 1 from contest_entries where member_id = $me.id and contest_id = $contest.id)
    do: insert into helpers (member_id, contest_id, job) values ($me.id, $contest.id, $job)
  thank_author:
    does: Send thanks for a feedback slip on one of the member's speeches.
    args: {feedback_slip_id: ref feedback_slips}
    require:
      Thanks have been sent: not $feedback_slip.thanked
    do: update feedback_slips set thanked = 1 where id = $feedback_slip.id
  pay_invoice:
    does: Pay an invoice with the saved card.
    args: {invoice_id: ref invoices}
    require:
      It is paid already: not $invoice.paid
    do: update invoices set paid = 1 where id = $invoice.id
tasks:
  take_role:
    ask:
      - Put me down as $r.name for the "$m.theme" meeting.
      - I'll be $r.name on the night themed "$m.theme".
    pick:
      m: ref meetings where id not in (select meeting_id from duties where member_id = $me.id)
      r: ref roles where id not in (select role_id from duties where meeting_id = $m.id)
    solve: |
      if r.speeches_needed > len(list_speeches(member_id=me.id, status='given')): decline('evaluator_experience')
      claim_role(meeting_id=m.id, role_id=r.id)
  cannot_come:
    ask:
      - I can't make it on $m.held_on. Hand back my role and send my apologies.
      - Something's come up for $m.held_on, so release my role that night and put in an apology.
    pick: {m: "ref meetings where id in (1, 3)"}
    solve: |
      if days(today, m.held_on) < 4: decline('late_dropout')
      give_up_role(duty_id=one(list_duties(meeting_id=m.id, member_id=me.id)).id)
      send_apology(meeting_id=m.id)
  overseas:
    ask: I'm overseas from $a to $b inclusive. Give up any roles I hold then and send apologies for every meeting I'll miss.
    pick:
      a: date 5..9
      b: date = add_days($a, rand(30, 42))
    solve: |
      ms = some([m for m in list_meetings() if m.held_on >= a and m.held_on <= b])
      ds = list_duties(member_id=me.id)
      for m in ms:
        for d in ds:
          if d.meeting_id == m.id: give_up_role(duty_id=d.id)
        send_apology(meeting_id=m.id)
  next_speech:
    ask: Book my next Storyteller project, titled "$t", for the first meeting at which I have no role.
    pick: {t: text The longest queue|A borrowed kayak|What the tide left}
    solve: |
      w = one(list_pathways(name='Storyteller'))
      e = one(list_enrolments(pathway_id=w.id))
      busy = [d.meeting_id for d in list_duties(member_id=me.id)]
      book_speech(meeting_id=bottom([m for m in list_meetings() if m.id not in busy], 'held_on').id, project_id=one(list_projects(pathway_id=w.id, step=e.steps_done + 1)).id, title=t)
  second_pathway:
    ask: Sign me up for the Persuader pathway, pay for its workbook, and book its first project on $m.held_on as "$t".
    pick: {m: ref meetings, t: text Bring back the tram|Ban the leaf blower|Four days is plenty}
    solve: |
      w = one(list_pathways(name='Persuader'))
      join_pathway(pathway_id=w.id)
      pay_invoice(invoice_id=one([i for i in list_invoices(paid=False) if 'workbook' in i.item]).id)
      book_speech(meeting_id=m.id, project_id=one(list_projects(pathway_id=w.id, step=1)).id, title=t)
  compete:
    ask:
      - Enter me in the $c.name.
      - I'm feeling brave. Sign me up to compete in the $c.name.
    pick: {c: ref contests where id not in (select contest_id from contest_entries where member_id = $me.id)}
    solve: |
      if list_helpers(contest_id=c.id, member_id=me.id): decline('judge_or_compete')
      enter_contest(contest_id=c.id)
  say_thanks:
    ask:
      - Send thanks for every feedback slip on my speeches that I haven't thanked anyone for yet.
      - I've been slack about feedback. Thank the writer of each slip I've not acknowledged.
    solve: |
      for s in some(list_feedback_slips(thanked=False)): thank_author(feedback_slip_id=s.id)
  settle_up:
    ask: Pay whichever of my unpaid invoices are under $$x.
    pick: {x: int 60..100 step 20}
    solve: |
      for i in some([i for i in list_invoices(paid=False) if i.amount < x]): pay_invoice(invoice_id=i.id)
  over_time:
    ask: How many of the speeches I've given ran past their project's maximum time?
    answer: int
    solve: |
      cap = {p.id: p.max_minutes for p in list_projects()}
      answer(len([s for s in list_speeches(member_id=me.id, status='given') if s.seconds > 60 * cap[s.project_id]]))
  who_is:
    ask: Who is $r.name on $m.held_on? Just the full name.
    pick: {m: ref meetings, r: ref roles where id in (select role_id from duties where meeting_id = $m.id and member_id != $me.id)}
    answer: text
    solve: answer(one(list_duties(meeting_id=m.id, role_id=r.id)).member.name)
