import type { Check } from '../engine/check.ts';
import { formulaOf, formulaText } from '../engine/notation.ts';
import type { DamageChange, Playthrough } from '../engine/play.ts';
import type { FallerRoll, Wounds } from '../engine/results.ts';
import type { Fall } from '../engine/ruleset.ts';
import type { OwnDetails } from '../engine/stage.ts';
import type { WoundRecord } from '../engine/wounds.ts';
import { snap } from '../input/length.ts';
import { capitalized, feet, spaced } from '../text/words.ts';

/** Longer notation is no help to someone who is reading aloud. */
const LONGEST_NOTATION = 40;
const MAX_FAILURES_TOLD = 3;

/** The line to read aloud, such as "4d10 = 21. Stunned, 3 of 24 hp left." Failures that it only counts go to `failedChecks`. */
export function summarize(played: Playthrough): string {
  const { roll, wounds, below } = played;
  const { events } = played.referee;
  let line = events.length === 0 ? '' : `${eventSentences(events, roll).join(' ')} `;
  line += damageSentence(roll, played);
  if (roll.condition) line += ` ${capitalized(stateOf(roll, wounds))}`;
  if (roll.condition !== 'dead') line += whatFollows(roll, played.prepared.fall);
  if (!roll.landedOn || !below) return line;
  const { damage, prone, condition } = roll.landedOn;
  const name = capitalized(roll.landedOn.name);
  if (line.includes(`${name} dodges.`)) return line;
  const state = damage > 0 && condition ? ` and is ${stateOf(roll.landedOn, below)}` : ' damage.';
  return `${line} ${name} takes ${damage || 'no'}${state}${prone && condition !== 'dead' ? ` ${name} is prone.` : ''}`;
}

