import { isRenderSignature, parseSignature, type Finding } from '@vibegate/signature';
import { findDrifts, type Mistake } from './find-drifts.ts';

export type FailureClass = 'docs' | 'setup' | 'api' | 'noise' | 'variance';

export interface Evidence {
  readonly signature: string;
  readonly isAboutLibrary: boolean;
  /** For a module that was not found: whether the package does export it. */
  readonly isExportedSubpath: boolean;
  readonly docs: DocsEvidence;
  /** What other targets have and this one lacks, such as "a guide". */
  readonly missingGuidance: readonly string[];
  /** One occurrence, to quote from. */
  readonly example?: Pick<Finding, 'message' | 'evidence' | 'isInferred'>;
  /** The error that this one follows from. */
  readonly cause?: Evidence;
  /** What the gate said, if fresh trials did not show the failure again. */
  readonly notReproduced?: string;
}

/** What came of comparing the docs that the agent could see with the types. */
export type DocsEvidence = (
  | { readonly status: 'compared'; readonly drifts: readonly DocsDrift[] }
  | { readonly status: 'not-compared'; readonly reason: string }
) & {
  /** Other places, as `FILE:LINE`, where the docs may make the same error. Left out where none were looked for. */
  readonly mentions?: readonly string[];
};

interface DocsDrift extends Mistake {
  readonly reason: string;
  readonly quote?: string | null;
  readonly source?: string;
}

export interface Classification {
  readonly class: FailureClass;
  readonly reason: string;
  /** The words that the class rests on, where the evidence has any. `source` is `code`, `compiler`, `browser`, or where the docs say it. */
  readonly quotes?: readonly { readonly source: string; readonly text: string }[];
}

/** `docs`, `setup` and `api` are candidates: they stand only if the gate reproduces the failure. */
export function classify(evidence: Evidence): Classification {
  const { example } = evidence;
  const { drift, ...classification } = decide(evidence);
  const quotes = [
    { source: 'code', text: example?.evidence },
    { source: isRenderSignature(evidence.signature) ? 'browser' : 'compiler', text: example?.message },
    { source: drift?.source ?? 'docs', text: drift?.quote },
  ].flatMap(({ source, text }) => (text ? [{ source, text }] : []));
  return quotes.length > 0 ? { ...classification, quotes } : classification;
}

function decide(evidence: Evidence): Classification & { readonly drift?: DocsDrift } {
  const {
    signature,
    isAboutLibrary,
    isExportedSubpath,
    docs,
    missingGuidance,
    cause,
    example,
    notReproduced,
  } = evidence;
  if (cause) {
    const ofCause = decide(cause);
    return { ...ofCause, reason: `It follows from \`${cause.signature}\`. ${ofCause.reason}` };
  }
  if (parseSignature(signature).kind === 'unknown-module' && isExportedSubpath) {
    return {
      class: 'noise',
      reason: 'The package does export this path, so the import is right and the harness is at fault.',
    };
  }
  if (notReproduced !== undefined) return { class: 'variance', reason: `Not reproducible. ${notReproduced}` };

  const [drift] = docs.status === 'compared' ? findDrifts(docs.drifts, { ...example, signature }) : [];
  if (drift) return { class: 'docs', reason: drift.reason, drift };
  const isInBrowser = isRenderSignature(signature);
  if (!isAboutLibrary && isInBrowser) {
    return {
      class: 'variance',
      reason: "Nothing that the browser saw points to the library, so it is taken for the agent's own slip.",
    };
  }
  if (!isAboutLibrary) {
    return {
      class: 'variance',
      reason: example?.isInferred
        ? "Nothing in the stored message points to the library, and the code was not kept, so it is taken for the agent's own slip."
        : "The error is in the agent's own code, not in its use of the library.",
    };
  }
  if (missingGuidance.length > 0) {
    return {
      class: 'setup',
      reason: `This target lacks ${missingGuidance.join(' and ')}, which another target has.`,
    };
  }
  if (isInBrowser) {
    return {
      class: 'api',
      reason:
        'It shows in the browser, where the page uses the library. Comparing the docs with the types cannot tell whether they warn of it.',
    };
  }
  return { class: 'api', reason: describeDocs(docs) };
}

function describeDocs(docs: DocsEvidence): string {
  const { mentions } = docs;
  const places = mentions?.length ? ` Look at ${mentions.join(', ')}.` : '';
  if (docs.status === 'not-compared') {
    return `The docs could not be compared with the types, so they may be at fault too: ${docs.reason}.${places}`;
  }
  if (mentions === undefined) {
    return 'No prop, import or example in the docs contradicts the types on this point.';
  }
  return places === ''
    ? 'Nothing in the docs that could be compared with the types makes this error.'
    : `The docs may be at fault too, in a part that could not be compared with the types.${places}`;
}
