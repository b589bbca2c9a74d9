import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { type Input, LIMITS } from '../../index.ts';
import { capitalized } from '../../text/words.ts';
import { CrossSection } from '../charts/cross-section.tsx';
import { checkWords } from '../charts/labels.ts';
import { bindingAt, fieldText, inputsToShow, worldBinding } from '../form/binding.ts';
import { GroupFields } from '../form/fields.tsx';
import { Button } from '../parts/button.tsx';
import { Disclosure, Panel } from '../parts/sections.tsx';
import { lastAnswer } from '../state/answer.ts';
import { ALL_INPUTS, type Facts } from '../state/facts.ts';
import { rules } from '../state/rules.ts';
import { inPageUnits } from '../state/world.ts';

type ListKey = 'onTheWay' | 'checks';

type Form = Record<'title' | 'inside' | 'group', string> & { inputs: readonly Input[] };

export function WayPanel(): JSX.Element {
  const binding = worldBinding();
  const { onTheWay = [], checks = [] } = binding.value as Partial<Record<ListKey, Facts[]>>;
  // The form of the item that was added last starts open.
  const newest = useRef('');
  const add = (list: ListKey, index: number, item: Facts): void => {
    newest.current = `${list} ${index}`;
    binding.change([list, index], item);
  };
  const formOf = (list: ListKey, index: number, { inside, ...form }: Form): JSX.Element => {
    const key = `${list} ${index}`;
    return (
      <Disclosure key={key} title={form.title} inside={inside} startsOpen={newest.current === key}>
        {() => <GroupFields {...form} binding={bindingAt(bindingAt(binding, list), index)} />}
      </Disclosure>
    );
  };
  const kinds = onTheWay.length < LIMITS.things ? Object.keys(rules.value.inputs.things) : [];
  return (
    <Panel name="way" title="The way down">
      <CrossSection />
      <div class="disclosures">
        {onTheWay.map((thing, index) => formOf('onTheWay', index, thingForm(thing)))}
        {checks.map((check, index) => formOf('checks', index, checkForm(check)))}
      </div>
      <div class="buttons">
        {kinds.map((kind) => (
          <Button key={kind} icon="add" onPress={() => add('onTheWay', onTheWay.length, { kind, after: freePlace() })}>
            {capitalized(kind)}
          </Button>
        ))}
        {checks.length < LIMITS.checks && (
          <Button icon="add" title="A roll of your own" onPress={() => add('checks', checks.length, newCheck())}>
            Check
          </Button>
        )}
      </div>
    </Panel>
  );
}

function thingForm(thing: Facts): Form {
  const { kind: group, name, after } = thing as { kind: string; name?: string; after?: unknown };
  const all = ALL_INPUTS.things[group] ?? [];
  const typed = fieldText({ kind: 'length' }, after).trim();
  const place = /^0+\D*$/.test(typed) ? (group === 'obstacle' ? '' : 'at the edge') : typed && `after ${typed}`;
  const inputs = inputsToShow(all, rules.value.inputs.things[group] ?? all, thing);
  return { title: capitalized(name ? `${name} (${group})` : group), inside: place, group, inputs };
}

function checkForm(check: Facts): Form {
  // Only a check that stops the fall has a place.
  const isUsed: Facts = { after: check.pass === 'stop', dc: !rules.value.skillsWithoutDc.includes(`${check.skill}`) };
  const used = ALL_INPUTS.check.filter(({ key }) => isUsed[key] ?? true);
  const [title = '', ...details] = checkWords(check).map(inPageUnits);
  return { title, inside: details.join(', '), group: 'check', inputs: inputsToShow(ALL_INPUTS.check, used, check) };
}

/** The commonest call: a last chance at the edge. A game's own Dexterity check takes no DC. */
function newCheck(): Facts {
  return rules.value.skillsWithoutDc.includes('dex')
    ? { skill: 'dex', pass: 'stop' }
    : { skill: 'reflex', dc: 15, pass: 'stop' };
}

/** The middle of the longest clear stretch, as a round number if one fits. */
function freePlace(): number {
  const { height = 0, onTheWay = [] } = lastAnswer.peek()?.scene ?? {};
  const places = [0, ...onTheWay.map(({ after }) => after), height].sort((a, b) => a - b);
  const gaps = places.slice(1).map((end, index) => ({ end, length: end - (places[index] as number) }));
  const { end, length } = gaps.reduce((longest, gap) => (gap.length > longest.length ? gap : longest));
  const grain = [10, 5, 1].find((size) => size * 2 <= length) ?? 0.25;
  return Math.round((end - length / 2) / grain) * grain;
}
