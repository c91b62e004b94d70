import fc from 'fast-check';
import { cleanUp } from './clean-up';

const cleaned = (body) => cleanUp({ title: 'Loss factor', body }).body;

test.each([
  [
    '<p>It is <b>big</b> and <em>bright</em>.</p><p>See <a class="x" href="/map">the map</a></p>',
    'It is **big** and *bright*.\n\nSee [the map](/map)',
  ],
  ['<h1>Costs</h1><ul><li>Rent</li><li>Power</li></ul>', '## Costs\n\n- Rent\n- Power'],
  ['• Rent\n  • Power', '- Rent\n  - Power'],
  [
    'Intro\n\n##Costs\n\n# Terms\n\n### **Exit**\n\n**What to ask**',
    'Intro\n\n## Costs\n\n## Terms\n\n### Exit\n\n## What to ask',
  ],
  ['Ask for **the rate **first, and** the size** next.', 'Ask for **the rate** first, and **the size** next.'],
  ['Rents rose[1][2], he said [web:3].', 'Rents rose, he said.'],
  ['One.\\n\\nTwo.', 'One.\n\nTwo.'],
  ['A\u00a0lo\u200bft&nbsp;here', 'A loft here'],
  ['```markdown\n# Loss Factor\n\nText\n```', 'Text'],
])('mends %j', (body, expected) => {
  expect(cleaned(body)).toBe(expected);
  expect(cleanUp({ title: 'Loss factor', body: expected }).fixes).toEqual([]);
});

test.each([
  '## Costs\n\n**Rent** and **power** are under 5 < 6, in `<b>code</b>`.\n\n**Do not sign.**',
  '```html\n<b>• kept</b>\n\n\n# kept\n```',
  'Rents rose[1].\n\n## Sources\n\n- [1] A report',
  'See [1](/map), unit #4 and C:\\new.  \nA hard break.\n\n\n\n#1 reason',
  '| a | b |\n| --- | ---: |\n| **x** | 2 |',
  '**A `code` span** or **one** more.',
  'A ***very*** big loft, and **bold *with* italics** or **one** more.',
])('leaves %j alone', (body) => expect(cleanUp({ title: 'T', body })).toEqual({ body, fixes: [] }));

test('says which line changes, how and why', () => {
  expect(cleanUp({ title: 'T', body: 'Fine\n• <b>Rent</b>' }).fixes).toEqual([
    {
      line: 2,
      reasons: ['HTML that would show as text', 'Bullets that would not make a list'],
      before: '• <b>Rent</b>',
      after: '- **Rent**',
    },
  ]);
});

test('never loses or reorders a word', () => {
  const piece = fc.constantFrom(
    'LOFT',
    'RENT',
    ' ',
    '\n',
    '**',
    '<b>',
    '</p>',
    '<li>',
    '•',
    '##',
    '`',
    '[1]',
    '```',
    '\u00a0',
  );
  const words = (text) => text.match(/LOFT|RENT/g);
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 25 }), (pieces) => {
      expect(words(cleaned(pieces.join('')))).toEqual(words(pieces.join('')));
    }),
    { seed: 3, numRuns: 500 },
  );
});
