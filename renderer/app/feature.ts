import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { MenuEntry } from '../../preload/contract/shell';
import type { Body, OutlineEntry } from '../../preload/contract/transcript';

/** Something the user can do. The native menu, the shortcuts and the palette are all made from these. */
export interface Action {
  id: string;
  label: string;
  menu?: MenuEntry['menu'];
  /** Its place in the menu and the palette. Lower comes first, and most have 0. */
  order?: number;
  /** In Electron's notation, such as `CmdOrCtrl+Shift+N`. */
  shortcut?: string;
  /** A typed command passes what follows its name, as in `/name Trip plans`. */
  run: (argument?: string) => unknown;
}

export interface ChatProps {
  chatId: string;
}

/** The places in the window that features fill, and what each passes to its views. */
export interface SlotProps {
  sidebar: object;
  /** Mounted once, for dialogs and other things that float. */
  overlay: object;
  /** The chat's main area, top to bottom. */
  chat: ChatProps;
  /** The buttons at the end of the chat's header. */
  header: ChatProps;
  emptyChat: ChatProps;
  /** Below the last message, scrolling with it. */
  transcriptEnd: ChatProps;
  /** Under the last row of a turn that is over, whose last entry this is. */
  turnEnd: ChatProps & { entryId: string };
  /** The buttons under a question or an answer. */
  messageActions: ChatProps & { entry: OutlineEntry };
  /** Takes the place of a question's words and buttons while it draws an element marked `data-editing`. */
  questionEditor: ChatProps & { entry: OutlineEntry; body: Body };
  aboveComposer: ChatProps;
  belowComposer: ChatProps;
  /** Inside the composer, above its text. */
  composerTray: ChatProps;
  /** Inside the composer, below its text. */
  composerTools: ChatProps;
}

export interface SlotView<Name extends keyof SlotProps> {
  /** Lower comes first. */
  order: number;
  View: ComponentType<SlotProps[Name]>;
}

/** A page of the side panel, with a button in the header that opens it. */
export interface Panel {
  id: string;
  label: string;
  icon: LucideIcon;
  /** Opened from elsewhere, so it gets no button. */
  unlisted?: boolean;
  View: ComponentType<ChatProps>;
}

/** A page of the Settings dialog. */
export interface SettingsPage {
  id: string;
  label: string;
  icon: LucideIcon;
  /** Lower comes first. */
  order: number;
  /** What the search in Settings finds it by, besides its label. */
  words?: () => string[] | Promise<string[]>;
  View: ComponentType;
}

/** Looks at a chat's draft before it is sent. After `hold` it is not sent, and the check has said why or dealt with it. */
export type SendCheck = (chatId: string) => 'send' | 'hold' | Promise<'send' | 'hold'>;

/** What a folder in `renderer/features` adds to the app, exported as `feature` from its `feature.ts`. */
export interface Feature {
  actions?: Action[];
  panels?: Panel[];
  settings?: SettingsPage[];
  /** Lower orders run first. */
  beforeSend?: { order: number; check: SendCheck };
  /** Offered each file that is dropped on the window. After true it is not attached to the message. */
  takeDrop?: (path: string) => boolean | Promise<boolean>;
  slots?: { [Name in keyof SlotProps]?: SlotView<Name>[] };
  /** Runs once, before the first render. */
  start?: () => void;
}
