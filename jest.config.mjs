import nextJest from 'next/jest.js';

const withNext = nextJest();
const shared = {
  modulePathIgnorePatterns: ['<rootDir>/.next', '<rootDir>/.data'],
  // The variant for Node needs import.meta, which Jest lacks.
  moduleNameMapper: { '^#binary-trie$': '<rootDir>/node_modules/unicode-properties/binaryTrie.browser.js' },
};
// These are published as ES modules only.
const transformIgnorePatterns = [
  '/node_modules/(?!(@noble|@scure|p-limit|yocto-queue|lineclip|feed|fontkit|brotli|dfa|unicode-properties|unicode-trie|linebreak)/)',
];

export default async function config() {
  const projects = [
    { displayName: 'unit', testMatch: ['**/*.test.ts'], testPathIgnorePatterns: ['\\.db\\.test\\.ts$'] },
    {
      displayName: 'database',
      testMatch: ['**/*.db.test.ts'],
      globalSetup: '<rootDir>/supabase/tests/global-setup.ts',
      globalTeardown: '<rootDir>/supabase/tests/global-teardown.ts',
      setupFilesAfterEnv: ['<rootDir>/supabase/tests/setup.ts'],
    },
    {
      displayName: 'views',
      testMatch: ['**/*.test.tsx'],
      testEnvironment: 'jsdom',
      setupFilesAfterEnv: ['@testing-library/jest-dom'],
    },
  ];
  Object.assign(process.env, { OFFLINE: '1', BACKEND_IS_BRIEF: '1', LITE_AUTH_BCRYPT_COST: '4' });
  return {
    maxWorkers: 2,
    testSequencer: '<rootDir>/supabase/tests/slow-first.mjs',
    testTimeout: 120_000,
    projects: await Promise.all(
      projects.map(async (project) => ({ ...(await withNext({ ...shared, ...project })()), transformIgnorePatterns })),
    ),
  };
}
