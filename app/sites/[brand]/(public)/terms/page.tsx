import { TextPage } from '#components/site/text-page';
import { Link } from '#components/ui/link';
import { feesOf, feeTerms, promisesOf } from '#lib/domain/applications/fees';
import { dateText } from '#lib/domain/format';
import { mailLink } from '#lib/domain/listings/links';
import { TEXTS_UPDATED } from '#lib/domain/routes/crawlers';
import { standingOf } from '#lib/domain/site/claims';
import { pageMetadata } from '#lib/seo/metadata';
import { getSite } from '#lib/server/site/queries';
import type { BrandProps } from '../../page-props';

const PAGE = {
  title: 'Terms of Use',
  description:
    'The terms on which you may use this site, its listings and its figures, and what to confirm before you sign a lease.',
  path: '/terms',
};

export const generateMetadata = async ({ params }: BrandProps) =>
  pageMetadata(await getSite((await params).brand), PAGE);

export default async function TermsPage({ params }: BrandProps) {
  const site = await getSite((await params).brand);
  const email = site.settings.leasing_email;
  const fees = feesOf(site.settings);
  return (
    <TextPage site={site} page={PAGE} lede={`${PAGE.description} Last updated ${dateText(TEXTS_UPDATED)}.`}>
      <h2>Our role</h2>
      <p>
        {standingOf(site.name, site.settings)} We are not a party to any lease, and an inquiry does not reserve a space
        or commit you to one.
      </p>
      <h2>Listings</h2>
      <p>
        Landlords, managers and brokers supply the listings, and a space can change in price or be leased without
        notice. Sizes are as stated to us, and in New York they are usually rentable rather than usable square feet.
        Confirm the rent, the size and the permitted use before you sign. A listing marked as a sample is not a real
        space.
      </p>
      <h2>What you send us to publish</h2>
      <p>
        Send a space, a spreadsheet or an artist’s profile only if it is accurate, and yours to offer. You keep your
        rights in its words and pictures, and allow us to show them on this site and in its mail. We review each before
        it is public, and may correct, decline or remove it.
      </p>
      <h2>Applications and fees</h2>
      <p>
        Searching and inquiring are free. Where a listing offers APPLY, the form says before you start whether payment
        is taken online. {feeTerms(fees)} {promisesOf(fees).join(' ')} A refund returns to the card or account that
        paid. Apply in your own name, and give answers that are true.
      </p>
      <h2>Figures and guides</h2>
      <p>
        Unless a figure names another source, it describes the listings on this site, not the whole market. Forecasts
        and commute times are estimates. None of our figures, guides, articles, courses or chatbot answers is legal, tax
        or financial advice.
      </p>
      <h2>Using the site</h2>
      <ul>
        <li>Send inquiries in your own name, and only about space that interests you.</li>
        <li>Do not use a listing’s contact details to advertise to its contact.</li>
        <li>Do not disrupt the site, or republish photos, which belong to their owners.</li>
      </ul>
      <p>
        Our <Link href="/privacy">privacy policy</Link> says what we record.
      </p>
      <h2>Liability</h2>
      <p>
        The site is provided as it is. As far as the law allows, we are not liable for loss that comes from relying on
        it, or from the sites that it links to.
      </p>
      <h2>Corrections</h2>
      <p>
        To report a mistake, or to have a listing or photo taken down, write to{' '}
        <a href={mailLink(email, 'A correction')}>{email}</a>.
      </p>
    </TextPage>
  );
}
