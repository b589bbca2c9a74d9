import { D20 } from '../engine/check.ts';
import { type Entries, peek } from '../input/raw.ts';
import { SKILLS } from '../scene/gm-check.ts';
import type { SceneInput } from './checked-scene.ts';
import { roll } from './roll.ts';

/**
 * A total above what a lone faller's first check can show tells of a bonus that its sheet lacks. This is the least
 * such bonus with which the die shows no natural 20, since that can count for more.
 */
export function impliedBonus(scene: SceneInput, total: number): Entries | undefined {
  const [faller = {}, other] = scene.fallers ?? [];
  const askedWith = (keys: Entries) => roll({ ...scene, fallers: [{ ...faller, ...keys }] }, { dice: [] }).next;
  const asked = other ? undefined : askedWith({});
  if (asked?.bonus === undefined || total <= D20.sides + asked.bonus || total > 3 * D20.sides) return undefined;
  const bonus = total - (D20.sides - 1);
  return SKILLS.filter((skill) => skill !== 'dex' && peek(faller, skill) === undefined)
    .map((skill) => ({ [skill]: bonus }))
    .find((keys) => {
      const tried = askedWith(keys);
      return tried?.check === asked.check && tried?.bonus === bonus;
    });
}
