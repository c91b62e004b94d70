import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Tabs } from '#components/admin/tabs';
import { Icon } from '#components/ui/icon';
import { Link } from '#components/ui/link';
import { plural } from '#lib/domain/format';
import { shortlistPath, VIEWS, type View } from '#lib/domain/shortlists/pages';
import { LiveList } from './live-list';
import { NameForm } from './name-form';
import type { Viewing } from './viewing';

const BANNER = 'mb-4 grid gap-2 rounded-md bg-sunken p-4 print:hidden';

function Welcome({ viewing, view }: { viewing: Viewing; view: View }) {
  const { role, me, isByOwnersLink, isOwnersBrowser, isLinkLive } = viewing;
  if (isByOwnersLink)
    return (
      <section aria-label="The owner’s link" className={BANNER}>
        <p>
          <b>This address is the owner’s link. Do not pass it on.</b> Give your name to go on at the team’s address
          {isOwnersBrowser ? '.' : ', with this browser as the owner’s.'}
        </p>
        <NameForm viewing={viewing} label="Go on" />
      </section>
    );
  return (
    <>
      {!isLinkLive && (
        <p className={BANNER}>This address has been ended for everyone but you. The links that work are under Team.</p>
      )}
      {role !== 'viewer' && !me && (view === 'spaces' || view === 'team') && (
        <section aria-label="Join" className={BANNER}>
          <p>
            <b>Choose a name to vote and add notes.</b> Everyone with the link sees them. You need no account.
          </p>
          <NameForm viewing={viewing} label="Join" />
        </section>
      )}
    </>
  );
}

export function ShortlistFrame({ viewing, view, children }: { viewing: Viewing; view: View; children: ReactNode }) {
  const { token, list, role, me } = viewing;
  const tabs = (Object.keys(VIEWS) as View[]).map((name) => ({
    label: name === 'day' && role === 'viewer' ? 'Tours' : VIEWS[name],
    href: shortlistPath(token, name),
    isCurrent: name === view,
  }));
  const standing = role === 'viewer' ? 'Read-only' : me && `You are ${me.name}`;
  return (
    <div className={clsx('shortlist', view === 'compare' && 'comparison')}>
      <div className="mb-2 flex items-start justify-between gap-4 print:mb-0">
        <div className="min-w-0 wrap-anywhere print:flex print:items-baseline print:gap-3">
          <h1 className="title-section print:text-xl">{list.title}</h1>
          <p className="mt-1 text-sm text-muted">
            {plural(list.spaces.length, 'space')}
            {list.people.length > 0 && ` · ${plural(list.people.length, 'person', 'people')}`}
            {standing && <span className="print:hidden"> · {standing}</span>}
          </p>
        </div>
        {role !== 'viewer' && view !== 'team' && (
          <Link href={shortlistPath(token, 'team')} className="button button-small shrink-0 print:hidden">
            <Icon name="send" /> Share
          </Link>
        )}
      </div>
      <Tabs label="This shortlist" tabs={tabs} />
      <LiveList token={token} stamp={list.stamp} />
      <Welcome {...{ viewing, view }} />
      {children}
    </div>
  );
}
