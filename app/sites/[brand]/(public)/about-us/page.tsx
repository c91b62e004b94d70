import { Markdown } from '#components/articles/markdown';
import { JsonLd } from '#components/site/json-ld';
import { OverlayButton } from '#components/site/overlay-button';
import { TextPage } from '#components/site/text-page';
import { hoursText } from '#lib/domain/brand/hours';
import { aboutKey } from '#lib/domain/brand/texts';
import { callLink, mailLink } from '#lib/domain/listings/links';
import { aboutClaims, servicesOf, standingOf } from '#lib/domain/site/claims';
import type { Site } from '#lib/domain/site/site';
import { localBusiness } from '#lib/seo/json-ld';
import { pageMetadata } from '#lib/seo/metadata';
import { getFilledText } from '#lib/server/brand/texts';
import { getSite } from '#lib/server/site/queries';
import type { BrandProps } from '../../page-props';

const pageOf = ({ settings }: Site) => ({ title: 'About Us', description: aboutClaims(settings), path: '/about-us' });

export async function generateMetadata({ params }: BrandProps) {
  const site = await getSite((await params).brand);
  return pageMetadata(site, pageOf(site));
}

export default async function AboutPage({ params }: BrandProps) {
  const { brand } = await params;
  const [site, about] = await Promise.all([getSite(brand), getFilledText(aboutKey(brand), brand)]);
  const { contact_phone, leasing_email } = site.settings;
  const [page, services] = [pageOf(site), servicesOf(site.settings)];
  return (
    <TextPage site={site} page={page} heading={`About ${site.name}`} lede={page.description}>
      <Markdown>{about.text}</Markdown>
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
        <a href={mailLink(leasing_email)}>{leasing_email}</a>, {hoursText(site.look.hours)}.
      </p>
      <OverlayButton opens={{ name: 'contact' }} className="button button-primary mt-5">
        Send us a message
      </OverlayButton>
      <JsonLd data={localBusiness(site)} />
    </TextPage>
  );
}
