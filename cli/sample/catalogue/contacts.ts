import { dice } from '#lib/domain/dice';
import type { Contact } from '#lib/domain/listings/shapes';
import type { Building } from './buildings';

/** The firm that has a workspace. */
export const SAMPLE_LANDLORD = { company: 'Sample Loft Management', email: 'lofts@example.com' };

const FIRMS = [
  { role: 'Management', company: SAMPLE_LANDLORD.company, mailbox: 'lofts' },
  { role: 'Landlord', company: 'Sample Street Holdings', mailbox: 'holdings' },
  { role: 'Property Manager', company: 'Sample Property Services', mailbox: 'properties' },
  { role: 'Owner', company: 'Sample Building Company', mailbox: 'owner' },
  { role: 'Broker', company: 'Sample Commercial Realty', mailbox: 'realty' },
  { role: 'Broker', company: 'Sample Workspace Advisors', mailbox: 'advisors' },
];
const BUILDINGS_WITH_A_CONTACT = 0.75;

export function contactFor({ number, neighborhood }: Building): Contact | null {
  const roll = dice(number, 'contact');
  if (!roll.chance(BUILDINGS_WITH_A_CONTACT)) return null;
  const firm = roll.pick(FIRMS);
  return {
    name: roll.chance(0.6) ? 'Leasing office' : null,
    phone: `${neighborhood.borough === 'Manhattan' ? 212 : 718}-555-01${10 + FIRMS.indexOf(firm)}`,
    email: `${firm.mailbox}@example.com`,
    role: firm.role,
    company: firm.company,
  };
}
