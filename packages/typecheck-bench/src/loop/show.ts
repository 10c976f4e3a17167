import type { Tree } from '@vibegate/runs/internal';
import type { Anchor } from '@vibegate/signature';
import type { Edits } from '../compiler/view.ts';
import { chooseContext, type ContextLimits, type Strategy } from '../context/choose-context.ts';
import type { FileReader } from '../context/excerpt.ts';
import { layOut } from '../context/lay-out.ts';
import { spliceEdits, type Splice } from '../context/splice-edits.ts';
import type { OpenTask } from '../load/open-task.ts';
import { applyEdits } from '../load/task-files.ts';

/** What a strategy gives an agent for one step. */
export interface Showing {
  readonly workspace: Tree;
  /** Turns the agent's changes to the workspace into edits of the project. */
  readonly takeBack: (changes: Edits) => Splice;
}

export async function show(
  { project, start }: OpenTask,
  {
    strategy,
    edits,
    anchor,
  }: { readonly strategy: Strategy; readonly edits: Edits; readonly anchor: Anchor },
  limits: ContextLimits | undefined,
): Promise<Showing> {
  const tree = applyEdits(start, edits);
  if (strategy === 'baseline') {
    return { workspace: tree, takeBack: (changes) => ({ edits: changes, refused: [] }) };
  }

  const { excerpts, texts } = await project.withViews(async (openView) => {
    await using view = await openView(edits);
    const chosen = (await chooseContext(strategy, view, anchor, limits)).excerpts;
    // The tree has no links, so a file behind one is read as the compiler read it.
    return { excerpts: chosen, texts: new Map(chosen.map(({ path }) => [path, view.read(path)])) };
  });
  const files: FileReader = { read: (path) => tree.get(path)?.toString() ?? texts.get(path) };
  const workspace = applyEdits(new Map(), layOut(excerpts, files));
  return {
    workspace,
    takeBack(changes) {
      const left = [...applyEdits(workspace, changes)].map(([path, content]) => [path, content.toString()]);
      return spliceEdits(excerpts, files, Object.fromEntries(left));
    },
  };
}

export function readerOf(tree: Tree): FileReader {
  return { read: (path) => tree.get(path)?.toString() };
}
