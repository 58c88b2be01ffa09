name: FanSubtitleVolunteers
category: media
about: Lanternsubs, a community site that subtitles licensed Korean dramas into English, used by a volunteer who both translates and reviews.
me: volunteers
today: 01-10..12-10
policy:
  claim_limit: Never hold more than 3 segments in claimed status at once.
  reading_speed: Never submit a segment with a line faster than its show's limit in characters per second.
  own_work: Never approve a segment that you subtitled yourself.
tables:
  volunteers:
    rows: [[Mina Okafor], [Jules Tremblay], [Hana Seo], [Pilar Duarte]]
    owner: id
    public: true
    tools: list, get, update(away)
    columns: {name: text, points: int 200..2400 step 5, away: bool = 0}
  shows:
    rows: [[The Persimmon Inn, 17], [Midnight Ferry, 20], [Doctor of Hanyang, 15]]
    tools: list, get
    columns: {title: text unique, max_cps: int}
  episodes:
    rows: 2 per show_id
    tools: list, get
    columns:
      show_id: ref shows
      number: int = 4 + $show_id + $n
      aired_on: date = add_days($today, 7 * $n - 16 - $show_id)
      published: bool = 0
  segments:
    rows: 4 per episode_id
    tools: list, get
    columns:
      episode_id: ref episodes
      code: text = case $episode.show_id when 1 then 'PI' when 2 then 'MF' else 'DH' end || $episode.number || '-' || $n
      status: enum open|claimed|submitted|approved = case when $id in (5, 13) or ($id = 21 and rand(0, 1)) or $id in (6, 14) then 'claimed' when $episode_id % 2 = 0 then 'open' when $n < 3 or ($n = 3 and $episode_id = 1) then 'approved' else 'submitted' end
      subtitler_id: ref volunteers = case when $status = 'open' then null when $id in (5, 13, 21, 11, 19) then 1 else rand(2, 4) end
      due_on: date = case when $status = 'claimed' then add_days($today, rand(1, 3)) end
      reviewer_id: ref volunteers where id != $subtitler_id if $status = 'approved'
  lines:
    rows: 7 per segment_id
    tools: list, get
    columns:
      segment_id: ref segments where status in ('claimed', 'submitted')
      number: int = $n
      words: text You came all this way in the rain?|I never opened that letter.|Grandmother will hear us.|Eat first and we can argue later.|Who told you about the key?|It has been eleven years.|Then why are you still here?|The last boat has already gone.|Do not make me ask twice.|I kept your room as it was.
      start_ms: int = 6000 * $n + 100 * rand(0, 9)
      duration_ms: int = case when $segment_id in (13, 21) or ($segment_id <> 5 and rand(1, 8) = 1) then 100 * rand(9, 13) else 100 * rand(24, 34) end
  review_notes:
    rows: 1 per line_id
    tools: list, get
    columns:
      line_id: ref lines where segment_id in (5, 13) and number in (2, 5)
      author_id: ref volunteers where id > 1
      kind: enum mistranslation|typo|too_fast*0|tone
      resolved: bool 20%
  glossary_terms:
    rows: [[1, sunbae, senior], [1, halmeoni, Grandmother], [2, seonjang, Captain], [3, uiwon, physician], [3, jeonha, Your Majesty]]
    unique: show_id, korean
    tools: list, create(show_id, korean, english), update(english), delete
    columns: {show_id: ref shows, korean: text, english: text}
  follows:
    rows: 1 per volunteer_id
    owner: volunteer_id
    unique: volunteer_id, show_id
    tools: list, create(show_id), delete
    columns: {volunteer_id: ref volunteers, show_id: ref shows}
  thanks:
    singular: thank_you
    rows: 2 per volunteer_id
    owner: volunteer_id
    public: true
    tools: list, create(recipient_id, sent_on=today)
    columns:
      volunteer_id: ref volunteers
      recipient_id: ref volunteers where id != $volunteer_id
      sent_on: date -60..-1
  badges:
    rows: [[Apprentice, 100], [Wordsmith, 750], [Night Owl, 1500], [Lantern Keeper, 3000]]
    tools: list
    columns: {name: text unique, points_needed: int}
  video_issues:
    rows: 2
    tools: list, create(episode_id, problem)
    columns: {episode_id: ref episodes, problem: enum audio_drift|missing_scene|burned_in_captions}
invariants:
  lines never run into the next: not exists (select 1 from lines a join lines b on b.segment_id = a.segment_id and b.number = a.number + 1 where a.start_ms + a.duration_ms > b.start_ms)
  only open segments lack a subtitler: not exists (select 1 from segments where (status = 'open') != (subtitler_id is null))
  published episodes are fully approved: not exists (select 1 from segments s join episodes e on e.id = s.episode_id where e.published and s.status != 'approved')
