import type { Check } from '../engine/check.ts';
import type { Casting, Fall, Leg } from '../engine/fall.ts';
import type { Parameter, Permission } from '../engine/ruleset.ts';
import type { Outcome, Referee, Stage } from '../engine/stage.ts';
import { snap } from '../input/length.ts';
import type { Spell } from '../scene/creature.ts';
import { capitalized, counted, feet } from '../text/words.ts';
import { fallenIn, hit, type Landing, legsAfterDrift, type Moment, surfaceOf } from './legs.ts';
import { skillCheck } from './skill-check.ts';

export const CASTING_HEIGHT: Parameter = {
  value: 500,
  isLength: true,
  about: 'A spell that is not Immediate needs a longer fall than this.',
  clauses: ['casting'],
};

/** What a game says of spells in a fall. */
export interface SpellRules {
  /** What it calls Feather Fall. */
  readonly name: string;
  /** How far that spell carries a creature, and how many creatures. */
  reach(casterLevel: number | undefined): { readonly distance: number; readonly targets: number };
  /** Set in a game that lets a falling creature cast any spell, with a check at `dc` plus the spell's tier. */
  readonly concentration?: { readonly height: number; readonly dc: number };
}

/** A spell that can be cast, and when it takes effect. */
export interface PlannedSpell extends Casting {
  readonly after: number;
  readonly earliest: number;
  /** How far Feather Fall carries the creature. */
  readonly covers: number;
}

/** The rules that follow a spell. */
export interface AfterSpell {
  /** The game's stages for a leg, for when Feather Fall runs out. */
  leg(leg: Leg): readonly Stage[];
  /** The landing at the end of a teleport. */
  arrival?(leg: Leg, after: number): Landing;
}

const FEET_PER_LEVEL = 60;

export function reachByLevel(level: number): ReturnType<SpellRules['reach']> {
  return { distance: FEET_PER_LEVEL * level, targets: level };
}

function isImmediate({ immediate, effect }: Spell): boolean {
  return immediate ?? effect === 'featherFall';
}

/** Whether a falling creature may cast, in a game that asks for Concentration. */
export function mayCast(fall: Fall, { height, dc }: NonNullable<SpellRules['concentration']>): Permission {
  const {
    spell = { effect: 'other' } as Spell,
    caster = fall.faller,
    isOwn = true,
    casterFalls = true,
  } = fall.casting ?? {};
  if (!casterFalls)
    return {
      allowed: true,
      clause: 'casting',
      text: `${capitalized(caster.label)} is not falling, and casts with no check.`,
    };
  const need = `a fall of more than ${feet(height)}`;
  if (!isImmediate(spell) && fall.height <= height) {
    return {
      allowed: false,
      clause: 'casting',
      text: `A spell that is not Immediate needs ${need}, so it cannot be cast.`,
    };
  }
  if (spell.tier === undefined) fall.remark('assumed', 'tier', () => "The spell's tier was not given, so it is 1.");
  const occasion = {
    clause: 'casting',
    purpose: 'to cast the spell',
    roller: caster,
    sharedAs: isOwn ? undefined : caster.label,
  };
  const check = skillCheck(fall, [{ skill: 'concentration', dc: dc + (spell.tier ?? 1) }], occasion);
  const why = isImmediate(spell) ? 'An Immediate spell can be cast in any fall' : `There is time to cast in ${need}`;
  return { allowed: true, clause: 'casting', text: `${why}, with Concentration at DC ${check.dc}.`, check };
}

/** When the faller's spell takes effect. If it cannot, a notice says why. */
export function planSpell(fall: Fall, { name, reach, concentration }: SpellRules): PlannedSpell | undefined {
  const { casting, remark, height } = fall;
  if (!casting) return undefined;
  const { spell, caster, isOwn, casterFalls, earlierTargets } = casting;
  if (!concentration && spell.effect !== 'featherFall') {
    remark('ignored', 'spell', () => `No spell but ${name} has a falling rule here.`);
    return undefined;
  }
  const permission = concentration && mayCast(fall, concentration);
  if (permission && !permission.allowed) {
    remark('refused', 'casting', () => permission.text);
    return undefined;
  }
  if (spell.effect !== 'teleport' && ((spell.onto ?? 'earth') !== 'earth' || spell.drop)) {
    remark(
      'ignored',
      'arrival',
      () => 'Where a spell arrives, and how far above the ground, count only for a teleport.',
    );
  }
  const { distance: covers, targets } =
    spell.effect === 'featherFall' ? reach(spell.casterLevel) : { distance: Infinity, targets: Infinity };
  if (earlierTargets >= targets) {
    remark(
      'refused',
      'targets',
      () =>
        `${capitalized(caster.label)}'s ${name} covers only ${counted(targets, 'creature')}, and goes to those listed first.`,
    );
    return undefined;
  }
  const earliest = concentration && casterFalls && !isImmediate(spell) ? concentration.height : 0;
  const { bottom } = fall.legs.at(-1) as Leg;
  const usual = !isOwn ? 0 : spell.effect === 'teleport' ? height : Math.max(0, snap(bottom - covers));
  const after = Math.max(earliest, spell.after ?? usual);
  if (spell.after === undefined && usual > earliest) {
    remark('assumed', 'spell-timing', () =>
      spell.effect === 'teleport'
        ? 'No distance was given for the teleport, so it comes at the very bottom.'
        : `${name} lasts ${feet(covers)}, so it is cast late: after ${feet(usual)}, with ${feet(covers)} to go.`,
    );
  }
  if (casterFalls && caster.label !== fall.faller.label && (fall.legs[0] as Leg).bottom < after) {
    remark(
      'assumed',
      'caster',
      () => `${capitalized(caster.label)} is taken to be able to cast after the impacts above ${feet(after)}.`,
    );
  }
  return { ...casting, after, earliest, covers };
}

