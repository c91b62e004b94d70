import { JSDOM } from 'jsdom';
import { articleFeed } from './feed';

const SITE = { name: 'Lofts & Co', url: 'https://site.test' };

function readFeed(articles) {
  const { document } = new JSDOM(articleFeed(SITE, articles), { contentType: 'text/xml' }).window;
  return [...document.querySelectorAll('item')].map((item) =>
    Object.fromEntries([...item.children].map((child) => [child.tagName, child.textContent])),
  );
}

test('typed markup stays text, and links are whole', () => {
  const title = '<b>R&D</b> ]]> and ]]> again';
  const article = {
    ...{ id: 'a1', kind: 'tip', slug: 'rd', title, summary: '<i>]]>]]>\u0001', tags: ['<Tax>'], isSample: true },
    ...{ body: '[Map](/map) <script> ]]> ]]>', publishedAt: '2026-12-01T15:00:00Z', revisedAt: null },
  };
  expect(readFeed([article])).toEqual([
    {
      title,
      link: 'https://site.test/smart-tips/rd',
      guid: 'urn:uuid:a1',
      pubDate: 'Tue, 01 Dec 2026 15:00:00 GMT',
      description: 'Sample data. &lt;i&gt;]]&gt;]]&gt;',
      'content:encoded': '<p><a href="https://site.test/map">Map</a> &lt;script&gt; ]]&gt; ]]&gt;</p>\n',
      category: '<Tax>',
    },
  ]);
});

test('a site with no articles has an empty feed', () => expect(readFeed([])).toEqual([]));
