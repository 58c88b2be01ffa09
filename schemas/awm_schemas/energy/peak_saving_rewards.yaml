name: PeakSavingRewards
category: energy
about: The app of Lullwatt, a demand response programme in Ontario, used by a householder. Rewards are in Canadian dollars.
me: members
today: 07-20..08-15
policy:
  medical: Never enrol an appliance that is marked as medically needed.
  comfort: Never let an air conditioner's event temperature, which is its normal setting plus its offset, go above 27°C.
  dispute_window: Never dispute a result for an event held more than 30 days ago.
tables:
  members:
    rows: 3
    owner: id
    tools: get, update(phone)
    columns: {name: "text {name} unique", phone: "text 519-555-01##", balance: money 30..85}
  kinds:
    rows: [[air_conditioner, 25], [water_heater, 20], [car_charger, 30], [pool_pump, 15], [dehumidifier, 5], [smart_plug, 2]]
    tools: list, get
    columns: {name: text unique, joining_bonus: money}
  appliances:
    rows: [[1, Main floor AC, 1, 2.8], [1, Upstairs AC, 1, 1.9], [1, Bedroom AC, 1, 0.9], [1, Water heater, 2, 3.8], [1, Car charger, 3, 7.2], [1, Pool pump, 4, 1.4], [1, Basement dehumidifier, 5, 0.6], [1, Den smart plug, 6, 0.4], [1, Spare room smart plug, 6, 0.3], [1, Hot tub heater, 2, 4.0], [2, Central AC, 1, 3.1], [3, Water heater, 2, 3.0]]
    owner: member_id
    tools: list, get, update(name)
    columns:
      member_id: ref members
      name: text
      kind_id: ref kinds
      kw: real
      medically_needed: bool = $n in (3, 8, 9) and rand(1, 3) > 1
      enrolled: bool = not $medically_needed and ($n in (1, 2) or rand(0, 1))
      bonus_paid: bool = $enrolled
      normal_celsius: int 22..25 if $kind_id = 1
      offset_celsius: int 1..2 if $kind_id = 1
  events:
    rows: 22
    fixed: true
    tools: list, get
    columns:
      code: text = 'PK-' || (10 + $n)
      day: date = date($today, 'weekday 1', (7 * (($n - 1) / 2 - 8) + iif($n % 2 = 1, 1, 3)) || ' days')
      start_hour: int 15..18
      hours: int 2..3
      rate: money 0.75..1.5 step 0.25 -- per kWh saved
  results:
    about: Use during past events, against the baseline from similar days.
    rows: 14 per member_id
    owner: member_id
    tools: list, get
    columns:
      member_id: ref members
      event_id: ref events = $n
      event_code: text = $event.code
      day: date = $event.day
      baseline_kwh: real = round($event.hours * rand(26, 40) / 10.0, 1)
      used_kwh: real = round($baseline_kwh * rand(40, 112) / 100.0, 1)
      status: enum unclaimed|claimed|disputed = iif($n <= 4, 'claimed', 'unclaimed')
      reward: money = max(0, $baseline_kwh - $used_kwh) * $event.rate if $n <= 4
  baseline_days:
    about: Use over the same hours on the five comparison days. The baseline is their mean.
    rows: 5 per result_id
    owner: result_id
    tools: list
    columns:
      result_id: ref results where event_id > 10
      day: date = add_days($result.day, -7 * $n + iif($result.event_id % 2 = 1, -1, 1))
      kwh: real = round($result.baseline_kwh + ($n - 3) * (0.2 + $result_id % 4 / 10.0), 1)
  opt_outs:
    rows: 2 per member_id
    owner: member_id
    unique: appliance_id, event_id
    tools: list
    columns: {member_id: ref members, appliance_id: ref appliances where member_id = $member_id and enrolled, event_id: ref events where day > $today}
  disputes:
    rows: 0
    owner: result_id
    tools: list, get
    columns: {result_id: ref results, reason: enum power_outage|meter_error|baseline_too_low}
  gifts:
    rows: [[Bill credit, 5, payout], [Grocery card, 25, payout], [Hardware store card, 50, payout], [Tree planting fund, 1, donation], [Winter warmth fund, 1, donation]]
    tools: list, get
    columns: {name: text unique, step: money -- redeemed in multiples of this, kind: enum payout|donation}
  redemptions:
    rows: 1..2 per member_id
    owner: member_id
    tools: list, get
    columns: {member_id: ref members, gift_id: ref gifts where step <= 25, amount: money = 25, day: date -200..-30}
  contacts:
    about: People who get event alerts.
    rows: 2..3 per member_id
    owner: member_id
    unique: member_id, name
    tools: list, get, create(name, channel, notice_hours), update(channel, notice_hours), delete
    columns: {member_id: ref members, name: "text {first_name}", channel: enum text|email|push, notice_hours: int 2..12 step 2}
