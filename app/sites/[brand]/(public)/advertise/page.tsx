import { AdvertiserForm } from '#components/inquiries/advertiser-form';
import { Breadcrumbs } from '#components/site/breadcrumbs';
import { JsonLd } from '#components/site/json-ld';
import { Offer } from '#components/submissions/offer';
import { SubmissionForms } from '#components/submissions/submission-forms';
import { WORKSPACE } from '#lib/domain/admin/sign-in';
import { mailLink } from '#lib/domain/listings/links';
import { standingOf } from '#lib/domain/site/claims';
import { organization } from '#lib/seo/json-ld';
import { pageMetadata } from '#lib/seo/metadata';
import { getSite } from '#lib/server/site/queries';
import type { BrandProps } from '../../page-props';

const PAGE = {
  title: 'Advertise Your Space',
  description:
    'List your New York office, studio or loft. Send one space with photos, or the spreadsheet that you already keep.',
  path: '/advertise',
};
const COLUMNS = 'grid grid-cols-1 gap-x-16 gap-y-8 lg:grid-cols-[2fr_3fr]';

export const generateMetadata = async ({ params }: BrandProps) =>
  pageMetadata(await getSite((await params).brand), PAGE);

export default async function AdvertisePage({ params }: BrandProps) {
  const site = await getSite((await params).brand);
  const email = site.settings.leasing_email;
  return (
    <div className="page">
      <Breadcrumbs site={site} crumbs={[{ name: 'Advertise', path: PAGE.path }]} />
      <div className={`${COLUMNS} items-start lg:mt-6`}>
        <div>
          <h1 className="title-display">List your space</h1>
          <p className="mt-4 mb-6 max-w-md text-lg text-muted">{PAGE.description}</p>
          <a href="#submit" className="button button-primary mb-8 lg:hidden">
            Start now
          </a>
          <Offer catalogue={site.catalogue} />
        </div>
        <section id="submit" className="rounded-md border bg-surface p-4 sm:p-6">
          <h2 className="title-group mb-1">Send us your spaces</h2>
          <p className="mb-4 text-sm text-muted">
            Listed with us already?{' '}
            <a href={WORKSPACE.signInPage} className="link">
              Sign in to your workspace
            </a>
            .
          </p>
          <div className="noscript:hidden">
            <SubmissionForms />
          </div>
          <noscript>
            The form needs JavaScript. Send your spaces, photos or spreadsheet to{' '}
            <a href={mailLink(email, 'Listing my spaces')} className="link">
              {email}
            </a>
            .
          </noscript>
        </section>
      </div>
      <section id="message" className={`${COLUMNS} mt-14 border-t border-ink pt-6`}>
        <div>
          <h2 className="title-section">Something else in mind?</h2>
          <p className="mt-2 max-w-md text-muted">
            Ask about a featured place, a banner on the home page, custom comps or help with marketing a building.
          </p>
          <p className="mt-4 max-w-md text-sm text-muted">{standingOf(site.name, site.settings)}</p>
        </div>
        <AdvertiserForm leasingEmail={email} />
      </section>
      <JsonLd data={organization(site)} />
    </div>
  );
}
