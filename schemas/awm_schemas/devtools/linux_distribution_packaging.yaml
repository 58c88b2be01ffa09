format: 1
name: LinuxDistributionPackaging
category: devtools
about: The build service of the Tern Linux distribution, used by a packager who runs library transitions, rebuilds and backports.
me: packagers
today: 02-01..11-15
policy:
  testing_first: Backport a package only when its testing version equals its unstable version.
  courtesy_delay: An upload of a package that another packager maintains must be delayed by 5 days or more. Rebuilds and backports are not uploads.
  real_failures: Never give back a build that failed with a compile error.

tables:
  packagers:
    rows: 4
    fixed: true
    tools: list, get
    columns:
      name: text {name} unique
      key_expires_on: date 60..700
  architectures:
    rows: [[amd64, 1], [arm64, 1], [riscv64, 0]]
    tools: list, get
    columns:
      name: text unique
      release_blocking: bool
  builders:
    rows: [[skua, 1, 64], [petrel, 1, 16], [fulmar, 2, 32], [gannet, 2, 8], [auk, 3, 16], [puffin, 3, 4]]
    tools: list, get, update(online)
    columns:
      hostname: text unique
      architecture_id: ref architectures
      ram_gb: int
      online: bool 90%
  suites:
    rows: [[marram, 11, 0], [samphire, 12, 1], [thrift, 13, 1]]
    about: Stable releases.
    tools: list
    columns:
      codename: text unique
      release: int
      backports_open: bool
  libraries:
    rows: [[libglyph, 8], [libtessel, 4], [libquill, 12], [libcantor, 5], [libwicker, 2], [libsonde, 9]]
    tools: list, get
    columns:
      name: text unique
      soname: int -- the ABI number now in unstable
  packages:
    rows: 20
    tools: list, get, update(maintainer_id)
    columns:
      name: text {word}-tools|{word}-viewer|python-{word}|{word}-server|{word}ctl unique
      maintainer_id: ref packagers where id = 1 or $n % 3 <> 0
      upstream: text = rand(1, 5) || '.' || rand(0, 18)
      revision: int 2..5
      unstable_version: text = $upstream || '-' || $revision
      testing_version: text = $upstream || '-' || ($revision - (rand(1, 5) <= 2))
      uploaded_on: date = add_days($today, -case when $testing_version = $unstable_version then rand(25, 200) else rand(2, 15) end)
  transitions:
    rows: [[1, 8, ongoing], [2, 4, ongoing], [3, 13, planned], [4, 6, planned]]
    unique: library_id where status <> 'finished'
    tools: list, get, create(library_id, new_soname, status='planned'), delete
    create:
      require:
        The new soname must be higher than the current one: $new_soname > $library.soname
    delete:
      require:
        Only a planned transition can be dropped: $transition.status = 'planned'
    columns:
      library_id: ref libraries
      new_soname: int
      status: enum planned|ongoing|finished
  linkages:
    rows: 1..2 per package_id
    unique: package_id, library_id
    about: Which ABI of which library each package was last built or queued against.
    tools: list
    columns:
      package_id: ref packages
      library_id: ref libraries
      soname: int = $library.soname - ($library_id <= 2 and rand(1, 3) > 1)
  builds:
    rows: 3 per package_id
    unique: package_id, architecture_id
    about: The current build of each package on each architecture.
    tools: list, get, update(priority)
    update:
      require:
        Only a queued build has a priority to change: $build.state = 'queued'
    columns:
      package_id: ref packages
      architecture_id: ref architectures = $n
      state: enum built|failed|queued = case when $package.testing_version = $package.unstable_version and $n < 3 then 'built' when rand(1, 5) <= 2 then 'failed' when rand(1, 5) = 1 then 'queued' else 'built' end
      failure: enum compile_error*3|out_of_memory*2|network_timeout*2 if $state = 'failed'
      rebuild_number: int = 0
      priority: int = 0
      builder_id: ref builders where architecture_id = $architecture_id and ($failure is not 'out_of_memory' or id % 2 = 0) if $state <> 'queued'
  bugs:
    rows: 18
    tools: list, get, create(package_id, title, severity, status='open'), update(severity)
    columns:
      number: int = 90400 + (select count(*) from bugs)
      package_id: ref packages
      title: text Segfault on startup|Missing runtime dependency|Upgrade overwrites local config|Files left after purge|Wrong permissions on log directory|Crash with non-UTF-8 locale
      severity: enum serious*2|important*2|normal*3
      status: enum open*4|pending*0|closed
  uploads:
    rows: 3
    unique: package_id where status = 'delayed'
    about: Source uploads, in the delayed queue or accepted.
    tools: list
    columns:
      package_id: ref packages where maintainer_id <> 1
      uploader_id: ref packagers = 1
      version: text = $package.upstream || '-' || ($package.revision + 1)
      lands_on: date 2..9
      status: enum delayed|accepted*0|cancelled*0
      bug_id: ref bugs = null
  backports:
    rows: 7
    unique: package_id, suite_id
    tools: list, delete
    columns:
      package_id: ref packages
      suite_id: ref suites where backports_open
      base_version: text = $package.upstream || '-' || ($package.revision - 1)
      published_on: date -320..-210

