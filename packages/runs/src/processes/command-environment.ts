import { delimiter, dirname, join } from 'node:path';

export type Environment = Readonly<Record<string, string | undefined>>;

export const CERTIFICATE_VARIABLES = ['NODE_EXTRA_CA_CERTS', 'SSL_CERT_FILE', 'SSL_CERT_DIR'];

const INHERITED_VARIABLES = ['LANG', 'LC_ALL', 'TZ', 'TMPDIR', ...CERTIFICATE_VARIABLES];

/** The few variables that every command gets. */
export function baseEnvironment(cwd: string, home: string): Environment {
  return {
    ...Object.fromEntries(INHERITED_VARIABLES.map((name) => [name, process.env[name]])),
    PATH: join(cwd, 'node_modules', '.bin') + delimiter + (process.env['PATH'] ?? dirname(process.execPath)),
    HOME: home,
    NO_COLOR: '1',
    npm_config_update_notifier: 'false',
  };
}
