import type { Data } from "../../shared/objects.ts";
import { el } from "../html.ts";
import { Application } from "./application.ts";

/** A window with one picture. It cannot share the picture with other users, as Foundry's can. */
export class ImagePopout extends Application {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["image-popout"],
    window: { icon: "fa-solid fa-image", resizable: true },
    position: { width: 900 },
  };
  declare readonly options: Application["options"] & { src: string };

  override _renderHTML(): HTMLElement {
    return el("img", { src: this.options.src, alt: "", style: "max-height: 80vh; object-fit: contain" });
  }

  override _replaceHTML(picture: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(picture);
  }
}
