import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Comparison } from '../../../index.ts';
import { nameOf } from '../../../report/blocks.ts';
import { comparisonReport, type ReportOptions } from '../../../report/index.ts';
import { Menu } from '../../parts/button.tsx';
import { lazy } from '../../parts/lazy.tsx';
import { Blocks, GridTable } from '../../parts/report.tsx';
import { Panel } from '../../parts/sections.tsx';
import { settings } from '../../state/device.ts';
import { focusedId, pickedId, rows } from '../../state/fallers.ts';
import { advice, asked, comparison } from '../../state/questions.ts';
import { rankedOptions } from './advice.tsx';
import { Awaited } from './awaited.tsx';
import { OddsTab } from './odds.tsx';

const CONTENTS = {
  Odds: OddsTab,
  Advice: () => <Awaited job={advice}>{rankedOptions}</Awaited>,
  Compare: () => <Awaited job={comparison}>{sideBySide}</Awaited>,
  Table: lazy(async () => (await import('./table.tsx')).TableTab),
};

type Tab = keyof typeof CONTENTS;

const TABS = Object.keys(CONTENTS) as Tab[];

const openTab = signal(TABS.find((tab) => tab === settings.records.peek().get('tab')) ?? 'Odds');

function open(tab: Tab): void {
  openTab.value = tab;
  settings.update('tab', () => (tab === 'Odds' ? undefined : tab));
}

asked.subscribe(({ question } = { question: 'why' }) => {
  if (question !== 'why') open(question === 'advise' ? 'Advice' : 'Odds');
});

function moveByKey(event: KeyboardEvent): void {
  const index = TABS.indexOf(openTab.peek());
  const place = { Home: 0, End: -1, ArrowLeft: index - 1, ArrowRight: (index + 1) % TABS.length }[event.key];
  if (place === undefined) return;
  // Home and End would also scroll the tabs out of sight.
  event.preventDefault();
  open(TABS.at(place) as Tab);
  document.getElementById(`tab-${openTab.peek()}`)?.focus();
}

export function QuestionsPanel(): JSX.Element {
  const chosen = openTab.value;
  const Content = CONTENTS[chosen];
  return (
    <Panel name="questions" title="Odds and advice" isTitleUnseen>
      <div class="tabs" role="tablist" aria-labelledby="questions-title" onKeyDown={moveByKey}>
        {TABS.map((tab) => (
          <button
            key={tab}
            id={`tab-${tab}`}
            type="button"
            role="tab"
            aria-selected={tab === chosen}
            tabIndex={tab === chosen ? 0 : -1}
            onClick={() => open(tab)}
          >
            {tab}
          </button>
        ))}
      </div>
      <FocusSelect />
      <div class="stack" role="tabpanel" aria-labelledby={`tab-${chosen}`}>
        <Content />
      </div>
    </Panel>
  );
}

function FocusSelect(): JSX.Element | null {
  const fallers = rows.value;
  if (fallers.length < 2) return null;
  const choices = fallers.map((row, index) => [row.id, nameOf(row, index, fallers)] as const);
  const pick = (id: string): void => {
    pickedId.value = id;
  };
  return (
    <label class="focus" for="focus">
      For
      <Menu id="focus" value={focusedId.value} choices={choices} onPick={pick} />
    </label>
  );
}

function sideBySide(result: Comparison, options: ReportOptions): JSX.Element {
  const report = comparisonReport(result, options);
  const grid = report.find((block) => block.kind === 'grid');
  return (
    <>
      {grid && <GridTable grid={grid} caption="This fall under each ruleset" />}
      <Blocks report={report} />
    </>
  );
}
