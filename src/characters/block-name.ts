import { capitalized } from '../text/words.ts';

const SIZE = '(?:Fine|Diminutive|Tiny|Small|Medium(?:-Size)?|Large|Huge|Gargantuan|Colossal)';
const TYPE =
  '(?:aberration|animal|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|magical|monstrous|monstrosity|ooze|outsider|plant|swarm|undead|vermin)';
const SIZE_AND_TYPE = new RegExp(String.raw`^Size/Type.*|^${SIZE}\s.*|\b${SIZE}(?: or ${SIZE})? ${TYPE}\b.*`, 'gim');
const RATING = /[\s,(-]{0,4}(?:CR|Challenge(?: Rating)?|creature):?\s*-?\d.*/;
const ROW =
  'XP|CR|Source|Armou?r Class|Hit Points|Speed \\d+|Saving Throws|Skills|Feats|Damage [IRV]\\w+|Immunities|Resistances|Senses|Languages|Actions|Melee|Statistics|Environment|Organization';
/** A sentence, a row of another block, an alignment or a figure. */
const NO_NAME = new RegExp(String.raw`[.:]$|^(?:# )?(?:${ROW})\b|[+]\d|^[LNC]?[GNE]$|^\W*\d[\d,]*(?: XP)?\W*$|.{150}`);

/** pf2 prints the name just before the level, where the numbers begin. */
export function nameBeforeLevel(head: string): string {
  return nameOn(linesWithNames(head).at(-1));
}

/** pf1 prints the name on the line of its challenge rating, or just above it. */
export function nameBeforeRating(head: string, startsPaste: boolean): string {
  const lines = head.split('\n');
  const rated = lines.findLastIndex((line) => RATING.test(line));
  return rated < 0 ? nameBeforeType(head, startsPaste) : nameBeforeLevel(lines.slice(0, rated + 1).join('\n'));
}

/** The other layouts print the name above the size and type, at times with a line or two between. */
export function nameBeforeType(head: string, startsPaste: boolean): string {
  const typeAt = [...head.matchAll(SIZE_AND_TYPE)].at(-1)?.index;
  const lines = linesWithNames(head.slice(0, typeAt || undefined));
  const near = lines.slice(-3);
  const heading = near.findLast((line) => line.startsWith('# '));
  const first = startsPaste && lines.length === near.length ? near[0] : undefined;
  // "Goblin" may stand above "Goblin, 1st-Level Warrior".
  return nameOn(heading ?? first ?? near.find((line) => near.at(-1)?.startsWith(line)));
}

/** A stat line starts with the name, as in "Orcs (4): AL LE;". */
export function nameOfStatLine(head: string): string {
  return nameOn(/(?:^|\n)(?!Name|Size)([^:;(\n]{1,60}?)(?: \([^()\n]*\))?: [^\n]*$/.exec(head)?.[1]);
}

/** The size that stands before the type. Of "Medium or Small", it is the first. */
export function sizeIn(head: string): string | undefined {
  const words = head.match(SIZE_AND_TYPE)?.at(-1) ?? '';
  return new RegExp(SIZE, 'i').exec(words)?.[0].toLowerCase().replace('-size', '');
}

function linesWithNames(head: string): string[] {
  return head
    .split('\n')
    .map((line) => line.replace(RATING, '').replace(/^Name:\s*|\s-\s$|[\s,-]$/g, ''))
    .filter((line) => /\p{L}/u.test(line) && !NO_NAME.test(line));
}

function nameOn(line = ''): string {
  return inTitleCase(line.replace(/^# |\t.*/g, ''));
}

/** Books print names in capitals. */
function inTitleCase(name: string): string {
  if (/\p{Ll}/u.test(name)) return name;
  const words = name.toLowerCase().replace(/\p{L}[\p{L}'’]*/gu, capitalized);
  return words.replace(/(?<= )(?:Of|The|And|In)(?= )/g, (word) => word.toLowerCase());
}
