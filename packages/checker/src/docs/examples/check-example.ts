import type { ExplainedFault } from '../../code/analyse.ts';
import { analyseFiles } from '../../code/check-files.ts';
import { lineOf } from '../../code/syntax.ts';
import type { Library } from '../../library/library.ts';
import { describeModule } from '../../library/module-shape.ts';
import { linesMarkedWrong, linesSaidToFail } from '../counterexamples.ts';
import type { Drift, PassedOver } from '../docs-page.ts';
import type { CompletedExample } from './complete-examples.ts';
import { proveFault, type Proof } from './prove-fault.ts';
import { isCertain, isInImport, mayBeMeant } from './weigh-fault.ts';

export interface CheckedExample {
  readonly drifts: readonly Drift[];
  /** The library's exports that it uses. */
  readonly uses: readonly string[];
  /** Errors in its use of the library that may not be the docs' fault. */
  readonly doubts: readonly PassedOver[];
}

// A sketch such as `<Toast type="...">...</Toast>` does not claim to be whole.
const PLACEHOLDER = /(?:\w=["']|>)\s*(?:\.{3}|…)\s*["'<]/;
// Docs list elements one under another, and the parser takes that in its stride.
const ADJACENT_ELEMENTS = 2657;

/** Compiles an example. `addedNames` are members that the docs add to the library's objects. */
export async function checkExample(
  library: Library,
  example: CompletedExample,
  addedNames: ReadonlySet<string>,
): Promise<CheckedExample | PassedOver> {
  const { code, line, keepsLines } = example;
  if (!example.usesLibrary) return { kind: 'unrelated', line };
  if (PLACEHOLDER.test(code)) return { kind: 'sketch', line };
  const head = `export {}; ${example.prelude}\n`;
  const headLines = head.split('\n').length - 1;
  const proofs = new Map<ExplainedFault, Proof[] | undefined>();
  const [analysis] = await analyseFiles(
    library.compiler,
    library.name,
    { [example.fileName]: head + example.rewritten },
    async ({ checker }, analyses) => {
      const faults = analyses.flatMap((each) => each.faults);
      if (faults.some(breaksParsing)) return;
      await Promise.all(
        faults.map(async (fault) => proofs.set(fault, await proveFault(library, checker, fault))),
      );
    },
  );
  if (!analysis || analysis.faults.some(breaksParsing)) return { kind: 'sketch', line };

  const excused = new Set([...linesMarkedWrong(code), ...linesSaidToFail(code)]);
  const faults = analysis.faults.filter(
    ({ finding, isSuppressed }) =>
      finding.line > headLines &&
      !isSuppressed &&
      !finding.causedBy &&
      !excused.has(finding.line - headLines - 1),
  );
  const placeOf = (compiledLine: number): number => (keepsLines ? line + compiledLine - headLines - 1 : line);
  const judged = faults.map(async (fault) => {
    const { signature, evidence, line: at, message } = fault.finding;
    if (await isHadByRequire(library, fault, example)) return { drifts: [], doubts: [] };
    const proven = proofs.get(fault);

    const drifts = (proven ?? [])
      .filter((proof) => !mayBeMeant(proof, fault, example, addedNames))
      .filter(({ node }) => !excused.has(lineOf(node) - headLines - 1))
      .map(({ reason, node, absent }): Drift => ({
        signature,
        reason,
        message,
        absent,
        quote: code.split('\n')[lineOf(node) - headLines - 1]?.trim() ?? evidence,
        line: placeOf(lineOf(node)),
      }));
    if (!proven?.length && isCertain(fault, analysis, example, proven !== undefined)) {
      const reason = `An example in the docs makes this same error.${fault.parts.kind === 'other' || proven ? ` ${message.replace(/\n.*/s, '')}` : ''}`;
      drifts.push({ signature, reason, message, quote: evidence, line: placeOf(at) });
    }
    const isDoubt =
      drifts.length === 0 && (proven !== undefined || (fault.about !== null && !isInImport(fault)));
    return {
      drifts,
      doubts: isDoubt ? [{ kind: 'doubt', line: placeOf(at), signature, message } as const] : [],
    };
  });
  const results = await Promise.all(judged);
  return {
    drifts: results.flatMap(({ drifts }) => drifts),
    doubts: results.flatMap(({ doubts }) => doubts),
    uses: analysis.uses,
  };
}

function breaksParsing({ isSyntactic, diagnostic }: ExplainedFault): boolean {
  return isSyntactic && diagnostic.code !== ADJACENT_ELEMENTS;
}

/** What `require` gives is often both the default export and the holder of the named ones. */
async function isHadByRequire(
  library: Library,
  { parts }: ExplainedFault,
  example: CompletedExample,
): Promise<boolean> {
  if (parts.kind !== 'unknown-export' || /\bimport\b/.test(example.code)) return false;
  return (await describeModule(library, parts.specifier)).names.has(parts.name.replace(/.*\./, ''));
}
