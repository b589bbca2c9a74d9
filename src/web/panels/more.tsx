import type { JSX } from 'preact';
import type { Input } from '../../index.ts';
import { type Binding, inputsToShow, partOf } from '../form/binding.ts';
import { Fields } from '../form/fields.tsx';
import { Button } from '../parts/button.tsx';
import { changeRulings, chosenRules, removeHouseRule, resetRulings, rules, saveHouseRule } from '../state/rules.ts';

/** The facts of the fall that the first screen leaves out. */
export function More({ inputs, binding }: { inputs: readonly Input[]; binding: Binding }): JSX.Element {
  return <Fields inputs={inputsToShow(inputs, rules.value.inputs.scene, binding.value)} binding={binding} />;
}

/** The chosen ruleset's rulings. `binding` is the whole scene's. */
export function Rulings({ binding }: { binding: Binding }): JSX.Element {
  const { title, rulings } = rules.value;
  const isKept = chosenRules.value?.id !== 'visiting';
  return (
    <>
      <p class="hint">{title}. Where the rules are silent Plummet makes a ruling, and these can be changed.</p>
      <Fields inputs={rulings} binding={{ ...partOf(binding, 'rulings'), change: changeRulings }} explained />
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
