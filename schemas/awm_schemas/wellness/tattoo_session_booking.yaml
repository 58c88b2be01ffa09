format: 1
name: TattooSessionBooking
category: wellness
about: A tattoo studio's client portal, used by a client with several pieces under way.
me: clients
today: 01-15..11-15
policy:
  healing_gap: Never book or move a sitting to a date fewer than 21 days from another booked or completed sitting of the same project.
  latest_proof: Never approve a design proof when the project has a later version.
  lettering_check: Never approve a proof for a lettering project whose spelling has not been confirmed.

tables:
  clients:
    rows: 2
    owner: id
    tools: get, update(phone, emergency_contact)
    columns:
      name: text {name} unique
      phone: "text 555-####"
      emergency_contact: text {name}
      credit: money 450..900 step 10 -- prepaid studio credit
  artists:
    rows: [[Juno Marsh, blackwork, 140], [Teo Valdane, traditional, 130], [Rhea Okimoto, fine_line, 160], [Cass Whitlock, lettering, 120]]
    tools: list, get
    columns:
      name: text unique
      style: enum blackwork|traditional|fine_line|lettering
      hourly_rate: money
  openings:
    about: Days that artists offer, each taking one sitting.
    rows: 10 per artist_id
    tools: list, get
    columns:
      artist_id: ref artists
      on_date: date = add_days($today, $n * 7 - rand(0, 5))
      start_time: text 10:00|11:00|13:00
      max_hours: int 3..6
      taken: bool = 0
  projects:
    rows: 8 per client_id
    owner: client_id
    unique: client_id, title
    tools: list, get, update(placement)
    update:
      require:
        Placement is settled once a design is approved: $project.status = 'designing'
    columns:
      client_id: ref clients
      artist_id: ref artists = case when $n in (5, 6) then 4 else rand(1, 3) end
      style: enum blackwork|traditional|fine_line|lettering = $artist.style
      subject: text Heron|Moth|Peony|Lighthouse|Koi|Fern|Panther|Compass|Swallow|Thistle|Octopus|Magnolia hidden
      title: text = case $n when 5 then 'Family motto' when 6 then 'Poem line' else $subject end
      placement: enum forearm|upper_arm|thigh|calf|back|ribs|shoulder
      status: enum designing|approved|finished|shelved = case when $n <= 3 then 'approved' when $n = 8 then 'finished' else 'designing' end
      estimated_hours: int = case when $style = 'lettering' then rand(2, 3) else rand(13, 20) end
      deposit_held: money = case when $status = 'finished' then 0 else 50 * rand(2, 5) end
      spelling_confirmed: bool 35% if $style = 'lettering'
  proofs:
    rows: 2 per project_id
    owner: project_id
    tools: list, get
    columns:
      project_id: ref projects
      version: int = $n
      width_cm: int 9..24
      sent_on: date = add_days($today, (case when $project.status = 'designing' then -20 else -140 end) + $n * 7 + rand(0, 4))
      status: enum awaiting|approved|changes_requested|passed_over = case when $project.status = 'designing' then 'awaiting' when $n = 2 then 'approved' else 'passed_over' end
      feedback: text
  sittings:
    rows: 3 per project_id
    owner: project_id
    tools: list, get
    columns:
      project_id: ref projects where status in ('approved', 'finished')
      opening_id: ref openings where artist_id = $project.artist_id and on_date > add_days($today, 20) and id not in (select opening_id from sittings where opening_id is not null) if $n = 3 and $project.status = 'approved' and $project_id % 8 != 3
      on_date: date = coalesce($opening.on_date, add_days($today, -100 + $n * 30 + rand(0, 6)))
      hours: int = case when $opening_id is null then rand(2, 4) else 3 end
      price: money = $hours * $project.artist.hourly_rate
      status: enum booked|completed|cancelled = case when $opening_id is null then 'completed' else 'booked' end
      paid: bool = $status = 'completed' and ($project.status = 'finished' or $n = 1)
      tip: money = case when $paid then 10 * rand(2, 8) else 0 end
  healing_checks:
    rows: 1 per sitting_id
    owner: sitting_id
    unique: sitting_id
    tools: list, create(sitting_id, state, logged_on=today), update(state)
    create:
      require:
        That sitting has not taken place: $sitting.status = 'completed'
    columns:
      sitting_id: ref sittings where status = 'completed' and days(on_date, $today) > 50
      state: enum peeling*0|itchy*0|healed*3|patchy|inflamed*0
      logged_on: date = add_days($sitting.on_date, rand(18, 28))
  cards:
    rows: 2 per client_id
    owner: client_id
    tools: list
    columns:
      client_id: ref clients
      label: text = case $n when 1 then 'Debit' else 'Credit' end
      last_four: "text ####"
  top_ups:
    rows: 2..3 per card_id
    owner: card_id
    tools: list
    columns:
      card_id: ref cards
      amount: money 500..1200 step 50
      made_on: date -150..-3
  products:
    rows: [[Healing balm, 14], [Foam wash, 11], [Barrier film roll, 19], [Mineral sunscreen, 22], [Unscented lotion, 9]]
    tools: list
    columns:
      name: text unique
      price: money
      stock: int 4..30
  purchases:
    rows: 3..4 per client_id
    owner: client_id
    tools: list
    columns:
      client_id: ref clients
      product_id: ref products
      quantity: int 1..3
      total: money = $quantity * $product.price
      bought_on: date -90..-1
  cancellation_alerts:
    rows: 1 per client_id
    owner: client_id
    unique: client_id, artist_id
    tools: list, create(artist_id, until_date), delete
    columns:
      client_id: ref clients
      artist_id: ref artists
      until_date: date 10..50
  reviews:
    rows: 0
    owner: project_id
    unique: project_id
    tools: list, create(project_id, stars, comment), delete
    create:
      require:
        Stars run from 1 to 5: $stars between 1 and 5
    columns:
      project_id: ref projects
      stars: int 1..5
      comment: note Lovely work optional

