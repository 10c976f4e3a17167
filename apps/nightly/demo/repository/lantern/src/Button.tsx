import type { ReactElement } from 'react';

interface ButtonProps {
  label: string;
  type?: 'button' | 'submit';
  isDisabled?: boolean;
  onClick?: () => void;
}

export function Button({ label, type = 'button', isDisabled, onClick }: ButtonProps): ReactElement {
  return <button type={type} disabled={isDisabled} onClick={onClick}>{label}</button>;
}
