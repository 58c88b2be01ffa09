name: NeighbourhoodGeneratorAmps
category: utilities
about: The subscriber app of Moteur Abou Nadim, a neighbourhood generator in Beirut, used by a resident who looks after her family's connections. Bills are in US dollars and may be paid in Lebanese pounds (LBP).
me: residents
today: 06-08..09-24
policy:
  wiring: Never set a connection's breaker above the amperage its wiring is rated for.
  disputed_bill: Never pay towards a bill that is under dispute.
tables:
  residents:
    rows: [[Rima Haddad], [Walid Itani], [Maral Boyadjian]]
    owner: id
    tools: get, update(mobile)
    columns:
      name: text
      mobile: text 03-######
      usd: money 700..950 step 10
      lbp: int 50000000..70000000 step 500000
  generators:
    rows: [[Geitawi yard], [Mar Mikhael garage], [Sioufi lot]]
    tools: list, get
    columns: {name: text unique, spare_amps: int 10..40 step 5}
  tiers:
    rows: [[5, 4.5], [10, 8], [15, 11.5], [20, 15], [25, 18.5]]
    tools: list
    columns: {amps: int, standing_usd: money -- per month}
  exchange_rates:
    rows: 3
    fixed: true
    tools: list
    columns:
      posted_on: date = add_days($today, -9 * (3 - $n) - 1)
      lbp_per_usd: int 89000..90500 step 100
  connections:
    rows: 4 per resident_id
    owner: resident_id
    unique: resident_id, label
    tools: list, get, update(label)
    columns:
      resident_id: ref residents
      label: text family flat|studio|tailoring shop|rooftop flat|ground-floor flat|office
      generator_id: ref generators
      amps: int 5..10 step 5
      wiring_amps: int 15..20 step 5
  supply_days:
    rows: 7 per generator_id
    tools: list
    columns:
      generator_id: ref generators
      day: date = add_days($today, -$n)
      promised_hours: int = 16
      supplied_hours: int = min(16, rand(10, 20))
  bills:
    rows: 3 per connection_id
    owner: connection_id
    tools: list, get
    columns:
      connection_id: ref connections
      number: text = 'F' || (7200 + $id)
      month: text = strftime('%Y-%m', $today, 'start of month', '-' || $n || ' months')
      kwh: int = $connection.amps * rand(12, 22)
      total_usd: money = 0.35 * $kwh + (select standing_usd from tiers where amps = $connection.amps)
      owed_usd: money = case when $n < 3 then $total_usd else 0 end
      dispute: enum none|misread_meter|wrong_tariff = case when $n = 2 and $connection_id % 2 = 0 then 'misread_meter' else 'none' end
  payments:
    rows: 1 per bill_id
    owner: bill_id
    tools: list
    columns:
      bill_id: ref bills where owed_usd = 0
      currency: enum usd|lbp*0
      usd_value: money = $bill.total_usd
      paid_on: date = date($bill.month || '-10', '+1 month')
  appliances:
    rows: 4 per connection_id
    owner: connection_id
    unique: connection_id, name
    tools: list, create(connection_id, name, amps), delete
    columns:
      connection_id: ref connections
      name: text fridge|lights|air conditioner|water pump|television|washing machine
      amps: real = case $name when 'fridge' then 1.5 when 'lights' then 0.5 when 'air conditioner' then 5.5 when 'water pump' then 3.0 when 'television' then 0.5 else 4.0 end
  outage_credits:
    rows: 0
    owner: connection_id
    unique: connection_id, supply_day_id
    tools: list
    columns: {connection_id: ref connections, supply_day_id: ref supply_days, usd: money}
invariants:
  purses never go negative: not exists (select 1 from residents where usd < 0 or lbp < 0)
  payments and debt make up each bill: not exists (select 1 from bills b where abs(total_usd - owed_usd - (select coalesce(sum(usd_value), 0) from payments where bill_id = b.id)) > 0.005)
  generators are not oversubscribed: not exists (select 1 from generators where spare_amps < 0)
