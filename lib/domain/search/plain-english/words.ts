// Sources of patterns that several readers share.

/** Any of a list of patterns, in which '_' is a space. One list may hold another. */
export const anyOf = (words: string) => `(?:${words.trim().split(/\s+/).join('|').replaceAll('_', '\\x20')})`;

export const WE = String.raw`(?:i|we)(?:['’]?m|['’](?:re|ve|d|ll)| am| are)?`;
export const SPACE = `${anyOf('studio office loft workshop atelier (?:work_?)?space room suite spot place shop')}s?`;
export const MONTH =
  '(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)';
export const WANTS = anyOf(`need(?:s|ed|ing)? want(?:s|ed|ing)? look(?:ing?)? seek(?:s|ing)? search(?:ing)? hop(?:e|ing)
  hunting requires? prefers? would iso in_search ready_(?:for|to) trying_to interested in_the_market`);
export const FIRM = anyOf(`team company firm business practice agency start-?up non-?profit organi[sz]ation client group
  crew collective staff`);
