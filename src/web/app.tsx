import { Fragment, type JSX } from 'preact';
import { FirstLook } from './panels/answer/outlook.tsx';
import { FallPanel } from './panels/fall.tsx';
import { LineField } from './panels/line.tsx';
import { Masthead } from './panels/masthead.tsx';
import { Button } from './parts/button.tsx';
import { lazy } from './parts/lazy.tsx';
import { isAnswering } from './state/answer.ts';
import { alerts, dismiss, type Message, toast } from './state/messages.ts';

const AnswerPanel = lazy(async () => (await import('./rest.tsx')).AnswerPanel);
const SceneColumn = lazy(async () => (await import('./rest.tsx')).SceneColumn);
const QuestionsColumn = lazy(async () => (await import('./rest.tsx')).QuestionsColumn);

/** Until it `isWhole`, the page is its first screen, and nothing else competes for the network. */
export function App({ isWhole }: { isWhole: boolean }): JSX.Element {
  const Answer = isWhole ? AnswerPanel : Fragment;
  return (
    <>
      <Masthead />
      <main>
        <div class="setup">
          <div class="column">
            <LineField />
            <FallPanel />
            <section class="answer" aria-label="The answer" aria-busy={isAnswering}>
              <Answer>
                <FirstLook />
              </Answer>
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

function bar(message: Message): JSX.Element {
  const closing = (act?: () => void) => (): void => {
    dismiss(message);
    act?.();
  };
  return (
    <div key={message.text} class="message">
      <p>{message.text}</p>
      {Object.entries(message.actions ?? {}).map(([label, act]) => (
        <Button key={label} onPress={closing(act)}>
          {label}
        </Button>
      ))}
      <Button look="bare" icon="remove" onPress={closing()}>
        Dismiss
      </Button>
    </div>
  );
}

function Messages(): JSX.Element {
  const all = toast.value ? [...alerts.value, toast.value] : alerts.value;
  return (
    <div class="messages">
      <div role="alert">{all.filter(({ isFault }) => isFault).map(bar)}</div>
      <div role="status">{all.filter(({ isFault }) => !isFault).map(bar)}</div>
    </div>
  );
}