tools:
  claim_segment:
    does: Claim an open segment for 3 days.
    args: {segment_id: ref segments}
    require:
      The segment is $segment.status: $segment.status = 'open'
    breaks:
      claim_limit: (select count(*) from segments where subtitler_id = $me.id and status = 'claimed') >= 3
    do:
      - update segments set status = 'claimed', subtitler_id = $me.id, due_on = add_days($today, 3) where id = $segment.id
  release_segment:
    does: Give back one's claimed segment. Its lines stay for the next volunteer.
    args: {segment_id: ref segments}
    require:
      You have not claimed it: $segment.status = 'claimed' and $segment.subtitler_id = $me.id
    do: ["update segments set status = 'open', subtitler_id = null, due_on = null where id = $segment.id"]
  speed_check:
    does: A segment's lines with their characters, whether they pass the show's speed limit, and the shortest duration in steps of 100 ms that does.
    args: {segment_id: ref segments}
    return: select id as line_id, number, words, length(words) as characters, duration_ms, length(words) * 1000 > duration_ms * $segment.episode.show.max_cps as too_fast, 100 * cast(ceil(length(words) * 10.0 / $segment.episode.show.max_cps) as int) as shortest_ms from lines where segment_id = $segment.id
  retime_line:
    does: Set how long a line of one's claimed segment stays on screen.
    args: {line_id: ref lines, duration_ms: int 500..7000 step 100}
    require:
      You have not claimed that segment: $line.segment.status = 'claimed' and $line.segment.subtitler_id = $me.id
      It would overlap the next line: not exists (select 1 from lines where segment_id = $line.segment_id and number = $line.number + 1 and start_ms < $line.start_ms + $duration_ms)
    do: [update lines set duration_ms = $duration_ms where id = $line.id]
  reword_line:
    does: Replace the words of a line in one's claimed segment, up to 84 characters. Its review notes are resolved.
    args: {line_id: ref lines, words: text}
    require:
      You have not claimed that segment: $line.segment.status = 'claimed' and $line.segment.subtitler_id = $me.id
      That will not fit on two rows: length($words) <= 84
    do:
      - update review_notes set resolved = 1 where line_id = $line.id
      - update lines set words = $words where id = $line.id
  append_line:
    does: Add a line at the end of one's claimed segment.
    args: {segment_id: ref segments, words: text, start_ms: int 0..600000, duration_ms: int 500..7000 step 100}
    require:
      You have not claimed that segment: $segment.status = 'claimed' and $segment.subtitler_id = $me.id
      It starts before the last line ends: $start_ms >= (select coalesce(max(start_ms + duration_ms), 0) from lines where segment_id = $segment.id)
    do:
      - insert into lines (segment_id, number, words, start_ms, duration_ms) select $segment.id, count(*) + 1, $words, $start_ms, $duration_ms from lines where segment_id = $segment.id
  submit_segment:
    does: Send one's claimed segment for review.
    args: {segment_id: ref segments}
    require:
      You have not claimed it: $segment.status = 'claimed' and $segment.subtitler_id = $me.id
      It has no lines: exists (select 1 from lines where segment_id = $segment.id)
    breaks:
      reading_speed: exists (select 1 from lines where segment_id = $segment.id and length(words) * 1000 > duration_ms * $segment.episode.show.max_cps)
    do: ["update segments set status = 'submitted', due_on = null where id = $segment.id"]
  flag_line:
    does: Leave a review note on a line of a submitted segment.
    args: {line_id: ref lines, kind: enum mistranslation|typo|too_fast|tone}
    require:
      The segment is not in review: $line.segment.status = 'submitted'
    do: ["insert into review_notes (line_id, author_id, kind, resolved) values ($line.id, $me.id, $kind, 0)"]
  approve_segment:
    does: Approve a submitted segment. The subtitler earns 5 points a line and the reviewer 10 in all.
    args: {segment_id: ref segments}
    require:
      The segment is not in review: $segment.status = 'submitted'
    breaks:
      own_work: $segment.subtitler_id = $me.id
    do:
      - update volunteers set points = points + 5 * (select count(*) from lines where segment_id = $segment.id) * (id = $segment.subtitler_id) + 10 * (id = $me.id) where id in ($me.id, $segment.subtitler_id)
      - update segments set status = 'approved', reviewer_id = $me.id where id = $segment.id
  send_back:
    does: Return someone else's submitted segment to them, with 2 days to fix it.
    args: {segment_id: ref segments}
    require:
      It is not another volunteer's submission: $segment.status = 'submitted' and $segment.subtitler_id != $me.id
    do: ["update segments set status = 'claimed', due_on = add_days($today, 2) where id = $segment.id"]
  publish_episode:
    does: Publish an episode's subtitles once all its segments are approved.
    args: {episode_id: ref episodes}
    require:
      It is published or has unapproved segments: not $episode.published and not exists (select 1 from segments where episode_id = $episode.id and status != 'approved')
    do: [update episodes set published = 1 where id = $episode.id]
