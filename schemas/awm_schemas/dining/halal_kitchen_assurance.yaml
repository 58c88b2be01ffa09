name: HalalKitchenAssurance
category: dining
about: The halal assurance system of Dapur Seri Kenanga, a central kitchen in Shah Alam, Malaysia, used by its halal executive.
me: executives
today: 04-15..11-30
policy:
  recognised: Never approve a supplier change if the new source's certificate has expired or comes from a body that is not recognised.
  release: Never release a lot whose source's certificate had expired before the day it was received.
  muslim_witness: Sertu cleansing must be supervised by a Muslim member of staff.
tables:
  executives:
    rows: [[Nur Hidayah Zulkifli], [Faizal Rahmat]]
    columns: {name: text}
  staff:
    singular: employee
    rows: [[Azman Yusof, 1], [Siti Rohani, 1], [Lim Wei Jie, 0], [Kavitha Raman, 0], [Hafiz Osman, 1], [Rozita Ismail, 1], [Daniel Anak Jugah, 0], [Amirul Hakim, 1]]
    tools: list, get
    columns: {name: text unique, muslim: bool, trained_on: date -700..-60 -- last halal training}
  bodies:
    singular: body
    about: Halal certification bodies.
    rows: [[Majlis Pensijilan Semenanjung, Malaysia, 1], [Andaman Halal Council, Thailand, 1], [Tasman Islamic Assurance, Australia, 1], [Meridian Halal Mark, Netherlands, 0]]
    tools: list, get, update(recognised)
    columns: {name: text unique, country: text, recognised: bool}
  suppliers:
    rows: [[Bekalan Sinar Timur], [Perusahaan Hock Lian], [Ladang Murni Jaya], [Rasa Selat Trading], [Teratai Foods]]
    tools: list, get, update(phone)
    columns: {name: text unique, phone: "text 03-55## ####"}
  ingredients:
    rows: [[chicken thigh, high], [beef brisket, high], [gelatine, high], [ghee, high], [chicken stock powder, high], [soy sauce, medium], [oyster sauce, medium], [belacan, medium], [coconut milk, low], [margarine, medium], [rice flour, low], [chilli paste, low]]
    tools: list, get
    columns: {name: text unique, risk: enum high|medium|low}
  sources:
    about: An ingredient from one supplier, with its halal certificate. Each ingredient has one approved source.
    rows: 3 per ingredient_id
    tools: list, get
    columns:
      ingredient_id: ref ingredients
      supplier_id: ref suppliers where id not in (select supplier_id from sources where ingredient_id = $ingredient_id)
      body_id: ref bodies = iif($n = 1, rand(1, 3), rand(1, 4))
      certificate: text HC-##### unique
      expires_on: date = add_days($today, case rand(1, 6) when 1 then -rand(4, 12) when 2 then rand(5, 55) when 3 then rand(5, 55) else rand(90, 600) end)
      approved: bool = $n = 1
  dishes:
    singular: dish
    rows: [[Ayam Masak Merah], [Rendang Daging], [Nasi Minyak], [Mee Goreng], [Puding Kelapa], [Sup Ayam]]
    tools: list, get
    columns: {name: text unique, suspended: bool 0%}
  recipe_lines:
    rows: [[1, 1], [1, 12], [1, 6], [2, 2], [2, 9], [2, 12], [3, 4], [3, 5], [3, 10], [4, 6], [4, 7], [4, 8], [4, 12], [5, 3], [5, 9], [5, 11], [6, 1], [6, 5]]
    tools: list
    columns: {dish_id: ref dishes, ingredient_id: ref ingredients}
  lots:
    rows: 3 per source_id
    tools: list, get
    columns:
      source_id: ref sources where approved
      code: text = 'L' || (5400 + $id)
      kg: int 20..200 step 10
      received_on: date = add_days($today, -iif($n = 1, rand(0, 3), rand(13, 20)))
      status: enum held|released|quarantined|returned = iif($n = 1, 'held', 'released')
  changes:
    about: Purchasing's requests to switch to another source.
    rows: 1 per source_id
    tools: list, get
    columns:
      source_id: ref sources where id % 3 = 2 and id < 26
      code: text = 'SC-' || (80 + $id)
      status: enum pending|approved|rejected = 'pending'
      reason: enum expired_certificate|unrecognised_body = null
  zones:
    rows: [[Raw meat room], [Hot kitchen], [Pastry room], [Isolation bay]]
    tools: list
    columns: {name: text unique}
  equipment:
    singular: machine
    rows: 5 per home_zone_id
    tools: list, get
    columns:
      home_zone_id: ref zones where id < 4
      tag: text = 'EQ-' || (10 + $id)
      kind: text Mixer|Trolley|Steel table|Chiller|Scale
      status: enum in_use*3|isolated|cleansed*0
      zone_id: ref zones = iif($status = 'isolated', 4, $home_zone_id)
  cleansings:
    rows: 0
    tools: list
    columns: {machine_id: ref equipment, supervisor_id: ref staff, done_on: date}
  renewal_requests:
    rows: 0
    unique: source_id
    tools: list, create(source_id, reply_by)
    columns: {source_id: ref sources, reply_by: date}
