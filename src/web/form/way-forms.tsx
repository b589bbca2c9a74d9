import type { JSX } from 'preact';
import { inMetres } from '../../report/index.ts';
import { capitalized } from '../../text/words.ts';
import { checkWords } from '../charts/labels.ts';
import { Disclosure } from '../parts/sections.tsx';
import { ALL_INPUTS, type Draft } from '../state/draft.ts';
import { rules } from '../state/rules.ts';
import { metres } from '../state/world.ts';
import { type Binding, inputsToShow, partOf, textOf } from './binding.ts';
import { GroupFields } from './groups.tsx';

interface WayFormsProps {
  /** Of the whole scene. */
  readonly binding: Binding;
  /** The list and the place in it of the item that was added last. Its form starts open. */
  readonly newest: readonly [list: string, index: number] | undefined;
}

interface ItemProps {
  readonly binding: Binding;
  readonly isNew: boolean;
}

/** A form for each thing on the way, and then for each check. */
export function WayForms({ binding, newest }: WayFormsProps): JSX.Element {
  const formsOf = (list: string, Form: (props: ItemProps) => JSX.Element): JSX.Element[] => {
    const items = partOf(binding, list);
    return ((items.value ?? []) as Draft[]).map((_, index) => (
      <Form key={index} binding={partOf(items, index)} isNew={newest?.[0] === list && newest[1] === index} />
    ));
  };
  return (
    <div class="disclosures">
      {formsOf('onTheWay', ThingForm)}
      {formsOf('checks', CheckForm)}
    </div>
  );
}

function ThingForm({ binding, isNew }: ItemProps): JSX.Element {
  const { kind, name, after } = binding.value as { kind: string; name?: string; after?: unknown };
  const all = ALL_INPUTS.things[kind] ?? [];
  const inputs = inputsToShow(all, rules.value.inputs.things[kind] ?? all, binding.value);
  const title = capitalized(name ? `${name} (${kind})` : kind);
  return (
    <Disclosure title={title} inside={kind === 'obstacle' && !after ? '' : placeOf(after ?? '?')} startsOpen={isNew}>
      {() => <GroupFields title={title} inputs={inputs} binding={binding} group={kind} />}
    </Disclosure>
  );
}

function CheckForm({ binding, isNew }: ItemProps): JSX.Element {
  const check = binding.value as Draft;
  // Only a check that stops the fall has a place.
  const isUsed = { after: check.pass === 'stop', dc: !rules.value.skillsWithoutDc.includes(String(check.skill)) };
  const used = ALL_INPUTS.check.filter(({ key }) => isUsed[key as keyof typeof isUsed] ?? true);
  const inputs = inputsToShow(ALL_INPUTS.check, used, check);
  const [title = '', ...details] = checkWords(check).map((words) => inMetres(words, metres.value));
  return (
    <Disclosure title={title} inside={details.join(', ')} startsOpen={isNew}>
      {() => <GroupFields title={title} inputs={inputs} binding={binding} group="check" />}
    </Disclosure>
  );
}

/** A distance from the top, as it was typed. */
function placeOf(after: unknown): string {
  const typed = textOf({ kind: 'length' }, after).trim();
  if (/^0+\D*$/.test(typed)) return 'at the edge';
  return /\d$/.test(typed) ? `after ${typed} ft` : `after ${typed}`;
}
