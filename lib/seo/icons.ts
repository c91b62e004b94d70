import type { Metadata, MetadataRoute } from 'next';
import { shadesOf, THEMES } from '#lib/domain/brand/accent';
import { iconUrl } from '#lib/domain/brand/look';
import type { Look } from '#lib/domain/site/look-schema';
import type { Site } from '#lib/domain/site/site';

const png = (look: Look, side: Parameters<typeof iconUrl>[1]) => ({
  url: iconUrl(look, side),
  sizes: `${side}x${side}`,
  type: 'image/png',
});

export const iconsOf = (look: Look): Metadata['icons'] =>
  look.icon ? { icon: [png(look, 64), png(look, 192)], apple: png(look, 180) } : iconUrl(look, 64);

export function manifestOf({ name, look }: Site): MetadataRoute.Manifest {
  const icons = look.icon
    ? [png(look, 192), png(look, 512)]
    : [{ url: iconUrl(look, 512), sizes: 'any', type: 'image/svg+xml' }];
  return {
    name,
    start_url: '/',
    display: 'browser',
    background_color: THEMES.light.paper,
    theme_color: shadesOf(look.accent).light,
    icons: icons.map(({ url, ...icon }) => ({ src: url, ...icon })),
  };
}
