name: PersonalDomainNames
category: it_operations
about: The customer portal of the registrar Namewren, where a hobbyist renews domains, edits DNS records, unlocks transfers and redeems expired names. Prices are in US dollars.
me: customers
today: 01-10..12-10
policy:
  live_mail: Never delete a domain's last MX record while that domain has mail forwards.
  near_expiry: Never unlock a domain that expires in fewer than 15 days.
tables:
  customers:
    rows: 2
    owner: id
    tools: get, update(email)
    columns:
      name: text {name} unique
      email: text {user_name}@postbox.example
  price_tiers:
    rows: [[standard, 13.5, 80], [short, 24, 95], [premium, 58, 120]]
    tools: list, get
    columns: {name: text unique, yearly_price: money, redemption_fee: money}
  contacts:
    rows: 2 per customer_id
    owner: customer_id
    tools: list, create(label, email), update(email), delete
    columns:
      customer_id: ref customers
      label: text = case $n when 1 then 'Personal' else 'Radio club' end
      email: text {user_name}@postbox.example
  domains:
    rows: [[1, fernlog.example], [1, qrpshack.example], [1, sourdoughdiary.example], [1, tinytrains.example], [1, mothcount.example], [1, retrobench.example], [1, porchweather.example], [1, knotlore.example], [1, pixelquilt.example], [1, oldbandsite.example], [1, reunionpics.example], [2, kayaknotes.example], [2, inkandnib.example]]
    owner: customer_id
    tools: list, get, update(auto_renew, privacy)
    columns:
      customer_id: ref customers
      name: text unique
      price_tier_id: ref price_tiers = case when $n = 5 then 3 when $n % 4 = 0 then 2 else 1 end
      contact_id: ref contacts where customer_id = $customer_id
      expires_on: date = add_days($today, case when $n in (10, 11) then -rand(35, 58) when $n in (2, 6, 8) then rand(3, 17) else rand(20, 200) end)
      status: enum active|redemption = case when $expires_on < $today then 'redemption' else 'active' end
      auto_renew: bool = $status = 'active' and rand(1, 4) = 1
      privacy: bool 50%
      locked: bool = 1
      hold_until: date = null -- no transfer before this date
  servers:
    rows: [[attic pi, 192.0.2.14], [old VPS, 198.51.100.23], [new VPS, 203.0.113.77], [shared host, 203.0.113.9]]
    tools: list
    about: Saved addresses to point records at.
    columns: {name: text unique, address: text}
  records:
    rows: 4 per domain_id
    owner: domain_id
    unique: domain_id, type, host, value
    tools: list, get, update(value, ttl), delete
    update:
      require:
        TTL must be 60 to 86400 seconds: $ttl between 60 and 86400
    delete:
      breaks:
        live_mail: $record.type = 'MX' and exists (select 1 from mail_forwards where domain_id = $record.domain_id) and (select count(*) from records where domain_id = $record.domain_id and type = 'MX') = 1
    columns:
      domain_id: ref domains where id <= 7 or id = 12
      type: enum A|CNAME|MX|TXT = case $n when 1 then 'A' when 2 then 'CNAME' when 3 then 'MX' else 'TXT' end
      host: text = case $n when 2 then 'www' else '@' end
      value: text = case $n when 1 then case when $domain_id = 7 then '192.0.2.14' else '198.51.100.23' end when 2 then $domain.name when 3 then '10 mx.namewren.example' else 'v=spf1 mx -all' end
      ttl: int = 1800 * rand(1, 4)
  mail_forwards:
    rows: 2 per domain_id
    owner: domain_id
    unique: domain_id, alias
    tools: list, create(domain_id, alias, destination), update(destination), delete
    columns:
      domain_id: ref domains where id in (1, 2, 4, 5)
      alias: text hello|me|webmaster|shop
      destination: text = $domain.customer.email
  redirects:
    rows: 1 per domain_id
    owner: domain_id
    unique: domain_id
    tools: list, create(domain_id, target, permanent), delete
    columns:
      domain_id: ref domains where id = 9
      target: text fernlog.example|retrobench.example
      permanent: bool 50%
  signing_keys:
    rows: 1 per domain_id
    owner: domain_id
    about: DNSSEC DS records published at the registry.
    tools: list, delete
    columns:
      domain_id: ref domains where id in (1, 3, 5, 6)
      key_tag: int 10000..64000
      algorithm: int = 13
  transfer_codes:
    rows: 0
    owner: domain_id
    unique: domain_id
    tools: list
    columns: {domain_id: ref domains, sent_to: text, valid_until: date}
  receipts:
    rows: 1 per domain_id
    owner: domain_id
    tools: list
    columns:
      domain_id: ref domains
      kind: enum renewal|redemption*0
      years: int = 1
      amount: money = $domain.price_tier.yearly_price
      paid_on: date = date($domain.expires_on, '-1 year', '-3 days')
