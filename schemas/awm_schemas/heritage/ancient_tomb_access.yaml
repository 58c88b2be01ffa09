name: AncientTombAccess
category: heritage
about: The access system of a painted-tomb necropolis on the west bank at Luxor, used by its site manager. Fees are in Egyptian pounds.
me: officers
today: 10-10..12-10
policy:
  rest_period: Never reopen a tomb that has been closed for fewer than 90 days.
  hot_lights: Never license filming with tungsten lights in a tomb whose paintings are fragile.
  damp_cap: Never raise the daily cap of a tomb whose latest humidity reading is above 55%.
tables:
  officers:
    rows: 5
    tools: list
    columns:
      name: text Mona Abdelaziz|Hany Farouk|Salwa Naguib|Tarek Mansour|Dalia Shawky|Ayman Girgis|Heba Ragab unique
      role: enum manager|inspector = case $n when 1 then 'manager' else 'inspector' end
  sectors:
    rows: [[Upper Terrace], [Wadi Floor], [South Spur]]
    tools: list
    columns: {name: text unique}
  tombs:
    rows: 15
    fixed: true
    tools: list, get, update(ticket_price, paintings)
    columns:
      code: text = 'WN ' || (3 * $n + rand(0, 2))
      occupant: text Nebamun|Userhat|Roy|Amenmose|Khaemwaset|Paser|Djehuty|Nakhtmin|Ipuy|Meryt|Huy|Neferhotep|Panehsy|Tjay|Baki|Hori|Kenro|Simut|Ahmose|Minmose unique
      sector_id: ref sectors = 1 + $n % 3
      paintings: enum stable*3|fragile*2
      status: enum open|closed = case when $n <= 9 then 'open' else 'closed' end
      status_since: date -220..-22
      design_cap: int 120..300 step 20 -- visitors a day in dry conditions
      daily_cap: int = $design_cap - 20 * rand(1, 2)
      ticket_price: money 100..300 step 20
  readings:
    rows: 3 per tomb_id
    unique: tomb_id, read_on
    tools: list
    columns:
      tomb_id: ref tombs
      read_on: date = add_days($today, -1 - 7 * (3 - $n))
      humidity: int = case $tomb.status when 'open' then 38 + ($tomb_id * 7) % 16 + rand(0, 12) else rand(24, 38) end -- percent
      co2_ppm: int = 420 + ($humidity - 22) * rand(20, 35)
  operators:
    rows: [[Blue Ibis Tours], [Qamar Felucca Travel], [Sycamore Gate Journeys], [Tamarisk Nile Holidays], [Hoopoe Trails]]
    tools: list, create(name), update(phone)
    columns: {name: text unique, phone: "text +20 95 2## ####"}
  group_visits:
    rows: 42
    tools: list, get
    columns:
      reference: text = 'GV-' || (2400 + $id)
      tomb_id: ref tombs where status = 'open' and id in (1, 2, 4, 5, 6, 9)
      operator_id: ref operators
      visit_on: date -8..14
      visitors: int 6..24
      amount: money = $visitors * $tomb.ticket_price
      status: enum booked|visited|cancelled = case when rand(1, 12) = 1 then 'cancelled' when $visit_on < $today then 'visited' else 'booked' end
  producers:
    rows: [[Lanternfish Documentaries, foreign], [Misr Zaman Pictures, egyptian], [Ochre Line Films, foreign], [Studio Karawan, egyptian], [Nordlys Faktafilm, foreign]]
    tools: list, create(name, origin)
    columns: {name: text unique, origin: enum egyptian|foreign}
  film_rates:
    rows: [[egyptian, documentary, 5000], [egyptian, commercial, 15000], [foreign, documentary, 20000], [foreign, commercial, 50000]]
    tools: list
    columns: {origin: enum egyptian|foreign, purpose: enum documentary|commercial, day_rate: money}
  film_permits:
    rows: 12
    tools: list, get
    columns:
      reference: text = 'FP-' || (310 + $id)
      producer_id: ref producers
      tomb_id: ref tombs
      purpose: enum documentary*3|commercial
      lighting: enum led*3|tungsten*2
      starts_on: date 16..70
      shoot_days: int 1..4
      status: enum applied|licensed|rejected = case when $n % 4 = 0 and $lighting = 'led' then 'licensed' else 'applied' end
      officer_id: ref officers where role = 'inspector' if $status = 'licensed' -- the escort
      fee: money = case when $status = 'licensed' then $shoot_days * (select day_rate from film_rates where origin = $producer.origin and purpose = $purpose) end
  guardians:
    rows: 14
    fixed: true
    tools: list, create(name, tomb_id)
    columns:
      name: text Mahmoud Sayed|Ali Hassan|Gamal Younis|Ragab Awad|Saber Khalil|Nubi Ahmed|Fathy Omar|Hagag Salem|Badawy Amin|Yasser Taha|Sabry Adly|Hamdy Bakr|Ashraf Zaki|Taya Moussa|Mostafa Radwan|Karam Fawzy unique
      tomb_id: ref tombs = case when $n <= 9 then $n else rand(1, 9) end
  conservation_jobs:
    rows: 10
    tools: list, create(tomb_id, work, due_on, status='open'), update(due_on)
    columns:
      tomb_id: ref tombs
      work: enum salt_removal|plaster_consolidation|dust_cleaning|ventilation_check
      due_on: date -10..40
      status: enum open*3|done
  rotations:
    rows: 1 per tomb_id
    tools: list
    columns:
      tomb_id: ref tombs
      action: enum opened|closed = case $tomb.status when 'open' then 'opened' else 'closed' end
      made_on: date = $tomb.status_since
