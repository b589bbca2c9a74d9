import { type CompareOptions, describeRules, LIMITS, listRulesets, type RulesInput } from '../index.ts';
import { refuse } from '../input/errors.ts';
import { findName, unknownName } from '../input/names.ts';
import { peek } from '../input/raw.ts';
import { loadFlagRules, rulesInList } from './load-rules.ts';
import { type Flags, rulingPairs } from './scene-flags.ts';

/** Here `--rules` takes a list. One ruleset alone is the scene's own, as in every other command. */
export function comparedRules(flags: Flags): Promise<RulesInput[]> {
  return Promise.all(((flags.rules ?? []) as string[]).flatMap(rulesInList).map(loadFlagRules));
}

/** The rulings with one value, which hold in every variant. */
export function fixedRulings(flags: Flags): string[] | undefined {
  const fixed = rulingPairs(flags).filter(([, value]) => value && !value.includes(','));
  return fixed.length > 0 ? fixed.map((pair) => pair.join('=')) : undefined;
}

/** Every combination of the rulings that list several values, or none, which stands for all. */
export function comparedRulings(flags: Flags, rules: readonly RulesInput[], scene: unknown): CompareOptions['rulings'] {
  const varied = rulingPairs(flags).filter(([, value]) => !value || value.includes(','));
  if (varied.length === 0) return undefined;
  const own = (peek(scene, 'rules') as RulesInput | undefined) ?? listRulesets()[0]?.name ?? '';
  const known = (rules.length > 0 ? rules : [own]).flatMap((each) => describeRules(each).rulings);
  const keys = known.map(({ key }) => key);
  let sets: Record<string, string>[] = [{}];
  for (const [typed, list] of varied) {
    const key = findName(typed, keys) ?? refuse(['--ruling'], unknownName(typed, 'ruling of these rules', keys));
    const values = list ? list.split(',') : (known.find((ruling) => ruling.key === key)?.options ?? []);
    sets = sets.flatMap((set) => values.map((value) => ({ ...set, [key]: value.trim() })));
    if (sets.length > LIMITS.variants)
      refuse(['--ruling'], `These rulings make more combinations than the limit of ${LIMITS.variants}.`);
  }
  return sets;
}
