import pLimit from 'p-limit';

// Its threads are those that compress replies, too.
const twoAtOnce = pLimit(2);

/** One of the site's own drawings as WebP. A picture from anyone else is opened only in a reader. */
export const rasterize = (svg: string, width: number) =>
  twoAtOnce(async () => {
    const { default: sharp } = await import('sharp');
    sharp.cache(false);
    const copy = sharp(Buffer.from(svg)).resize({ width, withoutEnlargement: true });
    return copy.webp({ quality: 75, effort: 2 }).toBuffer();
  });
