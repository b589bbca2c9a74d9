import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import * as esbuild from 'esbuild';
import * as rolldown from 'rolldown';
import { laterFunctions } from './later-functions.ts';
import { licencesFor } from './licences.ts';

type Files = Map<string, string | Uint8Array>;

const BROWSERS = ['chrome123', 'firefox127', 'safari17.5'];
const SINGLE_FILE = { bundle: true, minify: true, charset: 'utf8', target: BROWSERS, logLevel: 'warning' } as const;

/** `banner` opens each script, so that a test can build several releases from one source. */
export async function buildWeb(out = 'dist/web', { banner = '', isCompressed = true } = {}): Promise<void> {
  const scripts = await bundleScripts(banner);
  const sheets = ['src/web/styles/first.css', 'src/web/styles/rest.css'];
  const styles = await esbuild.build({ ...SINGLE_FILE, entryPoints: sheets, outdir: '.', write: false });
  const assets: Files = new Map(scripts.map(({ fileName, code }) => [fileName, code]));
  for (const { path, text } of styles.outputFiles) assets.set(basename(path), text);
  const page = readFileSync('src/web/index.html', 'utf8');
  const others: Files = new Map(
    readdirSync('src/web/public').map((name) => [name, readFileSync(`src/web/public/${name}`)]),
  );
  others.set('licences.txt', licencesFor(scripts.flatMap(({ moduleIds }) => moduleIds)));
  // A folder per version, so that no cache can mix two of them.
  const folder = `assets-${hashOf(page, ...assets.values(), ...others.values()).toString('hex', 0, 5)}`;

  const index: Files = new Map([['index.html', page.replace('<!-- assets -->', tagsFor(folder, scripts))]]);
  const withCopies = (files: Files): Files => (isCompressed ? new Map([...files, ...compressed(files)]) : files);
  writeAll(join(out, folder), new Map([...withCopies(assets), ['files.json', JSON.stringify([...assets.keys()])]]));
  writeAll(out, new Map([...others, ...withCopies(index)]));

  const checksums = [...assets].map(([name, contents]) => [
    `${folder}/${name}`,
    `sha256-${hashOf(contents).toString('base64')}`,
  ]);
  await esbuild.build({
    ...SINGLE_FILE,
    entryPoints: ['src/web/offline/service-worker.ts'],
    outdir: out,
    define: {
      VERSION: JSON.stringify(folder),
      ASSETS: JSON.stringify(Object.fromEntries(checksums)),
      FILES: JSON.stringify([...others.keys()]),
    },
  });
}

/**
 * The page and its workers share one download of the engine. Rolldown splits them, since it sees through index
 * files. With esbuild, all that an index file passes on would join the first load.
 */
async function bundleScripts(banner: string): Promise<rolldown.OutputChunk[]> {
  const { output } = await rolldown.build({
    input: { main: 'src/web/main.ts', start: 'src/web/start.tsx', worker: 'src/web/work/worker.ts' },
    tsconfig: 'src/web/tsconfig.json',
    platform: 'browser',
    plugins: [await laterFunctions()],
    transform: { target: BROWSERS },
    output: {
      format: 'esm',
      minify: true,
      comments: false,
      postBanner: banner,
      // Left alone, the first load would be some twenty files, which compress 10 kB worse.
      codeSplitting: {
        groups: [
          {
            name: 'engine',
            tags: ['$initial'],
            test: (path) => !/src[/\\]web(?!.work.(attempt|outlook))|preact/.test(relative('.', path)),
          },
          {
            name: 'page',
            tags: ['$initial'],
            test: (path) => !/main\.ts|start\.tsx|web[/\\]work/.test(relative('.', path)),
          },
        ],
      },
    },
    write: false,
  });
  return output.filter((file) => file.type === 'chunk');
}

/** Browsers take Brotli only over HTTPS or from their own machine, so a phone on the table's network needs gzip. */
function compressed(files: Files): Files {
  return new Map(
    [...files].flatMap(([name, contents]) => [
      [`${name}.br`, brotliCompressSync(contents)],
      [`${name}.gz`, gzipSync(contents, { level: 9 })],
    ]),
  );
}

function hashOf(...contents: (string | Uint8Array)[]): Buffer {
  return contents.reduce((hash, content) => hash.update(content), createHash('sha256')).digest();
}

function writeAll(folder: string, files: Files): void {
  mkdirSync(folder, { recursive: true });
  for (const [name, contents] of files) writeFileSync(join(folder, name), contents);
}

function tagsFor(folder: string, scripts: readonly rolldown.OutputChunk[]): string {
  const needed = new Set(['main.js', 'start.js']);
  for (const name of needed)
    for (const path of scripts.find(({ fileName }) => fileName === name)?.imports ?? []) needed.add(path);
  needed.delete('main.js');
  return [
    `<link rel="stylesheet" href="${folder}/first.css" />`,
    ...[...needed].map((name) => `<link rel="modulepreload" href="${folder}/${name}" />`),
    `<script type="module" src="${folder}/main.js"></script>`,
  ].join('\n    ');
}
