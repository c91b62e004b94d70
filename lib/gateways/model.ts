import { z } from 'zod';
import type { ModelAnswer, ModelPrompt } from '#lib/domain/articles/model-answer';
import { Refusal } from '#lib/domain/refusal';
import type { CheckResult } from '#lib/domain/testing/checks';
import { askService, mayContact } from './ask-service';
import { settings } from './settings';

const ANSWER_SECONDS = 90;
const CHECK_SECONDS = 20;
const MAX_REPLY_MEGABYTES = 2;

const source = z.object({ id: z.number().optional(), title: z.string().nullish(), url: z.string() });
type Source = z.infer<typeof source>;

const numbered = (sources: Source[]) =>
  sources.map(({ id, title, url }, index) => ({ number: id ?? index + 1, title: title || url, url }));

const chatReply = z
  .object({
    choices: z.array(z.object({ finish_reason: z.string().nullish(), message: z.object({ content: z.string() }) })),
    search_results: z.array(source).nullish(),
    citations: z.array(z.string()).nullish(),
  })
  .transform(({ choices: [choice], search_results, citations }) => ({
    text: choice?.message.content ?? '',
    sources: numbered(search_results ?? citations?.map((url) => ({ url })) ?? []),
    isCutShort: choice?.finish_reason === 'length',
  }));

const outputItem = z.object({
  type: z.string(),
  content: z.array(z.object({ text: z.string().optional() })).catch([]),
  results: z.array(source).catch([]),
});

const responsesReply = z
  .object({ status: z.string().nullish(), output: z.array(outputItem) })
  .transform(({ status, output }) => ({
    text: (output.findLast(({ type }) => type === 'message')?.content ?? []).map(({ text }) => text).join(''),
    sources: numbered(output.flatMap(({ type, results }) => (type === 'search_results' ? results : []))),
    isCutShort: status === 'incomplete',
  }));

/** OpenAI has two formats, and the address says which one is spoken. Perplexity now speaks only Responses. */
function requestFor(url: URL, model: string, { instructions, input, maySearch }: ModelPrompt) {
  if (/\/(responses|agent)$/.test(url.pathname)) {
    const tools = maySearch && model.startsWith('perplexity/') ? [{ type: 'web_search' }] : undefined;
    return { body: { model, instructions, input, tools }, reply: responsesReply };
  }
  const messages = [
    { role: 'system', content: instructions },
    { role: 'user', content: input },
  ];
  return { body: { model, messages }, reply: chatReply };
}

function endpoint(address: string) {
  const url = new URL(address);
  const path = url.pathname.replace(/\/$/, '');
  url.pathname = /\/(responses|agent|chat\/completions)$/.test(path) ? path : `${path}/chat/completions`;
  return url;
}

/** Whether a model can be asked. `reason` says why not, in words for an admin. */
export function modelStatus() {
  const { MODEL_URL, MODEL_NAME } = settings();
  if (!MODEL_URL || !MODEL_NAME) {
    return {
      isReady: false,
      reason: 'No writing model is connected. Whoever runs the server can connect one.',
    } as const;
  }
  const url = endpoint(MODEL_URL);
  if (mayContact(url.href)) return { isReady: true, name: MODEL_NAME, url } as const;
  return { isReady: false, reason: `The site is set to work offline, so ${url.host} is not contacted.` } as const;
}

/** Every failure is a refusal that says what went wrong. */
export async function askModel(prompt: ModelPrompt, timeoutSeconds = ANSWER_SECONDS): Promise<ModelAnswer> {
  const status = modelStatus();
  if (!status.isReady) throw new Refusal(status.reason);
  const key = settings().MODEL_KEY;
  const { body, reply } = requestFor(status.url, status.name, prompt);

  const response = await askService(status.url, {
    body: JSON.stringify(body),
    headers: { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) },
    timeoutSeconds,
    maxMegabytes: MAX_REPLY_MEGABYTES,
  }).catch(({ message }: Error) => {
    // Some endpoints quote the key that they refuse.
    throw new Refusal(key ? message.replaceAll(key, '(the key)') : message, { status: 502 });
  });

  const { data } = reply.safeParse(await new Response(response?.bytes).json().catch(() => null));
  if (data?.text.trim()) return data;
  throw new Refusal(`${status.url.host} answered, but with no text in OpenAI's format.`, { status: 502 });
}

/** Asks for one word, which costs a few tokens. It never throws. */
export async function checkModel(): Promise<CheckResult> {
  const status = modelStatus();
  if (!status.isReady) return { state: 'not-set-up', message: status.reason };
  return askModel({ instructions: 'Answer in one word.', input: 'Say OK.' }, CHECK_SECONDS).then(
    () => ({ state: 'working', message: `${status.name} answered at ${status.url.host}.` }),
    ({ message }: Error) => ({ state: 'failing', message }),
  );
}
