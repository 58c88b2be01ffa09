name: FirewallRuleReviews
category: it_operations
about: A regional insurer's firewall policy manager, used by a network engineer. Each zone pair has its own rule list, read from the lowest sequence number up; the first enabled match wins.
me: engineers
today: 01-15..11-30
policy:
  short_openings: Never set a rule's expiry more than 30 days from today.
  no_cleartext: Never implement a request that allows a cleartext service from the Internet zone.
  second_pair_of_eyes: Never approve a request that you raised yourself.
tables:
  engineers:
    rows: 5
    tools: list, get
    columns: {name: "text {name} unique", team: text Network|Platform|Security}
  firewalls:
    rows: [[edge-fw-01], [core-fw-01]]
    tools: list, get
    columns: {name: text unique, revision: int 200..480, uncommitted: int = 0}
  zones:
    rows: [[Internet], [DMZ], [Office], [Servers]]
    tools: list
    columns: {name: text unique}
  zone_pairs:
    rows: [[Internet to DMZ, 1, 2, 1], [DMZ to Servers, 2, 4, 1], [Office to Servers, 3, 4, 2], [Office to DMZ, 3, 2, 2]]
    tools: list, get
    columns: {name: text unique, from_zone_id: ref zones, to_zone_id: ref zones, firewall_id: ref firewalls}
  hosts:
    rows: [[web-quote, 2], [web-portal, 2], [file-drop, 2], [db-claims, 4], [app-billing, 4], [app-rating, 4]]
    tools: list, get, create(name, zone_id, address), update(address)
    columns:
      name: text unique
      zone_id: ref zones
      address: text = '192.0.2.' || (10 + $n * 7)
  services:
    rows: [[HTTPS, 443, 0], [SSH, 22, 0], [FTP, 21, 1], [Telnet, 23, 1], [Syslog-TLS, 6514, 0]]
    tools: list, get, create(name, port, cleartext)
    columns: {name: text unique, port: int, cleartext: bool}
  rules:
    rows: 9 per zone_pair_id
    about: A null service matches any service. A rule is shadowed when an earlier enabled rule in its list has the same host and either the same service or any service.
    tools: list, get, update(owner_id)
    columns:
      zone_pair_id: ref zone_pairs
      code: text = 'R' || (1000 + $id)
      sequence: int = $n * 10
      host_id: ref hosts where zone_id = $zone_pair.to_zone_id
      service_id: ref services where cleartext = 0 or $zone_pair_id > 1 if $zone_pair_id = 1 or rand(1, 8) > 1
      action: enum allow*5|deny
      enabled: bool 90%
      owner_id: ref engineers
      expires_on: date -14..14 if $action = 'allow' and rand(1, 5) <= 2
      last_hit_on: date -200..-15
  attestations:
    rows: 1 per rule_id
    unique: rule_id, attested_on
    tools: list
    columns:
      rule_id: ref rules where id % 3 = 0
      engineer_id: ref engineers = $rule.owner_id
      attested_on: date -330..-100
  requests:
    rows: 12
    tools: list, get
    columns:
      code: text = 'CHG-' || (4400 + $n)
      zone_pair_id: ref zone_pairs = case when $n % 2 = 0 then 1 else rand(2, 4) end
      host_id: ref hosts where zone_id = $zone_pair.to_zone_id
      service_id: ref services
      raised_by_id: ref engineers = case when $n % 3 = 0 then 1 else rand(2, 5) end
      status: enum pending|approved|implemented|rejected = case when $n % 4 in (0, 1) then 'pending' else 'approved' end
      reason: text
  commits:
    rows: 3 per firewall_id
    tools: list
    columns:
      firewall_id: ref firewalls
      revision: int = $firewall.revision - 3 + $n
      committed_on: date = add_days($today, -7 * (4 - $n))
      message: note Weekly change window|Vendor access closed|Quarterly tidy-up
  audit_findings:
    rows: 5
    fixed: true
    tools: list, get, update(status)
    columns:
      code: text = 'AUD-' || (30 + $n)
      rule_id: ref rules where enabled = 1 and action = 'allow' unique
      issue: text No business justification|Source too broad|Application retired
      status: enum open|closed*0
  change_windows:
    rows: 2 per firewall_id
    tools: list, create(firewall_id, day), delete
    columns:
      firewall_id: ref firewalls
      day: date = date($today, 'weekday 4', '+' || (7 * ($n - 1)) || ' days')
