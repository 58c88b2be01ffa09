name: SignatureEnvelopes
category: productivity
about: Quillmark Sign, an electronic signature service, used by a contracts assistant in a US company's legal team.
me: senders
today: 02-01..11-30
policy:
  signing_authority: Never delegate a signature to a contact whose signing limit is below the envelope's contract value.
  reminder_gap: Never remind a recipient who was last reminded fewer than 3 days ago.
  legal_hold: Never void an envelope that is on legal hold.
tables:
  senders:
    rows: 2
    owner: id
    tools: get, update(title)
    columns: {name: "text {name} unique", title: text Contracts assistant, envelopes_left: int 12..40}
  counterparties:
    rows: [[Brindlecote Freight], [Ossery Labs], [Pellam Ridge Foods], [Vantreau Staffing], [Kestrow Media]]
    singular: counterparty
    tools: list, get, create(name)
    columns: {name: text unique}
  contacts:
    rows: 3 per counterparty_id
    tools: list, get, create(counterparty_id, name, email, signing_limit), update(email)
    columns:
      counterparty_id: ref counterparties
      name: text {name} unique
      email: text = lower(replace($name, ' ', '.')) || '@' || lower(replace($counterparty.name, ' ', '')) || '.example'
      signing_limit: money = case $n when 1 then 500000 when 2 then 100000 else 40000 end
  templates:
    rows: [[Master services agreement, 30], [Statement of work, 14], [Renewal order form, 21], [Supply agreement, 30]]
    tools: list, get
    columns: {name: text unique, valid_days: int}
  folders:
    rows: [[1, Inbox], [1, Executed], [1, Quarter close], [2, Inbox]]
    owner: sender_id
    unique: sender_id, name
    tools: list, create(name), update(name), delete
    columns: {sender_id: ref senders, name: text}
  envelopes:
    rows: 24 per sender_id
    owner: sender_id
    tools: list, get, update(folder_id)
    columns:
      sender_id: ref senders where id = 1
      code: text = 'ENV-' || (2200 + $id)
      template_id: ref templates
      counterparty_id: ref counterparties
      contract_value: money 10000..95000 step 2500
      status: enum draft|sent|completed|voided = case when $n <= 7 then 'completed' when $n <= 21 then 'sent' else 'draft' end
      expires_on: date = case when $n <= 14 then add_days($today, -rand(1, 25)) when $n <= 21 then add_days($today, rand(1, 9)) end
      legal_hold: bool = $status = 'sent' and rand(1, 5) = 1
      folder_id: ref folders = 1
      void_reason: enum expired|superseded|sent_in_error = null
  recipients:
    rows: 2 per envelope_id
    owner: envelope_id
    tools: list, get
    columns:
      envelope_id: ref envelopes
      position: int = $n
      contact_id: ref contacts where counterparty_id = $envelope.counterparty_id and signing_limit = case $n when 1 then 100000 else 500000 end
      role: enum signer|copy = 'signer'
      status: enum waiting|pending|signed = case when $envelope.status = 'completed' then 'signed' when $envelope.status = 'sent' and $n = 1 then 'pending' else 'waiting' end
      reminded_on: date = case when $status = 'pending' then min($envelope.expires_on, add_days($today, -rand(1, 4))) end
  documents:
    rows: 1 per envelope_id
    owner: envelope_id
    tools: list, create(envelope_id, filename, pages), delete
    create:
      require:
        Only a draft takes documents: $envelope.status = 'draft'
    delete:
      require:
        Only a draft's documents can be removed: $document.envelope.status = 'draft'
    columns: {envelope_id: ref envelopes, filename: "text = replace($envelope.template.name, ' ', '_') || '.pdf'", pages: int 3..28}
  delegations:
    rows: 0
    owner: recipient_id
    tools: list
    columns: {recipient_id: ref recipients, from_contact_id: ref contacts, to_contact_id: ref contacts, made_on: date}
  access_checks:
    rows: 0
    owner: recipient_id
    about: Identity checks that a recipient must pass to open the envelope.
    unique: recipient_id
    tools: list, create(recipient_id, method), delete
    columns: {recipient_id: ref recipients, method: enum sms_code|photo_id}
  absences:
    rows: 3
    fixed: true
    tools: list
    columns: {contact_id: ref contacts where signing_limit = 100000 unique, back_on: date 5..20}
  envelope_notes:
    rows: 3
    owner: envelope_id
    tools: list, create(envelope_id, body), delete
    columns: {envelope_id: ref envelopes, body: text Redlines accepted by counsel|PO number to follow|Finance has approved the pricing}
