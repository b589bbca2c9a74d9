import type { Command } from 'commander';
import {
  conditionOf,
  type Issue,
  type Party,
  type PartyUpdate,
  PlummetError,
  partyCreatures,
  type RulesInForce,
  removeMember,
  undo,
} from '../index.ts';
import { issueAt, refuse } from '../input/errors.ts';
import { unknownName } from '../input/names.ts';
import { partyReport, type Report } from '../report/index.ts';
import { arrangeHelp } from './help.ts';
import { loadParty, type PartyFile, partyPath, USUAL_PARTY } from './load-party.ts';
import { rulesFor } from './load-rules.ts';
import { fullName } from './member-names.ts';
import { addOutputFlags, print } from './output.ts';
import {
  addingFiles,
  addingName,
  areFiles,
  checkHealth,
  editing,
  namingRules,
  type PartyChange,
  wounding,
} from './party-changes.ts';
import { STANDARD_INPUT } from './read-file.ts';
import { type Context, partyOption, type Request, rulesOption, type Subcommand } from './scene-command.ts';
import { addInputFlags, type Flags, fallerFlagSource, inputsOf } from './scene-flags.ts';
import type { Source } from './sources.ts';

const NO_PARTY = `There is no ${USUAL_PARTY} here. Give --party FILE, or start a party: plummet party add Odo --hp 30`;

export const partyCommand: Subcommand = {
  summary: "The party's hit points: see them, damage, heal, undo, and add members",
  examples: ['heal Odo 8', 'damage Odo 7', 'undo', 'add ogre.txt --count 2', 'add Odo --hp 30', 'remove monsters'],
  async define(party, context) {
    addOutputFlags(party.addOption(partyOption()).addOption(rulesOption()));
    party.configureHelp({ showGlobalOptions: true });
    const flags = party.opts();
    const command = (usage: string, summary: string): Command => party.command(usage).description(summary);

    party
      .command('show', { isDefault: true })
      .description('Who has how many hit points, and the latest entries')
      .allowExcessArguments()
      .action((_, { args: [unknown] }: Command) => {
        const known = party.commands.map((each) => each.name());
        if (unknown) refuse([], unknownName(unknown, 'command of "plummet party"', known));
        return show(flags);
      });
    command('heal [name-and-amount...]', 'Heal: everyone if no name is given, and fully if no amount is').action(
      (words) => update(flags, wounding('heal', words)),
    );
    command('damage <name-and-amount...>', 'Take other damage off, such as Odo 7 or Odo 2d6 fire').action((words) =>
      update(flags, wounding('damage', words), { needsRules: true }),
    );
    command('undo', 'Take back the latest entry; again for the one before').action(() =>
      update(flags, async (file, rules) => undo(file.party, { rules })),
    );

    const add = command('add [file-or-name...]', 'Add a character file, a paste (-), a party file or a name');
    const sheet = await takeSheet(add, context);
    add.action(async (words: string[]) => {
      const files = await Promise.all(areFiles(words) ? words.map((path) => loadParty(path)) : []);
      const change = files.length > 0 ? addingFiles(files, sheet()) : addingName(words.join(' '), sheet());
      await update(flags, change, { create: true, needsRules: true, before: files.flatMap((file) => file.reading) });
    });
    const set = command('set <name...>', "Change a member's hit points, or anything else on its sheet");
    const changes = await takeSheet(set, context);
    set.action((words) => update(flags, editing(words.join(' '), changes()), { needsRules: true }));

    command('remove <name...>', 'Take a member out, or all the monsters').action((words) =>
      update(flags, async (file) => removeMember(file.party, fullName(words.join(' '), file.party))),
    );
    command('rules <name|file>', 'Name the game or the house rule that the party plays by').action((typed) =>
      update(flags, namingRules(typed), { create: true }),
    );
  },
};

/** Gives the command a flag for each key of a sheet, and returns the way to read them. */
async function takeSheet(command: Command, context: Context): Promise<() => Source> {
  const inputFlags = addInputFlags(command, inputsOf(context.rulesets).ofFaller);
  await arrangeHelp(command, context, inputFlags);
  return () => fallerFlagSource(command.opts(), inputFlags);
}

async function show(flags: Flags): Promise<void> {
  const file = await loadParty(partyPath(flags) ?? refuse([], NO_PARTY), { withLog: true });
  await checkHealth(file.members);
  const game = await gameOf(file, flags);
  print(flags, partyData(file.party, game), () => partyReport(file.party, game), { before: file.reading });
}

/** A party can be seen, healed and given other rules while its own cannot be loaded. */
async function gameOf(
  file: Pick<PartyFile, 'party' | 'path'>,
  flags: Flags,
  needsRules = false,
): Promise<RulesInForce> {
  const loading = rulesFor(file, flags);
  const rules = await (needsRules || flags.rules ? loading : loading.catch(() => undefined));
  return { rules, rulings: file.party.rulings };
}

/** Does what a line such as "Odo takes 7" says. False if it is no such line. */
export async function triedAsWound({ line, flags }: Request): Promise<boolean> {
  const { NO_WOUND, wound } = await import('../evening/wound-words.ts');
  const path = partyPath(flags);
  if (path === undefined || path === STANDARD_INPUT || NO_WOUND.test(line)) return false;
  const file = await loadParty(path);
  if (!wound(line, { party: file.party, rules: await rulesFor(file, flags) })) return false;
  await update(flags, async ({ party }, rules) => wound(line, { party, rules }) as PartyUpdate);
  return true;
}

async function update(
  flags: Flags,
  change: PartyChange,
  { create = false, needsRules = false, before = [] as Report } = {},
): Promise<void> {
  const { changeParty } = await import('./change-party.ts');
  const path = partyPath(flags) ?? (create ? USUAL_PARTY : refuse([], NO_PARTY));
  const changing = async (file: PartyFile): Promise<PartyUpdate> =>
    change(file, (await gameOf(file, flags, needsRules)).rules);
  const { party, text } = await changeParty(path, changing, { create }).catch((error) => {
    // The library's faults come under its own keys, which nobody has typed here.
    const asTyped = (issue: Issue): Issue =>
      issue.file || issue.path.startsWith('--') ? issue : issueAt([], issue.message);
    throw error instanceof PlummetError ? new PlummetError(error.issues.map(asTyped)) : error;
  });
  const state = flags.format === 'json' && partyData(party, await gameOf({ party, path }, flags));
  print(flags, { text, ...state }, () => [{ kind: 'lead', lines: text.split('\n') }], { before });
}

/** What `--json` prints. */
function partyData(party: Party, game: RulesInForce): object {
  const creatures = partyCreatures(party).map((creature) => ({ ...creature, condition: conditionOf(creature, game) }));
  return { name: party.name, creatures, log: party.log ?? [] };
}
