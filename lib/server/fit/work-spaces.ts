import { knownToFit } from '#lib/domain/fit/fit-query';
import { workFiguresSchema } from '#lib/domain/fit/shapes';
import type { Filters } from '#lib/domain/listings/filters';
import type { UseSlug } from '#lib/domain/uses/uses';
import { anonClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { PLAUSIBLE } from '#lib/server/listings/plausible-rates';
import { searchWithPaid } from '#lib/server/search/search-listings';

const SPACES_SHOWN = 12;

const suiting = (use: UseSlug) => ({ ...knownToFit({ use }), notLeased: true }) as const;

export const findWorkFigures = (use: UseSlug) =>
  resultOf(anonClient().rpc('search_figures', { filters: suiting(use), ...PLAUSIBLE }), workFiguresSchema);

/** The best of the spaces that are known to suit the work. */
export const findWorkSpaces = (use: UseSlug, borough: Filters['borough']) =>
  searchWithPaid({ use, borough, pageSize: SPACES_SHOWN }, [], suiting(use));
