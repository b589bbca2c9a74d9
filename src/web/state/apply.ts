import { applyFall, type SceneInput } from '../../index.ts';
import { refuse } from '../../input/errors.ts';
import { currentAnswer, type Shown, shown } from './answer.ts';
import { inTurn } from './device.ts';
import { members } from './fallers.ts';
import { change, record } from './history.ts';
import { fall, setup } from './session.ts';

/** Those whom the finished roll hurts or changes. Only a creature with hit points has a wound that could be saved. */
export function affectedIn({ result }: Shown): { id: string | undefined; isMember: boolean; canSave: boolean }[] {
  const { status, fallers = [] } = result?.roll ?? {};
  const all = fallers.flatMap((faller) =>
    [{ ...faller, damage: faller.lethal + faller.nonlethal }, faller.landedOn ?? []].flat(),
  );
  return all
    .filter(({ damage, changes }) => status === 'done' && (damage > 0 || changes))
    .map(({ id, hpLeft, changes }) => ({
      id,
      isMember: members.value.some((row) => row.id === id),
      canSave: hpLeft !== undefined && changes !== undefined,
    }));
}

export function canApply(answer: Shown): boolean {
  return affectedIn(answer).some(({ isMember, canSave }) => isMember && canSave);
}

/** Whether the roll would wound strangers, if they were in the party. */
export function canAdd(answer: Shown): boolean {
  return affectedIn(answer).some(({ isMember, canSave }) => !isMember && canSave);
}

function damageIn({ result }: Shown): string {
  const { status, fallers = [] } = result?.roll ?? {};
  const damage = fallers.map(({ id, lethal, nonlethal, landedOn: on }) => [id, lethal, nonlethal, on?.id, on?.damage]);
  return [status, damage].join();
}

/** Takes the damage on the screen off every member in the fall, as one entry in the log. */
export function applyDamage(seen = shown.peek()): Promise<void> {
  return inTurn(async () => {
    const now = await currentAnswer();
    if (now.fall !== seen?.fall || now.isApplied) return;
    if (!now.result || damageIn(now) !== damageIn(seen)) {
      refuse([], 'The fall changed as you pressed Apply, so nothing was applied. Check the answer, and press again.');
    }
    if (!canApply(now)) return;
    const { roll } = now.result;
    const about = { scene: now.scene as SceneInput, said: setup.peek().line?.said };
    const apply = (): void => {
      record((party, options) => applyFall(party, roll, { ...options, ...about }));
      fall.value = { ...now.fall, appliedTo: now.scene };
    };
    change('the damage', apply, { id: now.fall.id });
  });
}
