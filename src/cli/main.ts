import { CommanderError } from 'commander';
import { PlummetError } from '../index.ts';
import { printable } from '../input/errors.ts';
import { nearestName } from '../input/names.ts';
import { LineError, pointAt } from '../line/error.ts';
import { SUBCOMMANDS } from './commands.ts';
import { runCommand, withCommand } from './program.ts';

const BAD_INPUT = 2;

function complain(line: string): void {
  process.stderr.write(`plummet: ${printable(line, Infinity)}\n`);
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough, such as `head`, is no fault.
  if (error.code === 'EPIPE') process.exit(0);
  complain(`The output cannot be written (${error.code}).`);
  process.exit(1);
});

const typed = process.argv.slice(2);
const words = withCommand(typed);

runCommand(words).catch((error: unknown) => {
  if (error instanceof CommanderError && error.exitCode === 0) return;
  if (error instanceof PlummetError) for (const line of error.message.split('\n')) complain(line);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = BAD_INPUT;

  if (error instanceof LineError) process.stderr.write(`${pointAt(error).replace(/^/gm, '  ')}\n`);
  // A misspelt command has been taken for the start of a line.
  const nearest = nearestName(typed[0] ?? '', Object.keys(SUBCOMMANDS));
  const command = ['heal', 'undo'].includes(typed[0] ?? '') ? `party ${typed[0]}` : nearest;
  if (command && words[1] === typed[0] && words[0] !== typed[0]) complain(`Or did you mean the command ${command}?`);
});
