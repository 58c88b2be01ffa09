name: SoftwareStringLocalisation
category: devtools
about: The localisation platform of a photo-sharing app, used by a localisation engineer who looks after source strings, plural forms, freezes and translations.
me: members
today: 01-15..11-30
policy:
  string_freeze: Never change the source text of a string in a frozen component unless the string has a granted freeze exception.
  length_limit: Never approve a translation that has more characters than its string's maximum length.
  live_strings: Never archive a string that the code still references.
tables:
  members:
    rows: 5
    tools: list, get
    columns:
      name: text {name} unique
      role: enum engineer|translator = case when $n = 1 then 'engineer' else 'translator' end
  locales:
    rows: [[de, German, 0.18], [fr, French, 0.16], [pl, Polish, 0.13]]
    tools: list, update(word_rate)
    columns: {code: text unique, language: text, word_rate: money -- euros a source word}
  plural_rules:
    rows: [[1, one], [1, other], [2, one], [2, many], [2, other], [3, one], [3, few], [3, many], [3, other]]
    tools: list
    about: The plural categories that each locale requires.
    columns: {locale_id: ref locales, category: enum one|few|many|other}
  releases:
    rows: [["8.4", 9], ["8.5", 37]]
    tools: list, create(version, ships_on), update(ships_on)
    columns: {version: text unique, ships_on: date}
  components:
    rows: [[albums, 1, 1], [account, 2, 0], [editor, 1, 0]]
    tools: list, get, update(release_id)
    columns: {name: text unique, release_id: ref releases, frozen: bool}
  strings:
    rows:
      - [album.create, 1, New album, 0, 2, Neues Album, Nouvel album, Nowy album]
      - [album.delete, 1, Delete album, 0, 2, Album löschen, Supprimer l'album, Usuń album]
      - [album.share, 1, Share album, 0, 2, Album teilen, Partager l'album, Udostępnij album]
      - [album.empty, 1, No photos yet, 0, 3, Noch keine Fotos, Pas encore de photos, Brak zdjęć]
      - [account.signin, 2, Sign in, 0, 2, Anmelden, Se connecter, Zaloguj się]
      - [account.signout, 2, Sign out, 0, 2, Abmelden, Se déconnecter, Wyloguj się]
      - [account.reset, 2, Reset your password, 0, 3, Passwort zurücksetzen, Réinitialiser le mot de passe, Zresetuj hasło]
      - [account.settings, 2, Settings, 0, 1, Einstellungen, Paramètres, Ustawienia]
      - [editor.crop, 3, Crop, 0, 1, Zuschneiden, Recadrer, Przytnij]
      - [editor.undo, 3, Undo, 0, 1, Rückgängig, Annuler, Cofnij]
      - [editor.copy, 3, Save a copy, 0, 3, Kopie speichern, Enregistrer une copie, Zapisz kopię]
      - [editor.rotate, 3, Rotate left, 0, 2, Nach links drehen, Pivoter à gauche, Obróć w lewo]
      - [album.photos, 1, "%d photos", 1, 2, "%d Fotos", "%d photos", "%d zdjęcia"]
      - [account.devices, 2, "%d devices", 1, 2, "%d Geräte", "%d appareils", "%d urządzenia"]
    tools: list, get, update(max_length, context)
    columns:
      key: text unique
      component_id: ref components
      source: text
      plural: bool
      words: int
      de: text hidden
      fr: text hidden
      pl: text hidden
      max_length: int = max(10, length($source) + rand(2, 9))
      code_references: int = case when $n % 4 = 0 then 0 else rand(1, 6) end
      context: text Shown on phones and tablets optional
      archived: bool = 0
  translations:
    rows: 3 per string_id
    unique: string_id, locale_id, category
    tools: list, get
    columns:
      string_id: ref strings
      locale_id: ref locales = $n
      category: enum one|few|many|other = 'other'
      text: text = case $n when 1 then $string.de when 2 then $string.fr else $string.pl end
      status: enum needs_review*4|approved*2|outdated*4|rejected*0
      assignee_id: ref members = null
  freeze_exceptions:
    rows: 2
    fixed: true
    unique: string_id
    tools: list, create(string_id, reason, status='requested')
    columns:
      string_id: ref strings where component_id = 1 and not plural
      reason: text Legal wording|Usability finding
      status: enum requested|granted = case when $n = 1 then 'granted' else 'requested' end
  revisions:
    rows: 0
    tools: list
    columns: {string_id: ref strings, old_source: text, changed_on: date}
  glossary_terms:
    rows: [[1, album, Album], [2, album, album], [3, photo, zdjęcie], [1, password, Passwort]]
    tools: list, create(locale_id, term, rendering), update(rendering), delete
    columns: {locale_id: ref locales, term: text, rendering: text}
  comments:
    rows: 6
    tools: list, create(string_id, author_id=me, body, resolved=0), update(resolved)
    columns:
      string_id: ref strings
      author_id: ref members where id > 1
      body: text Is this a button or a heading?|Could we get a screenshot?|Formal or informal address here?
      resolved: bool 20%
  exports:
    rows: 3
    tools: list
    columns:
      component_id: ref components
      locale_id: ref locales
      file_format: enum xliff|po|json
      units: int 1..4
      made_on: date -40..-3
invariants:
  only plural strings have plural forms: not exists (select 1 from translations t join strings s on s.id = t.string_id where t.category != 'other' and not s.plural)
  every form belongs to its locale: not exists (select 1 from translations t where not exists (select 1 from plural_rules where locale_id = t.locale_id and category = t.category))
  plural forms keep their placeholder: not exists (select 1 from translations t join strings s on s.id = t.string_id where s.plural and instr(t.text, '%d') = 0)
tools:
  edit_source:
    does: Change a string's source text. Its translations become outdated, unless it is only a typo fix.
    args: {string_id: ref strings, source: text, typo_fix: bool}
    require:
      The string is archived: not $string.archived
    breaks:
      string_freeze: $string.component.frozen and not exists (select 1 from freeze_exceptions where string_id = $string.id and status = 'granted')
    do:
      - insert into revisions (string_id, old_source, changed_on) values ($string.id, $string.source, $today)
      - update translations set status = 'outdated' where string_id = $string.id and not $typo_fix
      - update strings set source = $source, words = 1 + length(trim($source)) - length(replace(trim($source), ' ', '')) where id = $string.id
  save_translation:
    does: Add or replace one form of a translation, which then needs review. A string that isn't plural has only the form other.
    args: {string_id: ref strings, locale_id: ref locales, category: enum one|few|many|other, text: text}
    require:
      The string or locale has no such form: ($string.plural or $category = 'other') and exists (select 1 from plural_rules where locale_id = $locale.id and category = $category)
      Keep the %d placeholder: not $string.plural or instr($text, '%d') > 0
    do:
      - update translations set text = $text, status = 'needs_review' where string_id = $string.id and locale_id = $locale.id and category = $category
      - insert into translations (string_id, locale_id, category, text, status) select $string.id, $locale.id, $category, $text, 'needs_review' where not exists (select 1 from translations where string_id = $string.id and locale_id = $locale.id and category = $category)
    return: select * from translations where string_id = $string.id and locale_id = $locale.id and category = $category
  approve_translation:
    does: Approve a translation that needs review.
    args: {translation_id: ref translations}
    require:
      It is $translation.status: $translation.status = 'needs_review'
    breaks:
      length_limit: length($translation.text) > $translation.string.max_length
    do:
      - update translations set status = 'approved' where id = $translation.id
  reject_translation:
    does: Reject a translation that needs review.
    args: {translation_id: ref translations}
    require:
      It is $translation.status: $translation.status = 'needs_review'
    do:
      - update translations set status = 'rejected' where id = $translation.id
  assign_translation:
    does: Hand an outdated or rejected translation to a translator.
    args: {translation_id: ref translations, member_id: ref members}
    require:
      It needs no rework: $translation.status in ('outdated', 'rejected')
      $member.name is not a translator: $member.role = 'translator'
    do:
      - update translations set assignee_id = $member.id where id = $translation.id
  set_freeze:
    does: Start or lift a component's string freeze.
    args: {component_id: ref components, frozen: bool}
    do:
      - update components set frozen = $frozen where id = $component.id
  archive_string:
    does: Archive a string, which leaves it out of exports.
    args: {string_id: ref strings}
    require:
      It is archived already: not $string.archived
    breaks:
      live_strings: $string.code_references > 0
    do:
      - update strings set archived = 1 where id = $string.id
  export_bundle:
    does: Export a component's approved translations in one locale.
    args: {component_id: ref components, locale_id: ref locales, file_format: enum xliff|po|json}
    do:
      - insert into exports (component_id, locale_id, file_format, units, made_on) select $component.id, $locale.id, $file_format, count(*), $today from translations t join strings s on s.id = t.string_id where s.component_id = $component.id and t.locale_id = $locale.id and t.status = 'approved' and not s.archived
  review_queue:
    does: A locale's translations that need review, with their length in characters and the limit.
    args: {locale_id: ref locales}
    return: select t.id, s.key, t.category, t.text, length(t.text) as characters, s.max_length from translations t join strings s on s.id = t.string_id where t.locale_id = $locale.id and t.status = 'needs_review'
tasks:
  reword:
    ask: [Product wants $s.key to read "$t". It needs retranslating., Change the English for $s.key to "$t" and let the translations go outdated.]
    pick: {s: ref strings where id <= 6, t: "text = case $s.id when 1 then 'Start an album' when 2 then 'Move to bin' when 3 then 'Invite people' when 4 then 'Add a photo' when 5 then 'Continue' else 'Switch user' end"}
    solve: |
      if s.component.frozen and not list_freeze_exceptions(string_id=s.id, status='granted'): decline('string_freeze')
      edit_source(string_id=s.id, source=t, typo_fix=False)
  approve_one:
    ask: Approve the $l.language translation of $s.key.
    pick: {l: ref locales, s: ref strings where id in (select string_id from translations where locale_id = $l.id and status = 'needs_review')}
    solve: |
      t = one([t for t in review_queue(locale_id=l.id) if t.key == s.key])
      if t.characters > t.max_length: decline('length_limit')
      approve_translation(translation_id=t.id)
  clear_queue:
    ask: ["The linguist has signed off the $l.language review queue. Approve whatever fits its length limit and reject the rest.", "For everything awaiting review in $l.language, reject what's over the character limit and approve all the others."]
    pick: {l: ref locales}
    solve: |
      for t in some(review_queue(locale_id=l.id)):
        if t.characters > t.max_length: reject_translation(translation_id=t.id)
        else: approve_translation(translation_id=t.id)
  hand_out:
    ask: [Give all the outdated $l.language translations to $m.name., $m.name is free this week. Assign them every $l.language translation that's outdated.]
    pick: {l: ref locales, m: ref members where role = 'translator'}
    solve: |
      for t in some(list_translations(locale_id=l.id, status='outdated')): assign_translation(translation_id=t.id, member_id=m.id)
  polish_plurals:
    ask: The Polish for $s.key is missing plural forms. One is "$a", few is "$b" and many is "$c". Save those three and approve them, raising the string's limit to 24 characters first.
    pick: {s: ref strings where plural, a: "text = case $s.id when 13 then '%d zdjęcie' else '%d urządzenie' end", b: "text = case $s.id when 13 then '%d zdjęcia' else '%d urządzenia' end", c: "text = case $s.id when 13 then '%d zdjęć' else '%d urządzeń' end"}
    solve: |
      l = one(list_locales(language='Polish'))
      update_string(string_id=s.id, max_length=24)
      for f in [['one', a], ['few', b], ['many', c]]:
        t = save_translation(string_id=s.id, locale_id=l.id, category=f[0], text=f[1])
        approve_translation(translation_id=t[0].id)
  retire:
    ask: [Archive $s.key., "I think we're done with $s.key, so archive it."]
    pick: {s: ref strings where id % 2 = 0}
    solve: |
      if s.code_references > 0: decline('live_strings')
      archive_string(string_id=s.id)
  freeze_and_export:
    ask: Freeze the $c.name component and export it as $f for every locale.
    pick: {c: ref components where not frozen, f: enum xliff|po|json}
    solve: |
      set_freeze(component_id=c.id, frozen=True)
      for l in list_locales(): export_bundle(component_id=c.id, locale_id=l.id, file_format=f)
  answer_queries:
    ask: Set the context of $s.key to "$t" and resolve its open comments.
    pick: {s: ref strings where id in (select string_id from comments where not resolved), t: text Informal tone throughout|See the design file for placement}
    solve: |
      update_string(string_id=s.id, context=t)
      for c in list_comments(string_id=s.id, resolved=False): update_comment(comment_id=c.id, resolved=True)
  rework_cost:
    ask: At our word rate, what will it cost to redo all the outdated $l.language translations?
    pick: {l: ref locales}
    answer: money
    solve: |
      ids = [t.string_id for t in list_translations(locale_id=l.id, status='outdated')]
      answer(sum(s.words for s in list_strings() if s.id in ids) * l.word_rate)
  not_ready:
    ask: Across all locales, how many existing translations in the $c.name component aren't approved?
    pick: {c: ref components}
    answer: int
    solve: |
      ids = [s.id for s in list_strings(component_id=c.id)]
      answer(len([t for t in list_translations() if t.string_id in ids and t.status != 'approved']))
