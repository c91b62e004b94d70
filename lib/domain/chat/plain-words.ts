import { wordsOf } from './terms';

/**
 * Words that only put a question about the open listing. This is far shorter than the FAQs' stop words, since
 * 'Can I put in a sink?' and 'How much was it?' are not 'Is there a sink?' and 'How much is it?'
 */
const PLAIN = new Set(
  `a an the it its this that there theres here is are does do has have got any what whats which how hows can could may
  i im we me my our you u they know confirm remind tell please pls about in of for on at with to and or also so um oh hey sorry
  come comes exactly again still currently actually really like if whether wondering curious just quick question one
  space place unit studio loft office suite listing spot`.split(/\s+/),
);

export const tellingWords = (text: string) => [
  ...wordsOf(text.replace(/^\W*ok(?:ay)?\b/i, '')).filter((word) => !PLAIN.has(word)),
  ...(text.match(/\d+/g) ?? []),
];

/** Two subjects make two questions only in a list. 'Does the elevator run at night?' is one, and neither answers it. */
export const isList = (message: string) => /\b(?:and|or)\b|[,&]|\/(?!\d)|\?./i.test(message);
