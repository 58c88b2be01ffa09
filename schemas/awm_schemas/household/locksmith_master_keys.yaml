name: LocksmithMasterKeys
category: household
about: A locksmith's records of restricted master key systems, used by the shop's owner.
me: locksmiths
today: 01-15..12-10
policy:
  signature_card: Only cut keys for an active signatory of that site whose rank is equal to or above the key's level (grand above master above change).
  unpaid: Never cut keys for a site with an unpaid charge raised more than 60 days ago. Rekeying is exempt.

tables:
  locksmiths:
    rows: 2
    owner: id
    tools: get, update(phone)
    columns:
      name: text {name} unique
      phone: "text 555-01##"
  keyways:
    rows: [[R6 restricted, 14, 38], [P7 patented, 22, 52], [X9 sidebar, 29, 65]]
    tools: list, get
    columns:
      name: text unique
      key_price: money
      repin_price: money -- per cylinder
      blanks: int 14..40
  sites:
    rows: [[Alder Court Apartments], [Harbor Dental], [St Brendan School], [Foundry Lofts], [Pinecrest Care Home]]
    tools: list, get, update(billing_email)
    columns:
      name: text unique
      keyway_id: ref keyways
      prefix: text = case $n when 1 then 'AC' when 2 then 'HD' when 3 then 'SB' when 4 then 'FL' else 'PC' end
      billing_email: text = 'accounts@' || lower(replace($name, ' ', '')) || '.example'
  signatories:
    rows: 3 per site_id
    tools: list, get, create(site_id, name, rank, active=1), update(rank, active)
    columns:
      site_id: ref sites
      name: text {name} unique
      rank: enum grand|master|change = case $n when 1 then 'grand' when 2 then 'master' else 'change' end
      active: bool = $n = 1 or rand(1, 5) > 1
  key_codes:
    rows: 8 per site_id
    about: The hierarchy. A key opens cylinders pinned to its own code or to any code below it.
    tools: list, get
    columns:
      site_id: ref sites
      level: enum grand|master|change = case when $n = 1 then 'grand' when $n <= 3 then 'master' else 'change' end
      stamp: text = $site.prefix || '-' || case $n when 1 then 'GM' when 2 then 'A' when 3 then 'B' when 4 then 'A1' when 5 then 'A2' when 6 then 'A3' when 7 then 'B1' else 'B2' end unique
      parent_id: ref key_codes = case when $n = 1 then null when $n <= 3 then $id - $n + 1 when $n <= 6 then $id - $n + 2 else $id - $n + 3 end
      retired: bool 0%
  cylinders:
    rows: 1..3 per key_code_id
    unique: site_id, door
    tools: list, get, update(door)
    columns:
      key_code_id: ref key_codes where level = 'change'
      site_id: ref sites = $key_code.site_id
      door: "text Room 1##*3|Room 2##*3|Store ^|Office ##"
      style: enum mortise*3|rim|deadbolt*2
      pinned_on: date -900..-100
  holders:
    rows: 4 per site_id
    tools: list, get, create(site_id, name), delete
    columns:
      site_id: ref sites
      name: text {name} unique
  keys:
    rows: 1..3 per key_code_id
    unique: key_code_id, copy
    tools: list, get
    columns:
      key_code_id: ref key_codes
      copy: int = $n -- stamped copy number
      status: enum spare|issued|lost|void = case when $n = 1 or rand(1, 2) = 1 then 'issued' else 'spare' end
      holder_id: ref holders where site_id = $key_code.site_id if $status = 'issued'
  key_orders:
    rows: 7
    tools: list
    columns:
      key_code_id: ref key_codes
      signatory_id: ref signatories where site_id = $key_code.site_id and rank = 'grand'
      quantity: int 1..1
      cut_on: date -300..-20
  charges:
    rows: 2..3 per site_id
    tools: list, get
    columns:
      site_id: ref sites
      kind: enum keys|rekey|cylinder
      amount: money = case $kind when 'keys' then $site.keyway.key_price when 'rekey' then $site.keyway.repin_price else $site.keyway.repin_price + 60 end * rand(1, 3)
      raised_on: date -85..-3
      paid_by: enum card|check|transfer if rand(1, 2) = 1 -- null while unpaid
  blank_receipts:
    rows: 4
    tools: list
    columns:
      keyway_id: ref keyways
      quantity: int 25..100 step 25
      received_on: date -200..-20

