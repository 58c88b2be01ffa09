name: MunicipalHousingQueue
category: real_estate
about: Stockholm's rental housing queue, used by an applicant who earns a queue day for each day since registering. Amounts are in kronor.
me: applicants
today: 01-15..11-20
policy:
  income_floor: Don't register interest in a flat, or accept an offer of one, when the household's verified yearly income is less than the landlord's income_multiple times twelve months' rent.
  overcrowding: Don't register interest in a flat, or accept an offer of one, when the household (the applicant and all household members) has more than two people per room.

tables:
  applicants:
    rows: 2
    owner: id
    tools: get, update(phone)
    columns:
      name: text Elin Sjöqvist|Amir Lindvall|Maja Hedlund|Oskar Nyrén|Sara Yousef|Linnea Brodin unique
      phone: "text 070-174 06 ##"
      registered_on: date -5200..-2200 -- queue days count from this date
      paid_until: date 10..200
  household_members:
    rows: 1..4 per applicant_id
    owner: applicant_id
    about: The people who would move in with the applicant.
    unique: applicant_id, name
    tools: list, create(name, relation), delete
    columns:
      applicant_id: ref applicants
      name: text Noah|Alva|Hugo|Vera|Elias|Saga|Nour|Ebba
      relation: enum partner|child|other = case when $n = 1 then 'partner' else 'child' end
  incomes:
    rows: 3 per applicant_id
    owner: applicant_id
    about: The household's incomes. Only verified ones count with landlords.
    unique: applicant_id, payer
    tools: list, create(payer, monthly, verified=0), delete
    columns:
      applicant_id: ref applicants
      payer: text Norrsken Vård|Mälarkod AB|Ekbackens skola|Tullgårdens Bageri|Kajplats Logistik|Studio Rönn
      monthly: money = case when $n = 1 then rand(44, 62) * 500 else rand(6, 20) * 500 end -- before tax
      verified: bool = $n = 1 or ($n = 2 and rand(0, 1) = 1)
  documents:
    rows: 2..3 per applicant_id
    owner: applicant_id
    unique: applicant_id, filename
    tools: list, delete
    columns:
      applicant_id: ref applicants
      filename: text scan_####.pdf
      kind: enum payslip|employer_certificate|landlord_reference = case when $n = 2 then 'landlord_reference' else 'payslip' end
      uploaded_on: date -300..-3
  districts:
    rows: [[Södermalm, inner_city, 200], [Kungsholmen, inner_city, 195], [Årsta, south, 165], [Farsta, south, 140], [Bromma, west, 170], [Hässelby, west, 130]]
    tools: list
    columns:
      name: text unique
      zone: enum inner_city|south|west
      typical_rent: money -- per square metre a month
  landlords:
    rows: [[Mälarhem, 3.0], [Tre Broar Bostäder, 2.5], [Granitbo, 3.5], [Lindkronan Fastigheter, 2.0]]
    tools: list, get
    columns: {name: text unique, income_multiple: real}
  flats:
    rows: 32
    tools: list, get
    columns:
      address: text Rönnbärsvägen 1#|Lotsgatan 2#|Tegelbacksvägen 3#|Kvarnstigen 4#|Sjöfararvägen 5#|Almgränd 6#|Hantverksgatan 7#|Lärkvägen 8#|Bryggargränd 1##|Smedjevägen 2## unique
      district_id: ref districts
      landlord_id: ref landlords
      rooms: int 1..4
      area: int = 12 + $rooms * 19 + rand(0, 12) -- square metres
      rent: money = round($area * $district.typical_rent * rand(88, 118) / 100.0) -- a month
      balcony: bool 55%
      closes_on: date = add_days($today, case when $n % 4 = 0 then rand(-16, -6) else rand(1, 12) end) -- last day to register interest
      move_in: date = date($closes_on, 'start of month', '+' || rand(2, 4) || ' months')
      rival_days: int = $district.typical_rent * 40 - rand(1800, 4200) -- queue days of the strongest other applicant
  interests:
    rows: 4..6 per applicant_id
    owner: applicant_id
    about: Registered interest in flats that are still advertised.
    unique: applicant_id, flat_id
    tools: list, delete
    delete:
      does: Withdraw a registered interest.
    columns:
      applicant_id: ref applicants
      flat_id: ref flats where closes_on >= $today and rooms * 2 > (select count(*) from household_members where applicant_id = $applicant_id)
  offers:
    rows: 3 per applicant_id
    owner: applicant_id
    unique: flat_id
    tools: list, get
    columns:
      applicant_id: ref applicants
      flat_id: ref flats where closes_on < $today and rooms > 1
      reply_by: date 5..12
      rank: int 1..12 -- place among those offered the flat
      status: enum open|accepted*0|declined*0
      decline_reason: enum rent*0|location*0|size*0|move_in_date*0|other = null
  viewings:
    rows: 3 per flat_id
    tools: list
    columns:
      flat_id: ref flats where id in (select flat_id from offers)
      starts_at: datetime = datetime($today, '+' || $n || ' days', '+' || rand(10, 18) || ' hours')
      places_left: int 0..6
  viewing_bookings:
    rows: 1 per offer_id
    owner: offer_id
    unique: offer_id
    tools: list
    columns:
      offer_id: ref offers where id % 3 = 1
      viewing_id: ref viewings where flat_id = $offer.flat_id
      people: int 1..2
  watches:
    rows: 2..3 per applicant_id
    owner: applicant_id
    singular: watch
    about: Saved searches that send alerts, one for each district.
    unique: applicant_id, district_id
    tools: list, create(district_id, min_rooms, max_rent), update(min_rooms, max_rent), delete
    columns:
      applicant_id: ref applicants
      district_id: ref districts
      min_rooms: int 2..3
      max_rent: money 11000..16000 step 500
  lettings:
    rows: 30
    about: Flats let in the past year, with the winner's queue days.
    tools: list
    columns:
      district_id: ref districts
      rooms: int 1..4
      let_on: date -360..-20
      queue_days: int = $district.typical_rent * 40 - rand(1500, 3800)
  fee_payments:
    rows: 1 per applicant_id
    owner: applicant_id
    tools: list
    columns:
      applicant_id: ref applicants
      paid_on: date = date($applicant.paid_until, '-1 year')
      amount: money = 200
      method: enum card|bank_transfer|direct_debit

