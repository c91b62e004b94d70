import { documentType } from './documents';
import { applicationSchema, problemsOf } from './form';
import { FIRST_STEP, SECTIONS, stepOf } from './steps';

const LEAST = {
  buildingAddress: '20 Jay St',
  desiredLeaseLength: '1 year',
  moveInDate: '2099-02-01',
  firstName: 'Ada',
  lastName: 'Okafor',
  email: 'ada@example.com',
  phone: '(718) 555-0142',
  signature: 'Ada Okafor',
};

test('requires the address, the lease length, the move-in date, name, e-mail, phone and signature, and nothing else', () => {
  expect(Object.keys(problemsOf({})).sort()).toEqual(Object.keys(LEAST).sort());
  expect(applicationSchema.parse(LEAST)).toMatchObject({ ...LEAST, refundableDeposit: 'no', isTest: false });
});

test('every field is asked once', () => {
  const elsewhere = [
    'supportingDocuments',
    'refundableDeposit',
    'signature',
    'shownFees',
    'listingId',
    'isTest',
    'leaveEmpty',
  ];
  const asked = SECTIONS.flatMap(({ questions }) => questions.map(({ name }) => name));
  expect([...asked, ...elsewhere].sort()).toEqual(Object.keys(applicationSchema.shape).sort());
});

test('the first step has every required answer but the signature', () => {
  expect(Object.keys(LEAST).filter((name) => stepOf(name) !== FIRST_STEP)).toEqual(['signature']);
});

test.each([
  ['ssn', '123-45-678', 'A Social Security number has 9 digits'],
  ['einNumber', 'twelve', 'An EIN has 9 digits'],
  ['dob', '2999-01-01', 'Please enter a date in the past'],
  ['moveInDate', '2027-02-30', 'Please choose a move-in date'],
  ['moveInDate', '0027-02-01', 'Please choose a move-in date'],
  ['moveInDate', '2020-02-01', 'Please choose today or a later date'],
  ['desiredLeaseLength', '', 'Please choose a lease length: 6 months, 1 year, 2 years, 3 years, 5 years'],
  ['email', 'a@example.com, b@example.com', 'Please enter a valid email address'],
  ['landlordEmail', 'nobody', 'Please enter a valid email address'],
  ['phone', '555', 'Please enter a phone number, with its area code'],
  ['signature', '  ', 'Please sign by typing your full name'],
  ['numberOfOccupants', '2.5', 'Please enter a whole number of people'],
  ['businessName', 'a'.repeat(201), 'Please keep this to 200 characters'],
  ['refundableDeposit', '600', 'Please answer yes or no'],
])('refuses a bad %s', (field, answer, message) => {
  expect(problemsOf({ ...LEAST, [field]: answer })).toEqual({ [field]: message });
});

test('a move-in today is judged in New York, where it is still today late in the evening', () => {
  jest.useFakeTimers({ now: new Date('2027-03-02T04:00Z') });
  const problems = ['2027-03-01', '2027-02-28'].map((moveInDate) => Object.keys(problemsOf({ ...LEAST, moveInDate })));
  jest.useRealTimers();
  expect(problems).toEqual([[], ['moveInDate']]);
});

test('takes identity numbers with or without their dashes', () => {
  expect(problemsOf({ ...LEAST, ssn: '987 65 4320', einNumber: '12-3456789', dob: '1990-04-02' })).toEqual({});
});

test.each([
  ['%PDF-1.7\n', 'application/pdf'],
  ['\xff\xd8\xff\xe0', 'image/jpeg'],
  ['\x89PNG\r\n\x1a\n', 'image/png'],
  ['RIFF\n\0\0\0WEBPVP8 ', 'image/webp'],
  ['\0\0\0\x18ftypheic', 'image/heic'],
  ['<svg onload="">', undefined],
  ['<html>%PDF-', undefined],
  ['', undefined],
])('a file that starts %j is %s', (start, type) => expect(documentType(Buffer.from(start, 'latin1'))?.type).toBe(type));
