import { expect, onTestFinished, test, vi } from 'vitest';
import { withBrowser } from './with-browser.ts';

test("no page is served on a model endpoint's port, and nothing is rendered unasked", () => {
  vi.stubEnv('LOCAL_API_BASE', 'http://127.0.0.1:4011/v1');
  vi.stubEnv('OTHER_BASE_URL', 'not an address');
  onTestFinished(() => void vi.unstubAllEnvs());
  const previewOf = (preview?: object) =>
    withBrowser({ preview, baseUrl: 'http://localhost:4010', settings: {} } as never).settings.preview;
  expect(previewOf({})?.avoidPorts).toEqual(expect.arrayContaining([4010, 4011]));
  expect(previewOf()).toBeUndefined();
});
