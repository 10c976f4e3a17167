import type { ReactElement } from 'react';

interface TextFieldProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

export function TextField(props: TextFieldProps): ReactElement;
export function TextField(props: TextFieldProps & { error: string }): ReactElement;
export function TextField({ label, value, onChange, error }: TextFieldProps & { error?: string }): ReactElement {
  return (
    <label>
      {label}
      <input value={value} onChange={({ target }) => onChange(target.value)} />
      {error && <span role="alert">{error}</span>}
    </label>
  );
}
