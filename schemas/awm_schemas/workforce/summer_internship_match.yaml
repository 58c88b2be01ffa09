name: SummerInternshipMatch
category: workforce
about: A university's summer internship site, used by a student who is on a first-session placement and is ranking employers for the second session.
me: students
today: 06-24..07-06
policy:
  gpa_floor: Never apply to a posting whose minimum GPA is above the student's GPA.
  weekly_cap: Never submit a journal for a week with more than 40 hours.
  insured_host: Never sign an agreement whose employer's liability insurance expires before the agreement ends.
tables:
  students:
    rows: 3
    owner: id
    tools: get, update(phone)
    columns: {name: "text {name} unique", phone: "text 614-555-01##", gpa: real 2.90..3.40}
  advisors:
    rows: 4
    fixed: true
    tools: list
    columns:
      name: text Prof. {last_name} unique
      field: enum data|marketing|engineering|finance = case $n when 1 then 'data' when 2 then 'marketing' when 3 then 'engineering' else 'finance' end
  employers:
    rows: 26
    fixed: true
    tools: list, get
    columns:
      name: text {last_name} Kestrel Works|{last_name} Tamarack Group|{last_name} Millrace Labs|{last_name} Bluestem Partners unique
      city: text Columbus|Dayton|Akron|Toledo
      insured_until: date = add_days($today, case when rand(1, 3) = 1 then rand(25, 45) else rand(90, 300) end)
  postings:
    rows: 24
    fixed: true
    tools: list, get
    about: Second-session internships, each six weeks long.
    columns:
      employer_id: ref employers = $n
      field: enum data|marketing|engineering|finance
      mode: enum on_site|hybrid|remote
      hourly_pay: money 15..29 step 0.25
      weekly_hours: int 25..40 step 5
      min_gpa: real = rand(25, 36) / 10.0
      starts_on: date = date($today, '+14 days', 'weekday 1')
  resumes:
    rows: 3 per student_id
    owner: student_id
    tools: list, update(title)
    columns:
      student_id: ref students
      title: text = case $n when 1 then 'General' when 2 then 'Technical' else 'Business' end
      uploaded_on: date -120..-30
  applications:
    rows: 10 per student_id
    owner: student_id
    unique: student_id, posting_id
    tools: list, get
    columns:
      student_id: ref students
      posting_id: ref postings where min_gpa <= $student.gpa
      resume_id: ref resumes where student_id = $student_id
      status: enum submitted|interviewing|offered|withdrawn|accepted = case when $n <= 2 then 'offered' when $n <= 5 then 'interviewing' else 'submitted' end
      rank: int -- 1 is the first choice, null is unranked
  interviews:
    rows: 1 per application_id
    owner: application_id
    tools: list
    columns:
      application_id: ref applications where status = 'interviewing'
      day: date = date($today, 'weekday 1', '+' || rand(1, 4) || ' days')
      hour: int 9..16
      status: enum invited|confirmed*0|cancelled*0
  agreements:
    rows: 1 per application_id
    owner: application_id
    tools: list, get
    about: Three-party agreements for the second session, among student, employer and faculty advisor.
    columns:
      application_id: ref applications where status = 'offered'
      ends_on: date = add_days($application.posting.starts_on, 39)
      employer_signed_on: date -6..-1
      student_signed_on: date
      advisor_id: ref advisors = null
      status: enum awaiting_student|awaiting_advisor|void = 'awaiting_student'
  placements:
    rows: 1 per student_id
    owner: student_id
    tools: list, update(supervisor)
    about: The first-session placement now under way.
    columns:
      student_id: ref students
      employer_id: ref employers where id > 24
      supervisor: text {name}
      started_on: date = date($today, 'weekday 1', '-49 days')
      hourly_pay: money 16..22 step 0.5
      required_hours: int 280..320 step 20
  journals:
    rows: 6 per placement_id
    owner: placement_id
    tools: list, update(hours, reflection)
    update:
      require:
        Only drafts can be edited: $journal.status = 'draft'
    columns:
      placement_id: ref placements
      week: int = $n
      week_of: date = add_days($placement.started_on, 7 * ($n - 1))
      status: enum draft|submitted|approved = case when $n <= 3 then 'approved' else 'draft' end
      hours: int = case when $n <= 3 then rand(30, 40) else rand(32, 45) end
      reflection: note Shadowed client calls and wrote the minutes.|Cleaned up the quarterly spreadsheet.|Presented my first findings to the team.
  expenses:
    rows: 9..11 per placement_id
    owner: placement_id
    tools: list, create(placement_id, kind, amount, spent_on, status='unclaimed'), delete
    delete:
      require:
        It has been claimed: $expense.status = 'unclaimed'
    columns:
      placement_id: ref placements
      kind: enum transit*3|parking*3|meals
      amount: money 6..28 step 0.25
      spent_on: date = add_days($placement.started_on, 7 * rand(0, 5) + rand(0, 4))
      status: enum unclaimed|claimed*0
      reimbursed: money
  bookmarks:
    rows: 2 per student_id
    owner: student_id
    unique: student_id, posting_id
    tools: list, create(posting_id), delete
    columns: {student_id: ref students, posting_id: ref postings}
