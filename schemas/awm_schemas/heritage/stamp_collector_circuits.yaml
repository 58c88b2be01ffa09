name: StampCollectorCircuits
category: heritage
about: The exchange packet site of the Wexcombe Philatelic Society in England, used by a collector who buys from circulating club books. Prices are in pounds.
me: members
today: 09-01..11-30
policy:
  dear_stamps: Never buy a stamp priced over £60 unless it is sold with a certificate.
  insured_post: Never forward a packet by standard post if its unsold stamps are worth more than £750 at asking prices.
  dud_sale: Never return a stamp as a forgery unless the expert committee's opinion says so.
tables:
  members:
    rows: [[Hilary Stroud], [Geoffrey Amis], [Nasreen Kazi], [Colin Tapsell]]
    owner: id
    public: true
    tools: list, get, update(town)
    columns: {name: text unique, town: text Devizes|Frome|Marlborough|Andover, balance: money 350..600 step 10 -- on deposit with the society}
  countries:
    rows: [[Malta], [Ceylon], [Gold Coast], [Bermuda], [Falkland Islands], [Cyprus]]
    tools: list, get
    columns: {name: text unique}
  stamps:
    about: The society's catalogue.
    rows: 9 per country_id
    tools: list, get
    columns:
      country_id: ref countries
      reference: text = $country.name || ' ' || (90 + 7 * $country_id + $n)
      denomination: text = case $n when 1 then '1d' when 2 then '2d' when 3 then '3d' when 4 then '6d' when 5 then '1s' when 6 then '2s' when 7 then '2s6d' when 8 then '5s' else '10s' end
      catalogue_value: money = 4 * $n * $n + 4 * rand(0, 3 * $n)
  packets:
    rows: 3
    fixed: true
    tools: list, get
    columns:
      code: text = 'P' || (40 + $n)
      holder_id: ref members = iif($n < 3, 1, 2)
      received_on: date -12..-2
  books:
    rows: 2 per packet_id
    tools: list, get
    columns: {packet_id: ref packets, number: int = 860 + $id, vendor_id: ref members where id > 1}
  lots:
    rows: 8..11 per book_id
    tools: list, get
    columns:
      book_id: ref books
      packet_id: ref packets = $book.packet_id
      code: text = $book.number || '/' || $n
      stamp_id: ref stamps where id not in (select stamp_id from lots where packet_id = $packet_id)
      stamp_name: text = $stamp.reference
      condition: enum unmounted_mint|mounted_mint|fine_used*2
      price: money = round($stamp.catalogue_value * rand(22, 38) / 100.0)
      certified: bool = $price > 50 and rand(0, 1)
      sold: bool 0%
  wants:
    rows: 12..14 per member_id
    owner: member_id
    unique: member_id, stamp_id
    tools: list, create(stamp_id, max_price), update(max_price), delete
    columns:
      member_id: ref members where id < 3
      stamp_id: ref stamps where catalogue_value < 170 and id not in (select stamp_id from wants where member_id = $member_id)
      max_price: money = ceil($stamp.catalogue_value * rand(30, 45) / 100.0)
  albums:
    rows: 2 per member_id
    owner: member_id
    tools: list, create(name), update(name)
    columns: {member_id: ref members, name: "text = iif($n = 1, 'Main collection', 'Exhibition pages')"}
  holdings:
    rows: 9..10 per member_id
    owner: member_id
    tools: list, get, update(album_id)
    columns:
      member_id: ref members where id < 3
      stamp_id: ref stamps where catalogue_value > 70 and id not in (select stamp_id from wants where member_id = $member_id) and id not in (select stamp_id from holdings where member_id = $member_id)
      stamp_name: text = $stamp.reference
      album_id: ref albums where member_id = $member_id
      paid: money = round($stamp.catalogue_value * 0.25)
      returned: bool 0%
  certificates:
    rows: 1 per holding_id
    owner: holding_id
    unique: holding_id
    tools: list
    columns:
      holding_id: ref holdings where id % 3 = 0
      service: enum standard|express
      fee: money = 25 + 0.03 * $holding.stamp.catalogue_value + iif($service = 'express', 20, 0)
      opinion: enum pending|genuine|forgery*2
  postings:
    rows: 0
    tools: list
    columns: {packet_id: ref packets, recipient_id: ref members, service: enum standard|insured, late_fine: money}
