const METADATA =
  'meta:is([name=description], [name=robots], [name^=twitter], [property]), link:is([rel=canonical], [rel=alternate]), head > title';

/** React marks the elements that it looks after with properties of its own. */
const isLookedAfter = (tag: Element) => Object.keys(tag).length > 0;

/**
 * Next takes over a page's metadata last of all. A link that is followed before then leaves the first page's tags
 * beside the next one's, so they are removed when a new description arrives.
 */
export function removeStaleMetadata() {
  const observer = new MutationObserver(() => {
    if (![...document.querySelectorAll('meta[name=description]')].some(isLookedAfter)) return;
    for (const tag of document.querySelectorAll(METADATA)) if (!isLookedAfter(tag)) tag.remove();
    observer.disconnect();
  });
  observer.observe(document.head, { childList: true });
  return () => observer.disconnect();
}
