import { Markdown } from '#components/articles/markdown';
import { TextPage } from '#components/site/text-page';
import { LEGAL_PAGES, type LegalPage } from '#lib/domain/brand/texts';
import { dateText } from '#lib/domain/format';
import { pageMetadata } from '#lib/seo/metadata';
import { getFilledText } from '#lib/server/brand/texts';
import { getSite } from '#lib/server/site/queries';
import type { BrandProps } from '../page-props';

export function legalRoute(name: LegalPage) {
  const page = LEGAL_PAGES[name];
  return {
    generateMetadata: async ({ params }: BrandProps) => pageMetadata(await getSite((await params).brand), page),
    async Page({ params }: BrandProps) {
      const { brand } = await params;
      const [site, { text, changedOn }] = await Promise.all([getSite(brand), getFilledText(page.key, brand)]);
      return (
        <TextPage site={site} page={page} lede={`${page.description} Last updated ${dateText(changedOn)}.`}>
          <Markdown>{text}</Markdown>
        </TextPage>
      );
    },
  };
}