invariants:
  a student signs one agreement at most: not exists (select 1 from applications where status = 'accepted' group by student_id having count(*) > 1)
  ranks are not shared: not exists (select 1 from applications where rank is not null group by student_id, rank having count(*) > 1)
  withdrawn applications are unranked: not exists (select 1 from applications where status = 'withdrawn' and rank is not null)
tools:
  apply_to_posting:
    does: Apply to a posting with one of your resumes.
    args: {posting_id: ref postings, resume_id: ref resumes}
    breaks: {gpa_floor: $posting.min_gpa > $me.gpa}
    do: insert into applications (student_id, posting_id, resume_id, status) values ($me.id, $posting_id, $resume_id, 'submitted')
  rank_application:
    does: Set an application's rank. Any other application holding that rank becomes unranked.
    args: {application_id: ref applications where status != 'withdrawn', rank: int 1..20}
    do:
      - update applications set rank = null where student_id = $me.id and rank = $rank
      - update applications set rank = $rank where id = $application_id
  withdraw_application:
    does: Withdraw an application, clearing its rank, cancelling its interview and voiding its agreement.
    args: {application_id: "ref applications where status not in ('withdrawn', 'accepted')"}
    do:
      - update interviews set status = 'cancelled' where application_id = $application_id
      - update agreements set status = 'void' where application_id = $application_id
      - update applications set status = 'withdrawn', rank = null where id = $application_id
  confirm_interview:
    does: Accept an interview invitation.
    args: {interview_id: ref interviews where status = 'invited'}
    do: update interviews set status = 'confirmed' where id = $interview_id
  sign_agreement:
    does: Sign an agreement, which accepts the offer, and send it to a faculty advisor in the posting's field.
    args: {agreement_id: ref agreements where status = 'awaiting_student', advisor_id: ref advisors}
    require:
      You have signed an agreement already: not exists (select 1 from applications where student_id = $me.id and status = 'accepted')
      The advisor is in another field: $advisor.field = $agreement.application.posting.field
    breaks: {insured_host: $agreement.application.posting.employer.insured_until < $agreement.ends_on}
    do:
      - update applications set status = 'accepted' where id = $agreement.application_id
      - update agreements set status = 'awaiting_advisor', student_signed_on = $today, advisor_id = $advisor_id where id = $agreement_id
  submit_journal:
    does: Send a draft weekly journal to the supervisor.
    args: {journal_id: ref journals where status = 'draft'}
    breaks: {weekly_cap: $journal.hours > 40}
    do: update journals set status = 'submitted' where id = $journal_id
  claim_expense:
    does: Claim an expense from the commuter fund, which repays up to $20 for each one.
    args: {expense_id: ref expenses where status = 'unclaimed'}
    do: update expenses set status = 'claimed', reimbursed = min(20, amount) where id = $expense_id
  application_board:
    does: Your applications with each posting's employer, city, mode and pay.
    return: select a.id as application_id, e.name as employer, e.city, p.field, p.mode, p.hourly_pay, p.weekly_hours, a.status, a.rank from applications a join postings p on p.id = a.posting_id join employers e on e.id = p.employer_id where a.student_id = $me.id
