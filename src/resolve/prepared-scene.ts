import { OddsFinder } from '../engine/odds.ts';
import type { PreparedFall } from '../engine/prepared-fall.ts';
import type { Notice } from '../engine/results.ts';
import type { Details } from '../engine/stage.ts';
import { Work } from '../engine/work.ts';
import { checksOf, worstTimeOf } from '../engine/worst-case.ts';
import { factsOf } from '../explain/facts.ts';
import { NoticeList, noticesOf } from '../explain/notices.ts';
import { refuse } from '../input/errors.ts';
import type { CheckedScene } from './checked-scene.ts';
import type { CheckedFaller } from './fallers.ts';
import { prepareFall } from './prepare.ts';

export interface PreparedScene {
  readonly falls: readonly { readonly prepared: PreparedFall; readonly facts: string }[];
  readonly notices: Notice[];
}

export function newFinder(advice = 'Ask about fewer fallers at a time, or a shorter or simpler fall.'): OddsFinder {
  return new OddsFinder(new Work(advice));
}

function isDead({ faller, health }: CheckedFaller): boolean {
  return faller.dead || health?.conditions[health.start.rank] === 'dead';
}

/** A list of notices for each faller. A dead one falls as a body, unless there is nobody else to ask about. */
export function startNotices({ fallers, rules }: CheckedScene): NoticeList[] {
  const [first] = fallers;
  if (first && fallers.every(isDead)) {
    const { faller, keys } = first;
    const state = faller.dead ? 'is marked as dead' : `at ${faller.hp} hp is dead already under ${rules.ruleset.name}`;
    refuse(
      [...keys, faller.dead ? 'dead' : 'hp'],
      `${faller.name ?? 'A creature'} ${state}. Ask about one that is alive.`,
    );
  }
  return fallers.map((each) => {
    const list = new NoticeList(each.notices);
    if (isDead(each))
      list.add('ignored', 'dead', () => 'The creature is dead already, so only its body falls. You can leave it out.');
    return list;
  });
}

/** Every faller's fall from the scene's height. */
export function prepareScene(scene: CheckedScene, finder = newFinder()): PreparedScene {
  const lists = startNotices(scene);
  const falls = scene.fallers.map((each, index) => {
    const prepared = prepareFall(scene, each, scene.scene.height, lists[index] as NoticeList, finder);
    return { prepared, facts: factsOf(scene, prepared.fall, checksOf(prepared.chain).length > 0) };
  });
  return { falls, notices: noticesOf(scene, lists) };
}

/** How long a fall all the way down takes, as figures and as sentences. */
export function timingOf(prepared: PreparedFall): Details & { timing: string[] } {
  const timing: string[] = [];
  return { ...worstTimeOf(prepared, { note: (_, say) => void timing.push(say()) }), timing };
}
