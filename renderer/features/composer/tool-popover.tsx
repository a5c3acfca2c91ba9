import type { ComponentProps, ReactNode } from 'react';
import { Button } from '../../ui/button';
import { Popover } from '../../ui/popover';

interface ToolPopoverProps extends ComponentProps<typeof Button> {
  popup: Omit<ComponentProps<typeof Popover>, 'trigger'>;
}

/** One of the composer's tools, whose button opens a panel. */
export function ToolPopover({ popup, ...button }: ToolPopoverProps): ReactNode {
  return <Popover {...popup} trigger={(props) => <Button small look="quiet" {...props} {...button} />} />;
}
