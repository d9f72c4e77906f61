export const NAMESPACE = "URL";

export interface ParameterInfo {
  name: string;
  description: string;
  type: "any" | "string" | "number" | "boolean";
  dimensionality?: "matrix" | "scalar";
  optional?: boolean;
}

/** An entry of functions.json. */
export interface FunctionInfo {
  id: string;
  name: string;
  description: string;
  helpUrl: string;
  parameters: ParameterInfo[];
  options?: { requiresParameterAddresses?: boolean };
  result: { dimensionality?: "matrix" | "scalar" };
}

/** Fails with a sentence that names the cause. */
export async function loadFunctions(): Promise<FunctionInfo[]> {
  const response = await fetch("functions.json").catch(() => {
    throw new Error("functions.json could not be fetched: the server did not answer.");
  });
  if (!response.ok) throw new Error(`functions.json could not be fetched: the server answered ${response.status}.`);
  const metadata = (await response.json().catch(() => null)) as { functions?: FunctionInfo[] } | null;
  if (!Array.isArray(metadata?.functions)) throw new Error("functions.json is damaged: it holds no list of functions.");
  return metadata.functions;
}

/** "URL.HOST(url, [drop_www])" */
export function signatureOf({ name, parameters }: FunctionInfo): string {
  const names = parameters.map((parameter) => (parameter.optional ? `[${parameter.name}]` : parameter.name));
  return `${NAMESPACE}.${name}(${names.join(", ")})`;
}
