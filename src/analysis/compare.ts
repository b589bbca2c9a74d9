import type { OddsFinder } from '../engine/odds.ts';
import { type Named, type Notice, namedFor, type Step } from '../engine/results.ts';
import type { OwnInputs, Ruleset } from '../engine/ruleset.ts';
import { checksOf } from '../engine/worst-case.ts';
import { factsOf } from '../explain/facts.ts';
import { worstStepsOf } from '../explain/steps.ts';
import { collectIssues, type Issue, PlummetError, Problem, quote, refuse } from '../input/errors.ts';
import { list, named } from '../input/field.ts';
import { LIMITS } from '../input/limits.ts';
import { isGroup, overlay, peek } from '../input/raw.ts';
import { readAll } from '../input/read.ts';
import { other } from '../input/values.ts';
import {
  type CheckedScene,
  checkScene,
  type OpenSceneInput,
  WORK_FIELDS,
  type WorkOptions,
} from '../resolve/checked-scene.ts';
import { newFinder, prepareScene } from '../resolve/prepared-scene.ts';
import { type RulesInput, rulesetOf } from '../resolve/rules.ts';
import { DEFAULT_RULESET, RULESETS } from '../rulesets/built-in.ts';
import { rulingWords } from '../rulesets/inputs.ts';
import { cellOf, type TableCell } from './by-height.ts';
import { type Differences, differences } from './differences.ts';

export interface CompareOptions extends WorkOptions {
  /** By default every built-in ruleset, or the scene's own if it is a house rule or `rulings` are compared. */
  readonly rules?: readonly RulesInput[] | undefined;
  /** Sets of rulings. Each is tried under each ruleset. */
  readonly rulings?: readonly Readonly<Record<string, string>>[] | undefined;
  /** Each ruleset's own rulings, by its name. With them, the scene's rulings count under none. */
  readonly rulingsOf?: Readonly<Record<string, Readonly<Record<string, string>>>> | undefined;
}

export interface Variant {
  label: string;
  /** The label in words, if it has rulings. */
  title?: string;
  rules: string;
  notices: Notice[];
  /** Empty if the scene has no height, or if there is an `error`. */
  fallers: (TableCell & Named & { facts: string; steps: Step[] })[];
  /** Why these rules cannot resolve the scene, though others can. */
  error?: string;
  /** Set for a house rule. */
  differences?: Differences;
}

export interface Comparison {
  variants: Variant[];
}

const RULINGS = other<object, object>({ label: 'Rulings', help: 'A set of rulings.' }, (value) =>
  isGroup(value) ? value : new Problem(`${quote(value)} is not a set of rulings, such as { partStep: "up" }.`),
);

const OPTION_FIELDS = {
  ...WORK_FIELDS,
  rules: list(
    { label: 'Rules', help: 'Rulesets.' },
    other<RulesInput, Ruleset>({ label: 'Rules', help: 'A ruleset.' }, rulesetOf),
    LIMITS.variants,
  ),
  rulings: list({ label: 'Rulings', help: 'Sets of rulings.' }, RULINGS, LIMITS.variants),
  rulingsOf: named({ label: 'Rulings of', help: 'Rulings by ruleset.' }, RULINGS, LIMITS.variants),
};

/** One scene under several rulesets or rulings. A house rule alone is set beside its base. */
export function compare<Own extends OwnInputs = object>(
  scene: OpenSceneInput<Own>,
  options: CompareOptions = {},
): Comparison {
  const { rules = [], rulings = [], rulingsOf, onProgress } = readAll(OPTION_FIELDS, options);
  const own = rulesetOf(peek(scene, 'rules') ?? DEFAULT_RULESET);
  const usual = rulings.length > 0 || own.house ? [own] : new Set([...RULESETS, own]);
  const rulesets = [...(rules.length > 0 ? rules : usual)];
  const [first] = rulesets;
  if (first?.house?.extends && rulesets.length === 1 && rulings.length < 2)
    rulesets.unshift(rulesetOf(first.house.extends));
  const pairs = rulesets.flatMap((ruleset) =>
    (rulings.length > 0 ? rulings : [{}]).map((chosen) => ({ ruleset, chosen })),
  );
  if (pairs.length > LIMITS.variants)
    refuse(['rulings'], `${pairs.length} variants are past the limit of ${LIMITS.variants}.`);

  // A house's own materials keep their class under the other rules, so that the same world is compared.
  const materials = Object.assign({}, ...[own, ...rulesets].map(({ house }) => house?.materials));
  const anyHeight = peek(scene, 'height') === undefined && rulesets.some(({ house }) => house);
  // So do an outside ruleset's own inputs stay known.
  const inputsOf = [own, ...rulesets].find(
    (each) => each.inputs && !RULESETS.some(({ inputs }) => inputs === each.inputs),
  );
  const finder = newFinder('Compare fewer rules or fallers at a time, or a simpler fall.');
  const isMixed = rulesets.some(({ skillNames }) => skillNames !== rulesets[0]?.skillNames);
  const houseCount = pairs.filter(({ ruleset }) => ruleset.house?.extends).length;
  const faults: Issue[][] = [];
  const variants = pairs.map(({ ruleset, chosen }, index): Variant => {
    const standing = rulingsOf ? peek(rulingsOf, ruleset.name) : peek(scene, 'rulings');
    const given = overlay(scene, { rulings: overlay(standing ?? {}, chosen) });
    const under = (rules: Ruleset): CheckedScene =>
      checkScene(overlay(given, { rules }), { anyHeight, materials, inputsOf });
    const issues: Issue[] = [];
    const found = collectIssues(issues, () => {
      const scene = under(ruleset);
      const base = ruleset.house?.extends && collectIssues([], () => under(rulesetOf(ruleset.house?.extends)));
      return {
        ...variantOf(scene, finder, isMixed),
        ...(base && { differences: differences(scene, base, houseCount) }),
      };
    });
    if (!found) faults.push(issues);
    // A misspelt ruling is the question's fault, not one variant's.
    if (issues.some(({ keys }) => keys[0] === 'rulings' || keys.length === 0)) throw new PlummetError(issues);
    onProgress?.((index + 1) / pairs.length);
    const label = [ruleset.name, ...Object.entries(chosen).map((entry) => entry.join('='))].join(', ');
    const title = [
      ruleset.name,
      ...Object.entries(chosen).map(([name, option]) => rulingWords(ruleset, name, option)),
    ].join(', ');
    const error = issues.map(({ message }) => message).join(' ');
    return {
      label,
      ...(title !== label && { title }),
      rules: ruleset.name,
      ...(found ?? { notices: [], fallers: [], error }),
    };
  });
  if (faults.length === variants.length) throw new PlummetError(faults[0] ?? []);
  return { variants };
}

function variantOf(scene: CheckedScene, finder: OddsFinder, isMixed: boolean): Pick<Variant, 'notices' | 'fallers'> {
  const { falls, notices } =
    scene.given.height === undefined ? { falls: [], notices: [] } : prepareScene(scene, finder);
  const fallers = falls.map(({ prepared }) => {
    const facts = factsOf(scene, prepared.fall, checksOf(prepared.chain).length > 0, { game: isMixed });
    return cellOf({ facts, steps: worstStepsOf(prepared).steps, ...namedFor(prepared.fall.faller) }, prepared, finder);
  });
  return { notices: [...notices], fallers };
}
