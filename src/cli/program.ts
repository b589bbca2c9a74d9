import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { printable } from '../input/errors.ts';
import { IS_NEGATIVE } from '../input/length.ts';
import { SUBCOMMANDS } from './commands.ts';
import { rulesetsInCode } from './load-rules.ts';
import { kebab } from './sources.ts';

/** These need no "party" before them. */
const OF_THE_PARTY = ['undo', 'heal', 'damage'];

export const COMMAND_NAMES = [...Object.keys(SUBCOMMANDS), ...OF_THE_PARTY];

const NOT_A_LINE = [...COMMAND_NAMES, 'help', '--help', '-h', '--version', '-V'];

/** Lines that open with a command's name, such as "can Odo survive 80 ft?" and "party falls 30 ft". */
const LINES = [
  /^can (?!(immediate|swift|free|move|standard|full.?round|spell)\b)[^-]*\b(survive|live|jump|drop|fall|dive|take|get)\b/i,
  /^party (all )?(falls?|fell|jumps?|dives?|drops?|plummets?|takes?|gains?|gets?|is|are)\b/i,
  /^damage (from|for|of) (an? )?\d+[ -]?(ft|feet|foot|m)/i,
];

function examplesText(lines: readonly string[]): string {
  return `\nExamples:\n${lines.map((line) => `  plummet ${line}`.trimEnd()).join('\n')}`;
}

function inOurWords(commanderError: string): string {
  return commanderError
    .replace(/^error:/, 'plummet:')
    .replace(/unknown option '(-[\d.].*)'[\s\S]*/, `"$1" ${IS_NEGATIVE}\n`)
    .replace(/[^\n]+/g, (line) => printable(line, 400));
}

/** The command line with its command first. A line with no command is a roll, and --maxHp is --max-hp. */
export function withCommand(typed: readonly string[]): string[] {
  const [first = '--help', ...rest] = typed.map((word) => word.replace(/^--[\w-]+/, kebab));
  const [, name = first, line = []] = /^(\S+) +(\S.*)$/s.exec(first) ?? [];
  if (!NOT_A_LINE.includes(name) || LINES.some((form) => form.test(typed.join(' ')))) return ['roll', first, ...rest];
  return [OF_THE_PARTY.includes(name) ? 'party' : [], name, line, rest].flat();
}

export async function runCommand(words: readonly string[]): Promise<void> {
  const subcommands = Object.entries(SUBCOMMANDS);
  const firstExamples = subcommands.map(([name, { examples }]) => `${name} ${examples[0]}`);
  const program = new Command('plummet')
    .description('Falling damage for tabletop role-playing games: rolls with reasons, exact odds and advice.')
    .usage('[command] <the fall> [options]')
    .version(manifest.version)
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(inOurWords(text)) })
    .addHelpText('after', examplesText(['"5e: shoved 40 ft onto cobbles, 22 hp"', ...firstExamples]));
  for (const [name, { summary, examples, define }] of subcommands) {
    const command = program.command(name).description(summary);
    // Defining some eighty flags for every command would slow each start.
    if (name !== words[words[0] === 'help' ? 1 : 0]) continue;
    await define(command, { words, rulesets: await rulesetsInCode(words) });
    command.addHelpText('after', examplesText(examples.map((line) => `${name} ${line}`)));
  }
  await program.parseAsync(words, { from: 'user' });
}