invariants:
  only failed builds have a failure: not exists (select 1 from builds where (state = 'failed') <> (failure is not null))
  nothing links a future ABI: not exists (select 1 from linkages k join libraries l on l.id = k.library_id where k.soname > l.soname)
  builders match their builds: not exists (select 1 from builds b join builders m on m.id = b.builder_id where m.architecture_id <> b.architecture_id)

tools:
  start_transition:
    does: Put a planned transition's new soname into unstable. It rebuilds nothing.
    args: {transition_id: ref transitions}
    require:
      The transition is not planned: $transition.status = 'planned'
    do:
      - update libraries set soname = $transition.new_soname where id = $transition.library_id
      - update transitions set status = 'ongoing' where id = $transition.id
  finish_transition:
    does: Close an ongoing transition once no package links the old soname.
    args: {transition_id: ref transitions}
    require:
      The transition is not ongoing: $transition.status = 'ongoing'
      Some packages still link the old soname: not exists (select 1 from linkages where library_id = $transition.library_id and soname < $transition.new_soname)
    do:
      - update transitions set status = 'finished' where id = $transition.id
  schedule_rebuild:
    does: Queue a no-change rebuild of a package on every architecture against one library's current soname. Each build's rebuild number rises by one.
    args: {package_id: ref packages, library_id: ref libraries}
    require:
      $package.name does not link an old $library.name: exists (select 1 from linkages where package_id = $package.id and library_id = $library.id and soname < $library.soname)
    do:
      - update builds set state = 'queued', failure = null, builder_id = null, rebuild_number = rebuild_number + 1 where package_id = $package.id
      - update linkages set soname = $library.soname where package_id = $package.id and library_id = $library.id
  give_back:
    does: Return a failed build to the queue. Name a builder only to pin the build to it.
    args: {build_id: ref builds, builder_id: ref builders optional}
    require:
      The build has not failed: $build.state = 'failed'
      The builder is offline or of another architecture: $builder_id is null or ($builder.online and $builder.architecture_id = $build.architecture_id)
    breaks:
      real_failures: $build.failure = 'compile_error'
    do:
      - update builds set state = 'queued', failure = null, builder_id = $builder_id where id = $build.id
  upload_revision:
    does: Upload a package's next revision to fix one of its open bugs. With no delay it enters unstable, closes the bug and queues all builds; otherwise it waits and the bug becomes pending.
    args: {bug_id: ref bugs, delay_days: int 0..15}
    let:
      version: $bug.package.upstream || '-' || ($bug.package.revision + 1)
    require:
      The bug is not open: $bug.status = 'open'
      The package has an upload in the delayed queue: not exists (select 1 from uploads where package_id = $bug.package_id and status = 'delayed')
    breaks:
      courtesy_delay: $bug.package.maintainer_id <> $me.id and $delay_days < 5
    do:
      - update bugs set status = case when $delay_days = 0 then 'closed' else 'pending' end where id = $bug.id
      - update packages set revision = revision + 1, unstable_version = $version, uploaded_on = $today where id = $bug.package_id and $delay_days = 0
      - update builds set state = 'queued', failure = null, builder_id = null, rebuild_number = 0 where package_id = $bug.package_id and $delay_days = 0
      - insert into uploads (package_id, uploader_id, version, lands_on, status, bug_id) values ($bug.package_id, $me.id, $version, add_days($today, $delay_days), case when $delay_days = 0 then 'accepted' else 'delayed' end, $bug.id)
  cancel_upload:
    does: Pull an upload from the delayed queue and reopen its bug.
    args: {upload_id: ref uploads}
    require:
      The upload is not in the delayed queue: $upload.status = 'delayed'
    do:
      - update bugs set status = 'open' where id = $upload.bug_id
      - update uploads set status = 'cancelled' where id = $upload.id
  publish_backport:
    does: Publish a package's unstable version in a suite's backports, replacing any older backport there.
    args: {package_id: ref packages, suite_id: ref suites}
    require:
      Backports for $suite.codename are closed: $suite.backports_open
      That version is backported already: not exists (select 1 from backports where package_id = $package.id and suite_id = $suite.id and base_version = $package.unstable_version)
    breaks:
      testing_first: $package.testing_version <> $package.unstable_version
    do:
      - update backports set base_version = $package.unstable_version, published_on = $today where package_id = $package.id and suite_id = $suite.id
      - insert into backports (package_id, suite_id, base_version, published_on) select $package.id, $suite.id, $package.unstable_version, $today where not exists (select 1 from backports where package_id = $package.id and suite_id = $suite.id)
  migration_excuses:
    does: Packages whose unstable version is not yet in testing, with age in days, release-blocking architectures not built, and serious bugs not closed.
    return: select p.id as package_id, p.name, p.maintainer_id, days(p.uploaded_on, $today) as age, (select count(*) from builds b join architectures a on a.id = b.architecture_id where b.package_id = p.id and a.release_blocking and b.state <> 'built') as missing_builds, (select count(*) from bugs where package_id = p.id and severity = 'serious' and status <> 'closed') as serious_bugs from packages p where p.testing_version <> p.unstable_version order by p.name
  migrate_package:
    does: Copy a package's unstable version into testing. It must be 5 days old or more, built on all release-blocking architectures and free of unclosed serious bugs.
    args: {package_id: ref packages}
    require:
      Testing has this version already: $package.testing_version <> $package.unstable_version
      The upload is too young: days($package.uploaded_on, $today) >= 5
      A release-blocking build is missing: not exists (select 1 from builds b join architectures a on a.id = b.architecture_id where b.package_id = $package.id and a.release_blocking and b.state <> 'built')
      A serious bug is not closed: not exists (select 1 from bugs where package_id = $package.id and severity = 'serious' and status <> 'closed')
    do:
      - update packages set testing_version = unstable_version where id = $package.id

