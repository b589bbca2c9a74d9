import type { PartyCreature } from '../../party/roster.ts';
import { capitalized, listed } from '../../text/words.ts';
import type { Draft, Person } from '../draft.ts';
import type { Span } from '../error.ts';
import { pluralOf } from '../lexicon/creatures.ts';
import type { Match } from '../match.ts';
import { spelling } from '../tokens.ts';
import { readFact } from './facts.ts';

/** The ways to name people: members, strangers, and lists of them. */
export const WHO_PATTERNS = {
  howMany: `[the <another> | <article> | all | <another>] (<number:count> | <several:count>) [of the | <another>]
    | all [[of] the] | <article> | <another>`,
  adjectives: '{<sizeName> | !<rope> <fact>}',
  stranger: '{<creatureWord>} [<creature>] (<creature> | <class> | <creatures>)',
  which: '<number> {, <number>} [,] <and> <number> !<numberKey>',
  one: `[<article> <adjectives> | <another>] (<member> | <newName>)
    | <wholeCrowd> <which>
    | [<howMany> <adjectives>] (<wholeCrowd> | <crowd> | <stranger>)
    | <article> <adjectives> (&(<monk> | npc | monster | flier | flyer) <fact> | <anyone>)
    | <someone> | <everyoneElse>
    | <everyone> [[,] <except> <exceptions>] | <all:everyone> <except> <exceptions>`,
  all: 'all',
  // The list is never cut short, or the last of the exceptions would fall.
  exceptions: '<member> {[,] [<and>] <member>} !([,] [<and>] <member>)',

  aside: '<open> [<with>] (<fact> | <sizeName>) {[, | and] (<fact> | <sizeName>)} <close>',
  detail: '[<with>] <fact> {[<with>] <fact> | and [<with>] <fact> !<one>} !each',
  mention: '<one> [<aside>] [<detail>]',

  object: '<one> [<aside>] | <objectPronoun>',
  // In "Brann shoves Odo and Sly grabs him", Sly is not shoved.
  objects: '[both] <object> [{[,] <object>} [,] <and> <object> {<and> <object>} !<verbAhead>]',
  and: 'and | <ampersand> | + | plus',
  verbAhead: `{<beforeVerb> | <together> | can | could} (<be> | <have> | <falls> | <slips> | <lands> | <takes>
    | <pushes> | <pushed> | <grabs> | <belays> | <rolls> | <casts> | <spell> | <teleports>)`,
};

/** The people whom the objects of a verb name. A pronoun gives nobody, and the verb says whom it means. */
export function objectsOf(match: Match | undefined, line: Draft): Person[] {
  const objects = match?.all('object') ?? [];
  const named = objects.filter((object) => object.has('one'));
  // Beside a name, as in "on him and Sly", the pronoun would be lost.
  const pronoun = objects.find((object) => !named.includes(object));
  if (pronoun && named.length > 0) line.refuse(pronoun, 'Who is meant? Use a name.');
  return [...new Set(named.flatMap((object) => peopleIn(object, line)))];
}

/** The people of one mention, who are given the facts that it holds. */
export function peopleIn(mention: Match, line: Draft): Person[] {
  const people = whoIs(mention.get('one'), line);
  for (const size of mention.all('sizeName')) line.give(people, 'size', size.value, size);
  for (const fact of mention.all('fact')) readFact(fact, line, () => people);
  return people;
}

/** Whether a creature is one that "a goblin" could mean. */
function isStanding({ health }: PartyCreature): boolean {
  return !health.dead && (health.hp ?? 1) > 0;
}

function whoIs(one: Match, line: Draft): Person[] {
  if (one.has('everyone', 'everyoneElse')) return groupIn(one, line);
  const count = one.has('count') ? line.number(one.get('count')) : undefined;
  const isAny = count !== undefined || one.has('another') || /^an?$/.test(one.find('article')?.value ?? '');
  if (one.has('member')) {
    const member = creatureNamed(one.get('member'), line);
    const isNew = one.has('another') || (isAny && !isStanding(member) && !one.has('fact'));
    return [isNew ? strangerCalled(member.name, one, line) : personOf(member, one, line)];
  }
  if (one.has('wholeCrowd', 'crowd')) return crowdIn(one, count, isAny, line);
  if (one.has('stranger')) return [strangerIn(one, count, isAny, line)];
  return [strangerCalled(one.find('newName')?.value, one, line)];
}

function groupIn(one: Match, line: Draft): Person[] {
  if (line.party.length === 0) line.refuse(one, 'There is no party. Say how many fall, as in "4 guards".');
  const named = line.people.map(({ member }) => member);
  if (one.has('everyoneElse') && !named.some(Boolean)) line.refuse(one, 'Apart from whom? Name them first.');
  const spared = one.has('everyoneElse') ? named : one.all('member').map((name) => creatureNamed(name, line));
  const leftOut = { heroes: true, monsters: false }[one.value];
  const creatures = line.party.filter((creature) => !spared.includes(creature) && creature.isMonster !== leftOut);
  if (creatures.length === 0) line.refuse(one, 'The party has nobody whom this could mean.');
  return living(creatures).map((creature) => personOf(creature, one, line));
}

