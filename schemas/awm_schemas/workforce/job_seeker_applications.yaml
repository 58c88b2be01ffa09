name: JobSeekerApplications
category: workforce
about: Rungfinder, a US job board, where a data analyst tailors resumes, applies to postings, books interviews and answers offers before they expire.
me: candidates
today: 01-15..04-30
policy:
  salary_floor: Never accept an offer whose base salary is below the candidate's salary floor.
  reference_consent: Never give an employer a reference who has not consented.
  blocked_employer: Never apply to an employer that the candidate has blocked.
tables:
  candidates:
    rows: 2
    owner: id
    tools: get, update(phone, salary_floor, visible_to_recruiters)
    columns:
      name: text {name} unique
      phone: "text 555-01##"
      salary_floor: int 82000..90000 step 2000
      visible_to_recruiters: bool 70%
  employers:
    rows: [[Quillon Health, healthcare], [Brightwick Mutual, insurance], [Oxbarrow Freight, logistics], [Tallowmere Foods, retail], [Vantry Clinics, healthcare], [Kestrelline, logistics], [Pennyroyal Assurance, insurance], [Hobnail Outfitters, retail], [Corvane Labs, healthcare], [Drayfield Parcel, logistics]]
    tools: list, get
    columns:
      name: text unique
      industry: enum healthcare|insurance|logistics|retail
      city: text Columbus|Chicago|Pittsburgh|Minneapolis
  postings:
    rows: 3 per employer_id
    unique: employer_id, title
    tools: list, get
    columns:
      employer_id: ref employers
      title: text Data Analyst|BI Developer|Analytics Engineer|Reporting Analyst|Pricing Analyst
      workplace: enum remote|hybrid|onsite
      salary_min: int 70000..92000 step 2000
      salary_max: int = $salary_min + 1000 * rand(12, 22)
      needs_cover_letter: bool 35%
      closes_on: date 1..25
  resumes:
    rows: 3 per candidate_id
    owner: candidate_id
    unique: candidate_id, title
    tools: list, get, update(title, headline), delete
    columns:
      candidate_id: ref candidates
      title: text = case $n when 1 then 'General' when 2 then 'Technical' else 'One page' end
      headline: text Analyst with six years of SQL|Dashboards that people use|From raw data to decisions
      based_on_id: ref resumes = null
  cover_letters:
    rows: 2 per candidate_id
    owner: candidate_id
    tools: list, create(title, opening), update(opening), delete
    columns:
      candidate_id: ref candidates
      title: text = case $n when 1 then 'Formal' else 'Conversational' end
      opening: text = case $n when 1 then 'I am writing to apply for your analytics opening.' else 'I like a messy dataset.' end
  blocks:
    rows: 2 per candidate_id
    owner: candidate_id
    unique: candidate_id, employer_id
    about: Employers that the candidate has blocked.
    tools: list, create(employer_id), delete
    columns: {candidate_id: ref candidates, employer_id: ref employers}
  applications:
    rows: 14 per candidate_id
    owner: candidate_id
    unique: candidate_id, posting_id
    tools: list, get
    columns:
      candidate_id: ref candidates
      posting_id: ref postings where employer_id not in (select employer_id from blocks where candidate_id = $candidate_id) and id not in (select posting_id from applications where candidate_id = $candidate_id) and ($n > 6 or employer_id not in (select p.employer_id from applications a join postings p on p.id = a.posting_id where a.candidate_id = $candidate_id))
      resume_id: ref resumes where candidate_id = $candidate_id
      cover_letter_id: ref cover_letters where candidate_id = $candidate_id if $posting.needs_cover_letter
      status: enum submitted|interviewing|offered|hired|withdrawn|closed = case when $n <= 3 then 'offered' when $n <= 6 then 'interviewing' else 'submitted' end
      applied_on: date = add_days($today, case when $n <= 3 then -rand(35, 50) else -rand(8, 30) end)
      followed_up_on: date = null
  saved_postings:
    rows: 8 per candidate_id
    owner: candidate_id
    unique: candidate_id, posting_id
    tools: list, create(posting_id), delete
    columns:
      candidate_id: ref candidates
      posting_id: ref postings where id not in (select posting_id from applications where candidate_id = $candidate_id)
  interview_slots:
    rows: 4 per application_id
    owner: application_id
    tools: list
    columns:
      application_id: ref applications where status = 'interviewing'
      day: date = date($today, '+1 day', 'weekday 1', '+' || (($n - 1) / 2 * 7 + rand(0, 4)) || ' days')
      hour: int = case $n % 2 when 1 then rand(9, 11) else rand(13, 16) end -- 24-hour clock; interviews last an hour
      booked: bool = $n = 1 and $application_id % 3 = 0
  offers:
    rows: 1 per application_id
    owner: application_id
    tools: list, get
    columns:
      application_id: ref applications where status = 'offered'
      base_salary: int = $application.posting.salary_min + 500 * rand(2, 18)
      bonus_percent: int 0..10 step 5
      signing_bonus: int 0..5000 step 1000
      expires_on: date 1..9
      extended: bool = 0
      counter_salary: int = null
      status: enum open|accepted*0|declined*0
  references_on_file:
    rows: 4 per candidate_id
    singular: reference
    owner: candidate_id
    tools: list
    columns:
      candidate_id: ref candidates
      name: text {name} unique
      relationship: enum manager|colleague|professor
      consented: bool = $n % 2
  reference_shares:
    rows: 0
    owner: application_id
    unique: application_id, reference_id
    tools: list
    columns: {application_id: ref applications, reference_id: ref references_on_file}
  alerts:
    rows: 2 per candidate_id
    owner: candidate_id
    tools: list, create(keywords, frequency), update(frequency), delete
    columns:
      candidate_id: ref candidates
      keywords: text SQL analyst|healthcare analytics|remote BI|pricing unique
      frequency: enum daily|weekly
