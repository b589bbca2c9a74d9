import { signal } from '@preact/signals';
import { PlummetError } from '../../index.ts';

export interface Message {
  readonly text: string;
  readonly isFault?: boolean;
  /** Buttons, by their labels. */
  readonly actions?: Readonly<Record<string, () => void>> | undefined;
}

const TOAST_MS = 10_000;

/** They stay until they are dismissed. */
export const alerts = signal<readonly Message[]>([]);

/** What came of the last thing that was done. The next thing replaces it. */
export const toast = signal<Message | undefined>(undefined);

export function warn(text: string, actions?: Message['actions']): void {
  alerts.value = [...alerts.peek().filter((other) => other.text !== text), { text, actions, isFault: true }];
}

export function dismiss(message: Message): void {
  alerts.value = alerts.peek().filter((other) => other !== message);
  if (toast.peek() === message) toast.value = undefined;
}

/** With no button to press, it goes away by itself. */
export function confirm(text: string, actions?: Message['actions']): void {
  const message = { text, actions };
  toast.value = message;
  if (!actions) setTimeout(() => dismiss(message), TOAST_MS);
}

export function warnOf(error: unknown): void {
  const text = error instanceof PlummetError ? error.message : `Something went wrong: ${error}`;
  toast.value = { text, isFault: true };
}
