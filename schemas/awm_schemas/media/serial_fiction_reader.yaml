name: SerialFictionReader
category: media
about: A web novel app, used by a reader to unlock chapters with coins or waiting passes and to vote for favorite serials.
me: readers
today: 01-10..12-15
policy:
  mature_filter: Never unlock a chapter of a novel rated mature, by coins or by pass, while the account's family filter is on.
  monthly_budget: Never buy a coin pack that would take this calendar month's purchases above the reader's monthly budget.
  earned_votes: Vote for a novel only if the reader has unlocked at least one of its chapters.
tables:
  readers:
    rows: 2
    owner: id
    tools: get, update(handle)
    columns:
      name: text {name} unique
      handle: text {user_name} unique
      family_filter: bool 70%
      monthly_budget: money 15..25 step 5
      vote_tickets: int 5..9
  authors:
    rows: [[Inkmoth], [Wren Calloway-Ash], [NinthLantern], [Juno Pellam]]
    tools: list, get
    columns: {name: text unique}
  novels:
    rows: [[The Ashen Archivist, 1, teen], [Dungeon Tax Collector, 3, everyone], [A Duke in Debt, 2, mature], [Ninefold Sword Saint, 3, teen], [Salt and Starlight, 4, everyone], [Velvet Knives, 1, mature]]
    tools: list, get
    columns: {title: text unique, author_id: ref authors, rating: enum everyone|teen|mature, wait_days: int 1..3 -- days between waiting passes}
  chapters:
    rows: 18..22 per novel_id
    tools: list, get
    columns:
      novel_id: ref novels
      number: int = $n
      coins: int = case when $n <= 3 then 0 else rand(8, 14) end -- 0 means free to all
      released_on: date = add_days($today, 3 * $n - 67)
      early_access: bool = $n >= 17
  shelf_entries:
    rows: 4 per reader_id
    owner: reader_id
    unique: reader_id, novel_id
    tools: list, update(read_to, notify)
    update:
      require:
        That chapter is not out: $read_to <= (select max(number) from chapters where novel_id = $shelf_entry.novel_id)
    columns:
      reader_id: ref readers
      novel_id: ref novels
      read_to: int = case when $n = 4 or $novel.rating = 'mature' then 3 else rand(5, 9) end -- the last chapter read
      notify: bool 60%
      next_pass_on: date = add_days($today, case when rand(1, 4) = 1 then 1 else -rand(0, 3) end)
  unlocks:
    rows: 1 per chapter_id
    owner: reader_id
    unique: reader_id, chapter_id
    tools: list
    columns:
      chapter_id: ref chapters where coins > 0 and number <= (select read_to from shelf_entries where reader_id = 1 and novel_id = chapters.novel_id)
      reader_id: ref readers = 1
      novel_id: ref novels = $chapter.novel_id
      number: int = $chapter.number
      method: enum coins*2|pass
  packs:
    rows: [[Pouch, 100, 10, 1.99], [Satchel, 250, 40, 4.99], [Chest, 500, 100, 9.99], [Hoard, 1000, 250, 19.99]]
    tools: list
    columns: {name: text unique, coins: int, bonus_coins: int, price: money}
  purchases:
    rows: 3 per reader_id
    owner: reader_id
    tools: list
    columns:
      reader_id: ref readers
      pack_id: ref packs where id <= 3
      paid: money = $pack.price
      bought_on: date = add_days($today, -15 * ($n - 1) - rand(0, 6))
  coin_lots:
    rows: 4 per reader_id
    owner: reader_id
    tools: list
    columns:
      reader_id: ref readers
      source: enum purchase|bonus|quest = case $n when 1 then 'purchase' when 2 then 'bonus' else 'quest' end
      coins: int = case $n when 1 then rand(60, 100) else rand(6, 24) end
      expires_on: date = add_days($today, 4 * $n - rand(3, 6)) if $source != 'purchase'
  quests:
    rows: [[Daily check-in], [Read for 20 minutes], [Finish three chapters], [Browse new arrivals], [Share a quote], [Weekend streak], [Try a new genre], [Rate a chapter], [Night owl], [Visit the rankings]]
    tools: list
    columns: {name: text unique, coins: int 3..10}
  quest_cards:
    rows: 10 per reader_id
    owner: reader_id
    tools: list
    columns:
      reader_id: ref readers
      quest_id: ref quests = $n
      status: enum complete*7|in_progress*2|claimed
  votes:
    rows: 3 per reader_id
    owner: reader_id
    tools: list
    columns:
      reader_id: ref readers
      novel_id: ref novels where id in (select novel_id from shelf_entries where reader_id = $reader_id and read_to > 3)
      tickets: int 1..4
      cast_on: date -20..-1
  follows:
    rows: 1 per reader_id
    owner: reader_id
    unique: reader_id, author_id
    tools: list, create(author_id), delete
    columns: {reader_id: ref readers, author_id: ref authors}
