import type { PlacedThing, Surface } from '../engine/leg.ts';
import type { Fall } from '../engine/ruleset.ts';
import type { Field } from '../input/field.ts';
import { rulingWords } from '../rulesets/inputs.ts';
import { namesCovering, TYPED_DEFENCES } from '../scene/damage-types.ts';
import { extraWords } from '../scene/extra.ts';
import { capitalized, counted, feet, formatNumber, signed } from '../text/words.ts';
import { type GivenScene, isStated } from './notices.ts';

/** Keys that have words of their own below, or that no figure rests on. */
const WORDED_APART = new Set('id name count height intent hp maxHp tempHp nonlethalTaken rope size'.split(' '));

const INTENT_WORDS = { jump: 'jumping', dive: 'diving' };
const SPELL_WORDS = { featherFall: 'Feather Fall', teleport: 'a teleport', other: 'a spell' };
const PASS_WORDS = { half: ' for half', unhurt: ' for no damage', stop: ' to stop the fall' };
const NO_NAMES: Readonly<Record<string, string>> = {};
const SHORT_LABELS: Record<string, string> = { dex: 'Dex', con: 'Con', shorterBy: 'shortened by', npc: 'a monster' };
/** More things or checks than this are only counted. */
const MAX_NAMED = 2;
const KINDS = ['handhold', 'obstacle', 'ledge'] as const;

/** What a question leaves open, so that it is no fact of the answer. */
export interface Open {
  readonly height?: boolean;
  readonly surface?: boolean;
  readonly choices?: boolean;
  /** The same fact must then have the same words in every game. */
  readonly game?: boolean;
}

/**
 * The facts that an answer rests on, such as "from 60 ft, at 10 of 20 hp, Dex 16, jumping, past a ledge".
 * No fact has a comma of its own, so that a report can tell them apart.
 */
export function factsOf({ defaults, given }: GivenScene, fall: Fall, hasChecks: boolean, open: Open = {}): string {
  const { used, fields } = defaults;
  const { faller, surface, intent, casting } = fall;
  const facts: string[] = [];
  const skillNames = (!open.game && fall.ruleset.skillNames) || NO_NAMES;
  const onto =
    open.surface || (surface.material === 'earth' && ((!given.onto && !open.height) || fall.legs.at(-1)?.end))
      ? ''
      : `${surface.class === 'water' ? 'into' : 'onto'} ${surface.material}`;
  const from = open.height ? '' : `from ${feet(fall.height)}`;
  if (from || onto) facts.push(from && onto ? `${from} ${onto}` : from || onto);
  addSurface(facts, surface, used);
  if (surface.extra)
    facts.push(`with ${extraWords(surface.extra).replace(/\w+(?= DC)/g, (key) => skillNames[key] ?? key)}`);

  const { hp = faller.maxHp, maxHp = hp, tempHp, nonlethalTaken } = faller;
  if (hp !== undefined)
    facts.push(`at ${hp}${maxHp === hp ? '' : ` of ${maxHp}`} hp${tempHp > 0 ? ` and ${tempHp} temporary` : ''}`);
  if (nonlethalTaken > 0 && used.has('nonlethalTaken')) facts.push(`${nonlethalTaken} non-lethal damage taken`);
  for (const { name, sets, assumes } of faller.featureRows)
    if (!assumes && !Object.keys(sets ?? {}).some((key) => key in faller.given)) facts.push(name);
  for (const key in faller.given) {
    const field = fields.faller[key];
    if (!field || WORDED_APART.has(key)) continue;
    const isRolled = field.role === 'bonus' || key === 'dex';
    const isCalled = fall.gmChecks.some(({ skill = '' }) => skill === key || fall.ruleset.modifiers?.[skill] === key);
    const value = (faller.given as Record<string, unknown>)[key];
    if (Object.hasOwn(TYPED_DEFENCES, key)) addDefence(facts, field, value as object, fall);
    else if (isCalled || (used.has(key) && (hasChecks || !isRolled)))
      addValue(facts, skillNames[key] ?? SHORT_LABELS[key], value, field);
  }
  for (const key in fall.ruleset.inputs?.scene)
    addValue(facts, undefined, (given as Record<string, unknown>)[key], fields.scene[key] as Field);

  if (intent !== 'fall' && !open.choices && used.has('intent')) facts.push(INTENT_WORDS[intent]);
  if (fall.onTheWay.length > 0) addThings(facts, fall, used);
  if (fall.legs.at(-1)?.end) facts.push('stopping on a ledge');
  if (faller.rope !== undefined) facts.push(`on ${feet(faller.rope)} of rope`);
  if (casting)
    facts.push(
      `with ${SPELL_WORDS[casting.spell.effect]}${casting.caster.id === faller.id ? '' : ` from ${casting.caster.label}`}`,
    );
  if (faller.allies?.length) facts.push(`helped by ${faller.allies.map(({ label }) => label).join(' and ')}`);
  const { landsOn, size } = faller;
  if (faller.given.size && used.has('size') && (landsOn || casting)) facts.push(size);
  if (landsOn) {
    const state = [landsOn.given.size, landsOn.health && `at ${landsOn.health.hp} hp`].filter(Boolean).join(' and ');
    facts.push(`landing on ${landsOn.label}${state && ` (${state})`}`);
  }
  if (fall.gmChecks.length > 0) facts.push(...gmCheckWords(fall, skillNames, open));
  for (const name in given.rulings) {
    const value = given.rulings[name];
    if (fall.ruleset.rulings?.[name] && value !== defaults.rules.rulings[name])
      facts.push(`by the ruling "${rulingWords(fall.ruleset, name, String(value))}"`);
  }
  return facts.join(', ');
}

