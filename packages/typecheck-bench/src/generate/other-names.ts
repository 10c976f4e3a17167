const SYNONYMS = [
  'add append insert',
  'args params inputs',
  'callback handler listener',
  'check verify validate',
  'close stop finish',
  'closed stopped finished',
  'complete done finish',
  'config options settings',
  'count total amount',
  'create make build',
  'current active',
  'data payload content',
  'delay timeout duration',
  'destination target',
  'error failure problem',
  'file filename path',
  'find lookup search',
  'folder directory dir',
  'format render describe',
  'get read load fetch',
  'id key',
  'index position offset',
  'item entry element',
  'items entries elements',
  'kind type variant',
  'length size',
  'limit max',
  'line row',
  'message text description',
  'name title label',
  'next following',
  'parse decode',
  'reason cause',
  'remove delete drop',
  'result outcome output',
  'run execute',
  'source origin input',
  'start begin open',
  'status state phase',
  'url link address',
  'value val',
  'write save store',
].map((group) => group.split(' '));

/** What someone might have called the same thing. They follow no one pattern, which would mark the place. */
export function otherNames(name: string): string[] {
  const isConstant = /^[A-Z][A-Z\d]*(_[A-Z\d]+)*$/.test(name) && name.length > 2;
  if (!isConstant && !/^([a-z]|[A-Z][a-z])[a-z\d]+([A-Z][a-z\d]+)*$/.test(name)) return [];
  const words = name.split(isConstant ? '_' : /(?=[A-Z])/).map((word) => word.toLowerCase());

  const reworded = words.flatMap((word, index) =>
    SYNONYMS.filter((group) => group.includes(word))
      .flatMap((group) => group.filter((other) => other !== word))
      .map((other) => words.with(index, other)),
  );
  const shortened = words.length > 2 ? [words.slice(1), words.toSpliced(1, 1)] : [];
  const last = words.at(-1) ?? '';
  const singular = /[a-z]{2}[dgklmnprtw]s$/.test(last) ? [[...words.slice(0, -1), last.slice(0, -1)]] : [];

  return [...reworded, ...shortened, ...singular].map((parts) => {
    if (isConstant) return parts.join('_').toUpperCase();
    const joined = parts.map((part) => part.charAt(0).toUpperCase() + part.slice(1)).join('');
    return /^[A-Z]/.test(name) ? joined : joined.charAt(0).toLowerCase() + joined.slice(1);
  });
}
