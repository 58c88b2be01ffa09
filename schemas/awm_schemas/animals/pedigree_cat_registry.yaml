name: PedigreeCatRegistry
category: animals
about: The stud book of a British cat fancy, used by a registrar who registers litters, prefixes and transfers.
me: registrars
today: 04-01..10-31
policy:
  active_parents: Never register a litter when its sire or dam is on the non-active register.
  prefix_owner: Never register a litter under a prefix that the dam's owner does not hold.
  carrier_cats: Never move a cat to the active register when it has a DNA result of affected.
tables:
  registrars:
    rows: 2
    tools: get
    columns: {name: text Hilary Stroud|Owen Maddocks|Priya Lakhani unique}
  breeds:
    rows: [[British Shorthair, BSH], [Maine Coon, MCO], [Ragdoll, RAG]]
    tools: list
    columns: {name: text unique, code: text}
  members:
    rows: 8
    fixed: true
    tools: list, get, update(town, email)
    columns:
      name: text Maureen Tibbs|Graham Ashworth|Sian Probert|Denise Culpin|Alistair Rennie|Yvonne Sketchley|Farida Noor|Keith Lumb|Lorna Haigh unique
      town: text Ludlow|Thirsk|Kendal|Devizes|Louth|Hexham
      email: text {user_name}@purrpost.example
  prefixes:
    singular: prefix
    rows: [[Moonwillow, 1], [Tabbiford, 2], [Silkmere, 3], [Quillpaw, 4], [Emberlyn, 5], [Dovecroft, 6]]
    tools: list, get
    columns:
      word: text unique
      member_id: ref members
      protected_until: date 10..700
  cats:
    rows: 36
    fixed: true
    tools: list, get, update(microchip)
    columns:
      number: text = 'CS' || (71000 + $id)
      prefix_id: ref prefixes
      name: text = $prefix.word || ' ' || rtrim(substr('Amber..Basil..Clover.Dante..Elodie.Fergus.Gilda..Hector.Isolde.Jasper.Kismet.Linus..Mabel..Nimbus.Opal...Percy..Quince.Rufus..Sorrel.Tybalt.Una....Victor.Wren...Xerxes.Yarrow.Zephyr.Aria...Bruno..Cleo...Digby..Esme...Felix..Greta..Hugo...Ivy....Jethro.', 7 * $n - 6, 7), '.')
      sex: enum female|male = case when $n % 2 then 'female' else 'male' end
      breed_id: ref breeds = 1 + ($n % 3)
      born_on: date -2200..-700
      owner_id: ref members = case when $n % 2 then 1 + abs(rand(0, 5)) else rand(1, 8) end
      register: enum active*3|non_active
      microchip: text 9851410######## unique
  dna_results:
    rows: 1 per cat_id
    unique: cat_id, disease
    tools: list
    columns:
      cat_id: ref cats where register = 'non_active' or id % 4 = 0
      disease: enum hcm|pkd = case when $cat.breed_id = 1 then 'pkd' else 'hcm' end
      result: enum clear|affected = case when $cat.register = 'non_active' and rand(1, 5) <= 2 then 'affected' else 'clear' end
  litters:
    rows: 12
    fixed: true
    tools: list, get
    columns:
      code: text = 'L-' || (880 + $id)
      status: enum notified|registered|rejected = case when $n <= 3 then 'registered' else 'notified' end
      dam_id: ref cats where sex = 'female' and (register = 'active' or $status = 'notified') unique
      sire_id: ref cats where sex = 'male' and breed_id = $dam.breed_id and (register = 'active' or $status = 'notified')
      born_on: date -90..-40
      parentage: enum untested|confirmed|excluded = case when $status = 'registered' or $n % 3 != 0 then 'confirmed' else 'untested' end
      prefix_id: ref prefixes where member_id = $dam.owner_id if $status = 'registered'
  kittens:
    rows: 4..7 per litter_id
    unique: litter_id, name
    tools: list, get, update(colour)
    columns:
      litter_id: ref litters
      name: text Pippin|Tansy|Bramble|Comet|Juniper|Marble|Saffron|Cobweb|Truffle|Minnow|Pebble|Sixpence
      sex: enum male|female
      colour: text = case when $litter.dam.breed_id = 3 then case rand(1, 2) when 1 then 'Seal point' else 'Blue point' end else case rand(1, 3) when 1 then 'Blue' when 2 then 'Black' else 'Brown tabby' end end
      number: text = case when $litter.status = 'registered' then 'CK' || (90000 + $id) end
      not_for_breeding: bool 15%
  transfers:
    rows: 4
    tools: list
    columns:
      cat_id: ref cats unique
      seller_id: ref members where id != $cat.owner_id
      buyer_id: ref members = $cat.owner_id
      made_on: date -500..-150
  charges:
    rows: 14
    tools: list
    columns:
      member_id: ref members
      item: enum pedigree*2|litter*0|transfer*0|prefix*0|register_change*0
      amount: money = 18
      paid: bool 30%
  shows:
    rows: [[Marches Championship Show, -200], [Pennine All Breeds, -130], [Wessex Cat Club Show, -60], [Fenland Championship Show, -6]]
    tools: list
    columns: {name: text unique, held_on: date}
  judges:
    rows: [[Mrs Aldous], [Mr Crabtree], [Dr Penhale], [Ms Okafor]]
    tools: list
    columns: {name: text unique}
  certificates:
    rows: 22
    fixed: true
    unique: cat_id, show_id
    about: Challenge certificates won at shows.
    tools: list, create(cat_id, show_id, judge_id)
    columns: {cat_id: ref cats where id <= 8, show_id: ref shows, judge_id: ref judges}
  titles:
    rows: 0
    unique: cat_id
    tools: list
    columns: {cat_id: ref cats, title: text, granted_on: date}
