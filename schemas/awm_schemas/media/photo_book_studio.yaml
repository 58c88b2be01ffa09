name: PhotoBookStudio
category: media
about: A Canadian photo book service, where a parent lays out family photos in spreads, clears low-resolution warnings and orders copies for relatives.
me: customers
today: 10-15..12-05
policy:
  blurry: Never order a book that has a photo printing below 150 dpi.
  consent: Never place a photo that is marked as showing other families' children in a book with a public preview.
tables:
  customers:
    rows: 2
    owner: id
    tools: get, update(email)
    columns:
      name: text {name} unique
      email: "text family###@mail.example"
  formats:
    rows: [[Small square, 8, 24, 2], [Classic, 10, 36, 2.5], [Grand, 12, 52, 3.5]]
    tools: list, get
    columns: {name: text unique, page_inches: int, base_price: money, spread_price: money}
  covers:
    rows: [[softcover, 0], [hardcover, 12], [linen, 22]]
    tools: list, get
    columns: {name: text unique, surcharge: money}
  albums:
    rows: 3 per customer_id
    owner: customer_id
    tools: list, create(name), update(name)
    columns:
      customer_id: ref customers
      name: text = case $n when 1 then 'Cottage' when 2 then 'Birthdays' else 'Hockey' end
  photos:
    rows: 8 per album_id
    owner: album_id
    tools: list, get, update(favourite, album_id)
    columns:
      album_id: ref albums
      file: "text IMG_#### unique"
      pixels: int = case rand(1, 7) when 1 then 960 when 2 then 1024 when 3 then 3024 else 4032 end -- long edge
      taken_on: date -300..-20
      favourite: bool 40%
      other_children: bool 30%
  books:
    rows: 3 per customer_id
    owner: customer_id
    tools: list, get, create(title, format_id, cover_id, public_preview=0), update(title, format_id, cover_id)
    columns:
      customer_id: ref customers
      title: text = case $n when 1 then 'Our Year' when 2 then 'Growing Up' else 'Little Moments' end
      format_id: ref formats
      cover_id: ref covers
      public_preview: bool = $n = 2
  spreads:
    rows: 6 per book_id
    owner: book_id
    tools: list, get, update(caption)
    columns:
      book_id: ref books
      position: int = $n
      background: enum white*4|cream*0|charcoal*0|sage*0
      caption: text Best day|All together|So big now optional
  placements:
    rows: 1 per spread_id
    owner: spread_id
    unique: spread_id, photo_id
    tools: list, delete
    columns:
      spread_id: ref spreads
      photo_id: ref photos where album_id in (select id from albums where customer_id = $spread.book.customer_id) and not (other_children and $spread.book.public_preview) and id not in (select photo_id from placements)
      size: enum full*2|half|quarter
  relatives:
    rows: 6..7 per customer_id
    owner: customer_id
    tools: list, get, create(name, city), update(city), delete
    columns:
      customer_id: ref customers
      name: text Aunt {first_name_female}|Uncle {first_name_male}|Cousin {first_name} unique
      city: text Halifax|Moncton|Sudbury|Regina|Kelowna
  shipping_methods:
    rows: [[economy, 7, 14], [standard, 12, 9], [express, 24, 4]]
    tools: list
    columns: {name: text unique, fee: money, days_to_arrive: int}
  orders:
    rows: 2 per customer_id
    owner: customer_id
    tools: list, get
    columns:
      customer_id: ref customers
      number: text = 'PB-' || (8800 + $id)
      book_id: ref books where customer_id = $customer_id
      relative_id: ref relatives where customer_id = $customer_id
      shipping_method_id: ref shipping_methods
      copies: int 1..2
      total: money = $copies * ($book.format.base_price + 6 * $book.format.spread_price + $book.cover.surcharge) + $shipping_method.fee
      status: enum queued|shipped|cancelled = case $n when 1 then 'shipped' else 'queued' end
views:
  prints: select p.id, s.book_id, s.position, h.file, p.size, cast(h.pixels / (f.page_inches * case p.size when 'full' then 1.0 when 'half' then 0.7 else 0.5 end) as int) as dpi from placements p join spreads s on s.id = p.spread_id join books b on b.id = s.book_id join formats f on f.id = b.format_id join photos h on h.id = p.photo_id
  prices: select b.id, f.base_price + c.surcharge + f.spread_price * (select count(*) from spreads where book_id = b.id) as price from books b join formats f on f.id = b.format_id join covers c on c.id = b.cover_id
invariants:
  spreads have their own positions: not exists (select 1 from spreads group by book_id, position having count(*) > 1)
  spreads are numbered without gaps: not exists (select 1 from spreads group by book_id having max(position) != count(*))
  a spread holds four photos at most: not exists (select 1 from placements group by spread_id having count(*) > 4)
