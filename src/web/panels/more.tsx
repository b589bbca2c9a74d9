import type { JSX } from 'preact';
import type { Input } from '../../index.ts';
import { type Binding, bindingAt, inputsToShow } from '../form/binding.ts';
import { Controls } from '../form/fields.tsx';
import { Button } from '../parts/button.tsx';
import { changeRulings, chosenRules, removeHouseRule, resetRulings, rules, saveHouseRule } from '../state/rules.ts';

/** The facts of the fall that the first screen leaves out. */
export function More({ inputs, binding }: { inputs: readonly Input[]; binding: Binding }): JSX.Element {
  return <Controls inputs={inputsToShow(inputs, rules.value.inputs.scene, binding.value)} binding={binding} />;
}

/** The chosen ruleset's rulings. `binding` is the whole scene's. */
export function RulingsForm({ binding }: { binding: Binding }): JSX.Element {
  const { title, rulings } = rules.value;
  const isKept = chosenRules.value?.id !== 'visiting';
  return (
    <>
      <p class="hint">{title}. Where the rules are silent Plummet makes a ruling, and these can be changed.</p>
      <Controls inputs={rulings} binding={{ ...bindingAt(binding, 'rulings'), change: changeRulings }} explained />
      <div class="buttons">
        <Button icon="undo" onPress={resetRulings}>
          Reset to the defaults
        </Button>
        {typeof chosenRules.value?.rules === 'object' && (
          <Button icon={isKept ? 'remove' : 'save'} onPress={isKept ? removeHouseRule : saveHouseRule}>
            {isKept ? 'Remove' : 'Keep'} this house rule
          </Button>
        )}
      </div>
    </>
  );
}
