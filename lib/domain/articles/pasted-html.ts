import { unescapeAll } from './markdown';

type Element = { tag: string; attributes: string; children: Part[] };
type Part = Element | string;

/** Those that mean something only with their content, so that the lines between their tags are read together. */
const WHOLE = 'a|b|strong|i|em|p|h[1-6]|ol|ul|table|blockquote|pre|script|style';
const EMPTY = 'br|hr|img|meta';
const OTHER =
  'li|tr|td|th|thead|tbody|tfoot|caption|code|div|section|article|header|footer|main|figure|figcaption|center|html|body|span|font|u|small|mark|sub|sup|o:p';
const KNOWN = `${WHOLE}|${EMPTY}|${OTHER}`;
/** Code, a comment, or a tag. Other text in angle brackets may be Markdown's own, or simply text. */
const TOKEN = new RegExp(`\`[^\`\\n]*\`|<!--[^]{0,5000}?-->|<(/?)(${KNOWN})(\\s[^<>]*|/)?>`, 'gi');
const CUT_TAG = new RegExp(`<(${KNOWN})(\\s[^<>]*)?$|<!--(?![^]*-->)`, 'i');
const among = (tags: string) => (tag: string) => new RegExp(`^(${tags})$`).test(tag);
const [isWhole, isEmpty] = [among(WHOLE), among(EMPTY)];
const isBlock = among('p|div|section|article|header|footer|main|figure|figcaption|center|caption|br');
const MARKS: Record<string, string> = { b: '**', strong: '**', i: '*', em: '*', code: '`' };
/** What a tag ends by beginning, as in a browser. */
const ENDS: Record<string, string[]> = {
  li: ['li'],
  p: ['p'],
  td: ['td', 'th'],
  th: ['td', 'th'],
  tr: ['td', 'th', 'tr'],
};
const DEEPEST = 50;

function parse(html: string) {
  const open: Element[] = [{ tag: '', attributes: '', children: [] }];
  let at = 0;
  for (const { 0: token, 1: slash, 2: name, 3: attributes = '', index } of html.matchAll(TOKEN)) {
    open.at(-1)!.children.push(html.slice(at, index), token.startsWith('`') ? token : '');
    at = index + token.length;
    if (!name) continue;
    const element = { tag: name.toLowerCase(), attributes, children: [] };
    const begun = open.findLastIndex(({ tag }) => tag === element.tag);
    if (slash && begun > 0) open.length = begun;
    else {
      while (!slash && ENDS[element.tag]?.includes(open.at(-1)!.tag)) open.pop();
      open.at(-1)!.children.push(element);
      if (!slash && !isEmpty(element.tag) && open.length < DEEPEST) open.push(element);
    }
  }
  open.at(-1)!.children.push(html.slice(at));
  return open;
}

const attribute = ({ attributes }: Element, name: string) =>
  new RegExp(`\\s${name}\\s*=\\s*(?:"([^"]*)"|'([^']*)'|(\\S+))`, 'i').exec(attributes)?.slice(1).find(Boolean) ?? '';
const address = (url: string) =>
  url.trim().replace(/[\s()]/g, (sign) => `%${sign.charCodeAt(0).toString(16).padStart(2, '0')}`);
const flat = (text: string) => text.replace(/\s+/g, ' ').trim();
const block = (text: string) => `\n\n${text.trim()}\n\n`;
/** Markdown's marks have to touch their words. */
const around = (text: string, wrap: (words: string) => string) => text.replace(/\S(?:[^]*\S)?/, wrap);

