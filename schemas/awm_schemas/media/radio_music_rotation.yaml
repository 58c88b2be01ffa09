name: RadioMusicRotation
category: media
about: The music scheduler of a Nova Scotia FM station, used by its music director to build hourly clocks, keep artists apart and meet Canadian content (Cancon) quotas in tomorrow's log.
me: directors
today: 01-15..11-15
policy:
  separation: Never schedule a song in an hour that has another song by the same artist.
  cancon: Never lock an hour in which fewer than 35% of the songs are Cancon.
  explicit: Never schedule an explicit song in an hour that starts before 21:00.
tables:
  directors:
    rows: [[Colleen MacIsaac]]
    tools: get
    columns: {name: text}
  categories:
    singular: category
    rows: [[Power], [Secondary], [Gold]]
    tools: list, get
    columns: {name: text unique}
  artists:
    rows: [[The Fog Signals, 1], [Maren Doucette, 1], [Lowtide Choir, 1], [Ansel Tuck, 1], [Birch and Wire, 1], [Odile Rainville, 1], [Velvet Culvert, 0], [Juno Harrow, 0], [Paper Comets, 0], [Dax Merriweather, 0], [The Slow Arcades, 0], [Nell Okoro, 0], [Glass Orchard, 0], [Rory Valance, 0]]
    tools: list, get, create(name, canadian)
    columns: {name: text unique, canadian: bool}
  songs:
    rows: 42
    fixed: true
    tools: list, get, update(explicit)
    columns:
      title: text = case $n % 7 when 0 then 'Harbour' when 1 then 'Midnight' when 2 then 'Borrowed' when 3 then 'Northern' when 4 then 'Golden' when 5 then 'Restless' else 'Winter' end || ' ' || case ($n - 1) / 7 when 0 then 'Lights' when 1 then 'Heart' when 2 then 'Road' when 3 then 'Rain' when 4 then 'Letters' else 'Summer' end
      artist_id: ref artists = 1 + ($n - 1) % 14
      category_id: ref categories = 1 + ($n - 1) / 14
      seconds: int 170..270
      mapl_points: int = case when $artist.canadian then rand(2, 4) else rand(0, 1) end -- 2 or more is Cancon
      explicit: bool = $n in (21, 24, 27)
      test_score: int 50..95
      active: bool 100%
  clocks:
    rows: [[Breakfast], [Workday], [Evening]]
    tools: list, create(name), update(name)
    columns: {name: text unique}
  clock_slots:
    rows: 8 per clock_id
    unique: clock_id, position
    tools: list, create(clock_id, position, category_id), update(category_id), delete
    columns:
      clock_id: ref clocks
      position: int = $n
      category_id: ref categories = 1 + ($n + $clock_id) % 3
  hosts:
    rows: [[Denny Boudreau], [Priya Sandhu], [Mack Fraser]]
    tools: list
    columns: {name: text unique}
  hours:
    about: Tomorrow's music hours.
    rows: [['07:00', 1], ['08:00', 1], ['11:00', 2], ['14:00', 2], ['19:00', 3], ['21:00', 3], ['22:00', 3]]
    tools: list, get, update(host_id)
    columns: {starts: text unique, clock_id: ref clocks, host_id: ref hosts = $clock_id, locked: bool 0%}
  spins:
    rows: 8 per hour_id
    unique: hour_id, position
    tools: list, get
    columns:
      hour_id: ref hours
      position: int = $n
      song_id: ref songs where not explicit and category_id = (select category_id from clock_slots where clock_id = $hour.clock_id and position = $n) and artist_id not in (select s.artist_id from spins p join songs s on s.id = p.song_id where p.hour_id = $hour_id)
  submissions:
    rows: 5
    fixed: true
    tools: list, delete
    columns:
      title: text Causeway|Static Bloom|Last Ferry|Blue Kitchen|Half Awake|Tin Roof Choir unique
      artist_id: ref artists
      seconds: int 170..240
      mapl_points: int = case when $artist.canadian then rand(2, 4) else 0 end
  listener_requests:
    rows: 10
    tools: list, create(song_id, caller), delete
    columns: {song_id: ref songs, caller: "text {first_name}"}
  rotation_moves:
    rows: 0
    tools: list
    columns: {song_id: ref songs, category_id: ref categories, moved_on: date}
