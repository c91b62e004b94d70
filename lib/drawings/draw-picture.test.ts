import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import sharp from 'sharp';
import { PICTURE_SIZE, BUILDING_STYLES, pictureSeed, readSeed } from '#lib/domain/photos/picture-seed';
import { drawPicture } from './draw-picture';
import { cameraAt } from './room/camera';
import { roomOf } from './room/room';

const KINDS = ['interior', 'office', 'facade', 'tower', 'plan', 'painting', 'pottery', 'weaving', 'print', 'mobile'];
const anyName = fc
  .tuple(fc.constantFrom(...KINDS), fc.nat(9_999_999))
  .map(([kind, seed]) => `sample-${kind}-${seed}.svg`);

test.each(KINDS)('a sample %s renders as a full, varied picture', async (kind) => {
  const image = sharp(Buffer.from(drawPicture(`sample-${kind}-2206001.svg`)));
  expect(await image.metadata()).toMatchObject(PICTURE_SIZE);
  const { isOpaque, channels } = await image.stats();
  expect(isOpaque).toBe(true);
  expect(channels[0].stdev).toBeGreaterThan(15);
});

test('any seed gives a small, self-contained drawing', () => {
  const isSound = (name) => {
    const svg = drawPicture(name);
    expect(svg).not.toMatch(/NaN|undefined|Infinity|<script|<filter|<image|href="[^#]|url\([^#]/);
    for (const [, id] of svg.matchAll(/(?:url\(|href=")#([\w-]+)/g)) expect(svg.includes(`id="${id}"`)).toBe(true);
    expect(gzipSync(svg).length).toBeLessThan(11_000);
  };
  fc.assert(fc.property(anyName, isSound), { seed: 1, numRuns: 80 });
});

test('a name always gives the same picture, and the next view another', () => {
  expect(drawPicture('sample-interior-120.svg')).toBe(drawPicture('sample-interior-120.svg'));
  expect(drawPicture('sample-interior-121.svg')).not.toBe(drawPicture('sample-interior-120.svg'));
});

test.each([
  '',
  'sample-garden-1.svg',
  'sample-constructor-1.svg',
  'sample-plan-12345678.svg',
  'sample-plan--1.svg',
  'sample-plan-01.svg',
  'sample-plan-1.png',
  '../sample-plan-1.svg',
  'sample-plan-1.svg\n',
])('%j names no picture', (name) => {
  expect(drawPicture(name)).toBeNull();
});

test.each(BUILDING_STYLES)('a seed remembers that its building is a %s', (style) => {
  const seed = pictureSeed({ building: 79, storeys: 51, style, small: true, space: 5, view: 3 });
  expect(readSeed(seed)).toMatchObject({ storeys: 51, style, small: true, view: 3 });
});

test('the views of one space show the same room', () => {
  expect(JSON.stringify(roomOf(2206004, 'loft'))).toBe(JSON.stringify(roomOf(2206001, 'loft')));
});

test('the camera halves what is twice as far, and leaves out what is behind it', () => {
  const camera = cameraAt({ x: 0, z: 0, eye: 1, yaw: 0, focal: 800, horizon: 400 });
  expect(camera.dot([1, 0, 4])).toEqual([800, 600]);
  expect(camera.dot([1, 0, 8])).toEqual([700, 500]);
  expect(camera.line([0, 0, -1], [1, 0, -3])).toBe('');
});
