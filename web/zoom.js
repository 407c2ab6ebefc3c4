// Zooming and panning the picture, by its view box.
import { frame, picture, pixel, placeOf } from './picture.js';

/** @import { Place } from './page.js' */

export class Viewport {
  /** @param {() => void} redraw Called after each change. */
  constructor(redraw) {
    this.redraw = redraw;
    this.width = picture.viewBox.baseVal.width;
    this.height = picture.viewBox.baseVal.height;
    this.zoom = 1;
    this.centre = { x: this.width / 2, y: this.height / 2 };
    this.followWheel();
    this.followDrags();
  }

  /**
   * @param {Place} centre
   * @param {number} zoom
   */
  show(centre, zoom) {
    this.zoom = Viewport.allowed(zoom);
    const [width, height] = [this.width / this.zoom, this.height / this.zoom];
    const left = Math.min(Math.max(centre.x - width / 2, 0), this.width - width);
    const top = Math.min(Math.max(centre.y - height / 2, 0), this.height - height);
    this.centre = { x: left + width / 2, y: top + height / 2 };
    picture.setAttribute('viewBox', `${left} ${top} ${width} ${height}`);
    frame.classList.toggle('zoomed', this.zoom > 1);
    this.redraw();
  }

  /** @param {number} zoom */
  static allowed(zoom) {
    return zoom < 1.01 ? 1 : Math.min(zoom, 200);
  }

  /**
   * @param {number} factor
   * @param {Place} fixed Stays where it is on the screen.
   */
  zoomBy(factor, fixed = this.centre) {
    const shrink = this.zoom / Viewport.allowed(this.zoom * factor);
    const x = fixed.x + (this.centre.x - fixed.x) * shrink;
    const y = fixed.y + (this.centre.y - fixed.y) * shrink;
    this.show({ x, y }, this.zoom * factor);
  }

  /**
   * In pixels of the screen.
   * @param {number} right
   * @param {number} down
   */
  pan(right, down) {
    this.show({ x: this.centre.x + right * pixel(), y: this.centre.y + down * pixel() }, this.zoom);
  }

  /**
   * @param {Place[]} places
   * @param {number} margin
   */
  fit(places, margin) {
    const [low, high] = [Math.min, Math.max].map((pick) => places.reduce(
      (a, b) => ({ x: pick(a.x, b.x), y: pick(a.y, b.y) })));
    this.show({ x: (low.x + high.x) / 2, y: (low.y + high.y) / 2 },
      Math.min(this.width / (high.x - low.x + 2 * margin), this.height / (high.y - low.y + 2 * margin)));
  }

  /** @param {Place} place */
  holds({ x, y }) {
    return 2 * this.zoom * Math.abs(x - this.centre.x) <= this.width
      && 2 * this.zoom * Math.abs(y - this.centre.y) <= this.height;
  }

  /** Without the focus, the wheel goes on scrolling the page. A pinch comes as Ctrl and wheel. */
  followWheel() {
    frame.addEventListener('wheel', (event) => {
      if (!event.ctrlKey && document.activeElement !== frame) return;
      event.preventDefault();
      this.zoomBy(2 ** (-Math.min(Math.max(event.deltaY, -100), 100) / 200), placeOf(event));
    }, { passive: false });
  }

  followDrags() {
    let last = { x: 0, y: 0 };
    let dragged = false;
    frame.addEventListener('pointerdown', (event) => {
      last = { x: event.clientX, y: event.clientY };
      dragged = false;
      frame.setPointerCapture(event.pointerId);
    });
    frame.addEventListener('pointermove', (event) => {
      if (!frame.hasPointerCapture(event.pointerId)) return;
      const [right, down] = [last.x - event.clientX, last.y - event.clientY];
      dragged ||= Math.hypot(right, down) > 4;
      if (!dragged) return;
      last = { x: event.clientX, y: event.clientY };
      this.pan(right, down);
    });
    // The end of a drag is no click.
    frame.addEventListener('click', (event) => dragged && event.stopImmediatePropagation(), { capture: true });
  }
}
