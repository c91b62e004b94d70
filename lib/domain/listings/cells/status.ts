import type { Status } from '#lib/domain/listings/space';
import { monthNumber, parseDate } from '#lib/domain/sheets/cells/date';
import { unreadable, type Reading } from '#lib/domain/sheets/cells/reading';
import { fold, keywords, oneLine } from '#lib/domain/sheets/cells/text';

export type Availability = { status: Status; note?: string; date?: string };

const LONGEST_STATUS = 60;
export const IMMEDIATELY = /^(now|immediate(ly)?|immed|asap|today|vacant)$/;
// 'Leased until 2028' is taken today. 'Leased in part' leaves doubt, and stays unread.
const LEASED =
  /^(?:(?:recently|just|fully|already|currently|now) )?(?:leased|rented|occupied|taken)(?: out)?(?: [\d ]+| (?:until|till|til|through|thru|to|since|as of|on) .+)?$/;
const PHRASES: [RegExp, Status][] = [
  [/^(avail(able)?( now| immediately)?|yes|y|true|1|active|open|for (lease|rent)|on (the )?market)$/, 'available'],
  [IMMEDIATELY, 'available'],
  [/^((coming|available) )?soon$|^upcoming$/, 'coming-soon'],
  [/^(leases? )?pending$|^leases? out$|^(on hold|(in|under) (contract|negotiation))$/, 'pending'],
  [/(?<!\b(no|not) )\b(pending application|application pending)/, 'pending'],
  [LEASED, 'leased'],
  [/^(no|n|false|0|unavailable|(not|no longer) available|lease signed)$/, 'leased'],
  [
    /^((now|still|currently|immediately) (available|vacant)|(available|vacant|ready) (right now|now|today|asap)|move in ready|now leasing)$/,
    'available',
  ],
];
const WAIT =
  /^(?:(?:coming soon|avail(?:able)?)\W*)?(?:(?:with)?in )?(\d{1,3}(?: ?(?:-|to|\/) ?\d{1,3})?\+? ?(?:day|week|month)s?)(?:'? notice)?\.?$/;

/** The first day of 'March 2027' or 'Q2 2027'. */
function periodStart(words: string): string | null {
  const [, name = '', year] = /^(\w+) (20\d\d)$/.exec(words) ?? [];
  const month = /^q[1-4]$/.test(name) ? Number(name[1]) * 3 - 2 : monthNumber(name);
  return month ? `${year}-${String(month).padStart(2, '0')}-01` : null;
}

/** Whole phrases only, so that 'not available' and 'leased 30 days ago' are never read by one of their words. */
export function readStatus(text: string, today: string): Reading<Availability> {
  const words = keywords(text);
  const phrase = PHRASES.find(([pattern]) => pattern.test(words));
  if (phrase) return { value: { status: phrase[1] } };

  if (text.length <= LONGEST_STATUS) {
    const note = WAIT.exec(fold(text))?.[1];
    if (note) return { value: { status: 'coming-soon', note } };

    if (/\bdays\b/.test(words) && !/\b(ago|leased|rented|pending|not|market)\b/.test(words)) {
      return { value: { status: 'coming-soon', note: oneLine(text) } };
    }

    const when = oneLine(text).replace(/^(avail(able)?|coming( soon)?)\W*((on|from|in|as of) )?/i, '');
    const date = parseDate(when);
    if (date) return { value: { status: date > today ? 'coming-soon' : 'available', date } };
    const start = periodStart(keywords(when));
    if (start) return { value: start > today ? { status: 'coming-soon', note: when } : { status: 'available' } };
  }
  return unreadable(text, 'a status (Available, Coming Soon, Pending or Leased), so the listing is hidden');
}
