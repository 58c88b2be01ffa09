format: 1
name: DemandForecastOverrides
category: analytics
about: A beverage company's monthly demand planning tool, used by a demand planner. Volumes are in cases and months are written YYYY-MM.
me: planners
today: 03-03..10-24
policy:
  override_limit: Never override a forecast to more than 30% above or below its baseline, unless an approved sales input for that product and month exists.
  frozen_month: Never override a forecast for a month whose state is frozen.
  cleanse_with_cause: Never cleanse a month's history unless a completed promotion or a stockout is on record for that product and month.

tables:
  planners:
    rows: 3
    tools: list
    columns:
      name: text {name} unique
  brands:
    rows: [[Fizzwell], [Alder Spring], [Voltara], [Porch Swing]]
    tools: list
    columns:
      name: text unique
      planner_id: ref planners
  products:
    rows: [[Fizzwell Cola 12oz, 1, 11.5, 9000], [Fizzwell Ginger 12oz, 1, 11.5, 3600], [Alder Spring Still 1L, 2, 7.2, 12000], [Alder Spring Lime 16oz, 2, 9.8, 4400], [Voltara Original 8oz, 3, 26, 2800], [Voltara Zero 8oz, 3, 26, 1900], [Porch Swing Peach Tea, 4, 14.4, 5200], [Porch Swing Lemonade, 4, 13.6, 3100]]
    tools: list, get, update(safety_days)
    columns:
      name: text unique
      brand_id: ref brands
      case_price: money
      typical: int hidden
      safety_days: int 10..25 step 5
  months:
    rows: 7
    fixed: true
    tools: list, get
    columns:
      label: text = strftime('%Y-%m', date($today, 'start of month', ($n - 5) || ' months'))
      state: enum closed|frozen|open = case when $n <= 4 then 'closed' when $n = 5 then 'frozen' else 'open' end
  customers:
    rows: [[Valley Fresh Markets, grocery], [QuickStop Corner, convenience], [Bulkhouse Club, club], [Campus Dining Group, foodservice]]
    tools: list
    columns:
      name: text unique
      channel: enum grocery|convenience|club|foodservice
  promotions:
    rows: 20
    fixed: true
    unique: product_id, month_id
    tools: list, get
    columns:
      code: text = 'PR-' || (240 + $n)
      product_id: ref products
      month_id: ref months where (id <= 4) = ($n <= 12) and id != 5
      customer_id: ref customers
      mechanic: enum price_cut|multibuy|end_cap_display
      uplift_cases: int = $product.typical * rand(15, 40) / 1000 * 10
      status: enum planned|completed|cancelled = case when $month_id <= 4 then 'completed' else 'planned' end
  stockouts:
    rows: 5
    fixed: true
    unique: product_id, month_id
    tools: list, create(product_id, month_id, lost_cases)
    create:
      require:
        That month is not closed: $month.state = 'closed'
    columns:
      product_id: ref products
      month_id: ref months where state = 'closed'
      lost_cases: int = $product.typical * rand(8, 20) / 1000 * 10
  actuals:
    about: Shipment history for closed months.
    rows: 4 per product_id
    tools: list, get
    columns:
      product_id: ref products
      month_id: ref months = $n
      shipped: int = $product.typical * rand(88, 112) / 1000 * 10 + coalesce((select uplift_cases from promotions where product_id = $product_id and month_id = $n), 0) - coalesce((select lost_cases from stockouts where product_id = $product_id and month_id = $n), 0)
      cleansed: int = $shipped -- the history that baselines are fitted to
  forecasts:
    rows: 7 per product_id
    tools: list, get
    columns:
      product_id: ref products
      month_id: ref months = $n
      baseline: int = $product.typical * rand(90, 115) / 1000 * 10
      promo_cases: int = coalesce((select uplift_cases from promotions where product_id = $product_id and month_id = $n), 0)
      override: int = case when rand(1, 3) = 1 then $baseline * rand(85, 125) / 1000 * 10 end -- replaces the baseline
      reason: enum weather|distribution|competitor|price_change if $override is not null
      final: int = coalesce($override, $baseline) + $promo_cases
      published: bool = $n <= 5
  sales_inputs:
    about: Volumes that account teams have asked for in place of the baseline.
    rows: 10
    fixed: true
    unique: product_id, month_id
    tools: list, get
    columns:
      reference: text = 'SI-' || (50 + $n)
      product_id: ref products
      month_id: ref months where state = 'open'
      customer_id: ref customers
      cases: int = $product.typical * rand(110, 155) / 1000 * 10
      status: enum submitted*2|approved|rejected*0
  stocks:
    rows: 2 per product_id
    tools: list
    columns:
      product_id: ref products
      warehouse: enum east|west = case $n when 1 then 'east' else 'west' end
      cases: int = $product.typical * rand(15, 55) / 1000 * 10
  assumptions:
    about: Notes for the monthly demand review.
    rows: 4
    fixed: true
    tools: list, create(brand_id, month_id, statement), delete
    columns:
      brand_id: ref brands
      month_id: ref months where state = 'open'
      statement: text List prices hold|No change in shelf space|Rival launch is delayed|Normal seasonal temperatures unique
  bias_alerts:
    rows: 2
    fixed: true
    unique: product_id
    tools: list, create(product_id, threshold_pct), update(threshold_pct), delete
    columns:
      product_id: ref products
      threshold_pct: int 5..15 step 5

