import sharp from 'sharp';
import { luminance, THEMES, type Theme } from '#lib/domain/brand/accent';
import { ICON_WIDTHS, LOGO_WIDTH } from '#lib/domain/photos/sizes';
import { Refusal } from '#lib/domain/refusal';
import { LEAST_ICON_PIXELS } from '#lib/domain/site/look-limits';
import { decodePixels } from './resize-photo';

const LOGO_HEIGHT = 160;
/** Luminances that are lost on the dark paper and on the light. */
const [TOO_DARK, TOO_LIGHT] = [0.12, 0.6];

/** Where the ink is, and which paper it needs. Only its outline meets the page, so white letters on a disc need none. */
function survey(pixels: Buffer, width: number, height: number) {
  const alphaAt = (x: number, y: number) => (x < 0 || x >= width ? undefined : pixels[(y * width + x) * 4 + 3]);
  const isClear = (x: number, y: number) => (alphaAt(x, y) ?? 255) < 128;
  let [left, top, right, bottom, outline, dark, light] = [width, height, -1, -1, 0, 0, 0];
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) {
      if (alphaAt(x, y) === 0) continue;
      [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), y];
      if (isClear(x, y) || !(isClear(x - 1, y) || isClear(x + 1, y) || isClear(x, y - 1) || isClear(x, y + 1)))
        continue;
      const at = (y * width + x) * 4;
      const brightness = luminance(pixels[at], pixels[at + 1], pixels[at + 2]);
      outline++;
      if (brightness < TOO_DARK) dark++;
      if (brightness > TOO_LIGHT) light++;
    }
  if (right < 0) throw new Refusal('The picture is blank: all of it is transparent.');
  const ground: Theme | undefined = light > outline / 2 ? 'dark' : dark > outline / 4 ? 'light' : undefined;
  return { box: { left, top, width: right - left + 1, height: bottom - top + 1 }, ground };
}

/** As PNG, which mail programs, PDFs and home screens all take. A logo stays transparent, and an icon is made square. */
export async function resizeMark(bytes: Buffer, kind: 'logo' | 'icon') {
  const { data, raw } = await decodePixels(bytes);
  const pixels = await sharp(data, { raw }).ensureAlpha().raw().toBuffer();
  const picture = () => sharp(pixels, { raw: { ...raw, channels: 4 } });
  const { box, ground } = survey(pixels, raw.width, raw.height);

  if (kind === 'logo') {
    const fitted = picture().extract(box).resize(LOGO_WIDTH, LOGO_HEIGHT, { fit: 'inside', withoutEnlargement: true });
    const { data: png, info } = await fitted.png().toBuffer({ resolveWithObject: true });
    return { width: info.width, height: info.height, ground, copies: [{ nominalWidth: LOGO_WIDTH, bytes: png }] };
  }
  if (Math.max(raw.width, raw.height) < LEAST_ICON_PIXELS)
    throw new Refusal(
      `It is ${raw.width} by ${raw.height} pixels, and an icon needs at least ${LEAST_ICON_PIXELS} on a side.`,
    );
  // A tab may be any colour, and a phone fills what is transparent with black.
  const background = THEMES[ground ?? 'light'].paper;
  const copies = [];
  for (const side of ICON_WIDTHS) {
    const square = picture().resize(side, side, { fit: 'contain', background }).flatten({ background });
    copies.push({ nominalWidth: side, bytes: await square.png().toBuffer() });
  }
  const side = Math.max(...ICON_WIDTHS);
  return { width: side, height: side, copies };
}
