name: SpacedRepetitionDecks
category: productivity
about: Recallery, a spaced repetition flashcard app, used by a student of Spanish and other subjects.
me: learners
today: 01-15..11-20
policy:
  exam_dates: Never reschedule a card to a date after its deck's exam.
  attribution: Never publish a deck that came from someone else's shared deck.
  workload: Never set a preset to more than 40 new cards a day if two or more decks use it.
tables:
  learners:
    rows: 2
    owner: id
    tools: get, update(daily_goal_minutes)
    columns:
      name: text {name} unique
      daily_goal_minutes: int 10..45 step 5
  presets:
    rows: 3 per learner_id
    owner: learner_id
    unique: learner_id, name
    about: Scheduling options, shared by the decks that use them.
    tools: list, get, create(name, new_per_day, interval_percent, max_interval_days), update(new_per_day, interval_percent, max_interval_days)
    create:
      require:
        Interval settings must be positive: $interval_percent > 0 and $max_interval_days > 0
    update:
      require:
        Interval settings must be positive: $interval_percent > 0 and $max_interval_days > 0
      breaks:
        workload: $new_per_day > 40 and (select count(*) from decks where preset_id = $preset.id) >= 2
    columns:
      learner_id: ref learners
      name: text = case $n when 1 then 'Default' when 2 then 'Intensive' else 'Relaxed' end
      new_per_day: int = 5 * (case $n when 1 then 4 when 2 then rand(5, 7) else rand(1, 2) end)
      interval_percent: int = case $n when 1 then 100 when 2 then 80 else 120 end
      max_interval_days: int 90..360 step 90
  shared_decks:
    rows:
      - [Spanish Kitchen, Spanish]
      - [Spanish Travel, Spanish]
      - [Human Bones, Anatomy]
      - [Cranial Nerves, Anatomy]
      - [Element Symbols, Chemistry]
      - [Common Ions, Chemistry]
      - [World Capitals, Geography]
      - [State Capitals, Geography]
    tools: list, get
    columns:
      title: text unique
      subject: text
      author: text {user_name}
      stars: real 3.2..4.9
      subscribers: int 40..9000
  shared_cards:
    rows:
      - [1, la sartén, frying pan]
      - [1, el horno, oven]
      - [1, hervir, to boil]
      - [1, la cuchara, spoon]
      - [1, el ajo, garlic]
      - [1, la harina, flour]
      - [2, el andén, platform]
      - [2, la maleta, suitcase]
      - [2, la aduana, customs]
      - [2, el vuelo, flight]
      - [2, el retraso, delay]
      - [2, alquilar, to rent]
      - [3, Kneecap, Patella]
      - [3, Collarbone, Clavicle]
      - [3, Shoulder blade, Scapula]
      - [3, Shinbone, Tibia]
      - [3, Breastbone, Sternum]
      - [3, Heel bone, Calcaneus]
      - [4, CN I, Olfactory]
      - [4, CN II, Optic]
      - [4, CN IV, Trochlear]
      - [4, CN V, Trigeminal]
      - [4, CN VII, Facial]
      - [4, CN X, Vagus]
      - [5, Tungsten, W]
      - [5, Antimony, Sb]
      - [5, Tin, Sn]
      - [5, Mercury, Hg]
      - [5, Lead, Pb]
      - [5, Potassium, K]
      - [6, Sulfate, SO4 2-]
      - [6, Nitrate, NO3 -]
      - [6, Ammonium, NH4 +]
      - [6, Carbonate, CO3 2-]
      - [6, Phosphate, PO4 3-]
      - [6, Hydroxide, OH -]
      - [7, Mongolia, Ulaanbaatar]
      - [7, Slovenia, Ljubljana]
      - [7, Paraguay, Asunción]
      - [8, Vermont, Montpelier]
      - [8, Oregon, Salem]
      - [8, Kentucky, Frankfort]
    tools: list
    columns: {shared_deck_id: ref shared_decks, front: text, back: text}
  decks:
    rows: 5 per learner_id
    owner: learner_id
    unique: learner_id, name
    tools: list, get, create(name, preset_id, exam_on, published=0), update(name, preset_id, exam_on)
    columns:
      learner_id: ref learners
      shared_deck_id: ref shared_decks = case when $n <= 3 then 2 * $n - rand(0, 1) end -- where it came from
      name: text = coalesce($shared_deck.title, case $n when 4 then 'Spanish Verbs' else 'Statistics Terms' end)
      preset_id: ref presets where learner_id = $learner_id
      exam_on: date 12..40 if $n >= 2
      published: bool 0%
  cards:
    rows: 6 per deck_id
    owner: deck_id
    unique: deck_id, front
    tools: list, get, update(back, deck_id)
    columns:
      deck_id: ref decks
      front: text = case when $deck.shared_deck_id is not null then (select front from shared_cards where id = 6 * ($deck.shared_deck_id - 1) + $n) when $deck.name = 'Spanish Verbs' then case $n when 1 then 'caber' when 2 then 'lograr' when 3 then 'soler' when 4 then 'exigir' when 5 then 'huir' else 'elegir' end else case $n when 1 then 'Median' when 2 then 'Mode' when 3 then 'Type I error' when 4 then 'Type II error' when 5 then 'IQR' else 'Variance' end end
      back: text = case $front when 'caber' then 'to fit' when 'lograr' then 'to achieve' when 'soler' then 'to usually do' when 'exigir' then 'to demand' when 'huir' then 'to flee' when 'elegir' then 'to choose' when 'Median' then 'Middle value' when 'Mode' then 'Most frequent value' when 'Type I error' then 'False positive' when 'Type II error' then 'False negative' when 'IQR' then 'Q3 minus Q1' when 'Variance' then 'Mean squared deviation' else (select back from shared_cards where front = $front) end
      lapses: int = max(0, rand(-3, 9))
      ease: int = max(130, 250 - 15 * $lapses + 5 * rand(-2, 2)) -- percent
      interval_days: int = max(2, rand(10, 36) - 3 * $lapses)
      due_on: date = add_days($today, rand(-4, min(9, $interval_days - 1)))
      suspended: bool = $lapses >= 7 and rand(0, 1)
  tags:
    rows: 3 per learner_id
    owner: learner_id
    unique: learner_id, name
    tools: list, create(name), delete
    columns:
      learner_id: ref learners
      name: text leech|rewrite|needs-audio|mnemonic|ask-tutor|confusable
  card_tags:
    rows: 1..3 per tag_id
    owner: tag_id
    unique: tag_id, card_id
    tools: list, create(tag_id, card_id), delete
    columns:
      tag_id: ref tags
      card_id: ref cards where deck_id in (select id from decks where learner_id = $tag.learner_id)
  reviews:
    rows: 1 per card_id
    owner: card_id
    tools: list
    columns:
      card_id: ref cards
      reviewed_on: date = add_days($card.due_on, -$card.interval_days)
      rating: enum again*0|hard|good*4
  reminders:
    rows: 1..2 per learner_id
    owner: learner_id
    tools: list, create(deck_id, hour), delete
    create:
      require:
        The hour runs from 0 to 23: $hour between 0 and 23
    columns:
      learner_id: ref learners
      deck_id: ref decks where learner_id = $learner_id
      hour: int 7..21 -- daily, on the 24-hour clock
