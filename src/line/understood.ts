import type { Input } from '../analysis/describe-rules.ts';
import type { Entries } from '../input/raw.ts';
import { capitalized, feet, formatNumber, listed, signed, spaced } from '../text/words.ts';
import type { Person } from './draft.ts';
import { type Fall, tiesOf } from './finish.ts';

/** The scene's and the faller's, for the labels of keys that have no words of their own here. */
type Inputs = readonly Input[];

/** What a line was taken to mean, in whole sentences. It has every fact that the line gave, and no other. */
export function inWords({ scene, fallers }: Fall, inputs: Inputs): string {
  const { onTheWay = [], checks = [] } = scene as { onTheWay?: Entries[]; checks?: Entries[] };
  const sentences = [
    fallSentence(scene, fallers, inputs),
    onTheWay.length > 0 && `on the way: ${listed(onTheWay.map(thingWords))}`,
    ...fallers.flatMap((person) => helpSentences(person, inputs)),
    ...spellSentences(fallers, inputs),
    ...checks.map((check) => checkSentence(check, inputs)),
    ...settingSentences(scene, inputs),
  ];
  return words(...sentences.map((sentence) => sentence && `${capitalized(sentence)}.`));
}

/** Joins the parts that are there. */
function words(...parts: unknown[]): string {
  return parts.filter(Boolean).join(' ');
}

function inBrackets(...details: unknown[]): string {
  const text = details.filter(Boolean).join(', ');
  return text && `(${text})`;
}

/** A number between some words, or nothing if there is no number. */
function said(before: string, value: unknown, format: (value: number) => string = formatNumber, after = ''): string {
  return typeof value === 'number' ? words(before, format(value), after) : '';
}

/** Those who start as high and in the same way share a verb. */
function fallSentence(scene: Entries, fallers: readonly Person[], inputs: Inputs): string {
  const groups = new Map<string, Person[]>();
  for (const person of fallers) {
    const key = `${person.keys.intent} ${person.keys.height}`;
    groups.set(key, [...(groups.get(key) ?? []), person]);
  }
  const clauses = [...groups.values()].map((people) => {
    const { intent = scene.intent ?? 'fall', height = scene.height, count } = (people[0] as Person).keys;
    const [s, is] = people.length > 1 || count ? ['', 'are'] : ['s', 'is'];
    const cause = { slip: `slip${s} and`, pushed: `${is} pushed and` }[String(scene.cause)];
    return words(
      listed(people.map((person) => described(person, inputs))),
      cause,
      `${intent}${s}`,
      said('', height, feet),
    );
  });
  const onto = scene.onto ?? (scene.slope !== undefined || scene.hazards ? 'ground' : undefined);
  const surface = words(onto && `${onto === 'water' ? 'into' : 'onto'} ${onto}`, surfaceDetails(scene));
  return words(scene.cause === 'equipment' && 'equipment fails, and', listed(clauses), surface);
}

function surfaceDetails({ depth, slope, trees, hazards, extra }: Entries): string {
  const features = [
    hazards !== undefined && (hazards ? 'hazards' : 'no hazards'),
    trees !== undefined && (trees ? 'trees' : 'no trees'),
    extra !== undefined && `${extra} extra damage`,
  ].filter((feature) => feature !== false);
  return words(
    said('', depth, feet, 'deep'),
    said('sloping at', slope, (degrees) => `${degrees}°`),
    features.length > 0 && `with ${listed(features)}`,
  );
}

function nameOf({ name, keys }: Person, unnamed = 'the creature'): string {
  return words(said('', keys.count, formatNumber, '×'), name ?? unnamed);
}

function described(person: Person, inputs: Inputs): string {
  const { count: _count, intent: _intent, height: _height, hp, maxHp, ...others } = tiesOf(person).own;
  const hitPoints =
    hp === undefined ? said('at most', maxHp, formatNumber, 'hp') : words(said('', hp), said('of', maxHp), 'hp');
  const facts = Object.entries(others).map(([key, value]) => factWords(key, value, inputs));
  return words(nameOf(person, 'a creature'), inBrackets(hitPoints, ...facts));
}

const BONUSES = ['athletics', 'acrobatics', 'reflex', 'fortitude', 'concentration', 'fly'];

