import type { ConditionChances, Notice, Step } from '../engine/results.ts';
import type { Metres } from '../input/length.ts';
import { capitalized, listedNames } from '../text/words.ts';
import { type Block, itemsBlock, labelled, nameOf, noticeItems, type Report, stepItem, type Tagged } from './blocks.ts';
import { inMetres } from './metres.ts';

// What is shown unasked is decided here, by the marks on steps and notices.

export interface ReportOptions {
  /** Adds every step with its basis, and every notice. */
  readonly why?: boolean | undefined;
  /** Gives lengths in metres, at the rate of this ruling. */
  readonly metres?: Metres | boolean | undefined;
  /** What a line was taken to mean. It opens the report, in place of the facts that it has. */
  readonly understood?: string | undefined;
}

/** As much of one faller's answer, to any question, as explains it. */
interface Explained {
  readonly name: string;
  readonly facts: string;
  readonly steps?: readonly Step[];
  readonly timing?: readonly string[];
  readonly hasChecks?: boolean;
  readonly hasDice?: boolean;
}

/** As much of an answer as says what came into play: a roll has a `condition`, and the other questions have chances. */
interface Outcome {
  readonly name?: string;
  readonly steps?: readonly Step[];
  readonly condition?: string;
  readonly conditions?: ConditionChances;
  readonly landedOn?: Outcome;
}

/** Of a long list of reasons, or of rounds, this many are told at each end. */
const REASONS_AT_AN_END = 4;
const TIMING_AT_AN_END = 2;

/** The notices that could change one of these outcomes, or all of them if someone asks why. */
export function noticesFor(notices: readonly Notice[], outcomes: readonly Outcome[], why?: boolean): Notice[] {
  const cameIntoPlay = (name: string, outcome: Outcome): boolean =>
    outcome.condition === name ||
    (outcome.conditions?.[name] ?? 0) > 0 ||
    (outcome.landedOn !== undefined && cameIntoPlay(name, { steps: [], ...outcome.landedOn })) ||
    (outcome.steps?.some(({ clause }) => clause === name) ?? outcome.conditions?.[name] === undefined);
  // In a group, a notice opens with the names of those whom it concerns, unless that is all of them.
  const concerned = (text: string): readonly Outcome[] => {
    const [, who = ''] = /^([^:]*)(?<! more): /.exec(text) ?? [];
    const named = outcomes.filter(({ name }) => name && who.includes(name));
    return named.length > 0 ? named : outcomes;
  };
  return notices.filter(
    ({ bearsOn, text }) =>
      why || !bearsOn || bearsOn.some((name) => concerned(text).some((each) => cameIntoPlay(name, each))),
  );
}

/** Each thing once, under the names of those who have it. What all have comes first, under no name. */
export function byWho(
  names: readonly string[],
  things: readonly (readonly string[])[],
  list = listedNames,
): [string, string[]][] {
  if (names.length === 1) return [['', things.flat()]];
  const groups = new Map<string, string[]>([['', []]]);
  for (const thing of new Set(things.flat())) {
    const owners = names.filter((_, index) => things[index]?.includes(thing));
    const who = owners.length === names.length ? '' : owners.join('\n');
    groups.set(who, [...(groups.get(who) ?? []), thing]);
  }
  return [...groups].map(([who, texts]) => [list(who.split('\n')), texts]);
}

/** The same for items. A text with several lines is shared only as a whole, and gives an item for each. */
export function itemsByWho(
  names: readonly string[],
  items: readonly (readonly Tagged[])[],
  list?: typeof listedNames,
): Tagged[] {
  const tags = new Map(items.flat().map(({ tag, text }) => [text, tag]));
  const texts = items.map((own) => own.flatMap(({ text }) => text || []));
  return byWho(names, texts, list).flatMap(([who, shared]) =>
    shared.flatMap((text) =>
      text.split('\n').map((line) => ({ tag: tags.get(text) ?? '', text: labelled(who, line) })),
    ),
  );
}

export function sentence(parts: readonly string[]): string {
  return parts.length > 0 ? `${capitalized(parts.join(', '))}.` : '';
}

/** The facts that all of them rest on, and for each of them the others. */
export function splitFacts(fallers: readonly Pick<Explained, 'facts'>[]): { shared: string[]; own: string[][] } {
  const lists = fallers.map(({ facts }) => (facts ? facts.split(', ') : []));
  const shared = lists[0]?.filter((fact) => lists.every((list) => list.includes(fact))) ?? [];
  return { shared, own: lists.map((list) => list.filter((fact) => !shared.includes(fact))) };
}

