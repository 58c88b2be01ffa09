name: TelevisionAdvertTraffic
category: media
about: A British regional television channel's traffic system, where a scheduler places commercials in breaks, keeps rival brands apart and arranges make-goods for missed spots.
me: schedulers
today: 01-15..11-25
policy:
  clash: Never put a spot in a break that already holds a booked spot from another advertiser in the same product category.
  watershed: Never put a spot for an alcohol or gambling advertiser in a programme that starts before 21:00.
  clearance: Never schedule copy for a date after its clearance expires.
tables:
  schedulers:
    rows: 2
    columns:
      name: text Bethan Rowe|Sanjay Mistry|Chloe Garside unique
  agencies:
    rows: [[Larch and Pigeon, 15], [Northlight Media, 12], [Quill Street, 10]]
    tools: list, get, update(commission_pct)
    columns: {name: text unique, commission_pct: int}
  advertisers:
    rows: [[Varro Motors, cars], [Kestwick Cars, cars], [Pantry Lane, grocery], [Goodacre Stores, grocery], [Old Tarn Ale, alcohol], [Lucky Heron Bingo, gambling], [Slumberwick Beds, furniture], [Sofa Harbour, furniture]]
    tools: list, get, update(agency_id)
    columns: {name: text unique, category: enum cars|grocery|alcohol|gambling|furniture, agency_id: ref agencies}
  programmes:
    rows: [[Teatime Quiz, "17:00", 300], [Dales Vets, "19:30", 700], [Harbour Patrol, "21:00", 1100], [Late Review, "22:30", 400]]
    tools: list, get, update(rate_30s)
    columns: {name: text unique, starts_at: text, rate_30s: money}
  breaks:
    singular: ad_break
    rows: 7 per programme_id
    tools: list, get
    columns:
      programme_id: ref programmes
      airs_on: date = add_days($today, iif($n <= 2, $n - 3, $n - 2))
      code: text = 'B' || (100 + $id)
      seconds: int 180..210 step 30
  campaigns:
    rows: 1 per advertiser_id
    tools: list, get, update(ends_on)
    columns:
      advertiser_id: ref advertisers
      booking_ref: text = 'BK-' || (4400 + $id)
      ends_on: date 6..25
  copies:
    singular: copy
    rows: 2 per campaign_id
    tools: list, get, create(campaign_id, clock_number, seconds, cleared_until), update(cleared_until)
    update:
      require:
        Spots are booked after that date: not exists (select 1 from spots s join breaks b on b.id = s.ad_break_id where s.copy_id = $copy.id and s.status = 'booked' and b.airs_on > $cleared_until)
    columns:
      campaign_id: ref campaigns
      clock_number: text = 'NTV/' || upper(substr($campaign.advertiser.name, 1, 3)) || (200 + $id) || '/030' unique
      seconds: int = 30
      cleared_until: date = add_days($today, iif($n = 2 and $campaign_id % 2 = 1, rand(1, 3), rand(30, 120)))
  spots:
    rows: 2..3 per ad_break_id
    tools: list, get
    columns:
      ad_break_id: ref breaks
      campaign_id: ref campaigns where (advertiser_id not in (5, 6) or $ad_break.programme_id > 2) and (select category from advertisers where id = campaigns.advertiser_id) not in (select a.category from spots s join campaigns c on c.id = s.campaign_id join advertisers a on a.id = c.advertiser_id where s.ad_break_id = $ad_break_id)
      copy_id: ref copies = 2 * $campaign_id - 1
      number: text = 'S' || (8000 + $id)
      price: money = $ad_break.programme.rate_30s
      status: enum booked|aired|missed|made_good|credited|cancelled = case when $ad_break.airs_on > $today or $ad_break.airs_on = add_days($today, -1) then 'booked' when rand(1, 5) <= 2 then 'missed' else 'aired' end
  make_goods:
    rows: 0
    tools: list
    columns: {missed_spot_id: ref spots, ad_break_id: ref breaks, arranged_on: date}
  credit_notes:
    rows: 0
    tools: list
    columns: {spot_id: ref spots, amount: money, issued_on: date}
  audiences:
    about: Overnight ratings for past breaks.
    rows: 1 per ad_break_id
    tools: list, update(viewers)
    columns:
      ad_break_id: ref breaks where airs_on < $today
      viewers: int = $ad_break.programme.rate_30s * rand(90, 140)
  contacts:
    rows: 2 per agency_id
    tools: list, create(agency_id, name, phone), update(phone), delete
    columns:
      agency_id: ref agencies
      name: text Tom Ansell|Freya Lund|Nikhil Rao|Jess Cotter|Alun Parry|Mina Shah|Rob Tyrer unique
      phone: text 0113 496 0###
views:
  break_load: select b.id as ad_break_id, b.seconds - coalesce((select sum(c.seconds) from spots s join copies c on c.id = s.copy_id where s.ad_break_id = b.id and s.status = 'booked'), 0) as free from breaks b
  booked_brands: select s.id as spot_id, s.ad_break_id, a.id as advertiser_id, a.category from spots s join campaigns c on c.id = s.campaign_id join advertisers a on a.id = c.advertiser_id where s.status = 'booked'
