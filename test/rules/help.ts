import { FIFTH, HALF_GAMES, hold, hp, is, ledge, past, THIRD, thing } from '../support/rows.ts';

const brann = { name: 'Brann', athletics: 8, reflex: 0, initiative: 12 };
const grabbedBy = (ally, ...bystanders) => ({ during: 18, initiative: 9, allies: [ally], bystanders });
const helped = (name) => ({ name, initiative: 9, allies: [{ name: 'Brann' }] });
const feather = (more) => ({ spell: { effect: 'featherFall', ...more } });
const miras = (more) => feather({ by: 'Mira', ...more });
const crowd = (count, more) => ({
  fallers: Array.from({ length: count }, (_, n) => ({ name: `Hero ${n}`, ...miras(more) })),
});
const spellOf = (casterLevel) => ({ tier: 1, casterLevel });
const pair = (casterLevel, mira) => ({
  fallers: [
    { name: 'Odo', ...miras(spellOf(casterLevel)) },
    { name: 'Mira', concentration: 5, ...miras(spellOf(casterLevel)), ...mira },
  ],
});
const plain = { reflex: 0, athletics: 0, acrobatics: 0 };
const drifts = miras({ ...spellOf(1), after: 50 });
const lateCasting = { fallers: pair(2).fallers.map((each) => ({ ...each, castAfter: 20 })) };
const holds = past(thing('handhold', 10), thing('handhold', 50));

