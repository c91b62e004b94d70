import { PLAUSIBLE_RENT_PER_SQ_FT } from '#lib/domain/listings/space';

/** As the database functions that leave out mistyped rents take them. */
export const PLAUSIBLE = { min_rate: PLAUSIBLE_RENT_PER_SQ_FT.min, max_rate: PLAUSIBLE_RENT_PER_SQ_FT.max };
