export const CHECKS_PAGE = '/admin/confirmations';

export const CHECK_LISTS = { reported: 'Reported gone', stale: 'Stale', all: 'All on the market' };
export type CheckList = keyof typeof CHECK_LISTS;
