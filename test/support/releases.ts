import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { onTestFinished } from 'vitest';
import { buildWeb } from '../../scripts/build-web.ts';

/** Packages and reproducible builds give every file one date. */
const FILE_TIME = new Date('1985-10-26');

/** A copy of the built command and page, which a test can upgrade. Every release has the same file times. */
export async function install({ isPatient = true } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'plummet-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const part of ['cli', 'web']) cpSync(join('dist', part), join(folder, part), { recursive: true });
  const web = join(folder, 'web');
  let releases = 0;

  /** Returns the name of the release's folder of assets. */
  function settle() {
    // On a busy machine the host may seem slow, and the stored page would be shown in its place.
    const worker = join(web, 'service-worker.js');
    if (isPatient) writeFileSync(worker, `setTimeout = () => {};${readFileSync(worker, 'utf8')}`);
    for (const path of readdirSync(web, { recursive: true })) utimesSync(join(web, path), FILE_TIME, FILE_TIME);
    return readdirSync(web).find((name) => name.startsWith('assets-'));
  }
  async function upgrade() {
    rmSync(web, { recursive: true, force: true });
    await buildWeb(web, { banner: `/* release ${++releases} */`, isCompressed: false });
    return settle();
  }
  return { bin: join(folder, 'cli', 'plummet.cjs'), web, first: settle(), upgrade };
}

/** A static host that goes by file times, and sends no Cache-Control. `answerWith` takes over every request. */
export async function staticHost(folder) {
  let answer = (request, response) => sirv(folder, { etag: true })(request, response);
  const server = createServer((request, response) => answer(request, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  return {
    address: `http://127.0.0.1:${server.address().port}/`,
    close,
    answerWith(listener) {
      answer = listener;
    },
  };
}

/** Runs `plummet web` from an installed copy, and returns its address. */
export async function plummetWeb(bin) {
  const child = spawn(process.execPath, [bin, 'web', '--port', '0']);
  onTestFinished(() => void child.kill());
  const [address] = /http:\S+/.exec(await once(child.stdout, 'data'));
  return { address, child };
}

/** These two run in the page. */
export const shownRelease = () => /assets-\w+/.exec(document.querySelector('script[type=module]').src)[0];
export const storingRelease = () => navigator.serviceWorker.controller?.scriptURL.split('?')[1];