/** The planned moment, and then each other at which the spell could do best. */
export function castingMoments({ legs, height }: Fall, { spell, after, earliest, covers }: PlannedSpell): number[] {
  const justPast = (distance: number): number => Math.min(height, distance + 1);
  const others = legs.flatMap(({ top, bottom, passes }) => {
    const holds = passes.filter(({ kind }) => kind === 'handhold').map((hold) => hold.after);
    // A teleport has least momentum just after an impact, and Feather Fall reaches farthest from just before something.
    const best =
      spell.effect === 'teleport' ? [top > 0 ? justPast(top) : 0] : covers < height ? [...holds, bottom] : [];
    return [...best, ...holds.map(justPast)];
  });
  return spell.effect === 'other'
    ? [after]
    : [...new Set([after, earliest, ...others.filter((moment) => moment > earliest)])];
}

/** How many things come before a spell. One that is cast late moves with the height, and may move past one. */
export function thingsBefore(
  { onTheWay, gmChecks }: Fall,
  spell: { readonly after: number } | undefined,
): number | undefined {
  return spell && [...onTheWay, ...gmChecks].filter(({ after }) => after < spell.after).length;
}

/** The casting, its check if it needs one, and its effect. */
export function spellMoment(fall: Fall, planned: PlannedSpell, rules: SpellRules, then: AfterSpell): Moment {
  const { spell, caster, after, earliest, casterFalls } = planned;
  const permission = rules.concentration && mayCast(fall, rules.concentration);
  const check: Check | undefined = casterFalls ? permission?.check : undefined;
  const stage =
    (leg: Leg): Stage =>
    (referee) => {
      if (caster.label === fall.faller.label && !referee.canAct()) return {};
      if (permission) referee.note('casting', () => permission.text);
      const delayed =
        after > (spell.after ?? 0) && after === earliest ? ', the earliest for one that is not Immediate' : '';
      referee.note(
        'spell-timing',
        () => `The spell would take effect ${after === 0 ? 'at once' : `after ${feet(after)}`}${delayed}.`,
      );
      if (check && !referee.passes(check)) return { event: 'The spell is lost.' };
      if (spell.effect === 'featherFall') return drift(fall, referee, planned, rules.name, then);
      if (spell.effect === 'teleport' && then.arrival)
        return teleport(fall, referee, planned, leg, then.arrival(leg, after));
      referee.note('spell-effect', () => 'The spell is cast, and changes nothing about the fall.');
      return { event: 'The spell is cast.' };
    };
  return { after, stage };
}

function drift(
  fall: Fall,
  referee: Referee,
  { after, covers, caster }: PlannedSpell,
  name: string,
  then: AfterSpell,
): Outcome {
  const { bottom } = fall.legs.at(-1) as Leg;
  const end = snap(after + covers);
  const spell = caster.label === fall.faller.label ? name : `${capitalized(caster.label)}'s ${name}`;
  const takesHold = `${spell} takes hold${after > 0 ? ` after ${feet(after)}` : ''}`;
  if (end >= bottom) {
    referee.note('spell-effect', () => `${name} makes the rest of the fall harmless.`);
    return { ends: true, event: `${takesHold}.`, details: { ending: 'floated', endedAfter: bottom } };
  }
  referee.note('spell-reach', () => `${name} carries the creature ${feet(covers)}, and then runs out.`);
  referee.note('spell-timing', () => `The ${feet(snap(bottom - end))} that are left are a new fall.`);
  const next = legsAfterDrift(fall, after, end).flatMap((leg) => then.leg(leg));
  return {
    ends: true,
    next,
    details: { drifted: covers },
    event: `${takesHold}, and runs out with ${feet(snap(bottom - end))} to go.`,
  };
}

function teleport(fall: Fall, referee: Referee, { spell, after }: PlannedSpell, leg: Leg, landing: Landing): Outcome {
  const momentum = fallenIn(leg, after);
  const surface = surfaceOf(spell, fall.materials);
  const distance = snap(momentum + (spell.drop ?? 0));
  referee.note('momentum', () => `The teleport changes the place but keeps the momentum of ${feet(momentum)}.`);
  const further = spell.drop ? `, with the further drop of ${feet(spell.drop)}` : '';
  referee.note('spell-effect', () => `The creature lands on ${surface.material} as from ${feet(distance)}${further}.`);
  const { impact } = hit(
    fall,
    referee,
    { distance, fallen: distance, surface, where: 'after the teleport' },
    true,
    landing,
  );
  return {
    impact,
    ends: true,
    event: `Teleports onto ${surface.material}.`,
    details: { ending: 'teleported', endedAfter: after },
  };
}
