export type ModelPrompt = { instructions: string; input: string; maySearch?: boolean };

export type ModelAnswer = {
  text: string;
  /** The pages that a searching model read. Its text cites them by number. */
  sources: { number: number; title: string; url: string }[];
  isCutShort: boolean;
};
