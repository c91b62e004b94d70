import { momentText } from '#lib/domain/calendar';
import { phonesIn, sectionsOf, type Entry, type Fact } from './describe';
import { KINDS } from './kinds';
import type { HeldRecord } from './shapes';

const LEFT_OUT = '[someone else’s, left out]';

/** An application's questions about the applicant's references. */
const ABOUT_OTHERS = [
  'currentLandlordName',
  'landlordPhone',
  'landlordEmail',
  'businessReferences',
  'personalLandlordName',
  'personalLandlordPhone',
  'employerPhone',
];

const ADDRESS = /[^\s@<>(),;:"“”]+@[\p{L}\d-]+(?:\.[\p{L}\d-]+)+/gu;
const PHONE = /(?<![\d$])(?:\+?1[ .-]?)?\(?\d{3}[ ).-]{0,2}\d{3}[ .-]?\d{4}(?!\d)/g;
const digitsOf = (phone: string) => phone.replace(/\D/g, '').slice(-10);

type Facts = {
  person: string;
  siteName: string;
  now: Date;
  records: HeldRecord[];
  mentions: string[];
  /** Where each file is in the download. One that is not here could not be read. */
  paths: Map<HeldRecord, string>;
};

/** What a person is given: their records, less what is private to anyone else. */
export function exportOf({ person, siteName, now, records, mentions, paths }: Facts) {
  const ownPhones = phonesIn(records).map(digitsOf);
  const withoutOthers = (text: string) =>
    text
      .replace(ADDRESS, (address) => (address.toLowerCase() === person ? address : LEFT_OUT))
      .replace(PHONE, (phone) => (ownPhones.includes(digitsOf(phone)) ? phone : LEFT_OUT));

  function exported({ record, title, facts }: Entry) {
    const told = KINDS[record.kind].isByDesk ? withoutOthers : (text: string) => text;
    const factOf = ({ label, text, field = '' }: Fact) => ({
      label,
      text: ABOUT_OTHERS.includes(field) ? LEFT_OUT : told(text),
    });
    const file = paths.get(record);
    const lost = record.kind === 'file' && !file ? [{ label: 'File', text: 'It is missing, or cannot be read.' }] : [];
    return { title: told(title), at: record.at, file, facts: [...facts.map(factOf), ...lost] };
  }

  return {
    person,
    site: siteName,
    madeAt: now.toISOString(),
    sections: sectionsOf(records).map(({ heading, entries }) => ({ heading, entries: entries.map(exported) })),
    alsoNamedIn: mentions,
  };
}

const escaped = (text: string) => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

const STYLE = `body{font:16px/1.5 system-ui,sans-serif;max-width:48rem;margin:2rem auto;padding:0 1rem;overflow-wrap:anywhere}
h2{margin-top:2.5rem;border-bottom:1px solid #999}h3{font-size:1rem;margin:1.25rem 0 .25rem}small{font-weight:400}
dl{display:grid;grid-template-columns:1fr 2fr;gap:.25rem 1rem;margin:0}dt{color:#555}dd{margin:0;white-space:pre-wrap}`;

/** One page that needs nothing else, and that any browser opens. */
export function exportPage({ person, site, madeAt, sections, alsoNamedIn }: ReturnType<typeof exportOf>) {
  const title = escaped(`What ${site} holds about ${person}`);
  const body = sections.flatMap(({ heading, entries }) => [
    `<h2>${escaped(heading)}</h2>`,
    ...entries.flatMap(({ title, at, file, facts }) => [
      `<h3>${file ? `<a href="${escaped(encodeURI(file))}">${escaped(title)}</a>` : escaped(title)} <small>${at ? momentText(at) : ''}</small></h3>`,
      `<dl>${facts.map(({ label, text }) => `<dt>${escaped(label)}</dt><dd>${escaped(text)}</dd>`).join('')}</dl>`,
    ]),
  ]);
  const named = `<h2>Elsewhere</h2><p>You are also named in: ${escaped(alsoNamedIn.join('; ').toLowerCase())}. What is other people’s there is left out.</p>`;
  return [
    '<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">',
    `<title>${title}</title><style>${STYLE}</style><h1>${title}</h1>`,
    `<p>As of ${momentText(madeAt)}. Times are New York’s. Your files are in the folder “files”, and your-data.json has this page for programs.</p>`,
    ...body,
    alsoNamedIn.length > 0 ? named : '',
  ].join('\n');
}
