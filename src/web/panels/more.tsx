import '../work/whole-engine.ts';
import type { JSX } from 'preact';
import type { Input } from '../../index.ts';
import { type Binding, inputsToShow, partOf } from '../form/binding.ts';
import { Fields } from '../form/fields.tsx';
import { controlsIn } from '../form/groups.tsx';
import { BasisKey } from '../parts/basis-key.tsx';
import { Button } from '../parts/button.tsx';
import { changeRulings, chosenRules, removeHouseRule, resetRulings, rules, saveHouseRule } from '../state/rules.ts';

/** The facts of the fall that the first screen leaves out. */
export function More({ inputs, binding }: { inputs: readonly Input[]; binding: Binding }): JSX.Element {
  const shown = inputsToShow(inputs, rules.value.inputs.scene, binding.value);
  return <Fields inputs={shown} binding={binding} controlFor={controlsIn('scene')} />;
}

/** The chosen ruleset's rulings. `binding` is the whole scene's. */
export function Rulings({ binding }: { binding: Binding }): JSX.Element {
  const { title, rulings } = rules.value;
  return (
    <>
      <p class="hint">{title}. Where the rules are silent Plummet makes a ruling, and these can be changed.</p>
      <Fields inputs={rulings} binding={{ ...partOf(binding, 'rulings'), change: changeRulings }} explained />
      <div class="buttons">
        <Button icon="undo" onPress={resetRulings}>
          Reset to the defaults
        </Button>
        <HouseRuleButton />
      </div>
      <BasisKey />
    </>
  );
}

function HouseRuleButton(): JSX.Element | null {
  if (typeof chosenRules.value?.rules !== 'object') return null;
  return chosenRules.value?.id === 'visiting' ? (
    <Button icon="save" onPress={saveHouseRule}>
      Keep this house rule
    </Button>
  ) : (
    <Button icon="remove" onPress={removeHouseRule}>
      Remove this house rule
    </Button>
  );
}
