name: GymnasticsMeetScoring
category: sports
about: The scoring system of a Canadian women's artistic gymnastics invitational, used by the meet director on competition day.
me: directors
today: 01-20..04-20
policy:
  difficulty_only: Accept an inquiry only about the difficulty score, never about execution.
  own_gymnast: Accept an inquiry only from a coach of the gymnast's own club.
  d_panel_brevet: Never seat a judge on a difficulty panel unless she holds a national or brevet rating.
tables:
  directors:
    rows: 2
    owner: id
    tools: get
    columns: {name: "text {name} unique"}
  clubs:
    rows: [[Tamarack Twisters], [Lakehead Aerials], [Bowmont Gymnastics], [Cap-Rouge Envol]]
    tools: list, get
    columns: {name: text unique, fees_owed: money = 0}
  coaches:
    rows: 2 per club_id
    singular: coach
    tools: list, get, update(mobile)
    columns:
      club_id: ref clubs
      name: text {name} unique
      mobile: text 613-555-01##
  apparatus:
    rows: [[vault, 1], [bars, 2], [beam, 3], [floor, 4]]
    singular: apparatus
    tools: list
    columns: {name: text unique, olympic_order: int}
  squads:
    rows: [[Squad A, morning, 1], [Squad B, morning, 3], [Squad C, evening, 1], [Squad D, evening, 2]]
    tools: list, get
    columns: {name: text unique, session: enum morning|evening, start_id: ref apparatus}
  gymnasts:
    rows: 24
    fixed: true
    tools: list, get
    columns:
      bib: int = 100 + $id
      name: text {first_name_female} {last_name} unique
      club_id: ref clubs
      squad_id: ref squads = case when $n <= 4 then 1 when $n <= 8 then 2 when $n <= 16 then 3 else 4 end
      position: int = case when $n <= 8 then ($n - 1) % 4 + 1 else ($n - 1) % 8 + 1 end -- start order in the squad
      scratched: bool = 0
  judges:
    rows: 14
    fixed: true
    tools: list, get, update(rating)
    columns:
      name: text {first_name_female} {last_name} unique
      rating: enum provincial|national|brevet = case when $n <= 4 or $n > 12 then case when rand(1, 3) = 1 then 'brevet' else 'national' end when $n % 4 = 0 then 'national' else 'provincial' end
  panel_seats:
    rows: [[1, difficulty, 1], [2, difficulty, 2], [3, difficulty, 3], [4, difficulty, 4], [1, execution, 5], [2, execution, 6], [3, execution, 7], [4, execution, 8]]
    unique: judge_id
    tools: list
    about: Head judges of each panel.
    columns: {apparatus_id: ref apparatus, panel: enum difficulty|execution, judge_id: ref judges}
  routines:
    rows: 4 per gymnast_id
    unique: gymnast_id, apparatus_id
    tools: list, get
    columns:
      gymnast_id: ref gymnasts where squad_id <= 2
      apparatus_id: ref apparatus = $n
      difficulty: real 3.2..5.2
      neutral: real = case when rand(1, 6) = 1 then 0.1 else 0 end -- penalties
      status: enum judging|posted = case when ($gymnast.squad_id = 1 and $n = 4) or ($gymnast.squad_id = 2 and $n = 2) then 'judging' else 'posted' end
      execution: real
      total: real
  marks:
    rows: 4 per routine_id
    unique: routine_id, seat
    tools: list
    about: Execution deductions from judges E1 to E4.
    columns:
      routine_id: ref routines
      seat: int = $n
      deduction: real = (12 + ($routine_id * 7) % 11 + rand(0, 4)) / 10.0
  inquiries:
    rows: 4
    fixed: true
    singular: inquiry
    unique: routine_id
    tools: list
    columns:
      routine_id: ref routines where status = 'posted'
      coach_id: ref coaches where club_id = $routine.gymnast.club_id
      subject: enum difficulty|execution*0
      status: enum open|upheld*0|denied*0
  awards:
    rows: 0
    unique: apparatus_id, place
    tools: list, create(apparatus_id, place, gymnast_id), delete
    about: Morning session apparatus medals.
    columns: {apparatus_id: ref apparatus, place: int, gymnast_id: ref gymnasts}
setup:
  - update routines set execution = (select round(10 - (sum(deduction) - max(deduction) - min(deduction)) / 2, 3) from marks where routine_id = routines.id) where status = 'posted'
  - update routines set total = round(difficulty + execution - neutral, 3) where status = 'posted'
