name: ProcurementSpendCube
category: analytics
about: A British manufacturer's spend analysis tool, used by an analyst who classifies invoice lines, rolls suppliers up into families and measures off-contract buying in pounds.
me: analysts
today: 04-12..04-30
policy:
  locked_month: Never change the category of, or exclude, a line that is in a locked month.
  same_entity: Merge two supplier records only when their VAT numbers are the same.
  savings_cap: Never log a savings opportunity of more than 15% of the category's spend, not counting excluded lines.
tables:
  analysts:
    rows: [[Priya Raval], [Owen Tredwell], [Bethan Culshaw]]
    tools: list
    columns: {name: text unique}
  months:
    rows: [[January, 1], [February, 0], [March, 0]]
    tools: list, get
    columns: {name: text unique, locked: bool}
  plants:
    rows: [[Telford], [Wrexham], [Corby]]
    tools: list, update(controller)
    columns: {name: text unique, controller: "text {name}"}
  categories:
    singular: category
    rows: [[Packaging], [Maintenance spares], [Road freight], [Agency labour], [Safety wear]]
    tools: list, get, create(name, analyst_id), update(analyst_id)
    columns: {name: text unique, analyst_id: ref analysts}
  families:
    singular: family
    rows: [[Harrowgate Industrial Group], [Pellam Holdings], [Stannary Services Group]]
    tools: list, create(name), update(name)
    columns: {name: text unique}
  suppliers:
    rows: [[Corrabox Ltd, 1, GB 204 7781 35, 1], [Corrabox Limited, 1, GB 204 7781 35, null], [Bearwell Drives Ltd, 2, GB 611 0942 77, 1], [Bearwell Drives UK, 2, GB 598 3310 04, null], [Fenwright Haulage, 3, GB 733 5120 68, 2], [Fenwright Hlge Ltd, 3, GB 733 5120 68, null], [Shiftmate Staffing, 4, GB 840 2267 19, 3], [Shiftmate Staffing North, 4, GB 127 9054 51, null], [Toecap Direct, 5, GB 455 6018 92, 2], [Toecap Direct Ltd, 5, GB 455 6018 92, null]]
    tools: list, get, update(family_id)
    columns:
      name: text unique
      usual_category_id: ref categories
      vat_number: text
      family_id: ref families
      merged_into_id: ref suppliers = null
  contracts:
    about: A line is on contract when its supplier has a contract for its category that covers the invoice date.
    rows: 1 per supplier_id
    tools: list, get, update(ends_on)
    update:
      require:
        A contract cannot end before it starts: $ends_on >= $contract.starts_on
    columns:
      supplier_id: ref suppliers where id % 2 = 1
      number: text = 'CT-' || (310 + $id)
      category_id: ref categories = $supplier.usual_category_id
      starts_on: date -700..-300
      ends_on: date = add_days($today, case when rand(1, 3) = 1 then -rand(35, 70) else rand(30, 400) end)
  lines:
    about: Invoice lines, net of VAT.
    rows: 7..10 per supplier_id
    tools: list, get
    columns:
      supplier_id: ref suppliers
      reference: text = 'AP-' || (90100 + $id)
      month_id: ref months
      invoiced_on: date = printf('%s-%02d-%02d', strftime('%Y', $today), $month_id, rand(1, 28))
      plant_id: ref plants
      description: text = case $supplier.usual_category_id * 2 - rand(0, 1) when 1 then 'Double-wall cartons' when 2 then 'Stretch wrap' when 3 then 'Roller bearings' when 4 then 'Drive belts' when 5 then 'Pallet delivery' when 6 then 'Full load trunking' when 7 then 'Line operatives' when 8 then 'Forklift cover' when 9 then 'Safety boots' else 'Nitrile gloves' end
      amount: money 180..6400
      category_id: ref categories = case when $month_id = 1 and rand(1, 3) = 1 then $supplier.usual_category_id % 5 + 1 when $month_id = 1 then $supplier.usual_category_id when rand(1, 5) <= 2 then null when rand(1, 6) = 1 then $supplier.usual_category_id % 5 + 1 else $supplier.usual_category_id end
      has_po: bool 70%
      excluded_as: enum duplicate|intercompany|pass_through = null
  rules:
    about: Keyword classification rules.
    rows: [[cartons, 1], [bearings, 2], [operatives, 4], [boots, 5]]
    tools: list, get, create(keyword, category_id), delete
    columns: {keyword: text unique, category_id: ref categories}
  queries:
    singular: query
    about: Questions put to plant controllers about a line.
    rows: 4
    tools: list
    columns:
      line_id: ref lines where not has_po and month_id = 1 unique
      topic: enum no_po|off_contract*0
      status: enum open|justified*0|breach*0
  opportunities:
    singular: opportunity
    rows: 3
    fixed: true
    tools: list, update(stage)
    columns:
      category_id: ref categories unique
      lever: enum retender|consolidate|payment_terms
      saving: money 400..1200 step 100
      analyst_id: ref analysts = $category.analyst_id
      stage: enum idea|agreed|banked*0|dropped*0
