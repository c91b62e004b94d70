import sharp, { type Metadata, type Sharp } from 'sharp';
import { PHOTO_WIDTHS } from '#lib/domain/photos/sizes';
import { Refusal } from '#lib/domain/refusal';

const MAX_MEGAPIXELS = 100;
const MAX_SIDE = 65_535;
const MAX_DECODED_MEGABYTES = 500;
const FORMATS = ['jpeg', 'png', 'webp', 'gif', 'heif', 'tiff'];
const NEARLY_WHITE = 200;
const ALL_BUT_SPECKS = 0.99;
const LARGEST = Math.max(...PHOTO_WIDTHS);

// Each picture is seen once, on one core. An SVG would be parsed only to be refused.
sharp.cache(false);
sharp.concurrency(1);
sharp.block({ operation: ['VipsForeignLoadSvg'] });

function notAPhoto(): never {
  throw new Refusal('That is not a photo (JPEG, PNG, WebP, AVIF, GIF or TIFF), or it is damaged.');
}

/** What the decoder holds for each pixel, for the kinds that cannot be shrunk as they are read. */
function bytesPerPixel({ format, isProgressive, channels, depth, chromaSubsampling }: Metadata) {
  const pixel = channels * (depth === 'uchar' ? 1 : 2);
  if (format === 'png') return isProgressive ? pixel : 0;
  if (format === 'jpeg') return isProgressive ? channels * (chromaSubsampling?.startsWith('4:2:0') ? 1 : 2) : 0;
  if (format === 'heif') return pixel * 5;
  return format === 'gif' ? 4 : 0;
}

/** From the header alone, before a pixel is decoded. */
function refuseCostly(header: Metadata) {
  const { width, height } = header;
  const size = `The picture is ${width.toLocaleString('en-US')} by ${height.toLocaleString('en-US')} pixels`;
  if (width * height > MAX_MEGAPIXELS * 1e6)
    throw new Refusal(`${size}, which is over ${MAX_MEGAPIXELS} megapixels. Save it smaller.`);
  if (Math.max(width, height) > MAX_SIDE)
    throw new Refusal(`${size}, and a side may have ${MAX_SIDE.toLocaleString('en-US')}. Save it smaller.`);
  const megabytes = Math.ceil((width * height * bytesPerPixel(header)) / 2 ** 20);
  if (megabytes > MAX_DECODED_MEGABYTES) {
    throw new Refusal(
      `${size}, in a form that takes ${megabytes} MB to open. The limit is ${MAX_DECODED_MEGABYTES} MB. Save it smaller, or as a JPEG that is not progressive.`,
    );
  }
}

const fitted = (picture: Sharp, width: number) =>
  picture.resize({ width, height: width * 2, fit: 'inside', withoutEnlargement: true });

/** White for dark lines and black for light ones, so that a transparent picture shows on a page of any colour. */
function groundFor(pixels: Buffer) {
  let [light, ink] = [0, 0];
  for (let at = 0; at < pixels.length; at += 4) {
    light += Math.min(pixels[at]!, pixels[at + 1]!, pixels[at + 2]!) > NEARLY_WHITE ? pixels[at + 3]! : 0;
    ink += pixels[at + 3]!;
  }
  return light > ink * ALL_BUT_SPECKS ? 'black' : 'white';
}

/** Decodes once, upright and at the greatest width. Bare pixels have no metadata, such as where a photo was taken. */
export async function decodePixels(bytes: Buffer) {
  const original = sharp(bytes, { limitInputPixels: false, autoOrient: true });
  const header = await original.metadata().catch(notAPhoto);
  if (!FORMATS.includes(header.format)) notAPhoto();
  refuseCostly(header);
  // A file that was cut short fails only here.
  const { data, info } = await fitted(original, LARGEST).raw().toBuffer({ resolveWithObject: true }).catch(notAPhoto);
  return { data, raw: { width: info.width, height: info.height, channels: info.channels } };
}

async function decode(bytes: Buffer) {
  const { data, raw } = await decodePixels(bytes);
  const picture = sharp(data, { raw });
  return raw.channels === 4 ? picture.flatten({ background: groundFor(data) }) : picture;
}

/** The picture at each width, as WebP. */
export async function resizePhoto(bytes: Buffer) {
  const picture = await decode(bytes);
  const copies = [];
  for (const width of PHOTO_WIDTHS) {
    const copy = fitted(picture.clone(), width).webp({ quality: 78 });
    const { data, info } = await copy.toBuffer({ resolveWithObject: true });
    copies.push({ nominalWidth: width, bytes: data, width: info.width, height: info.height });
  }
  return copies;
}

/** One copy at the greatest width, good enough to resize later. */
export const reencodePhoto = async (bytes: Buffer) => (await decode(bytes)).webp({ quality: 92 }).toBuffer();
