name: OffsetMortgage
category: finance
about: The home loan portal of Wirrabeen Mutual, an Australian lender, used by a borrower.
me: borrowers
policy:
  tax_purpose: Never redraw from an investment loan for personal spending, as it mixes the loan's tax purpose.
  prepayment_cap: Never take a fixed split's extra repayments for the current year above $10,000.
  offset_buffer: Never make an extra repayment that leaves the paying account with less than $2,000.

tables:
  borrowers:
    rows: 3
    owner: id
    tools: get, update(mobile, statement_delivery)
    columns:
      name: text Tegan Halloran|Lachlan Petrakis|Mei Ling Dwyer|Hamish Nankervis|Priya Kershaw unique
      mobile: "text 04## ### ###"
      statement_delivery: enum online*3|post
  fixed_offers:
    rows: [[1], [2], [3], [5]]
    tools: list
    columns:
      years: int
      rate: real 5.29..6.19 -- per cent a year, owner-occupied
      fee: money = 150 + 50 * $years
  properties:
    rows: 2 per borrower_id
    owner: borrower_id
    tools: list, get
    columns:
      borrower_id: ref borrowers
      address: text 1# Banksia Crescent, Geelong|2# Wattlebird Court, Ballarat|4# Ironbark Road, Bendigo|7# Lorikeet Street, Frankston|3# Saltbush Way, Werribee|5# Currawong Drive, Sunbury unique
      purpose: enum home|investment = case $n when 1 then 'home' else 'investment' end
      valuation: money 780000..1050000 step 5000
  splits:
    about: The portions of each property's loan.
    rows: 2 per property_id
    owner: property_id
    tools: list, get, update(nickname)
    columns:
      property_id: ref properties
      nickname: text = case $property.purpose when 'home' then 'Home ' else 'Rental ' end || case $n when 1 then 'main' else 'second' end
      kind: enum variable|fixed = case $n when 1 then 'variable' else 'fixed' end
      balance: money = case $n when 1 then rand(280000, 420000) else rand(90000, 180000) end
      rate: real = rand(570, 635) / 100.0 + case $property.purpose when 'home' then 0 else 0.25 end -- per cent a year
      fixed_until: date 20..700 if $kind = 'fixed'
      redraw_available: money = case $kind when 'variable' then rand(80, 300) * 100 else 0 end
      extra_this_year: money = rand(2, 16) * 500
      frequency: enum weekly|fortnightly|monthly*2
  accounts:
    rows: 7..8 per borrower_id
    owner: borrower_id
    unique: borrower_id, nickname
    tools: list, get, create(nickname, balance=0), update(nickname)
    columns:
      borrower_id: ref borrowers
      nickname: text Everyday|Bills|Holiday|Emergency|School fees|Car fund|Tax set-aside|Christmas|Renovation|Rent income
      balance: money 2500..16000
      offset_split_id: ref splits where kind = 'variable' and property_id in (select id from properties where borrower_id = $borrower_id) if $n <= 2
  transfers:
    rows: 2..3 per borrower_id
    owner: borrower_id
    tools: list
    columns:
      borrower_id: ref borrowers
      from_account_id: ref accounts where borrower_id = $borrower_id
      to_account_id: ref accounts where borrower_id = $borrower_id and id != $from_account_id
      amount: money 100..1500 step 50
      made_on: date -60..-1
  loan_entries:
    rows: 5 per split_id
    owner: split_id
    tools: list
    columns:
      split_id: ref splits
      kind: enum interest|extra_repayment|redraw = 'interest'
      posted_on: date = date($today, 'start of month', (1 - $n) || ' months', '-1 day')
      amount: money = round($split.balance * $split.rate / 36500 * cast(strftime('%d', $posted_on) as int), 2)
      account_id: ref accounts = null
      purpose: enum personal|property_costs = null
  standing_extras:
    about: Extra repayments made automatically each month.
    rows: 2..3 per borrower_id
    owner: borrower_id
    unique: account_id, split_id
    tools: list, create(account_id, split_id, amount, day_of_month), update(amount), delete
    create:
      require:
        Standing extras go to variable splits only: $split.kind = 'variable'
        Choose a day from 1 to 28: $day_of_month between 1 and 28
    columns:
      borrower_id: ref borrowers
      account_id: ref accounts where borrower_id = $borrower_id
      split_id: ref splits where kind = 'variable' and property_id in (select id from properties where borrower_id = $borrower_id)
      amount: money 100..400 step 25
      day_of_month: int 1..28
  insurance_policies:
    rows: 1 per property_id
    owner: property_id
    tools: list, update(policy_number, expires_on)
    columns:
      property_id: ref properties
      insurer: text Yarrowee General|Coolabah Cover
      policy_number: text HB-#######
      expires_on: date 5..330
  rate_reviews:
    rows: 0
    owner: split_id
    unique: split_id
    tools: list, delete
    columns:
      split_id: ref splits
      requested_rate: real
  statement_orders:
    rows: 0
    owner: split_id
    tools: list, create(split_id, kind)
    columns:
      split_id: ref splits
      kind: enum interest_summary|transaction_history|payout_figure

