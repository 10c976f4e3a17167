import { parseSignature } from '@vibegate/signature';

export type FailureClass = 'docs' | 'setup' | 'api' | 'noise' | 'variance';

export interface Evidence {
  readonly signature: string;
  readonly isAboutLibrary: boolean;
  /** For a module that was not found: whether the package does export it. */
  readonly isExportedSubpath: boolean;
  readonly docs: DocsEvidence;
  /** What other targets have and this one lacks, such as "a guide". */
  readonly missingGuidance: readonly string[];
}

/** What came of running the docs command and comparing its output with the types. */
export type DocsEvidence =
  | {
      readonly status: 'compared';
      readonly drifts: readonly { readonly signature: string; readonly reason: string }[];
    }
  | { readonly status: 'not-compared'; readonly reason: string };

export interface Classification {
  readonly class: FailureClass;
  readonly reason: string;
}

/** `docs`, `setup` and `api` are candidates: they stand only if the gate reproduces the failure. */
export function classify({
  signature,
  isAboutLibrary,
  isExportedSubpath,
  docs,
  missingGuidance,
}: Evidence): Classification {
  if (parseSignature(signature).kind === 'unknown-module' && isExportedSubpath) {
    return {
      class: 'noise',
      reason: 'The package does export this path, so the import is right and the harness is at fault.',
    };
  }
  if (!isAboutLibrary) {
    return {
      class: 'variance',
      reason: "The error is in the agent's own code, not in its use of the library.",
    };
  }

  const drift =
    docs.status === 'compared' ? docs.drifts.find((each) => each.signature === signature) : undefined;
  if (drift) return { class: 'docs', reason: drift.reason };
  if (missingGuidance.length > 0) {
    return {
      class: 'setup',
      reason: `This target lacks ${missingGuidance.join(' and ')}, which another target has.`,
    };
  }
  return docs.status === 'compared'
    ? {
        class: 'api',
        reason: 'No prop, import or example in the docs contradicts the types on this point.',
      }
    : {
        class: 'api',
        reason: `The docs could not be compared with the types, so they may be at fault too: ${docs.reason}.`,
      };
}
