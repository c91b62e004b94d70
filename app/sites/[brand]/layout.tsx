import '../../globals.css';
import type { Metadata, Viewport } from 'next';
import localFont from 'next/font/local';
import type { ReactNode } from 'react';
import { FollowLinks } from '#components/ui/follow-links';
import { IconSprite } from '#components/ui/icon-sprite';
import { layOutGradually } from '#lib/browser/lazy-layout';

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

export const metadata: Metadata = { icons: '/icon.svg', formatDetection: { telephone: false } };

export const viewport: Viewport = {
  themeColor: [
    { media: '(prefers-color-scheme: light)', color: '#f7f3ec' },
    { media: '(prefers-color-scheme: dark)', color: '#161412' },
  ],
};

export default function RootLayout({ children }: { children: ReactNode }) {
  return (
    <html
      lang="en"
      data-scroll-behavior="smooth"
      className={`${archivoCommon.variable} ${archivo.variable}`}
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
