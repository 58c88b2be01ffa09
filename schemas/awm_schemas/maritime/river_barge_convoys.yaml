name: RiverBargeConvoys
category: maritime
about: The dispatch system of Naviera Ypané Sur, which pushes barge convoys down the Paraguay River, used by a dispatcher. Draughts are in centimetres, cargo in tonnes and money in US dollars.
me: dispatchers
today: 08-15..11-15
policy:
  keel: Never sail a convoy with less than 30 cm between its deepest barge and the depth at any pass on its route.
  survey: Never add a barge to a convoy after its hull certificate has expired.
  mixing: Never put a fuel barge in the same convoy as a dry cargo barge.
tables:
  dispatchers:
    rows: [[Liliana Benítez], [Osvaldo Cáceres]]
    columns: {name: text}
  ports:
    rows: [[Concepción, 700], [Villeta, 353], [Pilar, 89], [Confluencia, 0]]
    tools: list, get
    columns: {name: text unique, river_km: int -- from the river mouth}
  passes:
    singular: pass
    about: Shallow passes. One is on a route if its kilometre lies between the two ports.
    rows: [[Paso Itacurubí, 645], [Paso Yvyrá, 520], [Paso Remanso, 410], [Paso Guyratí, 320], [Paso Laguna, 170], [Paso Bermejo, 62]]
    tools: list, get
    columns: {name: text unique, river_km: int, depth_cm: int 270..330 step 5}
  soundings:
    rows: 3 per pass_id
    tools: list
    columns: {pass_id: ref passes, taken_on: "date = add_days($today, 3 * $n - 10)", depth_cm: int = $pass.depth_cm + 5 * (3 - $n)}
  shippers:
    rows: [[Granos del Ñeembucú], [Agro Tacuatí], [Minera Vallemí Norte], [Combustibles Karandá]]
    tools: list, get
    columns: {name: text unique, freight_rate: money 18..32 -- per tonne}
  masters:
    rows: [[Ramón Ayala], [Eusebio Giménez], [Nidia Villalba], [Blas Ortiz], [Celso Duarte], [Aníbal Rojas]]
    tools: list, update(phone)
    columns: {name: text unique, phone: "text 098# ### ###"}
  pushers:
    rows: [[Yaguareté, 12, 1], [Don Anselmo, 12, 2], [Mburucuyá, 16, 3], [Tajy Poty, 9, 4], [Karumbé, 12, 5], [Doña Eulalia, 16, 6]]
    tools: list, get, update(master_id)
    columns: {name: text unique, max_barges: int, master_id: ref masters, fuel_m3: int 40..150 step 5}
  convoys:
    rows: [[CV-71, 1, 1, 4], [CV-72, 2, 2, 4], [CV-73, 3, 2, 3]]
    tools: list, get
    columns: {code: text unique, pusher_id: ref pushers, origin_id: ref ports, destination_id: ref ports, status: enum forming|sailed = 'forming'}
  barges:
    about: Each barge draws 50 cm empty and 1 cm more for every 6 tonnes.
    rows: 54
    fixed: true
    tools: list, get, update(certificate_expires)
    columns:
      code: text = 'YS-' || (200 + $n)
      convoy_id: ref convoys = 1 + $n % 3 if $n <= 18
      port_id: ref ports = coalesce($convoy.origin_id, 1 + $n % 2)
      hull: enum hopper|tank = iif($n > 48, 'tank', 'hopper')
      cargo: enum soybeans|maize|limestone|fuel = case when $n > 48 then 'fuel' when $n % 5 = 0 then 'limestone' when $n % 5 < 3 then 'soybeans' else 'maize' end if $n <= 34 or $n > 48
      shipper_id: ref shippers = case $cargo when 'soybeans' then 1 when 'maize' then 2 when 'limestone' then 3 when 'fuel' then 4 end
      tonnes: int = iif($cargo is null, 0, 30 * rand(33, 42))
      draught_cm: int = 50 + $tonnes / 6
      certificate_expires: date = add_days($today, iif($n > 18 and rand(1, 5) = 1, -rand(1, 30), rand(40, 700)))
  lighterings:
    rows: 0
    tools: list
    columns: {from_barge_id: ref barges, to_barge_id: ref barges, tonnes: int, cost: money}
  bunkerings:
    rows: 5
    tools: list
    columns: {pusher_id: ref pushers, cubic_metres: int 30..90 step 10, taken_on: date -40..-5}
  notices:
    about: Notices to masters.
    rows: 3
    tools: list, create(pass_id, message), delete
    columns: {pass_id: ref passes, message: text Dredger working on the left bank|Buoy off station|Daylight transit only}
  hull_checks:
    rows: 1 per barge_id
    tools: list, create(barge_id, result, checked_on=today)
    columns: {barge_id: ref barges, result: enum dry*8|water_in_void, checked_on: date -30..-1}
setup:
  - update barges set tonnes = tonnes + 180, draught_cm = draught_cm + 30 where convoy_id = 2
