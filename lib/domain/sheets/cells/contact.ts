// As a namespace, so that the readers' program leaves out the rest of zod.
import * as z from 'zod';
import { unreadable, type Reading } from './reading';
import { fold, oneLine } from './text';

const EMAIL = z.email().max(254);
const PHONE = /^(\+?[\d ()./-]{10,24}?)(?:,? ?(?:x|ext\.?|extension) ?\d{1,6})?$/;
const NORTH_AMERICAN = /^\+?1?[2-9]\d{9}$/;
const INTERNATIONAL = /^\+[2-9]\d{7,14}$/;

/** One address, since a list would add recipients to the mail sent to it. */
export function readEmail(text: string): Reading<string> {
  const address = oneLine(text)
    .replace(/^mailto:([^?]*).*/i, '$1')
    .replace(/^[^<>@]*<([^<>]+)>$/, '$1');
  return EMAIL.safeParse(address).success ? { value: address } : unreadable(text, 'one e-mail address');
}

export function readPhone(text: string): Reading<string> {
  const typed = fold(text).replace(/^tel: ?|^'|(?<=^\d+)\.0$/, '');
  const digits = PHONE.exec(typed)?.[1]?.replace(/[^\d+]/g, '') ?? '';
  const isValid = NORTH_AMERICAN.test(digits) || INTERNATIONAL.test(digits);
  return isValid ? { value: typed } : unreadable(text, 'one phone number with its area code');
}
