import type { AuditedDrift } from '@vibegate/checker';
import type { Environment } from '@vibegate/runner/internal';
import { auditDocsFiles, listDrifts, readDocsTexts } from './docs-files-evidence.ts';

/** What a fix made worse in a target's docs files. The contradictions that they had already are not its business. */
export async function harmedDocsFiles(before: Environment, after: Environment): Promise<string[]> {
  if (before.docsFolder === null || before.docsHash === after.docsHash) return [];
  const [old, now] = await Promise.all([auditDocsFiles(before), auditDocsFiles(after)]);
  const [oldDrifts, drifts] = [listDrifts(old), listDrifts(now)];
  const [oldTexts, texts] = [readDocsTexts(before), readDocsTexts(after)];

  const cut = [...before.docsFiles]
    .filter(([path, content]) => (after.docsFiles.get(path)?.length ?? 0) < content.length / 2)
    .map(([path]) => `${path} was removed, or cut by more than half.`);
  const added = drifts
    .filter((drift) => countLike(drift, drifts) > countLike(drift, oldDrifts))
    .map(({ signature, reason, source }) => `${signature}, in ${source}: ${reason}`);
  // Agents copy an example all the same when it is marked to be ignored, or no longer parses.
  const hidden = oldDrifts
    .filter(
      (drift) =>
        now.compared.examples < old.compared.examples &&
        drift.quote !== null &&
        countLike(drift, drifts) < countLike(drift, oldDrifts) &&
        countIn(texts.get(drift.file), drift.quote) >=
          Math.max(1, countIn(oldTexts.get(drift.file), drift.quote)),
    )
    .map(
      ({ source }) =>
        `The example in ${source} is no longer compared with the types, but still has its error.`,
    );
  const unlisted = old.compared.components
    .filter((name) => !now.compared.components.includes(name))
    .map((name) => `The docs no longer list the props of ${name}.`);
  return [...cut, ...added, ...hidden, ...unlisted];
}

function countLike({ file, signature, absent }: AuditedDrift, drifts: readonly AuditedDrift[]): number {
  return drifts.filter((each) => each.file === file && each.signature === signature && each.absent === absent)
    .length;
}

function countIn(text: string | undefined, quote: string): number {
  const [whole = '', part = ''] = [text ?? '', quote].map((each) => each.replaceAll(/\s+/g, ''));
  return whole.split(part).length - 1;
}
