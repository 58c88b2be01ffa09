name: ContainerYardPlanner
category: logistics
about: The yard system of Port Merrow Container Terminal in New Zealand, used by a yard planner who grounds discharged boxes and prepares them for pickup.
me: planners
today: 02-01..11-30
policy:
  dg_segregation: Never put a dangerous goods container in a block that holds a class it must be segregated from.
  reefer_power: Never put a reefer in a block that has no power.
  holds: Never gate out a container that has an active hold.
  waiver_limit: Never waive more than 5 days of storage on a container.
tables:
  planners:
    rows: [[Hemi Parata], [Claire Donnelly]]
    owner: id
    tools: get, update(radio_channel)
    columns: {name: text unique, radio_channel: int 1..8}
  blocks:
    rows: [[A, general, 0], [B, general, 0], [R, reefer, 1], [D, dangerous, 0], [E, dangerous, 0]]
    tools: list, get
    columns: {name: text unique, use: enum general|reefer|dangerous, powered: bool}
  stacks:
    rows: 5 per block_id
    tools: list, get
    columns: {block_id: ref blocks, code: text = $block.name || '0' || $n, length_ft: int = case when $block_id >= 4 or ($block_id = 1) then 20 else 40 end, max_tiers: int = case when $block_id >= 4 then 2 else 4 end, travel_m: int = 60 * $block_id + 13 * $n}
  shipping_lines:
    rows: [[Tasman Arc Line, TARU, 4], [Kermadec Shipping, KMDU, 5], [Coral Meridian, CMRU, 3]]
    tools: list, get
    columns: {name: text unique, prefix: text, free_days: int}
  vessel_calls:
    rows: [[Southern Petrel, 1, -14], [Kermadec Star, 2, -9], [Coral Venture, 3, -6], [Tasman Fulmar, 1, 0]]
    tools: list, get
    columns: {vessel: text unique, line_id: ref shipping_lines, discharged_on: date}
  dg_classes:
    rows: [["3", Flammable liquids], ["5.1", Oxidisers], ["8", Corrosives], ["9", Miscellaneous]]
    singular: dg_class
    tools: list
    columns: {code: text unique, name: text}
  segregation_rules:
    rows: [[1, 2], [2, 1], [2, 3], [3, 2]]
    tools: list
    about: Pairs of classes that may not share a block.
    columns: {class_id: ref dg_classes, apart_from_id: ref dg_classes}
  containers:
    rows: 46
    fixed: true
    tools: list, get, update(seal)
    columns:
      call_id: ref vessel_calls = case when $n > 30 or $n between 17 and 26 then 4 else rand(1, 3) end
      number: text = $call.line.prefix || (4100000 + 7919 * $n)
      kind: enum dry|reefer = case when $n between 17 and 26 or $n between 38 and 41 then 'reefer' else 'dry' end
      length_ft: int = case when $n <= 8 or $n between 27 and 33 or $n >= 42 then 20 else 40 end
      dg_class_id: ref dg_classes = case when $n in (27, 28, 42, 46) then 1 when $n in (29, 30, 43) then 2 when $n = 44 then 3 when $n = 45 then 4 end
      gross_kg: int 8000..27000 step 50
      seal: text S######
      status: enum on_quay|in_yard|gated_out = case when $n <= 30 then 'in_yard' else 'on_quay' end
      stack_id: ref stacks = case when $n <= 8 then 1 + ($n - 1) / 3 when $n <= 16 then 6 + ($n - 9) / 3 when $n <= 26 then 11 + ($n - 17) / 3 when $n <= 28 then $n - 11 when $n <= 30 then $n - 8 end
      tier: int = case when $n <= 8 then 1 + ($n - 1) % 3 when $n <= 16 then 1 + ($n - 9) % 3 when $n <= 26 then 1 + ($n - 17) % 3 when $n <= 30 then 1 end
  reefer_orders:
    rows: 1 per container_id
    tools: list
    about: Each reefer's manifest temperature and plug state.
    columns:
      container_id: ref containers where kind = 'reefer'
      cargo: text Bananas|Frozen fish|Ice cream|Table grapes
      manifest_celsius: int = case $cargo when 'Bananas' then 13 when 'Frozen fish' then -20 when 'Ice cream' then -25 else 0 end
      plugged: bool = $container.status = 'in_yard' and rand(1, 4) = 1
      set_celsius: int = case when $plugged then $manifest_celsius end
  holds:
    rows: 8
    fixed: true
    unique: container_id, agency where active
    tools: list, create(container_id, agency, active=1)
    columns: {container_id: ref containers where id <= 16, agency: enum customs|biosecurity|line, active: bool 80%, release_ref: "text REL-##### if not $active"}
  hauliers:
    rows: [[Kauri Cartage], [Ruapehu Freightways], [Tui Container Transport]]
    tools: list, get, create(name, phone), update(phone)
    columns: {name: text unique, phone: "text 07 555 0###"}
  appointments:
    rows: 5
    unique: container_id
    tools: list, create(container_id, haulier_id, day), update(day), delete
    columns: {container_id: ref containers where status = 'in_yard', haulier_id: ref hauliers, day: date 1..4}
  storage_rates:
    rows: [[20, 55], [40, 110]]
    tools: list
    columns: {length_ft: int, per_day: money}
  waivers:
    rows: 0
    unique: container_id
    tools: list
    columns: {container_id: ref containers, days: int, reason: enum terminal_delay|inspection|goodwill}
  gate_passes:
    rows: 0
    singular: gate_pass
    tools: list
    columns: {container_id: ref containers, haulier_id: ref hauliers, storage_charge: money}
  damage_reports:
    rows: 3
    tools: list, get, create(container_id, damage, reported_on=today), update(damage)
    columns: {container_id: ref containers where status = 'in_yard', damage: enum dented_panel|door_gear|holed_roof, reported_on: date = $container.call.discharged_on}
  straddles:
    rows: 5
    fixed: true
    tools: list, update(block_id, in_service)
    columns: {name: text = 'Straddle ' || $n, block_id: ref blocks, in_service: bool 85%}
  shift_notes:
    rows: 2 per planner_id
    owner: planner_id
    public: true
    tools: list, create(body, written_on=today), delete
    columns: {planner_id: ref planners, body: text High wind warning after midnight|Rail siding closed until noon|Lighting tower out by block B, written_on: date -3..-1}
