name: CeremonialGiftLedger
category: household
about: A Hanoi family's gift ledger, used by the householder to record wedding envelopes, return what other families gave and plan ancestral death anniversaries (giỗ). Amounts are in đồng.
me: householders
today: 09-10..11-20
policy:
  never_less: Never give a family less at a wedding than that family put in its envelope at our own wedding ceremony.
  feast_day: A giỗ feast may be held on the anniversary or up to 2 days before it, never on any other day.
tables:
  householders:
    rows: [[Nguyễn Thị Hạnh]]
    tools: get, update(phone)
    columns: {name: text, phone: "text 09## ### ###", gift_fund: int 26000000..34000000 step 500000}
  families:
    rows: [[Bác Cường, paternal], [Chú Dũng, paternal], [Cô Lan, paternal], [Bác Thịnh, paternal], [Chú Khải, paternal], [Cô Nhung, paternal], [Cậu Minh, maternal], [Dì Hoa, maternal], [Cậu Tuấn, maternal], [Dì Thảo, maternal], [Dì Yến, maternal], [Cậu Phong, maternal], [Ông Bình, neighbour], [Bà Tâm, neighbour], [Anh Quang, colleague], [Chị Mai, colleague]]
    singular: family
    tools: list, get, create(name, circle, adults), update(adults)
    columns: {name: text unique, circle: enum paternal|maternal|neighbour|colleague, adults: int 2..5}
  ceremonies:
    about: Our own ceremonies.
    rows: [[Linh's wedding, wedding, -620], [Our housewarming, housewarming, -2]]
    singular: ceremony
    tools: list, get, create(name, kind, held_on)
    columns: {name: text unique, kind: enum wedding|housewarming|longevity, held_on: date}
  envelopes:
    about: Envelopes we received.
    rows: 1..2 per family_id
    unique: family_id, ceremony_id
    tools: list, get
    columns:
      family_id: ref families
      ceremony_id: ref ceremonies where id = $n and ($n = 1 or $family_id % 2 = 0)
      amount: int = case when $ceremony_id = 2 or $family_id > 12 then 100000 * rand(3, 8) else 500000 * rand(2, 5) end
  invitations:
    about: Other families' occasions that we are invited to.
    rows: 13
    fixed: true
    tools: list, get, create(family_id, occasion, held_on, status='open'), update(held_on)
    columns:
      family_id: ref families unique
      occasion: enum wedding*5|housewarming|full_month
      held_on: date = add_days($today, case when $n <= 2 then -rand(10, 60) else rand(2, 50) end)
      status: enum open|given = case when $n <= 2 then 'given' else 'open' end
  gifts:
    about: Envelopes we gave.
    rows: 1 per invitation_id
    unique: invitation_id
    tools: list
    columns:
      invitation_id: ref invitations where status = 'given'
      family_id: ref families = $invitation.family_id
      amount: int = (select amount from envelopes where family_id = $family_id and ceremony_id = 1)
  ancestors:
    rows: [[Cụ Nguyễn Văn Đức, paternal, 12], [Bà nội Trần Thị Gấm, paternal, 33], [Ông ngoại Lê Văn Sửu, maternal, 21], [Bà ngoại Phạm Thị Mùi, maternal, 58], [Cụ Lê Thị Nhàn, maternal, 71]]
    tools: list, get
    columns: {name: text unique, side: enum paternal|maternal, anniversary_on: date -- this year's solar date of the lunar anniversary}
  feasts:
    rows: [[1], [3]]
    unique: ancestor_id
    tools: list, get
    columns:
      ancestor_id: ref ancestors
      held_on: date = $ancestor.anniversary_on
      trays: int = 0 -- mâm ordered, six adults to a tray
  feast_guests:
    rows: 2..3 per feast_id
    unique: feast_id, family_id
    tools: list, delete
    columns:
      feast_id: ref feasts
      family_id: ref families where circle = $feast.ancestor.side
  dishes:
    rows: [[Gà luộc, 320000], [Xôi gấc, 60000], [Nem rán, 150000], [Canh măng, 130000], [Giò lụa, 110000]]
    singular: dish
    tools: list, update(price_per_tray)
    columns: {name: text unique, price_per_tray: int}
invariants:
  the gift fund is never overdrawn: not exists (select 1 from householders where gift_fund < 0)
  an invitation is given only with a gift: not exists (select 1 from invitations where (status = 'given') <> (id in (select invitation_id from gifts)))
  envelopes are never empty: not exists (select 1 from envelopes where amount <= 0)
tools:
  record_envelope:
    does: Record a family's envelope at one of our ceremonies and add it to the gift fund.
    args: {family_id: ref families, ceremony_id: ref ceremonies, amount: int 10000..50000000}
    require:
      Their envelope is already recorded: not exists (select 1 from envelopes where family_id = $family.id and ceremony_id = $ceremony.id)
    do:
      - update householders set gift_fund = gift_fund + $amount
      - insert into envelopes (family_id, ceremony_id, amount) values ($family.id, $ceremony.id, $amount)
  correct_envelope:
    does: Correct the amount written down for an envelope. The fund is not changed.
    args: {envelope_id: ref envelopes, amount: int 10000..50000000}
    do:
      - update envelopes set amount = $amount where id = $envelope.id
  give_envelope:
    does: Answer an open invitation with an envelope from the gift fund.
    args: {invitation_id: ref invitations, amount: int 10000..50000000}
    require:
      We have already given: $invitation.status = 'open'
      The fund holds only $me.gift_fund: $amount <= $me.gift_fund
    breaks:
      never_less: $invitation.occasion = 'wedding' and exists (select 1 from envelopes e join ceremonies c on c.id = e.ceremony_id where e.family_id = $invitation.family_id and c.kind = 'wedding' and e.amount > $amount)
    do:
      - update householders set gift_fund = gift_fund - $amount
      - update invitations set status = 'given' where id = $invitation.id
      - insert into gifts (invitation_id, family_id, amount) values ($invitation.id, $invitation.family_id, $amount)
  top_up_fund:
    does: Add household savings to the gift fund.
    args: {amount: int 10000..100000000}
    do:
      - update householders set gift_fund = gift_fund + $amount
  plan_feast:
    does: Plan this year's giỗ feast for an ancestor, with no guests or trays yet.
    args: {ancestor_id: ref ancestors, held_on: date}
    breaks:
      feast_day: days($held_on, $ancestor.anniversary_on) not between 0 and 2
    do:
      - insert into feasts (ancestor_id, held_on, trays) values ($ancestor.id, $held_on, 0)
  move_feast:
    does: Move a planned feast to another day.
    args: {feast_id: ref feasts, held_on: date}
    breaks:
      feast_day: days($held_on, $feast.ancestor.anniversary_on) not between 0 and 2
    do:
      - update feasts set held_on = $held_on where id = $feast.id
  invite_family:
    does: Invite a family to a feast.
    args: {feast_id: ref feasts, family_id: ref families}
    do:
      - insert into feast_guests (feast_id, family_id) values ($feast.id, $family.id)
  order_trays:
    does: Set how many trays are ordered for a feast. A tray seats six adults.
    args: {feast_id: ref feasts, trays: int 1..30}
    do:
      - update feasts set trays = $trays where id = $feast.id
  reciprocal_balances:
    does: For each family, all we have received from them and all we have given them.
    return: select f.id as family_id, f.name, f.circle, (select coalesce(sum(amount), 0) from envelopes where family_id = f.id) as received, (select coalesce(sum(amount), 0) from gifts where family_id = f.id) as given from families f
tasks:
  wedding_gift:
    ask:
      - Put $amount đồng in our envelope for the wedding at $i.family.name's.
      - For the wedding in $i.family.name's family we'll give $amount đồng. Write it in.
    pick: {i: ref invitations where status = 'open' and occasion = 'wedding', amount: int 500000..2500000 step 500000}
    solve: |
      c = one(list_ceremonies(kind='wedding'))
      if one(list_envelopes(family_id=i.family_id, ceremony_id=c.id)).amount > amount: decline('never_less')
      give_envelope(invitation_id=i.id, amount=amount)
  wedding_season:
    ask: Wedding season again! For every wedding invitation still open, give what that family gave at Linh's wedding plus $extra đồng.
    pick: {extra: int 100000..500000 step 100000}
    solve: |
      c = one(list_ceremonies(name="Linh's wedding"))
      got = {e.family_id: e.amount for e in list_envelopes(ceremony_id=c.id)}
      for i in some(list_invitations(occasion='wedding', status='open')): give_envelope(invitation_id=i.id, amount=got[i.family_id] + extra)
  late_envelopes:
    ask: I found two more envelopes from the housewarming, $x đồng from $a.name and $y đồng from $b.name. Please add them.
    pick: {a: ref families where id % 2 = 1, b: ref families where id % 2 = 1 and id <> $a.id, x: int 300000..1000000 step 100000, y: int 200000..800000 step 100000}
    solve: |
      c = one(list_ceremonies(kind='housewarming'))
      record_envelope(family_id=a.id, ceremony_id=c.id, amount=x)
      record_envelope(family_id=b.id, ceremony_id=c.id, amount=y)
  miscounted:
    ask: Mother says $f.name gave $extra đồng more at Linh's wedding than I wrote down. Fix the entry.
    pick: {f: ref families, extra: int 100000..500000 step 100000}
    solve: |
      e = one(list_envelopes(family_id=f.id, ceremony_id=one(list_ceremonies(name="Linh's wedding")).id))
      correct_envelope(envelope_id=e.id, amount=e.amount + extra)
  plan_gio:
    ask: Plan the giỗ for $a.name on the anniversary itself, invite every family on that side, and order just enough trays for their adults plus $n of us.
    pick: {a: ref ancestors where id not in (select ancestor_id from feasts), n: int 3..6}
    solve: |
      f = plan_feast(ancestor_id=a.id, held_on=a.anniversary_on)
      guests = list_families(circle=a.side)
      for g in guests: invite_family(feast_id=f.id, family_id=g.id)
      order_trays(feast_id=f.id, trays=ceil((n + sum(g.adults for g in guests)) / 6))
  move_gio:
    ask:
      - More people can come on $day. Move the giỗ for $f.ancestor.name to then.
      - Change $f.ancestor.name's feast to $day.
    pick: {f: ref feasts, day: "date = add_days($f.held_on, rand(-3, 2))"}
    solve: |
      assume(day != f.held_on)
      gap = days(day, f.ancestor.anniversary_on)
      if gap < 0 or gap > 2: decline('feast_day')
      move_feast(feast_id=f.id, held_on=day)
  cannot_come:
    ask: $g.family.name's family can't come to the giỗ for $g.feast.ancestor.name. Take them off the list.
    pick: {g: ref feast_guests}
    solve: delete_feast_guest(feast_guest_id=g.id)
  new_card:
    ask: $f.name has invited us to a baby's full month party on $day. Note the invitation and give half of what they gave at Linh's wedding.
    pick: {f: ref families where id not in (select family_id from invitations), day: date 3..20}
    solve: |
      e = one(list_envelopes(family_id=f.id, ceremony_id=one(list_ceremonies(name="Linh's wedding")).id))
      i = create_invitation(family_id=f.id, occasion='full_month', held_on=day)
      give_envelope(invitation_id=i.id, amount=int(e.amount / 2))
  most_owed:
    ask: Among the $side families, to whom are we most indebted, taking all they've given us less all we've given them? Give the name.
    pick: {side: enum paternal|maternal}
    answer: text
    solve: |
      answer(top([r for r in reciprocal_balances() if r.circle == side], lambda r: r.received - r.given).name)
  feast_cost:
    ask: How many đồng would $n trays cost with every dish on our list except $d.name?
    pick: {n: int 3..8, d: ref dishes where id > 2}
    answer: int
    solve: answer(n * sum(x.price_per_tray for x in list_dishes() if x.name != d.name))
