import type { Creature } from '../engine/creature.ts';
import type { Adjustment } from '../engine/impact.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import type { Stage } from '../engine/stage.ts';
import { namesCovering } from '../scene/damage-types.ts';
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

/** Of each kind of defence, only the strongest counts. `againstFall` is the ruleset, if this is a fall's own damage. */
function against(creature: Creature, type: string | undefined, againstFall?: Ruleset): Adjustment[] {
  const defences: Adjustment[] = [];
  for (const [kind, key] of KINDS) {
    let amount = againstFall && creature[kind] && !againstFall.uses.includes(kind) ? Number(creature[kind]) : 0;
    let cause: string | undefined;
    const weigh = (byType: Creature[typeof key], source?: string): void => {
      if (!byType) return;
      for (const name of namesCovering(type)) {
        const given = Number(Array.isArray(byType) ? byType.includes(name) : Reflect.get(byType, name));
        if (given > amount) [amount, cause] = [given, source];
      }
    };
    weigh(creature[key]);
    for (const row of creature.featureRows) weigh(row[key], row.name);
    if (amount > 0) defences.push(DEFENCES[kind](amount, cause));
  }
  return isImmunity(defences[0]) ? defences.slice(0, 1) : defences;
}

function isImmunity(defence: Adjustment | undefined): defence is Adjustment {
  return defence?.clause === 'immunity';
}

/** A creature's defences against a fall, but for the keys that the ruleset lists in `uses` and so applies itself. */
export function defencesOf(creature: Creature, ruleset: Ruleset): Adjustment[] {
  return against(creature, ruleset.damageType, ruleset);
}

/** Its defences against extra damage. Damage with no type meets none. */
export function defencesAgainst(creature: Creature, type: string | undefined): Adjustment[] {
  return type === undefined ? [] : against(creature, type);
}

/** The stage, with the defences after the rule's own adjustments to every impact. */
export function defended(stage: Stage, defences: readonly Adjustment[]): Stage {
  const [first] = defences;
  return (referee) =>
    withEachImpact(stage(referee), referee, (impact, narrator) => {
      if (impact.share || !isImmunity(first)) return withAdjustments(impact, defences);
      narrator.note(first.clause, () => first.say(0, 0));
      return { ...impact, pools: undefined, flat: 0 };
    });
}
