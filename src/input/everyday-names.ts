/** The words that a table uses, under the name that each stands for. Lines, flags and files all read them. */
export type EverydayNames = Readonly<Record<string, readonly string[]>>;

export const GAME_NAMES: EverydayNames = {
  'srd-5.2': ['5e', '5e 2024', '2024 5e', '2024', '5.5', '5.5e', '5.2', '5e24', 'fifth edition', '5th edition'],
  'srd-5.1': ['5e 2014', '2014 5e', '2014', '5.1', '5e14'],
  'srd-3.5': ['3.5', '3.5e'],
  pf1: ['pf1e', 'pathfinder 1', 'pathfinder 1e'],
  pf2: ['pf2e', 'pathfinder 2', 'pathfinder 2e'],
};

/** Words that name more than one game, with those of Plummet's that each could mean. */
export const AMBIGUOUS_GAME_NAMES: EverydayNames = {
  pathfinder: ['pf1', 'pf2'],
  pf: ['pf1', 'pf2'],
  '1e': ['pf1'],
  '2e': ['pf2'],
  dnd: ['srd-5.2', 'srd-5.1', 'srd-3.5'],
  'd&d': ['srd-5.2', 'srd-5.1', 'srd-3.5'],
};

export const MATERIAL_NAMES: EverydayNames = {
  earth: ['dirt', 'soil', 'gravel', 'pebbles', 'shingle', 'clay'],
  wood: ['deck', 'planks', 'boards', 'floorboards', 'timber'],
  grass: ['lawn', 'meadow', 'turf', 'pasture', 'moss'],
  stone: [
    'cobbles',
    'cobblestone',
    'cobblestones',
    'flagstone',
    'flagstones',
    'pavement',
    'paving',
    'rock',
    'bedrock',
    'marble',
    'granite',
    'brick',
    'bricks',
    'concrete',
    'masonry',
    'slate',
    'limestone',
    'sandstone',
    'basalt',
  ],
  ice: ['glacier'],
  metal: ['iron', 'steel', 'bronze'],
  mud: ['swamp', 'bog', 'marsh', 'mire', 'fen', 'soft ground', 'soft earth', 'soft soil'],
  muck: ['manure', 'dung', 'sludge'],
  hay: ['haystack', 'straw', 'thatch'],
  shrubs: [
    'bush',
    'bushes',
    'shrub',
    'shrubbery',
    'hedge',
    'hedges',
    'hedgerow',
    'undergrowth',
    'thicket',
    'brambles',
    'brush',
    'scrub',
    'plants',
    'ferns',
  ],
  sand: ['beach', 'dune', 'dunes'],
  snow: ['snowdrift', 'snowbank', 'slush'],
  water: ['river', 'lake', 'sea', 'ocean', 'pond', 'pool', 'moat', 'canal', 'harbour', 'harbor', 'lagoon', 'creek'],
};

/** Surfaces that are a material with `hazards` on it. */
export const HAZARD_NAMES: EverydayNames = {
  earth: ['rocks', 'boulders', 'rubble', 'ridges', 'spikes'],
};

export const CAUSE_NAMES: EverydayNames = {
  slip: ['slipped', 'trip', 'tripped'],
  pushed: ['push', 'shove', 'shoved', 'thrown', 'knocked'],
  collision: ['collided', 'crash'],
  equipment: ['gear', 'equipment failure'],
};

export const SKILL_NAMES: EverydayNames = {
  dex: ['dexterity'],
  reflex: ['ref', 'dex save', 'dexterity save'],
  fortitude: ['fort', 'con save', 'constitution save'],
  athletics: ['climb', 'swim'],
  acrobatics: ['acro', 'tumble'],
};
