import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Characters, describeCharacter, readCharacters } from '../../../characters/index.ts';
import { type Issue, LIMITS } from '../../../index.ts';
import { collectIssues } from '../../../input/errors.ts';
import { noticeItems } from '../../../report/blocks.ts';
import { TaggedList } from '../../parts/blocks.tsx';
import { Button } from '../../parts/button.tsx';
import { addCharacters } from '../../state/characters.ts';
import { guests, type Home, saved } from '../../state/party.ts';

export function PasteCharacter(): JSX.Element {
  const [text, setText] = useState('');
  const [characters, fault] = useMemo(() => {
    const issues: Issue[] = [];
    return [text.trim() ? collectIssues(issues, () => readCharacters(text)) : undefined, issues[0]?.message] as const;
  }, [text]);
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
  const addTo = (home: Home) => (): void => {
    addCharacters(home, canRepeat && count > 1 ? fallers.map((faller) => ({ ...faller, count })) : fallers);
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
        <Button look={areMonsters ? undefined : 'primary'} onPress={addTo(saved)}>
          Add to the party
        </Button>
        <Button look={areMonsters ? 'primary' : undefined} onPress={addTo(guests)}>
          This scene only
        </Button>
      </div>
      <Button look="quiet" icon="remove" onPress={onDone}>
        Discard
      </Button>
    </div>
  );
}
