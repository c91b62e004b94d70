import { Icon } from '#components/ui/icon';
import type { Heading } from '#lib/domain/articles/markdown';

const FEWEST_SECTIONS = 2;

/** Folded on a phone, where it would push the text off the screen, and beside the text on a wide one. */
export function Contents({ headings }: { headings: Heading[] }) {
  const sections = headings.filter(({ level }) => level === 2);
  if (sections.length < FEWEST_SECTIONS) return null;
  const links = (
    <ol className="text-[0.9375rem] leading-snug">
      {sections.map(({ id, text }) => (
        <li key={id} className="border-t">
          <a href={`#${id}`} className="block py-2.5 hover:text-accent">
            {text}
          </a>
        </li>
      ))}
    </ol>
  );
  return (
    <nav aria-label="Contents" className="lg:sticky lg:top-26 lg:max-h-[calc(100dvh-8rem)] lg:overflow-y-auto lg:px-1">
      <details className="group rounded-md border bg-surface px-4 lg:hidden">
        <summary className="flex min-h-11 items-center justify-between font-semibold">
          Contents <Icon name="chevron-down" className="group-open:rotate-180" />
        </summary>
        {links}
      </details>
      <div className="max-lg:hidden">
        <p className="eyebrow mb-2.5">Contents</p>
        {links}
      </div>
    </nav>
  );
}
