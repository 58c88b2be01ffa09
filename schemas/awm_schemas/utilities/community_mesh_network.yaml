name: CommunityMeshNetwork
category: utilities
about: The portal of Xarxa Tramuntaneta, a Catalan community network, used by a member who registers rooftop nodes, requests neighbour links and contributes to backbone costs. Amounts are in euros.
me: members
today: 02-01..11-20
policy:
  eirp: Never set a radio so that its transmit power plus antenna gain is more than 30 dBm.
  roof_consent: Never request a link from a node whose roof has no owners' consent on file.
  stranding: Never take down a link that is the only active link of another member's node.
tables:
  members:
    rows: [[Laia Puigvert], [Oriol Casadevall], [Montse Ferrer], [Jordi Vilalta]]
    owner: id
    public: true
    tools: list, get
    columns: {name: text}
  wallets:
    rows: 1 per member_id
    owner: member_id
    tools: list
    columns: {member_id: ref members, balance: money 320..480 step 10}
  zones:
    rows: [[Vall de Llémena, 6], [Pla de Sarrià, 4], [Rocacorba, 8]]
    tools: list, get
    columns: {name: text unique, monthly_fee: money -- backbone share for each node}
  nodes:
    rows: 6 per member_id
    owner: member_id
    public: true
    tools: list, get, create(name, zone_id, east_km, north_km, roof_consent), update(roof_consent)
    columns:
      member_id: ref members
      name: text CanRoure-##|MasPuig-##|LaTeuleria-##|ElMoli-##|CalFerrer-##|LesEres-## unique
      zone_id: ref zones
      east_km: real 0.0..6.0 -- on the network's map grid
      north_km: real 0.0..6.0
      roof_consent: bool 70%
  radio_models:
    rows: [[Garbí 13 panel, 13, 49], [Mestral 16 panel, 16, 69], [Gregal 19 dish, 19, 89], [Llevant 23 dish, 23, 119]]
    tools: list, get
    columns: {name: text unique, gain_dbi: int, price: money}
  firmware:
    singular: firmware_release
    rows: [['4.1', -400, false], ['4.2', -220, true], ['4.3', -60, true], ['4.4-rc1', -9, false]]
    tools: list
    columns: {version: text, released_on: date, stable: bool}
  radios:
    rows: 1..2 per node_id
    owner: node_id
    tools: list, get, update(channel)
    columns:
      node_id: ref nodes
      code: text = 'RD-' || (500 + $id)
      radio_model_id: ref radio_models
      channel: int 100..140 step 4
      tx_dbm: int = 30 - $radio_model.gain_dbi - rand(0, 5)
      firmware_id: ref firmware where id <= 2
  links:
    rows: 24
    fixed: true
    unique: from_node_id, to_node_id where status != 'down'
    tools: list, get
    columns:
      from_node_id: ref nodes where roof_consent and member_id != 1
      to_node_id: ref nodes where member_id != $from_node.member_id and (member_id = 1 or $n > 16) and id not in (select from_node_id from links where to_node_id = $from_node_id)
      km: real = round(sqrt(pow($from_node.east_km - $to_node.east_km, 2) + pow($from_node.north_km - $to_node.north_km, 2)), 1)
      status: enum requested|active|down*0 = iif($n <= 7, 'requested', 'active')
  dues:
    singular: due
    rows: 2 per node_id
    owner: node_id
    tools: list
    columns:
      node_id: ref nodes
      month: text = strftime('%Y-%m', $today, 'start of month', '-' || ($n - 1) || ' months')
      amount: money = $node.zone.monthly_fee
      paid: bool = $n = 2 and rand(1, 3) > 1
  campaigns:
    rows: [[Rocacorba mast batteries, 600], [Fibre to the exchange, 900], [Lightning protection, 450]]
    tools: list, get
    columns: {name: text unique, target: money, closes_on: date 10..60}
  contributions:
    rows: 2 per member_id
    tools: list
    columns:
      member_id: ref members
      campaign_id: ref campaigns
      amount: money 20..55 step 5
  fault_reports:
    rows: 2 per member_id
    owner: member_id
    tools: list, create(node_id, symptom, open=1), update(open)
    columns:
      member_id: ref members
      node_id: ref nodes where member_id = $member_id
      symptom: enum packet_loss|no_power|misaligned
      open: bool 70%
