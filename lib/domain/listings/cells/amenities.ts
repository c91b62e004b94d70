import { amenityLabel, isKnownAmenity } from '#lib/domain/listings/amenities';
import { remember } from '#lib/domain/remember';
import { unreadable, type Reading } from '#lib/domain/sheets/cells/reading';
import { oneLine, splitList, splitWords, TEXT_LIMITS } from '#lib/domain/sheets/cells/text';
import { readYesOrNo } from './choices';

const MAX_AMENITIES = 50;
// Not a slash ('24/7', 'A/C'), nor the comma in '2,000 lb lift'.
const SEPARATORS = /[;|\n•·]|(?<!\d),|,(?!\d{3}\b)/;

/** Besides those that tenants filter by. Any other column of yes and no, such as 'Paid', is no amenity. */
const OTHER_AMENITY =
  /^(?:(?:private|shared|common|passenger|on site|exposed|high speed|wood|hardwood) )?(?:elevators?|wi ?fi|internet|fiber|security|key ?card(?: access)?|parking|turnkey|plug and play|terrace|balcony|outdoor space|skylights?|windows|heat(?:ing)?|hvac|sprinklers?|sink|bathrooms?|restrooms?|gym|fitness center|brick|floors|mail ?room|storage|ada accessible|wheelchair access(?:ible)?)$/i;

/** 'has_key_card (Y/N)' is 'Key card'. */
const labelOfHeading = remember((heading) =>
  amenityLabel(
    oneLine(splitWords(heading).replace(/[_?]+|\(?\b(y(es)? ?\/ ?no?|[01] ?\/ ?[01])\b\)?/gi, ' '))
      .replace(/^(has|amenity|amenities|feature)\b\W*(?=\w)/i, '')
      .replace(/^Wi Fi$/, 'WiFi')
      .replace(/^./, (letter) => letter.toUpperCase()),
  ),
);

export const namesAmenity = remember((heading) => {
  const label = labelOfHeading(heading);
  return isKnownAmenity(label) || OTHER_AMENITY.test(label.replaceAll('-', ' '));
});

/** A list of amenities, or a yes or no under a heading that names one. */
export function readAmenities(text: string, { heading } = { heading: 'amenities' }): Reading<string[]> {
  const hasIt = /amenit|feature/i.test(labelOfHeading(heading)) ? null : readYesOrNo(text).value;
  if (hasIt === null && namesAmenity(heading)) return unreadable(text, 'yes or no');
  if (hasIt !== null) return { value: hasIt ? [labelOfHeading(heading).slice(0, TEXT_LIMITS.name)] : [] };

  const labels = splitList(text, SEPARATORS).map((entry) => amenityLabel(entry.replace(/^[-*] /, '')));
  const distinct = [...new Map(labels.map((label) => [label.toLowerCase(), label])).values()];
  const value = distinct.filter((label) => label.length <= TEXT_LIMITS.name).slice(0, MAX_AMENITIES);
  if (value.length === distinct.length) return { value };
  return { value, warning: `Only ${MAX_AMENITIES} amenities of up to ${TEXT_LIMITS.name} characters each are kept` };
}
