name: ResearchReferenceShelf
category: productivity
about: Marginalia, a reference manager, used by a doctoral student in sleep science at a British university.
me: students
today: 02-01..11-30
policy:
  retracted: Never cite a paper whose DOI has a retraction notice. A correction or an expression of concern is no bar.
  same_work: Merge two records only if they have the same DOI.
tables:
  students:
    rows: 1
    tools: get
    columns: {name: "text {name}"}
  journals:
    rows: [[Annals of Somnology], [Circadian Letters], [Memory and Rest], [Journal of Applied Vigilance]]
    tools: list, get, create(name, open_access)
    columns: {name: text unique, open_access: bool 50%}
  papers:
    rows: 40
    tools: list, get, update(year, reading)
    columns:
      first_author: text {last_name} unique
      year: int 2009..2024
      citekey: text = lower($first_author) || $year
      title: text Sleep spindles and recall in {city} adults|Napping after shift work in {city}|Evening light and melatonin in a {city} cohort|Chronotype among {city} students
      journal_id: ref journals
      doi: text = '10.5555/slp.' || (3100 + $id * 7)
      pages: int 6..28
      reading: enum unread*2|skimmed|read*2
      flagged_retracted: bool = 0
  notices:
    rows: 12
    fixed: true
    about: Publishers' notices, matched to papers by DOI.
    tools: list
    columns:
      doi: text = (select doi from papers where id = $n + 3)
      kind: enum retraction|correction|concern = case when $n % 2 = 0 then 'retraction' when $n % 3 = 0 then 'concern' else 'correction' end
      issued_on: date -200..-2
  collections:
    rows: [[Memory consolidation], [Shift work], [Methods], [Viva prep]]
    tools: list, create(name), update(name), delete
    columns: {name: text unique}
  shelvings:
    rows: 7 per collection_id
    unique: collection_id, paper_id
    about: Which papers are in which collections.
    tools: list, create(collection_id, paper_id), delete
    columns: {collection_id: ref collections, paper_id: ref papers where id not in (select paper_id from shelvings where collection_id = $collection_id)}
  tags:
    rows: [[EEG], [actigraphy], [small sample], [preregistered], [ask supervisor]]
    tools: list, create(name)
    columns: {name: text unique}
  taggings:
    rows: 30
    unique: tag_id, paper_id
    tools: list, create(tag_id, paper_id), delete
    columns: {tag_id: ref tags where id < 5, paper_id: ref papers}
  annotations:
    rows: 26
    tools: list, create(paper_id, on_page, comment), update(comment), delete
    create:
      require:
        The paper has $paper.pages pages: $on_page between 1 and $paper.pages
    columns:
      paper_id: ref papers where reading <> 'unread'
      on_page: int = rand(1, $paper.pages)
      comment: text Check the effect size|Good definition to quote|No control for caffeine|Compare with my pilot
  chapters:
    rows: [[Introduction], [Literature Review], [Discussion]]
    tools: list, update(locked)
    columns: {title: text unique, locked: bool = 0}
  citations:
    rows: 7 per chapter_id
    unique: chapter_id, paper_id
    tools: list
    columns: {chapter_id: ref chapters, paper_id: ref papers where id not in (select paper_id from citations where chapter_id = $chapter_id)}
  library_requests:
    rows: 2
    unique: paper_id
    tools: list, delete
    columns: {paper_id: ref papers where reading = 'unread' and id > 15 and journal_id in (select id from journals where not open_access), expected_on: date 1..6}
  merges:
    rows: 0
    tools: list
    columns: {removed_citekey: text, merged_on: date}
setup:
  - insert into papers (first_author, year, citekey, title, journal_id, doi, pages, reading, flagged_retracted) select first_author || ' et al.', year, citekey || 'a', title, journal_id, case when id in (1, 2, 3) then doi else '10.5555/preprint.' || (800 + id) end, pages, 'unread', 0 from papers where id in (1, 2, 3, 4, 6)
  - insert into shelvings (collection_id, paper_id) select 1 + id % 4, id from papers where first_author like '% et al.'
