import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button, Icon } from '../parts/button.tsx';
import { Panel } from '../parts/sections.tsx';
import { party } from '../state/device.ts';
import { warnOf } from '../state/messages.ts';
import { rules } from '../state/rules.ts';
import { clearScene } from '../state/world.ts';

/** The YAML library weighs as much as the engine, so it loads when it is first needed. */
function withFiles(use: (module: typeof import('../state/import-export.ts')) => unknown): void {
  import('../state/import-export.ts').then(use).catch(warnOf);
}

/** The characters of the last import, until they are added or discarded. */
const review = signal<JSX.Element | undefined>(undefined);

function closeReview(): void {
  review.value = undefined;
}

function openChosen({ currentTarget: picker }: { currentTarget: HTMLInputElement }): void {
  const files = [...(picker.files ?? [])];
  // Or choosing the same file again would do nothing.
  picker.value = '';
  withFiles(async ({ importFiles }) => {
    closeReview();
    const characters = await importFiles(files);
    if (characters.fallers.length === 0) return;
    const { CharacterReview } = await import('./party/characters.tsx');
    review.value = <CharacterReview characters={characters} onDone={closeReview} />;
  });
}

export function FilesPanel(): JSX.Element {
  const has = { scene: true, party: party.value.fallers.length > 0, 'house rule': rules.value.extends !== undefined };
  const kinds = (['scene', 'party', 'house rule'] as const).filter((kind) => has[kind]);
  return (
    <Panel name="files" title="Files">
      <p class="hint">Scenes, parties and house rules as the command line reads them, and characters.</p>
      <div class="buttons">
        <label class="button">
          <Icon name="open" />
          Import
          <input type="file" class="unseen" multiple onChange={openChosen} />
        </label>
        {kinds.map((kind) => (
          <Button key={kind} icon="save" onPress={() => withFiles(({ exportFile }) => exportFile(kind))}>
            Export {kind}
          </Button>
        ))}
        <Button look="quiet" icon="remove" onPress={clearScene}>
          Start afresh
        </Button>
      </div>
      <div aria-live="polite">{review.value}</div>
      <p class="hint">
        Plummet is not affiliated with any game's publisher. <a href="licences.txt">Sources and licences</a>
      </p>
    </Panel>
  );
}