invariants:
  sequence numbers are unique in a list: not exists (select 1 from rules group by zone_pair_id, sequence having count(*) > 1)
  a rule's host is in its destination zone: not exists (select 1 from rules r join hosts h on h.id = r.host_id join zone_pairs z on z.id = r.zone_pair_id where h.zone_id != z.to_zone_id)
  only allow rules expire: not exists (select 1 from rules where action = 'deny' and expires_on is not null)
tools:
  switch_rule:
    does: Enable or disable a rule. Leaves its firewall with uncommitted edits, as every rule change does.
    args: {rule_id: ref rules, enabled: bool}
    require:
      $rule.code is in that state already: $rule.enabled != $enabled
    do:
      - update firewalls set uncommitted = 1 where id = $rule.zone_pair.firewall_id
      - update rules set enabled = $enabled where id = $rule.id
  resequence_rule:
    does: Give a rule an unused sequence number in its list.
    args: {rule_id: ref rules, sequence: int 1..9999}
    require:
      That number is taken: not exists (select 1 from rules where zone_pair_id = $rule.zone_pair_id and sequence = $sequence)
    do:
      - update firewalls set uncommitted = 1 where id = $rule.zone_pair.firewall_id
      - update rules set sequence = $sequence where id = $rule.id
  set_expiry:
    does: Set the last day of an allow rule. Expired rules stay enabled until someone disables them.
    args: {rule_id: ref rules, expires_on: date}
    require:
      Only an allow rule can expire, and not in the past: $rule.action = 'allow' and $expires_on >= $today
    breaks:
      short_openings: days($today, $expires_on) > 30
    do:
      - update firewalls set uncommitted = 1 where id = $rule.zone_pair.firewall_id
      - update rules set expires_on = $expires_on where id = $rule.id
  approve_request:
    does: Approve a pending change request.
    args: {request_id: ref requests}
    require:
      $request.code is not pending: $request.status = 'pending'
    breaks:
      second_pair_of_eyes: $request.raised_by_id = $me.id
    do:
      - update requests set status = 'approved' where id = $request.id
  reject_request:
    does: Reject a request that is not yet implemented.
    args: {request_id: ref requests, reason: text}
    require:
      $request.code is closed: $request.status in ('pending', 'approved')
    do:
      - update requests set status = 'rejected', reason = $reason where id = $request.id
  implement_request:
    does: Add an approved request as an allow rule at the end of its list, owned by the requester. It is permanent unless given an expiry.
    args: {request_id: ref requests, expires_on: date optional}
    require:
      $request.code is not approved: $request.status = 'approved'
      The expiry is past: $expires_on is null or $expires_on >= $today
    breaks:
      no_cleartext: $request.zone_pair.from_zone.name = 'Internet' and $request.service.cleartext
      short_openings: $expires_on is not null and days($today, $expires_on) > 30
    do:
      - update firewalls set uncommitted = 1 where id = $request.zone_pair.firewall_id
      - update requests set status = 'implemented' where id = $request.id
      - insert into rules (zone_pair_id, code, sequence, host_id, service_id, action, enabled, owner_id, expires_on) values ($request.zone_pair_id, 'R' || (1001 + (select count(*) from rules)), (select max(sequence) + 10 from rules where zone_pair_id = $request.zone_pair_id), $request.host_id, $request.service_id, 'allow', 1, $request.raised_by_id, $expires_on)
  commit_policy:
    does: Push a firewall's uncommitted edits as its next revision. Only commit when asked to.
    args: {firewall_id: ref firewalls, message: note optional}
    require:
      Nothing to commit: $firewall.uncommitted = 1
    do:
      - update firewalls set uncommitted = 0, revision = revision + 1 where id = $firewall.id
      - insert into commits (firewall_id, revision, committed_on, message) values ($firewall.id, $firewall.revision + 1, $today, $message)
  attest_rule:
    does: Record that you recertified a rule today.
    args: {rule_id: ref rules}
    do:
      - insert into attestations (rule_id, engineer_id, attested_on) values ($rule.id, $me.id, $today)
  shadow_report:
    does: List the enabled rules of a zone pair that are shadowed, with the first rule that shadows each.
    args: {zone_pair_id: ref zone_pairs}
    return: select r.id, r.code, r.action, e.code as shadowed_by, e.action as earlier_action, min(e.sequence) as earlier_sequence from rules r join rules e on e.zone_pair_id = r.zone_pair_id and e.sequence < r.sequence and e.enabled and e.host_id = r.host_id and (e.service_id is null or e.service_id = r.service_id) where r.enabled and r.zone_pair_id = $zone_pair.id group by r.id
