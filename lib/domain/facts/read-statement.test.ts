import { readFileSync } from 'node:fs';
import { joinWords } from '#lib/domain/listings/field-lists';
import { LISTING_SHEET } from '#lib/domain/listings/rows/listing-columns';
import { columnMatcher } from '#lib/domain/sheets/columns';
import { FACT_FIELD_NAMES, FACT_FIELDS } from './fact-fields';
import { readStatement } from './read-statement';
import { resolveFacts } from './resolve-facts';

const match = columnMatcher(LISTING_SHEET);
const fieldOf = (heading) => [...match([heading]).keys()][0];

test.each([
  ['Ceiling Height', "14'", { ceilingFeet: 14 }],
  ['Ceilings', '14 ft', { ceilingFeet: 14 }],
  ['Ceiling Ht (ft)', '14', { ceilingFeet: 14 }],
  ['Ceiling Height', '1.40E+01', { ceilingFeet: 14 }],
  ['Clear Height', '12-14 ft', { ceilingFeet: 12, ceilingMaxFeet: 14 }],
  ['Ceiling', '4.2 m', { ceilingFeet: 13.8 }],
  ['Ceiling height (m)', '4,2', { ceilingFeet: 13.8 }],
  ['Ceiling', `12' 6"`, { ceilingFeet: 12.5 }],
  ['Power', '200A 3-phase', { amps: 200, phase: 3 }],
  ['Power', '200A', { amps: 200 }],
  ['Amps', '100', { amps: 100 }],
  ['Amps', '200.0', { amps: 200 }],
  ['Amps', '1 200', { amps: 1200 }],
  ['Phase', '1', { phase: 1 }],
  ['Phase', 'Three', { phase: 3 }],
  ['3-Phase?', 'Y', { phase: 3 }],
  ['Voltage', '208', { volts: 208 }],
  ['Electric', 'Submetered', { 'cost:electricity': false }],
  ['Electric', 'Included', { 'cost:electricity': true }],
  ['Floor Load', '125 psf', { floorLoad: 125 }],
  ['Floor Load (PSF)', '125', { floorLoad: 125 }],
  ['Live Load', '150 lbs', { floorLoad: 150 }],
  ['Door Size', '8x10', { doorSize: '8 × 10 ft' }],
  ['Door', '8x10 door', { doorSize: '8 × 10 ft' }],
  ['Door Width', '42', { doorSize: '42 in wide' }],
  ['Freight Elevator', 'no', { freightElevator: false }],
  ['Freight', "6' x 8', 4000 lbs", { freightElevator: true, freightSize: '6 × 8 ft', freightPounds: 4000 }],
  ['Slop Sink', 'x', { water: 'yes' }],
  ['Water', 'None', { water: 'none' }],
  ['Sink', 'Hallway', { water: 'shared' }],
  ['Water', 'In unit', { water: 'in-unit' }],
  ['Floor Drain (Y/N)', 'N', { floorDrain: false }],
  ['Ventilation', 'TRUE', { ventilation: true }],
  ['Ventilation', 'Operable windows', {}],
  ['24/7 Access', 'No', { allHours: false }],
  ['Access', '24/7', { allHours: true }],
  ['Hours', '7am-10pm', { allHours: false, accessHours: '7am-10pm' }],
  ['Hours', 'M-F 8-6', { allHours: false, accessHours: 'M-F 8-6' }],
  ['Access', 'Mon-Sat 7:30-9', { allHours: false, accessHours: 'Mon-Sat 7:30-9' }],
  ['Hours', '9-5 weekdays', { allHours: false, accessHours: '9-5 weekdays' }],
  ['Hours', 'M-F 8-6, Sat 10-4', { allHours: false, accessHours: 'M-F 8-6, Sat 10-4' }],
  ['Access', '24/7 for an extra fee', {}],
  ['Freight', 'Yes, but broken', {}],
  ['Freight', 'Yes (manual)', { freightElevator: true }],
  ['Ventilation', 'Yes, from next spring', {}],
  ['Accessible', 'Ramp planned', {}],
  ['Accessible', 'Yes, via ramp', { stepFree: true }],
  ['Noise', 'No noise', { noise: 'barred' }],
  ['Uses', 'Office, ceramics, glassblowing', { 'use:office': true, 'use:ceramics': true }],
  ['Uses', 'Photo / showroom', { 'use:photo-film': true, 'use:showroom': true }],
  [
    'Uses',
    'Office, no woodworking or welding',
    { 'use:office': true, 'use:woodshop': false, 'process:welding': false },
  ],
  ['Uses', 'Ceramics (no kilns)', { 'use:ceramics': true, 'process:kilns': false }],
  ['Uses', 'Anything but music', { 'use:music': false }],
  ['Uses', 'Formerly a bakery', {}],
  ['Prohibited Uses', 'Music or drums after 9pm', {}],
  ['Noise OK', 'yes', { noise: 'allowed' }],
  ['Noise', 'No', { noise: 'barred' }],
  ['Noise Restrictions', 'None', { noise: 'allowed' }],
  ['Noise', 'No music after 9pm', { noise: 'limited' }],
  [
    'Permitted Uses',
    'Office, art studio; no welding',
    { 'use:office': true, 'use:art-studio': true, 'process:welding': false },
  ],
  ['Prohibited Uses', 'Woodworking, spray painting, food', { 'use:woodshop': false, 'use:food-production': false }],
  ['Prohibited Uses', 'Music after 9pm', {}],
  ['Use Restrictions', 'No woodworking or welding', { 'use:woodshop': false, 'process:welding': false }],
  ['Use Restrictions', 'Artists only', { 'use:art-studio': true }],
  ['Woodworking Allowed', 'No', { 'use:woodshop': false }],
  ['Kiln OK', 'Yes', { 'use:ceramics': true, 'process:kilns': true }],
  ['Wheelchair Accessible', 'no', { stepFree: false }],
  ['Private/Shared', 'Shared', { privacy: 'shared' }],
  ['Shared', 'No', { privacy: 'private' }],
  ['Sublease', 'Yes', { sublet: true }],
  ['Lease Type', 'Direct', { sublet: false }],
  ['Sublease Expiration', '2028-06-30', { sublet: true, subletUntil: '2028-06-30' }],
  ['Included', 'Heat, water', { 'cost:heat': true, 'cost:water': true }],
  ['Not Included', 'Electric, gas', { 'cost:electricity': false, 'cost:gas': false }],
  ['Utilities', 'Heat incl., electric extra', { 'cost:heat': true, 'cost:electricity': false }],
  ['Utilities', 'Not included', { 'cost:electricity': false }],
  ['Utilities', 'Gas, electric', {}],
  ['Utilities', 'tenant pays', { 'cost:electricity': false }],
  ['Utilities', 'heat only', { 'cost:heat': true }],
  ['Not Allowed', 'kilns', { 'process:kilns': false }],
  ['Freight', '8x10, 4000 lb', { freightElevator: true, freightSize: '8 × 10 ft', freightPounds: 4000 }],
  ['Utilities Included', 'Heat', { 'cost:heat': true }],
  ['Electric Included?', 'No', { 'cost:electricity': false }],
])('under %j, %j is read, and reads the same from a form or an export', (heading, cell, facts) => {
  const field = fieldOf(heading);
  const { value, warning } = readStatement(field, cell, heading);
  expect([resolveFacts({}, { [field]: value }), warning]).toEqual([facts, undefined]);
  expect(readStatement(field, value.words, field).value).toEqual(value);
  expect(readStatement(field, value.words, FACT_FIELDS[field].exportHeading).value).toEqual(value);
});