invariants:
  balances are never negative: not exists (select 1 from members where balance < 0)
  holdings sit in their owner's albums: not exists (select 1 from holdings h join albums a on a.id = h.album_id where a.member_id != h.member_id)
  lots travel with their book: not exists (select 1 from lots l join books b on b.id = l.book_id where l.packet_id != b.packet_id)
tools:
  buy_lot:
    does: Buy a lot from a packet that you hold, out of your balance. It goes in an album and comes off your want list. The vendor gets 90%.
    args: {lot_id: ref lots, album_id: ref albums}
    require:
      You don't hold that packet: $lot.packet.holder_id = $me.id
      The lot is sold: not $lot.sold
      Your balance is too low: $me.balance >= $lot.price
    breaks:
      dear_stamps: $lot.price > 60 and not $lot.certified
    do:
      - update members set balance = balance - $lot.price where id = $me.id
      - update members set balance = balance + 0.9 * $lot.price where id = $lot.book.vendor_id
      - update lots set sold = 1 where id = $lot.id
      - delete from wants where member_id = $me.id and stamp_id = $lot.stamp_id
      - insert into holdings (member_id, stamp_id, stamp_name, album_id, paid, returned) values ($me.id, $lot.stamp_id, $lot.stamp_name, $album.id, $lot.price, 0)
  forward_packet:
    does: Post a packet that you hold to another member. You are fined 50p for each day held beyond 7.
    args: {packet_id: ref packets, recipient_id: ref members, service: enum standard|insured}
    let: {fine: "0.5 * max(0, days($packet.received_on, $today) - 7)"}
    require:
      You don't hold that packet: $packet.holder_id = $me.id
      Choose another member: $recipient.id != $me.id
      Your balance is too low: $me.balance >= $fine
    breaks:
      insured_post: $service = 'standard' and (select total(price) from lots where packet_id = $packet.id and not sold) > 750
    do:
      - update members set balance = balance - $fine where id = $me.id
      - update packets set holder_id = $recipient.id, received_on = null where id = $packet.id
      - insert into postings (packet_id, recipient_id, service, late_fine) values ($packet.id, $recipient.id, $service, $fine)
  request_certificate:
    does: Send a holding to the expert committee, once only. It costs £25 plus 3% of catalogue value, and £20 more for express.
    args: {holding_id: ref holdings, service: enum standard|express}
    let: {fee: "25 + 0.03 * $holding.stamp.catalogue_value + iif($service = 'express', 20, 0)"}
    require:
      That stamp was returned: not $holding.returned
      Your balance is too low: $me.balance >= $fee
    do:
      - update members set balance = balance - $fee where id = $me.id
      - insert into certificates (holding_id, service, fee, opinion) values ($holding.id, $service, $fee, 'pending')
  withdraw_request:
    does: Withdraw a pending certificate request, for half the fee back.
    args: {certificate_id: ref certificates}
    require:
      The committee has ruled: $certificate.opinion = 'pending'
    do:
      - update members set balance = balance + $certificate.fee / 2 where id = $me.id
      - delete from certificates where id = $certificate.id
  return_forgery:
    does: Return a holding as a forgery. The society refunds what you paid for the stamp.
    args: {holding_id: ref holdings}
    require:
      That stamp was returned: not $holding.returned
    breaks:
      dud_sale: not exists (select 1 from certificates where holding_id = $holding.id and opinion = 'forgery')
    do:
      - update members set balance = balance + $holding.paid where id = $me.id
      - update holdings set returned = 1, album_id = null where id = $holding.id
  top_up:
    does: Add to your deposit by card.
    args: {amount: money 1..1000}
    do: [update members set balance = balance + $amount where id = $me.id]
  want_matches:
    does: List the unsold lots on your want list in the packets that you hold, at any price.
    return: select l.id as lot_id, l.code, p.code as packet, l.stamp_name, l.condition, l.price, w.max_price from lots l join packets p on p.id = l.packet_id join wants w on w.stamp_id = l.stamp_id and w.member_id = $me.id where p.holder_id = $me.id and not l.sold
  packet_value:
    does: Count and total a packet's unsold lots at asking prices.
    args: {packet_id: ref packets}
    return: select count(*) as lots, total(price) as value from lots where packet_id = $packet.id and not sold
