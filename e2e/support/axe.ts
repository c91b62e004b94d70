import fs from 'node:fs';
import { createRequire } from 'node:module';
import AxeBuilder from '@axe-core/playwright';
import { expect } from 'playwright/test';

const AXE = fs.readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const axeSource = `if (!window.axe) {
  ${AXE}
  axe.configure({ rules: [{ id: 'color-contrast', selector: '[data-contrast]' }] });
}`;

/** Contrast is most of axe's time, so it is measured for the first few texts that look alike, inside the same parts. */
function markContrastSamples() {
  const SAMPLES = 2;
  const [kinds, counts] = [new Map(), new Map()];
  function mark(element, parentKind) {
    const { color, background, opacity, font, display, visibility } = getComputedStyle(element);
    const { tagName, childNodes, children, ariaDisabled, disabled } = element;
    const style = [color, background, opacity, font, display, visibility];
    const look = [parentKind, tagName, element.getAttribute('class'), ariaDisabled, disabled, ...style].join('|');
    if (!kinds.has(look)) kinds.set(look, kinds.size);
    const hasText = [...childNodes].some((node) => node.nodeType === Node.TEXT_NODE && /\w\w/.test(node.data));
    if (hasText && element.checkVisibility()) counts.set(look, (counts.get(look) ?? 0) + 1);
    element.toggleAttribute('data-contrast', (counts.get(look) ?? 0) <= SAMPLES);
    for (const child of children) mark(child, kinds.get(look));
  }
  mark(document.body, '');
}

/** What axe objects to, a line for each rule. A toast is left out, since it may be fading. */
export async function violationsOn(page, { within = '', rules = {} } = {}) {
  await page.evaluate(markContrastSamples);
  // The other mode opens a second page, for frames of other sites.
  const axe = new AxeBuilder({ page, axeSource }).setLegacyMode().exclude('[data-sonner-toaster]');
  if (within) axe.include(within);
  const { violations } = await axe.options({ rules, resultTypes: ['violations'] }).analyze();
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)} ${nodes[0].failureSummary}`);
}

export const expectAccessible = async (page, within) => expect(await violationsOn(page, { within })).toEqual([]);

/** It passes axe, and does not scroll sideways. */
export async function expectSound(page) {
  await expect(page.locator('form[aria-busy=true]')).toHaveCount(0);
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}