invariants:
  no break overruns: not exists (select 1 from break_load where free < 0)
  a spot carries its own campaign's copy: not exists (select 1 from spots s join copies c on c.id = s.copy_id where c.campaign_id != s.campaign_id)
  a missed spot is remedied once: not exists (select 1 from make_goods m join credit_notes c on c.spot_id = m.missed_spot_id)
tools:
  place_spot:
    does: Book copy into a future break at the programme's rate, pro rata to its length.
    args: {copy_id: ref copies, ad_break_id: ref breaks}
    require:
      The break is past or after the campaign: $ad_break.airs_on > $today and $ad_break.airs_on <= $copy.campaign.ends_on
      The break is full: (select free from break_load where ad_break_id = $ad_break.id) >= $copy.seconds
    breaks:
      clash: exists (select 1 from booked_brands where ad_break_id = $ad_break.id and category = $copy.campaign.advertiser.category and advertiser_id != $copy.campaign.advertiser_id)
      watershed: $copy.campaign.advertiser.category in ('alcohol', 'gambling') and $ad_break.programme.starts_at < '21:00'
      clearance: $copy.cleared_until < $ad_break.airs_on
    do:
      - insert into spots (ad_break_id, campaign_id, copy_id, number, price, status) values ($ad_break.id, $copy.campaign_id, $copy.id, 'S' || (8001 + (select max(id) from spots)), $ad_break.programme.rate_30s * $copy.seconds / 30.0, 'booked')
  move_spot:
    does: Move a booked future spot to another future break, keeping its price.
    args: {spot_id: ref spots, ad_break_id: ref breaks}
    require:
      The spot can't be moved: $spot.status = 'booked' and $spot.ad_break.airs_on > $today
      The break is past or after the campaign: $ad_break.airs_on > $today and $ad_break.airs_on <= $spot.campaign.ends_on
      The break is full: (select free from break_load where ad_break_id = $ad_break.id) >= $spot.copy.seconds
    breaks:
      clash: exists (select 1 from booked_brands where ad_break_id = $ad_break.id and category = $spot.campaign.advertiser.category and advertiser_id != $spot.campaign.advertiser_id)
      watershed: $spot.campaign.advertiser.category in ('alcohol', 'gambling') and $ad_break.programme.starts_at < '21:00'
      clearance: $spot.copy.cleared_until < $ad_break.airs_on
    do:
      - update spots set ad_break_id = $ad_break.id where id = $spot.id
  swap_copy:
    does: Put other copy of the same campaign and length on a booked future spot.
    args: {spot_id: ref spots, copy_id: ref copies}
    require:
      The spot can't be changed: $spot.status = 'booked' and $spot.ad_break.airs_on > $today
      The copy does not fit this spot: $copy.campaign_id = $spot.campaign_id and $copy.seconds = $spot.copy.seconds
    breaks:
      clearance: $copy.cleared_until < $spot.ad_break.airs_on
    do:
      - update spots set copy_id = $copy.id where id = $spot.id
  cancel_spot:
    does: Cancel a booked future spot.
    args: {spot_id: ref spots}
    require:
      The spot can't be cancelled: $spot.status = 'booked' and $spot.ad_break.airs_on > $today
    do:
      - update spots set status = 'cancelled' where id = $spot.id
  reconcile_spot:
    does: Record from the as-run log whether a past booked spot went out.
    args: {spot_id: ref spots, outcome: enum aired|missed}
    require:
      The spot is not awaiting reconciliation: $spot.status = 'booked' and $spot.ad_break.airs_on < $today
    do:
      - update spots set status = $outcome where id = $spot.id
  arrange_make_good:
    does: Replace a missed spot with a free one carrying the same copy in a future break.
    args: {spot_id: ref spots, ad_break_id: ref breaks}
    require:
      The spot is not an unremedied miss: $spot.status = 'missed'
      The break is past or after the campaign: $ad_break.airs_on > $today and $ad_break.airs_on <= $spot.campaign.ends_on
      The break is full: (select free from break_load where ad_break_id = $ad_break.id) >= $spot.copy.seconds
    breaks:
      clash: exists (select 1 from booked_brands where ad_break_id = $ad_break.id and category = $spot.campaign.advertiser.category and advertiser_id != $spot.campaign.advertiser_id)
      watershed: $spot.campaign.advertiser.category in ('alcohol', 'gambling') and $ad_break.programme.starts_at < '21:00'
      clearance: $spot.copy.cleared_until < $ad_break.airs_on
    do:
      - update spots set status = 'made_good' where id = $spot.id
      - insert into make_goods (missed_spot_id, ad_break_id, arranged_on) values ($spot.id, $ad_break.id, $today)
      - insert into spots (ad_break_id, campaign_id, copy_id, number, price, status) values ($ad_break.id, $spot.campaign_id, $spot.copy_id, 'S' || (8001 + (select max(id) from spots)), 0, 'booked')
  credit_spot:
    does: Credit a missed spot at its price less agency commission.
    args: {spot_id: ref spots}
    require:
      The spot is not an unremedied miss: $spot.status = 'missed'
    do:
      - update spots set status = 'credited' where id = $spot.id
      - insert into credit_notes (spot_id, amount, issued_on) values ($spot.id, $spot.price * (100 - $spot.campaign.advertiser.agency.commission_pct) / 100.0, $today)
  break_running_order:
    does: The booked spots in a break, with advertiser and category.
    args: {ad_break_id: ref breaks}
    return: select s.id as spot_id, s.number, a.id as advertiser_id, a.name, a.category, c.seconds from booked_brands k join spots s on s.id = k.spot_id join advertisers a on a.id = k.advertiser_id join copies c on c.id = s.copy_id where k.ad_break_id = $ad_break.id
