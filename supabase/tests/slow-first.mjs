import sequencer from '@jest/test-sequencer';

/** Those that start commands or several backends, then the other database tests, then the rest. */
const rank = ({ path }) => (!path.endsWith('.db.test.ts') ? 2 : /[\\/](cli|supabase)[\\/]/.test(path) ? 0 : 1);

/** With no earlier run to go by, Jest starts with the largest files, and one worker ends alone on a slow one. */
export default class SlowFirst extends (sequencer.default ?? sequencer) {
  sort(tests) {
    return super.sort(tests).sort((a, b) => rank(a) - rank(b));
  }
}
