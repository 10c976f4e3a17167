import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { linkReactTypes, TSCONFIG, writeFiles } from '../../../../testing/folders.ts';
import { openChecker } from '../index.ts';

export const UI_PROJECT = {
  'tsconfig.json': TSCONFIG,
  'node_modules/ui/package.json': JSON.stringify({
    name: 'ui',
    exports: {
      '.': './index.d.ts',
      './Chip': './chip.d.ts',
      './theme.css': './theme.css',
      './icons/*': './icons/*.d.ts',
    },
  }),
  'node_modules/ui/theme.css': '',
  'node_modules/ui/chip.d.ts': 'export default function Chip(props: { label: string }): null;',
  'node_modules/ui/index.d.ts': `
    import type { ReactNode } from 'react';
    export function Toast(props: { type: 'info' | 'error'; body: string; duration?: number; onHide?: (why: string) => void }): null;
    export const Card: { Root(props: { children?: ReactNode }): null };
    export function Label(props: { children: string }): null;
    export function List<Item>(props: { items: Item[]; columns?: { key: keyof Item }[] }): null;
    export function Action(props: { kind: 'link'; href: string } | { kind: 'button'; onPress: () => void }): null;
    export function Field(props: { value: string; size?: 'sm' }): null;
    export function Field(props: { values: string[]; isMulti: true }): null;
    export function useToast(options: { limit: number }): string;`,
};

/** One checker on a small library, shared by a test file. */
export async function openUiChecker() {
  const project = mkdtempSync(join(tmpdir(), 'ui project-'));
  writeFiles(project, UI_PROJECT);
  linkReactTypes(project);
  const checker = await openChecker({ project, library: 'ui' });
  afterAll(async () => {
    await checker[Symbol.asyncDispose]();
    rmSync(project, { recursive: true });
  });
  return checker;
}
