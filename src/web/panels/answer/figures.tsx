import type { JSX } from 'preact';
import { riskWords, spread } from '../../../report/figures.ts';
import { adviceReport, oddsReport, type Report, safeHeightReport } from '../../../report/index.ts';
import { capitalized } from '../../../text/words.ts';
import { Blocks } from '../../parts/report.tsx';
import { scene } from '../../state/fallers.ts';
import { odds, safeHeight } from '../../state/questions.ts';
import { watch } from '../../work/watch.ts';
import { WorkerQueue } from '../../work/worker-queue.ts';
import { Awaited } from '../questions/awaited.tsx';

const queue = new WorkerQueue();
const oddsOfAll = watch(queue, 'oddsOfAll', () => [scene.value]);
const adviceForAll = watch(queue, 'adviceForAll', () => [scene.value]);

function replyOf(report: Report): JSX.Element {
  return <Blocks report={report.filter(({ kind }) => kind === 'headlines' || kind === 'items')} />;
}

/** For each question that a line can ask, its brief answer. The tabs have the rest. */
export const REPLIES = {
  odds: <Awaited job={oddsOfAll}>{(result, options) => replyOf(oddsReport(result, options))}</Awaited>,
  advise: <Awaited job={adviceForAll}>{(result, options) => replyOf(adviceReport(result, options))}</Awaited>,
  safeHeight: <Awaited job={safeHeight}>{(result, options) => replyOf(safeHeightReport(result, options))}</Awaited>,
};

/** What a lone faller can expect. */
export function Gist(): JSX.Element {
  const { outcome, busy } = odds.value;
  const faller = outcome?.result?.fallers[0];
  const sentences = faller ? [spread(faller.total), riskWords(faller).join(', ')].filter(Boolean) : [];
  return (
    <p class="gist hint" aria-busy={busy}>
      {sentences.map((sentence) => `${capitalized(sentence)}.`).join(' ')}
    </p>
  );
}
