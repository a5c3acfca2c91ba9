import type { ComponentProps, ReactNode } from 'react';

/** The text of a form's field, by its name. */
export type FieldReader = (name: string) => string;

interface FormProps extends Pick<ComponentProps<'form'>, 'children' | 'className' | 'ref'> {
  onSubmit: (field: FieldReader) => unknown;
}

export function Form({ onSubmit, ...rest }: FormProps): ReactNode {
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        const fields = new FormData(event.currentTarget);
        onSubmit((name) => fields.get(name) as string);
      }}
      {...rest}
    />
  );
}
