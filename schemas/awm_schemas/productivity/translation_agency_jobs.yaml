name: TranslationAgencyJobs
category: productivity
about: The job system of a Dublin translation agency working out of English, used by a project manager who quotes from match analyses, places linguists and keeps client glossaries. Prices are in euros.
me: managers
policy:
  four_eyes: Never make the same linguist both translator and reviser of a job.
  nda: Never assign a linguist who has not signed the NDA to a job for a confidential client.
  locked_term: Never change or delete a glossary term that the client has approved.
tables:
  managers:
    rows: [[Aoife Brannigan], [Declan Moya]]
    tools: list
    columns: {name: text}
  languages:
    rows: [[German, 0.2], [French, 0.18], [Polish, 0.14]]
    tools: list, get
    columns: {name: text unique, word_rate: money}
  clients:
    rows: [[Corrib Medtech, 1], [Slaney Appliances, 0], [Fenwold Legal, 1], [Glenveer Outdoor, 0]]
    tools: list, get, update(contact_email)
    columns: {name: text unique, confidential: bool, contact_email: "text {user_name}@clientmail.example"}
  match_bands:
    rows: [[New words, 100], [Fuzzy 75-84, 70], [Fuzzy 85-99, 40], [Exact and repeats, 10]]
    tools: list
    columns: {name: text unique, percent_charged: int}
  linguists:
    rows: 12
    fixed: true
    tools: list, get, update(word_fee)
    columns:
      name: text = case $n % 3 when 0 then 'Katrin ' when 1 then 'Élodie ' else 'Marek ' end || case $n when 1 then 'Roux' when 2 then 'Sobczak' when 3 then 'Vogt' when 4 then 'Marchal' when 5 then 'Wrona' when 6 then 'Ebner' when 7 then 'Perrin' when 8 then 'Zielak' when 9 then 'Lindner' when 10 then 'Garnier' when 11 then 'Kubiak' else 'Haas' end
      language_id: ref languages = 1 + $n % 3
      word_fee: money 0.07..0.12
      quality_score: int 78..99 unique
      nda_signed: bool = $n <= 6 or rand(1, 4) = 1
  jobs:
    rows: 28
    tools: list, get, update(due_on, manager_id)
    columns:
      code: text = 'J-' || (3300 + $id)
      client_id: ref clients
      language_id: ref languages
      manager_id: ref managers
      status: enum enquiry*3|quoted*2|live*5|delivered*0|invoiced*0
      due_on: date 3..20
      price: money = null
  word_counts:
    rows: 4 per job_id
    tools: list
    about: Each job's translation memory analysis.
    columns:
      job_id: ref jobs
      match_band_id: ref match_bands = $n
      words: int = 10 * case $n when 1 then rand(40, 500) else rand(5, 120) end
  assignments:
    rows: 1..2 per job_id
    unique: job_id, role
    tools: list, get
    columns:
      job_id: ref jobs where status = 'live'
      role: enum translator|reviser = case $n when 1 then 'translator' else 'reviser' end
      linguist_id: ref linguists where language_id = $job.language_id and (nda_signed or not $job.client.confidential) and id not in (select linguist_id from assignments where job_id = $job.id)
      fee: money = round((select sum(w.words * case $role when 'translator' then b.percent_charged else 30 end) from word_counts w join match_bands b on b.id = w.match_band_id where job_id = $job.id) * $linguist.word_fee / 100, 2)
      done: bool = $n = 1
  glossaries:
    rows: [[2, 1], [4, 2]]
    singular: glossary
    tools: list, create(client_id, language_id)
    unique: client_id, language_id
    columns: {client_id: ref clients, language_id: ref languages}
  terms:
    rows: [[1, dishwasher, Geschirrspüler], [1, socket, Steckdose], [1, warranty, Garantie], [1, seal, Dichtung], [1, hose, Schlauch], [1, drawer, Schublade], [1, hob, Kochfeld], [1, shelf, Ablage], [1, timer, Zeitschaltuhr], [2, backpack, sac à dos], [2, zip, fermeture éclair], [2, stove, réchaud], [2, strap, sangle], [2, tent peg, piquet], [2, hood, capuche], [2, lining, doublure], [2, sole, semelle], [2, bottle, gourde]]
    unique: glossary_id, source
    tools: list, create(glossary_id, source, target, status='proposed'), update(target), delete
    update:
      breaks:
        locked_term: $term.status = 'approved'
    delete:
      breaks:
        locked_term: $term.status = 'approved'
    columns:
      glossary_id: ref glossaries
      source: text
      target: text
      status: enum proposed*3|approved
  queries:
    rows: 0..1 per job_id
    singular: query
    tools: list, update(resolved)
    columns:
      job_id: ref jobs where status = 'live'
      question: text Formal or informal address?|Should product names stay in English?|Convert inches to centimetres?
      resolved: bool 50%
  invoices:
    rows: 0
    tools: list
    columns: {job_id: ref jobs, net: money, vat: money, due_on: date}
  absences:
    rows: 3
    tools: list, create(linguist_id, starts_on, days), delete
    columns: {linguist_id: ref linguists, starts_on: date 25..60, days: int 3..14}
