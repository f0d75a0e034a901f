/** Quoted where a POSIX shell would need it. */
export const shellWord = (text: string): string =>
  /^[\w/.:@+-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`