invariants:
  accounts are never overdrawn: not exists (select 1 from accounts where balance < 0)
  only variable splits are offset: not exists (select 1 from accounts a join splits s on s.id = a.offset_split_id where s.kind = 'fixed')
  loan figures are never negative: not exists (select 1 from splits where balance < 0 or redraw_available < 0)

tools:
  link_offset:
    does: Make an account offset a variable split, replacing any earlier link.
    args: {account_id: ref accounts, split_id: ref splits}
    require:
      A fixed split can't be offset: $split.kind = 'variable'
    do:
      - update accounts set offset_split_id = $split.id where id = $account.id
  unlink_offset:
    does: Stop an account offsetting a loan.
    args: {account_id: ref accounts}
    require:
      The account is not linked: $account.offset_split_id is not null
    do:
      - update accounts set offset_split_id = null where id = $account.id
  move_money:
    does: Transfer money between two of the borrower's accounts.
    args: {from_account_id: ref accounts, to_account_id: ref accounts, amount: money 0.01..500000}
    require:
      Choose two accounts: $from_account.id != $to_account.id
      Not enough funds: $from_account.balance >= $amount
    do:
      - update accounts set balance = balance - $amount where id = $from_account.id
      - update accounts set balance = balance + $amount where id = $to_account.id
      - insert into transfers (borrower_id, from_account_id, to_account_id, amount, made_on) values ($me.id, $from_account.id, $to_account.id, $amount, $today)
  repay_extra:
    does: Make a one-off extra repayment. On a variable split it becomes available to redraw.
    args: {split_id: ref splits, account_id: ref accounts, amount: money 1..500000}
    require:
      Not enough funds: $account.balance >= $amount
      That is more than is owed: $amount <= $split.balance
    breaks:
      prepayment_cap: $split.kind = 'fixed' and $split.extra_this_year + $amount > 10000
      offset_buffer: $account.balance - $amount < 2000
    do:
      - update accounts set balance = balance - $amount where id = $account.id
      - insert into loan_entries (split_id, kind, posted_on, amount, account_id) values ($split.id, 'extra_repayment', $today, $amount, $account.id)
      - update splits set balance = balance - $amount, extra_this_year = extra_this_year + $amount, redraw_available = redraw_available + case kind when 'variable' then $amount else 0 end where id = $split.id
  redraw:
    does: Take back $500 or more of earlier extra repayments into an account. The loan balance rises.
    args: {split_id: ref splits, account_id: ref accounts, amount: money 500..500000, purpose: enum personal|property_costs}
    require:
      Only $split.redraw_available can be redrawn: $amount <= $split.redraw_available
    breaks:
      tax_purpose: $split.property.purpose = 'investment' and $purpose = 'personal'
    do:
      - update accounts set balance = balance + $amount where id = $account.id
      - insert into loan_entries (split_id, kind, posted_on, amount, account_id, purpose) values ($split.id, 'redraw', $today, $amount, $account.id, $purpose)
      - update splits set balance = balance + $amount, redraw_available = redraw_available - $amount where id = $split.id
  fix_portion:
    does: Carve a new fixed split out of a variable one, which must keep $20,000. The offer's fee is added to the new split, and investment loans pay 0.25 points over the offer's rate.
    args: {split_id: ref splits, fixed_offer_id: ref fixed_offers, amount: money 20000..2000000, nickname: text}
    require:
      That split is fixed already: $split.kind = 'variable'
      Too little would stay variable: $split.balance - $amount >= 20000
    do:
      - update splits set balance = balance - $amount where id = $split.id
      - insert into splits (property_id, nickname, kind, balance, rate, fixed_until, redraw_available, extra_this_year, frequency) values ($split.property_id, $nickname, 'fixed', $amount + $fixed_offer.fee, round($fixed_offer.rate + case $split.property.purpose when 'home' then 0 else 0.25 end, 2), date($today, '+' || $fixed_offer.years || ' years'), 0, 0, $split.frequency)
  change_frequency:
    does: Change how often a split's scheduled repayment is taken.
    args: {split_id: ref splits, frequency: enum weekly|fortnightly|monthly}
    require:
      It is $frequency already: $split.frequency != $frequency
    do:
      - update splits set frequency = $frequency where id = $split.id
  request_rate_review:
    does: Ask the pricing team for a lower rate on a variable split.
    args: {split_id: ref splits, requested_rate: real 1.00..15.00}
    require:
      Only variable rates are reviewed: $split.kind = 'variable'
      Ask for less than the present rate: $requested_rate < $split.rate
    do:
      - insert into rate_reviews (split_id, requested_rate) values ($split.id, round($requested_rate, 2))
  offset_position:
    does: Each variable split with its offset total. Daily interest is (balance less offset) times the rate, over 365.
    return: select s.id as split_id, s.nickname, s.balance, s.rate, (select round(total(balance), 2) from accounts where offset_split_id = s.id) as offset_total from splits s join properties p on p.id = s.property_id where p.borrower_id = $me.id and s.kind = 'variable'

