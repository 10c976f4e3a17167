import type { Environment } from '@vibegate/runner/internal';
import type { Diagnosis } from '../diagnose.ts';
import { comparePage } from '../docs-evidence.ts';
import { cutText } from './cut-text.ts';

export interface DocsSeen {
  /** The docs command, or the guide's name. */
  readonly source: string;
  readonly text: string;
  /** The part that the types contradict. */
  readonly quote: string | null;
}

/** The subject's page, and the guide where it has a part in the failure or is all that there is to read. */
export async function readDocsSeen(
  environment: Environment,
  failure: Pick<Diagnosis, 'example' | 'class' | 'quotes'>,
): Promise<DocsSeen[]> {
  const { target, guide, docsProblem } = environment;
  const { about } = failure.example;
  const quoted = failure.quotes?.find(({ source }) => source !== 'code' && source !== 'compiler')?.text;
  const describe = (source: string, text: string): DocsSeen => ({
    source,
    text: cutText(text),
    quote: quoted !== undefined && text.includes(quoted) ? quoted : null,
  });

  const seen: DocsSeen[] = [];
  if (about?.name && target.docs && docsProblem === null) {
    const page = await comparePage(environment, about);
    const command = `${target.docs.command} ${target.docs.lookup}`.replaceAll('{name}', about.name);
    if (page) seen.push(describe(command, page.text));
  }
  const inGuide = describe(target.guide, guide);
  const isOnlySource = seen.length === 0 && Boolean(about?.name) && guide.includes(about?.name ?? '');
  if (guide !== '' && (failure.class === 'setup' || inGuide.quote !== null || isOnlySource)) {
    seen.push(inGuide);
  }
  return seen;
}
