import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../index.ts';
import { TextControl } from '../../form/text-control.tsx';
import { KeepSafe } from '../../offline/keep-safe.tsx';
import { Button, Menu, type MenuItem } from '../../parts/button.tsx';
import { lazy } from '../../parts/lazy.tsx';
import { Disclosure, Panel } from '../../parts/sections.tsx';
import { healCreatures } from '../../state/apply.ts';
import { log } from '../../state/device.ts';
import { creatures, members, rows } from '../../state/fallers.ts';
import { undo } from '../../state/history.ts';
import { addFaller, clearMonsters } from '../../state/party.ts';
import { MemberRow } from './member.tsx';

const PasteCharacter = lazy(async () => (await import('./characters.tsx')).PasteCharacter);

/** As text, so that a change within a row redraws no list. The stand-in comes last. */
const ids = computed(() =>
  JSON.stringify([...new Set([...creatures.value, ...rows.value].map((row) => row.memberId))]),
);

const hasRoom = computed(() => creatures.value.length < LIMITS.fallers);
const hasMonsters = computed(() => members.value.some(({ isMonster }) => isMonster));

export function PartyPanel(): JSX.Element {
  return (
    <Panel name="party" title="The party">
      <ul class="roster">
        {JSON.parse(ids.value).map((id: string) => (
          <MemberRow key={id} id={id} />
        ))}
      </ul>
      <div class="buttons">
        {hasRoom.value &&
          ['Party member', 'Monster'].map((kind) => (
            <Button key={kind} icon="add" onPress={() => addFaller(kind === 'Monster')}>
              {kind}
            </Button>
          ))}
        {hasMonsters.value && (
          <Button icon="remove" onPress={clearMonsters}>
            Clear the monsters
          </Button>
        )}
      </div>
      <div class="disclosures">
        {patients.value.length > 0 && <Disclosure title="Heal">{() => <HealingForm />}</Disclosure>}
        <Log />
        <Disclosure title="Paste a character">{() => <PasteCharacter />}</Disclosure>
      </div>
      <KeepSafe />
    </Panel>
  );
}

const AMOUNT = { key: 'amount', kind: 'number', label: 'Amount', help: 'The hit points to give back.' } as const;

const patients = computed(() => members.value.filter(({ health }) => health.hp !== undefined));

function HealingForm(): JSX.Element {
  const [picked, setPicked] = useState('');
  const [amount, setAmount] = useState<unknown>();
  const choices = patients.value.map(({ id, name }): MenuItem => [id, name || 'A nameless creature']);
  if (patients.value.some(({ isMonster }) => !isMonster)) choices.unshift(['the party', 'The party']);
  const [id = ''] = choices.find(([each]) => each === picked) ?? choices[0] ?? [];
  const submit = (): void => {
    if (String(amount ?? '').trim()) healCreatures(id, String(amount));
    // Or a second press would heal again.
    setAmount('');
  };
  return (
    <form class="stack" onSubmit={submit}>
      <div class="fields">
        <div class="field">
          <label for="heal-who">Who is healed</label>
          <Menu id="heal-who" value={id} choices={choices} onPick={setPicked} />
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
function Log(): JSX.Element | null {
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
