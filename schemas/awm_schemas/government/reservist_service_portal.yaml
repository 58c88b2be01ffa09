name: ReservistServicePortal
category: government
about: Singapore's national service portal, used by a reservist who acknowledges call-ups, applies for deferment, books fitness tests and claims make-up pay.
me: reservists
policy:
  deferment_notice: Never apply to defer a call-up that starts fewer than 21 days from today.
  claim_window: Never claim make-up pay for a call-up that ended more than 90 days ago.
  travel_clash: Never notify an overseas trip that overlaps a call-up whose status is issued or acknowledged.
tables:
  reservists:
    rows: 3
    owner: id
    tools: get, update(mobile)
    columns:
      name: text Tan Wei Jie|Muhammad Irfan|Arun Pillai|Marcus Lim unique
      mobile: text 9###-####
      daily_service_pay: money 38..62 step 2
      credits: money 110..180 step 10 -- for the kit store
  camps:
    rows: [[Bukit Merak Camp], [Sungei Lanjut Camp], [Tanjong Helang Camp]]
    tools: list, get
    columns: {name: text unique}
  employments:
    rows: 1 per reservist_id
    owner: reservist_id
    tools: list, update(employer, daily_income)
    columns:
      reservist_id: ref reservists
      employer: text Merlo Quay Logistics|Orchidline Systems|Kallang Reach Design
      daily_income: money 160..340 step 5
  call_ups:
    rows: 9 per reservist_id
    owner: reservist_id
    tools: list, get
    columns:
      reservist_id: ref reservists
      notice: text = 'CU-' || (51000 + 17 * $id)
      activity: enum in_camp_training|course|range_day|briefing = case when $n in (3, 8) then 'in_camp_training' when $n in (1, 6) then 'course' when $n % 2 = 0 then 'range_day' else 'briefing' end
      camp_id: ref camps
      starts_on: date = date($today, 'weekday 1', (case $n when 1 then -161 when 2 then -112 when 3 then -63 when 4 then -21 when 5 then 7 when 6 then 14 when 7 then 42 when 8 then 70 else 112 end) || ' days')
      days: int = case $activity when 'in_camp_training' then 5 when 'course' then rand(2, 4) else 1 end
      ends_on: date = add_days($starts_on, $days - 1)
      status: enum issued|acknowledged|deferment_pending|completed = case when $n <= 4 then 'completed' when rand(1, 6) = 1 then 'acknowledged' else 'issued' end
  documents:
    rows: 3 per reservist_id
    owner: reservist_id
    tools: list, create(title, kind), delete
    columns:
      reservist_id: ref reservists
      title: text = case $n when 1 then 'Exam timetable' when 2 then 'Job offer letter' else 'Marriage booking' end
      kind: enum studies|new_job|marriage|childbirth = case $n when 1 then 'studies' when 2 then 'new_job' else 'marriage' end
  deferments:
    rows: 0
    owner: call_up_id
    tools: list
    columns: {call_up_id: ref call_ups, document_id: ref documents, ground: enum studies|new_job|marriage|childbirth, applied_on: date}
  pay_claims:
    rows: 0
    owner: call_up_id
    unique: call_up_id
    tools: list
    columns: {call_up_id: ref call_ups, amount: money, payee: enum self|employer}
  trips:
    rows: 1 per reservist_id
    owner: reservist_id
    tools: list, delete
    columns:
      reservist_id: ref reservists
      country: text Japan|Australia|Vietnam
      leaves_on: date 135..160
      returns_on: date = add_days($leaves_on, rand(5, 16))
  test_sessions:
    rows: 4 per camp_id
    tools: list, get
    about: Fitness test sessions.
    columns:
      camp_id: ref camps
      held_on: date = date($today, 'weekday 1', '+' || (7 * $n + rand(0, 5)) || ' days')
      places_left: int 0..6
  test_bookings:
    rows: 1 per reservist_id
    owner: reservist_id
    unique: reservist_id
    tools: list
    columns: {reservist_id: ref reservists, test_session_id: ref test_sessions}
  test_results:
    rows: 3 per reservist_id
    owner: reservist_id
    tools: list
    columns:
      reservist_id: ref reservists
      taken_on: date = add_days($today, -330 * $n + rand(0, 30))
      push_up_points: int 12..23
      sit_up_points: int 12..23
      run_points: int 24..44
  kit_items:
    rows: [[Combat boots, 58], [Field shirt, 21], [Field trousers, 23], [Green socks, 2.4], [Admin T-shirt, 4.8], [Running shorts, 6], [Camouflage cream, 3.2], [Torch, 9.5], [Water bottle, 5.5]]
    tools: list
    columns: {name: text unique, price: money}
  packing_lines:
    rows: 9 per reservist_id
    owner: reservist_id
    tools: list, update(held)
    about: The unit's packing list, and how many of each item you hold.
    columns:
      reservist_id: ref reservists
      kit_item_id: ref kit_items = $n
      required: int = case when $n in (4, 5) then 5 when $n in (1, 8) then 1 else 2 end
      held: int = $required - case when $n > 1 and rand(1, 20) > 1 then 1 else 0 end
  kit_orders:
    rows: 0
    owner: reservist_id
    unique: reservist_id, kit_item_id
    tools: list
    columns: {reservist_id: ref reservists, kit_item_id: ref kit_items, quantity: int, cost: money}
  kin:
    rows: 1 per reservist_id
    singular: next_of_kin
    owner: reservist_id
    tools: list, update(name, mobile)
    columns: {reservist_id: ref reservists, name: text Grace Ong|Siti Rahmah|Devi Nair, mobile: text 8###-####}
invariants:
  store credits are never negative: not exists (select 1 from reservists where credits < 0)
  a pending deferment has its application: not exists (select 1 from call_ups c where (status = 'deferment_pending') != (select count(*) from deferments where call_up_id = c.id))
  no session is overbooked: not exists (select 1 from test_sessions where places_left < 0)
tools:
  acknowledge_call_up:
    does: Acknowledge an issued call-up.
    args: {call_up_id: ref call_ups}
    require:
      It is not awaiting acknowledgement: $call_up.status = 'issued'
    do:
      - update call_ups set status = 'acknowledged' where id = $call_up.id
  apply_for_deferment:
    does: Apply to defer an issued or acknowledged call-up, on the ground that the supporting document shows.
    args: {call_up_id: ref call_ups, document_id: ref documents}
    require:
      It cannot be deferred: $call_up.status in ('issued', 'acknowledged')
    breaks:
      deferment_notice: days($today, $call_up.starts_on) < 21
    do:
      - update call_ups set status = 'deferment_pending' where id = $call_up.id
      - insert into deferments (call_up_id, document_id, ground, applied_on) values ($call_up.id, $document.id, $document.kind, $today)
  withdraw_deferment:
    does: Withdraw an application, which acknowledges the call-up.
    args: {deferment_id: ref deferments}
    do:
      - delete from deferments where id = $deferment.id
      - update call_ups set status = 'acknowledged' where id = $deferment.call_up_id
  claim_make_up_pay:
    does: Claim daily civilian income less daily service pay, for each day of a completed call-up.
    args: {call_up_id: ref call_ups, payee: enum self|employer}
    let: {gap: "(select daily_income from employments where reservist_id = $me.id) - $me.daily_service_pay"}
    require:
      The call-up is not completed: $call_up.status = 'completed'
      No income was lost: $gap > 0
    breaks:
      claim_window: days($call_up.ends_on, $today) > 90
    do:
      - insert into pay_claims (call_up_id, amount, payee) values ($call_up.id, $gap * $call_up.days, $payee)
  notify_trip:
    does: Tell your unit about an overseas trip.
    args: {country: text, leaves_on: date, returns_on: date}
    require:
      Check the dates: $leaves_on between $today and $returns_on
    breaks:
      travel_clash: exists (select 1 from call_ups where reservist_id = $me.id and status in ('issued', 'acknowledged') and starts_on <= $returns_on and ends_on >= $leaves_on)
    do:
      - insert into trips (reservist_id, country, leaves_on, returns_on) values ($me.id, $country, $leaves_on, $returns_on)
  book_fitness_test:
    does: Book a session, giving up any session you hold.
    args: {test_session_id: ref test_sessions}
    require:
      The session is full: $test_session.places_left > 0
      You hold that session: not exists (select 1 from test_bookings where reservist_id = $me.id and test_session_id = $test_session.id)
    do:
      - update test_sessions set places_left = places_left + 1 where id in (select test_session_id from test_bookings where reservist_id = $me.id)
      - delete from test_bookings where reservist_id = $me.id
      - update test_sessions set places_left = places_left - 1 where id = $test_session.id
      - insert into test_bookings (reservist_id, test_session_id) values ($me.id, $test_session.id)
  order_kit:
    does: Order an item with store credits, one open order per item.
    args: {kit_item_id: ref kit_items, quantity: int 1..10}
    require:
      Not enough credits: $me.credits >= $quantity * $kit_item.price
    do:
      - update reservists set credits = credits - $quantity * $kit_item.price where id = $me.id
      - insert into kit_orders (reservist_id, kit_item_id, quantity, cost) values ($me.id, $kit_item.id, $quantity, $quantity * $kit_item.price)
  cancel_kit_order:
    does: Cancel a kit order and get the credits back.
    args: {kit_order_id: ref kit_orders}
    do:
      - delete from kit_orders where id = $kit_order.id
      - update reservists set credits = credits + $kit_order.cost where id = $me.id
tasks:
  defer:
    ask: [Apply to defer $c.notice. Use my $d.title as proof., I can't make the call-up starting $c.starts_on. Put in for deferment with the $d.title I uploaded.]
    pick: {c: ref call_ups where status != 'completed', d: ref documents}
    solve: |
      if days(today, c.starts_on) < 21: decline('deferment_notice')
      apply_for_deferment(call_up_id=c.id, document_id=d.id)
  baby:
    ask: Our baby is due during my next in-camp training. File a childbirth document titled "$title", apply to defer that training with it, and acknowledge all my other issued call-ups.
    pick: {title: text Due date letter|Gynae memo|Hospital booking}
    solve: |
      cs = [c for c in list_call_ups() if c.status in ['issued', 'acknowledged']]
      ict = one([c for c in cs if c.activity == 'in_camp_training'])
      d = create_document(title=title, kind='childbirth')
      apply_for_deferment(call_up_id=ict.id, document_id=d.id)
      for c in cs:
        if c.id != ict.id and c.status == 'issued': acknowledge_call_up(call_up_id=c.id)
  acknowledge:
    ask: Acknowledge every outstanding call-up that starts before $d.
    pick: {d: date 25..100}
    solve: |
      for c in list_call_ups(status='issued'):
        if c.starts_on < d: acknowledge_call_up(call_up_id=c.id)
  claim:
    ask: Claim make-up pay for $c.notice. My boss kept paying me, so it goes to the company.
    pick: {c: ref call_ups where status = 'completed'}
    solve: |
      if days(c.ends_on, today) > 90: decline('claim_window')
      claim_make_up_pay(call_up_id=c.id, payee='employer')
  correct_income:
    ask: My daily income on file is wrong, it's been $$x all year. Fix it, then claim make-up pay to me for each call-up that ended in the last 90 days.
    pick: {x: int 202..362 step 10}
    ordered: true
    solve: |
      update_employment(employment_id=one(list_employments()).id, daily_income=x)
      for c in list_call_ups(status='completed'):
        if days(c.ends_on, today) <= 90: claim_make_up_pay(call_up_id=c.id, payee='self')
  holiday:
    ask: Let my unit know I'll be in $place from $a to $b.
    pick: {place: text Taiwan|Canada|Portugal, a: date 22..105, b: "date = add_days($a, rand(7, 16))"}
    solve: |
      if any(c.status in ['issued', 'acknowledged'] and c.starts_on <= b and c.ends_on >= a for c in list_call_ups()): decline('travel_clash')
      notify_trip(country=place, leaves_on=a, returns_on=b)
  pack:
    ask: [Order whatever I'm short of on the packing list., Kit inspection is coming. Buy just enough to make up my packing list.]
    solve: |
      for l in list_packing_lines():
        if l.held < l.required: order_kit(kit_item_id=l.kit_item_id, quantity=l.required - l.held)
  lost_bag:
    ask: My kit bag went missing in the house move. Show me as holding none of anything on the packing list, but leave the $k.name line alone.
    pick: {k: ref kit_items}
    solve: |
      for l in list_packing_lines():
        if l.kit_item_id != k.id and l.held > 0: update_packing_line(packing_line_id=l.id, held=0)
  refit:
    ask: I need all the time I can get to train. Move my fitness test to the last session with places at $c.name.
    pick: {c: ref camps}
    solve: book_fitness_test(test_session_id=top([s for s in list_test_sessions(camp_id=c.id) if s.places_left > 0], 'held_on').id)
  kin:
    ask: Change my next of kin to "$who", on $tel.
    pick: {who: text Rachel Goh|Nurul Huda|Priya Menon, tel: text 8###-####}
    solve: update_next_of_kin(next_of_kin_id=one(list_kin()).id, name=who, mobile=tel)
  lost_pay:
    ask: What will the make-up pay come to for $c.notice, on my present income?
    pick: {c: ref call_ups where status != 'completed'}
    answer: money
    solve: answer(c.days * (one(list_employments()).daily_income - me.daily_service_pay))
  best_score:
    ask: What's my best total score in a fitness test?
    answer: int
    solve: answer(max(r.push_up_points + r.sit_up_points + r.run_points for r in list_test_results()))
