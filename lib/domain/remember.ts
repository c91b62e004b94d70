const MOST_REMEMBERED = 5000;
const LONGEST_REMEMBERED = 300;

/** For a pure function of text that a large sheet calls with the same few values, row after row. */
export function remember<T>(compute: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    const before = known.get(text);
    if (before !== undefined) return before;
    if (known.size >= MOST_REMEMBERED) known.clear();
    const value = compute(text);
    if (text.length <= LONGEST_REMEMBERED) known.set(text, value);
    return value;
  };
}
