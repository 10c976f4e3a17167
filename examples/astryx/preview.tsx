/* oxlint-disable import/no-unassigned-import -- A style sheet has no exports. */
import '@astryxdesign/theme-neutral/fonts.css';
import '@astryxdesign/core/reset.css';
import '@astryxdesign/core/astryx.css';
import '@astryxdesign/theme-neutral/theme.css';
import { Theme } from '@astryxdesign/core/theme';
import { neutralTheme } from '@astryxdesign/theme-neutral/built';
import type { ReactNode } from 'react';

export default function Setup({ children }: { children: ReactNode }): ReactNode {
  return <Theme theme={neutralTheme}>{children}</Theme>;
}
