import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { quote, refuse } from '../input/errors.ts';
import { readAll } from '../input/read.ts';
import { number } from '../input/values.ts';

const PORT_FIELDS = { '--port': number({ label: 'Port', help: 'The port.' }, { min: 0, max: 65_535 }) };

function pageHost(folder: string): RequestListener {
  const files = sirv(folder, {
    // Reads the folder at each request, so that it can be replaced while the server runs.
    dev: true,
    brotli: true,
    gzip: true,
    setHeaders: (response, path) =>
      response.setHeader('Cache-Control', path.startsWith('/assets-') ? 'max-age=31536000' : 'no-cache'),
  });
  return (request, response) => {
    // No file is worth fetching in parts, and sirv throws on a range that ends before it starts.
    request.headers.range = undefined;
    files(request, response, () => {
      // During an upgrade the page is missing for a moment. On a 503, a browser shows the copy that it has stored.
      response.writeHead(existsSync(join(folder, 'index.html')) ? 404 : 503, { 'Cache-Control': 'no-store' }).end();
    });
  };
}

/** Serves the built page, and returns its address. */
export async function serve(typedPort: unknown, typedHost: string): Promise<string> {
  const port =
    readAll(PORT_FIELDS, { '--port': typedPort })['--port'] ??
    refuse(['--port'], 'The port is empty. Give one such as 8080.');
  // An empty host would mean every address.
  const host = typedHost.trim() || refuse(['--host'], 'The address is empty. Give one such as 127.0.0.1.');
  const server = createServer(pageHost(join(__dirname, '..', 'web')));
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE')
      refuse(['--port'], `Port ${port} is already in use. Choose another, or --port 0 for any free one.`);
    if (code === 'EACCES') refuse(['--port'], `You have no permission to use port ${port}. Choose one above 1023.`);
    refuse(['--host'], `${quote(host)} is not an address of this machine (${code}).`);
  }
  return `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}/`;
}
