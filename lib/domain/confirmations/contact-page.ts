import { dateText } from '#lib/domain/format';
import type { AskedListing } from '#lib/domain/inquiries/inquiry';
import type { Freshness } from './freshness';

/** Its token goes in the query, since visits are counted by path. */
export const CONTACT_PAGE = '/your-spaces';
export const LINK_DAYS = 30;
export const FIGURES_DAYS = 30;
export const SPACES_PER_PAGE = 50;

export type ContactSpace = AskedListing & {
  freshness: Freshness;
  views: number;
  saves: number;
  inquiries: number;
  emailPresses: number;
};

export type ContactSpaces = {
  email: string;
  askedOn: string;
  isStopped: boolean;
  /** Set while the site's record of views is shorter than the period. */
  viewsBeginOn: string | null;
  total: number;
  onMarket: number;
  spaces: ContactSpace[];
};

export const shortRecordNote = ({ viewsBeginOn }: ContactSpaces) =>
  viewsBeginOn && `Our record of views begins on ${dateText(viewsBeginOn)}.`;
