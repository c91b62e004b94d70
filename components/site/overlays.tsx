'use client';

import { lazy, Suspense } from 'react';
import { overlay, type Overlay } from '#lib/browser/overlays';
import { useSite } from '#lib/browser/site-context';
import { waitingToasts } from '#lib/browser/toasts';

// Each loads on first use, with the dialog library and zod that it needs.
const PANELS = {
  'my-list': lazy(() => import('#components/inquiries/my-list-panel')),
  chat: lazy(() => import('#components/chat/chat-panel')),
  menu: lazy(() => import('./mobile-menu')),
  'quick-navigation': lazy(() => import('./quick-navigation')),
  sponsor: lazy(() => import('./sponsor-dialog')),
};
const LISTING_PANELS = {
  tour: lazy(() => import('#components/inquiries/tour-panel')),
  report: lazy(() => import('#components/confirmations/report-dialog')),
};
const ContactDialog = lazy(() => import('#components/inquiries/contact-dialog'));
const InquiryPanel = lazy(() => import('#components/inquiries/inquiry-panel'));
const ApplicationDialog = lazy(() => import('#components/applications/application-dialog'));
const Toasts = lazy(() => import('./toasts'));

function OpenPanel({ open }: { open: Overlay }) {
  const { live } = useSite();
  if ('listing' in open) {
    const Panel = LISTING_PANELS[open.name];
    return <Panel listing={open.listing} />;
  }
  if (open.name === 'inquiry') return <InquiryPanel listings={open.listings} question={open.question} />;
  if (open.name === 'contact') return <ContactDialog question={open.question} />;
  if (open.name === 'application') return <ApplicationDialog key={open.space.id} space={open.space} />;
  if ((open.name === 'chat' && !live.chatbot_enabled) || (open.name === 'my-list' && !live.notepad_enabled))
    return null;
  const Panel = PANELS[open.name];
  return <Panel />;
}

const LOADING = (
  <p
    role="status"
    className="fixed inset-x-0 top-20 z-40 mx-auto w-fit rounded-md border bg-surface px-4 py-2 text-center text-sm shadow-panel transition-opacity delay-300 starting:opacity-0"
  >
    <strong className="block">Loading</strong> Preparing your NYC office space data...
  </p>
);

export function Overlays() {
  const open = overlay.useValue();
  const hasToasted = waitingToasts.useValue() !== null;
  return (
    <>
      <Suspense fallback={LOADING}>{open && <OpenPanel open={open} />}</Suspense>
      {/* An open dialog hides the rest of the page from screen readers, except for live regions. */}
      <div aria-live="polite">
        <Suspense>{hasToasted && <Toasts />}</Suspense>
      </div>
    </>
  );
}
