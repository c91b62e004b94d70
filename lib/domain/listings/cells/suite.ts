import { FLOOR_NAMES, FLOOR_WORD, ordinalsToDigits, SUITE_WORD } from '#lib/domain/places/address-words';
import { unreadable, type Reading } from '#lib/domain/sheets/cells/reading';
import { fold, oneLine, TEXT_LIMITS, withoutExponent } from '#lib/domain/sheets/cells/text';

export type Premises = { unit: string | null; floor: string | null };

const HIGHEST_FLOOR = 110;
const NAMED = Object.values(FLOOR_NAMES).join('|');
const NUMBER = String.raw`\d{1,3}(?:st|nd|rd|th)?`;
const NUMBERS = String.raw`${NUMBER}(?: ?(?:-|&|\+|/|and) ?${NUMBER})*`;
const PART = String.raw`(?:(?:entire|full|whole|partial|part(?: of)?|[pe]) ?)?`;
const FLOOR_PHRASES = [
  String.raw`\b${PART}(${NUMBERS}(?<=[a-z]) ?${FLOOR_WORD})\b`,
  String.raw`(?<!lower )\b${PART}((?:${FLOOR_WORD}|level)[ .:#]*(?:${NUMBERS}|${NAMED}))\b`,
  // In 'Unit 5 Floor' the 5 is the suite.
  String.raw`\b${PART}((?:(?<!(?:${SUITE_WORD}) |#)${NUMBERS} |${NUMBERS}|(?:${NAMED}) ?)${FLOOR_WORD})\b`,
].map((source) => new RegExp(source, 'gi'));
const FLOOR_ALONE = new RegExp(
  String.raw`^(?:${NAMED}|(?:entire|full|partial|part) ${NUMBER}|[pe]?\d+(?:st|nd|rd|th))$`,
  'i',
);
const AROUND_FLOOR = new RegExp(
  String.raw`^${PART}(?=\d)|(?<![a-z])(${FLOOR_WORD}|(?<!lower )level|entire|full|partial)\b|[#:()]|\.0+$|\.`,
  'g',
);
const SUITE_LABEL = new RegExp(String.raw`^(?:(?:${SUITE_WORD}|no|number)(?![a-z])|[\s#.:,-])+`, 'i');
/** Words that say what a space is like, not which one it is. */
const NOT_A_SUITE =
  /^(?:(?:entire|whole|full|partial|part|building|bldg|floors?|spaces?|various|multiple|private|offices?|lofts?|studios?|comm|commercial|retail|store|storefront|community|facility)\b\W*)*$/i;
const NAME_PATTERNS = Object.entries(FLOOR_NAMES).map(([name, forms]) => [name, new RegExp(`^(?:${forms})$`)] as const);

/** '3', '3-4' or a name such as 'Ground'. Brokers' E3 and P3 (entire, partial) are floor 3. */
export function parseFloor(text: string): string | null {
  if (/^[1-9]\d?$/.test(text)) return text;
  const bare = oneLine(ordinalsToDigits(fold(withoutExponent(text))).replace(AROUND_FLOOR, ' '));
  const named = NAME_PATTERNS.find(([, pattern]) => pattern.test(bare));
  if (named) return named[0];
  if (bare === 'g' || bare === '0') return 'Ground';
  if (bare === 'ph') return 'Penthouse';

  const floors = bare
    .split(/ ?(?:[-&+/,]|and|to) ?/)
    .map((part) => Number(/^(\d+)(?:st|nd|rd|th|f)?$/.exec(part)?.[1]));
  if (floors.length > 10 || !floors.every((floor) => floor >= 1 && floor <= HIGHEST_FLOOR)) return null;
  return floors.join(floors.length === 2 && /-|to/.test(bare) ? '-' : ', ');
}

export function readFloor(text: string): Reading<string> {
  const value = parseFloor(text);
  return value || NOT_A_SUITE.test(text) ? { value } : unreadable(text, 'a floor, such as 3, Ground or Penthouse');
}

export function readFloorCount(text: string): Reading<number> {
  const value = Number(/^([1-9]\d?)(?:\.0+)?(?: floors?)?$/i.exec(text)?.[1]);
  return value ? { value } : unreadable(text, 'a number of floors');
}

/** Splits text such as 'Suite 300, 3rd floor'. 'Space', 'Entire Building' and 'Floor 5' are not suites. */
export function readPremises(typed: string): Reading<Premises> {
  const text = withoutExponent(typed);
  if (text.length > TEXT_LIMITS.address) return unreadable(text, 'a suite or floor');
  if (text === '' || /^#?\d{1,5}[a-z]?$/i.test(text))
    return { value: { unit: text.replace('#', '') || null, floor: null } };
  let floor: string | null = null;
  const takeFloor = (phrase: string, level: string) => {
    const found = parseFloor(level);
    floor = found ?? floor;
    return found ? ' ' : phrase;
  };

  const names = text.split('\n').flatMap((line) => {
    const spelled = /floor|\bfl\b/i.test(line) ? ordinalsToDigits(line.replace(/([a-z])(Floor)/, '$1 $2')) : line;
    const rest = FLOOR_PHRASES.reduce((left, phrase) => left.replace(phrase, takeFloor), spelled);
    const name = oneLine(rest.replace(/\( *\)/g, ''))
      .replace(SUITE_LABEL, '')
      .replace(/(?<=^\d+)\.0$|[\s,.&-]+$/, '');
    if (FLOOR_ALONE.test(name) && takeFloor(name, name) !== name) return [];
    return NOT_A_SUITE.test(name) ? [] : [name];
  });

  const unit = names.join(' ') || null;
  if (unit && unit.length > TEXT_LIMITS.unit)
    return unreadable(text, `a suite of at most ${TEXT_LIMITS.unit} characters`);
  return { value: { unit, floor } };
}
