import type { SurfaceClass } from '../input/materials.ts';
import type { ExtraPart } from '../scene/extra.ts';
import type { Thing } from '../scene/scene.ts';
import type { Place } from './check.ts';

export interface Surface {
  readonly material: string;
  readonly class: SurfaceClass;
  readonly slope: number;
  readonly trees: boolean;
  readonly hazards: boolean;
  readonly depth: number | undefined;
  readonly extra: readonly ExtraPart[] | undefined;
}

/** A thing on the way. Its `after` counts from where this creature starts, and `sceneAfter` from the scene's top. */
export type PlacedThing<Kind = Thing['kind']> = Extract<Thing, { kind: Kind }> &
  Place & { readonly sceneAfter: number };

/** A distance that ends on a surface. */
export interface Drop {
  /** The distance that counts, after anything that shortens it. */
  readonly distance: number;
  /** The real distance. */
  readonly fallen: number;
  readonly surface: Surface;
  /** Such as "at the ledge after 25 ft". Absent at the bottom. */
  readonly where?: string | undefined;
  readonly at?: Place | undefined;
}

/** The part of a fall from the top, or from one impact, to the next. */
export interface Leg extends Drop {
  readonly top: number;
  readonly bottom: number;
  /** What is passed without an impact. */
  readonly passes: readonly PlacedThing[];
  /** The thing that it ends on, if any. */
  readonly end: PlacedThing | undefined;
  /** `landing`: the last impact. `impact`: an earlier one. A leg that ends on a `rope`, or is a `drift`, has none. */
  readonly kind: 'impact' | 'landing' | 'rope' | 'drift';
}

/** A chance to spend a reaction. A creature takes one in each round. */
export interface Opportunity {
  readonly reaction: string;
  /** 1 if not given. */
  readonly round?: number;
  /** The leg or the handhold that offers it. */
  readonly at?: Leg | PlacedThing;
  /** Taking it is never worse than keeping the reaction. */
  readonly neverHurts?: boolean;
}
