import { STEEP } from '../grammar/ground.ts';
import type { Match } from '../match.ts';
import { type Choice, type Clues, choice, WHOLE_LINE } from './clues.ts';

const LEFT_BEHIND =
  '(off | from | out [of] | over | across | up | climbs | climbing | by | near | beside | past | like) <few>';

const GROUND_SIGNS = {
  '(<ontoWord> | <hits> | <lands> | above | <through> | down) <few> _': 2,
  '_ <few> (<bottom> | <length> (below | down))': 2,
  '(onto | into) <few> _': 1,
  '<length> [up] over <few> _': 6,
  [`${LEFT_BEHIND} | (<slips> | footing | stands | standing | <be>) on <few> _`]: -5,
  '<and> <member> <ontoWord> <few> _': -5,
  '_ <few> (<breaks> | cracks | shatters)': -2,
  '_ !<area> !<plainGround> !<heap> (<tallPlace> | <place>)': -2,
};

const MATERIAL = '<material> !<spikes> | <likeMaterial> | <field> | <madeOf> | <floorOf> floor';
const NO_WATER = { '_ bank | bed | bottom | floor | <area> | {<word> | <pause>} dry': 1, 'dry | empty | drained _': 1 };
const UNKNOWN_SURFACE = `(onto | into | <lands> (on | in)) [<article>] !(<few> (<pit> | <harm> | <trees> | <slope> | <thing> | <one>
  | <plainGround> | darkness | dark | void | depths | mist | fog | night | air | room | cellar
  | <objectPronoun> | <tallPlace> | top))`;

/** The surface, and then what covers it. */
export function groundIn(clues: Clues): Choice[] {
  const { game } = clues;
  const { materials } = game.description;
  const verb = clues.first('<falls> | <lands> | <length>')?.start ?? 0;
  // Before the fall, "on" says where someone stands.
  const early = { ...GROUND_SIGNS, '(on | in | through) <few> _': -3, '_ <area>': -1 };
  const worth = (match: Match): number => clues.worth(match, match.start < verb ? early : GROUND_SIGNS);
  const ranked = (pattern: string): Match[] => {
    const found = clues.all(pattern).filter((match) => worth(match) >= 0);
    return found.reverse().sort((one, other) => worth(other) - worth(one));
  };
  const optional = (words: string, match: Match | undefined, cost = 0): Choice[] =>
    match ? [choice({ [words]: cost, '': cost ? 0 : 1.5 + worth(match) / 2 }, match)] : [];
  const onto = (material: string): string => `${materials[material] === 'water' ? 'into' : 'onto'} ${material}`;

  const isDry = (match: Match): boolean => materials[match.value] === 'water' && clues.worth(match, NO_WATER) > 0;
  const isUnlikely = (match: Match): boolean => isDry(match) || (match.has('likeMaterial') && worth(match) === 0);
  const [named, another] = ranked(MATERIAL).filter((match) => !isUnlikely(match));
  const [rough] = ranked('<spikes> | <spiked> | <hazard> | <rough>');
  const area = ranked('<area>').find((match) => match.start > verb);
  const isDive = clues
    .all('<falls> !for !(to <grabs>) !({<word> | <length>} (on | onto) <one>)')
    .some(({ value }) => value === 'dive');
  const isOpen = area && !rough && game.counts({ onto: 'stone' });
  const isUnknown = !area && !rough && clues.first(UNKNOWN_SURFACE);
  const costs = [
    isUnknown && { 'into water': 1.5, 'onto mud': 1.7, ...(game.counts({ onto: 'stone' }) && { 'onto stone': 1.6 }) },
    isDive && { 'into water': -1 },
    isOpen && { 'onto stone': 1, 'onto earth': 1, [onto(area.value)]: -0.1, '': Infinity },
  ];
  const surface = named
    ? choice({ [onto((another ?? named).value)]: 1.5, [onto(named.value)]: 0, '': worth(named) ? 2.3 : 1.5 }, named)
    : choice(Object.assign({ '': 0 }, ...costs), area);
  const angle = ranked('<slopeAngle>')[0]?.value ?? game.setting('steepSlope') ?? STEEP;
  const [slope] = ranked('<slopeAngle> [<slope>] | [steep <few>] !roof <slope> | steep');
  const isSteep = slope && (/steep|\d/i.test(clues.typed(slope)) || clues.fits(slope, 'down <few> _'));
  return [
    surface,
    ...optional(rough?.has('spikes', 'spiked') ? 'with spikes' : 'with hazards', rough),
    ...optional('through trees', ranked('<trees> | <wooded> | branches')[0]),
    ...(slope && game.counts({ slope: angle }) ? optional(`slope ${angle}`, slope, isSteep ? 0 : 1) : []),
  ];
}