export const HELP = {
  'a helper who is named in the party has its numbers, initiative and state': [
    ['half-distance', 40, grabbedBy({ name: 'Brann' }, brann), '12', 0],
    ['half-distance', 40, grabbedBy({ name: 'Brann' }, brann), '11', 20],
    ['half-distance', 40, grabbedBy({ name: 'Brann' }, { ...brann, initiative: 4 }), '', 20, 'ignored: too late'],
    ['half-distance', 40, grabbedBy({ name: 'Brann', initiative: 12 }, { ...brann, initiative: 4 }), '12', 0],
    ['half-distance', 40, grabbedBy({ name: 'Brann', athletics: 7 }, brann), '12', 20],
    ['half-distance', 40, grabbedBy({ name: 'Brann' }, { ...brann, ...hp(1, 9) }), '12', 0],
    ['half-distance', 40, grabbedBy({ name: 'Brann' }, { ...brann, ...hp(0, 9) }), '', 20, 'refused: Brann'],
    ['half-distance', 40, grabbedBy({ ...brann, helpless: true }), '', 20, 'refused: Brann'],
    ['half-distance', 40, grabbedBy({ name: 'Brann' }, { ...brann, dead: true }), '', 20, 'refused: Brann'],
    [FIFTH, 20, { ...miras(), bystanders: [{ name: 'Mira', ...hp(0, 9) }] }, '=7', 7, 'refused: Mira'],
    [
      'pf2',
      40,
      { landsOn: { name: 'Ogre' }, bystanders: [{ name: 'Ogre', reflex: 6, ...hp(30) }] },
      '9',
      { landedOn: is('hurt', { damage: 5, hpLeft: 25, changes: { hp: 25 } }) },
    ],
    [
      'pf2',
      40,
      { landsOn: { name: 'Ogre' }, bystanders: [{ name: 'Ogre', reflex: 6, ...hp(10) }] },
      '8',
      { landedOn: is('down', { damage: 10, hpLeft: 0 }) },
    ],
    [
      'pf2',
      40,
      { landsOn: { name: 'Ogre' }, bystanders: [{ name: 'Ogre', reflex: 6, resistance: 3 }] },
      '8',
      { lethal: 20, landedOn: { damage: 7 } },
    ],
  ],
  'an ally has one try in a scene, and none while it falls': [
    [
      'half-distance',
      40,
      { during: 18, fallers: [helped('Odo'), helped('Sly')], bystanders: [brann] },
      '12',
      [0, 20],
      'refused: Brann',
    ],
    [
      'half-distance',
      40,
      { during: 18, fallers: [helped('Odo'), helped('Sly')], bystanders: [brann] },
      '11',
      [20, 20],
      'refused: Brann',
    ],
    ['half-distance', 40, { during: 18, fallers: [helped('Odo'), brann] }, '', [20, 20], 'refused: Brann'],
    [THIRD, 20, { fallers: [helped('Odo'), brann] }, '=7 =8', [7, 8], 'refused: Brann'],
  ],
  "an ally's difficulty moves as a handhold's does": [
    ['half-distance', 40, grabbedBy({ ...brann, dcShift: -3 }), '9', 0],
    ['half-distance', 40, grabbedBy({ ...brann, dcShift: -3 }), '8', 20],
    ['half-distance', 40, grabbedBy({ ...brann, climbDc: 25 }), '17', 0],
    ['half-distance', 40, grabbedBy({ ...brann, climbDc: 25 }), '16', 20],
    ['half-distance', 40, { ...plain, ...hold(10, { climbDc: 15 }) }, '10', 0],
    ['half-distance', 40, { ...plain, ...hold(10, { climbDc: 15 }) }, '9', 20],
  ],
  'one casting covers all who name the caster, up to its number of targets': [
    [FIFTH, 20, crowd(5), '', [0, 0, 0, 0, 0]],
    [FIFTH, 20, crowd(6), '=7', [0, 0, 0, 0, 0, 7], 'refused: covers'],
    [THIRD, 20, crowd(2, spellOf(2)), '', [0, 0]],
    [THIRD, 20, crowd(3, spellOf(2)), '=7', [0, 0, 7], 'refused: covers'],
    ['pf2', 20, crowd(2), '', [0, 10], 'refused: covers'],
    ['half-distance', 20, crowd(7, { tier: 1 }), '', [0, 0, 0, 0, 0, 0, 0]],
    ['half-distance', 20, crowd(3, spellOf(2)), '', [0, 0, 10], 'refused: covers'],
  ],
  'only a caster who falls makes a check, and only one': [
    [['pf1', 'half-distance'], 20, miras(spellOf(1)), '', 0],
    ['half-distance', 90, { spell: { effect: 'teleport', by: 'Mira', after: 20 } }, '', 10],
    ['half-distance', 40, { ...lateCasting, ...ledge(10) }, '6', [5, 5]],
    ['half-distance', 40, { ...lateCasting, ...ledge(20) }, '6', [0, 0]],
    ['pf1', 20, pair(2), '16', [0, 0]],
    ['pf1', 20, pair(2), '15 =7 =8', [7, 8]],
    ['half-distance', 20, pair(2), '6', [0, 0]],
    ['half-distance', 20, pair(2), '5', [10, 10]],
    ['half-distance', 20, pair(2, { spell: undefined }), '6', [0, 10]],
    ['half-distance', 20, pair(2, feather(spellOf(2))), '6', [0, 0]],
  ],
  'Feather Fall runs out, and what is left is a new fall': [
    [FIFTH, 609, miras(), '', 0],
    [FIFTH, 610, miras(), '4', '1d6'],
    [FIFTH, 1000, feather({ after: 0 }), '=70', '20d6'],
    [FIFTH, 1000, miras({ after: 380 }), '=7', '2d6'],
    [FIFTH, 700, { ...miras(), ...ledge(590) }, '=35', '10d6'],
    [FIFTH, 700, { ...miras(), ...ledge(620) }, '=7 =8', 15],
    [THIRD, 300, miras(spellOf(3)), '=40', '12d6'],
    [THIRD, 189, miras(spellOf(3)), '', 0],
    [THIRD, 190, miras(spellOf(3)), '4', '1d6'],
    ['srd-3.5', 70, miras(), '4', '1d6', 'assumed: level'],
    ['pf2', 1000, miras(), '', 200],
    ['pf2', 606, miras(), '', 3],
    ['pf2', 605, miras(), '', 0],
    ['half-distance', 122, miras(spellOf(2)), '', 1],
    ['half-distance', 120, { ...miras(spellOf(2)), extra: 9 }, '', 0],
    ['half-distance', 122, { ...miras(spellOf(2)), extra: 9 }, '', 10],
    ['half-distance', 9000, miras({ tier: 1 }), '', 0],
  ],
  "a faller's own Feather Fall is cast as late as it needs to be, and the answer says when": [
    [[...FIFTH, 'pf2'], 1000, feather(), '', 0, 'assumed: after 400 ft'],
    ['srd-3.5', 300, feather(spellOf(3)), '', 0, 'assumed: after 120 ft'],
    [['pf1', 'half-distance'], 300, { concentration: 5, ...feather(spellOf(3)) }, '16', 0, 'assumed: after 120 ft'],
  ],
  'a drifting creature passes ledges, and may catch a handhold unharmed': [
    ['half-distance', 200, { ...plain, ...drifts, ...hold(49) }, '15', 5],
    ['half-distance', 200, { ...plain, ...drifts, ...hold(49) }, '14', { lethal: 45, drifted: 60 }],
    ['half-distance', 200, { ...plain, ...drifts, ...hold(50) }, '15', 0],
    ['half-distance', 200, { ...plain, ...drifts, ...hold(110) }, '15', 0],
    ['half-distance', 200, { ...plain, ...drifts, ...hold(110) }, '14', 45],
    ['half-distance', 200, { ...plain, ...drifts, ...hold(150) }, '15', 4],
    ['half-distance', 200, { ...plain, ...drifts, ...hold(150) }, '14', 45],
    ['half-distance', 200, { ...drifts, ...ledge(110, { extra: 9 }) }, '', 45],
    ['half-distance', 200, { ...drifts, ...ledge(111, { extra: 9 }) }, '', 55],
    ['half-distance', 200, { ...drifts, ...ledge(80, { extra: 9 }) }, '', 45],
    ['half-distance', 200, { ...drifts, rope: 150 }, '', 0],
  ],
  'it is cast where it helps most, if it cannot last past every impact': [
    [FIFTH, 700, { ...feather(), ...ledge(90), ...hp(20) }, '4', '1d6', 'assumed: after 90 ft'],
    [FIFTH, 1000, { ...feather(), ...ledge(50), rope: 100 }, '', 0],
  ],
  'a choice is a key of the faller': [
    ['half-distance', 80, { ...plain, ...holds, handholds: [50] }, '15', 5],
    ['half-distance', 80, { ...plain, ...holds, handholds: [10] }, '14', 40],
    ['half-distance', 80, { ...plain, ...holds, handholds: [] }, '', 40],
    ['half-distance', 80, { ...plain, ...holds, handholds: 'none' }, '', 40],
    [HALF_GAMES, 80, { ...feather(), cast: false }, '', 40],
    [[...FIFTH, ...THIRD], 20, { ...feather(), cast: false }, '=7', 7],
    ['half-distance', 900, { concentration: 0, spell: { effect: 'teleport', tier: 1 }, castAfter: 500 }, '11', 250],
    [FIFTH, 700, { ...feather(), castAfter: 80 }, '=7', '2d6'],
  ],
  'a reaction that is chosen for a faller is its best': [
    ['pf2', 200, { ...plain, catFall: 'legendary', ...hp(30), ...hold(150, { climbDc: 15 }) }, '', is('unhurt')],
    [
      'pf2',
      200,
      { ...plain, ...past(thing('handhold', 10, { climbDc: 60 }), thing('handhold', 20, { climbDc: 5 })) },
      '5',
      0,
    ],
    ['pf2', 200, { ...plain, canFly: true, ...hold(10, { climbDc: 5 }) }, '5', { ending: 'caught' }],
    ['srd-5.1', 110, { ...ledge(100), monkLevel: 10, ...feather({ after: 105 }) }, '=50 4', 4],
    ['half-distance', 90, { ...plain, onto: 'water', ...hp(6), ...hold(80) }, '15', is('down')],
  ],
};
