'use client';

import { useEffect, useRef, useState } from 'react';
import { Form } from '#components/forms/form';
import { SavedEntry } from '#components/inquiries/saved-entry';
import { Icon } from '#components/ui/icon';
import { Link } from '#components/ui/link';
import { Panel } from '#components/ui/panel';
import { conversation, sendMessage, type ChatMessage } from '#lib/browser/chat';
import { closeOverlay, overlay } from '#lib/browser/overlays';
import type { Answer } from '#lib/domain/chat/answer';
import { MAX_MESSAGE_LENGTH } from '#lib/domain/chat/constants';

const openForm = ({ question, listing }: NonNullable<Answer['passOn']>) =>
  overlay.set(listing ? { name: 'inquiry', listings: [listing], question } : { name: 'contact', question });

function Message({ message: { content, isUser, listings, link, passOn } }: { message: ChatMessage }) {
  return (
    <div
      className={`grid gap-3 rounded-md px-3 py-2 text-[0.9375rem] ${isUser ? 'ml-8 self-end bg-ink text-paper' : 'mr-4 self-start border bg-surface'}`}
    >
      <p className="min-w-0">{content}</p>
      {listings?.map((listing) => (
        <SavedEntry key={listing.id} listing={listing} />
      ))}
      {passOn && (
        <button type="button" onClick={() => openForm(passOn)} className="button button-small">
          Pass my question on <Icon name="mail" />
        </button>
      )}
      {link && (
        <Link href={link.href} onClick={closeOverlay} className="button button-small mb-1">
          {link.label} <Icon name="arrow-right" />
        </Link>
      )}
    </div>
  );
}

export default function ChatPanel() {
  const { messages, isWaiting } = conversation.useValue();
  const [text, setText] = useState('');
  const log = useRef<HTMLDivElement>(null);
  const input = useRef<HTMLInputElement>(null);

  useEffect(() => {
    // To the start of the last message, which may be taller than the panel.
    const last = log.current?.lastElementChild;
    if (last instanceof HTMLElement) log.current?.scrollTo({ top: last.offsetTop - 12 });
    if (!isWaiting) input.current?.focus();
  }, [messages, isWaiting]);

  async function ask() {
    if (text.trim() && !isWaiting) {
      void sendMessage(text.trim());
      setText('');
    }
    return {};
  }

  return (
    <Panel
      title="Space Assistant"
      description="Automatic answers and search"
      placement="corner"
      isModal={false}
      staysOpen
      onClose={closeOverlay}
    >
      <div
        ref={log}
        role="log"
        aria-label="Conversation"
        tabIndex={0}
        className="relative flex flex-1 flex-col gap-2.5 overflow-y-auto p-3 -outline-offset-2"
      >
        {messages.map((message) => (
          <Message key={message.id} message={message} />
        ))}
        {isWaiting && <p className="px-1 text-sm text-muted">Thinking...</p>}
      </div>
      <Form action={ask} inBackground className="flex gap-2 border-t p-3">
        <input
          ref={input}
          aria-label="Your message"
          placeholder="Ask, or describe a space"
          value={text}
          onChange={(event) => setText(event.target.value)}
          maxLength={MAX_MESSAGE_LENGTH}
          disabled={isWaiting}
          className="input"
        />
        <button aria-label="Send" disabled={isWaiting} className="button button-primary px-3 disabled:opacity-60">
          <Icon name="send" />
        </button>
      </Form>
    </Panel>
  );
}
