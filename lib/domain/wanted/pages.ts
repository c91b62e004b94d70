export const POST_WANTED_PAGE = '/space-wanted';
export const LANDLORD_WANTED_PAGE = '/landlord/wanted';
export const DESK_WANTED_PAGE = '/admin/wanted';

export const BOARD_TABS = { open: 'Near matches', offered: 'Offered', aside: 'Set aside' };
export const DESK_TABS = { notes: 'Notes to check', ...BOARD_TABS, all: 'All posts' };

export const tabIn = <Tab extends string>(tabs: Record<Tab, string>, query: URLSearchParams) =>
  (Object.keys(tabs) as Tab[]).find((tab) => tab === query.get('tab'));
