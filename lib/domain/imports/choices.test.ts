import { inBrowserWords } from './browser-wording';
import { answerInput, columnInput, meaningInput, readChoices } from './choices';
import { outline, tableOf, TODAY } from './fixtures/outline';
import { withSavedChoices } from './saved-choices';
import { surveySheet } from './survey-sheet';

const NONE = { map: {}, set: {} };
const survey = (sheet, saved = NONE) => surveySheet(tableOf(sheet), saved, TODAY)[0];

/** The columns step, with its suggestions accepted. */
function choose(tab, answers = {}, earlier = NONE) {
  const suggested = Object.fromEntries(tab.columns.map(({ field }, index) => [columnInput(index), field]));
  return readChoices({ name: 'n', ...suggested, ...answers }, tab, earlier).options;
}

describe('where several columns could be the rent', () => {
  const SHEET = 'Address,Area,Size,Rent,Price\n68 Jay St,DUMBO,1000,3900,4800';

  test('a reading with nobody to ask is refused, with values from each', () => {
    const cause = "Several columns could be the rent: 'Rent' ('3900') or 'Price' ('4800').";
    expect(() => outline(SHEET)).toThrow(`${cause} Choose one with --map`);
    expect(inBrowserWords(`${cause} Choose one with --map "rent=COLUMN".`)).not.toContain('--');
    expect(outline(SHEET, { map: { rent: 'Price' } })).toEqual(['2: 68 Jay St, DUMBO, 1000 sf, $4800, available']);
  });

  test('the step suggests none, needs an answer, and remembers it', () => {
    const tab = survey(SHEET);
    expect(tab.questions).toMatchObject([{ field: 'rent', options: [{ column: 3 }, { column: 4 }], answer: null }]);
    expect(() => choose(tab)).toThrow('Choose which column is the rent');
    const options = choose(tab, { [answerInput('rent')]: '4' });
    expect(outline(SHEET, options)[0]).toContain('$4800');
    expect(survey(SHEET, options).questions[0].answer).toBe(4);

    const neither = choose(tab, { [answerInput('rent')]: 'none' });
    expect(outline(SHEET, neither)).toEqual(['2: 68 Jay St, DUMBO, 1000 sf, available']);
    expect(survey(SHEET, neither).questions[0].answer).toBe('none');
  });

  test('a column that arrives later does not fill in for the chosen one', () => {
    const later = 'Address,Area,Price,Rent\n68 Jay St,DUMBO,,3900';
    expect(outline(later, { columns: { Price: 'rent' } })).toEqual(['2: 68 Jay St, DUMBO, available']);
  });

  test('one that says the same in another unit fills in', () => {
    const sheet = 'Address,Area,SF,Rent PSF,Monthly Rent\n1 Jay St,DUMBO,1000,54,4400\n2 Jay St,DUMBO,1000,60,';
    const options = choose(survey(sheet));
    expect(outline(sheet, options).map((line) => /\$\d+/.exec(line)[0])).toEqual(['$4400', '$5000']);
    expect(survey(sheet, options).questions[0].answer).toBe(4);
  });
});

test('the step suggests the asking rent and the available size, and offers the others', () => {
  const { questions } = survey('Address,Total SF,Available SF,Current Rent,Asking Rent\n1 Jay St,72000,900,3000,3600');
  expect(questions).toMatchObject([
    { field: 'rent', options: [{ column: 3 }, { column: 4 }], answer: 4 },
    { field: 'size', options: [{ column: 1 }, { column: 2 }], answer: 2 },
  ]);
});

describe('a source’s status words', () => {
  const sheet = (...words) =>
    ['Address,Area,Status,Rent', ...words.map((word, at) => `${at + 1} Jay St,DUMBO,${word},3000`)].join('\n');

  test('are listed with the unknown ones first, and without dates', () => {
    expect(survey(sheet('Vacant', 'vacant', 'Down', '3/1/2037')).columns[2].words).toEqual([
      { text: 'Down', rowCount: 1, usual: null },
      { text: 'Vacant', rowCount: 2, usual: 'available' },
    ]);
  });

  test('mean what the operator says, however they are typed, and a new one is held back', () => {
    const statuses = { Down: 'unlisted', 'Make-Ready': 'available', Notice: 'available', Tenanted: 'leased' };
    expect(outline(sheet('DOWN', 'make ready', 'Notice', 'Tenanted', 'Model'), { statuses })).toEqual([
      '2: skipped',
      '3: 2 Jay St, DUMBO, $3000, available',
      '4: 3 Jay St, DUMBO, available (warned)',
      '5: 4 Jay St, DUMBO, leased',
      '6: 5 Jay St, DUMBO, $3000, held back (warned)',
    ]);
  });

  test('keep their meaning through a month without them, and lose it when the operator takes it back', () => {
    const march = choose(survey(sheet('Down')), { [meaningInput(2, 0)]: 'unlisted' });
    const april = choose(survey(sheet('Model')), { [meaningInput(2, 0)]: 'pending' }, march);
    expect(april.statuses).toEqual({ Down: 'unlisted', Model: 'pending' });
    expect(choose(survey(sheet('down')), { [meaningInput(2, 0)]: '' }, april).statuses).toEqual({ Model: 'pending' });
  });
});

test('leaving out a column of tenants does not publish their suites', () => {
  const sheet = 'Address,Area,Tenant,Rent\n1 Jay St,DUMBO,Example Print LLC,3000';
  expect(outline(sheet, { columns: { Tenant: null } })).toEqual(['2: 1 Jay St, DUMBO, leased']);
});

test('a sheet of one building needs its address from a title or a default', () => {
  const sheet = 'Suite,Size,Rent\n201,1000,4500\n,1000,4500';
  expect(() => outline(sheet)).toThrow('no address column');
  expect(() => choose(survey(sheet))).toThrow('street address');
  expect(outline(sheet, choose(survey(sheet), { 'default-address': '68 Jay St, DUMBO' }))).toEqual([
    '2: 68 Jay St, #201, DUMBO, 1000 sf, $4500, available',
    '3: skipped',
  ]);
});

test('amenities may be mapped from several columns, each of which must be there', () => {
  const sheet = 'Address,Area,Darkroom,Hoist,Kitchen\n1 Jay St,DUMBO,1,yes,1';
  expect(outline(sheet, { map: { amenities: ['Darkroom', 'Hoist'] } })[0]).toMatch(/available, Darkroom, Hoist$/);
  expect(() => outline(sheet, { map: { amenities: ['Darkroom', 'Crane'] } })).toThrow("no column 'Crane'");
});

test('flags win over what a source remembers, and the rest stays', () => {
  const saved = {
    map: { size: 'Feet' },
    columns: { Site: 'address', Rent: 'rent', Price: null },
    set: { area: 'DUMBO', type: 'office' },
    statuses: { Down: 'unlisted', Model: 'unlisted' },
  };
  const given = { map: { price: ['Price'] }, set: { neighborhood: 'SoHo' }, statuses: { down: 'pending' } };
  expect(withSavedChoices(saved, given)).toEqual({
    map: { size: ['Feet'], rent: ['Price'] },
    columns: { Site: 'address' },
    set: { neighborhood: 'SoHo', type: 'office' },
    statuses: { down: 'pending', Model: 'unlisted' },
  });
});
