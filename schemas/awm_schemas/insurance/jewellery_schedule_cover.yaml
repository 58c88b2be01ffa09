name: JewelleryScheduleCover
category: insurance
about: The client site of a British valuables insurer, used by a collector whose jewellery is scheduled piece by piece, at home or in a bank vault. Amounts are in pounds.
me: collectors
today: 02-01..11-15
policy:
  vault_limit: Never declare a removal that takes more than £40,000 of agreed value out of the vault in one declaration. Those go to an underwriter.
  stale_valuation: Never move a piece to home cover if it was last valued more than 1,095 days ago.
  loose_setting: Never declare a removal of a piece whose setting is recorded as loose.
tables:
  collectors:
    rows: 3
    owner: id
    tools: get, update(phone)
    columns:
      name: text Cordelia Ashgrove|Priya Raval|Hugh Pemberley|Morag Strachan|Tobias Wrenn unique
      phone: "text 07700 900###"
      policy_number: text JS-###### unique
      renews_on: date 60..300
  categories:
    rows: [[Ring, 1.4, 0.3], [Necklace, 1.1, 0.25], [Brooch, 0.9, 0.2], [Bracelet, 1.3, 0.3], [Earrings, 1.5, 0.35], [Watch, 1.8, 0.4]]
    singular: category
    tools: list
    columns:
      name: text unique
      home_rate: real -- annual premium as a percentage of agreed value
      vault_rate: real -- annual premium as a percentage of agreed value
  vaults:
    rows: [[Threadwell Safe Deposit, London], [Harbin and Croy Bank, Edinburgh], [Ousegate Strongrooms, York]]
    tools: list
    columns: {name: text unique, city: text}
  valuers:
    rows: [[Imogen Farrant, 85, 0], [Solomon Weitz, 120, 1], [Anjali Kothari, 95, 1], [Rupert Lisle, 70, 0]]
    tools: list
    columns: {name: text unique, fee_per_piece: money, values_watches: bool}
  boxes:
    rows: 2 per collector_id
    owner: collector_id
    singular: box
    unique: collector_id, vault_id
    tools: list
    columns:
      collector_id: ref collectors
      vault_id: ref vaults
      number: text B### unique
  pieces:
    rows: 16..19 per collector_id
    owner: collector_id
    unique: collector_id, title
    tools: list, get, update(provenance)
    columns:
      collector_id: ref collectors
      category_id: ref categories
      period: enum Georgian|Victorian|Edwardian|Deco|Modern hidden
      title: text = case when $category.name = 'Watch' then case rand(1,4) when 1 then 'Gold dress' when 2 then 'Platinum cocktail' when 3 then 'Enamel fob' else 'Steel chronograph' end else $period || ' ' || case rand(1,6) when 1 then 'sapphire' when 2 then 'emerald' when 3 then 'diamond' when 4 then 'ruby' when 5 then 'pearl' else 'opal' end end || ' ' || lower($category.name)
      agreed_value: money 3000..32000 step 500
      cover: enum vault|home
      box_id: ref boxes where collector_id = $collector_id if $cover = 'vault'
      valued_on: date -1700..-200
      setting: enum sound*5|loose
      status: enum scheduled|removed*0
      provenance: note Inherited|Bought at auction|Wedding gift optional
  appraisals:
    rows: 1 per piece_id
    owner: piece_id
    tools: list, get
    columns:
      piece_id: ref pieces where valued_on < add_days($today, -850)
      valuer_id: ref valuers where values_watches = 1 or $piece.category.name != 'Watch'
      appraised_on: date -40..-2
      value: money = round($piece.agreed_value * rand(92, 135) / 10000.0) * 100
      status: enum pending*3|accepted*0|rejected
  appointments:
    rows: 1..2 per collector_id
    owner: collector_id
    tools: list
    columns:
      collector_id: ref collectors
      piece_id: ref pieces where collector_id = $collector_id and id not in (select piece_id from appraisals) and id not in (select piece_id from appointments)
      valuer_id: ref valuers where values_watches = 1 or $piece.category.name != 'Watch'
      on_date: date = date($today, 'weekday 1', '+' || (7 * rand(1, 3) + rand(0, 4)) || ' days')
      fee: money = $valuer.fee_per_piece
      status: enum booked|cancelled*0
  removals:
    rows: 2 per collector_id
    owner: collector_id
    about: Declared removals from the vault. A removal is open until the pieces are confirmed back.
    tools: list, get
    columns:
      collector_id: ref collectors
      reference: text = 'VR-' || (4100 + $id)
      occasion: text Hunt ball|Family wedding|Opera gala|Livery dinner|Charity ball
      out_on: date = add_days($today, case when $n = 1 then -rand(40, 200) else -rand(1, 3) end)
      days: int 4..8
      premium: money = 0
      status: enum open|returned = case when $n = 1 then 'returned' else 'open' end
  removal_items:
    rows: 1 per removal_id
    owner: removal_id
    tools: list
    columns:
      removal_id: ref removals
      piece_id: ref pieces where collector_id = $removal.collector_id and cover = 'vault' and setting = 'sound'
  wearers:
    rows: 1..3 per collector_id
    owner: collector_id
    unique: collector_id, name
    about: Relatives who are insured while wearing the pieces.
    tools: list, create(name, relation), delete
    columns:
      collector_id: ref collectors
      name: text Flora Denholm|Cecily Marsh|Meera Lall|Harriet Voss|Isla Brandreth
      relation: enum daughter|sister|niece|mother|spouse*0
  claims:
    rows: 1 per collector_id
    owner: collector_id
    tools: list, get
    columns:
      collector_id: ref collectors
      piece_id: ref pieces where collector_id = $collector_id and cover = 'home'
      cause: enum damage|stone_loss|theft*0
      happened_on: date -400..-60
      estimate: money 400..2400 step 50
      payable: money = $estimate - 250
      status: enum settled|notified*0
  charges:
    rows: 1 per removal_id
    owner: collector_id
    about: Mid-term premiums. A negative amount is a return premium.
    tools: list
    columns:
      removal_id: ref removals
      collector_id: ref collectors = $removal.collector_id
      kind: enum removal|new_piece*0|revaluation*0|cover_change*0|deletion*0
      amount: money = 0
      raised_on: date = $removal.out_on
