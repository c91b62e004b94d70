import fs from 'node:fs';
import { readSearch } from '#lib/domain/search/read-search';
import { routesIn } from '../../../e2e/support/app-routes';
import { fieldsOf } from './fields';
import { bodySchemaOf, openApiDocument, parametersOf, replySchemas } from './openapi';
import { LISTINGS } from './reading-operations';
import { OPERATIONS } from './sections';

const TODAY = '2027-01-05';
const document = JSON.parse(
  JSON.stringify(openApiDocument({ name: 'Lofts', url: 'https://example.com', today: TODAY })),
);
const described = Object.entries(document.paths).flatMap(([path, methods]) =>
  Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
);

/** Handlers that serve the site's own pages and may change. Any other must be in the reference. */
const FOR_PAGES = [
  /^\w+ \/api\/(admin|internal|landlord|map|my|track)\//,
  /^\w+ \/api\/tours\/(feed|holds|times)$/,
  /^\w+ \/api\/shortlist(s$|\/)/,
  /^POST \/api\/(chat|presence|refresh|saved-listings|market\/imports)$/,
  /^GET \/api\/(applications\/terms|commutes|results|suggestions|unsubscribe|(your-spaces|weekly-mail)\/stop)$/,
];

test('the document has every public handler, and no route that lacks one', () => {
  const handlers = routesIn('app/api', 'route.ts').flatMap(({ file, path }) =>
    [...fs.readFileSync(file, 'utf8').matchAll(/^export (?:const|(?:async )?function) ([A-Z]+)\b/gm)].map(
      ([, method]) => `${method} ${path.replace(/\[(\w+)\]/g, '{$1}')}`,
    ),
  );
  expect(described.toSorted()).toEqual(handlers.filter((route) => !FOR_PAGES.some((kind) => kind.test(route))).sort());
});

test('every reference in it leads to a schema', () => {
  const names = [...JSON.stringify(document).matchAll(/"\$ref":"#\/components\/schemas\/(\w+)"/g)].map(
    ([, name]) => name,
  );
  expect(new Set(names)).toEqual(new Set(Object.keys(document.components.schemas)));
});

test.each(OPERATIONS.filter(({ body }) => body))('the example of $path passes its own schema', ({ body, example }) => {
  expect(body.safeParse(example.body(TODAY)).error).toBeUndefined();
});

test('the limits and choices of a search are those that it enforces', () => {
  const schemas = Object.fromEntries(parametersOf(LISTINGS).map(({ name, schema }) => [name, schema]));
  expect(schemas).toMatchObject({
    q: { type: 'string', maxLength: 500 },
    pageSize: { type: 'integer', minimum: 1, maximum: 100 },
    amenities: { type: 'array', items: { enum: expect.arrayContaining(['slop-sink']) } },
  });
  const problemsOf = (name, value) => readSearch(new URLSearchParams({ [name]: value })).problems.length;
  for (const [name, { enum: values = [], maximum }] of Object.entries(schemas)) {
    for (const value of values) expect([name, value, problemsOf(name, value)]).toEqual([name, value, 0]);
    if (maximum) expect([problemsOf(name, maximum), problemsOf(name, maximum + 1)]).toEqual([0, 1]);
  }
});

test('the page reads types, limits and nested fields from the schemas', () => {
  const inquiry = fieldsOf(bodySchemaOf(OPERATIONS.find(({ id }) => id === 'createInquiry')));
  const replies = Object.values(replySchemas()).flatMap((schema) => fieldsOf(schema));
  expect(Object.fromEntries([...replies, ...inquiry].map((field) => [field.name, field]))).toMatchObject({
    phone: { type: 'string or null', isRequired: false, limits: 'Up to 40 characters.' },
    consent: { isRequired: true, values: ['true'] },
    listingIds: { type: 'array of uuid', limits: '1 to 200 items.' },
    listings: { type: 'array of Listing', reference: 'Listing' },
    'subway.lines': { type: 'array of string' },
    'neighborhoods[].medianRentPerSqFt': { type: 'number or null' },
  });
});