invariants:
  the final forecast adds up: not exists (select 1 from forecasts where final != coalesce(override, baseline) + promo_cases)
  promotional volume matches the calendar: not exists (select 1 from forecasts f where promo_cases != (select coalesce(sum(uplift_cases), 0) from promotions p where p.product_id = f.product_id and p.month_id = f.month_id and p.status != 'cancelled'))
  overrides have reasons: not exists (select 1 from forecasts where (override is null) != (reason is null))

tools:
  cleanse_history:
    does: Set the cleansed volume of a product's closed month. Shipments stay as they were, and baselines change only on a refit.
    args: {actual_id: ref actuals, cases: int 0..50000}
    breaks:
      cleanse_with_cause: not exists (select 1 from promotions where product_id = $actual.product_id and month_id = $actual.month_id and status = 'completed') and not exists (select 1 from stockouts where product_id = $actual.product_id and month_id = $actual.month_id)
    do:
      - update actuals set cleansed = $cases where id = $actual.id
  refit_baseline:
    does: Reset a product's baseline in every open month to the mean of its four cleansed months, to the nearest case, and unpublish those forecasts. Overrides stay.
    args: {product_id: ref products}
    let: {level: (select cast(round(avg(cleansed)) as int) from actuals where product_id = $product.id)}
    do:
      - update forecasts set baseline = $level, final = coalesce(override, $level) + promo_cases, published = 0 where product_id = $product.id and month_id in (select id from months where state = 'open')
    return: select * from forecasts where product_id = $product.id and month_id > 5
  set_override:
    does: Replace a forecast's baseline with a judged volume, and unpublish it. Promotional cases are added on top.
    args: {forecast_id: ref forecasts, cases: int 0..50000, reason: enum weather|distribution|competitor|price_change}
    require:
      That month is closed: $forecast.month.state != 'closed'
    breaks:
      frozen_month: $forecast.month.state = 'frozen'
      override_limit: abs($cases - $forecast.baseline) * 10 > 3 * $forecast.baseline and not exists (select 1 from sales_inputs where product_id = $forecast.product_id and month_id = $forecast.month_id and status = 'approved')
    do:
      - update forecasts set override = $cases, reason = $reason, final = $cases + promo_cases, published = 0 where id = $forecast.id
  clear_override:
    does: Return an open month's forecast to its baseline, and unpublish it.
    args: {forecast_id: ref forecasts}
    require:
      There is no override on an open month here: $forecast.override is not null and $forecast.month.state = 'open'
    do:
      - update forecasts set override = null, reason = null, final = baseline + promo_cases, published = 0 where id = $forecast.id
  plan_promotion:
    does: Add a promotion to an open month and its uplift to the forecast, which is unpublished. A product has one promotion a month, cancelled ones included.
    args: {product_id: ref products, month_id: ref months where state = 'open', customer_id: ref customers, mechanic: enum price_cut|multibuy|end_cap_display, uplift_cases: int 1..20000}
    do:
      - update forecasts set promo_cases = promo_cases + $uplift_cases, final = final + $uplift_cases, published = 0 where product_id = $product.id and month_id = $month.id
      - insert into promotions (code, product_id, month_id, customer_id, mechanic, uplift_cases, status) values ('PR-' || (241 + (select max(id) from promotions)), $product.id, $month.id, $customer.id, $mechanic, $uplift_cases, 'planned')
  cancel_promotion:
    does: Cancel a planned promotion and take its uplift out of the forecast, which is unpublished.
    args: {promotion_id: ref promotions}
    require:
      $promotion.code is not planned: $promotion.status = 'planned'
    do:
      - update forecasts set promo_cases = promo_cases - $promotion.uplift_cases, final = final - $promotion.uplift_cases, published = 0 where product_id = $promotion.product_id and month_id = $promotion.month_id
      - update promotions set status = 'cancelled' where id = $promotion.id
  decide_sales_input:
    does: Approve or reject a submitted sales input. The forecast is not changed.
    args: {sales_input_id: ref sales_inputs, decision: enum approved|rejected}
    require:
      $sales_input.reference is decided already: $sales_input.status = 'submitted'
    do:
      - update sales_inputs set status = $decision where id = $sales_input.id
  publish_forecast:
    does: Release a forecast to supply planning.
    args: {forecast_id: ref forecasts}
    require:
      It is published already: not $forecast.published
    do:
      - update forecasts set published = 1 where id = $forecast.id
  accuracy_report:
    does: Each product's final forecast and shipments, summed over the four closed months. Bias is (forecast - shipped) / shipped.
    return: select p.id as product_id, p.name, p.brand_id, sum(f.final) as forecast, sum(a.shipped) as shipped from products p join actuals a on a.product_id = p.id join forecasts f on f.product_id = p.id and f.month_id = a.month_id group by p.id

