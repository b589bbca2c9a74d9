import { type Preview, preview, type SceneInput } from '../../index.ts';
import { nameOf } from '../../report/blocks.ts';
import { checkSentence, damageWords } from '../../report/figures.ts';

/** The dice and then the checks, a line for each, with the names of all who roll just that. */
export type Outlook = [lines: string, names: string[]][];

export function outlookOf({ fallers }: Preview): Outlook {
  const entries = new Map<string, string[]>();
  for (const [index, faller] of fallers.entries()) {
    const lines = [damageWords(faller.formula), ...faller.checks.map(checkSentence)].join('\n');
    entries.set(lines, [...(entries.get(lines) ?? []), nameOf(faller, index, fallers)]);
  }
  return [...entries];
}

/** A job, since the page may not yet have the part of the engine that words a check. */
export const outlook = (scene: SceneInput): Outlook => outlookOf(preview(scene));
