import type { JSX } from 'preact';
import type { Tagged } from '../../report/index.ts';
import { TaggedList } from './report.tsx';

const BASES: readonly Tagged[] = [
  { tag: 'text', text: 'The rule text says so.' },
  { tag: 'borrowed', text: 'It comes from the game around the text.' },
  { tag: 'ruling', text: 'The rules are silent, so Plummet decides.' },
  { tag: 'house', text: "It is your house rule, or the GM's own call." },
];

/** What the label on each reason means. */
export function BasisKey(): JSX.Element {
  return (
    <div class="basis-key">
      <p>Each reason for a roll is labelled with where it comes from:</p>
      <TaggedList items={BASES} />
    </div>
  );
}
