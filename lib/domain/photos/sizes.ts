type Photo = { file: string; width: number };

export const PHOTO_WIDTHS = [480, 960, 1600] as const;
export type PhotoWidth = (typeof PHOTO_WIDTHS)[number];

export const MAX_PHOTO_BYTES = 30 * 1024 * 1024;

/** A drawn plan stays a vector, since it has text and a server may have no fonts. */
const isPlanDrawing = (file: string) => file.startsWith('sample-plan-');

export const storedName = (file: string, width: PhotoWidth) => `${file}-${width}.webp`;
export const isStoredName = (name: string) => /^[0-9a-f]{32}-((480|960|1600)\.webp|\d{2,3}\.png)$/.test(name);

/** A mark is a brand's icon or logo. */
export const ICON_WIDTHS = [64, 180, 192, 512] as const;
export const LOGO_WIDTH = 640;
export const markName = (file: string, width: number) => `${file}-${width}.png`;

/** Every name under which a copy of one original may be stored. */
export const namesOf = (file: string) => [
  ...PHOTO_WIDTHS.map((width) => storedName(file, width)),
  ...[...ICON_WIDTHS, LOGO_WIDTH].map((width) => markName(file, width)),
];

/** The drawing, and the width of its copy, that a name such as 'sample-office-12.svg-960.webp' asks for. */
export function drawingCopyOf(name: string) {
  const [, file, width] = /^(.+\.svg)-(480|960|1600)\.webp$/.exec(name) ?? [];
  return file && !isPlanDrawing(file) ? { file, width: Number(width) } : null;
}

export const photoUrl = ({ file }: Photo, width: PhotoWidth) =>
  `/photos/${isPlanDrawing(file) ? file : storedName(file, width)}`;

/** A small original is never enlarged, so its wider copies add nothing. */
export function photoSrcSet(photo: Photo) {
  if (isPlanDrawing(photo.file)) return undefined;
  return PHOTO_WIDTHS.filter((_, index) => (PHOTO_WIDTHS[index - 1] ?? 0) < photo.width)
    .map((width) => `${photoUrl(photo, width)} ${Math.min(width, photo.width)}w`)
    .join(', ');
}

/** An uploaded photo has no link of its own, so its address on this site stands for one. */
export const uploadedPhotoUrl = (photo: Photo) =>
  photo.file.endsWith('.svg') ? `/photos/${photo.file}` : photoUrl(photo, 1600);
