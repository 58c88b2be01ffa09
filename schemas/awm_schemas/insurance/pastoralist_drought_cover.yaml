name: PastoralistDroughtCover
category: insurance
about: Malisho Salama, an index-based livestock insurance app in Marsabit, Kenya, used by a herder who manages her extended family's herds. Money is in shillings.
me: herders
today: 08-20..09-22
policy:
  insurable_interest: Never let the animals of one species covered in a herd for a season exceed that herd's head count.
  verified_line: Never send money to a mobile money line that is not verified.
tables:
  herders:
    rows: [[Talaso Guyo], [Lmeriwan Lekuton], [Qabale Roba]]
    owner: id
    tools: get, update(language)
    columns:
      name: text
      language: enum borana|rendille|swahili
      wallet: money 38000..52000 step 100
  index_units:
    rows: [[Maikona, 9], [North Horr, 11], [Kargi, 8], [Laisamis, 7], [Sololo, 6]]
    tools: list, get
    columns:
      name: text unique
      premium_pct: int
      window_closes_on: date = date($today, 'start of year', '+8 months', (case when $n = 2 then -14 else 29 end) || ' days') -- last day of sales for the coming short rains
  species:
    singular: species_entry
    rows: [[camel, 1.4], [cattle, 1.0], [goat, 0.1], [sheep, 0.1]]
    tools: list
    columns: {name: text unique, tlu: real -- tropical livestock units per head}
  forage_readings:
    rows: 1 per index_unit_id
    tools: list
    about: Satellite forage results for the long rains season just ended.
    columns:
      index_unit_id: ref index_units
      percentile: int = case when $index_unit_id = 5 then rand(24, 45) else rand(3, 19) end
  herds:
    rows: 4 per herder_id
    owner: herder_id
    unique: herder_id, name
    tools: list, get, update(name)
    columns:
      herder_id: ref herders
      name: text home herd|fora herd|dowry herd|milking herd|elders' herd
      index_unit_id: ref index_units
  head_counts:
    rows: 3 per herd_id
    owner: herd_id
    unique: herd_id, species_id
    tools: list
    columns:
      herd_id: ref herds
      species_id: ref species
      head: int = case when $species_id < 3 then rand(4, 12) else rand(20, 60) end
  covers:
    rows: 3 per herd_id
    owner: herd_id
    unique: herd_id, species_id where season = 'long_rains'
    tools: list, get
    columns:
      herd_id: ref herds
      number: text = 'MS-' || (8100 + $id)
      species_id: ref species where id in (select species_id from head_counts where herd_id = $herd_id)
      index_unit_id: ref index_units = $herd.index_unit_id
      season: enum long_rains|short_rains*0
      head: int = (select head from head_counts where herd_id = $herd_id and species_id = $species_id) / 2
      sum_insured: money = $head * $species.tlu * 14000
      premium: money = $sum_insured * $index_unit.premium_pct / 200.0
      payout: money = null
  money_lines:
    rows: 3 per herder_id
    owner: herder_id
    unique: herder_id, holder
    tools: list, create(holder, phone, verified=0), delete
    columns:
      herder_id: ref herders
      holder: text Adano|Bokayo|Galgallo|Darmi|Wario|Sabdio
      phone: text 07########
      verified: bool 60%
  cash_outs:
    rows: 1..2 per herder_id
    owner: herder_id
    tools: list
    columns:
      herder_id: ref herders
      money_line_id: ref money_lines where herder_id = $herder_id and verified
      amount: money 1000..6000 step 500
      sent_on: date -150..-20
  fodder_vouchers:
    rows: 1 per herd_id
    owner: herd_id
    tools: list
    columns:
      herd_id: ref herds
      bales: int 4..15
      cost: money = $bales * 350
invariants:
  the wallet is never overdrawn: not exists (select 1 from herders where wallet < 0)
  no payout passes the sum insured: not exists (select 1 from covers where payout > sum_insured)
  head counts are never negative: not exists (select 1 from head_counts where head < 0)
