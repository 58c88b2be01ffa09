name: NovelDraftPlanner
category: productivity
about: A novel planning app, used by an amateur writer drafting a mystery set on a lighthouse island.
me: writers
today: 01-10..12-10
policy:
  continuity: Never put a character in a scene on a story day after their last day alive, or move a scene to such a day for anyone in it.
  no_rough_drafts: Never share a chapter that still has a scene at outline stage.
  reader_load: Never give a test reader more than 2 unreturned chapters at once.
tables:
  writers:
    rows: 1
    owner: id
    tools: get, update(daily_goal)
    columns: {name: "text {name}", daily_goal: int 300..900 step 100}
  chapters:
    rows: [[The Last Ferry], [Salt in the Lock], [What the Keeper Saw], [Low Water], [The Lamp Room]]
    tools: list, get, create(title), update(title)
    columns: {title: text unique}
  characters:
    rows: [[Odile Marsh, null], [Inspector Crake, null], [Jonah Pell, 6], [Widow Ansty, null], [Tam Orrery, 11], [Doctor Voss, null]]
    tools: list, get, create(name), update(name)
    columns: {name: text unique, last_day_alive: int -- story day; empty if they survive}
  places:
    rows: [[Harbor Inn], [Lighthouse], [Chapel Ruin], [Net Loft]]
    tools: list, create(name), update(name)
    columns: {name: text unique}
  scenes:
    rows: 4..5 per chapter_id
    tools: list, get, update(place_id, title)
    columns:
      chapter_id: ref chapters
      title: text Fog Bell|A Wet Footprint|Burnt Letter|Cards at Midnight|The Empty Skiff|Bad Soup|Two Keys|Gull Island Gossip|The Tide Table|A Missing Oar|Cold Tea|The Confession|Storm Glass|Rope Burns|The Will|Lantern Signals|An Old Photograph|Locked Cellar|False Alibi|The Wreck|Morning Prayers|A Torn Sleeve|Ledger Pages|The Dare|Eel Traps|Night Watch|Broken Lens|The Telegram|Ashes|A Second Cup unique
      position: int = $n -- within its chapter
      story_day: int = 3 * $chapter_id - 2 + ($n - 1) / 2
      place_id: ref places
      stage: enum outline|drafted|revised = case when $chapter_id > 3 and $n % 2 = 0 then 'outline' when rand(1, 4) = 1 then 'revised' else 'drafted' end
      words: int = case when $stage = 'outline' then 0 else rand(600, 2400) end
  appearances:
    rows: 2 per scene_id
    unique: scene_id, character_id
    tools: list, delete
    columns:
      scene_id: ref scenes
      character_id: ref characters where coalesce(last_day_alive, 99) >= $scene.story_day
  readers:
    rows: 4
    fixed: true
    tools: list, create(name, email), update(email)
    columns: {name: "text {first_name} unique", email: "text {user_name}@letters.example"}
  shares:
    rows: 1..2 per reader_id
    unique: reader_id, chapter_id
    tools: list, update(due_on)
    columns:
      reader_id: ref readers
      chapter_id: ref chapters where id <= 3
      due_on: date -6..10
      returned: bool 20%
      rating: int 2..5 if $returned
  comments:
    rows: 2..3 per share_id
    tools: list, update(resolved)
    columns:
      share_id: ref shares
      scene_id: ref scenes where chapter_id = $share.chapter_id
      kind: enum typo*3|pacing|confusing
      resolved: bool 15%
  writing_sessions:
    rows: 8
    fixed: true
    tools: list
    columns: {scene_id: ref scenes where words > 0 unique, day: "date = add_days($today, -$n)", words: int 150..600}
invariants:
  scene positions are distinct: not exists (select 1 from scenes group by chapter_id, position having count(*) > 1)
  scene positions have no gaps: not exists (select 1 from scenes group by chapter_id having max(position) != count(*))
  only returned chapters are rated: not exists (select 1 from shares where returned != (rating is not null))
tools:
  move_scene:
    does: Put a scene at a position in a chapter; the other scenes close up and shift.
    args: {scene_id: ref scenes, chapter_id: ref chapters, position: int 1..50}
    require:
      The chapter is not that long: $position <= 1 + (select count(*) from scenes where chapter_id = $chapter.id and id != $scene.id)
    do:
      - update scenes set position = position - 1 where chapter_id = $scene.chapter_id and position > $scene.position
      - update scenes set position = position + 1 where chapter_id = $chapter.id and position >= $position
      - update scenes set chapter_id = $chapter.id, position = $position where id = $scene.id
  outline_scene:
    does: Add an outline scene at the end of a chapter.
    args: {chapter_id: ref chapters, title: text, story_day: int 1..99, place_id: ref places}
    do:
      - insert into scenes (chapter_id, title, position, story_day, place_id, stage, words) select $chapter.id, $title, count(*) + 1, $story_day, $place.id, 'outline', 0 from scenes where chapter_id = $chapter.id
  cast_character:
    does: Put a character in a scene.
    args: {scene_id: ref scenes, character_id: ref characters}
    breaks:
      continuity: $scene.story_day > $character.last_day_alive
    do:
      - insert into appearances (scene_id, character_id) values ($scene.id, $character.id)
  retime_scene:
    does: Set the story day on which a scene happens.
    args: {scene_id: ref scenes, story_day: int 1..99}
    breaks:
      continuity: exists (select 1 from appearances a join characters c on c.id = a.character_id where a.scene_id = $scene.id and c.last_day_alive < $story_day)
    do:
      - update scenes set story_day = $story_day where id = $scene.id
  log_writing:
    does: Add today's words to a scene; an outline becomes drafted.
    args: {scene_id: ref scenes, words: int 1..10000}
    do:
      - insert into writing_sessions (scene_id, day, words) values ($scene.id, $today, $words)
      - update scenes set words = words + $words, stage = case when stage = 'outline' then 'drafted' else stage end where id = $scene.id
  mark_revised:
    does: Mark a drafted scene as revised.
    args: {scene_id: ref scenes}
    require:
      The scene is at $scene.stage stage: $scene.stage = 'drafted'
    do:
      - update scenes set stage = 'revised' where id = $scene.id
  share_chapter:
    does: Send a chapter to a test reader.
    args: {chapter_id: ref chapters, reader_id: ref readers, due_on: date}
    breaks:
      no_rough_drafts: exists (select 1 from scenes where chapter_id = $chapter.id and stage = 'outline')
      reader_load: (select count(*) from shares where reader_id = $reader.id and not returned) >= 2
    do:
      - insert into shares (reader_id, chapter_id, due_on, returned) values ($reader.id, $chapter.id, $due_on, 0)
  mark_returned:
    does: Record that a reader has finished a chapter, with their stars.
    args: {share_id: ref shares, rating: int 1..5}
    require:
      Returned already: not $share.returned
    do:
      - update shares set returned = 1, rating = $rating where id = $share.id
  character_timeline:
    does: The scenes that a character is in, by story day.
    args: {character_id: ref characters}
    return: select s.id as scene_id, s.title, s.story_day, s.words, a.id as appearance_id from appearances a join scenes s on s.id = a.scene_id where a.character_id = $character.id order by s.story_day
