import type { RollResult, Wounds } from '../engine/results.ts';
import { refuse } from '../input/errors.ts';
import { isMetric, type Metres, metresText } from '../input/length.ts';
import { type Entries, peek } from '../input/raw.ts';
import { type CheckedScene, checkScene, type SceneInput } from '../resolve/checked-scene.ts';
import type { FallerInput } from '../scene/creature.ts';
import { feet, formatNumber, listed } from '../text/words.ts';
import { type CreatureHealth, madePossible } from './health.ts';
import { type ChangeOptions, logged, type PartyUpdate } from './log.ts';
import { type PartyCreature, Roster } from './roster.ts';

export interface ApplyOptions extends ChangeOptions {
  /** The scene that was rolled. It gives the title, the rules, and any wounds that were said for this fall. */
  readonly scene?: SceneInput | undefined;
  /** The height was given in metres, though the scene has it in feet. */
  readonly metres?: boolean | undefined;
  /** What the log calls the fall, in place of "A fall of 40 ft onto stone". */
  readonly title?: string | undefined;
  /** For a scene with no ids: the creature that each faller of the result is. `undefined` passes one over. */
  readonly who?: readonly (string | undefined)[] | undefined;
  /** For a scene with no ids: each faller of the result as the scene had it. */
  readonly fallers?: readonly FallerInput[] | undefined;
}

/** Leaves the members who fell or were landed on as a finished roll left them. Roll it from the party as it now is. */
export function applyFall(data: unknown, result: RollResult, options: ApplyOptions = {}): PartyUpdate {
  const { id, who, fallers, rules, title } = options ?? {};
  const checked = options?.scene && checkScene(options.scene);
  const scene = checked?.given;
  const roster = new Roster(data, rules ?? scene?.rules);
  if (result?.status !== 'done') refuse([], 'Only a finished roll can be applied.');
  if (id !== undefined && roster.party.log?.some((entry) => entry.id === id))
    refuse(['id'], 'This roll has been applied already.');

  const memberFor = (part: { id?: string | undefined; name?: string | undefined } = {}): PartyCreature | undefined => {
    const found = part.id === undefined ? roster.called(part.name ?? '') : roster.withId(part.id);
    // A plain "Goblin" is none of Goblin 1 to Goblin 6.
    return found.length === 1 ? found[0] : undefined;
  };
  const inScene = [...(scene?.fallers ?? []), ...(scene?.bystanders ?? [])];
  const hit = new Set<PartyCreature>();
  const affect = (creature: PartyCreature, wounds: Wounds, deed: string, given?: Entries): string => {
    const start = hit.has(creature) ? undefined : (given ?? inScene.find((each) => peek(each, 'id') === creature.id));
    hit.add(creature);
    const health = healthAfter(start ?? roster.sheetOf(creature), wounds, roster);
    return roster.affect(creature, health, deed, wounds.condition);
  };

  const falling = result.fallers.map((roll, index) => memberFor(who ? { name: who[index] } : roll));
  const sentences = result.fallers.flatMap((roll, index) => {
    const { lethal, nonlethal, landedOn } = roll;
    const [creature, below] = [falling[index], memberFor(landedOn)];
    const twice = creature && falling.indexOf(creature) < index ? creature : below && falling.includes(below) && below;
    if (twice) refuse([], `${twice.name} is in this fall twice, so it cannot be applied. Give each creature one part.`);
    const own = creature && affect(creature, roll, took(lethal, nonlethal) + failures(roll.effects), fallers?.[index]);
    const struck = landedOn?.damage ? `was landed on and ${took(landedOn.damage)}` : took(0);
    return [own, below && landedOn && affect(below, landedOn, struck)].filter(Boolean);
  });
  if (sentences.length === 0) refuse([], 'Nobody in this fall is in the party, so there is nothing to apply.');
  const opening = title ?? fallTitle(checked, options?.metres || isMetric(peek(options?.scene, 'height')));
  return logged(roster, { kind: 'fall', text: `${opening}. ${sentences.join(' ')}` }, options);
}

export function took(lethal: number, nonlethal = 0): string {
  const total = lethal + nonlethal;
  return `took ${total > 0 ? formatNumber(total) : 'no'}${lethal === 0 && total > 0 ? ' non-lethal' : ''} damage`;
}

/** What failed checks brought, in the table's own words. */
function failures(effects: readonly string[] = []): string {
  return effects.length > 0 ? ` (${listed(effects)})` : '';
}

function fallTitle(scene: CheckedScene | undefined, inMetres: boolean): string {
  if (!scene) return 'A fall';
  const { height = 0, onto } = scene.given;
  const distance = inMetres ? metresText(height, scene.rules.rulings.metres as Metres) : feet(height);
  return `A fall of ${distance}${onto ? ` ${onto === 'water' ? 'into' : 'onto'} ${onto}` : ''}`;
}

/** A roll gives only what changed, so the rest is as the creature began it. */
export function healthAfter(start: Entries, wounds: Wounds, roster: Roster): CreatureHealth {
  const before = roster.readHealth(start);
  const { hpLeft: hp = before.hp, tempHpLeft: tempHp = before.tempHp, changes, condition } = wounds;
  const dead = before.dead && condition !== 'unhurt' && condition !== 'hurt';
  const health = { ...before, hp, tempHp, dead, ...changes } as CreatureHealth;
  // A scene may have given more hit points than the party's maximum.
  const isOver = hp !== undefined && hp > (health.maxHp ?? hp);
  return madePossible(isOver ? { ...health, maxHp: hp } : health, roster.counters);
}
