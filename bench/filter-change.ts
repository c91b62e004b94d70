import { chromium } from 'playwright';
import { findChromium } from '../e2e/support/chromium';
import { percentile } from './load';
import { number, report } from './report';

/** Lighthouse's phone: a quarter of this processor's speed, and slow 4G. */
const PHONE = { viewport: { width: 412, height: 823 }, isMobile: true, hasTouch: true };
const NETWORK = { offline: false, latency: 150, downloadThroughput: 204_800, uploadThroughput: 96_000 };
const SLOWDOWN = 4;
const CHANGES = 9;

/** Presses a chip, and gives the time until the frame after the one that has the new results. */
function timeRemoval(chip) {
  return new Promise((resolve) => {
    const count = document.querySelector('#properties [role=status]');
    new MutationObserver(() =>
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - pressed))),
    ).observe(count, { subtree: true, characterData: true, childList: true });
    const pressed = performance.now();
    chip.click();
  });
}

/** Each change brings a whole page of other cards. Photos are left out of the bytes, as they load when scrolled to. */
export async function filterChange({ site }) {
  const browser = await chromium.launch({ executablePath: findChromium() });
  const page = await browser.newPage(PHONE);
  const devtools = await page.context().newCDPSession(page);
  const [times, sizes] = [[], []];
  for (let change = 0; change < CHANGES; change++) {
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    const isLive = page.waitForResponse('**/api/presence');
    await page.goto(`${site.url}/?borough=queens&minPrice=${100 + change}`, { waitUntil: 'networkidle' });
    await isLive;
    await devtools.send('Network.emulateNetworkConditions', NETWORK);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });

    const finished = page.waitForEvent('requestfinished', (request) => request.url().includes('/api/results'));
    times.push(await page.getByRole('link', { name: 'Remove Queens' }).evaluate(timeRemoval));
    const { responseBodySize, responseHeadersSize } = await (await finished).sizes();
    sizes.push((responseBodySize + responseHeadersSize) / 1000);
    await devtools.send('Network.emulateNetworkConditions', { ...NETWORK, latency: 0, downloadThroughput: -1 });
  }
  await browser.close();
  const [time, size] = [percentile(times, 0.5), Math.max(...sizes)];
  report('A changed filter, on a phone', `${number(time)} ms`, 'under 300 ms', time < 300);
  report('  moved', `${number(size)} kB`, 'under 15 kB', size < 15);
}
