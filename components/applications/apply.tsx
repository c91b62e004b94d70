import { feesOf } from '#lib/domain/applications/fees';
import { money } from '#lib/domain/ledger/money';
import type { Listing } from '#lib/domain/listings/listing';
import type { Site } from '#lib/domain/site/site';
import { ApplyButton } from './apply-button';

export function Apply({ listing, site }: { listing: Listing; site: Site }) {
  const { id, address, unit, floor, rent, isSample } = listing;
  const { fee } = feesOf(site.settings);
  return (
    <ApplyButton
      space={{ id, address, unit, floor, rent, isSample }}
      note={site.settings.payments_enabled && fee > 0 ? `${money(fee)} application fee` : 'Send a rental application'}
    />
  );
}
