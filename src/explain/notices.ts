import type { Creature } from '../engine/creature.ts';
import type { PlacedThing } from '../engine/leg.ts';
import type { NoticeList } from '../engine/notice-list.ts';
import type { Notice } from '../engine/results.ts';
import type { Rules } from '../engine/ruleset.ts';
import type { Field, Fields } from '../input/field.ts';
import { isGroup } from '../input/raw.ts';
import { rulingsOf, type SceneFields } from '../rulesets/inputs.ts';
import type { Faller } from '../scene/creature.ts';
import { THING_FIELDS, type World } from '../scene/scene.ts';
import { listedNames } from '../text/words.ts';

/** What was given, beside what the rules in force make use of. */
export interface GivenScene {
  readonly given: Partial<World> & { readonly rulings?: Readonly<Record<string, unknown>> | undefined };
  readonly rules: Rules;
  readonly defaults: { rules: Rules; fields: SceneFields; rulingFields: Fields; used: ReadonlySet<string> };
  readonly things: readonly PlacedThing[];
  readonly fallers: readonly { readonly creature: Creature }[];
}

/** One notice for each text, and then the facts that have no rule. In a party it names those whom it concerns, unless that is all. */
export function noticesOf(scene: GivenScene, lists: readonly NoticeList[]): Notice[] {
  if (lists.every(({ made }) => made.length === 0)) return ignoredFacts(scene);
  const byText = new Map<string, { notice: Notice; labels: string[] }>();
  lists.forEach(({ made }, index) => {
    for (const { kind, say, bearsOn } of made) {
      if (kind === 'caution') continue;
      const text = say();
      const same = byText.get(text) ?? { notice: { kind, text, ...(bearsOn && { bearsOn }) }, labels: [] };
      same.labels.push(scene.fallers[index]?.creature.label as string);
      byText.set(text, same);
    }
  });
  const notices = [...byText].map(([text, { notice, labels }]) =>
    labels.length >= lists.length ? notice : { ...notice, text: `${listedNames(labels)}: ${text}` },
  );
  return [...notices, ...ignoredFacts(scene)];
}

const NOUNS: Record<string, string> = {
  soft: 'soft ground',
  water: 'water',
  handhold: 'handholds',
  obstacle: 'obstacles',
  ledge: 'ledges',
};
/** What nobody expects to help or harm. */
const COLOUR = ['cause', 'stone', 'terrain', 'during', 'handsFull'];
const CALL_HINT = 'To allow a catch, add a check of your own (checks).';

function nounOf({ noun, label }: Field): string {
  return noun ?? label.toLowerCase();
}

function isFromSheet({ role }: Field): boolean {
  return role === 'sheet' || role === 'bonus' || role === 'score';
}

/** Whether a value says anything that its absence would not. */
export function isStated(value: unknown, field: Field): boolean {
  if (field.role === 'choice' || !(Array.isArray(value) || isGroup(value))) return value !== field.default;
  return Object.keys(value).length > 0;
}

/** Reports each fact about the fall that the ruleset has no rule for. A number from a sheet is no such fact. */
function ignoredFacts({ given, rules, defaults, things, fallers }: GivenScene): Notice[] {
  const { ruleset, materials } = rules;
  const { used, fields, rulingFields } = defaults;
  let found: Map<string, Notice> | undefined;
  const isUsed = (key: string, fact = NOUNS[key] ?? key): boolean => {
    if (used.has(key)) return true;
    const left = (ruleset.leftToTable as Record<string, string | undefined> | undefined)?.[key];
    const hint = key === 'handhold' || key === 'allies' ? CALL_HINT : undefined;
    const text = `${ruleset.name} has no rule for ${fact}.${hint ? ` ${hint}` : ''}`;
    found ??= new Map();
    const notice = left ? { text: left } : { text, fact, ...(hint && { hint }) };
    found.set(fact, { kind: 'ignored', ...notice, ...(COLOUR.includes(key) && { bearsOn: [] }) });
    return false;
  };
  const checkKeys = (facts: Readonly<Record<string, unknown>>, known: Fields): void => {
    for (const key in facts) {
      const field = known[key];
      if (field && !used.has(key) && !isFromSheet(field) && isStated(facts[key], field)) isUsed(key, nounOf(field));
    }
  };
  const checkSurface = ({ onto = 'earth', depth }: Pick<World, 'onto' | 'depth'>): void => {
    const kind = materials[onto] ?? 'firm';
    if (kind !== 'firm') isUsed(kind, NOUNS[kind] ?? onto);
    if (depth === undefined || !used.has('depth') || kind === 'water' || kind === 'soft') return;
    found ??= new Map();
    found.set('depth', { kind: 'ignored', text: `A depth means nothing for ${onto}.` });
  };

  checkSurface(given);
  checkKeys(given, fields.scene);
  for (const thing of things) {
    if (!(thing.kind === 'ledge' && thing.stops) && !isUsed(thing.kind)) continue;
    if (thing.kind === 'ledge') checkSurface(thing);
    checkKeys(thing as unknown as Record<string, unknown>, THING_FIELDS[thing.kind]);
  }
  for (const { creature: faller } of fallers) {
    const { spell }: Faller = faller.given;
    checkKeys(faller.given, fields.faller);
    if (spell?.effect === 'teleport' && used.has('spell')) checkSurface(spell);
  }
  for (const name in given.rulings) {
    if (!Object.hasOwn(rulingsOf(ruleset), name) && given.rulings[name] !== rulingFields[name]?.default)
      isUsed(name, `the ruling "${rulingFields[name]?.label}"`);
  }
  return found ? [...found].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, notice]) => notice) : [];
}