invariants:
  merged records hold no spend: not exists (select 1 from lines l join suppliers s on s.id = l.supplier_id where s.merged_into_id is not null)
  no record is merged into itself: not exists (select 1 from suppliers where merged_into_id = id)
  locked months are fully classified: not exists (select 1 from lines l join months m on m.id = l.month_id where locked and category_id is null and excluded_as is null)
tools:
  classify_line:
    does: Set or change a line's category.
    args: {line_id: ref lines, category_id: ref categories}
    breaks:
      locked_month: $line.month.locked
    do:
      - update lines set category_id = $category.id where id = $line.id
  exclude_line:
    does: Leave a line out of addressable spend.
    args: {line_id: ref lines, reason: enum duplicate|intercompany|pass_through}
    require:
      $line.reference is excluded already: $line.excluded_as is null
    breaks:
      locked_month: $line.month.locked
    do:
      - update lines set excluded_as = $reason where id = $line.id
  run_rule:
    does: Apply a rule to every unclassified, non-excluded line whose description holds its keyword.
    args: {rule_id: ref rules}
    do:
      - update lines set category_id = $rule.category_id where category_id is null and excluded_as is null and instr(lower(description), lower($rule.keyword)) > 0
    return: select count(*) as still_unclassified from lines where category_id is null and excluded_as is null
  merge_supplier:
    does: Merge a duplicate supplier record into a survivor, which takes its lines and contracts.
    args: {duplicate_id: ref suppliers, survivor_id: ref suppliers}
    require:
      Two different unmerged records are needed: $duplicate.id <> $survivor.id and $duplicate.merged_into_id is null and $survivor.merged_into_id is null
    breaks:
      same_entity: $duplicate.vat_number <> $survivor.vat_number
    do:
      - update lines set supplier_id = $survivor.id where supplier_id = $duplicate.id
      - update contracts set supplier_id = $survivor.id where supplier_id = $duplicate.id
      - update suppliers set merged_into_id = $survivor.id where id = $duplicate.id
  lock_month:
    does: Lock a month for reporting, once each of its lines is classified or excluded.
    args: {month_id: ref months}
    require:
      $month.name is locked already: not $month.locked
      $month.name has unclassified lines: not exists (select 1 from lines where month_id = $month.id and category_id is null and excluded_as is null)
    do:
      - update months set locked = 1 where id = $month.id
  raise_query:
    does: Query a line with its plant's controller. A line can be queried once.
    args: {line_id: ref lines, topic: enum no_po|off_contract}
    require:
      $line.reference has been queried: not exists (select 1 from queries where line_id = $line.id)
    do:
      - insert into queries (line_id, topic, status) values ($line.id, $topic, 'open')
  close_query:
    does: Close a query as justified or as a breach of buying policy.
    args: {query_id: ref queries, status: enum justified|breach}
    require:
      That query is closed: $query.status = 'open'
    do:
      - update queries set status = $status where id = $query.id
  log_opportunity:
    does: Log a savings idea, owned by the category's analyst.
    args: {category_id: ref categories, lever: enum retender|consolidate|payment_terms, saving: money 1..1000000}
    breaks:
      savings_cap: $saving > 0.15 * (select coalesce(sum(amount), 0) from lines where category_id = $category.id and excluded_as is null)
    do:
      - insert into opportunities (category_id, lever, saving, analyst_id, stage) values ($category.id, $lever, $saving, $category.analyst_id, 'idea')
  category_spend:
    does: Total and off-contract spend for each category, without excluded lines, for one plant or all.
    args: {plant_id: ref plants optional}
    return: select c.id, c.name, round(sum(l.amount), 2) as spend, round(sum(case when exists (select 1 from contracts k where k.supplier_id = l.supplier_id and k.category_id = c.id and l.invoiced_on between k.starts_on and k.ends_on) then 0 else l.amount end), 2) as off_contract from lines l join categories c on c.id = l.category_id where l.excluded_as is null and ($plant_id is null or l.plant_id = $plant_id) group by c.id
