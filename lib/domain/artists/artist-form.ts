// zod/mini, because browsers load this file.
import * as z from 'zod/mini';
import { email, name, phone } from '#lib/domain/inquiries/form';
import { NEIGHBORHOODS } from '#lib/domain/places/neighborhoods';
import { oneLine, paragraphs } from '#lib/domain/typed-text';
import { DISCIPLINE_SLUGS } from './artist';

export const ARTIST_LIMITS = { bio: 3000, website: 300, caption: 200, note: 2000, works: 12 };
const SHORTEST_BIO = 40;
export const MAX_PICTURE_BYTES = 25 * 1024 * 1024;
export const SUBMISSIONS_PER_HOUR = 20;

const BIO = `Please describe your work in at least ${SHORTEST_BIO} characters`;
const WEBSITE = 'Please enter a web address, such as example.com';
const WORKS = 'Please add at least one picture of your work';

const atMost = (field: 'bio' | 'caption' | 'note', what: string) =>
  z.maxLength(ARTIST_LIMITS[field], `Please keep ${what} to ${ARTIST_LIMITS[field]} characters`);

/** People leave out the scheme. */
const website = z.string(WEBSITE).check(
  oneLine,
  z.overwrite((text) => (text === '' || /^https?:\/\//i.test(text) ? text : `https://${text}`)),
  z.maxLength(ARTIST_LIMITS.website, WEBSITE),
  z.refine(
    (url) => url === '' || (/^https?:\/\/[^\s/@:]+\.\p{L}{2,}([/?#:]\S*)?$/iu.test(url) && URL.canParse(url)),
    WEBSITE,
  ),
);

/** What the artist enters and an admin may edit, in the form's order. */
export const profileShape = {
  name,
  discipline: z.enum(DISCIPLINE_SLUGS, 'Please choose your discipline'),
  // Empty is elsewhere in the city.
  neighborhood: z.optional(
    z.enum(['', ...NEIGHBORHOODS.map(({ slug }) => slug)], 'Please choose a neighborhood from the list'),
  ),
  bio: z.string(BIO).check(paragraphs, z.minLength(SHORTEST_BIO, BIO), atMost('bio', 'the description')),
  link: z.optional(website),
};

export const contactShape = { email, phone, showContact: z.optional(z.boolean()) };

export const note = z.optional(z.string().check(paragraphs, atMost('note', 'the note')));

/** `source` says where each picture comes from. */
export const worksOf = <Source extends z.core.$ZodShape>(source: Source) =>
  z
    .array(
      z.object({
        caption: z.string('Please enter captions as text').check(oneLine, atMost('caption', 'each caption')),
        ...source,
      }),
      WORKS,
    )
    .check(
      z.minLength(1, WORKS),
      z.maxLength(ARTIST_LIMITS.works, `Please add at most ${ARTIST_LIMITS.works} pictures`),
    );

export const submissionOf = <Source extends z.core.$ZodShape>(source: Source) =>
  z.object(
    {
      ...profileShape,
      works: worksOf(source),
      ...contactShape,
      consent: z.literal(true, 'Please confirm that the work is yours and that we may publish it'),
      /** People never see this field, and robots fill it. */
      website: z.nullish(z.string()),
    },
    'The request must be a JSON object',
  );
