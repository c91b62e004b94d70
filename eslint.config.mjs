import nextVitals from 'eslint-config-next/core-web-vitals';
import nextTypeScript from 'eslint-config-next/typescript';

const TESTS = ['**/*.test.*', '**/fixtures/**', 'e2e/**', 'bench/**', 'supabase/tests/**'];
const LIB = ['lib/domain', 'lib/drawings', 'lib/gateways', 'lib/server', 'lib/seo', 'lib/browser'];
const EVERYTHING = [...LIB, 'components', 'app', 'cli', 'e2e', 'supabase'];
const ABOVE_GATEWAYS = ['lib/domain', 'lib/server', 'lib/seo', 'lib/browser', 'components'];

/** What each folder may import, besides itself. */
const MAY_IMPORT = {
  'lib/domain': [],
  'lib/drawings': ['lib/domain'],
  'lib/gateways': ['lib/domain'],
  'lib/server': ['lib/domain', 'lib/drawings', 'lib/gateways'],
  'lib/seo': ['lib/domain'],
  'lib/browser': ['lib/domain'],
  components: ['lib/domain', 'lib/seo', 'lib/browser'],
  app: ABOVE_GATEWAYS,
  'middleware.ts': ['lib/domain', 'lib/server'],
  cli: LIB,
};

/** A topic's folder in every layer. */
const topic = (name) => [...LIB, 'components'].map((layer) => `${layer}/${name}`);

const zones = [
  ...['lib/domain', 'lib/server'].map((layer) => ({
    target: ['lib/domain/site', 'lib/server/site', 'lib/domain/keys', 'lib/server/keys'],
    from: `${layer}/!(site|keys)/**`,
    message: 'Every topic builds on site and keys, so they import none of them.',
  })),
  ...Object.entries(MAY_IMPORT).map(([target, allowed]) => ({
    target,
    from: EVERYTHING.filter((folder) => folder !== target && !allowed.includes(folder)),
    message: `${target} may import ${allowed.join(', ') || 'only itself'}.`,
  })),
  { target: 'components/ui', from: 'lib', message: 'Primitives import only primitives.' },
  { target: 'components/ui', from: 'components', except: ['./ui'], message: 'Primitives import only primitives.' },
  {
    target: ['lib/server', 'lib/gateways/records', 'cli'],
    from: ['lib/gateways/sheets/parse-*', 'lib/gateways/reader/{tasks,resize-photo,resize-mark}.ts'],
    message: "A file's bytes are read through inReader, outside this process.",
  },
  { target: topic('listings'), from: topic('imports'), message: 'Imports build on listings, never the other way.' },
  {
    target: topic('sheets'),
    from: [...topic('listings'), ...topic('imports')],
    message: 'Sheets are read alike whatever they list.',
  },
];

const ONE_FORM = 'Use Form from #components/forms/form, as docs/developer/forms.md shows.';
const SECOND_FORMS = {
  imports: [
    { name: 'next/link', message: 'Use Link from #components/ui/link.' },
    { name: 'next/form', message: 'Use QueryForm from #components/forms/query-form.' },
    { name: 'react', importNames: ['useActionState'], message: ONE_FORM },
    { name: 'react-dom', importNames: ['useFormState', 'useFormStatus'], message: ONE_FORM },
  ],
  syntax: [
    {
      selector: "JSXOpeningElement[name.name='form']:not(:has(> JSXAttribute[name.name='method'][value.value='get']))",
      message: `${ONE_FORM} Only a form that fills the address may be plain, with method="get".`,
    },
    {
      selector: "JSXAttribute[name.name='formAction']",
      message: 'A form has one action. Give the button a name and a value.',
    },
  ],
};
const HIDDEN_IMPORT = {
  selector: 'TSImportType[source.value=/^[#.]/]',
  message: 'Use `import type`, which the check for cycles can follow.',
};

const PARSE = 'Give resultOf a schema, or parse the column with one, as docs/developer/database.md shows.';
/** On the server any value may have come from the database, so only the casts that cannot be of a result are left. */
const CAST_RESULT = [
  {
    selector: `:matches(TSAsExpression, TSTypeAssertion):not(${[
      "[typeAnnotation.typeName.name='const']",
      '[expression.name=/^(error|globalThis)$/]',
      '[expression.callee.property.name=/^(keys|toWeb)$/]',
      "[expression.type='ArrowFunctionExpression']",
    ].join(', ')})`,
    message: `A cast checks nothing. ${PARSE}`,
  },
  {
    selector:
      'CallExpression[typeArguments][callee.property.name=/^(overrideTypes|returns|rpc|select|single|maybeSingle|custom)$/]',
    message: `This is a cast by another name. ${PARSE}`,
  },
];

const config = [
  { ignores: ['**/.next/**', '.data/**', 'test-results/**', 'playwright-report/**', 'next-env.d.ts'] },
  ...nextVitals,
  ...nextTypeScript,
  {
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      // Photos are resized once, on import, so there is nothing for next/image to do.
      '@next/next/no-img-element': 'off',
    },
  },
  { ignores: TESTS, rules: { 'import/no-restricted-paths': ['error', { zones }] } },
  { rules: { 'no-restricted-syntax': ['error', HIDDEN_IMPORT] } },
  {
    files: ['app/**', 'components/**', 'lib/**'],
    ignores: ['components/forms/**'],
    rules: {
      'no-restricted-imports': ['error', ...SECOND_FORMS.imports],
      'no-restricted-syntax': ['error', HIDDEN_IMPORT, ...SECOND_FORMS.syntax],
    },
  },
  {
    files: ['lib/server/**'],
    ignores: TESTS,
    rules: { 'no-restricted-syntax': ['error', HIDDEN_IMPORT, ...CAST_RESULT] },
  },
  {
    files: ['components/**', 'lib/browser/**'],
    ignores: TESTS,
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [{ regex: 'shapes$', allowTypeImports: true, message: 'A schema would bring zod to the browser.' }],
        },
      ],
    },
  },
  // Playwright names its fixture callback `use`.
  { files: ['e2e/**'], rules: { 'react-hooks/rules-of-hooks': 'off' } },
];

export default config;
