import type { RulesInput } from '../index.ts';
import { Problem, refuse } from '../input/errors.ts';
import { parseLength } from '../input/length.ts';
import { type Entries, peek } from '../input/raw.ts';
import { itemsOf, lineSource, type Source } from './sources.ts';

export interface Line extends Source {
  /** What it was taken to mean. A height alone needs no such words. */
  readonly understood?: string;
}

interface Known {
  /** Those whom the line may name. */
  readonly party: unknown;
  readonly rules: unknown;
  readonly rulings: unknown;
}

/** What a command's words say of the fall: a height, or a whole line. */
export async function loadLine(text: string, { party, rules, rulings }: Known): Promise<Line | undefined> {
  if (text === '') return undefined;
  if (!(parseLength(text, 'game') instanceof Problem)) return lineSource({ height: text });
  const { readLine } = await import('../line/index.ts');
  const metres = peek(rulings, 'metres') as string | undefined;
  // A file or a flag may give the height.
  const options = { party, rules: rules as RulesInput, rulings: metres ? { metres } : undefined, needsHeight: false };
  const { given, understood, members } = readLine(text, options);
  const line = lineSource(given);
  if (
    members.falling.length > 0 &&
    itemsOf(line, 'fallers').filter(({ values }) => peek(values, 'name')).length < members.falling.length
  ) {
    refuse([], 'A line knows the members by their names. Give each a name.');
  }
  return { ...line, understood };
}

/** The answer says what the line meant, which would be untrue if a flag overrode it. */
export function refuseSaidTwice(said: readonly Source[], flags: Source): void {
  for (const key of Object.keys(flags.values as Entries)) {
    const adds = key === 'onTheWay' || key === 'checks' || key === 'rulings';
    if (!adds && said.some(({ values }) => peek(values, key) !== undefined)) {
      const { keys, message } = flags.locate([key], 'This is also given in words. Keep one.');
      refuse(keys, message);
    }
  }
}