invariants:
  draught follows cargo: not exists (select 1 from barges where draught_cm != 50 + tonnes / 6 or tonnes < 0)
  pushers are not overloaded: not exists (select 1 from convoys c join pushers p on p.id = c.pusher_id where max_barges < (select count(*) from barges where convoy_id = c.id))
  a pusher has one convoy: not exists (select 1 from convoys group by pusher_id having count(*) > 1)
tools:
  form_convoy:
    does: Start an empty downstream convoy with a free pusher.
    args: {pusher_id: ref pushers, origin_id: ref ports, destination_id: ref ports}
    require:
      The pusher has a convoy: not exists (select 1 from convoys where pusher_id = $pusher.id)
      The destination must be downstream: $destination.river_km < $origin.river_km
    do: ["insert into convoys (code, pusher_id, origin_id, destination_id, status) values ('CV-' || (71 + (select max(id) from convoys)), $pusher.id, $origin.id, $destination.id, 'forming')"]
  add_barge:
    does: Add a free barge lying at a forming convoy's origin.
    args: {convoy_id: ref convoys, barge_id: ref barges}
    require:
      The convoy has sailed: $convoy.status = 'forming'
      The barge is not free at that port: $barge.convoy_id is null and $barge.port_id = $convoy.origin_id
      The pusher can take no more: (select count(*) from barges where convoy_id = $convoy.id) < $convoy.pusher.max_barges
    breaks:
      survey: $barge.certificate_expires < $today
      mixing: exists (select 1 from barges where convoy_id = $convoy.id and (cargo = 'fuel') != ($barge.cargo = 'fuel'))
    do: [update barges set convoy_id = $convoy.id where id = $barge.id]
  drop_barge:
    does: Take a barge out of a forming convoy.
    args: {barge_id: ref barges}
    require:
      It is not in a forming convoy: $barge.convoy.status = 'forming'
    do: [update barges set convoy_id = null where id = $barge.id]
  lighter:
    does: Shift cargo, in multiples of 6 t, to a barge of the same hull at the same port that is empty or has the same cargo, up to 1,500 t. It costs USD 3.50 a tonne.
    args: {from_barge_id: ref barges, to_barge_id: ref barges, tonnes: int 6..1500 step 6}
    require:
      They must be two barges of one hull type at one port: $from_barge.id != $to_barge.id and $from_barge.hull = $to_barge.hull and $from_barge.port_id = $to_barge.port_id
      The cargoes differ: $to_barge.cargo is null or $to_barge.cargo = $from_barge.cargo
      Some cargo must remain, and the receiver must not pass 1,500 t: $tonnes < $from_barge.tonnes and $to_barge.tonnes + $tonnes <= 1500
    do:
      - update barges set tonnes = tonnes - $tonnes, draught_cm = draught_cm - $tonnes / 6 where id = $from_barge.id
      - update barges set tonnes = tonnes + $tonnes, draught_cm = draught_cm + $tonnes / 6, cargo = $from_barge.cargo, shipper_id = $from_barge.shipper_id where id = $to_barge.id
      - insert into lighterings (from_barge_id, to_barge_id, tonnes, cost) values ($from_barge.id, $to_barge.id, $tonnes, 3.5 * $tonnes)
  sail_convoy:
    does: Send a forming convoy with barges on its way.
    args: {convoy_id: ref convoys}
    require:
      It has sailed or has no barges: $convoy.status = 'forming' and exists (select 1 from barges where convoy_id = $convoy.id)
    breaks:
      keel: (select max(draught_cm) + 30 from barges where convoy_id = $convoy.id) > (select min(depth_cm) from passes where river_km between $convoy.destination.river_km and $convoy.origin.river_km)
    do:
      - update barges set port_id = null where convoy_id = $convoy.id
      - update convoys set status = 'sailed' where id = $convoy.id
  swap_pusher:
    does: Give a forming convoy a free pusher that can handle its barges.
    args: {convoy_id: ref convoys, pusher_id: ref pushers}
    require:
      The convoy has sailed: $convoy.status = 'forming'
      The pusher has a convoy: not exists (select 1 from convoys where pusher_id = $pusher.id)
      The pusher is too small: (select count(*) from barges where convoy_id = $convoy.id) <= $pusher.max_barges
    do: [update convoys set pusher_id = $pusher.id where id = $convoy.id]
  record_sounding:
    does: Record today's depth at a pass, which becomes its current depth.
    args: {pass_id: ref passes, depth_cm: int 100..900}
    do:
      - insert into soundings (pass_id, taken_on, depth_cm) values ($pass.id, $today, $depth_cm)
      - update passes set depth_cm = $depth_cm where id = $pass.id
  bunker:
    does: Fuel a pusher. Tanks hold 220 cubic metres.
    args: {pusher_id: ref pushers, cubic_metres: int 1..220}
    require:
      The tanks would overflow: $pusher.fuel_m3 + $cubic_metres <= 220
    do:
      - insert into bunkerings (pusher_id, cubic_metres, taken_on) values ($pusher.id, $cubic_metres, $today)
      - update pushers set fuel_m3 = fuel_m3 + $cubic_metres where id = $pusher.id
  route_depths:
    does: List the passes on a convoy's route with their current depths.
    args: {convoy_id: ref convoys}
    return: select name, river_km, depth_cm from passes where river_km between $convoy.destination.river_km and $convoy.origin.river_km
