import { useMemo, type ReactNode } from 'react';
import { t } from '../../../locales/activity';
import { t as common } from '../../../locales/common';
import { outlineOfCells } from '../../../preload/contract/office-outline';
import type { Body } from '../../../preload/contract/transcript';
import { linesOf } from '../../ui/diff-rows';
import { DiffView } from '../../ui/diff-view';
import { Scroller } from '../../ui/scroller';
import { pictureUrlsIn } from '../attachments/picture-urls';
import { PictureRow } from '../attachments/thumbnails';
import { CodeLines } from '../markdown/code-view';
import { capitalised, inWords, isActive, kindOf, listField, patchOf, textField, outputOf } from './describe';
import { Output } from './output';
import type { ToolStep } from './tool-step';

export const CARD = 'divide-y overflow-hidden rounded-xl bg-sunken text-sm';

/** What went into a step and what came of it. */
export function StepDetails({ step }: { step: ToolStep }): ReactNode {
  const kind = kindOf(step);
  const text = outputOf(step);
  // After a change to a file, Pi's own "Successfully wrote…" adds nothing.
  const selfEvident = step.status === 'done' && (kind === 'write' || kind === 'edit');
  const hasPictures = pictureUrlsIn(step.result).length > 0;
  return (
    <div className={`${CARD} mt-0.5 mb-2`}>
      <Input step={step} />
      {!selfEvident && text.trim() !== '' && (
        <Output text={text} keep={kind === 'command' || step.status === 'running' ? 'end' : 'start'} />
      )}
      {!selfEvident && text.trim() === '' && !hasPictures && (step.result || step.status !== 'done') && (
        <NoOutput yet={isActive(step)} />
      )}
      <Pictures body={step.result} />
    </div>
  );
}

export function NoOutput({ yet }: { yet: boolean }): ReactNode {
  return <p className="px-3 py-2 text-xs/5 text-muted">{t(yet ? 'noOutputYet' : 'noOutput')}</p>;
}

function Input({ step }: { step: ToolStep }): ReactNode {
  const kind = kindOf(step);
  const path = textField(step.input, 'path');
  if (kind === 'command') return <Code text={textField(step.input, 'command')} language={step.name} />;
  if (kind === 'script') return <Code text={textField(step.input, 'code')} language="js" />;
  if (['search', 'tool', 'pictures', 'page', 'lookUp'].includes(kind)) return <Fields value={step.input} />;
  return (
    <>
      {/[\\/]/.test(path) && (
        <p className="px-3 py-2 text-xs/5 text-muted wrap-anywhere select-text">{path.slice(0, 1000)}</p>
      )}
      {kind === 'write' && (
        <Code
          text={outlineOfCells(step.input) ?? textField(step.input, 'content')}
          language={path.slice(path.lastIndexOf('.') + 1).toLowerCase()}
        />
      )}
      {kind === 'edit' && <Edits step={step} />}
    </>
  );
}

function Code({ text, language }: { text: string; language: string }): ReactNode {
  const lines = useMemo(() => linesOf(text), [text]);
  if (lines.length === 0) return null;
  return (
    <Scroller label={common('details')} className="max-h-80">
      <div className="*:px-3 *:py-2 *:text-xs/5">
        <CodeLines lines={lines} languageName={language} />
      </div>
    </Scroller>
  );
}

/** The change as it was made or, lacking that, as it was asked for. */
function Edits({ step }: { step: ToolStep }): ReactNode {
  const patch = patchOf(step);
  const listed = listField(step.input, 'edits');
  // Older sessions hold one edit in the input itself.
  const asked = (listed.length > 0 ? listed : [step.input]).filter(
    (edit) => textField(edit, 'oldText') !== '',
  );
  if (!patch && asked.length === 0) return null;
  return (
    <Scroller label={common('details')} className="max-h-80">
      {patch ? (
        <DiffView patch={patch} />
      ) : (
        asked
          .slice(0, MOST_FIELDS)
          .map((edit, index) => (
            <DiffView key={index} before={textField(edit, 'oldText')} after={textField(edit, 'newText')} />
          ))
      )}
    </Scroller>
  );
}

const MOST_FIELDS = 50;
const LONGEST_VALUE = 2000;

/** Any tool's input as names and values; what is too large for that is shown as JSON. */
function Fields({ value }: { value: Record<string, unknown> }): ReactNode {
  const fields = Object.entries(value).map(([name, content]) => ({
    name,
    text: typeof content === 'string' ? content : (JSON.stringify(content) ?? ''),
  }));
  if (fields.length === 0) return null;
  if (fields.length > MOST_FIELDS || fields.some(({ text }) => text.length > LONGEST_VALUE))
    return <Code text={JSON.stringify(value, null, 2)} language="json" />;
  return (
    <Scroller label={common('details')} className="max-h-80">
      <dl className="grid grid-cols-[fit-content(35%)_1fr] gap-x-4 gap-y-0.5 px-3 py-2 wrap-anywhere select-text">
        {fields.map(({ name, text }) => (
          <div key={name} className="contents">
            <dt className="text-muted">{capitalised(inWords(name))}</dt>
            <dd className="whitespace-pre-wrap">{text}</dd>
          </div>
        ))}
      </dl>
    </Scroller>
  );
}

export function Pictures({ body }: { body: Body | undefined }): ReactNode {
  return <PictureRow urls={pictureUrlsIn(body)} className="p-3" />;
}
