/** Whom or what a question is put to. Its terms leave that out, yet 'Is it loud?' is not 'Can I be loud?'. */
const FRAMES = {
  us: /\b(?:you|your|u|ur|(?:web)?site|service|platform|is this an?)\b/i,
  me: /\b(?:i|im|we|me|my|our|us)\b/i,
  permission: /\b(?:allow\w*|permit\w*|ok|okay|(?:can|could|may) (?:i|we|my|our))\b/i,
  premises:
    /\b(?:the|this|that|my|our) (?:building|space|office|studio|loft|unit|place|property)|\b(?:is|does) it (?:open|close)|^(?:building|studio) /i,
};

export type Frame = keyof typeof FRAMES;

export const framesOf = (text: string) => (Object.keys(FRAMES) as Frame[]).filter((frame) => FRAMES[frame].test(text));
