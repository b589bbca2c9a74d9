import type { JSX } from 'preact';
import type { Advice, AdviceOption } from '../../../index.ts';
import { checkSentences, optionSentences, verdictOn } from '../../../report/advice.ts';
import { factItems, noticeItems } from '../../../report/blocks.ts';
import { ConditionStrip } from '../../charts/conditions.tsx';
import { TaggedList } from '../../parts/blocks.tsx';
import { Button } from '../../parts/button.tsx';
import { advice } from '../../state/later-questions.ts';
import { focusedId } from '../../state/questions.ts';
import { isTaken as isTakenBy, takeOption } from '../../state/world.ts';
import { Awaited } from './awaited.tsx';

export function AdviceTab(): JSX.Element {
  return <Awaited job={advice}>{rankedOptions}</Awaited>;
}

function rankedOptions({ fallers, notices }: Advice): JSX.Element {
  const { options = [], warnings = [] } = fallers[0] ?? {};
  return (
    <>
      <p class="lead">Best: {verdictOn(options)}</p>
      <TaggedList
        items={[...warnings.map((text) => ({ tag: 'warning', text })), ...factItems(fallers), ...noticeItems(notices)]}
      />
      <ol class="options">
        {options.map((option) => (
          <li key={option.label}>
            <div class="option-head">
              <h3>{option.label}</h3>
              {options.length > 1 && <TakeButton {...option} />}
            </div>
            {option.conditions && <ConditionStrip conditions={option.conditions} />}
            <p>{optionSentences(option).join(' ')}</p>
            {checkSentences(option.checks).map((text, index) => (
              <p key={index} class="hint">
                {text}
              </p>
            ))}
          </li>
        ))}
      </ol>
    </>
  );
}

/** Sets the fall up so that a roll follows this option. */
function TakeButton({ label, choice }: AdviceOption): JSX.Element {
  const id = focusedId.value;
  const isTaken = isTakenBy(id, choice);
  const take = (): void => {
    // While newer advice is on its way, this option may be another faller's.
    if (!advice.peek().busy && !isTaken) takeOption(id, choice);
  };
  return (
    <Button look={isTaken ? 'primary' : undefined} about={label} onPress={take}>
      {isTaken ? 'Taken' : 'Take'}
    </Button>
  );
}
