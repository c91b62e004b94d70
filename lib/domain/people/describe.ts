import { searchLabel } from '#lib/domain/alerts/saved-search';
import { storedFilters } from '#lib/domain/alerts/read-alert';
import { adminPath } from '#lib/domain/applications/application';
import { answerText, SECTIONS } from '#lib/domain/applications/steps';
import { reviewPath } from '#lib/domain/artists/review';
import { momentText } from '#lib/domain/calendar';
import { DESK_NAME, deskThreadPath } from '#lib/domain/conversations/conversation';
import { sourcePath } from '#lib/domain/imports/run';
import { leadPath } from '#lib/domain/inquiries/lead';
import { jobLabel } from '#lib/domain/jobs/wording';
import { landlordHref } from '#lib/domain/landlords/pages';
import { LINES } from '#lib/domain/ledger/ledger';
import { money } from '#lib/domain/ledger/money';
import { TERM_NAMES, TERMS } from '#lib/domain/offers/terms';
import { submissionPath } from '#lib/domain/submissions/submission';
import { homeById } from '#lib/domain/transit/homes';
import { KIND_NAMES, KINDS, type KindName } from './kinds';
import type { HeldRecord } from './shapes';

export type Fact = { label: string; text: string; field?: string };
export type Entry = { record: HeldRecord; title: string; href?: string; facts: Fact[] };
export type Section = { kind: KindName; heading: string; entries: Entry[] };

const WRITERS = { tenant: 'Tenant', desk: DESK_NAME, landlord: 'Landlord' };
const QUESTIONS = SECTIONS.flatMap(({ questions }) => questions);

/** 'contactPhone' is 'Contact phone'. */
const spelledOut = (key: string) => jobLabel(key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`));

const asText = (value: string | number | boolean) => (value === true ? 'Yes' : value === false ? 'No' : String(value));

/** An answer to a question that the form has since dropped is still given. */
function answerFact([field, answer]: [string, string]): Fact {
  const question = QUESTIONS.find(({ name }) => name === field);
  if (!question) return { field, label: spelledOut(field), text: answer };
  return { field, label: question.label, text: answer && answerText(question, answer) };
}

const placeOf = ({ field }: Fact) => (QUESTIONS.findIndex(({ name }) => name === field) + 1 || Infinity) - 1;

function factsOf({ facts, data }: HeldRecord): Fact[] {
  const { events = [], answers = {}, identityFields = [], terms, query, home, line, kind, cents } = data;
  const search = query ? storedFilters(query) : data.search;
  return [
    ...Object.entries(facts ?? {}).map(([label, value]) => ({ label, text: asText(value ?? '') })),
    ...events.map(({ side, createdAt, body, attachments }) => ({
      label: `${WRITERS[side]}, ${momentText(createdAt)}`,
      text: [body, ...attachments.map(({ name }) => `Attached: ${name}`)].filter(Boolean).join('\n'),
    })),
    ...(terms ? TERM_NAMES.map((name) => ({ label: TERMS[name].label, text: TERMS[name].text(terms) })) : []),
    ...[
      ...Object.entries(answers).map(answerFact),
      ...identityFields.map((field) => ({ ...answerFact([field, '']), text: 'Held encrypted, and not shown here' })),
    ].toSorted((a, b) => placeOf(a) - placeOf(b) || 0),
    ...Object.entries(data.space ?? {}).map(([field, text]) => ({ label: spelledOut(field), text })),
    ...(search ? [{ label: 'Search', text: searchLabel(search) }] : []),
    ...(home ? [{ label: 'Commutes from', text: homeById(home)?.label ?? home }] : []),
    ...(line && kind && cents ? [{ label: `${LINES[line]}, ${kind.replace('_', ' ')}`, text: money(cents) }] : []),
  ].filter(({ text }) => text);
}

function hrefOf({ kind, id, data: { leadId, landlordId } }: HeldRecord) {
  if (landlordId) return landlordHref(landlordId);
  if (!id) return undefined;
  if (leadId) return kind === 'conversation' ? deskThreadPath({ id, leadId }) : leadPath(leadId);
  const pages: Partial<Record<KindName, string>> = {
    lead: leadPath(id),
    application: adminPath({ id }),
    submission: submissionPath(id),
    artist: reviewPath(id),
    source: sourcePath(id),
  };
  return pages[kind];
}

/** A person's records in words, by kind. */
export const sectionsOf = (records: HeldRecord[]): Section[] =>
  KIND_NAMES.map((kind) => ({
    kind,
    heading: KINDS[kind].heading,
    entries: records
      .filter((record) => record.kind === kind)
      .map((record) => ({
        record,
        title: kind === 'mail' ? jobLabel(record.title) : record.title,
        href: hrefOf(record),
        facts: factsOf(record),
      })),
  })).filter(({ entries }) => entries.length > 0);

const distinct = (values: (string | null | undefined)[]) => [...new Set(values.flatMap((value) => value || []))];

export const namesIn = (records: HeldRecord[]) => distinct(records.map(({ data }) => data.name));
export const phonesIn = (records: HeldRecord[]) => distinct(records.map(({ data }) => data.phone));