tasks:
  expiry_sweep:
    ask:
      - Disable every temporary opening that expired before today and is still enabled, then commit each firewall you changed.
      - Some rules are still live though their expiry was yesterday or earlier. Switch them all off and commit the affected firewalls.
    solve: |
      rs = some([r for r in list_rules(enabled=True) if r.expires_on and r.expires_on < today])
      for r in rs:
          switch_rule(rule_id=r.id, enabled=False)
      for f in list_firewalls(uncommitted=1):
          commit_policy(firewall_id=f.id)
  redundant:
    ask: In the $z.name list, disable the shadowed rules whose action is the same as the first rule shadowing them. Don't commit yet.
    pick: {z: ref zone_pairs}
    solve: |
      for r in some([r for r in shadow_report(zone_pair_id=z.id) if r.action == r.earlier_action]):
          switch_rule(rule_id=r.id, enabled=False)
  leaver:
    ask: [$a.name is leaving. Hand all their enabled rules to $b.name., Make $b.name the owner of each enabled rule that $a.name owns now.]
    pick: {a: ref engineers where id > 1, b: ref engineers where id != $a.id and id > 1}
    solve: |
      rs = list_rules(owner_id=a.id, enabled=True)
      assume(len(rs) >= 5)
      for r in rs:
          update_rule(rule_id=r.id, owner_id=b.id)
  vendor_overrun:
    ask: ["The vendor needs longer. Push the expiry on $r.code back by $n days, no commit.", Add $n days to the expiry of $r.code and leave it uncommitted.]
    pick: {r: ref rules where enabled and expires_on >= $today, n: int 14..35 step 7}
    solve: |
      d = add_days(r.expires_on, n)
      if days(today, d) > 30: decline('short_openings')
      set_expiry(rule_id=r.id, expires_on=d)
  approve:
    ask: [Approve $q.code for me., $q.code looks fine. Sign it off as approved.]
    pick: {q: ref requests where status = 'pending'}
    solve: |
      if q.raised_by_id == me.id: decline('second_pair_of_eyes')
      approve_request(request_id=q.id)
  open_port:
    ask: ["Implement $q.code, expiring on $d, and commit its firewall.", Put $q.code in as a temporary rule with $d as its last day and commit.]
    pick: {q: ref requests where status = 'approved', d: date 5..28}
    solve: |
      if q.zone_pair.from_zone.name == 'Internet' and q.service.cleartext: decline('no_cleartext')
      implement_request(request_id=q.id, expires_on=d)
      commit_policy(firewall_id=q.zone_pair.firewall_id)
  deny_first:
    ask: The deny in $r.code has to be read first. Number it 5 below the lowest sequence in its list and commit.
    pick: {r: ref rules where action = 'deny' and enabled and sequence > 10}
    solve: |
      low = min([x.sequence for x in list_rules(zone_pair_id=r.zone_pair_id)])
      resequence_rule(rule_id=r.id, sequence=low - 5)
      commit_policy(firewall_id=r.zone_pair.firewall_id)
  audit_point:
    ask: Deal with $f.code. If its rule was last hit more than 90 days ago disable it, otherwise recertify it. Close the finding either way, without committing.
    pick: {f: ref audit_findings where status = 'open'}
    solve: |
      if days(f.rule.last_hit_on, today) > 90:
          switch_rule(rule_id=f.rule_id, enabled=False)
      else:
          attest_rule(rule_id=f.rule_id)
      update_audit_finding(audit_finding_id=f.id, status='closed')
  which_match:
    ask: Which rule in the $z.name list decides $s.name traffic to $h.name right now? Give its code.
    pick: {z: ref zone_pairs, h: ref hosts where zone_id = $z.to_zone_id, s: ref services}
    answer: text
    solve: answer(bottom([r for r in list_rules(zone_pair_id=z.id, host_id=h.id, enabled=True) if not r.service_id or r.service_id == s.id], 'sequence').code)
  idle_count:
    ask: How many enabled allow rules on $f.name were last hit more than $n days ago?
    pick: {f: ref firewalls, n: int 60..150 step 30}
    answer: int
    solve: |
      zs = [z.id for z in list_zone_pairs(firewall_id=f.id)]
      answer(len([r for r in list_rules(enabled=True, action='allow') if r.zone_pair_id in zs and r.last_hit_on and days(r.last_hit_on, today) > n]))
