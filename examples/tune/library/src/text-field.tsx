import type { ReactElement } from 'react';
import { Field, type FieldProps } from './field';

interface TextFieldProps extends FieldProps {
  value: string;
  onValue: (value: string) => void;
  kind?: 'text' | 'email' | 'password' | 'search' | 'number' | 'tel' | 'date' | 'time';
  lines?: number;
  placeholder?: string;
}

export function TextField({
  value,
  onValue,
  kind = 'text',
  lines = 1,
  placeholder,
  ...field
}: TextFieldProps): ReactElement {
  const shared = {
    value,
    placeholder,
    onChange: (event: { target: { value: string } }) => onValue(event.target.value),
  };
  return (
    <Field
      {...field}
      control={(control) =>
        lines > 1 ? (
          <textarea {...control} {...shared} rows={lines} />
        ) : (
          <input {...control} {...shared} type={kind} />
        )
      }
    />
  );
}
