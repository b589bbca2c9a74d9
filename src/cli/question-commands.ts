import {
  type Action,
  advise,
  canAct,
  compare,
  odds,
  preview,
  type SceneInput,
  safeHeight,
  table,
  type WorkOptions,
} from '../index.ts';
import { itemsBlock, noticeItems } from '../report/blocks.ts';
import * as reports from '../report/index.ts';
import { comparedRules, comparedRulings, fixedRulings } from './compare-flags.ts';
import { type LoadedScene, loadScene } from './load-scene.ts';
import { addOutputFlags, commandLine, print, printAlone, printOrChat, withoutFlags, withProgress } from './output.ts';
import { type Request, type Subcommand, takeScene } from './scene-command.ts';
import { listOption, repeatable } from './scene-flags.ts';
import { optionFlag, withOption } from './take-option.ts';

function answer<Result>({ check }: LoadedScene, question: (scene: SceneInput, work: WorkOptions) => Result): Result {
  return withProgress((onProgress) => check((scene) => question(scene, { onProgress })));
}

/** The questions that a line can ask by itself. */
export const ANSWERS = {
  odds(loaded: LoadedScene, { flags }: Request): void {
    const chosen = withOption(loaded, flags.option);
    printOrChat(flags, answer(chosen, odds), reports.oddsReport, chosen.preface);
  },

  advise(loaded: LoadedScene, { flags, words }: Request): void {
    const result = answer(loaded, advise);
    const scene = withoutFlags(words.slice(1), ['--json', '--markdown', '--format=']);
    const lines = [
      `To roll the best, or an option by its number: ${commandLine(['roll', ...scene, '--option', 'best'])}`,
    ];
    const hasChoice = result.fallers.some(({ options }) => options.length > 1);
    const after: reports.Report = hasChoice && (flags.format ?? 'text') === 'text' ? [{ kind: 'plain', lines }] : [];
    print(flags, result, reports.adviceReport, { ...loaded.preface, after });
  },

  safeHeight(loaded: LoadedScene, { flags }: Request): void {
    const { condition, chance } = flags as Record<string, string | undefined>;
    const result = answer(loaded, (scene, work) => safeHeight(scene, { condition, chance, ...work }));
    print(flags, result, reports.safeHeightReport, loaded.preface);
  },
};

function asking(question: keyof typeof ANSWERS): (request: Request) => Promise<void> {
  return async (request) => ANSWERS[question](await loadScene(request), request);
}

export const oddsCommand: Subcommand = {
  summary: 'The exact chance of each amount of damage and each condition',
  examples: ['100ft --jump --dex 18 --hp 30', '5e 60ft jump into water 22 hp', 'scene.yaml --json'],
  define(command, context) {
    addOutputFlags(command.addOption(optionFlag()), ['chat']);
    return takeScene(command, context, asking('odds'));
  },
};

export const previewCommand: Subcommand = {
  summary: 'Who rolls what against which number, before anything is rolled',
  examples: ['60ft --party party.yaml --check reflex,12,half', 'scene.yaml'],
  define(command, context) {
    addOutputFlags(command.addOption(optionFlag()));
    return takeScene(command, context, async (request) => {
      const loaded = withOption(await loadScene(request), request.flags.option);
      print(request.flags, loaded.check(preview), reports.previewReport, loaded.preface);
    });
  },
};

export const adviseCommand: Subcommand = {
  summary: 'Should I jump? The real choices, ranked',
  examples: ['60ft --dex 16 --hp 22', '90ft --rules half-distance --onto water --handhold 60ft --athletics 7 --hp 20'],
  define(command, context) {
    addOutputFlags(command);
    return takeScene(command, context, asking('advise'));
  },
};

export const tableCommand: Subcommand = {
  summary: 'Damage and conditions by height',
  examples: ['--from 10 --to 2490 --step 10 --hp 40', '--to 100 --surfaces earth,stone,hay,water --markdown'],
  define(command, context) {
    command.option('--from <length>', 'The first height; one step by default.');
    command.option('--to <length>', "The last height; by default the scene's, or the twentieth row.");
    command.option('--step <length>', 'The distance between rows; 10 ft by default.');
    command.addOption(listOption('--surfaces <list>', 'A column for each material, such as earth,stone,water.'));
    addOutputFlags(command, ['csv']);
    return takeScene(command, context, async (request) => {
      const { flags } = request;
      const loaded = await loadScene(request);
      const { from, to, step, surfaces } = flags as Record<string, string | undefined>;
      const result = answer(loaded, (scene, work) =>
        table(scene, { from, to, step, surfaces: surfaces?.split(','), who: loaded.subject, ...work }),
      );
      if (flags.format !== 'csv') return print(flags, result, reports.tableReport, loaded.preface);
      const { tableCsv } = await import('./table-csv.ts');
      printAlone(tableCsv(result), { ...loaded.preface, after: itemsBlock(noticeItems(result.notices)) });
    });
  },
};

export const safeHeightCommand: Subcommand = {
  summary: 'How high is safe? The greatest height within a given risk',
  examples: ['--hp 30 --condition dead --chance 1%', '--party party.yaml --condition unconscious --chance 5%'],
  define(command, context) {
    command.option(
      '--condition <name>',
      "The condition to avoid, with all worse ones; the ruleset's worst by default.",
    );
    command.option('--chance <chance>', 'The greatest chance to accept, such as 5% or 0.05; 0 by default.');
    addOutputFlags(command);
    return takeScene(command, context, asking('safeHeight'));
  },
};

export const compareCommand: Subcommand = {
  summary: 'One fall under several rulesets or rulings',
  examples: [
    '60ft --onto water --hp 25',
    '60ft --rules srd-5.1,pf2',
    '15ft --ruling partStep',
    '--rules house-rule.yaml',
  ],
  define(command, context) {
    addOutputFlags(command);
    command.addHelpText('after', '\nHere --ruling key=a,b compares those values, and --ruling key compares them all.');
    const rulesList = repeatable('--rules <list>', 'Games or house-rule files; all the built-in games by default.');
    return takeScene(command, context, runComparison, rulesList);
  },
};

async function runComparison(request: Request): Promise<void> {
  const { flags } = request;
  const rules = await comparedRules(flags);
  const loaded = await loadScene({ ...request, flags: { ...flags, rules: rules[0], ruling: fixedRulings(flags) } });
  const result = answer(loaded, (scene, work) =>
    compare(scene, { rules, rulings: comparedRulings(flags, rules, scene), ...work }),
  );
  print(flags, result, reports.comparisonReport, loaded.preface);
}

export const canCommand: Subcommand = {
  summary: 'Whether an action is allowed in mid-fall',
  examples: ['spell 600ft --rules half-distance --spell teleport,tier=5', 'move 40ft --rules half-distance'],
  define(command, context) {
    addOutputFlags(command.argument('<action>', 'immediate, swift, free, move, standard, fullRound or spell.'));
    return takeScene(command, context, async (request) => {
      const loaded = await loadScene(request);
      const result = loaded.check((scene) => canAct(scene, command.processedArgs[0] as Action));
      print(request.flags, result, reports.actionReport, loaded.preface);
    });
  },
};
