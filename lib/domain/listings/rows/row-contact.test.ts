import { readListings } from '#lib/domain/imports/read-listings';

const LEE = { contactName: 'Lee', contactEmail: 'lee@example.com', contactCompany: 'Lee Realty', contactRole: 'Owner' };
function contactOf(cells, set) {
  const row = { Address: '20 Jay St', Area: 'DUMBO', ...cells };
  const rows = [Object.keys(row), Object.values(row)].map((cells, index) => ({ number: index + 1, cells }));
  const { name, email, role, company } = readListings({ tabs: [{ name: null, rows }] }, { map: {}, set }, new Date())
    .listings[0].contact;
  return [name, email, role, company].filter(Boolean).join(', ');
}

test.each([
  [{ Broker: 'Bo', 'Broker Email': 'bo@example.net' }, LEE, 'Bo, bo@example.net, Broker'],
  [{ Agent: 'Bo', Phone: '212 555 0101' }, LEE, 'Bo, Broker'],
  [{ Contact: 'Bo', Email: 'bo@example.net' }, LEE, 'Bo, bo@example.net'],
  [{ Broker: 'Bo', Brokerage: 'Bo & Co' }, LEE, 'Lee, lee@example.com, Owner, Lee Realty'],
  [{ Broker: '' }, LEE, 'Lee, lee@example.com, Owner, Lee Realty'],
  [{ Agent: 'Lee Park', Email: 'LEE@example.com' }, LEE, 'Lee Park, lee@example.com, Owner, Lee Realty'],
  [{ Contact: 'Al', Email: 'al@example.com', Role: 'Management' }, LEE, 'Al, al@example.com, Management'],
  [{ Role: 'Owner' }, { ...LEE, contactRole: 'Broker' }, 'Lee, lee@example.com, Broker, Lee Realty'],
  [{ Broker: 'Bo', Email: 'bo@example.net' }, { contactRole: 'Owner' }, 'Bo, bo@example.net, Broker'],
  [{ Contact: 'Al', Email: 'al@example.com' }, { contactRole: 'Owner' }, 'Al, al@example.com, Owner'],
])('a row with %j, under the defaults %j, has the contact %s', (cells, set, contact) =>
  expect(contactOf(cells, set).toLowerCase()).toBe(contact.toLowerCase()),
);