/** What was understood, the facts that it leaves out, and the setting, such as the rules and the seed. */
export function titleBlock(
  setting: readonly string[],
  facts: readonly string[],
  { understood = '' }: ReportOptions,
): Block {
  const said = understood.toLowerCase();
  const unsaid = facts.filter((fact) => !said.includes(fact.toLowerCase().replace(/^(from|at|with) |ing$/g, '')));
  const rules = setting.filter((part) => !understood.includes(`: ${part}.`)).join(', ');
  // A question takes in the ground that it is answered for.
  const ground = understood.endsWith('?') && /^(on|in)to /.test(unsaid[0] ?? '') ? ` ${unsaid.shift()}` : '';
  const opening = [understood.replace(/\?$/, () => `${ground}?`), sentence(unsaid)].filter(Boolean).join(' ');
  return { kind: 'title', text: opening && rules ? `${opening} (${rules})` : opening || rules };
}

/** The reasons that made the numbers, and what comes next. In a group the headlines tell of the checks. */
function reasonLines(fallers: readonly Explained[], notices: readonly Notice[]): string[] {
  const reasons = fallers.map(({ steps = [], timing = [] }) => {
    const texts = steps
      .filter(({ tells }) => tells === 'cause' || (tells === 'check' && fallers.length === 1))
      .map(({ text }) => text)
      .filter((text) => !notices.some((notice) => notice.text.endsWith(text)));
    return [...endsOf(texts, REASONS_AT_AN_END), ...endsOf(timing, TIMING_AT_AN_END)];
  });
  const [shared = '', ...own] = byWho(fallers.map(nameOf), reasons).map(([who, texts]) =>
    labelled(who, texts.join(' ')),
  );
  // Before a roll, the steps are those of failing every check. Where there are dice, the headline says so.
  const isWorst = fallers.some(({ hasChecks, hasDice }) => hasChecks && !hasDice);
  return [shared, own.join(' ')]
    .filter(Boolean)
    .map((line, index) => (isWorst && index === 0 ? `At worst: ${line}` : line));
}

function endsOf(texts: readonly string[], count: number): readonly string[] {
  const between = texts.length - 2 * count;
  return between > 1 ? texts.toSpliced(count, between, `(${between} steps are left out.)`) : texts;
}

/**
 * What follows the headlines: the reasons and the notices, in brief or in full. Where an answer has many `outcomes`, its
 * steps tell of only one, so they wait for `why`.
 */
export function explanation(
  { fallers, notices }: { fallers: readonly Explained[]; notices: readonly Notice[] },
  { why }: ReportOptions,
  outcomes: readonly Outcome[] = fallers,
): Block[] {
  const shown = noticesFor(notices, outcomes, why);
  const closing = noticeItems(shown);
  if (!why) {
    const lines = outcomes === fallers ? reasonLines(fallers, shown) : [];
    return [...(lines.length > 0 ? [{ kind: 'reasons', lines } as const] : []), ...itemsBlock(closing)];
  }
  const steps = fallers.map(({ steps = [] }) => steps.map(stepItem));
  if (fallers.length === 1) return itemsBlock([...steps.flat(), ...closing]);
  const names = fallers.map(nameOf);
  return [...steps.flatMap((own, index) => itemsBlock(own, names[index])), ...itemsBlock(closing)];
}

/** Every report ends here, so that each of its lengths is in the unit that was asked for. */
export function inUnits(report: Report, { metres }: ReportOptions): Report {
  if (!metres) return report;
  return JSON.parse(JSON.stringify(report), (key, value) =>
    typeof value === 'string' && key !== 'name' ? inMetres(value, metres) : value,
  );
}

/** The usual report: a title with the shared facts, a headline for each faller with its own, and the explanation. */
export function answerReport<Faller extends Explained & Outcome>(
  result: { rules: string; fallers: readonly Faller[]; notices: readonly Notice[] },
  options: ReportOptions,
  headline: (faller: Faller) => string,
  more: Report = [],
  outcomes?: readonly Outcome[],
): Report {
  const { rules, fallers } = result;
  const { shared, own } = splitFacts(fallers);
  const items = fallers.map((faller, index) => ({
    name: nameOf(faller, index, fallers),
    text: `${headline(faller)} ${sentence(own[index] ?? [])}`.trim(),
  }));
  const title = titleBlock([rules], shared, options);
  return inUnits([title, { kind: 'headlines', items }, ...more, ...explanation(result, options, outcomes)], options);
}
