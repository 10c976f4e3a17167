import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { readFileSync, unlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { withRun } from '@vibegate/runs';
import { createTemporaryFolder } from '@vibegate/runs/internal';
import { execaSync } from 'execa';
import { afterAll, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { readText, tempFolder, writeFiles } from '../../../testing/folders.ts';
import { ASTRYX_EXAMPLE, astryxProject, requireParts, SHARED_DATA } from '../../../testing/real.ts';
import { findBrowser } from './browser/find-browser.ts';
import { keepChromium } from './browser/keep-chromium.ts';
import { readProject } from './bundle/project.ts';
import { buildShared } from './bundle/shared-bundle.ts';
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
    timeoutMs: 1500,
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
    export const Price = () => <b>$5</b>; // Not by import.meta.glob.
    export function Shop() {
      return <div style={{ height: 9000 }}><Badge /><Note /><Price /><img alt="Logo" src={logo} onError={() => { throw 1 }} />
        <button onClick={() => confirm('Sure?') && navigator.clipboard.writeText('Sold')}>Buy</button></div>;
    }`,
    {
      files: {
        'src/note.tsx': `import styles from './note.module.css'; export const Note = () => <p className={styles.gone}>Hidden</p>;`,
        'src/note.module.css': '@tailwind base; .gone { display: none; background: url(missing.png) }',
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
  [
    'nothing to see but what the set-up shows',
    `\nexport default () => <div><p hidden>Hi</p></div>;`,
    '2 runtime:blank -',
  ],
  ['a memory hog', `const all = [];\nfor (;;) all.push(new Array(1e6).fill(1.5));`, '2 runtime:hang -'],
  [
    'a loop around a call to the library',
    `import { sum } from 'ui'; export default () => {\nfor (;;) sum(); };`,
    '2 runtime:hang -',
  ],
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

test('errors that leave the page standing are found: behind a boundary, in a looping effect and in late timers', async () => {
  const result =
    await render(`import { Component, useEffect, useState } from 'react'; import { Clock, Table } from 'ui';
    class Boundary extends Component { state = {}; static getDerivedStateFromError = () => ({ failed: true });
      render = () => (this.state.failed ? 'Sorry' : this.props.children); }
    const Loop = () => { const [n, set] = useState(0); useEffect(() => { if (n < 200) set(n + 1); }); };
    setTimeout(() => { clearTimeout(cancelled); null.late; }, 8000);
    const cancelled = setTimeout(() => { throw new RangeError('Never'); }, 8500);
    export default () => <><Loop /><Boundary><Table /></Boundary>
      <Clock /></>;`);
  expect(result.found.toSorted()).toEqual([
    '4 runtime:Error -',
    '5 runtime:TypeError -',
    '7 runtime:TypeError:Table Table',
    '8 runtime:TypeError:Clock Clock',
  ]);
});

test('what a page shows after a pretended wait is what axe judges', async () => {
  const { found } = await render(`import { useEffect, useState } from 'react';
    export default function Page() {
      const [isReady, set] = useState(false);
      useEffect(() => void setTimeout(set, 2000, true), []);
      return isReady ? <input /> : 'Loading';
    }`);
  expect(found).toEqual(['5 a11y:label -']);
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
  [
    `fetch('/api/x').catch(() => { throw new Error('Could not load'); }); export default () => 'Hi';`,
    /needs the network/,
  ],
  [`export const One = () => 'One'; export const Two = () => 'Two';`, /exports One, Two/],
])('a page that may be right, and that cannot be shown, is not measured: %s', async ([page, reason]) => {
  const result = await render(page, { files: { 'src/a.scss': '' } });
  expect(result).toMatchObject({ status: 'unmeasured', reason: expect.stringMatching(reason) });
});

test('a page that handles a failed request is not blamed for failing its probe', async () => {
  const page = `const call = new XMLHttpRequest(); call.open('GET', '/api/x'); call.send(); export default () => 'Sorry';`;
  const result = await render(page, { probe: [{ see: 'Ada', seconds: 0.1 }] });
  expect(result).toMatchObject({ status: 'unmeasured', reason: expect.stringMatching(/needs the network/) });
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

test('work that would wait for ever on a browser that has ended fails', async () => {
  const chromium = await keepChromium(findBrowser(undefined, process.env));
  onTestFinished(chromium.close);
  const stuck = chromium.use((own) => new Promise(() => void own.close()));
  await expect(stuck).rejects.toThrow('The browser ended.');
});

test('an icon set that the library draws on is not loaded by every page', async () => {
  const names = Array.from({ length: 600 }, (_, index) => `Icon${index}`);
  const project = writeUiProject(tempFolder());
  writeFiles(project, {
    'node_modules/icons/package.json': '{ "sideEffects": false }',
    'node_modules/icons/index.js': names.map((name) => `export { ${name} } from './${name}.js';`).join(''),
    ...Object.fromEntries(
      names.map((name) => [`node_modules/icons/${name}.js`, `export const ${name} = 'path of ${name}';`]),
    ),
    'node_modules/ui/index.js': `export { Icon7 } from 'icons';`,
  });
  const { assets } = await buildShared(readProject(project), 'ui', undefined);
  expect(
    Buffer.from(assets.get('shared.js'))
      .toString()
      .match(/path of \w+/g),
  ).toEqual(['path of Icon7']);
});

test('a project without react-dom is told what is missing', async () => {
  const project = writeUiProject(tempFolder());
  unlinkSync(join(project, 'node_modules/react-dom'));
  await expect(browser.openSite({ project, library: 'ui' })).rejects.toThrow(
    /got: Could not resolve "react-dom/,
  );
});

test('a set-up that hides the page is refused', async () => {
  const setup = join(
    tempFolder({
      'setup.tsx': `export { default } from './shell';`,
      'shell.tsx': `import Badge from 'ui/Badge'; export default () => <p>{Badge.name}</p>;`,
    }),
    'setup.tsx',
  );
  const project = writeUiProject(tempFolder());
  await expect(browser.openSite({ project, library: 'ui', setup })).rejects.toThrow(
    /without it.*Mend the set-up/,
  );
});

test("Astryx's pages render with its styles, and with StyleX", async ({ skip }) => {
  requireParts(skip, 'astryx', 'sharedData');
  const setup = join(ASTRYX_EXAMPLE, 'preview.tsx');
  await using on = await browser.openSite({ project: astryxProject(), library: '@astryxdesign/core', setup });
  const attempt = readText(SHARED_DATA, 'attempts/astryx-no-guide/users.tsx');
  expect(await render(attempt, { on })).toMatchObject({ isShown: true, found: [] });
  const page = `import * as stylex from '@stylexjs/stylex';
    import { Text } from '@astryxdesign/core/Text';
    import { colorVars } from '@astryxdesign/core/theme/tokens.stylex';
    const styles = stylex.create({ faint: { color: colorVars['--color-background-muted'] } });
    export default () => <><Text xstyle={styles.faint}>Too faint to read</Text>
      <Button label="" /></>; import { Button } from '@astryxdesign/core';`;
  expect((await render(page, { on })).found).toEqual([
    '6 a11y:button-name Button',
    '5 a11y:color-contrast Text',
  ]);
});
