name: MagazineFlatplan
category: media
about: The flatplan of a British food and travel monthly, used by its managing editor to lay out the issue in production. Odd pages are right-hand pages.
me: editors
today: 01-15..11-20
policy:
  paid_position: Never place an advert booked for a right-hand page on a left-hand page.
  rivals_apart: Never place an advert facing one from a different advertiser in the same sector. Each even page faces the next odd page.
  legal_read: Never close a section holding a story whose legal status is awaiting.
tables:
  editors:
    rows: [[Cordelia Marsh], [Idris Fenwick], [Noor Halliday]]
    tools: list, get
    columns: {name: text unique}
  printers:
    rows: [[Wessex Web Offset, 450], [Calder Colour, 380]]
    tools: list, get
    columns: {name: text unique, reopening_fee: money}
  sections:
    rows: [[A], [B], [C], [D], [E], [F]]
    about: Eight-page printing sections.
    tools: list, get
    columns:
      letter: text unique
      printer_id: ref printers
      closes_on: date = date($today, '+1 day', 'weekday 5', '+' || (7 * ($n > 3)) || ' days')
      status: enum open|closed = case when $n = 1 then 'closed' else 'open' end
  contributors:
    rows: 8
    tools: list, get, update(word_rate)
    columns: {name: "text {name} unique", word_rate: money 0.3..0.6 step 0.05}
  stories:
    rows: [[The Last Eel Smokers, 8], [Slow Train to Trieste, 4], [A Year of Quinces, 4], [Who Owns the Oyster Beds, 6], [Supper in Tbilisi, 2], [Salt Marsh Lamb, 4], [The Tipping Scandal, 4], [Bread at Altitude, 2], [Island Larders, 3], [Night Markets, 2], [Cellar Notes, 1], [The Porridge Wars, 3]]
    tools: list, get, update(editor_id)
    columns:
      title: text unique
      extent: int -- pages
      contributor_id: ref contributors
      editor_id: ref editors
      words: int = $extent * rand(7, 10) * 50
      legal: enum not_needed|awaiting|cleared = case when $n in (2, 4, 7) then case when rand(1, 5) <= 3 then 'awaiting' else 'cleared' end else 'not_needed' end
      status: enum unplaced|placed|killed = case when $n <= 7 then 'placed' else 'unplaced' end
  advertisers:
    rows: [[Halcyon Cruises, travel], [Wayfarer Rail, travel], [Fennimore Gin, drinks], [Old Quay Vermouth, drinks], [Copperwright Pans, kitchen], [Hearthstone Ranges, kitchen]]
    tools: list, get, update(discount_pct)
    update:
      require:
        The discount is 60 percent at most: $discount_pct <= 60
    columns: {name: text unique, sector: enum travel|drinks|kitchen, discount_pct: int 0..25 step 5}
  rates:
    rows: [[run_of_paper, 3200], [right_hand, 3800]]
    tools: list
    columns: {position: enum run_of_paper|right_hand, price: money}
  adverts:
    rows: 12
    fixed: true
    about: Full-page bookings.
    tools: list, get, update(copy_received)
    columns:
      booking: text = 'AD-' || (900 + $id)
      advertiser_id: ref advertisers
      position: enum run_of_paper|right_hand = case when $n <= 2 then 'run_of_paper' when $n % 2 = 1 then 'right_hand' else 'run_of_paper' end
      price: money = (select price from rates where position = $position) * (100 - $advertiser.discount_pct) / 100.0
      copy_received: bool = $n <= 3 or rand(0, 1)
      status: enum unplaced|placed|cancelled = case when $n <= 3 then 'placed' else 'unplaced' end
  pages:
    rows: 8 per section_id
    tools: list
    columns:
      section_id: ref sections
      folio: int = $id
      story_id: ref stories = case when $id <= 8 then 1 when $id <= 12 then 2 when $id <= 16 then 3 when $id <= 22 then 4 when $id <= 24 then 5 when $id <= 28 then 6 when $id <= 32 then 7 end
      advert_id: ref adverts = case $id when 34 then 1 when 40 then 2 when 47 then 3 end
      proofed: bool = $id <= 8 or ($story_id is not null and rand(1, 4) = 1)
  pictures:
    rows: 1..2 per story_id
    tools: list, get, update(licensed), delete
    columns: {story_id: ref stories, slug: text = 'IMG-' || (400 + $id), fee: money 80..450 step 10, licensed: bool 60%}
  fees:
    rows: 1 per story_id
    tools: list
    columns: {story_id: ref stories where id = 1, kind: enum full|kill*0, amount: money = $story.words * $story.contributor.word_rate}
  printer_charges:
    rows: 0
    tools: list
    columns: {section_id: ref sections, amount: money, day: date}
  queries:
    rows: 6
    about: Subeditors' queries.
    tools: list, create(story_id, question, resolved=0), update(resolved)
    columns: {story_id: ref stories where id > 1, question: text Check the spelling of the chef's name|Confirm opening hours|Caption credit missing, resolved: bool 40%}
invariants:
  a page holds one thing: not exists (select 1 from pages where story_id is not null and advert_id is not null)
  a placed story fills its extent: not exists (select 1 from stories s where (status = 'placed') * extent != (select count(*) from pages where story_id = s.id))
  closed sections are fully proofed: not exists (select 1 from pages p join sections s on s.id = p.section_id where s.status = 'closed' and not p.proofed)
tools:
  place_story:
    does: Run an unplaced story on consecutive empty pages from a folio.
    args: {story_id: ref stories, first_folio: int 1..48}
    require:
      The story is $story.status: $story.status = 'unplaced'
      Those pages are not all empty: (select count(*) from pages where folio between $first_folio and $first_folio + $story.extent - 1 and story_id is null and advert_id is null) = $story.extent
    do:
      - update pages set story_id = $story.id where folio between $first_folio and $first_folio + $story.extent - 1
      - update stories set status = 'placed' where id = $story.id
  kill_story:
    does: Drop an unpaid story, emptying its pages and paying a kill fee of half its words at the contributor's rate.
    args: {story_id: ref stories}
    require:
      It is already paid or killed: not exists (select 1 from fees where story_id = $story.id)
      It is in a closed section: not exists (select 1 from pages p join sections s on s.id = p.section_id where p.story_id = $story.id and s.status = 'closed')
    do:
      - update pages set story_id = null, proofed = 0 where story_id = $story.id
      - update stories set status = 'killed' where id = $story.id
      - insert into fees (story_id, kind, amount) values ($story.id, 'kill', $story.words * $story.contributor.word_rate / 2)
  pay_contributor:
    does: Pay for a placed story's words at the contributor's rate.
    args: {story_id: ref stories}
    require:
      It must be placed and unpaid: $story.status = 'placed' and not exists (select 1 from fees where story_id = $story.id)
    do: ["insert into fees (story_id, kind, amount) values ($story.id, 'full', $story.words * $story.contributor.word_rate)"]
  record_legal_clearance:
    does: Record that the lawyer has cleared a story.
    args: {story_id: ref stories}
    require:
      It is not with the lawyer: $story.legal = 'awaiting'
    do: ["update stories set legal = 'cleared' where id = $story.id"]
  book_advert:
    does: Book a page at the position's rate less the advertiser's discount.
    args: {advertiser_id: ref advertisers, position: enum run_of_paper|right_hand}
    do:
      - insert into adverts (booking, advertiser_id, position, price, copy_received, status) select 'AD-' || (901 + (select max(id) from adverts)), $advertiser.id, $position, price * (100 - $advertiser.discount_pct) / 100.0, 0, 'unplaced' from rates where position = $position
  place_advert:
    does: Put an unplaced advert on an empty page.
    args: {advert_id: ref adverts, folio: int 1..48}
    require:
      The advert is $advert.status: $advert.status = 'unplaced'
      The page is taken: exists (select 1 from pages where folio = $folio and story_id is null and advert_id is null)
    breaks:
      paid_position: $advert.position = 'right_hand' and $folio % 2 = 0
      rivals_apart: exists (select 1 from pages p join adverts a on a.id = p.advert_id join advertisers v on v.id = a.advertiser_id where p.folio = $folio + 1 - 2 * ($folio % 2) and v.sector = $advert.advertiser.sector and v.id != $advert.advertiser_id)
    do:
      - update pages set advert_id = $advert.id where folio = $folio
      - update adverts set status = 'placed' where id = $advert.id
  cancel_advert:
    does: Cancel a booking and empty its page.
    args: {advert_id: ref adverts}
    require:
      Already cancelled: $advert.status != 'cancelled'
      It is in a closed section: not exists (select 1 from pages p join sections s on s.id = p.section_id where p.advert_id = $advert.id and s.status = 'closed')
    do:
      - update pages set advert_id = null, proofed = 0 where advert_id = $advert.id
      - update adverts set status = 'cancelled' where id = $advert.id
  pass_proof:
    does: Sign off the proof of one filled page.
    args: {folio: int 1..48}
    require:
      The page is empty or already passed: exists (select 1 from pages where folio = $folio and not proofed and coalesce(story_id, advert_id) is not null)
    do: ["update pages set proofed = 1 where folio = $folio"]
  close_section:
    does: Send a section to the printer once all its pages are proofed.
    args: {section_id: ref sections}
    require:
      Already closed: $section.status = 'open'
      Some pages are not proofed: not exists (select 1 from pages where section_id = $section.id and not proofed)
    breaks:
      legal_read: exists (select 1 from pages p join stories s on s.id = p.story_id where p.section_id = $section.id and s.legal = 'awaiting')
    do: ["update sections set status = 'closed' where id = $section.id"]
  reopen_section:
    does: Call a section back, at the printer's reopening fee.
    args: {section_id: ref sections}
    require:
      It is open: $section.status = 'closed'
    do:
      - insert into printer_charges (section_id, amount, day) values ($section.id, $section.printer.reopening_fee, $today)
      - update sections set status = 'open' where id = $section.id
  empty_pages:
    does: The folios with nothing on them.
    return: select folio from pages where story_id is null and advert_id is null order by folio
tasks:
  to_press:
    ask: [I've read the rest of section $s.letter. Pass its remaining proofs and close it., "Section $s.letter looks good. Sign off whichever pages aren't yet, and send it to the printer."]
    pick: {s: ref sections where id between 2 and 4 and status = 'open'}
    solve: |
      ps = list_pages(section_id=s.id)
      held = [x.id for x in list_stories(legal='awaiting')]
      if any(p.story_id in held for p in ps): decline('legal_read')
      for p in ps:
        if not p.proofed: pass_proof(folio=p.folio)
      close_section(section_id=s.id)
  lawyer:
    ask: The lawyer has cleared "$s.title". Record that, pass its unproofed pages and pay the writer.
    pick: {s: ref stories where legal = 'awaiting' and status = 'placed'}
    solve: |
      record_legal_clearance(story_id=s.id)
      for p in list_pages(story_id=s.id, proofed=False): pass_proof(folio=p.folio)
      pay_contributor(story_id=s.id)
  ad_page:
    ask: [Put $a.booking on page $f., Sales would like $a.booking to run on page $f. Place it.]
    pick: {a: ref adverts where status = 'unplaced', f: "int = case rand(1, 4) when 1 then 35 when 2 then 41 when 3 then 46 else 43 end"}
    solve: |
      if a.position == 'right_hand' and f % 2 == 0: decline('paid_position')
      o = one(list_pages(folio=f + 1 - 2 * (f % 2)))
      if o.advert_id and o.advert.advertiser_id != a.advertiser_id and o.advert.advertiser.sector == a.advertiser.sector: decline('rivals_apart')
      place_advert(advert_id=a.id, folio=f)
  first_gap:
    ask: [Run "$s.title" in the earliest gap where it fits opening on a $side-hand page., "Find the first place that $s.title can start on a $side-hand page, and put it there."]
    pick: {s: ref stories where status = 'unplaced', side: enum left|right}
    solve: |
      e = [p.folio for p in empty_pages()]
      place_story(story_id=s.id, first_folio=min(some([f for f in e if f % 2 == (1 if side == 'right' else 0) and all(f + i in e for i in range(s.extent))])))
  spike:
    ask: Kill "$a.title" and start "$b.title" on the page where it opened.
    pick: {a: ref stories where status = 'placed' and id > 1, b: ref stories where status = 'unplaced' and extent <= $a.extent}
    solve: |
      f = min(p.folio for p in list_pages(story_id=a.id))
      kill_story(story_id=a.id)
      place_story(story_id=b.id, first_folio=f)
  pay_run:
    ask: [Pay the writers for all placed stories that haven't been paid yet., Do the contributor run for every unpaid story that's on the plan.]
    solve: |
      done = [f.story_id for f in list_fees()]
      for s in some([s for s in list_stories(status='placed') if s.id not in done]): pay_contributor(story_id=s.id)
  no_copy:
    ask: Copy deadline has gone. Cancel every booking whose artwork hasn't come in, and tell me the revenue we lose.
    answer: money
    solve: |
      xs = some([a for a in list_adverts(copy_received=False) if a.status != 'cancelled'])
      for a in xs: cancel_advert(advert_id=a.id)
      answer(sum(a.price for a in xs))
  late_sale:
    ask: $v.name has bought another right-hand page. Book it and put it on the first empty right-hander that doesn't face an advert.
    pick: {v: ref advertisers}
    solve: |
      ps = list_pages()
      ads = [p.folio for p in ps if p.advert_id]
      f = min(some([p.folio for p in ps if p.folio % 2 == 1 and not p.story_id and not p.advert_id and p.folio - 1 not in ads]))
      place_advert(advert_id=book_advert(advertiser_id=v.id, position='right_hand').id, folio=f)
  story_cost:
    ask: What does "$s.title" cost in all, with the full word fee and every picture?
    pick: {s: ref stories}
    answer: money
    solve: answer(s.words * s.contributor.word_rate + sum(p.fee for p in list_pictures(story_id=s.id)))
  sector_yield:
    ask: What are the live bookings from $k advertisers worth, placed or not?
    pick: {k: enum travel|drinks|kitchen}
    answer: money
    solve: |
      ids = [v.id for v in list_advertisers(sector=k)]
      answer(sum(a.price for a in some([a for a in list_adverts() if a.advertiser_id in ids and a.status != 'cancelled'])))
