import { asText, type Data } from "../../shared/objects.ts";
import type { Document } from "../documents/document.ts";
import { strict } from "../strict.ts";
import type { Application } from "./application.ts";

type SheetClass = new (options: Data) => Application;

const sheets: { kind: string; types: string[] | undefined; Sheet: SheetClass }[] = [];

export const DocumentSheetConfig = strict("DocumentSheetConfig", {
  registerSheet(
    { documentName: kind, TYPES }: typeof Document,
    _scope: string,
    Sheet: SheetClass,
    { types, makeDefault }: { types?: string[]; makeDefault?: boolean } = {},
  ): void {
    const unknown = types?.find((type) => !TYPES.includes(type));
    if (unknown) throw new Error(`${Sheet.name} is registered for "${unknown}", which system.json does not declare.`);
    sheets.splice(makeDefault ? 0 : sheets.length, 0, { kind, types, Sheet });
  },
});

export function sheetClassOf({ documentName, _source }: Document): SheetClass | undefined {
  return sheets.find(({ kind, types }) => kind === documentName && (types?.includes(asText(_source.type)) ?? true))
    ?.Sheet;
}
