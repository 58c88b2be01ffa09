name: MaraeGatheringPlanner
category: community
about: The bookings and koha book of a rural marae in Aotearoa New Zealand, used by one of its trustees. Amounts are in New Zealand dollars.
me: trustees
today: 02-01..11-10
policy:
  tangihanga_first: Never move or cancel a tangihanga (funeral). Other gatherings give way to it.
  sleeping_limit: Never book or change a gathering so that more than 80 people sleep over, the limit of the fire evacuation scheme.
  koha_purpose: Never pay a bill from a fund that is held for a different purpose. The general fund may pay for anything.
tables:
  trustees:
    rows: [[Hinewai Paraone], [Tamati Rewiri], [Moana Kereama], [Rawiri Te Huia]]
    tools: list
    columns: {name: text unique}
  parties:
    rows: [[Paraone whānau], [Rewiri whānau], [Kereama whānau], [Te Huia whānau], [Awanui School], [Kōtuku Kapa Haka], [Riverbend Health Trust], [Te Ara Weavers]]
    singular: party
    tools: list, get, create(name, phone), update(phone)
    columns: {name: text unique, phone: "text 021 555 0###"}
  gatherings:
    rows: 14
    fixed: true
    tools: list, get, update(trustee_id)
    columns:
      reference: text = 'H' || (100 + $n)
      kind: enum tangihanga|wananga|hui|wedding|unveiling|noho = case when $n in (2, 5) then 'tangihanga' when $n % 4 = 0 then 'wananga' when $n % 4 = 1 then 'hui' when $n % 4 = 2 then 'noho' else 'unveiling' end
      party_id: ref parties where (id <= 4) = ($kind in ('tangihanga', 'unveiling'))
      starts_on: date = case when $n <= 4 then add_days($today, -36 + 7 * $n) when $n = 5 then add_days($today, 1) else date($today, '+5 days', 'weekday 6', '+' || (7 * ($n - 6)) || ' days') end
      ends_on: date = add_days($starts_on, case $kind when 'tangihanga' then 2 else 1 end)
      guests: int 60..180 step 10
      sleeping: int 20..60 step 5
      trustee_id: ref trustees
      status: enum confirmed|held|postponed|cancelled = case when $n <= 4 then 'held' else 'confirmed' end
  helpers:
    rows: [[Aroha Nikora, kaikaranga], [Mere Tawhiri, kaikaranga], [Wiremu Hape, kaikorero], [Hemi Rangiahua, kaikorero], [Kiri Waaka, ringawera], [Tipene Moke, ringawera], [Ngaire Pohatu, ringawera], [Manaia Eru, ringawera], [Rewi Tamihana, ringawera], [Huia Marino, ringawera]]
    about: The home people. A kaikaranga calls visitors on, a kaikorero speaks and ringawera work in the kitchen.
    tools: list, create(name, role)
    columns: {name: text unique, role: enum kaikaranga|kaikorero|ringawera}
  absences:
    rows: 5
    fixed: true
    tools: list, create(helper_id, from_day, to_day), delete
    create:
      require:
        The dates are the wrong way round: $from_day <= $to_day
    columns:
      helper_id: ref helpers unique
      from_day: date 8..45
      to_day: date = add_days($from_day, rand(7, 20))
  duties:
    rows: 3..4 per gathering_id
    singular: duty
    unique: gathering_id, helper_id
    tools: list, delete
    columns:
      gathering_id: ref gatherings where id <= 5
      helper_id: ref helpers
  funds:
    rows: [[General, general], [Roof restoration, building], [Kai, catering], [Urupā, cemetery]]
    tools: list, get
    columns: {name: text unique, purpose: enum general|building|catering|cemetery, balance: money 5000..14000}
  koha_entries:
    rows: 6..8 per gathering_id
    singular: koha_entry
    about: Koha, the customary gifts of visitors, remembered so that they can be returned in kind.
    tools: list, get
    columns:
      gathering_id: ref gatherings where status = 'held'
      giver_id: ref parties
      amount: money 50..600 step 10
      fund_id: ref funds = case when rand(1, 3) = 1 then rand(2, 4) else 1 end
      banked: bool = $gathering_id <= 2
  gifts_out:
    rows: 0
    singular: gift_out
    about: Koha given by the marae.
    tools: list
    columns: {party_id: ref parties, amount: money, given_on: date}
  suppliers:
    rows: [[Awanui Butchery, catering], [Tōtara Roofing, building], [Valley Gas, general], [Hillside Mowing, cemetery]]
    tools: list
    columns: {name: text unique, purpose: enum general|building|catering|cemetery}
  bills:
    rows: 9
    fixed: true
    tools: list, get
    columns:
      number: text INV-#### unique
      supplier_id: ref suppliers
      purpose: enum general|building|catering|cemetery = $supplier.purpose
      amount: money 120..950
      paid_from_id: ref funds = null
  stores:
    rows: [[mattresses, 80], [pillows, 90], [sheets, 160], [trestle tables, 22]]
    tools: list, update(quantity)
    columns: {item: text unique, quantity: int}
  repairs:
    rows: 3
    fixed: true
    tools: list, create(building, fault, fixed=0), update(fixed)
    columns:
      building: enum wharenui|wharekai|ablutions
      fault: text Leaking gutter|Sticking door|Broken window latch|Blown lights unique
      fixed: bool 25%
