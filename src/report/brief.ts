import type { ConditionChances, Notice, Step } from '../engine/results.ts';
import type { Metres } from '../input/length.ts';
import { capitalized, counted, listed } from '../text/words.ts';
import { type Block, itemsBlock, labelled, nameOf, noticeItems, type Report, stepItem } from './blocks.ts';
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
export interface Explained {
  readonly name: string;
  readonly facts: string;
  readonly steps?: readonly Step[];
  readonly timing?: readonly string[];
}

/** As much of an answer as says what came into play: a roll has a `condition`, and the other questions have chances. */
interface Outcome {
  readonly steps?: readonly Step[];
  readonly condition?: string;
  readonly conditions?: ConditionChances;
  readonly landedOn?: Outcome;
}

const MAX_REASONS = 10;
/** Of a fall of many rounds, this many sentences are told, and then the last. */
const MAX_TIMING = 3;
const MAX_NAMES = 4;

/** The notices that could change one of these outcomes, or all of them if someone asks why. */
export function noticesFor(notices: readonly Notice[], outcomes: readonly Outcome[], why?: boolean): Notice[] {
  const cameIntoPlay = (name: string, outcome: Outcome): boolean =>
    outcome.condition === name ||
    (outcome.conditions?.[name] ?? 0) > 0 ||
    (outcome.landedOn !== undefined && cameIntoPlay(name, { steps: [], ...outcome.landedOn })) ||
    (outcome.steps?.some(({ clause }) => clause === name) ?? outcome.conditions?.[name] === undefined);
  return notices.filter(
    ({ bearsOn }) => why || !bearsOn || bearsOn.some((name) => outcomes.some((each) => cameIntoPlay(name, each))),
  );
}

/** Each thing once, under the names of those who have it. What all have comes first, under no name. */
export function byWho(
  owners: readonly { name: string }[],
  things: readonly (readonly string[])[],
): [string, string[]][] {
  if (owners.length === 1) return [['', [...(things[0] ?? [])]]];
  const groups = new Map<string, string[]>([['', []]]);
  for (const thing of new Set(things.flat())) {
    const names = owners.flatMap((owner, index) =>
      things[index]?.includes(thing) ? nameOf(owner, index, owners) : [],
    );
    const who = names.length === owners.length ? '' : names.join('\n');
    groups.set(who, [...(groups.get(who) ?? []), thing]);
  }
  return [...groups].map(([who, list]) => [namesOf(who.split('\n')), list]);
}

function namesOf(names: readonly string[]): string {
  const more = names.length - MAX_NAMES + 1;
  return listed(more > 1 ? [...names.slice(0, MAX_NAMES - 1), `${more} more`] : names);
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
  const opening = [understood, sentence(unsaid)].filter(Boolean).join(' ');
  return { kind: 'title', text: opening && rules ? `${opening} (${rules})` : opening || rules };
}

/** The reasons that made the numbers, and what comes next. In a group the headlines tell of the checks. */
function reasonLines(fallers: readonly Explained[], notices: readonly Notice[]): string[] {
  const reasons = fallers.map(({ steps = [], timing = [] }) => {
    const texts = steps
      .filter(({ tells }) => tells === 'cause' || (tells === 'check' && fallers.length === 1))
      .map(({ text }) => text)
      .filter((text) => !notices.some((notice) => notice.text.endsWith(text)));
    const more = texts.length - MAX_REASONS + 1;
    if (more > 1) texts.splice(MAX_REASONS - 1, more, `There are ${counted(more, 'more reason')}.`);
    return [...texts, ...timing.toSpliced(MAX_TIMING, Math.max(0, timing.length - MAX_TIMING - 1))];
  });
  const [shared = '', ...own] = byWho(fallers, reasons).map(([who, texts]) => labelled(who, texts.join(' ')));
  return [shared, own.join(' ')].filter(Boolean);
}

/** What follows the headlines: the reasons and the notices, in brief or in full. */
export function explanation(
  { fallers, notices }: { fallers: readonly Explained[]; notices: readonly Notice[] },
  { why }: ReportOptions,
  outcomes: readonly Outcome[] = fallers,
): Block[] {
  const shown = noticesFor(notices, outcomes, why);
  const closing = noticeItems(shown);
  if (!why) {
    const lines = reasonLines(fallers, shown);
    return [...(lines.length > 0 ? [{ kind: 'reasons', lines } as const] : []), ...itemsBlock(closing)];
  }
  const steps = fallers.map(({ steps = [] }) => steps.map(stepItem));
  if (fallers.length === 1) return itemsBlock([...steps.flat(), ...closing]);
  return [
    ...fallers.flatMap((faller, index) => itemsBlock(steps[index] ?? [], nameOf(faller, index, fallers))),
    ...itemsBlock(closing),
  ];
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
