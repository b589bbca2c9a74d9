import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { LIMITS } from '../../../index.ts';
import { KeepSafe } from '../../offline/keep-safe.tsx';
import { Button } from '../../parts/button.tsx';
import { lazy } from '../../parts/lazy.tsx';
import { Disclosure, Panel } from '../../parts/sections.tsx';
import { creatures, members, rows } from '../../state/fallers.ts';
import { addFaller, clearMonsters } from '../../state/party.ts';
import { HealingForm, Log, patients } from './log.tsx';
import { MemberRow } from './member.tsx';

const PasteCharacter = lazy(async () => (await import('./characters.tsx')).PasteCharacter);

/** As text, so that a change within a row redraws no list. The stand-in comes last. */
const ids = computed(() =>
  JSON.stringify([...new Set([...creatures.value, ...rows.value].map((row) => row.memberId))]),
);

const hasRoom = computed(() => creatures.value.length < LIMITS.fallers);
const hasMonsters = computed(() => members.value.some(({ isMonster }) => isMonster));
const heroCount = computed(() => members.value.filter(({ isMonster }) => !isMonster).length);

async function backUp(): Promise<void> {
  (await import('../../state/import-export.ts')).exportFile('party');
}

export function PartyPanel(): JSX.Element {
  return (
    <Panel name="party" title="The party">
      <ul class="roster">
        {JSON.parse(ids.value).map((id: string) => (
          <MemberRow key={id} id={id} />
        ))}
      </ul>
      <div class="buttons">
        {hasRoom.value && (
          <>
            <Button icon="add" onPress={() => addFaller(false)}>
              Party member
            </Button>
            <Button icon="add" onPress={() => addFaller(true)}>
              Monster
            </Button>
          </>
        )}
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
      <KeepSafe count={heroCount.value} onBackup={backUp} />
    </Panel>
  );
}
