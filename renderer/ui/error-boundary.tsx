import { Component, type ReactNode } from 'react';
import { t } from '../../locales/common';
import { messageOf } from '../../rpc-bridge/protocol/peer';
import { Button } from './button';
import { Notice } from './notice';

interface ErrorBoundaryProps {
  children: ReactNode;
  /** The same content as plain text, since trying again seldom helps. */
  asWritten?: ReactNode;
}

/** Keeps a rendering fault to the part that has it. */
export class ErrorBoundary extends Component<ErrorBoundaryProps, { fault: string | null }> {
  override state = { fault: null };

  static getDerivedStateFromError(error: unknown): { fault: string } {
    return { fault: messageOf(error) };
  }

  override render(): ReactNode {
    const { children, asWritten } = this.props;
    if (this.state.fault === null) return children;
    return (
      <>
        <Notice
          tone="error"
          message={t(asWritten ? 'shownAsWritten' : 'cannotShow')}
          details={this.state.fault}
        >
          <Button small onClick={() => this.setState({ fault: null })}>
            {t('tryAgain')}
          </Button>
        </Notice>
        {asWritten}
      </>
    );
  }
}
