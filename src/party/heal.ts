import { amountText } from '../dice/pool.ts';
import { drawSeed, SeededDice } from '../dice/seeded-dice.ts';
import { list } from '../input/field.ts';
import { LIMITS } from '../input/limits.ts';
import { readAll } from '../input/read.ts';
import { amount, number, text } from '../input/values.ts';
import { formatNumber } from '../text/words.ts';
import { isSame } from './entries.ts';
import { type Counters, type CreatureHealth, countIn, madePossible } from './health.ts';
import { type ChangeOptions, logged, type PartyUpdate } from './log.ts';
import { Roster } from './roster.ts';

export interface HealOptions extends ChangeOptions {
  /** Everyone, if not given. */
  readonly who?: string | readonly string[] | undefined;
  /** A number, or dice such as "2d4+2", which are rolled once for all. Fully, if not given. */
  readonly amount?: number | string | undefined;
  readonly seed?: number | undefined;
}

export const WHO = list(
  { label: 'Who', help: 'Give a name.' },
  text({ label: 'Name', help: 'A name.' }),
  LIMITS.fallers,
);

const FIELDS = {
  who: WHO,
  amount: number(
    { label: 'Amount', help: 'The hit points to give back.' },
    { min: 1, max: LIMITS.hp, unit: /\s*hp$/i },
  ),
};

const DICE = { amount: amount({ label: 'Amount', help: 'The dice to roll.' }) };

/** Gives hit points back, up to the maximum. The dead stay dead, unless they are named and healed fully. */
export function heal(data: unknown, options: HealOptions = {}): PartyUpdate {
  const roster = new Roster(data, options?.rules);
  const { id: _id, said: _said, rules: _rules, seed = drawSeed(), ...given } = options ?? {};
  const dice = /d *\d/i.test(String(given.amount)) ? readAll(DICE, { amount: given.amount }).amount : undefined;
  const rolled = dice && Math.max(1, new SeededDice(seed, 0).roll(dice.count, dice.sides) + dice.flat);
  const { who, amount } = readAll(FIELDS, { ...given, amount: rolled ?? given.amount });
  // A word such as "everyone" names nobody.
  const named = roster.allCalled(who?.filter((name) => !roster.isGroupWord(name)) ?? []);
  const sentences = (who ? roster.allCalled(who) : roster.creatures).flatMap((creature) => {
    const { health } = creature;
    const unchanged = (deed: string): string => roster.affect(creature, {}, deed);
    if (health.dead && (!named.includes(creature) || amount !== undefined))
      return `${creature.name || 'A nameless member'} is dead, and only full healing by name brings back the dead.`;
    if (amount === undefined && health.hp !== undefined && health.maxHp === undefined)
      return unchanged('has no maximum hit points, so give an amount');
    const healed =
      amount === undefined ? fullyHealed(health, roster.counters) : healedBy(amount, health, roster.counters);
    if (isSame(healed, health)) return named.includes(creature) ? unchanged('needs no healing') : [];
    const by = amount === undefined ? 'fully' : `by ${dice ? `${amountText(dice)} = ` : ''}${formatNumber(amount)}`;
    return roster.affect(creature, healed, health.dead ? 'was brought back to life' : `was healed ${by}`);
  });
  return logged(roster, { kind: 'heal', text: sentences.join(' ') || 'Nobody needs healing.' }, options);
}

export function fullyHealed(health: CreatureHealth, counters: Counters): CreatureHealth {
  const cleared = counters.filter(({ healedBy }) => healedBy).map(({ key }) => [key, 0]);
  return { ...health, hp: health.maxHp, ...Object.fromEntries(cleared), dead: false };
}

function healedBy(amount: number, health: CreatureHealth, counters: Counters): CreatureHealth {
  const healed = madePossible({ ...health, hp: health.hp === undefined ? undefined : health.hp + amount }, counters);
  const counts = counters.flatMap(({ key, healedBy, leaves }) => {
    if (healedBy === 'amount') return [[key, Math.max(0, countIn(health, key) - amount)]];
    const left = countIn(healed, key) < countIn(health, key) && counters.find((other) => other.key === leaves);
    return left ? [[left.key, Math.min(countIn(health, left.key) + 1, left.field.max ?? Infinity)]] : [];
  });
  return { ...healed, ...Object.fromEntries(counts) };
}