tools:
  change_breaker:
    does: Fit a breaker of another tier. Going up costs 2 dollars per added amp from the dollar purse; going down is free.
    args: {connection_id: ref connections, amps: int 5..25 step 5}
    let: {added: $amps - $connection.amps}
    require:
      That breaker is fitted already: $added != 0
      The generator has no room: $added <= $connection.generator.spare_amps
      The dollar purse is short: $me.usd >= 2 * $added
    breaks:
      wiring: $amps > $connection.wiring_amps
    do:
      - update generators set spare_amps = spare_amps - $added where id = $connection.generator_id
      - update residents set usd = usd - 2 * max(0, $added) where id = $me.id
      - update connections set amps = $amps where id = $connection.id
  pay_bill:
    does: Pay a dollar amount of a bill from either purse. Pounds are taken at the latest posted rate, rounded up to the next 1,000.
    args: {bill_id: ref bills, usd_value: money 0.01..1000, currency: enum usd|lbp}
    let:
      pounds: case when $currency = 'lbp' then 1000 * ceil(round($usd_value * (select lbp_per_usd from exchange_rates order by posted_on desc limit 1)) / 1000.0) else 0 end
      dollars: case when $currency = 'usd' then $usd_value else 0 end
    require:
      Only $bill.owed_usd is owed: $usd_value <= $bill.owed_usd
      That purse is short: $me.usd >= $dollars and $me.lbp >= $pounds
    breaks:
      disputed_bill: $bill.dispute != 'none'
    do:
      - update residents set usd = usd - $dollars, lbp = lbp - $pounds where id = $me.id
      - update bills set owed_usd = owed_usd - $usd_value where id = $bill.id
      - insert into payments (bill_id, currency, usd_value, paid_on) values ($bill.id, $currency, $usd_value, $today)
  dispute_bill:
    does: Dispute a bill on which something is owed.
    args: {bill_id: ref bills, ground: enum misread_meter|wrong_tariff}
    require:
      It is paid or disputed already: $bill.owed_usd > 0 and $bill.dispute = 'none'
    do: [update bills set dispute = $ground where id = $bill.id]
  drop_dispute:
    does: Accept a disputed bill as it stands.
    args: {bill_id: ref bills}
    require:
      It is not disputed: $bill.dispute != 'none'
    do: [update bills set dispute = 'none' where id = $bill.id]
  claim_outage:
    does: Claim once for a day that the connection's generator ran short. The dollar purse gets 2 cents per amp for each missing hour.
    args: {connection_id: ref connections, supply_day_id: ref supply_days}
    let:
      credit: round(0.02 * $connection.amps * ($supply_day.promised_hours - $supply_day.supplied_hours), 2)
    require:
      That is another generator: $supply_day.generator_id = $connection.generator_id
      The supply was full that day: $credit > 0
    do:
      - update residents set usd = usd + $credit where id = $me.id
      - insert into outage_credits (connection_id, supply_day_id, usd) values ($connection.id, $supply_day.id, $credit)
  change_dollars:
    does: Change whole dollars into pounds at the latest posted rate.
    args: {dollars: int 1..2000}
    require:
      The dollar purse is short: $me.usd >= $dollars
    do:
      - update residents set usd = usd - $dollars, lbp = lbp + $dollars * (select lbp_per_usd from exchange_rates order by posted_on desc limit 1) where id = $me.id
  load_check:
    does: Each connection's breaker beside the draw of all its appliances together.
    return: select c.id as connection_id, c.label, c.amps, c.wiring_amps, coalesce(sum(a.amps), 0) as load_amps from connections c left join appliances a on a.connection_id = c.id where c.resident_id = $me.id group by c.id
  short_days:
    does: Logged days on which a connection's generator ran fewer hours than promised.
    args: {connection_id: ref connections}
    return: select id as supply_day_id, day, promised_hours - supplied_hours as missing_hours from supply_days where generator_id = $connection.generator_id and supplied_hours < promised_hours
tasks:
  more_amps:
    ask: [The disjoncteur keeps tripping in the $c.label. Take it up to $a amps., "It's too hot to manage, put the $c.label on $a amps please."]
    pick: {c: ref connections, a: int 15..25 step 5}
    solve: |
      if a > c.wiring_amps: decline('wiring')
      change_breaker(connection_id=c.id, amps=a)
  new_ac:
    ask: We've bought a water heater for the $c.label that draws $x amps. Add it as "water heater" and fit the smallest breaker that runs everything there at once.
    pick: {c: ref connections, x: int 5..7}
    solve: |
      need = one([l for l in load_check() if l.connection_id == c.id]).load_amps + x
      create_appliance(connection_id=c.id, name='water heater', amps=x)
      change_breaker(connection_id=c.id, amps=5 * ceil(need / 5))
  pay_one:
    ask: [Pay off bill $b.number in lira., The collector is asking about $b.number. Settle it from my pounds.]
    pick: {b: ref bills where owed_usd > 0}
    solve: |
      if b.dispute != 'none': decline('disputed_bill')
      pay_bill(bill_id=b.id, usd_value=b.owed_usd, currency='lbp')
  pay_all:
    ask: Pay everything I owe. I'm giving up on the disputes, so drop them. Bills under $$x go in pounds and the rest in dollars.
    pick: {x: int 40..65 step 5}
    solve: |
      for b in some([b for b in list_bills() if b.owed_usd > 0]):
        if b.dispute != 'none': drop_dispute(bill_id=b.id)
        pay_bill(bill_id=b.id, usd_value=b.owed_usd, currency='lbp' if b.owed_usd < x else 'usd')
  split:
    ask: On $b.number, pay $$x in dollars and the remainder in pounds.
    pick: {b: ref bills where owed_usd > 30 and dispute = 'none', x: int 10..25 step 5}
    solve: |
      rest = round(b.owed_usd - x, 2)
      pay_bill(bill_id=b.id, usd_value=x, currency='usd')
      pay_bill(bill_id=b.id, usd_value=rest, currency='lbp')
  claims:
    ask: The moteur has been cutting all week. Claim for every short day at the $a.label and the $b.label.
    pick: {a: ref connections, b: ref connections where id != $a.id}
    solve: |
      for c in [a, b]:
        for d in short_days(connection_id=c.id): claim_outage(connection_id=c.id, supply_day_id=d.supply_day_id)
  dispute:
    ask: Nobody was in the $c.label last month, so that meter reading can't be right. Dispute the bill.
    pick: {c: ref connections}
    solve: dispute_bill(bill_id=top(list_bills(connection_id=c.id), 'month').id, ground='misread_meter')
  top_up_pounds:
    ask: Change as few whole dollars as it takes to have at least $m million in my pound purse.
    pick: {m: int 72..85}
    solve: change_dollars(dollars=ceil((m * 1000000 - me.lbp) / top(list_exchange_rates(), 'posted_on').lbp_per_usd))
  hours:
    ask: How many hours of generator power did the $c.label get over the seven logged days?
    pick: {c: ref connections}
    answer: int
    solve: answer(sum(d.supplied_hours for d in list_supply_days(generator_id=c.generator_id)))
  debt_in_pounds:
    ask: At the latest rate, what do I owe on the $c.label in pounds, disputed bills included? Give it to the pound, with no rounding to thousands.
    pick: {c: ref connections}
    answer: int
    solve: answer(int(round(sum(b.owed_usd for b in list_bills(connection_id=c.id)) * top(list_exchange_rates(), 'posted_on').lbp_per_usd)))
