name: BasketballSalaryCap
category: sports
about: The roster system of the Tamarack Herons, a club in an American pro basketball league, used by its general manager to structure contracts, match trade salaries and track draft picks.
me: executives
today: 07-06..08-25
policy:
  tax_line: Never sign a free agent if that would take this season's payroll, dead money included, above the tax line.
  no_trade: Never trade away a player who has a no-trade clause.
  first_rounders: Never trade away a first-round pick if that would leave the club with no first-round pick in that draft.
tables:
  executives:
    rows: 2
    columns: {name: "text {name}"}
  teams:
    rows: [[Tamarack Herons], [Port Ellery Gulls], [Redrock Drovers], [Calloway Comets]]
    tools: list, get
    columns: {name: text unique}
  players:
    rows: 50
    fixed: true
    tools: list, get
    columns:
      name: text {first_name_male} {last_name} unique
      team_id: ref teams = case when $n <= 12 then 1 when $n <= 42 then 2 + $n % 3 end
      position: enum guard*2|forward*2|center
      age: int 21..34
      points_per_game: real 3.0..22.0
      asking_salary: money = iif($team_id is null, 100000 * round(8 + $points_per_game * 3), null)
      assignment: enum active|affiliate*0
  contracts:
    rows: 1 per player_id
    unique: player_id where status = 'active'
    tools: list, get
    columns:
      player_id: ref players where team_id is not null
      team_id: ref teams = $player.team_id
      salary: money = 100000 * round(8 + $player.points_per_game * 4 + rand(0, 12)) -- this season
      years_left: int 1..4 -- including this season
      annual_raise_pct: int 0..8 -- each year adds this percentage of this season's salary
      guaranteed_pct: int = case rand(1, 5) when 1 then 50 when 2 then 25 else 100 end
      no_trade: bool = $player.age >= 30
      status: enum active|waived*0
  cap_figures:
    rows: 1
    fixed: true
    tools: list
    columns:
      salary_cap: money = 65000000 -- a soft cap, which clubs may exceed
      tax_line: money = max(68000000, (select sum(salary) from contracts where team_id = 1) + 5000000)
      roster_limit: int = 15
  dead_money:
    singular: dead_money_charge
    rows: 0
    tools: list
    columns: {player_id: ref players, amount: money, stretched: bool}
  team_options:
    rows: 1 per contract_id
    tools: list
    columns:
      contract_id: ref contracts where team_id = 1 and years_left <= 2
      player_id: ref players = $contract.player_id
      status: enum open|exercised*0|declined*0
  draft_picks:
    rows: [[1, 1, 1, 2028], [2, 1, 1, 2028], [1, 1, 1, 2029], [1, 1, 1, 2030], [4, 1, 1, 2030], [1, 1, 1, 2031], [1, 1, 2, 2028], [3, 1, 2, 2029], [1, 2, 2, 2029], [3, 3, 1, 2028], [4, 4, 2, 2030], [2, 2, 2, 2031]]
    tools: list, get
    columns: {original_team_id: ref teams, holder_id: ref teams, round: int, year: int}
  transactions:
    rows: 0
    tools: list
    columns: {kind: enum player_trade|pick_trade, partner_id: ref teams, sent: text, received: text, made_on: date}
  prospects:
    rows: 20
    tools: list, get, create(name, position, grade, shortlisted=0), update(grade, shortlisted), delete
    columns:
      name: text {first_name_male} {last_name} unique
      position: enum guard|forward|center
      grade: int 45..95
      shortlisted: bool 15%
  workouts:
    rows: 4
    unique: prospect_id
    tools: list, get, create(prospect_id, held_on), update(held_on), delete
    columns: {prospect_id: ref prospects, held_on: date 3..20}
  bonuses:
    singular: bonus
    about: Last season's incentive clauses, awaiting settlement.
    rows: 9
    fixed: true
    unique: player_id
    tools: list
    columns:
      player_id: ref players where team_id = 1
      games_needed: int 50..70 step 5
      games_played: int 40..82
      amount: money 50000..300000 step 25000
      status: enum open|paid*0|lapsed*0
views:
  payroll: select (select total(salary) from contracts where team_id = 1 and status = 'active') + (select total(amount) from dead_money) as total
invariants:
  the roster holds at most 15: (select count(*) from players where team_id = 1) <= 15
  contracts follow players: not exists (select 1 from contracts c join players p on p.id = c.player_id where c.status = 'active' and p.team_id is not c.team_id)
  contracts run one to five years: not exists (select 1 from contracts where years_left not between 1 and 5)
