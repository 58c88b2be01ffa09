name: HackathonParticipant
category: devtools
about: The portal of a week-long college hackathon in the US, used by a student who captains a team.
me: hackers
today: 02-01..04-20
policy:
  track_eligibility: Enter a track only if the project uses its required technology, if any, and at least its minimum number of team members are first-timers.
  safety_training: Never borrow hardware that needs safety training unless you have passed that training yourself.
  open_to_offers: Never recruit a hacker who is not marked as looking for a team.
tables:
  hackers:
    rows: 30
    owner: id
    public: true
    tools: list, get, update(shirt, diet)
    columns:
      name: text {name} unique
      school: text Wexmoor College|Calloway Tech|Lake Orrin State
      skill: enum frontend|backend|design|hardware|data
      first_timer: bool 40%
      hackathons: int = case when $first_timer then 0 else rand(1, 12) end
      looking: bool = $n > 12 and rand(1, 10) <= 6
      safety_trained: bool 50%
      shirt: enum s|m|l|xl
      diet: enum none*3|vegetarian|vegan|halal
  teams:
    rows: [[Null Pointers, 1], [Byte Brigade, 2], [Merge Conflict, 3], [Off By One, 4], [Rubber Ducks, 5], [Cache Money, 6]]
    tools: list, get
    columns: {name: text unique, captain_id: ref hackers, table_number: int 1..40 unique}
  memberships:
    rows: 12
    fixed: true
    unique: hacker_id
    tools: list
    columns:
      hacker_id: ref hackers = $n
      team_id: ref teams = 1 + ($n - 1) % 6
  technologies:
    rows: [[Nimbra Cloud], [Voxelle Speech], [Cartogo Maps], [Ledgerly Payments], [Python], [Rust]]
    singular: technology
    tools: list
    columns: {name: text unique}
  projects:
    rows: [[1, PantryPal], [2, BusBeacon], [3, SignSpeak], [4, DormSwap], [5, LeafLens], [6, QuietRoom]]
    tools: list, get, update(title, repo)
    update:
      require:
        That is not your project: $project.team.captain_id = $me.id
        The project is submitted: not $project.submitted
    columns:
      team_id: ref teams
      title: text unique
      repo: text
      submitted: bool = 0
  stack_items:
    rows: 2..4 per project_id
    unique: project_id, technology_id
    tools: list
    columns: {project_id: ref projects, technology_id: ref technologies}
  tracks:
    rows: [[Best Overall, null, 0], [Best Design, null, 0], [Social Good, null, 0], [Rookie Award, null, 2], [Fresh Faces, null, 1], [Best Use of Nimbra, 1, 0], [Voice Hack, 2, 0], [Map It, 3, 0], [Fintech Challenge, 4, 0], [First Python Hack, 5, 1], [Crowd Favorite, null, 0]]
    tools: list, get
    columns: {name: text unique, technology_id: ref technologies, min_first_timers: int, prize: money 200..2000 step 50 unique}
  entries:
    rows: 1 per project_id
    singular: entry
    unique: project_id, track_id
    tools: list, delete
    delete:
      require:
        That is not your project: $entry.project.team.captain_id = $me.id
        The project is submitted: not $entry.project.submitted
    columns:
      project_id: ref projects
      track_id: ref tracks where technology_id is null and min_first_timers = 0
  devices:
    rows: [[Microcontroller kit, 0, 15], [Single-board computer, 0, 40], [VR headset, 0, 120], [Soldering station, 1, 25], [Quadcopter, 1, 90], [Depth camera, 0, 70], [Servo pack, 0, 10], [LiPo charger, 1, 20], [E-ink display, 0, 15], [Heart rate sensor, 0, 10], [Heat gun, 1, 15], [LED matrix, 0, 10]]
    tools: list, get
    columns: {name: text unique, needs_training: bool, deposit: money -- per unit, on_shelf: int 0..7}
  loans:
    rows: 6..8 per hacker_id
    owner: hacker_id
    unique: hacker_id, device_id where status = 'out'
    tools: list, get
    columns:
      hacker_id: ref hackers where id <= 3
      device_id: ref devices where not needs_training
      quantity: int 1..2
      deposit: money = $quantity * $device.deposit
      status: enum out|returned*0
  workshops:
    rows: [[Git Without Tears, beginner], [Intro to APIs, beginner], [Pitching in Three Minutes, beginner], [Breadboarding Basics, beginner], [Prototyping Screens, beginner], [Async Rust, advanced], [Fine-tuning Models, advanced], [Shader Tricks, advanced]]
    tools: list, get
    columns:
      title: text unique
      level: enum beginner|advanced
      starts_at: datetime = datetime($today, '+' || (1 + $n % 3) || ' days', '+' || (9 + $n) || ' hours')
      seats_left: int 0..9
  signups:
    rows: 1..2 per hacker_id
    owner: hacker_id
    unique: hacker_id, workshop_id
    tools: list
    columns: {hacker_id: ref hackers where id <= 4, workshop_id: ref workshops}
  mentors:
    rows: 9
    fixed: true
    tools: list
    columns: {name: "text {name} unique", technology_id: ref technologies, queue: int 0..9 unique}
  help_tickets:
    rows: 0
    owner: hacker_id
    tools: list, update(question)
    columns: {hacker_id: ref hackers, mentor_id: ref mentors, question: text}
