/** An address at a domain that is reserved for examples, where nobody reads mail. */
export const isPlaceholderAddress = (address: string) => /[@.](example\.(com|net|org)|invalid)\.?$/i.test(address);
