// The command line without its install step, which must not run under a live site.
import { runProgram } from '../setup/run-program.mjs';

await runProgram('commands');
