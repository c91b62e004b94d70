#!/usr/bin/env node
// Plain JavaScript, because a fresh clone has no TypeScript loader yet.
await import('./setup/install.mjs');
// Ahead of tsx, through which its many files load slowly.
await import('zod');
const { register } = await import('tsx/esm/api');
register({ tsconfig: false });
await import(new URL('./main.ts', import.meta.url).href);
