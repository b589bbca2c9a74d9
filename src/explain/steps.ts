import type { PreparedFall } from '../engine/chain.ts';
import { type Check, type Narrator, passChance, totalOf, worstFace } from '../engine/check.ts';
import type { Adjustment } from '../engine/impact.ts';
import type { Step } from '../engine/results.ts';
import { isFinePrint } from '../engine/ruleset.ts';
import type { Details, Referee, Stage } from '../engine/stage.ts';
import { checksOf, worstTimeOf } from '../engine/worst-case.ts';
import { capitalized, spaced } from '../text/words.ts';

/** The reasons for an answer that has no dice: those of the fall in which every check fails that can, and its time. */
export function worstStepsOf(prepared: PreparedFall): Details & { steps: Step[]; timing: string[] } {
  const { fall, chain, health, basisOf } = prepared;
  // However a length was typed, the answer is the same.
  const steps = prepared.opening.flatMap((step) => (step.clause === 'units' ? [] : { ...step }));
  const write = (clause: string, text: string): void => void steps.push({ clause, basis: basisOf(clause), text });
  const aside: Narrator = { note: (clause, say) => write(clause, say()) };
  const tell = (check: Check): void => {
    check.explain?.(aside);
    write(check.clause, `${capitalized(check.who ?? 'the faller')} has a roll: ${check.skill} ${check.purpose}.`);
  };
  const mayRoll = (check: Check): boolean => {
    const rolls = check.who !== undefined || check.isPassive || !fall.faller.helpless;
    if (rolls) tell(check);
    return rolls;
  };
  const referee: Referee = {
    note(clause, say) {
      write(clause, say());
      if (!isFinePrint(clause, fall.ruleset)) (steps.at(-1) as Step).tells = 'cause';
    },
    passes: (check) => mayRoll(check) && passChance(check) === 1,
    grade(check, judge) {
      mayRoll(check);
      return judge(totalOf(check, worstFace(check)), worstFace(check));
    },
    canAct: (caster) => caster !== undefined || !fall.faller.helpless,
    canDodge: ({ helpless }) => !helpless,
  };
  const endsIn = (stages: readonly Stage[] = []): boolean =>
    stages.some((stage) => {
      const { impact, next, ends } = stage(referee);
      for (const adjustment of impact?.adjustments ?? []) {
        const { clause, cause } = adjustment;
        if (cause) referee.note(clause, () => `${capitalized(cause)} ${adjustmentWords(adjustment)}.`);
      }
      return endsIn(next) || ends;
    });
  endsIn(prepared.stages);
  for (const { check, repeats, afterDamage } of checksOf(chain)) if (repeats || afterDamage !== undefined) tell(check);
  const timed = steps.length;
  const details = worstTimeOf(prepared, aside);
  const timing = steps.slice(timed).map(({ text }) => text);
  for (const { condition, clause, reason, lethal, total } of health?.thresholds.toReversed() ?? []) {
    const least = Math.max(0, Math.min(lethal, chain.nonlethal > 0 ? total : Infinity));
    if (reason && least <= chain.damage)
      write(clause, `${capitalized(spaced(condition))} at ${least} damage: ${reason}.`);
  }
  return Object.assign({ steps, timing }, details);
}

function adjustmentWords({ kind, amount, over = 1 }: Adjustment): string {
  if (kind !== 'scale') return `${{ subtract: 'takes off', add: 'adds', cap: 'holds the damage to' }[kind]} ${amount}`;
  return `${{ 0: 'cancels', 0.5: 'halves', 2: 'doubles' }[amount / over] ?? 'changes'} the damage`;
}
