import { join } from 'node:path';
import { quoteForShell } from '@vibegate/runs/internal';
import { readUntrustedFile } from '../read-untrusted-file.ts';
import type { Driver, Ending } from './driver.ts';
import { parseGemini } from './gemini-parser.ts';

const USE_VERTEX = 'GOOGLE_GENAI_USE_VERTEXAI';

const DENIED_TOOLS = `[[rule]]
toolName = ["google_web_search", "web_fetch", "invoke_agent"]
decision = "deny"
priority = 999
`;

/** Its events call a session a success although the last reply was cut off or blocked. Only a hook is told. */
const FINISH_REASONS = 'finish-reasons.txt';
const BLOCKED = /^(SAFETY|RECITATION|BLOCKLIST|PROHIBITED_CONTENT|SPII)$/;

export const gemini: Driver = {
  id: 'gemini',
  program: 'gemini',
  install: 'with "npm install --global @google/gemini-cli"',
  guideFile: 'GEMINI.md',
  reportsCost: false,
  keyVariables: ['GEMINI_API_KEY'],
  keylessVariables: [USE_VERTEX],
  baseUrlVariable: 'GOOGLE_GEMINI_BASE_URL',
  createParser: parseGemini,
  launch({ folder, model, baseUrl, env }) {
    const isVertex = env[USE_VERTEX] === 'true';
    const reasons = join(folder, FINISH_REASONS);
    const noteReason = `grep -oE '"finishReason":"[A-Z_]+"' >> ${quoteForShell(reasons)} || true`;
    const settings = {
      general: { enableAutoUpdate: false, enableAutoUpdateNotification: false, maxAttempts: 2 },
      privacy: { usageStatisticsEnabled: false },
      telemetry: { enabled: false },
      security: { auth: { selectedType: isVertex ? 'vertex-ai' : 'gemini-api-key' } },
      context: {
        // With no markers it looks in no parent folder.
        memoryBoundaryMarkers: [],
        // The default format takes `@acme/ui` in a guide for an import, and puts an error in its place.
        importFormat: 'flat',
      },
      hooks: { AfterModel: [{ hooks: [{ type: 'command', command: noteReason }] }] },
      advanced: { ignoreLocalEnv: true },
      experimental: { enableAgents: false },
    };
    return {
      args: [
        '--output-format=stream-json',
        '--approval-mode=yolo',
        '--skip-trust',
        ...(model === undefined ? [] : [`--model=${model}`]),
      ],
      env: {
        ...(baseUrl && { [isVertex ? 'GOOGLE_VERTEX_BASE_URL' : 'GOOGLE_GEMINI_BASE_URL']: baseUrl }),
        GEMINI_CLI_HOME: folder,
        GEMINI_CLI_NO_RELAUNCH: 'true',
      },
      files: {
        '.gemini/settings.json': JSON.stringify(settings),
        '.gemini/policies/denied.toml': DENIED_TOOLS,
      },
      findUntoldEnding: () => readLastReply(reasons),
    };
  },
};

function readLastReply(reasons: string): Ending | undefined {
  const reason = /"(\w+)"\s*$/.exec(readUntrustedFile(reasons, 1_000_000)?.toString() ?? '')?.[1] ?? '';
  if (reason === 'MAX_TOKENS') {
    return { outcome: 'limited', reason: 'its reply was cut off by the token limit' };
  }
  return BLOCKED.test(reason)
    ? { outcome: 'errored', message: `its reply was blocked (${reason})` }
    : undefined;
}
