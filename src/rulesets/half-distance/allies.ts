import type { Creature } from '../../engine/creature.ts';
import type { Stage } from '../../engine/stage.ts';
import { NOTHING, noteStage } from '../../engine/stage.ts';
import { grabbedBy } from '../../every-game/legs.ts';
import { listed } from '../../text/words.ts';
import { catchCheck } from './checks.ts';
import type { HalfFall } from './definition.ts';

/** More than any difference between two initiatives. */
const ROUND = 1e6;

/** The fall waits for the creature's own turn, so each ally whose turn comes first gets one try at a grab. */
export function grabs(fall: HalfFall): Stage[] {
  const { allies = [], initiative } = fall.faller;
  const { during } = fall.scene;
  if (allies.length === 0) return [];
  const noHelp = (clause: string, say: () => string): Stage => {
    fall.remark('ignored', 'allies', say);
    return noteStage(clause, say);
  };
  if (fall.intent !== 'fall') return [noHelp('grab', () => 'Allies do not grab a creature that jumps or dives.')];
  const stages = [noteStage('turn', () => "Until the creature's own turn starts, an ally may try a grab.")];
  if (during !== undefined && during === initiative) {
    return [...stages, noHelp('turn-order', () => 'It happens on its own turn, so no ally is in time.')];
  }

  // How long after `during` a turn comes: turns run from high to low, then wrap into the next round.
  const wait = (count: number): number => (during !== undefined && count >= during ? ROUND - count : -count);
  const isLate = (ally: Creature): boolean =>
    during !== undefined &&
    initiative !== undefined &&
    ally.initiative !== undefined &&
    wait(ally.initiative) >= wait(initiative);
  const late = allies.filter(isLate).map(({ label }) => label);
  if (late.length > 0)
    stages.push(noHelp('turn-order', () => `The fall comes before the turn of ${listed(late)}: too late to help.`));
  if (during === undefined || initiative === undefined || allies.some((ally) => ally.initiative === undefined)) {
    fall.remark('assumed', 'turn-order', () => 'Where the turn order is not known, an ally is taken to be in time.');
  }
  const inTime = allies.filter((ally) => !isLate(ally));
  return [...stages, ...inTurnOrder(inTime, wait).map((ally) => grab(fall, ally))];
}

/** Allies with no initiative keep their places in the list, and ties keep their order. */
function inTurnOrder(allies: readonly Creature[], wait: (count: number) => number): Creature[] {
  const waitOf = ({ initiative = 0 }: Creature): number => wait(initiative);
  const sorted = allies.filter(({ initiative }) => initiative !== undefined).sort((a, b) => waitOf(a) - waitOf(b));
  return allies.map((ally) => (ally.initiative === undefined ? ally : (sorted.shift() as Creature)));
}

function grab(fall: HalfFall, ally: Creature): Stage {
  const purpose = `to grab ${fall.faller.name ?? 'the faller'}`;
  const check = catchCheck(fall, ally, {
    clause: 'grab',
    purpose,
    at: { key: '' },
    roller: ally,
    named: ally.catchWith,
  });
  return (referee) => (referee.passes(check) ? grabbedBy(ally) : NOTHING);
}