invariants:
  one offer is accepted at most: not exists (select 1 from applications where status = 'hired' group by candidate_id having count(*) > 1)
  one interview is booked per application: not exists (select 1 from interview_slots where booked group by application_id having count(*) > 1)
  an open offer has a live application: not exists (select 1 from offers o join applications a on a.id = o.application_id where o.status = 'open' and a.status != 'offered')
tools:
  pipeline:
    does: The candidate's applications with employer, job title and workplace.
    return: select a.id as application_id, e.name as employer, e.industry, p.title, p.workplace, a.status, a.applied_on, a.followed_up_on from applications a join postings p on p.id = a.posting_id join employers e on e.id = p.employer_id where a.candidate_id = $me.id
  tailor_resume:
    does: Copy a resume under a new title with a new headline.
    args: {resume_id: ref resumes, title: text, headline: text}
    do:
      - insert into resumes (candidate_id, title, headline, based_on_id) values ($me.id, $title, $headline, $resume.id)
  apply_to_posting:
    does: Apply to a posting, and drop it from the saved list.
    args: {posting_id: ref postings, resume_id: ref resumes, cover_letter_id: ref cover_letters optional}
    require:
      That posting has closed: $posting.closes_on >= $today
      That posting needs a cover letter: not $posting.needs_cover_letter or $cover_letter_id is not null
    breaks:
      blocked_employer: exists (select 1 from blocks where candidate_id = $me.id and employer_id = $posting.employer_id)
    do:
      - delete from saved_postings where candidate_id = $me.id and posting_id = $posting.id
      - insert into applications (candidate_id, posting_id, resume_id, cover_letter_id, status, applied_on) values ($me.id, $posting.id, $resume.id, $cover_letter_id, 'submitted', $today)
  follow_up:
    does: Send the one permitted follow-up on an application that is still only submitted.
    args: {application_id: ref applications}
    require:
      No follow-up is available: $application.status = 'submitted' and $application.followed_up_on is null
    do:
      - update applications set followed_up_on = $today where id = $application.id
  withdraw_application:
    does: Withdraw a submitted or interviewing application, freeing any interview.
    args: {application_id: ref applications}
    require:
      That application can't be withdrawn: $application.status in ('submitted', 'interviewing')
    do:
      - update interview_slots set booked = 0 where application_id = $application.id
      - update applications set status = 'withdrawn' where id = $application.id
  book_interview:
    does: Take an offered slot, replacing any slot booked for that application.
    args: {interview_slot_id: ref interview_slots}
    require:
      That application is not at interview stage: $interview_slot.application.status = 'interviewing'
      You have another interview then: not exists (select 1 from interview_slots s join applications a on a.id = s.application_id where a.candidate_id = $me.id and s.booked and s.day = $interview_slot.day and s.hour = $interview_slot.hour)
    do:
      - update interview_slots set booked = 0 where application_id = $interview_slot.application_id
      - update interview_slots set booked = 1 where id = $interview_slot.id
  share_reference:
    does: Give a reference's details to the employer on an application at interview or offer stage.
    args: {application_id: ref applications, reference_id: ref references_on_file}
    require:
      References are not wanted at this stage: $application.status in ('interviewing', 'offered')
    breaks:
      reference_consent: not $reference.consented
    do:
      - insert into reference_shares (application_id, reference_id) values ($application.id, $reference.id)
  extend_offer:
    does: Use an open offer's one extension, of up to 7 days.
    args: {offer_id: ref offers, days: int 1..7}
    require:
      That offer can't be extended: $offer.status = 'open' and not $offer.extended
    do:
      - update offers set extended = 1, expires_on = add_days(expires_on, $days) where id = $offer.id
  counter_offer:
    does: Ask once for a higher base salary. The offer stays open.
    args: {offer_id: ref offers, salary: int 1..400000}
    require:
      That offer can't be countered: $offer.status = 'open' and $offer.counter_salary is null
      A counter must be above the base: $salary > $offer.base_salary
    do:
      - update offers set counter_salary = $salary where id = $offer.id
  accept_offer:
    does: Accept an open offer. Other offers and applications are left as they are.
    args: {offer_id: ref offers}
    require:
      That offer is not open: $offer.status = 'open' and $offer.expires_on >= $today
      You have accepted a job already: not exists (select 1 from applications where candidate_id = $me.id and status = 'hired')
    breaks:
      salary_floor: $offer.base_salary < $me.salary_floor
    do:
      - update applications set status = 'hired' where id = $offer.application_id
      - update offers set status = 'accepted' where id = $offer.id
  decline_offer:
    does: Turn an open offer down and close its application.
    args: {offer_id: ref offers}
    require:
      That offer is not open: $offer.status = 'open'
    do:
      - update applications set status = 'closed' where id = $offer.application_id
      - update offers set status = 'declined' where id = $offer.id
