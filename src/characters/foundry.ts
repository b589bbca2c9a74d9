import { printable, refuse } from '../input/errors.ts';
import type { Sheet } from './character.ts';
import { againstAttacksOnly, type Defence, hasDefence } from './fifth-block.ts';
import { Actor } from './foundry-actor.ts';
import { isInUse, systemOf } from './foundry-effects.ts';
import { at, listAt, numberAt, numberOf, sum, textAt } from './json.ts';

const SYSTEM_PATHS = ['_stats.systemId', '_stats.exportSource.systemId', 'flags.exportSource.system'];
const TRAITS = { resistance: 'dr', vulnerability: 'dv', immunity: 'di' };

export function isFoundryDocument(data: unknown): boolean {
  return typeof at(data, 'type') === 'string' && typeof systemOf(data) === 'object';
}

/** Reads a dnd5e actor. An export holds what was typed in and no totals, so each is worked out as Foundry does it. */
export function readFoundry(data: unknown): Sheet {
  refuseOtherKinds(data);
  const actor = new Actor(data);
  const classMax = actor.isNpc || actor.has('attributes.hp.max') ? undefined : hpFromClasses(actor);
  const maxHp = Math.floor(actor.number('attributes.hp.max', classMax) + actor.number('attributes.hp.tempmax', 0));
  const current = actor.has('attributes.hp.value') ? actor.number('attributes.hp.value') : undefined;
  // A creature whose hit points come from its summoner is stored with a maximum of 0.
  const hp = current === undefined || maxHp <= 0 ? undefined : Math.min(current, maxHp || current);
  const modifies = actor.list('traits.dm.bypasses').length === 0;
  const modification = modifies
    ? sum(['bludgeoning', 'ALL'].map((type) => actor.bonus(`traits.dm.amount.${type}`)))
    : 0;
  return {
    name: textAt(data, 'name'),
    hp,
    maxHp,
    tempHp: actor.bonus('attributes.hp.temp') || undefined,
    failedDeathSaves: (hp === 0 && actor.bonus('attributes.death.failure')) || undefined,
    dex: actor.number('abilities.dex.value'),
    con: actor.number('abilities.con.value'),
    acrobatics: skill(actor, 'acr', 'dex'),
    athletics: skill(actor, 'ath', 'str'),
    reflex: save(actor, 'dex'),
    fortitude: save(actor, 'con'),
    monkLevel: actor.classLevel('monk') || undefined,
    resistance: modification >= 0 ? undefined : -modification,
    weakness: modification > 0 ? modification : undefined,
    resistant: defends(actor, 'resistance'),
    vulnerable: defends(actor, 'vulnerability'),
    immune: defends(actor, 'immunity'),
    canFly: actor.speed('fly') > 0,
    npc: actor.isNpc,
    notes: [...actor.notes, ...uncounted(actor)],
  };
}

function refuseOtherKinds(data: unknown): void {
  const game = SYSTEM_PATHS.map((path) => textAt(data, path)).find(Boolean);
  const type = textAt(data, 'type');
  if (game && game !== 'dnd5e') refuse([], `This is a Foundry export for ${printable(game)}, and only dnd5e is read.`);
  if (type !== 'character' && type !== 'npc')
    refuse([], `This is a Foundry export of the type "${printable(type)}", and only a character or an NPC is read.`);
  if (!game && at(systemOf(data), 'abilities.dex.proficient') === undefined)
    refuse([], 'This is a Foundry actor for another game, and only dnd5e is read.');
}

function skill(actor: Actor, key: string, usualAbility: string): number {
  const ability = textAt(actor.system, `skills.${key}.ability`) || usualAbility;
  const times = actor.number(`skills.${key}.value`, 0);
  let proficiency = Math.floor(times * actor.proficiency);
  if (times < 1 && actor.flag('jackOfAllTrades')) proficiency = Math.floor(actor.proficiency / 2);
  if (times < 1 && actor.flag('remarkableAthlete')) proficiency = Math.ceil(actor.proficiency / 2);
  const bonuses = [
    `skills.${key}.bonuses.check`,
    `abilities.${ability}.bonuses.check`,
    'bonuses.abilities.check',
    'bonuses.abilities.skill',
  ];
  return actor.modifier(ability) + proficiency + sum(bonuses.map((path) => actor.bonus(path)));
}

function save(actor: Actor, ability: string): number {
  const times = actor.flag('diamondSoul') ? 1 : actor.number(`abilities.${ability}.proficient`, 0);
  const bonus = actor.bonus(`abilities.${ability}.bonuses.save`) + actor.bonus('bonuses.abilities.save');
  return actor.modifier(ability) + Math.floor(times * actor.proficiency) + bonus;
}

function hpFromClasses(actor: Actor): number {
  const con = actor.modifier('con');
  const gains = actor.classes.flatMap(({ system, levels }) => {
    const sides = numberOf((textAt(system, 'hd.denomination') || textAt(system, 'hitDice')).slice(1));
    const advancement = listAt(system, 'advancement').find((entry) => at(entry, 'type') === 'HitPoints');
    return Array.from({ length: Math.min(levels, 100) }, (_, index) => {
      const chosen = at(advancement, `value.${index + 1}`);
      const gain = chosen === 'max' ? sides : chosen === 'avg' ? sides / 2 + 1 : numberOf(chosen);
      return Math.max(gain + con, 1);
    });
  });
  if (gains.length === 0) return Number.NaN;
  const bonus = actor.bonus('attributes.hp.bonuses.level') * actor.level + actor.bonus('attributes.hp.bonuses.overall');
  return sum(gains) + bonus;
}

function defends(actor: Actor, defence: Defence): boolean {
  const path = `traits.${TRAITS[defence]}`;
  const types = actor.list(`${path}.value`);
  const isNamed = types.includes('bludgeoning') || types.includes('ALL');
  if (isNamed && actor.list(`${path}.bypasses`).length === 0) return true;
  // In older files, "physical" is damage from weapons that are not magical.
  if (isNamed || types.includes('physical')) actor.notes.push(againstAttacksOnly(defence));
  const off = actor.changes.find(({ key, value, isOn }) => !isOn && key === `${path}.value` && value === 'bludgeoning');
  if (off) actor.notes.push(`${printable(off.effect)} is switched off, so its ${defence} is not counted.`);
  return hasDefence(defence, textAt(actor.system, `${path}.custom`), actor.notes);
}

function uncounted(actor: Actor): string[] {
  const ring = actor.items.some((item) => /^Ring of Feather Fall/i.test(textAt(item, 'name')) && isInUse(item));
  return [
    ...(ring ? ['A Ring of Feather Falling is not counted. Mark the creature as one that floats.'] : []),
    ...(numberAt(actor.system, 'attributes.exhaustion') > 0 ? ['Exhaustion is not counted.'] : []),
  ];
}
