name: SatelliteGroundPasses
category: aerospace
about: The scheduler of Zenithal Reach, a ground station network, used by a network operator. Times are UTC and prices are in US dollars.
me: operators
today: 01-10..12-10
policy:
  licensing: Never book a satellite at a station where it has no license that is valid on the day of the pass.
  priority: Never bump a contact for a satellite whose priority is the same as or lower than that of the contact's own satellite (1 is the highest).
  low_passes: Never book a Ka-band satellite on a pass that peaks below 25 degrees.
tables:
  operators:
    rows: 3
    columns: {name: "text {name} unique"}
  stations:
    rows: [[Brooks Foothills, Alaska], [Magellan Plain, Chile], [Karoo Ridge, South Africa], [Nullarbor West, Australia]]
    tools: list, get
    columns: {name: text unique, region: text}
  antennas:
    rows:
      - [BRK-1, 1, 7.3, 1, 1, 0, 9]
      - [BRK-2, 1, 11.0, 0, 1, 1, 16]
      - [MAG-1, 2, 5.4, 1, 1, 0, 7]
      - [MAG-2, 2, 7.3, 1, 1, 1, 13]
      - [KAR-1, 3, 3.7, 1, 0, 0, 4]
      - [KAR-2, 3, 9.0, 0, 1, 1, 14]
      - [NUL-1, 4, 5.4, 1, 1, 0, 8]
      - [NUL-2, 4, 7.3, 1, 1, 1, 12]
    tools: list, get, update(rate)
    columns: {code: text unique, station_id: ref stations, diameter_m: real, s_band: bool, x_band: bool, ka_band: bool, rate: money -- per minute}
  customers:
    rows: [[Fieldglass Imaging], [Tidemark Signals], [Corvane Weather], [Halden Tech Smallsat Lab]]
    tools: list, get, update(noc_email)
    columns: {name: text unique, noc_email: "text = 'noc@' || lower(replace($name, ' ', '')) || '.example'"}
  satellites:
    rows:
      - [Harrier-1, 1, x, 2, 300]
      - [Harrier-2, 1, ka, 2, 1200]
      - [Petrel-A, 2, s, 3, 4]
      - [Petrel-B, 2, x, 3, 150]
      - [Nimbex-4, 3, x, 1, 220]
      - [Nimbex-5, 3, ka, 1, 900]
      - [Fledgling, 4, s, 4, 2]
    tools: list, get
    columns: {name: text unique, customer_id: ref customers, band: enum s|x|ka, priority: int -- 1 is the highest, downlink_mbps: int}
  licenses:
    rows: 4 per satellite_id
    unique: satellite_id, station_id
    tools: list, update(expires_on)
    columns:
      satellite_id: ref satellites
      station_id: ref stations = $n
      reference: "text ES-#####"
      expires_on: date = add_days($today, case when rand(1, 6) = 1 then -rand(3, 40) else rand(30, 500) end)
  windows:
    rows: 6 per station_id
    tools: list
    about: Busy periods in which passes cluster at a station.
    columns:
      station_id: ref stations
      opens_at: datetime = datetime($today, '+' || (1 + ($n - 1) / 2) || ' days', '+' || (120 + 660 * (($n - 1) % 2) + rand(0, 400)) || ' minutes')
  passes:
    rows: 3..4 per window_id
    singular: pass
    unique: window_id, satellite_id
    about: Predicted passes, from acquisition (AOS) to loss of signal (LOS).
    tools: list, get
    columns:
      window_id: ref windows
      code: text = 'P-' || (8800 + $id)
      station_id: ref stations = $window.station_id
      satellite_id: ref satellites
      peak_degrees: int 10..85
      minutes: int = 6 + $peak_degrees / 14
      aos: datetime = datetime($window.opens_at, '+' || rand(0, 7) || ' minutes')
      los: datetime = datetime($aos, '+' || $minutes || ' minutes')
  contacts:
    rows: 0..1 per pass_id
    unique: pass_id where status = 'booked'
    about: Passes booked on antennas.
    tools: list, get
    columns:
      pass_id: ref passes where exists (select 1 from licenses l where l.satellite_id = passes.satellite_id and l.station_id = passes.station_id and l.expires_on > date(passes.aos)) and (peak_degrees >= 25 or satellite_id not in (2, 6))
      antenna_id: ref antennas where station_id = $pass.station_id and (case $pass.satellite.band when 's' then s_band when 'x' then x_band else ka_band end) and id not in (select c.antenna_id from contacts c join passes p on p.id = c.pass_id where p.window_id = $pass.window_id)
      satellite_id: ref satellites = $pass.satellite_id
      aos: datetime = $pass.aos
      los: datetime = $pass.los
      price: money = $pass.minutes * $antenna.rate
      status: enum booked|cancelled*0|bumped*0
  outages:
    rows: 3
    fixed: true
    about: Whole days on which an antenna is down.
    unique: antenna_id, day
    tools: list, delete
    columns:
      antenna_id: ref antennas
      day: date 5..20
      reason: text Azimuth drive service|LNA swap|Radome inspection
  credits:
    rows: 4
    about: Service credits owed to customers.
    tools: list, create(customer_id, amount, granted_on=today)
    columns: {customer_id: ref customers, amount: money 20..90, granted_on: date -25..-1}
  notices:
    rows: 3
    about: Messages to customers' operations centers.
    tools: list, create(customer_id, message, sent_at=now)
    columns:
      customer_id: ref customers
      message: text Please upload fresh ephemeris|Baseband firmware updated|Monthly usage report is ready
      sent_at: datetime -12..-1