invariants:
  blank stock is never negative: not exists (select 1 from keyways where blanks < 0)
  cylinders use live codes of their own site: not exists (select 1 from cylinders c join key_codes k on k.id = c.key_code_id where k.retired or k.site_id != c.site_id)
  issued keys have holders: not exists (select 1 from keys where status = 'issued' and holder_id is null)

tools:
  add_key_code:
    does: Add a code one level below a grand or master code.
    args: {parent_id: ref key_codes, stamp: text}
    require:
      The parent must be a live grand or master code: $parent.level != 'change' and not $parent.retired
    do: insert into key_codes (site_id, level, stamp, parent_id, retired) values ($parent.site_id, case $parent.level when 'grand' then 'master' else 'change' end, $stamp, $parent.id, 0)
  cut_keys:
    does: Cut spare copies of a code on a signatory's authority, using blanks and charging the site the keyway's key price for each. Returns the code's spares.
    args: {key_code_id: ref key_codes, signatory_id: ref signatories, quantity: int 1..10}
    let:
      last: select coalesce(max(copy), 0) from keys where key_code_id = $key_code.id
    require:
      That code is retired: not $key_code.retired
      Not enough blanks: $key_code.site.keyway.blanks >= $quantity
    breaks:
      signature_card: not $signatory.active or $signatory.site_id != $key_code.site_id or not ($signatory.rank in ('grand', $key_code.level) or $key_code.level = 'change')
      unpaid: exists (select 1 from charges where site_id = $key_code.site_id and paid_by is null and days(raised_on, $today) > 60)
    do:
      - update keyways set blanks = blanks - $quantity where id = $key_code.site.keyway_id
      - insert into keys (key_code_id, copy, status) select $key_code.id, $last + id, 'spare' from key_codes where id <= $quantity order by id
      - insert into charges (site_id, kind, amount, raised_on) values ($key_code.site_id, 'keys', $quantity * $key_code.site.keyway.key_price, $today)
      - insert into key_orders (key_code_id, signatory_id, quantity, cut_on) values ($key_code.id, $signatory.id, $quantity, $today)
    return: select * from keys where key_code_id = $key_code.id and status = 'spare'
  issue_key:
    does: Hand a spare key to a holder at its site.
    args: {key_id: ref keys, holder_id: ref holders}
    require:
      That key is not spare: $key.status = 'spare'
      The holder is at another site: $holder.site_id = $key.key_code.site_id
    do: update keys set status = 'issued', holder_id = $holder.id where id = $key.id
  return_key:
    does: Take an issued key back as a spare.
    args: {key_id: ref keys}
    require:
      That key is not issued: $key.status = 'issued'
    do: update keys set status = 'spare', holder_id = null where id = $key.id
  report_lost:
    does: Mark an issued key lost; its holder stays on record.
    args: {key_id: ref keys}
    require:
      That key is not issued: $key.status = 'issued'
    do: update keys set status = 'lost' where id = $key.id
  repin_cylinder:
    does: Rekey a cylinder to another live code of its site, charging the keyway's repin price.
    args: {cylinder_id: ref cylinders, key_code_id: ref key_codes}
    require:
      Choose a different live code of the same site: $key_code.site_id = $cylinder.site_id and not $key_code.retired and $key_code.id != $cylinder.key_code_id
    do:
      - insert into charges (site_id, kind, amount, raised_on) values ($cylinder.site_id, 'rekey', $cylinder.site.keyway.repin_price, $today)
      - update cylinders set key_code_id = $key_code.id, pinned_on = $today where id = $cylinder.id
  fit_cylinder:
    does: Fit a new door's cylinder, charging 60.00 plus the repin price.
    args: {key_code_id: ref key_codes, door: text, style: enum mortise|rim|deadbolt}
    require:
      That code is retired: not $key_code.retired
    do:
      - insert into charges (site_id, kind, amount, raised_on) values ($key_code.site_id, 'cylinder', 60 + $key_code.site.keyway.repin_price, $today)
      - insert into cylinders (key_code_id, site_id, door, style, pinned_on) values ($key_code.id, $key_code.site_id, $door, $style, $today)
  retire_key_code:
    does: Retire a code with no cylinders or live codes under it. Its keys become void, except lost ones.
    args: {key_code_id: ref key_codes}
    require:
      The code is still in use: not exists (select 1 from cylinders where key_code_id = $key_code.id) and not exists (select 1 from key_codes where parent_id = $key_code.id and not retired)
    do:
      - update keys set status = 'void' where key_code_id = $key_code.id and status != 'lost'
      - update key_codes set retired = 1 where id = $key_code.id
  doors_opened:
    does: Every cylinder that a code opens.
    args: {key_code_id: ref key_codes}
    return: select c.id, c.door, k.stamp from cylinders c join key_codes k on k.id = c.key_code_id left join key_codes p on p.id = k.parent_id where $key_code.id in (k.id, k.parent_id, p.parent_id)
  receive_blanks:
    does: Book a delivery of blanks into stock.
    args: {keyway_id: ref keyways, quantity: int 1..500}
    do:
      - insert into blank_receipts (keyway_id, quantity, received_on) values ($keyway.id, $quantity, $today)
      - update keyways set blanks = blanks + $quantity where id = $keyway.id
  take_payment:
    does: Record a charge as paid.
    args: {charge_id: ref charges, method: enum card|check|transfer}
    require:
      Already paid: $charge.paid_by is null
    do: update charges set paid_by = $method where id = $charge.id

