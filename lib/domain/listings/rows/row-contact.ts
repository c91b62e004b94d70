import type { Contact } from '#lib/domain/listings/shapes';
import { readEmail, readPhone } from '#lib/domain/sheets/cells/contact';
import { keywords, readName } from '#lib/domain/sheets/cells/text';
import type { ListingRecord } from './listing-columns';

const FIELDS = {
  name: 'contactName',
  phone: 'contactPhone',
  email: 'contactEmail',
  role: 'contactRole',
  company: 'contactCompany',
} as const;
type Part = keyof typeof FIELDS;
const PARTS = Object.keys(FIELDS) as Part[];

/** A managing agent is the management. */
const BROKERS = /broker|realtor|(?<!managing )agen(t|cy)/i;

const contactOf = (valueOf: (part: Part) => string | null | undefined) =>
  Object.fromEntries(PARTS.map((part) => [part, valueOf(part) ?? null])) as Contact;

const namesSomeone = ({ name, phone, email }: Contact) => Boolean(name ?? phone ?? email);

/** By the most telling detail that the row gives. */
function isSamePerson(own: Contact, usual: Contact) {
  const part = (['email', 'name', 'phone'] as const).find((detail) => own[detail] && usual[detail]);
  return part !== undefined && keywords(own[part] ?? '') === keywords(usual[part] ?? '');
}

/**
 * A role decides whether tenants are told 'Direct from Management', and a source's default role is that of its default
 * contact. So it never passes to somebody else whom a row names, and a row's role never passes to the default contact.
 */
function withoutBorrowedRole(record: ListingRecord, mixed: Contact): Contact {
  const cellOf = (part: Part) => record.ownCells(FIELDS[part])[0];
  const own = contactOf((part) => cellOf(part) && mixed[part]);
  if (!Object.values(own).some(Boolean)) return mixed;
  const usual = contactOf((part) => {
    const text = record.defaultOf(FIELDS[part]);
    return text && (part === 'phone' ? readPhone(text) : part === 'email' ? readEmail(text) : readName(text)).value;
  });
  if (isSamePerson(own, usual)) return BROKERS.test(own.role ?? '') ? mixed : { ...mixed, role: usual.role };
  if (namesSomeone(usual) && !own.email && !own.phone) return usual;
  if (own.role) return namesSomeone(usual) ? own : mixed;
  if (PARTS.some((part) => BROKERS.test(cellOf(part)?.heading ?? ''))) return { ...own, role: 'Broker' };
  return namesSomeone(usual) ? own : mixed;
}

export function readContact(record: ListingRecord): Contact | null {
  const contact = {
    name: record.read('contactName', readName),
    phone: record.read('contactPhone', readPhone),
    email: record.read('contactEmail', (text, { link }) => readEmail(text.includes('@') ? text : (link ?? text))),
    role: record.read('contactRole', readName),
    company: record.read('contactCompany', readName),
  };
  if (!Object.values(contact).some(Boolean)) return null;
  return record.defaultOf('contactRole') ? withoutBorrowedRole(record, contact) : contact;
}
