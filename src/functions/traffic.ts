import * as core from "../core";
import * as argument from "./arguments";
import type { CellError } from "./errors";
import { mapPairs, mapUrlPairs, mapUrls, type Range } from "./ranges";

type ChannelOf = (source: core.Reading) => string;

function tag(cell: unknown): string {
  return core.trim(argument.cellText(cell));
}

/**
 * Says what kind of site sent a visit: Search, Social, Video, Email, AI, Referral or Direct.
 * @customfunction REFERRER
 * @helpurl {{SITE}}/help.html#referrer
 * @param url A referrer's address, a source such as "bing", or "google / organic". Or a range of them.
 * @param field "type" (the default), or "name" for a name such as Google or ChatGPT.
 */
export function referrer(url: unknown[][], field?: string): unknown[][] {
  const chosen = argument.keyword("field", field, core.REFERRER_FIELDS);
  return mapUrls(url, (reading) => core.referrerOf(reading)[chosen]);
}

/**
 * Names the default channel by Google Analytics 4's rules, such as Paid Search, Organic Social or Email.
 * @customfunction CHANNEL
 * @helpurl {{SITE}}/help.html#channel
 * @param source A source, "source / medium", or a link with UTM tags or an ad click id. Or a range of them.
 * @param medium The medium, such as "cpc", if it has cells of its own.
 * @param campaign The campaign's name, which can make the channel Shopping or Cross-network.
 */
export function channel(source: unknown[][], medium?: unknown[][], campaign?: unknown[][]): unknown[][] {
  const hasMedium = !argument.isOmitted(medium);
  if (argument.isOmitted(campaign)) {
    if (!hasMedium) return mapUrls(source, core.channelOf);
    return mapUrlPairs<string>(source, ["medium", argument.eachCell(medium, tag)], core.channelOf);
  }
  // Ranges line up two at a time, so each medium and campaign become a function that waits for its source.
  const bySource = mapPairs(
    medium ?? [[""]],
    tag,
    ["campaign", argument.eachCell(campaign, tag)],
    (itsMedium, itsCampaign: string): ChannelOf =>
      (reading) =>
        core.channelOf(reading, hasMedium ? itsMedium : undefined, itsCampaign),
  ) as Range<ChannelOf | CellError>;
  return mapUrlPairs(source, ["medium or campaign", bySource], (reading, channelOf: ChannelOf) => channelOf(reading));
}
