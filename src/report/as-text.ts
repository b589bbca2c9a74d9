import stringWidth from 'string-width';
import { type Block, type Grid, labelled, type Report, type Tagged } from './blocks.ts';
import { percent } from './figures.ts';

type Paint = (text: string) => string;

export interface TextStyle {
  /** Long lines are wrapped to it, and charts fit it. */
  readonly width?: number;
  readonly strong?: Paint;
  readonly faint?: Paint;
  /** Colours a tag such as `ruling` or `refused`. */
  readonly tag?: (tag: string, padded: string) => string;
}

const CHART_WIDTH = 64;
/** Reasons are broken between sentences to fit it, even where nothing else is wrapped. */
const REASONS_WIDTH = 80;
/** A word or two, such as "Pass.", stays with the sentence before it. */
const SENTENCE_GAP = /(?<=\.\)?) (?!\w+(?: \w+)?\.(?: |$))/;
const EIGHTHS = ' ▏▎▍▌▋▊▉';
/** Latin letters and punctuation, which take one column each. */
const NARROW = /^[ -~\u00a0-\u00ac\u00ae-\u02ff\u2010-\u2027\u2212\u2264\u2265]*$/;

/** A report as plain text, or as coloured text for a terminal. */
export function asText(report: Report, style: TextStyle = {}): string {
  const standsApart = (block: Block): boolean => block.kind === 'grid' || 'heading' in block;
  const parts = report.map((block, index) => {
    const before = report[index - 1];
    const gap = before && before.kind !== 'title' && (standsApart(before) || standsApart(block)) ? '\n' : '';
    return `${gap}${linesOf(block, style).join('\n')}\n`;
  });
  return parts.join('');
}

function linesOf(block: Block, style: TextStyle): string[] {
  const { width = Infinity, strong = String, faint = String } = style;
  switch (block.kind) {
    case 'title':
      return wrap(block.text, width).map((line) => faint(line));
    case 'headlines':
      return linesOf({ kind: 'lead', lines: block.items.map(({ name, text }) => labelled(name, text)) }, style);
    case 'reasons':
      return block.lines
        .flatMap((line) => wrap(line, Math.min(width, REASONS_WIDTH) - 2, SENTENCE_GAP))
        .flatMap((line) => wrap(line, width - 2).map((part) => `  ${part}`));
    case 'lead':
      return block.lines.flatMap((line) => wrap(line, width)).map((line) => strong(line));
    case 'plain':
      return [...block.lines];
    case 'items':
      return [...(block.heading ? [strong(block.heading)] : []), ...itemLines(block.items, style)];
    case 'bars':
      return [block.heading, ...barLines(block.bars, Math.min(width, CHART_WIDTH))];
    case 'grid':
      return gridLines(block).map((line, index) => (index === 0 ? strong(line) : line));
  }
}

/** In columns of a terminal. Measuring is slow, so it is kept for text that needs it. */
function widthOf(text: string): number {
  return NARROW.test(text) ? text.length : stringWidth(text);
}

function widest(texts: readonly string[]): number {
  return texts.reduce((max, text) => Math.max(max, widthOf(text)), 0);
}

function padding(text: string, width: number): string {
  return ' '.repeat(width - widthOf(text));
}

function wrap(text: string, width: number, gaps: RegExp | string = ' '): string[] {
  if (width === Infinity) return [text];
  const lines: string[] = [];
  let used = Infinity;
  for (const word of text.split(gaps)) {
    const needed = widthOf(word);
    const fits = used + 1 + needed <= width;
    lines.push(fits ? `${lines.pop()} ${word}` : word);
    used = fits ? used + 1 + needed : needed;
  }
  return lines;
}

function itemLines(items: readonly Tagged[], { width = Infinity, tag: paint }: TextStyle): string[] {
  const tagWidth = widest(items.map(({ tag }) => tag));
  const indent = tagWidth > 0 ? tagWidth + 4 : 2;
  return items.flatMap(({ tag, text }) => {
    const padded = `  ${tag}${padding(tag, indent - 2)}`;
    const margin = (index: number): string => (index > 0 ? ' '.repeat(indent) : (paint?.(tag, padded) ?? padded));
    return wrap(text, width - indent).map((line, index) => margin(index) + line);
  });
}

function barLines(bars: readonly { label: string; chance: number }[], width: number): string[] {
  const labelWidth = widest(bars.map(({ label }) => label));
  const greatest = Math.max(...bars.map(({ chance }) => chance));
  return bars.map(({ label, chance }) => {
    const opening = `  ${padding(label, labelWidth)}${label} ${percent(chance).padStart(6)} `;
    const eighths = Math.round((chance / greatest) * Math.max(0, width - widthOf(opening)) * 8);
    return `${opening}${'█'.repeat(eighths >> 3)}${EIGHTHS[eighths % 8]}`.trimEnd();
  });
}

function gridLines({ columns, rows, wordColumns }: Grid): string[] {
  const all = [columns, ...rows];
  const widths = columns.map((_, index) => widest(all.map((row) => row[index] ?? '')));
  const pad = (cell: string, index: number): string => {
    const spaces = padding(cell, widths[index] ?? widthOf(cell));
    return index < wordColumns ? cell + spaces : spaces + cell;
  };
  return all.map((row) => row.map(pad).join('  ').trimEnd());
}
