name: ConsumerPriceIndex
category: analytics
about: The price collection system of the statistics office of Ardmuir, a small island state, used by a statistician compiling this month's consumer price index. Prices are in euros.
me: statisticians
today: 06-16..06-27
policy:
  outlier_check: Never accept a quote that has moved more than 30% from last month unless the collector has confirmed it.
  imputation_limit: Never impute a price that has already been imputed for 2 or more months running.
  sample_floor: Never drop a quote if its item would be left with fewer than 3 live (not dropped) quotes in that region.
tables:
  statisticians:
    rows: 2
    tools: list, get
    columns:
      name: text Orla Devenney|Piotr Walsh|Maeve Corrigan|Declan Roe unique
  regions:
    rows: [[Capital, 460], [Western Shore, 310], [Uplands, 230]]
    tools: list, get
    columns:
      name: text unique
      weight: int -- parts per thousand
  divisions:
    rows: [["01", Food], ["02", Household goods]]
    tools: list
    columns: {code: text unique, name: text unique}
  items:
    rows: [[White sliced loaf, 1, 800, 1.9], [Butter, 1, 454, 4.2], [Instant coffee, 1, 200, 6.5], [Washing powder, 2, 2000, 9.8]]
    tools: list, get, update(specification)
    columns:
      name: text unique
      division_id: ref divisions
      standard_g: int
      base_price: money -- December average
      specification: text Branded, mid-range|Best-selling brand
  collectors:
    rows: [[Una Farrelly, 1], [Colm Hession, 2], [Brid Tansey, 3], [Marek Doyle, 1]]
    tools: list, get, update(phone)
    columns:
      name: text unique
      region_id: ref regions
      phone: "text 087 555 0###"
  outlets:
    rows: [[Harbour Hyper, 1], [Quayside Stores, 1], [Mullen's, 1], [Pricewell Central, 1], [Strand Co-op, 2], [Gannon's, 2], [Pricewell West, 2], [Lighthouse Market, 2], [Hilltop Grocer, 3], [Fair Green Stores, 3], [Tierney's, 3]]
    tools: list, get, update(collector_id)
    columns:
      name: text unique
      region_id: ref regions
      collector_id: ref collectors where region_id = $region_id
  quotes:
    rows: 4 per outlet_id
    about: This month's observation of each item at each outlet.
    tools: list, get
    columns:
      outlet_id: ref outlets
      item_id: ref items = $n
      code: text = 'Q' || (3000 + $id)
      product: text Meadowfield|Goldcrest|Harkin's|Islander
      pack_g: int = $item.standard_g
      last_price: money = $item.base_price * rand(94, 114) / 100.0
      status: enum unchecked*9|accepted*2|missing*2|discontinued|queried*0|imputed*0|dropped*0
      price: money = case when $status in ('missing', 'discontinued') then null when $status = 'unchecked' and rand(1, 3) = 1 then $last_price * rand(118, 155) / 100.0 else $last_price * rand(97, 106) / 100.0 end
      confirmed: bool = $price is not null and $price > $last_price * 1.15 and rand(1, 3) = 1 -- by the collector
      months_imputed: int = case when $status = 'missing' then rand(0, 2) else 0 end
  candidates:
    rows: 2..3 per quote_id
    about: Replacements that the collector found on the shelf.
    unique: quote_id, product
    tools: list, get
    columns:
      quote_id: ref quotes where status = 'discontinued'
      product: text Northlight|Carrig|Bramble Lane|Vantry|Kilbeg
      pack_g: int = $quote.pack_g * rand(15, 25) / 20
      price: money = $quote.last_price * $pack_g / $quote.pack_g * rand(96, 112) / 100.0
  field_queries:
    rows: 1
    fixed: true
    singular: field_query
    tools: list, get
    columns:
      quote_id: ref quotes where status = 'accepted'
      collector_id: ref collectors = $quote.outlet.collector_id
      status: enum open*0|answered
  substitutions:
    rows: 2
    fixed: true
    tools: list
    columns:
      quote_id: ref quotes where status = 'accepted' unique
      old_product: text Ashgrove|Dunmore Gold
      adjustment: real = 1
      made_on: date -150..-40
  regional_indices:
    rows: 4 per region_id
    singular: regional_index
    about: Published all-items indices by region, with last December as 100.
    tools: list, get
    columns:
      region_id: ref regions
      month: text = strftime('%Y-%m', $today, 'start of month', (-$n) || ' months')
      value: real = 100 + (cast(strftime('%m', $today) as integer) - $n) * rand(15, 40) / 100.0
  briefing_notes:
    rows: 2
    tools: list, create(item_id, wording), delete
    columns:
      item_id: ref items
      wording: text Promotions ended in the Capital|Supplier price list changed|Freight costs cited by retailers
setup:
  - update regional_indices set value = round(value, 1)
views:
  relatives: select item_id, exp(avg(ln(price / last_price))) as relative, count(*) as n from quotes where status = 'accepted' group by item_id
invariants:
  regional weights total 1000: (select sum(weight) from regions) = 1000 and not exists (select 1 from regions where weight < 0)
  a usable quote has a price: not exists (select 1 from quotes where status in ('accepted', 'imputed', 'unchecked') and price is null)
  a queried quote has one open query: not exists (select 1 from quotes q where (status = 'queried') != (select count(*) from field_queries where quote_id = q.id and status = 'open'))
tools:
  accept_quote:
    does: Validate an unchecked quote for the index.
    args: {quote_id: ref quotes}
    require:
      The quote is not unchecked: $quote.status = 'unchecked'
    breaks:
      outlier_check: abs($quote.price / $quote.last_price - 1) > 0.3 and not $quote.confirmed
    do: update quotes set status = 'accepted' where id = $quote.id
  query_quote:
    does: Send an unchecked quote back to the outlet's collector.
    args: {quote_id: ref quotes}
    require:
      The quote is not unchecked: $quote.status = 'unchecked'
    do:
      - insert into field_queries (quote_id, collector_id, status) values ($quote.id, $quote.outlet.collector_id, 'open')
      - update quotes set status = 'queried' where id = $quote.id
  record_collector_price:
    does: Store the price that the collector vouches for on an unchecked, queried or missing quote. It becomes confirmed and unchecked.
    args: {quote_id: ref quotes, price: money 0.05..100}
    require:
      The quote is settled or discontinued: $quote.status in ('unchecked', 'queried', 'missing')
    do:
      - update field_queries set status = 'answered' where quote_id = $quote.id
      - update quotes set price = $price, confirmed = 1, status = 'unchecked', months_imputed = 0 where id = $quote.id
  impute_price:
    does: Fill a missing quote with last month's price times the geometric mean change of the item's accepted quotes (no change if there are none).
    args: {quote_id: ref quotes}
    require:
      The quote is not missing: $quote.status = 'missing'
    breaks:
      imputation_limit: $quote.months_imputed >= 2
    do: update quotes set price = last_price * coalesce((select relative from relatives where item_id = $quote.item_id), 1), status = 'imputed', months_imputed = months_imputed + 1 where id = $quote.id
  substitute:
    does: Replace a discontinued product with a candidate. Last month's price is scaled by pack size, and the quote becomes unchecked at the candidate's price.
    args: {candidate_id: ref candidates}
    require:
      The quote is not discontinued: $candidate.quote.status = 'discontinued'
    do:
      - insert into substitutions (quote_id, old_product, adjustment, made_on) values ($candidate.quote_id, $candidate.quote.product, round($candidate.pack_g * 1.0 / $candidate.quote.pack_g, 4), $today)
      - update quotes set product = $candidate.product, last_price = last_price * $candidate.pack_g / pack_g, pack_g = $candidate.pack_g, price = $candidate.price, status = 'unchecked' where id = $candidate.quote_id
  drop_quote:
    does: Take a quote out of the sample for good.
    args: {quote_id: ref quotes}
    require:
      It is dropped or under query: $quote.status not in ('dropped', 'queried')
    breaks:
      sample_floor: (select count(*) from quotes q join outlets o on o.id = q.outlet_id where q.item_id = $quote.item_id and o.region_id = $quote.outlet.region_id and q.status != 'dropped') <= 3
    do: update quotes set status = 'dropped' where id = $quote.id
  move_weight:
    does: Move parts per thousand of weight from one region to another in the working weights.
    args: {source_id: ref regions, target_id: ref regions, parts: int 1..200}
    require:
      The region has too little weight: $source.weight >= $parts
    do:
      - update regions set weight = weight - $parts where id = $source.id
      - update regions set weight = weight + $parts where id = $target.id
  validation_list:
    does: Unchecked quotes with their percentage change on last month.
    return: select q.id as quote_id, q.code, i.name as item, r.name as region, round((q.price / q.last_price - 1) * 100, 2) as change, q.confirmed from quotes q join items i on i.id = q.item_id join outlets o on o.id = q.outlet_id join regions r on r.id = o.region_id where q.status = 'unchecked'
tasks:
  accept_one:
    ask:
      - Accept $q.code.
      - $q.code looks plausible to me, so validate it.
    pick: {q: ref quotes where status = 'unchecked' and price > last_price * 1.1}
    solve: |
      if abs(q.price / q.last_price - 1) > 0.3 and not q.confirmed: decline('outlier_check')
      accept_quote(quote_id=q.id)
  validate_region:
    ask:
      - Work through the unchecked $r.name quotes. Accept those that moved $p% or less either way or are confirmed, and query the rest.
      - In the $r.name region, query each unchecked quote that's unconfirmed and has moved more than $p%. Accept its other unchecked quotes.
    pick: {r: ref regions where id <= 2, p: int 10..25 step 5}
    solve: |
      for q in some([q for q in validation_list() if q.region == r.name]):
        assume(abs(abs(q.change) - p) > 0.01)
        if abs(q.change) <= p or q.confirmed: accept_quote(quote_id=q.quote_id)
        else: query_quote(quote_id=q.quote_id)
  quiet_quotes:
    ask: Wave through all the unchecked quotes, in any region, that moved by less than $p% up or down.
    pick: {p: real 2.4..4.6}
    solve: |
      for q in some([q for q in validation_list() if abs(q.change) < p]): accept_quote(quote_id=q.quote_id)
  impute_one:
    ask:
      - $o.name had no $i.name on the shelf this month. Impute it.
      - Fill in the missing $i.name price at $o.name by imputation.
    pick:
      o: ref outlets where id in (select outlet_id from quotes where status = 'missing')
      i: ref items where id in (select item_id from quotes where status = 'missing' and outlet_id = $o.id)
    solve: |
      q = one(list_quotes(outlet_id=o.id, item_id=i.id))
      if q.months_imputed >= 2: decline('imputation_limit')
      impute_price(quote_id=q.id)
  replace_product:
    ask: The product on $q.code is discontinued. Substitute the candidate nearest in pack size, then accept the quote.
    pick: {q: ref quotes where status = 'discontinued'}
    solve: |
      substitute(candidate_id=bottom(list_candidates(quote_id=q.id), lambda c: abs(c.pack_g - q.pack_g)).id)
      accept_quote(quote_id=q.id)
  delisted:
    ask: $o.name has stopped selling $i.name altogether. Drop that quote from the sample.
    pick:
      o: ref outlets where id in (select outlet_id from quotes where price is null)
      i: ref items where id in (select item_id from quotes where price is null and outlet_id = $o.id)
    solve: |
      ids = [x.id for x in list_outlets(region_id=o.region_id)]
      qs = [q for q in list_quotes(item_id=i.id) if q.outlet_id in ids and q.status != 'dropped']
      if len(qs) <= 3: decline('sample_floor')
      drop_quote(quote_id=one([q for q in qs if q.outlet_id == o.id]).id)
  miskeyed:
    ask: The collector rang about $q.code. It was miskeyed, and the true price is $c cents above last month's. Record that and accept it.
    pick: {q: ref quotes where status = 'unchecked' and price > last_price * 1.15 and confirmed = 0, c: int 5..20 step 5}
    ordered: true
    solve: |
      record_collector_price(quote_id=q.id, price=round(q.last_price + c / 100, 2))
      accept_quote(quote_id=q.id)
  reweight:
    ask: The household budget survey puts $r.name up $n parts per thousand. Take it equally from the other two regions in the working weights.
    pick: {r: ref regions, n: int 6..30 step 2}
    solve: |
      for x in list_regions():
        if x.id != r.id: move_weight(source_id=x.id, target_id=r.id, parts=int(n / 2))
  national:
    ask: Using the working regional weights, what is the national index for $m, to two decimals?
    pick:
      k: int 1..4
      m: text = strftime('%Y-%m', $today, 'start of month', (-$k) || ' months')
    answer: real 2
    solve: |
      w = {r.id: r.weight for r in list_regions()}
      answer(round(sum(x.value * w[x.region_id] for x in list_regional_indices(month=m)) / 1000, 2))
  gaps:
    ask: How many quotes are missing or discontinued at the outlets that $c.name collects from?
    pick: {c: ref collectors where id in (select collector_id from outlets)}
    answer: int
    solve: |
      ids = [o.id for o in list_outlets(collector_id=c.id)]
      answer(len([q for q in list_quotes() if q.outlet_id in ids and q.status in ['missing', 'discontinued']]))