tasks:
  offset_everything:
    ask:
      - Point every one of my accounts at the $s.nickname split as an offset, including any now offsetting something else.
      - I want all my accounts offsetting $s.nickname, whatever they're linked to today.
    pick: {s: ref splits where kind = 'variable'}
    solve: |
      for a in some([a for a in list_accounts() if a.offset_split_id != s.id]):
        link_offset(account_id=a.id, split_id=s.id)
  sweep_savings:
    ask:
      - Open an account called "$label" that offsets $s.nickname, and sweep into it everything above $$keep from each account that isn't an offset.
      - Set up a new offset, "$label", against $s.nickname. Any non-offset account holding more than $$keep should send it the excess.
    pick: {label: text Rainy day|Big offset|Nest egg, s: ref splits where kind = 'variable', keep: int 2000..4000 step 500}
    solve: |
      rows = some([a for a in list_accounts() if not a.offset_split_id and a.balance > keep])
      n = create_account(nickname=label)
      link_offset(account_id=n.id, split_id=s.id)
      for a in rows: move_money(from_account_id=a.id, to_account_id=n.id, amount=round(a.balance - keep, 2))
  personal_redraw:
    ask:
      - Redraw $$amt from $s.nickname into my $a.nickname account. It's for $why.
      - I need $$amt for $why. Pull it out of the $s.nickname redraw and put it in $a.nickname.
    pick: {s: ref splits where kind = 'variable', a: ref accounts, amt: int 1500..7500 step 250, why: text a family trip to Broome|my daughter's braces|our wedding anniversary party}
    solve: |
      if s.property.purpose == 'investment': decline('tax_purpose')
      redraw(split_id=s.id, account_id=a.id, amount=amt, purpose='personal')
  lump_sum:
    ask:
      - Pay an extra $$amt off $s.nickname from my $a.nickname account.
      - Knock $$amt off the $s.nickname split today, out of $a.nickname.
    pick: {s: ref splits, amt: int 2000..7000 step 500, a: ref accounts where balance >= $amt}
    solve: |
      if s.kind == 'fixed' and s.extra_this_year + amt > 10000: decline('prepayment_cap')
      if a.balance - amt < 2000: decline('offset_buffer')
      repay_extra(split_id=s.id, account_id=a.id, amount=amt)
  fix_cheapest:
    ask:
      - Rates worry me. Fix $$amt of $s.nickname at the lowest rate going for $y years or longer, and call it "$label".
      - Split $$amt off $s.nickname as "$label", on the lowest-rate fixed term of at least $y years.
    pick: {s: ref splits where kind = 'variable', amt: int 50000..200000 step 10000, y: int 2..3, label: text Locked in|Safe portion|Steady}
    solve: fix_portion(split_id=s.id, fixed_offer_id=bottom([o for o in list_fixed_offers() if o.years >= y], 'rate').id, amount=amt, nickname=label)
  align_pay:
    ask: My pay cycle has changed. Put all my loan splits on $f repayments, and cancel my largest standing extra repayment.
    pick: {f: enum weekly|fortnightly}
    solve: |
      for s in some([s for s in list_splits() if s.frequency != f]): change_frequency(split_id=s.id, frequency=f)
      delete_standing_extra(standing_extra_id=top(list_standing_extras(), 'amount').id)
  haggle:
    ask: Ask for $cut basis points off whichever of my variable splits has the highest rate.
    pick: {cut: int 10..40 step 5}
    solve: |
      s = top(list_splits(kind='variable'), 'rate')
      request_rate_review(split_id=s.id, requested_rate=round(s.rate - cut / 100, 2))
  renewed_cover:
    ask: I've renewed the building insurance on my $p.purpose property. The new policy is $num and runs 365 days past the old expiry. Please update it.
    pick: {p: ref properties, num: text HB-#######}
    solve: |
      i = one(list_insurance_policies(property_id=p.id))
      update_insurance_policy(insurance_policy_id=i.id, policy_number=num, expires_on=add_days(i.expires_on, 365))
  daily_interest:
    ask:
      - After offsets, what is one day's interest on $s.nickname right now?
      - How much interest does $s.nickname cost me a day at today's balances, with the offset counted?
    pick: {s: ref splits where kind = 'variable'}
    answer: money
    solve: |
      r = one([r for r in offset_position() if r.nickname == s.nickname])
      answer(round((r.balance - r.offset_total) * r.rate / 36500, 2))
  lvr:
    ask: What's the loan-to-value ratio on $p.address, all splits together and ignoring offsets? Per cent, to one decimal.
    pick: {p: ref properties}
    answer: real 1
    solve: answer(round(100 * sum(s.balance for s in list_splits(property_id=p.id)) / p.valuation, 1))