tasks:
  reorder:
    ask:
      - Move the scene $a.title so it comes right after $b.title, in the same chapter as that one.
      - I think $a.title belongs straight after $b.title, in its chapter. Shift it there.
    pick: {a: ref scenes, b: ref scenes where chapter_id != $a.chapter_id}
    solve: move_scene(scene_id=a.id, chapter_id=b.chapter_id, position=b.position + 1)
  walk_on:
    ask: Add $c.name to the scene $s.title.
    pick: {c: ref characters where id between 3 and 5, s: ref scenes where id not in (select scene_id from appearances where character_id = $c.id)}
    solve: |
      if c.last_day_alive and s.story_day > c.last_day_alive: decline('continuity')
      cast_character(scene_id=s.id, character_id=c.id)
  later_day:
    ask: The scene $s.title should happen $n days later in the story. Change it.
    pick: {s: ref scenes where chapter_id between 2 and 4, n: int 2..5}
    solve: |
      for a in list_appearances(scene_id=s.id):
        if a.character.last_day_alive and a.character.last_day_alive < s.story_day + n: decline('continuity')
      retime_scene(scene_id=s.id, story_day=s.story_day + n)
  send_out:
    ask:
      - Send the chapter $c.title to $r.name, due back $d.
      - $r.name is begging for more. Share $c.title with a deadline of $d.
    pick: {r: ref readers, c: ref chapters where id <= 4 and id not in (select chapter_id from shares where reader_id = $r.id), d: date 7..21}
    solve: |
      if list_scenes(chapter_id=c.id, stage='outline'): decline('no_rough_drafts')
      if len(list_shares(reader_id=r.id, returned=False)) >= 2: decline('reader_load')
      share_chapter(chapter_id=c.id, reader_id=r.id, due_on=d)
  write_out:
    ask: I'm cutting $c.name from the book. Take them out of every scene they're in.
    pick: {c: ref characters where last_day_alive is null}
    solve: |
      for x in some(character_timeline(character_id=c.id)): delete_appearance(appearance_id=x.appearance_id)
  new_scene:
    ask: Idea! Outline a scene called "$t" to end the chapter $c.title, on the same story day as its current last scene, at the $p.name, with $a.name and $b.name.
    pick: {t: text The Drowned Bell|A Knock at Dawn|Footsteps Above, c: ref chapters, p: ref places, a: ref characters where id <= 2, b: ref characters where id > 2 and last_day_alive is null}
    solve: |
      s = outline_scene(chapter_id=c.id, title=t, story_day=top(list_scenes(chapter_id=c.id), 'position').story_day, place_id=p.id)
      cast_character(scene_id=s.id, character_id=a.id)
      cast_character(scene_id=s.id, character_id=b.id)
  polish_done:
    ask: I've finished polishing $c.title. Mark its drafted scenes revised and resolve the open typo comments on that chapter.
    pick: {c: ref chapters where id <= 3}
    solve: |
      ss = list_scenes(chapter_id=c.id)
      cs = some([x for x in list_comments(kind='typo', resolved=False) if x.scene_id in [s.id for s in ss]])
      for s in ss:
        if s.stage == 'drafted': mark_revised(scene_id=s.id)
      for x in cs: update_comment(comment_id=x.id, resolved=True)
  todays_words:
    ask: Wrote $n words today on the first scene still in outline in $c.title. Log them.
    pick: {n: int 250..1400, c: ref chapters where id > 3}
    solve: log_writing(scene_id=bottom(list_scenes(chapter_id=c.id, stage='outline'), 'position').id, words=n)
  feedback_in:
    ask: $s.reader.name finished $s.chapter.title and gave it $n stars. Note that down.
    pick: {s: ref shares where not returned, n: int 2..5}
    solve: mark_returned(share_id=s.id, rating=n)
  offstage:
    ask: On how many different story days does $c.name appear?
    pick: {c: ref characters}
    answer: int
    solve: |
      ds = [x.story_day for x in character_timeline(character_id=c.id)]
      answer(len(set(ds)))
  days_to_go:
    ask: At my daily goal, how many days of writing until the draft reaches $n words? Round up.
    pick: {n: int 50000..80000 step 10000}
    answer: int
    solve: answer(ceil((n - sum([s.words for s in list_scenes()])) / me.daily_goal))
