import { newYorkDate } from '#lib/domain/calendar';
import { readAssumptions } from '#lib/domain/costs/assumptions';
import { Refusal } from '#lib/domain/refusal';
import { shortlistRows } from '#lib/domain/shortlists/comparison';
import { csvDownload } from '#lib/server/http/csv-download';
import { handler } from '#lib/server/http/handler';
import { limitPerMinute } from '#lib/server/http/visitor';
import { requireReader } from '#lib/server/shortlists/access';
import { compareShortlist, readShortlist } from '#lib/server/shortlists/read-shortlist';
import { siteUrl } from '#lib/server/site/queries';

const DOWNLOADS_PER_MINUTE = 20;

export const GET = handler(async ({ nextUrl, headers }, { params }: { params: Promise<{ token: string }> }) => {
  const access = await requireReader((await params).token);
  const { assumptions, problems } = readAssumptions(nextUrl.searchParams);
  if (problems[0]) throw new Refusal(problems[0].message, { field: problems[0].field });
  await limitPerMinute(headers, 'comparison', DOWNLOADS_PER_MINUTE);
  const list = await readShortlist(access);
  const site = { url: siteUrl(), today: newYorkDate(new Date()) };
  return csvDownload('shortlist', [
    shortlistRows(list, await compareShortlist(list, { assumptions }), assumptions, site),
  ]);
});
