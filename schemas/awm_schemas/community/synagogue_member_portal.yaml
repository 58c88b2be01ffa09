name: SynagogueMemberPortal
category: community
about: The member portal of an egalitarian American synagogue, used by a congregant to reserve High Holiday seats, record yahrzeits, accept honors and pay their account.
me: members
today: 08-01..08-25
policy:
  first_aliyah: Never accept the first aliyah for someone who is not a kohen, or the second for someone who is not a levi.
  age_of_mitzvot: Never accept an honor for someone under 13.
  overdue_guests: Never reserve a seat for a guest while the account has an unpaid charge more than 60 days past due.
tables:
  members:
    rows: 3
    owner: id
    tools: get, update(phone, email)
    columns:
      surname: text Feldstern|Rosenblatt|Halpern|Lindenbaum|Abramowitz unique hidden
      name: text = 'Daniel ' || $surname
      phone: "text 555-####"
      email: text = lower($surname) || '@mail.example'
  people:
    singular: person
    rows: 6 per member_id
    owner: member_id
    tools: list, get, update(hebrew_name)
    about: The member's household and registered guests.
    columns:
      member_id: ref members
      first_name: text = case $n when 1 then 'Daniel' when 2 then 'Miriam' when 3 then 'Noah' when 4 then 'Talia' when 5 then 'Saul' else 'Judith' end
      relation: enum self|spouse|child|guest = case when $n = 1 then 'self' when $n = 2 then 'spouse' when $n < 5 then 'child' else 'guest' end
      age: int = case when $n < 3 then rand(42, 50) when $n = 3 then rand(13, 17) when $n = 4 then rand(8, 12) else rand(70, 79) end
      lineage: enum kohen|levi|yisrael = case when $n = 5 then 'kohen' when $n = 2 then 'levi' else 'yisrael' end
      hebrew_name: text
  services:
    rows: [[Rosh Hashanah Evening, 36], [Rosh Hashanah Morning, 72], [Kol Nidre, 90], [Yom Kippur Morning, 72]]
    tools: list, get
    columns: {name: text unique, guest_price: money}
  sections:
    rows: [[Front Sanctuary, 36, 10, 1], [Rear Sanctuary, 18, 14, 1], [Balcony, 0, 20, 0]]
    tools: list, get
    columns: {name: text unique, surcharge: money, seats: int -- offered online for each service, step_free: bool}
  reservations:
    rows: 2 per person_id
    owner: person_id
    unique: person_id, service_id
    tools: list, get
    columns:
      person_id: ref people where relation <> 'guest'
      service_id: ref services = $n
      section_id: ref sections = 3
      price: money = 0
  yahrzeits:
    rows: 3 per member_id
    owner: member_id
    unique: member_id, name
    tools: list, get, create(name, relation, hebrew_day, hebrew_month, reminder=1, plaque=0), update(hebrew_day, hebrew_month, reminder)
    create:
      require:
        The day runs from 1 to 30: $hebrew_day between 1 and 30
    update:
      require:
        The day runs from 1 to 30: $hebrew_day between 1 and 30
    columns:
      member_id: ref members
      name: text = case $n when 1 then 'Morris ' when 2 then 'Pearl ' else 'Irving ' end || $member.surname
      relation: enum parent|grandparent|sibling|aunt|uncle = case $n when 1 then 'parent' when 2 then 'grandparent' else 'uncle' end
      hebrew_day: int 2..28
      hebrew_month: enum Tishrei|Cheshvan|Kislev|Tevet|Shevat|Adar|Nisan|Iyar|Sivan|Tammuz|Av|Elul
      reminder: bool 60%
      plaque: bool 0%
  honors:
    rows: 9
    fixed: true
    tools: list
    about: Honors at coming Shabbat morning services.
    columns:
      shabbat: date = date($today, '+1 day', 'weekday 6', '+' || (7 * (($n - 1) / 5)) || ' days')
      part: enum first_aliyah|second_aliyah|third_aliyah|haftarah|hagbah = case $n % 5 when 1 then 'first_aliyah' when 2 then 'second_aliyah' when 3 then 'third_aliyah' when 4 then 'haftarah' else 'hagbah' end
      person_id: ref people = case $n when 8 then 1 when 5 then 7 end
  funds:
    rows: [[Rabbi's Discretionary Fund], [Prayer Book Fund], [Food Pantry Fund], [Youth Scholarship Fund]]
    tools: list
    columns: {name: text unique}
  donations:
    rows: 3..4 per member_id
    owner: member_id
    tools: list
    columns:
      member_id: ref members
      fund_id: ref funds
      amount: money 18..180 step 18
      given_on: date -200..-5
      yahrzeit_id: ref yahrzeits where member_id = $member_id optional
  charges:
    rows: 8 per member_id
    owner: member_id
    tools: list, get
    columns:
      member_id: ref members
      kind: enum dues|school|building|plaque|kiddush = case when $n <= 4 then 'dues' when $n <= 7 then 'school' else 'building' end
      amount: money = case $kind when 'dues' then 240 when 'school' then 165 else 25 * rand(6, 14) end
      due_on: date = case when $kind = 'building' then add_days($today, -rand(30, 85)) else date($today, 'start of month', ((($n - 1) % 4) - 1) || ' months') end
      paid: bool = $n = 1 and rand(0, 1) = 1
  payment_methods:
    rows: 2 per member_id
    owner: member_id
    tools: list, delete
    columns:
      member_id: ref members
      kind: enum card|bank_account = case $n when 1 then 'card' else 'bank_account' end
      last_four: text 3###|8###
  payments:
    rows: 1 per charge_id
    owner: charge_id
    tools: list
    columns:
      charge_id: ref charges where paid
      payment_method_id: ref payment_methods where member_id = $charge.member_id and kind = 'bank_account'
      total: money = $charge.amount
  kiddush_dates:
    rows: 5
    fixed: true
    tools: list
    columns:
      shabbat: date = date($today, '+1 day', 'weekday 6', '+' || (7 * ($n - 1)) || ' days')
      sponsor_id: ref members where id > 1 if rand(1, 3) = 1
  misheberach_names:
    rows: 1 per member_id
    owner: member_id
    tools: list, create(name), delete
    about: Names read in the prayer for healing.
    columns:
      member_id: ref members
      name: text Chana bat Rivka|Dov ben Leah|Yosef ben Sarah
invariants:
  sections are never oversold: not exists (select 1 from reservations r join sections s on s.id = r.section_id group by r.service_id, r.section_id having count(*) > max(s.seats))
  paid charges have one payment: not exists (select 1 from charges c where paid <> (select count(*) from payments where charge_id = c.id))
  Hebrew days are real: not exists (select 1 from yahrzeits where hebrew_day not between 1 and 30)
tools:
  reserve_seat:
    does: Reserve one seat. The price is the section's surcharge, plus the service's guest price for a guest, billed after the holidays.
    args: {person_id: ref people, service_id: ref services, section_id: ref sections}
    require:
      That section is full: (select count(*) from reservations where service_id = $service.id and section_id = $section.id) < $section.seats
    breaks:
      overdue_guests: $person.relation = 'guest' and exists (select 1 from charges where member_id = $me.id and not paid and days(due_on, $today) > 60)
    do:
      - insert into reservations (person_id, service_id, section_id, price) values ($person.id, $service.id, $section.id, $section.surcharge + ($person.relation = 'guest') * $service.guest_price)
  change_section:
    does: Move a reservation to another section and reprice it.
    args: {reservation_id: ref reservations, section_id: ref sections}
    require:
      That section is full: (select count(*) from reservations where service_id = $reservation.service_id and section_id = $section.id) < $section.seats
    do:
      - update reservations set section_id = $section.id, price = price - $reservation.section.surcharge + $section.surcharge where id = $reservation.id
  release_seat:
    does: Give up a reservation.
    args: {reservation_id: ref reservations}
    do:
      - delete from reservations where id = $reservation.id
  accept_honor:
    does: Take an open honor for a member of your household or a guest.
    args: {honor_id: ref honors, person_id: ref people}
    require:
      That honor is taken: $honor.person_id is null
    breaks:
      first_aliyah: ($honor.part = 'first_aliyah' and $person.lineage <> 'kohen') or ($honor.part = 'second_aliyah' and $person.lineage <> 'levi')
      age_of_mitzvot: $person.age < 13
    do:
      - update honors set person_id = $person.id where id = $honor.id
  hand_back_honor:
    does: Reopen an honor held by one of your people.
    args: {honor_id: ref honors}
    require:
      It is not yours: $honor.person.member_id = $me.id
    do:
      - update honors set person_id = null where id = $honor.id
  order_plaque:
    does: Order a memorial plaque. A charge of 360 dollars falls due in 30 days.
    args: {yahrzeit_id: ref yahrzeits}
    require:
      There is a plaque already: not $yahrzeit.plaque
    do:
      - update yahrzeits set plaque = 1 where id = $yahrzeit.id
      - insert into charges (member_id, kind, amount, due_on, paid) values ($me.id, 'plaque', 360, add_days($today, 30), 0)
  donate:
    does: Give to a fund, optionally in memory of someone on your yahrzeit list.
    args: {fund_id: ref funds, amount: money 1..10000, yahrzeit_id: ref yahrzeits optional}
    do:
      - insert into donations (member_id, fund_id, amount, given_on, yahrzeit_id) values ($me.id, $fund.id, $amount, $today, $yahrzeit_id)
  pay_charge:
    does: Pay a charge in full. A card adds 3 percent.
    args: {charge_id: ref charges, payment_method_id: ref payment_methods}
    require:
      Already paid: not $charge.paid
    do:
      - update charges set paid = 1 where id = $charge.id
      - insert into payments (charge_id, payment_method_id, total) values ($charge.id, $payment_method.id, $charge.amount * case $payment_method.kind when 'card' then 1.03 else 1 end)
  sponsor_kiddush:
    does: Sponsor an open kiddush. A charge of 180 dollars for a light one or 450 for a luncheon falls due that day.
    args: {kiddush_date_id: ref kiddush_dates, menu: enum light|luncheon}
    require:
      It has a sponsor: $kiddush_date.sponsor_id is null
    do:
      - update kiddush_dates set sponsor_id = $me.id where id = $kiddush_date.id
      - insert into charges (member_id, kind, amount, due_on, paid) values ($me.id, 'kiddush', case $menu when 'light' then 180 else 450 end, $kiddush_date.shabbat, 0)
tasks:
  yom_kippur_seats:
    ask:
      - Reserve $s.name seats for the household, no guests, at Kol Nidre and on Yom Kippur morning.
      - My spouse, the kids and I need seats for both Kol Nidre and Yom Kippur morning, in the $s.name.
    pick: {s: ref sections}
    solve: |
      family = [p for p in list_people() if p.relation != 'guest']
      for v in list_services():
        if v.name in ['Kol Nidre', 'Yom Kippur Morning']:
          for p in family: reserve_seat(person_id=p.id, service_id=v.id, section_id=s.id)
  no_stairs:
    ask: I've hurt my knee. Move all our seats for $v.name to the cheapest section with no steps.
    pick: {v: ref services where id <= 2}
    solve: |
      s = bottom(list_sections(step_free=True), 'surcharge')
      for r in some([x for x in list_reservations(service_id=v.id) if x.section_id != s.id]):
        change_section(reservation_id=r.id, section_id=s.id)
  guest_seat:
    ask: $p.first_name is joining us for $v.name. Get them a seat in the $s.name. I'm not paying any bills today.
    pick: {p: ref people where relation = 'guest', v: ref services, s: ref sections}
    solve: |
      if any(days(c.due_on, today) > 60 for c in list_charges(paid=False)): decline('overdue_guests')
      reserve_seat(person_id=p.id, service_id=v.id, section_id=s.id)
  take_honor:
    ask:
      - Put $p.first_name down for the $h.part on $h.shabbat.
      - $p.first_name would love the $h.part on $h.shabbat. Please accept it for them.
    pick: {p: ref people where relation <> 'self', h: ref honors where person_id is null}
    solve: |
      if p.age < 13: decline('age_of_mitzvot')
      if (h.part == 'first_aliyah' and p.lineage != 'kohen') or (h.part == 'second_aliyah' and p.lineage != 'levi'): decline('first_aliyah')
      accept_honor(honor_id=h.id, person_id=p.id)
  pass_honor:
    ask: I'd like $p.first_name to have the aliyah that I'm down for. Switch it over.
    pick: {p: ref people where relation = 'spouse' or relation = 'child'}
    solve: |
      if p.age < 13: decline('age_of_mitzvot')
      h = one(list_honors(person_id=one(list_people(relation='self')).id))
      hand_back_honor(honor_id=h.id)
      accept_honor(honor_id=h.id, person_id=p.id)
  new_yahrzeit:
    ask: Add the yahrzeit of my aunt, "$who", on $d $m, and give $$amt to the $f.name in her memory.
    pick: {who: text Sylvia Marcus|Bella Garfinkel|Ruth Sandler, d: int 1..29, m: enum Kislev|Shevat|Iyar|Tammuz, amt: int 18..108 step 18, f: ref funds}
    solve: |
      y = create_yahrzeit(name=who, relation='aunt', hebrew_day=d, hebrew_month=m)
      donate(fund_id=f.id, amount=amt, yahrzeit_id=y.id)
  plaque:
    ask: Order a memorial plaque for $y.name and pay for it now with my $k.
    pick: {y: ref yahrzeits where not plaque, k: enum card|bank_account}
    solve: pay_charge(charge_id=order_plaque(yahrzeit_id=y.id).id, payment_method_id=one(list_payment_methods(kind=k)).id)
  clean_slate:
    ask:
      - I want to start the new year clean. Pay every unpaid charge, due yet or not, from my $k.
      - Use my $k to settle everything on the account, future installments included.
    pick: {k: enum card|bank_account}
    solve: |
      m = one(list_payment_methods(kind=k))
      for c in some(list_charges(paid=False)): pay_charge(charge_id=c.id, payment_method_id=m.id)
  kiddush:
    ask: We'd like to sponsor a $menu kiddush on the first Shabbat after $d that has no sponsor.
    pick: {menu: enum light|luncheon, d: date 1..18}
    solve: sponsor_kiddush(kiddush_date_id=bottom([k for k in list_kiddush_dates() if not k.sponsor_id and k.shabbat > d], 'shabbat').id, menu=menu)
  giving:
    ask: How much have I given to the $f.name altogether?
    pick: {f: ref funds where id in (select fund_id from donations where member_id = $me.id)}
    answer: money
    solve: answer(sum(d.amount for d in list_donations(fund_id=f.id)))
  owing:
    ask: What do my unpaid charges due on or before $d add up to?
    pick: {d: date 0..60}
    answer: money
    solve: answer(sum(c.amount for c in list_charges(paid=False) if c.due_on <= d))