invariants:
  a CNAME shares its host with nothing: not exists (select 1 from records a join records b on a.domain_id = b.domain_id and a.host = b.host and a.id != b.id where a.type = 'CNAME')
  no registration runs beyond ten years: not exists (select 1 from domains where expires_on > date($today, '+10 years'))
  only an unlocked domain has a transfer code: not exists (select 1 from transfer_codes t join domains d on d.id = t.domain_id where d.locked)
tools:
  add_record:
    does: Add a DNS record to an active domain. The host is the part before the domain, or @. A CNAME can't be at @ or share a host.
    args: {domain_id: ref domains, type: enum A|CNAME|MX|TXT, host: text, value: text, ttl: int 60..86400}
    require:
      That domain has expired: $domain.status = 'active'
      A CNAME can't be at the apex: $type != 'CNAME' or $host != '@'
      That clashes with a record on the same host: not exists (select 1 from records where domain_id = $domain.id and host = $host and (type = 'CNAME' or $type = 'CNAME'))
    do:
      - insert into records (domain_id, type, host, value, ttl) values ($domain.id, $type, $host, $value, $ttl)
  renew_domain:
    does: Add years to an active domain at its tier's yearly price, to ten years ahead at most.
    args: {domain_id: ref domains, years: int 1..9}
    let: {ends: "date($domain.expires_on, '+' || $years || ' years')"}
    require:
      It must be redeemed first: $domain.status = 'active'
      That is beyond ten years: $ends <= date($today, '+10 years')
    do:
      - insert into receipts (domain_id, kind, years, amount, paid_on) values ($domain.id, 'renewal', $years, $years * $domain.price_tier.yearly_price, $today)
      - update domains set expires_on = $ends where id = $domain.id
  redeem_domain:
    does: Restore a domain in redemption, for the redemption fee plus one year's price. It gains a year from its old expiry.
    args: {domain_id: ref domains}
    require:
      It is not in redemption: $domain.status = 'redemption'
    do:
      - insert into receipts (domain_id, kind, years, amount, paid_on) values ($domain.id, 'redemption', 1, $domain.price_tier.redemption_fee + $domain.price_tier.yearly_price, $today)
      - update domains set status = 'active', expires_on = date(expires_on, '+1 year') where id = $domain.id
  unlock_domain:
    does: Lift the transfer lock from an active domain that is not on hold.
    args: {domain_id: ref domains}
    require:
      It is expired or already unlocked: $domain.status = 'active' and $domain.locked
      It is on hold until $domain.hold_until: coalesce($domain.hold_until, $today) <= $today
    breaks:
      near_expiry: days($today, $domain.expires_on) < 15
    do:
      - update domains set locked = 0 where id = $domain.id
  lock_domain:
    does: Lock a domain and void its transfer code.
    args: {domain_id: ref domains}
    do:
      - delete from transfer_codes where domain_id = $domain.id
      - update domains set locked = 1 where id = $domain.id
  send_transfer_code:
    does: Email the registrant a transfer code, good for 14 days. The domain must be unlocked and have no DNSSEC keys.
    args: {domain_id: ref domains}
    require:
      The domain is locked: not $domain.locked
      Remove its DNSSEC keys first: not exists (select 1 from signing_keys where domain_id = $domain.id)
    do:
      - insert into transfer_codes (domain_id, sent_to, valid_until) values ($domain.id, $domain.contact.email, add_days($today, 14))
  change_registrant:
    does: Make another saved contact the registrant. This locks the domain and starts a 60-day transfer hold.
    args: {domain_id: ref domains, contact_id: ref contacts}
    require:
      It is expired or has that registrant: $domain.status = 'active' and $domain.contact_id != $contact.id
    do:
      - delete from transfer_codes where domain_id = $domain.id
      - update domains set contact_id = $contact.id, locked = 1, hold_until = add_days($today, 60) where id = $domain.id
  renewal_forecast:
    does: Active domains that expire on or before a date, with a year's price.
    args: {until: date}
    return: select d.id as domain_id, d.name, d.expires_on, d.auto_renew, t.yearly_price from domains d join price_tiers t on t.id = d.price_tier_id where d.customer_id = $me.id and d.status = 'active' and d.expires_on <= $until