invariants:
  annotations fall within their paper: not exists (select 1 from annotations a join papers p on p.id = a.paper_id where a.on_page > p.pages)
  a flag rests on a retraction notice: not exists (select 1 from papers p where flagged_retracted and not exists (select 1 from notices where doi = p.doi and kind = 'retraction'))
  citekeys are distinct: not exists (select 1 from papers group by citekey having count(*) > 1)
tools:
  add_paper:
    does: Add an unread paper. Its citekey is the author in lower case followed by the year.
    args: {first_author: text, year: int 1900..2027, title: text, journal_id: ref journals, doi: text, pages: int 1..500}
    require:
      That citekey is taken: not exists (select 1 from papers where citekey = lower($first_author) || $year)
    do:
      - insert into papers (first_author, year, citekey, title, journal_id, doi, pages, reading, flagged_retracted) values ($first_author, $year, lower($first_author) || $year, $title, $journal.id, $doi, $pages, 'unread', 0)
  find_duplicates:
    does: Pairs of records with the same DOI. The original is the one that was added first.
    return: select a.id as original_id, a.citekey as original, b.id as copy_id, b.citekey as copy from papers a join papers b on b.doi = a.doi and b.id > a.id
  merge_papers:
    does: Fold a duplicate into the record kept, moving its collections, tags, annotations and citations, and delete it.
    args: {keep_id: ref papers, duplicate_id: ref papers}
    require:
      Choose two records: $keep.id <> $duplicate.id
    breaks:
      same_work: $keep.doi <> $duplicate.doi
    do:
      - delete from shelvings where paper_id = $duplicate.id and collection_id in (select collection_id from shelvings where paper_id = $keep.id)
      - update shelvings set paper_id = $keep.id where paper_id = $duplicate.id
      - delete from taggings where paper_id = $duplicate.id and tag_id in (select tag_id from taggings where paper_id = $keep.id)
      - update taggings set paper_id = $keep.id where paper_id = $duplicate.id
      - delete from citations where paper_id = $duplicate.id and chapter_id in (select chapter_id from citations where paper_id = $keep.id)
      - update citations set paper_id = $keep.id where paper_id = $duplicate.id
      - update annotations set paper_id = $keep.id, on_page = min(on_page, $keep.pages) where paper_id = $duplicate.id
      - delete from library_requests where paper_id = $duplicate.id
      - delete from papers where id = $duplicate.id
      - insert into merges (removed_citekey, merged_on) values ($duplicate.citekey, $today)
  flag_retracted:
    does: Flag a paper whose DOI has a retraction notice. Its citations are left as they are.
    args: {paper_id: ref papers where not flagged_retracted}
    require:
      There is no retraction notice for it: exists (select 1 from notices where doi = $paper.doi and kind = 'retraction')
    do:
      - update papers set flagged_retracted = 1 where id = $paper.id
  cite_paper:
    does: Add a paper to an unlocked chapter's bibliography.
    args: {chapter_id: ref chapters where not locked, paper_id: ref papers}
    breaks:
      retracted: exists (select 1 from notices where doi = $paper.doi and kind = 'retraction')
    do:
      - insert into citations (chapter_id, paper_id) values ($chapter.id, $paper.id)
  drop_citation:
    does: Remove a citation from an unlocked chapter.
    args: {citation_id: ref citations}
    require:
      The chapter is locked: not $citation.chapter.locked
    do:
      - delete from citations where id = $citation.id
  absorb_collection:
    does: Move every paper from one collection into another, and delete the emptied one.
    args: {source_id: ref collections, target_id: ref collections}
    require:
      Choose two collections: $source.id <> $target.id
    do:
      - delete from shelvings where collection_id = $source.id and paper_id in (select paper_id from shelvings where collection_id = $target.id)
      - update shelvings set collection_id = $target.id where collection_id = $source.id
      - delete from collections where id = $source.id
  request_copy:
    does: Order a paywalled paper through interlibrary loan, expected in 7 days.
    args: {paper_id: ref papers}
    require:
      That journal is open access: not $paper.journal.open_access
    do:
      - insert into library_requests (paper_id, expected_on) values ($paper.id, add_days($today, 7))
