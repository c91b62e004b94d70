import '../../globals.css';
import type { Metadata, Viewport } from 'next';
import localFont from 'next/font/local';
import type { CSSProperties, ReactNode } from 'react';
import { FollowLinks } from '#components/ui/follow-links';
import { IconSprite } from '#components/ui/icon-sprite';
import { layOutGradually } from '#lib/browser/lazy-layout';
import { accentTokens, THEMES } from '#lib/domain/brand/accent';
import type { Look } from '#lib/domain/site/look-schema';
import { lookOf } from '#lib/domain/site/site';
import { iconsOf } from '#lib/seo/icons';
import { getSiteSettings } from '#lib/server/site/queries';
import type { BrandProps } from './page-props';

const archivoCommon = localFont({
  src: '../../fonts/archivo-common.woff2',
  weight: '400 800',
  variable: '--font-archivo-common',
  adjustFontFallback: false,
});
// A browser fetches this only for a page with a character that the first lacks.
const archivo = localFont({
  src: '../../../node_modules/@fontsource-variable/archivo/files/archivo-latin-wght-normal.woff2',
  weight: '100 900',
  preload: false,
  variable: '--font-archivo',
});

/** So that a chosen theme applies before the first paint. With no choice, the device's applies. */
const APPLY_THEME = 'try{document.documentElement.dataset.theme=JSON.parse(localStorage.theme)}catch(e){}';

/** A failure is left to the layouts inside, whose error page this one must be there to hold. */
const readLook = async ({ params }: BrandProps) =>
  getSiteSettings().then(
    async (settings) => lookOf((await params).brand, settings),
    (): Look => ({}),
  );

export const generateMetadata = async (props: BrandProps): Promise<Metadata> => ({
  icons: iconsOf(await readLook(props)),
  manifest: '/manifest.webmanifest',
  formatDetection: { telephone: false },
});

export const viewport: Viewport = {
  themeColor: [
    { media: '(prefers-color-scheme: light)', color: THEMES.light.paper },
    { media: '(prefers-color-scheme: dark)', color: THEMES.dark.paper },
  ],
};

export default async function RootLayout({ params, children }: BrandProps & { children: ReactNode }) {
  const { accent } = await readLook({ params });
  return (
    <html
      lang="en"
      data-scroll-behavior="smooth"
      className={`${archivoCommon.variable} ${archivo.variable}`}
      style={accent ? (accentTokens(accent) as CSSProperties) : undefined}
      suppressHydrationWarning
    >
      <head>
        <script dangerouslySetInnerHTML={{ __html: `${APPLY_THEME};(${layOutGradually})()` }} />
      </head>
      <body className="flex min-h-dvh flex-col">
        <IconSprite />
        {children}
        <FollowLinks />
      </body>
    </html>
  );
}
