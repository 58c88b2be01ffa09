name: PodcastSponsorInventory
category: media
about: The ad inventory of a small American podcast network, where a producer schedules episodes, sells host-read slots and makes good on guaranteed downloads.
me: producers
today: 02-01..11-15
policy:
  separation: Never put two different sponsors of the same category in one episode.
  host_veto: Never place a sponsor on a show whose host has vetoed its category.
tables:
  producers:
    rows: 2
    tools: list
    columns:
      name: text {name} unique
  categories:
    rows: [[Mattresses], [Meal kits], [Sports betting]]
    tools: list
    columns: {name: text unique}
  shows:
    rows: [[Cold Case Kitchen], [The Long Inning], [Money After Forty]]
    tools: list, get, update(cpm, forecast)
    columns:
      name: text unique
      cpm: money 22..34 -- mid-roll price per 1000 downloads
      forecast: int 20000..60000 step 5000 -- downloads an episode
  vetoes:
    rows: [[3, 3], [1, 2]]
    singular: veto
    unique: show_id, category_id
    tools: list, create(show_id, category_id), delete
    columns: {show_id: ref shows, category_id: ref categories}
  sponsors:
    rows: [[Drowsewell, 1], [Nimbus Nest, 1], [Forkful Box, 2], [Panhandle Suppers, 2], [Longshot Lane, 3], [Parlay Porch, 3]]
    tools: list, get, create(name, category_id)
    columns: {name: text unique, category_id: ref categories}
  episodes:
    rows: 12 per show_id
    tools: list, get
    columns:
      show_id: ref shows
      number: int = 100 + $show_id * 20 + $n
      releases_on: date = date($today, '+1 day', 'weekday ' || $show_id, (7 * ($n - 5)) || ' days')
      downloads: int = case when $n <= 4 then $show.forecast * rand(700, 1100) / 1000 end
  reads:
    rows: 1..2 per episode_id
    about: Host-read slots sold. An episode has one pre-roll, one mid-roll and one post-roll.
    unique: episode_id, position
    tools: list, get
    columns:
      episode_id: ref episodes where number % 20 <= 8
      position: enum pre_roll|mid_roll|post_roll = case $n when 1 then 'mid_roll' else 'pre_roll' end
      sponsor_id: ref sponsors where category_id not in (select category_id from vetoes where show_id = $episode.show_id) and category_id not in (select s.category_id from reads r join sponsors s on s.id = r.sponsor_id where r.episode_id = $episode_id)
      guaranteed: int = $episode.show.forecast
      price: money = $guaranteed * $episode.show.cpm * case $n when 1 then 1 else 0.75 end / 1000.0
      invoiced: bool = 0
  invoices:
    rows: 0
    tools: list, get, update(paid)
    columns: {sponsor_id: ref sponsors, amount: money, issued_on: date, paid: bool}
  talking_points:
    rows: 1 per sponsor_id
    tools: list, update(promo_code)
    columns:
      sponsor_id: ref sponsors
      promo_code: "text POD##|LISTEN##"
views:
  delivery: select s.id as sponsor_id, s.name, coalesce(sum(r.guaranteed), 0) as guaranteed, coalesce(sum(e.downloads), 0) as delivered from sponsors s left join (select * from reads where episode_id in (select id from episodes where downloads is not null)) r on r.sponsor_id = s.id left join episodes e on e.id = r.episode_id group by s.id
invariants:
  only released episodes have downloads: not exists (select 1 from episodes where downloads is not null and releases_on > $today)
  only released reads are invoiced: not exists (select 1 from reads r join episodes e on e.id = r.episode_id where r.invoiced and e.releases_on > $today)
  invoices match reads: abs((select coalesce(sum(amount), 0) from invoices) - (select coalesce(sum(price), 0) from reads where invoiced)) < 0.05