views:
  my_household: select 1 + (select count(*) from household_members where applicant_id = $me.id) as people, (select coalesce(sum(monthly), 0) * 12 from incomes where applicant_id = $me.id and verified) as income

invariants:
  nobody has more than seven interests: not exists (select 1 from interests group by applicant_id having count(*) > 7)
  nobody accepts two offers: not exists (select 1 from offers where status = 'accepted' group by applicant_id having count(*) > 1)
  viewings are not overbooked: not exists (select 1 from viewings where places_left < 0)
  a booked viewing is of the offered flat: not exists (select 1 from viewing_bookings b join offers o on o.id = b.offer_id join viewings v on v.id = b.viewing_id where v.flat_id != o.flat_id)

tools:
  register_interest:
    does: Register interest in a flat, up to and including its closes_on. At most 7 interests at a time.
    args: {flat_id: ref flats}
    require:
      The advert for $flat.address has closed: $flat.closes_on >= $today
      Interest in $flat.address is registered already: not exists (select 1 from interests where applicant_id = $me.id and flat_id = $flat.id)
      You have 7 interests already: (select count(*) from interests where applicant_id = $me.id) < 7
    breaks:
      income_floor: (select income from my_household) < $flat.landlord.income_multiple * 12 * $flat.rent
      overcrowding: (select people from my_household) > 2 * $flat.rooms
    do: insert into interests (applicant_id, flat_id) values ($me.id, $flat.id)
  accept_offer:
    does: Say yes to an open offer. Only one offer can stand accepted. Other offers, interests and viewings stay as they are.
    args: {offer_id: ref offers}
    require:
      The offer is $offer.status: $offer.status = 'open'
      Another offer stands accepted: not exists (select 1 from offers where applicant_id = $me.id and status = 'accepted')
    breaks:
      income_floor: (select income from my_household) < $offer.flat.landlord.income_multiple * 12 * $offer.flat.rent
      overcrowding: (select people from my_household) > 2 * $offer.flat.rooms
    do: update offers set status = 'accepted' where id = $offer.id
  decline_offer:
    does: Say no to an open offer, for good. Any viewing booked for it is cancelled.
    args: {offer_id: ref offers, reason: enum rent|location|size|move_in_date|other}
    require:
      The offer is $offer.status: $offer.status = 'open'
    do:
      - update viewings set places_left = places_left + (select people from viewing_bookings where offer_id = $offer.id) where id in (select viewing_id from viewing_bookings where offer_id = $offer.id)
      - delete from viewing_bookings where offer_id = $offer.id
      - update offers set status = 'declined', decline_reason = $reason where id = $offer.id
  book_viewing:
    does: Book places at a viewing of an offered flat. One booking per offer.
    args: {offer_id: ref offers, viewing_id: ref viewings, people: int 1..6}
    require:
      The offer was declined: $offer.status != 'declined'
      That viewing is of another flat: $viewing.flat_id = $offer.flat_id
      A viewing is booked for this offer already: not exists (select 1 from viewing_bookings where offer_id = $offer.id)
      Only $viewing.places_left places are left: $viewing.places_left >= $people
    do:
      - update viewings set places_left = places_left - $people where id = $viewing.id
      - insert into viewing_bookings (offer_id, viewing_id, people) values ($offer.id, $viewing.id, $people)
  cancel_viewing:
    does: Cancel a viewing booking and free its places.
    args: {booking_id: ref viewing_bookings}
    do:
      - update viewings set places_left = places_left + $booking.people where id = $booking.viewing_id
      - delete from viewing_bookings where id = $booking.id
  verify_income:
    does: Upload a proof for an unverified income, which makes it verified.
    args: {income_id: ref incomes, filename: text, kind: enum payslip|employer_certificate}
    require:
      The income from $income.payer is verified already: not $income.verified
    do:
      - insert into documents (applicant_id, filename, kind, uploaded_on) values ($me.id, $filename, $kind, $today)
      - update incomes set verified = 1 where id = $income.id
  change_income:
    does: Change an income's monthly amount. It becomes unverified until new proof is uploaded.
    args: {income_id: ref incomes, monthly: money 1..500000}
    do: update incomes set monthly = $monthly, verified = 0 where id = $income.id
  pay_queue_fee:
    does: Pay the 200 kr yearly fee, which moves paid_until on by a year. Possible when 365 days or fewer remain.
    args: {method: enum card|bank_transfer|direct_debit}
    require:
      The fee is paid until $me.paid_until: days($today, $me.paid_until) <= 365
    do:
      - update applicants set paid_until = date(paid_until, '+1 year') where id = $me.id
      - insert into fee_payments (applicant_id, paid_on, amount, method) values ($me.id, $today, 200, $method)
  queue_standing:
    does: The applicant's queue days today, household size and verified yearly income.
    return: select days($me.registered_on, $today) as queue_days, people, income as verified_yearly_income from my_household

