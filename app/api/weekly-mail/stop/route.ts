import { WEEKLY_MAIL_PAGE } from '#lib/domain/figures/weekly-mail';
import { chooseWeeklyMailByLink } from '#lib/server/figures/weekly-choice';
import { stopHandlers } from '#lib/server/mail/stop-handlers';

const stop = stopHandlers(WEEKLY_MAIL_PAGE, (token) => chooseWeeklyMailByLink(token, true));

export const GET = stop.showButton;
export const POST = stop.inOneClick;
