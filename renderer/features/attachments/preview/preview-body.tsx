import type { ReactNode } from 'react';
import { t } from '../../../../locales/attachments';
import { explainRefusal } from '../../../../locales/refusals';
import type { FilePreview, FoundFile } from '../../../../preload/contract/files';
import { Scroller } from '../../../ui/scroller';
import { CodeLines } from '../../markdown/code-view';
import { languageOf } from '../../markdown/languages';
import { Markdown } from '../../markdown/markdown';
import { EncodedImage } from '../encoded-image';
import { Footnote } from './footnote';
import { PdfPages } from './pdf-pages';
import { Tables } from './tables';

export function Remark({ children }: { children: string }): ReactNode {
  return <p className="m-auto max-w-xs p-6 text-center wrap-anywhere text-muted">{children}</p>;
}

function PlainText({ name, text }: { name: string; text: string }): ReactNode {
  const extension = name.slice(name.lastIndexOf('.') + 1).toLowerCase();
  if (languageOf(extension)) return <CodeLines lines={text.split('\n')} languageName={extension} />;
  return <pre className="font-mono text-xs/5 wrap-anywhere whitespace-pre-wrap">{text}</pre>;
}

export function PreviewBody({
  file: { name, path },
  preview,
}: {
  file: FoundFile;
  preview: FilePreview;
}): ReactNode {
  switch (preview.kind) {
    case 'refused':
      return (
        <Remark>
          {preview.refusal === 'empty' ? t('emptyFile') : explainRefusal(preview.refusal, name)}
        </Remark>
      );
    case 'other':
      return <Remark>{t('noPreview')}</Remark>;
    case 'picture':
      return (
        <Scroller label={name} className="flex bg-sunken p-4">
          <EncodedImage picture={preview.picture} alt={name} className="m-auto" />
        </Scroller>
      );
    case 'pdf':
      return <PdfPages path={path} name={name} pages={preview.pages} size={preview.size} />;
    case 'tables':
      return <Tables name={name} tables={preview.tables} />;
    case 'html':
      return (
        <>
          <iframe
            title={name}
            src={preview.url}
            sandbox=""
            referrerPolicy="no-referrer"
            className="min-h-0 flex-1 bg-[Canvas] scheme-light"
          />
          {preview.hadScripts && <Footnote>{t('scriptsOff')}</Footnote>}
        </>
      );
    case 'markdown':
    case 'text':
      return (
        <>
          <Scroller label={name} className="p-4 select-text">
            {preview.kind === 'markdown' ? (
              <Markdown text={preview.text} />
            ) : (
              <PlainText name={name} text={preview.text} />
            )}
          </Scroller>
          {preview.cut && <Footnote>{t('previewCut')}</Footnote>}
        </>
      );
  }
}
