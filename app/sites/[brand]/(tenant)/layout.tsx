import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { ThemeToggle } from '#components/site/theme';
import { Wordmark } from '#components/site/wordmark';
import { markOf } from '#lib/domain/brand/look';
import { callLink } from '#lib/domain/listings/links';
import { getSite } from '#lib/server/site/queries';
import type { BrandProps } from '../page-props';

export async function generateMetadata({ params }: BrandProps): Promise<Metadata> {
  const { name } = await getSite((await params).brand);
  return { title: { default: name, template: `%s | ${name}` }, robots: { index: false, follow: false } };
}

/**
 * For pages whose path is a secret. The public layout would send the path with its count of visitors and keep it as a
 * lead's landing page. Links out are plain, so that its scripts start only in a new document.
 */
export default async function TenantLayout({ params, children }: BrandProps & { children: ReactNode }) {
  const { name, look, settings } = await getSite((await params).brand);
  const home = '/';
  return (
    <>
      <header className="border-b">
        <div className="page flex h-14 max-w-5xl items-center justify-between">
          <a href={home} className="min-w-0">
            <Wordmark {...markOf({ name, look })} />
          </a>
          <ThemeToggle />
        </div>
      </header>
      <main id="content" className="page max-w-5xl flex-1 py-6">
        {children}
      </main>
      <footer className="border-t">
        <p className="page flex max-w-5xl flex-wrap gap-x-6 py-4 text-sm text-muted *:py-1">
          <a href={callLink(settings.contact_phone)} className="link">
            Call the leasing desk: {settings.contact_phone}
          </a>
          <a href={`${home}privacy`} className="link">
            Privacy
          </a>
        </p>
      </footer>
    </>
  );
}
