import { useCallback, useEffect, useState } from 'react';
import { currentNode, START } from '../tree/layout';
import { confine, firstView, reveal, scaleAt, type Camera, type Stage } from './camera';
import { nodeNear } from './lines';

const GLIDE_MS = 220;
/** How far past its edges the picture may be pushed, as a share of the view. */
const SLACK = 0.3;

export type Aim = (camera: Camera, stage: Stage) => Camera;

interface View {
  stage: Stage;
  camera: Camera;
  /** Where the camera is heading. Each new aim starts from here, so quick commands add up. */
  goal: Camera;
  glide: { from: Camera; startedAt: number | null } | null;
  /** Until the user moves it, the camera finds the best view for each new width. */
  steered: boolean;
}

function resting(stage: Stage, camera: Camera, steered: boolean): View {
  return { stage, camera, goal: camera, glide: null, steered };
}

function opening(stage: Stage): View {
  return resting(stage, firstView(stage, currentNode(stage.layout) ?? START), false);
}

function heading(view: View, aim: Aim): View {
  const goal = confine(aim(view.goal, view.stage), view.stage, SLACK);
  const distance = Math.hypot(
    goal.lane - view.goal.lane,
    goal.row - view.goal.row,
    goal.zoom - view.goal.zoom,
  );
  if (distance < 1e-6) return view;
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return resting(view.stage, goal, true);
  return { ...view, goal, glide: { from: view.camera, startedAt: null }, steered: true };
}

function advanced(view: View, now: number): View {
  if (!view.glide) return view;
  const { from } = view.glide;
  const startedAt = view.glide.startedAt ?? now - 16;
  const left = (1 - (now - startedAt) / GLIDE_MS) ** 3;
  if (left <= 0) return resting(view.stage, view.goal, view.steered);
  const between = (key: keyof Camera): number => view.goal[key] + (from[key] - view.goal[key]) * left;
  return {
    ...view,
    camera: { lane: between('lane'), row: between('row'), zoom: between('zoom') },
    glide: { from, startedAt },
  };
}

/** Keeps what the user looks at in its place while the picture or the window changes around it. */
function carriedOver({ stage: old, camera, goal, glide, steered }: View, stage: Stage): View {
  if (stage.width !== old.width) return steered ? resting(stage, confine(goal, stage), true) : opening(stage);
  const scale = scaleAt(camera.zoom, old);
  const anchor =
    nodeNear(old.layout, scale, camera.lane * scale.lane, camera.row * scale.row, old.height) ?? null;
  const moved = anchor && stage.layout.nodeOf.get(anchor.id);
  const [lanes, rows] = moved ? [moved.lane - anchor.lane, moved.row - anchor.row] : [0, 0];
  const carry = ({ lane, row, zoom }: Camera): Camera => {
    const forHeight = (stage.height - old.height) / 2 / scaleAt(zoom, stage).row;
    return confine({ lane: lane + lanes, row: row + rows + forHeight, zoom }, stage, SLACK);
  };
  const view = {
    stage,
    steered,
    camera: carry(camera),
    goal: carry(goal),
    glide: glide && { ...glide, from: carry(glide.from) },
  };

  // The view follows Pi, unless the user has gone off to look at something else.
  const [before, now] = [currentNode(old.layout), currentNode(stage.layout)];
  const watching = !steered || !before || Math.abs(before.row - camera.row) * scale.row < old.height / 2;
  if (!now || now.id === before?.id || !watching) return view;
  return { ...heading(view, (at) => reveal(at, now, stage)), steered };
}

export function useCamera(stage: Stage): {
  camera: Camera;
  jump: (aim: Aim) => void;
  glide: (aim: Aim) => void;
} {
  const [view, setView] = useState(() => opening(stage));
  const shown = view.stage === stage ? view : carriedOver(view, stage);
  if (shown !== view) setView(shown);

  const gliding = shown.glide !== null;
  useEffect(() => {
    if (!gliding) return undefined;
    let frame = requestAnimationFrame(function step(now) {
      setView((last) => advanced(last, now));
      frame = requestAnimationFrame(step);
    });
    return () => cancelAnimationFrame(frame);
  }, [gliding]);

  const jump = useCallback((aim: Aim) => {
    setView((last) => resting(last.stage, confine(aim(last.camera, last.stage), last.stage, SLACK), true));
  }, []);
  const glide = useCallback((aim: Aim) => setView((last) => heading(last, aim)), []);
  return { camera: shown.camera, jump, glide };
}