tasks:
  build_tow:
    ask:
      - Form a convoy for the $p.name from $o.name to Confluencia, with all the free loaded hopper barges there whose certificates are in date. Don't sail it yet.
      - Make up a $o.name to Confluencia tow behind the $p.name, to sail later. Take every unassigned hopper at $o.name that has cargo and a valid certificate.
    pick: {p: ref pushers where id > 3, o: ref ports where id <= 2}
    solve: |
      c = form_convoy(pusher_id=p.id, origin_id=o.id, destination_id=one(list_ports(name='Confluencia')).id)
      for b in list_barges(port_id=o.id, hull='hopper'):
        if not b.convoy_id and b.tonnes > 0 and b.certificate_expires >= today: add_barge(convoy_id=c.id, barge_id=b.id)
  lighten_cargo:
    ask: Lighter the $k barges in $c.code that draw more than $d cm down to exactly that, all into $e.code.
    pick: {c: ref convoys, k: enum soybeans|maize, d: int 200..215 step 5, e: ref barges where tonnes = 0 and port_id = $c.origin_id}
    solve: |
      for b in list_barges(convoy_id=c.id, cargo=k):
        if b.draught_cm > d: lighter(from_barge_id=b.id, to_barge_id=e.id, tonnes=6 * (b.draught_cm - d))
  drop_and_go:
    ask: $c.code can't wait for water. Drop any barge that wouldn't have 40 cm under it at the shallowest pass on the route, top the pusher's tanks right up, and sail.
    pick: {c: ref convoys}
    solve: |
      limit = min(r.depth_cm for r in route_depths(convoy_id=c.id)) - 40
      for b in some([x for x in list_barges(convoy_id=c.id) if x.draught_cm > limit]): drop_barge(barge_id=b.id)
      bunker(pusher_id=c.pusher_id, cubic_metres=220 - c.pusher.fuel_m3)
      sail_convoy(convoy_id=c.id)
  sail:
    ask: [The master of $c.code is ready. Sail it as it stands., "Dispatch $c.code, with no changes to the tow."]
    pick: {c: ref convoys}
    solve: |
      if max(b.draught_cm for b in list_barges(convoy_id=c.id)) + 30 > min(r.depth_cm for r in route_depths(convoy_id=c.id)): decline('keel')
      sail_convoy(convoy_id=c.id)
  one_more:
    ask: [Lash $b.code onto $c.code., The shipper wants $b.code to go with $c.code. Add it.]
    pick: {c: ref convoys, b: ref barges where convoy_id is null and tonnes > 0 and port_id = $c.origin_id}
    solve: |
      if b.certificate_expires < today: decline('survey')
      if any(x.cargo and (x.cargo == 'fuel') != (b.cargo == 'fuel') for x in list_barges(convoy_id=c.id)): decline('mixing')
      add_barge(convoy_id=c.id, barge_id=b.id)
  falling_river:
    ask: $p.name is down $n cm on its last sounding. Record that and post the notice "Split tows before entering" for it.
    pick: {p: ref passes, n: int 5..25 step 5}
    solve: |
      record_sounding(pass_id=p.id, depth_cm=p.depth_cm - n)
      create_notice(pass_id=p.id, message='Split tows before entering')
  gearbox:
    ask: The $p.name has a gearbox problem. Hand her convoy to the free pusher with the most fuel aboard.
    pick: {p: ref pushers where id in (select pusher_id from convoys)}
    solve: |
      cs = list_convoys()
      busy = [c.pusher_id for c in cs]
      swap_pusher(convoy_id=one([c for c in cs if c.pusher_id == p.id]).id, pusher_id=top([x for x in list_pushers() if x.id not in busy], 'fuel_m3').id)
  shipper_hold:
    ask: $s.name has a customs problem. Pull their barges out of every convoy that's still forming.
    pick: {s: ref shippers where id < 3}
    solve: |
      ids = [c.id for c in list_convoys(status='forming')]
      for b in list_barges(shipper_id=s.id):
        if b.convoy_id in ids: drop_barge(barge_id=b.id)
  excess_tonnes:
    ask: How many tonnes would have to come off $c.code in all for every barge to clear the route's shallowest pass by $k cm?
    pick: {c: ref convoys, k: int 30..50 step 10}
    answer: int
    solve: |
      limit = min(r.depth_cm for r in route_depths(convoy_id=c.id)) - k
      answer(sum(6 * (b.draught_cm - limit) for b in some([x for x in list_barges(convoy_id=c.id) if x.draught_cm > limit])))
  freight:
    ask: What freight does $c.code earn as it's loaded now, at each shipper's rate?
    pick: {c: ref convoys}
    answer: money
    solve: |
      bs = list_barges(convoy_id=c.id)
      answer(sum(s.freight_rate * sum(b.tonnes for b in bs if b.shipper_id == s.id) for s in list_shippers()))