tasks:
  copies:
    ask:
      - $s.name is at the counter wanting $q copies of $k.stamp. Cut them.
      - Order from $s.name for $q more $k.stamp keys, please put it through.
    pick:
      s: ref signatories
      k: ref key_codes where site_id = $s.site_id and not retired
      q: int 2..5
    solve: |
      rank = {'change': 1, 'master': 2, 'grand': 3}
      if not s.active or rank[s.rank] < rank[k.level]: decline('signature_card')
      if any([not c.paid_by and days(c.raised_on, today) > 60 for c in list_charges(site_id=k.site_id)]): decline('unpaid')
      cut_keys(key_code_id=k.id, signatory_id=s.id, quantity=q)
  compromised:
    ask:
      - $h.name has lost their $k.stamp key. Log the loss, rekey all that code's doors to a new code stamped "$new_stamp" under the same master, and retire the old code. No new keys yet.
      - Mark the $k.stamp key held by $h.name as lost. Then replace that code with "$new_stamp", same parent, repin its cylinders and retire it. We'll cut keys later.
    pick:
      k: ref key_codes where level = 'change' and not retired
      h: ref holders where id in (select holder_id from keys where key_code_id = $k.id and status = 'issued')
      new_stamp: text = $k.stamp || 'R'
    solve: |
      report_lost(key_id=one(list_keys(key_code_id=k.id, holder_id=h.id, status='issued')).id)
      n = add_key_code(parent_id=k.parent_id, stamp=new_stamp)
      for c in some(list_cylinders(key_code_id=k.id)):
        repin_cylinder(cylinder_id=c.id, key_code_id=n.id)
      retire_key_code(key_code_id=k.id)
  new_wing:
    ask: $s.name is opening an annex. Add a master "$m" under their grand master and a change key "$c" under that, then fit a $style cylinder on the change key for the door "Annex entry".
    pick:
      s: ref sites
      m: text = $s.prefix || '-C'
      c: text = $s.prefix || '-C1'
      style: enum mortise|rim|deadbolt
    solve: |
      g = one(list_key_codes(site_id=s.id, level='grand'))
      a = add_key_code(parent_id=g.id, stamp=m)
      b = add_key_code(parent_id=a.id, stamp=c)
      fit_cylinder(key_code_id=b.id, door='Annex entry', style=style)
  successor:
    ask:
      - $h.name has left and handed everything in. Add the replacement, $who, as a holder at the same site and pass on all those keys.
      - $who takes over from $h.name. Set the newcomer up as a key holder there and move every issued key across.
    pick: {h: ref holders where id in (select holder_id from keys where status = 'issued'), who: "text {name}"}
    solve: |
      ks = some(list_keys(holder_id=h.id, status='issued'))
      n = create_holder(site_id=h.site_id, name=who)
      for k in ks:
        return_key(key_id=k.id)
        issue_key(key_id=k.id, holder_id=n.id)
  spare_for_door:
    ask: $h.name needs to get into $c.door at $c.site.name. Issue the lowest-numbered spare of the code that door is pinned to.
    pick:
      c: ref cylinders where key_code_id in (select key_code_id from keys where status = 'spare')
      h: ref holders where site_id = $c.site_id and id not in (select holder_id from keys where key_code_id in ($c.key_code_id, $c.key_code.parent_id, $c.key_code.parent.parent_id) and holder_id is not null)
    solve: issue_key(key_id=bottom(list_keys(key_code_id=c.key_code_id, status='spare'), 'copy').id, holder_id=h.id)
  keyed_alike:
    ask: At $a.site.name, they want $a.door keyed alike with $b.door. Repin the first to match the second.
    pick:
      a: ref cylinders
      b: ref cylinders where site_id = $a.site_id and key_code_id != $a.key_code_id
    solve: repin_cylinder(cylinder_id=a.id, key_code_id=one(list_cylinders(site_id=a.site_id, door=b.door)).key_code_id)
  account_paid:
    ask:
      - $s.name just cleared their whole account by $m.
      - Record payment by $m for everything $s.name owes.
    pick: {s: ref sites, m: enum card|check|transfer}
    solve: |
      for c in some([c for c in list_charges(site_id=s.id) if not c.paid_by]):
        take_payment(charge_id=c.id, method=m)
  new_card:
    ask: New signature card from $s.site.name - deactivate $s.name and add $who with the same rank.
    pick: {s: ref signatories where active, who: "text {name}"}
    solve: |
      update_signatory(signatory_id=s.id, active=False)
      create_signatory(site_id=s.site_id, name=who, rank=s.rank)
  blanks_in:
    ask: A box of $q blanks came in for the keyway that $s.name uses. Book it in.
    pick: {s: ref sites, q: int 25..100 step 25}
    solve: receive_blanks(keyway_id=s.keyway_id, quantity=q)
  rekey_quote:
    ask: If master $k.stamp went missing, what would it cost to repin every cylinder it opens and replace each currently issued copy of that master?
    pick: {k: ref key_codes where level = 'master'}
    answer: money
    solve: |
      w = k.site.keyway
      answer(len(doors_opened(key_code_id=k.id)) * w.repin_price + len(list_keys(key_code_id=k.id, status='issued')) * w.key_price)
  who_can_enter:
    ask: How many keys in issued status open $c.door at $c.site.name, counting masters and grand masters?
    pick: {c: ref cylinders}
    answer: int
    solve: |
      k = c.key_code
      ids = [k.id, k.parent_id, k.parent.parent_id]
      answer(sum(len(list_keys(key_code_id=i, status='issued')) for i in ids))
