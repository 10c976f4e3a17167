import { expect, test } from 'vitest';
import { openProject } from '../compiler/project.ts';
import { writeTempProject } from '../testing/temp-project.ts';
import { findMutations } from './find-mutations.ts';
import { openProbe } from './probe.ts';
import { readSources } from './read-sources.ts';
import { tryMutation } from './try-mutation.ts';

test('mutations are graded by rule, and dropped if nothing left could undo them', async () => {
  using temp = writeTempProject({
    'src/a.ts':
      "import { make } from './b';\nconst made = make();\nconst value = made.id;\nexport const c: string = value;\n",
    'src/b.ts': "import type { Item } from './c';\nexport declare function make(): Item;\n",
    'src/c.ts': 'export interface Item {\n  id: string;\n  size: number;\n  loose: any;\n}\n',
    'src/d.ts': "import { make } from './b';\nexport const size: number = make().size + make().loose;\n",
    'src/e.ts': 'export function show(when: Date): string {\n  return when.toString();\n}\n',
    'src/e.test.ts': "import { show } from './e';\nshow(JSON.parse('1') as never);\n",
    'src/f.ts': "import { show } from './e';\nexport const text: string = show(JSON.parse('1'));\n",
  });
  await using project = await openProject({ folder: temp.folder });
  await using view = await project.view();
  await using probe = await openProbe(view);
  const sources = await readSources(view);
  const mutations = findMutations(project.folder, sources, '1');
  const find = (kind: string, subject: string) =>
    mutations.find((each) => each.kind === kind && each.subject === subject);
  const grades = async (kind: string, subject: string) => {
    const mutation = find(kind, subject);
    if (!mutation) throw new Error(`There is no ${kind} of ${subject}.`);
    const failure = await tryMutation(probe, sources, mutation);
    return failure && `${failure.locality} ${failure.obviousness}`;
  };

  expect(await grades('wrong-member-name', 'id')).toBe('L1 O1');
  expect(await grades('wrong-return-type', 'show')).toBe('L2 O2');
  expect(await grades('lost-export', 'make')).toBe('L2 O1');
  expect(await grades('wrong-member-type', 'size')).toBe('L3 O2');
  expect(await grades('wrong-optionality', 'id')).toBe('L3 O3');
  expect(await grades('wrong-parameter-type', 'show')).toBeUndefined();
  expect(find('removed-member', 'loose')).toBeUndefined();
  expect(mutations.filter(({ source }) => source.path === 'src/e.test.ts')).toEqual([]);
});
