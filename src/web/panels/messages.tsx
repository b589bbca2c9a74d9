import type { JSX } from 'preact';
import { Button } from '../parts/button.tsx';
import { alerts, dismiss, type Message, toast } from '../state/messages.ts';

function MessageBar({ text, actions = {}, close }: Message & { close(): void }): JSX.Element {
  return (
    <div class="message">
      <p>{text}</p>
      {Object.entries(actions).map(([label, act]) => (
        <Button
          key={label}
          onPress={() => {
            close();
            act();
          }}
        >
          {label}
        </Button>
      ))}
      <Button look="bare" icon="remove" onPress={close}>
        Dismiss
      </Button>
    </div>
  );
}

function closeToast(): void {
  toast.value = undefined;
}

export function Messages(): JSX.Element {
  const last = toast.value && <MessageBar {...toast.value} close={closeToast} />;
  const isFault = toast.value?.isFault;
  return (
    <div class="messages">
      <div role="alert">
        {alerts.value.map((alert) => (
          <MessageBar key={alert.text} {...alert} close={() => dismiss(alert.text)} />
        ))}
        {isFault && last}
      </div>
      <div role="status">{!isFault && last}</div>
    </div>
  );
}
