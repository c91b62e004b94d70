import type { SpaceType } from '#lib/domain/listings/space';
import { unreadable, type Reading } from '#lib/domain/sheets/cells/reading';
import { fold, keywords } from '#lib/domain/sheets/cells/text';

function choiceReader<T>(choices: [RegExp, T][], expected: string): (text: string) => Reading<T> {
  return (text) => {
    // A cell can be a tick or a cross alone, or a 1 that a spreadsheet wrote as 1.0.
    const words = keywords(text.replace(/^([01])\.0+$/, '$1')) || fold(text);
    const choice = choices.find(([pattern]) => pattern.test(words));
    return choice ? { value: choice[1] } : unreadable(text, expected);
  };
}

const YES_OR_NO: [RegExp, boolean][] = [
  [/^(yes|y|true|t|1|x|[✓✔✅☑]\ufe0f?)$/u, true],
  [/^(no|n|false|f|0|[✗✘❌☐]\ufe0f?)$/u, false],
];

export const readYesOrNo = choiceReader(YES_OR_NO, 'yes or no');

export const readType = choiceReader<SpaceType>(
  [
    [/^creative spaces?$/, 'creative-space'],
    [/^((private|medical|executive) )?offices?( space| suite)?$/, 'office'],
    [/^(creative|(creative )?lofts?( space)?)$/, 'loft'],
  ],
  'a type (loft, office or creative space), so loft is used',
);

export const readFeatured = choiceReader<'1st' | boolean>(
  [[/^(1st|first)$/, '1st'], [/^featured$/, true], ...YES_OR_NO],
  'yes, no or 1st',
);

export const readPetFriendly = choiceReader(
  [
    ...YES_OR_NO,
    [/^((pets?|dogs?) )?(friendly|allowed|ok|okay|welcome)$/, true],
    [/^(no pets( allowed)?|(pets )?not allowed|not pet friendly)$/, false],
  ],
  'yes or no',
);

export const readListingStatus = choiceReader<'active' | 'pending' | 'deleted'>(
  [
    [/^(active|live|published)$/, 'active'],
    [/^pending$/, 'pending'],
    [/^(deleted|removed|withdrawn|archived|inactive)$/, 'deleted'],
  ],
  'active, pending or deleted, so the listing is hidden',
);
