'use client';

import useSWR from 'swr';
import { Form } from '#components/forms/form';
import { SubmitButton } from '#components/forms/submit-button';
import { Icon } from '#components/ui/icon';
import { getJson } from '#lib/browser/get-json';
import { postJson } from '#lib/browser/post-json';
import { syncSavedList } from '#lib/browser/saved-list';
import { FORM_KEY } from '#lib/domain/forms/outcome';
import type { KnownShortlist } from '#lib/domain/shortlists/pages';

const ROUTE = '/api/shortlists';
const SHOWN = 2;

/** For the My List panel. A shortlist opens as a new document, since a public page's scripts must not see its address. */
export function TeamLists({ listingIds }: { listingIds: string[] }) {
  const known = useSWR(ROUTE, getJson<{ shortlists: KnownShortlist[] }>).data?.shortlists ?? [];

  async function start(form: FormData) {
    // A save that is still on its way may be about to set the cookie by which the owner is known.
    await syncSavedList();
    const headers = { 'idempotency-key': String(form.get(FORM_KEY)) };
    location.assign((await postJson<{ path: string }>(ROUTE, { listingIds }, { headers })).path);
    return {};
  }

  const shown =
    known.length > SHOWN
      ? [known[0]!, { title: 'Your other shortlists', path: '/shortlist', isCollecting: false }]
      : known;
  return (
    <>
      {shown.map(({ title, path, isCollecting }) => (
        <a key={path} href={path} className="button min-w-0 justify-between py-2 text-left">
          <span className="min-w-0">
            <span className="block truncate">{title}</span>
            {isCollecting && (
              <span className="text-xs font-normal text-muted">Spaces that you add go to the team too</span>
            )}
          </span>
          <Icon name="arrow-right" />
        </a>
      ))}
      {listingIds.length > 0 && (
        <Form action={start} draft={false} inBackground className="grid gap-2">
          <SubmitButton pending="Starting..." className="button">
            <Icon name="team" /> Start {known.length > 0 ? 'another' : 'a'} team shortlist
          </SubmitButton>
        </Form>
      )}
    </>
  );
}
