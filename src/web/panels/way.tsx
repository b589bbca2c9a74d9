import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { LIMITS } from '../../index.ts';
import { capitalized } from '../../text/words.ts';
import { CrossSection } from '../charts/cross-section.tsx';
import { WayForms } from '../form/way-forms.tsx';
import { Button } from '../parts/button.tsx';
import { Panel } from '../parts/sections.tsx';
import { lastAnswer } from '../state/answer.ts';
import type { Draft } from '../state/draft.ts';
import { rules } from '../state/rules.ts';
import { worldBinding } from './fall.tsx';

type ListKey = 'onTheWay' | 'checks';

export function WayPanel(): JSX.Element {
  return (
    <Panel name="way" title="The way down">
      <CrossSection />
      <ThingsAndChecks />
    </Panel>
  );
}

function ThingsAndChecks(): JSX.Element {
  const binding = worldBinding();
  const { onTheWay = [], checks = [] } = binding.value as Partial<Record<ListKey, Draft[]>>;
  const newest = useRef<[ListKey, number]>(undefined);
  const add = (list: ListKey, index: number, item: Draft): void => {
    newest.current = [list, index];
    binding.change([list, index], item);
  };
  return (
    <>
      {onTheWay.length + checks.length > 0 && <WayForms binding={binding} newest={newest.current} />}
      <div class="buttons">
        {onTheWay.length < LIMITS.things &&
          Object.keys(rules.value.inputs.things).map((kind) => (
            <Button
              key={kind}
              icon="add"
              onPress={() => add('onTheWay', onTheWay.length, { kind, after: freePlace() })}
            >
              {capitalized(kind)}
            </Button>
          ))}
        {checks.length < LIMITS.checks && (
          <Button
            icon="add"
            title="A roll of your own, such as Reflex for half damage"
            onPress={() => add('checks', checks.length, newCheck())}
          >
            Check
          </Button>
        )}
      </div>
    </>
  );
}

/** The commonest call: a last chance at the edge. A game's own Dexterity check takes no DC. */
function newCheck(): Draft {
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
