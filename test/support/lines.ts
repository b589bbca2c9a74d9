import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { LineError, readLine } from '../../src/index.ts';
import { Reader } from '../../src/line/reader.ts';

export const { party: PARTY, lines: WORKED_LINES } = JSON.parse(readFileSync('test/cases/lines.json', 'utf8'));

/** The reading, or the refusal. Any other error fails the test. */
export function attempt(line, options = { party: PARTY }) {
  try {
    return readLine(line, options);
  } catch (error) {
    if (error instanceof LineError) return error;
    throw new Error(`"${line}" threw`, { cause: error });
  }
}

const reader = new Reader({ party: PARTY });

/** The same with no offers, which take ten times as long as the refusal. */
export const plainly = (line) => reader.attempt(line);

export const BATCHES = ['sure.txt', 'never-sure.txt'];

/**
 * The lines of one file in test/lines. Each is followed by `=>` and either `refused` or the keys that it gives, in
 * YAML, where a bare name stands for a creature.
 */
export function batch(file) {
  const rows = readFileSync(`test/lines/${file}`, 'utf8').split('\n');
  return rows
    .filter((row) => row !== '' && !row.startsWith('#'))
    .map((row) => {
      const [, line, meaning] = /^(.*) => (.*)$/.exec(row);
      const scene = meaning === 'refused' ? undefined : withCreatures(parse(`{ ${meaning} }`));
      return { line, scene };
    });
}

const creature = (entry) => (typeof entry === 'string' ? { name: entry } : withCreatures(entry));

function withCreatures({ fallers, allies, landsOn, ...keys }) {
  return {
    ...keys,
    ...(fallers && { fallers: fallers.map(creature) }),
    ...(allies && { allies: allies.map(creature) }),
    ...(landsOn && { landsOn: creature(landsOn) }),
  };
}

/** A scene without the names of its things and checks, and with each bystander's keys beside its other mentions. */
export function meaningOf({ onTheWay, checks, fallers, bystanders = [], ...keys }) {
  const unnamed = (entries) => entries.map(({ name: _, ...rest }) => rest);
  const whole = (helper) => ({ ...bystanders.find(({ name }) => name === helper.name), ...helper });
  const withHelpers = ({ allies, landsOn, ...own }) => ({
    ...own,
    ...(allies && { allies: allies.map(whole) }),
    ...(landsOn && { landsOn: whole(landsOn) }),
  });
  const beside = (fallers ?? []).flatMap(({ allies = [], landsOn }) => [...allies, landsOn]).map((each) => each?.name);
  const others = bystanders.filter((each) => Object.keys(each).length > 1 && !beside.includes(each.name));
  return {
    ...keys,
    ...(onTheWay && { onTheWay: unnamed(onTheWay) }),
    ...(checks && { checks: unnamed(checks) }),
    ...(fallers && { fallers: fallers.map(withHelpers) }),
    ...(others.length > 0 && { bystanders: others }),
  };
}
