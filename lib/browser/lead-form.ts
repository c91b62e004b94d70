import { FORM_KEY, typedText, type FormAction } from '#lib/domain/forms/outcome';
import { parseInput } from '#lib/domain/parse-input';
import { encode, fingerprint } from './drafts/encoding';
import { firstTouch } from './first-touch';
import { postJson } from './post-json';
import { visitId } from './storage';

export type LeadOptions<Reply = unknown> = {
  url: string;
  /** The one record that it concerns, if any, which then has a draft of its own. */
  about?: string;
  schema: Parameters<typeof parseInput>[0];
  /** What is checked and sent beside the text of the fields. */
  extra?(form: FormData): object;
  /** Other files make it another lead. */
  files?: File[];
  /** Runs once the form is valid, and adds to what is sent. */
  attach?(key: string): Promise<object>;
  onReply?(reply: Reply, form: FormData): void;
  success?: string;
  failure: string;
};

let routesBase = '/api';

/** Sends this page's leads through routes of its own, as a shortlist does, until the returned function is called. */
export function relayLeads(base: string) {
  routesBase = base;
  return () => void (routesBase = '/api');
}

/** The props of a `Form` that posts to one of the site's JSON routes. It is checked here first, in its schema's order. */
export function leadForm<Reply>(options: LeadOptions<Reply>) {
  const { url, about, schema, extra, files = [], attach, onReply, success, failure } = options;
  const action: FormAction = async (form) => {
    const { [FORM_KEY]: formKey = '', ...typed } = typedText(form);
    const filled = Object.fromEntries(Object.entries(typed).filter(([, text]) => text !== ''));
    const input = { ...filled, consent: form.has('consent'), ...extra?.(form) };
    const lead = parseInput(schema, { ...input, ...firstTouch(), visitId: visitId() }) as object;

    // The routes take one key for one content, so a lead that was changed after a lost reply gets another.
    const content = fingerprint(encode([input, files]));
    const key = formKey.slice(0, -content.length) + content;
    const reply = await postJson<Reply>(
      url.replace('/api', routesBase),
      { ...lead, ...(await attach?.(key)) },
      { headers: { 'idempotency-key': key } },
    );
    onReply?.(reply, form);
    return { done: success };
  };
  return {
    action,
    failure,
    draft: [url, about].join(),
    noValidate: true,
    resets: true,
    toastsProblems: true,
    inBackground: true,
  };
}
