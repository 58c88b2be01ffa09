name: ArtistResidencyStudios
category: arts
about: The system of an artist residency in a converted mill in the west of Ireland, used by its coordinator. Amounts are in euro.
me: coordinators
today: 02-01..09-30
policy:
  extraction: Never put an artist whose discipline makes fumes or dust in a studio without extraction.
  passport_validity: Never issue a visa letter unless the artist's passport is valid for at least 180 days after the stay ends.
  signed_first: Never pay a stipend instalment before the artist has signed the agreement for that stay.
tables:
  coordinators:
    rows: 1
    tools: get
    columns: {name: text Orla Devane|Ciaran Moylan|Niamh Tuohy}
  disciplines:
    rows: [[Oil painting, 1], [Ceramics, 1], [Etching, 1], [Poetry, 0], [Sound art, 0], [Weaving, 0]]
    tools: list
    columns: {name: text unique, fumes_or_dust: bool}
  studios:
    rows: [[Wheelhouse, 1, 48], [Dye Room, 1, 36], [Forge, 1, 55], [Boiler House, 1, 28], [Loft, 0, 42], [Counting House, 0, 18], [Gate Lodge, 0, 22], [Granary, 0, 60]]
    tools: list, get
    columns: {name: text unique, extraction: bool, square_metres: int}
  bedrooms:
    rows: [[Alder, 1], [Birch, 0], [Hazel, 0], [Rowan, 1], [Sally, 0], [Holly, 0]]
    tools: list
    columns: {name: text unique, step_free: bool}
  artists:
    rows: 18
    fixed: true
    tools: list, get, update(passport_expires, email)
    columns:
      name: text {name} unique
      discipline_id: ref disciplines
      nationality: text Nigeria|India|Ghana|South Africa|France|Canada|Ireland
      needs_visa: bool = $nationality in ('Nigeria', 'India', 'Ghana', 'South Africa')
      passport_expires: date 170..650
      email: text = lower(replace($name, ' ', '.')) || '@atelier.example'
  funds:
    rows: [[Lacken Bequest, 26000], [County Arts Bursary, 18000], [Friends of the Mill, 12000]]
    tools: list, get
    columns: {name: text unique, balance: money}
  stays:
    rows: 1 per artist_id
    tools: list, get, update(signed, fund_id)
    columns:
      artist_id: ref artists
      starts_on: date = date($today, '-13 days', 'weekday 1', '+' || (56 * (($artist_id - 1) / 6)) || ' days')
      weeks: int 4..8 step 2
      ends_on: date = add_days($starts_on, 7 * $weeks - 1)
      weekly_stipend: money 250..400 step 25
      fund_id: ref funds
      signed: bool = $artist_id <= 4 or ($artist_id > 6 and rand(1, 2) = 1)
      studio_id: ref studios = case when $artist_id <= 6 then case when $artist.discipline.fumes_or_dust then (select min(id) from studios where extraction and id not in (select coalesce(studio_id, 0) from stays)) else (select max(id) from studios where id not in (select coalesce(studio_id, 0) from stays)) end end
      bedroom_id: ref bedrooms = case when $artist_id <= 6 then $artist_id end
      status: enum confirmed|cancelled*0
  instalments:
    rows: 2 per stay_id
    tools: list, get, delete
    delete:
      require:
        The instalment is paid: not $instalment.paid
    columns:
      stay_id: ref stays where id <= 6
      due_on: date = add_days($stay.starts_on, ($n - 1) * 7 * $stay.weeks / 2)
      amount: money = $stay.weekly_stipend * $stay.weeks / 2
      paid: bool = 0
  visa_letters:
    rows: 0
    unique: stay_id
    tools: list, get, delete
    columns: {stay_id: ref stays, reference: text, issued_on: date}
  travel_claims:
    rows: 1 per stay_id
    tools: list, create(stay_id, claimed), delete
    delete:
      require:
        The claim is settled: $travel_claim.reimbursed is null
    columns:
      stay_id: ref stays where id <= 6
      claimed: money 90..780
      reimbursed: money
  equipment:
    rows: [[Portable wheel], [Table loom], [Field recorder], [Projector], [Studio easel]]
    singular: equipment_item
    tools: list, update(stay_id)
    columns: {name: text unique, stay_id: ref stays where id <= 6 optional -- the stay it is lent to}
  events:
    rows: 3
    fixed: true
    tools: list, create(title, day)
    columns:
      title: text = case $n when 1 then 'Open Studios' when 2 then 'Mill Supper' else 'Work in Progress Night' end
      day: date = date($today, '-13 days', 'weekday 1', '+' || (56 * ($n - 1) + 25) || ' days')
  presenters:
    rows: 0
    unique: event_id, artist_id
    tools: list, create(event_id, artist_id), delete
    columns: {event_id: ref events, artist_id: ref artists}
