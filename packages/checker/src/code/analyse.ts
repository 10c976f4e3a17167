import { formatSignature, type Finding } from '@vibegate/signature';
import type * as ast from 'typescript/ast';
import type { Compilation } from '../compiler/compiler.ts';
import { wholeMessage } from '../compiler/diagnostics.ts';
import { findCause } from './consequences.ts';
import type { Fault } from './fault.ts';
import { findFaults } from './faults.ts';
import type { LocalMask, Mask } from './mask.ts';
import { findMembers, withoutAbsent } from './members.ts';
import type { Scope } from './origin.ts';
import { quote } from './syntax.ts';
import { findReferences } from './references.ts';
import { findSuppressions, rearm } from './suppressions.ts';
import { findTypeMasks } from './type-masks.ts';
import { findUses } from './usage.ts';

export interface FileAnalysis {
  readonly path: string;
  readonly file: ast.SourceFile;
  readonly faults: readonly ExplainedFault[];
  readonly masks: readonly Mask[];
  readonly uses: readonly string[];
}

export interface ExplainedFault extends Fault {
  readonly finding: Finding;
  readonly isSyntactic: boolean;
  readonly isSuppressed: boolean;
}

/** Everything that the compiler and the syntax tree tell about each file of one attempt. */
export async function analyse(
  { checker, sources, tidy, isLibraryPath }: Compilation,
  library: string | null,
): Promise<FileAnalysis[]> {
  const scope: Scope = { checker, library, isLibraryPath, imports: new Map() };
  const examined = await Promise.all(
    sources.map(async ({ path, file, errors }) => {
      // Read while the compiler still looks for errors, and again only in the rare file where those take a member away.
      const taken = await findMembers(scope, file);
      const [takenUses, { syntactic, semantic }] = await Promise.all([findUses(scope, file, taken), errors]);
      const members = withoutAbsent(taken, semantic);
      const uses = members.size === taken.size ? takenUses : await findUses(scope, file, members);
      return {
        path,
        file,
        members,
        uses,
        syntactic,
        faults: await findFaults(scope, file, { syntactic, semantic }),
      };
    }),
  );
  const attempt = {
    files: examined.map(({ file }) => file),
    faults: examined.flatMap(({ faults }) => faults),
  };

  return Promise.all(
    examined.map(async ({ path, file, members, uses, syntactic, faults }) => {
      const suppressions = findSuppressions(file, faults);
      const explained = await Promise.all(
        faults.map(async (fault) => ({
          ...fault,
          finding: toFinding(fault, {
            path,
            tidy,
            cause: await findCause(scope, fault, { faults, syntactic }),
          }),
          isSyntactic: syntactic.includes(fault.diagnostic),
          isSuppressed: suppressions.some(({ hidden }) => hidden.includes(fault)),
        })),
      );
      const masks = [
        ...explained
          .filter(({ isSyntactic }) => isSyntactic)
          .slice(0, 1)
          .map(syntaxMask),
        ...suppressions.flatMap((each) => each.masks),
        ...(await findTypeMasks(scope, file, uses, attempt)),
      ];
      return {
        path,
        file,
        faults: explained.toSorted((left, right) => startOf(left) - startOf(right)),
        masks: masks
          .map((mask) => ({ file: path, ...mask }))
          .toSorted((left, right) => left.line - right.line),
        uses: [
          ...uses.filter(({ isUntyped }) => !isUntyped).map(({ name }) => name),
          ...(await findReferences(scope, file, { uses, members })),
        ],
      };
    }),
  );
}

function toFinding(
  { parts, about, node, diagnostic }: Fault,
  {
    path,
    tidy,
    cause,
  }: { readonly path: string; readonly tidy: Compilation['tidy']; readonly cause: Fault | undefined },
): Finding {
  return {
    file: path,
    line: node.getSourceFile().getLineAndCharacterOfPosition(startOf({ parts, node, diagnostic })).line + 1,
    code: `TS${diagnostic.code}`,
    signature: formatSignature(parts),
    message: tidy(wholeMessage(diagnostic)),
    evidence: rearm(quote(node)),
    about,
    ...(cause && { causedBy: formatSignature(cause.parts) }),
  };
}

function syntaxMask({ finding }: ExplainedFault): LocalMask {
  return { line: finding.line, kind: 'syntax-error', subject: '*', evidence: finding.message };
}

/** The compiler blames one place for all of an element's faults, but each has a place of its own. */
function startOf({ parts, node, diagnostic }: Omit<Fault, 'about'>): number {
  return 'prop' in parts ? node.getStart() : diagnostic.pos;
}
