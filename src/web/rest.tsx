// All of the page but the form and the dice of its first screen. It is fetched once the first answer shows.
import type { ComponentType, JSX } from 'preact';
import './work/whole-engine.ts';
import { storePage } from './offline/store-page.ts';
import { FilesPanel } from './panels/files.tsx';
import { PartyPanel } from './panels/party/index.tsx';
import { QuestionsPanel } from './panels/questions/index.tsx';
import { WayPanel } from './panels/way.tsx';

export { AnswerPanel } from './panels/answer/index.tsx';
export { More, RulingsForm } from './panels/more.tsx';
export { followAddress } from './state/address.ts';

storePage();

const column = (name: string, Upper: ComponentType, Lower: ComponentType) => (): JSX.Element => (
  <div class={`column ${name}`}>
    <Upper />
    <Lower />
  </div>
);

export const SceneColumn = column('scene', PartyPanel, WayPanel);
export const QuestionsColumn = column('asking', QuestionsPanel, FilesPanel);
