import sharp from 'sharp';
import { photoUrl } from '#lib/domain/photos/sizes';
import { getPhoto } from './queries';

const served = (file, width) => getPhoto(photoUrl({ file, width: 1200 }, width).replace('/photos/', ''));

test.each([
  [480, 480],
  [1600, 1200],
])('a drawing that is asked for at %i px is a WebP of %i', async (asked, width) => {
  const { body, type } = await served('sample-office-1604700.svg', asked);
  expect(type).toBe('image/webp');
  expect(await sharp(await body.arrayBuffer()).metadata()).toMatchObject({ format: 'webp', width });
});

test('a drawn plan stays a vector', async () => {
  expect(await served('sample-plan-1604700.svg', 960)).toMatchObject({ type: 'image/svg+xml' });
});

test.each(['sample-garden-1.svg-480.webp', 'sample-office-1.svg-9600.webp', 'sample-plan-1.svg-480.webp'])(
  'there is no %s',
  async (name) => expect(await getPhoto(name)).toBeNull(),
);
