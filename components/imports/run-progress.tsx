'use client';

import { useRouter } from 'next/navigation';
import { useEffect } from 'react';
import useSWR from 'swr';
import { ProgressBar } from '#components/ui/progress-bar';
import { count, plural } from '#lib/domain/format';
import { IMPORT_AREAS, type ImportArea } from '#lib/domain/imports/areas';
import { isWorking, type Progress } from '#lib/domain/imports/run';

const POLL_EVERY_MS = 500;

async function readProgress([url]: [string, number]) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return (await response.json()) as Progress;
}

function stepText({ state, origin, review, stagedRows, expectedRows }: Progress, isReviewed: boolean) {
  if (state === 'fetching') return 'Fetching the sheet';
  if (state === 'applying' && origin === 'undo') return 'Putting the spaces back as they were, all in one step';
  if (state === 'applying' && isReviewed && review !== 'approved') return 'Comparing with the site';
  if (state === 'staging' && review) return 'Taking leased and dropped spaces off the market';
  if (state === 'applying') return `Publishing ${plural(expectedRows, 'space')}, all in one step`;
  if (state !== 'staging') return 'Done';
  if (expectedRows === 0) return 'Reading the sheet';
  return stagedRows < expectedRows
    ? `Checked ${count(stagedRows)} of ${plural(expectedRows, 'space')}`
    : 'Comparing with the site';
}

type Props = { id: string; area: ImportArea; first: Progress; isReviewed: boolean };

/** Follows a run that the server is working on, and shows the page again once it rests. */
export function RunProgress({ id, area, first, isReviewed }: Props) {
  const { api, label } = IMPORT_AREAS[area];
  const router = useRouter();
  const { data = first, error } = useSWR<Progress, Error>([`${api}/${id}`, first.revision], readProgress, {
    refreshInterval: POLL_EVERY_MS,
    dedupingInterval: 0,
    errorRetryInterval: POLL_EVERY_MS,
  });
  const hasRested = !isWorking(data.state);
  useEffect(() => {
    if (hasRested) router.refresh();
  }, [hasRested, router]);

  // The other steps have no parts to count.
  const isCounting = data.state === 'staging' && data.expectedRows > 0 && !data.review;
  return (
    <div className="rounded-md border bg-surface p-5">
      <p role="status" className="font-bold">
        {stepText(data, isReviewed)}
      </p>
      <ProgressBar label="Progress" max={data.expectedRows} value={isCounting ? data.stagedRows : undefined} />
      <p className="mt-2 text-sm text-muted">
        {error ? 'The site is not answering just now. Still trying. ' : ''}
        You can close this page. The work goes on, and waits for you under {label}.
      </p>
    </div>
  );
}
