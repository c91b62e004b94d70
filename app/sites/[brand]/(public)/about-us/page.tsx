import { JsonLd } from '#components/site/json-ld';
import { OverlayButton } from '#components/site/overlay-button';
import { TextPage } from '#components/site/text-page';
import { Link } from '#components/ui/link';
import { callLink, mailLink } from '#lib/domain/listings/links';
import { aboutClaims, servicesOf, standingOf } from '#lib/domain/site/claims';
import { SUPPORT_HOURS, type Site } from '#lib/domain/site/site';
import { localBusiness } from '#lib/seo/json-ld';
import { pageMetadata } from '#lib/seo/metadata';
import { getSite } from '#lib/server/site/queries';
import type { BrandProps } from '../../page-props';

const pageOf = ({ settings }: Site) => ({ title: 'About Us', description: aboutClaims(settings), path: '/about-us' });

export async function generateMetadata({ params }: BrandProps) {
  const site = await getSite((await params).brand);
  return pageMetadata(site, pageOf(site));
}

export default async function AboutPage({ params }: BrandProps) {
  const site = await getSite((await params).brand);
  const { contact_phone, leasing_email } = site.settings;
  const [page, services] = [pageOf(site), servicesOf(site.settings)];
  return (
    <TextPage site={site} page={page} heading={`About ${site.name}`} lede={page.description}>
      <h2>For tenants</h2>
      <p>
        <Link href="/">Search</Link> offices, studios and creative lofts, mainly in Brooklyn, Queens and Manhattan. Save
        the ones you like to My List, and ask about all of them in one inquiry. You need no account.
      </p>
      <p>
        Request a tour from any space’s page, or save a search as an <Link href="/subscribers">alert</Link> to hear of
        new spaces by mail. The <Link href="/creative-corner">Creative Corner</Link> has articles, free courses on
        leasing and a directory of artists.
      </p>
      <h2>For landlords and managers</h2>
      <p>
        We list your spaces from the spreadsheet that you already keep, and tenants can write to you or call you
        straight from each listing. When a space leaves your sheet, it leaves the search.{' '}
        <Link href="/advertise">List your spaces</Link>.
      </p>
      <h2>Our numbers</h2>
      <p>
        Rents and sizes come from the people who list each space. Where one is not known, we say so, and leave it out of
        our figures. The figures on each <Link href="/neighborhoods">neighborhood page</Link> are asking rents, and
        state how many listings they come from. The page of a space on the market says when a person last confirmed it.
      </p>
      {services.length > 0 && (
        <>
          <h2>What we do</h2>
          <ul>
            {services.map((service) => (
              <li key={service}>{service}</li>
            ))}
          </ul>
        </>
      )}
      <h2>Our role</h2>
      <p>{standingOf(site.name, site.settings)}</p>
      <h2>Reach us</h2>
      <p>
        Call <a href={callLink(contact_phone)}>{contact_phone}</a> or write to{' '}
        <a href={mailLink(leasing_email)}>{leasing_email}</a>, {SUPPORT_HOURS}.
      </p>
      <OverlayButton opens={{ name: 'contact' }} className="button button-primary mt-5">
        Send us a message
      </OverlayButton>
      <JsonLd data={localBusiness(site)} />
    </TextPage>
  );
}