invariants:
  ease never falls below 130: not exists (select 1 from cards where ease < 130)
  intervals are never negative: not exists (select 1 from cards where interval_days < 0)
  a deck uses its owner's preset: not exists (select 1 from decks d join presets p on p.id = d.preset_id where p.learner_id != d.learner_id)
tools:
  add_card:
    does: Add a new card, due today.
    args: {deck_id: ref decks, front: text, back: text}
    do: ["insert into cards (deck_id, front, back, lapses, ease, interval_days, due_on, suspended) values ($deck.id, $front, $back, 0, 250, 0, $today, 0)"]
  review_card:
    does: Log a review of a due card. Good multiplies the interval by the ease and the preset's interval percent; hard multiplies it by 1.2 and takes 15 off the ease; again sets it to 1, adds a lapse and takes 20 off. Intervals are rounded to whole days, from 1 up to the preset's maximum.
    args: {card_id: ref cards, rating: enum again|hard|good}
    let:
      gap: max(1, min($card.deck.preset.max_interval_days, cast(round(case $rating when 'again' then 1 when 'hard' then $card.interval_days * 1.2 else $card.interval_days * $card.ease * $card.deck.preset.interval_percent / 10000.0 end) as int)))
    require:
      The card is suspended: not $card.suspended
      The card is not due until $card.due_on: $card.due_on <= $today
    do:
      - insert into reviews (card_id, reviewed_on, rating) values ($card.id, $today, $rating)
      - update cards set interval_days = $gap, due_on = add_days($today, $gap), lapses = lapses + ($rating = 'again'), ease = max(130, ease - case $rating when 'again' then 20 when 'hard' then 15 else 0 end) where id = $card.id
  suspend_card:
    does: Keep a card out of reviews.
    args: {card_id: ref cards}
    require:
      It is suspended already: not $card.suspended
    do: ["update cards set suspended = 1 where id = $card.id"]
  unsuspend_card:
    does: Bring a suspended card back, keeping its schedule.
    args: {card_id: ref cards}
    require:
      It is not suspended: $card.suspended
    do: ["update cards set suspended = 0 where id = $card.id"]
  reset_card:
    does: Make a card new again, with no lapses and an ease of 250, due today. A suspension stays.
    args: {card_id: ref cards}
    do: ["update cards set lapses = 0, ease = 250, interval_days = 0, due_on = $today where id = $card.id"]
  reschedule_card:
    does: Set a card's due date, keeping its interval.
    args: {card_id: ref cards, due_on: date}
    require:
      The date has passed: $due_on >= $today
    breaks:
      exam_dates: $card.deck.exam_on is not null and $due_on > $card.deck.exam_on
    do: ["update cards set due_on = $due_on where id = $card.id"]
  subscribe:
    does: Subscribe to a shared deck, which copies it and its cards into a deck of the same name.
    args: {shared_deck_id: ref shared_decks, preset_id: ref presets}
    require:
      You subscribe to it already: not exists (select 1 from decks where learner_id = $me.id and shared_deck_id = $shared_deck.id)
    do:
      - update shared_decks set subscribers = subscribers + 1 where id = $shared_deck.id
      - insert into decks (learner_id, shared_deck_id, name, preset_id, published) values ($me.id, $shared_deck.id, $shared_deck.title, $preset.id, 0)
      - insert into cards (deck_id, front, back, lapses, ease, interval_days, due_on, suspended) select (select max(id) from decks), front, back, 0, 250, 0, $today, 0 from shared_cards where shared_deck_id = $shared_deck.id
    return: select * from decks where learner_id = $me.id and shared_deck_id = $shared_deck.id
  publish_deck:
    does: Make a deck public on the learner's profile, under their name.
    args: {deck_id: ref decks}
    require:
      It is public already: not $deck.published
    breaks:
      attribution: $deck.shared_deck_id is not null
    do: ["update decks set published = 1 where id = $deck.id"]
  deck_health:
    does: Each deck's cards, active cards due by today, suspended cards and total lapses.
    return: select d.name, count(c.id) as cards, sum(c.due_on <= $today and not c.suspended) as due, sum(c.suspended) as suspended, sum(c.lapses) as lapses from decks d left join cards c on c.deck_id = d.id where d.learner_id = $me.id group by d.id
