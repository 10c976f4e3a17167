/** GitHub refuses a longer body. */
export const BODY_LIMIT = 65_536;
const NOTE = '\n\n_The rest was cut to fit the size limit._';

/** Cuts Markdown to the limit. Its first line may be a hidden marker, and quoted text must stay quoted. */
export async function fitBody(body: string, limit = BODY_LIMIT): Promise<string> {
  if (body.length <= limit) return body;
  const { fromMarkdown } = await import('mdast-util-from-markdown');
  const marker = /^<!--.*/.exec(body)?.[0] ?? '';

  for (let room = limit - NOTE.length; room >= marker.length;) {
    const kept = body.slice(0, room).replace(/[\uD800-\uDBFF]$/, '');
    // The note ends up inside a block of code exactly when that block's fence is open.
    const last = fromMarkdown(kept + NOTE).children.at(-1);
    if (last?.type !== 'code') return marker + withoutHalfSpan(kept.slice(marker.length)) + NOTE;

    const start = last.position?.start.offset ?? 0;
    const fence = /^\s*(`+|~+)/.exec(kept.slice(start))?.[1] ?? '';
    const closed = `${kept}\n${fence}${NOTE}`;
    if (closed.length <= limit) return closed;
    room = Math.max(start, room - (closed.length - limit));
  }
  throw new Error(
    `Expected a body's first line to fit in ${limit} characters, but it has ${marker.length}. It is a marker, which cannot be cut.`,
  );
}

/** Half a span of code is no longer code, and could mention someone. */
function withoutHalfSpan(text: string): string {
  const backtick = text.indexOf('`', text.lastIndexOf('\n') + 1);
  const isFence = /^\s*`+\s*$/.test(text.slice(text.lastIndexOf('\n') + 1));
  return backtick === -1 || isFence ? text : text.slice(0, backtick);
}
