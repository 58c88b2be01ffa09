name: MuseumFriendsMembership
category: heritage
about: The Friends app of the Aldermoor Museum in England, used by a supporter to book exhibition previews, spend guest passes and adopt objects for conservation.
me: members
today: 02-01..10-31
policy:
  adult_evenings: Never bring a guest under 18 to an evening preview.
  gift_aid: Add Gift Aid to an adoption only if the member has a Gift Aid declaration in force (one with no end date).
  paid_up: Do not book a preview that falls after the membership expires.
tables:
  members:
    rows: 3
    owner: id
    tools: get, update(email)
    columns:
      name: text Cecily Marchant|Hugh Denholm|Anita Sethi|Rupert Vane|Oona Blackett unique
      email: text {user_name}@letterbox.example
      expires_on: date 25..45
  tiers:
    rows: [[Friend, 60, 4], [Fellow, 140, 6], [Benefactor, 400, 10]]
    tools: list, get
    columns: {name: text unique, annual_fee: money, guest_passes: int}
  subscriptions:
    rows: 1 per member_id
    owner: member_id
    tools: list
    columns:
      member_id: ref members
      tier_id: ref tiers where id > 1
      runs_to: date = $member.expires_on
      paid: money = $tier.annual_fee
  declarations:
    rows: 1 per member_id
    owner: member_id
    about: Gift Aid declarations.
    tools: list
    columns:
      member_id: ref members
      signed_on: date -1500..-500
      ended_on: date -200..-20 if rand(1, 2) = 1
  guests:
    rows: 5 per member_id
    owner: member_id
    tools: list, get, create(name, age), update(name)
    columns:
      member_id: ref members
      name: text Beatrice|Arthur|Yusuf|Clemmie|Jonah|Philippa|Ravi|Tabitha|Edwin|Flora|Magnus|Leila|Barnaby|Ines|Wilf|Hester unique
      age: int = case when $n > 3 then rand(9, 17) else rand(24, 78) end
  exhibitions:
    rows: [[Salt Roads], [The Weavers of Aldermoor], [Maps of Nowhere], [Bronze and Bone], [A Century of Toys], [Painted Light]]
    tools: list, get
    columns: {title: text unique, opens_on: "date = add_days($today, 10 * $n + rand(0, 2))"}
  previews:
    rows: 3 per exhibition_id
    tools: list, get
    columns:
      exhibition_id: ref exhibitions
      session: enum morning|afternoon|evening = case $n when 1 then 'morning' when 2 then 'afternoon' else 'evening' end
      day: date = add_days($exhibition.opens_on, -1)
      places_left: int 2..30
  bookings:
    rows: 2 per member_id
    owner: member_id
    unique: member_id, preview_id where status = 'booked'
    tools: list, get, update(step_free)
    columns:
      member_id: ref members
      preview_id: ref previews where exhibition_id = $n and (session = 'evening') = ($n = 1)
      step_free: bool = 0
      status: enum booked|cancelled*0
  passes:
    rows: 6 per member_id
    owner: member_id
    singular: pass
    about: Guest passes.
    tools: list, get
    columns:
      member_id: ref members
      code: text = 'GP' || (3000 + $id)
      expires_on: date = $member.expires_on
      booking_id: ref bookings where member_id = $member_id if $n = 1
      guest_id: ref guests where member_id = $member_id and age >= 18 if $n = 1
  departments:
    rows: [[Textiles], [Archaeology], [Social History]]
    tools: list
    columns: {name: text unique}
  objects:
    rows: [[silk wedding waistcoat, 1], [regimental banner, 1], [needlework sampler, 1], [Roman glass flask, 2], [Saxon brooch, 2], [Bronze Age axe head, 2], [longcase clock, 3], [rocking horse, 3], [apothecary chest, 3]]
    tools: list, get
    columns:
      name: text unique
      department_id: ref departments
      accession: text ALD.19##.## unique
      treatment_cost: money 600..1200 step 50
      raised: money = $treatment_cost - 5 * rand(8, 80)
  adoptions:
    rows: 2 per member_id
    owner: member_id
    tools: list, get, update(dedication)
    columns:
      member_id: ref members
      object_id: ref objects
      amount: money 25..60 step 5
      gift_aid: bool = 0
      dedication: text In memory of Margaret|For the grandchildren optional
  talks:
    rows: [[Cleaning a Banner, 1], [Dyes and Mordants, 1], [Reading Roman Glass, 2], [Hoards and the Law, 2], [Clockwork Secrets, 3], [The Victorian Chemist, 3], [Moths in the Store, 1], [Bog Finds, 2], [Nursery Life, 3], [Lace by Candlelight, 1]]
    tools: list, get
    columns: {title: text unique, department_id: ref departments, day: "date = date($today, 'weekday 3', '+' || (7 * $n) || ' days')"}
  talk_registrations:
    rows: 1..2 per member_id
    owner: member_id
    unique: member_id, talk_id
    tools: list, create(talk_id, format), update(format), delete
    columns: {member_id: ref members, talk_id: ref talks, format: enum in_person|online}
