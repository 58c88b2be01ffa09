format: 1
name: TradeFairLeadDesk
category: sales
about: An exhibitor's trade fair app, used by a sales manager who buys badge scanner licences, qualifies visitors who have given consent and reassigns leads whose follow-up deadlines have passed.
me: managers
today: 03-15..10-15
policy:
  consent: Never qualify a lead unless the visitor's most recent consent record is a grant.
  licence_budget: Never buy a scanner licence that takes the total paid for a fair's active licences above that fair's licence budget.
  rep_load: Never reassign a lead to a rep who already has 6 or more open leads, meaning new or qualified ones.

tables:
  managers:
    rows: 2
    owner: id
    tools: get, update(phone)
    columns:
      name: text {name} unique
      phone: "text 555-####"
  fairs:
    rows: [[PackLine Expo, -40], [FoodProcess Forum, -16], [Automation Days, 20], [LogiMove Show, 48]]
    tools: list, get
    columns:
      name: text unique
      starts_on: date
      ends_on: date = add_days($starts_on, 2)
      city: text {city}
      licence_budget: money 1500..2000 step 50
  reps:
    rows: 7
    fixed: true
    tools: list, get, create(name, email), update(email)
    columns:
      name: text {name} unique
      email: text {email} unique
  licence_plans:
    rows: [[Basic, 180], [Plus, 290], [Premium, 420]]
    tools: list
    columns:
      name: text unique
      price: money -- per licence per fair
  licences:
    about: Badge scanner licences. One with no rep is unassigned.
    rows: 4..5 per fair_id
    tools: list, get
    columns:
      fair_id: ref fairs
      code: text = 'LIC-' || (100 + $id)
      licence_plan_id: ref licence_plans
      rep_id: ref reps where not exists (select 1 from licences l where l.fair_id = $fair_id and l.rep_id = reps.id) if $fair.starts_on < $today or $n <= 2
      price_paid: money = $licence_plan.price
      bought_on: date = add_days(min($today, $fair.starts_on), -rand(5, 30))
      status: enum active|cancelled*0
  booth_shifts:
    rows: 6
    fixed: true
    unique: rep_id, shift_on, slot
    tools: list, get, update(rep_id), delete
    columns:
      fair_id: ref fairs = case when $n <= 3 then 3 else 4 end
      shift_on: date = add_days($fair.starts_on, ($n - 1) % 3)
      slot: enum morning|afternoon|full_day
      rep_id: ref reps where exists (select 1 from licences l where l.fair_id = $fair_id and l.rep_id = reps.id)
  products:
    rows: [[Case packer], [Labelling line], [Palletising robot], [Checkweigher]]
    tools: list
    columns:
      name: text unique
  visitors:
    rows: 38
    fixed: true
    tools: list, get, update(email, company)
    columns:
      name: text {name} unique
      company: text {company}
      email: text {email} unique
  leads:
    about: Leads scanned at fairs. A lead is open while it is new or qualified.
    rows: 1 per visitor_id
    tools: list, get, update(follow_up_by)
    update:
      require:
        This lead is no longer open: $lead.status in ('new', 'qualified')
        The deadline cannot be in the past: $follow_up_by >= $today
    columns:
      visitor_id: ref visitors
      fair_id: ref fairs where starts_on < $today
      status: enum new*4|qualified*5|converted*0|closed*2
      rep_id: ref reps where exists (select 1 from licences l where l.fair_id = $fair_id and l.rep_id = reps.id) and ($status = 'closed' or (select count(*) from leads x where x.rep_id = reps.id and x.status != 'closed') < 6)
      product_id: ref products
      scanned_on: date = add_days($fair.starts_on, rand(0, 2))
      rating: enum hot*2|warm*2|cold if $status = 'qualified'
      estimated_value: money 5000..120000 step 500 if $status = 'qualified'
      follow_up_by: date -9..12 -- the follow-up deadline
      close_reason: enum not_interested|no_budget|opted_out*0 if $status = 'closed'
  consents:
    about: Each visitor's history of consent to be contacted.
    rows: 1..2 per visitor_id
    tools: list
    columns:
      visitor_id: ref visitors where exists (select 1 from leads l where l.visitor_id = visitors.id)
      decision: enum granted|withheld|withdrawn = case when $n = 1 and exists (select 1 from leads l where l.visitor_id = $visitor_id and l.status = 'new') and rand(1, 3) = 1 then 'withheld' when $n = 2 and exists (select 1 from leads l where l.visitor_id = $visitor_id and l.status = 'new') and exists (select 1 from consents c where c.visitor_id = $visitor_id and c.decision = 'granted') and rand(1, 2) = 1 then 'withdrawn' else 'granted' end
      recorded_on: date = add_days((select min(l.scanned_on) from leads l where l.visitor_id = $visitor_id), ($n - 1) * rand(2, 9))
  follow_ups:
    rows: 10
    tools: list
    columns:
      lead_id: ref leads where status = 'qualified'
      channel: enum call|email|meeting
      done_on: date = add_days($lead.scanned_on, rand(1, 4))
      remarks: note Sent the brochure|Wants a site visit|Budget decided next quarter optional
  opportunities:
    singular: opportunity
    rows: 3
    fixed: true
    tools: list, get, update(stage)
    columns:
      lead_id: ref leads where status = 'qualified' unique
      number: text = 'OPP-' || (300 + $id)
      amount: money = $lead.estimated_value
      stage: enum discovery*2|proposal|won*0|lost*0
      opened_on: date -8..-1