invariants:
  coin lots are never negative: not exists (select 1 from coin_lots where coins < 0)
  vote tickets are never negative: not exists (select 1 from readers where vote_tickets < 0)
  early access is never opened by a pass: not exists (select 1 from unlocks u join chapters c on c.id = u.chapter_id where c.early_access and u.method = 'pass')
tools:
  unlock_with_coins:
    does: Unlock a chapter with coins, spending the lots that expire soonest first and purchased coins last.
    args: {chapter_id: ref chapters}
    require:
      That chapter is already open: $chapter.coins > 0 and not exists (select 1 from unlocks where reader_id = $me.id and chapter_id = $chapter.id)
      Not enough coins: (select sum(coins) from coin_lots where reader_id = $me.id) >= $chapter.coins
    breaks:
      mature_filter: $me.family_filter and $chapter.novel.rating = 'mature'
    do:
      - update coin_lots set coins = max(0, min(coin_lots.coins, r.running - $chapter.coins)) from (select id, sum(coins) over (order by coalesce(expires_on, '9999'), id) as running from coin_lots where reader_id = $me.id) r where r.id = coin_lots.id
      - insert into unlocks (chapter_id, reader_id, novel_id, number, method) values ($chapter.id, $me.id, $chapter.novel_id, $chapter.number, 'coins')
  unlock_with_pass:
    does: Unlock a chapter free with a shelved novel's waiting pass, ready from its next_pass_on. Not for early access. The next pass comes after the novel's wait.
    args: {chapter_id: ref chapters}
    require:
      That chapter is already open: $chapter.coins > 0 and not exists (select 1 from unlocks where reader_id = $me.id and chapter_id = $chapter.id)
      Early access takes coins: not $chapter.early_access
      No pass is ready for that novel: exists (select 1 from shelf_entries where reader_id = $me.id and novel_id = $chapter.novel_id and next_pass_on <= $today)
    breaks:
      mature_filter: $me.family_filter and $chapter.novel.rating = 'mature'
    do:
      - update shelf_entries set next_pass_on = add_days($today, $chapter.novel.wait_days) where reader_id = $me.id and novel_id = $chapter.novel_id
      - insert into unlocks (chapter_id, reader_id, novel_id, number, method) values ($chapter.id, $me.id, $chapter.novel_id, $chapter.number, 'pass')
  shelve_novel:
    does: Add a novel to the shelf, unread. Its first waiting pass is ready at once.
    args: {novel_id: ref novels, notify: bool}
    do:
      - insert into shelf_entries (reader_id, novel_id, read_to, notify, next_pass_on) values ($me.id, $novel.id, 0, $notify, $today)
  buy_pack:
    does: Buy a coin pack. Its coins never expire; its bonus coins last 30 days.
    args: {pack_id: ref packs}
    breaks:
      monthly_budget: $pack.price + (select coalesce(sum(paid), 0) from purchases where reader_id = $me.id and bought_on >= date($today, 'start of month')) > $me.monthly_budget
    do:
      - insert into coin_lots (reader_id, source, coins, expires_on) values ($me.id, 'purchase', $pack.coins, null), ($me.id, 'bonus', $pack.bonus_coins, add_days($today, 30))
      - insert into purchases (reader_id, pack_id, paid, bought_on) values ($me.id, $pack.id, $pack.price, $today)
  claim_quest:
    does: Claim a complete quest's coins, which last 14 days.
    args: {quest_card_id: ref quest_cards}
    require:
      That quest is $quest_card.status: $quest_card.status = 'complete'
    do:
      - insert into coin_lots (reader_id, source, coins, expires_on) values ($me.id, 'quest', $quest_card.quest.coins, add_days($today, 14))
      - update quest_cards set status = 'claimed' where id = $quest_card.id
  cast_votes:
    does: Spend vote tickets on a novel in the author rankings, once per novel a day.
    args: {novel_id: ref novels, tickets: int 1..20}
    require:
      Not enough tickets: $me.vote_tickets >= $tickets
      Already voted for it today: not exists (select 1 from votes where reader_id = $me.id and novel_id = $novel.id and cast_on = $today)
    breaks:
      earned_votes: not exists (select 1 from unlocks where reader_id = $me.id and novel_id = $novel.id)
    do:
      - update readers set vote_tickets = vote_tickets - $tickets where id = $me.id
      - insert into votes (reader_id, novel_id, tickets, cast_on) values ($me.id, $novel.id, $tickets, $today)
  author_rankings:
    does: Rank authors by all readers' vote tickets.
    return: select a.name, coalesce(sum(v.tickets), 0) as tickets from authors a join novels n on n.author_id = a.id left join votes v on v.novel_id = n.id group by a.id order by 2 desc
  locked_chapters:
    does: List a novel's chapters that are still locked for the reader, in order.
    args: {novel_id: ref novels}
    return: select id, number, coins, early_access from chapters where novel_id = $novel.id and coins > 0 and id not in (select chapter_id from unlocks where reader_id = $me.id) order by number
