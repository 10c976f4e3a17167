import { useId, type CSSProperties, type ReactElement } from 'react';
import { Text } from './text';
import { columnStyle, LINE, RADIUS, SPACE, TONE, widthStyle, type Styled, type Width } from './tokens';

export interface FieldProps extends Styled {
  label: string;
  hint?: string;
  problem?: string;
  width?: Width;
  required?: boolean;
  disabled?: boolean;
}

interface ControlProps {
  id: string;
  required?: boolean;
  disabled?: boolean;
  style: CSSProperties;
  'aria-invalid': boolean;
  'aria-describedby'?: string;
}

/** The label and the note that TextField and Select put around their control. */
export function Field(props: FieldProps & { control: (props: ControlProps) => ReactElement }): ReactElement {
  const { label, hint, problem, width, required, disabled, control, style, className } = props;
  const id = useId();
  const note = problem || hint;
  const border = problem ? `1px solid ${TONE.danger.ink}` : LINE;
  return (
    <div className={className} style={{ ...columnStyle('tight'), ...widthStyle(width), ...style }}>
      <label htmlFor={id} style={{ fontWeight: 600 }}>
        {label}
      </label>
      {control({
        id,
        required,
        disabled,
        style: { font: 'inherit', padding: SPACE.snug, border, borderRadius: RADIUS },
        'aria-invalid': Boolean(problem),
        'aria-describedby': note ? `${id}-note` : undefined,
      })}
      {note && (
        <div id={`${id}-note`}>
          <Text scale="small" tone={problem ? 'danger' : 'quiet'}>
            {note}
          </Text>
        </div>
      )}
    </div>
  );
}
