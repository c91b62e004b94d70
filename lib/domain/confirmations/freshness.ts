import { dateText } from '#lib/domain/format';
import type { Freshness } from './shapes';

/** Half a month past the monthly mail, so a contact who answers it never has a stale space. */
export const STALE_AFTER_DAYS = 45;

const CONFIRMERS = { contact: 'the listing’s contact', team: 'our team', landlord: 'the landlord' };

export const confirmationText = ({ confirmedOn, confirmedBy }: Freshness) =>
  confirmedOn && confirmedBy
    ? `Last confirmed ${dateText(confirmedOn)} by ${CONFIRMERS[confirmedBy]}`
    : 'Availability not confirmed yet';

/** Worth saying only when it is the later news. */
export const changeText = ({ confirmedOn, changedOn }: Freshness) =>
  changedOn && changedOn > (confirmedOn ?? '') ? `Details received ${dateText(changedOn)}` : null;
