// Roll tables of 0.1.0 that other tables have replaced. Worlds link to them by uuid, and exported texts by name.

const table = (pack: string, id: string): string => `Compendium.oubliettes-lethe.${pack}.RollTable.${id}`;

/** `name` and `oldUuid` are the old table's, and `uuid` is its replacement's. */
export const REPLACED_TABLES = [
  {
    name: "A scene, right now",
    oldUuid: table("oubliettes-tables", "f20485f111cb2fc3"),
    uuid: table("oubliettes-tables", "sceneIdea0000000"),
  },
  {
    name: "A situation",
    oldUuid: table("lethe-tables", "32bda78dd6c30960"),
    uuid: table("lethe-tables", "situationIdea000"),
  },
  {
    name: "What could go wrong",
    oldUuid: table("lethe-tables", "2a03c1018bf4d02d"),
    uuid: table("lethe-tables", "threatIdea000000"),
  },
];

/** Entries for `CONFIG.compendium.uuidRedirects`. */
export const UUID_REDIRECTS = Object.fromEntries(REPLACED_TABLES.map(({ oldUuid, uuid }) => [oldUuid, uuid]));
