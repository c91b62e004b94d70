'use server';

import { refresh } from 'next/cache';
import { headers } from 'next/headers';
import { redirect } from 'next/navigation';
import { after } from 'next/server';
import { plural } from '#lib/domain/format';
import { shortlistPath, type View } from '#lib/domain/shortlists/pages';
import { visitorAction } from '#lib/server/http/visitor-action';
import { sendQueuedMail } from '#lib/server/jobs/run-jobs';
import { mailWaitsUntil } from '#lib/server/mail/held-mail';
import {
  addNote,
  addSpaces,
  castVote,
  deleteEntry,
  renameShortlist,
  setRemoved,
  type Fields,
} from '#lib/server/shortlists/edit-shortlist';
import { deleteShortlist, mailOwnersLink, setLink } from '#lib/server/shortlists/manage-links';
import { joinShortlist, removePerson, setCollecting, setHome } from '#lib/server/shortlists/people';
import { releaseHolds } from '#lib/server/shortlists/release-holds';

/** `change` may give the words for its success. */
const changing = (change: (fields: Fields, form: FormData) => Promise<string | void>) =>
  visitorAction(async (form) => {
    const done = await change(Object.fromEntries(form), form);
    refresh();
    return done ? { done } : {};
  });

function goOnWith(token: string | null, fields: Fields, view: View) {
  if (token && token !== fields.token) redirect(shortlistPath(token, view));
}

export const joinAction = changing(async (fields) => goOnWith(await joinShortlist(fields), fields, 'spaces'));

export const addAction = changing(async (fields, form) => {
  const added = await addSpaces({ ...fields, listingIds: form.getAll('listingIds') });
  return added === 1 ? 'It is on the list.' : `${plural(added, 'space')} added.`;
});

export const removeAction = changing(setRemoved);
export const voteAction = changing(castVote);
export const noteAction = changing(addNote);
export const deleteEntryAction = changing(deleteEntry);
export const releaseAction = changing(releaseHolds);
export const renameAction = changing(renameShortlist);
export const collectAction = changing(setCollecting);
export const removePersonAction = changing(removePerson);

export const homeAction = changing(setHome);

export const linkAction = changing(async (fields) => {
  goOnWith(await setLink(fields), fields, 'team');
  if (fields.link === 'owner') return 'Replaced. The earlier one no longer works.';
});

export const mailLinkAction = visitorAction(async (form) => {
  const address = await mailOwnersLink(Object.fromEntries(form), await headers());
  after(sendQueuedMail);
  if (await mailWaitsUntil())
    return { done: 'Noted, but this site cannot send mail at present. Please copy the link.' };
  return { done: `It is on its way to ${address}.` };
});

export const deleteListAction = visitorAction(async (form) => {
  await deleteShortlist(Object.fromEntries(form));
  redirect('/shortlist?deleted=1');
});