invariants:
  posted totals add up: not exists (select 1 from routines where status = 'posted' and abs(total - difficulty - execution + neutral) > 0.002)
  inquiries concern posted scores: not exists (select 1 from inquiries i join routines r on r.id = i.routine_id where r.status <> 'posted')
  squads in a session start apart: not exists (select 1 from squads group by session, start_id having count(*) > 1)
tools:
  correct_mark:
    does: Correct one execution judge's deduction before the score is posted.
    args: {routine_id: ref routines, seat: int 1..4, deduction: real 0.0..10.0}
    require:
      The score is posted: $routine.status = 'judging'
    do:
      - update marks set deduction = $deduction where routine_id = $routine.id and seat = $seat
  post_score:
    does: Post a routine. Execution is 10 less the mean of the middle two deductions; the total is difficulty plus execution less penalties.
    args: {routine_id: ref routines}
    let:
      e: (select round(10 - (sum(deduction) - max(deduction) - min(deduction)) / 2, 3) from marks where routine_id = $routine.id)
    require:
      The score is posted: $routine.status = 'judging'
    do:
      - update routines set status = 'posted', execution = $e, total = round(difficulty + $e - neutral, 3) where id = $routine.id
  add_penalty:
    does: Add a neutral deduction to a routine, adjusting any posted total.
    args: {routine_id: ref routines, points: real 0.1..2.0}
    do:
      - update routines set neutral = round(neutral + $points, 3), total = round(total - $points, 3) where id = $routine.id
  accept_inquiry:
    does: Accept a coach's inquiry on a posted score, one per routine.
    args: {routine_id: ref routines, coach_id: ref coaches, subject: enum difficulty|execution}
    require:
      The score is not posted: $routine.status = 'posted'
    breaks:
      difficulty_only: $subject = 'execution'
      own_gymnast: $coach.club_id <> $routine.gymnast.club_id
    do:
      - insert into inquiries (routine_id, coach_id, subject, status) values ($routine.id, $coach.id, $subject, 'open')
  rule_on_inquiry:
    does: Close an inquiry with the reviewed difficulty, which replaces the old. It is upheld if higher; otherwise it is denied and the club owes 50 dollars.
    args: {inquiry_id: ref inquiries, difficulty: real 0.0..8.0}
    let:
      up: round($difficulty, 2) > $inquiry.routine.difficulty
    require:
      The inquiry is closed: $inquiry.status = 'open'
    do:
      - update clubs set fees_owed = fees_owed + 50 where id = $inquiry.coach.club_id and not $up
      - update routines set difficulty = round($difficulty, 2), total = round($difficulty + execution - neutral, 3) where id = $inquiry.routine_id
      - update inquiries set status = case when $up then 'upheld' else 'denied' end where id = $inquiry.id
  seat_judge:
    does: Put an unseated judge in a panel seat in place of its holder.
    args: {seat_id: ref panel_seats, judge_id: ref judges}
    require:
      $judge.name is seated already: not exists (select 1 from panel_seats where judge_id = $judge.id)
    breaks:
      d_panel_brevet: $seat.panel = 'difficulty' and $judge.rating = 'provincial'
    do:
      - update panel_seats set judge_id = $judge.id where id = $seat.id
  set_starting_apparatus:
    does: Set where an evening squad starts. Squads then rotate in Olympic order, going from floor back to vault.
    args: {squad_id: ref squads, apparatus_id: ref apparatus}
    require:
      That session has begun: $squad.session = 'evening'
      A squad starts there already: not exists (select 1 from squads where session = $squad.session and start_id = $apparatus.id)
    do:
      - update squads set start_id = $apparatus.id where id = $squad.id
  place_gymnast:
    does: Set an evening gymnast's squad and start position. Nobody else moves.
    args: {gymnast_id: ref gymnasts, squad_id: ref squads, position: int 1..16}
    require:
      Only evening gymnasts who are competing can be placed: $squad.session = 'evening' and $gymnast.squad.session = 'evening' and not $gymnast.scratched
    do:
      - update gymnasts set squad_id = $squad.id, position = $position where id = $gymnast.id
  scratch_gymnast:
    does: Withdraw a gymnast, clearing her start position. Nobody else moves.
    args: {gymnast_id: ref gymnasts}
    require:
      She is scratched already: not $gymnast.scratched
    do:
      - update gymnasts set scratched = 1, position = null where id = $gymnast.id
  apparatus_results:
    does: Posted scores on an apparatus, best first.
    args: {apparatus_id: ref apparatus}
    return: select g.id as gymnast_id, g.name, c.name as club, r.execution, r.total from routines r join gymnasts g on g.id = r.gymnast_id join clubs c on c.id = g.club_id where r.apparatus_id = $apparatus.id and r.status = 'posted' order by r.total desc
