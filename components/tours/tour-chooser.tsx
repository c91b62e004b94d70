'use client';

import { useEffect, useRef, useState } from 'react';
import useSWR from 'swr';
import { TourForm } from '#components/inquiries/tour-form';
import { Notice } from '#components/ui/notice';
import { getJson } from '#lib/browser/get-json';
import type { Slot } from '#lib/domain/tours/shapes';
import { heldWords, whenText } from '#lib/domain/tours/wording';
import { HoldForm, type HeldTime } from './hold-form';
import { OwnTime } from './own-time';

function HeldNotice({ held, onClose }: { held: HeldTime; onClose(): void }) {
  const notice = useRef<HTMLDivElement>(null);
  useEffect(() => notice.current?.focus(), []);
  const done = (
    <button className="button" onClick={onClose}>
      Done
    </button>
  );
  return (
    <div ref={notice} tabIndex={-1} role="status" className="outline-none">
      <Notice icon="mail" title={held.canMail ? 'One step left: check your mail' : 'Your time is held'} actions={done}>
        <strong className="mb-1 block text-ink">
          {whenText(held.startsAt)} <OwnTime at={held.startsAt} />
        </strong>
        {heldWords(held)}
      </Notice>
    </div>
  );
}

/** The host's free times, or else a request for times. */
export function TourChooser({ listingId, onClose }: { listingId: string; onClose(): void }) {
  const { data, error, mutate } = useSWR<{ slots: Slot[] }, Error>(`/api/tours/times?listingId=${listingId}`, getJson, {
    // Another form must not take the place of one that is being filled in.
    shouldRetryOnError: false,
    revalidateOnFocus: false,
    revalidateOnReconnect: false,
  });
  const [isAsking, setAsking] = useState(false);
  const [held, setHeld] = useState<HeldTime>();
  if (held) return <HeldNotice {...{ held, onClose }} />;
  if (!data && !error)
    return (
      <p role="status" className="py-10 text-center text-muted">
        Finding free times...
      </p>
    );

  const slots = data?.slots ?? [];
  return (
    <>
      {!data && <p className="text-sm text-muted">We could not load the free times, but you can ask for one.</p>}
      {isAsking || slots.length === 0 ? (
        <TourForm listingId={listingId} onSent={onClose} />
      ) : (
        <HoldForm {...{ listingId, slots }} onHeld={setHeld} onRefused={() => void mutate()} />
      )}
      {slots.length > 0 && (
        <button className="link mx-auto py-1 text-sm" onClick={() => setAsking(!isAsking)}>
          {isAsking ? 'Pick one of the free times' : 'None of these suits you? Ask for other times'}
        </button>
      )}
    </>
  );
}
