import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { odds, roll } from '../src/index.ts';
import { attempt } from '../src/web/work/attempt.ts';
import { outlook } from '../src/web/work/outlook.ts';
import { install, plummetWeb } from './support/releases.ts';
import { groups, scenes, seeded } from './support/scenes.ts';

describe('plummet web', () => {
  test('lets a browser keep only the files that are named for their release', async () => {
    const { bin, first } = await install();
    const { address } = await plummetWeb(bin);
    const headerOf = async (path) => (await fetch(address + path)).headers.get('cache-control');
    for (const path of ['', 'index.html', 'service-worker.js', 'licences.txt'])
      expect(await headerOf(path)).toBe('no-cache');
    expect(await headerOf(`${first}/main.js`)).toBe('max-age=31536000');
    expect(await headerOf('assets-0/main.js')).toBe('no-store');
  });

  test.each(['br', 'gzip', 'identity'])('sends a script as %s to a browser that takes only that', async (encoding) => {
    const { bin, web, first } = await install();
    const { address } = await plummetWeb(bin);
    const response = await fetch(`${address}${first}/main.js`, { headers: { 'Accept-Encoding': encoding } });
    expect(response.headers.get('content-encoding') ?? 'identity').toBe(encoding);
    expect(response.headers.get('content-type')).toContain('javascript');
    expect(await response.text()).toBe(readFileSync(join(web, first, 'main.js'), 'utf8'));
  });

  test('serves a new release whose files have the same sizes and times', async () => {
    const { bin, web, upgrade } = await install();
    const { address } = await plummetWeb(bin);
    await fetch(address);
    const second = await upgrade();
    // As a browser asks that has the page from a host that goes by file times.
    const headers = {
      'If-Modified-Since': new Date().toUTCString(),
      'If-None-Match': `W/"${readFileSync(join(web, 'index.html')).length}-${Date.parse('1985-10-26')}"`,
      'Cache-Control': 'max-age=0',
    };
    expect(await (await fetch(address, { headers })).text()).toContain(second);
    expect((await fetch(`${address}${second}/main.js`)).status).toBe(200);
  });

  test('answers 503 while its files are gone, and carries on when they are back', async () => {
    const { bin, web, first, upgrade } = await install();
    const { address } = await plummetWeb(bin);
    rmSync(dirname(bin), { recursive: true });
    rmSync(web, { recursive: true });
    expect((await fetch(address)).status).toBe(503);
    await upgrade();
    expect((await fetch(address)).status).toBe(200);
    expect((await fetch(`${address}${first}/main.js`)).status).toBe(404);
  });

  test('serves nothing outside the page, and outlives a bad request', async () => {
    const { address } = await plummetWeb((await install()).bin);
    expect((await fetch(`${address}..%2fcli/main.cjs`)).status).toBe(404);
    expect((await fetch(`${address}%`)).status).toBe(404);
    expect((await fetch(address, { headers: { Range: 'bytes=9-2' } })).status).toBe(200);
    expect((await fetch(address)).status).toBe(200);
  });
});

test("the page's engine, which is built in two halves, answers as the library does", async () => {
  const assets = readdirSync('dist/web').find((name) => name.startsWith('assets-'));
  // A ruleset that is written in code cannot reach the page.
  const onThePage = fc.oneof(scenes(300), groups).filter(({ rules }) => !rules?.plan);
  const asked = fc.sample(onThePage, seeded(60)).flatMap((scene) => [
    ['outlook', [scene], () => outlook(scene)],
    ['odds', [scene], () => odds(scene)],
    ['answer', [scene, { seed: 7 }], () => ({ roll: roll(scene, { seed: 7 }) })],
  ]);
  const worker = new Worker(
    `const { parentPort } = require('node:worker_threads');
    globalThis.postMessage = (data) => parentPort.postMessage(data);
    globalThis.reportError = (error) => postMessage({ error });
    globalThis.addEventListener = (_, listener) => parentPort.on('message', (data) => listener({ data }));
    import(${JSON.stringify(pathToFileURL(`dist/web/${assets}/worker.js`))});`,
    { eval: true },
  );
  onTestFinished(() => void worker.terminate());
  for (const [name, args, answer] of asked) {
    worker.postMessage({ name, args });
    const [outcome] = await once(worker, 'message');
    expect(outcome).toMatchObject(attempt(answer));
  }
});

describe('the code cache', () => {
  async function installed() {
    const { bin } = await install();
    const folder = dirname(bin);
    const cacheName = readdirSync(folder).find((name) => name.startsWith('main.cjs-'));
    const run = (words, flags = []) => spawnSync(process.execPath, [...flags, bin, ...words], { encoding: 'utf8' });
    return { run, folder, cache: join(folder, cacheName), main: join(folder, 'main.cjs') };
  }

  test('is used when it is sound', async () => {
    const { run, cache } = await installed();
    const taken = `Deserializing from ${readFileSync(cache).length - 4} bytes`;
    expect(run(['--version'], ['--profile-deserialization']).stdout).toContain(taken);
  });

  test.each([
    ['damaged', (path) => writeFileSync(path, readFileSync(path).fill(0xff, 2000, 90_000))],
    ['cut short', (path) => writeFileSync(path, readFileSync(path).subarray(0, 5000))],
    ['empty', (path) => writeFileSync(path, '')],
    ['missing', (path) => rmSync(path)],
    ['unreadable', (path) => rmSync(path) ?? mkdirSync(path)],
  ])('changes no result when it is %s', async (_, spoil) => {
    const { run, cache } = await installed();
    spoil(cache);
    const { status, stdout, stderr } = run(['roll', '40ft', '--dice', '1,2,3,4']);
    expect({ status, stdout, stderr }).toEqual({ status: 0, stdout: expect.stringContaining('4d6 = 10'), stderr: '' });
  });

  test('does not hide an edit of the same length', async () => {
    const { run, main } = await installed();
    writeFileSync(main, readFileSync(main, 'utf8').replace('for tabletop', 'FOR TABLETOP'));
    expect(run(['--help']).stdout).toContain('FOR TABLETOP');
  });

  test('lets the command import a module from outside', async () => {
    const { run, folder, main } = await installed();
    writeFileSync(join(folder, 'outside.mjs'), 'export default await Promise.resolve("imported");');
    const url = pathToFileURL(join(folder, 'outside.mjs'));
    writeFileSync(main, `importModule("${url}").then((module) => console.log(module.default));`);
    expect(run([])).toMatchObject({ stdout: 'imported\n', stderr: '' });
  });
});