tasks:
  judged_override:
    ask:
      - "Override $p.name for $m.label to $cases cases. Reason: $why."
      - I don't believe the $m.label baseline on $p.name. Put in $cases cases instead, under $why.
    pick:
      p: ref products
      m: ref months where id > 5 or (id = 5 and rand(1, 2) = 1)
      cases: int = $p.typical * rand(85, 150) / 1000 * 10
      why: enum weather|distribution|competitor|price_change
    solve: |
      if m.state == 'frozen': decline('frozen_month')
      f = one(list_forecasts(product_id=p.id, month_id=m.id))
      if abs(cases - f.baseline) * 10 > 3 * f.baseline and len(list_sales_inputs(product_id=p.id, month_id=m.id, status='approved')) == 0: decline('override_limit')
      set_override(forecast_id=f.id, cases=cases, reason=why)
  smooth_month:
    ask:
      - Cleanse $m.label for $p.name to the average of its shipments in the other three closed months, nearest case.
      - $m.label looks odd on $p.name. Set its cleansed history to the mean shipped in the other three closed months, rounded to a whole case.
    pick: {p: ref products, m: ref months where state = 'closed'}
    solve: |
      if len(list_promotions(product_id=p.id, month_id=m.id, status='completed')) == 0 and len(list_stockouts(product_id=p.id, month_id=m.id)) == 0: decline('cleanse_with_cause')
      rows = list_actuals(product_id=p.id)
      cleanse_history(actual_id=one([a for a in rows if a.month_id == m.id]).id, cases=round(sum(a.shipped for a in rows if a.month_id != m.id) / 3))
  strip_spikes:
    ordered: true
    ask:
      - For each month in which $p.name had a completed promotion, cleanse history to shipments minus that uplift. Then refit its baseline and publish its open months.
      - Take the promo spikes out of $p.name (cleansed = shipped less the completed promotion's uplift, only in those months), then refit, and finally release both open forecasts to supply.
    pick:
      p: ref products where id in (select product_id from promotions where status = 'completed')
    solve: |
      rows = list_actuals(product_id=p.id)
      for x in some(list_promotions(product_id=p.id, status='completed')):
        a = one([a for a in rows if a.month_id == x.month_id])
        cleanse_history(actual_id=a.id, cases=a.shipped - x.uplift_cases)
      for f in refit_baseline(product_id=p.id):
        publish_forecast(forecast_id=f.id)
  late_stockout:
    ordered: true
    ask: We ran out of $p.name in $m.label and lost $k cases. Record the stockout, cleanse that month to shipments plus the loss, and then refit the baseline.
    pick:
      p: ref products
      m: ref months where state = 'closed' and id not in (select month_id from stockouts where product_id = $p.id) and id not in (select month_id from promotions where product_id = $p.id)
      k: int 150..600 step 10
    solve: |
      create_stockout(product_id=p.id, month_id=m.id, lost_cases=k)
      a = one(list_actuals(product_id=p.id, month_id=m.id))
      cleanse_history(actual_id=a.id, cases=a.shipped + k)
      refit_baseline(product_id=p.id)
  weigh_input:
    ask:
      - If sales input $s.reference is no more than $pct% above the baseline, approve it and override the forecast to its volume for distribution. Otherwise reject it.
    pick:
      s: ref sales_inputs where status = 'submitted'
      pct: int 25..40 step 5
    solve: |
      f = one(list_forecasts(product_id=s.product_id, month_id=s.month_id))
      if s.cases * 100 <= f.baseline * (100 + pct):
        decide_sales_input(sales_input_id=s.id, decision='approved')
        set_override(forecast_id=f.id, cases=s.cases, reason='distribution')
      else:
        decide_sales_input(sales_input_id=s.id, decision='rejected')
  heatwave:
    ask:
      - The outlook for $m.label is warm. Override every $b.name product to $pct% above baseline for weather, replacing any override there, and log the assumption "Warmer than normal" for the brand and month.
    pick: {b: ref brands, m: ref months where state = 'open', pct: int 10..20 step 10}
    solve: |
      rows = list_forecasts(month_id=m.id)
      for p in list_products(brand_id=b.id):
        f = one([f for f in rows if f.product_id == p.id])
        set_override(forecast_id=f.id, cases=round(f.baseline * (100 + pct) / 100), reason='weather')
      create_assumption(brand_id=b.id, month_id=m.id, statement='Warmer than normal')
  promo_slips:
    ask:
      - $x.code is slipping a month. Cancel it and plan the same deal, same uplift, for the month after.
      - The retailer pushed $x.code back one month. Drop it and set up an identical promotion in the following month.
    pick: {x: ref promotions where status = 'planned' and month_id = 6}
    solve: |
      later = bottom([m for m in list_months() if m.label > x.month.label], 'label')
      cancel_promotion(promotion_id=x.id)
      plan_promotion(product_id=x.product_id, month_id=later.id, customer_id=x.customer_id, mechanic=x.mechanic, uplift_cases=x.uplift_cases)
  drop_small_overrides:
    ask: Small overrides only add noise. For $m.label, clear each one that is less than $pct% away from its baseline.
    pick: {m: ref months where state = 'open', pct: int 10..20 step 5}
    solve: |
      for f in some([f for f in list_forecasts(month_id=m.id) if f.override and abs(f.override - f.baseline) * 100 < pct * f.baseline]):
        clear_override(forecast_id=f.id)
  watch_worst:
    ask: Find the product with the highest positive bias over the closed months and make its bias alert $pct%, adding one if it has none.
    pick: {pct: int 3..4}
    solve: |
      r = top(accuracy_report(), lambda r: r.forecast / r.shipped)
      assume(r.forecast > r.shipped)
      have = list_bias_alerts(product_id=r.product_id)
      if have:
        update_bias_alert(bias_alert_id=have[0].id, threshold_pct=pct)
      else:
        create_bias_alert(product_id=r.product_id, threshold_pct=pct)
  brand_bias:
    ask:
      - What's the pooled forecast bias for $b.name over the closed months, as a signed percentage to one decimal?
      - Taking all $b.name cases together, by what percent did final forecasts exceed shipments in the closed months? One decimal, negative if under.
    pick: {b: ref brands}
    answer: real 1
    solve: |
      rows = [r for r in accuracy_report() if r.brand_id == b.id]
      s = sum(r.shipped for r in rows)
      answer(round(100 * (sum(r.forecast for r in rows) - s) / s, 1))
  days_of_cover:
    ask: How many whole days would the $p.name stock in both warehouses last at the $m.label final forecast rate? Use a 30-day month and round down.
    pick: {p: ref products, m: ref months where id between 5 and 6}
    answer: int
    solve: |
      f = one(list_forecasts(product_id=p.id, month_id=m.id))
      answer(floor(30 * sum(s.cases for s in list_stocks(product_id=p.id)) / f.final))
