import { type Amount, parseAmount } from '../dice/pool.ts';
import type { Check } from '../engine/check.ts';
import type { Adjustment, Impact } from '../engine/impact.ts';
import type { Drop } from '../engine/leg.ts';
import type { Fall, PlacedGmCheck } from '../engine/ruleset.ts';
import { NOTHING, type Outcome, type Referee, type Stage } from '../engine/stage.ts';
import { refuse } from '../input/errors.ts';
import { snap } from '../input/length.ts';
import { capitalized, feet } from '../text/words.ts';
import { halving, shorten, withEachImpact } from './damage.ts';
import { extraDefences } from './defences.ts';
import { explained, skillCheck } from './skill-check.ts';

const CLAUSE = 'gm-check';
const HALVED = halving(CLAUSE, 'the check');

function purposeOf({ name, pass, fail, after }: PlacedGmCheck, isOwn: boolean): string {
  if (name) return /^(to|for|against) /i.test(name) ? name : `(${name})`;
  if (pass === undefined) return `against "${fail}"`;
  if (pass === 'stop' && after > 0) return `to stop the fall after ${feet(after)}`;
  if (pass === 'stop') return isOwn ? 'to keep from falling' : 'to stop the fall';
  if (pass === 'unhurt') return isOwn ? 'to land unhurt' : 'to break the fall';
  return pass === 'half' ? 'to halve the damage' : 'to shorten the fall';
}

/** `height` is the fall as earlier checks have shortened it. */
function checkOf(
  fall: Fall,
  gmCheck: PlacedGmCheck,
  height = fall.height,
  isAgainstHarm = gmCheck.pass === undefined,
): Check {
  const { skill, bonus, dcPer, roller } = gmCheck;
  const steps = dcPer ? Math.floor(snap(height / dcPer)) : 0;
  const dc = gmCheck.dc === undefined ? undefined : gmCheck.dc + steps;
  const check = skillCheck(fall, [{ skill, bonus, dc }], {
    clause: CLAUSE,
    purpose: purposeOf(gmCheck, roller.label === fall.faller.label),
    at: gmCheck,
    roller,
    // A body withstands poison or a shock without acting.
    isPassive: isAgainstHarm && skill === 'fortitude',
  });
  if (check.dc === undefined) {
    refuse([...gmCheck.keys, 'dc'], `Under ${fall.ruleset.name} this check needs a DC. Give one, such as 12.`);
  }
  if (!dcPer || check.dc !== dc) return check;
  return explained(
    check,
    CLAUSE,
    () => `The DC is ${gmCheck.dc}, +1 for each full ${feet(dcPer)} of ${feet(height)}: ${dc}.`,
  );
}

/** The outcome, with what these failed checks bring. */
function withFailures(outcome: Outcome, failed: readonly PlacedGmCheck[]): Outcome {
  const effects = [...new Set(failed.flatMap(({ fail }) => fail ?? []))];
  if (effects.length === 0) return outcome;
  return { ...outcome, effects: [...(outcome.effects ?? []), ...effects] };
}

/** One of the GM's checks whose pass ends the fall. */
export function stopStage(fall: Fall, gmCheck: PlacedGmCheck): Stage {
  const check = checkOf(fall, gmCheck);
  const { after } = gmCheck;
  return (referee) => {
    if (!referee.passes(check)) return withFailures(NOTHING, [gmCheck]);
    referee.note(CLAUSE, () =>
      after === 0 ? 'A pass means no fall.' : 'A pass ends the fall there, with no damage from the stop.',
    );
    const event = after === 0 ? 'There is no fall.' : `The fall stops after ${feet(after)}.`;
    return { ends: true, event, details: { ending: 'stopped', endedAfter: after } };
  };
}

/** Rolls the GM's checks on the last landing, and resolves that landing from what is left of the distance. */
export function withLandingChecks(
  fall: Fall,
  referee: Referee,
  whole: number,
  landing: (distance: number) => Outcome,
): Outcome {
  let distance = whole;
  let isUnhurt = false;
  const halvings: Adjustment[] = [];
  const failed: PlacedGmCheck[] = [];
  for (const gmCheck of fall.gmChecks) {
    const { pass, fail } = gmCheck;
    if (pass === 'stop' || (isUnhurt && fail === undefined)) continue;
    if (!referee.passes(checkOf(fall, gmCheck, snap(fall.height - whole + distance)))) failed.push(gmCheck);
    else if (pass === 'half') halvings.push(HALVED);
    else if (typeof pass === 'number') distance = shorten(referee, CLAUSE, distance, pass, () => 'A pass');
    else isUnhurt ||= pass === 'unhurt';
  }
  if (isUnhurt) {
    referee.note(CLAUSE, () => "A pass cancels the landing's damage.");
    return withFailures({ event: 'The landing itself does no harm.' }, failed);
  }
  const outcome = withFailures(landing(distance), failed);
  if (halvings.length === 0) return outcome;
  // After the curve's cap, and before all else.
  return withEachImpact(outcome, referee, ({ adjustments = [], ...impact }) => ({
    ...impact,
    adjustments: adjustments.toSpliced(adjustments[0]?.kind === 'cap' ? 1 : 0, 0, ...halvings),
  }));
}

/** Adds the surface's extra damage to a landing. Each part meets its own check, and then the defences against its type. */
export function withExtra(fall: Fall, referee: Referee, { surface, where, at }: Drop, outcome: Outcome): Outcome {
  const failed: PlacedGmCheck[] = [];
  const extra = (surface.extra ?? []).flatMap(({ damage, type, check }, index): Impact | [] => {
    const { flat, ...dice } = parseAmount(damage) as Amount;
    const adjustments = extraDefences(fall, referee, type);
    const place = index === 0 ? at : { key: `${at?.key ?? ''} part ${index + 1}` };
    const what = `the ${type ?? 'extra'} damage${where ? ` ${where}` : ''}`;
    if (adjustments[0]?.clause === 'immunity') {
      referee.note('immunity', () => `The creature is immune to ${what}.`);
      return [];
    }
    if (check) {
      const key = `extra ${place?.key ?? ''}`;
      const isFavoured = type && fall.faller.featureRows.some(({ advantageAgainst }) => advantageAgainst === type);
      const roller = isFavoured ? { ...fall.faller, advantage: true } : fall.faller;
      const gmCheck = { name: `against ${what}`, ...check, after: 0, roller, keys: ['extra', 'check'], key };
      if (!referee.passes(checkOf(fall, gmCheck, fall.height, true))) failed.push(gmCheck);
      else if (check.pass === 'half') adjustments.unshift(HALVED);
      else {
        referee.note(CLAUSE, () => `${capitalized(what)} is avoided.`);
        return [];
      }
    }
    const purpose = [type && `(${type})`, where].filter(Boolean).join(' ') || undefined;
    return { pools: [dice], flat, adjustments, type, where: purpose, at: place };
  });
  if (extra.length === 0) return outcome;
  return withFailures({ ...outcome, impact: { where, at, ...outcome.impact, extra } }, failed);
}
