name: SealApprovalWorkflow
category: productivity
about: The ringi and seal register of Hoshikage Seiki K.K. in Nagoya, used by the general affairs administrator who circulates proposals and keeps the company seals.
me: administrators
today: 04-10..12-10
policy:
  authority: Never circulate a proposal to a final approver whose rank's spending limit is below the proposal's amount.
  approved_first: Never affix a seal to a document whose proposal is not approved.
  jitsuin_stays: Never lend out the registered representative seal.
  screening: Never affix a seal for a counterparty whose antisocial forces check is more than 365 days old.
tables:
  administrators:
    rows: [[Yoko Shimizu], [Takuya Mori]]
    owner: id
    tools: get, update(extension)
    columns: {name: text unique, extension: "text 3##"}
  departments:
    rows: [[Sales], [Production], [Development]]
    tools: list, get
    columns: {name: text unique}
  ranks:
    rows: [[Staff, 0], [Section chief, 300000], [Department head, 1000000], [Managing director, 5000000], [President, 50000000]]
    tools: list
    columns: {name: text unique, limit_yen: int}
  employees:
    rows: [[Haruka Ito, 1, 1], [Sota Kondo, 2, 1], [Mei Fujita, 3, 1], [Kenji Endo, 1, 2], [Naomi Ogawa, 2, 2], [Daisuke Ueda, 3, 2], [Masaru Hattori, 1, 3], [Keiko Mizuno, 2, 3], [Osamu Kato, 3, 3], [Shigeru Asano, null, 4], [Reiko Hoshikage, null, 5]]
    tools: list, get, update(extension)
    columns: {name: text unique, department_id: ref departments optional, rank_id: ref ranks, extension: "text 2##"}
  counterparties:
    rows: [[Aonami Shoji], [Kurotaki Kogyo], [Minazuki Systems], [Tsubakino Logistics], [Hakuro Denki], [Yamabiko Lease]]
    tools: list, get, create(name, checked_on)
    columns: {name: text unique, checked_on: date -460..-30 -- last antisocial forces check}
  proposals:
    rows: 24
    fixed: true
    tools: list, get
    columns:
      number: text = 'R-' || (200 + $n)
      drafter_id: ref employees where rank_id = 1
      subject: text Equipment purchase|Annual maintenance|Outsourced work|Software licences|Equipment lease
      counterparty_id: ref counterparties
      amount_yen: int = case $n % 3 when 0 then rand(8, 29) when 1 then rand(32, 98) else rand(110, 480) end * 10000
      status: enum draft|circulating|approved|returned = case when $n <= 10 then 'approved' when $n <= 19 then 'circulating' else 'draft' end
      drafted_on: date = add_days($today, $n - 28)
  steps:
    rows: 3 per proposal_id
    tools: list
    about: Each proposal's route, stamped in order of position.
    columns:
      proposal_id: ref proposals where status != 'draft'
      position: int = $n
      approver_id: ref employees where id = case $n when 1 then 3 + $proposal.drafter.department_id when 2 then 6 + $proposal.drafter.department_id else 10 end and ($n = 1 or $proposal.amount_yen > case $n when 2 then 300000 else 1000000 end)
      state: enum waiting|stamped|void = case when $proposal.status = 'approved' or ($n = 1 and $proposal.amount_yen > 1000000) then 'stamped' else 'waiting' end
      reminders: int = 0
  seals:
    rows: [[Registered representative seal, jitsuin], [Bank seal, ginkoin], [Square company seal, kakuin], [Contract seal, keiyakuin]]
    tools: list, get
    columns: {name: text unique, kind: enum jitsuin|ginkoin|kakuin|keiyakuin}
  stamp_duties:
    rows: [[1000000, 200], [2000000, 400], [3000000, 1000], [5000000, 2000], [10000000, 10000]]
    tools: list
    about: Revenue stamp due on each original of a work contract, by the lowest band that covers its amount.
    columns: {up_to_yen: int, duty_yen: int}
  documents:
    rows: 1 per proposal_id
    tools: list, get, update(originals)
    update:
      require:
        The document is sealed: not $document.sealed
        At least one original is needed: $originals >= 1
    columns:
      proposal_id: ref proposals where id <= 15
      code: text = 'D-' || (700 + $id)
      kind: enum work_contract|purchase_order = case when $proposal.subject in ('Annual maintenance', 'Outsourced work') then 'work_contract' else 'purchase_order' end
      originals: int = case $kind when 'work_contract' then 2 else 1 end
      sealed: bool = 0
  seal_uses:
    rows: 0
    tools: list
    columns: {document_id: ref documents, seal_id: ref seals, impressions: int, used_on: date, administrator_id: ref administrators}
  seal_loans:
    rows: [[2, 1, -1]]
    unique: seal_id where returned_on is null
    tools: list
    columns: {seal_id: ref seals, employee_id: ref employees, due_on: date, returned_on: date}
  returns:
    rows: 0
    singular: send_back
    tools: list
    columns: {proposal_id: ref proposals, reason: enum more_quotes|over_budget|wrong_terms}
  attachments:
    rows: 10
    tools: list, create(proposal_id, title), delete
    columns: {proposal_id: ref proposals, title: text Quotation|Comparison table|Specification|Draft terms}