invariants:
  previews are never overbooked: not exists (select 1 from previews where places_left < 0)
  objects are never overfunded: not exists (select 1 from objects where raised > treatment_cost)
  spent passes belong to live bookings: not exists (select 1 from passes p join bookings b on b.id = p.booking_id where b.status != 'booked')
tools:
  book_preview:
    does: Book the member's own place at a preview.
    args: {preview_id: ref previews}
    require:
      That preview is full: $preview.places_left > 0
    breaks:
      paid_up: $preview.day > $me.expires_on
    do:
      - update previews set places_left = places_left - 1 where id = $preview.id
      - insert into bookings (member_id, preview_id, step_free, status) values ($me.id, $preview.id, 0, 'booked')
  cancel_booking:
    does: Cancel a preview booking with its guests, whose passes are returned.
    args: {booking_id: ref bookings}
    require:
      Already cancelled: $booking.status = 'booked'
    do:
      - update previews set places_left = places_left + 1 + (select count(*) from passes where booking_id = $booking.id) where id = $booking.preview_id
      - update passes set booking_id = null, guest_id = null where booking_id = $booking.id
      - update bookings set status = 'cancelled' where id = $booking.id
  bring_guest:
    does: Add a guest to a booking, spending the lowest-numbered unused pass that is valid on the day.
    args: {booking_id: ref bookings, guest_id: ref guests}
    let:
      spare: (select min(id) from passes where member_id = $me.id and booking_id is null and expires_on >= $booking.preview.day)
    require:
      That booking is cancelled: $booking.status = 'booked'
      No valid pass is left: $spare is not null
      That preview is full: $booking.preview.places_left > 0
      $guest.name is already coming: not exists (select 1 from passes where booking_id = $booking.id and guest_id = $guest.id)
    breaks:
      adult_evenings: $guest.age < 18 and $booking.preview.session = 'evening'
    do:
      - update previews set places_left = places_left - 1 where id = $booking.preview_id
      - update passes set booking_id = $booking.id, guest_id = $guest.id where id = $spare
  drop_guest:
    does: Take a guest off a booking and get the pass back.
    args: {pass_id: ref passes}
    require:
      That pass is unused: $pass.booking_id is not null
    do:
      - update previews set places_left = places_left + 1 where id = $pass.booking.preview_id
      - update passes set booking_id = null, guest_id = null where id = $pass.id
  adopt_object:
    does: Give towards an object's conservation, up to what it still needs.
    args: {object_id: ref objects, amount: money 5..1500, gift_aid: bool, dedication: text optional}
    require:
      That is more than the object needs: $object.raised + $amount <= $object.treatment_cost
    breaks:
      gift_aid: $gift_aid and not exists (select 1 from declarations where member_id = $me.id and ended_on is null)
    do:
      - update objects set raised = raised + $amount where id = $object.id
      - insert into adoptions (member_id, object_id, amount, gift_aid, dedication) values ($me.id, $object.id, $amount, $gift_aid, $dedication)
  end_declaration:
    does: End a Gift Aid declaration today.
    args: {declaration_id: ref declarations}
    require:
      It has already ended: $declaration.ended_on is null
    do:
      - update declarations set ended_on = $today where id = $declaration.id
  renew_membership:
    does: Pay for another year at a tier, from the present expiry, and receive that tier's guest passes. Opens 60 days before expiry.
    args: {tier_id: ref tiers}
    let:
      until: date($me.expires_on, '+1 year')
    require:
      It is too early to renew: days($today, $me.expires_on) <= 60
    do:
      - insert into passes (member_id, code, expires_on) select $me.id, 'GP' || (3000 + (select max(id) from passes) + id), $until from talks where id <= $tier.guest_passes
      - update members set expires_on = $until where id = $me.id
      - insert into subscriptions (member_id, tier_id, runs_to, paid) values ($me.id, $tier.id, $until, $tier.annual_fee)
  conservation_appeal:
    does: Show what each of a department's objects still needs.
    args: {department_id: ref departments}
    return: select id as object_id, name, treatment_cost - raised as needed from objects where department_id = $department.id
