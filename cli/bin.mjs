#!/usr/bin/env node
// Plain JavaScript, because a fresh clone has no TypeScript loader yet.
import './setup/install.mjs';
import { runProgram } from './setup/run-program.mjs';

await runProgram('commands');
