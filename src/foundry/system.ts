export const SYSTEM = "oubliettes-lethe";

export const systemPath = (path: string): string => `systems/${SYSTEM}/${path}`;

export const iconPath = (name: string): string => systemPath(`icons/${name}.svg`);
