import { join } from 'node:path';
import { parseCompilerOutput, parseSignature } from '@vibegate/signature';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { readText, ROOT, writeFiles } from '../../../../testing/folders.ts';
import { astryxProject, requireParts } from '../../../../testing/real.ts';
import { openChecker, readDocs } from '../index.ts';

const LIBRARY = '@astryxdesign/core';

test('on Astryx 0.7.17 the audit finds the six Toast drifts, and tsc confirms every drift that it lists', async ({
  skip,
}) => {
  requireParts(skip, 'astryx');
  const project = astryxProject();
  await using checker = await openChecker({ project, library: LIBRARY });
  const { drifts, unread } = await checker.auditDocs(
    readDocs([`node_modules/${LIBRARY}/src/**/*.doc.mjs`], [project]),
  );
  expect(unread).toEqual([]);
  expect(drifts.map(({ signature }) => signature).filter((each) => each.includes(':Toast.'))).toEqual([
    ...['type', 'isAutoHide', 'autoHideDuration'].map((prop) => `missing-prop:Toast.${prop}`),
    ...['uniqueID', 'collisionBehavior', 'onHide'].map((prop) => `unknown-prop:Toast.${prop}`),
  ]);

  // Each probe has an element that compiles, then the same one written as the docs allow.
  const probes = await Promise.all(
    drifts.map(async ({ signature, file, line }, index) => {
      const { kind, component, prop } = parseSignature(signature);
      expect(readText(project, file).split('\n')[line - 1]).toContain(`name: '${prop}'`);
      const required = (await checker.propsOf({ specifier: LIBRARY, name: component }))
        .filter(({ isRequired }) => isRequired)
        .map(({ name }) => name);
      const element = (names) => `<${component} ${names.map((name) => `${name}={value}`).join(' ')} />;`;
      const asDocumented =
        kind === 'missing-prop' ? required.filter((name) => name !== prop) : [...required, prop];
      const head = `import { ${component} } from '${LIBRARY}'; declare const value: never;`;
      return [`${index}.tsx`, [head, element(required), element(asDocumented)].join('\n')];
    }),
  );
  writeFiles(project, Object.fromEntries(probes));
  const { stdout } = await execa(join(ROOT, 'node_modules/.bin/tsc'), { cwd: project, reject: false });
  expect(
    parseCompilerOutput(stdout)
      .map(({ file, line }) => `${file}:${line}`)
      .toSorted(),
  ).toEqual(probes.map(([file]) => `${file}:3`).toSorted());
});
