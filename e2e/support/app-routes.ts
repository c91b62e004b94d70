import fs from 'node:fs';

/** Every file of this name under a folder of `app`, with the path that it answers. A parameter stays in brackets. */
export const routesIn = (folder, name) =>
  fs
    .readdirSync(folder, { recursive: true })
    .filter((file) => file.split('/').at(-1) === name)
    .map((file) => `${folder}/${file}`)
    .sort()
    .map((file) => ({ file, path: file.replace(/^app(\/sites\/\[brand\])?|\/\([^/]+\)|\/[^/]+$/g, '') }));

export const adminPages = () => routesIn('app/sites/[brand]/admin', 'page.tsx').map(({ path }) => path);

/** The admin pages that need no record. */
export const ADMIN_PAGES = adminPages().filter((path) => !path.includes('['));

/** Each method of each route handler. */
export const handlers = () =>
  routesIn('app', 'route.ts').flatMap(({ file, path }) =>
    [
      ...new Set(
        fs
          .readFileSync(file, 'utf8')
          .match(/^export .*/gm)
          .join()
          .match(/\b(GET|POST|PUT|PATCH|DELETE)\b/g),
      ),
    ].map((method) => ({ file, method, path: file.startsWith('app/sites') ? `/sites/lofts${path}` : path })),
  );

/** Each server action of the build, with a page that has it. */
export const actions = () =>
  Object.entries(JSON.parse(fs.readFileSync('.next/server/server-reference-manifest.json', 'utf8')).node).map(
    ([id, { exportedName, filename, workers }]) => ({
      id,
      name: exportedName,
      file: filename,
      page: Object.keys(workers)[0].replace(/^app\/sites\/\[brand\]|\/\([^/]+\)|\/page$/g, ''),
    }),
  );