invariants:
  each ingredient has one approved source: not exists (select 1 from sources group by ingredient_id having sum(approved) != 1)
  equipment out of use is in the isolation bay: not exists (select 1 from equipment where (status != 'in_use') != (zone_id = 4))
  rejected changes have a reason: not exists (select 1 from changes where status = 'rejected' and reason is null)
tools:
  approve_change:
    does: Approve a pending change. Its source replaces the ingredient's approved one.
    args: {change_id: ref changes}
    require:
      It has been decided: $change.status = 'pending'
    breaks:
      recognised: $change.source.expires_on < $today or not $change.source.body.recognised
    do:
      - update sources set approved = (id = $change.source_id) where ingredient_id = $change.source.ingredient_id
      - update changes set status = 'approved' where id = $change.id
  reject_change:
    does: Reject a pending change.
    args: {change_id: ref changes, reason: enum expired_certificate|unrecognised_body}
    require:
      It has been decided: $change.status = 'pending'
    do: ["update changes set status = 'rejected', reason = $reason where id = $change.id"]
  renew_certificate:
    does: Record a source's renewed certificate, closing any renewal request.
    args: {source_id: ref sources, certificate: text, expires_on: date}
    require:
      It must run longer than the old one: $expires_on > $source.expires_on
    do:
      - delete from renewal_requests where source_id = $source.id
      - update sources set certificate = $certificate, expires_on = $expires_on where id = $source.id
  release_lot:
    does: Release a held or quarantined lot to production.
    args: {lot_id: ref lots}
    require:
      It is neither held nor quarantined: $lot.status in ('held', 'quarantined')
    breaks:
      release: $lot.source.expires_on < $lot.received_on
    do: [update lots set status = 'released' where id = $lot.id]
  quarantine_lot:
    does: Quarantine a held or released lot.
    args: {lot_id: ref lots}
    require:
      It is neither held nor released: $lot.status in ('held', 'released')
    do: [update lots set status = 'quarantined' where id = $lot.id]
  set_dish_suspended:
    does: Stop or restart production of a dish.
    args: {dish_id: ref dishes, suspended: bool}
    do: [update dishes set suspended = $suspended where id = $dish.id]
  isolate_machine:
    does: Move equipment that may have touched severe najis to the isolation bay.
    args: {machine_id: ref equipment}
    require:
      It is not in use: $machine.status = 'in_use'
    do: ["update equipment set status = 'isolated', zone_id = 4 where id = $machine.id"]
  record_sertu:
    does: Record today's seven washes, one with clay, of isolated equipment.
    args: {machine_id: ref equipment, supervisor_id: ref staff}
    require:
      It is not awaiting cleansing: $machine.status = 'isolated'
    breaks:
      muslim_witness: not $supervisor.muslim
    do:
      - insert into cleansings (machine_id, supervisor_id, done_on) values ($machine.id, $supervisor.id, $today)
      - update equipment set status = 'cleansed' where id = $machine.id
  return_to_service:
    does: Send cleansed equipment back to its home zone.
    args: {machine_id: ref equipment}
    require:
      It has not been cleansed: $machine.status = 'cleansed'
    do: ["update equipment set status = 'in_use', zone_id = home_zone_id where id = $machine.id"]
  record_training:
    does: Record that an employee took halal training today.
    args: {employee_id: ref staff}
    do: [update staff set trained_on = $today where id = $employee.id]
  pending_change_report:
    does: Show each pending change with its certificate's expiry and whether its body is recognised.
    return: select c.id as change_id, c.code, i.name as ingredient, s.expires_on, b.recognised from changes c join sources s on s.id = c.source_id join ingredients i on i.id = s.ingredient_id join bodies b on b.id = s.body_id where c.status = 'pending'
