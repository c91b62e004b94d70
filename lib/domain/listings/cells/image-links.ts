import { quote, unreadable, type Reading } from '#lib/domain/sheets/cells/reading';
import { splitList, TEXT_LIMITS } from '#lib/domain/sheets/cells/text';
import type { Cell } from '#lib/domain/sheets/sheet-record';

export const MAX_IMAGES = 40;

// Commas also occur inside links (Cloudinary's 'w_800,h_600'), so one separates only when a link follows it.
const BETWEEN_LINKS = /\n|(?<![\s,;|])[\s,;|]+(?=https?:\/\/|www\.|[a-z\d.-]+\.[a-z]{2,}\/)/i;
const IMAGE_FILE = /\.(jpe?g|png|webp|avif|gif|tiff?)$/i;
const isOn = (url: URL, ...domains: string[]) =>
  domains.some((domain) => url.hostname === domain || url.hostname.endsWith(`.${domain}`));

/** A workbook cell may show 'Photo' and lead to the picture. A link that is typed out wins, as it is what people see. */
export const linkIn = ({ text, link }: Cell) => (link && !/^https?:\/\/[^…]+(?<!\.\.\.)$/i.test(text) ? link : text);

/** An http(s) link with no password in it, as typed or inside a HYPERLINK or IMAGE formula. */
function parseLink(text: string): URL | null {
  if (text.length > TEXT_LIMITS.link) return null;
  const typed = /^=(?:hyperlink|image)\( ?"([^"]+)"/i.exec(text)?.[1] ?? text.replace(/^["'<]|["'>,;|]+$/g, '');
  const link = /^[a-z\d.-]+\.[a-z]{2,}\//i.test(typed) ? `https://${typed}` : typed;
  // A space belongs to a link only inside a file's name.
  if (!/^https?:\/\//i.test(link) || (/\s/.test(link) && !IMAGE_FILE.test(link)) || !URL.canParse(link)) return null;
  const url = new URL(link);
  return url.username || url.password || url.href.length > TEXT_LIMITS.link ? null : url;
}

function driveFileId(url: URL): string | null {
  if (!isOn(url, 'drive.google.com', 'docs.google.com', 'drive.usercontent.google.com')) return null;
  if (/folder/.test(url.pathname)) return null;
  const id = /\/file(?:\/u\/\d+)?\/d\/([^/]+)/.exec(url.pathname)?.[1] ?? url.searchParams.get('id');
  return id && /^[\w-]{10,200}$/.test(id) ? id : null;
}

const driveThumbnail = (id: string) => `https://drive.google.com/thumbnail?id=${id}&sz=w2000`;

/** The link to a picture's own file, from the link that its host's share button gives. */
export function readImageLink(text: string): Reading<string> {
  const url = parseLink(text);
  if (!url) return unreadable(text, "a link to a picture. Put the whole link, from 'https://', in the cell");
  const refuse = (what: string, advice: string) => ({ value: null, warning: `${quote(text)} is ${what}. ${advice}` });

  const driveId = driveFileId(url);
  if (driveId) return { value: driveThumbnail(driveId) };
  if (isOn(url, 'drive.google.com')) return refuse('a Drive folder or page', "Use each picture's own share link");
  if (isOn(url, 'we.tl', 'wetransfer.com'))
    return refuse('a WeTransfer download', 'Use a Drive, Dropbox or Imgur link');
  if (isOn(url, 'photos.app.goo.gl', 'photos.google.com')) return refuse('a Google Photos page', 'Use a Drive link');
  if (isOn(url, 'ibb.co') && !isOn(url, 'i.ibb.co')) return refuse('an ImgBB page', 'Use its direct link, on i.ibb.co');

  if (isOn(url, 'imgur.com')) {
    const [, id, extension = '.jpg'] = /^\/([a-z\d]{5,10})(\.[a-z]+)?\/?$/i.exec(url.pathname) ?? [];
    if (id) return { value: `https://i.imgur.com/${id}${extension}` };
    return refuse('an Imgur album', "Use each picture's own link, on i.imgur.com");
  }
  if (isOn(url, 'dropbox.com')) {
    if (/^\/(sh|scl\/fo)\//.test(url.pathname) && !IMAGE_FILE.test(url.pathname)) {
      return refuse('a Dropbox folder', "Use each picture's own share link");
    }
    url.searchParams.delete('dl');
    url.searchParams.set('raw', '1');
  }
  return { value: url.href };
}

const splitLinks = (text: string) => splitList(text, BETWEEN_LINKS);

export function readImageLinks(text: string): Reading<string[]> {
  const readings = splitLinks(text).map(readImageLink);
  const value = readings.flatMap((reading) => reading.value ?? []);
  const [warning, ...more] = readings.flatMap((reading) => reading.warning ?? []);
  return { value, warning: more.length > 0 ? `${warning} (and ${more.length} more in this cell)` : warning };
}

export function readVideoLink(text: string): Reading<string> {
  const url = parseLink(text);
  return url ? { value: url.href } : unreadable(text, "one link to a video, from 'https://'");
}

/** The links to try for one picture, in order: the link itself, then other forms that its host may answer. */
export function alternativeImageUrls(link: string): string[] {
  const url = parseLink(link);
  const driveId = url && driveFileId(url);
  if (driveId) {
    const forms = [
      driveThumbnail(driveId),
      `https://lh3.googleusercontent.com/d/${driveId}`,
      `https://drive.usercontent.google.com/download?id=${driveId}&export=view`,
      `https://drive.google.com/uc?export=view&id=${driveId}`,
    ];
    return [...new Set([link, ...forms])].slice(0, forms.length);
  }
  if (url && isOn(url, 'i.imgur.com') && link.endsWith('.jpg')) return [link, link.replace(/jpg$/, 'png')];
  if (url && isOn(url, 'dropbox.com')) return [...new Set([link, link.replace(/\braw=1\b/, 'dl=1')])];
  return [link];
}
