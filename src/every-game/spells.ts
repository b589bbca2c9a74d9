import type { Leg } from '../engine/leg.ts';
import type { Casting, Fall, Parameter, Permission, SpellRules } from '../engine/ruleset.ts';
import type { Outcome, Referee, Stage } from '../engine/stage.ts';
import { snap } from '../input/length.ts';
import type { Spell } from '../scene/creature.ts';
import { capitalized, feet } from '../text/words.ts';
import { fallenIn, hit, type Landing, legsAfterDrift, type Moment, surfaceOf } from './legs.ts';
import { skillCheck } from './skill-check.ts';

export const CASTING_HEIGHT: Parameter = {
  value: 500,
  isLength: true,
  about: 'A spell that is not Immediate needs a longer fall than this.',
  clauses: ['casting'],
};

/** The rules that follow a spell. */
interface AfterSpell {
  /** The game's stages for a leg, for when Feather Fall runs out. */
  leg(leg: Leg): readonly Stage[];
  /** The landing at the end of a teleport. */
  arrival?(leg: Leg, after: number): Landing;
}

const FEET_PER_LEVEL = 60;

export function reachByLevel(level: number): ReturnType<SpellRules['reach']> {
  return { distance: FEET_PER_LEVEL * level, targets: level };
}

/** How far the caster must fall before this spell can take effect. `casterHeight` is absent if the caster stands. */
export function castingTime({ concentration }: SpellRules, spell: Spell, casterHeight: number | undefined): number {
  const isImmediate = spell.immediate ?? spell.effect === 'featherFall';
  return concentration && casterHeight !== undefined && !isImmediate ? concentration.height : 0;
}

export function tooShortToCast(time: number): string {
  return `A spell that is not Immediate needs a fall of more than ${feet(time)}, so it cannot be cast.`;
}

/** Whether the faller's spell may be cast, in a game that asks a falling caster for Concentration. */
export function mayCast(fall: Fall): Permission {
  const rules = fall.ruleset.spells?.(fall) as Required<SpellRules>;
  const { faller, casting } = fall;
  const isOwn = [undefined, faller.id, faller.name].includes(faller.spell?.by);
  const own = { spell: isOwn ? faller.spell : undefined, caster: faller, casterHeight: fall.height };
  const { spell = { effect: 'other' } as Spell, caster, casterHeight } = casting ?? own;
  const clause = 'casting';
  if (casterHeight === undefined)
    return { allowed: true, clause, text: `${capitalized(caster.label)} is not falling, and casts with no check.` };
  const time = castingTime(rules, spell, casterHeight);
  if (time > 0 && casterHeight <= time) return { allowed: false, clause, text: tooShortToCast(time) };
  if (spell.tier === undefined) fall.remark('assumed', 'tier', () => "The spell's tier was not given, so it is 1.");
  const sharedAs = casting?.isShared ? `${caster.id} ${spell.effect}` : undefined;
  const occasion = { clause, purpose: 'to cast the spell', roller: caster, sharedAs };
  const check = skillCheck(
    fall,
    [{ skill: 'concentration', dc: rules.concentration.dc + (spell.tier ?? 1) }],
    occasion,
  );
  const why =
    time > 0
      ? `There is time to cast in a fall of more than ${feet(time)}`
      : 'An Immediate spell can be cast in any fall';
  return { allowed: true, clause, text: `${why}, with Concentration at DC ${check.dc}.`, check };
}

/** The casting of the faller's spell, if it has one: its check if it needs one, and its effect. */
export function spellMoment(fall: Fall, then: AfterSpell): Moment | undefined {
  const { casting, faller } = fall;
  if (!casting) return undefined;
  const { spell, caster, after, casterHeight } = casting;
  const rules = fall.ruleset.spells?.(fall) as SpellRules;
  const permission = rules.concentration && mayCast(fall);
  const isDelayed = after > (spell.after ?? 0) && after === castingTime(rules, spell, casterHeight);
  const timing = (): string =>
    `The spell would take effect ${after === 0 ? 'at once' : `after ${feet(after)}`}` +
    `${isDelayed ? ', the earliest for one that is not Immediate' : ''}.`;
  const stage =
    (leg: Leg): Stage =>
    (referee) => {
      if (caster.id === faller.id && !referee.canAct()) return {};
      if (caster.id !== faller.id && casterHeight !== undefined && !referee.canAct(caster)) {
        const who = capitalized(caster.label);
        referee.note('helpless', () => `A blow has put ${who} out by then, so the spell is not cast.`);
        return { event: `${who} is out, and casts no spell.` };
      }
      if (permission) referee.note('casting', () => permission.text);
      referee.note('spell-timing', timing);
      if (permission?.check && !referee.passes(permission.check)) return { event: 'The spell is lost.' };
      if (spell.effect === 'featherFall') return drift(fall, referee, casting, leg, rules, then);
      if (spell.effect === 'teleport' && then.arrival)
        return teleport(fall, referee, casting, leg, then.arrival(leg, after));
      referee.note('spell-effect', () => 'The spell is cast, and changes nothing about the fall.');
      return { event: 'The spell is cast.' };
    };
  return { after, stage };
}

function drift(
  fall: Fall,
  referee: Referee,
  { after, covers, caster }: Casting,
  leg: Leg,
  { name, onlyPauses }: SpellRules,
  then: AfterSpell,
): Outcome {
  const { bottom } = fall.legs.at(-1) as Leg;
  const end = snap(after + covers);
  const spell = caster.id === fall.faller.id ? name : `${capitalized(caster.label)}'s ${name}`;
  const takesHold = `${spell} takes hold${after > 0 ? ` after ${feet(after)}` : ''}`;
  if (end >= bottom) {
    referee.note('spell-effect', () => `${name} makes the rest of the fall harmless.`);
    return { ends: true, event: `${takesHold}.`, details: { ending: 'floated', endedAfter: bottom } };
  }
  const left = feet(snap(bottom - end));
  const before = onlyPauses ? fallenIn(leg, after) : 0;
  referee.note('spell-reach', () => `${name} carries the creature ${feet(covers)}, and then runs out.`);
  if (before > 0) referee.note('spell-reach', () => `The ${feet(before)} before the casting still count as fallen.`);
  if (!onlyPauses) referee.note('spell-timing', () => `The ${left} that are left are a new fall.`);
  const next = legsAfterDrift(fall, after, end, before).flatMap((rest) => then.leg(rest));
  const mayBeCaught = fall.onTheWay.some(
    (thing) => thing.kind === 'handhold' && thing.after >= after && thing.after <= end,
  );
  const event = `${takesHold}, and ${mayBeCaught ? 'would run' : 'runs'} out with ${left} to go.`;
  return { ends: true, next, details: { drifted: covers }, event };
}

function teleport(fall: Fall, referee: Referee, { spell, after }: Casting, leg: Leg, landing: Landing): Outcome {
  const momentum = fallenIn(leg, after);
  const surface = surfaceOf(spell, fall.materials);
  const distance = snap(momentum + (spell.drop ?? 0));
  referee.note('momentum', () => `The teleport changes the place but keeps the momentum of ${feet(momentum)}.`);
  const further = spell.drop ? `, with the further drop of ${feet(spell.drop)}` : '';
  referee.note('spell-effect', () => `The creature lands on ${surface.material} as from ${feet(distance)}${further}.`);
  const drop = { distance, fallen: distance, surface, where: 'after the teleport' };
  const { impact, effects } = hit(fall, referee, drop, true, landing);
  const details = { ending: 'teleported', endedAfter: after } as const;
  return { impact, effects, ends: true, event: `Teleports onto ${surface.material}.`, details };
}
