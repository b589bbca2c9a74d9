import { quote, refuse } from '../input/errors.ts';
import { LIMITS } from '../input/limits.ts';
import { nameBeforeLevel, nameBeforeRating, nameBeforeType, nameOfStatLine } from './block-name.ts';
import { plainText, type StatBlock } from './block-text.ts';
import type { Sheet } from './character.ts';
import { withBelongings } from './features.ts';
import { readFifthBlock } from './fifth-block.ts';
import { isCharacterFile } from './kind.ts';
import { readPf2Block } from './pf2-block.ts';
import { readPf1Block, readThirdBlock } from './third-block.ts';

interface Layout {
  /** Where the numbers of a block begin. */
  readonly opening: RegExp;
  /** What still tells the layout when the opening was not copied. */
  readonly mark: RegExp;
  readonly name: (head: string, startsPaste: boolean) => string;
  /** The rulesets whose features it may name. */
  readonly games: readonly string[];
  readonly read: (block: StatBlock) => Sheet | Sheet[];
}

const ARMOUR_THEN_HP = String.raw`\b(?:Armou?r Class|AC):?\s*\d(?:(?!Fort|touch).){0,200}?\b(?:Hit Points|HP)\b`;
/** A web or a tentacle has armour and hit points too, but no abilities. */
const ABILITY_TABLE = String.raw`\bS ?tr(?:ength)?:?\s+(?:\d+\s*\(?[+-]|D ?ex)`;

const LAYOUTS: readonly Layout[] = [
  {
    opening: /\bHit Dice:?\s[^:]{0,200}?\d\s?hp\)/gi,
    mark: /\bHit Dice:|\bAbilities:\s*Str/i,
    name: nameBeforeType,
    games: ['srd-3.5'],
    read: readThirdBlock,
  },
  {
    opening: /(?:Creature|CREATURE)\s?-?\d{1,2}\b(?=.{0,700}?\bPerception:?\s*[+-]\s?\d)/gs,
    mark: /\bStr:?\s*[+-]\d+[\s,;]+Dex:?\s*[+-]\d+[\s,;]+Con:?\s*[+-]\d+[\s,;]+Int|\bAC \d+[^\n]{0,60}; Fort/i,
    name: nameBeforeLevel,
    games: ['pf2'],
    read: readPf2Block,
  },
  {
    // Tactics may restate it: "its statistics are Init +7".
    opening: /\b(?<!(?:are|[;,])\s)(?:Init|INIT):?\s*[+-]\s?\d+(?=.{0,700}?\b(?:touch|flat-footed)\s+\d)/gs,
    mark: /\bFort:?\s*[+-]\d|\bCMD\b/i,
    name: nameBeforeRating,
    games: ['pf1', 'srd-3.5'],
    read: readPf1Block,
  },
  {
    opening: /\b(AC|HD):?\s*-?\d(?:(?!\b\1\b).){0,200}(?:\b(?:THAC0|MV|ML)\b|Morale:? \d|#A[Tt])/gs,
    mark: /\bTHAC0\b/,
    name: nameBeforeLevel,
    games: [],
    read: readStatLine,
  },
  {
    opening: new RegExp(`${ARMOUR_THEN_HP}(?=.{0,400}?${ABILITY_TABLE})`, 'gis'),
    mark: /\b(?:Armou?r Class|Hit Points|AC|HP):?\s*\d|\bSTR\s+DEX\s+CON\b/i,
    name: nameBeforeType,
    games: ['srd-5.1', 'srd-5.2'],
    read: readFifthBlock,
  },
];