invariants:
  rested songs are not scheduled: not exists (select 1 from spins p join songs s on s.id = p.song_id where not s.active)
  MAPL has four points: not exists (select 1 from songs where mapl_points not between 0 and 4)
  locked hours have music: not exists (select 1 from hours where locked and id not in (select hour_id from spins))
tools:
  place_song:
    does: Put an active song at a position in an unlocked hour, replacing whatever is there.
    args: {hour_id: ref hours, position: int 1..14, song_id: ref songs}
    require:
      That hour is locked: not $hour.locked
      $song.title is rested: $song.active
    breaks:
      separation: exists (select 1 from spins p join songs s on s.id = p.song_id where p.hour_id = $hour.id and p.position != $position and s.artist_id = $song.artist_id)
      explicit: $song.explicit and $hour.starts < '21:00'
    do:
      - insert into spins (hour_id, position, song_id) select $hour.id, $position, $song.id where not exists (select 1 from spins where hour_id = $hour.id and position = $position)
      - update spins set song_id = $song.id where hour_id = $hour.id and position = $position
  drop_spin:
    does: Take a song out of an unlocked hour, leaving its position empty.
    args: {spin_id: ref spins}
    require:
      That hour is locked: not $spin.hour.locked
    do:
      - delete from spins where id = $spin.id
  lock_hour:
    does: Lock an hour and send it to playout.
    args: {hour_id: ref hours}
    require:
      It must have music and be unlocked: not $hour.locked and exists (select 1 from spins where hour_id = $hour.id)
    breaks:
      cancon: (select 100.0 * sum(s.mapl_points >= 2) / count(*) from spins p join songs s on s.id = p.song_id where p.hour_id = $hour.id) < 35
    do:
      - update hours set locked = 1 where id = $hour.id
  unlock_hour:
    does: Pull an hour back from playout.
    args: {hour_id: ref hours}
    do:
      - update hours set locked = 0 where id = $hour.id
  assign_clock:
    does: Set an unlocked hour's clock. Songs already scheduled stay.
    args: {hour_id: ref hours, clock_id: ref clocks}
    require:
      That hour is locked: not $hour.locked
    do:
      - update hours set clock_id = $clock.id where id = $hour.id
  move_song:
    does: Move a song to another rotation category.
    args: {song_id: ref songs, category_id: ref categories}
    require:
      It is there already: $song.category_id != $category.id
    do:
      - insert into rotation_moves (song_id, category_id, moved_on) values ($song.id, $category.id, $today)
      - update songs set category_id = $category.id where id = $song.id
  rest_song:
    does: Take a song off the air and out of tomorrow's log.
    args: {song_id: ref songs}
    require:
      It is in a locked hour: not exists (select 1 from spins p join hours h on h.id = p.hour_id where p.song_id = $song.id and h.locked)
    do:
      - delete from spins where song_id = $song.id
      - update songs set active = 0 where id = $song.id
  add_submission:
    does: Turn a label's submission into an active, untested song.
    args: {submission_id: ref submissions, category_id: ref categories}
    do:
      - delete from submissions where id = $submission.id
      - insert into songs (title, artist_id, category_id, seconds, mapl_points, explicit, active) values ($submission.title, $submission.artist_id, $category.id, $submission.seconds, $submission.mapl_points, 0, 1)
  hour_log:
    does: An hour's songs in order.
    args: {hour_id: ref hours}
    return: select p.id as spin_id, p.position, s.title, s.artist_id, s.seconds, s.test_score, s.mapl_points >= 2 as cancon from spins p join songs s on s.id = p.song_id where p.hour_id = $hour.id order by p.position
  cancon_report:
    does: Songs and Cancon songs in each hour.
    return: select h.id as hour_id, h.starts, h.locked, count(*) as songs, sum(s.mapl_points >= 2) as cancon from hours h join spins p on p.hour_id = h.id join songs s on s.id = p.song_id group by h.id
