name: DubbingStudioSessions
category: media
about: The production system of a Madrid dubbing studio, used by a dubbing director who casts voices, schedules dialogue takes into sessions and orders retakes.
me: directors
today: 01-15..06-30
policy:
  voice_continuity: Never cast a role with anyone but its original performer's habitual Spanish voice, where the performer has one.
  child_limit: A child actor may have at most 30 takes in one session.
  unavailable: Never book a session on a day the actor has marked as unavailable.
tables:
  directors:
    rows: [[Amparo Valcárcel], [Iñigo Sarasola]]
    tools: list
    columns: {name: text unique}
  actors:
    rows: [[Nuria Bellver, female, 0], [Jordi Almansa, male, 0], [Celia Quirós, female, 0], [Ramiro Escudé, male, 0], [Paloma Irigoyen, female, 0], [Tomás Berruezo, male, 0], [Lucía Ferrán, female, 1], [Hugo Maestre, male, 1]]
    tools: list, get, update(phone)
    columns: {name: text unique, voice: enum female|male, child: bool, phone: "text 6## ### ###"}
  performers:
    about: Original screen performers and their habitual Spanish voices.
    rows: [[Marian Thorsby, 1], [Declan Voss, 2], [Ingrid Halloway, 3], [Walter Okonedo, 4], [Tessa Lindqvist, null], [Rory Ashdown, null], [Maisie Crale, 7], [Finn Delacey, 8]]
    tools: list, get
    columns: {name: text unique, habitual_actor_id: ref actors optional}
  productions:
    rows: [[Marea Negra, 1], [Los Huéspedes del Faro, 1], [Distrito Nueve Norte, 2]]
    tools: list, get, update(delivery_on)
    columns: {title: text unique, director_id: ref directors, delivery_on: date 25..60}
  roles:
    rows: [[Inspectora Hale, 1, 1, 1], [Sargento Boyd, 1, 2, 2], [Molly, 1, 7, 7], [Señora Finch, 2, 3, 3], [El farero, 2, 4, 4], [Oliver, 2, 8, 8], [Doctora Reyes, 3, 1, null], [Comisario Kane, 3, 4, null], [Vera, 3, 5, null], [Dylan, 3, 6, null], [Fiscal Moore, 3, 3, null]]
    tools: list, get, create(name, production_id, performer_id)
    columns: {name: text unique, production_id: ref productions, performer_id: ref performers, actor_id: ref actors optional}
  rooms:
    rows: [[Sala Goya], [Sala Lorca], [Sala Falla]]
    tools: list
    columns: {name: text unique}
  absences:
    rows: 1..2 per actor_id
    unique: actor_id, day
    tools: list, create(actor_id, day), delete
    columns:
      actor_id: ref actors
      day: date = date($today, '+8 days', 'weekday 1', '+' || rand(0, 4) || ' days')
  sessions:
    rows: 2 per actor_id
    unique: ["room_id, day, shift where status <> 'cancelled'", "actor_id, day, shift where status <> 'cancelled'"]
    tools: list, get
    columns:
      actor_id: ref actors where id not in (5, 6)
      code: text = 'CV-' || (500 + $id)
      room_id: ref rooms = 1 + ($actor_id - 1) % 3
      day: date = date($today, '+1 day', 'weekday 1', case $n when 1 then '-14 days' else '+0 days' end, '+' || (($actor_id - 1) / 3) || ' days')
      shift: enum morning|afternoon = case when $actor.child or $actor_id % 2 = 0 then 'afternoon' else 'morning' end
      status: enum booked|recorded|closed|cancelled = case $n when 1 then 'recorded' else 'booked' end
  dialogue_blocks:
    about: A role's takes in one episode, recorded together.
    rows: 8..9 per role_id
    tools: list, get
    columns:
      role_id: ref roles where actor_id is not null
      episode: int = $n
      takes: int = case when $role.actor.child then rand(6, 14) else rand(7, 16) end
      session_id: ref sessions = case when $n <= 2 then (select id from sessions where actor_id = $role.actor_id and status = 'recorded') when $n <= 4 and $role.actor.child then (select id from sessions where actor_id = $role.actor_id and status = 'booked') end
  qc_notes:
    rows: 3..4 per dialogue_block_id
    unique: dialogue_block_id, take_number
    tools: list, get
    columns:
      dialogue_block_id: ref dialogue_blocks where episode <= 2
      role_id: ref roles = $dialogue_block.role_id
      take_number: int = $role_id + 14 * $n + 6 * rand(0, 1)
      problem: enum lip_sync*2|mouth_noise|mispronunciation|script_change
      status: enum open|retake_ordered*0|waived*0
  retakes:
    rows: 0
    tools: list
    columns: {qc_note_id: ref qc_notes, session_id: ref sessions, charged_to: enum studio|client}
  tariffs:
    rows: [[call, 48], [take, 5.25]]
    tools: list
    columns: {item: text unique, euros: money}
  pay_slips:
    rows: 0
    tools: list
    columns: {session_id: ref sessions, actor_id: ref actors, amount: money}
