import type { PreparedFall } from '../engine/chain.ts';
import { nameOfCheck, requestFor } from '../engine/check.ts';
import { notationOf } from '../engine/notation.ts';
import { type FallerRoll, type Notice, namedFor, type WorstCase } from '../engine/results.ts';
import type { OwnInputs } from '../engine/ruleset.ts';
import type { Details, TimeMark } from '../engine/stage.ts';
import { checksOf, isInDoubt, worstFormulaOf } from '../engine/worst-case.ts';
import { worstStepsOf } from '../explain/steps.ts';
import { checkScene, type Scene, type SceneInput } from './checked-scene.ts';
import { prepareScene } from './prepared-scene.ts';

export interface FallerPreview
  extends WorstCase,
    Details,
    Pick<FallerRoll, 'name' | 'id' | 'facts' | 'timing' | 'steps'> {}

export interface Preview {
  rules: string;
  notices: Notice[];
  fallers: FallerPreview[];
  /** Empty if the ruleset does not time a fall. */
  timeMarks: TimeMark[];
}

/** `listed` has the rolls that serve several fallers, which are listed for the first of them only. */
export function worstCaseOf(prepared: PreparedFall, listed?: Set<string>): WorstCase {
  const checks = checksOf(prepared.chain)
    .filter(({ check: { sharedAs } }) => !sharedAs || !listed || (!listed.has(sharedAs) && listed.add(sharedAs)))
    .map(({ check, repeats, afterDamage }) =>
      Object.assign(
        requestFor(nameOfCheck(prepared.fall.faller.label, check), check),
        { repeats },
        afterDamage === undefined ? undefined : { afterDamage },
      ),
    );
  return Object.assign(notationOf(worstFormulaOf(prepared)), { atWorst: isInDoubt(prepared.chain), checks });
}

/** The dice and the checks of a fall, before anything is rolled. */
export function preview<Own extends OwnInputs = object>(input: SceneInput<Own> | Scene): Preview {
  const scene = checkScene(input);
  const { falls, notices } = prepareScene(scene);
  const listed = new Set<string>();
  const fallers = falls.map(({ prepared, facts }) => ({
    ...namedFor(prepared.fall.faller),
    ...worstCaseOf(prepared, listed),
    facts,
    ...worstStepsOf(prepared),
  }));
  // The marks are measured from the scene's top, so they are those of a creature that starts there.
  const fromTop = falls.find(
    ({ prepared: { fall, plan } }) => plan.timeMarks && (fall.faller.height ?? fall.scene.height) === fall.scene.height,
  );
  return {
    rules: scene.rules.ruleset.name,
    notices,
    fallers,
    timeMarks: fromTop?.prepared.plan.timeMarks?.() ?? [],
  };
}