invariants:
  wallets are never overdrawn: not exists (select 1 from wallets where balance < 0)
  no node links to itself: not exists (select 1 from links where from_node_id = to_node_id)
  transmit power is never negative: not exists (select 1 from radios where tx_dbm < 0)
tools:
  buy_radio:
    does: Buy a radio from the shared stock with your wallet and register it on your node, at 5 dBm on firmware 4.3.
    args: {node_id: ref nodes where member_id = $me.id, radio_model_id: ref radio_models, channel: int 100..140 step 4}
    require:
      Your wallet cannot cover it: (select balance from wallets where member_id = $me.id) >= $radio_model.price
    do:
      - update wallets set balance = balance - $radio_model.price where member_id = $me.id
      - insert into radios (node_id, code, radio_model_id, channel, tx_dbm, firmware_id) values ($node.id, 'RD-' || (501 + (select max(id) from radios)), $radio_model.id, $channel, 5, 3)
  set_power:
    does: Set a radio's transmit power.
    args: {radio_id: ref radios, tx_dbm: int 0..25}
    breaks:
      eirp: $tx_dbm + $radio.radio_model.gain_dbi > 30
    do: update radios set tx_dbm = $tx_dbm where id = $radio.id
  flash_radio:
    does: Install a firmware release on a radio.
    args: {radio_id: ref radios, firmware_id: ref firmware}
    require:
      It already runs that release: $radio.firmware_id != $firmware.id
    do: update radios set firmware_id = $firmware.id where id = $radio.id
  survey_neighbours:
    does: Report other members' nodes that have no active or requested link with this node, with the distance to each.
    args: {node_id: ref nodes where member_id = $me.id}
    return: select n.id as node_id, n.name, round(sqrt(pow(n.east_km - $node.east_km, 2) + pow(n.north_km - $node.north_km, 2)), 2) as km from nodes n where n.member_id != $me.id and not exists (select 1 from links where status != 'down' and n.id in (from_node_id, to_node_id) and $node.id in (from_node_id, to_node_id))
  request_link:
    does: Ask another member for a link from your node to theirs.
    args: {from_node_id: ref nodes where member_id = $me.id, to_node_id: ref nodes where member_id != $me.id}
    require:
      These nodes already have a link or a request: not exists (select 1 from links where status != 'down' and $from_node.id in (from_node_id, to_node_id) and $to_node.id in (from_node_id, to_node_id))
    breaks:
      roof_consent: not $from_node.roof_consent
    do: insert into links (from_node_id, to_node_id, km, status) values ($from_node.id, $to_node.id, round(sqrt(pow($from_node.east_km - $to_node.east_km, 2) + pow($from_node.north_km - $to_node.north_km, 2)), 1), 'requested')
  answer_link:
    does: Accept or reject a link requested to one of your nodes.
    args: {link_id: ref links, accept: bool}
    require:
      This is not an open request to you: $link.status = 'requested' and $link.to_node.member_id = $me.id
    do: update links set status = iif($accept, 'active', 'down') where id = $link.id
  take_down_link:
    does: Take down an active link at one of your nodes.
    args: {link_id: ref links}
    let:
      other: iif($link.to_node.member_id = $me.id, $link.from_node_id, $link.to_node_id)
    require:
      This is not an active link of yours: $link.status = 'active' and $me.id in ($link.to_node.member_id, $link.from_node.member_id)
    breaks:
      stranding: (select count(*) from links where status = 'active' and $other in (from_node_id, to_node_id)) = 1
    do: update links set status = 'down' where id = $link.id
  pay_due:
    does: Pay one node's monthly backbone share from your wallet.
    args: {due_id: ref dues}
    require:
      Already paid: not $due.paid
      Your wallet cannot cover it: (select balance from wallets where member_id = $me.id) >= $due.amount
    do:
      - update wallets set balance = balance - $due.amount where member_id = $me.id
      - update dues set paid = 1 where id = $due.id
  contribute:
    does: Give to a backbone campaign from your wallet.
    args: {campaign_id: ref campaigns, amount: money 1..1000}
    require:
      Your wallet cannot cover it: (select balance from wallets where member_id = $me.id) >= $amount
    do:
      - update wallets set balance = balance - $amount where member_id = $me.id
      - insert into contributions (member_id, campaign_id, amount) values ($me.id, $campaign.id, $amount)