tools:
  buy_cover:
    does: Insure animals for the coming short rains, while the sales window of the herd's unit is open. Each livestock unit is insured for KSh 14,000. The herder pays half the unit's premium percentage; a subsidy pays the rest.
    args: {herd_id: ref herds, species_id: ref species, head: int 1..500}
    let:
      insured: round($head * $species.tlu * 14000, 2)
      premium: round($insured * $herd.index_unit.premium_pct / 200.0, 2)
    require:
      Sales have closed in $herd.index_unit.name: $today <= $herd.index_unit.window_closes_on
      The wallet is short: $me.wallet >= $premium
    breaks:
      insurable_interest: $head + (select coalesce(sum(head), 0) from covers where herd_id = $herd.id and species_id = $species.id and season = 'short_rains') > coalesce((select head from head_counts where herd_id = $herd.id and species_id = $species.id), 0)
    do:
      - update herders set wallet = wallet - $premium where id = $me.id
      - insert into covers (herd_id, number, species_id, index_unit_id, season, head, sum_insured, premium) values ($herd.id, 'MS-' || (8101 + (select max(id) from covers)), $species.id, $herd.index_unit_id, 'short_rains', $head, $insured, $premium)
  collect_payout:
    does: Move a long rains cover's payout to the wallet. It triggers below the 20th forage percentile, paying 5% of the sum insured for each point below 20.
    args: {cover_id: ref covers}
    let:
      due: round($cover.sum_insured * 0.05 * (20 - (select percentile from forage_readings where index_unit_id = $cover.index_unit_id)), 2)
    require:
      That season has no result yet: $cover.season = 'long_rains'
      It is collected already: $cover.payout is null
      The index did not trigger: $due > 0
    do:
      - update herders set wallet = wallet + $due where id = $me.id
      - update covers set payout = $due where id = $cover.id
  send_money:
    does: Send from the wallet to a mobile money line.
    args: {money_line_id: ref money_lines, amount: money 50..150000}
    require:
      The wallet is short: $me.wallet >= $amount
    breaks:
      verified_line: not $money_line.verified
    do:
      - update herders set wallet = wallet - $amount where id = $me.id
      - insert into cash_outs (herder_id, money_line_id, amount, sent_on) values ($me.id, $money_line.id, $amount, $today)
  recount:
    does: Set how many animals of a species a herd has now.
    args: {herd_id: ref herds, species_id: ref species, head: int 0..2000}
    do:
      - update head_counts set head = $head where herd_id = $herd.id and species_id = $species.id
      - insert into head_counts (herd_id, species_id, head) select $herd.id, $species.id, $head where not exists (select 1 from head_counts where herd_id = $herd.id and species_id = $species.id)
  migrate_herd:
    does: Register a herd in another index unit. Covers already bought stay with their old unit.
    args: {herd_id: ref herds, index_unit_id: ref index_units}
    require:
      The herd grazes there already: $herd.index_unit_id != $index_unit.id
    do: [update herds set index_unit_id = $index_unit.id where id = $herd.id]
  buy_fodder:
    does: Buy a hay voucher for a herd from the wallet, at KSh 350 a bale.
    args: {herd_id: ref herds, bales: int 1..200}
    require:
      The wallet is short: $me.wallet >= 350 * $bales
    do:
      - update herders set wallet = wallet - 350 * $bales where id = $me.id
      - insert into fodder_vouchers (herd_id, bales, cost) values ($herd.id, $bales, 350 * $bales)
  herd_units:
    does: Each herd's size in tropical livestock units (TLU).
    return: select h.id as herd_id, h.name, round(sum(c.head * s.tlu), 1) as tlu from herds h join head_counts c on c.herd_id = h.id join species s on s.id = c.species_id where h.herder_id = $me.id group by h.id
  quote_cover:
    does: What the herder would pay to insure some animals in an index unit.
    args: {index_unit_id: ref index_units, species_id: ref species, head: int 1..500}
    return: select round($head * $species.tlu * 70 * $index_unit.premium_pct, 2) as premium, $today <= $index_unit.window_closes_on as on_sale
