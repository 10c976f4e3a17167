import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readManifest } from './workspace.ts';

const NOTICE = /^(licen[cs]e|copying|notice)/i;

/** The notices of the packages in these folders, as one text. */
export function collectLicences(folders: readonly string[]): string {
  const sections = [...new Set(folders.map(describe))].toSorted();
  return ['Vibegate bundles code from the packages below.\n', ...sections].join(`\n${'='.repeat(80)}\n`);
}

function describe(folder: string): string {
  const { name, version, author, licenses, license = licenses?.[0]?.type } = readManifest(folder);
  const own = readdirSync(folder)
    .filter((file) => NOTICE.test(file))
    .toSorted()
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  if (own.length > 0) return `${name} ${version}\n\n${own.join('\n\n')}\n`;
  if (license === undefined) {
    throw new Error(
      `Expected a licence in ${folder}, but there is none, so ${name} cannot be bundled. Use another package.`,
    );
  }
  const by = author === undefined ? '' : `By ${typeof author === 'string' ? author : author.name}. `;
  return `${name} ${version}\n\n${by}It includes no licence file, and names ${license}: https://spdx.org/licenses/${license}.html\n`;
}
