import type { Forge, Issue } from '@vibegate/github-io';
import type { FailureRecord } from '@vibegate/report';
import { EARLIER_RUN } from '../close-night.ts';
import { quote } from '../markdown.ts';
import { readMarker, type Marker } from '../marker.ts';
import { CUT_NOTE, visibleText } from '../post-body.ts';

/** The comment that ended a night. Every release has written one, so it tells of nights that saved no reports. */
export interface Closing {
  readonly marker: Marker;
  readonly url: string;
  readonly failures: readonly Told[];
  readonly notMeasured: readonly string[];
  /** Whether it had no room for every failure. */
  readonly isCut: boolean;
}

export type Told = Pick<FailureRecord, 'signature' | 'target' | 'class' | 'verdict' | 'outcome' | 'reason'>;
type Named = Pick<Told, 'signature' | 'target'>;

const FAILURE =
  /^### (?<signature>`.*`) on (?<target>`.*`)\n\nClass `(?<name>[\w-]+)`, (?:not gated|verdict `(?<verdict>[\w-]+)`), (?<outcome>fixed|awaiting merge|commented|backed out|unchanged)\. (?<reason>.*)$/gm;
const NOT_MEASURED = /^### Not measured\n\n(`{3,}).*\n([^]*?)\n\1$/m;
const FENCED = /^(`{3,})[^`\n]*\n[^]*?\n\1$/gm;

export async function readClosing(forge: Forge, issue: Issue): Promise<Closing | null> {
  for (const comment of await forge.listComments(issue.number)) {
    const marker = readMarker(comment, 'closing');
    if (!marker) continue;
    const text = visibleText(comment.body);
    // What is fenced is quoted from a model or a compiler.
    const [latest = ''] = text.replaceAll(FENCED, '').split(`\n${EARLIER_RUN}\n`);
    const [start = ''] = text.split(`\n${EARLIER_RUN}\n`);
    return {
      marker,
      url: comment.url,
      failures: [...latest.matchAll(FAILURE)].map(({ groups }) => toTold(groups ?? {})),
      notMeasured: NOT_MEASURED.exec(start)?.[2]?.split('\n') ?? [],
      isCut: latest.includes(CUT_NOTE),
    };
  }
  return null;
}

/** A comment holds a name only as it is quoted: on one line, and of bounded length. */
export function nameOf({ target, signature }: Named): string {
  return `${quote(target)} ${quote(signature)}`;
}

function toTold({
  signature,
  target,
  name = '',
  verdict,
  outcome = '',
  reason,
}: Record<string, string>): Told {
  return {
    signature: unquote(signature),
    target: unquote(target),
    class: name,
    verdict: verdict ?? null,
    outcome: outcome.replace(' ', '-') as Told['outcome'],
    reason: unquote(reason),
  };
}

function unquote(code = ''): string {
  return code.replace(/^(`+)( ?)(.*)\2\1$/, '$3');
}