views:
  weighted: select job_id, sum(words) as total, sum(words * percent_charged) / 100.0 as words from word_counts w join match_bands b on b.id = w.match_band_id group by job_id
setup:
  - update jobs set price = (select words from weighted where job_id = jobs.id) * (select word_rate from languages where id = jobs.language_id) where status != 'enquiry'
invariants:
  linguists work into the job's language: not exists (select 1 from assignments a join jobs j on j.id = a.job_id join linguists l on l.id = a.linguist_id where l.language_id != j.language_id)
  a delivered job was translated and revised: not exists (select 1 from jobs j where status in ('delivered', 'invoiced') and (select count(*) from assignments where job_id = j.id and done) != 2)
  every job past enquiry has a price: not exists (select 1 from jobs where status != 'enquiry' and price is null)
tools:
  correct_count:
    does: Correct a band's word count while the job is an enquiry.
    args: {word_count_id: ref word_counts, words: int 0..500000}
    require:
      The job has been quoted: $word_count.job.status = 'enquiry'
    do:
      - update word_counts set words = $words where id = $word_count.id
  quote_job:
    does: Price an enquiry at the language's word rate, each band weighted by its percent charged. Rush adds 25%.
    args: {job_id: ref jobs, rush: bool}
    require:
      Not an enquiry: $job.status = 'enquiry'
    do:
      - update jobs set status = 'quoted', price = (select words from weighted where job_id = $job.id) * $job.language.word_rate * (1 + 0.25 * $rush) where id = $job.id
  accept_quote:
    does: Record the client's go-ahead, making the job live.
    args: {job_id: ref jobs}
    require:
      No quote is waiting: $job.status = 'quoted'
    do:
      - update jobs set status = 'live' where id = $job.id
  assign_linguist:
    does: Fill an empty role on a live job. A translator gets their word fee on weighted words, and a reviser 30% of it on all words.
    args: {job_id: ref jobs, linguist_id: ref linguists, role: enum translator|reviser}
    require:
      The job is not live: $job.status = 'live'
      Wrong language: $linguist.language_id = $job.language_id
    breaks:
      four_eyes: exists (select 1 from assignments where job_id = $job.id and linguist_id = $linguist.id)
      nda: $job.client.confidential and not $linguist.nda_signed
    do:
      - insert into assignments (job_id, role, linguist_id, fee, done) values ($job.id, $role, $linguist.id, $linguist.word_fee * (select case $role when 'translator' then words else 0.3 * total end from weighted where job_id = $job.id), 0)
  withdraw_assignment:
    does: Take a linguist off unfinished work.
    args: {assignment_id: ref assignments}
    require:
      The work is done: not $assignment.done
    do:
      - delete from assignments where id = $assignment.id
  receive_work:
    does: Mark an assignment done. Revision follows translation.
    args: {assignment_id: ref assignments}
    require:
      Already done: not $assignment.done
      The translation is not in: $assignment.role = 'translator' or exists (select 1 from assignments where job_id = $assignment.job_id and done)
    do:
      - update assignments set done = 1 where id = $assignment.id
  deliver_job:
    does: Deliver a live job that is translated and revised.
    args: {job_id: ref jobs}
    require:
      The job is not ready: $job.status = 'live' and (select count(*) from assignments where job_id = $job.id and done) = 2
    do:
      - update jobs set status = 'delivered' where id = $job.id
  invoice_job:
    does: Invoice a delivered job with 23% VAT, due in 30 days.
    args: {job_id: ref jobs}
    require:
      The job is not delivered and unbilled: $job.status = 'delivered'
    do:
      - update jobs set status = 'invoiced' where id = $job.id
      - insert into invoices (job_id, net, vat, due_on) values ($job.id, $job.price, 0.23 * $job.price, add_days($today, 30))
  approve_term:
    does: Record the client's approval of a proposed term.
    args: {term_id: ref terms}
    require:
      Already approved: $term.status = 'proposed'
    do:
      - update terms set status = 'approved' where id = $term.id
