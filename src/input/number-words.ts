const SMALL = `zero one two three four five six seven eight nine ten
  eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen`.split(/\s+/);
export const TENS = ['twenty', 'thirty', 'forty', 'fifty', 'sixty', 'seventy', 'eighty', 'ninety'];
const ORDINALS = `first second third fourth fifth sixth seventh eighth ninth tenth
  eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth`.split(/\s+/);

const DIGIT = `(${SMALL.slice(1, 10).join('|')}) `;
const BELOW_100 = `((${TENS.join('|')}) (${DIGIT})?|(${SMALL.join('|')}) )`;
/** Some hundreds or thousands and what follows them, or else only a smaller number. */
const scaled = (name: string, less: string): string => `((a |\\d{1,3} |${less})?${name} ((and )?${less})?|${less})`;
const NUMBER = new RegExp(
  `^(?<whole>${scaled('thousand', scaled('hundred', BELOW_100))})(?<part>point ${DIGIT}|and a half )?`,
);

/** Reads a number such as "two hundred and forty five" that starts at `at`. `next` is the index of the word after it. */
export function numberInWords(words: readonly string[], at: number): { value: number; next: number } | undefined {
  const [first = '', second = ''] = words.slice(at, at + 2);
  const goesOn = /^(hundred|thousand|point|and)$/.test(second) || (TENS.includes(first) && SMALL.includes(second));
  // Compiling the whole pattern would slow each start, and the vocabulary has only numbers of one word.
  if (!goesOn && first !== 'hundred' && first !== 'thousand')
    return isNumberWord(first) ? { value: wordValue(first), next: at + 1 } : undefined;
  const { whole, part = '' } = NUMBER.exec(`${words.slice(at, at + 16).join(' ')} `)?.groups ?? {};
  if (!whole) return undefined;
  let [thousands, value] = [0, 0];
  for (const word of whole.split(' ')) {
    if (word === 'thousand') [thousands, value] = [(value || 1) * 1000, 0];
    else if (word === 'hundred') value = (value || 1) * 100;
    else value += wordValue(word);
  }
  const tenths = part.startsWith('and') ? 5 : Math.max(0, SMALL.indexOf(part.split(' ')[1] ?? ''));
  return { value: Number(`${thousands + value}.${tenths}`), next: at + (whole + part).split(' ').length - 1 };
}

function wordValue(word: string): number {
  return TENS.includes(word) ? 20 + 10 * TENS.indexOf(word) : Number(word) || Math.max(0, SMALL.indexOf(word));
}

/** 5 for "fifth" or "5th", and 0 for a word that is no ordinal. */
export function ordinalValue(word: string): number {
  return /^\d+(st|nd|rd|th)$/.test(word) ? Number.parseInt(word, 10) : ORDINALS.indexOf(word) + 1;
}

export function isNumberWord(word: string): boolean {
  return SMALL.includes(word) || TENS.includes(word) || word === 'hundred' || word === 'thousand';
}
