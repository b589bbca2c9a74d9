import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { TextControl } from '../../form/text-control.tsx';
import { Button } from '../../parts/button.tsx';
import { Disclosure } from '../../parts/sections.tsx';
import { log } from '../../state/device.ts';
import { members } from '../../state/fallers.ts';
import { undo } from '../../state/history.ts';
import { healCreatures } from '../../state/party.ts';

const AMOUNT = { key: 'amount', kind: 'number', label: 'Amount', help: 'The hit points to give back.' } as const;

export const patients = computed(() => members.value.filter(({ health }) => health.hp !== undefined));

export function HealingForm(): JSX.Element {
  const [picked, setPicked] = useState('');
  const [amount, setAmount] = useState<unknown>();
  const choices = [
    ...(patients.value.some(({ isMonster }) => !isMonster) ? [{ id: 'the party', name: 'The party' }] : []),
    ...patients.value,
  ];
  const id = (choices.find((each) => each.id === picked) ?? choices[0])?.id ?? '';
  const submit = (event: Event): void => {
    event.preventDefault();
    if (String(amount ?? '').trim()) healCreatures(id, String(amount));
    // Or a second press would heal again.
    setAmount('');
  };
  return (
    <form class="stack" onSubmit={submit}>
      <div class="fields">
        <div class="field">
          <label for="heal-who">Who is healed</label>
          <select id="heal-who" value={id} onChange={({ currentTarget }) => setPicked(currentTarget.value)}>
            {choices.map((row) => (
              <option key={row.id} value={row.id}>
                {row.name || 'A nameless creature'}
              </option>
            ))}
          </select>
        </div>
        <TextControl input={AMOUNT} binding={{ value: amount, issues: [], change: (_, text) => setAmount(text) }} />
      </div>
      <div class="buttons even">
        <Button onPress={() => healCreatures(id)}>Heal fully</Button>
        <Button look="primary" submits>
          Heal this much
        </Button>
      </div>
    </form>
  );
}

/** What has been done to everyone's hit points and sheets. Undo comes first, so that it stays where it is. */
export function Log(): JSX.Element | null {
  const latest = log.value.at(-1);
  if (!latest) return null;
  return (
    <Disclosure title="Log" inside={latest.text}>
      {() => (
        <>
          <Button icon="undo" onPress={() => undo(latest.id)}>
            Undo the latest
          </Button>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
          <ol class="log" tabIndex={0} aria-label="The latest entry first">
            {log.value.toReversed().map(({ text }, index) => (
              <li key={index}>{text}</li>
            ))}
          </ol>
        </>
      )}
    </Disclosure>
  );
}