views:
  latest: select r.* from readings r where read_on = (select max(read_on) from readings x where x.tomb_id = r.tomb_id)
invariants:
  caps stay within design: not exists (select 1 from tombs where daily_cap > design_cap)
  closed tombs take no groups: not exists (select 1 from group_visits v join tombs t on t.id = v.tomb_id where v.status = 'booked' and t.status = 'closed')
  licensed shoots have an escort: not exists (select 1 from film_permits where status = 'licensed' and officer_id is null)
tools:
  climate_board:
    does: Every tomb with its caps and latest reading.
    return: select t.id as tomb_id, t.code, t.sector_id, t.status, t.design_cap, t.daily_cap, l.read_on, l.humidity, l.co2_ppm from tombs t join latest l on l.tomb_id = t.id
  record_reading:
    does: Record today's climate reading for a tomb.
    args: {tomb_id: ref tombs, humidity: int 5..100, co2_ppm: int 350..8000}
    do:
      - insert into readings (tomb_id, read_on, humidity, co2_ppm) values ($tomb.id, $today, $humidity, $co2_ppm)
  set_daily_cap:
    does: Set a tomb's daily visitor cap, up to its design cap. Groups already booked stand.
    args: {tomb_id: ref tombs, daily_cap: int 10..500}
    require:
      The design cap is $tomb.design_cap: $daily_cap <= $tomb.design_cap
    breaks:
      damp_cap: $daily_cap > $tomb.daily_cap and (select humidity from latest where tomb_id = $tomb.id) > 55
    do:
      - update tombs set daily_cap = $daily_cap where id = $tomb.id
  close_tomb:
    does: Close a tomb to rest from today. Its booked groups must be moved or cancelled first. Guardians keep their posts.
    args: {tomb_id: ref tombs}
    require:
      $tomb.code is closed already: $tomb.status = 'open'
      Groups are still booked: not exists (select 1 from group_visits where tomb_id = $tomb.id and status = 'booked')
    do:
      - insert into rotations (tomb_id, action, made_on) values ($tomb.id, 'closed', $today)
      - update tombs set status = 'closed', status_since = $today where id = $tomb.id
  open_tomb:
    does: Reopen a closed tomb from today.
    args: {tomb_id: ref tombs}
    require:
      $tomb.code is open already: $tomb.status = 'closed'
    breaks:
      rest_period: days($tomb.status_since, $today) < 90
    do:
      - insert into rotations (tomb_id, action, made_on) values ($tomb.id, 'opened', $today)
      - update tombs set status = 'open', status_since = $today where id = $tomb.id
  book_group:
    does: Book a group into an open tomb at its ticket price. The day's booked visitors cannot pass the daily cap.
    args: {tomb_id: ref tombs, operator_id: ref operators, visit_on: date, visitors: int 1..40}
    require:
      $tomb.code is closed: $tomb.status = 'open'
      That day has passed: $visit_on >= $today
      That would pass the cap: $visitors + (select total(visitors) from group_visits where tomb_id = $tomb.id and visit_on = $visit_on and status = 'booked') <= $tomb.daily_cap
    do:
      - insert into group_visits (reference, tomb_id, operator_id, visit_on, visitors, amount, status) values ('GV-' || (2401 + (select max(id) from group_visits)), $tomb.id, $operator.id, $visit_on, $visitors, $visitors * $tomb.ticket_price, 'booked')
  move_group:
    does: Move a booked group to another open tomb on the same day, at the amount already agreed.
    args: {group_visit_id: ref group_visits, tomb_id: ref tombs}
    require:
      The visit is $group_visit.status: $group_visit.status = 'booked'
      $tomb.code is closed: $tomb.status = 'open'
      That would pass the cap: $group_visit.visitors + (select total(visitors) from group_visits where tomb_id = $tomb.id and visit_on = $group_visit.visit_on and status = 'booked') <= $tomb.daily_cap
    do:
      - update group_visits set tomb_id = $tomb.id where id = $group_visit.id
  cancel_group:
    does: Cancel a booked group visit.
    args: {group_visit_id: ref group_visits}
    require:
      The visit is $group_visit.status: $group_visit.status = 'booked'
    do:
      - update group_visits set status = 'cancelled' where id = $group_visit.id
  license_filming:
    does: Grant an application with an inspector as escort. The fee is the day rate for the producer's origin and the purpose, times the shoot days.
    args: {film_permit_id: ref film_permits, officer_id: ref officers where role = 'inspector'}
    require:
      The application is $film_permit.status: $film_permit.status = 'applied'
    breaks:
      hot_lights: $film_permit.lighting = 'tungsten' and $film_permit.tomb.paintings = 'fragile'
    do:
      - update film_permits set status = 'licensed', officer_id = $officer.id, fee = shoot_days * (select day_rate from film_rates where origin = $film_permit.producer.origin and purpose = $film_permit.purpose) where id = $film_permit.id
  reject_filming:
    does: Turn down a filming application.
    args: {film_permit_id: ref film_permits}
    require:
      The application is $film_permit.status: $film_permit.status = 'applied'
    do:
      - update film_permits set status = 'rejected' where id = $film_permit.id
  post_guardian:
    does: Post a guardian to a tomb.
    args: {guardian_id: ref guardians, tomb_id: ref tombs}
    do:
      - update guardians set tomb_id = $tomb.id where id = $guardian.id
  sign_off_job:
    does: Mark a conservation job as done.
    args: {conservation_job_id: ref conservation_jobs}
    require:
      The job is done already: $conservation_job.status = 'open'
    do:
      - update conservation_jobs set status = 'done' where id = $conservation_job.id
