import { expect, onTestFinished, test, vi } from 'vitest';
import { openChecker } from '../index.ts';
import { openUiChecker, uiProject } from '../testing/ui-project.ts';
import { orUnmeasured } from '../unmeasured.ts';

const checker = await openUiChecker();
const page = (code) => ({ 'page.tsx': `import { Label } from 'ui';\n${code}` });
const WRONG = page('export default <Label tone="loud">Hi</Label>;');
const signatures = ({ findings }) => findings.map(({ signature }) => signature);
const descend = (depth) => descend(depth + 1) + 1;

function killCompiler({ types }) {
  const { pid } = types.client.process;
  process.kill(pid, 'SIGKILL');
  return pid;
}

test('a compiler that is killed once costs no attempt', async () => {
  let pid;
  const { checked } = await checker.inspect(WRONG, async (attempt) => {
    pid ??= killCompiler(attempt);
    await attempt.types.getTypeAtLocation(attempt.sources[0].file.statements[1]);
  });
  expect(signatures(checked)).toEqual(['unknown-prop:Label.tone']);
  expect(() => process.kill(pid, 0)).toThrow('ESRCH');
});

test('an attempt that always ends the compiler, or overflows the stack, is the only one not measured', async () => {
  const [before, deadly, deep, after] = await Promise.all([
    checker.check(WRONG),
    orUnmeasured(checker.inspect(WRONG, (attempt) => new Promise(() => killCompiler(attempt)))),
    orUnmeasured(checker.inspect(WRONG, () => descend(0))),
    checker.check(page('export default <Label>Hi</Label>;')),
  ]);
  expect(deadly).toEqual({ unmeasured: expect.stringMatching(/^the compiler (was ended|stopped)/) });
  expect(deep).toEqual({ unmeasured: 'it is nested too deeply to be read' });
  expect([before, after].map(signatures)).toEqual([['unknown-prop:Label.tone'], []]);
});

test("a crash is told in the compiler's own line, and its stacks are not printed", async () => {
  const crash = ({ types }) =>
    new Promise(() => {
      const compiler = types.client.process;
      // A real overflow takes a gigabyte. This signal has Go print its stacks and exit in the same way.
      compiler.stderr.push('fatal error: stack overflow\n');
      compiler.kill('SIGQUIT');
    });
  expect(await orUnmeasured(checker.inspect(WRONG, crash))).toEqual({
    unmeasured: expect.stringMatching(/^the compiler (crashed \(fatal error: stack overflow\)$|stopped)/),
  });
});

test('a cast is found behind functions nested 40 deep', async () => {
  const nested = `${'(() => { return '.repeat(40)}'' as string${'; })()'.repeat(40)}`;
  const { masks } = await checker.check(
    page(`const text = ${nested};\nexport default <Label children={text} />;`),
  );
  expect(masks).toMatchObject([{ kind: 'cast', subject: 'Label.children' }]);
});

test("a failure that is not the attempt's is thrown", async () => {
  await expect(orUnmeasured(checker.inspect(WRONG, () => JSON.parse('{')))).rejects.toThrow('JSON');
  vi.stubEnv('VIBEGATE_COMPILER_SECONDS', 'soon');
  // The next file in this worker may open its checker before any test resets this.
  onTestFinished(() => void vi.unstubAllEnvs());
  await expect(openChecker({ project: uiProject(), library: 'ui' })).rejects.toThrow('a number above 0');
});
