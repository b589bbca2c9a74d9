import { CommanderError } from 'commander';
import { PlummetError } from '../index.ts';
import { nearestName } from '../input/names.ts';
import { BAD_INPUT, complain, warn } from './output.ts';
import { COMMAND_NAMES, runCommand, withCommand } from './program.ts';

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough, such as `head`, is no fault.
  if (error.code === 'EPIPE') process.exit(0);
  warn(`The output cannot be written (${error.code}).`);
  process.exit(1);
});

// Node would print the line at fault, which is all of a minified file. Only a user's own ruleset has lines to read.
process.on('uncaughtException', (error) => {
  warn(`Something went wrong that is no fault in your input. ${error}`);
  for (const frame of String(error?.stack).match(/^ +at .*file:.*/gm) ?? []) warn(frame);
  process.exit(1);
});

const typed = process.argv.slice(2);
const words = withCommand(typed);

runCommand(words).catch((error: unknown) => {
  if (error instanceof CommanderError && error.exitCode === 0) return;
  if (error instanceof PlummetError) complain(error);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = BAD_INPUT;

  // A misspelt command has been taken for the start of a line.
  const command = words[0] === 'roll' && words[1] === typed[0] && nearestName(typed[0] ?? '', COMMAND_NAMES);
  if (command) warn(`Or did you mean the command ${command}?`);
  if (/^(apply|why)$/.test(typed.join(' '))) warn(`Add --${typed[0]} to the fall, or use "plummet play".`);
});