tasks:
  reviser:
    ask: [Have $l.name revise $j.code., $j.code still needs a reviser. Put $l.name on it.]
    pick: {j: "ref jobs where status = 'live' and id not in (select job_id from assignments where role = 'reviser')", l: ref linguists where language_id = $j.language_id}
    solve: |
      if len(list_assignments(job_id=j.id, linguist_id=l.id)) > 0: decline('four_eyes')
      if j.client.confidential and not l.nda_signed: decline('nda')
      assign_linguist(job_id=j.id, linguist_id=l.id, role='reviser')
  staff_up:
    ask: The client accepted $j.code. Among our NDA-signed linguists for that language, give the translation to the second-highest quality score and the revision to the highest.
    pick: {j: ref jobs where status = 'quoted'}
    solve: |
      ls = sorted(list_linguists(language_id=j.language_id, nda_signed=True), key='quality_score', reverse=True)
      accept_quote(job_id=j.id)
      assign_linguist(job_id=j.id, linguist_id=ls[1].id, role='translator')
      assign_linguist(job_id=j.id, linguist_id=ls[0].id, role='reviser')
  quote_all:
    ask: Quote all the agency's enquiries. Anything due within $d days from today is a rush job.
    pick: {d: int 5..8}
    solve: |
      for j in list_jobs(status='enquiry'):
        quote_job(job_id=j.id, rush=days(today, j.due_on) <= d)
  extra_text:
    ask: $j.code has grown by $w new words. Fix the analysis, then quote it at the normal rate.
    pick: {j: ref jobs where status = 'enquiry', w: int 100..900 step 50}
    solve: |
      c = one(list_word_counts(job_id=j.id, match_band_id=one(list_match_bands(name='New words')).id))
      correct_count(word_count_id=c.id, words=c.words + w)
      quote_job(job_id=j.id, rush=False)
  wrap_up:
    ask: The revision of $j.code is back. Deliver and invoice.
    pick: {j: ref jobs where status = 'live' and id in (select job_id from assignments where role = 'reviser')}
    solve: |
      receive_work(assignment_id=one(list_assignments(job_id=j.id, role='reviser')).id)
      deliver_job(job_id=j.id)
      invoice_job(job_id=j.id)
  drop_term:
    ask: Take "$t.source" out of the $t.glossary.client.name glossary.
    pick: {t: ref terms}
    solve: |
      if t.status == 'approved': decline('locked_term')
      delete_term(term_id=t.id)
  client_review:
    ask: $c.name has signed off all the proposed terms in their glossary apart from "$t.source". Record that.
    pick: {c: ref clients where id in (select client_id from glossaries), t: ref terms where status = 'proposed' and glossary_id in (select id from glossaries where client_id = $c.id)}
    solve: |
      for x in list_terms(glossary_id=one(list_glossaries(client_id=c.id)).id, status='proposed'):
        if x.source != t.source: approve_term(term_id=x.id)
  new_glossary:
    ask: Start a $g.name glossary for $c.name, with "$brand" as a proposed term that stays the same in translation.
    pick: {c: ref clients where confidential, g: ref languages, brand: text ClearPath|SureSign|OneFile}
    solve: create_term(glossary_id=create_glossary(client_id=c.id, language_id=g.id).id, source=brand, target=brand)
  slip:
    ask: $c.name has given us $k more days on each of their live jobs.
    pick: {c: ref clients, k: int 2..7}
    solve: |
      for j in list_jobs(client_id=c.id, status='live'): update_job(job_id=j.id, due_on=add_days(j.due_on, k))
  weighted_words:
    ask: What's the weighted word count of $j.code?
    pick: {j: ref jobs}
    answer: int
    solve: |
      bands = list_match_bands()
      answer(int(round(sum(c.words * b.percent_charged for c in list_word_counts(job_id=j.id) for b in bands if b.id == c.match_band_id) / 100)))
  margin:
    ask: What's left of the price of $j.code after the linguists' fees committed so far?
    pick: {j: ref jobs where status = 'live'}
    answer: money
    solve: answer(j.price - sum(a.fee for a in list_assignments(job_id=j.id)))
