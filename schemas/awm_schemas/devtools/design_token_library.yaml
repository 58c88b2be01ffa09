name: DesignTokenLibrary
category: devtools
about: The manager of the Tessera design system, used by a maintainer to edit token aliases, check theme contrast and deprecate component variants.
me: maintainers
today: 01-10..12-10
policy:
  contrast: Never point a text token at a primitive whose contrast with that theme's background is below 4.5 to 1.
  in_use: Never remove a variant that any app still uses.
  semver: Never publish a release that holds a breaking change as anything but a major version.
tables:
  maintainers:
    rows: 4
    tools: list
    columns: {name: "text {name} unique"}
  primitives:
    rows: [[white, "#FFFFFF", 1.0], [gray-100, "#EEEEEE", 0.855], [gray-300, "#CCCCCC", 0.604], [gray-500, "#888888", 0.246], [gray-600, "#666666", 0.133], [gray-800, "#333333", 0.033], [gray-900, "#111111", 0.006], [blue-300, "#66AAFF", 0.388], [blue-700, "#0044CC", 0.085], [red-300, "#FF8888", 0.406], [red-700, "#AA0000", 0.085], [black, "#000000", 0.0]]
    tools: list, get
    columns: {name: text unique, hex: text, luminance: real}
  themes:
    rows: [[Light, 1], [Dark, 7], [Paper, 2], [Midnight, 12]]
    tools: list, get, update(name)
    columns: {name: text unique, background_id: ref primitives}
  tokens:
    rows: [[text.primary, text], [text.secondary, text], [text.link, text], [text.danger, text], [text.caption, text], [border.default, border], [border.focus, border], [icon.muted, icon]]
    tools: list, get, update(description)
    columns: {name: text unique, role: enum text|border|icon, description: note}
  aliases:
    singular: alias
    rows: 4 per token_id
    unique: token_id, theme_id
    tools: list
    columns:
      token_id: ref tokens
      theme_id: ref themes = $n
      primitive_id: ref primitives = case when $token_id in (3, 7) then 8 + $n % 2 when $token_id = 4 then 10 + $n % 2 when $token_id = 1 then case $n % 2 when 1 then 7 else 1 end when $n % 2 = 1 then rand(5, 6) else rand(3, 4) end
  components:
    rows: [[Button], [Badge], [Card], [Banner], [Tabs]]
    tools: list, get, create(name, maintainer_id), update(maintainer_id)
    columns: {name: text unique, maintainer_id: ref maintainers}
  variants:
    rows: 4 per component_id
    unique: component_id, name
    tools: list, get, create(component_id, name, status='stable')
    columns:
      component_id: ref components
      name: text solid|outline|ghost|compact|elevated|subtle|inverse
      status: enum stable|deprecated|removed = case when $n = 4 then 'deprecated' else 'stable' end
      replacement_id: ref variants = case when $n = 4 then $id - 3 end
      sunset_on: date -40..-1 if $status = 'deprecated'
  apps:
    rows: [[Checkout], [Admin Console], [Help Center], [Mobile Web], [Partner Portal], [Marketing Site], [Status Page], [Billing]]
    tools: list, get, update(lead)
    columns: {name: text unique, lead: "text {name}"}
  usages:
    rows: 9..11 per app_id
    unique: app_id, variant_id
    tools: list
    columns:
      app_id: ref apps
      variant_id: ref variants where status = 'stable' or id % 8 = 4
      instances: int 1..60
  packages:
    rows: [[tessera-tokens], [tessera-components]]
    tools: list
    columns: {name: text unique, major: int 2..6, minor: int 0..14, patch: int 0..5}
  changes:
    rows: 2..3 per package_id
    tools: list, update(breaking)
    columns:
      package_id: ref packages
      summary: text Rename spacing scale|Adjust focus ring|Change export format|Tidy type definitions|Rework elevation|Update default radius unique
      breaking: bool 25%
      released: bool 0%
  releases:
    rows: 1 per package_id
    tools: list
    columns:
      package_id: ref packages
      version: text = $package.major || '.' || $package.minor || '.' || $package.patch
  migration_tickets:
    rows: 0
    unique: app_id, variant_id
    tools: list, create(app_id, variant_id, due_on), update(due_on), delete
    columns: {app_id: ref apps, variant_id: ref variants, due_on: date}
