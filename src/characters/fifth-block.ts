import { modifierOf } from '../scene/creature.ts';
import { sizeIn } from './block-name.ts';
import { hasFlySpeed, hitPointsAfter, listedBonus, rowFinder, type StatBlock } from './block-text.ts';
import type { Sheet } from './character.ts';
import { type Defence, defenceAgainst, typesInFifthList } from './defences.ts';

/** The labels that end the numbers. What follows them is prose. */
const CLOSING = 'Senses|Languages|Challenge|CR|Proficiency Bonus|Traits|Actions';
const LISTS =
  'Saving Throws|Saves|Skills|Gear|(?:Damage |Condition )?(?:Resistances?|Immunit(?:y|ies)|Vulnerabilit(?:y|ies))';

/** PDFs print the labels in small capitals, and a copy may have a space after the first letter. */
const ABILITY =
  /(?<![a-z])(?:S ?tr(?:ength)?|D ?ex(?:terity)?|C ?on(?:stitution)?|I ?nt(?:elligence)?|W ?is(?:dom)?|C ?ha(?:risma)?)(?![a-z])/gi;
const FIGURE = /\(\s*[+-]?\s?\d+\s*\)|[+-]\s?\d+|\d+/g;

interface Ability {
  readonly score: number;
  /** Only the layout of 2024 prints it beside the score. */
  readonly save?: number;
}

/** Reads the fifth-edition layouts of 2014 and of 2024. */
export function readFifthBlock({ head, name, text }: StatBlock): Sheet {
  const scoresAt = Math.max(text.search(ABILITY), 0);
  const afterScores = text.slice(scoresAt);
  const [beforeProse = ''] = afterScores.split(/^(?:# )?(?:Traits|Actions)$/im);
  const row = rowFinder(beforeProse, `${LISTS}|${CLOSING}`);
  const [table = ''] = afterScores.split(new RegExp(String.raw`\b(?:${LISTS}|${CLOSING})\b(?!\s+[+-]\d)`, 'i'));
  const abilities = abilitiesIn(table);
  const score = (ability: string): number => abilities.get(ability)?.score ?? Number.NaN;
  const skill = (label: string, ability: string): number =>
    listedBonus(label, row(/^Skills/i) ?? '') ?? modifierOf(score(ability));
  const save = (ability: string, label: string): number =>
    abilities.get(ability)?.save ?? listedBonus(label, row(/^Sav/i) ?? '') ?? modifierOf(score(ability));

  const notes = new RegExp(CLOSING, 'i').test(afterScores) ? [] : [CUT_SHORT];
  const defence = (kind: Defence, label: RegExp): Partial<Sheet> =>
    defenceAgainst(kind, typesInFifthList(kind, row(label) ?? '', notes));
  return {
    name,
    maxHp: hitPointsAfter('Hit Points|HP', text),
    dex: score('dex'),
    con: score('con'),
    acrobatics: skill('Acrobatics', 'dex'),
    athletics: skill('Athletics', 'str'),
    reflex: save('dex', 'Dex|Dexterity'),
    fortitude: save('con', 'Con|Constitution'),
    ...defence('resistant', /^(?:Damage\s)?Resist/i),
    ...defence('vulnerable', /^(?:Damage\s)?Vulner/i),
    ...defence('immune', /^(?:Damage\s)?Immun/i),
    size: sizeIn(head),
    canFly: hasFlySpeed(text.slice(0, scoresAt || undefined)),
    notes,
  };
}

const CUT_SHORT = 'The block ends before its senses, so a skill, a save or a resistance may be missing.';

/** Reads the table of abilities, whether each label stands before its own figures or the labels come first. */
function abilitiesIn(table: string): Map<string, Ability> {
  const labels = (table.match(ABILITY) ?? [])
    .slice(0, 6)
    .map((label) => label.replace(' ', '').slice(0, 3).toLowerCase());
  const figuresIn = (text: string): string[] => text.match(FIGURE) ?? [];
  const afterLabels = table.split(ABILITY).slice(1, 7).map(figuresIn);
  const cells = afterLabels[0]?.length ? afterLabels : cellsOf(figuresIn(table));
  const abilities = new Map<string, Ability>();
  for (const [index, label] of labels.entries()) {
    const [score = '', , save] = cells[index] ?? [];
    if (isScore(score)) abilities.set(label, { score: Number(score), save: save ? figureValue(save) : undefined });
  }
  return abilities;
}

/** Sorts figures that stand apart from their labels into six cells, or into none if some are missing. */
function cellsOf(figures: readonly string[]): string[][] {
  const size = Math.floor(figures.length / 6);
  const isByRow = figures.slice(0, 6).every(isScore);
  const cells = [0, 1, 2, 3, 4, 5].map((column) =>
    figures.slice(0, 6 * size).filter((_, index) => (isByRow ? index % 6 : Math.floor(index / size)) === column),
  );
  return cells.every(([score = '', ...others]) => isScore(score) && !others.some(isScore)) ? cells : [];
}

function isScore(figure: string): boolean {
  return /^[1-9]/.test(figure);
}

function figureValue(figure: string): number {
  return Number(figure.replace(/[\s()]/g, ''));
}
