// All of the page but the form and the dice of its first screen. It is fetched once the first answer shows.
import type { JSX } from 'preact';
import './work/whole-engine.ts';
import { storePage } from './offline/store-page.ts';
import { FilesPanel } from './panels/files.tsx';
import { PartyPanel } from './panels/party/index.tsx';
import { QuestionsPanel } from './panels/questions/index.tsx';
import { WayPanel } from './panels/way.tsx';

export { AnswerPanel } from './panels/answer/index.tsx';
export { More, Rulings } from './panels/more.tsx';

storePage();

export function SceneColumn(): JSX.Element {
  return (
    <div class="column scene">
      <PartyPanel />
      <WayPanel />
    </div>
  );
}

export function QuestionsColumn(): JSX.Element {
  return (
    <div class="column asking">
      <QuestionsPanel />
      <FilesPanel />
    </div>
  );
}
