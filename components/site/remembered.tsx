import { LRUCache } from 'lru-cache';
import { use, type ComponentProps, type ReactElement } from 'react';
import { renderToString } from 'react-dom/server';
import { SiteContext } from '#lib/browser/site-context';

const MOST_CHARACTERS = 8_000_000;

/** React puts a preload of each eager picture first, where hydration would not expect it. */
const MEANT_FOR_HEAD = /^(<link [^>]*>)+/;

const markups = new LRUCache<string, string>({
  maxSize: MOST_CHARACTERS,
  sizeCalculation: (markup, key) => markup.length + key.length,
});

export type RememberedProps = Pick<ComponentProps<'div'>, 'id' | 'className'> & {
  as: 'li' | 'header' | 'footer';
  /** One component, whose props are plain data. It may read the site, but no other context, and may not call useId. */
  children: ReactElement;
};

/** Short names for what many keys share. They grow only with the components, and with edits of the site's settings. */
const numbers = new Map<unknown, number>();
const numberOf = (shared: unknown) => numbers.get(shared) ?? numbers.set(shared, numbers.size).size - 1;

let last = { site: {} as object | null, number: 0 };
function siteNumber(site: object | null) {
  if (last.site !== site) last = { site, number: numberOf(JSON.stringify(site)) };
  return last.number;
}

/**
 * An element whose content the server renders once, and then reuses in every page that has the same. The key is all that
 * the content is made from, so it never goes stale. In a browser, package.json puts remembered.browser.tsx in its place.
 */
export function Remembered({ as: Tag, children, ...element }: RememberedProps) {
  const site = use(SiteContext);
  const key = `${numberOf(children.type)} ${siteNumber(site)} ${JSON.stringify(children.props)}`;
  let markup = markups.get(key);
  if (markup === undefined) {
    markup = renderToString(<SiteContext value={site}>{children}</SiteContext>).replace(MEANT_FOR_HEAD, '');
    markups.set(key, markup);
  }
  return <Tag {...element} dangerouslySetInnerHTML={{ __html: markup }} />;
}
