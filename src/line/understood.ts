import { LIMITS } from '../input/limits.ts';
import type { Entries } from '../input/raw.ts';
import { extraWords } from '../scene/extra.ts';
import { capitalized, feet, formatNumber, listed, signed, spaced } from '../text/words.ts';
import type { Draft } from './draft.ts';
import { pluralOf } from './lexicon/creatures.ts';

const OPENINGS = { odds: 'what if', advise: 'what is best if', safeHeight: 'what height is safe if' };
/** Keys that have their place in a sentence, and are not listed as facts. */
const IN_SENTENCES = `id name count height intent hp maxHp allies landsOn spell cause onto depth slope trees hazards
  extra onTheWay checks fallers bystanders rulings`.split(/\s+/);

/** What a line was taken to mean, in whole sentences. It has every fact that the line gave, and no other. */
export function inWords(given: Entries, line: Draft): string {
  const { fallers = [{}], bystanders = [], onTheWay = [], checks = [] } = given as Record<string, Entries[]>;
  const helper = (pointer: unknown): string => {
    const { id, name = id } = typeof pointer === 'string' ? { id: pointer } : (pointer as Entries);
    const known = bystanders.find((each) => (each.id ?? each.name) === (id ?? name));
    return described(known ?? { name: line.people.find((person) => person.id === id)?.name ?? name }, line);
  };
  const sharing = (key: string): Entries[][] =>
    groupsOf(fallers, (each) => each[key]).filter(([first]) => first?.[key]);
  const sentences = [
    onTheWay.length > 0 && `on the way: ${listed(onTheWay.map((thing) => thingWords(thing, line)))}`,
    ...fallers.map(
      ({ allies, ...faller }) =>
        Array.isArray(allies) &&
        `${listed(allies.map(helper))} ${allies[1] ? 'try' : 'tries'} to grab ${nameWords(faller)}`,
    ),
    ...sharing('landsOn').map((all) => `${namesOf(all)} land${all[1] ? '' : 's'} on ${helper(all[0]?.landsOn)}`),
    ...sharing('spell').map((covered) => spellSentence(covered, line, helper)),
    ...checks.map((check) => words(check.by ? `${helper(check.by)} rolls` : 'roll', checkWords(check, line))),
    ...line.notes,
    ...factWords({ ...given, ...line.rulings }, line),
  ];
  const fall = capitalized(words(line.question && OPENINGS[line.question], fallSentence(given, fallers, line)));
  return words(fall + (line.question ? '?' : '.'), ...sentences.map((each) => each && `${capitalized(String(each))}.`));
}

/** Joins the parts that are there. */
function words(...parts: unknown[]): string {
  return parts.filter(Boolean).join(' ');
}

function namesOf(creatures: readonly Entries[]): string {
  return listed(withRuns(creatures.map((each) => nameWords(each))));
}

function inBrackets(...details: unknown[]): string {
  const text = details.filter(Boolean).join(', ');
  return text && `(${text})`;
}

/** A number between some words, or nothing if there is no number. */
function said(before: string, value: unknown, format: (value: number) => string = formatNumber, after = ''): string {
  return typeof value === 'number' ? words(before, format(value), after) : '';
}

function groupsOf(creatures: readonly Entries[], keyOf: (creature: Entries) => unknown): Entries[][] {
  return [...new Set(creatures.map(keyOf))].map((key) => creatures.filter((creature) => keyOf(creature) === key));
}

/** Those who start as high and in the same way share a verb. */
function fallSentence(scene: Entries, fallers: readonly Entries[], line: Draft): string {
  const clauses = groupsOf(fallers, ({ intent, height }) => `${intent} ${height}`).map((group) => {
    const { intent = scene.intent ?? 'fall', height = scene.height, count } = group[0] as Entries;
    const [s, is] = group.length > 1 || count ? ['', 'are'] : ['s', 'is'];
    const causes: Entries = { slip: `slip${s} and`, pushed: `${is} pushed and`, collision: `collide${s} and` };
    const names = listed(withRuns(group.map((faller) => described(faller, line))));
    return words(names, causes[String(scene.cause)], `${intent}${s}`, said('', height, feet));
  });
  const details = surfaceDetails(scene, line);
  const onto = scene.onto ?? (details && 'ground');
  const surface = words(onto && `${onto === 'water' ? 'into' : 'onto'} ${onto}`, details);
  return words(scene.cause === 'equipment' && 'equipment fails, and', listed(clauses), surface);
}

