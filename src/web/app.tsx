import type { JSX } from 'preact';
import { FirstLook } from './panels/answer/outlook.tsx';
import { FallPanel } from './panels/fall.tsx';
import { LineField } from './panels/line.tsx';
import { Masthead } from './panels/masthead.tsx';
import { Messages } from './panels/messages.tsx';
import { lazy } from './parts/lazy.tsx';
import { isAnswering } from './state/answer.ts';

const AnswerPanel = lazy(async () => (await import('./rest.tsx')).AnswerPanel);
const SceneColumn = lazy(async () => (await import('./rest.tsx')).SceneColumn);
const QuestionsColumn = lazy(async () => (await import('./rest.tsx')).QuestionsColumn);

/** Until it `isWhole`, the page is its first screen, and nothing else competes for the network. */
export function App({ isWhole }: { isWhole: boolean }): JSX.Element {
  return (
    <>
      <Masthead />
      <main>
        <div class="setup">
          <div class="column">
            <LineField />
            <FallPanel />
            <section class="answer" aria-label="The answer" aria-busy={isAnswering}>
              {isWhole ? (
                <AnswerPanel>
                  <FirstLook />
                </AnswerPanel>
              ) : (
                <FirstLook />
              )}
            </section>
          </div>
          {isWhole && <SceneColumn />}
        </div>
        {isWhole && <QuestionsColumn />}
        <Messages />
      </main>
    </>
  );
}