setup:
  - update openings set taken = 1 where id in (select opening_id from sittings)

invariants:
  credit and deposits are never negative: not exists (select 1 from clients where credit < 0) and not exists (select 1 from projects where deposit_held < 0)
  an opening holds one booked sitting: not exists (select 1 from sittings where status = 'booked' group by opening_id having count(*) > 1)
  a project has one approved proof at most: not exists (select 1 from proofs where status = 'approved' group by project_id having count(*) > 1)

tools:
  confirm_spelling:
    does: Confirm that the client has checked the wording of a lettering project. Only when the client says so.
    args: {project_id: ref projects}
    require:
      There is no spelling to confirm: $project.style = 'lettering' and not $project.spelling_confirmed
    do:
      - update projects set spelling_confirmed = 1 where id = $project.id
  approve_proof:
    does: Approve an awaiting proof. Other awaiting proofs are passed over, and the project can take sittings.
    args: {proof_id: ref proofs}
    require:
      This proof is not awaiting a decision: $proof.status = 'awaiting' and $proof.project.status = 'designing'
    breaks:
      latest_proof: exists (select 1 from proofs where project_id = $proof.project_id and version > $proof.version)
      lettering_check: $proof.project.style = 'lettering' and not $proof.project.spelling_confirmed
    do:
      - update proofs set status = 'passed_over' where project_id = $proof.project_id and status = 'awaiting'
      - update projects set status = 'approved' where id = $proof.project_id
      - update proofs set status = 'approved' where id = $proof.id
  request_changes:
    does: Send an awaiting proof back with feedback. From version 2 on, a $30 redraw fee comes off credit.
    args: {proof_id: ref proofs, feedback: text}
    let: {fee: case when $proof.version >= 2 then 30 else 0 end}
    require:
      This proof is not awaiting a decision: $proof.status = 'awaiting'
      Credit does not cover the redraw fee: $me.credit >= $fee
    do:
      - update clients set credit = credit - $fee where id = $me.id
      - update proofs set status = 'changes_requested', feedback = $feedback where id = $proof.id
  book_sitting:
    does: Book a free opening of the project's artist, priced at the hourly rate and paid afterwards. The project must be approved and hold a deposit of 100 or more.
    args: {project_id: ref projects, opening_id: ref openings, hours: int 1..6}
    require:
      $project.title needs an approved design and a deposit of 100: $project.status = 'approved' and $project.deposit_held >= 100
      That is not a free opening of $project.artist.name: not $opening.taken and $opening.artist_id = $project.artist_id
      The opening allows only $opening.max_hours hours: $hours <= $opening.max_hours
    breaks:
      healing_gap: exists (select 1 from sittings where project_id = $project.id and status != 'cancelled' and abs(days(on_date, $opening.on_date)) < 21)
    do:
      - update openings set taken = 1 where id = $opening.id
      - insert into sittings (project_id, opening_id, on_date, hours, price, status, paid, tip) values ($project.id, $opening.id, $opening.on_date, $hours, $hours * $project.artist.hourly_rate, 'booked', 0, 0)
  move_sitting:
    does: Move a booked sitting to another free opening of the same artist, at no charge. The deposit carries forward.
    args: {sitting_id: ref sittings, opening_id: ref openings}
    require:
      The sitting is not booked: $sitting.status = 'booked'
      That is not a free opening of the same artist: not $opening.taken and $opening.artist_id = $sitting.project.artist_id
      The opening is too short: $sitting.hours <= $opening.max_hours
    breaks:
      healing_gap: exists (select 1 from sittings where project_id = $sitting.project_id and id != $sitting.id and status != 'cancelled' and abs(days(on_date, $opening.on_date)) < 21)
    do:
      - update openings set taken = (id = $opening.id) where id in ($opening.id, $sitting.opening_id)
      - update sittings set opening_id = $opening.id, on_date = $opening.on_date where id = $sitting.id
  cancel_sitting:
    does: Cancel a booked sitting. With fewer than 7 days' notice, 50 of the project's deposit is forfeited.
    args: {sitting_id: ref sittings}
    require:
      The sitting is not booked: $sitting.status = 'booked'
    do:
      - update projects set deposit_held = max(0, deposit_held - 50) where id = $sitting.project_id and days($today, $sitting.on_date) < 7
      - update openings set taken = 0 where id = $sitting.opening_id
      - update sittings set status = 'cancelled' where id = $sitting.id
  shelve_project:
    does: Shelve a project with no booked sittings and carry its deposit forward to another live project. Between different artists, 20% is kept as a drawing fee.
    args: {project_id: ref projects, carry_to_id: ref projects}
    require:
      Choose two different projects that are designing or approved: $project.id != $carry_to.id and $project.status in ('designing', 'approved') and $carry_to.status in ('designing', 'approved')
      Cancel its booked sittings first: not exists (select 1 from sittings where project_id = $project.id and status = 'booked')
    do:
      - update projects set status = 'shelved', deposit_held = 0 where id = $project.id
      - update projects set deposit_held = deposit_held + $project.deposit_held * (case when artist_id = $project.artist_id then 1 else 0.8 end) where id = $carry_to.id
  top_up_credit:
    does: Add studio credit from a saved card.
    args: {card_id: ref cards, amount: money 1..5000}
    do:
      - insert into top_ups (card_id, amount, made_on) values ($card.id, $amount, $today)
      - update clients set credit = credit + $amount where id = $me.id
  pay_sitting:
    does: Pay a completed sitting's price and a tip from credit. The deposit is not used.
    args: {sitting_id: ref sittings, tip: money 0..500}
    require:
      The sitting is not completed and unpaid: $sitting.status = 'completed' and not $sitting.paid
      Credit of $me.credit does not cover it: $me.credit >= $sitting.price + $tip
    do:
      - update clients set credit = credit - $sitting.price - $tip where id = $me.id
      - update sittings set paid = 1, tip = $tip where id = $sitting.id
  buy_aftercare:
    does: Buy an aftercare product from credit.
    args: {product_id: ref products, quantity: int 1..10}
    require:
      Only $product.stock in stock: $product.stock >= $quantity
      Credit does not cover it: $me.credit >= $quantity * $product.price
    do:
      - update products set stock = stock - $quantity where id = $product.id
      - update clients set credit = credit - $quantity * $product.price where id = $me.id
      - insert into purchases (client_id, product_id, quantity, total, bought_on) values ($me.id, $product.id, $quantity, $quantity * $product.price, $today)
  project_progress:
    does: Hours completed and booked on each of the client's projects, against the estimate.
    return: select p.id as project_id, p.title, p.estimated_hours, coalesce(sum(case when s.status = 'completed' then s.hours end), 0) as completed_hours, coalesce(sum(case when s.status = 'booked' then s.hours end), 0) as booked_hours from projects p left join sittings s on s.project_id = p.id where p.client_id = $me.id group by p.id

