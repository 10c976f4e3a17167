// A scripted stand-in for a model. As a builder it follows whatever the real docs command prints; as a fixer it
// mends the six Toast drifts.
import { execSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';

if (process.env.VIBEGATE_ROLE === 'fixer') {
  const file = 'packages/core/src/Toast/Toast.doc.mjs';
  const mended = readFileSync(file, 'utf8')
    .replaceAll(/name: '(type|isAutoHide|autoHideDuration)',/g, '$& required: true,')
    .replace(/\{\s*name: 'uniqueID'[^]*?(?=\{\s*name: 'onDismiss')/, '');
  writeFileSync(file, mended);
} else {
  const docs = execSync('npx astryx component Toast', { encoding: 'utf8' });
  const duration = /^- `autoHideDuration`.*\(required\)/m.test(docs) ? 'autoHideDuration={5000}' : '';
  mkdirSync('src');
  writeFileSync(
    'src/page.tsx',
    `import { Toast } from '@astryxdesign/core/Toast';
    export default () => <Toast type="info" body="Saved" isAutoHide={false} onDismiss={() => {}} ${duration} />;`,
  );
}
