import type { Status } from '#lib/domain/listings/space';
import { monthNumber, parseDate, readDate, type DateOrder } from '#lib/domain/sheets/cells/date';
import { unreadable, type Reading } from '#lib/domain/sheets/cells/reading';
import { fold, keywords, oneLine } from '#lib/domain/sheets/cells/text';

/** `sitting` is a tenant who stays. `changing` is one who has given notice, or is yet to move in. */
export type Tenancy = 'sitting' | 'changing';
export type Availability = { status: Status; note?: string; date?: string; tenancy?: Tenancy };

const LONGEST_STATUS = 60;
const IMMEDIATELY = /^(now|immediate(ly)?|imm(ed)?|asap|today|vacant)$/;
// 'Leased until 2028' is taken today. 'Leased in part' leaves doubt, and stays unread.
const LEASED =
  /^(?:(?:recently|just|fully|already|currently|now) )?(?:leased|rented|occupied|taken)(?: out)?(?: [\d ]+| in 20\d\d| (?:in )?[a-z]{3,9} (?:\d\d? )?20\d\d| (?:until|till|til|through|thru|to|since|as of|on) .+)?$/;
const NOTICE = '(?:occupied )?(?:on )?(?:notice(?: given| to vacate)?|ntv|vacating)';
/** The words of Yardi, AppFolio, RealPage, MRI and the like come first. */
const PHRASES: [RegExp, Status, Tenancy?][] = [
  [new RegExp(`^${NOTICE}(?: unrented| unleased| available)?(?: [\\d ]+)?$`), 'coming-soon', 'changing'],
  [new RegExp(`^${NOTICE} ?(?:rented|leased|pre ?leased|l)$`), 'leased', 'sitting'],
  [/^(vacant (rented|leased|pre ?leased)( (not )?ready)?|pre ?leased)$/, 'leased', 'changing'],
  [/^(vacant( unrented| unleased)?( ready)?|unoccupied|unleased|unrented)$/, 'available'],
  [/^vacant( unrented| unleased)? not ready$/, 'coming-soon'],
  [
    /^((owner |tenant )?occupied( no notice| mtm| month to month)?|current( tenant)?|holdover|evict(ion)?|renewed|pending renewal)$/,
    'leased',
    'sitting',
  ],
  [/^tenant in place\b/, 'leased', 'sitting'],
  [/^(leased|rented|occupied) (until|till|til|through|thru|to|by) ./, 'leased', 'sitting'],
  [/^(loi( out| signed)?|(leases? )?in negotiations?|negotiating|under offer|reserved|applicant)$/, 'pending'],
  [/^(avail(able)?( now| immediately)?|yes|y|true|1|active|open|for (lease|rent)|on (the )?market)$/, 'available'],
  [IMMEDIATELY, 'available'],
  [/^((coming|available) )?soon$|^upcoming$/, 'coming-soon'],
  [/^(leases? )?pending$|^leases? out$|^(on hold|(in|under) (contract|negotiation))$/, 'pending'],
  [/(?<!\b(no|not) )\b(pending application|application pending)/, 'pending'],
  [LEASED, 'leased'],
  [/^(no|n|false|0|unavailable|(not|no longer) available|lease (signed|executed)( [\d ]+)?)$/, 'leased'],
  [
    /^((now|still|currently|immediately) (available|vacant)|(available|vacant|ready) (right now|now|today|asap)|move in ready|now leasing)$/,
    'available',
  ],
];
const WAIT =
  /^(?:(?:coming soon|avail(?:able)?)\W*)?(?:(?:with)?in )?(\d{1,3}(?: ?(?:-|to|\/) ?\d{1,3})?\+? ?(?:day|week|month)s?)(?:'? notice)?\.?$/;

const SEASONS: Record<string, number> = { spring: 3, summer: 6, fall: 9, autumn: 9, early: 1, mid: 6, late: 10 };

/** The first day of 'March 2027', 'Mar-27', '3/2027', 'Q2 2027', '2Q27' or 'Spring 2027'. */
function periodStart(text: string): string | null {
  // 'Mar-27' is how a spreadsheet saves a month. 'Mar 27' could be a day.
  const words = keywords(text.replace(/^([a-z]+)-(\d\d)$/i, '$1 20$2'))
    .replace(/^(?:q ?([1-4])|([1-4]) ?q|([1-4])(?:st|nd|rd|th) (?:quarter|qtr)) ?(?:20)?(\d\d)$/, 'q$1$2$3 20$4')
    .replace(/^(?=20\d\d$)/, 'jan ');
  const [, name = '', year] = /^(\w+) (20\d\d)$/.exec(words) ?? [];
  const month = /^q[1-4]$/.test(name)
    ? Number(name[1]) * 3 - 2
    : Number(name) || monthNumber(name) || (Object.hasOwn(SEASONS, name) && SEASONS[name]);
  return month && month <= 12 ? `${year}-${String(month).padStart(2, '0')}-01` : null;
}

/** A date, month or quarter. Undefined for any other text. */
function readWhen(when: string, today: string, order?: DateOrder): Reading<Availability> | undefined {
  if (parseDate(when)) {
    const { value: date, warning } = readDate(when, order);
    if (date) return { value: { status: date > today ? 'coming-soon' : 'available', date }, warning };
    const [one, other] = (['month', 'day'] as const).map((each) => (readDate(when, each).value ?? '') > today);
    if (one !== other) return { value: null, warning };
    return { value: { status: one ? 'coming-soon' : 'available' }, warning };
  }
  const date = periodStart(when);
  if (date) return { value: date > today ? { status: 'coming-soon', note: when, date } : { status: 'available' } };
}

/** Whole phrases only, so that 'not available' and 'leased 30 days ago' are never read by one of their words. */
export function readStatus(text: string, today: string, order?: DateOrder): Reading<Availability> {
  const words = keywords(text);
  const [, status, tenancy] = PHRASES.find(([pattern]) => pattern.test(words)) ?? [];
  if (status) return { value: { status, ...(tenancy && { tenancy }) } };

  if (text.length <= LONGEST_STATUS) {
    const note = WAIT.exec(fold(text))?.[1];
    if (note) return { value: { status: 'coming-soon', note } };

    if (/\bdays\b/.test(words) && !/\b(ago|leased|rented|pending|not|market)\b/.test(words)) {
      return { value: { status: 'coming-soon', note: oneLine(text) } };
    }

    const when = oneLine(text).replace(
      /^(?:(?:avail(?:able)?|coming(?: soon)?|vacant|possession)\W*)?(?:(?:on|from|in|as of|starting) )?/i,
      '',
    );
    const dated = readWhen(when, today, order);
    if (dated) return dated;
  }
  return unreadable(text, 'a status (Available, Coming Soon, Pending or Leased), so the listing is hidden');
}

/** The one key under which the operator's meaning of a word is looked up, however the word is typed. */
export const statusKey = (text: string) => keywords(text) || text.trim();