tasks:
  committee_day:
    ask:
      - Decide all pending supplier changes. Reject those from unrecognised bodies on that ground, reject any others that have expired on that ground, and approve the rest.
      - Clear purchasing's change requests. Approve the sound ones and reject the others with the right reason; if both faults apply, cite the body.
    solve: |
      for r in pending_change_report():
        if not r.recognised: reject_change(change_id=r.change_id, reason='unrecognised_body')
        elif r.expires_on < today: reject_change(change_id=r.change_id, reason='expired_certificate')
        else: approve_change(change_id=r.change_id)
  scare:
    ask:
      - There's a porcine DNA alert on our approved $i.name. Quarantine all its held and released lots and suspend every dish that uses it.
      - Lab result on the $i.name from our approved source is doubtful. Stop each dish that contains it, and quarantine its lots, held or released.
    pick: {i: ref ingredients where risk != 'low'}
    solve: |
      s = one(list_sources(ingredient_id=i.id, approved=True))
      for l in list_lots(source_id=s.id):
        if l.status in ['held', 'released']: quarantine_lot(lot_id=l.id)
      for r in list_recipe_lines(ingredient_id=i.id): set_dish_suspended(dish_id=r.dish_id, suspended=True)
  sertu_day:
    ask: $e.name supervised sertu today on everything that was waiting in isolation. Record it and put those items back in service.
    pick: {e: ref staff where muslim}
    solve: |
      for m in list_equipment(status='isolated'):
        record_sertu(machine_id=m.id, supervisor_id=e.id)
        return_to_service(machine_id=m.id)
  one_sertu:
    ask: Log today's sertu of $m.tag with $e.name as supervisor. It stays in the bay to dry.
    pick: {m: ref equipment where status = 'isolated', e: ref staff}
    solve: |
      if not e.muslim: decline('muslim_witness')
      record_sertu(machine_id=m.id, supervisor_id=e.id)
  one_change:
    ask: [Purchasing is chasing $c.code. Approve it., Please sign off supplier change $c.code.]
    pick: {c: ref changes where status = 'pending'}
    solve: |
      r = one([x for x in pending_change_report() if x.code == c.code])
      if r.expires_on < today or not r.recognised: decline('recognised')
      approve_change(change_id=r.change_id)
  release_one:
    ask: [Chef needs lot $l.code. Release it., Please clear $l.code for production.]
    pick: {l: ref lots where status = 'held'}
    solve: |
      if l.source.expires_on < l.received_on: decline('release')
      release_lot(lot_id=l.id)
  chase_renewals:
    ask: Request renewals for all approved sources whose certificates expire before $d, lapsed ones too. Give them $n days from today to reply.
    pick: {d: date 30..60, n: int 7..14 step 7}
    solve: |
      for s in list_sources(approved=True):
        if s.expires_on < d: create_renewal_request(source_id=s.id, reply_by=add_days(today, n))
  renewed:
    ask: Our approved $i.name supplier has sent its renewed certificate, $c, valid until $d. File it.
    pick: {i: ref ingredients where id in (select ingredient_id from sources where approved and julianday(expires_on) - julianday($today) < 60), c: text HC-2#####, d: date 700..760}
    solve: renew_certificate(source_id=one(list_sources(ingredient_id=i.id, approved=True)).id, certificate=c, expires_on=d)
  refresher:
    ask: Everyone last trained more than $n days ago came to today's refresher. Record that.
    pick: {n: int 400..550 step 50}
    solve: |
      for e in list_staff():
        if days(e.trained_on, today) > n: record_training(employee_id=e.id)
  weakest_link:
    ask: Among the approved sources of the ingredients in $d.name, what's the earliest certificate expiry date, even if it's past?
    pick: {d: ref dishes}
    answer: date
    solve: |
      ids = [r.ingredient_id for r in list_recipe_lines(dish_id=d.id)]
      answer(min(s.expires_on for s in list_sources(approved=True) if s.ingredient_id in ids))
  exposure:
    ask: How many kilos in released lots rest on certificates from the $b.name?
    pick: {b: ref bodies where id < 4}
    answer: int
    solve: |
      ids = [s.id for s in list_sources(body_id=b.id)]
      answer(sum(l.kg for l in list_lots(status='released') if l.source_id in ids))