setup:
  - update leads set status = 'converted' where id in (select lead_id from opportunities)
  - update fairs set licence_budget = (select sum(l.price_paid) from licences l where l.fair_id = fairs.id) + 250 + 100 * (id % 3)

invariants:
  a rep holds at most one active licence per fair: not exists (select 1 from licences where status = 'active' and rep_id is not null group by fair_id, rep_id having count(*) > 1)
  a qualified lead has a rating and a value: not exists (select 1 from leads where status = 'qualified' and (rating is null or estimated_value is null))
  a converted lead has one opportunity: not exists (select 1 from leads l where l.status = 'converted' and (select count(*) from opportunities o where o.lead_id = l.id) != 1)
  a closed lead has a reason: not exists (select 1 from leads where status = 'closed' and close_reason is null)

tools:
  buy_licence:
    does: Buy a new scanner licence at its plan's price for a fair that has not ended, for a rep or unassigned. A rep holds at most one active licence per fair.
    args: {fair_id: ref fairs, licence_plan_id: ref licence_plans, rep_id: ref reps optional}
    require:
      $fair.name is over: $fair.ends_on >= $today
      That rep has a licence for this fair already: not exists (select 1 from licences where fair_id = $fair.id and rep_id = $rep_id and status = 'active')
    breaks:
      licence_budget: $licence_plan.price + (select coalesce(sum(price_paid), 0) from licences where fair_id = $fair.id and status = 'active') > $fair.licence_budget
    do:
      - insert into licences (fair_id, code, licence_plan_id, rep_id, price_paid, bought_on, status) values ($fair.id, (select 'LIC-' || (101 + coalesce(max(id), 0)) from licences), $licence_plan.id, $rep_id, $licence_plan.price, $today, 'active')
  assign_licence:
    does: Put a rep on an active licence for a fair that has not ended, in place of any other. Booth shifts do not move.
    args: {licence_id: ref licences, rep_id: ref reps}
    require:
      $licence.code is cancelled: $licence.status = 'active'
      $licence.fair.name is over: $licence.fair.ends_on >= $today
      $rep.name has a licence for this fair already: not exists (select 1 from licences where fair_id = $licence.fair_id and rep_id = $rep.id and status = 'active')
    do:
      - update licences set rep_id = $rep.id where id = $licence.id
  cancel_licence:
    does: Cancel a licence before its fair starts. It no longer counts against the budget.
    args: {licence_id: ref licences}
    require:
      $licence.code is cancelled already: $licence.status = 'active'
      $licence.fair.name has started already: $licence.fair.starts_on > $today
    do:
      - update licences set status = 'cancelled' where id = $licence.id
  record_consent:
    does: Add a consent record for a visitor, dated today, one a day at most. Their lead does not change.
    args: {visitor_id: ref visitors, decision: enum granted|withheld|withdrawn}
    require:
      $visitor.name has a consent record for today already: not exists (select 1 from consents where visitor_id = $visitor.id and recorded_on = $today)
    do:
      - insert into consents (visitor_id, decision, recorded_on) values ($visitor.id, $decision, $today)
  qualify_lead:
    does: Qualify a new lead with a rating and an estimated value.
    args: {lead_id: ref leads, rating: enum hot|warm|cold, estimated_value: money 1..5000000}
    require:
      Only a new lead can be qualified: $lead.status = 'new'
    breaks:
      consent: coalesce((select decision from consents where visitor_id = $lead.visitor_id order by recorded_on desc, id desc limit 1), 'withheld') != 'granted'
    do:
      - update leads set status = 'qualified', rating = $rating, estimated_value = $estimated_value where id = $lead.id
  reassign_lead:
    does: Give an open lead to another rep. Its follow-up deadline stays the same.
    args: {lead_id: ref leads, rep_id: ref reps}
    require:
      This lead is not open: $lead.status in ('new', 'qualified')
      $rep.name has this lead already: $lead.rep_id != $rep.id
    breaks:
      rep_load: (select count(*) from leads where rep_id = $rep.id and status in ('new', 'qualified')) >= 6
    do:
      - update leads set rep_id = $rep.id where id = $lead.id
  log_follow_up:
    does: Log a contact made today on an open lead. The follow-up deadline does not change.
    args: {lead_id: ref leads, channel: enum call|email|meeting, remarks: note optional}
    require:
      This lead is not open: $lead.status in ('new', 'qualified')
    do:
      - insert into follow_ups (lead_id, channel, done_on, remarks) values ($lead.id, $channel, $today, $remarks)
  close_lead:
    does: Close an open lead with a reason.
    args: {lead_id: ref leads, reason: enum not_interested|no_budget|opted_out}
    require:
      This lead is not open: $lead.status in ('new', 'qualified')
    do:
      - update leads set status = 'closed', close_reason = $reason where id = $lead.id
  convert_lead:
    does: Convert a qualified lead into an opportunity at the discovery stage, opened today.
    args: {lead_id: ref leads, amount: money 1..5000000}
    require:
      Only a qualified lead can be converted: $lead.status = 'qualified'
    do:
      - update leads set status = 'converted' where id = $lead.id
      - insert into opportunities (lead_id, number, amount, stage, opened_on) values ($lead.id, (select 'OPP-' || (301 + coalesce(max(id), 0)) from opportunities), $amount, 'discovery', $today)
  rep_workload:
    does: Report each rep's number of open leads, and how many of those have a follow-up deadline before today.
    return: select r.id as rep_id, r.name, (select count(*) from leads l where l.rep_id = r.id and l.status in ('new', 'qualified')) as open_leads, (select count(*) from leads l where l.rep_id = r.id and l.status in ('new', 'qualified') and l.follow_up_by < $today) as overdue_leads from reps r order by r.name

