import { type Block, type Grid, labelled, type Report, type Tagged } from './blocks.ts';
import { percent } from './figures.ts';

/** A backslash hides a mention and still lets it ping, so a space of no width goes after the @. */
export function withoutMentions(text: string): string {
  return text.replace(/@(?=everyone|here|channel|[!&]?\d)/gi, '@\u200b');
}

/** Keeps users' text from becoming markup, a link, a mention or a list. */
export function escaped(text: string): string {
  return withoutMentions(text)
    .replace(/[\\`*_[\]<>|~&#$@]|:(?=\/\/)|(?<=www)\./gi, '\\$&')
    .replace(/^[-+=]/, '\\$&')
    .replace(/^(\d+)([.)])(?= )/, '$1\\$2');
}

export function asMarkdown(report: Report): string {
  return `${report.map((block) => linesOf(block).join('\n')).join('\n\n')}\n`;
}

function linesOf(block: Block): string[] {
  switch (block.kind) {
    case 'title':
      return [`**${escaped(block.text)}**`];
    case 'headlines':
      return linesOf({ kind: 'lead', lines: block.items.map(({ name, text }) => labelled(name, text)) });
    case 'reasons':
    case 'lead':
    case 'plain':
      return block.lines.map((line, _, { length }) => (length > 1 ? `- ${escaped(line)}` : escaped(line)));
    case 'items': {
      const item = ({ tag, text }: Tagged): string =>
        /^\D/.test(tag) ? `*${escaped(tag)}*: ${escaped(text)}` : escaped(`${tag} ${text}`.trim());
      const items = block.items.map((each) => `- ${item(each)}`);
      return block.heading ? [`**${escaped(block.heading)}**`, '', ...items] : items;
    }
    case 'bars': {
      const rows = block.bars.map(({ label, chance }) => [label, percent(chance)]);
      return gridLines({ columns: [block.heading, 'Chance'], rows, wordColumns: 1 });
    }
    case 'grid':
      return gridLines(block);
  }
}

function gridLines({ columns, rows, wordColumns }: Grid): string[] {
  const rule = columns.map((_, index) => (index < wordColumns ? '---' : '---:'));
  const lines = [columns.map(escaped), rule, ...rows.map((row) => row.map(escaped))];
  return lines.map((cells) => `| ${cells.join(' | ')} |`);
}
