import type { ReactElement } from 'react';
import { LINE, type Styled } from './tokens';

interface DividerProps extends Styled {
  upright?: boolean;
}

export function Divider({ upright, style, className }: DividerProps): ReactElement {
  const line = upright ? { borderWidth: '0 0 0 1px' } : { borderWidth: '1px 0 0' };
  return (
    <hr
      aria-orientation={upright ? 'vertical' : undefined}
      className={className}
      style={{ border: LINE, ...line, alignSelf: 'stretch', margin: 0, ...style }}
    />
  );
}
