import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { BRICK, readColour, shadesOf, THEMES } from './accent';

const tokens = readFileSync('app/tokens.css', 'utf8');

function token(name, theme) {
  const [, light, dark] = new RegExp(`--color-${name}: light-dark\\((.*), (.*)\\)`).exec(tokens);
  return readColour({ light, dark }[theme]);
}

/** WCAG's formula, written apart from the one that is tested. */
function ratio(...colours) {
  const [low, high] = colours
    .map((colour) => [...Buffer.from(colour.slice(1), 'hex')].map((part) => part / 255))
    .map((parts) => parts.map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4)))
    .map(([red, green, blue]) => 0.2126 * red + 0.7152 * green + 0.0722 * blue)
    .sort((first, second) => first - second);
  return (high + 0.05) / (low + 0.05);
}

const leastRatio = (colour, theme) =>
  Math.min(...['paper', 'surface', 'sunken', 'land', 'on-accent'].map((name) => ratio(colour, token(name, theme))));

test('any accent meets AA on every ground and under its own label, and is changed only where it would not', () => {
  const colours = fc
    .uint8Array({ minLength: 3, maxLength: 3 })
    .map((parts) => `#${Buffer.from(parts).toString('hex')}`);
  fc.assert(
    fc.property(colours, (accent) => {
      for (const [theme, shade] of Object.entries(shadesOf(accent))) {
        const least = leastRatio(shade, theme);
        expect(least).toBeGreaterThanOrEqual(4.5);
        if (leastRatio(accent, theme) >= 4.5) expect(shade).toBe(accent);
        else expect(least).toBeLessThan(4.7);
      }
    }),
    { seed: 21, numRuns: 1000, examples: [['#000000'], ['#ffffff'], ['#ffff00'], ['#0000ff'], ['#777777']] },
  );
});

test('the colours that shades are measured against are those of the styles', () => {
  for (const theme of ['light', 'dark'])
    for (const [name, colour] of Object.entries({ ...THEMES[theme], brick: BRICK[theme] }))
      expect([name, token(name, theme)]).toEqual([name, colour]);
});