tools:
  cap_sheet:
    does: Report the Herons' payroll this season, dead money included, and the room under the tax line.
    return: select total as payroll, tax_line, tax_line - total as tax_room from payroll, cap_figures
  roster_report:
    does: Report a team's players with their contract terms.
    args: {team_id: ref teams}
    return: select p.id as player_id, p.name, p.position, p.age, p.points_per_game, c.salary, c.years_left, c.no_trade from players p join contracts c on c.player_id = p.id and c.status = 'active' where p.team_id = $team.id
  sign_free_agent:
    does: Sign a player without a team to a fully guaranteed contract, at his asking salary or more.
    args: {player_id: ref players, salary: money 800000..30000000, years: int 1..4, annual_raise_pct: int 0..8}
    require:
      He is under contract: $player.team_id is null
      He will not sign below his asking salary: $salary >= $player.asking_salary
      The roster is full: (select count(*) from players where team_id = 1) < 15
    breaks:
      tax_line: (select total from payroll) + $salary > (select tax_line from cap_figures)
    do:
      - update players set team_id = 1, asking_salary = null where id = $player.id
      - insert into contracts (player_id, team_id, salary, years_left, annual_raise_pct, guaranteed_pct, no_trade, status) values ($player.id, 1, $salary, $years, $annual_raise_pct, 100, 0, 'active')
  waive_player:
    does: Waive a Heron. His guaranteed share of this season's salary becomes dead money. Stretched, the guaranteed share of salary x years left is instead spread over twice the years left plus one.
    args: {player_id: ref players where team_id = 1, stretch: bool}
    do:
      - insert into dead_money (player_id, amount, stretched) select player_id, salary * guaranteed_pct / 100.0 * iif($stretch, years_left / (2.0 * years_left + 1), 1), $stretch from contracts where player_id = $player.id and status = 'active'
      - update contracts set status = 'waived' where player_id = $player.id
      - update team_options set status = 'declined' where player_id = $player.id and status = 'open'
      - update players set team_id = null, asking_salary = 800000, assignment = 'active' where id = $player.id
  trade_players:
    does: Swap a Heron for another team's player, contracts included. Neither salary may be more than 125% of the other, and the incoming player must have no no-trade clause.
    args: {outgoing_id: ref players where team_id = 1, incoming_id: ref players where team_id > 1}
    let:
      sent: select salary from contracts where player_id = $outgoing.id and status = 'active'
      taken: select salary from contracts where player_id = $incoming.id and status = 'active'
    require:
      The salaries do not match: max($sent, $taken) <= 1.25 * min($sent, $taken)
      The incoming player has a no-trade clause: not exists (select 1 from contracts where player_id = $incoming.id and status = 'active' and no_trade)
    breaks:
      no_trade: exists (select 1 from contracts where player_id = $outgoing.id and status = 'active' and no_trade)
    do:
      - update players set team_id = iif(id = $incoming.id, 1, $incoming.team_id), assignment = 'active' where id in ($incoming.id, $outgoing.id)
      - update contracts set team_id = iif(player_id = $incoming.id, 1, $incoming.team_id) where status = 'active' and player_id in ($incoming.id, $outgoing.id)
      - insert into transactions (kind, partner_id, sent, received, made_on) values ('player_trade', $incoming.team_id, $outgoing.name, $incoming.name, $today)
  trade_pick:
    does: Send a pick that the Herons hold to another team for future considerations.
    args: {draft_pick_id: ref draft_picks where holder_id = 1, team_id: ref teams where id > 1}
    breaks:
      first_rounders: $draft_pick.round = 1 and (select count(*) from draft_picks where holder_id = 1 and round = 1 and year = $draft_pick.year) = 1
    do:
      - update draft_picks set holder_id = $team.id where id = $draft_pick.id
      - insert into transactions (kind, partner_id, sent, received, made_on) values ('pick_trade', $team.id, $draft_pick.year || ' round ' || $draft_pick.round, 'Future considerations', $today)
  decide_option:
    does: Exercise a team option, adding a year to the contract, or decline it.
    args: {team_option_id: ref team_options, exercise: bool}
    require:
      The option is not open: $team_option.status = 'open'
      He is no longer a Heron: $team_option.player.team_id = 1
    do:
      - update contracts set years_left = years_left + $exercise where id = $team_option.contract_id
      - update team_options set status = iif($exercise, 'exercised', 'declined') where id = $team_option.id
  guarantee_contract:
    does: Make a Heron's contract fully guaranteed.
    args: {contract_id: ref contracts where team_id = 1 and status = 'active'}
    require:
      It is fully guaranteed already: $contract.guaranteed_pct < 100
    do: update contracts set guaranteed_pct = 100 where id = $contract.id
  settle_bonus:
    does: Close an incentive clause as paid or lapsed.
    args: {bonus_id: ref bonuses, outcome: enum paid|lapsed}
    require:
      The bonus is settled: $bonus.status = 'open'
    do: update bonuses set status = $outcome where id = $bonus.id
  assign_player:
    does: Send a Heron aged 25 or under to the affiliate, or recall him.
    args: {player_id: ref players where team_id = 1, assignment: enum active|affiliate}
    require:
      Only players aged 25 or under can be sent down: $assignment = 'active' or $player.age <= 25
    do: update players set assignment = $assignment where id = $player.id