function factWords(key: string, value: unknown, inputs: Inputs): string {
  if (key === 'rope') return said('on', value, feet, 'of rope');
  if (key === 'cast') return 'keeping the spell';
  if (key === 'canFly') return value ? 'can fly' : 'cannot fly';
  if (key === 'favoredTerrain') {
    const [terrain, bonuses] = Object.entries(value as Record<string, Entries>)[0] ?? [];
    const facts = Object.entries(bonuses ?? {}).map(([skill, bonus]) => factWords(skill, bonus, inputs));
    return `${listed(facts)} in ${terrain} terrain`;
  }
  const input = inputs.find((each) => each.key === key);
  const label = input?.label.toLowerCase() ?? key;
  if (typeof value === 'boolean') return value ? label : `${label}: no`;
  if (typeof value === 'number')
    return said(label, value, input?.kind === 'length' ? feet : BONUSES.includes(key) ? signed : formatNumber);
  return `${label}: ${spaced(value)}`;
}

function thingWords(thing: Entries): string {
  const { kind, name, after, onto, effect, stops, climbDc, dcShift, onSlope } = thing;
  return words(
    kind === 'obstacle' ? 'an obstacle' : `a ${kind}`,
    after === 0 ? 'at the edge' : said('after', after, feet),
    inBrackets(
      name,
      onto,
      surfaceDetails(thing),
      said('Climb DC', climbDc),
      said('DC', dcShift, signed),
      onSlope && 'on a slope',
      effect && `${effect}s the fall`,
      stops && 'ends the fall',
    ),
  );
}

function helpSentences(faller: Person, inputs: Inputs): (string | undefined)[] {
  const { allies, landsOn } = tiesOf(faller);
  const grabbers = listed(allies?.map((ally) => described(ally, inputs)) ?? []);
  return [
    allies && `${grabbers} ${allies.length > 1 ? 'try' : 'tries'} to grab ${nameOf(faller)}`,
    landsOn && `${nameOf(faller)} lands on ${described(landsOn, inputs)}`,
  ];
}

function spellSentences(fallers: readonly Person[], inputs: Inputs): string[] {
  const spells = new Set(fallers.map((person) => tiesOf(person).spell).filter((spell) => spell !== undefined));
  return [...spells].map((spell) => {
    const { effect, by, after, tier, casterLevel, immediate, onto, drop } = spell;
    const covered = fallers.filter(({ keys }) => keys.spell === spell).map((person) => nameOf(person));
    const caster = by && (fallers.includes(by) ? nameOf(by) : described(by, inputs));
    return words(
      caster ? `${caster} casts` : `${listed(covered)} ${covered.length > 1 ? 'each cast' : 'casts'}`,
      { featherFall: 'Feather Fall', teleport: 'a teleport' }[String(effect)] ?? 'a spell',
      inBrackets(said('tier', tier), said('caster level', casterLevel), immediate && 'immediate'),
      caster && `on ${listed(covered)}`,
      said('after', after, feet),
      drop === undefined ? onto && `onto ${onto}` : said('to', drop, feet, `above ${onto ?? 'the ground'}`),
    );
  });
}

function checkSentence({ skill, dc, dcPer, bonus, pass, after, from, by }: Entries, inputs: Inputs): string {
  const outcome = { half: 'for half damage', unhurt: 'for no damage', stop: 'to stop the fall' }[String(pass)];
  return words(
    by ? `${described(by as Person, inputs)} rolls` : 'roll',
    skill === 'dex' ? 'Dexterity' : skill && capitalized(String(skill)),
    said('at', bonus, signed),
    said('against DC', dc),
    said('+1 per', dcPer, feet),
    outcome ?? said('to take', pass, feet, 'off'),
    said('after', after, feet),
    said('in a fall of', from, feet, 'or more'),
  );
}

const SAID_ABOVE = /^(height|intent|cause|onto|depth|slope|trees|hazards|extra|onTheWay|checks)$/;

function settingSentences({ rules, rulings = {}, ...scene }: Entries, inputs: Inputs): string[] {
  const others = Object.entries(scene).filter(([key]) => !SAID_ABOVE.test(key));
  return [
    ...others.map(([key, value]) => factWords(key, value, inputs)),
    ...(rules ? [`rules: ${rules}`] : []),
    ...Object.entries(rulings as Entries).map(([key, value]) => `${spaced(key)}: ${spaced(value)}`),
  ];
}
