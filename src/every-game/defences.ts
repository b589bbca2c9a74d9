import type { Creature } from '../engine/creature.ts';
import type { Adjustment } from '../engine/impact.ts';
import type { Ruleset, Subject } from '../engine/ruleset.ts';
import type { Referee, Stage } from '../engine/stage.ts';
import { namesCovering } from '../scene/damage-types.ts';
import type { Feature } from '../scene/feature.ts';
import { capitalized } from '../text/words.ts';
import { halving, withAdjustments, withEachImpact } from './damage.ts';

/** The defences in their order. `cause` is a feature's name, or else the defence's own. */
const DEFENCES = {
  immune: (_: number, cause = 'immunity'): Adjustment => ({
    kind: 'scale',
    amount: 0,
    clause: 'immunity',
    cause,
    say: () => `${capitalized(cause)} leaves no damage.`,
  }),
  weakness: (amount: number, cause = 'weakness'): Adjustment => ({
    kind: 'add',
    amount,
    clause: 'weakness',
    cause,
    say: (before, after) => `${capitalized(cause)} ${amount} makes ${before} into ${after}.`,
  }),
  resistance: (amount: number, cause = 'resistance'): Adjustment => ({
    kind: 'subtract',
    amount,
    clause: 'resistance',
    cause,
    say: (before, after) => `${capitalized(cause)} takes off ${amount}: ${before} becomes ${after}.`,
  }),
  resistant: (_: number, cause = 'resistance'): Adjustment => halving('resistant', cause),
  vulnerable: (_: number, cause = 'vulnerability'): Adjustment => ({
    kind: 'scale',
    amount: 2,
    clause: 'vulnerability',
    cause,
    say: (before, after) => `${capitalized(cause)} doubles ${before}: ${after}.`,
  }),
};

const KINDS = (Object.keys(DEFENCES) as (keyof typeof DEFENCES)[]).map((kind) => [kind, `${kind}To`] as const);
const KEYS = new Set<string>(KINDS.flat());

/**
 * Of each kind of defence, only the strongest counts. `againstFall` is the ruleset, if this is a fall's own damage.
 * Other damage meets no defence unless it has a type.
 */
export function defencesAgainst(creature: Creature, type: string | undefined, againstFall?: Ruleset): Adjustment[] {
  const defences: Adjustment[] = [];
  let mayHaveAny = creature.featureRows.length > 0;
  for (const key in creature.given) mayHaveAny ||= KEYS.has(key);
  if (!mayHaveAny || (type === undefined && !againstFall)) return defences;
  for (const [kind, key] of KINDS) {
    let amount = againstFall && creature[kind] && !againstFall.uses.includes(kind) ? Number(creature[kind]) : 0;
    let cause: string | undefined;
    const weigh = (byType: Creature[typeof key], source?: string): void => {
      if (!byType) return;
      for (const name of namesCovering(type)) {
        const given = Number(Array.isArray(byType) ? byType.includes(name) : Reflect.get(byType, name));
        // A feature that does as much as a bare key is the better name for it.
        if (given > amount || (given === amount && !cause)) [amount, cause] = [given, source];
      }
    };
    weigh(creature[key]);
    for (const row of creature.featureRows) if (!row.ifAble || !creature.helpless) weigh(row[key], row.name);
    if (amount > 0) defences.push(DEFENCES[kind](amount, cause));
  }
  return isImmunity(defences[0]) ? defences.slice(0, 1) : defences;
}

function isImmunity(defence: Adjustment | undefined): defence is Adjustment {
  return defence?.clause === 'immunity';
}

/** A creature's defences against a fall, but for the keys that the ruleset lists in `uses` and so applies itself. */
export function defencesOf(creature: Creature, ruleset: Ruleset): Adjustment[] {
  return defencesAgainst(creature, ruleset.damageType, ruleset);
}

/** A defence such as Rage, which ends when its creature is put out. */
function lapses(row: Feature): boolean {
  return row.ifAble === true && KINDS.some(([, key]) => row[key]);
}

/** The creature as its defences find it now. `isAble` is asked only if that matters, since it forks the odds. */
export function asDefended(creature: Creature, isAble: () => boolean): Creature {
  return creature.helpless || !creature.featureRows.some(lapses) || isAble()
    ? creature
    : { ...creature, helpless: true };
}

/** The faller's defences against extra damage. Where one that it has might be expected to count, a notice says why not. */
export function extraDefences({ faller, remark }: Subject, referee: Referee, type: string | undefined): Adjustment[] {
  if (type === undefined) {
    if (defencesAgainst(faller, 'piercing').length > 0)
      remark('ignored', 'untyped', () => 'Extra damage with no type meets no defence. Give one, as in 2d10 piercing.');
    return [];
  }
  const defences = defencesAgainst(
    asDefended(faller, () => referee.canAct()),
    type,
  );
  // A sheet that lists its types has been told apart already.
  const [kind] = (defences.length === 0 && KINDS.find(([each, key]) => faller[each] && !faller[key])) || [];
  if (kind) {
    const name = capitalized(DEFENCES[kind](1).cause as string);
    remark(
      'ignored',
      'fall only',
      () => `${name} with no type counts against the fall alone, and not against ${type}.`,
    );
  }
  return defences;
}

/** The same against the fall. In a game whose falls have no type, a defence against blows does not count. */
export function fallersDefences({ faller, ruleset, remark }: Subject): Adjustment[] {
  if (faller.featureRows.length === 0 && !KINDS.some(([kind, key]) => faller[kind] || faller[key])) return [];
  for (const row of faller.featureRows) {
    if (faller.helpless && lapses(row))
      remark('refused', row.name, () => `${row.name} does nothing for a helpless creature.`);
  }
  if (!ruleset.damageType && defencesAgainst(faller, 'bludgeoning').length > defencesAgainst(faller, 'all').length)
    remark('ignored', 'typeless', () => "A fall's damage has no type here, so a defence against blows does not count.");
  return defencesOf(faller, ruleset);
}

/** The stage, with the defences after the rule's own adjustments to every impact. */
export function defended(stage: Stage, { faller, ruleset }: Subject, usual: readonly Adjustment[]): Stage {
  return (referee) =>
    withEachImpact(stage(referee), referee, (impact, narrator) => {
      const now = asDefended(faller, () => narrator.canAct());
      const defences = now === faller ? usual : defencesOf(now, ruleset);
      const [first] = defences;
      if (impact.share || !isImmunity(first)) return withAdjustments(impact, defences);
      narrator.note(first.clause, () => first.say(0, 0));
      return { ...impact, pools: undefined, flat: 0 };
    });
}
