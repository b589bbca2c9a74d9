import { type Command, Option } from 'commander';
import { LineError, type Ruleset } from '../index.ts';
import { quote, refuse } from '../input/errors.ts';
import { isGroup, peek } from '../input/raw.ts';
import { arrangeHelp } from './help.ts';
import { BAD_INPUT } from './output.ts';
import { looksLikeFile, readFile, refuseFile, STANDARD_INPUT } from './read-file.ts';
import { addInputFlags, type Flags, type InputFlag, inputsOf, repeatable } from './scene-flags.ts';
import { fileSource, type Source } from './sources.ts';

/** What is known before the flags are read. */
export interface Context {
  /** The whole command line. */
  readonly words: readonly string[];
  /** Those that `--rules` loads from code. Their own inputs are flags too. */
  readonly rulesets: readonly Ruleset[];
}

export interface Subcommand {
  readonly summary: string;
  readonly examples: readonly string[];
  /** Adds its arguments, flags and action. */
  define(command: Command, context: Context): void | Promise<void>;
}

/** What a command was given. */
export interface Request {
  /** The whole command line. */
  readonly words: readonly string[];
  readonly flags: Flags;
  readonly inputFlags: readonly InputFlag[];
  /** The keys of the command's own flags, such as `dice`. */
  readonly ownFlags: readonly string[];
  readonly file: (Source & { readonly path: string }) | undefined;
  /** A height, or the fall in words. */
  readonly line: string;
}

const ONE_SCENE = 'Give one; a party goes after --party, and a house rule after --rules.';
const NO_SCENE =
  'This is no scene, which has keys such as "height: 40 ft". If it is a party or a character, give it after --party.';

export function rulesOption(): Option {
  return new Option(
    '--rules <name|file>',
    'A game such as 5e or pf2, a house-rule file, or a ruleset in an .mjs file.',
  );
}

export function rulingOption(): Option {
  return repeatable('--ruling <key=value>', 'A ruling; "plummet rules NAME" lists them.');
}

export function partyOption(): Option {
  return new Option('--party <file>', 'A party file or a character file; plummet.yaml by default.');
}

/** Finishes a command that takes a scene, after its own flags and arguments. */
export async function takeScene(
  command: Command,
  context: Context,
  run: (request: Request) => Promise<void>,
  rules = rulesOption(),
): Promise<void> {
  const ownFlags = command.options.map((option) => option.attributeName());
  command.argument('[scene...]', 'A height such as 40ft, the fall in words, a scene file, or - for standard input.');
  command.optionsGroup('The fall:');
  command.addOption(rules).addOption(rulingOption());
  command.addOption(
    new Option('--jump', 'The creature jumps on purpose.').conflicts('dive').implies({ intent: 'jump' }),
  );
  command.addOption(new Option('--dive', 'The creature dives into water.').implies({ intent: 'dive' }));
  // Defining a hundred flags slows the start, and a line mostly comes with none of them.
  const isPlain = context.words.every(
    (word) => !/^-|^help$/.test(word) || /^--(party|apply|why|seed|json)$/.test(word),
  );
  const inputs = isPlain ? undefined : inputsOf(context.rulesets);
  const ofFall = addInputFlags(command, inputs?.ofFall);
  command.optionsGroup('Who falls:');
  command.addOption(partyOption()).addOption(new Option('--no-party', 'Leave plummet.yaml out.'));
  command.addOption(repeatable('--who <names>', 'These members fall, such as Mira,Brann or Mira,rope=20ft.'));
  const inputFlags = [...ofFall, ...addInputFlags(command, inputs?.ofFaller)];
  await arrangeHelp(command, context, inputFlags);
  command.action(async () => {
    const typed = command.processedArgs.at(-1) as string[];
    const { file, line } = await readArguments(typed);
    await runWithOffers(run, { words: context.words, flags: command.opts(), inputFlags, ownFlags, file, line }, typed);
  });
}

/** Sorts a command's arguments into a scene file and a line. */
async function readArguments(words: readonly string[]): Promise<Pick<Request, 'file' | 'line'>> {
  const [path, second] = words.filter((word) => word === STANDARD_INPUT || looksLikeFile(word));
  if (second !== undefined) refuse([], `${quote(second)} is a second scene file. ${ONE_SCENE}`);
  const line = words
    .filter((word) => word !== path)
    .join(' ')
    .trim();
  if (path === undefined) return { file: undefined, line };
  const file = await readFile(path);
  if (!isGroup(file.data)) refuseFile(path, NO_SCENE);
  if (peek(file.data, 'log')) refuseFile(path, 'This is a party and no scene. Give it after --party.');
  return { file: { ...fileSource(file), path }, line };
}

/** In a terminal, a line that is not sure can be taken as it is offered, or said again. `typed` are its arguments. */
async function runWithOffers(
  run: (request: Request) => Promise<void>,
  request: Request,
  typed: readonly string[],
): Promise<void> {
  try {
    await run(request);
  } catch (error) {
    if (!(error instanceof LineError && error.offers.length > 0 && process.stdin.isTTY && process.stderr.isTTY))
      throw error;
    const line = await (await import('./play.ts')).chooseOffer(error);
    if (line === undefined) process.exit(BAD_INPUT);
    // The commands that an answer suggests must have the line that was taken.
    const words = [...request.words];
    const places = typed
      .filter((word) => word !== request.file?.path)
      .map((word) => {
        const place = words.indexOf(word, 1);
        words.splice(place, 1);
        return place;
      });
    await runWithOffers(run, { ...request, line, words: words.toSpliced(places[0] ?? 1, 0, line) }, [line]);
  }
}
