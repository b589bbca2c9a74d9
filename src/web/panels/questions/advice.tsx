import type { JSX } from 'preact';
import type { Advice, AdviceOption } from '../../../index.ts';
import { optionSentences } from '../../../report/advice.ts';
import { adviceReport, checkSentences, type ReportOptions } from '../../../report/index.ts';
import { ConditionStrip } from '../../charts/conditions.tsx';
import { Button } from '../../parts/button.tsx';
import { Blocks } from '../../parts/report.tsx';
import { focusedId } from '../../state/fallers.ts';
import { advice } from '../../state/questions.ts';
import { followsOption, inPageUnits, takeOption } from '../../state/world.ts';

export function rankedOptions(result: Advice, style: ReportOptions): JSX.Element {
  const { options = [] } = result.fallers[0] ?? {};
  // The report ranks only the first few, and with no buttons.
  const report = adviceReport(result, style).filter((block) => block.kind !== 'items' || block.items[0]?.tag !== '1.');
  return (
    <>
      <Blocks report={report.filter(({ kind }) => kind !== 'items')} />
      <ol class="options">
        {options.map((option) => (
          <li key={option.label}>
            <div class="note">
              <h3>{inPageUnits(option.label)}</h3>
              {options.length > 1 && <TakeButton {...option} />}
            </div>
            {option.conditions && <ConditionStrip conditions={option.conditions} />}
            <p>{optionSentences(option).join(' ')}</p>
            {checkSentences(option.checks).map((text, index) => (
              <p key={index} class="hint">
                {inPageUnits(text)}
              </p>
            ))}
          </li>
        ))}
      </ol>
      <Blocks report={report.filter(({ kind }) => kind === 'items')} />
    </>
  );
}

/** Sets the fall up so that a roll follows this option. */
function TakeButton({ label, choice }: AdviceOption): JSX.Element {
  const id = focusedId.value;
  const isTaken = followsOption(id, choice);
  const take = (): void => {
    // While newer advice is on its way, this option may be another faller's.
    if (!advice.peek().busy && !isTaken) takeOption(id, choice);
  };
  return (
    <Button look={isTaken ? 'primary' : undefined} about={inPageUnits(label)} onPress={take}>
      {isTaken ? 'Taken' : 'Take'}
    </Button>
  );
}
