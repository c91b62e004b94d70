import nextVitals from 'eslint-config-next/core-web-vitals';
import nextTypeScript from 'eslint-config-next/typescript';

const TESTS = ['**/*.test.*', 'e2e/**', 'bench/**', 'supabase/tests/**'];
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
  ...Object.entries(MAY_IMPORT).map(([target, allowed]) => ({
    target,
    from: EVERYTHING.filter((folder) => folder !== target && !allowed.includes(folder)),
    message: `${target} may import ${allowed.join(', ') || 'only itself'}.`,
  })),
  { target: 'components/ui', from: 'lib', message: 'Primitives import only primitives.' },
  { target: 'components/ui', from: 'components', except: ['./ui'], message: 'Primitives import only primitives.' },
  { target: topic('listings'), from: topic('imports'), message: 'Imports build on listings, never the other way.' },
  {
    target: topic('sheets'),
    from: [...topic('listings'), ...topic('imports')],
    message: 'Sheets are read alike whatever they list.',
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
  // Playwright names its fixture callback `use`.
  { files: ['e2e/**'], rules: { 'react-hooks/rules-of-hooks': 'off' } },
];

export default config;
