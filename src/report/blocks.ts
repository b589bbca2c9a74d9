import type { Notice, Step } from '../engine/results.ts';
import { listed } from '../text/words.ts';

export interface Grid {
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** How many columns at the start hold words. The rest hold figures. */
  readonly wordColumns: number;
}

export interface Tagged {
  readonly tag: string;
  readonly text: string;
}

/** One part of a report. Its text is never markup: each writer escapes it. */
export type Block =
  | { readonly kind: 'title'; readonly text: string }
  | { readonly kind: 'lead' | 'plain' | 'reasons'; readonly lines: readonly string[] }
  | { readonly kind: 'headlines'; readonly items: readonly { readonly name: string; readonly text: string }[] }
  | { readonly kind: 'items'; readonly heading?: string; readonly items: readonly Tagged[] }
  | { readonly kind: 'bars'; readonly heading: string; readonly bars: readonly { label: string; chance: number }[] }
  | ({ readonly kind: 'grid' } & Grid);

export type Report = readonly Block[];

export function tagged(tag: string, texts: readonly string[]): Tagged[] {
  return texts.map((text) => ({ tag, text }));
}

export function stepItem({ basis, text }: Step): Tagged {
  return { tag: basis, text };
}

/** Notices, with all the facts that have no rule folded into one. */
export function noticeItems(notices: readonly Notice[]): Tagged[] {
  const facts = notices.flatMap(({ fact }) => fact ?? []);
  const items = notices.filter(({ fact }) => !fact).map(({ kind, text }) => ({ tag: kind, text }));
  const hints = new Set(notices.flatMap(({ hint }) => hint ?? []));
  const text = [`These rules say nothing of ${listed(facts, 'or')}.`, ...hints].join(' ');
  return facts.length > 0 ? [...items, { tag: 'ignored', text }] : items;
}

export function itemsBlock(items: readonly Tagged[], heading?: string): Block[] {
  return items.length > 0 ? [{ kind: 'items', items, ...(heading && { heading }) }] : [];
}

/** What to call a faller; empty for a nameless one who falls alone. */
export function nameOf({ name }: { name: string }, index: number, party: readonly unknown[]): string {
  return name || (party.length > 1 ? `Faller ${index + 1}` : '');
}

export function labelled(label: string, text: string): string {
  return label ? `${label}: ${text}` : text;
}
