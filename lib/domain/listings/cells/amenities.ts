import { amenityLabel, isKnownAmenity } from '#lib/domain/listings/amenities';
import { unreadable, type Reading } from '#lib/domain/sheets/cells/reading';
import { splitList, TEXT_LIMITS } from '#lib/domain/sheets/cells/text';
import { readYesOrNo } from './choices';

const MAX_AMENITIES = 50;
// Not a slash ('24/7', 'A/C'), nor the comma in '2,000 lb lift'.
const SEPARATORS = /[;|\n•·]|(?<!\d),|,(?!\d{3}\b)/;

/** 'key_card_access' is 'Key card access'. */
const labelOfHeading = (heading: string) =>
  amenityLabel(
    heading
      .replace(/[_?]+/g, ' ')
      .trim()
      .replace(/^./, (letter) => letter.toUpperCase()),
  );

/** A list of amenities, or a yes or no under a heading that names one. */
export function readAmenities(text: string, { heading } = { heading: 'amenities' }): Reading<string[]> {
  const hasIt = /amenit|feature/i.test(heading) ? null : readYesOrNo(text).value;
  if (hasIt === null && isKnownAmenity(heading)) return unreadable(text, 'yes or no');
  if (hasIt !== null) return { value: hasIt ? [labelOfHeading(heading).slice(0, TEXT_LIMITS.name)] : [] };

  const labels = splitList(text, SEPARATORS).map((entry) => amenityLabel(entry.replace(/^[-*] /, '')));
  const distinct = [...new Map(labels.map((label) => [label.toLowerCase(), label])).values()];
  const value = distinct.filter((label) => label.length <= TEXT_LIMITS.name).slice(0, MAX_AMENITIES);
  if (value.length === distinct.length) return { value };
  return { value, warning: `Only ${MAX_AMENITIES} amenities of up to ${TEXT_LIMITS.name} characters each are kept` };
}
