import type { FieldSpec } from '#lib/domain/sheets/columns';
import type { Control, KindName, ReadableKindName } from './kinds';

/** The sections of the admin's form, each with its note. */
export const SECTIONS = {
  Place: 'A new address moves the space to that building. Its old link redirects.',
  Terms: 'Type them as you would say them: $4,500, $54/sf/yr, 1,200 sf.',
  Availability: undefined,
  Pictures: 'Drag photos, or use their arrows, to order them. The first is the cover.',
  'About the space': undefined,
  'Working here':
    'What a tenant must know to work here. Left empty, each is read from the description and amenities. Type “unknown” where that reading is wrong.',
  Promotion:
    'The Featured group shows available spaces with a photo. A pinned space moves up and says Promoted, two to a search at most, after paid ones.',
  Contact: 'Tenants see it only when the role is Owner, Landlord, Management or Property Manager.',
  Position: 'Left empty, it is the building’s.',
  Subway: 'Left empty, it is worked out from the position.',
  Ferry: undefined,
  Other: 'Only admins see this.',
};
export type Section = keyof typeof SECTIONS;

export type LandlordControl = {
  label?: string;
  placeholder?: string;
  choices?: Record<string, string>;
  width?: 'whole' | 'narrow';
  hasParagraphs?: true;
  /** In characters, where it is not the usual 120. */
  limit?: number;
  /** Makes it required, with this message. */
  missing?: string;
};

/** One piece of text: a column of a sheet, and an input of a form. */
export type Input = Pick<FieldSpec, 'hint' | 'isList' | 'keepsPlaceholders'> & {
  label?: string;
  /** Besides its own name, best first, with commas between. */
  headings?: string;
  /** Where it is not its name in words. It must be one of its headings. */
  exportHeading?: string;
  /** In an import's list of what a column can be, where it is not its label. */
  columnLabel?: string;
  /** How the admin's form differs from what its label and its kind give. */
  control?: Control;
  /** Puts it on the landlord's form. */
  landlord?: LandlordControl;
  /** Puts it in the sheet that landlords download. */
  template?: readonly [heading: string, example: string];
};

type Reading =
  /** By its kind's reader, from its own column. */
  | { kind: ReadableKindName }
  /** By `readListingRow`, since it depends on other cells. */
  | { kind: KindName; isReadInRow: true }
  /** No sheet gives it. */
  | { kind: KindName; isAdminOnly: true };

export type Field = Input &
  Reading & {
    label: string;
    /** In a sentence, where it is not its label in lower case. */
    noun?: string;
    section: Section;
    /** The API gives it, and it has a column in `listings`. Any other stays in the source's row and the overrides. */
    isPublic: boolean;
    /** It is not on the form of a landlord's workspace, and whatever that form sends for it is ignored. */
    isOperators?: true;
    /** What the API's reference says of it. */
    note?: string;
    /** Shows it among the facts of the listing's page, under this label. */
    fact?: string;
    /** Fields of one part are overridden and released together. */
    part?: string;
    /** Its input's name, where it is not its own. */
    input?: string;
    /** In place of the one input that most fields have. */
    inputs?: Record<string, Input>;
  };
