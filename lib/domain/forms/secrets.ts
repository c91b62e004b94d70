const SECRET = /password|passphrase|token|secret|api.?key|birth|bday|one-time-code|^ssn|^dob$|^ein(number)?$|^cc-/i;

/** By a control's name, type or `autocomplete`: what is never stored in a browser, nor sent back to one. */
export const isSecret = (word: string) => SECRET.test(word);