invariants:
  no two boxes share a slot: not exists (select 1 from containers where status = 'in_yard' group by stack_id, tier having count(*) > 1)
  no box floats: not exists (select 1 from containers c where tier > 1 and not exists (select 1 from containers d where d.stack_id = c.stack_id and d.tier = c.tier - 1))
  stacks keep to their height and length: not exists (select 1 from containers c join stacks s on s.id = c.stack_id where c.tier > s.max_tiers or c.length_ft != s.length_ft)
tools:
  block_view:
    does: A block's stacks, with their present height and distance from the quay.
    args: {block_id: ref blocks}
    return: select s.id as stack_id, s.code, s.length_ft, s.max_tiers, s.travel_m, (select count(*) from containers where stack_id = s.id) as height from stacks s where block_id = $block_id
  stack_container:
    does: Put a box from the quay, or from the top of another stack, on top of a stack of its length. Dangerous goods go only in dangerous blocks. A reefer is left unplugged.
    args: {container_id: ref containers where status != 'gated_out', stack_id: ref stacks}
    let: {height: (select count(*) from containers where stack_id = $stack_id)}
    require:
      It is in that stack already: $container.stack_id is not $stack_id
      Another box is on top of it: not exists (select 1 from containers where stack_id = $container.stack_id and tier > $container.tier)
      The stack is for another length: $stack.length_ft = $container.length_ft
      The stack is full: $height < $stack.max_tiers
      Dangerous goods need a dangerous block: $container.dg_class_id is null or $stack.block.use = 'dangerous'
    breaks:
      reefer_power: $container.kind = 'reefer' and not $stack.block.powered
      dg_segregation: exists (select 1 from containers c join stacks s on s.id = c.stack_id join segregation_rules r on r.apart_from_id = c.dg_class_id where s.block_id = $stack.block_id and r.class_id = $container.dg_class_id)
    do:
      - update reefer_orders set plugged = 0, set_celsius = null where container_id = $container_id
      - update containers set status = 'in_yard', stack_id = $stack_id, tier = $height + 1 where id = $container_id
  plug_reefer:
    does: Power a reefer in a powered block at a set point.
    args: {container_id: ref containers where kind = 'reefer', celsius: int -35..30}
    require:
      It is not in a powered block: $container.stack.block.powered
    do: update reefer_orders set plugged = 1, set_celsius = $celsius where container_id = $container_id
  unplug_reefer:
    does: Disconnect a reefer.
    args: {container_id: ref containers where id in (select container_id from reefer_orders where plugged)}
    do: update reefer_orders set plugged = 0, set_celsius = null where container_id = $container_id
  release_hold:
    does: Lift a hold with the agency's release reference.
    args: {hold_id: ref holds where active, release_ref: text}
    do: update holds set active = 0, release_ref = $release_ref where id = $hold_id
  waive_storage:
    does: Take days off a box's storage bill, once.
    args: {container_id: ref containers where status = 'in_yard', days: int 1..30, reason: enum terminal_delay|inspection|goodwill}
    breaks: {waiver_limit: $days > 5}
    do: insert into waivers (container_id, days, reason) values ($container_id, $days, $reason)
  gate_out:
    does: Deliver a top box to a haulier. Storage is the daily rate for its length times the days since discharge, less the line's free days and any waived.
    args: {container_id: ref containers where status = 'in_yard', haulier_id: ref hauliers}
    require:
      Another box is on top of it: not exists (select 1 from containers where stack_id = $container.stack_id and tier > $container.tier)
    breaks:
      holds: exists (select 1 from holds where container_id = $container_id and active)
    do:
      - update reefer_orders set plugged = 0, set_celsius = null where container_id = $container_id
      - update containers set status = 'gated_out', stack_id = null, tier = null where id = $container_id
      - insert into gate_passes (container_id, haulier_id, storage_charge) select $container_id, $haulier_id, per_day * max(0, days($container.call.discharged_on, $today) - $container.call.line.free_days - coalesce((select w.days from waivers w where container_id = $container_id), 0)) from storage_rates where length_ft = $container.length_ft
  reweigh_container:
    does: Record a weighbridge gross mass.
    args: {container_id: ref containers where status != 'gated_out', gross_kg: int 2000..34000}
    do: update containers set gross_kg = $gross_kg where id = $container_id