tasks:
  claim:
    ask: [I've a free evening. Claim the first open segment of the newest $s.title episode., "Put me on $s.title, latest episode, the earliest segment nobody has taken."]
    pick: {s: ref shows}
    solve: |
      if len(list_segments(subtitler_id=me.id, status='claimed')) >= 3: decline('claim_limit')
      e = top(list_episodes(show_id=s.id), 'number')
      claim_segment(segment_id=bottom(list_segments(episode_id=e.id, status='open'), 'code').id)
  fix_and_submit:
    ask: In $g.code, stretch each too-fast line to the shortest duration that passes, then send it for review.
    pick: {g: "ref segments where id in (13, 21) and status = 'claimed'"}
    solve: |
      for l in some([l for l in speed_check(segment_id=g.id) if l.too_fast]): retime_line(line_id=l.line_id, duration_ms=l.shortest_ms)
      submit_segment(segment_id=g.id)
  linger:
    ask: Viewers say my subs flash by. Keep every line of $g.code on screen $x ms longer.
    pick: {g: ref segments where subtitler_id = $me.id and status = 'claimed', x: int 200..900 step 100}
    solve: |
      for l in list_lines(segment_id=g.id): retime_line(line_id=l.id, duration_ms=l.duration_ms + x)
  submit:
    ask: [Submit $g.code just as it stands., I'm done with $g.code. Send it for review without any edits.]
    pick: {g: ref segments where subtitler_id = $me.id and status = 'claimed'}
    solve: |
      if [l for l in speed_check(segment_id=g.id) if l.too_fast]: decline('reading_speed')
      submit_segment(segment_id=g.id)
  approve:
    ask: [$g.code reads fine to me. Approve it., We're behind schedule. Mark $g.code approved.]
    pick: {g: ref segments where status = 'submitted'}
    solve: |
      if g.subtitler_id == me.id: decline('own_work')
      approve_segment(segment_id=g.id)
  review:
    ask: Review $g.code for speed. Flag each line that's too fast and send it back, or approve it if there are none.
    pick: {g: ref segments where status = 'submitted' and subtitler_id != $me.id}
    solve: |
      fast = [l for l in speed_check(segment_id=g.id) if l.too_fast]
      for l in fast: flag_line(line_id=l.line_id, kind='too_fast')
      if fast: send_back(segment_id=g.id)
      else: approve_segment(segment_id=g.id)
  reword:
    ask: Line $n of $g.code should read "$w"
    pick: {g: ref segments where subtitler_id = $me.id and status = 'claimed', n: int 1..7, w: text Leave it there.|I knew all along.|Not tonight.}
    solve: reword_line(line_id=one(list_lines(segment_id=g.id, number=n)).id, words=w)
  last_line:
    ask: I missed the closing line of $g.code. Add "$w" for 2 seconds, starting $x ms after the present last line ends.
    pick: {g: ref segments where subtitler_id = $me.id and status = 'claimed', w: text Wait for me!|Someone is out there.|Come home soon., x: int 200..800 step 100}
    solve: |
      l = top(list_lines(segment_id=g.id), 'number')
      append_line(segment_id=g.id, words=w, start_ms=l.start_ms + l.duration_ms + x, duration_ms=2000)
  exams:
    ask: Exams are coming. Give back all the segments I have claimed but not submitted, and mark me away.
    solve: |
      for g in some(list_segments(subtitler_id=me.id, status='claimed')): release_segment(segment_id=g.id)
      update_volunteer(volunteer_id=me.id, away=True)
  fastest:
    ask: Which line number in $g.code has the highest reading speed?
    pick: {g: "ref segments where status in ('claimed', 'submitted')"}
    answer: int
    solve: |
      answer(top(speed_check(segment_id=g.id), lambda l: l.characters / l.duration_ms).number)
  next_badge:
    ask: How many more points does $v.name need for the next badge?
    pick: {v: ref volunteers where id > 1}
    answer: int
    solve: answer(min(b.points_needed for b in list_badges() if b.points_needed > v.points) - v.points)
