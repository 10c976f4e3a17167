import type { Driver } from './driver.ts';
import { parseGemini } from './gemini-parser.ts';

const USE_VERTEX = 'GOOGLE_GENAI_USE_VERTEXAI';

const DENIED_TOOLS = `[[rule]]
toolName = ["google_web_search", "web_fetch", "invoke_agent"]
decision = "deny"
priority = 999
`;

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
    };
  },
};
