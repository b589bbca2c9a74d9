import { Option } from 'commander';
import {
  applyFall,
  formatDice,
  type GivenDie,
  LineError,
  type Party,
  parseDice,
  type RollOptions,
  type RollResult,
  roll,
} from '../index.ts';
import { printable, refuse } from '../input/errors.ts';
import { rollReport } from '../report/index.ts';
import { type PartyFile, partyPath, USUAL_PARTY } from './load-party.ts';
import { type LoadedScene, loadScene } from './load-scene.ts';
import { addOutputFlags, commandLine, printAlone, printOrChat, type Remarks, withoutFlags } from './output.ts';
import { triedAsWound } from './party-command.ts';
import { ANSWERS } from './question-commands.ts';
import { STANDARD_INPUT } from './read-file.ts';
import { type Request, type Subcommand, takeScene } from './scene-command.ts';
import { listOption } from './scene-flags.ts';
import { optionFlag, withOption } from './take-option.ts';

export const rollCommand: Subcommand = {
  summary: 'Resolve a fall: the damage, and why',
  examples: [
    '40ft --onto stone --trees --hp 24',
    '"Odo is shoved 40 ft onto cobbles, Brann grabs" --apply',
    'scene.yaml --dice 4,17,=11',
    '60ft --party party.yaml --who Mira --ask',
  ],
  define(command, context) {
    command.addOption(new Option('--ask', 'Ask for each roll, for real dice.').conflicts('seed'));
    command.addOption(listOption('--dice <list>', 'Real dice in order, such as 4,17,=11; =11 is a total.'));
    command.option('--seed <n>', 'The same seed gives the same rolls.');
    command.option('--apply', 'Take the damage off, in the party file.').addOption(optionFlag());
    addOutputFlags(command, ['chat']);
    return takeScene(command, context, run);
  },
};

/** A roll, with what is said before and after it. */
interface Rolled {
  readonly result: RollResult;
  readonly preface: Remarks;
  readonly closing: readonly string[];
}

async function run(request: Request): Promise<void> {
  const { flags } = request;
  const rolled = await (flags.apply ? rollAndApply(request) : rollOnly(request)).catch(async (error) => {
    if (!(error instanceof LineError && (await triedAsWound(request)))) throw error;
  });
  if (!rolled) return;
  const { result, preface, closing } = rolled;
  const lines = flags.ask ? [...closing, replayLine(request.words, result)] : closing;
  printOrChat(flags, result, rollReport, { ...preface, after: lines.length > 0 ? [{ kind: 'plain', lines }] : [] });
}

/** Undefined if the line asks a question, which has then been answered: it is never rolled or applied. */
async function loadFall(request: Request, party?: PartyFile): Promise<LoadedScene | undefined> {
  const loaded = await loadScene(request, party);
  const question = loaded.reading?.question;
  // --option takes one of the choices that a question was answered with.
  if (question && !(question === 'advise' && request.flags.option)) {
    ANSWERS[question](loaded, request);
    return undefined;
  }
  if (request.flags.apply && !loaded.hasMembers) {
    refuse(['--apply'], 'Nobody in this fall is in the party. Say who falls, as in --who Mira.');
  }
  return withOption(loaded, request.flags.option);
}

/** The seed, and the dice that are given or asked for. */
async function rollOptions({ file, flags }: Request, loaded: LoadedScene): Promise<RollOptions> {
  const said = loaded.reading?.dice;
  if (said && flags.dice !== undefined) refuse(['--dice'], 'This is also given in words. Keep one.');
  const given = said ?? loaded.check(() => (flags.dice === undefined ? undefined : parseDice(flags.dice as string)));
  if (!flags.ask) return { dice: given, seed: said ? undefined : (flags.seed as number) };
  if (file?.path === STANDARD_INPUT || flags.party === STANDARD_INPUT) {
    refuse(['--ask'], 'The answers come from standard input, so give the scene and the party as files.');
  }
  const { ask } = await import('./ask.ts');
  const rollWith = (dice: readonly GivenDie[]): RollResult => loaded.check((scene) => roll(scene, { dice }));
  const first = rollWith(given ?? []);
  if (first.next) printAlone('', loaded.preface);
  return { dice: (await ask(rollWith, first, loaded.preface.metres)).dice };
}

async function rollOnly(request: Request): Promise<Rolled | undefined> {
  const loaded = await loadFall(request);
  if (!loaded) return undefined;
  const options = await rollOptions(request, loaded);
  return { result: loaded.check((scene) => roll(scene, options)), preface: loaded.preface, closing: [] };
}

/** The party may change while the dice are asked for. Kept rolls go only to what they were rolled for. */
function keptFrom({ status, fallers, dice }: RollResult): RollOptions {
  return status === 'done' ? { keep: fallers.map(({ rolls }) => rolls), dice: [] } : { dice };
}

/** Rolls under the file's lock, so that the fall meets the party's numbers as they are at that moment. */
async function rollAndApply(request: Request): Promise<Rolled | undefined> {
  const path = partyPath(request.flags) ?? refuse(['--apply'], NO_PARTY);
  // Nobody else could change the party if the lock were held during the questions.
  const asked = request.flags.ask ? (await rollOnly(request))?.result : undefined;
  if (request.flags.ask && !asked) return undefined;
  const { changeParty } = await import('./change-party.ts');
  const { rolled } = await changeParty(path, async (file): Promise<{ party: Party; rolled?: Rolled }> => {
    const loaded = await loadFall(request, file);
    if (!loaded) return file;
    const { check, reading, preface } = loaded;
    const options = asked ? keptFrom(asked) : await rollOptions(request, loaded);
    const result = check((scene) => roll(scene, options));
    const closing = (line: string): Rolled => ({ result, preface, closing: [line] });
    if (result.next) return { party: file.party, rolled: closing('Nothing is applied until every roll is made.') };
    const { party } = check((scene) =>
      applyFall(file.party, result, { scene, said: reading && request.line, metres: reading?.metres }),
    );
    const undo = commandLine(['undo', ...(typeof request.flags.party === 'string' ? ['--party', path] : [])]);
    return { party, rolled: closing(`Saved in ${printable(path, 400)}. To take it back: ${undo}`) };
  });
  return rolled;
}

const NO_PARTY = `There is no party to apply it to. Give --party, or keep the party in ${USUAL_PARTY}.`;

/** The command as it was typed, with these dice in place of the questions. A replay does not apply the fall again. */
function replayLine(words: readonly string[], { dice, status }: RollResult): string {
  const kept = withoutFlags(words, ['--ask', '--dice=', ...(status === 'done' ? ['--apply'] : [])]);
  const given = dice.length > 0 ? ['--dice', formatDice(dice)] : [];
  return status === 'done'
    ? `To replay: ${commandLine([...kept, ...given])}`
    : `To go on: ${commandLine([...kept, ...given, '--ask'])}`;
}
