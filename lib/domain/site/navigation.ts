export type NavLink = { label: string; href: string; badge?: string; description?: string };
export type NavGroup = { label: string; links: NavLink[] };

export const SPACES: NavLink[] = [
  { label: 'Featured', href: '/#featured-properties', description: 'Spaces worth seeing first' },
  { label: 'Available Now', href: '/#available-properties', description: 'Ready to tour and lease' },
  { label: 'Coming Soon', href: '/#coming-soon-properties', description: 'Free in 60 to 90 days' },
];

export const ANALYTICS: NavLink[] = [
  { label: 'Market Overview', href: '/market-overview' },
  { label: 'Market Trends', href: '/market-trends' },
  { label: 'Vacancy Rates', href: '/vacancy-rates', badge: 'NEW' },
  { label: 'Predictive Analytics', href: '/predictive-analytics', badge: 'NEW' },
  { label: 'Neighborhood Analysis', href: '/neighborhood-analysis' },
  { label: 'Comparables', href: '/comparables' },
];

export const CREATIVE_CORNER: NavLink[] = [
  { label: 'Articles', href: '/blog' },
  { label: 'Smart Tips', href: '/smart-tips', badge: 'NEW' },
  { label: 'NYC Artists', href: '/artists', badge: 'NEW' },
];

export const MENUS: NavGroup[] = [
  { label: 'Creative Corner', links: CREATIVE_CORNER },
  { label: 'Market Analytics', links: ANALYTICS },
  { label: 'Spaces', links: SPACES },
];

export const HEADER_LINKS: NavLink[] = [
  { label: 'Landlords & Managers', href: '/market-overview' },
  { label: 'Advertise', href: '/advertise' },
  { label: 'Space Calculator', href: '/space-calculator' },
];

export const MOBILE_LINKS: NavLink[] = [
  { label: 'Map Search', href: '/map' },
  { label: 'Alerts', href: '/subscribers' },
  { label: 'All Data', href: '/data' },
  ...HEADER_LINKS,
  { label: 'Free Courses', href: '/courses' },
  { label: 'About Us', href: '/about-us' },
];

export const HOME_SHORTCUTS: NavLink[] = [
  { label: 'Vacancy Rates', href: '/vacancy-rates', badge: 'NEW' },
  { label: 'Market Overview', href: '/market-overview' },
  { label: 'Market Trends', href: '/market-trends' },
  { label: 'Comparable Analysis', href: '/comparables' },
  { label: 'Predictive Analytics', href: '/predictive-analytics', badge: 'New! Live' },
];
