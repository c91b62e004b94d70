import { stepHref } from '#lib/domain/launch/steps';
import { SETTING_FIELDS, SETTING_SECTIONS } from '#lib/domain/site/setting-fields';
import { ADMIN_MENU } from './menu';

/** A page or a setting that the search box finds, by its label, where it is, or its other `words`. */
export type Place = { label: string; within: string; href: string; words?: string };

/** Pages that the menu does not list. */
const OTHER_PAGES: Place[] = [
  { label: 'New listing', within: 'Listings', href: '/admin/listing-management/new', words: 'add space' },
  { label: 'Duplicates', within: 'Listings', href: '/admin/listing-management/duplicates', words: 'merge' },
  { label: 'Rents to confirm', within: 'Listings', href: '/admin/listing-management/rents' },
  { label: 'New building', within: 'Buildings', href: '/admin/buildings/new', words: 'add' },
  { label: 'New article or tip', within: 'Articles and tips', href: '/admin/articles/new', words: 'add write' },
  { label: 'Article generator', within: 'Articles and tips', href: '/admin/article-generator' },
  { label: 'Tips generator', within: 'Articles and tips', href: '/admin/tips-generator' },
  { label: 'Edit tags', within: 'Articles and tips', href: '/admin/articles/tags' },
  { label: 'Clean up formatting', within: 'Articles and tips', href: '/admin/articles/clean-up' },
  { label: 'Reprocess thumbnails', within: 'Articles and tips', href: '/admin/reprocess-thumbnails' },
  { label: 'Terms of Use', within: 'Privacy and terms', href: '/admin/legal?page=terms', words: 'conditions' },
  { label: 'Background jobs', within: 'Testing', href: '/admin/testing#jobs', words: 'failed retry' },
];

/** Settings that are changed elsewhere than on the Settings page. */
const OTHER_SETTINGS: Place[] = [
  { label: 'Mail server', within: 'Launch', href: stepHref('mail'), words: 'smtp email sender' },
  { label: 'Stripe’s keys', within: 'Launch', href: stepHref('stripe'), words: 'webhook secret payments' },
  { label: 'Public address', within: 'Launch', href: stepHref('address'), words: 'domain https url' },
  ...Object.entries({
    'Site name': 'second brand',
    'Logo and icon': 'favicon',
    'Accent colour': 'color theme',
    'Top of the home page': 'hero headline picture',
    Hours: 'opening support',
    'About page': 'us text',
  }).map(([label, words]) => ({ label, within: 'Brand', href: '/admin/brand', words })),
  { label: 'Change your password', within: 'Accounts', href: '/admin/accounts' },
  { label: 'Add an admin', within: 'Accounts', href: '/admin/accounts', words: 'remove user' },
];

export const PAGES: Place[] = [
  ...Object.entries(ADMIN_MENU).flatMap(([within, pages]) =>
    Object.entries(pages).map(([folder, page]) => ({ ...page, within, href: `/admin/${folder}` })),
  ),
  ...OTHER_PAGES,
];

export const SETTINGS: Place[] = [
  ...Object.entries(SETTING_FIELDS).map(([key, { label, section, help }]) => ({
    label,
    within: `Settings, ${SETTING_SECTIONS[section]}`,
    href: `/admin/settings?section=${section}#${key}`,
    words: help,
  })),
  ...OTHER_SETTINGS,
];