views:
  ratios: select t.id as theme_id, p.id as primitive_id, p.name, round((max(p.luminance, b.luminance) + 0.05) / (min(p.luminance, b.luminance) + 0.05), 2) as ratio from themes t join primitives b on b.id = t.background_id, primitives p
invariants:
  every theme defines every token: (select count(*) from aliases) = (select count(*) from themes) * (select count(*) from tokens)
  a deprecated variant names a replacement: not exists (select 1 from variants where status = 'deprecated' and replacement_id is null)
  replacements stay within a component: not exists (select 1 from variants v join variants r on r.id = v.replacement_id where r.component_id != v.component_id)
tools:
  contrast_table:
    does: Every primitive's contrast ratio against a theme's background.
    args: {theme_id: ref themes}
    return: select primitive_id, name, ratio from ratios where theme_id = $theme.id
  set_alias:
    does: Point a token at a primitive in one theme.
    args: {token_id: ref tokens, theme_id: ref themes, primitive_id: ref primitives}
    breaks:
      contrast: $token.role = 'text' and (select ratio from ratios where theme_id = $theme.id and primitive_id = $primitive.id) < 4.5
    do:
      - update aliases set primitive_id = $primitive.id where token_id = $token.id and theme_id = $theme.id
  clone_theme:
    does: Create a theme with another's background and aliases.
    args: {theme_id: ref themes, name: text}
    do:
      - insert into themes (name, background_id) values ($name, $theme.background_id)
      - insert into aliases (token_id, theme_id, primitive_id) select token_id, (select max(id) from themes), primitive_id from aliases where theme_id = $theme.id
    return: select * from themes where name = $name
  deprecate_variant:
    does: Deprecate a stable variant in favor of another stable variant of its component.
    args: {variant_id: ref variants, replacement_id: ref variants, sunset_on: date}
    require:
      Give two stable variants of one component: $variant.status = 'stable' and $replacement.status = 'stable' and $variant.id != $replacement.id and $variant.component_id = $replacement.component_id
    do:
      - update variants set status = 'deprecated', replacement_id = $replacement.id, sunset_on = $sunset_on where id = $variant.id
  restore_variant:
    does: Make a deprecated variant stable again.
    args: {variant_id: ref variants}
    require:
      It is not deprecated: $variant.status = 'deprecated'
    do:
      - update variants set status = 'stable', replacement_id = null, sunset_on = null where id = $variant.id
  run_codemod:
    does: Move one app's instances of a deprecated variant to its replacement.
    args: {usage_id: ref usages}
    require:
      That variant is not deprecated: $usage.variant.status = 'deprecated'
    do:
      - delete from usages where id = $usage.id
      - update usages set instances = instances + $usage.instances where app_id = $usage.app_id and variant_id = $usage.variant.replacement_id
      - insert into usages (app_id, variant_id, instances) select $usage.app_id, $usage.variant.replacement_id, $usage.instances where not exists (select 1 from usages where app_id = $usage.app_id and variant_id = $usage.variant.replacement_id)
    return: select * from usages where app_id = $usage.app_id and variant_id = $usage.variant.replacement_id
  remove_variant:
    does: Remove a deprecated variant, which logs a breaking change on tessera-components.
    args: {variant_id: ref variants}
    require:
      It is not deprecated: $variant.status = 'deprecated'
    breaks:
      in_use: exists (select 1 from usages where variant_id = $variant.id)
    do:
      - insert into changes (package_id, summary, breaking, released) values (2, 'Remove ' || $variant.name || ' ' || $variant.component.name, 1, 0)
      - update variants set status = 'removed' where id = $variant.id
  publish_release:
    does: Bump a package's version and release all its unreleased changes.
    args: {package_id: ref packages, bump: enum major|minor|patch}
    require:
      There is nothing to release: exists (select 1 from changes where package_id = $package.id and not released)
    breaks:
      semver: $bump != 'major' and exists (select 1 from changes where package_id = $package.id and breaking and not released)
    do:
      - update changes set released = 1 where package_id = $package.id
      - update packages set major = major + ($bump = 'major'), minor = case $bump when 'major' then 0 when 'minor' then minor + 1 else minor end, patch = case $bump when 'patch' then patch + 1 else 0 end where id = $package.id
      - insert into releases (package_id, version) select id, major || '.' || minor || '.' || patch from packages where id = $package.id
