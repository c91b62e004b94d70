import { setFlagsFromString } from 'node:v8';

/** Call before PGlite loads. Optimizing it takes half of the processor's time at first, and pays back only in minutes. */
export const skipWasmOptimizer = () => setFlagsFromString('--no-wasm-tier-up --no-wasm-dynamic-tiering');
