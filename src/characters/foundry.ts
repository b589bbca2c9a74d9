import { printable, refuse } from '../input/errors.ts';
import { DAMAGE_TYPES } from '../scene/damage-types.ts';
import { listed } from '../text/words.ts';
import type { Sheet } from './character.ts';
import {
  againstAttacksOnly,
  amountsAgainst,
  type Defence,
  defenceAgainst,
  isPhysical,
  type TypeAmount,
  typesInFifthList,
} from './defences.ts';
import { withBelongings } from './features.ts';
import { Actor } from './foundry-actor.ts';
import { type EffectChange, effectName, isInUse, systemOf } from './foundry-effects.ts';
import { at, listAt, numberAt, numberOf, sum, textAt } from './json.ts';

/** The newest version of dnd5e whose keys are known. */
const NEWEST = { major: 6, minor: 0 };
const VERSION_PATHS = ['_stats.exportSource.systemVersion', '_stats.systemVersion', 'flags.exportSource.systemVersion'];
const SYSTEM_PATHS = ['_stats.systemId', '_stats.exportSource.systemId', 'flags.exportSource.system'];
const TRAITS = { resistant: 'dr', vulnerable: 'dv', immune: 'di' };
const SIZES = new Map(Object.entries({ sm: 'small', med: 'medium', lg: 'large', grg: 'gargantuan' }));
const HELPLESS = ['incapacitated', 'paralyzed', 'petrified', 'sleeping', 'stunned', 'unconscious'];
/** Conditions that hinder a check or stop a flier. */
const HINDERED = ['frightened', 'grappled', 'poisoned', 'prone', 'restrained'];
const DIE_FLAGS = { reliableTalent: 'Reliable Talent', halflingLucky: 'Halfling Luck' };
const ROLLS = {
  Acrobatics: ['skills.acr', 'abilities.dex.check'],
  Athletics: ['skills.ath', 'abilities.str.check'],
  'Dexterity saves': ['abilities.dex.save'],
  'Constitution saves': ['abilities.con.save'],
};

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
  const modifications = modificationsOf(actor);
  const takenOff = modifications.map(([type, amount]): TypeAmount => [type, Math.max(-amount, 0)]);
  const added = modifications.map(([type, amount]): TypeAmount => [type, Math.max(amount, 0) || 0]);
  const size = actor.text('traits.size');
  // At 0 hit points, Foundry marks a creature as unconscious or dead by itself, and healing must end that.
  const statuses = hp === 0 ? [] : actor.statuses;
  const sheet: Sheet = {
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
    size: SIZES.get(size) ?? (size || undefined),
    ...amountsAgainst('resistance', takenOff),
    ...amountsAgainst('weakness', added),
    ...defenceOf(actor, 'resistant', actor.statuses.includes('petrified') ? ['all'] : []),
    ...defenceOf(actor, 'vulnerable'),
    ...defenceOf(actor, 'immune'),
    canFly: actor.speed('fly') > 0,
    helpless: HELPLESS.some((status) => statuses.includes(status)),
    dead: actor.statuses.includes('dead'),
    npc: actor.isNpc,
    notes: [...tooNew(data), ...uncounted(actor, statuses), ...actor.notes],
  };
  const items = actor.items.filter(isInUse);
  const traits = items.filter((item) => at(item, 'type') !== 'spell');
  return withBelongings(sheet, {
    games: ['srd-5.1', 'srd-5.2'],
    names: items.flatMap((item) => [textAt(item, 'name'), textAt(systemOf(item), 'identifier')]),
    active: actor.activeEffects.map(effectName),
    inactive: actor.switchedOff.filter(isFallDefence).map(({ effect }) => printable(effect)),
    prose: traits.map((item) => `${textAt(item, 'name')}. ${textAt(systemOf(item), 'description.value')}`).join('.'),
  });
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

function isFallDefence({ key, value }: EffectChange): boolean {
  return /^traits\.d[riv]\.value$/.test(key) && /^(?:bludgeoning|ALL)$/.test(value);
}

