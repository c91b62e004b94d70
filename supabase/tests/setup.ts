import { supportNode20 } from '#cli/setup/node-20';
import { msUntilSteadyDate } from '../../e2e/support/midnight';

supportNode20();
// Blocks, since a file reads today's date as it loads.
Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, msUntilSteadyDate());