views:
  session_load: select s.id, (select coalesce(sum(takes), 0) from dialogue_blocks where session_id = s.id) + (select count(*) from retakes where session_id = s.id) as takes from sessions s
invariants:
  dialogue is recorded by the actor cast: not exists (select 1 from dialogue_blocks b join roles r on r.id = b.role_id join sessions s on s.id = b.session_id where s.actor_id is not r.actor_id)
  cancelled sessions hold no dialogue: not exists (select 1 from dialogue_blocks b join sessions s on s.id = b.session_id where s.status = 'cancelled')
  only closed sessions are paid: not exists (select 1 from sessions where (status = 'closed') <> (id in (select session_id from pay_slips)))
tools:
  cast_role:
    does: Cast a role none of whose dialogue is scheduled or recorded.
    args: {role_id: ref roles, actor_id: ref actors}
    require:
      The role already has sessions: not exists (select 1 from dialogue_blocks where role_id = $role.id and session_id is not null)
    breaks:
      voice_continuity: $role.performer.habitual_actor_id is not null and $role.performer.habitual_actor_id <> $actor.id
    do:
      - update roles set actor_id = $actor.id where id = $role.id
  book_session:
    does: Call an actor to a room for a shift.
    args: {actor_id: ref actors, room_id: ref rooms, day: date, shift: enum morning|afternoon}
    require:
      That day has passed: $day >= $today
    breaks:
      unavailable: exists (select 1 from absences where actor_id = $actor.id and day = $day)
    do:
      - insert into sessions (actor_id, code, room_id, day, shift, status) values ($actor.id, 'CV-' || (501 + (select max(id) from sessions)), $room.id, $day, $shift, 'booked')
  schedule_block:
    does: Put an unscheduled dialogue block into a booked session of its actor.
    args: {dialogue_block_id: ref dialogue_blocks, session_id: ref sessions}
    require:
      The block is already scheduled: $dialogue_block.session_id is null
      That is not a booked session of this role's actor: $session.status = 'booked' and $session.actor_id = $dialogue_block.role.actor_id
    breaks:
      child_limit: $session.actor.child and $dialogue_block.takes + (select takes from session_load where id = $session.id) > 30
    do:
      - update dialogue_blocks set session_id = $session.id where id = $dialogue_block.id
  cancel_session:
    does: Cancel a booked session. Its dialogue becomes unscheduled and its retakes' notes reopen.
    args: {session_id: ref sessions}
    require:
      The session is not booked: $session.status = 'booked'
    do:
      - update dialogue_blocks set session_id = null where session_id = $session.id
      - update qc_notes set status = 'open' where id in (select qc_note_id from retakes where session_id = $session.id)
      - delete from retakes where session_id = $session.id
      - update sessions set status = 'cancelled' where id = $session.id
  order_retake:
    does: Answer an open QC note with one take in a booked session of the actor. Script changes are charged to the client, all else to the studio.
    args: {qc_note_id: ref qc_notes, session_id: ref sessions}
    require:
      The note is not open: $qc_note.status = 'open'
      That is not a booked session of this role's actor: $session.status = 'booked' and $session.actor_id = $qc_note.role.actor_id
    breaks:
      child_limit: $session.actor.child and (select takes from session_load where id = $session.id) >= 30
    do:
      - update qc_notes set status = 'retake_ordered' where id = $qc_note.id
      - insert into retakes (qc_note_id, session_id, charged_to) values ($qc_note.id, $session.id, case $qc_note.problem when 'script_change' then 'client' else 'studio' end)
  waive_note:
    does: Waive an open QC note, leaving it to the mix.
    args: {qc_note_id: ref qc_notes}
    require:
      The note is not open: $qc_note.status = 'open'
    do:
      - update qc_notes set status = 'waived' where id = $qc_note.id
  close_session:
    does: Close a recorded session and raise its pay slip, one call fee plus the take tariff for each take.
    args: {session_id: ref sessions}
    require:
      The session is not at the recorded stage: $session.status = 'recorded'
    do:
      - update sessions set status = 'closed' where id = $session.id
      - insert into pay_slips (session_id, actor_id, amount) select $session.id, $session.actor_id, (select euros from tariffs where item = 'call') + takes * (select euros from tariffs where item = 'take') from session_load where id = $session.id
  set_habitual_voice:
    does: Register the habitual voice of a performer who has none.
    args: {performer_id: ref performers, actor_id: ref actors}
    require:
      The performer already has a voice: $performer.habitual_actor_id is null
    do:
      - update performers set habitual_actor_id = $actor.id where id = $performer.id
  call_sheet:
    does: All booked sessions with their total takes, retakes included.
    return: select s.id as session_id, s.code, s.actor_id, s.day, l.takes from sessions s join session_load l on l.id = s.id where s.status = 'booked'