invariants:
  an antenna tracks one satellite at a time: not exists (select 1 from contacts a join contacts b on a.antenna_id = b.antenna_id and a.id < b.id and a.aos < b.los and b.aos < a.los where a.status = 'booked' and b.status = 'booked')
  nothing is booked during an outage: not exists (select 1 from contacts c join outages o on o.antenna_id = c.antenna_id and o.day = date(c.aos) where c.status = 'booked')
  a contact is at its pass's station: not exists (select 1 from contacts c join passes p on p.id = c.pass_id join antennas a on a.id = c.antenna_id where a.station_id != p.station_id)
views:
  fits: select p.id as pass_id, a.id as antenna_id, a.code as antenna, p.minutes * a.rate as price from passes p join satellites s on s.id = p.satellite_id join antennas a on a.station_id = p.station_id and (case s.band when 's' then a.s_band when 'x' then a.x_band else a.ka_band end) where not exists (select 1 from outages o where o.antenna_id = a.id and o.day = date(p.aos))
  clashes: select p.id as pass_id, c.antenna_id, c.id as contact_id, c.satellite_id from passes p join contacts c on c.status = 'booked' and c.aos < p.los and p.aos < c.los
tools:
  antenna_options:
    does: The antennas in service that have a pass's station and band, with the price and whether they are free for the pass.
    args: {pass_id: ref passes}
    return: select f.antenna_id, f.antenna, f.price, not exists (select 1 from clashes k where k.pass_id = f.pass_id and k.antenna_id = f.antenna_id) as free from fits f where f.pass_id = $pass.id
  book_contact:
    does: Book a whole pass on a free antenna at its station with the satellite's band, at the antenna's rate per minute.
    args: {pass_id: ref passes, antenna_id: ref antennas}
    require:
      $antenna.code has the wrong station or band, or is down: exists (select 1 from fits where pass_id = $pass.id and antenna_id = $antenna.id)
      $antenna.code is busy: not exists (select 1 from clashes where pass_id = $pass.id and antenna_id = $antenna.id)
    breaks:
      licensing: not exists (select 1 from licenses where satellite_id = $pass.satellite_id and station_id = $pass.station_id and expires_on >= date($pass.aos))
      low_passes: $pass.satellite.band = 'ka' and $pass.peak_degrees < 25
    do: ["insert into contacts (pass_id, antenna_id, satellite_id, aos, los, price, status) values ($pass.id, $antenna.id, $pass.satellite_id, $pass.aos, $pass.los, $pass.minutes * $antenna.rate, 'booked')"]
  bump_contact:
    does: Give a contact's antenna to an overlapping pass, which is booked on it. The bumped customer is credited half its contact's price.
    args: {contact_id: ref contacts, pass_id: ref passes}
    require:
      That is the contact's own pass: $contact.pass_id != $pass.id
      The antenna does not suit the pass: exists (select 1 from fits where pass_id = $pass.id and antenna_id = $contact.antenna_id)
      That contact must be the only one in the way: (select count(*) = 1 and max(contact_id) = $contact.id from clashes where pass_id = $pass.id and antenna_id = $contact.antenna_id)
    breaks:
      priority: $pass.satellite.priority >= $contact.satellite.priority
      licensing: not exists (select 1 from licenses where satellite_id = $pass.satellite_id and station_id = $pass.station_id and expires_on >= date($pass.aos))
      low_passes: $pass.satellite.band = 'ka' and $pass.peak_degrees < 25
    do:
      - update contacts set status = 'bumped' where id = $contact.id
      - insert into credits (customer_id, amount, granted_on) values ($contact.satellite.customer_id, $contact.price / 2.0, $today)
      - insert into contacts (pass_id, antenna_id, satellite_id, aos, los, price, status) values ($pass.id, $contact.antenna_id, $pass.satellite_id, $pass.aos, $pass.los, $pass.minutes * $contact.antenna.rate, 'booked')
  move_contact:
    does: Shift a booked contact to another free, suitable antenna at the same station, keeping its price.
    args: {contact_id: ref contacts, antenna_id: ref antennas}
    require:
      The contact is not booked: $contact.status = 'booked'
      $antenna.code does not suit the pass: exists (select 1 from fits where pass_id = $contact.pass_id and antenna_id = $antenna.id)
      $antenna.code is busy: not exists (select 1 from clashes where pass_id = $contact.pass_id and antenna_id = $antenna.id)
    do: ["update contacts set antenna_id = $antenna.id where id = $contact.id"]
  cancel_contact:
    does: Cancel a booked contact, free of charge.
    args: {contact_id: ref contacts}
    require:
      The contact is not booked: $contact.status = 'booked'
    do: ["update contacts set status = 'cancelled' where id = $contact.id"]
  declare_outage:
    does: Take an antenna down for a whole day, once no contact is booked on it with an AOS that day.
    args: {antenna_id: ref antennas, day: date, reason: text}
    require:
      Contacts are still booked that day: not exists (select 1 from contacts where antenna_id = $antenna.id and status = 'booked' and date(aos) = $day)
    do: ["insert into outages (antenna_id, day, reason) values ($antenna.id, $day, $reason)"]
  set_priority:
    does: Set a satellite's scheduling priority.
    args: {satellite_id: ref satellites, priority: int 1..4}
    do: ["update satellites set priority = $priority where id = $satellite.id"]
  antenna_load:
    does: Booked contacts, minutes and revenue for each antenna.
    return: select a.code, count(*) as contacts, sum(p.minutes) as minutes, sum(c.price) as revenue from contacts c join antennas a on a.id = c.antenna_id join passes p on p.id = c.pass_id where c.status = 'booked' group by a.id
