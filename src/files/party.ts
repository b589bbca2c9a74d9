import { refuse } from '../input/errors.ts';
import { partyCreatures } from '../party/roster.ts';
import { checkCreatures } from '../resolve/checked-scene.ts';
import type { RulesInput } from '../resolve/rules.ts';
import type { Faller } from '../scene/creature.ts';

/** The creatures of a party file as they now are, to be given as a scene's `fallers`. They are checked with that scene. */
export function partyFallers(data: unknown): unknown[] {
  const fallers = partyCreatures(data).map(({ faller }) => faller);
  return fallers.length > 0 ? fallers : refuse(['fallers'], 'The party has nobody in it.');
}

/** The members of a party file, checked apart from any fall. `rules` gives the materials and the rate for metres. */
export function checkedParty(data: unknown, rules: RulesInput = 'dice-pool'): readonly Faller[] {
  return checkCreatures(partyFallers(data), rules, Array.isArray(data) ? [] : ['fallers']);
}
