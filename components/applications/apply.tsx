import { APPLICATION_FEE } from '#lib/domain/applications/fees';
import { money } from '#lib/domain/ledger/money';
import type { Listing } from '#lib/domain/listings/listing';
import type { Site } from '#lib/domain/site/site';
import { ApplyButton } from './apply-button';

export function Apply({ listing, site }: { listing: Listing; site: Site }) {
  const { id, address, unit, floor, rent, isSample } = listing;
  return (
    <ApplyButton
      space={{ id, address, unit, floor, rent, isSample }}
      note={site.settings.payments_enabled ? `${money(APPLICATION_FEE)} application fee` : 'Send a rental application'}
    />
  );
}