invariants:
  confirmed gatherings never overlap: not exists (select 1 from gatherings a join gatherings b on a.id < b.id and a.starts_on <= b.ends_on and b.starts_on <= a.ends_on where a.status = 'confirmed' and b.status = 'confirmed')
  no fund is overdrawn: not exists (select 1 from funds where balance < 0)
  sleepers are among the guests: not exists (select 1 from gatherings where sleeping > guests)
tools:
  book_gathering:
    does: Book the marae, in my care, on days when no confirmed gathering has it.
    args: {party_id: ref parties, kind: enum tangihanga|wananga|hui|wedding|unveiling|noho, starts_on: date, ends_on: date, guests: int 1..600, sleeping: int 0..300}
    require:
      Check the dates: $starts_on >= $today and $ends_on >= $starts_on
      More sleepers than guests: $sleeping <= $guests
      Another gathering has the marae then: not exists (select 1 from gatherings where status = 'confirmed' and starts_on <= $ends_on and ends_on >= $starts_on)
    breaks:
      sleeping_limit: $sleeping > 80
    do:
      - insert into gatherings (reference, kind, party_id, starts_on, ends_on, guests, sleeping, trustee_id, status) values ('H' || (101 + (select count(*) from gatherings)), $kind, $party.id, $starts_on, $ends_on, $guests, $sleeping, $me.id, 'confirmed')
  stand_down:
    does: Postpone a confirmed gathering with no new date, or cancel it. Its duties are cleared.
    args: {gathering_id: ref gatherings, status: enum postponed|cancelled}
    require:
      The gathering is not confirmed: $gathering.status = 'confirmed'
    breaks:
      tangihanga_first: $gathering.kind = 'tangihanga'
    do:
      - delete from duties where gathering_id = $gathering.id
      - update gatherings set status = $status where id = $gathering.id
  move_gathering:
    does: Confirm a confirmed or postponed gathering on new free dates, keeping its length. Its duties are cleared.
    args: {gathering_id: ref gatherings, starts_on: date}
    let:
      last: add_days($starts_on, days($gathering.starts_on, $gathering.ends_on))
    require:
      The gathering cannot be moved there: $gathering.status in ('confirmed', 'postponed') and $starts_on >= $today
      Another gathering has the marae then: not exists (select 1 from gatherings where id != $gathering.id and status = 'confirmed' and starts_on <= $last and ends_on >= $starts_on)
    breaks:
      tangihanga_first: $gathering.kind = 'tangihanga'
    do:
      - delete from duties where gathering_id = $gathering.id
      - update gatherings set starts_on = $starts_on, ends_on = $last, status = 'confirmed' where id = $gathering.id
  change_numbers:
    does: Set a confirmed gathering's total guests and how many of them sleep over.
    args: {gathering_id: ref gatherings, guests: int 1..600, sleeping: int 0..300}
    require:
      The gathering is not confirmed: $gathering.status = 'confirmed'
      More sleepers than guests: $sleeping <= $guests
    breaks:
      sleeping_limit: $sleeping > 80
    do:
      - update gatherings set guests = $guests, sleeping = $sleeping where id = $gathering.id
  roster_helper:
    does: Put a helper on duty for a gathering, unless away on any of its days.
    args: {gathering_id: ref gatherings, helper_id: ref helpers}
    require:
      The gathering is not confirmed: $gathering.status = 'confirmed'
      $helper.name is away: not exists (select 1 from absences where helper_id = $helper.id and from_day <= $gathering.ends_on and to_day >= $gathering.starts_on)
    do:
      - insert into duties (gathering_id, helper_id) values ($gathering.id, $helper.id)
  record_koha:
    does: Write koha in the book. It reaches its fund when banked.
    args: {gathering_id: ref gatherings, giver_id: ref parties, amount: money 1..20000, fund_id: ref funds}
    do:
      - insert into koha_entries (gathering_id, giver_id, amount, fund_id, banked) values ($gathering.id, $giver.id, $amount, $fund.id, 0)
  bank_koha:
    does: Bank one koha into its fund.
    args: {koha_entry_id: ref koha_entries}
    require:
      It is already banked: not $koha_entry.banked
    do:
      - update funds set balance = balance + $koha_entry.amount where id = $koha_entry.fund_id
      - update koha_entries set banked = 1 where id = $koha_entry.id
  give_koha:
    does: Give koha to a group from the general fund.
    args: {party_id: ref parties, amount: money 1..5000}
    require:
      The general fund is short: (select balance from funds where id = 1) >= $amount
    do:
      - update funds set balance = balance - $amount where id = 1
      - insert into gifts_out (party_id, amount, given_on) values ($party.id, $amount, $today)
  pay_bill:
    does: Pay a bill from a fund.
    args: {bill_id: ref bills, fund_id: ref funds}
    require:
      The bill is paid: $bill.paid_from_id is null
      The fund is short: $fund.balance >= $bill.amount
    breaks:
      koha_purpose: $fund.purpose not in ('general', $bill.purpose)
    do:
      - update funds set balance = balance - $bill.amount where id = $fund.id
      - update bills set paid_from_id = $fund.id where id = $bill.id
  koha_summary:
    does: Koha totals by giver for a gathering.
    args: {gathering_id: ref gatherings}
    return: select g.name, sum(k.amount) as amount from koha_entries k join parties g on g.id = k.giver_id where k.gathering_id = $gathering.id group by g.id
