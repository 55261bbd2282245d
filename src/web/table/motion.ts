/** Plays an animation that lasts so many milliseconds at normal speed, unless the player wants no motion. */
export function animateAtPace(element: HTMLElement, frames: Keyframe[], milliseconds: number): void {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  element.animate(frames, milliseconds * Number(getComputedStyle(element).getPropertyValue('--tempo')));
}