function living(creatures: readonly PartyCreature[]): readonly PartyCreature[] {
  return creatures.every(({ health }) => health.dead) ? creatures : creatures.filter(({ health }) => !health.dead);
}

/** Some or all of a member that has a `count`. Where any of them will do, those with the most hit points are taken. */
function crowdIn(one: Match, count: number | undefined, isAny: boolean, line: Draft): Person[] {
  const crowd = one.find('wholeCrowd') ?? one.get('crowd');
  const all = line.party.filter(({ member }) => member === Number(crowd.value));
  const people = (creatures: readonly PartyCreature[]): Person[] => creatures.map((each) => personOf(each, one, line));
  const tooMany = (): never => line.refuse(one, `The party has ${all.length} of them.`);
  const numbers = one.find('which')?.all('number');
  if (numbers) return people(numbers.map((number) => all[line.number(number) - 1] ?? tooMany()));
  if (count === undefined && crowd.name === 'wholeCrowd') return people(living(all));
  const wanted = count ?? 1;
  if (!Number.isInteger(wanted) || wanted < 1 || wanted > all.length) tooMany();
  const free = all.filter((each) => isStanding(each) && !line.people.some(({ member }) => member === each));
  if (free.length === 0 && isAny && wanted === 1) return [strangerCalled(capitalized(line.typed(crowd)), one, line)];
  if (free.length < wanted) line.refuse(one, `Only ${free.length} of them can be meant. Say which, by number.`);
  const hitPoints = ({ health }: PartyCreature): number => health.hp ?? 0;
  const fittest = free.toSorted((first, second) => hitPoints(second) - hitPoints(first));
  if (!isAny && new Set(free.map(hitPoints)).size > 1) line.refuse(one, `Say which, as in "${free[0]?.name}".`);
  return people(free.filter((each) => fittest.indexOf(each) < wanted));
}

function strangerIn(one: Match, count: number | undefined, isNew: boolean, line: Draft): Person {
  const words = one.get('stranger');
  const kind = words.parts.map(({ value }) => value).join(' ');
  const name = capitalized(kind);
  const isKnown = line.people.some((person) => person.name === name);
  const names = line.party.map((member) => spelling(member.name));
  const isClass = words.has('class') && one.has('article');
  const mayBeMember = names.some((other) => isClass || ` ${other} `.includes(` ${kind} `));
  if (names.includes(kind)) line.refuse(one, 'The party has only one of them.');
  if (mayBeMember && !isNew && !isKnown) line.refuse(words, `Use the member's name, or "a ${kind}" for a stranger.`);
  if (isKnown && isNew) line.refuse(one, `The line has one already. Write "2 ${pluralOf(kind)}" for two.`);
  if (words.has('creatures') && count === undefined && !isKnown) line.refuse(words, 'How many? Put a number first.');
  const person = strangerCalled(name, one, line);
  if (count === undefined || count === 1) return person;
  // In "falls 40, ogre grabs" without its comma, the 40 is no count.
  if (!words.has('creatures') && pluralOf(kind) !== kind) line.refuse(one, 'Is the number a count or a height?');
  line.set(person.keys, 'count', count, one);
  return person;
}

function strangerCalled(name: string | undefined, one: Match, line: Draft): Person {
  // An id keeps a stranger apart from a member of the same name.
  const id = name && line.party.some((member) => member.name.startsWith(name)) ? `another ${name}` : name;
  const isSpeaker = one.find('someone')?.value === 'speaker';
  return addPerson({ id, name, isNewName: one.has('newName'), isSpeaker, span: one }, line);
}

function creatureNamed(name: Match, line: Draft): PartyCreature {
  const creatures = name.value.split(' ').map((place) => line.party[Number(place)] as PartyCreature);
  const exact = creatures.filter((creature) => creature.name === line.typed(name));
  const [creature, other] = exact.length > 0 ? exact : creatures;
  const names = creatures.map((each) => each.name);
  if (other) line.refuse(name, `This could be ${listed(names, 'or')}. Use a name that only one member has.`);
  return creature as PartyCreature;
}

function personOf(member: PartyCreature, span: Span, line: Draft): Person {
  return addPerson({ id: member.id, name: member.name, member, span }, line);
}

function addPerson(who: Omit<Person, 'keys' | 'parts'>, line: Draft): Person {
  const known = line.people.find(({ member, name }) => member === who.member && name === who.name);
  if (!known) line.people.push({ ...who, keys: {}, parts: new Set() });
  return known ?? (line.people.at(-1) as Person);
}
