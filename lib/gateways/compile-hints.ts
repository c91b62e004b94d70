import fs from 'node:fs';
import path from 'node:path';

const HINT = '//# allFunctionsCalledOnLoad\n';
/** Above this is only the map's library, most of which never runs. */
const MOST_BYTES = 300_000;

/**
 * Chrome otherwise compiles each function on the page's own thread, at its first call, which is half of React's start.
 * With this first line it compiles the script on another, while it downloads.
 */
export function addCompileHints(buildFolder: string) {
  const folder = path.join(buildFolder, 'static/chunks');
  for (const name of fs.readdirSync(folder).filter((each) => each.endsWith('.js'))) {
    const script = fs.readFileSync(path.join(folder, name), 'utf8');
    if (script.length <= MOST_BYTES && !script.startsWith(HINT))
      fs.writeFileSync(path.join(folder, name), HINT + script);
  }
}
