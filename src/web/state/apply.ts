// What wounds and heals the party.
import type { ChangeOptions, Party, PartyCreature, PartyUpdate, SceneInput } from '../../index.ts';
import { applyFall, editMember, heal, healthText, isHealthKey, partyCreatures } from '../../index.ts';
import { refuse } from '../../input/errors.ts';
import { currentAnswer, type Shown, shown } from './answer.ts';
import { inTurn, party } from './device.ts';
import { agree, type Facts, mapEach, pick, withOthers } from './facts.ts';
import { members, scene } from './fallers.ts';
import { change, changeInTurn, record } from './history.ts';
import { game } from './rules.ts';
import { changeSetup, fall, setup } from './session.ts';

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

type HealthChange = (party: Party, options: ChangeOptions & { seed: number }) => PartyUpdate;

/** Wounds or heals. It does the same to hit points that were said for this fall only, which Apply would save. */
export function changeHealth(text: string, act: HealthChange): Promise<void> {
  return changeInTurn(text, () => {
    const options = { rules: game.peek().rules, seed: Math.floor(Math.random() * 2 ** 32) };
    const inScene = [scene.peek().fallers, scene.peek().bystanders ?? []].flat() as Facts[];
    const stated = inScene.filter((each) =>
      members.peek().some(({ id, health }) => id === each.id && !agree(health, partyCreatures([each])[0]?.health)),
    );
    const asStated = stated.reduce<Party>(
      ({ fallers }, each) => editMember({ fallers }, String(each.id), pick(each, isHealthKey), options).party,
      party.peek(),
    );
    const after = stated.length > 0 ? partyCreatures(act(asStated, options).party) : [];
    const changed = partyCreatures(asStated).flatMap(({ id, health }) =>
      after.filter((now) => now.id === id && !agree(now.health, health) && stated.some((each) => each.id === id)),
    );
    const { text: done } = record((stored, { id }) => act(stored, { ...options, id }));
    return [done, ...changed.map(stateHealth)].join(' ');
  });
}

/** Within a change. It takes the place of whatever this fall said of the creature's health. */
function stateHealth({ id, name, faller, health }: PartyCreature): string {
  const withoutHealth = (facts: Facts = {}): Facts => pick(facts, (key) => !isHealthKey(key));
  const parts = mapEach(setup.peek().parts, (part) =>
    withOthers(part, (other) => (other.id === id ? withoutHealth(other) : other)),
  );
  changeSetup({ parts: { ...parts, [id]: { ...withoutHealth(parts[id]), ...pick(faller, isHealthKey) } } });
  return `In this fall, ${name} has ${healthText(health)}.`;
}

/** With no amount it heals fully. */
export function healCreatures(who: string, amount?: string): Promise<void> {
  return changeHealth('the healing', (party, options) => heal(party, { ...options, who, amount }));
}
