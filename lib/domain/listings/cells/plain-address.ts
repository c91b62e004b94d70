import { Parser } from 'htmlparser2';
import { isStreetAddress } from '#lib/domain/places/address';
import { cleanText, oneLine } from '#lib/domain/sheets/cells/text';

const LONGEST_MARKUP = 2000;
const RANGE_OF_NUMBERS = 100;
/** A terminal's (whose escape character is gone by now), a forum's, a spreadsheet's and a style sheet's. */
const COLOR_CODES = [
  String.raw`\[\d{0,3}(?:;\d{1,3})*m`,
  String.raw`\[\/?(?:color(?:=[^\]]*)?|[biu]|red|green|blue|black|white|yellow|cyan|magenta|#[\da-f]{3,8})\]`,
  String.raw`(?:(?:background-)?colou?r ?[:=] ?)?(?:[({]?#[\da-f]{6}(?:[\da-f]{2})?\b[)}]?|rgba?\([\d\s,.]+\));?`,
];
const COLOR_CODE = new RegExp(COLOR_CODES.join('|'), 'gi');
/** The key that a manager's program gives a property: '68 Jay St (jay068)'. */
const CODE = String.raw`(?!(?:ste|suite|unit|apt|room|floor)\W?\d)(?=[\w-]*\d)(?=[\w-]*[a-z]{3})(?!\w*(?:fl|flr|floor)\b)[\w-]+`;
/** On a building's line: '68 Jay St (2 available)'. */
const COUNT = String.raw`\d+ (?:(?:units?|suites?|spaces?)(?: available)?|available|vacant)`;
const CODE_AFTER = new RegExp(String.raw` ?\((?:${CODE}|${COUNT})\)$`, 'i');
/** 'JAY068 - 68 Jay St', 'Bogart Studios - 56 Bogart St', and AppFolio's '68 Jay St - 68 Jay St Brooklyn'. */
const LABELLED = /^(.+?)(?: \p{Pd}|:) (\d.+)$/u;
/** What else stands before a dash: a suite, half of a Queens house number, or one end of a range. */
const PART_OF_ADDRESS =
  /^(?!0)\d{1,3}[a-z]?$|#|\b(?:suite|ste|unit|apt|room|studio|loft|floor|fl|penthouse|ground)\b|\d(?:st|nd|rd|th)$/i;

function withoutLabel(text: string) {
  const [, label = '', rest = ''] = LABELLED.exec(text) ?? [];
  if (!isStreetAddress(rest) || PART_OF_ADDRESS.test(label)) return text;
  // '20 Jay St - 68 Jay St' is two addresses, and '1010 - 1014 Dean St' a range.
  const [own, other] = [parseInt(label), parseInt(rest)];
  const isAddress = isStreetAddress(label) ? own !== other : other > own && other - own < RANGE_OF_NUMBERS;
  return isAddress ? text : rest;
}

function textOfMarkup(markup: string) {
  let text = '';
  const onopentagname = (name: string) => (text += /^(br|p|div|li|td)$/.test(name) ? '\n' : '');
  new Parser({ ontext: (part) => (text += part), onopentagname }).end(markup);
  return text;
}

/** An address without what a web page or a program has put around it. */
export function plainAddress(typed: string): string {
  if (typed.length > LONGEST_MARKUP || !/[<>&[(:*]|#\w{6}| \p{Pd} /u.test(typed)) return typed;
  // Twice, since some exports escape their own tags.
  const text = /[<&]/.test(typed) ? textOfMarkup(textOfMarkup(typed)) : typed;
  const [first = '', ...lines] = cleanText(text.replace(COLOR_CODE, ' ').replaceAll('**', '')).split('\n');
  const street = withoutLabel(oneLine(first.replace(/^-> ?/, '')).replace(CODE_AFTER, ''));
  return [street, ...lines].join('\n');
}