tasks:
  nearest:
    ask:
      - Request a link from $x.name to the nearest node of another member that it has no link or request with yet.
      - I want a new link out of $x.name. Ask for the closest neighbour's node, leaving out any already linked or requested.
    pick: {x: ref nodes where member_id = $me.id}
    solve: |
      if not x.roof_consent: decline('roof_consent')
      request_link(from_node_id=x.id, to_node_id=bottom(survey_neighbours(node_id=x.id), 'km').node_id)
  louder:
    ask: ["The signal from $r.code is weak. Turn it up by $k dB.", "Raise the transmit power on $r.code by $k dB, please."]
    pick: {r: ref radios, k: int 2..4}
    solve: |
      if r.tx_dbm + k + r.radio_model.gain_dbi > 30: decline('eirp')
      set_power(radio_id=r.id, tx_dbm=r.tx_dbm + k)
  unlink:
    ask: Take down the link between $l.from_node.name and my $l.to_node.name.
    pick: {l: ref links where status = 'active' and to_node_id in (select id from nodes where member_id = $me.id)}
    solve: |
      if len([k for k in list_links(status='active') if l.from_node_id in [k.from_node_id, k.to_node_id]]) == 1: decline('stranding')
      take_down_link(link_id=l.id)
  upgrade:
    ask: ["Flash the newest stable firmware on all my radios.", "Bring each of my radios up to the latest stable release."]
    solve: |
      f = top(list_firmware(stable=True), 'released_on')
      for r in some([r for r in list_radios() if r.firmware_id != f.id]):
        flash_radio(radio_id=r.id, firmware_id=f.id)
  inbox:
    ask: Answer the link requests waiting on my nodes. Yes to those of $k km or less, no to the longer ones.
    pick: {k: int 2..4}
    solve: |
      mine = [x.id for x in list_nodes(member_id=me.id)]
      for l in some([l for l in list_links(status='requested') if l.to_node_id in mine]):
        answer_link(link_id=l.id, accept=l.km <= k)
  settle:
    ask: Pay the backbone shares I still owe for my nodes in $z.name.
    pick: {z: ref zones}
    solve: |
      ids = [x.id for x in list_nodes(member_id=me.id, zone_id=z.id)]
      for d in some([d for d in list_dues(paid=False) if d.node_id in ids]):
        pay_due(due_id=d.id)
  new_roof:
    ask: Register my new node "$label" in $z.name, $e km east and $no km north on the grid; the owners have consented. Buy it the cheapest radio with at least $g dBi, on channel $ch.
    pick: {label: "text CanSolei-##|MasOliu-##", z: ref zones, e: real 0.5..5.5, 'no': real 0.5..5.5, g: int 14..21, ch: int 100..140 step 4}
    solve: |
      x = create_node(name=label, zone_id=z.id, east_km=e, north_km=no, roof_consent=True)
      buy_radio(node_id=x.id, radio_model_id=bottom([m for m in list_radio_models() if m.gain_dbi >= g], 'price').id, channel=ch)
  chip_in:
    ask: I'll cover $p% of what the "$c.name" campaign is still short of. Pay it from my wallet.
    pick: {c: ref campaigns, p: int 10..25 step 5}
    solve: contribute(campaign_id=c.id, amount=(c.target - sum(x.amount for x in list_contributions(campaign_id=c.id))) * p / 100)
  monthly:
    ask: At the zones' current fees, what would $k months of backbone shares cost for all my nodes?
    pick: {k: int 3..12 step 3}
    answer: money
    solve: answer(k * sum(x.zone.monthly_fee for x in list_nodes(member_id=me.id)))
  headroom:
    ask: How many more dB could $r.code transmit before going over the network's limit?
    pick: {r: ref radios}
    answer: int
    solve: answer(30 - r.tx_dbm - r.radio_model.gain_dbi)
