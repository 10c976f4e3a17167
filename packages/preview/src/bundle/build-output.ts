import { basename } from 'node:path';
import type { BuildFailure, BuildResult, Message, OutputFile } from 'esbuild';

export type Built = BuildResult<{ write: false; metafile: true }>;

/** What is served, by file name. */
export type Assets = ReadonlyMap<string, Uint8Array>;

export function toAssets(files: readonly OutputFile[]): Assets {
  return new Map(files.map(({ path, contents }) => [basename(path), contents]));
}

/** Throws anything but esbuild's complaints about the code. */
export function buildErrors(error: unknown): Message[] {
  const { errors } = error as Partial<BuildFailure>;
  if (!errors?.length) throw error;
  return errors;
}

export function describeMessage({ location, text }: Message): string {
  // The entry is Vibegate's own, so its lines mean nothing to the reader.
  return location && location.file !== '<stdin>' ? `${location.file}:${location.line}: ${text}` : text;
}
