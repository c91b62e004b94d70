const EXTENSION = /(?<=[\d\s,])(?:ext(?:ension)?\.?|x|#)\s*(\d{1,6})\b/i;
const WHOLE_NUMBER = /^(?:\+?1?([2-9]\d{9})|(\+[2-9]\d{7,14}))$/;
/** An area code and a word, as in 212-555-LOFT. Only a word in capitals may have spaces in it. */
const WITH_WORD = /^\+?1?[\s.-]*\(?([2-9]\d\d)\)?[\s.-]*([\da-zA-Z.-]+(?: [\dA-Z]+)*)(?: \(.*)?$/;
const KEYS = '22233344455566677778889999';

function spelledOut(number: string) {
  const [, area, word = ''] = WITH_WORD.exec(number) ?? [];
  const keys = word.replace(/\W/g, '').replace(/[a-z]/gi, (letter) => KEYS[parseInt(letter, 36) - 10]!);
  // A word may run past the number's end, and the exchange ignores the rest.
  return /[a-z]/i.test(word.replace(/\W/g, '').slice(0, 7)) && keys.length >= 7 ? area + keys.slice(0, 7) : null;
}

/** What a phone would dial. `isWhole` is false unless that is one number with its area code. */
export function dialled(phone: string) {
  const extension = EXTENSION.exec(phone);
  const number = phone
    .slice(0, extension?.index)
    .replace(/[\s,]+$/, '')
    .trim();
  const digits = spelledOut(number) ?? number.replace(/[^\d+]/g, '');
  const [, national, foreign] = WHOLE_NUMBER.exec(digits) ?? [];
  return {
    number: national ? `+1${national}` : digits,
    extension: extension?.[1],
    isWhole: Boolean(national ?? foreign),
  };
}