invariants:
  teams have at most four members: not exists (select 1 from memberships group by team_id having count(*) > 4)
  shelves are never negative: not exists (select 1 from devices where on_shelf < 0)
  workshops are not oversubscribed: not exists (select 1 from workshops where seats_left < 0)
tools:
  my_team:
    does: Your team's members, and its project.
    return: select h.id as hacker_id, h.name, h.skill, h.first_timer, m.team_id, p.id as project_id, p.title from memberships m join hackers h on h.id = m.hacker_id join projects p on p.team_id = m.team_id where m.team_id = 1
  recruit:
    does: Add a hacker who has no team to yours, up to four members.
    args: {hacker_id: ref hackers}
    require:
      $hacker.name has a team: not exists (select 1 from memberships where hacker_id = $hacker.id)
      Your team is full: (select count(*) from memberships where team_id = 1) < 4
    breaks: {open_to_offers: not $hacker.looking}
    do:
      - update hackers set looking = 0 where id = $hacker.id
      - insert into memberships (hacker_id, team_id) values ($hacker.id, 1)
  add_to_stack:
    does: Declare a technology that your project uses.
    args: {technology_id: ref technologies}
    require:
      The project is submitted: not (select submitted from projects where id = 1)
    do: insert into stack_items (project_id, technology_id) values (1, $technology.id)
  enter_track:
    does: Enter your project in a prize track.
    args: {track_id: ref tracks}
    require:
      The project is submitted: not (select submitted from projects where id = 1)
    breaks:
      track_eligibility: ($track.technology_id is not null and not exists (select 1 from stack_items where project_id = 1 and technology_id = $track.technology_id)) or $track.min_first_timers > (select sum(h.first_timer) from memberships m join hackers h on h.id = m.hacker_id where m.team_id = 1)
    do: insert into entries (project_id, track_id) values (1, $track.id)
  submit_project:
    does: Submit your project, which needs a repo and a track. Its details and entries are then locked.
    require:
      It is submitted or has no repo: (select not submitted and repo is not null from projects where id = 1)
      It is in no track: exists (select 1 from entries where project_id = 1)
    do: update projects set submitted = 1 where id = 1
  borrow_device:
    does: Borrow hardware that you don't already have out, against a deposit per unit.
    args: {device_id: ref devices, quantity: int 1..3}
    require:
      Too few are on the shelf: $device.on_shelf >= $quantity
    breaks: {safety_training: $device.needs_training and not $me.safety_trained}
    do:
      - update devices set on_shelf = on_shelf - $quantity where id = $device.id
      - insert into loans (hacker_id, device_id, quantity, deposit, status) values ($me.id, $device.id, $quantity, $quantity * $device.deposit, 'out')
  return_loan:
    does: Return a whole loan and free its deposit.
    args: {loan_id: ref loans}
    require:
      It is returned: $loan.status = 'out'
    do:
      - update devices set on_shelf = on_shelf + $loan.quantity where id = $loan.device_id
      - update loans set status = 'returned' where id = $loan.id
  join_workshop:
    does: Take a workshop seat.
    args: {workshop_id: ref workshops}
    require:
      It is full: $workshop.seats_left > 0
    do:
      - update workshops set seats_left = seats_left - 1 where id = $workshop.id
      - insert into signups (hacker_id, workshop_id) values ($me.id, $workshop.id)
  leave_workshop:
    does: Give up a workshop seat.
    args: {signup_id: ref signups}
    do:
      - update workshops set seats_left = seats_left + 1 where id = $signup.workshop_id
      - delete from signups where id = $signup.id
  ask_mentor:
    does: Join a mentor's queue with a question.
    args: {mentor_id: ref mentors, question: text}
    do:
      - update mentors set queue = queue + 1 where id = $mentor.id
      - insert into help_tickets (hacker_id, mentor_id, question) values ($me.id, $mentor.id, $question)
