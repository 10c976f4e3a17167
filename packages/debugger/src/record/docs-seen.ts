import { unknownName } from '@vibegate/classifier/internal';
import type { Environment } from '@vibegate/runner/internal';
import type { Diagnosis } from '../diagnose.ts';
import { comparePage } from '../docs-evidence.ts';
import { findMentions, readDocsTexts, type DocsLine } from '../docs-files-evidence.ts';
import { cutText } from './cut-text.ts';

export interface DocsSeen {
  /** The docs command, the guide's name, or a docs file with a line. */
  readonly source: string;
  readonly text: string;
  /** The part that the types contradict. */
  readonly quote: string | null;
}

const LINES_AROUND = 30;
const MOST_PASSAGES = 3;

/** The subject's page or passages, and the guide where it has a part in the failure or is all that there is to read. */
export async function readDocsSeen(
  environment: Environment,
  failure: Pick<Diagnosis, 'example' | 'class' | 'quotes' | 'docs'>,
): Promise<DocsSeen[]> {
  const { target, guide, docsProblem } = environment;
  const { about } = failure.example;
  const quoted = failure.quotes?.find(({ source }) => source !== 'code' && source !== 'compiler')?.text;
  const describe = (source: string, text: string): DocsSeen => ({
    source,
    text: cutText(text),
    quote: quoted !== undefined && text.includes(quoted) ? quoted : null,
  });

  if (environment.docsFolder !== null) {
    const texts = readDocsTexts(environment);
    return findPassages(environment, failure).map(({ file, line }) => {
      const lines = texts.get(file)?.split(/\r\n?|\n/) ?? [];
      return describe(
        `${file}:${line}`,
        lines.slice(Math.max(0, line - 1 - LINES_AROUND), line + LINES_AROUND).join('\n'),
      );
    });
  }

  const seen: DocsSeen[] = [];
  if (about?.name && target.docs?.command && docsProblem === null) {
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

/** Where the docs make the error, or else have the wrong name, or else first name the subject. */
function findPassages(
  environment: Environment,
  { docs, example }: Pick<Diagnosis, 'docs' | 'example'>,
): DocsLine[] {
  const drifts =
    docs.status === 'compared' ? docs.drifts.flatMap(({ file, line }) => (file ? { file, line } : [])) : [];
  if (drifts.length > 0 || !example.about) return drifts.slice(0, MOST_PASSAGES);
  const [wrong, subject] = [unknownName(example), example.about.name].map((name) =>
    name?.replace(/.*\./, ''),
  );
  return [
    ...(wrong ? findMentions(environment, wrong, example.signature) : []),
    ...(subject ? findMentions(environment, subject) : []),
  ].slice(0, 1);
}
