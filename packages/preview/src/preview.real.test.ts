import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { createTemporaryFolder, withRun } from '@vibegate/runs';
import { execaSync } from 'execa';
import { afterAll, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { readText, tempFolder } from '../../../testing/folders.ts';
import { ASTRYX_EXAMPLE, astryxProject, requireParts, SHARED_DATA } from '../../../testing/real.ts';
import { openBrowser, probeSchema } from './index.ts';
import { writeUiProject } from './testing/ui-site.ts';

let folder, browser, site;

beforeEach(async ({ skip }) => {
  if (site) return;
  requireParts(skip, 'chromium');
  folder = createTemporaryFolder();
  const project = writeUiProject(join(folder.path, 'my prôject'));
  browser = await openBrowser();
  site = await browser.openSite({
    project,
    library: 'ui',
    setup: join(project, 'setup.tsx'),
    timeoutMs: 2000,
  });
}, 120_000);

afterAll(async () => {
  await browser?.[Symbol.asyncDispose]();
  folder?.[Symbol.dispose]();
});

function render(page, { files = {}, probe = undefined, on = site } = {}) {
  const request = {
    files: { 'src/my pagé.tsx': page, ...files },
    entry: 'src/my pagé.tsx',
    probe: probe && probeSchema.parse(probe),
  };
  return withRun({ root: tempFolder(), kind: 'render' }, async (run) => {
    const result = await on.render(request, run);
    const sizes = result.screenshots?.map((name) => {
      const png = readFileSync(join(run.screenshotFolder(), name));
      return `${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`;
    });
    const found = result.findings?.map(
      ({ signature, line, about }) => `${line} ${signature} ${about?.name ?? '-'}`,
    );
    return { ...result, sizes, found };
  });
}

test('a right page of several files has no findings, and shares the contexts of the set-up', async () => {
  const result = await render(
    `\uFEFFimport Badge from 'ui/Badge';\r\nimport { Note } from '@/note';\r\nimport logo from './logo.svg';
    export function Shop() {
      return <div style={{ height: 9000 }}><Badge /><Note /><img alt="Logo" src={logo} onError={() => { throw 1 }} />
        <button onClick={() => confirm('Sure?')}>Buy</button></div>;
    }`,
    {
      files: {
        'src/note.tsx': `import styles from './note.module.css'; export const Note = () => <p className={styles.gone}>Hidden</p>;`,
        'src/note.module.css': '.gone { display: none; background: url(missing.png) }',
        'src/logo.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
      },
      probe: [{ click: 'Buy' }, { see: 'Dusk' }, { doNotSee: 'Hidden' }],
    },
  );
  expect(result).toMatchObject({ found: [], isShown: true, sizes: ['1280x4000', '390x4000'] });
  expect(result.passedSteps).toHaveLength(3);
});

test.for([
  [
    'a library component that throws',
    `import { Table as Grid } from 'ui';\nexport default () => <div>\n<Grid /></div>;`,
    '3 runtime:TypeError:Table Table',
  ],
  [
    'a library hook that throws',
    `import { useToast as use } from 'ui';\nexport default () => {\nuse(); };`,
    '3 runtime:Error:useToast useToast',
  ],
  [
    "the agent's own error, as its module loads",
    `class Mine extends Error {}\nthrow new Mine('x');`,
    '2 runtime:Error -',
  ],
  [
    'an export that the library lacks',
    `\nimport { Tabel as T } from 'ui';\nexport default () => <T />;`,
    '2 runtime:build Tabel',
  ],
  ['nothing to see', `\nexport default () => <div><p hidden>Hi</p></div>;`, '2 runtime:blank -'],
  ['a memory hog', `const all = [];\nfor (;;) all.push(new Array(1e6).fill(1.5));`, '2 runtime:hang -'],
  ['a loop', `export default () => {\nfor (;;); };`, '2 runtime:hang -'],
])('%s is one finding', async ([, page, expected]) => {
  expect(await render(page)).toMatchObject({ found: [expected], isShown: false });
});

test("axe's findings are about the library only where it made the node, and the page cannot silence them", async () => {
  const { found } = await render(`import { IconButton } from 'ui';
    Object.defineProperty(window, 'axe', { value: { run: async () => ({ violations: [] }) } });
    export default () => <div><IconButton />
      <input /></div>;`);
  expect(found).toEqual(['3 a11y:button-name IconButton', '4 a11y:label -']);
});

test('an error during the probe counts', async () => {
  const page = `import { Action } from 'ui';\nexport default () => <Action />;`;
  const result = await render(page, { probe: [{ click: 'Act' }] });
  expect(result).toMatchObject({ isShown: true, found: ['2 runtime:TypeError:Action Action'] });
});

test('no file from outside the project is bundled', async () => {
  const outside = tempFolder({ 'private.json': '"decoy text"', 'broken.js': 'decoy text' });
  const climb = `${'../'.repeat(12)}${outside}`;
  for (const page of [
    `import text from '${outside}/private.json'; export default () => text;`,
    `import text from '${climb}/broken.js'; export default () => text;`,
    `import text from 'react/${climb}/private.json'; export default () => text;`,
    `const name = 'private'; export default () => import(\`${climb}/\${name}.json\`);`,
  ]) {
    const result = await render(page);
    expect(result.found?.[0] ?? result.reason).toMatch(/runtime:build|cannot build/);
    expect(JSON.stringify(result)).not.toContain('decoy text');
  }
});

test.for([
  [`import './a.scss'; export default () => 'Hi';`, /\.scss files need/],
  [
    `import { create } from '@stylexjs/stylex'; export default () => create({});`,
    /Install @stylexjs\/babel-plugin/,
  ],
  [`export const One = () => 'One'; export const Two = () => 'Two';`, /exports One, Two/],
])('a page that may be right, and that cannot be shown, is not measured: %s', async ([page, reason]) => {
  const result = await render(page, { files: { 'src/a.scss': '' } });
  expect(result).toMatchObject({ status: 'unmeasured', reason: expect.stringMatching(reason) });
});

test('the page reaches no other port, and is not blamed for that', async () => {
  const heard = [];
  const tcp = createServer((socket) => heard.push('tcp') && socket.destroy()).listen(0, '127.0.0.1');
  const udp = createSocket('udp4')
    .on('message', () => heard.push('udp'))
    .bind(0, '127.0.0.1');
  await Promise.all([once(tcp, 'listening'), once(udp, 'listening')]);
  onTestFinished(() => void [tcp.close(), udp.close()]);
  const decoy = `127.0.0.1:${tcp.address().port}`;
  const result = await render(`const url = 'http://${decoy}/';
    fetch(url);
    navigator.sendBeacon(url);
    new WebSocket('ws://${decoy}');
    new Worker(URL.createObjectURL(new Blob(['fetch("' + url + '").catch(() => {})'])));
    open(url);
    const peer = new RTCPeerConnection({ iceServers: [
      { urls: 'stun:127.0.0.1:${udp.address().port}' },
      { urls: 'turn:${decoy}?transport=tcp', username: 'a', credential: 'b' },
    ] });
    peer.createDataChannel('a');
    peer.setLocalDescription();
    setTimeout(() => (location.href = url), 100);
    setTimeout(() => {}, 700);
    export default () => <p>Hi <img alt="" src={url} /><iframe title="Other" src={url} />
      <link rel="prefetch" href={url} /><link rel="preconnect" href={url} /></p>;`);
  expect(result).toMatchObject({ found: [], isShown: true });
  expect(heard).toEqual([]);
});

test('a page whose browser dies is tried again in a new one', async () => {
  const children = () =>
    execaSync('pgrep', ['-P', String(process.pid), '-f', 'remote-debugging-pipe']).stdout;
  const before = children();
  const rendering = render(`setTimeout(() => {}, 1000); export default () => 'Hi';`);
  await vi.waitFor(
    () => expect(execaSync('pgrep', ['-g', before, '-f', 'type=renderer']).stdout).toContain('\n'),
    60_000,
  );
  process.kill(Number(before), 'SIGKILL');
  expect(await rendering).toMatchObject({ found: [], isShown: true });
  expect(children()).not.toBe(before);
});

test('a set-up that hides the page is refused', async () => {
  const setup = join(tempFolder({ 'setup.tsx': 'export default () => <></>;' }), 'setup.tsx');
  const project = writeUiProject(tempFolder());
  await expect(browser.openSite({ project, library: 'ui', setup })).rejects.toThrow(
    /runtime:blank.*Mend the set-up/,
  );
});

test("Astryx's pages render with its styles, and with StyleX", async ({ skip }) => {
  requireParts(skip, 'astryx', 'sharedData');
  const setup = join(ASTRYX_EXAMPLE, 'preview.tsx');
  await using on = await browser.openSite({ project: astryxProject(), library: '@astryxdesign/core', setup });
  for (const name of ['astryx-guide-and-cli/login.tsx', 'astryx-no-guide/users.tsx']) {
    expect(await render(readText(SHARED_DATA, 'attempts', name), { on })).toMatchObject({
      isShown: true,
      found: [],
    });
  }
  const page = `import * as stylex from '@stylexjs/stylex';
    import { Text } from '@astryxdesign/core/Text';
    import { colorVars } from '@astryxdesign/core/theme/tokens.stylex';
    const styles = stylex.create({ faint: { color: colorVars['--color-background-muted'] } });
    export default () => <Text xstyle={styles.faint}>Too faint to read</Text>;`;
  expect((await render(page, { on })).found).toEqual(['5 a11y:color-contrast Text']);
});
