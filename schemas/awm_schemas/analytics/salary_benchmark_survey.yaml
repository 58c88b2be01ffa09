name: SalaryBenchmarkSurvey
category: analytics
about: An American compensation survey platform, used by a survey analyst preparing this year's benchmarks.
me: analysts
today: 08-01..11-20
policy:
  five_contributors: Never publish a benchmark with included data from fewer than 5 different companies.
  dominance: Never publish a benchmark in which one company supplies more than 30 percent of the included incumbents.
  give_to_get: Never release a report to a company that has no accepted submission.
tables:
  analysts:
    rows: 3
    fixed: true
    tools: list
    columns: {name: "text {name} unique"}
  companies:
    rows: [[Ardenfold], [Bixwell Labs], [Corriden Health], [Dovetree Freight], [Emberlane], [Farrowgate Bank], [Glintworks], [Hollowell Foods], [Ivorine Systems], [Juniper Axle]]
    singular: company
    tools: list, get, update(analyst_id, contact)
    columns:
      name: text unique
      industry: enum technology|services|manufacturing = case when $n in (1, 2, 5, 7, 9) then 'technology' when $n in (3, 4, 6) then 'services' else 'manufacturing' end
      contact: text {name}
      analyst_id: ref analysts
  job_families:
    rows: [[Accounting, 58000], [Software Engineering, 88000], [Human Resources, 55000]]
    singular: job_family
    tools: list, update(movement_percent)
    columns: {name: text unique, entry_reference: money, movement_percent: real 2.8..4.6 -- annual market movement}
  levels:
    rows: [[P1, 0, 2], [P2, 3, 5], [P3, 6, 40]]
    about: Career levels by years of experience required.
    tools: list
    columns: {code: text unique, from_years: int, to_years: int}
  benchmarks:
    rows: 3 per job_family_id
    tools: list, get
    columns:
      job_family_id: ref job_families
      level_id: ref levels = $n
      title: text = $job_family.name || ' ' || $level.code
      status: enum draft|published*0|suppressed*0
      mean_salary: money -- set on publication
  submissions:
    rows: 1 per company_id
    tools: list, get
    columns:
      company_id: ref companies
      effective_on: date = date($today, 'start of month', '-' || rand(4, 9) || ' months')
      status: enum accepted|in_review|rejected = case when $company_id <= 7 then 'accepted' else 'in_review' end
  pay_records:
    rows: 6..7 per submission_id
    unique: submission_id, benchmark_id
    about: A company's average base salary for one job.
    tools: list, get
    columns:
      submission_id: ref submissions where status = 'accepted'
      company_id: ref companies = $submission.company_id
      benchmark_id: ref benchmarks
      incumbents: int 5..12
      salary: money = round($benchmark.job_family.entry_reference * (0.7 + 0.3 * $benchmark.level_id) * rand(84, 118) / 10000.0) * 100
      aged_salary: money
      included: bool = 1
  unmatched_jobs:
    rows: 2..3 per submission_id
    tools: list, get
    columns:
      submission_id: ref submissions where status = 'in_review'
      code: text = 'J' || (400 + $id)
      job_family_id: ref job_families = $n
      title: text = case $n when 1 then 'Ledger Specialist' when 2 then 'Platform Developer' else 'People Partner' end
      years_required: int 0..9
      incumbents: int 3..10
      salary: money = $job_family.entry_reference + 5000 * $years_required
  data_queries:
    rows: 6
    singular: data_query
    tools: list, create(pay_record_id, issue, status='open'), update(status)
    columns:
      pay_record_id: ref pay_records unique
      issue: enum outlier|level_doubt|part_time_rate
      status: enum open*2|answered
  reports:
    rows: [[National Base Pay Report, 2400], [Technology Cut, 1500], [Salary Budget Outlook, 600]]
    tools: list, update(price)
    columns: {name: text unique, price: money}
  releases:
    rows: 4
    fixed: true
    unique: company_id, report_id
    tools: list, delete
    columns:
      company_id: ref companies where id <= 7
      report_id: ref reports = 3
      fee: money = $report.price
  peer_groups:
    rows: [[Growth employers], [Regional majors]]
    tools: list, create(name)
    columns: {name: text unique}
  peer_members:
    rows: 5 per peer_group_id
    unique: peer_group_id, company_id
    tools: list, create(peer_group_id, company_id), delete
    columns: {peer_group_id: ref peer_groups, company_id: ref companies}