const SCORES_ROW = /\b(?:Str|STR)\b.{0,30}?\b(?:Dex|DEX)\b/gs;
const HIT_POINTS_ROW = /\bHit Dice:|\b(?:Hit Points|HP|hp) \d+ \(\d+(?:d| HD)|^HP \d/gm;
/** Rows that every block of a layout has once. */
const ROWS = [HIT_POINTS_ROW, SCORES_ROW, /\bSpeed:?\s\d+ ?f/g, /\bSenses\b/g, /\bFort [+-]\d+[,;] Ref/g];
const NOT_FOUND = 'No stat block was found. Paste a whole one, from its name down, of fifth edition, 3.5, pf1 or pf2.';
const MIXED =
  'The rows of two stat blocks are mixed, as when a copy runs across the columns of a page. Copy one column at a time.';

/** How far before an opening the name may stand. */
const HEAD_LINES = 10;
/** Far more than the numbers of any block take. */
const MAX_BLOCK_LENGTH = 20_000;

/** Reads every stat block in a paste. */
export function readStatBlocks(pasted: string): Sheet[] {
  // Elsewhere, a lost character is an action's symbol.
  const lost = /.{0,20}\ufffd\d+/.exec(pasted)?.[0];
  if (lost) refuse([], `A character was lost in ${quote(lost.trim())}, and may have been a minus sign. Type it in.`);
  const text = plainText(pasted);
  const openings = isCharacterFile(pasted) ? openingsIn(text).slice(0, LIMITS.fallers + 1) : [];
  const blocks = openings.map(({ layout, start }, index) => {
    const before = text.slice(openings[index - 1]?.start ?? 0, start);
    const head = before.slice(-MAX_BLOCK_LENGTH).split('\n').slice(-HEAD_LINES).join('\n');
    const name = nameOfStatLine(head) || layout.name(head, index === 0 && head === before);
    const rest = text.slice(start, openings[index + 1]?.start).slice(0, MAX_BLOCK_LENGTH);
    return { layout, head: fromName(head, name), name, text: rest };
  });
  const sheets = blocks.flatMap(({ layout, ...block }, index) => {
    if (isMixed(block, blocks[index - 1]?.text)) refuse([], MIXED);
    // A subtype, such as "(incorporeal)", can be a feature. The text runs on into the next creature's subtypes.
    const subtypes = block.head.match(/(?<=\()[^()]*/g) ?? [];
    const prose = [...subtypes, block.text.replace(blocks[index + 1]?.head ?? '', '')].join('\n');
    const read = [layout.read(block)].flat();
    return read.map((sheet) => withBelongings(sheet, { games: layout.games, prose, isShared: read.length > 1 }));
  });
  if (sheets.some(({ maxHp, dex }) => maxHp || dex)) return sheets.map((sheet) => ({ ...sheet, npc: true }));
  return refuse([], NOT_FOUND);
}

/** Old-school games give a monster no scores, and saves of another kind. */
function readStatLine({ name, text }: StatBlock): Sheet[] {
  // Each of a group may have hit points of its own, as in "hp 5, 4, 4".
  const [points = ''] =
    /(?<=\bhp:? )\d+(?:, ?\d\d?\b(?! ?[a-z])){0,100}(?![\dd-]|,\d{3})|\d+(?= ?hp\))/i.exec(text) ?? [];
  const notes = ['This is an old-school stat line, of which only the name and hit points are read.'];
  return points.split(',').map((hp) => ({ name, maxHp: Number(hp), notes }));
}

/** Whether a block has a row of another creature, as when a copy runs across the two columns of a page. */
function isMixed({ head, text }: StatBlock, textBefore: string | undefined): boolean {
  const isDoubled = (row: RegExp, within: string): boolean => (within.match(row)?.length ?? 0) > 1;
  const upToScores = head + text.slice(0, Math.max(text.search(SCORES_ROW), 0));
  const isTaken = (row: RegExp): boolean => textBefore?.search(row) === -1 && isDoubled(row, text);
  return isDoubled(HIT_POINTS_ROW, upToScores) || ROWS.some(isTaken);
}

/** What stands above the name belongs to the creature before. */
function fromName(head: string, name: string): string {
  const lines = head.split('\n');
  const start = lines.findLastIndex((line) => line.replace('# ', '').toLowerCase().startsWith(name.toLowerCase()));
  return lines.slice(Math.max(start, 0)).join('\n');
}

function openingsIn(text: string): { layout: Layout; start: number }[] {
  const openings = LAYOUTS.flatMap((layout) =>
    [...text.matchAll(layout.opening)].map(({ index }) => ({ layout, start: index })),
  );
  if (openings.length > 0) return openings.sort((first, second) => first.start - second.start);
  const layout = LAYOUTS.find(({ mark }) => mark.test(text));
  const start = text.search(/\b(?:\w+ ?)?\+\d|\b(?:Armou?r Class|Hit Points|Hit Dice|AC|HP|STR)\b/i);
  return layout && start >= 0 ? [{ layout, start }] : [];
}
