import { printable } from '../input/errors.ts';
import { DAMAGE_TYPES, namesCovering } from '../scene/damage-types.ts';
import type { Sheet } from './character.ts';

const AGAINST_FALL = namesCovering('bludgeoning');
const KNOWN_TYPES = [...DAMAGE_TYPES, ...AGAINST_FALL];

export const DEFENCES = { resistant: 'resistance', vulnerable: 'vulnerability', immune: 'immunity' } as const;

export type Defence = keyof typeof DEFENCES;
export type TypeAmount = [type: string, amount: number];

/** The entries of a list such as "cold, fire and poison damage". */
export function entriesIn(list: string): string[] {
  const entries = list
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .split(/[,.]|\b(?:and|or|damage)\b/);
  return entries.map((entry) => entry.trim()).filter(Boolean);
}

export function isDamageType(entry: string | undefined): boolean {
  return KNOWN_TYPES.includes(entry as string);
}

export function isPhysical(type: string): boolean {
  return namesCovering(type).includes('physical');
}

/** A defence against these types. Its plain key is set too if a fall is one of them, so that it counts in any game. */
export function defenceAgainst(defence: Defence, types: readonly string[]): Partial<Sheet> {
  const known = [...new Set(types.filter(isDamageType))];
  return { [defence]: known.some((type) => AGAINST_FALL.includes(type)), [`${defence}To`]: known };
}

/** The same for a flat amount, of which the greatest counts. */
export function amountsAgainst(key: 'resistance' | 'weakness', amounts: readonly TypeAmount[]): Partial<Sheet> {
  const byType: Record<string, number> = {};
  for (const [type, amount] of amounts) if (amount !== 0) byType[type] = Math.max(byType[type] ?? amount, amount);
  const againstFall = AGAINST_FALL.flatMap((type) => byType[type] ?? []);
  return { [key]: againstFall.length > 0 ? Math.max(...againstFall) : undefined, [`${key}To`]: byType };
}

export function againstAttacksOnly(defence: Defence): string {
  return `Its ${DEFENCES[defence]} to bludgeoning is against attacks only, so it does not count in a fall.`;
}

/** The types in a list of fifth edition, whose parts end at ";". A part that has a condition gets a note. */
export function typesInFifthList(defence: Defence, list: string, notes: string[]): string[] {
  return list.split(';').flatMap((part) => {
    const entries = entriesIn(part);
    if (entries.every(isDamageType)) return entries;
    const words = printable(part.trim().replace(/\s+/g, ' '), 100);
    if (/bludgeoning/i.test(part) && /attack|weapon/i.test(part)) notes.push(againstAttacksOnly(defence));
    else if (DAMAGE_TYPES.some((type) => new RegExp(String.raw`\b${type}\b`, 'i').test(part)))
      notes.push(`Its ${DEFENCES[defence]} has a condition, and is not counted: "${words}".`);
    // In "fire, bludgeoning and slashing from nonmagical attacks", fire has no condition.
    return /attack|weapon/i.test(part) ? entries.filter((type) => !isPhysical(type)) : [];
  });
}
