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
  result: { dimensionality?: "matrix" | "scalar" };
}

export async function loadFunctions(): Promise<FunctionInfo[]> {
  const response = await fetch("functions.json");
  return ((await response.json()) as { functions: FunctionInfo[] }).functions;
}

/** "URL.HOST(url, [drop_www])" */
export function signatureOf({ name, parameters }: FunctionInfo): string {
  const names = parameters.map((parameter) => (parameter.optional ? `[${parameter.name}]` : parameter.name));
  return `${NAMESPACE}.${name}(${names.join(", ")})`;
}