invariants:
  the allowance is never negative: not exists (select 1 from senders where envelopes_left < 0)
  signing order has no gaps: not exists (select 1 from recipients group by envelope_id having max(position) != count(*) or count(distinct position) != count(*))
  a voided envelope has a reason: not exists (select 1 from envelopes where status = 'voided' and void_reason is null)
tools:
  start_envelope:
    does: Make a draft from a template, with its document and no recipients or folder.
    args: {template_id: ref templates, counterparty_id: ref counterparties, contract_value: money 0..5000000}
    do:
      - insert into envelopes (sender_id, code, template_id, counterparty_id, contract_value, status, legal_hold) select $me.id, 'ENV-' || (2201 + max(id)), $template.id, $counterparty.id, $contract_value, 'draft', 0 from envelopes
      - insert into documents (envelope_id, filename, pages) values ($new, replace($template.name, ' ', '_') || '.pdf', 8)
    return: select * from envelopes where sender_id = $me.id order by id desc limit 1
  add_recipient:
    does: Add a contact at the end of a draft's routing order.
    args: {envelope_id: ref envelopes, contact_id: ref contacts, role: enum signer|copy}
    require:
      It is not a draft: $envelope.status = 'draft'
      They are on it already: not exists (select 1 from recipients where envelope_id = $envelope.id and contact_id = $contact.id)
    do:
      - insert into recipients (envelope_id, position, contact_id, role, status) select $envelope.id, count(*) + 1, $contact.id, $role, 'waiting' from recipients where envelope_id = $envelope.id
  move_to_front:
    does: Put a draft's recipient first in the order.
    args: {recipient_id: ref recipients}
    require:
      It is not a draft: $recipient.envelope.status = 'draft'
    do:
      - update recipients set position = position + 1 where envelope_id = $recipient.envelope_id and position < $recipient.position
      - update recipients set position = 1 where id = $recipient.id
  send_envelope:
    does: Send a draft to its first signer. It uses one envelope of the allowance and expires after the template's valid days.
    args: {envelope_id: ref envelopes}
    require:
      It is not a draft: $envelope.status = 'draft'
      It needs a signer and a document: exists (select 1 from recipients where envelope_id = $envelope.id and role = 'signer') and exists (select 1 from documents where envelope_id = $envelope.id)
      The allowance is used up: $me.envelopes_left > 0
    do:
      - update senders set envelopes_left = envelopes_left - 1 where id = $me.id
      - update recipients set status = 'pending' where id = (select id from recipients where envelope_id = $envelope.id and role = 'signer' order by position limit 1)
      - update envelopes set status = 'sent', expires_on = add_days($today, $envelope.template.valid_days) where id = $envelope.id
  delegate_recipient:
    does: Pass an unsigned place on a sent envelope to a colleague at the same company.
    args: {recipient_id: ref recipients, contact_id: ref contacts}
    require:
      The place is not open: $recipient.envelope.status = 'sent' and $recipient.status != 'signed'
      They must be a colleague who is not on the envelope: $contact.counterparty_id = $recipient.contact.counterparty_id and not exists (select 1 from recipients where envelope_id = $recipient.envelope_id and contact_id = $contact.id)
    breaks: {signing_authority: $recipient.role = 'signer' and $contact.signing_limit < $recipient.envelope.contract_value}
    do:
      - insert into delegations (recipient_id, from_contact_id, to_contact_id, made_on) values ($recipient.id, $recipient.contact_id, $contact.id, $today)
      - update recipients set contact_id = $contact.id, reminded_on = null where id = $recipient.id
  remind_recipient:
    does: Email a reminder to the pending signer of an unexpired envelope.
    args: {recipient_id: ref recipients}
    require:
      They have nothing to sign now: $recipient.status = 'pending' and $recipient.envelope.status = 'sent' and $recipient.envelope.expires_on >= $today
    breaks: {reminder_gap: "$recipient.reminded_on is not null and days($recipient.reminded_on, $today) < 3"}
    do:
      - update recipients set reminded_on = $today where id = $recipient.id
  extend_envelope:
    does: Give a sent, unexpired envelope a later expiry date.
    args: {envelope_id: ref envelopes, expires_on: date}
    require:
      It is not live: $envelope.status = 'sent' and $envelope.expires_on >= $today
      The date must be later: $expires_on > $envelope.expires_on
    do:
      - update envelopes set expires_on = $expires_on where id = $envelope.id
  void_envelope:
    does: Void a sent envelope, expired or not.
    args: {envelope_id: ref envelopes, reason: enum expired|superseded|sent_in_error}
    require:
      Only a sent envelope can be voided: $envelope.status = 'sent'
    breaks: {legal_hold: $envelope.legal_hold}
    do:
      - update envelopes set status = 'voided', void_reason = $reason where id = $envelope.id