tasks:
  run_transition:
    ask:
      - The release team has acked the $l.name transition. Start it and schedule rebuilds of everything that links the library. Leave the transition open.
      - Kick off the planned $l.name transition and queue a rebuild for each package linking it; I'll close it myself later.
    pick: {l: ref libraries where id in (select library_id from transitions where status = 'planned')}
    solve: |
      start_transition(transition_id=one(list_transitions(library_id=l.id, status='planned')).id)
      for k in some(list_linkages(library_id=l.id)):
        schedule_rebuild(package_id=k.package_id, library_id=l.id)
  wrap_up_transition:
    ask:
      - Rebuild the stragglers still on the old $l.name soname, then close that transition.
      - Let's be done with the $l.name transition. Queue rebuilds for whatever links the old ABI and mark it finished.
    pick: {l: ref libraries where id in (select library_id from transitions where status = 'ongoing')}
    solve: |
      for k in some([k for k in list_linkages(library_id=l.id) if k.soname < l.soname]):
        schedule_rebuild(package_id=k.package_id, library_id=l.id)
      finish_transition(transition_id=one(list_transitions(library_id=l.id, status='ongoing')).id)
  retry_one:
    ask:
      - Give back $p.name on $a.name, any builder will do.
      - The $a.name build of $p.name is red. Requeue it, unpinned.
    pick: {a: ref architectures, p: ref packages where id in (select package_id from builds where state = 'failed' and architecture_id = $a.id)}
    solve: |
      b = one(list_builds(package_id=p.id, architecture_id=a.id))
      if b.failure == 'compile_error': decline('real_failures')
      give_back(build_id=b.id)
  bigger_builder:
    ask: Give back every $a.name build that ran out of memory, pinned to the online $a.name builder with the most RAM, and set each one's priority to $k.
    pick: {a: ref architectures, k: int 10..90 step 10}
    solve: |
      m = top(list_builders(architecture_id=a.id, online=True), 'ram_gb')
      for b in some(list_builds(architecture_id=a.id, failure='out_of_memory')):
        assume(b.builder_id != m.id)
        give_back(build_id=b.id, builder_id=m.id)
        update_build(build_id=b.id, priority=k)
  backport_request:
    ask:
      - A user wants the current $p.name on the newest stable release. Publish the backport.
      - Please backport $p.name from unstable to our latest stable suite.
    pick: {p: ref packages}
    solve: |
      if p.testing_version != p.unstable_version: decline('testing_first')
      publish_backport(package_id=p.id, suite_id=top(list_suites(), 'release').id)
  refresh_backports:
    ask: Bring the existing $s.codename backports up to date with unstable, skipping any package whose unstable version hasn't reached testing.
    pick: {s: ref suites where backports_open}
    solve: |
      for b in some(list_backports(suite_id=s.id)):
        p = b.package
        if p.testing_version == p.unstable_version and b.base_version != p.unstable_version:
          publish_backport(package_id=p.id, suite_id=s.id)
  upload_fix:
    ask:
      - I have a patch for bug $b.number. Upload it with a $k-day delay.
      - Send the fix for bug $b.number to the delayed queue, $k days.
    pick: {b: ref bugs where status = 'open', k: int 2..7}
    solve: |
      if b.package.maintainer_id != me.id and k < 5: decline('courtesy_delay')
      upload_revision(bug_id=b.id, delay_days=k)
  migrate_ready:
    ask:
      - Migrate to testing every package that qualifies and whose upload is at least $k days old.
      - Of the uploads aged $k days or more, push all those with no remaining excuse into testing.
    pick: {k: int 5..10}
    solve: |
      for e in some([e for e in migration_excuses() if e.age >= k and e.missing_builds == 0 and e.serious_bugs == 0]):
        migrate_package(package_id=e.package_id)
  file_ftbfs:
    ask: File a bug titled "FTBFS on $a.name" against each package with a compile error there. Make it serious if that architecture blocks the release, otherwise important.
    pick: {a: ref architectures}
    ignore: bugs.number
    solve: |
      for b in some(list_builds(architecture_id=a.id, failure='compile_error')):
        create_bug(package_id=b.package_id, title='FTBFS on ' + a.name, severity='serious' if a.release_blocking else 'important')
  bug_load:
    ask: How many open bugs are there across the packages that link $l.name, at any soname? Leave out pending ones.
    pick: {l: ref libraries}
    answer: int
    solve: |
      ids = [k.package_id for k in some(list_linkages(library_id=l.id))]
      answer(len([b for b in list_bugs(status='open') if b.package_id in ids]))
  port_health:
    ask: What percentage of the $a.name builds are in the built state, to one decimal?
    pick: {a: ref architectures}
    answer: real 1
    solve: |
      rows = list_builds(architecture_id=a.id)
      answer(round(100 * len([b for b in rows if b.state == 'built']) / len(rows), 1))
