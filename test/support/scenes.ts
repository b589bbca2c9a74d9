import fc from 'fast-check';
import { houseRule, listRulesets } from '../../src/index.ts';
import { ALL_OF_A_PIECE, ROLL_UNDER } from './outside-rulesets.ts';

export const RULESET_NAMES = listRulesets().map(({ name }) => name);

const house = (name, base, changes) => houseRule({ format: 1, name, extends: base, ...changes });

/** The built-in rulesets, house rules that put dice where a game has none and the reverse, and outside rulesets. */
export const ALL_RULES = [
  ...RULESET_NAMES,
  house('dice on half-distance', 'half-distance', {
    damage: { curve: 'perStep', dice: '1d4+1', every: 20, maxDamage: 14 },
  }),
  house('dice on pf2', 'pf2', { damage: { curve: 'cumulative', dice: '1d3', every: 25 } }),
  house('capped dice-pool', 'dice-pool', { damage: { maxDice: 3, maxDamage: 12 } }),
  house('flat dice-pool', 'dice-pool', { damage: { curve: 'flat', points: 2, every: 5, beyond: 10 } }),
  house('capped pf1', 'pf1', { damage: { dice: '1d4+1', maxDamage: 15 } }),
  house('table on srd-5.2', 'srd-5.2', {
    damage: {
      table: [
        { upTo: 20, firm: 3, soft: 0 },
        { upTo: 900, firm: '2d6+1', water: '1d4' },
      ],
    },
  }),
  house('penalty on srd-5.1', 'srd-5.1', { damage: { dice: '1d6-2', from: 15, maxDamage: 9 } }),
  // Short falls bring on the save against massive damage.
  house('heavy srd-3.5', 'srd-3.5', { damage: { dice: '1d4+22' } }),
  house('no base', undefined, {
    damage: { curve: 'perStep', dice: '1d4', every: 10 },
    checks: [{ skill: 'reflex', dc: 10, dcPer: 10, from: 20, pass: 'half' }],
  }),
  ROLL_UNDER,
  ALL_OF_A_PIECE,
].map((rules) => [rules.name ?? rules, rules]);

const one = (...values) => fc.constantFrom(...values);
const between = (min, max) => fc.integer({ min, max });
/** Each key is present in about one record in `rarity`. */
const some = (fields, rarity = 3) =>
  fc.record(
    Object.fromEntries(
      Object.entries(fields).map(([key, value]) => [
        key,
        fc.oneof({ arbitrary: fc.constant(undefined), weight: rarity - 1 }, value),
      ]),
    ),
  );
const merged = (...parts) => fc.tuple(...parts).map((records) => Object.assign({}, ...records));

const bonus = between(-3, 18);
const material = one('earth', 'stone', 'ice', 'hay', 'snow', 'water', 'water');
const surface = merged(
  some({ onto: material }, 2),
  some({ depth: one(5, 10, 40), slope: one(30, 50), trees: one(true), hazards: one(true) }, 4),
  some({ extra: one(3, '1d3') }, 6),
);

const thing = fc.oneof(
  merged(one({ kind: 'handhold' }), some({ dcShift: between(-15, 5), climbDc: between(0, 15), onSlope: one(true) })),
  fc.record({ kind: one('obstacle'), effect: one('stagger', 'soften') }),
  merged(one({ kind: 'ledge' }), surface, some({ stops: one(true) }, 5)),
);

/** Now and then a handhold is the edge itself. */
const atTheEdge = (each) => (each.kind === 'handhold' && each.after % 5 === 0 ? { ...each, after: 0 } : each);

const check = (height) =>
  merged(
    fc.record({ skill: one('reflex', 'athletics', 'fortitude'), dc: between(8, 18) }),
    fc.oneof(
      fc.record({ pass: one('half', 'unhurt', '15 ft') }),
      fc.record({ pass: one('stop'), after: between(0, height - 1) }),
    ),
    some({ by: one('Belayer'), dcPer: one(20), from: one(30) }, 5),
  );

const faller = (height) =>
  merged(
    fc.record({ hp: fc.oneof({ arbitrary: between(1, 25), weight: 9 }, one(0)) }),
    some(
      {
        dex: between(1, 22),
        athletics: bonus,
        acrobatics: bonus,
        reflex: bonus,
        concentration: bonus,
        fortitude: bonus,
        maxHp: between(25, 27),
      },
      2,
    ),
    some(
      {
        tempHp: between(1, 6),
        nonlethalTaken: between(1, 24),
        con: between(3, 14),
        unlevelled: one(true),
        resistant: one(true),
        vulnerable: one(true),
        resistance: between(1, 8),
        weakness: between(1, 8),
        shorterBy: one(5, 15),
        monkLevel: one(4, 5),
        catFall: one('trained', 'expert'),
        advantage: one(true),
        disadvantage: one(true),
        canFly: one(true),
        handsFull: one(true),
        landsOn: one({ reflex: 3 }, { name: 'Ogre', reflex: 1, hp: 6, maxHp: 8 }),
        fly: bonus,
        wounded: between(1, 3),
        failedDeathSaves: one(1, 2),
        npc: one(true),
        allies: one([{ name: 'Brann', athletics: 6 }]),
        spell: fc.record({
          effect: one('featherFall', 'teleport', 'other'),
          immediate: one(true, undefined),
          after: fc.option(between(0, height), { nil: undefined }),
          casterLevel: one(1, undefined),
          by: one(undefined, undefined, undefined, 'Mira'),
        }),
      },
      6,
    ),
    some(
      {
        helpless: one(true),
        floats: one(true),
        immune: one(true),
        rope: between(1, height),
        height: between(0, height),
      },
      16,
    ),
  )
    .map((keys) => (keys.hp > 0 ? keys : { ...keys, maxHp: 25, npc: undefined }))
    .filter((keys) => !(keys.spell?.after > keys.height));

