import { isLoopback, settings } from '#lib/gateways/settings';
import { currentAdmin } from '#lib/server/admin/session';

/** An admin's searches are not demand. On a site that is only being tried, they are all that there is to show. */
export const isOwnVisit = async () => !isLoopback(settings().SITE_URL) && (await currentAdmin()) !== null;
