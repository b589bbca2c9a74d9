import { readFileSync } from 'node:fs';
import { LineError, readLine } from '../../src/index.ts';

const GAMES = { dp: 'dice-pool', hd: 'half-distance', '5e': 'srd-5.2', p2: 'pf2', p1: 'pf1', 35: 'srd-3.5' };
export const STYLES = { o: 'ordinary', t: 'terse', n: 'narrative', d: 'dictated', m: 'mistyped', x: 'never sure' };

const HEROES = ['Odo', 'Brann', 'Sly', 'Mira', 'Kara', 'Tomas'];
const MONSTERS = ['Orc1', 'Orc2', 'Orc3', 'Goblin1', 'Goblin2', 'Goblin3', 'Goblin4', 'Ogre'];
const GROUPS = { PARTY: HEROES, MONSTERS, ALL: [...HEROES, ...MONSTERS] };

export const TABLE = [
  ...HEROES.map((name) => ({ name, hp: 30, acrobatics: 5 })),
  { name: 'Orc', count: 3, hp: 15, npc: true },
  { name: 'Goblin', count: 4, hp: 7, npc: true },
  { name: 'Ogre', hp: 59, npc: true },
];

/**
 * The rows of a file in test/lines: `style|game|line|meaning`. A meaning lists the facts as `factsOf` words them. In
 * `a/b` either is right, and `none`, `fall` and `earth` stand for no fact. A line whose meaning is `-` is never sure.
 * One that is marked `missed` is known not to get its right reading first.
 */
export function rowsOf(file) {
  const rows = readFileSync(file, 'utf8').trim().split('\n');
  return rows.map((row) => {
    const [style, game, line, meaning, missed] = row.split('|');
    const facts = meaning.split(' ').flatMap((fact) => GROUPS[fact] ?? fact);
    return { style, rules: GAMES[game], line, isMiss: Boolean(missed), facts: meaning === '-' ? undefined : facts };
  });
}

/** The facts of a reading that can change its answer. */
export function factsOf({ given, question, dice }) {
  const { height, onto, intent, slope, depth, extra, fallers = [{}], onTheWay = [], checks = [] } = given;
  const short = (name) => String(name).replace(' ', '');
  const of = ({ name, count, spell, allies = [], landsOn, ...keys }) => [
    [...HEROES, ...MONSTERS].includes(short(name)) && !keys.id ? short(name) : `?${count ?? ''}`,
    spell && `${{ featherFall: 'ff', teleport: 'tp' }[spell.effect] ?? 'spell'}${spell.by ? `:${spell.by}` : ''}`,
    ...allies.map((ally) => `grab:${ally.name}`),
    landsOn && `on:${short(landsOn.name)}`,
    ...Object.entries({ hp: 'hp', tempHp: 'temp', monkLevel: 'monk', rope: 'rope', height: 'from' }).map(
      ([key, word]) => keys[key] !== undefined && `${word}:${keys[key]}`,
    ),
    keys.intent,
    (keys.resistant || keys.features?.includes('Rage')) && 'resist',
    keys.helpless && 'helpless',
  ];
  const facts = [
    ...fallers.flatMap(of),
    height && String(Math.round(height)),
    onto !== 'earth' && onto,
    intent,
    slope >= 45 && 'slope',
    depth && `depth:${depth}`,
    extra && `extra:${extra.damage ?? extra}`,
    given.hazards && 'hazards',
    given.trees && 'trees',
    ...onTheWay.map(({ kind, after }) => (kind === 'obstacle' ? kind : `${kind.replace('hand', '')}@${after}`)),
    ...checks.map(({ dc, pass, fail }) => `dc${dc}:${pass ?? fail}`),
    question?.replace('Height', ''),
    dice && `dice:${dice.map((die) => die.total ?? die)}`,
  ];
  return [...new Set(facts.filter(Boolean))];
}

function isRight(reading, { facts, rules }) {
  // Only one game tells stone, wood and grass from earth, or counts hazards.
  const plain =
    rules === 'dice-pool' ? /^(none|fall|earth|wood|grass)$/ : /^(none|fall|earth|wood|grass|stone|hazards)$/;
  const found = factsOf(reading).filter((fact) => !plain.test(fact));
  const wanted = facts.map((fact) => fact.split('/'));
  return (
    wanted.every((either) => either.some((fact) => plain.test(fact) || found.includes(fact))) &&
    found.every((fact) => wanted.flat().includes(fact))
  );
}

/** The sure reading or the offers, and the place of the right one among them, or -1. */
export function judged(row) {
  try {
    const reading = readLine(row.line, { party: TABLE, rules: row.rules });
    return { isSure: true, readings: [reading], place: row.facts && isRight(reading, row) ? 0 : -1 };
  } catch (error) {
    if (!(error instanceof LineError)) throw new Error(`"${row.line}" threw`, { cause: error });
    const place = row.facts ? error.offers.findIndex((offer) => isRight(offer, row)) : -1;
    return { isSure: false, readings: error.offers, place, error };
  }
}
