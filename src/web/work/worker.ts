import { runJob } from './jobs.ts';

// A rejected promise would not reach the page, and an error does.
addEventListener('message', ({ data: { name, args } }) => runJob(name, args).then(postMessage).catch(reportError));
