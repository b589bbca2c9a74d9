import { describeRules, listRulesets, parseScene } from '../index.ts';
import { quote, refuse } from '../input/errors.ts';
import { without } from '../party/entries.ts';
import { rulesetsReport, rulesReport } from '../report/rules.ts';
import { loadFlagRules, loadRules } from './load-rules.ts';
import { loadScene } from './load-scene.ts';
import { addOutputFlags, print, printAlone } from './output.ts';
import { partyCommand } from './party-command.ts';
import {
  adviseCommand,
  canCommand,
  compareCommand,
  oddsCommand,
  previewCommand,
  safeHeightCommand,
  tableCommand,
} from './question-commands.ts';
import { rollCommand } from './roll-command.ts';
import { partyOption, rulesOption, rulingOption, type Subcommand, takeScene } from './scene-command.ts';
import type { Flags } from './scene-flags.ts';

const HOST = '127.0.0.1';
const PORT = '8080';

const rulesCommand: Subcommand = {
  summary: "The rulesets, or one ruleset's inputs, materials and rulings",
  examples: ['', 'half-distance', '--rules my-game.mjs'],
  define(command) {
    addOutputFlags(command.argument('[name]', 'A ruleset or a house-rule file.').addOption(rulesOption()));
    command.action(async (name: string | undefined, flags: Flags) => {
      const rules = await (typeof flags.rules === 'string' ? loadFlagRules(flags.rules) : loadRules(name));
      if (rules === undefined) print(flags, listRulesets(), rulesetsReport);
      else print(flags, describeRules(rules), rulesReport);
    });
  },
};

const linkCommand: Subcommand = {
  summary: 'A link that opens the fall on the web page',
  examples: ['scene.yaml', '"Odo falls 40 ft onto stone" --page https://example.org/plummet/'],
  define(command, context) {
    command.option('--page <address>', 'Where the page is; by default where "plummet web" serves it.');
    return takeScene(command, context, async (request) => {
      const typed = String(request.flags.page ?? `http://${HOST}:${PORT}/`);
      const page =
        /^https?:/i.test(typed) && URL.canParse(typed)
          ? new URL(typed)
          : refuse(['--page'], `${quote(typed)} is not an address. Start it with https://.`);
      if (context.rulesets.length > 0) refuse(['--rules'], 'A link cannot hold a ruleset that is code.');
      const { check, preface } = await loadScene(request);
      const { encodeLink } = await import('../files/link.ts');
      const scene = check(parseScene);
      page.hash = await encodeLink({ scene: without({ rules: listRulesets()[0]?.name, ...scene }, ['format']) });
      printAlone(`${page}\n`, preface);
    });
  },
};

const playCommand: Subcommand = {
  summary: 'A prompt for the evening: falls, questions, damage, healing and undo',
  examples: ['', '--party party.yaml --rules 5e'],
  define(command) {
    command.addOption(partyOption()).option('--no-party', 'Leave plummet.yaml out.').addOption(rulesOption());
    command.addOption(rulingOption());
    addOutputFlags(command.option('--seed <n>', 'The same seed and lines give the same rolls.'));
    command.action(async (flags) => (await import('./play.ts')).play(flags));
  },
};

const webCommand: Subcommand = {
  summary: 'Serve the web page on this machine',
  examples: ['--port 8080'],
  define(command) {
    command.option('--port <n>', 'The port; 0 takes any free one.', PORT);
    command.option('--host <address>', 'The address; 0.0.0.0 lets other devices in.', HOST);
    command.action(async ({ port, host }) => {
      const address = await (await import('./serve.ts')).serve(port, host);
      process.stdout.write(`Plummet is at ${address} (Ctrl-C stops it)\n`);
    });
  },
};

export const SUBCOMMANDS: Record<string, Subcommand> = {
  roll: rollCommand,
  preview: previewCommand,
  odds: oddsCommand,
  advise: adviseCommand,
  table: tableCommand,
  'safe-height': safeHeightCommand,
  compare: compareCommand,
  can: canCommand,
  party: partyCommand,
  play: playCommand,
  rules: rulesCommand,
  link: linkCommand,
  web: webCommand,
};
