import { escapeHtml } from '#lib/domain/articles/markdown';
import type { Letterhead } from '#lib/domain/brand/look';
import { LETTERHEAD_ID } from './mail';

const PICTURE_BOX = { width: 240, height: 40 };

/** A link ends before the full stop or bracket that follows it. */
const ADDRESS = /(https?:\/\/[^\s<>"]*[^\s<>".,;:!?)])/;

function headOf({ name, picture }: Letterhead) {
  const words = `<b style="font-size:18px;vertical-align:middle">${escapeHtml(name)}</b>`;
  if (!picture) return words;
  const scale = Math.min(PICTURE_BOX.width / picture.width, PICTURE_BOX.height / picture.height);
  const size = `width="${Math.ceil(picture.width * scale)}" height="${Math.ceil(picture.height * scale)}"`;
  const backdrop = picture.backdrop ? `;padding:6px;background:${picture.backdrop}` : '';
  const image = `<img src="cid:${LETTERHEAD_ID}" alt="${picture.isLogo ? escapeHtml(name) : ''}" ${size} style="vertical-align:middle${backdrop}">`;
  return picture.isLogo ? image : `${image} &nbsp;${words}`;
}

/** A mail's text under its letterhead. All of it stays text, and only an address on one of `hosts` becomes a link. */
export function brandedHtml(text: string, letterhead: Letterhead, hosts: string[]) {
  const { accent } = letterhead;
  const isOwn = (piece: string) => URL.canParse(piece) && hosts.includes(new URL(piece).host);
  const body = text
    .split(ADDRESS)
    .map((piece, index) =>
      index % 2 === 1 && isOwn(piece)
        ? `<a href="${escapeHtml(piece)}" style="color:${accent}">${escapeHtml(piece)}</a>`
        : escapeHtml(piece).replaceAll('\n', '<br>\n').replaceAll('  ', ' &nbsp;'),
    )
    .join('');
  return `<!doctype html><html lang="en"><body style="margin:0;padding:20px;background:#fff;color:#1a1714">
<div style="max-width:600px;font:15px/1.5 Helvetica,Arial,sans-serif;overflow-wrap:anywhere">
<div style="margin-bottom:20px;padding-bottom:14px;border-bottom:3px solid ${accent}">${headOf(letterhead)}</div>
${body}
</div></body></html>`;
}
