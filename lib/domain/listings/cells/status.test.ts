import { readStatus } from './status';

test.each([
  ['AVAILABLE.', { status: 'available' }],
  ['Immediate', { status: 'available' }],
  ['Available 3/1/2026', { status: 'available', date: '2026-03-01' }],
  ['Available 3/1/2027', { status: 'coming-soon', date: '2027-03-01' }],
  ['Q2 2027', { status: 'coming-soon', note: 'Q2 2027', date: '2027-04-01' }],
  ['Available in 60 Days', { status: 'coming-soon', note: '60 days' }],
  ['A few days', { status: 'coming-soon', note: 'A few days' }],
  ['Available (pending application)', { status: 'pending' }],
  ['Not available', { status: 'leased' }],
  ['Leased until 2028', { status: 'leased', tenancy: 'sitting' }],
  ['Occupied through March 2029', { status: 'leased', tenancy: 'sitting' }],
  ['Rented', { status: 'leased' }],
  ['No longer available', { status: 'leased' }],
  ['Available now', { status: 'available' }],
  ['Still available!', { status: 'available' }],
  ['Leased in part', null],
  ['no', { status: 'leased' }],
  ['Leased 30 days ago', null],
  ['Off market', null],
  ['N/A', null],
])("'%s' is %j", (text, value) => expect(readStatus(text, '2026-12-01').value).toEqual(value));
