import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import Stripe from 'stripe';
import { Account, invalid, Rejection, type Event, type Line } from './account';

const SECRET_KEY = 'sk_test_double';
const WEBHOOK_SECRET = 'whsec_double';
const DAY_SECONDS = 24 * 3600;

/** 'down' drops every request. The others meet writes: carried out and then dropped, answered 500, or answered 400. */
type Fault = 'down' | 'lost-reply' | 'error' | 'rejects';

const list = <Item>(data: Item[]): Stripe.ApiList<Item> => ({ object: 'list', data, has_more: false, url: '' });

function linesOf(form: URLSearchParams) {
  const lines: Line[] = [];
  for (let line = 'line_items[0]'; form.has(`${line}[quantity]`); line = `line_items[${lines.length}]`) {
    lines.push({
      description: form.get(`${line}[price_data][product_data][name]`),
      amount_total: Number(form.get(`${line}[price_data][unit_amount]`)) * Number(form.get(`${line}[quantity]`)),
    });
  }
  return lines;
}

function expiryOf(form: URLSearchParams) {
  const now = Math.floor(Date.now() / 1000);
  const expiry = Number(form.get('expires_at') ?? now + DAY_SECONDS);
  if (expiry < now + 1800 || expiry > now + DAY_SECONDS)
    throw invalid('expires_at must be 30 minutes to 24 hours away.');
  return expiry;
}

function callApi(account: Account, method: string, url: URL, form: URLSearchParams) {
  const [, id = '', action = ''] = /^\/v1\/checkout\/sessions\/(\w+)(\/expire)?$/.exec(url.pathname) ?? [];
  switch (`${method} ${id ? `session${action}` : url.pathname}`) {
    case 'POST /v1/checkout/sessions':
      return account.open(url.origin, linesOf(form), {
        success_url: form.get('success_url'),
        cancel_url: form.get('cancel_url'),
        customer_email: form.get('customer_email'),
        expires_at: expiryOf(form),
      });
    case 'GET /v1/checkout/sessions':
      return list(account.sessions.slice(-1));
    case 'GET session': {
      const session = account.session(id);
      const expands = session.payment_intent && url.searchParams.get('expand[0]') === 'payment_intent';
      return expands ? { ...session, payment_intent: account.intent(session.payment_intent) } : session;
    }
    case 'POST session/expire':
      return account.expire(id);
    case 'POST /v1/refunds':
      return account.refund(form.get('payment_intent'), Number(form.get('amount')), {
        refund_id: form.get('metadata[refund_id]') ?? '',
      });
    case 'GET /v1/refunds':
      return list(account.refundsOf(url.searchParams.get('payment_intent')).reverse());
    case 'GET /v1/disputes':
      return list(account.disputes.filter((one) => one.payment_intent === url.searchParams.get('payment_intent')));
    default:
      throw invalid(`Unrecognized request URL (${method}: ${url.pathname})`, 'resource_missing');
  }
}

function checkoutPage(account: Account, id: string) {
  const { amount_total, cancel_url } = account.session(id);
  const lines = account.lines.get(id)?.map((line) => `<li>${line.description}: $${line.amount_total / 100}</li>`);
  return `<!doctype html><title>Checkout double</title><link rel="icon" href="data:,">
    <h1>Pay $${amount_total / 100}</h1><ul>${lines?.join('')}</ul>
    <form method="post"><button name="method" value="card">Pay by card</button>
    <button name="method" value="bank">Pay by bank</button></form><a href="${cancel_url}">Back</a>`;
}

/** Stripe's API and its checkout page, on loopback. Events are signed, and are sent only when a test says so. */
export async function startStripe() {
  const account = new Account();
  const replies = new Map<string, { body: string; status: number; reply: string }>();
  const state = { fault: null as Fault | null, received: [] as string[] };

  function answer({ method = 'GET', headers }: http.IncomingMessage, url: URL, body: string) {
    const key = String(headers['idempotency-key'] ?? '');
    const earlier = replies.get(key);
    if (earlier?.body === body) return earlier;
    let outcome;
    try {
      if (headers.authorization !== `Bearer ${SECRET_KEY}`)
        throw new Rejection(401, {
          type: 'invalid_request_error',
          message: `Invalid API Key: ${headers.authorization}`,
        });
      if (earlier) throw new Rejection(400, { type: 'idempotency_error', message: 'The key had other parameters.' });
      if (method === 'POST' && state.fault === 'error')
        throw new Rejection(500, { type: 'api_error', message: 'Error' });
      if (method === 'POST' && state.fault === 'rejects') throw invalid('The charge is disputed.', 'charge_disputed');
      outcome = { status: 200, reply: JSON.stringify(callApi(account, method, url, new URLSearchParams(body))) };
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      outcome = { status: error.status, reply: JSON.stringify({ error: error.body }) };
    }
    if (key && !earlier) replies.set(key, { body, ...outcome });
    return outcome;
  }

  const server = http.createServer(async (request, response) => {
    const url = new URL(request.url ?? '', `http://${request.headers.host}`);
    const body = await text(request);
    state.received.push(`${request.method} ${decodeURIComponent(`${request.url} ${body}`)}`);
    const id = /^\/pay\/(\w+)$/.exec(url.pathname)?.[1];
    if (id && request.method === 'GET')
      return response.writeHead(200, { 'content-type': 'text/html' }).end(checkoutPage(account, id));
    if (id) {
      const { success_url } = account.pay(id, body === 'method=bank' ? 'bank' : 'card');
      return response.writeHead(303, { location: success_url?.replace('{CHECKOUT_SESSION_ID}', id) }).end();
    }
    if (state.fault === 'down') return request.socket.destroy();
    const { status, reply } = answer(request, url, body);
    if (state.fault === 'lost-reply' && request.method === 'POST') return request.socket.destroy();
    response.writeHead(status, { 'content-type': 'application/json', 'stripe-should-retry': 'false' }).end(reply);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  function sign(event: Event) {
    const payload = JSON.stringify(event, null, 2);
    return { payload, signature: Stripe.webhooks.generateTestHeaderString({ payload, secret: WEBHOOK_SECRET }) };
  }

  return Object.assign(state, {
    account,
    sign,
    env: {
      STRIPE_SECRET_KEY: SECRET_KEY,
      STRIPE_WEBHOOK_SECRET: WEBHOOK_SECRET,
      STRIPE_API_ORIGIN: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    },
    /** Posts the events that wait, and gives the status of each answer. */
    async deliver(siteUrl: string) {
      const statuses: number[] = [];
      for (const { payload, signature } of account.events.splice(0).map(sign)) {
        const request = { method: 'POST', body: payload, headers: { 'stripe-signature': signature } };
        statuses.push((await fetch(`${siteUrl}/api/stripe/webhook`, { ...request, redirect: 'manual' })).status);
      }
      return statuses;
    },
    stop: () => (server.closeAllConnections(), server.close()),
  });
}
