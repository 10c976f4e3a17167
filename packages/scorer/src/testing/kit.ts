import { openUiChecker } from '../../../checker/src/testing/ui-project.ts';

const KIT = `
  import type { HTMLAttributes } from 'react';
  type Base = HTMLAttributes<HTMLElement> & { sx?: object; xstyle?: unknown; asChild?: boolean };
  type Step = 0 | 1 | 2 | 4;
  export function Stack(props: Base & { gap?: Step; padding?: Step; maxWidth?: number | string; direction?: 'horizontal' | 'vertical' }): null;
  export function Grid(props: Base): null;
  export function Button(props: Base & { variant?: 'solid' | 'ghost'; label?: string }): null;
  export function Link(props: Base & { href: string }): null;
  export function Tip(props: Base & { position?: 'above' | 'below'; padding?: boolean }): null;
  export function TextInput(props: { value?: string; onChange?: (value: string) => void }): null;
  export function Toggle(props: {}): null;
  export const Card: { Root(props: Base & { padding?: Step }): null };
  export function useToast(): void;
  export const GAP: number;
  export type Variant = 'solid' | 'ghost';`;

/** A checker on a small design system. */
export function openKit() {
  return openUiChecker({
    'node_modules/ui/index.d.ts': KIT,
    'styling.d.ts': 'declare const stylex: any, styled: any, css: any, spacing: (step: number) => string;',
  });
}

/** `top` is line 2, and `jsx` starts on line 4. */
export function kitPage(jsx, top = '') {
  return `import { Button, Card, Link, Stack, TextInput, Tip, type Variant } from 'ui';
${top}
export default function Page({ on }: { on: boolean }) { return <Stack>
${jsx}
</Stack>; }`;
}