setup:
  - update removals set premium = round(days * 0.0002 * (select sum(p.agreed_value) from removal_items i join pieces p on p.id = i.piece_id where i.removal_id = removals.id), 2)
  - update charges set amount = (select premium from removals where id = charges.removal_id)
views:
  out_now: select i.piece_id from removal_items i join removals r on r.id = i.removal_id where r.status = 'open'
  rated: select p.id, case p.cover when 'home' then c.home_rate else c.vault_rate end / 100.0 as rate from pieces p join categories c on c.id = p.category_id
invariants:
  a piece has a box exactly when it is on vault cover: not exists (select 1 from pieces where (cover = 'vault') != (box_id is not null))
  no piece is on two open removals: not exists (select 1 from out_now group by piece_id having count(*) > 1)
  a claim never pays more than its estimate: not exists (select 1 from claims where payable > estimate or payable < 0)
tools:
  schedule_piece:
    does: Add a piece, valued today, to the schedule. With a box it goes on vault cover, otherwise home cover. Charges its annual premium pro rata for the days to renewal, over 365.
    args: {title: text, category_id: ref categories, agreed_value: money 500..250000, box_id: ref boxes optional}
    do:
      - insert into charges (collector_id, kind, amount, raised_on) values ($me.id, 'new_piece', $agreed_value * (case when $box_id is null then $category.home_rate else $category.vault_rate end) / 100.0 * days($today, $me.renews_on) / 365.0, $today)
      - insert into pieces (collector_id, category_id, title, agreed_value, cover, box_id, valued_on, setting, status) values ($me.id, $category.id, $title, $agreed_value, case when $box_id is null then 'home' else 'vault' end, $box_id, $today, 'sound', 'scheduled')
  delete_from_schedule:
    does: Take a sold or gifted piece off the schedule, with a pro rata return premium.
    args: {piece_id: ref pieces}
    require:
      The piece is off the schedule already: $piece.status = 'scheduled'
      The piece is on an open removal: $piece.id not in (select piece_id from out_now)
    do:
      - insert into charges (collector_id, kind, amount, raised_on) values ($me.id, 'deletion', -$piece.agreed_value * (select rate from rated where id = $piece.id) * days($today, $me.renews_on) / 365.0, $today)
      - update pieces set status = 'removed' where id = $piece.id
  change_cover:
    does: Move a piece for good into a box (vault cover), or with no box to home cover. The difference in premium is charged or returned pro rata.
    args: {piece_id: ref pieces, box_id: ref boxes optional}
    require:
      The piece is not scheduled: $piece.status = 'scheduled'
      The piece is on an open removal: $piece.id not in (select piece_id from out_now)
      The piece is kept there already: $box_id is not $piece.box_id
    breaks:
      stale_valuation: $box_id is null and days($piece.valued_on, $today) > 1095
    do:
      - insert into charges (collector_id, kind, amount, raised_on) values ($me.id, 'cover_change', $piece.agreed_value * ((case when $box_id is null then $piece.category.home_rate else $piece.category.vault_rate end) / 100.0 - (select rate from rated where id = $piece.id)) * days($today, $me.renews_on) / 365.0, $today)
      - update pieces set box_id = $box_id, cover = case when $box_id is null then 'home' else 'vault' end where id = $piece.id
  declare_removal:
    does: Declare vault pieces out for an occasion, in one declaration. The premium is 0.02% of their agreed value a day.
    args: {piece_ids: list ref pieces, occasion: text, out_on: date, days: int 1..30}
    let:
      total: (select sum(agreed_value) from pieces where id in $piece_ids)
    require:
      A removal cannot be backdated: $out_on >= $today
      Every piece must be scheduled on vault cover and not on an open removal: not exists (select 1 from pieces where id in $piece_ids and (cover != 'vault' or status != 'scheduled' or id in (select piece_id from out_now)))
    breaks:
      vault_limit: $total > 40000
      loose_setting: exists (select 1 from pieces where id in $piece_ids and setting = 'loose')
    do:
      - insert into removals (collector_id, reference, occasion, out_on, days, premium, status) values ($me.id, 'VR-' || (4101 + (select max(id) from removals)), $occasion, $out_on, $days, $total * $days * 0.0002, 'open')
      - insert into removal_items (removal_id, piece_id) select (select max(id) from removals), id from pieces where id in $piece_ids
      - insert into charges (removal_id, collector_id, kind, amount, raised_on) values ((select max(id) from removals), $me.id, 'removal', $total * $days * 0.0002, $today)
    return: select * from removals where id = (select max(id) from removals)
  confirm_return:
    does: Confirm that a removal's pieces are back in the vault. No premium is returned.
    args: {removal_id: ref removals}
    require:
      The removal is closed: $removal.status = 'open'
      The pieces have not gone out yet: $removal.out_on <= $today
    do: update removals set status = 'returned' where id = $removal.id
  decide_appraisal:
    does: Accept or reject a pending appraisal. Accepting makes its value and date the piece's own and adjusts the premium pro rata.
    args: {appraisal_id: ref appraisals, decision: enum accepted|rejected}
    require:
      The appraisal is decided already: $appraisal.status = 'pending'
      The piece is not scheduled: $appraisal.piece.status = 'scheduled'
    do:
      - insert into charges (collector_id, kind, amount, raised_on) select $me.id, 'revaluation', ($appraisal.value - $appraisal.piece.agreed_value) * rate * days($today, $me.renews_on) / 365.0, $today from rated where id = $appraisal.piece_id and $decision = 'accepted'
      - update pieces set agreed_value = $appraisal.value, valued_on = $appraisal.appraised_on where id = $appraisal.piece_id and $decision = 'accepted'
      - update appraisals set status = $decision where id = $appraisal.id
  book_valuation:
    does: Book a valuer to appraise one piece on a future weekday. Only some valuers take watches.
    args: {piece_id: ref pieces, valuer_id: ref valuers, on_date: date}
    require:
      Choose a future weekday: $on_date > $today and strftime('%w', $on_date) not in ('0', '6')
      $valuer.name does not value watches: $valuer.values_watches or $piece.category.name != 'Watch'
      The piece has an appointment already: not exists (select 1 from appointments where piece_id = $piece.id and status = 'booked')
    do: insert into appointments (collector_id, piece_id, valuer_id, on_date, fee, status) values ($me.id, $piece.id, $valuer.id, $on_date, $valuer.fee_per_piece, 'booked')
  cancel_appointment:
    does: Cancel a valuation appointment.
    args: {appointment_id: ref appointments}
    require:
      It is cancelled already: $appointment.status = 'booked'
    do: update appointments set status = 'cancelled' where id = $appointment.id
  notify_claim:
    does: Notify a loss. The sum payable is the estimate, capped at the agreed value, less a £250 excess. Stone loss marks the setting as loose.
    args: {piece_id: ref pieces, cause: enum damage|stone_loss|theft, happened_on: date, estimate: money 251..250000}
    require:
      The piece is not scheduled: $piece.status = 'scheduled'
      The date is in the future: $happened_on <= $today
    do:
      - update pieces set setting = 'loose' where id = $piece.id and $cause = 'stone_loss'
      - insert into claims (collector_id, piece_id, cause, happened_on, estimate, payable, status) values ($me.id, $piece.id, $cause, $happened_on, $estimate, min($estimate, $piece.agreed_value) - 250, 'notified')
  record_setting_repair:
    does: Record that a jeweller has made a loose setting sound.
    args: {piece_id: ref pieces}
    require:
      The setting is not recorded as loose: $piece.setting = 'loose'
    do: update pieces set setting = 'sound' where id = $piece.id
  premium_schedule:
    does: The annual premium of each scheduled piece at its present value and cover.
    return: select p.id as piece_id, p.title, p.cover, round(p.agreed_value * r.rate, 2) as premium from pieces p join rated r on r.id = p.id where p.collector_id = $me.id and p.status = 'scheduled'
