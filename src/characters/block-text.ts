/** A stat block, cut from a paste. */
export interface StatBlock {
  /** The lines from the name to the numbers. */
  readonly head: string;
  readonly name: string;
  /** From the first number that its layout prints. It may run on into prose. */
  readonly text: string;
}

const ENTITIES: Record<string, string> = { nbsp: ' ', minus: '-', ndash: '-', mdash: '-', amp: '&', rsquo: '’' };

/** Takes off the marks of Markdown, HTML and PDFs. A tab is left between table cells, and "# " before a heading. */
export function plainText(pasted: string): string {
  return pasted
    .normalize('NFKC')
    .replace(/\r\n?|[\f\v\u2028\u2029]/g, '\n')
    .replace(/[\u00ad\u200b-\u200f\u2060\ufeff\ufffd\p{Co}]/gu, '')
    .replace(/<tr\b[^<>]*>(?:(?!<\/?tr\b).){0,5000}/gis, (row) => `\n${row.replace(/\s+|<br ?\/?>/gi, ' ')}`)
    .replace(/<h\d\b[^<>]*>/gi, '\n# ')
    .replace(/<\/?(?:br|hr|p|div|li|tr|table|h\d)\b[^<>]*>/gi, '\n')
    .replace(/<\/t[dh]>|\|/gi, '\t')
    .replace(/<\/?[a-z][^<>]*>/gi, '')
    .replace(/&(nbsp|minus|ndash|mdash|amp|rsquo);/g, (_, name) => ENTITIES[name] as string)
    .replace(/&#(\d{2,4});/g, (_, code) => String.fromCharCode(code))
    .replace(/!?\[([^[\]\n]*)\]\([^()\n]*\)/g, (link, words) => (link.startsWith('!') ? '' : words))
    .replace(/[*_`\\]|\[\[|\]\]|\{\{.*|\}\}|:?-{3,}:?|::/g, '')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/ :/g, ':')
    .split('\n')
    .map(plainLine)
    .filter((line) => /[\p{L}\d+]/u.test(line))
    .join('\n')
    .replace(/(?<=[a-z])-+\n(?=[a-z])/g, '');
}

function plainLine(line: string): string {
  return line
    .replace(/\s{2,}/g, '\t')
    .replace(/^(?:[\s>•]|-(?=\s+\p{L}))+/u, '')
    .replace(/^#+\s*/, '# ')
    .trim();
}

/** Brackets hold what is true only at times, such as "(+17 in stony areas)" or a shield's hit points. */
export function withoutBrackets(text: string): string {
  return text.replace(/\([^()]{0,300}\)/g, ' ');
}

/** The number in a pattern's first group, or NaN. */
export function numberIn(text: string, pattern: RegExp): number {
  return Number(pattern.exec(text)?.[1]?.replace(/[\s,]/g, ''));
}

/** The hit points after a label. Those that go on as a sum, such as "40 + 10 for each level", are no number. */
export function hitPointsAfter(label: string, text: string): number {
  const number = String.raw`(\d{1,3}(?:,\d{3})+|\d+)(?![\d/]|d\d|(?:\s\([^()]*\))?[ \t]*(?:[+×]|(?:x|per|plus|times|or)\b))`;
  const start = text.search(new RegExp(String.raw`\b(?:${label})(?![a-z])`, 'i'));
  return start < 0 ? Number.NaN : numberIn(text.slice(start), new RegExp(String.raw`^(?:${label}):?\s*${number}`, 'i'));
}

/** The signed number after a word, such as "Ref +4". */
export function bonusAfter(label: string, text: string): number {
  return numberIn(text, new RegExp(String.raw`\b(?:${label}):?\s*([+-]\s?\d+|0\b)`, 'i'));
}

/** The bonus in a list of skills or saves, or undefined if the list does not name it. */
export function listedBonus(label: string, list: string): number | undefined {
  const plain = withoutBrackets(list);
  if (!new RegExp(String.raw`\b(?:${label})(?![a-z])`, 'i').test(plain)) return undefined;
  return bonusAfter(label, plain);
}

export function hasFlySpeed(speeds: string): boolean {
  return /\bfly(?:ing)?(?: speed)?:?\s*[1-9]/i.test(speeds);
}

/**
 * Cuts a text at its labels, and gives what follows the first label that fits a pattern. Labels are told by their
 * capitals, so rows are found whether they are wrapped over lines or run together on one.
 */
export function rowFinder(text: string, labels: string): (label: RegExp) => string | undefined {
  const pattern = new RegExp(String.raw`\b(?:${labels.replaceAll(' ', String.raw`\s`)})(?![a-z]):?`, 'gi');
  const all = [...text.matchAll(pattern)];
  const withCapitals = all.filter(([words]) => /^[A-Z]/.test(words));
  const found = withCapitals.length > 0 ? withCapitals : all;
  return (label) => {
    const position = found.findIndex(([words]) => label.test(words));
    const start = found[position];
    return start && text.slice(start.index + start[0].length, found[position + 1]?.index).trim();
  };
}