/** Whether a length can be given to something, and one is still left to be the height. */
export function hasSpareLength(clues: Clues): boolean {
  return clues.all('(<length> | <number>) !([of] <ropeWord>) | <fallNoun> <number>').length > 1;
}

export function depthIn(clues: Clues): Choice[] {
  const isOfWater = (match: Match): boolean =>
    match.has('material') || clues.fits(match, '<material> {<other> | <pause> | <be>} _');
  const depth = clues.all('<length> (deep [[of] <material>] | of <material>)').find(isOfWater)?.get('length');
  if (depth && hasSpareLength(clues)) return [choice({ [`${clues.take(depth)} deep`]: 0, '': 3 }, depth)];
  return clues.all('<shallow>').map((shallow) => choice({ '3 ft deep': 0, '': 2 }, shallow));
}

const THING = `(<grabs> | stop &<self>) [at | for | onto | hold of]
  (<self> | [<article>] <edge> | [<article> <place>] <thingName> | (a | an) <word> &<position>)
  | (<position> | (bounces | bouncing) off) {!<grabs> <other> | <pause> | <be>} <thing> | <thing> | <edge> to <grabs>`;
const NEAR = '{!<position> !<joiner> <other>} [,] [<roughly>] <position> | (<length> | <number>) !<fallNoun>';
const CAUGHT =
  '_ {<other> | <length> | <pause>} ((to | can | could | might | may) <grabs> !<objects> | reflex | athletics)';

/** What is met on the way. `roll` opens the words of a handhold, if the line has a DC that may be its. */
export function thingsIn(clues: Clues, roll: string): Choice[] {
  return clues.all(THING).flatMap((match): Choice[] => {
    const noun = match.find('thing')?.value;
    const isCaught = match.has('grabs', 'self') || /hand ?hold/i.test(clues.typed(match)) || clues.fits(match, CAUGHT);
    const isStruck = clues.fits(match, '(<through> | <hits> | onto | into) <few> _');
    const isStart = noun !== 'handhold' && !isCaught && clues.fits(match, `${LEFT_BEHIND} | <length> _`);
    const isEnd = clues.fits(match, 'from <length> [down] to <few> _ at');
    if (isStart || isEnd || clues.fits(match, '_ <breaks> | <falls> | <tallPlace>')) return [];
    const kind = isCaught ? 'handhold' : noun !== 'either' ? String(noun) : isStruck ? 'obstacle' : 'handhold';
    const near = clues.after(match, NEAR);
    const position = match.find('position') ?? near?.find('position') ?? near?.parts[0];
    const isPlaced = position && (position.has('halfway', 'edge') || match.has('self') || hasSpareLength(clues));
    const hasRule = kind in clues.game.description.inputs.things;
    if (!isPlaced && !isCaught && !(kind === 'obstacle' && hasRule)) return [];
    const at = isPlaced ? `${position.name === 'position' ? '' : 'at '}${clues.take(position)}` : '';
    const name = noun === kind ? clues.typed(match.get('thing')) : kind;
    const hold = roll ? `${roll} to catch a ${name}` : name;
    const stops = /land|stop/.test(clues.typed(WHOLE_LINE)) && !clues.first('then | continues | bounces');
    clues.take(match);
    const costs = {
      handhold: at ? { [`${hold} ${at}`]: 0 } : { [`${hold} at the edge`]: 0, [`${hold} halfway down`]: 1 },
      obstacle: { [`${name} softens the fall`]: at ? 1 : 0, [`through ${name} ${at || 'halfway down'}`]: at ? 0 : 1 },
      ledge: { [`ledge ${at}`]: stops ? 1 : 0, [`stops on a ledge ${at}`]: stops ? 0 : 1, [`handhold ${at}`]: 1.5 },
    }[kind];
    return [choice({ ...costs, '': 2 }, match, isPlaced ? near : undefined, clues.after(match, CAUGHT.slice(2)))];
  });
}
