import type { Adjustment } from '../engine/impact.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import type { Outcome, Stage } from '../engine/stage.ts';
import type { Creature } from '../scene/creature.ts';
import { halving } from './damage.ts';

const RESISTANT = halving('resistant', 'resistance');

const VULNERABLE: Adjustment = {
  kind: 'scale',
  amount: 2,
  clause: 'vulnerability',
  cause: 'vulnerability',
  say: (before, after) => `Vulnerability doubles ${before}: ${after}.`,
};

const IMMUNE: Adjustment = {
  kind: 'scale',
  amount: 0,
  clause: 'immunity',
  cause: 'immunity',
  say: () => 'The creature is immune, so the fall deals no damage.',
};

/** A creature's defences in their order, but for those that the ruleset lists in `uses` and so applies itself. */
export function defencesOf(
  { weakness, resistance, resistant, vulnerable, immune }: Creature,
  { uses }: Ruleset,
): Adjustment[] {
  if (immune && !uses.includes('immune')) return [IMMUNE];
  const defences: Adjustment[] = [];
  if (weakness > 0 && !uses.includes('weakness')) {
    const say = (before: number, after: number): string => `Weakness ${weakness} makes ${before} into ${after}.`;
    defences.push({ kind: 'add', amount: weakness, clause: 'weakness', cause: 'weakness', say });
  }
  if (resistance > 0 && !uses.includes('resistance')) {
    const say = (before: number, after: number): string => `Resistance ${resistance} makes ${before} into ${after}.`;
    defences.push({
      kind: 'subtract',
      amount: resistance,
      clause: 'resistance',
      cause: 'resistance',
      say,
    });
  }
  if (resistant && !uses.includes('resistant')) defences.push(RESISTANT);
  if (vulnerable && !uses.includes('vulnerable')) defences.push(VULNERABLE);
  return defences;
}

/** The stage, with the defences after the rule's own adjustments to every impact. */
export function defended(stage: Stage, defences: readonly Adjustment[]): Stage {
  return (referee): Outcome => {
    const outcome = stage(referee);
    const { impact } = outcome;
    const next = outcome.next?.map((inner) => defended(inner, defences));
    if (!impact) return { ...outcome, next };
    if (defences[0] !== IMMUNE || impact.share) {
      return { ...outcome, next, impact: { ...impact, adjustments: [...(impact.adjustments ?? []), ...defences] } };
    }
    referee.note(IMMUNE.clause, () => IMMUNE.say(0, 0));
    return { ...outcome, next, impact: { ...impact, pools: undefined, flat: 0 } };
  };
}
