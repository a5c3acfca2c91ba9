import { Component, type ReactNode } from 'react';
import { t } from '../../locales/common';
import { messageOf } from '../../rpc-bridge/protocol/peer';
import { Button } from './button';
import { Notice } from './notice';

/** Keeps a rendering fault to the part that has it. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { fault: string | null }> {
  override state = { fault: null };

  static getDerivedStateFromError(error: unknown): { fault: string } {
    return { fault: messageOf(error) };
  }

  override render(): ReactNode {
    if (this.state.fault === null) return this.props.children;
    return (
      <Notice tone="error" message={t('cannotShow')} details={this.state.fault}>
        <Button small onClick={() => this.setState({ fault: null })}>
          {t('tryAgain')}
        </Button>
      </Notice>
    );
  }
}