invariants:
  balances are never negative: not exists (select 1 from members where balance < 0)
  only enrolled appliances opt out: not exists (select 1 from opt_outs o join appliances a on a.id = o.appliance_id where not enrolled)
  claimed results have a reward: not exists (select 1 from results where status = 'claimed' and reward is null)
tools:
  enrol_appliance:
    does: Enrol an appliance in events. The first time, its kind's joining bonus is credited.
    args: {appliance_id: ref appliances}
    require:
      It is enrolled already: not $appliance.enrolled
    breaks:
      medical: $appliance.medically_needed
    do:
      - update members set balance = balance + $appliance.kind.joining_bonus where id = $me.id and not $appliance.bonus_paid
      - update appliances set enrolled = 1, bonus_paid = 1 where id = $appliance.id
  withdraw_appliance:
    does: Take an appliance out of the programme, clearing its opt-outs.
    args: {appliance_id: ref appliances}
    require:
      It is not enrolled: $appliance.enrolled
    do:
      - delete from opt_outs where appliance_id = $appliance.id
      - update appliances set enrolled = 0 where id = $appliance.id
  set_offset:
    does: Set how many degrees an air conditioner is eased up in events.
    args: {appliance_id: ref appliances, degrees: int 0..6}
    require:
      That is not an air conditioner: $appliance.kind_id = 1
    breaks:
      comfort: $appliance.normal_celsius + $degrees > 27
    do: [update appliances set offset_celsius = $degrees where id = $appliance.id]
  opt_out:
    does: Keep an enrolled appliance running through one event after today.
    args: {appliance_id: ref appliances, event_id: ref events}
    require:
      It is not enrolled: $appliance.enrolled
      It is too late for that event: $event.day > $today
    do: ["insert into opt_outs (member_id, appliance_id, event_id) values ($me.id, $appliance.id, $event.id)"]
  rejoin_event:
    does: Cancel an opt-out.
    args: {opt_out_id: ref opt_outs}
    do: [delete from opt_outs where id = $opt_out.id]
  claim_reward:
    does: Accept an unclaimed result and credit the kWh saved below baseline times the event's rate.
    args: {result_id: ref results}
    let: {pay: "round(round($result.baseline_kwh - $result.used_kwh, 1) * $result.event.rate, 2)"}
    require:
      It is not unclaimed: $result.status = 'unclaimed'
      Nothing was saved: $pay > 0
    do:
      - update members set balance = balance + $pay where id = $me.id
      - update results set status = 'claimed', reward = $pay where id = $result.id
  dispute_result:
    does: Ask for an unclaimed result to be reviewed.
    args: {result_id: ref results, reason: enum power_outage|meter_error|baseline_too_low}
    require:
      It is not unclaimed: $result.status = 'unclaimed'
    breaks:
      dispute_window: days($result.day, $today) > 30
    do:
      - insert into disputes (result_id, reason) values ($result.id, $reason)
      - update results set status = 'disputed' where id = $result.id
  redeem:
    does: Spend reward balance on a gift, in a multiple of its step.
    args: {gift_id: ref gifts, amount: int 1..1000}
    require:
      The amount is not a multiple of the step: $amount % $gift.step = 0
      The balance is too low: $amount <= $me.balance
    do:
      - update members set balance = balance - $amount where id = $me.id
      - insert into redemptions (member_id, gift_id, amount, day) values ($me.id, $gift.id, $amount, $today)
  event_lineup:
    does: List your enrolled appliances that are not opted out of an event.
    args: {event_id: ref events}
    return: select id as appliance_id, name, kw from appliances a where member_id = $me.id and enrolled and not exists (select 1 from opt_outs where appliance_id = a.id and event_id = $event.id)
