import { parseFloor, readPremises } from './suite';

test.each([
  ['Suite 300, 3rd floor', '300', '3'],
  ['Unit 2 Floor 3', '2', '3'],
  ['2nd Floor #201', '201', '2'],
  ['Unit Suite A\nFloor Ground', 'A', 'Ground'],
  ['Unit 702\nFloor', '702', null],
  ['Unit Partial 11th Floor\nFloor', null, '11'],
  ['Unit 5fl', null, '5'],
  ['Unit Grnd', null, 'Ground'],
  ['Unit COMM\nFloor Lower Level', null, 'Lower Level'],
  ['Floors 3-4', null, '3-4'],
  ['2.01E+02', '201', null],
  ['Space', null, null],
  ['Entire Building', null, null],
])('%j is suite %p on floor %p', (text, unit, floor) => expect(readPremises(text)).toEqual({ value: { unit, floor } }));

test.each([
  ['E3', '3'],
  ['Twenty-First', '21'],
  ['3rd Fl.', '3'],
  ['3.0', '3'],
  ['LL', 'Lower Level'],
  ['300', null],
])("the floor '%s' is %p", (text, floor) => expect(parseFloor(text)).toBe(floor));
