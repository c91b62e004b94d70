import { spawnSync } from 'node:child_process';
import { findChromium } from './chromium';

const INSTALLERS = [
  ...(process.getuid?.() === 0
    ? ['apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium-headless-shell']
    : []),
  'npx playwright install chromium',
];

for (const command of INSTALLERS) {
  if (findChromium()) break;
  console.log(`Installing Chromium: ${command}`);
  spawnSync(command, { shell: true, stdio: ['ignore', 'ignore', 'inherit'] });
}
if (!findChromium()) {
  console.error('Chromium could not be installed. Install it, or set CHROMIUM_PATH.');
  process.exit(1);
}
