const ABOUT_MY_LIST = /My List|Add to List|Compare and share/;

/** The answers as they are given while My List is off: no sentence sends a visitor to it. */
export const withoutMyList = <Faq extends { answer: string }>(faqs: Faq[]) =>
  faqs
    .map((faq) => ({
      ...faq,
      answer: faq.answer
        .split(/(?<=[.!?]) /)
        .filter((sentence) => !ABOUT_MY_LIST.test(sentence))
        .join(' '),
    }))
    .filter(({ answer }) => answer);
