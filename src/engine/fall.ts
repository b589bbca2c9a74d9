import type { Keys } from '../input/errors.ts';
import type { SurfaceClass } from '../input/materials.ts';
import type { Creature, Intent, Spell } from '../scene/creature.ts';
import type { ExtraPart } from '../scene/extra.ts';
import type { GmCheck, Thing } from '../scene/scene.ts';
import type { Place } from './check.ts';
import type { OwnInputs, Parameters, Rulings, Subject } from './ruleset.ts';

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

/** One casting of the spell that a faller names. */
export interface Casting {
  readonly spell: Spell;
  readonly caster: Creature;
  /** How far the caster falls. Absent if it stands. */
  readonly casterHeight: number | undefined;
  /** It covers somebody other than the caster. */
  readonly isShared: boolean;
  /** How far the creature has fallen when it takes effect. */
  readonly after: number;
  /** That is the moment that was given, or else the usual one. */
  readonly isUsual: boolean;
  /** How far Feather Fall carries the creature. */
  readonly covers: number;
}

/** What a game says of spells in a fall. */
export interface SpellRules {
  /** What it calls Feather Fall. */
  readonly name: string;
  /** How far that spell carries a creature, and how many creatures. */
  reach(casterLevel: number | undefined): { readonly distance: number; readonly targets: number };
  /** How many of those targets a creature counts as, if not one. */
  targetsFor?(creature: Creature): number;
  /** If it runs out, the distance before the casting still counts. */
  readonly onlyPauses?: boolean;
  /** Set in a game that lets a falling creature cast any spell, with a check at `dc` plus the spell's tier. */
  readonly concentration?: { readonly height: number; readonly dc: number } | undefined;
}

/** One of the GM's checks, as this faller meets it. */
export interface PlacedGmCheck extends Omit<GmCheck, 'after'>, Place {
  readonly after: number;
  readonly roller: Creature;
  /** Where it was written, for a message. */
  readonly keys: Keys;
}

/** One creature's fall. */
export interface Fall<R extends Rulings = Rulings, P extends Parameters = Parameters, I extends OwnInputs = object>
  extends Subject<R, P, I> {
  /** From where this creature starts to where it would land. */
  readonly height: number;
  /** What it really does: a creature that is helpless or was forced only falls. */
  readonly intent: Intent;
  readonly surface: Surface;
  /** From the top down; at one distance, handholds come first and the impact last. */
  readonly onTheWay: readonly PlacedThing[];
  readonly legs: readonly Leg[];
  readonly gmChecks: readonly PlacedGmCheck[];
  readonly casting: Casting | undefined;
  /** How far it has fallen when it casts a spell for others, if it does. */
  readonly castsAfter: number | undefined;
  /** The opportunities that its reactions go to. */
  readonly spent: readonly Opportunity[];
}
