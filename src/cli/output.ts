import { type Command, Option } from 'commander';
import colors from 'picocolors';
import { LineError, type OnProgress, type PlummetError, pointAt } from '../index.ts';
import { inside, printable, UNPRINTABLE } from '../input/errors.ts';
import { inUnits } from '../report/brief.ts';
import { targetNamed } from '../report/chat.ts';
import {
  asMarkdown,
  asText,
  type ChatTarget,
  chatReport,
  chatText,
  offersReport,
  type Report,
  type ReportOptions,
  type RollOrOdds,
} from '../report/index.ts';
import type { Flags } from './scene-flags.ts';

export const BAD_INPUT = 2;

const FORMATS = {
  json: "Print the library's result as JSON.",
  markdown: 'Print Markdown.',
  csv: 'Print CSV, with figures unrounded.',
};

const TAG_COLOURS = new Map<string, Exclude<keyof typeof colors, 'isColorSupported' | 'createColors'>>([
  ['text', 'green'],
  ['borrowed', 'cyan'],
  ['ruling', 'yellow'],
  ['house', 'magenta'],
  ['refused', 'red'],
  ['warning', 'red'],
  ['error', 'red'],
]);

const PROGRESS_AFTER_MS = 700;
const PROGRESS_EVERY_MS = 100;

export function addOutputFlags(command: Command, more: readonly ('csv' | 'chat')[] = []): void {
  command.option('--why', 'Every reason, with where its rule comes from.');
  if (more.includes('chat')) {
    command.option('--chat', 'Text to paste into any chat.');
    const forChat = new Option('--for <chat>', 'The same for discord, foundry, roll20 or avrae.');
    forChat.argParser((typed) => inside(['--for'], () => targetNamed(typed)));
    command.addOption(forChat.conflicts(['json', 'markdown', 'format']));
  }
  const formats = ['json', 'markdown', ...more.filter((format) => format === 'csv')] as const;
  for (const format of formats) {
    const others = formats.filter((other) => other !== format);
    command.addOption(new Option(`--${format}`, FORMATS[format]).conflicts(others).implies({ format }));
  }
  command.addOption(new Option('--format <name>').choices(['text', ...formats]).hideHelp());
}

/** What is said around an answer. It goes to standard error if the answer is for a program or a chat. */
export interface Remarks extends Pick<ReportOptions, 'understood' | 'metres'> {
  readonly before?: Report;
  readonly after?: Report;
}

type Reporter<Result> = (result: Result, options: ReportOptions) => Report;

/** Prints a result as JSON, or its report as Markdown or text. */
export function print<Result>(flags: Flags, result: Result, report: Reporter<Result>, remarks: Remarks = {}): void {
  const { stdout } = process;
  const { before = [], after = [], understood, metres } = remarks;
  if (flags.format === 'json') {
    printAlone(`${JSON.stringify(result, undefined, stdout.isTTY ? 2 : undefined)}\n`, remarks);
    return;
  }
  const answer = report(result, { why: flags.why === true, understood, metres });
  const blocks = [...inUnits(before, remarks), ...answer, ...after];
  stdout.write(flags.format === 'markdown' ? asMarkdown(blocks) : textFor(stdout, blocks));
}

/** As `print`, for the commands that also have a short form for a chat. */
export function printOrChat<Result extends RollOrOdds>(
  flags: Flags,
  result: Result,
  report: Reporter<Result>,
  remarks: Remarks,
): void {
  const options = { why: flags.why === true, metres: remarks.metres };
  if (flags.format === 'json' || !(flags.chat || flags.for)) print(flags, result, report, remarks);
  else if (flags.format === 'markdown') printAlone(asMarkdown(chatReport(result, options)), remarks);
  else printAlone(chatText(result, flags.for as ChatTarget | undefined, options), remarks);
}

/** Prints text that is to be pasted or read by a program, and so must have nothing around it. */
export function printAlone(text: string, remarks: Remarks): void {
  const { before = [], after = [], understood } = remarks;
  note(inUnits(understood ? [...before, { kind: 'lead', lines: [understood] }] : before, remarks));
  process.stdout.write(text);
  note(after);
}

export function note(report: Report): void {
  if (report.length > 0) process.stderr.write(textFor(process.stderr, report));
}

export function warn(line: string): void {
  process.stderr.write(`plummet: ${printable(line, Infinity)}\n`);
}

/** Says why input was refused. A line gets its offers, or else marks under the words at fault. */
export function complain(error: PlummetError): void {
  const ofLine = error instanceof LineError ? error : undefined;
  if (ofLine?.offers.length) note(offersReport(ofLine));
  else for (const line of error.message.split('\n')) warn(line);
  if (ofLine?.offers.length === 0) process.stderr.write(`${pointAt(ofLine).replace(/^/gm, '  ')}\n`);
}

function textFor({ isTTY, columns }: NodeJS.WriteStream, report: Report): string {
  if (!isTTY) return asText(report);
  const tag = (name: string, padded: string): string => colors[TAG_COLOURS.get(name) ?? 'dim'](padded);
  return asText(report, { width: columns || undefined, strong: colors.bold, faint: colors.dim, tag });
}

/** Runs work that may be long, and on a terminal shows how far it has come. */
export function withProgress<Result>(work: (onProgress: OnProgress) => Result): Result {
  let due = Date.now() + PROGRESS_AFTER_MS;
  let isShown = false;
  try {
    return work((done) => {
      if (Date.now() < due || !process.stderr.isTTY) return;
      due = Date.now() + PROGRESS_EVERY_MS;
      isShown = true;
      process.stderr.write(`\rWorking: ${Math.floor(done * 100)}%`);
    });
  } finally {
    if (isShown) process.stderr.write('\r\u001b[K');
  }
}

function quoted(word: string): string {
  return /^[\w./-][\w.,/=+-]*$/.test(word) ? word : `'${word.replace(UNPRINTABLE, ' ').replaceAll("'", "'\\''")}'`;
}

/** The words without these flags. A flag that takes a value is given with its "=", as in `--dice=`. */
export function withoutFlags(words: readonly string[], flags: readonly string[]): string[] {
  const isDropped = (word: string, index: number): boolean =>
    flags.some((flag) =>
      flag.endsWith('=') ? `${word}=`.startsWith(flag) || `${words[index - 1]}=` === flag : word === flag,
    );
  return words.filter((word, index) => !isDropped(word, index));
}

/** A command as a shell takes it. */
export function commandLine(words: readonly string[]): string {
  return `plummet ${words.map(quoted).join(' ')}`;
}
