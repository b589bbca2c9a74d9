import type { JSX } from 'preact';
import { Button } from '../parts/button.tsx';
import { alerts, dismiss, type Message, toast } from '../state/messages.ts';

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

export function Messages(): JSX.Element {
  const all = toast.value ? [...alerts.value, toast.value] : alerts.value;
  return (
    <div class="messages">
      <div role="alert">{all.filter(({ isFault }) => isFault).map(bar)}</div>
      <div role="status">{all.filter(({ isFault }) => !isFault).map(bar)}</div>
    </div>
  );
}
