import clsx from 'clsx';
import type { ReactNode } from 'react';
import { ConversationList } from '#components/conversations/conversation-list';
import { Amenities } from '#components/listings/listing-facts';
import { ListingHeadline } from '#components/listings/listing-headline';
import { Stats } from '#components/ui/stats';
import { WORKSPACE } from '#lib/domain/admin/sign-in';
import {
  EXAMPLE_AMENITIES,
  EXAMPLE_FIGURES,
  EXAMPLE_PICTURE,
  exampleConversations,
  exampleListing,
} from '#lib/domain/advertise/example';
import { FIGURE_NAMES, FIGURES, PERIODS } from '#lib/domain/figures/figures';
import { count } from '#lib/domain/format';
import { WORKSPACE_SECTIONS } from '#lib/domain/landlords/pages';
import { photoUrl } from '#lib/domain/photos/sizes';

/** The product's own views, so that it cannot go stale as a picture would. Nothing in it can be pressed. */
function Example({ caption, children }: { caption: string; children: ReactNode }) {
  return (
    <figure data-nosnippet className="min-w-0 overflow-hidden rounded-md border border-edge">
      <figcaption className="border-b bg-sunken px-4 py-2 text-sm">
        <b>Example.</b> {caption}
      </figcaption>
      <div inert className="p-4">
        {children}
      </div>
    </figure>
  );
}

export function ExampleListing({ today }: { today: string }) {
  const { width, height } = EXAMPLE_PICTURE;
  return (
    <Example caption="The top of a listing’s page, for an invented space.">
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-[minmax(0,1fr)_17rem]">
        <img
          src={photoUrl(EXAMPLE_PICTURE, 960)}
          alt="A drawing of a loft"
          loading="lazy"
          {...{ width, height }}
          className="size-full rounded-md bg-sunken object-cover"
        />
        <div className="rounded-md border bg-surface p-4">
          <ListingHeadline listing={exampleListing(today)} today={today} as="p" />
          <span className="button button-primary mt-4 w-full">Ask about this space</span>
          <span className="button mt-2 w-full">Request a tour</span>
        </div>
        <div className="col-span-full">
          <Amenities amenities={EXAMPLE_AMENITIES} />
        </div>
      </div>
    </Example>
  );
}

export function ExampleWorkspace({ today }: { today: string }) {
  const stats = FIGURE_NAMES.map((name) => ({ label: FIGURES[name].label, value: count(EXAMPLE_FIGURES[name]) }));
  return (
    <Example caption="Two parts of the workspace, with invented tenants and figures.">
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-[8.5rem_minmax(0,1fr)]">
        <ul className="flex flex-wrap content-start gap-0.5 text-sm font-medium sm:flex-col sm:border-r sm:pr-3">
          {Object.entries(WORKSPACE_SECTIONS).map(([folder, label]) => (
            <li key={folder} className={clsx('rounded-md px-2 py-1.5', folder === 'messages' && 'bg-sunken')}>
              {label}
            </li>
          ))}
        </ul>
        <div className="grid grid-cols-1 content-start gap-3">
          <p className="title-group">Messages</p>
          <ConversationList
            conversations={exampleConversations(today)}
            reader="landlord"
            hrefOf={() => WORKSPACE.signInPage}
          />
          <p className="title-group mt-2">A space’s last {PERIODS.month.label}</p>
          <Stats stats={stats} />
        </div>
      </div>
    </Example>
  );
}