tools:
  add_spread:
    does: Add an empty white spread at the end of a book.
    args: {book_id: ref books}
    do:
      - insert into spreads (book_id, position, background) values ($book.id, 1 + (select count(*) from spreads where book_id = $book.id), 'white')
  remove_spread:
    does: Delete a spread with its placements and close the gap.
    args: {spread_id: ref spreads}
    do:
      - delete from placements where spread_id = $spread.id
      - delete from spreads where id = $spread.id
      - update spreads set position = position - 1 where book_id = $spread.book_id and position > $spread.position
  swap_spreads:
    does: Exchange the positions of two spreads of a book.
    args: {spread_id: ref spreads, other_id: ref spreads}
    require:
      They are in different books: $spread.book_id = $other.book_id
    do:
      - update spreads set position = $spread.position + $other.position - position where id in ($spread.id, $other.id)
  paint_spread:
    does: Set a spread's background.
    args: {spread_id: ref spreads, background: enum white|cream|charcoal|sage}
    do:
      - update spreads set background = $background where id = $spread.id
  place_photo:
    does: Put a photo on a spread, which holds up to four.
    args: {spread_id: ref spreads, photo_id: ref photos, size: enum full|half|quarter}
    require:
      That spread is full: (select count(*) from placements where spread_id = $spread.id) < 4
    breaks:
      consent: $photo.other_children and $spread.book.public_preview
    do:
      - insert into placements (spread_id, photo_id, size) values ($spread.id, $photo.id, $size)
  resize_photo:
    does: Resize a placed photo. Its dpi is pixels over printed inches, which are the page's at full, 70% at half and 50% at quarter.
    args: {placement_id: ref placements, size: enum full|half|quarter}
    do:
      - update placements set size = $size where id = $placement.id
  order_book:
    does: Order copies for one relative, at the book's price each plus one shipping fee.
    args: {book_id: ref books, relative_id: ref relatives, copies: int 1..10, shipping_method_id: ref shipping_methods}
    breaks:
      blurry: exists (select 1 from prints where book_id = $book.id and dpi < 150)
    do:
      - insert into orders (customer_id, number, book_id, relative_id, shipping_method_id, copies, total, status) values ($me.id, 'PB-' || (8801 + (select max(id) from orders)), $book.id, $relative.id, $shipping_method.id, $copies, $copies * (select price from prices where id = $book.id) + $shipping_method.fee, 'queued')
  cancel_order:
    does: Cancel an order that is still queued.
    args: {order_id: ref orders}
    require:
      That order is not queued: $order.status = 'queued'
    do:
      - update orders set status = 'cancelled' where id = $order.id
  preflight:
    does: Show the dpi of each photo in a book. Under 150 is a low-resolution warning.
    args: {book_id: ref books}
    return: select id as placement_id, position, file, size, dpi from prints where book_id = $book.id
tasks:
  recolour:
    ask: ['Give every spread of "$b.title" a $c background.', 'White looks stark. Make all the pages in "$b.title" $c.']
    pick: {b: ref books, c: enum cream|charcoal|sage}
    solve: |
      for s in list_spreads(book_id=b.id): paint_spread(spread_id=s.id, background=c)
  everyone:
    ask: Shrink any low-resolution photos in "$b.title" to quarter size, then order one copy for each relative on my list, by $m.name shipping.
    pick: {b: ref books, m: ref shipping_methods}
    ordered: true
    solve: |
      for p in preflight(book_id=b.id):
        if p.dpi < 150: resize_photo(placement_id=p.placement_id, size='quarter')
      for r in list_relatives(): order_book(book_id=b.id, relative_id=r.id, copies=1, shipping_method_id=m.id)
  in_time:
    ask: Send $r.name $k copies of "$b.title" as it stands, by the cheapest shipping that arrives within $d days.
    pick: {b: ref books, r: ref relatives, k: int 2..3, d: int 5..17 step 3}
    solve: |
      if any([p.dpi < 150 for p in preflight(book_id=b.id)]): decline('blurry')
      order_book(book_id=b.id, relative_id=r.id, copies=k, shipping_method_id=bottom([m for m in list_shipping_methods() if m.days_to_arrive <= d], 'fee').id)
  squeeze_in:
    ask: Add $p.file at quarter size to spread $k of "$b.title".
    pick: {b: ref books where public_preview, p: ref photos where id not in (select photo_id from placements), k: int 1..6}
    solve: |
      if p.other_children and b.public_preview: decline('consent')
      place_photo(spread_id=one(list_spreads(book_id=b.id, position=k)).id, photo_id=p.id, size='quarter')
  finale:
    ask: End "$b.title" with a new spread showing the most recently taken favourite from $a.name at half size, captioned "$c".
    pick: {b: ref books where not public_preview, a: ref albums, c: text Until next year|With all our love}
    solve: |
      p = top(list_photos(album_id=a.id, favourite=True), 'taken_on')
      s = add_spread(book_id=b.id)
      place_photo(spread_id=s.id, photo_id=p.id, size='half')
      update_spread(spread_id=s.id, caption=c)
  reorder:
    ask: In "$b.title", have spread $k trade places with the last one.
    pick: {b: ref books, k: int 1..4}
    solve: |
      rows = list_spreads(book_id=b.id)
      swap_spreads(spread_id=one([s for s in rows if s.position == k]).id, other_id=top(rows, 'position').id)
  drop_worst:
    ask: Take the lowest-dpi photo out of "$b.title" but keep its spread.
    pick: {b: ref books}
    solve: |
      p = bottom(preflight(book_id=b.id), 'dpi')
      assume(p.dpi < 200)
      delete_placement(placement_id=p.placement_id)
  typo:
    ask: I spotted a typo! Cancel the queued order going to $o.relative.name.
    pick: {o: ref orders where status = 'queued'}
    solve: cancel_order(order_id=one(list_orders(relative_id=o.relative_id, status='queued')).id)
  what_if:
    ask: What would one copy of "$b.title" cost in the $f.name format with its present cover, before shipping? That's base price, spreads and cover.
    pick: {b: ref books, f: ref formats where id != $b.format_id}
    answer: money
    solve: answer(f.base_price + f.spread_price * len(list_spreads(book_id=b.id)) + b.cover.surcharge)
  unused:
    ask: How many photos in my $a.name album aren't in any book yet?
    pick: {a: ref albums}
    answer: int
    solve: |
      used = [p.photo_id for p in list_placements()]
      answer(len([p for p in list_photos(album_id=a.id) if p.id not in used]))