tasks:
  migrate:
    ask:
      - I'm retiring the old VPS. Point every A record that goes to it at the $s.name instead, with a TTL of $t seconds.
      - Anything in DNS still aimed at my old VPS should go to the $s.name now. Set the TTL on those to $t.
    pick: {s: ref servers where id != 2, t: int 300..900 step 300}
    solve: |
      old = one(list_servers(name='old VPS')).address
      for r in some(list_records(type='A', value=old)):
        update_record(record_id=r.id, value=s.address, ttl=t)
  renew_batch:
    ask: Add $y years to each active domain that expires on or before $d and won't renew by itself.
    pick: {y: int 2..3, d: date 170..220}
    solve: |
      for x in some([x for x in renewal_forecast(until=d) if not x.auto_renew]):
        renew_domain(domain_id=x.domain_id, years=y)
  move_out:
    ask: ["I'm moving $d.name to another registrar. Unlock it, clear any DNSSEC keys and send me the code.", "Get me a transfer code for $d.name, doing whatever unlocking or DNSSEC removal that takes."]
    pick: {d: ref domains where status = 'active' and locked}
    solve: |
      if days(today, d.expires_on) < 15: decline('near_expiry')
      unlock_domain(domain_id=d.id)
      for k in list_signing_keys(domain_id=d.id):
        delete_signing_key(signing_key_id=k.id)
      send_transfer_code(domain_id=d.id)
  drop_mx:
    ask: [Delete the MX record on $d.name., I'm tidying the $d.name zone. Take its MX record out.]
    pick: {d: ref domains where id in (select domain_id from records where type = 'MX')}
    solve: |
      r = one(list_records(domain_id=d.id, type='MX'))
      if list_mail_forwards(domain_id=d.id): decline('live_mail')
      delete_record(record_id=r.id)
  rescue:
    ask: I let $d.name lapse! Get it back, turn on auto-renew, and give it a permanent redirect to "$t.name".
    pick: {d: ref domains where status = 'redemption', t: ref domains where id <= 7}
    solve: |
      redeem_domain(domain_id=d.id)
      update_domain(domain_id=d.id, auto_renew=True)
      create_redirect(domain_id=d.id, target=t.name, permanent=True)
  subdomain:
    ask: Add an A record for the host "$h" on $d.name, pointing at the $s.name, with the same TTL as that domain's www record.
    pick: {h: text wiki|photos|git|status, d: ref domains where id <= 7, s: ref servers}
    solve: add_record(domain_id=d.id, type='A', host=h, value=s.address, ttl=one(list_records(domain_id=d.id, host='www')).ttl)
  new_inbox:
    ask: My inbox is now $e. Change my account email, and repoint every mail forward that went to the old address.
    pick: {e: "text {user_name}@lettermoth.example"}
    solve: |
      for f in some(list_mail_forwards(destination=me.email)):
        update_mail_forward(mail_forward_id=f.id, destination=e)
      update_customer(email=e)
  hand_to_club:
    ask: Make my $c.label contact the registrant of $d.name, and make sure privacy is on for it.
    pick: {c: ref contacts, d: ref domains where status = 'active' and contact_id != $c.id}
    solve: |
      p = d.privacy
      change_registrant(domain_id=d.id, contact_id=c.id)
      if not p: update_domain(domain_id=d.id, privacy=True)
  upcoming_bill:
    ask: What would one more year cost in total for all my active domains expiring on or before $d?
    pick: {d: date 30..150}
    answer: money
    solve: answer(sum(x.yearly_price for x in renewal_forecast(until=d)))
  days_lapsed:
    ask: How many days ago did my most recently lapsed domain expire?
    answer: int
    solve: answer(days(top(list_domains(status='redemption'), 'expires_on').expires_on, today))