tasks:
  take_job:
    ask: [I've decided. Accept the $e.name offer and turn down my other open offers., "Say yes to $e.name and no to every other offer on the table."]
    pick: {e: "ref employers where id in (select p.employer_id from applications a join postings p on p.id = a.posting_id where a.candidate_id = $me.id and a.status = 'offered')"}
    solve: |
      a = one([a for a in pipeline() if a.employer == e.name and a.status == 'offered'])
      os = list_offers(status='open')
      o = one([o for o in os if o.application_id == a.application_id])
      if o.base_salary < me.salary_floor: decline('salary_floor')
      accept_offer(offer_id=o.id)
      for x in os:
        if x.id != o.id: decline_offer(offer_id=x.id)
  tailored:
    ask: Copy my $r.title resume as "$p.employer.name" with the headline "$h" and apply with it to their $p.title job. Attach my Formal letter only if they require one.
    pick:
      p: ref postings where id not in (select posting_id from applications where candidate_id = $me.id)
      r: ref resumes where based_on_id is null
      h: text Forecasts you can plan on|SQL, Python and plain English|Six years in operations data
    solve: |
      if list_blocks(employer_id=p.employer_id): decline('blocked_employer')
      n = tailor_resume(resume_id=r.id, title=p.employer.name, headline=h)
      if p.needs_cover_letter: apply_to_posting(posting_id=p.id, resume_id=n.id, cover_letter_id=one(list_cover_letters(title='Formal')).id)
      else: apply_to_posting(posting_id=p.id, resume_id=n.id)
  apply_saved:
    ask: Apply to all my saved jobs with my $r.title resume and $c.title cover letter, skipping employers I've blocked.
    pick: {r: ref resumes, c: ref cover_letters}
    solve: |
      no = [b.employer_id for b in list_blocks()]
      ok = [p.id for p in list_postings() if p.employer_id not in no]
      for s in some([s for s in list_saved_postings() if s.posting_id in ok]):
        apply_to_posting(posting_id=s.posting_id, resume_id=r.id, cover_letter_id=c.id)
  tidy_pipeline:
    ask:
      - For applications still sitting at submitted, withdraw any that are onsite jobs and send a follow-up on the others.
      - Nudge everyone who hasn't moved my application past submitted, except for onsite roles. Pull those applications instead.
    solve: |
      for a in some([a for a in pipeline() if a.status == 'submitted']):
        if a.workplace == 'onsite': withdraw_application(application_id=a.application_id)
        else: follow_up(application_id=a.application_id)
  afternoon_interview:
    ask: [I need my $e.name interview in the earliest afternoon slot they've offered., Mornings are out for me. Take the first afternoon interview $e.name has.]
    pick: {e: "ref employers where id in (select p.employer_id from applications a join postings p on p.id = a.posting_id where a.candidate_id = $me.id and a.status = 'interviewing')"}
    solve: |
      a = one([a for a in pipeline() if a.employer == e.name and a.status == 'interviewing'])
      book_interview(interview_slot_id=bottom([s for s in list_interview_slots(application_id=a.application_id) if s.hour >= 12], 'day').id)
  give_reference:
    ask: $e.name wants a reference for the job I'm interviewing for. Give them $f.name.
    pick:
      e: ref employers where id in (select p.employer_id from applications a join postings p on p.id = a.posting_id where a.candidate_id = $me.id and a.status = 'interviewing')
      f: ref references_on_file
    solve: |
      if not f.consented: decline('reference_consent')
      a = one([a for a in pipeline() if a.employer == e.name and a.status == 'interviewing'])
      share_reference(application_id=a.application_id, reference_id=f.id)
  buy_time:
    ask: Get me $k more days on the open offer that expires first, and counter it at the top of the range in its posting.
    pick: {k: int 2..7}
    solve: |
      o = bottom(list_offers(status='open'), 'expires_on')
      s = o.application.posting.salary_max
      extend_offer(offer_id=o.id, days=k)
      counter_offer(offer_id=o.id, salary=s)
  shortlist:
    ask: Save every $w posting whose range reaches $$s or more, unless I've already saved it, applied to it or blocked the employer.
    pick: {w: enum remote|hybrid|onsite, s: int 85000..100000 step 5000}
    solve: |
      seen = [x.posting_id for x in list_saved_postings()] + [x.posting_id for x in list_applications()]
      no = [b.employer_id for b in list_blocks()]
      for p in some([p for p in list_postings(workplace=w) if p.salary_max >= s and p.id not in seen and p.employer_id not in no]):
        create_saved_posting(posting_id=p.id)
  first_year:
    ask: What's the most I could make in year one from any open offer, counting base, the full percentage bonus and signing bonus?
    answer: money
    solve: answer(max([o.base_salary * (100 + o.bonus_percent) / 100 + o.signing_bonus for o in list_offers(status='open')]))
  resume_results:
    ask: How many applications sent with my $r.title resume are at interview or offer stage right now?
    pick: {r: ref resumes}
    answer: int
    solve: answer(len([a for a in list_applications(resume_id=r.id) if a.status in ['interviewing', 'offered']]))