tasks:
  book_cheapest:
    ask: [Book pass $p.code on the cheapest free antenna that can take it., "Customer wants $p.code. Any free antenna with the right band, lowest price wins."]
    pick: {p: ref passes where id not in (select pass_id from contacts where status = 'booked')}
    solve: |
      if one(list_licenses(satellite_id=p.satellite_id, station_id=p.station_id)).expires_on < p.aos[:10]: decline('licensing')
      if p.satellite.band == 'ka' and p.peak_degrees < 25: decline('low_passes')
      a = bottom([o for o in antenna_options(pass_id=p.id) if o.free], 'price')
      book_contact(pass_id=p.id, antenna_id=a.antenna_id)
  preempt:
    ask: Pass $p.code needs $a.code. Bump the contact that's in its way.
    pick:
      p: ref passes where id not in (select pass_id from contacts) and peak_degrees >= 25 and exists (select 1 from licenses l where l.satellite_id = passes.satellite_id and l.station_id = passes.station_id and l.expires_on > date(passes.aos)) and id in (select pass_id from fits join clashes using (pass_id, antenna_id))
      a: ref antennas where id in (select antenna_id from fits join clashes using (pass_id, antenna_id) where pass_id = $p.id)
    solve: |
      c = one([c for c in list_contacts(antenna_id=a.id, status='booked') if c.aos < p.los and p.aos < c.los])
      if p.satellite.priority >= c.satellite.priority: decline('priority')
      bump_contact(contact_id=c.id, pass_id=p.id)
  antenna_down:
    ask:
      - $a.code goes down on $day for "$why". Shift that day's contacts to the station's other antenna where it can take them, cancel the rest, and log the outage.
      - Log an outage on $a.code for $day, reason "$why". Its contacts that day move to the other dish on site if possible and are cancelled if not.
    pick:
      c: ref contacts where status = 'booked' and (select count(*) from contacts k where k.antenna_id = contacts.antenna_id and date(k.aos) = date(contacts.aos)) > 1
      a: ref antennas = $c.antenna_id
      day: date = date($c.aos)
      why: text Elevation gearbox oil change|Feed dehydrator repair|High wind stow
    solve: |
      for k in list_contacts(antenna_id=a.id, status='booked'):
        if k.aos[:10] == day:
          spare = [o for o in antenna_options(pass_id=k.pass_id) if o.free]
          if spare: move_contact(contact_id=k.id, antenna_id=one(spare).antenna_id)
          else: cancel_contact(contact_id=k.id)
      declare_outage(antenna_id=a.id, day=day, reason=why)
  customer_standdown:
    ask: $u.name has lost its mission control link. Cancel all booked contacts for its satellites and send it the notice "$msg".
    pick: {u: ref customers where id < 4, msg: text All contacts released at your request|Schedule cleared until further notice}
    solve: |
      for s in list_satellites(customer_id=u.id):
        for c in list_contacts(satellite_id=s.id, status='booked'):
          cancel_contact(contact_id=c.id)
      create_notice(customer_id=u.id, message=msg)
  fill_up:
    ask: $s.name has a full recorder. Book every unbooked pass of it peaking at $deg degrees or more, each on the cheapest free antenna. Skip stations where its license has lapsed and passes with no antenna free.
    pick: {s: ref satellites, deg: int 25..40 step 5}
    solve: |
      ok = [l.station_id for l in list_licenses(satellite_id=s.id) if l.expires_on > today]
      taken = [c.pass_id for c in list_contacts(satellite_id=s.id, status='booked')]
      for p in list_passes(satellite_id=s.id):
        if p.station_id in ok and p.id not in taken and p.peak_degrees >= deg:
          free = [o for o in antenna_options(pass_id=p.id) if o.free]
          if free: book_contact(pass_id=p.id, antenna_id=bottom(free, 'price').antenna_id)
  license_renewed:
    ask: The regulator has renewed the lapsed license for $s.name at $t.name, good through $day. Update it.
    pick: {l: ref licenses where expires_on < $today, s: ref satellites = $l.satellite_id, t: ref stations = $l.station_id, day: date 300..700}
    solve: update_license(license_id=one(list_licenses(satellite_id=s.id, station_id=t.id)).id, expires_on=day)
  goodwill:
    ask: We have to drop the next booked contact for $s.name. Cancel it and credit the customer a quarter of its price.
    pick: {s: ref satellites}
    solve: |
      c = bottom(list_contacts(satellite_id=s.id, status='booked'), 'aos')
      cancel_contact(contact_id=c.id)
      create_credit(customer_id=s.customer_id, amount=c.price / 4)
  emergency:
    ask: ["$s.name has gone into safe mode. Make it top priority.", "Spacecraft emergency on $s.name, so raise it to the highest scheduling priority."]
    pick: {s: ref satellites where priority > 1}
    solve: set_priority(satellite_id=s.id, priority=1)
  data_volume:
    ask: At its full downlink rate, how many megabits can $s.name bring down over all its booked contacts?
    pick: {s: ref satellites}
    answer: int
    solve: |
      ids = [c.pass_id for c in some(list_contacts(satellite_id=s.id, status='booked'))]
      answer(60 * s.downlink_mbps * sum(p.minutes for p in list_passes(satellite_id=s.id) if p.id in ids))
  station_revenue:
    ask: What are the booked contacts at $t.name worth, in dollars?
    pick: {t: ref stations}
    answer: money
    solve: |
      codes = [a.code for a in list_antennas(station_id=t.id)]
      answer(sum(r.revenue for r in antenna_load() if r.code in codes))
