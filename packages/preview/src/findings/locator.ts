import { resolve } from 'node:path';
import type { LibraryExport } from '@vibegate/signature';
import { SourceMapConsumer, type RawSourceMap } from 'source-map-js';
import type { AttemptFiles } from '../bundle/attempt-files.ts';
import type { Assets } from '../bundle/build-output.ts';
import type { Project } from '../bundle/project.ts';
import type { Origin } from '../page/messages.ts';

/** A line that the agent wrote, and the library's export that is used there, if the fault lies in that. */
export interface Place {
  readonly file: string;
  readonly line: number;
  readonly evidence: string;
  readonly about: LibraryExport | null;
}

export interface Locator {
  /** Where the page is exported, for a fault that has no line of its own. */
  readonly entry: Place;
  readonly ofElement: (origin: Origin | null) => Place | undefined;
  /** The agent's innermost frame. */
  readonly ofStack: (stack: string) => Place | undefined;
}

const FRAME = /^\s+at .*\/vibegate\/(page|shared)\.js:(\d+):(\d+)\)?$/gm;
const MOST_EVIDENCE = 300;

export function placeAt(files: AttemptFiles, path: string, line: number): Place {
  const text = files.text(path).split(/\r\n?|\n/)[line - 1] ?? '';
  return { file: files.nameOf(path), line, evidence: text.trim().slice(0, MOST_EVIDENCE), about: null };
}

export function createLocator(
  project: Project,
  files: AttemptFiles,
  assets: Assets,
  calledExport: (path: string, line: number, column: number) => LibraryExport | null,
): Locator {
  let map: SourceMapConsumer | undefined;
  const lines = files.text(files.entry).split(/\r\n?|\n/);
  const exportLine = [/^export default\b/, /^export\b/]
    .map((pattern) => lines.findIndex((line) => pattern.test(line)))
    .find((index) => index >= 0);
  return {
    entry: placeAt(files, files.entry, (exportLine ?? 0) + 1),
    ofElement(origin) {
      const path = resolve(project.root, origin?.file ?? '');
      if (!origin || !files.has(path)) return undefined;
      const place = placeAt(files, path, origin.line);
      // A component may be exported under several names, as `Card.Root` and `CardRoot` are.
      const written = origin.names.find(({ name }) => place.evidence.split(/[^\w.$]+/).includes(name));
      return { ...place, about: written ?? origin.names[0] ?? null };
    },
    ofStack(stack) {
      map ??= new SourceMapConsumer(
        JSON.parse(new TextDecoder().decode(assets.get('page.js.map'))) as RawSourceMap,
      );
      for (const [depth, [, script, line, column]] of [...stack.matchAll(FRAME)].entries()) {
        if (script !== 'page' || Number(line) < 1 || Number(column) < 1) continue;
        const found = map.originalPositionFor({ line: Number(line), column: Number(column) - 1 });
        const path = resolve(project.options.outdir ?? '', decodeSource(found.source ?? ''));
        if (!files.has(path)) continue;
        const about = depth === 0 ? null : calledExport(path, found.line, found.column);
        return { ...placeAt(files, path, found.line), about };
      }
      return undefined;
    },
  };
}

function decodeSource(source: string): string {
  try {
    return decodeURIComponent(source);
  } catch {
    return source;
  }
}
