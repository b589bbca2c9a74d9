// What the answer shows before anything is rolled. It is all of the answer that the first load holds.

import type { JSX } from 'preact';
import { listed } from '../../../text/words.ts';
import { Button } from '../../parts/button.tsx';
import { askForDice, giveDice, queue } from '../../state/answer.ts';
import { scene } from '../../state/fallers.ts';
import { inPageUnits } from '../../state/world.ts';
import type { Outlook } from '../../work/outlook.ts';
import { watch } from '../../work/worker-queue.ts';

const LONG_DICE = 12;

/** The fall's dice, which need only a part of the engine. They stand in for the answer until the rest has come. */
export const firstLook = watch(queue, 'outlook', () => [scene.value]);

export function FirstLook(): JSX.Element | null {
  const { outcome, busy } = firstLook.value;
  if (!outcome?.result) return null;
  return (
    <div class="verdict">
      <div class="outcome" aria-busy={busy}>
        <WhatIsRolled entries={outcome.result} />
      </div>
      <RollButtons />
    </div>
  );
}

/** The dice and the checks. Fallers who roll the same share an entry. */
export function WhatIsRolled({ entries }: { entries: Outlook }): JSX.Element[] {
  return entries.map(([lines, names], index) => {
    const [dice = '', ...checks] = inPageUnits(lines).split('\n');
    return (
      <div key={index} class="outlook">
        <p>
          {names[0] && <strong class="names">{listed(names)} </strong>}
          <strong class={entries.length > 1 || dice.length > LONG_DICE ? 'dice small' : 'dice'}>{dice}</strong>{' '}
          <span class="hint">{checks.length > 0 ? 'damage at worst' : 'damage'}</span>
        </p>
        {checks.map((text, place) => (
          <p key={place} class="check">
            {text}
          </p>
        ))}
      </div>
    );
  });
}

export function RollButtons(): JSX.Element {
  return (
    <div class="buttons even next-step">
      <Button look="primary" icon="die" onPress={() => giveDice()}>
        Roll for me
      </Button>
      <Button icon="hand" onPress={askForDice}>
        Real dice
      </Button>
    </div>
  );
}
