import { MAX_COLUMNS } from '#lib/domain/sheets/table';

/** The index just past the quotation mark that closes the one at `start`, or 0. */
function endOfQuoted(text: string, start: number) {
  let end = text.indexOf('"', start + 1) + 1;
  while (end > 0 && text[end] === '"') end = text.indexOf('"', end + 1) + 1;
  return end;
}

function afterSpaces(text: string, start: number) {
  while (text[start] === ' ') start++;
  return start;
}

/**
 * Readies text for Papa in one pass, with no pattern that a long cell could overflow.
 * It lets `a, "b, c"` hold a quoted cell, as its writer meant. And since Papa builds a whole row before anything can
 * look at it, all the cells past MAX_COLUMNS become one, which is filled if any of them was.
 */
export function tidyDelimited(text: string, separator: string): string {
  const pieces: string[] = [];
  let copied = 0;
  function replace(start: number, end: number, replacement = '') {
    pieces.push(text.slice(copied, start), replacement);
    copied = end;
  }
  const cellEnd = new RegExp(`[\n${separator}]|$`, 'g');
  const rowEndOrContent = new RegExp(`[^ "${separator}]|$`, 'g');
  function next(pattern: RegExp, from: number) {
    pattern.lastIndex = from;
    return pattern.exec(text)?.index ?? text.length;
  }

  for (let at = 0, column = 0; at < text.length; at++) {
    if (column === MAX_COLUMNS) {
      const end = next(rowEndOrContent, at);
      // The row will be refused, so nothing after it matters.
      if (end < text.length && text[end] !== '\n') return `${pieces.join('')}${text.slice(copied, at)}x`;
      replace(at, end);
      at = end;
    } else {
      const start = afterSpaces(text, at);
      const end = text[start] === '"' && endOfQuoted(text, start);
      const isQuoted = end && [separator, '\n', undefined].includes(text[afterSpaces(text, end)]);
      if (isQuoted && start > at) replace(at, start);
      at = text[start] === separator || text[start] === '\n' ? start : next(cellEnd, isQuoted ? end : start);
    }
    column = text[at] === separator ? column + 1 : 0;
  }
  return pieces.join('') + text.slice(copied);
}
