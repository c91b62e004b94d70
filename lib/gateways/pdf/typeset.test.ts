import PDFDocument from 'pdfkit';
import { typeset } from './typeset';

/** What each line draws, from left to right. */
function drawn(text, width = 400) {
  const pdf = new PDFDocument({ font: '' });
  const [setText, setFont] = [jest.spyOn(pdf, 'text'), jest.spyOn(pdf, 'font')];
  return typeset(pdf, text, { font: 'regular', size: 10 }, width).map((draw) => {
    for (const spy of [setText, setFont]) spy.mockClear();
    draw(0, 100);
    return setText.mock.calls.map(([words], index) => [words, setFont.mock.calls[index][0]]).filter(([w]) => w !== ' ');
  });
}
const words = (line) => line.map(([text]) => text);

test('each script is set in a font that has it', () => {
  expect(drawn('Łukasz Nguyễn Жанна 王小明 김민준')).toEqual([
    [
      ['Łukasz', 'regular'],
      ['Nguyễn', 'regular'],
      ['Жанна', 'regular'],
      ['王小明', 'fallback'],
      ['김민준', 'fallback'],
    ],
  ]);
});

test('right-to-left words run from the right, among others that do not', () => {
  expect(words(drawn('For שרה כהן LLC')[0])).toEqual(['For', 'כהן', 'שרה', 'LLC']);
});

test('long text wraps and loses nothing, with or without gaps', () => {
  for (const text of ['word '.repeat(60), 'x'.repeat(300), '王'.repeat(100)]) {
    const lines = drawn(text, 300);
    expect(lines.length).toBeGreaterThan(2);
    expect(lines.flatMap(words).join('')).toBe(text.replaceAll(' ', ''));
  }
});
