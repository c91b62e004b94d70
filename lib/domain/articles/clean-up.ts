import { firstParagraph } from './markdown';
import { awaitedEnd, htmlAsMarkdown } from './pasted-html';
import { oneLine } from './tags';

export type Fix = { place: string; reasons: string[]; before: string; after: string };

type Context = { hasSources: boolean };
type Rule = { reason: string; mend(line: string, context: Context): string };

const FENCE = /^\s*(```|~~~)/;
const WRAPPER = /^\s*```(markdown|md)\s*$/i;
const CODE_SPAN = /(`[^`]*`)/;
const LONGEST_BOLD_HEADING = 80;
const MOST_LINES_OF_AN_ELEMENT = 300;
const HTML = 'HTML that would show as text';

/** Mends the parts of a line that are not code. */
const outsideCode = (mend: Rule['mend']) => (line: string, context: Context) =>
  line
    .split(CODE_SPAN)
    .map((part, index) => (index % 2 === 1 ? part : mend(part, context)))
    .join('');

const RULES: Rule[] = [
  {
    reason: 'Invisible characters',
    mend: (line) => line.replace(/[\u200b\u00ad\ufeff]/g, '').replace(/\u00a0|&nbsp;/g, ' '),
  },
  { reason: 'Line breaks written as \\n', mend: outsideCode((text) => text.replace(/(\\n){2,}|\\n(?=[-#])/g, '\n\n')) },
  { reason: HTML, mend: htmlAsMarkdown },
  {
    reason: 'Citation marks with no list of sources',
    mend: outsideCode((text, { hasSources }) =>
      hasSources ? text : text.replace(/(?<=\S) ?\[(web:)?\d{1,2}\](?![(:])/g, ''),
    ),
  },
  { reason: 'Bullets that would not make a list', mend: (line) => line.replace(/^( *)[•●▪◦·] */gm, '$1- ') },
  {
    reason: 'Spaces that break bold text',
    // Code could hide one mark of a pair.
    mend: (line) => (CODE_SPAN.test(line) ? line : line.replace(/\*\*(.+?)\*\*/g, boldInside)),
  },
  {
    reason: 'A heading that is not written as one',
    mend: (line) =>
      line
        .replace(/^(#{2,6})(?=[^\s#])/gm, '$1 ')
        .replace(/^# /gm, '## ')
        .replace(/^(#+ )\*\*([^*\n]+)\*\* *$/gm, '$1$2')
        .replace(new RegExp(`^\\*\\*([^*\\n]{0,${LONGEST_BOLD_HEADING}}[^*\\n.!:])\\*\\* *$`, 'gm'), '## $1'),
  },
];

function boldInside(whole: string, words: string) {
  if (!words.trim() || words === words.trim()) return whole;
  return `${words.startsWith(' ') ? ' ' : ''}**${words.trim()}**${words.endsWith(' ') ? ' ' : ''}`;
}

function mendLine(before: string, context: Context) {
  const reasons: string[] = [];
  let after = before;
  for (const { reason, mend } of RULES) {
    const mended = mend(after, context);
    if (mended !== after) reasons.push(reason);
    after = mended;
  }
  if (reasons.length === 0) return { reasons, after };
  const tidy = after.replace(/(?<=\S) {2,}/g, ' ').replace(/\n\s*\n/g, '\n\n');
  // An empty line ends a list or a paragraph.
  return { reasons, after: tidy.trimEnd() + (tidy.endsWith('\n\n') ? '\n' : '') };
}

/** The lines to drop whole: a code fence around everything, and a first heading that repeats the title. */
function wrappings(lines: string[], title: string) {
  const written = lines.flatMap((line, index) => (line.trim() ? [index] : []));
  const dropped = new Map<number | undefined, string>();
  if (WRAPPER.test(lines[written[0] ?? 0] ?? '') && FENCE.test(lines[written.at(-1) ?? 0] ?? '')) {
    for (const index of [written.shift(), written.pop()]) dropped.set(index, 'The whole text is set as code');
  }
  const heading = /^#+\s*(.+)/.exec(lines[written[0] ?? 0] ?? '')?.[1];
  if (heading?.replaceAll('*', '').trim().toLowerCase() === title.toLowerCase())
    dropped.set(written[0], 'The title, repeated');
  return dropped;
}

/** The line at `start`, with those up to the end of any HTML element that it begins. */
function passageAt(lines: string[], start: number) {
  let awaited = awaitedEnd(lines[start]!);
  if (!awaited) return [lines[start]!];
  const rest = lines.slice(start, start + MOST_LINES_OF_AN_ELEMENT);
  for (let end = 1; end < rest.length && !FENCE.test(rest[end]!); end++) {
    if (rest[end]!.toLowerCase().includes(awaited)) awaited = awaitedEnd(rest.slice(0, end + 1).join('\n'));
    if (!awaited) return rest.slice(0, end + 1);
  }
  // It is never closed, so it ends with the markup.
  const end = rest.findIndex((line, index) => index > 0 && !/^\s*</.test(line));
  return end < 0 ? rest : rest.slice(0, end);
}

/** A title or a summary is plain text. */
function mendPlain(place: string, before: string, fixes: Fix[]) {
  const markdown = htmlAsMarkdown(before);
  if (markdown === before && !/&(\w+|#\w+);/.test(before)) return before;
  const after = oneLine(
    markdown
      .split(/\n+/)
      .map((line) => firstParagraph(line.replace(/^#+ /, '').trim()))
      .join(' '),
  );
  if (after === before || (!after && place === 'Title')) return before;
  fixes.push({ place, reasons: [HTML], before, after });
  return after;
}

function mendBody(title: string, body: string) {
  const lines = body.split('\n');
  const context = { hasSources: /^(#+ *|\*\*)(sources|references|notes)\b|^\[\d+\]/im.test(body) };
  const dropped = wrappings(lines, title);
  const fixes: Fix[] = [];
  const kept: string[] = [];
  let isCode = false;

  for (let index = 0, passage; index < lines.length; index += passage.length) {
    const dropReason = dropped.get(index);
    if (!dropReason && FENCE.test(lines[index]!)) isCode = !isCode;
    passage = isCode || dropReason ? [lines[index]!] : passageAt(lines, index);
    const before = passage.join('\n');
    if (isCode) {
      kept.push(before);
      continue;
    }
    const { reasons, after } = dropReason ? { reasons: [dropReason], after: '' } : mendLine(before, context);
    if (reasons.length > 0) fixes.push({ place: `Line ${index + 1}`, reasons, before, after: after.trim() });
    for (const line of after.split('\n')) if (line.trim() || kept.at(-1)?.trim()) kept.push(line);
  }
  return { body: fixes.length > 0 ? kept.join('\n').trimEnd() : body, fixes };
}

/** Mends what pasting from a web page, a word processor or a model leaves behind. Code is left as it is. */
export function cleanUp(article: { title: string; summary?: string; body: string }) {
  const plainFixes: Fix[] = [];
  const title = mendPlain('Title', article.title, plainFixes);
  const summary = mendPlain('Summary', article.summary ?? '', plainFixes);
  const { body, fixes } = mendBody(title, article.body);
  return { title, summary, body, fixes: [...plainFixes, ...fixes] };
}
