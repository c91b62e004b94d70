import type { ZodType } from 'zod';
import type { SiteSettings } from '#lib/domain/site/site-settings';
import type { Mail } from './mail';

/** Null means that the mail is no longer wanted. The outbox composes too, so composing must change nothing. */
export type Composer<Facts> = (
  facts: Facts,
  settings: SiteSettings,
  siteUrl: string,
) => Mail | null | Promise<Mail | null>;

/** A composer for a job's payload, which an earlier release may have queued. */
export const withFacts =
  <Facts>(schema: ZodType<Facts>, compose: Composer<Facts>): Composer<unknown> =>
  (payload, ...site) =>
    compose(schema.parse(payload), ...site);