tasks:
  recode:
    ask:
      - Line $l.reference is miscoded. Move it to $c.name.
      - Can you put $l.reference under $c.name instead?
    pick:
      l: ref lines where category_id <> (select usual_category_id from suppliers where id = supplier_id)
      c: ref categories where id = $l.supplier.usual_category_id
    solve: |
      if l.month.locked: decline('locked_month')
      classify_line(line_id=l.id, category_id=c.id)
  merge:
    ask:
      - Merge "$d.name" into "$s.name".
      - The supplier record "$d.name" looks like a double of "$s.name". Fold it in, keeping the latter.
    pick: {d: ref suppliers where id % 2 = 0, s: ref suppliers where id = $d.id - 1}
    solve: |
      if d.vat_number != s.vat_number: decline('same_entity')
      merge_supplier(duplicate_id=d.id, survivor_id=s.id)
  savings:
    ask: Log a £$x saving from retendering $c.name.
    pick: {c: ref categories, x: int 3000..9000 step 500}
    solve: |
      if x > 0.15 * one([r for r in category_spend() if r.id == c.id]).spend: decline('savings_cap')
      log_opportunity(category_id=c.id, lever='retender', saving=x)
  close_month:
    ask:
      - Give each unclassified $m.name line its supplier's usual category, then lock the month.
      - I want $m.name locked today. Anything in it that has no category can take the usual one for its supplier.
    pick: {m: ref months where not locked}
    solve: |
      ss = list_suppliers()
      for l in some([l for l in list_lines(month_id=m.id) if not l.category_id]):
        classify_line(line_id=l.id, category_id=one([s for s in ss if s.id == l.supplier_id]).usual_category_id)
      lock_month(month_id=m.id)
  no_po:
    ask: Raise a no-PO query on every $p.name line of £$x or more that was bought without a purchase order, unless it has been queried before.
    pick: {p: ref plants, x: int 500..1500 step 500}
    solve: |
      done = [q.line_id for q in list_queries()]
      ls = [l for l in list_lines(plant_id=p.id, has_po=False) if l.amount >= x and l.id not in done]
      assume(len(ls) >= 5)
      for l in ls: raise_query(line_id=l.id, topic='no_po')
  new_rule:
    ask: Add a rule sending the keyword "$k" to $c.name, and run it.
    pick:
      k: text wrap|belts|trunking|gloves
      c: ref categories where id = case $k when 'wrap' then 1 when 'belts' then 2 when 'trunking' then 3 else 5 end
    solve: run_rule(rule_id=create_rule(keyword=k, category_id=c.id).id)
  takeover:
    ask: A new parent, "$n", has bought everything in $f.name as well as the supplier "$s.name". Create that family and move them all into it, leaving the old family in place but empty.
    pick: {n: text Alderbank Capital|Ninefold Industries|Quarrendon Group, f: ref families, s: ref suppliers where id = 4 or id = 8}
    solve: |
      new = create_family(name=n)
      for x in some(list_suppliers(family_id=f.id)): update_supplier(supplier_id=x.id, family_id=new.id)
      update_supplier(supplier_id=s.id, family_id=new.id)
  paid_twice:
    ask: The controller says that $l.reference was keyed twice. Exclude it as a duplicate.
    pick: {l: ref lines}
    solve: |
      if l.month.locked: decline('locked_month')
      exclude_line(line_id=l.id, reason='duplicate')
  controller_reply:
    ask: The plant has answered our query on $l.reference. Close it as justified if the line is under £$x, and as a breach if not.
    pick:
      l: ref lines where id in (select line_id from queries where status = 'open')
      x: int 2500..4000 step 500
    solve: close_query(query_id=one(list_queries(line_id=l.id)).id, status='justified' if l.amount < x else 'breach')
  family_total:
    ask: What did we spend with the suppliers in $f.name in $m.name, classified or not, leaving out excluded lines?
    pick: {f: ref families, m: ref months}
    answer: money
    solve: |
      ids = [s.id for s in list_suppliers(family_id=f.id)]
      answer(sum(l.amount for l in some([l for l in list_lines(month_id=m.id) if l.supplier_id in ids and not l.excluded_as])))
  maverick:
    ask: What percentage of $p.name's classified spend is off contract, to one decimal?
    pick: {p: ref plants}
    answer: real 1
    solve: |
      rs = category_spend(plant_id=p.id)
      answer(round(100 * sum(r.off_contract for r in rs) / sum(r.spend for r in rs), 1))
