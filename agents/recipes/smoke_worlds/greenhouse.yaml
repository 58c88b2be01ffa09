format: 1
name: Greenhouse
category: home
about: A greenhouse.
me: growers

tables:
  growers:
    rows: [[Sam]]
    owner: id
    columns:
      name: text
  beds:
    rows: [[beans], [herbs], [melons], [peppers]]
    columns:
      crop: enum beans|herbs|melons|peppers
      soil: enum dry|wet

tools:
  probe_soil:
    does: Read a bed's soil.
    args: {crop: enum beans|herbs|melons|peppers}
    return: select soil from beds where crop = $crop
  water:
    does: Water a bed.
    args: {crop: enum beans|herbs|melons|peppers}
    do: update beds set soil = 'wet' where crop = $crop
    return: select soil from beds where crop = $crop
  drain:
    does: Drain a bed.
    args: {crop: enum beans|herbs|melons|peppers}
    do: update beds set soil = 'dry' where crop = $crop
    return: select soil from beds where crop = $crop

tasks:
  ask_soil:
    ask: How is the soil under the $crop?
    pick: {crop: enum beans|herbs|melons|peppers}
    answer: text
    solve: answer(one(probe_soil(crop=crop)).soil)
  water_bed:
    ask: Water the $bed.crop.
    pick: {bed: ref beds where soil = 'dry'}
    solve: water(crop=bed.crop)
  drain_bed:
    ask: Drain the $bed.crop.
    pick: {bed: ref beds where soil = 'wet'}
    solve: drain(crop=bed.crop)