const textOf = (part: Part): string => (typeof part === 'string' ? part : part.children.map(textOf).join(''));
const MARKDOWN_LINE = /^([-*•>|]|#+|\d+\.) /;
/** In HTML a line break is a space, but the text between two tags may be Markdown. */
const unwrapped = (text: string) =>
  text.replace(/\s+/g, (space, at: number) => {
    if (/\n.*\n/s.test(space)) return '\n\n';
    return space.includes('\n') && !MARKDOWN_LINE.test(text.slice(at + space.length)) ? ' ' : space;
  });
const inside = ({ children }: Element) =>
  children.map((part) => (typeof part === 'string' ? unwrapped(part) : write(part))).join('');

function item(marker: string, text: string) {
  const lines = text.split('\n').filter((line) => line.trim());
  return marker + lines.join(`\n${' '.repeat(marker.length)}`).trim();
}

function list(element: Element) {
  let number = Number(attribute(element, 'start')) || 1;
  const items = element.children.map((part) => {
    if (typeof part === 'string') return flat(part);
    if (part.tag !== 'li') return item('   ', write(part));
    return item(element.tag === 'ol' ? `${number++}. ` : '- ', inside(part));
  });
  return block(items.filter((text) => text.trim()).join('\n'));
}

function table(element: Element) {
  const [rows, besides]: [string[][], string[]] = [[], []];
  const cell = (part: Part) => flat(typeof part === 'string' ? part : inside(part)).replaceAll('|', '\\|');
  function read(part: Part) {
    if (typeof part === 'string' || !/^t(able|head|body|foot|r)$/.test(part.tag)) besides.push(cell(part));
    else if (part.tag !== 'tr') part.children.forEach(read);
    else rows.push(part.children.filter((child) => typeof child !== 'string' || child.trim()).map(cell));
  }
  read(element);
  // Cells past the heading's would not be shown.
  const width = Math.max(0, ...rows.map(({ length }) => length));
  const line = (cells: string[]) => `| ${Array.from({ length: width }, (_, at) => cells[at] ?? '').join(' | ')} |`;
  const lines = width > 0 ? rows.toSpliced(1, 0, Array<string>(width).fill('---')).map(line) : [];
  return block(flat(besides.join(' '))) + block(lines.join('\n'));
}

function write(element: Element): string {
  const { tag } = element;
  if (tag === 'script' || tag === 'style') return '';
  if (tag === 'hr') return block('---');
  if (tag === 'img') return `![${flat(attribute(element, 'alt'))}](${address(attribute(element, 'src'))})`;
  if (tag === 'ol' || tag === 'ul') return list(element);
  if (tag === 'table') return table(element);
  if (tag === 'pre') return block(`\`\`\`\n${unescapeAll(textOf(element).replaceAll('\\', '\\\\')).trim()}\n\`\`\``);

  const text = inside(element);
  if (tag === 'li') return text.trim() && `\n${item('- ', text)}`;
  if (tag === 'blockquote')
    return block(
      text
        .trim()
        .replace(/\s*\n\s*\n/g, '\n\n')
        .replace(/^/gm, '> '),
    );
  if (/^h\d$/.test(tag)) return block(flat(text) && `${'#'.repeat(Math.max(2, Number(tag[1])))} ${flat(text)}`);
  if (isBlock(tag)) return block(text);
  const [mark, href] = [MARKS[tag], attribute(element, 'href')];
  // A word processor wraps all that is copied in a <b>.
  if (mark && !text.trim().includes('\n\n')) return around(text, (words) => mark + words + mark);
  // Of two links, one inside the other, a reader follows the inner one.
  if (!href || /(?<!!)\[[^[\]]*\]\(/.test(text)) return text;
  return around(text, (words) => `[${flat(words.replace(/^#+ /gm, ''))}](${address(href)})`);
}

/** What a later line needs in order to end the tag, or the element that is read whole, that this leaves open. */
export function awaitedEnd(html: string) {
  if (!html.includes('<')) return undefined;
  const open = parse(html).find(({ tag }) => isWhole(tag));
  return open ? `</${open.tag}` : CUT_TAG.test(html) ? '>' : undefined;
}

/** The Markdown around the tags stays as it is. */
export const htmlAsMarkdown = (html: string) =>
  parse(html)[0]!
    .children.map((part) => (typeof part === 'string' ? part : write(part)))
    .join('');