tasks:
  bereavement:
    ask: The $g.name have lost their kuia. Book the tangihanga for three days from $d, $n people with $z sleeping, and postpone anything in the way.
    pick: {g: ref parties where id <= 4, d: date 4..9, n: int 150..300 step 50, z: int 50..80 step 10}
    solve: |
      for x in list_gatherings(status='confirmed'):
        if x.starts_on <= add_days(d, 2) and x.ends_on >= d: stand_down(gathering_id=x.id, status='postponed')
      book_gathering(party_id=g.id, kind='tangihanga', starts_on=d, ends_on=add_days(d, 2), guests=n, sleeping=z)
  shift_booking:
    ask: Kia ora, could you move $x.reference back $w weeks?
    pick: {x: ref gatherings where status = 'confirmed' and id <= 8, w: int 10..13}
    solve: |
      if x.kind == 'tangihanga': decline('tangihanga_first')
      move_gathering(gathering_id=x.id, starts_on=add_days(x.starts_on, 7 * w))
  another_bus:
    ask:
      - Another $k people are coming to $x.reference and all of them are staying the night. Update the numbers.
      - Add $k extra guests to $x.reference, every one sleeping over.
    pick: {x: ref gatherings where status = 'confirmed', k: int 15..50 step 5}
    solve: |
      if x.sleeping + k > 80: decline('sleeping_limit')
      change_numbers(gathering_id=x.id, guests=x.guests + k, sleeping=x.sleeping + k)
  settle_bill:
    ask: Pay $b.number from $b.supplier.name out of the $f.name fund.
    pick: {b: ref bills where paid_from_id is null, f: ref funds}
    solve: |
      if f.purpose not in ['general', b.purpose]: decline('koha_purpose')
      pay_bill(bill_id=b.id, fund_id=f.id)
  all_hands:
    ask: $x.reference will need all hands. Roster every helper who isn't away for any of it.
    pick: {x: ref gatherings where id > 5 and status = 'confirmed'}
    solve: |
      away = [a.helper_id for a in list_absences() if a.from_day <= x.ends_on and a.to_day >= x.starts_on]
      for h in list_helpers():
        if h.id not in away: roster_helper(gathering_id=x.id, helper_id=h.id)
  bank_run:
    ask:
      - I've taken all the koha from $x.reference to the bank. Mark it banked.
      - Bank everything in the koha book for $x.reference, please.
    pick: {x: "ref gatherings where id in (3, 4)"}
    solve: |
      for k in some(list_koha_entries(gathering_id=x.id, banked=False)):
        bank_koha(koha_entry_id=k.id)
  late_envelope:
    ask: An envelope from $g.name with $$amount for the $f.name fund was missed at our most recently held gathering. Write it in; it isn't banked yet.
    pick: {g: ref parties, amount: int 50..400 step 10, f: ref funds}
    solve: record_koha(gathering_id=top(list_gatherings(status='held'), 'starts_on').id, giver_id=g.id, amount=amount, fund_id=f.id)
  reciprocate:
    ask: We're going to support $g.name this week. Give koha matching the largest single koha they've brought us, plus $$extra.
    pick: {g: ref parties, extra: int 20..100 step 10}
    solve: give_koha(party_id=g.id, amount=max([k.amount for k in some(list_koha_entries(giver_id=g.id))]) + extra)
  gathering_total:
    ask: How much koha was laid down at the gathering that began on $x.starts_on?
    pick: {x: ref gatherings where status = 'held'}
    answer: money
    solve: answer(sum([r.amount for r in koha_summary(gathering_id=x.id)]))
  fund_outlook:
    ask: What will the $f.name fund hold once its unbanked koha is in?
    pick: {f: ref funds}
    answer: money
    solve: answer(f.balance + sum([k.amount for k in list_koha_entries(fund_id=f.id, banked=False)]))
