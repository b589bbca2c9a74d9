import { signal } from '@preact/signals';
import { PlummetError } from '../../index.ts';

export interface Message {
  readonly text: string;
  /** Buttons, by their labels. */
  readonly actions?: Readonly<Record<string, () => void>> | undefined;
}

const TOAST_MS = 10_000;

/** They stay until they are dismissed. */
export const alerts = signal<readonly Message[]>([]);

/** What came of the last thing that was done. The next thing replaces it. */
export const toast = signal<(Message & { readonly isFault?: boolean }) | undefined>(undefined);

export function warn(text: string, actions?: Message['actions']): void {
  alerts.value = [...alerts.peek().filter((other) => other.text !== text), { text, actions }];
}

export function dismiss(text: string): void {
  alerts.value = alerts.peek().filter((other) => other.text !== text);
}

/** With no button to press, it goes away by itself. */
export function confirm(text: string, actions?: Message['actions']): void {
  const message = { text, actions };
  toast.value = message;
  setTimeout(() => {
    if (toast.peek() === message && !actions) toast.value = undefined;
  }, TOAST_MS);
}

export function warnOf(error: unknown): void {
  toast.value = {
    text: error instanceof PlummetError ? error.message : `Something went wrong: ${error}`,
    isFault: true,
  };
}
