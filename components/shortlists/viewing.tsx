import type { FormAction } from '#lib/domain/forms/outcome';
import type { Role } from '#lib/domain/shortlists/pages';
import type { Shortlist } from '#lib/domain/shortlists/shortlist';

type Verb =
  | 'join'
  | 'add'
  | 'remove'
  | 'vote'
  | 'note'
  | 'deleteEntry'
  | 'release'
  | 'rename'
  | 'collect'
  | 'removePerson'
  | 'home'
  | 'link'
  | 'mailLink'
  | 'deleteList';

/** A list, and who is looking at it. `me` is there once they have chosen a name, and never by a read-only link. */
export type Viewing = {
  token: string;
  list: Shortlist;
  role: Role;
  me?: Shortlist['people'][number];
  isCollecting: boolean;
  isLinkLive: boolean;
  isByOwnersLink: boolean;
  isOwnersBrowser: boolean;
  actions: Record<`${Verb}Action`, FormAction>;
};

/** The props of a `Form` that changes the list. */
export const formFor = ({ token, actions }: Viewing, verb: Verb, fields: Record<string, string> = {}) => ({
  action: actions[`${verb}Action`],
  fields: { token, ...fields },
  worksWithoutScript: true,
});