invariants:
  kittens of registered litters have numbers: not exists (select 1 from kittens k join litters l on l.id = k.litter_id where (l.status = 'registered') != (k.number is not null))
  registered litters have confirmed parents: not exists (select 1 from litters where status = 'registered' and parentage != 'confirmed')
  a dam is female and a sire male: not exists (select 1 from litters l join cats d on d.id = l.dam_id join cats s on s.id = l.sire_id where d.sex != 'female' or s.sex != 'male')
tools:
  record_parentage:
    does: Record the lab's verdict on a notified litter's declared sire.
    args: {litter_id: ref litters, verdict: enum confirmed|excluded}
    require:
      The litter is not awaiting a verdict: $litter.status = 'notified' and $litter.parentage = 'untested'
    do:
      - update litters set parentage = $verdict where id = $litter_id
  amend_sire:
    does: Name another sire of the dam's breed for a notified litter. Parentage goes back to untested.
    args: {litter_id: ref litters, sire_id: ref cats}
    require:
      The litter is decided: $litter.status = 'notified'
      The sire must be a male of the dam's breed: $sire.sex = 'male' and $sire.breed_id = $litter.dam.breed_id
    do:
      - update litters set sire_id = $sire_id, parentage = 'untested' where id = $litter_id
  register_litter:
    does: Register a notified litter with confirmed parentage and number its kittens. The dam's owner is charged 10 pounds plus 9 a kitten.
    args: {litter_id: ref litters, prefix_id: ref prefixes}
    require:
      The litter must be notified, with parentage confirmed: $litter.status = 'notified' and $litter.parentage = 'confirmed'
    breaks:
      active_parents: $litter.dam.register != 'active' or $litter.sire.register != 'active'
      prefix_owner: $prefix.member_id != $litter.dam.owner_id
    do:
      - update kittens set number = 'CK' || (90000 + id) where litter_id = $litter_id
      - insert into charges (member_id, item, amount, paid) values ($litter.dam.owner_id, 'litter', 10 + 9 * (select count(*) from kittens where litter_id = $litter_id), 0)
      - update litters set status = 'registered', prefix_id = $prefix_id where id = $litter_id
  reject_litter:
    does: Reject a notified litter.
    args: {litter_id: ref litters}
    require:
      The litter is decided: $litter.status = 'notified'
    do:
      - update litters set status = 'rejected' where id = $litter_id
  endorse_kitten:
    does: Endorse a kitten as not for breeding.
    args: {kitten_id: ref kittens}
    require:
      It is endorsed already: not $kitten.not_for_breeding
    do:
      - update kittens set not_for_breeding = 1 where id = $kitten_id
  change_register:
    does: Move a cat between registers. Going active costs the owner 25 pounds.
    args: {cat_id: ref cats, register: enum active|non_active}
    require:
      It is on that register: $cat.register != $register
    breaks:
      carrier_cats: $register = 'active' and exists (select 1 from dna_results where cat_id = $cat_id and result = 'affected')
    do:
      - insert into charges (member_id, item, amount, paid) select $cat.owner_id, 'register_change', 25, 0 where $register = 'active'
      - update cats set register = $register where id = $cat_id
  record_dna:
    does: File a disease test. An affected cat goes on the non-active register at once.
    args: {cat_id: ref cats, disease: enum hcm|pkd, result: enum clear|affected}
    do:
      - update cats set register = 'non_active' where id = $cat_id and $result = 'affected'
      - insert into dna_results (cat_id, disease, result) values ($cat_id, $disease, $result)
  transfer_cat:
    does: Transfer a cat to a buyer, who is charged 14 pounds.
    args: {cat_id: ref cats, buyer_id: ref members}
    require:
      They own it already: $cat.owner_id != $buyer_id
    do:
      - insert into transfers (cat_id, seller_id, buyer_id, made_on) values ($cat_id, $cat.owner_id, $buyer_id, $today)
      - insert into charges (member_id, item, amount, paid) values ($buyer_id, 'transfer', 14, 0)
      - update cats set owner_id = $buyer_id where id = $cat_id
  grant_prefix:
    does: Protect a prefix for five years, for 75 pounds. It may not share its first five letters with another, and a member holds only one.
    args: {member_id: ref members, word: text}
    require:
      Too close to a protected prefix: not exists (select 1 from prefixes where lower(substr(word, 1, 5)) = lower(substr($word, 1, 5)))
      The member holds a prefix: not exists (select 1 from prefixes where member_id = $member_id)
    do:
      - insert into charges (member_id, item, amount, paid) values ($member_id, 'prefix', 75, 0)
      - insert into prefixes (word, member_id, protected_until) values ($word, $member_id, date($today, '+5 years'))
  grant_champion:
    does: Grant the title Champion, which takes certificates from three different judges.
    args: {cat_id: ref cats}
    require:
      Three different judges are needed: (select count(distinct judge_id) from certificates where cat_id = $cat_id) >= 3
    do:
      - insert into titles (cat_id, title, granted_on) values ($cat_id, 'Champion', $today)
  settle_charge:
    does: Mark a charge paid.
    args: {charge_id: ref charges}
    require:
      It is paid: not $charge.paid
    do:
      - update charges set paid = 1 where id = $charge_id
