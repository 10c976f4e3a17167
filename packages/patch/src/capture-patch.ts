import type { Author, Checkout } from '@vibegate/github-io';
import { commitFolder, diffCommits } from '@vibegate/github-io/internal';
import { findViolations } from './find-violations.ts';

export interface CaptureOptions {
  /** Globs, from the repository's root, of the files that may change. */
  readonly allowedPaths: readonly string[];
  /** For a fix to the code itself. Without it, source and types are refused whatever `allowedPaths` says. */
  readonly allowsSource?: boolean;
  readonly message: string;
  readonly author: Author;
}

export interface Patch {
  /** One commit on top of the worktree's own, holding every change. No branch points at it. */
  readonly head: Checkout;
  readonly paths: readonly string[];
  readonly diff: string;
  /** Why the patch may not be used. Empty when it may. */
  readonly violations: readonly string[];
}

export async function capturePatch(worktree: Checkout, options: CaptureOptions): Promise<Patch> {
  const head = await commitFolder(worktree, options);
  const { files, text } = await diffCommits(worktree, head);
  return {
    head,
    paths: files.map(({ path }) => path),
    diff: text,
    violations: findViolations(files, options.allowedPaths, options.allowsSource),
  };
}