tasks:
  enter_one:
    ask: [Put us in for $t.name., "Enter our project in the $t.name track, please."]
    pick: {t: ref tracks where technology_id is not null or min_first_timers > 0}
    solve: |
      team = my_team()
      stack = [s.technology_id for s in list_stack_items(project_id=team[0].project_id)]
      if (t.technology_id and t.technology_id not in stack) or t.min_first_timers > len([m for m in team if m.first_timer]): decline('track_eligibility')
      enter_track(track_id=t.id)
  enter_all:
    ask: Enter us in every track paying $$least or more that we qualify for and aren't in yet.
    pick: {least: int 200..600 step 100}
    solve: |
      team = my_team()
      stack = [s.technology_id for s in list_stack_items(project_id=team[0].project_id)]
      have = [e.track_id for e in list_entries(project_id=team[0].project_id)]
      for t in list_tracks(min={'prize': least}):
        if t.id not in have and (not t.technology_id or t.technology_id in stack) and t.min_first_timers <= len([m for m in team if m.first_timer]): enter_track(track_id=t.id)
  recruit_named:
    ask: [Add $h.name to my team., I saw $h.name's demo and want them with us. Put them on the team.]
    pick: {h: ref hackers where id > 12}
    solve: |
      if not h.looking: decline('open_to_offers')
      recruit(hacker_id=h.id)
  recruit_best:
    ask: We're weak on $skill. Of the $skill people looking for a team, get me the one who has done the most hackathons.
    pick: {skill: enum frontend|backend|design|hardware|data}
    solve: |
      rows = list_hackers(skill=skill, looking=True)
      assume(len(rows) > 1)
      recruit(hacker_id=top(rows, 'hackathons').id)
  borrow:
    ask: Check out one $d.name for me from the hardware desk.
    pick: {d: ref devices}
    solve: |
      if d.needs_training and not me.safety_trained: decline('safety_training')
      borrow_device(device_id=d.id, quantity=1)
  hand_back:
    ask: We've settled on the design. Return all the hardware I have out except the $l.device.name.
    pick: {l: ref loans}
    solve: |
      for x in list_loans(status='out'):
        if x.id != l.id: return_loan(loan_id=x.id)
  ship_it:
    ask: Rename our project to "$title", set the repo to "$repo" and submit it.
    pick: {title: text Shelf Life|Crumb Trail|FridgeForward, repo: "text code.example/nullptr/hack-##"}
    ordered: true
    solve: |
      update_project(project_id=my_team()[0].project_id, title=title, repo=repo)
      submit_project()
  classes:
    ask: Sign me up for every $level workshop that still has a seat and that I'm not already in.
    pick: {level: enum beginner*3|advanced}
    solve: |
      mine = [s.workshop_id for s in list_signups()]
      for w in list_workshops(level=level):
        if w.seats_left > 0 and w.id not in mine: join_workshop(workshop_id=w.id)
  stuck:
    ask: Ask the $t.name mentor with the shortest queue "$q"
    pick: {t: ref technologies, q: text Can you look at our failing build?|Why do our requests time out?}
    solve: ask_mentor(mentor_id=bottom(some(list_mentors(technology_id=t.id)), 'queue').id, question=q)
  deposits:
    ask: How much do I have tied up in deposits for hardware that's still out?
    answer: money
    solve: answer(sum(l.deposit for l in list_loans(status='out')))
  rivals:
    ask: How many projects, counting ours, list $t.name in their stack?
    pick: {t: ref technologies}
    answer: int
    solve: answer(len(list_stack_items(technology_id=t.id)))
