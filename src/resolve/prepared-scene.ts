import type { PreparedFall } from '../engine/chain.ts';
import { isDead } from '../engine/creature.ts';
import { OddsFinder } from '../engine/odds.ts';
import type { Notice } from '../engine/results.ts';
import { Work } from '../engine/work.ts';
import { checksOf } from '../engine/worst-case.ts';
import { factsOf } from '../explain/facts.ts';
import { noticesOf } from '../explain/notices.ts';
import { refuse } from '../input/errors.ts';
import type { CheckedScene } from './checked-scene.ts';
import type { FallerPart } from './parts.ts';
import { Together } from './together.ts';

export interface PreparedScene {
  readonly together: Together;
  readonly falls: readonly { readonly part: FallerPart; readonly prepared: PreparedFall; readonly facts: string }[];
  readonly notices: Notice[];
}

/** `advice` says how to ask for less work. */
export function newFinder(advice = 'Ask about fewer fallers at a time, or a shorter or simpler fall.'): OddsFinder {
  return new OddsFinder(new Work(advice));
}

/** A dead creature falls as a body, unless there is nobody else to ask about. */
export function refuseIfAllDead(parts: readonly FallerPart[], { rules }: CheckedScene): void {
  if (!parts.every(({ creature }) => isDead(creature))) return;
  const { creature, keys } = parts[0] as FallerPart;
  const { dead, hp, name = 'A creature' } = creature;
  const state = dead ? 'is marked as dead' : `at ${hp} hp is dead already under ${rules.ruleset.name}`;
  refuse([...keys, dead ? 'dead' : 'hp'], `${name} ${state}. Ask about one that is alive.`);
}

/** Every faller's fall from the scene's height. */
export function prepareScene(scene: CheckedScene, finder = newFinder()): PreparedScene {
  refuseIfAllDead(scene.fallers, scene);
  const together = new Together({ scene, parts: scene.fallers, height: scene.scene.height, finder });
  const falls = scene.fallers.map((part) => {
    const prepared = together.fallOf(part);
    return { part, prepared, facts: factsOf(scene, prepared.fall, checksOf(prepared.chain).length > 0) };
  });
  const lists = falls.map(({ prepared }) => prepared.notices);
  return { together, falls, notices: noticesOf(scene, lists) };
}
