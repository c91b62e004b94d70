import { Parser } from 'htmlparser2';
import { cleanText, oneLine } from '#lib/domain/sheets/cells/text';

const LONGEST_MARKUP = 2000;
/** A terminal's (whose escape character is gone by now), a forum's, a spreadsheet's and a style sheet's. */
const COLOR_CODES = [
  String.raw`\[\d{0,3}(?:;\d{1,3})*m`,
  String.raw`\[\/?(?:color(?:=[^\]]*)?|[biu]|red|green|blue|black|white|yellow|cyan|magenta|#[\da-f]{3,8})\]`,
  String.raw`(?:(?:background-)?colou?r ?[:=] ?)?(?:[({]?#[\da-f]{6}(?:[\da-f]{2})?\b[)}]?|rgba?\([\d\s,.]+\));?`,
];
const COLOR_CODE = new RegExp(COLOR_CODES.join('|'), 'gi');
/** The key that a manager's program gives a property: 'JAY068 - 68 Jay St', '0412 - 68 Jay St', '68 Jay St (jay068)'. */
const CODE = String.raw`(?!(?:ste|suite|unit|apt|room|floor)\W?\d)(?=[\w-]*\d)(?=[\w-]*[a-z]{3})(?!\w*(?:fl|flr|floor)\b)[\w-]+`;
const CODE_BEFORE = new RegExp(
  String.raw`^(?:${CODE}|0\d{2,}|\d{4,}(?= \S \d{1,3} )) ?(?: \p{Pd}|:) (?=\d\S* \S)`,
  'iu',
);
const CODE_AFTER = new RegExp(String.raw` ?\(${CODE}\)$`, 'i');
/** AppFolio writes a property's name and then its address, and the name is most often the address too. */
const NAMED_TWICE = /^(\d\S*) .* \p{Pd} (?=\1 )/u;

function textOfMarkup(markup: string) {
  let text = '';
  const onopentagname = (name: string) => (text += /^(br|p|div|li|td)$/.test(name) ? '\n' : '');
  new Parser({ ontext: (part) => (text += part), onopentagname }).end(markup);
  return text;
}

/** An address without what a web page or a program has put around it. */
export function plainAddress(typed: string): string {
  if (typed.length > LONGEST_MARKUP || !/[<>&[(:]|#\w{6}| \p{Pd} /u.test(typed)) return typed;
  // Twice, since some exports escape their own tags.
  const text = /[<&]/.test(typed) ? textOfMarkup(textOfMarkup(typed)) : typed;
  const [first = '', ...lines] = cleanText(text.replace(COLOR_CODE, ' ')).split('\n');
  const street = oneLine(first.replace(/^-> ?/, ''))
    .replace(CODE_BEFORE, '')
    .replace(CODE_AFTER, '')
    .replace(NAMED_TWICE, '');
  return [street, ...lines].join('\n');
}