tasks:
  wear_for_occasion:
    ask:
      - I'm wearing the $a.title and the $b.title, so declare them out of the vault together for $n days from $d. The occasion is "$o".
      - One removal please, for "$o", $n days starting $d, covering my $a.title and my $b.title.
    pick:
      a: ref pieces where cover = 'vault' and id not in (select piece_id from out_now)
      b: ref pieces where cover = 'vault' and id != $a.id and id not in (select piece_id from out_now)
      n: int 2..7
      d: date 3..30
      o: text Ruby wedding|Embassy reception|Goddaughter's wedding|Regimental dinner
    solve: |
      if a.agreed_value + b.agreed_value > 40000: decline('vault_limit')
      if a.setting == 'loose' or b.setting == 'loose': decline('loose_setting')
      declare_removal(piece_ids=[a.id, b.id], occasion=o, out_on=d, days=n)
  keep_at_home:
    ask:
      - I'd like to keep the $p.title at home from now on. Please change its cover.
      - Switch my $p.title from vault cover to home cover for good.
    pick: {p: ref pieces where cover = 'vault'}
    solve: |
      if days(p.valued_on, today) > 1095: decline('stale_valuation')
      change_cover(piece_id=p.id)
  settle_appraisals:
    ask:
      - Go through my pending appraisals. Accept each one that is above the piece's agreed value by more than $pc%, and reject the others.
      - Please clear the pending appraisals. Where the new figure is more than $pc% over the agreed value, accept it; otherwise reject it.
    pick: {pc: int 5..20 step 5}
    solve: |
      ps = {p.id: p.agreed_value for p in list_pieces()}
      for a in some(list_appraisals(status='pending')):
        assume(a.value * 100 != ps[a.piece_id] * (100 + pc))
        decide_appraisal(appraisal_id=a.id, decision='accepted' if a.value * 100 > ps[a.piece_id] * (100 + pc) else 'rejected')
  going_abroad:
    ask:
      - We're letting the house. Move every scheduled piece on home cover worth £$v or more into my box at $b.vault.name.
      - Anything I have on home cover with an agreed value of £$v or more is going into my box at $b.vault.name for good. Update the schedule.
    pick: {b: ref boxes, v: int 4000..7000 step 1000}
    solve: |
      for p in some([p for p in list_pieces(cover='home', status='scheduled') if p.agreed_value >= v]):
        change_cover(piece_id=p.id, box_id=b.id)
  cheapest_valuer:
    ask: Book a valuation of my $p.title for $d with the cheapest valuer who can take it.
    pick:
      p: ref pieces
      d: date = date($today, 'weekday 1', '+' || (7 + rand(0, 4)) || ' days')
    solve: |
      watch = p.category.name == 'Watch'
      v = bottom([v for v in list_valuers() if v.values_watches or not watch], 'fee_per_piece')
      book_valuation(piece_id=p.id, valuer_id=v.id, on_date=d)
  new_purchase:
    ask: I've just bought a ring, valued today at £$v. Schedule it as "$t", kept in the same box as my $p.title.
    pick:
      v: int 4000..18000 step 250
      t: text Spinel cluster ring|Alexandrite signet ring|Tourmaline dress ring
      p: ref pieces where cover = 'vault'
    solve: schedule_piece(title=t, category_id=one(list_categories(name='Ring')).id, agreed_value=v, box_id=p.box_id)
  back_and_sold:
    ask: Everything on removal $r.reference is back in the vault. Close it, then take what was on it off my schedule, as I've now sold it.
    pick: {r: ref removals where status = 'open'}
    ordered: true
    solve: |
      items = list_removal_items(removal_id=r.id)
      confirm_return(removal_id=r.id)
      for i in items: delete_from_schedule(piece_id=i.piece_id)
  damage_claim:
    ask:
      - I dropped the $p.title on the flagstones yesterday. The repair estimate is £$e; please notify a damage claim.
      - Put in a claim for damage to my $p.title. It happened yesterday and the jeweller quotes £$e.
    pick: {p: ref pieces where cover = 'home', e: int 400..2500 step 20}
    solve: notify_claim(piece_id=p.id, cause='damage', happened_on=add_days(today, -1), estimate=e)
  saving_in_vault:
    ask: How much less would the annual premium on my $p.title be on vault cover than on home cover?
    pick: {p: ref pieces where cover = 'home'}
    answer: money
    solve: answer(p.agreed_value * (p.category.home_rate - p.category.vault_rate) / 100)
  box_value:
    ask: What is the total agreed value of the scheduled pieces assigned to my box at $b.vault.name, counting any that are out on a removal?
    pick: {b: ref boxes}
    answer: money
    solve: answer(sum(p.agreed_value for p in some(list_pieces(box_id=b.id, status='scheduled'))))
