import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const ADVICE =
  'Install Chromium (`apt install chromium` on Debian, or `npx playwright-core install chromium` anywhere), and put it on PATH or set VIBEGATE_BROWSER to its path.';

/** A browser that was named is never swapped for another. */
export function findBrowser(setting: string | undefined, env: NodeJS.ProcessEnv): string {
  const folders = (env['PATH'] ?? '').split(delimiter).filter(Boolean);
  const places = (name: string): string[] =>
    name.includes('/') ? [resolve(name)] : folders.map((folder) => resolve(folder, name));
  const named = setting || env['VIBEGATE_BROWSER'];
  const found = (named ? [named] : NAMES).flatMap(places).find(isProgram);
  if (found !== undefined) return found;
  throw new Error(
    named
      ? `Expected the browser ${named}${setting ? '' : ' (from VIBEGATE_BROWSER)'} to be a program, but found none. ${ADVICE}`
      : `Rendering needs Chromium or Chrome, but neither is on PATH. ${ADVICE}`,
  );
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
