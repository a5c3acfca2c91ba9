import { Check, Copy, type LucideIcon } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { t } from '../../locales/content';
import { announce } from './announcer';
import { IconButton } from './button';

interface CopyButtonProps {
  /** A function is asked only on a click. */
  text: string | (() => string | Promise<string>);
  /** The same with its formatting, for programs that take that. */
  html?: () => Promise<string>;
  icon?: LucideIcon;
  label?: string;
  className?: string;
}

export function CopyButton({
  text,
  html,
  icon = Copy,
  label = t('copy'),
  className,
}: CopyButtonProps): ReactNode {
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    const timer = copied ? setTimeout(setCopied, 1500, false) : undefined;
    return () => clearTimeout(timer);
  }, [copied]);

  async function copy(): Promise<void> {
    const plain = typeof text === 'string' ? text : await text();
    if (html)
      await navigator.clipboard.write([
        new ClipboardItem({ 'text/plain': plain, 'text/html': await html() }),
      ]);
    else await navigator.clipboard.writeText(plain);
    setCopied(true);
    announce(t('copied'));
  }
  return (
    <IconButton
      small
      icon={copied ? Check : icon}
      label={copied ? t('copied') : label}
      className={className}
      onClick={() => void copy()}
    />
  );
}
