import type { Command } from 'commander';
import { conditionOf, type Party, type PartyUpdate, partyCreatures, undo } from '../index.ts';
import { quote, refuse } from '../input/errors.ts';
import { suggest } from '../input/names.ts';
import type { Report } from '../report/blocks.ts';
import { partyReport } from '../report/party.ts';
import { arrangeHelp } from './help.ts';
import { loadParty, type PartyFile, partyPath, USUAL_PARTY } from './load-party.ts';
import { rulesFor } from './load-rules.ts';
import type { Request } from './load-scene.ts';
import { addOutputFlags, print } from './output.ts';
import { added, checkHealth, edited, removed, sheetsToAdd, withRules, wounded } from './party-changes.ts';
import { STANDARD_INPUT } from './read-file.ts';
import { type Context, partyOption, rulesOption, type Subcommand } from './scene-command.ts';
import { addInputFlags, type Flags, fallerFlagSource, inputsOf } from './scene-flags.ts';
import type { Source } from './sources.ts';

const NO_PARTY = `There is no ${USUAL_PARTY} here. Give --party FILE, or start a party: plummet party add Odo --hp 30`;

export const partyCommand: Subcommand = {
  summary: "The party's hit points: see them, damage, heal, undo, and add members",
  examples: [
    'heal Odo 8',
    'damage Odo 7',
    'undo',
    'remove monsters',
    'add ogre.txt --count 2',
    'add Odo --hp 30 --dex 14',
    'set Odo --hp 12',
    'rules 5e',
  ],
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
        if (unknown) refuse([], `${quote(unknown)} is not a command of "plummet party". ${suggest(unknown, known)}`);
        return show(flags);
      });
    command('heal [name-and-amount...]', 'Heal: everyone if no name is given, and fully if no amount is').action(
      (words) => update(flags, (file) => wounded(file, 'heal', words, flags)),
    );
    command('damage <name-and-amount...>', 'Take other damage off, such as Odo 7 or Odo 2d6 fire').action((words) =>
      update(flags, (file) => wounded(file, 'damage', words, flags)),
    );
    command('undo', 'Take back the latest entry; again for the one before').action(() =>
      update(flags, async (file) => undo(file.party)),
    );

    const add = command('add [file-or-name...]', 'Add a character file, a paste (-), a party file or a name');
    const addedSheet = await takeSheet(add, context);
    add.action(async (words) => {
      const sheets = await sheetsToAdd(words, addedSheet());
      await update(flags, (file) => added(file, sheets, flags), { create: true, reading: sheets.reading });
    });
    const set = command('set <name...>', "Change a member's hit points, or anything else on its sheet");
    const changes = await takeSheet(set, context);
    set.action((words) => update(flags, (file) => edited(file, words.join(' '), changes(), flags)));

    command('remove <name...>', 'Take a member out, or all the monsters').action((words) =>
      update(flags, async (file) => removed(file, words.join(' '))),
    );
    command('rules <name|file>', 'Name the game or the house rule that the party plays by').action((typed) =>
      update(flags, (file) => withRules(file, typed), { create: true }),
    );
  },
};

/** Gives the command a flag for each key of a sheet, and returns the way to read them. */
async function takeSheet(command: Command, context: Context): Promise<() => Source> {
  const inputs = [undefined, ...context.rulesets].flatMap((ruleset) => inputsOf(ruleset));
  const inputFlags = addInputFlags(
    command,
    inputs.filter(({ part }) => part === 'faller'),
  );
  await arrangeHelp(command, context, inputFlags);
  return () => fallerFlagSource(command.opts(), inputFlags);
}

async function show(flags: Flags): Promise<void> {
  const file = await loadParty(partyPath(flags) ?? refuse([], NO_PARTY), { withLog: true });
  await checkHealth(file);
  const game = { rules: await rulesFor(file, flags), rulings: file.party.rulings };
  print(flags, stateOf(file.party, game), () => partyReport(file.party, game), { before: file.reading });
}

/** Does what a line such as "Odo takes 7" says. False if it is no such line. */
export async function triedAsWound({ line, flags }: Request): Promise<boolean> {
  const { NO_WOUND, wound } = await import('../evening/wound-words.ts');
  const path = partyPath(flags);
  const change = async (file: PartyFile): Promise<PartyUpdate | undefined> =>
    wound(line, { party: file.party, rules: await rulesFor(file, flags) }, {});
  if (path === undefined || path === STANDARD_INPUT || NO_WOUND.test(line) || !(await change(await loadParty(path))))
    return false;
  await update(flags, async (file) => (await change(file)) as PartyUpdate);
  return true;
}

async function update(
  flags: Flags,
  change: (file: PartyFile) => Promise<PartyUpdate>,
  { create = false, reading = [] as Report } = {},
): Promise<void> {
  const { changeParty } = await import('./change-party.ts');
  const path = partyPath(flags) ?? (create ? USUAL_PARTY : refuse([], NO_PARTY));
  const { party, text } = await changeParty(path, change, { create });
  print(
    flags,
    flags.format === 'json'
      ? { text, ...stateOf(party, { rules: await rulesFor({ party, path }, flags), rulings: party.rulings }) }
      : {},
    () => [{ kind: 'lead', lines: text.split('\n') }],
    { before: reading },
  );
}

/** What `--json` prints. */
function stateOf(party: Party, game: Parameters<typeof conditionOf>[1]): object {
  const creatures = partyCreatures(party).map((creature) => ({ ...creature, condition: conditionOf(creature, game) }));
  return { name: party.name, creatures, log: party.log ?? [] };
}
