// zod/mini, because browsers load this file.
import * as z from 'zod/mini';
import { tourSchema } from '#lib/domain/inquiries/form';
import { MAX_STOPS } from './tour';

export const PICK_A_TIME = 'Please choose a time for the tour';

const stop = z.object(
  { listingId: z.guid('Please choose a listing'), startsAt: z.iso.datetime(PICK_A_TIME) },
  PICK_A_TIME,
);
const { tourTimes, listingId, ...sender } = tourSchema.shape;

export const holdSchema = z.object(
  {
    stops: z
      .array(stop, PICK_A_TIME)
      .check(z.minLength(1, PICK_A_TIME), z.maxLength(MAX_STOPS, `Please choose at most ${MAX_STOPS} tours`)),
    ...sender,
  },
  'The request must be a JSON object',
);