invariants:
  approved proposals have no waiting step: not exists (select 1 from steps s join proposals p on p.id = s.proposal_id where p.status = 'approved' and s.state = 'waiting')
  circulating proposals await someone: not exists (select 1 from proposals where status = 'circulating' and id not in (select proposal_id from steps where state = 'waiting'))
  every sealed document is in the register: not exists (select 1 from documents where sealed and id not in (select document_id from seal_uses))
tools:
  draft_proposal:
    does: Register a new ringi proposal.
    args: {drafter_id: ref employees where department_id is not null, subject: text, counterparty_id: ref counterparties, amount_yen: int 1..50000000}
    do: insert into proposals (number, drafter_id, subject, counterparty_id, amount_yen, status, drafted_on) values ('R-' || (201 + (select max(id) from proposals)), $drafter_id, $subject, $counterparty_id, $amount_yen, 'draft', $today)
  revise_amount:
    does: Change the amount of a draft or returned proposal, which becomes a draft.
    args: {proposal_id: "ref proposals where status in ('draft', 'returned')", amount_yen: int 1..50000000}
    do: update proposals set amount_yen = $amount_yen, status = 'draft' where id = $proposal_id
  circulate:
    does: Send a draft up the drafter's own line, through each rank from section chief to the final approver. The two top ranks serve every department.
    args: {proposal_id: ref proposals where status = 'draft', final_approver_id: ref employees where rank_id > 1}
    require:
      That approver is in another department: $final_approver.department_id is null or $final_approver.department_id = $proposal.drafter.department_id
    breaks: {authority: $final_approver.rank.limit_yen < $proposal.amount_yen}
    do:
      - insert into steps (proposal_id, position, approver_id, state, reminders) select $proposal_id, rank_id - 1, id, 'waiting', 0 from employees where rank_id between 2 and $final_approver.rank_id and (department_id is null or department_id = $proposal.drafter.department_id) order by rank_id
      - update proposals set status = 'circulating' where id = $proposal_id
  pending_desks:
    does: Each circulating proposal, with the step and approver it is waiting on now.
    return: select p.id as proposal_id, p.number, p.amount_yen, p.drafted_on, s.id as step_id, e.id as approver_id, e.name as approver from proposals p join steps s on s.proposal_id = p.id join employees e on e.id = s.approver_id where s.state = 'waiting' and s.position = (select min(position) from steps where proposal_id = p.id and state = 'waiting')
  record_stamp:
    does: Record an approver's hanko on the step now due. The last stamp approves the proposal.
    args: {step_id: ref steps where state = 'waiting'}
    require:
      An earlier step is unstamped: not exists (select 1 from steps where proposal_id = $step.proposal_id and state = 'waiting' and position < $step.position)
    do:
      - update steps set state = 'stamped' where id = $step_id
      - update proposals set status = case when exists (select 1 from steps where proposal_id = $step.proposal_id and state = 'waiting') then 'circulating' else 'approved' end where id = $step.proposal_id
  remind_approver:
    does: Send a reminder about a waiting step.
    args: {step_id: ref steps where state = 'waiting'}
    do: update steps set reminders = reminders + 1 where id = $step_id
  return_proposal:
    does: Send a circulating proposal back to its drafter, voiding its route.
    args: {proposal_id: ref proposals where status = 'circulating', reason: enum more_quotes|over_budget|wrong_terms}
    do:
      - update steps set state = 'void' where proposal_id = $proposal_id
      - insert into returns (proposal_id, reason) values ($proposal_id, $reason)
      - update proposals set status = 'returned' where id = $proposal_id
  affix_seal:
    does: Seal each original of a document and log it in the register.
    args: {document_id: ref documents where not sealed, seal_id: ref seals}
    require:
      That seal is out on loan: not exists (select 1 from seal_loans where seal_id = $seal_id and returned_on is null)
    breaks:
      approved_first: $document.proposal.status != 'approved'
      screening: days($document.proposal.counterparty.checked_on, $today) > 365
    do:
      - update documents set sealed = 1 where id = $document_id
      - insert into seal_uses (document_id, seal_id, impressions, used_on, administrator_id) values ($document_id, $seal_id, $document.originals, $today, $me.id)
  lend_seal:
    does: Sign a seal out of the safe for up to 7 days.
    args: {seal_id: ref seals, employee_id: ref employees, due_on: date}
    require:
      A loan lasts 7 days at most: days($today, $due_on) between 0 and 7
    breaks: {jitsuin_stays: $seal.kind = 'jitsuin'}
    do: insert into seal_loans (seal_id, employee_id, due_on) values ($seal_id, $employee_id, $due_on)
  receive_seal:
    does: Sign a lent seal back into the safe.
    args: {loan_id: ref seal_loans where returned_on is null}
    do: update seal_loans set returned_on = $today where id = $loan_id
  record_screening:
    does: Record that a counterparty passed an antisocial forces check today.
    args: {counterparty_id: ref counterparties}
    do: update counterparties set checked_on = $today where id = $counterparty_id
