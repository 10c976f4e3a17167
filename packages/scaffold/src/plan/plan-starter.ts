import { posix } from 'node:path';
import { STARTER } from '../locations.ts';
import { installedRanges } from '../read/manifest.ts';
import type { Library } from '../read/read-library.ts';

export interface Starter {
  /** Text by path from the repository's root. */
  readonly files: Readonly<Record<string, string>>;
  /** The user's installed packages, where the starter borrows them. */
  readonly nodeModules: string | undefined;
  /** Where the repository lacks a package that code needs, the starter installs its own. */
  readonly install: string | undefined;
  readonly hasNodeTypes: boolean;
}

export function planStarter(library: Library): Starter {
  const { manifest, providers, isReact, installFolder } = library;
  const ranges = { ...manifest.peerDependencies, ...installedRanges(manifest) };
  const siblings = new Set(library.workspace.map((each) => each.manifest.name));
  const peers = Object.keys(manifest.peerDependencies).filter(
    (name) => !manifest.peerDependenciesMeta[name]?.optional && !siblings.has(name),
  );
  // The compiler needs React's types, and not React.
  const required = [
    ...new Set([
      ...peers.filter((name) => !/^react(-dom)?$/.test(name)),
      ...(isReact ? ['@types/react'] : []),
    ]),
  ];
  // In a page, Node's types would make an error of keeping a timer in a number.
  const usesNodeTypes =
    Boolean(providers['@types/node']?.length) ||
    library.workspace.some((each) => '@types/node' in installedRanges(each.manifest));
  const hasNodeTypes = usesNodeTypes && !(isReact && 'react-dom' in ranges);
  const needed = [...required, ...(hasNodeTypes ? ['@types/node'] : [])];
  const place = [...(providers[needed[0] ?? ''] ?? []), installFolder].find((folder) =>
    needed.every((name) => providers[name]?.includes(folder)),
  );
  const borrows =
    library.isInstalled &&
    (needed.length > 0 || (library.workspace.length === 1 && Object.keys(manifest.dependencies).length > 0));

  const range = (name: string): string => {
    const [top] = library.workspace.filter(({ folder }) => folder === installFolder);
    const declared =
      ranges[name] ??
      (top && installedRanges(top.manifest)[name]) ??
      (name === '@types/react' ? ranges['react'] : undefined);
    // npm knows no `catalog:` or `workspace:`, and React's types share only its major version.
    if (declared === undefined || declared.includes(':')) return '*';
    return name in ranges || name !== '@types/react'
      ? declared
      : declared.replaceAll(/(\d+)(\.[\dx]+)+/g, '$1');
  };
  const own = {
    private: true,
    type: 'module',
    devDependencies: Object.fromEntries(
      [...new Set([...needed, ...peers])].toSorted().map((name) => [name, range(name)]),
    ),
  };
  const files = {
    'README.md': writeGuide(library, hasNodeTypes),
    'tsconfig.json': writeTsconfig(library, hasNodeTypes),
    ...(isReact && { 'assets.d.ts': "declare module '*.css';\n" }),
    ...(place === undefined && {
      'package.json': `${JSON.stringify(own, null, 2)}\n`,
      '.gitignore': 'node_modules\n',
    }),
  };
  return {
    files: Object.fromEntries(Object.entries(files).map(([name, text]) => [`${STARTER}/${name}`, text])),
    nodeModules: place !== undefined && borrows ? posix.join(place, 'node_modules') : undefined,
    install: place === undefined ? `npm install --prefix ${STARTER} --no-package-lock` : undefined,
    hasNodeTypes,
  };
}

function writeTsconfig({ isReact, needsNodeCondition }: Library, hasNodeTypes: boolean): string {
  const options = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    target: 'es2023',
    module: 'preserve',
    moduleResolution: 'bundler',
    ...(needsNodeCondition && { customConditions: ['node'] }),
    ...(isReact && { jsx: 'react-jsx' }),
    // Without the DOM's, a library's types that name `fetch` or `URL` would silently accept anything.
    lib: ['esnext', 'dom', 'dom.iterable', 'dom.asynciterable'],
    types: hasNodeTypes ? ['node'] : [],
  };
  const lines = Object.entries(options).map(
    ([key, value]) => `    "${key}": ${JSON.stringify(value).replaceAll(',', ', ')}`,
  );
  return `{\n  "compilerOptions": {\n${lines.join(',\n')}\n  }\n}\n`;
}

function writeGuide({ name, isReact, docs }: Library, hasNodeTypes: boolean): string {
  const lines = [
    `A ${isReact ? 'React and ' : ''}TypeScript project that uses \`${name}\`.`,
    '',
    ...(docs.pages[0]
      ? [`- Read the library's docs before you write code, starting with ${posix.basename(docs.pages[0])}.`]
      : []),
    '- The code is checked in strict mode, and is made of ES modules.',
    `- Import only from \`${name}\`${isReact ? ', React' : ''}${hasNodeTypes ? ", Node's own modules" : ''} and your own files.`,
    ...(hasNodeTypes || isReact
      ? []
      : ["- Node's types are not installed, so use no `process`, `Buffer` or `node:` module."]),
  ];
  return `# Starter project\n\n${lines.join('\n')}\n`;
}
