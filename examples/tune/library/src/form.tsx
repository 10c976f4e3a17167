import type { FormEvent, ReactElement, ReactNode } from 'react';
import { columnStyle, type Space, type Styled } from './tokens';

interface FormProps extends Styled {
  children: ReactNode;
  onSend: () => void;
  gap?: Space;
}

export function Form({ children, onSend, gap = 'cozy', style, className }: FormProps): ReactElement {
  const send = (event: FormEvent): void => {
    event.preventDefault();
    onSend();
  };
  return (
    <form onSubmit={send} className={className} style={{ ...columnStyle(gap), ...style }}>
      {children}
    </form>
  );
}
