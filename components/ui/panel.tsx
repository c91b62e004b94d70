'use client';

import * as Dialog from '@radix-ui/react-dialog';
import clsx from 'clsx';
import { useState, type ReactNode } from 'react';
import { Icon } from './icon';
import { useBackCloses } from './use-back-closes';

const PLACEMENTS = {
  side: 'inset-y-0 right-0 w-full max-w-md border-l',
  narrow: 'inset-y-0 right-0 w-[85%] max-w-sm border-l',
  centre: 'inset-0 m-auto h-fit max-h-dvh w-full max-w-3xl sm:max-h-[92dvh] sm:rounded-md sm:border',
  notice: 'inset-0 m-auto h-fit w-[calc(100%-2rem)] max-w-md rounded-md border',
  corner:
    'inset-x-0 bottom-dock h-[min(36rem,calc(100dvh-5rem))] border sm:right-4 sm:left-auto sm:w-96 sm:rounded-md lg:right-20 lg:bottom-4',
};

type Props = {
  title: string;
  description?: string;
  placement: keyof typeof PLACEMENTS;
  /** A modal panel dims the page and locks its scrolling. */
  isModal?: boolean;
  /** For a panel that is used beside the page, and so survives a click on it. */
  staysOpen?: boolean;
  onClose(): void;
  children: ReactNode;
};

/** An open dialog. It returns focus to whatever had it, since its opener lives in another part of the page. */
export function Panel({ title, description, placement, isModal = true, staysOpen, onClose, children }: Props) {
  const [opener] = useState(() => document.activeElement);
  useBackCloses(onClose);
  const isToast = (target: EventTarget | null) => target instanceof Element && target.closest('[data-sonner-toaster]');
  return (
    <Dialog.Root open modal={isModal} onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 z-40 bg-black/50 transition-opacity starting:opacity-0" />
        <Dialog.Content
          {...(!description && { 'aria-describedby': undefined })}
          onInteractOutside={(event) => (staysOpen || isToast(event.target)) && event.preventDefault()}
          onCloseAutoFocus={(event) => {
            event.preventDefault();
            if (opener instanceof HTMLElement && document.activeElement === document.body)
              opener.focus({ preventScroll: true });
          }}
          className={clsx(
            'fixed z-40 flex flex-col overflow-hidden bg-paper shadow-panel outline-none',
            PLACEMENTS[placement],
          )}
        >
          <div className="flex items-center justify-between gap-3 border-b py-2.5 pr-2 pl-5">
            <div className="min-w-0">
              <Dialog.Title className="title-group">{title}</Dialog.Title>
              {description && <Dialog.Description className="text-sm text-muted">{description}</Dialog.Description>}
            </div>
            <Dialog.Close aria-label="Close" className="icon-button text-lg">
              <Icon name="close" />
            </Dialog.Close>
          </div>
          <div className="flex min-h-0 flex-1 flex-col overflow-y-auto overscroll-contain">{children}</div>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