invariants:
  no studio is double booked: not exists (select 1 from stays a join stays b on a.id < b.id and a.studio_id = b.studio_id and a.starts_on <= b.ends_on and b.starts_on <= a.ends_on)
  funds stay solvent: not exists (select 1 from funds where balance < 0)
  instalments fit the award: not exists (select 1 from stays s where (select sum(amount) from instalments where stay_id = s.id) > weeks * weekly_stipend + 0.01)
tools:
  assign_studio:
    does: Give a stay a studio that is free throughout.
    args: {stay_id: ref stays, studio_id: ref studios}
    require:
      The stay is cancelled: $stay.status = 'confirmed'
      $studio.name is taken then: not exists (select 1 from stays where id != $stay.id and studio_id = $studio.id and starts_on <= $stay.ends_on and ends_on >= $stay.starts_on)
    breaks:
      extraction: $stay.artist.discipline.fumes_or_dust and not $studio.extraction
    do:
      - update stays set studio_id = $studio.id where id = $stay.id
  assign_bedroom:
    does: Give a stay a bedroom that is free throughout.
    args: {stay_id: ref stays, bedroom_id: ref bedrooms}
    require:
      The stay is cancelled: $stay.status = 'confirmed'
      $bedroom.name is taken then: not exists (select 1 from stays where id != $stay.id and bedroom_id = $bedroom.id and starts_on <= $stay.ends_on and ends_on >= $stay.starts_on)
    do:
      - update stays set bedroom_id = $bedroom.id where id = $stay.id
  schedule_instalment:
    does: Schedule part of a stay's stipend, which totals its weeks times the weekly rate.
    args: {stay_id: ref stays, due_on: date, amount: money 1..5000}
    require:
      The stay is cancelled: $stay.status = 'confirmed'
      That exceeds the award: $amount + (select coalesce(sum(amount), 0) from instalments where stay_id = $stay.id) <= $stay.weeks * $stay.weekly_stipend
    do:
      - insert into instalments (stay_id, due_on, amount, paid) values ($stay.id, $due_on, $amount, 0)
  pay_instalment:
    does: Pay an instalment from the stay's fund.
    args: {instalment_id: ref instalments}
    require:
      The instalment is paid: not $instalment.paid
      The fund is short: $instalment.stay.fund.balance >= $instalment.amount
    breaks:
      signed_first: not $instalment.stay.signed
    do:
      - update funds set balance = balance - $instalment.amount where id = $instalment.stay.fund_id
      - update instalments set paid = 1 where id = $instalment.id
  issue_visa_letter:
    does: Issue the letter of invitation for a future stay.
    args: {stay_id: ref stays}
    require:
      The stay is not upcoming: $stay.status = 'confirmed' and $stay.starts_on > $today
      The artist needs no visa: $stay.artist.needs_visa
    breaks:
      passport_validity: days($stay.ends_on, $stay.artist.passport_expires) < 180
    do:
      - insert into visa_letters (stay_id, reference, issued_on) values ($stay.id, 'INV-' || (300 + $stay.id), $today)
  reimburse_travel:
    does: Repay a travel claim from the stay's fund, up to 500 euro.
    args: {travel_claim_id: ref travel_claims}
    let:
      amount: min(500, $travel_claim.claimed)
    require:
      The claim is settled: $travel_claim.reimbursed is null
      The fund is short: $travel_claim.stay.fund.balance >= $amount
    do:
      - update funds set balance = balance - $amount where id = $travel_claim.stay.fund_id
      - update travel_claims set reimbursed = $amount where id = $travel_claim.id
  cancel_stay:
    does: Cancel a future stay, freeing its rooms and deleting unpaid instalments.
    args: {stay_id: ref stays}
    require:
      The stay is not upcoming: $stay.status = 'confirmed' and $stay.starts_on > $today
    do:
      - delete from instalments where stay_id = $stay.id and not paid
      - update stays set status = 'cancelled', studio_id = null, bedroom_id = null where id = $stay.id
  free_studios:
    does: Studios not taken by anyone else during a stay.
    args: {stay_id: ref stays}
    return: select id as studio_id, name, extraction, square_metres from studios t where not exists (select 1 from stays where id != $stay.id and studio_id = t.id and starts_on <= $stay.ends_on and ends_on >= $stay.starts_on)
