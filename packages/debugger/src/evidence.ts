import type { Checker } from '@vibegate/checker';
import type { DocsEvidence, Evidence } from '@vibegate/classifier';
import { parseSignature, type Finding } from '@vibegate/signature';

export interface Witnesses {
  readonly checker: Pick<Checker, 'isExportedSubpath'>;
  readonly missingGuidance: readonly string[];
  readonly docsFor: (finding: Finding) => DocsEvidence | Promise<DocsEvidence>;
}

/** `siblings` are the findings of the same attempt, among which its cause may be. */
export async function gatherEvidence(
  finding: Finding,
  siblings: readonly Finding[],
  witnesses: Witnesses,
): Promise<Evidence> {
  const cause = findCause(finding, siblings, witnesses);
  return {
    signature: finding.signature,
    isAboutLibrary: finding.about !== null,
    isExportedSubpath: isExportedModule(finding.signature, witnesses.checker),
    docs: await witnesses.docsFor(finding),
    missingGuidance: witnesses.missingGuidance,
    example: finding,
    ...(cause && { cause: await gatherEvidence(cause, [], witnesses) }),
  };
}

function findCause(
  { causedBy, isInferred, file }: Finding,
  siblings: readonly Finding[],
  witnesses: Witnesses,
): Finding | undefined {
  if (causedBy === undefined) return undefined;
  // A message cannot say which failed import it follows from, so it is noise only if they all are.
  const realMistake = siblings.find(
    (each) =>
      isInferred &&
      each.file === file &&
      /^unknown-(module|export):/.test(each.signature) &&
      !isExportedModule(each.signature, witnesses.checker),
  );
  return realMistake ?? siblings.find((each) => each.signature === causedBy && each.causedBy === undefined);
}

/** Whether the signature is of a module that was not found although the package exports it. */
export function isExportedModule(signature: string, checker: Witnesses['checker']): boolean {
  const parts = parseSignature(signature);
  return parts.kind === 'unknown-module' && checker.isExportedSubpath(parts.specifier);
}