function addSurface(facts: string[], { depth, slope, trees, hazards }: Surface, used: ReadonlySet<string>): void {
  if (depth !== undefined && used.has('depth')) facts.push(`${feet(depth)} deep`);
  if (slope > 0 && used.has('slope')) facts.push(`on a ${formatNumber(slope)}° slope`);
  if (trees && used.has('trees')) facts.push('through trees');
  if (hazards && used.has('hazards')) facts.push('with hazards');
}

function addValue(facts: string[], called: string | undefined, value: unknown, field: Field): void {
  if (value === undefined || typeof value === 'object' || field.role === 'choice') return;
  if (field.role !== 'score' && field.role !== 'bonus' && !isStated(value, field)) return;
  const label =
    called ?? (field.role === 'bonus' || field.noun === field.label ? field.label : field.label.toLowerCase());
  if (typeof value === 'boolean') facts.push(value ? label : `not ${label}`);
  else if (typeof value === 'number')
    facts.push(`${label} ${field.role === 'bonus' ? signed(value) : field.kind === 'length' ? feet(value) : value}`);
  else facts.push(`${label} ${value}`);
}

/** Only the types that this fall deals. */
function addDefence(facts: string[], { label }: Field, byType: object, { ruleset, legs }: Fall): void {
  const parts = legs.flatMap(({ surface }) => surface.extra ?? []);
  const met = [ruleset.damageType, ...parts.flatMap(({ type }) => type ?? [])].flatMap(namesCovering);
  for (const [type, amount] of Array.isArray(byType) ? byType.map((each) => [each]) : Object.entries(byType))
    if (met.includes(type)) facts.push(`${label.toLowerCase()} ${type}${amount ? ` ${amount}` : ''}`);
}

function withArticle(noun: string): string {
  return `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;
}

function thingWords(thing: PlacedThing): string {
  if (thing.after === 0) return thing.kind === 'handhold' ? 'the edge' : 'a softening obstacle';
  const material = thing.kind === 'ledge' && thing.onto ? ` of ${thing.onto}` : '';
  return `${withArticle(thing.kind)}${material} after ${feet(thing.after)}`;
}

function addThings(facts: string[], { onTheWay }: Fall, used: ReadonlySet<string>): void {
  const met = onTheWay.filter(({ kind }) => used.has(kind));
  const counts = KINDS.flatMap((kind) => {
    const { length } = met.filter((thing) => thing.kind === kind);
    return length === 0 ? [] : length > 1 ? counted(length, kind) : withArticle(kind);
  });
  if (met.length > 0) facts.push(`past ${(met.length > MAX_NAMED ? counts : met.map(thingWords)).join(' and ')}`);
}

function gmCheckWords({ gmChecks }: Fall, skillNames: typeof NO_NAMES, open: Open): string[] {
  if (gmChecks.length > MAX_NAMED) return [`with ${gmChecks.length} checks of the GM's`];
  return gmChecks.map(({ skill = '', dc, dcPer, pass, fail, from, upTo }) => {
    const name = skillNames[skill] ?? `${capitalized(skill)} check`.trim();
    const target = dc === undefined ? '' : ` at DC ${dc}${dcPer ? ` + 1 per ${feet(dcPer)}` : ''}`;
    const gain = typeof pass === 'number' ? ` for ${feet(pass)} less` : pass ? PASS_WORDS[pass] : '';
    const heights = `${from ? ` from ${feet(from)}` : ''}${upTo === undefined ? '' : ` up to ${feet(upTo)}`}`;
    return `with ${withArticle(name)}${target}${gain}${fail ? ` or else ${fail}` : ''}${open.height ? heights : ''}`;
  });
}
