import { addDays, newYorkDate } from '#lib/domain/calendar';
import { standingText } from '#lib/domain/comparables/standing';
import { count, plural } from '#lib/domain/format';
import { blocks, leasingDesk } from '#lib/domain/mail/compose';
import type { Mail } from '#lib/domain/mail/mail';
import { BRANDS } from '#lib/domain/site/site';
import type { SiteSettings } from '#lib/domain/site/site-settings';
import { spaceFiguresPath, SPACES_PATH } from '#lib/domain/spaces/pages';
import { DEFINITIONS, FIGURE_NAMES, FIGURES, figureText, shortDate } from './figures';
import type { Figures, WeekSummary } from './shapes';

/** Its token goes in the query, since visits are counted by path. */
export const WEEKLY_MAIL_PAGE = '/weekly-mail';
export const NAMED_SPACES = { busiest: 5, quietest: 3 };

const SENT_AT_HOUR = 8;
const HOUR_MS = 3_600_000;

/** The Monday that begins the latest week to be summed up. A week comes due on the next Monday morning in New York. */
export function dueWeek(now: Date) {
  const day = newYorkDate(new Date(now.getTime() - SENT_AT_HOUR * HOUR_MS));
  return addDays(day, -7 - ((new Date(day).getUTCDay() + 6) % 7));
}

const isEmpty = (figures: Figures) => FIGURE_NAMES.every((name) => figures[name] === 0);

export const hasNews = ({ week, spaces }: WeekSummary) => !isEmpty(week) || spaces.some(({ miss }) => miss);

const figuresText = (figures: Figures) =>
  FIGURE_NAMES.flatMap((name) => (figures[name] > 0 ? figureText(name, figures[name]) : [])).join(', ') || 'No views';

function spaceText({ id, title, isSample, figures, standing, miss }: WeekSummary['spaces'][number], siteUrl: string) {
  return [
    `${title}${isSample ? ' (sample listing)' : ''}`,
    `${figuresText(figures)}.`,
    standing && `Rent: ${standingText(standing).toLowerCase()} the median of ${standing.count} similar spaces nearby.`,
    miss && `Near miss: ${miss}.`,
    siteUrl + spaceFiguresPath(id),
  ]
    .filter(Boolean)
    .join('\n');
}

type Reader = { address: string; landlord: string; stopUrl: string };

export function weeklyMail(
  monday: string,
  summary: WeekSummary,
  reader: Reader,
  settings: SiteSettings,
  siteUrl: string,
): Mail {
  const { week, weekBefore, onMarket, spaces } = summary;
  const desk = leasingDesk(BRANDS[0], settings);
  const dates = `${shortDate(monday)} to ${shortDate(addDays(monday, 6))}`;
  const list = (heading: string, isQuiet: boolean) => {
    const some = spaces.filter((space) => space.isQuiet === isQuiet);
    return some.length > 0 && blocks(heading, ...some.map((space) => spaceText(space, siteUrl)));
  };
  return {
    from: desk,
    to: { name: '', address: reader.address },
    replyTo: desk,
    subject: `Your spaces, ${dates}: ${figureText('views', week.views)} and ${figureText('inquiries', week.inquiries)}`,
    text: blocks(
      `${reader.landlord} has ${plural(onMarket, 'space')} on the market on ${desk.name}. From ${dates}:`,
      FIGURE_NAMES.map(
        (name) => `${FIGURES[name].label}: ${count(week[name])} (${count(weekBefore[name])} the week before)`,
      ).join('\n'),
      list('THE MOST INTEREST', false),
      list('THE LEAST INTEREST', true),
      `All of your spaces, each with its figures:\n${siteUrl}${SPACES_PATH}`,
      `${Object.values(DEFINITIONS).join(' ')} A near miss is a search that the space fails by one limit alone.`,
      `We send this on Mondays, when there is something to tell. To stop it:\n${reader.stopUrl}`,
    ),
    unsubscribeUrl: reader.stopUrl,
  };
}