tasks:
  place:
    ask:
      - Book $c.clock_number into $b.programme.name on $b.airs_on.
      - The agency wants $c.clock_number in the $b.programme.name break on $b.airs_on. Place it, please.
    pick: {c: ref copies, b: ref breaks where airs_on > $today and id not in (select ad_break_id from spots where campaign_id = $c.campaign_id)}
    solve: |
      a = c.campaign.advertiser
      if any([r.category == a.category and r.advertiser_id != a.id for r in break_running_order(ad_break_id=b.id)]): decline('clash')
      if a.category in ['alcohol', 'gambling'] and b.programme.starts_at < '21:00': decline('watershed')
      if c.cleared_until < b.airs_on: decline('clearance')
      place_spot(copy_id=c.id, ad_break_id=b.id)
  move:
    ask: Shift spot $s.number to break $b.code.
    pick: {s: ref spots where ad_break_id in (select id from breaks where airs_on > $today), b: ref breaks where airs_on > $today and id not in (select ad_break_id from spots where campaign_id = $s.campaign_id)}
    solve: |
      a = s.campaign.advertiser
      if any([r.category == a.category and r.advertiser_id != a.id for r in break_running_order(ad_break_id=b.id)]): decline('clash')
      if a.category in ['alcohol', 'gambling'] and b.programme.starts_at < '21:00': decline('watershed')
      move_spot(spot_id=s.id, ad_break_id=b.id)
  as_run:
    ask: Yesterday's as-run log is in. The $p.name break was lost to a news flash and everything else went out. Reconcile yesterday's spots.
    pick: {p: ref programmes}
    solve: |
      for b in list_breaks(airs_on=add_days(today, -1)):
        for s in list_spots(ad_break_id=b.id, status='booked'):
          reconcile_spot(spot_id=s.id, outcome='missed' if b.programme_id == p.id else 'aired')
  make_good:
    ask: Make good $s.number in the first future break of the same programme that has nothing booked from its product category.
    pick: {s: ref spots where status = 'missed'}
    solve: |
      cat = s.campaign.advertiser.category
      for b in sorted(list_breaks(programme_id=s.ad_break.programme_id, min={'airs_on': add_days(today, 1)}), key='airs_on'):
        if not any([r.category == cat for r in break_running_order(ad_break_id=b.id)]):
          arrange_make_good(spot_id=s.id, ad_break_id=b.id)
          break
  new_copy:
    ask: Switch all the future booked spots on $k.booking_ref to $c.clock_number.
    pick: {k: ref campaigns where id % 2 = 0, c: ref copies = 2 * $k.id}
    solve: |
      future = [b.id for b in list_breaks(min={'airs_on': add_days(today, 1)})]
      rows = [s for s in list_spots(campaign_id=k.id, status='booked') if s.ad_break_id in future]
      assume(len(rows) >= 4)
      for s in rows: swap_copy(spot_id=s.id, copy_id=c.id)
  pull:
    ask: $a.name is going off air. Cancel its booked spots from $d onwards.
    pick: {a: ref advertisers, d: date 1..3}
    solve: |
      k = one(list_campaigns(advertiser_id=a.id))
      later = [b.id for b in list_breaks(min={'airs_on': d})]
      for s in some([s for s in list_spots(campaign_id=k.id, status='booked') if s.ad_break_id in later]): cancel_spot(spot_id=s.id)
  credit:
    ask: The client doesn't want a replacement for $s.number. Credit it and tell me the amount.
    pick: {s: ref spots where status = 'missed'}
    answer: money
    solve: answer(credit_spot(spot_id=s.id).amount)
  avails:
    ask: How many seconds are still unsold in break $b.code?
    pick: {b: ref breaks where airs_on > $today}
    answer: int
    solve: answer(b.seconds - sum(r.seconds for r in break_running_order(ad_break_id=b.id)))
  booked_value:
    ask: Net of agency commission, what are $a.name's spots with a status of booked worth?
    pick: {a: ref advertisers}
    answer: money
    solve: |
      rows = some(list_spots(campaign_id=one(list_campaigns(advertiser_id=a.id)).id, status='booked'))
      answer(sum(s.price for s in rows) * (100 - a.agency.commission_pct) / 100)
  reclear:
    ask: $c.clock_number has been recleared for $k days beyond its current expiry. Update it.
    pick: {c: ref copies, k: int 30..90 step 30}
    solve: update_copy(copy_id=c.id, cleared_until=add_days(c.cleared_until, k))