views:
  company_counts: select benchmark_id, company_id, sum(incumbents) as people from pay_records where included group by 1, 2
  coverage: select b.id, b.title, b.job_family_id, b.status, count(c.company_id) as companies, coalesce(100.0 * max(c.people) / sum(c.people), 0) as top_share from benchmarks b left join company_counts c on c.benchmark_id = b.id group by b.id
invariants:
  only published benchmarks show a mean: not exists (select 1 from benchmarks where (status = 'published') != (mean_salary is not null))
  aging never lowers pay: not exists (select 1 from pay_records where aged_salary < salary)
  accepted submissions are fully matched: not exists (select 1 from unmatched_jobs j join submissions s on s.id = j.submission_id where s.status = 'accepted')
tools:
  match_job:
    does: Turn an unmatched job into a pay record on a draft benchmark.
    args: {unmatched_job_id: ref unmatched_jobs, benchmark_id: ref benchmarks}
    require:
      The benchmark is not a draft: $benchmark.status = 'draft'
      The submission is not in review: $unmatched_job.submission.status = 'in_review'
    do:
      - delete from unmatched_jobs where id = $unmatched_job.id
      - insert into pay_records (submission_id, company_id, benchmark_id, incumbents, salary, included) values ($unmatched_job.submission_id, $unmatched_job.submission.company_id, $benchmark.id, $unmatched_job.incumbents, $unmatched_job.salary, 1)
  accept_submission:
    does: Accept a submission whose jobs are all matched.
    args: {submission_id: ref submissions}
    require:
      The submission is not in review: $submission.status = 'in_review'
      Some jobs are unmatched: not exists (select 1 from unmatched_jobs where submission_id = $submission.id)
    do:
      - update submissions set status = 'accepted' where id = $submission.id
  age_record:
    does: Age a salary from its submission's effective date to a later date, at its family's movement, simple interest over 365 days, to the dollar.
    args: {pay_record_id: ref pay_records, to_date: date}
    require:
      The benchmark is not a draft: $pay_record.benchmark.status = 'draft'
      Age forward only: $to_date >= $pay_record.submission.effective_on
    do:
      - update pay_records set aged_salary = max(salary, round(salary * (1 + $pay_record.benchmark.job_family.movement_percent / 100.0 * days($pay_record.submission.effective_on, $to_date) / 365.0))) where id = $pay_record.id
  set_inclusion:
    does: Include a pay record in its draft benchmark, or exclude it.
    args: {pay_record_id: ref pay_records, included: bool}
    require:
      The benchmark is not a draft: $pay_record.benchmark.status = 'draft'
    do:
      - update pay_records set included = $included where id = $pay_record.id
  correct_salary:
    does: Replace a reported salary, clearing its aged value and answering its open queries.
    args: {pay_record_id: ref pay_records, salary: money 15000..900000}
    require:
      The benchmark is not a draft: $pay_record.benchmark.status = 'draft'
    do:
      - update data_queries set status = 'answered' where pay_record_id = $pay_record.id
      - update pay_records set salary = $salary, aged_salary = null where id = $pay_record.id
  publish_benchmark:
    does: Publish the incumbent-weighted mean of included records, using aged salaries where they exist.
    args: {benchmark_id: ref benchmarks}
    require:
      The benchmark is not a draft: $benchmark.status = 'draft'
      There is no data: exists (select 1 from pay_records where benchmark_id = $benchmark.id and included)
    breaks:
      five_contributors: (select companies from coverage where id = $benchmark.id) < 5
      dominance: (select top_share from coverage where id = $benchmark.id) > 30
    do:
      - update benchmarks set status = 'published', mean_salary = (select round(sum(coalesce(aged_salary, salary) * incumbents) / sum(incumbents)) from pay_records where benchmark_id = $benchmark.id and included) where id = $benchmark.id
  suppress_benchmark:
    does: Withhold a benchmark from the survey.
    args: {benchmark_id: ref benchmarks}
    do:
      - update benchmarks set status = 'suppressed', mean_salary = null where id = $benchmark.id
  release_report:
    does: Release a report to a company at list price.
    args: {company_id: ref companies, report_id: ref reports}
    breaks:
      give_to_get: not exists (select 1 from submissions where company_id = $company.id and status = 'accepted')
    do:
      - insert into releases (company_id, report_id, fee) values ($company.id, $report.id, $report.price)
  sufficiency_report:
    does: Contributing companies and the largest company's percent of incumbents, for each benchmark.
    return: select id as benchmark_id, title, status, companies, round(top_share, 2) as top_share from coverage