tasks:
  claim_and_cash:
    ask:
      - Claim every unclaimed result where I saved something, then turn as much of my balance as you can into the "$g.name" reward.
      - Collect all the rewards I've earned but not claimed, and after that redeem the most my balance allows as "$g.name".
    pick: {g: ref gifts where step <= 25}
    solve: |
      for r in list_results(status='unclaimed'):
        if r.used_kwh < r.baseline_kwh: claim_reward(result_id=r.id)
      redeem(gift_id=g.id, amount=int(floor(get_member().balance / g.step) * g.step))
  party:
    ask:
      - We have a houseful on $e.day. Opt all my enrolled appliances out of that day's event.
      - Nothing of mine should be turned down in the event on $e.day. Skip it for everything that's enrolled.
    pick: {e: ref events where day > $today}
    solve: |
      for a in event_lineup(event_id=e.id): opt_out(appliance_id=a.appliance_id, event_id=e.id)
  guest:
    ask: My mother is staying for a few weeks. Keep the $a.name enrolled but out of every event scheduled after today.
    pick: {a: ref appliances where enrolled and kind_id = 1}
    solve: |
      done = [o.event_id for o in list_opt_outs(appliance_id=a.id)]
      for e in list_events():
        if e.day > today and e.id not in done: opt_out(appliance_id=a.id, event_id=e.id)
  join:
    ask: [Sign up my $a.name for peak events., Add the $a.name to the programme.]
    pick: {a: ref appliances where not enrolled}
    solve: |
      if a.medically_needed: decline('medical')
      enrol_appliance(appliance_id=a.id)
  warmer:
    ask: I hardly notice the events. Let the $a.name drift $n°C further than it does now.
    pick: {a: ref appliances where enrolled and kind_id = 1, n: int 1..3}
    solve: |
      if a.normal_celsius + a.offset_celsius + n > 27: decline('comfort')
      set_offset(appliance_id=a.id, degrees=a.offset_celsius + n)
  challenge:
    ask: [The reading for event $r.event_code can't be right. Dispute it as a meter error., Please contest my $r.day result; I think the meter was faulty.]
    pick: {r: ref results where status = 'unclaimed'}
    solve: |
      if days(r.day, today) > 30: decline('dispute_window')
      dispute_result(result_id=r.id, reason='meter_error')
  biggest_load:
    ask: Enrol the most powerful appliance that I haven't signed up, and donate its joining bonus to the $g.name.
    pick: {g: ref gifts where kind = 'donation'}
    solve: |
      a = top(list_appliances(enrolled=False), 'kw')
      assume(not a.bonus_paid)
      enrol_appliance(appliance_id=a.id)
      redeem(gift_id=g.id, amount=int(a.kind.joining_bonus))
  back_in:
    ask: Our plans fell through. Cancel all my opt-outs.
    solve: |
      for o in list_opt_outs(): rejoin_event(opt_out_id=o.id)
  alerts:
    ask: Everyone on my alert list should get texts, with $h hours' notice.
    pick: {h: int 18..24 step 6}
    solve: |
      for c in list_contacts(): update_contact(contact_id=c.id, channel='text', notice_hours=h)
  high_three:
    ask: For event $r.event_code, what would my baseline be if only the three highest comparison days were averaged? In kWh, to one decimal.
    pick: {r: ref results where event_id > 10}
    answer: real 1
    solve: answer(round(sum(d.kwh for d in top(list_baseline_days(result_id=r.id), 'kwh', 3)) / 3, 1))
  best_day:
    ask: On what date did I beat my baseline by the most kWh?
    answer: date
    solve: |
      answer(top(list_results(), lambda r: round(r.baseline_kwh - r.used_kwh, 1)).day)
