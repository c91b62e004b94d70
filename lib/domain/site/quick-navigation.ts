import { ANALYTICS, CREATIVE_CORNER, SPACES, type NavLink } from './navigation';

export type QuickEntry = NavLink & { children?: NavLink[] };

export function quickNavigation(buildings: { count: number; isEnabled: boolean }): QuickEntry[] {
  const buildingsNote = `${buildings.count} buildings across NYC${buildings.isEnabled ? '' : ' - Coming Soon!'}`;
  return [
    { label: 'Home', href: '/#hero', description: 'Back to the top' },
    { label: 'Search', href: '/#search-filters', description: 'Filter by place, price and size' },
    { label: 'Buildings', href: '/buildings', description: buildingsNote },
    {
      label: 'Spaces',
      href: '/#properties',
      description: 'Every listing, by status',
      children: [...SPACES, { label: 'Recently Leased', href: '/#leased-properties' }],
    },
    { label: 'Space Calculator', href: '/space-calculator', description: 'How much room your team needs' },
    { label: 'Neighborhoods', href: '/neighborhoods', description: 'Guides, rents and listings' },
    {
      label: 'Data & Analytics',
      href: '/data',
      description: 'Rents, supply and forecasts',
      children: ANALYTICS,
    },
    { label: 'Map Search', href: '/map', description: 'Spaces by subway line' },
    { label: 'About Us', href: '/about-us', description: 'What we do, and what we do not' },
    {
      label: 'Creative Corner',
      href: '/blog',
      children: [{ label: 'About Creative Corner', href: '/blog' }, ...CREATIVE_CORNER],
    },
    { label: 'Free Courses', href: '/courses' },
    { label: 'Advertise', href: '/advertise' },
  ];
}