tasks:
  publish_one:
    ask:
      - Publish $b.title with the data as it stands.
      - Clients keep asking for $b.title. Put it out as is, no further aging.
    pick: {b: ref benchmarks where status = 'draft'}
    solve: |
      r = one([r for r in sufficiency_report() if r.title == b.title])
      if r.companies < 5: decline('five_contributors')
      if r.top_share > 30: decline('dominance')
      publish_benchmark(benchmark_id=r.benchmark_id)
  close_survey:
    ask: Close out the draft benchmarks without further aging. Publish each one our rules allow and suppress the rest.
    solve: |
      for r in some([r for r in sufficiency_report() if r.status == 'draft']):
        if r.companies >= 5 and r.top_share <= 30:
          publish_benchmark(benchmark_id=r.benchmark_id)
        else:
          suppress_benchmark(benchmark_id=r.benchmark_id)
  age_company:
    ask:
      - Age all of the salaries from $c.name to $d.
      - Bring every $c.name pay record forward to $d, please.
    pick: {c: ref companies where id <= 7, d: "date = date($today, 'start of month', '+' || rand(1, 4) || ' months')"}
    solve: |
      for p in list_pay_records(company_id=c.id):
        age_record(pay_record_id=p.id, to_date=d)
  level_jobs:
    ask: Match the outstanding $c.name jobs within their families by years of experience required, then accept the submission.
    pick: {c: ref companies where id > 7}
    solve: |
      s = one(list_submissions(company_id=c.id))
      levels = list_levels()
      marks = list_benchmarks()
      for j in some(list_unmatched_jobs(submission_id=s.id)):
        l = one([l for l in levels if l.from_years <= j.years_required and j.years_required <= l.to_years])
        match_job(unmatched_job_id=j.id, benchmark_id=one([b for b in marks if b.job_family_id == j.job_family_id and b.level_id == l.id]).id)
      accept_submission(submission_id=s.id)
  send_report:
    ask: $c.contact at $c.name has ordered the $r.name. Release it.
    pick: {c: ref companies where id > 3, r: ref reports where id < 3}
    solve: |
      if not list_submissions(company_id=c.id, status='accepted'): decline('give_to_get')
      release_report(company_id=c.id, report_id=r.id)
  trim_top:
    ask: The highest reported salary in $b.title looks wrong. Exclude it and raise an outlier query on it.
    pick: {b: ref benchmarks where status = 'draft'}
    solve: |
      p = top(list_pay_records(benchmark_id=b.id), 'salary')
      assume(not list_data_queries(pay_record_id=p.id))
      set_inclusion(pay_record_id=p.id, included=False)
      create_data_query(pay_record_id=p.id, issue='outlier')
  bonus_in_base:
    ask: $p.company.name says its $p.benchmark.title figure wrongly includes a $$bonus bonus. Take that off.
    pick: {p: ref pay_records, bonus: int 2000..8000 step 500}
    solve: correct_salary(pay_record_id=p.id, salary=p.salary - bonus)
  unanswered:
    ask: The query deadline has passed. Exclude every pay record that still has an open query, leaving the queries open.
    solve: |
      for q in some(list_data_queries(status='open')):
        set_inclusion(pay_record_id=q.pay_record_id, included=False)
  industry_peers:
    ask: Set up a peer group called "$label" with all our technology companies in it.
    pick: {label: text Tech comparators|Digital talent market|Software peers}
    solve: |
      g = create_peer_group(name=label)
      for c in list_companies(industry='technology'):
        create_peer_member(peer_group_id=g.id, company_id=c.id)
  weighted_mean:
    ask: What's the incumbent-weighted mean of the included, unaged salaries for $b.title, to the nearest dollar?
    pick: {b: ref benchmarks}
    answer: int
    solve: |
      rows = some(list_pay_records(benchmark_id=b.id, included=True))
      answer(int(round(sum([p.salary * p.incumbents for p in rows]) / sum([p.incumbents for p in rows]))))
  thin_cuts:
    ask: Which benchmarks are short of the minimum number of contributing companies? List their titles.
    answer: list text
    solve: answer(some([r.title for r in sufficiency_report() if r.companies < 5]))
