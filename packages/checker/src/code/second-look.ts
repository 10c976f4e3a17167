import * as ast from 'typescript/ast';
import type { Files } from '../compiler/placement.ts';
import type { ExplainedFault, FileAnalysis } from './analyse.ts';

interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/**
 * When no overload fits, the compiler infers type arguments for only one, so a value that is wrong for another stays
 * unseen. This mends the faults that were found, and asks again.
 */
export async function takeSecondLook(
  files: Files,
  first: readonly FileAnalysis[],
  analyse: (files: Files) => Promise<FileAnalysis[]>,
): Promise<readonly FileAnalysis[]> {
  const mended = first.flatMap(({ path, file, faults }) => {
    const edits = faults.flatMap(mend);
    return edits.length > 0 ? [[path, applyEdits(file.text, edits)] as const] : [];
  });
  if (mended.length === 0) return first;

  const second = await analyse({ ...files, ...Object.fromEntries(mended) });
  return first.map((analysis) => {
    const isNew = ({ parts, finding }: ExplainedFault): boolean =>
      parts.kind === 'bad-prop-value' &&
      analysis.faults.some(({ unsettled, about }) => unsettled && about?.name === parts.component) &&
      !analysis.faults.some(
        (known) =>
          'prop' in known.parts && known.parts.prop === parts.prop && known.finding.line === finding.line,
      );
    const added = second.find(({ path }) => path === analysis.path)?.faults.filter(isNew) ?? [];
    const faults = [...analysis.faults, ...added].toSorted(
      (left, right) => left.finding.line - right.finding.line,
    );
    return { ...analysis, faults };
  });
}

/** An `any` fits every overload and spoils no inference. No edit moves a line. */
function mend({ parts, node, unsettled }: ExplainedFault): Edit[] {
  if (!unsettled || !('prop' in parts)) return [];
  const { end } = unsettled.attributes;
  const removal = { start: node.getStart(), end: node.end, text: node.getText().replaceAll(/[^\r\n]/g, '') };
  return [
    ...(ast.isJsxAttribute(node) ? [removal] : []),
    ...(parts.kind === 'unknown-prop' ? [] : [{ start: end, end, text: ` ${parts.prop}={null as any}` }]),
  ];
}

function applyEdits(text: string, edits: readonly Edit[]): string {
  let [result, done] = ['', 0];
  for (const edit of edits.toSorted((left, right) => left.start - right.start)) {
    // An element inside a removed prop has gone with it.
    if (edit.start < done) continue;
    result += text.slice(done, edit.start) + edit.text;
    done = edit.end;
  }
  return result + text.slice(done);
}
