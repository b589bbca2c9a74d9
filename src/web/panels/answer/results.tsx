import type { JSX } from 'preact';
import type { Preview, RollResult } from '../../../index.ts';
import { checkSentences } from '../../../report/advice.ts';
import { labelled, nameOf, type Tagged } from '../../../report/blocks.ts';
import { chancesOf, dangersOf, spread } from '../../../report/figures.ts';
import { capitalized, listed } from '../../../text/words.ts';
import { odds } from '../../state/questions.ts';

const LONG_NOTATION = 12;

/** The dice and the checks, before anything is rolled. Fallers who roll the same share an entry. */
export function WhatIsRolled({ fallers }: Pick<Preview, 'fallers'>): JSX.Element {
  const entries = new Map<string, { notation: string; checks: string[]; names: string[] }>();
  for (const [index, faller] of fallers.entries()) {
    const entry = { notation: faller.notation, checks: checkSentences(faller.checks), names: [] };
    const key = JSON.stringify(entry);
    if (!entries.has(key)) entries.set(key, entry);
    entries.get(key)?.names.push(nameOf(faller, index, fallers));
  }
  return (
    <>
      {[...entries.values()].map(({ notation, checks, names }, index) => (
        <div key={index} class="outlook">
          {names[0] && <p class="names">{listed(names)}</p>}
          <p>
            <strong class={entries.size > 1 || notation.length > LONG_NOTATION ? 'dice small' : 'dice'}>
              {notation}
            </strong>{' '}
            <span class="hint">{checks.length > 0 ? 'damage at worst' : 'damage'}</span>
          </p>
          {checks.length > 0 && (
            <ol class="checks">
              {checks.map((text, place) => (
                <li key={place}>{text}</li>
              ))}
            </ol>
          )}
        </div>
      ))}
      {fallers.length === 1 && <Gist />}
    </>
  );
}

function Gist(): JSX.Element {
  const { outcome, busy } = odds.value;
  const { total, conditions = {} } = outcome?.result?.fallers[0] ?? {};
  const dangers = dangersOf(conditions);
  const sentences = total ? [spread(total), chancesOf(conditions, dangers)].filter(Boolean) : [];
  return (
    <p class="gist" aria-busy={busy}>
      {sentences.map((sentence) => `${capitalized(sentence)}.`).join(' ')}
    </p>
  );
}

/** The line to read aloud for each faller, or the steps so far of the one who is still rolling. */
export function Results({ fallers, count }: Pick<RollResult, 'fallers'> & { count: number }): JSX.Element {
  return (
    <>
      {fallers.map((faller, index) => {
        const name = nameOf(faller, index, Array(count));
        if (!faller.done) return faller.rolls.length > 0 && <p key={index}>{faller.steps.at(-1)?.text}</p>;
        return (
          <div key={index} class="result">
            <p class="aloud">
              {name && <strong>{name}: </strong>}
              {faller.summary}
            </p>
            {faller.failedChecks.length > 0 && <p class="hint">{faller.failedChecks.join(' ')}</p>}
          </div>
        );
      })}
    </>
  );
}

/** When the fall happens, and what may be done meanwhile. What is true of everyone is said once. */
export function timingItems(fallers: readonly { name: string; timing: readonly string[] }[]): Tagged[] {
  const byWho = new Map<string, string[]>();
  for (const sentence of new Set(fallers.flatMap(({ timing }) => timing))) {
    const names = fallers.flatMap((each, index) =>
      each.timing.includes(sentence) ? nameOf(each, index, fallers) : [],
    );
    const who = names.length < fallers.length ? listed(names) : '';
    byWho.set(who, [...(byWho.get(who) ?? []), sentence]);
  }
  return [...byWho].map(([who, sentences]) => ({ tag: 'when', text: labelled(who, sentences.join(' ')) }));
}