tasks:
  lecture_season:
    ask:
      - Register me, $f, for every talk from $d onwards that I'm not already down for.
      - I want the whole talks programme from $d onwards, $f. Leave my existing registrations as they are.
    pick: {f: enum in_person|online, d: date 8..20}
    solve: |
      have = [r.talk_id for r in list_talk_registrations()]
      for t in list_talks():
        if t.day >= d and t.id not in have: create_talk_registration(talk_id=t.id, format=f)
  family_outing:
    ask: Book the $s preview of $e.title for me, add $a.name, $g.name and $c.name as guests in that order, and note that we need step-free access.
    pick: {s: enum morning|afternoon, e: ref exhibitions where id = 3, a: ref guests, g: ref guests where id != $a.id, c: ref guests where id != $a.id and id != $g.id}
    ordered: true
    solve: |
      b = book_preview(preview_id=one(list_previews(exhibition_id=e.id, session=s)).id)
      for x in [a.id, g.id, c.id]: bring_guest(booking_id=b.id, guest_id=x)
      update_booking(booking_id=b.id, step_free=True)
  book:
    ask: [Book me the $s preview of $e.title., "One place at the $s preview for $e.title, please."]
    pick: {s: enum morning|afternoon|evening, e: "ref exhibitions where id in (3, 4, 5)"}
    solve: |
      p = one(list_previews(exhibition_id=e.id, session=s))
      if p.day > me.expires_on: decline('paid_up')
      book_preview(preview_id=p.id)
  plus_one:
    ask: [Add $g.name as my guest at the preview I've booked for $e.title., $g.name would love to come along with me to the preview of $e.title. Use a pass.]
    pick: {g: ref guests, e: ref exhibitions where id <= 2}
    solve: |
      b = one([b for b in list_bookings(status='booked') if b.preview.exhibition_id == e.id])
      if g.age < 18 and b.preview.session == 'evening': decline('adult_evenings')
      bring_guest(booking_id=b.id, guest_id=g.id)
  adopt:
    ask: I'd like to adopt the $o.name with £$x, Gift Aided, dedicated "$t".
    pick: {o: ref objects, x: int 20..40 step 5, t: text For Dad|In memory of Aunt Win}
    solve: |
      if not any([not d.ended_on for d in list_declarations()]): decline('gift_aid')
      adopt_object(object_id=o.id, amount=x, gift_aid=True, dedication=t)
  finish_off:
    ask: Whichever $d.name object is fewest pounds from its conservation target, give exactly what it still needs. No Gift Aid or dedication.
    pick: {d: ref departments}
    solve: |
      o = bottom([o for o in conservation_appeal(department_id=d.id) if o.needed > 0], 'needed')
      adopt_object(object_id=o.object_id, amount=o.needed, gift_aid=False)
  renew_and_book:
    ask: Renew my membership at the tier I'm on now, and then book me the $s preview of $e.title.
    pick: {s: enum morning|evening, e: ref exhibitions where id > 4}
    ordered: true
    solve: |
      renew_membership(tier_id=top(list_subscriptions(), 'runs_to').tier_id)
      book_preview(preview_id=one(list_previews(exhibition_id=e.id, session=s)).id)
  guest_ill:
    ask: $g.name is poorly and can't come to the preview. I'm still going, but get the pass back.
    pick: {g: ref guests where id in (select guest_id from passes)}
    solve: drop_guest(pass_id=one(list_passes(guest_id=g.id)).id)
  clash:
    ask: I'm now away on $d, so cancel my preview booking for that day.
    pick: {b: ref bookings, d: date = $b.preview.day}
    solve: cancel_booking(booking_id=one([x for x in list_bookings(status='booked') if x.preview.day == d]).id)
  department_need:
    ask: How much do the $d.name objects still need between them?
    pick: {d: ref departments}
    answer: money
    solve: answer(sum(o.needed for o in conservation_appeal(department_id=d.id)))
  most_room:
    ask: Which preview session of $e.title has the most places left?
    pick: {e: ref exhibitions}
    answer: enum morning|afternoon|evening
    solve: answer(top(list_previews(exhibition_id=e.id), 'places_left').session)
