// A field is saved when it loses the focus, which is often by a click. That click must wait, or it would act on the
// field's old value. The click can be in another window, or on the hotbar.

const saves = new Set<Promise<unknown>>();

export function trackFieldSave(saving: Promise<unknown>): void {
  // Whoever started the save reports its failure.
  const settled = saving.catch(() => null).finally(() => saves.delete(settled));
  saves.add(settled);
}

export const hasPendingFieldSaves = (): boolean => saves.size > 0;

export const pendingFieldSaves = (): Promise<unknown> => Promise.all(saves);