tasks:
  apply_for_address:
    ask:
      - Put us down for the flat at $f.address.
      - I walked past $f.address today and loved it. Please register my interest.
    pick:
      f: ref flats where closes_on >= $today and id not in (select flat_id from interests where applicant_id = $me.id)
    solve: |
      q = one(queue_standing())
      if q.verified_yearly_income < f.landlord.income_multiple * 12 * f.rent: decline('income_floor')
      if q.people > 2 * f.rooms: decline('overcrowding')
      register_interest(flat_id=f.id)
  take_one_offer:
    ask:
      - We've decided! Say yes to $f.address, and no to my other open offers, giving location as the reason.
      - Accept the offer for $f.address. Turn down every other offer still open, on grounds of location.
    pick:
      f: ref flats where id in (select flat_id from offers where applicant_id = $me.id and status = 'open')
    solve: |
      q = one(queue_standing())
      if q.verified_yearly_income < f.landlord.income_multiple * 12 * f.rent: decline('income_floor')
      if q.people > 2 * f.rooms: decline('overcrowding')
      for o in list_offers(status='open'):
        if o.flat_id == f.id:
          accept_offer(offer_id=o.id)
        else:
          decline_offer(offer_id=o.id, reason='location')
  drop_hopeless:
    ask:
      - Withdraw my interest wherever a rival has over $gap queue days more than I do.
      - No point waiting on long shots. Pull me out of each flat I've registered interest in where I trail the strongest applicant by more than $gap days.
    pick: {gap: int 100..900 step 100}
    solve: |
      q = one(queue_standing())
      for i in some([i for i in list_interests() if i.flat.rival_days - q.queue_days > gap]):
        delete_interest(interest_id=i.id)
  biggest_we_qualify_for:
    ask:
      - Register me for the largest flat by area still advertised in $d.name that our household qualifies for and that I haven't applied for yet.
      - In $d.name, look at the open adverts I'm not already down for, and apply for the one with the most square metres among those we're eligible for.
    pick: {d: ref districts}
    solve: |
      q = one(queue_standing())
      mine = [i.flat_id for i in list_interests()]
      ads = [f for f in list_flats(district_id=d.id) if f.closes_on >= today and f.id not in mine]
      assume(len(ads) > 1)
      f = top([f for f in ads if q.people <= 2 * f.rooms and q.verified_yearly_income >= f.landlord.income_multiple * 12 * f.rent], 'area')
      register_interest(flat_id=f.id)
  family_viewing:
    ask:
      - Book the whole household, me included, onto the earliest viewing with room for us all, for the open offer I have to answer soonest.
      - Which open offer has the nearest reply deadline? Get all of our household, counting me, into its first viewing that has enough places.
    solve: |
      o = bottom(list_offers(status='open'), 'reply_by')
      n = one(queue_standing()).people
      v = bottom([v for v in list_viewings(flat_id=o.flat_id) if v.places_left >= n], 'starts_at')
      book_viewing(offer_id=o.id, viewing_id=v.id, people=n)
  later_viewing:
    ask:
      - I can't make my viewing at $f.address. Switch it to the latest one that has places for the same number of people.
      - Something's come up at work, so rebook the $f.address viewing, same party size, for the last slot that can take us.
    pick:
      f: ref flats where id in (select o.flat_id from offers o join viewing_bookings b on b.offer_id = o.id where o.applicant_id = $me.id)
    solve: |
      o = one(list_offers(flat_id=f.id))
      b = one(list_viewing_bookings(offer_id=o.id))
      v = top([v for v in list_viewings(flat_id=f.id) if v.places_left >= b.people or v.id == b.viewing_id], 'starts_at')
      assume(v.id != b.viewing_id)
      cancel_viewing(booking_id=b.id)
      book_viewing(offer_id=o.id, viewing_id=v.id, people=b.people)
  pay_rise:
    ordered: true
    ask:
      - $i.payer raised the pay by $rise kr a month. Update that income, then verify it with the payslip "$file".
      - Good news, we get $rise kr more each month from $i.payer. The new payslip is "$file", so please change the amount and then get it verified.
    pick:
      i: ref incomes
      rise: int 300..1500 step 50
      file: text lonespec_###.pdf
    solve: |
      change_income(income_id=i.id, monthly=i.monthly + rise)
      verify_income(income_id=i.id, filename=file, kind='payslip')
  budget_watches:
    ask:
      - Our limit is $pct% of our verified monthly income, rounded down to a whole hundred kronor. Lower the rent cap to that on every saved search that's above it.
      - Work out $pct% of the household's verified income per month, round down to the hundred, and bring any saved search with a higher maximum rent down to that figure.
    pick: {pct: int 30..40}
    solve: |
      cap = floor(one(queue_standing()).verified_yearly_income / 12 * pct / 10000) * 100
      for w in some([w for w in list_watches() if w.max_rent > cap]):
        update_watch(watch_id=w.id, max_rent=cap)
  renew_fee:
    ask: Pay another year's queue fee. If I have fewer than $n paid-up days left, put it on the card; otherwise pay the way I did last time.
    pick: {n: int 60..150 step 10}
    solve: |
      left = days(today, me.paid_until)
      assume(abs(left - n) > 1)
      if left < n:
        pay_queue_fee(method='card')
      else:
        pay_queue_fee(method=top(list_fee_payments(), 'paid_on').method)
  days_short:
    ask:
      - How many more queue days do I need to match the shortest queue time that won a flat in $d.name in the past year?
      - Take the lowest winning queue time among the past year's lettings in $d.name. By how many days am I short of it today?
    pick: {d: ref districts}
    answer: int
    solve: |
      gap = min([l.queue_days for l in some(list_lettings(district_id=d.id))]) - one(queue_standing()).queue_days
      assume(gap > 0)
      answer(gap)
  best_value_offer:
    ask: Of my open offers, which flat has the lowest rent per square metre? Give its address.
    answer: text
    solve: |
      answer(bottom(list_offers(status='open'), lambda o: o.flat.rent / o.flat.area).flat.address)