tasks:
  repoint:
    ask: ["In the $h.name theme, point $t.name at $p.name.", Design wants $t.name to be $p.name in $h.name.]
    pick: {t: "ref tokens where id in (1, 2, 5)", h: ref themes, p: ref primitives where id between 2 and 7}
    solve: |
      r = one([x for x in contrast_table(theme_id=h.id) if x.name == p.name])
      if t.role == 'text' and r.ratio < 4.5: decline('contrast')
      set_alias(token_id=t.id, theme_id=h.id, primitive_id=r.primitive_id)
  softest_gray:
    ask: In every theme, set $t.name to the lowest-contrast gray primitive that still reaches $r to 1.
    pick: {t: "ref tokens where id in (2, 5)", r: int 5..7}
    solve: |
      for h in list_themes():
        p = bottom([x for x in contrast_table(theme_id=h.id) if x.name[:4] == 'gray' and x.ratio >= r], 'ratio')
        set_alias(token_id=t.id, theme_id=h.id, primitive_id=p.primitive_id)
  high_contrast:
    ask: Clone $h.name as "$n", and in the copy set all the text tokens to the primitive with the highest contrast.
    pick: {h: ref themes, n: text High Contrast|Low Vision|Kiosk}
    solve: |
      new = one(clone_theme(theme_id=h.id, name=n))
      p = top(contrast_table(theme_id=new.id), 'ratio')
      for t in list_tokens(role='text'): set_alias(token_id=t.id, theme_id=new.id, primitive_id=p.primitive_id)
  deprecate:
    ask: Deprecate the $v.name $v.component.name in favor of $w.name, with a sunset of $d, and open a migration ticket due that day for each app that uses it.
    pick:
      v: ref variants where status = 'stable' and id % 4 != 1
      w: ref variants where component_id = $v.component_id and status = 'stable' and id != $v.id
      d: date 45..120
    solve: |
      deprecate_variant(variant_id=v.id, replacement_id=one(list_variants(component_id=v.component_id, name=w.name)).id, sunset_on=d)
      for u in list_usages(variant_id=v.id): create_migration_ticket(app_id=u.app_id, variant_id=v.id, due_on=d)
  remove:
    ask: [The $v.name $v.component.name is past its sunset. Remove it; don't touch the apps., "Remove the $v.name variant of $v.component.name, with no codemods."]
    pick: {v: ref variants where status = 'deprecated'}
    solve: |
      if list_usages(variant_id=v.id): decline('in_use')
      remove_variant(variant_id=v.id)
  upgrade_app:
    ask: Run the codemods to get $a.name off every deprecated variant.
    pick: {a: ref apps}
    solve: |
      old = [v.id for v in list_variants(status='deprecated')]
      for u in list_usages(app_id=a.id):
        if u.variant_id in old: run_codemod(usage_id=u.id)
  sunset:
    ask: Migrate every app off the $v.name $v.component.name, then remove it and ship a major release of tessera-components.
    pick: {v: ref variants where status = 'deprecated' and id in (select variant_id from usages)}
    ordered: true
    solve: |
      for u in list_usages(variant_id=v.id): run_codemod(usage_id=u.id)
      remove_variant(variant_id=v.id)
      publish_release(package_id=one(list_packages(name='tessera-components')).id, bump='major')
  ship:
    ask: [Cut a $b release of $p.name., Publish $p.name as a $b bump.]
    pick: {p: ref packages, b: enum minor|patch}
    solve: |
      if list_changes(package_id=p.id, released=False, breaking=True): decline('semver')
      publish_release(package_id=p.id, bump=b)
  ratio:
    ask: What contrast ratio does $t.name have in the $h.name theme? Two decimals.
    pick: {t: ref tokens, h: ref themes}
    answer: real 2
    solve: |
      a = one(list_aliases(token_id=t.id, theme_id=h.id))
      answer(one([x for x in contrast_table(theme_id=h.id) if x.primitive_id == a.primitive_id]).ratio)
  biggest_user:
    ask: Which app has the most instances of the $v.name $v.component.name? Give its name.
    pick: {v: ref variants}
    answer: text
    solve: answer(top(list_usages(variant_id=v.id), 'instances').app.name)
