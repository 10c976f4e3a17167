/** The names in a printed type, outside its string literals. */
export function namesIn(type: string): string[] {
  return type.replaceAll(/"[^"]*"/g, '').match(/\b[A-Z][\w$]*/g) ?? [];
}

/** The keys of a printed object type. The compiler shortens a long one, and then the list is not whole. */
export function keysOf(type: string): { readonly keys: string[]; readonly isWhole: boolean } | null {
  if (!type.startsWith('{')) return null;
  const members = splitAtTop(type.slice(1, type.lastIndexOf('}')), ';');
  const keys = members.flatMap(
    (member) => /^(?:readonly )?["']?([\w$-]+)["']?\??[:(]/.exec(member)?.[1] ?? [],
  );
  return { keys, isWhole: type.endsWith('}') && keys.length === members.length };
}

/** A test for types that agree with this one, apart from type arguments, `undefined` and the order of a union. */
export function sameTypeAs(target: string): (type: string) => boolean {
  const wanted = outline(target);
  const word = /[\w$]+/.exec(wanted)?.[0] ?? '';
  // It is put to every prop of a library, and most can be ruled out at a glance.
  return (type) => type.includes(word) && outline(type) === wanted;
}

function outline(type: string): string {
  return splitAtTop(type, '|')
    .filter((member) => member !== 'undefined')
    .map((member) => member.replace(/^([\w$.]+)<.*>(?=(?:\[\])*$)/, '$1'))
    .toSorted()
    .join('|');
}

function splitAtTop(text: string, separator: string): string[] {
  const parts = [''];
  let depth = 0;
  for (const [token] of text.matchAll(/"(?:[^"\\]|\\.)*"|=>|[^]/g)) {
    if (token.length === 1 && '({[<'.includes(token)) depth += 1;
    else if (token.length === 1 && ')}]>'.includes(token)) depth -= 1;
    if (token === separator && depth === 0) parts.push('');
    else parts[parts.length - 1] += token;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}
