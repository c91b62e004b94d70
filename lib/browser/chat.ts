import type { Answer } from '#lib/domain/chat/answer';
import { ERROR_REPLY, INITIAL_GREETING, REPLY_DELAY_MS } from '#lib/domain/chat/constants';
import { postJson } from './post-json';
import { randomId } from './storage';
import { createStore } from './store';

export type ChatMessage = Omit<Answer, 'text'> & { id: string; content: string; isUser: boolean; timestamp: number };

const toMessage = ({ text, ...rest }: Answer, isUser: boolean): ChatMessage => ({
  id: randomId(),
  content: text,
  isUser,
  timestamp: Date.now(),
  ...rest,
});

/** Outside the panel, so that closing it keeps the conversation. */
export const conversation = createStore({ messages: [toMessage({ text: INITIAL_GREETING }, false)], isWaiting: false });

function append(answer: Answer, isUser: boolean) {
  conversation.set({ messages: [...conversation.get().messages, toMessage(answer, isUser)], isWaiting: isUser });
}

export async function sendMessage(message: string) {
  const search = conversation.get().messages.findLast((said) => said.search !== undefined)?.search;
  const listing = /^\/listings\/([\w-]+)$/.exec(location.pathname)?.[1];
  append({ text: message }, true);
  const [answer] = await Promise.all([
    postJson<Answer>('/api/chat', { message, search, listing }).catch(() => ({ text: ERROR_REPLY })),
    new Promise((resolve) => setTimeout(resolve, REPLY_DELAY_MS)),
  ]);
  append(answer, false);
}
