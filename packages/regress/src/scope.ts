import picomatch from 'picomatch';
import type { RegressSettings } from './settings.ts';

/** The tests that some touched paths call for. */
export interface Scope {
  readonly buckets: readonly string[];
  /** The paths that call for the whole suite. */
  readonly widenedBy: readonly { readonly path: string; readonly cause: 'harness' | 'unmapped' }[];
}

const USUAL_HARNESS = [
  '**/{package.json,package-lock.json,pnpm-lock.yaml,pnpm-workspace.yaml,yarn.lock,bun.lock}',
  '**/{vibegate,vitest,vite,jest,babel,ava}.{config,setup,workspace}.*',
  '**/{tsconfig*.json,.mocharc*,.babelrc}',
  '**/{conftest.py,pytest.ini,pyproject.toml,tox.ini}',
];

export function findScope(settings: RegressSettings, paths: readonly string[]): Scope {
  const isHarness = harnessMatcher(settings);
  const isIgnored = matcher(settings.ignore);
  const matchers = Object.entries(settings.buckets ?? {}).map(([name, bucket]) => ({
    name,
    covers: matcher(bucket.paths),
  }));
  return {
    buckets: matchers.filter(({ covers }) => paths.some(covers)).map(({ name }) => name),
    widenedBy: paths.flatMap((path): Scope['widenedBy'] => {
      if (isHarness(path)) return [{ path, cause: 'harness' }];
      return isIgnored(path) || matchers.some(({ covers }) => covers(path))
        ? []
        : [{ path, cause: 'unmapped' }];
    }),
  };
}

export function describeWidening({ widenedBy }: Scope): string | undefined {
  const [first] = widenedBy;
  if (!first) return undefined;
  const more = widenedBy.length > 1 ? `, and ${widenedBy.length - 1} more like it` : '';
  return `${first.path} is ${first.cause === 'harness' ? 'part of the harness' : 'in no bucket'}${more}`;
}

export function harnessMatcher({ harness }: RegressSettings): (path: string) => boolean {
  const [isUsual, isOwn] = [matcher(USUAL_HARNESS), matcher(harness)];
  return (path) => isUsual(path) || isOwn(path);
}

/** A folder stands for all that is in it, and a leading `!` takes paths out. */
export function matcher(globs: readonly string[] = []): (path: string) => boolean {
  const withContents = (glob: string): string[] => [glob, `${glob.replace(/\/$/, '')}/**`];
  const included = globs.filter((glob) => !glob.startsWith('!')).flatMap(withContents);
  const ignore = globs.filter((glob) => glob.startsWith('!')).flatMap((glob) => withContents(glob.slice(1)));
  const matches = picomatch(included, { dot: true, ignore });
  return (path) => matches(path);
}
