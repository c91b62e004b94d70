import { createHash, createHmac, timingSafeEqual } from 'node:crypto';
import { Refusal } from '#lib/domain/refusal';
import { brandOfHost } from '#lib/domain/site/site';
import { serverSettings, settings } from '#lib/gateways/settings';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { HIDDEN_ADDRESS, visitorNetwork } from './address';

const CROWD = 100;

export const requestHost = (headers: Headers) => headers.get('x-forwarded-host') ?? headers.get('host') ?? '';

export const requestBrand = (headers: Headers) => brandOfHost(requestHost(headers), settings().SECOND_BRAND_HOSTS);

export const keyedHash = (text: string) =>
  createHmac('sha256', serverSettings().APP_SECRET).update(text).digest('base64url');

/** Stands for the visitor's address without keeping it. The launcher or the host has vouched for the header. */
export const visitorKey = (headers: Headers) => keyedHash(visitorNetwork(headers.get('x-forwarded-for')));

export const isAddressHidden = (headers: Headers) => headers.get('x-forwarded-for') === HIDDEN_ADDRESS;

/** A limit for one address. Where a proxy hides addresses, all visitors are one, and share a far larger limit. */
export const allowance = (headers: Headers, forOne: number) => forOne * (isAddressHidden(headers) ? CROWD : 1);

/** Refuses with 429 once `subject` has asked more than `allowed` times in the window. */
export const countRequest = (scope: string, subject: string, allowed: number, minutes: number) =>
  resultOf(serviceClient().rpc('count_request', { scope, subject, allowed, window_seconds: minutes * 60 }));

export const limitPerMinute = (headers: Headers, scope: string, allowed: number) =>
  countRequest(scope, visitorKey(headers), allowance(headers, allowed), 1);

export const limitPerHour = (headers: Headers, scope: string, allowed: number) =>
  countRequest(scope, visitorKey(headers), allowance(headers, allowed), 60);

export function requireCronSecret(headers: Headers) {
  const digest = (text: string) => createHash('sha256').update(text).digest();
  if (!timingSafeEqual(digest(headers.get('authorization') ?? ''), digest(`Bearer ${serverSettings().CRON_SECRET}`))) {
    throw new Refusal('This route needs the cron secret.', { status: 401 });
  }
}
