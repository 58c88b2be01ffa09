name: CameraClubSalon
category: arts
about: The members' site of the Southern Cross Photographic Society in Australia, used by an amateur who enters salons and works towards distinctions.
me: members
today: 02-01..10-30
policy:
  nature_rule: Never enter a composite image in a nature section.
  repeat_acceptance: Never enter an image in a salon whose organiser has accepted that image before.
  waiting_period: Do not apply for a distinction less than 365 days after the member's last one was awarded.
tables:
  members:
    rows: [[Noelene Prior], [Graham Tuckwell]]
    owner: id
    tools: get, update(home_club)
    columns:
      name: text
      home_club: text Ballarat Lens Circle|Huon Camera Group|Manly Light Club
      credit: money 220..340 step 5
  organisers:
    rows: [[Riverina Photo Guild], [Top End Image Makers], [Derwent Camera Circle], [Goldfields Pictorialists]]
    tools: list, get
    columns: {name: text unique}
  salons:
    rows: [[Riverina Harvest Salon, 1], [Top End Dry Season Salon, 2], [Derwent Mountain Salon, 3], [Goldfields Heritage Salon, 4], [Riverina National, 1], [Top End International, 2], [Derwent Open, 3]]
    tools: list, get
    columns:
      name: text unique
      organiser_id: ref organisers
      closes_on: date = add_days($today, case when $n <= 4 then -rand(60, 330) else rand(5, 60) end)
      fee: money 4..8 step 0.5 -- per image
  sections:
    rows: 3 per salon_id
    tools: list, get
    columns:
      salon_id: ref salons
      theme: enum colour|monochrome|nature = case $n when 1 then 'colour' when 2 then 'monochrome' else 'nature' end
      acceptance_mark: int 10..12
  images:
    rows: 15 per member_id
    owner: member_id
    unique: member_id, title
    tools: list, get, create(title, genre, composite, self_rating), update(self_rating)
    columns:
      member_id: ref members
      genre: enum colour|monochrome|nature = case $n % 3 when 1 then 'colour' when 2 then 'monochrome' else 'nature' end
      title: text = case $n when 1 then 'Canola and Storm' when 2 then 'The Shearer' when 3 then 'Bee-eater Landing' when 4 then 'Bathing Boxes' when 5 then 'Jetty in Fog' when 6 then 'Dingo at Dawn' when 7 then 'Red Tram' when 8 then 'Silo Shadows' when 9 then 'Brolga Dance' when 10 then 'Salt Lake Pastels' when 11 then 'Last Drinks' when 12 then 'Ghost Fungus' when 13 then 'Laneway Neon' when 14 then 'Woolshed Stairs' else 'Sea Eagle Strike' end
      composite: bool 30%
      self_rating: int 55..98
  entries:
    rows: 1..3 per image_id
    owner: image_id
    unique: image_id, section_id
    tools: list, get
    columns:
      image_id: ref images where not (genre = 'nature' and composite)
      section_id: ref sections where theme = $image.genre and (salon_id <= 4 or (salon_id = 5 and $image_id % 15 in (1, 2, 3, 4, 5)))
      score: int = case when $section.salon_id <= 4 then rand(8, 15) end
      result: enum pending|accepted|declined = case when $score is null then 'pending' when $score >= $section.acceptance_mark then 'accepted' else 'declined' end
      logged: bool = $result = 'accepted' and rand(1, 5) <= 2 -- counted in the honours record
  awards:
    rows: 1 per entry_id
    owner: entry_id
    tools: list
    columns:
      entry_id: ref entries where score = 15
      kind: enum merit*3|silver_medal|gold_medal
  distinctions:
    rows: [[Licentiate, 3, 2, 40], [Associate, 10, 6, 70], [Fellow, 40, 20, 110]]
    tools: list, get
    columns: {name: text unique, acceptances_needed: int, images_needed: int, fee: money}
  applications:
    rows: 1 per member_id
    owner: member_id
    unique: member_id, distinction_id
    tools: list
    columns:
      member_id: ref members
      distinction_id: ref distinctions = 1
      status: enum lodged*0|awarded
      awarded_on: date -480..-290
  mentors:
    rows: [[Beryl Anstey, nature], [Con Papadakis, monochrome], [Wen Liang, colour]]
    tools: list, get
    columns: {name: text unique, speciality: enum colour|monochrome|nature, places: int 2..5}
  critiques:
    rows: 0
    owner: image_id
    unique: image_id
    tools: list
    columns: {image_id: ref images, mentor_id: ref mentors, requested_on: date}
  catalogue_orders:
    rows: 1 per member_id
    owner: member_id
    unique: member_id, salon_id
    tools: list, create(salon_id, copies), update(copies), delete
    about: Printed catalogues, paid for on delivery.
    columns: {member_id: ref members, salon_id: ref salons where id <= 4, copies: int 1..2}
