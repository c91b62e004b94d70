import { problemsOf } from '#lib/domain/applications/form';
import { answersFrom } from './application';
import { letterOf } from './letter';
import { askingTerms } from './terms';

const TODAY = '2027-01-05';
const ASKED = askingTerms({ rent: 4500, squareFeet: 1000, leaseTerm: '3 years', availableDate: null }, 'A', TODAY);

test('the application takes every term that an offer can have', () => {
  const lengthOf = (months) => answersFrom({ ...ASKED, months }, { events: [] }, TODAY).desiredLeaseLength;
  expect([1, 18, 36].map(lengthOf)).toEqual(['Month to month', '1 year 6 months', '3 years']);
  for (let months = 1; months <= 360; months++)
    expect(problemsOf({ desiredLeaseLength: lengthOf(months) }).desiredLeaseLength).toBeUndefined();
  expect(problemsOf({ desiredLeaseLength: 'a while' }).desiredLeaseLength).toMatch(/^Please choose/);
});

test('the letter speaks of rises and free months only where they were agreed', () => {
  const closingOf = (terms) =>
    letterOf(
      {
        number: 1,
        side: 'tenant',
        acceptedOn: TODAY,
        terms: { ...ASKED, ...terms },
        space: { askingRent: 4500, squareFeet: 1000, taxZone: 'outside' },
        parties: { landlord: null, address: '20 Jay St', unit: '210', floor: null, borough: null, isSample: false },
      },
      'Lofts',
      'Lofts is a broker.',
    ).closing;
  expect(closingOf({ freeMonths: 2 })[0]).toMatch(/^Free months come first.*The rent rises/);
  expect(closingOf({ escalation: 0 })).toEqual([
    'Electricity and taxes are left to the lease.',
    'Lofts is a broker. This letter is not legal advice. Have a lawyer read the lease.',
  ]);
});
