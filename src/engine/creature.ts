import type { CompleteFaller, Faller } from '../scene/creature.ts';
import type { Feature } from '../scene/feature.ts';
import type { Health } from './health.ts';

/** A checked creature. It is built once, and nothing changes it. */
export interface Creature extends CompleteFaller {
  /** The one that was given, or one that holds within this scene. */
  readonly id: string;
  /** The name, or a stand-in such as "Faller 2". */
  readonly label: string;
  readonly given: Faller;
  /** Absent if its hit points were not given. */
  readonly health: Health | undefined;
  /** The rows of the game's table that its `features` and its keys stand for. */
  readonly featureRows: readonly Feature[];
  /** On a fall's `faller`, those who take part in that fall. */
  readonly allies?: readonly Creature[] | undefined;
  readonly landsOn?: Creature | undefined;
}

export function whyHelpless({ dead, given, health }: Creature): string {
  if (dead) return 'dead';
  return given.helpless || !health ? 'helpless' : `${health.conditions[health.start.rank]} at ${health.hp} hp`;
}

export function isDead({ dead, health }: Creature): boolean {
  return dead || health?.conditions[health.start.rank] === 'dead';
}

/** Why a creature can do nothing for another, if it cannot. */
export function whyUnable({ helpless, reaction }: Pick<Creature, 'helpless' | 'reaction'>): string | undefined {
  return helpless ? 'is helpless' : reaction === 'none' ? 'has no reaction to spend' : undefined;
}