tasks:
  power_up:
    ask: [Plug in every unpowered reefer in the yard stacks at its manifest temperature., "Some stacked reefers aren't on power yet. Connect them all, set to what the manifest says."]
    solve: |
      yard = [c.id for c in list_containers(kind='reefer', status='in_yard')]
      for o in list_reefer_orders(plugged=False):
        if o.container_id in yard: plug_reefer(container_id=o.container_id, celsius=o.manifest_celsius)
  ground_dg:
    ask: [Ground $c.number in $s.code., Take $c.number off the quay to stack $s.code.]
    pick: {c: ref containers where status = 'on_quay' and dg_class_id is not null, s: ref stacks where block_id >= 4}
    solve: |
      here = [x.id for x in list_stacks(block_id=s.block_id)]
      for r in list_segregation_rules(class_id=c.dg_class_id):
        if any([x.stack_id in here for x in list_containers(dg_class_id=r.apart_from_id)]): decline('dg_segregation')
      stack_container(container_id=c.id, stack_id=s.id)
  ground_forty:
    ask: [Drop $c.number on $s.code for now., $c.number is blocking the quay. Stack it at $s.code.]
    pick: {c: ref containers where id between 36 and 41, s: ref stacks where length_ft = 40}
    solve: |
      if c.kind == 'reefer' and not s.block.powered: decline('reefer_power')
      stack_container(container_id=c.id, stack_id=s.id)
  quay_reefers:
    ask: Put all the reefers still on the quay into the empty stack in block R, heaviest at the bottom, and power each at its manifest temperature.
    ordered: true
    solve: |
      s = one([s for s in block_view(block_id=one(list_blocks(name='R')).id) if s.height == 0])
      boxes = sorted(list_containers(kind='reefer', status='on_quay'), key='gross_kg', reverse=True)
      assume(len(set([c.gross_kg for c in boxes])) == len(boxes))
      orders = list_reefer_orders()
      for c in boxes:
        stack_container(container_id=c.id, stack_id=s.stack_id)
        plug_reefer(container_id=c.id, celsius=one([o for o in orders if o.container_id == c.id]).manifest_celsius)
  dig_out:
    ask: $h.name is here for $c.number. Shift whatever is on top of it to the empty stack nearest the quay in the same block, and gate it out.
    pick: {c: ref containers where id <= 16 and tier = 1 and id not in (select container_id from holds where active), h: ref hauliers}
    ordered: true
    solve: |
      s = bottom([s for s in block_view(block_id=c.stack.block_id) if s.height == 0], 'travel_m')
      for x in sorted(list_containers(stack_id=c.stack_id), key='tier', reverse=True):
        if x.tier > c.tier: stack_container(container_id=x.id, stack_id=s.stack_id)
      gate_out(container_id=c.id, haulier_id=h.id)
  deliver:
    ask: [Gate out $c.number to $h.name., $h.name has a truck waiting for $c.number. Let it go.]
    pick: {c: "ref containers where id in (3, 6, 8, 11, 14, 16)", h: ref hauliers}
    solve: |
      if list_holds(container_id=c.id, active=True): decline('holds')
      gate_out(container_id=c.id, haulier_id=h.id)
  cleared:
    ask: The $h.agency hold on $h.container.number is lifted, reference "$ref". Record it and book $t.name to collect on $d.
    pick: {h: ref holds where active and container_id not in (select container_id from appointments), ref: "text REL-#####", t: ref hauliers, d: date 1..4}
    solve: |
      release_hold(hold_id=h.id, release_ref=ref)
      create_appointment(container_id=h.container_id, haulier_id=t.id, day=d)
  forgive_days:
    ask: The delay on $c.number was the terminal's fault. Waive all the chargeable storage days it has run up to today.
    pick: {c: ref containers where status = 'in_yard' and call_id < 4}
    solve: |
      n = days(c.call.discharged_on, today) - c.call.line.free_days
      if n > 5: decline('waiver_limit')
      waive_storage(container_id=c.id, days=n, reason='terminal_delay')
  weighbridge:
    ask: $c.number weighed $k kg over its recorded mass. Correct it, and if it's now above 24,000 kg put a line hold on it.
    pick: {c: ref containers where id between 31 and 37, k: int 1500..6000 step 250}
    solve: |
      total = c.gross_kg + k
      reweigh_container(container_id=c.id, gross_kg=total)
      if total > 24000: create_hold(container_id=c.id, agency='line')
  storage_quote:
    ask: What storage will be due on $c.number if it's collected on $d?
    pick: {c: ref containers where id <= 16, d: date 1..6}
    answer: money
    solve: answer((days(c.call.discharged_on, d) - c.call.line.free_days) * one(list_storage_rates(length_ft=c.length_ft)).per_day)
  stack_weight:
    ask: How many kilograms are standing in stack $s.code?
    pick: {s: ref stacks where id in (select stack_id from containers where tier = 2)}
    answer: int
    solve: answer(sum(c.gross_kg for c in list_containers(stack_id=s.id)))
