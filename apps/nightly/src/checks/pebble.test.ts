import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { linkReactTypes, readText, ROOT, tempFolder } from '../../../../testing/folders.ts';
import { vibegateJson } from '../testing/cli.ts';

const LIBRARY = join(ROOT, 'examples/tune/library');
const COMPONENTS = readText(LIBRARY, 'src/index.ts').match(/(?<=^export \{ )\w+/gm);
const docs = (...names: string[]) => execa('node', [join(LIBRARY, 'docs.mjs'), ...names], { reject: false });

test("the tuning example's docs cover every component, and none contradicts its types", async () => {
  const project = tempFolder();
  cpSync(join(ROOT, 'examples/tune/starter'), project, { recursive: true });
  cpSync(LIBRARY, join(project, 'node_modules/@vibegate/pebble'), { recursive: true });
  linkReactTypes(project);
  const audit = await vibegateJson(['audit', '--project', project, '--library', '@vibegate/pebble']);
  expect(audit).toMatchObject({ drifts: [], unread: [], compared: { examples: COMPONENTS.length } });
  expect(audit.compared.components.toSorted()).toEqual(COMPONENTS);
});

test('its docs command lists the components, prints those it is given, and fails on any other', async () => {
  const [index, pages] = await Promise.all([docs('--help'), docs('Card', 'Modal', 'textfield')]);
  expect(index.stdout.match(/(?<=^- )\w+/gm).toSorted()).toEqual(COMPONENTS);
  expect(pages.stdout.match(/^# .*/gm)).toEqual(['# Card', '# TextField']);
  expect(pages).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('no component named Modal') });
});