tools:
  add_episode:
    does: Schedule a show's next numbered episode.
    args: {show_id: ref shows, releases_on: date}
    require:
      The date must be in the future: $releases_on > $today
    do:
      - insert into episodes (show_id, number, releases_on) values ($show.id, 1 + (select max(number) from episodes where show_id = $show.id), $releases_on)
  move_episode:
    does: Change an unreleased episode's date. Its reads go with it.
    args: {episode_id: ref episodes, releases_on: date}
    require:
      Both dates must be in the future: min($episode.releases_on, $releases_on) > $today
    do:
      - update episodes set releases_on = $releases_on where id = $episode.id
  sell_read:
    does: Sell a slot, guaranteeing the show's forecast. A mid-roll costs the CPM on that forecast, a pre-roll 75% of it and a post-roll 40%.
    args: {episode_id: ref episodes, sponsor_id: ref sponsors, position: enum pre_roll|mid_roll|post_roll}
    require:
      The episode is out: $episode.releases_on > $today
    breaks:
      separation: exists (select 1 from reads r join sponsors s on s.id = r.sponsor_id where r.episode_id = $episode.id and s.id != $sponsor.id and s.category_id = $sponsor.category_id)
      host_veto: exists (select 1 from vetoes where show_id = $episode.show_id and category_id = $sponsor.category_id)
    do:
      - insert into reads (episode_id, position, sponsor_id, guaranteed, price, invoiced) values ($episode.id, $position, $sponsor.id, $episode.show.forecast, $episode.show.forecast * $episode.show.cpm * case $position when 'mid_roll' then 1 when 'pre_roll' then 0.75 else 0.4 end / 1000.0, 0)
  give_makegood:
    does: Give a free post-roll, with no guarantee, to a sponsor whose delivery is short.
    args: {episode_id: ref episodes, sponsor_id: ref sponsors}
    require:
      The episode is out: $episode.releases_on > $today
      The sponsor is not short: (select delivered < guaranteed from delivery where sponsor_id = $sponsor.id)
    breaks:
      separation: exists (select 1 from reads r join sponsors s on s.id = r.sponsor_id where r.episode_id = $episode.id and s.id != $sponsor.id and s.category_id = $sponsor.category_id)
      host_veto: exists (select 1 from vetoes where show_id = $episode.show_id and category_id = $sponsor.category_id)
    do:
      - insert into reads (episode_id, position, sponsor_id, guaranteed, price, invoiced) values ($episode.id, 'post_roll', $sponsor.id, 0, 0, 0)
  cancel_read:
    does: Cancel a read on an unreleased episode.
    args: {read_id: ref reads}
    require:
      The episode is out: $read.episode.releases_on > $today
    do:
      - delete from reads where id = $read.id
  post_downloads:
    does: Set a released episode's download total.
    args: {episode_id: ref episodes, downloads: int 0..5000000}
    require:
      The episode is not out: $episode.releases_on <= $today
    do:
      - update episodes set downloads = $downloads where id = $episode.id
  invoice_sponsor:
    does: Invoice a sponsor for all uninvoiced reads on released episodes.
    args: {sponsor_id: ref sponsors}
    let:
      due: (select sum(price) from reads where sponsor_id = $sponsor.id and not invoiced and episode_id in (select id from episodes where releases_on <= $today))
    require:
      There is nothing to invoice: $due > 0
    do:
      - update reads set invoiced = 1 where sponsor_id = $sponsor.id and episode_id in (select id from episodes where releases_on <= $today)
      - insert into invoices (sponsor_id, amount, issued_on, paid) values ($sponsor.id, $due, $today, 0)
  delivery_report:
    does: Each sponsor's guaranteed and delivered downloads on released episodes.
    return: select * from delivery
