import { createHash, createHmac, timingSafeEqual } from 'node:crypto';
import { Refusal } from '#lib/domain/refusal';
import { brandOfHost } from '#lib/domain/site/site';
import { serverSettings, settings } from '#lib/gateways/settings';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';

export const requestHost = (headers: Headers) => headers.get('x-forwarded-host') ?? headers.get('host') ?? '';

export const requestBrand = (headers: Headers) => brandOfHost(requestHost(headers), settings().SECOND_BRAND_HOSTS);

export const keyedHash = (text: string) =>
  createHmac('sha256', serverSettings().APP_SECRET).update(text).digest('base64url');

/** Stands for the visitor's address without keeping it. The last entry is the one that our own proxy added. */
export function visitorKey(headers: Headers) {
  const address = headers.get('x-forwarded-for')?.split(',').at(-1)?.trim() ?? '';
  return keyedHash(address);
}

/** Refuses with 429 once `subject` has asked more than `allowed` times in the window. */
export const countRequest = (scope: string, subject: string, allowed: number, minutes: number) =>
  resultOf(serviceClient().rpc('count_request', { scope, subject, allowed, window_seconds: minutes * 60 }));

export const limitPerMinute = (headers: Headers, scope: string, allowed: number) =>
  countRequest(scope, visitorKey(headers), allowed, 1);

export const limitPerHour = (headers: Headers, scope: string, allowed: number) =>
  countRequest(scope, visitorKey(headers), allowed, 60);

export function requireCronSecret(headers: Headers) {
  const digest = (text: string) => createHash('sha256').update(text).digest();
  if (!timingSafeEqual(digest(headers.get('authorization') ?? ''), digest(`Bearer ${serverSettings().CRON_SECRET}`))) {
    throw new Refusal('This route needs the cron secret.', { status: 401 });
  }
}
