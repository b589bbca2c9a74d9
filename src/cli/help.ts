import { type Command, Option } from 'commander';
import { describeRules, listRulesets, type RulesDescription } from '../index.ts';
import { listed } from '../text/words.ts';
import { loadFlagRules, typedRules } from './load-rules.ts';
import type { InputFlag } from './scene-flags.ts';

// biome-ignore format: the keys of the fall, and then those of a faller
const EVERYDAY = [
  'onto', 'depth', 'handhold', 'ledge', 'checks',
  'name', 'hp', 'dex', 'athletics', 'acrobatics', 'reflex', 'spell', 'allies',
];

const MORE_FLAGS = `\nEvery key of a scene is a flag. Add --rules NAME to --help for one game's, or use --help-all.`;
const HOW_FLAGS_WORK = 'Flags override a file, and --no- turns a switch off, as in --no-trees.';

function isUsedBy({ inputs }: RulesDescription, { input: { key }, part }: InputFlag): boolean {
  return part === 'onTheWay'
    ? key in inputs.things
    : key === 'checks' || inputs[part].some((input) => input.key === key);
}

/** The help shows the everyday flags. `--help --rules NAME` adds one game's, and `--help-all` every game's. */
export async function arrangeHelp(
  command: Command,
  { words }: { readonly words: readonly string[] },
  inputFlags: readonly InputFlag[],
): Promise<void> {
  command.addOption(new Option('--help-all').hideHelp()).on('option:help-all', () => command.help());
  const wantsAll = words.includes('--help-all');
  // A hidden flag would not be offered for a misspelt one.
  if (!wantsAll && !words.includes('--help') && !words.includes('-h') && words[0] !== 'help') return;

  const named = await Promise.all(typedRules(words).map(loadFlagRules));
  const builtIn = wantsAll ? listRulesets().map(({ name }) => name) : [];
  const described = [...builtIn, ...named].map((rules) => describeRules(rules));
  const games = [...new Map(described.map((game) => [game.name, game])).values()];
  for (const inputFlag of inputFlags) {
    const { input, option, part } = inputFlag;
    const users = games.filter((game) => isUsedBy(game, inputFlag)).map(({ name }) => name);
    if (EVERYDAY.includes(input.key)) continue;
    const about = part === 'faller' ? 'Who falls' : 'The fall';
    if (users.length === 0) option.hideHelp();
    else if (wantsAll && users.length === games.length) option.helpGroup(`${about}, in every game:`);
    else option.helpGroup(`Under ${listed(users)}:`);
  }
  command.addHelpText('after', `${wantsAll ? '' : MORE_FLAGS}\n${HOW_FLAGS_WORK}`);
}
