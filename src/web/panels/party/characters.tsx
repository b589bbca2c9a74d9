import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Characters, describeCharacter, readCharacters } from '../../../characters/index.ts';
import { LIMITS } from '../../../index.ts';
import { noticeItems } from '../../../report/blocks.ts';
import { Button } from '../../parts/button.tsx';
import { TaggedList } from '../../parts/report.tsx';
import { addCharacters } from '../../state/party.ts';
import { attempt } from '../../work/attempt.ts';

export function PasteCharacter(): JSX.Element {
  const [text, setText] = useState('');
  const read = useMemo(() => (text.trim() ? attempt(() => readCharacters(text)) : undefined), [text]);
  const [characters, fault] = [read?.result, read?.issues?.[0]?.message];
  return (
    <>
      <div class="field">
        <label for="pasted">A stat block, or an export from Pathbuilder or Foundry</label>
        <textarea
          id="pasted"
          rows={4}
          spellcheck={false}
          value={text}
          aria-invalid={fault !== undefined}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </div>
      <div class="stack" aria-live="polite">
        {fault && <p class="fault">{fault}</p>}
        {characters && <CharacterReview characters={characters} onDone={() => setText('')} />}
      </div>
    </>
  );
}

/** What was read and what could not be. Nothing is used until a button says so. */
export function CharacterReview({ characters, onDone }: { characters: Characters; onDone(): void }): JSX.Element {
  const { fallers, notices } = characters;
  const [count, setCount] = useState(1);
  const areMonsters = fallers.every(({ npc }) => npc);
  const canRepeat = areMonsters && fallers.length === 1;
  const add = (): void => {
    addCharacters(canRepeat && count > 1 ? fallers.map((faller) => ({ ...faller, count })) : fallers);
    onDone();
  };
  return (
    <div class="stack review">
      {fallers.map((faller, index) => (
        <p key={index}>{describeCharacter(faller)}</p>
      ))}
      <TaggedList items={noticeItems(notices)} />
      {canRepeat && (
        <label class="focus">
          How many
          <select onChange={({ currentTarget }) => setCount(currentTarget.selectedIndex + 1)}>
            {Array.from({ length: LIMITS.fallers }, (_, index) => (
              <option key={index}>{index + 1}</option>
            ))}
          </select>
        </label>
      )}
      <div class="buttons even">
        <Button look="primary" onPress={add}>
          {areMonsters ? 'Add to the monsters' : 'Add to the party'}
        </Button>
        <Button icon="remove" onPress={onDone}>
          Discard
        </Button>
      </div>
    </div>
  );
}
