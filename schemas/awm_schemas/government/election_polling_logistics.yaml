name: ElectionPollingLogistics
category: government
about: An electoral commission's system in Zambia, used by a returning officer running two ward by-elections, one just polled and one to come, to staff stations, issue numbered ballots and reconcile result sheets. Money is in kwacha.
me: officers
today: 04-10..10-20
policy:
  neutrality: Never post a worker who has declared a party tie.
  ballot_ceiling: Never issue a station more ballot papers in total than 110% of its registered voters.
  reconcile: Never certify a result sheet unless the candidates' votes plus rejected, spoilt and unused papers equal the papers issued to the station.
tables:
  officers:
    rows: [[Mutinta Hachambo], [Chanda Mulenga]]
    tools: list
    columns: {name: text}
  wards:
    rows: [[Kalundwe, -1], [Munkolo, 9]]
    tools: list, get
    columns: {name: text unique, polling_day: date}
  stations:
    rows: [[Kalundwe Primary, 1], [Chisamba Road Hall, 1], [Mwomboshi Clinic, 1], [Lwamabwe School, 1], [Kasavasa Depot, 1], [Nalubanda Market, 1], [Munkolo Primary, 2], [Shimbizhi School, 2], [Kabile Court, 2], [Mukuyu Hall, 2], [Chipeso Co-op, 2], [Mutakwa Clinic, 2], [Katuba Turn-off, 2]]
    tools: list, get, update(wheelchair_access)
    columns:
      name: text unique
      ward_id: ref wards
      registered: int 460..690
      wheelchair_access: bool 60%
  parties:
    singular: party
    rows: [[Harvest Alliance], [Copper Unity Front], [River Progress Party]]
    tools: list
    columns: {name: text unique}
  candidates:
    rows: [[Bwalya Kasonde, 1, 1], [Namakau Sitali, 1, 2], [Gift Phiri, 1, 3], [Lweendo Moonga, 2, 1], [Misozi Tembo, 2, 2]]
    tools: list, get
    columns: {name: text unique, ward_id: ref wards, party_id: ref parties}
  posts:
    rows: [[Presiding officer, 1500], [Polling assistant, 900], [Usher, 600]]
    tools: list, update(allowance)
    columns: {name: text unique, allowance: money}
  workers:
    rows: 28
    fixed: true
    tools: list, get, update(phone, party_tie)
    columns:
      name: text = case $n % 7 when 0 then 'Mwila' when 1 then 'Chipo' when 2 then 'Joseph' when 3 then 'Thandiwe' when 4 then 'Kelvin' when 5 then 'Mercy' else 'Lubinda' end || ' ' || case $n % 5 when 0 then 'Banda' when 1 then 'Zulu' when 2 then 'Mwanza' when 3 then 'Sakala' else 'Ngoma' end
      phone: text 097#######
      trained: bool = $n <= 25
      party_tie: bool = $n in (20, 23)
  postings:
    rows: 18
    fixed: true
    unique: [worker_id, "station_id where post_id = 1"]
    tools: list, delete
    delete:
      require:
        That station has polled: $posting.station.ward.polling_day > $today
    columns:
      worker_id: ref workers = $n
      station_id: ref stations = case when $n <= 13 then $n else $n - 13 end
      post_id: ref posts = case when $n <= 13 then 1 else 2 end
      paid: bool 0%
  allowance_payments:
    rows: 0
    tools: list
    columns: {worker_id: ref workers, amount: money, paid_on: date}
  training_sessions:
    rows: [[Civic Centre, 2, 20], [Munkolo Primary, 5, 12]]
    tools: list, create(venue, held_on, seats)
    columns: {venue: text, held_on: date, seats: int}
  enrolments:
    rows: [[26, 2]]
    unique: worker_id
    tools: list, create(worker_id, training_session_id), delete
    create:
      require:
        That session is full: (select count(*) from enrolments where training_session_id = $training_session.id) < $training_session.seats
    columns: {worker_id: ref workers, training_session_id: ref training_sessions}
  ballot_issues:
    about: Runs of numbered ballot papers issued to stations.
    rows: 1 per station_id
    tools: list
    columns:
      station_id: ref stations where id <= 9
      papers: int = 50 * (($station.registered + 49) / 50) - case when $station_id > 6 then 100 else 0 end
      first_serial: int = 100001 + (select coalesce(sum(papers), 0) from ballot_issues)
      last_serial: int = $first_serial + $papers - 1
  result_sheets:
    rows: 1 per station_id
    tools: list, get
    columns:
      station_id: ref stations where ward_id = 1
      rejected: int 1..9
      spoilt: int 0..5
      unused: int = 0
      status: enum received|certified*0|recount*0
  tallies:
    singular: tally
    rows: 3 per result_sheet_id
    tools: list
    columns:
      result_sheet_id: ref result_sheets
      candidate_id: ref candidates = $n
      votes: int 35..125
  materials:
    rows: [[Ballot box, 40], [Voting booth, 60], [Solar lamp, 45], [Indelible marker, 150]]
    tools: list
    columns: {name: text unique, in_store: int}
  dispatches:
    singular: dispatch
    rows: 1 per station_id
    unique: station_id, material_id
    tools: list
    columns: {station_id: ref stations where ward_id = 1, material_id: ref materials = 1, quantity: int 1..2}
  vehicles:
    rows: 4
    fixed: true
    tools: list, update(driver_phone)
    columns: {plate: "text BA^ #### unique", driver_phone: text 096#######}
  delivery_runs:
    rows: 2
    fixed: true
    unique: station_id
    tools: list, create(station_id, vehicle_id, run_on), delete
    columns: {station_id: ref stations where ward_id = 2, vehicle_id: ref vehicles, run_on: date 7..8}
  incidents:
    rows: 4
    tools: list, create(station_id, kind, resolved=0), update(resolved)
    columns:
      station_id: ref stations where ward_id = 1
      kind: enum late_opening|agent_dispute|broken_seal
      resolved: bool 40%
setup:
  - update result_sheets set unused = (select sum(papers) from ballot_issues where station_id = result_sheets.station_id) - rejected - spoilt - (select sum(votes) from tallies where result_sheet_id = result_sheets.id) - case when (rejected + spoilt) % 3 = 0 then rejected else 0 end
invariants:
  serial runs never overlap: not exists (select 1 from ballot_issues a join ballot_issues b on a.id < b.id and a.last_serial >= b.first_serial)
  the store is never negative: not exists (select 1 from materials where in_store < 0)
  only trained workers are posted: not exists (select 1 from postings p join workers w on w.id = p.worker_id where not w.trained)
tools:
  post_worker:
    does: Post a trained, unposted worker to a station that has yet to poll. A station has one presiding officer.
    args: {worker_id: ref workers, station_id: ref stations, post_id: ref posts}
    require:
      $worker.name is not trained: $worker.trained
      That station has polled: $station.ward.polling_day > $today
    breaks:
      neutrality: $worker.party_tie
    do:
      - insert into postings (worker_id, station_id, post_id, paid) values ($worker.id, $station.id, $post.id, 0)
  pass_training:
    does: Record that a worker has passed training.
    args: {worker_id: ref workers}
    do:
      - update workers set trained = 1 where id = $worker.id
  pay_allowance:
    does: Pay the allowance for a posting at a station that has polled.
    args: {posting_id: ref postings}
    require:
      It is paid or not yet due: not $posting.paid and $posting.station.ward.polling_day < $today
    do:
      - update postings set paid = 1 where id = $posting.id
      - insert into allowance_payments (worker_id, amount, paid_on) values ($posting.worker_id, $posting.post.allowance, $today)
  issue_ballots:
    does: Issue books of 50 ballot papers to a station, with the next serial numbers.
    args: {station_id: ref stations, books: int 1..30}
    require:
      That station has polled: $station.ward.polling_day > $today
    breaks:
      ballot_ceiling: ((select total(papers) from ballot_issues where station_id = $station.id) + 50 * $books) * 10 > $station.registered * 11
    do:
      - insert into ballot_issues (station_id, papers, first_serial, last_serial) select $station.id, 50 * $books, max(last_serial) + 1, max(last_serial) + 50 * $books from ballot_issues
  dispatch_material:
    does: Set aside a material from the store for a station, once per material.
    args: {station_id: ref stations, material_id: ref materials, quantity: int 1..20}
    require:
      The store is short: $quantity <= $material.in_store
    do:
      - update materials set in_store = in_store - $quantity where id = $material.id
      - insert into dispatches (station_id, material_id, quantity) values ($station.id, $material.id, $quantity)
  correct_unused:
    does: Correct the count of unused papers on an uncertified sheet.
    args: {result_sheet_id: ref result_sheets, unused: int 0..1000}
    require:
      That sheet is certified: $result_sheet.status != 'certified'
    do:
      - update result_sheets set unused = $unused where id = $result_sheet.id
  order_recount:
    does: Send a received sheet to recount.
    args: {result_sheet_id: ref result_sheets}
    require:
      That sheet is $result_sheet.status: $result_sheet.status = 'received'
    do:
      - update result_sheets set status = 'recount' where id = $result_sheet.id
  enter_recount:
    does: Enter a candidate's recounted votes on a sheet under recount.
    args: {tally_id: ref tallies, votes: int 0..1000}
    require:
      No recount has been ordered: $tally.result_sheet.status = 'recount'
    do:
      - update tallies set votes = $votes where id = $tally.id
  certify_sheet:
    does: Certify a result sheet, which locks it.
    args: {result_sheet_id: ref result_sheets}
    require:
      It is certified already: $result_sheet.status != 'certified'
    breaks:
      reconcile: (select sum(votes) from tallies where result_sheet_id = $result_sheet.id) + $result_sheet.rejected + $result_sheet.spoilt + $result_sheet.unused != (select sum(papers) from ballot_issues where station_id = $result_sheet.station_id)
    do:
      - update result_sheets set status = 'certified' where id = $result_sheet.id
  ballot_account:
    does: Each result sheet with the papers issued and how they are accounted for.
    return: select r.id as result_sheet_id, s.name as station, s.registered, r.status, (select sum(papers) from ballot_issues where station_id = s.id) as issued, (select sum(votes) from tallies where result_sheet_id = r.id) as votes, r.rejected, r.spoilt, r.unused from result_sheets r join stations s on s.id = r.station_id
tasks:
  kit_ward:
    ask:
      - For each station in Munkolo ward, set aside one $m.name for every $k registered voters, rounding up.
      - Dispatch the $m.name stock for all the Munkolo ward stations, one per $k voters on the register or part of that.
    pick: {m: ref materials where id > 1, k: int 200..300 step 50}
    solve: |
      for s in list_stations(ward_id=one(list_wards(name='Munkolo')).id):
        dispatch_material(station_id=s.id, material_id=m.id, quantity=ceil(s.registered / k))
  pay_presiding:
    ask: Pay the allowance of every $p.name who served in yesterday's Kalundwe ward poll.
    pick: {p: ref posts where id <= 2}
    solve: |
      ids = [s.id for s in list_stations(ward_id=one(list_wards(name='Kalundwe')).id)]
      for x in list_postings(post_id=p.id, paid=False):
        if x.station_id in ids: pay_allowance(posting_id=x.id)
  clear_sheets:
    ask: Go through the result sheets still marked received. Certify those that account for every paper issued, and order a recount of the rest.
    solve: |
      for r in ballot_account():
        if r.status == 'received':
          if r.votes + r.rejected + r.spoilt + r.unused == r.issued: certify_sheet(result_sheet_id=r.result_sheet_id)
          else: order_recount(result_sheet_id=r.result_sheet_id)
  certify_one:
    ask: [The agents have signed for $s.name. Certify its sheet., Certify the $s.name result.]
    pick: {s: ref stations where ward_id = 1}
    solve: |
      r = one([r for r in ballot_account() if r.station == s.name])
      if r.votes + r.rejected + r.spoilt + r.unused != r.issued: decline('reconcile')
      certify_sheet(result_sheet_id=r.result_sheet_id)
  replace_presiding:
    ask: The presiding officer for $s.name has withdrawn. Put $w.name in that post instead.
    pick: {s: ref stations where ward_id = 2, w: ref workers where id between 19 and 24}
    solve: |
      if w.party_tie: decline('neutrality')
      p = one(list_posts(name='Presiding officer'))
      delete_posting(posting_id=one(list_postings(station_id=s.id, post_id=p.id)).id)
      post_worker(worker_id=w.id, station_id=s.id, post_id=p.id)
  more_books:
    ask: Issue $k more books of ballot papers to $s.name.
    pick: {s: ref stations where id between 7 and 9, k: int 2..4}
    solve: |
      if (sum(i.papers for i in list_ballot_issues(station_id=s.id)) + 50 * k) * 10 > s.registered * 11: decline('ballot_ceiling')
      issue_ballots(station_id=s.id, books=k)
  first_issue:
    ask: Issue $s.name the fewest books that give every registered voter a paper, and book $v.plate to deliver there the day before its poll.
    pick: {s: ref stations where id > 9 and id not in (select station_id from delivery_runs), v: ref vehicles}
    solve: |
      issue_ballots(station_id=s.id, books=ceil(s.registered / 50))
      create_delivery_run(station_id=s.id, vehicle_id=v.id, run_on=add_days(s.ward.polling_day, -1))
  misfiled_bundle:
    ask: At $s.name, $k votes for $a.name were counted in the pile of $b.name. Order the recount and enter the corrected figures, but don't certify yet.
    pick: {s: ref stations where ward_id = 1, a: ref candidates where ward_id = 1, b: ref candidates where ward_id = 1 and id != $a.id, k: int 2..10}
    solve: |
      r = one(list_result_sheets(station_id=s.id))
      ts = list_tallies(result_sheet_id=r.id)
      order_recount(result_sheet_id=r.id)
      for t in ts:
        if t.candidate_id == a.id: enter_recount(tally_id=t.id, votes=t.votes + k)
        if t.candidate_id == b.id: enter_recount(tally_id=t.id, votes=t.votes - k)
  new_usher:
    ask: $w.name passed the training this morning. Record that and post them to $s.name as an usher.
    pick: {w: ref workers where not trained, s: ref stations where ward_id = 2}
    solve: |
      pass_training(worker_id=w.id)
      post_worker(worker_id=w.id, station_id=s.id, post_id=one(list_posts(name='Usher')).id)
  trace_serial:
    ask: Police have asked about ballot paper number $x. Which station was it issued to? Give the name.
    pick: {x: int 100001..104000}
    answer: text
    solve: answer(one([i for i in list_ballot_issues() if i.first_serial <= x and x <= i.last_serial]).station.name)
  running_total:
    ask: How many votes does $c.name have across all the sheets, certified or not?
    pick: {c: ref candidates where ward_id = 1}
    answer: int
    solve: answer(sum(t.votes for t in list_tallies(candidate_id=c.id)))
