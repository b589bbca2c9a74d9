import { printable } from '../input/errors.ts';
import { findRuleset } from '../rulesets/built-in.ts';
import { type Feature, findFeature } from '../scene/feature.ts';
import { listed } from '../text/words.ts';
import type { Sheet } from './character.ts';

/** What a file says that a creature has. The games' own tables tell which of it counts in a fall. */
interface Belongings {
  readonly games: readonly string[];
  /** Feats, heritages, spells and the items that are in use. */
  readonly names?: readonly string[];
  /** The effects that are switched on. */
  readonly active?: readonly string[];
  /** Those that are switched off, and would count in a fall. */
  readonly inactive?: readonly string[];
  /** The text of a stat block, or of an actor's feats and items. */
  readonly prose?: string;
  /** The text is that of several creatures, so a feature in it could be anybody's. */
  readonly isShared?: boolean;
}

/** A rule for the creature's own falls, and not for those whom it drops. */
const OWN_FALLS =
  /(?:\b(?:no|half|immun\w+ to|reduces?|ignores?)|(?:not|n['’]t|never) takes?)\s[^.]{0,40}?(?:\bfall(?:ing)?\sdamage|damage\s(?:[^.]{0,20}\s)?from\s(?:a\s|the\s)?fall)/gi;

const MAX_RULES = 20;

/** A spell that has to be cast, so no table of features has it. */
const SPELL: Feature = { name: 'Feather Fall', aliases: ['Gentle Landing'], isTemporary: true };

/** Whether the name is an entry of a list or the title of a trait, and not a part of some sentence. */
function isListed({ name, aliases = [] }: Feature, prose: string): boolean {
  const names = [name, ...aliases].map((each) => each.replace(/\W+/g, String.raw`\W{1,2}`)).join('|');
  const entry = new RegExp(
    String.raw`(?:^|[,;:.\t)-]|\b(?:Gear|Items|Possessions|Feats|SQ|Abilities|\d\w\w))\s?(?:${names})\b(?!\W*Creature|\t-?\d)`,
    'gim',
  );
  return [...prose.matchAll(entry)].some(
    ({ index, 0: words }) => !/^ [a-z]/.test(prose.substr(index + words.length, 2)),
  );
}

/** The sheet with the features that count, and notes on those that must be switched on or that no table has. */
export function withBelongings(sheet: Sheet, belongings: Belongings): Sheet {
  const { games, names, active = [], inactive = [], prose = '', isShared } = belongings;
  const features = games.flatMap((game) => findRuleset(game)?.features ?? []);
  const among = (row: Feature, list: readonly string[]): boolean => list.some((name) => findFeature(name, [row]));
  const owned = [...features, SPELL].filter((row) => (names ? among(row, names) : isListed(row, prose)));
  const on = features.filter((row) => (owned.includes(row) && !row.isTemporary && !isShared) || among(row, active));
  const namesOf = (rows: Feature[]): string[] => [...new Set(rows.map(({ name }) => name))];
  const off = [...new Set([...namesOf(owned), ...inactive])].filter((name) => !namesOf(on).includes(name));
  // The keys of the sheet say more exactly what such a feature does, as a monk's level does for Slow Fall.
  const isOnSheet = ({ assumes }: Feature): boolean =>
    Object.keys(assumes ?? {}).some((key) => Reflect.get(sheet, key));
  // The words of a feature that was recognised are no news.
  const isKnown = (index: number): boolean =>
    features.some((row) => isListed(row, prose.slice(Math.max(index - 300, 0), index)));
  const rule = [...prose.matchAll(OWN_FALLS)].slice(0, MAX_RULES).find(({ index }) => !isKnown(index))?.[0];
  const notes = [...(sheet.notes ?? [])];
  if (off.length > 0) notes.push(`Not counted until you say that it is in use: ${listed(off)}.`);
  if (rule)
    notes.push(`It has a rule for falls that is not counted: "…${printable(rule.replace(/\s+/g, ' '), 100)}…".`);
  return { ...sheet, features: namesOf(on.filter((row) => !isOnSheet(row))), notes };
}
