import type { Field } from '../input/field.ts';
import { readField, startReading } from '../input/read.ts';
import { sceneFieldsOf } from '../rulesets/inputs.ts';
import type { Faller } from '../scene/creature.ts';
import { effectOf } from '../scene/feature.ts';
import { capitalized, formatNumber, listed, signed } from '../text/words.ts';

/** The keys that a file can give and that may be unreadable, with their names in a message. */
const VALUES = {
  hp: 'hit points',
  maxHp: 'maximum hit points',
  tempHp: 'temporary hit points',
  failedDeathSaves: 'failed death saves',
  dex: 'Dexterity',
  con: 'Constitution',
  acrobatics: 'Acrobatics',
  athletics: 'Athletics',
  reflex: 'Reflex',
  fortitude: 'Fortitude',
  fly: 'Fly',
  monkLevel: 'monk level',
  resistance: 'resistance',
  weakness: 'weakness',
  resistanceTo: 'resistances by type',
  weaknessTo: 'weaknesses by type',
  size: 'size',
};

const FLAGS = {
  resistant: 'takes half damage',
  vulnerable: 'takes double damage',
  immune: 'takes no damage',
  canFly: 'can fly',
  helpless: 'helpless',
  dead: 'dead',
  npc: 'a monster',
};

const OTHERS = ['catFall', 'features', 'resistantTo', 'vulnerableTo', 'immuneTo'] as const;
const KEYS = [...Object.keys(VALUES), ...OTHERS, ...Object.keys(FLAGS)] as Key[];

type Key = keyof typeof VALUES | keyof typeof FLAGS | (typeof OTHERS)[number];

/** A faller, with the keys that a character file can give. */
export type Character = { name: string } & { -readonly [K in Key]?: NonNullable<Faller[K]> };

/**
 * One creature as a reader found it. A number that it should have, and that could not be read, is NaN, so whatever is
 * worked out from that number is NaN too. `notes` are sentences about what was left out on purpose.
 */
export type Sheet = Omit<Character, 'size'> & { size?: string; notes?: readonly string[] };

export interface CharacterNotice {
  kind: 'ignored' | 'assumed';
  text: string;
}

/** Keeps what a faller may hold, as a scene would read it, and says what was left out. */
export function checkSheet(sheet: Sheet): { character: Character; notices: CharacterNotice[] } {
  const character: Character = { name: sheet.name };
  const unread: string[] = [];
  for (const key of KEYS) {
    const isFull = key === 'hp' && sheet.hp === undefined;
    const value = sheet[isFull ? 'maxHp' : key];
    const isEmpty = typeof value === 'object' && Object.keys(value).length === 0;
    if (value === undefined || value === false || value === 'medium' || isEmpty) continue;
    const reading = startReading();
    const checked = readField(sceneFieldsOf().faller[isFull ? 'maxHp' : key] as Field, value, [], reading);
    if (reading.issues.length === 0) Object.assign(character, { [key]: checked });
    else if (!isFull) unread.push(Reflect.get(VALUES, key));
  }
  const missing = unread.length > 0 ? [`Left out, as it could not be read: ${listed(unread)}.`] : [];
  const sentences = [...missing, ...new Set(sheet.notes)];
  return {
    character,
    notices: sentences.map((sentence) => ({ kind: 'ignored', text: `${sheet.name}: ${sentence}` })),
  };
}

/** What was read, in one sentence, to show before it is used. */
export function describeCharacter(character: Character): string {
  const { name, hp, maxHp, tempHp, failedDeathSaves, dex, con, size, catFall, features = [] } = character;
  const outOf = maxHp === undefined || maxHp === hp ? '' : ` of ${formatNumber(maxHp)}`;
  const phrases = (keys: readonly (keyof typeof VALUES)[], format: (value: number) => string): string[] =>
    keys.flatMap((key) => (character[key] === undefined ? [] : `${VALUES[key]} ${format(character[key] as number)}`));
  const numbers = [
    hp === undefined ? 'no hit points given' : `${formatNumber(hp)}${outOf} hp`,
    tempHp && `${formatNumber(tempHp)} temporary hp`,
    failedDeathSaves && `${failedDeathSaves} of 3 death saves failed`,
    dex !== undefined && `Dex ${dex}`,
    con !== undefined && `Con ${con}`,
    ...phrases(['acrobatics', 'athletics', 'reflex', 'fortitude', 'fly'], signed),
  ];
  const traits = [
    size && capitalized(size),
    ...phrases(['monkLevel', 'resistance', 'weakness'], formatNumber),
    catFall && `Cat Fall (${catFall})`,
    ...features,
    ...Object.entries(FLAGS).map(([key, words]) => character[key as Key] && words),
  ];
  // Its defences by type have the form of a feature's.
  const lists = [numbers, traits, [effectOf(character)]].map((list) => list.filter(Boolean).join(', '));
  return `${name}: ${lists.filter(Boolean).join('; ')}.`;
}
