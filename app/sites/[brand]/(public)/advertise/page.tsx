import type { ReactNode } from 'react';
import { ExampleListing, ExampleWorkspace } from '#components/advertise/examples';
import { Offer } from '#components/advertise/offer';
import { Prices } from '#components/advertise/prices';
import { SiteFigures } from '#components/advertise/site-figures';
import { AdvertiserForm } from '#components/inquiries/advertiser-form';
import { Breadcrumbs } from '#components/site/breadcrumbs';
import { JsonLd } from '#components/site/json-ld';
import { SubmissionForms } from '#components/submissions/submission-forms';
import { WORKSPACE } from '#lib/domain/admin/sign-in';
import { mailLink } from '#lib/domain/listings/links';
import { standingOf } from '#lib/domain/site/claims';
import { organization } from '#lib/seo/json-ld';
import { pageMetadata } from '#lib/seo/metadata';
import { getAudience } from '#lib/server/advertise/audience';
import { getPromotionPrices } from '#lib/server/promotions/prices';
import { getSite } from '#lib/server/site/queries';
import type { BrandProps } from '../../page-props';

const PAGE = {
  title: 'Advertise Your Space',
  description:
    'List your New York office, studio or loft for free. Send one space with photos, or the spreadsheet that you already keep.',
  path: '/advertise',
};
const COLUMNS = 'grid grid-cols-1 gap-x-16 gap-y-8 lg:grid-cols-[2fr_3fr]';

export const generateMetadata = async ({ params }: BrandProps) =>
  pageMetadata(await getSite((await params).brand), PAGE);

function Part({ id, title, text, children }: { id: string; title: string; text: ReactNode; children: ReactNode }) {
  return (
    <section id={id} className={`${COLUMNS} mt-14 scroll-mt-24 border-t border-ink pt-6`}>
      <div>
        <h2 className="title-section">{title}</h2>
        <p className="mt-2 max-w-md text-muted">{text}</p>
      </div>
      {children}
    </section>
  );
}

export default async function AdvertisePage({ params }: BrandProps) {
  const site = await getSite((await params).brand);
  const [audience, promotions] = await Promise.all([getAudience(site.today), getPromotionPrices()]);
  const email = site.settings.leasing_email;
  return (
    <div className="page">
      <Breadcrumbs site={site} crumbs={[{ name: 'Advertise', path: PAGE.path }]} />
      <div className={`${COLUMNS} items-start lg:mt-6`}>
        <div>
          <h1 className="title-display">List your space</h1>
          <p className="mt-4 mb-6 max-w-md text-lg text-muted">{PAGE.description}</p>
          <div className="flex flex-wrap gap-3">
            <a href="#submit" className="button button-primary">
              Start now
            </a>
            <a href="#prices" className="button">
              See the prices
            </a>
          </div>
          <SiteFigures {...{ site, audience }} />
        </div>
        <Offer />
      </div>
      <Part
        id="listing"
        title="What tenants see"
        text="Your photos, the rent, a map and the nearest trains, on a page that search engines can read. From there a tenant asks a question or requests a tour."
      >
        <ExampleListing today={site.today} />
      </Part>
      <Part
        id="workspace"
        title="What you see"
        text="Once you are listed, you and your colleagues can have a workspace. Change a rent, add photos or send next month’s sheet, and see the interest in each space. Our desk answers tenants, or hands them to you."
      >
        <ExampleWorkspace today={site.today} />
      </Part>
      <Part
        id="prices"
        title="Prices"
        text={
          promotions.length > 0
            ? 'Listing is free, and promotion is your choice, from the workspace. A promoted space says so, and is shown only in searches that it matches. Places in each neighborhood are limited.'
            : 'Listing is free, however many spaces you have.'
        }
      >
        <Prices promotions={promotions} />
      </Part>
      <Part
        id="submit"
        title="Send us your spaces"
        text={
          <>
            Listed with us already?{' '}
            <a href={WORKSPACE.signInPage} className="link">
              Sign in to your workspace
            </a>
            .
          </>
        }
      >
        <div className="rounded-md border bg-surface p-4 sm:p-6">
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
        </div>
      </Part>
      <Part
        id="message"
        title="Something else in mind?"
        text={
          <>
            Ask about a featured place, a banner on the home page, custom comps or help with marketing a building.
            <span className="mt-4 block text-sm">{standingOf(site.name, site.settings)}</span>
          </>
        }
      >
        <AdvertiserForm leasingEmail={email} />
      </Part>
      <JsonLd data={organization(site)} />
    </div>
  );
}
