import fc from 'fast-check';
import { cleanUp } from './clean-up';

const cleaned = (body) => cleanUp({ title: 'Loss factor', body }).body;

test.each([
  [
    '<p>It is <b>big</b> and <em>bright</em>.</p><p>See <a class="x" href="/map">the map</a></p>',
    'It is **big** and *bright*.\n\nSee [the map](/map)',
  ],
  ['<h1>Costs</h1><ul><li>Rent</li><li>Power</li></ul>', '## Costs\n\n- Rent\n- Power'],
  ['<ol><li>Tour</li><li>Sign</li></ol>', '1. Tour\n2. Sign'],
  [
    'Steps:\n<ol start="3">\n  <li><p>Tour</p>\n    <ul>\n      <li>Light\n      <li>Power\n    </ul>\n  </li>\n\n  <li>Sign</li>\n</ol>\nDone',
    'Steps:\n\n3. Tour\n   - Light\n   - Power\n4. Sign\n\nDone',
  ],
  ['<ol>\n<li>Tour\n<li>Sign\n\nDone', '1. Tour\n2. Sign\n\nDone'],
  ['See <a href="/map"><b>the <i>big</i> map</b> </a>now', 'See [**the *big* map**](/map) now'],
  ['See <a\n  href=/a(1)>the\nmap</a>.', 'See [the map](/a%281%29).'],
  ['<a href="/a"><a href="/b">Two</a></a> and <a href="/a">[one](/b)</a>', '[Two](/b) and [one](/b)'],
  [
    '<table>\n<tr><th>Area<th>Rent</tr>\n<tr><td>SoHo</td><td>$70</td></tr>\n</table>',
    '| Area | Rent |\n| --- | --- |\n| SoHo | $70 |',
  ],
  ['<style>\np {}\n</style><!-- x --><blockquote><p>Ask.</p></blockquote>', '> Ask.'],
  ['<b id="docs"><p>One</p><p>Two</p></b>', 'One\n\nTwo'],
  ['<p>Ask:\n- Rent\n- Power\n<p>Then sign.</p>', 'Ask:\n- Rent\n- Power\n\nThen sign.'],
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
  'Write to <a@b.org>, see <https://b.org> or [it](<https://b.org/a>), if a <b or c.',
  '| a | b |\n| --- | ---: |\n| **x** | 2 |',
  '**A `code` span** or **one** more.',
  'A ***very*** big loft, and **bold *with* italics** or **one** more.',
])('leaves %j alone', (body) => expect(cleanUp({ title: 'T', body })).toMatchObject({ body, fixes: [] }));

test('says which line changes, how and why', () => {
  expect(cleanUp({ title: 'T', body: 'Fine\n• <b>Rent</b>' }).fixes).toEqual([
    {
      place: 'Line 2',
      reasons: ['HTML that would show as text', 'Bullets that would not make a list'],
      before: '• <b>Rent</b>',
      after: '- **Rent**',
    },
  ]);
});

test('a title and a summary become plain text', () => {
  const pasted = {
    title: 'Rent &amp; <i>power</i>',
    summary: '<p>See <a href="/map"><b>this</b></a>.</p><p>Now</p>',
    body: '',
  };
  expect(cleanUp(pasted)).toMatchObject({ title: 'Rent & power', summary: 'See this. Now' });
  expect(cleanUp({ title: 'R&D *space*', summary: '1. Under 5 < 6', body: '' }).fixes).toEqual([]);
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
    ...['<ol>', '</ol>', '<a href="/">', '</a>', '<table>', '<tr>', '<td>', '<h2>', '<pre>'],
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
