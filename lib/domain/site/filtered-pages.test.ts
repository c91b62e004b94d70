import { filteredUrl, wordsIn } from './filtered-pages';

test('search words are ones that Postgres can take', () => {
  const typed = [' Jay\0 \nSt ', `${'a'.repeat(199)}😀`, ' '];
  expect(typed.map((q) => wordsIn(new URLSearchParams({ q })))).toEqual(['Jay St', 'a'.repeat(199), undefined]);
});

test('an address leaves out empty filters and the first page', () => {
  expect(filteredUrl('/blog', { tag: undefined })).toBe('/blog');
  expect(filteredUrl('/blog', { tag: 'a&b' }, 2)).toBe('/blog?tag=a%26b&page=2');
});