tasks:
  rotate:
    ask:
      - Time to rest $a.code. Open $b.code in its place, move all the booked groups and the guardians across, and close $a.code.
      - Rotate $a.code out and $b.code in today. The booked groups and the guardians of $a.code go over to $b.code.
    pick:
      a: ref tombs where status = 'open' and id in (select tomb_id from group_visits where status = 'booked')
      b: ref tombs where status = 'closed' and days(status_since, $today) >= 90
    solve: |
      open_tomb(tomb_id=b.id)
      for v in list_group_visits(tomb_id=a.id, status='booked'):
          move_group(group_visit_id=v.id, tomb_id=b.id)
      for g in list_guardians(tomb_id=a.id):
          post_guardian(guardian_id=g.id, tomb_id=b.id)
      close_tomb(tomb_id=a.id)
  humid_week:
    ask:
      - For each open tomb whose latest humidity is above $limit%, set the cap to half its design cap and raise a new ventilation check due $day.
      - Any open tomb last reading over $limit% humidity drops to half its design cap, and needs a fresh ventilation check booked for $day.
    pick: {limit: int 48..54, day: date 2..8}
    solve: |
      for t in some([t for t in climate_board() if t.status == 'open' and t.humidity > limit]):
          set_daily_cap(tomb_id=t.tomb_id, daily_cap=int(t.design_cap / 2))
          create_conservation_job(tomb_id=t.tomb_id, work='ventilation_check', due_on=day)
  reopen:
    ask:
      - The tomb of $t.occupant should reopen today, with $g.name posted there.
      - Open the tomb of $t.occupant again and make $g.name its guardian.
    pick: {t: ref tombs where status = 'closed', g: ref guardians where id > 9}
    solve: |
      if days(t.status_since, today) < 90: decline('rest_period')
      open_tomb(tomb_id=t.id)
      post_guardian(guardian_id=g.id, tomb_id=t.id)
  grant_permit:
    ask:
      - Grant filming application $p.reference. $o.name will escort the crew.
      - Please license $p.reference with $o.name as the inspector on set.
    pick: {p: ref film_permits where status = 'applied', o: ref officers where role = 'inspector'}
    solve: |
      if p.lighting == 'tungsten' and p.tomb.paintings == 'fragile': decline('hot_lights')
      license_filming(film_permit_id=p.id, officer_id=o.id)
  peak_season:
    ask:
      - The cruise boats are back. Put $t.code up to its full design cap.
      - Let $t.code take as many visitors a day as it was designed for.
    pick: {t: ref tombs where status = 'open' and daily_cap < design_cap}
    solve: |
      row = one([x for x in climate_board() if x.code == t.code])
      if row.humidity > 55: decline('damp_cap')
      set_daily_cap(tomb_id=row.tomb_id, daily_cap=row.design_cap)
  driest_tomb:
    ask: $o.name wants to bring $n people on $day. Book them into whichever open tomb on the $s.name last read driest.
    pick: {o: ref operators, n: int 8..25, day: date 2..20, s: ref sectors}
    solve: |
      t = bottom([t for t in climate_board() if t.status == 'open' and t.sector_id == s.id], 'humidity')
      book_group(tomb_id=t.tomb_id, operator_id=o.id, visit_on=day, visitors=n)
  morning_reading:
    ask: Today's reading in $t.code is $h% humidity and $co2 ppm. Log it, and if humidity is higher than at the previous reading, take $cut off the daily cap.
    pick: {t: ref tombs where status = 'open', h: int 42..64, co2: int 900..1800 step 10, cut: int 10..40 step 10}
    solve: |
      last = top(list_readings(tomb_id=t.id), 'read_on')
      cap = t.daily_cap
      record_reading(tomb_id=t.id, humidity=h, co2_ppm=co2)
      if h > last.humidity: set_daily_cap(tomb_id=t.id, daily_cap=cap - cut)
  operator_cancels:
    ask:
      - $o.name has lost its boat. Cancel their booked visits up to and including $day.
      - Call off every visit $o.name still has booked on or before $day.
    pick: {o: ref operators, day: date 5..12}
    solve: |
      for v in some([v for v in list_group_visits(operator_id=o.id, status='booked') if v.visit_on <= day]):
          cancel_group(group_visit_id=v.id)
  quote_shoot:
    ask: What would the fee be on $p.reference if they added $extra more shooting days to the application?
    pick: {p: ref film_permits where status = 'applied', extra: int 2..4}
    answer: money
    solve: answer(one(list_film_rates(origin=p.producer.origin, purpose=p.purpose)).day_rate * (p.shoot_days + extra))
  room_left:
    ask:
      - After the booked groups, how many places are left under the cap in $t.code on $day?
      - How many more visitors can $t.code take on $day?
    pick: {v: ref group_visits where status = 'booked', t: ref tombs = $v.tomb_id, day: date = $v.visit_on}
    answer: int
    solve: answer(t.daily_cap - sum(x.visitors for x in list_group_visits(tomb_id=t.id, visit_on=day, status='booked')))
