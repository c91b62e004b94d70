import fs from 'node:fs';
import path from 'node:path';
import { inflateSync } from 'node:zlib';
import { create } from 'fontkit';
import { FONT_FILES } from './font-files';

export type FontName = keyof typeof FONT_FILES;

/** The tables of a WOFF file as a plain font. Left packed, its 10 MB of outlines would be inflated for every glyph. */
function unpacked(woff: Buffer) {
  const count = woff.readUInt16BE(12);
  const header = Buffer.alloc(12 + count * 16);
  woff.copy(header, 0, 4, 8);
  header.writeUInt16BE(count, 4);
  let offset = header.length;
  const tables = Array.from({ length: count }, (_, index) => {
    const entry = 44 + index * 20;
    const [start, size] = [woff.readUInt32BE(entry + 4), woff.readUInt32BE(entry + 12)];
    const stored = woff.subarray(start, start + woff.readUInt32BE(entry + 8));
    const place = 12 + index * 16;
    woff.copy(header, place, entry, entry + 4);
    header.writeUInt32BE(offset, place + 8);
    header.writeUInt32BE(size, place + 12);
    offset += size;
    return stored.length < size ? inflateSync(stored) : stored;
  });
  return Buffer.concat([header, ...tables]);
}

function load(name: FontName) {
  // A checkout, an installed package's copy and a traced function all have their packages here.
  const file = fs.readFileSync(path.join(/* turbopackIgnore: true */ process.cwd(), 'node_modules', FONT_FILES[name]));
  const bytes = FONT_FILES[name].endsWith('.woff') ? unpacked(file) : file;
  const font = create(bytes);
  const has = (point: number) => 'hasGlyphForCodePoint' in font && font.hasGlyphForCodePoint(point);
  return { bytes, covers: (text: string) => [...text].every((letter) => has(letter.codePointAt(0) ?? 0)) };
}

const loaded: Partial<Record<FontName, ReturnType<typeof load>>> = {};

export const fontNamed = (name: FontName) => (loaded[name] ??= load(name));
