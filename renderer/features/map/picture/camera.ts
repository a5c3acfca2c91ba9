import { START, type Layout } from '../tree/layout';

export interface Cell {
  lane: number;
  row: number;
}

/** The place on the grid at the middle of the view, and how closely it is seen. */
export interface Camera extends Cell {
  zoom: number;
}

export interface Size {
  width: number;
  height: number;
}

/** What a camera looks at, and through how large a window. */
export interface Stage extends Size {
  layout: Layout;
}

/** Zooming changes the grid's spacing and how much a node says. It never scales text. */
export interface Scale {
  detail: 'cards' | 'titles' | 'dots';
  lane: number;
  row: number;
  /** A node's box. */
  width: number;
  height: number;
}

export const ZOOM = { least: -3, titles: 2, roomyTitles: 2.5, cards: 3, roomyCards: 3.7, most: 5 };

const SPACINGS = [
  { zoom: ZOOM.least, lane: 0.02, row: 0.005 },
  { zoom: 0, lane: 14, row: 3 },
  { zoom: 1, lane: 30, row: 12 },
  { zoom: 1.5, lane: 52, row: 26 },
  { zoom: ZOOM.titles, lane: 128, row: 46 },
  { zoom: ZOOM.roomyTitles, lane: 184, row: 52 },
  { zoom: ZOOM.cards, lane: 190, row: 124 },
  { zoom: 4, lane: 272, row: 144 },
  { zoom: ZOOM.most, lane: 380, row: 208 },
] as const;

const MARGIN = 14;
/** Room below the last row for the map's buttons. */
const FOOT = 48;
/** Room beside the dots for the names of branches. */
const CAPTION_ROOM = 170;
/** Room on their other side for "You are here". */
const HERE_ROOM = 124;
export const START_HEIGHT = 22;
/** How far the Start marker stands above the first row's boxes. */
export const START_GAP = 38;

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

export function scaleAt(zoom: number, { layout, width }: Stage): Scale {
  const index = Math.max(
    1,
    SPACINGS.findIndex((spacing) => spacing.zoom >= zoom),
  );
  const [from = SPACINGS[0], to = SPACINGS[1]] = SPACINGS.slice(index - 1);
  const share = (zoom - from.zoom) / (to.zoom - from.zoom);
  const row = from.row * (to.row / from.row) ** share;
  // A wide view has room for longer titles.
  const stretch = zoom >= ZOOM.titles ? clamp(width / 760, 1, 1.35) : 1;
  const lane = from.lane * (to.lane / from.lane) ** share * stretch;
  if (zoom >= ZOOM.cards) return { detail: 'cards', lane, row, width: lane - 14, height: row - 30 };
  if (zoom >= ZOOM.titles)
    return { detail: 'titles', lane, row, width: lane - 10, height: row < 72 ? 28 : 46 };
  // A long chat is far taller than wide, so its lanes stay apart for as long as they all fit.
  const roomy = Math.min(40, (width - CAPTION_ROOM - HERE_ROOM) / (layout.lastLane - layout.firstLane + 1));
  const dot = clamp(row * 0.45, 3, 11);
  return { detail: 'dots', lane: Math.max(lane, roomy), row, width: dot, height: dot };
}

/** The picture's edges in pixels from the middle of the first cell. */
export function extentOf(layout: Layout, scale: Scale): Record<'left' | 'right' | 'top' | 'bottom', number> {
  const side = Math.max(scale.width / 2, 28) + MARGIN;
  return {
    left: layout.firstLane * scale.lane - (scale.detail === 'dots' ? HERE_ROOM : side),
    right: layout.lastLane * scale.lane + (scale.detail === 'dots' ? CAPTION_ROOM : side),
    top: -scale.height / 2 - START_GAP - START_HEIGHT / 2 - MARGIN,
    bottom: (layout.rows.length - 1) * scale.row + scale.height / 2 + MARGIN + FOOT,
  };
}

