import type { Mail } from './mail';

const PRIVATE_LINK = /https?:\/\/\S*(?:[?&]token(?:_hash)?=|\/(?:my|shortlist)\/)\S+/g;

/** A link with a token lets its reader act as the recipient: confirm a space, agree to mail, or choose a password. */
export const withoutPrivateLinks = (mail: Mail): Mail => ({
  ...mail,
  text: mail.text.replace(PRIVATE_LINK, '[a private link, for the recipient alone]'),
  unsubscribeUrl: undefined,
});