/** "Orc 1", "Orc 2" and "Orc 3" are read aloud as "Orc 1 to 3". */
function withRuns(names: readonly string[]): string[] {
  const after = (name = ''): string => name.replace(/\d+$|$/, (number) => String(Number(number) + 1));
  const isInside = (at: number): boolean => names[at] === after(names[at - 1]) && names[at + 1] === after(names[at]);
  const marked = names.map((name, at) => (isInside(at) ? '' : name)).join('\n');
  return marked.replace(/\n\n+.* (?=\d+$)/gm, ' to ').split('\n');
}

function surfaceDetails({ depth, slope, trees, hazards, extra }: Entries, { game }: Draft): string {
  const damage = extra && extraWords(extra as string, game.description.skillNames);
  const features = [hazards && 'hazards', trees && 'trees', damage].filter(Boolean);
  return words(
    said('', depth, feet, 'deep'),
    said('sloping at', slope, (degrees) => `${degrees}°`),
    features.length > 0 && `with ${listed(features as string[])}`,
  );
}

function nameWords({ name, count }: Entries, unnamed = 'the creature'): string {
  return count ? `${count} ${pluralOf(String(name ?? 'creature'))}` : String(name ?? unnamed);
}

function described(creature: Entries, line: Draft): string {
  const { hp, maxHp } = creature;
  const hitPoints = (hp ?? maxHp) !== undefined && words(`${hp ?? 'a maximum'}`, said('of', maxHp), 'hp');
  return words(nameWords(creature, 'a creature'), inBrackets(hitPoints, ...factWords(creature, line)));
}

function factWords(keys: Entries, line: Draft): string[] {
  return Object.entries(keys).flatMap(([key, value]) => {
    const input = line.game.inputs.find((each) => each.key === key);
    const label = input?.label.toLowerCase() ?? spaced(key);
    if (IN_SENTENCES.includes(key)) return [];
    if (key === 'rope') return said('on', value, feet, 'of rope');
    if (key.endsWith('With')) return `using ${capitalized(String(value))}`;
    if (key === 'features' || key === 'size') return [value].flat() as string[];
    if (typeof value === 'object') return words(label, listed(factWords(value as Entries, line)));
    if (typeof value === 'boolean') return value ? label : `${label}: no`;
    if (typeof value === 'string') return `${label}: ${key === 'rules' ? value : spaced(value)}`;
    const isBonus = input?.min === -LIMITS.bonus && !/initiative|during/.test(key);
    return said(label, value, input?.kind === 'length' ? feet : isBonus ? signed : formatNumber);
  });
}

function thingWords({ kind, name, after, effect, stops, climbDc, dcShift, ...ground }: Entries, line: Draft): string {
  return words(
    kind === 'obstacle' ? 'an obstacle' : `a ${kind}`,
    inBrackets(name, ground.onto, surfaceDetails(ground, line), said('Climb DC', climbDc), said('DC', dcShift, signed)),
    after === 0 ? 'at the edge' : said('after', after, feet),
    (effect || stops) && `that ${effect ?? 'end'}s the fall`,
  );
}

function spellSentence(covered: readonly Entries[], line: Draft, helper: (pointer: unknown) => string): string {
  const { effect, by, after, tier, casterLevel, immediate, onto } = (covered[0]?.spell ?? {}) as Entries;
  const names = covered.length > 2 && covered.length === line.fallers.length ? 'all of them' : namesOf(covered);
  const featherFall = line.game.base === 'pf2' ? 'Gentle Landing' : 'Feather Fall';
  return words(
    by ? `${helper(by)} casts` : `${names} ${covered.length > 1 ? 'each cast' : 'casts'}`,
    { featherFall, teleport: 'a teleport' }[String(effect)] ?? 'a spell',
    inBrackets(said('tier', tier), said('caster level', casterLevel), immediate && 'immediate'),
    by && `on ${names}`,
    said('after', after, feet),
    onto && `onto ${onto}`,
  );
}

function checkWords({ skill, dc, pass, fail, after, from, upTo }: Entries, line: Draft): string {
  const outcome = { half: 'for half damage', unhurt: 'for no damage', stop: 'to stop the fall' }[String(pass)];
  const names: Entries = { dex: 'Dexterity', ...line.game.description.skillNames };
  return words(
    skill && (names[String(skill)] ?? capitalized(String(skill))),
    said('DC', dc),
    outcome ?? (said('to take', pass, feet, 'off') || `or be ${fail}`),
    said('after', after, feet),
    said('in a fall from', from, feet) + said(from ? ' to' : 'in a fall of up to', upTo, feet),
  );
}