test.each([
  ['ceilingHeight', 'High'],
  ['ceilingHeight', '4.2'],
  ['ceilingHeight', '1400'],
  ['power', 'Can be upgraded to 200 amps'],
  ['power', '2 x 20A'],
  ['floorLoad', '$45'],
  ['doorSize', 'yes'],
])('%s: %j is unknown, with a warning', (field, cell) => {
  expect(readStatement(field, cell)).toEqual({ value: null, warning: expect.stringContaining(cell) });
});

test.each(FACT_FIELD_NAMES)('the example for %s gives a fact', (field) => {
  expect(readStatement(field, FACT_FIELDS[field].template[1]).value.facts).not.toEqual({});
});

test('a column replaces what the description says of its fact, and “unknown” takes it back', () => {
  const described = { ceilingFeet: 12, ceilingMaxFeet: 16, amps: 100, phase: 3, water: 'yes' };
  const said = (field, text) => ({ [field]: readStatement(field, text).value });
  const statements = { ...said('ceilingHeight', '14'), ...said('power', '200'), ...said('plumbing', 'unknown') };
  expect(resolveFacts(described, statements)).toEqual({ ceilingFeet: 14, amps: 200, phase: 3 });
});

test('the database lays the same fields over each other, in the same order', () => {
  const [, list] = /'\{(ceiling_height[^}]+)\}'/.exec(readFileSync('supabase/schemas/listings/facts.sql', 'utf8'));
  expect(list.split(/,\s+/)).toEqual(FACT_FIELD_NAMES.map((name) => joinWords(name, '_')));
});
