import type { Check } from '../engine/check.ts';
import type { Fall, PlacedGmCheck } from '../engine/fall.ts';
import type { Impact } from '../engine/impact.ts';
import { NOTHING, type Outcome, type Referee, type Stage } from '../engine/stage.ts';
import { refuse } from '../input/errors.ts';
import { snap } from '../input/length.ts';
import { feet } from '../text/words.ts';
import { halving, shorten } from './damage.ts';
import { explained, skillCheck } from './skill-check.ts';

const CLAUSE = 'gm-check';
const HALVED = halving(CLAUSE, 'the check');

function purposeOf({ name, pass, after }: PlacedGmCheck): string {
  if (name) return /^(to|for|against) /i.test(name) ? name : `(${name})`;
  if (pass === 'stop') return after === 0 ? 'to keep from falling' : `to stop the fall after ${feet(after)}`;
  return pass === 'half' ? 'to halve the damage' : pass === 'unhurt' ? 'to land unhurt' : 'to shorten the fall';
}

function checkOf(fall: Fall, gmCheck: PlacedGmCheck): Check {
  const { skill, bonus, dcPer, roller } = gmCheck;
  const steps = dcPer ? Math.floor(snap(fall.height / dcPer)) : 0;
  const dc = gmCheck.dc === undefined ? undefined : gmCheck.dc + steps;
  const check = skillCheck(fall, [{ skill, bonus, dc }], {
    clause: CLAUSE,
    purpose: purposeOf(gmCheck),
    at: gmCheck,
    roller,
  });
  if (check.dc === undefined) {
    refuse([...gmCheck.keys, 'dc'], `Under ${fall.ruleset.name} this check needs a DC. Give one, such as 12.`);
  }
  if (!dcPer || check.dc !== dc) return check;
  return explained(
    check,
    CLAUSE,
    () => `The DC is ${gmCheck.dc}, +1 for each full ${feet(dcPer)} of ${feet(fall.height)}: ${dc}.`,
  );
}

/** One of the GM's checks whose pass ends the fall. */
export function stopStage(fall: Fall, gmCheck: PlacedGmCheck): Stage {
  const check = checkOf(fall, gmCheck);
  const { after } = gmCheck;
  return (referee) => {
    if (!referee.passes(check)) return NOTHING;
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
  let halvings = 0;
  for (const gmCheck of fall.gmChecks) {
    const { pass } = gmCheck;
    if (pass === 'stop' || !referee.passes(checkOf(fall, gmCheck))) continue;
    if (pass === 'unhurt') {
      referee.note(CLAUSE, () => "A pass cancels the landing's damage.");
      return { event: fall.surface.extra ? 'Lands well.' : 'Lands on its feet.' };
    }
    if (pass === 'half') halvings++;
    else distance = shorten(referee, CLAUSE, distance, pass, () => 'A pass');
  }
  const outcome = landing(distance);
  return outcome.impact && halvings > 0 ? { ...outcome, impact: halved(outcome.impact, halvings) } : outcome;
}

/** After the curve's cap, and before all else. */
function halved(impact: Impact, times: number): Impact {
  const adjustments = [...(impact.adjustments ?? [])];
  adjustments.splice(adjustments[0]?.kind === 'cap' ? 1 : 0, 0, ...Array.from({ length: times }, () => HALVED));
  return { ...impact, adjustments };
}