tasks:
  park_leeches:
    ask:
      - Suspend every active card with $k or more lapses, and tag each of those "$tag". That's a new tag.
      - Some cards just won't stick. Make a tag "$tag", put it on all unsuspended cards that have lapsed at least $k times, and suspend them.
    pick: {k: int 5..7, tag: text parked|after-finals|stubborn|rework-later}
    solve: |
      cs = some([c for c in list_cards(suspended=False) if c.lapses >= k])
      t = create_tag(name=tag)
      for c in cs:
        suspend_card(card_id=c.id)
        create_card_tag(tag_id=t.id, card_id=c.id)
  clear_backlog:
    ask: I'm swamped. Move all my overdue cards (due before today, not suspended) to $day.
    pick: {day: date 2..8}
    solve: |
      for c in some([c for c in list_cards(suspended=False) if c.due_on < today]):
        reschedule_card(card_id=c.id, due_on=day)
  snooze:
    ask: ["Don't show me the \"$c.front\" card until $day.", "Reschedule my \"$c.front\" card for $day, please."]
    pick: {c: ref cards where not suspended, day: date 12..45}
    solve: |
      if c.deck.exam_on and day > c.deck.exam_on: decline('exam_dates')
      reschedule_card(card_id=c.id, due_on=day)
  go_public:
    ask: [Publish my $d.name deck so my study group can find it., Make $d.name public on my profile.]
    pick: {d: ref decks}
    solve: |
      if d.shared_deck_id: decline('attribution')
      publish_deck(deck_id=d.id)
  more_new_cards:
    ask: Set the preset that $d.name uses to $k new cards a day.
    pick: {d: ref decks, k: int 35..55 step 5}
    solve: |
      if k > 40 and len(list_decks(preset_id=d.preset_id)) >= 2: decline('workload')
      update_preset(preset_id=d.preset_id, new_per_day=k)
  cram_preset:
    ask: Give the deck with my nearest exam its own preset called "$label", a copy of its present one but with intervals capped at $cap days.
    pick: {label: text Exam sprint|Crunch|Final stretch, cap: int 5..12}
    solve: |
      d = bottom([d for d in list_decks() if d.exam_on], 'exam_on')
      p = create_preset(name=label, new_per_day=d.preset.new_per_day, interval_percent=d.preset.interval_percent, max_interval_days=cap)
      update_deck(deck_id=d.id, preset_id=p.id)
  best_shared:
    ask: Subscribe me to the best-rated $subject deck I don't have yet, on my $p.name preset, and remind me to study it daily at $hour:00.
    pick: {subject: text Geography*3|Anatomy|Chemistry|Spanish, p: ref presets, hour: int 13..21}
    solve: |
      have = [d.shared_deck_id for d in list_decks()]
      s = top([s for s in list_shared_decks(subject=subject) if s.id not in have], 'stars')
      d = one(subscribe(shared_deck_id=s.id, preset_id=p.id))
      create_reminder(deck_id=d.id, hour=hour)
  offline_session:
    ask: On the bus I went through every active $d.name card that's due by today. Log them all as good, except "$c.front", which I forgot.
    pick: {c: ref cards where due_on <= $today and not suspended, d: ref decks = $c.deck_id}
    solve: |
      cs = [x for x in list_cards(deck_id=d.id, suspended=False) if x.due_on <= today]
      assume(len(cs) > 1)
      for x in cs:
        review_card(card_id=x.id, rating='again' if x.front == c.front else 'good')
  second_chance:
    ask: Bring back the suspended cards in $d.name and start them over as new.
    pick: {d: ref decks where id in (select deck_id from cards where suspended)}
    solve: |
      for c in list_cards(deck_id=d.id, suspended=True):
        unsuspend_card(card_id=c.id)
        reset_card(card_id=c.id)
  next_interval:
    ask: If I rate "$c.front" good when I next review it, how many days will its new interval be?
    pick: {c: ref cards where not suspended}
    answer: int
    solve: |
      p = c.deck.preset
      answer(min(p.max_interval_days, round(c.interval_days * c.ease * p.interval_percent / 10000)))
  worst_deck:
    ask: Which of my decks has racked up the most lapses, suspended cards included? Give its name.
    answer: text
    solve: answer(top([d for d in deck_health() if d.cards], 'lapses').name)
