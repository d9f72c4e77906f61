import { notModelled, refuse, Refusal } from "./refusal";

interface ArgumentInfo {
  Arguments?: unknown[];
  ReferencedObjectPathIds?: number[];
}

interface ObjectPath {
  ObjectPathType: number;
  Name: string;
  ParentObjectPathId: number;
  ArgumentInfo?: ArgumentInfo;
}

interface Action {
  Id: number;
  ActionType: number;
  ObjectPathId: number;
  Name: string;
  ArgumentInfo?: ArgumentInfo;
  QueryInfo?: { Select?: string[] };
}

/** One `context.sync()`, as office.js sends it. */
export interface Batch {
  ObjectPaths: Record<number, ObjectPath>;
  Actions: Action[];
}

export interface Outcome {
  response: object;
  /** What stopped the batch. The actions before it stay applied. */
  error?: unknown;
}

const PATH = { workbook: 1, service: 2, method: 3, property: 4, indexer: 5, nullObject: 7 };
const ACTION = { instantiate: 1, load: 2, call: 3, set: 4, trace: 5 };

type ApiObject = Record<string, unknown> | null;

function having(object: ApiObject, name: string): Record<string, unknown> {
  if (object === null) refuse("InvalidObjectPath");
  return name in object ? object : notModelled(name);
}

function member(object: ApiObject, name: string): ApiObject {
  return having(object, name)[name] as ApiObject;
}

function identity(object: ApiObject): Record<string, unknown> | null {
  return object && { Id: object.Id, _Id: object._Id };
}

function load(object: ApiObject, paths: string[] = notModelled("loading without property names")): object | null {
  if (typeof object?.items === "function") {
    const itemPaths = paths.map((path) => path.replace(/^items\//, ""));
    return { _Items: object.items().map((item: ApiObject) => load(item, itemPaths)) };
  }
  const loaded = identity(object);
  for (const path of loaded ? paths : []) {
    const [head, ...rest] = path.split("/");
    const name = head![0]!.toUpperCase() + head!.slice(1);
    const value = member(object, name);
    loaded![name] = rest.length > 0 ? { ...(loaded![name] as object), ...load(value, [rest.join("/")]) } : value;
  }
  return loaded;
}

/** Runs a batch against the API objects, whose property `X` is set by their method `setX`. With `failAfter`, it fails once that many actions are done. */
export function execute(batch: Batch, roots: { workbook: object; services: object }, failAfter = Infinity): Outcome {
  // Inserting and adding are paths too, so none may be followed twice.
  const followed = new Map<number, ApiObject>();

  function argumentsOf({ Arguments = [], ReferencedObjectPathIds: ids }: ArgumentInfo = {}): unknown[] {
    return Arguments.map((value, index) => (ids?.[index] ? resolve(ids[index]) : value));
  }

  function call(object: ApiObject, name: string, info: ArgumentInfo | undefined): ApiObject {
    return (having(object, name)[name] as (...values: unknown[]) => ApiObject).apply(object, argumentsOf(info));
  }

  function follow({ ObjectPathType, Name, ParentObjectPathId, ArgumentInfo }: ObjectPath): ApiObject {
    if (ObjectPathType === PATH.workbook) return roots.workbook as ApiObject;
    if (ObjectPathType === PATH.service) return member(roots.services as ApiObject, Name);
    if (ObjectPathType === PATH.nullObject) return null;
    const parent = resolve(ParentObjectPathId);
    if (ObjectPathType === PATH.property) return member(parent, Name);
    if (ObjectPathType === PATH.method) return call(parent, Name, ArgumentInfo);
    if (ObjectPathType === PATH.indexer) return call(parent, "Item", ArgumentInfo);
    return notModelled(`object paths of type ${ObjectPathType}`);
  }

  function resolve(id: number): ApiObject {
    if (!followed.has(id)) followed.set(id, follow(batch.ObjectPaths[id]!));
    return followed.get(id)!;
  }

  function perform({ ActionType, ObjectPathId, Name, ArgumentInfo, QueryInfo }: Action): unknown {
    if (ActionType === ACTION.trace) return undefined;
    const object = resolve(ObjectPathId);
    if (ActionType === ACTION.instantiate) return identity(object);
    if (ActionType === ACTION.load) return load(object, QueryInfo?.Select);
    if (ActionType === ACTION.call) return call(object, Name, ArgumentInfo);
    if (ActionType !== ACTION.set) notModelled(`actions of type ${ActionType}`);
    call(object, `set${Name}`, ArgumentInfo);
    return undefined;
  }

  const Results: object[] = [];
  try {
    for (const action of batch.Actions.slice(0, failAfter))
      Results.push({ ActionId: action.Id, Value: perform(action) });
    if (failAfter < Infinity) refuse("GeneralException");
    // office.js keeps an event handler only if the trace that goes with it comes back.
    const TraceIds = batch.Actions.filter(({ ActionType }) => ActionType === ACTION.trace).map(({ Id }) => Id);
    return { response: { Results, TraceIds } };
  } catch (error) {
    const Code = error instanceof Refusal ? error.code : "GeneralException";
    const ActionIndex = Math.min(Results.length, batch.Actions.length - 1);
    return { response: { Error: { Code, Message: String(error), ActionIndex }, ProcessedResults: { Results } }, error };
  }
}
