import { batch, computed, signal } from '@preact/signals';
import { type ChangeOptions, type Party, type PartyUpdate, type RulesInput, undo as undoEntry } from '../../index.ts';
import { refuse } from '../../input/errors.ts';
import { houseRules, inTurn, log, newId, parties, savedRulings, settings, updateParty } from './device.ts';
import { agree } from './facts.ts';
import type { LocalStore } from './local-store.ts';
import { confirm, toast, warnOf } from './messages.ts';
import { type FallProgress, fall, isFallLogged, type Setup, setup, startNextFall } from './session.ts';

/** One thing that was done in this tab, with all that it takes to undo it. */
interface Step {
  readonly setup: Setup;
  readonly fall: FallProgress;
  /** Its entries in the party's log have this id too. */
  readonly id: string;
  /** What was done, as in "Undo the roll". */
  readonly text: string;
  /** The field that was typed into. */
  readonly field?: string | undefined;
  /** The saved rulings, house rules and settings that it replaced. */
  readonly records: readonly { store: number; id: string; value?: unknown }[];
}

type StepOptions = Partial<Pick<Step, 'id' | 'field'>>;

const STORES = [houseRules, savedRulings, settings] as LocalStore<unknown>[];
const MAX_STEPS = 200;

/** The oldest first. */
export const steps = signal<readonly Step[]>([]);
export const lastStep = computed(() => steps.value.at(-1));

let stepId = '';

const isLogged = (id: string): boolean => log.peek().some((entry) => entry.id === id);
const isLatest = (id: string): boolean => log.peek().at(-1)?.id === id;

/**
 * Everything that a user does goes through here, and is then one step that `undo` can take back. What `work` returns
 * is shown, and so is a refusal, after which nothing has changed. Typing on in one field replaces the step.
 */
// biome-ignore lint/suspicious/noConfusingVoidType: most work has nothing to say
export function change(text: string, work: () => string | void, { id = newId(), field }: StepOptions = {}): void {
  batch(() => {
    for (const store of [parties, ...STORES]) store.refresh();
    const last = lastStep.peek();
    if (field && last?.field === field && (isLatest(last.id) || !isLogged(last.id))) takeBack(last);
    const before = { id, text, field, setup: setup.peek(), fall: fall.peek() };
    const saved = STORES.map(({ records }) => records.peek());
    stepId = id;
    toast.value = undefined;
    try {
      // An applied fall is closed.
      if (isFallLogged.peek()) startNextFall();
      const said = work();
      const records = replacedSince(saved);
      const isNew = isLogged(id) || !agree([before.setup, before.fall, []], [setup.peek(), fall.peek(), records]);
      if (isNew) steps.value = [...steps.peek(), { ...before, records }].slice(-MAX_STEPS);
      if (said) confirm(said, isNew ? { Undo: () => undo(id) } : undefined);
    } catch (error) {
      takeBack({ ...before, records: replacedSince(saved) });
      warnOf(error);
    }
  });
}

/** A change that waits until no other tab is changing the party. */
export function changeInTurn(text: string, work: () => string | undefined): Promise<void> {
  return inTurn(() => change(text, work));
}

function replacedSince(saved: readonly ReadonlyMap<string, unknown>[]): Step['records'] {
  return saved.flatMap((before, store) => {
    const now = (STORES[store] as LocalStore<unknown>).records.peek();
    const ids = [...new Set([...before.keys(), ...now.keys()])].filter((id) => before.get(id) !== now.get(id));
    return ids.map((id) => ({ store, id, value: before.get(id) }));
  });
}

/** Within a change: does something to the party, whose log entry then belongs to that step. */
export function record<Update extends PartyUpdate>(act: (party: Party, options: ChangeOptions) => Update): Update {
  let update: Update | undefined;
  updateParty((party) => {
    update = act(party, { id: stepId, rules: setup.peek().world.rules as RulesInput });
    return update.party;
  });
  return update as Update;
}

/** It returns what the log had to say. */
function takeBackEntries(id: string): string[] {
  return isLatest(id) ? [record(undoEntry).text, ...takeBackEntries(id)] : [];
}

function takeBack(step: Step): string[] {
  for (const { store, id, value } of step.records) STORES[store]?.update(id, () => value);
  setup.value = step.setup;
  fall.value = step.fall;
  steps.value = steps.peek().filter((other) => other !== step);
  return takeBackEntries(step.id);
}

/**
 * Takes back the last step of this tab, or if there is none the latest entry of the log. With the id of that entry,
 * it leaves alone whatever has been set up since.
 */
export function undo(id = lastStep.peek()?.id ?? log.peek().at(-1)?.id): Promise<void> {
  return inTurn(() =>
    batch(() => {
      if (id === undefined) refuse([], 'There is nothing to undo.');
      if (isLogged(id) && !isLatest(id)) refuse([], 'Something else has been done since. Undo that first, in the Log.');
      const step = lastStep.peek();
      const said = step?.id === id ? takeBack(step) : takeBackEntries(id);
      steps.value = steps.peek().filter((other) => other.id !== id);
      toast.value = undefined;
      // A fall that opens again speaks for itself, and on a phone a message would cover its buttons.
      if (said.length > 0 && id !== fall.peek().id) confirm(said.join('\n'));
    }),
  );
}