invariants:
  credit is never negative: not exists (select 1 from members where credit < 0)
  only acceptances are logged: not exists (select 1 from entries where logged and result != 'accepted')
  mentors are never overbooked: not exists (select 1 from mentors where places < 0)
tools:
  enter_image:
    does: Enter an image in the section of its own genre before the salon closes, four at most per section. The salon's fee comes off the credit.
    args: {image_id: ref images, section_id: ref sections}
    require:
      The salon has closed: $section.salon.closes_on >= $today
      The image belongs in another section: $image.genre = $section.theme
      You have four in that section: (select count(*) from entries e join images i on i.id = e.image_id where e.section_id = $section.id and i.member_id = $me.id) < 4
      The credit is short: $me.credit >= $section.salon.fee
    breaks:
      nature_rule: $image.composite and $section.theme = 'nature'
      repeat_acceptance: exists (select 1 from entries e join sections c on c.id = e.section_id join salons s on s.id = c.salon_id where e.image_id = $image.id and e.result = 'accepted' and s.organiser_id = $section.salon.organiser_id)
    do:
      - update members set credit = credit - $section.salon.fee where id = $me.id
      - insert into entries (image_id, section_id, result, logged) values ($image.id, $section.id, 'pending', 0)
  withdraw_entry:
    does: Withdraw an unjudged entry before closing, for half its fee back.
    args: {entry_id: ref entries}
    require:
      It is too late: $entry.result = 'pending' and $entry.section.salon.closes_on >= $today
    do:
      - update members set credit = credit + $entry.section.salon.fee / 2.0 where id = $me.id
      - delete from entries where id = $entry.id
  exhibition_record:
    does: All the member's entries, with image title, salon and organiser.
    return: select e.id as entry_id, e.image_id, i.title, s.name as salon, s.organiser_id, c.theme, e.score, e.result, e.logged from entries e join images i on i.id = e.image_id join sections c on c.id = e.section_id join salons s on s.id = c.salon_id where i.member_id = $me.id
  log_acceptance:
    does: Add an acceptance to the honours record, so that it counts towards distinctions.
    args: {entry_id: ref entries}
    require:
      It is not an unlogged acceptance: $entry.result = 'accepted' and not $entry.logged
    do: [update entries set logged = 1 where id = $entry.id]
  honours_tally:
    does: Logged acceptances, and how many different images they come from.
    return: select count(*) as acceptances, count(distinct e.image_id) as images from entries e join images i on i.id = e.image_id where i.member_id = $me.id and e.logged
  apply_for_distinction:
    does: Apply for the next distinction, given enough logged acceptances and different images. The fee comes off the credit.
    args: {distinction_id: ref distinctions}
    require:
      The level below must be held first: $distinction.id = 1 + (select count(*) from applications where member_id = $me.id and status = 'awarded')
      Too few acceptances or images are logged: (select count(*) >= $distinction.acceptances_needed and count(distinct e.image_id) >= $distinction.images_needed from entries e join images i on i.id = e.image_id where i.member_id = $me.id and e.logged)
      The credit is short: $me.credit >= $distinction.fee
    breaks:
      waiting_period: exists (select 1 from applications where member_id = $me.id and days(awarded_on, $today) < 365)
    do:
      - update members set credit = credit - $distinction.fee where id = $me.id
      - insert into applications (member_id, distinction_id, status) values ($me.id, $distinction.id, 'lodged')
  request_critique:
    does: Send an image to a mentor with a place free, once per image.
    args: {image_id: ref images, mentor_id: ref mentors}
    require:
      The mentor is full: $mentor.places > 0
    do:
      - update mentors set places = places - 1 where id = $mentor.id
      - insert into critiques (image_id, mentor_id, requested_on) values ($image.id, $mentor.id, $today)
  buy_credit:
    does: Buy entry credit by card, in whole dollars. Purchases of 100 or more earn a 5% bonus.
    args: {dollars: int 10..500}
    do:
      - update members set credit = credit + $dollars * case when $dollars >= 100 then 1.05 else 1 end where id = $me.id