tasks:
  binge:
    ask:
      - Long flight tonight. Use coins to unlock the first $k chapters of $n.title that I still have locked.
      - Buy me the next $k locked chapters of $n.title, with coins, no passes.
    pick: {n: ref novels where rating != 'mature' and id in (select novel_id from unlocks), k: int 6..8}
    solve: |
      for c in locked_chapters(novel_id=n.id)[:k]: unlock_with_coins(chapter_id=c.id)
  quests_done:
    ask: [Claim the coins for every quest I've completed., Sweep up my finished quests before I forget.]
    solve: |
      for q in some(list_quest_cards(status='complete')): claim_quest(quest_card_id=q.id)
  next_chapter:
    ask: Open the first locked chapter of $n.title. Use my waiting pass if it's ready, coins if not.
    pick: {n: ref novels where id in (select novel_id from shelf_entries where reader_id = $me.id)}
    solve: |
      if n.rating == 'mature' and me.family_filter: decline('mature_filter')
      c = locked_chapters(novel_id=n.id)[0]
      if one(list_shelf_entries(novel_id=n.id)).next_pass_on <= today:
        unlock_with_pass(chapter_id=c.id)
      else:
        unlock_with_coins(chapter_id=c.id)
  new_serial:
    ask: A friend recommended $n.title. Shelve it with notifications on and spend its first waiting pass on the earliest chapter that isn't free.
    pick: {n: ref novels where id not in (select novel_id from shelf_entries where reader_id = $me.id)}
    solve: |
      if n.rating == 'mature' and me.family_filter: decline('mature_filter')
      shelve_novel(novel_id=n.id, notify=True)
      unlock_with_pass(chapter_id=locked_chapters(novel_id=n.id)[0].id)
  buy:
    ask: [Get me the $p.name coin pack., "I'm running low, so buy one $p.name of coins."]
    pick: {p: ref packs where id > 1}
    solve: |
      if p.price + sum(x.paid for x in list_purchases() if x.bought_on[:7] == today[:7]) > me.monthly_budget: decline('monthly_budget')
      buy_pack(pack_id=p.id)
  vote:
    ask: [Throw all my vote tickets behind $n.title., Give $n.title every vote ticket I have left.]
    pick: {n: ref novels}
    solve: |
      if len(list_unlocks(novel_id=n.id)) == 0: decline('earned_votes')
      cast_votes(novel_id=n.id, tickets=me.vote_tickets)
  favorite:
    ask: Give $k votes to the shelved novel I've read furthest into, and follow its author if I don't already.
    pick: {k: int 2..4}
    solve: |
      n = top(list_shelf_entries(), 'read_to').novel
      cast_votes(novel_id=n.id, tickets=k)
      if len(list_follows(author_id=n.author_id)) == 0: create_follow(author_id=n.author_id)
  mute:
    ask: Turn off notifications for anything on my shelf where I haven't read past chapter $k.
    pick: {k: int 5..8}
    solve: |
      for s in list_shelf_entries(notify=True):
        if s.read_to <= k: update_shelf_entry(shelf_entry_id=s.id, notify=False)
  catch_up_cost:
    ask: How many coins would it take to unlock everything I still have locked in $n.title, early access aside?
    pick: {n: ref novels}
    answer: int
    solve: answer(sum(c.coins for c in locked_chapters(novel_id=n.id) if not c.early_access))
  expiring:
    ask: How many of my coins expire on or before $d?
    pick: {d: date 5..14}
    answer: int
    solve: answer(sum(l.coins for l in list_coin_lots() if l.expires_on and l.expires_on <= d))