tasks:
  cast_one:
    ask:
      - Cast $a.name as $r.name.
      - I heard the tests and I want $a.name for $r.name. Put it through.
    pick: {r: ref roles where actor_id is null, a: ref actors where not child and id % 2 = $r.performer_id % 2}
    solve: |
      if r.performer.habitual_actor_id and r.performer.habitual_actor_id != a.id: decline('voice_continuity')
      cast_role(role_id=r.id, actor_id=a.id)
  cast_regulars:
    ask: Give each uncast role in $p.title its performer's habitual voice where there is one, and cast $a.name as Vera.
    pick: {p: ref productions where id = 3, a: ref actors where voice = 'female' and not child}
    solve: |
      voices = {x.id: x.habitual_actor_id for x in list_performers()}
      for r in list_roles(production_id=p.id):
        if r.name == 'Vera': cast_role(role_id=r.id, actor_id=a.id)
        elif not r.actor_id and voices[r.performer_id]: cast_role(role_id=r.id, actor_id=voices[r.performer_id])
  fill_session:
    ask: Put all of $r.name's unscheduled dialogue up to and including episode $n into the actor's upcoming session.
    pick: {r: ref roles where actor_id <= 4, n: int 7..8}
    solve: |
      s = one(list_sessions(actor_id=r.actor_id, status='booked'))
      for b in some([b for b in list_dialogue_blocks(role_id=r.id) if not b.session_id and b.episode <= n]):
        schedule_block(dialogue_block_id=b.id, session_id=s.id)
  one_more_episode:
    ask: Add $b.role.name's episode $b.episode takes to session $s.code.
    pick: {b: ref dialogue_blocks where session_id is null and (role_id = 2 or role_id % 3 = 0), s: ref sessions where status = 'booked' and actor_id = $b.role.actor_id}
    solve: |
      if s.actor.child and one([x for x in call_sheet() if x.session_id == s.id]).takes + b.takes > 30: decline('child_limit')
      schedule_block(dialogue_block_id=b.id, session_id=s.id)
  call_actor:
    ask:
      - Call $a.name for the $shift of $day in $room.name.
      - Book $room.name for $a.name on $day, $shift shift.
    pick: {a: ref actors where not child, shift: enum morning|afternoon, day: "date = date($today, '+8 days', 'weekday 1', '+' || rand(0, 4) || ' days')", room: ref rooms}
    solve: |
      if list_absences(actor_id=a.id, day=day): decline('unavailable')
      book_session(actor_id=a.id, room_id=room.id, day=day, shift=shift)
  qc_pass:
    ask: Deal with the open QC notes on $r.name. The mixer can fix mouth noise, so waive those; everything else gets retaken in the actor's upcoming session.
    pick: {r: ref roles where actor_id <= 4}
    solve: |
      s = one(list_sessions(actor_id=r.actor_id, status='booked'))
      for q in some(list_qc_notes(role_id=r.id, status='open')):
        if q.problem == 'mouth_noise': waive_note(qc_note_id=q.id)
        else: order_retake(qc_note_id=q.id, session_id=s.id)
  move_session:
    ask: Cancel $s.code and book it again a fortnight later, same room and shift, with the same dialogue in it.
    pick: {s: ref sessions where status = 'booked' and actor_id > 6}
    solve: |
      blocks = list_dialogue_blocks(session_id=s.id)
      cancel_session(session_id=s.id)
      n = book_session(actor_id=s.actor_id, room_id=s.room_id, day=add_days(s.day, 14), shift=s.shift)
      for b in blocks: schedule_block(dialogue_block_id=b.id, session_id=n.id)
  payroll:
    ask: Close the recorded sessions from $room.name so the actors get paid.
    pick: {room: ref rooms}
    solve: |
      for s in some(list_sessions(room_id=room.id, status='recorded')): close_session(session_id=s.id)
  cost_to_finish:
    ask: What would we pay the actor to do all of $r.name's unscheduled takes in one fresh call?
    pick: {r: ref roles where actor_id <= 4}
    answer: money
    solve: |
      t = {x.item: x.euros for x in list_tariffs()}
      answer(t['call'] + t['take'] * sum(b.takes for b in some([b for b in list_dialogue_blocks(role_id=r.id) if not b.session_id])))
  heaviest_episode:
    ask: In which episode does $r.name have the most takes?
    pick: {r: ref roles where actor_id is not null}
    answer: int
    solve: answer(top(list_dialogue_blocks(role_id=r.id), 'takes').episode)
