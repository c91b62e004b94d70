import { dateText } from '#lib/domain/format';

/** Half a month past the monthly mail, so a contact who answers it never has a stale space. */
export const STALE_AFTER_DAYS = 45;

/** Only a person confirms a space. `changedOn` is when a source last said something new, which is not the same. */
export type Freshness = {
  confirmedOn: string | null;
  confirmedBy: 'contact' | 'team' | null;
  changedOn: string | null;
};

const CONFIRMERS = { contact: 'the listing’s contact', team: 'our team' };

export const confirmationText = ({ confirmedOn, confirmedBy }: Freshness) =>
  confirmedOn && confirmedBy
    ? `Last confirmed ${dateText(confirmedOn)} by ${CONFIRMERS[confirmedBy]}`
    : 'Availability not confirmed yet';

/** Worth saying only when it is the later news. */
export const changeText = ({ confirmedOn, changedOn }: Freshness) =>
  changedOn && changedOn > (confirmedOn ?? '') ? `Details received ${dateText(changedOn)}` : null;