/** Any scene with one faller, up to `highest` feet. */
export const scenes = (highest, mostThings = 2) =>
  between(6, highest).chain((height) =>
    merged(
      fc.record({
        height: one(height),
        intent: one('fall', 'jump', 'dive'),
        onTheWay: fc.uniqueArray(merged(thing, fc.record({ after: between(1, height - 1) })).map(atTheEdge), {
          maxLength: mostThings,
          selector: ({ after }) => after,
        }),
        fallers: fc.tuple(faller(height)),
        rulings: some(
          {
            naturals: one('five'),
            partStep: one('up'),
            waterLimits: one('ignore'),
            limitsUse: one('actual'),
            naturalTwenty: one('plain'),
            nonlethal: one('knocksOut'),
            massiveDamage: one('on'),
          },
          4,
        ),
      }),
      surface,
      some({ cause: one('pushed') }, 6),
      some({ checks: fc.tuple(check(height)) }, 4),
    ),
  );

/** Long falls with no dice, past several things, by a caster who may choose the moment. */
export const castings = one(['half-distance', 260], ['pf2', 2200]).chain(([rules, highest]) =>
  fc
    .tuple(
      scenes(highest, 4),
      one(
        { effect: 'featherFall', casterLevel: 1 },
        { effect: rules === 'pf2' ? 'featherFall' : 'teleport', immediate: true },
      ),
      between(1, highest / 2),
    )
    .map(([scene, spell, hp]) =>
      withFaller({ ...scene, rules, extra: undefined }, { spell, hp, maxHp: hp, height: undefined, concentration: 6 }),
    ),
);

/** The scene with these keys changed on its first faller. */
export const withFaller = (scene, keys) => ({
  ...scene,
  fallers: scene.fallers.with(0, { ...scene.fallers[0], ...keys }),
});

const NAMES = ['Odo', 'Mira', 'Sly'];
/** Few small dice, so that every roll of three fallers can be walked. Each comes with the feet that one unit stands for. */
const GROUP_RULES = [
  [house('small srd-5.2', 'srd-5.2', { damage: { dice: '1d2', every: 300 } }), 100],
  [house('small pf2', 'pf2', { damage: { curve: 'flat', points: 1, every: 200 } }), 100],
  [house('dicey pf2', 'pf2', { damage: { curve: 'perStep', dice: '1d2', every: 300 } }), 100],
  [house('small pf1', 'pf1', { damage: { dice: '1d2', every: 50 } }), 20],
  [house('small half-distance', 'half-distance', { damage: { curve: 'flat', points: 1, every: 40 } }), 20],
];

/** Two or three fallers who share a caster, an ally, a check or a creature below, often past a ledge that can put one out. */
export const groups = one(...GROUP_RULES).chain(([rules, unit]) => {
  const units = (least, most) => between(least, most).map((count) => count * unit);
  const spell = merged(
    fc.record({ effect: one('featherFall'), casterLevel: one(1, 2, 3) }),
    some({ by: one('Mira', 'Mira', 'Mira', 'Odo', 'Brann') }, 1),
    fc.record({ after: one(undefined, 4 * unit, 5 * unit, 5 * unit) }),
  );
  const member = merged(
    fc.record({ hp: one(1, 2, 2, 2, 3, 5), maxHp: one(5), concentration: one(6, 30), reflex: one(2, 30), con: one(2) }),
    fc.oneof(some({ spell }, 1), some({ spell: spell.map((keys) => ({ ...keys, by: undefined })) }, 2)),
    some({ landsOn: one({ name: 'Brann' }), allies: one([{ name: 'Brann' }]) }, 2),
    some({ height: units(5, 6), intent: one('jump'), floats: one(true), reaction: one('none'), monkLevel: one(4) }, 9),
  );
  const things = fc.tuple(
    fc.record({ kind: one('ledge'), after: one(3, 3, 3, 4).map((count) => count * unit) }),
    fc.record({ kind: one('handhold'), after: units(1, 5) }),
  );
  const check = fc.record({ skill: one('reflex'), dc: one(12), pass: one('stop', 'half'), by: one('Brann', 'Mira') });
  return fc
    .tuple(
      fc.array(member, { minLength: 2, maxLength: 3 }),
      merged(
        fc.record({
          height: units(6, 9),
          onTheWay: things.chain((both) => one(both, both.slice(0, 1), both.slice(0, 1), both.slice(0, 1), [])),
        }),
        some({ checks: fc.tuple(check) }, 8),
      ),
      fc.record({ hp: between(1, 4), maxHp: one(4), tempHp: one(0, 1), athletics: one(12), reflex: one(3) }),
    )
    .map(([members, world, brann]) => ({
      ...world,
      rules,
      fallers: members.map((keys, index) => ({ name: NAMES[index], ...keys })),
      bystanders: [{ name: 'Brann', ...brann }],
    }));
});

/** PLUMMET_RUNS multiplies the number of examples, for a longer search. */
export const seeded = (runs) => ({
  seed: 20_270_101,
  numRuns: Math.ceil(runs * Number(process.env.PLUMMET_RUNS ?? 1)),
  includeErrorInReport: true,
});

/** Checks a law on seeded examples. */
export function forAll(arbitraries, runs, law) {
  fc.assert(fc.property(...arbitraries, law), seeded(runs));
}