tasks:
  copy_clock:
    ask: Build a clock called "$n" that's a copy of $c.name, but with Gold wherever that has Power, and use it for the $h.starts hour.
    pick: {n: text Throwback|Long Weekend|Storm Day, c: ref clocks, h: ref hours}
    solve: |
      cs = list_categories()
      power = one([x for x in cs if x.name == 'Power']).id
      gold = one([x for x in cs if x.name == 'Gold']).id
      k = create_clock(name=n)
      for s in list_clock_slots(clock_id=c.id):
        create_clock_slot(clock_id=k.id, position=s.position, category_id=gold if s.category_id == power else s.category_id)
      assign_clock(hour_id=h.id, clock_id=k.id)
  callout:
    ask:
      - The callout research is in. Move every Power song that tested under $k down to Secondary.
      - Any Power with a test score below $k goes to Secondary, please.
    pick: {k: int 68..78}
    solve: |
      cs = list_categories()
      for s in list_songs(category_id=one([x for x in cs if x.name == 'Power']).id):
        if s.test_score and s.test_score < k: move_song(song_id=s.id, category_id=one([x for x in cs if x.name == 'Secondary']).id)
  add_closer:
    ask: [Add "$s.title" right after the last song of the $h.starts hour., The $h.starts hour is running short. Put "$s.title" in the next position at the end.]
    pick: {s: ref songs where category_id = 2, h: ref hours}
    solve: |
      xs = hour_log(hour_id=h.id)
      if s.explicit and h.starts < '21:00': decline('explicit')
      if any(x.artist_id == s.artist_id for x in xs): decline('separation')
      place_song(hour_id=h.id, position=max(x.position for x in xs) + 1, song_id=s.id)
  lock_one:
    ask: [I'm happy with the $h.starts hour. Lock it., Send tomorrow's $h.starts hour to playout.]
    pick: {h: ref hours}
    solve: |
      r = one([r for r in cancon_report() if r.starts == h.starts])
      if r.cancon * 100 < 35 * r.songs: decline('cancon')
      lock_hour(hour_id=r.hour_id)
  lock_ready:
    ask: Lock all of tomorrow's hours that make the Cancon quota as they stand.
    solve: |
      for r in cancon_report():
        if not r.locked and r.cancon * 100 >= 35 * r.songs: lock_hour(hour_id=r.hour_id)
  boost_cancon:
    ask: In the $h.starts hour, replace the lowest-testing song that isn't Cancon with the best-testing active Cancon Gold by an artist who isn't in that hour.
    pick: {h: ref hours}
    solve: |
      xs = hour_log(hour_id=h.id)
      out = bottom([x for x in xs if not x.cancon], 'test_score')
      here = [x.artist_id for x in xs]
      s = top([s for s in list_songs(category_id=one(list_categories(name='Gold')).id, active=True) if s.mapl_points >= 2 and s.artist_id not in here], 'test_score')
      place_song(hour_id=h.id, position=out.position, song_id=s.id)
  pull_artist:
    ask: $a.name is in the news for the wrong reasons. Rest all their songs.
    pick: {a: ref artists}
    solve: |
      for s in list_songs(artist_id=a.id, active=True):
        rest_song(song_id=s.id)
  music_meeting:
    ask: We're adding "$s.title" from the submissions pile. Power if it's Cancon, otherwise Secondary.
    pick: {s: ref submissions}
    solve: add_submission(submission_id=s.id, category_id=one(list_categories(name='Power' if s.mapl_points >= 2 else 'Secondary')).id)
  talk_time:
    ask: How many seconds of the $h.starts hour are left for talk, news and ads once the music is counted?
    pick: {h: ref hours}
    answer: int
    solve: answer(3600 - sum(x.seconds for x in hour_log(hour_id=h.id)))
  host_share:
    ask: What percentage of the songs across $p.name's hours tomorrow are Cancon? One decimal.
    pick: {p: ref hosts}
    answer: real 1
    solve: |
      ids = [h.id for h in list_hours(host_id=p.id)]
      rs = some([r for r in cancon_report() if r.hour_id in ids])
      answer(round(100 * sum(r.cancon for r in rs) / sum(r.songs for r in rs), 1))
