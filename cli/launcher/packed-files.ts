// Scripts and styles are compressed once, by the build, at a strength that is too slow for a request.
import fs from 'node:fs';
import type { RequestListener } from 'node:http';
import path from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress } from 'node:zlib';

const TYPES: Record<string, string> = { '.js': 'text/javascript', '.css': 'text/css' };
const ACCEPTS_BROTLI = /\bbr *(,|$)/;

const foldersOf = (dir: string) => ({
  plain: path.join(dir, '.next/static/chunks'),
  packed: path.join(dir, '.next/packed'),
});

export async function packFiles(dir: string) {
  const { plain, packed } = foldersOf(dir);
  const names = fs.readdirSync(plain).filter((name) => path.extname(name) in TYPES);
  fs.mkdirSync(packed, { recursive: true });
  await Promise.all(
    names.map(async (name) => {
      const body = await promisify(brotliCompress)(fs.readFileSync(path.join(plain, name)));
      fs.writeFileSync(path.join(packed, name), body);
    }),
  );
}

export function withPackedFiles(dir: string, render: RequestListener): RequestListener {
  const { packed } = foldersOf(dir);
  const files = new Map(
    fs.readdirSync(packed).map((name) => [`/_next/static/chunks/${name}`, fs.readFileSync(path.join(packed, name))]),
  );
  return (request, response) => {
    const { method, url = '', headers } = request;
    const body = method === 'GET' && ACCEPTS_BROTLI.test(String(headers['accept-encoding'])) && files.get(url);
    if (!body) return render(request, response);
    response.writeHead(200, {
      'content-type': `${TYPES[path.extname(url)]}; charset=utf-8`,
      'content-encoding': 'br',
      'content-length': body.length,
      'cache-control': 'public, max-age=31536000, immutable',
      'x-content-type-options': 'nosniff',
      vary: 'accept-encoding',
    });
    response.end(body);
  };
}
