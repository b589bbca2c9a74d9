import { LIMITS } from '../input/limits.ts';
import { formatNumber, listed, signed } from '../text/words.ts';

/** The numbers that a file can give, with their names in a message and the limits for a faller. */
const NUMBERS = {
  hp: { words: 'hit points', min: -LIMITS.hp, max: LIMITS.hp },
  maxHp: { words: 'maximum hit points', min: 1, max: LIMITS.hp },
  tempHp: { words: 'temporary hit points', min: 0, max: LIMITS.hp },
  failedDeathSaves: { words: 'failed death saves', min: 0, max: 3 },
  dex: { words: 'Dexterity', min: 0, max: LIMITS.bonus },
  con: { words: 'Constitution', min: 1, max: LIMITS.bonus },
  acrobatics: { words: 'Acrobatics', min: -LIMITS.bonus, max: LIMITS.bonus },
  athletics: { words: 'Athletics', min: -LIMITS.bonus, max: LIMITS.bonus },
  reflex: { words: 'Reflex', min: -LIMITS.bonus, max: LIMITS.bonus },
  fortitude: { words: 'Fortitude', min: -LIMITS.bonus, max: LIMITS.bonus },
  fly: { words: 'Fly', min: -LIMITS.bonus, max: LIMITS.bonus },
  monkLevel: { words: 'monk level', min: 1, max: 100 },
  resistance: { words: 'resistance', min: 1, max: LIMITS.bonus },
  weakness: { words: 'weakness', min: 1, max: LIMITS.bonus },
};

const FLAGS = {
  resistant: 'takes half damage',
  vulnerable: 'takes double damage',
  immune: 'takes no damage',
  canFly: 'can fly',
  npc: 'a monster',
};

export const RANKS = ['trained', 'expert', 'master', 'legendary'] as const;

type NumberKey = keyof typeof NUMBERS;
type FlagKey = keyof typeof FLAGS;

/** A faller, with the keys that a character file can give. */
export type Character = { name: string; catFall?: (typeof RANKS)[number] } & { [Key in NumberKey]?: number } & {
  [Key in FlagKey]?: boolean;
};

/**
 * One creature as a reader found it. A number that it should have, and that could not be read, is NaN, so whatever is
 * worked out from that number is NaN too. `notes` are sentences about what was left out on purpose.
 */
export type Sheet = Character & { readonly notes?: readonly string[] };

export interface CharacterNotice {
  kind: 'ignored' | 'assumed';
  text: string;
}

function isAllowed(key: NumberKey, value = Number.NaN): boolean {
  return Number.isInteger(value) && value >= NUMBERS[key].min && value <= NUMBERS[key].max;
}

/** Keeps what a faller may hold, and says what was left out. */
export function checkSheet(sheet: Sheet): { character: Character; notices: CharacterNotice[] } {
  const character: Character = { name: sheet.name };
  const unread: string[] = [];
  const fullHp = isAllowed('maxHp', sheet.maxHp) ? sheet.maxHp : undefined;
  for (const key of Object.keys(NUMBERS) as NumberKey[]) {
    const value = key === 'hp' ? (sheet.hp ?? fullHp) : sheet[key];
    if (value === undefined) continue;
    // Adding 0 turns a printed "-0" into 0.
    if (isAllowed(key, value)) character[key] = value + 0;
    else unread.push(NUMBERS[key].words);
  }
  if (sheet.catFall) character.catFall = sheet.catFall;
  for (const key of Object.keys(FLAGS) as FlagKey[]) if (sheet[key]) character[key] = true;

  const missing = unread.length > 0 ? [`Left out, as it could not be read: ${listed(unread)}.`] : [];
  const sentences = [...missing, ...new Set(sheet.notes)];
  return {
    character,
    notices: sentences.map((sentence) => ({ kind: 'ignored', text: `${sheet.name}: ${sentence}` })),
  };
}

/** What was read, in one sentence, to show before it is used. */
export function describeCharacter(character: Character): string {
  const { name, hp, maxHp, tempHp, failedDeathSaves, dex, con, catFall } = character;
  const outOf = maxHp === undefined || maxHp === hp ? '' : ` of ${formatNumber(maxHp)}`;
  const phrases = (keys: readonly NumberKey[], format: (value: number) => string): string[] =>
    keys.flatMap((key) => (character[key] === undefined ? [] : `${NUMBERS[key].words} ${format(character[key])}`));
  const numbers = [
    hp === undefined ? 'no hit points given' : `${formatNumber(hp)}${outOf} hp`,
    tempHp && `${formatNumber(tempHp)} temporary hp`,
    failedDeathSaves && `${failedDeathSaves} of 3 death saves failed`,
    dex !== undefined && `Dex ${dex}`,
    con !== undefined && `Con ${con}`,
    ...phrases(['acrobatics', 'athletics', 'reflex', 'fortitude', 'fly'], signed),
  ];
  const traits = [
    ...phrases(['monkLevel', 'resistance', 'weakness'], formatNumber),
    catFall && `Cat Fall (${catFall})`,
    ...(Object.keys(FLAGS) as FlagKey[]).map((key) => character[key] && FLAGS[key]),
  ];
  const lists = [numbers, traits].map((list) => list.filter(Boolean).join(', '));
  return `${name}: ${lists.filter(Boolean).join('; ')}.`;
}
