import { DAMAGE_TYPES, namesCovering } from '../scene/damage-types.ts';
import {
  bonusAfter,
  hasFlySpeed,
  hitPointsAfter,
  listedBonus,
  numberIn,
  type StatBlock,
  withoutBrackets,
} from './block-text.ts';
import type { Sheet } from './character.ts';
import { amountsAgainst, defenceAgainst, entriesIn, isDamageType, type TypeAmount } from './defences.ts';

const MODIFIERS = /\bStr:?\s*(?:[+-]\s?\d|0\b).{0,120}?\bCha\b/is;
/** The row of speeds, and not an ability's mention of "its Speed". */
const SPEEDS =
  /\b(?<!\b(?:its|their|a|fly|land|swim|climb)\s)Speeds?:?\s+((?:\d|[Ff]ly|[Ss]wim|[Cc]limb|[Bb]urrow)(?:(?!Melee|Ranged).){0,150})/s;

const TYPE_AND_AMOUNT = /^\s*(?:\d+\b\s*([a-z]*(?: iron)?)|([a-z]+)(?:\s+damage)?\s*(?:\d|\(|$))/;
const SIZE = /Tiny|Small|Medium|Large|Huge|Gargantuan/i;

/** Reads a creature of pf2. */
export function readPf2Block({ name, text }: StatBlock): Sheet {
  const plain = withoutBrackets(text);
  const modifiers = MODIFIERS.exec(plain);
  const modifier = (label: string): number => bonusAfter(label, modifiers?.[0] ?? '');
  const skills = /\bSkills\b.*/is.exec(plain.slice(0, modifiers?.index))?.[0] ?? '';
  // Items come before the saves, and a shield among them has hit points and Hardness of its own.
  const defences = text.slice(Math.max(text.search(/\bFort(?:itude)?:?\s*[+-]/i), 0));
  const health = /\b(?:HP|Hit Points)(?![a-z]).*/s.exec(defences)?.[0] ?? '';
  const list = (label: string): string[] => entriesAfter(label, health);
  const hardness = numberIn(withoutBrackets(health), /^[^.]{0,200}?[;,\n]\s*Hardness:?\s*(\d+)/) || 0;
  const resistances = amountsIn(list('Resistances?')).map(([type, amount]): TypeAmount => [type, amount + hardness]);
  return {
    name,
    maxHp: hitPointsAfter('HP|Hit Points', withoutBrackets(health)),
    dex: 10 + 2 * modifier('Dex'),
    // A modifier of -5 stands for a score of 1 too, and a faller's Constitution is at least that.
    con: Math.max(10 + 2 * modifier('Con'), 1),
    acrobatics: listedBonus('Acrobatics', skills) ?? modifier('Dex'),
    athletics: listedBonus('Athletics', skills) ?? modifier('Str'),
    reflex: bonusAfter('Ref|Reflex', withoutBrackets(defences)),
    fortitude: bonusAfter('Fort|Fortitude', defences),
    size: SIZE.exec(text.split(/Perception|Source/)[0] as string)?.[0].toLowerCase(),
    ...amountsAgainst('resistance', [...resistances, ['all', hardness]]),
    ...amountsAgainst('weakness', amountsIn(list('Weakness(?:es)?'))),
    ...defenceAgainst('immune', list('Immunities').flatMap(typesIn)),
    canFly: hasFlySpeed(SPEEDS.exec(defences)?.[1] ?? ''),
  };
}

/** The entries of a list that follows the hit points. Nothing marks its end but the lack of a comma. */
function entriesAfter(label: string, health: string): string[] {
  const withoutAbbreviations = health.replace(/(?<=\b(?:vs|pg|p|ft))\./g, ' ');
  // A full stop shows that the prose has begun.
  const start = new RegExp(String.raw`^[^.]{0,600}?\b(?:${label})\b:?`).exec(withoutAbbreviations);
  if (!start) return [];
  const rest = health.slice(start[0].length, start[0].length + 600);
  const list = rest.replace(/\([^()]*\)/g, (aside) => aside.replace(/\s+/g, ' ').replace(/[,;]/g, '/'));
  // A line that starts with a capital is the next ability, unless the line before it ended in a comma.
  const [entries = ''] = list.trim().split(/;|(?<!,)\n(?=[A-Z#])|\b(?:Speed|Resistances|Weaknesses|Immunities)\b/);
  return entries.split(',');
}

/** The types of an entry such as "all damage 5 (except force)" or "5 physical". A bare "5" is against all. */
function typesIn(entry: string): string[] {
  const text = entry.toLowerCase();
  const [, after, before] = TYPE_AND_AMOUNT.exec(text) ?? [];
  const type = (after === '' ? 'all' : (after ?? before ?? '')).replace('falling', 'bludgeoning');
  // An exception such as "magic bludgeoning" is none for a fall, which is not magical.
  const exceptions = entriesIn(/except((?:(?!double)[^)])*)/.exec(text)?.[1]?.replaceAll('/', ',') ?? '');
  if (!isDamageType(type) || exceptions.some((exception) => /^non-?magical$/.test(exception))) return [];
  const covered = DAMAGE_TYPES.filter((each) => namesCovering(each)[0] === each && namesCovering(each).includes(type));
  const left = covered.filter((each) => !namesCovering(each).some((name) => exceptions.includes(name)));
  return left.length === covered.length ? [type] : left;
}

/** Each type with its amount, in resistances or weaknesses such as "physical 10 (except silver)". */
export function amountsIn(entries: readonly string[]): TypeAmount[] {
  return entries.flatMap((entry) => {
    const times = /double[^)]{0,30}non-?\s?magical/i.test(entry) ? 2 : 1;
    return typesIn(entry).map((type): TypeAmount => [type, times * numberIn(withoutBrackets(entry), /(\d+)/)]);
  });
}
