import { computed } from '@preact/signals';
import { describeRules, houseRule, type Keys, type RulesInput } from '../../index.ts';
import { houseRules, savedRulings, settings } from './device.ts';
import { agree, type Facts, omit, withValue } from './facts.ts';
import { change } from './history.ts';
import { changeSetup, HOUSE_PREFIX, savedChoices, savedRules, setup } from './session.ts';

const rulesInput = computed(() => setup.value.world.rules as RulesInput);
const ownRulings = computed(() => setup.value.world.rulings);

export const rules = computed(() => describeRules(rulesInput.value));

/** A house rule that came with a link or a scene is offered while it is in use, but not saved. */
export const rulesChoices = computed(() => {
  const visiting = { id: 'visiting', label: `${rules.value.name} (shared)`, rules: rulesInput.value as string | Facts };
  return rulesIdOf(visiting.rules) ? savedChoices.value : [...savedChoices.value, visiting];
});

export const chosenRules = computed(() => rulesChoices.value.find(({ rules }) => agree(rules, rulesInput.value)));

/** The id under which the rulings of these rules are saved, if they are. */
export function rulesIdOf(given: unknown): string | undefined {
  return savedChoices.value.find(({ rules }) => agree(rules, given))?.id;
}

export function savedRulingsOf(given: unknown): Facts {
  return savedRulings.records.value.get(rulesIdOf(given) ?? '') ?? {};
}

/** The rules in force, with their rulings. */
export const game = computed(() => ({
  rules: rulesInput.value,
  rulings: (ownRulings.value ?? savedRulingsOf(rulesInput.value)) as Record<string, string>,
}));

/** Within a change. Advice was given for the old rules, so it goes with them. */
export function playBy(id: string): void {
  changeSetup({ world: { ...omit(setup.peek().world, 'rulings'), rules: savedRules(id) }, advice: {} });
  settings.update('rules', () => id);
}

export function chooseRules(id: string): void {
  change('the change of rules', () => playBy(id));
}

/** Within a change. It returns what to tell the user. */
export function keepHouseRule(data: Facts): string {
  const { name } = houseRule(data as never);
  const isKnown = houseRules.records.peek().has(name);
  houseRules.update(name, () => data);
  if (agree(rulesInput.peek(), data)) settings.update('rules', () => HOUSE_PREFIX + name);
  else playBy(HOUSE_PREFIX + name);
  return `${isKnown ? 'Replaced' : 'Saved'} the house rule ${name}.`;
}

export function saveHouseRule(): void {
  change('saving the house rule', () => keepHouseRule(setup.peek().world.rules as Facts));
}

export function removeHouseRule(): void {
  const { name, extends: base = '' } = rules.peek();
  change('removing the house rule', () => {
    playBy(base);
    houseRules.update(name, () => undefined);
    return `Removed the house rule ${name}.`;
  });
}

/** Within a change. A ruling is saved for its rules, and so reaches every tab whose scene has none of its own. */
export function setRuling(keys: Keys, value: unknown): void {
  const { world } = setup.peek();
  const id = rulesIdOf(world.rules);
  const own = withValue(game.peek().rulings, keys, value);
  if (id) savedRulings.update(id, (saved) => withValue(saved, keys, value));
  changeSetup({ world: withRulings(world, own) });
}

/** The scene with these rulings, which are its own only if they are not the saved ones. */
export function withRulings(world: Facts, rulings: Facts = {}): Facts {
  return withValue(world, ['rulings'], agree(rulings, savedRulingsOf(world.rules)) ? undefined : rulings);
}

export function changeRulings(keys: Keys, value: unknown): void {
  change('the ruling', () => setRuling(keys, value), { field: `rulings.${keys}` });
}

export function resetRulings(): void {
  change('resetting the rulings', () => {
    setRuling([], undefined);
    return 'The rulings are at their defaults.';
  });
}
