import fc from 'fast-check';
import { Parser } from 'htmlparser2';
import { escapeMarkdown, firstParagraph, renderMarkdown } from './markdown';

const html = (source, options) => renderMarkdown(source, options).html.trim();

test('typed markup stays text', () => {
  expect(html('<script>alert(1)</script> & <b>x</b>')).toBe(
    '<p>&lt;script&gt;alert(1)&lt;/script&gt; &amp; &lt;b&gt;x&lt;/b&gt;</p>',
  );
});

test.each(['javascript:alert(1)', 'JaVaScRiPt:x', 'data:text/html,x', 'file:///notes', '//example.com', 'example.com'])(
  'a link to %s stays text',
  (href) => expect(html(`[here](${href})`)).toBe(`<p>[here](${href})</p>`),
);

test('links to pages, mail and headings work, and a feed gets whole addresses', () => {
  expect(html('[a](/map) [b](https://example.com) [c](#costs)', { origin: 'https://site.test' })).toBe(
    '<p><a href="https://site.test/map">a</a> <a href="https://example.com" rel="noreferrer">b</a> <a href="#s-costs">c</a></p>',
  );
});

test("shows this site's photos, and only the description of any other picture", () => {
  expect(html('![A "loft"](/photos/abc-960.webp) ![Pixel](https://example.com/p.gif)')).toBe(
    '<p><img src="/photos/abc-960.webp" alt="A &quot;loft&quot;" loading="lazy"> Pixel</p>',
  );
});

test('headings start at h2, skip no level and have ids of their own', () => {
  expect(renderMarkdown('### Costs\n# *The* rent\n#### Costs\n#### 税\n## Costs').headings).toEqual([
    { id: 's-costs', text: 'Costs', level: 2 },
    { id: 's-the-rent', text: 'The rent', level: 2 },
    { id: 's-costs--2', text: 'Costs', level: 3 },
    { id: 's-section', text: '税', level: 3 },
    { id: 's-costs--3', text: 'Costs', level: 2 },
  ]);
});

test('a table scrolls inside its own box', () => {
  expect(html('| a | b |\n|---|--:|\n| 1 | 2 |')).toMatch(/^<div [^>]*tabindex="0"><table>[^]*right">2<\/td>/);
});

test('an empty corner cell is no heading, and an italic paragraph is a note', () => {
  expect(html('| | b |\n|---|---|\n| 1 | 2 |')).toContain('<tr>\n<td></td>\n<th>b</th>');
  expect(html('*Source: a*\n\n*Very* big *loft*')).toBe(
    '<p class="note"><em>Source: a</em></p>\n<p><em>Very</em> big <em>loft</em></p>',
  );
});

test('escaped words come back as they were', () => {
  const name = 'A*B* [Realty](/x) <i> | _co_ \\';
  expect(firstParagraph(`## Title\n\nBy ${escapeMarkdown(name)}\n\nMore`)).toBe(`By ${name}`);
});

test('no text yields a script, a handler or an outside picture', () => {
  const pieces = ['<script>', '<img src=x onerror=x>', '[a](', '![a](', 'javascript:x', '//e.test', '/photos/a.svg'];
  const marks = [')', '"', ' "t" onclick="x"', '<', '>', '\n\n', '# ', '```', '|', '\\', '/', '&#x6a;', ' '];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces, ...marks), { maxLength: 14 }), (parts) => {
      new Parser({
        onopentag(tag, { href = '#', src = '/photos/a.svg', ...others }) {
          expect(tag).not.toMatch(/script|h1/);
          expect(href).toMatch(/^($|#|\/(?![/\\]))/);
          expect(src).toBe('/photos/a.svg');
          expect(Object.keys(others).join()).not.toMatch(/\bon/);
        },
      }).end(html(parts.join('')));
    }),
    { seed: 7, numRuns: 500 },
  );
});
