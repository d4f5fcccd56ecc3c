import { ALLOWED_ATTRIBUTES, ALLOWED_SCHEMES, ALLOWED_TAGS } from "../../shared/allowed-html.ts";
import { el } from "../html.ts";

function isAllowed(tag: string, { name, value }: Attr): boolean {
  const names = [...(ALLOWED_ATTRIBUTES["*"] ?? []), ...(ALLOWED_ATTRIBUTES[tag] ?? [])];
  if (!names.includes(name.replace(/^(data|aria)-.+/, "$1-*"))) return false;
  const scheme = ["href", "src"].includes(name) ? URL.parse(value)?.protocol.slice(0, -1) : undefined;
  return scheme === undefined || ALLOWED_SCHEMES.includes(scheme);
}

/** `foundry.utils.cleanHTML`. An element that is not allowed goes with all that it holds. */
export function cleanHTML(html: string): string {
  if (!html.includes("<")) return html;
  const template = Object.assign(el("template"), { innerHTML: html });
  for (const element of template.content.querySelectorAll("*")) {
    if (!ALLOWED_TAGS.includes(element.localName)) element.remove();
    for (const attribute of Array.from(element.attributes)) {
      if (!isAllowed(element.localName, attribute)) element.removeAttribute(attribute.name);
    }
  }
  return template.innerHTML;
}
