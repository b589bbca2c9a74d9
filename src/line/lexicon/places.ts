import type { Lexicon } from '../vocabulary.ts';

/** Materials are not here: they come from the rules in force and from their everyday names. */
export const PLACE_WORDS: Lexicon = {
  /** What is fallen from, where a length before it can only be its height. */
  tallPlace: `wall[s], tower, cliff[s], cliffside, cliff face, rock face, crag, bluff, precipice, roof[top|s], building,
    house, barn, castle, keep, temple, church, lighthouse, spire, watchtower, battlement[s], rampart[s], parapet, tree,
    oak, pine, ladder, mast, pillar, statue, scaffold[ing], platform, ledge, balcony, bridge, waterfall, dam, chimney`,
  /** What is fallen from, where a length before it could be its width. */
  place: `window, edge, side, top, brink, rim, lip, rope, rope bridge, tightrope, branch, beam, rafter[s], chandelier,
    rigging, crow 's nest, ship, airship, boat, carpet, broom, wagon, cart, horse, sky, air, ceiling, floor, stairs,
    walkway, plank, pier, dock[s], path, railing, rail, loft, trapdoor, hill, ridge, table, hayloft, gate, steps`,
  /** The parts of a tall place that are as high as it is. */
  summit: 'top, roof, edge, summit, peak, brink, lip, side',
  /** What is fallen into, where its depth is the height of the fall. */
  pit: `pit, pit trap, pitfall, hole, shaft, mineshaft, well, chasm, ravine, gorge, canyon, crevasse, crevice, abyss,
    sinkhole, chute, oubliette, trench, quarry, crater, fissure, gully, ditch`,
  /** Says what a place is like, in ways that no rule asks about. */
  placeWord: `tall, high, old, ruined, rotten, broken, narrow, sheer, steep, dark, open, hidden, city, town, bell, clock,
    guard, mine, siege, garden, low, deep, dry`,

  /** Says what the ground is like, in ways that no rule asks about. */
  groundWord: `hard, solid, bare, flat, packed, firm, plain, clear, cold, wet, fresh, thick, open, dark, big, large, tall,
    loose, underground, dungeon, cave, cavern, castle, thorn, thorny, conveniently placed`,
  madeOf: {
    stone: 'cobbled, paved',
    wood: 'wooden',
    grass: 'grassy',
    mud: 'muddy, swampy, marshy, boggy',
    sand: 'sandy',
    snow: 'snowy, snow covered',
    ice: 'icy',
  },
  soft: '[particularly ]soft, yielding, soft and yielding',
  steepness: { steep: 'steep, steeply sloped', gentle: 'gentle' },
  wooded: 'wooded, forested',
  /** Places whose floor is taken to be of one material. */
  floorOf: { stone: 'dungeon, cave, cavern, castle, temple, crypt', wood: 'tavern, inn' },
  /** Grass, unless another material is named. */
  field: { grass: '[wheat |corn ]field, cornfield' },
  material: {
    earth: 'frozen (ground|earth)',
    ice: 'frozen (lake|river|pond|sea|moat|canal)',
    mud: 'mud pit, [particularly ](soft|yielding|soft and yielding) (ground|surface), something soft',
    sand: 'sand pit, sandpit',
    hay: 'haycart, haywagon, haybale[s], haypile',
    stone: '(paving|cobble|flag) stones',
    water: `raging (river|sea), waters, waves, stream, bay, cistern, reservoir, seawater, rapids, loch, fjord,
      swimming pool, fountain, trough, surf, (sea|river|lake|salt) water`,
  },
  /** Only offers take these for a material. */
  likeMaterial: {
    hay: 'mattress[es], cushion[s], pillow[s], leaves, wool, sacks, laundry, feathers, feather bed, grain, mushrooms',
    muck: 'garbage, trash, rubbish, refuse, midden, compost, sewage, filth, cesspit, slime, ooze, tar, pigsty, dumpster',
    shrubs: 'flowerbed[s], flower bed[s], flowers, roses, reeds, heather, bracken, foliage, thorns, briars',
    stone: 'altar, stairs, steps, staircase, asphalt, tarmac, sidewalk, obsidian, anvil',
    water: 'sewer[s], tide, current, brook, torrent, whirlpool, aqueduct, channel, the drink',
  },
  /** Ground that needs no material. */
  plainGround: 'ground, floor, bottom, surface',
  /** Firm ground that could be of more than one material, under the likeliest. */
  area: {
    stone: 'street[s], alley, courtyard, square, plaza, slab[s], tiles, grate, grating',
    earth: 'road, path, yard, shore, riverbank, riverbed',
    wood: 'roof[top], platform, table, dock[s], pier, jetty, walkway, bridge, stage',
  },
  heap: `pile, heap, stack, bale[s], cart, cartload, wagon, bank, drift, bed, patch, field, pool, mound, sheet, clump,
    vat`,
  rough: 'rocky, jagged, sharp, boulder strewn, rubble strewn',
  spiked: 'spiked, spiky, spike, spike (filled|lined)',
  hazard: '[other ]hazard[s], stalagmites, debris, scree, (sharp|jagged) stones',
  spikes: 'spikes, stakes',
  trees:
    'trees, tree, treetops, tree tops, canopy, (forest|tree|jungle) canopy, forest, woods, pines, pine (forest|trees)',
  nearWall: `(beside|next to|along|alongside|near|by|hugging|close to) [a |the ](wall|cliff|cliff face),
    wall (in|within) reach, besidewall`,
  farFromWall: `no wall[s][ nearby| in reach| within reach],
    (not near|away from|far from|not beside|not next to) (a|the|any) wall, in [the ]open air, in mid air, in midair`,
  through: 'through, thru',
  fromWord: { off: 'off, off (of|from), out, out of', from: 'from', over: 'over', down: 'down' },
  halfway: 'halfway, half way, midway',
  ontoWord: 'onto, on to, into, in to, upon, on, in, to, down (onto|into|to|on)',
  slope: 'slope, incline, hillside, hill, embankment, ramp, roof',
  degrees: 'degree[s], deg, °, º, o',
  shallow: 'shallow[s], (knee|waist|ankle|chest) deep, puddle',
  coveredWith: 'with, of, [is ](covered|strewn|lined|littered|filled|studded) (in|with), full of',
  /** Has no rule of its own, and so needs its damage said. */
  harm: 'lava, magma, acid, fire, flames, bonfire, boiling (oil|water|mud)',
  terrainName: {
    mountain: 'mountain[s]',
    forest: 'forest[s]',
    desert: 'desert[s]',
    jungle: 'jungle[s]',
    hills: 'hills',
  },

  /** Things on the way, under what each is unless the verb says otherwise. */
  thing: {
    handhold: `handhold[s], hand hold, hold, root[s], tree root, vine[s], chain, gutter, railing, rail, windowsill,
      sill, flagpole, pole, crack, ladder, rung, beam, drainpipe, parapet, piton`,
    obstacle: `obstacle, awning[s], canopy, [spider ]web[s], spiderweb[s], cobwebs, net, tarp, sail[s], tent, branches,
      clothesline, [market ]stall[s][ overhang| overhangs], [ship 's ](rigging|ropes), ropes on a ship`,
    ledge: 'ledge, outcrop[ping], shelf, balcony, platform, roof, rooftop',
    /** Could be caught or crashed through, so the verb must say which. */
    either: 'branch, tree branch, limb, rope, banner, chandelier, bush',
  },
  edge: '[cliff ]edge, lip, rim, brink',
  thingWord:
    'narrow, small, wide, thin, thick, hanging, dangling, jutting, lower, canvas, cloth, market, giant, monstrous',
  /** How far such a hold moves the DC of a catch. No rule gives a number, so these are ours. */
  ease: { '-5': 'easy, easily caught', '5': 'slippery, slick, difficult' },
  effect: {
    soften: `soften[s|ing][ it| the fall| the landing], cushion[s|ing][ it| the fall| the landing],
      to soften[ it| the fall| the landing]`,
    stagger: 'stagger[s|ing][ it| the fall], to stagger[ it| the fall]',
  },
};