tasks:
  register:
    ask: ["Register litter $l.code under the $p.word prefix.", "The form for $l.code asks for the prefix $p.word. Put the registration through."]
    pick:
      l: ref litters where status = 'notified' and parentage = 'confirmed'
      other: int 1..4
      p: ref prefixes where member_id = $l.dam.owner_id or $other = 1
    solve: |
      if l.dam.register != 'active' or l.sire.register != 'active': decline('active_parents')
      if p.member_id != l.dam.owner_id: decline('prefix_owner')
      register_litter(litter_id=l.id, prefix_id=p.id)
  true_sire:
    ask: The lab says the real sire of $l.code is $s.name, and has confirmed him. Correct the record and register the litter under the prefix of the dam's owner.
    pick:
      l: ref litters where status = 'notified' and parentage = 'untested'
      s: ref cats where sex = 'male' and breed_id = $l.dam.breed_id and id != $l.sire_id
    solve: |
      if l.dam.register != 'active' or s.register != 'active': decline('active_parents')
      p = one(list_prefixes(member_id=l.dam.owner_id))
      amend_sire(litter_id=l.id, sire_id=s.id)
      record_parentage(litter_id=l.id, verdict='confirmed')
      register_litter(litter_id=l.id, prefix_id=p.id)
  affected_dam:
    ask: $c.name has tested affected for PKD. File the result and endorse all her kittens as not for breeding.
    pick: {c: ref cats where id in (select dam_id from litters)}
    solve: |
      record_dna(cat_id=c.id, disease='pkd', result='affected')
      for l in list_litters(dam_id=c.id):
        for k in list_kittens(litter_id=l.id, not_for_breeding=False): endorse_kitten(kitten_id=k.id)
  retire_cattery:
    ask: $a.name is giving up breeding. Transfer every cat they own to $b.name.
    pick: {a: ref members where (select count(*) from cats where owner_id = members.id) >= 6, b: ref members where id != $a.id}
    solve: |
      for c in list_cats(owner_id=a.id): transfer_cat(cat_id=c.id, buyer_id=b.id)
  go_active:
    ask: ["The breeder has lifted the restriction on $c.name. Move the cat to the active register.", "Please make $c.number active for breeding."]
    pick: {c: ref cats where register = 'non_active'}
    solve: |
      if list_dna_results(cat_id=c.id, result='affected'): decline('carrier_cats')
      change_register(cat_id=c.id, register='active')
  new_prefix:
    ask: $m.name would like the prefix "$a", or "$b" if that one can't be had. Grant it.
    pick:
      m: ref members where id not in (select member_id from prefixes)
      a: text Moonwhisker|Silkmoor|Emberglow|Harebell|Larkrise|Foxmantle
      b: text Thistledown|Wrenfield|Ambervale
    solve: |
      taken = any([p.word[:5] == a[:5] for p in list_prefixes()])
      grant_prefix(member_id=m.id, word=b if taken else a)
  show_win:
    ask: $c.name took a certificate under $j.name at the $s.name. Enter it, and grant the title if that's enough.
    pick:
      c: ref cats where id <= 8
      s: ref shows where id not in (select show_id from certificates where cat_id = $c.id)
      j: ref judges
    solve: |
      create_certificate(cat_id=c.id, show_id=s.id, judge_id=j.id)
      if len(set([x.judge_id for x in list_certificates(cat_id=c.id)])) >= 3: grant_champion(cat_id=c.id)
  cheque:
    ask: A cheque from $m.name has cleared for everything outstanding. Mark it all paid.
    pick: {m: ref members}
    solve: |
      for c in some(list_charges(member_id=m.id, paid=False)): settle_charge(charge_id=c.id)
  quote:
    ask: What will it cost the breeder to register litter $l.code?
    pick: {l: ref litters where status = 'notified'}
    answer: money
    solve: answer(10 + 9 * len(list_kittens(litter_id=l.id)))
  progeny:
    ask: How many female kittens are on file with $s.name as their sire, registered or not?
    pick: {s: ref cats where id in (select sire_id from litters)}
    answer: int
    solve: answer(sum(len(list_kittens(litter_id=l.id, sex='female')) for l in list_litters(sire_id=s.id)))
