import { findName, nameKey } from '../input/names.ts';
import { isGroup } from '../input/raw.ts';
import { modifierOf, SIZES } from '../scene/creature.ts';
import type { Sheet } from './character.ts';
import { amountsAgainst } from './defences.ts';
import { withBelongings } from './features.ts';
import { listAt, numberAt, numberOf, sum, textAt } from './json.ts';
import { amountsIn } from './pf2-block.ts';

/** Below this level, the two printings of the game give different bonuses, and an export does not say which it is. */
const FULL_IMPROVISATION_LEVEL = 7;
const RANKS = ['trained', 'expert', 'master', 'legendary'] as const;

/** Real exports have stray spaces inside keys, such as "ac robatics", so keys are compared as names are. */
function withPlainKeys(data: unknown, depth = 3): unknown {
  if (!isGroup(data) || depth === 0) return data;
  return Object.fromEntries(
    Object.entries(data).map(([key, value]) => [nameKey(key), withPlainKeys(value, depth - 1)]),
  );
}

/** Reads the `build` of a Pathbuilder 2e export. It holds no totals, so each is worked out. */
export function readPathbuilder(exported: unknown): Sheet {
  const build = withPlainKeys(exported);
  const level = numberAt(build, 'level');
  const score = (ability: string): number => numberAt(build, `abilities.${ability}`);
  const attribute = (key: string, ifMissing?: number): number => numberAt(build, `attributes.${key}`, ifMissing);
  const feats = listAt(build, 'feats').map((feat) => textAt(feat, '0'));
  const hasFeat = (name: string): boolean => findName(name, feats) !== undefined;
  const notes: string[] = [];

  const total = (name: string, ability: string, untrained = (): number => 0): number => {
    const proficiency = numberAt(build, `proficiencies.${name}`);
    const bonuses = listAt(build, `mods.${name}`).map((bonus) => numberOf(bonus));
    return modifierOf(score(ability)) + (proficiency === 0 ? untrained() : level + proficiency) + sum(bonuses);
  };
  const improvised = (): number => {
    if (!hasFeat('Untrained Improvisation')) return 0;
    if (level >= FULL_IMPROVISATION_LEVEL) return level;
    notes.push('Untrained Improvisation is not counted: below level 7, its bonus depends on the printing of the game.');
    return 0;
  };

  const hpPerLevel = attribute('classhp') + attribute('bonushpperlevel', 0) + modifierOf(score('con'));
  const sheet: Sheet = {
    name: textAt(build, 'name'),
    maxHp: attribute('ancestryhp') + attribute('bonushp', 0) + level * hpPerLevel,
    dex: score('dex'),
    con: score('con'),
    acrobatics: total('acrobatics', 'dex', improvised),
    athletics: total('athletics', 'str', improvised),
    reflex: total('reflex', 'dex'),
    fortitude: total('fortitude', 'con'),
    size: SIZES[SIZES.indexOf('tiny') + numberAt(build, 'size')],
    catFall: hasFeat('Cat Fall') ? RANKS[numberAt(build, 'proficiencies.acrobatics') / 2 - 1] : undefined,
    ...amountsAgainst('resistance', amountsIn(listAt(build, 'resistances').map(String))),
    notes,
  };
  // An entry is a name, a count, a container if it is in one, and "Invested". A grade follows a name in brackets.
  const worn = listAt(build, 'equipment').filter((item) => textAt(item, '2') === 'Invested' || !textAt(item, '2'));
  const items = worn.map((item) => textAt(item, '0').replace(/\s\(.*/, ''));
  const spells = listAt(build, 'spellcasters').flatMap((caster) =>
    listAt(caster, 'spells').flatMap((rank) => listAt(rank, 'list')),
  );
  const names = [textAt(build, 'heritage'), ...feats, ...listAt(build, 'specials'), ...items, ...spells].map(String);
  return withBelongings(sheet, { games: ['pf2'], names });
}