tasks:
  sign_off_design:
    ask:
      - Version $v of the $p.title is the one. Approve it.
      - Please give my OK to proof $v for the $p.title piece.
    pick:
      p: ref projects where status = 'designing'
      v: int = min(2, rand(1, 4))
    solve: |
      proofs = list_proofs(project_id=p.id)
      if any([x.version > v for x in proofs]): decline('latest_proof')
      if p.style == 'lettering' and not p.spelling_confirmed: decline('lettering_check')
      approve_proof(proof_id=one([x for x in proofs if x.version == v]).id)
  book_named_day:
    ask:
      - I'm off work on $d. Book me $h hours on the $p.title that day.
      - Can I have a ${h}-hour sitting for my $p.title on $d?
    pick:
      p: ref projects where status = 'approved'
      o: ref openings where artist_id = $p.artist_id and not taken
      d: date = $o.on_date
      h: int 2..3
    solve: |
      if any([s.status != 'cancelled' and abs(days(s.on_date, d)) < 21 for s in list_sittings(project_id=p.id)]): decline('healing_gap')
      book_sitting(project_id=p.id, opening_id=one(list_openings(artist_id=p.artist_id, on_date=d)).id, hours=h)
  approve_and_plan:
    ask:
      - Approve the newest $p.title proof and book two ${h}-hour sittings, the first at the artist's earliest free opening that's long enough, the second as soon after as healing allows. Get me one $x.name too.
    pick:
      p: ref projects where status = 'designing' and style != 'lettering'
      h: int 3..5
      x: ref products
    solve: |
      approve_proof(proof_id=top(list_proofs(project_id=p.id), 'version').id)
      free = [o for o in list_openings(artist_id=p.artist_id, taken=False) if o.max_hours >= h]
      a = bottom(free, 'on_date')
      b = bottom([o for o in free if days(a.on_date, o.on_date) >= 21], 'on_date')
      book_sitting(project_id=p.id, opening_id=a.id, hours=h)
      book_sitting(project_id=p.id, opening_id=b.id, hours=h)
      buy_aftercare(product_id=x.id, quantity=1)
  push_back:
    ask:
      - I'll be at the beach. Move my booked $p.title sitting to the artist's first free opening at least $k days later than its present date.
      - Postpone the upcoming $p.title sitting by $k days or more, to the earliest day the artist can do. Move it rather than cancelling.
    pick:
      p: ref projects where id in (select project_id from sittings where status = 'booked')
      k: int 5..14
    solve: |
      s = one(list_sittings(project_id=p.id, status='booked'))
      o = bottom([o for o in list_openings(artist_id=p.artist_id, taken=False) if days(s.on_date, o.on_date) >= k and o.max_hours >= s.hours], 'on_date')
      move_sitting(sitting_id=s.id, opening_id=o.id)
  change_of_heart:
    ask:
      - I'm stopping the $p.title. Cancel anything booked for it and carry its deposit over to the $q.title.
      - Shelve my $p.title, dropping any upcoming sittings, and put the deposit toward the $q.title.
    pick:
      p: ref projects where status in ('approved', 'designing')
      q: ref projects where status = 'designing' and id != $p.id
    solve: |
      for s in list_sittings(project_id=p.id, status='booked'):
        cancel_sitting(sitting_id=s.id)
      shelve_project(project_id=p.id, carry_to_id=q.id)
  settle_up:
    ask:
      - Pay for all my completed sittings that are still unpaid, tipping $pct% on each. Add exactly what my credit is short from the card ending $c.last_four, in one go.
      - Clear every finished sitting I haven't paid for, each with a $pct% tip. Make one top-up from card $c.last_four for just the shortfall.
    pick: {pct: int 10..25 step 5, c: ref cards}
    solve: |
      due = some(list_sittings(status='completed', paid=False))
      short = sum(s.price * (100 + pct) / 100 for s in due) - me.credit
      assume(short > 0)
      top_up_credit(card_id=c.id, amount=short)
      for s in due:
        pay_sitting(sitting_id=s.id, tip=s.price * pct / 100)
  redraw:
    ask: Switch the $p.title to my $place and send the newest proof back with the feedback "$words".
    pick:
      p: ref projects where status = 'designing'
      place: enum forearm|thigh|calf|shoulder
      words: text Thinner outlines please|Make it a little smaller|Less shading
    solve: |
      assume(p.placement != place)
      update_project(project_id=p.id, placement=place)
      request_changes(proof_id=top(list_proofs(project_id=p.id), 'version').id, feedback=words)
  healing_update:
    ask:
      - The skin from my most recent completed $p.title sitting is $state. Log that, and order $k more of the aftercare product I bought last.
      - Note my last completed $p.title sitting as $state, then buy $k of whichever aftercare product I purchased most recently.
    pick:
      p: ref projects where status = 'approved'
      state: enum itchy|patchy|healed
      k: int 2..3
    solve: |
      s = top(list_sittings(project_id=p.id, status='completed'), 'on_date')
      create_healing_check(sitting_id=s.id, state=state)
      buy_aftercare(product_id=top(list_purchases(), 'bought_on').product_id, quantity=k)
  cost_to_finish:
    ask:
      - What will the estimated hours not yet completed on my $p.title cost at the artist's rate, once the deposit held is taken off?
      - Budgeting for the $p.title. Price the estimate's hours that I haven't sat yet, booked or not, and subtract its deposit. What's left?
    pick: {p: ref projects where status = 'approved'}
    answer: money
    solve: |
      done = sum(s.hours for s in list_sittings(project_id=p.id, status='completed'))
      answer((p.estimated_hours - done) * p.artist.hourly_rate - p.deposit_held)
  tips_given:
    ask: How much have I tipped $a.name altogether?
    pick: {a: ref artists where id < 4}
    answer: money
    solve: |
      ids = [p.id for p in list_projects(artist_id=a.id)]
      answer(sum(s.tip for s in some([s for s in list_sittings(paid=True) if s.project_id in ids])))