tasks:
  sweep_expired:
    ask: ["Void, as expired, every sent envelope whose expiry date is before today. Skip any on legal hold.", "Month-end tidy-up. Anything still out for signature that expired before today gets voided as expired, unless it's on legal hold."]
    solve: |
      for e in some([e for e in list_envelopes(status='sent') if e.expires_on < today and not e.legal_hold]): void_envelope(envelope_id=e.id, reason='expired')
  file_executed:
    ask: Move every completed envelope worth $$v or more into my $f.name folder.
    pick: {v: int 10000..20000 step 5000, f: ref folders where name != 'Inbox'}
    solve: |
      for e in list_envelopes(status='completed'):
        if e.contract_value >= v and e.folder_id != f.id: update_envelope(envelope_id=e.id, folder_id=f.id)
  void_one:
    ask: ["$e.code has been superseded by a new version. Void it.", "Please void $e.code as superseded."]
    pick: {e: ref envelopes where status = 'sent'}
    solve: |
      if e.legal_hold: decline('legal_hold')
      void_envelope(envelope_id=e.id, reason='superseded')
  nudge:
    ask: ["Nudge whoever is holding up $e.code.", "Send a reminder to the current signer on $e.code."]
    pick: {e: ref envelopes where status = 'sent' and expires_on >= $today}
    solve: |
      r = one(list_recipients(envelope_id=e.id, status='pending'))
      if r.reminded_on and days(r.reminded_on, today) < 3: decline('reminder_gap')
      remind_recipient(recipient_id=r.id)
  stand_in:
    ask: The person due to sign $e.code next is away. Have $c.name sign instead.
    pick: {e: ref envelopes where status = 'sent' and expires_on >= $today, c: ref contacts where counterparty_id = $e.counterparty_id and signing_limit = 40000}
    solve: |
      if c.signing_limit < e.contract_value: decline('signing_authority')
      delegate_recipient(recipient_id=one(list_recipients(envelope_id=e.id, status='pending')).id, contact_id=c.id)
  new_contract:
    ordered: true
    ask: Send $p.name our $t.name template, valued at $$v. Their two people with the highest signing limits sign, the lower limit first, and their remaining contact is copied last.
    pick: {p: ref counterparties, t: ref templates, v: int 20000..90000 step 5000}
    solve: |
      cs = sorted(list_contacts(counterparty_id=p.id), key='signing_limit')
      e = start_envelope(template_id=t.id, counterparty_id=p.id, contract_value=v)[0]
      add_recipient(envelope_id=e.id, contact_id=cs[1].id, role='signer')
      add_recipient(envelope_id=e.id, contact_id=cs[2].id, role='signer')
      add_recipient(envelope_id=e.id, contact_id=cs[0].id, role='copy')
      send_envelope(envelope_id=e.id)
  reorder_send:
    ask: On $e.code the second signer needs to go first. Fix the order and send it out.
    pick: {e: ref envelopes where status = 'draft'}
    solve: |
      move_to_front(recipient_id=one(list_recipients(envelope_id=e.id, position=2)).id)
      send_envelope(envelope_id=e.id)
  more_time:
    ask: Give $p.name another $k days on each of their sent envelopes that hasn't expired.
    pick: {p: ref counterparties, k: int 5..14}
    solve: |
      for e in some(list_envelopes(counterparty_id=p.id, status='sent', min={'expires_on':today})): extend_envelope(envelope_id=e.id, expires_on=add_days(e.expires_on, k))
  value_out:
    ask: What's the total value of my completed contracts with $p.name?
    pick: {p: ref counterparties}
    answer: money
    solve: answer(sum(e.contract_value for e in some(list_envelopes(counterparty_id=p.id, status='completed'))))
  who_next:
    ask: Who are we waiting on right now for $e.code? Give the name.
    pick: {e: ref envelopes where status = 'sent' and expires_on >= $today}
    answer: text
    solve: answer(one(list_recipients(envelope_id=e.id, status='pending')).contact.name)
