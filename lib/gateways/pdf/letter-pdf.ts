import { buffer } from 'node:stream/consumers';
import type { Letterhead } from '#lib/domain/brand/look';
import type { Letter } from '#lib/domain/offers/letter';
import { typeset, type Style } from './typeset';

const PAGE = { left: 66, width: 480, top: 84, bottom: 730 };
const HEAD = { top: 36, width: 180, height: 28, baseline: 55, rule: 74 };
const LABEL_WIDTH = 140;
const LEADING = 1.5;
const BODY: Style = { font: 'regular', size: 10 };

export async function letterPdf({ title, opening, rows, closing }: Letter, { name, accent, picture }: Letterhead) {
  const { default: PDFDocument } = await import('pdfkit');
  // With no first font named, it would read one of its own from beside its source.
  const pdf = new PDFDocument({ size: 'LETTER', lang: 'en-US', font: '', info: { Title: title, Author: name } });
  let baseline = HEAD.baseline;

  function write(text: string, style: Style, indent = 0, label?: string) {
    typeset(pdf, text, style, PAGE.width - indent).forEach((draw, index) => {
      if (baseline > PAGE.bottom) {
        pdf.addPage();
        baseline = PAGE.top;
      }
      if (label && index === 0) typeset(pdf, label, { ...style, font: 'bold' }, indent)[0]?.(PAGE.left, baseline);
      draw(PAGE.left + indent, baseline);
      baseline += style.size * LEADING;
    });
    baseline += 8;
  }

  if (picture) {
    const scale = Math.min(HEAD.width / picture.width, HEAD.height / picture.height);
    const [width, height] = [picture.width * scale, picture.height * scale];
    if (picture.backdrop) pdf.roundedRect(PAGE.left - 4, HEAD.top - 4, width + 8, height + 8, 2).fill(picture.backdrop);
    pdf.image(picture.png, PAGE.left, HEAD.top, { width, height });
  }
  pdf.fillColor(accent);
  if (!picture?.isLogo) write(name, { font: 'bold', size: 13 }, picture ? HEAD.height + 10 : 0);
  pdf.rect(PAGE.left, HEAD.rule, PAGE.width, 1.5).fill(accent).fillColor('black');
  baseline = HEAD.rule + 32;

  write(title, { font: 'bold', size: 18 });
  for (const paragraph of opening) write(paragraph, BODY);
  baseline += 12;
  for (const [label, text] of rows) {
    const rule = baseline - 15;
    pdf
      .moveTo(PAGE.left, rule)
      .lineTo(PAGE.left + PAGE.width, rule)
      .lineWidth(0.5)
      .stroke('#cccccc');
    write(text, BODY, LABEL_WIDTH, label);
  }
  baseline += 12;
  for (const paragraph of closing) write(paragraph, { font: 'regular', size: 8.5 });
  pdf.end();
  return buffer(pdf);
}