function tooNew(data: unknown): string[] {
  const version = VERSION_PATHS.map((path) => textAt(data, path)).find(Boolean) ?? '';
  const [major = 0, minor = 0] = version.split('.').map(Number);
  if (!((major - NEWEST.major || minor - NEWEST.minor) > 0)) return [];
  const known = `${NEWEST.major}.${NEWEST.minor}`;
  return [`This is from dnd5e ${printable(version)}, and Plummet knows the keys up to ${known}. Check its numbers.`];
}

function skill(actor: Actor, key: string, usualAbility: string): number {
  const ability = textAt(actor.system, `skills.${key}.ability`) || usualAbility;
  const times = actor.number(`skills.${key}.value`, 0);
  let proficiency = Math.floor(times * actor.proficiency);
  if (times < 1 && actor.flag('jackOfAllTrades')) proficiency = Math.floor(actor.proficiency / 2);
  if (times < 1 && actor.flag('remarkableAthlete')) proficiency = Math.ceil(actor.proficiency / 2);
  const own = [`skills.${key}.bonuses.check`, `abilities.${ability}.bonuses.check`];
  return (
    proficiency + rollBonus(actor, ability, [...own, 'bonuses.abilities.check', 'bonuses.abilities.skill', 'check'])
  );
}

function save(actor: Actor, ability: string): number {
  const times = actor.flag('diamondSoul') ? 1 : actor.number(`abilities.${ability}.proficient`, 0);
  const paths = [`abilities.${ability}.bonuses.save`, 'bonuses.abilities.save', 'save'];
  return rollBonus(actor, ability, paths) + Math.floor(times * actor.proficiency);
}

/** The ability's modifier, with the bonuses at these paths and those to every d20. */
function rollBonus(actor: Actor, ability: string, paths: readonly string[]): number {
  return actor.modifier(ability) + sum([...paths, 'd20'].map((path) => actor.bonus(path)));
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

/** What is added to damage of each type. With a bypass, the types of weapons are changed only in attacks. */
function modificationsOf(actor: Actor): TypeAmount[] {
  const hasBypass = actor.list('traits.dm.bypasses').length > 0;
  const amount = (type: string): number =>
    hasBypass && isPhysical(type) ? 0 : actor.bonus(`traits.dm.amount.${type}`);
  const own = DAMAGE_TYPES.filter((type) => amount(type) !== 0);
  return [...own.map((type): TypeAmount => [type, amount(type) + amount('ALL')]), ['all', amount('ALL')]];
}

function defenceOf(actor: Actor, defence: Defence, fromStatus: readonly string[] = []): Partial<Sheet> {
  const path = `traits.${TRAITS[defence]}`;
  const hasBypass = actor.list(`${path}.bypasses`).length > 0;
  const types = actor.list(`${path}.value`).map((type) => String(type).toLowerCase());
  // In older files, "physical" is damage from weapons that are not magical.
  const inAttacks = types.filter((type) => type === 'physical' || (hasBypass && (type === 'all' || isPhysical(type))));
  if (defenceAgainst(defence, inAttacks)[defence]) actor.notes.push(againstAttacksOnly(defence));
  const custom = typesInFifthList(defence, textAt(actor.system, `${path}.custom`), actor.notes);
  return defenceAgainst(defence, [...fromStatus, ...types.filter((type) => !inAttacks.includes(type)), ...custom]);
}

function uncounted(actor: Actor, statuses: readonly unknown[]): string[] {
  const isAltered = (roll: string): boolean => ['mode', 'min', 'max'].some((key) => actor.bonus(`${roll}.roll.${key}`));
  const things = [
    ...(numberAt(actor.system, 'attributes.exhaustion') > 0 || statuses.includes('exhaustion') ? ['exhaustion'] : []),
    ...HINDERED.filter((status) => statuses.includes(status)).map((status) => `being ${status}`),
    ...Object.entries(DIE_FLAGS).flatMap(([flag, name]) => (actor.flag(flag) ? name : [])),
    ...Object.entries(ROLLS).flatMap(([name, rolls]) =>
      rolls.some(isAltered) ? `advantage or the like on ${name}` : [],
    ),
  ];
  return things.length > 0 ? [`Not counted: ${listed(things)}.`] : [];
}
