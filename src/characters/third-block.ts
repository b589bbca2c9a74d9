import { printable } from '../input/errors.ts';
import { modifierOf } from '../scene/creature.ts';
import { signed } from '../text/words.ts';
import { sizeIn } from './block-name.ts';
import {
  bonusAfter,
  hasFlySpeed,
  hitPointsAfter,
  listedBonus,
  numberIn,
  rowFinder,
  type StatBlock,
} from './block-text.ts';
import type { Sheet } from './character.ts';
import { entriesIn, isDamageType } from './defences.ts';

const THIRD_LABELS =
  'Hit Dice|Initiative|Speed|Armor Class|AC|Base Attack|Full Attack|Attacks?|Space|Special (?:Attacks|Qualities)|Saves|(?<!Like )Abilities|Skills|Feats|Environment|Climate|Organization|Challenge Rating';
const PF1_LABELS =
  'Speed|Spd|Melee|Ranged|Space|Special|Tactics|Statistics|Skills|Racial Modifiers?|Languages?|SQ|Gear|Possessions|Ecology|Environment';

/** A score, or a dash where the creature has none. A note in brackets may follow. */
const score = (label: string): string => String.raw`${label}:?\s*(\d+|[-Ø]|)[^a-z]{0,4}(?:\([^()]{0,60}\)[\s,;]*)?\s*`;
const SCORES = new RegExp(String.raw`\b${['Str', 'Dex', 'Con'].map(score).join('')}(?:Int|$)`, 'i');
/** A list of defences ends at the next one, or at the next row. */
const DEFENCE_END = String.raw`;|\n[A-Z#]|\b(?:[Rr]esist|[Ii]mmun|[Vv]ulnerab|SR\b|Weak)`;
const MAX_COLUMNS = 20;
const HIT_POINTS = /(\d[\d,]{0,8})\s?hp\)/gi;

/** The sections of a block that 3.5 and pf1 both have, though in different places. */
interface Sections {
  readonly name: string;
  readonly maxHp: number;
  /** The lines that give its classes, type and subtypes. */
  readonly kind: string;
  readonly speeds: string;
  readonly saves: string;
  readonly defences: string;
  readonly scores: string;
  /** Undefined when the list should be there and is not. */
  readonly skills: string | undefined;
  /** pf1 joined Tumble and Jump into Acrobatics, which needs no training. */
  readonly hasTumble: boolean;
}

/** Reads the table of 3.5, which has a column for each creature. */
export function readThirdBlock({ head, name, text }: StatBlock): Sheet[] {
  const row = rowFinder(text, THIRD_LABELS);
  const hitPoints = row(/^Hit/i)?.match(HIT_POINTS)?.slice(0, MAX_COLUMNS) ?? [''];
  const count = hitPoints.length;
  const cellsOf = (line = ''): string[] | undefined =>
    count === 1 ? [line] : [/\s*\t\s*/, '\n'].map((gap) => line.split(gap)).find(({ length }) => length === count);
  // Above the hit dice, a row of names comes before a row of sizes.
  const rowsAbove = head.split('\n').flatMap((line) => (line.includes(':') ? [] : [cellsOf(line) ?? []]));
  const [titles] = count === 1 ? [] : rowsAbove.filter(({ length }) => length > 0).slice(0, -1);
  return hitPoints.map((points, column) => {
    const cell = (label: RegExp): string | undefined => row(label) && cellsOf(row(label))?.[column];
    const title = titles?.[column];
    const sheet = readSections({
      name: column === 0 ? name : (title ?? name),
      maxHp: numberIn(points, /([\d,]+)/),
      kind: count === 1 ? head : rowsAbove.map((cells) => cells[column]).join('\n'),
      speeds: cell(/^Speed/i) ?? '',
      defences: cell(/^Special.Qual/is) ?? '',
      saves: cell(/^Saves/i) ?? '',
      scores: cell(/^Abilities/i) ?? '',
      // A creature with no skills may have no row for them.
      skills: row(/^Skills/i) === undefined && row(/^(?:Feats|Env|Climate|Chall)/i) ? '' : cell(/^Skills/i),
      hasTumble: true,
    });
    if (!title || title === sheet.name) return sheet;
    return { ...sheet, notes: [`This is the first column, "${printable(title)}".`, ...(sheet.notes ?? [])] };
  });
}

