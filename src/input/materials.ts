export const SURFACE_CLASSES = ['firm', 'stone', 'soft', 'water'] as const;

export type SurfaceClass = (typeof SURFACE_CLASSES)[number];

export type Materials = Readonly<Record<string, SurfaceClass>>;

const BUILT_IN = {
  earth: 'firm',
  wood: 'firm',
  grass: 'firm',
  stone: 'stone',
  ice: 'stone',
  metal: 'stone',
  mud: 'soft',
  muck: 'soft',
  hay: 'soft',
  shrubs: 'soft',
  sand: 'soft',
  snow: 'soft',
  water: 'water',
} as const;

export const MATERIALS: Materials = BUILT_IN;

/** Any text, of which an editor offers the known names. */
export type NameOr<Known extends string> = Known | (string & Record<never, never>);

export type MaterialName = NameOr<keyof typeof BUILT_IN>;