tasks:
  sell_slot:
    ask:
      - Sell $s.name the post-roll on episode $e.number of $e.show.name.
      - $s.name wants in on $e.show.name, episode $e.number. Book them the post-roll at rate card.
    pick: {s: ref sponsors, e: ref episodes where downloads is null}
    solve: |
      if list_vetoes(show_id=e.show_id, category_id=s.category_id): decline('host_veto')
      if any(r.sponsor_id != s.id and r.sponsor.category_id == s.category_id for r in list_reads(episode_id=e.id)): decline('separation')
      sell_read(episode_id=e.id, sponsor_id=s.id, position='post_roll')
  flight:
    ask: $s.name will take every open mid-roll on upcoming episodes of $w.name. Book them all and give me the total.
    pick: {s: ref sponsors, w: ref shows}
    answer: money
    solve: |
      if list_vetoes(show_id=w.id, category_id=s.category_id): decline('host_veto')
      taken = [r.episode_id for r in list_reads(position='mid_roll')]
      answer(sum([sell_read(episode_id=e.id, sponsor_id=s.id, position='mid_roll').price for e in some([e for e in list_episodes(show_id=w.id) if e.releases_on > today and e.id not in taken])]))
  host_away:
    ask: The host of $w.name is taking time off. Push every unreleased episode back $d days.
    pick: {w: ref shows, d: int 7..21 step 7}
    solve: |
      for e in list_episodes(show_id=w.id):
        if e.releases_on > today: move_episode(episode_id=e.id, releases_on=add_days(e.releases_on, d))
  makegood:
    ask: Give $s.name a makegood on the soonest upcoming $w.name episode that has no reads at all yet.
    pick: {s: ref sponsors where category_id = 1, w: ref shows}
    solve: |
      used = [r.episode_id for r in list_reads()]
      give_makegood(episode_id=bottom([e for e in list_episodes(show_id=w.id) if e.releases_on > today and e.id not in used], 'releases_on').id, sponsor_id=s.id)
  sponsor_leaves:
    ask: $s.name is ending its campaign. Cancel their reads on unreleased episodes and invoice what has aired.
    pick: {s: ref sponsors}
    solve: |
      ahead = [e.id for e in list_episodes(min={'releases_on': add_days(today, 1)})]
      for r in some([r for r in list_reads(sponsor_id=s.id) if r.episode_id in ahead]): cancel_read(read_id=r.id)
      invoice_sponsor(sponsor_id=s.id)
  new_veto:
    ask: The host of $w.name won't read for the $c.name category anymore. Record the veto and cancel those sponsors' reads on the show's unreleased episodes.
    pick: {w: ref shows, c: ref categories}
    solve: |
      create_veto(show_id=w.id, category_id=c.id)
      ahead = [e.id for e in list_episodes(show_id=w.id) if e.releases_on > today]
      for s in list_sponsors(category_id=c.id):
        for r in list_reads(sponsor_id=s.id):
          if r.episode_id in ahead: cancel_read(read_id=r.id)
  month_end:
    ask: Invoice every sponsor whose delivered downloads have reached at least $p% of their guarantee on released episodes.
    pick: {p: int 85..90 step 5}
    solve: |
      for d in some([d for d in delivery_report() if d.guaranteed > 0 and d.delivered * 100 >= p * d.guaranteed]): invoice_sponsor(sponsor_id=d.sponsor_id)
  one_more:
    ask: Add an episode of $w.name a week after the last one scheduled and sell its pre-roll to $s.name.
    pick: {w: ref shows, s: ref sponsors where category_id = 1}
    solve: |
      e = add_episode(show_id=w.id, releases_on=add_days(top(list_episodes(show_id=w.id), 'releases_on').releases_on, 7))
      sell_read(episode_id=e.id, sponsor_id=s.id, position='pre_roll')
  late_downloads:
    ask: The hosting report shows another $x downloads for episode $e.number of $e.show.name. Add them.
    pick: {x: int 400..3000 step 10, e: ref episodes where downloads is not null}
    solve: post_downloads(episode_id=e.id, downloads=e.downloads + x)
  shortfall:
    ask: How many downloads short of their guarantee is $s.name, over released episodes?
    pick: {s: ref sponsors where id in (select sponsor_id from delivery where delivered < guaranteed)}
    answer: int
    solve: |
      d = one([d for d in delivery_report() if d.name == s.name])
      answer(d.guaranteed - d.delivered)
  episode_revenue:
    ask: What have we sold episode $e.number of $e.show.name for in total?
    pick: {e: ref episodes where id in (select episode_id from reads)}
    answer: money
    solve: answer(sum(r.price for r in list_reads(episode_id=e.id)))
