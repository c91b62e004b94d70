// Cuts Archivo down to what nearly every page needs, which halves the file that a first visit waits for.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const PACKAGE = 'node_modules/@fontsource-variable/archivo';
const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
const subsetFont = createRequire(import.meta.url)('subset-font') as (
  font: Buffer,
  characters: string,
  options: object,
) => Promise<Buffer>;

const font = await subsetFont(
  readFileSync(`${PACKAGE}/files/archivo-latin-wght-normal.woff2`),
  `${ASCII}\u00a0‘’“”–—…·•−×÷±°©é¼§`,
  { targetFormat: 'woff2', keepFeatures: ['kern', 'tnum', 'rvrn'], variationAxes: { wght: { min: 400, max: 800 } } },
);
writeFileSync('app/fonts/archivo-common.woff2', font);
copyFileSync(`${PACKAGE}/LICENSE`, 'app/fonts/OFL.txt');
console.log(`Wrote archivo-common.woff2, ${font.length} bytes`);
