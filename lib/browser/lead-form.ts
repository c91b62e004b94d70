import { typedText, type FormAction } from '#lib/domain/forms/outcome';
import { parseInput } from '#lib/domain/parse-input';
import { firstTouch } from './first-touch';
import { postJson } from './post-json';
import { randomId, visitId } from './storage';

/** By route, so that sending the same again after a lost reply is not a second lead. */
const attempts = new Map<string, { content: string; key: string }>();

export type LeadOptions = {
  url: string;
  schema: Parameters<typeof parseInput>[0];
  /** What is checked and sent beside the text of the fields. */
  extra?(form: FormData): object;
  /** Other files make it another lead. */
  files?: File[];
  /** Runs once the form is valid, and adds to what is sent. */
  attach?(key: string): Promise<object>;
  success?: string;
  failure: string;
};

/** The props of a `Form` that posts to one of the site's JSON routes. It is checked here first, in its schema's order. */
export function leadForm({ url, schema, extra, files = [], attach, success, failure }: LeadOptions) {
  const action: FormAction = async (form) => {
    const filled = Object.fromEntries(Object.entries(typedText(form)).filter(([, text]) => text !== ''));
    const input = { ...filled, consent: form.has('consent'), ...extra?.(form), ...firstTouch(), visitId: visitId() };
    const lead = parseInput(schema, input) as object;

    const content = JSON.stringify([lead, files.map(({ name, size, lastModified }) => [name, size, lastModified])]);
    const earlier = attempts.get(url);
    const key = earlier?.content === content ? earlier.key : randomId();
    attempts.set(url, { content, key });
    await postJson(url, { ...lead, ...(await attach?.(key)) }, { headers: { 'idempotency-key': key } });
    attempts.delete(url);
    return { done: success };
  };
  return { action, failure, draft: url, noValidate: true, resets: true, toastsProblems: true, inBackground: true };
}
