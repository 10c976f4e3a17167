import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { linkReactTypes, tempFolder, TSCONFIG, writeFiles } from '../../../../testing/folders.ts';
import { openChecker } from '../index.ts';

const UI_PROJECT = {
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
    import { Component, type ComponentProps, type ElementType, type ReactNode } from 'react';
    export function Toast(props: { type: 'info' | 'error'; body: string; duration?: number; onHide?: (why: string) => void }): null;
    export const Card: { Root(props: { children?: ReactNode }): null };
    export function Label(props: { children: string }): null;
    export function List<Item>(props: { items: Item[]; columns?: { key: keyof Item }[] }): null;
    export function Action(props: { kind: 'link'; href: string } | { kind: 'button'; onPress: () => void }): null;
    export function Field(props: { value: string; size?: 'sm' }): null;
    export function Field(props: { values: string[]; isMulti: true }): null;
    export function Box(props: { href: string; tone?: 'calm' | 'loud' } & ComponentProps<'a'>): null;
    export function Box<As extends ElementType>(props: { as: As; tone?: 'calm' | 'loud' } & Omit<ComponentProps<As>, 'as'>): null;
    export function Box(props: { tone?: 'calm' | 'loud'; inset?: { top: number } } & ComponentProps<'button'>): null;
    export function Text<As extends ElementType = 'p'>(props: { as?: As; size?: 1 | 2 } & Omit<ComponentProps<As>, 'as' | 'size'>): null;
    export class Meter extends Component<{ value: number; max: number }> { static defaultProps: { max: number } }
    export function Input(props: { onChange?: (value: string) => void }): null;
    export function Rows<Row>(props: { rows: Row[]; render: (row: Row) => ReactNode }): null;
    export function Note(props: { text?: string }): null;
    export function Note(props: { text?: string; error: string }): null;
    export const GAP: number;
    export function Pick<Value>(props: { options: Value[]; value?: NoInfer<Value>; by: string }): null;
    export function Pick<Value>(props: { options: Value[]; value?: NoInfer<Value>; open: boolean }): null;
    export function Spinner(): null;
    export class Colour { constructor(options: { hex: string }) }
    export interface DialogOptions { title: string }
    export function useDialog(): { isOpen: boolean; ids: string[]; open(options: DialogOptions): void };
    export function useNotify(): (options: { body: string }) => void;
    export function useToast(options: { limit: number }): string;`,
};

/** One checker on a small library, shared by a test file. */
export async function openUiChecker(files = {}) {
  const project = mkdtempSync(join(tmpdir(), 'ui project-'));
  writeFiles(project, { ...UI_PROJECT, ...files });
  linkReactTypes(project);
  const checker = await openChecker({ project, library: 'ui' });
  afterAll(async () => {
    await checker[Symbol.asyncDispose]();
    rmSync(project, { recursive: true });
  });
  return checker;
}

/** A project with the small library, for one test. */
export function uiProject(files = {}) {
  const project = tempFolder({ ...UI_PROJECT, ...files });
  linkReactTypes(project);
  return project;
}