tasks:
  enter_one:
    ask: [Enter "$i.title" in the $s.name., I think "$i.title" has a chance at the $s.name. Put it in.]
    pick: {i: ref images where genre = 'nature' or id % 2 = 0, s: ref salons where id > 4}
    solve: |
      if i.composite and i.genre == 'nature': decline('nature_rule')
      if [e for e in exhibition_record() if e.image_id == i.id and e.result == 'accepted' and e.organiser_id == s.organiser_id]: decline('repeat_acceptance')
      enter_image(image_id=i.id, section_id=one(list_sections(salon_id=s.id, theme=i.genre)).id)
  full_entry:
    ask: For the $s.name, enter my two highest self-rated images in each of the three sections, passing over any that the rules exclude.
    pick: {s: ref salons where id > 5}
    solve: |
      used = [e.image_id for e in exhibition_record() if e.result == 'accepted' and e.organiser_id == s.organiser_id]
      ims = [i for i in list_images() if i.id not in used and not (i.composite and i.genre == 'nature')]
      for c in list_sections(salon_id=s.id):
        ok = [i for i in ims if i.genre == c.theme]
        assume(len(ok) >= 2)
        for i in top(ok, 'self_rating', 2): enter_image(image_id=i.id, section_id=c.id)
  log_all:
    ask: [Bring my honours record up to date with every acceptance that isn't logged., I've been slack with paperwork. Log all my outstanding acceptances.]
    solve: |
      for e in some(list_entries(result='accepted', logged=False)): log_acceptance(entry_id=e.id)
  go_for_letters:
    ask: Log all my unlogged acceptances and then lodge my Associate application.
    solve: |
      if [a for a in list_applications(status='awarded') if days(a.awarded_on, today) < 365]: decline('waiting_period')
      for e in list_entries(result='accepted', logged=False): log_acceptance(entry_id=e.id)
      apply_for_distinction(distinction_id=one(list_distinctions(name='Associate')).id)
  pull_out:
    ask: I want to rework my $t pictures. Withdraw all my unjudged entries in that theme.
    pick: {t: enum colour|monochrome}
    solve: |
      for e in some([e for e in exhibition_record() if e.result == 'pending' and e.theme == t]): withdraw_entry(entry_id=e.entry_id)
  critique:
    ask: Send the $t image that got my single lowest salon score to the mentor for that genre.
    pick: {t: enum colour|monochrome|nature}
    solve: |
      e = bottom([e for e in exhibition_record() if e.theme == t and e.score], 'score')
      request_critique(image_id=e.image_id, mentor_id=one(list_mentors(speciality=t)).id)
  new_image:
    ask: Add "$t" to my library, a single-frame monochrome that I rate $r, and enter it in whichever open salon closes next.
    pick: {t: text Ferry Wake|Old Growth|Night Shift, r: int 70..95}
    solve: |
      s = bottom([s for s in list_salons() if s.closes_on >= today], 'closes_on')
      i = create_image(title=t, genre='monochrome', composite=False, self_rating=r)
      enter_image(image_id=i.id, section_id=one(list_sections(salon_id=s.id, theme='monochrome')).id)
  catalogue:
    ask: Mum wants to see my work in print. Order $n copies of the catalogue from the salon where I had the most acceptances, or change my order to $n if I have one.
    pick: {n: int 3..5}
    solve: |
      rec = [e for e in exhibition_record() if e.result == 'accepted']
      s = top(list_salons(), lambda s: len([e for e in rec if e.salon == s.name]))
      o = list_catalogue_orders(salon_id=s.id)
      if o: update_catalogue_order(catalogue_order_id=o[0].id, copies=n)
      else: create_catalogue_order(salon_id=s.id, copies=n)
  to_fellow:
    ask: Counting every acceptance I've had, logged or not, how many more do I need for Fellow?
    answer: int
    solve: answer(one(list_distinctions(name='Fellow')).acceptances_needed - len(list_entries(result='accepted')))
  strike_rate:
    ask: What percentage of my judged $t entries were accepted, to one decimal place?
    pick: {t: enum colour|monochrome|nature}
    answer: real 1
    solve: |
      es = some([e for e in exhibition_record() if e.theme == t and e.result != 'pending'])
      answer(round(100 * len([e for e in es if e.result == 'accepted']) / len(es), 1))
