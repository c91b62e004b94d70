import { CONTACT_PAGE } from '#lib/domain/confirmations/contact-page';
import { chooseMail } from '#lib/server/confirmations/answer-as-contact';
import { stopHandlers } from '#lib/server/mail/stop-handlers';

const stop = stopHandlers(CONTACT_PAGE, (token) => chooseMail(token, true));

export const GET = stop.showButton;
export const POST = stop.inOneClick;
