import type { CSSProperties } from 'react';
import { Headline, HeroPicture } from '#components/home/hero-parts';
import { Wordmark } from '#components/site/wordmark';
import { shadesOf, THEMES, type Theme } from '#lib/domain/brand/accent';
import { hoursText } from '#lib/domain/brand/hours';
import { DEFAULT_HERO, markOf } from '#lib/domain/brand/look';
import type { Look } from '#lib/domain/site/look-schema';

type Props = { name: string; look: Look };

function ThemePreview({ name, look, theme }: Props & { theme: Theme }) {
  const accent = shadesOf(look.accent)[theme];
  const mark = markOf({ name, look });
  const tokens = Object.entries({ ...THEMES[theme], accent }).map(([token, colour]) => [`--color-${token}`, colour]);
  const isMoved = look.accent && look.accent !== accent;
  return (
    <figure>
      <div
        style={Object.fromEntries(tokens) as CSSProperties}
        className="overflow-hidden rounded-md border bg-paper text-ink"
      >
        <p className="flex items-center gap-1.5 bg-sunken px-3 py-1 text-xs">
          <img src={mark.icon} alt="" width={16} height={16} /> <span className="truncate">{name}</span>
        </p>
        <div className="grid grid-cols-1 gap-2.5 p-3">
          <Wordmark {...mark} />
          <div className="grid grid-cols-[3fr_2fr] items-center gap-3">
            <div className="min-w-0 wrap-anywhere">
              <p className="text-xl leading-none font-extrabold tracking-[-0.035em]">
                <Headline look={look} />
              </p>
              <p className="mt-1.5 text-xs text-muted">{look.intro ?? DEFAULT_HERO.intro}</p>
            </div>
            <HeroPicture look={look} />
          </div>
          <p className="flex items-center gap-3 text-xs text-muted">
            <span className="rounded-md bg-accent px-3 py-1.5 text-sm font-semibold text-on-accent">Search</span>
            {hoursText(look.hours)}
          </p>
        </div>
      </div>
      <figcaption className="mt-1 text-xs text-muted">
        {theme === 'light' ? 'Light' : 'Dark'} theme: {accent}
        {isMoved && `, ${theme === 'light' ? 'darkened' : 'lightened'} so that it can be read`}
      </figcaption>
    </figure>
  );
}

export function BrandPreview(props: Props) {
  return (
    <section aria-label="Preview of the brand" className="grid grid-cols-1 gap-3">
      <h2 className="title-group">Preview</h2>
      <ThemePreview {...props} theme="light" />
      <ThemePreview {...props} theme="dark" />
    </section>
  );
}