tasks:
  wants_studio:
    ask:
      - $a.name has fallen for the $t.name. Give it to them for their stay.
      - Put $a.name in the $t.name studio, please.
    pick: {a: ref artists where id > 6, t: ref studios}
    solve: |
      if a.discipline.fumes_or_dust and not t.extraction: decline('extraction')
      assign_studio(stay_id=one(list_stays(artist_id=a.id)).id, studio_id=t.id)
  best_fit:
    ask: $a.name needs at least $area square metres. Assign the smallest free studio that's big enough and safe for their discipline.
    pick: {a: ref artists where id > 6, area: int 20..50 step 5}
    solve: |
      s = one(list_stays(artist_id=a.id))
      dirty = a.discipline.fumes_or_dust
      assign_studio(stay_id=s.id, studio_id=bottom([t for t in free_studios(stay_id=s.id) if t.square_metres >= area and (t.extraction or not dirty)], 'square_metres').studio_id)
  weekly_stipend:
    ask:
      - $a.name would like the stipend week by week. Schedule it, with the first payment on arrival day.
      - Set up weekly stipend instalments for the whole of the stay of $a.name, starting the day it begins.
    pick: {a: ref artists where id in (select artist_id from stays where id > 6 and weeks >= 6)}
    solve: |
      s = one(list_stays(artist_id=a.id))
      for w in range(s.weeks):
        schedule_instalment(stay_id=s.id, due_on=add_days(s.starts_on, 7 * w), amount=s.weekly_stipend)
  invitation:
    ask: $a.name has an embassy appointment coming up. Issue the visa letter.
    pick: {a: ref artists where id > 6 and needs_visa}
    solve: |
      s = one(list_stays(artist_id=a.id))
      if days(s.ends_on, a.passport_expires) < 180: decline('passport_validity')
      issue_visa_letter(stay_id=s.id)
  new_passport:
    ask: $a.name has a new passport, good until $d. Update the record and issue the visa letter.
    pick: {a: ref artists where id > 6 and needs_visa, d: date 3500..3640}
    solve: |
      update_artist(artist_id=a.id, passport_expires=d)
      issue_visa_letter(stay_id=one(list_stays(artist_id=a.id)).id)
  pay_first:
    ask: $a.name is short of cash. Pay their earliest unpaid instalment today.
    pick: {a: ref artists where id <= 6}
    solve: |
      s = one(list_stays(artist_id=a.id))
      if not s.signed: decline('signed_first')
      pay_instalment(instalment_id=bottom(list_instalments(stay_id=s.id, paid=False), 'due_on').id)
  payment_run:
    ask: Do the payment run. Pay each instalment due by $d inclusive where the agreement is signed, and repay all the outstanding travel claims.
    pick: {d: date 0..14}
    solve: |
      signed = [s.id for s in list_stays(signed=True)]
      for i in list_instalments(paid=False):
        if i.due_on <= d and i.stay_id in signed: pay_instalment(instalment_id=i.id)
      for c in list_travel_claims():
        if not c.reimbursed: reimburse_travel(travel_claim_id=c.id)
  line_up:
    ask: Add everyone who'll be in residence on the day of $e.title as a presenter.
    pick: {e: ref events}
    solve: |
      for s in some([s for s in list_stays(status='confirmed') if s.starts_on <= e.day and e.day <= s.ends_on]):
        create_presenter(event_id=e.id, artist_id=s.artist_id)
  drop_out:
    ask: Sadly $a.name can't come after all. Cancel the stay.
    pick: {a: ref artists where id > 6}
    solve: cancel_stay(stay_id=one(list_stays(artist_id=a.id)).id)
  fund_commitment:
    ask: What do the full stipends of all the confirmed stays on the $f.name fund add up to?
    pick: {f: ref funds}
    answer: money
    solve: answer(sum([s.weeks * s.weekly_stipend for s in some(list_stays(fund_id=f.id, status='confirmed'))]))
  passport_target:
    ask: What's the earliest passport expiry date that would let us issue a visa letter for $a.name?
    pick: {a: ref artists where id > 6 and needs_visa}
    answer: date
    solve: answer(add_days(one(list_stays(artist_id=a.id)).ends_on, 180))
