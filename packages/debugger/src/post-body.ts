import { BODY_LIMIT } from '@vibegate/github-io/internal';
import { joinBlocks, type Block } from './markdown.ts';
import { formatMarker, type Marker } from './marker.ts';

export const CUT_NOTE = '**The rest was cut to fit the size limit.**';

/** The marker, the blocks and the ending. What does not fit is taken from the last blocks, so links go first or in the ending. */
export function postBody(marker: Marker, blocks: readonly Block[], ending: readonly Block[] = []): string {
  const start = `${formatMarker(marker)}\n`;
  const whole = start + joinBlocks([...blocks, ...ending]);
  if (whole.length <= BODY_LIMIT) return whole;
  const end = `\n${joinBlocks([CUT_NOTE, ...ending])}`;
  return start + cutLines(joinBlocks(blocks), BODY_LIMIT - start.length - end.length) + end;
}

/** A post without its marker, as people have left it. The website saves an edit with CRLF. */
export function visibleText(body: string): string {
  return body
    .replace(/^<!--.*?-->/, '')
    .replaceAll('\r\n', '\n')
    .trim();
}

/** Inline code never spans lines, so a cut between two can leave only a fence open, and that is closed. */
function cutLines(markdown: string, room: number): string {
  let kept = '';
  let fence = '';
  for (const line of markdown.split('\n')) {
    const fenceAfter = fenceOpenAfter(line, fence);
    if (kept.length + line.length + fenceAfter.length + 2 > room) break;
    kept += `${line}\n`;
    fence = fenceAfter;
  }
  return fence === '' ? kept : `${kept}${fence}\n`;
}

function fenceOpenAfter(line: string, open: string): string {
  if (open === '') return /^(`{3,})[^`]*$/.exec(line)?.[1] ?? '';
  return line === open ? '' : open;
}