tasks:
  cite:
    ask:
      - Cite $p.citekey in my $c.title chapter.
      - The $c.title needs $p.citekey in its bibliography.
    pick: {p: ref papers where id <= 15, c: ref chapters where not locked and id not in (select chapter_id from citations where paper_id = $p.id)}
    solve: |
      if list_notices(doi=p.doi, kind='retraction'): decline('retracted')
      cite_paper(chapter_id=c.id, paper_id=p.id)
  merge_pair:
    ask:
      - $b.citekey looks like a double of $a.citekey. Merge them, keeping $a.citekey.
      - Fold $b.citekey into $a.citekey, please.
    pick: {b: "ref papers where first_author like '% et al.'", a: "ref papers where citekey || 'a' = $b.citekey"}
    solve: |
      if a.doi != b.doi: decline('same_work')
      merge_papers(keep_id=a.id, duplicate_id=b.id)
  dedupe:
    ask: Merge all my same-DOI duplicates into their originals, and tag each surviving record "ask supervisor".
    solve: |
      t = one(list_tags(name='ask supervisor'))
      for d in some(find_duplicates()):
        merge_papers(keep_id=d.original_id, duplicate_id=d.copy_id)
        create_tagging(tag_id=t.id, paper_id=d.original_id)
  retraction_sweep:
    ask: Flag every paper of mine that has been retracted, and drop those from the $c.title bibliography only.
    pick: {c: ref chapters where not locked}
    solve: |
      dois = [n.doi for n in list_notices(kind='retraction')]
      ps = some([p for p in list_papers() if p.doi in dois])
      cs = list_citations(chapter_id=c.id)
      for p in ps:
        if not p.flagged_retracted: flag_retracted(paper_id=p.id)
      for x in cs:
        if x.paper_id in [p.id for p in ps]: drop_citation(citation_id=x.id)
  collect_tag:
    ask: Make a collection called "$n" and put everything tagged "$t.name" in it.
    pick: {t: ref tags where id < 5, n: text Lab meeting|Poster sources|Summer reading}
    solve: |
      xs = some(list_taggings(tag_id=t.id))
      c = create_collection(name=n)
      for x in xs: create_shelving(collection_id=c.id, paper_id=x.paper_id)
  finished_reading:
    ask: Finished $p.citekey at last. Mark it read and put "$c" on its last page.
    pick: {p: ref papers where reading <> 'read', c: text Limitations are worth quoting|Follow up these references}
    solve: |
      x = update_paper(paper_id=p.id, reading='read')
      create_annotation(paper_id=x.id, on_page=x.pages, comment=c)
  new_find:
    ask: Add "$t" by "$a", $y, in $j.name, DOI "$d", $n pages, and file it under $c.name. If that journal is paywalled, order me a copy too.
    pick: {t: text Slow waves and motor learning|Blue light in night nurses, a: text Okonedo|Vasquez-Lind|Tamura, y: int 2019..2024, j: ref journals, d: "text 10.5555/new.####", n: int 8..22, c: ref collections}
    solve: |
      p = add_paper(first_author=a, year=y, title=t, journal_id=j.id, doi=d, pages=n)
      create_shelving(collection_id=c.id, paper_id=p.id)
      if not j.open_access: request_copy(paper_id=p.id)
  combine:
    ask: I don't need $a.name as its own collection. Fold it into $b.name and rename the result "$n".
    pick: {a: ref collections, b: ref collections where id <> $a.id, n: text Core reading|Thesis spine}
    solve: |
      bid = b.id
      absorb_collection(source_id=a.id, target_id=bid)
      update_collection(collection_id=bid, name=n)
  pages_to_go:
    ask: How many pages do the records marked unread in $c.name add up to?
    pick: {c: ref collections}
    answer: int
    solve: |
      ids = [s.paper_id for s in list_shelvings(collection_id=c.id)]
      answer(sum(p.pages for p in some([p for p in list_papers(reading='unread') if p.id in ids])))
  oldest_source:
    ask: What's the citekey of the earliest-published paper I cite in the $c.title?
    pick: {c: ref chapters}
    answer: text
    solve: |
      ids = [x.paper_id for x in list_citations(chapter_id=c.id)]
      answer(bottom([p for p in list_papers() if p.id in ids], 'year').citekey)