tasks:
  new_ringi:
    ask: Raise a ringi for $e.name, "$what", ¥$yen to $c.name, and circulate it only as high as that amount requires.
    pick: {e: ref employees where rank_id = 1, what: text Torque tester purchase|Warehouse shelving|Inspection jig build, yen: int 150000..1850000 step 100000, c: ref counterparties}
    solve: |
      p = draft_proposal(drafter_id=e.id, subject=what, counterparty_id=c.id, amount_yen=yen)
      r = bottom([r for r in list_ranks() if r.limit_yen >= yen], 'limit_yen')
      circulate(proposal_id=p.id, final_approver_id=one([x for x in list_employees(rank_id=r.id) if x.department_id in [None, e.department_id]]).id)
  route_to:
    ask: [Circulate $p.number with $a.name as the final approver., Please send $p.number round. It only needs to go as far as $a.name.]
    pick: {p: ref proposals where status = 'draft', a: ref employees where rank_id between 2 and 4 and (department_id is null or department_id = $p.drafter.department_id)}
    solve: |
      if a.rank.limit_yen < p.amount_yen: decline('authority')
      circulate(proposal_id=p.id, final_approver_id=a.id)
  nudge:
    ask: ["For every circulating proposal drafted $k or more days ago, remind whoever it's sitting with now.", "Nudge the current approver on each ringi still going round that was drafted at least $k days ago."]
    pick: {k: int 9..11}
    solve: |
      for r in pending_desks():
        if days(r.drafted_on, today) >= k: remind_approver(step_id=r.step_id)
  out_tray:
    ask: $a.name has stamped everything that was on their desk. Record those.
    pick: {a: ref employees where rank_id between 2 and 3}
    solve: |
      for r in some([r for r in pending_desks() if r.approver_id == a.id]): record_stamp(step_id=r.step_id)
  seal_one:
    ask: [Put the $s.name on $d.code., $d.code has come down for sealing. Use the $s.name.]
    pick: {d: ref documents where not sealed, s: ref seals where id > 2}
    solve: |
      if d.proposal.status != 'approved': decline('approved_first')
      if days(d.proposal.counterparty.checked_on, today) > 365: decline('screening')
      affix_seal(document_id=d.id, seal_id=s.id)
  sealing_hour:
    ask: Seal all unsealed documents whose proposals are approved, with the square seal for purchase orders and the contract seal for work contracts. Skip any whose counterparty check is out of date.
    solve: |
      fresh = [c.id for c in list_counterparties() if days(c.checked_on, today) <= 365]
      ok = [p.id for p in list_proposals(status='approved') if p.counterparty_id in fresh]
      seals = list_seals()
      for d in list_documents(sealed=False):
        if d.proposal_id in ok: affix_seal(document_id=d.id, seal_id=one([s for s in seals if s.kind == ('kakuin' if d.kind == 'purchase_order' else 'keiyakuin')]).id)
  take_out:
    ask: $e.name needs to take the $s.name to a signing. Sign it out until $d.
    pick: {e: ref employees where rank_id between 2 and 4, s: ref seals where id != 2, d: date 1..4}
    solve: |
      if s.kind == 'jitsuin': decline('jitsuin_stays')
      lend_seal(seal_id=s.id, employee_id=e.id, due_on=d)
  trim_and_resend:
    ask: $p.number is over budget. Send it back, cut the amount by $k%, and recirculate it to the lowest rank that can approve the new figure.
    pick: {p: ref proposals where status = 'circulating', k: int 10..30 step 10}
    solve: |
      yen = int(p.amount_yen * (100 - k) / 100)
      dept = p.drafter.department_id
      return_proposal(proposal_id=p.id, reason='over_budget')
      revise_amount(proposal_id=p.id, amount_yen=yen)
      r = bottom([r for r in list_ranks() if r.limit_yen >= yen], 'limit_yen')
      circulate(proposal_id=p.id, final_approver_id=one([x for x in list_employees(rank_id=r.id) if x.department_id in [None, dept]]).id)
  back_in_safe:
    ask: The bank seal is back in the safe, and $c.name passed its antisocial forces check today. Log both.
    pick: {c: ref counterparties}
    solve: |
      receive_seal(loan_id=one(list_seal_loans(seal_id=one(list_seals(kind='ginkoin')).id)).id)
      record_screening(counterparty_id=c.id)
  revenue_stamps:
    ask: How many yen of revenue stamps do we need for all the originals of $d.code?
    pick: {d: ref documents where kind = 'work_contract' and (id % 5 = 1 or proposal_id in (select id from proposals where amount_yen > 1000000))}
    answer: int
    solve: answer(d.originals * bottom([b for b in list_stamp_duties() if b.up_to_yen >= d.proposal.amount_yen], 'up_to_yen').duty_yen)
  approved_spend:
    ask: In yen, what do the approved proposals for $c.name total?
    pick: {c: ref counterparties}
    answer: int
    solve: answer(sum(p.amount_yen for p in some(list_proposals(counterparty_id=c.id, status='approved'))))
