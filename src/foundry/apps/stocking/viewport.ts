import type { Point } from "../../../rooms/area.js";
import { svg } from "../plan/svg.js";

const MOST_ZOOM = 40;
/** A press that moves fewer pixels than this is a click. */
const LEAST_DRAG = 4;
const PAN_KEYS: Record<string, [number, number]> = { Left: [-1, 0], Right: [1, 0], Up: [0, -1], Down: [0, 1] };

interface Listeners {
  pick(areaId: string): unknown;
  /** Given this, dragging draws a line in place of panning. */
  draw?(from: Point, to: Point): unknown;
}

/** Zooms and pans a plan, and keeps its place when the plan is drawn again. */
export class Viewport {
  #plan: SVGSVGElement | undefined;
  #whole = new DOMRect();
  #view: DOMRect | undefined;

  show(plan: SVGSVGElement, frame: HTMLElement, listeners: Listeners): void {
    this.#plan = plan;
    const whole = DOMRect.fromRect(plan.viewBox.baseVal);
    const isElsewhere = Math.abs(whole.x - this.#whole.x) > whole.width;
    this.#whole = whole;
    frame.replaceChildren(plan);
    this.#look(isElsewhere ? undefined : this.#view);
    frame.onwheel = (event) => {
      event.preventDefault();
      this.zoom(event.deltaY < 0 ? 1.25 : 0.8, this.#pointAt(event));
    };
    frame.onkeydown = (event) => {
      const [across, down] = PAN_KEYS[event.key.replace("Arrow", "")] ?? [];
      if (across === undefined || down === undefined) return;
      event.preventDefault();
      const stride = (this.#view ?? this.#whole).width / 10;
      this.#pan(across * stride, down * stride);
    };
    frame.onpointerdown = (press) => press.button === 0 && this.#drag(press, frame, listeners);
  }

  /** Zooming out as far as it goes shows the whole plan. */
  zoom(factor: number, about?: Point): void {
    const { x, y, width, height } = this.#view ?? this.#whole;
    const shrink = Math.max(1 / factor, this.#whole.width / MOST_ZOOM / width);
    if (width * shrink >= this.#whole.width) return this.#look(undefined);
    const fixed = about ?? { x: x + width / 2, y: y + height / 2 };
    const [left, top] = [fixed.x + (x - fixed.x) * shrink, fixed.y + (y - fixed.y) * shrink];
    this.#look(new DOMRect(left, top, width * shrink, height * shrink));
  }

  #drag(press: PointerEvent, frame: HTMLElement, { pick, draw }: Listeners): void {
    const start = this.#pointAt(press);
    const areaId = press.composedPath().find(isArea)?.dataset.areaId;
    const line = svg("path", { class: "hoardwright-cut" });
    let dragged = false;
    frame.setPointerCapture(press.pointerId);
    frame.onpointermove = (event) => {
      dragged ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > LEAST_DRAG;
      if (!dragged) return;
      const { x, y } = this.#pointAt(event);
      if (!draw) return this.#pan(start.x - x, start.y - y);
      line.setAttribute("d", `M${start.x} ${start.y} ${x} ${y}`);
      this.#plan?.append(line);
    };
    frame.onpointerup = (event) => {
      if (dragged) draw?.(start, this.#pointAt(event));
      else if (areaId) pick(areaId);
    };
    frame.onlostpointercapture = () => {
      frame.onpointermove = frame.onpointerup = null;
      line.remove();
    };
  }

  #pan(across: number, down: number): void {
    const { x, y, width, height } = this.#view ?? this.#whole;
    this.#look(new DOMRect(x + across, y + down, width, height));
  }

  #look(view: DOMRect | undefined): void {
    this.#view = view;
    const { x, y, width, height } = view ?? this.#whole;
    this.#plan?.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
  }

  #pointAt({ clientX, clientY }: MouseEvent): Point {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.#plan?.getScreenCTM()?.inverse());
    return { x, y };
  }
}

function isArea(target: EventTarget): target is SVGElement {
  return "dataset" in target && "areaId" in Object(target.dataset);
}