tasks:
  sign:
    ask:
      - Sign $p.name at his asking price, $y years with $r% raises.
      - We have a deal with $p.name. His asking salary, $y years, raises of $r% a year. Get it done.
    pick: {p: ref players where team_id is null, y: int 2..4, r: int 3..8}
    solve: |
      if p.asking_salary > one(cap_sheet()).tax_room: decline('tax_line')
      sign_free_agent(player_id=p.id, salary=p.asking_salary, years=y, annual_raise_pct=r)
  swap:
    ask: Trade $p.name to the $t.name for their highest scorer whose salary matches under the league rule and who has no no-trade clause.
    pick: {p: ref players where team_id = 1, t: ref teams where id > 1}
    solve: |
      c = one(list_contracts(player_id=p.id, status='active'))
      if c.no_trade: decline('no_trade')
      x = top([x for x in roster_report(team_id=t.id) if not x.no_trade and max(x.salary, c.salary) <= 1.25 * min(x.salary, c.salary)], 'points_per_game')
      trade_players(outgoing_id=p.id, incoming_id=x.player_id)
  send_pick:
    ask: Send the $k.year round $k.round pick that originally belonged to the $k.original_team.name over to the $t.name.
    pick: {k: ref draft_picks where holder_id = 1, t: ref teams where id > 1}
    solve: |
      if k.round == 1 and len(list_draft_picks(holder_id=k.holder_id, round=1, year=k.year)) == 1: decline('first_rounders')
      trade_pick(draft_pick_id=k.id, team_id=t.id)
  incentives:
    ask:
      - Settle last season's open bonuses. Pay anyone who reached his games target or fell short by $g games or fewer, and let the rest lapse.
      - Ownership is forgiving up to $g missed games on the incentive targets. Pay the open bonuses on that basis and lapse the others.
    pick: {g: int 2..6}
    solve: |
      for b in some(list_bonuses(status='open')):
        settle_bonus(bonus_id=b.id, outcome='paid' if b.games_played + g >= b.games_needed else 'lapsed')
  options:
    ask: Decide all the open team options on our current players. Exercise for guys scoring $s points a game or more and decline the others.
    pick: {s: int 9..15}
    solve: |
      ours = list_players(team_id=one(list_teams(name='Tamarack Herons')).id)
      for o in some(list_team_options(status='open')):
        for p in [p for p in ours if p.id == o.player_id]:
          decide_option(team_option_id=o.id, exercise=p.points_per_game >= s)
  cut:
    ask: ["Waive our lowest-scoring $pos and stretch the money.", "Cut the $pos with the fewest points per game on our roster, using the stretch."]
    pick: {pos: enum guard|forward}
    solve: |
      p = bottom(list_players(team_id=one(list_teams(name='Tamarack Herons')).id, position=pos), 'points_per_game')
      waive_player(player_id=p.id, stretch=True)
  lock_in:
    ask: $c.player.name has earned it. Fully guarantee his deal.
    pick: {c: ref contracts where team_id = 1 and guaranteed_pct < 100 and status = 'active'}
    solve: guarantee_contract(contract_id=c.id)
  workout:
    ask: Bring in the best-graded $pos prospect who has no workout booked. Schedule him for $d.
    pick: {pos: enum guard|forward|center, d: date 4..21}
    solve: |
      booked = [w.prospect_id for w in list_workouts()]
      create_workout(prospect_id=top([p for p in list_prospects(position=pos) if p.id not in booked], 'grade').id, held_on=d)
  remaining_value:
    ask: What is the total left on $c.player.name's contract as it stands, this season and raises included, guaranteed or not?
    pick: {c: ref contracts where status = 'active' and years_left > 1}
    answer: money
    solve: answer(sum(c.salary * (100 + i * c.annual_raise_pct) / 100 for i in range(c.years_left)))
  expiring:
    ask: How much of this season's salary do the $t.name have in contracts that are in their final year?
    pick: {t: ref teams}
    answer: money
    solve: answer(sum(x.salary for x in some([x for x in roster_report(team_id=t.id) if x.years_left == 1])))
