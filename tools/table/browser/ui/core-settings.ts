/** The few settings of Foundry's own that a system meets: visibility mode, language, permissions and themes. */
import { asData, asText, type Data } from "../../shared/objects.ts";
import { visibilityModes } from "../documents/visibility.ts";
import { game } from "../state.ts";

export const colorScheme = (): Data => asData(asData(game.settings.get("core", "uiConfig")).colorScheme);

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

/** Windows take the body's theme. The sidebar, hotbar and chat notifications carry their own. */
export function applyThemes(): void {
  const paint = (element: Element | null, chosen: unknown): void => {
    element?.classList.remove("theme-light", "theme-dark");
    element?.classList.add(`theme-${asText(chosen) || (prefersDark.matches ? "dark" : "light")}`);
  };
  paint(document.body, colorScheme().applications);
  paint(document.getElementById("interface"), colorScheme().interface);
}

export function registerCoreSettings(): void {
  const { setting, choices } = visibilityModes();
  const showMode = (mode: unknown): unknown =>
    Object.assign(document.getElementById("table-mode") ?? {}, { value: mode });
  game.settings.register("core", setting, { default: choices[0]?.[0], onChange: showMode });
  game.settings.register("core", "language", { default: "en" });
  game.settings.register("core", "permissions", { scope: "world", default: {} });
  const themes = { colorScheme: { applications: "", interface: "" } };
  game.settings.register("core", "uiConfig", { default: themes, onChange: applyThemes });
  prefersDark.addEventListener("change", applyThemes);
}
