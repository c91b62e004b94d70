import { alternativeImageUrls, readImageLink, readImageLinks } from './image-links';

const ID = '1AbCdEfGhIjKlMnOp';
const THUMBNAIL = `https://drive.google.com/thumbnail?id=${ID}&sz=w2000`;

test.each([
  [`https://drive.google.com/open?id=${ID}`, THUMBNAIL],
  [`drive.google.com/uc?export=view&id=${ID}`, THUMBNAIL],
  [`https://drive.google.com/file/u/1/d/${ID}/view`, THUMBNAIL],
  ['https://i.imgur.com/Ab3dE9x.png', 'https://i.imgur.com/Ab3dE9x.png'],
  ['https://i.ibb.co/abc/loft.jpg', 'https://i.ibb.co/abc/loft.jpg'],
  ['https://www.dropbox.com/scl/fi/a/b.jpg?rlkey=k&dl=0', 'https://www.dropbox.com/scl/fi/a/b.jpg?rlkey=k&raw=1'],
  ['=IMAGE("https://example.com/a.jpg")', 'https://example.com/a.jpg'],
  ['https://example.com/north light.jpg', 'https://example.com/north%20light.jpg'],
])('%s is the picture at %s', (link, value) => expect(readImageLink(link)).toEqual({ value }));

test.each([
  [`https://drive.google.com/drive/folders/${ID}`, 'own share link'],
  ['https://ibb.co/abc', 'i.ibb.co'],
  ['https://imgur.com/gallery/Ab3dE9x', 'i.imgur.com'],
  ['https://www.dropbox.com/scl/fo/a/b?rlkey=k', 'own share link'],
  ['data:image/png;base64,AAAA', 'https://'],
  ['https://user:secret@example.com/a.jpg', 'https://'],
  ['loft.jpg', 'https://'],
])('%s gives no picture, and says what to use', (link, advice) => {
  expect(readImageLink(link)).toEqual({ value: null, warning: expect.stringContaining(advice) });
});

test('a cell splits between links, but not at the commas inside one', () => {
  const links = ['https://example.com/w_800,h_600/a.jpg', 'https://example.com/b.jpg'];
  for (const separator of [',', ', ', ' ', '\n', ' | ', ';'])
    expect(readImageLinks(links.join(separator)).value).toEqual(links);
  expect(readImageLinks(JSON.stringify(links)).value).toEqual(links);
});

test('a Drive picture has four forms, starting with its own; most others have one', () => {
  const forms = alternativeImageUrls(THUMBNAIL);
  expect(new Set(forms).size).toBe(4);
  expect(forms.slice(0, 2)).toEqual([THUMBNAIL, `https://lh3.googleusercontent.com/d/${ID}`]);
  expect(alternativeImageUrls('https://example.com/a.jpg')).toEqual(['https://example.com/a.jpg']);
});
