import { isSame } from '../../party/entries.ts';
import type { PartyCreature } from '../../party/roster.ts';
import { capitalized, listed } from '../../text/words.ts';
import type { Draft, Person } from '../draft.ts';
import type { Span } from '../error.ts';
import type { Match } from '../match.ts';
import { spelling } from '../tokens.ts';
import { readFact } from './facts.ts';

/** The ways to name people: members, strangers, and lists of them. */
export const WHO_PATTERNS = {
  howMany: '[<article> | all] (<number:count> | <several:count>) [<timesSign>] | <article>',
  // Without an article, "raging Brann" needs a pause or a preposition to part it from what came before.
  adjectives: '<article> {<fact> [,]} | &<afterPause> {&<flagKey> <fact>}',
  stranger: '{<creatureWord>} [<creature>] (<creature> | <class> | <creatures>)',
  timesSign: 'x | ×',
  times: '<timesSign> <number:count> | count [:] <number:count>',
  one: `[<adjectives>] (<member> | <newName>)
    | [<howMany> {<fact> [,]} | <adjectives>] (<wholeCrowd> | <crowd> | <stranger> [<times>] [<called>])
    | <article> {<fact> [,]} (&(<monk> | npc | monster) <fact> | <anyone>)
    | <someone>
    | <everyone> [[,] <except> <exceptions>] | <all:everyone> <except> <exceptions>
    | &<start> <all:everyone> &<verbAhead>
    | <everyoneElse>`,
  called: '(named | called) <newName>',
  all: 'all',
  // The list is never cut short, or the last of the exceptions would fall.
  exceptions: '<member> {[,] [<and>] <member>} !([,] [<and>] <member>)',

  aside: '<open> [<with>] <fact> {[, | and] <fact>} <close>',
  // "Odo with 12 hp", "Odo who is asleep" and "Odo, raging,"
  detail: `[<relative>] [<with>] <fact> {[<with>] <fact> | and [<with>] <fact> !<one>} !each
    | , [<relative>] [<with>] <fact> {[, | and] [<with>] <fact>} , &(<verbAhead> | and <one>)`,
  relative: '(who | that) (<be> | <have> | &can)',
  mention: '<one> [<aside>] [<detail>]',

  object: '<one> [<aside>] | <objectPronoun>',
  // In "Brann shoves Odo and Sly grabs him", Sly is not shoved.
  objects: '[both] <object> [{[,] <object>} [,] <and> <object> {<and> <object>} !<verbAhead>]',
  and: 'and | <ampersand> | + | plus',
  verbAhead: `{<beforeVerb> | <together> | <manner>}
    (<be> | <have> | <falls> | <slips> | <slides> | <goes> | <lands> | <follows> | <takes> | <pushes> | <pushed>
    | <grabs> | <movesTo> | <belays> | <rolls> | <casts> | <spell> | <teleports> | <featherFalls>
    | <stands> | <climbs> | <crosses> | <triggers> | acts | starts)`,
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
  for (const fact of mention.all('fact')) readFact(fact, line, () => people);
  return people;
}

export function memberNamed(name: Match, line: Draft): Person {
  return personOf(creatureNamed(name, line), name, line);
}

function whoIs(one: Match, line: Draft): Person[] {
  if (one.has('everyone', 'everyoneElse')) return partyIn(one, line);
  if (one.has('member')) return [memberNamed(one.get('member'), line)];
  const count = one.has('count') ? line.number(one.get('count')) : undefined;
  if (one.has('wholeCrowd', 'crowd')) return crowdIn(one, count, line);
  if (one.has('stranger')) return [strangerIn(one, count, line)];
  return [strangerCalled(one.find('newName')?.value, one, line)];
}

export function partyIn(one: Match, line: Draft): Person[] {
  if (line.party.length === 0) line.refuse(one, 'There is no party. Say how many fall, as in "4 guards".');
  const named = line.people.map(({ member }) => member);
  if (one.has('everyoneElse') && !named.some(Boolean))
    line.refuse(one, 'Apart from whom? Write "everyone but" and a name.');
  const spared = one.has('everyoneElse') ? named : one.all('member').map((name) => creatureNamed(name, line));
  const creatures = line.party.filter((creature) => !spared.includes(creature));
  if (creatures.length === 0) line.refuse(one, 'That leaves nobody.');
  return creatures.map((creature) => personOf(creature, one, line));
}

/** Some or all of a member that has a `count`. */
function crowdIn(one: Match, count: number | undefined, line: Draft): Person[] {
  const crowd = one.find('wholeCrowd') ?? one.get('crowd');
  const all = line.party.filter(({ member }) => member === Number(crowd.value));
  const wanted = count ?? (crowd.name === 'wholeCrowd' ? all.length : 1);
  if (!Number.isInteger(wanted) || wanted < 1 || wanted > all.length)
    line.refuse(one, `The party has ${all.length} of them.`);
  const areAlike = all.every(({ health }) => isSame(health, all[0]?.health));
  if (wanted < all.length && !areAlike) line.refuse(one, `Their wounds differ, so say which, as in "${all[0]?.name}".`);
  return all.slice(0, wanted).map((creature) => personOf(creature, one, line));
}

const SAME_IN_PLURAL = /(drow|duergar|folk|born)$/;

function strangerIn(one: Match, count: number | undefined, line: Draft): Person {
  const words = one.get('stranger');
  const kind = words.parts.map(({ value }) => value).join(' ');
  const name = one.find('newName')?.value ?? capitalized(kind);
  const isNew = count !== undefined || /^an?$/.test(one.find('article')?.value ?? '');
  const isKnown = line.people.some((person) => person.name === name);
  const names = line.party.map((member) => spelling(member.name));
  const mayBeMember = names.some(
    (other) => (words.has('class') && one.has('article')) || ` ${other} `.includes(` ${kind} `),
  );
  if (names.includes(kind)) line.refuse(one, 'The party has only one of them.');
  if (mayBeMember && !isNew && !isKnown) line.refuse(words, `Use the member's name, or "a ${kind}" for a stranger.`);
  if (isKnown && isNew) line.refuse(one, `The line has one already. Write "a ${kind} named Snag" for another.`);
  if (words.has('creatures') && count === undefined && !isKnown) {
    line.refuse(words, `How many? Write a number, as in "3 ${line.typed(words)}".`);
  }
  // In "falls 40, ogre grabs" without its comma, the 40 is no count.
  if (
    count !== undefined &&
    count !== 1 &&
    !words.has('creatures') &&
    !one.has('times', 'timesSign') &&
    !SAME_IN_PLURAL.test(kind)
  ) {
    line.refuse(one, 'Is the number a count or a height? Write it as in "3 goblins" or "3 ft".');
  }
  const person = strangerCalled(name, one, line);
  if (count !== undefined && count !== 1) line.set(person.keys, 'count', count, one);
  return person;
}

function strangerCalled(name: string | undefined, one: Match, line: Draft): Person {
  const known = line.people.find((person) => !person.member && person.name === name);
  return known ?? joined({ name, isNewName: one.has('newName') && !one.has('stranger'), span: one }, line);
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
  const known = line.people.find((person) => person.member === member);
  return known ?? joined({ name: member.name || undefined, member, span }, line);
}

function joined(who: Omit<Person, 'keys' | 'parts'>, line: Draft): Person {
  const person: Person = { ...who, keys: {}, parts: new Set() };
  line.people.push(person);
  return person;
}
