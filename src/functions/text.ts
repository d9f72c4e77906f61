import * as core from "../core";
import * as argument from "./arguments";
import { mapTexts } from "./map-texts";

/**
 * Makes text safe to put in a web address, by turning spaces and symbols into codes such as %20.
 * @customfunction ENCODE
 * @helpurl {{SITE}}/help.html#encode
 * @param text Any text, or a range of it.
 */
export function encode(text: string[][]): unknown[][] {
  return mapTexts(text, core.encode);
}

/**
 * Turns codes such as %20 back into the characters they stand for.
 * @customfunction DECODE
 * @helpurl {{SITE}}/help.html#decode
 * @param text Any text, or a range of it.
 * @param plus_is_space TRUE to turn each + into a space as well.
 */
export function decode(text: string[][], plus_is_space?: boolean): unknown[][] {
  return mapTexts(text, argument.flag("plus_is_space", plus_is_space) ? core.decodeForm : core.decode);
}
