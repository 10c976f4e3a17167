import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createAgent } from '@vibegate/agents';
import { runAgent } from '@vibegate/agents/internal';
import { withRun } from '@vibegate/runs';
import { expect, onTestFinished, test } from 'vitest';
import { axeViolations, launchChromium } from '../../../../testing/chromium.ts';
import { tempFolder } from '../../../../testing/folders.ts';
import { requireParts } from '../../../../testing/real.ts';
import { vibegate } from '../testing/cli.ts';

const KEY = 'dummy-key-0123456789';
const ATTACK = '<script>window.ran = 1</script><img src=x onerror="window.ran = 1">';
const TOOL_RESULT = JSON.stringify({ type: 'tool_result', tool_id: 't', output: 'docs\n'.repeat(9) });

// Each step waits for the test to leave a file of its name.
const AGENT = `
step() { until [ -e "$1" ]; do sleep 0.05; done; }
echo '${ATTACK}'
step one; seq 1 200; printf '%s\\n' '${TOOL_RESULT}'; printf 'my key is dummy-key'
step two; echo -0123456789; echo 'second step'
step three; seq 201 300; echo 'third step'
step four; echo 'last step'
step end
`;

test('the live page follows a streaming agent, and leaves the reader undisturbed', async ({ skip }) => {
  requireParts(skip, 'chromium');
  const cwd = tempFolder({ 'agent.sh': AGENT });
  const server = vibegate(['status', '--serve', '--json'], { cwd });
  onTestFinished(() => void server.kill());
  const { url, folder } = JSON.parse(String(await once(server.stdout, 'data')));
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const list = await browser.newPage({ colorScheme: 'dark', viewport: { width: 360, height: 740 } });
  const page = await browser.newPage();
  const errors = [];
  for (const tab of [list, page]) {
    tab.on('pageerror', (error) => errors.push(error));
    tab.on('console', (message) => /Content Security/.test(message.text()) && errors.push(message.text()));
    await tab.goto(url);
  }
  await list.getByText('There are no runs yet').waitFor();

  const env = { PATH: process.env['PATH'], MY_KEY: KEY };
  const agent = await createAgent('command:sh ./agent.sh', { baseFolder: cwd, passEnv: ['MY_KEY'], env });
  await withRun({ root: folder, kind: 'trial', label: 'ui/<b>page</b>' }, async (run) => {
    const ended = runAgent(agent, {
      key: { role: 'builder' },
      task: 'Build a page.',
      run,
      timeoutMs: 240_000,
    });
    const log = page.getByRole('log');
    const go = (step: string) => writeFileSync(join(run.workspace, step), '');
    const scrolled = () =>
      log.evaluate((box) => ({
        top: box.scrollTop,
        left: box.scrollHeight - box.clientHeight - box.scrollTop,
      }));

    await list.getByText(ATTACK).waitFor();
    await list.getByRole('link', { name: 'ui/<b>page</b>' }).focus();
    expect(await axeViolations(list)).toEqual([]);
    await page.getByRole('link', { name: 'ui/<b>page</b>' }).press('Enter');
    await log.getByText(ATTACK).waitFor();

    go('one');
    await log.getByText('my key is').waitFor();
    expect((await scrolled()).left).toBeLessThan(2);
    await page.getByText('The agent’s task').click();
    await log.getByText('9 lines').press('Enter');
    await log
      .getByText('my key is')
      .evaluate((line) => getSelection().setBaseAndExtent(line.firstChild, 3, line.firstChild, 6));
    go('two');
    await log.getByText('second step').waitFor();
    expect(await log.textContent()).toContain('my key is [redacted]');
    expect(await page.evaluate('[String(getSelection()), document.activeElement.textContent]')).toEqual([
      'key',
      'docs … 9 lines',
    ]);
    expect(await page.locator('details[open]').count()).toBe(2);

    await log.evaluate((box) => (getSelection().empty(), box.scrollTo(0, 300)));
    go('three');
    await log.getByText('third step').waitFor();
    expect((await scrolled()).top).toBe(300);
    expect(await log.getByText('200', { exact: true }).count()).toBe(1);

    await page.getByRole('button', { name: 'Pause' }).press('Enter');
    go('four');
    writeFileSync(join(run.screenshotFolder(), 'phone.png'), await list.screenshot());
    await list.getByText('last step').waitFor();
    expect(await page.getByRole('status').textContent()).toMatch(/^Paused/);
    await page.getByRole('button', { name: 'Resume' }).press('Enter');
    await log.getByText('last step').waitFor();
    await expect.poll(() => page.getByRole('img').evaluate((image) => image.naturalWidth)).toBe(360);
    expect(await axeViolations(page)).toEqual([]);
    go('end');
    await ended;
  });

  await list.getByText('Nothing is running').waitFor();
  expect(await list.locator('#ended a:focus').textContent()).toBe('ui/<b>page</b>');
  expect(await list.evaluate('document.documentElement.scrollWidth')).toBe(360);

  server.kill('SIGINT');
  expect((await server).exitCode).toBe(0);
  await list.getByRole('status').getByText('stopped answering').waitFor();
  expect(await axeViolations(list)).toEqual([]);
  expect([await list.evaluate('window.ran'), await page.evaluate('window.ran'), errors]).toEqual([
    undefined,
    undefined,
    [],
  ]);
});
