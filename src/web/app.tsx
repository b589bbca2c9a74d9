import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { AnswerPanel } from './panels/answer/index.tsx';
import { FallPanel } from './panels/fall.tsx';
import { LineField } from './panels/line.tsx';
import { Masthead } from './panels/masthead.tsx';
import { Messages } from './panels/messages.tsx';
import { lazy } from './parts/lazy.tsx';
import { shown } from './state/answer.ts';

const SceneColumn = lazy(async () => (await import('./rest.tsx')).SceneColumn);
const QuestionsColumn = lazy(async () => (await import('./rest.tsx')).QuestionsColumn);

/** Until then, nothing else competes for the network. */
const hasAnswered = computed(() => shown.value !== undefined);

export function App(): JSX.Element {
  return (
    <>
      <Masthead />
      <main>
        <div class="setup">
          <div class="column">
            <LineField />
            <FallPanel />
            <AnswerPanel />
          </div>
          {hasAnswered.value && <SceneColumn />}
        </div>
        {hasAnswered.value && <QuestionsColumn />}
        <Messages />
      </main>
    </>
  );
}
