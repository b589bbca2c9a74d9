import { listRulesets } from '../../index.ts';
import { runJob } from './jobs.ts';

async function reply({ data: { name, args } }: MessageEvent): Promise<void> {
  if (name !== 'answer' || args[0].rules !== listRulesets()[0]?.name) await import('./other-games.ts');
  postMessage(await runJob(name, args));
}

// A rejected promise would not reach the page, and an error does.
addEventListener('message', (event) => reply(event).catch(reportError));