/** Stops the picture from being pushed out of sight. With no `slack`, no side shows more than it must. */
export function confine(camera: Camera, stage: Stage, slack = 0): Camera {
  const scale = scaleAt(camera.zoom, stage);
  const { left, right, top, bottom } = extentOf(stage.layout, scale);
  const within = (at: number, from: number, to: number, view: number, short: number): number => {
    const [least, most] = to - from > view ? [from + view / 2, to - view / 2] : [short, short];
    return clamp(at, least - view * slack, most + view * slack);
  };
  return {
    zoom: camera.zoom,
    lane: within(camera.lane * scale.lane, left, right, stage.width, (left + right) / 2) / scale.lane,
    row: within(camera.row * scale.row, top, bottom, stage.height, top + stage.height / 2) / scale.row,
  };
}

/** The closest zoom, up to comfortable cards, that shows all of the picture. */
export function fittingZoom(stage: Stage): number {
  for (let step = Math.round(ZOOM.roomyCards * 50); step > ZOOM.least * 50; step--) {
    const { left, right, top, bottom } = extentOf(stage.layout, scaleAt(step / 50, stage));
    if (right - left <= stage.width && bottom - top <= stage.height) return step / 50;
  }
  return ZOOM.least;
}

export function fit(stage: Stage): Camera {
  return confine({ ...START, zoom: fittingZoom(stage) }, stage);
}

/** The first view is always one that can be read: cards for a short chat, else titles around the current turn. */
export function firstView(stage: Stage, current: Cell): Camera {
  const fitting = fittingZoom(stage);
  const fittingAcross = fittingZoom({ ...stage, height: Infinity });
  const short = stage.layout.rows.length <= 8 && fittingAcross >= ZOOM.cards;
  const titles = fitting >= ZOOM.titles ? Math.min(fitting, 2.75) : ZOOM.roomyTitles;
  const zoom = fitting >= ZOOM.cards ? fitting : short ? Math.min(fittingAcross, 3.4) : titles;
  // What led here lies above and to the left, so that gets the larger share of the view.
  const scale = scaleAt(zoom, stage);
  const lanesInView = Math.max(1, Math.floor(stage.width / scale.lane));
  const lane = current.lane - (lanesInView % 2 === 0 ? 0.5 : 0);
  return confine({ lane, row: current.row - stage.height / 6 / scale.row, zoom }, stage);
}

/** Zooms so that whatever is at `point`, in pixels from the middle of the view, stays there. */
export function zoomAround(
  camera: Camera,
  zoom: number,
  point: { x: number; y: number },
  stage: Stage,
): Camera {
  const next = clamp(zoom, Math.min(fittingZoom(stage), 1.5, camera.zoom), ZOOM.most);
  const [before, after] = [scaleAt(camera.zoom, stage), scaleAt(next, stage)];
  return {
    zoom: next,
    lane: camera.lane + point.x / before.lane - point.x / after.lane,
    row: camera.row + point.y / before.row - point.y / after.row,
  };
}

/** The least move that brings a cell wholly into view. */
export function reveal(camera: Camera, cell: Cell, stage: Stage): Camera {
  const scale = scaleAt(camera.zoom, stage);
  const lanes = Math.max(0, (stage.width - scale.width) / 2 - MARGIN) / scale.lane;
  const rows = Math.max(0, (stage.height - scale.height) / 2 - FOOT) / scale.row;
  return {
    zoom: camera.zoom,
    lane: clamp(camera.lane, cell.lane - lanes, cell.lane + lanes),
    row: clamp(camera.row, cell.row - rows, cell.row + rows),
  };
}

export interface Region {
  firstLane: number;
  lastLane: number;
  firstRow: number;
  lastRow: number;
}

/** The cells in view and a little beyond. It moves in steps, so most frames of a pan draw nothing new. */
export function regionInView(camera: Camera, scale: Scale, { width, height }: Size): Region {
  const span = (middle: number, view: number, spacing: number): [number, number] => {
    const step = Math.ceil(160 / spacing);
    const reach = view / 2 / spacing + 0.5;
    return [Math.floor((middle - reach) / step) * step, Math.ceil((middle + reach) / step) * step];
  };
  const [firstLane, lastLane] = span(camera.lane, width, scale.lane);
  const [firstRow, lastRow] = span(camera.row, height, scale.row);
  return { firstLane, lastLane, firstRow, lastRow };
}