tasks:
  inquiry_slip:
    ask: [Coach $c.name is querying the $s score for $g.name on $a.name. Accept the inquiry., "Log an inquiry from $c.name about the $a.name routine of $g.name, on $s."]
    pick: {g: ref gymnasts where squad_id <= 2, a: ref apparatus, c: "ref coaches where club_id = $g.club_id or id = 1 + $g.id % 8", s: enum difficulty*4|execution}
    solve: |
      if s == 'execution': decline('difficulty_only')
      if c.club_id != g.club_id: decline('own_gymnast')
      accept_inquiry(routine_id=one(list_routines(gymnast_id=g.id, apparatus_id=a.id)).id, coach_id=c.id, subject=s)
  judge_ill:
    ask: $a.name has to leave. Put $b.name in her seat.
    pick: {a: ref judges where id <= 6 and id in (select judge_id from panel_seats), b: ref judges where id not in (select judge_id from panel_seats)}
    solve: |
      s = one(list_panel_seats(judge_id=a.id))
      if s.panel == 'difficulty' and b.rating == 'provincial': decline('d_panel_brevet')
      seat_judge(seat_id=s.id, judge_id=b.id)
  last_rotation:
    ask: Post every score still with the judges, except the one for $g.name, where they are conferring.
    pick: {g: ref gymnasts where id in (select gymnast_id from routines where status = 'judging')}
    solve: |
      for r in some([r for r in list_routines(status='judging') if r.gymnast_id != g.id]): post_score(routine_id=r.id)
  scratch_close_up:
    ask: [$g.name is injured and won't compete tonight. Scratch her and move everyone after her in the squad up one place., Scratch $g.name and close the gap in her squad's start order.]
    pick: {g: ref gymnasts where squad_id > 2 and position <= 3}
    solve: |
      rows = [x for x in list_gymnasts(squad_id=g.squad_id) if not x.scratched and x.position > g.position]
      scratch_gymnast(gymnast_id=g.id)
      for x in rows: place_gymnast(gymnast_id=x.id, squad_id=x.squad_id, position=x.position - 1)
  video_review:
    ask: Video review on the open inquiry for $g.name puts her difficulty $k $way than posted. Close it.
    pick: {g: ref gymnasts where id in (select r.gymnast_id from routines r join inquiries i on i.routine_id = r.id where i.status = 'open'), k: real 0.1..0.3, way: enum higher*2|lower}
    solve: |
      rs = list_routines(gymnast_id=g.id)
      i = one([i for i in list_inquiries(status='open') if i.routine_id in [r.id for r in rs]])
      d = one([r for r in rs if r.id == i.routine_id]).difficulty
      rule_on_inquiry(inquiry_id=i.id, difficulty=round(d + k if way == 'higher' else d - k, 1))
  floor_fix:
    ask: On the floor routine of $g.name, judge E$k meant a deduction of $v, and the line judge has a further $p penalty. Fix both and post the score.
    pick: {g: ref gymnasts where squad_id = 1, k: int 1..4, v: real 1.2..2.6, p: real 0.1..0.3}
    solve: |
      r = one(list_routines(gymnast_id=g.id, status='judging'))
      correct_mark(routine_id=r.id, seat=k, deduction=v)
      add_penalty(routine_id=r.id, points=p)
      post_score(routine_id=r.id)
  medals:
    ask: Enter places 1 to 3 for the $a.name medals from the totals as they stand.
    pick: {a: ref apparatus where id % 2 = 1}
    solve: |
      rows = apparatus_results(apparatus_id=a.id)
      assume(len(set([r.total for r in rows[:4]])) == 4)
      for k in range(3): create_award(apparatus_id=a.id, place=k + 1, gymnast_id=rows[k].gymnast_id)
  start_elsewhere:
    ask: Have the squad that $g.name is in start on $a.name tonight.
    pick: {g: ref gymnasts where squad_id > 2, a: ref apparatus where id > 2}
    solve: set_starting_apparatus(squad_id=g.squad_id, apparatus_id=a.id)
  running_total:
    ask: What is the all-around total for $g.name from her posted scores?
    pick: {g: ref gymnasts where squad_id <= 2}
    answer: real 3
    solve: answer(sum(r.total for r in list_routines(gymnast_id=g.id, status='posted')))
  where_in_rotation:
    ask: Which apparatus is $g.name on in rotation $k?
    pick: {g: ref gymnasts where squad_id > 1, k: int 2..4}
    answer: enum vault|bars|beam|floor
    solve: |
      rows = list_apparatus()
      first = one([a for a in rows if a.id == g.squad.start_id])
      answer(one([a for a in rows if a.olympic_order == (first.olympic_order + k - 2) % 4 + 1]).name)