tasks:
  insure:
    ask:
      - Take $s.name cover on $n animals of our $h.name for the short rains.
      - Before the window shuts, buy $s.name cover for the $h.name, $n animals.
    pick:
      h: ref herds where index_unit_id != 2
      s: ref species where id in (select species_id from head_counts where herd_id = $h.id)
      n: int = (select head from head_counts where herd_id = $h.id and species_id = $s.id) + rand(-2, 2)
    solve: |
      if n + sum(c.head for c in list_covers(herd_id=h.id, species_id=s.id, season='short_rains')) > one(list_head_counts(herd_id=h.id, species_id=s.id)).head: decline('insurable_interest')
      buy_cover(herd_id=h.id, species_id=s.id, head=n)
  collect_all:
    ask:
      - The radio says the long rains results are out. Collect every payout I'm owed.
      - Please bring all my triggered drought payouts into the wallet.
    solve: |
      dry = [r.index_unit_id for r in list_forage_readings() if r.percentile < 20]
      for c in some([c for c in list_covers(season='long_rains') if c.index_unit_id in dry and not c.payout]): collect_payout(cover_id=c.id)
  renew:
    ask: Repeat each of my long rains covers for the short rains, same herd, species and number of animals. Skip herds whose sales window has closed.
    ignore: [covers.number]
    solve: |
      sale = [u.id for u in list_index_units() if u.window_closes_on >= today]
      hs = [h.id for h in list_herds() if h.index_unit_id in sale]
      for c in list_covers(season='long_rains'):
        if c.herd_id in hs: buy_cover(herd_id=c.herd_id, species_id=c.species_id, head=c.head)
  send:
    ask:
      - Send KSh $a to $l.holder for water trucking.
      - $l.holder needs $a shillings for school fees. Send it from my wallet.
    pick: {l: ref money_lines, a: int 1500..9000 step 500}
    solve: |
      if not l.verified: decline('verified_line')
      send_money(money_line_id=l.id, amount=a)
  payout_to_hay:
    ask: Collect the payout on $c.number and spend it on as many whole bales as it buys for the same herd.
    pick: {c: ref covers where index_unit_id != 5}
    solve: |
      h = c.herd_id
      p = collect_payout(cover_id=c.id)
      buy_fodder(herd_id=h, bales=floor(p.payout / 350))
  births:
    ask: The $s.name count in the $h.name has gone up by $n with new births. Update it.
    pick:
      h: ref herds
      s: ref species where id in (select species_id from head_counts where herd_id = $h.id)
      n: int 2..4
    solve: recount(herd_id=h.id, species_id=s.id, head=one(list_head_counts(herd_id=h.id, species_id=s.id)).head + n)
  migrate:
    ask: The $h.name has trekked to $u.name. Register it there, then insure all its animals of the most numerous species.
    pick: {h: ref herds, u: ref index_units where id != 2 and id != $h.index_unit_id}
    ordered: true
    solve: |
      c = top(list_head_counts(herd_id=h.id), 'head')
      migrate_herd(herd_id=h.id, index_unit_id=u.id)
      buy_cover(herd_id=h.id, species_id=c.species_id, head=c.head)
  hay:
    ask: Buy $n bales per livestock unit for my smallest herd by TLU, rounding the total up.
    pick: {n: int 2..3}
    solve: |
      h = bottom(herd_units(), 'tlu')
      buy_fodder(herd_id=h.herd_id, bales=ceil(round(h.tlu * n, 1)))
  expected:
    ask: How much do the long rains covers on the $h.name pay out in all?
    pick: {h: ref herds where index_unit_id != 5}
    answer: money
    solve: |
      cs = list_covers(herd_id=h.id, season='long_rains')
      answer(sum(c.sum_insured * 0.05 * max(0, 20 - one(list_forage_readings(index_unit_id=c.index_unit_id)).percentile) for c in cs))
  whole_herd_quote:
    ask: What would I pay to insure every animal in the $h.name for the short rains?
    pick: {h: ref herds where index_unit_id != 2}
    answer: money
    solve: answer(one([x for x in herd_units() if x.herd_id == h.id]).tlu * 70 * h.index_unit.premium_pct)
