import type { Terms } from '#lib/domain/applications/application';
import { feesOf } from '#lib/domain/applications/fees';
import type { SiteSettings } from '#lib/domain/site/site-settings';
import { hasStripeKeys } from '#lib/gateways/settings';

/** The keys may have been taken away since payments were turned on. */
export const takesPayment = (settings: SiteSettings) => settings.payments_enabled && hasStripeKeys();

export const termsFor = (settings: SiteSettings, isAdmin: boolean): Terms => ({
  canApply: settings.applications_enabled || isAdmin,
  takesPayment: takesPayment(settings),
  fees: feesOf(settings),
  asksCriminalHistory: settings.criminal_history_enabled,
  retentionDays: settings.application_retention_days,
  admin: isAdmin ? { isOpenToVisitors: settings.applications_enabled, hasKeys: hasStripeKeys() } : null,
});