/** Reads the layout of pf1, which the last books of 3.5 have too. */
export function readPf1Block({ head, name, text }: StatBlock): Sheet {
  // Tactics come before the scores, and may list skills as they are without spells or rage.
  const fromScores = text.slice(Math.max(text.search(SCORES), 0));
  return readSections({
    name,
    maxHp: hitPointsAfter('hp', text),
    kind: head,
    speeds: rowFinder(text, PF1_LABELS)(/^Spe*d/i) ?? '',
    defences: text.split(/\b(?:Speed|Spd|Offense|OFFENSE)\b/)[0] as string,
    saves: text,
    scores: text,
    skills: rowFinder(fromScores, PF1_LABELS)(/^Skills/i) ?? '',
    hasTumble: /\bGrp\b/.test(text),
  });
}

function readSections({ name, maxHp, kind, speeds, defences, saves, scores, skills, hasTumble }: Sections): Sheet {
  const [, ...printed] = SCORES.exec(scores) ?? [];
  const scoreAt = (index: number): number => Number.parseInt(printed[index] ?? '', 10);
  const [str, dex, con] = [scoreAt(0), scoreAt(1), scoreAt(2)];
  const listed = (label: string): number | undefined =>
    skills === undefined ? Number.NaN : listedBonus(label, skills);
  const canFly = hasFlySpeed(speeds);
  const hasNoCon = printed.length > 0 && Number.isNaN(con);
  const jump = hasTumble && listed('Tumble') === undefined ? listed('Jump') : undefined;
  const monk = /\bmonk(?:\s\([^()]*\))?\s(\d+)|(\d+)\w\w-level (?:\w+ )?monk/i.exec(kind);
  const after = (label: string): string[] =>
    (defences.match(new RegExp(String.raw`(?<=\b(?:${label})\b)(?:(?!${DEFENCE_END}).){0,300}`, 'gs')) ?? []).flatMap(
      (list) => entriesIn(list.replace(/^:?(?:\sto\b)?/, '')),
    );
  const amounts = after('Resist|[Rr]esistances?').map((entry) => entry.split(' '));
  const weaknesses = after('[Vv]ulnerab(?:le|ility)').filter(isDamageType);
  return {
    name,
    maxHp,
    size: sizeIn(kind),
    immuneTo: [...new Set(after('[Ii]mmun(?:e|ity|ities)').filter(isDamageType))],
    resistanceTo: Object.fromEntries(
      amounts.filter(([type]) => isDamageType(type)).map(([type, by]) => [type, Number(by)]),
    ),
    dex,
    con: hasNoCon ? undefined : con,
    acrobatics: hasTumble ? listed('Tumble') : (listed('Acrobatics') ?? modifierOf(dex)),
    athletics: listed('Climb') ?? modifierOf(str),
    reflex: bonusAfter('Ref|Reflex', saves),
    fortitude: bonusAfter('Fort|Fortitude', saves),
    fly: canFly && !hasTumble ? (listed('Fly') ?? modifierOf(dex)) : undefined,
    monkLevel: monk ? Number(monk[1] ?? monk[2]) : undefined,
    canFly,
    notes: [
      ...(hasNoCon ? ['It has no Constitution score.'] : []),
      ...weaknesses.map((type) => `It takes half as much again from ${type}, which is not counted.`),
      ...(jump ? [`Jump ${signed(jump)} is left out, as Acrobatics would also stand for Tumble, which it lacks.`] : []),
    ],
  };
}
