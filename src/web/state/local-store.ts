import { signal } from '@preact/signals';
import { download } from './download.ts';
import { warn } from './messages.ts';

const FORMAT = 1;

export type LocalStore<Value> = ReturnType<typeof localStore<Value>>;

/** One kind of record, kept on the device. Each has a storage key of its own, so damage to one spares the rest. */
export function localStore<Value>(kind: string, noun: string, isValid: (value: unknown) => unknown) {
  const prefix = `plummet.${kind}.`;
  /** By id, in the order of the ids. */
  const records = signal<ReadonlyMap<string, Value>>(new Map());
  /** What was stored when each record was last read or written. A record that could not be stored outlives it. */
  const texts = new Map<string, string | null>();

  /** Takes in what other tabs have stored. */
  function refresh(): void {
    try {
      const ids = Object.keys(localStorage).flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
      for (const id of new Set([...ids, ...texts.keys()])) load(id, localStorage.getItem(prefix + id));
    } catch (error) {
      // Storage is turned off. That is said when there is something to save.
      if (!(error instanceof DOMException)) throw error;
    }
  }

  /** Starts from what is stored now. `undefined` removes the record. It returns whether the device stored it. */
  function update(id: string, change: (value: Value | undefined) => Value | undefined): boolean {
    refresh();
    const [key, before] = [prefix + id, records.peek().get(id)];
    const value = change(before);
    const text = value === undefined ? null : JSON.stringify({ format: FORMAT, value });
    show(id, value);
    try {
      const unreadable = before === undefined && localStorage.getItem(key);
      if (unreadable) localStorage.setItem(`plummet.unreadable.${Date.now()}.${key}`, unreadable);
      if (text === null) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
      texts.set(id, text);
      return true;
    } catch {
      warn('This browser is not saving changes: its storage is full or turned off. Export what you want to keep.');
      return false;
    }
  }

  function load(id: string, text: string | null): void {
    if (text === texts.get(id)) return;
    texts.set(id, text);
    const value = text === null ? undefined : parse(text);
    show(id, value);
    if (value !== undefined || !text) return;
    warn(`A saved ${noun} (${id}) is damaged, or from a newer Plummet. It is left as it was.`, {
      'Download and remove it': () => {
        download('plummet-unreadable.txt', text);
        localStorage.removeItem(prefix + id);
      },
    });
  }

  function parse(text: string): Value | undefined {
    try {
      const { format, value } = JSON.parse(text);
      return format === FORMAT && isValid(value) ? value : undefined;
    } catch {
      return undefined;
    }
  }

  function show(id: string, value: Value | undefined): void {
    const others = [...records.peek()].filter(([other]) => other !== id);
    if (value !== undefined) others.push([id, value]);
    records.value = new Map(others.sort(([a], [b]) => (a < b ? -1 : 1)));
  }

  refresh();
  addEventListener('storage', refresh);
  return { records, refresh, update };
}
