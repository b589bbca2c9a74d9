import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { nameOf } from '../../../report/blocks.ts';
import { lazy } from '../../parts/lazy.tsx';
import { Panel } from '../../parts/sections.tsx';
import { settings } from '../../state/device.ts';
import { focusedId, pickedId, rows } from '../../state/fallers.ts';
import { asked } from '../../state/questions.ts';
import { AdviceTab } from './advice.tsx';
import { CompareTab } from './compare.tsx';
import { OddsTab } from './odds.tsx';

const CONTENTS = {
  Odds: OddsTab,
  Advice: AdviceTab,
  Compare: CompareTab,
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
  return (
    <label class="focus">
      For
      <select
        value={focusedId.value}
        onChange={({ currentTarget }) => {
          pickedId.value = currentTarget.value;
        }}
      >
        {fallers.map((row, index) => (
          <option key={row.id} value={row.id}>
            {nameOf(row, index, fallers)}
          </option>
        ))}
      </select>
    </label>
  );
}