tasks:
  fill_wants:
    ask:
      - From packet $p.code, buy everything on my want list that's at or under my limit, for the album "$a.name". Then send the packet on to $m.name, insured.
      - Take all my wants out of $p.code where the price is within my maximum and mount them in "$a.name", then forward it to $m.name by insured post.
    pick: {p: ref packets where holder_id = $me.id, a: ref albums, m: ref members where id != $me.id}
    ordered: true
    solve: |
      for r in some([x for x in want_matches() if x.packet == p.code and x.price <= x.max_price]): buy_lot(lot_id=r.lot_id, album_id=a.id)
      forward_packet(packet_id=p.id, recipient_id=m.id, service='insured')
  raise_limits:
    ask:
      - I keep missing out. Add £$x to my limit on each want that's under £$y now.
      - On my want list, every maximum below £$y should go up by £$x.
    pick: {x: int 2..5, y: int 25..40 step 5}
    solve: |
      for w in list_wants():
        if w.max_price < y: update_want(want_id=w.id, max_price=w.max_price + x)
  complete_set:
    ask: I'm going for the whole $c.name set. Add each catalogue stamp that I neither own nor want already to my want list, at half catalogue value. Returned stamps count as not owned.
    pick: {c: ref countries}
    solve: |
      have = [w.stamp_id for w in list_wants()] + [h.stamp_id for h in list_holdings(returned=False)]
      for s in list_stamps(country_id=c.id):
        if s.id not in have: create_want(stamp_id=s.id, max_price=s.catalogue_value / 2)
  treat:
    ask: [I'll have lot $l.code. It goes in "$a.name"., Buy $l.code for my "$a.name" album.]
    pick: {l: ref lots where packet_id < 3 and price > 40, a: ref albums}
    solve: |
      if l.price > 60 and not l.certified: decline('dear_stamps')
      buy_lot(lot_id=l.id, album_id=a.id)
  cheap_post:
    ask: Nothing for me in $p.code. Send it to $m.name by standard post.
    pick: {p: ref packets where holder_id = $me.id, m: ref members where id != $me.id}
    solve: |
      if one(packet_value(packet_id=p.id)).value > 750: decline('insured_post')
      forward_packet(packet_id=p.id, recipient_id=m.id, service='standard')
  dud:
    ask: Send my $h.stamp_name back as a forgery, and put that stamp on my want list at the price I'd paid.
    pick: {h: ref holdings where id in (select holding_id from certificates)}
    solve: |
      if not list_certificates(holding_id=h.id, opinion='forgery'): decline('dud_sale')
      return_forgery(holding_id=h.id)
      create_want(stamp_id=h.stamp_id, max_price=h.paid)
  expertise:
    ask: Of my stamps that have never gone to the expert committee, send in the one I paid most for, on the $s service.
    pick: {s: enum standard|express}
    solve: |
      sent = [c.holding_id for c in list_certificates()]
      request_certificate(holding_id=top([h for h in list_holdings(returned=False) if h.id not in sent], 'paid').id, service=s)
  new_album:
    ask: Start an album called "$n" and move into it every stamp I still have that cost me more than £$x.
    pick: {n: text Key values|Bank box|Best of Empire, x: int 40..70 step 10}
    solve: |
      hs = some([h for h in list_holdings(returned=False) if h.paid > x])
      a = create_album(name=n)
      for h in hs: update_holding(holding_id=h.id, album_id=a.id)
  bargain:
    ask: Which unsold lot in book $b.number is priced lowest as a share of catalogue value? Give its code.
    pick: {b: ref books}
    answer: text
    solve: |
      ss = list_stamps()
      answer(bottom(list_lots(book_id=b.id, sold=False), lambda l: l.price / one([s for s in ss if s.id == l.stamp_id]).catalogue_value).code)
  cert_cost:
    ask: What would the committee charge for a certificate on a $s.reference by the $v service?
    pick: {s: ref stamps where catalogue_value > 100, v: enum standard|express}
    answer: money
    solve: answer(25 + 0.03 * s.catalogue_value + (20 if v == 'express' else 0))
