import MarkdownIt, { type Token } from 'markdown-it';
import { latinSlug } from './slug';

export type Heading = { id: string; text: string; level: number };

// A path that starts with // names another host.
const SAFE_LINK = /^(https?:\/\/|mailto:|tel:|#|\/(?!\/))/i;
const OWN_PHOTO = /^\/photos\/[\w-]+\.(webp|svg)$/;
const DEEPEST_HEADING = 6;

const parser = new MarkdownIt({ html: false });
parser.validateLink = (url) => SAFE_LINK.test(url);
const { rules } = parser.renderer;
export const { escapeHtml, unescapeAll } = parser.utils;

const textOf = (tokens: Token[] | null | undefined): string =>
  (tokens ?? [])
    .map((token) => (token.type.endsWith('break') ? ' ' : textOf(token.children) || token.content))
    .join('');

// What scrolls sideways has to be reachable by keyboard.
rules.table_open = () => '<div class="table-scroll" role="group" aria-label="Table" tabindex="0"><table>\n';
rules.table_close = () => '</table></div>\n';
// A picture from elsewhere would tell its host who is reading, so only its description is kept.
rules.image = (tokens, index, _options, env) => {
  const source = String(tokens[index]?.attrGet('src'));
  const description = escapeHtml(textOf(tokens[index]?.children));
  if (!OWN_PHOTO.test(source)) return description;
  return `<img src="${env?.origin}${source}" alt="${description}" loading="lazy">`;
};

/** The page has the only h1, and a level that is skipped confuses a screen reader. */
function outline(tokens: Token[], idPrefix: string, topLevel: number) {
  const headings: Heading[] = [];
  const written: number[] = [];
  const uses = new Map<string, number>();
  tokens.forEach((token, index) => {
    const [words, close] = [tokens[index + 1], tokens[index + 2]];
    if (token.type !== 'heading_open' || !close) return;
    const depth = Math.max(2, Number(token.tag.slice(1)));
    while ((written.at(-1) ?? 0) >= depth) written.pop();
    const level = Math.min(DEEPEST_HEADING, written.push(depth) + topLevel - 1);

    const text = textOf(words?.children);
    const name = latinSlug(text) || 'section';
    const use = (uses.get(name) ?? 0) + 1;
    uses.set(name, use);
    const id = `${idPrefix}${name}${use > 1 ? `--${use}` : ''}`;
    token.tag = close.tag = `h${level}`;
    token.attrSet('id', id);
    headings.push({ id, text, level });
  });
  return headings;
}

/** A corner cell with no words heads nothing, and a paragraph that is all italic is a note, such as a source. */
function markRoles(tokens: Token[]) {
  tokens.forEach((token, index) => {
    const [words, close] = [tokens[index + 1], tokens[index + 2]];
    if (token.type === 'th_open' && !words?.content && close) token.tag = close.tag = 'td';
    if (token.type === 'paragraph_open' && /^\*[^*\s][^*]*\*$/.test(words?.content ?? ''))
      token.attrSet('class', 'note');
  });
}

type Options = {
  /** Makes this site's links absolute, for a feed. */
  origin?: string;
  /** Keeps the headings' ids apart from the rest of the page's. */
  idPrefix?: string;
  /** The level of the first heading, for a text that lies under an h2 of the page's. */
  topLevel?: number;
};

/** Markdown as HTML that is safe to show: typed markup stays text, and so does a link that is not to a page, mail or phone. */
export function renderMarkdown(source: string, { origin = '', idPrefix = 's-', topLevel = 2 }: Options = {}) {
  const tokens = parser.parse(source, {});
  const headings = outline(tokens, idPrefix, topLevel);
  markRoles(tokens);
  for (const link of tokens.flatMap((token) => token.children ?? []).filter(({ type }) => type === 'link_open')) {
    const href = String(link.attrGet('href'));
    if (href.startsWith('/')) link.attrSet('href', origin + href);
    else if (href.startsWith('#')) link.attrSet('href', `#${idPrefix}${href.slice(1)}`);
    else link.attrSet('rel', 'noreferrer');
  }
  return { html: parser.renderer.render(tokens, parser.options, { origin }), headings };
}

/** The words of the first paragraph, without their formatting. */
export function firstParagraph(source: string) {
  const tokens = parser.parse(source, {});
  return textOf(tokens.find((_, index) => tokens[index - 1]?.type === 'paragraph_open')?.children);
}

/** For setting someone else's words, such as a publisher's name, inside Markdown. */
export const escapeMarkdown = (text: string) => text.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>|~]/g, '\\$&');
