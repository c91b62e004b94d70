import { exactPlace } from '#lib/domain/listings/exact-place';
import type { Listing } from '#lib/domain/listings/listing';
import { termMonthsOf } from '#lib/domain/listings/term-months';
import { taxZoneOf } from './tax-zone';
import type { PricedSpace } from './true-cost';

export const pricedSpace = (listing: Listing): PricedSpace | null =>
  listing.rent === null
    ? null
    : {
        rent: listing.rent,
        squareFeet: listing.squareFeet,
        termMonths: termMonthsOf(listing.leaseTerm),
        taxZone: taxZoneOf(exactPlace(listing)),
        includesElectricity: listing.facts['cost:electricity'],
      };
