import {
  constants,
  copyFileSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { readUntrustedFile } from '@vibegate/agents/internal';
import { ScriptError } from '@vibegate/runner';
import { runScript } from '@vibegate/runner/internal';
import { createTemporaryFolder, decodeText } from '@vibegate/runs/internal';
import type { TuneSettings } from '../settings.ts';

const MAX_GUIDE_BYTES = 5_000_000;

/**
 * Runs the generator in a copy of the root that has these sources. The copy is made anew each time, so nothing that one
 * run leaves can reach the next. It runs what a model edited, so it is confined wherever an agent would be.
 */
export async function generateGuide(
  { command, output }: { readonly command: string; readonly output?: string },
  sources: Readonly<Record<string, string>>,
  { root, workFolder, sandbox, timeoutMs }: TuneSettings,
): Promise<string> {
  using copy = createTemporaryFolder();
  const packages = copyFolder(resolve(root), copy.path, resolve(workFolder));
  for (const [path, text] of Object.entries(sources)) {
    rmSync(join(copy.path, path), { force: true });
    mkdirSync(dirname(join(copy.path, path)), { recursive: true });
    writeFileSync(join(copy.path, path), text, { mode: lstatSync(join(root, path)).mode });
  }
  // A generator that updates a block in its output would leave the user's other text in it.
  if (output !== undefined && !(output in sources)) rmSync(join(copy.path, output), { force: true });

  const readable = [...(sandbox?.readable ?? []), ...packages];
  const printed = await runScript("The guide's generator", command, {
    cwd: copy.path,
    timeoutMs,
    sandbox: { mode: 'auto', ...sandbox, readable },
  });
  const written =
    output === undefined ? undefined : readUntrustedFile(join(copy.path, output), MAX_GUIDE_BYTES);
  if (written === null) throw new ScriptError(`The guide's generator did not write ${output}.`);
  const text = written === undefined ? printed : decodeText(written);
  if (text.trim() === '') throw new ScriptError("The guide's generator gave no text.");
  return text;
}

/** Gives the folders of installed packages, which are linked and not copied. */
function copyFolder(from: string, to: string, leftOut: string): string[] {
  mkdirSync(to, { recursive: true });
  return readdirSync(from, { withFileTypes: true }).flatMap((entry) => {
    const [source, copy] = [join(from, entry.name), join(to, entry.name)];
    if (entry.name === '.git' || source === leftOut) return [];
    if (entry.name === 'node_modules') return linkPackages(source, copy);
    if (entry.isDirectory()) return copyFolder(source, copy, leftOut);
    if (entry.isSymbolicLink()) symlinkSync(readlinkSync(source), copy);
    else if (entry.isFile()) copyFileSync(source, copy, constants.COPYFILE_FICLONE);
    return [];
  });
}

/** A relative link stays relative, so that a workspace's packages import each other's edited copies. */
function linkPackages(from: string, to: string): string[] {
  const real = realpathSync(from);
  mkdirSync(to);
  for (const entry of readdirSync(real, { withFileTypes: true })) {
    const [source, copy] = [join(real, entry.name), join(to, entry.name)];
    if (entry.isDirectory() && /^(@|\.bin$)/.test(entry.name)) linkPackages(source, copy);
    else symlinkSync(entry.isSymbolicLink() ? readlinkSync(source) : source, copy);
  }
  return [real];
}