tasks:
  buy_licence:
    ask:
      - Buy $r.name a new $p.name scanner licence for $f.name. Leave the existing licences as they are.
      - $r.name is joining us at $f.name. Please buy an extra licence for them on the $p.name plan, without touching the ones we have.
    pick:
      f: ref fairs where starts_on > $today
      r: ref reps where not exists (select 1 from licences l where l.rep_id = reps.id and l.fair_id = $f.id and l.status = 'active')
      p: ref licence_plans
    solve: |
      spent = sum(x.price_paid for x in list_licences(fair_id=f.id, status='active'))
      if spent + p.price > f.licence_budget: decline('licence_budget')
      buy_licence(fair_id=f.id, licence_plan_id=p.id, rep_id=r.id)
  qualify_lead:
    ask:
      - Qualify the lead for $v.name as $rating, with an estimated value of $$value.
      - I've reviewed the booth notes on $v.name. Please qualify that lead, rated $rating and worth about $$value.
    pick:
      v: ref visitors where exists (select 1 from leads l where l.visitor_id = visitors.id and l.status = 'new')
      rating: enum hot*2|warm*2|cold
      value: int 8000..90000 step 1000
    solve: |
      lead = one(list_leads(visitor_id=v.id))
      if top(list_consents(visitor_id=v.id), 'recorded_on').decision != 'granted': decline('consent')
      qualify_lead(lead_id=lead.id, rating=rating, estimated_value=value)
  reassign_lead:
    ask:
      - Hand the lead for $v.name to $r.name.
      - Could you make $r.name the rep on our lead for $v.name?
    pick:
      v: ref visitors where exists (select 1 from leads l where l.visitor_id = visitors.id and l.status in ('new', 'qualified'))
      r: ref reps where not exists (select 1 from leads l where l.visitor_id = $v.id and l.rep_id = reps.id)
    solve: |
      lead = one(list_leads(visitor_id=v.id))
      w = one([x for x in rep_workload() if x.name == r.name])
      if w.open_leads >= 6: decline('rep_load')
      reassign_lead(lead_id=lead.id, rep_id=w.rep_id)
  reassign_overdue:
    ask:
      - Give $b.name every open lead of $a.name whose follow-up deadline was before today.
      - $a.name has fallen behind. Please move all their open leads that are past the follow-up deadline to $b.name. Ones due today can stay.
    pick:
      a: ref reps where (select count(*) from leads l where l.rep_id = reps.id and l.status in ('new', 'qualified') and l.follow_up_by < $today) >= 2
      b: ref reps where id != $a.id and (select count(*) from leads l where l.status in ('new', 'qualified') and (l.rep_id = reps.id or (l.rep_id = $a.id and l.follow_up_by < $today))) <= 6
    solve: |
      late = some([x for x in list_leads(rep_id=a.id) if x.status in ['new', 'qualified'] and x.follow_up_by < today])
      w = one([x for x in rep_workload() if x.name == b.name])
      assume(w.open_leads + len(late) <= 6)
      for lead in late:
        reassign_lead(lead_id=lead.id, rep_id=w.rep_id)
  honour_opt_out:
    ask:
      - $v.name has withdrawn consent. Record that and close their lead as opted out.
      - $v.name wrote today to withdraw their consent. Please put that on record and close the lead, since they've opted out.
    pick:
      v: ref visitors where exists (select 1 from leads l where l.visitor_id = visitors.id and l.status in ('new', 'qualified')) and not exists (select 1 from consents c where c.visitor_id = visitors.id and c.decision != 'granted')
    solve: |
      lead = one(list_leads(visitor_id=v.id))
      record_consent(visitor_id=v.id, decision='withdrawn')
      close_lead(lead_id=lead.id, reason='opted_out')
  log_follow_up:
    ask:
      - Log today's $channel with $v.name. Set the follow-up deadline to 7 days from today if the lead is hot, otherwise 21 days from today.
      - We followed up with $v.name today ($channel). Please log it, and make the next deadline one week from today for a hot lead or three weeks from today for any other.
    pick:
      v: ref visitors where exists (select 1 from leads l where l.visitor_id = visitors.id and l.status = 'qualified')
      channel: enum call*2|email|meeting
    solve: |
      lead = one(list_leads(visitor_id=v.id))
      if lead.rating == 'hot':
        due = add_days(today, 7)
      else:
        due = add_days(today, 21)
      assume(due != lead.follow_up_by)
      log_follow_up(lead_id=lead.id, channel=channel)
      update_lead(lead_id=lead.id, follow_up_by=due)
  cover_booth:
    ask:
      - $a.name can't attend $f.name. Pass their scanner licence and all their booth shifts for that fair to $b.name.
      - $b.name is standing in for $a.name at $f.name. Please move over the licence that $a.name holds for that fair, and every booth shift they have there.
    pick:
      f: ref fairs where starts_on > $today
      a: ref reps where exists (select 1 from booth_shifts s where s.rep_id = reps.id and s.fair_id = $f.id)
      b: ref reps where not exists (select 1 from licences l where l.rep_id = reps.id and l.fair_id = $f.id and l.status = 'active')
    solve: |
      licence = one(list_licences(fair_id=f.id, rep_id=a.id, status='active'))
      shifts = some(list_booth_shifts(fair_id=f.id, rep_id=a.id))
      cover = b.id
      assign_licence(licence_id=licence.id, rep_id=cover)
      for s in shifts:
        update_booth_shift(booth_shift_id=s.id, rep_id=cover)
  convert_best_lead:
    ask:
      - Turn the most valuable lead from $f.name that is currently qualified into an opportunity at its estimated value.
      - Of the qualified, unconverted leads from $f.name, please convert the one with the highest estimated value, for that same amount.
    pick:
      f: ref fairs where ends_on < $today
    solve: |
      lead = top(list_leads(fair_id=f.id, status='qualified'), 'estimated_value')
      convert_lead(lead_id=lead.id, amount=lead.estimated_value)
  cancel_unassigned:
    ask:
      - Cancel every active licence for $f.name that has no rep on it.
      - We overbought scanners for $f.name. Please cancel all its licences that are still unassigned.
    pick:
      f: ref fairs where starts_on > $today
    solve: |
      for x in some([x for x in list_licences(fair_id=f.id, status='active') if not x.rep_id]):
        cancel_licence(licence_id=x.id)
  pipeline_value:
    ask:
      - What is the total estimated value of the qualified leads held by $r.name? Leave out converted ones.
      - I have a one-to-one with $r.name. What do their currently qualified leads add up to in estimated value, not counting any converted or closed?
    pick:
      r: ref reps where (select count(*) from leads l where l.rep_id = reps.id and l.status = 'qualified') >= 2
    answer: money
    solve: answer(sum(x.estimated_value for x in some(list_leads(rep_id=r.id, status='qualified'))))
  cost_per_lead:
    ask:
      - What did we pay in scanner licences per lead captured at $f.name? Count every lead whatever its status, and round to the cent.
      - For the $f.name debrief, divide our scanner licence spend by the number of leads scanned there, closed and converted ones included. To the cent, please.
    pick:
      f: ref fairs where ends_on < $today
    answer: money
    solve: |
      spent = sum(x.price_paid for x in list_licences(fair_id=f.id, status='active'))
      answer(round(spent / len(some(list_leads(fair_id=f.id))), 2))
