// An action is a handler that a template names. docs/architecture.md lists the attributes that do so.

export interface DragData {
  type?: string;
  uuid?: string;
  id?: string;
}

export interface ActionEvent {
  /** The element's `data-id`. */
  id: string;
  /** The nearest `data-uuid` around the element. */
  uuid: string;
  /** The value of the button or field. */
  value: string;
  /** What was dropped on the element, if the event is a drop. */
  dropped: DragData;
}

export type Actions = Readonly<Record<string, (event: ActionEvent) => unknown>>;

/** Actions that all work on one kind of thing, such as a scene. */
export type ActionsOn<Target> = Readonly<Record<string, (target: Target, event: ActionEvent) => unknown>>;

/** Gives each action its target. If `findTarget` finds none, the target has just been deleted and nothing is done. */
export function bindActions<Target>(
  actions: ActionsOn<Target>,
  findTarget: (event: ActionEvent) => Target | undefined,
): Actions {
  const bound = Object.entries(actions).map(([name, action]): [string, Actions[string]] => [
    name,
    (event) => {
      const target = findTarget(event);
      return target && action(target, event);
    },
  ]);
  return Object.fromEntries(bound);
}

/** Joins sets of actions. Spreading them would let one silently replace another of the same name. */
export function mergeActions(...sets: Actions[]): Actions {
  const merged = new Map<string, Actions[string]>();
  for (const [name, action] of sets.flatMap((set) => Object.entries(set))) {
    if (merged.has(name)) throw new Error(`The action "${name}" is defined twice.`);
    merged.set(name, action);
  }
  return Object.fromEntries(merged);
}