function eventSentences(events: readonly (string | Check)[], roll: FallerRoll): string[] {
  const failures = events.filter((event) => typeof event !== 'string');
  const sentenceOf = (event: string | Check): string => {
    if (typeof event === 'string') return event;
    const before = events[events.indexOf(event) - 1];
    // After a sentence about another, one with no subject would seem to be about that one too.
    const subject = typeof before === 'string' || before?.who ? roll.name || 'the faller' : undefined;
    const { who = subject, skill, purpose } = event;
    const check = /^a /i.test(skill) ? 'check' : skill.endsWith(' save') ? skill : `${skill} check`;
    // What a failure brings is said with the creature's state.
    const what = purpose.startsWith('to ') ? purpose : `the ${check} ${purpose}`.replace(/ against ".*/, '');
    return `${who ? `${capitalized(who)} fails` : 'Fails'} ${what}.`;
  };
  if (failures.length <= MAX_FAILURES_TOLD + 1) return events.map(sentenceOf);
  const untold = failures.slice(MAX_FAILURES_TOLD);
  roll.failedChecks = untold.map(sentenceOf);
  return events.flatMap((event) => {
    if (event === untold[0]) return `${untold.length} more checks fail.`;
    return untold.includes(event as Check) ? [] : sentenceOf(event);
  });
}

function whatFollows(roll: FallerRoll, { faller, ruleset: { results }, legs, scene }: Fall): string {
  const { nonlethal, ending, endedAfter = 0, effects, condition } = roll;
  let line = '';
  for (const effect of effects ?? [])
    if (effect !== condition) line += ` ${capitalized(effect).replace(/[^.!]$/, '$&.')}`;
  if (nonlethal > 0 && faller.nonlethalTaken > 0)
    line += ` That makes ${faller.nonlethalTaken + nonlethal} non-lethal damage in all.`;
  for (const key in results) {
    const sentence = results[key]?.((roll as unknown as OwnDetails)[key], roll);
    if (sentence) line += ` ${sentence}`;
  }
  const isHeld =
    ending === 'caught' || (ending === 'stopped' && endedAfter > 0) || (ending === 'landed' && legs.at(-1)?.end);
  const left = isHeld ? snap((faller.height ?? scene.height) - endedAfter) : 0;
  return left > 0 ? `${line} There is still ${feet(left)} to drop.` : line;
}

/** Such as "down, 0 of 9 hp left. Dying 1." Being hurt or unhurt is said only where the hit points bear it out. */
function stateOf({ condition, hpLeft = 0, tempHpLeft }: Wounds, { before, events }: WoundRecord): string {
  if (!before || !condition) return '';
  const { hp, maxHp, tempHp } = before;
  const absorbed = tempHp - (tempHpLeft ?? 0);
  const temporary =
    absorbed > 0 ? ` Temporary hp took ${absorbed}${tempHpLeft ? `, with ${tempHpLeft} left` : ''}.` : '';
  const hitPoints = `${hpLeft}${maxHp > 0 ? ` of ${maxHp}` : ''} hp`;
  const word = spaced(condition);
  const told = events.length > 0 ? ` ${events.join(' ')}` : '';
  if (condition === 'dead')
    return `dead${hpLeft < 0 ? ` at ${hitPoints}` : ''}${told ? `:${told.slice(0, 2).toLowerCase()}${told.slice(2)}` : '.'}`;
  let state = hpLeft < 0 ? `${word} at ${hitPoints}` : `${word}, ${hitPoints} left`;
  if (hpLeft === hp && (condition !== 'unhurt' || hp < maxHp))
    state = `${condition === 'hurt' || condition === 'unhurt' ? '' : `${word}, `}still at ${hitPoints}`;
  return `${state}.${temporary}${told}`;
}

function damageSentence(roll: FallerRoll, { impacts, changes: before, extras, wounds }: Playthrough): string {
  const { lethal, nonlethal, formula } = roll;
  const total = lethal + nonlethal;
  // Read aloud, extra damage must come after the changes, which leave it alone.
  const isExtraApart =
    extras.length > 0 &&
    (before.length > 0 || impacts.some(({ extra }) => extra?.some(({ adjustments }) => adjustments?.length)));
  const changes = isExtraApart ? [...before, ...extras] : before;
  const isBare = changes.length === 0 && (formula.kind === 'dice' || formula.kind === 'flat');
  const dice = isBare
    ? formula
    : formulaOf(
        impacts.map(({ pools, flat = 0, extra }) => ({
          pools,
          flat: Math.max(0, flat),
          extra: isExtraApart ? undefined : extra,
        })),
      );
  const notation = isBare ? roll.notation : formulaText(dice);
  const showsDice = dice.kind !== 'flat' && notation.length <= LONGEST_NOTATION;
  const kinds = `${lethal} lethal, ${nonlethal} non-lethal`;
  const noun = lethal === 0 && nonlethal > 0 ? 'non-lethal damage' : 'damage';
  const isMixed = lethal > 0 && nonlethal > 0;
  const reasons = isBare ? [] : reasonsFor(changes, impacts.length === 1, showsDice, wounds.uncapped > total);
  if (reasons.length > 0) {
    const shown = wounds.uncapped - changes.reduce((sum, { by }) => sum + by, 0);
    const result = `${total || 'no'} ${noun}${isMixed ? ` (${kinds})` : ''}`;
    return `${showsDice ? `${notation} = ` : ''}${shown}, ${reasons.join(', ')}: ${result}.`;
  }
  if (total === 0 && !showsDice) return 'No damage.';
  const amount = showsDice ? `${notation} = ${total}` : `${total}`;
  if (nonlethal === 0 && showsDice && wounds.before) return `${amount}.`;
  return `${amount} ${noun}${isMixed ? `: ${kinds}` : ''}.`;
}

/** Such as "less 25 for Slow Fall". Over several impacts, the changes of one cause add up. */
function reasonsFor(
  changes: readonly DamageChange[],
  isOneImpact: boolean,
  showsDice: boolean,
  isCapped: boolean,
): string[] {
  const isCap = ({ adjustment }: DamageChange): boolean => adjustment?.kind === 'cap';
  if (!showsDice && changes.every(isCap)) return [];
  const byCause = new Map<string, DamageChange>();
  for (const [index, change] of changes.entries()) {
    const key = isOneImpact ? String(index) : (change.cause ?? change.adjustment?.clause ?? '');
    byCause.set(key, { ...change, by: change.by + (byCause.get(key)?.by ?? 0) });
  }
  const reasons = [...byCause.values()].map((change) => {
    const { by, cause, adjustment } = change;
    const factor = isOneImpact && adjustment?.kind === 'scale' ? adjustment.amount / (adjustment.over ?? 1) : 1;
    const how = factor === 0.5 ? 'halved' : factor === 2 ? 'doubled' : `${by < 0 ? 'less' : 'plus'} ${Math.abs(by)}`;
    return isCap(change) ? 'held to the cap' : cause ? `${how} for ${cause}` : how;
  });
  return isCapped && reasons.at(-1) !== 'held to the cap' ? [...reasons, 'held to the cap'] : reasons;
}
