import { brandedHtml } from './branded-html';

test('what a person typed stays text, and only the site’s own addresses are links', () => {
  const text =
    '<img src=x> https://lofts.test.example.com/a\nSee https://lofts.test/my/a?b=1&c=2. https://lofts.test/"onclick="x';
  const html = brandedHtml(text, { name: '<Brick & Beam>', accent: '#1f5a8c' }, ['lofts.test']);
  expect([...html.matchAll(/href="(.*?)"/g)].map(([, href]) => href)).toEqual([
    'https://lofts.test/my/a?b=1&amp;c=2',
    'https://lofts.test/',
  ]);
  expect(html).toContain('&lt;Brick &amp; Beam&gt;');
  expect(html).not.toMatch(/<img|"onclick/);
});
