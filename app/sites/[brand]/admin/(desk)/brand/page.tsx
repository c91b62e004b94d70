import { PageHeader } from '#components/admin/page-header';
import { Tabs } from '#components/admin/tabs';
import { BrandFields } from '#components/brand/brand-fields';
import { ActionButton } from '#components/forms/action-button';
import { Form } from '#components/forms/form';
import { Link } from '#components/ui/link';
import { brandName, BRANDS } from '#lib/domain/site/site';
import { ORIGINAL_NAMES } from '#lib/domain/site/site-settings';
import { requireAdmin } from '#lib/server/admin/session';
import { readBrand } from '#lib/server/brand/edit-brand';
import { readBlanks } from '#lib/server/brand/texts';
import { getSite } from '#lib/server/site/queries';
import type { QueryProps } from '../../../page-props';
import { resetBrandAction, saveBrandAction } from './actions';

export const metadata = { title: 'Brand' };

export default async function BrandPage({ searchParams }: QueryProps) {
  const { database } = await requireAdmin();
  const { brand: asked } = await searchParams;
  const brand = BRANDS.find((name) => name === asked) ?? BRANDS[0];
  const [{ name, look, about, isDefault, version }, { settings, hosts }] = await Promise.all([
    readBrand(database, brand),
    getSite(brand),
  ]);
  const tabs = BRANDS.map((each) => ({
    label: brandName(each, settings),
    href: `/admin/brand?brand=${each}`,
    isCurrent: each === brand,
  }));
  const shownAt = brand === BRANDS[0] ? hosts[0] : hosts.slice(1).join(', ');

  return (
    <>
      <PageHeader title="Brand">
        How the site looks on its pages, in mail and on letters. The phone and addresses are under{' '}
        <Link href="/admin/settings?section=brand" className="link">
          Contacts
        </Link>
        .
      </PageHeader>
      <Tabs label="Brands" tabs={tabs} />
      <p className="mb-4 text-sm text-muted">
        {shownAt
          ? `Visitors to ${shownAt} see this brand. A change shows there as soon as you save it.`
          : 'Nobody sees this brand yet, since the site has no second web address.'}
      </p>
      <Form key={brand} action={saveBrandAction} fields={{ brand, version }} className="grid grid-cols-1 gap-4">
        <BrandFields key={version} {...{ name, look, about }} blanks={await readBlanks(brand)} />
      </Form>
      {!isDefault && (
        <div className="mt-8 border-t pt-5">
          <ActionButton
            action={resetBrandAction}
            fields={{ brand, version }}
            confirm={`Go back to ${ORIGINAL_NAMES[brand]}? This brand’s name, pictures, colour, words and hours are all replaced.`}
          >
            Go back to the default brand
          </ActionButton>
        </div>
      )}
    </>
  );
}