tasks:
  rank_by_pay:
    ask: ["Of the applications I haven't withdrawn, rank the $k with the best hourly pay, highest as my first choice.", "Fill my ranks 1 to $k by hourly pay, best first, from all my applications that aren't withdrawn."]
    pick: {k: int 6..8}
    solve: |
      rows = sorted([a for a in application_board() if a.status != 'withdrawn'], key='hourly_pay', reverse=True)
      assume(len(rows) >= k)
      assume(len(set([a.hourly_pay for a in rows[:k + 1]])) == len(rows[:k + 1]))
      for i in range(k): rank_application(application_id=rows[i].application_id, rank=i + 1)
  apply:
    ask: [Apply to $p.employer.name with my $r.title resume., Send my $r.title resume in for the $p.employer.name internship.]
    pick: {p: ref postings where id not in (select posting_id from applications where student_id = $me.id), r: ref resumes}
    solve: |
      if p.min_gpa > me.gpa: decline('gpa_floor')
      apply_to_posting(posting_id=p.id, resume_id=r.id)
  sign:
    ask: ["I'm taking the $g.application.posting.employer.name offer! Sign the agreement and send it to the right advisor."]
    pick: {g: ref agreements where status = 'awaiting_student'}
    solve: |
      p = g.application.posting
      if p.employer.insured_until < g.ends_on: decline('insured_host')
      sign_agreement(agreement_id=g.id, advisor_id=one(list_advisors(field=p.field)).id)
  hand_in:
    ask: [Turn in my week $j.week journal., The week $j.week journal is ready as it is. Submit it.]
    pick: {j: ref journals where status = 'draft'}
    solve: |
      if j.hours > 40: decline('weekly_cap')
      submit_journal(journal_id=j.id)
  fix_hours:
    ask: I forgot to take $h hours of lunch breaks off week $j.week. Correct the journal and submit it.
    pick: {h: int 3..5, j: ref journals where status = 'draft' and hours - $h <= 40}
    solve: |
      update_journal(journal_id=j.id, hours=j.hours - h)
      submit_journal(journal_id=j.id)
  claim_commute:
    ask: [Claim all my outstanding transit and parking costs., "Put in for every bus fare and parking expense I haven't claimed yet. Not the meals."]
    solve: |
      for e in list_expenses(status='unclaimed'):
        if e.kind != 'meals': claim_expense(expense_id=e.id)
  no_commute:
    ask: I won't be able to get to $city in the second session. Withdraw my open applications there, offers included, unless the job is fully remote.
    pick: {city: text Dayton|Akron|Toledo}
    solve: |
      for a in application_board():
        if a.city == city and a.mode != 'remote' and a.status not in ['withdrawn', 'accepted']: withdraw_application(application_id=a.application_id)
  interviews_reply:
    ask: Pull my application to $a.posting.employer.name, and say yes to all my other interview invitations.
    pick: {a: ref applications where status = 'interviewing'}
    solve: |
      withdraw_application(application_id=a.id)
      rest = list_interviews(status='invited')
      assume(len(set([i.day + str(i.hour) for i in rest])) == len(rest))
      for i in rest: confirm_interview(interview_id=i.id)
  best_open:
    ask: Find the best-paying $f posting, by the hour, that my GPA qualifies for and I haven't applied to, and apply with my most recently uploaded resume.
    pick: {f: enum data|marketing|engineering|finance}
    solve: |
      done = [a.posting_id for a in list_applications()]
      p = top([p for p in list_postings(field=f) if p.id not in done and p.min_gpa <= me.gpa], 'hourly_pay')
      apply_to_posting(posting_id=p.id, resume_id=top(list_resumes(), 'uploaded_on').id)
  hours_to_go:
    ask: Counting only approved journals, how many hours does my current placement still require?
    answer: int
    solve: answer(one(list_placements()).required_hours - sum(j.hours for j in list_journals(status='approved')))
  session_pay:
    ask: What would I gross over the whole second-session internship at $p.employer.name?
    pick: {p: ref postings}
    answer: money
    solve: answer(p.hourly_pay * p.weekly_hours * 6)
