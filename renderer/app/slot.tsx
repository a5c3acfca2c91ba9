import type { ReactNode } from 'react';
import { ErrorBoundary } from '../ui/error-boundary';
import type { SlotProps } from './feature';
import { viewsIn } from './features';

export function Slot<Name extends keyof SlotProps>({
  name,
  props,
}: {
  name: Name;
  props: SlotProps[Name];
}): ReactNode {
  return viewsIn(name).map(({ View }, index) => (
    <ErrorBoundary key={index}>
      <View {...props} />
    </ErrorBoundary>
  ));
}
